# Rulings on keyword abilities outside combat and protection: flash, cascade, storm, mutate and the rest.

flash:
  question: What does flash do?
  answer:
    rule 702.8a: >-
      You may cast the card whenever you could cast an instant: on anyone's turn, in combat or in response. It
      does not become an instant.
    rule 302.6: >-
      A creature flashed in before blockers are declared can block. One cast on an opponent's turn can attack
      on your next turn.
  asked:
    - what does flash mean
    - can I flash in a creature and block with it
    - is a card with flash an instant
    - can I cast a flash creature in response to a spell
    - flash it in on their end step, can it attack on my turn
    - can I cast a flash creature during combat

flash-limits:
  question: Does "as though they had flash" cover lands, equip or loyalty abilities?
  answer:
    rule 702.8a: >-
      An effect like Vedalken Orrery's only changes when you may cast spells, your commander included. Lands
      are not spells, and equip, loyalty and other sorcery-speed abilities keep their timing.
    rule 101.2: An effect that limits you to casting at sorcery timing beats flash.
  asked:
    - can I play lands at instant speed with Vedalken Orrery
    - does Leyline of Anticipation let me equip at instant speed
    - can I use a planeswalker I flashed in on their turn
    - does flash get around Teferi, Time Raveler
    - does giving my spells flash work for my commander

flashback:
  question: How does flashback work?
  answer:
    rule 702.34a: >-
      You cast the card from your graveyard for its flashback cost, with its usual timing, so a sorcery is
      still sorcery speed. It is a real cast and can be countered. It does not matter how the card got into
      the graveyard.
  asked:
    - what does flashback do
    - can I flashback a sorcery at instant speed
    - does flashback count as casting a spell
    - can I flashback a card that was milled or discarded
    - can I cast Faithless Looting and flash it back the same turn

flashback-exile:
  question: Is a flashback spell exiled even if it is countered?
  answer:
    rule 702.34a: >-
      Once cast with flashback, the card is exiled however it leaves the stack: resolved, countered, fizzled
      or bounced. So it cannot be flashed back twice. Buyback cannot save it. If you cast it from the
      graveyard by some other permission, flashback does not exile it.
  asked:
    - my flashback spell got countered, where does it go
    - can I flashback the same card twice
    - Remand on a flashed back spell
    - does buyback work with flashback
    - does a fizzled flashback spell return to the graveyard

kicker:
  question: How do kicker and multikicker work?
  answer:
    rule 702.33a: >-
      Kicker is an optional extra cost, chosen and paid as you cast the spell, never later, and only once.
    rule 702.33c: Multikicker can be paid as often as you like.
    rule 118.8d: Neither changes the spell's mana value.
  asked:
    - what does kicker do
    - can I pay kicker more than once
    - does kicking a spell raise its CMC
    - can I kick it after seeing that nobody counters
    - how does multikicker on Everflowing Chalice work

kicker-free-and-copied:
  question: Can a free spell, a copy or a reanimated creature be kicked?
  answer:
    rule 118.9d: A spell cast for free can be kicked, but you pay the kicker yourself.
    rule 707.10: A copy of a kicked spell is kicked too, at no cost.
    rule 702.33d: >-
      A permanent that is blinked, reanimated or otherwise put onto the battlefield without being cast is not
      kicked.
  asked:
    - can I pay kicker on a spell I cascade into
    - is a copy of a kicked Rite of Replication also kicked
    - if I blink a kicked creature is it still kicked
    - can I pay the kicker when I reanimate something
    - is kicker free when I cast without paying the mana cost
    - if I copy a kicked spell is the copy kicked

cycling:
  question: How does cycling work?
  answer:
    rule 702.29a: >-
      Pay the cost and discard the card from your hand to draw a card, at any time you could cast an instant.
      The discard is real, so discard and draw triggers see it.
    rule 702.29c: A "when you cycle" trigger resolves before you draw.
  asked:
    - what does cycling do
    - can I cycle at instant speed
    - does cycling count as discarding
    - can I cycle a Triome that is on the battlefield
    - does the cycle trigger happen before the draw
    - is cycling a draw

cycling-is-not-casting:
  question: Can a counterspell stop cycling?
  answer:
    rule 702.29a: >-
      Cycling is an activated ability, not a spell: ordinary counterspells cannot hit it, and it does not
      count for storm, cast triggers or spell discounts. Something that counters activated abilities can stop
      the draw, and the card stays discarded.
  asked:
    - can you counter cycling
    - is cycling casting a spell
    - does cycling trigger Rhystic Study
    - Stifle on a cycled card, what happens
    - does cycling use up my one spell under Rule of Law

landcycling:
  question: What can landcycling find?
  answer:
    rule 702.29e: >-
      Instead of drawing, you fetch a card of the named type to your hand. Islandcycling finds any card with
      the Island type, nonbasic duals included; basic landcycling finds only basics.
    rule 702.29f: It still counts as cycling.
  asked:
    - can islandcycling get a shock land
    - does Lórien Revealed find a Triome
    - do I draw a card when I landcycle
    - how does basic landcycling on Ash Barrens work
    - does plainscycling trigger cycling payoffs

overload:
  question: How does overload work?
  answer:
    rule 702.96a: >-
      You pay the overload cost in place of the mana cost, and every "target" in the text turns into "each".
      Limits such as "you don't control" still hold. The spell's timing and mana value stay the same.
    rule 702.96b: >-
      It no longer targets, so hexproof, shroud and ward do not stop it; protection helps only against damage.
  asked:
    - what does overload do
    - does overloaded Cyclonic Rift bounce hexproof permanents
    - does an overloaded spell target
    - does ward trigger on overloaded Vandalblast
    - what is the mana value of an overloaded Cyclonic Rift
    - can Deflecting Swat redirect an overloaded spell
    - does overloaded Vandalblast hit my own artifacts

