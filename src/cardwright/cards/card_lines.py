"""Where each card stands in a YAML file, even one that has a mistake and cannot be read."""

import re
from pathlib import Path

from cardwright.documents import read_own_text
from cardwright.problems import InputError
from cardwright.project import Project

_DASH = re.compile(r" *-( +|$)")
_NAME = re.compile(r"name: +(.*?)( +#.*)?")
_NAME_IN_BRACES = re.compile(r"""\{(?:[^{]*?, *)?name: +("[^"]*"|'[^']*'|[^,}]*)""")


def card_lines(project: Project, file: str) -> dict[str, range]:
    """The lines of each entry, from 1, by its name. Other kinds of file give none."""
    path = Path(file).absolute()
    if path.suffix.lower() not in (".yaml", ".yml"):
        return {}
    try:
        lines = read_own_text(project, path).split("\n")
    except InputError:
        return {}
    dashes = {n: dash for n, line in enumerate(lines) if (dash := _DASH.match(line))}
    outermost = min((dash[0].index("-") for dash in dashes.values()), default=0)
    starts = [n for n, dash in dashes.items() if dash[0].index("-") == outermost]
    found: dict[str, range] = {}
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        indent = max(dashes[start].end(), outermost + 2)
        for line in (line[indent:].rstrip() for line in lines[start:end]):
            if name := _NAME.fullmatch(line) or _NAME_IN_BRACES.match(line):
                found.setdefault(name[1].strip("\"' "), range(start + 1, end + 1))
                break
    return found
