"""`picture`: an image file or a drawn scene, cropped to fill the box or shown whole."""

from collections.abc import Mapping

from cardwright.artwork.geometry import MIDDLE
from cardwright.drawing.model import Box, Group
from cardwright.drawing.outlines import rectangle
from cardwright.layout.canvas import Canvas
from cardwright.layout.elements.base import Element
from cardwright.layout.elements.shape import corner_radius
from cardwright.layout.expressions import Names
from cardwright.layout.properties import Values
from cardwright.layout.sources import Mistake
from cardwright.layout.washing import washed


class Picture(Element):
    KEY = "picture"
    PROPERTIES = ("radius", "wash", "bleed", "fit", "focus")
    STEPS = 20_000
    REPEATABLE = False

    def draw(self, canvas: Canvas, box: Box, values: Values, names: Names) -> None:
        art, studio = values["picture"], self.tools.studio
        if not isinstance(art, str | Mapping | None):
            fix = "Give the name of a file under art/, or a scene."
            raise self.blame(Mistake("art", f"{art!r} is not a picture.", fix))
        if self.properties.settings["picture"].card_fields and not self.tools.card_pictures:
            return
        radius = corner_radius(values, box)
        if studio.fit(art, values.get("fit", "cover")) == "contain":
            box = studio.whole_place(art, box)
        elif values.get("bleed", not radius):
            box = canvas.bled(box)
        picture = studio.picture(art, box, canvas.seed, values.get("focus", MIDDLE))
        picture = washed(picture, values.get("wash", 0.0))
        canvas.items.append(Group((picture,), clip=rectangle(box, radius)) if radius else picture)
        for warning in studio.warnings(art, box):
            canvas.mistakes.append(self.blame(Mistake("art", warning, severity="warning")))
