# Rulings on combat: attacking, blocking, combat damage and the keywords that change them.

summoning-sickness:
  question: What does summoning sickness stop a creature from doing?
  answer:
    rule 302.6: >-
      Two things: attacking, and using its own abilities that cost the tap or untap symbol. It lasts until you
      start a turn with the creature already under your control, so it carries on through your opponents'
      turns. Commanders and creature tokens have it too. Haste lifts both limits.
  asked:
    - can my creature attack the turn I play it
    - can I tap my mana dork the turn it comes in
    - how long does summoning sickness last
    - can I use a tap ability on my opponent's turn if I just cast the creature on mine
    - Llanowar Elves just entered, can it make mana
    - do tokens have summoning sickness
    - can my creature attack the turn it comes in
    - can my commander attack the turn I cast it
    - what is summoning sickness
    - can I use a tap ability the turn I play the creature
    - can creatures attack the turn they enter
    - can i attack with a token i just made
    - can a token attack the turn it is made

summoning-sick-blocker:
  question: Can a summoning sick creature block?
  answer:
    rule 509.1a: >-
      A creature can block however recently it arrived. It needs only to be untapped and on the battlefield
      when blockers are declared, so one flashed in or created after attackers are declared, and before
      blocks, can block.
  asked:
    - can I block with a creature I just played
    - does summoning sickness stop blocking
    - can I flash in a creature and block with it
    - made tokens at instant speed during their attack, can they chump
    - when do I flash in a surprise blocker
    - does summoning sickness stop me from blocking
    - can i block with a creature that just came in

summoning-sick-other-costs:
  question: Can a summoning sick creature crew, convoke or use abilities with no tap symbol?
  answer:
    rule 302.6: >-
      Summoning sickness stops none of those. Among abilities, only the creature's own that cost the tap or
      untap symbol are barred. It can be tapped for crew, convoke or a cost written out as "tap an untapped
      creature", and its other abilities work at once.
  asked:
    - can I crew a vehicle with a creature I just cast
    - can summoning sick creatures convoke
    - can I use a sac ability the turn the creature comes in
    - does tap an untapped creature you control care about summoning sickness
    - can I activate an ability without a tap symbol right away

summoning-sick-animated:
  question: Does a land or Vehicle that becomes a creature have summoning sickness?
  answer:
    rule 302.6: >-
      It is summoning sick only if you have not controlled that permanent since your latest turn began; when
      it became a creature is irrelevant. One that arrived this turn cannot attack or pay a tap symbol while
      it is a creature, unless it has haste.
  asked:
    - can a vehicle attack the turn I play it
    - can my manland attack the turn I animate it
    - do vehicles have summoning sickness
    - I played a land and turned it into a creature, can it tap for mana
    - can an animated artifact swing right away

noncreature-taps-at-once:
  question: Can I tap an artifact or land on the turn that it enters?
  answer:
    rule 302.6: >-
      You can tap it at once, provided that it entered untapped and is not a creature. Summoning sickness
      affects creatures alone. An artifact creature or land creature does have to wait before it uses a tap
      symbol ability.
  asked:
    - can I tap Sol Ring the turn I play it
    - do artifacts have summoning sickness
    - can I crack a Treasure right away
    - do mana rocks work immediately
    - does an artifact creature have to wait to use its tap ability

summoning-sick-again:
  question: Is a stolen, blinked or reanimated creature summoning sick?
  answer:
    rule 302.6: >-
      It is summoning sick again. A change of controller starts the wait afresh, so without haste the creature
      cannot attack or pay a tap symbol until its new controller's next turn.
    rule 400.7: One that left the battlefield and came back is a new creature, and must wait too.
  asked:
    - can I attack with a creature I just stole
    - does blinking reset summoning sickness
    - can a reanimated creature swing right away
    - I gained control of their guy, can I use its tap ability this turn
    - flickered my creature before combat, can it still attack
    - can I attack with a creature the turn I steal it

haste:
  question: What does haste do?
  answer:
    rule 702.10b: A creature with haste can attack on the turn that it comes under your control.
    rule 702.10c: It can also use its tap and untap symbol abilities straight away, mana abilities included.
  asked:
    - how does haste work
    - does haste let me use tap abilities
    - can a hasty mana dork tap right away
    - does haste get rid of summoning sickness
    - Lightning Greaves on a new creature, can it tap for its ability

losing-haste:
  question: What happens if a new creature loses haste?
  answer:
    rule 302.6: >-
      It is summoning sick again, so moving Lightning Greaves away before combat leaves it unable to attack.
    rule 506.4a: If it has already been declared as an attacker, it keeps attacking and deals its damage.
  asked:
    - can I move Lightning Greaves around to attack with two new creatures
    - they killed my haste enabler after I attacked, am I still attacking
    - does a creature keep haste after I move the boots
    - haste removed mid combat
    - lost haste before attackers, can it still swing

combat-steps:
  question: What are the steps of combat?
  answer:
    rule 506.1: >-
      Five: beginning of combat, then attackers are declared, then blockers, then damage is dealt, and last
      comes end of combat. First or double strike adds a damage step, and with no attackers the blocking and
      damage steps are left out.
    rule 117.3a: Everyone can cast instants in each step, once its declaration or damage is done.
  asked:
    - how does combat work
    - what is the order of the combat phase
    - when can I cast instants during combat
    - walk me through attacking and blocking
    - when do players get priority in combat

blocker-removed:
  question: Does an attacker deal damage to the player if its blocker is removed?
  answer:
    rule 509.1h: >-
      Once blocked, an attacker stays blocked for that combat, even if the blocker is killed, bounced, blinked
      or sacrificed.
    rule 510.1c: With no blocker left it deals no combat damage at all, unless it has trample.
  asked:
    - if I kill the blocker does my damage go through
    - block then sac, do I still take damage
    - is my creature still blocked if the blocker dies
    - chump blocker got bounced before damage, what happens
    - can I block and then blink my creature to take nothing
    - he chump blocked and sacrificed the blocker, without trample do I hit him
    - does a blocked creature with no blocker left deal damage
    - i killed the blocker before damage does my guy hit face

