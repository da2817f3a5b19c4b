# Rulings on playing Commander.

format:
  question: What is Commander?
  answer:
    rule 903: >-
      A free-for-all of 100-card decks with one copy of each card but basic lands, each led by a legendary
      commander whose colours it must keep to. The commander starts in the command zone and can be cast
      again and again. Players start at 40 life.
  asked:
    - commander
    - what are the rules of commander
    - how do you play edh
    - give me a summary of the commander format
    - what are the deck building rules
  unless: [namedcard]
  cues: [commander, commander rules/format/summary, deck build rules]

classic:
  question: How do the classic rules differ?
  answer:
    classic: >-
      The older Commander rules that came with the variant: one legendary creature as commander and no
      companion; tax for each return to the command zone; mana outside your identity is made colourless;
      and a commander goes to the command zone instead of a graveyard or exile, so it does not die.
    referee: Today's rules are the default.
  enter: [afo new ana bob --rules classic]
  asked:
    - classic rules
    - what changes with the old rules
    - classic versus current rules
    - how do I play with the older commander rules
    - what is classic mode
  cues: [classic, classic difference/rules/current]

# Starting

starting-life:
  question: How much life do we start with?
  answer:
    rule 903.7: 40 each, with any number of players, and a hand of seven cards. Life has no upper limit.
  asked:
    - starting life
    - what is the starting life total in commander
    - do we start at 20 or 40
    - is it 40 life in a two-player game
    - is there a maximum life total
    - how much life does each player have
  cues: [start life, how-many life, life total, '40', start life two-player, maximum life, life 20/30/40,
    start 20/30/40]

mulligan:
  question: How do mulligans work?
  answer:
    rule 103.5: >-
      Shuffle your hand away, draw seven again, and put one card on the bottom of your library for each
      mulligan that you have taken so far. Then keep or go again, until your hand would have no cards.
    rule 103.5c: >-
      With three or more players the first one is free, and is left out of that count. With two it is not.
  asked:
    - mulligan
    - is there a free mulligan
    - how many cards do I draw after a mulligan
    - how many go on the bottom when I mulligan twice
    - is the first mulligan free with two players
    - how many times may I mull
    - I have a bad opening hand, can I get a new one
    - how many cards in my starting hand
    - how do mulligans work in edh
  cues: [mulligan, mulligan free/how-many/two-player/first/draw, opening-hand, bad/new hand start,
    mulligan bottom/scry, keep hand start]

first-draw:
  question: Does the first player draw on the first turn?
  answer:
    rule 103.8c: With three or more players nobody skips a draw.
    rule 103.8a: With two, the starting player skips the first draw step.
  enter: [ana draws]
  asked:
    - do I draw on turn one if I go first
    - does the starting player skip the draw
    - who draws on the first turn in multiplayer
    - first turn draw in a two-player game
    - do you draw on the play in commander
    - does the person going first draw a card
  cues: [first draw, first-turn draw/draw-step, first/start player draw/draw-step, go-first draw/draw-step,
    skip draw/draw-step, two-player first/first-turn draw]

turn-order:
  question: Who goes first?
  answer:
    rule 103.1: Decide at random or as the table agrees. Turns then pass to the left, clockwise.
    referee: Name the players in seat order; the first one starts, or whoever `--first PLAYER|random` picks.
  enter: [afo new ana bob cam dee]
  asked:
    - who starts
    - how do we choose the first player
    - which way does turn order go
    - is play clockwise
    - who takes the first turn
  cues: [go-first, who start, turn order, clockwise, seat order, who first-turn, who first,
    choose first player, who play first]

hand-size:
  question: What is the maximum hand size?
  answer:
    rule 402.2: Seven, as in any game. Discard down to it in your own cleanup step.
  asked:
    - hand size
    - how many cards can I hold in my hand
    - is the hand limit seven in commander
    - maximum cards in hand
    - how many cards can i keep in hand
    - when do I have to discard down to seven
    - do I discard if I have more than 7 cards
    - when do I discard to hand size
    - when do i discard to 7
  cues: [hand-size, maximum hand, discard end turn]

