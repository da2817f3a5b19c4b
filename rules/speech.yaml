# The table's own words. docs/speech.md says how a line is read. speech-rewrites.yaml puts idioms into these words,
# speech-frames.yaml says which of them make a deed, and speech-cards.yaml has the cards.
#
# Each list is of words and phrases, with commas between them. The longest phrase wins, and none may stand twice.
# Verbs are given plain, and things in the singular: the other forms are made from them. A verb's first word
# takes the ending, or its last if hyphens join them.
# A word that is not here makes a line unreadable, which is safe. A word wrongly listed as filler is not.

# Other spellings, replaced before anything else. Apostrophes are ignored, unless they are written.
spellings: {
  we're: we are, we'll: we will, we've: we have, he'll: he will, she'll: she will, we'd: we would,
  im: i am, ill: i will, ive: i have, id: i would, imma: i will, ima: i will, hes: he is, shes: she is,
  theyre: they are, theyll: they will, youre: you are, youll: you will, youve: you have, itll: it will,
  thats: that is, thatll: that will, theres: there is, heres: here is, whats: what is, whos: who is,
  wheres: where is, hows: how is, dont: do not, doesnt: does not, didnt: did not, isnt: is not,
  arent: are not, wasnt: was not, werent: were not, wont: will not, cant: can not, cannot: can not,
  couldnt: could not, wouldnt: would not, shouldnt: should not, hasnt: has not, havent: have not,
  hadnt: had not, aint: is not, wouldve: would have, couldve: could have, shouldve: should have,
  gonna: going to, gona: going to, gunna: going to, wanna: want to, gotta: have to, lemme: let me,
  gimme: give me, outta: out of, u: you, ya: you, ur: your, yer: your, n: and, nd: and, "&": and, w: with,
  "@": at, nxt: next, goin: going, thru: through, abt: about, bc: because, cuz: because, coz: because,
  wat: what, wats: what is, shud: should, cud: could, wud: would, em: them, 2nd: second, 1st: first,
  ded: dead, b4: before, rn: now, tho: though, atk: attack, atks: attacks, every1: everyone, sacd: sacked,
  cdmg: commander damage, cmdmg: commander damage, cmddmg: commander damage, saccd: sacked, init: initiative,
  swordsd: swordsed, kod: eliminated, w/: with, it's: it is, ea: each, loose: lose, looses: loses
}

# A verb's -s form, its past forms and its -ing form, where the usual rules do not give them.
irregular: {
  be: is am are / was were been / being, have: has / had / having, do: does / did / doing,
  go: goes / went gone / going, get: gets / got gotten / getting, take: takes / took taken / taking,
  make: makes / made / making, draw: draws / drew drawn / drawing, deal: deals / dealt / dealing,
  lose: loses / lost / losing, pay: pays / paid payed / paying, give: gives / gave given / giving,
  swing: swings / swung / swinging, send: sends / sent / sending, throw: throws / threw thrown / throwing,
  strike: strikes / struck / striking, eat: eats / ate eaten / eating, win: wins / won / winning,
  fall: falls / fell fallen / falling, rise: rises / rose risen / rising, sit: sits / sat / sitting,
  stand: stands / stood / standing, bring: brings / brought / bringing, come: comes / came / coming,
  shoot: shoots / shot / shooting, burn: burns / burned burnt / burning, lay: lays / laid / laying,
  become: becomes / became / becoming, fly: flies / flew flown / flying, keep: keeps / kept / keeping,
  leave: leaves / left / leaving, find: finds / found / finding, spend: spends / spent / spending,
  die: dies / died / dying, slay: slays / slew slain / slaying, blow: blows / blew blown / blowing,
  sweep: sweeps / swept / sweeping, bite: bites / bit / biting, build: builds / built / building,
  sac: sacs / sacced saced / saccing sacing, run: runs / ran / running, begin: begins / began / beginning,
  fling: flings / flung / flinging, spit: spits / spat / spitting, sneak: sneaks / snuck sneaked / sneaking,
  bleed: bleeds / bled / bleeding, steal: steals / stole stolen / stealing, feed: feeds / fed / feeding,
  hit: hits / hit / hitting, put: puts / put / putting, set: sets / set / setting, cast: casts / cast casted / casting,
  light: lights / lit lighted / lighting, fight: fights / fought / fighting,
  hurt: hurts / hurt / hurting, quit: quits / quit / quitting, beat: beats / beat beaten / beating
}

