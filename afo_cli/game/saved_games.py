"""Finds the games that are kept in the home, and the one that is meant when none is named."""

import os

from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.record import Record
from afo_cli.whole_files import replacing

_BOOKMARK = "current-game.json"
_MOST_REMEMBERED = 20


class Bookmark(Record):
    resumed: str | None = None  # the current game, if that is not the newest in the home
    elsewhere: tuple[str, ...] = ()  # games started since then in files of their own, oldest first


def _numbers(home: Home) -> list[int]:
    names = set(os.listdir(home.path("games")) if os.path.isdir(home.path("games")) else [])
    middles = [name.removeprefix("game-").removesuffix(".afo") for name in names]
    numbers = {int(middle) for middle in middles if middle.isdecimal()}
    return sorted([number for number in numbers if f"game-{number}.afo" in names])


def _path(home: Home, number: int) -> str:
    return home.path("games", f"game-{number}.afo")


def stored_games(home: Home) -> list[str]:
    """Returns the paths of the games in the home, oldest first."""
    return [_path(home, number) for number in _numbers(home)]


def free_path(home: Home) -> str:
    os.makedirs(home.path("games"), exist_ok=True)
    return _path(home, max(_numbers(home), default=0) + 1)


def current_game(home: Home) -> str | None:
    if resumed := bookmark(home).resumed:
        return resumed
    numbers = _numbers(home)
    return _path(home, numbers[-1]) if numbers else None


def bookmark(home: Home) -> Bookmark:
    try:
        with open(home.path(_BOOKMARK), "rb") as file:
            import json  # most homes have no bookmark

            saved = json.load(file)
        return Bookmark(saved["resumed"], tuple(saved["elsewhere"]))
    except (FileNotFoundError, NotADirectoryError):
        return Bookmark()
    except (ValueError, KeyError, TypeError):
        raise BadInput(
            f"{home.path(_BOOKMARK)} is damaged: delete it, or resume a game by its file"
        ) from None


def set_bookmark(home: Home, mark: Bookmark) -> None:
    import json

    if mark == Bookmark() and not os.path.exists(home.path(_BOOKMARK)):
        return
    os.makedirs(home.path(), exist_ok=True)
    with replacing(home.path(_BOOKMARK)) as aside, open(aside, "w") as file:
        json.dump({"resumed": mark.resumed, "elsewhere": mark.elsewhere[-_MOST_REMEMBERED:]}, file)
