# Later batches of 60, each written fresh and scored once before the search was tuned to it. Model-labelled.

# Batch 1
so I swung for 10 and then bolted two guys, does that all add up for the red one: red-goal
my buddy has 7 lands and I have 8, everyone else has 5. do I get the green relic: green-goal
hey can the archenemy steal relics from us: what-can-be-stolen
I just wrathed the board and killed like 12 things, what do I get: black-goal
ok so ana killed bob and he had three relics, does she take them all: dropping
what happens if I'm the archenemy and someone ties me: archenemy-tie
do I have to bounce my own thing with the blue emblem: [blue-boon, emblem-triggers]
we finished a pile, now what: replenish
can I hang on to the spell and fire it off next turn: choice-is-final
is there any way to get rid of somebody's emblem: emblems
bob scooped in response to lethal, do I still get a relic: [final-blow, conceding]
if I sac five of my own goblins does that do it for black: black-goal
can a mono white deck take the black relic: in-play
I had four more creatures in combat but lost one before the end of combat: [white-goal, goal-check]
does paying life to Necropotence count as damage: life-loss
do I get the relic right away: goal-check
dee drew 5 and I drew 1 but cam drew 4, does dee get blue: blue-goal
I lost my emblem, can I take it right back this turn: one-deed
do grave counters stay if it gets stolen: grave-counters
commander died three times how much extra does it cost: tax
if my general gets chaos warped can I put it in the command zone: command-zone
does Niv-Mizzet pinging count as commander damage: combat-only
is it 21 from one commander or from all of them: commander-damage
is it still ten poison in edh: poison
I control his creature and he just lost, do I keep it: leaver-cards
the active player died, does the turn just end: active-leaves
how many times can I mulligan: mulligan
we are only two, does the starting player still draw: first-draw
can I put Flooded Strand in my mono blue deck: land-identity
my commander is red but has a blue activated ability, can I play blue cards: identity
can Shorikai be my commander: who-can-command
do Tymna and Thrasios have separate tax: partners-apart
can I use a background without a commander that chooses one: background
is Lurrus ok as companion if my commander costs 4: companion-conditions
is Sol Ring banned: banned
is Rhystic Study a game changer: game-changers
can I tap City of Brass for black in my Bosh deck: off-color-mana
what do I need to do to win: winning
the store is closing and three of us are alive: time-called
I typed the wrong number: mistakes
it won't let me go to the next phase: pending
does the app draw for me each turn: only-entered
do relics come back face up after somebody dies: returning
how many relics are there: relics
what are the goals of the two color relics: house-relics
can the white emblem tap my own creature: white-boon
do I get to play lands exiled with red: red-boon
does the green relic care about treasures: green-goal
with lifelink do I survive if I gain and take damage simultaneously: zero-life
does a clone of my commander do commander damage: stolen-commander
does my commander dying trigger blood artist: commander-dies
are silver bordered cards allowed: legal-cards
can I have 101 cards: deck-size
does the back of a double faced card matter for my colors: faces
do damage totals reset between phases: this-turn
does the archenemy get anything special: archenemy-effect
I killed two players with one attack, do I get a relic from each: [several-leavers]
if I take an extra turn does my damage carry over: [extra-turns, this-turn]
can you respond to someone using a relic: consuming
three relics and no emblems vs two emblems, who's archenemy: [archenemy, archenemy-tie]

