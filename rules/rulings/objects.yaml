# Rulings on zones, tokens, copies, counters, and the kinds of card and permanent.

blinking:
  question: What happens to a permanent that is blinked?
  answer:
    rule 400.7: >-
      It comes back as a new object, untapped and out of combat, with no counters, damage or earlier effects.
      Its Auras go to the graveyard and its Equipment stays behind. Enters abilities trigger again.
    rule 302.6: A creature is summoning sick again.
  asked:
    - does a flickered creature keep its counters
    - what happens to auras and equipment when I blink
    - does it come back untapped after Ephemerate
    - does flickering retrigger the ETB
    - exile and return, is it the same creature
    - can it attack after being blinked
    - does blinking remove auras

blink-dodges-removal:
  question: Does blinking a creature save it from removal?
  answer:
    rule 400.7: >-
      Blinking saves it from a targeted spell. What returns is a new object, so the spell has lost its target.
    rule 608.2b: >-
      That spell then fizzles if it has no other. An untargeted wipe still hits the creature, unless it stays
      in exile until afterwards.
  asked:
    - can I flicker in response to a kill spell
    - does Cloudshift make Swords to Plowshares fizzle
    - does blinking dodge a board wipe
    - is it still targeted after it leaves and comes back
    - will Eerie Interlude save my team from a wrath

new-object:
  question: Does a card remember anything after it changes zones?
  answer:
    rule 400.7: >-
      A card is a new object in each zone. A creature that is bounced and recast, or dies and is reanimated,
      has none of its old counters, pumps, damage, choices, control changes or other effects, and is no longer
      a copy of anything. Being a commander is one thing that lasts.
  asked:
    - does a reanimated creature keep its buffs
    - does it remember the type I chose if I bounce and replay it
    - does a Clone stay a copy in the graveyard
    - is it still an Elk after I return it to hand and recast it
    - is it still kicked when it comes back
    - does my commander keep its counters in the command zone
    - does my commander lose its +1/+1 counters when it dies and i recast it

dying:
  question: What counts as dying?
  answer:
    rule 700.4: >-
      Going from the battlefield to a graveyard, for any reason, including destruction, sacrifice, lethal
      damage, 0 toughness and the legend rule. A creature that is exiled, bounced, discarded, milled or
      countered does not die.
  asked:
    - does sacrificing count as dying
    - does exile trigger dies abilities
    - what does dies mean
    - does discarding a creature trigger death effects
    - does a creature killed by -1/-1 die
    - does the legend rule cause death triggers
    - is being exiled the same as dying
    - does a sacrificed creature count as dying
    - do death triggers happen when Farewell exiles creatures

sacrifice-is-not-destroy:
  question: Is sacrificing the same as destroying?
  answer:
    rule 701.21a: >-
      A sacrificed permanent goes to the graveyard without being destroyed, so indestructible, regeneration
      and shield counters do not save it. Equally, destroying something does not trigger "whenever you
      sacrifice".
  asked:
    - can an indestructible creature be sacrificed
    - can I regenerate from a sacrifice
    - sac vs destroy
    - does an edict get around indestructible
    - does my creature being killed count as me sacrificing it
    - does indestructible stop sacrifice
    - can I sacrifice an indestructible creature
    - can you sacrifice something indestructible

sacrifice-needs-a-reason:
  question: Can I sacrifice my own creature whenever I want?
  answer:
    rule 701.21a: >-
      You cannot sacrifice a permanent just because you want to. It takes a cost or an effect that tells you to,
      such as a sacrifice outlet's ability. With one, you may do it whenever you could use that ability.
  asked:
    - may I sac my guy any time I like
    - can I sacrifice a creature without a sac outlet
    - do I need a card that lets me sacrifice
    - can I get rid of my own permanent at will
    - can I sacrifice something for no reason

what-can-be-sacrificed:
  question: Can I sacrifice something that I do not own or control?
  answer:
    rule 701.21a: >-
      You can sacrifice only permanents that you control, whoever owns them, so a stolen creature will do. It
      may be tapped or summoning sick. When an effect makes a player sacrifice something, that player picks,
      unless it says otherwise.
  asked:
    - can I sac a creature I stole with Act of Treason
    - can I sacrifice an opponent's creature
    - can I sacrifice a tapped creature
    - who chooses which creature gets sacrificed
    - can I sacrifice a card from my hand
    - can I sac a creature that has Pacifism on it

zero-toughness:
  question: What happens to a creature with 0 toughness?
  answer:
    rule 704.5f: >-
      It goes to the graveyard before anyone can act, and that counts as dying. It is not destroyed, so
      indestructible and regeneration do not help. Having 0 or negative power does a creature no harm.
  asked:
    - does -X/-X kill indestructible creatures
    - does Toxic Deluge get around regeneration
    - toughness reduced to zero
    - does a 0/0 die immediately
    - does a creature with 0 power die
    - does -x/-x kill indestructible
    - does -1/-1 kill indestructible

marked-damage:
  question: Does damage reduce toughness, and how long does it stay?
  answer:
    rule 120.6: >-
      Damage does not lower toughness. It stays marked on the creature, and adds up over the turn from all
      sources; the creature is destroyed once the total reaches its toughness.
    rule 514.2: It is all wiped at the end of every turn.
  asked:
    - do creatures heal at end of turn
    - can I finish off a blocker with a Bolt after combat
    - does damage carry over to the next turn
    - is a 4/4 with 3 damage a 4/1
    - does damage from two sources add up
    - does damage stay on creatures between turns
    - is damage removed at end of turn
    - when does damage on a creature wear off

