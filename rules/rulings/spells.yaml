# Rulings on what the much-played instants, sorceries and lands do.

could-produce-mana:
  question: What mana can Exotic Orchard or Reflecting Pool make?
  answer:
    rule 106.7: >-
      Any kind of mana that the lands it looks at would make now, even if they are tapped or their costs cannot be
      paid. An opponent's Command Tower offers the colours of their commander. Lands that only look at each other
      make nothing. "Any color" leaves out colourless, while "any type" includes it.
    rule 106.6: >-
      Limits on spending the other land's mana do not carry over.
  asked:
    - does exotic orchard work if their lands are tapped
    - what does exotic orchard tap for if he has command tower
    - can reflecting pool tap for mana by itself
    - can exotic orchard make colorless
    - reflecting pool with cavern of souls any color?
    - two exotic orchards and no other lands what do they make
    - Fellwar Stone do their lands need to be untapped

mana-in-commanders-identity:
  question: What does Command Tower tap for?
  answer:
    rule 903.4a: >-
      One mana of a colour in your own commander's identity, which is fixed before the game. It works wherever
      the commander is, and a stolen commander adds no colours. With two commanders, the colours of both count.
    rule 105.4: >-
      Colourless is not a colour, so Command Tower and Arcane Signet never make {C}. With a colourless
      commander they make no mana at all.
  asked:
    - does command tower work with a colorless commander
    - does command tower still tap if my commander is dead
    - i stole his command tower what colors does it make
    - can path of ancestry tap for colorless
    - command tower with partners which colors
    - does arcane signet need my commander out
    - can arcane signet tap for colorless
    - can Command Tower make colorless mana

fetch-finds-land-types:
  question: Can a fetch land or Farseek find a shock land or Triome?
  answer:
    rule 205.3i: >-
      A search for a Plains, Island, Swamp, Mountain or Forest card goes by the type line, so shock lands, Triomes
      and original duals with that type all qualify. One listed type is enough, whatever others the land has. A
      land that only makes the colour does not qualify.
    rule 205.4c: >-
      A search that says "basic" finds none of those lands.
  asked:
    - can farseek get a triome
    - can farseek grab breeding pool even though its a forest
    - can natures lore get a shockland
    - can polluted delta fetch steam vents
    - three visits for a dual land ok?
    - can i fetch command tower with misty rainforest
    - can evolving wilds get a shock

cracking-a-fetch-land:
  question: When can I crack a fetch land, and can it be stopped?
  answer:
    rule 602.2: >-
      Whenever you have priority and can pay, on anyone's turn, even the turn that you played it. One with {T}
      in its cost must be untapped. It is sacrificed as a cost, so it is too late to destroy it in response.
    rule 605.1a: >-
      The search is no mana ability and no spell. Players can respond, but only something that counters
      abilities can counter it.
  asked:
    - can i crack evolving wilds on someone elses turn
    - can i crack a fetch the turn i play it
    - can you respond to a fetchland
    - can he strip mine my fetch after i crack it
    - is terramorphic expanse instant speed
    - can i crack my fetch if it came in tapped

fetch-land-makes-no-mana:
  question: Can a fetch land tap for mana?
  answer:
    rule 305.6: >-
      An ordinary fetch land makes no mana, and nor does any other land with no basic land type and no mana
      ability, such as Maze of Ith. An effect that gives it either, as Urborg, Tomb of Yawgmoth or Chromatic
      Lantern does, lets it tap for mana without being sacrificed. It cannot use that same tap to search.
  asked:
    - can i tap evolving wilds for mana
    - does a fetchland tap for colorless
    - can my fetch tap for black with urborg out
    - does maze of ith tap for mana
    - can fabled passage tap for green with yavimaya
    - do fetches make mana with chromatic lantern

fetched-shock-land:
  question: Can I pay 2 life to have a fetched shock land enter untapped?
  answer:
    rule 614.1c: >-
      A shock land offers its payment however it enters, so a fetched one is untapped if you pay 2 life and
      tapped if you do not. That is on top of any life paid for the search.
    rule 614.12: >-
      If the effect that finds it says "tapped", it enters tapped whether or not you pay, and paying gains you
      nothing.
  asked:
    - farseek into a shock can i pay 2 to untap it
    - do i pay 2 life when i fetch watery grave
    - does natures lore bring stomping ground in untapped
    - fetch into shock is that 3 life
    - shockland put in tapped can i still pay life
    - do i have to pay for steam vents if i fetch it

lands-that-check-types:
  question: Does a shock land or Triome let a check land enter untapped?
  answer:
    rule 205.3i: >-
      "An Island" or "a Swamp" means any land with that type on its type line, so shock lands and Triomes count,
      tapped or not. The same goes for a card that you must reveal. A land that only makes the colour does not
      count.
    rule 205.4c: >-
      A land that asks for "basic lands" is stricter, and counts only those with the word Basic.
  asked:
    - does a triome count for sulfur falls
    - does glacial fortress come in untapped with a shockland
    - can i reveal a shock for choked estuary
    - do shocks count as basics for cinder glade
    - does command tower count for dragonskull summit
    - do duals count as islands for mystic sanctuary

lands-entering-together:
  question: Do lands that enter together count for each other's "enters tapped unless"?
  answer:
    rule 614.12: >-
      Whether a land enters tapped is settled just before it arrives, so only lands already on the battlefield
      count. Those arriving at the same moment do not, and it never counts itself. The check is made once, so
      lands that you gain or lose later change nothing.
  asked:
    - skyshroud claim for a forest and cinder glade does the forest count
    - does dreamroot cascade count itself
    - scapeshift do my check lands see the other lands coming in
    - does mystic sanctuary count islands entering at the same time
    - splendid reclamation do slow lands enter untapped
    - does sunken hollow untap once i get a second basic

two-or-more-opponents:
  question: Does a land that needs two or more opponents count players who have lost?
  answer:
    rule 614.12: >-
      Only opponents still in the game as the land enters count, however many you began with. Once you are down
      to one, it enters tapped. It is checked only on entering, so one already on the battlefield is not
      affected.
  asked:
    - does morphic pool enter tapped when its down to 1v1
    - do dead players count for luxury suite
    - battlebond lands with only one opponent left
    - sea of clouds untapped in a two player game?
    - bond land after two people got knocked out
    - training center we started with 4 now 2

bounce-land-returns-itself:
  question: Can a bounce land return itself, and must it if it is my only land?
  answer:
    rule 608.2d: >-
      You pick any land that you control, tapped or not, as its trigger resolves, the bounce land included, so
      with no other land it must return itself. You may tap a land for mana first and then return it.
    rule 305.2: >-
      Your land play is still used up, so you need an extra one to replay the returned land that turn.
  asked:
    - can i play simic growth chamber on turn one
    - can a bounceland bounce itself
    - gruul turf is my only land what happens
    - can i return a tapped land to dimir aqueduct
    - can i replay the land i bounced with golgari rot farm
    - karoo land do i have to pick up a land

pain-land-damage:
  question: When does a pain land or Talisman hurt me, and is it damage?
  answer:
    rule 605.3b: >-
      It hurts only when you use the ability that names the damage: the coloured one on a Talisman or pain land,
      and the only one on Ancient Tomb. The damage comes at once, with the mana, so nobody can respond. Being
      tapped by something else is painless.
    rule 120.3a: >-
      It is damage and not a payment, so it can be prevented, and you may tap for it even if that will kill you.
  asked:
    - does shivan reef hurt if i tap it for colorless
    - is ancient tomb damage or life loss
    - can i tap ancient tomb at 2 life
    - do painlands deal damage if someone else taps them down
    - can i prevent the damage from caves of koilos
    - do i take 1 from battlefield forge every time
    - does talisman of dominance hurt if i tap for colorless
    - do i take 1 every time i tap my talisman
    - is talisman of creativity damage or life loss
    - someone taps down my talisman do i take damage
    - can i prevent the ping from talisman of progress
    - can i respond to talisman damage

