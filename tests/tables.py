"""Tables that fill the screens. Each is the seats and the entries for `start`, with seed 7."""

from afo_cli import Seat

FOUR = [
    Seat("ana", ["Riku of Two Reflections"]),
    Seat("bob", ["Tymna the Weaver", "Thrasios, Triton Hero"]),
    Seat("cam", ["Krenko, Mob Boss"]),
    Seat("dee", ["Atraxa, Praetors' Voice"]),
]
ALIKE = [
    "Christopher-Alexander-A",
    "Christopher-Alexander-B",
    "Christina-Alexandra-A",
    "Christina-Alexandra-B",
]
SEATS = {2: FOUR[:2], 4: FOUR, 8: [*FOUR, *ALIKE]}


def given(name, relics):
    return "; ".join([f"give {relic} to {name}; {name} keeps {relic}" for relic in relics.split()])


def mid_game(count):
    """In ana's second turn she is the Archenemy, with a Grave counter. The last seat is the monarch."""
    names = [getattr(seat, "name", seat) for seat in SEATS[count]]
    counts = " ".join(map(str, [2, 3, 5, 1, 0, 2, 4, 3][:count]))
    lands = " ".join(map(str, [4, 4, 5, 3, 4, 4, 4, 3][:count]))
    entries = [given("ana", "U B"), given("bob", "R"), f"creatures {counts}; lands {lands}", *["go"] * count]
    entries += ["bob deals 6 commander to ana with Tymna; ana deals 16 commander to bob; bob poison +3"]
    entries += [f"{name} deals {place} commander to cam" for place, name in enumerate(names[3:], 3)]
    return "; ".join([*entries, f"{names[-1]} monarch; bob initiative; bob draws 2"])
