# What a card needs of its deck, for `afo validate --suggest`. A card is offered only to a deck that has enough of it.
#
# Types and colours need no entry here: they are read from the card's text ("search your library for a Dragon card").

# How many of the deck's cards must have what is needed.
enough:
  to search for: 3
  of a subtype: 6  # or of a colour, or legendary, snow or basic
  to count: 10  # "for each Swamp you control"
  of a card type: 10

# Subtypes that only tokens have, and plurals that follow no rule.
token types: [Army, Blood, Clue, Food, Germ, Gold, Incubator, Junk, Lander, Map, Role, Servo, Tentacle, Treasure]
plurals: {Mice: Mouse, Fungi: Fungus, Oxen: Ox, Pegasi: Pegasus, Cyclopes: Cyclops}

# Words that stand for several types.
groups:
  historic: [artifact, legendary, saga]
  outlaw: [assassin, mercenary, pirate, rogue, warlock]
  party: [cleric, rogue, warrior, wizard]

# A card whose text fits `needs` wants `enough` cards whose text fits `gives`. One that fits both works alone, unless
# `alone` says no. The regular expressions are written as in card-roles.yaml. With no `gives`, the name is a word that
# afo_cli/cards/likeness/ works out from a card's cost, power or type, or from the whole deck.
mechanics:
  energy: {needs: '\{e\}', gives: 'you get .*\{e\}', enough: 5, alone: no}
  +1/+1 counters:
    needs: '(you control|each creature|creatures?) (with|that has) (a|one or more) \+1/\+1 counters? on|\+1/\+1 counters (would be|are) put|you (would )?put one or more \+1/\+1|\+1/\+1 counters? (on|from|among) (other )?creatures you control|remove a \+1/\+1 counter from a'
    gives: '(put|distribute|with) (a|an additional|two|three|four|x|that many|a number of) \+1/\+1 counters? (on (?!it (have|has|can|get|deal|die|attack))|among)|\b(amass|adapt|evolve|modular|explores?|backup|bolster|graft|outlast|mentor|incubate|earthbend)\b'
    enough: 8
  counters:
    needs: 'proliferate|\bmodified\b|you control with (a counter|counters)|one or more counters|each kind of counter'
    gives: '(put|distribute|enters( tapped)? with|gets?) (\w+ ){1,3}\S+ counters?\b|^[+−]\d+:|\b(amass|infect|toxic|wither|station|evolve|modular)\b|\{e\}'
    enough: 10
  -1/-1 counters:
    needs: 'with (a|one or more) -1/-1 counters? on|put one or more -1/-1|-1/-1 counters? (is|are) put'
    gives: 'put (a|two|three|x|that many) -1/-1|\b(wither|infect|persist|blight)\b'
    enough: 5
  poison: {needs: 'corrupted|poison counter|\b(infect|toxic)\b', gives: 'gets? \w+ poison|\b(infect|toxic)\b', enough: 5, alone: no}
  token making:
    needs: 'populate|tokens would be created|would create (one or more|a)|whenever you create|created a token'
    gives: '(?<!would )(?<!you )\bcreate (?!one or more)|\b(amass|investigate|fabricate|myriad)\b'
    enough: 10
  life gain:
    needs: '(whenever|if) you (would gain|gain|gained|.ve gained) (\w+ or more )?life|life you gained'
    gives: 'you gain (\d+|x|that much) life(?! plus)|gain life equal|\b(lifelink|extort|food)\b'
    enough: 8
  discarding:
    needs: 'whenever you (cycle or )?discard|you.ve (cycled or )?discarded|\bmadness\b'
    gives: '(?<!you )\bdiscard (a|two|three|x|your|any|up to|that many)\b|each player discards|cycling|\bconnives?\b'
    enough: 8
  opponents' discards:
    needs: 'whenever an opponent discards|opponent has (no|one or fewer|two or fewer) cards in hand'
    gives: '(each|target|that) (opponent|player) (.*and )?discards'
    enough: 5
  cycling: {needs: 'you cycle (or discard )?(a|another)|with (a )?cycling|cycling abilities', gives: 'cycling \{', enough: 8, alone: no}
  sacrificing:
    needs: 'whenever you sacrifice'
    gives: '(?<!you )\bsacrifice (a|an|another|two|three|x|~)|\b(treasure|food|clue|investigate)\b'
    enough: 8
  casting from elsewhere:
    needs: '(whenever you (cast|play)|spells? you cast) .*from (exile|your graveyard|a graveyard|anywhere other)'
    gives: 'may (cast|play) .*(exile|graveyard|this turn|next turn)|\b(flashback|escape|cascade|discover|foretell|suspend|plot|rebound|retrace)\b'
    enough: 8
  leaving the graveyard:
    needs: 'leaves? your graveyard'
    gives: 'from your graveyard|\b(flashback|escape|unearth|delve|encore)\b'
    enough: 8
  emptying the library:
    needs: 'library has no cards in it|no cards in your library|cards in your library, you win'
    gives: '(?<!opponent )\bmills? |exile (all|the top \w+) cards (from|of) your library\.'
    enough: 6
  dice: {needs: '(whenever|if) you (would )?roll (a die|one or more)', gives: 'roll (a|two|x) (d\d|\w+-sided)', enough: 5}
  coins: {needs: 'you (win|lose) a coin flip|would flip a coin', gives: '(?<!would )flip (a|\w+) coins?', enough: 5}
  dungeons: {needs: 'completed? a dungeon|dungeons you', gives: 'venture into|take the initiative', enough: 4, alone: no}
  face-down cards:
    needs: 'face-down (creature|permanent|spell)|(a|another) \w+ (you control )?is turned face up'
    gives: '\b(morph|megamorph|disguise|manifest|cloak)\b'
    enough: 6
  scrying: {needs: '(whenever|if) you (would )?(scry|surveil)', gives: '\b(scry|surveil) [\dx]', enough: 8}
  exploring: {needs: 'a creature you control (explores|would explore)', gives: '(it|~) explores', enough: 5}
  kicker: {needs: 'kicked spell', gives: 'kicker', enough: 6}
  mutate: {needs: 'mutates|has mutate', gives: '^mutate', enough: 4, alone: no}
  flying:
    needs: 'creatures? (spells )?(you (control|cast) with flying|with flying you (control|cast))|control (a|\w+ or more) creatures? with flying'
    gives: '(^|, )flying|tokens? with flying'
    enough: 10
    alone: no
  defender: {needs: 'with defender', gives: '(^|, )defender', enough: 6, alone: no}
  deathtouch: {needs: 'you control with deathtouch', gives: '(^|, )deathtouch', enough: 6, alone: no}
  creature: {needs: '^equip\b|(enchanted|target) creature (gets \+|can.t be blocked)', enough: 10}
  noncreature spell: {needs: 'you cast (a|your first) noncreature|noncreature spells you cast', enough: 20}
  big creature: {needs: '(you control|you cast|your library) .*with power [4-9] or greater|power [4-9] or greater .*you control', enough: 8}
  big spell: {needs: '(you control|you cast|to cast) .*mana value [5-9] or greater', enough: 10}
  X spell: {needs: 'with \{x\} in (its|their) mana cost|costs that contain \{x\}', enough: 6}
  colorless mana: {needs: '^(?!.*\badd\b).*\{c\}', enough: 10}
  snow: {needs: '\{s\}', enough: 10}
  one creature type: {needs: 'choose a creature type|shares? (a|at least one) creature type(?! with your commander)|creature type in common', enough: 12}
  colored commander: {needs: 'commander.s color identity|commanders. color identity', enough: 1}
  several colors: {needs: '\b(converge|sunburst|domain|vivid)\b|for each color among|basic land types? among', enough: 1}
  # No deck of Commander has these, or afo does not see them.
  cards beside the deck: {needs: 'outside the game|\bdraft(ed)?\b|attraction|sticker|\{tk\}', enough: 1}
