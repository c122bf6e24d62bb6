"""Print settings: the defaults, then the game's print.yaml, then the caller's own."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple

from cardwright.documents import Schema, read_yaml
from cardwright.drawing.model import MM, Size
from cardwright.layout import card_size, parse_length, stated_size
from cardwright.layout.library import DEFAULT_THEME, LayoutFiles
from cardwright.layout.template import BLEED
from cardwright.press.imposition import SheetFormat, millimetres
from cardwright.problems import InputError, UsageError, suggest
from cardwright.project import Project

PAPERS = {
    "a4": "210 x 297 mm",
    "letter": "8.5 x 11 in",
    "a3": "297 x 420 mm",
    "a5": "148 x 210 mm",
    "legal": "8.5 x 14 in",
    "tabloid": "11 x 17 in",
}
_LARGEST_PAPER = 1300 * MM


class Paper(NamedTuple):
    """`name` is fit for a file's name."""

    name: str
    size: Size

    @property
    def title(self) -> str:
        return self.name.capitalize() if self.name in PAPERS else millimetres(*self.size)


@dataclass(frozen=True)
class Settings:
    sheet: SheetFormat
    # A print uses the first; a build makes everything for each.
    papers: tuple[Paper, ...]
    theme: str = DEFAULT_THEME
    card_size: Size | None = None
    card_thickness: float = 0.32 * MM
    box_slack: float = 2 * MM

    def on(self, paper: Paper) -> "Settings":
        return replace(self, papers=(paper,), sheet=replace(self.sheet, paper=paper.size))


def _paper(text: str) -> Paper:
    name = text.lower().removeprefix("us").strip(" -")
    if name in PAPERS:
        return Paper(name, card_size(PAPERS[name]))
    try:
        short, long = sorted(card_size(text) if re.match(r"[\d.].*[a-z]$", name) else ())
    except ValueError:
        fix = f"Use one of {', '.join(PAPERS)}, or a size such as '200 x 250 mm'."
        raise ValueError(f"'{text}' is not a paper size. {fix}") from None
    if long > _LARGEST_PAPER:
        limit = millimetres(_LARGEST_PAPER)
        raise ValueError(f"'{text}' is too large. Paper can be up to {limit} long.")
    return Paper(millimetres(short, long).replace(" ", ""), (short, long))


def _papers(text: str) -> tuple[Paper, ...]:
    return tuple(dict.fromkeys(_paper(part.strip()) for part in text.split(",")))


def _word(text: str) -> str:
    return re.sub(r"[\s_]+", "-", text.lower()).replace("color", "colour")


def _choice(*choices: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        for choice in choices:
            if _word(choice) == _word(text):
                return choice
        raise ValueError(f"'{text}' is not one of {', '.join(choices)}.")

    return read


def _length(least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        length = parse_length(text)
        if not least * MM - 1e-6 <= length <= most * MM + 1e-6:
            raise ValueError(f"{text} is out of range. Use {least:g}mm to {most:g}mm.")
        return length

    return read


def _pair(length: Callable[[str], float], wanted: str, one: bool) -> Callable[[str], Size]:
    def read(text: str) -> Size:
        if re.search(r"\d,\d", text):
            raise ValueError(
                f"'{text}' could be one length or two. Write a decimal with a point, and give"
                " each length its unit, such as 0.5mm,0mm."
            )
        parts = [part.strip() for part in text.split(",")]
        if len(parts) not in (2, 1 if one else 2):
            raise ValueError(f"'{text}' is not {wanted}.")
        return length(parts[0]), length(parts[-1])

    return read


_READERS: dict[str, Callable[[str], Any]] = {
    "paper": _papers,
    "mode": _choice("fronts", "duplex", "gutterfold"),
    "flip": _choice("long", "short"),
    "orientation": _choice("auto", "portrait", "landscape"),
    "card_size": stated_size,
    "bleed": _length(0, round(BLEED / MM, 3)),
    "gap": _length(0, 100),
    "margin": _pair(_length(0, 100), "one length, or two such as 4mm,12mm", one=True),
    "gutter": _length(0, 100),
    "back_offset": _pair(_length(-15, 15), "two lengths, such as 1.5mm,-2mm", one=False),
    "card_thickness": _length(0.05, 5),
    "box_slack": _length(0, 20),
}
_NAMES = (*_READERS, "theme")
_LISTS = ("paper", "margin", "back_offset")
_VALUE = {"type": ["string", "number"]}
SCHEMA = {
    "type": "object",
    "additionalProperties": False,
    "properties": {
        name: {"type": ["string", "number", "array"], "items": _VALUE, "minItems": 1}
        if name in _LISTS
        else _VALUE
        for name in _NAMES
    },
}


def load_settings(
    project: Project, game: str | None, given: Mapping[str, str] = {}, *, kept: bool = True
) -> Settings:
    """Raises UsageError for a mistake in `given`, and InputError for one in print.yaml.

    Without `kept`, that file is not read.
    """
    themes = LayoutFiles(project, game).themes() if game else [DEFAULT_THEME]
    readers = {**_READERS, "theme": _choice(*themes)}
    own: dict[str, Any] = {}
    mistakes = []
    for name, text in given.items():
        if name not in readers:
            mistakes.append(f"There is no print setting '{name}'. {suggest(name, readers)}")
            continue
        try:
            own[name] = readers[name](_as_text(text))
        except ValueError as error:
            mistakes.append(f"{name.replace('_', '-')}: {error}")
    if mistakes:
        raise UsageError("\n".join(mistakes))
    values = {
        "paper": _papers("a4, letter"),
        **(_kept(project, game, readers) if game and kept else {}),
        **own,
    }
    papers = values.pop("paper")
    sheet = {
        part.name: values.pop(part.name) for part in fields(SheetFormat) if part.name in values
    }
    return Settings(SheetFormat(papers[0].size, **sheet), papers, **values)


def _kept(
    project: Project, game: str, readers: Mapping[str, Callable[[str], Any]]
) -> dict[str, Any]:
    file = project.asset("layouts", f"{game}/print.yaml")
    if file is None or (document := read_yaml(file)).data is None:
        return {}
    problems = Schema(SCHEMA).problems(document)
    reported = {problem.line for problem in problems}
    values = {}
    for name, value in document.data.items() if isinstance(document.data, dict) else ():
        if name in readers:
            try:
                values[name] = readers[name](_as_text(value))
            except ValueError as error:
                if document.line((name,)) not in reported:
                    problems.append(document.problem((name,), "print-setting", f"{name}: {error}"))
    if problems:
        raise InputError(sorted(problems, key=lambda problem: problem.line or 0))
    return values


def _as_text(value: object) -> str:
    if value is None or value == "" or value == []:
        raise ValueError("It has no value. Give it one, or leave it out.")
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value).strip()