trample:
  question: How does trample work?
  answer:
    rule 702.19b: >-
      An attacker with trample may send its spare damage on to the player, planeswalker or battle that it
      attacks, once every blocker has been assigned lethal damage. Lethal means toughness less damage already
      taken. You may instead put extra on the blockers.
  asked:
    - how much damage tramples over
    - 7/7 trampler blocked by a 2/2, how much do I take
    - does chump blocking stop trample
    - trample against two blockers
    - does damage already on the blocker count for trample
    - do I have to trample over

trample-and-deathtouch:
  question: How much must an attacker with trample and deathtouch assign to each blocker?
  answer:
    rule 702.2c: Just 1 to each blocker, since any amount from a deathtouch source counts as lethal.
    rule 702.19b: All the rest may go to the player, planeswalker or battle that it attacks.
  asked:
    - trample plus deathtouch, how much do I assign
    - does a deathtouch trampler only need 1 damage per blocker
    - 6/6 with deathtouch and trample blocked by a 5/5, how much gets through
    - how do deathtouch and trample work together
    - is one point enough on the blocker before I trample over with deathtouch

trample-blocker-gone:
  question: What does a trampler do when its blocker is gone before damage?
  answer:
    rule 702.19d: >-
      All of its damage goes to the player, planeswalker or battle that it attacks, as there is no blocker
      left to absorb any. It still counts as a blocked creature.
  asked:
    - I block a trampler and sac my blocker, how much do I take
    - killed the blocker, does all my trample damage go through
    - trample when the blocking creature is removed
    - blocker bounced in response, my attacker has trample
    - does blinking my blocker stop a trampler

trample-and-indestructible:
  question: How does trample work against a blocker with indestructible or protection?
  answer:
    rule 702.19b: >-
      As against any other blocker: assign what would normally be lethal, going by toughness and damage
      already taken, and the rest can trample over. It makes no difference that the blocker survives or that
      the damage to it is prevented.
  asked:
    - does an indestructible blocker soak all the trample damage
    - trample vs protection
    - can I trample over a creature with pro green
    - blocker prevents all damage dealt to it, does trample still get through
    - 8/8 trample into an indestructible 2/2

trample-and-double-strike:
  question: How does double strike work with trample?
  answer:
    rule 702.19b: >-
      You assign twice. Damage that a blocker took in the first step counts towards lethal in the second, so
      more gets through.
    rule 702.19d: >-
      If the first hit killed every blocker, the whole second hit goes to the player or permanent attacked.
  asked:
    - double strike trample math
    - 4/4 double strike trampler blocked by a 3/3, how much goes through
    - does the second hit trample over completely
    - double striker with trample killed its blocker on the first strike
    - do I need to assign lethal twice with trample and double strike

trample-only-attacking:
  question: Does trample work when blocking or fighting?
  answer:
    rule 702.19a: >-
      Trample matters only for an attacker's combat damage. A blocker's spare damage goes nowhere, and neither
      does that from a fight or a bite, unless the card itself says so, as Ram Through does.
  asked:
    - does trample work on defence
    - my trampler blocks a 1/1, does the attacker's controller take the rest
    - does fight damage trample over
    - does trample apply to noncombat damage
    - excess damage from a bite spell with a trample creature
    - does trample work when blocking

trample-and-doublers:
  question: Is trample damage doubled before or after it is assigned?
  answer:
    rule 702.19b: >-
      After. You split the creature's ordinary power, and must give each blocker lethal damage without
      counting on the doubler. Each share is then doubled as it is dealt: a 5/5 blocked by a 3/3 deals 6 to it
      and 4 to the player.
  asked:
    - trample with Furnace of Rath
    - can I assign half to the blocker because my damage is doubled
    - damage doubler and trample math
    - how does a damage tripler work with trampling over
    - do I double first and then trample

trample-past-planeswalker:
  question: Does spare damage to a planeswalker trample over to its controller?
  answer:
    rule 702.19f: >-
      A creature attacking a planeswalker can trample past blockers on to the planeswalker, but none of its
      damage reaches the player, however low the loyalty.
    rule 702.19c: The rare ability "trample over planeswalkers" is the exception.
  asked:
    - does trample carry over from a planeswalker to the player
    - 10/10 trampler attacks a walker with 3 loyalty
    - where does excess damage on a planeswalker go
    - can I trample through a planeswalker
    - overkill on a walker, does its owner take the rest

no-trample-no-excess:
  question: Does a blocked attacker's spare damage reach the player without trample?
  answer:
    rule 510.1c: >-
      Without trample, all of a blocked creature's damage goes to its blockers, however small they are. A 1/1
      can stop a 20/20 from dealing anything to you.
  asked:
    - does leftover damage go to the player
    - can a 1/1 chump block a 10/10
    - do I take the difference when I block with a smaller creature
    - how does chump blocking work
    - does excess combat damage carry over with no trample

first-strike:
  question: How does first strike work?
  answer:
    rule 702.7b: >-
      Creatures with first strike deal their combat damage in an earlier step of their own, whether attacking
      or blocking. Anything that they kill there never hits back, unless it has first or double strike too.
      Survivors without it deal their damage afterwards.
  asked:
    - what does first strike do
    - does my first striker take damage if it kills the blocker
    - does first strike work when blocking
    - does the other creature still hit back after first strike
    - 2/1 first strike against a 3/2, who dies

double-strike:
  question: How does double strike work?
  answer:
    rule 702.4b: >-
      A creature with double strike deals combat damage twice: once with the first strikers, and again with
      everything else if it is still in combat. That holds for blockers too. Having first strike as well, or
      double strike twice, adds no third hit.
  asked:
    - what does double strike do
    - does double strike hit a player twice
    - does first strike plus double strike hit three times
    - does double strike work on blocks
    - do two instances of double strike stack

