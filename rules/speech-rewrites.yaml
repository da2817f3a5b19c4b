# Idioms, put into the few words that speech-frames.yaml knows. A new phrasing is one more row.
#
# find     the words to replace. `after` and `before` are words that must stand around them, and stay
# becomes  what takes their place: `$1` is the first that was found, `$1:OWNER` that word as another kind, `$1:-` that
#          number with a sign, `$1:passive` that word in another form, and `VERB.take` a new word
# say      a line that needs the rule, on ana's turn against bob, cam and dee
# means    its entries. With none, the line must change nothing
#
# A word is tested as typed (`dome`, with `_` for a space), or by what speech.yaml makes of it: `VERB`, `VERB.hit`,
# `VERB.past` or `VERB.hit.past`. `|` is "or", `!` is "not", and `?` makes a word optional. Filler is gone by now, and
# a LINK.edge stands at each end of the line. An unknown word that is no slip is a NAME.
# The longest match goes first, so the order of the rows does not matter.

# Numbers
- {find: "JOINT.sign NUMBER.digits|NUMBER.spelt", becomes: "$2:-", say: "bob minus 3", means: "bob loses 3"}
- {after: "LINK PLAYER?", find: "plus|+ NUMBER.digits|NUMBER.spelt", becomes: "$2:+",
   say: "bob plus 3", means: "bob gains 3"}
- {after: "LINK PLAYER", find: "-", before: "NUMBER", becomes: "STOP.sum", say: "bob - 3 damage"}
- {find: "JOINT.a MARK.quality?", before: "NUMBER", becomes: "",
   say: "bob takes a whopping twelve", means: "ana deals 12 to bob"}
- {after: "!NUMBER", find: "THING.land|THING.basic|THING.creature|THING.kind|THING.token|THING.trinket|THING.card NUMBER.times", becomes: "$2:+ $1",
   say: "treasure x3", means: "ana makes 3"}
- {find: "NUMBER.times", becomes: "STOP.sum", say: "hit bob x3"}
- {find: "x VERB.be|equals? NUMBER", becomes: "JOINT.for $3",
   say: "fireball cam x=9", means: "ana casts 1; ana deals 9 to cam"}
- {find: "JOINT.for|JOINT.with", before: "JOINT.for", becomes: "",
   say: "cast exsanguinate for x=3", means: "ana casts 1; ana drains 3 from each"}
- {after: "VERB.have", find: "no", before: "THING.creature", becomes: "NUMBER.0",
   say: "bob has no creatures", means: "bob creatures 0"}
- {find: "JOINT.all", before: "NUMBER.digits|NUMBER.spelt", becomes: "",
   say: "I attack with all six of my creatures", means: "ana attacks 6"}
- {after: "NUMBER", find: "JOINT.of", before: "OWNER|THING.commander|THING.damage|THING.life|MARK.combat|MARK.commander", becomes: "",
   say: "kill 2 of bob's creatures", means: "ana kills 2 of bob"}
- {after: "NUMBER", find: "OWNER", before: "LINK", becomes: "$1 THING.creature",
   say: "kill one of bob's", means: "ana kills 1 of bob"}
- {after: "VERB.go|VERB.fall|VERB.rise|THING.life", find: "JOINT.from? NUMBER.digits JOINT.to NUMBER", before: "LINK", becomes: "$3 $4",
   say: "bob goes from 40 to 31", means: "bob life 31"}
- {after: "NUMBER THING?", find: "LINK.,? not NUMBER", before: "LINK.edge", becomes: "MARK.correction",
   say: "bob has 5 lands, not 6", means: "bob lands 5"}
- {after: "LINK.edge", find: "THING.life|THING.land|THING.creature VERB.be? LINK? NUMBER.digits LINK? NUMBER.digits LINK? NUMBER.digits LINK? NUMBER.digits?", before: "LINK.edge", becomes: "$1 THING.row",
   say: "life 40 36 31 38", means: "ana life 40; bob life 36; cam life 31; dee life 38"}
- {after: "LINK", find: "one", before: "PLAYER", becomes: "STOP.remark", say: "land, one bob takes 2"}
- {find: "both JOINT.of?", before: "OWNER", becomes: "NUMBER.2",
   say: "both of bob's blockers die", means: "bob creatures -2"}
- {find: "both", before: "VERB|PLAYER", becomes: "",
   say: "bob and cam both take 2", means: "ana deals 2 to bob; ana deals 2 to cam"}
- {after: "VERB|JOINT.for", find: "like", before: "NUMBER", becomes: "",
   say: "dee takes like 9", means: "ana deals 9 to dee"}
- {find: "JOINT.for", before: "MARK.total NUMBER", becomes: "",
   say: "I hit bob for a total of 5", means: "ana deals 5 to bob"}
- {find: "another", before: "THING|MARK.quality", becomes: "JOINT.a MARK.more",
   say: "bob gets another creature", means: "bob creatures +1"}
- {after: "LINK.edge", find: "NUMBER MARK.more THING", before: "LINK.and PLAYER", becomes: "STOP.condition",
   say: "one more land and I win"}
- {after: "!LINK.edge", find: "NUMBER.digits|NUMBER.spelt times", before: "LINK", becomes: "$1 THING.times",
   say: "cam gains 1 life four times", means: "cam gains 4"}
- {after: "!LINK.edge", find: "twice", before: "LINK", becomes: "NUMBER.2 THING.times",
   say: "soul warden triggers twice", means: "ana gains 2"}
- {after: "LINK", find: "THING.life|THING.land|THING.creature VERB.be? LINK.,? PLAYER NUMBER.digits LINK?", before: "PLAYER NUMBER", becomes: "$4 VERB.have.s $5 $1 LINK., $1",
   say: "lands are ana 8 bob 7", means: "ana lands 8; bob lands 7"}
- {after: "LINK", find: "THING.life|THING.land|THING.creature VERB.be? LINK.,? PLAYER NUMBER.digits", before: "LINK.edge", becomes: "$4 VERB.have.s $5 $1",
   say: "life total: bob 27", means: "bob life 27"}
- {after: "LINK|PLAYER", find: "JOINT.from NUMBER.digits THING.poison? JOINT.to NUMBER", before: "LINK", becomes: "$4 $5 $3",
   say: "bob from 40 to 33", means: "bob life 33"}

# Nouns
- {find: "THING.kind|THING.creature THING.creature? THING.token THING.creature?", becomes: "THING.creature-token",
   say: "make 2 goblin tokens", means: "ana makes 2; ana creatures +2"}
- {find: "THING.kind THING.kind|THING.creature|THING.sort|THING.creature-token", becomes: "$1",
   say: "make three 1/1 goblins", means: "ana makes 3; ana creatures +3"}
- {find: "THING.kind MARK.quality", before: "THING.kind|THING.creature|THING.creature-token|THING.token|MARK.quality", becomes: "$1",
   say: "make two 2/2 black zombies", means: "ana makes 2; ana creatures +2"}
- {after: "JOINT.a|NUMBER", find: "CARD.creature THING.token", becomes: "THING.creature-token",
   say: "make a llanowar elves token", means: "ana makes 1; ana creatures +1"}
- {find: "THING.token THING.creature|THING.kind", becomes: "THING.creature-token",
   say: "make 2 token creatures", means: "ana makes 2; ana creatures +2"}
- {find: "THING.trinket|THING.artifact THING.token", becomes: "THING.trinket",
   say: "make 2 treasure tokens", means: "ana makes 2"}
- {find: "THING.poison|THING.energy|THING.experience|THING.rad THING.counter|THING.damage", becomes: "$1",
   say: "bob gets two poison counters", means: "bob poison +2"}
- {find: "THING.point JOINT.of THING.life|THING.damage", becomes: "$3",
   say: "I gain 3 points of life", means: "ana gains 3"}
- {after: "!OWNER", find: "THING.commander|THING.combat THING.combat? THING.damage", becomes: "$1:MARK $3",
   say: "commander damage: cam 7", means: "ana deals 7 commander to cam"}