city-of-brass-tapped:
  question: Does City of Brass hurt me when something else taps it?
  answer:
    rule 603.2e: >-
      City of Brass triggers whenever it goes from untapped to tapped, for any reason, an opponent's effect
      included. Entering tapped does not count.
    rule 603.3: >-
      The damage uses the stack. If you tap it while casting a spell, the trigger goes on top and you take the
      damage before that spell resolves. If you tap it first, an instant cast in response resolves before the
      damage.
  asked:
    - opponent taps my city of brass do i take damage
    - city of brass with urborg still hurts?
    - can i tap city of brass at 1 life and win first
    - does city of brass ping me if it enters tapped
    - does city of brass damage use the stack
    - city of brass tapped by an effect not for mana

filter-land-needs-mana:
  question: Can a Signet or filter land pay for its own ability?
  answer:
    rule 602.2b: >-
      Its cost is paid before it makes anything, so that mana must come from another source; it cannot tap for {C}
      and then filter that. A cost of {1} takes any mana, another Signet's included, while a hybrid cost such as
      Cascade Bluffs' takes only one of its two colours. You then get both mana at once, for a gain of one. A
      Signet gives one of each of its colours.
  asked:
    - how do filter lands work
    - can darkwater catacombs tap for mana on its own
    - can cascade bluffs use its own colorless to filter
    - how much mana do i get from skycloud expanse
    - two filter lands and nothing else can i make colors
    - does rugged prairie need another land
    - can i tap dimir signet with no other mana
    - does izzet signet pay for itself
    - can i chain one signet into another
    - rakdos signet do i get both colors or pick one
    - can sol ring mana go into a signet
    - how does boros signet actually work

land-pays-for-itself:
  question: Can a land tap for mana to pay for its own {T} ability?
  answer:
    rule 107.5: >-
      A land that has tapped for mana is already tapped, and cannot also pay the {T} in another of its
      abilities. All the mana for that ability must come from other sources. So an ability costing {4} and {T}
      ties up five lands in all, counting this one.
  asked:
    - can rogues passage tap for one of its own 4 mana
    - how many lands do i need to activate war room
    - can myriad landscape pay for itself
    - does karns bastion count toward its own cost
    - can i tap buried ruin for mana and sac it too
    - can kessig wolf run tap for its own x

counting-lands-counts-itself:
  question: Does a land that counts my lands count itself?
  answer:
    rule 109.2: >-
      It counts itself, since it is one of the lands that you control, unless it says "other". Tapped lands
      count too.
    rule 602.5: >-
      Temple of the False God therefore needs four more lands beside it. With fewer you may still play it, but
      its ability cannot be used, so it makes no mana.
  asked:
    - does temple of the false god count itself
    - can temple of the false god tap for 1 with four lands
    - can i play temple of the false god with 3 lands
    - do tapped lands count for temple of the false god
    - do i need five other lands for temple of the false god
    - temple of the false god is my fifth land does it work

urborg-and-coffers:
  question: Does Urborg make every land count for Cabal Coffers?
  answer:
    rule 305.7: >-
      Urborg, Tomb of Yawgmoth makes every land on the battlefield a Swamp, including itself, Cabal Coffers and
      your opponents' lands. So Coffers gives {B} for each land that you control, whoever has the Urborg. The
      lands do not become basic, so anything that counts basic Swamps gains no nonbasic land from it.
  asked:
    - urborg plus coffers how much mana
    - does cabal coffers count itself with urborg
    - does my opponents urborg turn on my coffers
    - does urborg work with cabal stronghold
    - is urborg itself a swamp
    - does urborg affect everyones lands

big-mana-land-no-response:
  question: Can I shrink the mana from Nykthos or Gaea's Cradle by responding?
  answer:
    rule 605.1a: >-
      Nobody can respond to them or counter them, since they are mana abilities even when they have a mana cost or
      count something.
    rule 605.3b: >-
      They resolve at once, so nobody can kill a creature or destroy a land between the activation and the count.
      Removal has to resolve beforehand, and the land's controller can answer it by making the mana first.
  asked:
    - can i kill a creature in response to nykthos
    - can you respond to gaeas cradle
    - can i stifle cabal coffers
    - is nykthos a mana ability
    - destroy urborg in response to coffers activation
    - can i respond to three tree city making mana

cavern-of-souls-mana:
  question: When does Cavern of Souls make a spell uncounterable?
  answer:
    rule 106.6: >-
      Only when mana from its coloured ability is spent on a creature spell of the chosen type. One such mana is
      enough, and it may pay a generic part or commander tax. Its plain {C} gives no protection. The creature's
      own cast and enters triggers can still be countered, and the spell can still be exiled or bounced.
  asked:
    - does cavern of souls colorless mana make it uncounterable
    - can i use cavern for the generic part and still be uncounterable
    - cavern of souls on my commander can he counter it
    - does cavern protect the etb too
    - cavern of souls for an eldrazi with no colors
    - do i need all the mana from cavern of souls

path-of-ancestry-scry:
  question: When does Path of Ancestry let me scry?
  answer:
    rule 106.6: >-
      When its mana goes toward a creature spell that shares a creature type with your commander. Casting the
      commander itself counts, if it has a creature type. The scry is a trigger that resolves before the spell,
      and happens even if the spell is countered.
    rule 903.3e: >-
      Your commander's types are checked wherever it is, so it need not be on the battlefield.
  asked:
    - do i scry with path of ancestry when i cast my commander
    - does path of ancestry need my commander in play to scry
    - path of ancestry scry if the creature gets countered
    - does human count for path of ancestry
    - when do i scry off path of ancestry
    - path of ancestry with a planeswalker commander do i scry

urzas-saga-last-construct:
  question: Can I make a Construct on Urza's Saga's last chapter?
  answer:
    rule 714.4: >-
      The Saga stays until chapter III has left the stack, so in response you can tap it for a second Construct,
      or for mana, but not both.
    rule 611.2a: >-
      It keeps the abilities from its earlier chapters for as long as it is on the battlefield. The Constructs
      stay after it is sacrificed, and count themselves as artifacts.
  asked:
    - can i make a construct in response to urzas saga chapter 3
    - how many constructs do i get from urzas saga
    - can i float mana before urzas saga gets sacrificed
    - does urzas saga keep tapping for mana on chapter 2
    - do the constructs die when urzas saga leaves
    - urzas saga third chapter can i still tap it

urzas-saga-search:
  question: What can Urza's Saga search for?
  answer:
    rule 202.1: >-
      An artifact whose printed mana cost is exactly {0} or {1}, such as Sol Ring. It asks for the cost and not
      the mana value, so a cost with {X} or a coloured symbol does not qualify.
    rule 202.1b: >-
      Artifact lands and other cards with no mana cost cannot be found either.
  asked:
    - can urzas saga get an artifact land
    - can urzas saga find esper sentinel
    - urzas saga fetch walking ballista?
    - can i get lotus bloom with urzas saga
    - what can i tutor with urzas saga
    - does urzas saga get x cost artifacts

urzas-saga-blood-moon:
  question: What does Blood Moon do to Urza's Saga?
  answer:
    rule 305.7: >-
      It becomes a Mountain and loses its chapter abilities, but keeps any abilities that its chapters have
      already given it. So one that had reached chapter II can go on making Constructs, while one played later
      gets no chapters at all.
    rule 714.4: >-
      It is not sacrificed, since that happens only to a Saga that has chapter abilities. Older rules did
      sacrifice it.
  asked:
    - does blood moon kill urzas saga
    - urzas saga under magus of the moon
    - can i still make constructs with blood moon out
    - do i sac urzas saga when blood moon comes down
    - i play urzas saga into blood moon what happens
    - urzas saga loses its chapters does it die

lands-with-other-types:
  question: Is an artifact land or Dryad Arbor cast, and can it be countered?
  answer:
    rule 305.9: >-
      A land with another card type is still only played, using your land play. It is never a spell, so it cannot
      be countered and sets off no cast triggers.
    rule 205.2b: >-
      On the battlefield it has all its types. Removal for artifacts, enchantments or creatures treats it like any
      other permanent of that type, while anything that says "nonland" misses it.
  asked:
    - can you counter urzas saga
    - does vandalblast destroy artifact lands
    - does seat of the synod count as casting an artifact
    - does cyclonic rift bounce dryad arbor
    - does farewell exile my great furnace
    - does playing dryad arbor use my land drop

