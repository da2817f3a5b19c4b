# Rulings on the questions that the most played commanders raise.

# The command zone

eminence:
  question: Does eminence work from the command zone, and can it be stopped?
  answer:
    rule 113.6b: >-
      Eminence works from the first turn, in the command zone as well as on the battlefield, without the commander
      ever being cast. It is off in any other zone. The commander's other abilities still need the battlefield.
    rule 109.2: >-
      Removal and effects such as Humility reach it only on the battlefield. An eminence trigger can still be
      countered.
  asked:
    - does edgar make vampires from the command zone
    - do i get the ur dragon discount without casting him
    - how does eminence work
    - can i turn off eminence
    - does edgar markov need to be out to make tokens
    - is ur dragon still reducing dragons if hes in the command zone
    - does humility stop eminence

eminence-not-itself:
  question: Does an eminence ability work for casting that commander itself?
  answer:
    rule 113.6b: >-
      Eminence does nothing for the commander's own casting. It works only in the command zone and on the
      battlefield, and the commander is on the stack while you cast it. So Edgar Markov makes no Vampire for
      himself, and The Ur-Dragon does not discount itself; their texts also say "another" and "other".
  asked:
    - does edgar make a vamp when i cast edgar himself
    - do I get a token for casting Edgar Markov from the command zone
    - does Edgar Markov's eminence trigger on himself
    - does eminence trigger when I cast the commander that has it
    - does the eminence discount apply to the commander itself
    - is Edgar another Vampire spell for his own ability

oloro-command-zone:
  question: Does Oloro gain life and draw cards from the command zone?
  answer:
    rule 113.6b: >-
      From the command zone Oloro gives only the 2 life in each of your upkeeps, starting with your first turn.
      Paying {1} to draw and drain needs Oloro on the battlefield. There you also gain 2 each upkeep, never 4, since
      only one of the two upkeep abilities works at a time.
  asked:
    - does oloro gain life from the command zone
    - can i pay 1 to draw with oloro in the command zone
    - do i gain 4 with oloro on the battlefield
    - does oloro trigger on turn one
    - oloro not cast yet do i still get 2 life
    - which oloro abilities work in the cz

derevi-no-tax:
  question: Does Derevi's ability pay commander tax, and can it be countered?
  answer:
    rule 903.8: >-
      Derevi's ability neither pays the tax nor raises it, and stays at {1}{G}{W}{U}. It is not casting, so Drannith
      Magistrate does not stop it.
    rule 117.1b: >-
      You can activate it whenever you could cast an instant. Only something that counters abilities can counter it,
      and Derevi's enters trigger still happens.
  asked:
    - does derevi pay commander tax
    - can i counterspell derevis ability
    - can i put derevi in at instant speed
    - is derevi always 4 mana
    - does drannith magistrate stop derevi
    - does using derevi ability add to the tax

commander-own-death-trigger:
  question: Do I get my commander's own dies trigger if I move it to the command zone?
  answer:
    rule 903.9a: >-
      The commander reaches the graveyard first, so its dies ability triggers, and that still resolves after you
      move the card to the command zone. Tokens, damage and the like all happen. Only a part that moves the card
      itself, such as returning it, needs it left in the graveyard.
  asked:
    - do i get elenda tokens if she goes to the command zone
    - does junji trigger if i put him back in the command zone
    - does omnath locus of rage deal 3 if he goes to the cz
    - do i have to leave my commander in the graveyard for its death trigger
    - elenda is my commander and dies do i still make vampires
    - does my commanders when this dies ability work with the command zone

commander-returns-itself:
  question: Can a commander that returns itself when it dies also go to the command zone?
  answer:
    rule 903.9a: >-
      You must pick one as soon as it dies, before anyone can respond. Leave it in the graveyard and its ability
      returns it, with no tax. Move it to the command zone and the ability cannot find it. If it is exiled from the
      graveyard in response, you get a new chance to move it.
  asked:
    - ojer taq died do i flip it or put it in the command zone
    - does ojer taq come back as a land if i send it to the cz
    - do i leave marchesa the black rose in the graveyard to get her back
    - does the scarab god return to hand from the command zone
    - my commander returns when it dies do i have to leave it in the yard
    - if they exile ojer taq in response can it still go to the command zone

blinking-a-commander:
  question: Does a blinked commander go to the command zone or cost tax?
  answer:
    rule 903.9a: >-
      A commander that is exiled and returned straight away just comes back, with no chance to move it. If the return
      comes later, its owner may leave it in exile to wait, or move it to the command zone, from where the effect will
      not return it.
    rule 903.8: >-
      Returning is not casting, so it neither pays the tax nor raises it.
  asked:
    - if i blink my commander with thassa deep dwelling do i pay tax
    - can brago blink himself as my commander
    - does nezahal go to the command zone when it exiles itself
    - does flickering my commander increase commander tax
    - do i have to put my commander in the cz when i blink it
    - can i leave my commander in exile so it comes back at end step

two-faced-commander:
  question: Can I cast either face of my commander, and do the faces share the tax?
  answer:
    rule 712.11b: >-
      With a modal double-faced commander you pick either face each time that you cast it from the command zone. One
      that only transforms is cast as its front face.
    rule 903.8: >-
      It is one card, so both faces share one tax, which rises whichever you cast. Either face is your commander on
      the battlefield.
  asked:
    - can i cast the prismatic bridge from the command zone
    - do esika and the bridge share commander tax
    - can i cast tergrids lantern from the cz
    - can i play the back side of birgi as my commander
    - is the back of my mdfc commander still my commander
    - does tax go up for both sides of a double faced commander

self-discount-and-tax:
  question: Does a commander's own discount pay its commander tax?
  answer:
    rule 601.2f: >-
      The tax is added first and the discount comes off the total, so a big enough discount wipes out the tax too. A
      generic discount never removes the coloured mana. The price is fixed before you pay, and the mana value does
      not change.
  asked:
    - does ghalta primal hunger reduce commander tax
    - can emry affinity cover the tax
    - can i always cast ghalta primal hunger for gg
    - does emry cost just one blue after dying twice with enough artifacts
    - my commander costs less for each creature does that include tax
    - does a commanders own cost reduction apply in the command zone

reducer-not-itself:
  question: Does a commander that makes my spells cheaper reduce its own cost?
  answer:
    rule 113.6: >-
      An ability that discounts the spells you cast works only while its card is on the battlefield, so it does
      nothing for that card's own cost or tax. Eminence discounts work from the command zone, but say "other". Only
      wording such as "this spell costs less", or affinity, helps the card itself.
  asked:
    - does goreclaw reduce its own cost
    - does animar make himself cheaper from the command zone
    - does the ur dragon cost 1 less himself
    - does grand arbiter discount himself
    - does rakdos lord of riots reduce his own commander tax
    - does morophon reduce its own cost

kediss-damage:
  question: Is the damage that Kediss spreads commander damage?
  answer:
    rule 903.10a: >-
      Only the original hit counts toward 21. The damage to the other opponents comes from a trigger, so it is not
      combat damage and sets off no combat damage triggers, Kediss's included.
    rule 120.2b: >-
      The commander is still its source, so that creature's lifelink and infect apply.
  asked:
    - does kediss deal commander damage to everyone
    - can kediss kill the table with 21
    - does lifelink work with kediss damage
    - is kediss damage combat damage
    - does infect spread with kediss
    - does kediss trigger itself again

rakdos-casting:
  question: When can I cast Rakdos, Lord of Riots?
  answer:
    rule 601.3: >-
      Only in a turn in which an opponent has already lost life, and that holds in the command zone too. Any loss
      will do, from damage or life that they paid, even if they gained it back. Putting Rakdos onto the battlefield
      without casting needs no life loss.
  asked:
    - can i cast rakdos lord of riots from the command zone without dealing damage
    - does an opponents fetch land let me cast rakdos lord of riots
    - can i reanimate rakdos lord of riots if nobody lost life
    - does combat damage count for casting rakdos lord of riots
    - they gained the life back can i still cast lord of riots
    - does my own life loss let me play rakdos lord of riots

partner-with-search:
  question: What does "partner with" do when the creature enters?
  answer:
    rule 702.124j: >-
      When it enters, target player may search their library for the named partner and put it into their hand. That
      works when both are among your 99. It cannot fetch from the command zone, so with the pair as your commanders
      it finds nothing, though you may still shuffle.
  asked:
    - does frodo adventurous hobbit fetch sam from the command zone
    - does partner with work in the 99
    - can i tutor toothy when pir enters
    - do i search for my other commander with partner with
    - what does partner with do on etb
    - can partner with put my second commander in my hand

# Triggering an additional time

attack-trigger-doubling:
  question: Which triggers does Isshin double?
  answer:
    rule 603.2d: >-
      Every trigger of your permanents that is caused by a creature being declared as an attacker, even an
      opponent's creature. That covers "whenever you attack", exalted, myriad and annihilator. It does not cover
      combat damage, beginning of combat or "becomes tapped" triggers.
    rule 508.4: >-
      A creature that enters attacking causes none.
  asked:
    - does isshin double combat damage triggers
    - does isshin double whenever you attack
    - does isshin work with myriad
    - does isshin double beginning of combat triggers
    - do tokens that come in attacking trigger isshin
    - does isshin double equipment attack triggers
    - does isshin work when opponents attack me

