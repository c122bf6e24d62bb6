"""Tell which of a project's files have changed.

The system's events only say when to look. What changed is found by comparing the files with
how they were, which holds however an editor saves, and where events are lost or never come.
"""

import os
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from watchfiles import watch

from cardwright.preview.followed_game import SOURCES
from cardwright.project import Project

# The longest that a change can go unseen where the system sends no events.
LOOK_ANYWAY_SECONDS = 2.0
# An editor that renames or empties a file has put the new one there by then.
SAVING_SECONDS = 0.2
_QUIET_MILLISECONDS = 20
# What editors and office programs keep beside a file while it is open.
_LITTER = re.compile(r"\..*|~\$.*|.*\.tmp|#.*#|Thumbs\.db|.*___jb_(tmp|old)___")

Stamps = dict[str, tuple[int, ...]]


class Watcher:
    """Calls `report`, from a thread of its own, with the files changed since it was made."""

    def __init__(self, project: Project, report: Callable[[set[Path]], object]) -> None:
        self._project, self._report = project, report
        self._stamps = self._scan()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def look(self) -> set[Path]:
        """The files that were changed, added or removed since the last look."""
        old, new = self._stamps, self._scan()
        if any(file not in new or new[file][0] == 0 < old[file][0] for file in old):
            self._stopped.wait(SAVING_SECONDS)
            new = self._scan()
        self._stamps = new
        return {Path(file) for file in old.keys() | new.keys() if old.get(file) != new.get(file)}

    def _run(self) -> None:
        for _ in self._moments():
            if changed := self.look():
                self._report(changed)

    def _moments(self) -> Iterator[None]:
        while not self._stopped.is_set():
            folders = self._folders()
            try:
                for _ in watch(
                    *folders,
                    watch_filter=None,
                    debounce=300,
                    step=_QUIET_MILLISECONDS,
                    stop_event=self._stopped,
                    rust_timeout=int(LOOK_ANYWAY_SECONDS * 1000),
                    yield_on_timeout=True,
                    ignore_permission_denied=True,
                ):
                    yield
                    if self._folders() != folders:
                        break
            except (OSError, RuntimeError):
                # The system has run out of watches, or a folder has just gone.
                self._stopped.wait(LOOK_ANYWAY_SECONDS / 4)
                yield

    def _folders(self) -> dict[Path, int]:
        """With their identities, as one that is made anew has to be watched anew."""
        folders = {}
        for folder in (self._project.root / name for name in SOURCES):
            with suppress(OSError):
                if self._project.contains(folder):
                    folders[folder] = folder.stat().st_ino
        return folders

    def _scan(self) -> Stamps:
        stamps: Stamps = {}
        waiting, followed = list(map(str, self._folders())), set[Path]()
        while waiting:
            with suppress(OSError), os.scandir(waiting.pop()) as entries:
                for entry in (one for one in entries if not _LITTER.fullmatch(one.name)):
                    with suppress(OSError):
                        if not entry.is_dir():
                            now = entry.stat()
                            stamps[entry.path] = now.st_size, now.st_mtime_ns, now.st_ctime_ns
                        elif not entry.is_symlink():
                            waiting.append(entry.path)
                        elif (target := Path(entry.path).resolve()) not in followed:
                            followed.add(target)
                            waiting += [entry.path] * self._project.contains(target)
        return stamps
