"""Defines frozen records for the code that every short call loads.

Defining a NamedTuple compiles code, and thirty of them are a sixth of the time of an entry.
Where records are made by the thousand, NamedTuples are still the quicker.
"""

from collections.abc import Iterator

from afo_cli.light_typing import Any, ClassVar, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Record:
    _fields: ClassVar[dict[str, object]]
    _defaults: ClassVar[dict[str, object]]

    def __init_subclass__(cls) -> None:
        cls._fields = cls.__annotations__
        cls._defaults = {name: value for name, value in vars(cls).items() if name in cls._fields}

    def __init__(self, *values: Any, **named: Any) -> None:
        fields, given = self._fields, self._defaults | named
        if values:
            given.update(zip(fields, values))  # noqa: B905, since its keyword would double the time
        unknown = named and not named.keys() <= fields.keys()
        repeated = named and values and not named.keys().isdisjoint(list(fields)[: len(values)])
        if unknown or repeated or not len(values) <= len(given) == len(fields):
            raise TypeError(f"{type(self).__name__} takes {', '.join(fields)}")
        object.__setattr__(self, "__dict__", given)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __iter__(self) -> Iterator[Any]:
        return map(vars(self).__getitem__, self._fields)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join([f'{k}={v!r}' for k, v in self._asdict().items()])})"

    def _asdict(self) -> dict[str, Any]:
        values = vars(self)
        return {name: values[name] for name in self._fields}

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**vars(self) | changes)
