"""One layout file with elements: a face, a back, a chart or a token."""

from typing import NamedTuple

from cardwright.documents.work_limit import OverworkError, limited
from cardwright.drawing.card_shapes import distance_inside
from cardwright.drawing.model import MM, Box, Drawing, Matrix, Size
from cardwright.layout.canvas import Canvas, Tools
from cardwright.layout.elements import KINDS
from cardwright.layout.elements.base import Compiler, render_all
from cardwright.layout.expressions import Names
from cardwright.layout.library import Library
from cardwright.layout.placing import read_length
from cardwright.layout.sources import Mistake, Source
from cardwright.layout.text_boxes import text_boxes
from cardwright.layout.units import stated_size

# Print shops ask for up to 1/8 in of each.
BLEED = 3.5 * MM
SAFE = 3.175 * MM
# For one drawing: about 50 pictures, 20,000 shapes or 100,000 characters.
MAX_STEPS = 1_000_000


class Drawn(NamedTuple):
    """If `turned`, it lies on its side. Text belongs `safe` points inside its cut."""

    drawing: Drawing
    canvas: Canvas
    turned: bool
    safe: float
    scale: float


class Template:
    """Do not draw one that has `mistakes`. `names` are those that its expressions read."""

    def __init__(self, file: Source, library: Library, tools: Tools) -> None:
        compiler = Compiler(library, tools, KINDS)
        self.mistakes = compiler.mistakes
        self.names = compiler.names
        self._reads = compiler.reads
        self._file = file
        self._overworked = False
        self._values = library.values
        self.mistakes += library.mistakes()
        for token in library.tokens.values():
            if "fill" in token.value:
                compiler.properties(token, ["fill"])
        try:
            if "elements" not in file.value:
                raise Mistake("layout", "This template draws nothing.", "Give it `elements`.", file)
            if tools.translator:
                # A text must know which of the card's fields lie behind these names.
                compiler.bindings(file.entries("with"))
            self._elements = compiler.elements(file["elements"])
            given = file.entries()
            # Such a template is not scaled, but lays itself out by `page`.
            self.any_size = file.value.get("size") == "any"
            stated = "size" in given and not self.any_size
            self._size = compiler.setting(given["size"], _size)({}) if stated else None
            self._safe = (
                compiler.setting(given["safe"], read_length)({}) if "safe" in given else None
            )
            self._bindings = compiler.bindings(file.entries("with"))
            self.title = str(file.value.get("title", ""))
        except Mistake as mistake:
            self.mistakes.append(mistake)

    def reads_field(self, field: str) -> bool:
        entries = {"", field, *("rules_markup", "rules_text") * (field == "text")}
        return "role" in self.names or any(("card", entry) in self._reads for entry in entries)

    def draw(
        self,
        names: Names,
        size: Size,
        *,
        seed: str,
        turn: bool,
        usual: Size | None = None,
        overleaf: bool = False,
        margin: float = 0.0,
        shape: str = "rectangle",
    ) -> Drawn:
        """Draw at `size`. `usual` is given for a card: the size to assume if none is stated.

        All is scaled alike until one side fits; the other side grows, and elements follow the
        edges that they are measured from. With `turn`, a landscape template lies on its side
        to fill a portrait size, and the other way round. Its top is then at the left, which on
        the side that is `overleaf` is the right. The design stops `margin` short of each edge,
        and only what bleeds fills the rest.
        """
        own = self._size or usual or size
        if self.any_size:
            own = size[0] - 2 * margin, size[1] - 2 * margin
        # On its side, a hexagon with a point on top would have a flat top.
        turn = turn and shape == "rectangle"
        turned = turn and (own[0] - own[1]) * (size[0] - size[1]) < 0
        width, height = (side - 2 * margin for side in (size[::-1] if turned else size))
        scale = round(min(width / own[0], height / own[1]), 9)
        page = Box(0.0, 0.0, width / scale, height / scale)
        canvas = Canvas(page, (BLEED + margin) / scale, seed)
        in_mm = {"width": round(page.width / MM, 3), "height": round(page.height / MM, 3)}
        scope = {"page": {**in_mm, "shape": shape}, **self._values, **names}
        try:
            # Past the limit once, it is not tried again on every other card.
            with limited(0 if self._overworked else MAX_STEPS):
                for name, binding in self._bindings:
                    scope[name] = binding(scope)
                render_all(self._elements, canvas, page, scope)
        except Mistake as mistake:
            canvas.mistakes.append(mistake)
        except OverworkError:
            self._overworked = True
            message = "This template is past the limit of what one face or page may draw."
            fix = "Repeat less, or use fewer pictures and shorter texts."
            canvas.mistakes.append(Mistake("limit", message, fix, self._file))
        canvas.items += canvas.overflows
        canvas.overflows.clear()
        usual_margin = SAFE if usual else 0.0
        safe = self._safe.of(min(page[2:])) if self._safe else usual_margin
        _warn_outside(canvas, safe, shape)
        if margin:
            canvas = canvas.moved((1.0, 0.0, 0.0, 1.0, margin / scale, margin / scale))
        if turned or scale != 1:
            matrix: Matrix = (scale, 0.0, 0.0, scale, 0.0, 0.0)
            if turned and overleaf:
                matrix = (0.0, scale, -scale, 0.0, size[0], 0.0)
            elif turned:
                matrix = (0.0, -scale, scale, 0.0, 0.0, size[1])
            canvas = canvas.moved(matrix)
        drawing = Drawing(*size, tuple(canvas.items), shape)
        return Drawn(drawing, canvas, turned, safe * scale, scale)


def _size(value: object) -> Size:
    try:
        return stated_size(str(value))
    except ValueError as error:
        raise Mistake("length", str(error)) from None


def _holds_middle(room: Box, word: Box) -> bool:
    x, y = word.x + word.width / 2 - room.x, word.y + word.height / 2 - room.y
    return 0 <= x <= room.width and 0 <= y <= room.height


def _warn_outside(canvas: Canvas, safe: float, shape: str) -> None:
    size = canvas.page.width, canvas.page.height
    # A paragraph's empty corners may well lie outside a circle, so there each word is measured.
    words = [] if shape == "rectangle" else list(text_boxes(canvas.items))
    for wording, room in canvas.writing:
        boxes = [word for word in words if _holds_middle(room, word)] or [room]
        margin = min([distance_inside(shape, size, box) for box in boxes])
        if margin >= safe - 0.05:
            continue
        if margin < -0.05:
            message, fix = "This text runs past the edge, and would be cut off.", "Move it in."
            canvas.mistakes.append(Mistake("text-fit", message, fix, wording.source))
        else:
            message = f"This text comes within {safe / MM:.1f} mm of the cut, and may be trimmed."
            fix = "Move it in, or lower the template's `safe`."
            warning = Mistake("safe-zone", message, fix, wording.source, severity="warning")
            canvas.mistakes.append(warning)
