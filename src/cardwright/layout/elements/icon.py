"""`icon`: a bundled icon, or a file in art/icons/."""

from cardwright.drawing.colours import BLACK
from cardwright.drawing.model import Box, Item
from cardwright.layout.canvas import Canvas
from cardwright.layout.elements.base import Figure
from cardwright.layout.paints import paint
from cardwright.layout.properties import Values


class Icon(Figure):
    KEY = "icon"
    STEPS = 500
    PROPERTIES = ("fill", "icon_colour")

    def items(self, canvas: Canvas, box: Box, values: Values) -> list[Item]:
        fill = paint(values.get("fill", values.get("icon_colour") or BLACK), box)
        if not values["icon"] or fill is None or min(box.width, box.height) <= 0:
            return []
        return [self.tools.studio.icon(str(values["icon"]), box, fill, tint="fill" in values)]
