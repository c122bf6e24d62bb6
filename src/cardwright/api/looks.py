"""Show a game's cards in each look."""

from collections.abc import Mapping
from pathlib import Path

from cardwright.api.printing import Printed
from cardwright.cards import Game
from cardwright.press.gc_pause import collector_paused
from cardwright.problems import InputError, Problem


@collector_paused()
def print_looks(
    game: Game,
    *,
    settings: Mapping[str, str] = {},
    output: Path | str | None = None,
    force: bool = False,
) -> Printed:
    """Write a page of the game's own cards for each look. What cannot be drawn is a warning."""
    from cardwright.press import jobs, saving
    from cardwright.press.look_sheets import look_sheets
    from cardwright.press.pdf import pdf_bytes
    from cardwright.press.settings import load_settings

    if not game.cards:
        raise InputError(
            [Problem("", None, "no-cards", "There are no cards to show.", "Add some.")]
        )
    paper = load_settings(game.project, game.name, settings).papers[0]
    file = saving.destination(game.project, f"{game.name}/looks.pdf", output)
    printout, problems = look_sheets(game, paper.size)
    title = f"{game.title} · Looks"
    saving.save_pdf(
        file, pdf_bytes(printout.pages, title=title, bookmarks=printout.bookmarks), force=force
    )
    # Each look would say the same of a missing picture.
    once = {problem.message: jobs.as_warning(problem) for problem in problems}
    return Printed(file, len(printout.pages), warnings=tuple(once.values()))