damage-then-shrink:
  question: Does a damaged creature die if its toughness then drops?
  answer:
    rule 704.5g: >-
      It dies if the damage already on it now matches or exceeds its toughness. That can happen when a lord,
      Aura or Equipment leaves, or through -X/-X.
    rule 514.2: An "until end of turn" pump is safe, because it ends at the same moment as the damage.
  asked:
    - my lord died in combat, do my other damaged creatures die
    - does my creature die when Giant Growth wears off
    - 2 damage and -2/-2 on a 4/4
    - I move the equipment off a damaged creature
    - anthem destroyed after blocks and damage
    - my 4/4 took 3 dmg in combat then gets -1/-1 is it dead
    - does combat damage plus -2/-2 later in the turn kill it
    - can I finish off a damaged creature with a -1/-1 counter

two-of-a-legend:
  question: What happens if I control two legendary permanents with the same name?
  answer:
    rule 704.5j: >-
      You keep the one you choose, and the other goes to the graveyard before anyone can act. It dies, but is
      neither sacrificed nor destroyed. This legend rule covers every permanent type and tokens, but only
      identical names under one player's control.
  asked:
    - how does the legend rule work
    - can I keep the new copy of my legendary creature
    - is the legend rule a sacrifice
    - can I have two different versions of the same character
    - can I tap both legendary lands before one goes
    - does indestructible stop the legend rule
    - what if I clone my own legend
    - does the legend rule count as sacrificing

tokens-dying:
  question: Do tokens die and go to the graveyard?
  answer:
    rule 111.7: >-
      A token does reach the graveyard, so dies triggers happen. It then ceases to exist before anyone can
      act, and cannot be reanimated.
    rule 111.6: It is not a card, so abilities that look for a "card" going to a graveyard ignore it.
  asked:
    - do tokens trigger Blood Artist
    - do tokens hit the graveyard
    - does a token count for death triggers
    - can I bring a token back from the graveyard
    - does Skullclamp draw off a token
    - do tokens trigger dies abilities

tokens-leaving:
  question: What happens to a token that is blinked, bounced or exiled?
  answer:
    rule 111.8: >-
      It is gone for good. A token that has left the battlefield never returns, even if the same effect tries
      to bring it straight back.
    rule 111.7: It ceases to exist in the new zone, though leaves triggers still happen.
  asked:
    - can I flicker a token
    - what happens when a token is returned to hand
    - does a token come back when Oblivion Ring leaves
    - does Cyclonic Rift kill tokens
    - can I recast a bounced token copy
    - what happens when a token gets bounced

tokens-outlive-source:
  question: Do tokens stay when the card that made them is removed?
  answer:
    rule 111.6: >-
      Tokens stay on the battlefield when the card that made them leaves, since each is a permanent of its
      own. That goes for Treasures as for creatures. They go only if a card says so.
    rule 113.7a: >-
      A trigger or ability that is already on the stack still makes its token after its source is removed.
  asked:
    - he killed my tithe do i lose the treasures too
    - do my tokens die when the creature that made them dies
    - Smothering Tithe got destroyed, do I keep my treasures
    - do tokens go away if their source leaves the battlefield
    - do I keep the tokens after my token maker is exiled
    - they removed the enchantment that created my tokens, do the tokens stay

tokens-are-permanents:
  question: Does a token count as a permanent, a card or a spell?
  answer:
    rule 111.6: It is a permanent, with all its types, and is affected like any other. It is never a card.
    rule 701.7a: >-
      It is created directly on the battlefield without being cast, so counter the spell or ability that makes
      it, not the token.
  asked:
    - is a token a creature card
    - are tokens nonland permanents
    - can you counter a token
    - do Treasures count as artifacts I control
    - does a token count as a permanent
    - are tokens permanents

token-names:
  question: What is a token's name?
  answer:
    rule 111.4: >-
      Unless the effect names it, its subtypes followed by "Token", such as Goblin Token. So tokens of the
      same kind share a name, whatever their size or source.
    rule 707.2: A token copy has the name of what it copies.
  asked:
    - do tokens have names
    - do all my Soldier tokens have the same name
    - does Maelstrom Pulse kill all the Zombie tokens
    - what is a token copy called
    - do different tokens count as differently named

exile-until-leaves:
  question: What if an "exile until this leaves" permanent is removed in response?
  answer:
    rule 610.3b: >-
      Nothing is exiled at all. With the one-ability wording of Banishing Light, the card never moves if the
      source has already left.
    rule 607.2a: >-
      Older cards with two separate triggers, such as Oblivion Ring, differ. The return resolves first and
      finds nothing, and the exile is then permanent.
  asked:
    - destroy Banishing Light with its trigger on the stack
    - does the Oblivion Ring trick work
    - sac Fiend Hunter in response to its ETB
    - kill Banisher Priest in response, is my creature exiled
    - can I exile something forever by bouncing my O-Ring

returning-from-exile:
  question: How does a card come back from "exile until" effects?
  answer:
    rule 610.3: It returns at once when the source leaves, without using the stack.
    rule 610.3c: Its owner gets it, unless the card says otherwise.
    rule 400.7: It is a new object, so enters abilities trigger, and its old counters and Auras are gone.
  asked:
    - I destroyed Banishing Light, do I get my ETB again
    - who gets the creature when Grasp of Fate is removed
    - does it come back with its counters from exile until
    - can I respond to the exiled creature returning
    - does a stolen creature return to me or its owner after Banisher Priest dies

exile-visibility:
  question: Can I look at cards in exile or in graveyards?
  answer:
    rule 406.3: >-
      Exiled cards are face up for all to see, unless exiled face down. Nobody may look at those, not even
      their owner, unless an effect allows it.
    rule 404.2: Anyone may look through any graveyard at any time.
  asked:
    - is exile public information
    - can I look at my card that was exiled face down
    - am I allowed to go through my opponent's graveyard
    - are exiled cards face up
    - can he hide his graveyard from me
    - can I look at their graveyard

