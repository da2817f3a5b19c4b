# Rulings on keyword actions, common tokens and ability words: scry, proliferate, Treasure, landfall.

treasure:
  question: How do Treasure tokens work?
  answer:
    rule 111.10a: >-
      A Treasure is a colourless artifact token: tap and sacrifice it for one mana of any colour. It is not a
      land, and it stays until you use it.
    rule 302.6: >-
      You can use it the turn you get it, unless it entered tapped or is also a summoning-sick creature.
  asked:
    - can I use a Treasure the turn I make it
    - do Treasures have summoning sickness
    - can I sac a tapped Treasure for mana
    - do Treasure tokens go away at end of turn
    - do Treasures count as artifacts
    - what does a Treasure do

treasure-responses:
  question: Can anyone respond to a Treasure being cracked?
  answer:
    rule 605.3b: >-
      Cracking a Treasure is a mana ability and skips the stack, so nobody can respond. You can crack
      Treasures in response to removal, or while paying for a spell.
    rule 603.2: >-
      It is still a sacrifice, and an artifact going to the graveyard, so abilities that watch for those
      trigger.
  asked:
    - can I respond to them sacrificing a Treasure
    - can I crack my Treasures in response to Vandalblast
    - does using a Treasure trigger sacrifice payoffs
    - is a Treasure a mana ability
    - does Mayhem Devil ping when I spend a Treasure

token-sacrificed-once:
  question: Can one Treasure, Food or Clue pay for two things?
  answer:
    rule 118.10: >-
      One sacrifice pays one cost. A Treasure sacrificed to another spell or ability makes no mana, and a Food
      or Clue sacrificed that way gives no life or card. Abilities that trigger on a sacrifice still trigger.
  asked:
    - can I sac a Treasure for mana and to Deadly Dispute
    - do I gain 3 life when I sacrifice a Food to something else
    - do I draw if a Clue is sacrificed to another ability
    - can the same Treasure pay mana and the sacrifice cost
    - do I get mana when I'm forced to sac a Treasure
    - can I sacrifice a treasure twice

food:
  question: What does a Food token do?
  answer:
    rule 111.10b: >-
      It is a colourless artifact: pay {2}, tap it and sacrifice it to gain 3 life, at instant speed, even on
      the turn you made it. It is not a creature. "A Food" on a card means any artifact with that type, token
      or not.
  asked:
    - how do Food tokens work
    - can I eat a Food at instant speed
    - can I use a tapped Food
    - is Food a creature type
    - does Gingerbrute count as a Food

investigate:
  question: What does investigate do, and what is a Clue?
  answer:
    rule 701.16a: To investigate, make a Clue token.
    rule 111.10f: >-
      A Clue is a colourless artifact that you can sacrifice for {2} to draw a card, at instant speed. It need
      not tap, so a tapped or brand-new Clue works.
  asked:
    - what does investigate mean
    - how do Clue tokens work
    - can I crack a tapped Clue
    - can I sac a Clue on an opponent's turn
    - do Clues count as artifacts

blood-and-map:
  question: What do Blood and Map tokens do?
  answer:
    rule 111.10g: >-
      Blood is an artifact: pay {1}, tap it, discard a card and sacrifice it to draw. You need a card to
      discard.
    rule 111.10s: >-
      A Map is an artifact too: at sorcery timing, pay {1}, tap it and sacrifice it to have a creature of
      yours explore.
  asked:
    - what is a Blood token
    - can I use a Blood token with no cards in hand
    - what do the Maps from Get Lost do
    - can I crack a Map at instant speed
    - do I discard before I draw with Blood

powerstone:
  question: What can Powerstone mana pay for?
  answer:
    rule 111.10h: >-
      Anything except casting a nonartifact spell. So its {C} can go on artifact spells, on any activated
      ability, and on payments such as ward or Rhystic Study's.
  asked:
    - what does a Powerstone token do
    - can Powerstones pay for abilities
    - can I cast a creature with Powerstone mana
    - can a Powerstone pay for Rhystic Study
    - can I equip using Powerstones

