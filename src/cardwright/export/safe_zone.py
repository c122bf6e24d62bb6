"""How far a design must be set in from the cut, for its text to be in a shop's safe zone."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from pathlib import Path

import uharfbuzz

from cardwright.cards import Game
from cardwright.drawing.model import MM, Box, GlyphRun, Group, Item, Size, Stretch
from cardwright.layout.designer import Designer, DrawnSide, Margins
from cardwright.layout.placing import carried
from cardwright.layout.template import SAFE
from cardwright.press.collector import collector_paused
from cardwright.press.imposition import millimetres
from cardwright.problems import InputError, Problem, has_errors

_STEP = 0.05 * MM

Ink = Callable[[str, Stretch], Box | None]


@collector_paused()
def safe_margins(game: Game, theme: str, size: Size, types: Collection[str]) -> Margins:
    """The least that do. Raises InputError if the card is too small to have a safe zone.

    Every card of those types is measured, so that decks which are ordered apart match.
    """
    margins, studio, font = Margins(), None, cache(_font)
    ink = cache(lambda file, stretch: _ink(font(file), stretch))
    cards = [card for card in game.cards.values() if card.type in types]
    sizes = dict.fromkeys(types, size)
    while True:
        designer = Designer(
            game, theme, card_pictures=False, studio=studio, margins=margins, type_sizes=sizes
        )
        faces = (designer.side(card, "face") for card in cards)
        backs = (designer.side(card, "back") for card in cards)
        wider = Margins(
            _needed(faces, margins.face, size, ink), _needed(backs, margins.back, size, ink)
        )
        # Lines may break elsewhere inside a margin, so the text is measured again there.
        if wider == margins:
            return margins
        margins, studio = wider, designer.studio


def _needed(sides: Iterable[DrawnSide], margin: float, size: Size, ink: Ink) -> float:
    width, height = size
    gaps = (
        min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)
        for side in sides
        # A side that cannot be drawn is refused later, if it is exported at all.
        if not has_errors(side.problems)
        for box in _text_boxes(side.drawing.items, ink)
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


def _text_boxes(items: Iterable[Item], ink: Ink) -> Iterator[Box]:
    """Round the ink of each word, and of each icon that stands for one."""
    for item in items:
        if isinstance(item, Group):
            for box in _text_boxes(item.items, ink):
                yield carried(box, item.transform) if item.transform else box
        elif isinstance(item, GlyphRun):
            pen, size = item.x, item.size
            for stretch in item.stretches:
                width = stretch.width * size
                if item.invisible:
                    # The word behind an icon is as wide as the icon, which is square.
                    yield Box(pen, item.y - 0.82 * width, width, width)
                elif ems := ink(item.font, stretch):
                    x, y, across, down = (length * size for length in ems)
                    yield Box(pen + x, item.y + y, across, down)
                pen += width


def _ink(font: uharfbuzz.Font, stretch: Stretch) -> Box | None:
    """In ems. Accents, tails and italics may reach beyond their line."""
    em, xs, ys = font.face.upem, [], []
    for glyph in stretch.glyphs:
        if (ink := font.get_glyph_extents(glyph.index)) and ink.width:
            left, top = glyph.x + ink.x_bearing / em, glyph.y - ink.y_bearing / em
            xs += [left, left + ink.width / em]
            ys += [top, top - ink.height / em]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) if xs else None


def _font(file: str) -> uharfbuzz.Font:
    return uharfbuzz.Font(uharfbuzz.Face(Path(file).read_bytes()))
