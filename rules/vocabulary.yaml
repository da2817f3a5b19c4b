# How `afo rule` reads a question, and the rulings and rules too. The longest phrase wins. Letter case,
# apostrophes and word endings (plurals, -ed, -ing) do not matter. See docs/rulings.md.

# The rules' words, each with players' other ways to say it. `a-b` is a phrase that counts as one word. A key
# of several words stands for all of them.
same:
  '0': [zero]
  '1': [one, single]
  '10': [ten]
  '100': [hundred]
  '15': [fifteen]
  '2': [two]
  2 headed giant notcovered0: [2hg, two headed giant]
  '20': [twenty]
  '21': [twenty one]
  '3': [three]
  '4': [four]
  '40': [forty]
  '5': [five]
  '6': [six]
  '7': [seven]
  '8': [eight]
  active-player: [current player, whose turn]
  all-for-one: [afo, all 4 one]
  alternative: [pitch]
  anyone: [anybody]
  archenemy: [arch enemy, arch nemesis, archnemesis, ae, big bad, archie, the arch enemy]
  archenemy-steals: [can the archenemy steal, can archenemy steal, does the archenemy steal, can the archenemy take,
    as the archenemy can i steal, as archenemy can i steal]
  attack: [swing, swung]
  automatic: [automatically, auto]
  award: [awarded]
  back-face: [back side, other side, other face]
  banned: [banlist, ban list, forbidden, prohibited]
  battlefield: [field]
  be-commander commander: [be my commander, be a commander, be your commander, as my commander, as commander,
    be my general, lead my deck]
  blink: [flicker]
  block: [blocker, chump]
  blue: [blu, u goal, u relic]
  board-count: [my creature count, my land count, the creature count, the land count, the counts, our counts,
    board count]
  boon: [reward, prize, perk]
  bounce: [return to hand, back to my hand]
  bracket: [power level, cedh]
  cannot-lose: [cant lose, can not lose, unable to lose]
  carry: [carry over, roll over, accumulate]
  change target: [redirect]
  change-mind: [change my mind, change your mind, change my choice]
  choose: [choice, chose, chosen, pick, decide, select]
  chosen-color: [prismatic piper, faceless one, clara oswald]
  claim: [loot the body, loots the]
  classic: [old rules, older rules, original rules, old school, legacy rules, old commander, old rule, old tax,
    old and new, old version, older version]
  color: [colour]
  colorless: [colourless]
  combined: [sum, add up, put together, added up, in total, aggregate, add together]
  command-zone: [commander zone, cz]
  commander: [general, generals, cmdr, edh]
  commander-damage: [cmdr damage, cmdr dmg, commander dmg, general damage, cmd damage, cmd dmg, voltron damage,
    commander combat damage]
  concede: [scoop, quit, forfeit, surrender, resign, give up, gave up, ragequit, concession]
  consume: [cash in, cash out, consumption, burn a relic, burn the relic]
  consume relic: [used up relic, use a relic, use the relic, use my relic, used relic, activate a relic, sacrifice a relic,
    eat a relic, eat the relic, spend a relic, spend the relic, spent relic, pop a relic, pop the relic,
    crack a relic, crack the relic]
  copy: [clone]
  count: [contribute, considered, treated as, count toward]
  count black goal: [count for black, count toward black]
  count blue goal: [count for blue, count toward blue]
  count green goal: [count for green, count toward green]
  count red goal: [count for red, count toward red]
  count white goal: [count for white, count toward white]
  countered counter: [countered, counterspell, counter spell, counter a spell, counter it, counter the spell]
  creature: [guy, dude]
  credit: [responsible, attribute, whose kill, count for who, count for me, count for them, counts for whom, blame]
  custom: [homebrew, homemade, home made]
  damage: [dmg, ping]
  dead-player: [dead player, eliminated player, dead opponent, dead guy, players who died, players who are out,
    players that are out, players who have left, players who left]
  deal: [dealt]
  deal damage: [pinger, connect]
  deathtouch: [death touch, deathtoucher]
  decked: [decking, deck out, mill out, milled out, deck myself, deck themselves, mill someone out, mill them out,
    deck someone, deck an opponent, deck them]
  decklist: [deck list, moxfield, deck file, archidekt]
  decline: [turn down, refuse a, say no]
  deny: [reject, revoke, veto]
  destroy: [blow up, blown up, blew up, doom blade, nuke]
  die: [dies, died, dying, dead, death, is killed, gets killed, got killed, ko, perish, was killed, am killed]
  die lose: [eliminate, knocked out, knock out]
  doctor: [doctors companion, time lord, doctor who]
  double: [doubler]
  double-faced: [two faced, dfc]
  double-faced mode: [mdfc]
  double-strike: [double striker]
  downside: [drawback, disadvantage, penalty for being, bad to be]
  draw: [drew, drawn]
  draw-step draw: [draw step, draw for turn, draw for the turn]
  drawn-game: [a draw game, game a draw, game is a draw, is it a draw, its a draw, is that a draw, in a draw,
    stalemate]
  dual: [shock land, shockland, triome]
  each: [every]
  edict sacrifice: [edict, makes me sacrifice, forced to sacrifice, make them sacrifice]
  emblem: [emblem side, emblem mode, emblem option, emblem effect, emblem ability]
  end-step end: [end step, eot, end phase]
  enter: [enters the battlefield, come into play, comes in, came in, come down, came down, hits the battlefield]
  enter trigger: [etb, etbs]
  equipment equip: [equipment, sword]
  everyone: [everybody, whole table, all players, we all, all of us, entire table]
  excess: [overkill, leftover damage, surplus, spill over, more than lethal, beyond lethal, extra damage over,
    wasted damage]
  extra: [additional]
  extra-combat: [additional combat, second combat]
  extra-turn: []
  face-down: [facedown, unrevealed, not flipped, not face up]
  face-up: [faceup, visible]
  face-up morph: [unmorph]
  fall-off: [falls off, unattach]
  fetch: [fetchland]
  final-blow: [killing blow, last blow, finishing blow, final hit, death blow, deathblow, finish off, finished him,
    finished them]
  first: [1st]
  first-strike: [first striker]
  first-turn: [turn one, turn 1, t1, opening turn]
  fizzle: [illegal target]
  flip: [turn over, replenish, refill, restock, uncover, turn it over, flip over]
  earn relic: [how do i win a relic, how do i win the relic, how do i win relics, how do you win a relic,
    how do you win the relic, how do you win relics, how do we win a relic, how do we win the relic,
    how do we win relics, how can i win a relic, how can i win the relic, how can i win relics, how to win a relic,
    how to win the relic, how to win relics]
  flip relic: [relic comes out, relic shows up, relic appears]
  flying: [flyer, flier, fly]
  foretell: [foretold]
  forget: [forgot, forgotten, overlook]
  free: [without paying]
  gain life: [lifegain]
  game-changer: [gamechanger, gc]
  get: [got, receive, gotten, obtain, acquire]
  get relic: [win a relic, win the relic, won a relic, won the relic, win relics, win that relic]
  get-around: [bypass, gets past, dodge]
  go-first: [goes first, on the play, starting player, went first, play first]
  goal: [objective, objectives, mission]
  grave-counter: []
  graveyard: [yard, gy, discard pile, bin]
  group: [playgroup, our table, league]
  guild: [dimir, rakdos, gruul, orzhov, izzet, golgari, boros, simic, azorius, selesnya, bant, grixis, jund, naya,
    abzan, jeskai, sultai, mardu, temur]
  hand-size hand: [hand size, hand limit]
  house-rule: [rule 0, rule zero, houserule]
  how-long: [duration]
  how-many: [how much]
  how-many player: [player count]
  how-to-play: [how do you play, how do we play, how do i play, how does the game work, how is it played]
  hybrid: [twobrid]
  identity: [color identity, colour identity]
  immediately: [right away, straight away, as soon as, right after, instantly, on the spot]
  instant-speed instant: [instant speed]
  keep: [kept, hold onto, hold on to, hang on to, hang onto]
  killer: [the one who killed, whoever kills, who killed]
  land creature: [manland]
  last-standing: [last player, last man, final two]
  last-turn: [previous turn, earlier turn, turn before, last round]
  leave: [left, leaver, left the game, has left, who left, drop out, go home, goes home, went home, player left,
    someone left, opponent left]
  leave trigger: [ltb]
  leftover: [left over, unclaimed, extra relics, other relics go, what about the others, the other ones]
  legendary: [legend]
  less: [fewer, lower than]
  life: [health]
  life-loss life: [loss of life, life loss, lose life, lost life, drain]
  lifelink: [life link, lifelinker]
  loop: [infinite]
  loot: [rummage]
  lose: [lost, loss, loser]
  mana artifact: [mana rock]
  mana creature: [dork, mana dork]
  mana-value: [cmc, converted mana cost, mv]
  maximum: [max, limit, cap, at most]
  may-play: [can i run, allowed in, legal in, can i include, can you run, allowed to run, can my deck, go in my,
    legal to play]
  met: [meet, achieve, fulfil, satisfy, accomplish, hit the goal, trigger the goal, do the goal, did the goal,
    done the goal, pull off]
  middle: [mid, halfway]
  minimum: [min, at least]
  minus-counter counter: [minus1 counter, minus counter]
  mistake: [wrong, oops, incorrect, error, accident, accidentally, typo, mistype, messed up, screwed up,
    shouldnt have, misclick, by mistake, messed, went wrong, wrongly]
  mode: [modal]
  monarch: [monarchy, crown]
  mono: [monocolor, monocolored, mono white, mono blue, mono black, mono red, mono green, monocolour, monowhite,
    monoblue, monoblack, monored, monogreen]
  mono deck: [white deck, blue deck, black deck, red deck, green deck]
  mulligan: [mull, london, redraw, mully]
  multicolor: [multicolour, multicolored, multi color, multi colour, wubrg, rainbow, two color, two colour, 2 color,
    three color, three colour, 3 color, four color, four colour, 4 color, five color, five colour, 5 color, 5 colour,
    5c, wedge]
  multiplayer: [pod, free for all]
  multiple: [several, more than one]
  multiple player: [three of us, 3 of us, several of us, some of us]
  must: [have to, has to, forced to, required to]
  my-deck-legal: [deck is legal, my deck illegal, deck is illegal]
  myself: [itself, self, himself, herself, themselves, suicide, own face]
  named-companion: [gyruda, obosh, keruga, lurrus, jegantha, kaheera, umori, zirda, yorion]
  negative: [below 0, below zero, minus life, under 0]
  nobody: [no one]
  noncombat: [direct damage, non combat]
  not: ['no', non, dont, doesnt, didnt, isnt, arent, wasnt, cant, cannot, wont, never, hasnt, havent, none]
  off-color: [off colour, outside my colors, outside my colours, other colors, another colour, offcolor,
    outside of my colors, outside my commanders colors, outside my commanders colours, not in my colors,
    not in my colours, other colours, out of color, wrong color, splash]
  opening-hand: [starting hand, first hand, opening seven, initial hand]
  opponent: [opp, enemy, other players, everyone else, everybody else, rest of the table]
  optional: [mandatory, compulsory, obligatory, have to use]
  others-turn: [opponents turn, someone elses turn, another players turn, other players turn, not my turn,
    somebody elses turn, other peoples turn, their turn, off turn, isnt my turn, anyones turn, any turn,
    any players turn, outside my turn, out of turn, not your turn]
  overrule: [disagree, dispute, overturn, final say, table decide]
  own turn: [my turn, your turn]
  partner: [friends forever, father and son, father son, character select]
  partner commander: [two commanders, both commanders]
  pay: [paid, owe]
  peek: [look under]
  phased: [phasing, phase out, phases out, phased out, phase in, phased in, phase back]
  pile: [stacks of relics, relic stack, relic deck, middle of the table, pool of relics, relic pool]
  pile run-out: [finished a pile, end of a pile, last relic]
  planeswalker: [walker, pw]
  player: [people, person, ppl, someone, somebody, friend, buddy, white player, blue player, black player, red player,
    green player]
  plus-counter counter: [plus1 counter, plus counter]
  prevent: [fog]
  printing: [printings, reprint, alternate art, alt art, different art, alternate name, reskin, japanese]
  protection: [pro]
  pump: [buff, boost]
  reanimate: [reanimation, revive, resurrect, recursion]
  recast: [re cast, replay]
  record: [entry, log, input, type in, tell it, register, note down, write down]
  red: [r goal, r relic]
  reduce: [reduction, reducer, discount, cheaper]
  referee: [app, program, software, computer, tracker]
  referee record: [tell the app, tell the referee, tell afo]
  refuse: [wont let, not let, doesnt let]
  reminder-text: [italics, parentheses]
  remove: [get rid of]
  respond: [response, interrupt, react]
  rulebreaker: [whtz, rule breaker, grizzlegom, maular, seluma, valko, unluckiest planeswalker, everforger, tolabow]
  run-out: [ran out]
  sacrifice: [sac, sack, sacced, saccing, sacrificing, crack]
  same-time: [at once, simultaneous, simultaneously, same moment, in one go, all together, together at once,
    both at once, at the same time]
  search: [tutor]
  second: [2nd]
  setup: [set up, lay out, laid out, set it up, set them up, get started, start a game, start the game,
    before we start, set the game up, set everything up, set the piles up, set the relics up]
  sideboard: [side board, maybeboard, wishboard, side deck]
  single-turn: [one turn, per turn, 1 turn]
  singleton: [dupes, highlander, one of each, playset]
  spelling: [misspell, misspelt]
  split-second: []
  spread: [evenly, redistribute]
  start: [begin]
  state-based: [sba, sbas]
  stay: [remain]
  steal: [stole, stolen, theft, gain control, take control, took control, mind control, borrow, thief, snatch, swipe,
    yoink, rob, stealable, change hands, take away, taken away, recomplete, take their emblem, take an emblem,
    take a relic from]
  steal back: [take it back, win it back, resteal, re steal, retake, take it right back, take back my,
    take my emblem back, take my relic back, get it right back]
  stop: [shut off, shuts down, turn off]
  summary: [overview, tldr, nutshell, gist, introduction]
  summoning-sick: [summon sick, summoning sickness]
  survive: [live through]
  symbol: [pip]
  take: [took, taken]
  tally: [tallies, running total]
  team: [teammate, gang up, team up]
  tie: [tied, ties, tiebreak, tiebreaker, tying]
  tie relic: [relics each]
  time-called: [time limit, out of time, time is called, time runs out, call time, time is up, times up, store closes,
    shop closes, round ends, go to time, timer, ran out of time, run out of time, have to leave, cant finish]
  trade: [give away, donate, give my relic, give a relic]
  trample: [trampler]
  twice: [more than once, second time, two times, over and over]
  two-player: [1v1, heads up, two people, two of us, 2 player, one on one, 2 people, 2 of us, me and my friend,
    me and another player]
  un-card: [un set, acorn, silver border, unfinity, unset, unstable, unhinged, unglued, playtest, alchemy, arena only,
    digital only, unreleased, gold border]
  unbanned: [unban]
  uncounterable counter: [uncounterable, cant be countered]
  under: [underneath, beneath, below the]
  undo: [take back, rewind, redo, amend, revert, roll back, rollback, go back one]
  validate: [validator, deck check, deck checker]
  wear-off: [expire, heal]
  white: [w goal, w relic]
  who: [whos, whose, whom, whoever, which player]
  win: [won, winner, victory]
  win-effect win: [alternate win, alt win, alternative win, wincon]
  wipe: [board wipe, boardwipe, wrath, sweeper, mass removal]
  wish: [outside the game]