overload-for-free:
  question: Can I overload a spell that I cast for free or with flashback?
  answer:
    rule 118.9a: >-
      Overload is an alternative cost, and so are flashback, escape and "without paying its mana cost"; only
      one can be used. You get the single-target version.
    rule 118.9d: Discounts and taxes do apply to an overload cost.
  asked:
    - can I overload Cyclonic Rift off cascade
    - Isochron Scepter with Cyclonic Rift, can I overload
    - can I overload a card Snapcaster gave flashback
    - do cost reducers lower the overload cost
    - free cast Vandalblast, does it hit everything

cascade:
  question: How does cascade work?
  answer:
    rule 702.85a: >-
      When you cast the spell, exile from the top of your library until you hit a nonland card of lower mana
      value. You may cast that one free, there and then, even a creature or sorcery, if the spell that it
      becomes also has a lower mana value. It resolves before the original. Whatever you do not cast goes to
      the bottom in random order.
  asked:
    - what does cascade do
    - which resolves first, the cascade spell or the one I hit
    - do I have to cast the card I cascade into
    - can I cascade into something with equal mana value
    - can I cascade into a sorcery on an opponent's turn
    - what happens to the other cards exiled by cascade

cascade-countered:
  question: Do I still cascade if the spell is countered?
  answer:
    rule 702.85a: >-
      Cascade triggers on casting and is separate from the spell, so countering the spell does not stop it.
      For the same reason, a copy of the spell, or a creature put onto the battlefield without being cast,
      does not cascade.
  asked:
    - they countered Maelstrom Wanderer, do I still cascade
    - does cascade trigger when I reanimate or blink the creature
    - does copying a cascade spell cascade again
    - is cascade a cast trigger or an ETB
    - does a counterspell stop cascade

cascade-chains:
  question: Can cascade chain, and how do several cascades work?
  answer:
    rule 702.85a: The card that you hit is really cast, so its own cascade and other cast triggers work.
    rule 702.85c: >-
      Several cascades on one spell go one at a time, each measured against that spell's mana value. Each hit
      resolves before the next cascade starts.
  asked:
    - can I cascade into another cascade spell
    - how does cascade, cascade work
    - Apex Devastator, what order do the four cascades go in
    - does the spell I cascade into count as cast
    - does the second cascade use the original mana value
    - does a cascaded spell cascade again

cascade-and-x:
  question: How does cascade treat X, discounts and commander tax?
  answer:
    rule 202.3e: >-
      Cascade goes by mana value, which ignores tax, kicker and discounts. On the spell that cascades, X
      counts as what you chose; on the cards that you flip, X is 0.
    rule 107.3b: If you cast an X spell off cascade, X must be 0.
  asked:
    - what happens if I cascade into an X spell
    - does commander tax raise my cascade number
    - does a cost reduction change what I can cascade into
    - does X count for the spell that has cascade
    - can I pay for X on a cascaded hydra

storm:
  question: How does storm work?
  answer:
    rule 702.40a: >-
      You get one copy for each spell cast earlier this turn, by any player, including spells that were
      countered. Spells cast in response to it do not count, nor do lands or abilities. Each copy may have new
      targets, and the copies resolve before the original.
  asked:
    - how do I work out storm count
    - do opponents' spells count for storm
    - do countered spells add to storm
    - can Grapeshot copies hit different targets
    - does playing a land count toward storm
    - what does storm do

storm-copies:
  question: Are storm copies cast?
  answer:
    rule 707.10: >-
      Storm copies are not cast. They are put straight onto the stack, so they add nothing to the storm count,
      do not storm again, and set off no "whenever you cast" ability. Abilities that say "cast or copy" do see
      each one.
  asked:
    - do storm copies increase the storm count
    - do storm copies trigger prowess
    - does each Grapeshot copy trigger Guttersnipe
    - does magecraft trigger for every storm copy
    - does copying a storm spell trigger storm again

storm-countered:
  question: Does countering a storm spell stop the copies?
  answer:
    rule 702.40a: >-
      Storm triggers on casting and makes its copies even if the original has been countered. Each copy is a
      spell that must be dealt with separately. Countering the storm trigger itself stops all the copies, but
      leaves the original.
  asked:
    - if I counter Grapeshot do the copies still happen
    - how do I counter a storm spell
    - what does Stifle do to storm
    - does countering the original Flusterstorm get rid of the rest
    - one Counterspell against Brain Freeze with storm 10

convoke:
  question: How does convoke work?
  answer:
    rule 702.51a: >-
      As you pay for the spell, each untapped creature of yours that you tap covers {1} or one mana of a
      colour that it has. A summoning-sick creature will do, but none can tap both for mana and for convoke.
    rule 702.51b: >-
      That can pay for X, kicker and commander tax too. It makes no mana and leaves the mana value unchanged.
  asked:
    - what does convoke do
    - can convoke pay colored mana
    - can I convoke the X in Chord of Calling
    - can creatures pay commander tax with convoke
    - does convoke lower mana value
    - can a mana dork tap for mana and for convoke

delve:
  question: How does delve work?
  answer:
    rule 702.66a: >-
      Each card that you exile from your graveyard while paying covers {1} of the spell's generic cost. It
      never covers coloured mana, and you cannot exile more than there is to pay.
    rule 702.66b: It can cover commander tax, and does not change the mana value.
  asked:
    - what does delve do
    - can delve pay for the blue in Treasure Cruise
    - can I delve away commander tax
    - can I exile extra cards with delve
    - what is the CMC of Dig Through Time after delving

