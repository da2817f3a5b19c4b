# Rulings on priority, the stack, casting, costs, targets and resolving.

how-the-stack-works:
  question: How does the stack work?
  answer:
    rule 405.2: >-
      Last in, first out. Spells and abilities wait in a pile, and each response goes on top of what it
      answers.
    rule 117.4: >-
      Once everyone has passed in a row, only the top one resolves. Then players may act again before the next
      one does.
  asked:
    - explain the stack
    - which spell resolves first, mine or the response
    - what order do spells resolve in
    - what does in response mean
    - I pump with Giant Growth and he responds with Lightning Bolt, which happens first
    - is it last in first out
    - what resolves first on the stack

priority-order:
  question: Who has priority, and in what order do players respond?
  answer:
    rule 117.3a: >-
      Priority is your chance to act. The player whose turn it is has it first, in each step or phase where
      players get it.
    rule 117.3b: That player also has it first after something resolves.
    rule 117.3d: >-
      Whoever casts or activates something may add more first. Priority then goes round the table in turn
      order as each player passes.
  asked:
    - what is priority
    - who gets to respond first in a four player game
    - who gets priority after a spell resolves
    - which way does priority pass around the table
    - two of us want to counter it, who has to decide first
    - can I kill his creature right after it resolves before he does anything

holding-priority:
  question: Can I respond to my own spell?
  answer:
    rule 117.3c: >-
      You keep priority after casting or activating, so you can add instants and abilities on top before
      anyone else acts. Say so at once, or the table will take it that you passed.
    rule 117.4: Opponents still get to respond before any of it resolves.
  asked:
    - what does holding priority mean
    - can I hold priority and copy my own spell
    - can I cast two instants back to back before anyone answers
    - does holding priority stop opponents from responding
    - cast a wrath and then Teferi's Protection on top of it myself
    - can i respond to my own spell

passed-priority:
  question: Can I still respond after I have passed priority?
  answer:
    rule 117.4: >-
      Once you have passed, you get another chance only if another player does something. If everyone passes
      in a row, the top spell resolves at once, so you cannot wait to learn that nobody responds and then add
      to it. Any new spell or activation gives everyone another chance.
  asked:
    - I passed and nobody countered it, can I go back and counter
    - can I wait to see if anyone responds before I copy my spell
    - do I get priority again after passing
    - everyone passed, is it too late to act
    - if the next player responds do I get another chance
    - nobody responded to my spell can i respond to it myself now
    - no one responds, can I still add something before my spell resolves

adding-to-the-stack:
  question: Can I cast something after part of the stack has resolved?
  answer:
    rule 117.3b: >-
      The stack resolves one item at a time, and after each everyone gets priority again, starting with the
      player whose turn it is. You may add instants and abilities on top of whatever is still waiting.
  asked:
    - does the whole stack resolve at once
    - can I respond between two triggers resolving
    - once the stack starts resolving can we add to it
    - can I let one spell resolve and then counter the one underneath
    - draw in response and then use the counterspell I drew

sorcery-timing:
  question: When can I cast a sorcery, creature or other non-instant?
  answer:
    rule 117.1a: >-
      Only in one of your own main phases, with nothing on the stack, so never in response. Instants and cards
      with flash can be cast whenever you have priority, on anyone's turn.
    rule 602.5d: An ability marked "only as a sorcery" has the same limit.
  asked:
    - what is sorcery speed
    - instant speed vs sorcery speed
    - can I play a creature on my opponent's turn
    - can I cast a sorcery in response to something
    - what does activate only as a sorcery mean
    - can I cast an artifact while a trigger is on the stack
    - when am I allowed to play instants
    - can I cast a sorcery on my opponent's turn
    - when can I cast an instant
    - can I cast a sorcery after combat
    - can i cast a sorcery in my upkeep

no-response-while-resolving:
  question: Can I respond in the middle of a spell resolving?
  answer:
    rule 117.2e: >-
      Nobody has priority until the whole spell or ability is done, so you cannot act between its sentences.
      Respond beforehand, without knowing the choices that it will ask for.
    rule 608.2g: You can still make mana if it asks for a payment, and cast what it tells you to cast.
  asked:
    - can I do something between the two parts of a spell
    - can I cast an instant I drew before I have to discard to the loot
    - can I counter it after he names the creature type
    - can I interrupt an ability halfway through
    - he already started searching with his tutor, can I respond now
    - can i do something in the middle of a spell resolving

