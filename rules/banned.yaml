# Commander's official banned list. Between this file and the card index, the newer one decides.
date: 2026-11-11

banned as companion:
  - Lutri, the Spellchaser

banned:
  # by name
  - Ancestral Recall
  - Balance
  - Black Lotus
  - Channel
  - Chaos Orb
  - Dockside Extortionist
  - Emrakul, the Aeons Torn
  - Erayo, Soratami Ascendant
  - Falling Star
  - Fastbond
  - Flash
  - Golos, Tireless Pilgrim
  - Griselbrand
  - Hullbreacher
  - Iona, Shield of Emeria
  - Jeweled Lotus
  - Karakas
  - Leovold, Emissary of Trest
  - Library of Alexandria
  - Limited Resources
  - Mana Crypt
  - Mox Emerald
  - Mox Jet
  - Mox Pearl
  - Mox Ruby
  - Mox Sapphire
  - Nadu, Winged Wisdom
  - Paradox Engine
  - Primeval Titan
  - Prophet of Kruphix
  - Recurring Nightmare
  - Rofellos, Llanowar Emissary
  - Shahrazad
  - Sundering Titan
  - Sylvan Primordial
  - Time Vault
  - Time Walk
  - Tinker
  - Tolarian Academy
  - Trade Secrets
  - Upheaval
  - Yawgmoth's Bargain
  # played for ante
  - Amulet of Quoz
  - Bronze Tablet
  - Contract from Below
  - Darkpact
  - Demonic Attorney
  - Jeweled Bird
  - Rebirth
  - Tempest Efreet
  - Timmerian Fiends
  # offensive content
  - Cleanse
  - Crusade
  - Imprison
  - Invoke Prejudice
  - Jihad
  - Pradesh Gypsies
  - Stone-Throwing Devils
  # conspiracies
  - Adriana's Valor
  - Advantageous Proclamation
  - Assemble the Rank and Vile
  - Backup Plan
  - Brago's Favor
  - Double Stroke
  - Echoing Boon
  - Emissary's Ploy
  - Hired Heist
  - Hold the Perimeter
  - Hymn of the Wilds
  - Immediate Action
  - Incendiary Dissent
  - Iterative Analysis
  - Muzzio's Preparations
  - Natural Unity
  - Power Play
  - Secret Summoning
  - Secrets of Paradise
  - Sentinel Dispatch
  - Sovereign's Realm
  - Summoner's Bond
  - Unexpected Potential
  - Weight Advantage
  - Worldknit
