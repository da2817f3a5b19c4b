# Rulings on players: life, poison, drawing, winning, leaving, the monarch, dungeons, votes and information.

damage-or-life-loss:
  question: Is losing life the same as being dealt damage?
  answer:
    rule 120.3a: >-
      They are different things. Damage to a player normally causes loss of life, so it triggers "whenever a
      player loses life".
    rule 119.3: >-
      It does not work the other way: "loses life" is not damage, so prevention, protection, damage doublers
      and lifelink all ignore it.
  asked:
    - does damage count as loss of life
    - can I prevent life loss with a fog
    - do damage doublers double drain effects
    - does combat damage trigger Exquisite Blood
    - does protection stop each opponent loses 2 life
    - life loss vs damage

paying-life-is-losing:
  question: Does paying life count as losing life?
  answer:
    rule 119.4: >-
      Life that you pay is life lost, so it triggers abilities such as that of Vilis, Broker of Blood and
      counts as life lost this turn. It is not damage, and cannot be prevented.
  asked:
    - does paying life trigger whenever you lose life
    - is paying life damage
    - does an opponent's fetch land count as them losing life
    - can I prevent the life I pay for a shock land
    - does Phyrexian mana count as life loss

paying-too-much-life:
  question: Can I pay more life than I have?
  answer:
    rule 119.4: You can pay at most your life total, even if you cannot lose the game. You may pay all of it.
    rule 704.5a: >-
      At 0 you then lose before the spell or ability that you paid for resolves, unless an effect keeps you
      from losing.
  asked:
    - can I pay life down to exactly 0
    - Aetherflux Reservoir at exactly 50 life
    - can I go negative paying life with Platinum Angel
    - can I crack a fetch at 1 life
    - Toxic Deluge for more than my life total
    - can i pay life if i dont have enough
    - can i go to 0 life by paying

setting-life:
  question: Does setting a life total count as gaining or losing life?
  answer:
    rule 119.5: >-
      The player gains or loses the difference, so going from 40 to 10 is losing 30 life. Abilities that watch
      or change life gain and loss apply to it. It is not damage.
  asked:
    - life total becomes 10, is that life loss
    - does resetting my life to 40 trigger lifegain
    - is Sorin Markov's minus three damage
    - does doubling my life total count as gaining life
    - my life becomes a higher number with a lifegain doubler out

exchanging-life:
  question: How does exchanging life totals work?
  answer:
    rule 701.12c: >-
      Each player gains or loses what it takes to reach the other's old total, and that triggers abilities as
      usual.
    rule 119.7: If the player who would go up cannot gain life, nothing is exchanged.
    rule 119.8: Nor is it if the other cannot lose life.
  asked:
    - does swapping life totals count as gaining life
    - can I switch life totals with someone who can't gain life
    - does a life swap trigger life loss abilities
    - trade life totals with Erebos out
    - is exchanging life damage

cannot-gain-life:
  question: What does "can't gain life" stop?
  answer:
    rule 119.7: >-
      Every gain, including lifelink and having your life set to a higher number. The rest of the spell or
      ability still works, and lifelinkers still deal damage. As no life is gained, nothing triggers on it and
      doublers have nothing to change.
  asked:
    - does lifelink work if I can't gain life
    - opponent has Erebos, do my lifegain triggers go off
    - does a drain still hurt them if I can't gain life
    - can my life total be set higher under no lifegain
    - players can't gain life vs a lifegain doubler

life-cannot-change:
  question: Can I pay life while my life total can't change?
  answer:
    rule 119.8: >-
      While you cannot lose life, you cannot pay any amount of it above 0, so costs such as a fetch land's are
      out of reach. Gains and losses just do not happen. You can still get poison counters and lose in other
      ways.
  asked:
    - can I pay life after Teferi's Protection
    - can I fetch with Platinum Emperion out
    - is paying life free if my life total can't change
    - can I still lose when my life is locked
    - Phyrexian mana when I can't lose life

life-gain-trigger-count:
  question: Does "whenever you gain life" trigger for each point of life?
  answer:
    rule 119.9: >-
      "Whenever you gain life" triggers once for each separate gain, whatever the amount. Gaining 5 at once,
      or "1 life for each" of five things, is one trigger; five abilities that each gain 1 make five. Gaining
      0 triggers nothing.
  asked:
    - I gain 5 life, does Ajani's Pridemate get five counters
    - what is one instance of lifegain
    - Soul Warden sees three tokens, how many lifegain triggers
    - does gaining 0 life count
    - gain 1 life for each creature, one trigger or many