casting-steps:
  question: What are the steps of casting a spell?
  answer:
    rule 601.2: >-
      Put it on the stack; announce modes, X and any optional or alternative costs; pick targets; work out the
      total cost; make mana; pay.
    rule 601.2i: >-
      Only then is it cast. Nobody can act partway through, and cast triggers go on the stack afterwards.
  asked:
    - do I tap mana first or announce the spell first
    - do I choose targets before paying
    - when do I have to declare targets
    - in what order do I do things when I cast
    - can he destroy my land while I am casting to stop me paying

responding-to-costs:
  question: Can an opponent respond to a cost being paid?
  answer:
    rule 601.2h: >-
      Nobody can respond to a cost. Costs are paid as part of casting or activating, before anyone else has
      priority. A creature sacrificed or a card discarded as a cost is already gone when opponents may
      respond.
    rule 602.2b: The same goes for everything before the colon of an ability.
  asked:
    - can he kill the creature I am sacrificing in response
    - is sacrificing part of the cost and can it be responded to
    - can I exile the creature he sacs to Viscera Seer before it dies
    - can I tap his creature in response to stop its tap ability
    - can I destroy a fetch land in response to it being cracked
    - can i tap my opponents land in response to them casting something

sacrifice-in-response:
  question: Can I sacrifice a creature in response to removal?
  answer:
    rule 117.1b: >-
      You can sacrifice it in response if you have an ability or instant that sacrifices it; you cannot
      sacrifice things at will. It is gone before the removal resolves.
    rule 608.2b: A spell that targeted only that creature then does nothing at all.
  asked:
    - can I sac my guy in response to Swords to Plowshares
    - can I sacrifice my board to Ashnod's Altar before the wrath resolves
    - sac outlet in response to a kill spell
    - can I sacrifice a creature whenever I want
    - he tries to steal my creature, can I sac it first

fizzling:
  question: What happens when a spell's only target is gone or illegal?
  answer:
    rule 608.2b: >-
      It fizzles. With no legal target left, the spell or ability does not resolve and none of it happens, not
      even untargeted extras such as drawing a card. You cannot pick a new target, the costs stay paid, and
      the card goes to the graveyard.
  asked:
    - what does fizzle mean
    - target died in response, do I still draw the card
    - can I choose a new target if the first one is removed
    - does the rest of the spell happen if the creature is bounced
    - he gave it hexproof in response, what happens to my removal
    - do I get the Beast token if Beast Within loses its target
    - what happens when the target dies before the spell resolves
    - what happens if the target is gone when my spell resolves
    - i sac the creature hes targeting does he still get the draw part of his spell
    - I sacrifice the target in response, do they still draw the card
    - does the rest of the spell happen if I bounce the creature it targets

some-targets-illegal:
  question: Does a spell still resolve if only some of its targets are gone?
  answer:
    rule 608.2b: >-
      While at least one target is still legal, it resolves and does all that it can, untargeted parts
      included. It does nothing to the illegal targets. It fizzles only when every one of them is illegal.
  asked:
    - one of two targets was removed, does the spell fizzle
    - spell with multiple targets loses one
    - does Decimate still work if one target is sacrificed in response
    - does the other mode still happen if one mode's target dies
    - partial fizzle

casting-without-a-target:
  question: Can I cast a spell that has no legal target?
  answer:
    rule 601.2c: >-
      You need a legal choice for every target that it requires, even if you only want its other effect. The
      same goes for activated abilities.
    rule 115.6: With "up to" or "any number of" targets, you may choose none.
  asked:
    - can I cast removal with no creatures out just to draw
    - do I need all four targets to cast Decimate
    - can I choose zero for up to one target
    - can I plus my planeswalker with nothing to target
    - can I cast a counterspell on an empty stack for storm count
    - can I cast a spell without a target

what-targets:
  question: Does a spell target if it does not say "target"?
  answer:
    rule 115.10a: >-
      Only the word "target" makes something a target. "Each", "all", "choose" and "sacrifices a creature" do
      not, so hexproof, shroud and ward do not stop them.
    rule 115.1b: An Aura spell does target, though.
    rule 115.1e: So do keywords with the word in their rules, such as equip.
  asked:
    - does choose count as targeting
    - does a board wipe target
    - is each opponent targeting
    - what counts as targeting a creature
    - does Clone target what it copies
    - does an edict target the creature