# Batch 2
comander tax: tax
archenmy tie: archenemy-tie
muligan rules: mulligan
red goal planeswalkers: red-goal
black exile: black-goal
green each or total: green-goal
white tokens: white-goal
blue wheel: blue-goal
poision limit: poison
steal consumed: what-can-be-stolen
colour idenity: identity
partner tax: partners-apart
emblem stack: emblem-triggers
pile empty: replenish
concede relics: [final-blow, conceding]
cmdr dmg lifegain: commander-damage
hybird mana: [hybrid, paying-hybrid]
first turn draw: first-draw
starting life: starting-life
decking: empty-library
infect red: [red-goal, poison, excess-damage]
kill reward: dropping
tuck rule: command-zone
'903.8': tax
104.3j: [ways-to-lose, commander-damage]
stun counter: [blue-boon, stun-counters]
simultaneous goal: shared-goal
relic timing: goal-check
companoin rules: companion
banlist: banned
wishes: sideboard
snow basics: singleton
vehicle commander: who-can-command
cedh bracket: brackets
keep vs consume: choice
emblem removal: [emblems, removing-emblems]
reanimate emblem which graveyard: black-boon
dropped relics order: returning
extra combat: [extra-turns, extra-combat]
life loss vs damage: [life-loss, damage-or-life-loss]
drain red: life-loss
fog commander damage: combat-only
player count: players
undo: mistakes
last hit: final-blow
tiebreaker: [archenemy-tie, shared-goal]
free mull: mulligan
off color mana classic: off-color-mana
wat does the blu emblem do: blue-boon
how 2 become archenemy: archenemy
do sacrifced tokens count: black-goal
when do relcis refill: replenish
can u steal emblms: [stealing, what-can-be-stolen]
colorless relic: house-relics
how to lose: ways-to-lose
self damage red: red-goal
looting blue: drawing
blocker kills credit: black-cause
dead player's permanents: leaver-cards
naya goal: house-relics

# Batch 3
does Toxic Deluge count for the black goal: black-goal
would Gray Merchant get me the red relic: life-loss
does Wheel of Fortune give me blue: blue-goal
if I Cyclonic Rift everyone does that count as them dying: black-goal
Fleshbag Marauder kills four creatures, whose are they: black-cause
does Cultivate help with green: green-goal
can I Stifle the white emblem: emblem-triggers
can Force of Will stop the blue spell: [consuming, what-counterspells-hit]
does Farewell count as killing creatures: black-goal
Craterhoof for 60 damage, does it get red: red-goal
does Fact or Fiction count toward the blue relic: drawing
is Dockside legal: [banned, ban-changes, legal-cards]
can I play Mana Crypt: [banned, ban-changes]
can Atraxa proliferate grave counters: grave-counters
Blightsteel hits me for 11, am I dead: poison
does Lab Man win against all three opponents: win-effect
can I play Crypt Ghast in mono black: reminder-text
is Kitchen Finks ok in my mono green deck: hybrid
how many Nazgul can I run: singleton
can Grist be a commander: who-can-command
is Yorion usable as a companion: companion-conditions
my commander got hit by Darksteel Mutation, is it still my commander: stolen-commander
does Command Beacon dodge the tax: tax-elsewhere
Omniscience, do I still pay commander tax: tax-discounts
Angel's Grace and 21 commander damage: cannot-lose
does Skullclamp killing my tokens count for black: black-goal
does Torbran's extra damage count toward the 15: excess-damage
does Dryad Arbor count as a land for green: green-goal
do Krenko's goblins count for white: white-goal
Rest in Peace is out, can anyone get black: black-goal
does Rhystic Study on their turn count for blue: [this-turn, drawing, blue-goal]
does Purphoros deal commander damage: combat-only
I Act of Treason his commander and hit him, does it count: stolen-commander
can I use Karn's wish ability: sideboard
does Teferi's Protection stop my relic being stolen: [what-can-be-stolen, stealing]
what's the goal on the green card: green-goal
how many creatures need to die: black-goal
how much damage do I need for the relic: red-goal
how many cards do I have to draw for blue: blue-goal
explain the archenemy: archenemy
is the archenemy recalculated after a steal: [archenemy, archenemy-timing]
what happens when you win a relic: choice
where do I put a relic I consumed: choice
which relics start face up: setup
can a relic be won more than once: [stealing, one-deed, dropping]
do I lose my emblem when I stop being archenemy: [emblems, archenemy-effect, what-can-be-stolen]
does the killer get to consume the relic again: dropping
can I kill myself to deny the relic: final-blow
how long does the red exile last: red-boon
do emblems work right away: new-emblem
who goes first: turn-order
what's the max hand size: hand-size
can both of us play Atraxa as commander: legend-rule
can I leave my commander in the graveyard: command-zone
what basics can a colorless commander use: colorless-deck
can we unban a card in our playgroup: house-rules
my deck says unverified: verdicts
does the seed matter: seed
can I print the relics: own-relics
what is all for one: overview

