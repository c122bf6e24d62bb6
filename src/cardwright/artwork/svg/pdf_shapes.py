"""The renderer's PDF page as a drawing's shapes, which can be tinted, outlined and washed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any

from pypdf import PdfReader
from pypdf.generic import ContentStream

from cardwright.artwork.geometry import area, bounds, moved, then
from cardwright.drawing.colours import BLACK
from cardwright.drawing.model import Box, Colour, Group, Item, Matrix, Outline, Segment, Shape

_VERBS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_PEN = {"w": "width", "J": "cap", "j": "join", "M": "mitre"}


@dataclass(frozen=True)
class _State:
    matrix: Matrix
    clips: tuple[Outline, ...] = ()
    fill: Colour = BLACK
    stroke: Colour = BLACK
    fill_opacity: float = 1.0
    stroke_opacity: float = 1.0
    width: float = 1.0
    cap: float = 0
    join: float = 0
    mitre: float = 10.0
    dash: tuple[float, ...] = ()


def read_page(pdf: bytes) -> tuple[Box, tuple[Item, ...], bool]:
    """The page, its shapes, and whether those are all that there is to it."""
    page = PdfReader(BytesIO(pdf)).pages[0]
    box = Box(0, 0, float(page.mediabox.width), float(page.mediabox.height))
    reader = _Reader(box)
    state = _State((1, 0, 0, -1, 0, box.height))
    return box, tuple(reader.items(page["/Contents"], page["/Resources"], state)), reader.exact


def covers(outline: Outline, page: Box) -> bool:
    """Whether it is a rectangle over the whole page."""
    x, y, width, height = bounds(outline)
    over = max(x, y, page.width - x - width, page.height - y - height) < 0.01
    return over and len(outline) <= 6 and abs(area(outline)) > 0.999 * width * height


class _Reader:
    def __init__(self, page: Box) -> None:
        self._page = page
        self.exact = True

    def items(self, stream: Any, resources: Any, state: _State) -> Iterator[Item]:
        saved: list[_State] = []
        path: list[Segment] = []
        for operands, code in ContentStream(stream, None).operations:
            operator = code.decode()
            numbers: Any = tuple(float(one) for one in operands if isinstance(one, int | float))
            match operator:
                case "m" | "l" | "c" | "h":
                    place: tuple[float, ...] = numbers
                    path.append((_VERBS[operator], *place))
                case "f" | "f*" | "S" | "B" | "B*":
                    yield from _painted(tuple(path), operator, state)
                    path = []
                case "W" | "W*":
                    if not covers(clip := moved(tuple(path), state.matrix), self._page):
                        self.exact &= operator == "W"
                        state = replace(state, clips=(*state.clips, clip))
                case "n":
                    path = []
                case "q":
                    saved.append(state)
                case "Q":
                    state = saved.pop()
                case "Do" if (form := resources["/XObject"][operands[0]])["/Subtype"] == "/Form":
                    self.exact = False
                    yield from self.items(form, form.get("/Resources", {}), state)
                case _:
                    state = self._changed(state, operator, operands, numbers, resources)

    def _changed(
        self, state: _State, operator: str, operands: Any, numbers: Any, resources: Any
    ) -> _State:
        match operator:
            case "cm":
                return replace(state, matrix=then(numbers, state.matrix))
            case "scn" | "SCN" if numbers:
                colour = Colour(*(numbers * 3)[:3])
                if operator == "scn":
                    return replace(state, fill=colour)
                return replace(state, stroke=colour)
            case "w" | "J" | "j" | "M":
                return replace(state, **{_PEN[operator]: numbers[0]})
            case "d":
                self.exact &= numbers == (0,)
                return replace(state, dash=tuple(map(float, operands[0])))
            case "gs":
                said = resources["/ExtGState"][operands[0]]
                self.exact &= said.keys() <= {"/Type", "/ca", "/CA"}
                fill = said.get("/ca", state.fill_opacity)
                stroke = said.get("/CA", state.stroke_opacity)
                return replace(state, fill_opacity=float(fill), stroke_opacity=float(stroke))
        self.exact &= operator in ("cs", "CS")
        return state


def _painted(outline: Outline, operator: str, state: _State) -> Iterator[Item]:
    shapes = []
    if operator != "S":
        even_odd = operator.endswith("*")
        shapes.append(Shape(outline, state.fill, opacity=state.fill_opacity, even_odd=even_odd))
    if operator[0] != "f":
        line = Shape(
            outline, None, state.stroke, state.width, state.stroke_opacity, dash=state.dash
        )
        shapes.append(replace(line, pen=(int(state.cap), int(state.join), state.mitre)))
    item = Group(tuple(shapes), state.matrix)
    for clip in state.clips:
        item = Group((item,), clip=clip)
    yield item