any-target:
  question: What can "any target" hit?
  answer:
    rule 115.4: >-
      A creature, a player, a planeswalker or a battle, including you and your own. It cannot hit a spell, or
      a land, artifact or enchantment that is none of those things.
  asked:
    - what does any target mean
    - can Lightning Bolt hit a planeswalker
    - can I deal damage to an artifact with any target
    - can I ping myself or my own creature
    - can I burn a battle
    - can I bolt a planeswalker

same-target-twice:
  question: Can one spell target the same thing twice?
  answer:
    rule 115.3: >-
      It can have the same target twice only if the word "target" appears separately for each. "Two target
      creatures" needs two different ones, but two modes or sentences that each say "target" may pick the same
      one, unless the card says "another".
  asked:
    - can I pick the same creature for both targets
    - up to two target creatures, can I choose one creature twice
    - can both modes target the same player
    - can an artifact creature be both the target artifact and the target creature
    - do the targets have to be different

countered-spell:
  question: What happens to a countered spell, and do I get the costs back?
  answer:
    rule 701.6a: >-
      It goes to its owner's graveyard and does nothing. A countered creature never enters and does not die,
      so it gets neither trigger.
    rule 701.6b: Nothing is refunded, whether mana, life, or cards sacrificed or discarded to cast it.
  asked:
    - do I get my mana back if my spell is countered
    - does a countered creature trigger its ETB
    - where does a countered card go
    - do I still sacrifice the land if Harrow gets countered
    - does a countered creature count as dying

countering-abilities:
  question: Can a counterspell counter an ability?
  answer:
    rule 113.9: >-
      Activated and triggered abilities are not spells, so "counter target spell" cannot touch them. You need
      a card that names abilities, such as Stifle. Static abilities and mana abilities never go on the stack,
      and nothing counters them.
  asked:
    - can I Counterspell an ETB trigger
    - is an activated ability a spell
    - can I Negate a planeswalker's ultimate
    - what can Stifle hit
    - can you counter cycling or equip
    - how do I counter a triggered ability
    - can Counterspell counter an ability
    - can i use counterspell on an etb
    - can a counterspell stop an enters trigger

what-counterspells-hit:
  question: Which spells can "counter target spell" stop?
  answer:
    rule 701.6a: >-
      Any spell on the stack, of any colour or type, a creature or a commander included, unless it can't be
      countered.
    rule 113.9: An ability is not a spell, and nor is a land that is played.
    ruling: In All For One, a consumed relic's "spell" is not one either, and cannot be countered.
  asked:
    - can Counterspell stop a creature spell
    - can Force of Will counter a spell of any colour
    - can Mana Drain hit a planeswalker or an artifact
    - can Arcane Denial stop an enchantment being cast
    - what can I counter with a counterspell

noncreature-spells:
  question: What is a noncreature spell?
  answer:
    rule 205.2b: >-
      Any spell without the creature type: an instant, sorcery, artifact, enchantment, planeswalker or battle.
      An artifact creature or enchantment creature is a creature spell, so it is not one.
    rule 305.1: A land is never a spell.
  asked:
    - does Negate work on an enchantment creature
    - is an artifact creature a noncreature spell
    - can Fierce Guardianship counter a planeswalker
    - does Mystic Remora trigger on a mana rock
    - does Esper Sentinel trigger on artifact creatures
    - can Dovin's Veto hit a creature

commander-is-a-creature-spell:
  question: Does casting a commander trigger "whenever a player casts a noncreature spell"?
  answer:
    rule 205.2b: >-
      A commander cast as a creature is a creature spell, so it does not trigger Mystic Remora or Esper
      Sentinel, even if it is an artifact or enchantment too. A commander cast without the creature type, such
      as a planeswalker or Background, does.
    rule 903.8: >-
      It is cast like any spell, so abilities that watch for every spell trigger either way.
  asked:
    - does the fish draw when he casts his commander
    - does Mystic Remora trigger on a commander
    - does Esper Sentinel tax my commander
    - is my commander a noncreature spell
    - does a planeswalker commander trigger Mystic Remora
    - do noncreature spell triggers see a commander being cast

what-is-a-spell:
  question: Are creatures and other permanents spells?
  answer:
    rule 112.1: >-
      Creatures and other permanent cards are spells while they are on the stack. Every card that is cast is a
      spell until it resolves, and can be countered then. Once on the battlefield it is a permanent, and it is
      too late to counter it.
    rule 305.1: Lands are never spells.
  asked:
    - does a creature count as a spell
    - can I counter a creature that is already on the battlefield
    - is an artifact a spell when I cast it
    - what is the difference between a spell and a permanent
    - is casting a planeswalker casting a spell
    - are lands spells
    - is a land a spell

