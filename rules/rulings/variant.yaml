# Rulings on All For One. docs/rules.md explains the fields.

# The variant and the deal

overview:
  question: What is All For One?
  answer:
    variant: >-
      Commander with 32 relics to compete for. Meet the goal of a face-up relic and you win it: consume
      it for a one-time effect, or keep it as an emblem. Whoever gathers the most becomes the Archenemy,
      whose emblems can be stolen. The last player alive wins.
  asked:
    - all for one
    - how do you play this variant
    - give me a summary of the all for one rules
    - how is all for one different from commander
    - how does the game work
    - we are new to afo, what are the basics
  cues: [all-for-one, all-for-one play/summary/rules, summary game/rules, how-to-play,
    all-for-one difference commander, all-for-one rules]

relics:
  question: What is a relic, and how many are there?
  answer:
    variant: >-
      There are 32, one for each colour combination. Each has a goal, and a choice of two boons for the
      player who meets it: a spell-like effect or an emblem.
    referee: >-
      A relic goes by its colours in any order or case (W, UB, WUBRG; C is colourless), or by their
      name (white, dimir, naya).
  enter: [afo relic]
  asked:
    - what are relics
    - how many relics in total
    - list the relic names
    - how do relics work
    - what is a boon
    - what do the relic letters mean
    - is there a relic for every colour, 32 of them
  cues: [relic, how-many relic, relic name/list/letter/total, '32', relic type name, boon, relic do/work,
    relic color how-many, emblem how-many total]

setup:
  question: How are the relic piles set up?
  answer:
    variant: >-
      Piles 1 to 5 each hold six relics, dealt at random: from the bottom, one four-colour, two
      three-colour, two two-colour and one single-colour. Pile 6 is the five-colour relic under the
      colourless one. The six top cards start face up, all others face down.
  enter: [afo setup]
  asked:
    - setup
    - how do we set up the game
    - how many piles are there
    - how many relics in each pile
    - what order do the piles go in
    - which relics start face up
    - where does the colourless relic go
    - do we shuffle and deal the relics at random
    - what is in the sixth pile, under the colourless one
    - which pile has the five colour relic at the bottom
    - how are the piles built
    - what's under the colorless relic
    - is the deal random
  cues: [setup, pile, setup pile/relic/game, how-many pile, how-many relic/card pile, pile order/bottom/sixth,
    pile/relic/face-up start, face-up start relic, where colorless/multicolor relic,
    colorless/multicolor pile, shuffle relic/pile, deal relic, under colorless, colorless/multicolor where,
    start how-many relic, face-up how-many, pile size, pile random, pile top/bottom start,
    relic available/in-play start, relic order, multicolor when]

seed:
  question: What does the seed do?
  answer:
    ruling: >-
      It fixes the deal, the same on every machine and in every release. A seed is any text, verbatim:
      07 is not 7. Each tier of relics is sorted by the SHA-256 of SEED:ID and dealt to the piles in order.
  enter: [afo setup --seed 7]
  asked:
    - seed
    - can we get the same deal again
    - how do I repeat the same setup
    - is the deal random or fixed by the seed
    - replay with the same piles
  cues: [seed, same/again/random setup, same/again deal/pile/shuffle, random deal/pile]

face-down:
  question: May we look at the face-down relics?
  answer:
    ruling: >-
      Nobody may look at them. Nothing that the referee prints tells where a face-down relic lies, nor the
      seed that `afo new` picked, unless the table asks with --reveal.
  enter: [afo status --reveal]
  asked:
    - can I peek at the next relic
    - can we see what is under the top relic
    - are the face-down relics secret
    - may I look through a pile
    - do we know which relic is next
    - what is under the white relic
    - can we peek at the piles
  cues: [face-down, peek, peek relic/pile/face-down, peek next relic, see under/face-down/next relic/pile,
    see face-down, next relic, peek under, under relic/white/blue/black/red/green, see next/under]

house-relics:
  question: What do the colourless and multicolour relics do?
  answer:
    variant: Only the five single-colour relics are published.
    ruling: >-
      The other 27 are this project's own, marked "house"; `afo relic NAME` shows the goal and boons of
      each. With --relics published they are blanks, and the table judges the printed cards' goals.
  enter: [afo relic NAME]
  asked:
    - what does the boros relic do
    - what is the goal of the colourless relic
    - are the multicolour relics official
    - where do the other 27 relics come from
    - what are house relics
    - what does the izzet emblem do
    - how do I get the five colour relic
    - what counts for the golgari goal
    - why is this relic blank
    - are the gold relics real
  cues: [guild, guild relic/goal/emblem/boon/consume/count-for, multicolor/colorless relic/goal/emblem/boon,
    house relic, '27', official/published relic, other relic official/from, blank relic,
    guild/multicolor/colorless do, multicolor/guild/colorless met/get relic, house goal,
    multicolor/guild official, guild/multicolor count-for relic/goal]

own-relics:
  question: Can we use the printed relics, or our own?
  answer:
    referee: >-
      You can use either. With --relics published, the 27 unpublished relics are blanks that the table judges
      with `P completes RELIC`. With --relics FILE, the game uses your own set, written in YAML. `afo relic
      --sheet FILE.html` makes cards to print.
  enter: [afo new ana bob cam --relics published]
  asked:
    - can I make custom relics
    - how do I print the relic cards
    - can we write our own goals in yaml
    - we own the real printed relics, can we use them
    - how do I add a new relic to the set
  cues: [custom relic/goal, print relic/card, yaml, add/write/create own/new relic, use own relic]

players:
  question: How many can play?
  answer:
    rule 903.2: Two or more, each for themselves. There are no teams, and you may attack any opponents.
    referee: A game seats 2 to 8.
  enter: [afo new ana bob cam dee]
  asked:
    - how many players do we need
    - can we play with two players
    - what is the maximum number of players
    - can we play with 5 or 6 people
    - are there teams
    - does it work with 3 players
    - minimum players for a game
    - can three of us play All For One
    - can we play with five people
  cues: [2/3/5/6 play all-for-one,
    how-many player, how-many player play/game/need, maximum/minimum player, play two-player, two-player,
    play 3/4/5/6/7/8 player, attack anyone/multiple/2/different player/opponent, who attack,
    player play 3/4/5/6/7/8, 3/4/5/6/7/8 player game, how-many opponent, attack multiple,
    team play/game/archenemy/commander/may-have/all-for-one]

# The five published relics

white-goal:
  question: What is the white goal?
  answer:
    variant: Control 4 more creatures than your opponents.
    ruling: >-
      At least 4 more than each opponent still in the game, not than their sum. Any creature you
      control counts, tokens and your commander too, but not one that is phased out. The lead must
      still hold when the phase ends.
  enter: [creatures 6 2 1 2]
  unless: [guild, multicolor]
  asked:
    - white goal
    - how do I get the white relic
    - is white 4 more creatures than each opponent or all combined
    - do tokens count for white
    - does my commander count toward the white goal
    - how many creatures do I need for white
    - do tapped or phased out creatures count for white
    - I have four more creatures than one opponent, is that enough
    - my creatures died before the phase ended, do I still get white
    - do I need four more creatures than everyone combined
    - do I need 4 more creatures than each opponent or than the total
    - I had four more creatures in combat but lost one before the end of combat
    - is white measured against each opponent separately
    - do I need 4 more creatures than each player or just one
    - do i need 4 more creatures than all opponents together
    - do Treasures, Clues or Food count as creatures for white
  cues: [must/need/do get white relic,
    white, white goal/relic/count-for/get, white each/combined/more/token/creature/commander/how-many,
    more creature, 4 more creature, more creature each/combined, creature goal/relic more/lead,
    white die/wipe before/end, white 4 creature, white need, white creature, creature lead, white opponent,
    white phased, white tap creature count-for, white total, each/combined/total opponent creature,
    each opponent creature total/combined]

