# Lines by what they mean (model-written and model-labelled), in the game that bench/speech.py sets up.
# Those under "" change nothing: each is refused or asked about.
ana deals 5 to bob: |
  hit bob for 5
  I hit Bob for five.
  HIT BOB FOR 5!!!
  5 to bob
  5 dmg bob
  bob 5 dmg
  5 damage at bob
  bob takes 5
  bob takes 5 from me
  bob took five points of damage
  Bob is dealt 5 damage
  5 damage was dealt to Bob by Ana
  bob gets hit for 5
  bob's hit for 5
  Bob was hit by Ana for 5
  deal bob 5
  I do 5 to bob
  did 5 to bob
  ana > bob 5
  ana->bob 5
  swing 5 at bob
  swinging at bob, 5
  I attack bob, he takes 5
  I attack Bob for 5 and he takes it
  swing at bob for 5, no blocks
  swing at bob for 5, he's at 35
  swing at bob for 5 putting him to 35
  hit bob for 5, down to 35
  hit bob for 5 with my dragon
  my dragon hits bob for 5
  my Bonecrusher Dragon hits bob for 5
  My Shivan Dragon connects with Bob for 5.
  bob, take 5
  take 5, bob
  sorry bob, you take 5
  Bob, I hit you for 5
  5 in the air at bob
  five to bob's face
  5 to the face, bob
  that's 5 to bob
  bob eats 5
  5 trample to bob
  5 damage goes to bob
  bob takes 5 combat damage
  bob takes 5 in the air
  bob takes 5 from my dragon
  I attacked Bob and dealt 5 damage to him
  Bob took 5 when I attacked
  I send 5 damage bob's way
  attack bob with a 5/5 for 5
  bob takes another 5
  give bob 5 damage
  bob doesn't block and takes 5
  tap 3, 5 to bob
  5 on bob
  hit bob for 5 dmg lol
  Bob receives 5 damage.
  Ana's creature dealt 5 damage to Bob.
  bob takes 5 and goes to 35
  I'm going to send five damage over at Bob, sorry buddy.
  Bob, you're taking 5, deal with it.
  Bob is going to take 5 from my flyers.
  My two goblins get in at Bob for 5.
  I'm coming at Bob for 5 with everything I've got
  Ana dealt five damage to Bob with her creatures.
  Ana's dragon struck Bob for 5.
  Bob took 5 damage from Ana's attack.
  Bob took 5 from the attack
  The attack dealt 5 to Bob
  Ana attacked Bob, who took 5.
  I attacked Bob and he lost 5 points
  I hurt Bob by 5
  please put 5 damage on Bob
  Bob has been hit for five points
  5 > bob
  5 @ bob
  5dmg bob
  bob 5dmg
  bob tk 5
  swing bob for 5 unblocked
  bob takes 5 to the face
  beat face for 5 on bob
  go face for 5, bob
  turn sideways at bob for 5
  my beater connects on bob for 5
  5 gets through to bob
  5 tramples over to bob
  Bob lets it through and takes 5
  I throw 5 at Bob
  5 upstairs at bob
  Bob's getting 5 damage from me
  bob dmg 5
  dmg bob 5
  damage bob for 5
  I damaged Bob for 5
  attack bob 5
  attacking bob for 5 in the air with my angel
  Bob takes a total of 5 damage
  I hit Bob for a total of 5
  A total of 5 damage goes at Bob
  ana hits bob for 5 life
  bob is taking 5
  Bob's taking 5
  my 5/5 hits bob for 5
  I smack Bob in the face for 5
  I'm hitting you for 5, Bob
  Here's 5 damage for Bob
  Blasting Bob for 5
  I then hit bob for 5
  bob takes 5 to 35
  hit bob for 5 🔥
  bob takes 5 (from me)
  you take 5 bob
  5 to your face bob
ana deals 3 to bob: |
  bob you take 3
  might as well hit bob for 3
ana casts 1; ana deals 3 to bob: |
  I cast Lightning Bolt on Bob
  cast bolt targeting bob
  bolt bob
  bolt bob for 3
  Lightning Bolt to Bob's face
  bolted bob
  I bolt Bob, he takes 3
  bolt bob, 3 damage
  bob gets bolted
bob deals 4 to ana: |
  bob hits me for 4
  I take 4 from bob
  I got hit for 4 by bob
  bob's dragon hits me for 4
  bob pings me for 4
  I take 4 from bob's dragon
ana deals 2 to each: |
  2 to each opponent
  each opponent takes 2
  2 damage to everyone else
  everyone else takes 2
  you all take 2
  bob, cam and dee take 2
  2 each to bob, cam, and dee
  hit each opponent for 2
  swing at everyone for 2
  ping all opponents for 2 each
  Impact Tremors deals 2 to each opponent
  all my opponents take 2 damage
  2 to everyone but me
  Ana dealt 2 damage to each of her opponents.
  2 to the table
  2 to all opps
  everybody else takes two, sorry folks
  I deal 2 to each of the other players
  I hit all three of them for 2
  The other three players take 2 each
  2 dmg to everyone except me
  2 a piece to bob, cam and dee
  2 all opps
  each opp 2 dmg
  all three of you take 2
  you each take 2
ana deals 2 to all: |
  everyone takes 2
  2 damage to each player
  we all take 2
  2 to everybody including me
  all take 2
ana deals 3 to bob; ana deals 4 to cam: |
  3 to bob and 4 to cam
  3 at bob, 4 at cam
  hit bob for 3 and cam for 4
  bob takes 3, cam takes 4
  bob takes 3 cam takes 4
  bob takes 3 and cam 4
  swing bob 3 cam 4
  I attack with everything, 3 to bob and 4 to cam
  3 to bob 4 to cam
  3 to bob then 4 to cam
ana deals 6 commander to bob: |
  hit bob for 6 commander
  6 commander damage to bob
  bob takes 6 commander damage
  bob takes 6 from my commander
  my commander hits bob for 6
  swing my commander at bob for 6
  swing at bob with my general for 6
  bob 6 cmdr
  bob -6 commander damage
  cmdr hits bob 6
  hit bob for 6, commander damage
  hit bob for 6, it's commander damage
  I attack Bob with my commander and he takes 6
  6 to bob from my commander
