"""The server's tables: each game as its files now stand, and a place for finished games."""

import hashlib
import json
import re
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

from cardwright.playtest.replay_file import replay_from, write_replay
from cardwright.preview.jobs import Job, Jobs
from cardwright.problems import UsageError
from cardwright.project import Project, shown


class Tables:
    """`options` are what `cardwright play` was given, by game."""

    def __init__(
        self, project: Project, jobs: Jobs, options: Mapping[str, Mapping[str, Any]]
    ) -> None:
        self._project, self._jobs, self._options = project, jobs, options
        self._made: dict[str, Job] = {}

    def forget(self) -> None:
        """A file was saved, so the next game needs a new table."""
        self._made.clear()

    def job(self, order: dict[str, Any]) -> Job:
        order = {"kind": "table", **self._options.get(order["game"], {}), **order}
        # A deck list may lie outside the project, where no change is noticed.
        files = [Path(deck) for deck in order.get("decks", ()) if Path(deck).is_file()]
        key = json.dumps([order, [file.stat().st_mtime_ns for file in files]])
        made = self._made.get(key)
        if not made or not self._jobs.get(made.id) or not (made.running or made.file):
            made = self._made[key] = self._jobs.start(order)
        return made

    def save(self, game: str, name: str, data: Any) -> str:
        """Gives the file. A game that is taken back and ends otherwise gets another."""
        replay = replay_from(data, "The replay")
        if replay.game_data.game != game or not re.fullmatch("[0-9a-f]{12}", name):
            raise UsageError("This is no replay of that game.")
        stem = f"{name[:6]}{hashlib.sha256(repr(replay.actions).encode()).hexdigest()[:4]}"
        # Not in output/, all of which can be made again.
        folder = self._project.output.parent / "replays" / game
        file = next(folder.glob(f"*-{stem}.json"), folder / f"{date.today()}-{stem}.json")
        write_replay(replay, file)
        return shown(file)