# The commander in play

command-zone:
  question: When can my commander go back to the command zone?
  answer:
    rule 903.9a: >-
      Whenever it has gone to a graveyard or exile, for any reason, its owner may move it there. You choose
      just after it arrives; if you leave it, it stays until it changes zones again.
    rule 903.9b: If it would go to its owner's hand or library, they may put it there instead.
    classic: It may go there instead of a graveyard or exile. Hand and library are not mentioned.
  enter: [ana returns commander]
  asked:
    - what happens when my commander dies
    - my commander was exiled, can I get it back
    - can I leave my commander in the graveyard
    - my commander got bounced to my hand
    - my commander is shuffled into my library
    - must my commander go to the command zone
    - can I reanimate my commander
    - my commander was milled, discarded or sacrificed
    - can I move my commander from exile to the command zone later
    - my commander was tucked by Chaos Warp, can it go to the command zone
    - if my general gets chaos warped can I put it in the command zone
    - my commander is getting tucked in my deck can i zone it instead
    - my commander would be shuffled into my library, can it go to the command zone
    - can a commander be tucked
  cues: [commander exile/graveyard/bounce/library/hand/shuffle/destroy/die/kill/counterspell/mill,
    commander back/return command-zone, commander leave/stay graveyard/exile, back/return command-zone,
    commander graveyard/exile/hand/library command-zone, commander die/exile/destroy happen,
    commander command-zone optional/must/choose, commander get back, commander sacrifice/discard/wipe,
    commander bounce hand, commander stay hand, commander reanimate]

commander-dies:
  question: Does a commander that returns to the command zone die?
  answer:
    rule 903.9a: >-
      A commander dies if it went from the battlefield to a graveyard: it gets there first, so "dies"
      abilities trigger and it counts for the black goal. An exiled commander does not die.
    classic: >-
      It does not die: it goes to the command zone instead of the graveyard.
  enter: [bob kills 1 of ana; ana returns commander]
  asked:
    - does my commander trigger dies abilities
    - does a commander count for the black goal
    - do death triggers happen if my commander goes to the command zone
    - does my commander hit the graveyard first
    - does killing a commander count as dying
    - does Blood Artist see my commander die
  cues: [commander die trigger, commander black, commander die/kill black/count-for/count-as,
    commander command-zone trigger/black, commander die life-loss, commander graveyard first,
    commander black goal/relic]

tax:
  question: How does commander tax work?
  answer:
    rule 903.8: >-
      Casting your commander from the command zone costs {2} more for each earlier time you cast it from there
      this game, even if it was countered. The tax never resets, has no limit, and is due on a free cast too.
      Any kind of mana can pay it.
    classic: It costs 2 more for each time it has gone back to the command zone.
  enter: [ana casts commander]
  asked:
    - commander tax
    - how much more does my commander cost the second time
    - does the tax ever reset
    - is there a maximum tax
    - my commander died twice, what does it cost now
    - does the tax go up if my commander is countered
    - how much extra mana to recast my commander
    - is the tax generic mana
    - tax in classic
    - does the tax have to be colored mana
    - can I pay commander tax with colorless mana
    - is commander tax generic mana
  cues: [tax, commander tax, tax reset/maximum/counter/counterspell/classic/how-many,
    commander cost/pay more/again/extra/second/third/twice, cast commander again/second/third/twice,
    commander cost die, tax extra/2/twice/second/third/each/colorless/pay/die/exile/change,
    commander more mana, commander cost, tax classic difference, commander mana again, commander mana extra,
    commander twice/second/third mana]