ana deals 4 to bob; ana gains 4: |
  hit bob for 4 lifelink
  4 lifelink damage to bob
  hit bob for 4 and gain 4
  hit bob for 4, I gain that much
  my lifelinker hits bob for 4
  hit bob for 4, it has lifelink, so I'm up 4
  4 to bob with lifelink, I go to 44
  bob takes 4, I gain 4
  hit bob for 4 with Wurmcoil Engine
ana deals 3 infect to bob: |
  3 infect to bob
  bob takes 3 infect
  hit bob for 3 infect damage
  hit bob for 3 with infect, he gets 3 poison
ana attacks 3: |
  attack with 3 creatures
  swing with three guys
  I declare 3 attackers
  3 attackers
  attack bob with 3 creatures
  3 creatures attack
ana attacks 3; ana deals 9 to bob: |
  attack bob with 3 creatures for 9
  swing 3 dudes at bob for 9
  I attack bob with three zombies and he takes 9
ana deals 3 to creatures: |
  3 damage to bob's creature
  deal 3 to a creature
  my creature takes 3
  jace takes 3
ana deals 3 to creatures; ana kills 1 of bob: |
  deal 3 to bob's creature, killing it
ana deals 312 to creatures: |
  13 to each creature
  I deal 13 damage to all creatures
  each creature takes 13
ana loses 2: |
  pay 2 life
  I lose two life
  I take 2
  me -2
  -2 life
  I'm down 2
  I go down by 2
  take 2 from my painland
  crack a fetch and pay 2
  minus 2 life for me
  spend 2 life
bob loses 3: |
  bob lost 3
  bob-3
  bob minus 3
  bob down 3
  bob drops 3
  bob pays 3
  subtract 3 from bob
  take 3 off bob
  reduce bob's life by 3
  Bob's life goes down by three
  bob -3 hp
  bob takes 3 life
bob loses 3 to cam: |
  cam makes bob lose 3
each loses 2: |
  all opponents lose 2 life
  everyone else loses 2
  opps lose 2
  each opp -2
  My opponents each lose 2 life
  Bob, Cam and Dee each lose 2 life to me
ana gains 3: |
  I gain three life
  +3 life
  me +3
  I'm up 3
  heal 3
  gain 3 off Soul Warden
  Soul Warden trigger, gain 3
  Soul Warden gains me 3 life
  3 life for me
  add 3 to my life
  I get 3 life back
  sac a food, gain 3
  I eat a food and gain 3
bob gains 3: |
  bob plus 3
  give bob 3 life
  heal bob for 3
  add 3 life to bob
  bob goes up 3
  bob has gained 3
  bob gains 3, going to 43
  +3 bob
bob life 31: |
  bob is at 31
  bob at 31
  bob's at 31 life
  bob to 31
  bob @ 31
  bob=31
  bob has 31 life
  Bob's life total is 31.
  put bob at 31
  bob drops to thirty-one
  bob goes from 40 to 31
  bob is now on 31
  correction: bob is at 31
  that puts bob at 31
  bob has 31 life left
  bob 31 life
ana life 38; bob life 35: |
  life totals: ana 38, bob 35
  I'm at 38 and bob is at 35
  I'm at 38, bob 35
ana life 40; bob life 36; cam life 31; dee life 38: |
  life 40 36 31 38
  totals: 40, 36, 31, 38
ana drains 2 from bob: |
  drain bob for 2
  I drain 2 life from Bob
  bob gets drained for 2
  steal 2 life from bob
ana drains 1 from each: |
  drain each opponent for 1
  drain the table for 1
  drain everyone 1
  drain each opponent for 1 and gain 3
each loses 1; ana gains 1: |
  each opponent loses 1 and I gain 1
  drain each opponent for 1, I gain 1
bob poison +2: |
  bob gets two poison counters
  bob +2 poison
  bob takes 2 poison
  2 poison to bob
  poison bob 2
  put 2 poison counters on bob
  2 poison was received by bob
bob poison +2 from ana: |
  give bob 2 poison
  hit bob for 2 poison
bob poison 4: |
  bob is at 4 poison
  bob has 4 poison counters
ana draws 1: |
  loot once
  I draw
  draw for turn
  untap, upkeep, draw
  drawing my card
  draw one
  draw step
  bob doesn't pay, so I draw
  draw 1 discard 1
  scry 2 then draw a card
  loot
  I'll draw my card for the turn
  Ana drew her card for the turn.
  Ana untapped and drew a card
  I take a card
  I take a card from my deck
  I pick a card from my deck
  I picked up a new card
  Drawing for turn
  +1 card
  I draw one card from the top of my library
  cycle a card
  crack a clue, draw
  I sacrifice a Clue and draw a card
  I get to draw a card
  Ana drew an additional card
  Ana then drew a card
  card for turn
  I'll loot, draw one discard one
  I draw for being the monarch
ana draws 1; ana draws 1: |
  draw a card, then draw another
ana draws 2: |
  draw two cards
  I get 2 cards
  +2 cards
  draw 2 with Frobnicate
  draw a couple
  pick up two cards
bob draws 2: |
  bob drew two
  bob, draw 2
  draw 2, bob
  I let bob draw 2
  give bob 2 cards
  two cards for bob
  Two cards were drawn by Bob.
bob gains 3; bob draws 2: |
  bob gains 3, draws 2
  bob gains 3 and draws 2
  bob gained 3 life and he drew two cards
ana land: |
  play a land
  I play a Forest tapped
  land for turn
  forest
  drop an island
  Command Tower
  I play Command Tower
  put a land onto the battlefield
  put a land down
  hit my land drop
  search for a basic and put it onto the battlefield tapped
  play a fetch
  I'll play my land for the turn
  Ana played a Mountain.
  Ana put a Forest onto the battlefield.
  I put a land on the table
  I placed a land card in front of me
  land drop for turn
  drop land
  tapped land
  basic, tapped
  I lay down an Island
  land in
  a Plains for me
  Ana searched her library for a basic land and put it onto the battlefield
  I ramp a land
  ramp 1
  I play a land, a Forest
