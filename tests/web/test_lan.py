"""`--lan`, on made-up adapters, and between two network namespaces that the test makes."""

import os
import shlex
import shutil
import socket
import subprocess
from contextlib import ExitStack
from importlib.util import find_spec
from types import SimpleNamespace

import psutil
import pytest
from phone import HOLD_RUNS, Phone
from served import PHONE, chromium, chromium_path
from support import AFO

from afo_cli import BadInput
from afo_cli.api.table import open_game
from afo_cli.web import adapters, network, qr, server

CARD, OTHER = "3C-22-FB-00-00-01", "02-00-00-00-00-02"
LAPTOP, PHONES = "10.77.0.1", "10.77.0.2"


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """Makes up a system. An adapter is its address and MAC, then Linux's files about it, or `down`."""

    def make(platform, found):
        addresses, states = {}, {}
        for name, (address, mac, *marks) in found.items():
            ip, _, mask = address.partition("/")
            addresses[name] = [
                SimpleNamespace(family=socket.AF_INET, address=ip, netmask=mask),
                SimpleNamespace(family=socket.AF_INET6, address="fe80::1", netmask=None),
                *([SimpleNamespace(family=psutil.AF_LINK, address=mac)] if mac else []),
            ]
            states[name] = SimpleNamespace(isup="down" not in marks)
            for mark in marks:
                (tmp_path / name / mark).mkdir(parents=True)
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        monkeypatch.setattr(adapters, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(adapters, "_LINUX_ADAPTERS", tmp_path)
        monkeypatch.setattr(adapters, "_windows_cards", lambda: [CARD])

    return make


UNFIT = {
    "linux": {
        "lo": ("127.0.0.1/8", "00:00:00:00:00:00"),
        "office": ("10.8.0.2/24", None),
        "friends": ("192.168.192.7/24", OTHER, "tun_flags"),
        "guests": ("172.17.0.1/16", OTHER, "bridge", "lower_veth1"),
        "host-only": ("192.168.56.1/24", OTHER),
        "eth0": ("192.168.0.9/24", CARD, "device", "down"),
        "eth1": ("8.8.8.8/24", CARD, "device"),
        "eth2": ("169.254.3.3/16", CARD, "device"),
        "wwan0": ("10.64.3.9/32", CARD, "device"),
    },
    "darwin": {
        "en0": ("192.0.0.2/29", CARD),
        "utun3": ("100.101.1.2/32", None),
        "feth1234": ("10.147.17.5/24", OTHER),
        "bridge100": ("192.168.64.1/24", OTHER),
    },
    "win32": {
        "Wintun Userspace Tunnel": ("10.2.0.2/24", None),
        "OpenVPN Data Channel Offload": ("10.8.0.6/24", None),
        "ZeroTier Virtual Port": ("10.147.17.5/24", OTHER),
        "Ethernet": ("169.254.3.3/16", CARD, "down"),
    },
}


@pytest.mark.parametrize(
    ("platform", "name", "marks"),
    [
        ("linux", "wlan0", ["device"]),
        ("linux", "br-lan", ["bridge", "lower_eth3/device"]),
        ("darwin", "en1", []),
        ("win32", "vEthernet (External)", []),
    ],
)
def test_only_an_address_that_can_work_is_offered(machine, platform, name, marks):
    machine(platform, UNFIT[platform] | {name: ("172.20.10.2/28", CARD, *marks)})
    assert network.lan_hosts() == ["172.20.10.2"]


@pytest.mark.parametrize("platform", UNFIT)
def test_with_none_that_can_work_it_says_so(machine, platform):
    machine(platform, UNFIT[platform])
    with pytest.raises(BadInput, match="no local network"):
        network.lan_hosts()


def test_a_named_address_may_be_virtual_but_must_be_ours_and_local(machine):
    machine("linux", UNFIT["linux"] | {"wlan0": ("192.168.1.20/24", CARD, "device")})
    assert network.lan_hosts("192.168.56.1") == ["192.168.56.1"]
    for wrong in ("192.168.1.21", "192.168.0.9", "8.8.8.8", "127.0.0.1", "0.0.0.0", "wlan0", "fe80::1"):
        with pytest.raises(BadInput, match=r"Its address is 192\.168\.1\.20$"):
            network.lan_hosts(wrong)


@pytest.mark.parametrize(
    ("options", "hosts"),
    [
        ("", []),
        ("--lan", ["192.168.1.20", "10.0.0.5"]),
        ("--lan --port 0", ["192.168.1.20", "10.0.0.5"]),
        ("--lan 10.0.0.5 --new-key", ["10.0.0.5"]),
        ("--lan=10.0.0.5", ["10.0.0.5"]),
    ],
)
def test_only_lan_leaves_loopback_and_prints_a_code(afo, table, machine, monkeypatch, options, hosts):
    asked = []

    def listen(hosts, port):
        asked.extend(hosts)
        return [SimpleNamespace(getsockname=lambda: ("", 21000))]

    machine("linux", {"eth0": ("10.0.0.5/8", CARD, "device"), "wlan0": ("192.168.1.20/24", CARD, "device")})
    monkeypatch.setattr(server, "listen", listen)
    monkeypatch.setattr(server.Server, "run", lambda self: False)
    first, *rest = afo("serve", *options.split()).out.splitlines()
    urls = [first.replace("127.0.0.1", host) for host in hosts]
    assert asked == ["127.0.0.1", *hosts]
    assert rest == ([*urls, *qr.qr_text(f"{urls[0]}#seat").splitlines()] if hosts else [])


def ip(words):
    subprocess.run(["ip", *words.split()], check=True, capture_output=True)


@pytest.fixture
def two_hosts():
    """Yields the commands that run a program on a laptop and on a phone, which one wire joins."""
    if not (shutil.which("ip") and find_spec("playwright") and chromium_path()):
        pytest.skip("needs iproute2, Playwright and Chromium")
    laptop, phone = [f"afo-{os.getpid()}-{name}" for name in ("laptop", "phone")]
    with ExitStack() as made:
        try:
            for name in (laptop, phone):
                ip(f"netns add {name}")
                made.callback(ip, f"netns delete {name}")
            ip(f"-n {laptop} link add wire type veth peer name wire netns {phone}")
            # A bridge for guests, whose address would come first.
            ip(f"-n {laptop} link add guests type bridge")
            ip(f"-n {laptop} address add 192.168.9.1/24 dev guests")
            ip(f"-n {laptop} link set guests up")
            for name, address in ((laptop, LAPTOP), (phone, PHONES)):
                ip(f"-n {name} address add {address}/24 dev wire")
                # An IPv6 address would arrive a moment later, and Chromium drops its requests at such a change.
                ip(f"-n {name} link set wire addrgenmode none")
                ip(f"-n {name} link set wire up")
                ip(f"-n {name} link set lo up")
            ip(f"netns exec {laptop} true")
        except subprocess.CalledProcessError as error:
            pytest.skip(f"cannot make network namespaces: {error.stderr.decode().strip()}")
        yield [["ip", "netns", "exec", name] for name in (laptop, phone)]


def test_two_games_in_a_row_across_a_network(two_hosts, serve, start, tmp_path):
    on_laptop, on_phone = two_hosts
    launcher = tmp_path / "chromium"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*on_phone, chromium_path()])} "$@"\n')
    launcher.chmod(0o755)
    first = start("ana", "bob")
    served = serve(None, "--lan", within=on_laptop)
    url = served.process.stdout.readline().strip()
    assert url == served.url.replace("127.0.0.1", LAPTOP)

    with chromium(launcher) as browser:
        ana, bob = [Phone(browser.new_context(**PHONE, reduced_motion="reduce").new_page()) for _ in range(2)]
        for seat, phone in enumerate((ana, bob)):
            phone.page.add_init_script(HOLD_RUNS)
            phone.page.goto(f"{url}#seat")
            phone.page.locator(".pick").nth(seat).tap()
        bob.life("Lose life", "−5")
        bob.pause()
        ana.shows(".opponent", "35")
        first.enter("bob concedes")
        bob.shows(".ending", "ana wins")
        assert ana.page.evaluate("import('./link.js').then((link) => link.startRematch())") is None
        bob.shows(".mine .total", "40")

        served.kill()
        ana.life("Gain life", "+1")
        ana.pause()
        served.start("--lan", LAPTOP)
        bob.shows(".opponent", "41")

    assert [step.entry for step in first.log()] == ["bob loses 5", "bob concedes"]
    assert [step.entry for step in open_game(first.home).log()] == ["ana gains 1"]
    wrong = subprocess.run(
        [*on_laptop, *AFO, "serve", "--new-key", "--lan", PHONES], capture_output=True, text=True
    )
    assert (wrong.returncode, f"Its address is {LAPTOP}" in wrong.stderr) == (2, True)
