"""Answers a question from the rulings, the Comprehensive Rules and the cards that are at hand."""

from collections.abc import Sequence
from typing import Literal

from afo_cli.cards.index import CardIndex
from afo_cli.record import Record
from afo_cli.rulebook import card_rulings, closest, lookup, matches, question, words
from afo_cli.rulebook.card_rulings import Bearing
from afo_cli.rulebook.index import Index
from afo_cli.rulebook.lookup import Passage
from afo_cli.rulebook.matches import Match
from afo_cli.rulebook.named_cards import CardRuling, Named, named_in
from afo_cli.rulebook.question import Question
from afo_cli.rulebook.ruling import Part, Rule, Ruling
from afo_cli.rulebook.words import NOT_COVERED

Lead = Literal["ruling", "card ruling", "rule"]

MOST_RULES = 5
_RELATED = 2
_REPORTS_EDITION = "November 6, 2026"  # whose numbers deck reports cite
_ON_LISTS = ("banned", "ban-changes", "game-changers", "brackets", "house-relics")  # rulings' ids
_IN_MANY_RULES = 12
_ENOUGH_TELLING = 2  # more terms of the game than this are no chance

# bench/fit_weights.py shows how often the first ruling is right at each chance.
_SURE = 0.7
_WORD_FOR_WORD = 0.99
_GREATEST_TWIST = 0.9
_FEW_TERMS = 2
_HALF = 0.5
_MOSTLY = 0.6  # of a ruling's questions
_UNLIKELY = 0.1  # below this chance, a rule is a better answer
_CARD_RULING_LEAD = 0.35  # by which the share of the question that it has must pass our ruling's chance
_FAR_BEHIND = 7.0  # points under the best score, at which a title is not worth showing


class Answer(Record):
    edition: str  # whose numbers all of this has
    has_rules: bool  # whether that edition's text is at hand
    best: Ruling | None = None  # surely the one asked for; or the passage, in a ruling's shape
    related: Sequence[Ruling] = ()  # the runners-up; without a best, what came nearest
    lead: Lead = "ruling"  # whose first is the likeliest answer
    readings: Sequence[str] = ()  # how cards' names and typos were read
    rules: Sequence[Rule] = ()  # the closest, best first
    cards: Sequence[Named] = ()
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
    chance = matches.chance(ranked, index)
    verbatim = next(iter(index.get("verbatim", [" ".join(words.split(text))]).values()), None)
    best, rulings = _best_and_near(asked, ranked, chance, verbatim, index)
    found = nothing._replace(
        best=rulings[0] if best else None,
        related=rulings[1:] if best else rulings,
        readings=_readings(asked, rulings),
        cards=asked.cards,
        on_the_variant=bool(asked.variant_words or (best and _examples(best, index).subject == "variant")),
        may_name_cards=bool(asked.strange_words) or len(asked.names) > len(asked.cards),
    )
    if shown := _by_name(asked, found, bool(verbatim), index):
        return shown._replace(
            rules=shown.rules or _first_rules(closest.rank(asked, ranked, [], index), index)
        )
    if not (best or found.on_the_variant or _is_on_topic(asked, index)):
        return nothing._replace(on_topic=False, may_name_cards=bool(asked.names))
    return _with_sources(found, asked, ranked, index, rules=rules)


def _best_and_near(
    asked: Question, ranked: list[Match], chance: float, verbatim: str | None, index: Index
) -> tuple[str | None, list[Ruling]]:
    """Returns the id of the sure ruling, if there is one, and the rulings to show, best first."""
    is_likely = chance >= _SURE or (ranked and ranked[0].evidence["like its title"] >= _WORD_FOR_WORD)
    best = verbatim or (ranked[0].ruling if is_likely and _covers(ranked[0], asked) else None)
    near = [match.ruling for match in ranked if match.score >= ranked[0].score - _FAR_BEHIND]
    rulings = index.rulings([best, *near][: 2 + _RELATED] if best else near[: 1 + _RELATED])[: 1 + _RELATED]
    return best, rulings


def _with_sources(
    found: Answer, asked: Question, ranked: list[Match], index: Index, *, rules: bool
) -> Answer:
    """Adds Wizards' rulings and the closest rules, and says which kind leads."""
    best, chance = found.best, matches.chance(ranked, index)
    bearing = card_rulings.bearing_on(asked, index) if rules or not best else []
    found = found._replace(
        lead="ruling" if best or found.on_the_variant else _lead(asked, chance, bearing, index),
        card_rulings=[(one.card, one.ruling) for one in bearing],
    )
    return _with_rules(found, asked, ranked, bearing, index) if rules or found.lead == "rule" else found


