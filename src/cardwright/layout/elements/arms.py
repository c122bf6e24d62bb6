"""`arms`: a coat of arms."""

from cardwright.drawing.model import Box, Item
from cardwright.layout.canvas import Canvas
from cardwright.layout.elements.base import Figure
from cardwright.layout.low_ink import washed
from cardwright.layout.properties import Values


class Arms(Figure):
    KEY = "arms"
    STEPS = 2000
    PROPERTIES = ("wash",)

    def items(self, canvas: Canvas, box: Box, values: Values) -> list[Item]:
        if not values["arms"] or min(box.width, box.height) <= 0:
            return []
        return [washed(self.tools.studio.arms(str(values["arms"]), box), values.get("wash", 0.0))]
