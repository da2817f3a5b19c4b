# Written by bench/fit_weights.py: what each piece of evidence is worth to `afo rule`. The names are those of
# afo_cli/rulebook/matches.py and closest.py, which measure the evidence.
ranking rulings:
  search score: -0.19
  share of the best search score: 3.99
  share of the best without names: 1.32
  question in its examples: -2.23
  question in its answer: 0.59
  question anywhere in it: 2.16
  question in its core: -0.83
  words in its order: 0.76
  like its title: 2.83
  like its nearest example: 0.95
  like its examples on average: 1.26
  core word not asked: -0.56
  core word not asked nor on a card: -0.41
  twist: -0.39
  words that it lacks: -0.21
  heaviest word that it barely has: -0.3
  rare pairs that it lacks: -0.43
  question in its title: -0.02
  title in the question: -2.71
  title in the question or on the cards: 1.75
  no word of its title: -0.02
  number of examples: 0.3
  question in its best cue: 0.33
  question in its cues: 1.18
  words in its longest cue: 0.61
  has cues: -1.34
  ruled out: -0.1
  on the variant, as asked: 1.87
  on the variant, by hints alone: 0.62
  hints at the variant: -0.2
  names a card: -1.01
  names a card in its title: 1.9
  linked to a card: 0.72
  covers two cards: -2.01
  covers a card, and the question in its core: -1.16
  is on other cards: -1.73
  is on these cards: -0.0
  cards that it does not cover: -3.48
  its core on the cards: 2.24
being sure:
  search score: 0.25
  share of the best search score: 2.66
  share of the best without names: 0.1
  question in its examples: -0.46
  question in its answer: 0.12
  question anywhere in it: 0.38
  question in its core: -1.17
  words in its order: 0.19
  like its title: 0.74
  like its nearest example: 0.38
  like its examples on average: 0.77
  core word not asked: -0.32
  core word not asked nor on a card: 0.43
  twist: -0.17
  words that it lacks: -0.32
  heaviest word that it barely has: -0.29
  rare pairs that it lacks: -0.11
  question in its title: -0.35
  title in the question: -0.45
  title in the question or on the cards: 0.6
  no word of its title: -0.07
  number of examples: 0.92
  question in its best cue: -0.13
  question in its cues: 0.94
  words in its longest cue: 0.2
  has cues: -0.84
  ruled out: 0.0
  on the variant, as asked: -0.02
  on the variant, by hints alone: -0.01
  hints at the variant: -0.14
  names a card: -0.71
  names a card in its title: 0.5
  linked to a card: 0.71
  covers two cards: -0.22
  covers a card, and the question in its core: 0.03
  is on other cards: -0.39
  is on these cards: 0.67
  cards that it does not cover: -1.25
  its core on the cards: 0.04
  lead: 0.24
  share of the scores: 1.88
  a rival has a nearer example: 0.62
  always: -5.86
ranking rules:
  question's words: 0.49
  last sentence's words: 0.85
  cards' words: -1.0
  card rulings' words: 0.59
  sibling cited by near rulings: 1.29
  sibling's concepts: 0.29
  keyword and words: 1.49
  cited by judges: 0.36
  other format: -0.91
  concepts: 1.8
  cited by near rulings: 4.6
  cited by rulings like a card: 1.39
  cited by rulings like Wizards': -0.01
  all words together: 0.77
  cited by linked rulings: 2.55
  names a card: -0.0
  keyword of a card: 0.4
  keyword asked: -0.23
  rare keyword asked: 1.48
ranking rules for a story:
  question's words: 1.18
  last sentence's words: 0.46
  cards' words: 0.78
  all words together: 0.74
  sibling cited by near rulings: 1.49
  sibling's concepts: 1.3
  keyword and words: 0.17
  cited by judges: 0.79
  other format: -0.51
  card rulings' words: 1.2
  cited by near rulings: 0.54
  cited by rulings like a card: 0.41
  concepts: 2.68
  names a card: 2.8
  cited by rulings like Wizards': 0.63
  cited by linked rulings: 0.72
  keyword of a card: 1.76
  keyword asked: 0.82
  rare keyword asked: 1.74
