# Which words make a deed. Every frame of a clause's verb is tried, and every phrase of the clause must have a part.
#
# A phrase has a shape: its joint, its count and its noun, as in `for N damage`.
#   joint   `to`, `with` and so on, or `subject` for what stands before the verb, or for a player who comes first
#   count   N, +N, -N, `a`, `all`, or `some` for a plural with no number
#   noun    a thing of speech.yaml, `player`, or a named card by its type: `spell-card`. A mark is `lifelink!`
# In a shape, `|` is "or", `_` is nothing, and a word in capitals is one of the groups.

groups:
  ANY: _|a|N|some|all
  ONE: _|a|N
  HARM: _|damage|point|life
  CREATURE: creature|sort|kind|attacker|creature-token|token|creature-card|commander
  CARD: spell-card|creature-card|artifact-card|enchantment-card|planeswalker-card|land-card|fetchland-card|unknown-card|effect-card
  SOURCE: >-
    creature|sort|kind|attacker|creature-token|token|commander|board|spell|ability|artifact|walker|land|basic|card|it|spell-card|creature-card|artifact-card|enchantment-card|planeswalker-card|land-card|fetchland-card|unknown-card|effect-card
  LAND: land|basic|land-card|fetchland-card
  OTHER: artifact|trinket|spell|walker|artifact-card|enchantment-card|planeswalker-card
  COUNTER: poison|energy|experience|rad
  TOKEN: kind|creature-token|token|trinket
  PHASE: main|main1|combat|main2|ending|phase

