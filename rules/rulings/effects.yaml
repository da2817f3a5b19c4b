# Rulings on replacement, prevention and continuous effects, layers and control.

replacement-effects:
  question: What is a replacement effect, and can I respond to it?
  answer:
    rule 614.1: >-
      It changes an event as it happens, usually with "instead", "skip", "as ... enters" or "enters with". It
      does not use the stack, so you cannot respond to it; act before the spell or event.
    rule 614.6: The original event never happens, and triggers nothing.
  asked:
    - replacement effect vs triggered ability
    - does instead use the stack
    - can I Stifle a replacement effect
    - what does if would instead mean
    - does the original thing still trigger if it is replaced

replacement-order:
  question: Who chooses the order of several replacement effects?
  answer:
    rule 616.1: >-
      The player affected, or the controller of the affected permanent, no matter who controls the effects.
      That player applies one, then picks again from those that still apply. For a card with no controller,
      its owner chooses.
  asked:
    - two replacement effects apply to the same event, which wins
    - who picks between two instead effects
    - Rest in Peace and Dauthi Voidwalker, who gets the card
    - do replacement effects go by timestamp
    - I have two draw replacements, which one applies
    - what happens when two replacement effects apply

doublers-multiply:
  question: Do two doublers make four times as many?
  answer:
    rule 614.5: >-
      Each doubler applies once, to the result of the one before, so two give four times and three give eight
      times the tokens, counters, damage or life. A doubler and a tripler give six times. They never loop or
      double their own result.
  asked:
    - Doubling Season plus Parallel Lives, how many tokens
    - do token doublers stack
    - two damage doublers, is it triple or quadruple
    - does Anointed Procession go infinite with another doubler
    - a doubler and a tripler together
    - do two Doubling Seasons quadruple tokens

add-then-double:
  question: How do Hardened Scales and a counter doubler combine?
  answer:
    rule 616.1: >-
      The controller of the permanent getting the counters picks the order. Adding first gives the most, since
      one counter becomes two and then four. Doubling first gives three. Each effect applies once to each
      placing of counters.
  asked:
    - Hardened Scales and Doubling Season, how many counters
    - do I add one first or double first
    - Branching Evolution with Hardened Scales
    - best order for plus one and twice that many counters
    - Winding Constrictor with a doubler

damage-modifier-order:
  question: Who orders damage doublers, bonuses and prevention?
  answer:
    rule 616.1: >-
      Whoever is taking the damage, or controls the permanent taking it, no matter whose source or effects
      they are. With a doubler and a "plus 2", they may have 3 damage doubled first for 8, rather than 10.
      They may also prevent some before it is doubled.
  asked:
    - Torbran and Furnace of Rath, how much damage
    - do I get to order my own damage boosts
    - is damage doubled before or after prevention
    - Fiery Emancipation with a plus damage effect
    - who decides if the extra damage is added before doubling

doubling-season-planeswalkers:
  question: Does Doubling Season double a planeswalker's loyalty?
  answer:
    rule 306.5b: It doubles the loyalty that the planeswalker enters with.
    rule 614.16: >-
      It does not double the counters from a plus ability, because those are a cost and not an effect. A
      doubler worded "if you would put", such as Vorinclex, Monstrous Raider, doubles both.
  asked:
    - do planeswalkers enter with double loyalty
    - does Doubling Season make +1 into +2
    - can I ult right away with Doubling Season
    - does Vorinclex double loyalty abilities
    - are counters paid as a cost doubled

entering-with-counters:
  question: Does entering with counters count as having counters put on it?
  answer:
    rule 122.6: >-
      Counters that a permanent enters with count as put on it. Effects that add to or double counters apply,
      and abilities that watch for counters being put on it trigger.
    rule 614.1c: >-
      It is not a trigger. The counters are there from the first moment, so a 0/0 survives and nobody can act
      before it has them.
  asked:
    - does Hardened Scales work on a creature that enters with counters
    - can I kill a hydra before it gets its counters
    - is enters with counters a trigger
    - does Doubling Season double Walking Ballista's counters
    - does a 0/0 die before the counters go on

