# Rulings on what artifacts, enchantments, planeswalkers and nonlegendary creatures do.

mana-with-no-colour-to-make:
  question: What does a source make when there is no colour for it to choose?
  answer:
    rule 106.5: >-
      No mana at all, not even colourless. That goes for Arcane Signet with a colourless commander, Chrome Mox
      with nothing or a colourless or devoid card imprinted, and Mox Amber with no coloured legendary creature or
      planeswalker of yours on the battlefield. You can still tap it, to no effect.
  asked:
    - does arcane signet tap for colorless with a colorless commander
    - chrome mox with nothing imprinted does it make mana
    - mox amber with my commander in the command zone
    - imprint a devoid card on chrome mox what do i get
    - commanders sphere in an eldrazi deck any mana?
    - mox amber with only a colorless legend out

tap-then-sacrifice:
  question: Can I tap a mana rock for mana and also sacrifice it to its own ability?
  answer:
    rule 107.5: >-
      You can do both only if the sacrifice ability has no tap symbol in its cost, since one tap pays for one
      ability. So Commander's Sphere can tap for mana and then be sacrificed to draw. Mind Stone and Hedron
      Archive must tap for either ability, so they cannot pay for their own draw.
  asked:
    - can i tap commanders sphere for mana then sac it
    - can mind stone pay for its own draw
    - crack hedron archive using its own mana
    - can i sac commander's sphere while its tapped
    - mind stone is tapped can i still crack it
    - tap my rock for mana and sac it to draw same turn

extra-mana-when-tapped:
  question: When do Wild Growth and similar cards give their extra mana?
  answer:
    rule 106.12: >-
      Only when the permanent is tapped for a mana ability that has the tap symbol, even on the turn that the
      bonus arrives. Tapping it for anything else, such as a fetch land's search, gives nothing.
    rule 605.4a: >-
      The extra mana arrives at once, without the stack, so you can use it in the middle of paying. Each such card
      adds its own, and does so again if you untap and retap.
  asked:
    - can i use wild growth mana the turn i play it
    - utopia sprawl and arbor elf do i get the extra twice
    - do two wild growths on one land stack
    - can they respond to the crypt ghast mana
    - does miraris wake trigger if i tap a fetch
    - opponent taps down my enchanted land do i get the mana

mana-multipliers:
  question: What do Nyxbloom Ancient and Mana Reflection multiply?
  answer:
    rule 106.12b: >-
      Only the mana from a permanent's own mana ability with the tap symbol in its cost, so lands, rocks, mana
      creatures and Treasures. Rituals, sacrifice outlets that do not tap, and bonus mana from a separate trigger
      are not multiplied.
    rule 614.5: >-
      Each multiplier applies once, so two triplers make nine times the mana.
  asked:
    - does nyxbloom triple treasures
    - nyxbloom ancient with sol ring how much
    - two nyxblooms is it 6 or 9
    - does mana reflection double dark ritual
    - does nyxbloom triple ashnods altar
    - is wild growth mana tripled by nyxbloom

restricted-mana:
  question: What can I pay for with mana marked "spend this mana only to cast"?
  answer:
    rule 106.6: >-
      Only casting a spell that fits the description. It cannot pay for an ability such as equip or ninjutsu, or
      for a trigger, unless the card says so. Mana for creature spells cannot pay for a kindred instant, or a
      spell that only makes tokens. A bonus such as "can't be countered" needs just one such mana.
    rule 601.2f: >-
      It can go on any part of the spell's total cost, including commander tax and kicker.
  asked:
    - can delighted halfling mana pay commander tax
    - can food chain mana pay for abilities
    - does halfling make my commander uncounterable with just one mana
    - can i use delighted halfling colored mana for equip
    - creature only mana for kicker?
    - can restricted mana pay for an activated ability
    - can unclaimed territory pay for abilities
    - can cavern of souls mana pay commander tax
    - can i use secluded courtyard for a kindred instant
    - does unclaimed territory work for a spell that makes goblin tokens
    - can cavern mana pay for ninjutsu
    - can ancient ziggurat pay for an equip

granted-mana-ability:
  question: Does a permanent keep its own abilities when it is given a mana ability?
  answer:
    rule 613.1f: >-
      It keeps everything and gains one more way to tap, so you choose one ability each time. With Chromatic
      Lantern even a land that makes no mana can tap for any colour, but it gains no land types.
    rule 302.6: >-
      A creature given such an ability, as by Cryptolith Rite, cannot use it while summoning sick.
  asked:
    - can fetch lands tap for mana with chromatic lantern
    - does chromatic lantern make my lands all basic types
    - do my lands lose their abilities with lantern
    - can new tokens tap with cryptolith rite
    - enduring vitality do summoning sick guys make mana
    - ancient tomb with chromatic lantern two of any color?

mana-from-a-trigger:
  question: Does mana from a trigger such as landfall use the stack?
  answer:
    rule 605.5a: >-
      It uses the stack, since a trigger is a mana ability only when making mana sets it off. Players can respond,
      and you cannot get it partway through paying for something.
    rule 106.4: >-
      The mana arrives as the trigger resolves and is lost when that step or phase ends, unless the card says
      otherwise.
  asked:
    - is lotus cobra a mana ability
    - can i respond to the lotus cobra trigger
    - how long does lotus cobra mana last
    - does black market mana carry to second main
    - can carpet of flowers be stifled
    - can i save cobra mana for after combat

sacrifice-for-mana:
  question: Can anyone respond to a creature being sacrificed for mana?
  answer:
    rule 605.3b: >-
      Nobody can respond: an outlet such as Ashnod's Altar is a mana ability and skips the stack.
    rule 605.3a: >-
      You can use it whenever you have priority or are asked for mana, as often as you have things to sacrifice,
      tapped or summoning sick. Dies triggers that it causes do use the stack, and can be answered.
  asked:
    - can they respond to ashnods altar
    - is phyrexian altar a mana ability
    - can i sac to ashnod's while casting a spell
    - can stifle hit krark-clan ironworks
    - can i use ashnods altar at instant speed
    - can i sac a bunch to the altar in one turn

lions-eye-diamond:
  question: Can Lion's Eye Diamond pay for a spell in my hand?
  answer:
    rule 602.5e: >-
      It cannot pay for a card that is in your hand now: its cost discards your hand, and it is activated only
      when you could cast an instant, never partway through casting. Crack it first, then spend the mana on your
      commander, an ability or a card in your graveyard. Cracked in response to your own draw spell or tutor, it
      can pay for the new card. An empty hand is fine.
  asked:
    - can i use led to cast a card from hand
    - lions eye diamond with no cards in hand
    - can led pay for my commander
    - crack led in response to my tutor
    - can i announce a spell then crack lion's eye diamond
    - why cant LED be used like black lotus

mox-diamond:
  question: Does Mox Diamond enter if I do not discard a land?
  answer:
    rule 614.1a: >-
      Without the discard it never enters. It goes straight to the graveyard, so you cannot tap it first and
      nothing triggers on its entering.
    rule 614.12a: >-
      You decide just as it would enter, not as you cast it, so a countered one costs you no land. The discard is
      due however it arrives.
  asked:
    - can i tap mox diamond before it goes to the yard
    - mox diamond countered do i still discard
    - is the mox diamond discard a cost
    - mox diamond with no land in hand
    - reanimating mox diamond do i pitch a land
    - does mox diamond trigger artifact etbs if i dont discard

mana-vault:
  question: When does Mana Vault untap, and when does it deal damage?
  answer:
    rule 603.5: >-
      It stays tapped in your untap step, and you may pay {4} to untap it only as its trigger resolves in your
      upkeep. Other cards can untap it at any time.
    rule 603.4: >-
      It deals you 1 damage only if it is tapped as your own draw step begins and still tapped when that trigger
      resolves.
  asked:
    - can i pay 4 to untap mana vault any time
    - when do i take damage from mana vault
    - can i untap mana vault at end of opponents turn for 4
    - does vault ping me on every players turn
    - untap mana vault in response to the damage trigger
    - do i have to pay for mana vault