gemstone-caverns-start:
  question: When can I start the game with Gemstone Caverns in play?
  answer:
    rule 103.6: >-
      Once all mulligans are over and before the first turn, if it is in the hand that you kept and you are not
      going first. Any later seat will do. It gets its luck counter and you exile a card from your hand. It uses
      no land play. Played later as a normal land, it makes only {C}.
  asked:
    - can i use gemstone caverns if im going first
    - gemstone caverns after a mulligan
    - does gemstone caverns work in third or fourth seat
    - does gemstone caverns count as my land drop
    - i drew gemstone caverns later does it get the luck counter
    - how does pregame gemstone caverns work

command-beacon-tax:
  question: Does Command Beacon get round commander tax?
  answer:
    rule 903.8: >-
      A commander cast from your hand pays no tax, and that cast does not add to it. The tax is not reset,
      though. Your next cast from the command zone still costs {2} more for each earlier cast from there.
  asked:
    - does command beacon reset commander tax
    - do i pay tax after command beacon
    - cast my commander from hand with command beacon how much
    - command beacon then he dies again whats the tax
    - does beacon skip the tax
    - does casting off command beacon add to the tax

field-of-the-dead-count:
  question: How does Field of the Dead count lands?
  answer:
    rule 201.2b: >-
      It counts different names among your lands, itself and the new land included. Several Forests are one
      name, but a Snow-Covered Forest is another.
    rule 603.4: >-
      You need seven both as the land enters and as the trigger resolves.
    rule 603.6a: >-
      Lands that enter together are all counted, and each makes a Zombie.
  asked:
    - does field of the dead count itself
    - do snow basics count as different names for field of the dead
    - scapeshift with field of the dead how many zombies
    - does field of the dead trigger when it is the seventh land
    - do two forests count twice for field of the dead
    - destroy a land in response to the field of the dead trigger

maze-of-ith-attacker:
  question: Does Maze of Ith remove a creature from combat?
  answer:
    rule 506.4b: >-
      The creature untaps but is still attacking. Its attack triggers have already happened, and it can still be
      blocked.
    rule 615.1: >-
      Only combat damage to and from it is prevented, for the whole turn.
    rule 115.1c: >-
      The Maze targets, so shroud or an opponent's hexproof stops it. Any attacker will do, whomever it attacks,
      even your own or one with vigilance.
  asked:
    - does maze of ith stop attack triggers
    - can i maze a creature with vigilance
    - can i maze of ith my own attacker
    - does maze of ith work on hexproof
    - is a mazed creature still attacking
    - can i maze a creature thats attacking someone else

dark-depths-stage:
  question: How does Thespian's Stage combo with Dark Depths?
  answer:
    rule 707.2: >-
      The Stage becomes a Dark Depths with no ice counters, since it does not enter and counters are not copied.
    rule 704.5j: >-
      Keep the Stage under the legend rule.
    rule 603.8: >-
      Its ability then triggers, and you sacrifice it for Marit Lage. If it is destroyed or bounced in response
      to that trigger, you get no token.
  asked:
    - how does dark depths thespians stage work
    - does stage get ice counters when it copies depths
    - which one do i keep stage or depths
    - can i strip mine in response to the marit lage trigger
    - does the legend rule stop the depths combo
    - when do i blow up the land to stop marit lage

bojuka-bog-timing:
  question: Can Bojuka Bog exile a graveyard at instant speed?
  answer:
    rule 305.1: >-
      You play it like any land, in your own main phase with the stack empty, so not in response.
    rule 603.6a: >-
      It triggers however it enters, so an instant that puts it onto the battlefield does work. The trigger
      targets one player, who may respond before their graveyard is exiled. Cards that arrive there afterwards
      stay.
  asked:
    - can i play bojuka bog in response to reanimate
    - crop rotation for bojuka bog does it trigger
    - can he respond to the bog trigger
    - is bojuka bog instant speed
    - does bojuka bog keep exiling their graveyard
    - can i flashback in response to bojuka bog

no-maximum-hand-size-lost:
  question: When do I discard if my Reliquary Tower is destroyed?
  answer:
    rule 514.1: >-
      You discard in your own next cleanup step, which is this turn's if the turn is yours. Hand size is checked
      only then, so you keep all your cards in the meantime. A Reliquary Tower that is on the battlefield at
      that point works even if it is tapped or was played that turn.
  asked:
    - reliquary tower got blown up do i discard right away
    - does reliquary tower work while tapped
    - i lost my thought vessel with 15 cards in hand when do i discard
    - can i play reliquary tower after drawing and keep my hand
    - he strip mined my tower on his turn do i go to 7
    - no max hand size goes away do i discard now

removal-gift-needs-target:
  question: Do they still get the token or land if my removal's target is gone?
  answer:
    rule 608.2b: >-
      They get nothing. When the only target has left or become illegal, the spell does not resolve, so there is
      no token, land, life or manifest, and you skip any life loss of your own. A player who sacrifices the
      target in response gives up the compensation.
  asked:
    - if i sac in response to beast within do i still get the beast
    - sac my creature in response to path do i get a land
    - do i gain life from swords if i sac it first
    - generous gift target gets hexproof does he get the elephant
    - pongify fizzles do they get the ape
    - do i lose 3 life if anguished unmaking fizzles

swords-life-gain:
  question: How much life does Swords to Plowshares give, and to whom?
  answer:
    rule 608.2h: >-
      The player who controlled the creature gains life equal to its power just before it was exiled, with
      counters, Equipment and pumps included. That is so for a token or a stolen creature too, and for a
      commander that then goes to the command zone.
    rule 107.1b: >-
      With 0 or negative power they gain nothing.
  asked:
    - does swords count +1/+1 counters for the life
    - who gains life from swords to plowshares on a stolen creature
    - do i gain life if my commander gets swords and goes to the command zone
    - swords on a token do they gain life
    - can i pump in response to stp to gain more
    - does equipment count for swords lifegain

exiling-a-commander:
  question: What happens when removal exiles my commander?
  answer:
    rule 608.2c: >-
      It is exiled, and the rest of the spell happens as usual: whoever controlled the commander still gains
      the life from Swords to Plowshares, or may search for the land from Path to Exile.
    rule 903.9a: >-
      Straight afterwards its owner may move it to the command zone. If they leave it in exile, they cannot
      move it later.
    rule 700.4: It does not die, so nothing triggers on its death.
  asked:
    - Swords to Plowshares on my commander
    - Path to Exile on my commander, do I get the land and the command zone
    - he exiled my commander with a spell, is it gone for good
    - my commander got hit by Anguished Unmaking, where does it go
    - do I still search if my exiled commander goes to the command zone
    - he used Swords to Plowshares on my commander, what now

who-gets-the-consolation:
  question: Who gets the token or land from a spell that says "its controller"?
  answer:
    rule 608.2h: >-
      The player who controlled the target as it was countered or removed, whoever owns it and whoever cast
      your spell. So the Bird from Swan Song goes to the player whose spell it countered. You get the gift
      only by aiming at something that you control.
    rule 608.2c: >-
      The target is gone whether or not that player finds or takes the land.
  asked:
    - who gets the Beast from Beast Within
    - do I get the Bird or do they
    - who makes the Treasures, me or the player I countered
    - whose Elephant is it after Generous Gift
    - who gets the token if I Pongify a stolen creature
    - got pathed and have no basics left is my guy still exiled
    - does Path to Exile still exile if they find no basic land

target-permanent:
  question: What can a spell that says "target permanent" hit?
  answer:
    rule 110.4: >-
      Any artifact, battle, creature, enchantment, land or planeswalker on the battlefield, tokens and
      commanders included, unless the card narrows it. "Target nonland permanent", as on Anguished Unmaking,
      cannot hit a land, even one that is also an artifact or creature.
    rule 115.2: It cannot hit a spell, an emblem, or a card in another zone.
  asked:
    - can Beast Within destroy a land
    - can Chaos Warp target a planeswalker
    - can Generous Gift hit an enchantment or a token
    - does destroy target permanent work on lands
    - can Anguished Unmaking hit a land