# Batch 4
does damage to my own creatures count towards red: red-goal
do I need 4 more creatures than each player or just one: white-goal
for blue does it have to be 3 more than everyone: blue-goal
do creatures dying in combat count for black: [black-goal, black-cause]
does -1/-1 count for black: black-goal
who gets the relic if two people qualify: shared-goal
can the archenemy's exiled relics be taken: what-can-be-stolen
is there an archenemy with only one relic: archenemy
tied on relics and emblems: archenemy-tie
what happens to the counters when the black emblem is stolen: grave-counters
if I mill someone out do I get their relic: final-blow
player dies with one relic: dropping
a player left with no killer, what about their relics: [final-blow, dropping, returning]
when does a new relic get revealed: replenish
can I finish a goal during an opponent's combat: this-turn
is consuming a relic casting a spell: consuming
must I choose immediately: [pending, choice, choice-is-final]
does the plus one damage from the emblem count for the goal: [excess-damage, red-boon]
does infect count as commander damage: [poison, combat-only]
does noncombat damage count as commander damage: combat-only
does commander damage reset when the commander dies: commander-damage
does tax go up if my commander is bounced to hand: tax-elsewhere
my commander was countered, does the tax still increase: tax
what if my commander gets shuffled into my library: command-zone
do lands have a color identity: land-identity
does phyrexian mana count for identity: hybrid
can I play artifacts in any deck: [colorless-deck, identity]
can my commander be any legendary: who-can-command
does partner with work with regular partner: partners
how does friends forever work: partners
can Lutri be my companion: lutri
what bracket is my deck: brackets
do you draw on turn one in multiplayer: first-draw
what happens to spells on the stack when a player loses: leaver-cards
can I concede at instant speed: conceding
what if I go to negative life: zero-life
can I lose by milling: [empty-library, mill]
what are the ways to lose the game: ways-to-lose
do we all lose if there's an infinite loop: drawn-game
how many piles are there: setup
what's under the colorless relic: setup
are the two colour relics official: house-relics
does it count if I had the lands earlier but not at end of phase: [green-goal, goal-check]
we forgot to give someone a relic: [table-decides, mistakes]
how do I see who is close to a goal: progress
what are the phases: [phases, turn-structure]
can I keep an emblem and use the spell too: choice
do emblems count as permanents: [emblems, removing-emblems]
does the white emblem trigger on every turn: white-boon
what does consuming black do: black-boon
what is ferocious: green-boon
does killing the archenemy win the game: winning
can I attack someone who isn't the archenemy: [archenemy-effect, players]
how many relics can I have: in-play
can we play with five people: players
do dead players count for green: [opponent, green-goal]
can you steal two emblems in a turn: [archenemy-timing, several-relics]
does the commander count as one of the 100 cards: deck-size
is there a sideboard in commander: sideboard
what's the difference between the old and new commander tax: [tax, classic]

# Batch 5
Does trample damage over a blocker count for the red relic?: [red-goal, excess-damage]
Mike has 3 relics and Sarah has 2, both emblems. Who is it?: [archenemy, archenemy-tie]
Do I have to have the most lands to get green?: green-goal
i drew 4 but everyone else drew 2: blue-goal
can i get the white relic with zero opposing creatures and four of mine: white-goal
does a board wipe get me black: black-goal
does discarding creatures count for black: black-goal
what if nobody is the archenemy, can we still steal: what-can-be-stolen
when someone steals my emblem can they consume it: stealing
does the thief keep my grave counters: grave-counters
we tied on the red goal: shared-goal
whos first if we both complete the same relic: shared-goal
do i get relics at end of turn or end of phase: goal-check
can someone kill my creatures in response so i dont get white: [goal-check, white-goal]
i met red and black with one spell: several-relics
how soon does the pile get refilled: replenish
what if a relic goes back on a face down card: returning
i died to my own fetchland, who takes my relics: final-blow
if two people hit him who gets the kill: final-blow
is the spell half of a relic uncounterable: consuming
does the red emblem boost each source: red-boon
what does blue's spell do: blue-boon
how does the black emblem reanimate: black-boon
can i take a relic and decide later: [pending, choice-is-final]
can i hold more than one emblem: in-play
how do i enter a board wipe: black-goal
how do i record commander damage: commander-damage
ref says green is met but the counts are old: [table-decides, progress, unknown-counts]
is commander damage 21 or 20: commander-damage
does double strike count twice for commander damage: combat-only
do I have to put my commander back in the command zone: command-zone
what does it cost to recast my commander: tax
does cost reduction apply to the commander tax: tax-discounts
can I cast my commander on another player's turn: casting-commander
is life 40 in 1v1 too: starting-life
london mulligan: mulligan
can i have 2 sol rings: singleton
can my deck have off color lands: land-identity
does an adventure count for colour identity: faces
is devoid colorless for identity: [identity, devoid]
what can be a commander: who-can-command
how many commanders can i have: partners
does my companion have to match my colours: companion
what is rule zero: house-rules
what got unbanned: ban-changes
what is a game changer: game-changers
does toxic count as damage: [poison, toxic]
what happens to my tokens if i concede: leaver-cards
who wins if we both die: drawn-game
do i lose when my deck runs out: empty-library
what's the point of being archenemy: archenemy-effect
does it matter what colours my deck is for relics: in-play
how do you play this variant: overview
is blue 4 cards total in the game or in one turn: blue-goal
can i see what's next in the pile: face-down
how do i fix an entry from earlier: mistakes
can emblems be exiled: [emblems, removing-emblems]
does regenerating stop it counting for black: black-goal
does losing life count for red: life-loss
what are classic rules: classic

