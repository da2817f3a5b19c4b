# Rulings on triggered abilities.

ordering-my-triggers:
  question: In what order do my own simultaneous triggers resolve?
  answer:
    rule 603.3b: You choose. Put them on the stack in any order, and the last one put there resolves first.
    rule 603.3d: >-
      Targets for all of them are picked as they go on, so one cannot target something that another has yet to
      provide.
  asked:
    - two of my abilities trigger at the same time, which goes first
    - can I stack my triggers however I want
    - do I pick the order of my upkeep triggers
    - multiple ETBs at once, who orders them
    - can I order my attack triggers so the tokens come first

ordering-players-triggers:
  question: Whose trigger resolves first when several players' abilities trigger together?
  answer:
    rule 603.3b: >-
      The player whose turn it is puts theirs on the stack first, then each other player in turn order. They
      resolve in reverse, so the last player in turn order goes first and the active player's triggers resolve
      last.
  asked:
    - what is APNAP
    - my trigger and my opponent's trigger at the same time
    - we both have a Blood Artist, who drains first
    - does the active player's trigger resolve first or last
    - order of triggers in multiplayer
    - whose triggers go on the stack first
    - what order do triggers go on the stack when several players have them
    - we all have triggers at the same time who goes first

responding-to-triggers:
  question: Can I respond to a triggered ability?
  answer:
    rule 603.3: >-
      A trigger goes on the stack, and everyone may cast instants and activate abilities before it resolves.
      Its targets are already chosen by then.
    rule 605.4a: >-
      The exception is one that adds mana when something is tapped for mana, as Wild Growth does. That is
      immediate.
  asked:
    - do triggers use the stack
    - can I respond to an ETB
    - can I do something before the upkeep trigger resolves
    - can I sac my creature with its enter trigger on the stack
    - is there a window to act after a landfall trigger

trigger-source-removed:
  question: Does a trigger still resolve if its source is removed?
  answer:
    rule 113.7a: >-
      Once it has triggered, the ability no longer depends on its source, and killing, exiling or bouncing
      that permanent does not stop it. Only parts that act on the permanent itself, or require it to be there
      still, will fail.
  asked:
    - if I kill the creature in response does the ETB still happen
    - does destroying Rhystic Study stop the trigger on the stack
    - creature removed with its attack trigger on the stack
    - does bouncing it cancel the triggered ability
    - do I still get the upkeep trigger if the enchantment is blown up in response
    - I killed it in response to its enters trigger, does that still resolve
    - does the ETB go off if it dies in response

dying-together:
  question: Do creatures that die at the same time see each other die?
  answer:
    rule 603.10a: >-
      They see each other die. Dies and leaves triggers go by the board as it was just before. A Blood Artist
      caught in a wipe triggers for itself and for every other creature that dies with it.
  asked:
    - does Blood Artist trigger for everything in a board wipe
    - Zulaport Cutthroat dies with my other creatures, how many drains
    - do death triggers work if the source dies simultaneously
    - wrath with my aristocrats out
    - does Grave Pact trigger if it is destroyed along with my creatures

entering-together:
  question: Do permanents that enter at the same time see each other enter?
  answer:
    rule 603.6a: >-
      They see each other. They all arrive first, and then each one's "whenever ... enters" ability triggers
      for the others. Two Soul Wardens entering together gain you 2 life. Cards put onto the battlefield one
      after another do not see the earlier ones enter.
  asked:
    - creatures enter simultaneously, do they trigger each other
    - mass reanimation with Soul Warden among them
    - does Purphoros see creatures that come in with him
    - do ETB watchers count the others from Living Death
    - landfall creature and lands enter at once

triggers-for-itself:
  question: Does a permanent trigger its own "whenever a creature enters" or "dies" ability?
  answer:
    rule 603.6a: >-
      It triggers for itself if it fits the description. It is already on the battlefield when the game looks
      for enters triggers. The word "another" rules it out, so Soul Warden gains no life for herself.
    rule 603.10a: Likewise, it sees its own death.
  asked:
    - does it see itself enter
    - does a creature count itself for whenever a creature you control enters
    - does it trigger off its own death
    - what does another creature mean in a trigger
    - does Soul Warden gain life for herself

