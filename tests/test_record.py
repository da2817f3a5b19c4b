"""The frozen records."""

import pytest

from afo_cli.record import Record


class Point(Record):
    x: int
    y: int = 0


def test_fields_keep_their_order_however_they_are_given():
    assert Point(1) == Point(1, 0) == Point(1, y=0) == Point(y=0, x=1)
    assert list(Point(y=2, x=1)._asdict().items()) == [("x", 1), ("y", 2)]


@pytest.mark.parametrize(
    ("values", "named"),
    [((), {}), ((), {"y": 1}), ((1, 2, 3), {}), ((), {"z": 1}), ((1,), {"z": 1}), ((1,), {"x": 1})],
)
def test_a_missing_spare_or_repeated_field_is_refused(values, named):
    with pytest.raises(TypeError):
        Point(*values, **named)
