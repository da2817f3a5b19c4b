# Rulings on the turn: its steps, land drops, unspent mana, durations, state-based actions and loops.

turn-structure:
  question: What are the phases and steps of a turn?
  answer:
    rule 500.1: >-
      Beginning phase (untap, upkeep, draw), first main phase, combat, second main phase, then the ending
      phase (end step, cleanup). Every phase happens even when you do nothing in it.
  asked:
    - what order does a turn go in
    - is upkeep before draw
    - do I untap or draw first
    - list the phases
    - what are the parts of a turn
    - untap upkeep draw and then what

untap-step-no-actions:
  question: Can anyone act during the untap step?
  answer:
    rule 502.4: >-
      Nobody can cast spells or use abilities in the untap step, and anything that triggers there waits for
      the upkeep. The upkeep is the turn's first chance to act, so you cannot tap lands just before they
      untap.
  asked:
    - can I respond to untapping
    - can I cast an instant before I untap on my turn
    - is there priority in the untap step
    - when do becomes untapped triggers go on the stack
    - can I float mana before my lands untap

untap-is-compulsory:
  question: Can I choose not to untap a permanent?
  answer:
    rule 502.3: >-
      All your permanents untap together in your own untap step, unless a card says that one does not or lets
      you choose. Other players' permanents stay as they are, barring an effect like Seedborn Muse's.
  asked:
    - do I have to untap everything
    - can I leave a creature tapped on purpose
    - do my lands untap on my opponent's turn
    - when do my permanents untap
    - can I keep my Howling Mine tapped through my untap step

does-not-untap:
  question: Can I untap a permanent that "doesn't untap during your untap step"?
  answer:
    rule 502.3: >-
      That wording stops only the ordinary untapping in that step. A spell or ability can still untap the
      permanent at any other time, and so can Seedborn Muse in another player's untap step.
  asked:
    - can I untap a frozen creature with a spell
    - does Seedborn Muse untap Mana Vault
    - doesn't untap during its controller's untap step, do untap effects work
    - can I untap an exerted creature another way
    - my creature is locked down tapped, does an untapper get round it

upkeep-before-draw:
  question: Do upkeep triggers happen before I draw?
  answer:
    rule 503.1a: >-
      Upkeep triggers go on the stack as your upkeep begins, after you untap, and all resolve before the draw
      step. You may respond with instants and abilities, but must decide on upkeep payments without seeing
      your card for the turn.
  asked:
    - can I draw before paying for my upkeep cost
    - what is the upkeep for
    - can I cast an instant in my upkeep before drawing
    - do I pay for Mystic Remora before or after my draw
    - can I tutor to the top on upkeep and then draw it
    - can I cast spells in my upkeep before drawing

draw-step-first:
  question: Can I act in the draw step before the card is drawn?
  answer:
    rule 504.1: >-
      The turn's draw is compulsory, comes first and does not use the stack. To act before it, use the upkeep.
    rule 504.2: >-
      Afterwards everyone may cast instants, before the main phase; draw step triggers also resolve after the
      draw.
  asked:
    - can I respond to the draw for turn
    - can I make them discard in their draw step after they draw
    - is Howling Mine's card before or after my normal draw
    - can I choose not to draw for my turn
    - do players get priority in the draw step
    - can I skip my draw

second-main-phase:
  question: Do I get a second main phase if I do not attack?
  answer:
    rule 500.1: >-
      The combat phase happens even with no attack, so beginning of combat abilities trigger, and your second
      main phase follows. You can cast the same things there as in the first, and play a land if you have not
      yet.
  asked:
    - is there a main phase 2 without attacking
    - can I cast creatures after combat
    - do beginning of combat triggers happen if I don't swing
    - is there still a combat phase if I declare no attackers
    - can I play sorceries postcombat

extra-main-phases:
  question: Is an additional main phase precombat or postcombat?
  answer:
    rule 505.1a: >-
      Postcombat, like every main phase after the turn's first. Neheb, the Eternal triggers in each of them,
      while Sagas do not advance again.
    rule 505.1b: >-
      "Second main phase" means just the second one of that turn.
  asked:
    - does Neheb trigger after every extra combat
    - do I get another precombat main with Aggravated Assault
    - do sagas get a counter in an extra main phase
    - does second main phase trigger again in a third main
    - what counts as a postcombat main phase