whose-creatures-count:
  question: Does "whenever a creature enters" or "dies" count opponents' creatures and tokens?
  answer:
    rule 109.2: >-
      "A creature" or "another creature", as on Blood Artist, is any creature on the battlefield, whoever
      controls it. "Creature you control", as on Zulaport Cutthroat, counts only yours.
    rule 111.6: Tokens count, unless the ability says "nontoken" or "card".
  asked:
    - does Blood Artist trigger when an opponent's creature dies
    - do I gain life from Soul Warden for other players' creatures
    - does Zulaport Cutthroat count their creatures or only mine
    - does Essence Warden trigger off tokens
    - does whenever a creature dies mean anyone's creature

enters-without-casting:
  question: Do enters abilities trigger if the permanent was not cast?
  answer:
    rule 603.6a: >-
      Enters abilities trigger however the permanent arrives, whether reanimated, blinked, fetched or made as
      a token, unless the text says "if you cast it". Changing control, transforming, turning face up and
      phasing in are not entering.
  asked:
    - do I get the ETB when I reanimate a creature
    - do tokens trigger enter the battlefield effects
    - does cheating a creature into play trigger its ETB
    - does an ETB work if the creature was never cast
    - does a fetched land trigger landfall
    - does reanimating trigger ETB

cast-trigger-countered:
  question: Do cast triggers still happen if the spell is countered?
  answer:
    rule 601.2i: >-
      Cast triggers still happen. They trigger as soon as the spell is cast, and go on the stack above it, so
      they resolve first. Countering the spell does not remove them, and it still counts as a spell cast that
      turn.
  asked:
    - do I still get Ulamog's exile if he is countered
    - does a cast trigger resolve before the spell
    - do I draw from Beast Whisperer if my creature gets countered
    - does a countered spell count as cast
    - does Rhystic Study resolve before the spell does
    - spell got countered does he still draw off rhystic

own-cast-trigger:
  question: Does a permanent's "whenever you cast" ability trigger for itself?
  answer:
    rule 113.6: >-
      It does not trigger for itself. That ability works only on the battlefield, and the card was still on
      the stack when you cast it. Only wording such as "when you cast this spell" triggers on the card's own
      casting.
  asked:
    - does Beast Whisperer draw a card for itself
    - does my enchantress trigger off her own casting
    - whenever you cast a creature spell, does it count itself
    - does Aetherflux Reservoir gain life when I cast it
    - is its ability active while it is on the stack

intervening-if:
  question: When is the "if" in a trigger checked?
  answer:
    rule 603.4: >-
      Twice, when it comes straight after the trigger event, as in "at the beginning of your upkeep, if ...".
      It must be true at that moment, or nothing triggers, and true again on resolution, or nothing happens.
      An "if" later in the text is checked only on resolution.
  asked:
    - what is an intervening if clause
    - can I respond to Felidar Sovereign by dropping his life below 40
    - can I meet the condition in response during my upkeep
    - does Revel in Riches still win if I destroy a Treasure in response
    - condition stops being true before the trigger resolves

trigger-without-target:
  question: What happens if a trigger has no legal target?
  answer:
    rule 603.3d: >-
      It is removed from the stack and does nothing. You can still cast a creature whose enters ability has
      nothing to target. If any legal target exists you must choose one, even your own permanent, unless it
      says "up to". With "may", you still target, but can decline as it resolves.
  asked:
    - can I play a creature if its ETB has no target
    - do I have to target my own creature if it is the only one
    - can I cast Ravenous Chupacabra on an empty board
    - is the ETB forced to hit my own artifact
    - no valid target for a triggered ability

trigger-target-timing:
  question: When do I choose the target of a trigger?
  answer:
    rule 603.3d: >-
      As it goes on the stack, before anyone responds. For an enters ability that is after the permanent has
      arrived, so you need not name the target while casting it, and opponents must decide whether to counter
      without knowing.
  asked:
    - do I have to say what my ETB will target when I cast the creature
    - he asks what I am targeting before he counters my creature
    - are trigger targets chosen on resolution
    - can an ETB target the creature itself
    - when do I announce Eternal Witness's target

optional-triggers:
  question: Can I choose not to use a trigger?
  answer:
    rule 603.2: >-
      You can decline a trigger only if it says "may" or gives some other choice. Otherwise it is compulsory,
      even when it hurts you.
    rule 603.5: A "may" trigger still goes on the stack, with its targets, and you decide as it resolves.
  asked:
    - are triggers mandatory
    - do I have to draw if it doesn't say may
    - when do I decide on a may ability
    - can I skip my own ETB
    - can I decline a trigger that would kill me
    - do i have to draw off Phyrexian Arena at 1 life