what-a-clone-copies:
  question: What does a copy of a creature get?
  answer:
    rule 707.2: >-
      What is printed on it, including name, mana cost, colour, types, abilities, power and toughness. It does
      not get counters, Auras, Equipment, damage, pumps or tapped status. A copy of an animated land or crewed
      Vehicle is the plain land or Vehicle.
  asked:
    - does a clone copy +1/+1 counters
    - does a token copy get the buffs and equipment
    - what are copiable values
    - if I copy a manland is it a creature
    - do I get the original if I copy a creature under Darksteel Mutation
    - is a copy of a legendary creature legendary
    - does a clone get the counters

copy-enters-abilities:
  question: Does a copy get the enters abilities of what it copies?
  answer:
    rule 707.5: >-
      A copy gets the enters abilities if it enters as the copy, as Clone and token copies do. "Enters with"
      and "enters tapped" apply too.
    rule 707.4: >-
      A permanent already on the battlefield that becomes a copy, such as Mirage Mirror or Thespian's Stage,
      does not enter, and gets none of them. It keeps its own counters and attachments.
  asked:
    - does Clone get the ETB
    - do token copies trigger enter the battlefield abilities
    - does Mirage Mirror get ETBs
    - becomes a copy vs enters as a copy
    - does Thespian's Stage get ice counters from Dark Depths

copying-a-copy:
  question: What do I get if I copy a copy or a token?
  answer:
    rule 707.3: Copying a clone gives you whatever it is copying, with any "except" changes that it made.
    rule 707.2: >-
      Copying a token gives you what the token was created as. A card that copies a token is still a card, not
      a token.
  asked:
    - can I clone a Clone
    - is a copy of my Spark Double also nonlegendary
    - does my Clone become a token if it copies a token
    - can I copy a token
    - copy of a Phantasmal Image, does it have the drawback

copy-outlives-original:
  question: Does a copy change if the original dies or changes?
  answer:
    rule 707.2b: >-
      The copy is fixed when it is made, and is independent from then on. It stays as it is if the original
      leaves, grows, transforms or becomes something else.
  asked:
    - does my clone die when the original dies
    - what happens to the token copy if the creature is exiled later
    - does the copy transform when the original does
    - does my Clone stop being a copy if the real one leaves
    - if the original gets bigger does the copy too

x-on-permanents:
  question: What is X when a permanent is copied, blinked or reanimated?
  answer:
    rule 107.3m: >-
      X is 0, because it did not come from a spell with X chosen. A 0/0 that enters with X counters gets none,
      and dies unless something else raises its toughness.
    rule 707.10: A copy of the spell, made while it is on the stack, does keep X.
  asked:
    - what happens if I reanimate a hydra
    - blink Walking Ballista, does it come back with counters
    - clone of an X creature
    - does a token copy remember X
    - putting an X cost creature onto the battlefield without casting

spell-copy-not-cast:
  question: Is a copy of a spell cast?
  answer:
    rule 707.10: >-
      A copy of a spell is not cast. It is put straight on the stack, so it sets off no cast triggers and adds
      nothing to storm. It is still a spell, and can be countered.
    rule 707.12: >-
      The exception is an effect that copies a card and tells you to cast the copy, such as Isochron Scepter.
  asked:
    - do copies trigger whenever you cast
    - does a copied spell trigger prowess
    - do copies add to storm count
    - does Isochron Scepter count as casting
    - does Rhystic Study trigger on a copy
    - can I counter a copy of a spell
    - does prowess trigger from copied spells

spell-copy-choices:
  question: What does a copy of a spell keep?
  answer:
    rule 707.10: >-
      It has the same modes, X and targets, and counts as kicked or overloaded if the original was. You pay no
      costs again, and control the copy. No mana was spent on it.
    rule 707.10c: You may change its targets only if the effect says so.
  asked:
    - does copying an X spell copy X
    - can I pick different modes for the copy
    - is the copy kicked too
    - do I have to sacrifice again for a copied spell
    - can I choose new targets when I Fork it
    - who controls the copy of an opponent's spell
    - can i choose new targets for a copy

countering-the-original:
  question: Does countering a spell also counter its copies?
  answer:
    rule 707.10: >-
      Each copy is a separate spell, which goes on the stack above the original and resolves first. A
      counterspell stops only the one that it targets.
    rule 608.2b: >-
      If the original is countered before a spell that targets it to copy it resolves, no copy is made.
  asked:
    - if the original is countered does the copy still resolve
    - does the copy or the original resolve first
    - do I need a counterspell for each copy
    - counter the spell in response to Reverberate
    - does one Negate stop both the spell and its copy

copying-permanent-spells:
  question: What happens when I copy a creature spell?
  answer:
    rule 707.10f: >-
      The copy resolves into a token, and its enters abilities trigger as usual. The same goes for any
      permanent spell.
    rule 608.3f: That token is not "created", so token doublers do not apply.
  asked:
    - does a copy of a permanent spell become a token
    - does Parallel Lives double a copied creature spell
    - what does Double Major give me
    - copy an artifact spell on the stack
    - do I get the ETB from a copied creature spell

counters-cancel:
  question: Do +1/+1 and -1/-1 counters cancel out?
  answer:
    rule 704.5q: >-
      +1/+1 and -1/-1 counters are removed in pairs before anyone can act, until only one kind is left. No
      other counters do this, and a temporary -1/-1 effect removes no counters.
  asked:
    - creature has both plus and minus counters
    - do +1/+1 counters remove -1/-1 counters
    - can I reset persist with a +1/+1 counter
    - does -2/-2 until end of turn take off my counters
    - do opposite counters annihilate
    - a +1/+1 counter and a -1/-1 counter on the same creature