both-strike-first:
  question: What happens when both creatures have first strike or double strike?
  answer:
    rule 510.4: >-
      They hit each other at the same moment, in the first damage step, and can both die there. Double strike
      is no faster than first strike. A double striker that survives then hits again in the second step.
  asked:
    - first strike vs first strike
    - double strike blocked by first strike, who hits first
    - both have first strike, do they trade
    - is double strike faster than first strike
    - two double strikers in combat with each other
    - two first strikers block each other in combat

double-strike-blocker-dies:
  question: Does a double striker's second hit reach the player if the first kills its blocker?
  answer:
    rule 509.1h: A double striker is still a blocked creature after its blocker has died.
    rule 510.1c: With nothing left blocking it, it deals no damage in the second step, unless it has trample.
  asked:
    - double strike kills the blocker, does the second hit go face
    - can I chump a double striker and take nothing
    - where does the second strike go when the blocker is dead
    - does double strike go through blockers without trample
    - blocker died to first strike damage, do I take the regular damage

double-strike-triggers:
  question: Does double strike trigger combat damage abilities twice?
  answer:
    rule 702.4b: >-
      The two hits are separate events, so "whenever this deals combat damage" triggers for each, and lifelink
      gains life for each. The first hit's triggers resolve before the second hit. "Whenever this attacks"
      still triggers only once.
  asked:
    - do I get two Sword triggers with double strike
    - double strike and lifelink, do I gain twice
    - does a double striker draw two cards off a combat damage trigger
    - do on hit effects happen twice with double strike
    - does double strike double attack triggers

between-strikes:
  question: Can I act between first strike damage and regular damage?
  answer:
    rule 510.3: >-
      After first strike damage, dead creatures leave, triggers go on the stack, and every player gets a
      chance to cast instants and use abilities before regular damage is dealt.
    rule 510.4: >-
      Regular damage comes in a second step, from the creatures still in combat that did not strike first, and
      from those with double strike.
  asked:
    - can I cast an instant after first strike damage
    - is there priority between the two double strike hits
    - can I pump after the first hit
    - can I kill a double striker before its second strike
    - do first strike triggers resolve before normal damage
    - can I cast spells between first strike and regular damage
    - can i ninjutsu after first strike damage

strike-changes-midway:
  question: What if a creature gains or loses first or double strike after the first damage step?
  answer:
    rule 702.7c: >-
      Gaining or losing first strike by then changes nothing: the creature still deals its damage exactly
      once.
    rule 702.4d: A first striker that gains double strike after its hit does hit again.
    rule 702.4c: A double striker that loses double strike gets no second hit.
  asked:
    - give double strike after first strike damage
    - can I remove first strike to deal damage twice
    - equipment granting double strike destroyed after the first hit
    - gained first strike too late, does it still deal damage
    - creature loses double strike between hits

deathtouch:
  question: How does deathtouch work?
  answer:
    rule 702.2b: >-
      Any damage at all from a source with deathtouch destroys the creature that takes it, whatever its
      toughness, unless it is indestructible or regenerates. That includes damage from fights and abilities,
      not only combat. It does nothing extra to players, planeswalkers or battles.
  asked:
    - what does deathtouch do
    - does deathtouch work outside combat
    - does a pinger with deathtouch kill anything
    - does deathtouch kill planeswalkers
    - can a 1/1 deathtouch kill a 10/10
    - does deathtouch kill a player
    - does deathtouch apply to noncombat damage

deathtouch-and-first-strike:
  question: Does first strike beat deathtouch?
  answer:
    rule 702.7b: >-
      If the first strike damage kills the deathtouch creature, that creature never deals damage. If it
      survives, it hits back and destroys the first striker.
    rule 702.2b: >-
      A creature with both abilities destroys what it damages before an ordinary creature can hit back.
  asked:
    - first strike vs deathtouch
    - does my first striker die to a deathtouch blocker
    - how do first strike and deathtouch work together
    - does deathtouch still apply if the creature is killed first
    - double striker blocked by a 1/1 deathtoucher

deathtouch-and-indestructible:
  question: Does deathtouch kill an indestructible creature?
  answer:
    rule 702.12b: >-
      Deathtouch works by destroying, and an indestructible creature cannot be destroyed, so it takes the
      damage and survives.
    rule 704.5h: Regeneration also saves a creature from deathtouch.
  asked:
    - deathtouch vs indestructible
    - does my indestructible blocker survive deathtouch
    - can I regenerate from deathtouch
    - can a deathtoucher take down Avacyn, Angel of Hope
    - does deathtouch count as destroy

deathtouch-needs-damage:
  question: Does deathtouch kill if no damage is dealt?
  answer:
    rule 702.2b: >-
      The creature must really be dealt at least 1 damage, so a deathtouch creature with 0 power kills nothing
      in combat.
    rule 615.6: Damage that is prevented, by protection or a fog for instance, was never dealt.
  asked:
    - does a 0 power deathtouch creature kill
    - deathtouch vs protection
    - does deathtouch work if the damage is prevented
    - I shrank their deathtoucher to zero power, does my guy live
    - does Fog stop deathtouch

lifelink:
  question: How does lifelink work?
  answer:
    rule 702.15b: >-
      Whenever a source with lifelink deals damage, its controller gains that much life in the same moment.
      Any damage counts: attacking, blocking, fighting or from an ability, to a player or a permanent. It is
      not a trigger, so nobody can respond to the gain.
  asked:
    - what does lifelink do
    - do I gain life when my lifelinker blocks
    - does lifelink work on noncombat damage
    - does lifelink use the stack
    - who gains the life if I give an opponent's creature lifelink
    - do I gain life if my lifelinker is blocked

