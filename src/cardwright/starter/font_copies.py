"""Choose the faces of a font to copy into a project, and declare them in its index."""

import io
from pathlib import Path

from ruamel.yaml import YAML

from cardwright.layout.text.installed import InstalledFace, faces_in, installed_faces
from cardwright.problems import InputError, Problem, UsageError, suggest
from cardwright.project.folders import Project, shown


def family_faces(name: str, file: Path | None) -> list[InstalledFace]:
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


def check_place(project: Project, path: Path, content: bytes | None) -> None:
    if not project.contains(path):
        message = "A link on the way to this leads out of the project."
        raise InputError([Problem(shown(path), None, "write", message, "Remove the link.")])
    if content and path.exists() and path.read_bytes() != content:
        message = "Another file has this name, and is not overwritten."
        raise InputError([Problem(shown(path), None, "overwrite", message, "Move it away.")])


def declared_index(index: Path, family: str, entries: dict[str, str]) -> bytes:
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