tax-elsewhere:
  question: Is there tax when my commander comes from another zone?
  answer:
    rule 903.8: >-
      Only casts from the command zone pay the tax or raise it. Casting it from your hand, graveyard or exile,
      or putting it onto the battlefield by reanimation, blinking or ninjutsu, does neither. Nothing resets
      the tax.
    classic: Every return to the command zone raises it, however the commander had left.
  asked:
    - do I pay tax from my hand
    - does reanimating my commander add tax
    - is there tax when I cast my commander from the graveyard
    - does blinking my commander raise the tax
    - my commander was bounced, does it cost extra
    - does commander ninjutsu pay the tax
    - does putting it onto the battlefield increase the tax
    - does Command Beacon dodge the tax
    - can i blink my commander to reset tax
  cues: [tax hand/graveyard/reanimate/blink/bounce/ninjutsu, cast commander hand cost/pay/tax,
    tax extra hand/bounce/reanimate/blink, commander tax hand/graveyard/reanimate/blink/bounce/ninjutsu,
    tax not command-zone, tax battlefield]

tax-discounts:
  question: Do cost reductions and free casts avoid the tax?
  answer:
    rule 601.2f: The tax is added before reductions, so they can reduce it. It never changes mana value.
    rule 118.9d: A free cast or an alternative cost replaces only the mana cost, so you still pay the tax.
    classic: The same, but the tax counts returns to the command zone, not casts.
  asked:
    - do cost reducers apply to commander tax
    - do I pay tax if I cast my commander for free
    - does an alternative cost avoid the tax
    - does tax change mana value
    - can I reduce the tax
    - casting my commander without paying its mana cost
    - Omniscience, do I still pay commander tax
  cues: [tax reduce/free/alternative/mana-value, commander cost reduce, cast commander free,
    commander tax reduce/free/alternative/mana-value, tax free pay]

casting-commander:
  question: What is the command zone, and when can I cast from it?
  answer:
    rule 903.6: Your commander starts the game there, face up and outside your library.
    rule 903.8: >-
      You alone may cast it from there, any number of times, whenever you could cast it from your hand,
      for its cost plus the tax. Its abilities do not work there unless they say so, as eminence does.
  enter: [ana casts commander]
  asked:
    - command zone
    - when can I cast my commander
    - where does my commander start
    - do abilities work in the command zone
    - can I cast my commander at instant speed
    - how many times can I cast my commander
    - can a commander be targeted in the command zone
    - how does eminence work
    - can someone else cast my commander
    - can I cast my commander on another player's turn
  cues: [command-zone, when cast commander, cast commander, where commander start,
    ability/target command-zone, eminence, commander instant-speed, how-many-times cast commander,
    cast commander others-turn/instant-speed]

commander-timing:
  question: Can I cast my commander on another player's turn?
  answer:
    rule 302.1: >-
      Without flash, a creature commander can be cast only in your own main phase with the stack empty. Being
      in the command zone does not change its timing.
    rule 702.8a: >-
      If it has flash, or an effect lets you cast it as though it did, you may cast it whenever you could cast
      an instant, such as in an opponent's end step.
  asked:
    - can i cast my commander on someone elses end step
    - can I cast my commander at instant speed
    - can I cast my commander during an opponent's turn
    - does flash work from the command zone
    - can I flash in my commander as a blocker
    - can I play my general at the end of their turn

recasting-commander:
  question: Can I cast my commander again in the turn that it died?
  answer:
    rule 903.8: >-
      You can cast it again in the same turn, as often as you can pay its cost plus the tax. There is no
      waiting period once you have moved it to the command zone.
    rule 302.1: >-
      The usual timing applies: without flash, a creature needs your own main phase and an empty stack, so not
      another player's turn.
  asked:
    - can i recast my general same turn it died
    - do I have to wait a turn to recast my commander
    - my commander died in combat, can I replay it in my second main phase
    - can I cast my commander twice in one turn
    - how soon can I recast my commander after it is killed
    - can I recast my commander right away