white-boon:
  question: What do white's spell and emblem do?
  answer:
    variant: >-
      Consume: distribute as many +1/+1 counters among your creatures as you control creatures.
      Keep: at the beginning of combat on your turn, tap up to one creature that each player controls.
    ruling: Kept as your combat begins, it first triggers in your next combat.
  unless: [guild, multicolor]
  asked:
    - what does the white emblem do
    - what do I get if I consume white
    - white boon
    - how are the +1/+1 counters from the white spell distributed
    - does the white emblem tap one of my own creatures
    - when does the white emblem trigger, and what can it target
    - should I keep or consume the white relic
    - what are my options for the white relic
    - how many counters does white give
  cues: [white boon/emblem/consume/keep/spell/do, white tap/plus-counter/distribute, plus-counter,
    emblem tap creature, white emblem tap creature, white emblem optional/target/own/myself/trigger/opponent,
    white counter, white relic boon/choose/consume/keep]

blue-goal:
  question: What is the blue goal?
  answer:
    variant: Draw 4 or more cards in one turn, and 3 more than an opponent has drawn that turn.
    ruling: >-
      One such opponent is enough, and your draw step counts. A wheel that draws everyone 7 does not
      meet it until you are 3 ahead of somebody.
  enter: [ana draws 4]
  unless: [guild, multicolor]
  asked:
    - blue goal
    - how do I get the blue relic
    - how many cards do I need to draw for blue
    - is blue 3 more than each opponent or just one
    - does a wheel count for blue
    - everyone drew 7, who gets blue
    - does the draw step count for blue
    - I drew 4 cards this turn and an opponent drew none, is the goal met
    - must all three opponents have drawn fewer cards
    - i drew 4 but everyone else drew 2
    - do all three opponents need to have drawn fewer cards
  cues: [must/need/do get blue relic,
    blue, blue goal/relic/count-for/get, blue each/more/opponent/how-many/wheel, wheel, draw goal/relic,
    draw 4, draw more opponent, everyone draw, everyone draw blue, blue draw, blue/goal/count-for draw-step,
    blue 3/4 card, blue need, blue everyone, blue draw each/everyone/opponent, wheel blue/draw,
    blue 4 card single-turn, opponent draw less, all/each opponent draw]

drawing:
  question: What counts as drawing a card?
  answer:
    rule 121.5: >-
      Only what says "draw". Tutoring, revealing or otherwise putting a card into your hand is no draw,
      and nor is scrying or exiling cards to play them.
    ruling: >-
      For blue, every real draw counts: the draw step, cycling, looting, and cards you then put back
      or discard. A draw that was replaced does not, and nor does your opening hand.
  asked:
    - does a tutor count as a draw
    - does looting or cycling count for blue
    - does scry count as drawing
    - does putting a card into my hand count for the blue relic
    - do cards exiled with impulse draw count for blue
    - does my opening hand or a mulligan count for blue
    - does a replaced draw count for the goal
  cues: [count-as draw, tutor/loot, tutor/loot/scry/impulse draw/blue, hand draw/blue,
    opening-hand blue/count-for, replace draw, exile/reveal/mill/discard card blue/draw count-for,
    draw-step count-as draw, scry/impulse count-for/count-as, tutor/loot blue, mulligan blue,
    tutor/loot/scry/impulse blue relic/goal]

blue-boon:
  question: What do blue's spell and emblem do?
  answer:
    variant: >-
      Consume: tap all your opponents' creatures and put a stun counter on each (the next time it would
      untap, it loses the counter instead). Keep: at the beginning of your first main phase, return
      target nonland permanent to its owner's hand.
    ruling: The emblem is mandatory, so if the only legal targets are yours, you return one of yours.
  unless: [guild, multicolor]
  asked:
    - what does the blue emblem do
    - what happens when I consume blue
    - blue boon
    - can the blue emblem bounce a land, a token or a commander
    - must I bounce my own permanent with the blue emblem
    - does the blue spell tap my creatures and give them stun counters
    - should I keep or consume the blue relic
    - when does the blue emblem trigger
    - wat does the blu emblem do
  cues: [blue boon/emblem/consume/keep/spell/do, blue tap/bounce, stun, emblem bounce,
    blue emblem bounce/optional/target, blue counter, blue emblem land/token/commander/own/trigger,
    blue untap, blue relic boon/choose/consume/keep]

black-goal:
  question: What is the black goal, and which deaths count?
  answer:
    variant: Cause 5 or more creatures to die in one turn, by destroying, sacrifice, -X/-X or any other way.
    ruling: >-
      Anyone's creatures count: your own, creature tokens, and those killed by damage or in combat. Dying is going
      from the battlefield to a graveyard: creatures that are exiled, returned to hand, regenerated,
      milled or discarded do not count.
  unless: [guild, multicolor]
  asked:
    - black goal
    - how do I get the black relic
    - do tokens dying count for black
    - does exile count for black
    - can I sacrifice my own creatures for the black goal
    - does a board wipe count for black
    - how many creatures must die for black
    - do creatures killed in combat count for black
    - does bouncing, milling or discarding count for the black relic
    - does -X/-X count for black
    - I killed 5 creatures this turn, do I get the relic
    - how many creatures need to die for the goal
    - do sacrificed tokens count
    - how do I enter a board wipe
    - I cast Damnation and everyone's creatures die, do they all count for me
    - I just wrathed the board and killed like 12 things, what do I get
    - if I Cyclonic Rift everyone does that count as them dying
    - how many creatures need to die
  cues: [must/need/do get black relic,
    black, black goal/relic/count-for/get,
    black token/exile/bounce/sacrifice/wipe/own/die/kill/how-many/combat/damage,
    kill/die/sacrifice 5 creature, exile/bounce/token/sacrifice count-as/count-for die/kill, exile/token die,
    wipe, kill/die creature goal/relic, sacrifice own creature/token, sacrifice/wipe count-for,
    bounce/exile count-as die, bounce/exile everyone die, creature die count-for, how-many creature die/kill,
    black myself, wipe kill, token count-for/count-as kill/die, black need,
    black minus/destroy/creature/opponent, minus count-for, black 5, black bounce/exile count-for,
    black legend-rule, black indestructible, token die/kill, black discard/mill, black 5 single-turn,
    black sacrifice ramp]