verbs:
  deal: deal, do, inflict, assign, dish out
  hit: >-
    hit, smack, bonk, whack, slap, punch, strike, bop, smash, bash, clobber, wallop, thump, thwack, clock, kick, stab,
    poke, bite, pummel, pound, nail, tag, chip, boop, maul, stomp, crush, hammer, slug, whomp, dink, plink, peck,
    nick, beat, chunk, slash, swat, thrash, slice, jab, chomp, slam into, smash into, crash into, plow into, ding,
    crunch, thunk, wham, chip in, beat on, beat up, smoke, whap, one-shot
  attack: >-
    attack, swing, swing in, swing out, come in at, crash, crash in, crack in, crack back, alpha, charge, rumble, fly
    over, fly in, declare, bash in, beat down, rush, run over, alpha-strike, full-send, turn sideways, go face, beat
    face, assault, swoop, swoop in, go after, come after, send in, swing away, swing back, attack back, go all in
  connect: >-
    connect, connect with, get in, get through, sneak in, go through, come through, make it through, sneak through,
    slip through, punch through, trample over, trample through, spill over, sneak past, slip past, get past, break
    through
  burn: >-
    burn, zap, shoot, nug, dome, blast, fry, scorch, torch, roast, fling, singe, snipe, sear, cook, light up, sting,
    hurt, punish, laser
  ping: ping
  send: send, throw, aim, toss, chuck, yeet, lob, hurl, launch, fire, sling
  take: take, eat, suffer, tk, soak, soak up, tank, sustain
  lose: lose, bleed
  pay: pay, spend, cough up
  cost: cost
  subtract: subtract, deduct, remove, dock, take away, take off, knock off, shave, shave off
  gain: gain, regain, gain back, recover, earn
  heal: heal, heal up, restore, lifegain
  get: get, pick, receive, pick up, grab, obtain, acquire, collect, net, go get, go grab, go find, nab, snag
  give: give, grant, gift, award, donate
  add: add
  drain: drain, siphon, leech, sap, suck
  draw: draw, rip off, monarch-draw, redraw, draw up, topdeck, top-deck, peel, rip off the top
  cast: cast, recast, summon, resummon, fire off, flash in, flash back, answer with, respond with, overload
  evoke: evoke
  hardcast: hardcast, hard-cast
  play: >-
    play, replay, play out, start with, begin with, open with, lead with, lead off with, start off with, follow up
    with
  drop: >-
    slam, slam down, jam, deploy, bring out, bring in, run out, put out, put down, lay, lay down,
    plop, plop down, throw down, slap down, roll out, bust out, build, come down
  revive: reanimate, revive, resurrect, cheat, cheat in, cheat out, recur
  fall: drop, fall, tick down, sink, dip, decrease, reduce, lower, knock, plummet
  rise: rise, climb, tick up, increase, raise, jump, bump, boost, pad
  put: put, place, bring, stick
  enter: >-
    enter, come in, arrive, come out, come into play, show up, hit the battlefield, hit the field, hit the
    board, enter play, come onto the battlefield
  ramp: ramp, ramp out, ramp up, fetch up, search, search for, search up, search out, tutor up
  make: >-
    make, create, spawn, generate, produce, poop out, pump out, spit out, crank out, churn out, pop out, conjure, whip
    up, mint, barf out
  kill: kill, kill off, take out, eliminate, finish off, knock out, ko
  destroy: >-
    destroy, slay, blow up, take down, pick off, get rid of, execute, obliterate, annihilate, vaporize, nuke, shoot
    down, blow away, devour, squash, squish
  sacrifice: sacrifice, sac, sack, sac off, feed
  exile: exile, banish
  bounce: bounce, tuck, shuffle away
  return: return, go back, come back, head back, send back, put back, move back
  die: die, perish, bite the dust, bite it, eat removal, run out of life
  wipe: wipe, board-wipe, boardwipe
  clear: wipe out, sweep, clear, reset
  be: be, sit, stand, end up, wind up
  have: have, control, own
  set: set, change, correct, update, adjust, fix
  leave: leave
  trade: trade, trade off
  fight: fight
  begin: begin, start
  become: become, claim, seize
  go: go, move, proceed, head, advance, move along, move on, head over, come
  steal: steal, gain control of, take control of, get control of, swipe, yoink
  block: block, chump, chumpblock, chump-block, double-block
  crack: crack, pop, use, activate
  force: force, cause, let
  keep: keep
  consume: consume
  tap: tap, tap out, tap down
  untracked: >-
    untap, proliferate, lose the flip, lose the coin flip, scry, surveil, mill, discard, shuffle, reveal, tutor, tutor
    for, look at, float, equip, attach, pump, crew, hold priority, pitch, hold up, leave up, leave open, suit up, refill
  # These end a turn or a game, so they are few.
  concede: >-
    concede, scoop, scoop it up, scoop up, scoop them up, give up, quit, ragequit, rage-quit, resign, surrender,
    forfeit, throw in the towel, pack it in, leave the game, quit the game, ff
  win: win
  deck: >-
    deck out, mill out, draw from an empty library, draw from an empty deck, draw on an empty library, draw from his
    empty library, draw from her empty library
  pass: pass, pass it, pass it on, pass it over, ship, ship it
  end: end

