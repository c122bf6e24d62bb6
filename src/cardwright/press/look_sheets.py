"""Pages that show a few of a game's own cards in each look."""

from collections.abc import Sequence

from cardwright.cards import Card, Game
from cardwright.drawing.model import MM, Box, Colour, Drawing, Group, Item, Shape, Size
from cardwright.drawing.outlines import rectangle
from cardwright.layout import Designer
from cardwright.layout.looks import look_names, with_look
from cardwright.layout.text import Typesetter
from cardwright.press.imposition import Place
from cardwright.press.lettering import SMALL, Letterer, placed
from cardwright.press.sheets import Printout
from cardwright.problems import Problem

_SHOWN, _ACROSS = 7, 3
_MARGIN, _HEAD, _GAP = 10 * MM, 14 * MM, 3 * MM
_EDGE = Colour(0.7, 0.7, 0.7)
_TITLE = SMALL._replace(align="left", size=16, bold=True)
_HINT = SMALL._replace(align="left", size=8)


def look_sheets(game: Game, paper: Size) -> tuple[Printout, list[Problem]]:
    """A page for each look: the cards, one of them in low ink, and its back."""
    cards, width = _sample_cards(game), paper[0] - 2 * _MARGIN
    letterer = Letterer(Typesetter(game.project, language=game.language or None))
    printout, problems = Printout(), []
    for look in look_names(game.project):
        colour, frugal = (Designer(with_look(game, look), one) for one in ("colour", "low-ink"))
        sides = [*map(colour.face, cards), frugal.face(cards[0]), colour.back(cards[0])]
        problems += [*colour.problems, *frugal.problems]
        hint = f"Choose it with look: {look} in game.yaml. Last come low ink and the back."
        heading = (
            letterer.line(look, _TITLE, _MARGIN, _MARGIN + 3 * MM, width),
            letterer.line(hint, _HINT, _MARGIN, _MARGIN + 9.5 * MM, width),
        )
        printout.add(look, [Drawing(*paper, (*heading, *_grid(sides, paper)))])
    return printout, problems


def _sample_cards(game: Game) -> list[Card]:
    """As unlike as may be: each type, with a picture and without, and the longest text."""
    cards = list(game.cards.values())
    kinds = {(card.type, "art" in card.fields): card for card in reversed(cards)}
    wordiest = max(cards, key=lambda card: len(card.rules_markup))
    spread = cards[:: max(1, len(cards) // _SHOWN)]
    chosen = dict.fromkeys(card.id for card in (cards[0], wordiest, *kinds.values(), *spread))
    wanted = list(chosen)[:_SHOWN]
    return [card for card in cards if card.id in wanted]


def _grid(sides: Sequence[Drawing], paper: Size) -> list[Item]:
    across = (paper[0] - 2 * _MARGIN + _GAP) / _ACROSS
    down = (paper[1] - 2 * _MARGIN - _HEAD + _GAP) / _ACROSS
    scale = min(1, *((across - _GAP) / one.width for one in sides))
    scale = min(scale, *((down - _GAP) / one.height for one in sides))
    items: list[Item] = []
    for number, side in enumerate(sides):
        row, column = divmod(number, _ACROSS)
        cut = Box(0, 0, side.width, side.height)
        edge = [Shape(rectangle(cut), None, _EDGE, 0.4)] * (side.shape == "rectangle")
        corner = _MARGIN + column * across, _MARGIN + _HEAD + row * down
        items.append(Group((placed(side, Place(cut, 0)), *edge), (scale, 0, 0, scale, *corner)))
    return items