monolith-untaps-itself:
  question: Does Basalt Monolith make infinite mana by itself?
  answer:
    rule 602.1a: >-
      Alone it gains nothing: it makes three mana and costs three to untap. You may repeat that as often as you
      like, which matters to cards that watch it untap. For a profit you need something that adds to its mana,
      lowers the untap cost or copies the untap ability.
  asked:
    - is basalt monolith infinite on its own
    - can basalt untap itself with its own mana
    - basalt monolith and forsaken monument infinite?
    - basalt plus rings of brighthearth how does it work
    - basalt monolith mesmeric orb mill my whole deck
    - can i tap and untap basalt forever

spirit-guides:
  question: Is exiling a Spirit Guide for mana casting a spell?
  answer:
    rule 605.1a: >-
      It is a mana ability used only from your hand, not a spell, so it adds nothing to storm and sets off no cast
      triggers.
    rule 605.3b: >-
      It skips the stack and cannot be countered or answered. You may use it on any turn, even while paying a
      cost. Exiling the card is not discarding it.
  asked:
    - can you counter simian spirit guide
    - does elvish spirit guide count for storm
    - does simian spirit guide trigger rhystic
    - spirit guide on an opponents turn
    - is pitching ssg a discard
    - can i use simian spirit guide from the battlefield

counting-colours-for-mana:
  question: How much mana does "for each color among permanents you control" make?
  answer:
    rule 105.1: >-
      One mana of each colour that appears among your permanents, so five at most; the creature's own colours
      count. Several permanents of one colour add nothing more.
    rule 202.2: >-
      A card's colour normally comes from its mana cost, not from its colour identity or the mana that it makes,
      so ordinary lands and rocks give none. Coloured tokens count. Colourless is no colour.
  asked:
    - does bloom tender count lands
    - does bloom tender count itself
    - faeburrow elder with a five color commander
    - does bloom tender make colorless for artifacts
    - three green creatures how much does bloom tender tap for
    - how does faeburrow elder count colors

pay-before-they-draw:
  question: Who decides first for Rhystic Study, the payer or the drawer?
  answer:
    rule 118.12a: >-
      The player who cast the spell decides first whether to pay, as the trigger resolves. Only if they do not pay
      does its controller choose whether to draw.
    rule 603.3: >-
      The trigger sits above the spell, so all this happens before the spell resolves, and a counterspell drawn
      this way can still be cast at it.
  asked:
    - do i have to say if im drawing before they pay for rhystic
    - does rhystic study draw before the spell resolves
    - can i counter the spell with the card i drew off rhystic
    - mystic remora who chooses first
    - is the rhystic draw optional
    - drew a counterspell off the fish can i use it on that spell

tithe-on-each-draw:
  question: How does Smothering Tithe work when a player draws several cards?
  answer:
    rule 121.2: >-
      It triggers once for every card that an opponent draws, the turn's ordinary draw included, so a wheel of
      seven makes seven triggers for each opponent.
    rule 118.12: >-
      They see their cards first, then choose for each trigger whether to pay {2} as it resolves. You get a
      Treasure for each one left unpaid.
  asked:
    - smothering tithe with a wheel how many treasures
    - does tithe trigger on their normal draw
    - can they look at the card before paying for smothering tithe
    - they draw 3 is that 3 tithe triggers
    - can i pay for only some of the tithe triggers
    - smothering tithe and windfall

esper-sentinel-amount:
  question: How much must be paid for Esper Sentinel?
  answer:
    rule 608.2h: >-
      Its power as the trigger resolves, so pumping it in response raises the price. If it has left the
      battlefield, use the power that it last had; killing it does not stop the trigger.
    rule 603.2: >-
      It triggers for each opponent's first noncreature spell in every turn, and never for their second, even if
      the first came before it arrived.
  asked:
    - pump esper sentinel in response do they pay more
    - kill esper sentinel in response do i still pay
    - does esper sentinel trigger for each opponent
    - esper sentinel with a sword on it how much
    - does sentinel trigger on their second spell
    - is esper sentinel once per turn or once per round

bowmasters-triggers:
  question: How often does Orcish Bowmasters trigger?
  answer:
    rule 121.2: >-
      Once on entering, and once for each card that an opponent draws, apart from the first in their own draw
      step. A wheel of seven gives seven triggers for each opponent, each with its own target.
    rule 608.2b: >-
      If a trigger's target has become illegal by the time it resolves, you do not amass for it either.
  asked:
    - bowmasters in response to a wheel how many pings
    - does bowmasters trigger on their draw for turn
    - orcish bowmasters vs brainstorm
    - do i still amass if the bowmasters target dies
    - can i split bowmaster pings between creatures
    - does bowmasters trigger on upkeep draws

draw-trigger-standoff:
  question: What happens when two players each have Consecrated Sphinx?
  answer:
    rule 603.5: >-
      Each Sphinx's draws trigger the other, but every draw is optional, so it goes on only while both players
      keep choosing to draw. The game does not end in a draw.
    rule 121.2: >-
      Each card drawn is a separate trigger, and each trigger offers two cards or none, never one.
  asked:
    - two consecrated sphinxes is it infinite
    - i cloned their con sphinx what happens
    - can i draw just one off consecrated sphinx
    - do we deck ourselves with double sphinx
    - is consecrated sphinx mandatory
    - opponent draws 3 how many do i get off consecrated sphinx

stolen-draws:
  question: What does Notion Thief do to an opponent's draws?
  answer:
    rule 614.11: >-
      Each draw of theirs, but the first in their own draw step, is replaced: they get nothing and you draw, which
      is not optional and can empty your library.
    rule 608.2c: >-
      The rest of their spell still happens, so they still discard or put cards back. Their "whenever you draw"
      abilities do not trigger for those draws.
  asked:
    - notion thief and windfall
    - do they still discard if notion thief steals the draw
    - can notion thief deck me
    - notion thief vs brainstorm do they put two back
    - is notion thief optional
    - flash in notion thief in response to a wheel

draw-doublers:
  question: How do "draw two cards instead" effects combine?
  answer:
    rule 121.2: >-
      They work on each card separately, so "draw three" becomes six. Teferi's Ageless Insight and Alhammarret's
      Archive spare the first card of your own draw step. None is optional unless it says "may".
    rule 614.5: >-
      Each doubler applies once to a draw and to what replaces it, so two of them make four cards and never loop.
  asked:
    - teferis ageless insight with alhammarrets archive
    - does teferi's ageless insight double my draw for turn
    - brainstorm with ageless insight how many do i draw
    - two draw doublers is that 3 or 4
    - is alhammarret's archive optional
    - does thought reflection loop with itself

sylvan-library:
  question: Which cards can I put back for Sylvan Library?
  answer:
    rule 608.2d: >-
      Any two cards in your hand that you drew this turn, the turn's ordinary draw included, so keep those apart
      from the rest. For each of the two, pay 4 life or put it back.
    rule 121.1: >-
      The extra cards are really drawn, both or neither, and trigger draw abilities even if you put them back.
  asked:
    - sylvan library can i put back a card that was already in hand
    - does sylvan library count as drawing
    - how much life to keep all three with sylvan
    - can i draw just one extra with sylvan library
    - does sylvan library trigger smothering tithe
    - can i put back my draw for turn with sylvan

necropotence:
  question: When do I get the cards from Necropotence?
  answer:
    rule 603.7a: >-
      At the beginning of your own next end step, even if Necropotence has gone by then. That is before you
      discard to hand size. Cards paid for during or after that step wait for your next turn's.
    rule 406.3: >-
      You cannot look at them meanwhile.
    rule 121.5: >-
      They are not drawn, so draw triggers and limits ignore them.
  asked:
    - can i look at cards exiled with necro
    - necropotence destroyed do i still get the cards
    - does necro count as drawing
    - do i discard to hand size after necropotence
    - necro on an opponents turn when do i get them
    - does necropotence trigger bowmasters

top-in-response:
  question: Can Sensei's Divining Top dodge removal, or use both abilities together?
  answer:
    rule 113.7a: >-
      While it is untapped, you can answer removal by tapping it: you draw, and it goes on top of your library
      before the removal resolves. Split second prevents that. The look ability needs no tap, so it works any
      number of times, even while Top is tapped, and you can look first and then draw. If Top leaves with its draw
      ability waiting, you still draw.
  asked:
    - can i flip top in response to removal
    - can i spin top while its tapped
    - senseis top sac it in response to the draw do i still draw
    - how do you ever kill sensei's divining top
    - can i look with top and then draw in response to a kill spell
    - krosan grip on top can they tap it

