"""Copy an installed font into a project, and declare it in the project's index of fonts."""

import io
from dataclasses import dataclass
from pathlib import Path

from ruamel.yaml import YAML

from cardwright.cards.names import slug
from cardwright.layout.text.font_copies import font_copies
from cardwright.layout.text.fonts import FontBook, inspect_font
from cardwright.layout.text.installed import InstalledFace, faces_in, installed_faces
from cardwright.problems import InputError, Problem, UsageError, suggest
from cardwright.project.folders import BUNDLED, Project, shown
from cardwright.project.writing import write_atomically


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
        faces = _family_faces(name, file)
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
        _check_place(project, path, copies.get(path))
    declared = _declared_index(index, family, entries)
    for path, content in {**copies, index: declared}.items():
        write_atomically(path, content)
    return AddedFont(family, tuple(copies), index)


def _family_faces(name: str, file: Path | None) -> list[InstalledFace]:
    faces = list(faces_in(file) if file else installed_faces())
    families = sorted({face.family for face in faces})
    if file and not faces:
        raise UsageError(f"{shown(file)} is not a .ttf, .otf or .ttc font that can be printed.")
    if file and not name:
        if len(families) > 1:
            first = f'cardwright font "{families[0]}" --file "{shown(file)}"'
            raise UsageError(f"The file holds {', '.join(families)}. Choose one: {first}")
        name = families[0]
    if not (faces := [face for face in faces if face.family.casefold() == name.casefold()]):
        where = f"in {shown(file)}" if file else "installed"
        fix = suggest(name, families) or "`cardwright font` lists those that are installed."
        raise UsageError(f"No font '{name}' is {where}. {fix}")
    if not (allowed := [face for face in faces if face.embeddable]):
        raise UsageError(f"{name} is marked by its maker as not to be embedded. Choose another.")
    return allowed


def _check_place(project: Project, path: Path, content: bytes | None) -> None:
    if not project.contains(path):
        message = "A link on the way to this leads out of the project."
        raise InputError([Problem(shown(path), None, "write", message, "Remove the link.")])
    if content and path.exists() and path.read_bytes() != content:
        message = "Another file has this name, and is not overwritten."
        raise InputError([Problem(shown(path), None, "overwrite", message, "Move it away.")])


def _declared_index(index: Path, family: str, entries: dict[str, str]) -> bytes:
    """The file with the family added, and with its comments kept."""
    yaml, text = YAML(), index.read_bytes() if index.exists() else b""
    yaml.preserve_quotes = True
    yaml.indent(sequence=4, offset=2)
    data = yaml.load(text)
    # A file of nothing but comments loads as nothing.
    stream = io.BytesIO()
    if data is None:
        data = {}
        stream.write(text.rstrip() + b"\n" if text.strip() else b"")
    if entries:
        data.setdefault("families", {})[family] = entries
    if family not in data.setdefault("fallback", []):
        data["fallback"].append(family)
    yaml.dump(data, stream)
    return stream.getvalue()