countering-a-commander:
  question: Can a commander be countered when it is cast from the command zone?
  answer:
    rule 903.8: >-
      A commander that is cast from the command zone is a spell like any other, and can be countered. The cast
      still adds {2} to its tax.
    rule 903.9a: It goes to the graveyard, and from there its owner may move it to the command zone.
  asked:
    - can I counterspell a commander
    - can they counter my commander
    - what happens if my commander gets countered
    - is my commander a spell when I cast it
    - where does a countered commander go
    - can you counter someones commander when they cast it
  cues: [commander counterspell, counter commander cast]

partners-apart:
  question: Do two commanders share tax or commander damage?
  answer:
    rule 702.124d: >-
      Each commander has its own tax, and its own count toward 21. They are joined only for colour identity.
    classic: A deck has only one commander.
  enter: [ana deals 5 commander to bob with Tymna]
  asked:
    - is tax separate for partners
    - do partners combine commander damage
    - does each partner have its own tax
    - do both commanders add up to 21
    - does my background share the tax
    - does each partner track damage separately
  cues: [partner/background/two-commanders tax/commander-damage/21, partner damage combined/separate]

commander-damage:
  question: How does commander damage work?
  answer:
    rule 903.10a: A player who has been dealt 21 combat damage by one commander over the whole game loses.
    rule 104.3j: >-
      Each commander counts alone, partners too. It costs life as usual, and the count never goes down: not by
      gaining life, nor when the commander dies or changes zones.
  enter: [ana deals 7 commander to bob]
  asked:
    - commander damage
    - how much commander damage is lethal
    - is the 21 from one commander or all combined
    - does lifegain remove commander damage
    - does commander damage reset when the commander dies or is blinked
    - is commander damage tracked for each player
    - does commander damage also cost life
    - is there commander damage with two players
    - does commander damage carry over between turns
    - does damage from two different commanders add up
  cues: [commander-damage, '21', commander damage,
    commander-damage life/gain-life/reset/combined/different/how-many/separate/two-player/die/lose/kill/carry,
    commander-damage each/opponent/player/multiple/2/maximum/reduce/blink/exile/command-zone/count-for,
    commander 21, 21 damage, commander-damage different commander]

commander-double-strike:
  question: Do both hits of double strike count as commander damage?
  answer:
    rule 702.4b: >-
      Both hits count, since a double striker deals combat damage in each of two damage steps.
    rule 903.10a: >-
      They add up toward the 21 from one commander that make a player lose. An unblocked commander with double
      strike and 11 power deals 22, which is lethal whatever the player's life total. With 10 power it is one
      short.
  asked:
    - 11 power commander with double strike unblocked is that lethal
    - does double strike count twice for commander damage
    - how much power does a double strike commander need to one shot someone
    - my commander has double strike, do both hits count toward 21
    - is the first strike hit commander damage too
    - commander with 7 power and double strike, how much commander damage

combat-only:
  question: Is all damage from a commander commander damage?
  answer:
    rule 903.10a: >-
      Commander damage is only combat damage that the commander itself deals to a player. Trample, double
      strike, infect and boosts all count. Damage from its abilities or a fight, loss of life and prevented
      damage do not.
  enter: [ana deals 7 commander to bob, ana deals 7 to bob]
  asked:
    - does noncombat damage count as commander damage
    - does my commander's ability count toward 21
    - does trample damage count as commander damage
    - is fight damage commander damage
    - does double strike or equipment add to commander damage
    - does prevented damage count as commander damage
    - must commander damage be combat damage
    - is life loss from my commander commander damage
    - does double strike count twice for commander damage
  cues:
    [commander-damage/21 noncombat/combat/ability/fight/trample/double/prevent/life-loss/trigger/equipment,
    commander noncombat/ability damage, commander-damage damage noncombat,
    commander-damage creature/planeswalker/token/block, commander-damage deal noncombat]

