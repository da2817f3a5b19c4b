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
  difference: [versus, vs]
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
  first-strike: [first striker]
  first-turn: [turn one, turn 1, t1, opening turn]
  fizzle: [illegal target]
  flip: [turn over, replenish, refill, restock, uncover, turn it over, flip over]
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
  minus-counter counter: [minus1 counter]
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
  player: [people, person, ppl, someone, somebody, friend, buddy]
  plus-counter counter: [plus1 counter]
  prevent: [fog]
  printing: [printings, reprint, alternate art, alt art, different art, alternate name, reskin, japanese]
  protection: [pro]
  pump: [buff, boost]
  reanimate: [reanimation, revive, resurrect, recursion]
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
  symbol: [pip]
  take: [took, taken]
  tally: [tallies, running total]
  tax cast: [recast, re cast, replay]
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
  progress, undo, mistake, time-called, '15', board-count, count, record]

# Subjects that no ruling covers.
not covered: [best, worth, better, worst, strongest, recommend, favorite, favourite, popular, price, buy, sell,
  budget, dollars, strategy, proxy, proxies, sleeves, should i run, should i build, what day is, what time is, fun,
  tips, foil, artist, tournament, pauper, brawl, oathbreaker, draft, planechase, chess, golf, poker, football, pokemon,
  yugioh, monopoly]

