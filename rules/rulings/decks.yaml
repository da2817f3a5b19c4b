# Rulings on building a Commander deck.

deck-size:
  question: How many cards does a deck have?
  answer:
    rule 903.5a: >-
      Exactly 100, commanders included: 99 and one, or 98 and two. A companion is outside the 100. Only
      Whtz, the Bibliophile allows more.
  enter: [afo validate my-deck.txt]
  asked:
    - deck size
    - is it exactly 100 cards
    - does the commander count toward the 100
    - can I have more than 100 cards
    - is it 98 cards with partners
    - can my deck have 99 or 101 cards
    - minimum cards in a commander deck
    - how big is a commander deck
  cues: [deck size, how-many card deck, '100', 99/98/101/60 card, commander count-for/part 100,
    maximum/minimum card/deck, more 100 card, partner/two-commanders 100/98/size,
    partner/two-commanders how-many card, '99', deck more/minimum/maximum 100, commander 99/100,
    may-have 99/101/60/102, 60/101/102 card deck, commander deck how-many/size, how-many card commander/need]

singleton:
  question: Can I play more than one copy of a card?
  answer:
    rule 903.5b: >-
      Only basic lands (Wastes and the snow-covered ones too), and cards whose own text allows it: any
      number of Relentless Rats and its like, up to seven Seven Dwarves, up to nine Nazgûl. Other art,
      printings, languages or alternate names of a card are the same card.
  asked:
    - how many Nazgûl
    - singleton
    - can I have two of the same card
    - how many basic lands can I run
    - how many copies of Relentless Rats may I play
    - are snow basics limited to one
    - do different printings count as the same card
    - can I run 4 copies of a card
    - are duplicates allowed in my deck
    - can I have 2 Sol Rings
    - snow basics
    - can I use Rat Colony multiples
    - how many Persistent Petitioners
    - how many Nazgul can I run
    - can I have duplicates
  cues: [singleton, copy/multiple/2/4 same card, how-many/multiple/2/4 copy, copy card deck,
    how-many/multiple/maximum basic, snow, any-number, printing, more 1 card/copy,
    may-play any-number/singleton/snow, may-play multiple/2/4 copy/namedcard/card,
    may-have multiple/2/4 copy/card/same, 2 same card, same name, basic maximum/singleton, copy deck,
    basic how-many, any-number how-many/maximum, may-have multiple/2/3/4 namedcard, may-play twice deck]

identity:
  question: What is colour identity?
  answer:
    rule 903.4: >-
      The colours of the mana symbols in a card's cost and rules text, and of its colour indicator or
      colour-defining ability, on every face. Colour words and reminder text add nothing, and devoid takes
      nothing away.
    rule 903.5c: Each card's identity must lie within that of the deck's commanders, taken together.
  enter: ['afo identity "Bosh, Iron Golem" --why']
  asked:
    - colour identity
    - do mana symbols in rules text count for identity
    - do mana symbols in the text box count for my colours
    - can I play a blue card in my red deck
    - which colours can my deck play
    - does devoid change colour identity
    - can I play a card that makes off-colour tokens
    - what is the difference between colour and colour identity
    - do partners combine their colours
    - my commander has an ability of another colour, does it count
    - can I run off-colour cards
    - can I play a green card if my commander is blue and black
  cues: [identity, identity symbol/ability/text/token/partner/commander, color deck/commander play,
    symbol text/ability, devoid, off-color card/deck, color indicator, color identity difference,
    partner/two-commanders color, may-play white/blue/black/red/green/guild/off-color, guild deck/commander,
    may-play white/blue/black/red/green card/deck/commander/mono, commander color,
    white/blue/black/red/green ability/symbol commander, mono identity, identity mana cost,
    identity produce token, token color deck, identity rules, devoid identity, may-play color]