lifelink-full-amount:
  question: Can lifelink gain more life than the blocker's toughness?
  answer:
    rule 120.3f: >-
      You gain all the damage dealt, which is not capped by toughness, loyalty or a life total: a 6/6 blocked
      by a 1/1 gains you 6, even if it dies in the exchange.
    rule 615.6: Prevented damage gains you nothing.
  asked:
    - 5/5 lifelink blocked by a 1/1, how much do I gain
    - is lifelink capped by toughness
    - does overkill damage count for lifelink
    - do I still gain life if my lifelinker dies in the trade
    - do I gain from lifelink if the damage is prevented
    - does lifelink gain life on overkill damage

lifelink-in-time:
  question: Does a lifelink blocker save me from lethal combat damage?
  answer:
    rule 510.2: >-
      The attackers and your blocker deal their damage at once, so you lose and gain the life together. Damage
      from first strike comes earlier, and can kill you before a slower blocker gains anything.
    rule 704.5a: You survive if your life is above 0 afterwards.
    rule 903.10a: Gaining life does not help against 21 commander damage.
  asked:
    - I block with lifelink and the rest is lethal, do I survive
    - does lifelink happen before I die in combat
    - at 3 life taking 4 while my lifelinker blocks, am I dead
    - can blocking with a lifelink creature keep me alive

lifelink-twice:
  question: Do two instances of lifelink stack?
  answer:
    rule 702.15f: >-
      A creature with lifelink twice gains you life just once. An ability worded "whenever this deals damage,
      you gain that much life" is a trigger, not lifelink, and does add to it.
  asked:
    - does lifelink stack
    - double lifelink, double life?
    - my lifelinker is equipped with something that gives lifelink
    - two sources giving one creature lifelink
    - does Spirit Link work on top of lifelink

lifelink-gain-events:
  question: How many life gain triggers do several lifelinkers cause?
  answer:
    rule 702.15e: >-
      One for each creature with lifelink that deals damage, even when they all hit at once. A single creature
      that damages several things at the same time, as with trample, causes just one gain.
  asked:
    - three lifelinkers connect, how many counters on Ajani's Pridemate
    - is each lifelink creature a separate instance of life gain
    - lifelink and trample, one trigger or two
    - does simultaneous lifelink count as one life gain event
    - lifelinker damages two blockers, how many gain life triggers

dividing-combat-damage:
  question: How does an attacker divide its damage among several blockers?
  answer:
    rule 510.1c: >-
      However its controller likes, chosen as damage is dealt. Blockers are no longer put in an order, and you
      need not give one lethal damage before the next, except in order to trample over. Its power is shared
      out, not dealt in full to each.
  asked:
    - who assigns damage when I double block
    - do I still have to order blockers
    - is damage assignment order still a thing
    - can I split damage between two blockers any way I want
    - does my attacker deal its full power to each blocker
    - can a deathtouch attacker put 1 on each of three blockers

gang-blocking:
  question: Can several creatures block one attacker?
  answer:
    rule 509.1a: >-
      Any number of your untapped creatures can block the same attacker, unless an effect limits it.
    rule 510.1d: Each of them deals its damage to that attacker, so together they can kill something bigger.
  asked:
    - can I double block
    - how many creatures can block a single attacker
    - can I gang block with all my tokens
    - do two blockers add their power together
    - is triple blocking legal
    - can two creatures block one attacker
    - can i double block one attacker

blocking-two-attackers:
  question: Can one creature block two attackers?
  answer:
    rule 509.1a: Each blocker blocks a single attacker, unless a card lets it block more.
    rule 510.1d: One that does block several shares out its damage among them as its controller likes.
  asked:
    - can my big creature block multiple attackers
    - how many attackers can one blocker stop
    - can a wall block two creatures at once
    - how does a creature that can block an additional creature deal damage
    - I have one blocker and they swing with three, can it block them all
    - can one creature block multiple attackers

tapped-cannot-block:
  question: Can a tapped creature block?
  answer:
    rule 509.1a: >-
      A tapped creature cannot block: it must be untapped when blockers are declared.
    rule 502.3: >-
      Your attackers stay tapped until your own next untap step, so they cannot block on your opponents' turns
      unless they have vigilance or something untaps them.
  asked:
    - can I block with a tapped creature
    - if I attack can I still block next turn
    - I tapped my dork for mana, can it block
    - does tapping their creature before blocks stop it blocking
    - do my attackers untap in time to block

tapped-blocker-damage:
  question: Does a blocker that becomes tapped still deal damage?
  answer:
    rule 506.4b: >-
      A creature tapped after it has blocked stays in combat and deals its full damage. Blocking does not
      itself tap a creature, so you can block and then use its tap ability, if it is not summoning sick.
  asked:
    - do tapped blockers deal damage
    - can I block and then tap for an ability
    - does blocking tap my creature
    - they tapped my blocker after blocks, what happens
    - block with a mana dork then tap it for mana

tapping-an-attacker:
  question: Does tapping or untapping an attacker stop its attack?
  answer:
    rule 506.4b: Once declared, an attacker keeps attacking and deals damage whether tapped or untapped.
    rule 508.1a: >-
      To keep a creature home, tap it before attackers are declared; the beginning of combat step is your last
      chance.
  asked:
    - can I tap a creature in response to it attacking
    - when do I tap down their creature so it can't attack
    - does untapping an attacker remove it from combat
    - last moment to use my tapper
    - I untapped my attacking creature, does it still deal damage
    - if i untap an attacker is it still attacking

before-attackers:
  question: Can I act after a player moves to combat but before they attack?
  answer:
    rule 507.2: >-
      Every player gets priority in the beginning of combat step, before any attacker is named. The active
      player cannot skip it by declaring quickly, and cannot cast sorceries or equip there.
    rule 508.1: Once the declaration starts, nobody can act until it is complete.
  asked:
    - they said go to combat, can I respond
    - can I kill a creature before it attacks and gets its trigger
    - opponent rushed to attackers, do I get a window
    - what can I do at beginning of combat
    - can I remove their guy before attacks are declared
    - when is the last moment to tap a creature so it can't attack