as-enters-choices:
  question: Can I respond to an "as this enters" choice?
  answer:
    rule 614.12a: >-
      Nobody can respond to it. The choice is made just before the permanent arrives, without the stack, and
      its effect applies at once. Your last chance is while the spell, or the ability that brings it in, is on
      the stack, before you know what will be chosen.
    rule 305.1: A land that is played never uses the stack, so there is no such chance.
  asked:
    - can I activate my ability after he names it with Pithing Needle
    - as enters vs when enters
    - can I respond to the creature type being chosen
    - can I kill the creature he picks for Clone
    - is as it enters an ETB trigger

enters-tapped-or-untapped:
  question: Does a land still enter tapped when an effect puts it onto the battlefield?
  answer:
    rule 614.1d: >-
      A land's own "enters tapped" applies however it arrives, and it is never untapped in between, so you
      cannot tap it first. If the effect says to put it in tapped, it is tapped even when you meet the land's
      own condition or pay the life.
  asked:
    - if I fetch a tapland does it come in tapped
    - can I pay 2 life to untap a shock land from Farseek
    - can I tap it for mana before it enters tapped
    - does a reanimated or blinked permanent still enter tapped
    - does a land put into play by a ramp spell ignore its enters tapped text

enters-untapped-by-default:
  question: Does a land enter untapped if the effect does not say "tapped"?
  answer:
    rule 110.5b: >-
      A land enters untapped unless something says otherwise. Three Visits, Nature's Lore and Assassin's
      Trophy do not say "tapped", so the land that they find can be tapped for mana at once.
    rule 614.1d: >-
      The land's own "enters tapped" still applies, as on a Triome, and so does another card that makes lands
      enter tapped.
  asked:
    - land from assasins trophy tapped or untapped
    - three visits does the forest come in tapped
    - does Nature's Lore put the land in untapped
    - can I use the land from Three Visits right away
    - it just says put it onto the battlefield, is the land tapped
    - does a searched land come in tapped if the card doesn't say so

replacement-entering-together:
  question: Does a permanent's replacement effect apply to things entering with it?
  answer:
    rule 614.12: >-
      An effect that changes how other permanents enter must already be on the battlefield. It misses those
      that arrive at the same moment, and a general one does not apply to its own card either. Triggered
      abilities differ, and do see them.
  asked:
    - Doubling Season and a planeswalker enter at the same time
    - does Hardened Scales apply if it comes in together with the creature
    - do creatures entering alongside Kismet come in tapped
    - does it give itself the extra counter
    - mass reanimation, does my counter doubler apply to the others coming back with it

cant-beats-can:
  question: What happens when one card says I can and another says I can't?
  answer:
    rule 101.2: >-
      "Can't" wins, whichever came first and whoever controls it. A permission or instruction does not get
      round it.
    rule 614.17b: You also cannot pay a cost that needs the forbidden thing.
  asked:
    - does can't beat can
    - two cards contradict each other, which wins
    - I can't gain life but have lifelink
    - does a newer card override a can't effect
    - can I cast a free spell after Silence

prevented-damage:
  question: Does prevented damage still count as dealt?
  answer:
    rule 615.6: >-
      Prevented damage is never dealt, so there is no lifelink, deathtouch, poison or commander damage from
      it, and no "deals damage" trigger. Prevention does not stop life loss, destruction, sacrifice or -X/-X.
  asked:
    - does lifelink work through a Fog
    - do combat damage triggers happen if the damage is prevented
    - does preventing damage stop life loss
    - does deathtouch kill if damage is prevented
    - does prevent all damage save my creature from a destroy spell
    - do i gain life from lifelink if damage is prevented

unpreventable-damage:
  question: What does "damage can't be prevented" beat?
  answer:
    rule 615.12: >-
      Anything that uses the word "prevent", including Fog effects and the damage part of protection. It does
      not beat indestructible, regeneration or redirection, and protection still stops targeting and blocking.
  asked:
    - does damage can't be prevented get through protection
    - does unpreventable damage kill an indestructible creature
    - Skullcrack against a Fog
    - does Questing Beast ignore fogs
    - can unpreventable damage be redirected

prevention-timing:
  question: Can I prevent damage or replace an event after it has happened?
  answer:
    rule 615.4: >-
      What has happened cannot be undone. The prevention must be in place first, so use it in response to the
      spell, or before the combat damage step begins.
    rule 614.4: The same goes for regeneration and other replacements. Nothing undoes an event.
  asked:
    - can I Fog after damage is dealt
    - when do I have to cast my prevention spell
    - can I regenerate after it died
    - is it too late to prevent the damage
    - can I flash in a doubler after the tokens are made