counters-stay:
  question: How long do counters stay on a permanent?
  answer:
    rule 122.2: >-
      Until something removes them or it changes zones, when they are lost. They do not wear off at end of
      turn, and do not depend on the card that put them there.
    rule 122.1a: They stay when it stops being a creature, and count again when it next is one.
  asked:
    - are +1/+1 counters permanent
    - do counters stay when a creature dies and comes back
    - do counters remain on a Vehicle or manland after the turn
    - do I lose the counters if the source is destroyed
    - do -1/-1 counters go away at end of turn

pump-is-not-a-counter:
  question: Is a +1/+1 bonus the same as a +1/+1 counter?
  answer:
    rule 122.1: >-
      Something is a counter only if the card says "counter". "Gets +1/+1" from a spell, anthem or Equipment
      cannot be proliferated, moved or doubled as a counter. Tokens are not counters either, nor counters
      tokens.
  asked:
    - does gets +1/+1 count as a counter
    - can I proliferate Giant Growth
    - does Hardened Scales work with anthems
    - difference between tokens and counters
    - can I proliferate my Treasure tokens

countered-aura:
  question: Does Rancor return to hand if it is countered or its target is removed?
  answer:
    rule 608.3b: An Aura spell whose target has gone never enters, and goes from the stack to the graveyard.
    rule 701.6a: >-
      So does a countered one. Rancor comes back only when it goes to the graveyard from the battlefield, so
      in both cases it stays there.
  asked:
    - my Rancor got countered, do I get it back
    - creature killed in response to my aura
    - can I put the aura on another creature if the target dies
    - does an aura's ETB trigger if it fizzles
    - he bolts my guy with Rancor on the stack
    - does Rancor come back if the creature is killed in response

aura-falls-off:
  question: What happens to an Aura when the enchanted permanent leaves?
  answer:
    rule 704.5m: >-
      It goes to its owner's graveyard, even if the permanent was exiled or returned to hand. The same happens
      if the permanent stops being something that the Aura can enchant. Gaining hexproof or shroud does not
      remove an Aura, but protection can.
    rule 702.103f: An Aura that was cast with bestow stays on the battlefield instead, as a creature.
  asked:
    - do auras go back to my hand when the creature is bounced
    - is the enchantment exiled along with the creature
    - what happens to my aura when the creature dies
    - does an aura stay on a Vehicle after it stops being a creature
    - does giving shroud make auras fall off
    - what happens to auras when the creature is exiled

aura-not-cast:
  question: Does an Aura target when it is put onto the battlefield without being cast?
  answer:
    rule 303.4f: >-
      An Aura that is not cast does not target. You choose what it enchants as it enters, so hexproof, shroud
      and ward do not apply, though protection does. It cannot go on something entering at the same time.
    rule 303.4g: With nothing legal to enchant, it stays where it was.
  asked:
    - can I reanimate an aura onto a hexproof creature
    - does Zur the Enchanter get around shroud
    - what does an aura attach to when Sun Titan returns it
    - blinking an aura, can I move it
    - aura returns with no creature to enchant

aura-controller:
  question: Who controls an Aura on an opponent's creature?
  answer:
    rule 303.4e: >-
      You control it, if you cast it. "You" on the Aura means you, and only you can activate the Aura's own
      abilities. An ability that it gives the creature, with "has" or "gains", belongs to the creature's
      controller. You cannot move an Aura without an effect that says so.
  asked:
    - does my Pacifism on his creature count as an enchantment I control
    - who gains the life if my aura gives his creature lifelink
    - can I sacrifice an aura that an opponent put on my creature
    - who can activate an aura's ability
    - can I move my aura to another creature

equipment-stays:
  question: What happens to Equipment when the creature leaves?
  answer:
    rule 704.5n: >-
      It stays on the battlefield, unattached, and can be equipped again by paying its equip cost. The same
      happens if what it is on stops being a creature.
  asked:
    - does equipment go to the graveyard with the creature
    - do I lose my sword when the creature is exiled
    - does equipment fall off a Vehicle at end of turn
    - is my equipment bounced with my creature
    - does it reattach when my creature comes back
    - does equipment go to the graveyard when the creature dies
    - does equipment stay when the creature dies

moving-equipment:
  question: When can I attach or move Equipment?
  answer:
    rule 702.6a: >-
      Pay the equip cost in your main phase with the stack empty, as often as you like, targeting a creature
      that you control. You cannot use equip in combat, in response, or just to take it off.
    rule 301.5b: Equipment enters unattached unless it says otherwise.
  asked:
    - can I equip at instant speed
    - can I move my boots in response to removal
    - can I unequip without another creature
    - can I swap a sword to another creature after combat
    - do I pay equip again to move it
    - can I equip an opponent's creature
    - can I move equipment during combat
    - can I unequip

equip-at-instant-speed:
  question: Does Leonin Shikari let me equip at instant speed?
  answer:
    rule 101.1: >-
      A card's text beats the rule that equip is used only as a sorcery. With Leonin Shikari you may equip
      whenever you could cast an instant: in combat, in response, or on another player's turn.
    rule 702.6a: You still pay the equip cost, and target a creature that you control.
  asked:
    - can I move equipment in response with Leonin Shikari
    - does Leonin Shikari let me equip during combat
    - can I swap greaves around on their turn with Leonin Shikari
    - do I still pay to equip with Leonin Shikari

