# Links to rulings from artifacts, enchantments, planeswalkers and nonlegendary creatures.

noncreature-taps-at-once:
  cards: [Sol Ring, Arcane Signet, Fellwar Stone, Thought Vessel, Mind Stone, Commander's Sphere, Chromatic Lantern,
    The One Ring, Wayfarer's Bauble, Lotus Petal, Chrome Mox, Mana Vault, Thran Dynamo, Idol of Oblivion,
    Sensei's Divining Top, Mox Amber, Mox Opal, Mox Diamond, Patchwork Banner, The Great Henge, Everflowing Chalice,
    Decanter of Endless Water, Gilded Lotus, Expedition Map, Liquimetal Torque, Hedron Archive, Basalt Monolith,
    Grim Monolith, Isochron Scepter, Wishclaw Talisman, Dimir Signet, Rakdos Signet, Izzet Signet, Orzhov Signet,
    Azorius Signet, Boros Signet, Simic Signet, Golgari Signet, Gruul Signet, Selesnya Signet, Talisman of Dominance,
    Talisman of Creativity, Talisman of Indulgence, Talisman of Hierarchy, Talisman of Progress,
    Talisman of Conviction, Talisman of Curiosity, Talisman of Resilience, Talisman of Impulse, Talisman of Unity]

summoning-sickness:
  cards: [Birds of Paradise, Llanowar Elves, Elvish Mystic, Fyndhorn Elves, Delighted Halfling,
    Ornithopter of Paradise, Bloom Tender, Kami of Whispered Hopes, Dauthi Voidwalker, Avacyn's Pilgrim,
    Mother of Runes, Giver of Runes, Arbor Elf, Noble Hierarch, Ignoble Hierarch, Priest of Titania, Faeburrow Elder,
    Sanctum Weaver, Palladium Myr, Deathrite Shaman, Elvish Archdruid, Goblin Welder]

summoning-sick-other-costs:
  cards: [Sakura-Tribe Elder, Viscera Seer, Burnished Hart, Carrion Feeder, Springleaf Drum, Walking Ballista,
    Selfless Spirit, Spore Frog, Cankerbloom, Haywire Mite, Warren Soultrader]

haste:
  cards: [Swiftfoot Boots, Lightning Greaves, Anger, Rising of the Day, Temur Ascendancy, Concordant Crossroads,
    Fervor, Lavaspur Boots]

losing-haste:
  cards: [Swiftfoot Boots, Lightning Greaves, Lavaspur Boots, Anger]