death-trigger-doubling:
  question: Which triggers does Teysa Karlov double?
  answer:
    rule 603.2d: >-
      Every trigger of your permanents that is caused by a creature dying, whoever's creature it was. That includes
      the creature's own, if it was yours, and "leaves the battlefield" triggers. "Whenever you sacrifice" triggers
      and sacrifice outlets are not doubled.
    rule 603.10a: >-
      It still works for creatures that die together with the doubler.
  asked:
    - does teysa karlov double blood artist
    - does teysa double sacrifice triggers
    - does teysa still double if she dies in the same wipe
    - does teysa double mana from ashnods altar
    - does teysa work when opponents creatures die
    - does teysa karlov double leaves the battlefield triggers
    - does drivnod double a creatures own death trigger
    - Teysa Karlov and Blood Artist is it 2 drains per creature

doubler-sees-own-entry:
  question: Do Yarok and Elesh Norn, Mother of Machines double landfall and their own arrival?
  answer:
    rule 603.2d: >-
      Any permanent entering counts, lands and opponents' permanents included, as long as the trigger belongs to a
      permanent of yours. So landfall triggers twice.
    rule 603.6a: >-
      The doubler is already there when its own arrival is checked, so triggers caused by it, or by things entering
      with it, are doubled too.
  asked:
    - does yarok double landfall
    - does yarok double triggers from himself entering
    - does mommy norn double landfall
    - yarok enters with another creature is the etb doubled
    - does elesh norn mother of machines double soul warden when she enters
    - does yarok double my triggers off opponents creatures entering

elesh-norn-stops:
  question: What does Elesh Norn, Mother of Machines stop for opponents?
  answer:
    rule 603.6a: >-
      Their permanents get no triggers from anything entering, so no enters abilities and no landfall. An Oblivion
      Ring of theirs exiles nothing.
    rule 614.1c: >-
      "As this enters", "enters with" and entering as a copy are not triggers, and still work. So do cast triggers,
      emblems and cards in graveyards.
  asked:
    - does mommy norn stop landfall
    - does elesh norn mother of machines stop clones
    - do my creatures still enter with counters against elesh norn mother of machines
    - does mom norn stop cast triggers
    - can oblivion ring exile elesh norn mother of machines
    - do i have to bounce a land to my bounce land with mommy norn out

veyran-doubling:
  question: Which triggers does Veyran double?
  answer:
    rule 603.2d: >-
      Every trigger of your permanents that is caused by your casting or copying an instant or sorcery, including
      prowess and Veyran's own, which gives +2/+2 in all. The spell itself is not copied. Storm and cascade belong
      to the spell, not to a permanent, and trigger just once.
  asked:
    - does veyran double her own trigger
    - does veyran double storm
    - does veyran copy my spells
    - does veyran double guttersnipe
    - does veyran get +2/+2 per spell
    - does prowess trigger twice with veyran

delney-power-check:
  question: When does Delney check a creature's power?
  answer:
    rule 603.2d: >-
      At the moment that the ability triggers, with counters, anthems and earlier pumps counted. Power 2 or less then
      means one extra trigger, which stays if the creature grows in response. Any of that creature's triggered
      abilities qualifies, but never an activated ability or a replacement effect.
  asked:
    - does delney still double if i pump the creature in response
    - does delney double etbs
    - does an anthem turn off delney
    - does delney double activated abilities
    - does delney double esper sentinel
    - when does delney check power

# Attacking

attack-trigger-timing:
  question: When does a "whenever this attacks" ability resolve?
  answer:
    rule 508.2b: >-
      In the declare attackers step, after all attackers are declared and before any blocks. It does not need the
      creature to be unblocked or to deal damage.
    rule 113.7a: >-
      Killing the attacker in response does not stop the trigger. To prevent it, remove or tap the creature by the
      beginning of combat.
  asked:
    - does etali primal storm trigger before blockers
    - if i kill kaalia when she attacks do they still get the demon
    - does zur need to deal damage to search
    - when do i have to kill kaalia to stop the trigger
    - does drakuseth burn blockers before they block
    - do i get the voja counters before blocks
    - does etali primal storm still trigger if he gets blocked

whenever-you-attack:
  question: Does "whenever you attack" need that creature to attack?
  answer:
    rule 508.3d: >-
      It triggers when you declare any attacker, or any of the kind that it names, so the card with the ability can
      stay home, even summoning sick. It triggers once for the whole attack, however many creatures join in. Only
      "whenever you attack a player" triggers for each player attacked.
  asked:
    - does adeline have to attack to make tokens
    - does anim pakal trigger the turn i play her
    - does caesar need to attack himself
    - does karlach have to attack for the extra combat
    - does whenever you attack trigger for each creature
    - does adeline trigger once per attacker

kaalia-limits:
  question: What does a creature that Kaalia of the Vast puts in get to do?
  answer:
    rule 508.4: >-
      It attacks the same opponent at once, summoning sick or not, and can be blocked. It stays after combat. Its
      enters and combat damage abilities work, but its cast and attack triggers do not.
    rule 508.3a: >-
      Kaalia triggers only by attacking a player, not a planeswalker or battle.
  asked:
    - does the creature kaalia cheats in get its attack trigger
    - does kaalia trigger attacking a planeswalker
    - does the angel from kaalia stay after combat
    - can kaalias dragon attack a different player
    - does the demon from kaalia need haste
    - do etbs work off kaalia

attacking-tokens-no-chain:
  question: Do creatures that Winota or Najeela put in attacking trigger them again?
  answer:
    rule 508.4: >-
      They were never declared as attackers, so they trigger nothing that watches for attacks. You get one trigger for
      each fitting creature that you did declare, all before blocks. Najeela's tokens do trigger her if they are
      declared in a later combat. Winota's Humans never trigger Winota.
  asked:
    - do najeelas tokens make more warriors
    - does winota trigger for each non human
    - do the warrior tokens trigger najeela again
    - does winota chain off the creatures she puts in
    - does najeela go infinite from her own tokens attacking
    - how many winota triggers do i get with three attackers

moraug-combats:
  question: When do Moraug's extra combats happen, and when do creatures untap?
  answer:
    rule 500.8: >-
      Each land that enters in your main phase adds a combat straight after that phase, with no main phase in
      between. Creatures untap as each added combat begins, but not for your normal one, which follows those from
      your first main phase. So lands are best played after combat. A land entering during combat adds nothing.
  asked:
    - should i play my land before or after combat with moraug
    - does moraug untap for my normal combat
    - does cracking a fetch in combat trigger moraug
    - do i get a main phase between moraug combats
    - two lands with moraug how many combats
    - how does moraug work precombat

extra-combat-once:
  question: Do Aurelia, the Warleader and Karlach give endless combats?
  answer:
    rule 603.2: >-
      Each gives one extra combat in a turn. Aurelia triggers only on her first attack of the turn, and Karlach only
      in the turn's first combat. A blinked Aurelia, or a copy, is a new creature and triggers afresh.
    rule 500.8: >-
      The new combat follows directly, with no main phase for sorceries or equipping.
  asked:
    - does aurelia the warleader go infinite by herself
    - does karlach trigger again in the second combat
    - do i get a main phase between aurelia the warleader combats
    - how many combats does karlach give
    - can i equip between combats with aurelia the warleader
    - does aurelia warleader untap again on the second attack

kardur-not-goad:
  question: Does Kardur affect creatures that arrive later, or after he has left?
  answer:
    rule 611.2c: >-
      Once his trigger has resolved it covers all your opponents' creatures until your next turn, later arrivals
      included, even if Kardur leaves.
    rule 508.1d: >-
      They must attack if able, and a player other than you if they can; failing that, they attack you or a
      planeswalker. They are not "goaded" for cards that ask.
  asked:
    - does kardur affect creatures played after him
    - if i kill kardur do i still have to attack
    - is kardur goad
    - does a haste creature have to attack after kardur
    - what does kardur do in 1v1
    - does kardur doomscourge still work if sacrificed

toughness-as-damage:
  question: Does assigning damage by toughness change a creature's power?
  answer:
    rule 510.1a: >-
      Only the amount of combat damage changes. The creature's power is still its power, so fights, crew and
      anything else that reads power use the real number. Toughness pumps add to the damage and power pumps do not.
      Damage already taken does not lower it.
  asked:
    - do walls fight with toughness under arcades
    - does arcades change my walls power
    - does giant growth on a wall add damage with arcades
    - does doran make toughness count for fling
    - can my 0/4 crew with arcades out
    - does a damaged wall deal less with arcades

arcades-leaves:
  question: What happens to attacking defenders if Arcades is removed?
  answer:
    rule 506.4a: >-
      They stay in combat, since defender matters only as attackers are declared.
    rule 510.1a: >-
      With Arcades gone before damage, they deal damage by their power again, which is often 0. If Arcades dies of
      combat damage dealt at the same moment as theirs, they have already hit with their toughness.
  asked:
    - arcades dies mid combat do my walls still attack
    - if i kill arcades after attacks do the walls deal damage
    - are defenders removed from combat when arcades leaves
    - swords on arcades after blockers what happens
    - arcades is blocked and dies do walls still use toughness
    - do walls deal 0 if arcades gets bounced