# Words that show a question to be about the variant.
variant: [all-for-one, relic, goal, boon, consume, archenemy, archenemy-steals, referee, grave-counter, final-blow,
  pending, overrule, award]

# Words that hint at it. A question with neither kind never gets a ruling on the variant.
hints: [white, blue, black, red, green, guild, multicolor, emblem, pile, met, claim, credit, deny, seed, setup, tally,
  progress, undo, mistake, time-called, '15', board-count, record]

# Subjects that no ruling covers.
not covered: [best, worth, better, worst, strongest, recommend, favorite, favourite, popular, price, buy, sell,
  budget, dollars, strategy, proxy, proxies, sleeves, should i run, should i build, what day is, what time is, fun,
  tips, foil, artist, tournament, pauper, brawl, oathbreaker, draft, planechase, chess, golf, poker, football, pokemon,
  yugioh, monopoly]

# Words that no ruling is about, however often its questions have them.
small words: [when, where, who, why, how-many, get, use, count, stop, make, need, take, put, from, each]

# Keywords that are on too many cards to point to their rules.
common keywords: [flying, trample, haste, vigilance, reach, defender, flash, enchant, equip, menace, lifelink,
  deathtouch, first strike, activate, attach, cast, counter, create, destroy, discard, exile, play, reveal, sacrifice,
  search, shuffle, double, exchange, mill, scry]

# Words whose ending changes their meaning.
whole words: [active, basically, closing, countered, decked, decking, defender, dependency, doing, equipment,
  finality, forced, general, generals, generate, generic, identical, initiative, invented, kicker, living, objective,
  objectives, one, ones, optional, outside, phased, phasing, plains, printing, printings, quite, responsible,
  restricted, rules, spelling, spoils, timing, typed, use, used, using, wastes]

# Words that say nothing about the subject.
ignored: >-
  a able about abt acceptable actual actually affect against ago ah aint alive allowed almost along alright also
  although altogether always am among amongst an ana and another answer anyhow anymore anything anyway anyways anywhere
  apparently are around as asked at away basically be because been behind being believe benefit beside besides between
  beyond big bit bob bother boyfriend bring bro brother btw bunch but by calculate calculated call cam came can care
  cares case certain certainly cheers clarification clarify clearly come common concept concerning confused cool could
  coz curious currently cuz damn daughter dee define definitely definition depend describe despite detail determine
  determined did directly discuss do does doing done doubt down dumb dunno easily easy either else entire especially
  essentially even eventually ever everywhere exact exactly example except expect explain fact fair false feel few
  figure figured finally fine folks follow for forgive fully gave giant gimme girlfriend go goes going gonna gotta great
  guess had handle handled happen happens happy hard hardly has have having he hear heard hed hello help her here hes
  hey hi him his hmm hmmm honestly hope how however hows huge husband hw i id idea if ill im imagine important in
  include instance intend interesting into involve is issue it itll its ive just kid kind kinda know large lemme let
  lets like likely listen literally little loads lol long lot lots love made magic mainly man manage mate matter may
  maybe me mean mechanic mechanics mention merely might mine mostly mtg much my nearly necessarily neither nice noob nor
  normal normally notice now obviously occur of off often oh ok okay old omg on ones onto or ordinary otherwise our ours
  out over particular per perhaps permitted plan please pls possible possibly prefer pretty previously probably problem
  promise proper purely purpose q question quick quickly quite r rarely rather read realise realize really reason recall
  regarding regular related relevant remember right rn roommate rule ruled ruling rulings s said scenario seem seems
  send sense seriously she shed shes short should shouldve silly similar simple simply since sister sit situation small
  so some somehow something sometimes somewhere soon sorry sort speak specific specifically specifics stand still
  strange strictly stuff stupid suppose supposed sure surely t table talk teach technically tell tend term than thank
  thanks that thatll thats the their theirs them then there therefore theres these they theyd theyll theyre theyve thing
  think thinks this tho those though thought through throughout thru thus thx till to told tonight tons too topic toward
  towards treat true truly try typical u uh ultimately um unable understand unlike up upon us usable used using usual
  usually various ve versus very via vs wanna want wanted was wat watch we wed weird well went were weve what whatever
  whats whenever whereas wherever whether which while whole wht wide wife will with within wonder wondering worded
  wording work works worry would wouldnt wouldve wtf wut yall yeah yes yet yo you youd youll your youre yours youve

