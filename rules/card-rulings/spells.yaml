# The instants, sorceries and lands that each ruling answers for.

could-produce-mana:
  text:
    - mana of any ... could produce

mana-in-commanders-identity:
  text:
    - add one mana of any color in your commander's color identity
  but:
    - Opal Palace

fetch-finds-land-types:
  text:
    - search your library for a plains,
    - search your library for a plains card
    - search your library for a plains or
    - search your library for an island or
    - search your library for a swamp or
    - search your library for a mountain or
    - search your library for a forest card
    - search your library for a forest or
    - search your library for up to two forest cards
    - search your library for ... basic land card

cracking-a-fetch-land:
  text:
    - 'sacrifice this land: search your library for'

fetch-land-makes-no-mana:
  text:
    - '{t}, pay 1 life, sacrifice this land: search your library for a'
  cards:
    - Terramorphic Expanse
    - Prismatic Vista
    - Escape Tunnel
    - Dark Depths
    - Glacial Chasm

fetched-shock-land:
  text:
    - as this land enters, you may pay 2 life

lands-that-check-types:
  text:
    - enters tapped unless you control ... plains
    - enters tapped unless you control ... island
    - enters tapped unless you control ... swamp
    - enters tapped unless you control ... mountain
    - enters tapped unless you control ... forest
    - enters tapped unless you control two or more basic lands
    - as this land enters, you may reveal a plains or
    - as this land enters, you may reveal an island or
    - as this land enters, you may reveal a swamp or
    - as this land enters, you may reveal a mountain or
    - as this land enters, you may reveal a forest or

lands-entering-together:
  text:
    - this land enters tapped unless you control

two-or-more-opponents:
  text:
    - enters tapped unless you have two or more opponents

bounce-land-returns-itself:
  text:
    - when this land enters, return a land you control to its owner's hand

pain-land-damage:
  text:
    - '{t}: add ... this land deals ... damage to you'
  cards:
    - Talisman of Indulgence
    - Talisman of Hierarchy
    - Talisman of Conviction
    - Talisman of Curiosity
    - Talisman of Resilience
    - Talisman of Impulse
    - Talisman of Unity

filter-land-needs-mana:
  cards:
    - Flooded Grove
    - Fetid Heath
    - Twilight Mire
    - Graven Cairns
    - Mystic Gate
    - Sunken Ruins
    - Fire-Lit Thicket
    - Wooded Bastion
    - Shadowblood Ridge
    - Sungrass Prairie
    - Mossfire Valley
    - Overflowing Basin
    - Viridescent Bog
    - Ferrous Lake
    - Sunscorched Divide
    - Desolate Mire
    - Orzhov Signet
    - Azorius Signet
    - Simic Signet
    - Golgari Signet
    - Gruul Signet
    - Selesnya Signet

land-pays-for-itself:
  cards:
    - Nykthos, Shrine to Nyx
    - Cabal Coffers
    - Inventors' Fair
    - Scavenger Grounds
    - Demolition Field
    - Geier Reach Sanitarium
    - Hall of Heliod's Generosity
    - Three Tree City
    - Minas Tirith
    - Academy Ruins
    - Gavony Township
    - Vault of the Archangel
    - Urza's Saga
    - Blighted Woodland
    - Krosan Verge
    - Field of Ruin
    - Thespian's Stage
    - Bonders' Enclave
    - Access Tunnel
    - Castle Locthwain

big-mana-land-no-response:
  cards:
    - Cabal Stronghold
    - Serra's Sanctum

lands-with-other-types:
  cards:
    - Ancient Den
    - Darkmoss Bridge
    - Darksteel Citadel
    - Drossforge Bridge
    - Goldmire Bridge
    - Great Furnace
    - Mistvault Bridge
    - Power Depot
    - Razortide Bridge
    - Rustvale Bridge
    - Scene of the Crime
    - Seat of the Synod
    - Silverbluff Bridge
    - Slagwoods Bridge
    - Tanglepool Bridge
    - Thornglint Bridge
    - Treasure Vault
    - Tree of Tales
    - Urza's Saga
    - Valgavoth's Lair
    - Vault of Whispers