def _covers(match: Match, asked: Question) -> bool:
    """Says whether the ruling speaks of every card and twist, and of the game that was asked about."""
    evidence, terms = match.evidence, len(set(asked.terms)) + len(asked.names)
    # So few words may be those of a ruling by chance: "the speed of light".
    if terms <= _FEW_TERMS and (
        evidence["words that it lacks"] or evidence["title in the question"] < _HALF / max(terms, 1)
    ):
        return False
    return not (
        evidence["cards that it does not cover"]
        or evidence["twist"] > _GREATEST_TWIST
        or evidence["is on other cards"] > _MOSTLY
        or NOT_COVERED in asked.terms
        or (asked.variant_words and match.subject != "variant")
    )


def _lead(asked: Question, chance: float, bearing: list[Bearing], index: Index) -> Lead:
    """Returns where the likeliest answer is, when no ruling is sure."""
    if bearing and bearing[0].covers > chance + _CARD_RULING_LEAD:
        return "card ruling"
    is_beyond_rulings = lookup.numbers_in(asked.text) or (
        chance < _HALF and closest.rare_keywords(asked.terms, index)
    )
    is_unlikely = not chance or (chance < _UNLIKELY and not asked.cards)
    return "rule" if index.about("has rules") and (is_beyond_rulings or is_unlikely) else "ruling"


def _with_rules(
    found: Answer, asked: Question, ranked: list[Match], bearing: list[Bearing], index: Index
) -> Answer:
    numbers = [part.rule for part in found.best.parts if part.rule] if found.best else []
    numbers += lookup.numbers_in(asked.text)
    if not (found.best or asked.cards):
        numbers += list(closest.rare_keywords(asked.terms, index))[: MOST_RULES - 2]
    if found.has_rules and not found.on_the_variant and (numbers or not found.best):
        numbers += closest.rank(asked, ranked, bearing, index)
    return found._replace(rules=_first_rules(numbers, index))


def _first_rules(numbers: list[str], index: Index) -> list[Rule]:
    return [rule for rule in index.rules(numbers[: 3 * MOST_RULES]) if not rule.is_heading][:MOST_RULES]


def _examples(ruling: str, index: Index) -> matches.Examples:
    return matches.Examples(*index.get("examples", [ruling])[ruling])


def _by_number(number: str, index: Index, nothing: Answer) -> Answer | None:
    """Returns None for a plain number that is no section's, which may be a question."""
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
    if examples and (is_verbatim or not set(examples.questions[0][0]).isdisjoint(asked.terms)):
        passage = passage if examples.subject == "magic" else None
    else:
        passage = passage or lookup.by_name(lookup.to_explain(said), index)
    rulings = [found.best, *found.related] if found.best else list(found.related)
    return _showing(passage, rulings, Answer(found.edition, found.has_rules)) if passage else None


def _showing(passage: Passage, rulings: list[Ruling], nothing: Answer) -> Answer:
    rules = [rule for rule in passage.rules if not rule.is_heading] or passage.rules
    parts = [Part("official", None, passage.definition)] if passage.definition else []
    parts += [Part("official", rule.number, rule.text) for rule in rules]
    name = passage.rules[0].number if passage.rules else passage.title
    best = Ruling(name, passage.title, parts, [])
    return nothing._replace(best=best, related=rulings[:_RELATED], rules=rules[:MOST_RULES], passage=passage)


def _is_on_topic(asked: Question, index: Index) -> bool:
    """Says whether the game's words outnumber those that no ruling has: any English has a few of them."""
    terms = set(asked.terms)
    telling = index.get("subjects", terms).keys() | index.get("names", terms).keys()
    telling |= index.get("weights", [name.term for name in asked.names]).keys()
    common = [term for term, rules in index.get("spread", terms).items() if rules >= _IN_MANY_RULES]
    others = terms.difference(telling, common, index.get("weights", terms))
    strange = {term for term in others if term.isalpha()} | (terms & {NOT_COVERED})
    has_cards = any(not card.guessed for card in asked.cards)
    return has_cards or len(telling) > min(2 * (len(strange) + len(asked.typos)), _ENOUGH_TELLING)


def _readings(asked: Question, rulings: list[Ruling]) -> list[str]:
    readings = list(asked.facts) if rulings and rulings[0].id in _ON_LISTS else []
    for card in asked.cards:
        start, end = card.spans[0]
        if words.split(typed := asked.text[start:end]) != words.split(card.front):
            readings.append(f"'{typed}' means {card.name}.")
    return [*readings, *[f"'{word}' means '{fix}'." for word, fix in asked.typos.items()]]
