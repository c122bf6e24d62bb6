"""Copy an installed font into a project."""

from dataclasses import dataclass
from pathlib import Path

from cardwright.cards.names import slug
from cardwright.layout.text.font_copies import font_copies
from cardwright.layout.text.fonts import FontBook, inspect_font
from cardwright.layout.text.installed import installed_faces
from cardwright.problems import InputError, Problem, UsageError
from cardwright.project.folders import BUNDLED, Project, shown
from cardwright.project.writing import write_atomically
from cardwright.starter.font_copies import check_place, declared_index, family_faces


@dataclass(frozen=True)
class AddedFont:
    """`files` is empty if the project had the family already."""

    family: str
    files: tuple[Path, ...]
    index: Path


def installed_families() -> list[str]:
    """Those that a PDF may embed."""
    return sorted({face.family for face in installed_faces() if face.embeddable}, key=str.casefold)


def add_font(name: str, *, project: Project, file: Path | None = None) -> AddedFont:
    """Declare the family `name`, installed or in `file`, as a fallback. A file may need no name."""
    if project.root == BUNDLED:
        raise UsageError(
            "There is no project here to put a font in. Go into your project's folder."
        )
    index = project.root / "fonts" / "fonts.yaml"
    known = {family.casefold(): family for family in FontBook(project).families}
    copies: dict[Path, bytes] = {}
    entries: dict[str, str] = {}
    if file or name.casefold() not in known:
        faces = family_faces(name, file)
        name = faces[0].family
        stem = slug(name) or "font"
        for face, content in {} if name.casefold() in known else font_copies(faces).items():
            try:
                inspect_font(content)
            except ValueError as error:
                problem = Problem(shown(faces[0].file), None, "font", f"The font {error}.")
                raise InputError([problem]) from None
            entries[face] = f"{stem}/{stem}-{face}.{'otf' if content[:4] == b'OTTO' else 'ttf'}"
            copies[index.parent / entries[face]] = content
    family = known.get(name.casefold(), name)
    for path in (*copies, index):
        check_place(project, path, copies.get(path))
    declared = declared_index(index, family, entries)
    for path, content in {**copies, index: declared}.items():
        write_atomically(path, content)
    return AddedFont(family, tuple(copies), index)