# Words that stand for a verb, and have no other forms.
fixed verbs:
  die: dead, toast, out of the game, eliminated from the game, has no life left
  deck: decked, decks, decked himself, decked herself, decked myself, decks himself, decks herself
  end: >-
    ending my turn, done, all done, finished, that is it for me, that is all from me, that is it from me, that is all
    for me, that is me done, that is my turn, that is turn, my turn is over, turn is over, turn over, that is the end
    of my turn, that is it for my turn, that is all for my turn, end of my turn
  pass: >-
    go ahead, over to, you are up, your go, your move, next player, next turn, new turn, is next, is up next, goes
    next, play passes, play passed
  be: hanging on, =, should say, should read
  hit: >-
    >, ->, =>, →, damaged, damages, damaging
  win: the winner, takes the game, took the game, takes the win, took the win, gets the win, got the win
  enter: here come, out comes, in comes
  drop: here comes
  untracked: >-
    do not pay, does not pay, did not pay, will not pay, not paying, no pay, declines to pay, declined to pay, can not
    pay, pays the, pay the, paid the
  time: >-
    time called, time is called, time was called, time is up, times up, time has been called, the game is a draw, the
    game was drawn, calling time, we are calling time, we call time, we are calling it a draw, we call it a draw, we
    agree to a draw
  shield: can not lose, can not lose the game, can no longer lose, can no longer lose the game
  unshield: can lose again, can lose the game again, can lose now, can now lose
  starve: can not draw, could not draw
  send: pointing, pointed
  get: can have
  attack: all in, full swing
  have: is left with, am left with, was left with

