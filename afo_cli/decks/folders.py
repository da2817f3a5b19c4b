"""Finds the deck files in a folder."""

import os
from typing import NamedTuple

_NO_DECKS = frozenset(
    ["readme", "license", "licence", "copying", "changelog", "contributing", "makefile", "thumbs", "ehthumbs"]
)
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_NO_DECK_ENDINGS = (".ini", ".db", ".lnk", ".bak", ".tmp", ".afo", "~", *_PICTURES)


class FolderFiles(NamedTuple):
    files: list[str]  # with any subfolder that cannot be listed, so that it is reported
    passed_over: list[str]


def deck_files(folder: str, but: str | None = None) -> FolderFiles:
    """Returns the files to any depth, through links too. Hidden ones and `but` are not even mentioned."""
    own_folder, own_name = os.path.split(os.path.realpath(but)) if but else ("", "")
    found = FolderFiles([], [])
    seen = set()
    for parent, folders, names in os.walk(
        folder, onerror=lambda error: found.files.append(error.filename), followlinks=True
    ):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted([name for name in folders if not name.startswith((".", "__MACOSX"))])
        skipped = own_name if real == own_folder else ""
        for name in sorted([name for name in names if not name.startswith(".") and name != skipped]):
            path = os.path.join(parent, name)
            if _is_no_deck(name.lower()):
                found.passed_over.append(path)
            elif os.path.isfile(path) or not os.path.exists(path):
                found.files.append(path)
    return found


def _is_no_deck(name: str) -> bool:
    """Tells whether the name is no deck's. `~$` starts the lock of a spreadsheet that is open."""
    return (
        name.partition(".")[0] in _NO_DECKS
        or name.endswith(_NO_DECK_ENDINGS)
        or name.startswith(("~$", "icon\r"))
    )