replaced-draws:
  question: Does a replaced draw count as drawing a card?
  answer:
    rule 614.6: >-
      If you do something else instead, you did not draw and draw triggers do not fire, unless the replacement
      itself says "draw".
    rule 121.2: Several draws happen one at a time, and each can be replaced separately.
  asked:
    - does dredging count as a draw
    - does Nekusar trigger if I use Abundance instead of drawing
    - draw three with a draw replacement, does it apply to each
    - do draw triggers fire if I skip the draw
    - does Smothering Tithe trigger if the draw is replaced

extra-damage-source:
  question: Who deals the extra damage from a damage doubler?
  answer:
    rule 701.10g: >-
      The original source deals all of it, as one larger hit, and likewise with a bonus such as Torbran's.
      Combat damage stays combat damage, and lifelink, infect and commander damage all use the bigger number.
    rule 614.7a: A source that would deal 0 deals none, and gets no bonus.
  asked:
    - does doubled damage count as commander damage
    - does lifelink gain double with a damage doubler
    - is Torbran the source of the extra 2
    - does a 0 power creature get the damage bonus
    - is doubled combat damage still combat damage

token-doubler-details:
  question: Do the extra tokens from a doubler match the originals?
  answer:
    rule 614.16: >-
      A doubler changes only how many are made, for any kind of token that it covers, copies and Treasures
      included. All of them get what the effect gives, such as haste or entering attacking, and all are exiled
      or sacrificed if it says so.
  asked:
    - is the extra token from Parallel Lives also exiled at end of turn
    - are doubled tokens also tapped and attacking
    - does Anointed Procession double Treasures
    - does Doubling Season double token copies
    - do both Kiki-Jiki tokens get sacrificed

layers:
  question: What are layers?
  answer:
    rule 613.1: >-
      The fixed order in which continuous effects apply, whenever each began. It is (1) copying, (2) control,
      (3) text, (4) types, (5) colour, (6) abilities, and (7) power and toughness.
    rule 613.7: Within one layer, older effects apply first, unless one depends on another.
  asked:
    - explain the layer system
    - what order do continuous effects apply in
    - how do static effects interact
    - which layer is type changing
    - list the seven layers

timestamps:
  question: Which of two conflicting continuous effects wins?
  answer:
    rule 613.7: >-
      Within the same layer the newer one wins, since it applies last. A permanent's effect dates from when it
      entered, and a spell's from when it resolved.
    rule 613.7e: An Aura or Equipment counts as new each time it is attached to something else.
    rule 613.8: An effect that depends on another in its layer applies after that one, whichever is newer.
    rule 101.2: An effect that says "can't" beats one that allows, whichever is newer.
  asked:
    - what is a timestamp
    - one effect gives flying and another removes it
    - two effects set base power and toughness, which applies
    - does the most recent effect win
    - does re-equipping change the timestamp

dependency:
  question: What is a dependency between effects?
  answer:
    rule 613.8a: >-
      In one layer, an effect depends on another if that other would change whether it exists, what it covers
      or what it does.
    rule 613.8b: >-
      The dependent one then applies second, whichever is older. So Blood Moon always switches off Urborg,
      Tomb of Yawgmoth.
  asked:
    - Blood Moon and Urborg, which wins
    - when do timestamps not matter
    - how does dependency work in layers
    - does it matter if Urborg came after Blood Moon
    - Yavimaya with Magus of the Moon out

base-power-and-toughness:
  question: Do counters and pumps still apply when base power and toughness are set?
  answer:
    rule 613.4b: >-
      Counters and pumps still apply. An effect that sets power and toughness replaces only the starting
      numbers.
    rule 613.4c: >-
      Counters, Equipment, anthems and pumps apply on top, even ones that came earlier. A creature with two
      +1/+1 counters that becomes a 1/1 is a 3/3.
  asked:
    - do +1/+1 counters stay when it becomes a 0/1
    - what does base power and toughness mean
    - Giant Growth and then Turn to Frog, how big is it
    - does my equipment still buff a creature turned into an Elk
    - do anthems apply after Kenrith's Transformation