improvise:
  question: How does improvise work?
  answer:
    rule 702.126a: >-
      Each untapped artifact of yours that you tap while paying covers {1} of the generic cost, never coloured
      mana. Equipment, Clues, Treasures (which you keep) and summoning-sick artifact creatures all work. An
      artifact cannot tap both for mana and for improvise.
  asked:
    - what does improvise do
    - can I tap equipment for improvise
    - can Sol Ring tap for mana and improvise too
    - can I improvise with Treasures without sacrificing them
    - does improvise pay colored costs

affinity:
  question: How does affinity work?
  answer:
    rule 702.41a: >-
      The spell is {1} cheaper for each of the named things that you control, tapped or not. Coloured mana
      must still be paid, and the mana value is unchanged.
    rule 601.2f: >-
      The discount also eats commander tax, and is fixed before you pay, so Treasures can count and then be
      sacrificed.
  asked:
    - what does affinity for artifacts do
    - does affinity reduce colored mana
    - does Emry's discount cover commander tax
    - do Treasures I sac for mana still count for affinity
    - do artifact lands count for affinity

evoke:
  question: How does evoke work?
  answer:
    rule 702.74a: >-
      You cast the creature for its evoke cost, at its normal timing. It really enters, so its enter abilities
      trigger, along with a trigger that makes you sacrifice it. You choose their order. It really dies, too.
  asked:
    - what does evoke do
    - do I get the ETB if I evoke Mulldrifter
    - can I evoke at instant speed
    - does an evoked creature trigger dies abilities
    - is evoking casting a creature spell

evoke-and-blink:
  question: Can I keep an evoked creature by blinking it?
  answer:
    rule 400.7: >-
      You keep an evoked creature if you blink it while the sacrifice trigger is waiting. It returns as a new
      permanent that was not evoked, so it stays, and its enter ability triggers again.
    rule 702.74a: You could also sacrifice it to something else in that window.
  asked:
    - evoke Mulldrifter then Ephemerate, does it stay
    - can I respond to the evoke sacrifice
    - do I still sac an evoked creature after flickering it
    - can I feed an evoked creature to a sac outlet first
    - evoke Solitude and blink it, do I get two triggers

suspend:
  question: How does suspend work?
  answer:
    rule 702.62a: >-
      Whenever you could cast the card, you may instead pay its suspend cost and exile it from your hand with
      time counters. One comes off in each of your upkeeps. When the last goes, by any means, you may cast it
      free. A creature cast this way has haste.
  asked:
    - what does suspend do
    - do suspended creatures have haste
    - is casting it optional once the time counters run out
    - can I suspend a sorcery at instant speed
    - do time counters come off on every player's upkeep

suspend-and-counterspells:
  question: When can a suspended card be countered?
  answer:
    rule 702.62a: >-
      Only when it is cast from exile, after its last time counter is gone. That is a real cast, which counts
      for storm and cast triggers. Suspending it is no cast and does not use the stack, so it cannot be
      countered.
  asked:
    - can you counter suspending a card
    - does suspending count as casting
    - can I Counterspell a spell coming off suspend
    - does a suspended spell add to storm
    - can I respond to someone suspending Profane Tutor

foretell:
  question: How does foretell work?
  answer:
    rule 702.143a: >-
      During your turn, pay {2} and exile the card face down from your hand. From the next turn on, whoever's
      it is, you may cast it for its foretell cost, with its usual timing.
    rule 702.143b: Foretelling is not casting and cannot be responded to.
  asked:
    - what does foretell do
    - can I cast a card the same turn I foretold it
    - can I foretell on an opponent's turn
    - can foretelling be countered
    - can I cast a foretold instant on someone else's turn

plot:
  question: How does plot work?
  answer:
    rule 702.170a: >-
      At sorcery timing, pay the plot cost and exile the card from your hand. That is not casting it.
    rule 702.170d: >-
      On a later turn you may cast it free, but only at sorcery timing, even if it is an instant or has flash.
  asked:
    - what does plot do
    - can I cast a plotted card the same turn
    - can I cast a plotted instant on their turn
    - is plotting a card casting it
    - Aven Interrupter plotted my spell, when do I get it back

split-second:
  question: What does split second stop?
  answer:
    rule 702.61a: >-
      While that spell is on the stack, nobody can cast spells or activate abilities other than mana
      abilities. It does not resolve any faster or clear the stack: once it is gone, players can respond to
      whatever was beneath it.
  asked:
    - can Krosan Grip be countered
    - may I respond to Krosan Grip
    - what does split second do
    - can I counter Krosan Grip with a Counterspell
    - can I activate my artifact in response to a split second spell
    - does split second make the whole stack resolve
    - can I cast an instant in response to split second
    - can I respond to split second

split-second-loopholes:
  question: What still works against split second?
  answer:
    rule 702.61b: >-
      Nobody can cast a spell or activate most abilities in response.
      Triggered abilities still trigger and resolve, so ward can counter it. Mana abilities work, even ones
      that sacrifice something, and so do special actions such as turning a morph face up.
  asked:
    - do triggers still happen with split second
    - does ward work against Krosan Grip
    - can I sac to Ashnod's Altar in response to split second
    - can I unmorph in response to split second
    - can I crack a Treasure with a split second spell on the stack

undying:
  question: How does undying work?
  answer:
    rule 702.93a: >-
      If the creature dies with no +1/+1 counter on it, a trigger brings it back with one, under its owner's
      control. It really dies and re-enters, so both kinds of trigger happen. Sacrifice counts; exile does
      not. Lose the counter and it can return again.
  asked:
    - what does undying do
    - does undying work if I sacrifice the creature
    - does an undying creature trigger dies and ETB abilities
    - who gets a stolen creature with undying when it dies
    - does undying return it if it already had a +1/+1 counter

