"""Gathers records into one card for each Oracle id, with its alternate names and rulings."""

from collections.abc import Iterable
from sys import intern

import msgspec

from afo_cli.cards.card import today
from afo_cli.cards.record import BulkRecord

RulingRow = tuple[str, str, str, str]  # Oracle id, date, source, text

encode = msgspec.json.Encoder().encode
decode = msgspec.json.Decoder(BulkRecord).decode


class CardData:
    def __init__(self) -> None:
        self.cards: dict[str, bytes] = {}  # as JSON, which takes a third of the memory
        self.alternate_names: set[tuple[str, str]] = set()
        self.rulings: list[RulingRow] = []
        self.newest_release = ""
        self._best_keys: dict[str, str] = {}

    def add(self, records: Iterable[BulkRecord], names_only: bool = False) -> None:
        now = today()
        for record in records:
            if "name" not in record:
                date, source = intern(record.get("published_at", "")), intern(record.get("source", "wotc"))
                self.rulings.append((intern(record["oracle_id"]), date, source, intern(record["comment"])))
                continue
            faces = record.get("card_faces", [])
            oracle_id = record.get("oracle_id") or (faces and faces[0].get("oracle_id")) or record["name"]
            if faces or "flavor_name" in record or "printed_name" in record:
                self.alternate_names.update([(oracle_id, name) for name in _alternate_names(record)])
            if not names_only:
                self._add_printing(oracle_id, record, now)

    def _add_printing(self, oracle_id: str, record: BulkRecord, now: str) -> None:
        # A preview, not yet legal, is in the data long before its release.
        is_out = record.get("legalities", {}).get("commander") != "not_legal"
        if is_out and self.newest_release < (released := record.get("released_at", "")) <= now:
            self.newest_release = released
        if self._prefers(oracle_id, _sort_key(record)):
            self.cards[oracle_id] = encode(_as_one_card(record))

    def _prefers(self, oracle_id: str, key: str) -> bool:
        """Tells whether a printing with this sort key is its card's best so far, and if so keeps the key."""
        if oracle_id in self._best_keys and key >= self._best_keys[oracle_id]:
            return False
        self._best_keys[oracle_id] = intern(key)
        return True

    def merge(self, other: "CardData") -> None:
        self.alternate_names |= other.alternate_names
        self.rulings += other.rulings
        self.newest_release = max(self.newest_release, other.newest_release)
        for oracle_id, key in other._best_keys.items():
            if self._prefers(oracle_id, key):
                self.cards[oracle_id] = other.cards[oracle_id]


def _sort_key(printing: BulkRecord) -> str:
    """Sorts the oldest printing that tells the truth first. Gold-border ones say "not legal"."""
    doubtful = printing.get("legalities", {}).get("commander") not in ("legal", "banned")
    reversible = printing.get("layout") == "reversible_card"
    return f"{doubtful} {reversible} {printing.get('released_at')}"


def _as_one_card(record: BulkRecord) -> BulkRecord:
    """Returns the record, or if it has the same card on both sides, one side of it."""
    if record.get("layout") != "reversible_card":
        return record
    card: BulkRecord = {**record, **record["card_faces"][0], "card_faces": [], "layout": "normal"}
    card["name"] = " // ".join(dict.fromkeys(record["name"].split(" // ")))
    return card


def _alternate_names(record: BulkRecord) -> list[str]:
    names = [record.get("flavor_name", ""), record.get("printed_name", "")]
    faces = [face.get("flavor_name") or face.get("printed_name", "") for face in record.get("card_faces", ())]
    if any(faces):
        names += [*faces, " // ".join(faces)]
    return [name for name in names if name]