equip-target-removed:
  question: What happens if the creature is killed in response to equip?
  answer:
    rule 608.2b: >-
      The equip ability does nothing, and its cost stays paid. The Equipment remains where it was, on its
      earlier creature if it had one. It gives the new creature nothing until equip resolves, so hexproof or
      shroud from it comes too late.
  asked:
    - can I kill the creature in response to Lightning Greaves being equipped
    - can you respond to equipping
    - does the equipment stay on the old creature if equip fizzles
    - do I get my equip mana back
    - does Swiftfoot Boots protect it while equip is on the stack

tapped-permanents-work:
  question: Do a tapped permanent's abilities still work?
  answer:
    rule 113.6: >-
      A permanent's abilities work while it is on the battlefield, tapped or not, unless they say "untapped".
      Equipment and Auras do not tap with their creature, and work even when tapped.
    rule 107.5: A tapped permanent cannot pay a {T} cost, though.
  asked:
    - does a tapped artifact turn off
    - does my lord still give the bonus while tapped
    - does equipment tap when the creature attacks
    - can I tap my equipment for improvise and keep the bonus
    - do triggers work on a tapped creature
    - do tapped artifacts still work
    - does Reliquary Tower work if its tapped

loyalty-abilities:
  question: When can I use a planeswalker's abilities?
  answer:
    rule 606.3: >-
      One loyalty ability for each planeswalker in each of your turns, in a main phase with the stack empty.
      You can use it on the turn it arrives.
    rule 400.7: If it is blinked or recast it is a new object, and can be used again that turn.
  asked:
    - can I activate a planeswalker the turn I play it
    - do planeswalkers have summoning sickness
    - can I use loyalty abilities at instant speed
    - can I use two abilities of one walker in a turn
    - can I use my planeswalker again after flickering it
    - can I use a planeswalker the turn it enters
    - can I activate a planeswalker twice in a turn
    - how do loyalty abilities work

killing-a-new-planeswalker:
  question: Can I kill a planeswalker before its controller uses it?
  answer:
    rule 117.3b: >-
      Its controller usually gets to use it first. On their own turn they have priority first after it
      resolves, and can activate it at once. You get a chance first only if something triggered as it entered,
      or they do something else.
    rule 606.4: Loyalty changes as a cost, before you can respond.
  asked:
    - can I Bolt a planeswalker in response to its plus ability
    - does loyalty go up before I can respond
    - does he get one activation before I remove his walker
    - can I damage it in response to stop the ultimate
    - are loyalty counters added as a cost

spending-all-loyalty:
  question: Can I use a minus ability that takes all of a planeswalker's loyalty?
  answer:
    rule 606.6: >-
      You can use a minus ability if the planeswalker has at least that much loyalty; you can never pay more
      than it has.
    rule 704.5i: >-
      At 0 loyalty it goes to the graveyard at once, even with indestructible, and the ability still resolves.
  asked:
    - can I ult with exactly enough loyalty
    - can a planeswalker go to negative loyalty
    - does the ability resolve if my walker dies from the minus
    - can I use -3 with 2 loyalty
    - what happens at zero loyalty

damaging-planeswalkers:
  question: How does damage to a planeswalker work?
  answer:
    rule 120.3c: Each point removes a loyalty counter, and they do not come back at end of turn.
    rule 306.7: >-
      A planeswalker is neither a player nor a creature, so damage to "each opponent" or "each creature"
      misses it, and damage to a player cannot be redirected to it.
  asked:
    - does damage to each opponent hit planeswalkers
    - can I redirect burn to a planeswalker
    - is a planeswalker a creature
    - does a wrath destroy planeswalkers
    - does loyalty heal each turn

removing-emblems:
  question: Can an emblem be removed?
  answer:
    rule 114.5: >-
      An emblem is not a permanent or a card, so nothing destroys, exiles or bounces it. It stays when the
      planeswalker is gone, and several copies each work.
    rule 800.4a: It leaves only when its owner leaves the game.
  asked:
    - how do I get rid of an emblem
    - does the emblem go away when the planeswalker dies
    - is an emblem a permanent
    - do two copies of a planeswalker's ultimate emblem both work
    - does Farewell exile emblems
    - can emblems be exiled

saga-chapters:
  question: When do a Saga's chapters happen?
  answer:
    rule 714.3a: It enters with one lore counter, so chapter I triggers at once.
    rule 714.3c: >-
      It gets another as each of your first main phases begins, which triggers the next chapter. Chapters use
      the stack, and are not optional.
  asked:
    - how do sagas work
    - do I get chapter one the turn I play it
    - is the lore counter added in upkeep or after the draw
    - can I respond to a saga chapter
    - can I choose not to advance my saga
    - when does a saga tick up

saga-sacrifice:
  question: When is a Saga sacrificed?
  answer:
    rule 714.4: >-
      Once it has enough lore counters for its last chapter, and that chapter's ability has left the stack.
      While the ability waits, the Saga is still there, so you can bounce it, blink it or use its other
      abilities, and still get the chapter.
  asked:
    - can I bounce my saga in response to the final chapter
    - can I tap Urza's Saga with chapter three on the stack
    - does the saga go away before or after the last chapter
    - does a finished saga count as sacrificed
    - can I flicker a saga on chapter III

saga-counters:
  question: What happens if I add or remove a Saga's lore counters?
  answer:
    rule 714.2b: >-
      Each chapter triggers when the count rises to or past its number, so proliferating brings the next
      chapter at once, and two counters trigger two chapters. Removing one triggers nothing, but that chapter
      happens again when the count returns to it.
  asked:
    - can I proliferate a saga
    - I put an extra lore counter on my saga, does the next chapter trigger
    - does removing a lore counter repeat a chapter
    - does a saga skip a chapter if it gets two counters
    - can I advance a saga on an opponent's turn