- {after: "NUMBER MARK.more?", find: "THING.commander|combat", becomes: "$1:MARK",
   say: "hit bob for 6 commander", means: "ana deals 6 commander to bob"}
- {after: "LINK", find: "THING.commander NUMBER", before: "PLAYER", becomes: "$2 $1:MARK",
   say: "commander 10 cam", means: "ana deals 10 commander to cam"}
- {after: "PLAYER", find: "NUMBER.minus", before: "MARK.commander|MARK.infect|THING.damage", becomes: "VERB.take.s $1:digits",
   say: "bob -6 commander damage", means: "ana deals 6 commander to bob"}
- {find: "lifelinker", becomes: "THING.creature MARK.lifelink",
   say: "my lifelinker hits bob for 4", means: "ana deals 4 to bob; ana gains 4"}
- {find: "JOINT.with|JOINT.from", before: "MARK.lifelink|MARK.infect|MARK.combat|MARK.commander|MARK.toxic", becomes: "",
   say: "hit bob for 7 with lifelink", means: "ana deals 7 to bob; ana gains 7"}
- {after: "LINK", find: "THING.it|OWNER THING.creature? VERB.have", before: "MARK.lifelink LINK", becomes: "",
   say: "6 to cam, and it has lifelink", means: "ana deals 6 to cam; ana gains 6"}
- {find: "JOINT.a? THING.creature|THING.land|THING.sort|THING.kind JOINT.of OWNER|PLAYER.seated", before: "LINK", becomes: "$1 $4:OWNER $2",
   say: "kill a creature of bob's", means: "ana kills 1 of bob"}
- {find: "THING.creature|THING.land PLAYER controls|control", becomes: "$2:OWNER $1",
   say: "destroy a creature bob controls", means: "ana kills 1 of bob"}
- {after: "VERB.kill|VERB.destroy|VERB.exile|VERB.bounce|NUMBER|LINK.edge", find: "PLAYER.seated", before: "THING.creature|THING.commander|THING.sort", becomes: "$1:OWNER",
   say: "kill bob creature", means: "ana kills 1 of bob"}
- {find: "her", before: "THING|CARD|MARK.quality|MARK.ordinal|lifelinker", becomes: "OWNER.his",
   say: "dee sacs her dragon", means: "dee kills 1 of dee"}
- {find: "her", before: "!THING|CARD|MARK.quality|MARK.ordinal|lifelinker", becomes: "PLAYER.him",
   say: "I attack dee and hit her for 3", means: "ana deals 3 to dee"}
- {find: "this|that", before: "THING|CARD", becomes: "", say: "sacrifice this creature", means: "ana kills 1 of ana"}
- {after: "JOINT.to|JOINT.at|LINK|VERB", find: "MARK.each", before: "THING.creature|OWNER", becomes: "JOINT.all",
   say: "13 to each creature", means: "ana deals 312 to creatures"}
- {after: "PLAYER|LINK", find: "THING.life|THING.poison|THING.energy|THING.experience|THING.rad|THING.damage|THING.land|THING.creature|THING.artifact|THING.spell VERB.be|:? NUMBER.digits|NUMBER.signed|NUMBER.spelt", before: "LINK|PLAYER", becomes: "$3 $1",
   say: "bob hp 25", means: "bob life 25"}
- {find: "OWNER land_count|creature_count|THING.poison VERB.be|VERB.rise|VERB.fall|VERB.passive JOINT.to|JOINT.at? NUMBER", before: "LINK", becomes: "$1:PLAYER VERB.have.s $5 $2",
   say: "bob's land count is 5", means: "bob lands 5"}
- {find: "OWNER THING.life", becomes: "$1:PLAYER", say: "bob's life goes down by 3", means: "bob loses 3"}
- {find: "OWNER MARK.face|dome|head", becomes: "$1:PLAYER MARK.face",
   say: "5 to bob's dome", means: "ana deals 5 to bob"}
- {find: "JOINT.to|JOINT.in|JOINT.at", before: "MARK.face", becomes: "",
   say: "bob takes 5 to the face", means: "ana deals 5 to bob"}
- {after: "!LINK", find: "OWNER VERB.attack.plain", becomes: "$1 MARK.combat THING.ability",
   say: "bob takes 5 from my attack", means: "ana deals 5 to bob"}
- {after: "LINK", find: "OWNER VERB.attack.plain", before: "VERB", becomes: "$1 MARK.combat THING.ability",
   say: "ana's attack deals 5 to bob", means: "ana deals 5 to bob"}
- {after: "JOINT.from", find: "this|that? VERB.attack.plain", before: "LINK", becomes: "THING.ability MARK.combat",
   say: "bob took 5 from the attack", means: "ana deals 5 to bob"}
- {find: "under OWNER control", becomes: "JOINT.for $2:PLAYER",
   say: "a creature enters under bob's control", means: "bob creatures +1"}
- {after: "THING.land", find: "LINK., JOINT.a THING.basic", before: "LINK", becomes: "",
   say: "I play a land, a forest", means: "ana land"}
- {after: "LINK", find: "extra", before: "THING.land|THING.card", becomes: "JOINT.a MARK.more",
   say: "extra land drop", means: "ana land"}
- {after: "VERB", find: "target", before: "THING.creature|THING.land", becomes: "JOINT.a",
   say: "destroy target creature bob controls", means: "ana kills 1 of bob"}
- {find: "JOINT.a|OWNER NUMBER.digits|NUMBER.spelt drop|THING.mana|power", before: "THING.creature|THING.kind|THING.sort|THING.artifact", becomes: "$1",
   say: "play my 5 drop creature", means: "ana casts 1; ana creatures +1"}
- {after: "CARD.spell|CARD.creature|CARD.artifact|CARD.enchantment", find: "JOINT.from OWNER? THING.hand", before: "LINK", becomes: "",
   say: "baleful strix from hand", means: "ana casts 1; ana creatures +1; ana builds 1; ana draws 1"}
- {find: "THING.token copy|copies JOINT.of OWNER|JOINT.a THING.creature|THING.kind|THING.commander", becomes: "THING.creature-token",
   say: "make a token copy of my creature", means: "ana makes 1; ana creatures +1"}
- {after: "OWNER", find: "THING.kind|THING.creature|THING.artifact|THING.spell|THING.land THING.ability", becomes: "$2",
   say: "dee's dragon trigger deals 5 to bob", means: "dee deals 5 to bob"}
- {find: "JOINT.a THING.creature|THING.land|THING.sort|THING.kind of_mine", becomes: "$1 OWNER.me $2",
   say: "bounce a land of mine back to hand", means: "ana lands -1"}
- {after: "THING.token|THING.creature-token|THING.trinket|VERB.enter", find: "JOINT.at OWNER side|THING.board", becomes: "JOINT.for $2:PLAYER",
   say: "two cat tokens show up on cam's side", means: "cam makes 2; cam creatures +2"}
- {after: "LINK", find: "NUMBER THING.land|THING.creature JOINT.at OWNER side|THING.board", before: "LINK", becomes: "$4:PLAYER VERB.have.s $1 $2",
   say: "ten lands on my side", means: "ana lands 10"}
- {after: "LINK", find: "OWNER THING.board VERB.be", before: "MARK.up|MARK.down? JOINT.to|JOINT.at? NUMBER THING.creature", becomes: "$1:PLAYER $3",
   say: "cam's board is down to 2 creatures", means: "cam creatures 2"}
- {after: "LINK", find: "THING.monarch|THING.initiative VERB.be OWNER", before: "LINK", becomes: "$3:PLAYER $2 $1",
   say: "the monarchy is mine", means: "ana monarch"}
- {after: "LINK", find: "JOINT.a|NUMBER THING.trinket|THING.kind|THING.card LINK.and JOINT.a|NUMBER THING.trinket|THING.kind|THING.card JOINT.for PLAYER", becomes: "$1 $2 $6 $7 $3 $4 $5 $6 $7",
   say: "a clue and a food for bob", means: "bob makes 2"}