stolen-commander:
  question: Is a stolen or copied commander still a commander?
  answer:
    rule 903.3: >-
      Being a commander belongs to the card. Stolen, face down or turned into something else, it is still
      its owner's commander, and its combat damage adds to the same count toward 21, even against its owner.
      Only the owner can return it to the command zone. A copy or clone of it is no commander.
  enter: [bob deals 5 commander to ana with ana]
  asked:
    - someone stole my commander
    - does a stolen commander deal commander damage
    - does a copy of my commander deal commander damage
    - can I be killed by my own commander
    - is a face-down commander still a commander
    - a stolen commander dies, whose command zone does it go to
    - is a token copy of a commander a commander
    - my commander was turned into something else, is it still my commander
    - my commander got hit by Darksteel Mutation, is it still my commander
    - can i give my commander to someone and get hit by it for commander damage
    - does a Helm of the Host copy of my commander deal commander damage
  cues: [steal/copy commander/commander-damage, steal/copy commander commander-damage/21/die/command-zone,
    own commander kill, face-down/transform commander commander-damage/still, control opponent commander,
    own commander commander-damage, steal commander damage, steal commander tax/cast/back,
    commander steal who, opponent use/attack commander, commander-damage own/myself, commander transform,
    commander face-down, token commander copy]

legend-rule:
  question: Can two players have the same commander?
  answer:
    rule 704.5j: >-
      Different players may have the same commander. The legend rule applies only when one player controls two
      legendary permanents with the same name: they keep one and put the others into the graveyard.
  asked:
    - we both play the same commander
    - my opponent has the same commander as me
    - does the legend rule apply to two players' commanders
    - can two decks at the table have the same commander
    - can both of us play Atraxa as commander
  cues: [legend-rule, two-player/both same commander, same legendary, both/two-player be-commander,
    both/two-player commander play]

off-color-mana:
  question: Can I make mana outside my colour identity?
  answer:
    rule 903.4: >-
      Identity limits only what is in your deck. Since January 2016 mana of any colour is made as usual, and
      you may cast or use other players' cards of any colour.
    classic: Mana outside your commander's identity is made colourless.
  asked:
    - can I produce off-colour mana
    - does mana outside my identity become colourless
    - can I tap a land for a colour that is not in my deck
    - can I cast a stolen card outside my colours
    - can an any colour source make blue mana in my red deck
    - off-colour mana in classic
    - can a Treasure make any colour in my deck
  cues: [mana off-color, produce mana color/identity, mana outside color/identity, mana classic,
    mana become colorless, produce off-color/any-color, produce white/blue/black/red/green mana,
    any-color mana, cast steal card color/identity/off-color, mana not color, mana not identity,
    mana different color, tap off-color, mana identity, produce mana mono,
    ramp produce any-color/off-color/white/blue/black/red/green]

# Losing

ways-to-lose:
  question: How does a player lose?
  answer:
    rule 104.3: >-
      At 0 life or less, with 10 poison counters, after 21 combat damage from one commander, by drawing
      from an empty library, by an effect or a judge's penalty, or by conceding. A player who would win and
      lose at once loses.
  enter: [bob dies to ana]
  asked:
    - how do you lose
    - what are the ways to lose the game
    - when is a player eliminated
    - what are the loss conditions
    - what if I win and lose at the same time
  cues: [lose, lose game, way lose/die, player lose/die, effect lose game, win lose same-time, penalty,
    player leave way, when lose, lose condition, how-many way lose]