vehicles-as-creatures:
  question: When is a Vehicle a creature?
  answer:
    rule 702.122a: >-
      Only once it is crewed or otherwise animated, and crewing lasts until end of turn. At other times it is
      a noncreature artifact, which creature removal and wipes miss. Crewing is not entering.
    rule 302.6: It cannot attack on the turn it arrives without haste.
  asked:
    - does a wrath kill uncrewed vehicles
    - is a Vehicle a creature spell
    - can a vehicle attack the turn I play it
    - does crewing trigger creature ETBs
    - can I tutor for a Vehicle as a creature card
    - does the vehicle stop being a creature if the crew dies
    - can vehicles attack the turn they come in

sieges:
  question: How do battles work?
  answer:
    rule 310.11a: You cast a Siege and choose an opponent to protect it.
    rule 310.8b: Everyone but that protector may attack it, you included.
    rule 310.11b: >-
      When damage or anything else takes its last defence counter, its controller exiles it and may cast its
      back face for free, as a spell that can be countered.
  asked:
    - what is a Siege
    - who gets the back side when a battle is defeated
    - who defends my Invasion
    - can the flipped battle be countered
    - what happens when a battle runs out of defense counters

double-faced-elsewhere:
  question: Which face of a double-faced card counts in the hand, library or graveyard?
  answer:
    rule 712.8a: >-
      Only the front. A spell with a land on its back is not a land card there, so land searches cannot find
      it.
    rule 712.14: A card that is blinked or reanimated enters front face up, unless the effect says otherwise.
    rule 712.14b: If that face is an instant or sorcery, it stays where it is.
  asked:
    - can I fetch an MDFC land
    - does a transformed creature come back flipped when blinked
    - is a modal double faced card a land in my graveyard
    - can I reanimate the back side
    - what happens if I flicker the land side of Bala Ged Recovery
    - what's the mana value of an mdfc in my hand

modal-double-faced:
  question: How do I play a modal double-faced card?
  answer:
    rule 712.11b: Choose either face as you cast it, and pay that face's cost.
    rule 712.12: A land face is played as your land for the turn.
    rule 712.8f: Only the chosen face then counts, and you cannot turn it over at will.
  asked:
    - how do MDFCs work
    - can I cast the back side directly
    - does the land side use my land drop
    - can I flip my Pathway later
    - can I switch to the other side after playing it

transforming:
  question: Does a permanent that transforms keep its counters and Auras?
  answer:
    rule 712.18: >-
      A permanent that transforms is the same permanent, so counters, attachments, damage and effects stay, it
      does not enter, and it does not become summoning sick.
    rule 400.7: One that is exiled and returned transformed is a new object, and starts afresh.
  asked:
    - does transforming trigger ETBs
    - does my werewolf keep its equipment when it flips
    - can it attack after transforming
    - does flipping a creature remove damage
    - exile it then return it transformed, does it keep counters

back-face-mana-value:
  question: What is the mana value of a double-faced card's back face?
  answer:
    rule 712.8e: >-
      A transformed permanent uses the mana cost of its front face, but a copy of that back face has mana
      value 0.
    rule 712.8f: A modal double-faced card uses the cost of whichever face is up, so a land face is 0.
  asked:
    - CMC of a flipped werewolf
    - does a transformed creature have mana value zero
    - mana value of the back of an MDFC
    - converted mana cost of a clone of a transformed card
    - does the back side use the front's cost

copying-double-faced:
  question: Can a copy of a double-faced permanent transform?
  answer:
    rule 712.9: >-
      A single-faced card such as Clone cannot. It copies only the face that is up, and stays that way.
    rule 707.8a: A token created as a copy of a double-faced permanent has both faces, and can transform.
  asked:
    - can my Clone of a werewolf flip
    - can token copies transform
    - which side do I get when I copy a transformed creature
    - does a copy have a back face
    - cloning a DFC

split-cards:
  question: What are a split card's mana value, colours and types?
  answer:
    rule 709.4: Anywhere but the stack, those of both halves together, so its mana value is their sum.
    rule 709.3b: When you cast one half, only that half counts while it is on the stack.
  asked:
    - CMC of a split card
    - can I cascade into one half of a split card
    - what is Wear // Tear's mana value in my library
    - is a split card both colors
    - can I put a split card under Isochron Scepter

adventures:
  question: How do Adventure cards work?
  answer:
    rule 715.3d: >-
      If you cast the Adventure and it resolves, the card is exiled, and you may play its main part from there
      later, but not the Adventure again. If the Adventure is countered or fizzles, it goes to the graveyard
      instead.
    rule 715.3: You may also skip the Adventure and cast the main part straight away.
  asked:
    - my adventure got countered, can I still cast the creature
    - can I cast the creature after the adventure
    - do I have to cast the adventure half first
    - can I cast the adventure again from exile
    - what if Stomp loses its target

adventure-card-types:
  question: Is an Adventure card an instant or sorcery in my hand, library or graveyard?
  answer:
    rule 715.4: >-
      In your hand, library or graveyard it is only its main part, usually a creature, with that part's cost
      and colour.
    rule 715.3b: >-
      It is an instant or sorcery only while on the stack as an Adventure, and then is not a creature spell.
  asked:
    - can I Mystical Tutor for an adventure
    - mana value of an adventure card
    - does casting the adventure count as a creature spell
    - does Bonecrusher Giant count as an instant in the graveyard
    - can I Negate the adventure half

