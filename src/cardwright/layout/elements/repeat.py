"""`repeat`: the same elements for each member of a list, in the cells of an even grid."""

import math
from typing import Any

from cardwright.drawing.model import Box
from cardwright.layout.canvas import Canvas
from cardwright.layout.elements.base import Compiler, Element, render_all
from cardwright.layout.expressions import Names
from cardwright.layout.properties import Values
from cardwright.layout.sources import Mistake

# In one drawing, nested ones included: a slip should not hang the program.
_MOST_CELLS = 10_000


class Repeat(Element):
    KEY = "repeat"
    PROPERTIES = ("columns", "rows", "gap")
    STRUCTURE = ("as", "elements")
    REPEATABLE = False

    def prepare(self, compiler: Compiler) -> None:
        if "elements" not in self.source.value:
            raise Mistake("layout", "This `repeat` has nothing to draw.", "Give it `elements`.")
        self._name = self.source.value.get("as", "item")
        compiler.derive(self._name, self.properties.settings.get("repeat"))
        self._children = compiler.elements(self.source["elements"])

    def draw(self, canvas: Canvas, box: Box, values: Values, names: Names) -> None:
        members = self._members(values["repeat"])
        if not members:
            return
        count_cells(canvas, len(members))
        rows = int(values.get("rows", 0))
        columns = int(values.get("columns", 0)) or math.ceil(len(members) / (rows or 1))
        rows = rows or math.ceil(len(members) / columns)
        if len(members) > rows * columns:
            message = f"{len(members)} things do not fit a grid of {columns} by {rows}."
            raise self.blame(Mistake("layout", message, "Raise `columns` or `rows`."))
        gap = values.get("gap", 0.0)
        width, height = (box.width + gap) / columns, (box.height + gap) / rows
        for index, member in enumerate(members):
            row, column = divmod(index, columns)
            cell = Box(box.x + column * width, box.y + row * height, width - gap, height - gap)
            render_all(self._children, canvas, cell, {**names, self._name: member, "index": index})

    def _members(self, value: Any) -> Any:
        if isinstance(value, int) and not isinstance(value, bool) and value >= 0:
            return range(1, min(value, _MOST_CELLS + 1) + 1)
        if value is None or isinstance(value, list | tuple):
            return value
        message = f"`repeat` needs a list or a count, not {value!r}."
        fix = "An expression goes in braces: {{ card.tags }}."
        raise self.blame(Mistake("layout", message, fix))


def count_cells(canvas: Canvas, cells: int) -> None:
    canvas.repeats[0] += cells
    if canvas.repeats[0] > _MOST_CELLS:
        raise Mistake("layout", f"This draws more than {_MOST_CELLS:,} cells.", "Repeat less.")
