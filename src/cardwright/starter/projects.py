"""The files of the starter game, of a bundled game, and those that every project has."""

import re
import unicodedata
from pathlib import Path
from string import Template, capwords

from cardwright.cards.names import slug
from cardwright.problems import UsageError, suggest
from cardwright.project import Project
from cardwright.project.folders import BUNDLED
from cardwright.starter.new_files import Files, tree

TEMPLATES = Path(__file__).with_name("templates")
# Windows has no files or folders of these names, whatever their ending.
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)
DECK_EXAMPLE = """
# What `cardwright deck check` asks of a deck list, for example:
# deck:
#   rules:
#     - {id: size, says: A deck holds 30 cards., count: {exactly: 30}}
#     - {id: copies, says: A deck holds at most 2 of a card., copies: {max: 2}}
"""


def portable(stem: str) -> str:
    return f"{stem}-1" if _RESERVED.fullmatch(stem) else stem


def game_name(folder: Path) -> str:
    """The folder's name, fit to type. Under a bundled game's it would inherit those layouts."""
    name = slug(folder.name)[:40].strip("-") or "game"
    taken = (BUNDLED / "layouts" / name).exists() or (BUNDLED / "art" / name).exists()
    return f"my-{name}" if taken or _RESERVED.fullmatch(name) else name


def starter_game(game: str, look: str | None = None) -> Files:
    """With faces of its own to learn from, unless it has a `look`."""
    layouts = f"layouts/{game}"
    if look:
        manifest = (TEMPLATES / "game" / "game.yaml").read_text(encoding="utf-8")
        tokens = (TEMPLATES / "look" / "styles.yaml").read_text(encoding="utf-8").rpartition("\n\n")
        return tree(TEMPLATES / "game", f"carddb/{game}") | {
            f"carddb/{game}/game.yaml": manifest.replace(
                "\ncard_size", f"\nlook: {look}\ncard_size"
            ),
            f"{layouts}/styles.yaml": tokens[2],
            f"{layouts}/print.yaml": TEMPLATES / "print.yaml",
        }
    return (
        tree(TEMPLATES / "game", f"carddb/{game}")
        | tree(TEMPLATES / "look", layouts)
        | tree(TEMPLATES / "faces", f"{layouts}/faces")
        | tree(TEMPLATES / "backs", f"{layouts}/backs")
        | {f"{layouts}/print.yaml": TEMPLATES / "print.yaml"}
    )


def bundled_game(game: str) -> Files:
    """Fonts, icons and shared styles stay in the package, where a project finds them."""
    games = Project(BUNDLED, BUNDLED).games()
    if game not in games:
        raise UsageError(f"There is no bundled game '{game}'. {suggest(game, games)}")
    files: Files = {}
    for folder in ("carddb", "layouts", "art"):
        files |= tree(BUNDLED / folder / game, f"{folder}/{game}")
    return files


def readme_and_gitignore(game: str, title: str, start: str) -> Files:
    """The README suits the `start`: "kit", "sheet", "bundled", or "" for the starter game."""
    name = f"{start}-readme.md" if start else "readme.md"
    readme = Template((TEMPLATES / name).read_text(encoding="utf-8"))
    return {"README.md": readme.substitute(game=game, title=title), ".gitignore": "/output/\n"}


def game_title(folder: Path) -> str:
    words = re.sub(r"[\s_-]+", " ", unicodedata.normalize("NFC", folder.name)).strip()[:60]
    return (capwords(words) if words.islower() else words) or "My Game"