one-ring-protection:
  question: When does The One Ring give protection, and from what?
  answer:
    rule 603.4: >-
      You must have cast it, and the protection starts only when its enters trigger resolves, so opponents can act
      first. It lasts until your next turn even if the Ring leaves.
    rule 702.16j: >-
      You cannot be targeted or enchanted, and damage to you is prevented. Your permanents are not covered, and
      untargeted life loss, the Ring's own included, still happens.
  asked:
    - do i get protection if i blink the one ring
    - are my creatures safe too after i cast the one ring
    - can they respond to the one ring trigger
    - one ring exiled do i keep protection
    - does one ring stop drain effects
    - does the one ring stop commander damage

burden-counters:
  question: How many cards and how much life does The One Ring count?
  answer:
    rule 608.2c: >-
      You add the burden counter first and then draw one card for each, so one, then two, then three.
    rule 608.2h: >-
      Your upkeep costs 1 life for each counter there as that trigger resolves, so tapping it in response costs
      more. That is not damage.
    rule 122.2: >-
      A new or returned Ring starts with no counters.
  asked:
    - how many do i draw the first time i tap the one ring
    - one ring life loss if i tap it in upkeep
    - do burden counters stay if i bounce the ring
    - are burden counters on me or the ring
    - is the one ring upkeep damage
    - can i reset the one ring by flickering it

citadel-costs:
  question: What do I pay for a spell cast with Bolas's Citadel?
  answer:
    rule 118.9: >-
      Life equal to its mana value, in place of its mana cost; you cannot choose to pay mana or another
      alternative cost. Kicker and taxes are not turned into life, and discounts never lower the life.
    rule 107.3b: >-
      X in the mana cost must be 0.
    rule 601.3: >-
      Spells keep their usual timing.
    rule 119.4: >-
      You cannot pay more life than you have.
  asked:
    - x spells off bolas's citadel
    - can i pay mana instead of life with citadel
    - can i overload off bolas citadel
    - can i cast sorceries on their turn with bolas's citadel
    - do i pay kicker with life on citadel
    - can citadel take me below 0
    - do cost reducers lower the life for bolas's citadel

aetherflux-count:
  question: How much life does Aetherflux Reservoir gain?
  answer:
    rule 608.2h: >-
      Each trigger counts every spell that you have cast this turn by the time it resolves, so 1, then 2, then 3.
      Countered spells count, as do those cast before the Reservoir arrived and the Reservoir itself, though it
      does not trigger for itself. Casting in response makes the waiting triggers bigger.
  asked:
    - does aetherflux count spells cast before it
    - does aetherflux reservoir count itself
    - how much life for my 4th spell with aetherflux
    - do countered spells count for the fishbowl
    - hold priority and cast 3 instants with aetherflux
    - how does aetherflux reservoir add up

aetherflux-at-fifty:
  question: Can I use Aetherflux Reservoir at exactly 50 life?
  answer:
    rule 119.4: >-
      You may pay at exactly 50, but not with less.
    rule 704.5a: >-
      That leaves you at 0, so you lose before the ability resolves.
    rule 800.4a: >-
      It then leaves the stack with you and deals no damage. You need 51 to survive it, and the life stays paid if
      the ability is countered.
  asked:
    - aetherflux at exactly 50 life
    - can i take someone with me with aetherflux reservoir
    - do i need 51 for the death star
    - can i fire aetherflux at 45 life
    - aetherflux gets stifled do i get the 50 back
    - pay 50 go to 0 does the laser still hit

thassas-oracle:
  question: How does Thassa's Oracle win, and does killing it in response stop that?
  answer:
    rule 608.2h: >-
      You win if your devotion to blue, as the trigger resolves, is at least the number of cards in your library.
      With an empty library even 0 is enough, so killing the Oracle stops nothing; with cards left, it may.
      Countering the Oracle or its trigger works, as does forcing a draw from the empty library first.
    rule 201.4: >-
      Demonic Consultation, cast with the trigger waiting, exiles your library if you name a real card that is not
      in it. That alone does not make you lose.
  asked:
    - kill thoracle in response do they still win
    - how do i stop thassas oracle
    - thoracle with 0 devotion and 0 cards
    - does swords stop thassa's oracle
    - can i stifle thoracle
    - two cards in library and oracle gets bounced
    - how does thoracle consult work
    - can i name a card not in my deck with demonic consultation
    - does killing thassas oracle stop the consult win
    - how do i stop thoracle combo
    - do i lose when consultation exiles my library
    - when do i cast consult with the oracle trigger

skullclamp:
  question: Does Skullclamp draw when it kills the creature itself?
  answer:
    rule 704.5f: >-
      You draw two when the Clamp kills a creature with toughness 1, token or not, which dies as soon as it is
      attached.
    rule 603.10a: >-
      It was equipped when it died, and the Clamp stays to be used again. You also draw if the Clamp and creature
      are destroyed together. You draw nothing if the creature is exiled, or if it is killed in response to equip.
  asked:
    - skullclamp on a 1/1 do i draw
    - does clamp work on tokens
    - skullclamp and the creature get wiped together
    - they kill it in response to equipping clamp do i draw
    - can i clamp several tokens in a turn
    - clamped creature gets exiled do i draw

attach-without-equip:
  question: Does "attach" follow the limits of equip?
  answer:
    rule 701.3a: >-
      An effect that attaches Equipment is not its equip ability, so no equip cost is paid and sorcery timing does
      not apply, so it can happen even in combat.
    rule 115.1: >-
      If the effect says "target", shroud still stops it; if it does not, shroud is no obstacle.
    rule 702.16d: >-
      Protection from the Equipment stops it either way.
  asked:
    - do i pay equip when mithril coat enters
    - sigardas aid colossus hammer mid combat
    - can mithril coat attach to a creature wearing greaves
    - embercleave do i pay to attach it
    - hammer of nazahn attach for free?
    - is attach the same as equip

cheaper-equip:
  question: What does "equip legendary creature" or "equip commander" mean?
  answer:
    rule 702.6c: >-
      It is an equip ability that can target only that kind of creature, one that you control, at the usual
      sorcery timing. A stolen commander is still a commander. Any ordinary equip cost on the card still works for
      every creature of yours. Once attached, the Equipment does the same either way, and stays on if the creature
      stops being of that kind.
  asked:
    - can blackblade go on a nonlegendary
    - what does equip legendary creature 3 mean on blackblade reforged
    - can commanders plate equip something thats not my commander
    - does blackblade fall off if it stops being legendary
    - which equip cost do i pay
    - equip commander on a stolen commander

several-equipment:
  question: Can a creature carry several Equipment or Auras?
  answer:
    rule 301.5: >-
      There is no limit, and all their bonuses and triggers add up. The exceptions are the legend rule, and that
      each player keeps only their newest Role on it. A second copy of a keyword such as haste adds nothing.
    rule 301.5c: >-
      Each Equipment is on only one creature at a time.
    rule 702.18a: >-
      Shroud, as from Lightning Greaves, stops you equipping it or casting Auras on it.
  asked:
    - can a creature have two swords
    - how many equipment can one creature hold
    - swiftfoot boots and blackblade on the same guy
    - can i put two auras on one creature
    - can one equipment be on two creatures
    - is there a limit to equips on my commander

helm-of-the-host:
  question: Do Helm of the Host's tokens stay?
  answer:
    rule 707.9b: >-
      They stay for good and are not legendary, so you gain one more at the beginning of each combat on your turn,
      extra combats included. Each has haste and arrives in time to attack, so each new Godo earns another combat.
    rule 707.2: >-
      A token copies the creature alone, without the Helm or counters.
    rule 903.3: >-
      A copy of your commander is no commander.
  asked:
    - do helm of the host tokens go away at end of turn
    - does the legend rule kill helm of the host copies
    - helm of the host with extra combats
    - does the helm token deal commander damage
    - can the helm of the host copy attack right away
    - godo helm why is it infinite