removal-gift-needs-target:
  cards:
    - Swords to Plowshares
    - Path to Exile
    - Rapid Hybridization
    - Stroke of Midnight
    - Assassin's Trophy
    - Reality Shift
    - Nature's Claim
    - Feed the Swarm
    - Infernal Grasp
    - Withering Torment
    - Resculpt

removal-on-your-own:
  cards:
    - Path to Exile
    - Swords to Plowshares
    - Rapid Hybridization
    - Stroke of Midnight
    - Reality Shift
    - Resculpt

counterspell-gift-uncounterable:
  cards:
    - Strix Serenade

pact-payment:
  text:
    - at the beginning of your next upkeep, pay ... if you don't, you lose the game

force-pitch-cost:
  text:
    - exile a blue card from your hand rather than pay

commander-removed-in-response:
  text:
    - if you control a commander, you may cast this spell without
    - if you control a commander as you cast this spell

redirecting-a-counterspell:
  cards:
    - Untimely Malfunction
    - Redirect Lightning
    - Return the Favor

redirecting-needs-targets:
  text:
    - change the target of target spell
    - choose new targets for target spell

redirect-to-its-caster:
  text:
    - change the target of target spell
    - choose new targets for target spell

counter-unless-pays:
  text:
    - counter target ... spell unless its controller pays
  but:
    - Stubborn Denial

exile-wipe-answers:
  cards:
    - Final Judgment
    - Merciless Eviction

minus-wipe-answers:
  text:
    - all creatures get -x/-x until end of turn

toxic-deluge-life:
  cards:
    - Fire Covenant

mass-protection-and-wipes:
  cards:
    - Rootborn Defenses

fog-timing-and-reach:
  text:
    - prevent all combat damage that would be dealt this turn.

aetherize-timing:
  cards:
    - Aetherspouts

sacrifice-cost-spells:
  text:
    - as an additional cost to cast this spell, sacrifice a creature.
    - as an additional cost to cast this spell, sacrifice a land.
    - as an additional cost to cast this spell, sacrifice an artifact.
    - as an additional cost to cast this spell, sacrifice an artifact or creature.
  cards:
    - Natural Order

discard-cost-spells:
  text:
    - as an additional cost to cast this spell, discard a card.
    - as an additional cost to cast this spell, discard two cards.

reanimating-their-creature:
  cards:
    - Animate Dead
    - Reanimate

return-when-it-dies-tricks:
  text:
    - until end of turn, ... gains "when this creature dies, return it to the battlefield

wheel-with-empty-hand:
  cards:
    - Reforge the Soul
    - Whispering Madness
    - Magus of the Wheel
    - Jace's Archivist

draw-then-put-back:
  cards:
    - Geier Reach Sanitarium
    - Careful Study

tutor-to-the-top:
  text:
    - search your library for ... then shuffle and put ... on top

impulse-draw-timing:
  cards:
    - Wrenn's Resolve
    - Act on Impulse
    - Commune with Lava

ritual-is-a-spell:
  cards:
    - Cabal Ritual
    - Pyretic Ritual
    - Desperate Ritual
    - Rite of Flame
    - Culling the Weak

untap-lands-spells:
  cards:
    - Unwind

search-for-x-or-less:
  cards:
    - Eldritch Evolution

creature-deals-the-damage:
  text:
    - target creature you control deals damage equal to its power to

tempting-offer:
  text:
    - tempting offer

bouncing-a-spell:
  text:
    - return target spell to its owner's hand
    - return target spell or

indestructible-as-a-target:
  cards:
    - Beast Within
    - Generous Gift
    - Pongify
    - Rapid Hybridization
    - Stroke of Midnight
    - Assassin's Trophy
    - Nature's Claim
    - Feed the Swarm
    - Infernal Grasp
    - Withering Torment
    - Boseiju, Who Endures
    - Ghost Quarter
    - Demolition Field
    - Darksteel Citadel

regeneration-limits:
  text:
    - can't be regenerated

indestructible:
  cards:
    - Swords to Plowshares
    - Path to Exile
    - Chaos Warp
    - Anguished Unmaking
    - Deadly Rollick
    - Despark
    - Reality Shift
    - Terminate
    - Putrefy
    - Go for the Throat
    - Bedevil
    - Murder
    - Mortify
    - Wrath of God
    - Damnation
    - Damn
    - Supreme Verdict
    - Blasphemous Act
    - Tragic Slip
    - Dismember
    - Heroic Intervention
    - Flawless Maneuver
    - Boros Charm
    - Tamiyo's Safekeeping
    - Inspiring Call
    - Unbreakable Formation
    - Darksteel Citadel
    - All Is Dust

