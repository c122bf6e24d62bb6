"""sources.json: where each of a game's sheets and pictures came from, and what it held then."""

import hashlib
import io
import json
import os
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from cardwright.documents import read_bytes, read_own_text
from cardwright.documents.spreadsheets import SUFFIXES
from cardwright.problems import InputError, Problem, UsageError
from cardwright.project import Project, shown
from cardwright.starter.links import PAGE, is_web
from cardwright.starter.projects import portable

FILE, FORMAT = "sources.json", 1


@dataclass(frozen=True)
class Source:
    """`origin` is a file or a link. `picture_folder` is the folder of a sheet's pictures."""

    origin: Path | str
    digest: str
    picture_folder: Path | None = None


@dataclass
class Sources:
    """By name under the game's cards/, and under its folder in art/."""

    sheets: dict[str, Source] = field(default_factory=dict)
    pictures: dict[str, Source] = field(default_factory=dict)

    def text(self, root: Path) -> str:
        def entry(source: Source) -> dict[str, str]:
            picture_folder = (
                {"pictures": _stored(source.picture_folder, root)} if source.picture_folder else {}
            )
            return {"from": _stored(source.origin, root), "digest": source.digest, **picture_folder}

        parts = {
            part: {name: entry(source) for name, source in sorted(sources.items())}
            for part, sources in (("sheets", self.sheets), ("pictures", self.pictures))
        }
        return json.dumps({"format": FORMAT, **parts}, indent=1) + "\n"


def read_sources(project: Project, folder: Path) -> Sources:
    """Raises InputError."""

    def path(text: str) -> Path:
        return (project.root / Path(text).expanduser()).resolve()

    def source(name: str, entry: dict[str, str]) -> Source:
        if ".." in Path(name).parts or Path(name).anchor:
            raise ValueError(name)
        origin = entry["from"] if is_web(entry["from"]) else path(entry["from"])
        picture_folder = path(entry["pictures"]) if "pictures" in entry else None
        return Source(origin, entry["digest"], picture_folder)

    if not (file := folder / FILE).exists():
        return Sources()
    try:
        data = json.loads(read_own_text(project, file))
        if data["format"] <= FORMAT:
            parts = (data["sheets"], data["pictures"])
            return Sources(*({name: source(name, part[name]) for name in part} for part in parts))
        message = f"This is in format {data['format']}; this Cardwright reads format {FORMAT}."
        fix = "Upgrade Cardwright."
    except (ValueError, LookupError, TypeError, AttributeError, RuntimeError):
        message = "This record of where the sheets came from is damaged."
        fix = f"Restore it, or delete it and run `cardwright pull {folder.name} FILE`."
    raise InputError([Problem(shown(file), None, "sources", message, fix)])


def digest(content: bytes) -> str:
    """Blind to line endings, which Git changes, and to the time that a download stamps a zip."""
    if content.startswith(b"PK\x03\x04"):
        with suppress(zipfile.BadZipFile, ValueError, RuntimeError):
            parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
            own = (part for part in parts if not part.filename.startswith("docProps/"))
            content = repr(sorted((p.filename, p.file_size, p.CRC) for p in own)).encode()
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:32]


def told(origin: Path | str) -> str:
    """As messages give it."""
    return origin if isinstance(origin, str) else shown(origin)


@contextmanager
def as_file(origin: Path | str) -> Iterator[Path]:
    """A link is downloaded to a file that is thrown away, and messages name the link."""
    if isinstance(origin, Path):
        if origin.suffix.lower() in SUFFIXES and PAGE.match(read_bytes(origin, 4096)):
            message, fix = "This is a web page, not a spreadsheet.", "Download it as XLSX or CSV."
            raise InputError([Problem(shown(origin), None, "spreadsheet", message, fix)])
        yield origin
        return
    from cardwright.starter.download import download

    name, content = download(origin)
    with TemporaryDirectory(prefix="cardwright-") as folder:
        file = Path(folder, portable(Path(name).stem) + Path(name).suffix)
        file.write_bytes(content)
        try:
            yield file
        except InputError as error:
            named = (replace(p, file=p.file.replace(shown(file), origin)) for p in error.problems)
            raise InputError(named) from None
        except UsageError as error:
            raise UsageError(str(error).replace(shown(file), origin)) from None


def _stored(origin: Path | str, root: Path) -> str:
    """From the project's folder, unless the way there would spell out the home folder."""
    if isinstance(origin, str):
        return origin
    path, home = origin.resolve(), Path.home().resolve()
    if path.is_relative_to(home) and not root.is_relative_to(home):
        return ("~" / path.relative_to(home)).as_posix()
    if path.anchor != root.anchor:
        return path.as_posix()
    text = Path(os.path.relpath(path, root)).as_posix()
    return f"./{text}" if text.startswith("~") else text