uncounterable:
  question: What gets round "can't be countered"?
  answer:
    rule 101.2: >-
      A counterspell may still target such a spell, but fails to counter it; the rest of the counterspell
      still happens. Exiling the spell or returning it to hand is not countering, and works.
    rule 608.2b: It also still fizzles if all its targets become illegal.
  asked:
    - can I target an uncounterable spell with a counterspell
    - do I still get the mana from Mana Drain if the spell can't be countered
    - does Mindbreak Trap stop Supreme Verdict
    - can I bounce an uncounterable spell
    - can a spell that can't be countered fizzle

countering-a-counterspell:
  question: Can I counter a counterspell?
  answer:
    rule 405.5: >-
      A counterspell can be countered like any other spell. Yours resolves first and removes it, and the
      original spell stays on the stack, where it can still be answered again before it resolves.
    rule 115.1: >-
      It makes no difference whose spell it is aimed at, so you can protect another player's spell.
  asked:
    - can I counter his counter
    - how does a counter war resolve
    - does my spell resolve if the counterspell is countered
    - can a third player protect my spell by countering the Negate
    - can he counter the same spell again after his first counter failed
    - can i counter a counter aimed at someone elses spell
    - can I counter a counterspell to save another player's spell
    - can a third player join a counter war

killing-a-creature-spell:
  question: Can I kill a creature before it enters, to stop its enters ability?
  answer:
    rule 115.2: While a creature is being cast it is a spell, which creature removal cannot target.
    rule 603.6a: >-
      Once it resolves, its enters ability has already triggered, and killing it then does not stop that.
      Counter the spell instead.
  asked:
    - can I Swords a creature in response to it being cast
    - can I destroy it while it is on the stack
    - can I remove Craterhoof Behemoth before the ETB triggers
    - when is the first moment I can kill a creature he just played
    - can I bolt it before it hits the battlefield
    - can I kill a creature while it is on the stack

ability-outlives-source:
  question: Does removing a permanent stop the ability that it has activated?
  answer:
    rule 113.7a: >-
      Once activated, the ability is on the stack in its own right and resolves even if its source is
      destroyed, exiled, tapped or stripped of abilities. If it needs facts about a source that has gone, it
      uses the last ones.
  asked:
    - I kill the creature in response to its activation, does the ability still resolve
    - does destroying an artifact counter its ability
    - does the pinger still deal damage if it dies in response
    - does a loyalty ability resolve if the planeswalker is killed
    - blow up Nevinyrral's Disk in response to the activation
    - if i kill the creature does its ability still resolve

free-cast-x:
  question: What is X when I cast a spell without paying its mana cost?
  answer:
    rule 107.3b: >-
      X is 0. You cannot choose more, even by offering to pay for it. An X that is not in the mana cost, such
      as the life paid for Toxic Deluge, is still yours to choose and pay.
  asked:
    - cascade into an X spell
    - can I pay for X if I cast it for free
    - free casting a hydra, how big is it
    - X spells with Omniscience
    - what is X if I don't pay the mana cost

free-cast-extra-costs:
  question: Do I pay additional costs when I cast a spell for free?
  answer:
    rule 118.9d: >-
      Only the mana cost is waived. You must still pay required extras, such as a sacrifice, and any cost
      increases. You may also pay optional extras, such as kicker.
  asked:
    - can I kick a spell I cast without paying its mana cost
    - do I still have to sacrifice a creature if the spell is free
    - does Thalia tax a free spell
    - does without paying its mana cost cover additional costs
    - do I pay for Sphere of Resistance on a spell I cascade into

one-alternative-cost:
  question: Can I combine two alternative costs, or use one on a free spell?
  answer:
    rule 118.9a: >-
      A spell gets one alternative cost at most, and "without paying its mana cost" is one. So a free spell
      cannot also be overloaded, evoked or bestowed, nor can one cast with flashback. Additional costs such as
      kicker combine with any of them.
  asked:
    - can I evoke a creature that I cast for free
    - can I pay an alternate cost when I flash a spell back
    - difference between an alternative and an additional cost
    - can I cascade into a creature and mutate it
    - can I use two alternate costs together