face-down-permanents:
  question: What is a face-down creature?
  answer:
    rule 708.2a: >-
      A colourless 2/2 with no name, creature types, abilities or mana cost, apart from what the effect adds,
      such as ward from disguise.
    rule 708.5: Only its controller may look at it.
    rule 708.9: It is shown to everyone when it leaves the battlefield.
  asked:
    - can I look at my opponent's morph
    - what color and CMC is a face down card
    - does a face-down creature have its abilities
    - do I reveal my morph when it is bounced
    - can I peek at my own manifested card

turning-face-up:
  question: Does turning a permanent face up trigger enters abilities?
  answer:
    rule 708.8: >-
      Turning face up is not entering. It is the same permanent, and keeps its counters, attachments and
      damage. Only "turned face up" abilities trigger.
    rule 708.3: >-
      Its own enters abilities did not trigger when it arrived face down, either. Blinking it brings a
      permanent card back face up, and then they do.
  asked:
    - do I get the ETB when I unmorph
    - does flipping a manifest count as entering
    - what happens if I blink a face-down creature
    - does it keep counters when turned face up
    - does a manifested creature trigger its own ETB

owner-and-controller:
  question: What is the difference between owner and controller?
  answer:
    rule 108.3: The owner is the player whose deck the card started in, and that never changes.
    rule 110.2: The controller is whoever has the permanent now.
    rule 111.2: A token belongs to whichever player the effect told to create it.
  asked:
    - do I own a creature I stole
    - owner vs controller
    - who owns a token
    - does you control include stolen permanents
    - who owns the Beast from Beast Within

stolen-card-leaves:
  question: Where does a stolen permanent go when it dies or is bounced?
  answer:
    rule 400.3: >-
      To its owner's graveyard, hand or library. A card can never go to anyone else's, and that includes an
      opponent's spell that you cast.
    rule 110.2a: >-
      If you blink it, read the card. "Under your control" lets you keep it, while "under its owner's control"
      gives it back.
  asked:
    - whose graveyard does a stolen creature go to
    - if I bounce a creature I stole does it go to my hand
    - can I keep a stolen creature by flickering it
    - I cast his sorcery from exile, where does it go after
    - Conjurer's Closet on a borrowed creature

card-colour:
  question: What colour is a card?
  answer:
    rule 202.2: >-
      The colours in its mana cost, or of its colour indicator, unless an ability such as devoid says
      otherwise. Symbols in its rules text do not count, so lands and most artifacts are colourless.
    rule 202.2d: A hybrid card is all its colours, however you paid.
    rule 105.4: Colourless is not a colour, and cannot be chosen as one.
  asked:
    - is a Forest a green permanent
    - are lands colorless
    - is a hybrid card multicolored
    - can I name colorless when choosing a color
    - does the mana I spent change the spell's color
    - are lands colourless

several-card-types:
  question: Does an artifact creature count as both an artifact and a creature?
  answer:
    rule 205.2b: >-
      A card with several types is all of them at once, and anything that affects one of them affects it. A
      "non" word rules it out, so an artifact creature is not a noncreature spell, and an artifact land is not
      a nonland permanent.
  asked:
    - can I Negate an artifact creature
    - does enchantment removal hit an enchantment creature
    - does an artifact land count as nonland
    - does it count as two types for delirium
    - does Vandalblast destroy artifact creatures

types-and-subtypes:
  question: Are legendary, Equipment and Goblin card types?
  answer:
    rule 205.2a: >-
      Legendary, Equipment and Goblin are not card types. The card types in ordinary decks are artifact,
      battle, creature, enchantment, instant, kindred, land, planeswalker and sorcery.
    rule 205.4a: Legendary, basic and snow are supertypes.
    rule 205.3m: Words after the dash are subtypes, and only a real creature type may be chosen as one.
  asked:
    - what are the card types
    - is legendary a type for delirium
    - can I name artifact or token as a creature type
    - is Aura a card type
    - supertype vs subtype

basic-or-land-type:
  question: Is a land with a basic land type a basic land?
  answer:
    rule 205.4c: >-
      Only a land with "Basic" on its type line is basic, as Snow-Covered Forest is. A shock land or Triome is
      nonbasic, but has land types, so a search for "a Forest card" can find it while one for "a basic land
      card" cannot. Merely making {G} does not make a land a Forest.
  asked:
    - can Nature's Lore get a shock land
    - can Cultivate find a dual land
    - can a fetch land get a Triome
    - is Command Tower a Forest
    - are snow-covered lands basic

creature-means-permanent:
  question: Does "creature" include cards in graveyards and hands?
  answer:
    rule 109.2: >-
      A bare type word such as "creature", "artifact" or "Elf" means a permanent on the battlefield. For other
      zones the text says "card", and for the stack "spell". So anthems and wipes do not touch hands or
      graveyards.
  asked:
    - creature vs creature card
    - can target creature hit something in a graveyard
    - does destroy all creatures affect my hand
    - do Elves in my graveyard count as Elves I control
    - does creatures you control apply to spells on the stack

card-names-itself:
  question: When a card uses its own name, does it mean every copy?
  answer:
    rule 201.5: >-
      A card's own name means only that one object, just as "this creature" does, even if its name changes.
      Other cards of that name are meant only when the text says "named".
    rule 201.5b: If something else gains the ability, the name means that new holder.
  asked:
    - does the ability pump all creatures with the same name
    - I have two copies, does one trigger for the other's name
    - does the ability still work if my copy has a different name
    - card refers to itself by name
    - a creature gains an ability that names another card

copy-exceptions:
  question: If I copy a copy that has an "except", do I get the exception too?
  answer:
    rule 707.9b: >-
      A characteristic that an "except" changes, such as size, types or not being legendary, is copied along
      with the rest. Spark Double's extra counter is no characteristic, and is not copied.
    rule 707.9a: >-
      An ability that an "except" adds is copied too. One that a token only "gains" afterwards is not copied.
  asked:
    - does a clone of Spark Double stay nonlegendary
    - is the except part of a copy effect copiable
    - if I populate a token copy with haste does the new one have haste
    - is a copy of Phyrexian Metamorph an artifact too
    - does a copy of Phantasmal Image have the sacrifice ability