hybrid:
  question: Can I play a hybrid card with only one of its colours?
  answer:
    rule 903.4: >-
      A hybrid symbol is all of its colours, so {W/U} needs a commander that is both white and blue. Phyrexian
      and {2/W} symbols have their colour too, however you would pay.
  asked:
    - hybrid mana in commander
    - can I play a hybrid card in a mono colour deck
    - does hybrid count as both colours for identity
    - does Phyrexian mana count for colour identity
    - can I run Kitchen Finks in mono green
    - is hybrid and or or
    - is Kitchen Finks ok in my mono green deck
    - does phyrexian mana count for identity
  cues: [hybrid, hybrid identity/mono/color/deck/mana, may-play hybrid, may-play hybrid mono,
    hybrid mono deck]

reminder-text:
  question: Does reminder text count for colour identity?
  answer:
    rule 903.4c: >-
      Reminder text does not count for colour identity. The {W/B} of extort is only in reminder text, so Crypt
      Ghast is black and Blind Obedience white.
  asked:
    - does extort affect colour identity
    - can I play Crypt Ghast in mono black
    - do symbols in reminder text count
    - can I run extort cards in a mono white deck
  cues: [reminder-text, reminder-text identity/mono/color/deck, may-play reminder-text,
    may-play reminder-text mono, reminder-text mono deck]

faces:
  question: Does a card's other face count for colour identity?
  answer:
    rule 903.4d: >-
      Both faces of a double-faced card count, as do both halves of a split card. Whether a card can be a
      commander depends on its front face alone.
    rule 903.4e: An Adventure counts too.
  asked:
    - does the back face count for colour identity
    - can I play a double-faced card whose back is off-colour
    - colour identity of a split card or an adventure
    - can the back face be my commander
    - do both sides of an MDFC count for my deck's colours
    - can I play a split card with only one of its colours
    - do MDFC lands count for identity
    - colour identity of a transform card
    - can I play a split card with only one of the colours
  cues: [back-face, back-face identity/color/commander/deck]

land-identity:
  question: Which lands can my deck play?
  answer:
    rule 903.5d: >-
      A land with a basic land type needs that type's colour in your identity, so no off-colour basics,
      shocks or triomes. Other lands go by their mana symbols: one that only fetches, names a type
      (Urborg, Tomb of Yawgmoth) or makes "any color" fits every deck.
  asked:
    - can I play off-colour fetch lands
    - can I run a triome in a two colour deck
    - do lands have a colour identity
    - can I play an off-colour basic or dual land
    - can I put Urborg in a mono green deck
    - can I play any colour lands in a mono deck
    - can I put Flooded Strand in my mono blue deck
  cues: [land identity/off-color/mono, fetch/dual, fetch/dual/basic identity/off-color/mono/deck/color,
    land type color, any-color land, may-play fetch/dual, may-play fetch/dual/basic/land mono/off-color,
    land color, land mana symbol, may-play land off-color/any-color, land identity]

colorless-deck:
  question: What can a colourless deck play?
  answer:
    rule 903.5c: >-
      Only cards with no colour in their identity; those fit every other deck too. Its basic land is Wastes,
      since the five others have a colour.
  asked:
    - which basics can a colourless commander use
    - can colourless cards go in any deck
    - can I play artifacts in any deck
    - can I run Wastes
    - colourless commander deck
  cues: [colorless deck/commander/card/identity, colorless basic/land, colorless commander basic/land,
    artifact any deck, may-play colorless, may-play artifact, colorless identity, colorless mana deck]

chosen-color:
  question: What colour is a commander that chooses its colour?
  answer:
    rule 903.4b: >-
      The Prismatic Piper, Faceless One and Clara Oswald each add one colour, chosen before the game, when
      they are a commander. The validator infers it from the deck.
  asked:
    - what colour is The Prismatic Piper
    - when do I choose a colour for Faceless One
    - Clara Oswald's colour identity
    - my commander lets me choose a colour
  cues: [chosen-color, choose color commander]