# Players
- {find: "PLAYER.all except|but PLAYER.seated", becomes: "$3:excepted",
   say: "everyone but bob takes 2", means: "ana deals 2 to ana + ana deals 2 to cam + ana deals 2 to dee"}
- {find: "JOINT.all", before: "VERB|NUMBER.signed|LINK|JOINT.for", becomes: "PLAYER.all",
   say: "all take 2", means: "ana deals 2 to all"}
- {after: "LINK", find: "MARK.each", before: "NUMBER.signed", becomes: "PLAYER.opponents",
   say: "each -3", means: "each loses 3"}
- {after: "VERB.drain NUMBER?", find: "MARK.each", before: "LINK|NUMBER", becomes: "PLAYER.opponents",
   say: "I'll drain 3 each", means: "ana drains 3 from each"}
- {after: "LINK", find: "PLAYER.table", becomes: "PLAYER.all", say: "table draws 1", means: "all draw 1"}
- {after: "VERB.wipe", find: "PLAYER.table", becomes: "THING.board", say: "wipe the table", means: "ana wipes"}
- {after: "PLAYER.all VERB? NUMBER? THING?", find: "LINK.,? MARK.me-too", becomes: "",
   say: "everyone including me loses 1", means: "all lose 1"}
- {find: "PLAYER.all", before: "VERB.lose NUMBER THING.life? LINK PLAYER.me VERB.gain", becomes: "PLAYER.opponents",
   say: "everyone loses 1 and I gain 1", means: "each loses 1; ana gains 1"}
- {after: "LINK.edge", find: "PLAYER.seated PLAYER.seated", before: "NUMBER.signed", becomes: "$1 LINK.and $2",
   say: "bob cam -4", means: "bob loses 4; cam loses 4"}
- {after: "LINK", find: "monarch_draws", becomes: "STOP.remark",
   say: "the monarch draws at end of turn"}
- {after: "LINK", find: "no_block|no_blocks|no_blockers JOINT.from|JOINT.by PLAYER.seated", becomes: "$3 $1",
   say: "no blocks from dee so she takes 7", means: "ana deals 7 combat to dee"}
- {after: "LINK.edge", find: "PLAYER.seated LINK., PLAYER.he", becomes: "$1",
   say: "bob, he draws 2", means: "bob draws 2"}
- {find: "JOINT.greeting PLAYER.seated", becomes: "$2:ADDRESSEE",
   say: "sorry bob, you take 5", means: "ana deals 5 to bob"}
- {find: "JOINT.greeting", before: "!PLAYER.seated", becomes: "",
   say: "sorry, bob takes 5", means: "ana deals 5 to bob"}
- {after: "NUMBER|PLAYER THING? LINK.,?", find: "JOINT.greeting LINK.,?", before: "NUMBER|PLAYER LINK.edge|THING|JOINT", becomes: "STOP.report",
   say: "5 to bob, sorry, 6 to bob"}
- {after: "LINK", find: "PLAYER.seated LINK.,?", before: "PLAYER.you|OWNER.you|PLAYER.me", becomes: "$1:ADDRESSEE",
   say: "bob, you take 5", means: "ana deals 5 to bob"}
- {after: "LINK", find: "PLAYER.seated LINK.,", before: "VERB.take|VERB.draw|VERB.gain|VERB.lose", becomes: "$1",
   say: "bob, take 5", means: "ana deals 5 to bob"}
- {after: "PLAYER LINK.,?", find: "who", before: "VERB", becomes: "LINK.and PLAYER.he",
   say: "ana attacked bob, who took 5", means: "ana deals 5 to bob"}
- {after: "LINK.edge", find: "who", becomes: "STOP.question", say: "who draws 2"}
- {after: "LINK.edge", find: "VERB.take NUMBER THING.damage? LINK.,? PLAYER.seated", before: "LINK.edge", becomes: "$5 $1 $2",
   say: "take 5, bob", means: "ana deals 5 to bob"}
- {find: "PLAYER.you|OWNER.you VERB|THING|JOINT.for|MARK.face? NUMBER|THING|JOINT.a|JOINT.at? NUMBER|THING? LINK.,? PLAYER.seated", before: "LINK.edge", becomes: "$1 $2 $3 $4 $6:ADDRESSEE",
   say: "you take 5, bob", means: "ana deals 5 to bob"}
- {after: "PLAYER VERB.heal|VERB.draw", find: "PLAYER.himself|myself", becomes: "",
   say: "I heal myself for 6", means: "ana gains 6"}
- {find: "we_each", before: "VERB.lose JOINT.a THING.creature", becomes: "STOP.sum",
   say: "bob blocks, we each lose a creature"}
- {find: "PLAYER.opponents|PLAYER.others PLAYER.all", before: "VERB", becomes: "$1",
   say: "my opponents all lose 2", means: "each loses 2"}
- {after: "LINK.edge", find: "ADDRESSEE LINK.,? MARK.told? NUMBER MARK.combat? THING.damage? MARK.face|MARK.combat?", before: "LINK.edge", becomes: "$1:PLAYER VERB.take.s $4 $5 $7",
   say: "sorry cam, that's 5 in the air", means: "ana deals 5 to cam"}
- {after: "NUMBER THING? JOINT.to|JOINT.at PLAYER LINK?", find: "both|PLAYER.all VERB.take THING.it", before: "LINK", becomes: "",
   say: "swing 8 at bob and 2 at dee, both take it", means: "ana deals 8 to bob; ana deals 2 to dee"}

# Is, has, will and the like
- {find: "OWNER.seated", before: "VERB.ing|VERB.past|VERB.die|VERB.deck|VERB.win|VERB.leave|JOINT.at|JOINT.to|MARK.up|MARK.down|MARK.out|THING.monarch|going_to|hit", becomes: "$1:PLAYER VERB.be.s",
   say: "bob's at 31", means: "bob life 31"}
- {find: "VERB.be", before: "VERB.ing|VERB.die|VERB.deck|VERB.end|VERB.win|going_to|pointing|turning", becomes: "",
   say: "bob is taking 5", means: "ana deals 5 to bob"}
- {after: "PLAYER", find: "VERB.die.ing|VERB.win.ing|VERB.lose.ing|VERB.deck.ing", before: "LINK|THING.game", becomes: "STOP.remark",
   say: "bob is winning"}
- {after: "PLAYER", find: "VERB.kill.ing", before: "PLAYER", becomes: "STOP.remark", say: "bob is killing me"}
- {find: "was|were", before: "VERB.ing|JOINT.at|NUMBER|THING|OWNER|MARK.up|MARK.down|VERB.die", becomes: "STOP.past",
   say: "bob was at 30"}
- {find: "had", before: "NUMBER|THING", becomes: "STOP.past", say: "bob had 30 life"}
- {find: "VERB.be|VERB.get VERB.past|hit|put|set|cast|hurt", becomes: "$2:passive",
   say: "bob gets hit for 5", means: "ana deals 5 to bob"}
- {find: "PLAYER VERB.get CARD.past", before: "LINK|JOINT.for", becomes: "$3 $1",
   say: "bob gets bolted", means: "ana casts 1; ana deals 3 to bob"}
- {after: "PLAYER", find: "VERB.have MARK.correction? got", becomes: "$1 $2",
   say: "I've got 8 lands", means: "ana lands 8"}
- {find: "VERB.have", before: "VERB.past|VERB.passive|cast|hit", becomes: "",
   say: "bob has gained 3", means: "bob gains 3"}
- {find: "VERB.have taken|dealt|done", before: "!LINK", becomes: "STOP.past", say: "bob has taken 12 from my commander"}
- {after: "LINK.edge PLAYER", find: "got NUMBER THING.land|THING.creature", before: "LINK.edge", becomes: "STOP.sum",
   say: "I got 8 lands"}
