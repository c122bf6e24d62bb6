"""Choose the cards of an export, their sizes, and margins that keep text in a shop's safe zone."""

import math
from collections.abc import Collection, Iterable
from pathlib import Path

from cardwright.cards import Game
from cardwright.decks import Deck
from cardwright.decks.files import deck_problems
from cardwright.drawing.card_shapes import distance_inside
from cardwright.drawing.model import MM, Size
from cardwright.export.file_names import export_stem
from cardwright.export.job import Job, drawn_entries
from cardwright.export.shops import SHOPS, product_for
from cardwright.layout.designer import Designer, DrawnSide, Margins
from cardwright.layout.template import SAFE
from cardwright.layout.text_boxes import text_boxes
from cardwright.press import jobs
from cardwright.press.card_sides import CardSides
from cardwright.press.gc_pause import collector_paused
from cardwright.press.imposition import Cut, millimetres
from cardwright.press.settings import Settings
from cardwright.press.sizes import cut_of, own_size_notes, types_by_cut
from cardwright.problems import InputError, Problem, has_errors

_STEP = 0.05 * MM


def prepare_job(game: Game, target: str, deck: Deck | None, folder: Path, chosen: Settings) -> Job:
    """Raises InputError if there is no card, or any cannot be drawn."""

    sides = CardSides(game, chosen.theme, chosen.card_size)
    sides.refuse_errors()
    counts = deck.everything if deck else jobs.whole_set(sides)
    if target not in ("png", "cockatrice"):
        counts = {card: copies for card, copies in counts.items() if copies}
        jobs.refuse_too_many(sides, counts)
    if not counts:
        message, fix = "There are no cards to export.", "Add some, or raise their `quantity`."
        raise InputError([Problem("", None, "no-cards", message, fix)])
    cards = sides.by_pile(counts)
    exported = dict.fromkeys(card.type for card in cards)

    def exported_cut(kind: str) -> Cut:
        cut = cut_of(sides.designer, kind)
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
    sizes = types_by_cut(sorted(types, key=sides.designer.own_sizes.__contains__), exported_cut)
    is_cut = target in (*SHOPS, "drivethru") or (target == "png" and chosen.sheet.bleed > 0)
    by_type: dict[str, CardSides] = {}
    for (size, _), kinds in sizes.items():
        if exported.keys() & kinds:
            margins = _safe_margins(game, chosen.theme, size, kinds) if is_cut else None
            sized = CardSides(game, chosen.theme, size, margins, dict.fromkeys(kinds, size))
            by_type |= dict.fromkeys(kinds, sized)
    entries = drawn_entries(by_type, cards, counts)
    drawn = list(dict.fromkeys(one for each in by_type.values() for one in each.designer.problems))
    if has_errors(drawn):
        raise InputError(drawn)
    warnings = list(map(jobs.as_warning, deck_problems(game, deck) if deck else ()))
    # The margins have moved that text in.
    warnings += [each for each in drawn if not (is_cut and each.rule == "safe-zone")]
    warnings += own_size_notes(sides.designer, exported) if chosen.card_size else ()
    if authors := sides.designer.icon_authors(cards):
        message = (
            f"The cards use icons by {', '.join(authors)}, from game-icons.net, under CC BY 3.0."
        )
        fix = "Credit them when you share the cards."
        warnings.append(Problem("", None, "credit", message, fix, "note"))
    title = deck.name if deck else game.title
    return Job(game, export_stem(game, deck), title, sizes, entries, folder, warnings=warnings)


@collector_paused()
def _safe_margins(game: Game, theme: str, size: Size, types: Collection[str]) -> Margins:
    """The least that do. Raises InputError if the card is too small to have a safe zone.

    Every card of those types is measured, so that decks which are ordered apart match.
    """
    margins, studio = Margins(), None
    cards = [card for card in game.cards.values() if card.type in types]
    sizes = dict.fromkeys(types, size)
    while True:
        designer = Designer(
            game, theme, card_pictures=False, studio=studio, margins=margins, type_sizes=sizes
        )
        faces = (designer.side(card, "face") for card in cards)
        backs = (designer.side(card, "back") for card in cards)
        wider = Margins(_needed(faces, margins.face, size), _needed(backs, margins.back, size))
        # Lines may break elsewhere inside a margin, so the text is measured again there.
        if wider == margins:
            return margins
        margins, studio = wider, designer.studio


def _needed(sides: Iterable[DrawnSide], margin: float, size: Size) -> float:
    gaps = (
        distance_inside(side.drawing.shape, size, box)
        for side in sides
        # A side that cannot be drawn is refused later, if it is exported at all.
        if not has_errors(side.problems)
        for box in text_boxes(side.drawing.items)
    )
    nearest, short = min(gaps, default=SAFE), min(size)
    if nearest >= SAFE - 1e-6:
        return margin
    # The design's own gap shrinks with it, and the margin makes up the rest.
    share = (nearest - margin) / (short - 2 * margin)
    wider = math.ceil((SAFE - share * short) / (1 - 2 * share) / _STEP) * _STEP
    if 3 * max(wider, SAFE) > short:
        message = f"Cards of {millimetres(*size)} have no room for text 1/8 in from the cut."
        fix = "Use a larger --card-size or, for a type with its own, a larger `card_size`."
        raise InputError([Problem("", None, "card-size", message, fix)])
    return max(wider, margin + _STEP)
