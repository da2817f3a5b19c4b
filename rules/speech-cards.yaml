# Well-known cards by Oracle name: what each is, and all that it does that the referee tracks (docs/entries.md).
#
# is        spell (an instant or sorcery), creature, artifact creature, artifact, enchantment, planeswalker or land.
#           A card with two faces is its front. `legend` can be a commander; `fetchland` and `shockland` are lands.
# keywords  those of lifelink, infect and toxic that the card always has.
# also      its nicknames, in small letters, without apostrophes. Each belongs to one card and is no everyday word.
# cast      all that is tracked when it resolves or enters, in order, besides its own arrival. Left out if nothing is.
# ability   all that is tracked of one later trigger or activation; `unlisted` if the card has several that differ.
#
# In an effect, N is a number, or X if the line must say. WHO is me (the card's controller), target (a player whom the
# line must name), opponents or all.
#   damage N WHO, damage N any (a player or a creature), damage N creature, damage N each-creature
#   lose N WHO (life, costs too), gain N WHO, drain N WHO (they lose N each, and the controller gains the total)
#   draw N WHO, poison N WHO, monarch
#   turns N WHO (extra ones; a target that the line does not name is the controller)
#   lands N (more for the controller, or fewer if negative), tokens N (creatures), trinkets N (other tokens)
#   kill creature, kill permanent, kill land; remove creature, remove permanent (exile or tuck);
#   bounce creature, bounce permanent
#   sacrifice N WHO (creatures), wipe (all creatures die)
#   clear creatures WHO, clear lands WHO (none are left, and none counts as killed)
#   victim gains N (X is its power), victim lands 1, victim tokens 1 (for the controller of what was removed)
#   unlisted: it does something tracked that these cannot say, so the line must
#   maybe EFFECT: it is optional or conditional, so it happens only if the line says so or afo asks