# Batch 6
does a fight count as damage for red: red-goal
does prevented damage count for the red goal: excess-damage
does green count lands I stole: green-goal
for white do tapped creatures count: white-goal
do all three opponents need to have drawn fewer cards: blue-goal
is cycling a draw: [drawing, cycling]
if my creature blocks and kills an attacker, who caused it: black-cause
do my opponents' sacrifices count for my black goal: black-cause
what does keeping green give me: green-boon
can the black emblem take a creature from an opponent's graveyard: black-boon
how many grave counters does it start with: grave-counters
does the relic go to the active player on a tie: shared-goal
I met the goal in main phase one, when do I get it: goal-check
does the damage from precombat main add to combat damage: [this-turn, red-goal]
can the same five kills steal the black emblem right after: one-deed
what does pending mean: pending
does a consumed relic still count as mine: [choice, archenemy]
can opponents respond to the emblem trigger: emblem-triggers
I got the black emblem in my upkeep, does it get a counter: [new-emblem, grave-counters]
how does someone become the archenemy: archenemy
can there be two archenemies: archenemy-tie
can I steal from a player who is not the archenemy: what-can-be-stolen
what do I get for killing a player: dropping
what counts as the final blow: final-blow
which pile do dropped relics go to: returning
how does the game end: winning
is there a time limit: time-called
what is the starting life total: starting-life
how does poison work in commander: poison
does lifelink save me from lethal: zero-life
can commander damage be healed: commander-damage
does damage from two different commanders add up: commander-damage
if I steal a commander whose damage is it: stolen-commander
where does my commander go when it dies: [command-zone, commander-dies]
is commander tax 2 each time: tax
does reanimating my commander add tax: tax-elsewhere
can I add blue mana in a mono red deck: off-color-mana
what is a card's colour identity: identity
can I play a split card with only one of the colours: faces
is reminder text part of identity: reminder-text
can I have duplicates: singleton
how big is a commander deck: deck-size
can two planeswalkers be partners: partners
what's a doctor's companion: doctor
do companions work in commander: companion
is my first mulligan to seven: mulligan
do I skip my first draw: first-draw
what happens to stolen creatures when their owner dies: leaver-cards
someone conceded on their own turn: active-leaves
can I win with Approach of the Second Sun: win-effect
how many game changers can I play: [brackets, game-changers]
are alchemy cards legal: legal-cards
how are the relics dealt: setup
is the deal random: [setup, seed]
what are house relics: house-relics
how do I deny a relic: table-decides
does the referee apply the emblem for me: boons-by-hand
does an extra turn flip new relics: [extra-turns, replenish]
who counts as an opponent: opponent
what is a rulebreaker: rulebreakers

