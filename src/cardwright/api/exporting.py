"""Write a game's cards in the forms that other programs read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, groupby
from pathlib import Path
from typing import TYPE_CHECKING

from cardwright.cards import Card, Game
from cardwright.cards.names import slug
from cardwright.cards.sheets.by_schema import SchemaReader
from cardwright.cards.type_schemas import schemas_of
from cardwright.decks import Deck
from cardwright.decks.files import deck_problems, reference_decks
from cardwright.export.saving import Files, in_database, place_id, save_exports
from cardwright.export.spreadsheets import csv_bytes, xlsx_bytes
from cardwright.export.tables import Tabulator
from cardwright.games.loading import untranslated_words, vocabulary_of
from cardwright.problems import InputError, Problem, UsageError, has_errors, suggest

if TYPE_CHECKING:
    from cardwright.export.job import Job
    from cardwright.press.settings import Settings

_DRAWN = ("theme", "card_size")
# The options that each target takes.
TARGETS: Mapping[str, tuple[str, ...]] = {
    "png": (*_DRAWN, "dpi", "bleed"),
    "tts": (*_DRAWN, "dpi", "url"),
    "mpc": _DRAWN,
    "tgc": _DRAWN,
    "drivethru": (*_DRAWN, "icc"),
    "cockatrice": (*_DRAWN, "dpi"),
    "web": (),
    "csv": (),
    "xlsx": (),
}
_LEAST_DPI, _MOST_DPI, _PRINT_DPI, _SCREEN_DPI = 20, 2400, 300, 200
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
    _check_call(target, {**drawn, "dpi": dpi, "url": url, "icc": icc})
    if dpi is not None and not _LEAST_DPI <= dpi <= _MOST_DPI:
        raise UsageError(f"dpi: {dpi} is out of range. Use {_LEAST_DPI} to {_MOST_DPI}.")
    tabular = target in ("csv", "xlsx")
    usual = () if tabular or target == "web" else (_stem(game, deck).replace(game.name, target, 1),)
    place = Path(output).absolute() if output is not None else None
    place = place or game.project.output_path(game.name, *usual)
    save = partial(
        save_exports, game, place, target, _stem(game, deck), _source(game, deck), force=force
    )
    if tabular:
        files = (_csv if target == "csv" else _xlsx)(game, deck)
        paths, _ = save(files)
        return Exported(paths, len(deck.everything if deck else game.cards), place)

    if target == "web":
        from cardwright.api.browser_play import table_data
        from cardwright.web.page import table_page

        data, warnings = table_data(game, [deck] if deck else (), training=training)
        page = table_page(game.title, game=data | {"warnings": []})
        paths, _ = save([(f"{_stem(game, deck)}.html", page)])
        return Exported(paths, len(game.cards), place, _FRIENDLY_PLAY, tuple(warnings))

    from cardwright.export import cockatrice, pictures, shops, tabletop_simulator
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
    job = _job(game, target, deck, place, chosen)
    job.progress = progress
    match target:
        case "png":
            files = pictures.png_files(job, dpi or _PRINT_DPI, chosen.sheet.bleed)
        case "mpc" | "tgc":
            files = shops.shop_files(job, shops.SHOPS[target])
        case "drivethru":
            files = shops.drivethru_files(job, profile)
        case "tts":
            files = tabletop_simulator.tts_files(job, dpi or _SCREEN_DPI, address)
        case _:
            decks = [deck] if deck else reference_decks(game)
            files = cockatrice.cockatrice_files(job, dpi or _SCREEN_DPI, decks)
    paths, left = save(files)
    return Exported(
        paths,
        len(job.entries),
        place,
        job.instructions,
        (*job.warnings, *untranslated_words(game), *left),
    )


def named_apart(decks: Sequence[Deck]) -> list[Deck]:
    """Files are named after their deck, so a later deck of the same name gets a number."""
    stems, apart = {_deck_stem(deck) for deck in decks}, list[Deck]()
    for deck in (deck for place, deck in enumerate(decks) if decks.index(deck) == place):
        if _deck_stem(deck) in map(_deck_stem, apart):
            # Short enough that the number stays in the stem.
            numbered = (replace(deck, name=f"{deck.name[:24]} {number}") for number in count(2))
            apart.append(next(one for one in numbered if _deck_stem(one) not in stems))
            stems.add(_deck_stem(apart[-1]))
        else:
            apart.append(deck)
    return apart


def _check_call(target: str, options: Mapping[str, object]) -> None:
    if target not in TARGETS:
        raise UsageError(f"There is no export to '{target}'. {suggest(target, TARGETS)}")
    for option, value in options.items():
        if value is not None and option not in TARGETS[target]:
            takers = ", ".join(name for name, taken in TARGETS.items() if option in taken)
            flag = option.replace("_", "-")
            raise UsageError(f"An export to {target} takes no --{flag}. That is for {takers}.")


def _job(game: Game, target: str, deck: Deck | None, folder: Path, chosen: "Settings") -> "Job":
    """Raises InputError if there is no card, or any cannot be drawn."""
    from cardwright.export.job import Job, drawn_entries
    from cardwright.export.safe_zone import safe_margins
    from cardwright.export.shops import SHOPS, product_for
    from cardwright.press import jobs
    from cardwright.press.card_sides import CardSides
    from cardwright.press.imposition import Cut
    from cardwright.press.sizes import cut_of, own_size_notes, types_by_cut

    shop = CardSides(game, chosen.theme, chosen.card_size)
    shop.refuse_errors()
    counts = deck.everything if deck else jobs.whole_set(shop)
    if target not in ("png", "cockatrice"):
        counts = {card: copies for card, copies in counts.items() if copies}
        jobs.refuse_too_many(shop, counts)
    if not counts:
        message, fix = "There are no cards to export.", "Add some, or raise their `quantity`."
        raise InputError([Problem("", None, "no-cards", message, fix)])
    cards = shop.by_pile(counts)
    exported = dict.fromkeys(card.type for card in cards)

    def exported_cut(kind: str) -> Cut:
        cut = cut_of(shop.designer, kind)
        if target != "png" and cut.shape == "rectangle":
            # Shops and tabletops hold every card upright, so a landscape one lies on its side.
            cut = Cut((min(cut.size), max(cut.size)))
        if target in SHOPS:
            try:
                return product_for(SHOPS[target], cut, game, [kind]).cut_like(cut)
            except InputError:
                if kind in exported:
                    raise
        return cut

    types = dict.fromkeys(card.type for card in game.cards.values())
    sizes = types_by_cut(sorted(types, key=shop.designer.own_sizes.__contains__), exported_cut)
    is_cut = target in (*SHOPS, "drivethru") or (target == "png" and chosen.sheet.bleed > 0)
    shops: dict[str, CardSides] = {}
    for (size, _), kinds in sizes.items():
        if exported.keys() & kinds:
            margins = safe_margins(game, chosen.theme, size, kinds) if is_cut else None
            sized = CardSides(game, chosen.theme, size, margins, dict.fromkeys(kinds, size))
            shops |= dict.fromkeys(kinds, sized)
    entries = drawn_entries(shops, cards, counts)
    drawn = list(dict.fromkeys(one for each in shops.values() for one in each.designer.problems))
    if has_errors(drawn):
        raise InputError(drawn)
    warnings = list(map(jobs.as_warning, deck_problems(game, deck) if deck else ()))
    # The margins have moved that text in.
    warnings += [each for each in drawn if not (is_cut and each.rule == "safe-zone")]
    warnings += own_size_notes(shop.designer, exported) if chosen.card_size else ()
    if authors := shop.designer.icon_authors(cards):
        message = (
            f"The cards use icons by {', '.join(authors)}, from game-icons.net, under CC BY 3.0."
        )
        fix = "Credit them when you share the cards."
        warnings.append(Problem("", None, "credit", message, fix, "note"))
    title = deck.name if deck else game.title
    return Job(game, _stem(game, deck), title, sizes, entries, folder, warnings=warnings)


def _csv(game: Game, deck: Deck | None) -> Files:
    table = _tabulator(game).table("cards", _cards(game, deck))
    return [(f"{_stem(game, deck)}.csv", csv_bytes(table))]


def _xlsx(game: Game, deck: Deck | None) -> Files:
    cards, tabulator = _cards(game, deck), _tabulator(game)
    groups = [(kind, list(run)) for kind, run in groupby(cards, lambda card: card.type)]
    if not groups or len(groups) > len(dict(groups)):
        # A sheet for each type would change the order in which the cards are printed.
        groups = [("cards", cards)]
    tables = [tabulator.table(name, group) for name, group in groups]
    return [(f"{_stem(game, deck)}.xlsx", xlsx_bytes(tables))]


def _stem(game: Game, deck: Deck | None) -> str:
    return "-".join(
        filter(None, (game.name, _deck_stem(deck) if deck else "", game.translation.lower()))
    )


def _source(game: Game, deck: Deck | None) -> str:
    """Another list may have a deck's name, and its file's, and must not clear its pictures away."""
    if not deck or (file := Path(deck.file).resolve()).parent == (game.folder / "decks").resolve():
        return ""
    named = f"-{slug(file.stem)[:40]}" * (slug(file.stem) != _deck_stem(deck))
    return f"{named}-{place_id(file.parent, game.project.root)[:4]}"


def _deck_stem(deck: Deck) -> str:
    return slug(deck.name)[:60].encode()[:100].decode(errors="ignore") or "deck"


def _cards(game: Game, deck: Deck | None) -> list[Card]:
    if deck is None:
        return list(game.cards.values())
    copies = deck.everything
    return [
        replace(card, fields={**card.fields, "quantity": copies[key]})
        for key, card in game.cards.items()
        if key in copies
    ]


def _tabulator(game: Game) -> Tabulator:
    schemas = schemas_of(game, vocabulary_of(game))
    return Tabulator(SchemaReader(game.project, game.name, schemas), schemas)
