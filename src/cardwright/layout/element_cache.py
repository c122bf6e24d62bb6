"""What an element drew for other cards. Frames, badges and bars are the same on many."""

from collections.abc import Callable, Iterable
from typing import Any

from cardwright.documents.work_limit import spend, steps_left
from cardwright.drawing.model import Box
from cardwright.layout.caches import Caches
from cardwright.layout.canvas import Canvas
from cardwright.layout.expressions import Names, inputs_of

Render = Callable[[Canvas, Box, Names], None]

_MOST_REMEMBERED = 1024
# One that has differed on this many cards, as a name does, is no longer worth a look.
_PATIENCE = 256


class ElementCache:
    """An element is drawn only if its parent's box, or any value that it `reads`, is new."""

    def __init__(self, reads: Iterable[tuple[str, str]], caches: Caches) -> None:
        self._reads = tuple(dict.fromkeys(reads))
        # Each layer with the steps that it took.
        self._drawn: dict[tuple[Any, ...], tuple[Canvas, float]] = caches.new(_MOST_REMEMBERED)
        self._useful = False

    def render(self, anew: Render, canvas: Canvas, parent: Box, names: Names) -> None:
        if not self._useful and len(self._drawn) >= _PATIENCE:
            return anew(canvas, parent, names)
        key = (parent, canvas.page, canvas.bleed, inputs_of(self._reads, names))
        try:
            drawn = self._drawn.get(key)
        except TypeError:
            spend(len(self._reads) / 4)
            return anew(canvas, parent, names)
        if drawn:
            self._useful = True
            spend(drawn[1])
            return canvas.extend(drawn[0])
        layer, steps = canvas.layer(), steps_left()
        met = len(canvas.mistakes) + len(canvas.problems)
        spend(len(self._reads) / 4)
        anew(layer, parent, names)
        # A mistake has to be met again, to be told for each card.
        sound = met == len(canvas.mistakes) + len(canvas.problems)
        if sound and len(self._drawn) < _MOST_REMEMBERED:
            self._drawn[key] = layer, steps - steps_left()
        return canvas.extend(layer)
