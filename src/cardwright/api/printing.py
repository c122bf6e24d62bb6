"""Print sheets of cards, charts and the calibration page.

`settings` takes the keys and values of print.yaml, and wins over that file. `force` replaces a
PDF that Cardwright did not write, or that somebody has changed.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardwright.cards import Game
from cardwright.decks import Deck
from cardwright.decks.files import deck_problems
from cardwright.games.loading import chart_data, untranslated_words
from cardwright.layout import Designer, card_size
from cardwright.layout.looks import with_look
from cardwright.layout.text import Typesetter
from cardwright.press import jobs, saving
from cardwright.press.calibration import calibration_pages, recalibration_warnings
from cardwright.press.card_sides import CardSides
from cardwright.press.gc_pause import collector_paused
from cardwright.press.imposition import plan_sheet
from cardwright.press.lettering import Letterer
from cardwright.press.pdf import pdf_bytes
from cardwright.press.releases import current
from cardwright.press.releases.record import read_release
from cardwright.press.selection import known_types, narrowed_lots, printed_at_release
from cardwright.press.settings import Settings, load_settings
from cardwright.press.sizes import own_size_notes
from cardwright.problems import InputError, Problem, UsageError
from cardwright.project import Project, find_project, shown

_MOST_BLANKS = 1000


@dataclass(frozen=True)
class Printed:
    """`file` is None when there was nothing to print. `cards` gives the copies of each, by id."""

    file: Path | None
    pages: int = 0
    cards: Mapping[str, int] = field(default_factory=dict)
    instructions: str = ""
    warnings: tuple[Problem, ...] = ()


@collector_paused()
def print_cards(
    game: Game,
    *,
    deck: Deck | Sequence[Deck] | None = None,
    types: Sequence[str] = (),
    query: str = "",
    since: str | None = None,
    look: str | None = None,
    settings: Mapping[str, str] = {},
    output: Path | str | None = None,
    force: bool = False,
) -> Printed:
    """Write sheets of all that each deck needs, or else of every card `quantity` times.

    `types` and `query` narrow that down; `since` leaves out what was printed at that release.
    `look` is used in place of the game's own faces. Raises InputError, and writes nothing, if any
    of the cards cannot be drawn.
    """
    chosen = load_settings(game.project, game.name, settings)
    sides = CardSides(game := with_look(game, look), chosen.theme, chosen.card_size)
    warnings = [*game.warnings, *sides.designer.unprinted_notes()]
    decks = [deck] if isinstance(deck, Deck) else list(deck or ())
    warnings += [jobs.as_warning(found) for each in decks for found in deck_problems(game, each)]
    whole = [(each.name, each.everything) for each in decks]
    lots = narrowed_lots(game, whole or [("All cards", jobs.whole_set(sides))], types, query)
    partial = bool(types or query.strip())
    subject = " + ".join(name for name, _ in lots)
    words = [" ".join(map(current.deck_key, decks)) or "cards", "selection" * partial]
    if partial:
        subject = f"{subject} (a selection)" if decks else "A selection"
    if since is not None:
        release = read_release(game, since)
        wanted, backs = jobs.all_copies(lots), chosen.sheet.mode != "fronts"
        resized, notes = current.resized(sides, release, wanted, asked="card_size" in settings)
        warnings += notes + current.unreleased_language(sides, release)
        if len(resized) < len(wanted):
            for at, each in enumerate(decks or (None,)):
                printed = printed_at_release(game, each, release, warnings)
                held = {card: n for card, n in printed.items() if card not in resized}
                lot, needed = lots[at]
                lots[at] = lot, current.reprints(sides, release, needed, held, backs=backs)
        subject += f", changed since {release.name}"
        words.append(f"since {release.name}")
    name = _file_name([*words, game.tried_look or "", chosen.sheet.mode, game.translation], chosen)
    file = saving.destination(game.project, f"{game.name}/{name}", output)
    if not (counts := jobs.all_copies(lots)):
        if file.exists():
            message = "This is left from an earlier print, and is out of date."
            fix = "Do not print it."
            warnings.append(Problem(shown(file), None, "stale", message, fix, "warning"))
        return Printed(None, warnings=(*warnings, *sides.warnings()))

    stacks = jobs.card_stacks(sides, chosen, lots)
    warnings += jobs.offset_warnings(stacks)
    warnings += recalibration_warnings(game, chosen, settings, stacks[0].plan.page.orientation)
    if "card_size" in settings:
        warnings += own_size_notes(sides.designer, (game.cards[card].type for card in counts))
    edition = current.Edition(sides)
    label = f"{game.title}  ·  {subject}  ·  {edition.of(counts)}{sides.icon_credit(counts)}"
    pdf, pages = jobs.sheets_pdf(sides, stacks, chosen, label)
    saving.save_pdf(file, pdf, force=force)
    warnings += [*edition.warnings, *sides.warnings(), *untranslated_words(game)]
    instructions = jobs.stack_instructions(stacks, chosen)
    return Printed(file, pages, counts, instructions, tuple(dict.fromkeys(warnings)))


def print_blanks(
    game: Game,
    copies: int,
    *,
    types: Sequence[str] = (),
    look: str | None = None,
    settings: Mapping[str, str] = {},
    output: Path | str | None = None,
    force: bool = False,
) -> Printed:
    """Write cards to fill in by hand: `copies` of each of those types, or of every type."""
    if not 1 <= copies <= _MOST_BLANKS:
        raise UsageError(f"Ask for 1 to {_MOST_BLANKS:,} blank cards, not {copies:,}.")
    kinds, game = known_types(game, types), with_look(game, look)
    chosen = load_settings(game.project, game.name, settings)
    sides = CardSides(game, chosen.theme, chosen.card_size)
    stacks = jobs.blank_stacks(sides, chosen, kinds, copies)
    notes = own_size_notes(sides.designer, kinds) if "card_size" in settings else ()
    warnings = (*jobs.offset_warnings(stacks), *notes, *sides.warnings(), *untranslated_words(game))
    name = _file_name(
        ["blanks", *(kinds if types else ()), chosen.sheet.mode, game.translation], chosen
    )
    file = saving.destination(game.project, f"{game.name}/{name}", output)
    label = f"{game.title} · Blank cards"
    pdf, pages = jobs.sheets_pdf(sides, stacks, chosen, label)
    saving.save_pdf(file, pdf, force=force)
    counts = {f"blank-{kind}": copies for kind in kinds}
    return Printed(file, pages, counts, jobs.stack_instructions(stacks, chosen), warnings)


def print_charts(
    game: Game,
    *,
    settings: Mapping[str, str] = {},
    output: Path | str | None = None,
    force: bool = False,
) -> Printed:
    """Write the game's charts, filled in from the tables that its engine plays by."""
    from cardwright.press import non_card_pages

    chosen = load_settings(game.project, game.name, settings)
    sides = CardSides(game, chosen.theme)
    edition = current.Edition(sides)
    printout = non_card_pages.charts(
        sides, chart_data(game), chosen.sheet, edition.of(game.cards, with_rules=True)
    )
    warnings = (*edition.warnings, *sides.warnings(), *untranslated_words(game))
    if not printout.pages:
        message = f"{game.title} has no charts."
        fix = "Each template in this folder makes one."
        raise InputError([Problem(f"layouts/{game.name}/charts", None, "layout", message, fix)])
    usual = f"{game.name}/{_file_name(['charts', game.translation], chosen)}"
    file = saving.destination(game.project, usual, output)
    title = f"{game.title} · Charts"
    pdf = pdf_bytes(printout.pages, title=title, bookmarks=printout.bookmarks)
    saving.save_pdf(file, pdf, force=force)
    return Printed(file, len(printout.pages), warnings=warnings)


