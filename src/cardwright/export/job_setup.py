"""Choose the cards of an export, their sizes and their margins."""

from pathlib import Path

from cardwright.cards import Game
from cardwright.decks import Deck
from cardwright.decks.files import deck_problems
from cardwright.export.file_names import export_stem
from cardwright.export.job import Job, drawn_entries
from cardwright.export.safe_zone import safe_margins
from cardwright.export.shops import SHOPS, product_for
from cardwright.press import jobs
from cardwright.press.card_sides import CardSides
from cardwright.press.imposition import Cut
from cardwright.press.settings import Settings
from cardwright.press.sizes import cut_of, own_size_notes, types_by_cut
from cardwright.problems import InputError, Problem, has_errors


def prepare_job(game: Game, target: str, deck: Deck | None, folder: Path, chosen: Settings) -> Job:
    """Raises InputError if there is no card, or any cannot be drawn."""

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
    return Job(game, export_stem(game, deck), title, sizes, entries, folder, warnings=warnings)