- {after: "PLAYER.me|LINK", find: "will|going_to", before: "!VERB.win|VERB.die|VERB.be|VERB.have|PLAYER|NUMBER|THING", becomes: "",
   say: "I'll hit bob for 5", means: "ana deals 5 to bob"}
- {after: "PLAYER.me|LINK", find: "will|going_to VERB.kill", before: "PLAYER", becomes: "STOP.plan",
   say: "I will kill you bob"}
- {after: "PLAYER", find: "will|going_to", before: "VERB.take|VERB.lose|VERB.gain|VERB.draw|VERB.sacrifice|VERB.pay|VERB.keep|VERB.consume|VERB.get", becomes: "",
   say: "bob is going to take 5", means: "ana deals 5 to bob"}
- {after: "THING.it", find: "will|going_to VERB.be", before: "NUMBER", becomes: "$2",
   say: "that'll be 5 to bob", means: "ana deals 5 to bob"}
- {find: "going_to", before: "NUMBER|THING.combat|THING.main|THING.main1|THING.main2|THING.ending", becomes: "VERB.go.ing JOINT.to",
   say: "bob gains 3, going to 43", means: "bob gains 3"}
- {after: "LINK", find: "lets|let_us", before: "VERB.go|VERB.make|VERB.put|VERB.cast|VERB.play|VERB.draw|VERB.send", becomes: "",
   say: "let's go to combat", means: "next combat"}
- {after: "THING|CARD", find: "lets", before: "PLAYER", becomes: "VERB.force.s",
   say: "the spell lets me draw three cards", means: "ana draws 3"}
- {after: "LINK", find: "i_think|i_guess PLAYER.me?", before: "will|going_to", becomes: "$2",
   say: "I think I'll attack cam for 9", means: "ana deals 9 to cam"}
- {find: "VERB.get JOINT.to", before: "VERB", becomes: "", say: "I get to draw a card", means: "ana draws 1"}
- {after: "LINK.edge", find: "VERB.be|VERB.have|do|does|did|can|could|will|shall|should|would", before: "PLAYER|OWNER|THING.it", becomes: "STOP.question",
   say: "does bob take 5"}
- {after: "LINK.edge", find: "does|can|is|do", before: "NAME|UNKNOWN|MARK|CARD|THING|JOINT.a", becomes: "STOP.question",
   say: "does deathtouch work with trample"}
- {after: "!LINK", find: "right", before: "LINK.edge", becomes: "STOP.question", say: "bob takes 5 right"}
- {after: "LINK", find: "right", before: "!LINK.edge", becomes: "",
   say: "right, bob takes 5", means: "ana deals 5 to bob"}
- {find: "right", before: "JOINT", becomes: "", say: "7 damage right at dee", means: "ana deals 7 to dee"}
- {after: "LINK", find: "THING.it VERB.be", before: "NUMBER", becomes: "MARK.told",
   say: "that's 5 to bob", means: "ana deals 5 to bob"}
- {after: "!LINK.edge LINK", find: "THING.it? VERB.be? MARK.commander THING.damage", before: "LINK", becomes: "MARK.share $3",
   say: "hit bob for 6, it's commander damage", means: "ana deals 6 commander to bob"}
- {find: "NUMBER JOINT.of THING.it VERB.be? JOINT.from? OWNER? THING.commander|MARK.commander THING.damage?", becomes: "$1 MARK.share MARK.commander",
   say: "bob takes 10, 4 of it commander", means: "ana deals 4 commander to bob; ana deals 6 to bob"}
- {find: "JOINT.of which NUMBER VERB.be? JOINT.from? OWNER? THING.commander|MARK.commander THING.damage?", becomes: "$3 MARK.share MARK.commander",
   say: "hit bob for 10, of which 4 is commander damage", means: "ana deals 4 commander to bob; ana deals 6 to bob"}
- {after: "PLAYER", find: "then", before: "VERB", becomes: "", say: "I then hit bob for 5", means: "ana deals 5 to bob"}
- {find: "over|away", before: "JOINT.at|JOINT.to", becomes: "",
   say: "I send 5 over at bob", means: "ana deals 5 to bob"}
- {find: "but|because", before: "LINK.edge", becomes: "STOP.condition", say: "bob takes 5 but"}
- {after: "!LINK", find: "when THING.it VERB.enter", before: "LINK.edge", becomes: "",
   say: "I got three energy when it entered", means: "ana energy +3"}
- {after: "!LINK.edge LINK PLAYER", find: "will VERB.be", before: "JOINT.at NUMBER", becomes: "$2",
   say: "pay 5, I'll be at 35", means: "ana loses 5"}
- {after: "!THING.kind|THING.trinket|THING.token|THING.creature-token", find: "now", becomes: "",
   say: "bob is at 31 now", means: "bob life 31"}
- {after: "!LINK", find: "when PLAYER.me|THING.it VERB.attack.past", before: "LINK.edge", becomes: "MARK.combat",
   say: "bob took 5 when I attacked", means: "ana deals 5 to bob"}
- {after: "PLAYER.me", find: "want JOINT.to", before: "VERB.go|VERB.begin", becomes: "",
   say: "I want to go to combat", means: "next combat"}
- {find: "back", becomes: "", say: "bob hits cam back for 3", means: "bob deals 3 to cam"}
- {find: "VERB.take NUMBER back", becomes: "STOP.negation", say: "I take 3 back"}
- {after: "NUMBER|PLAYER THING?", find: "LINK NUMBER VERB.be THING.commander|MARK.commander THING.damage?", before: "LINK", becomes: "$1 $2 MARK.share MARK.commander",
   say: "12 to dee, 7 is commander damage", means: "ana deals 7 commander to dee; ana deals 5 to dee"}
- {after: "NUMBER|PLAYER THING?", find: "( NUMBER THING.commander|MARK.commander THING.damage?", before: "LINK", becomes: "$1 $2 MARK.share MARK.commander",
   say: "cam takes 8 (5 commander)", means: "ana deals 5 commander to cam; ana deals 3 to cam"}
- {after: "NUMBER|PLAYER THING? LINK", find: "JOINT.all JOINT.of? THING.it? THING.commander|MARK.commander THING.damage?", before: "LINK", becomes: "MARK.share MARK.commander",
   say: "bob takes 6, all commander", means: "ana deals 6 commander to bob"}
- {after: "LINK", find: "THING.it VERB.be THING.it|JOINT.all", before: "LINK VERB.pass|VERB.end|go", becomes: "",
   say: "that's it, pass", means: "turn"}
- {find: "OWNER.seated got", before: "NUMBER THING", becomes: "$1:PLAYER VERB.have.s",
   say: "cam's got 5 creatures", means: "cam creatures 5"}
- {after: "LINK.edge", find: "nothing", before: "LINK VERB.pass|go", becomes: "", say: "nothing, pass", means: "turn"}

# Remarks
- {after: "NUMBER|JOINT.a|JOINT.to THING|MARK.face|PLAYER?", find: "lol|lmao|haha|lmfao|😂|🤣|please|pls|plz|too|as_well", before: "LINK", becomes: "",
   say: "hit bob for 5 lol", means: "ana deals 5 to bob"}
- {after: "LINK", find: "please|pls", before: "VERB.add|VERB.subtract|VERB.put|VERB.set|VERB.take", becomes: "",
   say: "please add 4 life to ana", means: "ana gains 4"}
- {after: "JOINT.a", find: "nice|good|cool|sweet|great", before: "NUMBER", becomes: "",
   say: "I gain a nice 4 life", means: "ana gains 4"}
- {after: "LINK.edge", find: "k", before: "!NUMBER", becomes: "", say: "k, bob takes 5", means: "ana deals 5 to bob"}
- {after: "LINK", find: "first", before: "PLAYER.me", becomes: "", say: "first I draw", means: "ana draws 1"}
- {after: "LINK.edge", find: "take NUMBER.spelt", before: "LINK.edge", becomes: "STOP.remark", say: "take five"}
- {after: "LINK.edge", find: "food", before: "LINK.edge", becomes: "STOP.remark", say: "food"}
- {after: "PLAYER.me will|going_to?", find: "go_ahead and", before: "VERB", becomes: "",
   say: "I'll go ahead and draw", means: "ana draws 1"}
