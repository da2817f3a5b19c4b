"""Declares the arguments and options that the commands for decks and cards share."""

from collections.abc import Sequence

from afo_cli.cli.call import CANNOT_TELL, NO
from afo_cli.cli.command import Completer, Cursor, Flag, Option, files, matching, one_of
from afo_cli.light_typing import TYPE_CHECKING, Annotated
from afo_cli.resources import RULE_PROFILES, RuleProfile, rule_profile

if TYPE_CHECKING:
    from afo_cli.api.cards import About, Role


def card_names(role: "Role" = "") -> Completer:
    def complete(cursor: Cursor) -> list[str]:
        from afo_cli.api.cards import complete_card_name

        return complete_card_name(cursor.call.home, cursor.words, cursor.typed, role)

    return complete


def this_or_another_card(cursor: Cursor) -> list[str]:
    """Completes the rest of a name that is typed without quotes, or else the start of the next."""
    return card_names()(cursor) or card_names()(cursor._replace(words=[]))


def _bracket(typed: str) -> int:
    from afo_cli.api.decks import bracket_number

    return bracket_number(typed)


def _brackets(cursor: Cursor) -> list[str]:
    from afo_cli.api.decks import BRACKET_NAMES

    return matching([*"12345", *BRACKET_NAMES], cursor.typed)


Bracket = Annotated[
    int | None,
    Option("--bracket", "1-5|NAME", "Hold it to this bracket too.", read=_bracket, complete=_brackets),
]


def status_of_none(about: "About") -> int:
    """Returns the status for finding nothing: what is not among the starter cards may well exist."""
    return CANNOT_TELL if about.source == "starter" else NO


SCREENFUL = 20
All = Annotated[bool, Flag("--all", f"List every one, not only the first {SCREENFUL}.")]
Commanders = Annotated[
    Sequence[str],
    Option(
        "--commander",
        "NAME",
        "The commander; give it twice for a pair.",
        complete=card_names("commander"),
        many=True,
    ),
]
Companion = Annotated[
    str | None, Option("--companion", "NAME", "The companion.", complete=card_names("companion"))
]
HouseFile = Annotated[
    str | None, Option("--house", "FILE", "YAML with your group's rules and players.", complete=files)
]
Rules = Annotated[
    RuleProfile,
    Option(
        "--rules",
        "current|classic",
        "Today's Commander rules, or the older ones.",
        read=rule_profile,
        complete=one_of(*RULE_PROFILES),
    ),
]
