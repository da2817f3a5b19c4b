"""Helpers that tests share."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
AFO = [sys.executable, "-m", "afo_cli"]


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def spawn(*args, stdin=b"", env=None, **options):
    """Runs a command in a real process."""
    done = subprocess.run(
        [*AFO, *map(str, args)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        env=os.environ | (env or {}),
        capture_output=True,
        timeout=120,
        **options,
    )
    return Result(done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace"))


def arena(lead, cards=(), companion=None, size=100):
    """An Arena-style list, filled with Wastes."""
    lead = [lead] if isinstance(lead, str) else lead
    lines = [card if card.split()[0].isdecimal() else f"1 {card}" for card in cards]
    wastes = size - len(lead) - sum(int(line.split()[0]) for line in lines)
    beside = ["Companion", f"1 {companion}", ""] if companion else []
    leaders = [f"1 {name}" for name in lead]
    return "\n".join(["Commander", *leaders, "", *beside, "Deck", *lines, f"{wastes} Wastes", ""])


def made_up(name, type_line="Instant", identity="", text="", legal="legal", **more):
    """A record in Scryfall's shape, of a card that does not exist."""
    return {
        "object": "card",
        "oracle_id": f"id of {name}",
        "name": name,
        "layout": "normal",
        "type_line": type_line,
        "mana_cost": "".join(f"{{{color}}}" for color in identity),
        "oracle_text": text,
        "color_identity": list(identity),
        "legalities": {"commander": legal},
        "released_at": "2020-01-01",
    } | more


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()
