# Small lists that are easily misread (model-written and model-labelled).
# `verdict` lists the fair verdicts. With a firm one, `commanders` and `size` must match.

notes-card-names:
  verdict: [legal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    # Goblins

    ## Commander
    - Krenko, Mob Boss

    ## Artifacts
    - Skullclamp

    ## Lands
    - Mountain x98

    ## Notes
    - **Skullclamp** — two cards for each goblin

notes-prose:
  verdict: [legal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    ## Commander
    - Krenko, Mob Boss

    ## Lands
    - Mountain x99

    ## Notes
    - Make goblins, then attack.

label-read-as-split-card:
  verdict: [legal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    ## Commander
    1 Krenko, Mob Boss

    ## Deck
    99 Mountain

    **Status:** sleeved

info-table:
  verdict: [legal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    # Goblins

    | Field | Value |
    |---|---|
    | Bracket | 2 |

    ## Commander
    1 Krenko, Mob Boss

    ## Deck
    99 Mountain

prose-as-commander:
  verdict: [legal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    ## Commander
    1 Krenko, Mob Boss

    ## Deck
    99 Mountain

    ## Weaknesses
    Folds to removal aimed at one card (commander).

place-beats-deck-name:
  verdict: [legal, unverified]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    <?xml version="1.0" encoding="UTF-8"?>
    <cockatrice_deck version="1">
    <deckname>Krenko</deckname>
    <zone name="main">
    <card number="1" name="Sol Ring"/>
    <card number="1" name="Krenko, Mob Boss"/>
    <card number="97" name="Mountain"/>
    <card number="1" name="Kiki-Jiki, Mirror Breaker"/>
    </zone>
    </cockatrice_deck>

named-pair-third-partner:
  verdict: [legal]
  size: 100
  commanders: ['Malcolm, Keen-Eyed Navigator', 'Breeches, Brazen Plunderer']
  text: |
    <?xml version="1.0" encoding="UTF-8"?>
    <cockatrice_deck version="1">
    <deckname>Malcolm Breeches</deckname>
    <zone name="main">
    <card number="1" name="Sol Ring"/>
    <card number="1" name="Malcolm, Keen-Eyed Navigator"/>
    <card number="1" name="Breeches, Brazen Plunderer"/>
    <card number="1" name="Ghost of Ramirez DePietro"/>
    <card number="96" name="Island"/>
    </zone>
    </cockatrice_deck>

named-commander-in-long-sideboard:
  verdict: [legal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    <?xml version="1.0" encoding="UTF-8"?>
    <cockatrice_deck version="1">
    <deckname>Krenko</deckname>
    <zone name="main">
    <card number="1" name="Sol Ring"/>
    <card number="1" name="Kiki-Jiki, Mirror Breaker"/>
    <card number="1" name="Abrade"/>
    <card number="96" name="Mountain"/>
    </zone>
    <zone name="side">
    <card number="1" name="Shock"/>
    <card number="1" name="Krenko, Mob Boss"/>
    <card number="1" name="Zada, Hedron Grinder"/>
    <card number="1" name="Chaos Warp"/>
    </zone>
    </cockatrice_deck>

first-line-before-second-in-order:
  verdict: [legal, unverified]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    1 Krenko, Mob Boss
    1 Skullclamp
    1 Abrade
    1 Arcane Signet
    1 Blasphemous Act
    1 Chaos Warp
    1 Faithless Looting
    1 Goblin Guide
    1 Goblin Matron
    1 Hordeling Outburst
    1 Impact Tremors
    1 Kiki-Jiki, Mirror Breaker
    1 Lightning Bolt
    87 Mountain

commander-repeated-last:
  verdict: [legal, unverified]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    1 Sol Ring
    1 Krenko, Mob Boss
    98 Mountain

    1 Krenko, Mob Boss

aligned-columns:
  verdict: [legal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1x Sol Ring        score 0.9  [ramp]
    98x Mountain       score 0.1  [lands]

csv-unknown-header:
  verdict: [legal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    card_name,set_code,set_name,amount
    "Krenko, Mob Boss",M13,Magic 2013,1
    "Sol Ring",C21,Commander 2021,1
    "Mountain",M13,Magic 2013,98

both-names-of-a-reskin:
  verdict: [legal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Balin's Tomb // Ancient Tomb
    98 Mountain

price-after-name:
  verdict: [legal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring $1.50
    98 Mountain

forge-cm-prefix:
  verdict: [legal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    1 Sol Ring
    98 Mountain
    CM: 1 Krenko, Mob Boss

octgn-xml:
  verdict: [legal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    <?xml version="1.0" encoding="utf-8"?>
    <deck game="x">
    <section name="Main"><card qty="99" id="1">Mountain</card></section>
    <section name="Command Zone"><card qty="1" id="2">Krenko, Mob Boss</card></section>
    </deck>

csv-count-header:
  verdict: [illegal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    Number,Name,Set
    1,"Krenko, Mob Boss",M13
    4,Sol Ring,C21
    95,Mountain,M13

csv-row-numbers:
  verdict: [legal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    #,Card
    1,"Krenko, Mob Boss"
    2,Mountain
    3,Mountain
    4,Mountain
    5,Mountain
    6,Mountain
    7,Mountain
    8,Mountain
    9,Mountain
    10,Mountain
    11,Mountain
    12,Mountain
    13,Mountain
    14,Mountain
    15,Mountain
    16,Mountain
    17,Mountain
    18,Mountain
    19,Mountain
    20,Mountain
    21,Mountain
    22,Mountain
    23,Mountain
    24,Mountain
    25,Mountain
    26,Mountain
    27,Mountain
    28,Mountain
    29,Mountain
    30,Mountain
    31,Mountain
    32,Mountain
    33,Mountain
    34,Mountain
    35,Mountain
    36,Mountain
    37,Mountain
    38,Mountain
    39,Mountain
    40,Mountain
    41,Mountain
    42,Mountain
    43,Mountain
    44,Mountain
    45,Mountain
    46,Mountain
    47,Mountain
    48,Mountain
    49,Mountain
    50,Mountain
    51,Mountain
    52,Mountain
    53,Mountain
    54,Mountain
    55,Mountain
    56,Mountain
    57,Mountain
    58,Mountain
    59,Mountain
    60,Mountain
    61,Mountain
    62,Mountain
    63,Mountain
    64,Mountain
    65,Mountain
    66,Mountain
    67,Mountain
    68,Mountain
    69,Mountain
    70,Mountain
    71,Mountain
    72,Mountain
    73,Mountain
    74,Mountain
    75,Mountain
    76,Mountain
    77,Mountain
    78,Mountain
    79,Mountain
    80,Mountain
    81,Mountain
    82,Mountain
    83,Mountain
    84,Mountain
    85,Mountain
    86,Mountain
    87,Mountain
    88,Mountain
    89,Mountain
    90,Mountain
    91,Mountain
    92,Mountain
    93,Mountain
    94,Mountain
    95,Mountain
    96,Mountain
    97,Mountain
    98,Mountain
    99,Mountain
    100,Mountain

csv-card-named-like-a-heading:
  verdict: [illegal]
  size: 101
  commanders: ['Krenko, Mob Boss']
  text: |
    Name,Quantity
    "Krenko, Mob Boss",1
    Cut,1
    Mountain,99

second-card-on-a-line:
  verdict: [illegal, unverified]
  size: 101
  commanders: ['Krenko, Mob Boss']
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring; Mana Crypt
    98 Mountain

count-in-brackets:
  verdict: [illegal, unverified]
  size: 101
  commanders: ['Krenko, Mob Boss']
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring (x2)
    98 Mountain

brackets-in-a-name:
  verdict: [illegal]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Need for Speed (Not the Odyssey One)
    98 Mountain

date-footer:
  verdict: [legal, unverified]
  size: 100
  commanders: ['Krenko, Mob Boss']
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    99 Mountain

    15 January 2027

summary-footer:
  verdict: [legal, unverified]
  size: 100
  commanders: ['Talrand, Sky Summoner']
  text: |
    Commander
    1 Talrand, Sky Summoner

    Deck
    1 Cyclonic Rift
    1 Rhystic Study
    97 Island

    Game Changers:
    1 Cyclonic Rift
    1 Rhystic Study