landfall:
  question: When does landfall trigger?
  answer:
    rule 603.6a: >-
      Each time a land enters under your control, whether played or put there by an effect, on anyone's turn.
      A fetch land gives two triggers in all, and lands that enter together give one each.
    rule 113.6m: >-
      The landfall card must be on the battlefield at the time. One that returns itself from the graveyard,
      such as Bloodghast, must be in the graveyard instead.
  asked:
    - does landfall trigger off Cultivate or Rampant Growth
    - does a fetch land trigger landfall twice
    - can landfall trigger more than once a turn
    - does landfall work on an opponent's turn
    - several lands enter at once, how many landfall triggers
    - does a land played before my creature count for landfall

proliferate:
  question: How does proliferate work?
  answer:
    rule 701.34a: >-
      Pick any permanents and players that already have counters, as many or as few as you like. Each gets one
      more of every kind that it has; you cannot pick among the kinds. Loyalty, poison, energy, experience and
      lore counters all count.
  asked:
    - what does proliferate do
    - do I have to proliferate my opponents' counters too
    - can I choose which kind of counter to proliferate
    - does proliferate add loyalty to planeswalkers
    - can I proliferate poison on a player who has none
    - does proliferate double counters or add one

proliferate-limits:
  question: Does proliferate target, and what can it not reach?
  answer:
    rule 701.34a: >-
      It does not target, so hexproof, shroud, ward and protection do not stop it. It reaches only permanents
      and players, so not suspended cards.
    rule 122.1: Tokens, commander tax and commander damage are not counters and cannot be proliferated.
  asked:
    - can I proliferate a hexproof creature
    - does proliferate trigger ward
    - can I proliferate time counters on a suspended card
    - does proliferate make more tokens
    - can you proliferate commander damage or tax

scry:
  question: How does scry work?
  answer:
    rule 701.22a: >-
      Peek at that many top cards and send each to the top or the bottom of your library, ordered as you like.
      It is not drawing. Others do not see the cards, but do see how many went where.
  asked:
    - what does scry 2 mean
    - can I put one on top and one on the bottom when I scry
    - is scrying drawing
    - do I reveal the cards I scry
    - can I reorder the cards with scry

surveil:
  question: How does surveil work?
  answer:
    rule 701.25a: >-
      Look at that many top cards of your library; put any of them into your graveyard and the others back in
      any order. It is not scrying, milling or discarding, but abilities that watch for cards going to the
      graveyard do see it.
  asked:
    - what does surveil do
    - surveil vs scry
    - does surveil count as mill
    - can I keep the card on top when I surveil
    - does surveil trigger scry payoffs

mill:
  question: What does mill mean?
  answer:
    rule 701.17a: >-
      Move that many cards from the top of the library to the graveyard. It is not drawing, discarding or
      dying.
    rule 701.17b: With too few cards, mill what there is.
    rule 704.5b: Milling the last card does not lose the game; trying to draw from the empty library does.
  asked:
    - what is milling
    - does mill count as discard
    - do milled creatures trigger dies abilities
    - what if I have to mill more cards than I have
    - do I lose as soon as I am milled out

devotion:
  question: How do I count devotion?
  answer:
    rule 700.5: >-
      Count the mana symbols of that colour in the mana costs of your permanents, including the card that
      asks, if it is on the battlefield. Hybrid and Phyrexian symbols count, though each only once for
      two-colour devotion. Symbols in rules text do not, so lands and most tokens add nothing.
  asked:
    - how does devotion work
    - does Gray Merchant count itself for devotion
    - do hybrid symbols count toward devotion
    - do lands or tokens add devotion for Nykthos
    - do mana symbols in the text box count as devotion
    - do enchantments count for devotion

devotion-gods:
  question: What is a Theros God when my devotion is too low?
  answer:
    rule 700.5: >-
      On the battlefield it is then just an enchantment; its abilities keep working, and its own cost counts
      towards devotion.
    rule 113.6: Everywhere else, the stack included, it is a creature card or spell.
    rule 506.4: If it stops being a creature during combat, it leaves combat.
  asked:
    - is Purphoros a creature spell without devotion
    - do a Theros god's abilities work when it isn't a creature
    - can I reanimate or tutor a god as a creature card
    - my devotion drops while my god is attacking
    - does a creature wipe exile a god without devotion

populate:
  question: How does populate work?
  answer:
    rule 701.36a: >-
      Choose one of your creature tokens and make a copy of it. It does not target, and does nothing if you
      have none.
    rule 707.2: >-
      The copy lacks the original's counters, Auras and temporary boosts, but its enter abilities do trigger.
  asked:
    - what does populate do
    - does populate copy +1/+1 counters
    - can I populate a Treasure
    - can I populate with no tokens
    - can I populate a token that is a copy of a real creature

