# The default set: the five published relics, and 27 house relics of this project's own design.
# docs/relics.md explains every field.
base: published
relics:
  - id: C
    name: Foundry Heart
    goal: In one turn, have at least three nontoken artifacts enter under your control.
    when: {artifacts: 3}
    spell: Create two Treasure tokens and a 4/4 colorless Golem artifact creature token.
    spell_entries: P makes 3; P creatures +1
    emblem: At the beginning of your first main phase, scry 1, then add {C}.
    triggers: [main1]

  # Two colours

  - id: WU
    name: Seal of the Vigil
    goal: In one turn, draw at least three cards, and control at least three creatures.
    when: {drawn: 3, creatures: 3}
    spell: For each opponent, return up to one nonland permanent that player controls to its owner's hand.
    emblem: >
      You may cast spells as though they had flash. Spells you cast during opponents' turns
      cost {1} less to cast.

  - id: UB
    name: Whisperglass
    goal: In one turn, draw at least three cards and cause at least two creatures to die.
    when: {drawn: 3, kills: 2}
    spell: >
      Each opponent mills five cards. Then put up to two creature cards from your opponents' graveyards
      onto the battlefield under your control.
    spell_entries: P creatures +N
    emblem: >
      At the beginning of your upkeep, exile the top card of target opponent's library. You may play that
      card for as long as it remains exiled, and mana of any type can be spent to cast it.
    triggers: [upkeep]

  - id: BR
    name: Carnival Brand
    goal: In one turn, lose at least 2 life and deal at least 8 damage to your opponents.
    when: {life_lost: 2, damage_to_opponents: 8}
    spell: Each opponent sacrifices two creatures of their choice, discards a card, and loses 3 life.
    spell_entries: each loses 3 to P; P kills N
    emblem: >
      At the beginning of your end step, each opponent loses 3 life unless they sacrifice
      a nonland permanent of their choice.
    emblem_entries: Q loses 3 to P
    triggers: [ending]

  - id: RG
    name: Tusk of the Stampede
    goal: In one turn, have a land enter under your control and deal at least 12 damage to your opponents.
    when: {new_lands: 1, damage_to_opponents: 12}
    spell: >
      Create two 4/4 red and green Beast creature tokens with trample. Each of them may fight
      a creature you don't control.
    spell_entries: P makes 2; P creatures +2; P deals N to creatures
    emblem: >
      At the beginning of combat on your turn, target creature you control gets +4/+4 and gains
      trample and haste until end of turn.
    triggers: [combat]

  - id: WG
    name: Seedbearer's Crook
    goal: In one turn, create at least five tokens.
    when: {tokens: 5}
    spell: >
      Create two 1/1 green Saproling creature tokens. Then choose up to four tokens you control.
      For each of them, create a token that's a copy of it.
    spell_entries: P makes N; P creatures +N
    emblem: >
      At the beginning of your end step, create a 1/1 green Saproling creature token. Then create a token
      that's a copy of a token you control.
    emblem_entries: P makes 2; P creatures +N
    triggers: [ending]

  - id: WB
    name: Tithe Chalice
    goal: In one turn, gain at least 4 life and cause a creature to die.
    when: {life_gained: 4, kills: 1}
    spell: For each opponent, exile up to one nonland permanent that player controls. You gain 5 life.
    spell_entries: P gains 5
    emblem: >
      At the beginning of your upkeep, each opponent loses 2 life. You gain life equal to
      the life lost this way.
    emblem_entries: P drains 2 from each
    triggers: [upkeep]

  - id: UR
    name: Storm Coil
    goal: In one turn, cast at least four spells.
    when: {spells: 4}
    spell: Return up to three instant and/or sorcery cards from your graveyard to your hand. Create three Treasure tokens.
    spell_entries: P makes 3
    emblem: >
      Whenever you cast your first instant or sorcery spell during your turn, copy it.
      You may choose new targets for the copy.

  - id: BG
    name: Rotbloom Urn
    goal: In one turn, cause at least three creatures to die, and still control at least three creatures.
    when: {kills: 3, creatures: 3}
    spell: Mill five cards, then return up to two permanent cards from your graveyard to the battlefield.
    spell_entries: P creatures +N
    emblem: >
      Once during each of your turns, you may play a land or cast a permanent spell from your graveyard.

  - id: WR
    name: Banner of the Muster
    goal: In one turn, declare at least six attackers.
    when: {attackers: 6}
    spell: >
      Create three 1/1 red and white Soldier creature tokens. Then put a +1/+1 counter on each creature
      you control and untap those creatures.
    spell_entries: P makes 3; P creatures +3
    emblem: >
      Creatures you control get +1/+0 and have first strike. At the beginning of your end step,
      untap each creature you control.
    triggers: [ending]

  - id: UG
    name: Tidewood Compass
    goal: In one turn, draw at least two cards and have at least two lands enter under your control.
    when: {drawn: 2, new_lands: 2}
    spell: Draw three cards, then put up to two land cards from your hand onto the battlefield tapped.
    spell_entries: P draws 3; P lands +N
    emblem: >
      At the beginning of your first main phase, draw a card, then you may put a land card from your hand
      onto the battlefield tapped.
    emblem_entries: P draws; P land
    triggers: [main1]

  # Three colours

  - id: WUB
    name: Etherium Lattice
    goal: In one turn, have at least two nontoken artifacts enter under your control and draw at least four cards.
    when: {artifacts: 2, drawn: 4}
    spell: >
      Search your library for an artifact card, put it onto the battlefield, then shuffle.
      Create three 1/1 colorless Thopter artifact creature tokens with flying.
    spell_entries: P builds 1; P makes 3; P creatures +3
    emblem: >
      At the beginning of your end step, you may pay {2}. If you do, create a token that's a copy of
      target nontoken artifact you control with mana value 3 or less.
    emblem_entries: P makes 1
    triggers: [ending]

  - id: UBR
    name: Tyrant's Horn
    goal: >
      In one turn, cause each opponent to lose at least 2 life and cause at least three creatures to die.
      (Damage causes loss of life.)
    when: {life_from_each: 2, kills: 3}
    spell: Each opponent sacrifices a creature of their choice, discards two cards, and loses 5 life. You draw three cards.
    spell_entries: P kills N; each loses 5 to P; P draws 3
    emblem: At the beginning of your upkeep, target opponent discards a card and loses 2 life. You draw a card.
    emblem_entries: Q loses 2 to P; P draws
    triggers: [upkeep]

  - id: BRG
    name: Apex Fang
    goal: In one turn, cause at least three creatures to die and deal at least 12 damage to your opponents.
    when: {kills: 3, damage_to_opponents: 12}
    spell: >
      Destroy up to three creatures. For each creature that dies this way, create a 4/4 red Dragon
      creature token with flying.
    spell_entries: P kills N; P makes N; P creatures +N
    emblem: >
      Whenever one or more creatures die, draw a card and put two +1/+1 counters on up to one target
      creature you control. This ability triggers only once each turn.
    emblem_entries: P draws

  - id: WRG
    name: Gargantuan's Idol
    goal: In one turn, deal at least 20 damage to your opponents, and still control at least seven creatures.
    when: {damage_to_opponents: 20, creatures: 7}
    spell: Create three 5/5 green Beast creature tokens with trample. You gain 5 life.
    spell_entries: P makes 3; P creatures +3; P gains 5
    emblem: >
      At the beginning of combat on your turn, create a 4/4 green Beast creature token with trample.
      It gains haste until end of turn.
    emblem_entries: P makes 1; P creatures +1
    triggers: [combat]

  - id: WUG
    name: Champion's Sigil
    goal: In one turn, deal at least 7 combat damage to your opponents with a commander and draw at least three cards.
    when: {commander_damage: 7, drawn: 3}
    spell: >
      Put five +1/+1 counters, a flying counter, and a shield counter on a creature you control.
      Draw three cards.
    spell_entries: P draws 3
    emblem: >
      Whenever a creature you control attacks alone, draw a card. That creature gets +3/+3 and gains
      lifelink and vigilance until end of turn.
    emblem_entries: P draws

  - id: WBG
    name: Kin-Tree Amber
    goal: In one turn, gain at least 8 life, and have at least 15 more life than each opponent.
    when: {life_gained: 8, life: {lead_each: 15}}
    spell: >
      Return up to three creature cards from your graveyard to the battlefield, each with
      a +1/+1 counter on it.
    spell_entries: P creatures +N
    emblem: At the beginning of your end step, put a +1/+1 counter on each creature you control. You gain 3 life.
    emblem_entries: P gains 3
    triggers: [ending]

  - id: WUR
    name: Bell of the Peak
    goal: In one turn, cast at least four spells and declare at least four attackers.
    when: {spells: 4, attackers: 4}
    spell: Create four 1/1 white Monk creature tokens with flying and prowess. Untap all lands you control. Draw two cards.
    spell_entries: P makes 4; P creatures +4; P draws 2
    emblem: Whenever you cast a noncreature spell, scry 1 and create a 1/1 white Monk creature token with prowess.
    emblem_entries: P makes 1; P creatures +1

  - id: UBG
    name: Drowned Crown
    goal: In one turn, have at least two lands enter under your control and cause at least four creatures to die.
    when: {new_lands: 2, kills: 4}
    spell: >
      Each player mills eight cards. Put up to two creature cards and up to two land cards
      from among all graveyards onto the battlefield under your control.
    spell_entries: P creatures +N; P lands +N
    emblem: At the beginning of your upkeep, mill three cards, then return a card from your graveyard to your hand.
    triggers: [upkeep]

  - id: WBR
    name: Last Rider's Spur
    goal: In one turn, deal at least 15 damage to your opponents, and still have less life than each of them.
    when: {damage_to_opponents: 15, life: {trail_each: 1}}
    spell: >
      Create four 2/1 black Warrior creature tokens with lifelink. Each opponent loses 3 life.
      You gain life equal to the life lost this way.
    spell_entries: P makes 4; P creatures +4; P drains 3 from each
    emblem: >
      At the beginning of your end step, target opponent loses X life and you gain X life, where X is
      the number of creatures that attacked this turn.
    emblem_entries: P drains N from Q
    triggers: [ending]

  - id: URG
    name: Frostfire Totem
    goal: In one turn, cast your commander from the command zone and deal at least 18 damage.
    when: {commander_casts: 1, damage: 18}
    spell: >
      Exile the top six cards of your library. You may cast up to two spells from among them without
      paying their mana costs. Put the rest on the bottom of your library in a random order.
    spell_entries: P casts N
    emblem: The first spell you cast during each of your turns has cascade.

  # Four colours

  - id: WUBR
    name: Engine of Yore
    goal: In one turn, have at least three nontoken artifacts enter under your control and create at least five tokens.
    when: {artifacts: 3, tokens: 5}
    spell: >
      Return all artifact cards from your graveyard to the battlefield. Then each opponent loses X life,
      where X is the number of artifacts you control.
    spell_entries: P builds N; each loses N to P
    emblem: >
      At the beginning of combat on your turn, create a token that's a copy of target artifact or creature
      you control, except it isn't legendary. It gains haste.
    emblem_entries: P makes 1
    triggers: [combat]

  - id: UBRG
    name: Maelstrom Eye
    goal: In one turn, deal at least 7 damage to each opponent and draw at least three cards.
    when: {damage_to_each: 7, drawn: 3}
    spell: >
      Each player exiles the top three cards of their library. You may cast up to four spells from among
      those cards without paying their mana costs.
    spell_entries: P casts N
    emblem: >
      At the beginning of your first main phase, each player exiles the top card of their library. You may
      cast a spell from among those cards without paying its mana cost.
    emblem_entries: P casts 1
    triggers: [main1]

  - id: WBRG
    name: Warlord's Drum
    goal: In one turn, declare at least seven attackers and deal the final blow to an opponent.
    when: {attackers: 7, final_blows: 1}
    spell: >
      For each land you control, create a 2/2 red Warrior creature token. Untap all creatures you control.
      They gain indestructible until your next turn.
    spell_entries: P makes N; P creatures +N
    emblem: >
      Creatures you control have double strike. At the beginning of your end step, create two
      2/2 red Warrior creature tokens.
    emblem_entries: P makes 2; P creatures +2
    triggers: [ending]

  - id: WURG
    name: Peacemaker's Quill
    goal: >
      In one turn, draw at least five cards and have at least three lands enter under your control
      without causing any creature to die.
    when: {drawn: 5, new_lands: 3, kills: {at_most: 0}}
    spell: >
      You draw seven cards and each opponent draws a card. You may put up to three permanent cards
      from your hand onto the battlefield.
    spell_entries: all draw 1; P draws 6
    emblem: >
      At the beginning of your end step, each player draws a card. Then you draw two cards, gain 4 life,
      and may put a permanent card from your hand onto the battlefield.
    emblem_entries: all draw 1; P draws 2; P gains 4
    triggers: [ending]

  - id: WUBG
    name: Everspreading Root
    goal: In one turn, gain at least 10 life and draw at least three cards, and control at least eight creatures.
    when: {life_gained: 10, drawn: 3, creatures: 8}
    spell: Put three +1/+1 counters on each creature you control, then proliferate twice. Draw four cards.
    spell_entries: P draws 4
    emblem: >
      At the beginning of your end step, draw a card and put a +1/+1 counter on each creature you control,
      then proliferate.
    emblem_entries: P draws
    triggers: [ending]

  # Five colours

  - id: WUBRG
    name: Crown of All
    goal: >
      In one turn, do all five: gain 5 life, draw five cards, cause five creatures to die, deal 15 damage,
      and have two lands enter under your control.
    when: {life_gained: 5, drawn: 5, kills: 5, damage: 15, new_lands: 2}
    spell: You draw three cards and gain 10 life. Take an extra turn after this one.
    spell_entries: P draws 3; P gains 10; P extra turn
    emblem: >
      Once during each of your turns, you may cast a spell with mana value 5 or less from your hand
      without paying its mana cost.
