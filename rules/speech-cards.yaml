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
#   lands N (more for the controller, or fewer if negative), tokens N (creatures), trinkets N (other tokens)
#   kill creature, kill permanent, kill land; remove creature, remove permanent (exile, bounce or tuck)
#   sacrifice N WHO (creatures), wipe (all creatures die)
#   victim gains X, victim lands 1, victim tokens 1 (for the controller of what was removed)
#   unlisted: it does something tracked that these cannot say, so the line must
#   maybe EFFECT: it is optional or conditional, so it happens only if the line says so or afo asks

# Instants and sorceries
Anguished Unmaking: {is: spell, cast: [remove permanent, lose 3 me]}
Assassin's Trophy: {is: spell, cast: [kill permanent, maybe victim lands 1]}
Banefire: {is: spell, cast: [damage X any]}
Beast Within: {is: spell, cast: [kill permanent, victim tokens 1]}
Blasphemous Act: {is: spell, also: [blas act, blasphemous, b act], cast: [damage 13 each-creature]}
Brainstorm: {is: spell, cast: [draw 3 me]}
Chain Lightning: {is: spell, cast: [damage 3 any]}
Chaos Warp: {is: spell, cast: [remove permanent, unlisted]}
Counterspell: {is: spell}
Cultivate: {is: spell, cast: [lands 1]}
Cyclonic Rift: {is: spell, also: [cyc rift, rift], cast: [unlisted]}
Damnation: {is: spell, cast: [wipe]}
Dark Ritual: {is: spell}
Day of Judgment: {is: spell, also: [day of judgement], cast: [wipe]}
Demonic Tutor: {is: spell}
Diabolic Edict: {is: spell, cast: [sacrifice 1 target]}
Divination: {is: spell, cast: [draw 2 me]}
Doom Blade: {is: spell, cast: [kill creature]}
Explosive Vegetation: {is: spell, also: [explosive veggies], cast: [lands 2]}
Exsanguinate: {is: spell, cast: [drain X opponents]}
Farewell: {is: spell, cast: [unlisted]}
Farseek: {is: spell, cast: [lands 1]}
Fatal Push: {is: spell, cast: [kill creature]}
Fireball: {is: spell, cast: [unlisted]}
Generous Gift: {is: spell, cast: [kill permanent, victim tokens 1]}
Go for the Throat: {is: spell, cast: [kill creature]}
Harmonize: {is: spell, cast: [draw 3 me]}
Harrow: {is: spell, cast: [lands 1]}
Infernal Grasp: {is: spell, cast: [kill creature, lose 2 me]}
Kodama's Reach: {is: spell, cast: [lands 1]}
Lava Axe: {is: spell, cast: [damage 5 target]}
Lava Spike: {is: spell, cast: [damage 3 target]}
Lightning Bolt: {is: spell, also: [bolt], cast: [damage 3 any]}
Lightning Helix: {is: spell, also: [helix], cast: [damage 3 any, gain 3 me]}
Murder: {is: spell, cast: [kill creature]}
Nature's Lore: {is: spell, cast: [lands 1]}
Night's Whisper: {is: spell, cast: [draw 2 me, lose 2 me]}
Opt: {is: spell, cast: [draw 1 me]}
Path to Exile: {is: spell, also: [path], cast: [remove creature, maybe victim lands 1]}
Ponder: {is: spell, cast: [draw 1 me]}
Pongify: {is: spell, cast: [kill creature, victim tokens 1]}
Rampant Growth: {is: spell, cast: [lands 1]}
Shock: {is: spell, cast: [damage 2 any]}
Sign in Blood: {is: spell, cast: [draw 2 target, lose 2 target]}
Stone Rain: {is: spell, cast: [kill land]}
Supreme Verdict: {is: spell, also: [verdict], cast: [wipe]}
Swords to Plowshares: {is: spell, also: [swords, stp], cast: [remove creature, victim gains X]}
Terminate: {is: spell, cast: [kill creature]}
Three Visits: {is: spell, cast: [lands 1]}
Torment of Hailfire: {is: spell, also: [torment], cast: [unlisted]}
Toxic Deluge: {is: spell, also: [deluge], cast: [lose X me, unlisted]}
Unsummon: {is: spell, cast: [remove creature]}
Vampiric Tutor: {is: spell, also: [vamp tutor], cast: [lose 2 me]}
Vapor Snag: {is: spell, cast: [remove creature, unlisted]}
Vindicate: {is: spell, cast: [kill permanent]}
Wheel of Fortune: {is: spell, also: [wheel], cast: [draw 7 all]}
Windfall: {is: spell, cast: [draw X all]}
Wrath of God: {is: spell, also: [wrath, wog], cast: [wipe]}