rulebreakers:
  question: What does a Rulebreaker allow?
  answer:
    official: >-
      Only as your commander, cards of any identity: Grizzlegom, lands; Maular, creatures of mana value 7
      or more; Seluma, Angels; Valko Indorian, Phyrexians; The Unluckiest Planeswalker, Auras; The
      Everforger, artifact creatures and Equipment; Tolabow, instants and sorceries of one more colour. These
      allow any basic land too. Whtz lifts the maximum deck size.
    ruling: The front face decides a card's type, changelings pass, and Whtz still needs 100 cards.
  reported: [903.5e]
  asked:
    - rulebreaker
    - can a rulebreaker play off-colour cards
    - what does Whtz do to deck size
    - does a rulebreaker work in the 99
    - which basics can a rulebreaker deck run
  cues: [rulebreaker, rulebreaker identity/off-color/size/100/basic/deck]

who-can-command:
  question: Which cards can be a commander?
  answer:
    rule 903.3: >-
      A legendary creature, a legendary Vehicle, or a legendary Spacecraft with power and toughness, going
      by the front face. Any other card, planeswalkers included, must say that it can be your commander.
      Grist, the Hunger Tide can, being a creature outside the battlefield.
    classic: Only one legendary creature.
  enter: [afo card NAME]
  asked:
    - can a planeswalker be a commander
    - does my commander have to be legendary
    - can a vehicle be my commander
    - can any legendary creature be my commander
    - can a legendary artifact or enchantment lead my deck
    - what makes a legal commander
    - can Grist be my commander
    - who can be my commander
  cues: [be-commander, planeswalker/vehicle/legendary/artifact/enchantment commander,
    be-commander planeswalker/vehicle/legendary/creature/card/classic, vehicle, legal commander,
    commander must legendary/creature, commander need legendary, not legendary/creature commander,
    commander choose, commander condition, card say commander]

partners:
  question: Can I have two commanders?
  answer:
    rule 702.124: >-
      You may have two commanders only if they pair, and never more than two. Partner pairs with any other
      plain Partner; a labelled one (such as Friends forever) with the same label; "Partner with" with the
      card it names; Choose a Background with a Background; Doctor's companion with a Doctor. The kinds never
      mix.
    classic: The commander is one legendary creature.
  enter: [afo validate my-deck.txt --commander FIRST --commander SECOND]
  asked:
    - partner
    - how does partner work
    - can any two partners pair
    - can I mix partner with friends forever or a background
    - can I have three commanders
    - does partner with pair with any partner
    - are partners allowed in classic
    - how many commanders can I have
    - how does friends forever work
    - can two planeswalkers be partners
  cues: [partner, two-commanders, 3/multiple/how-many commander, partner pair/mix/any/classic,
    partner background/doctor, pair commander, may-play two-commanders/partner,
    may-have two-commanders/partner, partner count-for, partner different/same/color, partner deck,
    2 commander]

background:
  question: How do Backgrounds work?
  answer:
    rule 702.124k: >-
      A commander with Choose a Background may have one legendary Background as a second commander, which
      adds its colours and starts in the command zone. A Background never leads alone, or beside any other
      kind of partner. In the 99 it is an ordinary enchantment.
    classic: A Background cannot be a commander.
  asked:
    - background
    - what is choose a background
    - can a background be my only commander
    - does a background add to my colour identity
    - can I put a background in the 99
  cues: [background, background be-commander/commander/identity]

doctor:
  question: Whom does Doctor's companion pair with?
  answer:
    rule 702.124m: >-
      A legendary creature whose creature types are exactly Time Lord Doctor, so no changeling. Both are
      commanders; this has nothing to do with the companion ability.
    classic: A deck has only one commander.
  asked:
    - doctor's companion
    - how does doctor's companion work
    - can a changeling be the Doctor
    - can two Doctors pair
  cues: [doctor, doctor pair/commander]

companion:
  question: How do companions work?
  answer:
    rule 702.139: >-
      You may have one, outside the 100, if the whole deck meets its condition, commanders included. Once
      a game, as a sorcery, pay {3} to put it into your hand. It is no commander, and inside the 100 it
      imposes nothing.
    rule 903.11a: It must fit your colour identity, and not also be in the deck.
    classic: No companions.
  enter: [afo validate my-deck.txt --companion NAME]
  asked:
    - companion
    - can I have a companion in commander
    - does the companion count toward the 100
    - must my commander meet the companion's condition
    - must a companion fit my colour identity
    - how do I get my companion into my hand
    - does a companion pay tax
    - can I have partners and a companion
    - does a companion go in the command zone
  cues: [companion, companion 100/101/99/identity/commander/tax/classic/sideboard/how-many/cost,
    commander companion condition, may-play companion, companion cast/hand/pay/get/count-for/deck,
    may-have companion, companion partner, companion color]

