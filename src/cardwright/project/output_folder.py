"""A folder of outputs, with a record of what was written there and by whom."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from cardwright.problems import InputError, Problem
from cardwright.project.folders import shown
from cardwright.project.writing import not_replaced, on_any_disk, write_atomically, writing

# Each file's path within the folder, and its content.
Files = Iterable[tuple[str, bytes]]

_DIGITS = 20


class OutputFolder:
    """The file `record` lists each series of outputs that the folder has received.

    A series is named `owner: subject`. It may replace its owner's files, and removes only its own.
    `is_untouched` knows a file of Cardwright's by its content alone.
    """

    def __init__(
        self,
        path: Path,
        record: str | None,
        series: str = "",
        is_untouched: Callable[[Path], bool] = lambda file: False,
    ) -> None:
        self.path, self._record, self._own, self._is_untouched = path, record, series, is_untouched
        # The digest of each file, as it was written.
        self._files: dict[str, str] = {}
        # While files are being replaced: the digests of those that they replace.
        self._replaced: dict[str, str] = {}
        # The files that each series wrote last.
        self.series: dict[str, list[str]] = {}
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            if record and self._digest(record):
                self._read(json.loads((path / record).read_bytes()))

    def others(self) -> dict[str, list[str]]:
        """The files of every other series."""
        return {key: names for key, names in self.series.items() if key != self._own}

    def is_ours(self, name: str) -> bool:
        """Whether the file is there as Cardwright wrote it."""
        return self._as_written(name, self._digest(name))

    def rename(self, name: str, new: str) -> None:
        """Move a file out of the way of the next `save`, unless that would lose anything."""
        if self.is_ours(name) and (self._digest(new) is None or self.is_ours(new)):
            with writing(self.path / new):
                (self.path / name).replace(self.path / new)
            self._files[on_any_disk(new)] = self._files.pop(on_any_disk(name), "")
            for names in self.series.values():
                names[:] = [new if each == name else each for each in names]

    def refuse_losses(self, digests: Mapping[str, str], *, force: bool = False) -> None:
        """Raises InputError if writing files with those digests would lose anything."""
        owner = self._own.partition(": ")[0]
        foreign = {
            on_any_disk(name)
            for key, names in self.others().items()
            if ": " in key and key.partition(": ")[0] != owner
            for name in names
        }
        problems = []
        for name, digest in digests.items():
            file, now = self.path / name, self._digest(name)
            if now == "":
                file = next((parent for parent in file.parents if parent.is_file()), file)
                message = f"This is in the way of writing to {shown(self.path)}."
                problems.append(Problem(shown(file), None, "write", message, "Move it away."))
            elif now is None or now == digest or force:
                continue
            elif not self._as_written(name, now):
                problems.append(not_replaced(file))
            elif on_any_disk(name) in foreign:
                cause = "This was exported from another project or game, or for another program"
                problems.append(not_replaced(file, cause))
        if problems:
            raise InputError(dict.fromkeys(problems))

    def save(
        self, files: Files, *, force: bool = False, before: Callable[[], None] = lambda: None
    ) -> tuple[list[Path], list[Problem]]:
        """Write the files, and remove what else this series left here last time.

        Nothing is replaced until all are made; `before` is called just ahead of that.
        """
        with self._drafts() as drafts:
            digests: dict[str, str] = {}
            for name, content in files:
                with writing(self.path / name), (drafts / str(len(digests))).open("xb") as stream:
                    stream.write(content)
                digests[name] = hashlib.sha256(content).hexdigest()[:_DIGITS]
            self.refuse_losses(digests, force=force)
            before()
            shared = {name for names in self.others().values() for name in names}
            last = self.series.get(self._own, ())
            stale = [name for name in last if name not in digests and name not in shared]
            found = {name: now for name in (*digests, *stale) if (now := self._digest(name))}
            ours = {name: now for name, now in found.items() if self._as_written(name, now)}

            # If this is cut short, the next time must know both the old files and the new.
            self._replaced |= _by_any_name(ours)
            self._files |= _by_any_name(digests)
            self.series[self._own] = [*digests, *stale]
            self._write()
            # First, for on some disks an old name may be a new one in another case.
            for name in filter(ours.__contains__, stale):
                self._remove(name)
            for number, name in enumerate(digests):
                with writing(self.path / name):
                    (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                    (drafts / str(number)).replace(self.path / name)
            self.series[self._own] = list(digests)
            for name in _by_any_name(ours):
                del self._replaced[name]
            self._write()
        message = "This is out of date. It has been changed, so it is not removed."
        left = [
            Problem(shown(self.path / name), None, "stale", message, severity="warning")
            for name in stale
            if name in found and name not in ours
        ]
        return [self.path / name for name in digests], left

    def _as_written(self, name: str, digest: str | None) -> bool:
        key = on_any_disk(name)
        recorded = digest in (self._files.get(key), self._replaced.get(key))
        return bool(digest) and (recorded or self._is_untouched(self.path / name))

    @contextmanager
    def _drafts(self) -> Iterator[Path]:
        """On the same disk as the files, so that each moves into place in one step."""
        drafts, new = self.path / f".drafts.{os.getpid()}.part", []
        try:
            with writing(self.path):
                new = [folder for folder in drafts.parents if not folder.exists()]
                shutil.rmtree(drafts, ignore_errors=True)
                drafts.mkdir(parents=True)
            yield drafts
        finally:
            shutil.rmtree(drafts, ignore_errors=True)
            with suppress(OSError):
                for folder in new:
                    folder.rmdir()

    def _remove(self, name: str) -> None:
        with writing(self.path / name):
            (self.path / name).unlink(missing_ok=True)
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (self.path / parent).rmdir()

    def _digest(self, name: str) -> str | None:
        """None if nothing is there, and "" for what is not a plain file inside the folder."""
        file = self.path / name
        with suppress(OSError, ValueError, RuntimeError):
            if file.parent.resolve().is_relative_to(self.path.resolve()) and not file.is_symlink():
                if file.is_file():
                    with file.open("rb") as stream:
                        return hashlib.file_digest(stream, "sha256").hexdigest()[:_DIGITS]
                if not file.exists() and not any(parent.is_file() for parent in file.parents):
                    return None
        return ""

    def _read(self, data: Mapping[str, Mapping[str, Iterable[object]]]) -> None:
        # A record that names no series has only one.
        series = data.get("series", {self._own: data["files"]})
        self.series = {key: list(map(str, names)) for key, names in series.items()}
        self._files = _by_any_name(data["files"])
        self._replaced = _by_any_name(data.get("replaced", {}))

    def _write(self) -> None:
        if self._record:
            listed = [name for names in self.series.values() for name in names]
            files = {name: self._files.get(on_any_disk(name), "") for name in listed}
            record = {"files": files, "series": self.series, "replaced": self._replaced}
            text = json.dumps({"format": 1, **record}, indent=1, sort_keys=True)
            write_atomically(self.path / self._record, text.encode())


def _by_any_name(digests: Mapping[str, object]) -> dict[str, str]:
    return {on_any_disk(name): str(digest)[:_DIGITS] for name, digest in digests.items() if digest}