# A `kind` or a `sort` is some of the creatures, and a `basic` some of the lands, so neither gives a total.
things:
  life: >-
    life, life totals, life total, life point, health, hp, hit point, health point, lifetotal, score, lp, lives,
    totals, life count, life check
  damage: damage, dmg, dam, dmge, point of damage, damage point, points of damage
  point: point, pt
  poison: poison, psn, poison count
  energy: energy
  experience: experience, xp, exp
  rad: rad, radiation
  counter: counter, marker
  card: card, top card
  creature: >-
    creature, guy, dude, critter, monster, body, bodies, minion, creature card, creature spell, creature count, cr
  attacker: attacker, attacking creature
  kind: >-
    zombie, goblin, gobbo, soldier, saproling, elf, elves, dragon, angel, demon, beast, spirit, vampire, knight,
    human, warrior, wizard, wolf, wolves, cat, dog, bird, rat, squirrel, insect, snake, spider, plant, elemental,
    dinosaur, dino, hydra, wurm, faerie, merfolk, sliver, eldrazi, scion, eldrazi spawn, pest, drake, sphinx, giant,
    ooze, elephant, rhino, boar, bat, devil, pirate, ninja, samurai, rogue, cleric, druid, monk, citizen, horror,
    skeleton, kraken, treefolk, fungus, frog, rabbit, ape, ox, goat, hound, phoenix, troll, ogre, orc, dwarf, dwarves,
    minotaur, centaur, unicorn, pegasus, griffin, shark, fish, crab, thopter, servo, myr, golem, construct, robot,
    gnome, inkling, mite, thrull, kobold, lizard, otter, mouse, mice, vamp, titan, bear, shapeshifter, illusion, germ,
    serpent, drone, hippo, assassin, mercenary, ally, phyrexian, gob
  token: token, tok
  trinket: treasure, clue, food, blood token, gold token, powerstone, map token, junk token, treas
  land: land, land count, land drop, landdrop, land card
  artifact: artifact, altar, sac outlet, mana rock, rock, signet, talisman, equipment, artifact spell
  spell: spell, instant, sorcery, enchantment, aura, removal spell, burn spell
  ability: >-
    trigger, ability, effect, etb, emblem, combo, activation, ult, ultimate, does his thing, does her thing, does its
    thing, proc, goes off, go off, went off, triggered, upkeep trigger, death trigger, attack trigger
  commander: commander, leader, cmd, cmdr, cmndr, cdr, general, comm
  board: >-
    board, boardstate, board state, team, army, everything, everything i have got, everything i have, everything i got
  mana: mana, phyrexian mana, tax, commander tax, loyalty, priority
  turn: turn
  extra-turn: extra turn, additional turn, bonus turn
  main: main, main phase
  main1: >-
    first main, first main phase, main 1, main one, main1, main phase 1, main phase one, precombat main, precombat
    main phase, pre combat main, pre combat main phase, m1, mp1
  combat: >-
    combat, to attacks, to attackers, combat phase, combat step, attack step, attack phase, beginning of combat,
    declare attackers step, red zone, red zone time, declare attackers, declare attacks, time to attack
  main2: >-
    second main, second main phase, main 2, main two, main2, main phase 2, main phase two, postcombat main, post
    combat main, postcombat main phase, post combat main phase, post combat, postcombat, m2, mp2, done attacking, done
    with combat, combat is over, combat over, combats over
  ending: >-
    end step, endstep, end phase, ending, ending phase, eot, end of turn, end of the turn, the end step, the end
    phase, the end of turn, the end of the turn
  phase: next phase
  monarch: monarch, monarchy, crown
  initiative: initiative
  game: game, match
  relic: relic
  it: it, that, this, that one, this one, that thing
  battlefield: battlefield, field, into play, in play, on the table, onto the table, on board, in front of me
  graveyard: graveyard, yard, gy, grave, the bin
  hand: hand, our hands, its owners hand, their owners hand, their owners hands, owners hand
  library: >-
    library, deck, top, top of my library, top of my deck, top of his library, top of his deck, top of her library,
    top of her deck, top of their library, top of their deck, top of the deck
  zone: command zone, cz, commander zone, zone, cmd zone
  walker: planeswalker, walker
  exile: to exile, into exile
  sort: dork, mana dork, fatty, beater, blocker, flyer, flier, chump blocker, trampler, hatebear, wall, pinger
  basic: >-
    basic, basic land, forest, island, swamp, mountain, plains, dual, dual land, tapland, tap land, triome, painland,
    pain land

