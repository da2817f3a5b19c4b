# What `afo rule` says about Commander. rulings-variant.yaml explains the fields.
# Rule numbers are those of the Comprehensive Rules of 2026-11-06; the wording is this project's.

format:
  question: What is Commander?
  answer:
    rule 903: >-
      A free-for-all of 100-card decks with one copy of each card but basic lands, each led by a legendary
      commander whose colours it must keep to. The commander starts in the command zone and can be cast
      again and again. Players start at 40 life.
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
  cues: [classic, classic difference/rules/current]

# Starting

starting-life:
  question: How much life do we start with?
  answer:
    rule 903.7: 40 each, with any number of players, and a hand of seven cards. Life has no upper limit.
  cues: [start life, how-many life, life total, '40', start life two-player, maximum life, life 20/30/40,
    start 20/30/40]

mulligan:
  question: How do mulligans work?
  answer:
    rule 103.5: >-
      Shuffle your hand away and draw seven again, as often as you like. When you keep, put one card on
      the bottom of your library for each mulligan that you took.
    rule 103.5c: With three or more players the first one is free. With two it is not.
  cues: [mulligan, mulligan free/how-many/two-player/first/draw, opening-hand, how-many card start hand,
    bad/new hand start, mulligan bottom/scry, keep hand start]

first-draw:
  question: Does the first player draw on the first turn?
  answer:
    rule 103.8c: Yes, with three or more players nobody skips a draw.
    rule 103.8a: With two, the starting player skips the first draw step.
  enter: [ana draws]
  cues: [first draw, first-turn draw/draw-step, first/start player draw/draw-step, go-first draw/draw-step,
    skip draw/draw-step, two-player first/first-turn draw, '103.8']

turn-order:
  question: Who goes first?
  answer:
    rule 103.1: Decide at random or as the table agrees. Turns then pass to the left, clockwise.
    referee: Name the players in seat order; the first one starts.
  enter: [afo new ana bob cam dee]
  cues: [go-first, who start, turn order, clockwise, seat order, who first-turn, who first,
    choose first player, who play first]

hand-size:
  question: What is the maximum hand size?
  answer:
    rule 402.2: Seven, as in any game. Discard down to it in your own cleanup step.
  cues: [hand-size, maximum hand, discard end turn]

# The commander in play

command-zone:
  question: When can my commander go back to the command zone?
  answer:
    rule 903.9a: >-
      Whenever it has gone to a graveyard or exile, for any reason, its owner may move it there. You choose
      just after it arrives; if you leave it, it stays until it changes zones again.
    rule 903.9b: If it would go to your hand or library, you may put it there instead.
    classic: It may go there instead of a graveyard or exile. Hand and library are not mentioned.
  enter: [ana returns commander]
  cues: [commander exile/graveyard/bounce/library/hand/shuffle/destroy/die/kill/counterspell/mill,
    commander back/return command-zone, commander leave/stay graveyard/exile, back/return command-zone,
    commander graveyard/exile/hand/library command-zone, '903.9', commander die/exile/destroy happen,
    commander command-zone optional/must/choose, commander get back, commander sacrifice/discard/wipe,
    commander bounce hand, commander stay hand, commander reanimate]

commander-dies:
  question: Does a commander that returns to the command zone die?
  answer:
    rule 903.9a: >-
      Yes, if it went from the battlefield to a graveyard: it gets there first, so "dies" abilities
      trigger and it counts for the black goal. An exiled commander does not die.
    classic: No. It goes to the command zone instead of the graveyard.
  enter: [bob kills 1 of ana; ana returns commander]
  cues: [commander die trigger, commander black, commander die/kill black/count-for/count-as,
    commander command-zone die count-as/still, commander command-zone trigger/black, commander die life-loss,
    commander graveyard first, commander black goal/relic]

tax:
  question: How does commander tax work?
  answer:
    rule 903.8: >-
      Casting your commander from the command zone costs {2} more for each earlier time you cast it from
      there this game, even if it was countered. The tax never resets, has no limit, and is due on a
      free cast too.
    classic: It costs 2 more for each time it has gone back to the command zone.
  enter: [ana casts commander]
  cues: [tax, commander tax, tax reset/maximum/counter/counterspell/classic/how-many,
    commander cost/pay more/again/extra/second/third/twice, cast commander again/second/third/twice,
    commander cost die, tax extra/2/twice/second/third/each/colorless/pay/die/exile/change,
    commander more mana, commander cost, tax classic difference, commander mana again, commander mana extra,
    commander twice/second/third mana]

