# Rulings on hexproof, shroud, ward, protection, indestructible, regeneration, phasing and like shields.

hexproof:
  question: What does hexproof do?
  answer:
    rule 702.11b: >-
      Your opponents cannot pick a permanent with hexproof as a target, whether for a spell or for an ability.
      You can still target your own. It stops nothing else: combat damage and effects that do not target work
      as usual.
  asked:
    - what does hexproof mean
    - can I target my own hexproof creature
    - does hexproof stop abilities or only spells
    - can they Swords to Plowshares my commander with Swiftfoot Boots on
    - can I pump or equip my guy if it has hexproof
    - does hexproof stop a targeted ETB trigger

hexproof-and-board-wipes:
  question: Do hexproof, shroud or ward stop a board wipe?
  answer:
    rule 115.10a: >-
      Hexproof, shroud and ward only matter when something targets. A wipe that says "all" or "each" targets
      none of the creatures, so it destroys, damages, exiles or bounces them like any others, and no ward cost
      is due.
  asked:
    - does hexproof protect from Wrath of God
    - does a creature with shroud die to a board wipe
    - do I have to pay ward for a wrath
    - will Lightning Greaves save my commander from Blasphemous Act
    - does destroy all creatures kill hexproof guys
    - is hexproof any good against a sweeper
    - does overloaded Cyclonic Rift hit hexproof creatures
    - does hexproof stop board wipes
    - do i pay ward on a boardwipe

shroud:
  question: What does shroud do, and how does it differ from hexproof?
  answer:
    rule 702.18a: >-
      Nobody can target a permanent or player with shroud, not even its own controller. That rules out your
      own pump spells, Aura spells and equip abilities.
    rule 702.11b: Hexproof only locks out opponents, so you can still target your own hexproof creature.
  asked:
    - shroud vs hexproof
    - what does shroud mean
    - can I target my own creature with shroud
    - difference between Lightning Greaves and Swiftfoot Boots
    - can I cast a buff on my commander while it wears Greaves
    - is shroud the same as hexproof

shroud-and-equipment:
  question: Can I equip a creature that has shroud?
  answer:
    rule 702.6a: >-
      Equip targets, so a creature with shroud cannot be equipped that way. With Lightning Greaves, move them
      to another creature, equip the new item, then move them back; you cannot simply take them off.
    rule 702.18a: Equipment and Auras that are already attached stay on when it gains shroud.
  asked:
    - can I equip a sword to a creature wearing Lightning Greaves
    - does shroud make my other equipment fall off
    - Greaves on my only creature, how do I attach Skullclamp
    - do auras drop off when a creature gains shroud
    - does shroud stop me equipping

hexproof-in-response:
  question: Does giving hexproof in response stop a removal spell?
  answer:
    rule 608.2b: >-
      Hexproof given in response stops the spell. Targets are checked again on resolution. A creature that has
      since gained hexproof, shroud or the right protection is no longer legal for the opponent's spell or
      ability, and is left alone. If that was its only target, the whole thing does nothing.
  asked:
    - can I respond to removal by giving hexproof
    - does the spell fizzle if my creature gains hexproof
    - Heroic Intervention in response to Path to Exile
    - it was already targeted, is it too late for hexproof
    - Mother of Runes in response to a kill spell, what happens
    - target gains shroud with the spell on the stack

hexproof-and-edicts:
  question: Do hexproof, shroud, ward or protection stop a forced sacrifice?
  answer:
    rule 115.10a: >-
      An edict makes a player choose what to sacrifice and does not target the creature, so the creature's
      hexproof, shroud, ward or protection is no help. If it is the only one that fits, it must go. A player
      with hexproof does dodge an edict that says "target player".
  asked:
    - does an edict get around hexproof
    - do I have to sac my shroud creature to Fleshbag Marauder
    - does pro black stop Grave Pact
    - can I be made to sacrifice a creature with protection
    - does ward trigger on each opponent sacrifices a creature
    - my only creature is hexproof, must I still sacrifice it
    - does hexproof stop sacrifice effects