persist:
  question: How does persist work?
  answer:
    rule 702.79a: >-
      If the creature dies with no -1/-1 counter on it, a trigger returns it with one, under its owner's
      control.
    rule 704.5q: >-
      A +1/+1 counter cancels that counter, and then persist can work again. A creature that never gets the
      counter can return endlessly.
  asked:
    - what does persist do
    - does a +1/+1 counter reset persist
    - can Glen Elendra Archmage come back more than once
    - how do persist combos go infinite
    - does a persist creature return after a board wipe

undying-and-persist-limits:
  question: Do undying and persist work on tokens, commanders or exiled cards?
  answer:
    rule 702.93a: >-
      They return only a card that is still in the graveyard when the trigger resolves. Tokens never come
      back, nor does a card exiled in response or instead of dying.
    rule 903.9a: >-
      A commander returns only if you leave it in the graveyard rather than move it to the command zone.
  asked:
    - does a token with undying come back
    - can I exile a persist creature in response to the trigger
    - does undying work under Rest in Peace
    - does my commander come back with undying
    - does Mikaeus, the Unhallowed bring back tokens
    - does persist work on tokens

undying-with-persist:
  question: What if a creature has both undying and persist?
  answer:
    rule 702.93a: >-
      With no counters, both trigger; the one that resolves first returns it and the other does nothing.
    rule 702.79a: >-
      Next time, only the other ability triggers, as the creature has just the first one's counter. They
      alternate, so it can keep coming back.
  asked:
    - creature with persist and undying dies, what happens
    - do undying and persist loop forever
    - Mikaeus with a persist creature
    - do I get both counters from undying plus persist
    - does it come back twice with both undying and persist

undying-and-minus-counters:
  question: Does undying return a creature killed by -1/-1 counters?
  answer:
    rule 704.8: >-
      It does not return if it had a +1/+1 counter when the fatal -1/-1 counters arrived. It dies at the same
      moment as the counters would cancel, so undying still sees the +1/+1 counter. If it survives the
      cancelling and later dies with no +1/+1 counter left, it does return.
  asked:
    - undying creature with a +1/+1 counter dies to -1/-1 counters, does it return
    - do the counters cancel before undying checks
    - does a -1/-1 counter reset undying
    - Black Sun's Zenith against undying creatures
    - infect kills my undying guy that already came back once

infect-on-creatures:
  question: What do infect and wither do to creatures?
  answer:
    rule 120.3d: >-
      Their damage to a creature, in combat or not, is dealt as -1/-1 counters. These stay after the turn ends
      and can kill an indestructible creature. It is still damage, so it can be prevented and lifelink works.
    rule 120.3c: Planeswalkers just lose loyalty as usual.
  asked:
    - does infect damage on a creature wear off
    - what does wither do
    - does infect work with fight or ping damage
    - what does infect do to a planeswalker
    - does lifelink work with infect
    - does preventing damage stop the -1/-1 counters from infect
    - does infect put counters on creatures

toxic:
  question: How does toxic differ from infect?
  answer:
    rule 702.164c: >-
      A toxic creature deals normal damage, and a player that it hits in combat also gets poison counters
      equal to the toxic number, however much damage it dealt. It does nothing extra to creatures or outside
      combat.
    rule 702.164b: Several toxic abilities add up.
    rule 702.90b: Infect instead turns all the damage to a player into poison.
  asked:
    - what does toxic do
    - toxic vs infect
    - does pumping a toxic creature give more poison
    - does toxic stack
    - do I lose life as well from a toxic creature
    - do damage doublers double toxic
    - does toxic count as damage

annihilator:
  question: How does annihilator work?
  answer:
    rule 702.86a: >-
      It triggers when the creature is declared as an attacker. Before blocks, the defending player sacrifices
      that many permanents of their own choice; lands and tokens count.
    rule 508.5: >-
      Only the player it attacks, or whose planeswalker it attacks, sacrifices. Killing the creature in
      response does not stop it.
  asked:
    - what does annihilator do
    - does annihilator happen before blockers
    - who picks what is sacrificed to annihilator 4
    - does annihilator hit every opponent
    - can I sac lands or tokens to Kozilek
    - if I kill the Eldrazi after it attacks do I still sacrifice

myriad:
  question: How does myriad work?
  answer:
    rule 702.116a: >-
      When it attacks, you may make a tapped, attacking token copy for each other opponent, aimed at that
      player or their planeswalker. They are exiled at end of combat.
    rule 508.3a: >-
      The copies' enter and combat damage abilities work, but "whenever this attacks" ones, myriad included,
      do not trigger.
  asked:
    - what does myriad do
    - do myriad tokens trigger ETBs
    - do myriad copies get attack triggers
    - do myriad tokens make more myriad tokens
    - does myriad do anything with only one opponent left
    - do myriad tokens die or get exiled

myriad-and-legends:
  question: What happens when a legendary creature has myriad?
  answer:
    rule 704.5j: >-
      The copies are legendary too, so you at once keep just one, original or token, and the rest die. Their
      enter and death triggers all still happen. If you keep a token, it is still exiled at end of combat.
  asked:
    - Blade of Selves on my commander
    - does the legend rule apply to myriad tokens
    - do I get ETBs from legendary myriad copies
    - myriad on a legend, do the copies deal damage
    - do legendary myriad tokens trigger dies abilities