# The shapes that can play each part. A part's last word is the slot that deeds.py finds it in.
parts:
  # Whom the clause is about, or who does the deed
  who: subject player
  aimed who: to|at player
  any who: subject|_|for|to player
  arriving who: subject|for player
  drawing who: subject|_ player
  for who: for player
  later who: player, for|to player
  losing who: subject|_|from|for player
  passing who: subject player
  subject who: subject player

  # The players to whom it is done
  target: _|to|at|for player
  aimed target: to|at player
  bare target: subject|_|to|at|for player
  coming target: to player
  off target: from player
  later target: player
  named target: subject|_|to|at|for player
  robbed target: _|from|at|to player
  slain target: player
  subject target: subject player

  # The player whose doing it is
  cause: from|by player
  blamed cause: to|from|by player
  forcing cause: by|from player
  subject cause: subject player

  # The card or the ability that does it
  source: subject|with|from|by ANY SOURCE
  attackers source: N attacker
  attacking source: subject|_|with ANY CREATURE, subject|_|with ANY board, subject|_|with ANY unknown-card, with N
  gain source: with|from|by|for ONE SOURCE, from ONE trinket, from some SOURCE
  later source: with|from|by|for|to _|a|N|some SOURCE, from|with ONE trinket
  making source: subject ONE CARD, subject commander|ability|spell|it
  paid source: to|for ONE land-card|fetchland-card, to enchantment-card
  subject source: subject ANY SOURCE

  # How much damage, or the X of a card
  amount: _|for|by|with|subject N HARM, a damage|point
  N amount: N
  aimed amount: for N _|damage|life, N damage|_
  deaths amount: _|for N, _|subject N creature
  plain amount: _|for N HARM
  sent amount: subject N _|damage
  taken amount: N _|damage|point, a damage|point
  worded amount: _|for N damage
  worded life amount: N life

  # The life total that follows
  total: to N

  # What comes, goes or is counted
  aimed thing: to|at ANY CREATURE, to|at ONE walker|planeswalker-card
  arriving thing: _|subject ONE creature|sort|artifact, _|subject ONE TOKEN
  bare thing: N
  card thing: CARD
  cast thing: _|subject ONE creature|sort|kind|artifact|spell|walker|card|commander, _|subject ONE CARD
  commander thing: _|subject commander|it|creature-card
  counted thing: N life|point|creature|land, N COUNTER
  counter thing: _|for|with N|a|+N COUNTER
  cracked thing: ONE trinket|artifact|spell|card, N
  drawn thing: ONE card, N
  dying thing: subject ANY CREATURE, subject ANY board|it, subject ONE LAND
  fallen thing: _|for|by N _|life|point
  given away thing: N|a creature
  given thing: N|a life|point|card, N|a TOKEN, N|a COUNTER
  got thing: N|a|+N life|point|card|creature|sort|artifact, N|a|+N TOKEN, N|a|+N land|basic, N|a|+N COUNTER
  harmed thing: _|to|at ANY CREATURE, _|to|at ONE walker|planeswalker-card
  hurt thing: subject ANY CREATURE, subject ONE walker|planeswalker-card
  killed thing: _|subject ANY CREATURE, _ ANY LAND, _ ANY OTHER, board, it, ONE unknown-card
  land thing: _|subject|for ONE land|basic
  life thing: _|for|by N _|life|point, a life, for|_ +N _|life|point
  listed tokens thing: N TOKEN, _|a trinket|creature-token
  listed total thing: N life|creature|land, N COUNTER
  lone land thing: land|basic
  lone thing: creature|sort|artifact|commander
  lost counter thing: N|a COUNTER
  lost life thing: _|for N _|life|point, a life
  lost thing: >-
    some creature, _|subject N|a|all|-N creature|sort|kind|attacker|creature-token|land|basic,
    commander|sort|creature|creature-card
  lowered count thing: -N creature|sort|kind|land|basic
  lowered thing: -N life|point, -N COUNTER
  more thing: N|a card|creature|sort|land|basic|life, N|a TOKEN, N|a COUNTER, card|creature-token|trinket
  named thing: _|subject ONE CARD, _|subject commander
  negative thing: -N
  number thing: N
  one land thing: _|a land|basic
  paid thing: N
  raised thing: +N life|point|card|creature|sort|artifact|spell|land|basic, +N TOKEN, +N COUNTER
  ramped thing: _|for ONE land|basic, N
  reached thing: to|at N _|life|point|creature|land, to|at N COUNTER
  row thing: _|some life|land|creature
  sacrificed thing: >-
    _|subject ANY creature|sort|kind|attacker|creature-token|token|commander|land|basic|artifact|trinket, N, it
  signed thing: +N
  spell thing: _|a spell-card
  spells thing: N spell
  stolen thing: ONE creature|sort|kind|creature-card
  taken thing: N|a card|trinket
  tokens thing: _|for ONE TOKEN, N|a creature
  total thing: _|to|at N _|life|point|creature|land, _|to|at N COUNTER
  traded thing: with ONE CREATURE
  used thing: ONE fetchland-card|artifact-card|enchantment-card|land-card|creature-card|planeswalker-card|spell-card
  worded life thing: _ N|a life|point, +N life

  # The permanent that a card is aimed at
  victim: _|at|to ONE CREATURE, _|at|to ONE LAND, _|at|to ONE OTHER

  # Other slots
  repeat: N times
  row: row
  title: _|subject|to|for monarch|initiative
  phase: _|subject|to|for|in PHASE
  turn: _|subject turn
  extra thing: a|N extra-turn
  relic: colours, it|relic
  colours relic: colours

  # Where a thing goes. The verb and the frame say what that means
  away place: to zone|hand|graveyard|library, exile
  buried place: to|in graveyard
  field place: to|at|_ battlefield
  home place: to|in zone
  idle place: from|to|at library|hand|graveyard|mana|creature, for N|_ mana
  off place: to hand|library, exile
  zone place: from zone

  # Understood, and not needed. A clause may have several
  blocked aside: N, it, _|with ANY creature|sort|kind|attacker|creature-token|token, with commander|creature-card
  blow aside: from|with|to|of _|commander damage|poison, commander!|infect!|empty!
  board aside: _|subject|at _|all board|battlefield|creature, it
  game aside: _|subject game
  grave aside: from graveyard
  hand aside: to hand
  idle aside: >-
    _|for|to|at|from|with ANY _|card|creature|sort|kind|land|basic|mana|hand|library|it|artifact|trinket|board|player,
    _|to|at ANY CARD
  it aside: _|subject it
  library aside: from|_ library
  life aside: _|to|from|subject life
  paid aside: for|with N|_ mana
  paid mana aside: N|a mana
  relic aside: relic
  subject aside: subject player
  trigger aside: subject|_ ability

  # Marks. A clause may have several
  gain way: combat!|more!|each!|routine!|up!|tapped!|untapped!|quality!|ordinal!|as-much!|lifelink!|total!
  harm way: lifelink!|infect!|toxic!|combat!|noncombat!|commander!|more!|face!|each!|total!|told!|quality!|down!|lives!
  kill way: lives!|quality!|each!|more!|combat!|tapped!
  loss way: implied!|more!|each!|down!|duress!|total!
  play way: full-price!|empty!|more!|quality!|tapped!|untapped!|routine!|ordinal!|out!|down!|each!|face!
  telling way: lifelink!|infect!|commander!|combat!|face!
  total way: left!|total!|correction!|each!|out!