# Instants and sorceries
Abrade: {is: spell, cast: [unlisted]}
Abrupt Decay: {is: spell, cast: [kill permanent]}
Ad Nauseam: {is: spell, also: [ad naus], cast: [lose X me]}
Aetherize: {is: spell, cast: [unlisted]}
Aetherspouts: {is: spell, cast: [unlisted]}
Akroma's Will: {is: spell}
Alchemist's Gambit: {is: spell, cast: [turns 1 me]}
Alrund's Epiphany: {is: spell, cast: [tokens 2, turns 1 me]}
Ambition's Cost: {is: spell, cast: [draw 3 me, lose 3 me]}
An Offer You Can't Refuse: {is: spell, cast: [unlisted]}
Ancestral Recall: {is: spell, cast: [draw 3 target]}
Anger of the Gods: {is: spell, cast: [unlisted]}
Anguished Unmaking: {is: spell, cast: [remove permanent, lose 3 me]}
Approach of the Second Sun: {is: spell, also: [second sun], cast: [unlisted]}
Arc Lightning: {is: spell, cast: [unlisted]}
Arcane Denial: {is: spell, ability: [unlisted]}
Armageddon: {is: spell, also: [geddon], cast: [clear lands all]}
Army of the Damned: {is: spell, cast: [tokens 13]}
Assassin's Trophy: {is: spell, cast: [kill permanent, maybe victim lands 1]}
Austere Command: {is: spell, cast: [unlisted]}
Banefire: {is: spell, cast: [damage X any]}
Beacon of Immortality: {is: spell, cast: [unlisted]}
Beacon of Tomorrows: {is: spell, cast: [turns 1 target]}
Beast Within: {is: spell, cast: [kill permanent, victim tokens 1]}
Bedevil: {is: spell, cast: [kill permanent]}
Big Score: {is: spell, cast: [draw 2 me, trinkets 2]}
Bitter Triumph: {is: spell, cast: [maybe lose 3 me, kill creature]}
Black Sun's Zenith: {is: spell, cast: [unlisted]}
Blasphemous Act: {is: spell, also: [blas act, blasphemous, b act], cast: [damage 13 each-creature]}
Blaze: {is: spell, cast: [damage X any]}
Blood Tithe: {is: spell, cast: [drain 3 opponents]}
Blue Sun's Zenith: {is: spell, cast: [draw X target]}
Bontu's Last Reckoning: {is: spell, cast: [wipe]}
Boros Charm: {is: spell, cast: [maybe damage 4 target]}
Boundless Realms: {is: spell, cast: [lands X]}
Brainstorm: {is: spell, cast: [draw 3 me]}
Brainsurge: {is: spell, cast: [draw 4 me]}
Brass's Bounty: {is: spell, cast: [trinkets X]}
Buried Alive: {is: spell}
Cabal Ritual: {is: spell}
Call the Coppercoats: {is: spell, cast: [tokens X]}
Capture of Jingzhou: {is: spell, cast: [turns 1 me]}
Cast Down: {is: spell, cast: [kill creature]}
Cathartic Reunion: {is: spell, cast: [draw 3 me]}
Chain Lightning: {is: spell, cast: [damage 3 any]}
Chain Reaction: {is: spell, cast: [damage X each-creature]}
Chainer's Edict: {is: spell, cast: [sacrifice 1 target]}
Chance for Glory: {is: spell, cast: [turns 1 me]}
Chandra's Ignition: {is: spell, cast: [unlisted]}
Chaos Warp: {is: spell, cast: [remove permanent, unlisted]}
Char: {is: spell, cast: [damage 4 any, damage 2 me]}
Chart a Course: {is: spell, cast: [draw 2 me]}
Chord of Calling: {is: spell, cast: [unlisted]}
Circuitous Route: {is: spell, cast: [lands 2]}
Cleansing Nova: {is: spell, cast: [maybe wipe]}
Coalition Victory: {is: spell, cast: [unlisted]}
Comet Storm: {is: spell, cast: [unlisted]}
Congregate: {is: spell, cast: [gain X target]}
Consider: {is: spell, cast: [draw 1 me]}
Consume Spirit: {is: spell, cast: [damage X any, gain X me]}
Corrupt: {is: spell, cast: [damage X any, gain X me]}
Counterspell: {is: spell}
Crackle with Power: {is: spell, also: [crackle], cast: [unlisted]}
Crackling Doom: {is: spell, cast: [damage 2 opponents, sacrifice 1 opponents]}
Crop Rotation: {is: spell}
Crux of Fate: {is: spell, cast: [unlisted]}
Culling Ritual: {is: spell, cast: [unlisted]}
Cultivate: {is: spell, cast: [lands 1]}
Cyclonic Rift: {is: spell, also: [cyc rift, rift], cast: [unlisted]}
Damn: {is: spell, cast: [unlisted]}
Damnation: {is: spell, cast: [wipe]}
Dark Ritual: {is: spell}
Day of Judgment: {is: spell, also: [day of judgement], cast: [wipe]}
Deadly Dispute: {is: spell, cast: [maybe sacrifice 1 me, draw 2 me, trinkets 1]}
Deadly Rollick: {is: spell, cast: [remove creature]}
Debt to the Deathless: {is: spell, cast: [unlisted]}
Decree of Pain: {is: spell, cast: [wipe, draw X me], ability: [unlisted]}
Deflecting Swat: {is: spell}
Demonic Consultation: {is: spell}
Demonic Tutor: {is: spell}
Depopulate: {is: spell, cast: [unlisted, wipe]}
Despark: {is: spell, cast: [remove permanent]}
Diabolic Edict: {is: spell, cast: [sacrifice 1 target]}
Diabolic Intent: {is: spell, cast: [sacrifice 1 me]}
Diabolic Tutor: {is: spell}
Dig Through Time: {is: spell}
Disenchant: {is: spell, cast: [kill permanent]}
Dismember: {is: spell, cast: [maybe lose X me, maybe kill creature]}
Divination: {is: spell, cast: [draw 2 me]}
Doom Blade: {is: spell, cast: [kill creature]}
Doomskar: {is: spell, cast: [wipe]}
Dovin's Veto: {is: spell}
Dragon Fodder: {is: spell, cast: [tokens 2]}
Drain Life: {is: spell, cast: [damage X any, gain X me]}
Earthquake: {is: spell, also: [quake], cast: [maybe damage X each-creature, damage X all]}
Eerie Ultimatum: {is: spell, cast: [unlisted]}
Eladamri's Call: {is: spell}
Electrolyze: {is: spell, cast: [unlisted, draw 1 me]}
Empty the Warrens: {is: spell, cast: [tokens X]}
End Hostilities: {is: spell, cast: [wipe]}
Enlightened Tutor: {is: spell}
Entomb: {is: spell}
Entreat the Angels: {is: spell, cast: [tokens X]}
Ephemerate: {is: spell}
Evacuation: {is: spell, cast: [clear creatures all]}
Explore: {is: spell, cast: [draw 1 me]}
Explosive Vegetation: {is: spell, also: [explosive veggies], cast: [lands 2]}
Expropriate: {is: spell, cast: [unlisted]}
Exsanguinate: {is: spell, cast: [drain X opponents]}
Ezuri's Predation: {is: spell, cast: [unlisted]}
Fact or Fiction: {is: spell}
Faithless Looting: {is: spell, cast: [draw 2 me]}
Farewell: {is: spell, cast: [unlisted]}
Farseek: {is: spell, cast: [lands 1]}
Fatal Push: {is: spell, cast: [kill creature]}
Fault Line: {is: spell, cast: [maybe damage X each-creature, damage X all]}
Feed the Swarm: {is: spell, cast: [kill permanent, lose X me]}
Fierce Guardianship: {is: spell}
Fiery Confluence: {is: spell, cast: [unlisted]}
Final Fortune: {is: spell, cast: [turns 1 me]}
Finale of Devastation: {is: spell, cast: [unlisted]}
Fireball: {is: spell, cast: [damage X any]}
Fireblast: {is: spell, cast: [maybe lands -2, damage 4 any]}
Flame Rift: {is: spell, cast: [damage 4 all]}
Flame Slash: {is: spell, cast: [damage 4 creature]}
Flawless Maneuver: {is: spell}
Flusterstorm: {is: spell}
Fog: {is: spell}
Force of Negation: {is: spell}
Force of Will: {is: spell, also: [fow], cast: [maybe lose 1 me]}
Forked Bolt: {is: spell, cast: [unlisted]}
Frantic Search: {is: spell, cast: [draw 2 me]}
Fumigate: {is: spell, cast: [wipe, gain X me]}
Gamble: {is: spell}
Generous Gift: {is: spell, cast: [kill permanent, victim tokens 1]}
Genesis Wave: {is: spell, cast: [unlisted]}
Giant Growth: {is: spell}
Gitaxian Probe: {is: spell, also: [git probe], cast: [maybe lose 2 me, draw 1 me]}
Go for the Throat: {is: spell, cast: [kill creature]}
Grand Crescendo: {is: spell, cast: [tokens X]}
Grapeshot: {is: spell, cast: [damage X any]}
Green Sun's Zenith: {is: spell, cast: [unlisted]}
Growth Spiral: {is: spell, cast: [draw 1 me, maybe lands 1]}
Harmonize: {is: spell, cast: [draw 3 me]}
Grim Tutor: {is: spell, cast: [lose 3 me]}
Harrow: {is: spell, cast: [lands -1, lands 2]}
Healing Salve: {is: spell, cast: [maybe gain 3 target]}
Heroic Intervention: {is: spell}
Hero's Downfall: {is: spell, cast: [kill creature]}
Hordeling Outburst: {is: spell, cast: [tokens 3]}
Hour of Devastation: {is: spell, cast: [damage 5 each-creature]}
Hour of Promise: {is: spell, cast: [lands 2, maybe tokens 2]}
Hour of Reckoning: {is: spell, cast: [unlisted]}
Hurricane: {is: spell, cast: [maybe damage X each-creature, damage X all]}
Hymn to Tourach: {is: spell, also: [hymn]}
Imperial Seal: {is: spell, cast: [lose 2 me]}
In Garruk's Wake: {is: spell, cast: [unlisted]}
Incinerate: {is: spell, cast: [damage 3 any]}
Infernal Grasp: {is: spell, cast: [kill creature, lose 2 me]}
Inferno: {is: spell, cast: [damage 6 each-creature, damage 6 all]}
Innocent Blood: {is: spell, cast: [sacrifice 1 all]}
Insurrection: {is: spell, cast: [unlisted]}
Into the North: {is: spell, cast: [lands 1]}
Jeska's Will: {is: spell}
Kaya's Guile: {is: spell, cast: [unlisted]}
Kaya's Wrath: {is: spell, cast: [wipe, gain X me]}
Kindred Dominance: {is: spell, cast: [unlisted]}
Kodama's Reach: {is: spell, cast: [lands 1]}
Krenko's Command: {is: spell, cast: [tokens 2]}
Krosan Grip: {is: spell, cast: [kill permanent]}
Lava Axe: {is: spell, cast: [damage 5 target]}
Lava Spike: {is: spell, cast: [damage 3 target]}
Lightning Bolt: {is: spell, also: [bolt], cast: [damage 3 any]}
Lightning Helix: {is: spell, also: [helix], cast: [damage 3 any, gain 3 me]}
Lightning Strike: {is: spell, cast: [damage 3 any]}
Lingering Souls: {is: spell, cast: [tokens 2]}
Living Death: {is: spell, cast: [unlisted]}
Mana Drain: {is: spell}
Mana Geyser: {is: spell}
Mana Leak: {is: spell}
Martial Coup: {is: spell, cast: [unlisted]}
Mental Misstep: {is: spell, cast: [maybe lose 2 me]}
Merciless Eviction: {is: spell, cast: [unlisted]}
Migration Path: {is: spell, cast: [lands 2], ability: [draw 1 me]}
Mortify: {is: spell, cast: [kill permanent]}
Murder: {is: spell, cast: [kill creature]}
Mystical Tutor: {is: spell}
Natural Order: {is: spell, cast: [sacrifice 1 me, unlisted]}
Naturalize: {is: spell, cast: [kill permanent]}
Nature's Claim: {is: spell, cast: [kill permanent, victim gains 4]}
Nature's Lore: {is: spell, cast: [lands 1]}
Negate: {is: spell}
Nexus of Fate: {is: spell, cast: [turns 1 me]}
Night's Whisper: {is: spell, cast: [draw 2 me, lose 2 me]}
Opt: {is: spell, cast: [draw 1 me]}
Overrun: {is: spell}
Overwhelming Stampede: {is: spell}
Pact of Negation: {is: spell, ability: [unlisted]}
Painful Truths: {is: spell, cast: [draw X me, lose X me]}
Part the Waterveil: {is: spell, cast: [turns 1 me]}
Path to Exile: {is: spell, also: [path], cast: [remove creature, maybe victim lands 1]}
Peer into the Abyss: {is: spell, cast: [unlisted]}
Plague Wind: {is: spell, cast: [unlisted]}
Ponder: {is: spell, cast: [draw 1 me]}
Pongify: {is: spell, cast: [kill creature, victim tokens 1]}
Preordain: {is: spell, cast: [draw 1 me]}
Price of Progress: {is: spell, cast: [unlisted]}
Promise of Power: {is: spell, cast: [unlisted]}
Prosperity: {is: spell, cast: [draw X all]}
Pull from Tomorrow: {is: spell, cast: [draw X me]}
Putrefy: {is: spell, cast: [kill permanent]}
Pyroclasm: {is: spell, cast: [damage 2 each-creature]}
Raise the Alarm: {is: spell, cast: [tokens 2]}
Rakdos Charm: {is: spell, cast: [unlisted]}
Rampant Growth: {is: spell, cast: [lands 1]}
Rapid Hybridization: {is: spell, cast: [kill creature, victim tokens 1]}
Read the Bones: {is: spell, cast: [draw 2 me, lose 2 me]}
Reality Shift: {is: spell, cast: [remove creature, unlisted]}
Reanimate: {is: spell, cast: [unlisted, lose X me]}
Regrowth: {is: spell}
Rest for the Weary: {is: spell, cast: [gain X target]}
Return of the Wildspeaker: {is: spell, cast: [maybe draw X me]}
Revitalize: {is: spell, cast: [gain 3 me, draw 1 me]}
Rift Bolt: {is: spell, cast: [damage 3 any]}
Rise of the Dark Realms: {is: spell, cast: [unlisted]}
Rishkar's Expertise: {is: spell, cast: [draw X me]}
Rite of Replication: {is: spell, cast: [tokens X]}
Rolling Earthquake: {is: spell, cast: [damage X each-creature, damage X all]}
Rout: {is: spell, cast: [wipe]}
Ruinous Ultimatum: {is: spell, cast: [unlisted]}
Savor the Moment: {is: spell, cast: [turns 1 me]}
Scapeshift: {is: spell, cast: [unlisted]}
Search for Tomorrow: {is: spell, cast: [lands 1]}
Searing Spear: {is: spell, cast: [damage 3 any]}
Secure the Wastes: {is: spell, cast: [tokens X]}
Seething Song: {is: spell}
Serum Visions: {is: spell, cast: [draw 1 me]}
Settle the Wreckage: {is: spell, cast: [unlisted]}
Shamanic Revelation: {is: spell, cast: [draw X me, unlisted]}
Shatter the Sky: {is: spell, cast: [unlisted, wipe]}
Shock: {is: spell, cast: [damage 2 any]}
Sign in Blood: {is: spell, cast: [draw 2 target, lose 2 target]}
Skeletal Scrying: {is: spell, cast: [draw X me, lose X me]}
Skullcrack: {is: spell, cast: [damage 3 target]}
Skyshroud Claim: {is: spell, cast: [lands 2]}
Snap: {is: spell, cast: [bounce creature]}
Snuff Out: {is: spell, cast: [maybe lose 4 me, kill creature]}
Sorin's Vengeance: {is: spell, cast: [damage 10 target, gain 10 me]}
Spectral Procession: {is: spell, cast: [tokens 3]}
Sphinx's Revelation: {is: spell, cast: [gain X me, draw X me]}
Splendid Reclamation: {is: spell, cast: [lands X]}
Star of Extinction: {is: spell, cast: [kill land, damage 20 each-creature]}
Stitch in Time: {is: spell, cast: [maybe turns 1 me]}
Stone Rain: {is: spell, cast: [kill land]}
Stroke of Genius: {is: spell, cast: [draw X target]}
Stroke of Midnight: {is: spell, cast: [kill permanent, victim tokens 1]}
Sunfall: {is: spell, cast: [unlisted]}
Supreme Verdict: {is: spell, also: [verdict], cast: [wipe]}
Swan Song: {is: spell, cast: [unlisted]}
Swords to Plowshares: {is: spell, also: [swords, stp], cast: [remove creature, victim gains X]}
Syphon Mind: {is: spell, cast: [draw X me]}
Syphon Soul: {is: spell, cast: [damage 2 opponents, gain X me]}
Tainted Pact: {is: spell}
Tainted Strike: {is: spell}
Teferi's Protection: {is: spell, also: [t pro]}
Temporal Manipulation: {is: spell, cast: [turns 1 me]}
Temporal Mastery: {is: spell, cast: [turns 1 me]}
Temporal Trespass: {is: spell, cast: [turns 1 me]}
Tempt with Discovery: {is: spell, cast: [unlisted]}
Temur Battle Rage: {is: spell}
Tendrils of Agony: {is: spell, also: [tendrils], cast: [drain X target]}
Terminate: {is: spell, cast: [kill creature]}
Terminus: {is: spell, cast: [unlisted]}
Terror: {is: spell, cast: [kill creature]}
Thoughtseize: {is: spell, cast: [lose 2 me]}
Three Visits: {is: spell, cast: [lands 1]}
Thrill of Possibility: {is: spell, cast: [draw 2 me]}
Time Stretch: {is: spell, cast: [turns 2 target]}
Time Walk: {is: spell, cast: [turns 1 me]}
Time Warp: {is: spell, cast: [turns 1 target]}
Timetwister: {is: spell, cast: [draw 7 all]}
Tooth and Nail: {is: spell, cast: [unlisted]}
Torment of Hailfire: {is: spell, also: [torment], cast: [unlisted]}
Toxic Deluge: {is: spell, also: [deluge], cast: [lose X me, unlisted]}
Treasure Cruise: {is: spell, cast: [draw 3 me]}
Triumph of the Hordes: {is: spell}
Unexpected Windfall: {is: spell, cast: [draw 2 me, trinkets 2]}
Unsummon: {is: spell, cast: [bounce creature]}
Utter End: {is: spell, cast: [remove permanent]}
Vampiric Tutor: {is: spell, also: [vamp tutor], cast: [lose 2 me]}
Vandalblast: {is: spell, cast: [unlisted]}
Vanquish the Horde: {is: spell, cast: [wipe]}
Vapor Snag: {is: spell, cast: [bounce creature, unlisted]}
Victimize: {is: spell, cast: [unlisted]}
Village Rites: {is: spell, cast: [sacrifice 1 me, draw 2 me]}
Vindicate: {is: spell, cast: [kill permanent]}
Walk the Aeons: {is: spell, cast: [turns 1 target]}
Warrior's Oath: {is: spell, cast: [turns 1 me]}
Wheel of Fortune: {is: spell, also: [wheel], cast: [draw 7 all]}
White Sun's Zenith: {is: spell, cast: [tokens X]}
Windfall: {is: spell, cast: [draw X all]}
Withering Torment: {is: spell, cast: [kill permanent, lose 2 me]}
Worldly Tutor: {is: spell}
Wrath of God: {is: spell, also: [wrath, wog], cast: [wipe]}

