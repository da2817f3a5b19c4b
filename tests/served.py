"""A real `afo serve` on loopback, and a real Chromium to look at it."""

import http.client
import json
import os
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

AFO = [sys.executable, "-m", "afo_cli"]
PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True, "is_mobile": True}
TELEVISION = {"viewport": {"width": 1280, "height": 720}}
_QUIET = "gpu quic background-networking component-update sync"


class Served:
    def __init__(self, game, *options, within=()):
        """Without a game's path, it follows the current game. `within` is a command that runs it."""
        self._command = [*within, *AFO, "serve", *(["--game", str(game)] if game else [])]
        self._game_id = None
        self.start(*options)

    def start(self, *options):
        self.process = subprocess.Popen(
            [*self._command, *options], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.process.communicate()[1]
        parts = urlsplit(self.url)
        self.port, self.key = parts.port, parts.path.strip("/")

    def kill(self):
        """Returns what it wrote to stderr."""
        if self.process.stderr.closed:
            return ""
        self.process.kill()
        return self.process.communicate()[1]

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)

    def game_id(self):
        """Returns the id of the game that is shown now."""
        with self.stream() as wait_for:
            return wait_for()["game"]

    def ask(self, path="", body=None, headers=None):
        """Returns the response, with its `text` read. A path without a first slash lies below the key.

        A body is for the game that was shown when the first was sent, unless the path has a `?game=`.
        """
        if body is not None and "?" not in path:
            self._game_id = self._game_id or self.game_id()
            path += f"?game={self._game_id}"
        if isinstance(body, dict):
            body = json.dumps(body)
        with closing(self.connect()) as connection:
            connection.request(
                "GET" if body is None else "POST",
                path if path.startswith("/") else f"/{self.key}/{path}",
                body,
                {"Content-Type": "application/json"} | (headers or {}),
            )
            response = connection.getresponse()
            response.text = response.read().decode()
        return response

    @contextmanager
    def stream(self, seat=""):
        """Yields a function that waits for the next message of a kind."""
        with closing(self.connect()) as connection:
            connection.request("GET", f"/{self.key}/events?seat={seat}")
            response = connection.getresponse()
            assert response.status == 200

            def wait_for(kind="view"):
                for _ in range(60):  # the beats between count, so this ends
                    if response.readline() == f"event: {kind}\n".encode():
                        return json.loads(response.readline().removeprefix(b"data: "))
                raise AssertionError(f"no {kind} came")

            yield wait_for


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("AFO_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(path=None):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = ["--no-first-run", "--no-proxy-server", *[f"--disable-{what}" for what in _QUIET.split()]]
        with closing(
            playwright.chromium.launch(executable_path=path or chromium_path(), args=flags)
        ) as browser:
            yield browser