hexproof-player:
  question: What does it mean for a player to have hexproof?
  answer:
    rule 702.11c: >-
      Opponents cannot target you with spells or abilities. Your permanents gain nothing from it, and
      creatures can still attack and damage you.
    rule 115.10a: Effects on "each opponent" or "each player" do not target, so they still hit you.
  asked:
    - I have hexproof, can I still be attacked
    - does Leyline of Sanctity stop each opponent loses life
    - if I have hexproof do my creatures too
    - what does you have hexproof do
    - can Gray Merchant drain a hexproof player
    - can they aim burn at my face while I have hexproof

shields-off-the-battlefield:
  question: Can a creature with hexproof, ward or protection be countered?
  answer:
    rule 113.6: >-
      As a spell it can be countered as usual. Hexproof, shroud, ward, protection and indestructible on a
      creature card work only once it is on the battlefield. As a spell, or as a card in a graveyard or hand,
      it can be targeted freely.
  asked:
    - can I Counterspell a hexproof creature
    - does ward apply while the creature is on the stack
    - can a blue spell counter a pro blue creature
    - does hexproof work in the graveyard
    - can I reanimate a creature card with shroud
    - do I pay ward to counter their commander

hexproof-and-auras:
  question: Can an Aura get onto an opponent's hexproof creature?
  answer:
    rule 115.1b: >-
      You cannot cast an Aura on it, since an Aura spell targets. An Aura that is already attached no longer
      targets, so gaining hexproof does not remove it.
    rule 303.4f: >-
      An Aura put onto the battlefield without being cast does not target either, and can go on a creature
      with hexproof or shroud. Protection from that Aura does stop it.
  asked:
    - can I cast Darksteel Mutation on a hexproof commander
    - does gaining hexproof knock off Pacifism
    - Sun Titan returns an aura, can it enchant something with shroud
    - do auras target if they are cheated into play
    - does hexproof remove enchantments already on the creature

hexproof-and-choosing:
  question: Does hexproof stop effects that say "choose"?
  answer:
    rule 115.10a: >-
      Choosing, voting for or copying a permanent is not targeting it unless the text says "target" or uses a
      keyword that does. Such effects get past hexproof, shroud, ward and protection.
  asked:
    - is choose the same as target for hexproof
    - can Council's Judgment exile a hexproof creature
    - can Clone copy a creature with shroud
    - does choosing a creature trigger ward
    - it doesn't say target, does hexproof matter

hexproof-in-combat:
  question: Does hexproof stop blocking, combat damage or deathtouch?
  answer:
    rule 702.11b: >-
      Blocking and combat damage do not target, so a creature with hexproof or shroud can be blocked, takes
      damage and dies to deathtouch like any other. Ward does not trigger in those cases either, so blocking a
      creature with ward costs nothing.
  asked:
    - can I block a hexproof creature
    - does deathtouch kill something with hexproof
    - does a shroud creature take combat damage
    - do I pay ward to block it
    - is blocking targeting
    - do i have to pay ward to block it
    - does blocking a creature trigger ward
    - is there a ward cost for blocking

hexproof-from:
  question: What does "hexproof from" a colour do?
  answer:
    rule 702.11d: >-
      It stops only your opponents' spells of that colour, and their abilities from sources of that colour,
      from targeting it. A multicoloured source counts if it has that colour. Unlike protection, it prevents
      no damage and does not hinder blockers.
  asked:
    - what is hexproof from black
    - is hexproof from blue the same as protection from blue
    - does Veil of Summer stop a black and white removal spell
    - can a black creature block a knight with hexproof from black
    - does hexproof from a color prevent damage