forgotten-trigger:
  question: What happens if I forget a trigger?
  answer:
    rule 603.2: >-
      By the game's rules it triggered anyway, since triggering is automatic. They give no remedy for
      overlooking it, so the table must agree whether to resolve it late or let it go. Organised events have
      their own policy.
  asked:
    - I missed my trigger, can I go back
    - forgot my upkeep trigger and already drew
    - missed Rhystic Study, do I still get the card
    - what do we do about a missed mandatory trigger
    - is it too late for a trigger I overlooked

once-or-for-each:
  question: Does an ability trigger once, or once for each creature?
  answer:
    rule 603.2c: >-
      "Whenever a creature ..." triggers separately for each, even when several enter, die or attack together.
      "Whenever one or more ..." triggers just once for each batch that happens at the same moment.
  asked:
    - what does one or more mean in a trigger
    - I make five tokens at once, how many Impact Tremors triggers
    - three creatures die together, one trigger or three
    - does it trigger for every attacker
    - do I get a trigger per token

trigger-doublers:
  question: How do Panharmonicon and other trigger doublers work?
  answer:
    rule 603.2d: >-
      Each makes the ability trigger one extra time, so two of them give three triggers, not four. Each
      trigger has its own targets and choices.
    rule 603.6d: >-
      "Enters with" and "as this enters" are not triggers, and are not repeated. Nor are cast triggers doubled
      by Panharmonicon.
  asked:
    - two Panharmonicons, how many triggers
    - do trigger doublers stack
    - Yarok plus Panharmonicon
    - does Panharmonicon double enters with counters
    - can the additional trigger have a different target
    - triggers an additional time, is that a copy

what-panharmonicon-repeats:
  question: Which triggers does Panharmonicon repeat?
  answer:
    rule 603.2d: >-
      Those of your permanents that are caused by an artifact or creature entering, whoever controls the one
      that enters. An ordinary land, enchantment or planeswalker entering is not enough, so landfall is repeated
      only for a land that is also an artifact or creature.
    rule 603.6c: >-
      Dies and leaves triggers are not caused by entering, so Solemn Simulacrum searches twice but draws once.
  asked:
    - does Panharmonicon work with landfall triggers
    - does Panharmonicon double an enchantment's ETB
    - does Panharmonicon double my trigger when an opponent's creature enters
    - does Panharmonicon double a land entering
    - is landfall doubled by Panharmonicon
    - sad robot with panharmonicon 2 lands and 2 cards
    - does Panharmonicon double dies triggers
    - does Solemn Simulacrum draw twice with Panharmonicon

delayed-triggers:
  question: How does "at the beginning of the next end step" work?
  answer:
    rule 603.7b: >-
      It sets up a trigger that fires once, at the next end step to begin, whoever's turn that is. It uses the
      stack, and happens even if the card that made it has gone.
    rule 513.2: If set up during an end step, it waits for the following turn's.
  asked:
    - what is a delayed trigger
    - if I make the token during the end step does it last through the next turn
    - do I still sacrifice the token if Kiki-Jiki is dead
    - is next end step mine or anyone's
    - can I respond to the sacrifice at end of turn

delayed-trigger-after-blink:
  question: Does blinking a creature save it from "sacrifice it at the next end step"?
  answer:
    rule 603.7c: >-
      A blinked creature returns as a new object, which the waiting trigger cannot find, so you keep it. That
      does not work for a token, which cannot come back from exile.
  asked:
    - can I flicker a Sneak Attack creature to keep it
    - does a delayed trigger follow a creature that left and came back
    - blink to dodge exile at end of turn
    - do I still have to sac it after Ephemerate
    - can I keep a temporary creature by flickering

reflexive-triggers:
  question: What is the difference between "when you do" and "if you do"?
  answer:
    rule 603.12: >-
      "When you do" makes a second trigger after you have paid or acted. Its targets are chosen then, and
      players can respond to it.
    rule 118.12: >-
      "If you do" is all one ability. Targets are chosen at the start, and nobody can act between the payment
      and the result.
  asked:
    - what is a reflexive trigger
    - can I respond after he pays for when you do
    - do I choose the target before or after I sacrifice
    - how does if you do work
    - is when you do a separate trigger