black-cause:
  question: Who caused a creature to die?
  answer:
    ruling: >-
      Whoever controls the effect or the source of the lethal damage, or pays the cost. So an edict
      counts for its caster, a wipe for whoever cast it, a blocker's kill for the blocker's controller,
      and a sacrifice made as a cost for the player who paid it.
  enter: [ana kills 2 of bob]
  asked:
    - who gets credit for an edict
    - who gets black when a wipe kills everything
    - does an opponent's sacrifice count for my black goal
    - my blocker killed the attacker, who gets credit for black
    - who caused the death for the black relic
    - does an edict count for black
    - an opponent wiped my creatures, does that count for me
    - who is credited with the kill in a fight
    - Fleshbag Marauder kills four creatures, whose are they
    - if they sac in response to my wrath who gets the deaths
    - if my creature blocks and kills an attacker, who caused it
  cues: [edict, edict black/sacrifice/credit, credit/cause creature die/kill,
    credit/cause black/sacrifice/wipe, block black/credit, block die/kill creature, who cause die,
    opponent sacrifice black/credit/count-for, who wipe, who black wipe, opponent wipe black, who get black,
    who kill creature, black fight, attack block die, black who credit, edict count-for,
    opponent sacrifice black goal/relic, edict black goal/relic,
    opponent sacrifice count-for black goal/relic]

black-boon:
  question: What do black's spell and emblem do?
  answer:
    variant: >-
      Consume: draw 3 cards and lose 3 life; you may also tap your creatures, paying 1 life and drawing
      a card for each. Keep: the emblem gains a Grave counter in your upkeep, and at the beginning of
      combat on your turn puts target creature card from any graveyard onto the battlefield under your
      control, if its mana value is at most the number of counters.
  enter: [ana draws 3; ana loses 3]
  unless: [guild, multicolor]
  asked:
    - what does the black emblem do
    - what happens when I consume black
    - black boon
    - can the black emblem reanimate from an opponent's graveyard
    - how many cards do I draw and how much life do I lose from the black spell
    - what mana value can the black emblem bring back
    - should I keep or consume the black relic
    - when does the black emblem trigger
  cues: [black boon/emblem/consume/keep/spell/do, black/emblem reanimate,
    black emblem graveyard/mana-value/target, emblem graveyard creature, black consume draw/life/tap,
    black emblem opponent/own/creature/trigger/commander, black draw, black lose/pay life,
    black life-loss consume, black relic boon/choose/consume/keep]

grave-counters:
  question: How do Grave counters work?
  answer:
    variant: >-
      Black's emblem gains one at the beginning of its holder's upkeep, and returns creatures of mana
      value up to their number. They go with the emblem when it changes hands.
    ruling: >-
      They are lost when the relic is consumed, or dropped and not claimed. The referee adds them itself.
    rule 114.5: An emblem is no permanent, so they cannot be proliferated.
  asked:
    - grave counters
    - when does the black emblem get a counter
    - do the counters stay on a stolen emblem
    - can I proliferate grave counters
    - do grave counters reset when the relic is consumed or dropped
    - do I keep the counters when I steal black
    - if I steal black do I get the counters
  cues: [grave-counter, counter emblem steal/keep/stay/reset/lose/upkeep/add, counter black emblem,
    counter steal, proliferate emblem/grave-counter, grave-counter steal/consume/drop/die/reset,
    black counter, counter emblem, counter transfer/carry steal, counter consume lose]

red-goal:
  question: What is the red goal, and which damage counts?
  answer:
    variant: Deal 15 damage in one turn with sources you control.
    ruling: >-
      All of it adds up, in combat or not, from any number of your sources, and to anything: opponents,
      yourself, planeswalkers and creatures (your own too). So a damage sweeper counts in full for every
      creature it hits. Excess and infect damage count; loss of life does not.
  enter: [ana deals 39 to creatures]
  unless: [guild, multicolor]
  asked:
    - does Blasphemous Act count for red
    - red goal
    - how do I get the red relic
    - does damage to creatures count for red
    - does damage to myself count for red
    - must the 15 damage come from one source
    - is red only combat damage
    - can I split the 15 damage among several opponents
    - does damage to planeswalkers count toward the red goal
    - how much damage do I need for red
    - does commander damage or infect count for red
    - does noncombat damage add up with my attack for red
    - is the 15 damage to one player or spread out
    - Jess cast Chain Reaction with eight creatures out, is that red
    - how much damage do I need for the relic
  cues: [must/need/do get red relic,
    red, red goal/relic/count-for/get, red damage, '15', 15 damage, damage goal/relic,
    red creature/planeswalker/myself/combat/commander-damage/noncombat/wipe/how-many/split/fight/combined/infect,
    damage creature/myself/planeswalker count-for, red need, red deal, red token,
    red opponent/player/everyone/multiple, red source, red 1 source, red attack/block, damage block count-for,
    15 combined/single-turn, red lifelink/poison, red 15 single-turn]

life-loss:
  question: Does loss of life count as damage?
  answer:
    rule 120.3a: >-
      Damage causes loss of life, but not the other way round: draining, paying life and "loses life" effects
      deal no damage.
    ruling: So they do nothing for the red goal, though they can be a final blow.
  enter: [ana drains 5 from each, bob loses 5 to ana]
  asked:
    - does life loss count for red
    - does draining count as damage
    - does paying life count toward the 15 damage
    - does losing life count for the red relic
    - is a drain damage for the red goal
    - does Exsanguinate count as damage
    - does Blood Artist count as damage
    - is Blood Artist damage
  cues: [life-loss, life-loss damage/red/15, life-loss damage red, lose/pay life damage/red,
    life-loss red relic/goal]

excess-damage:
  question: Do excess, prevented and doubled damage count?
  answer:
    ruling: >-
      Damage counts as finally dealt. Excess counts in full: 13 to a 1/1 is 13, and so is damage past a
      player's last life or to an indestructible creature. Doubling and the red emblem's extra point
      count, and so does infect. Prevented damage was never dealt, and does not.
  enter: [ana deals 13 to creatures]
  unless: [life-loss]
  asked:
    - does overkill count for red
    - does excess damage count
    - does prevented damage count for red
    - does doubled damage count toward the 15
    - I deal 13 to a 1/1, how much counts for red
    - does damage to an indestructible creature count for the red goal
    - does damage beyond toughness count for the relic
    - does the red emblem's extra damage count for the goal
    - does Torbran's extra damage count toward the 15
    - does the plus one damage from the emblem count for the goal
    - 13 damage to a 1/1 is that 13 or 1
  cues: [excess, excess/prevent/double damage/red, excess/prevent/double damage red,
    indestructible damage/red, more damage toughness, extra damage count-for/enter, extra damage red/15,
    excess/prevent/double red goal/relic, damage toughness]

red-boon:
  question: What do red's spell and emblem do?
  answer:
    variant: >-
      Consume: exile the top 4 cards of your library face up; you may cast them until the end of your
      next turn. Keep: whenever a source you control would deal damage to an opponent or an opponent's
      permanent, it deals 1 more.
    ruling: >-
      You pay for those cards, and lands cannot be cast. The extra point counts as commander damage too.
      Enter damage with it included: the referee does not add it.
  unless: [guild, multicolor]
  asked:
    - what does the red emblem do
    - what happens when I consume red
    - red boon
    - can I play a land exiled with the red spell
    - how long can I cast the cards that red exiled, and are they free
    - does the red emblem add to commander damage
    - does the red emblem's extra damage apply to each creature
    - should I keep or consume the red relic
  cues: [red boon/emblem/consume/keep/spell/do, red emblem damage/extra/commander-damage, emblem extra damage,
    red exile card/land/cast, exile top 4, red how-long, red exile, red extra,
    red emblem myself/creature/opponent/own, red impulse, red consume land/free/cast/pay,
    red relic boon/choose/consume/keep]