tricks-after-blocks:
  question: Can I cast spells after blockers are declared and before damage?
  answer:
    rule 509.2: >-
      Once all blocks are made, the attacking player and then everyone else may cast instants and use
      abilities. This is the last chance before damage. The blocks cannot be changed in answer to a trick.
  asked:
    - can I pump after blocks
    - when do I play a combat trick
    - can I Giant Growth my unblocked creature
    - can they change blocks after I pump
    - last chance to cast a fog
    - who acts first after blockers
    - can i cast an instant after blockers are declared

acting-in-others-combat:
  question: Can I cast spells during a combat between two other players?
  answer:
    rule 117.3d: >-
      Every player gets priority in each step of combat, in turn order, whether or not they are being
      attacked. So you may cast instants and use abilities then, on anyone's creatures that they can target.
    rule 509.1a: >-
      You cannot block, though, unless the creature is attacking you, your planeswalker or a battle that you
      protect.
  asked:
    - can i cast a trick in a combat between 2 other players
    - can I pump someone else's blocker when I'm not being attacked
    - do I get priority in a combat that I am not part of
    - he is attacking another player, can I still kill his attacker with an instant
    - can a third player interfere in combat
    - two opponents are in combat with each other, may I cast an instant

damage-not-on-stack:
  question: Can I sacrifice a creature and still have it deal combat damage?
  answer:
    rule 510.2: >-
      A creature that you sacrifice first deals no damage. Combat damage does not use the stack, and nobody
      can act between its assignment and its being dealt. One that takes lethal damage dies before you can
      sacrifice it.
  asked:
    - does damage go on the stack
    - can I respond to combat damage
    - block and sac Sakura-Tribe Elder, does it deal damage
    - can I sac my creature after it takes lethal combat damage
    - if I kill an attacker before damage does it still hit
    - can steve kill the x/1 he blocks and still get sacced for a land
    - can Sakura-Tribe Elder deal its damage and then be sacrificed

combat-damage-simultaneous:
  question: Does a creature that dies in combat still deal its damage?
  answer:
    rule 510.2: >-
      Attackers and blockers deal their damage at the same moment, each equal to its power, so two creatures
      can kill each other. The exception is a creature killed earlier, by first strike or a spell: it deals
      none.
  asked:
    - does the attacker deal damage first
    - can two creatures kill each other
    - does my blocker hit back if it dies
    - is combat damage simultaneous
    - 3/3 blocks a 3/3, what happens

attack-several-players:
  question: Can I attack more than one player at once?
  answer:
    rule 802.3: >-
      In one combat you can send each attacker at a different opponent, planeswalker or battle, wherever they
      sit. Say where each is going as you declare it. A single creature attacks just one of them.
  asked:
    - can I split my attackers between opponents
    - can I swing at two people in the same combat
    - do I have to attack the player to my left
    - can one creature attack multiple players
    - who can I attack in a four player pod
    - can I attack two different players in the same combat

attackers-all-at-once:
  question: Can I add more attackers after seeing blocks or triggers?
  answer:
    rule 508.1: >-
      All attackers are declared together, once in each combat, before attack triggers resolve and before
      blocks. A creature that an attack trigger creates or untaps is too late to be declared, though some
      effects put one in already attacking.
  asked:
    - can I attack with creatures one at a time
    - can I send in another attacker after they block
    - can I attack twice in a turn with different creatures
    - can a haste token from an attack trigger join the attack
    - do I declare all attackers at the same time
    - do i need to attack with everything at once or can i send one first
    - can I attack with one creature at a time
    - can I attack in waves

attack-cannot-be-changed:
  question: Can I change or call off an attack after declaring it?
  answer:
    rule 508.1b: >-
      The attack is fixed once attackers are declared. You name the player, planeswalker or battle that each
      creature attacks before anyone can respond, and cannot switch or pull it back after seeing a spell, a
      flashed-in creature or a block.
    rule 508.7: >-
      It takes a card that says so to reselect what a creature is attacking.
  asked:
    - can i change who im attacking after he flashes something in
    - can I switch my attacker to another player after they respond
    - can I take back my attack once I see a surprise blocker
    - can I call off an attack after declaring attackers
    - when is it locked in who my creature attacks
    - can I pull an attacker back after blocks

attacking-creatures-directly:
  question: Can I attack a creature?
  answer:
    rule 506.3: You attack players, planeswalkers and battles, never creatures.
    rule 509.1a: >-
      The defending player decides whether to block and with what. Blocking is optional unless an effect
      demands it.
  asked:
    - can I attack their commander directly
    - do I choose which creature blocks
    - can I swing at a tapped creature
    - do I have to block
    - can I pick a creature to attack like in Hearthstone

blocking-for-others:
  question: Can I block a creature that attacks another player?
  answer:
    rule 802.4a: >-
      Your creatures can block only those that attack you, your planeswalkers or a battle that you protect.
      You can still help someone else with instants and abilities during that combat.
  asked:
    - can I block for my friend
    - can a third player block
    - can I use my creatures to defend another opponent
    - can two players team up to block one attacker
    - can I cast spells in a combat I'm not part of
    - can i block for another player

who-blocks-first:
  question: Who declares blockers first when several players are attacked?
  answer:
    rule 802.4: >-
      They go in turn order, starting from the attacker. Each declares all their blocks before the next does,
      so later players see the earlier blocks. No spells can be cast until everyone has declared.
  asked:
    - what order do we block in multiplayer
    - two of us are attacked, who blocks first
    - can I wait to see how the other player blocks
    - do defenders declare blocks simultaneously
    - blocking order around the table

