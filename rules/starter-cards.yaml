# The cards that afo knows before `afo update` has built a card index.
#
# One card a line, in Scryfall's shape, cut to what the deck checks read:
#   mana_cost, color_identity   left out when there is none; the mana value comes from the cost
#   layout                      left out when `normal`; a meld result is a `meld` card with no cost
#   card_faces                  each face or half of a card that has several
#   power                       only on a Spacecraft, which needs one to be a commander
#   oracle_text                 only the lines that bear on deck building, without reminder text;
#                               or the start of one that brings a colour, ending in …
# A card here is legal unless banned.yaml lists it or it is a meld result.
# tests/cards/test_starter_facts.py checks every fact against Scryfall's records.

# Basic lands
- {name: Plains, type_line: Basic Land — Plains, color_identity: [W]}
- {name: Island, type_line: Basic Land — Island, color_identity: [U]}
- {name: Swamp, type_line: Basic Land — Swamp, color_identity: [B]}
- {name: Mountain, type_line: Basic Land — Mountain, color_identity: [R]}
- {name: Forest, type_line: Basic Land — Forest, color_identity: [G]}
- {name: Wastes, type_line: Basic Land}
- {name: Snow-Covered Plains, type_line: Basic Snow Land — Plains, color_identity: [W]}
- {name: Snow-Covered Island, type_line: Basic Snow Land — Island, color_identity: [U]}
- {name: Snow-Covered Swamp, type_line: Basic Snow Land — Swamp, color_identity: [B]}
- {name: Snow-Covered Mountain, type_line: Basic Snow Land — Mountain, color_identity: [R]}
- {name: Snow-Covered Forest, type_line: Basic Snow Land — Forest, color_identity: [G]}
- {name: Snow-Covered Wastes, type_line: Basic Snow Land}

