# How afo judges brackets. Wizards lists only the Game Changers: all else here is a ruling of this project.
# A house file can settle any card the other way.

limits:
  # Brackets 1 and 2 allow none; 4 and 5 allow any number.
  game changers in bracket 3: 3
  # So many extra-turn cards may chain, which brackets 2 and 3 forbid.
  extra turns that may chain: 3
  # A combo whose cards and further mana come to no more than this can go off before turn 6.
  mana of an early combo: 6
  # So may a dearer game-ending one, cast over several turns, if no card of it costs more than this.
  mana of an early piece: 4

# These starter cards go off with too many others for starter-combos.yaml to list. A deck with one needs the download.
open-ended starter cards: [Aetherflux Reservoir, Biorhythm, Boros Reckoner, Hullbreaker Horror, "Najeela, the Blade-Blossom"]

# Mass land denial destroys, exiles or bounces four or more lands of each player, keeps them tapped or
# changes their mana, and gives nothing in return. Each heading ends the sentence "This card ...".
land denial:
  sure:
    takes away everyone's lands:
      - Apocalypse
      - Armageddon
      - Boom // Bust
      - Death Cloud
      - Decree of Annihilation
      - Desolation Angel
      - Destructive Force
      - Devastating Dreams
      - Devastation
      - Dimensional Breach
      - Epicenter
      - Fall of the Thran
      - Global Ruin
      - Impending Disaster
      - Jokulhaups
      - Keldon Firebombers
      - Myojin of Infinite Rage
      - Obliterate
      - Ravages of War
      - Razia's Purification
      - Realm Razer
      - Soulscour
      - Sunder
      - Sway of the Stars
      - Tectonic Break
      - Thoughts of Ruin
      - Upheaval
      - Wildfire
      - Worldfire
      - Worldpurge
      - Worldslayer
    destroys all nonbasic lands:
      - Ruination
    keeps lands tapped:
      - Back to Basics
      - Hokori, Dust Drinker
      - Rising Waters
      - Stasis
      - Static Orb
      - Vorinclex, Voice of Hunger
      - Winter Moon
      - Winter Orb
    changes the mana that lands make:
      - Blood Moon
      - Contamination
      - Hall of Gemstone
      - Harbinger of the Seas
      - Infernal Darkness
      - Magus of the Moon
      - Ritual of Subdual
  doubtful:
    denies the lands of one colour:
      - Acid Rain
      - Boil
      - Boiling Seas
      - Choke
      - Conversion
      - Curse of Marit Lage
      - Flashfires
      - Glaciers
      - Omen of Fire
      - Raiding Party
      - Stench of Evil
      - Tsunami
      - Volcanic Eruption
    can take away many lands, if it is played so:
      - Balance
      - Balancing Act
      - Bearer of the Heavens
      - Bend or Break
      - Burning of Xinye
      - Cataclysm
      - Catastrophe
      - Cleansing
      - Limited Resources
      - Magus of the Balance
      - Restore Balance
      - Wake of Destruction
    takes away lands turn after turn:
      - Desolation
      - Destructive Flow
      - Land Equilibrium
      - Mana Breach
      - Mana Vortex
      - Smokestack
      - Storm Cauldron
    can keep lands tapped:
      - Mist of Stagnation
      - Winter's Night
    can change the mana that lands make:
      - Naked Singularity
      - Quicksilver Fountain
      - Reality Twist
      - Zhao, the Moon Slayer
  # Any other card whose text reads like land denial is doubtful. These only read so.
  harmless:
    gives lands in return:
      - From the Ashes
      - Wave of Vitriol
    leaves each player six lands:
      - Urza's Sylex