removing-hexproof:
  question: How does Shadowspear make permanents lose hexproof and indestructible?
  answer:
    rule 611.2c: >-
      It affects the permanents that your opponents control as it resolves, without targeting; later arrivals keep
      theirs. Shroud, ward and protection are untouched, and so are players. Shadowspear need not be attached to
      use it.
    rule 613.7: >-
      Hexproof or indestructible granted after it resolves does work. One granted in response resolves first, and
      is removed.
  asked:
    - does shadowspear need to be equipped to remove hexproof
    - does shadowspear get around shroud
    - heroic intervention after shadowspear activation
    - does shadowspear remove ward
    - shadowspear vs creatures that come in later
    - they give indestructible in response to shadowspear

animate-dead:
  question: What happens when Animate Dead or its creature is removed?
  answer:
    rule 603.4: >-
      If the Aura is removed while its enters trigger waits, the creature never returns.
    rule 701.21a: >-
      If the Aura leaves later, the creature is sacrificed, even with indestructible.
    rule 400.7: >-
      If the creature is blinked, it comes back free of the Aura, and stays, though many blinks return it to its
      owner.
    rule 704.5m: >-
      Whenever the creature leaves, the Aura goes to the graveyard.
  asked:
    - destroy animate dead in response to the trigger
    - what happens if i blink the creature with animate dead on it
    - animate dead gets disenchanted does the creature die
    - necromancy bounced what happens to the creature
    - does indestructible save it when animate dead leaves
    - flicker my animate dead guy do i keep it

ozolith:
  question: Which counters does The Ozolith collect?
  answer:
    rule 122.8: >-
      As many of every kind as your creature had when it left the battlefield, by any route, harmful ones
      included. They are new counters rather than moved ones, so a modular or similar ability gets its full number
      too.
    rule 122.5: >-
      At combat you move all of them onto one creature or none. That counts as putting them on, so doublers apply.
  asked:
    - does the ozolith get -1/-1 counters too
    - ozolith with modular do i get both
    - does ozolith work if the creature is exiled or bounced
    - can i move only some counters off the ozolith
    - does hardened scales apply when ozolith moves counters
    - does ozolith keep keyword counters

moving-counters:
  question: Does moving a counter count as putting it on?
  answer:
    rule 122.5: >-
      Moving is taking the counter off one permanent and putting it on another, so effects that add to or double
      counters apply to the receiver, and its "whenever counters are put on" abilities trigger. Only the original
      number leaves the giver. If either permanent has gone, or the receiver cannot have counters, nothing moves.
  asked:
    - forgotten ancient with hardened scales do moved counters get extra
    - does doubling season double moved counters
    - is moving counters the same as placing them
    - forgotten ancient killed in response can i still move them
    - does branching evolution work with forgotten ancient
    - move a counter onto a creature does it trigger

manufactor:
  question: How many tokens does Academy Manufactor make?
  answer:
    rule 614.5: >-
      Each Clue, Food or Treasure becomes one of each. A second Manufactor applies again to all three, giving
      three of each, and a third gives nine of each.
    rule 616.1: >-
      With a token doubler you get two of each in either order. With an effect that adds a Treasure, you choose
      the order: adding first makes more.
  asked:
    - two academy manufactors how many tokens
    - manufactor with doubling season
    - academy manufactor and xorn order
    - i make 3 treasures with manufactor out
    - does manufactor loop with itself
    - 3 manufactors and one clue

who-creates-the-token:
  question: Whose token doubler applies when my card gives another player a token?
  answer:
    rule 111.2: >-
      The doubler of the player who is told to create the token, since it enters under their control, whoever's
      card it was. Yours does nothing for them, unless it covers every player, as Primal Vigor does. Doubling is
      not optional. Gaining control of a token that already exists creates nothing, and is not doubled.
  asked:
    - they beast within my thing and i have parallel lives
    - does my anointed procession double tokens i give opponents
    - does doubling season double the swan song bird i get
    - does primal vigor help my opponents
    - do i get two if i steal a token with parallel lives out
    - can i choose not to double tokens

token-made-and-sacrificed:
  question: How often does "whenever you create or sacrifice a token" trigger?
  answer:
    rule 603.2c: >-
      Once for each token created and once for each sacrificed, of any kind, so a Treasure that is made and then
      cracked triggers it twice. Five tokens made together trigger it five times.
    rule 701.21a: >-
      A token that is destroyed, exiled or killed in combat was not sacrificed, and does not trigger it.
  asked:
    - does mirkwood bats trigger for each token
    - mirkwood bats with treasures
    - does bats trigger when my tokens die to a wrath
    - make 10 tokens at once how much does mirkwood bats drain
    - do clues and food count for mirkwood bats
    - crack a treasure does bats ping

scute-swarm:
  question: How many Scute Swarms does a land make?
  answer:
    rule 707.2: >-
      Each copy has the landfall ability too, so with six or more lands each land that enters alone doubles their
      number, and a fetch land can do it twice. New copies do not trigger for the land that made them, so two
      lands entering together only triple it.
    rule 608.2h: >-
      Lands are counted as each trigger resolves, the new one included. A Swarm that is killed in response still
      makes its copy.
  asked:
    - do scute swarm copies make more copies
    - does the sixth land count for scute swarm
    - scute swarm with a fetch land how many
    - kill scute in response to landfall
    - two lands enter together with scute swarm
    - how does scute swarm math work

counters-from-a-batch:
  question: What does Cathars' Crusade do when several creatures enter together?
  answer:
    rule 603.6a: >-
      It triggers once for each of them, and they are all on the battlefield before any trigger resolves. So three
      tokens made together put three counters on every creature of yours, those three included. A creature that
      enters alone also gets its own counter, but not until the trigger resolves.
  asked:
    - cathars crusade with 5 tokens at once
    - does the entering creature get a counter from cathars' crusade
    - how many counters does cathars crusade give
    - avenger of zendikar with cathars crusade
    - do all the tokens get all the crusade counters
    - can they kill my token before the crusade counter

damage-equal-to-entering-power:
  question: Which power counts for "damage equal to that creature's power" when it enters?
  answer:
    rule 608.2h: >-
      Its power as the trigger resolves, counting anthems, counters and any pump or shrink in response. If it has
      left the battlefield by then, use the power that it last had, so killing it does not stop the damage.
    rule 113.7a: >-
      Removing the permanent whose ability triggered does not stop it either.
  asked:
    - kill the creature in response to terror of the peaks
    - does warstorm surge count anthems
    - pump in response to terror of the peaks trigger
    - terror of the peaks dies with its trigger on the stack
    - warstorm surge creature gets bounced still damage?
    - does terror count counters it enters with

craterhoof-count:
  question: What does Craterhoof Behemoth count, and who gets the bonus?
  answer:
    rule 608.2h: >-
      It counts your creatures as its trigger resolves, itself included if it is still there. Killing creatures in
      response lowers X; afterwards X is fixed.
    rule 611.2c: >-
      Only the creatures there at that moment get the bonus and trample (flying, from Moonshaker Cavalry), and
      they keep both if it leaves. It gives the others no haste.
  asked:
    - does craterhoof count itself
    - kill hoof in response do they still get the pump
    - do tokens made after craterhoof get the buff
    - does craterhoof give my team haste
    - does the hoof bonus shrink if creatures die
    - moonshaker cavalry does it count itself

drain-total:
  question: How much life do I gain when each opponent loses life?
  answer:
    rule 608.2c: >-
      Gaining "life equal to the life lost this way" adds up every opponent's loss, so Exsanguinate or Gray
      Merchant of Asphodel for 5 against three gains 15. "You gain 1 life", as on Zulaport Cutthroat, gains just
      1.
    rule 119.3: >-
      A player with too little life still loses the full amount, and one whose life total can't change loses none.
    rule 115.10a: >-
      "Each opponent loses" neither targets nor deals damage, so hexproof and a Fog do not stop it.
  asked:
    - does gary gain life for each opponent
    - zulaport cutthroat do i gain 3 or 1
    - gray merchant in a 4 player game how much do i gain
    - bastion of remembrance gain 1 per opponent?
    - does cruel celebrant gain for every player drained
    - how much do i gain off kokusho
    - exsanguinate for 10 with 3 opponents how much do i gain
    - exsanguinate on someone at 2 life do i gain the full x
    - does hexproof stop exsanguinate
    - exsanguinate vs teferis protection
    - does fog stop exsanguinate
    - is debt to the deathless life gain per opponent