attaching-again:
  question: What happens if something is attached where it already is, or cannot be?
  answer:
    rule 701.3b: >-
      Nothing: the Aura or Equipment stays where it is. Equipping the creature that already wears it is
      allowed, but does not attach it anew, so "becomes attached" does not trigger.
  asked:
    - can I equip to the creature it is already attached to
    - can I re-equip the same creature
    - does equipping the same creature again count as attaching
    - an effect moves my aura to something it cannot enchant
    - does the equipment fall off if the attach fails

negative-numbers:
  question: What if a number comes out below zero?
  answer:
    rule 107.1b: >-
      Power, toughness and life can be negative, and sums use the real figure. But you cannot choose a
      negative number, and an effect that would deal, draw, gain or add a negative amount uses 0, unless it
      doubles or triples a life total, power or toughness, or sets one to a value.
  asked:
    - can a creature have negative power
    - do I gain negative life from a creature with negative power
    - can I choose a negative number for X
    - does +2/+0 on a -1 power creature make it 1 or 2
    - what if X would be negative

what-is-a-permanent:
  question: What is a permanent?
  answer:
    rule 110.1: Any card or token on the battlefield, lands included.
    rule 110.4: >-
      Artifacts, battles, creatures, enchantments, lands and planeswalkers can be permanents. Instants and
      sorceries never are.
  asked:
    - are lands permanents
    - what counts as a permanent
    - is an instant a permanent
    - which card types are permanents
    - does target permanent include lands and planeswalkers

finality-counters:
  question: What does a finality counter do?
  answer:
    rule 122.1h: >-
      If the permanent would go to a graveyard from the battlefield, it is exiled instead, so it does not die.
      Bouncing or blinking it gets rid of the counter.
  asked:
    - how do finality counters work
    - does a creature with a finality counter trigger dies abilities
    - can I blink away a finality counter
    - what happens when I sacrifice something with a finality counter
    - what is a finality counter

keyword-counters:
  question: How do keyword counters work?
  answer:
    rule 122.1b: >-
      A flying, lifelink or other keyword counter gives the permanent that keyword for as long as the counter
      is on it.
    rule 613.1f: An effect that later removes all abilities takes the keyword away, though the counter stays.
  asked:
    - what does a flying counter do
    - does an indestructible counter wear off
    - how do ability counters work
    - does a lifelink counter give lifelink permanently
    - does a keyword counter work if the creature loses all abilities

classes:
  question: How does a Class gain levels?
  answer:
    rule 716.2a: >-
      It starts at level 1. Pay for the next level whenever you could cast a sorcery, one level at a time and
      in order. That uses the stack, and the abilities of earlier levels stay.
    rule 716.2b: Levels are not counters, and a copy starts at level 1.
  asked:
    - how do class cards level up
    - can I skip a level on a class enchantment
    - can I level up a class at instant speed
    - can I proliferate class levels
    - does a class keep its level 1 ability

rooms:
  question: How do Rooms unlock?
  answer:
    rule 709.5d: >-
      The door that you cast enters unlocked. A Room that enters without being cast has both doors locked.
    rule 709.5e: >-
      Unlock a door by paying its mana cost, whenever you could cast a sorcery. That does not use the stack,
      though any trigger from it does.
  asked:
    - how do room cards work
    - can I unlock a door at instant speed
    - can unlocking a door be countered
    - what happens if I reanimate or blink a room enchantment
    - is unlocking the second door casting a spell

roles:
  question: Can a creature have two Roles?
  answer:
    rule 303.7a: >-
      It can have one Role from each player. If one player controls several on it, all but the newest go to
      the graveyard.
  asked:
    - do role tokens stack
    - what happens when I put a second role on a creature
    - does a monster role replace a wicked role
    - does my opponent's cursed role remove my role
    - how many roles can one creature have

morph:
  question: How do morph and disguise work?
  answer:
    rule 702.37a: Cast the card face down for {3}, as a 2/2 creature with no name, colour or abilities.
    rule 702.37e: >-
      Whenever you have priority, pay its morph cost to turn it face up. That does not use the stack, so
      nobody can respond.
    rule 702.168a: Disguise is the same, with ward {2} while it is face down.
  asked:
    - how does morph work
    - how does disguise work
    - can I unmorph at instant speed
    - can someone respond to me turning a morph face up
    - how much does it cost to cast a creature face down

manifest:
  question: How do manifest and cloak work?
  answer:
    rule 701.40a: The card enters face down, as a 2/2 creature with no name, colour or abilities.
    rule 701.40b: >-
      If it is a creature card, you may turn it face up for its mana cost whenever you have priority.
    rule 701.58a: Cloak is the same, with ward {2} while it is face down.
  asked:
    - what does manifest do
    - how does cloak work
    - can I turn a manifested land face up
    - how do I flip a manifested creature
    - what if I manifest an instant or sorcery

tapping-what-is-tapped:
  question: Can I tap something that is already tapped?
  answer:
    rule 701.26a: >-
      Only an untapped permanent can be tapped, so a tapped one cannot pay a tap cost. An effect may still
      target it, and does the rest of what it says.
    rule 701.26b: Likewise, only a tapped permanent can be untapped.
  asked:
    - can I tap an already tapped creature
    - can I untap something that's already untapped
    - can I target a tapped creature with a tap effect
    - can a tapped creature be tapped again to pay a cost
    - does tapping a tapped permanent do anything