ward:
  question: What does ward do?
  answer:
    rule 702.21a: >-
      When an opponent targets the permanent with a spell or ability, ward triggers. As the trigger resolves
      they may pay the ward cost; if they do not, their spell or ability is countered. Targeting it is legal
      even if they cannot pay. Your own spells and abilities never trigger your ward.
  asked:
    - how does ward work
    - what does ward 2 mean
    - do I pay ward on my own creature
    - does ward apply to abilities and ETB triggers too
    - what happens if I can't pay the ward cost
    - ward vs hexproof
    - I forgot about Roaming Throne's ward, is my spell countered
    - does ward trigger on abilities

ward-and-uncounterable:
  question: Does a spell that can't be countered get past ward?
  answer:
    rule 702.21a: Such a spell gets past ward. Ward still triggers, but all it can do is counter the spell.
    rule 101.2: >-
      "Can't be countered" wins, so you may decline to pay and your spell resolves anyway. It does not get
      past hexproof or shroud, which forbid the targeting itself.
  asked:
    - do I have to pay ward if my spell can't be countered
    - Abrupt Decay on a creature with ward
    - uncounterable removal vs ward
    - does ward counter an uncounterable spell
    - can I ignore the ward cost with an uncounterable spell

ward-several-times:
  question: Does ward stack, and is it paid for each target?
  answer:
    rule 702.21a: >-
      Each warded permanent that an opponent's spell targets triggers separately, and every new spell or copy
      triggers it again. One unpaid trigger counters the whole spell.
    rule 113.2c: Two ward abilities on one permanent both trigger, so both must be paid.
  asked:
    - does ward stack
    - creature has ward 1 and ward 2, what do I pay
    - my spell targets two ward creatures, do I pay twice
    - I paid ward once this turn, do I pay again for a second spell
    - does a copy of a spell trigger ward

ward-gained-late:
  question: Does giving ward in response stop a spell?
  answer:
    rule 702.21a: >-
      Ward triggers at the moment the permanent becomes a target. If it gains ward afterwards, that moment has
      passed and nothing is owed.
    rule 113.7a: Likewise, removing ward after it has triggered does not get rid of the trigger.
  asked:
    - can I give my creature ward in response to removal
    - does ward work if it was already targeted
    - flash in something that grants ward, do they have to pay
    - creature loses ward with the trigger on the stack
    - is it too late to gain ward after they cast the kill spell

ward-is-no-casting-cost:
  question: Is ward part of the cost of my spell?
  answer:
    rule 702.21a: >-
      Ward is no part of a spell's cost. You cast and pay for the spell first; the ward cost is paid later,
      when the trigger resolves, and players can respond in between. So spell discounts do not lower it, and a
      free spell still has to pay it.
  asked:
    - is ward an additional cost
    - when exactly do I pay for ward
    - do cost reducers make ward cheaper
    - do I pay ward if I cast the spell for free
    - can I respond to the ward trigger before paying

protection:
  question: What does protection do?
  answer:
    rule 702.16: >-
      Four things, remembered as DEBT. Sources with the named quality cannot Damage it (the damage is
      prevented), Enchant or Equip it, Block it or Target it, even if they are yours. Anything else they do
      still works.
  asked:
    - how does protection from a color work
    - what does pro red actually stop
    - what does DEBT stand for
    - can I target my own pro white creature with a white spell
    - explain protection
    - what does protection from creatures mean

protection-and-board-wipes:
  question: Does protection save a creature from a board wipe?
  answer:
    rule 702.16e: >-
      Only from a wipe that deals damage: protection from red prevents the damage of Blasphemous Act.
    rule 115.10a: >-
      A wipe that destroys, exiles, bounces or gives -X/-X neither targets nor deals damage, so Wrath of God
      kills a creature with protection from white.
  asked:
    - does pro white survive Wrath of God
    - does protection from red stop Blasphemous Act
    - Toxic Deluge vs protection from black
    - does protection from everything save a creature from a wrath
    - can Mother of Runes save my guy from a sweeper
    - does protection stop board wipes
    - does pro white stop a white destroy all