drain-loop:
  question: How does Sanguine Bond with Exquisite Blood end?
  answer:
    rule 603.2: >-
      Once you gain life or an opponent loses any, each triggers the other until your opponents are dead, or you
      have none that you can target and drain. You pick a target each time, so it moves on as players lose, and
      the game is not a draw.
    rule 117.3b: >-
      Every step uses the stack, so removing the piece that is next to trigger breaks the loop.
  asked:
    - sanguine bond exquisite blood does it kill the whole table
    - is exquisite blood and sanguine bond a draw
    - can i respond to the sanguine bond loop
    - what starts the exquisite blood combo
    - vito and exquisite blood infinite?
    - bloodthirsty conqueror with sanguine bond

grave-pact-in-a-wipe:
  question: How does Grave Pact work when several creatures die?
  answer:
    rule 603.2c: >-
      It triggers once for each creature of yours that dies, tokens included, and each trigger makes every
      opponent sacrifice one.
    rule 603.10a: >-
      It still triggers if it is destroyed along with them.
    rule 603.3: >-
      The sacrifices come after the wipe or combat damage, so opponents choose from their survivors. Nothing is
      targeted.
  asked:
    - grave pact with a board wipe
    - three of my guys die how many do they sac to dictate of erebos
    - does grave pact work with tokens
    - grave pact destroyed at the same time as my creatures
    - can they sac the creature that died in combat to grave pact
    - does butcher of malakir trigger for the others dying with it

edict-creature-itself:
  question: Can a creature that makes each player sacrifice be sacrificed to its own ability?
  answer:
    rule 701.21a: >-
      It is on the battlefield as its trigger resolves, so you may sacrifice it, and must if you have nothing else
      that fits. If it has left by then, you must sacrifice something else if you can.
    rule 101.4: >-
      Players choose in turn order, starting with the one whose turn it is, then all sacrifice together.
  asked:
    - can i sac plaguecrafter to itself
    - does fleshbag marauder have to kill itself if its alone
    - accursed marauder can i sacrifice it to its own etb
    - sac fleshbag to my altar in response do i still have to sacrifice
    - merciless executioner sac itself
    - do i have to sacrifice too with plaguecrafter

outlet-eats-itself:
  question: Can a creature be sacrificed to its own "sacrifice a creature" ability?
  answer:
    rule 701.21a: >-
      It is a creature that you control, so it can pay its own cost, unless that says "another". With no tap
      symbol in the cost, it works while tapped or summoning sick.
    rule 113.7a: >-
      The ability still resolves, though any part that would act on the creature itself, such as a counter for it,
      does nothing.
  asked:
    - can viscera seer sac itself
    - do i still scry if i sac the seer to itself
    - can carrion feeder eat itself
    - can woe strider sacrifice itself
    - can a sac outlet sac itself
    - viscera seer is my only creature can i use it

block-then-sacrifice:
  question: Can I block with a creature and then sacrifice it?
  answer:
    rule 509.2: >-
      You get priority after blocks and before damage, so you can sacrifice it then and get the ability's effect.
    rule 509.1h: >-
      The attacker stays blocked and deals you no damage, unless it has trample.
    rule 510.1d: >-
      The sacrificed blocker deals no combat damage.
  asked:
    - block with steve then sac him do i take damage
    - sakura tribe elder chump and fetch
    - can i block with burnished hart and then crack it
    - does sakura-tribe elder deal damage if i sac after blocking
    - chump block then sac to viscera seer
    - block and sac in response is the attacker still blocked

sun-titan-targets:
  question: What counts as a "permanent card with mana value 3 or less"?
  answer:
    rule 110.4a: >-
      Any artifact, battle, creature, enchantment, land or planeswalker card that is cheap enough, but no instant
      or sorcery.
    rule 202.3a: >-
      Lands have mana value 0, so they qualify.
    rule 202.3e: >-
      X counts as 0 in the graveyard.
    rule 303.4f: >-
      A returned Aura goes on something of your choice without targeting it.
  asked:
    - can sun titan get back a land
    - can sun titan return a fetchland
    - sun titan on an aura
    - can sun titan bring back a planeswalker
    - sun titan with walking ballista in the yard
    - can sun titan get an instant

any-card-from-graveyard:
  question: What can "return target card from your graveyard" get back?
  answer:
    rule 115.1: >-
      Any card in your graveyard is a legal target when the text names no type: a land, instant or sorcery as
      well as a creature. Eternal Witness and Regrowth work this way. It must be your own graveyard.
    rule 305.2: >-
      A land returned to your hand still needs a land drop to be played.
  asked:
    - can ewit get back a land
    - can Eternal Witness return an instant or sorcery
    - can Regrowth get a fetch land back
    - does target card from your graveyard include lands
    - what kinds of card can Eternal Witness return
    - can Eternal Witness take a card from an opponent's graveyard

untap-on-others-turns:
  question: What does untapping in each other player's untap step do?
  answer:
    rule 502.3: >-
      The permanents that it names untap along with each other player's, without the stack, so nobody can respond.
      "Doesn't untap during your untap step" does not hold them then. A second such effect adds nothing.
    rule 302.6: >-
      It does not cure summoning sickness.
    rule 117.1a: >-
      Nor does it change timing: on their turn you still need instants, flash or abilities.
  asked:
    - does seedborn muse untap on every opponents turn
    - does seedborn untap mana vault
    - can i respond to the seedborn muse untap
    - do two seedborn muses untap twice
    - unwinding clock with basalt monolith
    - does seedborn get rid of summoning sickness

abolisher:
  question: What can opponents still do under Grand Abolisher?
  answer:
    rule 602.5: >-
      On its controller's turn they can cast no spells, but can use abilities of cards in hand or graveyard, and
      of lands and planeswalkers that are not also artifacts, creatures or enchantments. Their rocks, Treasures
      and mana creatures are shut off.
    rule 603.2: >-
      Their triggers still happen, and they can block.
    rule 113.6: >-
      Until it resolves it does nothing, so it can be countered.
  asked:
    - can i tap sol ring under grand abolisher
    - does grand abolisher stop triggers
    - can i counter grand abolisher
    - can i channel boseiju through abolisher
    - does abolisher stop land abilities
    - can i crack treasures on their turn with grand abolisher out

abilities-cannot-be-activated:
  question: What does "activated abilities can't be activated" stop?
  answer:
    rule 602.1: >-
      Every ability with a cost before a colon, including keywords such as equip and crew, and mana abilities
      unless the card excepts them. Triggered and static abilities still work, and Equipment stays attached.
    rule 109.2: >-
      "Of artifacts" or "of creatures" means only those on the battlefield, so cycling and channel still work.
  asked:
    - does collector ouphe stop treasures
    - does cursed totem stop mana dorks
    - does null rod stop equip
    - does stony silence stop triggered abilities
    - karn the great creator does it shut off my sol ring
    - do artifact lands tap under ouphe

needle:
  question: What does Pithing Needle stop?
  answer:
    rule 602.5: >-
      Activated abilities of anything with the chosen name, in any zone and for every player, including loyalty
      abilities, equip, cycling and a fetch land's search. Mana abilities, triggers, static abilities and casting
      the card are untouched.
    rule 614.12a: >-
      The name is chosen as it enters, too late for anyone to respond.
  asked:
    - can pithing needle name a planeswalker
    - does needle stop sol ring
    - pithing needle on a fetch land
    - do triggered abilities still work when named by pithing needle
    - can i activate in response after they name with needle
    - can i still cast the card named by sorcerous spyglass