moving-to-next-step:
  question: When does a step or phase end?
  answer:
    rule 500.2: >-
      Untap and cleanup aside, only when every player in turn passes with the stack empty. The active player
      cannot rush past a step, and if someone acts instead of passing, the game stays in that step and the
      active player can act again afterwards.
  asked:
    - can my opponent skip to the next phase without letting me respond
    - does the phase end when the stack empties
    - they cast something as I leave my main phase, am I still in main
    - do all players have to pass to move on
    - he said pass turn, do I still get to do something

no-going-back:
  question: Can I go back to my main phase after an opponent acts in my end step?
  answer:
    rule 500.1: >-
      You cannot go back. The phases come in a fixed order, and a response does not wind the turn back.
    rule 117.1a: >-
      Once your end step has begun you can answer with instants and abilities, but it is too late for a
      sorcery or a creature without flash.
    rule 305.1: It is too late to play a land as well.
  asked:
    - I passed the turn and they cast an instant, can I still play a creature
    - can I go back a phase
    - forgot my land drop and I'm in my end step
    - opponent did something at my EOT, can I cast a sorcery now
    - can I return to main phase after saying go

acting-at-end-of-turn:
  question: Can I cast spells at the end of another player's turn?
  answer:
    rule 513.1: >-
      Everyone gets priority in the end step, so instants, flash and abilities all work. It is normally the
      last chance in the turn, and comes before the discard to hand size and before "until end of turn"
      effects stop.
  asked:
    - what does EOT mean
    - can I cast an instant on your end step
    - when is the last moment to use my mana before my turn
    - can I flash in a creature at end of turn
    - is the end step before discarding
    - can I do something in their end step

end-step-or-cleanup:
  question: Do "until end of turn" effects still apply in the end step?
  answer:
    rule 514.2: >-
      "Until end of turn" effects last through the end step and stop in the cleanup step that follows, as do
      "this turn" effects. So end step triggers still see a pumped or borrowed creature as it is. They never
      last into the next player's turn.
  asked:
    - when does until end of turn wear off
    - is my pump still active during end step triggers
    - difference between end step and cleanup
    - do I still control a threatened creature in my end step
    - does until end of turn last until my next turn
    - when do until end of turn effects end

next-end-step:
  question: When is "the next end step" if the end step has already begun?
  answer:
    rule 513.2: >-
      In the following turn, whoever takes it ("your next end step" waits for your own). A permanent that
      arrives during the end step also misses that step's triggers. "Until end of turn" effects get no such
      extension: they stop this turn.
  asked:
    - Sneak Attack during an opponent's end step, do I keep the creature for my turn
    - token made in the end step, when is it exiled
    - creature enters during end step, does its end step ability trigger
    - blink until next end step cast at EOT
    - Necropotence activated during my end step, when do I get the cards

cleanup-priority:
  question: Can anyone cast spells in the cleanup step?
  answer:
    rule 514.3: Normally nobody can act in the cleanup step, so you cannot discard to hand size and then act.
    rule 514.3a: >-
      If something triggers there, or a state-based action happens, players do get priority. Another cleanup
      step then follows, with another check of hand size.
  asked:
    - can I respond to discarding to hand size
    - is there priority in cleanup
    - does discarding at end of turn trigger discard abilities
    - can I madness a card I discard to hand size
    - I drew from a trigger during cleanup, do I discard again

cannot-discard-freely:
  question: Can I discard a card whenever I want?
  answer:
    rule 514.1: >-
      You discard only when a cost or effect calls for it, or when your hand is over its maximum in your
      cleanup step, and then only down to that maximum. With no maximum hand size you cannot discard in
      cleanup at all.
  asked:
    - can I discard on purpose to get a creature in my graveyard
    - can I discard below seven at end of turn
    - may I choose to discard with Reliquary Tower out
    - can I voluntarily pitch a card
    - can I discard extra cards in cleanup
    - can i discard whenever i want

hand-size-effects:
  question: How do "no maximum hand size" and other hand size effects combine?
  answer:
    rule 613.11: >-
      They apply in the order that they began. Of "no maximum" and one that sets a number, the newer wins. One
      that only raises or lowers the maximum does nothing while you have none.
    rule 514.1: Only your maximum at your cleanup step matters.
  asked:
    - Reliquary Tower vs Jin-Gitaxias, Core Augur
    - no max hand size and my maximum hand size is two, which wins
    - my Reliquary Tower was destroyed, do I discard immediately
    - hand size reduced but I have no maximum
    - two effects change my hand size

