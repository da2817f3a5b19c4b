"""Stands in for `typing` in the modules that an entry loads. Importing it would add a fifteenth to the call.

A type checker sees the real names. At run time a hint only keeps what is in its brackets.
"""

from types import GenericAlias, SimpleNamespace

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import (
        Annotated,
        Any,
        BinaryIO,
        ClassVar,
        Generic,
        Literal,
        Self,
        TextIO,
        TypeVar,
        dataclass_transform,
        get_args,
    )
else:

    class _Hint:
        __class_getitem__ = classmethod(GenericAlias)

    class Annotated:
        def __class_getitem__(cls, parts):
            return SimpleNamespace(__origin__=parts[0], __metadata__=parts[1:])

    Any = BinaryIO = ClassVar = Generic = Literal = Self = TextIO = _Hint

    def TypeVar(name):
        return _Hint

    def dataclass_transform(**options):
        return lambda decorated: decorated

    def get_args(hint):
        return hint.__args__


__all__ = [
    "Annotated", "Any", "BinaryIO", "ClassVar", "Generic", "Literal", "Self", "TextIO", "TypeVar",
    "dataclass_transform", "get_args",
]  # fmt: skip