combat-damage-each-creature:
  question: Do I get a combat damage trigger for each creature that connects?
  answer:
    rule 603.2c: >-
      "Whenever a creature you control deals combat damage to a player" triggers once for each such creature, not
      for each point, and twice with double strike. Trample damage counts; damage to a planeswalker does not.
    rule 510.3a: >-
      It still triggers if the card with the ability is dealt lethal damage at the same moment.
  asked:
    - do i draw for each creature with toski
    - does yuriko trigger for every ninja that hits
    - does derevi untap once per creature
    - does old gnawbone trigger for each attacker
    - yuriko dies in combat do my other ninjas still flip cards
    - does toski draw if i hit a planeswalker
    - how many lands does kodama of the west tree get with three attackers

that-much-combat-damage:
  question: How much is "that many" when a creature deals combat damage to a player?
  answer:
    rule 120.4b: >-
      The damage that was really dealt to that player, after pumps, doublers and prevention. With trample, only what
      got past the blockers counts, and if none did, nothing triggers. It is not capped by their life total. With
      double strike each hit triggers separately.
  asked:
    - how many cards does gishath reveal if he gets blocked
    - does pumping lathril make more elves
    - does gishath count trample damage only
    - does double strike give lathril tokens twice
    - how many cards do we draw with a pumped xyris
    - does damage to blockers count for gishath

yuriko-reveal:
  question: How much life do opponents lose to Yuriko's revealed card?
  answer:
    rule 202.3: >-
      Each opponent loses its mana value, whichever player the Ninja hit. A land is 0, X counts as 0, a split card
      adds both halves, and a double-faced card uses its front.
    rule 119.3: >-
      It is loss of life, so it is not commander damage and cannot be prevented. Taking the card is not a draw.
  asked:
    - is yurikos flip commander damage
    - yuriko reveals a split card how much do they lose
    - does yuriko hit all opponents or just the one attacked
    - what if yuriko flips an x spell
    - does yuriko count as drawing a card
    - yuriko flips a land what happens

dethrone:
  question: How does dethrone work?
  answer:
    rule 702.105a: >-
      The creature gets a +1/+1 counter, before blocks, when it attacks the player with the most life, or one tied for
      most. If you alone have the most, it cannot trigger. Life is checked only as you attack. Attacking a
      planeswalker does not trigger it.
  asked:
    - does dethrone trigger if we are tied
    - what if i have the most life with dethrone
    - does marchesa the black rose get a counter attacking a planeswalker
    - how does dethrone work
    - is the dethrone counter added before blockers
    - they paid life in response do i still get dethrone

afflict:
  question: How does afflict work?
  answer:
    rule 702.130a: >-
      When the creature becomes blocked, the defending player loses that much life, once however many creatures block,
      and before combat damage. It is not damage, so it is not commander damage, gives no lifelink and gets past a
      fog. It does count as life lost this turn.
  asked:
    - does afflict count for neheb the eternal mana
    - what does afflict do
    - is afflict commander damage
    - does afflict trigger twice if double blocked
    - does neheb the eternal still make mana if blocked
    - can fog stop afflict

firebending:
  question: How long does firebending mana last?
  answer:
    rule 702.189a: >-
      The red mana arrives when the attack trigger resolves and lasts through the rest of that combat. It is gone
      before your next main phase, so spend it on instants, spells with flash and abilities. It is a trigger on the
      stack, which players can respond to.
  asked:
    - how does firebending work
    - can i use firebending mana in my second main
    - can fire lord azula mana pay for a sorcery
    - does firebending mana last after blockers
    - when do i lose firebending mana
    - is firebending a mana ability

azula-copies:
  question: Which spells does Fire Lord Azula copy?
  answer:
    rule 506.4: >-
      Every spell that you cast while she is an attacking creature, which is from her declaration until combat ends,
      unless she leaves combat. Normal timing applies, so that means instants and spells with flash.
    rule 707.10: >-
      The copy is not cast, so it does not trigger her again. A copied permanent spell becomes a token.
  asked:
    - can i cast sorceries with fire lord azula attacking
    - does azula copy spells after combat damage
    - does fire lord azula copy flash creatures
    - does azula copy in my second main phase
    - do azulas copies trigger her again
    - how long is azula attacking for

decayed:
  question: How does decayed work?
  answer:
    rule 702.147a: >-
      A creature with decayed cannot block, and once it attacks it is sacrificed at end of combat, after dealing its
      damage. If it never attacks, it stays. It can be tapped or sacrificed for other things like any creature, and
      it triggers dies abilities.
  asked:
    - can wilhelt tokens block
    - do decayed zombies deal damage before they die
    - what does decayed mean
    - do decayed tokens die if they dont attack
    - can i sac a decayed zombie after damage
    - do decayed zombies trigger blood artist

extra-upkeeps:
  question: What happens in the extra upkeeps from Obeka, Splitter of Seconds?
  answer:
    rule 500.10: >-
      They come one after another once that combat is over, before your next main phase. Each is only an upkeep: you
      do not untap or draw. All your upkeep triggers happen in each, the unwelcome ones such as cumulative upkeep
      too, and suspended cards lose a counter each time.
  asked:
    - do i untap in obeka splitter of seconds extra upkeeps
    - do i draw for each extra upkeep
    - does suspend tick down with obeka splitter
    - when do obekas additional upkeeps happen
    - does phyrexian arena trigger in each obeka upkeep
    - do i pay cumulative upkeep in additional upkeep steps

# Dying and graveyards

marchesa-returns:
  question: Which creatures does Marchesa, the Black Rose bring back?
  answer:
    rule 603.10a: >-
      Each one that you controlled with a +1/+1 counter on it as it died, including herself, stolen creatures and
      those that die with her in a wipe.
    rule 603.7c: >-
      They return under your control at the next end step, without counters, even if she is gone, provided that they
      stayed in the graveyard. Tokens do not return.
  asked:
    - does marchesa black rose bring herself back from a wipe
    - do creatures still come back if marchesa the black rose is dead
    - do i keep a stolen creature that dies with a counter under marchesa
    - does marchesa black rose return tokens
    - do they come back with the counter with marchesa the black rose
    - marchesa the black rose dies with my other creatures do they all return

konrad-triggers:
  question: What makes Syr Konrad deal damage?
  answer:
    rule 603.2c: >-
      He triggers once for each other creature that dies, tokens included, and for each creature card milled,
      discarded or countered into any graveyard. He also triggers for each creature card that leaves your own
      graveyard, but not an opponent's.
    rule 603.10a: >-
      In a wipe he sees all the others that die with him.
  asked:
    - does syr konrad trigger on opponents milling creatures
    - does konrad trigger for each creature when my graveyard is exiled
    - does syr konrad ping for tokens dying
    - does konrad trigger if he dies in a board wipe
    - does bojuka bog on an opponent trigger konrad
    - does discarding a creature trigger syr konrad

counters-too-late-in-wipe:
  question: Does a creature that grows when others die get its counters in a wipe?
  answer:
    rule 603.3: >-
      The counters come from triggers, which resolve only after everything has died. A creature that dies along with
      the others gets none, so they neither save it nor add to the power that its own dies trigger uses. One that
      survives gets them all.
  asked:
    - how many vampires does elenda make in a board wipe
    - does elenda get counters from creatures dying with her
    - does yahenni grow in time to survive toxic deluge
    - does elenda count creatures that die at the same time
    - does ygra get counters before dying to blasphemous act
    - elenda and her blocker trade does she get the counter first

meren-end-step:
  question: When does Meren check experience counters, and can she return herself?
  answer:
    rule 608.2h: >-
      She checks as her trigger resolves, so counters gained in response count. If you have at least the target's mana
      value, it must go to the battlefield; otherwise it goes to hand. No counters are spent.
    rule 113.6: >-
      She must be on the battlefield as your end step begins, so she cannot return herself from the graveyard.
  asked:
    - can meren bring herself back
    - can i choose hand instead of battlefield with meren
    - can i sac in response to meren trigger to get more experience
    - does meren trigger the turn i cast her
    - does meren spend experience counters
    - meren with zero experience what happens

muldrotha-types:
  question: How many cards can Muldrotha play from my graveyard?
  answer:
    rule 110.4: >-
      In each of your own turns, one for each permanent type: artifact, battle, creature, enchantment, land and
      planeswalker. A card with two types uses just one, of your choice.
    rule 601.3: >-
      Costs and timing are as usual, and the land uses your land drop. Instants and sorceries are not covered.
    rule 400.7: >-
      A Muldrotha that leaves and returns gives a fresh set.
  asked:
    - does an artifact creature use both slots for muldrotha
    - does muldrotha give an extra land drop
    - can i cast instants with muldrotha
    - does muldrotha reset if i blink her
    - can i use muldrotha on opponents turns
    - do i pay mana for muldrotha cards
    - how many things can muldrotha cast per turn