explore:
  question: How does explore work?
  answer:
    rule 701.44a: >-
      Reveal your top card. A land goes to your hand. Otherwise the creature gets a +1/+1 counter, and you
      leave the card on top or put it in the graveyard. It is not a draw.
    rule 701.44c: If the creature has left, you still do the rest.
  asked:
    - what does it mean when a creature explores
    - do I get a counter if explore hits a land
    - does the explored land go onto the battlefield
    - does exploring count as drawing
    - creature died before it explores, do I still reveal

connive:
  question: How does connive work?
  answer:
    rule 701.50a: >-
      Draw a card, then discard one. If the discard was not a land, the creature gets a +1/+1 counter. It is
      not optional, and nobody can act in between.
    rule 701.50c: If the creature has gone, you still draw and discard.
  asked:
    - what does connive do
    - do I have to connive with Ledger Shredder
    - do I get a counter for discarding a land to connive
    - do I still loot if the conniving creature is killed
    - can I cast the card I drew before discarding to connive

discover:
  question: How does discover work, and how does it differ from cascade?
  answer:
    rule 701.57a: >-
      Exile from the top of your library until you hit a nonland card with that mana value or less. Cast it
      free right then, or put it in your hand; the rest go to the bottom at random. Cascade needs a strictly
      lower value and has no option to keep the card.
  asked:
    - what does discover do
    - discover vs cascade
    - can I put the discovered card in my hand
    - can discover 5 hit a five drop
    - can I cast the discovered card for free later

amass:
  question: How does amass work?
  answer:
    rule 701.47a: >-
      Put that many +1/+1 counters on an Army that you control, first making a 0/0 Army token only if you have
      none. So it normally grows one creature. The Army also gains the named type, so Orcs and Zombies share
      one Army.
  asked:
    - what does amass Orcs 1 do
    - does Orcish Bowmasters make a new token every time
    - can I have two Armies by amassing twice
    - amass Zombies when I have an Orc Army
    - does the Army enter as a 0/0

ring-tempts:
  question: What happens when the Ring tempts me?
  answer:
    rule 701.54a: You choose one of your creatures as Ring-bearer, and your Ring gains its next ability.
    rule 701.54c: >-
      In order: the bearer is legendary and creatures of greater power cannot block it; you draw and discard
      when it attacks; its blockers are sacrificed at end of combat; each opponent loses 3 life when it deals
      combat damage to a player.
  asked:
    - what does the Ring tempts you mean
    - what are the four levels of the Ring
    - what does my Ring-bearer get
    - is there a downside to being tempted by the Ring
    - who can block a Ring-bearer

ring-bearer-lost:
  question: What if I have no creature, or my Ring-bearer dies?
  answer:
    rule 701.54d: >-
      The Ring still tempts you without a creature: it advances, and "whenever the Ring tempts you" triggers.
    rule 701.54a: >-
      Losing the bearer does not reset the Ring, but you choose a new one only when next tempted. You have one
      at a time, and may pick the same one again.
  asked:
    - can the Ring tempt me with no creatures
    - does the Ring reset when my Ring-bearer dies
    - can I have two Ring-bearers
    - can I choose the same creature as Ring-bearer again
    - when can I change my Ring-bearer

ability-words:
  question: Do words like landfall, metalcraft or raid have rules of their own?
  answer:
    rule 207.2c: >-
      An italic word before a dash is only a label that groups similar cards. Everything the ability does is
      in the text after it, and it would work the same without the label.
  asked:
    - what is an ability word
    - is landfall a keyword
    - what does the italic word before the dash mean
    - does the word constellation or alliance do anything by itself
    - ability word vs keyword

magecraft:
  question: Does magecraft trigger on copies?
  answer:
    rule 707.10: >-
      Magecraft says "cast or copy", so it triggers for each copy of an instant or sorcery spell that you
      make, as well as for each that you cast.
    rule 707.12: Copying a card and then casting the copy, as with Isochron Scepter, triggers it just once.
  asked:
    - does Storm-Kiln Artist make a Treasure for each copy
    - how does magecraft work
    - does Archmage Emeritus draw off copied spells
    - how many times does Isochron Scepter trigger magecraft
    - I cast a spell and copy it, how many magecraft triggers