ninjutsu:
  question: How does ninjutsu work?
  answer:
    rule 702.49a: >-
      Once blockers are declared, pay the cost and return an unblocked attacker of yours to hand; the Ninja
      enters from your hand tapped and attacking. You can do it until combat ends, but it deals damage only if
      it arrives before combat damage.
    rule 702.49c: It attacks whatever the returned creature was attacking.
  asked:
    - when can I use ninjutsu
    - can I ninjutsu before blockers are declared
    - can I ninjutsu after combat damage
    - can the ninja attack a different player
    - what does ninjutsu do
    - can I ninjutsu a blocked creature

ninjutsu-is-not-casting:
  question: Is a Ninja that enters by ninjutsu cast, or declared as an attacker?
  answer:
    rule 702.49a: >-
      It is neither cast nor declared as an attacker. Ninjutsu is an activated ability, so ordinary
      counterspells cannot stop it. Enter abilities do trigger.
    rule 508.3a: The Ninja's "whenever this attacks" abilities do not trigger.
    rule 508.4d: It arrives unblocked, too late to be blocked.
  asked:
    - can ninjutsu be countered
    - does ninjutsu count as casting
    - do I get attack triggers from a ninjutsu creature
    - can they block the ninja after it comes in
    - does ninjutsu trigger ETBs

commander-ninjutsu:
  question: How does commander ninjutsu work?
  answer:
    rule 702.49d: >-
      It puts the card onto the battlefield from your hand or the command zone without casting it, so it never
      pays commander tax.
    rule 903.8: >-
      It does not raise the tax for later casts either. Ordinary ninjutsu does not work from the command zone.
  asked:
    - does Yuriko pay commander tax
    - does commander ninjutsu increase the tax
    - can I ninjutsu from the command zone
    - Yuriko died three times, what does her ninjutsu cost
    - commander ninjutsu vs regular ninjutsu

changeling:
  question: What does changeling do?
  answer:
    rule 702.73a: >-
      The card has every creature type, in every zone, so it counts for all typal bonuses, tutors and
      discounts, and for hate. It is never a "non-Human" or "non-Dragon".
    rule 205.3m: >-
      It gains no other kind of type: it is not thereby legendary, an artifact, an Equipment or a Food.
  asked:
    - is a changeling every creature type in my hand and graveyard
    - does a changeling get the bonus from all my lords
    - can I tutor a changeling as a Dragon
    - does destroy all non-Dragon creatures kill a changeling
    - is a changeling a Treasure or a Vehicle
    - does a changeling count as a Sliver
    - is a changeling a goblin in my library

changeling-loses-abilities:
  question: Does a changeling keep its creature types if it loses its abilities?
  answer:
    rule 613.1d: >-
      Types are worked out before abilities are removed, so it remains every creature type. An effect that
      also sets its creature type, as Darksteel Mutation does, replaces them.
  asked:
    - changeling loses all abilities, is it still every type
    - Humility and changelings
    - does a changeling keep its types under Dress Down
    - Darksteel Mutation on a changeling, what types is it
    - is my shapeshifter still an Elf with no abilities

mutate:
  question: How does mutate work?
  answer:
    rule 702.140a: >-
      Cast it for its mutate cost, targeting a non-Human creature that belongs to the spell's owner (normally
      you), and put it on top or underneath.
    rule 702.140e: >-
      The pile is one creature: the top card, plus the abilities of all the others.
    rule 730.2c: >-
      It is the same permanent as before, with its counters and Auras. Nothing enters, and it does not become
      summoning sick.
  asked:
    - what does mutate do
    - does mutating trigger ETBs
    - can a creature attack the turn I mutate onto it
    - which power and toughness does a mutate stack have
    - can I mutate onto an opponent's creature
    - can I mutate onto a Human

mutate-target-gone:
  question: What if the target of a mutate spell is removed in response?
  answer:
    rule 702.140b: >-
      The spell does not fizzle. It resolves as an ordinary creature and enters by itself. It has not mutated,
      so "whenever this creature mutates" does not trigger.
  asked:
    - they killed my creature in response to mutate
    - does mutate fizzle
    - do I lose both cards if the mutate target dies
    - do I get the mutate trigger if the target is gone
    - mutate target bounced with the spell on the stack

mutate-pile-leaves:
  question: What happens when a mutated creature dies or is blinked?
  answer:
    rule 730.3: All its cards go to the new zone together, but only one creature has died or left.
    rule 730.3c: If a blink effect returns it, each card comes back as a separate creature.
  asked:
    - what happens when a mutate pile dies
    - how many death triggers for a mutated creature
    - what if I flicker a mutated creature
    - does bouncing a mutate stack return all the cards
    - does removal only take the top card of a mutate pile

mutate-and-commanders:
  question: Is a mutated pile that contains my commander still my commander?
  answer:
    rule 903.3c: >-
      The pile is your commander, whether the commander is on top or underneath, so the pile deals commander
      damage.
    rule 903.9a: If it dies, only the commander card may go to the command zone.
    rule 118.9d: You can mutate from the command zone, adding the tax to the mutate cost.
  asked:
    - does a mutated commander deal commander damage
    - my commander is at the bottom of a mutate stack, does it count
    - can I mutate from the command zone
    - do I pay tax on the mutate cost
    - mutate pile with my commander dies, what goes to the command zone

escape:
  question: How does escape work?
  answer:
    rule 702.138a: >-
      You cast the card from your graveyard for its escape cost, with its normal timing. Unlike flashback, the
      card is not exiled afterwards: it goes to the graveyard as usual and can escape again if you can pay.
  asked:
    - what does escape do
    - does an escaped spell get exiled
    - can I cast the same card again and again with Underworld Breach
    - escape vs flashback
    - can I escape a creature at instant speed