emry-casting:
  question: Do I pay for the artifact that Emry chooses, and when can I cast it?
  answer:
    rule 601.3: >-
      Emry only gives permission, so you pay its cost and keep to its usual timing. The permission lasts all that
      turn, even if she leaves. An artifact land cannot be cast.
    rule 400.7: >-
      It is good for one cast: if the card returns to the graveyard, she must choose it again.
  asked:
    - does emry cast the artifact for free
    - can emry cast artifacts at instant speed
    - can emry play an artifact land
    - can i recast lotus petal twice off one emry tap
    - if emry dies can i still cast the artifact
    - do i have to cast it right away with emry

retrace:
  question: How does retrace work?
  answer:
    rule 702.81a: >-
      You cast the card from your graveyard for its normal cost, and discard a land card as well. Its usual timing
      applies. The card is not exiled afterwards, so you can retrace it again whenever it is back in the graveyard. It
      is a real cast and can be countered. Six gives retrace only during your turn.
  asked:
    - do i still pay mana with retrace
    - does six exile the cards i retrace
    - how does retrace work
    - can i retrace the same card twice in a turn
    - can i discard any card for retrace
    - does retrace from six let me cast at instant speed

tergrid-takes:
  question: What can Tergrid take, and can she take a commander?
  answer:
    rule 400.7e: >-
      She can take any nontoken permanent that an opponent sacrifices, fetch lands included, and any permanent card
      that they discard, for any reason. Destroyed and milled cards do not count. The card must still be in the
      graveyard when her trigger resolves.
    rule 903.9a: >-
      A commander's owner can move it to the command zone first.
  asked:
    - can tergrid steal a sacrificed commander
    - does tergrid take fetch lands
    - does tergrid get treasures
    - does tergrid steal destroyed creatures
    - does discarding to hand size trigger tergrid
    - does tergrid work on mill

titan-shuffle:
  question: Can I reanimate an Eldrazi that shuffles the graveyard back in?
  answer:
    rule 603.3: >-
      You can reanimate or exile it only at instant speed, in response to the shuffle trigger, so Animate Dead is too
      slow. The card really reaches the graveyard and waits there until then. The rest of the graveyard is shuffled in
      either way. A mill finishes in full before the trigger goes on the stack.
  asked:
    - can i reanimate kozilek butcher of truth before it shuffles
    - does milling ulamog the infinite gyre stop the mill
    - can i exile kozilek butcher in response to the shuffle
    - does kozilek butcher of truth actually die
    - can i use animate dead on a discarded ulamog infinite gyre
    - do i still shuffle if the eldrazi titan left the graveyard

gitrog-draws:
  question: How many cards does The Gitrog Monster draw when lands go to the graveyard?
  answer:
    rule 603.2c: >-
      One for each event, however many lands it moves. Milling or sacrificing three lands at once draws one card,
      while cracking two fetch lands one after the other draws two. Any land card that reaches your own graveyard
      counts, including a discard and the sacrifice for his upkeep. The draw is compulsory.
  asked:
    - do i draw for each land milled with gitrog
    - does the gitrog monster draw off the upkeep sacrifice
    - does gitrog draw when i discard a land
    - scapeshift with gitrog monster how many cards
    - is the gitrog draw optional
    - does a fetch land draw with gitrog

cards-leave-graveyard:
  question: How often does "whenever one or more cards leave your graveyard" trigger?
  answer:
    rule 603.2c: >-
      Once for each event, however many cards it moves. Having your whole graveyard exiled, or delving five cards
      for one spell, gives one trigger. Any way out counts, whoever causes it: casting or playing the card,
      reanimating it, returning it to hand, exiling it or shuffling it away.
  asked:
    - how many zombies does teval the balanced scale make if my graveyard is exiled
    - does delve trigger teval balanced scale for each card
    - does playing a land from the graveyard trigger teval the balanced scale
    - does flashback count as a card leaving my graveyard
    - does tevals own land return make a zombie
    - does tormod the desecrator trigger per card

sacrifice-triggers-any:
  question: What counts for "whenever you sacrifice a permanent"?
  answer:
    rule 701.21a: >-
      Anything that you are told to sacrifice, for a cost or an effect, whoever's card demands it. Treasures, Food,
      Clues and fetch lands count, one trigger each. Being destroyed, dying of damage and the legend rule are not
      sacrifices. The ability gives you no way to sacrifice things at will.
  asked:
    - does korvold draw off treasures
    - do fetch lands trigger korvold
    - does korvold trigger when my creature is destroyed
    - can i sac things whenever i want with korvold
    - does an opponents edict trigger korvold
    - sacrifice three things at once how many korvold triggers

braids-choices:
  question: What must opponents sacrifice to Braids, Arisen Nightmare?
  answer:
    rule 608.2d: >-
      Each may sacrifice a permanent that shares any one card type with yours, so an artifact creature lets them
      give up either. It is always their choice. For each who declines or has nothing that fits, you draw a card and
      they lose 2 life. Tokens count, and Braids can sacrifice herself.
  asked:
    - can braids arisen nightmare sacrifice herself
    - i sac an artifact creature to braids arisen nightmare what do they sac
    - do i draw off braids arisen nightmare if they have no enchantment
    - can they sac a treasure to braids arisen nightmare
    - do opponents have to sacrifice to braids arisen
    - how many cards can i draw from braids arisen nightmare

died-this-turn:
  question: Does "each creature that died this turn" count deaths from before the card arrived?
  answer:
    rule 608.2h: >-
      It looks back over the whole turn, so deaths from before the card arrived count. So do tokens, every player's
      creatures and a commander that went on to the command zone.
    rule 700.4: >-
      A creature that was exiled instead did not die.
  asked:
    - does mahadi count creatures that died before i cast him
    - does mahadi count opponents creatures
    - do tokens count for mahadi
    - wipe then cast mahadi do i get treasures
    - does a commander dying count for mahadi
    - does mahadi count exiled creatures

eggs-one-at-a-time:
  question: How does Atla Palani work when several Eggs die at once?
  answer:
    rule 603.10a: >-
      She triggers once for each Egg, even if she dies with them. Any creature of yours with the Egg type counts,
      changelings included.
    rule 405.5: >-
      The triggers resolve one at a time, after the wipe is over, and each must put in the first creature card that
      it reveals.
  asked:
    - does atla trigger if she dies with the eggs
    - do changelings count as eggs for atla palani
    - board wipe with three eggs and atla what happens
    - can i skip the creature atla reveals
    - do the creatures from atla die to the same wrath
    - does atla palani trigger for each egg

# Casting

etali-casting:
  question: How do I cast the cards that Etali exiles?
  answer:
    rule 608.2g: >-
      You cast them while the trigger resolves, in any order, even creatures and sorceries in combat. The last one
      cast resolves first. They are real spells, which can be countered. Lands cannot be played, and whatever you do
      not cast then stays in exile. Permanents enter under your control, and creatures are not attacking.
  asked:
    - can i play lands off etali primal storm
    - can i save etali cards for later
    - can etali primal storm cast sorceries during combat
    - do creatures from etali come in attacking
    - what happens to cards i dont cast with etali primal conqueror
    - can etalis free spells be countered
    - what order do i cast etali spells

ragavan-card:
  question: Do I pay for the card that Ragavan exiles, and can it be a land?
  answer:
    rule 601.3: >-
      You pay its normal cost, in the right colours, and keep to its usual timing, so a creature or sorcery waits
      for your second main phase. The permission lasts that turn even if Ragavan leaves; an uncast card then stays
      in exile.
    rule 305.1: >-
      A land is never cast, so you cannot play one.
  asked:
    - can i play a land off ragavan
    - is the ragavan card free
    - can i use any color of mana for ragavans card
    - does the card go back if i dont cast it with ragavan
    - can i still cast it if ragavan dies
    - when can i cast the creature the monkey exiled

prosper-treasure:
  question: What gives Prosper a Treasure?
  answer:
    rule 701.18b: >-
      Each card that you cast from exile and each land that you play from there, whatever exiled it. Cascade,
      foretell, suspend and a card cast after its Adventure all count. A copy of a card does not, nor does returning
      a blinked permanent.
    rule 601.2i: >-
      The Treasure comes too late to pay for that spell.
  asked:
    - does prosper make a treasure for lands
    - does cascade trigger prosper
    - can i use the prosper treasure to pay for the same spell
    - does prosper only work with his own exiled cards
    - does foretell give a treasure with prosper
    - does blinking trigger prosper tome bound

feather-returns:
  question: When does Feather give my spell back?
  answer:
    rule 614.1a: >-
      Only when it resolves: it is then exiled, and returns to your hand at the next end step, in anyone's turn. A
      spell that is countered, or loses all its targets, goes to the graveyard. One target among your creatures is
      enough.
    rule 603.7a: >-
      Once Feather has triggered, removing her does not stop the return.
  asked:
    - does feather return a countered spell
    - do i get the card back if feather dies
    - they killed the target in response does feather still return it
    - does feather work on opponents turns
    - does feather return a spell that also targets an enemy creature
    - when do i get my spells back with feather the redeemed

zada-copies:
  question: Which spells does Zada copy, and how do the copies work?
  answer:
    rule 707.10d: >-
      An instant or sorcery that you cast with Zada as its only target is copied once for each other creature of
      yours that it could target. You order the copies, and the original resolves last. Each does everything, so a
      cantrip draws for each.
    rule 707.10: >-
      The copies are not cast, and do not trigger Zada again.
  asked:
    - do i draw for each copy with zada
    - does zada copy auras
    - does zada copy a spell with two targets
    - do zada copies count for storm
    - does zada copy opponents spells
    - what order do zada copies resolve