players:
  me: i, me, myself
  he: he, she, they
  him: him, them
  her: her
  himself: himself, herself, themselves, themself, self
  you: you, yourself
  all: >-
    everyone, everybody, each player, every player, all players, all of us, we all, us all, each of us, all the
    players, every single player, all four of us, all 4 of us, all four players, everyone at the table, each person,
    all of the players, each and every player, the four of us, we each, each of the players
  opponents: >-
    opponents, opps, each opponent, every opponent, all opponents, each opp, every opp, all opps, oppos, each of my
    opponents, all my opponents, all of my opponents, my opponents, each of you, all of you, you all, yall, you guys,
    all three opponents, all 3 opponents, all three of you, each enemy, enemies, all enemies, everyone but me,
    everybody but me, everyone except me, everybody except me, each of her opponents, each of his opponents, her
    opponents, his opponents, all her opponents, all his opponents, all three of them, all 3 of them, the three of
    you, each of the opponents, all of her opponents, all of his opponents, you three, ea opp, ea opponent, all my
    enemies, my enemies, each of my enemies, all of my enemies, all foes, each foe, my foes, all my foes, everybody
    except myself, everyone but myself, all three opps, all 3 opps, each of the opps, the opponents, you each, you
    lot, you folks, you people, each of yall, all yall, all you guys, the three of them, each of the three opponents,
    each of my three opponents, all three of my opponents, all opp, every enemy, all oppos, each oppo
  others: >-
    everyone else, everybody else, each other player, every other player, all other players, the others, others, the
    other players, the rest of you, all the other players, the rest of the table, all others, the other three, the
    other three players, the other 3, each of the other players, each of the others, every other, all of the other
    players, all of the other people, all the other people, the other people, every other person, the other guys, all
    the others, everyone else at the table
  table: table, whole table, pod

owners:
  me: my, mine, my own, of mine
  his: his, their, hers, his own, her own, their own
  you: your, yours
  opponents: opposing, enemy, each opponents, every opponents
  all: everyones, everybodys, each players, every players

numbers: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, a hundred: 100,
  one hundred: 100, a couple: 2, a couple of: 2, a pair of: 2, a trio of: 3, a dozen: 12, half a dozen: 6,
  a single: 1, one single: 1, a lone: 1
}

# The small words that give the others their part.
joints:
  a: a, an
  sign: minus, negative
  all: all, every, all of, whole, entire
  to: to, onto, into, toward, towards, against, on to
  at: at, on, targeting, upon
  for: for
  from: from, off, off of, thanks to, due to, because of, courtesy of, away from, out of
  with: with, using, via
  by: by
  of: of, controlled by, belonging to
  in: in
  greeting: sorry, thanks, thank you, hey, poor

links:
  ",": >-
    ,, :, ., !, -, —, –, …, (, ), /, so, but, because, since, as, which, who
  and: and, plus, +, as well as, along with
  then: and with that, then, and then, after that, afterwards, followed by, finally