# Batch 7
Quick question, does the green one mean two more lands than everyone put together?: green-goal
Jess cast Chain Reaction with eight creatures out. Is that red?: red-goal
my opponent says draining isn't damage, is he right: [life-loss, damage-or-life-loss]
Sam and I both have five kills this turn: shared-goal
do tokens die: [black-goal, tokens-dying]
whats the blue goal again: blue-goal
wheel effects and the blue relic: blue-goal
white relic requirement: white-goal
what happens if I consume the red relic: red-boon
what does the green emblem let my lands do: green-boon
does the white emblem target: [white-boon, emblem-triggers]
can a consumed relic be used again: [choice, dropping, choice-is-final]
when exactly do you recieve the relic: goal-check
do goals get checked after every spell: goal-check
does my progress carry over to next turn: this-turn
can I earn a relic that's still face down: in-play
why is that pile face down: replenish
what happens when all the relics are gone: replenish
how many relics to become archenemy: archenemy
does the archenemy stay archenemy on a tie: archenemy-tie
do emblems break ties: archenemy-tie
how do you take the archenemy's emblems: stealing
are exiled relics safe: what-can-be-stolen
killed a guy with 4 relics, how many do i get: dropping
does poison count as a killing blow: final-blow
do the rest of his relics get shuffled in: returning
two players died to the same earthquake: several-leavers
last man standing: winning
how much comander damge is lethal: commander-damage
is commander damage only combat: combat-only
does each partner track damage separately: [partners-apart, commander-damage]
third time casting my commander: tax
does blinking my commander reset the tax: [tax, tax-elsewhere]
can my commander go to the command zone from exile: command-zone
does my commander trigger death triggers: commander-dies
colour identity of a transform card: faces
are fetch lands allowed in mono color: land-identity
is hybrid and or or: hybrid
can i run wastes: [colorless-deck, singleton, land-identity]
can a vehicle be my general: who-can-command
what does choose a background mean: background
what's the deckbuilding restriction for Obosh: companion-conditions
is jeweled lotus still banned: [banned, ban-changes]
what can I play in bracket 2: brackets
mulligan in a four player game: mulligan
does the person going first draw a card: first-draw
I have no cards left in my library: empty-library
what does ten poison do: poison
if a player loses do their enchantments go away: leaver-cards
can i scoop whenever: conceding
can't lose the game effects: cannot-lose
what happens at zero life: zero-life
can the game end in a tie: [drawn-game, time-called]
how do I set the game up: setup
what does izzet do: house-relics
how do i tell the app i met a goal: table-decides
does it count my draw for turn automatically: only-entered
is a relic's effect on the stack: consuming
can I destroy a relic with artifact removal: emblems
do I lose life with the black spell: black-boon

# Batch 8
does hitting a planeswalker count for the 15: red-goal
is it 15 to one player or spread out: red-goal
do i need 2 more lands than the player with the most: green-goal
does my commander count as a creature for the white goal: white-goal
Windfall, everybody draws six, blue?: blue-goal
is revealing and putting in hand a draw: [drawing, into-hand-is-not-drawing]
does exiling count as dying: [black-goal, dying]
I cast Damnation and everyone's creatures die, do they all count for me: [black-goal, black-cause]
Grave Pact trigger, who caused the deaths: black-cause
is Blood Artist damage: life-loss
13 damage to a 1/1 is that 13 or 1: [excess-damage, red-goal]
what are my options for the white relic: white-boon
how do stun counters work: [blue-boon, stun-counters]
does the red emblem make my lightning bolt do 4: red-boon
how many creatures do I get from the green spell: green-boon
if two players complete a goal in the same phase: shared-goal
does the goal need to be true at the end of the phase: goal-check
can i complete two goals at the same time: several-relics
can I get a relic when it's not my turn: this-turn
should i keep or consume: choice
can I switch my emblem to the spell: choice-is-final
can the relic spell be countered: consuming
is the black emblem a may ability: emblem-triggers
new relic comes out when: replenish
whos the arch enemy: archenemy
we each have two relics, who is archenemy: archenemy-tie
I only have consumed relics, can I be the archenemy: archenemy
what do I have to do to steal an emblem: stealing
can my emblem be stolen if I'm not archenemy: what-can-be-stolen
if I steal black do I get the counters: grave-counters
archenemy got killed what now: dropping
can I claim a relic he already consumed: dropping
he conceded before damage so who gets the relics: final-blow
how are the remaining relics put back: returning
do I win if I collect all the relics: winning
we ran out of time: time-called
does commander damage carry over between turns: commander-damage
does my commander's triggered ability deal commander damage: combat-only
can I be killed by my own commander: stolen-commander
how much extra mana for my commander the second time: tax
is the tax separate for partners: partners-apart
someone bounced my commander: command-zone
is mana outside my identity colourless: off-color-mana
can I play a green card if my commander is blue black: identity
do mana symbols in the text box count: identity
can I use Rat Colony multiples: singleton
is 99 cards plus commander right: deck-size
can a non legendary be a commander: who-can-command
can I mix partner and background: [partners, background]
how do I cast my companion: companion
where's the ban list: banned
how does mulliganing work in edh: mulligan
who draws on the first turn: first-draw
how many infect to kill in commander: poison
what happens to a player's board when they're eliminated: leaver-cards
what if I win and lose at the same time: ways-to-lose
how do I undo: mistakes
why does it want everyone's creature totals: unknown-counts
what are the other 27 relics: house-relics
does Platinum Angel stop commander damage: cannot-lose