defending-player:
  question: Who is the defending player in a multiplayer game?
  answer:
    rule 508.5: >-
      For an attacker's ability, it is the one player whom that creature attacks, or who controls the
      planeswalker or protects the battle that it attacks.
    rule 508.5a: It never means all your opponents, and is worked out separately for each attacker.
  asked:
    - does defending player mean every opponent
    - who sacrifices to annihilator in a pod
    - what does defending player mean
    - who is defending player if I attack a planeswalker
    - does a defending player trigger hit everyone I attack

flying-and-reach:
  question: What can block a creature with flying?
  answer:
    rule 702.9b: >-
      Only creatures with flying or reach can block a flyer. Both kinds can block ground creatures as well.
    rule 702.17b: >-
      Reach helps only in blocking: it is not flying, and it makes an attacker no harder to block.
  asked:
    - how does flying work
    - what does reach do
    - can a flyer block a non flyer
    - can ground creatures block fliers
    - does reach count as flying
    - can my spider block a dragon

evasion-after-blocks:
  question: Does gaining flying or becoming unblockable after blocks undo the block?
  answer:
    rule 509.1b: >-
      What may block what is checked only as blockers are declared. Giving the attacker flying, menace or
      "can't be blocked" afterwards, or taking flying from the blocker, leaves the block standing. Use such
      effects before blocks.
  asked:
    - can I give flying after they block
    - when do I have to activate Rogue's Passage
    - made my creature unblockable in response to the block
    - blocker loses reach after blocking
    - does target creature can't block work after it blocked

menace:
  question: How does menace work?
  answer:
    rule 702.111b: >-
      An attacker with menace can be blocked only by two or more creatures together, never by one alone.
    rule 509.1b: >-
      It adds to other evasion: against flying and menace, each of the blockers needs flying or reach.
  asked:
    - what does menace do
    - can one creature block a menace attacker
    - menace plus flying, what can block it
    - how many blockers do I need for menace
    - I only have a single blocker against menace
    - can menace be blocked by one creature
    - how many blockers does a menace creature need

menace-blocker-removed:
  question: Is a creature with menace still blocked if one of its two blockers is removed?
  answer:
    rule 509.1h: >-
      Once two have blocked it, it stays blocked. Menace is checked only while blockers are being declared, so
      the remaining blocker goes on blocking and the two deal damage to each other as usual.
  asked:
    - kill one of the two blockers on my menace guy, is it unblocked
    - menace double block then one dies
    - does removing a blocker make a menace block illegal
    - can I block menace with two and sac one
    - one blocker left on a menace attacker
    - does menace need two blockers the whole time

vigilance:
  question: What does vigilance do?
  answer:
    rule 702.20b: >-
      A creature with vigilance does not tap to attack, so it can block later or use a tap ability, even in
      mid-attack.
    rule 508.1a: It must still be untapped to be declared as an attacker, and vigilance never untaps it.
  asked:
    - how does vigilance work
    - can I attack with vigilance and then tap for an ability
    - can a tapped creature with vigilance attack
    - does giving vigilance after attacking untap it
    - can a vigilant creature attack and still block

defender:
  question: What does defender do?
  answer:
    rule 702.3b: >-
      A creature with defender cannot attack, unless an effect such as that of Arcades, the Strategist allows
      it. It blocks, deals damage equal to its power, fights and uses abilities like any other creature.
  asked:
    - can walls attack
    - does a creature with defender deal damage when it blocks
    - how does defender work
    - can a defender fight
    - can I swing with a defender if I pump it
    - can a wall attack

goad:
  question: What does goad do?
  answer:
    rule 701.15b: >-
      A goaded creature must attack in each of its controller's combats if it can, and must attack a player
      other than the goader if it can. Its controller picks which; a planeswalker or battle will not do while
      such a player can be attacked.
    rule 701.15a: It lasts until the goader's next turn begins.
  asked:
    - how does goad work
    - who chooses where a goaded creature attacks
    - can a goaded creature attack a planeswalker
    - how long does goad last
    - Disrupt Decorum resolved, what do I have to do
    - can goaded creatures attack planeswalkers

goad-only-goader-left:
  question: Can a goaded creature attack the player who goaded it?
  answer:
    rule 701.15b: >-
      Only when each other opponent has goaded it too, cannot be attacked, or costs something to attack. With
      two players left, it still has to attack if it can, so it attacks the goader or one of their
      planeswalkers, or a battle that they protect.
  asked:
    - what does goad do in 1v1
    - only two players left and my creature is goaded
    - does goad stop creatures attacking me when I'm the last opponent
    - goaded but can't attack anybody else
    - does goad work heads up
    - goaded creature with only one opponent left

goaded-by-several:
  question: What if a creature is goaded by more than one player?
  answer:
    rule 701.15c: Every goad applies, so it must attack an opponent who has not goaded it, if it can.
    rule 508.1d: >-
      If all your opponents have goaded it, it must still attack one of those players, and you choose which.
  asked:
    - goaded by two different players, who do I attack
    - everyone goaded my creature
    - does goad stack
    - double goad
    - all three opponents goaded the same guy, can it stay home

goad-and-blocking:
  question: Can a goaded creature block or use its abilities?
  answer:
    rule 701.15b: >-
      A goaded creature can block as usual and use its abilities, since goad governs only its attacks. Goad
      never forces it to block.
    rule 509.1a: >-
      It must be untapped to block, though, so one that had to attack on its controller's turn is usually
      still tapped, unless it has vigilance.
  asked:
    - can a goaded creature still block
    - does goad stop my creature from blocking
    - my guy got goaded, can he block this turn
    - can I block the player who goaded my creature
    - do goaded creatures have to block
    - can a goaded creature still use its activated abilities

must-attack-unable:
  question: Must a goaded or "attacks if able" creature attack when it is tapped or every attack has a cost?
  answer:
    rule 508.1d: >-
      If the creature is tapped, summoning sick or forbidden to attack, it stays home, so tapping it
      beforehand works. You never have to pay a cost to attack either, but if there is anything it can attack
      for free, it must still attack.
  asked:
    - can I tap my goaded creature for mana to avoid attacking
    - goad vs Ghostly Prison, do I have to pay
    - does a summoning sick goaded creature have to attack
    - attacks each combat if able but it can't attack
    - must attack and Propaganda
    - can I crew with a goaded creature to dodge goad
    - does goad force me to attack if my guy is tapped