companion-conditions:
  question: What does each companion ask of a deck?
  answer:
    rule 702.139: >-
      Commanders included, with X as 0. Gyruda: all even mana values. Obosh: nonlands all odd. Keruga:
      nonlands 3 or more. Lurrus: permanents 2 or less. Jegantha: no cost repeats a symbol (and it needs
      all five colours). Kaheera: each creature a Cat, Elemental, Nightmare, Dinosaur or Beast. Umori:
      nonlands share a type. Zirda: every permanent has an activated ability.
    ruling: Yorion needs 120 cards, so only Whtz allows it. Lutri is banned as a companion.
    classic: No companions.
  asked:
    - can Lurrus be my companion
    - is Yorion legal as a companion
    - what is Keruga's condition
    - what are the companion restrictions
    - what does Gyruda, Obosh or Jegantha need from my deck
    - Kaheera, Umori or Zirda as companion
    - is Lurrus ok as companion if my commander costs 4
    - is Yorion usable as a companion
  cues: [named-companion, named-companion companion/condition/deck/legal, companion condition]

lutri:
  question: Is Lutri banned?
  answer:
    official: >-
      Only as a companion, since 2026-02-09. Lutri, the Spellchaser is legal in the 99 and as a commander.
  asked:
    - Lutri
    - can Lutri be my commander
    - is Lutri legal in the 99
    - which companion is banned
    - can I use Lutri as a companion
  cues: [lutri, lutri banned/legal/companion/be-commander, banned companion]

sideboard:
  question: Is there a sideboard, and do wishes work?
  answer:
    rule 903.5e: >-
      Commander has no sideboard. The validator leaves a list's sideboard and maybeboard out of the deck.
    rule 903.11: Wishes, learn and the like find nothing outside the game. A companion is the exception.
  reported: [903.5f]
  asked:
    - sideboard
    - do wishes work in commander
    - can I get cards from outside the game
    - can I have a sideboard
    - does learn find lessons in commander
    - does the maybeboard count
    - can I use Karn's wish ability
  cues: [sideboard, wish, outside game card, wish card/ability/use/count-for]

banned:
  question: Which cards are banned?
  answer:
    official: >-
      Those on Wizards' Commander list, as a commander or in the 99 alike. `afo banned` prints it with its
      date, and `afo banned NAME` checks one card. All For One adds no bans.
  enter: [afo banned "Mana Crypt"]
  asked:
    - ban list
    - is this card banned
    - is Mana Crypt banned
    - can I play a banned card
    - does all for one have its own bans
    - can a banned card be my commander
    - is Dockside legal
    - which cards are not allowed
  cues: [banned, banned list/card/commander/legal/play, may-play banned, banned namedcard, banned all-for-one,
    banned be-commander, banned how-many]

ban-changes:
  question: What was banned or unbanned lately?
  answer:
    official: >-
      Banned on 2024-09-23: Dockside Extortionist, Jeweled Lotus, Mana Crypt and Nadu. Unbanned on
      2025-04-22: Braids (Cabal Minion), Coalition Victory, Gifts Ungiven, Panoptic Mirror and Sway of the
      Stars. Unbanned on 2026-02-09: Biorhythm, and Lutri except as a companion.
  enter: [afo banned]
  asked:
    - what was unbanned
    - latest ban changes
    - any new bans recently
    - when was Mana Crypt banned
    - which cards came off the ban list
    - what got unbanned
  cues: [unbanned, banned recent/change/new/when]