bob land: |
  bob plays a swamp
  bob gets a land
  Bob made his land drop
  bob +1 land
  a land was put into play by bob
ana casts 1; ana land: |
  I cast Cultivate
  cast Rampant Growth and get a forest
  Cultivate
  farseek
ana lands +2: |
  fetch two basics
  two more lands
  ramp out 2 lands
  play 2 lands
  I put two lands into play
ana lands 8: |
  I have 8 lands
  I'm at 8 lands
  I've got 8 lands
  I'm up to eight lands now
  my land count is 8
bob lands -1: |
  destroy bob's land
  I blow up one of Bob's lands
  bob sacs a land
  bob loses a land
lands 0 0 0 0: |
  destroy all lands
ana casts 1; ana creatures +1: |
  summon a creature
  Ana summoned a creature
  cast a creature
  I play a creature
  I cast Llanowar Elves
  play a 3/3 flyer
  cast a dragon
  I cast a creature for 5
ana casts 1; ana builds 1: |
  I play Sol Ring
  cast a mana rock
ana casts 2: |
  I cast two spells
  played 2 instants
ana casts 1: |
  I cast Rhystic Study
  cast an enchantment
ana creatures +1: |
  reanimate a creature
  return a creature from my graveyard to the battlefield
  a creature enters
  another creature
  +1 creature
  I put a creature on the table
  I put down a monster
  I bring out a big dragon
  drop a dork
  A creature entered the battlefield under Ana's control
  Ana returned a creature from her graveyard to the battlefield
  slam a fatty
  a dragon comes in
bob creatures 4: |
  Creatures: Bob 4
  bob has 4 creatures
  bob controls four creatures
  bob's down to 4 creatures
  bob 4 creatures
bob creatures 0: |
  bob has no creatures
  bob has no creatures left
  exile all of bob's creatures
  bounce bob's board
ana makes 3; ana creatures +3: |
  make three 1/1 goblins
  create 3 2/2 black Zombie creature tokens
  I get 3 soldiers
  3 saproling tokens
  make 3 creatures
  Krenko makes 3 goblins
  three 1/1 spirits with flying
ana makes 2: |
  make 2 treasures
  make a treasure and a clue
  2 food tokens
  Smothering Tithe gives me two Treasures
  I'll take two treasures
ana kills 1 of bob: |
  kill bob's creature
  I make bob sacrifice a creature
  I destroy Bob's dragon
  kill a creature of bob's
  bob's creature is killed by me
  my creature kills bob's creature
  kill bob's Llanowar Elves
  destroy a creature bob controls
  Ana killed Bob's creature.
  Ana destroyed a creature of Bob's.
  Ana destroyed a creature controlled by Bob
  I kill one of Bob's guys, sorry Bob
  kill 1 bob creature
  kill bob guy
  I killed Bob's monster with my spell
  Sorry Bob, I destroy your creature
  I take out one of Bob's creatures
bob kills 2 of bob: |
  bob sacs 2
  bob sacrifices two of his creatures
ana kills 1 of ana; ana draws 2: |
  sac a creature, draw 2
  sacrifice a goblin to draw two cards
bob creatures -2: |
  bob loses 2 creatures
  two of bob's creatures die
  2 of bob's guys got destroyed
  exile 2 of bob's creatures
  return two of bob's creatures to his hand
  bob -2 creatures
  bob blocks and loses two creatures
bob creatures -1: |
  bob has to sacrifice a creature
  I send Bob's creature to exile with Oblivion Ring
  One of Bob's creatures died.
  Bob's creature went to the graveyard
  bob -1 guy
  bob loses a dude
  Bob's creature was exiled
  Ana returned Bob's creature to his hand
  bounce bob's guy
  Bob's creature goes back to his hand
  Bob's blocker dies
  bob creature dies
  bob chump blocks and his guy dies
ana kills 1 of bob; bob kills 1 of ana: |
  my goblin trades with bob's blocker
ana wipes: |
  board wipe
  destroy all creatures
  kill everything
  everything dies
  wipe the table
  Ana destroyed all creatures.
  All creatures were destroyed.
  I blow up all the creatures
  nuke the board
  I wipe the whole board, sorry everyone
  Every creature dies
  boardwipe!
  all the monsters on the table are destroyed
  I kill everyone's creatures
  everyone's creatures die
  Time to reset the board
  that wipes everyone's board
ana wipes 9: |
  wipe the board, 9 creatures die
  board wipe kills 9
bob wipes: |
  the board was wiped by bob
ana casts commander: |
  cast my general
  recast my commander
  play commander
  commander comes out
  I cast my commander again for 7 mana
  cast my commander from the command zone
  Ana recast her commander.
  I'm playing my commander now
  I put my commander on the table
  I summon my commander
  cast cmdr
  cmdr cast
  commander out
  My commander enters the battlefield
  Here comes my commander
  I tap five lands and cast my commander
  recast the general, paying 2 tax
  run out my commander
  I pay 3 to cast my commander
bob returns commander: |
  bob's commander goes back to the command zone
  bob puts his commander back in the command zone
  bob's cmdr to cz
ana kills 1 of bob; bob returns commander: |
  kill bob's commander
  I destroy Bob's commander and it goes back to the command zone
turn: |
  next player please
  pass
  pass the turn
  end my turn
  I'm done
  your turn
  next turn
  that's it for me
  I pass
  end
  pass to bob
  your turn, bob
  go ahead bob
  bob's up
  bob next
  bob you're up
  it's bob's turn
  over to you, bob
  turn over
  Ana ended her turn.
  Ana's turn ended.
  The turn passed to Bob.
  Play passed to Bob
  Bob's turn now
  It's your turn now, Bob
  I'm finished
  I am finished with my turn
  That's my turn, go Bob
  My turn is over
  pass turn
  I'll pass it over to Bob
  I have nothing else, pass
  nothing else, your go
  Bob goes next
  bob go
  gg pass
  end turn
  I'm all done here, Bob you're up
  And with that I pass the turn
  done with my turn
  that's the end of my turn
  no land, pass
turn cam: |
  cam's turn
  pass the turn to cam