ulalek-copies:
  question: What does Ulalek copy?
  answer:
    rule 707.10: >-
      When you pay {C}{C}, once for each trigger, it copies every spell and every other ability of yours on the stack.
      To have an Eldrazi's cast trigger copied, put it beneath Ulalek's. A second Ulalek trigger down there is copied
      too, so you can pay again. The copies are not cast, and those of permanent spells become tokens.
  asked:
    - does ulalek copy cast triggers
    - how do i stack ulalek triggers
    - do ulalek copies trigger ulalek again
    - does ulalek copy non eldrazi spells
    - can i pay for ulalek twice
    - does ulalek make a token of the eldrazi

jodah-unifier-chain:
  question: Does the legend that Jodah, the Unifier finds trigger him again?
  answer:
    rule 603.2: >-
      It does not chain: the card is cast from exile, and Jodah triggers only on legendary spells cast from your hand.
      A commander cast from the command zone does not trigger him either.
    rule 608.2g: >-
      It resembles cascade but is not. You cast the card at once or not at all, and it resolves before the original
      spell.
  asked:
    - does jodah the unifier chain
    - does jodah unifier trigger off the free legend
    - does casting my commander trigger jodah the unifier
    - which legend enters first with jodah the unifier
    - is jodah the unifier cascade
    - can i keep the card jodah the unifier finds for later

granted-cascade:
  question: Does a spell that I cascade into get cascade from my commander too?
  answer:
    rule 702.85a: >-
      It gains cascade only if the commander covers spells cast from exile. The First Sliver covers every Sliver spell
      that you cast, so Slivers chain downwards. Zhulodok covers only spells cast from your hand, so they do not.
    rule 113.6: >-
      Either must be on the battlefield, so the Sliver hit by The First Sliver's own cascade gains none.
  asked:
    - does the first sliver chain cascades
    - does zhulodok give cascade to the spells i cascade into
    - does the sliver i hit when casting first sliver also cascade
    - does zhulodok chain
    - do cascaded slivers cascade again
    - does zhulodok work on spells cast from exile

henzie-blitz:
  question: How does Henzie's blitz discount work?
  answer:
    rule 601.2f: >-
      A blitz cost is {1} less for each time that you have cast a commander from the command zone, including the cast
      that brought Henzie. Only generic mana comes off, and only when you blitz.
    rule 702.152a: >-
      A blitzed creature keeps its haste, its draw and its sacrifice even if Henzie leaves.
  asked:
    - does henzie count the first time i cast him
    - do i still draw from blitz if henzie dies
    - does henzie reduce colored mana
    - do i still sacrifice the blitzed creature if henzie is gone
    - how much cheaper is blitz with henzie
    - does henzie discount creatures i dont blitz

krrik-life:
  question: What can K'rrik pay for with life?
  answer:
    rule 118.7: >-
      While he is on the battlefield, each {B} in any cost of yours, for spells and abilities alike, can be paid with
      2 life. That includes the black half of a hybrid symbol, as in extort. Generic mana cannot, so neither can X or
      commander tax.
    rule 107.4f: >-
      His own three Phyrexian symbols can always be paid with life.
  asked:
    - can krrik pay commander tax with life
    - does krrik work on activated abilities
    - can i pay generic mana with life with krrik
    - can k'rrik pay for extort
    - does krrik work on hybrid mana
    - can i pay x with life using krrik

morophon-discount:
  question: How does Morophon's discount work?
  answer:
    rule 601.2f: >-
      A spell of the chosen type loses up to one mana of each colour from its cost. {W}{U}{B}{R}{G} becomes free,
      while {2}{R}{R} becomes {2}{R}. His text rules out any saving on generic mana.
    rule 601.2b: >-
      For a hybrid symbol, pick its colour first, and that colour's discount can cover it.
  asked:
    - does morophon reduce generic mana
    - does morophon take off both red pips
    - are five color slivers free with morophon
    - how does morophon work with hybrid mana
    - does morophon make a mono colored dragon cost 5 less
    - how much does morophon reduce

cast-trigger-discount-late:
  question: Does what I get from a cast trigger help to pay for that spell?
  answer:
    rule 601.2i: >-
      A cast trigger happens only once the spell is fully paid for. The mana, Treasure or discount that it brings is
      there for your next spell, not this one. It resolves before the spell does, and you keep it even if the spell
      is countered.
  asked:
    - can birgi mana pay for the spell that triggered it
    - does animars new counter reduce the same creature
    - can i use the storm kiln artist treasure for that spell
    - when do i get the red from birgi
    - does animar get the counter before i pay
    - can the vivi counter help pay for the spell that gave it

no-mana-spent:
  question: Which spells count as cast with no mana spent?
  answer:
    rule 601.2h: >-
      Any for which no mana at all was paid: cascade and other free casts, Force of Will or Fierce Guardianship cast
      for no mana, {0} spells, and spells wholly covered by discounts, convoke or life. If even one mana is paid, for
      a tax or kicker, the spell does not count. Nor do lands, or copies that are not cast.
  asked:
    - does boromir warden of the tower counter force of will
    - does boromir counter zero cost artifacts
    - does boromir stop cascade
    - does boromir counter a fully convoked spell
    - free spell but i paid thalias tax does boromir counter it
    - does vexing bauble counter fierce guardianship

no-spells-on-my-turn:
  question: What can opponents still do when they can't cast spells during my turn?
  answer:
    rule 101.2: >-
      They can still block and activate abilities, such as channel and cycling, and their triggers still happen. They
      can cast nothing in your turn, not even a counterspell or a free spell.
    rule 113.6: >-
      The lock begins only once the card is on the battlefield, so they can counter the card itself, unless it can't
      be countered, like Dragonlord Dromoka.
  asked:
    - can opponents activate abilities with kutzil out
    - can kutzil be countered
    - does kutzil stop channel lands
    - can they counterspell on my turn with kutzil
    - does dragonlord dromoka stop abilities
    - does kutzil stop triggered abilities

sen-triplets-hand:
  question: How do I play cards from an opponent's hand with Sen Triplets?
  answer:
    rule 601.3: >-
      You pay with your own mana, in the right colours, and keep to normal timing; a land uses your land drop.
      Permanents stay yours after the turn. You cannot use those cards' abilities, such as cycling.
    rule 117.3a: >-
      The opponent can respond to the upkeep trigger, but after it cannot cast or activate anything, mana abilities
      included.
  asked:
    - do i need the right colors for sen triplets
    - can i play their land with sen triplets
    - do i keep the creatures i cast with sen triplets
    - can they respond to sen triplets trigger
    - can the sen triplets target tap lands
    - can i use their lands to pay with sen triplets

casting-from-library-top:
  question: How does casting from the top of my library work?
  answer:
    rule 601.3: >-
      You pay the card's costs and keep to its usual timing, and a land uses your land drop. The card is not in your
      hand, so you cannot cycle or discard it, and playing it is no draw.
    rule 401.5: >-
      You may not see the next card until you have finished casting or playing this one.
  asked:
    - do i pay mana for spells off the top with the reality chip
    - does glarb give me extra land drops
    - can i look at the next card while casting with glarb
    - can i cycle the top card with reality chip
    - can glarb cast creatures at instant speed
    - is playing off the top with glarb drawing

zaxara-hydra:
  question: How big is the Hydra that Zaxara makes?
  answer:
    rule 107.3e: >-
      It gets as many +1/+1 counters as the X that you chose, once, even for a cost of {X}{X}. It comes before the
      spell resolves, and stays if that is countered. With X of 0 it dies, unless something raises its toughness.
    rule 603.6a: >-
      It enters as a 0/0 and gets its counters afterwards, so "power 4 or greater enters" triggers miss it.
  asked:
    - does zaxara double counters on xx spells
    - do i get the hydra if the spell is countered with zaxara
    - does zaxaras token trigger garruks uprising
    - zaxara with x equals 0
    - does zaxara hydra die before getting counters
    - how many counters does the zaxara token get

several-colours-triggers:
  question: Does a multicoloured spell trigger an ability for each of its colours?
  answer:
    rule 105.2: >-
      A multicoloured spell is each of its colours, so it sets off every ability that names one of them, once each, in
      the order that you choose. It likewise gets each colour's discount on its generic mana. The colours of the mana
      that you spent make no difference.
  asked:
    - does a four color spell trigger all of aragorn the uniter
    - does a white blue spell cost 2 less with grand arbiter
    - does a gold card trigger aragorn twice
    - two red pips does aragorn the uniter trigger twice
    - does aragorn the uniter care what mana i paid
    - do both grand arbiter augustin discounts stack

cast-triggers-miss-tokens:
  question: Do tokens and creatures put onto the battlefield trigger "whenever you cast"?
  answer:
    rule 601.2i: >-
      Only casting a spell triggers it. Tokens, and cards that are reanimated, blinked or put onto the battlefield,
      are not cast, so the tokens that such an ability makes never trigger it again. A spell cast for free does
      count, as does a changeling spell for every creature type.
  asked:
    - do edgars tokens trigger edgar again
    - does reanimating a vampire trigger edgar markov
    - do rin and seri tokens make more tokens
    - does a changeling trigger both halves of rin and seri
    - does sythis draw off enchantment tokens
    - does jhoira weatherlight captain draw from treasures
    - does sram draw if the equipment is put onto the battlefield
    - does Beast Whisperer draw off tokens