removal-on-your-own:
  question: Can I aim removal at my own permanent to get the bonus?
  answer:
    rule 601.2c: >-
      Any permanent that fits the wording is a legal target, yours included, unless the spell says "an opponent
      controls" or "you don't control". "Its controller" is then you, so you get the token, land or life. Your own
      hexproof does not get in the way, but shroud and protection from the spell do.
  asked:
    - can i path my own creature to ramp
    - can i beast within my own land
    - can i swords my own guy to gain life
    - generous gift my own permanent for the elephant
    - can i pongify my own creature
    - can i natures claim my own artifact
    - can i path my own token to get a land

chaos-warp-commander:
  question: What happens when Chaos Warp hits a commander or a token?
  answer:
    rule 903.9b: >-
      A commander's owner may put it in the command zone instead of the library.
    rule 701.24c: >-
      The owner shuffles either way, then reveals the top card and gets it if it is a permanent card.
    rule 111.6: >-
      A token's owner shuffles and reveals too. The token is not a card, so it is never the one revealed, and it
      is gone for good.
  asked:
    - chaos warp on my commander do i still flip
    - does chaos warp on a token still reveal a card
    - can chaos warp tuck a commander
    - i sent my commander to the zone do i shuffle for chaos warp
    - chaos warp a treasure do i get a permanent
    - who flips when you chaos warp a token
    - chaos warp on a token do they still get to flip

chaos-warp-reveal:
  question: What happens to the card that Chaos Warp reveals?
  answer:
    rule 110.4a: >-
      A land, creature, artifact, enchantment, planeswalker or battle goes onto the battlefield for the target's
      owner, who cannot decline. It may be the very card that was shuffled in. It is not cast, so it cannot be
      countered, but its enters abilities trigger.
    rule 701.20b: >-
      An instant or sorcery stays on top of the library, as does an Aura with nothing to enchant.
  asked:
    - chaos warp flips an instant what happens
    - does a land count for chaos warp
    - can i counter the thing chaos warp flips
    - chaos warp revealed the same card
    - do etbs trigger off chaos warp
    - chaos warp on a stolen creature who gets the flip

counterspell-gift-uncounterable:
  question: Do they still get the Treasures or Bird if the spell can't be countered?
  answer:
    rule 609.3: >-
      An uncounterable spell is still a legal target, so the counterspell resolves and does everything but
      counter. Tokens, cards and mana are still handed out, except for anything that depends on "countered this
      way".
    rule 608.2b: >-
      If the spell has left the stack by then, the counterspell does nothing at all.
  asked:
    - swan song on an uncounterable spell do they get the bird
    - mana drain a spell that cant be countered do i get mana
    - an offer you cant refuse on dovins veto treasures?
    - arcane denial on uncounterable do we still draw
    - do i get the bird if the spell was already countered
    - mana drain on supreme verdict

countering-your-own-spell:
  question: Can I counter my own spell?
  answer:
    rule 601.2c: >-
      Your own spell is a legal target unless the counterspell says otherwise. You are then "its controller",
      and get whatever that player is given.
    rule 117.3c: >-
      Cast the counterspell while you still have priority. If you pass and nobody responds, the first spell
      resolves.
  asked:
    - can i an offer you cant refuse my own spell for treasures
    - can i arcane denial my own spell and draw 3
    - swan song my own spell for a bird
    - can i mana drain my own spell
    - can i remand my own spell
    - am i allowed to counter myself

recasting-a-countered-spell:
  question: Can I cast a countered spell again with the mana that I have left?
  answer:
    rule 701.6a: >-
      A countered card goes to its owner's graveyard, so you cannot cast it again unless something such as
      flashback lets you. The Treasures from An Offer You Can't Refuse arrive untapped, and can pay for other
      spells at once.
    rule 903.9a: >-
      A countered commander may go on to the command zone, and be cast from there with the tax.
  asked:
    - he offer you cant refused my spell can i use the treasures to recast it
    - can I recast a spell that got countered
    - my spell was countered, can I pay for it again
    - does a countered spell go back to my hand so I can try again
    - can I use the treasures from An Offer You Can't Refuse to cast the same spell again
    - I have mana left after the counterspell, can I cast that card a second time

mana-drain-mana:
  question: When do I get Mana Drain's mana, and how much?
  answer:
    rule 603.7a: >-
      At the start of your next main phase, which is this turn's second if you cast it in your first or in your
      combat.
    rule 202.3: >-
      You get {C} equal to the spell's mana value, with X as chosen, but without tax, kicker or overload.
    rule 106.4: >-
      What you have not spent is lost when that phase ends.
  asked:
    - when do i get the mana from mana drain
    - does mana drain count commander tax
    - mana drain on an x spell how much mana
    - mana drain on my own turn when is the mana
    - can i save mana drain mana for second main
    - mana drain an overloaded rift 2 or 7

arcane-denial-draws:
  question: When do the cards from Arcane Denial get drawn?
  answer:
    rule 603.7a: >-
      In the upkeep of the very next turn, whoever takes it. The countered spell's controller then chooses to
      draw none, one or two, and you must draw one. Both are triggers that use the stack, and they are real
      draws, on top of anyone's draw for the turn.
  asked:
    - when do i draw off arcane denial
    - is arcane denial my next upkeep or the next players
    - do i have to draw 2 from arcane denial
    - can i draw just one with arcane denial
    - who draws what from arcane denial
    - does arcane denial draw right away

pact-payment:
  question: What happens if I cannot pay for a Pact?
  answer:
    rule 118.12: >-
      You lose the game when its trigger resolves in your next upkeep, unless you pay then. You have untapped by
      that time but not drawn, and cannot pay earlier. You may cast it knowing that you cannot pay.
    rule 603.7a: >-
      The debt arises only if the Pact resolved, so you owe nothing if it was countered or lost its target.
  asked:
    - do i pay for pact of negation if it gets countered
    - can i cast pact of negation without the mana to pay
    - do i untap before paying for pact
    - can i pay for pact of negation early
    - cant pay for summoners pact do i lose
    - pact of negation fizzled do i still owe 5

force-pitch-cost:
  question: What can I exile to Force of Will, and do I get it back?
  answer:
    rule 118.9: >-
      Any other blue card in your hand, multicoloured ones included. A land that only makes blue mana is not blue,
      and the spell cannot exile itself. Force of Will also takes 1 life, and Force of Negation allows this only
      on other players' turns.
    rule 601.2h: >-
      The card is exiled as a cost, before anyone responds, and stays there if your spell is countered. Cost
      increases must still be paid.
  asked:
    - can i pitch an island to force of will
    - can i exile a gold card for force of negation
    - my fow got countered do i get the card back
    - can force of will pitch itself
    - does a multicolor card work for force of will
    - do i still pay thalia tax when i pitch to force

commander-removed-in-response:
  question: Does killing my commander in response stop a spell that was free or had both modes?
  answer:
    rule 601.2b: >-
      The commander matters only while you cast the spell, when its cost and modes are settled. Removing it
      afterwards changes nothing, so you owe no mana and keep both modes. If the spell is an instant, you can also
      cast it in response to removal, while the commander is still there.
  asked:
    - he kills my commander in response to jeskas will do i still get both
    - commander dies in response to fierce guardianship do i have to pay
    - akromas will both modes if commander gets removed
    - can i deflecting swat for free when my commander is being targeted
    - deadly rollick then they bounce my commander
    - is flawless maneuver still free in response to a wipe

redirecting-a-counterspell:
  question: Can Deflecting Swat stop a counterspell?
  answer:
    rule 115.7: >-
      Redirecting stops a counterspell: change its target to the redirecting spell, which is still on the stack
      while it resolves. That needs a counterspell that could target it, so not one that hits only creature
      spells.
    rule 608.2b: >-
      The counterspell then finds its target gone and does nothing.
    rule 115.5: >-
      You cannot make it target itself.
  asked:
    - can deflecting swat counter a counterspell
    - can i swat a counterspell onto itself
    - bolt bend against negate how does it work
    - redirect force of will to deflecting swat
    - can misdirection save my spell from a counter
    - imps mischief on a counterspell