# Creatures
Academy Manufactor: {is: artifact creature}
Accursed Marauder: {is: creature, cast: [sacrifice 1 all]}
Acidic Slime: {is: creature, also: [acidic], cast: [kill permanent]}
Ajani's Pridemate: {is: creature, also: [pridemate]}
Ancient Copper Dragon: {is: creature, ability: [trinkets X]}
Angel of Serenity: {is: creature, cast: [unlisted]}
Arbor Elf: {is: creature}
Archaeomancer: {is: creature}
Archmage Emeritus: {is: creature, ability: [draw 1 me]}
Archon of Cruelty:
  {is: creature, cast: [maybe sacrifice 1 target, lose 3 target, draw 1 me, gain 3 me], ability: [maybe sacrifice 1 target, lose 3 target, draw 1 me, gain 3 me]}
Avenger of Zendikar: {is: creature, also: [avenger], cast: [tokens X]}
Balefire Dragon: {is: creature, ability: [unlisted]}
Baleful Strix: {is: artifact creature, cast: [draw 1 me]}
Bane of Progress: {is: creature, cast: [unlisted]}
Baneslayer Angel: {is: creature, keywords: [lifelink], also: [baneslayer]}
Beast Whisperer: {is: creature, ability: [draw 1 me]}
Birds of Paradise: {is: creature}
Blighted Agent: {is: creature, keywords: [infect]}
Blightsteel Colossus: {is: artifact creature, keywords: [infect], also: [blightsteel]}
Blood Artist: {is: creature, also: [artist], ability: [drain 1 target]}
Bloodghast: {is: creature, ability: [unlisted]}
Bloom Tender: {is: creature}
Burnished Hart: {is: artifact creature, ability: [sacrifice 1 me, lands 2]}
Butcher of Malakir: {is: creature, ability: [sacrifice 1 opponents]}
Carnage Tyrant: {is: creature}
Carrion Feeder: {is: creature, ability: [sacrifice 1 me]}
Coiling Oracle: {is: creature, cast: [maybe lands 1]}
Colossal Dreadmaw: {is: creature, also: [dreadmaw]}
Consecrated Sphinx: {is: creature, ability: [maybe draw 2 me]}
Corpse Knight: {is: creature, ability: [lose 1 opponents]}
Courser of Kruphix: {is: creature, also: [courser], ability: [gain 1 me]}
Craterhoof Behemoth: {is: creature, also: [craterhoof, hoof]}
Cruel Celebrant: {is: creature, ability: [lose 1 opponents, gain 1 me]}
Crypt Ghast: {is: creature, ability: [maybe drain 1 opponents]}
Dark Confidant: {is: creature, also: [confidant], ability: [lose X me]}
Dauthi Voidwalker: {is: creature, ability: [unlisted]}
Deadeye Navigator: {is: creature}
Deathrite Shaman: {is: creature, also: [deathrite], ability: [unlisted]}
Delighted Halfling: {is: creature}
Delver of Secrets // Insectile Aberration: {is: creature, also: [delver]}
Dockside Extortionist: {is: creature, also: [dockside], cast: [trinkets X]}
Drannith Magistrate: {is: creature}
Dryad of the Ilysian Grove: {is: creature}
Electrostatic Field: {is: creature, ability: [damage 1 opponents]}
Elvish Archdruid: {is: creature, also: [archdruid]}
Elvish Mystic: {is: creature}
Elvish Visionary: {is: creature, cast: [draw 1 me]}
Esper Sentinel: {is: artifact creature, ability: [maybe draw 1 me]}
Essence Warden: {is: creature, ability: [gain 1 me]}
Eternal Witness: {is: creature, also: [e wit, ewit]}
Faerie Mastermind: {is: creature, ability: [unlisted]}
Falkenrath Noble: {is: creature, ability: [drain 1 target]}
Farhaven Elf: {is: creature, cast: [maybe lands 1]}
Felidar Sovereign: {is: creature, keywords: [lifelink], ability: [unlisted]}
Firebrand Archer: {is: creature, ability: [damage 1 opponents]}
Flametongue Kavu: {is: creature, cast: [damage 4 creature]}
Fleshbag Marauder: {is: creature, also: [fleshbag], cast: [sacrifice 1 all]}
Fyndhorn Elves: {is: creature}
Glistener Elf: {is: creature, keywords: [infect]}
Glorybringer: {is: creature, ability: [maybe damage 4 creature]}
Goblin Chieftain: {is: creature}
Goblin Guide: {is: creature}
Goldspan Dragon: {is: creature, also: [goldspan], ability: [trinkets 1]}
Grand Abolisher: {is: creature}
Grave Titan: {is: creature, cast: [tokens 2], ability: [tokens 2]}
Gravecrawler: {is: creature}
Gray Merchant of Asphodel: {is: creature, also: [gary, gray merchant, grey merchant], cast: [drain X opponents]}
Grim Haruspex: {is: creature, ability: [draw 1 me]}
Grizzly Bears: {is: creature}
Guttersnipe: {is: creature, ability: [damage 2 opponents]}
Hangarback Walker: {is: artifact creature, also: [hangarback], ability: [maybe tokens X]}
Hellkite Tyrant: {is: creature, ability: [unlisted]}
Hellrider: {is: creature, ability: [damage 1 target]}
Hill Giant: {is: creature}
Hornet Queen: {is: creature, cast: [tokens 4]}
Hullbreaker Horror: {is: creature, also: [hullbreaker], ability: [maybe bounce permanent]}
Hydroid Krasis: {is: creature, also: [krasis], cast: [unlisted]}
Impulsive Pilferer: {is: creature, ability: [unlisted]}
Inferno Titan: {is: creature, cast: [unlisted], ability: [unlisted]}
Karmic Guide: {is: creature, cast: [unlisted], ability: [unlisted]}
Kessig Flamebreather: {is: creature, ability: [damage 1 opponents]}
Kitchen Finks: {is: creature, cast: [gain 2 me], ability: [unlisted]}
Knight of the White Orchid: {is: creature, cast: [maybe lands 1]}
Laboratory Maniac: {is: creature, also: [lab man, labman], ability: [unlisted]}
Llanowar Elves: {is: creature, also: [llanowar]}
Lotus Cobra: {is: creature}
Marionette Apprentice: {is: creature, cast: [maybe tokens 1], ability: [lose 1 opponents]}
Massacre Wurm: {is: creature, cast: [unlisted], ability: [lose 2 target]}
Mayhem Devil: {is: creature, ability: [damage 1 any]}
Merciless Executioner: {is: creature, cast: [sacrifice 1 all]}
Meteor Golem: {is: artifact creature, cast: [kill permanent]}
Midnight Reaper: {is: creature, ability: [damage 1 me, draw 1 me]}
Mirkwood Bats: {is: creature, ability: [lose 1 opponents]}
Moonshaker Cavalry: {is: creature, also: [moonshaker]}
Morbid Opportunist: {is: creature, ability: [draw 1 me]}
Mother of Runes: {is: creature}
Mulldrifter: {is: creature, cast: [draw 2 me, maybe sacrifice 1 me]}
Murmuring Mystic: {is: creature, ability: [tokens 1]}
Myr Battlesphere: {is: artifact creature, cast: [tokens 4], ability: [maybe damage X target]}
Nadier's Nightblade: {is: creature, ability: [lose 1 opponents, gain 1 me]}
Nekrataal: {is: creature, cast: [kill creature]}
Noble Hierarch: {is: creature}
Notion Thief: {is: creature, ability: [unlisted]}
Opposition Agent: {is: creature}
Oracle of Mul Daya: {is: creature}
Orcish Bowmasters:
  {is: creature, also: [bowmasters], cast: [damage 1 any, maybe tokens 1], ability: [damage 1 any, maybe tokens 1]}
