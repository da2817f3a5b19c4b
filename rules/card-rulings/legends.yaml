# The rulings that answer questions about the most played commanders.

eminence:
  text: ["eminence —"]

oloro-command-zone:
  cards: ["Oloro, Ageless Ascetic"]

derevi-no-tax:
  cards: ["Derevi, Empyrial Tactician"]

commander-own-death-trigger:
  cards: ["Elenda, the Dusk Rose", "Junji, the Midnight Sky", "Omnath, Locus of Rage", Child of Alara,
    "Kokusho, the Evening Star", "Atsushi, the Blazing Sky"]

commander-returns-itself:
  cards: ["Ojer Taq, Deepest Foundation", "Marchesa, the Black Rose", The Scarab God, The Locust God,
    The Scorpion God, "Ojer Axonil, Deepest Might"]

blinking-a-commander:
  cards: ["Thassa, Deep-Dwelling", "Brago, King Eternal", "Nezahal, Primal Tide", Ephemerate, Conjurer's Closet,
    Cloudshift, Eerie Interlude, Teleportation Circle]

two-faced-commander:
  cards: ["Esika, God of the Tree", "Tergrid, God of Fright", "Birgi, God of Storytelling", "Valki, God of Lies",
    "Jorn, God of Winter"]

self-discount-and-tax:
  cards: ["Ghalta, Primal Hunger", "Emry, Lurker of the Loch"]

reducer-not-itself:
  cards: ["Goreclaw, Terror of Qal Sisma", "Animar, Soul of Elements", The Ur-Dragon, Grand Arbiter Augustin IV,
    "Rakdos, Lord of Riots", "Morophon, the Boundless", "Danitha Capashen, Paragon"]

kediss-damage:
  cards: ["Kediss, Emberclaw Familiar"]

rakdos-casting:
  cards: ["Rakdos, Lord of Riots"]

partner-with-search:
  text: ["partner with"]

attack-trigger-doubling:
  cards: ["Isshin, Two Heavens as One"]

death-trigger-doubling:
  cards: [Teysa Karlov, "Drivnod, Carnage Dominus"]

doubler-sees-own-entry:
  cards: ["Yarok, the Desecrated", "Elesh Norn, Mother of Machines"]

elesh-norn-stops:
  cards: ["Elesh Norn, Mother of Machines"]

veyran-doubling:
  cards: ["Veyran, Voice of Duality"]

delney-power-check:
  cards: ["Delney, Streetwise Lookout"]

attack-trigger-timing:
  text: ["whenever ~ attacks", "whenever ~ enters or attacks", "whenever this creature attacks,"]

whenever-you-attack:
  text: ["whenever you attack,"]
  cards: ["Anim Pakal, Thousandth Moon"]

kaalia-limits:
  cards: [Kaalia of the Vast]

attacking-tokens-no-chain:
  cards: ["Winota, Joiner of Forces", "Najeela, the Blade-Blossom"]

moraug-combats:
  cards: ["Moraug, Fury of Akoum"]

extra-combat-once:
  cards: ["Aurelia, the Warleader", "Karlach, Fury of Avernus"]

kardur-not-goad:
  cards: ["Kardur, Doomscourge"]

toughness-as-damage:
  text: ["combat damage equal to its toughness rather than its power"]

arcades-leaves:
  cards: ["Arcades, the Strategist"]

combat-damage-each-creature:
  cards: ["Toski, Bearer of Secrets", "Yuriko, the Tiger's Shadow", "Derevi, Empyrial Tactician", Old Gnawbone,
    Kodama of the West Tree, Bident of Thassa, Coastal Piracy, Reconnaissance Mission, Ohran Frostfang]

that-much-combat-damage:
  cards: ["Gishath, Sun's Avatar", "Lathril, Blade of the Elves", "Xyris, the Writhing Storm", Old Gnawbone,
    "Obeka, Splitter of Seconds", "Etali, Primal Conqueror"]

yuriko-reveal:
  cards: ["Yuriko, the Tiger's Shadow"]

dethrone:
  text: ["dethrone"]

afflict:
  text: ["afflict"]

firebending:
  text: ["firebending"]

azula-copies:
  cards: [Fire Lord Azula]

decayed:
  text: ["decayed"]

extra-upkeeps:
  cards: ["Obeka, Splitter of Seconds"]

