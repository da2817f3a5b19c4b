"""Stands in for `typing` in the modules that busy commands load. It would add a fifteenth to a call.

A type checker sees the real names. At run time a hint only keeps what is in its brackets.
"""

from collections import namedtuple
from types import GenericAlias, SimpleNamespace

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import (
        Annotated,
        Any,
        BinaryIO,
        ClassVar,
        Final,
        Generic,
        Literal,
        NamedTuple,
        Protocol,
        Self,
        TextIO,
        TypeVar,
        dataclass_transform,
        get_args,
        overload,
    )
else:

    class _Hint:
        __class_getitem__ = classmethod(GenericAlias)

    class Annotated:
        def __class_getitem__(cls, parts):
            return SimpleNamespace(__origin__=parts[0], __metadata__=parts[1:])

    Any = BinaryIO = ClassVar = Final = Generic = Literal = Protocol = Self = TextIO = _Hint

    class _TupleMaker(type):
        def __new__(cls, name, bases, body):
            fields = type(name, (), body).__annotations__
            defaults = [body.pop(field) for field in fields if field in body]
            return type(name, (namedtuple(name, fields, defaults=defaults),), body | {"__slots__": ()})

    NamedTuple = type.__new__(_TupleMaker, "NamedTuple", (), {})

    def TypeVar(name):
        return _Hint

    def dataclass_transform(**options):
        return lambda decorated: decorated

    def get_args(hint):
        return hint.__args__

    def overload(function):
        return function


__all__ = [
    "TYPE_CHECKING", "Annotated", "Any", "BinaryIO", "ClassVar", "Final", "Generic", "Literal", "NamedTuple",
    "Protocol", "Self", "TextIO", "TypeVar", "dataclass_transform", "get_args", "overload",
]  # fmt: skip