losing-all-abilities:
  question: What does "loses all abilities" remove?
  answer:
    rule 613.1f: >-
      Its printed abilities and any that it was given earlier. Its name, types, counters and power and
      toughness bonuses stay, unless the effect changes those too.
    rule 613.7: Abilities that it gains afterwards do work, such as those from Equipment attached later.
  asked:
    - can a creature gain abilities after losing all abilities
    - does Darksteel Mutation remove keywords from equipment
    - can I give flying to a creature under Humility
    - does losing abilities remove counters
    - does Dress Down take away granted hexproof
    - does a creature with no abilities keep its counters
    - does losing abilities remove +1/+1 counters

lost-abilities-still-apply:
  question: Why does an ability still work after the permanent loses its abilities?
  answer:
    rule 613.6: >-
      Abilities are removed in layer 6. An effect that changes control, types or colour has already begun by
      then, so it goes on applying in full. A Magus of the Moon that has lost its abilities still turns
      nonbasic lands into Mountains. A plain +1/+1 anthem comes later, and does stop.
  asked:
    - Magus of the Moon with Humility
    - does Bello still animate things under Darksteel Mutation
    - is a changeling still every type if it loses all abilities
    - does a lord still pump after losing its abilities
    - why do type changing effects survive ability removal

lost-abilities-and-triggers:
  question: Does a creature with no abilities get its enters or dies trigger?
  answer:
    rule 603.6b: >-
      If a creature enters while an effect takes creatures' abilities away, it has none on arrival, and its
      enters ability does not trigger.
    rule 603.10a: >-
      If it had lost them just before dying, its own dies ability does not trigger either. Triggers already on
      the stack are unaffected.
  asked:
    - do ETBs work under Humility
    - does Dress Down stop enter triggers
    - does a frogged creature get its death trigger
    - does undying work if it lost all abilities
    - removing abilities in response to a trigger
    - does undying work if the creature lost all abilities

blood-moon:
  question: What does Blood Moon do to nonbasic lands?
  answer:
    rule 305.7: >-
      They become Mountains that tap for {R}, losing their other land types and printed abilities. They keep
      their names, stay nonbasic, and remain legendary, snow or artifacts if they were.
    rule 614.12: A land's own "enters tapped" is lost too, so it enters untapped.
  asked:
    - do fetch lands work under Blood Moon
    - do shock lands enter untapped with Blood Moon
    - are my lands basic Mountains now
    - what does Command Tower tap for with Magus of the Moon out
    - does Blood Moon remove land abilities

added-land-types:
  question: What does a land get from gaining a basic land type?
  answer:
    rule 305.7: >-
      With "in addition to its other types", it keeps everything and can also tap for that type's colour. It
      counts as a Swamp, Forest or whatever was added, but does not become basic or change its name. Cards in
      libraries and hands are not affected.
  asked:
    - does Urborg let every land tap for black
    - does Cabal Coffers count all my lands with Urborg
    - can a fetch land tap for mana with Yavimaya
    - does being a Swamp make it a basic land
    - do lands keep their abilities with Dryad of the Ilysian Grove

pump-misses-latecomers:
  question: Does "creatures you control get ..." affect creatures that arrive later?
  answer:
    rule 611.2c: >-
      It misses later arrivals when it comes from a spell or an activated or triggered ability. Bonuses,
      keywords and a -X/-X such as Toxic Deluge's go only to those there as it resolved.
    rule 611.3a: A permanent's static ability covers whatever fits at each moment, newcomers included.
  asked:
    - do creatures I play after Overrun get the bonus
    - does Heroic Intervention protect a creature cast afterwards
    - do new tokens get the until end of turn buff
    - does an anthem apply to creatures played later
    - does mass -2/-2 hit creatures that enter later this turn
    - deluge for 4 then i play a 2/2 does it die
    - does Toxic Deluge shrink creatures cast afterwards
    - does all creatures get -2/-2 until end of turn hit a creature I play later

