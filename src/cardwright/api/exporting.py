"""Write a game's cards in the forms that other programs read."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cardwright.cards import Game
from cardwright.cards.sheets.by_schema import SchemaReader
from cardwright.cards.type_schemas import schemas_of
from cardwright.decks import Deck
from cardwright.export.file_names import export_stem, source_suffix
from cardwright.export.saving import in_database, save_exports
from cardwright.export.tables import Tabulator
from cardwright.export.targets import TABLE_WRITERS, check_options, picture_files
from cardwright.games.loading import untranslated_words, vocabulary_of
from cardwright.problems import Problem, UsageError

_FRIENDLY_PLAY = (
    "Send this one file. It plays in any browser, with no connection. It is for friendly play: it"
    " holds the rules, the reference decks and every column of every card, for anyone who looks."
)


@dataclass(frozen=True)
class Exported:
    files: list[Path]
    # Different cards, however many copies there are of each.
    cards: int
    folder: Path
    # What to do with the files.
    instructions: str = ""
    warnings: tuple[Problem, ...] = ()


def export_cards(
    game: Game,
    to: str,
    *,
    deck: Deck | None = None,
    output: Path | str | None = None,
    theme: str | None = None,
    card_size: str | None = None,
    dpi: int | None = None,
    bleed: str | None = None,
    url: str | None = None,
    icc: Path | str | None = None,
    force: bool = False,
    progress: Callable[[int, int], None] | None = None,
    training: Callable[[int, int], None] | None = None,
) -> Exported:
    """Every card, or all that a deck needs, into `output` or else under output/GAME/.

    `progress` is told how many pictures are done, and of how many, and `training` how many of the
    games in which a bot learns. Raises InputError, and changes nothing, if a card cannot be drawn
    or, without `force`, a file of the user's is in the way; and UsageError for an unknown target,
    or an option that it does not take.
    """
    target = to.lower()
    drawn = {"theme": theme, "card_size": card_size, "bleed": bleed}
    check_options(target, {**drawn, "dpi": dpi, "url": url, "icc": icc})
    tabular, stem = target in TABLE_WRITERS, export_stem(game, deck)
    usual = () if tabular or target == "web" else (stem.replace(game.name, target, 1),)
    place = Path(output).absolute() if output is not None else None
    place = place or game.project.output_path(game.name, *usual)
    save = partial(save_exports, game, place, target, stem, source_suffix(game, deck), force=force)
    if tabular:
        files = TABLE_WRITERS[target](game, deck, _tabulator(game))
        paths, _ = save(files)
        return Exported(paths, len(deck.everything if deck else game.cards), place)

    if target == "web":
        from cardwright.web.games import table_data
        from cardwright.web.page import table_page

        data, warnings = table_data(game, [deck] if deck else (), training=training)
        page = table_page(game.title, game=data | {"warnings": []})
        paths, _ = save([(f"{stem}.html", page)])
        return Exported(paths, len(game.cards), place, _FRIENDLY_PLAY, tuple(warnings))

    from cardwright.export import tabletop_simulator
    from cardwright.export.job_setup import prepare_job
    from cardwright.press.inks import read_profile
    from cardwright.press.settings import load_settings

    # Every picture there would be refused as a card file, and every deck taken for the game's.
    if in_database(game.project, place):
        raise UsageError(f"carddb/ is for the games' own files. Export to {target} elsewhere.")
    # Without print.yaml: what suits the printer at home is not what a shop should be sent.
    given = {name: text for name, text in drawn.items() if text is not None}
    chosen = load_settings(game.project, game.name, given, kept=False)
    address = None if url is None else tabletop_simulator.hosting_address(url)
    profile = None if icc is None else read_profile(Path(icc).absolute())
    job = prepare_job(game, target, deck, place, chosen)
    job.progress = progress
    paths, left = save(picture_files(job, target, deck, dpi, chosen.sheet.bleed, address, profile))
    return Exported(
        paths,
        len(job.entries),
        place,
        job.instructions,
        (*job.warnings, *untranslated_words(game), *left),
    )


def _tabulator(game: Game) -> Tabulator:
    schemas = schemas_of(game, vocabulary_of(game))
    return Tabulator(SchemaReader(game.project, game.name, schemas), schemas)
