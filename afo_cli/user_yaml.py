"""Reads the YAML that people write: house rules and relic sets."""

from typing import Any

import yaml

from afo_cli.errors import BadInput
from afo_cli.user_files import MAX_NESTING, UserFile, read_text

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
MAX_VALUES = 150_000
MAX_NUMBER_LENGTH = 100
_NUMBERS = ("tag:yaml.org,2002:int", "tag:yaml.org,2002:float")


def read_yaml(path: UserFile) -> Any:
    """Returns what the file holds, or raises BadInput that leaves the path to the caller."""
    text = read_text(path)
    try:
        _check_events(text)
        loader = _LOADER(text)
        root = loader.get_single_node()
        _check_nodes(root)
        return root and loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        line = f" on line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise BadInput(f"broken YAML{line}: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise BadInput(f"broken YAML: {str(error).splitlines()[0]}") from None


def _check_events(text: str) -> None:
    depth = values = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_NESTING:
            raise BadInput(f"nested deeper than the limit of {MAX_NESTING} levels")
        if isinstance(event, yaml.AliasEvent):
            # A few aliases can stand for gigabytes.
            raise BadInput(f"YAML aliases are not read: write out *{event.anchor}")
        if isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent):
            if event.tag:
                # PyYAML trusts a value to be what its tag says.
                raise BadInput(f"broken YAML on line {_line(event)}: tags such as !!int are not read")
            if (values := values + 1) > MAX_VALUES:
                raise BadInput(f"more than the limit of {MAX_VALUES:,} keys and values of YAML")


def _check_nodes(node: yaml.Node | None) -> None:
    """Refuses a repeated key, which PyYAML would drop without a word, and a number too long to print."""
    if isinstance(node, yaml.ScalarNode):
        if node.tag in _NUMBERS and len(node.value) > MAX_NUMBER_LENGTH:
            raise BadInput(
                f"a number on line {_line(node)} has more than the limit of {MAX_NUMBER_LENGTH} digits"
            )
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _check_nodes(item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if (name := str(key.value).lower()) in seen:
                raise BadInput(f"`{name[:40]}` is given a second time on line {_line(key)}")
            seen.add(name)
            _check_nodes(key)
            _check_nodes(value)


def _line(part: yaml.Event | yaml.Node) -> int:
    assert part.start_mark
    return part.start_mark.line + 1
