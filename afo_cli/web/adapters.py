"""Finds this machine's IPv4 addresses, and what the system tells of the adapter behind each."""

import os
import socket
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import IPv4Interface
from pathlib import Path
from typing import NamedTuple

import psutil

_LINUX_ADAPTERS = Path("/sys/class/net")
_ASK_WINDOWS = ["-NoProfile", "-NonInteractive", "-Command", "(Get-NetAdapter -Physical).MacAddress"]


class Adapter(NamedTuple):
    address: IPv4Interface
    connected: bool
    virtual: bool  # a VPN's, a container's or a virtual machine's


def adapters() -> list[Adapter]:
    addresses, states = psutil.net_if_addrs(), psutil.net_if_stats()
    # A tunnel has no MAC address, on any system.
    macs = {
        name: each.address
        for name in addresses
        for each in addresses[name]
        if each.family == psutil.AF_LINK and each.address.strip("0:-")
    }
    real = _with_hardware(macs)
    return [
        Adapter(
            IPv4Interface(f"{each.address}/{each.netmask or 32}"),
            connected=name not in states or states[name].isup,
            virtual=name.partition(":")[0] not in real,  # eth0:1 is a second address of eth0
        )
        for name in addresses
        for each in addresses[name]
        if each.family == socket.AF_INET
    ]


def _with_hardware(macs: Mapping[str, str]) -> list[str]:
    """Returns the adapters that have a network card behind them, or all where the system does not say."""
    if sys.platform == "darwin":  # its drivers name the adapters, and Ethernet's and Wi-Fi's are `en`
        found = [name for name in macs if name.startswith("en")]
    elif sys.platform == "win32":
        cards = _windows_cards()
        found = [name for name in macs if macs[name] in cards]
    else:
        found = [name for name in macs if _leads_to_a_device(_LINUX_ADAPTERS / name)]
    # A container has no card, but Linux still tells which adapters lead only to programs or guests.
    return found or [
        name
        for name in macs
        if not any(os.path.exists(_LINUX_ADAPTERS / name / mark) for mark in ("tun_flags", "bridge"))
    ]


def _leads_to_a_device(adapter: Path) -> bool:
    """Tells whether a Linux adapter is a device, or a bridge, bond or VLAN over one."""
    return os.path.exists(adapter / "device") or any(map(_leads_to_a_device, adapter.glob("lower_*")))


def _windows_cards() -> list[str]:
    """Returns the MAC addresses of the network cards. A virtual switch on a card has the card's."""
    shell = os.path.expandvars(r"%SystemRoot%\System32\WindowsPowerShell\v1.0\powershell.exe")
    with suppress(OSError, subprocess.SubprocessError):
        answer = subprocess.run([shell, *_ASK_WINDOWS], capture_output=True, timeout=10)
        return answer.stdout.decode(errors="replace").split()
    return []
