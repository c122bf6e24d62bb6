"""`picture`: an image file or a drawn scene, cropped to fill the box or shown whole."""

from collections.abc import Mapping

from cardwright.artwork.geometry import MIDDLE
from cardwright.drawing.colours import BLACK
from cardwright.drawing.model import Box, Group
from cardwright.drawing.outlines import rectangle
from cardwright.layout.canvas import Canvas
from cardwright.layout.elements.base import Element
from cardwright.layout.elements.shape import corner_radius
from cardwright.layout.expressions import Names
from cardwright.layout.low_ink import washed
from cardwright.layout.paints import paint
from cardwright.layout.placing import shrunk
from cardwright.layout.properties import Values
from cardwright.layout.sources import Mistake

# Round an icon, as a share of the box, so that neither a frame nor the cut takes its tips.
_MARGIN = 0.06


class Picture(Element):
    KEY = "picture"
    PROPERTIES = ("radius", "wash", "bleed", "fit", "focus", "icon_colour")
    STEPS = 20_000
    REPEATABLE = False

    def draw(self, canvas: Canvas, box: Box, values: Values, names: Names) -> None:
        art, studio = values["picture"], self.tools.studio
        if not isinstance(art, str | Mapping | None):
            fix = "Give the name of a file under art/, or a scene."
            raise self.blame(Mistake("art", f"{art!r} is not a picture.", fix))
        fields = self.properties.settings["picture"].card_fields
        if fields and not self.tools.card_pictures:
            return
        radius = corner_radius(values, box)
        # A layout's own frames and overlays have transparent edges too, and are meant to cover.
        if studio.is_icon(art, by_look="art" in fields) and min(box.width, box.height) > 0:
            room = shrunk(box, max(_MARGIN * min(box.width, box.height), 0.3 * radius))
            ink = paint(values.get("icon_colour"), room) or BLACK
            picture, radius = studio.whole_icon(art, room, ink), 0.0
            box = studio.whole_place(art, room)
        else:
            if studio.fit(art, values.get("fit", "cover")) == "contain":
                box = studio.whole_place(art, box)
            elif values.get("bleed", not radius):
                box = canvas.bled(box)
            picture = studio.picture(art, box, canvas.seed, values.get("focus", MIDDLE))
        picture = washed(picture, values.get("wash", 0.0))
        canvas.items.append(Group((picture,), clip=rectangle(box, radius)) if radius else picture)
        for warning in studio.warnings(art, box):
            canvas.mistakes.append(self.blame(Mistake("art", warning, severity="warning")))