# Batch 9
does combat damage to blockers count toward red: red-goal
can I get red by damaging myself with Ancient Tomb: red-goal
does Torment of Hailfire get red: life-loss
is white compared to each opponent or the sum: white-goal
does Birds of Paradise count for green: green-goal
if i draw four on my turn and nobody else draws do i get blue: blue-goal
does Brainstorm count as three draws: drawing
do my own creatures count for black: black-goal
Path to Exile for black?: black-goal
who caused it if I sacrifice to their Plaguecrafter: black-cause
whats the blue consume effect: blue-boon
when does the black emblem trigger: [black-boon, grave-counters]
do grave counters reset when I consume it: grave-counters
three of us met green at once: shared-goal
how long do I need to keep the land lead: [green-goal, goal-check]
can I win the same relic twice in one turn: one-deed
do I draw and then get the relic in the same step: goal-check
what's the difference between an emblem and the spell: choice
can I pass the turn without choosing: pending
does storm count a consumed relic: consuming
if i get white at the start of combat does it trigger: new-emblem
when do the piles get turned over: replenish
is anyone archenemy at the start: archenemy
archenemy with equal relics: archenemy-tie
can the archenemy still win relics from the middle: archenemy-effect
do i need to attack to steal: stealing
which relics can be stolen: [what-can-be-stolen, stealing]
what does the killer get: dropping
does decking someone give me the final blow: final-blow
are dropped relics face up: returning
how do you win: winning
how much health do we have: starting-life
21 damage rule: commander-damage
does a prevented hit count for commander damage: combat-only
does a token copy of my commander deal commander damage: stolen-commander
is there a cap on commander tax: tax
does ninjutsu pay the tax: tax-elsewhere
my commander is in my graveyard can I move it later: command-zone
what's the command zone: casting-commander
can treasure make any colour in my deck: off-color-mana
what colours can my deck be: identity
is a triome ok in a two colour deck: land-identity
do basics break singleton: singleton
minimum deck size: deck-size
can a spacecraft be a commander: who-can-command
how do partners work: partners
does a companion go in the command zone: companion
which cards are not allowed: [banned, legal-cards]
does my commander count as a game changer: [game-changers, brackets]
how many free mulligans: mulligan
do i draw on my first turn: first-draw
infect commander hits for 10: poison
i have to draw with an empty deck: empty-library
what happens to my O-ring when I leave the game: [leaver-cards, leaver-exiled-cards]
what if the current player is eliminated mid turn: active-leaves
everybody loses at once: drawn-game
how many cards in each pile: setup
can we peek at the piles: face-down
the app is wrong about a goal: table-decides
what does the five colour relic do: house-relics