life-lost-this-turn:
  question: Does gaining life cancel life lost this turn?
  answer:
    rule 119.3: >-
      Each gain and each loss is an event of its own, and cards that count them do not net one against the
      other. Someone who lost 5 and gained 5 has both lost 5 life and gained 5 life this turn.
  asked:
    - is life lost this turn a net amount
    - they gained the life back, does it still count for Neheb
    - I gained 3 and lost 4, did I gain life this turn
    - does lifegain undo loss of life for spectacle
    - how do I count life gained this turn

losing-more-than-you-have:
  question: Can a player lose more life than they have?
  answer:
    rule 119.3: >-
      Damage and loss of life are taken in full, and can leave a total below 0. So an effect that gains you
      "the life lost this way" counts the whole amount, even from a player who had only 1 left.
  asked:
    - drain for 10 when they're at 3, how much do I gain
    - can life totals go negative
    - does Gray Merchant gain full life from a player at 1
    - does Exsanguinate count overkill
    - is life loss capped at their life total

each-opponent-or-player:
  question: Does "each player" include me?
  answer:
    rule 102.1: >-
      "Each player" is everyone still in the game, you included, and "target player" can be you.
    rule 806.1: >-
      Without teams, everyone else is your opponent, whatever deals you have made. You are never your own
      opponent, so "each opponent" and "target opponent" leave you out.
  asked:
    - can I target myself with target player
    - does each opponent hit all three other players
    - am I affected by my own each player effect
    - is my ally still an opponent
    - can I choose myself as target opponent

poison-stays:
  question: Do poison counters ever go away?
  answer:
    rule 122.1: >-
      Poison counters stay on the player for the whole game, even after the source or its owner has gone, and
      gaining life removes none. Only the few cards that take counters off players get rid of them.
  asked:
    - can I remove poison counters
    - does lifegain heal poison
    - does poison wear off at end of turn
    - the infect player died, do I keep my poison
    - how do I cure poison

draws-one-at-a-time:
  question: Is drawing several cards one draw or many?
  answer:
    rule 121.2: >-
      Many. Cards are drawn singly, so "draw three cards" triggers "whenever you draw a card" three times, and
      each draw can be replaced separately. The triggers wait until the whole spell or ability has resolved.
  asked:
    - does Sheoldred trigger for each card drawn
    - draw seven, how many triggers
    - is draw two a single draw
    - can I respond between the cards of a draw spell
    - does Smothering Tithe trigger per card off a wheel

into-hand-is-not-drawing:
  question: Is putting a card into my hand the same as drawing it?
  answer:
    rule 121.5: >-
      It is a draw only when the card says "draw", or it is your draw for the turn. Tutoring, or looking at
      cards and putting one into your hand, triggers no draw abilities, gets round limits on drawing and
      cannot deck you.
  asked:
    - does tutoring count as drawing
    - does Necropotence trigger Sheoldred
    - does reveal and put into hand get around Narset
    - is impulse draw really a draw
    - does look at the top three and take one count as card draw
    - does tutoring count as drawing a card

one-draw-limit:
  question: How does "can't draw more than one card each turn" work?
  answer:
    rule 121.2b: >-
      You get your first draw of each turn, and further ones just do not happen, so a wheel gives you one card
      at most. Cards drawn earlier that turn count, even before the effect began. You cannot accept an
      optional draw of several cards.
  asked:
    - Narset, Parter of Veils plus Windfall
    - does my draw for turn count against Narset
    - can I draw on other players' turns under Narset
    - I already drew and then Narset came down
    - draw three when I can only draw one a turn

winning-on-empty-library:
  question: Does Laboratory Maniac win as soon as my library is empty?
  answer:
    rule 121.6a: >-
      An empty library is not enough. You must also be about to draw; the win replaces that draw. If the
      Maniac is removed in response to the draw spell, you draw from an empty library and lose. Thassa's
      Oracle needs no draw: it checks as its trigger resolves.
  asked:
    - how does Lab Man win
    - they kill my Lab Maniac in response to my draw
    - do I need to draw to win with Thassa's Oracle
    - empty deck with Laboratory Maniac, do I win or lose
    - difference between Thoracle and Lab Man

