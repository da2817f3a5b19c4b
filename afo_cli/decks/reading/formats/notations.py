"""Turns JSON, YAML and TOML into the lists and maps that they stand for."""

import json
import re
from collections import Counter
from typing import Any, NamedTuple

from afo_cli.errors import BadInput
from afo_cli.user_files import MAX_NESTING, Pasted

# Not `[Main]`, `[[Sol Ring]]` or `{R} Shock`.
_JSON = r"""\{(?!\w\})|\[{9}|\[[\[\s]*+(?:[{"\]]|[^A-Za-z]{1,200}+(?![A-Za-z]))"""
_YAML = r"(?m)^ *+(?:- (?:\{ ?)?(?:name|card|qty|quantity|count): |[a-z_]+: (?:\|-?|\[(?!\[)[^\]\n]*+\]?)$)"
MAX_YAML = 500_000
MAX_TOML = 100_000
MAX_JSON_BRACKETS = 1_000_000
MAX_DIGITS = 100
_TOO_DEEP = f"nested deeper than the limit of {MAX_NESTING} levels"
_TOO_LONG = f"a number has more than the limit of {MAX_DIGITS} digits"
_DEEP_KEY = rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MAX_NESTING}}}"""


class Records(NamedTuple):
    data: Any
    notation: str


def records_in(text: str) -> Records | None:
    """Returns what the text holds if it is JSON, YAML or TOML, and None if it is a list of lines."""
    start = text.lstrip()
    if start.startswith("//") and start.partition("\n")[2].startswith("{"):  # a comment with the file's name
        text = start = start.partition("\n")[2]
    if re.match(_JSON, start):
        return Records(from_json(text), "JSON")
    if _is_yaml(text):
        return Records(from_yaml(text), "YAML")
    data = from_toml(text) if any(sign in text for sign in (' = "', " = [", '" = ')) else None
    return Records(data, "TOML") if data else None


def _is_yaml(text: str) -> bool:
    """Tells whether the text is YAML with records, brackets or blocks. Other YAML is read as any list."""
    if not re.search(_YAML, text) or "\n---\n" in text.strip():
        return False
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith(("#", "---"))]
    return all(line[0] in " -]" or re.match(r"[^*:]+:(?: |$)", line) for line in lines)


def from_json(text: str) -> Any:
    """Returns what the JSON holds, and JSON Lines as a list."""
    if text.count("[") + text.count("{") > MAX_JSON_BRACKETS:
        raise BadInput(f"more than the limit of {MAX_JSON_BRACKETS:,} opening brackets of JSON")
    lines = list(filter(None, map(str.strip, text.split("\n"))))
    if len(lines) > 1 and all(line.startswith("{") and line.endswith("}") for line in lines):
        text = "[" + ",\n".join(lines) + "]"
    try:
        return _checked(json.loads(text, object_pairs_hook=_each_key_once))
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise BadInput(f"broken or cut JSON on line {error.lineno}: {error.msg.lower()}") from None
    except ValueError:
        raise BadInput(_TOO_LONG) from None


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        key = Counter([key for key, _ in pairs]).most_common(1)[0][0]
        raise BadInput(f"`{key[:40]}` is given a second time in one JSON object")
    return found


def from_yaml(text: str) -> Any:
    from afo_cli.user_yaml import read_yaml

    if len(text) > MAX_YAML:
        raise BadInput(f"more than the limit of {MAX_YAML:,} characters of YAML")
    return read_yaml(Pasted(text))


def from_toml(text: str) -> Any:
    """Returns what the TOML holds, or None for other text: Forge's lists look much the same."""
    import tomllib

    # The library takes quadratic time over a key's dots.
    deep_key = re.search(_DEEP_KEY, text[:MAX_TOML])
    if deep_key or len(text) > MAX_TOML:
        if not _starts_as_toml(text[: deep_key.start() if deep_key else MAX_TOML]):
            return None
        raise BadInput(_TOO_DEEP if deep_key else f"more than the limit of {MAX_TOML:,} characters of TOML")
    try:
        return _checked(tomllib.loads(text))
    except tomllib.TOMLDecodeError:
        return None
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    except ValueError:
        raise BadInput(_TOO_LONG) from None


def _starts_as_toml(start: str) -> bool:
    """Tells whether the start of a text, up to its last whole word, is TOML but for being cut short."""
    import tomllib

    try:
        tomllib.loads(start[: max(map(start.rfind, " \n,")) + 1])
    except tomllib.TOMLDecodeError as error:
        return str(error).endswith("(at end of document)")
    except (RecursionError, ValueError):
        return True  # only a value of TOML is too deep or too long
    return True


def _checked(data: Any) -> Any:
    """Returns the data, if every part of it can be printed."""
    values, too_large = [data], 10**MAX_DIGITS
    for _ in range(MAX_NESTING + 1):
        inner: list[Any] = []
        for value in values:
            if (kind := type(value)) is dict:
                inner += value.values()
            elif kind is list:
                inner += value
            elif kind is int and abs(value) >= too_large:
                raise BadInput(_TOO_LONG)
        if not (values := inner):
            return data
    raise BadInput(_TOO_DEEP)