Ornithopter: {is: artifact creature}
Palace Jailer: {is: creature, cast: [monarch, remove creature], ability: [unlisted]}
Pelakka Wurm: {is: creature, cast: [gain 7 me], ability: [draw 1 me]}
Peregrine Drake: {is: creature}
Phyrexian Metamorph: {is: artifact creature, cast: [maybe lose 2 me, unlisted]}
Phyrexian Obliterator: {is: creature, ability: [unlisted]}
Pitiless Plunderer: {is: creature, ability: [trinkets 1]}
Plague Stinger: {is: creature, keywords: [infect]}
Plaguecrafter: {is: creature, cast: [unlisted]}
Platinum Angel: {is: artifact creature, cast: [unlisted], ability: [unlisted]}
Priest of Titania: {is: creature}
Primeval Titan: {is: creature, also: [prime time, primetime], cast: [maybe lands 2], ability: [maybe lands 2]}
Prodigal Sorcerer: {is: creature, ability: [damage 1 any]}
Professional Face-Breaker: {is: creature, ability: [maybe trinkets 1]}
Protean Hulk: {is: creature, ability: [unlisted]}
Psychosis Crawler: {is: artifact creature, ability: [lose 1 opponents]}
Rampaging Baloths: {is: creature, ability: [tokens 1]}
Ramunap Excavator: {is: creature}
Ravenous Chupacabra: {is: creature, also: [chupacabra], cast: [kill creature]}
Reassembling Skeleton: {is: creature, ability: [unlisted]}
Reckless Fireweaver: {is: creature, also: [fireweaver], ability: [damage 1 opponents]}
Reclamation Sage: {is: creature, also: [rec sage], cast: [maybe kill permanent]}
Reveillark: {is: creature, cast: [maybe sacrifice 1 me], ability: [unlisted]}
Roaming Throne: {is: artifact creature}
Rune-Scarred Demon: {is: creature}
Sakura-Tribe Elder: {is: creature, also: [steve], ability: [sacrifice 1 me, lands 1]}
Scourge of Valkas: {is: creature, cast: [damage X any], ability: [maybe damage X any]}
Scute Swarm: {is: creature, ability: [tokens 1]}
Seedborn Muse: {is: creature}
Sepulchral Primordial: {is: creature, cast: [unlisted]}
Serra Angel: {is: creature}
Serra Ascendant: {is: creature, keywords: [lifelink]}
Shivan Dragon: {is: creature}
Shriekmaw: {is: creature, cast: [kill creature, maybe sacrifice 1 me]}
Siege Rhino: {is: creature, cast: [lose 3 opponents, gain 3 me]}
Siege-Gang Commander: {is: creature, cast: [tokens 3], ability: [sacrifice 1 me, damage 2 any]}
Skirk Prospector: {is: creature, also: [prospector], ability: [sacrifice 1 me]}
Snapcaster Mage: {is: creature, also: [snapcaster]}
Solemn Simulacrum: {is: artifact creature, also: [solemn, sad robot], cast: [maybe lands 1], ability: [maybe draw 1 me]}
Soul Warden: {is: creature, ability: [gain 1 me]}
Soul's Attendant: {is: creature, ability: [maybe gain 1 me]}
Spark Double: {is: creature, cast: [unlisted]}
Springbloom Druid: {is: creature, cast: [maybe lands 1]}
Steel Hellkite: {is: artifact creature, ability: [unlisted]}
Stoneforge Mystic: {is: creature, also: [stoneforge], ability: [unlisted]}
Storm Crow: {is: creature}
Storm-Kiln Artist: {is: creature, ability: [trinkets 1]}
Sun Titan: {is: creature, cast: [unlisted], ability: [unlisted]}
Sunblast Angel: {is: creature, also: [sunblast], cast: [unlisted]}
Suture Priest: {is: creature, ability: [unlisted]}
Tarmogoyf: {is: creature, also: [goyf]}
Tendershoot Dryad: {is: creature, ability: [tokens 1]}
Terastodon: {is: creature, cast: [unlisted]}
Terror of the Peaks: {is: creature, ability: [damage X any]}
Thassa's Oracle: {is: creature, also: [thoracle], cast: [unlisted]}
Thermo-Alchemist: {is: creature, ability: [damage 1 opponents]}
Thragtusk: {is: creature, cast: [gain 5 me], ability: [tokens 1]}
Tidespout Tyrant: {is: creature, ability: [bounce permanent]}
Tireless Provisioner: {is: creature, ability: [trinkets 1]}
Tireless Tracker: {is: creature, ability: [trinkets 1]}
Triskelion: {is: artifact creature, ability: [damage 1 any]}
Utvara Hellkite: {is: creature, ability: [tokens 1]}
Vampire Nighthawk: {is: creature, keywords: [lifelink], also: [nighthawk]}
Vindictive Vampire: {is: creature, ability: [damage 1 opponents, gain 1 me]}
Viscera Seer: {is: creature, also: [seer], ability: [sacrifice 1 me]}
Walking Ballista: {is: artifact creature, also: [ballista], ability: [maybe damage 1 any]}
Wall of Omens: {is: creature, cast: [draw 1 me]}
Welcoming Vampire: {is: creature, ability: [draw 1 me]}
Wood Elves: {is: creature, cast: [lands 1]}
Woodfall Primus: {is: creature, cast: [kill permanent], ability: [unlisted]}
Worldspine Wurm: {is: creature, ability: [tokens 3]}
Wurmcoil Engine: {is: artifact creature, keywords: [lifelink], also: [wurmcoil], ability: [tokens 2]}
Yavimaya Elder: {is: creature, ability: [maybe sacrifice 1 me, maybe draw 1 me]}
Young Pyromancer: {is: creature, ability: [tokens 1]}
Zealous Conscripts: {is: creature, also: [conscripts], cast: [unlisted]}
Zulaport Cutthroat: {is: creature, also: [zulaport, cutthroat], ability: [lose 1 opponents, gain 1 me]}