turn; bob draws 1; bob land: |
  bob's turn, he draws and plays a land
ana land; turn: |
  land go
  land and pass
  forest, go
  play a land and end my turn
next combat: |
  move to combat
  combat phase
  entering combat
  to combat
  Ana moved to combat.
  Ana entered the combat phase.
  Combat began.
  time for combat
  Let's go to combat
  moving to attacks
  begin combat
  I'm going to combat now
  into combat
  to the red zone
  time to attack
next main2: |
  second main
  go to main 2
  end combat
  post-combat main
  Ana moved to her second main phase.
  main 2
  Combat ended.
  postcombat
  2nd main
  on to main two
next ending: |
  end step
  move to my end step
  end of turn
  Ana moved to her end step.
  go to end
  end phase
  moving to end of turn
next main1: |
  main phase
  go to first main
next combat; ana deals 5 to bob: |
  go to combat and swing at bob for 5
bob concedes: |
  bob scoops up his cards
  bob gave up
  bob has conceded the game
  bob forfeits
ana concedes: |
  I concede
  I scoop, gg
bob dies: |
  bob is out
  bob's dead
  bob died
  bob loses the game
  bob is eliminated
  bob died of poison
bob dies to cam: |
  cam kills bob
  cam knocked bob out
  bob was killed by cam
ana deals 40 to bob: |
  hit bob for 40 and he's dead
  hit bob for 40, killing him
  bob takes 40 and dies
bob decks: |
  bob decked himself
  bob mills out
  bob draws from an empty library and loses
  bob can't draw and loses
ana wins: |
  I win
  I win the game with Thassa's Oracle
  Ana won.
  Ana won the game.
  I win, good game everyone
  Ana is the winner
dee monarch: |
  dee is the monarch
  monarch dee
  dee's the monarch now
  dee becomes monarch
dee initiative: |
  dee takes the initiative
ana energy +2: |
  I get 2 energy
  gain two energy counters
time called: |
  time's up
  time is called
  we're calling it a draw
bob deals 3 to cam: |
  Bob pinged Cam for 3.
  Bob's creature dealt 3 damage to Cam
  Cam took 3 from Bob
  bob 3 to cam
  bob > cam 3
  Bob responded by dealing 3 to Cam
  In response Bob shoots Cam for 3
  bob hits cam back for 3
all lose 2: |
  Everyone lost two life.
  everyone -2
  all players -2
  every player loses 2 life points
  We each lose 2
  we all lose two life
  Each player paid 2 life
  table -2
ana gains 4: |
  Ana gained four life.
  I get four life back
  I'm gaining 4 life, feels good
  lifegain 4
  life +4 me
  +4 me
  me +4 life
  I gain 4 from lifelink
  lifelink gains me 4
  My life goes up by 4
  I got 4 more life
  add four points to my life total
  Please add 4 life to Ana
  Ana's life increased by 4
  I'll gain a nice little 4 life off my soul sister
  Ana recovered 4 life
  I heal for 4
  gained 4
ana loses 3: |
  I paid three life for my spell
  take away 3 of my life
  I lost three points
  My life goes down 3
  ouch, I lose 3
  3 to me
  3 damage to myself
  this costs me 3 life
  lose 3 life pls
ana loses 2; ana land: |
  shock in a land, pay 2
  shock in a land, take 2
  shockland untapped, pay 2
  play Steam Vents untapped, pay 2
  I pay 2 life and play my shockland untapped
bob life 25: |
  Bob was reduced to 25.
  Bob ended up at 25
  Bob stood at 25 life
  Bob is down to 25
  Bob went to 25
  bob is 25
  bob life is 25
  bob hp 25
  bob should be 25
  bob should have 25 life
  Bob's life should be 25, not 27
  change Bob to 25
  Bob has 25 points left
  Bob's score is 25
  I think Bob is at 25
  Bob says he's at 25
  Let's put Bob at 25
  Bob's life was set to 25
  That brings Bob down to 25
  That leaves Bob at 25
  my mistake, Bob is really at 25
  fix bob 25
  bob set 25
ana draws 3: |
  I drew 3 new cards
  refill, draw 3
  draw3
  3 cards for me
  I draw 3 and discard 2
  Ana drew three cards, then discarded two.
all draw 7: |
  Everyone discards their hand and draws seven
  each player draws seven new cards
ana lands 7: |
  I have seven lands in play
  Ana controlled seven lands.
  I'm on 7 lands
  me 7 lands
  I should have 7 lands
  Ana's land count stood at 7
bob creatures +1: |
  bob +1 guy
  Bob gets another creature
ana makes 2; ana creatures +2: |
  Ana created two 1/1 Soldier tokens.
  two 2/2 zombies
  I make two little goblin friends
  I put two 1/1 white Soldier creature tokens onto the battlefield
  spit out a pair of thopters
  2 beast tokens enter
  Two Zombie tokens were created by Ana
ana makes 1: |
  treasure
  +1 treasure
  make a Treasure
  I get a treasure token
  I investigate
ana kills 1 of ana: |
  I sacrifice one of my creatures
  Ana sacrificed a creature.
  sac a guy
  sac a dork to Ashnod's Altar
  I sac my goblin to Viscera Seer and scry 1
  I kill my own creature
