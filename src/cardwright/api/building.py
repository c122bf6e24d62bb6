"""Check a game, then write everything that a table needs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from cardwright.api.checking import check_with, print_problems
from cardwright.cards import Game
from cardwright.decks.files import reference_decks
from cardwright.games.loading import chart_data, untranslated_words
from cardwright.press.building import Builder
from cardwright.press.card_sides import CardSides
from cardwright.press.gc_pause import collector_paused
from cardwright.press.saving import save_build
from cardwright.press.settings import load_settings
from cardwright.problems import InputError, Problem
from cardwright.project import Project, find_project


@dataclass(frozen=True)
class BuiltFile:
    """`kind` is fronts, duplex, gutterfold, charts, rulebook, tokens or tuck-boxes."""

    path: Path
    kind: str
    pages: int
    about: str


@dataclass(frozen=True)
class Built:
    title: str
    files: tuple[BuiltFile, ...]
    warnings: tuple[Problem, ...]
    # Their names. They are in none of the files.
    cards_in_no_deck: tuple[str, ...] = ()


@collector_paused()
def build_game(
    name: str,
    *,
    project: Project | Path | str | None = None,
    settings: Mapping[str, str] = {},
    lang: str | None = None,
    force: bool = False,
) -> Built:
    """Into output/NAME/PAPER/. `settings` takes the keys of print.yaml, and wins over that file.

    Raises InputError if the check or any page fails or, without `force`, if a file that somebody
    has changed is in the way. The last build is then left as it was.
    """
    home = find_project(project)
    drawn = []

    def draw_faces(game: Game) -> list[Problem]:
        chosen = load_settings(home, name, settings)
        drawn.append((sides := CardSides(game, chosen.theme, chosen.card_size), chosen))
        return sides.check(chart_data(game))

    report = check_with(home, name, draw_faces, lang)
    game = report.game
    if game is None or not report.ok:
        # The full check adds the mistakes in the parts that were not reached.
        full = check_with(home, name, print_problems, lang)
        raise InputError(list(dict.fromkeys([*full.problems, *report.problems])))
    ((sides, chosen),) = drawn
    builder = Builder(sides, reference_decks(game), chart_data(game))
    files, tag = [], f"-{game.translation.lower()}" * bool(game.translation)

    def contents() -> Iterator[tuple[str, bytes]]:
        for part in builder.parts(chosen):
            path = f"{part.paper}/{part.name.removesuffix('.pdf')}{tag}.pdf"
            files.append(BuiltFile(home.output / name / path, part.kind, part.pages, part.about))
            yield path, part.pdf

    left = save_build(home, name, contents(), force=force, series=f"build{tag}")
    warnings = dict.fromkeys(
        [*report.problems, *builder.problems, *untranslated_words(game), *left]
    )
    return Built(game.title, tuple(files), tuple(warnings), tuple(builder.cards_in_no_deck()))