rule-changing-effects:
  question: Does "creatures can't block this turn" cover creatures that arrive later?
  answer:
    rule 611.2c: >-
      An effect that changes what may happen, rather than a creature's stats, abilities or controller, covers
      everything that fits for as long as it lasts. That includes "can't block", "can't be blocked" and damage
      prevention.
  asked:
    - does Falter also stop a creature flashed in afterwards from blocking
    - does Fog stop damage from creatures that entered later
    - my creatures can't be blocked this turn, does that include new ones
    - does a can't attack this turn spell affect later creatures
    - do tokens made after the spell also get the prevention

static-bonus-on-entering:
  question: Does a creature enter with an anthem's bonus already applied?
  answer:
    rule 611.3c: >-
      Static effects apply from the instant it arrives, so it is never there at its printed size. Triggers
      that check its power see the changed number. A bonus or counter from a trigger comes too late for that.
  asked:
    - does a lord's buff count for power 4 or greater ETB triggers
    - does Mentor of the Meek see the anthem
    - can I kill it before the static buff applies
    - does a 0/0 survive with Glorious Anthem out
    - does my token enter as a 1/1 or a 2/2

effect-after-source-leaves:
  question: Does an effect end when its source leaves the battlefield?
  answer:
    rule 611.3b: A static ability, such as an anthem, stops at once.
    rule 611.2a: >-
      An effect from a resolved spell or ability lasts for its stated time regardless, or indefinitely if it
      states none. It ends with its source only if it says so, as with "for as long as".
  asked:
    - do my creatures lose the buff when the lord dies
    - does the pump stay if Craterhoof Behemoth is killed afterwards
    - is the Elk still an Elk after Oko leaves
    - how long does an effect with no duration last
    - do I keep the stolen permanent if Agent of Treachery dies

for-as-long-as:
  question: What if the source of a "for as long as" effect leaves in response?
  answer:
    rule 611.2b: >-
      The effect never starts, so nothing is stolen or changed even for a moment. Once such a duration has
      ended it does not begin again, even if the source comes back.
  asked:
    - kill Sower of Temptation in response to its trigger
    - do I get the creature briefly if my thief dies first
    - does for as long as you control restart when I get it back
    - blinking the source of a for as long as effect
    - duration ended before the ability resolved

