"""`path`: SVG path data, stretched from its `view` to the element's box."""

import re

from cardwright.artwork.geometry import moved, onto, parse_path
from cardwright.documents.work_limit import spend
from cardwright.drawing.model import Box, Item
from cardwright.layout.canvas import Canvas
from cardwright.layout.elements.base import Figure
from cardwright.layout.elements.shape import PAINTING, painted
from cardwright.layout.properties import Values
from cardwright.layout.sources import Mistake

# The parser passes over characters that it does not know.
_PATH_DATA = re.compile(r"\s*[Mm][\sMmLlHhVvCcSsQqTtAaZzEe\d.,+-]+")


class Path(Figure):
    KEY = "path"
    PROPERTIES = (*PAINTING, "view")

    def items(self, canvas: Canvas, box: Box, values: Values) -> list[Item]:
        data = str(values["path"])
        spend(10 * len(data))
        try:
            if not _PATH_DATA.fullmatch(data):
                raise ValueError(data)
            outline = parse_path(data)
            if not all(abs(number) < 1e9 for segment in outline for number in segment[1:]):
                raise ValueError(data)
        except ValueError:
            fix = "Write it as in an SVG file's d attribute, such as 'M0 0 L100 0 L50 100 Z'."
            raise self.blame(Mistake("path", "This is not SVG path data.", fix)) from None
        view = Box(0, 0, *values.get("view", (100, 100)))
        return painted(moved(outline, onto(view, box)), box, values)