if-you-cast-it:
  question: Does "when this enters, if you cast it" work when it is blinked or reanimated?
  answer:
    rule 603.4: >-
      It triggers only if that permanent arrived as a spell that you cast. A free cast counts, and so does one from
      the command zone. Being blinked, reanimated, put onto the battlefield or made as a token copy does not.
  asked:
    - does blinking tiamat search again
    - does tiamat trigger if reanimated
    - does the aura light paws fetches trigger light paws again
    - does a miirym copy of tiamat tutor
    - does tiamat work if cast for free
    - does tiamat search when cast from the command zone

# Mana and costs

tap-creatures-as-cost:
  question: Can summoning sick creatures pay a cost that says "tap untapped" creatures or artifacts?
  answer:
    rule 302.6: >-
      They can pay it, since summoning sickness bars only a creature's own tap symbol. Fresh tokens work at once.
    rule 118.3: >-
      Each must be untapped, so a Treasure tapped this way cannot also make mana. A creature whose cost also has {T}
      must itself be free of summoning sickness, and cannot be one of the number.
  asked:
    - can lathril tap summoning sick elves
    - does lathril count as one of the ten elves
    - can baylen tap tokens i just made
    - can urza lord high artificer tap the construct right away
    - can urza tap summoning sick artifact creatures for mana
    - can baylen tap a treasure and also sac it for mana

granted-tap-for-mana:
  question: "Can a new creature use a \"{T}: Add\" ability that another card gives it?"
  answer:
    rule 302.6: >-
      The ability becomes the creature's own, so a summoning sick one cannot use it without haste. What counts is
      how long you have had that creature, not the card that gives the ability. Noncreature permanents that gain it
      can tap at once.
  asked:
    - can new creature tokens tap for mana with jaheira
    - can rishkar tap for mana the turn he comes in
    - can my legends tap right away with esika
    - do treasures tap for green immediately with jaheira
    - does cryptolith rite get around summoning sickness
    - i just cast rishkar can my older creatures tap for mana

kinnan-extra-mana:
  question: What gets an extra mana from Kinnan?
  answer:
    rule 106.12: >-
      A nonland permanent's own mana ability with {T} in its cost, Treasures included. You get one more mana of a
      type that it made, not double, so Sol Ring gives three. Tapping things for convoke, or to pay another card's
      cost, gives nothing.
    rule 605.4a: >-
      The extra mana comes at once, without the stack.
  asked:
    - does kinnan double sol ring
    - do treasures make two with kinnan
    - does kinnan work with urza tapping artifacts
    - does kinnan work with convoke
    - how much does basalt monolith make with kinnan
    - can you respond to kinnans extra mana

vivi-mana:
  question: When can I use Vivi Ornitier's mana ability?
  answer:
    rule 302.6: >-
      It has no tap symbol, so it works on the turn that Vivi arrives, and while tapped. Use it once in each of your
      own turns, for Vivi's power at that moment.
    rule 605.3b: >-
      It is a mana ability, so nobody can respond.
    rule 400.7: >-
      A blinked Vivi can use it again, but has lost the counters.
  asked:
    - can vivi make mana the turn i play him
    - does vivi tap for mana
    - can i use vivi on opponents turns
    - can they respond to vivis mana
    - does untapping vivi let me use it again
    - does blinking vivi reset the once per turn

selvala-mana:
  question: Can anyone respond to Selvala, Heart of the Wilds making mana?
  answer:
    rule 605.3b: >-
      It is a mana ability, so nobody can respond: they cannot counter it, or shrink or kill your biggest creature in
      between. X is the greatest power among your creatures just then, Selvala included.
    rule 302.6: >-
      It has a tap symbol, so she must not be summoning sick.
  asked:
    - can they kill my creature in response to selvala heart of the wilds mana
    - is selvala heart of the wilds a mana ability
    - does selvala heart of the wilds count her own power
    - can i stifle mono green selvala
    - can selvala heart of the wilds tap the turn she enters
    - when is x checked for selvala heart of the wilds

keeping-mana:
  question: How long do I keep mana that I "don't lose as steps and phases end"?
  answer:
    rule 106.4: >-
      If a permanent's standing ability keeps it, the mana stays from turn to turn until spent. Once that permanent
      leaves, you have until the current step or phase ends. Mana kept "until end of turn" lasts for that turn only,
      even if its source leaves. Spending restrictions stay on it.
  asked:
    - does omnath locus of mana keep mana between turns
    - what happens to my mana when omnath locus of mana dies
    - does birgi mana carry to the next turn
    - do i keep birgi mana if she dies
    - can i use birgi mana in my second main
    - can i spend the floating green after they kill mono green omnath

neheb-mana:
  question: How much mana does Neheb, the Eternal make?
  answer:
    rule 608.2h: >-
      One red for each life that your opponents have lost so far this turn, from any cause, even before Neheb
      arrived. Life that they gained is not subtracted.
    rule 505.1a: >-
      It triggers as each of your main phases after the first begins, whether or not you attacked, and counts the
      whole turn again each time.
  asked:
    - does neheb the eternal need to attack to make mana
    - does neheb the eternal count damage from before he was cast
    - does neheb the eternal trigger again with extra combats
    - does lifegain reduce neheb the eternal mana
    - does neheb the eternal count all opponents
    - do fetch lands count for neheb the eternal

magda-tapping:
  question: Which ways of tapping a Dwarf give Magda a Treasure?
  answer:
    rule 603.2e: >-
      Any change from untapped to tapped, such as attacking, crewing, convoke or an opponent's effect. Magda is a
      Dwarf, and counts herself. Entering tapped and attacking with vigilance give nothing. She gives you no way to
      tap Dwarves at will.
  asked:
    - does crewing trigger magda brazen outlaw
    - does magda make a treasure when she attacks
    - can i just tap my dwarves for magda
    - does a dwarf entering tapped trigger magda
    - does vigilance stop magda treasures
    - does magda brazen outlaw count herself

# Tokens, copies and counters

adding-tokens:
  question: How do Chatterfang and Peregrin Took combine with token doublers?
  answer:
    rule 616.1: >-
      Each applies once to a batch of tokens, in the order that you choose, and never to its own extras. One token
      with Chatterfang and a doubler gives two of it and two Squirrels either way. Apply Peregrin Took first, and his
      Food is doubled or earns a Squirrel too. Any kind of token starts it, and Took adds one Food for the whole
      batch.
  asked:
    - does chatterfang go infinite with his own squirrels
    - chatterfang and parallel lives how many tokens
    - does chatterfang make squirrels from treasures
    - peregrin took and chatterfang what order
    - does peregrin took give a food for each token
    - does doubling season double the peregrin took food

token-count-includes-itself:
  question: Does a commander count itself among "the Goblins you control" and the like?
  answer:
    rule 608.2h: >-
      It counts itself if it fits the description and is still on the battlefield, unless the text says "other".
      Tokens and changelings count too. The number is taken as the ability resolves, so removing creatures in response
      lowers it, and the ability still resolves if the commander is gone.
  asked:
    - does krenko mob boss count himself
    - if they kill krenko mob boss in response do i still get goblins
    - do goblin tokens count for krenko mob boss
    - does voja count himself as a wolf
    - does arabella count herself
    - does rin and seri count as both a cat and a dog

krenko-kingpin-tokens:
  question: How many Goblins does Krenko, Tin Street Kingpin make, and do they attack?
  answer:
    rule 608.2h: >-
      As many as his power once the counter is on, with pumps and Equipment included. If he is removed in response,
      he gets no counter and you use his last power.
    rule 508.1a: >-
      The Goblins enter untapped and are too late to attack in that combat, even with haste.
  asked:
    - do krenko tin street tokens come in attacking
    - does tin street kingpin count the new counter
    - krenko tin street killed in response do i get goblins
    - does equipment give more goblins with krenko kingpin
    - can tin street goblins attack with haste
    - how many tokens does krenko tin street make first attack

miirym-copies:
  question: Do Miirym's token copies trigger again or die to the legend rule?
  answer:
    rule 707.9b: >-
      The token is not legendary, so it stays beside the original. It has the Dragon's enters abilities, but was not
      cast, and as a token does not trigger Miirym.
    rule 608.2h: >-
      You get it even if the Dragon is killed in response. With two Miiryms, each nontoken Dragon gives two tokens.
  asked:
    - does the legend rule kill miirym copies
    - do miirym tokens trigger miirym
    - do i get the etb from the miirym token
    - dragon killed in response to miirym do i still get a copy
    - what happens with two miiryms
    - can miirym copy legendary dragons