free-cast-timing:
  question: When do I cast a card that an effect says I may cast?
  answer:
    rule 608.2g: >-
      If a resolving spell or ability says so and gives no duration, you cast it right then, even a sorcery or
      creature on another player's turn. You cannot save it for later.
    rule 117.1a: >-
      If it says "this turn" or "for as long as", or is a permanent's standing permission, the card's normal
      timing applies, and you pay its costs unless told otherwise.
  asked:
    - does casting for free ignore timing restrictions
    - can I cast a sorcery off an attack trigger in combat
    - can I wait and cast the exiled card later
    - you may play it this turn, can I cast a creature at instant speed
    - do I pay mana for cards exiled with impulse draw

cast-or-put:
  question: Is putting a card onto the battlefield the same as casting it?
  answer:
    rule 601.2: >-
      A card that is put onto the battlefield is never a spell, so it cannot be countered and sets off no cast
      triggers. A spell cast for free, by contrast, is really cast.
    rule 603.6a: Enters abilities trigger either way.
  asked:
    - does reanimating count as casting
    - do I get the Eldrazi cast trigger if I cheat it into play
    - can I counter a creature put in with Elvish Piper
    - does a free spell count as cast
    - does creating a token count as casting a creature
    - does putting a creature onto the battlefield count as casting

cost-reduction:
  question: Can a cost reduction remove coloured mana?
  answer:
    rule 118.7a: >-
      "Costs {1} less" takes off generic mana only, and never coloured or {C} symbols. Several reducers add
      up, and can make a wholly generic spell free. Only a reduction that itself shows coloured symbols can
      remove coloured mana.
  asked:
    - does costs 1 less reduce colored pips
    - do cost reducers stack
    - can a spell be reduced to zero mana
    - does Goblin Electromancer make a one blue spell free
    - do two medallions give two off

total-cost-order:
  question: In what order do cost increases and reductions apply?
  answer:
    rule 601.2f: >-
      Start from the mana cost or an alternative cost, add all additional costs and increases, then take off
      reductions. So a discount can cancel a tax or cover kicker. Trinisphere's minimum comes last. The total
      is then fixed, even if you sacrifice the reducer while paying.
  asked:
    - one effect makes it cost more and another less, what do I pay
    - do cost reducers apply to kicker
    - does a discount work on a flashback or overload cost
    - how does Trinisphere work with cost reduction
    - if I sac my cost reducer for mana do I keep the discount

choosing-x:
  question: How do I choose and pay for X?
  answer:
    rule 107.3a: >-
      Unless the card defines X, announce any number, 0 included, as you cast the spell; it cannot change
      later. Every X on the card is that number, so {X}{X} costs twice as much.
    rule 601.2f: Discounts apply afterwards and can cover X. With {2} off, X of 5 takes only three mana.
  asked:
    - how do X spells work
    - what does XX in a mana cost mean
    - can X be zero
    - does cost reduction apply to X
    - can I change X after someone responds
    - how much is Walking Ballista for 3 counters

mana-value-basics:
  question: What is mana value, and do discounts or extra costs change it?
  answer:
    rule 202.3: >-
      It is the total mana in the printed mana cost, once called converted mana cost. What you really paid is
      irrelevant, so discounts, taxes, kicker, alternative costs and free casting leave it unchanged. Only X
      on the stack varies.
  asked:
    - what is CMC
    - does kicker increase mana value
    - does cost reduction lower converted mana cost
    - what is the mana value of an overloaded Cyclonic Rift
    - is a free spell mana value 0
    - mana cost vs mana value

mana-value-of-x:
  question: What is the mana value of a card with X in its cost?
  answer:
    rule 202.3e: >-
      On the stack, X counts as the number that was chosen. Everywhere else, the battlefield included, X
      counts as 0. A spell costing {X}{G} with X of 5 has mana value 6 as a spell, and 1 as a permanent or
      card.
  asked:
    - CMC of an X spell on the stack
    - what is my hydra's mana value on the battlefield
    - does X count toward converted mana cost in the graveyard
    - is Walking Ballista mana value zero
    - X card revealed from the library, what does it count as
    - is X 0 in my graveyard or library

mana-value-of-tokens:
  question: What is the mana value of a token or a land?
  answer:
    rule 202.3a: It is 0, which is even, since they have no mana cost. The same goes for face-down permanents.
    rule 707.2: >-
      A token that copies a card has that card's mana cost and mana value, unless the effect says otherwise.
  asked:
    - do tokens have a CMC
    - what is the converted mana cost of a land
    - does a token copy have the mana value of the original
    - does Ratchet Bomb on zero kill tokens
    - is a token's mana value odd or even