# How it happens. A frame that has no use for one of these does not fit.
marks:
  lifelink: lifelink, lifelinker, ll, life link, lifelinking
  infect: infect
  toxic: toxic
  combat: >-
    in combat, during combat, in the air, through the air, on the ground, unblocked, no blocks, no block, no blockers,
    does not block, do not block, did not block, can not block, not blocked, unblockable, trample, tramples,
    trampling, all connects, it connects, all unblocked, declines to block, lets it through, let it through, with no
    blockers, with no blocks, goes unblocked, after blocks, this combat, in that combat, in this combat, through, no
    flyers, no fliers, nobody blocks, nobody blocked, no one blocks, no one blocked, neither blocks, neither blocked,
    in one swing, in one hit
  noncombat: noncombat, non combat
  commander: voltron
  more: more, another, extra, additional, new, again, fresh
  me-too: including me, including myself, me included, myself included, me too, me as well
  up: up
  down: down
  out: out
  face: face, way, the dome, upstairs
  each: each, apiece, each of, a piece
  total: total, in total, altogether, in all, a total of
  left: remaining, left over
  lives: it survives, it lives, it survived, it does not die, nothing dies, nothing died, mine lives, mine survives
  as-much: that much, as much, the same amount, that many
  tapped: tapped
  full-price: full price, for full price, at full price, not evoked, no evoke
  untapped: untapped
  routine: >-
    for turn, for the turn, for my turn, for his turn, for her turn, for their turn, for this turn, in my draw step,
    for my draw step, as my land, as my land drop, as my land for turn
  duress: have to, has to, had to, is forced to, was forced to, am forced to, are forced to, must
  correction: >-
    actually, should, correction, oops, whoops, wait, my bad, my mistake, i made a mistake, we miscounted, i
    miscounted, miscounted, recount, turns out, hang on, hold on, i think, says he, says she
  ordinal: >-
    second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, 3rd, 4th, 5th, 6th, 7th,
    8th, 9th, 10th, a second
  empty: >-
    with no library, with no library left, with an empty library, with an empty deck, with empty library, on an empty
    library
  # Two flying creatures may not be all of them.
  quality: >-
    white, blue, black, red, green, colorless, colourless, legendary, flying, with flying, haste, hasty, with haste,
    vigilance, with vigilance, deathtouch, with deathtouch, menace, with menace, reach, first strike, with first
    strike, big, bigger, biggest, huge, massive, enormous, large, largest, fat, chunky, beefy, little, small,
    smallest, tiny, strongest, weakest, scariest, scary, vanilla, nontoken, nonbasic, best

# A line that still holds one of these after the rewrites changes nothing.
stops:
  question: >-
    ?, what, why, how, where, whose, whom, whether, how many, how much, anyone know, check, check that, make sure,
    confirm, verify, wonder, wondering, doubt, unsure
  negation: >-
    not, no, never, none, nobody, nothing, neither, nor, nope, nah, without, prevent, prevents, prevented, preventing,
    fogs, fogged, countered, countering, negates, negated, cancels, cancelled, canceled, fizzle, fizzles, fizzled,
    miss, misses, missed, whiff, whiffs, whiffed, fail, fails, failed, skip, skips, skipped, refuse, refuses, refused,
    decline, declines, declined, dodge, dodges, dodged, avoid, avoids, avoided, survive, survives, survived,
    regenerate, regenerates, indestructible, protection, hexproof, kidding, jk, joking, psych, sike, nvm, nevermind,
    scratch that, ignore, disregard, forget it, take back, take that back, takes back, take it back, undo, stop,
    stops, stopped, almost, nearly, barely, redirect, redirects, deflect, pretend, pretends, bluff, bluffing, lied,
    wrong, saved, saves, safe, immune, counters it, no wait
  condition: >-
    if, unless, when, whenever, until, till, once, or, either, otherwise, after, would, could, can, may, might, maybe,
    perhaps, probably, possibly, hypothetically, suppose, supposing, imagine, assuming, assume, provided, in case, as
    long as, as soon as, depends, depending, whoever, whichever, theoretically, in theory, potentially
  plan: >-
    later, soon, tomorrow, eventually, someday, next time, next round, next game, plan, plans, planning, planned,
    thinking, think, thought, considering, hope, hopes, hoping, hopefully, wish, want, wants, wanted, need, needs,
    needed, try, tries, trying, tried, attempt, attempts, threaten, threatens, threatened, threatening, promise, was
    going to, were going to, promised, offer, offers, about to, ready to, intend, tempted, before, deserves, please
    do, in a sec, in a second, in a minute, in a bit, next upkeep, next combat step, next draw, next attack, next end
    step, my next, his next, her next, your next, the next, in a moment, tryna, finna, on the stack, in mind, up my
    sleeve, on deck, coming up, at some point, one day, by then, from now on, still have to, still has to, still need
    to, still needs to, yet to, have yet to, has yet to, be sure to, remember to, do not forget to, ready, prepared,
    willing, available, loaded, waiting, pending, in reserve, at the ready, will, shall, going to, lets, let us,
    better
  past: >-
    last turn, last round, last game, last time, last week, yesterday, earlier, already, ago, previously, used to, so
    far, this game, usually, always, every turn, each turn, per turn, a turn, every upkeep, each upkeep, go first,
    goes first, going first, went first, like i said, as i said, back then, that game, the other day, last night, a
    while ago, a while back, at one point, originally, initially, at first, formerly, beforehand, at the start of the
    game, daily, these days, every time, each time, all day, all night, tonight, lately, recently
  sum: >-
    twice, thrice, triple, tripled, half, halved, times, x, per, for each, for every, split, divided, between, among,
    than, less, fewer, except, besides, some, few, several, many, bunch, lots, lot, ton, tons, most, any, rest,
    around, roughly, at least, at most, up to a, infinite, hundred, thousand, million, double strike, doublestrike,
    wither, one sided, someone, somebody, anyone, anybody, something, anything, copy, copies, each other, other,
    about, us, our, short, behind, ahead, ish, max, below, above, approximately, approx, more than, or so, or more, to
    spare, opponent, player, double, doubles, doubled
  report: >-
    reads, read, says, said, say, saying, claims that, heard, i heard, rumor, supposedly, allegedly, dreamt, dreamed,
    remember, remember when, recall, for example, for instance, example, e g, eg, reminder, in general, normally,
    typically, i mean, i meant, instead, rather
  remark: >-
    the end, nice, great, good, sweet, awesome, neat, cool, bad, lucky, sick, what a, terrible, awful, well done, well
    played, wp, good job, lol, lmao, lmfao, rofl, haha, hahaha, heh, hehe, xd, 😂, 🤣, 😅, 😆, love, hate, basically,
    literally, practically, pretty much, kind of, sort of, kinda, apparently, i bet, surely, looks like, just about,
    first, likewise, same, same for, ditto, too, as well, so does, so do, please, pls, plz