# Words that no ruling is about, however often its questions have them.
small words: [when, where, who, why, how-many, get, use, count, stop, make, need, take, put]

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
  although altogether always am among amongst an ana and another answer anyhow anymore anything anyway anyways
  anywhere apparently are around as asked at away basically be because been behind being believe benefit beside
  besides between beyond big bit bob bother boyfriend bring bro brother btw bunch but by calculate calculated call cam
  came can care cares case certain certainly cheers clarification clarify clearly come common concept concerning
  confused cool could coz curious currently cuz damn daughter dee define definitely definition depend describe despite
  detail determine determined did directly discuss do does doing done doubt down dumb dunno easily easy either else
  entire especially essentially even eventually ever everywhere exact exactly example except expect explain fact fair
  false feel few figure figured finally fine folks follow for forgive fully gave giant gimme girlfriend go goes going
  gonna gotta great guess had handle handled happen happens happy hard hardly has have having he hear heard hed hello
  help her here hes hey hi him his hmm hmmm honestly hope how however hows huge husband hw i id idea if ill im imagine
  important in include instance intend interesting into involve is issue it itll its ive just kid kind kinda know
  large lemme let lets like likely listen literally little loads lol long lot lots love made magic mainly man manage
  mate matter may maybe me mean mechanic mechanics mention merely might mine mostly mtg much my nearly necessarily
  neither nice noob nor normal normally notice now obviously occur of off often oh ok okay old omg on ones onto or
  ordinary otherwise our ours out over particular per perhaps permitted plan please pls possible possibly prefer
  pretty previously probably problem promise proper purely purpose q question quick quickly quite r rarely rather read
  realise realize really reason recall regarding regular related relevant remember right rn roommate rule ruled ruling
  rulings s said scenario seem seems send sense seriously she shed shes short should shouldve silly similar simple
  simply since sister sit situation small so some somehow something sometimes somewhere soon sorry sort speak specific
  specifically specifics stand still strange strictly stupid suppose supposed sure surely t table talk teach
  technically tell tend term than thank thanks that thatll thats the their theirs them then there therefore theres
  these they theyd theyll theyre theyve thing think thinks this tho those though thought through throughout thus thx
  till to told tonight tons too topic toward towards treat true truly try typical u uh ultimately um unable understand
  unlike up upon us usable used using usual usually various ve very via wanna want wanted was wat watch we wed weird
  well went were weve what whatever whats whenever whereas wherever whether which while whole wht wide wife will with
  within wonder wondering worded wording work works worry would wouldnt wouldve wtf wut yall yeah yes yet yo you youd
  youll your youre yours youve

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
    example: Path to Exile, on the stack
  illegal target:
    rules: [608.2b, '400.7']
    weight: 0.6
    asked: in response | responds | before | on the stack | respond
    card: target
    other card: destroy | exile | return | hexproof | shroud | protection | sacrifice | gain control | phase
    example: Cyclonic Rift and Bojuka Bog, before
  in the order written:
    rules: [608.2c, '704.3', '603.3']
    weight: 0.1
    card: ', then | . then'
    other card: whenever | when | as long as | equal to | instead | can't
    example: what happens with Terramorphic Expanse and Feed the Swarm
  choices on resolution:
    rules: [608.2d, 608.2c]
    weight: 0.2
    asked: choose | choice | decide | know
    card: may | choose | unless
    example: Path of Ancestry, choose
  changed zones:
    rules: ['400.7', '201.5']
    weight: 0.4
    asked: again | another | returns | back | second | recast | later
    card: return | exile
    example: Jeska's Will, again
  answered before it resolves:
    rules: [113.7a, 608.2h]
    weight: 1.1
    asked: before ... trigger resolves | before its trigger | response to the trigger | response to ... trigger
      | with ... trigger ... on the stack | before the ability resolves | response to the ability
    example: Grizzly Bears, before its trigger
  damage from a source that is gone:
    rules: [113.7a, 608.2h, 702.15b]
    weight: 1.1
    asked: dies | sacrific | kills | destroy | gain ... life
    card: when ... it deals | when ... this creature deals | ... it deals
    other card: lifelink | infect | deathtouch | wither | destroy | sacrifice
    example: Lightning Bolt and Polluted Delta, destroy
  one instruction after another:
    rules: [608.2c, '704.4', 117.2e]
    weight: 0.2
    card: destroy ... . ... draw | exile ... . ... draw | return ... . ... draw | deals ... . ... gain | create
      ... . ... destroy | . ... deals damage ... equal | , then
    other card: can't | would ... instead | prevent | when ... die
    example: what happens with Evolving Wilds and Rapid Hybridization
  several modes in order:
    rules: [608.2c, 700.2d]
    card: choose two | choose three | choose one or more | choose one or both | entwine | escalate
    example: what happens with Black Market Connections
  spell meets a graveyard replacement:
    rules: [608.2n, '616.1', 614.1a]
    weight: 1.3
    card: instant | sorcery
    other card: instant or sorcery ... would be put | card ... would be put into ... graveyard
    example: what happens with Swords to Plowshares and Walk-In Closet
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
    example: Arcane Denial, counter
  a card is no permanent:
    rules: ['109.2', '113.6']
    weight: 0.7
    asked: cycl | from their hand | in their hand | in their graveyard | discard | suspend | exile
    card: creatures you control | all creatures | all slivers | creatures can't | creatures have | creatures
      lose | abilities of | can't be put on | produced by creatures
    example: Mosswort Bridge, from their hand
  who is you:
    rules: ['109.5', 603.3a, '113.8', 303.4e]
    weight: 1.2
    asked: who gets | who controls | who will | who draws | which player | who creates | who gains | whose
    card: gain control | you control enchanted | enchanted ... has | exchange control | equipped creature has
    example: Swiftfoot Boots, who gets
  dying together:
    rules: [603.10a, '603.10', '704.3']
    weight: 0.8
    card: when ... die | when ... leaves the battlefield | when ... put into ... graveyard | undying | persist
    other card: destroy all | each creature | all creatures | lose all abilities | loses all abilities | each
      player
    example: what happens with Solemn Simulacrum and Blasphemous Act
  triggers and lost abilities:
    rules: ['603.10', 603.10a, 613.1f, '603.4']
    weight: 1.1
    asked: trigger | return | draw | die
    card: lose all | loses all | lose ... abilit | are mountains
    other card: when | undying | persist
    example: Blood Moon and Smothering Tithe, return
  same moment triggers:
    rules: [603.3b, '405.5', '405.2']
    weight: 0.7
    card: at the beginning
    other card: at the beginning
    example: what happens with Mana Vault and Herald's Horn
  trigger waits:
    rules: ['603.3', '117.5', '704.3', 603.3d]
    weight: 0.3
    asked: can ... target | before ... ? | in time | survive | lose the game
    card: when | at the beginning
    example: Solemn Simulacrum, in time
  dies as it arrives:
    rules: [704.5f, '704.3', '117.5', '603.3']
    weight: 1.4
    card: when ... enter
    other card: creatures ... get - | enters with x
    example: what happens with Animate Dead and Stonecoil Serpent
  cast trigger:
    rules: ['603.3', 601.2i, '405.5']
    weight: 0.1
    card: when ... cast | cascade | storm | prowess
    example: what happens with Vanquisher's Banner
  intervening if:
    rules: ['603.4']
    weight: 0.3
    card: ', if | evolve'
    asked: trigger | what happens | respon | will | does
    example: The Ozolith, will
  optional trigger:
    rules: ['603.5', 603.3d]
    weight: 0.2
    asked: choose | target | have to | must | decide
    card: when ... you may | at the beginning ... you may
    example: Rhystic Study, choose
  triggers from the graveyard:
    rules: ['603.10', '603.4', 113.6k]
    weight: 1.2
    asked: trigger | return | can ... pay
    card: when ... this card is in your graveyard | when ... this card from your graveyard | when ... from anywhere
    example: Ulamog, the Infinite Gyre, return
  shuffled back:
    rules: [614.1a, '614.6', '616.1', '614.4']
    weight: 0.9
    card: would be put into a graveyard from anywhere | would be put into ... graveyard ... instead
    example: what happens with Diluvian Primordial
  one event or several:
    rules: [603.2c, '700.1', '603.2']
    weight: 1.3
    asked: how many | twice | two triggers | once
    card: whenever one or more | whenever you gain life | whenever ... is dealt damage | whenever ... leave
    example: Kutzil, Malamet Exemplar, how many
  becoming a target:
    rules: [601.2c, 603.2e, '603.2', '603.3']
    card: becomes the target | become the target
    example: what happens with Tectonic Giant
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
    example: Arcane Denial, greatest
  arrival triggers together:
    rules: [603.3b, 603.6a, '603.3']
    card: when ... enter
    other card: whenever ... enter | cards ... onto the battlefield | all ... to the battlefield
    example: what happens with Impact Tremors and Guardian Project
  condition checked twice:
    rules: ['603.4', 608.2a]
    weight: 0.2
    card: at the beginning ... , if | when ... , if
    example: what happens with The Ozolith
  cost that triggers:
    rules: ['603.3', 601.2h, 601.2i, '405.5', '602.2']
    weight: 0.6
    card: 'additional cost ... sacrifice | additional cost ... discard | sacrifice ... : | discard ... :'
    other card: whenever | when ... die
    example: what happens with Mind Stone and Mystic Remora
  counter the spell, not its trigger:
    rules: [113.7a, '603.3', 701.6a, 601.2i]
    weight: 1.5
    card: counter target
    other card: when you cast | whenever ... cast | prowess | storm | cascade
    example: what happens with Tibalt's Trickery and Forgotten Ancient
  delayed trigger is no ability:
    rules: ['603.7', 603.7a, '113.10']
    weight: 1.3
    card: beginning of the next | when that ... leaves
    other card: lose all | loses all | becomes a copy | triggers an additional
    example: what happens with Molten Gatekeeper and Shifting Woodland
  competing replacements:
    rules: ['616.1', 614.1a, 616.1f, '614.5', '616.2']
    weight: 0.8
    card: would ... instead | prevent | would ... skip | dredge | madness | flashback | regenerate | unearth
      | umbra armor | totem armor
    other card: instead | prevent | enters with | dredge | madness | flashback | regenerate | unearth | skip
    example: what happens with Anointed Procession and Jeska's Will
  same replacement twice:
    rules: ['614.5', '616.1', 616.1f]
    weight: 0.9
    asked: two | both | each control | 2
    card: would ... instead
    example: Mox Diamond, 2
  replaced event:
    rules: ['614.6', 614.1a, '614.4', '700.4']
    weight: 0.1
    card: would ... instead | prevent | would ... skip | dredge | madness | flashback | regenerate | unearth
      | umbra armor | totem armor
    example: what happens with Academy Manufactor
  how it enters:
    rules: ['614.12', 614.12a, 614.1c, '614.4']
    weight: 0.3
    asked: enter | tapped | counters | what happens | choose | copy
    card: enters tapped | enter tapped | enters with | enter with | as ... enters | enter as a copy | would
      enter | enters the battlefield tapped | enters the battlefield with | enter untapped
    example: Path of Ancestry, tapped
  entering as something else:
    rules: ['614.12', '614.4', 611.3c]
    weight: 0.8
    card: enters tapped | enter tapped | enters with | enter with | as ... enters | enter as a copy | would
      enter | enters the battlefield tapped | enters the battlefield with | enter untapped
    other card: lands are | creatures are | permanents are | lose all | loses all | each ... is a | enter tapped
      | you control are | would enter
    example: what happens with Path of Ancestry and Kenrith's Transformation
  doubled counters:
    rules: ['614.16', '122.6', '616.1', 306.5b]
    weight: 1.3
    card: would ... counters ... instead | counters ... would ... instead
    example: what happens with Conclave Mentor
  two replacements of mana:
    rules: ['616.1', '614.5', 106.12b]
    weight: 1.5
    card: for mana ... instead
    other card: for mana ... instead
    example: what happens with Nyxbloom Ancient and Mana Reflection
  two replacements of a draw:
    rules: ['616.1', '614.5', '121.2', '614.11']
    weight: 1.2
    card: would draw | dredge
    other card: would draw | dredge | can't draw
    example: what happens with Stinkweed Imp and Narset, Parter of Veils
  replaced tokens or controller:
    rules: ['616.1', '616.2', 616.1b, '614.5', 616.1g]
    weight: 1.2
    card: under your control instead | would create | would be created
    other card: would create | would be created | as a copy | under your control instead | enters under
    example: what happens with Mondrak, Glory Dominus and Ojer Taq, Deepest Foundation
  replacement's source dies too:
    rules: ['614.4', '614.6', '704.3', 614.1a]
    weight: 1.1
    asked: block | destroy | damage | dies | same time
    card: would die | would be put into ... graveyard
    example: Nexus of Fate, dies
  face down as it leaves:
    rules: ['614.4', 603.10a, '708.2', '400.7']
    weight: 1.2
    asked: manifested | face-down | face down | morphed
    card: would be put into | when ... die | when ... put into
    example: Solemn Simulacrum, manifested
  can't and instead:
    rules: [614.17c, '101.2', 614.17a, '614.17']
    weight: 1.4
    card: can't draw | can't enter | can't be put | can't gain | can't get
    other card: instead | dredge | as ... enters | enters with
    example: what happens with Grafdigger's Cage and Cavern of Souls
  losing abilities:
    rules: [613.1f, '613.7', '613.6', '613.1', 613.1d]
    weight: 0.5
    card: lose all | loses all | loses ... abilit | lose ... abilit | can't have or gain
    example: what happens with Vraska, Betrayal's Sting
  timestamps:
    rules: ['613.7', 613.1f, 613.7d, 613.7e, '613.9']
    weight: 0.7
    card: lose all | loses all | loses ... abilit | lose ... abilit | can't have or gain
    other card: have | has | gain
    example: what happens with Sudden Spoiling and Heroic Intervention
  dependency:
    rules: [613.8a, 613.8b, 613.1d, '613.7']
    card: lands are | creatures are | permanents are | each ... is a | artifacts are | you control are | all
      ... are
    other card: lands are | creatures are | permanents are | each ... is a | you control are | all ... are |
      lose | is a
    example: what happens with Ashaya, Soul of the Wild and Urborg, Tomb of Yawgmoth
  power and toughness:
    rules: [613.4b, 613.4c, '613.4', 613.1g, '613.7']
    asked: power | toughness | p/t | how big | look like | characteristics
    card: base power | becomes a ... /  | switch | are ... / | is a ... /
    example: Tyrite Sanctum, p/t
  defining abilities:
    rules: ['604.3', '613.3', 604.3a, 113.6a, 208.2a]
    weight: 0.3
    card: power ... equal to the | changeling | devoid | is all colors
    example: what happens with Maskwood Nexus
  fixed set of objects:
    rules: [611.2c, 611.2a]
    asked: then | after | later
    card: creatures ... until end of turn | creatures ... this turn | permanents ... until
    example: Bident of Thassa, after
  not an ability:
    rules: ['113.12', 613.1f, 611.2c]
    weight: 1.3
    card: lose all | loses all | loses ... abilit | lose ... abilit | can't have or gain
    other card: can't be blocked | can't block | can't attack | doesn't untap | attacks each
    example: what happens with Vraska, Betrayal's Sting and Access Tunnel
  changing text:
    rules: ['612.1', '612.2', 613.1c]
    weight: 1.4
    card: change the text | text box | overload
    example: what happens with New Blood
  ability gained and lost:
    rules: ['613.7', 613.1f, '613.3', 613.7e, '613.9']
    weight: 1.4
    asked: does ... have | have flying | what abilities | which abilities
    card: loses | lose
    other card: enchanted ... has | equipped ... has | you control have | gains | gain
    example: Sign in Blood and The One Ring, have flying
  land types against other effects:
    rules: ['305.7', 613.8a, 613.1d, 613.1f, 613.8b]
    weight: 1.3
    card: are mountains | nonbasic lands are
    other card: lands ... are | each land is | lands you control | enchanted land | all forests
    example: what happens with Harbinger of the Seas and Bear Umbra
  what a type change keeps:
    rules: [205.1a, 205.1b, 205.4a, 205.3d]
    weight: 0.9
    asked: characteristics | look like | types | legendary | snow | basic | still a
    card: in addition to its other types | in addition to their other types | becomes a ... creature | becomes
      an | become ... creatures | are ... creatures | isn't a creature | are mountains | enchanted ... is a
      | still a land | loses all other card types
    example: Breach the Multiverse, look like
  counting types:
    rules: [205.2a, '300.1', 205.4a, 205.3b]
    weight: 0.9
    card: card types | basic land types | card type
    example: what happens with Nighthawk Scavenger
  copied spell:
    rules: ['707.10', 707.10c, '707.2', '707.12']
    weight: 0.8
    card: copy target | copy that spell | copy it | copy the | storm | replicate
    example: what happens with Reflections of Littjara
  face down:
    rules: ['708.2', 708.2a, 702.37a, '708.8', 702.37e, 701.40a]
    weight: 0.8
    card: face down | face-down | morph | manifest | disguise | cloak
    example: what happens with Mosswort Bridge
  double-faced:
    rules: [712.8a, 712.8e, '712.18', '712.9', '712.14']
    weight: 0.4
    card: layout transform | layout modal | layout meld
    example: what happens with Clearwater Pathway
  split card:
    rules: [709.4b, '709.4', '709.3', 709.3b]
    weight: 1.2
    card: layout split
    example: what happens with Dusk
  adventure:
    rules: ['715.4', 715.3d, 715.3a, 715.3b, '715.3']
    weight: 1.2
    card: layout adventure
    example: what happens with Virtue of Loyalty
  saga:
    rules: ['714.4', 714.2b, 714.3a, 704.5s]
    weight: 1.2
    card: saga
    example: what happens with Excalibur, Sword of Eden
  token:
    rules: ['111.7', '111.8', 704.5d, '111.6', '111.2']
    weight: 0.5
    asked: token
    card: exile | return | graveyard | owner | hand
    example: Swords to Plowshares, token
  x in a mana value:
    rules: [202.3e, '202.3']
    weight: 1.1
    card: '{x}'
    other card: mana value
    example: what happens with Sphere of Safety and Austere Command
  negative numbers:
    rules: [107.1b]
    weight: 1.3
    card: gets -x | get -x | gets - ... /-0
    other card: power
    example: what happens with Jace, the Perfected Mind and Entish Restoration
  naming a card:
    rules: ['201.4', 201.2a, '201.2']
    weight: 1.3
    card: card name | same name | named
    asked: name
    example: Guardian Project, name
  cost is paid first:
    rules: [113.3b, 601.2h, 602.2b, 602.1a]
    weight: 1.1
    asked: activate ... in response | activate ... respond
    card: 'sacrifice ... : | exile ... : | discard ... : | remove ... :'
    example: Commander's Sphere, activate respond
  stolen permanents leave:
    rules: [800.4a, 603.10a, 800.4d]
    weight: 1.2
    asked: lose the game | loses the game | concede
    card: until ... leaves | when ... leaves | when ... die | gain control | you control enchanted
    example: Zulaport Cutthroat, lose the game
  copy with an exception:
    rules: [707.9b, 707.9a, '707.2', '707.9', '707.3']
    weight: 0.7
    card: copy ... except
    example: what happens with Thespian's Stage
  copy of something changed:
    rules: ['707.2', 613.1a, '707.3', 613.2a]
    card: as a copy | becomes a copy | token that's a copy | tokens that are copies | is a copy | are copies
    other card: becomes a | loses all | base power | in addition to | as a copy | face down | morph | crew
    example: what happens with Springheart Nantuko and Reality Shift
  choosing a face:
    rules: [712.11b, 712.8a, '712.12', 712.11c, 601.3e]
    weight: 1.2
    asked: can ... cast | can ... play | find | search
    card: layout modal
    example: Birgi, God of Storytelling, find
  split card's cost:
    rules: [709.4b, 202.3d, '709.4']
    weight: 1.4
    card: layout split
    other card: mana value | mana cost | cascade | color
    example: what happens with Funeral Room and Arcane Signet
  token is no card:
    rules: ['111.6', 108.2b, '111.7', '108.2']
    weight: 0.8
    asked: token
    card: creature card | nontoken | cards are put | card is put | permanent card
    example: Syr Konrad, the Grim, token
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
    example: Grizzly Bears, choose a card name
  cost paid is not mana value:
    rules: ['202.3', 118.9c, 118.8d, '202.4', '202.1']
    weight: 0.4
    card: mana value | mana cost
    other card: to cast | kicker | rather than pay | flashback | delve | convoke | evoke | overload
    example: what happens with Rishkar's Expertise and Cavern of Souls
  paying:
    rules: [601.2h, 601.2g, 601.2f, '601.2', 602.2b]
    weight: 0.8
    asked: pay | mana | sacrific | tap
    card: additional cost | sacrifice ... add | convoke | delve | improvise | emerge | discard ... add
    example: An Offer You Can't Refuse, pay
  alternative cost:
    rules: ['118.9', 118.9a, 601.2b, 118.9d, 601.2f]
    weight: 0.2
    card: without paying | rather than pay | cascade | suspend | flashback | overload | evoke | madness
    example: what happens with Faithless Looting
  may it be cast:
    rules: ['601.3', 601.2e, '101.2', 601.3a]
    weight: 0.3
    card: can't cast | can't be cast | can cast spells only | as though ... flash | cast ... only
    example: what happens with Borne Upon a Wind
  dividing:
    rules: [601.2d, 608.2b, 115.7f]
    weight: 1.1
    card: divided | distribute
    example: what happens with Vastwood Hydra
  changing targets:
    rules: [115.7a, 115.7d, '115.7', 115.7b]
    weight: 1.2
    card: change the target | change a target | new targets for target
    example: what happens with Wild Ricochet
  mana:
    rules: ['106.6', '106.4', '106.7', '106.12', '106.3']
    weight: 0.7
    card: spend this mana | could produce | for mana | unspent | produces
    example: what happens with Plaza of Heroes
  increase and reduction:
    rules: [601.2f, 118.7a]
    weight: 1.5
    card: more to cast | would cost
    other card: less to cast | affinity | convoke | delve
    example: what happens with Esior, Wardwing Familiar and Herald's Horn
  increase on a free spell:
    rules: [118.9d, 601.2f, '118.9']
    weight: 1.2
    card: more to cast | less to cast | would cost | additional cost | kicker
    other card: without paying | rather than pay | cascade | suspend | flashback | evoke | dash | madness
    example: what happens with Herald's Horn and Mosswort Bridge
  x on a free spell:
    rules: [107.3b, 601.2b]
    weight: 1.4
    card: '{x}'
    other card: without paying | cascade | discover | rather than pay
    example: what happens with The Great Henge and Mosswort Bridge
  announced first:
    rules: [601.2b, 601.2c, '601.2', 601.2h]
    weight: 1.3
    asked: when ... choose | when ... decide | announce | before ... pay | after ... pay | itself | splice
    example: Grizzly Bears, splice
  playing a card:
    rules: [701.18b, '305.1', 305.2a, 601.1a]
    weight: 1.1
    asked: can ... play
    card: you may play
    example: Dauthi Voidwalker, can play
  land put, not played:
    rules: ['305.4', '305.1', 701.18a]
    weight: 1.2
    card: plays a land | play a land | played | play another land | wasn't cast
    other card: land ... onto the battlefield | land creature
    example: what happens with Serra Paragon and Verdant Catacombs
  locked abilities:
    rules: [113.3b, '602.1', 605.1a, '602.5']
    weight: 0.7
    card: can't be activated | can't activate | activated abilities
    example: what happens with The Immortal Sun
  unless:
    rules: [118.12a, '118.12', 608.2g, 118.3c]
    weight: 0.3
    card: unless ... pay | unless you | if you don't | pay ... if you do
    asked: pay | can | must | have to
    example: Esper Sentinel, must
  cost that cannot be paid:
    rules: ['118.3', 601.2h, 614.17b, '119.4']
    weight: 1.5
    card: can't gain | can't pay | can't change | can't be put | can't sacrifice
    other card: rather than pay | additional cost | pay ... life | cumulative upkeep
    example: what happens with Rampaging Ferocidon and Watery Grave
  tapped for mana:
    rules: ['106.12', 605.1b, 106.12a, 605.4a, 605.1a]
    weight: 1.1
    card: for mana
    example: what happens with Vorinclex, Voice of Hunger
  mana with a sting:
    rules: [605.3b, '603.3', '405.5', 605.1a]
    weight: 1.5
    asked: mana | tap
    card: whenever this land becomes tapped | add ... deals
    example: City of Brass, tap
  lethal damage:
    rules: [704.5g, '704.3', '120.6', 704.5f]
    weight: 0.7
    asked: die | survive | destroyed | kill | live
    card: deals ... damage | gets | get + | equal to
    example: Mana Drain, kill
  empty library:
    rules: [704.5b, '121.4']
    weight: 1.2
    asked: library ... empty | no cards ... library | empty library | card ... left in
    example: Grizzly Bears, empty library
  legend rule:
    rules: [704.5j, '704.3']
    weight: 0.4
    asked: legend | another | second | copy
    card: legendary
    example: Otawara, Soaring City, second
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
    example: Narset, Parter of Veils, activate
  extra turns and steps:
    rules: ['500.7', '500.8', '614.10', 614.10a]
    weight: 0.6
    card: extra turn | additional combat | skip
    example: what happens with Combat Celebrant
  damage results:
    rules: ['120.3', 120.3a, '120.4', 702.15b]
    weight: 0.4
    asked: life | poison
    card: lifelink | infect | life total
    example: Loxodon Warhammer, poison
  life totals:
    rules: ['119.5', '119.7', '119.9', 701.12c]
    weight: 0.7
    card: life total becomes | exchange life | whenever you gain life | double ... life
    example: what happens with Cleric Class
  aura put onto the battlefield:
    rules: [303.4f, 303.4g, 704.5m]
    weight: 1.2
    card: aura
    other card: onto the battlefield | to the battlefield | until ... leaves | as a copy
    example: what happens with All That Glitters and Nature's Lore
  attachment turns illegal:
    rules: [704.5m, 704.5n, 704.5p, 303.4c, 301.5c]
    weight: 1.3
    card: aura | equipment
    other card: artifact ... becomes | enchantment ... is a creature | protection from | isn't a creature |
      noncreature artifact | loses all other card types
    example: what happens with Mithril Coat and Haywire Mite
  moving an attachment:
    rules: [701.3b, 701.3a, 613.7e]
    weight: 1.3
    card: attach target | attach it | attach all | attach this
    other card: aura | equipment
    example: what happens with Bitterthorn, Nissa's Animus and Sram, Senior Edificer
  shrunk to nothing:
    rules: [704.5f, '704.3', '117.5']
    weight: 1.4
    card: creatures ... get - | gets +1/-1
    other card: create | when ... enter
    example: what happens with Toxic Deluge and Beast Within
  life at nothing:
    rules: [704.5a, '704.3', 104.3b, '704.4']
    weight: 0.7
    asked: 1 life | 2 life | 3 life | 0 life | 4 life | 5 life
    card: deals ... damage | lose ... life | pay ... life | lifelink
    example: Arid Mesa, 3 life
  lifelink:
    rules: [702.15b, 120.3f, 702.15e, '119.9']
    weight: 1.3
    asked: gain ... life | life ... gain | lifelink | how many times
    card: lifelink
    example: Mangara, the Diplomat, how many times
  phasing:
    rules: [702.26b, 702.26d, '502.1', 702.26g, 702.26e]
    weight: 1.3
    card: phase out | phases out | phasing
    example: what happens with Perch Protection
  opening hand:
    rules: ['103.6', '103.5', 103.6a, 103.5b]
    weight: 1.2
    card: opening hand | mulligan
    example: what happens with Leyline Axe
  shuffling:
    rules: [701.24a, 701.24c, 701.24d]
    weight: 1.3
    asked: shuffle
    example: Grizzly Bears, shuffle
  summoning sickness:
    rules: ['302.6']
    weight: 0.4
    asked: can ... attack | can ... tap | summoning
    example: Grizzly Bears, summoning
  entering attacking:
    rules: ['508.4', 508.3a, '506.3', 508.4c]
    weight: 1.1
    card: and attacking | ninjutsu | myriad
    example: what happens with Voice of Victory
  removed from combat:
    rules: ['506.4', 509.1h, 506.4b, 510.1c]
    weight: 0.5
    asked: attack ... block | after block
    other card: destroy | exile target | return target | deals ... damage to | sacrifice
    card: creature
    example: Path of Ancestry and Mind Stone, after block
  first strike:
    rules: ['510.4', 702.4b, 702.7b, 702.4c]
    weight: 1.3
    asked: attack | block
    card: first strike | double strike
    example: Bonehoard Dracosaur, attack
  between blocks and damage:
    rules: ['509.2', '510.1', '510.2', 509.1h]
    weight: 1.3
    asked: after blockers | before damage | before combat damage | blocks ... casts | blocks ... activate
    example: Grizzly Bears, before combat damage
  paying to attack:
    rules: [508.1h, 508.1j, 508.1i, 508.1d]
    weight: 1.2
    card: can't attack ... unless ... pay
    example: what happens with Baird, Steward of Argive
  attacking together:
    rules: [508.1c, '508.1', 508.1j, 508.1d]
    weight: 1.4
    asked: can ... attack
    card: can't attack
    example: Windborn Muse, can attack
  end of combat:
    rules: ['511.2', '511.3', '500.5']
    weight: 1.4
    card: end of combat
    example: what happens with Jadar, Ghoulcaller of Nephalia
  leaving the game:
    rules: [800.4a, 800.4d, 800.4b]
    weight: 1.2
    asked: multiplayer | concede | leaves the game | player game | loses the game | lose the game ... what |
      lose the game.
    example: Grizzly Bears, multiplayer
