# Lists as people annotate them, on the starter cards (model-written and model-labelled).
# With a firm verdict, Krenko leads, and the deck has `size` cards: 100 unless it is given.

front matter:
  verdict: legal
  text: |
    ---
    name: Goblins
    commander: Krenko, Mob Boss
    colors: R
    ---

    # Goblins

    **Commander:** Krenko, Mob Boss
    **Theme:** swarm

    ## Game Plan
    - Curve out early, and attack.

    ## Decklist
    - [Commander] Krenko, Mob Boss
    - Sol Ring
    - Mountain x98

a guide and then the list:
  verdict: legal
  text: |
    # Krenko guide

    ![art](https://example.com/a.jpg)

    ## Commander Strategy
    **Krenko, Mob Boss**
    *   **Role:** The engine.

    ## 1. Ramp
    *Get him out early.*
    *   **Sol Ring:** The best rock.
    *   **Arcane Signet / Mind Stone:** More rocks.

    ## 2. Board Control
    *   **Shock:** Kills things.
    *   **Mana Vault:** No longer here.

    ## Upgrades (<$50)
    *   **Mana Crypt:** Replaces a Mountain.

    ## 📜 Deck Changelog
    *   **2026-02-27:** Built.

    ## Plain Text Copy/Paste

    1 Krenko, Mob Boss
    1 Sol Ring
    1 Arcane Signet
    1 Mind Stone
    1 Shock
    95 Mountain

a table of facts, and categories:
  verdict: legal
  text: |
    # Swarm

    ## Quick Reference

    | Field | Value |
    |---|---|
    | **Commander** | Krenko, Mob Boss ({2}{R}{R}, Legendary Creature — Goblin) |
    | **Game Changers** | Gamble, Mana Vault (2 of 3) |

    -----

    ## Commander Rules Text

    **Krenko, Mob Boss** — {2}{R}{R}, 3/3.
    - *Tap: make goblins.* — Strong.

    ## Don't-Miss Rulings

    - **Sol Ring** — taps at once.
    - **Gamble** — discards at random.

    ## Decklist (100 cards)

    ### Commander (1)
    - Krenko, Mob Boss

    ### Token makers — engines (1)
    - Skullclamp

    ### Added value (1)
    - Sol Ring

    ### Game Changers (2)
    - Gamble  *(GC)*
    - Mana Vault  *(GC)*

    ### Lands (95)
    - Command Tower
    - 94× Mountain
    **Mana base:** 95 lands, with Command Tower.

the list twice:
  verdict: legal
  text: |
    # G
    ## Commander
    - Krenko, Mob Boss
    ## Artifacts
    - Sol Ring
    - Skullclamp
    ## Lands
    - Mountain x97
    ## Export
    ```
    1 Krenko, Mob Boss
    1 Sol Ring
    1 Skullclamp
    97 Mountain
    ```

two lists that differ in their verdict:
  verdict: unverified
  text: |
    # G
    ## Commander
    - Krenko, Mob Boss
    ## Artifacts
    - Sol Ring
    - Mana Crypt
    ## Lands
    - Mountain x97
    ## Export
    ```
    1 Krenko, Mob Boss
    1 Sol Ring
    1 Skullclamp
    97 Mountain
    ```

two lists that are both legal:
  verdict: legal
  text: |
    ## Deck
    1 Krenko, Mob Boss *CMDR*
    1 Shock
    98 Mountain
    ## Arena
    1 Krenko, Mob Boss *CMDR*
    1 Sol Ring
    98 Mountain

an old version:
  verdict: legal
  text: |
    ## Commander
    1 Krenko, Mob Boss
    ## Deck
    1 Sol Ring
    98 Mountain
    ## Old version
    ```
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Mana Crypt
    98 Mountain
    ```

two decks:
  verdict: unreadable
  text: |
    ## Ana
    1 Krenko, Mob Boss *CMDR*
    99 Mountain
    ## Bob
    1 Talrand, Sky Summoner *CMDR*
    99 Island

a fault in an annotated deck:
  verdict: illegal
  text: |
    ## Commander
    - Krenko, Mob Boss
    ## Ramp
    - **Mana Crypt** — fast
    - **Sol Ring** — faster
    ## Lands
    - Mountain x97
    ## Notes
    - Cut Shock next.

a short deck with notes:
  verdict: illegal
  size: 99
  text: |
    ## Commander
    - Krenko, Mob Boss
    ## Lands
    - Mountain x98
    ## Notes
    - **Sol Ring** — want one

a long deck with notes:
  verdict: illegal
  size: 101
  text: |
    ## Commander
    - Krenko, Mob Boss
    ## Artifacts
    - Sol Ring
    ## Lands
    - Mountain x99
    ## Notes
    - **Sol Ring** — good

a duplicate across categories:
  verdict: illegal
  size: 101
  text: |
    Commander
    1 Krenko, Mob Boss

    Ramp
    1 Sol Ring

    Artifacts
    1 Sol Ring

    Lands
    98 Mountain

a banned card in a summary's clothes:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    99 Mountain

    Spice:
    1 Mana Crypt

a ban holds under both readings:
  verdict: illegal
  size: 101
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Mana Crypt
    98 Mountain

    Spice:
    1 Shock

upgrades do not fill a deck:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    98 Mountain

    Upgrades
    1 Sol Ring

a changelog:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring
    98 Mountain

    Changelog
    2026-01-02
    +1 Sol Ring
    -1 Mana Crypt
    - 1 Shock

ins and outs:
  verdict: legal
  text: |
    ## Commander
    1 Krenko, Mob Boss
    ## Deck
    1 Sol Ring
    1 Shock
    97 Mountain
    ## Week 3
    | Out | In | Why |
    |---|---|---|
    | Mana Crypt | Sol Ring | banned |
    | Opt | Shock | colour |

a forum post:
  verdict: legal
  text: |
    Hi all, here is my goblin deck. I would love some feedback!

    [b]Commander[/b]
    1 [card]Krenko, Mob Boss[/card]

    [b]Artifacts (1)[/b]
    1 [card]Sol Ring[/card]

    [b]Lands (98)[/b]
    98 [card]Mountain[/card]

    Should I add Mana Vault or Gamble?

    Thanks!

prose that opens with a card:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring
    98 Mountain

    Sol Ring is the best card here, by far.
    Mana Crypt: too dear

prose that opens with a number:
  verdict: legal
  text: |
    ## Commander
    1 Krenko, Mob Boss
    ## Deck
    99 Mountain

    3 games played so far, and 2 of them won.

a total:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    99 Mountain

    Total: 100 cards
    Average CMC: 2.5
    Last updated 3 March

tables for each type:
  verdict: legal
  text: |
    # G

    ## Commander

    | Count | Card |
    |--:|---|
    | 1 | Krenko, Mob Boss |

    ## Artifacts (1)

    | Count | Card |
    |--:|---|
    | 1 | Sol Ring |

    ## Lands

    | Count | Card |
    |--:|---|
    | 98 | Mountain |

    ## Types

    | Type | Cards |
    |---|---|
    | Lands | 98 |
    | Artifacts | 1 |

row numbers and counts:
  verdict: legal
  text: |
    | Row | Qty | Exact name | Role |
    |--|--|--|--|
    | 1 | 1 | Krenko, Mob Boss | Commander |
    | 2 | 1 | Sol Ring | better than Mana Crypt |
    | 3 | 98 | Mountain | Land |

a table of mana values:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    | Card | CMC | Why |
    |--|--|--|
    | **Sol Ring** | 1 | fast |
    | Arcane Signet | 2 | ok |
    | Mountain x97 | 0 | |

sublists:
  verdict: legal
  text: |
    # G
    - Commander
      - Krenko, Mob Boss
    - Rocks
      - Sol Ring
        - better than Mana Crypt
      - Arcane Signet
    - Lands
      - Mountain x97
    - Maybeboard
      - Opt

cards run together:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    Creatures: Kiki-Jiki, Mirror Breaker, Solemn Simulacrum
    Ramp: Sol Ring, Arcane Signet, Mind Stone
    Lands: 93 Mountain, 1 Command Tower

a deck told only in prose:
  verdict: unverified
  text: |
    # G

    **Commander:** Krenko, Mob Boss

    ## Plan
    We ramp with Sol Ring and Arcane Signet, and then attack.

underlined headings:
  verdict: legal
  text: |
    Goblins
    =======

    Commander
    ---------
    1 Krenko, Mob Boss

    Deck
    ----
    1 Sol Ring
    98 Mountain
    -------

    Notes
    -----
    Mana Crypt

a hidden comment:
  verdict: legal
  text: |
    ## Commander
    1 Krenko, Mob Boss
    ## Deck
    99 Mountain

    <!--
    1 Mana Crypt
    -->

a card after a comment:
  verdict: illegal
  text: |
    ## Commander
    1 Krenko, Mob Boss
    ## Deck
    98 Mountain

    <!-- new --> 1 Mana Crypt

the commander in a heading:
  verdict: legal
  text: |
    # G
    ## Commander: Krenko, Mob Boss
    He makes goblins.
    ## Deck
    99 Mountain

the commander as a heading:
  verdict: legal
  text: |
    # G
    ## 👑 Commander
    ### Krenko, Mob Boss
    He makes goblins.
    ## Deck
    99 Mountain

the commander described:
  verdict: legal
  text: |
    # G
    ## Commander
    **Krenko, Mob Boss** — {2}{R}{R}

    Legendary Creature — Goblin Warrior

    - Makes goblins
    - **Skullclamp** — his best friend
    ## Deck
    1 Skullclamp
    98 Mountain

two commanders named:
  verdict: unverified
  text: |
    Commander: Kiki-Jiki, Mirror Breaker

    Commander
    1 Krenko, Mob Boss

    Deck
    99 Mountain

comments of every kind:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring - better than Mana Crypt
    1 Shock // cheap
    1 Arcane Signet (replaces Mana Vault)
    1 Mind Stone — 1,50 €
    1 Skullclamp: draws 2 cards
    1 Abrade (Commander 2021) foil
    93 Mountain @ $0.10

a comma and a card:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring, Mana Crypt
    98 Mountain

a plus and a card:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring + Mana Crypt
    98 Mountain

a tab and a card:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring	Mana Crypt
    98 Mountain

a card in brackets:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring (Mana Crypt)
    98 Mountain

a card after a printing:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring (C21) 263 1 Mana Crypt (2XM) 270
    98 Mountain

a card after a remark:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring (foil art); Mana Crypt
    98 Mountain

a card in a bracketed aside:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring (and Mana Crypt)
    98 Mountain

a second count:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring [x4]
    98 Mountain

a second count after a remark:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring - ramp - x4
    98 Mountain

a count in words:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring (two copies)
    98 Mountain

a count after a printing:
  verdict: illegal
  size: 101
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    Sol Ring (C21) x2
    98 Mountain

a name that runs on:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Shock Trooperz
    98 Mountain

a misspelt card is no heading:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Mana Cript
    99 Mountain

headings of the owner's:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Shiny Things
    1 Sol Ring

    Red Stuff
    98 Mountain

an unknown card under a bullet:
  verdict: unverified
  text: |
    ## Commander
    - Krenko, Mob Boss
    ## Planeswalkers
    - Zed, the New Walker
    ## Lands
    - Mountain x99

an unknown card with a remark:
  verdict: unverified
  text: |
    ## Commander
    - Krenko, Mob Boss
    ## Creatures
    - **Zed, the New Goblin** — hits hard, and often.
    ## Lands
    - Mountain x99

a sideboard row in a table:
  verdict: legal
  text: |
    Qty,Name
    ,Commander
    1,"Krenko, Mob Boss"
    ,Deck
    99,Mountain
    ,Sideboard
    1,Opt

headers in another language:
  verdict: legal
  text: |
    Kort;Antal
    Krenko, Mob Boss;1
    Sol Ring;1
    Mountain;98

no header, and the set first:
  verdict: illegal
  text: |
    M13,"Krenko, Mob Boss",1
    C21,Sol Ring,4
    M13,Mountain,95

a column that may be counts:
  verdict: unverified
  text: |
    Name,Have
    "Krenko, Mob Boss",3
    Sol Ring,4
    Shock,2
    Mountain x97,2

a column for each type:
  verdict: legal
  text: |
    Commander,Artifacts,Lands
    "Krenko, Mob Boss",Sol Ring,96 Mountain
    ,Mind Stone,Command Tower

a column of formats:
  verdict: legal
  text: |
    Qty,Name,Format
    1,"Krenko, Mob Boss",Commander
    1,Sol Ring,Commander
    1,Shock,Commander
    97,Mountain,Commander

json of someone's own:
  verdict: legal
  text: |
    {"deck": {"name": "G", "commander": "Krenko, Mob Boss", "cards": ["1 Sol Ring", "98 Mountain"]}}

json with a flag:
  verdict: legal
  text: |
    [
      {"card_name": "Mountain", "amount": 99},
      {"card_name": "Krenko, Mob Boss", "amount": 1, "is_commander": true}
    ]

json with groups:
  verdict: legal
  text: |
    {
      "commander": "Krenko, Mob Boss",
      "cards": {"rocks": ["Sol Ring"], "lands": [{"name": "Mountain", "qty": 98}]}
    }

json with a list of its own:
  verdict: unverified
  text: |
    {"commander": "Krenko, Mob Boss", "lands": ["99 Mountain"], "spice": ["Mana Crypt"]}

counts with a dot:
  verdict: unverified
  text: |
    Commander: Krenko, Mob Boss

    1. Sol Ring
    1. Shock
    1. Abrade
    1. Mind Stone
    1. Skullclamp
    1. Gamble
    1. Arcane Signet
    1. Chaos Warp
    1. Command Tower
    1. Mana Vault
    89. Mountain

wrapped remarks:
  verdict: legal
  text: |
    ## Commander
    - Krenko, Mob Boss
    ## Ramp
    - **Sol Ring** — the best rock, and far better than
      Mana Crypt, which is banned
    - **Mind Stone** — draws a
      card later
    ## Lands
    - Mountain x97

    The lands are plain, with no
    Utility Lands
    at all.

grouped by tags:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Ramp
    1 Sol Ring
    1 Mind Stone
    1 Arcane Signet

    Artifacts
    1 Sol Ring
    1 Mind Stone
    1 Arcane Signet
    1 Skullclamp

    Lands
    95 Mountain

two decks by their categories:
  verdict: unreadable
  text: |
    Commander
    1 Krenko, Mob Boss
    Ramp
    50 Wastes
    Lands
    49 Mountain

    Commander
    1 Talrand, Sky Summoner
    Ramp
    50 Swamp
    Lands
    49 Island

mana values in brackets:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    - Sol Ring (1)
    - Mind Stone (2)
    - Arcane Signet (2)
    - Abrade (2)
    - Chaos Warp (3)
    - Command Tower (0)
    - Mountain x93

lines numbered without a dot:
  verdict: illegal
  size: 7
  text: |
    Commander: Krenko, Mob Boss

    1 Sol Ring
    2 Shock
    3 Abrade
    4 Gamble
    5 Mountain
    6 Mountain

a count with its label:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring (qty: 3)
    98 Mountain

a card for a tag:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring [Mana Crypt]
    98 Mountain

a misspelt second card:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring; mana cript
    98 Mountain

added, but not listed:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    99 Mountain

    Added:
    1 Mana Crypt

counts for each board:
  verdict: legal
  text: |
    Name,Main,Side
    "Krenko, Mob Boss",1,0
    Opt,0,1
    Mountain,99,0

a column of what is in:
  verdict: legal
  text: |
    Name,Qty,In deck
    "Krenko, Mob Boss",1,yes
    Opt,1,no
    Mountain,99,yes

a column of states:
  verdict: legal
  text: |
    Name,Qty,Status
    "Krenko, Mob Boss",1,in
    Opt,1,cut
    Mountain,99,in

a count in braces:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring {x4}
    98 Mountain

a count after a finish:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring (foil x2)
    98 Mountain

a count in a word:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring (two)
    98 Mountain

a count in wide digits:
  verdict: illegal
  size: 103
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    ４ Sol Ring
    98 Mountain

a word processor's line break:
  verdict: illegal
  size: 101
  text: "Commander\n\
    1 Krenko, Mob Boss\n\
    \n\
    Deck\n\
    1 Sol Ring #ramp\v1 Mana Crypt\n\
    98 Mountain\n"

a card that runs into a sentence:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring
    1 Shock because it is good.
    98 Mountain

a card in square brackets:
  verdict: illegal
  size: 101
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring
    [Mana Crypt]
    98 Mountain

a card whose count was forgotten:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring
    Mana Crypt - fast
    98 Mountain

a table of one row:
  verdict: illegal
  size: 101
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring
    | 1 | Mana Crypt |
    98 Mountain

a category named like a board:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring [Dungeon]
    98 Mountain

a set named like a card:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Gamble (Urza's Saga)
    98 Mountain

the set named Commander:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring (Commander)
    98 Mountain

ornaments:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    ✅ 1 Sol Ring
    [x] 1 Shock ← new
    1xAbrade
    1- Gamble 🔥 hot
    1 Skullclamp https://example.com/1
    94 Mountain

a land with no count:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring
    1 Shock
    Mountain

headings by cost:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    1 drops
    Sol Ring

    2 CMC
    Mind Stone

    Lands
    Mountain x97

tags in front matter:
  verdict: legal
  text: |
    ---
    tags:
    - goblins
    - gamble
    ---
    # G
    ## Commander
    - Krenko, Mob Boss
    ## Spells
    - Sol Ring
    - Shock
    ## Lands
    - Mountain x97

a total among other facts:
  verdict: legal
  text: |
    > 100 cards · Bracket 3

    # G
    ## Commander
    - Krenko, Mob Boss
    ## Spells
    - Sol Ring
    - Shock
    ## Lands
    - Mountain x97

a background that is a story:
  verdict: legal
  text: |
    Background: I built this for a league

    # G
    ## Commander
    - Krenko, Mob Boss
    ## Spells
    - Sol Ring
    - Shock
    ## Lands
    - Mountain x97

ideas in other words:
  verdict: legal
  text: |
    # G
    ## Commander
    - Krenko, Mob Boss
    ## Spells
    - Sol Ring
    - Shock
    ## Lands
    - Mountain x97
    ## Cards out
    - Mana Crypt
    ## Wunschliste
    - Gamble
    ## Honorable mentions
    - Opt

an excerpt:
  verdict: legal
  text: |
    # G
    ## Commander
    - Krenko, Mob Boss
    ## Spells
    - Sol Ring
    - Shock
    ## Lands
    - Mountain x97
    ## Tutor targets
    - Sol Ring
    - Shock

a table of opponents:
  verdict: unverified
  text: |
    # G
    ## Commander
    - Krenko, Mob Boss
    ## Spells
    - Sol Ring
    - Shock
    ## Lands
    - Mountain x97
    ## Games
    | Day | Opponent |
    |--|--|
    | Monday | Talrand, Sky Summoner |
    | Friday | Tymna the Weaver |

a category that sounds like notes:
  verdict: legal
  text: |
    ## Commander
    - Krenko, Mob Boss
    ## Ramp
    - Sol Ring
    ## Backup Plan
    - Shock
    ## Lands
    - Mountain x97

a card too many in such a category:
  verdict: unverified
  text: |
    ## Commander
    - Krenko, Mob Boss
    ## Ramp
    - Sol Ring
    ## Backup Plan
    - Mana Crypt
    ## Lands
    - Mountain x98

a section after the deck's own:
  verdict: legal
  text: |
    # G
    ## Decklist
    ### Commander
    - Krenko, Mob Boss
    ### Lands
    - Mountain x99
    ## Spice
    - Mana Crypt

too big either way:
  verdict: illegal
  size: 103
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    100 Mountain

    Spice:
    1 Mana Crypt
    1 Opt

a heading for each card:
  verdict: unverified
  text: |
    # G
    ## Commander
    ### Krenko, Mob Boss
    He leads.
    ## Cards
    ### Arcane Signet
    - **Type:** Spell
    - Better than Mana Crypt
    ### Mind Stone
    - **Type:** Spell
    - Better than Mana Crypt
    ### Shock
    - **Type:** Spell
    - Better than Mana Crypt
    ### Abrade
    - **Type:** Spell
    - Better than Mana Crypt
    ### Skullclamp
    - **Type:** Spell
    - Better than Mana Crypt
    ### Sol Ring
    - **Type:** Spell
    - Better than Mana Crypt
    ### Gamble
    - **Type:** Spell
    - Better than Mana Crypt
    ### Mana Vault
    - **Type:** Spell
    - Better than Mana Crypt
    ### Command Tower
    - **Type:** Spell
    - Better than Mana Crypt
    ### Solemn Simulacrum
    - **Type:** Spell
    - Better than Mana Crypt
    ### Mountain x89

cards joined by dots:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    ## Spells
    - Kiki-Jiki, Mirror Breaker · Sol Ring *(old)* · Shock
    ## Lands
    - 94 Mountain · Command Tower · Gamble

a label with a dash:
  verdict: legal
  text: |
    # G

    Commander - Krenko, Mob Boss

    ## Deck
    99 Mountain

a label with no colon:
  verdict: legal
  text: |
    # G

    **Commander (1).** Krenko, Mob Boss

    ## Deck
    99 Mountain

labels on one line:
  verdict: legal
  text: |
    # G

    Format: EDH | Commander: Krenko, Mob Boss | Colors: R

    ## Deck
    99 Mountain

a row of facts:
  verdict: legal
  text: |
    # G

    | Commander | Colors |
    |--|--|
    | Krenko, Mob Boss | R |

    ## Deck
    99 Mountain

the commander in a sentence:
  verdict: legal
  text: |
    # G

    ## The Commander

    **Krenko, Mob Boss** is the engine of the deck.

    ## Deck
    99 Mountain

a second column of copies:
  verdict: unverified
  text: |
    Qty,Name,Foil Qty
    1,"Krenko, Mob Boss",0
    1,Sol Ring,1
    98,Mountain,0

a total and its parts:
  verdict: legal
  text: |
    Total Qty,Name,Foil Qty
    1,"Krenko, Mob Boss",0
    1,Sol Ring,1
    98,Mountain,0

a column of copies to trade:
  verdict: legal
  text: |
    Count,Tradelist Count,Name
    1,0,"Krenko, Mob Boss"
    1,3,Sol Ring
    98,0,Mountain

a card beside the table:
  verdict: unverified
  text: |
    Qty,Name,,
    1,"Krenko, Mob Boss",,
    1,Sol Ring,1,Mana Crypt
    98,Mountain,,

rows numbered with a hash:
  verdict: illegal
  size: 101
  text: |
    No,Name,Qty
    #1,"Krenko, Mob Boss",1
    #2,Sol Ring,2
    #3,Mountain,98

JSON with a short key for counts:
  verdict: legal
  text: |
    {
      "commander": "Krenko, Mob Boss",
      "cards": [{"name": "Sol Ring", "n": 1}, {"name": "Mountain", "n": 98}]
    }

JSON with a map under a key of its own:
  verdict: unverified
  text: |
    {"commander": "Krenko, Mob Boss", "cards": {"Mountain": 99}, "spice": {"Mana Crypt": 1}}

JSON with a key twice:
  verdict: unreadable
  text: |
    {"commander": "Krenko, Mob Boss", "cards": {"Sol Ring": 1, "Sol Ring": 1, "Mountain": 98}}

JSON with the list as text:
  verdict: legal
  text: |
    {"commander": "Krenko, Mob Boss", "decklist": "1 Sol Ring\n98 Mountain\n\nSideboard\n1 Opt"}

JSON in sections:
  verdict: legal
  text: |
    {
      "decks": [{"meta": {"commander": "Krenko, Mob Boss"}, "sections": [{"name": "Lands", "cards": [[99, "Mountain"]]}, {"name": "Maybeboard", "cards": ["Opt"]}]}]
    }

YAML records:
  verdict: legal
  text: |
    commander: Krenko, Mob Boss
    cards:
      - name: Sol Ring
        why: no Mana Crypt
      - name: Mountain
        qty: 98
    cuts:
      - name: Opt

TOML:
  verdict: legal
  text: |
    commander = "Krenko, Mob Boss"

    [cards]
    "Sol Ring" = 1
    Mountain = 98

a web page:
  verdict: legal
  text: |
    <!DOCTYPE html>
    <html><head><title>Opt</title><script>1 Opt</script></head>
    <h2>Commander</h2><ul><li>Krenko, Mob Boss</li></ul>
    <h2>Lands</h2>
    <table><tr><td>1</td><td>Command Tower</td></tr>
    <tr><td>98</td><td>Mountain</td></tr></table></html>

a web page with no deck:
  verdict: unreadable
  text: |
    <!DOCTYPE html>
    <html><ul><li>Sol Ring</li></ul></html>

spares after a rule:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring
    97 Mountain
    1 Shock
    -----
    1 Opt

spares after a sentence:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring
    97 Mountain
    1 Shock

    I may try these cards later on.
    1 Opt

spares after the only blank line:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring
    97 Mountain
    1 Shock

    1 Opt
    1 Duress

one card after a blank line:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring
    97 Mountain
    1 Shock

    1 Abrade

cards marked as cut:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring
    97 Mountain
    1 Shock
    1 Opt (cut)
    1 Duress — removed
    1 Mana Crypt #maybeboard

a column of decisions:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    | Qty | Card | Decision |
    |--|--|--|
    | 99 | Mountain | keep |
    | 1 | Opt | cut |

prices that are whole numbers:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    Arcane Signet 40
    Mind Stone 47
    Shock 54
    Abrade 61
    Skullclamp 68
    Sol Ring 75
    93 Mountain

lands in a sentence:
  verdict: unverified
  text: |
    Commander: Krenko, Mob Boss

    Sol Ring
    Shock

    Then add 97 basic lands.

a range of row numbers:
  verdict: unverified
  text: |
    Commander: Krenko, Mob Boss

    | # | Card |
    |--|--|
    | 2 | Sol Ring |
    | 3-100 | Mountain |

basic Mountains:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    99 basic Mountains

line breaks in a cell:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    | Type | Cards |
    |--|--|
    | Spells | 1 Sol Ring<br>1 Shock |
    | Lands | 96 Mountain<br>1 Command Tower |

a cost before the name:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    - {1} Sol Ring
    - {R} Shock
    - {1}{R} Abrade
    - Mountain x96

a mana curve:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Sol Ring
    97 Mountain
    1 Shock

    Mana curve
    1 | ####
    2: 14

another deck's commander:
  verdict: unverified
  text: |
    Commander: Krenko, Mob Boss

    99 Mountain

    ## The pod
    Commander: Talrand, Sky Summoner

the commander only as the title:
  verdict: legal
  text: |
    # Krenko, Mob Boss

    - Sol Ring
    - Mountain x98

a title that does not fit the colours:
  verdict: unverified
  text: |
    # Krenko, Mob Boss

    - Opt
    - Island x98

cards still to buy:
  verdict: unverified
  text: |
    Commander: Krenko, Mob Boss

    ## Owned
    - Mountain x97
    ## Need to buy
    - Sol Ring
    - Shock

a spreadsheet's error for a count:
  verdict: unreadable
  text: |
    Qty,Name
    1,"Krenko, Mob Boss"
    #N/A,Sol Ring
    99,Mountain

a comma in a table with no header:
  verdict: legal
  text: |
    1,Krenko, Mob Boss
    1,Shock
    1,Abrade
    1,Sol Ring
    96,Mountain

rules text under each card:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    ## Cards
    **Sol Ring** — {1}
    "Gamble | Add mana."

    **Shock** — {R}
    "Opt"

    **Mountain** x97

a callout:
  verdict: legal
  text: |
    > [!note] Plan
    > Attack with everything.

    ## Commander
    - Krenko, Mob Boss
    ## Lands
    - Mountain x99

settings in front matter:
  verdict: legal
  text: |
    +++
    commander = "Krenko, Mob Boss"
    draft = false
    weight = 3
    +++

    99 Mountain

a row for each category:
  verdict: legal
  text: |
    | Role | Count | Cards |
    |--|--|--|
    | Commander | 1 | Krenko, Mob Boss |
    | Ramp | 2 | Sol Ring · Mind Stone |
    | Lands | 97 | Command Tower · Mountain x96 |

keywords in a comment:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    1 Shock — Gamble (a keyword here)
    1 Abrade — It deals damage to any one creature. | Partner
    97 Mountain

a comment after a name with a comma:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    - Kiki-Jiki, Mirror Breaker - Shock, Abrade, Gamble and more
    - Mountain x98

every item numbered 1:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    1. Mountain
    1. Mountain
    1. Mountain
    1. Mountain
    1. Mountain
    1. Mountain
    1. Mountain
    1. Mountain
    1. Mountain
    1. Mountain
    1. Mountain
    1. Mountain
    1. Mountain x87

swaps and combos:
  verdict: legal
  text: |
    ## Commander
    - Krenko, Mob Boss
    ## Ramp
    - Sol Ring
    - Mind Stone
    ## Lands
    - Mountain x97
    ## v2
    - Mana Crypt → Sol Ring
    ## Lines
    **Sol Ring + Mind Stone**
    - Needs: Mountain

a table of favourites above annotated lists:
  verdict: legal
  text: |
    # G
    ## Core
    | Card | Why |
    |--|--|
    | Sol Ring | good |
    | Shock | good |
    ## Commander
    - Krenko, Mob Boss
    ## Ramp
    - Sol Ring - good
    - Shock - good
    ## Lands
    - Mountain x49 - good
    ## Basics
    - Mountain x48 - good

a short deck among chatter:
  verdict: illegal
  size: 99
  text: |
    # G

    Big Dumb Goblins

    ## Commander
    - Krenko, Mob Boss
    ## Lands
    - Mountain x98

    Good luck!

a commander in a heading, and 100 more:
  verdict: illegal
  size: 101
  text: |
    # G
    ## Commander: Krenko, Mob Boss
    ## Deck
    1 Kiki-Jiki, Mirror Breaker
    99 Mountain

a commander in a comment, and 100 more:
  verdict: unverified
  text: |
    // Commander: Krenko, Mob Boss
    1 Kiki-Jiki, Mirror Breaker
    99 Mountain

modes named like cards:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    1 Abrade — Choose one — | • Shock — Deal 3. | • Gamble — Destroy.
    98 Mountain

a deck's section in other words:
  verdict: unverified
  text: |
    # G
    ## Ontem
    ### Artefatos
    - Sol Ring
    - Mana Crypt
    ## A lista toda
    **Comandante (1)**

    - 1 Krenko, Mob Boss

    **Pedras (1)**

    - 1 Sol Ring

    **Terrenos (98)**

    - 98 Mountain

a short deck's section, and more cards outside than it lacks:
  verdict: illegal
  size: 99
  text: |
    # G
    ## Last year
    ### Artifacts
    - Sol Ring
    - Mana Crypt
    - Mind Stone
    ## Decklist
    ### Commander
    1 Krenko, Mob Boss
    ### Spells
    1 Sol Ring
    ### Lands
    97 Mountain

a short deck's section, and what it lacks outside:
  verdict: legal
  text: |
    # G
    ## Decklist
    ### Commander
    1 Krenko, Mob Boss
    ### Lands
    98 Mountain
    ## Spice
    1 Shock

lands beside a whole deck's section:
  verdict: illegal
  size: 101
  text: |
    # G
    ## Goblins
    ### Commander
    1 Krenko, Mob Boss
    ### Red
    99 Mountain
    ## Lands
    1 Mountain

names of files are no cards:
  verdict: legal
  text: |
    # G
    ## Files
    - `list.txt`
    - buy.md
    ## Commander
    - Krenko, Mob Boss
    ## Lands
    - Mountain x99

an unknown name that ends with a stop:
  verdict: unverified
  text: |
    Commander: Krenko, Mob Boss

    1 Shock
    1 Waking the guard at 4 p.m.
    97 Mountain

a hyphen in a category:
  verdict: legal
  text: |
    # G
    ## Commander
    1 Krenko, Mob Boss
    ## Rocks
    1 Sol Ring
    ## Opponent-facing burn
    20 Mountain
    ## Lands
    78 Mountain

a commander in a heading above the list:
  verdict: legal
  text: |
    # Report
    ## Run 4, Krenko, Mob Boss, tokens
    - 1 Sol Ring
    - 98 Mountain

a tag named like a card:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    1 Sol Ring | gamble | A rock.
    98 Mountain

a second card in small letters:
  verdict: unverified
  text: |
    Commander: Krenko, Mob Boss

    1 sol ring | gamble
    98 mountain

one comment on several cards:
  verdict: legal
  text: |
    # G
    ## Commander
    - Krenko, Mob Boss
    ## Deck
    - **Sol Ring** (fast), **Mind Stone** — two rocks, both cheap.
    - **Shock** (×1), **Mountain** (×96) — red; all of them.

names that end a sentence in bold:
  verdict: legal
  text: |
    # G
    ## Commander
    - Krenko, Mob Boss
    ## Deck
    - **Sol Ring.** Turn 1. Never bad.
    - **Shock, Abrade.** Cheap answers.
    - **Rocks.** Mind Stone, Mana Vault and Arcane Signet.
    - **Basics.** 90 Mountain, 3 Mountain.

a list wrapped at the margin:
  verdict: legal
  text: |
    # G
    ## Commander
    Krenko, Mob Boss

    ## Deck
    **Spells (6)**: Shock (cheap and good), Abrade (for artifacts), Sol Ring, Arcane
    Signet, Mind Stone, Mana Vault (a risk, but one that
    pays off)

    **Lands**
    93 Mountain

each count above its name:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    1
    Sol Ring
    1
    Shock
    1
    Abrade
    96
    Mountain

each count below its name:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    Sol Ring
    1
    Shock
    1
    Mountain
    95
    Abrade
    1
    Gamble
    1

real cards under Tokens:
  verdict: legal
  text: |
    # G
    ## Commander
    1 Krenko, Mob Boss
    ## Lands
    99 Mountain
    ## Tokens
    1 Mana Crypt

a column of cuts:
  verdict: legal
  text: |
    Qty,Name,Cut
    1,"Krenko, Mob Boss",false
    1,Mana Crypt,true
    99,Mountain,false

a key for cuts:
  verdict: legal
  text: |
    {
      "commander": "Krenko, Mob Boss",
      "cards": [{"name": "Mana Crypt", "in_deck": false}, {"name": "Mountain", "qty": 99}]
    }

a second key for counts:
  verdict: illegal
  size: 103
  text: |
    {
      "commander": "Krenko, Mob Boss",
      "cards": [{"name": "Sol Ring", "number": 4}, {"name": "Shock"}, {"name": "Mountain", "qty": 97}]
    }

a record on each line:
  verdict: legal
  text: |
    {"name": "Krenko, Mob Boss", "qty": 1, "commander": true}
    {"name": "Mountain", "qty": 99}

a card as the tag of a printing:
  verdict: unverified
  text: |
    Commander: Krenko, Mob Boss

    1 Sol Ring (C21) [Mana Crypt]
    98 Mountain

a category named like a card:
  verdict: legal
  text: |
    Commander: Krenko, Mob Boss

    1 Sol Ring (C21) 1 [Mana Vault]
    1 Mind Stone (C21) 2 [Mana Vault]
    97 Mountain

a card with a colon:
  verdict: unverified
  text: |
    Commander: Krenko, Mob Boss

    1 Sol Ring
    Mana Crypt:
    98 Mountain

a list that was taken for a comment:
  verdict: unverified
  text: |
    # G
    ## Commander
    - Krenko, Mob Boss
    ## Deck
    - Shock (cheap), Abrade, Sol Ring (a risk, as we saw, to be sure, though fine
    - Mountain x96

half of a split card as a label:
  verdict: legal
  text: |
    # G
    ## Commander
    - Krenko, Mob Boss
    ## Lands
    - Mountain x99

    **Life:** 40

figures in small letters:
  verdict: unverified
  text: |
    # G
    ## Commander
    - Krenko, Mob Boss
    ## Lands
    - Mountain x99
    ## Mana base
    - 1 rock

a curve in bullets:
  verdict: illegal
  size: 99
  text: |
    # G
    ## Commander
    - Krenko, Mob Boss
    ## Lands
    - Mountain x98
    ## Shape
    - 1 CMC: 3 cards

one card under a heading on its line:
  verdict: legal
  text: |
    # G
    ## Commander
    - Krenko, Mob Boss
    ## Deck
    - **Odd Rocks (1):** Sol Ring
    - Mountain x98

an unfinished deck and its notes:
  verdict: illegal
  size: 85
  text: |
    # G
    ## Why
    - **Shock** — cheap
    ## Thoughts on rocks
    - **Sol Ring** — fast
    ## Commander
    1 Krenko, Mob Boss
    ## Spells
    1 Shock
    1 Sol Ring
    ## Lands
    82 Mountain

a category of an exporter in a column:
  verdict: legal
  text: |
    | Card | Qty | Tag of mine |
    |---|---|---|
    | Kiki-Jiki, Mirror Breaker | 1 | Copy |
    | Krenko, Mob Boss | 1 | Commander{top} |
    | Mountain | 98 | Land |

named for a commander that it lacks:
  verdict: unverified
  text: |
    # Krenko, Mob Boss
    ## Spells
    1 Shock
    1 Kiki-Jiki, Mirror Breaker
    ## Lands
    98 Mountain

a wrapped list with hard spaces:
  verdict: legal
  text: "# G\n\
    ## Commander\n\
    Krenko, Mob Boss\n\
    \n\
    ## Deck\n\
    Spells: Shock, Abrade, Sol Ring, Mana Vault, Arcane\n\
    Signet, Mind Stone\n\
    \n\
    **Lands**\n\
    93 Mountain\n"

a grid of pictures:
  verdict: legal
  text: |
    ## Commander
    | |
    |---|
    | ![Krenko, Mob Boss](k.jpg) |
    ## Deck
    | | 98x |
    |---|---|
    | [![Shock](s.jpg)](s.html) | ![Mountain](m.jpg) |

a remark in a heading after its key:
  verdict: legal
  text: |
    # Goblins
    # Plan: removed the slow cards
    ## Commander
    1 Krenko, Mob Boss
    ## Lands
    99 Mountain

a long category in the words of notes:
  verdict: legal
  text: |
    ## Commander
    - 1 Krenko, Mob Boss
    ## Lands
    - 94 Mountain
    ## Synergy and strategy
    - 1 Shock
    - 1 Abrade
    - 1 Gamble
    - 1 Skullclamp
    - 1 Sol Ring

a card that is listed, and also among the cuts:
  verdict: unverified
  text: |
    {"commander": "Krenko, Mob Boss", "cards": ["1 Shock", "99 Mountain"], "cuts": {"Shock": "too weak"}}

a colon after each card's type:
  verdict: legal
  text: |
    Krenko, Mob Boss: Legendary Creature:
    Sol Ring: Artifact:
    Arcane Signet: Artifact:
    Mountain x97

a table of numbers, with no names:
  verdict: unverified
  text: |
    109,KHM
    72,KHC

YAML with each board as a block of text:
  verdict: illegal
  size: 99
  text: |
    commander: Krenko, Mob Boss
    cards: |
      98 Mountain
    sideboard: |
      1 Shock

an empty sideboard ends at the next heading:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Sideboard (0)

    Artifacts (1)
    1 Sol Ring

    Lands (98)
    98 Mountain

a change is no card:
  verdict: illegal
  size: 99
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    97 Mountain
    1 Shock

    Changes
    +1 Shock
    -1 Abrade

a cut with a reason:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    98 Mountain
    1 Shock (cut for now)

a cut in a comment:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    98 Mountain
    1 Shock # cut

a marked cut in the maybeboard:
  verdict: illegal
  size: 99
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    98 Mountain

    Maybeboard
    1 Shock (cut)

a card struck out on a page:
  verdict: illegal
  size: 99
  text: |
    <html><h2>Commander</h2><p>1 Krenko, Mob Boss</p>
    <h2>Deck</h2><ul><li>98 Mountain</li><li><del>1 Shock</del></li></ul></html>

a section in the words of a heading:
  verdict: unverified
  text: |
    Qty,Name,Section,Notes
    1,"Krenko, Mob Boss",Commander,
    98,Mountain,Main,
    1,Shock,Recently cut,

a note beside an empty section:
  verdict: unverified
  text: |
    Qty,Name,Section,Notes
    1,"Krenko, Mob Boss",Commander,
    98,Mountain,Main,
    1,Shock,,cut

a note names no commander that cannot lead:
  verdict: legal
  text: |
    Qty,Name,Section,Notes
    1,"Krenko, Mob Boss",Commander,
    98,Mountain,Main,
    1,Sol Ring,,general

a category with a word of the ideas:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Ramp
    1 Sol Ring

    Wish targets
    1 Mana Crypt

    Lands
    98 Mountain

real cards under Tokens, amid the deck:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Ramp
    1 Sol Ring

    Tokens
    1 Shock

    Lands
    98 Mountain

a category that its file calls included:
  verdict: illegal
  size: 101
  text: |
    {"categories": [{"name": "Upgrades", "includedInDeck": true}], "commander": "Krenko, Mob Boss",
     "cards": [{"name": "Mountain", "qty": 99}, {"name": "Shock", "qty": 1, "categories": ["Upgrades"]}]}

prose that ends like a mark:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Deck
    99 Mountain

    Weak spots
    Dies to a wipe (commander)

    Thanks for any help!

YAML with its lines in quotes:
  verdict: legal
  text: |
    commander: Krenko, Mob Boss
    cards:
      - "1 Sol Ring"
      - "98 Mountain"

a section after an empty sideboard:
  verdict: unverified
  text: |
    [Commander]
    1 Krenko, Mob Boss
    [Main]
    99 Mountain
    [Sideboard]
    [Spice]
    1 Mana Crypt

a record on each line, with spaces after:
  verdict: legal
  text: "{\"name\": \"Krenko, Mob Boss\", \"qty\": 1, \"commander\": true}  \n\
    {\"name\": \"Mountain\", \"qty\": 99} "

a category that only begins like the ideas:
  verdict: unverified
  text: |
    Commander
    1 Krenko, Mob Boss

    Upgrade engines
    1 Mana Crypt

    Lands
    99 Mountain

ideas amid the categories:
  verdict: legal
  text: |
    Commander
    1 Krenko, Mob Boss

    Upgrade ideas
    1 Mana Crypt

    Lands
    99 Mountain