green-goal:
  question: What is the green goal?
  answer:
    variant: Control two or more lands beyond the other players.
    ruling: >-
      At least 2 more than each opponent still in the game, not than their sum. Every land you control
      counts, tapped or not; mana rocks, mana creatures and Treasures do not. The lead must still hold
      when the phase ends.
  enter: [lands 6 4 4 3]
  unless: [guild, multicolor]
  asked:
    - green goal
    - how do I get the green relic
    - is green 2 more lands than each opponent or all combined
    - do mana rocks or treasures count for green
    - how many lands do I need for green
    - do tapped lands count for the green goal
    - I have two more lands than one player, is that enough
    - does a land creature or a fetch land count for green
    - do I need 2 more lands than the player with the most
    - how long do I need to keep the land lead
  cues: [must/need/do get green relic,
    green, green goal/relic/count-for/get, green each/combined/more/land/ramp/how-many, more land,
    2 more land, more land each/combined, land goal/relic, ramp count-for/count-as, ramp land, land lead,
    green need, green opponent, green 2 land, green basic/fetch/dual, green land tap/token, green total,
    land creature green]

green-boon:
  question: What do green's spell and emblem do?
  answer:
    variant: >-
      Consume: reveal the top eight cards of your library, and you may put a creature card among them
      onto the battlefield, or two if you control a creature with power 4 or more (ferocious). The rest
      go to your graveyard. Keep: your lands have "{3}, {T}: Draw a card."
  unless: [guild, multicolor]
  asked:
    - what does the green emblem do
    - what happens when I consume green
    - green boon
    - how does ferocious work on the green spell
    - how many creatures does green put onto the battlefield from the top eight
    - what do I pay to draw with a land under the green emblem
    - should I keep or consume the green relic
    - what is ferocious
  cues: [green boon/emblem/consume/keep/spell/do, ferocious, green draw/reveal, emblem land draw,
    reveal top 8, green emblem land/tap/pay, green creature battlefield, green top,
    green relic boon/choose/consume/keep]

# What the referee knows

only-entered:
  question: Does the referee track draws and land drops by itself?
  answer:
    ruling: >-
      Only what is entered counts. `go` enters the draw step's card as it starts a turn; `turn` does not,
      though the referee says so when that card would complete a goal. It assumes no land drop.
  enter: [go, ana draws; ana land]
  asked:
    - does the app draw for me automatically
    - do I have to enter every land drop
    - do I need to enter my draw step
    - what does the referee track
    - must we enter everything
    - does the referee assume a land each turn
    - do I need to enter my land drops
  cues: [automatic, automatic/enter draw/draw-step/land, referee track, enter everything,
    referee draw-step/land, need enter, forget enter draw/land, referee automatic, enter draw-step,
    must enter]

boons-by-hand:
  question: Does the referee apply a boon for me?
  answer:
    ruling: >-
      The referee applies no boon. It prints the effect and the entries that would record it, and reminds the
      table when an emblem triggers. Enter what then happens, and damage as finally dealt. Only Grave counters
      are added for you.
  asked:
    - does the app apply the emblem automatically
    - does the referee remind me of emblem triggers
    - do I have to enter the effect of a consumed relic
    - does the referee add the red emblem's damage for me
    - are boons automatic
  cues: [referee tap/destroy/damage emblem,
    automatic/referee boon/emblem/consume, referee apply/remind, automatic apply boon/emblem/consume,
    remind emblem/trigger]

unknown-counts:
  question: Why is a creature or land count unknown?
  answer:
    ruling: >-
      A count is unknown until it is first entered, or after a `deny`. A goal that needs one is not met,
      and the referee says whose counts it needs. In the first round +N starts from 0; later it is refused
      until you give the total.
  enter: [lands 5 4 4 3, ana creatures 6]
  asked:
    - why is my creature count unknown
    - the referee refuses my land entry
    - why does it ask for the total number of lands
    - the app needs board counts
    - how do I enter creature totals
    - why won't it let me add a creature
    - why does it want everyone's creature totals
  cues: [refuse land/creature, board-count, unknown land/creature/count-for/board-count,
    enter land/creature total/count-for, referee need/refuse land/creature/board-count, land/creature total]

progress:
  question: How near is each player to a goal?
  answer:
    referee: >-
      `afo goals` lists each relic in play and how near every player is. When a goal is met, the referee
      shows the numbers, and the turn in which each board count was entered, so that stale ones stand out.
  enter: [afo goals]
  asked:
    - how close am I to a goal
    - show progress on the goals
    - who is closest to a relic
    - how do I see the goals in play
    - why does the referee say the goal is met
  cues: [near goal/relic, progress, see goal, why referee met, see number met]

table-decides:
  question: Can the table overrule the referee?
  answer:
    ruling: >-
      The table's word is final. `P completes RELIC` meets that goal in this phase, whatever the tallies.
      `deny RELIC` cancels a pending award or theft: the relic goes back to its pile or holder, and the board
      counts behind it become unknown. A claim after a kill cannot be denied. `give RELIC to P` moves any
      relic that has been turned up, and P chooses anew.
  enter: [ana completes green, deny green, give green to ana]
  asked:
    - can we overrule the app
    - the referee awarded a relic by mistake
    - how do I give a relic manually
    - how do I deny an award
    - the referee missed a goal that I met
    - can we cancel a steal
    - we disagree with the referee
    - we forgot to award a relic
    - can the table give someone a relic
    - ref says green is met but the counts are old
    - how do i tell the app i met a goal
    - can we just say he completed it
    - can we give a player a relic by hand
  cues: [overrule, deny, mistake relic/award/goal, referee mistake, referee mistake relic/award,
    manual goal/relic/award/met, cancel/undo award/relic/steal, deny kill/claim, forget relic/award/goal,
    group overrule/choose goal/met, undo relic/award, referee forget/not met/goal/relic,
    referee met board-count/mistake, board-count mistake, enter met goal, overrule met]

mistakes:
  question: How do I take back an entry?
  answer:
    referee: >-
      `afo undo` takes back the last entry and `afo redo` restores it, even after the game is over.
      `afo amend N ENTRY` replaces an earlier one, numbered as in `afo log`, and replays the rest;
      `afo amend N --delete` drops it.
  enter: [afo undo]
  asked:
    - undo
    - I entered the wrong thing
    - how do I fix an earlier entry
    - I made a mistake with the life total
    - can I redo an entry
    - I forgot to enter damage last turn
    - how do I change an entry
  cues: [mistake undo referee,
    undo, mistake, mistake enter/life/number/type/damage, undo enter, fix/change enter, forget enter]

# A turn

goal-check:
  question: When are goals checked, and relics awarded?
  answer:
    variant: >-
      Goals are checked as each phase ends, and the relic is awarded at the start of the next phase, not
      the moment you meet the goal.
    ruling: >-
      A lead in creatures or lands must still hold as the phase ends, so opponents have until then to
      break it. What you drew, dealt or killed this turn stays done.
  enter: [next]
  asked:
    - when do I get the relic
    - do I get a relic immediately when I meet the goal
    - when is a goal checked
    - can opponents respond before I get the relic
    - I lost my lead before the end of the phase, do I still get it
    - are goals checked at end of turn or each phase
    - how do I earn a relic
    - I met the goal in the middle of combat, when is it awarded
    - can I stop an opponent from meeting a goal
    - how long must I hold the lead for a goal
    - can someone kill my creatures in response so I don't get white
    - at what point is the relic handed out
    - how do I win a relic
    - how do you win relics
    - what do I have to do to get a relic
  cues: [when check, check goal, when get/award relic/boon, when award, when goal/met,
    immediately relic/goal/award/get/met/boon, end phase goal/met/relic/lead, respond/stop goal/met,
    get/earn relic, met goal, goal, lead lose before, wait phase relic, when relic, how-long goal/lead,
    lead/land/creature end phase, lead/land/creature earlier phase, when get white/blue/black/red/green,
    when check white/blue/black/red/green, immediately get white/blue/black/red/green, goal combat end/after,
    met middle phase, stop opponent goal/relic, respond goal, goal end turn, relic award, goal step]

