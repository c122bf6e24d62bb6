"""`table`: rows of cells, with a header and ruled lines."""

from itertools import accumulate
from typing import Any

from cardwright.drawing.model import Box
from cardwright.drawing.outlines import polyline, rectangle
from cardwright.layout.canvas import Canvas
from cardwright.layout.elements.base import Compiler, Element, render_all
from cardwright.layout.elements.repeat import count_cells
from cardwright.layout.elements.shape import painted
from cardwright.layout.expressions import Names
from cardwright.layout.placing import read_length
from cardwright.layout.properties import Values
from cardwright.layout.sources import Mistake


class Table(Element):
    KEY = "table"
    PROPERTIES = ("header", "header_height", "widths", "stripe", "stroke", "stroke_width")
    STRUCTURE = ("cell", "header_cell")
    REPEATABLE = False

    def prepare(self, compiler: Compiler) -> None:
        if "cell" not in self.source.value:
            fix = 'Give it `cell: [{text: "{{ cell }}"}]`.'
            raise Mistake("layout", "This `table` does not say how to draw a cell.", fix)
        compiler.derive("cell", self.properties.settings.get("table"))
        self._cell = compiler.elements(self.source["cell"])
        own_header = "header_cell" in self.source.value
        self._header = compiler.elements(self.source["header_cell"]) if own_header else self._cell

    def draw(self, canvas: Canvas, box: Box, values: Values, names: Names) -> None:
        body, header = values["table"], values.get("header")
        rows = [header, *body] if header and isinstance(body, list) else body
        if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
            raise self.blame(Mistake("layout", "A table needs a list of rows, each a list."))
        if not any(rows):
            return
        count_cells(canvas, sum(map(len, rows)))
        widths = _shares(values.get("widths", []), max(map(len, rows)), box.width)
        first = [values["header_height"]] if header and "header_height" in values else []
        heights = _shares([f"{points:f}pt" for points in first], len(rows), box.height)
        xs = list(accumulate(widths, initial=box.x))
        ys = list(accumulate(heights, initial=box.y))
        for place, cells in enumerate(rows):
            row = place - bool(header)
            if row % 2 and row > 0:
                band = Box(box.x, ys[place], box.width, heights[place])
                canvas.items += painted(rectangle(band), band, {"fill": values.get("stripe")})
            for column, cell in enumerate(cells):
                render_all(
                    self._header if row < 0 else self._cell,
                    canvas,
                    Box(xs[column], ys[place], widths[column], heights[place]),
                    {**names, "cell": cell, "row": row, "column": column},
                )
        lines = [[(x, ys[0]), (x, ys[-1])] for x in xs] + [[(xs[0], y), (xs[-1], y)] for y in ys]
        grid = tuple(segment for line in lines for segment in polyline(line))
        canvas.items += painted(grid, box, values)


def _shares(given: list[Any], count: int, whole: float) -> list[float]:
    """The lengths given, and equal shares of what is left for the rest."""
    lengths = [read_length(length).of(whole) for length in given[:count]]
    left, others = whole - sum(lengths), count - len(lengths)
    if left < -0.01:
        raise Mistake("layout", "The table's columns or header are larger than the table.")
    return lengths + [left / others for _ in range(others)]
