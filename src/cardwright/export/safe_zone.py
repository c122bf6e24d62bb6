"""How far a design must be set in from the cut, for its text to be in a shop's safe zone."""

import math
from collections.abc import Collection, Iterable

from cardwright.cards import Game
from cardwright.drawing.card_shapes import distance_inside
from cardwright.drawing.model import MM, Size
from cardwright.layout.designer import Designer, DrawnSide, Margins
from cardwright.layout.template import SAFE
from cardwright.layout.text_boxes import text_boxes
from cardwright.press.gc_pause import collector_paused
from cardwright.press.imposition import millimetres
from cardwright.problems import InputError, Problem, has_errors

_STEP = 0.05 * MM


@collector_paused()
def safe_margins(game: Game, theme: str, size: Size, types: Collection[str]) -> Margins:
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