protection-and-attachments:
  question: Do my own Auras and Equipment fall off when a creature gains protection?
  answer:
    rule 702.16c: >-
      Auras and Equipment fall off if they have the named quality, whoever controls them. Such Auras go to the
      graveyard, unless the effect says that it does not remove them.
    rule 702.16d: >-
      Such Equipment comes off but stays on the battlefield. Colourless Equipment is not touched by protection
      from a colour.
  asked:
    - does pro white make my white auras fall off
    - Sword of Feast and Famine on a creature with a green aura
    - can I get rid of Pacifism by giving protection from white
    - does protection from artifacts unequip my stuff
    - does protection from all colors remove equipment

protection-and-blocking:
  question: How does protection work when attacking and blocking?
  answer:
    rule 702.16f: >-
      An attacker with protection cannot be blocked by creatures with the named quality. It can itself block
      such creatures.
    rule 702.16e: >-
      When it does, their damage to it is prevented, deathtouch included, while it deals its own damage as
      usual.
  asked:
    - can a green creature block my pro green attacker
    - can a creature with protection from black block a black creature
    - does my pro red blocker take damage from a red attacker
    - does protection from creatures make it unblockable
    - does deathtouch kill through protection
    - can a creature with protection from red block a red creature

protection-and-multicolour:
  question: Does protection from one colour work against a multicoloured card?
  answer:
    rule 105.2: A multicoloured card is each of its colours, so protection from any one of them covers it.
    rule 105.4: >-
      Colourless is not a colour: it cannot be picked when you choose a colour, and protection from colours
      does nothing against colourless sources.
  asked:
    - does pro black stop a black and white spell
    - can a gold creature block if I only have protection from one of its colors
    - can Mother of Runes name colorless
    - does protection from all colors stop Eldrazi
    - protection from red against a Boros commander

protection-from-everything-player:
  question: What does protection from everything do for a player?
  answer:
    rule 702.16j: >-
      You cannot be targeted or enchanted, and all damage to you is prevented. Creatures can still attack you.
      Untargeted life loss, discard and sacrifice still work, as does "you win the game". Your permanents are
      not covered by it.
  asked:
    - what does The One Ring's protection stop
    - can I be attacked with protection from everything
    - does each opponent loses life get through The One Ring
    - does The One Ring protect my creatures
    - do I take commander damage while I have pro everything

teferis-protection:
  question: What can still beat a player who cast Teferi's Protection?
  answer:
    rule 702.16j: >-
      They cannot be targeted and damage to them is prevented; the card also freezes their life total and
      phases out their permanents. Untargeted mill, draws and poison counters, proliferate and "you win the
      game" all still work.
    rule 615.12: >-
      Unpreventable combat damage costs them no life, but still counts as commander damage or gives poison.
  asked:
    - how do I kill someone through Teferi's Protection
    - does commander damage go through Teferi's Protection
    - can I proliferate poison on a player after T Pro
    - does Thassa's Oracle win through Teferi's Protection
    - does infect get past Teferi's Protection
    - can you be milled under Teferi's Protection
    - can they still mill me after tefs protection
    - does Teferi's Protection stop each opponent mills
    - can I be milled out through Teferi's Protection

indestructible:
  question: What does indestructible stop, and what gets round it?
  answer:
    rule 702.12b: >-
      It survives "destroy" effects, wipes included, and lethal damage, even from deathtouch. It can still be
      targeted, exiled, bounced, sacrificed, shuffled away, or shrunk to 0 toughness.
  asked:
    - what does indestructible do
    - how do I kill an indestructible creature
    - does exile get around indestructible
    - does indestructible survive Wrath of God
    - can I bounce something indestructible
    - does deathtouch kill indestructible