# These are dropped. A strict frame does not fit beside padding.
fillers:
  # Even a win, a loss or a pass may have these beside it.
  courtesy: >-
    the, ok, okay, kk, alright, all right, aight, well, oh, ah, um, uh, yeah, yep, yup, yes, gg, ggs, good game,
    good game everyone, good game all, good game guys, gg everyone, gg all, gg guys, thanks everyone, thanks all,
    sorry guys, sorry everyone, sorry all, sorry everybody, ok guys, okay guys, alright guys, folks, ty, thx, cheers,
    at the same time, at instant speed, for free, no shuffle, do not shuffle, both on top, both on the bottom, both to the bottom,
    keep it on top, bottom both, keep both on top, both resolve,
    all resolve, nothing else from me, nothing more from me, back to back, in a row, in response, just, here, nothing else, i have nothing else, no attacks, no attack, no plays, no land, no land
    drop, okay then, alright then, 👍, 👌, 🙂, rip, let me, i would like to, would like to, time for, time to, it is time
    to, it is time for, its time to, resolves, resolved, it resolves, resolve, also
  padding: >-
    there, here is, there is, hmm, hm, aw, ugh, oof, ouch, ow, yikes, wow, whoa, yay, woo, bam, boom, bang, welp,
    dang, phew, ooh, omg, sigh, bruh, bro, man, mate, buddy, pal, friend, friends, sure, fine, hello, hi, btw, fyi,
    tbh, anyway, anyways, honestly, obviously, of course, naturally, simply, only, still, right now, currently, at the
    moment, for now, first off, first of all, first things first, to start, meanwhile, though, however, really, very,
    exactly, officially, indeed, along, straight, right away, immediately, promptly, quickly, happily, sadly, gladly,
    unfortunately, fortunately, luckily, i am afraid, i guess, i suppose, i choose to, choose to, chooses to, chose
    to, decide to, decides to, decided to, opts to, manage to, manages to, managed to, might as well, may as well,
    start by, starts by, started by, start off by, start things off by, begin by, responds by, responded by, respond
    by, record, log, note, for the record, as usual, as always, as promised, as expected, as a result, after combat,
    after that attack, after the attack, after damage, post blocks, regular, normal, with tax, for mana, in return, in
    the process, at last, at once, for value, for good measure, for the
    win, ftw, for lethal, lethal, for the first time, for the second time, for the third time, this turn, this time,
    anymore, for good, permanently, that is lethal, which is lethal, upkeep, my upkeep, in my upkeep, on my upkeep, during my upkeep, at my upkeep, on upkeep, in upkeep,
    at upkeep, during upkeep, on his upkeep, on her upkeep, during his upkeep, during her upkeep, untap step, on cast,
    on etb, on attack, before combat, precombat, pre combat, before attacks, before i forget, happens, landfall, with
    flashback, with kicker, kicked, overloaded, for the crown, for being the monarch, for being monarch, as the monarch, from the
    monarchy, off the monarchy, from monarch, off monarch, for monarch, for the monarch, to cast it, to cast that,
    whopping, measly, mere, modest, cheeky, sneaky, quick, easy, solid, clean, healthy, comfortable, hefty, full,
    free, cute, lovely, shiny, juicy, nasty, annoying, pesky, stupid, dumb, trusty, poor old, nice and, good
    old, nice little, nice round, no offense, no hard feelings, nothing personal, no worries, no regrets, no response,
    no responses, you are welcome, thank you very much, sorry about that, sorry not sorry, worth it, totally worth it,
    feels good, feels bad, too bad, deal with it, there you go, there we go, take that, enjoy, you know, oh well, oh
    no, uh oh, my friend, my dude, by the way, it is fine, that is fine, rude, gross, delicious, go wide, going wide,
    🔥, 💥, 🎉, 😈, 😭, 😎, 😬, 💪, ✅, ⚡, ⚔, 💀, 👑, :d, :p, :(, :)