# Commanders
Adeline, Resplendent Cathar: {is: creature, legend: true, also: [adeline], ability: [tokens X]}
Aesi, Tyrant of Gyre Strait: {is: creature, legend: true, also: [aesi], ability: [maybe draw 1 me]}
Alela, Artful Provocateur: {is: creature, legend: true, keywords: [lifelink], ability: [tokens 1]}
Alela, Cunning Conqueror: {is: creature, legend: true, ability: [maybe tokens 1]}
Animar, Soul of Elements: {is: creature, legend: true, also: [animar]}
Arcades, the Strategist: {is: creature, legend: true, also: [arcades], ability: [draw 1 me]}
Atraxa, Grand Unifier: {is: creature, legend: true, keywords: [lifelink]}
Atraxa, Praetors' Voice: {is: creature, legend: true, keywords: [lifelink], ability: [unlisted]}
Aurelia, the Warleader: {is: creature, legend: true}
Avacyn, Angel of Hope: {is: creature, legend: true}
Ayara, First of Locthwain:
  {is: creature, legend: true, also: [ayara], cast: [lose 1 opponents, gain 1 me], ability: [unlisted]}
Azusa, Lost but Seeking: {is: creature, legend: true, also: [azusa]}
Baylen, the Haymaker: {is: creature, legend: true, also: [baylen], ability: [maybe draw 1 me]}
Brago, King Eternal: {is: creature, legend: true, also: [brago], ability: [unlisted]}
Braids, Arisen Nightmare: {is: creature, legend: true, ability: [unlisted]}
Breya, Etherium Shaper: {is: artifact creature, legend: true, also: [breya], cast: [tokens 2], ability: [unlisted]}
Chatterfang, Squirrel General: {is: creature, legend: true, also: [chatterfang], ability: [unlisted]}
Chulane, Teller of Tales: {is: creature, legend: true, also: [chulane], ability: [unlisted]}
Dina, Soul Steeper: {is: creature, legend: true, ability: [unlisted]}
Edgar Markov: {is: creature, legend: true, ability: [maybe tokens 1]}
Elas il-Kor, Sadistic Pilgrim: {is: creature, legend: true, also: [elas il kor, elas], ability: [unlisted]}
Elenda, the Dusk Rose: {is: creature, legend: true, keywords: [lifelink], also: [elenda], ability: [maybe tokens X]}
Elesh Norn, Grand Cenobite: {is: creature, legend: true, cast: [unlisted]}
Elesh Norn, Mother of Machines: {is: creature, legend: true}
Emrakul, the Promised End: {is: creature, legend: true, cast: [unlisted]}
Etali, Primal Conqueror // Etali, Primal Sickness: {is: creature, legend: true, cast: [unlisted], ability: [unlisted]}
Etali, Primal Storm: {is: creature, legend: true, ability: [unlisted]}
Ezuri, Claw of Progress: {is: creature, legend: true, ability: [unlisted]}
Ezuri, Renegade Leader: {is: creature, legend: true}
Feather, the Redeemed: {is: creature, legend: true}
Fynn, the Fangbearer: {is: creature, legend: true, also: [fynn], ability: [poison 2 target]}
Ghalta, Primal Hunger: {is: creature, legend: true}
Giada, Font of Hope: {is: creature, legend: true, also: [giada]}
Gisela, Blade of Goldnight: {is: creature, legend: true}
Gishath, Sun's Avatar: {is: creature, legend: true, also: [gishath], ability: [unlisted]}
Golos, Tireless Pilgrim: {is: artifact creature, legend: true, also: [golos], cast: [maybe lands 1]}
Gonti, Lord of Luxury: {is: creature, legend: true, also: [gonti]}
Goreclaw, Terror of Qal Sisma: {is: creature, legend: true, also: [goreclaw]}
Grand Arbiter Augustin IV: {is: creature, legend: true, also: [grand arbiter]}
Griselbrand: {is: creature, legend: true, keywords: [lifelink], ability: [lose 7 me, draw 7 me]}
Hakbal of the Surging Soul: {is: creature, legend: true, also: [hakbal], ability: [unlisted]}
Heliod, Sun-Crowned: {is: creature, legend: true}
Isshin, Two Heavens as One: {is: creature, legend: true, also: [isshin]}
Jetmir, Nexus of Revels: {is: creature, legend: true, also: [jetmir]}
Jhoira, Weatherlight Captain: {is: creature, legend: true, also: [jhoira], ability: [draw 1 me]}
Jin-Gitaxias, Core Augur: {is: creature, legend: true, ability: [draw 7 me]}
Jodah, Archmage Eternal: {is: creature, legend: true}
Jodah, the Unifier: {is: creature, legend: true, ability: [unlisted]}
Kaalia of the Vast: {is: creature, legend: true, also: [kaalia], ability: [unlisted]}
Kaervek the Merciless: {is: creature, legend: true, also: [kaervek], ability: [damage X any]}
Kambal, Consul of Allocation: {is: creature, legend: true, ability: [drain 2 target]}
Karlov of the Ghost Council: {is: creature, legend: true, also: [karlov], ability: [maybe remove creature]}
Kenrith, the Returned King: {is: creature, legend: true, also: [kenrith], ability: [unlisted]}
Kess, Dissident Mage: {is: creature, legend: true, also: [kess]}
Kiki-Jiki, Mirror Breaker: {is: creature, legend: true, also: [kiki jiki, kiki], ability: [tokens 1]}
Kinnan, Bonder Prodigy: {is: creature, legend: true, also: [kinnan], ability: [unlisted]}
Klauth, Unrivaled Ancient: {is: creature, legend: true, also: [klauth]}
Kokusho, the Evening Star: {is: creature, legend: true, also: [kokusho], ability: [drain 5 opponents]}
Koma, Cosmos Serpent: {is: creature, legend: true, ability: [unlisted]}
Korvold, Fae-Cursed King: {is: creature, legend: true, also: [korvold], cast: [unlisted], ability: [unlisted]}
Kozilek, Butcher of Truth: {is: creature, legend: true, cast: [draw 4 me], ability: [unlisted]}
Kozilek, the Great Distortion: {is: creature, legend: true, cast: [maybe draw X me]}
Kraum, Ludevic's Opus: {is: creature, legend: true, also: [kraum], ability: [draw 1 me]}
Krenko, Mob Boss: {is: creature, legend: true, ability: [tokens X]}
Krenko, Tin Street Kingpin: {is: creature, legend: true, ability: [tokens X]}
K'rrik, Son of Yawgmoth:
  {is: creature, legend: true, keywords: [lifelink], also: [krrik], cast: [maybe lose X me], ability: [maybe lose X me]}
Kykar, Wind's Fury: {is: creature, legend: true, also: [kykar], ability: [unlisted]}
Lathliss, Dragon Queen: {is: creature, legend: true, also: [lathliss], ability: [maybe tokens 1]}
Lathril, Blade of the Elves: {is: creature, legend: true, also: [lathril], ability: [unlisted]}
Lazav, Dimir Mastermind: {is: creature, legend: true}
Liesa, Shroud of Dusk:
  {is: creature, legend: true, keywords: [lifelink], cast: [maybe lose X me], ability: [lose 2 target]}
Light-Paws, Emperor's Voice: {is: creature, legend: true, also: [light paws]}
Loran of the Third Path:
  {is: creature, legend: true, also: [loran], cast: [maybe kill permanent], ability: [draw 1 me, draw 1 target]}
