# Written by bench/fit_weights.py: what each piece of evidence is worth to `afo rule`. The names are those of
# afo_cli/rulebook/matches.py and closest.py, which measure the evidence.
ranking rulings:
  search score: -0.06
  share of the best search score: 4.46
  question in its examples: -2.41
  question in its answer: 0.46
  question anywhere in it: 3.44
  question in its core: -0.47
  words in its order: 0.16
  like its title: 2.36
  like its nearest example: 0.77
  like its examples on average: 1.07
  core word not asked: -0.58
  core word not asked nor on a card: -0.4
  twist: -0.18
  twist not on a card: -0.11
  words that it lacks: -0.02
  question in its title: 0.14
  title in the question: -2.55
  heaviest word that it barely has: -0.18
  subjects that it barely has: -0.25
  rare pairs that it has: 0.09
  rare pairs that it lacks: -0.32
  question in its best cue: 0.75
  question in its cues: 0.91
  words in its longest cue: 0.5
  has cues: -1.15
  ruled out: -0.11
  on the variant, as asked: 1.8
  on the variant, by hints alone: -0.72
  hints at the variant: 0.61
  names a card: -1.24
  names a card in its title: 1.62
  linked to a card: 0.57
  covers two cards: -2.4
  covers a card, and the question in its core: -1.45
  is on other cards: -1.64
  is on these cards: -0.18
  title in the question or on the cards: 1.69
  cards that it does not cover: -3.38
  its core on the cards: 2.57
being sure:
  search score: 0.48
  share of the best search score: 2.14
  question in its examples: -0.51
  question in its answer: -0.02
  question anywhere in it: 0.77
  question in its core: -0.49
  words in its order: 0.09
  like its title: 0.42
  like its nearest example: 0.64
  like its examples on average: -0.17
  core word not asked: -0.36
  core word not asked nor on a card: 0.39
  twist: -0.07
  twist not on a card: -0.02
  words that it lacks: -0.2
  question in its title: -0.06
  title in the question: -0.43
  heaviest word that it barely has: -0.2
  subjects that it barely has: -0.0
  rare pairs that it has: -0.09
  rare pairs that it lacks: -0.07
  question in its best cue: 0.33
  question in its cues: 0.61
  words in its longest cue: 0.09
  has cues: -0.55
  ruled out: 0.0
  on the variant, as asked: 0.12
  on the variant, by hints alone: -0.46
  hints at the variant: 0.21
  names a card: -0.74
  names a card in its title: 0.33
  linked to a card: 0.43
  covers two cards: -0.88
  covers a card, and the question in its core: -0.19
  is on other cards: -0.4
  is on these cards: 0.62
  title in the question or on the cards: 0.46
  cards that it does not cover: -1.12
  its core on the cards: 0.54
  lead: 0.28
  share of the scores: 1.83
  always: -4.52
  'a rival has more: question in its core': 0.35
  'a rival has more: question in its title': -0.03
  'a rival has more: like its nearest example': 0.38
ranking rules:
  question's words: -0.16
  last sentence's words: 1.18
  cards' words: -1.18
  all words together: 1.07
  cited by near rulings: 4.95
  cited by rulings like a card: 2.06
  concepts: 1.8
  sibling cited by near rulings: 1.4
  sibling's concepts: 1.58
  keyword and words: 0.66
  cited by judges: 0.5
  other format: -0.78
  card rulings' words: 2.07
  cited by rulings like Wizards': 0.37
  keyword of a card: 0.48
  names a card: 0.78
  keyword asked: 0.26
  rare keyword asked: 0.88
ranking rules for a story:
  question's words: 1.01
  last sentence's words: 0.41
  cards' words: 0.95
  all words together: 0.83
  sibling cited by near rulings: 1.8
  sibling's concepts: 1.6
  keyword and words: -0.35
  cited by judges: 0.82
  other format: -0.28
  card rulings' words: 1.21
  cited by near rulings: 1.38
  cited by rulings like a card: 0.49
  cited by rulings like Wizards': 0.62
  concepts: 2.75
  names a card: 2.46
  keyword of a card: 2.21
  keyword asked: 0.76
  rare keyword asked: 1.92