- {after: "OWNER", find: "dog|cat", before: "VERB.die", becomes: "STOP.remark", say: "my dog died"}

# Verbs
- {find: "PLAYER VERB.force|VERB.make PLAYER JOINT.to? VERB.lose|VERB.sacrifice", becomes: "$3 $5 JOINT.from $1",
   say: "cam makes bob lose 3", means: "bob loses 3 to cam"}
- {after: "LINK", find: "VERB.force|VERB.make PLAYER JOINT.to? VERB.lose|VERB.sacrifice", becomes: "$2 $4 JOINT.from PLAYER.me",
   say: "make bob sacrifice a creature", means: "ana kills 1 of bob"}
- {find: "PLAYER VERB.force|VERB.make", before: "PLAYER VERB.draw|VERB.gain", becomes: "",
   say: "I let bob draw 2", means: "bob draws 2"}
- {find: "OWNER? THING|CARD VERB.force|VERB.make PLAYER JOINT.to? VERB.lose|VERB.sacrifice|VERB.draw|VERB.gain", becomes: "$4 $6 JOINT.from $1 $2",
   say: "my edict makes bob sacrifice a creature", means: "ana casts 1; ana kills 1 of bob"}
- {after: "THING|CARD|NUMBER", find: "JOINT.to VERB.attack|VERB.draw|VERB.gain|VERB.make|VERB.kill|VERB.destroy|VERB.get|VERB.deal|VERB.ramp|VERB.drain|VERB.hit|VERB.burn|VERB.ping|VERB.untracked", becomes: "LINK.and $2:ing",
   say: "bob sacs a goblin to draw two cards", means: "bob kills 1 of bob; bob draws 2"}
- {after: "LINK", find: "VERB.take|VERB.fall NUMBER THING.life|THING.point? off|off_of|away_from", before: "PLAYER.seated", becomes: "VERB.subtract $2 JOINT.from",
   say: "take 3 off bob", means: "bob loses 3"}
- {after: "LINK.edge", find: "take NUMBER THING?", before: "from PLAYER", becomes: "STOP.sum", say: "take 5 from dee"}
- {after: "NUMBER THING?", find: "left", before: "LINK", becomes: "MARK.left",
   say: "bob has 31 life left", means: "bob life 31"}
- {find: "VERB.have NUMBER", before: "left", becomes: "VERB.be $2", say: "bob has 14 left", means: "bob life 14"}
- {after: "LINK", find: "THING.poison|MARK.infect PLAYER.seated JOINT.for? NUMBER", becomes: "$2 $4 $1",
   say: "infect dee for 4", means: "ana deals 4 infect to dee"}
- {after: "LINK", find: "THING.damage PLAYER.seated JOINT.for? NUMBER", becomes: "$2 $4 $1",
   say: "damage bob for 5", means: "ana deals 5 to bob"}
- {after: "LINK", find: "MARK.commander THING.damage? LINK.,? PLAYER.seated JOINT.for? NUMBER", becomes: "$4 $6 $1",
   say: "commander damage: bob 7", means: "ana deals 7 commander to bob"}
- {after: "PLAYER", find: "->|=>|→", before: "NUMBER LINK", becomes: "JOINT.to", say: "dee -> 19", means: "dee life 19"}
- {after: "PLAYER.me|THING.creature|THING.commander", find: "VERB.go.ing|VERB.go.s|VERB.go.plain JOINT.at", becomes: "VERB.attack $2",
   say: "I'm coming at bob for 5", means: "ana deals 5 to bob"}
- {find: "THING.turn|turning NUMBER THING.creature sideways", becomes: "VERB.attack.ing $2 $3",
   say: "turn 6 dudes sideways", means: "ana attacks 6"}
- {find: "VERB.tap NUMBER? THING.mana|THING.land? JOINT.for", before: "OWNER|JOINT.a|CARD.spell|CARD.artifact|CARD.commander", becomes: "VERB.cast",
   say: "I tap 4 for a creature", means: "ana casts 1; ana creatures +1"}
- {find: "VERB.pay|VERB.tap NUMBER THING.mana|THING.land? LINK.and|JOINT.to", before: "VERB.cast|VERB.play", becomes: "",
   say: "pay 3 and cast my commander", means: "ana casts commander"}
- {find: "VERB.pay NUMBER", before: "LINK.and|JOINT.to VERB.untracked|VERB.crack", becomes: "VERB.tap",
   say: "pay 4 and equip"}
- {after: "VERB.tap NUMBER? THING? LINK", find: "VERB.pay NUMBER", before: "LINK", becomes: "VERB.tap",
   say: "tap 2, pay 1"}
- {find: "VERB.take OWNER VERB.draw.plain", becomes: "VERB.draw MARK.routine",
   say: "I take my draw", means: "ana draws 1"}
- {after: "LINK", find: "VERB.draw.plain step", before: "LINK", becomes: "VERB.draw MARK.routine",
   say: "draw step", means: "ana draws 1"}
- {after: "THING.land|THING.basic", find: "LINK.and VERB.put THING.it|PLAYER.him THING.battlefield|JOINT.to THING.battlefield?", becomes: "",
   say: "I get a basic and put it into play", means: "ana land"}
- {find: "THING.land|THING.creature JOINT.in", before: "LINK", becomes: "$1 VERB.enter",
   say: "3 creatures in", means: "ana creatures +3"}
- {after: "LINK", find: "THING.commander MARK.out", before: "LINK", becomes: "VERB.cast $1",
   say: "commander out", means: "ana casts commander"}
- {after: "LINK", find: "THING.board VERB.die", becomes: "VERB.wipe", say: "everything dies", means: "ana wipes"}
- {after: "LINK", find: "JOINT.all THING.creature VERB.die", becomes: "VERB.wipe",
   say: "all creatures die", means: "ana wipes"}
- {find: "VERB.kill|VERB.destroy THING.board", becomes: "VERB.wipe", say: "nuke the board", means: "ana wipes"}
- {find: "VERB.kill|VERB.destroy NUMBER", before: "LINK", becomes: "$1 $2 THING.creature",
   say: "wrath, kills 24", means: "ana casts 1; ana wipes"}
- {find: "eat|eats|ate", before: "JOINT.a|OWNER|NUMBER THING.trinket", becomes: "VERB.crack",
   say: "I eat a food and gain 3", means: "ana gains 3"}
- {after: "PLAYER.me", find: "VERB.take NUMBER THING.life", before: "LINK", becomes: "STOP.sum",
   say: "I'll take 3 life"}
- {after: "PLAYER", find: "untapped", before: "LINK", becomes: "VERB.untracked.past",
   say: "ana untapped and drew a card", means: "ana draws 1"}
- {after: "THING|CARD", find: "VERB.be gone", before: "LINK", becomes: "VERB.die",
   say: "bob's creature is gone", means: "bob creatures -1"}
- {after: "THING.life", find: "JOINT.to VERB.have", before: "OWNER|THING|CARD", becomes: "LINK.and",
   say: "I pay 2 life to have my land come in untapped", means: "ana loses 2; ana land"}
- {after: "NUMBER THING?", find: "JOINT.from THING.combat", becomes: "MARK.combat",
   say: "dee takes 3 from combat", means: "ana deals 3 to dee"}
- {after: "CARD|THING.commander|THING.creature|THING.kind|THING.sort LINK", find: "PLAYER.he", before: "VERB.die", becomes: "THING.it",
   say: "bolt bob's dragon, he dies", means: "ana casts 1; ana deals 3 to creatures; ana kills 1 of bob"}
- {after: "THING.trinket LINK", find: "VERB.pay NUMBER", before: "LINK", becomes: "VERB.tap",
   say: "crack a clue, pay 2, draw", means: "ana draws 1"}
- {find: "CARD.fetchland LINK VERB.crack THING.it", becomes: "$1 $2 $3 $1",
   say: "play a fetch and crack it", means: "ana land; ana loses 1"}
