"""The looks: designs under layouts/looks/ that lay out any game's cards by role."""

from dataclasses import replace

from cardwright.cards import Game
from cardwright.problems import UsageError, suggest
from cardwright.project import Project

DEFAULT_LOOK = "plain"


def look_names(project: Project) -> list[str]:
    """The bundled ones and the project's own, with the default first."""
    found = {name.split("/")[1] for name in project.assets("layouts", "looks/*/face.yaml")}
    return sorted(found, key=lambda name: (name != DEFAULT_LOOK, name))


def known_look(project: Project, typed: str) -> str:
    """Raises UsageError."""
    names = look_names(project)
    for name in names:
        if name.replace("-", "").casefold() == "".join(filter(str.isalnum, typed)).casefold():
            return name
    raise UsageError(f"There is no look '{typed}'. {suggest(typed, names)}")


def look_of(game: Game) -> str | None:
    """None for a game that has only layouts of its own."""
    usual = DEFAULT_LOOK if game.columns else None
    return game.tried_look or game.manifest.get("look") or usual


def with_look(game: Game, look: str | None) -> Game:
    """In that look, whatever faces the game has. Raises UsageError."""
    return game if look is None else replace(game, tried_look=known_look(game.project, look))