redirecting-needs-targets:
  question: Can I redirect a board wipe or an overloaded spell?
  answer:
    rule 115.7: >-
      Redirecting changes only targets, and a spell that says "all" or "each", or was overloaded, has none to
      change. It resolves as it was cast. Attacks, and choices made without the word "target", cannot be
      redirected this way either.
    rule 115.9a: >-
      A card that asks for "a single target" cannot even be aimed at such a spell.
  asked:
    - can i deflecting swat an overloaded cyclonic rift
    - does swat work on wrath of god
    - can bolt bend redirect a board wipe
    - deflecting swat on blasphemous act
    - can i swat an attack to another player
    - can i redirect each opponent sacrifices

redirect-to-its-caster:
  question: Can I redirect "target opponent" or "you don't control" back at the caster?
  answer:
    rule 109.5: >-
      The spell still belongs to its caster, and "you" and "opponent" are read from their side.
    rule 115.7d: >-
      So "target opponent" can move only to another of their opponents, and "an opponent controls" or "you don't
      control" never to their own permanent. A plain "target player" or "target creature" can be turned on them.
  asked:
    - can i swat assassins trophy onto his own stuff
    - deflecting swat target opponent back at him
    - can i redirect his swords to his own commander
    - bolt bend feed the swarm to their own creature
    - can swat make him target himself
    - who controls the spell after deflecting swat

silence-in-response:
  question: Does Silence stop a spell that has already been cast?
  answer:
    rule 601.3: >-
      It only stops players from starting to cast spells once it has resolved. Spells already on the stack resolve
      as usual, and opponents may still cast instants in response to it. After Silence they can still activate
      abilities, play lands and attack, and their triggers work. Cast it in their upkeep to shut off sorceries and
      creatures.
  asked:
    - can i silence in response to a spell to counter it
    - does silence stop abilities
    - can they respond to silence
    - can he play a land after silence
    - when should i cast silence
    - does orims chant stop a spell on the stack

counter-unless-pays:
  question: How does "counter unless its controller pays" work?
  answer:
    rule 118.12a: >-
      The spell's controller decides whether to pay as the counterspell resolves, and may refuse even with mana
      to spare.
    rule 608.2g: >-
      They may tap lands or crack Treasures right then. Each copy of the counterspell asks for its own payment,
      and a spell that was cast for free must pay like any other.
  asked:
    - when do i pay for spell pierce
    - do i pay 1 for each flusterstorm copy
    - can i use treasures to pay for mana leak
    - do i have to pay for spell pierce if i can
    - can i tap lands while daze resolves
    - flusterstorm with 4 copies how much to keep my spell

pyroblast-any-target:
  question: Can Pyroblast target something that is not blue?
  answer:
    rule 608.2c: >-
      Pyroblast and Hydroblast may target any spell or permanent, and check its colour only on resolution, doing
      nothing if it is wrong.
    rule 601.2c: >-
      Red Elemental Blast and Blue Elemental Blast need a target of the right colour to be cast at all. A
      multicoloured card counts if it has the colour. An Island is colourless.
  asked:
    - can i pyroblast a nonblue permanent
    - difference between pyroblast and red elemental blast
    - can reb destroy an island
    - can i cast pyroblast just for storm
    - does red elemental blast hit a gold commander with blue
    - can i redirect pyroblast to a green spell

wipe-with-several-modes:
  question: Do Farewell's or Austere Command's modes happen at the same time?
  answer:
    rule 608.2c: >-
      They happen one after another, in printed order. Farewell takes creatures before enchantments, so a creature
      that it frees from Banishing Light stays. Austere Command takes small creatures before big ones, and a
      permanent that goes first no longer protects the rest or sees them die.
    rule 117.2e: >-
      Nobody can act between modes, and triggers wait until the whole spell is done.
  asked:
    - what order does farewell exile things
    - can i respond between farewell modes
    - austere command does everything die at once
    - farewell creature comes back from banishing light does it get exiled
    - does austere command kill the small creatures before the big ones
    - does blood artist see the big creatures die to austere command

exile-wipe-answers:
  question: What saves my creatures from Farewell?
  answer:
    rule 701.8b: >-
      Exiling is not destroying, so indestructible and regeneration are no help, and nothing dies.
    rule 115.10a: >-
      Nothing is targeted, so hexproof, shroud, ward and protection fail too.
    rule 702.26b: >-
      Phasing out works, as with Teferi's Protection. So does countering the spell, or getting the creatures to
      your hand, or to exile until later, before it resolves.
  asked:
    - can heroic intervention save my board from farewell
    - does teferis protection save me from farewell
    - does indestructible survive farewell
    - do i get death triggers from farewell
    - flawless maneuver against sunfall
    - how do i protect my board from an exile wipe
    - does Heroic Intervention stop Farewell

minus-wipe-answers:
  question: Does indestructible or protection save a creature from Toxic Deluge?
  answer:
    rule 704.5f: >-
      A creature whose toughness falls to 0 dies without being destroyed or damaged, so indestructible,
      regeneration and protection are no help. Nothing is targeted, so neither is hexproof. Raising its
      toughness above the loss, or phasing it out, does save it.
    rule 611.2c: >-
      Creatures that arrive afterwards are not shrunk.
  asked:
    - does toxic deluge kill indestructible
    - heroic intervention vs toxic deluge
    - does pro black stop deluge
    - can i pump in response to toxic deluge
    - does toxic deluge hit creatures i play after it
    - can i regenerate from mutilate

toxic-deluge-life:
  question: When do I pay the life for Toxic Deluge?
  answer:
    rule 601.2h: >-
      You choose X and pay that much life as you cast it, before anyone responds. You cannot raise X afterwards,
      and get nothing back if it is countered.
    rule 118.9d: >-
      The life is due even on a free cast.
    rule 119.4: >-
      You can pay no more than you have. It does not change the spell's mana value.
  asked:
    - toxic deluge got countered do i still lose the life
    - can i change x on deluge after they pump
    - do i pay life for toxic deluge if i cast it free
    - can i deluge for more life than i have
    - is toxic deluge life paid on cast or resolution
    - cascade into toxic deluge can i pay life

mass-bounce-answers:
  question: What saves my permanents from an overloaded Cyclonic Rift?
  answer:
    rule 702.96b: >-
      Overloaded, it has no targets, so hexproof, shroud, ward and protection do nothing. It does not destroy, so
      neither does indestructible.
    rule 702.26b: >-
      Phasing out works, as with Teferi's Protection, and so does countering it.
    rule 111.7: >-
      Bounced tokens are gone for good.
    rule 903.9b: >-
      A commander may go to your hand, or to the command zone instead.
  asked:
    - does heroic intervention stop cyclonic rift
    - does teferis protection dodge rift
    - do my tokens come back after cyc rift
    - does overloaded rift get hexproof stuff
    - do greaves protect from an overloaded rift
    - what happens to my commander when he rifts

blasphemous-act-cost:
  question: How cheap can Blasphemous Act get?
  answer:
    rule 601.2f: >-
      Every creature on the battlefield takes {1} off, whoever controls it, tokens included. The {R} must always
      be paid, so eight creatures bring it down to that. The cost is fixed as you cast it, so removing creatures
      in response changes nothing.
    rule 202.3: >-
      Its mana value stays 9.
  asked:
    - can blasphemous act be free
    - does blasphemous act count opponents creatures
    - they sac creatures in response to blasphemous act do i pay more
    - do tokens count for blas act
    - whats the minimum cost of blasphemous act
    - blasphemous act with 12 creatures out how much
    - do other ppls creatures make blas act cheaper
    - does Blasphemous Act count opponents' creatures for its discount

mass-protection-and-wipes:
  question: Which board wipes does Heroic Intervention stop?
  answer:
    rule 702.12b: >-
      Indestructible saves your permanents from wipes that destroy or deal damage, even those that say "can't be
      regenerated". It does nothing against exile, bounce, sacrifice or -X/-X.
    rule 115.10a: >-
      Hexproof adds nothing against a wipe, which does not target. Cast it in response, before the wipe
      resolves.
  asked:
    - does heroic intervention stop wrath of god
    - heroic intervention against blasphemous act
    - does boros charm save me from damnation
    - does flawless maneuver stop a sacrifice wipe
    - what wipes get through heroic intervention
    - unbreakable formation vs supreme verdict

