"""Write the face that a look gives every type into the project, to be edited."""

from pathlib import Path

from cardwright.games.loading import load_game
from cardwright.layout.looks import look_of
from cardwright.problems import InputError, UsageError, suggest
from cardwright.project import Project, write_atomically
from cardwright.project.writing import holds_work, not_replaced


def write_face(
    game: str,
    kind: str | None = None,
    *,
    project: Project | Path | str | None = None,
    force: bool = False,
) -> list[Path]:
    """Copy the shared face into the project, for all types or for one, with what it is made of."""
    loaded = load_game(game, project=project)
    home, look = loaded.project, look_of(loaded)
    if look is None:
        raise UsageError(f"{game} has no look, but faces of its own, in layouts/{game}/faces/.")
    if kind is not None and kind not in loaded.fields:
        raise UsageError(f"There is no card type '{kind}'. {suggest(kind, loaded.fields)}".strip())
    face = home.root / "layouts" / game / (f"faces/{kind}.yaml" if kind else "face.yaml")
    own = home.root / "layouts" / game
    wanted = {
        face: f"{look}/face.yaml",
        own / "back.yaml": f"{look}/back.yaml",
        own / "styles.yaml": f"{look}/styles.yaml",
        own / "parts/measures.yaml": "parts/measures.yaml",
        own / "parts/pieces.yaml": "parts/pieces.yaml",
    }
    files = {
        file: source.read_bytes()
        for file, name in wanted.items()
        if (file == face or not file.exists())
        and (source := home.asset("layouts", f"looks/{name}"))
    }
    if not all(map(home.contains, files)):
        raise UsageError(f"A link in layouts/{game} leads out of the project.")
    if not force and holds_work(face, files[face].__eq__):
        raise InputError([not_replaced(face)])
    for file, content in files.items():
        write_atomically(file, content)
    return sorted(files, key=lambda file: file != face)