def print_calibration(
    game: Game | None = None,
    *,
    project: Project | Path | str | None = None,
    settings: Mapping[str, str] = {},
    output: Path | str | None = None,
    force: bool = False,
) -> Printed:
    """Write the two pages that show a printer's back offset, lying as the game's sheets would."""
    home = game.project if game else find_project(project)
    chosen = load_settings(home, game.name if game else None, {**settings, "mode": "duplex"})
    size = chosen.card_size or (Designer(game).size if game else card_size("poker"))
    plan = plan_sheet(replace(chosen.sheet, back_offset=(0, 0)), size)
    printout = calibration_pages(chosen.sheet, plan.page, Letterer(Typesetter(home)))
    name = f"calibration-{chosen.papers[0].name}.pdf"
    file = saving.destination(home, f"{game.name}/{name}" if game else name, output)
    pdf = pdf_bytes(
        printout.pages, title="Calibration", bookmarks=printout.bookmarks, flip=chosen.sheet.flip
    )
    saving.save_pdf(file, pdf, force=force)
    return Printed(file, len(printout.pages), instructions=jobs.instructions(plan, chosen))


@collector_paused()
def print_looks(
    game: Game,
    *,
    settings: Mapping[str, str] = {},
    output: Path | str | None = None,
    force: bool = False,
) -> Printed:
    """Write a page of the game's own cards for each look. What cannot be drawn is a warning."""
    from cardwright.press.look_sheets import look_sheets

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


def _file_name(words: Sequence[str], chosen: Settings) -> str:
    theme = "" if chosen.theme == "colour" else chosen.theme
    stem = "-".join(saving.file_stem(word) for word in (*words, theme) if word)
    return f"{stem}-{chosen.papers[0].name}.pdf"