channel:
  question: Can a channel ability be countered?
  answer:
    rule 113.9: >-
      An ordinary counterspell cannot counter it. Channel is an activated ability that you use from your hand
      by discarding the card, at instant speed unless it says otherwise. It is not a spell and not a land
      play. Effects that counter activated abilities do work.
  asked:
    - can you counter Boseiju
    - is channel casting a spell
    - can I channel Otawara at instant speed
    - does channeling a land use my land drop
    - how does channel work

spree:
  question: How does spree work?
  answer:
    rule 702.172a: >-
      As you cast it, choose at least one mode and pay the mana cost plus the cost of each chosen mode. They
      happen in printed order.
    rule 700.2d: No mode can be taken twice.
    rule 118.9d: If you cast it for free, you still pay for the modes.
  asked:
    - what does spree do
    - can I pick the same spree mode twice
    - do I pay for spree modes when I cast it free
    - can I cast a spree card with no modes
    - can I choose every mode on Great Train Heist

gift:
  question: How does promising a gift work?
  answer:
    rule 702.174a: As you cast the spell, you may pick an opponent to get the gift; they cannot refuse.
    rule 702.174j: >-
      On an instant or sorcery they get it on resolution, before the other effects, and get nothing if it is
      countered.
    rule 702.174b: On a permanent, the gift is an enter trigger.
  asked:
    - what does gift a card mean
    - can an opponent refuse the gift
    - do they still get the gift if my spell is countered
    - when do they draw from Dawn's Truce
    - do I have to promise the gift

prowess:
  question: How does prowess work?
  answer:
    rule 702.108a: >-
      Each noncreature spell that you cast gives it +1/+1 for the turn. The bonus arrives before the spell
      resolves and stays if the spell is countered. Lands, artifact creatures and copies that are not cast do
      not count.
    rule 702.108b: Two instances trigger twice.
  asked:
    - what triggers prowess
    - does prowess stack
    - do artifacts and enchantments trigger prowess
    - do I keep prowess if the spell gets countered
    - does prowess give counters or last until end of turn

ascend:
  question: Can I lose the city's blessing?
  answer:
    rule 702.131b: >-
      The city's blessing lasts all game. You get it on controlling ten or more permanents, lands and tokens
      included, while you have a permanent with ascend. It does not use the stack.
    rule 702.131a: An instant or sorcery with ascend checks as it resolves.
  asked:
    - how does ascend work
    - do I keep the city's blessing after a board wipe
    - do lands and tokens count for ascend
    - do I get the city's blessing without an ascend card
    - can I respond to someone getting the city's blessing

hideaway:
  question: How does hideaway work?
  answer:
    rule 702.75a: >-
      As the enter trigger resolves, look at that many top cards, exile one face down and bottom the rest at
      random.
    rule 608.2g: When the card's other ability lets you play it, do so right then, whatever its type.
    rule 305.2b: A land still needs an unused land play, and so your own turn.
  asked:
    - what does hideaway do
    - can I play a creature off Mosswort Bridge at instant speed
    - can I play a land hidden under Windbrisk Heights
    - can I save the hideaway card for later once I activate it
    - do opponents see my hideaway card

dredge:
  question: How does dredge work?
  answer:
    rule 702.52a: >-
      While the card is in your graveyard, you may swap any one draw for milling that many cards and taking it
      back to hand. You did not draw, so draw triggers do not happen.
    rule 702.52b: You need at least that many cards in your library.
  asked:
    - what does dredge do
    - does dredging count as drawing a card
    - can I dredge on any draw or only in my draw step
    - can I dredge with too few cards in my library
    - does dredging Life from the Loam trigger Orcish Bowmasters

cumulative-upkeep:
  question: How does cumulative upkeep work?
  answer:
    rule 702.24a: >-
      In each of your upkeeps, add an age counter, then pay the cost once for every age counter or sacrifice
      the permanent. So {1} costs 1, then 2, then 3. You may always decline, but cannot pay just a part.
  asked:
    - how much do I pay for Mystic Remora each turn
    - what is cumulative upkeep
    - do I add the age counter before paying
    - can I choose not to pay cumulative upkeep
    - do I pay for Remora before I draw for the turn

echo:
  question: How does echo work?
  answer:
    rule 702.30a: >-
      In your first upkeep after the permanent comes under your control, pay the echo cost or sacrifice it. It
      is due only once, but blinking, reanimating or stealing the permanent makes it due again.
  asked:
    - what does echo do
    - do I pay echo every turn
    - do I owe echo on a reanimated Karmic Guide
    - can I skip paying echo
    - does flickering reset echo

rebound:
  question: How does rebound work?
  answer:
    rule 702.88a: >-
      If you cast it from your hand and it resolves, it is exiled, and in your next upkeep you may cast it
      again for free. That second cast is from exile, so it then goes to the graveyard. A countered or fizzled
      spell does not rebound, nor does a copy.
  asked:
    - what does rebound do
    - does Ephemerate keep rebounding forever
    - does rebound work if the spell fizzles
    - does a spell cast from the graveyard rebound
    - do I have to cast the rebound

buyback:
  question: How does buyback work?
  answer:
    rule 702.27a: >-
      Pay the extra cost as you cast the spell, and it returns to your hand when it resolves. If it is
      countered, or all its targets have become illegal, it goes to the graveyard despite the payment.
  asked:
    - what does buyback do
    - do I get a buyback spell back if it is countered
    - does buyback work when the spell fizzles
    - when do I pay buyback
    - can I cast Constant Mists every turn

madness:
  question: How does madness work?
  answer:
    rule 702.35a: >-
      When you discard the card, for any reason, it goes to exile. A trigger then lets you cast it for its
      madness cost, right then, even a creature or sorcery on another's turn. If you do not, it goes to the
      graveyard. It still counts as discarded.
  asked:
    - what does madness do
    - can I cast a madness creature at instant speed
    - does discarding to hand size enable madness
    - does a madness card still count as discarded
    - what if I don't pay the madness cost