zero-life:
  question: When does a player at 0 life lose?
  answer:
    rule 104.3b: >-
      Before anyone next gets priority, so there is no responding once you are at 0 or less. Life gained
      at the same time as the damage, as by lifelink, is counted first and can save you.
    ruling: >-
      Losses are checked after each entry, so join damage and the lifelink that comes with it by ` + `. Life can go
      below 0, and a leaver's totals stay as they were.
  enter: [ana deals 9 to bob + bob gains 4]
  asked:
    - do I die immediately at 0 life
    - can I respond at 0 life by gaining life
    - can life go negative
    - does lifelink save me from lethal damage at the same time
    - can I pay life down to 0
    - do I survive if I take damage and gain life from lifelink simultaneously
  cues: [0 life, negative life, lifelink lethal/save/die/same-time/damage, gain-life 0/lethal, pay life 0,
    respond lethal/0, life 0 die/lose/immediately, gain-life respond die]

poison:
  question: How do poison and infect work?
  answer:
    rule 104.3d: A player with 10 or more poison counters loses, in Commander too, whoever gave them.
    rule 120.3b: >-
      Infect damage gives a player poison counters and costs no life. It is still damage, so it counts for
      the red goal and, from a commander in combat, toward 21.
    rule 702.164c: Toxic gives its counters on top of normal combat damage.
  enter: [ana deals 3 infect to bob, bob poison +1 from ana]
  asked:
    - poison
    - how many poison counters kill in commander
    - is it 10 or 20 poison
    - does infect count as commander damage
    - does infect damage cost life
    - does poison from different players add up
    - infect
    - how much poison is lethal
    - what is the poison limit
    - does infect damage reduce life
    - Blightsteel Colossus hit me unblocked, am I dead
    - I took 10 from an infect creature, do I lose
    - Blightsteel Colossus got through for 11, do I lose
    - he hits me with an infect creature, how much kills me
    - Blightsteel hits me for 11 infect, do I lose
  cues: [poison, infect, poison/infect how-many/lose/kill/die/life/10/20/counter,
    infect commander/commander-damage/21/damage, poison commander, 10 counter, poison remove,
    proliferate poison, poison damage/21, poison maximum]

empty-library:
  question: What happens when my library is empty?
  answer:
    rule 104.3c: >-
      Nothing, until you must draw a card that is not there: then you lose. Being milled to 0 cards is
      not itself a loss, and the graveyard is not shuffled back.
  enter: [bob decks, bob decks by ana]
  asked:
    - do I lose when I run out of cards
    - I have no cards left in my library
    - do I lose if I am milled out
    - what if I cannot draw a card
    - do I shuffle my graveyard back when my deck runs out
    - decking
    - drawing from an empty library
  cues: [decked, empty/run-out library/deck, run-out card, mill, mill lose/die/library, not draw library,
    not card left library/deck, draw empty library/card, 0 card library, library 0, not card draw, not draw,
    deck run-out, not library]

conceding:
  question: When can I concede?
  answer:
    rule 104.3a: At any time, even with spells on the stack. You leave at once and lose.
    ruling: >-
      Your relics are dropped. Nobody claims one, unless the entry names the player you conceded to.
  enter: [bob concedes, bob concedes to ana]
  asked:
    - can I concede at instant speed
    - can I scoop in response to an attack
    - conceding
    - can I concede with spells on the stack
    - I need to leave the game early
    - may I concede at any time
    - can I forfeit whenever
  cues: [concede, concede when/instant-speed/respond/combat, leave early, concede time, concede stack,
    concede trigger/lifelink]

win-effect:
  question: What does "you win the game" do with several opponents?
  answer:
    rule 104.2b: You win, and the game is over for the whole table, whatever relics anyone holds.
    ruling: The referee has every opponent lose. It refuses the entry while an opponent cannot lose.
  enter: [ana wins]
  asked:
    - does a you win the game card beat everyone
    - do alternate win conditions work in multiplayer
    - does Thassa's Oracle end the game for the whole table
    - a card says I win the game, do all opponents lose
    - does an alt win ignore relics
    - does Lab Man win against all three opponents
    - can I win with Approach of the Second Sun
  cues: [win-effect, win-effect win/everyone, effect/card say win game, effect win]