teferis-protection-return:
  question: When do my permanents come back after Teferi's Protection?
  answer:
    rule 702.26a: >-
      At the start of your next untap step, in time to untap and attack. Lands phase out too, so you have none
      to tap until then. Tokens, counters and attachments all return, and nothing triggers on entering.
    rule 611.2a: >-
      Your protection and frozen life total end as that turn begins, before your upkeep.
  asked:
    - when does my stuff phase back in after teferis protection
    - do my lands phase out with t pro
    - do tokens survive teferis protection
    - can i attack after teferis protection
    - do i get etbs when teferis protection ends
    - am i still protected in my upkeep after tef pro

fog-timing-and-reach:
  question: What does a Fog stop, and when must I cast it?
  answer:
    rule 615.1: >-
      It prevents combat damage for the rest of the turn, extra combats included, so cast it before damage is
      dealt; after blocks is fine. Attack triggers, life loss and noncombat damage still happen.
    rule 615.6: >-
      Prevented damage gives no commander damage, poison, lifelink or damage triggers, unless an effect says
      that it can't be prevented.
  asked:
    - does fog stop commander damage
    - can i fog after blockers
    - does fog stop infect
    - does fog last for extra combats
    - does fog stop annihilator and attack triggers
    - does darkness stop lifelink

aetherize-timing:
  question: When can I cast Aetherize, and what does it hit?
  answer:
    rule 508.1k: >-
      It hits every creature that is attacking as it resolves, whomever it attacks, blocked or not. Cast it
      after attackers are declared and before damage to avoid the hit. Attack triggers have already happened.
    rule 115.10a: >-
      It does not target, so hexproof and protection do not help.
    rule 511.3: >-
      It still works after damage, until combat ends.
  asked:
    - does aetherize hit creatures attacking other players
    - does aetherize get hexproof attackers
    - can i aetherize after blocks
    - can i aetherize after damage
    - does aetherize stop attack triggers
    - aetherize on tokens that entered attacking

sacrifice-cost-spells:
  question: Can killing my creature in response stop Village Rites or Deadly Dispute?
  answer:
    rule 601.2h: >-
      The sacrifice is a cost, paid before anyone can respond, so there is nothing left to kill. If the spell is
      countered, what you sacrificed stays gone.
    rule 118.8: >-
      You sacrifice exactly what it asks for, with no bonus for more, and cannot cast it without. Dies triggers
      resolve before the spell does.
  asked:
    - can he kill my creature in response to village rites
    - crop rotation got countered do i lose the land
    - can i sac two creatures to village rites
    - can i cast deadly dispute with nothing to sac
    - harrow countered do i still sacrifice
    - do death triggers happen before diabolic intent resolves

discard-cost-spells:
  question: Can I cast Thrill of Possibility or Big Score with no other card in hand?
  answer:
    rule 601.2h: >-
      The discard is a cost, so you need enough other cards in hand to pay it. The spell is already on the stack
      and cannot discard itself. You discard before drawing, and get nothing back if it is countered.
    rule 707.10: >-
      A copy of the spell needs no discard.
  asked:
    - can i cast thrill of possibility with an empty hand
    - big score is my last card can i cast it
    - do i discard again if i copy unexpected windfall
    - big score countered do i still discard
    - can i draw first then discard for thrill of possibility
    - cathartic reunion with only one other card

victimize-targets:
  question: Can Victimize bring back the creature that I sacrifice?
  answer:
    rule 601.2c: >-
      The sacrificed creature cannot be one of the two that return. They are targeted as you cast it, so both must
      already be in your graveyard, and one alone is not enough.
    rule 118.12: >-
      You sacrifice only as it resolves, so not if it is countered. With nothing to sacrifice then, nothing
      returns.
    rule 608.2b: >-
      If one target has gone, the other still returns.
  asked:
    - can victimize return the creature i sac
    - can i cast victimize with one creature in my graveyard
    - they kill my only creature in response to victimize
    - do i sacrifice if victimize is countered
    - one victimize target gets exiled do i get the other
    - is the victimize sac a cost

reanimate-life-loss:
  question: When do I lose the life for Reanimate, and how much?
  answer:
    rule 608.2c: >-
      You lose it right after the creature enters, as part of the spell, so it is no cost and is not lost if the
      spell is countered.
    rule 202.3e: >-
      The amount is the card's mana value, with X as 0.
    rule 704.3: >-
      If that takes you to 0, you lose before any enters trigger can gain you life.
  asked:
    - do i lose life if reanimate is countered
    - reanimate gary at 5 life do i survive
    - can i cast reanimate with less life than the mana value
    - does the etb happen before the reanimate life loss
    - reanimate an x creature how much life
    - is the life on reanimate a cost

reanimating-their-creature:
  question: Do I keep a creature that I reanimate from an opponent's graveyard?
  answer:
    rule 110.2a: >-
      You control it for as long as it stays on the battlefield, and you get its enters abilities.
    rule 400.3: >-
      They still own it, so it goes to their graveyard or hand when it dies or is bounced.
    rule 800.4a: >-
      It leaves the game if they do, and is exiled if you leave first.
    rule 701.21a: >-
      With Animate Dead, you sacrifice it when the Aura leaves.
  asked:
    - i reanimated his creature where does it go when it dies
    - do i keep what i took with rise of the dark realms if that player loses
    - who gets the etb when i reanimate your creature
    - does reanimate give it back at end of turn
    - i die with his reanimated creature does he get it back
    - breach the multiverse owner leaves the game
    - can i reanimate a creature from an opponent's graveyard
    - animate dead on his creature do i get the etb or does he
    - who gets the enters trigger when I reanimate an opponent's creature
    - I take their creature with Animate Dead, whose ETB is it

living-death-order:
  question: Do creatures sacrificed to Living Death come back?
  answer:
    rule 608.2c: >-
      They stay dead. Only the creature cards that were in graveyards beforehand are exiled and returned, for
      every player. To get your own creatures back, sacrifice them before it resolves.
    rule 701.21a: >-
      Indestructible and hexproof do not stop the sacrifice.
    rule 603.3: >-
      Dies and enters triggers all wait until it is over, and go on the stack together.
  asked:
    - do the creatures i sac to living death return
    - can i sac my board in response to living death
    - does living death get around indestructible
    - do opponents get their creatures back from living death
    - do etbs trigger with living death
    - how does living end work

return-when-it-dies-tricks:
  question: What does Malakir Rebirth or Feign Death save a creature from?
  answer:
    rule 700.4: >-
      Only from dying, whether destroyed, sacrificed or shrunk, and the spell must resolve first. Exile and
      bounce get past it.
    rule 400.7: >-
      It really dies, then returns once as a new creature, without its old counters or Auras. A token does not
      return.
    rule 903.9a: >-
      A commander returns only if you leave it in the graveyard.
  asked:
    - does malakir rebirth work against exile
    - can i use malakir rebirth on my commander
    - feign death then sac it does it come back
    - does not dead after all work on tokens
    - can i cast undying malice after it died
    - does malakir rebirth work twice in a turn

wheel-with-empty-hand:
  question: Do I draw from a wheel if I have no cards in hand?
  answer:
    rule 609.3: >-
      Discarding an empty hand does nothing, and you still draw like everyone else. Nobody can opt out.
    rule 608.2h: >-
      Wheel of Fortune gives seven cards. Windfall gives each player as many as the most that any one player
      discarded, counted on resolution, so Windfall itself and instants cast in response are not included.
  asked:
    - do i draw off windfall with no hand
    - how many cards does everyone draw from windfall
    - does windfall count itself
    - wheel of fortune with an empty hand
    - can i choose not to wheel
    - can i cast my instants in response to windfall to lower the count

draw-then-put-back:
  question: Can I cast a card that I drew before I discard or put cards back?
  answer:
    rule 117.2e: >-
      Nobody has priority while the spell or ability resolves, so you finish discarding or putting back first.
      You may pick from your whole hand, old cards or new.
    rule 121.2: >-
      Every card was really drawn, even one that you do not keep, so draw triggers fire for each, once it has
      finished.
  asked:
    - can i cast an instant i drew off brainstorm before putting two back
    - does brainstorm count as drawing 3
    - can i put back cards that were already in my hand with brainstorm
    - faithless looting can i play a card before discarding
    - can i crack a fetch in the middle of brainstorm
    - does frantic search trigger sheoldred twice