phases:
  question: Which phases does a turn have?
  answer:
    rule 500.1: Beginning (untap, upkeep and draw), first main, combat, second main and ending.
    ruling: >-
      The referee calls them beginning, main1, combat, main2 and ending, and checks goals once at each
      move, not between steps. A move checks, starts the new phase, awards, returns dropped relics and,
      in an upkeep, turns the piles up. `turn` goes straight to the next player, and `go` on to their
      first main phase. An attack entered before combat moves the game there first.
  enter: [next, next combat, turn, go]
  asked:
    - what phases does the referee use
    - how do I move to the next phase in the app
    - are goals checked between steps
    - how do I pass the turn in the referee
    - is the upkeep its own phase for goals
    - what happens at a change of phase, in which order
  cues: [phase, phase order/list/how-many/next/skip/turn, step phase,
    upkeep/draw-step/step own/separate phase, pass/end/next turn enter, pass turn, turn structure]

extra-turns:
  question: How do extra turns and extra combats work?
  answer:
    ruling: >-
      An extra turn is a new turn: every tally returns to 0, and face-down tops are turned up. An extra
      combat is one more phase of the same turn: tallies carry on, and goals are checked as it ends.
  enter: [ana extra turn, next combat]
  asked:
    - do tallies reset on an extra turn
    - does an extra combat count for the same goal
    - how do I enter an extra turn
    - does damage from an extra combat add up for red
    - do relics flip on an extra turn
    - does my progress carry over into an extra turn
    - if I take an extra turn does my damage carry over
  cues: [extra-turn, extra-turn reset/enter/relic/goal/damage/count-for]

this-turn:
  question: Can I meet a goal on another player's turn?
  answer:
    ruling: >-
      A goal can be met on any turn. "This turn" is anyone's turn. Draws, damage and deaths add up over all of
      its phases, and every player's tallies return to 0 when the next turn begins: nothing carries over.
  asked:
    - can I get a relic on an opponent's turn
    - does it have to be my own turn to meet a goal
    - does damage carry over between turns for red
    - when do the tallies reset
    - do draws on someone else's turn count for blue
    - does damage in different phases add up for the goal
    - what does this turn mean for a goal
    - do kills from last turn count for black
    - can I meet a goal at instant speed
    - can I steal a relic on their turn
    - do my damage totals reset between phases
    - does my progress carry over to the next turn
    - does the damage from precombat main add to combat damage
    - do damage totals reset between phases
    - can I finish a goal during an opponent's combat
  cues: [others-turn, others-turn goal/met/relic/count-for/steal, others-turn red/blue/black/white/green,
    single-turn, tally, tally/damage/draw/kill/progress reset/carry, reset turn, carry turn/phase,
    own turn goal/met/relic, combined/carry/split phase, instant-speed goal/relic/met, combined turn,
    goal multiple/2 turn, damage/draw/kill/die carry, white/blue/black/red/green carry/reset,
    white/blue/black/red/green single-turn, white/blue/black/red/green own turn, goal carry/reset,
    damage different/separate phase, others-turn draw/damage/kill/die, others-turn get relic,
    combined phase damage/draw/kill, combined combat phase, last-turn,
    last-turn count-for/damage/draw/kill/goal]

in-play:
  question: Which relics can I win now?
  answer:
    variant: >-
      Those face up on top of a pile, and the Archenemy's emblems if you are not the Archenemy. A
      face-down or covered relic cannot be won.
    ruling: Your deck's colours do not matter, and there is no limit to how many relics you hold.
  enter: [afo goals]
  asked:
    - which relics are available
    - do I need to be in a relic's colours
    - can a mono green deck get the blue relic
    - is there a limit to how many relics I can hold
    - can I have several emblems
    - can I meet the goal of a face-down relic
    - does colour identity matter for relics
    - which goals are in play
    - how many relics can I have
  cues: [in-play relic, available relic/goal, face-down/cover met/earn/get/win, relic/goal identity/off-color,
    relic/goal deck/commander color, mono relic deck, maximum relic/emblem, how-many relic/emblem hold/keep,
    how-many relic/emblem may-have, may-have multiple relic/emblem, relic/goal mono,
    get white/blue/black/red/green relic mono, relic match color, face-down goal, relic available,
    may-have how-many emblem, hold multiple emblem/relic, may-have multiple/2/3 emblem/relic]

shared-goal:
  question: Who gets a relic when several players meet its goal?
  answer:
    ruling: >-
      The first of them in turn order, starting from the active player. It does not matter who got there
      first within the phase, or by how much. The others get nothing.
  asked:
    - two players meet the same goal, who gets the relic
    - we both met the goal at the same time
    - both of us drew 4, who gets blue
    - who wins a tie for a goal
    - I met it first, does the active player still get it
    - two of us dealt 15 damage in the same turn
    - we both want to steal the same emblem
    - can several players get the same relic
    - Sam and I both have five kills this turn
  cues: [both met/goal, both/two-player/everyone met goal/relic, two-player met, same-time met/goal,
    both/two-player same-time met/goal, tie goal/met, both who get, both/two-player same goal, met first who,
    both/two-player/tie red/blue/black/white/green/15, both/two-player steal, tiebreak goal/met,
    both/two-player/multiple player met, both/two-player get relic, both same relic, same-time who get relic,
    both/two-player/everyone draw 4, two-player same-time relic, active-player tie/relic/goal/met,
    tie white/blue/black/red/green goal/relic, active-player tie relic/goal, both/two-player 5 kill,
    both/two-player 15 damage, both/two-player 5 kill single-turn, multiple player met same-time]

one-deed:
  question: Can one deed win the same relic twice in a turn?
  answer:
    ruling: >-
      A deed counts once. Once you meet a goal at a check, even while its relic is out of your reach, you
      cannot win that relic at a later check of the same turn. So you cannot steal it straight back, or take a
      relic with what you did before it became open to you. Next turn you can try again.
  asked:
    - can I steal it back in the same turn
    - can I meet the same goal twice in a turn
    - I already met the goal before the relic flipped, do I get it
    - does damage from earlier this turn let me steal the relic
    - are goals retroactive
    - I met the goal before he became archenemy, can I steal it
    - can the same kills win the relic again
    - I lost my emblem, can I take it right back this turn
    - can the same five kills steal the black emblem right after
    - can I steal it back next turn
  cues: [deed, twice goal/relic/met, steal back, steal back same turn, again same turn, already met,
    retroactive, met before archenemy/flip, steal back single-turn, twice single-turn relic/goal,
    same relic single-turn, same goal again, met again, already single-turn, flip already met,
    new relic already, earlier single-turn relic/goal, same kill/damage/draw steal, steal immediately after,
    steal earlier]

