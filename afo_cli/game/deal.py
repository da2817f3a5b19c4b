"""Deals the relics. A seed gives the same deal on every machine and in every release."""

from hashlib import sha256

from afo_cli.game.relics import NICKNAMES


def _hash(seed: str, what: str) -> bytes:
    return sha256(f"{seed}:{what}".encode(errors="surrogateescape")).digest()


def deal(seed: str) -> list[list[str]]:
    """Returns six piles, each from bottom to top."""

    def tier(colors: int) -> list[str]:
        relics = [relic for relic in NICKNAMES if len(relic) == colors and relic != "C"]
        return sorted(relics, key=lambda relic: _hash(seed, relic))

    one, two, three, four = map(tier, (1, 2, 3, 4))
    piles = [[four[n], *three[2 * n : 2 * n + 2], *two[2 * n : 2 * n + 2], one[n]] for n in range(5)]
    return [*piles, ["WUBRG", "C"]]


def first_seat(seed: str, seats: int) -> int:
    return int.from_bytes(_hash(seed, "first")) % seats