hexproof-and-board-wipes:
  cards:
    - Wrath of God
    - Damnation
    - Supreme Verdict
    - Blasphemous Act
    - Toxic Deluge
    - Farewell
    - Austere Command
    - Fumigate
    - Vanquish the Horde
    - Chain Reaction
    - Ruinous Ultimatum
    - Kindred Dominance
    - Cleansing Nova
    - Hour of Reckoning
    - In Garruk's Wake
    - Decree of Pain
    - All Is Dust
    - Culling Ritual

protection-and-board-wipes:
  cards:
    - Damnation
    - Supreme Verdict
    - Toxic Deluge
    - Farewell
    - Austere Command
    - Chain Reaction
    - Fumigate
    - Vanquish the Horde

hexproof-in-response:
  cards:
    - Heroic Intervention
    - Tamiyo's Safekeeping
    - Snakeskin Veil
    - Tyvar's Stand
    - Gaea's Gift
    - Dawn's Truce
    - Plaza of Heroes

hexproof-and-edicts:
  cards:
    - Blasphemous Edict
    - Sheoldred's Edict
    - Soul Shatter
    - All Is Dust

pump-misses-latecomers:
  cards:
    - Toxic Deluge
    - Heroic Intervention
    - Flawless Maneuver
    - Akroma's Will
    - Boros Charm
    - Unbreakable Formation
    - Return of the Wildspeaker
    - Overwhelming Stampede
    - Triumph of the Hordes
    - Inspiring Call
    - Rootborn Defenses
    - Vault of the Archangel

protection-and-attachments:
  cards:
    - Akroma's Will
    - Sejiri Shelter

evasion-after-blocks:
  cards:
    - Rogue's Passage
    - Access Tunnel
    - Escape Tunnel
    - Shizo, Death's Storehouse

controlling-your-commander:
  text:
    - if you control a commander

