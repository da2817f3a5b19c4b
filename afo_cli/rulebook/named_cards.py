"""Gathers the text and the rulings of the cards that a question names."""

from collections.abc import Iterable

from afo_cli.cards.index import CardIndex
from afo_cli.cards.mentions import cards_named_in
from afo_cli.cards.names import front_name
from afo_cli.cards.record import faces_of, own_text, without_reminders
from afo_cli.record import Record

_MOST_CARDS = 8


class CardRuling(Record):
    date: str
    text: str


class NamedCard(Record):
    name: str
    types: str
    cost: str
    text: str  # of every face
    own_text: str  # the same without reminders, and with `~` for its name
    layout: str
    rulings: list[CardRuling]  # Wizards' own
    spans: list[tuple[int, int]]  # where the question names it
    guessed: bool  # the words may mean another card, or none
    namesakes: list[str]  # the other legends that they may mean

    @property
    def front(self) -> str:
        return front_name(self.name)

    @property
    def rules_text(self) -> str:
        """Returns its text without its own name, so that Lightning Storm has no storm."""
        return self.text.replace(self.front, "it")


def named_in(text: str, cards: CardIndex, other_names: Iterable[str]) -> list[NamedCard]:
    """Returns the cards in the order of the text. `other_names` are those of players and relics."""
    found: dict[str, NamedCard] = {}
    for mention in cards_named_in(cards, text, other_names):
        card = mention.card
        if card.name not in found and len(found) < _MOST_CARDS:
            record = cards.record(card)
            faces = faces_of(record)
            found[card.name] = NamedCard(
                name=card.name,
                types=" // ".join([face.get("type_line", "") for face in faces]),
                cost=card.mana_cost,
                text="\n".join([face.get("oracle_text", "") for face in faces]),
                own_text="\n".join([without_reminders(own_text(face)) for face in faces]),
                layout=record.get("layout", ""),
                rulings=[CardRuling(*ruling) for ruling in cards.rulings(card)],
                spans=[],
                guessed=not mention.sure,
                namesakes=[front_name(other.name) for other in mention.namesakes],
            )
        if card.name in found:
            found[card.name].spans.append((mention.start, mention.end))
    return list(found.values())