indestructible-and-wipes:
  question: Does an indestructible creature survive a board wipe?
  answer:
    rule 702.12b: >-
      It survives a wipe that destroys or deals damage, such as Wrath of God or Blasphemous Act. "Can't be
      regenerated" makes no difference.
    rule 704.5f: A wipe that gives -X/-X can still kill it, and one that exiles, bounces or has it sacrificed works too.
  asked:
    - Damnation against Avacyn, Angel of Hope
    - does Darksteel Plate save my creature from a wrath
    - does destroy all creatures kill indestructible
    - does can't be regenerated get round indestructible
    - do my gods live through a board wipe

indestructible-and-damage:
  question: Is an indestructible creature still dealt damage?
  answer:
    rule 120.6: >-
      Damage to an indestructible creature is dealt and stays marked until the turn's cleanup, so lifelink and
      damage triggers work. If the creature loses indestructible that turn with lethal damage on it, it dies.
    rule 514.2: >-
      Indestructible "until end of turn" wears off together with the damage, so the creature survives that.
    rule 120.3e: Ordinary damage does not lower toughness, so damage plus a partial -X/-X does not kill it.
  asked:
    - do indestructible creatures take damage
    - do I gain life from lifelink hitting an indestructible blocker
    - creature took lethal then loses indestructible, does it die
    - does enrage trigger if my dinosaur is indestructible
    - does my creature die when indestructible wears off at end of turn
    - indestructible 5/5 takes 3 damage and gets -2/-2, what happens

indestructible-planeswalker:
  question: Does indestructible keep a planeswalker from losing loyalty?
  answer:
    rule 120.3c: Damage still takes loyalty counters off an indestructible planeswalker.
    rule 704.5i: >-
      At 0 loyalty it goes to the graveyard, which is not destruction. Indestructible only saves it from
      "destroy" effects.
  asked:
    - does an indestructible planeswalker die at 0 loyalty
    - does Heroic Intervention save my walker from attackers
    - does Avacyn protect planeswalkers from damage
    - indestructible and loyalty counters
    - can I kill an indestructible planeswalker in combat

indestructible-as-a-target:
  question: Can I aim a destroy spell at something indestructible?
  answer:
    rule 702.12b: Something indestructible is a legal target; it just is not destroyed.
    rule 609.3: >-
      The spell still resolves and does the rest, so Beast Within still gives the token. Only parts that
      depend on it being "destroyed this way" fail.
  asked:
    - can I target an indestructible creature with destroy
    - Beast Within on an indestructible permanent, do they get the 3/3
    - does my removal fizzle if they give indestructible
    - Generous Gift on my own Darksteel Citadel
    - does the rest of the spell happen if the target isn't destroyed

indestructible-source-dies-too:
  question: Do my creatures survive a wipe that also destroys what makes them indestructible?
  answer:
    rule 608.2f: >-
      Your creatures survive if one instruction destroys everything at once: they are still indestructible at
      that moment and survive, so only the source goes.
    rule 704.5g: >-
      Damage is different. It stays marked, so once the source has died, creatures with lethal damage on them
      die straight after.
  asked:
    - wrath kills the creature giving my team indestructible, do the rest live
    - Bastion Protector and my commander in a board wipe
    - Blasphemous Act kills my indestructible lord, what about the others
    - destroy all hits the thing granting indestructible at the same time
    - source of indestructible dies in the same combat

regeneration:
  question: How does regeneration work?
  answer:
    rule 701.19a: >-
      It sets up a one-use shield for this turn, so use it before the creature would be destroyed. When
      destruction or lethal damage comes, the creature instead taps, loses its damage and leaves combat. It
      never dies or re-enters, and keeps its counters and attachments.
  asked:
    - what does regenerate mean
    - can I regenerate a creature that is already in the graveyard
    - does regenerating trigger dies or ETB abilities
    - when do I have to activate regenerate
    - does a regenerated creature keep its auras and counters
    - can I regenerate a tapped creature