miracle:
  question: How does miracle work?
  answer:
    rule 702.94a: >-
      If it is your first draw of the turn, anyone's turn, you may reveal it as you draw it, before it mixes
      with your hand. When the trigger resolves you may cast it for the miracle cost, even a sorcery. You
      cannot save the discount for later.
  asked:
    - what does miracle do
    - can I miracle on an opponent's turn
    - I already put it in my hand, can I still miracle
    - does miracle work on the second card I draw
    - can I wait until my main phase to pay the miracle cost

extort:
  question: How does extort work?
  answer:
    rule 702.101a: >-
      Each spell that you cast gives you one chance to pay a white or black mana. That drains every opponent
      for 1, so you gain 3 against three opponents. It does not target and is not damage.
    rule 702.101b: Each instance of extort triggers, and is paid for, separately.
  asked:
    - how much life do I gain from extort in a four player game
    - can I pay extort more than once per spell
    - does extort stack
    - does Blind Obedience drain every opponent
    - what does extort do

exalted:
  question: How does exalted work?
  answer:
    rule 702.83a: >-
      If you declare exactly one attacker, it gets +1/+1 for the turn for each instance of exalted among your
      permanents.
    rule 702.83b: >-
      Only declared attackers count: tokens that enter attacking do not spoil it, and removing other attackers
      does not earn it.
  asked:
    - does exalted stack
    - does Noble Hierarch have to attack for exalted
    - what does attacks alone mean
    - do I get exalted if I attack two players with one creature each
    - do tokens entering attacking turn off exalted

evolve:
  question: How does evolve work?
  answer:
    rule 702.100a: >-
      When a creature enters under your control with greater power or greater toughness than the evolve
      creature, that one gets a +1/+1 counter. One of the two is enough.
    rule 603.4: It is compared again on resolution, so several arriving together may not all give a counter.
  asked:
    - what does evolve do
    - does evolve need both power and toughness to be bigger
    - two creatures enter at once, does Gyre Sage evolve twice
    - do tokens trigger evolve
    - does an equal sized creature trigger evolve

devoid:
  question: What does devoid do?
  answer:
    rule 702.114a: >-
      The card is colourless in every zone, so protection from a colour does not stop it. You still pay the
      coloured mana in its cost.
    rule 903.4: >-
      Those symbols still count for colour identity, so it cannot go in a colourless commander's deck.
  asked:
    - what does devoid mean
    - can I put devoid cards in a colorless deck
    - does protection from blue stop a devoid spell
    - does devoid change color identity
    - do devoid cards count as colorless spells

living-weapon:
  question: How does living weapon work?
  answer:
    rule 702.92a: >-
      When the Equipment enters, you make a 0/0 Germ token and attach it, in one go, so a toughness bonus
      keeps the Germ alive. If you move the Equipment, the Germ normally dies; if the Germ dies, the Equipment
      stays.
  asked:
    - what does living weapon do
    - does the Germ die before the equipment attaches
    - can I move Nettlecyst to another creature
    - do I lose the equipment when the Germ dies
    - does blinking Batterskull make a new Germ

unearth:
  question: How does unearth work?
  answer:
    rule 702.84a: >-
      At sorcery timing, pay to return the card from your graveyard with haste; it is not cast. It is exiled
      at the next end step, or instead of leaving any other way, so it never dies. Blinking does work: the
      blink itself exiles it, and it returns free of unearth.
  asked:
    - what does unearth do
    - does an unearthed creature trigger dies abilities
    - can I blink an unearthed creature to keep it
    - can unearth be hit by a counterspell
    - can I bounce an unearthed creature to my hand

encore:
  question: How does encore work?
  answer:
    rule 702.141a: >-
      At sorcery timing, pay and exile the card from your graveyard to get one hasty token copy for each
      opponent. Each must attack its own opponent this turn if it can. They are sacrificed at the next end
      step. Their enter, attack and death triggers all work.
  asked:
    - what does encore do
    - can all my encore tokens attack the same player
    - do encore tokens trigger ETBs
    - how many tokens does encore make
    - do encore copies get attack triggers

embalm-and-eternalize:
  question: How do embalm and eternalize work?
  answer:
    rule 702.128a: >-
      At sorcery timing, pay and exile the card from your graveyard to make a token copy. It is not cast, but
      enter abilities trigger. An embalmed token is white, gains the Zombie type and has no mana cost.
    rule 702.129a: An eternalized one is a black 4/4 Zombie, also with no mana cost.
  asked:
    - what does eternalize do
    - what does embalm do
    - can you Counterspell an eternalize
    - what is the mana value of an embalmed token
    - does eternalized Timeless Witness get its ETB

offspring:
  question: How does offspring work?
  answer:
    rule 702.175a: >-
      Pay the extra cost, once, as you cast the creature. When it enters, you make a 1/1 token copy, whose own
      enter abilities trigger but which makes no further offspring. You get no token if the spell is
      countered, or when the creature is later blinked or reanimated.
  asked:
    - what does offspring do
    - can I pay offspring twice
    - does the offspring token get the ETB
    - do I get the baby if the creature is countered
    - does blinking make another offspring token

dash:
  question: How does dash work?
  answer:
    rule 702.109a: >-
      Cast the creature for its dash cost: it has haste, and returns to its owner's hand at the next end step
      if it is still on the battlefield. It need not attack.
    rule 118.9d: Dashing from the command zone still costs commander tax; dashing from your hand does not.
  asked:
    - what does dash do
    - do I pay commander tax when I dash Ragavan
    - does a dashed creature return to hand if it died
    - does a dashed creature have to attack
    - is dash casting the creature