attack-taxes:
  question: How do Ghostly Prison and Propaganda work?
  answer:
    rule 508.1h: >-
      The attacker pays as attackers are declared, for each creature sent at that player, and again in each
      combat. Several such costs add up. Those two cards guard only the player: attacking their planeswalkers
      is free.
    rule 508.4c: Creatures that enter already attacking pay nothing.
  asked:
    - when do I pay for Propaganda
    - does Ghostly Prison protect my planeswalkers
    - do Propaganda and Ghostly Prison stack
    - do tokens that enter attacking pay the attack tax
    - pillow fort tax in a second combat

must-be-blocked:
  question: How do "must be blocked" and "blocks if able" work?
  answer:
    rule 509.1c: >-
      The defender must obey as many such demands as they legally can. Tapped creatures and those unable to
      block that attacker are excused, and nobody must pay a cost to block. "Must be blocked" needs just one
      blocker (two against menace); Lure demands all that are able.
  asked:
    - how does Lure work
    - must be blocked if able, do all my creatures have to block
    - do tapped creatures have to block a lured attacker
    - forced to block a flyer with a ground creature?
    - can I get out of a forced block

enters-attacking-no-trigger:
  question: Does a creature put onto the battlefield attacking trigger "whenever it attacks"?
  answer:
    rule 508.3a: >-
      Its attack abilities do not trigger. Attack triggers need the creature to be declared as an attacker,
      and this one never was.
    rule 508.4: >-
      It is an attacking creature all the same: it gets bonuses for attackers, and its combat damage triggers
      work.
  asked:
    - do tokens that enter tapped and attacking get attack triggers
    - Kaalia cheats in a dragon, does its attack trigger happen
    - does ninjutsu count as attacking for triggers
    - do myriad copies trigger whenever a creature attacks
    - does entering attacking count as having attacked
    - do tokens that enter tapped and attacking trigger attack abilities

returned-is-not-attacking:
  question: Is a creature that an attack trigger brings in also attacking?
  answer:
    rule 508.4: >-
      It is not attacking, unless the effect says that it enters attacking. A creature that is simply
      returned, created or put onto the battlefield during combat, as with Sun Titan, stays out of the attack.
    rule 508.1: >-
      Attackers were all declared before the trigger resolved, so even with haste it is too late to join this
      combat.
  asked:
    - sun titan attack trigger is the guy i bring back attacking too
    - does the creature I return with an attack trigger join the attack
    - are Grave Titan's zombies attacking when he attacks
    - I reanimate a creature during combat, is it attacking
    - can a token made by an attack trigger attack right away if it has haste
    - does the creature Sun Titan returns come in attacking

enters-attacking-whom:
  question: Whom does a creature that enters tapped and attacking attack?
  answer:
    rule 508.4: >-
      Its controller picks any opponent, opposing planeswalker or battle that can be attacked, unless the
      effect names one, as Kaalia of the Vast does. It need not follow the creature that made it.
    rule 508.4c: Defender and other limits on declaring attackers do not stop it, nor does summoning sickness.
  asked:
    - can my attacking tokens go at a different player
    - who do tokens created tapped and attacking hit
    - does a creature put in attacking need haste
    - can a creature with defender enter attacking
    - can a token that enters attacking go for a planeswalker

enters-attacking-blockable:
  question: Can a creature that enters attacking be blocked?
  answer:
    rule 509.1a: >-
      It can be blocked if it arrives before blockers are declared, as it does from an attack trigger.
    rule 508.4d: >-
      One that arrives after blocks, as with ninjutsu, is unblocked and cannot be blocked in the usual way.
  asked:
    - can I block tokens that came in tapped and attacking
    - can I block the angel Kaalia put in
    - is a creature put in attacking after blocks unblocked
    - do I get to block the ninja
    - are enters attacking tokens unblockable

extra-combat:
  question: Do creatures untap for an extra combat?
  answer:
    rule 500.8: >-
      Creatures untap only if the card says so, as most do. An extra combat is a whole new combat phase, with
      no untap step. Untapped creatures can attack any opponent, though summoning sickness still applies, and
      attack and beginning of combat triggers happen again.
  asked:
    - how do additional combat phases work
    - do attack triggers happen again in a second combat
    - can tapped creatures attack in the extra combat
    - can I hit a different player with Aggravated Assault
    - does beginning of combat trigger in each extra combat
    - extra combat

attacking-planeswalkers:
  question: How do I attack a planeswalker?
  answer:
    rule 508.1b: Name it as you declare each attacker, in place of its controller, who may block as usual.
    rule 120.3c: >-
      Damage to it removes that much loyalty. The player loses no life, and the planeswalker deals no damage
      back.
  asked:
    - can I attack a planeswalker directly
    - can they block for their walker
    - do planeswalkers hit back
    - does damage to a planeswalker hurt the player
    - can I split attackers between a player and their planeswalker

attacked-thing-gone:
  question: What happens to an attacker if the planeswalker or player that it attacks is gone?
  answer:
    rule 506.4c: >-
      It cannot be sent elsewhere. If the planeswalker or battle has left, it is still attacking and can be
      blocked, but unblocked it deals no damage.
    rule 702.19e: Only one with "trample over planeswalkers" may then assign its damage to the defending player.
    rule 800.4e: >-
      Nor is combat damage dealt to a player who has left the game, so there is no lifelink or damage trigger.
  asked:
    - the planeswalker I attacked died before damage, does it hit the player
    - can I redirect my attackers if the walker is bounced
    - opponent scoops before combat damage, do I get lifelink
    - player I swung at died mid combat
    - do I get combat damage triggers if they concede in response
    - he scooped while im attacking him do i still get lifelink
    - the player I attack concedes before damage, do I gain life from lifelink
    - do I get combat damage triggers if they scoop during my attack

