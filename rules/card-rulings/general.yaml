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
consuming: {text: [counter target ... spell]}

# Wordings that many cards share
split-second: {text: [split second]}
equip-at-instant-speed: {text: [equip abilities any time you could cast an instant], but: [Forge Anew]}
tax-discounts: {text: ["spells you cast ... cost {... less"], but: [Bard Class, Edgewalker, Ragemonger]}
poison: {text: [infect], but: ["Melira, Sylvok Outcast", Phyrexian Unlife, Genestealer Patriarch, Festering Wound,
  Diseased Vermin]}
exiling-a-commander: {cards: [Swords to Plowshares, Path to Exile, Anguished Unmaking, Deadly Rollick, Despark,
  Utter End, Reality Shift, Resculpt, Solitude]}
who-gets-the-consolation: {text: [target ... . its controller creates, target ... . its controller may search]}
target-permanent: {text: [destroy target permanent, exile target permanent, owner of target permanent,
  destroy target nonland permanent, exile target nonland permanent, return target nonland permanent to],
  but: [Abrupt Decay, Culling Scales, Despark, Devourer of Destiny, HELIOS One, Hydroblast, Isolate,
  "Kaya, Orzhov Usurper", Kin-Tree Severance, Mythos of Nethroi, Prismatic Ending, Pyroblast, Savvy Trader,
  "Tamiyo, Compleated Sage", Trove Warden, "Ugin, the Ineffable", "Vraska, Golgari Queen", Winnow, Witherbloom Charm]}
what-counterspells-hit: {text: [counter target spell.]}
noncreature-spells: {text: [noncreature spell]}
whose-creatures-count: {text: [whenever a creature dies, whenever another creature dies, or another creature dies,
  whenever a creature enters, whenever another creature enters, creature you control dies,
  whenever a creature you control enters, whenever another creature you control enters]}
indestructible-and-wipes: {text: [destroy all creatures, have indestructible, has indestructible, gain indestructible],
  but: [Final Showdown, Spectacular Pileup]}
tapped-permanents-work: {text: [you have no maximum hand size., spells you cast cost, creatures you control get +]}
