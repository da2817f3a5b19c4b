# The combos among the starter cards, so that a deck of those alone can be judged without a download.
# Where Commander Spellbook's data is at hand and has the same cards, it decides.
# A loop that needs further cards, such as Krenko's with a board full of Goblins, is not listed.
#
#   cards      two; or three, of which one must be the deck's commander
#   result     worded as in that data, since the same words tell whether it ends the game
#   mana       what it takes beyond casting each card once; left out when nothing
#   commander  a card that works only from the command zone
#   ruthless   it needs nothing else to be true. Only such a combo, if it ends the game, is sure

- {cards: ["Aurelia, the Warleader", "Brago, King Eternal"], result: Infinite combat phases}
- {cards: [Ad Nauseam, Teferi's Protection], result: Your whole library in hand}
- {cards: [Biorhythm, Cyclonic Rift], result: Each opponent loses the game, mana: 5}
- {cards: [Bolas's Citadel, Sensei's Divining Top], result: A card for each point of life}
- {cards: ["Chatterfang, Squirrel General", Pitiless Plunderer], result: Infinite death triggers, mana: 1}
- {cards: ["Dargo, the Shipwrecker", Phyrexian Altar], result: Infinite death triggers, commander: "Dargo, the Shipwrecker"}
- {cards: [Dualcaster Mage, Rite of Replication], result: Infinite creature tokens}
- {cards: [Gray Merchant of Asphodel, Rite of Replication], result: Near-infinite lifeloss, mana: 5}
- {cards: [Griselbrand, "Sheoldred, the Apocalypse"], result: Infinite card draw}
- {cards: [Grim Monolith, "Zirda, the Dawnwaker"], result: Infinite colorless mana}
- {cards: ["Najeela, the Blade-Blossom", Phyrexian Altar], result: Infinite combat phases}
- {cards: [Panoptic Mirror, Time Walk], result: Infinite turns, mana: 2, ruthless: true}
- {cards: [Rite of Replication, Terror of the Peaks], result: Near-infinite damage, mana: 5}
- {cards: ["Sheoldred, the Apocalypse", Yawgmoth's Bargain], result: Infinite card draw}

- {cards: ["Chatterfang, Squirrel General", Pitiless Plunderer, Blood Artist], result: Infinite lifeloss, mana: 1}
- {cards: ["Chatterfang, Squirrel General", Pitiless Plunderer, Zulaport Cutthroat], result: Infinite lifeloss, mana: 1}
- {cards: ["Dargo, the Shipwrecker", Pitiless Plunderer, Ashnod's Altar], result: Infinite colorless mana, commander: "Dargo, the Shipwrecker"}
- {cards: ["Dargo, the Shipwrecker", Pitiless Plunderer, Goblin Bombardment], result: Infinite damage, commander: "Dargo, the Shipwrecker"}
- {cards: ["Dargo, the Shipwrecker", Pitiless Plunderer, Viscera Seer], result: Infinite death triggers, commander: "Dargo, the Shipwrecker"}
- {cards: ["Rograkh, Son of Rohgahh", Hullbreaker Horror, Sol Ring], result: Infinite colorless mana}
- {cards: ["Rograkh, Son of Rohgahh", Hullbreaker Horror, Mana Vault], result: Infinite colorless mana}
- {cards: ["Rograkh, Son of Rohgahh", Hullbreaker Horror, Grim Monolith], result: Infinite colorless mana}
- {cards: ["Umori, the Collector", Mystic Forge, Sensei's Divining Top], result: Infinite card draw}