# These are a card only where the line says that it is cast, or what it does.
everyday words: >-
  arena, consider, fog, negate, explore, legend, counterspell, overrun, damn, farewell, gamble, snap, terror, blaze, char,
  corrupt, rout, inferno, hurricane, earthquake, murder, shock, path, wheel, artist, steve, gary, misty, verdict,
  solemn, confidant, prosperity, regrowth, exploration, propaganda, pacifism, rancor, crackle, rift, quake, hymn,
  torment, seer, prosper

# A spell takes a verb's endings, as in `bob bolted cam`. Of the everyday words, only these do.
everyday verbs: counterspell, shock, path, murder, wheel

# Words for any card of a kind, as in speech-cards.yaml. `effect` is one that need not be a spell.
kinds of card:
  fetchland: {is: land, fetchland: true, also: [fetch land, fetch, fetches, fetched, fetching], ability: [lose 1 me]}
  shockland: {is: land, also: [shock land], cast: [maybe lose 2 me]}
  artifact creature: {is: artifact creature}
  edict: {is: spell, cast: [sacrifice 1 target]}
  cantrip: {is: spell, cast: [draw 1 me]}
  legend: {is: creature, legend: true, cast: [unlisted], ability: [unlisted]}
  overloaded rift: {is: spell, cast: [clear creatures opponents], also: [
    overloaded cyclonic rift, overloaded cyc rift, cyclonic rift overloaded, overload cyclonic rift, overload rift,
    overload cyc rift, overloads cyclonic rift, overloads cyc rift, overloads rift]}
  sweeper: {is: spell, cast: [wipe]}
  loot: {is: effect, also: [rummage, cycle], cast: [draw 1 me]}
  investigate: {is: effect, cast: [trinkets 1]}
  extort: {is: effect, cast: [drain X opponents]}
