"""Tell a fresh copy of a sheet that a game has from another sheet."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cardwright.cards.names import slug
from cardwright.documents.spreadsheets import SUFFIXES, read_sheets
from cardwright.problems import InputError, UsageError
from cardwright.starter.links import addresses
from cardwright.starter.sources import Source, told

# What browsers and file managers add to the name of a second copy.
_COPY = re.compile(r"(?i)^copy of |( ?\(\d+\)|( -)? copy( \d+)?)+$")


def same_origin(one: Path | str, other: Path | str) -> bool:
    if isinstance(one, str) and isinstance(other, str):
        return addresses(one)[0] == addresses(other)[0]
    return one == other


def plain_stem(file: Path | str) -> str:
    return slug(_COPY.sub("", Path(file).stem))


def replaced_by(
    file: Path,
    origin: Path | str,
    names: set[str],
    held: Mapping[str, set[str]],
    sources: Mapping[str, Source],
) -> list[str]:
    """`names` are the file's cards, and `held` those of each of the game's files.

    Raises UsageError where either answer may be wrong.
    """

    def is_namesake(name: str) -> bool:
        known = sources[name].origin if name in sources else ""
        stems = {plain_stem(name), plain_stem(known if isinstance(known, Path) else name)}
        return Path(name).suffix.lower() in SUFFIXES and plain_stem(file) in stems

    shared = {name: len(cards & names) for name, cards in held.items()}
    namesakes = [name for name in held if is_namesake(name)]
    likely = [name for name in namesakes if shared[name] or not held[name]]
    # A workbook may take the place of several files, one for each of its sheets.
    rest = names.difference(*(held[name] for name in likely))
    found = likely + [name for name in held if len(held[name] & rest) * 2 > len(held[name])]
    covered = names & set().union(*(held[name] for name in found))
    # Two files may have the same names, as a deck and its upgrades do.
    rivals = sum(shared[name] for name in found) * 2 > len(covered) * 3
    if found and not rivals and (likely or len(covered) * 2 >= len(names)):
        return found
    if found or sum(shared.values()) * 2 >= len(names):
        nearest = max(shared, key=shared.__getitem__)
        doubt = f"shares {shared[nearest]:,} of its {len(names):,} cards with {nearest}"
    elif namesakes:
        nearest, doubt = namesakes[0], f"is named like {namesakes[0]}, but has none of its cards"
    else:
        return []
    raise UsageError(
        f"{told(origin)} {doubt}. Say which is meant: `--replace {nearest}` if it is a fresh"
        " copy of that, or `--add` if it is another sheet. Nothing was changed."
    )


def newer_downloads(file: Path) -> Iterator[Path]:
    """A browser saves `cards (2).xlsx` beside `cards.xlsx`, and leaves that as it was."""
    with suppress(OSError):
        for other in file.parent.iterdir():
            alike = other.suffix == file.suffix and plain_stem(other) == plain_stem(file)
            if alike and other.name[0].isalnum() and other.stat().st_mtime > file.stat().st_mtime:
                yield other


def moved_decisions(text: str, olds: Sequence[Path], copy: str, file: Path, cards: Path) -> str:
    """spreadsheet.yaml, with what it says of the old files' sheets put under the new file's."""
    from ruamel.yaml import YAML

    yaml = YAML()
    yaml.width = 10_000
    data, fresh = yaml.load(text) or {}, _cells(file, copy)
    moved = {}
    for old in olds:
        name = old.relative_to(cards).as_posix()
        cells, entries = _cells(old, name), data.pop(name, {})
        for sheet, entry in entries.items():
            own = cells.get(str(sheet), set())
            shared = {other: len(own & fresh[other]) for other in fresh if other not in entries}
            best = max(shared, key=shared.__getitem__, default="")
            renamed = sheet not in fresh and shared.get(best, 0) * 2 > len(own)
            moved[best if renamed and isinstance(entry, dict) else sheet] = entry
    if not moved:
        return text
    data[copy] = moved
    yaml.dump(data, written := io.StringIO())
    return written.getvalue()


def _cells(file: Path, copy: str) -> dict[str, set[str]]:
    """Each sheet's texts, by the name that it has in the copy."""
    try:
        return {
            sheet.name if sheet.grid.in_workbook else Path(copy).stem: {
                text for row in (sheet.header, *sheet.rows) for text in row.cells
            }
            for sheet in read_sheets(file)
        }
    except InputError:
        return {}