attacking-battles:
  question: Who can attack and defend a battle?
  answer:
    rule 310.8b: Everyone but its protector can attack it, so you can attack your own Siege.
    rule 310.8c: Only the protector, an opponent chosen as the Siege entered, can block for it.
    rule 310.6: Damage to it removes that many defence counters.
  asked:
    - can I attack my own battle
    - who blocks for a siege
    - how do I damage a battle
    - can other players attack my Invasion
    - can the protector attack the battle

fight:
  question: How does fighting work?
  answer:
    rule 701.14a: >-
      The two creatures deal damage equal to their power to each other at the same time. Neither taps, and
      tapped or summoning sick creatures can fight.
    rule 701.14d: >-
      It is not combat damage, so fogs that stop combat damage and combat damage triggers do not apply.
  asked:
    - what does fight mean
    - is fight damage combat damage
    - can a tapped creature fight
    - does fighting trigger deals combat damage abilities
    - can a creature fight the turn it comes in

fight-keywords:
  question: Do first strike, deathtouch and lifelink work in a fight?
  answer:
    rule 701.14d: >-
      First strike and double strike do nothing in a fight, as it is not combat, and flying is no defence.
    rule 702.2b: Deathtouch does work, since it applies to any damage.
    rule 702.15b: So does lifelink.
  asked:
    - does first strike matter when fighting
    - does deathtouch work with Prey Upon
    - do I gain life from lifelink in a fight
    - does double strike deal double in a fight
    - can a ground creature fight a flyer

fight-one-missing:
  question: What happens if one creature is removed in response to a fight?
  answer:
    rule 701.14b: >-
      No fight happens, and neither creature deals or takes damage. The same goes if either has become an
      illegal target, say by gaining hexproof, or has stopped being a creature.
  asked:
    - they killed my creature in response to my fight spell
    - does my dead creature still deal fight damage
    - fight target gains hexproof
    - one fighter got bounced, does the other take damage
    - ETB fight but my creature is removed with the trigger on the stack

removed-from-combat:
  question: What takes a creature out of combat?
  answer:
    rule 506.4: >-
      Leaving the battlefield (so blinking), changing controller, phasing out, regenerating, ceasing to be a
      creature, or an effect that says so. It then deals and takes no combat damage. Attack triggers that
      already happened still resolve.
  asked:
    - if I blink my attacker is it still attacking
    - I stole an attacking creature mid combat, does it still hit me
    - does phasing out remove a creature from combat
    - what does remove from combat mean
    - flickered a blocker, does it still deal damage

end-of-combat-attacking:
  question: Is a creature still attacking after combat damage?
  answer:
    rule 511.3: >-
      Survivors remain attackers and blockers through the end of combat step, in which players can act. So
      Maze of Ith or Reconnaissance can untap your attacker after it has dealt its damage.
  asked:
    - can I use Reconnaissance after damage
    - Maze of Ith my own creature at end of combat
    - can I destroy target attacking creature after it hit me
    - when does a creature stop being an attacker
    - is there priority after damage before main phase two

zero-power-attacker:
  question: Does a creature with 0 power deal combat damage?
  answer:
    rule 510.1a: >-
      It can attack and block, but with 0 or negative power it deals no damage, and negative power heals
      nobody.
    rule 120.8: >-
      Abilities that trigger on dealing damage do not trigger, and effects that add to damage have nothing to
      add to.
  asked:
    - can a 0/1 attack
    - does 0 damage trigger combat damage abilities
    - what happens with negative power in combat
    - Ornithopter connects, do I get the damage trigger
    - does a plus 2 damage effect work on a zero power attacker

attacks-alone:
  question: When does a creature attack alone?
  answer:
    rule 506.5: >-
      When it is the only creature that you declare as an attacker in that combat, counting attacks on all
      players. Tokens that enter attacking afterwards do not spoil it, and removing other declared attackers
      does not achieve it.
  asked:
    - what does attacks alone mean
    - one creature at each opponent, are they attacking alone
    - does exalted work if tokens enter attacking
    - I killed my other attacker, does that count as attacks alone
    - is it a lone attacker with myriad copies

tapped-cannot-attack:
  question: Can a tapped creature attack?
  answer:
    rule 508.1a: >-
      A tapped creature cannot attack: it must be untapped when attackers are declared, even with vigilance.
    rule 508.1f: Attacking then taps it, unless it has vigilance.
  asked:
    - can I attack with a tapped creature
    - I tapped it for mana, can it still attack
    - can a creature that crewed a vehicle attack
    - does a creature have to be untapped to attack
    - can a creature that entered tapped attack with haste

attacking-is-optional:
  question: Do I have to attack or block?
  answer:
    rule 508.1a: >-
      Attacking is optional. You choose which of your creatures attack, if any, unless an effect such as goad
      requires it.
    rule 509.1a: Blocking is optional in the same way.
  asked:
    - do I have to attack with everything
    - can I choose not to block
    - is blocking mandatory
    - can I hold some creatures back when I attack
    - may I skip attacking this turn
    - do i have to block if i can

deals-not-binding:
  question: Is a deal between players binding?
  answer:
    rule 508.1a: >-
      A deal is not binding, since no rule enforces what players promise each other. The attacking player
      chooses their attackers whatever they agreed, and the same goes for targets, blocks and votes. Breaking
      a deal is legal and undoes nothing. Any penalty is a house rule for your table to agree on.
  asked:
    - we made a deal and hes attacking me anyway is that legal
    - do I have to keep a promise not to attack
    - can a player break a deal
    - are political deals enforced by the rules
    - he agreed to a truce and then broke it, is that allowed
    - is it cheating to go back on my word after a deal
