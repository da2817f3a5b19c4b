# Small decks with their right answers (model-labelled).
# A case is an Arena-style list: `lead` under Commander, `companion` under Companion, `cards` under Deck, filled with Wastes to `size` (100).
# `codes` is the exact set of problem codes. `text` gives the whole file instead.
Riku's three colours: {lead: [Riku of Two Reflections], cards: [Counterspell, Lightning Bolt, Cultivate, Sol Ring], codes: []}
but not white: {lead: [Riku of Two Reflections], cards: [Swords to Plowshares], codes: [color-identity]}
Bosh is red by his text: {lead: ["Bosh, Iron Golem"], cards: [Lightning Bolt, Mountain], codes: []}
a basic land type has a colour: {lead: ["Bosh, Iron Golem"], cards: [Island], codes: [color-identity]}
colourless allows no colour: {lead: ["Karn, Silver Golem"], cards: [Shock], codes: [color-identity]}
reminder text adds nothing: {lead: ["Sheoldred, Whispering One"], cards: [Pontiff of Blight], codes: []}
hybrid is both colours: {lead: ["Krenko, Mob Boss"], cards: [Boros Reckoner], codes: [color-identity]}
a back face adds colours: {lead: ["Esika, God of the Tree"], cards: [Counterspell], codes: []}
everything at once: {lead: ["Krenko, Mob Boss"], cards: [2 Sol Ring, Mana Crypt, Opt], size: 99, codes: [banned, color-identity, deck-size, duplicate]}
two spellings are one card: {lead: ["Talrand, Sky Summoner"], cards: [Delver of Secrets, Delver of Secrets // Insectile Aberration], codes: [duplicate]}
an inset spell is not the card of that name: {lead: ["Talrand, Sky Summoner"], cards: [Brainstorm, Harmonized Trio], codes: []}
nine Nazgul: {lead: ["Sauron, the Dark Lord"], cards: [9 nazgul, 30 Relentless Rats], codes: []}
ten Nazgul: {lead: ["Sauron, the Dark Lord"], cards: [10 Nazgûl], codes: [duplicate]}
a typo is not a verdict: {lead: ["Krenko, Mob Boss"], cards: [Lightening Bolt], codes: [unknown-card]}
a meld result is no card: {lead: ["Sram, Senior Edificer"], cards: ["Brisela, Voice of Nightmares"], codes: [not-legal]}
Grist leads: {lead: ["Grist, the Hunger Tide"], codes: []}
a Spacecraft with power leads: {lead: ["Hearthhull, the Worldseed"], codes: []}
one without does not: {lead: [The Eternity Elevator], codes: [not-commander]}
partners: {lead: ["Thrasios, Triton Hero", Tymna the Weaver], cards: [Duress, Opt], codes: []}
partner with the wrong card: {lead: ["Pir, Imaginative Rascal", "Okaun, Eye of Chaos"], codes: [bad-pair]}
a Background: {lead: ["Wilson, Refined Grizzly", Agent of the Iron Throne], cards: [Duress], codes: []}
one chosen colour: {lead: [The Tenth Doctor, Clara Oswald], cards: [Llanowar Elves], codes: []}
not two: {lead: [The Tenth Doctor, Clara Oswald], cards: [Llanowar Elves, Duress], codes: [color-identity]}
a companion is outside the hundred: {lead: ["Arahbo, Roar of the World"], companion: "Kaheera, the Orphanguard", cards: [Savannah Lions], codes: []}
its condition is checked: {lead: ["Tatyova, Benthic Druid"], companion: "Keruga, the Macrosage", cards: [Sol Ring], codes: [companion]}
Lutri in the deck: {lead: [Riku of Two Reflections], cards: ["Lutri, the Spellchaser"], codes: []}
Lutri beside it: {lead: [Riku of Two Reflections], companion: "Lutri, the Spellchaser", codes: [banned]}
a Rulebreaker: {lead: ["Seluma, Light of Aysen"], cards: [Desolation Angel, Swamp], codes: []}
Whtz has no maximum: {lead: ["Whtz, the Bibliophile"], companion: "Yorion, Sky Nomad", size: 120, codes: []}
printings, marks and slashes:
  text: "1x Kenrith, the Returned King (eld) 303 [Commander{top}]\n1 Sol Ring (C21) 263 *F*\n1 Steam Vents (PGRN) 257p\n1 Wear/Tear\n1 Tyrranax Rex\n1 Lim-Dul’s Vault\n94 Wastes\n"
  codes: []
the commander after the sideboard:
  text: "1 Kiki-Jiki, Mirror Breaker\n98 Mountain\n\nSIDEBOARD:\n1 Negate\n\n1 Krenko, Mob Boss\n"
  codes: []