tax-elsewhere:
  question: Is there tax when my commander comes from another zone?
  answer:
    rule 903.8: >-
      No. Only casts from the command zone pay the tax or raise it. Casting it from your hand, graveyard
      or exile, or putting it onto the battlefield by reanimation, blinking or ninjutsu, does neither.
    classic: Every return to the command zone raises it, however the commander had left.
  cues: [tax hand/graveyard/reanimate/blink/bounce/ninjutsu, cast commander hand cost/pay/tax,
    tax extra hand/bounce/reanimate/blink, commander tax hand/graveyard/reanimate/blink/bounce/ninjutsu,
    tax not command-zone, tax battlefield]

tax-discounts:
  question: Do cost reductions and free casts avoid the tax?
  answer:
    rule 601.2f: The tax is added before reductions, so they can reduce it. It never changes mana value.
    rule 118.9d: A free cast or an alternative cost replaces only the mana cost, so you still pay the tax.
    classic: The same, but the tax counts returns to the command zone, not casts.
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
  cues: [command-zone, when cast commander, cast commander, where commander start,
    ability/target command-zone, eminence, commander instant-speed, how-many-times cast commander,
    cast commander others-turn/instant-speed]

partners-apart:
  question: Do two commanders share tax or commander damage?
  answer:
    rule 702.124d: >-
      No. Each has its own tax, and its own count toward 21. They are joined only for colour identity.
    classic: A deck has only one commander.
  enter: [ana deals 5 commander to bob with Tymna]
  cues: [partner/background/two-commanders tax/commander-damage/21, partner damage combined/separate]

commander-damage:
  question: How does commander damage work?
  answer:
    rule 903.10a: >-
      A player who has been dealt 21 combat damage by one commander over the whole game loses. Each
      commander counts alone, partners too. It costs life as usual, and the count never goes down: not by
      gaining life, nor when the commander dies or changes zones.
  enter: [ana deals 7 commander to bob]
  cues: [commander-damage, '21', commander damage,
    commander-damage life/gain-life/reset/combined/different/how-many/separate/two-player/die/lose/kill/carry,
    104.3j, 704.6c, '903.10',
    commander-damage each/opponent/player/multiple/2/maximum/reduce/blink/exile/command-zone/count-for,
    commander 21, 21 damage, commander-damage different commander]

combat-only:
  question: Is all damage from a commander commander damage?
  answer:
    rule 903.10a: >-
      No, only combat damage that the commander itself deals to a player. Trample, double strike, infect
      and boosts all count. Damage from its abilities or a fight, loss of life and prevented damage do not.
  enter: [ana deals 7 commander to bob, ana deals 7 to bob]
  cues:
    [commander-damage/21 noncombat/combat/ability/fight/trample/double/prevent/life-loss/trigger/equipment,
    commander noncombat/ability damage, commander-damage damage noncombat,
    commander damage noncombat/fight/ability count-for/count-as,
    commander-damage creature/planeswalker/token/block, commander-damage deal noncombat]

stolen-commander:
  question: Is a stolen or copied commander still a commander?
  answer:
    rule 903.3: >-
      Being a commander belongs to the card. Stolen, face down or turned into something else, it is still
      its owner's commander, and its combat damage adds to the same count toward 21, even against its owner.
      Only the owner can return it to the command zone. A copy or clone of it is no commander.
  enter: [bob deals 5 commander to ana with ana]
  cues: [steal/copy commander/commander-damage, steal/copy commander commander-damage/21/die/command-zone,
    own commander kill, face-down/transform commander commander-damage/still, control opponent commander,
    own commander commander-damage, steal commander damage, steal commander tax/cast/back,
    commander steal who, opponent use/attack commander, commander-damage own/myself, commander transform,
    commander face-down, token commander copy]

legend-rule:
  question: Can two players have the same commander?
  answer:
    rule 704.5j: >-
      Yes. The legend rule applies only when one player controls two legendary permanents with the same
      name: they keep one and put the others into the graveyard.
  cues: [legend-rule, two-player/both same commander, same legendary, both/two-player be-commander,
    both/two-player commander play]