- {after: "LINK.edge", find: "MARK.lifelink LINK.,", before: "PLAYER? VERB.gain", becomes: "",
   say: "lifelink, I gain 3", means: "ana gains 3"}
- {find: "VERB.get|VERB.return back JOINT.a|NUMBER THING.card", becomes: "VERB.untracked",
   say: "play eternal witness, getting back a card", means: "ana casts 1; ana creatures +1"}
- {find: "VERB.get|VERB.return back? JOINT.a|NUMBER THING.card|THING.land|THING.creature|THING.spell back JOINT.to OWNER? THING.hand", becomes: "VERB.untracked",
   say: "play eternal witness, getting a land back to hand", means: "ana casts 1; ana creatures +1"}
- {find: "VERB.get back JOINT.a|NUMBER THING.creature|THING.land", before: "LINK", becomes: "STOP.sum",
   say: "I get back a creature"}
- {after: "THING.graveyard", find: "JOINT.to play", before: "LINK", becomes: "$1 THING.battlefield",
   say: "return 4 lands from my yard to play", means: "ana lands +4"}
- {after: "VERB.put JOINT.a|NUMBER THING.land|THING.basic", find: "JOINT.in", before: "LINK", becomes: "THING.battlefield",
   say: "bob puts a land in", means: "bob land"}
- {after: "VERB.send|VERB.attack NUMBER THING", find: "JOINT.in", before: "LINK|JOINT", becomes: "",
   say: "sending four soldiers in", means: "ana attacks 4"}
- {find: "VERB.get|VERB.put OWNER THING.commander MARK.out", before: "LINK", becomes: "VERB.cast $2 $3",
   say: "bob gets his commander out", means: "bob casts commander"}
- {after: "LINK", find: "OWNER THING.creature|THING.sort|THING.attacker|THING.kind LINK.and OWNER THING.creature|THING.sort|THING.attacker|THING.kind VERB.trade", before: "LINK", becomes: "$1 $2 $6 JOINT.with $4 $5",
   say: "my guy and cam's blocker trade", means: "ana kills 1 of cam; cam kills 1 of ana"}
- {find: "VERB.kill each_other", becomes: "VERB.trade",
   say: "bob's blocker and my attacker kill each other", means: "ana kills 1 of bob; bob kills 1 of ana"}
- {find: "VERB.fight NUMBER.1? OWNER THING.creature|THING.kind|THING.sort? LINK.and VERB.kill THING.it", becomes: "$6 $3 THING.creature",
   say: "my guy fights cam's and kills it", means: "ana kills 1 of cam"}
- {after: "PLAYER", find: "VERB.leave JOINT.with", before: "NUMBER THING", becomes: "VERB.have.s",
   say: "cam's left with just 2 guys", means: "cam creatures 2"}
- {after: "PLAYER|LINK.edge", find: "got", before: "PLAYER JOINT.for NUMBER", becomes: "VERB.hit",
   say: "I got bob for 3", means: "ana deals 3 to bob"}
- {after: "LINK.edge", find: "coming JOINT.at", before: "PLAYER", becomes: "VERB.attack.ing $2",
   say: "coming at bob for 7", means: "ana deals 7 to bob"}
- {after: "THING.commander", find: "VERB.attack.plain", before: "LINK.edge", becomes: "MARK.combat",
   say: "dee takes 11 from my commander's attack", means: "ana deals 11 commander to dee"}
- {after: "VERB.get|VERB.ramp", find: "OWNER.me|OWNER.his", before: "THING.basic|THING.trinket LINK", becomes: "JOINT.a",
   say: "path bob's dork, he gets his basic", means: "ana casts 1; bob creatures -1; bob land"}
- {after: "VERB.pay NUMBER THING.life", find: "JOINT.at|JOINT.for JOINT.a|OWNER? THING.land? THING.ability|THING.mana", before: "LINK", becomes: "",
   say: "cam spends 7 life on an ability", means: "cam loses 7"}

# Cards
- {find: "NAME NAME", becomes: "$1", say: "draw 2 with Frobnicating Zorp", means: "ana draws 2"}
- {after: "OWNER", find: "NAME THING.kind.", before: "VERB", becomes: "$2",
   say: "my Bonecrusher Dragon hits bob for 5", means: "ana deals 5 to bob"}
- {after: "JOINT.with|OWNER|off|VERB.cast", find: "NAME", before: "!NAME|THING.kind", becomes: "CARD.unknown",
   say: "draw 2 with Frobnicate", means: "ana draws 2"}
- {find: "NAME", before: "THING.ability", becomes: "CARD.unknown",
   say: "Frobnicate triggers, draw 2", means: "ana draws 2"}
- {after: "!JOINT.from|JOINT.with|JOINT.to", find: "CARD|THING.commander THING.ability", before: "!VERB", becomes: "$1 MARK.triggered",
   say: "soul warden trigger", means: "ana gains 1"}
- {after: "JOINT.from|JOINT.with|JOINT.to OWNER?", find: "CARD|THING.commander THING.ability", becomes: "$1",
   say: "gain 1 off soul warden trigger", means: "ana gains 1"}
- {find: "CARD THING.ability", before: "VERB", becomes: "$1",
   say: "soul warden trigger gains me 1", means: "ana gains 1"}
- {find: "CARD.spell THING.board|it|PLAYER.table", before: "LINK", becomes: "$1",
   say: "wrath the board", means: "ana casts 1; ana wipes"}
- {after: "!JOINT.a|OWNER|VERB.crack|VERB.play|VERB.sacrifice", find: "fetch|fetches|fetched|fetching", before: "JOINT.a|NUMBER.digits|NUMBER.spelt|JOINT.for MARK? THING.basic|THING.land", becomes: "VERB.ramp",
   say: "fetch two basics", means: "ana lands +2"}
- {after: "LINK|PLAYER", find: "fetch|fetches|fetched|fetching NUMBER.minus?", before: "LINK", becomes: "VERB.crack $1",
   say: "I fetch, going to 39", means: "ana loses 1"}
- {after: "CARD", find: "JOINT.for JOINT.a? THING.basic|THING.land", becomes: "LINK.and VERB.get JOINT.a $3",
   say: "crack a fetch for a forest", means: "ana loses 1"}
- {after: "CARD", find: "JOINT.for NUMBER THING.trinket|THING.kind|THING.card|THING.land|THING.basic", becomes: "LINK.and VERB.get $2 $3",
   say: "dockside for 5 treasures", means: "ana casts 1; ana creatures +1; ana makes 5"}
- {after: "PLAYER|LINK", find: "shock|shocks|shocked|shocking JOINT.in? JOINT.a|OWNER? THING.land|THING.basic JOINT.in?", before: "LINK", becomes: "VERB.play $4 LINK.and VERB.pay.s NUMBER.2 THING.life MARK.implied",
   say: "bob shocks in a land", means: "bob land; bob loses 2"}
- {find: "shock|shocks|shocked|shocking JOINT.in JOINT.a|OWNER? CARD.land", becomes: "VERB.play $4 MARK.untapped",
   say: "shock in steam vents", means: "ana land; ana loses 2"}
- {find: "CARD VERB.hit PLAYER.table", before: "LINK", becomes: "VERB.cast $1",
   say: "sol ring hits the table", means: "ana casts 1; ana builds 1"}
- {find: "fetch|fetches|fetched LINK|JOINT.to|JOINT.for? JOINT.a? shock|shocks|shocked", before: "LINK", becomes: "VERB.pay NUMBER.3 THING.life MARK.implied",
   say: "fetch shock, go to 37", means: "ana loses 3"}
- {after: "LINK|PLAYER.me", find: "shock|shocks|shocked 2? myself|me|PLAYER.himself JOINT.for? 2?", before: "LINK", becomes: "VERB.pay NUMBER.2 THING.life MARK.implied",
   say: "shock myself for 2", means: "ana loses 2"}
