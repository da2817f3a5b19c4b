"""Answers a question from the rulings, the Comprehensive Rules and the cards that are at hand."""

from collections.abc import Sequence
from typing import Literal

from afo_cli.cards.index import CardIndex
from afo_cli.record import Record
from afo_cli.rulebook import card_rulings, closest, lookup, matches, question, words
from afo_cli.rulebook.card_rulings import RelevantRuling
from afo_cli.rulebook.index import Index
from afo_cli.rulebook.lookup import Passage
from afo_cli.rulebook.matches import Match
from afo_cli.rulebook.named_cards import CardRuling, NamedCard, named_in
from afo_cli.rulebook.question import Question
from afo_cli.rulebook.ruling import AnswerPart, Rule, Ruling
from afo_cli.rulebook.words import NOT_COVERED

Lead = Literal["ruling", "card ruling", "rule"]

MOST_RULES = 5
_RELATED = 2
_REPORTS_EDITION = "November 6, 2026"  # whose numbers deck reports cite
_ON_LISTS = ("banned", "ban-changes", "game-changers", "brackets", "house-relics")  # rulings' ids
_OPEN_ENDINGS = ("that count", "this count", "it count", "still count")
_IN_MANY_RULES = 12
_ENOUGH_TELLING = 2  # more terms of the game than this are no chance

# bench/fit_weights.py shows how often the first ruling is right at each chance.
_SURE = 0.75
_SURE_ON_THE_VARIANT = 0.55  # its few rulings overlap, so a close rival is seldom better
_WORD_FOR_WORD = 0.99
_GREATEST_TWIST = 0.9
_GREATEST_TWIST_ON_THE_VARIANT = 1.25  # one word of Magic seldom changes what a goal asks for
_FEW_TERMS = 2
_HALF = 0.5
_MOSTLY = 0.65
_UNLIKELY = 0.1  # below this chance, a rule is a better answer
_CARD_RULING_LEAD = 0.05  # by which it must fit the question better than our ruling does
_FAR_BEHIND = 7.0  # points under the best score, at which a title is not worth showing


class Answer(Record):
    """Holds all that was found for a question."""

    edition: str  # whose numbers all of this has
    has_rules: bool  # whether that edition's text is at hand
    best: Ruling | None = None  # surely the one asked for; or the passage, in a ruling's shape
    related: Sequence[Ruling] = ()  # the runners-up; without a best, what came nearest
    lead: Lead = "ruling"  # whose first is the likeliest answer
    readings: Sequence[str] = ()  # how cards' names and typos were read
    rules: Sequence[Rule] = ()  # the closest, best first
    cards: Sequence[NamedCard] = ()
    card_rulings: Sequence[tuple[str, CardRuling]] = ()  # that bear on the question, with their cards' names
    passage: Passage | None = None  # if a rule was asked for by number or name
    missing_rule: str | None = None  # a number that was asked for, and that the edition lacks
    on_topic: bool = True  # whether the question is about Magic at all
    on_the_variant: bool = False
    may_name_cards: bool = False  # that were not at hand


def read(text: str, index: Index, cards: CardIndex | None, players: Sequence[str] = ()) -> Question:
    """Returns the question, with the cards that it names."""
    named = named_in(text, cards, [*players, *index.about("relic names")]) if cards else []
    # A guess gives way to a word of the game: "consumed" is not Consumed by Greed.
    guesses = [card for card in named if card.guessed and "Legendary" not in card.types]
    said = question.terms_of([text[slice(*card.spans[0])] for card in guesses], index) if guesses else []
    for card, terms in zip(guesses, said, strict=True):
        if {*index.get("spread", terms), *index.about("variant")}.issuperset(terms):
            named.remove(card)
    return question.read(text, named, players, index)


def answer(
    text: str, index: Index, cards: CardIndex | None, *, players: Sequence[str] = (), rules: bool = True
) -> Answer:
    """Returns the answer. Without `rules`, the closest rules are searched only if one would lead."""
    nothing = Answer(index.about("edition"), index.about("has rules"))
    if (number := lookup.number_in(text)) and (found := _by_number(number, index, nothing)):
        return found
    asked = read(text, index, cards, players)
    ranked = matches.rank(asked, index)
    verbatim = next(iter(index.get("verbatim", [" ".join(words.split(text))]).values()), None)
    best, rulings = _best_and_near(asked, ranked, verbatim, index)
    found = nothing._replace(
        best=rulings[0] if best else None,
        related=rulings[1:] if best else rulings,
        readings=_readings(asked, rulings),
        cards=asked.cards,
        on_the_variant=bool(asked.variant_words or (best and _examples(best, index).subject == "variant")),
        may_name_cards=asked.has_strange_words or len(asked.names) > len(asked.cards),
    )
    if shown := _by_name(asked, found, bool(verbatim), index):
        nearest = shown.rules or _first_rules(closest.rank(asked, ranked, [], index), index)
        return shown._replace(rules=nearest)
    if not (best or found.on_the_variant or _is_on_topic(asked, ranked, index)):
        return nothing._replace(on_topic=False, may_name_cards=bool(asked.names))
    return _with_sources(found, asked, ranked, index, rules=rules)


