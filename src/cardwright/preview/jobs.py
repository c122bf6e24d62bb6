"""Long work for the page. Each job has a process, so it blocks nothing and can be ended."""

import asyncio
import json
import secrets
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardwright.problems import UsageError
from cardwright.project import Project

MOST_RUNNING = 4
MOST_KEPT = 12
_LONGEST_LINE = 2**24


class Job:
    """`status` has a `state`: running, done, failed or cancelled. `file` is what it made."""

    def __init__(self, order: dict[str, Any]) -> None:
        self.id, self.kind = secrets.token_hex(8), order["kind"]
        self.status: dict[str, Any] = {"id": self.id, "state": "running", "done": 0, "total": 0}
        self.file: bytes | None = None
        # The page that steps through a report's games.
        self.games: bytes | None = None
        self._task = asyncio.create_task(self._run(order))

    @property
    def running(self) -> bool:
        return bool(self.status["state"] == "running")

    async def cancel(self) -> None:
        if self.running:
            self.status["state"] = "cancelled"
            self._task.cancel()
        await asyncio.wait([self._task])

    async def _run(self, order: dict[str, Any]) -> None:
        ending: dict[str, Any] = {}
        try:
            with TemporaryDirectory(prefix="cardwright-", ignore_cleanup_errors=True) as folder:
                file = Path(folder, "result")
                ending = await self._run_process(order | {"file": str(file)})
                if ending.get("state") == "done":
                    self.file = file.read_bytes()
                    if (games := file.with_suffix(".games")).exists():
                        self.games = games.read_bytes()
        except OSError as error:
            ending = {"state": "failed", "errors": [f"{error.strerror or error}."]}
        lost = {"state": "failed", "errors": ["The work stopped early. The terminal may say why."]}
        self.status |= ending or lost

    async def _run_process(self, order: dict[str, Any]) -> dict[str, Any]:
        # With -P, no file in the project's folder can be imported in place of a module.
        command = (sys.executable, "-P", "-m", "cardwright.preview.job_process")
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            *command, stdin=pipe, stdout=pipe, limit=_LONGEST_LINE
        )
        assert process.stdin and process.stdout
        try:
            process.stdin.write(json.dumps(order).encode() + b"\n")
            process.stdin.close()
            async for line in process.stdout:
                news: dict[str, Any] = json.loads(line)
                if "state" in news:
                    return news
                self.status |= news
            return {}
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


class Jobs:
    def __init__(self, project: Project) -> None:
        self._place = {"root": str(project.root), "output": str(project.output)}
        self._jobs: dict[str, Job] = {}

    def get(self, name: str) -> Job | None:
        return self._jobs.get(name)

    def start(self, order: dict[str, Any]) -> Job:
        ended = [name for name, job in self._jobs.items() if not job.running]
        if len(self._jobs) - len(ended) >= MOST_RUNNING:
            raise UsageError(
                f"{MOST_RUNNING} prints, playtests or tables are under way. Wait for one."
            )
        for name in ended[:-MOST_KEPT]:
            del self._jobs[name]
        job = Job(order | self._place)
        self._jobs[job.id] = job
        return job

    async def close(self) -> None:
        await asyncio.gather(*(job.cancel() for job in self._jobs.values()))