Lord Windgrace: {is: planeswalker, legend: true, also: [windgrace], ability: [unlisted]}
Lotho, Corrupt Shirriff: {is: creature, legend: true, also: [lotho], ability: [lose 1 me, trinkets 1]}
Lyra Dawnbringer: {is: creature, legend: true, keywords: [lifelink]}
Magda, Brazen Outlaw: {is: creature, legend: true, ability: [unlisted]}
Marrow-Gnawer: {is: creature, legend: true, ability: [sacrifice 1 me, tokens X]}
Marwyn, the Nurturer: {is: creature, legend: true, also: [marwyn]}
Massacre Girl: {is: creature, legend: true, cast: [unlisted]}
Meren of Clan Nel Toth: {is: creature, legend: true, also: [meren], ability: [unlisted]}
Miirym, Sentinel Wyrm: {is: creature, legend: true, also: [miirym], ability: [tokens 1]}
Mikaeus, the Unhallowed: {is: creature, legend: true, ability: [unlisted]}
Mizzix of the Izmagnus: {is: creature, legend: true, also: [mizzix], ability: [unlisted]}
Mogis, God of Slaughter: {is: creature, legend: true, also: [mogis], ability: [unlisted]}
Mondrak, Glory Dominus: {is: creature, legend: true, also: [mondrak], ability: [unlisted]}
Ms. Bumbleflower: {is: creature, legend: true, also: [bumbleflower], ability: [draw 1 target, maybe draw 2 me]}
Muldrotha, the Gravetide: {is: creature, legend: true, also: [muldrotha]}
Najeela, the Blade-Blossom: {is: creature, legend: true, also: [najeela], ability: [unlisted]}
Narset, Enlightened Master: {is: creature, legend: true}
Nekusar, the Mindrazer: {is: creature, legend: true, also: [nekusar], ability: [unlisted]}
Nezahal, Primal Tide: {is: creature, legend: true, also: [nezahal], ability: [unlisted]}
Nicol Bolas: {is: creature, legend: true, ability: [unlisted]}
Nicol Bolas, the Ravager // Nicol Bolas, the Arisen: {is: creature, legend: true, ability: [unlisted]}
Niv-Mizzet, Parun: {is: creature, legend: true, ability: [unlisted]}
Niv-Mizzet, the Firemind: {is: creature, legend: true, ability: [unlisted]}
Old Gnawbone: {is: creature, legend: true, also: [gnawbone], ability: [trinkets X]}
Oloro, Ageless Ascetic: {is: creature, legend: true, also: [oloro], ability: [unlisted]}
Omnath, Locus of Creation: {is: creature, legend: true, cast: [draw 1 me], ability: [unlisted]}
Omnath, Locus of Rage: {is: creature, legend: true, ability: [unlisted]}
Pantlaza, Sun-Favored: {is: creature, legend: true, also: [pantlaza], cast: [unlisted], ability: [unlisted]}
Prosper, Tome-Bound: {is: creature, legend: true, also: [prosper], ability: [maybe trinkets 1]}
Prossh, Skyraider of Kher: {is: creature, legend: true, also: [prossh], cast: [tokens X], ability: [sacrifice 1 me]}
Purphoros, God of the Forge: {is: creature, legend: true, also: [purph, purphoros], ability: [damage 2 opponents]}
Queen Marchesa: {is: creature, legend: true, cast: [monarch], ability: [maybe tokens 1]}
Rafiq of the Many: {is: creature, legend: true, also: [rafiq]}
Ragavan, Nimble Pilferer: {is: creature, legend: true, also: [ragavan], ability: [trinkets 1]}
Rakdos, Lord of Riots: {is: creature, legend: true}
Razaketh, the Foulblooded: {is: creature, legend: true, also: [razaketh], ability: [lose 2 me, sacrifice 1 me]}
Rhys the Redeemed: {is: creature, legend: true, also: [rhys], ability: [tokens X]}
Rograkh, Son of Rohgahh: {is: creature, legend: true, also: [rograkh]}
Ruric Thar, the Unbowed: {is: creature, legend: true, also: [ruric thar], ability: [damage 6 target]}
Sauron, the Dark Lord: {is: creature, legend: true, ability: [unlisted]}
Selvala, Explorer Returned: {is: creature, legend: true, ability: [gain X me, draw 1 all]}
Selvala, Heart of the Wilds: {is: creature, legend: true, ability: [maybe draw 1 target]}
Sheoldred, the Apocalypse: {is: creature, legend: true, also: [sheo], ability: [unlisted]}
Sheoldred, Whispering One: {is: creature, legend: true, ability: [unlisted]}
Shorikai, Genesis Engine: {is: artifact, legend: true, also: [shorikai], ability: [draw 2 me, tokens 1]}
Sisay, Weatherlight Captain: {is: creature, legend: true, also: [sisay], ability: [unlisted]}
Skithiryx, the Blight Dragon: {is: creature, legend: true, keywords: [infect], also: [skithiryx]}
Sliver Overlord: {is: creature, legend: true, ability: [unlisted]}
Sram, Senior Edificer: {is: creature, legend: true, also: [sram], ability: [draw 1 me]}
Syr Konrad, the Grim: {is: creature, legend: true, also: [syr konrad, konrad], ability: [maybe damage 1 opponents]}
Sythis, Harvest's Hand: {is: creature, legend: true, also: [sythis], ability: [gain 1 me, draw 1 me]}
Talrand, Sky Summoner: {is: creature, legend: true, also: [talrand], ability: [tokens 1]}
Tatyova, Benthic Druid: {is: creature, legend: true, also: [tatyova], ability: [gain 1 me, draw 1 me]}
Tergrid, God of Fright // Tergrid's Lantern: {is: creature, legend: true, also: [tergrid], ability: [unlisted]}
Teysa Karlov: {is: creature, legend: true}
Thalia, Guardian of Thraben: {is: creature, legend: true}
The First Sliver: {is: creature, legend: true, also: [first sliver], cast: [unlisted], ability: [unlisted]}
The Gitrog Monster: {is: creature, legend: true, also: [gitrog, gitrog monster], ability: [unlisted]}
The Locust God: {is: creature, legend: true, also: [locust god], ability: [unlisted]}
The Scarab God: {is: creature, legend: true, also: [scarab god], ability: [unlisted]}
The Ur-Dragon: {is: creature, legend: true, also: [ur dragon], ability: [draw X me, unlisted]}
Thrasios, Triton Hero: {is: creature, legend: true, also: [thrasios], ability: [unlisted]}
Tiamat: {is: creature, legend: true}
Titania, Protector of Argoth: {is: creature, legend: true, cast: [lands 1], ability: [tokens 1]}
Torbran, Thane of Red Fell: {is: creature, legend: true, also: [torbran]}
Torgaar, Famine Incarnate: {is: creature, legend: true, also: [torgaar], cast: [unlisted]}
Toski, Bearer of Secrets: {is: creature, legend: true, also: [toski], ability: [draw 1 me]}
Toxrill, the Corrosive: {is: creature, legend: true, also: [toxrill], ability: [unlisted]}
Trostani, Selesnya's Voice: {is: creature, legend: true, also: [trostani], ability: [unlisted]}
Tymna the Weaver:
  {is: creature, legend: true, keywords: [lifelink], also: [tymna], ability: [maybe lose X me, maybe draw X me]}
Ulamog, the Ceaseless Hunger: {is: creature, legend: true, cast: [unlisted]}
Ulamog, the Infinite Gyre: {is: creature, legend: true, cast: [kill permanent], ability: [unlisted]}
Uril, the Miststalker: {is: creature, legend: true, also: [uril]}
Urza, Lord High Artificer: {is: creature, legend: true, cast: [tokens 1]}
Valgavoth, Harrower of Souls: {is: creature, legend: true, ability: [unlisted]}
Veyran, Voice of Duality: {is: creature, legend: true, also: [veyran]}
Vial Smasher the Fierce: {is: creature, legend: true, also: [vial smasher], ability: [damage X target]}
Vilis, Broker of Blood: {is: creature, legend: true, also: [vilis], ability: [unlisted]}
Vito, Thorn of the Dusk Rose: {is: creature, legend: true, also: [vito], ability: [maybe lose X target]}
Vivi Ornitier: {is: creature, legend: true, also: [vivi], ability: [damage 1 opponents]}
Vorinclex, Monstrous Raider: {is: creature, legend: true}
Vorinclex, Voice of Hunger: {is: creature, legend: true}
Wilhelt, the Rotcleaver: {is: creature, legend: true, also: [wilhelt], ability: [unlisted]}
Winota, Joiner of Forces: {is: creature, legend: true, also: [winota], ability: [unlisted]}
Wyleth, Soul of Steel: {is: creature, legend: true, also: [wyleth], ability: [draw X me]}
Xenagos, God of Revels: {is: creature, legend: true}
Yarok, the Desecrated: {is: creature, legend: true, keywords: [lifelink], also: [yarok]}
Yawgmoth, Thran Physician: {is: creature, legend: true, also: [yawgmoth], ability: [unlisted]}
Y'shtola, Night's Blessed: {is: creature, legend: true, also: [yshtola], ability: [unlisted]}
Yuriko, the Tiger's Shadow: {is: creature, legend: true, also: [yuriko], ability: [lose X opponents]}
Zacama, Primal Calamity: {is: creature, legend: true, also: [zacama], ability: [unlisted]}
Zada, Hedron Grinder: {is: creature, legend: true, also: [zada]}
Zhulodok, Void Gorger: {is: creature, legend: true, also: [zhulodok], ability: [unlisted]}
Zur the Enchanter: {is: creature, legend: true, also: [zur], ability: [unlisted]}
Zurgo Helmsmasher: {is: creature, legend: true}