off-color-mana:
  question: Can I make mana outside my colour identity?
  answer:
    rule 903.4: >-
      Yes. Identity limits only what is in your deck. Since January 2016 mana of any colour is made as
      usual, and you may cast or use other players' cards of any colour.
    classic: No. Mana outside your commander's identity is made colourless.
  cues: [mana off-color, produce mana color/identity, mana outside color/identity, mana classic,
    mana become colorless, produce off-color/any-color, produce white/blue/black/red/green mana,
    any-color mana, cast steal card color/identity/off-color, mana not color, mana not identity,
    mana different color, tap off-color, mana identity, produce mana not deck, produce mana mono,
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
  cues: [lose, lose game, way lose/die, player lose/die, effect lose game, win lose same-time, penalty,
    player leave way, when lose, lose condition, how-many way lose]

zero-life:
  question: When does a player at 0 life lose?
  answer:
    rule 104.3b: >-
      Before anyone next gets priority, so there is no responding once you are at 0 or less. Life gained
      at the same time as the damage, as by lifelink, is counted first and can save you.
    ruling: >-
      Losses are checked after each entry, so enter lifelink gains before simultaneous damage. Life can go
      below 0, and a leaver's totals stay as they were.
  enter: [bob gains 4; ana deals 9 to bob]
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
  cues: [concede, concede when/instant-speed/respond/combat, leave early, concede time, concede stack,
    concede trigger/lifelink]

win-effect:
  question: What does "you win the game" do with several opponents?
  answer:
    rule 104.2b: You win, and the game is over for the whole table, whatever relics anyone holds.
    ruling: The referee has every opponent lose. It refuses the entry while an opponent cannot lose.
  enter: [ana wins]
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
  cues: [cannot-lose,
    cannot-lose life/0/commander-damage/poison/concede/win-effect/decked/die/kill/final-blow,
    cannot-lose leave/remove/destroy]

drawn-game:
  question: When is the game a draw?
  answer:
    rule 104.4a: When all remaining players lose at the same time. Nobody wins.
    rule 104.4b: Also when a loop of mandatory actions cannot be stopped.
  enter: [ana deals 40 to all]
  cues: [everyone/all die/lose same-time, everyone/all die, kill everyone myself/same-time, drawn-game,
    game tie, loop, last-standing die same-time, nobody left/win, both die/lose win, everyone die/lose win]

leaver-cards:
  question: What happens to the cards of a player who leaves?
  answer:
    rule 800.4a: >-
      All that they own leaves with them, even what others control; it does not die. Their spells and
      abilities on the stack vanish. Effects that gave them control end, so what they stole goes back, and
      anything they still control (such as a creature they reanimated) is exiled.
  cues: [leave/die/concede/lose player stuff/permanent/card/spell/token/stack/trigger,
    leave/concede/die/lose stuff, leave game, player leave, happen player die/lose,
    leave/concede permanent/creature/spell/stack/token,
    steal/control/reanimate creature/permanent/card leave/die/concede/lose, owner leave/die/lose,
    leave/concede creature black, '800.4',
    dead-player stuff/permanent/card/spell/token/creature/commander/trigger,
    die/lose player exile/enchantment/equipment/effect/control, concede happen, die player creature stay,
    player lose happen, die/lose/leave creature steal back, stack lose/die/leave, player die commander,
    leave happen]

active-leaves:
  question: What if a player leaves during their own turn?
  answer:
    rule 800.4j: The turn runs on to its end without them; then the next player's begins.
    ruling: Goals are still checked as its phases end, and turn order still counts from the leaver's seat.
  enter: [turn]
  cues: [active-player leave/die/concede/lose, leave/die/concede/lose own turn, leave/die/concede/lose middle turn,
    turn continue/end die/leave/concede]

# The deck

deck-size:
  question: How many cards does a deck have?
  answer:
    rule 903.5a: >-
      Exactly 100, commanders included: 99 and one, or 98 and two. A companion is outside the 100. Only
      Whtz, the Bibliophile allows more.
  enter: [afo validate my-deck.txt]
  cues: [deck size, how-many card deck, '100', 99/98/101/60 card, commander count-for/part 100,
    maximum/minimum card/deck, more 100 card, partner/two-commanders 100/98/size,
    partner/two-commanders how-many card, '903.5', '99', deck more/minimum/maximum 100, commander 99/100,
    may-have 99/101/60/102, 60/101/102 card deck, commander deck how-many/size, how-many card commander/need]

singleton:
  question: Can I play more than one copy of a card?
  answer:
    rule 903.5b: >-
      Only basic lands (Wastes and the snow-covered ones too), and cards whose own text allows it: any
      number of Relentless Rats and its like, up to seven Seven Dwarves, up to nine Nazgûl. Other art,
      printings, languages or alternate names of a card are the same card.
  cues: [singleton, copy/multiple/2/4 same card, how-many/multiple/2/4 copy, copy card deck,
    how-many/multiple/maximum basic, snow, any-number, printing, more 1 card/copy,
    may-play any-number/singleton/snow, may-play multiple/2/4 copy/named-card/card,
    may-have multiple/2/4 copy/card/same, 2 same card, same name, basic maximum/singleton, copy deck,
    basic how-many, any-number how-many/maximum, may-have multiple/2/3/4 named-card,
    may-play twice deck]

identity:
  question: What is colour identity?
  answer:
    rule 903.4: >-
      The colours of the mana symbols in a card's cost and rules text, and of its colour indicator or
      colour-defining ability, on every face. Colour words and reminder text add nothing, and devoid takes
      nothing away.
    rule 903.5c: Each card's identity must lie within that of the deck's commanders, taken together.
  enter: ['afo identity "Bosh, Iron Golem" --why']
  cues: [identity, identity symbol/ability/text/token/partner/commander, color deck/commander play,
    symbol text/ability, devoid, off-color card/deck, color indicator, color identity difference,
    partner/two-commanders color, may-play white/blue/black/red/green/guild/off-color, guild deck/commander,
    may-play white/blue/black/red/green card/deck/commander/mono, commander color,
    white/blue/black/red/green ability/symbol commander, mono identity, identity mana cost,
    identity produce token, token color deck, identity rules, devoid identity, may-play color]

hybrid:
  question: Can I play a hybrid card with only one of its colours?
  answer:
    rule 903.4: >-
      No. A hybrid symbol is all of its colours, so {W/U} needs a commander that is both white and blue.
      Phyrexian and {2/W} symbols have their colour too, however you would pay.
  cues: [hybrid, hybrid identity/mono/color/deck/mana, may-play hybrid, may-play hybrid mono,
    hybrid mono deck]

reminder-text:
  question: Does reminder text count for colour identity?
  answer:
    rule 903.4c: >-
      No. The {W/B} of extort is only in reminder text, so Crypt Ghast is black and Blind Obedience white.
  cues: [reminder-text, reminder-text identity/mono/color/deck, may-play reminder-text,
    may-play reminder-text mono, reminder-text mono deck]

faces:
  question: Does a card's other face count for colour identity?
  answer:
    rule 903.4d: >-
      Yes. Both faces of a double-faced card count, as do both halves of a split card and an Adventure.
      Whether a card can be a commander depends on its front face alone.
  cues: [back-face, back-face identity/color/commander/deck]

land-identity:
  question: Which lands can my deck play?
  answer:
    rule 903.5d: >-
      A land with a basic land type needs that type's colour in your identity, so no off-colour basics,
      shocks or triomes. Other lands go by their mana symbols: one that only fetches, names a type
      (Urborg, Tomb of Yawgmoth) or makes "any color" fits every deck.
  cues: [land identity/off-color/mono, fetch/dual, fetch/dual/basic identity/off-color/mono/deck/color,
    land type color, any-color land, may-play fetch/dual, may-play fetch/dual/basic/land mono/off-color,
    land color, land mana symbol, may-play land off-color/any-color, land identity]

colorless-deck:
  question: What can a colourless deck play?
  answer:
    rule 903.5c: >-
      Only cards with no colour in their identity; those fit every other deck too. Its basic land is Wastes,
      since the five others have a colour.
  cues: [colorless deck/commander/card/identity, colorless basic/land, colorless commander basic/land,
    artifact any deck, may-play colorless, may-play artifact, colorless identity, colorless mana deck]

chosen-color:
  question: What colour is a commander that chooses its colour?
  answer:
    rule 903.4b: >-
      The Prismatic Piper, Faceless One and Clara Oswald each add one colour, chosen before the game, when
      they are a commander. The validator infers it from the deck.
  cues: [chosen-color, choose color commander]

rulebreakers:
  question: What does a Rulebreaker allow?
  answer:
    rule 903.5e: >-
      Only as your commander, cards of any identity: Grizzlegom, lands; Maular, creatures of mana value 7
      or more; Seluma, Angels; Valko Indorian, Phyrexians; The Unluckiest Planeswalker, Auras; The
      Everforger, artifact creatures and Equipment; Tolabow, instants and sorceries of one more colour. These
      allow any basic land too. Whtz lifts the maximum deck size.
    ruling: The front face decides a card's type, changelings pass, and Whtz still needs 100 cards.
  cues: [rulebreaker, rulebreaker identity/off-color/size/100/basic/deck]

who-can-command:
  question: Which cards can be a commander?
  answer:
    rule 903.3: >-
      A legendary creature, a legendary Vehicle, or a legendary Spacecraft with power and toughness, going
      by the front face. Any other card, planeswalkers included, must say that it can be your commander.
      Grist, the Hunger Tide can, being a creature outside the battlefield.
    classic: Only one legendary creature.
  enter: [afo card NAME]
  cues: [be-commander, planeswalker/vehicle/legendary/artifact/enchantment commander,
    be-commander planeswalker/vehicle/legendary/creature/card/classic, vehicle, legal commander,
    commander must legendary/creature, commander need legendary, not legendary/creature commander,
    commander choose, commander condition, card say commander]

partners:
  question: Can I have two commanders?
  answer:
    rule 702.124: >-
      Only if they pair, and never more than two. Partner pairs with any other plain Partner; a labelled one
      (such as Friends forever) with the same label; "Partner with" with the card it names; Choose a
      Background with a Background; Doctor's companion with a Doctor. The kinds never mix.
    classic: No, only one legendary creature.
  enter: [afo validate my-deck.txt --commander FIRST --commander SECOND]
  cues: [partner, two-commanders, 3/multiple/how-many commander, partner pair/mix/any/classic,
    partner background/doctor, pair commander, may-play two-commanders/partner,
    may-have two-commanders/partner, partner count-for, partner different/same/color, partner deck,
    2 commander]

background:
  question: How do Backgrounds work?
  answer:
    rule 702.124k: >-
      A commander with Choose a Background may have one legendary Background as a second commander, which
      adds its colours and starts in the command zone. A Background never leads alone, or beside any other
      kind of partner. In the 99 it is an ordinary enchantment.
    classic: A Background cannot be a commander.
  cues: [background, background be-commander/commander/identity]

doctor:
  question: Whom does Doctor's companion pair with?
  answer:
    rule 702.124m: >-
      A legendary creature whose creature types are exactly Time Lord Doctor, so no changeling. Both are
      commanders; this has nothing to do with the companion ability.
    classic: A deck has only one commander.
  cues: [doctor, doctor pair/commander]

companion:
  question: How do companions work?
  answer:
    rule 702.139: >-
      You may have one, outside the 100, if the whole deck meets its condition, commanders included. Once
      a game, as a sorcery, pay {3} to put it into your hand. It is no commander, and inside the 100 it
      imposes nothing.
    rule 903.11a: It must fit your colour identity, and not also be in the deck.
    classic: No companions.
  enter: [afo validate my-deck.txt --companion NAME]
  cues: [companion, companion 100/101/99/identity/commander/tax/classic/sideboard/how-many/cost,
    commander companion condition, may-play companion, companion cast/hand/pay/get/count-for/deck,
    may-have companion, companion partner, companion color]

companion-conditions:
  question: What does each companion ask of a deck?
  answer:
    rule 702.139: >-
      Commanders included, with X as 0. Gyruda: all even mana values. Obosh: nonlands all odd. Keruga:
      nonlands 3 or more. Lurrus: permanents 2 or less. Jegantha: no cost repeats a symbol (and it needs
      all five colours). Kaheera: only Cats, Elementals, Nightmares, Dinosaurs and Beasts. Umori: nonlands
      share a type. Zirda: every permanent has an activated ability.
    ruling: Yorion needs 120 cards, so only Whtz allows it. Lutri is banned as a companion.
    classic: No companions.
  cues: [named-companion, named-companion companion/condition/deck/legal, companion condition]

lutri:
  question: Is Lutri banned?
  answer:
    official: >-
      Only as a companion, since 2026-02-09. Lutri, the Spellchaser is legal in the 99 and as a commander.
  cues: [lutri, lutri banned/legal/companion/be-commander, banned companion]

sideboard:
  question: Is there a sideboard, and do wishes work?
  answer:
    rule 903.5f: Commander has no sideboard. The validator leaves a list's sideboard and maybeboard out of the deck.
    rule 903.11: Wishes, learn and the like find nothing outside the game. A companion is the exception.
  cues: [sideboard, wish, outside game card, wish card/ability/use/count-for]

banned:
  question: Which cards are banned?
  answer:
    official: >-
      Those on Wizards' Commander list, as a commander or in the 99 alike. `afo banned` prints it with its
      date, and `afo banned NAME` checks one card. All For One adds no bans.
  enter: [afo banned "Mana Crypt"]
  cues: [banned, banned list/card/commander/legal/play, may-play banned, banned named-card,
    banned all-for-one, banned be-commander, banned how-many]

ban-changes:
  question: What was banned or unbanned lately?
  answer:
    official: >-
      Banned on 2024-09-23: Dockside Extortionist, Jeweled Lotus, Mana Crypt and Nadu. Unbanned on
      2025-04-22: Braids (Cabal Minion), Coalition Victory, Gifts Ungiven, Panoptic Mirror and Sway of the
      Stars. Unbanned on 2026-02-09: Biorhythm, and Lutri except as a companion.
  enter: [afo banned]
  cues: [unbanned, banned recent/change/new/when]

legal-cards:
  question: Which cards are legal?
  answer:
    official: >-
      Every released paper card that is not banned and fits your identity; nothing rotates. Never legal are
      acorn, silver-bordered, playtest and Arena-only cards. Tokens, Attractions, sticker sheets and meld
      results are no part of the 100. `afo card NAME` checks one card.
  enter: ['afo card "Sol Ring" --commander "Bosh, Iron Golem"']
  cues: [legal, un-card, un-card legal/play, rotate, may-play named-card, may-play card, legal named-card,
    may-play un-card, legal card/set]

house-rules:
  question: Can our group ban or allow cards?
  answer:
    referee: >-
      Yes, if the table agrees. Write a YAML file with `banned:` and `allowed:` lists of names, and the
      validator lays it over the official list.
  enter: [afo validate my-deck.txt --house house.yaml]
  cues: [house-rule, house/custom/own/group banned, group unbanned]

brackets:
  question: What are the brackets?
  answer:
    official: >-
      Five optional power levels, from 1 (Exhibition) through Core, Upgraded and Optimized to 5 (cEDH).
      Brackets 1 and 2 allow no Game Changer, 3 allows three, and 4 and 5 any number; commanders count.
    referee: Land denial, extra turns and combos also bear on a bracket, and are not checked.
  enter: [afo validate my-deck.txt --bracket 3]
  cues: [bracket, bracket game-changer/extra-turn/combo/tutor/deck, how-many game-changer, bracket 1/2/3/4/5,
    bracket game-changer how-many, game-changer maximum, bracket difference]

game-changers:
  question: What is a Game Changer?
  answer:
    official: >-
      A card on Wizards' list of those that warp casual games. They are legal, but raise a deck's bracket:
      none in 1 and 2, up to three in 3, any number above. Commanders count.
    referee: Every deck report names a deck's Game Changers and the lowest bracket that they allow.
  enter: [afo validate my-deck.txt]
  cues: [game-changer, game-changer list/banned/commander/legal, may-play game-changer,
    game-changer named-card]

verdicts:
  question: How do I check a deck, and what is "unverified"?
  answer:
    referee: >-
      `afo validate` calls a deck illegal if it surely breaks a rule. It is unverified if nothing is surely
      wrong, but a card's name is unknown or the list shows no commander: check the spelling, run
      `afo update`, or give --commander. Nothing unknown makes a deck illegal, or leaves it legal.
  enter: [afo validate my-deck.txt]
  cues: [unverified, validate, check deck, deck legal check, unknown card, my-deck-legal]

reading-lists:
  question: How does the validator find the commander and read card names?
  answer:
    referee: >-
      It takes --commander, then what the file marks, then its exporter's convention; failing those it
      guesses from the deck's name or colours, and says so. Case, accents and spacing do not matter in a
      name, and a front face or an alternate printed name will do. A misspelling is never accepted silently.
  enter: [afo validate my-deck.txt --commander NAME]
  cues: [decklist commander, validate commander, spelling, decklist, mark commander]