only-from-hand:
  question: What does Drannith Magistrate stop?
  answer:
    rule 601.3: >-
      It stops its controller's opponents casting from anywhere but their hands: commanders in the command zone,
      and flashback, cascade and other casts from a graveyard, library or exile. A commander in its owner's hand
      can be cast.
    rule 305.1: >-
      Playing lands is not casting, and neither is putting a card onto the battlefield, so those work from
      anywhere.
  asked:
    - can i cast my commander with drannith out
    - does drannith magistrate stop cascade
    - can i play lands from exile under drannith
    - does drannith stop reanimate
    - does drannith magistrate stop flashback
    - does the magistrate affect its controller

one-spell-a-turn:
  question: How does "can't cast more than one spell each turn" work?
  answer:
    rule 601.3: >-
      Each affected player gets one spell in every turn, other players' turns included. Spells cast earlier that
      turn count, even if countered or cast before the limit arrived, Rule of Law itself included. So do free
      casts, so the card that cascade finds cannot be cast.
    rule 707.10: >-
      Copies that are not cast do not count, and nor do lands or abilities.
  asked:
    - can i cast an instant on their turn under rule of law
    - my spell got countered can i cast another with rule of law
    - does archon of emeria stop cascade
    - does rule of law count itself
    - can i counter their counterspell under eidolon of rhetoric
    - do copies count for rule of law

sorcery-speed-only:
  question: What does "can cast spells only any time they could cast a sorcery" stop?
  answer:
    rule 307.5: >-
      Those players can cast only in their own main phase with the stack empty. So they cannot counter or respond
      with spells, or cast a card during a resolution, as with cascade or suspend. Their activated and triggered
      abilities work as usual.
    rule 101.2: >-
      Flash does not get round it.
  asked:
    - can i counter anything with teferi time raveler out
    - does t3feri stop cascade
    - can i activate abilities under teferi time raveler
    - vedalken orrery vs 3feri
    - can i cast instants in my own combat against teferi time raveler
    - does little teferi stop suspend

opposition-agent:
  question: What happens when I search my library under Opposition Agent?
  answer:
    rule 723.5: >-
      The Agent's controller makes your choices during the search, and so picks what you find, within the search's
      limits.
    rule 723.4: >-
      They see your library and hand meanwhile.
    rule 614.1a: >-
      The cards found are exiled instead, and that player may play them, even after the Agent leaves. The rest of
      your effect happens, and you can still decline a "may" search.
  asked:
    - opposition agent in response to my fetch
    - can oppo agent see my hand
    - do they keep the cards if opposition agent dies
    - can i fail to find against opposition agent
    - can opp agent take any card off my cultivate
    - flash in oppo in response to demonic tutor

voidwalker:
  question: How do I play a card exiled by Dauthi Voidwalker?
  answer:
    rule 601.3: >-
      Once the ability resolves you may play the chosen card for the rest of that turn, at its normal timing, so a
      creature or sorcery needs your own main phase. A land uses your land play. Any opponent's card with a void
      counter will do, even from an earlier Voidwalker.
    rule 107.3b: >-
      It is free, with X as 0.
  asked:
    - can i cast a sorcery on their turn with dauthi
    - can dauthi voidwalker play a land
    - dauthi came back can i use the old void counters
    - x spell off voidwalker
    - do i have to cast it right away with dauthi voidwalker
    - do i pay mana for the dauthi card

graveyard-hate-and-tokens:
  question: Do tokens die when "cards" are exiled instead of going to a graveyard?
  answer:
    rule 108.2b: >-
      Tokens are not cards, so under Dauthi Voidwalker or Leyline of the Void they still die and set off dies
      triggers. Rest in Peace says "card or token", and exiles them too.
    rule 614.6: >-
      A creature that is exiled instead never dies.
  asked:
    - do tokens still die with dauthi voidwalker out
    - does leyline of the void stop token death triggers
    - blood artist with tokens under dauthi
    - does rest in peace exile tokens
    - do tokens get void counters
    - do my treasures hit the graveyard under leyline of the void

breach:
  question: Can I cast the same card again and again with Underworld Breach?
  answer:
    rule 702.138a: >-
      You can cast it repeatedly, paying its mana cost and exiling three other cards each time, at its normal
      timing. Escape does not exile the spell, so an instant or sorcery returns to the graveyard, as does a
      permanent that you sacrifice.
    rule 118.6: >-
      A card with no mana cost cannot escape this way, though one costing {0} can.
  asked:
    - does underworld breach exile the spell after
    - can i loop lotus petal with breach
    - breach brain freeze over and over
    - do i still pay mana with underworld breach
    - can i escape a card with no mana cost with breach
    - can i recast the same tutor twice off breach

works-from-graveyard:
  question: Does an ability work while its card is in the graveyard?
  answer:
    rule 113.6b: >-
      Only one that says it works there, moves its own card out of there, or defines the card, as changeling does.
      Anger gives haste from the graveyard and Wonder flying, however they got there, while you control a land of
      the named type, basic or not. On the battlefield they give your other creatures nothing. The effect stops as
      soon as the card leaves the graveyard.
  asked:
    - does anger work if i discard it
    - does anger give haste while on the battlefield
    - does a shock land count as a mountain for anger
    - wonder milled do my guys fly
    - they exile anger from my yard do i lose haste
    - do abilities work in the graveyard

chosen-creature-type:
  question: How does "choose a creature type" work on a permanent?
  answer:
    rule 205.3m: >-
      Pick one real creature type as it enters, such as Elf or Warrior, but not both. Artifact, legendary, token
      and commander are not creature types. A creature needs only to have that type among its own, and changelings
      always do.
    rule 607.2d: >-
      The choice holds while that permanent stays; a blinked one, or a copy that enters, chooses afresh.
  asked:
    - can i name artifact with heralds horn
    - can i change the type on vanquishers banner later
    - can roaming throne name legendary
    - can i choose human wizard for kindred discovery
    - do changelings count for urzas incubator
    - blink patchwork banner do i pick again

roaming-throne:
  question: Which abilities does Roaming Throne repeat?
  answer:
    rule 603.2d: >-
      Triggered abilities, those with "when", "whenever" or "at", of your other creatures of the chosen type,
      including ward and abilities that they have been given. Each triggers once more for each Throne, with its
      own targets. Activated, static and "as this enters" abilities are not repeated, nor are an Equipment's own
      triggers. Eminence is repeated only while the commander is on the battlefield.
  asked:
    - does roaming throne double activated abilities
    - two roaming thrones how many triggers
    - does throne double eminence from the command zone
    - does roaming throne double equipment triggers
    - does roaming throne double my commanders attack trigger
    - does throne double its own ward

coat-of-arms:
  question: How do I count Coat of Arms?
  answer:
    rule 613.4c: >-
      Each creature, whoever controls it, gets +1/+1 for every other creature on the battlefield that has a
      creature type in common with it. Sharing two types with one creature still counts once. Five Goblins get
      +4/+4 each.
    rule 611.3a: >-
      The bonus changes at once as creatures come and go, so damaged ones can die in a chain.
  asked:
    - does coat of arms buff opponents
    - coat of arms two shared types count twice?
    - 10 goblins with coat of arms how big
    - does coat of arms count their creatures for mine
    - changelings and coat of arms
    - one elf dies does the coat bonus drop right away

reducers-and-abilities:
  question: Does "spells cost less" make abilities cheaper?
  answer:
    rule 601.2f: >-
      A discount on spells applies only as you cast one, from any zone, and can cover generic mana in commander
      tax, kicker and X. Equip, cycling, ninjutsu and other abilities are not spells, and get nothing.
  asked:
    - does foundry inspector reduce equip costs
    - does jet medallion reduce activated abilities
    - does etherium sculptor make artifact abilities cheaper
    - does ruby medallion reduce commander tax
    - does urza's incubator reduce ninjutsu
    - does goblin electromancer lower cycling

copying-abilities:
  question: What can I copy with an effect that copies an ability?
  answer:
    rule 707.10: >-
      An ability of the stated kind that is on the stack. The copy has the same modes and X, resolves first, and
      costs nothing more: you do not tap, sacrifice or change loyalty again. Payments asked for on resolution are
      made separately for each.
    rule 605.3b: >-
      Mana abilities never reach the stack, and nor do static ones, so neither can be copied.
  asked:
    - can strionic resonator copy an etb
    - rings of brighthearth on a fetch land do i sac twice
    - can lithoform engine copy sol ring
    - does rings copy planeswalker abilities and add loyalty
    - can strionic copy a static ability
    - illusionists bracers on a mana dork