def _best_and_near(
    asked: Question, ranked: list[Match], verbatim: str | None, index: Index
) -> tuple[str | None, list[Ruling]]:
    """Returns the id of the sure ruling, if there is one, and the rulings to show, best first."""
    least = _SURE_ON_THE_VARIANT if asked.variant_words else _SURE
    is_its_title = ranked and ranked[0].evidence["like its title"] >= _WORD_FOR_WORD
    is_likely = is_its_title or matches.chance(ranked, index) >= least
    best = verbatim or (ranked[0].ruling if is_likely and _covers(ranked[0], asked) else None)
    near = [match.ruling for match in ranked if match.score >= ranked[0].score - _FAR_BEHIND]
    shown = list(dict.fromkeys([best, *near])) if best else near
    return best, index.rulings(shown[: 1 + _RELATED])


def _with_sources(
    found: Answer, asked: Question, ranked: list[Match], index: Index, *, rules: bool
) -> Answer:
    """Adds Wizards' rulings and the closest rules, and says which kind leads."""
    relevant = card_rulings.relevant_to(asked, index) if rules or not found.best else []
    found = found._replace(
        lead="ruling" if found.best or found.on_the_variant else _lead(asked, ranked, relevant, index),
        card_rulings=[(one.card, one.ruling) for one in relevant],
    )
    return _with_rules(found, asked, ranked, relevant, index) if rules or found.lead == "rule" else found


def _covers(match: Match, asked: Question) -> bool:
    """Tells whether the ruling speaks of every card and twist, and of the game that was asked about."""
    evidence = match.evidence
    if NOT_COVERED in asked.terms or evidence["cards that it does not cover"]:
        return False
    if asked.variant_words:
        return match.subject == "variant" and evidence["twist"] <= _GREATEST_TWIST_ON_THE_VARIANT
    # "Does that count" leaves open what for: a trigger, or a relic's goal.
    if not asked.variant_hints and " ".join(words.split(asked.text)[-2:]) in _OPEN_ENDINGS:
        return False
    # So few words may be those of a ruling by chance: "the speed of light".
    terms = len(set(asked.terms)) + len(asked.names)
    if terms <= _FEW_TERMS and (
        evidence["words that it lacks"] or evidence["title in the question"] < _HALF / max(terms, 1)
    ):
        return False
    if asked.names and not _speaks_to_the_point(evidence, asked):
        return False
    return evidence["twist"] <= _GREATEST_TWIST and evidence["is on other cards"] <= _MOSTLY


def _speaks_to_the_point(evidence: matches.SearchEvidence, asked: Question) -> bool:
    """Tells whether a ruling on the right card is also on what was asked about that card."""
    if any(card.namesakes for card in asked.cards) and evidence["names a card in its title"]:
        return False
    if evidence["no word of its title"]:
        return evidence["like its nearest example"] >= _HALF and not evidence["words that it lacks"]
    return evidence["question in its examples"] >= _HALF and evidence["question anywhere in it"] >= _MOSTLY


def _lead(asked: Question, ranked: list[Match], relevant: list[RelevantRuling], index: Index) -> Lead:
    """Returns where the likeliest answer is, when no ruling is sure."""
    chance = matches.chance(ranked, index)
    if relevant and _fits_better(relevant[0], ranked, chance):
        return "card ruling"
    is_on_a_keyword = chance < _HALF and closest.rare_keywords(asked.terms, index)
    is_beyond_rulings = lookup.numbers_in(asked.text) or is_on_a_keyword
    is_unlikely = not chance or (chance < _UNLIKELY and not asked.cards)
    return "rule" if index.about("has rules") and (is_beyond_rulings or is_unlikely) else "ruling"


def _fits_better(theirs: RelevantRuling, ranked: list[Match], chance: float) -> bool:
    """Tells whether Wizards' ruling is likelier to be the answer than the first of ours."""
    ours = ranked[0].evidence if ranked else {}
    share = ours.get("question in its examples", 0)
    has_the_words = share >= theirs.covers or ours.get("words that it lacks") == 0
    if has_the_words and not ours.get("cards that it does not cover"):
        return False
    return theirs.covers >= max((chance + share) / 2 + _CARD_RULING_LEAD, _HALF)