imprint:
  question: What happens to an imprinted card?
  answer:
    rule 607.2a: >-
      It stays in exile, and only the permanent that exiled it can use it. Unless the text says so, it does
      not come back when that permanent leaves.
    rule 400.7: >-
      If the permanent is blinked or recast, it forgets the old card; a copy of the permanent does not share
      it either.
  asked:
    - how does imprint work
    - do I get my card back when Chrome Mox is destroyed
    - does a copy of Isochron Scepter have the same imprinted card
    - does blinking reset imprint
    - can I still use the old imprint after replaying it

delirium:
  question: What counts for delirium?
  answer:
    rule 205.2a: >-
      Different card types among the cards in your graveyard: artifact, battle, creature, enchantment,
      instant, kindred, land, planeswalker and sorcery. You need four, and an artifact creature gives two.
      Legendary, basic and subtypes such as Aura do not count.
  asked:
    - how do I get delirium
    - does an artifact creature count as two types for delirium
    - is legendary a card type
    - does kindred or tribal count for delirium
    - which card types are there in my graveyard for Dragon's Rage Channeler

enrage:
  question: How often does enrage trigger?
  answer:
    rule 603.2c: >-
      Once each time the creature is dealt damage, whatever the amount. Several blockers hitting at once make
      one trigger; separate pings make one each. It triggers even if the damage kills it.
    rule 603.2g: Prevented damage does not trigger it.
  asked:
    - does enrage trigger if the creature dies
    - two blockers damage Ripjaw Raptor, how many cards
    - does enrage trigger per point of damage
    - does enrage work if the damage is prevented
    - can I ping my own dinosaur for enrage

voting:
  question: How does voting work?
  answer:
    rule 701.38a: >-
      Players vote openly, one after another in turn order, starting with whoever the card says. Each must
      pick one of the options, knowing the earlier votes. It happens during resolution, so nobody can respond
      once voting starts. Cards that say "secretly" have everyone choose unseen instead.
  asked:
    - who votes first on will of the council
    - can I abstain from a vote
    - can I respond after seeing the votes
    - are votes on Expropriate secret
    - what order do we vote in for council's dilemma

adapt-and-monstrosity:
  question: Can adapt or monstrosity be used more than once?
  answer:
    rule 701.46a: >-
      Adapt adds its counters only if the creature has no +1/+1 counters as it resolves, so it works again
      once they are gone.
    rule 701.37b: >-
      Monstrosity works once: the creature stays monstrous until it leaves the battlefield, even without the
      counters.
  asked:
    - what does adapt do
    - can Incubation Druid adapt if it already has a counter
    - can I activate monstrosity twice
    - is it still monstrous if the counters are removed
    - adapt vs monstrosity

exert:
  question: What does exerting a creature do?
  answer:
    rule 701.43a: >-
      It will not untap in your next untap step. Other effects can still untap it, and with vigilance it was
      never tapped.
    rule 701.43d: >-
      "Exert as it attacks" is optional, and decided as you declare the attack, not later.
  asked:
    - what does exert mean
    - can I untap an exerted creature with a spell
    - exert with vigilance
    - do I have to exert Combat Celebrant
    - can I exert after blockers

earthbend:
  question: How does earthbend work?
  answer:
    rule 701.66a: >-
      One of your lands becomes a 0/0 creature with haste and gets that many +1/+1 counters. It is still a
      land, and this does not end with the turn. If it dies or is exiled, it comes back tapped, as a plain
      land.
  asked:
    - what does earthbend do
    - do I lose my land if the earthbent creature dies
    - does earthbend wear off at end of turn
    - can an earthbent land still tap for mana
    - does an earthbent fetch land come back when I sacrifice it

airbend:
  question: How does airbend work?
  answer:
    rule 701.65a: >-
      The thing is exiled, and while it stays there its owner may cast it for {2} in place of its mana cost,
      with its usual timing. A token is gone for good. Airbending a spell is not countering it.
  asked:
    - what does airbend do
    - how much does it cost to recast an airbent card
    - do airbent tokens come back
    - can I cast an airbent creature at instant speed
    - does airbend work on a spell that can't be countered