isochron-scepter:
  question: Is the copy from Isochron Scepter cast?
  answer:
    rule 707.12: >-
      It is really cast, as the ability resolves, so it triggers cast abilities, adds to storm and can be
      countered. The imprinted card stays in exile for next time.
    rule 118.9d: >-
      Its mana cost is waived, but taxes and additional costs still apply, and you may pay kicker.
    rule 107.3b: >-
      X in its mana cost is 0.
  asked:
    - does isochron scepter count for storm
    - can you counter the scepter copy
    - does isochron trigger rhystic study
    - isochron scepter dramatic reversal is each one a cast
    - do i lose the imprinted card when i use scepter
    - can i kick the spell on isochron

clone-choice:
  question: Does a clone target, and when is its choice made?
  answer:
    rule 614.12a: >-
      You choose as it enters, after the last chance to counter it, and nobody can respond to the choice. It must
      be something already on the battlefield, not one entering with it.
    rule 115.10a: >-
      It does not target, so hexproof, shroud, ward and protection are no obstacle.
    rule 704.5f: >-
      A 0/0 that copies nothing dies, unless something raises its toughness.
  asked:
    - can phyrexian metamorph copy a hexproof creature
    - do i have to say what clone is copying when i cast it
    - can they kill the creature in response to my clones choice
    - does phantasmal image trigger ward when it copies
    - can spark double copy my guy with greaves on
    - clone with nothing to copy

copy-that-is-not-legendary:
  question: Does Spark Double get round the legend rule?
  answer:
    rule 707.9b: >-
      The copy is not legendary, so you keep both it and the original, with the same name. Anything that copies it
      later is not legendary either, unless its own text makes it so.
    rule 704.5j: >-
      The legend rule needs two legendary permanents of one name.
    rule 903.3: >-
      A copy of your commander is no commander, and deals no commander damage.
  asked:
    - spark double my commander do i keep both
    - does spark double deal commander damage
    - clone the spark double copy is it legendary
    - spark double on a planeswalker legend rule
    - can i have two of my commander with spark double
    - does a nonlegendary copy die to the legend rule

cursed-mirror:
  question: What is Cursed Mirror on the turn that it copies a creature?
  answer:
    rule 707.5: >-
      It enters as that creature, with haste, so the creature's enters abilities trigger.
    rule 707.2: >-
      It lacks its own mana ability meanwhile, and is an artifact only if the original is.
    rule 514.2: >-
      In the cleanup step it turns back into a mana rock, keeping any counters, and copies nothing more unless it
      enters again.
  asked:
    - does cursed mirror get etbs
    - can cursed mirror tap for red the turn it copies
    - does cursed mirror copy every turn
    - is cursed mirror still an artifact as a copy
    - cursed mirror end of turn what happens
    - can cursed mirror attack right away

turned-into-something-else:
  question: What can I do when my commander is turned into an Elk, Insect or land?
  answer:
    rule 903.9a: >-
      It has not changed zones, so it cannot go to the command zone until it is killed, is sacrificed or otherwise
      leaves the battlefield.
    rule 400.7: >-
      Once it leaves, or is blinked, the effect is gone. Removing the Aura, if there is one, frees it too.
    rule 903.3: >-
      Meanwhile it is still your commander, and as a creature still deals commander damage.
  asked:
    - darksteel mutation on my commander can i send it to the command zone
    - how do i get my commander out of imprisoned in the moon
    - song of the dryads on my commander what now
    - oko elked my commander does it still do commander damage
    - kenriths transformation on my commander
    - can i sac my commander to get rid of darksteel mutation

stops-being-a-creature:
  question: What happens to Equipment, Auras and counters when a creature becomes a land?
  answer:
    rule 704.5n: >-
      Equipment comes off and stays on the battlefield.
    rule 704.5m: >-
      Auras that can enchant only a creature go to the graveyard.
    rule 205.1a: >-
      Counters stay, and it keeps its name and remains legendary if it was. It is no longer a creature, so it
      cannot attack or block, and creature wipes miss it.
  asked:
    - imprisoned in the moon does equipment fall off
    - song of the dryads do counters stay
    - does a wrath kill a creature under imprisoned in the moon
    - do auras fall off when it becomes a forest
    - is it still legendary under song of the dryads
    - my creature got mooned can it block
    - commander got imprisoned in the moon does a creature wipe kill it

riot:
  question: How does riot work?
  answer:
    rule 702.136a: >-
      As the creature enters you choose a +1/+1 counter or haste. It is no trigger, so nobody can respond, and the
      haste does not wear off.
    rule 702.136b: >-
      With riot twice you choose twice, and may take both or two counters.
    rule 614.12: >-
      Riot given by another permanent works on creatures that enter without being cast too, but does nothing for
      those already there.
  asked:
    - does rhythm of the wild work on reanimated creatures
    - can i get both haste and a counter from riot
    - two instances of riot
    - can they respond to the riot choice
    - do creatures already out get a counter from rhythm of the wild
    - what does riot do

champion-of-lambholt:
  question: When is a power limit on blocking checked?
  answer:
    rule 509.1b: >-
      Only as blockers are declared, using each creature's power at that moment. Champion of Lambholt covers all
      your attackers and need not attack itself. A creature with equal power can block. Removing or shrinking the
      Champion before blocks lifts the limit; changing any power after blocks undoes nothing.
  asked:
    - does champion of lambholt have to attack
    - equal power can it block with champion of lambholt
    - kill lambholt after attackers can i block
    - pump champion of lambholt after blocks
    - does lambholt make all my creatures unblockable
    - kill champion of lambholt after no blocks

limit-on-attackers:
  question: How do limits on the number of attackers work?
  answer:
    rule 508.1c: >-
      They limit only the creatures declared as attackers, afresh in each combat. Crawlspace counts only those
      attacking its controller, so that player's planeswalkers and other players can be attacked freely; Silent
      Arbiter counts them all.
    rule 508.4c: >-
      Creatures put onto the battlefield attacking ignore the limit.
  asked:
    - does crawlspace protect my planeswalkers
    - silent arbiter with tokens that enter attacking
    - can i attack two players with one each under silent arbiter
    - does myriad get around crawlspace
    - silent arbiter and extra combats
    - crawlspace can i send the rest at someone else

damage-reflectors:
  question: How much does Brash Taunter or Stuffy Doll deal back?
  answer:
    rule 120.4b: >-
      All the damage that it was dealt, which is not capped by its toughness, so 13 from a wipe sends 13, even if
      the creature dies of it. Prevented damage sends nothing.
    rule 120.2b: >-
      The new damage comes from the creature itself and is not combat damage, so it is never commander damage. A
      damage doubler can apply to both hits.
  asked:
    - blasphemous act with brash taunter
    - does stuffy doll only deal 1 since its toughness is 1
    - does brash taunter reflect commander damage
    - boros reckoner dies does it still deal the full damage
    - brash taunter with a damage doubler
    - block a 10/10 with brash taunter

shuffled-instead-of-dying:
  question: Does a creature that is shuffled in from the graveyard die?
  answer:
    rule 614.6: >-
      One that says "instead", like Blightsteel Colossus, never reaches the graveyard, so it does not die and
      cannot be reanimated.
    rule 603.6c: >-
      One that says "when it is put into a graveyard", like Vigor, does get there first. Dies triggers happen, and
      players can respond by exiling or reanimating it before the shuffle.
  asked:
    - does blightsteel trigger dies abilities
    - can i reanimate blightsteel colossus
    - can i reanimate vigor in response to the shuffle
    - does worldspine wurm die before it shuffles in
    - sac blightsteel does blood artist trigger
    - does darksteel colossus ever hit the graveyard

