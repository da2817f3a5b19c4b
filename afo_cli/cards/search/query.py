"""Reads a query into its terms, `-`, `or` and brackets."""

from collections.abc import Iterator

from afo_cli.cards.search.keys import SHORT_KEYS, SORTING_KEYS, is_key
from afo_cli.errors import BadInput
from afo_cli.record import Record

LONGEST_QUERY = 1000
_DEEPEST = 12  # brackets; SQLite's parser goes not much further
_OPERATORS = ("<=", ">=", "!=", ":", "=", "<", ">", "!")
_STRAIGHT = str.maketrans("“”„‘’−", '"""\'\'-')


class Term(Record):
    """Holds a term such as `mv<=3`. A word of a name has no key, and the operator `!` if it is all of it."""

    key: str  # in its short form
    operator: str
    value: str
    typed: str
    quote: str = ""  # the sign around the value, which is a slash for a regular expression


class Not(Record):
    part: "Query"


class AllOf(Record):
    parts: list["Query"]


class AnyOf(Record):
    parts: list["Query"]


Query = Term | Not | AllOf | AnyOf
_Token = Term | str  # ( ) - or


class Search(Record):
    query: Query
    sorting: list[Term]  # `order:` and the like, which hold for the whole list wherever they stand


def parse(text: str) -> Search:
    if len(text) > LONGEST_QUERY:
        raise BadInput(f"a query may have {LONGEST_QUERY:,} characters; this has {len(text):,}")
    tokens: list[_Token] = []
    sorting = []
    for token in _tokens(text.translate(_STRAIGHT)):
        if isinstance(token, Term):
            _check_place(token, tokens[-1] if tokens else "")
        if isinstance(token, Term) and token.key in SORTING_KEYS:
            sorting.append(token)
        else:
            tokens.append(token)
    if not tokens and not sorting:
        raise BadInput("the query is empty")
    tokens.reverse()
    query = _any_of(tokens, 0) if tokens else AllOf([])
    if tokens:
        raise BadInput("the query has a ) that closes nothing")
    return Search(query, sorting)


def key_and_operator(text: str) -> tuple[str, str]:
    """Returns the key and the operator that the text starts with, or two empty strings."""
    length = next((place for place, sign in enumerate(text) if not sign.isalpha()), 0)
    operator = next((operator for operator in _OPERATORS if text.startswith(operator, length)), "")
    key, rest = text[:length], text[length + len(operator) :]
    # Names have such words too: Circle of Protection: Red, and Kaboom!
    ends_a_word = operator in (":", "!") and (not rest or rest[0].isspace() or rest[0] == ")")
    if not key or not operator or (ends_a_word and not (operator == ":" and is_key(key))):
        return "", ""
    return key, operator


def _check_place(term: Term, before: _Token) -> None:
    """Refuses a term that makes no sense after the token before it."""
    if term.key in SORTING_KEYS and before == "-":
        raise BadInput(f"'{term.typed}' cannot be negated; direction:desc turns the order round")
    if term.key and isinstance(before, Term) and before.typed.lower() == "not":
        raise BadInput(f"'{before.typed} {term.typed}' negates nothing: write -{term.typed}")
    # Minsc & Boo is a name, but `t:elf & c:g` is not.
    in_a_name = isinstance(before, Term) and not before.key
    if term.typed in ("&", "&&", "|", "||", ",", "/", "//") and not in_a_name:
        raise BadInput(f"'{term.typed}' joins no terms: a space means both, and `or` means either")


def _tokens(text: str) -> Iterator[_Token]:
    while text := text.lstrip():
        negates = text[0] == "-" and len(text) > 1 and not text[1].isspace()
        if text[0] in "()" or negates:
            yield text[0]
            text = text[1:]
            continue
        term = _term(text)
        text = text.removeprefix(term.typed)
        if term.typed.lower() in ("or", "and"):
            yield term.typed.lower()
        else:
            yield term


def _term(text: str) -> Term:
    """Returns the term that the text starts with."""
    whole_name = text[0] == "!" and not text.startswith("!=")
    key, operator = ("", "!") if whole_name else key_and_operator(text)
    rest = text.removeprefix(key + operator)
    quote = rest[0] if rest.startswith(('"', "'", "/") if key else ('"', "'")) else ""
    value = _quoted(rest) if quote else _unquoted(rest)
    typed = key + operator + quote + value + quote
    if not operator and typed.startswith(_OPERATORS):
        raise BadInput(f"'{typed}' needs a key right before it, with no space, as in mv<=3")
    if not value.strip() or typed == "-":
        raise BadInput(f"'{typed}' needs a value right after it, with no space")
    if key and not quote and '"' in value:
        raise BadInput(f"'{typed}' has a quote inside its value: put quotes around the whole value")
    return Term(SHORT_KEYS.get(key.lower(), key.lower()), operator, value, typed, quote)


def _unquoted(text: str) -> str:
    end = next((place for place, sign in enumerate(text) if sign.isspace() or sign in "()"), len(text))
    return text[:end]


def _quoted(text: str) -> str:
    """Returns what stands between the text's first sign and its twin."""
    quote, end = text[0], 1
    while end < len(text) and text[end] != quote:
        end += 2 if quote == "/" and text[end] == "\\" else 1
    if end >= len(text):
        raise BadInput(f"the {'slash' if quote == '/' else 'quote'} before '{text[1:]}' is never closed")
    if glued := _unquoted(text[end + 1 :]):
        hint = "; a slash inside it is written \\/" if quote == "/" else ""
        raise BadInput(f"{text[: end + 1]} ends there, and needs a space before '{glued}'{hint}")
    return text[1:end]


def _any_of(tokens: list[_Token], depth: int) -> Query:
    """Reads terms joined by `or`, taking tokens from the end of the list."""
    choices = [_all_of(tokens, depth)]
    while tokens and tokens[-1] == "or":
        tokens.pop()
        choices.append(_all_of(tokens, depth))
    return AnyOf(choices) if len(choices) > 1 else choices[0]


def _all_of(tokens: list[_Token], depth: int) -> Query:
    parts = [_one(tokens, depth)]
    while tokens and tokens[-1] not in ("or", ")"):
        if tokens[-1] == "and":
            tokens.pop()
        parts.append(_one(tokens, depth))
    return AllOf(parts) if len(parts) > 1 else parts[0]


def _one(tokens: list[_Token], depth: int) -> Query:
    if depth > _DEEPEST:
        raise BadInput(f"a query may nest brackets and `-` {_DEEPEST} deep")
    token = tokens.pop() if tokens else ""
    if isinstance(token, Term):
        return token
    if token == "-":
        return Not(_one(tokens, depth + 1))
    if token != "(":
        raise BadInput(f"the query lacks a term {f'before `{token}`' if token else 'at its end'}")
    inside = _any_of(tokens, depth + 1)
    if not tokens:
        raise BadInput("the query has a ( that is never closed")
    tokens.pop()
    return inside