star-power-toughness:
  question: How does a */* creature's power and toughness work?
  answer:
    rule 208.2a: An ability that says what they are "equal to" works in every zone and updates constantly.
    rule 613.4a: >-
      It gives the starting numbers. An effect that sets them overrides it, and counters and pumps add to it.
    rule 208.5: >-
      A */* that loses that ability is 0/0, and dies unless something else sets or raises its toughness.
  asked:
    - what is Tarmogoyf's power in the graveyard
    - what is a characteristic-defining ability
    - does a star star creature die if it loses its abilities
    - what power does a */* have in my library
    - does its size change when my hand size changes

switching-power-toughness:
  question: How does switching power and toughness work with pumps?
  answer:
    rule 613.4d: >-
      The switch is always applied last, after every bonus and counter, even those that come later. A 2/6 that
      is switched and then gets +3/+0 ends up 6/5. Two switches cancel out.
  asked:
    - swap power and toughness then pump
    - does +2/+0 become toughness after a switch
    - what happens if I switch twice
    - I pumped it before the switch, which number gets the bonus
    - do counters apply before or after the swap

type-changes:
  question: Does a permanent keep its old types when it becomes something else?
  answer:
    rule 205.1b: >-
      It keeps them if the effect says "in addition" or "still a land". Becoming an "artifact creature" also
      keeps its other card types.
    rule 205.1a: >-
      Otherwise the new card types replace the old, and new creature types replace its old creature types. It
      stays legendary either way.
  asked:
    - is an animated land still a land
    - does it keep its creature types when it becomes a Frog
    - is it still an artifact when it becomes a creature
    - is my commander still legendary under Song of the Dryads
    - what does in addition to its other types mean

animated-permanents:
  question: Does a land or artifact that becomes a creature enter, and can it attack?
  answer:
    rule 603.6a: >-
      It does not enter, so no enters triggers happen. While it is a creature, creature removal and wipes hit
      it.
    rule 302.6: >-
      It can attack or use {T} abilities only if it has haste or you have controlled it since your latest turn
      began.
  asked:
    - does animating a land trigger creature ETBs
    - can I attack with Mutavault the turn I play it
    - does activating a manland trigger Soul Warden
    - does a wrath kill my animated lands
    - can creature removal hit an animated artifact

gaining-control:
  question: What changes when I gain control of a creature?
  answer:
    rule 613.1b: >-
      Only its controller. It does not leave or enter, so no enters ability triggers, and it keeps its
      counters, damage, attachments and tapped state.
    rule 302.6: Without haste, it cannot attack or use {T} abilities until you start a turn with it.
  asked:
    - does stealing a creature trigger its ETB
    - do damage and auras stay on a creature when it changes control
    - does it keep its counters when I take it
    - does a stolen creature untap
    - does Control Magic cause summoning sickness

competing-control-effects:
  question: Who controls a permanent that two players have stolen?
  answer:
    rule 613.7: >-
      The player whose control effect is the newest. The older effect is still there underneath, so when the
      newer one ends, the permanent goes back to the earlier thief, and to its original controller only when
      none is left.
  asked:
    - two Control Magics on the same creature
    - I Act of Treason a creature that was already stolen, who gets it back
    - who gets it when the steal effect ends
    - can I steal back my own creature
    - does a temporary theft return it to its owner or last controller

stolen-creature-attachments:
  question: Do I get the Auras and Equipment on a creature that I steal?
  answer:
    rule 301.5d: >-
      They stay attached and still affect the creature, but their controller does not change. That player can
      move the Equipment away with equip on their own turn.
    rule 303.4c: An Aura that says "enchant creature you control" falls off instead.
  asked:
    - if I steal an equipped creature do I get the sword
    - who controls the equipment on a stolen creature
    - do auras stay on when control changes
    - can I re-equip my boots off the creature he took
    - who gets the Sword trigger when my creature is stolen

telling-a-replacement:
  question: How do I tell a replacement effect from a trigger?
  answer:
    rule 614.1a: Most replacement effects say "instead".
    rule 614.1c: >-
      "Enters with", "enters as" and "as this enters" mark them too. None of them uses the stack.
    rule 603.1: A trigger says "when", "whenever" or "at".
  asked:
    - is this a trigger or a replacement effect
    - what word marks a replacement effect
    - does instead mean it is a replacement effect
    - is enters with counters a trigger
    - how do I recognise a replacement effect

replacement-after-replacement:
  question: Can one replacement effect make another apply, or stop it?
  answer:
    rule 616.1f: >-
      After each one is applied, look again at which still fit the changed event. One that no longer fits does
      nothing, so a card that was exiled instead of going to a graveyard is out of reach of a second graveyard
      replacement.
    rule 616.2: One that fits only now is applied too.
  asked:
    - do both replacement effects still apply after I pick the first
    - can replacement effects chain
    - two cards would exile it instead, do both happen
    - does the second replacement effect still happen
    - can a replaced event be replaced again

unblockable-is-no-ability:
  question: Does losing all abilities undo "can't be blocked"?
  answer:
    rule 113.12: >-
      It depends on where the words are. A creature loses its own "can't be blocked", and any that it "has" or
      "gains". An outside effect that simply says that it can't be blocked, such as Rogue's Passage or
      Whispersilk Cloak, gives no ability and goes on working.
  asked:
    - is unblockable an ability
    - my creature lost all abilities, is it still unblockable
    - does Humility stop Whispersilk Cloak making it unblockable
    - does Dress Down undo Rogue's Passage
    - does removing abilities get rid of cannot be blocked

who-is-you:
  question: Who is "you" in a card's text?
  answer:
    rule 109.5: >-
      The controller of that card, or its owner if it has no controller. On an Aura or Equipment it is whoever
      controls that, unless the words are in an ability that it gives to the creature. An ability on the stack
      keeps the "you" that it had when it was activated or triggered.
  asked:
    - does you mean the owner or the controller
    - I stole his creature, does you on it mean me
    - who does your refer to on a card
    - who is you on my aura on their creature
    - the word you on a stolen permanent

failed-exchange:
  question: What if one side of an exchange is gone?
  answer:
    rule 701.12a: >-
      Nothing is exchanged. An exchange happens whole or not at all, so removing either permanent in response
      leaves the other where it is.
  asked:
    - I sacrifice my creature in response to the swap, do I still get theirs
    - does an exchange of control happen if one target is illegal
    - can half of an exchange happen
    - they killed one of the two creatures being exchanged
    - does a control swap need both permanents