sakashima-legends:
  question: Can Sakashima of a Thousand Faces copy my commander and keep both?
  answer:
    rule 707.9a: >-
      Sakashima keeps partner and its ability that switches off the legend rule for you, so both stay, as does every
      other duplicate legend of yours. It does not become a commander by copying one.
    rule 704.5j: >-
      If Sakashima leaves or loses its abilities, the rule applies at once to any duplicates that remain.
  asked:
    - can sakashima of a thousand faces copy my other commander
    - what happens to my duplicate legends when sakashima dies
    - does the legend rule apply with sakashima thousand faces
    - does sakashima let me keep token copies of legends
    - sakashima loses abilities do i legend rule
    - does sakashima of a thousand faces keep partner and the legend text when copying

temporary-copy-end-step:
  question: Can I keep a token that must be sacrificed "at the beginning of the next end step" for longer?
  answer:
    rule 513.2: >-
      Make it during an end step, and it stays until the following turn's end step. Made in the end step just before
      your turn, it is there to attack in yours.
    rule 603.7: >-
      Otherwise it goes that same turn, even if the card that made it has left. Being sacrificed is dying.
  asked:
    - can i use kiki jiki on the end step and keep the token for my turn
    - if kiki dies do i keep the copy
    - when do i sac the feldon token if i make it on end step
    - do kiki jiki tokens trigger dies abilities
    - does the feldon of the third path token stay if feldon is gone
    - how long do kiki tokens last

copy-of-a-card:
  question: What does a token copy of a creature card in my graveyard get?
  answer:
    rule 707.2: >-
      Everything printed on the card, including its mana cost and legendary status, apart from the changes that the
      effect lists. Its enters abilities trigger, but it is not cast, and X is 0. Unless the effect says to exile
      it, the card stays in the graveyard and can be copied again.
  asked:
    - does feldon exile the creature card
    - do hashaton tokens get etbs
    - can feldon copy the same creature every turn
    - does the hashaton copy keep its abilities
    - is the hashaton token legendary
    - does the card stay in my graveyard with hashaton

giada-counters:
  question: How many counters does an Angel get from Giada?
  answer:
    rule 614.12: >-
      One for each Angel that you controlled before it entered, Giada included, but not itself or others entering with
      it. Tokens and reanimated Angels get them too.
    rule 614.1c: >-
      This is not a trigger: it enters with them already on. Giada must still be there as it enters.
  asked:
    - does giada count herself
    - does the angel entering count for giada
    - do angel tokens get giada counters
    - two angels enter at once with giada how many counters
    - they kill giada with my angel on the stack does it get counters
    - is giada a trigger

vorinclex-halving:
  question: What does Vorinclex, Monstrous Raider do to opponents' counters?
  answer:
    rule 122.6a: >-
      Counters that an opponent puts on are halved, rounded down, including those that their permanents enter with.
      One becomes none, so their Sagas do not advance, their proliferate adds nothing, and a +1 works but adds no
      loyalty. Removing counters is unaffected. Those that Vorinclex's controller puts on any permanent or player are
      doubled.
  asked:
    - do my sagas work against vorinclex monstrous raider
    - can i plus my planeswalker with their vorinclex monstrous raider out
    - does vorinclex monstrous raider double poison i give
    - does one counter become zero with vorinclex
    - does vorinclex halve minus abilities
    - does proliferate do anything against vorinclex monstrous raider

doubling-power:
  question: How does doubling a creature's power work?
  answer:
    rule 701.10b: >-
      It gets a bonus equal to its power as the effect resolves, with counters, Equipment and earlier pumps
      included. The bonus is then fixed: later pumps are not doubled, and losing the Equipment does not shrink it. A
      second doubling doubles the new total, and it all counts for commander damage.
  asked:
    - does xenagos god of revels count equipment and counters
    - does zopandrel double pumps cast afterwards
    - does xenagos stack with extra combats
    - should i pump before or after the xenagos trigger
    - zopandrel and unnatural growth is it 4x
    - does doubling power include +1/+1 counters

doubling-counters:
  question: How does "double the number of counters" work with Hardened Scales or a doubler?
  answer:
    rule 701.10e: >-
      Doubling means putting on as many counters as are already there, so effects that add to or multiply counters
      apply to that number. Three become six, or seven with Hardened Scales, or nine with Doubling Season. A
      creature with none gets none.
  asked:
    - bristly bill double with hardened scales
    - does doubling season apply to bristly bills ability
    - does doubling counters count as putting counters
    - bristly bill on a creature with no counters
    - how many counters with bristly bill and branching evolution
    - does kalonian hydra doubling work with hardened scales

mothman-counters:
  question: How many counters does The Wise Mothman give for a mill?
  answer:
    rule 603.2c: >-
      He triggers once for each mill that includes a nonland card, whoever mills, rad counters included; players
      milling together make one trigger. You may target as many creatures as there were nonland cards.
    rule 115.3: >-
      They must be different creatures, and each gets one counter, so you cannot pile them on one.
  asked:
    - can i put all the mothman counters on one creature
    - does mothman trigger when opponents mill
    - do rad counters trigger the wise mothman
    - does mothman trigger for each card milled
    - do lands count for mothman
    - mill five with mothman how many counters

many-explore:
  question: How do several creatures explore at once?
  answer:
    rule 701.44d: >-
      One at a time, in the order that you choose, and you may pick the next after seeing each result. Nobody can
      respond in between. Hakbal is a Merfolk, so he explores too.
    rule 701.44a: >-
      A nonland card left on top is revealed again by the next, so every remaining creature can get a counter from
      that one card.
  asked:
    - how does hakbal explore with multiple merfolk
    - can i leave the same card on top for every hakbal explore
    - do i choose the order of hakbal explores
    - can they respond between hakbal explores
    - does hakbal himself explore
    - do all my merfolk get counters from one nonland

# Counting triggers

do-this-once-each-turn:
  question: Does declining a "do this only once each turn" ability use it up?
  answer:
    rule 603.2h: >-
      The limit is used only when you take the action. Decline, and it triggers again later that turn, so you can wait
      for a better one. Once you have done it, waiting triggers do nothing and it is off until the next turn,
      whoever's that is.
    rule 400.7: >-
      If the permanent is blinked, it starts afresh.
  asked:
    - can i skip pantlaza discover and use it on a bigger dino
    - does pantlaza work on opponents turns
    - does blinking pantlaza reset once per turn
    - two dinosaurs enter can i pick which one pantlaza uses
    - does the discovered dino trigger pantlaza again
    - if i decline a do this only once each turn can i do it later

times-resolved:
  question: How is "the second time this ability has resolved this turn" counted?
  answer:
    rule 608.2c: >-
      Count resolutions of that ability of that one permanent, this turn. Events from before it arrived do not count,
      nor do triggers that were countered or lost their targets. Each numbered reward comes just once, not again on
      later resolutions. The count restarts in every player's turn.
    rule 400.7: >-
      It also restarts if the permanent is blinked or recast.
  asked:
    - does a land played before omnath locus of creation count
    - what does the fourth land do with omnath locus of creation
    - does bumbleflower draw two on every spell after the second
    - does ms bumbleflower reset on opponents turns
    - does blinking four color omnath reset the count
    - does sephiroth fabled soldier count deaths from before he entered

sephiroth-in-a-wipe:
  question: Does Sephiroth, Fabled SOLDIER transform if he dies with four other creatures?
  answer:
    rule 400.7: >-
      He does not transform and you get no emblem if he is gone when the fourth trigger resolves. An emblem that you
      already have stays, and several add up.
    rule 603.10a: >-
      He still triggers for each other creature that dies with him, so you get every drain.
  asked:
    - does sephiroth flip in a board wipe
    - do i get the sephiroth emblem if he dies at the same time
    - does sephiroth fabled soldier still drain in a wrath
    - can i get two sephiroth emblems
    - sephiroth killed in response to the fourth trigger do i get the emblem
    - do i keep the sephiroth emblem when he dies

valgavoth-first-loss:
  question: When does Valgavoth, Harrower of Souls trigger?
  answer:
    rule 603.2: >-
      Only when an opponent loses life during their own turn, and only for their first loss in it. Losses in anyone
      else's turn do nothing. If their first loss came before he arrived, he misses that turn.
    rule 119.4: >-
      Life that they pay, for a fetch land or his ward, is life lost, just as with damage.
  asked:
    - does valgavoth harrower trigger on my turn
    - do fetch lands trigger valgavoth harrower of souls
    - does paying ward trigger valgavoth
    - can valgavoth harrower draw more than once a turn
    - does damage count for valgavoth harrower of souls
    - i ping everyone on bobs turn how many valgavoth triggers

yshtola-end-step:
  question: Whose life loss lets Y'shtola, Night's Blessed draw?
  answer:
    rule 603.4: >-
      Any one player's, yours included, if it adds up to 4 or more over the turn before the end step begins. Losses
      of different players are not added together, and gains are not subtracted. You draw one card however many
      qualify, and she checks in every player's end step.
  asked:
    - does yshtola draw if i lose 4 life myself
    - does y'shtola nights blessed draw for each player who lost 4
    - does 2 damage to each opponent count as 4 for yshtola
    - does yshtola draw on opponents turns
    - does the 4 life have to be at once for yshtola
    - can i cast a spell in the end step to turn on yshtola

