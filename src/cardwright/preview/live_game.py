"""What the page shows of one game, kept up to date: saves first, pictures next, checks last."""

import asyncio
import json
import os
import secrets
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from cardwright.layout.designer import Side
from cardwright.preview.followed_game import FollowedGame
from cardwright.preview.views import game_view, problems_view, side_view
from cardwright.problems import Problem

# The longest that a save or a picture waits for the checks in the background.
SLICE_SECONDS = 0.04
# The page asks for its pictures one after another; the checks keep out of the gaps.
LULL_SECONDS = 0.15
# The rulebook's check cannot be interrupted, so it waits to see whether another save follows.
SETTLE_SECONDS = 0.6

T = TypeVar("T")


class LiveGame:
    """All drawing is done by `worker`, a single thread, as PDFium allows no more."""

    def __init__(self, followed: FollowedGame, worker: Executor) -> None:
        self.followed, self._worker = followed, worker
        self._checker = ThreadPoolExecutor(1, "checking")
        self.version, self.state = "", b""
        self._session = secrets.token_hex(4)
        self._parts: dict[str, Any] = {}
        self._changed: set[Path] | None = None
        self._saved, self._published = asyncio.Event(), asyncio.Event()
        self._drawing, self._last_drawn = 0, 0.0
        self._task = asyncio.create_task(self._keep_up())

    def notice(self, files: set[Path]) -> None:
        if own := set(filter(self.followed.concerns, files)):
            if self._changed is not None:
                self._changed |= own
            self._saved.set()
        elif self._parts:
            self._publish(games=self.followed.project.games())

    async def news(self, known: str, patience: float) -> bytes | None:
        """The state as JSON, as soon as its version is not the one known."""
        if self.version in ("", known):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._published.wait(), patience)
        return None if self.version in ("", known) else self.state

    async def picture(self, card: str, side: Side, theme: str, pixels: int) -> dict[str, Any]:
        self._drawing += 1
        try:
            return await self._work(
                lambda: side_view(self.followed, self._session, card, side, theme, pixels)
            )
        finally:
            self._drawing, self._last_drawn = self._drawing - 1, time.monotonic()

    def close(self) -> None:
        self._task.cancel()
        self._published.set()

    async def _keep_up(self) -> None:
        while True:
            self._saved.clear()
            try:
                await self._catch_up()
            except Exception as error:
                if os.environ.get("CARDWRIGHT_DEBUG"):
                    traceback.print_exc()
                message = f"Cardwright has a bug: {type(error).__name__}: {error}"
                fix = "Start it again with CARDWRIGHT_DEBUG=1 to see where, and please report it."
                bug = Problem("", None, "bug", message, fix)
                self._changed = None
                problems = problems_view(self.followed.project, [(bug, [])])
                self._publish(problems=problems, checking=False)
            await self._saved.wait()

    async def _catch_up(self) -> None:
        """Returns early if there is another save."""
        followed, changed, self._changed = self.followed, self._changed, set()

        def reload() -> dict[str, Any]:
            followed.reload(changed)
            # The cards just edited are read at once, so that their problems come with them.
            followed.proofread(SLICE_SECONDS)
            return game_view(followed, self._session) | self._problems()

        self._publish(**await self._work(reload), checking=True)
        self._last_drawn, done = time.monotonic(), False
        while not done:
            if await self._interrupted(LULL_SECONDS):
                return
            done = await self._work(lambda: followed.proofread(SLICE_SECONDS))
            self._publish(**await self._work(self._problems))
        if await self._interrupted(SETTLE_SECONDS):
            return
        rest = asyncio.wrap_future(self._checker.submit(followed.check_the_rest))
        saved = asyncio.ensure_future(self._saved.wait())
        try:
            await asyncio.wait((rest, saved), return_when=asyncio.FIRST_COMPLETED)
            if not self._saved.is_set():
                rest.result()
                self._publish(**await self._work(self._problems), checking=False)
        finally:
            rest.cancel()
            saved.cancel()

    async def _interrupted(self, lull: float) -> bool:
        """Wait until no picture has been wanted for that long. True if a save comes first."""
        while not self._saved.is_set():
            left = lull if self._drawing else self._last_drawn + lull - time.monotonic()
            if left <= 0:
                return False
            with suppress(TimeoutError):
                await asyncio.wait_for(self._saved.wait(), left)
        return True

    def _problems(self) -> dict[str, Any]:
        return {"problems": problems_view(self.followed.project, self.followed.problems())}

    async def _work(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._worker, job)

    def _publish(self, **parts: Any) -> None:
        if all(self._parts.get(name) == part for name, part in parts.items()):
            return
        self._parts |= parts
        self.version = secrets.token_hex(6)
        self.state = json.dumps({**self._parts, "version": self.version}).encode()
        self._published.set()
        self._published = asyncio.Event()
