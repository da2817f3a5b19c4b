"""Defines the routes, which all lie below the key.

A request that changes a game names it, as `?game=` and the view's `game`.
"""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route

from afo_cli.api.cards import UnknownCard, look_up_card
from afo_cli.api.games import rematch
from afo_cli.api.rules import ask_rule
from afo_cli.api.table import Table
from afo_cli.errors import AfoError, Refused
from afo_cli.render.screens import Json
from afo_cli.render.screens.look_up import (
    answer_view,
    card_page_lines,
    guessed_card_lines,
    relic_answer,
    rule_lines,
)
from afo_cli.web.address import Address
from afo_cli.web.live import LiveGame
from afo_cli.web.previews import Read, preview
from afo_cli.web.qr import qr_image
from afo_cli.web.runs import Runs
from afo_cli.web.taps import Enter, Receipt, SeatNumber, Tap, refusal

MAX_LOOK_UPS = 8  # waiting their turn
_MEDIA = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class _Run(msgspec.Struct):
    seat: SeatNumber
    receipt: Receipt
    life: Annotated[int, msgspec.Meta(gt=-(10**6), lt=10**6)] = 0
    cancelled: bool = False


class _Question(msgspec.Struct):
    kind: Literal["rule", "card"]
    words: Annotated[str, msgspec.Meta(max_length=200, pattern=r"\S")]


def _answer(table: Table, question: _Question) -> list[str]:
    home = table.home
    if question.kind == "rule":
        return rule_lines(ask_rule(home, question.words, game=table.path, rules=False))
    try:
        return card_page_lines(look_up_card(home, question.words))
    except UnknownCard as unknown:
        if not unknown.guesses:
            raise
        return guessed_card_lines(question.words, look_up_card(home, unknown.guesses[0]), unknown.guesses[1:])


def _looked_up(table: Table, question: _Question) -> Json:
    words, relics = question.words, table.look().game.setup.relics.values()
    return relic_answer(words, relics) or answer_view(_answer(table, question), words, relics)


async def _body(request: Request, shape: Any) -> Any:
    try:
        return msgspec.json.decode(await request.body(), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, ClientDisconnect):
        raise HTTPException(400) from None


def _must_be_a_seat(seat: int, names: list[str]) -> None:
    if seat >= len(names):
        raise HTTPException(400)


class _Routes:
    def __init__(self, live: LiveGame, lan_url: str | None) -> None:
        self._home, self._live = live.home, live
        self._runs = Runs(self._live.tell_of_run)
        self._files = {path.name: path.read_bytes() for path in Path(__file__).with_name("static").iterdir()}
        if lan_url:
            self._files["qr.svg"] = qr_image(lan_url)
        self._entering, self._looking_up, self._questions = asyncio.Lock(), asyncio.Lock(), 0
        self._waiting: asyncio.Task[None] | None = None

    def _is_for_this_game(self, request: Request) -> bool:
        return request.query_params.get("game") == self._live.game_id

    async def _in_its_game(self, request: Request, work: Callable[[Table, list[str]], Json]) -> Json | None:
        """Returns what `work` makes of the table and names, or None if the request names another game."""
        # SQLite would have them take turns too, but by sleeping, and in any order.
        async with self._entering:
            await self._live.refresh()
            if not self._live.is_readable:
                raise HTTPException(503)
            if not self._is_for_this_game(request):
                return None
            answer = await asyncio.to_thread(work, self._live.table, self._live.names)
            await self._live.refresh()
        return answer

    async def file(self, request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if name not in self._files:
            raise HTTPException(404)
        return Response(self._files[name], media_type=_MEDIA.get(Path(name).suffix))

    async def events(self, request: Request) -> Response:
        """Streams the views of a seat, or without a seat that this game has, of the board alone."""
        if self._live.is_full:
            raise HTTPException(503)
        await self._live.refresh()
        seats = {str(seat): seat for seat in range(len(self._live.names))}
        stream = self._live.stream(seats.get(request.query_params.get("seat", "")))
        return StreamingResponse(stream, media_type="text/event-stream")

    async def tap(self, request: Request) -> Response:
        tap = await _body(request, Tap)
        if isinstance(tap, Enter) and tap.move and self._is_for_this_game(request):
            await self._runs.wait_for_others(tap.seat)

        def obey(table: Table, names: list[str]) -> Json:
            _must_be_a_seat(tap.seat, names)
            return self._live.taps.answer(tap, names[tap.seat])

        answer = await self._in_its_game(request, obey)
        if isinstance(tap, Enter):
            self._runs.end(tap.seat, tap.receipt)
        if self._live.taps.talk.held and (self._waiting is None or self._waiting.done()):
            self._waiting = asyncio.create_task(self._wait_with_the_move())
        if answer is None:
            answer = refusal(self._home, Refused("that was tapped in another game")) | {"elsewhere": True}
        return JSONResponse(answer)

    async def _wait_with_the_move(self) -> None:
        """Lets a held move go on when its question is answered from the shell."""
        live, seen = self._live, None
        while live.taps.talk.held:
            if live.mark not in (None, seen):
                async with self._entering:
                    seen = live.mark
                    await asyncio.to_thread(live.taps.go_on)
                    await live.refresh()
            await asyncio.sleep(0.05)

    async def read(self, request: Request) -> Response:
        read = await _body(request, Read)

        def look(table: Table, names: list[str]) -> Json:
            _must_be_a_seat(read.seat, names)
            return preview(table, read)

        return JSONResponse(await self._in_its_game(request, look) or {"refused": "that game is over"})

    async def rematch(self, request: Request) -> Response:
        """Starts the next game. Of several requests from one game, only the first finds it still shown."""

        def start(table: Table, names: list[str]) -> Json:
            try:
                if not self._live.offers_rematch:
                    raise Refused("this game offers no rematch now")
                rematch(self._home, table)
            except (AfoError, OSError) as error:
                return refusal(self._home, error)
            return {}

        return JSONResponse(await self._in_its_game(request, start) or {})

    async def run(self, request: Request) -> Response:
        run = await _body(request, _Run)
        if run.cancelled or not self._is_for_this_game(request):
            self._runs.end(run.seat, run.receipt)
        else:
            _must_be_a_seat(run.seat, self._live.names)
            self._runs.go_on(run.seat, run.receipt, run.life)
        return Response(status_code=204)

    async def look_up(self, request: Request) -> Response:
        question = await _body(request, _Question)
        if self._questions >= MAX_LOOK_UPS:
            raise HTTPException(429)
        self._questions += 1
        try:
            async with self._looking_up:
                found = await asyncio.to_thread(_looked_up, self._live.table, question)
        except (AfoError, OSError) as error:
            found = refusal(self._home, error)
        finally:
            self._questions -= 1
        return JSONResponse(found)


def table_app(live: LiveGame, address: Address) -> Starlette:
    routes = _Routes(live, address.lan_url)
    below_key = [
        Route("/", routes.file),
        Route("/events", routes.events),
        Route("/tap", routes.tap, methods=["POST"]),
        Route("/read", routes.read, methods=["POST"]),
        Route("/rematch", routes.rematch, methods=["POST"]),
        Route("/run", routes.run, methods=["POST"]),
        Route("/look-up", routes.look_up, methods=["POST"]),
        Route("/{name}", routes.file),
    ]
    return Starlette(routes=[Mount(f"/{address.key}", routes=below_key)])