several-relics:
  question: Can I win several relics at once?
  answer:
    variant: >-
      You win every relic in play whose goal you meet as the phase ends. One play can meet several goals.
    ruling: >-
      Awards run by pile, then the Archenemy's emblems, oldest first. You choose for each relic
      separately, in any order.
  asked:
    - can I get two relics in one turn
    - can one spell meet several goals
    - I met red and black at the same time, do I get both
    - in what order are multiple relics awarded
    - how many relics can I win in a single turn
    - can I complete more than one goal in the same phase
  cues: [2/3/multiple relic 1/same phase,
    multiple/2 relic/goal same-time/single-turn, multiple relic/goal,
    multiple/2 relic/goal same phase/turn, met multiple/2 goal, order award, red black both/same-time,
    get/win/earn 2 relic, relic single-turn maximum/how-many, 2/3/multiple goal, both red black,
    get multiple/2/3 relic, multiple relic single-turn, met red black,
    white/blue/black/red/green same-time met, met white/blue/black/red/green white/blue/black/red/green]

choice:
  question: What is the difference between keeping and consuming a relic?
  answer:
    variant: >-
      When you win a relic you choose one, then and there. Consume it: its spell-like effect happens at once, and it goes
      to your exile, safe from theft. Keep it: you have its emblem in your command zone, and it can be
      stolen while you are the Archenemy. Either way it counts as one of your relics.
  enter: [ana keeps blue, ana consumes blue]
  asked:
    - keep or consume
    - what does consuming a relic mean
    - what happens when I win a relic
    - do I get both the spell and the emblem
    - where does a consumed relic go
    - what does keeping a relic do
    - what are my options when I get a relic
    - emblem versus spell
    - do i have to decide right away to keep or consume
    - what happens when you win a relic
    - can I keep an emblem and use the spell too
  cues: [keep consume, consume, keep relic, emblem spell, both boon, both emblem spell/consume,
    choose relic/boon, where consume/keep/emblem, consume/keep relic where, after/happen get/win relic,
    consume exile, consume keep difference, emblem consume, choose keep/consume, consume happen,
    get relic happen, consume relic exile, boon choose, consume spell, emblem spell both]

choice-is-final:
  question: Can I consume a kept relic later?
  answer:
    ruling: >-
      You choose once, as the relic is awarded, and cannot save the spell for later or cash in an emblem. Only
      a new holder, who steals or claims it, chooses again.
  asked:
    - can I change my mind after keeping a relic
    - can I save the spell for later
    - can I consume my emblem in response to a steal
    - can I keep it now and consume it later
    - can I cash in an emblem before it is stolen
    - can I consume a relic at instant speed
    - when can I consume a relic
    - can I switch my emblem to the spell
    - can I hang on to the spell and fire it off next turn
    - I kept it but now I want the spell
    - can I hold a relic now and use its spell on a later turn
  cues: [later consume/spell/emblem, later consume emblem/keep, change-mind,
    change-mind emblem/consume/keep/relic, consume already keep, save relic/consume/spell,
    consume emblem before steal, keep later, consume after keep, consume emblem later/already,
    change keep consume, change-mind choose, hold spell/consume later, consume instant-speed,
    consume respond steal, save later, when consume, consume keep relic later, choose later, relic later,
    keep spell]

pending:
  question: What is a pending relic?
  answer:
    ruling: >-
      One that is won, but not yet kept or consumed. It counts for nobody, and the game cannot move to
      another phase or turn until its winner chooses. Other entries are accepted meanwhile, except an
      attack that would begin combat. A player who
      leaves drops their pending relics, and those cannot be claimed.
  enter: [ana keeps blue, ana consumes blue]
  asked:
    - what does pending mean
    - why can't I move to the next phase
    - do I have to choose keep or consume immediately
    - can I wait to choose, or decline a relic
    - does a pending relic count for archenemy
    - what if I die before choosing for my relic
    - the referee refuses to pass the turn
    - it won't let me go to the next phase
    - must I choose immediately
    - can I pass the turn without choosing
  cues: [pending, pending archenemy/die/choose, refuse next/turn/phase, before choose die/archenemy,
    wait/delay/decline choose/relic, choose immediately, when choose, how-long choose, not choose,
    must choose, refuse move, pass/next/end turn/phase not choose]

consuming:
  question: Can a consumed relic be countered or answered?
  answer:
    ruling: >-
      A consumed relic's effect is not a spell: it costs no mana, is not cast and does not use the stack, so
      it cannot be countered, copied or responded to. An emblem's triggers do use the stack.
  asked:
    - can I counterspell a relic
    - does consuming a relic use the stack
    - can I respond to a consumed relic
    - does the relic's spell cost mana
    - does consuming count as casting a spell, for storm
    - can I copy a relic's spell effect
    - can the blue spell be countered
    - can Force of Will or Negate stop the spell of a relic
  cues: [relic stifle,
    counter/counterspell/respond/stack/copy relic/consume/boon,
    counter/counterspell/respond/stack relic spell/consume, consume/relic cast/storm/mana/pay,
    consume/relic count-as spell/cast,
    counterspell/counter/respond/stop/stack white/blue/black/red/green spell,
    counterspell/counter/respond/stack/stop consume, counterspell white/blue/black/red/green,
    consume mana/cost/free, relic spell stack/cast/cost/mana, consume trigger cast]

emblem-triggers:
  question: Are an emblem's triggers optional, and can they be answered?
  answer:
    ruling: >-
      They are mandatory, targets included: if there is a legal target you must choose one, even your own
      permanent. They use the stack like any trigger, so players can respond to them.
  asked:
    - is the emblem trigger mandatory
    - can I respond to an emblem trigger
    - can I stifle an emblem
    - do emblem triggers use the stack
    - can I skip my emblem's trigger
    - must I choose a target for the emblem
    - what if I forget my emblem trigger
    - does the emblem go on the stack
    - can I Stifle the white emblem
    - is the black emblem a may ability
  cues: [emblem trigger, emblem optional/stack/respond/stifle,
    emblem trigger optional/stack/respond/counter/stifle/skip/forget, must emblem, emblem target,
    emblem counter trigger, emblem forget/skip/decline, optional trigger, emblem counterspell,
    white/blue/black/red/green emblem stifle/respond/stack]

new-emblem:
  question: Does an emblem trigger in the phase in which I gain it?
  answer:
    ruling: >-
      An emblem gained at the start of a phase misses that phase's triggers: white kept as your combat begins
      first triggers in your next combat. Abilities that are not triggers work at once.
  asked:
    - does my emblem work immediately
    - I just got the white emblem at the start of combat, does it trigger
    - when does a new emblem first trigger
    - can I use the emblem in the same turn that I get it
    - I kept blue as my main phase began, does it trigger right away
    - I just kept an emblem as this phase began, does it do anything now
  cues: [emblem immediately, when emblem start, emblem same phase/turn, just get/keep emblem,
    emblem get combat/upkeep trigger, emblem immediately trigger/work/use, emblem single-turn get,
    emblem first trigger, when emblem trigger first/new, white/blue/black/red/green emblem immediately/just,
    emblem trigger immediately/same/new/forget/just, get white/blue/black start trigger]