# The ideas that a question with cards turns on, and the rules for each, likeliest first. One applies if the
# question has a phrase of `asked`, a named card one of `card`, and another card one of `other card`: of these
# three, those that it lists. A phrase matches from the start of a word; `...` is any gap within a line. A
# card's text includes its type line, its cost and its layout. `weight` is 1 if left out, and less for an idea
# that often applies without being the point. A test holds that `example` finds the first rule, and fails to
# without the concept.
concepts:
  last known information:
    rules: [608.2h, 113.7a]
    weight: 0.5
    asked: in response | responds | before | on the stack | respond
    card: equal to | where x is | for each | that creature's | its controller | its power | enchanted creature
      | sacrificed | deals
    example: we are playing a game of four and one of us wants to know about Abrade, in response
  source is gone:
    rules: [113.7a, 608.2h, '400.7']
    weight: 0.6
    asked: in response | responds | before | on the stack | respond
    card: 'when | at the beginning | ...:'
    other card: destroy | exile target | return target | deals ... damage to | sacrifice
    example: Mind Stone and Wooded Foothills, respond
  counted on resolution:
    rules: [608.2h, 608.2c]
    weight: 0.3
    asked: how much | how many
    card: equal to | where x is | for each | that much | that many
    example: Psychic Spiral, how much
  illegal target:
    rules: [608.2b, '400.7']
    weight: 0.6
    asked: in response | responds | before | on the stack | respond
    card: target
    other card: destroy | exile | return | hexproof | shroud | protection | sacrifice | gain control | phase
    example: Sign in Blood and Faithless Looting, respond
  in the order written:
    rules: [608.2c, '704.3', '603.3']
    weight: 0.1
    card: ', then | . then'
    other card: whenever | when | as long as | equal to | instead | can't
    example: we are playing a game of four and one of us wants to know about Harrow and Storm-Kiln Artist
  spell leaves the stack last:
    rules: [608.2n, 608.2c]
    weight: 0.3
    asked: graveyard | exile
    card: instant | sorcery
    other card: graveyard
    example: we are playing a game of four and one of us wants to know about Generous Gift and Mystic Sanctuary,
      graveyard
  choices on resolution:
    rules: [608.2d, 608.2c]
    weight: 0.2
    asked: choose | choice | decide | know
    card: may | choose | unless
    example: we are playing a game of four and one of us wants to know about Sunken Hollow, decide
  impossible instruction:
    rules: ['609.3', '101.3', '107.2']
    weight: 0.2
    asked: no cards | no creatures | no other | empty | only | has no | controls no | 0 cards
    example: we are playing a game of four and one of us wants to know about Grizzly Bears, only
  can't wins:
    rules: ['101.2', '101.3', '614.17', '119.7']
    weight: 0.2
    card: can't gain | can't be countered | can't draw | can't lose | can't change | can't search | can't enter
      | can't be put | can't have | can't cause | can't be sacrificed | can't get
    example: we are playing a game of four and one of us wants to know about Emrakul, the Aeons Torn
  new object:
    rules: ['400.7', 603.7c]
    weight: 0.3
    card: exile ... then return | exile ... return ... to the battlefield | return it to the battlefield | undying
      | persist | return that card to the battlefield
    example: what happens with Badgermole Cub
  changed zones:
    rules: ['400.7', '201.5']
    weight: 0.4
    asked: again | another | returns | back | second | recast | later
    card: return | exile
    example: we are playing a game of four and one of us wants to know about Anguished Unmaking, back
  self reference:
    rules: ['201.5', 201.5a]
    weight: 0.2
    card: has all activated abilities | gains all | becomes a copy | mutate | has ... sacrifice | has ... return
    example: we are playing a game of four and one of us wants to know about The Mycosynth Gardens
  linked abilities:
    rules: [607.2a, '607.1', 607.2d, '400.7']
    weight: 0.2
    card: exiled with | the exiled card | imprint | the chosen
    example: we are playing a game of four and one of us wants to know about Door of Destinies
  exile until:
    rules: ['610.3', 610.3a, 610.3b, 610.3c]
    weight: 0.7
    card: until ... leaves the battlefield
    example: what happens with Touch the Spirit Realm
  at the same time:
    rules: ['101.4', 608.2e, 608.2f]
    weight: 0.6
    card: each player | each opponent sacrifices | each opponent discards
    asked: first | order | know | see | choose
    example: we are playing a game of four and one of us wants to know about Limited Resources, first
  answered before it resolves:
    rules: [113.7a, 608.2h]
    weight: 1.1
    asked: before ... trigger resolves | before its trigger | response to the trigger | response to ... trigger
      | with ... trigger ... on the stack | before the ability resolves | response to the ability
    example: Counterspell, before the ability resolves
  damage from a source that is gone:
    rules: [113.7a, 608.2h, 702.15b]
    weight: 1.1
    asked: dies | sacrific | kills | destroy | gain ... life
    card: when ... it deals | when ... this creature deals | ... it deals
    other card: lifelink | infect | deathtouch | wither | destroy | sacrifice
    example: Lightning Bolt and Polluted Delta, destroy
  several modes in order:
    rules: [608.2c, 700.2d]
    card: choose two | choose three | choose one or more | choose one or both | entwine | escalate
    example: what happens with Black Market Connections
  spell meets a graveyard replacement:
    rules: [608.2n, '616.1', 614.1a]
    weight: 1.3
    card: instant | sorcery
    other card: instant or sorcery ... would be put | card ... would be put into ... graveyard
    example: we are playing a game of four and one of us wants to know about Force of Will and Diluvian Primordial
  spell counts its own graveyard:
    rules: [608.2n, 608.2h]
    card: instant and sorcery cards | card types among cards in | cards in your graveyard | threshold
    example: we are playing a game of four and one of us wants to know about what happens with Dragon's Rage Channeler
  spell moves itself:
    rules: [608.2n, 608.2c]
    weight: 0.9
    card: return it to its owner's hand | shuffle it into its owner's library | rebound | buyback
    asked: hand | zone | exile | graveyard | library
    example: we are playing a game of four and one of us wants to know about Blightsteel Colossus, graveyard
  passing in turn:
    rules: ['117.4', '405.5', 117.3b, '405.2', 117.1a]
    weight: 1.1
    asked: in between | between the | before the next | before the second | before the other | before the original
      | first opportunity | earliest opportunity | passes priority | pass priority | resolve first | resolves
      first
    example: Grizzly Bears, in between
  permanent spell:
    rules: ['109.2', '112.1', '110.1']
    weight: 0.5
    asked: casts ... in response | counter
    card: counter target
    example: we are playing a game of four and one of us wants to know about Jwari Disruption, casts in response
  a card is no permanent:
    rules: ['109.2', '113.6']
    weight: 0.7
    asked: cycl | from their hand | in their hand | in their graveyard | discard | suspend | exile
    card: creatures you control | all creatures | all slivers | creatures can't | creatures have | creatures
      lose | abilities of | can't be put on | produced by creatures
    example: Mosswort Bridge, from their hand
  where an ability works:
    rules: ['113.6', '604.3', 113.6a]
    weight: 0.8
    asked: while ... graveyard | in their graveyard | in exile | in their library | in their hand
    card: protection from | hexproof | shroud | gets | can't be the target | is a creature | isn't a creature
    example: we are playing a game of four and one of us wants to know about Blackblade Reforged, in their library
  who is you:
    rules: ['109.5', 603.3a, '113.8', 303.4e]
    weight: 1.2
    asked: who gets | who controls | who will | who draws | which player | who creates | who gains | whose
    card: gain control | you control enchanted | enchanted ... has | exchange control | equipped creature has
    example: we are playing a game of four and one of us wants to know about Blade of Selves, whose
  looking back in time:
    rules: [603.10a, '603.10', 603.6c]
    weight: 0.4
    asked: trigger | how many | how much | return | draw | token
    card: when ... die | when ... leaves the battlefield | when ... put into ... graveyard | undying | persist
    example: Solemn Simulacrum, return
  dying together:
    rules: [603.10a, '603.10', '704.3']
    weight: 0.8
    card: when ... die | when ... leaves the battlefield | when ... put into ... graveyard | undying | persist
    other card: destroy all | each creature | all creatures | lose all abilities | loses all abilities | each
      player
    example: what happens with Zulaport Cutthroat and Propaganda
  what a trigger sees:
    rules: ['603.10', 603.6a, '603.2', 611.3c]
    weight: 0.2
    asked: trigger
    card: when ... enter
    example: we are playing a game of four and one of us wants to know about Rampaging Baloths, trigger
  does it trigger:
    rules: ['603.2', '603.10', 603.2c]
    weight: 0.4
    asked: does ... trigger | will ... trigger | times ... trigger
    example: Terramorphic Expanse, does trigger
  triggers and lost abilities:
    rules: ['603.10', 603.10a, 613.1f, '603.4']
    weight: 1.1
    asked: trigger | return | draw | die
    card: lose all | loses all | lose ... abilit | are mountains
    other card: when | undying | persist
    example: we are playing a game of four and one of us wants to know about Power Sink and Temple of Malady,
      die
  order of triggers:
    rules: [603.3b, '603.3', '405.5']
    weight: 0.2
    asked: what happens | order | first | how many | how much | can | who
    card: when | at the beginning
    other card: when | at the beginning
    example: we are playing a game of four and one of us wants to know about Solemn Simulacrum and Orzhov Basilica,
      who
  same moment triggers:
    rules: [603.3b, '405.5', '405.2']
    weight: 0.7
    card: at the beginning
    other card: at the beginning
    example: we are playing a game of four and one of us wants to know about Bitterblossom and Sylvan Library
  trigger waits:
    rules: ['603.3', '117.5', '704.3', 603.3d]
    weight: 0.3
    asked: can ... target | before ... ? | in time | survive | lose the game
    card: when | at the beginning
    example: we are playing a game of four and one of us wants to know about Malakir Rebirth, before ?
  dies as it arrives:
    rules: [704.5f, '704.3', '117.5', '603.3']
    weight: 1.4
    card: when ... enter
    other card: creatures ... get - | enters with x
    example: we are playing a game of four and one of us wants to know about Mentor of the Meek and Hydroid Krasis
  cast trigger:
    rules: ['603.3', 601.2i, '405.5']
    weight: 0.1
    card: when ... cast | cascade | storm | prowess
    example: we are playing a game of four and one of us wants to know about Mangara, the Diplomat
  optional trigger:
    rules: ['603.5', 603.3d]
    weight: 0.2
    asked: choose | target | have to | must | decide
    card: when ... you may | at the beginning ... you may
    example: we are playing a game of four and one of us wants to know about Sun Titan, choose
  delayed trigger:
    rules: ['603.7', 603.7c, 603.7a, 603.7b, '513.2']
    weight: 0.3
    card: beginning of the next | beginning of your next | at end of combat | when you next
    example: we are playing a game of four and one of us wants to know about Slaughter Pact
  reflexive trigger:
    rules: ['603.12']
    weight: 0.6
    card: when you do
    example: we are playing a game of four and one of us wants to know about what happens with Sorin, Imperious Bloodlord
  state trigger:
    rules: ['603.8']
    weight: 0.7
    card: when you control no | when there are | when you have | when ... has no | when ... or more ... counters
    example: we are playing a game of four and one of us wants to know about what happens with Simic Ascendancy
  kinds of ability:
    rules: [113.3b, 113.3c, '603.1', '602.1', '604.1']
    weight: 0.3
    card: activated abilit | triggered abilit | abilities to trigger | triggers an additional
    example: Planar Disruption
  mana ability:
    rules: [605.1a, 605.3b, 605.1b, 605.5a, 605.3a]
    weight: 0.5
    card: mana abilit | activated abilit | split second | for mana
    other card: add
    example: we are playing a game of four and one of us wants to know about Hazel's Brewmaster and Sulfur Falls
  enters while a static ability changes it:
    rules: ['603.10', 611.3c, 603.6b, 603.6a]
    weight: 0.2
    card: whenever ... enter | when ... enter
    other card: you control enchanted | you control are | you control have | lands are | creatures are | creatures
      ... get | loses all | lose all | in addition to
    example: we are playing a game of four and one of us wants to know about Temple of Malady and Liquimetal
      Torque
  triggers from the graveyard:
    rules: ['603.10', '603.4', 113.6k]
    weight: 1.2
    asked: trigger | return | can ... pay
    card: when ... this card is in your graveyard | when ... this card from your graveyard | when ... from anywhere
    example: Aurora Phoenix, trigger
  shuffled back:
    rules: [614.1a, '614.6', '616.1', '614.4']
    weight: 0.9
    card: would be put into a graveyard from anywhere | would be put into ... graveyard ... instead
    example: we are playing a game of four and one of us wants to know about what happens with Diluvian Primordial
  one event or several:
    rules: [603.2c, '700.1', '603.2']
    weight: 1.3
    asked: how many | twice | two triggers | once
    card: whenever one or more | whenever you gain life | whenever ... is dealt damage | whenever ... leave
    example: we are playing a game of four and one of us wants to know about Tocasia's Welcome, two triggers
  becoming a target:
    rules: [601.2c, 603.2e, '603.2', '603.3']
    card: becomes the target | become the target
    example: what happens with Tectonic Giant
  becoming attached or tapped:
    rules: [603.2e, 701.3b]
    weight: 0.7
    card: becomes attached | becomes tapped | becomes untapped | becomes unattached
    example: what happens with Legolas's Quick Reflexes
  trigger's target:
    rules: [603.3d, 601.2c, '603.3', '603.5']
    weight: 1.3
    asked: have to | must | no other | no creatures | no permanents | can ... target | choose not
    card: when ... target | at the beginning ... target
    example: Mystic Sanctuary, no creatures
  own triggers in order:
    rules: [603.3b, '405.5']
    weight: 0.5
    asked: greatest | maximum | most | possible | in what order | which order | first | can ... order
    card: when | at the beginning
    example: we are playing a game of four and one of us wants to know about Mystic Remora, which order
  arrival triggers together:
    rules: [603.3b, 603.6a, '603.3']
    card: when ... enter
    other card: whenever ... enter | cards ... onto the battlefield | all ... to the battlefield
    example: we are playing a game of four and one of us wants to know about Temple of Abandon and Mentor of
      the Meek
  attack triggers together:
    rules: [603.3b, 508.1m, 608.2h]
    weight: 1.4
    card: whenever ... attack
    other card: whenever ... attack | exalted | battle cry | myriad | melee
    example: we are playing a game of four and one of us wants to know about Sword of the Animist and Etali,
      Primal Storm
  condition checked twice:
    rules: ['603.4', 608.2a]
    weight: 0.2
    card: at the beginning ... , if | when ... , if
    example: what happens with Ophiomancer
  cost that triggers:
    rules: ['603.3', 601.2h, 601.2i, '405.5', '602.2']
    weight: 0.6
    card: 'additional cost ... sacrifice | additional cost ... discard | sacrifice ... : | discard ... :'
    other card: whenever | when ... die
    example: we are playing a game of four and one of us wants to know about Commander's Sphere and Wild Growth
  counter the spell, not its trigger:
    rules: [113.7a, '603.3', 701.6a, 601.2i]
    weight: 1.5
    card: counter target
    other card: when you cast | whenever ... cast | prowess | storm | cascade
    example: we are playing a game of four and one of us wants to know about what happens with Tibalt's Trickery and Forgotten
      Ancient
  delayed trigger is no ability:
    rules: ['603.7', 603.7a, '113.10']
    weight: 1.3
    card: beginning of the next | when that ... leaves
    other card: lose all | loses all | becomes a copy | triggers an additional
    example: we are playing a game of four and one of us wants to know about Sneak Attack and Ultima, Origin of Oblivion
  trigger doubler:
    rules: [603.2d, 603.2e]
    weight: 1.2
    card: triggers an additional
    example: we are playing a game of four and one of us wants to know about Traveling Chocobo
  competing replacements:
    rules: ['616.1', 614.1a, 616.1f, '614.5', '616.2']
    weight: 0.8
    card: would ... instead | prevent | would ... skip | dredge | madness | flashback | regenerate | unearth
      | umbra armor | totem armor
    other card: instead | prevent | enters with | dredge | madness | flashback | regenerate | unearth | skip
    example: we are playing a game of four and one of us wants to know about Alhammarret's Archive and Urza's
      Power Plant
  same replacement twice:
    rules: ['614.5', '616.1', 616.1f]
    weight: 0.9
    asked: two | both | each control | 2
    card: would ... instead
    example: we are playing a game of four and one of us wants to know about Nexus of Fate, 2
  replaced event:
    rules: ['614.6', 614.1a, '614.4', '700.4']
    weight: 0.1
    card: would ... instead | prevent | would ... skip | dredge | madness | flashback | regenerate | unearth
      | umbra armor | totem armor
    example: we are playing a game of four and one of us wants to know about Xorn
  replacement must exist first:
    rules: ['614.4', '614.12', 608.2c]
    weight: 0.4
    card: would ... instead
    other card: destroy | sacrifice | onto the battlefield | to the battlefield
    example: we are playing a game of four and one of us wants to know about Time Vault and Marsh Flats
  how it enters:
    rules: ['614.12', 614.12a, 614.1c, '614.4']
    weight: 0.3
    asked: enter | tapped | counters | what happens | choose | copy
    card: enters tapped | enter tapped | enters with | enter with | as ... enters | enter as a copy | would
      enter | enters the battlefield tapped | enters the battlefield with | enter untapped
    example: we are playing a game of four and one of us wants to know about Herald's Horn, copy
  entering as something else:
    rules: ['614.12', '614.4', 611.3c]
    weight: 0.8
    card: enters tapped | enter tapped | enters with | enter with | as ... enters | enter as a copy | would
      enter | enters the battlefield tapped | enters the battlefield with | enter untapped
    other card: lands are | creatures are | permanents are | lose all | loses all | each ... is a | enter tapped
      | you control are | would enter
    example: we are playing a game of four and one of us wants to know about Frontier Bivouac and Swift Reconfiguration
  entering together:
    rules: [614.12a, '614.12', '614.4', 614.13a, 608.2f]
    weight: 1.4
    card: as ... enters | enter as a copy | devour
    other card: cards ... onto the battlefield | all ... to the battlefield | them onto the battlefield
    example: we are playing a game of four and one of us wants to know about Sacred Foundry and Scapeshift
  doubled counters:
    rules: ['614.16', '122.6', '616.1', 306.5b]
    weight: 1.3
    card: would ... counters ... instead | counters ... would ... instead
    example: we are playing a game of four and one of us wants to know about what happens with Doubling Season
  prevention:
    rules: ['615.1', '615.6', '615.12', 615.1a, '120.4']
    weight: 0.3
    card: prevent
    example: we are playing a game of four and one of us wants to know about Moment's Peace
  drawing:
    rules: ['121.2', '121.6', '614.11', '121.1']
    weight: 0.6
    card: would draw | can't draw | whenever ... draw | miracle | dredge
    other card: draw
    example: we are playing a game of four and one of us wants to know about Esper Sentinel and Idol of Oblivion
  two replacements of one kind:
    rules: ['616.1', 616.1f, '614.5', 616.1e]
    weight: 1.5
    card: would ... damage ... instead | would ... damage ... prevent
    other card: would ... damage ... instead | prevent ... damage
    example: what happens with Undercover Operative and Glacial Chasm
  two replacements of mana:
    rules: ['616.1', '614.5', 106.12b]
    weight: 1.5
    card: for mana ... instead
    other card: for mana ... instead
    example: we are playing a game of four and one of us wants to know about what happens with Virtue of Strength and
      Contamination
  two replacements of a draw:
    rules: ['616.1', '614.5', '121.2', '614.11']
    weight: 1.2
    card: would draw | dredge
    other card: would draw | dredge | can't draw
    example: Jace, Wielder of Mysteries and Abundance
  two replacements of a death:
    rules: ['616.1', 614.1a, 616.1f, '614.6']
    weight: 1.3
    card: would die | would be put into ... graveyard | would leave the battlefield | flashback | unearth |
      exile it instead
    other card: would die | would be put into ... graveyard | would leave the battlefield | flashback | unearth
      | exile it instead
    example: we are playing a game of four and one of us wants to know about Force of Negation and Rite of Oblivion
  replaced tokens or controller:
    rules: ['616.1', '616.2', 616.1b, '614.5', 616.1g]
    weight: 1.2
    card: under your control instead | would create | would be created
    other card: would create | would be created | as a copy | under your control instead | enters under
    example: we are playing a game of four and one of us wants to know about what happens with Anointed Procession and
      Echoing Deeps
  self-replacement:
    rules: ['614.15', 616.1a]
    weight: 1.3
    card: countered this way ... instead | deals ... damage ... instead | if ... kicked ... instead
    other card: would ... instead | prevent
    example: we are playing a game of four and one of us wants to know about Primal Growth and Peregrin Took
  exiled instead of dying:
    rules: ['614.6', '700.4', 614.1a, 603.6c]
    weight: 1.5
    card: would die | would be put into ... graveyard
    other card: when ... die | undying | persist | when ... put into ... graveyard
    example: what happens with Urabrask and Scrap Trawler
  replacement's source dies too:
    rules: ['614.4', '614.6', '704.3', 614.1a]
    weight: 1.1
    asked: block | destroy | damage | dies | same time
    card: would die | would be put into ... graveyard
    example: we are playing a game of four and one of us wants to know about Emet-Selch of the Third Seat, damage
  face down as it leaves:
    rules: ['614.4', 603.10a, '708.2', '400.7']
    weight: 1.2
    asked: manifested | face-down | face down | morphed
    card: would be put into | when ... die | when ... put into
    example: Assemble the Rank and Vile, manifested
  can't and instead:
    rules: [614.17c, '101.2', 614.17a, '614.17']
    weight: 1.4
    card: can't draw | can't enter | can't be put | can't gain | can't get
    other card: instead | dredge | as ... enters | enters with
    example: we are playing a game of four and one of us wants to know about Narset, Parter of Veils and Roaming
      Throne
  counters as it enters:
    rules: ['122.6', 614.1c, '614.12']
    weight: 1.1
    card: enters with ... counter | planeswalker —
    other card: counters can't | counters ... would | would put ... counters | whenever ... counters are put
    example: we are playing a game of four and one of us wants to know about Everflowing Chalice and Evolution
      Witness
  damage that can't be prevented:
    rules: ['615.12', '101.2', 702.16e]
    weight: 1.3
    card: can't be prevented
    example: what happens with Leyline of Punishment
  losing abilities:
    rules: [613.1f, '613.7', '613.6', '613.1', 613.1d]
    weight: 0.5
    card: lose all | loses all | loses ... abilit | lose ... abilit | can't have or gain
    example: we are playing a game of four and one of us wants to know about what happens with Vraska, Betrayal's Sting
  timestamps:
    rules: ['613.7', 613.1f, 613.7d, 613.7e, '613.9']
    weight: 0.7
    card: lose all | loses all | loses ... abilit | lose ... abilit | can't have or gain
    other card: have | has | gain
    example: we are playing a game of four and one of us wants to know about Vraan, Executioner Thane and The One Ring
  type changes:
    rules: [613.1d, '613.7', 205.1a, 205.1b, 205.3d]
    weight: 0.2
    card: in addition to its other types | in addition to their other types | becomes a ... creature | becomes
      an | become ... creatures | are ... creatures | isn't a creature | are mountains | enchanted ... is a
      | still a land | loses all other card types
    example: we are playing a game of four and one of us wants to know about Tezzeret the Seeker
  two type changes:
    rules: ['613.7', 613.1d, 205.1a, 613.8a, 613.4b]
    weight: 0.8
    card: in addition to its other types | in addition to their other types | becomes a ... creature | becomes
      an | become ... creatures | are ... creatures | isn't a creature | are mountains | enchanted ... is a
      | still a land | loses all other card types
    other card: in addition to its other types | in addition to their other types | becomes a ... creature |
      becomes an | become ... creatures | are ... creatures | isn't a creature | are mountains | enchanted ...
      is a | still a land | loses all other card types
    example: we are playing a game of four and one of us wants to know about Roaming Throne and Song of the
      Dryads
  dependency:
    rules: [613.8a, 613.8b, 613.1d, '613.7']
    card: lands are | creatures are | permanents are | each ... is a | artifacts are | you control are | all
      ... are
    other card: lands are | creatures are | permanents are | each ... is a | you control are | all ... are |
      lose | is a
    example: what happens with Ashaya, Soul of the Wild and Urborg, Tomb of Yawgmoth
  basic land types:
    rules: ['305.7', '305.6', 613.1d]
    weight: 0.8
    card: are mountains | is a swamp | is an island | is a forest | forest land | is a mountain | basic land
      type | are islands | are plains | becomes an island | becomes a swamp
    example: what happens with Overlord of the Hauntwoods
  power and toughness:
    rules: [613.4b, 613.4c, '613.4', 613.1g, '613.7']
    asked: power | toughness | p/t | how big | look like | characteristics
    card: base power | becomes a ... / | switch | are ... / | is a ... /
    example: Tyrite Sanctum, p/t
  switching:
    rules: [613.4d]
    weight: 1.5
    card: switch
    example: we are playing a game of four and one of us wants to know about what happens with Reverse the Polarity
  defining abilities:
    rules: ['604.3', '613.3', 604.3a, 113.6a, 208.2a]
    weight: 0.3
    card: power ... equal to the | changeling | devoid | is all colors
    example: we are playing a game of four and one of us wants to know about Sovereign Okinec Ahau
  characteristics:
    rules: ['613.1', 613.1d, 613.1f, '613.7', 205.1a]
    weight: 0.7
    asked: characteristics | look like | what type | what abilities | what are the | a creature?
    example: we are playing a game of four and one of us wants to know about Mind Stone, a creature?
  fixed set of objects:
    rules: [611.2c, 611.2a]
    asked: then | after | later
    card: creatures ... until end of turn | creatures ... this turn | permanents ... until
    example: Bident of Thassa, after
  durations:
    rules: [611.2a, 611.2b, '514.2']
    weight: 0.3
    card: for as long as | until your next
    example: we are playing a game of four and one of us wants to know about Taunt from the Rampart
  not an ability:
    rules: ['113.12', 613.1f, 611.2c]
    weight: 1.3
    card: lose all | loses all | loses ... abilit | lose ... abilit | can't have or gain
    other card: can't be blocked | can't block | can't attack | doesn't untap | attacks each
    example: we are playing a game of four and one of us wants to know about Darksteel Mutation and Grim Monolith
  changing text:
    rules: ['612.1', '612.2', 613.1c]
    weight: 1.4
    card: change the text | text box | overload
    example: we are playing a game of four and one of us wants to know about what happens with New Blood
  control:
    rules: [613.1b, '613.7', '302.6', '110.2', '109.5']
    weight: 0.5
    card: gain control | gains control | you control enchanted | exchange control
    example: what happens with Rootwater Matriarch
  ability gained and lost:
    rules: ['613.7', 613.1f, '613.3', 613.7e, '613.9']
    weight: 1.4
    asked: does ... have | have flying | what abilities | which abilities
    card: loses | lose
    other card: enchanted ... has | equipped ... has | you control have | gains | gain
    example: Mirkwood Bats and Garruk's Uprising, have flying
  static ability is lost too late:
    rules: ['613.6', 613.1d, 613.1f, '613.1']
    weight: 1.3
    card: lose all | loses all | loses ... abilit | lose ... abilit | can't have or gain
    other card: lands are | creatures are | is a ... in addition | changeling | isn't a creature | you control
      are | each ... is a
    example: we are playing a game of four and one of us wants to know about Merfolk Trickster and Starfield
      of Nyx
  land types against other effects:
    rules: ['305.7', 613.8a, 613.1d, 613.1f, 613.8b]
    weight: 1.3
    card: are mountains | nonbasic lands are
    other card: lands ... are | each land is | lands you control | enchanted land | all forests
    example: Harbinger of the Seas and Zacama, Primal Calamity
  order of arrival:
    rules: ['613.7', 613.8a, 613.8b, 613.7d]
    weight: 1.3
    asked: in that order | timestamp | entered ... first | entered ... before | entered ... after
    example: Swords to Plowshares, in that order
  base size and bonus:
    rules: [613.4b, 613.4c, '613.7', '613.4']
    weight: 0.5
    card: base power | becomes a ... / | are ... /
    other card: gets + | get + | gets - | get - | +1/+1 counter | base power | becomes a ... /
    example: we are playing a game of four and one of us wants to know about what happens with Darksteel Mutation and
      Skullclamp
  what a type change keeps:
    rules: [205.1a, 205.1b, 205.4a, 205.3d]
    weight: 0.9
    asked: characteristics | look like | types | legendary | snow | basic | still a
    card: in addition to its other types | in addition to their other types | becomes a ... creature | becomes
      an | become ... creatures | are ... creatures | isn't a creature | are mountains | enchanted ... is a
      | still a land | loses all other card types
    example: we are playing a game of four and one of us wants to know about Reaver Titan, legendary
  counting types:
    rules: [205.2a, '300.1', 205.4a, 205.3b]
    weight: 0.9
    card: card types | basic land types | card type
    example: what happens with Nighthawk Scavenger
  granted ability:
    rules: ['113.10', 113.1a, '113.12', 201.5a]
    weight: 1.1
    card: has all activated | gains all activated | have all activated | no abilities
    example: we are playing a game of four and one of us wants to know about what happens with Havengul Lich
  bonus ends with its source:
    rules: [611.3b, 611.3a, '604.1', 704.5g, '704.3']
    weight: 1.2
    asked: die | survive | damage
    card: creatures you control get + | other ... get + | power ... equal to the | where x is your life
    other card: destroy | exile target | return target | deals ... damage
    example: we are playing a game of four and one of us wants to know about Overrun and Talisman of Conviction,
      die
  bonus fixed on resolution:
    rules: [611.2c, 608.2h, 611.2d]
    weight: 1.1
    card: get +x | gets +x | until end of turn, where x | until end of turn for each
    example: we are playing a game of four and one of us wants to know about what happens with Kessig Wolf Run
  players and rules:
    rules: ['613.11', '613.10', '613.7', '402.2']
    weight: 1.2
    card: maximum hand size
    example: we are playing a game of four and one of us wants to know about Kruphix, God of Horizons
  devotion:
    rules: ['700.5', '614.12', 613.1d, '604.1']
    card: devotion
    example: we are playing a game of four and one of us wants to know about Heliod, Sun-Crowned
  every creature type:
    rules: [702.73a, 205.3m, '604.3']
    weight: 1.1
    card: changeling | every creature type
    example: what happens with Bloodline Pretender
  copiable values:
    rules: ['707.2', 613.1a, 613.2a, '707.3', 707.9b]
    weight: 0.4
    card: as a copy | becomes a copy | become a copy | token that's a copy | tokens that are copies | populate
    example: we are playing a game of four and one of us wants to know about Caretaker's Talent
  copied spell:
    rules: ['707.10', 707.10c, '707.2', '707.12']
    weight: 0.8
    card: copy target | copy that spell | copy it | copy the | storm | replicate
    example: we are playing a game of four and one of us wants to know about what happens with Isochron Scepter
  face down:
    rules: ['708.2', 708.2a, 702.37a, '708.8', 702.37e, 701.40a]
    weight: 0.8
    card: face down | face-down | morph | manifest | disguise | cloak
    example: we are playing a game of four and one of us wants to know about Spectral Deluge
  double-faced:
    rules: [712.8a, 712.8e, '712.18', '712.9', '712.14']
    weight: 0.4
    card: layout transform | layout modal | layout meld
    example: we are playing a game of four and one of us wants to know about Bridgeworks Battle
  split card:
    rules: [709.4b, '709.4', '709.3', 709.3b]
    weight: 1.2
    card: layout split
    example: we are playing a game of four and one of us wants to know about what happens with Charred Foyer
  adventure:
    rules: ['715.4', 715.3d, 715.3a, 715.3b, '715.3']
    weight: 1.2
    card: layout adventure
    example: we are playing a game of four and one of us wants to know about what happens with Virtue of Loyalty
  saga:
    rules: ['714.4', 714.2b, 714.3a, 704.5s]
    weight: 1.2
    card: saga
    example: we are playing a game of four and one of us wants to know about Jhoira, Weatherlight Captain
  token:
    rules: ['111.7', '111.8', 704.5d, '111.6', '111.2']
    weight: 0.5
    asked: token
    card: exile | return | graveyard | owner | hand
    example: we are playing a game of four and one of us wants to know about Bojuka Bog, token
  mana value:
    rules: ['202.3', 202.3a, 202.3b, 202.3e]
    weight: 0.2
    card: mana value
    example: we are playing a game of four and one of us wants to know about Kodama of the East Tree
  mana value asked:
    rules: ['202.3', 202.3a, 202.3e, 202.3b]
    weight: 1.4
    asked: mana value | converted mana
    example: Grizzly Bears, converted mana
  x:
    rules: [107.3b, 107.3m, 107.3a, 107.3g]
    weight: 0.6
    asked: x
    card: '{x}'
    example: Progenitor Exarch, x
  x in a mana value:
    rules: [202.3e, '202.3']
    weight: 1.1
    card: '{x}'
    other card: mana value
    example: what happens with Nature's Rhythm and The Mycosynth Gardens
  negative numbers:
    rules: [107.1b]
    weight: 1.3
    card: gets -x | get -x | gets - ... /-0
    other card: power
    example: what happens with Animate Dead and Swords to Plowshares
  mutating:
    rules: [702.140a, 702.140c, 730.2a, 702.140e, 613.2a]
    card: mutate
    example: we are playing a game of four and one of us wants to know about Huntmaster Liger and Binding the Old Gods
  naming a card:
    rules: ['201.4', 201.2a, '201.2']
    weight: 1.3
    card: card name | same name | named
    asked: name
    example: we are playing a game of four and one of us wants to know about Guardian Project, name
  regenerating:
    rules: ['614.8', 701.19a]
    weight: 1.5
    asked: regenerat
    example: we are playing a game of four and one of us wants to know about Heroic Intervention, regenerat
  cost is paid first:
    rules: [113.3b, 601.2h, 602.2b, 602.1a]
    weight: 1.1
    asked: activate ... in response | activate ... respond
    card: 'sacrifice ... : | exile ... : | discard ... : | remove ... :'
    example: we are playing a game of four and one of us wants to know about Polluted Delta, activate respond
  tapping for a cost:
    rules: [601.2g, 601.2h, 605.3a]
    weight: 0.5
    asked: can ... pay | to pay | use the mana | for mana
    example: we are playing a game of four and one of us wants to know about Exotic Orchard, for mana
  stolen permanents leave:
    rules: [800.4a, 603.10a, 800.4d]
    weight: 1.2
    asked: lose the game | loses the game | concede
    card: until ... leaves | when ... leaves | when ... die | gain control | you control enchanted
    example: Malakir Rebirth, lose the game
  colour:
    rules: ['105.2', '202.2', '105.3', 613.1e]
    weight: 1.3
    asked: what color | which color | colorless?
    example: we are playing a game of four and one of us wants to know about Farseek, what color
  copy with an exception:
    rules: [707.9b, 707.9a, '707.2', '707.9', '707.3']
    weight: 0.7
    card: copy ... except
    example: what happens with Electroduplicate
  copy of something changed:
    rules: ['707.2', 613.1a, '707.3', 613.2a]
    card: as a copy | becomes a copy | token that's a copy | tokens that are copies | is a copy | are copies
    other card: becomes a | loses all | base power | in addition to | as a copy | face down | morph | crew
    example: Yenna, Redtooth Regent and Kozilek, the Broken Reality
  copy of a double-faced card:
    rules: ['707.8', '712.9', 707.2b, 707.8a, '712.18']
    weight: 1.2
    card: as a copy | becomes a copy | token that's a copy | tokens that are copies | is a copy | are copies
    other card: layout transform | layout modal | transform
    example: we are playing a game of four and one of us wants to know about The Mycosynth Gardens and Hagra
      Mauling
  choosing a face:
    rules: [712.11b, 712.8a, '712.12', 712.11c, 601.3e]
    weight: 1.2
    asked: can ... cast | can ... play | find | search
    card: layout modal
    example: Birgi, God of Storytelling, find
  face that returns:
    rules: [712.8a, '712.14', '400.7', 712.14b]
    weight: 1.4
    card: layout transform | layout modal
    other card: return ... to the battlefield | onto the battlefield | undying | persist
    example: what happens with Witch Enchanter and Cultivate
  double-faced and face down:
    rules: ['712.16', 712.15a, '712.15', '712.9']
    weight: 1.4
    card: layout transform | layout modal | layout meld
    other card: face down | face-down | manifest | cloak
    example: we are playing a game of four and one of us wants to know about Matzalantli, the Great Door and
      Sozin's Comet
  turning face up:
    rules: [702.37e, '708.8', 701.40b, 116.2b]
    weight: 1.2
    asked: face up | face-up | unmorph
    example: we are playing a game of four and one of us wants to know about Swiftfoot Boots, face-up
  face-down spell:
    rules: [702.37a, '708.4', 708.2a, 702.37c, 202.3a]
    weight: 1.3
    asked: cast ... face down | cast ... face-down | morphed | morph
    example: we are playing a game of four and one of us wants to know about Misty Rainforest, cast face down
  split card's cost:
    rules: [709.4b, 202.3d, '709.4']
    weight: 1.4
    card: layout split
    other card: mana value | mana cost | cascade | color
    example: we are playing a game of four and one of us wants to know about Commit and Dauthi Voidwalker
  merged permanent:
    rules: ['730.3', 730.2a, 702.140e]
    weight: 1.4
    asked: mutat ... destroy | mutat ... exile | mutat ... dies | mutat ... return | mutat ... hand
    example: Terramorphic Expanse, mutat hand
  token is no card:
    rules: ['111.6', 108.2b, '111.7', '108.2']
    weight: 0.8
    asked: token
    card: creature card | nontoken | cards are put | card is put | permanent card
    example: Animate Dead, token
  token away:
    rules: ['111.7', '111.8', 704.5d]
    weight: 0.8
    asked: token
    card: exile ... return | undying | persist | when ... die | owner's hand
    example: we are playing a game of four and one of us wants to know about Elas il-Kor, Sadistic Pilgrim,
      token
  token's owner:
    rules: ['111.2', '110.2', '108.3']
    weight: 1.2
    asked: token
    card: they own | you own | under your control instead | owner's control
    example: Jeweled Bird, token
  name of a face:
    rules: [201.4d, 201.4b, '201.4', 201.4f, 201.4c]
    weight: 1.4
    asked: choose a card name | can ... name
    example: we are playing a game of four and one of us wants to know about Mana Drain, can name
  no cost, no value:
    rules: [202.3a, 202.1b, '202.3']
    weight: 0.3
    card: suspend | land | morph
    other card: mana value | mana cost
    example: we are playing a game of four and one of us wants to know about Wastes and Agadeem's Awakening
  cost paid is not mana value:
    rules: ['202.3', 118.9c, 118.8d, '202.4', '202.1']
    weight: 0.4
    card: mana value | mana cost
    other card: to cast | kicker | rather than pay | flashback | delve | convoke | evoke | overload
    example: we are playing a game of four and one of us wants to know about Talion, the Kindly Lord and Vandalblast
  total cost:
    rules: [601.2f, 118.9d, 601.2b, '118.7']
    weight: 0.7
    card: less to cast | more to cast | less to activate | more to activate | would cost | affinity
    example: we are playing a game of four and one of us wants to know about Call the Coppercoats
  paying:
    rules: [601.2h, 601.2g, 601.2f, '601.2', 602.2b]
    weight: 0.8
    asked: pay | mana | sacrific | tap
    card: additional cost | sacrifice ... add | convoke | delve | improvise | emerge | discard ... add
    example: Ashnod's Altar, pay
  steps of casting:
    rules: ['601.2', 601.2a, 601.2c, 601.2h, 601.2i]
    weight: 0.3
    asked: can ... cast | able to cast | wants to cast | while casting
    example: we are playing a game of four and one of us wants to know about Generous Gift, wants to cast
  activating:
    rules: [602.2b, '602.2', 601.2h, 601.2c]
    weight: 0.8
    asked: can ... activate | wants to activate
    example: Blasphemous Act, wants to activate
  alternative cost:
    rules: ['118.9', 118.9a, 601.2b, 118.9d, 601.2f]
    weight: 0.2
    card: without paying | rather than pay | cascade | suspend | flashback | overload | evoke | madness
    example: we are playing a game of four and one of us wants to know about Apex Devastator
  two ways to pay:
    rules: [118.9a, 601.2b, '118.9', '118.8']
    weight: 1.2
    card: without paying | rather than pay | cascade | suspend | flashback | overload | evoke | madness
    other card: rather than pay | overload | evoke | bestow | morph | dash | kicker | additional cost | mutate
      | prototype | flashback | entwine | buyback
    example: we are playing a game of four and one of us wants to know about Apex Devastator and Mizzix's Mastery
  no mana cost:
    rules: ['118.6', 118.6a, 202.1b]
    weight: 1.1
    card: suspend
    other card: cast | flashback
    example: we are playing a game of four and one of us wants to know about Ecstatic Beauty and Flusterstorm
  may it be cast:
    rules: ['601.3', 601.2e, '101.2', 601.3a]
    weight: 0.3
    card: can't cast | can't be cast | can cast spells only | as though ... flash | cast ... only
    example: we are playing a game of four and one of us wants to know about what happens with Borne Upon a Wind
  modes:
    rules: [700.2a, 700.2d, 601.2b, 608.2c]
    weight: 0.7
    card: choose one | choose two | choose three | spree
    example: we are playing a game of four and one of us wants to know about Shadrix Silverquill
  dividing:
    rules: [601.2d, 608.2b, 115.7f]
    weight: 1.1
    card: divided | distribute
    example: we are playing a game of four and one of us wants to know about what happens with Vastwood Hydra
  targets:
    rules: [601.2c, '115.1', 603.3d, '115.3']
    weight: 0.8
    asked: can ... target | legal target
    example: Command Tower, can target
  changing targets:
    rules: [115.7a, 115.7d, '115.7', 115.7b]
    weight: 1.2
    card: change the target | change a target | new targets for target
    example: what happens with Wild Ricochet
  paying life:
    rules: ['119.4', '118.3', 107.4f]
    weight: 0.6
    asked: life
    card: pay ... life | /p}
    example: we are playing a game of four and one of us wants to know about Windswept Heath, life
  priority:
    rules: [117.3b, '117.4', 117.3c, 117.1a, '117.5']
    weight: 0.7
    asked: priority | respond? | in response? | chance | opportunity | before ... can | can ... before | can
      ... respon
    example: Arcane Signet, priority
  special action:
    rules: ['116.2', 116.2b, 702.61b]
    weight: 1.1
    card: split second
    example: we are playing a game of four and one of us wants to know about what happens with Sudden Edict
  mana:
    rules: ['106.6', '106.4', '106.7', '106.12', '106.3']
    weight: 0.7
    card: spend this mana | could produce | for mana | unspent | produces
    example: what happens with Gwenna, Eyes of Gaea
  cost is locked in:
    rules: [601.2f, 601.2g, 601.2h]
    weight: 1.4
    card: less to cast | more to cast | affinity | would cost
    other card: sacrifice ... add | additional cost | convoke | improvise | emerge | delve
    example: Earthquake Dragon and Bitter Triumph
  increase on a free spell:
    rules: [118.9d, 601.2f, '118.9']
    weight: 1.2
    card: more to cast | less to cast | would cost | additional cost | kicker
    other card: without paying | rather than pay | cascade | suspend | flashback | evoke | dash | madness
    example: we are playing a game of four and one of us wants to know about The Great Henge and Increasing Vengeance
  x on a free spell:
    rules: [107.3b, 601.2b]
    weight: 1.4
    card: '{x}'
    other card: without paying | cascade | discover | rather than pay
    example: we are playing a game of four and one of us wants to know about what happens with Crackle with Power and
      Apex Devastator
  mana in the middle of casting:
    rules: [601.2g, 605.3a, 601.2h, 601.2a, 605.3b]
    weight: 1.2
    asked: can ... cast | pay for | to pay | can ... activate
    card: sacrifice ... add | discard ... add | exile ... add | mill ... add
    example: Jeweled Lotus, can cast
  announced first:
    rules: [601.2b, 601.2c, '601.2', 601.2h]
    weight: 1.3
    asked: when ... choose | when ... decide | announce | before ... pay | after ... pay | itself | splice
    example: Grizzly Bears, splice
  from the top of the library:
    rules: [601.2a, '401.5', 601.2i, 601.3e]
    weight: 0.4
    card: from the top of your library | top card of your library revealed | look at the top card ... any time
    example: we are playing a game of four and one of us wants to know about Abundance
  playing a card:
    rules: [701.18b, '305.1', 305.2a, 601.1a]
    weight: 1.1
    asked: can ... play
    card: you may play
    example: Dryad of the Ilysian Grove, can play
  land put, not played:
    rules: ['305.4', '305.1', 701.18a]
    weight: 1.2
    card: plays a land | play a land | played | play another land | wasn't cast
    other card: land ... onto the battlefield | land creature
    example: we are playing a game of four and one of us wants to know about Rapid Augmenter and Knight of the
      White Orchid
  land creature:
    rules: ['305.9', '305.1', 300.2a, '302.6']
    card: land creature
    example: we are playing a game of four and one of us wants to know about Aang, at the Crossroads
  locked abilities:
    rules: [113.3b, '602.1', 605.1a, '602.5']
    weight: 0.7
    card: can't be activated | can't activate | activated abilities
    example: Necrotic Ooze
  unless:
    rules: [118.12a, '118.12', 608.2g, 118.3c]
    weight: 0.3
    card: unless ... pay | unless you | if you don't | pay ... if you do
    asked: pay | can | must | have to
    example: Stomping Ground, pay
  cost that cannot be paid:
    rules: ['118.3', 601.2h, 614.17b, '119.4']
    weight: 1.5
    card: can't gain | can't pay | can't change | can't be put | can't sacrifice
    other card: rather than pay | additional cost | pay ... life | cumulative upkeep
    example: Platinum Emperion and Nihilistic Glee
  tapped for mana:
    rules: ['106.12', 605.1b, 106.12a, 605.4a, 605.1a]
    weight: 1.1
    card: for mana
    example: we are playing a game of four and one of us wants to know about Forbidden Orchard
  mana with a sting:
    rules: [605.3b, '603.3', '405.5', 605.1a]
    weight: 1.5
    asked: mana | tap
    card: whenever this land becomes tapped | add ... deals
    example: City of Brass, tap
  own target:
    rules: ['115.5', 601.2c]
    weight: 1.5
    asked: target ... itself
    example: Chaos Warp, target itself
  lethal damage:
    rules: [704.5g, '704.3', '120.6', 704.5f]
    weight: 0.7
    asked: die | survive | destroyed | kill | live
    card: deals ... damage | gets | get + | equal to
    example: Skullclamp, destroyed
  no toughness:
    rules: [704.5f, '704.3', '117.5']
    weight: 0.2
    card: get - | gets - | -1/-1 | 0/0 | enters with ... +1/+1
    example: what happens with Lesser Werewolf
  counters cancel:
    rules: [704.5q, '704.3', '704.8']
    weight: 1.4
    card: -1/-1 counter | persist | wither | infect
    other card: +1/+1 counter | undying
    example: we are playing a game of four and one of us wants to know about Grim Affliction and Primal Vigor
  losing the game:
    rules: [704.5a, '704.3', 704.5b, 104.4a, '117.5']
    weight: 0.4
    asked: lose the game | win | loses the game | who lose | 1 life | 2 life | lose?
    example: we are playing a game of four and one of us wants to know about Flooded Strand, who lose
  empty library:
    rules: [704.5b, '121.4']
    weight: 1.2
    asked: library ... empty | no cards ... library | empty library | card ... left in
    example: Leveler, empty library
  legend rule:
    rules: [704.5j, '704.3']
    weight: 0.4
    asked: legend | another | second | copy
    card: legendary
    example: we are playing a game of four and one of us wants to know about Yavimaya, Cradle of Growth, legend
  aura:
    rules: [704.5m, 303.4f, 303.4g, 303.4c, 701.3b]
    weight: 0.4
    asked: attach | enchant | what happens
    card: aura
    example: we are playing a game of four and one of us wants to know about Bear Umbra, attach
  equipment:
    rules: [301.5c, 704.5n, 701.3b, 702.6a]
    weight: 0.7
    asked: attach | equip
    card: equipment
    example: The Reaver Cleaver, equip
  planeswalker:
    rules: ['606.3', 306.5b, 704.5i, 120.3c, '606.4']
    weight: 1.1
    asked: loyalty | activate
    card: planeswalker —
    example: we are playing a game of four and one of us wants to know about Narset, Parter of Veils, activate
  playing lands:
    rules: [305.2a, '305.1', '305.4', '305.2', '305.3']
    weight: 1.2
    asked: play ... land | land ... play | can ... play
    card: additional land | play lands | land card | you may play
    example: Evolving Wilds, can play
  cleanup:
    rules: [514.3a, '514.2', '514.3', '514.1']
    weight: 0.9
    asked: cleanup | hand size | end step | end of turn | ends the turn | end of the turn
    example: we are playing a game of four and one of us wants to know about Path to Exile, cleanup
  ending the turn:
    rules: ['724.1', 724.1b, 724.1d, '514.2']
    weight: 1.4
    card: end the turn
    example: we are playing a game of four and one of us wants to know about Ultima
  extra turns and steps:
    rules: ['500.7', '500.8', '614.10', 614.10a]
    weight: 0.6
    card: extra turn | additional combat | skip
    example: we are playing a game of four and one of us wants to know about what happens with Trouble in Pairs
  untap step:
    rules: ['502.3', '502.1', '502.4']
    weight: 0.7
    asked: untap
    example: we are playing a game of four and one of us wants to know about Path of Ancestry, untap
  damage results:
    rules: ['120.3', 120.3a, '120.4', 702.15b]
    weight: 0.4
    asked: life | poison
    card: lifelink | infect | life total
    example: we are playing a game of four and one of us wants to know about Resplendent Angel, poison
  life totals:
    rules: ['119.5', '119.7', '119.9', 701.12c]
    weight: 0.7
    card: life total becomes | exchange life | whenever you gain life | double ... life
    example: we are playing a game of four and one of us wants to know about what happens with Cleric Class
  aura put onto the battlefield:
    rules: [303.4f, 303.4g, 704.5m]
    weight: 1.2
    card: aura
    other card: onto the battlefield | to the battlefield | until ... leaves | as a copy
    example: we are playing a game of four and one of us wants to know about Hydra's Growth and Three Visits
  attachment turns illegal:
    rules: [704.5m, 704.5n, 704.5p, 303.4c, 301.5c]
    weight: 1.3
    card: aura | equipment
    other card: artifact ... becomes | enchantment ... is a creature | protection from | isn't a creature |
      noncreature artifact | loses all other card types
    example: we are playing a game of four and one of us wants to know about Mithril Coat and Emrakul, the Promised
      End
  moving an attachment:
    rules: [701.3b, 701.3a, 613.7e]
    weight: 1.3
    card: attach target | attach it | attach all | attach this
    other card: aura | equipment
    example: we are playing a game of four and one of us wants to know about Gift of Doom and Trailblazer's
      Boots
  shrunk to nothing:
    rules: [704.5f, '704.3', '117.5']
    weight: 1.4
    card: creatures ... get - | gets +1/-1
    other card: create | when ... enter
    example: we are playing a game of four and one of us wants to know about Barbed Batterfist and Orcish Bowmasters
  damage stays marked:
    rules: ['120.6', 704.5g, '514.2', 702.12b]
    weight: 1.3
    asked: damage marked | marked on | after that resolves ... damage | afterwards ... damage
    example: Shock, afterwards damage
  life at nothing:
    rules: [704.5a, '704.3', 104.3b, '704.4']
    weight: 0.7
    asked: 1 life | 2 life | 3 life | 0 life | 4 life | 5 life
    card: deals ... damage | lose ... life | pay ... life | lifelink
    example: we are playing a game of four and one of us wants to know about Underground River, 3 life
  lifelink:
    rules: [702.15b, 120.3f, 702.15e, '119.9']
    weight: 1.3
    asked: gain ... life | life ... gain | lifelink | how many times
    card: lifelink
    example: we are playing a game of four and one of us wants to know about Mangara, the Diplomat, how many times
  loop:
    rules: [104.4b, '732.4', 732.2a]
    weight: 1.5
    asked: loop | infinite | draw?
    card: whenever | when
    example: we are playing a game of four and one of us wants to know about Thassa's Oracle, draw?
  phasing:
    rules: [702.26b, 702.26d, '502.1', 702.26g, 702.26e]
    weight: 1.3
    card: phase out | phases out | phasing
    example: we are playing a game of four and one of us wants to know about what happens with Perch Protection
  protection:
    rules: [702.16e, 702.16c, 702.16b, 702.16f]
    weight: 0.9
    card: protection from
    example: what happens with Karmic Guide
  regeneration:
    rules: [701.19a, '614.8', 704.5g]
    weight: 0.9
    card: regenerate
    example: we are playing a game of four and one of us wants to know about what happens with Terminate
  opening hand:
    rules: ['103.6', '103.5', 103.6a, 103.5b]
    weight: 1.2
    card: opening hand | mulligan
    example: what happens with Leyline of Lightning
  restarting:
    rules: ['727.1', '727.4', '104.6']
    weight: 1.4
    asked: restart
    example: we are playing a game of four and one of us wants to know about Path of Ancestry, restart
  shuffling:
    rules: [701.24a, 701.24c, 701.24d]
    weight: 1.3
    asked: shuffle
    example: we are playing a game of four and one of us wants to know about Exotic Orchard, shuffle
  summoning sickness:
    rules: ['302.6']
    weight: 0.4
    asked: can ... attack | can ... tap | summoning
    example: Exotic Orchard, can attack
  attack requirements:
    rules: [508.1d, 508.1c, 508.1h, 508.1j]
    weight: 0.9
    card: attack ... if able | can't attack | goad
    example: what happens with Vengeful Ancestor
  block requirements:
    rules: [509.1c, 509.1b, '509.1', 509.1a]
    weight: 1.1
    asked: block
    card: block ... if able | can't block | can't be blocked | must be blocked | able to block | menace
    example: we are playing a game of four and one of us wants to know about Champion of Lambholt, block
  entering attacking:
    rules: ['508.4', 508.3a, '506.3', 508.4c]
    weight: 1.1
    card: and attacking | ninjutsu | myriad
    example: we are playing a game of four and one of us wants to know about what happens with Voice of Victory
  removed from combat:
    rules: ['506.4', 509.1h, 506.4b, 510.1c]
    weight: 0.5
    asked: attack ... block | after block
    other card: destroy | exile target | return target | deals ... damage to | sacrifice
    card: creature
    example: we are playing a game of four and one of us wants to know about Reanimate and Shivan Reef, attack
      block
  combat damage:
    rules: [510.1c, '510.2', '510.1', 510.1a, 704.5g]
    weight: 0.8
    asked: combat damage | block ... damage | block ... die | assign
    example: Exotic Orchard, assign
  first strike:
    rules: ['510.4', 702.4b, 702.7b, 702.4c]
    weight: 1.3
    asked: attack | block
    card: first strike | double strike
    example: we are playing a game of four and one of us wants to know about Lossarnach Captain, block
  deathtouch and trample:
    rules: [702.19b, 702.2c, 510.1c]
    weight: 1.3
    asked: block
    card: trample
    example: we are playing a game of four and one of us wants to know about Ghalta, Primal Hunger, block
  deathtouch:
    rules: [702.2b, 704.5h]
    weight: 1.4
    asked: die | destroy | damage | survive
    card: deathtouch
    example: we are playing a game of four and one of us wants to know about Retreat to Hagra, survive
  between blocks and damage:
    rules: ['509.2', '510.1', '510.2', 509.1h]
    weight: 1.3
    asked: after blockers | before damage | before combat damage | blocks ... casts | blocks ... activate
    example: Sol Ring, after blockers
  paying to attack:
    rules: [508.1h, 508.1j, 508.1i, 508.1d]
    weight: 1.2
    card: can't attack ... unless ... pay
    example: 'we are playing a game of four and one of us wants to know about what happens with Summon: Yojimbo'
  attacking together:
    rules: [508.1c, '508.1', 508.1j, 508.1d]
    weight: 1.4
    asked: can ... attack
    card: can't attack
    example: we are playing a game of four and one of us wants to know about Stormtide Leviathan, can attack
  end of combat:
    rules: ['511.2', '511.3', '500.5']
    weight: 1.4
    card: end of combat
    example: we are playing a game of four and one of us wants to know about what happens with Jadar, Ghoulcaller of Nephalia
  leaving the game:
    rules: [800.4a, 800.4d, 800.4b]
    weight: 1.2
    asked: multiplayer | concede | leaves the game | player game | loses the game | lose the game ... what |
      lose the game.
    example: Thought Vessel, loses the game
  two-headed giant:
    rules: ['810.9', 810.8a, 805.4b, 810.9a]
    weight: 1.1
    asked: two-headed | 2hg | teammate
    example: we are playing a game of four and one of us wants to know about Grizzly Bears, 2hg
  commander:
    rules: [903.9a, 903.9b, '903.3', '903.8', 903.10a]
    weight: 1.1
    asked: commander
    example: Exotic Orchard, commander
  outside the game:
    rules: ['400.11', '108.3', 400.11b]
    weight: 1.1
    card: outside the game
    example: we are playing a game of four and one of us wants to know about Jegantha, the Wellspring
  controlling a player:
    rules: ['723.1', '723.5', '723.4']
    weight: 1.5
    card: you control target player | control target opponent
    example: we are playing a game of four and one of us wants to know about what happens with Worst Fears