hybrid-and-phyrexian-value:
  question: How do hybrid and Phyrexian symbols count for mana value?
  answer:
    rule 202.3f: A hybrid symbol counts as its larger half, so {W/U} is 1 and {2/W} is 2, however you paid.
    rule 202.3g: A Phyrexian symbol counts as 1, even when you paid 2 life for it.
  asked:
    - CMC of a hybrid card
    - does paying life for Phyrexian mana lower the mana value
    - mana value of Reaper King
    - what does a twobrid symbol count as
    - is Gitaxian Probe mana value 0 or 1

no-mana-cost:
  question: Can I cast a card that has no mana cost?
  answer:
    rule 118.6: It cannot be cast in the normal way. A blank cost is not {0}, and cannot be paid.
    rule 118.6a: >-
      Anything that replaces or waives the mana cost, such as suspend or cascade, does let you cast it.
  asked:
    - can I just cast Ancestral Vision from my hand
    - is no mana cost the same as zero
    - can I cascade into Lotus Bloom
    - how do I play a spell with a blank cost
    - can I hard cast a suspend card with no cost

one-payment-one-cost:
  question: Can one sacrifice pay for two abilities?
  answer:
    rule 118.10: >-
      Each payment counts for one spell or ability only, whether you sacrifice, tap or discard. Any number of
      "whenever you sacrifice" or "dies" triggers can still see that one sacrifice.
  asked:
    - can I sac one creature to two sac outlets
    - Ashnod's Altar and Phyrexian Altar with the same creature
    - can I tap a creature once for two tap abilities
    - does one sacrificed creature count for both of my outlets
    - can one discard pay for two things

mana-abilities:
  question: Can I respond to a mana ability?
  answer:
    rule 605.3b: Mana abilities skip the stack and happen at once, so they cannot be answered or countered.
    rule 605.1a: >-
      That covers an activated ability that could add mana, unless it targets or is a loyalty ability.
    rule 605.5b: Spells such as Dark Ritual use the stack as usual.
  asked:
    - does tapping a land use the stack
    - what is a mana ability
    - can I kill a mana dork in response to it tapping for mana
    - can I Stifle a Treasure or Sol Ring
    - is Deathrite Shaman a mana ability
    - can I respond to Ashnod's Altar making mana
    - can mana abilities be countered
    - can i counter a mana ability
    - can they respond when I tap for mana

kinds-of-ability:
  question: How do I tell activated, triggered and static abilities apart?
  answer:
    rule 602.1: >-
      An activated ability has a colon, with its cost in front. Some keywords, such as equip and cycling, hide
      one.
    rule 603.1: A triggered ability uses "when", "whenever" or "at", and goes off by itself.
    rule 604.1: A static ability is a plain statement that always applies, without the stack.
  asked:
    - what is an activated ability
    - triggered vs activated
    - is equip an activated ability
    - what counts as a static ability
    - does Pithing Needle stop triggers
    - does Cursed Totem shut off ETBs

activating-repeatedly:
  question: When and how often can I activate an ability?
  answer:
    rule 117.1b: >-
      Whenever you have priority, on any player's turn, and as often as you can pay, unless the card sets a
      limit. A tapped permanent can use any ability that does not need it to tap.
    rule 606.3: Loyalty abilities are the exception, with one a turn at sorcery timing.
  asked:
    - can I use an ability more than once per turn
    - are activated abilities instant speed
    - can I use my creature's ability on an opponent's turn
    - can a tapped creature activate abilities
    - can I pump multiple times with firebreathing

special-actions:
  question: Can I respond to a land being played, or to another special action?
  answer:
    rule 116.1: >-
      Playing a land, turning a morph face up, and suspending, foretelling or plotting a card do not use the
      stack, so they cannot be answered or countered.
    rule 116.3: >-
      The player keeps priority. If the action triggers something, such as landfall, you can respond to that.
  asked:
    - can you counter a land
    - does playing a land use the stack
    - what is a special action
    - does a land drop pass priority
    - can I respond to unmorphing
    - can I respond to a land drop
    - can i respond to a land being played

choosing-modes:
  question: When do I choose the modes of a modal spell?
  answer:
    rule 700.2a: >-
      As you cast it, before anyone responds, and you cannot switch later. A mode that lacks a legal target
      cannot be chosen.
    rule 700.2d: You may repeat a mode only if the card says so.
    rule 608.2c: The chosen modes happen in printed order.
  asked:
    - can I change the mode of my charm after he responds
    - choose two, can I pick the same mode twice
    - do I announce the mode on cast or on resolution
    - in what order do the modes of Farewell happen
    - how does choose one work