cannot-lose:
  question: What if a player cannot lose?
  answer:
    rule 101.2: >-
      They stay in the game at 0 life, 10 poison, 21 commander damage or an empty library, and leave only
      by conceding. It all still adds up.
    ruling: >-
      An opponent's `wins` is refused meanwhile. When the effect ends, losses are checked at once, and such
      a loss has no final blow.
  enter: [bob cannot lose, bob can lose]
  asked:
    - I can't lose the game and I am at 0 life
    - does Platinum Angel stop commander damage or poison
    - I have Platinum Angel and I am at 0
    - can I concede if I can't lose
    - can an opponent win while I cannot lose
    - how do I enter that a player cannot lose
    - I have Platinum Angel and I'm at 0
  cues: [cannot-lose,
    cannot-lose life/0/commander-damage/poison/concede/win-effect/decked/die/kill/final-blow,
    cannot-lose leave/remove/destroy]

drawn-game:
  question: When is the game a draw?
  answer:
    rule 104.4a: When all remaining players lose at the same time. Nobody wins.
    rule 104.4b: Also when a loop of mandatory actions cannot be stopped.
  enter: [ana deals 40 to all]
  asked:
    - everyone dies at the same time
    - all players lose at once, who wins
    - is an infinite loop a draw
    - can the game end in a tie
    - the last two players die together
    - I kill everyone including myself
    - what if we both hit zero at the same time
  cues: [everyone/all die/lose same-time, everyone/all die, kill everyone myself/same-time, drawn-game,
    game tie, loop, last-standing die same-time, nobody left/win, both die/lose win, everyone die/lose win]

leaver-cards:
  question: What happens to the cards of a player who leaves?
  answer:
    rule 800.4a: >-
      All that they own leaves with them, even what others control; it does not die. Their spells and
      abilities on the stack vanish. Effects that gave them control end, so what they stole goes back, and
      anything they still control (such as a creature they reanimated) is exiled.
  asked:
    - what happens to my permanents when I lose
    - a player died, what happens to their stuff
    - I stole a creature and its owner left the game
    - do a dead player's spells on the stack resolve
    - do I get my creature back when the thief dies
    - if I die what happens to the creature I stole
    - do a leaver's creatures count as dying
    - what happens to their tokens and enchantments when someone concedes
    - what happens when a player leaves the game
    - what happens to a player's board when they are eliminated
    - what happens to my tokens if I concede
    - I control his creature and he just lost, do I keep it
    - if a player loses do their enchantments go away
    - he conceded while controlling my stolen creature
  cues: [leave/die/concede/lose player stuff/permanent/card/spell/token/stack/trigger,
    leave/concede/die/lose stuff, leave game, player leave, happen player die/lose,
    leave/concede permanent/creature/spell/stack/token,
    steal/control/reanimate creature/permanent/card leave/die/concede/lose, owner leave/die/lose,
    leave/concede creature black, dead-player stuff/permanent/card/spell/token/creature/commander/trigger,
    die/lose player exile/enchantment/equipment/effect/control, concede happen, player lose happen,
    die/lose/leave creature steal back, stack lose/die/leave, player die commander, leave happen]

active-leaves:
  question: What if a player leaves during their own turn?
  answer:
    rule 800.4j: The turn runs on to its end without them; then the next player's begins.
    ruling: Goals are still checked as its phases end, and turn order still counts from the leaver's seat.
  enter: [turn]
  asked:
    - the active player loses in the middle of their turn
    - does the turn end if I die on my own turn
    - someone concedes during their turn, does it continue
    - whose turn is it when the current player dies
    - he died on his own turn do we skip straight to the next guy
    - the active player lost, does the turn end right away
    - someone dies during their own turn, do we finish the turn
  cues: [active-player leave/die/concede/lose, leave/die/concede/lose own turn,
    leave/die/concede/lose middle turn, turn continue/end die/leave/concede]
