# Written by bench/fit_weights.py: what each piece of evidence is worth to `afo rule`. The names are those of
# afo_cli/rulebook/matches.py and closest.py, which measure the evidence.
ranking rulings:
  share of the best search score: 2.84
  share of the best, if it has cues: 2.29
  share of the best without names: 2.38
  share without names, if cards are named: -1.9
  question in its examples: -2.32
  question in its answer: 0.62
  question anywhere in it: 2.76
  question in its core: -1.1
  words in its order: 1.14
  like its title: 2.88
  like its nearest example: 1.93
  like its nearest example, if cards are named: -1.42
  core word not asked: -0.39
  core word not at hand: -0.86
  its core at hand: 0.74
  twist: -0.35
  words that it lacks: -0.12
  heaviest word that it barely has: -0.33
  title in the question: -2.79
  title at hand: 1.59
  no word of its title: -0.07
  number of examples: 0.26
  question in its cues: 1.46
  words in its longest cue: 0.46
  has cues: -1.56
  ruled out: -0.05
  on the variant, as asked: 1.81
  on the variant, by hints alone: 0.49
  on Magic at large: 1.56
  names a card: -0.67
  names a card in its title: 1.49
  a card's name in its core: 0.95
  linked to a card: 0.96
  covers a card: 1.7
  covers cards with few rulings: 2.18
  covers the cards, and little else is asked: 3.78
  is on other cards: -0.79
  is on cards, and none is named: -1.48
  cards that it does not cover: -1.05
  card text in its answer: 0.75
  card text in its answer, with a card not covered: 2.14
  its core on the cards: -0.38
  its core on cards not covered: 1.76
  core word on a card not covered: 0.83
  question beyond the cards in its core: 1.81
being sure:
  share of the best search score: 2.44
  share of the best, if it has cues: 1.11
  share of the best without names: 0.67
  share without names, if cards are named: -0.2
  question in its examples: -0.2
  question in its answer: -0.02
  question anywhere in it: 0.47
  question in its core: -0.71
  words in its order: 0.34
  like its title: 0.15
  like its nearest example: 0.77
  like its nearest example, if cards are named: -0.58
  core word not asked: -0.17
  core word not at hand: 0.06
  its core at hand: 0.62
  twist: -0.08
  words that it lacks: -0.29
  heaviest word that it barely has: -0.14
  title in the question: -0.18
  title at hand: 0.4
  no word of its title: 0.09
  number of examples: 0.81
  question in its cues: 1.0
  words in its longest cue: 0.13
  has cues: -3.29
  ruled out: 0.0
  on the variant, as asked: -0.09
  on the variant, by hints alone: -0.06
  on Magic at large: -1.44
  names a card: -0.33
  names a card in its title: 0.49
  a card's name in its core: 0.13
  linked to a card: 0.39
  covers a card: 1.07
  covers cards with few rulings: -0.61
  covers the cards, and little else is asked: 0.73
  is on other cards: -0.2
  is on cards, and none is named: 0.02
  cards that it does not cover: -0.61
  card text in its answer: -0.02
  card text in its answer, with a card not covered: 0.01
  its core on the cards: -0.71
  its core on cards not covered: 1.07
  core word on a card not covered: 0.0
  question beyond the cards in its core: 0.28
  lead: 0.27
  share of the scores: 1.84
  a rival has a nearer example: 0.74
  always: -4.74
ranking rules:
  question's words: 0.54
  last sentence's words: 0.8
  cards' words: 0.09
  card rulings' words: 1.36
  sibling cited by near rulings: 1.4
  sibling's concepts: 1.39
  keyword and words: 0.14
  cited by judges: 0.46
  other format: -0.82
  concepts: 0.26
  cited by near rulings: 4.76
  cited by rulings like a card: 1.57
  cited by rulings like Wizards': -0.04
  all words together: 0.8
  cited by linked rulings: 2.2
  names a card: 0.42
  keyword of a card: -0.43
  keyword asked: -0.24
  rare keyword asked: 1.4
ranking rules for a story:
  question's words: 1.12
  last sentence's words: 0.45
  cards' words: 0.75
  all words together: 0.75
  sibling cited by near rulings: 1.46
  sibling's concepts: 1.31
  keyword and words: 0.15
  cited by judges: 0.79
  other format: -0.52
  card rulings' words: 1.23
  cited by near rulings: 0.84
  cited by rulings like a card: 0.39
  concepts: 2.68
  names a card: 2.83
  cited by rulings like Wizards': 0.61
  cited by linked rulings: 0.71
  keyword of a card: 1.75
  keyword asked: 0.72
  rare keyword asked: 1.88