# Batch 10
do I have to beat each opponent's creature count or the total: white-goal
does a land that came in tapped count for green: green-goal
for the blue relic is one opponent enough: blue-goal
does scrying count towards blue: drawing
does sacrificing treasure count for black: black-goal
five tokens died in my attack, who gets black: [black-cause, black-goal]
does damage to myself count: red-goal
Is Zulaport Cutthroat good for red: life-loss
do damage doublers work with the red goal: excess-damage
what's the white emblem: white-boon
can the blue emblem bounce a land: blue-boon
how big a creature can black bring back: [black-boon, grave-counters]
two of us did it in the same phase, who wins the relic: shared-goal
are relics awarded immediately: goal-check
does stuff from last turn count: this-turn
can I take more than one relic per turn: several-relics
where do emblems go: [choice, emblems]
I kept it but now I want the spell: choice-is-final
can they counter my emblem trigger: emblem-triggers
a relic got taken, when is the next one available: replenish
when is there an archenemy: archenemy
what if theres a tie for most relics: archenemy-tie
is the archenemy on their own team: [archenemy-effect, players]
does a stolen emblem have to stay an emblem: stealing
can you steal a consumed relic from the archenemy: what-can-be-stolen
do you lose your relics when you lose: dropping
nobody dealt the last hit: final-blow
what order do the dropped relics go back in: returning
does the archenemy have to die for the game to end: winning
we have to stop, who wins: time-called
comander damage from partners: [partners-apart, commander-damage]
does life gain remove commander damage: commander-damage
does Chandra's Ignition on my commander count as commander damage: combat-only
can someone else cast my commander: [casting-commander, stolen-commander]
how is the tax calculated: tax
is the tax paid when I cast it from the graveyard: tax-elsewhere
Swords to Plowshares on my commander: exiling-a-commander
does a commander count as dying: commander-dies
can Fellwar Stone make colors I don't have: off-color-mana
color identity rules: identity
do hybrid symbols count as both colours: hybrid
do MDFC lands count for identity: [faces, land-identity]
how many Persistent Petitioners: singleton
does the deck have to be exactly 100: deck-size
can an enchantment be my commander: [who-can-command, background]
can I run three commanders: partners
what is a companion: companion
is Golos banned: banned
what's bracket 4: brackets
what's the mulligan rule: mulligan
on the play do you draw: first-draw
does infect damage reduce life: poison
what happens when you deck out: empty-library
when a player concedes do their creatures die: leaver-cards
is 0 life dead: zero-life
Thoracle with three opponents: win-effect
how do you build the six piles: setup
what does Whisperglass do: house-relics
can we just say he completed it: table-decides
do I need to enter my land drops: only-entered

# Batch 11
do i need 4 more creatures than all opponents together: white-goal
is green checked against every player: green-goal
what counts as an opponent drawing for blue: [blue-goal, drawing]
I discarded and drew three with Faithless Looting, does that count: drawing
do creatures killed by damage count for black: black-goal
if they sac in response to my wrath who gets the deaths: black-cause
can red be done with lots of small pings: red-goal
is life loss the same as damage: [life-loss, damage-or-life-loss]
does infect damage count for the red relic: [red-goal, poison, excess-damage]
how many counters does white give: white-boon
what does the blue emblem return: blue-boon
do I pay for the cards exiled by red: red-boon
green spell with ferocious: green-boon
who wins a relic when two meet it at once: shared-goal
at what point is the relic handed out: goal-check
do tallies reset each turn: this-turn
can I get blue on my opponent's turn: this-turn
what does consume mean: choice
what's an emblem: emblems
can I respond to a relic being consumed: consuming
does a new emblem trigger straight away: new-emblem
when do we flip the next card: replenish
how is the archenemy decided: archenemy
two relics each and one emblem each: archenemy-tie
what's bad about being the archenemy: [archenemy-effect, archenemy]
can emblems be stolen: [stealing, what-can-be-stolen]
can I steal it back next turn: [one-deed, stealing]
if I kill someone which relic do I take: dropping
who gets the kill when a player dies to their own spell: final-blow
what happens to the other relics after a kill: [returning, dropping]
what is the win condition: winning
is it 40 life: starting-life
is commander damage per commander or total: commander-damage
does commander damage need to be combat damage: combat-only
does an opponent's clone of my commander count: stolen-commander
how much is the commander tax: tax
do I pay tax on a free cast: [tax-discounts, tax]
can I send my commander to the command zone instead of my hand: command-zone
what happens to off colour mana: off-color-mana
does the text box affect colour identity: identity
can I use a shock land outside my colours: land-identity
can I have two of the same card: singleton
how many cards including the commander: deck-size
does my commander have to be legendary: who-can-command
which commanders can be paired: partners
do backgrounds add to colour identity: background
does a companion count towards deck size: [companion, deck-size]
what cards are banned in commander: banned
what are commander brackets: brackets
do I go down to six when I mulligan: mulligan
does player one draw turn one: first-draw
how much poison is lethal: poison
do I lose if I have no library: empty-library
if I die what happens to the creature I stole: leaver-cards
can I concede in response: conceding
what if the last two players die together: drawn-game
how should the relics be laid out: setup
are the gold relics real: house-relics
I entered the wrong life total: mistakes
how does classic tax differ: [tax, classic]