land-drop-timing:
  question: When can I play a land?
  answer:
    rule 305.1: >-
      In either main phase of your own turn, while the stack is empty and you have priority. It need not come
      before your spells, and it is optional.
    rule 305.2: The limit is one a turn, unless an effect allows more.
  asked:
    - can I play a land after combat
    - how many lands can I play per turn
    - can I play a land at instant speed
    - do I have to play my land first
    - can I drop a land in response to a spell
    - can I play a land in my upkeep
    - can I play a land in my second main phase
    - can I play two lands a turn

land-on-others-turn:
  question: Can I play a land on another player's turn?
  answer:
    rule 305.3: >-
      You can never play a land on another player's turn, even if an effect lets you play a card just then.
    rule 305.4: >-
      Putting a land onto the battlefield, as a fetch land does, is not playing it, and works on anyone's
      turn.
  asked:
    - can I play an exiled land during my opponent's turn
    - does giving my cards flash let me play lands on their turn
    - can I crack a fetch on someone else's turn
    - hideaway land card on an opponent's turn
    - can I make a land drop when it's not my turn

putting-lands:
  question: Does putting a land onto the battlefield use my land drop?
  answer:
    rule 305.4: >-
      A land that an effect puts onto the battlefield is not played, so you can still play one that turn. It
      triggers landfall and other "enters" abilities, but not "whenever you play a land".
  asked:
    - does Cultivate count as my land for the turn
    - does fetching use up my land drop
    - can I play a land after Rampant Growth
    - is put a land the same as play a land
    - does ramping trigger whenever you play a land

additional-land-drops:
  question: How do extra land drops add up?
  answer:
    rule 305.2a: >-
      Each effect raises your limit for the turn, and they stack: Exploration with Azusa, Lost but Seeking
      makes four. You can play a land while you have played fewer than your present limit, so blinking or
      recasting Azusa gives no more, and losing her takes the unused drops away.
  asked:
    - do Exploration and Azusa stack
    - if I flicker Azusa do I get two more lands
    - my extra land effect got destroyed, can I still play my normal land
    - I already played a land then cast Exploration, can I play another
    - how many lands with two additional land effects

lands-from-other-zones:
  question: Does playing a land from my graveyard, library or exile use my land drop?
  answer:
    rule 305.2a: >-
      Every land that you play counts against the turn's limit, wherever it comes from. Permission to play it
      from an unusual place gives no extra land drop and does not change when you may play lands.
  asked:
    - does Crucible of Worlds give me an extra land
    - can I play a land off impulse draw if I already played one
    - land from the top of my library, is that my land for turn
    - can I replay a fetch from the graveyard over and over
    - you may play that card and it's a land

floating-mana:
  question: How long does unspent mana last?
  answer:
    rule 106.4: >-
      Until the current step or phase ends, when it is lost. It stays while spells resolve within that step or
      phase, but does not carry from upkeep to main phase, from main phase to combat, or between combat's
      steps, unless a card says so.
  asked:
    - when does my mana pool empty
    - can I float mana into combat
    - does floating mana last the whole turn
    - can I use mana made in my upkeep in my main phase
    - does mana from an attack trigger last until second main
    - what does floating mana mean
    - do I lose my floating mana between phases
    - does mana empty between phases

splitting-mana:
  question: Can I split the mana from one source between two spells?
  answer:
    rule 106.4: >-
      Mana from one source can be split between spells and abilities. It all goes into your pool, and what you
      do not spend stays there, even while the first spell resolves. Spend the rest before the step or phase
      ends, or it is lost. So Sol Ring can pay {1} each towards two spells in one main phase.
  asked:
    - sol ring can i use 1 on one spell and 1 on another
    - can I split Sol Ring's two mana between two spells
    - do I have to spend all the mana from one rock on the same spell
    - can I use the leftover mana from Gilded Lotus on a second spell
    - can Dark Ritual mana pay for two different spells
    - my land makes two mana, can I spend them separately

mana-burn:
  question: Do I lose life for unspent mana?
  answer:
    rule 106.4: >-
      Mana that you do not spend just disappears as the step or phase ends, at no cost to you. Mana burn was
      dropped from the game long ago, so you may make more mana than you need.
  asked:
    - is mana burn still a thing
    - do I take damage from leftover mana
    - what happens if I don't spend all my mana
    - is there a penalty for tapping too many lands
    - Sol Ring makes two but I only need one, does it hurt me