# verb    `none` is a clause without one
# needs   the parts that it must have, and `may` those that it can have. A shape can stand for a part
# adds    marks that the frame implies. The deed reads them as if they were said
# strict  it must stand between links, with no filler but a courtesy: it is grave, or one word could be chat
frames:
  # Damage
  - {verb: "deal, send", needs: "amount, target", may: "who, source, harm way, total", deed: damage}
  - {verb: "fall, put", needs: "taken amount, aimed target", may: "who, harm way", deed: damage}
  - {verb: "deal, hit", needs: "amount, target, repeat", may: "who, source, harm way", adds: struck, deed: damage}
  - {verb: deal, needs: amount, may: "who, source, harm way", deed: damage}
  - {verb: "deal, send, burn, ping, hit", needs: "amount, harmed thing", may: "who, source, harm way", deed: damage}
  - {verb: hit, needs: target, may: "amount, who, source, harm way, total", adds: struck, deed: damage}
  - {verb: burn, needs: target, may: "amount, who, source, harm way, total", adds: noncombat, deed: damage}
  - {verb: ping, needs: target, may: "amount, who, source, harm way, repeat", adds: "noncombat, one", deed: damage}
  - {verb: attack,
     may: "plain amount, target, who, attacking source, harm way, tapped!", adds: "combat, declared", deed: damage}
  - {verb: send, needs: attacking source,
     may: "plain amount, target, who, harm way", adds: "combat, declared", deed: damage}
  - {verb: connect, may: "amount, target, who, source, harm way", adds: combat, deed: damage}
  - {verb: crack, needs: "target, amount", may: "who, harm way", adds: combat, deed: damage}
  - {verb: get, needs: "subject source, later target, plain amount", deed: damage}
  - {verb: "go, get", needs: "sent amount, target", may: harm way, adds: unworded, deed: damage}
  - {verb: "give, get", needs: "worded amount, named target", may: "cause, harm way", adds: suffered, deed: damage}
  - {verb: take, needs: taken amount,
     may: "subject target, cause, later source, harm way, total, duress!", adds: suffered, deed: damage}
  - {verb: take, needs: "taken amount, repeat", may: "subject target, cause", adds: suffered, deed: damage}
  - {verb: take, needs: "subject target, it aside", may: harm way, adds: suffered, deed: damage}
  - {verb: take, needs: "hurt thing, taken amount", may: "cause, later source, harm way", adds: suffered, deed: damage}
  - {verb: none, needs: "taken amount, aimed target", may: "who, later source, harm way", adds: unworded, deed: damage}
  - {verb: none, needs: "taken amount, aimed thing", may: "who, later source, harm way", adds: unworded, deed: damage}
  - {verb: none, needs: "worded amount, bare target",
     may: "cause, later source, harm way", adds: unworded, deed: damage}
  - {verb: none, needs: "taken amount, bare target, telling way",
     may: "cause, later source, harm way", adds: unworded, deed: damage}
  - {verb: none, needs: "N amount, later target", may: harm way, adds: unworded, deed: damage}
  - {verb: none, needs: "N amount, subject target", adds: "unworded, doubtful", deed: damage, strict: true}
  - {verb: none, needs: "bare thing, who", adds: doubtful, deed: total, strict: true}
  - {verb: none, needs: "bare thing, who, correction!", deed: total}
  - {verb: none, needs: "worded amount", may: harm way, adds: "unworded, retold", deed: damage}
  - {verb: none, needs: "taken amount, telling way", may: harm way, adds: "unworded, retold", deed: damage}
  - {verb: "none, have, be", needs: "combat!", may: subject target, adds: retold, deed: damage}
  - {verb: none, needs: "lifelink!", adds: retold, deed: damage}
  - {verb: none, needs: attackers source, may: target, adds: "combat, declared", deed: damage}
  - {verb: none, needs: "share!, commander!", may: taken amount, deed: share}
  - {verb: drain, may: "amount, robbed target, who, source, each!, more!, repeat", deed: drain}
  - {verb: steal, needs: "worded life amount, robbed target", may: "who, source", deed: drain}

  # Life, counters and cards
  - {verb: "gain, heal", needs: life thing, may: "any who, gain source, gain way, total", deed: gain}
  - {verb: "gain, heal", needs: "life thing, later who, making source", may: gain way, deed: gain}
  - {verb: "give, get, make, draw, ramp", needs: "got thing, making source",
     may: "any who, gain way", adds: made, deed: gain}
  - {verb: draw, needs: "bare thing, making source", may: later who, adds: cards, deed: gain}
  - {verb: gain, needs: "life thing, repeat", may: who, deed: gain}
  - {verb: gain, needs: "as-much!", may: "who, life aside", deed: gain}
  - {verb: "gain, get, add", needs: got thing,
     may: "any who, cause, gain source, gain way, field place, library aside, total", deed: gain}
  - {verb: "add, rise", needs: "life thing, any who", may: up!, deed: gain}
  - {verb: "go, be, none", needs: "who, up!, life thing", may: "gain source, total", deed: gain}
  - {verb: "go, be, none", needs: "who, up!, more thing", deed: gain}
  - {verb: give, needs: "given thing, later who", may: "subject cause, gain source, gain way", adds: given, deed: gain}
  - {verb: "hit, deal", needs: "counter thing, later who", may: "subject cause, gain source", adds: given, deed: gain}
  - {verb: put, needs: "counter thing, aimed who", may: subject cause, deed: gain}
  - {verb: take, needs: counter thing, may: "who, cause, gain source, gain way", deed: gain}
  - {verb: take, needs: taken thing, may: "who, gain source, gain way, library aside, hand aside", deed: gain}
  - {verb: none, needs: "signed thing, any who", may: "gain source, each!", deed: gain}
  - {verb: none, needs: raised thing, may: "any who, gain source, gain way", deed: gain}
  - {verb: none, needs: "counter thing, aimed who", may: "cause, gain way", deed: gain}
  - {verb: none, needs: "counter thing, who", may: "cause, more!, each!", deed: gain}
  - {verb: none, needs: "more thing, for who", may: gain way, deed: gain}
  - {verb: none, needs: "more thing, more!", may: "who, gain way", adds: unworded, deed: gain, strict: true}
  - {verb: draw,
     may: "drawn thing, drawing who, gain source, gain way, library aside, hand aside, repeat",
     adds: cards, deed: gain}
  - {verb: none, needs: "routine!, drawn thing", adds: cards, deed: gain}
  - {verb: lose, needs: lost life thing, may: "who, blamed cause, later source, loss way, total", deed: lose}
  - {verb: "lose, pay, subtract", needs: lost counter thing, may: "losing who, loss way", deed: lose}
  - {verb: pay, needs: "paid thing", may: "who, paid source, loss way, total", adds: paid, deed: lose}
  - {verb: pay, needs: worded life thing, may: "who, later source, loss way, total", adds: paid, deed: lose}
  - {verb: cost, needs: "worded life thing, later who", may: subject source, adds: paid, deed: lose}
  - {verb: take, needs: "worded life thing, subject who", may: "later source, loss way", deed: lose}
  - {verb: subtract, needs: lost life thing, may: "losing who", adds: paid, deed: lose}
  - {verb: fall, needs: "fallen thing, drawing who", may: "down!", deed: lose}
  - {verb: "go, be, none", needs: "who, down!, fallen thing", may: "later source, total", deed: lose}
  - {verb: none, needs: "negative thing, any who", may: "later source, each!", deed: lose}
  - {verb: none, needs: lowered thing, may: "any who, later source, each!", deed: lose}
  - {verb: "be, have", needs: counted thing, may: "who, total way, field place", deed: total}
  - {verb: be, needs: "bare thing, who", may: total way, deed: total}
  - {verb: "be, go, fall, rise, none", needs: reached thing, may: "drawing who, for who, total way, up!, down!", deed: total}
  - {verb: "put, leave, take, send", needs: "reached thing, later who",
     may: "subject source, subject aside, total way, up!, down!, combat!", deed: total}
  - {verb: "set, become", needs: total thing, may: "any who, total way", deed: total}
  - {verb: none, needs: "listed total thing, who", may: total way, deed: total}
  - {verb: none, needs: "total thing, left!", may: who, deed: total}
  - {verb: none, needs: "row, row thing", deed: row}

  # Lands, creatures and tokens that come
  - {verb: "play, drop, fall", needs: land thing,
     may: "who, gain source, gain way, field place", adds: routine, deed: gain}
  - {verb: "hit, make", needs: one land thing, may: "who, gain way", adds: routine, deed: gain}
  - {verb: "put, enter", needs: land thing, may: "arriving who, gain source, gain way, down!, field place", deed: gain}
  - {verb: return, needs: "land thing, field place", may: "who, gain way, grave aside", deed: gain}
  - {verb: ramp, needs: who, adds: lands, deed: gain, strict: true}
  - {verb: ramp, needs: ramped thing,
     may: "any who, gain source, gain way, field place, library aside", adds: lands, deed: gain}
  - {verb: none, needs: "lone land thing",
     may: "who, tapped!, untapped!, routine!, ordinal!", adds: unworded, deed: gain, strict: true}
  - {verb: none, needs: "land thing, field place", may: "who, tapped!", deed: gain}
  - {verb: make, needs: tokens thing, may: "any who, gain source, gain way", adds: made, deed: gain}
  - {verb: none, needs: listed tokens thing, may: "who, gain source, quality!, each!", deed: gain, strict: true}
  - {verb: "drop, fall, enter", needs: arriving thing,
     may: "arriving who, gain source, gain way, field place, grave aside", adds: arrives, deed: gain}
  - {verb: revive, needs: arriving thing,
     may: "arriving who, gain source, gain way, field place, grave aside", adds: revived, deed: gain}
  - {verb: "put, return", needs: "arriving thing, field place",
     may: "who, gain source, gain way, grave aside", adds: arrives, deed: gain}
  - {verb: "cast, play", needs: cast thing,
     may: "who, play way, zone place, target, victim, aimed amount, paid aside", adds: played, deed: play}
  - {verb: evoke, needs: card thing, may: who, adds: "played, certain", deed: play}
  - {verb: hardcast, needs: cast thing, may: "who, play way, target, victim", adds: "played, full-price", deed: play}
  - {verb: "drop, fall", needs: named thing, may: "who, play way, zone place, paid aside", adds: played, deed: play}
  - {verb: "enter, revive", needs: named thing,
     may: "who, play way, zone place, field place, grave aside", adds: arrives, deed: play}
  - {verb: "put, return, ramp, get", needs: "named thing, field place",
     may: "who, play way, grave aside", adds: arrives, deed: play}
  - {verb: none, needs: lone thing, may: who, adds: played, deed: play, strict: true}
  - {verb: none, needs: spells thing, may: who, adds: played, deed: play}

  # A card by its name
  - {verb: none, needs: card thing, may: "who, tapped!, untapped!, full-price!, repeat", deed: name, strict: true}
  - {verb: none, needs: "commander thing, triggered!", may: "target, aimed amount", deed: name}
  - {verb: none, needs: "card thing, triggered!",
     may: "who, target, victim, aimed amount, more!, each!, repeat", deed: name}
  - {verb: none, needs: "card thing, target", may: "who, aimed amount, face!, each!, total!, repeat", deed: name}
  - {verb: none, needs: "card thing, victim", may: "who, aimed amount, quality!", deed: name}
  - {verb: none, needs: "card thing, aimed amount", may: "who", deed: name}
  - {verb: send, needs: "spell thing, target", may: "who, aimed amount, face!", adds: played, deed: play}
  - {verb: send, needs: "spell thing, victim", may: "who, aimed amount", adds: played, deed: play}
  - {verb: crack, needs: used thing, may: "who, target, victim, aimed amount, certain!", adds: triggered, deed: name}
  - {verb: sacrifice, needs: used thing, may: "who, later source", adds: "triggered, sacrificed", deed: sacrifice card}

  # Lands and creatures that go
  - {verb: "kill, destroy", needs: killed thing, may: "who, source, kill way, field place, off target", deed: kill}
  - {verb: "kill, destroy, exile", needs: "number thing, robbed target", may: "who, source", deed: kill}
  - {verb: bounce, needs: killed thing, may: "who, source, kill way, away place", adds: "removed, bounced", deed: kill}
  - {verb: "exile, subtract", needs: killed thing, may: "who, source, kill way, away place", adds: removed, deed: kill}
  - {verb: "send, put, return", needs: "killed thing, off place",
     may: "who, source, kill way", adds: "removed, bounced", deed: kill}
  - {verb: go, needs: "dying thing, off place", may: later source, adds: "removed, bounced", deed: kill}
  - {verb: sacrifice, needs: sacrificed thing,
     may: "who, forcing cause, later source, kill way, duress!", adds: sacrificed, deed: kill}
  - {verb: die, needs: dying thing, may: "blamed cause, later source, kill way, home place", adds: lost, deed: kill}
  - {verb: go, needs: "dying thing, buried place", adds: lost, deed: kill}
  - {verb: "lose, none", needs: lowered count thing, may: "any who", adds: lost, deed: kill}
  - {verb: lose, needs: lost thing, may: "who, blamed cause, later source, kill way", adds: lost, deed: kill}
  - {verb: "go, be, none", needs: "who, down!, lost thing", adds: lost, deed: kill}
  - {verb: wipe, may: "who, source, board aside, deaths amount", deed: wipe}
  - {verb: clear, needs: board aside, may: "who, source", deed: wipe}
  - {verb: steal, needs: stolen thing, may: "who, robbed target, source", deed: steal}
  - {verb: give, needs: "given away thing, later who", may: subject cause, deed: give away}
  - {verb: trade, needs: "subject source, traded thing", deed: trade}
  - {verb: block, may: "who, blocked aside", deed: block}
  - {verb: "return, go, send, put, none", needs: home place, may: "who, commander thing", deed: return commander}

  # The turn, titles and relics
  - {verb: "be, have, become, take, get, gain, steal, none", needs: "title, any who", may: "cause, more!", deed: title}
  - {verb: "go, pass", needs: "title, aimed who", deed: title}
  - {verb: "take, get, gain", needs: extra thing, may: "who, gain source", deed: extra turn}
  - {verb: "become, take, steal, get, gain", needs: title, may: "cause, gain source", deed: title}
  - {verb: "go, enter, begin, be, none, pass", needs: phase, may: "who, it aside", deed: phase}
  - {verb: "win", needs: "who, colours relic", may: relic aside, adds: completes, deed: relic, strict: true}
  - {verb: keep, needs: relic, may: "who, relic aside", adds: keeps, deed: relic}
  - {verb: consume, needs: relic, may: "who, relic aside", adds: consumes, deed: relic}

  # Grave entries
  - {verb: "pass, end", may: "passing who, turn, coming target", deed: end turn, strict: true}
  - {verb: win, needs: who, may: "game aside, later source, empty!", adds: wins, deed: leave, strict: true}
  - {verb: concede, may: "who, game aside, blamed cause", adds: concedes, deed: leave, strict: true}
  - {verb: die, may: "who, blamed cause, later source, blow aside", adds: dies, deed: leave, strict: true}
  - {verb: lose, needs: game aside, may: "who, blamed cause, later source", adds: dies, deed: leave, strict: true}
  - {verb: kill, needs: slain target, may: "who, source, blow aside, out!", deed: eliminate, strict: true}
  - {verb: deck, may: "who, cause, duress!", adds: decks, deed: leave, strict: true}
  - {verb: shield, needs: who, may: later source, adds: cannot, deed: leave}
  - {verb: unshield, needs: who, adds: can, deed: leave}
  - {verb: time, deed: call time, strict: true}

  # Understood, and not tracked
  - {verb: "untracked, tap", may: "who, idle aside, idle place, each!, quality!, down!", deed: nothing}
  - {verb: pay, needs: paid mana aside, may: who, deed: nothing}
  - {verb: crack, needs: cracked thing, may: who, deed: nothing}
  - {verb: none, needs: trigger aside, deed: nothing}