# Creatures
Birds of Paradise: {is: creature}
Blightsteel Colossus: {is: artifact creature, keywords: [infect], also: [blightsteel]}
Blood Artist: {is: creature, also: [artist], ability: [drain 1 target]}
Craterhoof Behemoth: {is: creature, also: [craterhoof, hoof]}
Grave Titan: {is: creature, cast: [tokens 2], ability: [tokens 2]}
Gray Merchant of Asphodel: {is: creature, also: [gary, gray merchant, grey merchant], cast: [drain X opponents]}
Grizzly Bears: {is: creature}
Guttersnipe: {is: creature, ability: [damage 2 opponents]}
Llanowar Elves: {is: creature, also: [llanowar]}
Mulldrifter: {is: creature, cast: [draw 2 me, maybe sacrifice 1 me]}
Ravenous Chupacabra: {is: creature, also: [chupacabra], cast: [kill creature]}
Sakura-Tribe Elder: {is: creature, also: [steve], ability: [sacrifice 1 me, lands 1]}
Serra Angel: {is: creature}
Solemn Simulacrum: {is: artifact creature, also: [solemn, sad robot], cast: [maybe lands 1], ability: [maybe draw 1 me]}
Soul Warden: {is: creature, ability: [gain 1 me]}
Vampire Nighthawk: {is: creature, keywords: [lifelink], also: [nighthawk]}
Wurmcoil Engine: {is: artifact creature, keywords: [lifelink], also: [wurmcoil], ability: [tokens 2]}
Zulaport Cutthroat: {is: creature, also: [zulaport, cutthroat], ability: [lose 1 opponents, gain 1 me]}

# Commanders
Atraxa, Praetors' Voice: {is: creature, legend: true, keywords: [lifelink], ability: [unlisted]}
Krenko, Mob Boss: {is: creature, legend: true, ability: [tokens X]}
Purphoros, God of the Forge: {is: creature, legend: true, also: [purph], ability: [damage 2 opponents]}
Sheoldred, the Apocalypse: {is: creature, legend: true, ability: [unlisted]}

# Artifacts
Arcane Signet: {is: artifact}
Colossus Hammer: {is: artifact}
Fellwar Stone: {is: artifact}
Lightning Greaves: {is: artifact, also: [greaves]}
Mana Crypt: {is: artifact, also: [crypt], ability: [maybe damage 3 me]}
Skullclamp: {is: artifact, also: [clamp], ability: [maybe draw 2 me]}
Sol Ring: {is: artifact}

# Enchantments
Goblin Bombardment: {is: enchantment, also: [bombardment], ability: [sacrifice 1 me, damage 1 any]}
Grave Pact: {is: enchantment, ability: [sacrifice 1 opponents]}
Impact Tremors: {is: enchantment, also: [tremors], ability: [damage 1 opponents]}
Necropotence: {is: enchantment, also: [necro], ability: [lose X me]}
Oblivion Ring: {is: enchantment, also: [o ring], cast: [remove permanent], ability: [unlisted]}
Phyrexian Arena: {is: enchantment, ability: [draw 1 me, lose 1 me]}
Rhystic Study: {is: enchantment, also: [rhystic], ability: [maybe draw 1 me]}
Smothering Tithe: {is: enchantment, also: [tithe], ability: [maybe trinkets 1]}
Sylvan Library: {is: enchantment, also: [sylvan], ability: [unlisted]}

# Lands
Ancient Tomb: {is: land, ability: [damage 2 me]}
Command Tower: {is: land}
Evolving Wilds: {is: land, fetchland: true, also: [wilds]}
Polluted Delta: {is: land, fetchland: true, also: [delta], ability: [lose 1 me]}
Steam Vents: {is: land, shockland: true, cast: [maybe lose 2 me]}
Strip Mine: {is: land, ability: [lands -1, kill land]}