regeneration-limits:
  question: What does regeneration not stop?
  answer:
    rule 701.8b: >-
      It only replaces destruction: "destroy", lethal damage and deathtouch. Exile, bounce, sacrifice and 0
      toughness all get past it.
    rule 701.19c: >-
      "Can't be regenerated", as on Wrath of God, switches the shield off, but does nothing against
      indestructible.
  asked:
    - can I regenerate from Wrath of God
    - does regeneration stop exile
    - can you regenerate from deathtouch
    - does can't be regenerated kill indestructible creatures
    - does regen save my guy from Swords to Plowshares

phasing:
  question: What happens when a permanent phases out?
  answer:
    rule 702.26b: >-
      The game ignores it: it cannot be targeted, hit by a wipe, counted or used, its abilities are off, and
      it leaves combat.
    rule 502.1: >-
      Unless the effect says otherwise, it comes back in its controller's next untap step, just before they
      untap, with no chance to respond.
  asked:
    - how does phasing work
    - when do my phased out permanents come back
    - does a board wipe hit phased out creatures
    - do static abilities work while phased out
    - can a phased out creature block
    - can I tap my lands after Teferi's Protection

phasing-is-not-leaving:
  question: Does phasing trigger enter or leave abilities?
  answer:
    rule 702.26d: >-
      A phased-out permanent never leaves the battlefield, so nothing triggers on leaving or entering, and a
      commander cannot go to the command zone. You have controlled it all along, so it is not summoning sick
      when it phases in on your turn.
  asked:
    - do I get ETBs when my creatures phase back in
    - is phasing the same as blinking or exile
    - do creatures have summoning sickness after phasing in
    - can I move my phased out commander to the command zone
    - does landfall trigger when lands return from Teferi's Protection
    - does phasing trigger leaves the battlefield

phasing-keeps-everything:
  question: Do tokens, counters, Auras and Equipment survive phasing?
  answer:
    rule 702.26d: Tokens phase back in like anything else, and counters stay where they were.
    rule 702.26g: >-
      Auras and Equipment on the permanent phase out with it and return still attached, even an opponent's.
  asked:
    - do tokens come back after Teferi's Protection
    - does a phased out creature keep its +1/+1 counters
    - what happens to equipment when the creature phases out
    - does phasing get rid of an enemy aura
    - does Clever Concealment kill my tokens

shield-counters:
  question: What does a shield counter do?
  answer:
    rule 122.1c: >-
      When the permanent would take damage, or be destroyed by an effect, it loses one shield counter instead.
      That is not optional, and even 1 damage uses one up. It does not stop targeting, exile, bounce,
      sacrifice or -X/-X.
  asked:
    - how do shield counters work
    - does a shield counter stop a wrath
    - does a shield counter protect from exile
    - does a 1 damage ping remove a shield counter
    - does a shield counter stop deathtouch damage

stun-counters:
  question: What does a stun counter do?
  answer:
    rule 122.1d: >-
      Each time the permanent would untap, in the untap step or through an effect, it stays tapped and loses
      one stun counter. So three counters swallow three untaps. The counter does not itself tap anything or
      switch off abilities.
  asked:
    - how do stun counters work
    - can I untap a stunned creature with a spell
    - when do stun counters come off
    - two stun counters, how long does it stay tapped
    - does a stun counter on an untapped creature do anything

umbra-armor:
  question: What does umbra armor (totem armor) do?
  answer:
    rule 702.89a: >-
      When the enchanted permanent would be destroyed, by an effect or by lethal damage, the Aura is destroyed
      in its place and the damage is wiped off. This is not optional, does not tap it, and works even if it
      "can't be regenerated". Exile, sacrifice, bounce and 0 toughness get past it.
  asked:
    - how does totem armor work
    - does Bear Umbra save my creature from a wrath
    - does umbra armor stop exile
    - does totem armor work against can't be regenerated
    - creature with an umbra takes lethal damage