- {after: "PLAYER.seated", find: "shocks|shocked PLAYER.himself JOINT.for? 2?", before: "LINK", becomes: "VERB.pay NUMBER.2 THING.life MARK.implied",
   say: "bob shocks himself", means: "bob loses 2"}
- {after: "CARD", find: "VERB.enter JOINT.with", before: "NUMBER THING", becomes: "$1 LINK.and VERB.get",
   say: "grave titan enters with two zombies", means: "ana creatures +3; ana makes 2"}
- {find: "CARD.effect JOINT.a THING.card", becomes: "$1", say: "cycle a card", means: "ana draws 1"}
- {find: "VERB.tap CARD.land JOINT.for? NUMBER?", before: "LINK", becomes: "VERB.crack $2",
   say: "bob taps ancient tomb", means: "bob deals 2 to bob"}
- {find: "VERB.lose OWNER? CARD flip", before: "LINK", becomes: "VERB.crack $3 MARK.certain",
   say: "dee loses the mana crypt flip", means: "dee deals 3 to dee"}
- {find: "CARD flip VERB.lose?", before: "LINK VERB.take", becomes: "$1 MARK.triggered",
   say: "crypt flip, take 3", means: "ana deals 3 to ana"}
- {after: "VERB.draw NUMBER THING.card?", find: "LINK VERB.put|VERB.return NUMBER THING.card? JOINT.at? THING.library?", before: "LINK", becomes: "",
   say: "brainstorm, draw 3, put 2 back", means: "ana casts 1; ana draws 3"}
- {after: "LINK", find: "THING.basic|THING.land|CARD.land|CARD.spell|CARD.artifact into", before: "CARD", becomes: "VERB.play $1 LINK.then VERB.cast",
   say: "forest into llanowar elves", means: "ana land; ana casts 1; ana creatures +1"}
- {after: "LINK", find: "CARD.land MARK.routine", before: "LINK", becomes: "VERB.play $1",
   say: "command tower for turn", means: "ana land"}
- {after: "CARD.spell", find: "JOINT.for NUMBER white|blue|black|red|green|colorless", before: "LINK", becomes: "",
   say: "preordain for one blue", means: "ana casts 1; ana draws 1"}
- {after: "CARD MARK.triggered|THING.ability?", find: "once", before: "LINK.edge|LINK.,", becomes: "",
   say: "soul warden triggers once", means: "ana gains 1"}
- {find: "VERB.tap|VERB.crack OWNER? THING.commander|CARD.commander JOINT.for", before: "NUMBER THING.kind|THING.trinket", becomes: "VERB.make",
   say: "cam taps his commander for 4 goblins", means: "cam makes 4; cam creatures +4"}
- {after: "CARD|THING.commander", find: "VERB.tap JOINT.for", before: "NUMBER THING.kind|THING.trinket", becomes: "VERB.make",
   say: "my commander taps for 4 goblins", means: "ana makes 4; ana creatures +4"}
- {after: "VERB.crack|VERB.sacrifice OWNER? CARD", find: "JOINT.for JOINT.a THING.card", becomes: "LINK.and VERB.draw $2 $3",
   say: "crack mind stone for a card", means: "ana draws 1"}
- {after: "VERB.get|VERB.draw", find: "JOINT.a MARK.more NUMBER", before: "LINK", becomes: "$3 THING.card",
   say: "wheel of fortune, everyone gets a new seven", means: "ana casts 1; all draw 7"}
- {after: "CARD VERB.enter? LINK?", find: "finds|finding|find", before: "JOINT.a|NUMBER THING.basic|THING.land", becomes: "VERB.get",
   say: "rampant growth, find a plains", means: "ana casts 1; ana land"}
- {after: "CARD", find: "LINK.,|JOINT.with? devotion VERB.be|JOINT.of? NUMBER", before: "LINK", becomes: "JOINT.for $4",
   say: "gray merchant, devotion is 7", means: "ana casts 1; ana creatures +1; ana drains 7 from each"}
- {after: "LINK.edge", find: "CARD LINK.and JOINT.a CARD", before: "LINK", becomes: "VERB.play $1 $2 VERB.play $4",
   say: "elvish mystic and a sol ring", means: "ana casts 2; ana creatures +1; ana builds 1"}
- {after: "CARD.spell", find: "LINK.,? discarding|pitching", becomes: "LINK.and VERB.untracked",
   say: "thrill of possibility discarding a mountain", means: "ana casts 1; ana draws 2"}
- {after: "CARD", find: "JOINT.with OWNER.his|its", before: "NUMBER THING.kind", becomes: "LINK.and VERB.get",
   say: "cast siege-gang commander with his three goblins", means: "ana casts 1; ana creatures +4; ana makes 3"}
- {after: "CARD.spell", find: "JOINT.for NUMBER THING.card MARK.each", becomes: "LINK.and PLAYER.all VERB.draw $2 $3",
   say: "windfall for 5 cards each", means: "ana casts 1; all draw 5"}
- {after: "LINK", find: "VERB.wipe JOINT.from|JOINT.by PLAYER.seated", before: "LINK", becomes: "$3 VERB.wipe.s",
   say: "board wipe from bob", means: "bob wipes"}
- {after: "VERB.take", find: "JOINT.all THING.it", before: "LINK", becomes: "$2",
   say: "I attack bob for 9 and he takes all of it", means: "ana deals 9 to bob"}
- {after: "VERB.put THING.it", find: "JOINT.in", before: "MARK.tapped", becomes: "THING.battlefield",
   say: "I get a basic and put it in tapped", means: "ana land"}
- {after: "CARD.spell", find: "LINK.,? delving NUMBER THING.card?", before: "LINK", becomes: "",
   say: "treasure cruise, delving seven", means: "ana casts 1; ana draws 3"}
- {after: "brainstorm", find: "LINK.,? VERB.put|VERB.return NUMBER THING.card?", before: "LINK", becomes: "",
   say: "brainstorm, putting two back", means: "ana casts 1; ana draws 3"}
- {after: "CARD", find: "LINK.,? VERB.destroy.ing|VERB.kill.ing", before: "OWNER THING.artifact LINK", becomes: "JOINT.at",
   say: "cast reclamation sage, blowing up cam's signet", means: "ana casts 1; ana creatures +1"}
- {find: "reanimate|reanimates", before: "OWNER? CARD LINK.edge", becomes: "STOP.sum", say: "reanimate my grave titan"}
- {after: "LINK", find: "CARD.creature|CARD.artifact comes_in|comes_out", before: "LINK", becomes: "VERB.cast $1",
   say: "wood elves comes in and finds a forest", means: "ana casts 1; ana creatures +1; ana land"}
- {after: "LINK", find: "skullclamp|clamp JOINT.a|OWNER.me THING.creature|THING.kind|THING.token|THING.sort LINK THING.it VERB.die", becomes: "VERB.sacrifice JOINT.a THING.creature $4 $1 MARK.triggered",
   say: "skullclamp my token, it dies, draw 2", means: "ana kills 1 of ana; ana draws 2"}
- {find: "VERB.exile OWNER THING.graveyard", becomes: "VERB.untracked",
   say: "drop bojuka bog, exile cam's yard", means: "ana land"}
- {after: "LINK.edge", find: "MARK.combat THING.damage LINK.,", before: "NUMBER JOINT.to", becomes: "VERB.connect",
   say: "combat damage: 4 to bob and 6 to dee", means: "ana deals 4 to bob; ana deals 6 to dee"}
- {after: "LINK", find: "CARD JOINT.from|JOINT.by PLAYER.seated", before: "LINK", becomes: "$3 $1",
   say: "brainstorm from bob", means: "bob casts 1; bob draws 3"}
- {after: "CARD", find: "LINK.,? one|1 THING.land? JOINT.to? THING.battlefield? MARK.tapped? LINK? one|1 JOINT.to|JOINT.in OWNER? THING.hand", before: "LINK", becomes: "LINK.and VERB.get JOINT.a THING.basic",
   say: "cultivate, one to the field and one to hand", means: "ana casts 1; ana land"}