# Artifacts
Aetherflux Reservoir: {is: artifact, also: [aetherflux, reservoir], ability: [unlisted]}
Altar of Dementia: {is: artifact, ability: [sacrifice 1 me]}
Ankh of Mishra: {is: artifact, ability: [damage 2 target]}
Arcane Signet: {is: artifact}
Ashnod's Altar: {is: artifact, ability: [sacrifice 1 me]}
Azorius Signet: {is: artifact}
Basalt Monolith: {is: artifact}
Basilisk Collar: {is: artifact}
Batterskull: {is: artifact, cast: [tokens 1]}
Birthing Pod: {is: artifact, cast: [maybe lose 2 me], ability: [maybe lose 2 me, sacrifice 1 me, unlisted]}
Blackblade Reforged: {is: artifact}
Bolas's Citadel: {is: artifact, ability: [unlisted]}
Bontu's Monument: {is: artifact, ability: [lose 1 opponents, gain 1 me]}
Boros Signet: {is: artifact}
Chromatic Lantern: {is: artifact}
Chrome Mox: {is: artifact}
Coat of Arms: {is: artifact}
Colossus Hammer: {is: artifact}
Commander's Sphere: {is: artifact, ability: [maybe draw 1 me]}
Crucible of Worlds: {is: artifact}
Dimir Signet: {is: artifact}
Embercleave: {is: artifact}
Everflowing Chalice: {is: artifact}
Expedition Map: {is: artifact}
Fellwar Stone: {is: artifact}
Font of Mythos: {is: artifact, ability: [draw 2 target]}
Gilded Lotus: {is: artifact}
Golgari Signet: {is: artifact}
Grim Monolith: {is: artifact}
Gruul Signet: {is: artifact}
Hedron Archive: {is: artifact, ability: [maybe draw 2 me]}
Helm of the Host: {is: artifact, ability: [tokens 1]}
Herald's Horn: {is: artifact}
Howling Mine: {is: artifact, ability: [draw 1 target]}
Idol of Oblivion: {is: artifact, ability: [unlisted]}
Isochron Scepter: {is: artifact, ability: [unlisted]}
Izzet Signet: {is: artifact}
Jeweled Lotus: {is: artifact}
Lightning Greaves: {is: artifact, also: [greaves]}
Lion's Eye Diamond: {is: artifact}
Lotus Petal: {is: artifact}
Loxodon Warhammer: {is: artifact}
Mana Crypt: {is: artifact, also: [crypt], ability: [maybe damage 3 me]}
Mana Vault: {is: artifact, ability: [maybe damage 1 me]}
Mind Stone: {is: artifact, ability: [maybe draw 1 me]}
Mithril Coat: {is: artifact}
Mox Amber: {is: artifact}
Mox Diamond: {is: artifact}
Mox Opal: {is: artifact}
Nevinyrral's Disk: {is: artifact, also: [nevs disk], ability: [wipe]}
Oketra's Monument: {is: artifact, ability: [tokens 1]}
Orzhov Signet: {is: artifact}
Panharmonicon: {is: artifact}
Phyrexian Altar: {is: artifact, ability: [sacrifice 1 me]}
Rakdos Signet: {is: artifact}
Scroll Rack: {is: artifact}
Selesnya Signet: {is: artifact}
Sensei's Divining Top: {is: artifact, also: [divining top, senseis top], ability: [maybe draw 1 me]}
Shadowspear: {is: artifact}
Simic Signet: {is: artifact}
Skullclamp: {is: artifact, also: [clamp], ability: [draw 2 me]}
Smuggler's Copter: {is: artifact, ability: [maybe draw 1 me]}
Sol Ring: {is: artifact}
Swiftfoot Boots: {is: artifact}
Sword of Feast and Famine: {is: artifact}
Sword of Fire and Ice: {is: artifact, ability: [damage 2 any, draw 1 me]}
Sword of the Animist: {is: artifact, ability: [maybe lands 1]}
Talisman of Conviction: {is: artifact, ability: [maybe damage 1 me]}
Talisman of Creativity: {is: artifact, ability: [maybe damage 1 me]}
Talisman of Dominance: {is: artifact, ability: [maybe damage 1 me]}
Talisman of Hierarchy: {is: artifact, ability: [maybe damage 1 me]}
Talisman of Indulgence: {is: artifact, ability: [maybe damage 1 me]}
Talisman of Progress: {is: artifact, ability: [maybe damage 1 me]}
Temple Bell: {is: artifact, ability: [draw 1 all]}
The Great Henge: {is: artifact, also: [great henge, henge], ability: [unlisted]}
The One Ring: {is: artifact, also: [one ring], ability: [unlisted]}
The Ozolith: {is: artifact, also: [ozolith]}
Thought Vessel: {is: artifact}
Thran Dynamo: {is: artifact}
Umezawa's Jitte: {is: artifact, also: [jitte], ability: [unlisted]}
Vanquisher's Banner: {is: artifact, ability: [draw 1 me]}
Wayfarer's Bauble: {is: artifact, ability: [lands 1]}
Whispersilk Cloak: {is: artifact}
Winter Orb: {is: artifact}
Worn Powerstone: {is: artifact}
Zuran Orb: {is: artifact, ability: [lands -1, gain 2 me]}

# Enchantments
Ajani's Welcome: {is: enchantment, ability: [gain 1 me]}
Animate Dead: {is: enchantment, cast: [unlisted]}
Anointed Procession: {is: enchantment}
Assemble the Legion: {is: enchantment, ability: [tokens X]}
Aura Shards: {is: enchantment, ability: [maybe kill permanent]}
Authority of the Consuls: {is: enchantment, ability: [gain 1 me]}
Banishing Light: {is: enchantment, cast: [remove permanent], ability: [unlisted]}
Bastion of Remembrance: {is: enchantment, cast: [tokens 1], ability: [lose 1 opponents, gain 1 me]}
Beastmaster Ascension: {is: enchantment}
Bitterblossom: {is: enchantment, ability: [lose 1 me, tokens 1]}
Black Market: {is: enchantment}
Black Market Connections: {is: enchantment, ability: [unlisted]}
Blind Obedience: {is: enchantment, ability: [maybe drain 1 opponents]}
Blood Moon: {is: enchantment}
Bloodchief Ascension: {is: enchantment, ability: [maybe drain 2 target]}
Burgeoning: {is: enchantment, ability: [maybe lands 1]}
Carpet of Flowers: {is: enchantment}
Cathars' Crusade: {is: enchantment}
Coastal Piracy: {is: enchantment, ability: [maybe draw 1 me]}
Court of Grace: {is: enchantment, cast: [monarch], ability: [tokens 1]}
Cryptolith Rite: {is: enchantment}
Darksteel Mutation: {is: enchantment}
Deafening Silence: {is: enchantment}
Descent into Avernus: {is: enchantment, ability: [unlisted]}
Dictate of Erebos: {is: enchantment, ability: [sacrifice 1 opponents]}
Doubling Season: {is: enchantment}
Dragon Tempest: {is: enchantment, ability: [damage X any]}
Elemental Bond: {is: enchantment, ability: [draw 1 me]}
Exploration: {is: enchantment}
Exquisite Blood: {is: enchantment, ability: [gain X me]}
Felidar Retreat: {is: enchantment, ability: [maybe tokens 1]}
Fiery Emancipation: {is: enchantment}
Food Chain: {is: enchantment, ability: [unlisted]}
Furnace of Rath: {is: enchantment}
Garruk's Uprising: {is: enchantment, cast: [maybe draw 1 me], ability: [draw 1 me]}
Ghostly Prison: {is: enchantment}
Goblin Bombardment: {is: enchantment, also: [bombardment], ability: [sacrifice 1 me, damage 1 any]}
Grasp of Fate: {is: enchantment, cast: [unlisted]}
Grave Pact: {is: enchantment, ability: [sacrifice 1 opponents]}
Greater Good: {is: enchantment, ability: [sacrifice 1 me, draw X me]}
Guardian Project: {is: enchantment, ability: [draw 1 me]}
Hardened Scales: {is: enchantment}
Ill-Gotten Inheritance: {is: enchantment, ability: [unlisted]}
Impact Tremors: {is: enchantment, also: [tremors], ability: [damage 1 opponents]}
Journey to Nowhere: {is: enchantment, cast: [remove creature], ability: [unlisted]}
Kindred Discovery: {is: enchantment, ability: [draw 1 me]}
Land Tax: {is: enchantment}
Luminarch Ascension: {is: enchantment, ability: [tokens 1]}
Manabarbs: {is: enchantment, ability: [damage 1 target]}
Mirari's Wake: {is: enchantment}
Moldervine Reclamation: {is: enchantment, ability: [gain 1 me, draw 1 me]}
Mystic Remora: {is: enchantment, also: [remora], ability: [maybe draw 1 me]}
Necropotence: {is: enchantment, also: [necro], ability: [lose X me]}
Oblivion Ring: {is: enchantment, also: [o ring], cast: [remove permanent], ability: [unlisted]}
Omniscience: {is: enchantment}
Outpost Siege: {is: enchantment, ability: [maybe damage 1 any]}
Pacifism: {is: enchantment}
Palace Siege: {is: enchantment, ability: [maybe lose 2 opponents, maybe gain 2 me]}
Parallel Lives: {is: enchantment}
Pestilence: {is: enchantment, ability: [damage 1 each-creature, damage 1 all]}
Phyrexian Arena: {is: enchantment, also: [arena], ability: [draw 1 me, lose 1 me]}
Phyrexian Reclamation: {is: enchantment, ability: [lose 2 me]}
Propaganda: {is: enchantment}
Pyrohemia: {is: enchantment, ability: [damage 1 each-creature, damage 1 all]}
Rancor: {is: enchantment}
Rest in Peace: {is: enchantment}
Revel in Riches: {is: enchantment, ability: [unlisted]}
Rhystic Study: {is: enchantment, also: [rhystic], ability: [maybe draw 1 me]}
Rhythm of the Wild: {is: enchantment}
Sanguine Bond: {is: enchantment, ability: [lose X target]}
Sigarda's Aid: {is: enchantment}
Smothering Tithe: {is: enchantment, also: [tithe], ability: [maybe trinkets 1]}
Sneak Attack: {is: enchantment, ability: [unlisted]}
Sulfuric Vortex: {is: enchantment, ability: [damage 2 target]}
Survival of the Fittest: {is: enchantment}
Sylvan Library: {is: enchantment, also: [sylvan], ability: [unlisted]}
The Meathook Massacre: {is: enchantment, also: [meathook, meathook massacre], cast: [unlisted], ability: [unlisted]}
Trouble in Pairs: {is: enchantment, ability: [draw 1 me]}
Underworld Breach: {is: enchantment}
Underworld Dreams: {is: enchantment, ability: [damage 1 target]}
Utopia Sprawl: {is: enchantment}
Warleader's Call: {is: enchantment, ability: [damage 1 opponents]}
Warstorm Surge: {is: enchantment, ability: [damage X any]}
Wild Growth: {is: enchantment}
Wound Reflection: {is: enchantment, ability: [unlisted]}
Zendikar Resurgent: {is: enchantment, ability: [draw 1 me]}

