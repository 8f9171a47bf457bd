"""Serves the page, and keeps every open tab up to date with the one unit over a WebSocket."""

import asyncio
import json
import socket
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from banker.ui.text.language import say
from host_sim import languages
from host_sim.unit import Tone, Unit
from host_sim.web import guard, page
from host_sim.web.live_unit import BadAction, LiveUnit

LONGEST_MESSAGE_BYTES = 256
MOST_TABS = 16
_TICK_SECONDS = 0.025
_LONGEST_TICK_SECONDS = 0.5  # After a laptop's sleep the unit carries on; it does not catch up.
_MOST_TONES_WAITING = 64
_LONGEST_REASON_BYTES = 123  # for closing a WebSocket


class _Tab:
    """Is sent what differs from what it last got, so a slow tab skips frames and holds up nobody."""

    def __init__(self, connection: web.WebSocketResponse) -> None:
        self.connection = connection
        self.held: set[str] = set()
        self.tones: deque[Tone] = deque(maxlen=_MOST_TONES_WAITING)
        self.notice = ""
        self._sent: dict[str, Any] = {}

    async def update(self, parts: dict[str, Any]) -> None:
        changed = {name: part for name, part in parts.items() if part != self._sent.get(name)}
        self._sent = parts
        if self.tones:
            changed["tones"] = [asdict(tone) for tone in self.tones]
            self.tones.clear()
        if self.notice:
            changed["notice"], self.notice = self.notice, ""
        if changed:
            await self.connection.send_json(changed)


class _Room:
    """One unit, and the tabs that are looking at it."""

    def __init__(self, unit: Unit) -> None:
        self._live = LiveUnit(unit)
        self._tabs: set[_Tab] = set()
        self._ticked_at = time.monotonic()

    async def page(self, request: web.Request) -> web.Response:
        return web.Response(text=page.render(self._live.language), content_type="text/html")

    async def join(self, request: web.Request) -> web.WebSocketResponse:
        connection = web.WebSocketResponse(max_msg_size=LONGEST_MESSAGE_BYTES, compress=False, timeout=1)
        await connection.prepare(request)
        if len(self._tabs) >= MOST_TABS:
            with languages.speaking(self._live.language):
                reason = say("The unit is already open in {count} tabs. Close one.", count=MOST_TABS)
            reason = reason.encode()[:_LONGEST_REASON_BYTES].decode(errors="ignore")
            await connection.close(code=WSCloseCode.TRY_AGAIN_LATER, message=reason.encode())
            return connection
        tab = _Tab(connection)
        self._tabs.add(tab)
        try:
            async with asyncio.TaskGroup() as tasks:
                showing = tasks.create_task(self._show(tab))
                async for message in connection:
                    self._obey(tab, message)
                showing.cancel()
        finally:
            self._tabs.remove(tab)
            for button in tab.held:
                self._live.act("release", button)
        return connection

    async def close(self, app: web.Application) -> None:
        await asyncio.gather(*(tab.connection.close(code=WSCloseCode.GOING_AWAY) for tab in self._tabs))

    async def _show(self, tab: _Tab) -> None:
        with suppress(ConnectionError):
            while True:
                self._tick()
                await tab.update(self._live.parts())
                await asyncio.sleep(_TICK_SECONDS)

    def _tick(self) -> None:
        """Bring the unit's clock up to the real one. With no tab open, it stands still."""
        before, self._ticked_at = self._ticked_at, time.monotonic()
        tones = self._live.advance(min(self._ticked_at - before, _LONGEST_TICK_SECONDS))
        for tab in self._tabs:
            tab.tones.extend(tones)

    def _obey(self, tab: _Tab, message: WSMessage) -> None:
        try:
            action, target = _parse(message)
            self._live.act(action, target)
        except BadAction as error:
            tab.notice = str(error)
            return
        if action == "hold":
            tab.held.add(target)
        elif action == "release":
            tab.held.discard(target)


def _parse(message: WSMessage) -> tuple[str, str]:
    if message.type is WSMsgType.TEXT:
        with suppress(ValueError):
            match json.loads(message.data):
                case {"action": str(action), "target": str(target)}:
                    return action, target
    raise BadAction("A message must be JSON text with an action and a target, both strings.")


def make_app(unit: Unit) -> web.Application:
    room = _Room(unit)
    app = web.Application(middlewares=[guard.refuse_strangers], client_max_size=LONGEST_MESSAGE_BYTES)
    app.add_routes([web.get("/", room.page), web.get("/unit", room.join), web.static("/static", page.STATIC)])
    app.add_routes(web.static("/" + address, folder) for address, folder in page.game_folders().items())
    app.on_response_prepare.append(guard.add_safety_headers)
    app.on_shutdown.append(room.close)
    return app


async def serve(unit: Unit, listener: socket.socket, when_ready: Callable[[], None]) -> None:
    """Serve until cancelled, as Ctrl-C does."""
    runner = web.AppRunner(make_app(unit), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        when_ready()
        await asyncio.Event().wait()
    finally:
        await runner.cleanup()
