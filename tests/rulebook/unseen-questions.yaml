# Questions on the variant that the weights are not fitted to, each with the rulings that answer it. Model-labelled.
what exactly do I need for the white relic: white-goal
do my Treasure and Clue tokens count for white: white-goal
if I consume the white relic what happens: white-boon
does white's emblem tap a creature of mine too: white-boon
I drew four and Sam drew one, is that blue: blue-goal
does impulse draw help with the blue goal: drawing
what does the blue relic's spell do: blue-boon
do my own tokens dying count toward the black goal: black-goal
if Farewell exiles ten creatures do I get black: black-goal
whose kills are they when my opponent's wipe kills my board, for black: black-cause
how does the black emblem work: [black-boon, grave-counters]
can the grave counters be proliferated: grave-counters
does pinging myself add to the red goal: red-goal
does Gray Merchant count for red: life-loss
13 damage to a 2/2, how much goes toward red: excess-damage
how long can I play the cards from the red relic: red-boon
I'm two lands ahead of the table, do I get green: green-goal
what does the green emblem give my lands: green-boon
is the relic mine as soon as I reach the goal: goal-check
can somebody wipe my board before I get the white relic: [goal-check, white-goal]
do goals count on other people's turns: this-turn
two of us met the black goal together, who gets it: shared-goal
can a single spell win me both red and black: several-relics
is it better to think of keep and consume as a one time choice: [choice, choice-is-final]
may I hold a relic and use its spell next round: choice-is-final
does using a relic count toward storm: consuming
can opponents respond to my emblem triggering: emblem-triggers
can anything destroy a relic emblem: emblems
when do we reveal the next relic in a pile: replenish
how many relics does it take to become archenemy: archenemy
what if the archenemy gets tied: archenemy-tie
must everyone attack the archenemy: archenemy-effect
do I have to deal damage to the archenemy to steal: stealing
are consumed relics safe: what-can-be-stolen
can the archenemy take my emblem: what-can-be-stolen
can I steal both of the archenemy's emblems at the same time: [archenemy-timing, several-relics]
when I kill someone how many of their relics do I take: dropping
she conceded, can I claim one of her relics: final-blow
do dropped relics go on top or bottom of the piles: returning
what's the win condition of all for one: winning
how many relics go in a pile: setup
what are relics: relics
are we allowed to peek at the piles: face-down
what is the goal on the jund relic: house-relics
can I write my own relics: own-relics
does my deck's color limit which relics I can win: in-play
I entered the wrong damage, how do I fix it: mistakes
how do I give someone a relic by hand: table-decides
does afo track my land drops: only-entered
why is the goal not met, it says my creature count is unknown: unknown-counts
does my progress toward a goal reset each turn: this-turn
do eliminated players count as opponents for the green goal: opponent
what are the rules of all for one: overview
I kept the white emblem at the start of combat, does it tap anything now: new-emblem
what does it mean that my relic is pending: pending
what's the seed for: seed
does the referee do the emblem's effect for me: boons-by-hand
we're out of time, does the player with most relics win: [time-called, winning]
two players died at once, who gets their relics: several-leavers
can I win the same relic again this turn: one-deed