# Banned by name
- {name: Ancestral Recall, mana_cost: "{U}", type_line: Instant, color_identity: [U]}
- {name: Balance, mana_cost: "{1}{W}", type_line: Sorcery, color_identity: [W]}
- {name: Black Lotus, mana_cost: "{0}", type_line: Artifact}
- {name: Channel, mana_cost: "{G}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Chaos Orb, mana_cost: "{2}", type_line: Artifact}
- {name: Dockside Extortionist, mana_cost: "{1}{R}", type_line: Creature — Goblin Pirate, color_identity: [R]}
- {name: "Emrakul, the Aeons Torn", mana_cost: "{15}", type_line: Legendary Creature — Eldrazi}
- {name: "Erayo, Soratami Ascendant // Erayo's Essence", layout: flip, color_identity: [U], card_faces: [{name: "Erayo, Soratami Ascendant", mana_cost: "{1}{U}", type_line: Legendary Creature — Moonfolk Monk}, {name: Erayo's Essence, type_line: Legendary Enchantment}]}
- {name: Falling Star, mana_cost: "{2}{R}", type_line: Sorcery, color_identity: [R]}
- {name: Fastbond, mana_cost: "{G}", type_line: Enchantment, color_identity: [G]}
- {name: Flash, mana_cost: "{1}{U}", type_line: Instant, color_identity: [U]}
- {name: "Golos, Tireless Pilgrim", mana_cost: "{5}", type_line: Legendary Artifact Creature — Scout, color_identity: [W, U, B, R, G]}
- {name: Griselbrand, mana_cost: "{4}{B}{B}{B}{B}", type_line: Legendary Creature — Demon, color_identity: [B]}
- {name: Hullbreacher, mana_cost: "{2}{U}", type_line: Creature — Merfolk Pirate, color_identity: [U]}
- {name: "Iona, Shield of Emeria", mana_cost: "{6}{W}{W}{W}", type_line: Legendary Creature — Angel, color_identity: [W]}
- {name: Jeweled Lotus, mana_cost: "{0}", type_line: Artifact}
- {name: Karakas, type_line: Legendary Land, color_identity: [W]}
- {name: "Leovold, Emissary of Trest", mana_cost: "{B}{G}{U}", type_line: Legendary Creature — Elf Advisor, color_identity: [U, B, G]}
- {name: Library of Alexandria, type_line: Land}
- {name: Limited Resources, mana_cost: "{W}", type_line: Enchantment, color_identity: [W]}
- {name: Mana Crypt, mana_cost: "{0}", type_line: Artifact}
- {name: Mox Emerald, mana_cost: "{0}", type_line: Artifact, color_identity: [G]}
- {name: Mox Jet, mana_cost: "{0}", type_line: Artifact, color_identity: [B]}
- {name: Mox Pearl, mana_cost: "{0}", type_line: Artifact, color_identity: [W]}
- {name: Mox Ruby, mana_cost: "{0}", type_line: Artifact, color_identity: [R]}
- {name: Mox Sapphire, mana_cost: "{0}", type_line: Artifact, color_identity: [U]}
- {name: "Nadu, Winged Wisdom", mana_cost: "{1}{G}{U}", type_line: Legendary Creature — Bird Wizard, color_identity: [U, G]}
- {name: Paradox Engine, mana_cost: "{5}", type_line: Legendary Artifact}
- {name: Primeval Titan, mana_cost: "{4}{G}{G}", type_line: Creature — Giant, color_identity: [G]}
- {name: Prophet of Kruphix, mana_cost: "{3}{G}{U}", type_line: Creature — Human Wizard, color_identity: [U, G]}
- {name: Recurring Nightmare, mana_cost: "{2}{B}", type_line: Enchantment, color_identity: [B]}
- {name: "Rofellos, Llanowar Emissary", mana_cost: "{G}{G}", type_line: Legendary Creature — Elf Druid, color_identity: [G]}
- {name: Shahrazad, mana_cost: "{W}{W}", type_line: Sorcery, color_identity: [W]}
- {name: Sundering Titan, mana_cost: "{8}", type_line: Artifact Creature — Golem}
- {name: Sylvan Primordial, mana_cost: "{5}{G}{G}", type_line: Creature — Avatar, color_identity: [G]}
- {name: Time Vault, mana_cost: "{2}", type_line: Artifact}
- {name: Time Walk, mana_cost: "{1}{U}", type_line: Sorcery, color_identity: [U]}
- {name: Tinker, mana_cost: "{2}{U}", type_line: Sorcery, color_identity: [U]}
- {name: Tolarian Academy, type_line: Legendary Land, color_identity: [U]}
- {name: Trade Secrets, mana_cost: "{1}{U}{U}", type_line: Sorcery, color_identity: [U]}
- {name: Upheaval, mana_cost: "{4}{U}{U}", type_line: Sorcery, color_identity: [U]}
- {name: Yawgmoth's Bargain, mana_cost: "{4}{B}{B}", type_line: Enchantment, color_identity: [B]}

# Banned: played for ante
- {name: Amulet of Quoz, mana_cost: "{6}", type_line: Artifact}
- {name: Bronze Tablet, mana_cost: "{6}", type_line: Artifact}
- {name: Contract from Below, mana_cost: "{B}", type_line: Sorcery, color_identity: [B]}
- {name: Darkpact, mana_cost: "{B}{B}{B}", type_line: Sorcery, color_identity: [B]}
- {name: Demonic Attorney, mana_cost: "{1}{B}{B}", type_line: Sorcery, color_identity: [B]}
- {name: Jeweled Bird, mana_cost: "{1}", type_line: Artifact}
- {name: Rebirth, mana_cost: "{3}{G}{G}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Tempest Efreet, mana_cost: "{1}{R}{R}{R}", type_line: Creature — Efreet, color_identity: [R]}
- {name: Timmerian Fiends, mana_cost: "{1}{B}{B}", type_line: Creature — Horror, color_identity: [B]}

# Banned: offensive content
- {name: Cleanse, mana_cost: "{2}{W}{W}", type_line: Sorcery, color_identity: [W]}
- {name: Crusade, mana_cost: "{W}{W}", type_line: Enchantment, color_identity: [W]}
- {name: Imprison, mana_cost: "{B}", type_line: Enchantment — Aura, color_identity: [B]}
- {name: Invoke Prejudice, mana_cost: "{U}{U}{U}{U}", type_line: Enchantment, color_identity: [U]}
- {name: Jihad, mana_cost: "{W}{W}{W}", type_line: Enchantment, color_identity: [W]}
- {name: Pradesh Gypsies, mana_cost: "{2}{G}", type_line: Creature — Human Nomad, color_identity: [G]}
- {name: Stone-Throwing Devils, mana_cost: "{B}", type_line: Creature — Devil, color_identity: [B]}

# Banned: conspiracies
- {name: Adriana's Valor, type_line: Conspiracy, color_identity: [W]}
- {name: Advantageous Proclamation, type_line: Conspiracy}
- {name: Assemble the Rank and Vile, type_line: Conspiracy, color_identity: [B]}
- {name: Backup Plan, type_line: Conspiracy}
- {name: Brago's Favor, type_line: Conspiracy}
- {name: Double Stroke, type_line: Conspiracy}
- {name: Echoing Boon, type_line: Conspiracy}
- {name: Emissary's Ploy, type_line: Conspiracy}
- {name: Hired Heist, type_line: Conspiracy, color_identity: [U]}
- {name: Hold the Perimeter, type_line: Conspiracy}
- {name: Hymn of the Wilds, type_line: Conspiracy}
- {name: Immediate Action, type_line: Conspiracy}
- {name: Incendiary Dissent, type_line: Conspiracy, color_identity: [R]}
- {name: Iterative Analysis, type_line: Conspiracy}
- {name: Muzzio's Preparations, type_line: Conspiracy}
- {name: Natural Unity, type_line: Conspiracy, color_identity: [G]}
- {name: Power Play, type_line: Conspiracy}
- {name: Secret Summoning, type_line: Conspiracy}
- {name: Secrets of Paradise, type_line: Conspiracy}
- {name: Sentinel Dispatch, type_line: Conspiracy}
- {name: Sovereign's Realm, type_line: Conspiracy}
- {name: Summoner's Bond, type_line: Conspiracy}
- {name: Unexpected Potential, type_line: Conspiracy}
- {name: Weight Advantage, type_line: Conspiracy}
- {name: Worldknit, type_line: Conspiracy}

# Companions
- {name: "Gyruda, Doom of Depths", mana_cost: "{4}{U/B}{U/B}", type_line: Legendary Creature — Demon Kraken, color_identity: [U, B], oracle_text: Companion — Your starting deck contains only cards with even mana values.}
- {name: "Jegantha, the Wellspring", mana_cost: "{4}{R/G}", type_line: Legendary Creature — Elemental Elk, color_identity: [W, U, B, R, G], oracle_text: Companion — No card in your starting deck has more than one of the same mana symbol in its mana cost.}
- {name: "Kaheera, the Orphanguard", mana_cost: "{1}{G/W}{G/W}", type_line: Legendary Creature — Cat Beast, color_identity: [W, G], oracle_text: "Companion — Each creature card in your starting deck is a Cat, Elemental, Nightmare, Dinosaur, or Beast card."}
- {name: "Keruga, the Macrosage", mana_cost: "{3}{G/U}{G/U}", type_line: Legendary Creature — Dinosaur Hippo, color_identity: [U, G], oracle_text: Companion — Your starting deck contains only cards with mana value 3 or greater and land cards.}
- {name: Lurrus of the Dream-Den, mana_cost: "{1}{W/B}{W/B}", type_line: Legendary Creature — Cat Nightmare, color_identity: [W, B], oracle_text: Companion — Each permanent card in your starting deck has mana value 2 or less.}
- {name: "Lutri, the Spellchaser", mana_cost: "{1}{U/R}{U/R}", type_line: Legendary Creature — Elemental Otter, color_identity: [U, R], oracle_text: Companion — Each nonland card in your starting deck has a different name.}
- {name: "Obosh, the Preypiercer", mana_cost: "{3}{B/R}{B/R}", type_line: Legendary Creature — Hellion Horror, color_identity: [B, R], oracle_text: Companion — Your starting deck contains only cards with odd mana values and land cards.}
- {name: "Umori, the Collector", mana_cost: "{2}{B/G}{B/G}", type_line: Legendary Creature — Ooze, color_identity: [B, G], oracle_text: Companion — Each nonland card in your starting deck shares a card type.}
- {name: "Yorion, Sky Nomad", mana_cost: "{3}{W/U}{W/U}", type_line: Legendary Creature — Bird Serpent, color_identity: [W, U], oracle_text: Companion — Your starting deck contains at least twenty cards more than the minimum deck size.}
- {name: "Zirda, the Dawnwaker", mana_cost: "{1}{R/W}{R/W}", type_line: Legendary Creature — Elemental Fox, color_identity: [W, R], oracle_text: Companion — Each permanent card in your starting deck has an activated ability.}

# Game Changers
- {name: Ad Nauseam, mana_cost: "{3}{B}{B}", type_line: Instant, color_identity: [B]}
- {name: Ancient Tomb, type_line: Land}
- {name: Aura Shards, mana_cost: "{1}{G}{W}", type_line: Enchantment, color_identity: [W, G]}
- {name: Biorhythm, mana_cost: "{6}{G}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Bolas's Citadel, mana_cost: "{3}{B}{B}{B}", type_line: Legendary Artifact, color_identity: [B]}
- {name: "Braids, Cabal Minion", mana_cost: "{2}{B}{B}", type_line: Legendary Creature — Human Minion, color_identity: [B]}
- {name: Chrome Mox, mana_cost: "{0}", type_line: Artifact}
- {name: Coalition Victory, mana_cost: "{3}{W}{U}{B}{R}{G}", type_line: Sorcery, color_identity: [W, U, B, R, G]}
- {name: Consecrated Sphinx, mana_cost: "{4}{U}{U}", type_line: Creature — Sphinx, color_identity: [U]}
- {name: Crop Rotation, mana_cost: "{G}", type_line: Instant, color_identity: [G]}
- {name: Cyclonic Rift, mana_cost: "{1}{U}", type_line: Instant, color_identity: [U]}
- {name: Demonic Tutor, mana_cost: "{1}{B}", type_line: Sorcery, color_identity: [B]}
- {name: Drannith Magistrate, mana_cost: "{1}{W}", type_line: Creature — Human Wizard, color_identity: [W]}
- {name: Enlightened Tutor, mana_cost: "{W}", type_line: Instant, color_identity: [W]}
- {name: Farewell, mana_cost: "{4}{W}{W}", type_line: Sorcery, color_identity: [W]}
- {name: Field of the Dead, type_line: Land}
- {name: Fierce Guardianship, mana_cost: "{2}{U}", type_line: Instant, color_identity: [U]}
- {name: Force of Will, mana_cost: "{3}{U}{U}", type_line: Instant, color_identity: [U]}
- {name: Gaea's Cradle, type_line: Legendary Land, color_identity: [G]}
- {name: Gamble, mana_cost: "{R}", type_line: Sorcery, color_identity: [R]}
- {name: Gifts Ungiven, mana_cost: "{3}{U}", type_line: Instant, color_identity: [U]}
- {name: Glacial Chasm, type_line: Land}
- {name: Grand Arbiter Augustin IV, mana_cost: "{2}{W}{U}", type_line: Legendary Creature — Human Advisor, color_identity: [W, U]}
- {name: Grim Monolith, mana_cost: "{2}", type_line: Artifact}
- {name: Humility, mana_cost: "{2}{W}{W}", type_line: Enchantment, color_identity: [W]}
- {name: Imperial Seal, mana_cost: "{B}", type_line: Sorcery, color_identity: [B]}
- {name: Intuition, mana_cost: "{2}{U}", type_line: Instant, color_identity: [U]}
- {name: Jeska's Will, mana_cost: "{2}{R}", type_line: Sorcery, color_identity: [R]}
- {name: Lion's Eye Diamond, mana_cost: "{0}", type_line: Artifact}
- {name: Mana Vault, mana_cost: "{1}", type_line: Artifact}
- {name: Mishra's Workshop, type_line: Land}
- {name: Mox Diamond, mana_cost: "{0}", type_line: Artifact}
- {name: Mystical Tutor, mana_cost: "{U}", type_line: Instant, color_identity: [U]}
- {name: "Narset, Parter of Veils", mana_cost: "{1}{U}{U}", type_line: Legendary Planeswalker — Narset, color_identity: [U]}
- {name: Natural Order, mana_cost: "{2}{G}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Necropotence, mana_cost: "{B}{B}{B}", type_line: Enchantment, color_identity: [B]}
- {name: Notion Thief, mana_cost: "{2}{U}{B}", type_line: Creature — Human Rogue, color_identity: [U, B]}
- {name: Opposition Agent, mana_cost: "{2}{B}", type_line: Creature — Human Rogue, color_identity: [B]}
- {name: Orcish Bowmasters, mana_cost: "{1}{B}", type_line: Creature — Orc Archer, color_identity: [B]}
- {name: Panoptic Mirror, mana_cost: "{5}", type_line: Artifact}
- {name: Rhystic Study, mana_cost: "{2}{U}", type_line: Enchantment, color_identity: [U]}
- {name: Seedborn Muse, mana_cost: "{3}{G}{G}", type_line: Creature — Spirit, color_identity: [G]}
- {name: Serra's Sanctum, type_line: Legendary Land, color_identity: [W]}
- {name: Smothering Tithe, mana_cost: "{3}{W}", type_line: Enchantment, color_identity: [W]}
- {name: Survival of the Fittest, mana_cost: "{1}{G}", type_line: Enchantment, color_identity: [G]}
- {name: Teferi's Protection, mana_cost: "{2}{W}", type_line: Instant, color_identity: [W]}
- {name: "Tergrid, God of Fright // Tergrid's Lantern", layout: modal_dfc, color_identity: [B], card_faces: [{name: "Tergrid, God of Fright", mana_cost: "{3}{B}{B}", type_line: Legendary Creature — God}, {name: Tergrid's Lantern, mana_cost: "{3}{B}", type_line: Legendary Artifact}]}
- {name: Thassa's Oracle, mana_cost: "{U}{U}", type_line: Creature — Merfolk Wizard, color_identity: [U]}
- {name: The One Ring, mana_cost: "{4}", type_line: Legendary Artifact}
- {name: The Tabernacle at Pendrell Vale, type_line: Legendary Land}
- {name: Underworld Breach, mana_cost: "{1}{R}", type_line: Enchantment, color_identity: [R]}
- {name: Vampiric Tutor, mana_cost: "{B}", type_line: Instant, color_identity: [B]}
- {name: Worldly Tutor, mana_cost: "{G}", type_line: Instant, color_identity: [G]}

# Commanders: no colour or one
- {name: "Karn, Silver Golem", mana_cost: "{5}", type_line: Legendary Artifact Creature — Golem}
- {name: "Kozilek, the Great Distortion", mana_cost: "{8}{C}{C}", type_line: Legendary Creature — Eldrazi}
- {name: "Zhulodok, Void Gorger", mana_cost: "{5}{C}", type_line: Legendary Creature — Eldrazi}
- {name: "Giada, Font of Hope", mana_cost: "{1}{W}", type_line: Legendary Creature — Angel, color_identity: [W]}
- {name: "Light-Paws, Emperor's Voice", mana_cost: "{1}{W}", type_line: Legendary Creature — Fox Advisor, color_identity: [W]}
- {name: "Sram, Senior Edificer", mana_cost: "{1}{W}", type_line: Legendary Creature — Dwarf Advisor, color_identity: [W]}
- {name: "Talrand, Sky Summoner", mana_cost: "{2}{U}{U}", type_line: Legendary Creature — Merfolk Wizard, color_identity: [U]}
- {name: "Urza, Lord High Artificer", mana_cost: "{2}{U}{U}", type_line: Legendary Creature — Human Artificer, color_identity: [U]}
- {name: "K'rrik, Son of Yawgmoth", mana_cost: "{4}{B/P}{B/P}{B/P}", type_line: Legendary Creature — Phyrexian Horror Minion, color_identity: [B]}
- {name: "Sheoldred, the Apocalypse", mana_cost: "{2}{B}{B}", type_line: Legendary Creature — Phyrexian Praetor, color_identity: [B]}
- {name: "Sheoldred, Whispering One", mana_cost: "{5}{B}{B}", type_line: Legendary Creature — Phyrexian Praetor, color_identity: [B]}
- {name: "Bosh, Iron Golem", mana_cost: "{8}", type_line: Legendary Artifact Creature — Golem, color_identity: [R], oracle_text: "{3}{R}, Sacrifice an artifact: …"}
- {name: "Kiki-Jiki, Mirror Breaker", mana_cost: "{2}{R}{R}{R}", type_line: Legendary Creature — Goblin Shaman, color_identity: [R]}
- {name: "Krenko, Mob Boss", mana_cost: "{2}{R}{R}", type_line: Legendary Creature — Goblin Warrior, color_identity: [R]}
- {name: "Krenko, Tin Street Kingpin", mana_cost: "{2}{R}", type_line: Legendary Creature — Goblin, color_identity: [R]}
- {name: "Magda, Brazen Outlaw", mana_cost: "{1}{R}", type_line: Legendary Creature — Dwarf Berserker, color_identity: [R]}
- {name: "Purphoros, God of the Forge", mana_cost: "{3}{R}", type_line: Legendary Enchantment Creature — God, color_identity: [R]}
- {name: "Azusa, Lost but Seeking", mana_cost: "{2}{G}", type_line: Legendary Creature — Human Monk, color_identity: [G]}
- {name: "Ghalta, Primal Hunger", mana_cost: "{10}{G}{G}", type_line: Legendary Creature — Elder Dinosaur, color_identity: [G]}
- {name: "Selvala, Heart of the Wilds", mana_cost: "{1}{G}{G}", type_line: Legendary Creature — Elf Scout, color_identity: [G]}

# Commanders: two colours
- {name: "Brago, King Eternal", mana_cost: "{2}{W}{U}", type_line: Legendary Creature — Spirit Noble, color_identity: [W, U]}
- {name: "Shorikai, Genesis Engine", mana_cost: "{2}{W}{U}", type_line: Legendary Artifact — Vehicle, color_identity: [W, U], oracle_text: "Shorikai, Genesis Engine can be your commander."}
- {name: "Wilhelt, the Rotcleaver", mana_cost: "{2}{U}{B}", type_line: Legendary Creature — Zombie Warrior, color_identity: [U, B]}
- {name: "Yuriko, the Tiger's Shadow", mana_cost: "{1}{U}{B}", type_line: Legendary Creature — Human Ninja, color_identity: [U, B]}
- {name: "Prosper, Tome-Bound", mana_cost: "{2}{B}{R}", type_line: Legendary Creature — Tiefling Warlock, color_identity: [B, R]}
- {name: "Rakdos, Lord of Riots", mana_cost: "{B}{B}{R}{R}", type_line: Legendary Creature — Demon, color_identity: [B, R]}
- {name: "Omnath, Locus of Rage", mana_cost: "{3}{R}{R}{G}{G}", type_line: Legendary Creature — Elemental, color_identity: [R, G]}
- {name: "Xenagos, God of Revels", mana_cost: "{3}{R}{G}", type_line: Legendary Enchantment Creature — God, color_identity: [R, G]}
- {name: "Arahbo, Roar of the World", mana_cost: "{3}{G}{W}", type_line: Legendary Creature — Cat Avatar, color_identity: [W, G]}
- {name: "Sythis, Harvest's Hand", mana_cost: "{G}{W}", type_line: Legendary Enchantment Creature — Nymph, color_identity: [W, G]}
- {name: Teysa Karlov, mana_cost: "{2}{W}{B}", type_line: Legendary Creature — Human Advisor, color_identity: [W, B]}
- {name: "Niv-Mizzet, Parun", mana_cost: "{U}{U}{U}{R}{R}{R}", type_line: Legendary Creature — Dragon Wizard, color_identity: [U, R]}
- {name: "Veyran, Voice of Duality", mana_cost: "{1}{U}{R}", type_line: Legendary Creature — Efreet Wizard, color_identity: [U, R]}
- {name: Vivi Ornitier, mana_cost: "{1}{U}{R}", type_line: Legendary Creature — Wizard, color_identity: [U, R]}
- {name: "Chatterfang, Squirrel General", mana_cost: "{2}{G}", type_line: Legendary Creature — Squirrel Warrior, color_identity: [B, G]}
- {name: "Lathril, Blade of the Elves", mana_cost: "{2}{B}{G}", type_line: Legendary Creature — Elf Noble, color_identity: [B, G]}
- {name: Meren of Clan Nel Toth, mana_cost: "{2}{B}{G}", type_line: Legendary Creature — Human Shaman, color_identity: [B, G]}
- {name: "Aurelia, the Warleader", mana_cost: "{2}{R}{R}{W}{W}", type_line: Legendary Creature — Angel, color_identity: [W, R]}
- {name: "Feather, the Redeemed", mana_cost: "{R}{W}{W}", type_line: Legendary Creature — Angel, color_identity: [W, R]}
- {name: "Winota, Joiner of Forces", mana_cost: "{2}{R}{W}", type_line: Legendary Creature — Human Warrior, color_identity: [W, R]}
- {name: "Aesi, Tyrant of Gyre Strait", mana_cost: "{4}{G}{U}", type_line: Legendary Creature — Serpent, color_identity: [U, G]}
- {name: "Kinnan, Bonder Prodigy", mana_cost: "{G}{U}", type_line: Legendary Creature — Human Druid, color_identity: [U, G]}
- {name: "Tatyova, Benthic Druid", mana_cost: "{3}{G}{U}", type_line: Legendary Creature — Merfolk Druid, color_identity: [U, G]}

# Commanders: three colours
- {name: "Arcades, the Strategist", mana_cost: "{1}{G}{W}{U}", type_line: Legendary Creature — Elder Dragon, color_identity: [W, U, G]}
- {name: "Chulane, Teller of Tales", mana_cost: "{2}{G}{W}{U}", type_line: Legendary Creature — Human Druid, color_identity: [W, U, G]}
- {name: Ms. Bumbleflower, mana_cost: "{1}{G}{W}{U}", type_line: Legendary Creature — Rabbit Citizen, color_identity: [W, U, G]}
- {name: "Oloro, Ageless Ascetic", mana_cost: "{3}{W}{U}{B}", type_line: Legendary Creature — Giant Soldier, color_identity: [W, U, B]}
- {name: "Y'shtola, Night's Blessed", mana_cost: "{1}{W}{U}{B}", type_line: Legendary Creature — Cat Warlock, color_identity: [W, U, B]}
- {name: Zur the Enchanter, mana_cost: "{1}{W}{U}{B}", type_line: Legendary Creature — Human Wizard, color_identity: [W, U, B]}
- {name: "Nekusar, the Mindrazer", mana_cost: "{2}{U}{B}{R}", type_line: Legendary Creature — Zombie Wizard, color_identity: [U, B, R]}
- {name: "Sauron, the Dark Lord", mana_cost: "{3}{U}{B}{R}", type_line: Legendary Creature — Avatar Horror, color_identity: [U, B, R]}
- {name: "Korvold, Fae-Cursed King", mana_cost: "{2}{B}{R}{G}", type_line: Legendary Creature — Dragon Noble, color_identity: [B, R, G]}
- {name: "Gishath, Sun's Avatar", mana_cost: "{5}{R}{G}{W}", type_line: Legendary Creature — Dinosaur Avatar, color_identity: [W, R, G]}
- {name: "Pantlaza, Sun-Favored", mana_cost: "{2}{R}{G}{W}", type_line: Legendary Creature — Dinosaur, color_identity: [W, R, G]}
- {name: "Voja, Jaws of the Conclave", mana_cost: "{2}{R}{G}{W}", type_line: Legendary Creature — Wolf, color_identity: [W, R, G]}
- {name: "Doran, the Siege Tower", mana_cost: "{W}{B}{G}", type_line: Legendary Creature — Treefolk Shaman, color_identity: [W, B, G]}
- {name: "Narset, Enlightened Master", mana_cost: "{3}{U}{R}{W}", type_line: Legendary Creature — Human Monk, color_identity: [W, U, R]}
- {name: "Muldrotha, the Gravetide", mana_cost: "{3}{B}{G}{U}", type_line: Legendary Creature — Elemental Avatar, color_identity: [U, B, G]}
- {name: The Wise Mothman, mana_cost: "{1}{B}{G}{U}", type_line: Legendary Creature — Insect Mutant, color_identity: [U, B, G]}
- {name: Edgar Markov, mana_cost: "{3}{R}{W}{B}", type_line: Legendary Creature — Vampire Knight, color_identity: [W, B, R]}
- {name: "Isshin, Two Heavens as One", mana_cost: "{R}{W}{B}", type_line: Legendary Creature — Human Samurai, color_identity: [W, B, R]}
- {name: Kaalia of the Vast, mana_cost: "{1}{R}{W}{B}", type_line: Legendary Creature — Human Cleric, color_identity: [W, B, R]}
- {name: "Animar, Soul of Elements", mana_cost: "{G}{U}{R}", type_line: Legendary Creature — Elemental, color_identity: [U, R, G]}
- {name: "Miirym, Sentinel Wyrm", mana_cost: "{3}{G}{U}{R}", type_line: Legendary Creature — Dragon Spirit, color_identity: [U, R, G]}
- {name: Riku of Two Reflections, mana_cost: "{2}{G}{U}{R}", type_line: Legendary Creature — Human Wizard, color_identity: [U, R, G]}

# Commanders: four and five colours
- {name: "Aragorn, the Uniter", mana_cost: "{R}{G}{W}{U}", type_line: Legendary Creature — Human Noble, color_identity: [W, U, R, G]}
- {name: "Atraxa, Grand Unifier", mana_cost: "{3}{G}{W}{U}{B}", type_line: Legendary Creature — Phyrexian Angel, color_identity: [W, U, B, G]}
- {name: "Atraxa, Praetors' Voice", mana_cost: "{G}{W}{U}{B}", type_line: Legendary Creature — Phyrexian Angel Horror, color_identity: [W, U, B, G]}
- {name: "Breya, Etherium Shaper", mana_cost: "{W}{U}{B}{R}", type_line: Legendary Artifact Creature — Human, color_identity: [W, U, B, R]}
- {name: "Omnath, Locus of Creation", mana_cost: "{R}{G}{W}{U}", type_line: Legendary Creature — Elemental, color_identity: [W, U, R, G]}
- {name: "Esika, God of the Tree // The Prismatic Bridge", layout: modal_dfc, color_identity: [W, U, B, R, G], card_faces: [{name: "Esika, God of the Tree", mana_cost: "{1}{G}{G}", type_line: Legendary Creature — God}, {name: The Prismatic Bridge, mana_cost: "{W}{U}{B}{R}{G}", type_line: Legendary Enchantment}]}
- {name: Go-Shintai of Life's Origin, mana_cost: "{3}{G}", type_line: Legendary Enchantment Creature — Shrine, color_identity: [W, U, B, R, G]}
- {name: "Jodah, the Unifier", mana_cost: "{W}{U}{B}{R}{G}", type_line: Legendary Creature — Human Wizard, color_identity: [W, U, B, R, G]}
- {name: "Kenrith, the Returned King", mana_cost: "{4}{W}", type_line: Legendary Creature — Human Noble, color_identity: [W, U, B, R, G]}
- {name: "Morophon, the Boundless", mana_cost: "{7}", type_line: Legendary Creature — Shapeshifter, color_identity: [W, U, B, R, G], oracle_text: Changeling}
- {name: "Najeela, the Blade-Blossom", mana_cost: "{2}{R}", type_line: Legendary Creature — Human Warrior, color_identity: [W, U, B, R, G]}
- {name: "Sisay, Weatherlight Captain", mana_cost: "{2}{W}", type_line: Legendary Creature — Human Soldier, color_identity: [W, U, B, R, G]}
- {name: The First Sliver, mana_cost: "{W}{U}{B}{R}{G}", type_line: Legendary Creature — Sliver, color_identity: [W, U, B, R, G]}
- {name: The Ur-Dragon, mana_cost: "{4}{W}{U}{B}{R}{G}", type_line: Legendary Creature — Dragon Avatar, color_identity: [W, U, B, R, G]}

# Commanders that are not creatures, and a Spacecraft that cannot lead
- {name: "Aminatou, the Fateshifter", mana_cost: "{W}{U}{B}", type_line: Legendary Planeswalker — Aminatou, color_identity: [W, U, B], oracle_text: "Aminatou, the Fateshifter can be your commander."}
- {name: Commodore Guff, mana_cost: "{1}{U}{R}{W}", type_line: Legendary Planeswalker — Guff, color_identity: [W, U, R], oracle_text: Commodore Guff can be your commander.}
- {name: "Daretti, Scrap Savant", mana_cost: "{3}{R}", type_line: Legendary Planeswalker — Daretti, color_identity: [R], oracle_text: "Daretti, Scrap Savant can be your commander."}
- {name: Lord Windgrace, mana_cost: "{2}{B}{R}{G}", type_line: Legendary Planeswalker — Windgrace, color_identity: [B, R, G], oracle_text: Lord Windgrace can be your commander.}
- {name: "Grist, the Hunger Tide", mana_cost: "{1}{B}{G}", type_line: Legendary Planeswalker — Grist, color_identity: [B, G], oracle_text: "As long as Grist isn't on the battlefield, it's a 1/1 Insect creature in addition to its other types."}
- {name: "Hearthhull, the Worldseed", mana_cost: "{1}{B}{R}{G}", type_line: Legendary Artifact — Spacecraft, color_identity: [B, R, G], power: "6"}
- {name: The Eternity Elevator, mana_cost: "{5}", type_line: Legendary Artifact — Spacecraft}

# Rulebreakers
- {name: "Seluma, Light of Aysen", mana_cost: "{4}{W}", type_line: Legendary Creature — Angel Warrior, color_identity: [W], oracle_text: Rulebreaker — A deck with this commander can have Angel cards of any color identity and any basic land cards.}
- {name: "Whtz, the Bibliophile", mana_cost: "{1}{W}{U}", type_line: Legendary Creature — Homunculus, color_identity: [W, U], oracle_text: Rulebreaker — A deck with this commander has no maximum deck size.}

# Partner
- {name: "Akiri, Line-Slinger", mana_cost: "{R}{W}", type_line: Legendary Creature — Kor Soldier Ally, color_identity: [W, R], oracle_text: Partner}
- {name: "Ardenn, Intrepid Archaeologist", mana_cost: "{2}{W}", type_line: Legendary Creature — Kor Scout, color_identity: [W], oracle_text: Partner}
- {name: "Bruse Tarl, Boorish Herder", mana_cost: "{2}{R}{W}", type_line: Legendary Creature — Human Ally, color_identity: [W, R], oracle_text: Partner}
- {name: "Dargo, the Shipwrecker", mana_cost: "{6}{R}", type_line: Legendary Creature — Giant Pirate, color_identity: [R], oracle_text: Partner}
- {name: "Ikra Shidiqi, the Usurper", mana_cost: "{3}{B}{G}", type_line: Legendary Creature — Snake Wizard, color_identity: [B, G], oracle_text: Partner}
- {name: "Ishai, Ojutai Dragonspeaker", mana_cost: "{2}{W}{U}", type_line: Legendary Creature — Bird Monk, color_identity: [W, U], oracle_text: Partner}
- {name: "Jeska, Thrice Reborn", mana_cost: "{2}{R}", type_line: Legendary Planeswalker — Jeska, color_identity: [R], oracle_text: "Jeska, Thrice Reborn can be your commander.\nPartner"}
- {name: "Kediss, Emberclaw Familiar", mana_cost: "{1}{R}", type_line: Legendary Creature — Elemental Lizard, color_identity: [R], oracle_text: Partner}
- {name: Kodama of the East Tree, mana_cost: "{4}{G}{G}", type_line: Legendary Creature — Spirit, color_identity: [G], oracle_text: Partner}
- {name: "Krark, the Thumbless", mana_cost: "{1}{R}", type_line: Legendary Creature — Goblin Wizard, color_identity: [R], oracle_text: Partner}
- {name: "Kraum, Ludevic's Opus", mana_cost: "{3}{U}{R}", type_line: Legendary Creature — Zombie Horror, color_identity: [U, R], oracle_text: Partner}
- {name: "Malcolm, Keen-Eyed Navigator", mana_cost: "{2}{U}", type_line: Legendary Creature — Siren Pirate, color_identity: [U], oracle_text: Partner}
- {name: "Reyhan, Last of the Abzan", mana_cost: "{1}{B}{G}", type_line: Legendary Creature — Human Warrior, color_identity: [B, G], oracle_text: Partner}
- {name: "Rograkh, Son of Rohgahh", mana_cost: "{0}", type_line: Legendary Creature — Kobold Warrior, color_identity: [R], oracle_text: Partner}
- {name: Sakashima of a Thousand Faces, mana_cost: "{3}{U}", type_line: Legendary Creature — Human Rogue, color_identity: [U], oracle_text: Partner}
- {name: "Silas Renn, Seeker Adept", mana_cost: "{1}{U}{B}", type_line: Legendary Artifact Creature — Human, color_identity: [U, B], oracle_text: Partner}
- {name: "Tana, the Bloodsower", mana_cost: "{2}{R}{G}", type_line: Legendary Creature — Elf Druid, color_identity: [R, G], oracle_text: Partner}
- {name: "Tevesh Szat, Doom of Fools", mana_cost: "{4}{B}", type_line: Legendary Planeswalker — Szat, color_identity: [B], oracle_text: "Tevesh Szat, Doom of Fools can be your commander.\nPartner"}
- {name: The Prismatic Piper, mana_cost: "{5}", type_line: Legendary Creature — Shapeshifter, oracle_text: "If The Prismatic Piper is your commander, choose a color before the game begins.\nPartner"}
- {name: "Thrasios, Triton Hero", mana_cost: "{G}{U}", type_line: Legendary Creature — Merfolk Wizard, color_identity: [U, G], oracle_text: Partner}
- {name: Tymna the Weaver, mana_cost: "{1}{W}{B}", type_line: Legendary Creature — Human Cleric, color_identity: [W, B], oracle_text: Partner}
- {name: Vial Smasher the Fierce, mana_cost: "{1}{B}{R}", type_line: Legendary Creature — Goblin Berserker, color_identity: [B, R], oracle_text: Partner}
- {name: "Yoshimaru, Ever Faithful", mana_cost: "{W}", type_line: Legendary Creature — Dog, color_identity: [W], oracle_text: Partner}

# Partner with a name or a label
- {name: "Brallin, Skyshark Rider", mana_cost: "{3}{R}", type_line: Legendary Creature — Human Shaman, color_identity: [R], oracle_text: "Partner with Shabraz, the Skyshark"}
- {name: "Shabraz, the Skyshark", mana_cost: "{3}{W}{U}", type_line: Legendary Creature — Shark Bird, color_identity: [W, U], oracle_text: "Partner with Brallin, Skyshark Rider"}
- {name: "Frodo, Adventurous Hobbit", mana_cost: "{W}{B}", type_line: Legendary Creature — Halfling Scout, color_identity: [W, B], oracle_text: "Partner with Sam, Loyal Attendant"}
- {name: "Sam, Loyal Attendant", mana_cost: "{1}{G}{W}", type_line: Legendary Creature — Halfling Peasant, color_identity: [W, G], oracle_text: "Partner with Frodo, Adventurous Hobbit"}
- {name: "Okaun, Eye of Chaos", mana_cost: "{4}{R}", type_line: Legendary Creature — Cyclops Berserker, color_identity: [R], oracle_text: "Partner with Zndrsplt, Eye of Wisdom"}
- {name: "Zndrsplt, Eye of Wisdom", mana_cost: "{4}{U}", type_line: Legendary Creature — Homunculus, color_identity: [U], oracle_text: "Partner with Okaun, Eye of Chaos"}
- {name: "Pir, Imaginative Rascal", mana_cost: "{2}{G}", type_line: Legendary Creature — Human, color_identity: [G], oracle_text: "Partner with Toothy, Imaginary Friend"}
- {name: "Toothy, Imaginary Friend", mana_cost: "{3}{U}", type_line: Legendary Creature — Illusion, color_identity: [U], oracle_text: "Partner with Pir, Imaginative Rascal"}
- {name: "Bjorna, Nightfall Alchemist", mana_cost: "{U}{R}", type_line: Legendary Creature — Human, color_identity: [U, R], oracle_text: Partner—Friends forever}
- {name: "Cecily, Haunted Mage", mana_cost: "{1}{U}{B}{R}", type_line: Legendary Creature — Human Wizard, color_identity: [U, B, R], oracle_text: Partner—Friends forever}
- {name: "Wernog, Rider's Chaplain", mana_cost: "{W}{B}", type_line: Legendary Creature — Human, color_identity: [W, B], oracle_text: Partner—Friends forever}

# Backgrounds, and those who choose one
- {name: "Burakos, Party Leader", mana_cost: "{3}{B}", type_line: Legendary Creature — Orc, color_identity: [B], oracle_text: Choose a Background}
- {name: Faceless One, mana_cost: "{5}", type_line: Legendary Enchantment Creature — Background, oracle_text: "If Faceless One is your commander, choose a color before the game begins.\nChoose a Background"}
- {name: "Jaheira, Friend of the Forest", mana_cost: "{2}{G}", type_line: Legendary Creature — Human Elf Druid, color_identity: [G], oracle_text: Choose a Background}
- {name: "Karlach, Fury of Avernus", mana_cost: "{4}{R}", type_line: Legendary Creature — Tiefling Barbarian, color_identity: [R], oracle_text: Choose a Background}
- {name: "Wilson, Refined Grizzly", mana_cost: "{1}{G}", type_line: Legendary Creature — Bear Warrior, color_identity: [G], oracle_text: Choose a Background}
- {name: Agent of the Iron Throne, mana_cost: "{2}{B}", type_line: Legendary Enchantment — Background, color_identity: [B]}
- {name: Folk Hero, mana_cost: "{1}{W}", type_line: Legendary Enchantment — Background, color_identity: [W]}
- {name: Raised by Giants, mana_cost: "{5}{G}", type_line: Legendary Enchantment — Background, color_identity: [G]}
- {name: Sword Coast Sailor, mana_cost: "{1}{U}", type_line: Legendary Enchantment — Background, color_identity: [U]}

# Doctors and their companions
- {name: The Fourth Doctor, mana_cost: "{2}{G}{U}", type_line: Legendary Creature — Time Lord Doctor, color_identity: [U, G]}
- {name: The Tenth Doctor, mana_cost: "{3}{U}{R}", type_line: Legendary Creature — Time Lord Doctor, color_identity: [U, R]}
- {name: The Eleventh Doctor, mana_cost: "{1}{W}{U}", type_line: Legendary Creature — Time Lord Doctor, color_identity: [W, U]}
- {name: Amy Pond, mana_cost: "{2}{R}", type_line: Legendary Creature — Human, color_identity: [R], oracle_text: "Partner with Rory Williams\nDoctor's companion"}
- {name: Clara Oswald, mana_cost: "{6}", type_line: Legendary Creature — Human Advisor, oracle_text: "If Clara Oswald is your commander, choose a color before the game begins.\nDoctor's companion"}
- {name: Rory Williams, mana_cost: "{W}{U}", type_line: Legendary Creature — Human Soldier, color_identity: [W, U], oracle_text: Partner with Amy Pond}
- {name: Rose Tyler, mana_cost: "{1}{W}", type_line: Legendary Creature — Human, color_identity: [W], oracle_text: Doctor's companion}
- {name: Sarah Jane Smith, mana_cost: "{1}{W}", type_line: Legendary Creature — Human Detective, color_identity: [W], oracle_text: Doctor's companion}

# More than one copy allowed
- {name: Dragon's Approach, mana_cost: "{2}{R}", type_line: Sorcery, color_identity: [R], oracle_text: A deck can have any number of cards named Dragon's Approach.}
- {name: Hare Apparent, mana_cost: "{1}{W}", type_line: Creature — Rabbit Noble, color_identity: [W], oracle_text: A deck can have any number of cards named Hare Apparent.}
- {name: Nazgûl, mana_cost: "{2}{B}", type_line: Creature — Wraith Knight, color_identity: [B], oracle_text: A deck can have up to nine cards named Nazgûl.}
- {name: Persistent Petitioners, mana_cost: "{1}{U}", type_line: Creature — Human Advisor, color_identity: [U], oracle_text: A deck can have any number of cards named Persistent Petitioners.}
- {name: Rat Colony, mana_cost: "{1}{B}", type_line: Creature — Rat, color_identity: [B], oracle_text: A deck can have any number of cards named Rat Colony.}
- {name: Relentless Rats, mana_cost: "{1}{B}{B}", type_line: Creature — Rat, color_identity: [B], oracle_text: A deck can have any number of cards named Relentless Rats.}
- {name: Seven Dwarves, mana_cost: "{1}{R}", type_line: Creature — Dwarf, color_identity: [R], oracle_text: A deck can have up to seven cards named Seven Dwarves.}
- {name: Shadowborn Apostle, mana_cost: "{B}", type_line: Creature — Human Cleric, color_identity: [B], oracle_text: A deck can have any number of cards named Shadowborn Apostle.}
- {name: Slime Against Humanity, mana_cost: "{2}{G}", type_line: Sorcery, color_identity: [G], oracle_text: A deck can have any number of cards named Slime Against Humanity.}
- {name: Templar Knight, mana_cost: "{1}{W}", type_line: Creature — Human Knight, color_identity: [W], oracle_text: A deck can have any number of cards named Templar Knight.}

# A meld pair and its result
- {name: "Bruna, the Fading Light", layout: meld, mana_cost: "{5}{W}{W}", type_line: Legendary Creature — Angel Horror, color_identity: [W]}
- {name: "Gisela, the Broken Blade", layout: meld, mana_cost: "{2}{W}{W}", type_line: Legendary Creature — Angel Horror, color_identity: [W]}
- {name: "Brisela, Voice of Nightmares", layout: meld, type_line: Legendary Creature — Eldrazi Angel, color_identity: [W]}

# White
- {name: Akroma's Will, mana_cost: "{3}{W}", type_line: Instant, color_identity: [W]}
- {name: Anointed Procession, mana_cost: "{3}{W}", type_line: Enchantment, color_identity: [W]}
- {name: Austere Command, mana_cost: "{4}{W}{W}", type_line: Sorcery, color_identity: [W]}
- {name: Esper Sentinel, mana_cost: "{W}", type_line: Artifact Creature — Human Soldier, color_identity: [W]}
- {name: Flawless Maneuver, mana_cost: "{2}{W}", type_line: Instant, color_identity: [W]}
- {name: Generous Gift, mana_cost: "{2}{W}", type_line: Instant, color_identity: [W]}
- {name: Ghostly Prison, mana_cost: "{2}{W}", type_line: Enchantment, color_identity: [W]}
- {name: Grand Abolisher, mana_cost: "{W}{W}", type_line: Creature — Human Cleric, color_identity: [W]}
- {name: Land Tax, mana_cost: "{W}", type_line: Enchantment, color_identity: [W]}
- {name: Mirror Entity, mana_cost: "{2}{W}", type_line: Creature — Shapeshifter, color_identity: [W], oracle_text: Changeling}
- {name: Mother of Runes, mana_cost: "{W}", type_line: Creature — Human Cleric, color_identity: [W]}
- {name: Path to Exile, mana_cost: "{W}", type_line: Instant, color_identity: [W]}
- {name: Savannah Lions, mana_cost: "{W}", type_line: Creature — Cat, color_identity: [W]}
- {name: Sevinne's Reclamation, mana_cost: "{2}{W}", type_line: Sorcery, color_identity: [W]}
- {name: Silence, mana_cost: "{W}", type_line: Instant, color_identity: [W]}
- {name: Stroke of Midnight, mana_cost: "{2}{W}", type_line: Instant, color_identity: [W]}
- {name: Sun Titan, mana_cost: "{4}{W}{W}", type_line: Creature — Giant, color_identity: [W]}
- {name: Swords to Plowshares, mana_cost: "{W}", type_line: Instant, color_identity: [W]}
- {name: Wrath of God, mana_cost: "{2}{W}{W}", type_line: Sorcery, color_identity: [W]}

# Blue
- {name: Aetherize, mana_cost: "{3}{U}", type_line: Instant, color_identity: [U]}
- {name: An Offer You Can't Refuse, mana_cost: "{U}", type_line: Instant, color_identity: [U]}
- {name: Arcane Denial, mana_cost: "{1}{U}", type_line: Instant, color_identity: [U]}
- {name: Archaeomancer, mana_cost: "{2}{U}{U}", type_line: Creature — Human Wizard, color_identity: [U]}
- {name: Brainstorm, mana_cost: "{U}", type_line: Instant, color_identity: [U]}
- {name: Counterspell, mana_cost: "{U}{U}", type_line: Instant, color_identity: [U]}
- {name: Delver of Secrets // Insectile Aberration, layout: transform, color_identity: [U], card_faces: [{name: Delver of Secrets, mana_cost: "{U}", type_line: Creature — Human Wizard}, {name: Insectile Aberration, type_line: Creature — Human Insect}]}
- {name: Fact or Fiction, mana_cost: "{3}{U}", type_line: Instant, color_identity: [U]}
- {name: Force of Negation, mana_cost: "{1}{U}{U}", type_line: Instant, color_identity: [U]}
- {name: Frantic Search, mana_cost: "{2}{U}", type_line: Instant, color_identity: [U]}
- {name: Harmonized Trio // Brainstorm, layout: prepare, color_identity: [U], card_faces: [{name: Harmonized Trio, mana_cost: "{U}", type_line: Creature — Merfolk Bard Wizard}, {name: Brainstorm, mana_cost: "{U}", type_line: Instant}]}
- {name: Hullbreaker Horror, mana_cost: "{5}{U}{U}", type_line: Creature — Kraken Horror, color_identity: [U]}
- {name: Mana Drain, mana_cost: "{U}{U}", type_line: Instant, color_identity: [U]}
- {name: Mulldrifter, mana_cost: "{4}{U}", type_line: Creature — Elemental, color_identity: [U]}
- {name: Mystic Remora, mana_cost: "{U}", type_line: Enchantment, color_identity: [U]}
- {name: Negate, mana_cost: "{1}{U}", type_line: Instant, color_identity: [U]}
- {name: Opt, mana_cost: "{U}", type_line: Instant, color_identity: [U]}
- {name: Pact of Negation, mana_cost: "{0}", type_line: Instant, color_identity: [U]}
- {name: Phyrexian Metamorph, mana_cost: "{3}{U/P}", type_line: Artifact Creature — Phyrexian Shapeshifter, color_identity: [U]}
- {name: Ponder, mana_cost: "{U}", type_line: Sorcery, color_identity: [U]}
- {name: Pongify, mana_cost: "{U}", type_line: Instant, color_identity: [U]}
- {name: Preordain, mana_cost: "{U}", type_line: Sorcery, color_identity: [U]}
- {name: Propaganda, mana_cost: "{2}{U}", type_line: Enchantment, color_identity: [U]}
- {name: Rapid Hybridization, mana_cost: "{U}", type_line: Instant, color_identity: [U]}
- {name: Rite of Replication, mana_cost: "{2}{U}{U}", type_line: Sorcery, color_identity: [U]}
- {name: Swan Song, mana_cost: "{U}", type_line: Instant, color_identity: [U]}
- {name: Windfall, mana_cost: "{2}{U}", type_line: Sorcery, color_identity: [U]}

# Black
- {name: Animate Dead, mana_cost: "{1}{B}", type_line: Enchantment — Aura, color_identity: [B]}
- {name: Black Market Connections, mana_cost: "{2}{B}", type_line: Enchantment, color_identity: [B]}
- {name: Blood Artist, mana_cost: "{1}{B}", type_line: Creature — Vampire, color_identity: [B]}
- {name: Changeling Outcast, mana_cost: "{B}", type_line: Creature — Shapeshifter, color_identity: [B], oracle_text: Changeling}
- {name: Dark Ritual, mana_cost: "{B}", type_line: Instant, color_identity: [B]}
- {name: Deadly Dispute, mana_cost: "{1}{B}", type_line: Instant, color_identity: [B]}
- {name: Deadly Rollick, mana_cost: "{3}{B}", type_line: Instant, color_identity: [B]}
- {name: Diabolic Intent, mana_cost: "{1}{B}", type_line: Sorcery, color_identity: [B]}
- {name: Diabolic Tutor, mana_cost: "{2}{B}{B}", type_line: Sorcery, color_identity: [B]}
- {name: Duress, mana_cost: "{B}", type_line: Sorcery, color_identity: [B]}
- {name: Entomb, mana_cost: "{B}", type_line: Instant, color_identity: [B]}
- {name: Exsanguinate, mana_cost: "{X}{B}{B}", type_line: Sorcery, color_identity: [B]}
- {name: Feed the Swarm, mana_cost: "{1}{B}", type_line: Sorcery, color_identity: [B]}
- {name: Go for the Throat, mana_cost: "{1}{B}", type_line: Instant, color_identity: [B]}
- {name: Gray Merchant of Asphodel, mana_cost: "{3}{B}{B}", type_line: Creature — Zombie, color_identity: [B]}
- {name: Infernal Grasp, mana_cost: "{1}{B}", type_line: Instant, color_identity: [B]}
- {name: Night's Whisper, mana_cost: "{1}{B}", type_line: Sorcery, color_identity: [B]}
- {name: Phyrexian Arena, mana_cost: "{1}{B}{B}", type_line: Enchantment, color_identity: [B]}
- {name: Pitiless Plunderer, mana_cost: "{3}{B}", type_line: Creature — Human Pirate, color_identity: [B]}
- {name: Pontiff of Blight, mana_cost: "{4}{B}{B}", type_line: Creature — Zombie Cleric, color_identity: [B]}
- {name: Reanimate, mana_cost: "{B}", type_line: Sorcery, color_identity: [B]}
- {name: Sign in Blood, mana_cost: "{B}{B}", type_line: Sorcery, color_identity: [B]}
- {name: "Syr Konrad, the Grim", mana_cost: "{3}{B}{B}", type_line: Legendary Creature — Human Knight, color_identity: [B]}
- {name: Toxic Deluge, mana_cost: "{2}{B}", type_line: Sorcery, color_identity: [B]}
- {name: Victimize, mana_cost: "{2}{B}", type_line: Sorcery, color_identity: [B]}
- {name: Village Rites, mana_cost: "{B}", type_line: Instant, color_identity: [B]}
- {name: Viscera Seer, mana_cost: "{B}", type_line: Creature — Vampire Wizard, color_identity: [B]}
- {name: Zulaport Cutthroat, mana_cost: "{1}{B}", type_line: Creature — Human Rogue Ally, color_identity: [B]}

# Red
- {name: Abrade, mana_cost: "{1}{R}", type_line: Instant, color_identity: [R]}
- {name: Beetleback Chief, mana_cost: "{2}{R}{R}", type_line: Creature — Goblin Warrior, color_identity: [R]}
- {name: Big Score, mana_cost: "{3}{R}", type_line: Instant, color_identity: [R]}
- {name: Blasphemous Act, mana_cost: "{8}{R}", type_line: Sorcery, color_identity: [R]}
- {name: Chaos Warp, mana_cost: "{2}{R}", type_line: Instant, color_identity: [R]}
- {name: Deflecting Swat, mana_cost: "{2}{R}", type_line: Instant, color_identity: [R]}
- {name: Dragon Fodder, mana_cost: "{1}{R}", type_line: Sorcery, color_identity: [R]}
- {name: Dualcaster Mage, mana_cost: "{1}{R}{R}", type_line: Creature — Human Wizard, color_identity: [R]}
- {name: "Etali, Primal Storm", mana_cost: "{4}{R}{R}", type_line: Legendary Creature — Elder Dinosaur, color_identity: [R]}
- {name: Faithless Looting, mana_cost: "{R}", type_line: Sorcery, color_identity: [R]}
- {name: Goblin Bombardment, mana_cost: "{1}{R}", type_line: Enchantment, color_identity: [R]}
- {name: Goblin Chieftain, mana_cost: "{1}{R}{R}", type_line: Creature — Goblin, color_identity: [R]}
- {name: Goblin Engineer, mana_cost: "{1}{R}", type_line: Creature — Goblin Artificer, color_identity: [R]}
- {name: Goblin Instigator, mana_cost: "{1}{R}", type_line: Creature — Goblin Rogue, color_identity: [R]}
- {name: Goblin King, mana_cost: "{1}{R}{R}", type_line: Creature — Goblin, color_identity: [R]}
- {name: Goblin Lackey, mana_cost: "{R}", type_line: Creature — Goblin, color_identity: [R]}
- {name: Goblin Matron, mana_cost: "{2}{R}", type_line: Creature — Goblin, color_identity: [R]}
- {name: Goblin Piledriver, mana_cost: "{1}{R}", type_line: Creature — Goblin Warrior, color_identity: [R]}
- {name: Goblin Recruiter, mana_cost: "{1}{R}", type_line: Creature — Goblin, color_identity: [R]}
- {name: Goblin Ringleader, mana_cost: "{3}{R}", type_line: Creature — Goblin, color_identity: [R]}
- {name: Goblin Trashmaster, mana_cost: "{2}{R}{R}", type_line: Creature — Goblin Warrior, color_identity: [R]}
- {name: Goblin War Strike, mana_cost: "{R}", type_line: Sorcery, color_identity: [R]}
- {name: Goblin Warchief, mana_cost: "{1}{R}{R}", type_line: Creature — Goblin Warrior, color_identity: [R]}
- {name: Goblin Welder, mana_cost: "{R}", type_line: Creature — Goblin Artificer, color_identity: [R]}
- {name: Guttersnipe, mana_cost: "{2}{R}", type_line: Creature — Goblin Shaman, color_identity: [R]}
- {name: Hellkite Tyrant, mana_cost: "{4}{R}{R}", type_line: Creature — Dragon, color_identity: [R]}
- {name: Hordeling Outburst, mana_cost: "{1}{R}{R}", type_line: Sorcery, color_identity: [R]}
- {name: Impact Tremors, mana_cost: "{1}{R}", type_line: Enchantment, color_identity: [R]}
- {name: Inferno Titan, mana_cost: "{4}{R}{R}", type_line: Creature — Giant, color_identity: [R]}
- {name: Krenko's Command, mana_cost: "{1}{R}", type_line: Sorcery, color_identity: [R]}
- {name: Legion Warboss, mana_cost: "{2}{R}", type_line: Creature — Goblin Soldier, color_identity: [R]}
- {name: Lightning Bolt, mana_cost: "{R}", type_line: Instant, color_identity: [R]}
- {name: Mogg War Marshal, mana_cost: "{1}{R}", type_line: Creature — Goblin Warrior, color_identity: [R]}
- {name: "Muxus, Goblin Grandee", mana_cost: "{4}{R}{R}", type_line: Legendary Creature — Goblin Noble, color_identity: [R]}
- {name: Pashalik Mons, mana_cost: "{2}{R}", type_line: Legendary Creature — Goblin Warrior, color_identity: [R]}
- {name: Professional Face-Breaker, mana_cost: "{2}{R}", type_line: Creature — Human Warrior, color_identity: [R]}
- {name: "Ragavan, Nimble Pilferer", mana_cost: "{R}", type_line: Legendary Creature — Monkey Pirate, color_identity: [R]}
- {name: Scrap Mastery, mana_cost: "{3}{R}{R}", type_line: Sorcery, color_identity: [R]}
- {name: Shared Animosity, mana_cost: "{2}{R}", type_line: Enchantment, color_identity: [R]}
- {name: Shock, mana_cost: "{R}", type_line: Instant, color_identity: [R]}
- {name: Siege-Gang Commander, mana_cost: "{3}{R}{R}", type_line: Creature — Goblin, color_identity: [R]}
- {name: Skirk Prospector, mana_cost: "{R}", type_line: Creature — Goblin, color_identity: [R]}
- {name: Storm-Kiln Artist, mana_cost: "{3}{R}", type_line: Creature — Dwarf Shaman, color_identity: [R]}
- {name: Taurean Mauler, mana_cost: "{2}{R}", type_line: Creature — Shapeshifter, color_identity: [R], oracle_text: Changeling}
- {name: Terror of the Peaks, mana_cost: "{3}{R}{R}", type_line: Creature — Dragon, color_identity: [R]}
- {name: Thrill of Possibility, mana_cost: "{1}{R}", type_line: Instant, color_identity: [R]}
- {name: Trash for Treasure, mana_cost: "{2}{R}", type_line: Sorcery, color_identity: [R]}
- {name: Vandalblast, mana_cost: "{R}", type_line: Sorcery, color_identity: [R]}
- {name: Wheel of Fortune, mana_cost: "{2}{R}", type_line: Sorcery, color_identity: [R]}

# Green
- {name: Acidic Slime, mana_cost: "{3}{G}{G}", type_line: Creature — Ooze, color_identity: [G]}
- {name: Arbor Elf, mana_cost: "{G}", type_line: Creature — Elf Druid, color_identity: [G]}
- {name: Avenger of Zendikar, mana_cost: "{5}{G}{G}", type_line: Creature — Elemental, color_identity: [G]}
- {name: Bala Ged Recovery // Bala Ged Sanctuary, layout: modal_dfc, color_identity: [G], card_faces: [{name: Bala Ged Recovery, mana_cost: "{2}{G}", type_line: Sorcery}, {name: Bala Ged Sanctuary, type_line: Land}]}
- {name: Beast Whisperer, mana_cost: "{2}{G}{G}", type_line: Creature — Elf Druid, color_identity: [G]}
- {name: Beast Within, mana_cost: "{2}{G}", type_line: Instant, color_identity: [G]}
- {name: Birds of Paradise, mana_cost: "{G}", type_line: Creature — Bird, color_identity: [G]}
- {name: Craterhoof Behemoth, mana_cost: "{5}{G}{G}{G}", type_line: Creature — Beast, color_identity: [G]}
- {name: Cultivate, mana_cost: "{2}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Delighted Halfling, mana_cost: "{G}", type_line: Creature — Halfling Citizen, color_identity: [G]}
- {name: Doubling Season, mana_cost: "{4}{G}", type_line: Enchantment, color_identity: [G]}
- {name: Elvish Mystic, mana_cost: "{G}", type_line: Creature — Elf Druid, color_identity: [G]}
- {name: Eternal Witness, mana_cost: "{1}{G}{G}", type_line: Creature — Human Shaman, color_identity: [G]}
- {name: Explore, mana_cost: "{1}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Farseek, mana_cost: "{1}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Finale of Devastation, mana_cost: "{X}{G}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Fyndhorn Elves, mana_cost: "{G}", type_line: Creature — Elf Druid, color_identity: [G]}
- {name: Garruk's Uprising, mana_cost: "{2}{G}", type_line: Enchantment, color_identity: [G]}
- {name: Hardened Scales, mana_cost: "{G}", type_line: Enchantment, color_identity: [G]}
- {name: Harmonize, mana_cost: "{2}{G}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Harrow, mana_cost: "{2}{G}", type_line: Instant, color_identity: [G]}
- {name: Heroic Intervention, mana_cost: "{1}{G}", type_line: Instant, color_identity: [G]}
- {name: Kodama's Reach, mana_cost: "{2}{G}", type_line: Sorcery — Arcane, color_identity: [G]}
- {name: Llanowar Elves, mana_cost: "{G}", type_line: Creature — Elf Druid, color_identity: [G]}
- {name: Lotus Cobra, mana_cost: "{1}{G}", type_line: Creature — Snake, color_identity: [G]}
- {name: Nature's Lore, mana_cost: "{1}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Parallel Lives, mana_cost: "{3}{G}", type_line: Enchantment, color_identity: [G]}
- {name: Rampaging Baloths, mana_cost: "{4}{G}{G}", type_line: Creature — Beast, color_identity: [G]}
- {name: Rampant Growth, mana_cost: "{1}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Realmwalker, mana_cost: "{2}{G}", type_line: Creature — Shapeshifter, color_identity: [G], oracle_text: Changeling}
- {name: Reclamation Sage, mana_cost: "{2}{G}", type_line: Creature — Elf Shaman, color_identity: [G]}
- {name: Return of the Wildspeaker, mana_cost: "{4}{G}", type_line: Instant, color_identity: [G]}
- {name: Rishkar's Expertise, mana_cost: "{4}{G}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Sakura-Tribe Elder, mana_cost: "{1}{G}", type_line: Creature — Snake Shaman, color_identity: [G]}
- {name: Scute Swarm, mana_cost: "{2}{G}", type_line: Creature — Insect, color_identity: [G]}
- {name: Skyshroud Claim, mana_cost: "{3}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Sylvan Library, mana_cost: "{1}{G}", type_line: Enchantment, color_identity: [G]}
- {name: The Great Henge, mana_cost: "{7}{G}{G}", type_line: Legendary Artifact, color_identity: [G]}
- {name: Three Visits, mana_cost: "{1}{G}", type_line: Sorcery, color_identity: [G]}
- {name: Tireless Provisioner, mana_cost: "{2}{G}", type_line: Creature — Elf Scout, color_identity: [G]}
- {name: Tyrranax Rex, mana_cost: "{4}{G}{G}{G}", type_line: Creature — Phyrexian Dinosaur, color_identity: [G]}
- {name: Veil of Summer, mana_cost: "{G}", type_line: Instant, color_identity: [G]}
- {name: Wood Elves, mana_cost: "{2}{G}", type_line: Creature — Elf Scout, color_identity: [G]}

# Several colours
- {name: Anguished Unmaking, mana_cost: "{1}{W}{B}", type_line: Instant, color_identity: [W, B]}
- {name: Assassin's Trophy, mana_cost: "{B}{G}", type_line: Instant, color_identity: [B, G]}
- {name: Baleful Strix, mana_cost: "{U}{B}", type_line: Artifact Creature — Bird, color_identity: [U, B]}
- {name: Boros Charm, mana_cost: "{R}{W}", type_line: Instant, color_identity: [W, R]}
- {name: Boros Reckoner, mana_cost: "{R/W}{R/W}{R/W}", type_line: Creature — Minotaur Wizard, color_identity: [W, R]}
- {name: Coiling Oracle, mana_cost: "{G}{U}", type_line: Creature — Snake Elf Druid, color_identity: [U, G]}
- {name: Desolation Angel, mana_cost: "{3}{B}{B}", type_line: Creature — Angel, color_identity: [W, B]}
- {name: Despark, mana_cost: "{W}{B}", type_line: Instant, color_identity: [W, B]}
- {name: Dovin's Veto, mana_cost: "{W}{U}", type_line: Instant, color_identity: [W, U]}
- {name: Expressive Iteration, mana_cost: "{U}{R}", type_line: Sorcery, color_identity: [U, R]}
- {name: Growth Spiral, mana_cost: "{G}{U}", type_line: Instant, color_identity: [U, G]}
- {name: Lim-Dûl's Vault, mana_cost: "{U}{B}", type_line: Instant, color_identity: [U, B]}
- {name: Mirari's Wake, mana_cost: "{3}{G}{W}", type_line: Enchantment, color_identity: [W, G]}
- {name: Putrefy, mana_cost: "{1}{B}{G}", type_line: Instant, color_identity: [B, G]}
- {name: Rhythm of the Wild, mana_cost: "{1}{R}{G}", type_line: Enchantment, color_identity: [R, G]}
- {name: Temur Ascendancy, mana_cost: "{G}{U}{R}", type_line: Enchantment, color_identity: [U, R, G]}
- {name: Terminate, mana_cost: "{B}{R}", type_line: Instant, color_identity: [B, R]}
- {name: Wear // Tear, layout: split, color_identity: [W, R], card_faces: [{name: Wear, mana_cost: "{1}{R}", type_line: Instant}, {name: Tear, mana_cost: "{W}", type_line: Instant}]}

# Artifacts that make mana
- {name: Arcane Signet, mana_cost: "{2}", type_line: Artifact}
- {name: Ashnod's Altar, mana_cost: "{3}", type_line: Artifact}
- {name: Chromatic Lantern, mana_cost: "{3}", type_line: Artifact}
- {name: Commander's Sphere, mana_cost: "{3}", type_line: Artifact}
- {name: Everflowing Chalice, mana_cost: "{0}", type_line: Artifact}
- {name: Fellwar Stone, mana_cost: "{2}", type_line: Artifact}
- {name: Gilded Lotus, mana_cost: "{5}", type_line: Artifact}
- {name: Hedron Archive, mana_cost: "{4}", type_line: Artifact}
- {name: Lotus Petal, mana_cost: "{0}", type_line: Artifact}
- {name: Mind Stone, mana_cost: "{2}", type_line: Artifact}
- {name: Mox Amber, mana_cost: "{0}", type_line: Legendary Artifact}
- {name: Mox Opal, mana_cost: "{0}", type_line: Legendary Artifact}
- {name: Phyrexian Altar, mana_cost: "{3}", type_line: Artifact}
- {name: Sol Ring, mana_cost: "{1}", type_line: Artifact}
- {name: Thought Vessel, mana_cost: "{2}", type_line: Artifact}
- {name: Thran Dynamo, mana_cost: "{4}", type_line: Artifact}
- {name: Worn Powerstone, mana_cost: "{3}", type_line: Artifact}
- {name: Azorius Signet, mana_cost: "{2}", type_line: Artifact, color_identity: [W, U]}
- {name: Dimir Signet, mana_cost: "{2}", type_line: Artifact, color_identity: [U, B]}
- {name: Rakdos Signet, mana_cost: "{2}", type_line: Artifact, color_identity: [B, R]}
- {name: Gruul Signet, mana_cost: "{2}", type_line: Artifact, color_identity: [R, G]}
- {name: Selesnya Signet, mana_cost: "{2}", type_line: Artifact, color_identity: [W, G]}
- {name: Orzhov Signet, mana_cost: "{2}", type_line: Artifact, color_identity: [W, B]}
- {name: Izzet Signet, mana_cost: "{2}", type_line: Artifact, color_identity: [U, R]}
- {name: Golgari Signet, mana_cost: "{2}", type_line: Artifact, color_identity: [B, G]}
- {name: Boros Signet, mana_cost: "{2}", type_line: Artifact, color_identity: [W, R]}
- {name: Simic Signet, mana_cost: "{2}", type_line: Artifact, color_identity: [U, G]}
- {name: Talisman of Progress, mana_cost: "{2}", type_line: Artifact, color_identity: [W, U]}
- {name: Talisman of Dominance, mana_cost: "{2}", type_line: Artifact, color_identity: [U, B]}
- {name: Talisman of Indulgence, mana_cost: "{2}", type_line: Artifact, color_identity: [B, R]}
- {name: Talisman of Impulse, mana_cost: "{2}", type_line: Artifact, color_identity: [R, G]}
- {name: Talisman of Unity, mana_cost: "{2}", type_line: Artifact, color_identity: [W, G]}
- {name: Talisman of Hierarchy, mana_cost: "{2}", type_line: Artifact, color_identity: [W, B]}
- {name: Talisman of Creativity, mana_cost: "{2}", type_line: Artifact, color_identity: [U, R]}
- {name: Talisman of Resilience, mana_cost: "{2}", type_line: Artifact, color_identity: [B, G]}
- {name: Talisman of Conviction, mana_cost: "{2}", type_line: Artifact, color_identity: [W, R]}
- {name: Talisman of Curiosity, mana_cost: "{2}", type_line: Artifact, color_identity: [U, G]}

# Other artifacts
- {name: Aetherflux Reservoir, mana_cost: "{4}", type_line: Artifact}
- {name: Burnished Hart, mana_cost: "{3}", type_line: Artifact Creature — Elk}
- {name: Coat of Arms, mana_cost: "{5}", type_line: Artifact}
- {name: Darksteel Forge, mana_cost: "{9}", type_line: Artifact}
- {name: Duplicant, mana_cost: "{6}", type_line: Artifact Creature — Shapeshifter}
- {name: Foundry Inspector, mana_cost: "{3}", type_line: Artifact Creature — Construct}
- {name: Herald's Horn, mana_cost: "{3}", type_line: Artifact}
- {name: Ichor Wellspring, mana_cost: "{2}", type_line: Artifact}
- {name: Junk Diver, mana_cost: "{3}", type_line: Artifact Creature — Bird}
- {name: Kuldotha Forgemaster, mana_cost: "{5}", type_line: Artifact Creature — Construct}
- {name: Lightning Greaves, mana_cost: "{2}", type_line: Artifact — Equipment}
- {name: Metalwork Colossus, mana_cost: "{11}", type_line: Artifact Creature — Construct}
- {name: Meteor Golem, mana_cost: "{7}", type_line: Artifact Creature — Golem}
- {name: Mycosynth Wellspring, mana_cost: "{2}", type_line: Artifact}
- {name: Myr Battlesphere, mana_cost: "{7}", type_line: Artifact Creature — Myr Construct}
- {name: Myr Retriever, mana_cost: "{2}", type_line: Artifact Creature — Myr}
- {name: Mystic Forge, mana_cost: "{4}", type_line: Artifact}
- {name: Palladium Myr, mana_cost: "{3}", type_line: Artifact Creature — Myr}
- {name: Panharmonicon, mana_cost: "{4}", type_line: Artifact}
- {name: Roaming Throne, mana_cost: "{4}", type_line: Artifact Creature — Golem}
- {name: Ruby Medallion, mana_cost: "{2}", type_line: Artifact}
- {name: Scrap Trawler, mana_cost: "{3}", type_line: Artifact Creature — Construct}
- {name: Sensei's Divining Top, mana_cost: "{1}", type_line: Artifact}
- {name: Skullclamp, mana_cost: "{1}", type_line: Artifact — Equipment}
- {name: Solemn Simulacrum, mana_cost: "{4}", type_line: Artifact Creature — Golem}
- {name: Spine of Ish Sah, mana_cost: "{7}", type_line: Artifact}
- {name: Steel Hellkite, mana_cost: "{6}", type_line: Artifact Creature — Dragon}
- {name: Swiftfoot Boots, mana_cost: "{2}", type_line: Artifact — Equipment}
- {name: Trading Post, mana_cost: "{4}", type_line: Artifact}
- {name: Vanquisher's Banner, mana_cost: "{5}", type_line: Artifact}
- {name: Wayfarer's Bauble, mana_cost: "{1}", type_line: Artifact}
- {name: Whispersilk Cloak, mana_cost: "{3}", type_line: Artifact — Equipment}
- {name: Wurmcoil Engine, mana_cost: "{6}", type_line: Artifact Creature — Phyrexian Wurm}

# Lands for any deck
- {name: Ash Barrens, type_line: Land}
- {name: Buried Ruin, type_line: Land}
- {name: Cavern of Souls, type_line: Land}
- {name: City of Brass, type_line: Land}
- {name: Command Tower, type_line: Land}
- {name: Darksteel Citadel, type_line: Artifact Land}
- {name: Evolving Wilds, type_line: Land}
- {name: Exotic Orchard, type_line: Land}
- {name: Fabled Passage, type_line: Land}
- {name: Gemstone Caverns, type_line: Legendary Land}
- {name: Inventors' Fair, type_line: Legendary Land}
- {name: Mana Confluence, type_line: Land}
- {name: Myriad Landscape, type_line: Land}
- {name: "Nykthos, Shrine to Nyx", type_line: Legendary Land}
- {name: Path of Ancestry, type_line: Land}
- {name: Prismatic Vista, type_line: Land}
- {name: Reflecting Pool, type_line: Land}
- {name: Reliquary Tower, type_line: Land}
- {name: Rogue's Passage, type_line: Land}
- {name: Secluded Courtyard, type_line: Land}
- {name: Strip Mine, type_line: Land}
- {name: Temple of the False God, type_line: Land}
- {name: Terramorphic Expanse, type_line: Land}
- {name: Unclaimed Territory, type_line: Land}
- {name: "Urborg, Tomb of Yawgmoth", type_line: Legendary Land}
- {name: Urza's Saga, layout: saga, type_line: Enchantment Land — Urza's Saga}
- {name: War Room, type_line: Land}
- {name: "Yavimaya, Cradle of Growth", type_line: Legendary Land}

# Lands of one colour
- {name: "Eiganjo, Seat of the Empire", type_line: Legendary Land, color_identity: [W]}
- {name: Mystic Sanctuary, type_line: Land — Island, color_identity: [U]}
- {name: "Otawara, Soaring City", type_line: Legendary Land, color_identity: [U]}
- {name: Bojuka Bog, type_line: Land, color_identity: [B]}
- {name: Cabal Coffers, type_line: Land, color_identity: [B]}
- {name: Phyrexian Tower, type_line: Legendary Land, color_identity: [B]}
- {name: "Takenuma, Abandoned Mire", type_line: Legendary Land, color_identity: [B]}
- {name: Castle Embereth, type_line: Land, color_identity: [R]}
- {name: Great Furnace, type_line: Artifact Land, color_identity: [R]}
- {name: "Boseiju, Who Endures", type_line: Legendary Land, color_identity: [G]}
- {name: Mosswort Bridge, type_line: Land, color_identity: [G]}

# Fetch lands
- {name: Flooded Strand, type_line: Land}
- {name: Polluted Delta, type_line: Land}
- {name: Bloodstained Mire, type_line: Land}
- {name: Wooded Foothills, type_line: Land}
- {name: Windswept Heath, type_line: Land}
- {name: Marsh Flats, type_line: Land}
- {name: Scalding Tarn, type_line: Land}
- {name: Verdant Catacombs, type_line: Land}
- {name: Arid Mesa, type_line: Land}
- {name: Misty Rainforest, type_line: Land}

# Original dual lands
- {name: Tundra, type_line: Land — Plains Island, color_identity: [W, U]}
- {name: Underground Sea, type_line: Land — Island Swamp, color_identity: [U, B]}
- {name: Badlands, type_line: Land — Swamp Mountain, color_identity: [B, R]}
- {name: Taiga, type_line: Land — Mountain Forest, color_identity: [R, G]}
- {name: Savannah, type_line: Land — Forest Plains, color_identity: [W, G]}
- {name: Scrubland, type_line: Land — Plains Swamp, color_identity: [W, B]}
- {name: Volcanic Island, type_line: Land — Island Mountain, color_identity: [U, R]}
- {name: Bayou, type_line: Land — Swamp Forest, color_identity: [B, G]}
- {name: Plateau, type_line: Land — Mountain Plains, color_identity: [W, R]}
- {name: Tropical Island, type_line: Land — Forest Island, color_identity: [U, G]}

# Shock lands
- {name: Hallowed Fountain, type_line: Land — Plains Island, color_identity: [W, U]}
- {name: Watery Grave, type_line: Land — Island Swamp, color_identity: [U, B]}
- {name: Blood Crypt, type_line: Land — Swamp Mountain, color_identity: [B, R]}
- {name: Stomping Ground, type_line: Land — Mountain Forest, color_identity: [R, G]}
- {name: Temple Garden, type_line: Land — Forest Plains, color_identity: [W, G]}
- {name: Godless Shrine, type_line: Land — Plains Swamp, color_identity: [W, B]}
- {name: Steam Vents, type_line: Land — Island Mountain, color_identity: [U, R]}
- {name: Overgrown Tomb, type_line: Land — Swamp Forest, color_identity: [B, G]}
- {name: Sacred Foundry, type_line: Land — Mountain Plains, color_identity: [W, R]}
- {name: Breeding Pool, type_line: Land — Forest Island, color_identity: [U, G]}

# Battle lands
- {name: Prairie Stream, type_line: Land — Plains Island, color_identity: [W, U]}
- {name: Sunken Hollow, type_line: Land — Island Swamp, color_identity: [U, B]}
- {name: Smoldering Marsh, type_line: Land — Swamp Mountain, color_identity: [B, R]}
- {name: Cinder Glade, type_line: Land — Mountain Forest, color_identity: [R, G]}
- {name: Canopy Vista, type_line: Land — Forest Plains, color_identity: [W, G]}

# Check lands
- {name: Glacial Fortress, type_line: Land, color_identity: [W, U]}
- {name: Drowned Catacomb, type_line: Land, color_identity: [U, B]}
- {name: Dragonskull Summit, type_line: Land, color_identity: [B, R]}
- {name: Rootbound Crag, type_line: Land, color_identity: [R, G]}
- {name: Sunpetal Grove, type_line: Land, color_identity: [W, G]}
- {name: Isolated Chapel, type_line: Land, color_identity: [W, B]}
- {name: Sulfur Falls, type_line: Land, color_identity: [U, R]}
- {name: Woodland Cemetery, type_line: Land, color_identity: [B, G]}
- {name: Clifftop Retreat, type_line: Land, color_identity: [W, R]}
- {name: Hinterland Harbor, type_line: Land, color_identity: [U, G]}

# Pain lands
- {name: Adarkar Wastes, type_line: Land, color_identity: [W, U]}
- {name: Underground River, type_line: Land, color_identity: [U, B]}
- {name: Sulfurous Springs, type_line: Land, color_identity: [B, R]}
- {name: Karplusan Forest, type_line: Land, color_identity: [R, G]}
- {name: Brushland, type_line: Land, color_identity: [W, G]}
- {name: Caves of Koilos, type_line: Land, color_identity: [W, B]}
- {name: Shivan Reef, type_line: Land, color_identity: [U, R]}
- {name: Llanowar Wastes, type_line: Land, color_identity: [B, G]}
- {name: Battlefield Forge, type_line: Land, color_identity: [W, R]}
- {name: Yavimaya Coast, type_line: Land, color_identity: [U, G]}

# Bond lands
- {name: Sea of Clouds, type_line: Land, color_identity: [W, U]}
- {name: Morphic Pool, type_line: Land, color_identity: [U, B]}
- {name: Luxury Suite, type_line: Land, color_identity: [B, R]}
- {name: Spire Garden, type_line: Land, color_identity: [R, G]}
- {name: Bountiful Promenade, type_line: Land, color_identity: [W, G]}
- {name: Vault of Champions, type_line: Land, color_identity: [W, B]}
- {name: Training Center, type_line: Land, color_identity: [U, R]}
- {name: Undergrowth Stadium, type_line: Land, color_identity: [B, G]}
- {name: Spectator Seating, type_line: Land, color_identity: [W, R]}
- {name: Rejuvenating Springs, type_line: Land, color_identity: [U, G]}

# Scry lands
- {name: Temple of Enlightenment, type_line: Land, color_identity: [W, U]}
- {name: Temple of Deceit, type_line: Land, color_identity: [U, B]}
- {name: Temple of Malice, type_line: Land, color_identity: [B, R]}
- {name: Temple of Abandon, type_line: Land, color_identity: [R, G]}
- {name: Temple of Plenty, type_line: Land, color_identity: [W, G]}
- {name: Temple of Silence, type_line: Land, color_identity: [W, B]}
- {name: Temple of Epiphany, type_line: Land, color_identity: [U, R]}
- {name: Temple of Malady, type_line: Land, color_identity: [B, G]}
- {name: Temple of Triumph, type_line: Land, color_identity: [W, R]}
- {name: Temple of Mystery, type_line: Land, color_identity: [U, G]}

# Lands of three colours
- {name: Seaside Citadel, type_line: Land, color_identity: [W, U, G]}
- {name: Arcane Sanctum, type_line: Land, color_identity: [W, U, B]}
- {name: Crumbling Necropolis, type_line: Land, color_identity: [U, B, R]}
- {name: Savage Lands, type_line: Land, color_identity: [B, R, G]}
- {name: Jungle Shrine, type_line: Land, color_identity: [W, R, G]}
- {name: Sandsteppe Citadel, type_line: Land, color_identity: [W, B, G]}
- {name: Mystic Monastery, type_line: Land, color_identity: [W, U, R]}
- {name: Opulent Palace, type_line: Land, color_identity: [U, B, G]}
- {name: Nomad Outpost, type_line: Land, color_identity: [W, B, R]}
- {name: Frontier Bivouac, type_line: Land, color_identity: [U, R, G]}

# Triomes
- {name: Spara's Headquarters, type_line: Land — Forest Plains Island, color_identity: [W, U, G]}
- {name: Raffine's Tower, type_line: Land — Plains Island Swamp, color_identity: [W, U, B]}
- {name: Xander's Lounge, type_line: Land — Island Swamp Mountain, color_identity: [U, B, R]}
- {name: Ziatora's Proving Ground, type_line: Land — Swamp Mountain Forest, color_identity: [B, R, G]}
- {name: Jetmir's Garden, type_line: Land — Mountain Forest Plains, color_identity: [W, R, G]}
- {name: Indatha Triome, type_line: Land — Plains Swamp Forest, color_identity: [W, B, G]}
- {name: Raugrin Triome, type_line: Land — Island Mountain Plains, color_identity: [W, U, R]}
- {name: Zagoth Triome, type_line: Land — Swamp Forest Island, color_identity: [U, B, G]}
- {name: Savai Triome, type_line: Land — Mountain Plains Swamp, color_identity: [W, B, R]}
- {name: Ketria Triome, type_line: Land — Forest Island Mountain, color_identity: [U, R, G]}