tutor-to-the-top:
  question: Does a tutor that puts the card on top shuffle it away?
  answer:
    rule 608.2c: >-
      You shuffle first and then put the card on top, so it is your next draw. If the tutor is an instant, you
      can cast it in your upkeep and draw the card that turn.
    rule 117.3b: >-
      Players can act once the tutor has resolved, so a later shuffle or mill loses you the card.
  asked:
    - do i shuffle before or after vampiric tutor
    - can i vamp tutor in my upkeep and draw it
    - i cracked a fetch after enlightened tutor is the card gone
    - can he mill the card i mystical tutored
    - does worldly tutor go to hand or top
    - imperial seal when do i get the card

gamble-discard:
  question: Can Gamble make me discard the card that I searched for?
  answer:
    rule 608.2c: >-
      The card goes into your hand first, and the random discard is from your whole hand, so it may be that
      card. With no other cards it always is.
    rule 117.2e: >-
      You get no chance to cast it in between, even if it is an instant.
  asked:
    - can gamble discard the card i tutored
    - gamble with an empty hand
    - can i cast the card before discarding to gamble
    - do i pick the discard for gamble
    - does gamble discard before or after the search
    - gamble as my last card is it just entomb

impulse-draw-timing:
  question: How do I play cards exiled with "you may play them this turn"?
  answer:
    rule 601.3: >-
      You pay their costs and keep to their usual timing, so creatures and sorceries need your main phase and an
      empty stack.
    rule 305.2: >-
      A land uses your land play, and needs one to be left.
    rule 611.2a: >-
      Cards that you have not played when the time runs out stay in exile. They are not drawn, and are never in
      your hand.
  asked:
    - do i have to pay for the cards off jeskas will
    - can i play a land from jeskas will
    - what happens to jeskas will cards i dont cast
    - can i play two lands off light up the stage
    - are the reckless impulse cards free
    - do jeskas will cards count as drawn

ritual-is-a-spell:
  question: Can Dark Ritual be countered, and how long does its mana last?
  answer:
    rule 605.5b: >-
      A ritual is an ordinary spell, so it can be answered or countered, and must resolve before you begin the
      spell that it pays for.
    rule 106.4: >-
      The mana stays through the current step or phase, and may be split among several spells. Mana made in your
      first main phase is gone by combat.
  asked:
    - can you counter dark ritual
    - does dark ritual mana last the whole turn
    - can i use jeskas will mana in second main
    - can i split seething song mana between two spells
    - is dark rit a mana ability
    - does mana geyser mana carry into combat

untap-lands-spells:
  question: Do I need the mana up front for Frantic Search or Snap?
  answer:
    rule 601.2h: >-
      You pay the full cost first, and the lands untap only as the spell resolves. If it is countered or
      fizzles, they stay tapped.
    rule 608.2d: >-
      The lands are not targets. You pick them on resolution, and they need not be the ones that paid, so one
      that makes several mana can leave you ahead.
  asked:
    - is frantic search actually free
    - do i untap lands if snap fizzles
    - can i untap gaeas cradle with snap
    - frantic search countered do my lands untap
    - do i have to untap the same lands for rewind
    - can frantic search untap lotus field

draw-by-power-response:
  question: What if my biggest creature is killed in response to Rishkar's Expertise?
  answer:
    rule 608.2h: >-
      The greatest power is read only as the spell resolves, so you use the biggest creature that you have left,
      of the kind that it names, with its counters and pumps. With none, the number is 0. The spell does not
      target, so it still resolves and does everything else that it says.
  asked:
    - they kill my big guy in response to rishkars expertise
    - return of the wildspeaker creature removed in response how many cards
    - do pumps count for rishkars expertise
    - rishkars expertise with no creatures do i still get the free spell
    - overwhelming stampede biggest creature dies in response
    - does return of the wildspeaker fizzle

rishkars-free-spell:
  question: Can Rishkar's Expertise cast a card that I just drew?
  answer:
    rule 608.2c: >-
      You draw first, so the free spell may be one of the new cards. It must come from your hand and have mana
      value 5 or less.
    rule 608.2g: >-
      You cast it right then or not at all, whatever its type, and opponents can respond to it as usual. A land
      cannot be played this way.
    rule 107.3b: >-
      An X in its mana cost is 0.
  asked:
    - can i cast a card i drew with rishkars expertise for free
    - can i save the free spell from rishkars expertise
    - can i play a land off rishkars expertise
    - rishkars expertise into an x spell
    - can the free spell from rishkars be countered
    - can rishkars expertise cast my commander from the zone

search-for-x-or-less:
  question: Can opponents counter the creature from Green Sun's Zenith or Finale of Devastation?
  answer:
    rule 601.2: >-
      The creature is never a spell, so it cannot be countered and gets no cast triggers, though its enters
      abilities work.
    rule 701.23a: >-
      You pick it only during the search, so opponents must decide whether to counter the search spell without
      knowing it. They do know any X that you paid.
  asked:
    - can i counter the creature he gets with finale of devastation
    - do i have to say what im getting with green suns zenith
    - chord of calling do cast triggers happen
    - can i wait to see what he tutors before countering chord
    - does gsz trigger etbs
    - natural order can they counter the craterhoof

finale-pumps-newcomer:
  question: Does the creature found by Finale of Devastation get the pump and haste?
  answer:
    rule 608.2c: >-
      It enters first, so with X of 10 or more it gets +X/+X and haste along with your other creatures.
    rule 603.3: >-
      Its enters trigger resolves after the spell, and sees the bigger creatures.
    rule 611.2c: >-
      Tokens made by that trigger, and anything else that arrives later, miss the bonus.
  asked:
    - does the creature i get with finale of devastation have haste
    - finale for 10 into craterhoof does hoof get +10
    - do avenger of zendikar tokens get the finale pump
    - finale of devastation x 10 does the new creature get it too
    - can the finale of devastation creature attack right away
    - do creatures cast after finale of devastation get haste

torment-of-hailfire-choices:
  question: How do opponents choose for Torment of Hailfire?
  answer:
    rule 118.12a: >-
      X times over, each opponent picks one of a discard, a nonland sacrifice (a token will do) or losing 3
      life. They may mix them, and must take the loss if they can do neither of the others.
    rule 101.4: >-
      Each round goes in turn order.
    rule 704.4: >-
      Nobody loses the game, and no trigger resolves, until all the rounds are over.
  asked:
    - can i mix and match for torment of hailfire
    - torment of hailfire with no cards in hand can i choose discard
    - can i sac lands to torment
    - do death triggers happen in the middle of torment of hailfire
    - who chooses first for hailfire
    - can i just take the life loss for torment of hailfire

rakdos-charm-creatures:
  question: Who deals the damage from Rakdos Charm's last mode?
  answer:
    rule 120.2b: >-
      Each creature deals 1 damage to its own controller, your creatures included, all at once. The creatures
      are the sources, so their lifelink and infect apply, and their colours are what protection looks at. It is
      not combat damage, so it is never commander damage, and the creatures take none themselves.
  asked:
    - does lifelink work with rakdos charm
    - does rakdos charm hit me too
    - rakdos charm against infect creatures poison?
    - does rakdos charm kill 1/1 tokens
    - does pro red stop rakdos charm damage
    - he has 50 tokens does rakdos charm deal 50

creature-deals-the-damage:
  question: Who deals the damage for Chandra's Ignition or Ram Through?
  answer:
    rule 120.2b: >-
      The creature does, so its deathtouch, lifelink and infect apply. It takes no damage back, and this is not
      combat damage, so it is not commander damage.
    rule 608.2b: >-
      If the creature is removed in response, no damage is dealt at all. Otherwise its power is read on
      resolution.
  asked:
    - does chandras ignition count as commander damage
    - chandras ignition with infect
    - does lifelink work with chandras ignition
    - they kill my creature in response to chandras ignition
    - does deathtouch work with ram through
    - does my creature take damage from bite down

