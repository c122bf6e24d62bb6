"""Card sides one at a time, each with its own problems, for a view that follows edits."""

from dataclasses import dataclass

from cardwright.cards.card import Card
from cardwright.cards.game import Game
from cardwright.drawing.model import Drawing, Group, Matrix
from cardwright.layout.designer import Designer, Side
from cardwright.problems import Problem


@dataclass(frozen=True)
class Proof:
    """`drawing` is the way up that it is read. Text belongs `safe` points inside its cut."""

    drawing: Drawing
    safe: float
    problems: tuple[Problem, ...]


class ProofDesigner:
    """Reads each layout file once, and draws any later version of the game's cards with it."""

    def __init__(self, game: Game, theme: str, *, pictures: bool = True) -> None:
        self._designer = Designer(game, theme, card_pictures=pictures)

    def clear_caches(self) -> None:
        self._designer.clear_caches()

    def proof(self, card: Card, side: Side) -> Proof:
        drawn = self._designer.side(card, side)
        drawing, (width, height) = drawn.drawing, self._designer.size_of(card.type)
        if drawn.turned:
            back: Matrix = (0, -1, 1, 0, 0, width) if side == "back" else (0, 1, -1, 0, height, 0)
            drawing = Drawing(height, width, (Group(drawing.items, back),))
        return Proof(drawing, drawn.safe, (*self._designer.problems, *drawn.problems))