ana creatures -1: |
  my creature dies
  My creature died :(
  I lose a creature
  one of my guys dies
ana returns commander: |
  Ana's commander was returned to the command zone.
  My commander goes back to the command zone
  cmdr to cz
  commander back to zone
  I move my commander to the command zone
ana deals 7 commander to cam: |
  Ana's commander dealt 7 combat damage to Cam.
  Cam took 7 commander damage from Ana.
  Cam takes 7 from my general
  7 cmdr dmg cam
  cam 7 cmd dmg
  voltron cam for 7
  7 general damage to Cam
  My commander smacks Cam for 7
  I attack Cam with my commander for 7 damage
  commander swings at cam for 7
  Cam, that's 7 commander damage
  7 of commander damage to cam
cam concedes: |
  Cam conceded the game.
  cam quits
  Cam left the game
  cam ff
  cam is scooping
  Cam throws in the towel, gg
cam dies: |
  Cam was eliminated.
  Cam is out of the game
  cam out
  Cam lost the game.
  RIP Cam, he's dead
  Cam has been knocked out
cam dies to ana: |
  Ana eliminated Cam.
  I killed Cam
  Cam was eliminated by Ana
  I finish off Cam
cam poison +3: |
  Cam received three poison counters.
  cam +3 psn
  cam 3 poison
  Cam gains 3 poison
  Cam picks up three poison counters, gross
  add 3 poison to cam
ana drains 3 from each: |
  Ana drained each opponent for 3.
  drain 3 each
  drain all for 3
each loses 3; ana gains 9: |
  Each opponent lost 3 life and Ana gained 9.
  opps -3, me +9
ana attacks 4: |
  Ana attacked with four creatures.
  I'm attacking with 4 guys
  swing with 4
  4 attackers at bob
  send 4 dudes at bob
ana casts 3: |
  Ana cast three spells.
  I played three spells this turn
ana deals 2 to bob; ana deals 2 to cam: |
  Bob and Cam each took 2 damage.
  2 to bob and cam
  2 each at bob and cam
  Bob and Cam both take 2
  I hit both Bob and Cam for 2
  bob & cam 2 dmg each
ana creatures -1 + bob creatures +1: |
  bob gains control of my creature
bob creatures -1 + ana creatures +1: |
  I steal bob's creature
ana deals 2 to ana + ana deals 2 to cam + ana deals 2 to dee: |
  everyone but bob takes 2
ana deals 5 combat to bob: |
  attack bob, he'll take 5
ana casts 1 + ana creatures +1: |
  I tap 4 for a creature
ana land + ana casts commander: |
  play a forest and tap out for my commander
ana makes 6 + ana creatures +6: |
  I tap krenko for six goblins
ana deals 9 to cam: |
  cam takes it, down to 31
ana deals 2 to ana + ana deals 2 to bob + ana deals 2 to cam: |
  everyone except dee takes 2
ana life 31: |
  that takes me to 31
ana land + ana gains 1: |
  land comes in, I gain a life
dee dies: |
  dee eliminated
ana monarch: |
  I'll take the monarchy back
ana makes 3: |
  treasure x3
ana builds 2: |
  builds 2 creatures
dee cannot lose: |
  dee can't lose
ana loses 5: |
  pay 5, I'll be at 35
bob kills 1 of bob: |
  a creature was sacrificed by bob
  bob's going to sac a creature
cam wins: |
  The game was won by Cam.
ana deals 7 commander to bob: |
  Commander damage: Bob 7
ana creatures 9: |
  Ana's creature count rose to nine.
turn bob: |
  Bob's next
  your turn bob
ana casts commander + ana deals 5 to bob: |
  cast my commander and hit bob for 5
bob life 20: |
  you're at 20 bob
bob draws 1: |
  you draw a card bob
ana deals 3 combat to bob: |
  bob has no flyers so he takes 3
ana deals 6 to bob: |
  light up bob for 6
ana deals 10 to dee: |
  drop 10 on dee
ana casts 1; ana deals 5 to bob: |
  fireball bob for 5
  lava axe bob
  bob takes 5 from Lava Axe
  Ana's Fireball hit Bob for 5.
  Ana burned Bob for 5 with Fireball.
  Fireball for 5 at Bob
ana casts 1; ana deals 3 to creatures; ana kills 1 of bob: |
  bolt bob's creature and it dies
ana casts 1; ana draws 2: |
  Divination
ana casts 1; ana land; ana builds 1; turn: |
  land, sol ring, go
ana casts 1; ana kills 1 of bob: |
  doom blade bob's guy
  I kill bob's blocker with Doom Blade
  Doom Blade on Bob's creature
  Terminate Bob's fatty
  I'm going to murder Bob's best creature
  Bob, your dragon dies to my Doom Blade
  Bob sacrificed a creature to Ana's edict.
  murder one of bob's
ana casts 1; ana wipes: |
  I wrath the board
  Damnation
  wrath of god
  I'm going to wrath
  wrath it
ana casts 1; ana draws 3: |
  Brainstorm, draw 3
  draw three off Harmonize
ana casts 1; all draw 7: |
  wheel, everyone draws 7
ana casts 1; ana drains 3 from each: |
  Exsanguinate, drain the table for 3
ana casts 1; ana land + ana builds 1 + ana casts commander; turn: |
  land, sol ring, commander, go
ana casts 1; ana wipes 9: |
  nine creatures die to my wrath
bob casts 1; bob wipes: |
  bob wraths
bob casts 1; bob deals 3 to cam: |
  Bob bolted Cam
bob returns commander; bob creatures -1: |
  bob's commander dies
  exile bob's commander
  bob loses his commander
  bob's commander is gone
ana returns commander; ana creatures -1: |
  my commander died
  Ana's commander was destroyed and returned to the command zone
cam returns commander; cam creatures -1: |
  I'll exile your commander cam
ana deals 2 to ana: |
  lose 2 to Ancient Tomb
cam drains 3 from bob: |
  bob loses 3 life to cam's Blood Artist
next ending; turn: |
  end step, pass
ana deals 3 to ana: |
  Mana Crypt hits me for 3
  I take 3 from Mana Crypt
  crypt flip, take 3
ana casts 1; ana deals 3 to ana: |
  bolt myself
ana casts 1; ana creatures +1; ana drains 3 from each: |
  Gary, each opponent loses 3 and I gain 9
ana deals 6 commander to bob; ana deals 4 to bob: |
  hit bob for 10, 6 of it commander
ana loses 1: |
  crack a fetch for a forest
  fetch, get a forest
ana deals 5 to creatures: |
  I hit Bob's planeswalker for 5
  5 to bob's planeswalker
bob life 35: |
  Ana's attack left Bob at 35
ana deals 10 to bob: |
  hit bob for 5 twice
  bob takes 5, twice
ana casts 1; ana kills 1 of bob; ana kills 1 of cam: |
  bob and cam each sacrifice a creature to my edict
dee creatures +3: |
  dee cheats three dinosaurs into play
ana creatures -1; bob creatures +1: |
  I give one of my creatures to bob
ana casts 1; ana creatures +1; ana draws 2: |
  hard cast mulldrifter
ana casts 1; lands 0 0 0 0: |
  armageddon
ana casts 1; bob creatures 0; cam creatures 0; dee creatures 0: |
  overloaded rift
ana deals 3 to each: |
  impact tremors triggers 3 times
bob casts 1; bob deals 3 to dee: |
  bob lightning bolts dee
ana deals 1 to ana: |
  my land deals 1 damage to me
ana casts 1; bob creatures -1; bob gains 4: |
  swords on bob's 4/4
ana kills 2 of bob + ana kills 2 of cam + ana kills 2 of dee: |
  k 2 b + k 2 c + k 2 d
  each opponent sacrifices two creatures
ana casts 1; ana creatures +1; ana draws 2; ana kills 1 of ana: |
  evoke mulldrifter
"": |
  l 2 + 3 b
  3 b + g
  wood elves fetching a forest
  Mulldrifter draws me 2
  Gary drains everyone for 3
  dee lost four creatures, bob killed them
  give bob a creature
  I hit bob twice, 3 damage
  impact tremors triggers 3 times, 1 to each
  unsummon bob's commander
  my commander hits me for 3
  attack bob with two 3/3s, he blocks one and takes it
  Bob's life total was 25.
  bolt bob's dork
  does bob take 5
  bob takes 5?
  did I draw
  is bob at 30
  can I hit bob for 5
  will bob take 5
  how much does bob take
  bob takes 5 right
  bob doesn't take 5
  bob takes no damage
  no, bob takes 5
  I never drew
  if bob takes 5 he dies
  bob takes 5 unless he blocks
  when I attack, bob takes 5
  whenever a creature dies I gain 1
  I might wipe the board
  I'll hit bob for 5 next turn
  next turn I hit bob for 5
  next turn, wrath
  bob took 5 last turn
  I already drew
  I was going to hit bob for 5
  I should have drawn 2
  bob should take 5
  actually bob takes 4
  bob takes 3, I mean cam
  hit bob for 3, sorry, cam
  hit bob for 5, actually 6
  hit bob for 5, jk
  hit bob for 5 but he fogs
  hit bob for 5 but he blocks
  attack bob for 7, he blocks 3
  swing at bob for 7, he takes 4
  hit bob for 5, he's at 30
  bob takes 10, 6 commander
  hit bob for 5 double strike
  hit bob and cam for 6 total
  6 damage split between bob and cam
  hit everyone for 2
  hit bob or cam for 5
  hit bob with 5 creatures each for 2
  I cast Wrath but bob counters it
  bolt bob, bob counters
  bolt bob, negate
  bolt bob in response he gains hexproof
  hit bob for 5 with Atraxa
  hit bob for 5 with Frobnicator
  hit bob for 5 with lifelnk
  zed hits bob for 5
  bob takes 5 from zed
  I hit zed for 5
  bob 5
  bob 35
  5
  -3
  land 2
  2 lands
  3 life
  bob 3 cam 4
  40 36 31 38
  bob loses 2 cards
  bob loses 2 tokens
  bob loses flying
  bob loses
  bob's creature gains 2
  my commander gets +2/+2
  creatures get -2/-2
  bob's creature gets -1/-1
  put a counter on my creature
  draw some cards
  draw cards
  draw a land
  I drew a creature
  draw 2 or 3
  draw 2-3
  gain 1.5
  gain 1,000
  gain a lot of life
  make a few goblins
  make goblins
  make 3 mana
  add 2
  pay 2 for Rhystic Study
  pay 3 mana
  pay the 1
  pay 2 more for my commander
  tap 3 lands
  tap Ancient Tomb for 2 damage
  untap my lands
  I have 3 lands in hand
  I have 3 creatures in my graveyard
  I have 3 lands untapped
  bob has 2 blockers
  bob has 2 flyers
  bob has 2 flying creatures
  I have 3 forests
  I got 8 lands
  destroy all black creatures
  I have 3 zombies
  discard a land
  mill 3 creatures
  exile 2 creatures from bob's graveyard
  return a creature from my graveyard to my hand
  search for a land and put it in my hand
  fetch a land to hand
  sac a treasure
  sac a token
  destroy bob's artifact
  destroy bob's Sol Ring
  kill bob's Frobnicator
  bounce bob's commander
  bob's commander is on the battlefield
  my commander is in the command zone
  my commander is a 5/5
  cast my commander from my hand
  cast bob's commander
  I cast Frobnicate
  I cast Atraxa
  I play Frobnicate
  Frobnicate, land, go
  bob takes 3, draw a card
  bob -2, land
  pass, draw
  pass priority
  pass me the dice
  pass the chips
  my turn
  bob passes
  turn 5
  I take my extra turn
  I win the roll
  I win the fight
  bob wins the flip
  bob is out of cards
  bob is tapped out
  bob blocks and dies
  it dies
  bob is killing me
  I'm dying
  bob is winning
  I'm losing
  bob is done
  I'm out
  I attack
  attack bob
  swing for 5
  I drain 2
  keep my hand
  kill bob's xyzzy goblins
  bob and cam trade
  I trade a card with bob
  bob doesn't pay 2 life
  I'll keep it
  roll a 6
  bob rolled 20
  I'm at the store
  I'm at 3 mana
  bob is at 2 cards
  take 5 minutes
  give me 5
  give me a second
  one sec
  wait 2
  good game everyone
  dee tkaes 4
  bbo takes 4
  bob takes that one
  kill it
  I'm going to go
  here we go
  nice draw
  good hit
  great land
  nice wipe
  I love my commander
  bob takes a card from my hand
  bob has 5
  bob has 3 more life
  3 to bob and 4 to cam with lifelink
  bob's commander deals 3 to each creature and dies
  sorry bob, draw 2
  bob takes 5, everyone else takes 2
  kill all but 2 creatures
  destroy all goblins
  wipe the artifacts
  bob, cam takes 3, he draws
  Bob blocked the 5 damage
  Bob's creature blocks and takes 5
  swing at Jace for 5
  Bob gained control of a creature
  Bob gains 5 mana
  Bob drew a picture
  Bob is 35 years old
  Bob has 5 cards
  Bob has 3 mana up
  I have 2 islands open
  I have a land in hand
  I have a creature
  I have a bolt
  I have lethal on Bob
  I'm holding a wrath
  Bob has a wrath
  I drew a wrath
  I discard Wrath of God
  I tutor for Damnation
  I need a land
  no land
  missed my land drop
  land screwed
  mana screwed again
  Bob is the threat
  Bob is the problem
  kill Bob first
  let's kill Bob
  everyone attack Bob
  everyone hit Bob for 5 please
  someone wipe the board
  Bob, attack Cam for 5
  hit Cam, not me
  go for Bob
  Bob is dead next turn
  Bob is dead on board
  Bob is basically dead
  Bob is so dead
  I'm dead if he attacks
  Bob will die
  Bob is going to win
  Bob will win
  I'm going to win
  I'm gonna kill Bob
  Bob is going to concede
  I will kill you Bob
  Bob wins a lot
  Bob won last week
  my commander has 5 power
  my commander costs 7
  commander tax is 4
  my creature has lifelink
  my creature gains lifelink
  I give my creature lifelink
  creature gets +3/+3 and trample
  Ana attached an Equipment to her commander
  Ana tapped Bob's creature
  Ana countered Bob's spell
  Ana looked at the top three cards
  put 3 cards back
  put two cards on the bottom
  exile the top 3 cards
  Bob exiled his graveyard
  I return 2 cards to my hand
  return a land to hand
  blink my creature
  my creature fights bob's creature
  3 loyalty
  +1 counter
  -2 on Liliana
  walker +1
  storm count 5
  x is 5
  5 mana
  I'm on 3 cards
  turn 3
  it's turn 3
  Bob's turn took forever
  on Bob's turn I draw 2
  at end of turn I will draw 2
  at Bob's end step
  during combat
  combat damage
  commander damage
  lifelink
  damage
  life
  Bob
  Bob and Cam
  ok
  5 more minutes
  back in 5
  Bob is back
  Bob is up 5 dollars
  Bob is down
  I'm down
  I'm up
  I'm in
  pass the salt
  I'll pass on that
  I pass on blocks
  no attacks
  Bob said he would take 5
  Bob takes 5 or sacrifices a creature
  Bob pays 1 for Rhystic Study
  Bob pays 2 for Smothering Tithe
  Bob pays the 2
  pay 4 and equip
  pay 2 to activate
  tap 2, pay 1
  bob paid 2 for ward
  draw 2 put 1 back
  hit bob for 5 each turn
  Bob took 5 and Cam took none
  Bob takes 5 less
  Bob takes 0
  bob 5 to 3
  gain 3 per creature
  2 to bob x3
  it's a draw
  draw?
  bob is at 21 commander damage
  bob has 12 commander damage
  bob has taken 12 commander damage total
  Bob has 5 damage
  remove 2 counters
  remove bob
  bob's land
  bob's creature
  my commander
  bob's life
  a creature with 5 life
  leave 2 lands up
  I have 2 lands up
  I pick Bob
  finish bob
  produce 3
  I found a land
  bob gets a 5
  bob drew first blood
  Bob takes his turn slowly, groans
  I take 3 cards from Bob
  I take Bob's creature
  Bob gives me his creature
  I give Bob a creature
  I get Bob's creature
  I gain Bob's creature
  bob gets his commander back
  I get my creature back from the graveyard to hand
  Bob loses his hand
  Bob lost the roll
  Bob lost a bet
  Bob lost count
  Bob hit the table
  Bob hit 5 lands
  I hit 6 lands
  I hit 30 life
  Bob hits 10 poison
  Bob reached 21
  I put a card on top
  I put a creature on top of my library
  I put a land in my graveyard
  I put a creature card into my graveyard
  I put 2 cards in my graveyard
  mill 2, a land and a creature
  reveal a creature and a land
  discard a creature and a land
  discard 2, both lands
  tap 2 creatures and 3 lands
  scry 2, land on top
  I draw a card, a land
  draw, it's a land
  I drew a card and it's a creature
  draw 2, both lands
  Bob's at 5 commander
  take 2 lands
  I play Bob
  I play first
  I go first
  Bob goes first
  Bob starts
  Bob is first
  my go
  go team
  go for it Bob, hit Cam for 5
  I cast a 5 drop
  5 drop
  play a 2 drop
  I cast it
  I cast that
  cast for 5
  kicker 2
  drop to the floor
  Bob drops a card
  Bob dropped his dice
  Bob's creature deals 3 to my creature and my creature deals 2 to his
  my creature deals 3
  I deal 7 cards
  Bob deals
  deal
  good deal
  Bob and I make a deal
  hit me
  from dee, she takes 7
  attack me for 5
  swing at me Bob
  I block with 2 creatures
  I block the 5/5
  Bob blocks 2
  two blockers
  Bob has a flyer
  dragon
  zombies
  Bob's dragon
  my creature is back
  Bob's commander is out
  Bob's commander is tapped
  my creature is out
  lands are tapped
  land is good
  life is good
  that's life
  it's a point
  good point
  Bob has a point
  I take your point
  Bob makes a point
  heal
  Bob is at lunch
  I'm at a loss
  I'm on the play
  I'm on the draw
  one more
  one more game
  next game
  game 2
  Bob has 2 wins
  Bob wins 5
  dead
  dead card
  dead draw
  Bob's deck
  nice deck Bob
  I cast Swords
  bolt
  wrath in hand
  fear the wrath
  Bob plays around wrath
  Path to Exile is good
  I love wrath
  push
  opt out
  I consider
  let me consider
  ponder this, Bob
  shocked
  I'm shocked
  Bob is shocked
  I'm bolting
  Bob bolted
  concentrate
  concentrate, Bob
  I'm drained
  Bob is drained
  I'm wiped
  I'm wiped out
  Bob got wiped
  5 lands
  3 creatures
  I tap out
  each turn I gain 2
  I gain 2 at my next upkeep
  next upkeep draw 2
  next combat Bob takes 5
  in a moment I draw
  Bob's next draw
  the next 3 damage
  bob takes 3, dude
  bob takes 3, cam too
  bob takes 3, so does cam
  bob gains 3, me too
  bob draws and cam has the same
  take 5 from Dee
  That's it, I'm wiping the board
  done, draw 2
  I love drawing a card
  I hate to wipe the board
  I'm afraid to attack bob for 5
  I'm ready to hit bob for 5
  I'm willing to pay 4 life
  I'm prepared to wipe the board
  it's dangerous to hit bob for 5
  too late to gain 2
  it's fun to draw 3 cards
  it would be nice to draw 2
  nice to draw a land
  good time to wipe the board
  I'm scared bob wins
  I'm worried Bob draws 3
  time to draw a land please
  please draw a land
  come on land
  please be a land
  bob deserves 5 damage
  bob is worth 5 damage
  Bob's creature is worth 3 life
  it costs 2 life
  Ancient Tomb costs 2 life
  Sol Ring is good, pass
  Wrath is a great card
  Bolt does 3 damage
  Rhystic Study draws me cards
  commander damage kills at 21
  21 commander damage kills
  10 poison and you lose
  players start at 40 life
  everyone starts at 40
  we start at 40
  Bob started at 40
  bob takes 3, he's out
  bob kills my creature, draw
  I sac everything
  bob loses everything
  gain 2 and 2
  hit bob for 5 commander and 3
  swing 2 goblins at bob and 3 at cam
  I attack with my commander
  attack bob with my commander and a 2/2 for 7
  attack bob with my commander and 2 goblins, he takes 7
  hit bob for 7 with my commander and a goblin
  my commander and a goblin hit bob for 7
  hit bob for 7 including my commander
  bob takes 3 from each creature
  3 goblins hit bob for 1 each
  two bolts to bob
  bolt bob bolt cam
  I'm dead tired
  go wild
  bob is at 19, go with that
  land, that's it
  That's it, I'm wiping the board
  Bob draws three, the lucky devil
  bob has 3 poison to go
  I have 2 lands to play
  I have no lands
  bob had 30 life
  bob was at 30
  I was the monarch
  it was bob's turn
  bob takes over 5
  bob is under 10
  bob is 3 away
  bob is one poison away
  bob is up 5 on me
  I'll wipe the board next
  bob dies first
  on my turn I'll hit bob for 5
  bob should scoop
  bob has to die
  bob better scoop
  please bob concede
  bob, concede
  bob, wipe the board
  bob please wipe the board
  watch bob win
  that's 3 creatures
  that's 10 poison
  wrath on the stack
  I wrath, bob casts counterspell
  kill bob's creature, it's back
  kill bob's creature, he sacs it in response
  I'm dead lol
  I paid 5 for that
  bob paid 10 for pizza
  I play 36 lands
  I'm getting food
  give me that card
  let's take 5
  bob's on 3 wins
  bob leaves at 9
  bob takes 2 and 2
  I lose by 2
  my creature is at 2
  wrath for 4
  cultivate for 3
  bolt bob for 1
  6 goblins now
  my 3 goblins
  2 treasures each
  bob has taken 12 from my commander
  bob's at 14 from my commander
  I got 3 damage in
  -3 from bob
  drop bob's creature
  I'll throw a creature in the bin
  I killed
  can you take 3 off Bob
  bob takes 5, is that right
  wait was that 7 to bob
  my card says each opponent loses 2
  bob blocks, we each lose a creature
  hit bob for 3 with toxic
  he'll take 5
  tap 2 for rhystic study
  bob takes 5 to 30
  hit bob for 5 ❌
  attack bob with a 5/5
  land, that's 7 lands
  bob ran out of cards
  I like drawing 2
  drawing 3 is good
  bob is just about dead
  I still have to draw
  I was casting my commander
  bob will be at 30
  one more land and I win
  2 more lands and I wrath
  I hit cam for 5, deal
  bob takes 5 but
  bob takes 5 from
  land please
  wrath please
  thanks for the wrath
  like I said, bob takes 5
  I forgot bob draws a card, pass
  Wrath with Selfless Spirit
  cast my commander, it hits bob for 5
  I equip my commander and swing at bob for 7
  nice draw, bob takes 3
  what a beating, bob's on 4
  nice hit bob
  sweet land, pass
  you make bob lose 2
  you hit bob for 3
  I'm not blocking, I take 7 from bob
  your commander hits bob for 5
  your creature kills bob
  clean up bob for 6
  push 3 through on bob
  refill to 7
  I'll take 3 life
  wrath ready
  bolt ready for bob
  wrath available
  so did I draw
  shall I pass
  check that bob is at 30
  make sure bob draws
  show the monarch
  I better wipe the board
  bob's commander has to die
  my commander's gonna die
  bob's going to wipe the board
  bob's gonna hit me for 10
  cam is going to kill my creature
  5 damage absorbed
  I take 3 back
  Bob took a hit for 5
  Guttersnipe deals 3 to bob
  shock bob for 3
  I cast Lava Axe at bob for 3
  Each of Ana's opponents took 2 damage.
  commander damage 6 to bob
  1 damage to each creature and each player
  make bob's life 31
  me 38 bob 35
  Blood Artist drains bob for 2
  set bob's poison to 4
  draw a card off Phyrexian Arena
  cool draw a card
  Frobnicate resolves, draw 2
  my hand is empty so I draw 2
  swords bob's creature
  path bob's dragon
  bob's creature got pathed by cam
  bob blocks and both creatures die
  Toxic Deluge, all creatures die
  wrath for 9
  Bob began his turn
  and that wins me the game
  I lose 3 from Phyrexian Arena
  Bob's total came to 25
  Bob's sitting pretty at 25
  Bob has one more creature now
  cam scooped lol
  cam ko
  Cam: out
  cam's outta here
  bob draws, I do too
  bob takes 3, same for cam
  bob takes 3 and cam does as well
  bob is at 30, cam is too
  I have no lands left
  time to attack bob for 5
  I'm coming at you with the angel bob, 4 in the air
  two 3/3s hit cam
  Ana eliminated Bob with commander damage.
  wheel