float-before-removal:
  question: Can I tap a land for mana before it is destroyed or bounced?
  answer:
    rule 605.3a: You can tap it for mana while the spell or ability is on the stack.
    rule 106.4: >-
      The mana stays after its source has gone, until the step or phase ends. Timing rules still apply: on
      another player's turn it pays only for things such as instants and abilities.
  asked:
    - can I float mana in response to Armageddon
    - do I lose the mana if my rock gets blown up
    - tap my dork in response to a wrath and use the mana after
    - can I tap a land before returning it to my hand
    - does mana stay when the source is sacrificed

extra-turn-is-whole:
  question: What happens in an extra turn?
  answer:
    rule 500.7: >-
      Everything that happens in any turn: you untap, have an upkeep, draw, may play a land and attack. It is
      slotted in straight after the turn that the effect names, and then play goes on round the table from
      where it was.
  asked:
    - do I untap and draw in an extra turn
    - do I get another land drop with Time Warp
    - does summoning sickness wear off in my extra turn
    - who goes after an extra turn
    - I took an extra turn after an opponent's turn, does it change turn order

several-extra-turns:
  question: In what order are several extra turns taken?
  answer:
    rule 500.7: >-
      The one created last is taken first. They all happen, one after another, so two extra turn spells give
      two turns. Then the ordinary order resumes where it left off, and nobody loses their usual turn.
  asked:
    - do extra turns stack
    - two players both get an extra turn, who goes first
    - I copied my Time Warp, do I get two turns
    - opponent takes an extra turn in response to mine
    - order of multiple extra turns

ending-the-turn:
  question: What does "end the turn" do?
  answer:
    rule 724.1b: Everything on the stack is exiled, even spells that cannot be countered.
    rule 724.1d: >-
      Combat stops and the game jumps to the cleanup step, where the active player discards to hand size,
      damage clears and "until end of turn" effects stop as usual.
  asked:
    - how does Time Stop work
    - what does Sundial of the Infinite do to the stack
    - do I still discard if the turn is ended
    - does ending the turn keep until end of turn effects
    - does end the turn stop an uncounterable spell

ending-turn-and-end-step:
  question: Does ending the turn get rid of an "at the beginning of the next end step" trigger?
  answer:
    rule 724.1e: >-
      If you end the turn before the end step, the trigger just waits for the next end step that happens.
    rule 603.7b: >-
      Let it trigger, then end the turn with it on the stack. It is exiled and, being a one-off, never comes
      back.
  asked:
    - can I keep my tokens with Sundial of the Infinite
    - when do I activate Sundial to keep a Sneak Attack creature
    - does ending the turn skip end step triggers
    - how do I dodge sacrifice at the next end step by ending the turn
    - Sundial with a delayed exile trigger

skipping-steps:
  question: What happens when I skip a step or a turn?
  answer:
    rule 500.11: It does not happen at all, so nothing triggers in it and nobody can act in it.
    rule 614.10a: >-
      Anything due in your "next" such step waits for one that you really take. Two "skip your next turn"
      effects cost you two turns.
  asked:
    - if I skip my upkeep do upkeep triggers happen
    - does skip your next turn stack
    - I skip my draw step, do I still get Howling Mine
    - do I untap if my turn is skipped
    - skipped my turn, when do I pay for my Pact

until-your-next-turn:
  question: When does "until your next turn" end?
  answer:
    rule 611.2a: >-
      As your next turn begins, before you untap, so it covers each opponent's turn in between. An extra turn
      of yours ends it too. "Until the end of your next turn" goes on through that whole turn.
  asked:
    - how long does until your next turn last
    - does until my next turn cover all my opponents' turns
    - is Teferi's Protection still on in my upkeep
    - until the end of your next turn, how long can I play the exiled card
    - does an extra turn end until your next turn effects

no-stated-duration:
  question: How long does an effect last if it gives no duration?
  answer:
    rule 611.2a: >-
      If it came from a spell or ability that resolved, for the rest of the game, even once its source has
      gone.
    rule 400.7: A permanent that leaves the battlefield and returns is a new object, free of the effect.
  asked:
    - it doesn't say until end of turn, is it permanent
    - gain control with no duration, do I keep it forever
    - does the effect end when the card that did it dies
    - how long does gains haste last if it doesn't say
    - does an effect last indefinitely