pay-once-per-trigger:
  question: Can I pay for a "you may pay" trigger more than once?
  answer:
    rule 118.12: >-
      Each trigger offers the payment once, as it resolves, and gives its result once. You cannot pay extra
      for more, or pay later in the turn. It is not an activated ability.
  asked:
    - can I pay multiple times for one trigger
    - Mentor of the Meek, can I pay 3 to draw three
    - when do I pay for a you may pay ability
    - can I pay twice to get two tokens
    - can I save the trigger and pay after combat

unless-pays:
  question: When does a player pay for an "unless that player pays" trigger?
  answer:
    rule 118.12a: >-
      As the trigger resolves. The player chooses then whether to pay, and may tap for mana to do so. It is
      not part of a spell's cost, and refusing does not stop the spell unless the trigger says so. Each
      trigger is paid for separately.
  asked:
    - when do I pay the 1 for Rhystic Study
    - does my spell still resolve if I don't pay the one
    - two Rhystic Studies, do I pay for each
    - is Mystic Remora an additional cost
    - am I forced to pay for Esper Sentinel if I have the mana
    - can I tap lands to pay for Mana Leak

last-known-information:
  question: What power or counters does an ability use if the creature has left?
  answer:
    rule 608.2h: >-
      Its last known information, meaning the creature as it was just before it left the battlefield, with
      counters, pumps and Equipment included. If it was shrunk to death, the shrunken power is the one that
      counts.
  asked:
    - what is last known information
    - dies trigger equal to its power, do counters count
    - creature killed in response to Warstorm Surge, how much damage
    - does Fling count the pump on the sacrificed creature
    - how many counters did it have when it died

trigger-during-resolution:
  question: When does a trigger go on the stack if it triggers during a spell?
  answer:
    rule 117.5: >-
      It waits until that spell or ability has completely finished and state-based actions have been checked.
      Then it goes on the stack, with any others that are waiting.
    rule 117.2a: One that triggers while you pay for a spell goes above that spell, and resolves first.
  asked:
    - does a trigger interrupt a resolving spell
    - I sacrifice a creature as a cost, does the dies trigger resolve before my spell
    - do draw triggers happen between each card
    - do I finish the spell before ETBs happen
    - landfall in the middle of Scapeshift

enters-and-dies-at-once:
  question: Does a creature that dies at once still trigger enters abilities?
  answer:
    rule 603.6a: A creature that dies at once did enter, so enters triggers happen, and dies triggers too.
    rule 117.5: >-
      But a creature with 0 toughness, or one lost to the legend rule, is gone before those triggers go on the
      stack. You get no chance to tap or sacrifice it.
  asked:
    - does a 0/0 still trigger ETB
    - do I get the ETB of a legendary copy that dies to the legend rule
    - can I sac a creature with zero toughness before it dies
    - my 1/1 enters under Elesh Norn, Grand Cenobite, do I get its trigger
    - can an ETB counter save a 0/0

exiled-instead-no-dies:
  question: Do dies triggers happen if the creature is exiled instead?
  answer:
    rule 614.6: >-
      With Rest in Peace or a similar replacement, the creature never reaches the graveyard, so it does not
      die. "Leaves the battlefield" and "whenever you sacrifice" triggers still happen.
  asked:
    - does Rest in Peace stop death triggers
    - Blood Artist with Leyline of the Void out
    - if it would die exile it instead, do I get the dies trigger
    - does undying work when it is exiled instead
    - do sacrifice triggers work under graveyard hate
    - is exile the same as dying
    - does Leyline of the Void stop Blood Artist

leaves-the-battlefield-triggers:
  question: What sets off a "leaves the battlefield" trigger?
  answer:
    rule 603.6c: >-
      Any move from the battlefield to another zone, whether by dying, exile, blink, bounce or being put into
      a library. Phasing out, changing control and transforming do not, since the permanent stays where it is.
  asked:
    - does bouncing trigger leaves the battlefield
    - LTB vs dies
    - does exile count as leaving play
    - does flicker trigger LTB effects
    - does being stolen count as leaving the battlefield

dies-trigger-card-moved:
  question: Can a dies trigger return a card that has been exiled from the graveyard?
  answer:
    rule 603.6c: >-
      The trigger looks for the card only in the graveyard that it went to. If it is exiled or moved in
      response, it does not come back, though other parts of the trigger still happen. Of two triggers that
      would return it, only the first to resolve does.
  asked:
    - does the creature still come back if I exile it in response to its return trigger
    - two effects both return the dead creature, who gets it
    - Scavenging Ooze in response to persist
    - does the death trigger still work if the card left the graveyard
    - graveyard hate in response to Rancor coming back

