"""Sends a test process's requests for Scryfall to a local server, and refuses all others."""

import os
import socket
import time
import urllib.request
from urllib.parse import urlsplit

_urlopen = urllib.request.urlopen


def urlopen(request, *args, **options):
    address = urlsplit(request.full_url)
    assert address.hostname in ("api.scryfall.com", "data.scryfall.io"), address
    request.full_url = f"http://127.0.0.1:{os.environ['LOCAL_SCRYFALL_PORT']}{address.path}"
    return _urlopen(request, *args, **options)


urllib.request.urlopen = urlopen
urllib.request.install_opener(urllib.request.build_opener(urllib.request.ProxyHandler({})))
if os.environ.get("LOCAL_SCRYFALL_NO_NAMES"):
    socket.getaddrinfo = lambda *args: time.sleep(60)
