"""What a template has drawn so far."""

from dataclasses import dataclass, field

from cardwright.artwork import Studio
from cardwright.cards.translations.translator import Translator
from cardwright.drawing.model import Box, Group, Item, Matrix
from cardwright.layout.caches import Caches
from cardwright.layout.placing import carried
from cardwright.layout.properties import Setting
from cardwright.layout.sources import Mistake
from cardwright.layout.text import Typesetter
from cardwright.problems import Problem


@dataclass(frozen=True)
class Tools:
    studio: Studio
    typesetter: Typesetter
    card_pictures: bool
    caches: Caches
    translator: Translator | None = None


@dataclass
class Canvas:
    """`page` is the cut, and `bleed` how far a background runs past it.

    `writing` has the box of each text, with the setting that gave it. `problems` are those
    in other files, such as art's. `repeats` is a count that layers share. `overflows` are the
    texts that do not fit, which go on top of all else so that their ends can be seen.
    """

    page: Box
    bleed: float
    seed: str
    items: list[Item] = field(default_factory=list)
    notes: list[tuple[str, Box]] = field(default_factory=list)
    writing: list[tuple[Setting, Box]] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    repeats: list[int] = field(default_factory=lambda: [0])
    overflows: list[Item] = field(default_factory=list)

    def layer(self) -> "Canvas":
        """An empty canvas, to `extend` this one with later."""
        shared = (self.mistakes, self.problems, self.repeats)
        return Canvas(self.page, self.bleed, self.seed, [], [], [], *shared)

    def extend(self, layer: "Canvas") -> None:
        """Add what the layer holds, as if it had been drawn here."""
        self.items += layer.items
        self.notes += layer.notes
        self.writing += layer.writing
        self.overflows += layer.overflows

    def moved(self, matrix: Matrix) -> "Canvas":
        """A layer that holds all of this as one group."""
        layer = self.layer()
        layer.items = [Group(tuple(self.items), matrix)]
        layer.overflows = [Group(tuple(self.overflows), matrix)] if self.overflows else []
        layer.notes = [(note, carried(box, matrix)) for note, box in self.notes]
        layer.writing = [(text, carried(box, matrix)) for text, box in self.writing]
        return layer

    def bled(self, box: Box) -> Box:
        """The box with each edge that reaches the cut carried on into the bleed."""
        left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
        width, height, close = self.page.width, self.page.height, 0.05
        if left > close and top > close and right < width - close and bottom < height - close:
            return box
        left = min(left, -self.bleed) if left <= close else left
        top = min(top, -self.bleed) if top <= close else top
        right = max(right, width + self.bleed) if right >= width - close else right
        bottom = max(bottom, height + self.bleed) if bottom >= height - close else bottom
        return Box(left, top, right - left, bottom - top)
