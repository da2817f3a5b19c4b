"""Compiles the rules of speech once, and then keeps them in the home."""

from afo_cli import __version__
from afo_cli.cache import remembered
from afo_cli.game.speech.vocabulary import SOURCES, Packed, PagedDict, Vocabulary
from afo_cli.home import Home
from afo_cli.resources import stamp

_LAYOUT = 8  # raise it with any change to what is compiled

_loaded: dict[str, Vocabulary] = {}


def load_vocabulary(home: Home) -> Vocabulary:
    """Returns the compiled rules. A cache that is missing, old or damaged is made anew."""
    version = f"{__version__} {_LAYOUT} {stamp(*SOURCES)}"
    if version not in _loaded:
        tables = remembered(home, "speech.cache", version.encode(), _compiled)
        _loaded[version] = Vocabulary(*map(PagedDict, tables))
    return _loaded[version]


def _compiled() -> list[Packed]:
    from afo_cli.game.speech.compiling import compile_tables

    return compile_tables()