hexproof:
  cards: [Swiftfoot Boots, Champion's Helm, Asceticism, Privileged Position]

shroud:
  text: ["equipped creature ... shroud"]
  cards: [Sterling Grove, Sylvan Safekeeper]

shroud-and-equipment:
  text: ["equipped creature ... shroud"]

hexproof-and-board-wipes:
  cards: [Swiftfoot Boots, Lightning Greaves, Whispersilk Cloak, Champion's Helm, Asceticism, Privileged Position,
    Roaming Throne, Lavaspur Boots]

hexproof-and-edicts:
  cards: [Swiftfoot Boots, Lightning Greaves, Whispersilk Cloak, Grave Pact, Dictate of Erebos, Butcher of Malakir,
    Plaguecrafter, Fleshbag Marauder, Accursed Marauder, Mother of Runes, Archon of Cruelty]

hexproof-in-combat:
  cards: [Swiftfoot Boots, Lightning Greaves]

hexproof-in-response:
  cards: [Mother of Runes, Giver of Runes, Sylvan Safekeeper]

moving-equipment:
  cards: [Swiftfoot Boots, Lightning Greaves, Skullclamp, Sword of the Animist, Basilisk Collar, Blackblade Reforged,
    Whispersilk Cloak, Shadowspear, Helm of the Host, Commander's Plate, Sword of Feast and Famine,
    Sword of Fire and Ice, Sword of Hearth and Home, Colossus Hammer, Loxodon Warhammer, Darksteel Plate,
    Fireshrieker, Trailblazer's Boots, Blade of Selves, The Reaver Cleaver, Champion's Helm]

equip-target-removed:
  text: ["artifact — equipment"]
  but: [Bloodthirsty Blade]

equipment-stays:
  cards: [Swiftfoot Boots, Lightning Greaves, Skullclamp, Sword of the Animist, Basilisk Collar, Blackblade Reforged,
    Whispersilk Cloak, Shadowspear, Helm of the Host, Mithril Coat, Commander's Plate, Sword of Feast and Famine,
    Colossus Hammer, Embercleave]

protection-and-attachments:
  text: ["equipped creature ... protection from"]
  cards: [Mother of Runes, Giver of Runes]

protection:
  text: ["equipped creature ... protection from"]
  cards: [Mother of Runes, Giver of Runes, Akroma's Memorial]

protection-and-board-wipes:
  text: ["equipped creature ... protection from"]
  cards: [Mother of Runes, Giver of Runes]

indestructible:
  cards: [Mithril Coat, The One Ring, Darksteel Plate, Darksteel Forge, Hammer of Nazahn, Selfless Spirit,
    Eldrazi Monument, Blightsteel Colossus, Brash Taunter]

unless-pays:
  cards: [Rhystic Study, Mystic Remora, Esper Sentinel, Smothering Tithe, Wandering Archaic]

cast-trigger-countered:
  cards: [Rhystic Study, Mystic Remora, Esper Sentinel, Beast Whisperer, Guttersnipe, Storm-Kiln Artist,
    Archmage Emeritus, Vanquisher's Banner, Aetherflux Reservoir, Forgotten Ancient, Hullbreaker Horror,
    Displacer Kitten, Young Pyromancer, Managorger Hydra, Hydroid Krasis, Artisan of Kozilek]

own-cast-trigger:
  cards: [Beast Whisperer, Forgotten Ancient, Hullbreaker Horror, Aetherflux Reservoir, Managorger Hydra,
    Enchantress's Presence, Sigil of the Empty Throne, Inexorable Tide, Oketra's Monument]

spell-copy-not-cast:
  cards: [Rhystic Study, Mystic Remora, Esper Sentinel, Guttersnipe, Aetherflux Reservoir, Dualcaster Mage,
    Thousand-Year Storm, Young Pyromancer, Wandering Archaic]

forgotten-trigger:
  cards: [Rhystic Study, Mystic Remora, Smothering Tithe, Esper Sentinel, Phyrexian Arena, Soul Warden, Land Tax,
    Blood Artist, Sylvan Library]

optional-triggers:
  cards: [Phyrexian Arena, Beast Whisperer, Kindred Discovery, Garruk's Uprising, Guardian Project, The Great Henge,
    Skullclamp, Ohran Frostfang, Bident of Thassa, Reclamation Sage, Eternal Witness, Solemn Simulacrum,
    Archmage Emeritus, Bitterblossom, Dark Confidant, Aura Shards, Morbid Opportunist]

upkeep-before-draw:
  cards: [Phyrexian Arena, Mystic Remora, Herald's Horn, Land Tax, Mana Vault, Dark Confidant, Bitterblossom]

trigger-source-removed:
  cards: [Smothering Tithe, Mystic Remora, Esper Sentinel, Phyrexian Arena, Eternal Witness, Solemn Simulacrum,
    Reclamation Sage, Sun Titan, Avenger of Zendikar, Impact Tremors, Blood Artist, Guttersnipe, Baleful Strix]

counted-on-resolution:
  cards: [Gray Merchant of Asphodel, Avenger of Zendikar, Craterhoof Behemoth, Thassa's Oracle, Shared Animosity]

devotion:
  text: ["your devotion to"]

dying-together:
  text: ["whenever this creature or another creature ... dies", "whenever another creature you control dies",
    "whenever another creature dies"]
  but: ["Elenda, the Dusk Rose", "Sephiroth, Fabled SOLDIER"]
  cards: [Bastion of Remembrance, Midnight Reaper, Grim Haruspex, Massacre Wurm, The Meathook Massacre]

tokens-dying:
  cards: [Blood Artist, Zulaport Cutthroat, Pitiless Plunderer, Bastion of Remembrance, Morbid Opportunist,
    Skullclamp, Grave Pact, Dictate of Erebos, Cruel Celebrant, The Meathook Massacre, Black Market,
    Bloodchief Ascension]

dying:
  cards: [Blood Artist, Zulaport Cutthroat, Pitiless Plunderer, Bastion of Remembrance, Solemn Simulacrum,
    Morbid Opportunist, Grave Pact, Wurmcoil Engine, Skullclamp]

triggers-for-itself:
  cards: [Blood Artist, Zulaport Cutthroat, Pitiless Plunderer, Welcoming Vampire, Champion of Lambholt,
    Terror of the Peaks, Soul's Attendant, Essence Warden, Eidolon of Blossoms, Midnight Reaper, Mentor of the Meek]

entering-together:
  cards: [Soul's Attendant, Essence Warden, Terror of the Peaks, Champion of Lambholt, Impact Tremors, Corpse Knight,
    Suture Priest]

once-or-for-each:
  cards: [Impact Tremors, Kindred Discovery, Garruk's Uprising, Soul Warden, Blood Artist, Zulaport Cutthroat,
    Warleader's Call, Elemental Bond, Aura Shards, Reckless Fireweaver, Mayhem Devil]

once-each-turn-triggers:
  text: ["this ability triggers only once each turn"]

enters-without-casting:
  cards: [Solemn Simulacrum, Eternal Witness, Reclamation Sage, Gray Merchant of Asphodel, Avenger of Zendikar,
    Craterhoof Behemoth, Sun Titan, Baleful Strix, Thassa's Oracle, Impact Tremors, The Great Henge, Animate Dead,
    Mulldrifter, Orcish Bowmasters, Sneak Attack, Soul Warden]

static-bonus-on-entering:
  text: ["creature you control with power ... enters", "creatures you control with power 2 or less enter"]

trigger-without-target:
  cards: [Reclamation Sage, Eternal Witness, Witch Enchanter, Acidic Slime, Ravenous Chupacabra, Shriekmaw,
    Mithril Coat, Meteor Golem]

trigger-doublers:
  text: ["triggers an additional time"]

stopping-enters-triggers:
  text: ["creatures entering don't cause abilities to trigger"]

doublers-multiply:
  text: ["twice that many of those tokens", "twice that many +1/+1 counters", "deals double that damage",
    "deals triple that damage"]

token-doubler-details:
  text: ["twice that many of those tokens"]

add-then-double:
  text: ["that many plus one +1/+1 counters", "twice that many +1/+1 counters"]
  cards: [Doubling Season]

entering-with-counters:
  text: ["that many plus one +1/+1 counters", "twice that many +1/+1 counters"]
  cards: [Doubling Season, Metallic Mimic, Walking Ballista, Hangarback Walker]

extra-damage-source:
  cards: [Fiery Emancipation, City on Fire, Twinflame Tyrant, Gratuitous Violence, Furnace of Rath,
    Dictate of the Twin Gods]

damage-modifier-order:
  cards: [Fiery Emancipation, City on Fire, Twinflame Tyrant, Gratuitous Violence, Furnace of Rath,
    Dictate of the Twin Gods]

trample-and-doublers:
  cards: [Fiery Emancipation, City on Fire, Twinflame Tyrant, Gratuitous Violence, Furnace of Rath,
    Dictate of the Twin Gods]

attack-taxes:
  cards: [Propaganda, Ghostly Prison, Windborn Muse]

must-attack-unable:
  cards: [Propaganda, Ghostly Prison, Windborn Muse, Sphere of Safety, Bident of Thassa, Shiny Impetus]

cost-reduction:
  text: ["spells you cast cost {1} less to cast", "spells you cast cost {2} less to cast",
    "of the chosen type cost {1} less", "of the chosen type cost {2} less"]
  cards: [The Great Henge]

mana-value-basics:
  cards: [The Great Henge, Everflowing Chalice, Jet Medallion, Ruby Medallion, Sapphire Medallion, Foundry Inspector,
    Herald's Horn, Urza's Incubator, Up the Beanstalk, Void Winnower, Chalice of the Void]

mana-value-of-tokens:
  cards: [Void Winnower]

as-enters-choices:
  text: ["enters, choose a creature type", "enters, choose a color"]

hand-size-effects:
  text: ["you have no maximum hand size"]

cannot-discard-freely:
  cards: [Thought Vessel, Decanter of Endless Water]

additional-land-drops:
  text: ["you may play an additional land on each of your turns"]

lands-from-other-zones:
  text: ["you may play lands from your graveyard", "you may play lands ... from the top of your library"]
  cards: [Professional Face-Breaker, Dauthi Voidwalker]

putting-lands:
  cards: [Solemn Simulacrum, Wayfarer's Bauble, Sakura-Tribe Elder, Sword of the Animist, Burnished Hart, Wood Elves,
    Burgeoning, Farhaven Elf, Knight of the White Orchid]

basic-or-land-type:
  cards: [Solemn Simulacrum, Wayfarer's Bauble, Sakura-Tribe Elder, Sword of the Animist, Burnished Hart, Wood Elves,
    Land Tax, Utopia Sprawl, Arbor Elf, Knight of the White Orchid, Crypt Ghast]

landfall:
  text: ["landfall — whenever a land you control enters"]

added-land-types:
  cards: [Dryad of the Ilysian Grove, Prismatic Omen]

blood-moon:
  cards: [Magus of the Moon]

magecraft:
  text: ["magecraft"]

imprint:
  cards: [Chrome Mox, Isochron Scepter, Extraplanar Lens]

cumulative-upkeep:
  cards: [Mystic Remora]

kicker:
  cards: [Everflowing Chalice]

kicker-free-and-copied:
  cards: [Everflowing Chalice]

extort:
  cards: [Blind Obedience, Crypt Ghast]

amass:
  cards: [Orcish Bowmasters, Dreadhorde Invasion]

proliferate:
  cards: [Evolution Sage, Flux Channeler, Inexorable Tide, Thrummingbird, Contagion Clasp, Cankerbloom]

treasure:
  cards: [Smothering Tithe, Pitiless Plunderer, Storm-Kiln Artist, Tireless Provisioner, Professional Face-Breaker,
    Black Market Connections, Revel in Riches]

token-sacrificed-once:
  cards: [Professional Face-Breaker, Grim Hireling, Academy Manufactor]

one-payment-one-cost:
  cards: [Ashnod's Altar, Phyrexian Altar, Viscera Seer, Goblin Bombardment, Altar of Dementia, Carrion Feeder,
    Greater Good, Sakura-Tribe Elder]

sacrifice-in-response:
  cards: [Ashnod's Altar, Phyrexian Altar, Viscera Seer, Goblin Bombardment, Altar of Dementia, Carrion Feeder,
    Greater Good, Sakura-Tribe Elder]

responding-to-costs:
  cards: [Viscera Seer, Goblin Bombardment, Altar of Dementia, Carrion Feeder, Greater Good, Sakura-Tribe Elder,
    Wayfarer's Bauble, Expedition Map, Burnished Hart, Birthing Pod]

what-can-be-sacrificed:
  cards: [Ashnod's Altar, Phyrexian Altar, Viscera Seer, Goblin Bombardment, Altar of Dementia, Carrion Feeder,
    Greater Good]

damage-not-on-stack:
  cards: [Goblin Bombardment, Sakura-Tribe Elder, Viscera Seer, Ashnod's Altar]

mana-abilities:
  cards: [Sol Ring, Arcane Signet, Birds of Paradise, Llanowar Elves, Lotus Petal, Mana Vault, Bloom Tender,
    Chrome Mox, Mox Opal, Gilded Lotus]

any-colour-is-not-colourless:
  cards: [Birds of Paradise, Chromatic Lantern, Lotus Petal, Mox Opal, Mox Diamond, Gilded Lotus, Phyrexian Altar,
    Lotus Cobra, Arcane Signet, Ornithopter of Paradise]

off-color-mana:
  cards: [Birds of Paradise, Chromatic Lantern, Fellwar Stone, Lotus Petal, Gilded Lotus]

does-not-untap:
  text: ["doesn't untap during your untap step"]

damage-or-life-loss:
  cards: [Blood Artist, Zulaport Cutthroat, Gray Merchant of Asphodel, Mirkwood Bats, Phyrexian Arena, Sanguine Bond,
    Exquisite Blood, Psychosis Crawler, Impact Tremors, Guttersnipe, Bloodletter of Aclazotz, Mindcrank,
    Bloodchief Ascension, Bastion of Remembrance, Curiosity]

paying-life-is-losing:
  cards: [Exquisite Blood, Bloodletter of Aclazotz, Mindcrank, Bloodchief Ascension, Bolas's Citadel, Necropotence,
    Sylvan Library]

life-gain-trigger-count:
  text: ["whenever you gain life"]

draws-one-at-a-time:
  text: ["whenever you draw a card", "whenever an opponent draws a card"]

one-draw-limit:
  text: ["can't draw more than one card each turn"]

into-hand-is-not-drawing:
  cards: [Herald's Horn, Land Tax, Dark Confidant, Scroll Rack, Smothering Tithe, Orcish Bowmasters,
    "Narset, Parter of Veils", Notion Thief, Psychosis Crawler, Consecrated Sphinx]

upkeep-win-condition:
  text: ["at the beginning of your upkeep, if ... you win the game"]

star-power-toughness:
  cards: [Psychosis Crawler]

no-checks-mid-resolution:
  cards: [Psychosis Crawler]

what-a-clone-copies:
  cards: [Phyrexian Metamorph, Spark Double, Helm of the Host, Cursed Mirror, Scute Swarm, Phantasmal Image,
    Clever Impersonator, Sculpting Steel, Mirrormade, Mockingbird, Glasspool Mimic, Mirage Mirror]

copy-enters-abilities:
  cards: [Phyrexian Metamorph, Spark Double, Helm of the Host, Phantasmal Image, Clever Impersonator, Sculpting Steel,
    Mirrormade, Mockingbird, Glasspool Mimic, Mimic Vat]

x-on-permanents:
  cards: [Walking Ballista, Hangarback Walker, Stonecoil Serpent, Goldvein Hydra, Astral Cornucopia,
    The Meathook Massacre]

choosing-x:
  cards: [Walking Ballista, Hangarback Walker, Astral Cornucopia, Chalice of the Void]

phyrexian-mana:
  cards: [Phyrexian Metamorph, Spellskite, Birthing Pod]

blinking:
  cards: [Conjurer's Closet, Displacer Kitten, Teleportation Circle, Restoration Angel, Felidar Guardian,
    Deadeye Navigator, Soulherder]

tokens-leaving:
  cards: [Conjurer's Closet, Displacer Kitten, Teleportation Circle, Restoration Angel, Felidar Guardian,
    Deadeye Navigator, Soulherder]

stolen-card-leaves:
  cards: [Conjurer's Closet, Animate Dead, Hostage Taker, Dauthi Voidwalker, Opposition Agent]

exile-until-leaves:
  text: ["exile ... until this enchantment leaves the battlefield",
    "exile ... until this creature leaves the battlefield", "exile ... until this aura leaves the battlefield"]

base-power-and-toughness:
  cards: [Darksteel Mutation, Kenrith's Transformation, "Oko, Thief of Crowns", Mirror Entity, Witness Protection,
    Amphibian Downpour]

losing-all-abilities:
  cards: [Darksteel Mutation, Kenrith's Transformation, "Oko, Thief of Crowns", Witness Protection,
    Amphibian Downpour, Humility, Dress Down]

no-stated-duration:
  cards: ["Oko, Thief of Crowns"]

type-changes:
  cards: [Liquimetal Torque, Liquimetal Coating, Kenrith's Transformation, "Oko, Thief of Crowns"]

uncounterable:
  cards: [Rhythm of the Wild, Delighted Halfling, Hullbreaker Horror, Destiny Spinner, Allosaurus Shepherd,
    "Chimil, the Inner Sun"]

flash-limits:
  text: ["you may cast spells as though they had flash"]

free-cast-x:
  cards: [Omniscience, As Foretold, Isochron Scepter, Dauthi Voidwalker]

free-cast-extra-costs:
  cards: [Omniscience, Isochron Scepter, Dauthi Voidwalker]

free-cast-timing:
  cards: [Professional Face-Breaker, Opposition Agent, Omniscience, Hostage Taker]

play-or-cast:
  cards: [Professional Face-Breaker, Opposition Agent, Hostage Taker, Mystic Forge]

escape:
  cards: [Underworld Breach]

trample-and-deathtouch:
  cards: [Basilisk Collar, Ohran Frostfang]

deathtouch:
  cards: [Basilisk Collar, Baleful Strix, Ohran Frostfang]

lifelink:
  cards: [Basilisk Collar, Shadowspear, Loxodon Warhammer, Whip of Erebos]

lifelink-twice:
  cards: [Basilisk Collar, Shadowspear, Loxodon Warhammer, Whip of Erebos]

enters-attacking-no-trigger:
  cards: [Sword of the Animist, Sun Titan, Goldspan Dragon, Shared Animosity, Beastmaster Ascension, Blade of Selves]

extra-combat:
  cards: [Aggravated Assault, Combat Celebrant, Scourge of the Throne]

myriad-and-legends:
  cards: [Blade of Selves]

modal-double-faced:
  cards: [Witch Enchanter, Disciple of Freyalise, Pinnacle Monk, Hydroelectric Specimen, Boggart Trawler,
    Glasspool Mimic]

double-faced-elsewhere:
  cards: [Witch Enchanter, Disciple of Freyalise, Pinnacle Monk, Hydroelectric Specimen, Boggart Trawler,
    Glasspool Mimic]

pay-once-per-trigger:
  cards: [Mentor of the Meek, Lifecrafter's Bestiary, Rings of Brighthearth]

restricted-search:
  cards: [Aven Mindcensor, "Ashiok, Dream Render", Stranglehold]

delayed-trigger-after-blink:
  cards: [Sneak Attack]

cannot-lose-ends:
  cards: [Platinum Angel, Herald of Eternal Dawn]

changeling:
  cards: [Realmwalker, Changeling Outcast, Mirror Entity, Taurean Mauler, Maskwood Nexus]

could-produce-mana:
  cards: [Fellwar Stone]

mana-in-commanders-identity:
  cards: [Arcane Signet, Commander's Sphere]

bouncing-a-spell:
  cards: [Hullbreaker Horror]

doubling-counters:
  cards: [Kalonian Hydra, Mossborn Hydra]

if-you-cast-it:
  cards: [The One Ring]

granted-tap-for-mana:
  cards: [Cryptolith Rite, Enduring Vitality, Elven Chorus]

no-spells-on-my-turn:
  cards: [Voice of Victory]

no-maximum-hand-size-lost:
  cards: [Thought Vessel, Decanter of Endless Water]

doubling-power:
  text: ["double the power", "double target creature's power"]

casting-from-library-top:
  text: ["you may cast ... from the top of your library"]
  cards: [Oracle of Mul Daya, Courser of Kruphix]

combat-damage-each-creature:
  text: ["whenever a creature you control deals combat damage to a player"]

second-spell-each-turn:
  text: ["casts their second spell each turn"]

mana-with-no-colour-to-make:
  cards: [Commander's Sphere]

tap-then-sacrifice:
  cards: [Dreamstone Hedron]

extra-mana-when-tapped:
  text: ["whenever enchanted ... is tapped for mana, its controller adds"]
  cards: [Mirari's Wake, Zendikar Resurgent, Nirkana Revenant]

granted-mana-ability:
  cards: [Elven Chorus, Citanul Hierophants]

sacrifice-for-mana:
  cards: [Skirk Prospector, Thermopod]

spirit-guides:
  cards: [Simian Spirit Guide, Elvish Spirit Guide]

pay-before-they-draw:
  cards: [Rhystic Study, Mystic Remora]

bowmasters-triggers:
  cards: [Orcish Bowmasters]

top-in-response:
  cards: [Sensei's Divining Top]

citadel-costs:
  cards: [Bolas's Citadel]

thassas-oracle:
  cards: [Thassa's Oracle]

attach-without-equip:
  text: ["when ~ enters, attach it to target", "when this equipment enters, attach it to target"]

cheaper-equip:
  text: ["equip legendary creature", "equip commander"]

animate-dead:
  cards: [Dance of the Dead]

ozolith:
  cards: [The Ozolith]

moving-counters:
  cards: [Forgotten Ancient, The Ozolith]

who-creates-the-token:
  cards: [Doubling Season, Anointed Procession, Parallel Lives, "Mondrak, Glory Dominus"]

craterhoof-count:
  cards: [Moonshaker Cavalry]

drain-total:
  text: ["each opponent loses 1 life and you gain 1 life"]
  cards: [Gray Merchant of Asphodel, "Kokusho, the Evening Star"]

drain-loop:
  cards: [Enduring Tenacity]

edict-creature-itself:
  cards: [Demon's Disciple]

block-then-sacrifice:
  cards: [Sakura-Tribe Elder, Selfless Spirit, Goblin Bombardment, Ashnod's Altar]

untap-on-others-turns:
  text: ["untap ... during each other player's untap step"]

abolisher:
  cards: [Grand Abolisher, "Myrel, Shield of Argive"]

abilities-cannot-be-activated:
  text: ["activated abilities of artifacts ... can't be activated",
    "activated abilities of creatures ... can't be activated"]

one-spell-a-turn:
  text: ["can't cast more than one spell each turn"]

sorcery-speed-only:
  cards: ["Teferi, Mage of Zhalfir"]

works-from-graveyard:
  cards: [Brawn, Filth]

chosen-creature-type:
  text: ["enters, choose a creature type"]
  cards: [Herald's Horn]

reducers-and-abilities:
  text: ["spells you cast cost {1} less to cast", "spells you cast cost {2} less to cast",
    "of the chosen type cost {1} less"]

copying-abilities:
  text: ["copy target triggered ability", "copy target activated or triggered ability"]

clone-choice:
  cards: [Phyrexian Metamorph, Clever Impersonator, Sakashima the Impostor, Stunt Double, Phantasmal Image]

turned-into-something-else:
  cards: ["Oko, Thief of Crowns", Kenrith's Transformation, Witness Protection, Frogify, Lignify, Amphibian Downpour,
    Eaten by Piranhas]

riot:
  text: ["riot"]
  but: ["Patriot, Young Avenger"]

limit-on-attackers:
  cards: [Dueling Grounds]

shuffled-instead-of-dying:
  cards: [Progenitus, Darksteel Colossus]

enters-tapped-by-opponents:
  text: ["your opponents control enter tapped"]

second-card-each-turn:
  text: ["their second card each turn", "whenever you draw your second card each turn"]

one-or-more-connect:
  text: ["whenever one or more creatures you control deal combat damage to a player"]

restricted-mana:
  text: ["spend this mana only to cast a creature spell"]

splitting-mana:
  cards:
    - Thran Dynamo
    - Mana Vault
    - Ancient Tomb
    - Worn Powerstone
    - Hedron Archive

tokens-outlive-source:
  cards:
    - Avenger of Zendikar
    - Bitterblossom
    - Scute Swarm
    - Grave Titan