everyone-draws:
  question: Who draws first when several players draw at once?
  answer:
    rule 121.2c: The player whose turn it is makes all their draws, then each other player in turn order.
    rule 704.3: Nobody loses until the effect is over, so all who ran out of cards lose together.
  asked:
    - what order do we draw in for a wheel
    - each player draws seven, who goes first
    - two players deck from the same Windfall, who loses first
    - do we draw simultaneously
    - everyone draws from empty libraries off one spell

upkeep-win-condition:
  question: Can opponents stop an "at the beginning of your upkeep, if..., you win" ability?
  answer:
    rule 603.4: >-
      Opponents can stop it by making the condition false before the trigger resolves. It must be true both as
      the upkeep begins and on resolution.
    rule 113.7a: >-
      Removing the source once it has triggered does not help, unless that also breaks the condition.
  asked:
    - can I respond to Felidar Sovereign's win trigger
    - knock them below 40 with the trigger on the stack
    - does destroying Revel in Riches in response stop the win
    - can I meet the win condition during my upkeep
    - when is an alternate wincon checked

last-player-wins:
  question: Do I win as the last player left, even if an effect says that I can't?
  answer:
    rule 104.2a: >-
      Once all your opponents have left the game you win at once, whatever any card says about not winning.
      Nothing still on the stack resolves, so a spell or trigger that was about to kill you never does.
  asked:
    - does the game end immediately when my last opponent dies
    - lethal trigger on the stack but I kill them first
    - last man standing but I can't win the game
    - do I win before my Pact comes due if everyone else is dead
    - does the stack finish resolving after the final opponent loses

cannot-lose-ends:
  question: What happens when Platinum Angel leaves while I am at 0 life?
  answer:
    rule 704.5a: You lose straight away, before you can do anything. The same goes for 10 poison counters.
    rule 704.5b: >-
      A failed draw from an empty library is not remembered, though: for that you lose only when you next have
      to draw.
  asked:
    - Platinum Angel dies and I'm at negative life
    - can I respond after my can't lose effect is gone
    - Angel's Grace wears off and I have ten poison
    - I drew from an empty deck under Platinum Angel and now it's dead
    - do I die once the angel is removed

leaver-stack:
  question: Do a player's spells and triggers still resolve after they leave the game?
  answer:
    rule 800.4a: >-
      A leaver's spells and abilities vanish from the stack as they go, so killing a player in response stops
      their spell.
    rule 800.4d: No new triggers of theirs go on the stack either, even from creatures that died as they lost.
  asked:
    - if I kill a player in response does their spell resolve
    - do my death triggers happen if I die at the same time
    - he conceded with a wrath on the stack
    - can my Blood Artist triggers finish after I lose
    - does a dead player's delayed trigger still happen
    - what happens to my spells on the stack when i lose

leaver-exiled-cards:
  question: Does a card exiled by a player's enchantment return when that player leaves?
  answer:
    rule 610.3: >-
      The card returns if it was exiled "until" the permanent leaves the battlefield, as with Banishing Light.
    rule 800.4d: >-
      It stays exiled if a separate trigger would return it, as with Oblivion Ring, since a departed player's
      triggers never go on the stack.
  asked:
    - Oblivion Ring's owner lost, do I get my permanent back
    - Banishing Light when its controller dies
    - player with my creature under an O-Ring scoops
    - does exile until leaves end when the player is eliminated
    - do exiled cards come back when someone is knocked out
    - what happens to my O-ring when I leave the game
    - do things i exiled come back when i leave the game

leaver-durations:
  question: What happens to an "until your next turn" effect when that player leaves?
  answer:
    rule 800.4m: >-
      It runs until the point at which their next turn would have started, and ends there. So creatures that
      they goaded with a spell stay goaded until then. Effects of their permanents' static abilities stop at
      once, as those permanents are gone.
  asked:
    - the player who goaded my creatures died, are they still goaded
    - does until your next turn last forever if I'm dead
    - do effects end when the player who made them loses
    - goader left the game
    - how long does a dead player's effect last

leaver-given-tokens:
  question: Do I keep tokens and counters that came from a player who has left?
  answer:
    rule 111.2: You keep tokens that their card had you create, since you own those.
    rule 800.4a: >-
      Tokens that they created and then gave you leave with them, as do their Auras. Counters that they put on
      your permanents stay.
  asked:
    - do I keep my Beast Within token if the caster loses
    - do -1/-1 counters stay after that player dies
    - does a curse go away when its owner is eliminated
    - opponent donated me a token and then scooped
    - does their Pacifism fall off when they lose

