"""Imports point down, and never in a circle."""

import ast
from graphlib import TopologicalSorter

import pytest
from support import ROOT

BASE = {
    "errors",
    "home",
    "resources",
    "user_files",
    "user_yaml",
    "colors",
    "windows",
    "record",
    "light_typing",
    "sqlite",
    "cache",
    "whole_files",
    "",
}
DOMAIN = {
    "sources": set(),
    "cards": {"sources"},
    "combos": {"cards", "sources"},
    "decks": {"cards", "combos", "sources"},
    "rulebook": {"cards", "sources"},
    "game": set(),
}
FRONT = {"api", "render", "terminal"}
MAY_IMPORT = {
    **{name: set() for name in BASE},
    **DOMAIN,
    "api": set(DOMAIN),
    "render": {"api", *DOMAIN},
    "public": {"api", "render", *DOMAIN},
    "terminal": {"render"},
    "play": FRONT,
    "web": {"api", "render"},
    "cli": FRONT | {"play", "web"},
    "__main__": {"cli"},
}
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "afo_cli").rglob("*.py")
}


def nodes(module):
    return ast.walk(ast.parse(FILES[module].read_text(encoding="utf-8")))


def imports(module):
    """Those inside functions too. The package itself only hands out the public names."""
    found = set()
    for node in nodes(module) if module != "afo_cli" else ():
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
            found |= {name if name in FILES else node.module for name in names}
    return found & FILES.keys()


def layer(module):
    return (module + ".").split(".")[1]


def test_imports_point_down():
    upward = [
        f"{module} imports {other}"
        for module in FILES
        for other in imports(module)
        if layer(other) not in {layer(module), *BASE, *MAY_IMPORT[layer(module)]}
    ]
    assert upward == []


def test_there_is_no_circle():
    assert len(list(TopologicalSorter({module: imports(module) for module in FILES}).static_order())) == len(
        FILES
    )


@pytest.mark.parametrize("name", ["api", "render", *DOMAIN])
def test_the_library_neither_prints_nor_reads_stdin(name):
    used = {
        f"{module}: {text}"
        for module in FILES
        if layer(module) == name
        for node in nodes(module)
        if isinstance(node, ast.Name | ast.Attribute)
        and (text := ast.unparse(node))
        in ("print", "input", "sys.stdin", "sys.stdout", "sys.stderr", "sys.argv", "sys.exit")
    }
    assert used == set()