choices-on-resolution:
  question: Which choices are made on casting, and which on resolution?
  answer:
    rule 601.2: >-
      Modes, X and optional costs are announced on casting, followed by targets and how damage is divided
      among them.
    rule 608.2d: >-
      Everything else waits for resolution, such as naming a card, picking a colour or type, or what an effect
      makes you sacrifice. By then nobody can respond.
  asked:
    - do I have to name the creature type before it resolves
    - when do I choose the color
    - must I say what I am tutoring for before he decides to counter
    - when do I pick what to sacrifice to an edict
    - does he have to tell me his choice before I respond

dividing-damage:
  question: When is divided damage assigned, and can it be moved?
  answer:
    rule 601.2d: >-
      You divide it as you cast the spell or put the ability on the stack, with at least 1 for each target.
      The same goes for distributing counters.
    rule 608.2b: If one target becomes illegal, its share is lost, and cannot be moved to the others.
  asked:
    - divided as you choose, can I assign zero to a target
    - can I redistribute the damage if one creature dies in response
    - when do I split the damage
    - distribute counters among targets and one is removed
    - can I change how I split it after he pumps

changing-targets:
  question: How does changing a spell's target work?
  answer:
    rule 115.7a: >-
      The new target must be legal for that spell, judged from its controller's side; if there is none, the
      target stays. Its controller, modes and X do not change.
    rule 115.5: A counterspell cannot be aimed at itself, but can be aimed at the spell that redirects it.
  asked:
    - how does Deflecting Swat work
    - can I redirect a counterspell to itself
    - can I make his target opponent spell hit him
    - who controls a redirected spell
    - can I Misdirection a Counterspell onto Misdirection

do-as-much-as-possible:
  question: What happens if I cannot do everything that a spell says?
  answer:
    rule 609.3: >-
      You do as much as you can, and the rest of the spell carries on. Told to discard two cards with one in
      hand, you discard that one.
    rule 118.3: >-
      Costs are different, and must be paid in full. Text after "if you do" also needs the thing to have been
      done.
  asked:
    - discard two but I only have one card
    - do I still draw from a wheel with an empty hand
    - I have no creature to sacrifice, does the rest still happen
    - can a spell resolve if part of it is impossible
    - sacrifice three creatures when I control two

counted-on-resolution:
  question: When does a spell count things or check a creature's power?
  answer:
    rule 608.2h: >-
      Once, as it resolves, and not when it is cast or triggered. Responses can therefore change the number,
      but later changes do not. One exception is a card that fixes the number earlier, with words such as "as
      you cast this spell".
  asked:
    - is X determined on cast or resolution for number of creatures I control
    - if I kill a creature in response does Craterhoof Behemoth give less
    - does the bonus go down when my creatures die later
    - damage equal to its power, can I pump in response
    - when is devotion counted for Gray Merchant of Asphodel

spell-goes-to-graveyard-last:
  question: When does an instant or sorcery reach the graveyard?
  answer:
    rule 608.2n: >-
      As the very last step of resolving. Until then it is on the stack, so it does not count itself among the
      cards in your graveyard, and cannot return itself from there.
  asked:
    - does a spell count itself in the graveyard
    - can Regrowth target itself
    - is my sorcery in the yard while it resolves
    - does the spell itself count for threshold or delirium
    - does Timetwister shuffle itself in

illegal-casting:
  question: What happens if I start a spell and cannot pay for it?
  answer:
    rule 733.1: >-
      The casting is undone. The card goes back where it was, payments are returned, and nothing triggers. You
      may also untap the lands that you tapped while casting it. This covers illegal plays only; taking back a
      legal one is up to the table.
  asked:
    - I miscounted my mana, what happens to the spell
    - cast a spell illegally, do we rewind
    - I chose an illegal target by mistake, do I lose the card
    - can I take back a spell
    - forgot about the tax and can't afford it

instructions-in-order:
  question: In what order does a spell do what it says?
  answer:
    rule 608.2c: >-
      From top to bottom, one instruction after another, so each finds the game as the one before left it. If
      it destroys a permanent and then draws a card, that permanent no longer affects the draw.
    rule 704.4: Creatures do not die of damage, and players do not lose at 0 life, until all of it is done.
  asked:
    - do the sentences of a spell happen at once or one by one
    - does the first half of the spell happen before the second half
    - it destroys and then draws, which comes first
    - are the effects on one card simultaneous
    - do I follow the instructions in the order written

