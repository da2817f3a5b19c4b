"""Gives each word its sense: a player, a number, a listed card, or a phrase of the vocabulary."""

from afo_cli.errors import BadInput
from afo_cli.game.grammar import is_number
from afo_cli.game.names import folded, players_called
from afo_cli.game.relics import relic_id
from afo_cli.game.speech.tokenize import is_size
from afo_cli.game.speech.vocabulary import LONGEST_PHRASE, Vocabulary
from afo_cli.game.speech.words import EDGE, SpokenCard, Word


def tag(words: list[Word], names: dict[str, str], vocabulary: Vocabulary) -> list[Word]:
    """Returns the words with their senses. A name wins over a phrase, and that over a name's start."""
    tagged = []
    while words:
        word, length = _first_phrase(words, names, vocabulary)
        tagged.append(word)
        words = words[length:]
    return _with_relics(tagged)


def _first_phrase(words: list[Word], names: dict[str, str], vocabulary: Vocabulary) -> tuple[Word, int]:
    nameless = next((at for at, word in enumerate(words) if _whole_name(word, names)), len(words))
    for length in range(min(LONGEST_PHRASE, nameless), 0, -1):
        key = " ".join([word.key for word in words[:length]])
        if sense := vocabulary.senses.get(key):
            text = " ".join([word.text or word.key for word in words[:length]])
            if sense[0] == "card":
                return card_word(listed_card(key, vocabulary) or SpokenCard(), text, sense[2]), length
            return Word(*sense, text if words[0].text or length > 1 else "", key), length
    return _whole_name(words[0], names) or _unlisted(words[0], names), 1


def listed_card(key: str, vocabulary: Vocabulary) -> SpokenCard | None:
    """Returns the card of rules/speech-cards.yaml that goes by this phrase."""
    sense = vocabulary.senses.get(key)
    fields = vocabulary.cards.get(sense[1]) if sense and sense[0] == "card" else None
    return SpokenCard(**fields) if fields else None


def card_word(card: SpokenCard, text: str, form: str = "") -> Word:
    """Returns the word for a card. Its value is the last word of the card's type."""
    value = "commander" if card.commanders else card.type.split()[-1]
    return Word("card", value, form, text, folded(text), card)


def _whole_name(word: Word, names: dict[str, str]) -> Word | None:
    typed = folded(word.text)
    if word.form == "common":
        return None
    if typed in names:
        return Word("player", names[typed], "seated", word.text)
    owner = typed.removesuffix("'s").removesuffix("'")
    return Word("owner", names[owner], "seated", word.text) if owner in names else None


def _unlisted(word: Word, names: dict[str, str]) -> Word:
    """Returns a number, a size, a player by the start of their name, or an unknown word."""
    key = word.key
    if is_number(key):
        return Word("number", key, "digits" if key.isdecimal() else "signed", word.text, key)
    if key.startswith("x") and key[1:].isdecimal():
        return Word("number", key[1:], "times", word.text, key)
    if is_size(key):
        thing = "counter" if "+" in key or "-" in key else "kind"
        return Word("thing", thing, "plural" if key.endswith("s") else "", word.text, key)
    return word if word.form == "common" or not key else _by_its_start(word, names)


def _by_its_start(word: Word, names: dict[str, str]) -> Word:
    """Returns `bo` and `bobs` as a player or an owner, and any other word as it is."""
    key, typed = word.key, folded(word.text)
    if key.endswith("s") and key[:-1] in names:
        return Word("owner", names[key[:-1]], "seated", word.text)
    start = typed.removesuffix("'s")
    found = players_called(start, names) if start else []
    if len(found) > 1:
        raise BadInput(f"'{word.text}' could be {' or '.join(found)}")
    return Word("player" if start == typed else "owner", found[0], "seated", word.text) if found else word


def _with_relics(words: list[Word]) -> list[Word]:
    """Returns the words with each colour taken as a relic, after a verb that is said of relics."""
    tagged: list[Word] = []
    of_relics = False
    for word in words:
        if word.kind in ("verb", "link"):
            of_relics = word.is_a("verb", "keep", "consume", "win")
        if of_relics and word.kind in ("mark", "unknown") and relic_id(word.text):
            colours = f"{tagged.pop().text} {word.text}" if tagged[-1].kind == "relic" else word.text
            word = Word("relic", relic_id(colours) or "", "", colours)
        tagged.append(word)
    return tagged


def with_name_starts(words: list[Word], names: dict[str, str], me: str) -> list[Word]:
    """Returns the words with `a` as Ana where it is no article. It refuses `me` with Meg seated."""
    settled = []
    for at, (word, following) in enumerate(zip(words, [*words[1:], EDGE], strict=False)):
        is_small = word.kind in ("player", "filler", "link", "joint", "mark") and word.form != "seated"
        named = players_called(word.text, names) if is_small and word.text else []
        stands_alone = _may_follow_a_name(following)
        if len(named) == 1 and word.is_a("joint", "a") and stands_alone:
            word = Word("player", named[0], "seated", word.text)
        elif named and _may_be_either(word, named, me, opens=stands_alone and at == 0):
            raise BadInput(f"'{word.text}' may be short for {' or '.join(named)}: use the whole name")
        settled.append(word)
    return settled


def _may_follow_a_name(word: Word) -> bool:
    return word.kind in ("verb", "link") or word.is_a("joint", "for") or word.form in ("digits", "signed")


def _may_be_either(word: Word, named: list[str], me: str, *, opens: bool) -> bool:
    return (word.value != "me" or named != [me]) if word.kind == "player" else opens


def without_filler(words: list[Word]) -> list[Word]:
    """Returns the words between two edges, less filler. What stood beside any but a courtesy is `padded`."""
    runs, links = _between_links(words)
    has_padding = [any(word.is_a("filler", "padding") for word in run) for run in runs]
    runs = [[word for word in run if word.kind != "filler"] for run in runs]
    # Filler between links of its own may be said of any clause.
    adrift = any(padding and not run for padding, run in zip(has_padding, runs, strict=True))
    kept = [EDGE]
    for run, padding, link in zip(runs, has_padding, [*links, EDGE], strict=True):
        kept += [word._replace(padded=True) for word in run] if padding or adrift else run
        kept.append(link)
    return kept


def _between_links(words: list[Word]) -> tuple[list[list[Word]], list[Word]]:
    """Returns the runs of words that links part, and those links."""
    runs: list[list[Word]] = [[]]
    links = []
    for word in words:
        if word.kind == "link":
            links.append(word)
            runs.append([])
        else:
            runs[-1].append(word)
    return runs, links
