"""Works out what the brackets need from rules/ and from cards' text, as the index is built."""

import marshal
import re
from collections.abc import Iterable, Iterator

from afo_cli.cards.card import BracketFacts, Denial, ExtraTurn
from afo_cli.cards.names import front_name
from afo_cli.cards.record import BulkRecord, Face, faces_of
from afo_cli.resources import load_rules

_LANDS = "(?:lands|Plains|Islands|Swamps|Mountains|Forests)"
_DENIAL = re.compile(
    rf"""(?:[Dd]estroy|[Ee]xile|[Rr]eturn)\ all\ (?:\w+,\ |\w+\ and\ |and\ |other\ |nonbasic\ )*
         (?:{_LANDS}(?!\ you\ control)|permanents(?=\.|\ to\ their\ owners'\ hands\.))
       | [Ee]ach\ (?:player|opponent)\ [^.]*sacrifices\ (?:X|all|half|four|five|six|seven)\ [^.]*\b{_LANDS}
       | [Ll]ands\ (?:your\ opponents\ control\ )?don't\ untap\ during\ their\ (?:controllers'\ )?untap\ steps
       | (?:[Pp]layers|opponents)\ can't\ untap\ more\ than\ \w+\ (?:nonbasic\ )?(?:land|permanent)
       | [Nn]onbasic\ lands\ (?:your\ opponents\ control\ )?are\ {_LANDS}(?!\ in\ addition)
       | (?:[Pp]layers|opponents)\ skip\ their\ untap\ steps""",
    re.VERBOSE,
)
_EXTRA_TURN = re.compile(
    r"(?P<other>opponent |that player |they )?\b[Tt]akes? \w+ extra turns?|(?P<gift>Gift) an extra turn"
)
# These are far quicker to look for than the patterns. Each match holds a hint, and a denial also a _DENIED.
_HINTS = (" all ", " sacrifices ", "extra turn", " untap ", "onbasic lands")
_DENIED = ("lands", "Lands", "Plains", "Swamps", "Mountains", "Forests", "permanents", "untap more", "steps")


def may_bear_on_brackets(record: BulkRecord) -> bool:
    for face in faces_of(record):
        text = face.get("oracle_text", "")
        for hint in _HINTS:
            if hint in text:
                return True
    return False


def bracket_facts(records: Iterable[BulkRecord], starter_cards: Iterable[str]) -> bytes:
    """Returns the `BracketFacts`, as the index stores them."""
    rules = load_rules("brackets.yaml")
    listed = {
        front_name(name): (certainty, why)
        for certainty, kinds in rules["land denial"].items()
        for why, names in kinds.items()
        for name in names
    }
    denial = {}
    extra_turns = {}
    for record in records:
        name = front_name(record["name"])
        for face in faces_of(record):
            if mark := next(_denial_in(face), None):
                denial[name] = mark
            if turn := _extra_turn_in(face):
                extra_turns[name] = turn
    facts = BracketFacts(
        limits=rules["limits"],
        land_denial={name: mark for name, mark in (denial | listed).items() if mark[0] != "harmless"},
        extra_turns=extra_turns,
        starter_cards=frozenset(map(front_name, starter_cards)).difference(rules["open-ended starter cards"]),
        starter_combos=load_rules("starter-combos.yaml"),
    )
    return marshal.dumps(tuple(facts))


def _denial_in(face: Face) -> Iterator[tuple[Denial, str]]:
    text = face.get("oracle_text", "")
    lines = text.splitlines() if any(word in text for word in _DENIED) else []
    for line in filter(_DENIAL.search, lines):
        if "Planeswalker" in face.get("type_line", "") and line == _last_ability(lines):
            yield "last ability", "can deny lands with its last ability"
        else:
            yield "doubtful", "has text that reads like land denial"


def _last_ability(lines: list[str]) -> str:
    return next((line for line in reversed(lines) if line.startswith(("−", "-", "[−"))), "")


def _extra_turn_in(face: Face) -> ExtraTurn | None:
    text = face.get("oracle_text", "")
    turns = list(_EXTRA_TURN.finditer(text)) if "extra turn" in text else []
    if not turns:
        return None
    return "given away" if all(turn["other"] or turn["gift"] for turn in turns) else "taken"
