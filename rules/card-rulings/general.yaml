# Each ruling's id, with the cards that it is a full and right answer for. See docs/rulings.md.

# The rules of deck building hold for every card: `...` alone is any text.
banned: {text: [...]}
game-changers: {text: [...]}
identity: {text: [...]}
who-can-command: {text: [legendary]}
singleton: {text: [a deck can have, basic land —, basic snow land]}

# The variant
red-goal: {text: [deals ... damage], cards: [Blasphemous Act]}
life-loss: {text: [loses ... life, lose ... life, "pay ... life"]}
black-goal: {text: [destroy, exile all, exile target, sacrifice, damage to each creature, get -]}
black-cause: {text: [destroy, sacrifice, damage to each creature, get -]}
drawing: {text: [draw, into your hand, exile the top]}
blue-goal: {text: [draw]}
white-goal: {text: [create ... token]}
green-goal: {text: ["land ... onto the battlefield", "add {", "add one mana", additional land]}

split-second: {text: [split second]}
equip-at-instant-speed: {text: [equip abilities any time you could cast an instant]}
tax-discounts: {text: ["spells you cast ... cost {... less"]}
noncreature-taps-at-once: {cards: [Sol Ring, Arcane Signet, Mind Stone, Fellwar Stone, Thought Vessel, Commander's Sphere]}