emblems:
  question: What is an emblem, and can it be destroyed?
  answer:
    variant: >-
      A kept relic. It sits in your command zone like a planeswalker's emblem, but you only control it:
      you lose it only if it is stolen while you are the Archenemy, or when you leave the game.
    rule 114.5: It is neither a card nor a permanent, so nothing can destroy, exile or bounce it.
  asked:
    - what is an emblem
    - can a relic emblem be destroyed
    - is a relic a permanent or an artifact
    - can I remove an opponent's emblem
    - how long does an emblem last
    - can I lose my emblem
    - can I trade or give away a relic
    - is it like a planeswalker emblem
    - does a board wipe or bounce hit emblems
    - can I exile or sacrifice an emblem
    - can Cyclonic Rift bounce my emblem
    - is there any way to get rid of somebody's emblem
  cues: [bounce emblem namedcard,
    emblem, emblem/relic permanent/artifact, emblem forever, planeswalker emblem, trade emblem/relic,
    lose emblem, lose emblem archenemy, lose/keep emblem stop archenemy, emblem how-long,
    emblem bounce/destroy permanent, emblem target remove, emblem remove, emblem sacrifice, emblem stay,
    emblem work, destroy/remove/wipe emblem/relic, exile emblem]

replenish:
  question: When is the next relic turned face up?
  answer:
    variant: At the start of the next turn's upkeep, whoever's it is. Until then that pile offers nothing.
    ruling: >-
      This follows the awards, so a relic won as a turn ends is replaced at once. An empty pile stays
      empty unless a dropped relic returns to it.
  asked:
    - when does a new relic flip
    - when is a relic replaced
    - does the next relic get revealed immediately
    - what happens when a pile is empty
    - what if the relics run out
    - why is the top of the pile still face down
    - when is the next relic available
    - do piles flip in every upkeep
    - what happens when all the relics are gone
    - when do we flip the next card
  cues: [flip relic/pile, when flip/reveal/replace relic, when next/new relic, replace/reveal relic,
    pile empty, relic run-out, pile run-out, when face-down flip, when face-up, why face-down,
    upkeep relic/pile, flip, flip immediately, next relic immediately, new relic, pile face-down,
    relic flip upkeep/turn, top face-down, all relic run-out, not relic left, when next goal, when reveal,
    when next available/relic, when next relic available/steal]

opponent:
  question: Do players who have left count as opponents?
  answer:
    ruling: >-
      "Opponent" always means a player still in the game, so a leaver's creatures, lands and draws are left
      out of every goal.
  asked:
    - does a dead player count as an opponent for goals
    - do an eliminated player's lands count for green
    - do players who left count for blue
    - do a dead player's creatures matter for white
    - who counts as an opponent for a goal
  cues: [die/leave player count-as/count-for opponent, who count-as opponent, dead-player count-for/count-as,
    dead-player opponent/white/green/blue/goal, dead-player land/creature white/green/goal]

# The Archenemy

archenemy:
  question: Who is the Archenemy?
  answer:
    variant: >-
      Nobody, until a player holds two relics. From then on, whoever holds the most at the time, kept
      and consumed alike. On a tie it is the one of them with the most emblems, and on a further tie nobody.
      The Archenemy's emblems can be stolen.
    ruling: After the first Archenemy no minimum applies, so one relic against none is enough.
  enter: [afo archenemy]
  asked:
    - archenemy
    - how do I become the archenemy
    - how many relics to be archenemy
    - do consumed relics count toward archenemy
    - can I be archenemy with one relic
    - when does the archenemy change
    - is there an archenemy at the start
    - how do I stop being the archenemy
    - is the archenemy whoever has the most relics
    - do I stay archenemy after losing a relic
    - does a spent relic still count toward being the archenemy
    - is the archenemy recalculated after a steal
  cues: [archenemy, who/become/when/how-many/change/stop archenemy, consume/exile count-for archenemy,
    archenemy 1/2 relic, archenemy minimum, most relic, consume count-for, archenemy change/again after steal,
    archenemy change, archenemy how-long, archenemy lose relic, archenemy need, archenemy first,
    archenemy start, not archenemy, archenemy most relic/emblem, archenemy count-for, archenemy choose,
    archenemy stay/permanent/forever, 2 relic, archenemy consume, archenemy more relic]

archenemy-tie:
  question: Who is the Archenemy on a tie?
  answer:
    variant: >-
      Of the players tied for the most relics, the one with the most emblems. If they tie on emblems too,
      there is no Archenemy until the tie is broken: there is never more than one.
  asked:
    - archenemy tie
    - we both have two relics, who is archenemy
    - can there be two archenemies
    - what is the tiebreaker for archenemy
    - two players have the same number of relics
    - someone ties the archenemy on relics and emblems
    - can nobody be the archenemy on a tie
    - we each have two relics, who is archenemy
    - archenemy with equal relics
  cues: [tie archenemy/relic/emblem, both/two-player/multiple archenemy, 2 archenemy same-time,
    same number relic, both 2/3 relic, tiebreak, tiebreak archenemy, archenemy same relic/emblem,
    same how-many relic, tie archenemy stay/keep/still, two-player 2/3 relic, archenemy nobody,
    2 archenemy may-have, 2 archenemy, tie who archenemy, tie 2/3 relic, tie most relic]

archenemy-effect:
  question: What does being the Archenemy change?
  answer:
    variant: >-
      The others can steal your emblems by meeting their goals, and are urged to work together against you.
    ruling: >-
      Nothing else. You gain no bonus, life or scheme deck, and can still win relics from the piles. The
      others are no team, and may attack whom they like.
  asked:
    - does the archenemy get a bonus
    - what is the downside of being archenemy
    - do we have to attack the archenemy
    - is there a scheme deck in all for one
    - can the archenemy still win relics
    - do the others team up against the archenemy
    - does the archenemy get extra life
    - what happens when I am the archenemy
    - can I attack someone who isn't the archenemy
    - what's the point of being archenemy
  cues: [archenemy boon/do/downside/scheme/team/attack/life, scheme, archenemy still get/earn/win relic,
    happen archenemy, archenemy get, archenemy why, archenemy must attack, archenemy extra,
    everyone attack archenemy, archenemy met goal]

archenemy-timing:
  question: When in a check is the Archenemy decided?
  answer:
    ruling: >-
      Once, before any award. So all emblems of that player can be stolen at one check, even if the first
      theft unseats them; and a player who becomes the Archenemy by its awards loses nothing until a later one.
  asked:
    - can I steal two emblems at once
    - does the archenemy change in the middle of a check
    - is the archenemy decided before or after awards
    - can all the archenemy's emblems be stolen at the same time
    - how many emblems can be stolen in one phase
  cues: [archenemy change check/award/middle, steal multiple/2/all emblem, steal multiple/2 same-time,
    archenemy before/after award, steal both/2/multiple emblem/relic, steal how-many]

stealing:
  question: How do I steal a relic?
  answer:
    variant: >-
      Meet the goal of one of the Archenemy's emblems; no attack is needed. You take it as the next phase
      begins, with any counters, and choose anew whether to keep or consume it. Consumed relics and other
      players' emblems cannot be stolen.
  enter: [afo goals]
  asked:
    - stealing relics
    - how do I take an emblem from the archenemy
    - do I need to attack to steal a relic
    - can I consume a relic after I steal it
    - do I choose again when I steal an emblem
    - when does a steal happen
    - how do I steal the red emblem
    - I met the goal of the archenemy's emblem, what happens
    - do i need to attack to steal
  cues: [steal relic/emblem, steal, steal archenemy, get/take archenemy emblem/relic, steal choose/keep,
    after steal consume, steal again choose, get relic twice, same relic twice, steal attack/damage/combat,
    steal goal/met, when steal, steal white/blue/black/red/green, steal happen, steal keep consume,
    steal relic after consume, steal guild/multicolor/colorless relic/emblem, steal emblem stay/keep/consume]

