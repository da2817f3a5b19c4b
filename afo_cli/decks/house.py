"""A playgroup's own bans, laid over the official list."""

from afo_cli.cards.index import CardIndex
from afo_cli.errors import BadInput, CannotTell
from afo_cli.user_yaml import read_yaml


def read_house(path: str, index: CardIndex) -> tuple[frozenset[str], frozenset[str]]:
    """The full names of the cards that it bans, and of those that it allows."""
    try:
        lists = read_yaml(path)
        if not isinstance(lists, dict) or not lists:
            raise BadInput("it needs a `banned:` or an `allowed:` list of card names")
        lists = {str(key).lower(): names for key, names in lists.items()}
        if others := sorted(lists.keys() - {"banned", "allowed"}):
            raise BadInput(f"'{others[0]}' is neither `banned` nor `allowed`")
        banned, allowed = (_cards(key, lists.get(key) or [], index) for key in ("banned", "allowed"))
        if both := sorted(banned & allowed):
            raise BadInput(f"{both[0]} is both banned and allowed")
    except (BadInput, CannotTell) as error:
        raise type(error)(f"{path}: {error}") from None
    return banned, allowed


def _cards(key: str, names: object, index: CardIndex) -> frozenset[str]:
    names = [names] if isinstance(names, str) else names
    if not isinstance(names, list):
        raise BadInput(f"`{key}` must be a list of card names")
    whole: list[str] = []
    for name in [_name(key, name) for name in names]:
        # To YAML, `[Krenko, Mob Boss]` is two names.
        if whole and index.find(joined := f"{whole[-1]}, {name}"):
            whole[-1] = joined
        else:
            whole.append(name)
    return frozenset([index.require(name).name for name in whole])


def _name(key: str, name: object) -> str:
    # To YAML, an unquoted `Summon: Bahamut` is a mapping.
    if isinstance(name, dict) and len(name) == 1:
        name = ": ".join(map(str, next(iter(name.items()))))
    if not isinstance(name, str):
        raise BadInput(f"`{key}` holds {str(name)[:40]}, which is no card name")
    return name