legal-cards:
  question: Which cards are legal?
  answer:
    official: >-
      Every released paper card that is not banned and fits your identity; nothing rotates. Never legal are
      acorn, silver-bordered, playtest and Arena-only cards. Tokens, Attractions, sticker sheets and meld
      results are no part of the 100. `afo card NAME` checks one card.
  enter: ['afo card "Sol Ring" --commander "Bosh, Iron Golem"']
  reported: ['718.2', 713.1b]
  asked:
    - is this card legal in commander
    - are un-cards allowed
    - do cards rotate
    - can I play alchemy or playtest cards
    - which sets are legal
    - can I play Sol Ring
    - are acorn cards legal
  cues: [legal, un-card, un-card legal/play, rotate, may-play namedcard, may-play card, legal namedcard,
    may-play un-card, legal card/set]

house-rules:
  question: Can our group ban or allow cards?
  answer:
    referee: >-
      You can ban or allow any card if the table agrees. Write a YAML file with `banned:` and `allowed:` lists
      of names, and the validator lays it over the official list.
  enter: [afo validate my-deck.txt --house house.yaml]
  asked:
    - house rules
    - can we use our own ban list
    - our playgroup allows a banned card
    - rule 0
    - how do I add custom bans
    - can we unban a card in our playgroup
  cues: [house-rule, house/custom/own/group banned, group unbanned]

brackets:
  question: What are the brackets?
  answer:
    official: >-
      Five optional power levels, from 1 (Exhibition) through Core, Upgraded and Optimized to 5 (cEDH).
      Brackets 1 and 2 allow no Game Changer, 3 allows three, and 4 and 5 any number; commanders count.
    referee: Land denial, extra turns and combos also bear on a bracket, and are not checked.
  enter: [afo validate my-deck.txt --bracket 3]
  asked:
    - brackets
    - what bracket is my deck
    - how many game changers can I have
    - what is allowed in bracket 2
    - difference between bracket 3 and 4
    - are combos, tutors or extra turns allowed in my bracket
    - what are the power levels
  cues: [bracket, bracket game-changer/extra-turn/combo/tutor/deck, how-many game-changer, bracket 1/2/3/4/5,
    bracket game-changer how-many, game-changer maximum, bracket difference]

game-changers:
  question: What is a Game Changer?
  answer:
    official: >-
      A card on Wizards' list of those that warp casual games. They are legal, but raise a deck's bracket:
      none in 1 and 2, up to three in 3, any number above. Commanders count.
    referee: Every deck report names a deck's Game Changers and the lowest bracket that they allow.
  enter: [afo validate my-deck.txt]
  asked:
    - game changers
    - which cards are game changers
    - are game changers banned
    - does my commander count as a game changer
    - is Cyclonic Rift a game changer
    - where is the game changer list
  cues: [game-changer, game-changer list/banned/commander/legal, may-play game-changer,
    game-changer namedcard]

verdicts:
  question: How do I check a deck, and what is "unverified"?
  answer:
    referee: >-
      `afo validate` calls a deck illegal if it surely breaks a rule. It is unverified if nothing is surely
      wrong, but a card's name is unknown or the list shows no commander: check the spelling, run
      `afo update`, or give --commander. Nothing unknown makes a deck illegal, or leaves it legal.
  enter: [afo validate my-deck.txt]
  asked:
    - is my deck legal
    - how do I validate my deck
    - what does unverified mean
    - why is a card unknown to the validator
    - check my deck
  cues: [unverified, validate, check deck, deck legal check, unknown card, my-deck-legal]

reading-lists:
  question: How does the validator find the commander and read card names?
  answer:
    referee: >-
      It takes --commander, then what the file marks, then its exporter's convention; failing those it
      guesses from the deck's name or colours, and says so. Case, accents and spacing do not matter in a
      name, and a front face or an alternate printed name will do. A misspelling is never accepted silently.
  enter: [afo validate my-deck.txt --commander NAME]
  asked:
    - how do I mark the commander in my decklist
    - does spelling matter in a deck list
    - can it read a Moxfield export
    - the validator picked the wrong commander
    - what decklist formats work
  cues: [decklist commander, validate commander, spelling, decklist, mark commander]
