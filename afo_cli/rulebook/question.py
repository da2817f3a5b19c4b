"""Reads a player's question as terms, with its cards' names set apart and its typos mended."""

from collections.abc import Iterable
from itertools import chain, pairwise

from afo_cli.record import Record
from afo_cli.rulebook import wording, words
from afo_cli.rulebook.index import Index
from afo_cli.rulebook.named_cards import NamedCard

_SHORTEST_TYPO = 5
_TYPO_LIKENESS = 0.8
_MOST_TYPOS = 6
_MOST_NAMING = 40


class AskedName(Record):
    """Stands for a card that the question names, or for what looks like one."""

    term: str
    stems: set[str]  # of its words, which examples may have one by one
    linked: set[str]  # the ids of the rulings that are linked to it
    named_by: set[str]  # and of those that have its name


class Question(Record):
    """Holds a question as the search sees it."""

    text: str
    without_cards: str  # each name of `cards` is "it"
    terms: list[str]  # of its words, but for the names
    cards: list[NamedCard]
    card_terms: list[list[str]]  # of each card's text
    names: list[AskedName]
    implied: list[str]  # the terms that its names stand for: "banned" for Mana Crypt
    facts: list[str]  # why they do
    typos: dict[str, str]
    has_strange_words: bool  # that no rule or ruling has
    variant_words: int
    variant_hints: int

    @property
    def linked_rulings(self) -> list[str]:
        """Returns the ids of the rulings that are linked to a named card, or that name one."""
        return sorted({ruling for name in self.names for ruling in name.linked | name.named_by})


def read(text: str, cards: list[NamedCard], players: Iterable[str], index: Index) -> Question:
    """Returns the question as the search sees it. The names of `players` are passed over."""
    between = _between(cards, text)
    typed, capitals = words.split(" ".join(between)), _capitals(text)
    called = [_called(card, text) for card in cards]
    card_words = [words.split(card.rules_text) for card in cards]
    stem = words.stems(chain(typed, *card_words, *chain(*called)), index.about("whole words"))
    typed = _without_players(typed, players, stem, index)
    strange = _strange_words([word for word in typed if word not in capitals], stem, index)
    if typos := _respelt(strange, index):
        mended = words.stems(typos.values(), index.about("whole words"))
        stem |= {word: mended[fix] for word, fix in typos.items()}

    phrases = index.get("phrases", stem.values())
    found = words.phrases_in([stem[word] for word in typed], phrases)
    terms, other_names = _terms_and_names(found, {stem[word] for word in capitals.intersection(typed)}, index)
    names = [_name(card, forms, stem, index) for card, forms in zip(cards, called, strict=True)] + other_names
    implied, facts = _implied_by(names, index)
    return Question(
        text=text,
        without_cards="it".join(between),
        terms=terms,
        cards=cards,
        card_terms=[words.terms([stem[word] for word in said], phrases) for said in card_words],
        names=names,
        implied=implied,
        facts=facts,
        typos=typos,
        has_strange_words=not typos.keys() >= set(strange),
        variant_words=len(index.about("variant").intersection(terms + implied)),
        variant_hints=len(index.about("hints").intersection(terms)),
    )


def _strange_words(typed: list[str], stem: dict[str, str], index: Index) -> list[str]:
    known = index.get("known", [stem[word] for word in typed])
    return [word for word in typed if word.isalpha() and stem[word] not in known]


def _implied_by(names: list[AskedName], index: Index) -> tuple[list[str], list[str]]:
    """Returns the terms that the names stand for, and the sentences that say why."""
    facts = index.get("facts", [name.term for name in names]).values()
    return [term for terms, _ in facts for term in terms], [reason for _, reason in facts]


def _between(cards: list[NamedCard], text: str) -> list[str]:
    """Returns the pieces of the text around the cards' names."""
    spans = sorted([span for card in cards for span in card.spans])
    starts, ends = [0, *[end for _, end in spans]], [*[start for start, _ in spans], len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def _without_players(
    typed: list[str], players: Iterable[str], stem: dict[str, str], index: Index
) -> list[str]:
    """Drops the players' names, but for one that is also a word of the game."""
    seated = {word + ending for word in words.split(" ".join(players)) for ending in ("", "s")}
    subjects = index.get("subjects", [stem[word] for word in typed if word in seated])
    return [word for word in typed if word not in seated or stem[word] in subjects]


def _name(card: NamedCard, forms: list[list[str]], stem: dict[str, str], index: Index) -> AskedName:
    """Returns the card under the first of the forms of its name that the rulings have."""
    terms = ["_".join([stem[word] for word in form]) for form in forms]
    named_by = index.search("name_search", set(map(" ".join, forms)), _MOST_NAMING)
    known = index.get("weights", terms) or index.get("facts", terms)
    linked = wording.linked_rulings(index.about("links"), card)
    others = wording.on_namesakes([link for link in index.about("links") if link[0] in named_by], card)
    term = terms[0] if others - linked else next(iter(known), terms[0])
    return AskedName(term, set("_".join(terms).split("_")), linked, named_by.keys() - (others - linked))


def _terms_and_names(
    found: Iterable[words.StemPhrase], capitals: set[str], index: Index
) -> tuple[list[str], list[AskedName]]:
    """Sets apart the names that the vocabulary has, and the capitals that are no words of the game."""
    of_the_game = index.get("subjects", capitals).keys() | index.get("spread", capitals).keys()
    terms: list[str] = []
    names = []
    for stems, meant, is_name in found:
        if is_name or (stems == meant and stems[0] in capitals - of_the_game):
            names.append(AskedName(meant[0], set(), set(index.get("linked", meant).get(meant[0], [])), set()))
        else:
            terms += meant
    return terms, names


def terms_of(texts: Iterable[str], index: Index) -> list[list[str]]:
    """Returns the terms of texts that have no typos, such as a card's."""
    split = list(map(words.split, texts))
    stem = words.stems({word for text in split for word in text}, index.about("whole words"))
    phrases = index.get("phrases", stem.values())
    return [words.terms([stem[word] for word in text], phrases) for text in split]


def _called(card: NamedCard, text: str) -> list[list[str]]:
    """Returns the words of the card's name, of the part before its comma, and of what was typed."""
    start, end = card.spans[0]
    return list(filter(None, map(words.split, [card.front, card.front.partition(",")[0], text[start:end]])))


def _capitals(text: str) -> set[str]:
    """Returns the words that have a capital in mid-sentence, and so are likely names."""
    written = text.split()
    if not any(word[0].islower() for word in written):
        return set()
    named = [
        word
        for last, word in pairwise(written)
        if word[0].isupper() and word[1:2].islower() and last[-1] not in ".?!"
    ]
    return set(words.split(" ".join(named)))


def _respelt(strange: list[str], index: Index) -> dict[str, str]:
    """Returns the known word that each strange one is likely a typo for."""
    strange = [word for word in strange if len(word) >= _SHORTEST_TYPO][:_MOST_TYPOS]
    if not strange:
        return {}
    # Not rapidfuzz: importing it would double the time of a call.
    from difflib import get_close_matches

    spellings = index.get("spellings", [word[0] for word in strange])
    typos = {}
    for word in strange:
        near = [known for known in spellings.get(word[0], []) if abs(len(known) - len(word)) <= 1]
        for fix in get_close_matches(word, near, 1, _TYPO_LIKENESS):
            typos[word] = fix
    return typos