ad-nauseam-life:
  question: Can I stop, or go below 0 life, during Ad Nauseam?
  answer:
    rule 608.2d: >-
      After each card you choose whether to go on, but you must take the loss for a card once it is revealed.
    rule 704.4: >-
      It is life loss and no payment, so you may go past 0, and then lose when the spell ends.
    rule 117.2e: >-
      Nobody can respond between cards, and you cannot cast them until it is over. They are not drawn, so draw
      triggers ignore them.
  asked:
    - can i go below zero with ad naus
    - can they respond in the middle of ad nauseam
    - does ad nauseam count as drawing
    - can i stop ad nauseam whenever
    - can i cast angels grace that i flip during ad naus
    - does ad nauseam trigger bowmasters

approach-second-cast:
  question: Does Approach of the Second Sun win if the first one was countered?
  answer:
    rule 601.2i: >-
      The first need only have been cast, from any zone, so it counts even if it was countered. It may be the
      same card both times. The second must be cast from your hand, and must resolve.
    rule 707.10: >-
      A copy put on the stack is not cast, so it neither counts as the first nor wins.
  asked:
    - first approach got countered does the second still win
    - can i copy approach of the second sun to win
    - does it have to be a different approach of the second sun
    - approach cast from exile does it win
    - can you counter the second approach
    - remand my own approach then recast do i win

fact-or-fiction-piles:
  question: Who splits the piles for Fact or Fiction?
  answer:
    rule 608.2d: >-
      One opponent, whom you pick as it resolves; nobody is targeted. That player splits the five cards face up,
      and you choose which pile goes to your hand.
    rule 700.3d: >-
      The piles need not be even, and one may be empty.
    rule 121.5: >-
      Taking the cards is not drawing them.
  asked:
    - who makes the piles for fact or fiction in multiplayer
    - can fof be split 5 and 0
    - do i choose the opponent for fact or fiction
    - are fact or fiction piles face up
    - does fact or fiction count as drawing
    - who picks the pile in fof

tempting-offer:
  question: How does a tempting offer work?
  answer:
    rule 608.2c: >-
      You get the effect once whatever happens. Then each opponent may take it too, and you get it once more for
      each who did.
    rule 101.4: >-
      They decide in turn order, knowing the earlier answers, and cannot change their minds. With three opponents
      who all accept, you get it four times and they get it once each.
  asked:
    - how many lands do i get from tempt with discovery
    - if nobody takes the tempt do i still get one
    - what order do people decide for tempt with discovery
    - tempt with vengeance everyone says yes how many times do i get it
    - do opponents have to accept tempt with bunnies
    - can i change my answer after the next player takes the offer

decimate-needs-four:
  question: Can I cast Decimate without all four kinds of target?
  answer:
    rule 601.2c: >-
      You need an artifact, a creature, an enchantment and a land to target, even if some must be your own. A
      permanent with two of those types can fill both places.
    rule 608.2b: >-
      If some targets are gone by the time it resolves, the others are still destroyed.
  asked:
    - can i cast decimate if theres no enchantment
    - does decimate fizzle if one target is sacrificed
    - can decimate target an artifact creature twice
    - do i have to hit my own stuff with decimate
    - does decimate need all 4 targets
    - decimate with only three targets

chain-of-vapor-copies:
  question: Who may copy Chain of Vapor?
  answer:
    rule 608.2c: >-
      The player who controlled the bounced permanent, you included, by sacrificing a land as it resolves. It is
      optional.
    rule 707.10: >-
      They control the copy and may give it a new target, whose controller gets the same offer. Copies are not
      cast. If one is countered or loses its target, the chain ends.
  asked:
    - how does chain of vapor work
    - can i chain of vapor my own stuff and keep copying
    - do i have to sac a land to chain of vapor
    - who picks the target for the chain of vapor copy
    - do chain of vapor copies count for storm
    - can he send chain of vapor back at me

bouncing-a-spell:
  question: Does returning a spell to hand or exiling it count as countering?
  answer:
    rule 701.6a: >-
      It is not countering, so it works on a spell that can't be countered. The spell never resolves, nothing is
      refunded, and it still counts as cast. A returned card can be cast again at once, timing allowing, by paying
      again.
    rule 704.5e: >-
      A copy of a spell just ceases to exist, so Mindbreak Trap can take every storm copy once they are on the
      stack.
  asked:
    - does reprieve work on uncounterable spells
    - mindbreak trap vs cant be countered
    - can he recast the spell after narsets reversal
    - sink into stupor on a cavern of souls creature
    - do i get my mana back if my spell gets reprieved
    - does mindbreak trap stop all the storm copies

veil-of-summer-response:
  question: Does Veil of Summer stop a counterspell that has already been cast?
  answer:
    rule 611.2c: >-
      Once it resolves, none of your spells can be countered this turn, by any colour, including those already
      on the stack. Veil itself can still be countered first.
    rule 608.2b: >-
      Blue or black removal already aimed at your permanents loses its target. Wipes and other untargeted
      effects still work.
  asked:
    - can i veil of summer in response to a counterspell
    - can veil of summer be countered
    - does veil stop a red counterspell
    - does veil of summer stop toxic deluge
    - veil in response to a black kill spell
    - does veil of summer protect spells i cast later

angels-grace-limits:
  question: What does Angel's Grace not stop?
  answer:
    rule 614.1a: >-
      It keeps only damage from taking you below 1 life. Life loss still can, and the damage is still dealt, so
      poison, commander damage and lifelink all count in full.
    rule 704.3: >-
      You cannot lose this turn, but once the effect ends you lose at once if you have 0 life or less, 10 poison
      or 21 damage from one commander.
  asked:
    - does angels grace stop commander damage
    - angels grace vs infect
    - does angels grace stop life loss
    - do i die after angels grace ends
    - ad naus with angels grace at negative life next turn
    - does lifelink still gain through angels grace

token-copies-of-a-legend:
  question: What happens if Rite of Replication copies a legendary creature?
  answer:
    rule 707.2: >-
      The tokens are legendary too.
    rule 704.5j: >-
      You keep just one of that name, original or token, and the rest die before you can use them. An opponent's
      original is not affected.
    rule 603.6a: >-
      They all entered first, together, so every enters ability triggers, and so do dies abilities.
  asked:
    - kicked rite of replication on a legend
    - rite of replication on my commander do i get 5 etbs
    - saw in half on my commander do i keep both
    - twinflame on a legendary creature
    - do the rite of replication copies trigger when they die to legend rule
    - cackling counterpart on a legend do i still get the etb

graveyard-spells-this-turn:
  question: Does Past in Flames cover cards that reach my graveyard later?
  answer:
    rule 611.2c: >-
      Only the instants and sorceries in your graveyard as it resolves gain flashback. Those that arrive later
      in the turn do not.
    rule 702.34a: >-
      You pay each one's mana cost and keep to its usual timing, and it is then exiled. Those that you do not
      cast stay in the graveyard.
  asked:
    - does past in flames give flashback to spells i cast after it
    - ritual from hand after past in flames can i flash it back
    - are past in flames spells free
    - do unused cards get exiled after past in flames
    - can i cast the same spell twice from the yard with past in flames
    - cards discarded after pif do they have flashback

high-tide-everyone:
  question: Does High Tide work for every player and every Island?
  answer:
    rule 603.7b: >-
      For the rest of the turn, any player who taps a land with the Island type for mana gets an extra {U}.
      Nonbasic Islands and those played later count, whatever mana they were tapped for. Two High Tides give two
      extra.
    rule 605.4a: >-
      The mana comes at once, without the stack.
  asked:
    - does high tide help my opponents too
    - does high tide work with shocklands
    - do two high tides stack
    - does high tide count islands i play after
    - high tide with a triome tapped for green
    - does high tide work on command tower

come-back-wrong-commander:
  question: Can I send my commander to the command zone to dodge Come Back Wrong?
  answer:
    rule 903.9a: >-
      The caster gets your commander before you can move it, since the chance to move one out of a graveyard comes
      only when state-based actions are checked.
    rule 704.4: >-
      That never happens in the middle of a spell. You may move it when it next dies, normally at that player's
      end step.
  asked:
    - come back wrong hit my commander can it go to the zone instead
    - does come back wrong steal a commander
    - can i dodge come back wrong with the command zone
    - when do i get my commander back after come back wrong
    - he cast come back wrong on my general does he get it
    - come back wrong vs commander