draw-punishers-each-card:
  question: Does a "whenever an opponent draws a card" ability trigger for every card of a wheel?
  answer:
    rule 121.2: >-
      It triggers once for each card, so a wheel for seven gives seven triggers for each opponent. They resolve
      after all the drawing, so the new cards can be used in response, but removing the source then does not stop
      them. The turn's normal draw counts too, unless the card excepts it.
  asked:
    - does nekusar deal 7 with a wheel
    - does sheoldred the apocalypse trigger for each card drawn
    - how many snakes does xyris make off windfall
    - does nekusar ping for the normal draw
    - i wheel into removal can i kill sheoldred the apocalypse to stop the life loss
    - does brainstorm cost 6 life against sheoldred apocalypse

niv-curiosity:
  question: Is Niv-Mizzet with Curiosity an endless loop?
  answer:
    rule 603.5: >-
      It repeats until you stop it or run out of cards: each draw deals 1 damage, and each damage to an opponent
      offers a draw. Stop by declining Curiosity's draw or by aiming at a creature. Opponents can respond each time.
    rule 704.5b: >-
      Drawing from an empty library loses, so one library is too small to deal 120 damage.
  asked:
    - does niv mizzet parun go infinite with curiosity
    - can i stop the niv curiosity loop
    - do i deck myself with niv mizzet and ophidian eye
    - can niv curiosity kill three players at 40
    - can they respond in the niv mizzet curiosity combo
    - how does niv and curiosity work

vilis-draws:
  question: What makes Vilis draw, and is it optional?
  answer:
    rule 119.2: >-
      Any life that you lose, whether to damage, a drain or a payment, draws you that many cards. It is compulsory,
      even if it empties your library. For life paid as a cost, you draw before that spell or ability resolves.
    rule 704.3: >-
      If the loss takes you to 0, you lose before drawing.
  asked:
    - does vilis draw from combat damage
    - does paying life draw with vilis
    - can vilis deck me
    - is vilis draw a may
    - do i draw with vilis before i die
    - do i draw 2 from vilis own ability

kodama-east-chain:
  question: Does Kodama of the East Tree trigger off tokens, lands and its own drops?
  answer:
    rule 603.4: >-
      It triggers for every other permanent of yours that enters, tokens and lands included, except one that its own
      ability put in. If that one makes a token, the token does trigger it.
    rule 202.3a: >-
      Lands and most tokens have mana value 0, so they let you put in a land, which does not use your land drop.
  asked:
    - does kodama of the east tree chain
    - can a token let me put a land in with kodama east
    - does kodama of the east tree use my land drop
    - does a treasure trigger kodama of the east tree
    - does playing a land trigger east tree kodama
    - does kodama east trigger off the permanent it put in

second-spell-each-turn:
  question: Does "their second spell each turn" count spells from before the card arrived?
  answer:
    rule 603.2: >-
      The count covers that player's whole turn so far, including spells that were countered or cast before the card
      arrived. It triggers on exactly the second, not the third or later, and must be on the battlefield by then. Each
      player has their own count, which restarts in every turn, whoever's it is.
  asked:
    - does mangara the diplomat draw on the third spell too
    - does a countered spell count for mangara
    - does mangara count spells on other players turns
    - does lotho count spells cast before he entered
    - does mangara trigger for each opponent separately
    - does the first spell count if mangara wasnt out yet

# Changing types

ashaya-lands:
  question: What follows from Ashaya making my creatures lands?
  answer:
    rule 305.6: >-
      Your nontoken creatures, Ashaya included, tap for {G} unless summoning sick. They count as lands, so "nonland"
      effects miss them and land destruction hits them.
    rule 603.6a: >-
      One that enters triggers landfall, without using your land drop. Those already there do not. In your hand and
      on the stack they are not lands.
  asked:
    - do creatures trigger landfall with ashaya
    - does cyclonic rift bounce my creatures with ashaya
    - can creatures tap for mana right away with ashaya
    - does ashaya count itself
    - do creatures use my land drop with ashaya
    - can creature spells be countered with ashaya out

toph-artifact-lands:
  question: What follows from Toph, the First Metalbender making my artifacts lands?
  answer:
    rule 305.6: >-
      Your nontoken artifacts count as lands, so you can earthbend them, and "nonland" effects miss them. Treasures
      and other tokens do not. They gain no land type, and so no new mana ability.
    rule 603.6a: >-
      One that enters triggers landfall, without using your land drop. In your hand it is not a land, and you cast it
      as usual.
  asked:
    - do artifacts tap for mana with toph the first metalbender
    - do artifacts trigger landfall with toph
    - can i play artifacts as my land drop with toph first metalbender
    - can toph earthbend sol ring
    - do treasures count as lands with toph
    - does cyclonic rift miss my artifacts with toph the first metalbender

bello-animates:
  question: How do the artifacts and enchantments that Bello animates behave?
  answer:
    rule 611.3a: >-
      They are 4/4 creatures with haste and indestructible only during your turn and while Bello is there, so they
      cannot block. One that arrives then enters as a creature. They keep their own abilities, and draw you a card
      when they hit a player.
    rule 506.4: >-
      If Bello leaves in mid-combat, they stop being creatures and drop out of it.
  asked:
    - can bellos enchantments block
    - what happens if bello dies during combat
    - can an artifact attack the turn i cast it with bello
    - do enchantments enter as creatures with bello
    - do they keep their abilities under bello
    - are bello elementals creatures on opponents turns

ygra-food:
  question: What follows from Ygra making other creatures Food?
  answer:
    rule 613.1d: >-
      Every other creature, whoever controls it, is also an artifact, so artifact removal and wipes hit it. Each
      that dies gives Ygra two counters. An opponent can sacrifice a creature to pay Ygra's ward.
    rule 302.6: >-
      A summoning sick creature cannot use the Food ability, which has a tap symbol.
  asked:
    - does ygra make opponents creatures food
    - can they sac a creature to pay ygra ward
    - does vandalblast kill creatures with ygra out
    - does ygra grow when any creature dies
    - can summoning sick creatures be eaten for life with ygra
    - is ygra a food itself

reconfigure:
  question: How does reconfigure work?
  answer:
    rule 702.151a: >-
      At sorcery timing, pay the cost to attach it to another creature of yours, or to take it off.
    rule 702.151b: >-
      While attached it is not a creature, so it cannot attack or block, and removal and wipes that hit only creatures
      miss it. If its wearer leaves, it stays and is a creature again.
  asked:
    - is the reality chip a creature while attached
    - does reality chip die in a wrath when equipped
    - can i reconfigure at instant speed
    - what happens to lizard blades when the creature dies
    - how does reconfigure work
    - do i pay to unattach the reality chip

base-power-check:
  question: What is a creature's base power?
  answer:
    rule 208.4b: >-
      Its printed power, or what a copy effect, a "power is equal to" ability or an effect that sets its power makes
      it. Counters, Equipment, anthems and pumps do not change it. So a 1/1 with a +1/+1 counter has base power 1, and
      power greater than that. An offspring token has base power 1.
  asked:
    - does a +1/+1 counter turn on kutzil
    - does an anthem change base power for zinnia
    - do offspring tokens count for zinnia
    - does equipment count for kutzil draw
    - what does base power mean
    - does a pumped 1/1 still count for zinnia valleys voice

sisay-power:
  question: When does Sisay, Weatherlight Captain check her power?
  answer:
    rule 608.2h: >-
      As the search resolves, and the card's mana value must be strictly lower. Pumps raise the limit, and so can each
      legend that she fetches. If she has left, her last power is used.
    rule 105.1: >-
      Each colour counts once among your other legends, so that bonus is at most +5/+5.
  asked:
    - can sisay weatherlight captain fetch equal to her power
    - sisay weatherlight captain killed in response can i still search
    - does five color sisay count her own color
    - do two green legends give sisay +2
    - does pumping sisay weatherlight captain let me get bigger legends
    - when is sisays power checked

shrinking-anthem:
  question: Can I save or use a creature that enters under Elesh Norn, Grand Cenobite?
  answer:
    rule 704.5f: >-
      A creature whose toughness her -2/-2 takes to 0 dies before you can cast or activate anything, indestructible or
      not. Its enters and dies triggers still happen.
    rule 613.4c: >-
      Static bonuses and counters that it enters with apply at the same moment, and can keep it alive. The -2/-2 is
      not counters, and ends when she leaves.
  asked:
    - can i pump in response to my 2/2 entering under elesh norn grand cenobite
    - do i get etbs against elesh norn grand cenobite
    - does grand cenobite kill indestructible creatures
    - can i sac my token before elesh norn grand cenobite kills it
    - does my anthem save tokens from grand cenobite
    - is elesh norn grand cenobite -2/-2 counters

god-enters-as-creature:
  question: Does a Theros God count as a creature entering?
  answer:
    rule 603.6a: >-
      It enters as a creature only if your devotion is high enough once it is on the battlefield, counting its own
      mana cost. Otherwise it enters as a plain enchantment. Becoming a creature later is not entering.
    rule 113.6: >-
      As a spell it is always a creature spell, so triggers on casting one do happen.
  asked:
    - does purphoros god of the forge trigger soul warden
    - does heliod sun crowned count as a creature entering
    - does thassa deep dwelling enter as a creature with low devotion
    - does xenagos god of revels trigger beast whisperer
    - does a god becoming a creature trigger etb
    - does the gods own pip count when it enters
