"""Keeps a server's address, which is a key and a port that outlast the server."""

import hashlib
import json
import os
import secrets
import time
from contextlib import AbstractContextManager, suppress
from typing import NamedTuple

from afo_cli.api.table import Position
from afo_cli.cache import Cache
from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.whole_files import replacing

LAPSE_SECONDS = 12 * 60 * 60
_SECRET_BYTES = 16


class Address(NamedTuple):
    key: str = ""  # empty once it is shut, or has lapsed
    port: int = 0
    hosts: tuple[str, ...] = ()  # where it was served last
    salt: str = ""  # unlike the key, it never leaves this machine

    def urls(self) -> list[str]:
        return [f"http://{host}:{self.port}/{self.key}/" for host in self.hosts]

    @property
    def lan_url(self) -> str | None:
        """Returns the address for phones, which is the first after this machine's own."""
        return f"{self.urls()[1]}#seat" if len(self.hosts) > 1 else None

    def opened_at(self, hosts: list[str], port: int) -> "Address":
        """Returns this address as it is served now, with a new key if it had none."""
        key, salt = [kept or secrets.token_urlsafe(_SECRET_BYTES) for kept in (self.key, self.salt)]
        return Address(key, port, tuple(hosts), salt)

    def game_id(self, position: Position) -> str:
        """Returns what the pages call a game. The salt keeps them from trying seeds against it."""
        return _digest(position, self.salt, *[player.name for player in position.game.players])


def _digest(position: Position, *more: str) -> str:
    """Returns a name for the game, which a new game in the same file does not share."""
    setup = position.game.setup
    which = [os.path.realpath(position.path), setup.started, setup.seed, *more]
    return hashlib.sha256(json.dumps(which).encode()).hexdigest()[:32]


class AddressFile:
    """Keeps one game's address, or without a game the address that follows the current one.

    It lies apart from the game's file, which people pass around. Its time says when it was served last.
    """

    def __init__(self, home: Home, position: Position | None = None) -> None:
        self._home, self._lapses = home, position is None
        self._name = os.path.join("addresses", f"{_digest(position) if position else 'current'}.json")
        self._path = home.path(self._name)
        os.makedirs(home.path("addresses"), mode=0o700, exist_ok=True)

    def lock(self) -> AbstractContextManager[bool]:
        """Takes the address for this process, and tells whether it was free."""
        return Cache(self._name, "address").lock(self._home, wait=False)

    def read(self) -> Address:
        try:
            with open(self._path, "rb") as file:
                saved = json.load(file)
            return Address(saved["key"], saved["port"], tuple(saved.get("hosts", ())), saved.get("salt", ""))
        except FileNotFoundError:
            return Address()
        except (ValueError, KeyError, TypeError):
            raise BadInput(f"{self._path} is damaged: delete it, and the table gets a new address") from None

    def write(self, address: Address) -> None:
        with replacing(self._path) as aside, open(aside, "w") as file:
            os.chmod(aside, 0o600)  # only its owner may read the key
            json.dump(address._asdict(), file)

    def shut(self) -> None:
        """Takes the key away. A server that has it sees this, and stops."""
        if (address := self.read()).key:
            self.write(address._replace(key=""))

    def has_lapsed(self) -> bool:
        if not (self._lapses and self.read().key):
            return False
        return abs(time.time() - os.path.getmtime(self._path)) > LAPSE_SECONDS

    def mark_as_served(self) -> None:
        with suppress(OSError):
            os.utime(self._path)

    def inherit(self, other: "AddressFile") -> None:
        """Takes over the address that 0.2.0 gave the current game, since a firewall may know its port."""
        if not self.read().port and (old := other.read()).port and not old.hosts:
            os.replace(other._path, self._path)