monarch:
  question: How does the monarch work?
  answer:
    rule 725.2: >-
      While you are the monarch, you draw an extra card as your own end step begins. Anyone whose creature
      hits you for combat damage takes the crown from you.
    rule 725.3: There is only one monarch at a time, and a new one replaces the old.
    rule 725.1: The game has none until a card makes one.
  enter: [ana monarch]
  asked:
    - what does being the monarch do
    - when does the monarch draw
    - how do I steal the crown
    - can two players be the monarch
    - do I draw the turn I become the monarch

monarch-combat-only:
  question: Does any damage to the monarch take the crown?
  answer:
    rule 725.2: >-
      Only a creature's combat damage to the monarch takes the crown. Burn, life loss, prevented damage and
      hits on their planeswalkers do nothing. Destroying the card that made them the monarch does not take the
      crown away either.
  asked:
    - does Lightning Bolt make me the monarch
    - I killed the creature that gave them monarch, do they lose it
    - does attacking the monarch's planeswalker steal the crown
    - do I become monarch if the damage is fogged
    - does a pinger take the monarchy
    - does noncombat damage steal the monarch

monarch-leaves:
  question: Who becomes the monarch when the monarch leaves the game?
  answer:
    rule 725.4: >-
      The player whose turn it is, at once, whoever caused the loss. If the monarch leaves during their own
      turn, the crown goes to the next player in turn order.
  asked:
    - the monarch died, who gets the crown
    - I killed the monarch in combat, am I the monarch
    - monarch concedes on their own turn
    - does the monarchy disappear when that player loses
    - who inherits monarch

monarch-draw-timing:
  question: Do I draw if I gain or lose the crown during the end step?
  answer:
    rule 725.2: >-
      What counts is who is the monarch as the end step begins. If that is you, on your own turn, the draw
      triggers and you get the card even if you lose the crown in response. Becoming the monarch later in that
      step is too late.
  asked:
    - became monarch during my end step, do I draw
    - they take monarch in response to my draw trigger
    - does the monarch draw on every end step
    - can the monarch draw be responded to
    - flash in a monarch creature at end of turn, do I get a card

initiative:
  question: How does the initiative work?
  answer:
    rule 726.2: >-
      You venture into Undercity whenever you take the initiative, and at the beginning of your upkeep while
      you have it. A player whose creatures deal combat damage to you takes it from you.
    rule 726.3: Only one player has it at a time.
  enter: [ana initiative]
  asked:
    - what does take the initiative mean
    - how do I steal the initiative
    - when do I go through the Undercity
    - is initiative like monarch
    - three creatures hit the player with the initiative, how many times do I venture

initiative-again:
  question: What if I take the initiative when I already have it?
  answer:
    rule 726.5: >-
      You keep it and venture into Undercity once more, since taking it again still triggers that. You do not
      hold it twice, so your upkeep still brings just one venture.
  asked:
    - second initiative creature while I have the initiative
    - does blinking an initiative creature venture again
    - does the initiative stack
    - can I take the initiative from myself
    - do I advance a room if I already have initiative

initiative-lost:
  question: Do I lose my place in the dungeon when I lose the initiative?
  answer:
    rule 309.4: >-
      You keep your place in the dungeon. Each player has their own dungeon and marker, and yours stays where
      it is. You stop venturing each upkeep, and go on from the same room when you next venture or take the
      initiative back.
  asked:
    - do I restart Undercity when I get the initiative back
    - does the player who steals initiative take my room
    - do we share one dungeon
    - what happens to my dungeon progress without the initiative
    - can I keep venturing in Undercity after losing initiative

initiative-holder-leaves:
  question: Who gets the initiative when its holder leaves the game?
  answer:
    rule 726.4: >-
      The player whose turn it is takes it, or the next in turn order if the holder leaves on their own turn.
    rule 726.2: That counts as taking the initiative, so the new holder ventures into Undercity.
  asked:
    - player with the initiative died
    - does the initiative vanish when its holder concedes
    - I killed the initiative player, do I venture
    - who inherits the initiative
    - initiative holder loses on their own turn