blitz:
  question: How does blitz work?
  answer:
    rule 702.152a: >-
      Cast the creature for its blitz cost: it has haste, draws you a card when it dies, and is sacrificed at
      the next end step. Any death earns the card, not only that sacrifice; being exiled or bounced does not.
  asked:
    - what does blitz do
    - do I draw if my blitzed creature dies in combat
    - do I get the blitz card if it is exiled
    - when do I sacrifice a blitzed creature
    - blitz then sac it to an outlet, do I still draw

warp:
  question: How does warp work?
  answer:
    rule 702.185a: >-
      Cast the card from your hand for its warp cost. It enters normally and is exiled at the next end step.
      From the next turn on you may cast it from exile, at its full cost. Warp gives no haste, and does not
      work from the command zone.
  asked:
    - what does warp do
    - can I warp my commander from the command zone
    - can I warp a card again from exile
    - does a warped creature have haste
    - when can I recast a warped creature

station:
  question: How does station work?
  answer:
    rule 702.184a: >-
      At sorcery timing, tap another of your untapped creatures to add charge counters equal to its power. A
      summoning-sick creature will do, and you may repeat it with others. The counters stay from turn to turn.
    rule 721.2b: >-
      At a printed threshold it gains those abilities, and becomes a creature if a power and toughness are
      shown there.
  asked:
    - how do Spacecraft work
    - can I station with a summoning sick creature
    - can I station at instant speed
    - when does a spacecraft become a creature
    - is station like crew, do I have to do it every turn

impending:
  question: How does impending work?
  answer:
    rule 702.176a: >-
      Cast it for the impending cost and it enters with time counters, and is not a creature while it has any.
      One comes off in each of your end steps. Its enter abilities trigger straight away, and creature removal
      cannot touch it in the meantime.
  asked:
    - what does impending do
    - do I get the ETB when I cast an Overlord for impending
    - does a creature wipe kill an impending Overlord
    - when do impending counters come off
    - is it a creature while it has time counters from impending

bestow:
  question: How does bestow work?
  answer:
    rule 702.103b: Cast for its bestow cost, the card is an Aura spell and not a creature spell.
    rule 702.103e: If its target is gone by then, it enters as a creature.
    rule 702.103f: If the enchanted creature leaves later, it stays on the battlefield and becomes a creature.
  asked:
    - what does bestow do
    - what happens to a bestowed aura when the creature dies
    - does bestow fizzle if the target is killed in response
    - is a bestowed card a creature spell
    - does bestowed Springheart Nantuko survive a creature wipe

soulbond:
  question: How does soulbond work?
  answer:
    rule 702.95a: >-
      As its enter trigger, you may pair it with another unpaired creature of yours. While unpaired, it may
      also pair with a creature that enters under your control. Neither targets.
    rule 702.95e: >-
      The pair ends if either leaves, changes controller or stops being a creature. Blinking one lets you pair
      afresh.
  asked:
    - what does soulbond do
    - can Deadeye Navigator re-pair after blinking
    - can I change soulbond partners whenever I like
    - can I soulbond with a shroud creature
    - what happens if one of the paired creatures dies

transmute:
  question: How does transmute work?
  answer:
    rule 702.53a: >-
      At sorcery timing, pay and discard the card to search for any card of the same mana value, reveal it and
      take it to hand. It is an ability, not a spell, so ordinary counterspells miss it.
  asked:
    - what does transmute do
    - can I transmute Muddle the Mixture at instant speed
    - can transmute be hit by a counterspell
    - does transmute use the card's CMC or the transmute cost
    - what can I find with transmute

shadow-and-horsemanship:
  question: How do shadow and horsemanship work?
  answer:
    rule 702.28b: Creatures with shadow block, and are blocked by, only other creatures with shadow.
    rule 702.31b: >-
      An attacker with horsemanship can be blocked only by creatures with horsemanship, but it can block
      ordinary creatures itself. Flying and reach help against neither.
  asked:
    - what does shadow do
    - can Dauthi Voidwalker block normal creatures
    - can a flyer block horsemanship
    - can reach block a shadow creature
    - what is horsemanship

fear-and-intimidate:
  question: How do fear and intimidate work?
  answer:
    rule 702.36b: Only black creatures and artifact creatures can block an attacker with fear.
    rule 702.13b: >-
      For intimidate, the blocker must be an artifact creature or share a colour with the attacker. Merely
      being colourless is not enough for either.
  asked:
    - what does fear do
    - what does intimidate do
    - can a colorless Eldrazi block a creature with fear
    - who can block Shriekmaw
    - fear vs intimidate

landwalk:
  question: How does islandwalk or other landwalk work?
  answer:
    rule 702.14c: >-
      The creature cannot be blocked if the player that it attacks controls a land of that type. Nonbasic
      lands with the type count; a land that merely makes that colour does not. Other players' lands do not
      matter.
  asked:
    - what does islandwalk do
    - does a shock land count for swampwalk
    - does Command Tower count for forestwalk
    - does Urborg, Tomb of Yawgmoth make my swampwalker unblockable
    - does islandwalk check my lands or theirs

speed:
  question: How do "start your engines!" and max speed work?
  answer:
    rule 702.179a: Controlling such a permanent sets your speed to 1 if you had none.
    rule 702.179d: >-
      It rises by 1, once in each of your own turns, when an opponent loses life, up to the maximum of 4. You
      keep your speed if the permanent leaves.
  asked:
    - how do I get max speed
    - what does start your engines do
    - can my speed go up twice in a turn
    - does speed increase on opponents' turns
    - do I lose my speed when the card is destroyed