card-beats-rule:
  question: What if a card contradicts the rules?
  answer:
    rule 101.1: >-
      The card wins, but only on the point that it speaks of. No card can stop a player from conceding.
    rule 101.2: Between two effects, the one that forbids beats the one that allows.
  asked:
    - does card text override the rules
    - the card says one thing and the rulebook another
    - what is the golden rule
    - can a card break the rules
    - which takes precedence, the card or the rules

mana-while-casting:
  question: Must I tap my mana before I start to cast a spell?
  answer:
    rule 601.2g: >-
      You may announce the spell first, and use mana abilities once its total cost is fixed. So a permanent
      that lowers the cost can still be sacrificed for mana to pay it. Only mana abilities work then: a ritual
      must resolve beforehand.
  asked:
    - can I announce a spell and then tap lands
    - can I sacrifice an artifact for mana and still count it for affinity
    - can I sac my cost reducer to an altar to pay for the spell
    - can I use mana abilities in the middle of casting
    - do I have to float the mana first

announcing-a-spell:
  question: When do I decide on kicker, X and an alternative cost?
  answer:
    rule 601.2b: >-
      As you begin to cast the spell, along with its modes, before choosing targets and paying. Opponents know
      all of it before they respond, and you cannot change it afterwards.
  asked:
    - can I wait to see if it resolves before paying kicker
    - when do I announce buyback
    - can I kick a spell after they respond
    - when do I say whether I pay life for phyrexian mana
    - can I decide on the additional cost on resolution

alternative-costs:
  question: What is an alternative cost?
  answer:
    rule 118.9: >-
      One that you may pay in place of the mana cost, as with Force of Will, flashback, evoke or "without
      paying its mana cost". The spell is still cast.
    rule 118.9c: Its mana cost and mana value stay as printed.
  asked:
    - what does rather than pay its mana cost mean
    - is pitching a card to Force of Will still casting it
    - alternative cost versus additional cost
    - does paying an alternate cost change the mana value
    - is flashback an alternative cost

spell-targets-itself:
  question: Can a spell target itself?
  answer:
    rule 115.5: >-
      A spell or ability on the stack is never a legal target for itself, even when its targets are changed. A
      permanent's ability may target that permanent, unless it says "another".
  asked:
    - can a counterspell target itself
    - can I redirect a counterspell to itself
    - can a creature target itself with its own ability
    - can an ability on the stack be its own target
    - can I make a spell counter itself

play-or-cast:
  question: What is the difference between playing and casting a card?
  answer:
    rule 701.18b: >-
      To play a card is to cast it or, if it is a land, to play it as a land. So "you may play" covers lands,
      and "you may cast" does not.
    rule 305.2a: A land played in that way uses a land play.
  asked:
    - play versus cast
    - it says I may cast the exiled card, can I play a land
    - does you may play include lands
    - can I play a land exiled with Ragavan
    - does play mean cast

paying-hybrid:
  question: How do I pay a hybrid mana symbol?
  answer:
    rule 107.4e: >-
      With either half: {W/U} takes one white or one blue mana, and {2/W} one white or any two. Choose for
      each symbol separately. The card is all of those colours however you pay.
    rule 903.4: So your commander needs all of them in its colour identity.
  asked:
    - how does hybrid mana work
    - can I pay a hybrid cost with either colour
    - do I need both colours to cast a hybrid spell
    - what does the split mana symbol mean
    - how do I pay twobrid

phyrexian-mana:
  question: How does Phyrexian mana work?
  answer:
    rule 107.4f: >-
      Pay each such symbol with one mana of its colour, or with 2 life. The card has that colour either way.
    rule 118.13a: You choose as you announce the spell or ability.
  asked:
    - can I pay life instead of phyrexian mana
    - how much life is a phyrexian symbol
    - can I cast Dismember with no black mana
    - what is phyrexian mana
    - can I pay phyrexian mana with any colour

snow-mana:
  question: What is snow mana?
  answer:
    rule 107.4h: >-
      Each {S} in a cost takes one mana, of any type, from a snow source such as a snow land. It is not a
      colour, and discounts on generic mana do not touch it.
  asked:
    - how do I pay the snowflake symbol
    - how does snow mana work
    - can a normal land pay a snow cost
    - is snow a colour of mana
    - does a snow-covered land make snow mana