- {after: "CARD", find: "sacrificing|saccing|sacing|paying", becomes: "LINK.and $1",
   say: "village rites sacrificing a creature", means: "ana casts 1; ana kills 1 of ana; ana draws 2"}
- {after: "VERB.untracked", find: "JOINT.for OWNER? CARD.enchantment|CARD.creature|CARD.artifact", before: "LINK", becomes: "",
   say: "I didn't pay for rhystic so bob draws", means: "bob draws 1"}

# The turn
- {after: "CARD|NUMBER|THING.card", find: "eot|end_of_turn", before: "LINK.edge", becomes: "",
   say: "vampiric tutor eot", means: "ana casts 1; ana loses 2"}
- {after: "LINK.edge", find: "eot|end_of_turn LINK.,?", before: "PLAYER|VERB.draw|VERB.cast|VERB.crack|CARD", becomes: "",
   say: "eot cam draws 1", means: "cam draws 1"}
- {after: "!LINK", find: "JOINT.at|JOINT.in OWNER? THING.ending", before: "LINK", becomes: "",
   say: "cam draws 1 at end of turn", means: "cam draws 1"}
- {after: "LINK.edge", find: "JOINT.at|JOINT.in OWNER.me? THING.ending LINK.,?", before: "PLAYER|VERB", becomes: "",
   say: "at end of turn cam draws 1", means: "cam draws 1"}
- {after: "LINK.edge", find: "JOINT.at|JOINT.in OWNER.me? THING.ending LINK.,? PLAYER will|going_to", becomes: "STOP.plan",
   say: "at end of turn I will draw 2"}
- {find: "VERB.end THING.combat", becomes: "THING.main2", say: "end combat", means: "next main2"}
- {after: "VERB.go", find: "JOINT.to end", before: "LINK", becomes: "$1 THING.ending",
   say: "go to end", means: "next ending"}
- {after: "LINK.edge", find: "attacks", before: "LINK.edge", becomes: "THING.combat",
   say: "attacks", means: "next combat"}
- {after: "LINK", find: "next", before: "LINK", becomes: "THING.phase", say: "land, next", means: "ana land; next"}
- {after: "LINK", find: "next LINK.,?", before: "PLAYER.me", becomes: "",
   say: "next, I draw a card", means: "ana draws 1"}
- {after: "LINK|THING|CARD|NUMBER|VERB.draw|VERB.end", find: "go", before: "LINK.edge", becomes: "LINK.then VERB.pass",
   say: "land go", means: "ana land; turn"}
- {after: "LINK", find: "VERB.draw THING.land", before: "go|LINK.then|pass", becomes: "$1 LINK., $2",
   say: "draw land go", means: "ana draws 1; ana land; turn"}
- {after: "THING|NUMBER|CARD", find: "pass", before: "LINK.edge", becomes: "LINK.then VERB.pass",
   say: "gain 2 draw 1 pass", means: "ana gains 2; ana draws 1; turn"}
- {after: "THING.extra-turn", find: "after this_one?", before: "LINK", becomes: "",
   say: "bob takes an extra turn after this one", means: "bob extra turn"}
- {after: "CARD LINK.,", find: "THING.extra-turn", before: "LINK", becomes: "VERB.take JOINT.a $1",
   say: "time warp, extra turn", means: "ana casts 1; ana extra turn"}
- {after: "LINK", find: "THING.it? is? OWNER.seated THING.turn|go|next", before: "LINK", becomes: "VERB.pass JOINT.to $3:PLAYER",
   say: "it's bob's turn", means: "turn"}
- {after: "LINK|ADDRESSEE", find: "THING.it? is? OWNER.you THING.turn", becomes: "VERB.pass JOINT.to PLAYER.you",
   say: "your turn", means: "turn"}
- {after: "LINK", find: "PLAYER.seated LINK.,? VERB.be? up|next|go|you_are_up|your_go|is_next|is_up_next|goes_next", before: "LINK", becomes: "VERB.pass JOINT.to $1",
   say: "bob's up", means: "turn"}
- {find: "VERB.pass|go PLAYER.you? LINK.,? PLAYER.seated", before: "LINK.edge", becomes: "VERB.pass JOINT.to $4",
   say: "go ahead, bob", means: "turn"}
- {after: "VERB.end", find: "JOINT.with", before: "OWNER THING.turn", becomes: "",
   say: "done with my turn", means: "turn"}
- {after: "LINK", find: "PLAYER.seated", before: "done|all_done|VERB.pass LINK", becomes: "STOP.remark",
   say: "ana is done"}
- {find: "THING.combat VERB.end", before: "LINK", becomes: "THING.main2", say: "combat ended", means: "next main2"}
- {after: "LINK.edge", find: "OWNER.seated done|finished", before: "LINK", becomes: "$1:PLAYER VERB.pass.s THING.turn",
   say: "ana's done", means: "turn"}
- {after: "LINK", find: "on_to|back JOINT.to? PLAYER.seated", before: "LINK.edge", becomes: "VERB.pass JOINT.to $3",
   say: "on to bob", means: "turn"}
- {after: "LINK", find: "OWNER.seated turn_is_over|turn_over", becomes: "$1:PLAYER VERB.pass.s THING.turn",
   say: "ana's turn is over", means: "turn"}
- {after: "THING.phase|THING.combat|THING.main2|THING.ending|next_player", find: "please|pls|guys|everyone", before: "LINK.edge", becomes: "",
   say: "next phase please", means: "next"}

# Leaving
- {after: "LINK", find: "PLAYER.seated|PLAYER.he VERB.be? MARK.out|ko|eliminated", before: "LINK", becomes: "$1 VERB.die",
   say: "bob is out", means: "bob dies"}
- {find: "knock|knocks|knocked PLAYER MARK.out", becomes: "VERB.kill $2",
   say: "cam knocked bob out", means: "bob dies to cam"}
- {find: "knock|knocks|knocked PLAYER.seated out_of_the_game", becomes: "VERB.kill.past $2",
   say: "I knocked dee out of the game", means: "dee dies to ana"}
- {find: "VERB.starve LINK PLAYER.he? VERB.lose THING.game?", becomes: "VERB.deck",
   say: "bob can't draw and loses", means: "bob decks"}
- {after: "VERB.deck", find: "LINK.and VERB.lose THING.game?", before: "LINK", becomes: "",
   say: "bob draws from an empty library and loses", means: "bob decks"}
- {after: "VERB.concede", find: "OWNER THING.card", becomes: "", say: "bob scoops up his cards", means: "bob concedes"}
- {after: "!PLAYER.me", find: "VERB.kill.plain PLAYER", before: "LINK", becomes: "STOP.plan", say: "kill bob"}
- {after: "PLAYER.seated|PLAYER.you", find: "VERB.die.plain|VERB.win.plain", before: "!JOINT|THING.zone", becomes: "STOP.remark",
   say: "you win bob"}
- {after: "LINK.edge", find: "PLAYER.me VERB.be? dead", before: "LINK.edge", becomes: "STOP.remark", say: "I'm dead"}
- {after: "LINK", find: "THING.it VERB.be THING.game", before: "LINK PLAYER VERB.win", becomes: "",
   say: "that's the game, bob wins", means: "bob wins"}
- {find: "finish|finishes|finished|take|takes|took PLAYER off|MARK.out", becomes: "VERB.kill.past $2",
   say: "cam took dee out", means: "dee dies to cam"}
- {find: "VERB.kill PLAYER JOINT.with NUMBER MARK? THING.damage", before: "LINK", becomes: "VERB.deal $4 $5 $6 JOINT.to $2 LINK.and $2 VERB.die.s",
   say: "I kill bob with 40 damage", means: "ana deals 40 to bob"}
- {after: "PLAYER", find: "MARK.duress leave|go LINK PLAYER?", before: "VERB.concede", becomes: "",
   say: "dee has to leave so she's conceding", means: "dee concedes"}