venturing:
  question: How does venturing into the dungeon work?
  answer:
    rule 701.49a: >-
      If you are in no dungeon, pick one and enter its top room. Dungeons take no place in your deck.
    rule 701.49b: Otherwise move down one room along an arrow, never back.
    rule 309.4c: Each room's effect is a trigger, which players can respond to.
  asked:
    - what does venture into the dungeon mean
    - do dungeons go in my deck
    - can I go backwards in a dungeon
    - do dungeon rooms use the stack
    - how do dungeons work in commander

switching-dungeons:
  question: Can I switch dungeons, or be in two at once?
  answer:
    rule 309.3: You must finish your dungeon before starting another.
    rule 701.49d: >-
      Taking the initiative while in another dungeon advances you in that one. Undercity can be started only
      by "venture into Undercity", but once you are inside any venture moves you on.
  asked:
    - can I choose Undercity with a normal venture card
    - I take the initiative while in Lost Mine of Phandelver
    - can I abandon a dungeon halfway
    - can I have two dungeons going
    - does regular venture advance the Undercity

completing-a-dungeon:
  question: When have I completed a dungeon?
  answer:
    rule 309.6: >-
      Once you have reached its last room and that room's ability has left the stack; the dungeon is then
      removed from the game, which completes it.
    rule 701.49a: Your next venture starts a new dungeon, and it may be the same one again.
  asked:
    - what counts as completing a dungeon
    - what happens after the last room
    - can I run the same dungeon twice
    - do I need an extra venture to finish the dungeon
    - what happens when I finish Undercity

tied-and-extra-votes:
  question: What happens with tied votes and extra votes?
  answer:
    rule 701.38a: >-
      There is no general tiebreak: the card says what a tie does, and some cards act on every vote cast.
    rule 701.38d: >-
      A player with extra votes casts them all on their turn to vote, and may split them between options.
  asked:
    - who wins a tied vote
    - the vote is two against two
    - when do I cast my additional vote
    - can I vote for two different things with an extra vote
    - does majority matter for council's dilemma

voting-does-not-target:
  question: Can I vote for a permanent with hexproof or protection?
  answer:
    rule 115.10a: >-
      Voting for something does not target it, so hexproof, shroud, ward and protection are no obstacle. That
      is how Council's Judgment exiles permanents that targeted removal cannot touch.
  asked:
    - does Council's Judgment get around hexproof
    - does voting target
    - can we vote to exile a shrouded commander
    - does ward trigger on a vote
    - vote for a creature with protection from white

choosing-in-turn-order:
  question: Who chooses first when each player must choose or sacrifice something?
  answer:
    rule 101.4: >-
      The player whose turn it is, then the others in turn order, no matter who cast the spell. Once all have
      chosen, everything happens at the same time.
    rule 101.4b: >-
      Later players know the earlier choices, except for cards picked from hidden places such as a hand.
  asked:
    - what is APNAP order
    - each player sacrifices a creature, who picks first
    - can I see what others sac to Fleshbag Marauder before I choose
    - are edict sacrifices simultaneous
    - each player discards, do I see theirs first

public-information:
  question: What must I tell or show the other players?
  answer:
    rule 400.2: >-
      The battlefield, graveyards, stack, command zone and exile are open to all, apart from face-down cards.
    rule 402.3: Your hand's contents are private, but anyone may count it.
    rule 401.3: Anyone may count a library too.
  asked:
    - do I have to say how many cards are in my hand
    - can I look through an opponent's graveyard
    - can I count someone's library
    - is exile public information
    - can I ask to see their hand
    - can I look at my opponent's hand
    - can i look through someones graveyard

reveal-or-look:
  question: What is the difference between revealing a card and looking at it?
  answer:
    rule 701.20a: A revealed card is shown to every player, for as long as the effect needs it.
    rule 701.20e: A card that you look at is seen by you alone.
    rule 701.20b: Neither moves the card out of the hand or library.
  asked:
    - does reveal mean the whole table sees it
    - look at target player's hand, does everyone get to see
    - does a revealed card stay revealed
    - is a revealed card still in my hand
    - do I show the cards I look at from the top of my deck

failing-to-find:
  question: Can I search my library and choose to find nothing?
  answer:
    rule 701.23b: >-
      You may fail to find if you are searching for a particular kind of card, such as a basic land. You may
      find fewer or none, even if they are there.
    rule 701.23d: >-
      If the search is simply for "a card", you must take one. Either way, shuffle if the effect says so.
  asked:
    - can I fail to find
    - do I have to get a land when I crack a fetch
    - can I fail to find with Demonic Tutor
    - can I take just one land when it says two
    - what if there's nothing to tutor for in my deck

