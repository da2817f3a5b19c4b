# Each ruling's id, with the cards that it is a full and right answer for. See docs/rulings.md.
split-second:
  text: [split second]