marchesa-returns:
  cards: ["Marchesa, the Black Rose"]

konrad-triggers:
  cards: ["Syr Konrad, the Grim"]

counters-too-late-in-wipe:
  cards: ["Elenda, the Dusk Rose", "Yahenni, Undying Partisan", "Ygra, Eater of All"]

meren-end-step:
  cards: [Meren of Clan Nel Toth]

muldrotha-types:
  cards: ["Muldrotha, the Gravetide"]

emry-casting:
  cards: ["Emry, Lurker of the Loch"]

retrace:
  text: ["retrace"]

tergrid-takes:
  cards: ["Tergrid, God of Fright"]

titan-shuffle:
  cards: ["Kozilek, Butcher of Truth", "Ulamog, the Infinite Gyre"]

gitrog-draws:
  cards: [The Gitrog Monster]

cards-leave-graveyard:
  text: ["whenever one or more cards leave your graveyard"]
  but: ["Amzu, Swarm's Hunger", Attuned Hunter, Defiled Crypt, "Fang, Fearless l'Cie", Kheru Goldkeeper,
    Teval's Judgment]

sacrifice-triggers-any:
  cards: ["Korvold, Fae-Cursed King", "Juri, Master of the Revue"]

braids-choices:
  cards: ["Braids, Arisen Nightmare"]

died-this-turn:
  text: ["for each creature that died this turn"]

eggs-one-at-a-time:
  cards: ["Atla Palani, Nest Tender"]

etali-casting:
  cards: ["Etali, Primal Storm", "Etali, Primal Conqueror"]

ragavan-card:
  cards: ["Ragavan, Nimble Pilferer"]

prosper-treasure:
  cards: ["Prosper, Tome-Bound"]

feather-returns:
  cards: ["Feather, the Redeemed"]

zada-copies:
  cards: ["Zada, Hedron Grinder"]

ulalek-copies:
  cards: ["Ulalek, Fused Atrocity"]

jodah-unifier-chain:
  cards: ["Jodah, the Unifier"]

granted-cascade:
  cards: [The First Sliver, "Zhulodok, Void Gorger"]

henzie-blitz:
  cards: ["Henzie \"Toolbox\" Torre"]

krrik-life:
  cards: ["K'rrik, Son of Yawgmoth"]

morophon-discount:
  cards: ["Morophon, the Boundless"]

cast-trigger-discount-late:
  cards: ["Birgi, God of Storytelling", "Animar, Soul of Elements", Vivi Ornitier, Storm-Kiln Artist]

no-mana-spent:
  text: ["if no mana was spent to cast it, counter"]

no-spells-on-my-turn:
  cards: ["Kutzil, Malamet Exemplar", Dragonlord Dromoka, Voice of Victory]

sen-triplets-hand:
  cards: [Sen Triplets]

casting-from-library-top:
  cards: ["Glarb, Calamity's Augur", The Reality Chip, Future Sight]

zaxara-hydra:
  cards: ["Zaxara, the Exemplary"]

several-colours-triggers:
  cards: ["Aragorn, the Uniter", Grand Arbiter Augustin IV]

cast-triggers-miss-tokens:
  text: ["whenever you cast a creature spell,", "whenever you cast an artifact spell,", "whenever you cast an enchantment spell,"]
  cards: [Edgar Markov, "Rin and Seri, Inseparable", "Sythis, Harvest's Hand", "Jhoira, Weatherlight Captain",
    "Sram, Senior Edificer", "Sai, Master Thopterist", "Animar, Soul of Elements"]

if-you-cast-it:
  text: ["enters, if you cast it,"]

tap-creatures-as-cost:
  cards: ["Lathril, Blade of the Elves", "Baylen, the Haymaker", "Urza, Lord High Artificer", Heritage Druid,
    "Azami, Lady of Scrolls"]

granted-tap-for-mana:
  cards: ["Jaheira, Friend of the Forest", "Rishkar, Peema Renegade", "Esika, God of the Tree", Cryptolith Rite]

kinnan-extra-mana:
  cards: ["Kinnan, Bonder Prodigy"]

vivi-mana:
  cards: [Vivi Ornitier]

selvala-mana:
  cards: ["Selvala, Heart of the Wilds"]

keeping-mana:
  cards: ["Omnath, Locus of Mana", "Birgi, God of Storytelling"]

neheb-mana:
  cards: ["Neheb, the Eternal"]

magda-tapping:
  cards: ["Magda, Brazen Outlaw"]

adding-tokens:
  cards: ["Chatterfang, Squirrel General", Peregrin Took]

token-count-includes-itself:
  cards: ["Krenko, Mob Boss", "Voja, Jaws of the Conclave", "Arabella, Abandoned Doll", "Rin and Seri, Inseparable"]

krenko-kingpin-tokens:
  cards: ["Krenko, Tin Street Kingpin"]

miirym-copies:
  cards: ["Miirym, Sentinel Wyrm"]

sakashima-legends:
  cards: [Sakashima of a Thousand Faces]

temporary-copy-end-step:
  cards: ["Kiki-Jiki, Mirror Breaker", Feldon of the Third Path]

copy-of-a-card:
  cards: [Feldon of the Third Path, "Hashaton, Scarab's Fist"]

giada-counters:
  cards: ["Giada, Font of Hope"]

vorinclex-halving:
  cards: ["Vorinclex, Monstrous Raider"]

doubling-power:
  cards: ["Xenagos, God of Revels", "Zopandrel, Hunger Dominus", Unnatural Growth]

doubling-counters:
  text: ["double the number of +1/+1 counters"]

mothman-counters:
  cards: [The Wise Mothman]

many-explore:
  cards: [Hakbal of the Surging Soul]

do-this-once-each-turn:
  text: ["do this only once each turn"]
  but: [Night Shift of the Living Dead]

times-resolved:
  text: ["time this ability has resolved this turn"]

sephiroth-in-a-wipe:
  cards: ["Sephiroth, Fabled SOLDIER"]

valgavoth-first-loss:
  cards: ["Valgavoth, Harrower of Souls"]

yshtola-end-step:
  cards: ["Y'shtola, Night's Blessed"]

draw-punishers-each-card:
  cards: ["Nekusar, the Mindrazer", "Sheoldred, the Apocalypse", "Xyris, the Writhing Storm", Underworld Dreams,
    Fate Unraveler]

niv-curiosity:
  cards: ["Niv-Mizzet, Parun", "Niv-Mizzet, the Firemind", Curiosity, Ophidian Eye]

vilis-draws:
  cards: ["Vilis, Broker of Blood"]

kodama-east-chain:
  cards: [Kodama of the East Tree]

second-spell-each-turn:
  text: ["casts their second spell each turn"]

ashaya-lands:
  cards: ["Ashaya, Soul of the Wild"]

toph-artifact-lands:
  cards: ["Toph, the First Metalbender"]

bello-animates:
  cards: ["Bello, Bard of the Brambles"]

ygra-food:
  cards: ["Ygra, Eater of All"]

reconfigure:
  text: ["reconfigure"]

base-power-check:
  cards: ["Kutzil, Malamet Exemplar", "Zinnia, Valley's Voice"]

sisay-power:
  cards: ["Sisay, Weatherlight Captain"]

shrinking-anthem:
  cards: ["Elesh Norn, Grand Cenobite"]

god-enters-as-creature:
  text: ["as long as your devotion to ... isn't a creature"]

free-cast-x:
  cards: ["Etali, Primal Storm", "Etali, Primal Conqueror", "Urza, Lord High Artificer", "Jodah, the Unifier",
    "Pantlaza, Sun-Favored"]

free-cast-extra-costs:
  cards: ["Etali, Primal Storm", "Etali, Primal Conqueror", "Urza, Lord High Artificer", "Jodah, the Unifier",
    "Pantlaza, Sun-Favored"]

free-cast-timing:
  cards: ["Etali, Primal Storm", "Etali, Primal Conqueror", "Urza, Lord High Artificer", "Jodah, the Unifier",
    "Ragavan, Nimble Pilferer", "Prosper, Tome-Bound", "Emry, Lurker of the Loch", "Birgi, God of Storytelling"]

stolen-card-leaves:
  cards: ["Etali, Primal Storm", "Etali, Primal Conqueror", "Ragavan, Nimble Pilferer", "Tergrid, God of Fright",
    Sen Triplets, Sliver Overlord, "Thassa, Deep-Dwelling", "Brago, King Eternal", "Junji, the Midnight Sky"]

dash:
  cards: ["Ragavan, Nimble Pilferer"]

additional-land-drops:
  cards: ["Azusa, Lost but Seeking", "Aesi, Tyrant of Gyre Strait", The Gitrog Monster, "Loot, Exuberant Explorer",
    "Flubs, the Fool"]

lands-from-other-zones:
  cards: ["Muldrotha, the Gravetide", "Glarb, Calamity's Augur", The Reality Chip, "Prosper, Tome-Bound",
    "Urza, Lord High Artificer"]

putting-lands:
  cards: [Kodama of the East Tree, Kodama of the West Tree, Hakbal of the Surging Soul, "Teval, the Balanced Scale",
    "Titania, Protector of Argoth", The Ur-Dragon]

landfall:
  cards: ["Tatyova, Benthic Druid", "Aesi, Tyrant of Gyre Strait", "Bristly Bill, Spine Sower",
    "Omnath, Locus of Rage", "Omnath, Locus of Creation"]

uncounterable:
  cards: ["Toski, Bearer of Secrets", "Niv-Mizzet, Parun", "Nezahal, Primal Tide"]

must-attack-unable:
  cards: ["Toski, Bearer of Secrets", "Kardur, Doomscourge", "Alela, Cunning Conqueror"]

indestructible:
  cards: ["Toski, Bearer of Secrets", "Avacyn, Angel of Hope", "Purphoros, God of the Forge", "Heliod, Sun-Crowned",
    "Xenagos, God of Revels", "Thassa, Deep-Dwelling", "Ulamog, the Infinite Gyre", "Ulamog, the Ceaseless Hunger"]

indestructible-planeswalker:
  cards: ["Avacyn, Angel of Hope"]

doublers-multiply:
  cards: ["Mondrak, Glory Dominus", "Ojer Taq, Deepest Foundation", "Solphim, Mayhem Dominus",
    "Gisela, Blade of Goldnight", "Vorinclex, Monstrous Raider"]

token-doubler-details:
  cards: ["Mondrak, Glory Dominus", "Ojer Taq, Deepest Foundation"]

keyword-counters:
  cards: ["Mondrak, Glory Dominus", "Solphim, Mayhem Dominus", "Zopandrel, Hunger Dominus"]

phyrexian-mana:
  cards: ["Mondrak, Glory Dominus", "Solphim, Mayhem Dominus", "Zopandrel, Hunger Dominus", "Skrelv, Defector Mite",
    "K'rrik, Son of Yawgmoth", "Etali, Primal Conqueror"]

draws-one-at-a-time:
  cards: ["Sheoldred, the Apocalypse", "Niv-Mizzet, Parun", "Nekusar, the Mindrazer", "Xyris, the Writhing Storm"]

into-hand-is-not-drawing:
  cards: ["Sheoldred, the Apocalypse", "Niv-Mizzet, Parun", "Nekusar, the Mindrazer", "Xyris, the Writhing Storm",
    "Yuriko, the Tiger's Shadow"]

damage-or-life-loss:
  cards: ["Sheoldred, the Apocalypse", "Vito, Thorn of the Dusk Rose", "Elas il-Kor, Sadistic Pilgrim",
    "Ayara, First of Locthwain", "Vilis, Broker of Blood", "Yuriko, the Tiger's Shadow",
    "Lathril, Blade of the Elves", "Valgavoth, Harrower of Souls", "Rakdos, Lord of Riots",
    Eriette of the Charmed Apple, "Kefka, Court Mage"]

paying-life-is-losing:
  cards: ["Vilis, Broker of Blood", "K'rrik, Son of Yawgmoth", "Yawgmoth, Thran Physician",
    "Valgavoth, Harrower of Souls", "Rakdos, Lord of Riots", "Neheb, the Eternal", "Y'shtola, Night's Blessed"]

life-lost-this-turn:
  cards: ["Rakdos, Lord of Riots", "Neheb, the Eternal", "Y'shtola, Night's Blessed", "Frodo, Adventurous Hobbit"]

life-gain-trigger-count:
  cards: ["Vito, Thorn of the Dusk Rose", "Heliod, Sun-Crowned", "Oloro, Ageless Ascetic"]

lifelink-gain-events:
  cards: ["Vito, Thorn of the Dusk Rose", "Heliod, Sun-Crowned", "Oloro, Ageless Ascetic"]

cast-trigger-countered:
  cards: ["Sram, Senior Edificer", "Talrand, Sky Summoner", "Sai, Master Thopterist", "Sythis, Harvest's Hand",
    "Jhoira, Weatherlight Captain", "Birgi, God of Storytelling", "Niv-Mizzet, Parun", "Kozilek, Butcher of Truth",
    "Ulamog, the Infinite Gyre", "Ulamog, the Ceaseless Hunger", Edgar Markov, Vivi Ornitier,
    "Y'shtola, Night's Blessed", "Animar, Soul of Elements", "Aragorn, the Uniter", Arasta of the Endless Web,
    "Nezahal, Primal Tide", "Sauron, the Dark Lord", "Rin and Seri, Inseparable", "K'rrik, Son of Yawgmoth",
    Ms. Bumbleflower, "Zaxara, the Exemplary", "Jodah, the Unifier", "Veyran, Voice of Duality",
    "Liberator, Urza's Battlethopter", "Flubs, the Fool", "Mangara, the Diplomat"]

own-cast-trigger:
  cards: ["Sythis, Harvest's Hand", "Jhoira, Weatherlight Captain", "Birgi, God of Storytelling",
    "Animar, Soul of Elements", "Aragorn, the Uniter", "K'rrik, Son of Yawgmoth", "Rin and Seri, Inseparable",
    "Jodah, the Unifier", Ms. Bumbleflower, "Ulalek, Fused Atrocity", "Liberator, Urza's Battlethopter",
    "Flubs, the Fool"]

spell-copy-not-cast:
  cards: ["Talrand, Sky Summoner", "Niv-Mizzet, Parun", Vivi Ornitier, "Y'shtola, Night's Blessed",
    "Zada, Hedron Grinder", "Ulalek, Fused Atrocity", Fire Lord Azula, "Birgi, God of Storytelling",
    Arasta of the Endless Web, "Feather, the Redeemed"]

cast-or-put:
  cards: ["Kozilek, Butcher of Truth", "Ulamog, the Infinite Gyre", "Ulamog, the Ceaseless Hunger",
    Kaalia of the Vast, "Ghalta, Stampede Tyrant", "Gishath, Sun's Avatar", "Kinnan, Bonder Prodigy", The Ur-Dragon,
    Zur the Enchanter, "Sisay, Weatherlight Captain", "Winota, Joiner of Forces", "Atla Palani, Nest Tender",
    "Esika, God of the Tree", "Magda, Brazen Outlaw", "Loot, Exuberant Explorer", Kodama of the East Tree,
    Tom Bombadil, "Light-Paws, Emperor's Voice"]

cost-reduction:
  cards: ["Ghalta, Primal Hunger", "Goreclaw, Terror of Qal Sisma", "Danitha Capashen, Paragon",
    "Animar, Soul of Elements", The Ur-Dragon, Grand Arbiter Augustin IV, "Rakdos, Lord of Riots",
    "Emry, Lurker of the Loch", "Henzie \"Toolbox\" Torre"]

total-cost-order:
  cards: [Grand Arbiter Augustin IV, "Animar, Soul of Elements", "Goreclaw, Terror of Qal Sisma",
    "Rakdos, Lord of Riots"]

choosing-x:
  cards: ["Animar, Soul of Elements", "Rakdos, Lord of Riots"]

modal-double-faced:
  cards: ["Birgi, God of Storytelling", "Esika, God of the Tree", "Tergrid, God of Fright"]

transforming:
  cards: ["Etali, Primal Conqueror", "Sephiroth, Fabled SOLDIER", "Kefka, Court Mage",
    "Ojer Taq, Deepest Foundation"]

enters-attacking-no-trigger:
  cards: ["Adeline, Resplendent Cathar", "Anim Pakal, Thousandth Moon", Kaalia of the Vast,
    "Winota, Joiner of Forces", "Najeela, the Blade-Blossom", "Caesar, Legion's Emperor",
    "Yuriko, the Tiger's Shadow", "Isshin, Two Heavens as One"]

enters-attacking-whom:
  cards: ["Anim Pakal, Thousandth Moon", Kaalia of the Vast, "Winota, Joiner of Forces",
    "Najeela, the Blade-Blossom", "Caesar, Legion's Emperor"]

enters-attacking-blockable:
  cards: ["Adeline, Resplendent Cathar", "Anim Pakal, Thousandth Moon", Kaalia of the Vast,
    "Winota, Joiner of Forces", "Najeela, the Blade-Blossom", "Caesar, Legion's Emperor"]

star-power-toughness:
  cards: ["Ashaya, Soul of the Wild"]

dying-together:
  cards: ["Elas il-Kor, Sadistic Pilgrim", "Syr Konrad, the Grim", "Omnath, Locus of Rage",
    "Wilhelt, the Rotcleaver", Meren of Clan Nel Toth, "Sephiroth, Fabled SOLDIER", "Atla Palani, Nest Tender",
    "Marchesa, the Black Rose", "Titania, Protector of Argoth"]

entering-together:
  cards: ["Elas il-Kor, Sadistic Pilgrim", "Purphoros, God of the Forge", "Ayara, First of Locthwain",
    "Lathliss, Dragon Queen", "Miirym, Sentinel Wyrm", "Ghalta, Stampede Tyrant", "Gishath, Sun's Avatar",
    "Arcades, the Strategist", Go-Shintai of Life's Origin, "Brago, King Eternal"]

triggers-for-itself:
  cards: ["Ayara, First of Locthwain", "Pantlaza, Sun-Favored", Go-Shintai of Life's Origin,
    "Omnath, Locus of Rage", "Purphoros, God of the Forge", "Elas il-Kor, Sadistic Pilgrim",
    "Lathliss, Dragon Queen", "Miirym, Sentinel Wyrm"]

tokens-dying:
  cards: ["Elas il-Kor, Sadistic Pilgrim", Meren of Clan Nel Toth, Teysa Karlov, "Elenda, the Dusk Rose",
    "Yahenni, Undying Partisan", "Wilhelt, the Rotcleaver", "Mahadi, Emporium Master", "Sephiroth, Fabled SOLDIER",
    "Omnath, Locus of Rage"]

hexproof-and-edicts:
  cards: ["Sheoldred, Whispering One", "Rankle, Master of Pranks", "Braids, Arisen Nightmare", "Kefka, Court Mage"]

landwalk:
  cards: ["Sheoldred, Whispering One", "Chatterfang, Squirrel General"]

affinity:
  cards: ["Emry, Lurker of the Loch"]

devotion:
  cards: ["Purphoros, God of the Forge", "Heliod, Sun-Crowned", "Xenagos, God of Revels", "Thassa, Deep-Dwelling"]

devotion-gods:
  cards: ["Purphoros, God of the Forge", "Heliod, Sun-Crowned", "Xenagos, God of Revels", "Thassa, Deep-Dwelling"]

intervening-if:
  cards: ["Padeem, Consul of Innovation", "Mangara, the Diplomat", Edgar Markov, "Y'shtola, Night's Blessed",
    Queen Marchesa, "Frodo, Adventurous Hobbit"]

pump-misses-latecomers:
  cards: ["Goreclaw, Terror of Qal Sisma", "Boromir, Warden of the Tower", "Vito, Thorn of the Dusk Rose",
    "Kenrith, the Returned King", "Zopandrel, Hunger Dominus", "Lathliss, Dragon Queen",
    "Purphoros, God of the Forge"]

static-bonus-on-entering:
  cards: ["Elesh Norn, Grand Cenobite", "Jodah, the Unifier", "Morophon, the Boundless"]

ring-tempts:
  cards: ["Boromir, Warden of the Tower", "Sauron, the Dark Lord", "Frodo, Adventurous Hobbit"]

ring-bearer-lost:
  cards: ["Boromir, Warden of the Tower", "Sauron, the Dark Lord", "Frodo, Adventurous Hobbit"]

amass:
  cards: ["Sauron, the Dark Lord"]

ward:
  cards: ["Sauron, the Dark Lord", "Miirym, Sentinel Wyrm", "Voja, Jaws of the Conclave",
    "Valgavoth, Harrower of Souls", "Ygra, Eater of All"]

ward-and-uncounterable:
  cards: ["Sauron, the Dark Lord", "Miirym, Sentinel Wyrm", "Voja, Jaws of the Conclave",
    "Valgavoth, Harrower of Souls", "Ygra, Eater of All"]

hexproof-and-board-wipes:
  cards: ["Sauron, the Dark Lord", "Miirym, Sentinel Wyrm", "Voja, Jaws of the Conclave", "Shalai, Voice of Plenty",
    "Padeem, Consul of Innovation", "Saryth, the Viper's Fang"]

toxic:
  cards: ["Skrelv, Defector Mite"]

tapped-permanents-work:
  cards: ["Urza, Lord High Artificer"]

modified:
  cards: [Kodama of the West Tree]

magecraft:
  cards: ["Veyran, Voice of Duality"]

trigger-doublers:
  cards: ["Isshin, Two Heavens as One", Teysa Karlov, "Yarok, the Desecrated", "Elesh Norn, Mother of Machines"]

damage-modifier-order:
  cards: ["Torbran, Thane of Red Fell", "Solphim, Mayhem Dominus", "Gisela, Blade of Goldnight"]

extra-damage-source:
  cards: ["Torbran, Thane of Red Fell", "Gisela, Blade of Goldnight"]

trample-and-doublers:
  cards: ["Gisela, Blade of Goldnight"]

proliferate:
  cards: ["Atraxa, Praetors' Voice", "Yawgmoth, Thran Physician"]

proliferate-limits:
  cards: ["Atraxa, Praetors' Voice", "Yawgmoth, Thran Physician"]

protection:
  cards: ["Yawgmoth, Thran Physician", "Animar, Soul of Elements"]

protection-and-board-wipes:
  cards: ["Animar, Soul of Elements"]

protection-and-multicolour:
  cards: ["Animar, Soul of Elements"]

counters-cancel:
  cards: ["Yawgmoth, Thran Physician"]

responding-to-costs:
  cards: ["Yawgmoth, Thran Physician", "Yahenni, Undying Partisan", "Chatterfang, Squirrel General",
    "Ayara, First of Locthwain", "Boromir, Warden of the Tower", "Sai, Master Thopterist", "Magda, Brazen Outlaw",
    "Nezahal, Primal Tide"]

extra-combat:
  cards: ["Najeela, the Blade-Blossom"]

extra-main-phases:
  cards: ["Neheb, the Eternal"]

blinking:
  cards: ["Brago, King Eternal", "Thassa, Deep-Dwelling"]

tokens-leaving:
  cards: ["Brago, King Eternal", "Thassa, Deep-Dwelling"]

annihilator:
  cards: ["Kozilek, Butcher of Truth", "Ulamog, the Infinite Gyre"]

defending-player:
  cards: ["Kogla, the Titan Ape", "Ulamog, the Ceaseless Hunger", "Ulamog, the Infinite Gyre",
    "Kozilek, Butcher of Truth"]

same-target-twice:
  cards: ["Rishkar, Peema Renegade"]

fight:
  cards: ["Kogla, the Titan Ape"]

historic:
  cards: ["Jhoira, Weatherlight Captain"]

what-a-clone-copies:
  cards: ["Kiki-Jiki, Mirror Breaker", Sakashima of a Thousand Faces]

copy-enters-abilities:
  cards: ["Kiki-Jiki, Mirror Breaker", Sakashima of a Thousand Faces, "Miirym, Sentinel Wyrm",
    Feldon of the Third Path, "Hashaton, Scarab's Fist"]

summoning-sickness:
  cards: ["Krenko, Mob Boss", Loran of the Third Path, "Emry, Lurker of the Loch", "Selvala, Heart of the Wilds",
    Feldon of the Third Path, "Giada, Font of Hope", "Zaxara, the Exemplary", "Atla Palani, Nest Tender",
    "Skrelv, Defector Mite", "Obeka, Brute Chronologist"]

summoning-sick-other-costs:
  cards: ["Kenrith, the Returned King", "Yawgmoth, Thran Physician", "Sisay, Weatherlight Captain", Sliver Overlord,
    Vivi Ornitier, "Kinnan, Bonder Prodigy", "Urza, Lord High Artificer", "Baylen, the Haymaker"]

activating-repeatedly:
  cards: ["Kenrith, the Returned King", "Yawgmoth, Thran Physician", "Sisay, Weatherlight Captain", Sliver Overlord,
    "Kinnan, Bonder Prodigy", "Syr Konrad, the Grim", "Bristly Bill, Spine Sower", "Urza, Lord High Artificer",
    "Baylen, the Haymaker"]

noncreature-taps-at-once:
  cards: ["Shorikai, Genesis Engine"]

vehicles-as-creatures:
  cards: ["Shorikai, Genesis Engine"]

doubling-season-planeswalkers:
  cards: ["Vorinclex, Monstrous Raider"]

last-known-information:
  cards: ["Elenda, the Dusk Rose", "Krenko, Tin Street Kingpin", "Anim Pakal, Thousandth Moon",
    "Sisay, Weatherlight Captain", "Pantlaza, Sun-Favored"]

flash-limits:
  cards: ["Liberator, Urza's Battlethopter"]

commander-ninjutsu:
  cards: ["Yuriko, the Tiger's Shadow"]

ninjutsu:
  cards: ["Yuriko, the Tiger's Shadow"]

ninjutsu-is-not-casting:
  cards: ["Yuriko, the Tiger's Shadow"]

discover:
  cards: ["Pantlaza, Sun-Favored"]

rad-counters:
  cards: [The Wise Mothman]

experience-counters:
  cards: [Meren of Clan Nel Toth]

explore:
  cards: [Hakbal of the Surging Soul]

cascade:
  cards: ["Zhulodok, Void Gorger", The First Sliver]

cascade-and-x:
  cards: ["Zhulodok, Void Gorger", The First Sliver]

cascade-chains:
  cards: [The First Sliver]

no-stated-duration:
  cards: [Sliver Overlord]

monarch:
  cards: [Queen Marchesa]

monarch-combat-only:
  cards: [Queen Marchesa]

aura-not-cast:
  cards: [Zur the Enchanter, Go-Shintai of Life's Origin, "Tergrid, God of Fright"]

aura-controller:
  cards: [Eriette of the Charmed Apple]

reflexive-triggers:
  cards: ["Caesar, Legion's Emperor"]

pay-once-per-trigger:
  cards: ["Oloro, Ageless Ascetic", "Hashaton, Scarab's Fist", "Ulalek, Fused Atrocity"]

blitz:
  cards: ["Henzie \"Toolbox\" Torre"]

offspring:
  cards: ["Zinnia, Valley's Voice"]

earthbend:
  cards: ["Toph, the First Metalbender"]

surveil:
  cards: ["Glarb, Calamity's Augur"]

changeling:
  cards: ["Morophon, the Boundless"]

saga-chapters:
  cards: [Tom Bombadil]

once-each-turn-triggers:
  cards: [Tom Bombadil]

ending-the-turn:
  cards: ["Obeka, Brute Chronologist"]

ending-turn-and-end-step:
  cards: ["Obeka, Brute Chronologist"]

goad:
  cards: ["Alela, Cunning Conqueror"]

once-or-for-each:
  cards: [The Ur-Dragon, "Purphoros, God of the Forge", "Teval, the Balanced Scale", The Gitrog Monster,
    "Toski, Bearer of Secrets", Rosie Cotton of South Lane]

combat-only:
  cards: ["Syr Konrad, the Grim", "Niv-Mizzet, Parun", "Nekusar, the Mindrazer", "Purphoros, God of the Forge",
    Vivi Ornitier, "Drakuseth, Maw of Flames", "Y'shtola, Night's Blessed", "Arabella, Abandoned Doll",
    "Aragorn, the Uniter", "Caesar, Legion's Emperor", "Kediss, Emberclaw Familiar", "Omnath, Locus of Rage"]

treasure:
  cards: [Captain Lannery Storm, Old Gnawbone, "Mahadi, Emporium Master", "Prosper, Tome-Bound",
    "Ragavan, Nimble Pilferer", "Magda, Brazen Outlaw", "Cloud, Ex-SOLDIER", "Mr. House, President and CEO"]

token-sacrificed-once:
  cards: ["Magda, Brazen Outlaw", Peregrin Took, "Sai, Master Thopterist"]

food:
  cards: [Rosie Cotton of South Lane, Peregrin Took]

choosing-in-turn-order:
  cards: ["Rankle, Master of Pranks", "Braids, Arisen Nightmare", "Kefka, Court Mage"]

hand-size-effects:
  cards: ["Nezahal, Primal Tide"]

poison:
  cards: ["Etali, Primal Conqueror", "Skrelv, Defector Mite"]

defender:
  cards: ["Arcades, the Strategist"]
