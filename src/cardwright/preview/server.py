"""Serve the page on loopback, until it is stopped."""

import asyncio
import errno
import gc
import os
import socket
import sys
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

import uvicorn

from cardwright.games.loading import examine_game, game_names
from cardwright.preview.guard import LOOPBACK, Guard
from cardwright.preview.routes import Site
from cardwright.preview.watcher import Watcher
from cardwright.problems import UsageError
from cardwright.project import Project

USUAL_PORT = 8750
_SPARE_PORTS = 20


class Preview:
    """Holds its port from the start, so `address` can be opened before `run` is called.

    Without a port it takes the usual one or the next that is free; with 0, any. With `play`, the
    address is that of the game's table, and `play` has its decks, bots, players and seed.
    """

    def __init__(
        self,
        project: Project,
        game: str | None = None,
        port: int | None = None,
        lang: str | None = None,
        play: Mapping[str, Any] | None = None,
    ) -> None:
        self._project, self.game = project, game_names(project, game, lang)[0]
        shown = examine_game(project, self.game, lang).game if lang else None
        self._lang = shown.translation if shown else lang or ""
        self._socket = _listen(port)
        self.port: int = self._socket.getsockname()[1]
        self.address = f"http://{LOOPBACK}:{self.port}/"
        self._plays = play is not None
        if self._plays:
            self.address += f"play/{quote(self.game)}" + f"?lang={self._lang}" * bool(self._lang)
        self._site = Site(project, self.game, self._lang, play or {})
        config = uvicorn.Config(
            Guard(self._site.app, self.port),
            log_config=None,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        self._server = _Server(config, self._site)

    def run(self) -> None:
        """Until `stop` or Ctrl-C."""
        with self._socket:
            asyncio.run(self._serve())

    def stop(self) -> None:
        self._server.should_exit = True

    async def _serve(self) -> None:
        loop, site = asyncio.get_running_loop(), self._site
        watcher = Watcher(
            self._project, lambda files: loop.call_soon_threadsafe(site.notice, files)
        )
        watcher.start()
        try:
            if not self._plays:
                site.live_game(self.game, self._lang)
            await self._server.serve([self._socket])
        finally:
            watcher.stop()


def favour_requests() -> None:
    """Tune a process that does nothing but serve the page."""
    # A request takes the interpreter's lock many times, and waits each time for the drawing.
    sys.setswitchinterval(0.001)
    # Drawings are a great many small tuples without a cycle.
    gc.set_threshold(50_000, 20, 100)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, site: Site) -> None:
        super().__init__(config)
        self._site = site

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # An open page is always waiting for news, and uvicorn would wait for that.
        await self._site.close()
        await super().shutdown(sockets)


def _listen(port: int | None) -> socket.socket:
    if port is not None and not 0 <= port <= 65535:
        raise UsageError(f"A port is a number from 0 to 65535, not {port}.")
    ports = [*range(USUAL_PORT, USUAL_PORT + _SPARE_PORTS), 0] if port is None else [port]
    for tried in ports:
        try:
            listener = socket.create_server((LOOPBACK, tried))
        except OSError as error:
            cause = (
                "it is in use" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0)
            )
        else:
            # Connections inherit this. Without it a small reply can wait 40 ms for nothing.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise UsageError(f"Port {ports[0]} cannot be used: {cause}. Choose another with --port.")