def _with_rules(
    found: Answer, asked: Question, ranked: list[Match], relevant: list[RelevantRuling], index: Index
) -> Answer:
    numbers = [part.rule for part in found.best.parts if part.rule] if found.best else []
    numbers += lookup.numbers_in(asked.text)
    if not (found.best or asked.cards):
        numbers += list(closest.rare_keywords(asked.terms, index))[: MOST_RULES - 2]
    if found.has_rules and not found.on_the_variant and (numbers or not found.best):
        numbers += closest.rank(asked, ranked, relevant, index)
    return found._replace(rules=_first_rules(numbers, index))


def _first_rules(numbers: list[str], index: Index) -> list[Rule]:
    return [rule for rule in index.rules(numbers[: 3 * MOST_RULES]) if not rule.is_heading][:MOST_RULES]


def _examples(ruling: str, index: Index) -> matches.Examples:
    return matches.Examples(*index.get("examples", [ruling])[ruling])


def _by_number(number: str, index: Index, nothing: Answer) -> Answer | None:
    """Returns the answer to a number, or None for a plain one that is no section's and may be a question."""
    reported = [] if nothing.edition == _REPORTS_EDITION else list(index.get("reported", [number]).values())
    if reported:
        nothing = nothing._replace(readings=[f"A deck report's {number} is that of {_REPORTS_EDITION}."])
    citing = index.rulings([*reported, *index.get("citing", [number]).get(number, [])])[: 1 + _RELATED]
    if passage := lookup.by_number(number, index):
        return _showing(passage, citing, nothing)
    if citing and (reported or not nothing.has_rules):
        return nothing._replace(best=citing[0], related=citing[1:])
    return nothing._replace(missing_rule=number) if "." in number else None


def _by_name(asked: Question, found: Answer, is_verbatim: bool, index: Index) -> Answer | None:
    """Returns the rule that is asked by name. A ruling answers "what is ward" better, but not "ward"."""
    said = words.split(asked.text)
    passage = lookup.by_name(said, index)
    examples = _examples(found.best.id, index) if found.best else None
    # A ruling that merely mentions snow lands does not say what snow is.
    if examples and (is_verbatim or not examples.title_weights.keys().isdisjoint(asked.terms)):
        passage = passage if examples.subject == "magic" else None
    elif not found.on_the_variant:  # the glossary's Archenemy is another game
        passage = passage or lookup.by_name(lookup.to_explain(said), index)
    rulings = [found.best, *found.related] if found.best else list(found.related)
    return _showing(passage, rulings, Answer(found.edition, found.has_rules)) if passage else None


def _showing(passage: Passage, rulings: list[Ruling], nothing: Answer) -> Answer:
    rules = [rule for rule in passage.rules if not rule.is_heading] or passage.rules
    parts = [AnswerPart("official", None, passage.definition)] if passage.definition else []
    parts += [AnswerPart("official", rule.number, rule.text) for rule in rules]
    name = passage.rules[0].number if passage.rules else passage.title
    best = Ruling(name, passage.title, parts, [])
    return nothing._replace(best=best, related=rulings[:_RELATED], rules=rules[:MOST_RULES], passage=passage)


def _is_on_topic(asked: Question, ranked: list[Match], index: Index) -> bool:
    """Tells whether it names a card, is like an example, or has more words of the game than strange ones."""
    is_like_an_example = ranked and ranked[0].evidence["like its nearest example"] >= _MOSTLY
    if is_like_an_example or any(not card.guessed for card in asked.cards):
        return True
    terms = set(asked.terms)
    telling = index.get("subjects", terms).keys() | index.get("names", terms).keys()
    telling |= index.get("weights", [name.term for name in asked.names]).keys()
    common = [term for term, rules in index.get("spread", terms).items() if rules >= _IN_MANY_RULES]
    others = terms.difference(telling, common, index.get("weights", terms))
    strange = {term for term in others if term.isalpha()} | (terms & {NOT_COVERED})
    return len(telling) > min(2 * (len(strange) + len(asked.typos)), _ENOUGH_TELLING)


def _readings(asked: Question, rulings: list[Ruling]) -> list[str]:
    readings = list(asked.facts) if rulings and rulings[0].id in _ON_LISTS else []
    for card in asked.cards:
        start, end = card.spans[0]
        if words.split(typed := asked.text[start:end]) != words.split(card.front):
            readings.append(f"'{typed}' means {' or '.join([card.name, *card.namesakes])}.")
    return [*readings, *[f"'{word}' means '{fix}'." for word, fix in asked.typos.items()]]