too-late-to-trigger:
  question: Does a permanent trigger for something that happened before it arrived?
  answer:
    rule 603.2: >-
      The ability must be there when the event happens. A permanent that arrives during your upkeep, or after
      attackers are declared, has missed that trigger. Landfall does not trigger for lands that you already
      had.
    rule 608.2i: >-
      A condition such as "if you gained life this turn" or "your second spell each turn" does count events
      from before it arrived.
  asked:
    - I put it in during my upkeep, do I get the upkeep trigger
    - do triggers work retroactively
    - flash in Blood Artist after the creature died
    - does it count life I gained before I played it
    - is it my second spell if the first was cast before this came out
    - avenger of zendikar do plants get counters for lands i already have
    - does landfall count lands that were already on the battlefield
    - I played my land before the landfall creature, does it trigger

trigger-controller:
  question: Who controls a trigger, and who is "you"?
  answer:
    rule 603.3a: >-
      Whoever controlled its source when it triggered, even if control changes afterwards. If a creature dies
      while you have stolen it, you get its dies trigger, although the card goes to its owner's graveyard.
  asked:
    - who gets the death trigger of a stolen creature
    - I steal it in response to its trigger, who gets the effect
    - I sac a borrowed Solemn Simulacrum, who draws
    - who chooses the targets of a triggered ability
    - who gets the ETB when I reanimate an opponent's creature

once-each-turn-triggers:
  question: Does "only once each turn" reset on other players' turns?
  answer:
    rule 603.2: >-
      Abilities trigger on anyone's turn, and each player's turn counts separately, so it can trigger once in
      each, not just once a round. The limit belongs to that one permanent, and a second copy has its own.
    rule 400.7: A permanent that is blinked is a new object, and can trigger again that turn.
  asked:
    - this ability triggers only once each turn, does it work on opponents' turns
    - is once each turn once per round
    - does flickering reset a once per turn trigger
    - can Welcoming Vampire draw on every player's turn
    - two copies of a once a turn ability

becomes-tapped-triggers:
  question: Does entering tapped trigger "becomes tapped"?
  answer:
    rule 603.2e: >-
      "Becomes" needs a real change, and a permanent that enters tapped was never untapped. Tapping one that
      is already tapped does nothing either. Being tapped to attack, to crew, for mana or by an opponent's
      spell does count.
  asked:
    - does a tapland count as becoming tapped
    - does attacking trigger whenever this becomes tapped
    - does crewing count as becoming tapped
    - do tokens that enter tapped and attacking trigger tap abilities
    - tapping an already tapped creature, does it trigger

stopping-enters-triggers:
  question: What does Torpor Orb stop?
  answer:
    rule 603.6a: >-
      Every trigger caused by a creature entering, both its own and those of other permanents watching for it.
    rule 603.6d: >-
      It does not stop "as this enters", Clone's "enter as a copy", "enters with" or "enters tapped", which
      are not triggers. Cast triggers are untouched too.
  asked:
    - does Torpor Orb stop Clone
    - does Torpor Orb stop entering with counters
    - does Torpor Orb shut off Soul Warden
    - do Eldrazi cast triggers work through ETB hate
    - creatures entering don't cause abilities to trigger, what does that cover

what-a-trigger-sees:
  question: Does a trigger see the game just before an event, or just after?
  answer:
    rule 603.10: >-
      Normally just after, with every continuous effect applied. So a permanent that enters counts as whatever
      it is on arrival, and its own abilities are already watching.
    rule 603.10a: >-
      Triggers on dying, being sacrificed or otherwise leaving the battlefield are the main exception: they go
      by how things were just before.
  asked:
    - what does look back in time mean
    - which triggers look back in time
    - is a trigger condition checked before or after the event
    - it enters as an artifact because of another card, does my artifact trigger see it
    - when does the game check whether something triggered

state-triggers:
  question: How often does a "when you control no ..." ability trigger?
  answer:
    rule 603.8: >-
      It triggers the moment that its condition is true, even briefly, and not again while it is on the stack.
      If it is countered and the condition still holds, it triggers again at once.
  asked:
    - what is a state trigger
    - can I stifle the Dark Depths trigger
    - does a state trigger go off again and again
    - when you control no Islands, sacrifice it, can I respond
    - does a state triggered ability trigger again if countered