life-thresholds-in-commander:
  question: Do cards that name a life total change for Commander's 40 life?
  answer:
    rule 903.7: >-
      You start at 40, and the numbers on cards stay as printed. So Serra Ascendant is a 6/6 flyer from the first
      turn, and shrinks whenever you drop below 30.
    rule 603.4: >-
      Felidar Sovereign needs just 40 life as your upkeep begins and as its trigger resolves. Only cards that say
      "starting life total" adjust.
  asked:
    - is serra ascendant a 6/6 on turn one in commander
    - does felidar sovereign win at 40 in edh
    - does serra ascendant need 50 life in commander
    - do life total cards scale for edh
    - serra ascendant when i drop to 29
    - test of endurance still 50 in commander?

enters-tapped-by-opponents:
  question: What does "creatures your opponents control enter tapped" cover?
  answer:
    rule 614.1d: >-
      Everything of the named types that enters under an opponent's control, cast or not, tokens included. Where
      it names artifacts, Treasures enter tapped and cannot be cracked for mana until they untap.
    rule 508.1a: >-
      A tapped creature cannot attack, even with haste. Permanents that are already there are not affected.
  asked:
    - do treasures enter tapped with blind obedience
    - does authority of the consuls hit tokens
    - does haste get around blind obedience
    - does manglehorn tap their treasures
    - reanimated creature under authority of the consuls
    - does blind obedience tap stuff already in play

wishclaw:
  question: Who gets Wishclaw Talisman, and when can they use it?
  answer:
    rule 608.2d: >-
      You pick any opponent as the ability resolves, after your search; it does not target. They get it tapped,
      with its remaining counters, and can use it only on their own turn, then pass it to an opponent of theirs.
    rule 113.7a: >-
      If you sacrifice or bounce it in response, you still search and nobody gets it.
  asked:
    - who gets wishclaw after i use it
    - can they use wishclaw talisman on my turn
    - sac wishclaw in response do i still tutor
    - do they have to give wishclaw back to me
    - does wishclaw target the opponent
    - bounce wishclaw talisman with the ability on the stack

spellskite:
  question: What can Spellskite redirect?
  answer:
    rule 115.7b: >-
      One target of a spell or ability, and only if that spell's or ability's controller could legally have chosen
      Spellskite. So it can take an Aura spell, or an "any target" spell aimed at you. It cannot take a
      counterspell, an opponent's equip or "target creature you control", or a spell that targets only players.
      You may activate it anyway, but nothing changes.
  asked:
    - can spellskite steal an equip
    - can spellskite redirect an aura
    - spellskite on a counterspell
    - can spellskite take both targets
    - can spellskite redirect target creature you control
    - can spellskite take a bolt aimed at my face

devoted-druid:
  question: How often can Devoted Druid untap itself?
  answer:
    rule 602.1a: >-
      At its printed size it untaps once, for two mana in all. The counter is a cost, so a second one kills it
      before it can untap again. More toughness gives more untaps.
    rule 614.17b: >-
      If it can't get counters, as under Solemnity, the cost cannot be paid. Vizier of Remedies only reduces the
      counters to none, and lets it untap without end.
  asked:
    - how much mana can devoted druid make in a turn
    - devoted druid with vizier of remedies
    - does devoted druid work with solemnity
    - can i untap devoted druid twice
    - is the -1/-1 counter on devoted druid a cost
    - does devoted druid die before it untaps

ballista-in-response:
  question: Can Walking Ballista use all its counters in response to removal?
  answer:
    rule 602.1a: >-
      Removing a counter is the whole cost, with no tap or mana, so you can use them all whenever you have
      priority, even while summoning sick.
    rule 113.7a: >-
      Ballista dies when its last counter goes, unless something raises its toughness, but every ping still
      resolves. Counters removed before combat damage lower its power.
  asked:
    - can i ping with ballista in response to a kill spell
    - does the last walking ballista counter still deal damage
    - can ballista shoot the turn it comes in
    - block with ballista then remove counters
    - walking ballista at instant speed
    - ballista dies with pings on the stack

trinisphere:
  question: How does Trinisphere change a spell's cost?
  answer:
    rule 601.2f: >-
      It applies last, after every increase and discount: if the spell would then take less than three mana, you
      add generic mana to make three. Free spells and alternative costs are raised too. Life and other payments
      that are not mana do not count towards the three, while commander tax does. It works only while untapped.
  asked:
    - do free spells cost 3 under trinisphere
    - force of will with trinisphere out
    - do cost reducers get around trinisphere
    - cascade into a spell with 3ball
    - does commander tax count toward trinisphere
    - phyrexian mana under trinisphere

orb-tapped:
  question: Does tapping Winter Orb switch it off?
  answer:
    rule 611.3a: >-
      Tapping it switches it off, since its text says "as long as this artifact is untapped"; an artifact without
      such words works while tapped.
    rule 502.3: >-
      Your permanents all untap at once, so if it is tapped as your untap step begins, you untap everything along
      with it. Tap it in the end step before your turn, and it binds only the others.
  asked:
    - tap winter orb before my untap do i untap everything
    - does static orb work while tapped
    - urza with winter orb how does it work
    - winter orb untaps with my lands does it stop them
    - do all artifacts turn off when tapped like winter orb
    - how do i break parity on winter orb

enduring-return:
  question: What does an Enduring creature come back as?
  answer:
    rule 205.1a: >-
      Just an enchantment, with its abilities but no creature types, so it cannot attack or block and creature
      removal misses it.
    rule 603.4: >-
      It returns only if it was a creature when it died, so destroying the enchantment is final. Exile stops the
      return, and a token copy never comes back.
    rule 400.7: >-
      Blinking it makes it a creature again.
  asked:
    - does enduring vitality come back a second time
    - is enduring curiosity still a creature after it dies
    - blink enduring innocence when its an enchantment
    - does enduring tenacity keep its ability as an enchantment
    - exile enduring vitality does it return
    - can enduring courage attack after coming back

land-tax-check:
  question: When does a trigger such as Land Tax's check that an opponent has more lands?
  answer:
    rule 603.4: >-
      Twice: as the trigger would happen, and again as it resolves. One opponent must have more lands than you by
      themselves; a tie is not enough, and opponents' lands are not added together. If you are not behind at the
      first moment, sacrificing a land afterwards does not help. Evening the count in response stops it.
  asked:
    - does land tax need all opponents to have more lands
    - land tax when we are tied on lands
    - crack a fetch in upkeep to turn on land tax
    - knight of the white orchid they sac a land in response
    - do i add up opponents lands for land tax
    - when does loyal warhound check lands

guardian-project:
  question: When does Guardian Project draw?
  answer:
    rule 603.4: >-
      When a nontoken creature enters for you, cast or not, and, both then and on resolution, no other creature of
      yours or creature card in your graveyard has its name. In a singleton deck that is nearly always. If the
      creature is killed in response, its own card in your graveyard stops the draw, as does a clone's sharing a
      name with your creature.
  asked:
    - kill the creature in response to guardian project
    - does guardian project always draw in commander
    - does guardian project draw for tokens
    - clone my own guy with guardian project out
    - does guardian project trigger on blink
    - reanimate a creature do i draw off guardian project

second-card-each-turn:
  question: How is "their second card each turn" counted?
  answer:
    rule 121.2: >-
      Cards are drawn and counted one at a time, for each player separately, starting again in every turn. The
      turn's ordinary draw counts, and so do draws from before the permanent arrived.
    rule 603.2: >-
      It must be there for the second card, and triggers only for that one, however many more are drawn.
  asked:
    - does the draw for turn count for faerie mastermind
    - flash in faerie mastermind after their first draw
    - does faerie mastermind trigger for each opponent
    - trouble in pairs second card on someone elses turn
    - does the third card trigger mastermind too
    - they draw 4 how many mastermind triggers

one-or-more-connect:
  question: How often does "one or more creatures deal combat damage to a player" trigger?
  answer:
    rule 603.2c: >-
      Once for each player hit, however many creatures hit that player and for however much. Three opponents hit
      together make three triggers. Damage to a planeswalker does not count.
    rule 510.4: >-
      First strike damage is a separate event, so it triggers once there and again for regular damage to the same
      player.
  asked:
    - professional face breaker hit three players how many treasures
    - face-breaker with first strike and regular damage
    - grim hireling two creatures hit the same player
    - does professional face-breaker make a treasure per creature
    - grim hireling with a double striker
    - does face breaker trigger if i hit a planeswalker
