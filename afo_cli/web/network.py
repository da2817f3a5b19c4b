"""Finds the addresses and the port at which the server listens."""

import errno
import os
import random
import socket
from contextlib import ExitStack, suppress
from ipaddress import IPv4Network

from afo_cli.errors import BadInput
from afo_cli.web.adapters import Adapter, adapters

LOOPBACK = "127.0.0.1"
# Below the ports that systems lend to outgoing connections, so that it is still free at a restart.
_PORTS = range(20_000, 32_000)
_TRIES = 50
# The ranges that routers and hotspots hand out, the likeliest first.
_LOCAL_RANGES = [
    IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10")
]


class PortTaken(BadInput):
    pass


def lan_hosts(named: str = "") -> list[str]:
    """Returns the named address of this machine, or else each that is on a local network.

    A virtual adapter's address is served only when it is named, and a public one never.
    """
    found = sorted(adapters())
    local = [each for block in _LOCAL_RANGES for each in found if each.connected and each.address.ip in block]
    offered = list(dict.fromkeys([str(each.address.ip) for each in local if _reaches_the_table(each)]))
    if named in [str(each.address.ip) for each in local]:
        return [named]
    if named:
        others = f"Its address is {' or '.join(offered)}" if offered else "It is on none"
        raise BadInput(f"--lan: '{named[:40]}' is not this machine's address on a local network. {others}")
    if not offered:
        raise BadInput(
            "--lan: this machine is on no local network with an IPv4 address. Join the table's Wi-Fi or "
            "a phone's hotspot. If this machine is the hotspot, give --lan its address"
        )
    return offered


def _reaches_the_table(adapter: Adapter) -> bool:
    return not adapter.virtual and adapter.address.network.num_addresses > 2


def _listen_at(hosts: list[str], port: int) -> list[socket.socket]:
    with ExitStack() as opened:
        try:
            sockets = [opened.enter_context(socket.create_server((host, port))) for host in hosts]
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise PortTaken(f"port {port} is in use: --port picks another") from None
            raise BadInput(f"cannot serve on port {port}: {os.strerror(error.errno or 0)}") from None
        opened.pop_all()
    for each in sockets:  # its connections inherit this, and hold no message back to join it to the next
        each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return sockets


def listen(hosts: list[str], port: int) -> list[socket.socket]:
    """Returns a socket for each host, all on this port, or with 0 on any that is free."""
    if port:
        return _listen_at(hosts, port)
    *first, last = random.sample(_PORTS, _TRIES)
    for free in first:
        with suppress(PortTaken):
            return _listen_at(hosts, free)
    return _listen_at(hosts, last)