overload:
  text:
    - overload {

overload-for-free:
  text:
    - overload {

flashback:
  cards:
    - Faithless Looting
    - Sevinne's Reclamation
    - Dread Return
    - Strike It Rich

flashback-exile:
  text:
    - flashback {

channel:
  text:
    - channel —

cycling:
  cards:
    - Ketria Triome
    - Zagoth Triome
    - Indatha Triome
    - Savai Triome
    - Raugrin Triome
    - Jetmir's Garden
    - Spara's Headquarters
    - Raffine's Tower
    - Xander's Lounge
    - Ziatora's Proving Ground
    - Forgotten Cave
    - Barren Moor
    - Tranquil Thicket
    - Lonely Sandbar
    - Secluded Steppe
    - Sheltered Thicket
    - Irrigated Farmland
    - Canyon Slough
    - Scattered Groves
    - Fetid Pools
    - Decree of Pain

cycling-is-not-casting:
  text:
    - cycling {

landcycling:
  text:
    - landcycling {
    - islandcycling {
    - swampcycling {
    - forestcycling {
    - plainscycling {
    - mountaincycling {

hideaway:
  cards:
    - Mosswort Bridge
    - Windbrisk Heights
    - Spinerock Knoll

storm:
  cards:
    - Flusterstorm
    - Grapeshot
    - Brain Freeze

storm-countered:
  cards:
    - Flusterstorm
    - Grapeshot
    - Brain Freeze

storm-copies:
  cards:
    - Flusterstorm
    - Grapeshot
    - Brain Freeze

split-second:
  cards:
    - Krosan Grip
    - Angel's Grace
    - Sudden Spoiling
    - Legolas's Quick Reflexes

split-second-loopholes:
  cards:
    - Krosan Grip
    - Angel's Grace
    - Sudden Spoiling
    - Legolas's Quick Reflexes

blinking:
  cards:
    - Ephemerate
    - Cloudshift
    - Ghostly Flicker
    - Essence Flux
    - Eerie Interlude

blink-dodges-removal:
  cards:
    - Ephemerate
    - Cloudshift
    - Ghostly Flicker
    - Essence Flux
    - Eerie Interlude

tokens-leaving:
  cards:
    - Ephemerate
    - Cloudshift
    - Ghostly Flicker
    - Essence Flux
    - Eerie Interlude
    - Cyclonic Rift
    - Aetherize
    - Snap
    - Otawara, Soaring City
    - Chain of Vapor
    - Into the Flood Maw

rebound:
  cards:
    - Ephemerate

phasing:
  cards:
    - Clever Concealment
    - Slip Out the Back
    - March of Swirling Mist
    - Talon Gates of Madara
    - Ripples of Potential

phasing-keeps-everything:
  cards:
    - Teferi's Protection
    - Clever Concealment
    - Slip Out the Back
    - March of Swirling Mist
    - Talon Gates of Madara

phasing-is-not-leaving:
  cards:
    - Teferi's Protection
    - Clever Concealment
    - Slip Out the Back
    - March of Swirling Mist
    - Talon Gates of Madara

life-cannot-change:
  cards:
    - Teferi's Protection
    - Flare of Fortitude

countering-abilities:
  cards:
    - Counterspell
    - Negate
    - Arcane Denial
    - Swan Song
    - An Offer You Can't Refuse
    - Fierce Guardianship
    - Mana Drain
    - Force of Will
    - Force of Negation
    - Pact of Negation
    - Dovin's Veto
    - Flusterstorm
    - Mental Misstep
    - Dispel
    - Spell Pierce

what-is-a-spell:
  cards:
    - Counterspell
    - Arcane Denial
    - Mana Drain
    - Force of Will
    - Pact of Negation

countering-a-counterspell:
  cards:
    - Counterspell
    - Negate
    - Arcane Denial
    - Swan Song
    - An Offer You Can't Refuse
    - Fierce Guardianship
    - Mana Drain
    - Force of Will
    - Force of Negation
    - Pact of Negation
    - Dispel

cast-trigger-countered:
  cards:
    - Counterspell
    - Negate
    - Arcane Denial
    - Swan Song
    - Mana Drain
    - Force of Will
    - Fierce Guardianship

several-card-types:
  cards:
    - Negate
    - Fierce Guardianship
    - Dovin's Veto
    - An Offer You Can't Refuse
    - Force of Negation
    - Go for the Throat
    - Vandalblast
    - Abrade

uncounterable:
  text:
    - this spell can't be countered

ward-and-uncounterable:
  cards:
    - Abrupt Decay
    - Void Rend

mana-value-of-x:
  cards:
    - Mental Misstep
    - Despark
    - Abrupt Decay
    - Austere Command
    - Feed the Swarm
    - Sevinne's Reclamation
    - Culling Ritual

mana-value-of-tokens:
  cards:
    - Despark
    - Abrupt Decay
    - Austere Command
    - Feed the Swarm
    - Culling Ritual

mana-value-basics:
  cards:
    - Mental Misstep
    - Force of Will
    - Fierce Guardianship
    - Deflecting Swat
    - Deadly Rollick
    - Cyclonic Rift
    - Treasure Cruise
    - Dig Through Time

phyrexian-mana:
  cards:
    - Mental Misstep
    - Gitaxian Probe
    - Dismember
    - Noxious Revival
    - Tezzeret's Gambit

changing-targets:
  text:
    - change the target of target spell
    - choose new targets for target spell

putting-lands:
  text:
    - search your library for ... land card ... onto the battlefield
    - put a land card from your hand onto the battlefield
    - 'sacrifice this land: search your library for ... onto the battlefield'
  cards:
    - Farseek
    - Nature's Lore
    - Three Visits
    - Skyshroud Claim
    - Path to Exile

additional-land-drops:
  cards:
    - Explore

land-on-others-turn:
  cards:
    - Growth Spiral

landfall:
  text:
    - '{t}, pay 1 life, sacrifice this land: search'
  cards:
    - Evolving Wilds
    - Terramorphic Expanse
    - Fabled Passage
    - Myriad Landscape
    - Cultivate
    - Kodama's Reach
    - Harrow
    - Scapeshift
    - Rampant Growth

failing-to-find:
  text:
    - search your library for
  but:
    - Intuition
    - Final Parting

revealing-tutored-cards:
  cards:
    - Demonic Tutor
    - Vampiric Tutor
    - Diabolic Tutor
    - Diabolic Intent
    - Imperial Seal
    - Grim Tutor
    - Gamble
    - Enlightened Tutor
    - Mystical Tutor
    - Worldly Tutor
    - Fabricate
    - Idyllic Tutor
    - Eladamri's Call

into-hand-is-not-drawing:
  cards:
    - Demonic Tutor
    - Diabolic Tutor
    - Cultivate
    - Dig Through Time
    - Expressive Iteration

basic-or-land-type:
  text:
    - as this land enters, you may pay 2 life
  cards:
    - Underground Sea
    - Volcanic Island
    - Tropical Island
    - Tundra
    - Scrubland
    - Badlands
    - Bayou
    - Taiga
    - Plateau
    - Savannah
    - Ketria Triome
    - Zagoth Triome
    - Indatha Triome
    - Savai Triome
    - Raugrin Triome
    - Jetmir's Garden
    - Spara's Headquarters
    - Raffine's Tower
    - Xander's Lounge
    - Ziatora's Proving Ground
    - Cinder Glade
    - Sunken Hollow
    - Canopy Vista
    - Smoldering Marsh
    - Prairie Stream
    - Mystic Sanctuary
    - Dryad Arbor

added-land-types:
  cards:
    - Urborg, Tomb of Yawgmoth
    - Yavimaya, Cradle of Growth

modal-double-faced:
  cards:
    - Sink into Stupor
    - Malakir Rebirth
    - Fell the Profane
    - Bala Ged Recovery
    - Witch Enchanter
    - Valakut Awakening
    - Sea Gate Restoration
    - Agadeem's Awakening
    - Sejiri Shelter
    - Shatterskull Smashing
    - Bridgeworks Battle
    - Clearwater Pathway
    - Brightclimb Pathway
    - Blightstep Pathway
    - Needleverge Pathway
    - Riverglide Pathway
    - Cragcrown Pathway
    - Barkchannel Pathway
    - Branchloft Pathway
    - Darkbore Pathway
    - Hengegate Pathway

double-faced-elsewhere:
  cards:
    - Sink into Stupor
    - Malakir Rebirth
    - Fell the Profane
    - Bala Ged Recovery
    - Witch Enchanter
    - Valakut Awakening
    - Sea Gate Restoration
    - Agadeem's Awakening
    - Sejiri Shelter
    - Shatterskull Smashing
    - Bridgeworks Battle

paying-life-is-losing:
  text:
    - as this land enters, you may pay ... life
    - '{t}, pay 1 life, sacrifice this land'
  cards:
    - Mana Confluence
    - War Room
    - Spire of Industry
    - Toxic Deluge
    - Force of Will

damage-or-life-loss:
  cards:
    - Night's Whisper
    - Sign in Blood
    - Read the Bones
    - Exsanguinate
    - Torment of Hailfire
    - Anguished Unmaking
    - Infernal Grasp
    - Vampiric Tutor
    - Reanimate

each-opponent-or-player:
  cards:
    - Sign in Blood
    - Geier Reach Sanitarium
    - Windfall
    - Wheel of Fortune
    - Peer into the Abyss
    - Mikokoro, Center of the Sea

one-draw-limit:
  cards:
    - Windfall
    - Wheel of Fortune
    - Harmonize
    - Night's Whisper

draws-one-at-a-time:
  cards:
    - Harmonize
    - Night's Whisper
    - Sign in Blood
    - Windfall
    - Wheel of Fortune
    - Shamanic Revelation
    - Rishkar's Expertise
    - Read the Bones
    - Peer into the Abyss

counted-on-resolution:
  cards:
    - Mana Geyser
    - Shamanic Revelation
    - Inspiring Call
    - Jeska's Will
    - Chain Reaction
    - Distant Melody

choosing-modes:
  cards:
    - Abrade
    - Boros Charm
    - Rakdos Charm
    - Farewell
    - Austere Command
    - Return of the Wildspeaker
    - Jeska's Will
    - Akroma's Will
    - Untimely Malfunction
    - Red Elemental Blast
    - Pyroblast
    - Mystic Confluence
    - Fiery Confluence
    - Prismari Command
    - Izzet Charm

choices-on-resolution:
  cards:
    - Kindred Dominance
    - Distant Melody
    - Raise the Palisade
    - Patriarch's Bidding
    - Demonic Consultation

any-target:
  cards:
    - Lightning Bolt
    - Grapeshot

scry:
  text:
    - when this land enters, scry 1
  cards:
    - Opt
    - Preordain
    - Read the Bones
    - Serum Visions

surveil:
  text:
    - when this land enters, surveil 1
  cards:
    - Consider

proliferate:
  cards:
    - Karn's Bastion
    - Tezzeret's Gambit
    - Experimental Augury

proliferate-limits:
  cards:
    - Karn's Bastion
    - Tezzeret's Gambit
    - Experimental Augury

devotion:
  cards:
    - Nykthos, Shrine to Nyx

manifest:
  cards:
    - Reality Shift

saga-chapters:
  cards:
    - Urza's Saga

treasure:
  cards:
    - Big Score
    - Unexpected Windfall
    - Deadly Dispute
    - An Offer You Can't Refuse
    - Brass's Bounty

token-sacrificed-once:
  cards:
    - Deadly Dispute

sacrifice-in-response:
  cards:
    - Village Rites
    - Deadly Dispute
    - Phyrexian Tower
    - High Market

mana-abilities:
  cards:
    - Phyrexian Tower

float-before-removal:
  cards:
    - Strip Mine
    - Wasteland
    - Ghost Quarter
    - Demolition Field
    - Field of Ruin
    - Armageddon

free-cast-x:
  cards:
    - Exsanguinate
    - Torment of Hailfire
    - Finale of Devastation
    - Green Sun's Zenith
    - Mizzix's Mastery

x-on-permanents:
  cards:
    - Reanimate
    - Victimize

enters-without-casting:
  cards:
    - Reanimate
    - Victimize
    - Dread Return
    - Sevinne's Reclamation
    - Genesis Wave
    - Rise of the Dark Realms

entering-together:
  cards:
    - Victimize
    - Living Death
    - Genesis Wave
    - Rise of the Dark Realms
    - Eerie Ultimatum

spell-copy-choices:
  cards:
    - Reverberate
    - Narset's Reversal
    - Flare of Duplication

spell-copy-not-cast:
  cards:
    - Reverberate
    - Narset's Reversal
    - Flare of Duplication
    - Sevinne's Reclamation

what-a-clone-copies:
  cards:
    - Rite of Replication
    - Twinflame
    - Second Harvest

convoke:
  cards:
    - Chord of Calling
    - Clever Concealment
    - Hour of Reckoning

delve:
  cards:
    - Treasure Cruise
    - Dig Through Time

dredge:
  cards:
    - Life from the Loam
    - Dakmor Salvage

transmute:
  cards:
    - Muddle the Mixture

goad:
  cards:
    - Disrupt Decorum

poison:
  cards:
    - Triumph of the Hordes

split-cards:
  cards:
    - Wear // Tear
    - Dusk // Dawn

flash-limits:
  cards:
    - Emergence Zone
    - Borne Upon a Wind
    - Alchemist's Refuge

extra-turn-is-whole:
  cards:
    - Time Warp
    - Temporal Manipulation
    - Nexus of Fate
    - Expropriate

voting:
  cards:
    - Expropriate
    - Council's Judgment

summoning-sick-animated:
  cards:
    - Mutavault
    - Inkmoth Nexus
    - Blinkmoth Nexus

two-of-a-legend:
  cards:
    - Boseiju, Who Endures
    - Otawara, Soaring City
    - Urborg, Tomb of Yawgmoth
    - Nykthos, Shrine to Nyx
    - Gaea's Cradle

command-zone:
  cards:
    - Swords to Plowshares
    - Path to Exile
    - Farewell
    - Deadly Rollick
    - Anguished Unmaking
    - Beast Within
    - Generous Gift
    - Cyclonic Rift
    - Counterspell

tax:
  cards:
    - Swords to Plowshares
    - Path to Exile
    - Counterspell

tax-elsewhere:
  cards:
    - Reanimate
    - Victimize
    - Cyclonic Rift
    - Snap
    - Ephemerate
    - Malakir Rebirth

enters-untapped-by-default:
  cards:
    - Skyshroud Claim
    - Harrow
    - Crop Rotation
    - Wood Elves

any-card-from-graveyard:
  cards:
    - Timeless Witness
    - Bala Ged Recovery