what-can-be-stolen:
  question: Which relics are safe from theft?
  answer:
    variant: >-
      Only the Archenemy's emblems can be stolen. Consumed relics are safe, and so are the emblems of
      everyone else, so the Archenemy steals nothing, and without one nobody does. Killing a player is the only other way to
      get one of their relics.
  asked:
    - can a consumed relic be stolen
    - can I steal from a player who is not the archenemy
    - can the archenemy steal relics
    - can I steal anyone's emblem
    - how do I keep my relic safe from stealing
    - can we steal when nobody is archenemy
    - who can I steal relics from
    - can my emblem be stolen if I am not archenemy
    - can the archenemy lose a relic they consumed
    - can the archenemy's exiled relics be taken
  cues: [steal consume/exile, steal consume/exile relic, steal not archenemy, steal anyone,
    safe relic/emblem/steal, prevent emblem/relic, archenemy-steals, archenemy-steals relic/emblem,
    steal archenemy consume/exile, steal anyone relic/emblem, steal other player, who steal from,
    steal nobody archenemy, safe consume, steal not archenemy emblem/relic, safe,
    prevent/stop steal emblem/relic]

# Leaving the game

dropping:
  question: What happens to the relics of a player who leaves?
  answer:
    variant: >-
      They drop them all, kept and consumed. Whoever dealt the final blow claims any one, even a consumed
      one, and chooses anew to keep or consume it. The rest go back on top of the piles, spread evenly.
    ruling: A plain concession has no final blow, so nobody claims one.
  enter: [ana keeps white, ana consumes white]
  asked:
    - what happens to relics when a player dies
    - do I get a relic for killing a player
    - I killed the archenemy, do I get all the relics
    - can the killer claim a consumed relic
    - how many relics do I claim for a kill
    - what happens to a dead player's emblems
    - can I consume a relic that I claimed
    - what is the reward for eliminating someone
    - do I drop my relics when I lose
    - what happens to relics when someone scoops
    - does the killer get to consume the relic again
    - what do I get for killing a player
    - archenemy got killed what now
    - what does the killer get
  cues: [concede relic happen,
    die/leave/kill relic/emblem, kill player/archenemy, kill player/archenemy relic/get/boon, claim,
    claim consume relic, archenemy die, kill/die consume relic, lose game relic,
    kill player how-many/all relic, drop relic, kill boon, killer relic/consume/keep/choose/get,
    dead-player relic/emblem, kill player get/take, die keep relic/emblem, leave/die consume relic,
    kill archenemy get/happen, die relic happen, kill steal relic, lose player relic, lose relic,
    lose relic when]

final-blow:
  question: Who dealt the final blow?
  answer:
    ruling: >-
      The other player named in the entry that caused the loss, by damage, life loss, poison or an effect,
      if still in the game after it. A plain concession, an empty library or your own effect has none:
      nobody claims a relic, and all return to the piles. The table can name one with `to` or `by`, or
      afterwards, until the next move, with `P killed Q`.
  enter: [bob concedes to ana, bob decks by ana, ana killed bob]
  asked:
    - final blow
    - who claims a relic when a player concedes
    - does milling someone out count as the kill
    - who gets the relic if I kill myself
    - does a poison or life loss kill get a relic
    - who gets credit for killing a player
    - can I concede to deny the killer a relic
    - nobody killed him, who gets his relics
    - two of us damaged him, who gets the kill
    - nobody dealt the last hit
    - he conceded, who gets the credit
    - if two people hit him who gets the kill
    - who gets the kill when a player dies to their own spell
  cues: [final-blow, concede relic/claim/emblem, concede/decked/poison/life-loss credit/claim,
    decked/poison relic, credit kill player, who get kill, kill myself, kill/die myself relic, nobody kill,
    killer die, concede count-as/deny kill, concede spite, concede get relic, concede respond/lethal relic,
    kill credit, mill/decked/poison/concede get relic, mill relic, final-blow relic/who/claim,
    nobody kill relic, not killer, myself die/kill relic/claim, who kill player, concede who get,
    life-loss kill relic, commander-damage kill relic, two-player/multiple who get kill, die own relic who,
    die own fetch/life-loss/damage/effect, who get kill die]

returning:
  question: Where do dropped relics go?
  answer:
    variant: On top of the piles, spread evenly.
    ruling: >-
      They return at the next change of phase, after its awards, so they never cover a relic just earned.
      They go face up in the order dropped (a player's oldest first), one to a pile: shortest pile first,
      then lowest number, empty piles too. A covered card stays as it was.
  asked:
    - what happens to the rest of a dead player's relics
    - which pile do dropped relics go back to
    - do dropped relics return face up
    - when do unclaimed relics go back
    - do returned relics cover the top of the pile
    - how are leftover relics spread
    - are relics shuffled back after a death
    - do relics come back face up after somebody dies
    - do the rest of his relics get shuffled in
  cues: [leftover relic, where/when/order drop/leftover relic, back/return/drop pile, relic back/return pile,
    drop/return/back relic face-up/face-down, cover relic, spread, relic back/return after die,
    leftover relic pile/die/kill, drop relic where/pile, top/bottom pile drop/return/back, relic shuffle back,
    leftover]

several-leavers:
  question: What if several players die at once?
  answer:
    ruling: >-
      They all leave together, and their relics are handled in turn order from the active player. The
      killer claims one relic from each, if still in the game. If nobody is left, the game is a draw.
  enter: [ana deals 12 to each]
  asked:
    - I killed two players at once, do I claim two relics
    - two players die at the same time, what happens to their relics
    - we killed each other, who gets the relics
    - I kill several opponents with one spell, how many relics
    - order of relics when multiple players lose together
    - two players died to the same earthquake
  cues: [two-player/multiple/both die/kill same-time, kill two-player/multiple,
    kill 2/3/multiple player/opponent, two-player/multiple die, kill each-other,
    two-player/multiple/both die/kill relic, kill everyone relic, both/two-player lose same-time]

winning:
  question: How is the game won?
  answer:
    variant: The last player alive wins. Relics help, but no number of them wins the game.
    ruling: Pending choices then lapse, and the game takes no more entries.
  asked:
    - how do I win
    - do relics win the game
    - do I win if I collect all the relics
    - when does the game end
    - do we win when the archenemy dies
    - how many relics do I need to win the game
    - is it last player standing
    - what is the win condition in all for one
    - how does the game end
    - last man standing
    - what is the win condition
    - what do I need to do to win
    - how do you win
  cues: [win, win game, game end, last-standing, win game relic, win archenemy die/kill, win how-many relic,
    win all/most relic, win need, way win, game end when, win-effect relic, archenemy die game end,
    win condition]

time-called:
  question: What if we run out of time?
  answer:
    ruling: When time is called, the game is a draw among the players who are left, whatever their life or relics.
  enter: [time called]
  asked:
    - time is called, who wins
    - is there a time limit
    - we have to stop early, do the most relics win
    - can we end the game early and agree to a draw
    - the shop closes before we finish
    - the store is closing and three of us are alive
    - we have to stop, who wins
  cues: [time-called, time-called win/game/tie/draw, agree draw/tie, end game early]