revealing-tutored-cards:
  question: Do I have to reveal the card that I search for?
  answer:
    rule 701.23e: >-
      You reveal it only if the effect says to reveal it. Tutors limited to a kind of card usually do, so that
      others can check. One that finds any card, like Demonic Tutor, lets you keep it secret.
  asked:
    - do I show what I got with Demonic Tutor
    - does everyone see my tutored card
    - is a tutor secret
    - must I tell the table what I searched up
    - do I reveal for Vampiric Tutor

restricted-search:
  question: What happens when a search is limited or forbidden?
  answer:
    rule 701.23f: >-
      Limited to the top few cards, as by Aven Mindcensor, you look at those only, and still shuffle the whole
      library.
    rule 101.2: >-
      If you can't search at all you find nothing, but the rest of the effect happens, including the shuffle.
      If the search was optional, you cannot choose it and do not shuffle.
  asked:
    - how does Aven Mindcensor work with a fetch land
    - do I still shuffle if I can't search
    - players can't search libraries, what does my tutor do
    - does searching the top four still count as searching
    - can I cast Cultivate under Stranglehold

energy:
  question: How does energy work?
  answer:
    rule 107.14: >-
      Energy is a kind of counter that you, the player, have; paying it removes that many. It is not mana,
      stays from turn to turn, and outlasts the card that gave it. Any of your cards can spend it.
  asked:
    - does energy go away at end of turn
    - is energy mana
    - do I lose my energy when the creature dies
    - can I spend energy from one card on another
    - what are energy counters

experience-counters:
  question: Do I keep experience counters when my commander leaves the battlefield?
  answer:
    rule 122.1: >-
      Experience counters are on you, not on the commander, and stay for the rest of the game unless an effect
      removes them. They do nothing alone, and every card of yours that counts them counts them all, whichever
      card gave them.
  asked:
    - do experience counters reset when Meren dies
    - how do experience counters work
    - are experience counters shared between different cards
    - does a board wipe remove experience
    - do XP counters go on the player or the creature

rad-counters:
  question: How do rad counters work?
  answer:
    rule 728.1: >-
      As your first main phase begins, you mill one card for each rad counter that you have. Every nonland
      card milled makes you lose 1 life, which is not damage, and takes away one counter. Lands do neither, so
      the remaining counters trigger again on your next turn.
  asked:
    - what does radiation do
    - when do I mill for rad counters
    - do rad counters go away
    - is rad life loss damage
    - I milled lands to radiation, do I lose counters

controlling-a-player:
  question: What can I do while I control another player?
  answer:
    rule 723.5: >-
      You make all their game decisions: what to cast, what to target, how to attack and what to pay.
    rule 723.4: You see whatever they may see in the game, such as their hand.
    rule 723.5a: Their costs are paid with their resources only, and their cards stay theirs.
  asked:
    - how does Mindslaver work
    - can I see their hand when I control their turn
    - can I make them waste their removal on their own stuff
    - can I use my mana for their spells during Emrakul's turn
    - can I make a controlled player attack whoever I like

controlled-player-limits:
  question: Can I make a player whom I control concede?
  answer:
    rule 723.6: >-
      Only the controlled player can decide to concede, which they may do even while controlled. You can still
      make any legal play that loses them the game, such as paying all their life.
    rule 723.3: You do not control their permanents, so you cannot sacrifice those to your own cards.
  asked:
    - can I Mindslaver someone and make them scoop
    - can I concede while being controlled
    - can I make a controlled player kill themselves with life payments
    - do I control their creatures when I take their turn
    - can I sac their stuff to my outlet while controlling them

looking-at-libraries:
  question: May I look at my library, or reorder my graveyard?
  answer:
    rule 401.2: Nobody may look at or reorder a library, even its top card, unless an effect says so.
    rule 404.2: Anyone may look through a graveyard, but its order normally stays as it is.
  asked:
    - can I look at the top of my library
    - can I reorder my graveyard
    - can I peek at my next card
    - does graveyard order matter
    - may I look through my deck during the game

who-picks-the-discard:
  question: Who chooses which card is discarded?
  answer:
    rule 701.9b: The player who discards, unless the effect says "at random" or lets someone else choose.
  asked:
    - who chooses what I discard
    - is a discard random
    - does my opponent pick the card that I discard
    - target player discards a card, who picks
    - do I get to choose which cards to discard