state-based-actions:
  question: What are state-based actions, and can I respond to them?
  answer:
    rule 704.3: >-
      They are the game's automatic checks, made just before any player gets priority: lethal damage, 0
      toughness, 0 life, the legend rule and the like.
    rule 704.1: >-
      You cannot respond to them, as they do not use the stack. Act earlier, in answer to whatever would cause
      them.
  asked:
    - when are SBAs checked
    - can I sac a creature in response to it having 0 toughness
    - do state based actions use the stack
    - can I pump after my creature has taken lethal damage
    - what is a state based action

no-checks-mid-resolution:
  question: Are state-based actions checked in the middle of a spell?
  answer:
    rule 704.4: >-
      They are not checked then. Only the position once the spell or ability has finished resolving counts. A
      creature whose toughness dips to 0 and recovers within one resolution survives, and one dealt lethal
      damage stays on the battlefield until the spell is done.
  asked:
    - does Psychosis Crawler die to a wheel
    - toughness is 0 for a moment during resolution
    - I go to 0 life and back up in the same spell, do I lose
    - does a creature die halfway through a spell resolving
    - Windfall with a creature whose toughness is my hand size

checks-before-triggers:
  question: Do state-based actions happen before triggers resolve?
  answer:
    rule 704.3: >-
      State-based actions happen before the triggers even go on the stack. A creature that enters with 0
      toughness dies before any trigger can add counters to it, though its enters abilities still trigger. A
      player at 0 life loses before a life gain trigger can help.
  asked:
    - can an ETB trigger save a 0/0
    - does my creature get its ETB if it dies immediately
    - can a gain life trigger save me at 0
    - what comes first, SBAs or triggers
    - 0/0 enters and a trigger would put a counter on it

infinite-combos:
  question: How do I play out an infinite combo?
  answer:
    rule 732.2a: >-
      Show the loop, name a number of repeats and say how things will stand at the end. The number can be huge
      but must be a real one: nobody has infinite life, mana or tokens.
    rule 732.2b: Each opponent then agrees, or names a point at which they will act.
  asked:
    - can I gain infinite life
    - do I have to pick a number when I go infinite
    - do I need to play every iteration of my combo
    - infinite damage vs infinite life, who wins
    - how do I shortcut a loop
    - how do I shortcut an infinite combo

interrupting-a-loop:
  question: Can I interrupt an opponent's loop or shortcut?
  answer:
    rule 732.2b: >-
      You may interrupt it. Name any point in it where you would have priority, and the game runs only that
      far. You need not say in advance what you will do.
    rule 732.2c: Once there, you do have to do something other than what was proposed.
  asked:
    - can I respond in the middle of an infinite combo
    - can I let them loop 50 times and then kill a piece
    - they said they do it a million times, do I get priority
    - do I have to accept a shortcut
    - when can I break up a combo

unstoppable-loop:
  question: Must I break a loop that goes on for ever?
  answer:
    rule 732.5: You never have to use some other card to break a loop, even if you hold an answer.
    rule 732.4: >-
      If every action in the loop is compulsory and nobody breaks it, the game is a draw for everyone still in
      it. A loop that ends by killing the other players is no draw.
  asked:
    - do I have to use my removal to stop a mandatory loop
    - Polyraptor and Marauding Raptor, what happens
    - infinite triggers that nobody can stop
    - is Sanguine Bond with Exquisite Blood a draw
    - am I forced to end an endless loop if I can

optional-loop:
  question: Can I repeat an optional loop for ever to force a draw?
  answer:
    rule 104.4b: >-
      A loop that goes on only because you choose to repeat it is not a draw: pick a number, then do something
      else.
    rule 732.3: >-
      If several players keep undoing each other's actions, the one whose turn it is must stop. If that player
      is not involved, the first in turn order who is must stop.
  asked:
    - can I stall the game by looping forever
    - we both keep tapping and untapping the same thing, who has to stop
    - the loop has a may in it, is it a draw
    - two players with competing infinite loops
    - can I refuse to stop my combo

unpredictable-loop:
  question: Can I shortcut a loop whose result is random?
  answer:
    rule 732.2a: >-
      A shortcut needs a known number of repeats and a known result. "Until I hit the card I want" or "until I
      win the flip" depends on what happens along the way, so it must be played out, unless the table agrees
      otherwise.
  asked:
    - can I shortcut a nondeterministic combo
    - can I shuffle infinitely until my deck is in the order I want
    - can I say I mill until I hit a certain card
    - infinite coin flips, can I skip to the result
    - do I have to play out a loop with luck in it