# Planeswalkers
Chandra, Torch of Defiance: {is: planeswalker, ability: [unlisted]}
Elspeth, Sun's Champion: {is: planeswalker, ability: [unlisted]}
Garruk Wildspeaker: {is: planeswalker, ability: [maybe tokens 1]}
Jace, the Mind Sculptor: {is: planeswalker, ability: [unlisted]}
Jace, Wielder of Mysteries: {is: planeswalker, ability: [unlisted]}
Karn Liberated: {is: planeswalker, ability: [unlisted]}
Liliana, Dreadhorde General: {is: planeswalker, ability: [unlisted]}
Liliana of the Veil: {is: planeswalker, ability: [unlisted]}
Narset, Parter of Veils: {is: planeswalker}
Oko, Thief of Crowns: {is: planeswalker, ability: [unlisted]}
Sorin Markov: {is: planeswalker, ability: [unlisted]}
Teferi, Time Raveler: {is: planeswalker, ability: [maybe bounce permanent, maybe draw 1 me]}
Ugin, the Spirit Dragon: {is: planeswalker, ability: [unlisted]}

# Lands
Adarkar Wastes: {is: land, ability: [maybe damage 1 me]}
Ancient Tomb: {is: land, ability: [damage 2 me]}
Arid Mesa: {is: land, fetchland: true, also: [mesa], ability: [lose 1 me]}
Battlefield Forge: {is: land, ability: [maybe damage 1 me]}
Blighted Woodland: {is: land, ability: [lands -1, lands 2]}
Blood Crypt: {is: land, shockland: true, cast: [maybe lose 2 me]}
Bloodstained Mire: {is: land, fetchland: true, also: [mire], ability: [lose 1 me]}
Bojuka Bog: {is: land, also: [bog]}
Boseiju, Who Endures: {is: land, also: [boseiju], ability: [kill permanent, maybe victim lands 1]}
Breeding Pool: {is: land, shockland: true, cast: [maybe lose 2 me]}
Brushland: {is: land, ability: [maybe damage 1 me]}
Cabal Coffers: {is: land, also: [coffers]}
Cavern of Souls: {is: land}
Caves of Koilos: {is: land, ability: [maybe damage 1 me]}
City of Brass: {is: land, ability: [damage 1 me]}
Command Tower: {is: land}
Dark Depths: {is: land, ability: [unlisted]}
Evolving Wilds: {is: land, fetchland: true, also: [wilds]}
Exotic Orchard: {is: land}
Fabled Passage: {is: land, fetchland: true}
Field of the Dead: {is: land, cast: [maybe tokens 1], ability: [maybe tokens 1]}
Flooded Strand: {is: land, fetchland: true, also: [strand], ability: [lose 1 me]}
Gaea's Cradle: {is: land, also: [cradle]}
Ghost Quarter: {is: land, ability: [lands -1, kill land, maybe victim lands 1]}
Glacial Chasm: {is: land, cast: [lands -1], ability: [unlisted]}
Godless Shrine: {is: land, shockland: true, cast: [maybe lose 2 me]}
Hallowed Fountain: {is: land, shockland: true, cast: [maybe lose 2 me]}
Inkmoth Nexus: {is: land, also: [inkmoth], ability: [unlisted]}
Karn's Bastion: {is: land, ability: [unlisted]}
Karplusan Forest: {is: land, ability: [maybe damage 1 me]}
Kessig Wolf Run: {is: land}
Krosan Verge: {is: land, ability: [lands -1, lands 2]}
Llanowar Wastes: {is: land, ability: [maybe damage 1 me]}
Mana Confluence: {is: land, ability: [lose 1 me]}
Marsh Flats: {is: land, fetchland: true, also: [flats], ability: [lose 1 me]}
Maze of Ith: {is: land}
Misty Rainforest: {is: land, fetchland: true, also: [misty], ability: [lose 1 me]}
Myriad Landscape: {is: land, ability: [lands -1, lands 2]}
Nykthos, Shrine to Nyx: {is: land, also: [nykthos]}
Otawara, Soaring City: {is: land, also: [otawara], ability: [bounce permanent]}
Overgrown Tomb: {is: land, shockland: true, cast: [maybe lose 2 me]}
Path of Ancestry: {is: land}
Phyrexian Tower: {is: land, ability: [maybe sacrifice 1 me]}
Polluted Delta: {is: land, fetchland: true, also: [delta], ability: [lose 1 me]}
Prismatic Vista: {is: land, fetchland: true, also: [vista], ability: [lose 1 me]}
Radiant Fountain: {is: land, cast: [gain 2 me]}
Reliquary Tower: {is: land}
Rogue's Passage: {is: land}
Sacred Foundry: {is: land, shockland: true, cast: [maybe lose 2 me]}
Scalding Tarn: {is: land, fetchland: true, also: [tarn], ability: [lose 1 me]}
Shivan Reef: {is: land, ability: [maybe damage 1 me]}
Simic Growth Chamber: {is: land, cast: [lands -1]}
Steam Vents: {is: land, shockland: true, cast: [maybe lose 2 me]}
Stomping Ground: {is: land, shockland: true, cast: [maybe lose 2 me]}
Strip Mine: {is: land, ability: [lands -1, kill land]}
Sulfurous Springs: {is: land, ability: [maybe damage 1 me]}
Temple Garden: {is: land, shockland: true, cast: [maybe lose 2 me]}
Temple of the False God: {is: land}
Terramorphic Expanse: {is: land, fetchland: true, also: [terramorphic]}
Tropical Island: {is: land}
Underground River: {is: land, ability: [maybe damage 1 me]}
Underground Sea: {is: land}
Urborg, Tomb of Yawgmoth: {is: land}
Urza's Saga: {is: land, ability: [unlisted]}
Valakut, the Molten Pinnacle: {is: land, ability: [maybe damage 3 any]}
Verdant Catacombs: {is: land, fetchland: true, also: [catacombs, verdant], ability: [lose 1 me]}
Volcanic Island: {is: land}
War Room: {is: land, ability: [lose X me, draw 1 me]}
Wasteland: {is: land, ability: [lands -1, kill land]}
Watery Grave: {is: land, shockland: true, cast: [maybe lose 2 me]}
Windswept Heath: {is: land, fetchland: true, also: [heath], ability: [lose 1 me]}
Wooded Foothills: {is: land, fetchland: true, also: [foothills], ability: [lose 1 me]}
Yavimaya Coast: {is: land, ability: [maybe damage 1 me]}
Yavimaya, Cradle of Growth: {is: land}
