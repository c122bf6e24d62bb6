"""Where cards go on a sheet, and where their backs go. Lengths are points, from the top left."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cardwright.drawing.model import MM, Box, Size
from cardwright.problems import InputError, Problem

# Three poker cards fill Letter to a quarter-inch margin exactly; rounding must not lose a row.
TOLERANCE = 0.01
# Between round or hexagonal cards, each of which has a cut line of its own.
_ROOM_FOR_SCISSORS = 2 * MM

Mode = Literal["fronts", "duplex", "gutterfold"]
Flip = Literal["long", "short"]
Orientation = Literal["auto", "portrait", "landscape"]
# The line about which a sheet is turned over or folded.
Axis = Literal["vertical", "horizontal"]


class FitError(InputError):
    """Something is too large for the paper. The message has the numbers."""

    def __init__(self, message: str, fix: str) -> None:
        super().__init__([Problem("", None, "fit", message, fix)])


@dataclass(frozen=True)
class SheetFormat:
    paper: Size
    mode: Mode = "fronts"
    flip: Flip = "long"
    orientation: Orientation = "auto"
    bleed: float = 0.0
    # Between one card's bleed and the next one's.
    gap: float = 0.0
    # What the printer cannot reach along the paper's long edges, and along its short ones.
    margin: tuple[float, float] = (5 * MM, 5 * MM)
    # Between the fronts and the backs of a gutterfold sheet.
    gutter: float = 6 * MM
    # How far to move duplex backs, right and down, on their own page.
    back_offset: tuple[float, float] = (0.0, 0.0)

    def pages(self) -> Iterator["Page"]:
        """The ways round that the paper may lie, portrait first."""
        short, long = sorted(self.paper)
        if self.orientation != "landscape":
            yield Page(short, long, self.margin[0], self.margin[1])
        if self.orientation != "portrait":
            yield Page(long, short, self.margin[1], self.margin[0])


class Page(NamedTuple):
    width: float
    height: float
    margin_x: float
    margin_y: float

    @property
    def orientation(self) -> Orientation:
        return "landscape" if self.width > self.height else "portrait"

    @property
    def printable(self) -> Box:
        width, height = self.width - 2 * self.margin_x, self.height - 2 * self.margin_y
        return Box(self.margin_x, self.margin_y, width, height)

    def axis(self, flip: Flip) -> Axis:
        return "vertical" if (flip == "long") == (self.orientation == "portrait") else "horizontal"


class Place(NamedTuple):
    """Where a card is cut, and by how many degrees it is turned clockwise."""

    box: Box
    turn: int = 0


@dataclass(frozen=True)
class Plan:
    """`backs[n]` lies behind `fronts[n]`: overleaf, or across the `fold` if there is one."""

    page: Page
    bleed: float
    fronts: tuple[Place, ...]
    backs: tuple[Place, ...] = ()
    fold: Axis | None = None
    shape: str = "rectangle"


class Cut(NamedTuple):
    """The size and shape of a card. `str()` gives them in words."""

    size: Size
    shape: str = "rectangle"

    @property
    def stated_shape(self) -> str:
        """As game.yaml has it."""
        return "flat-" * (self.shape == "hexagon" and self.size[0] > self.size[1]) + self.shape

    def __str__(self) -> str:
        if self.shape == "rectangle":
            return millimetres(*self.size)
        return f"{millimetres(min(self.size))} {self.stated_shape}"


def plan_sheet(sheet: SheetFormat, card: Size, shape: str = "rectangle") -> Plan:
    """The grid that holds the most cards; of equals, the one that is easiest to read."""
    if shape != "rectangle":
        sheet = replace(sheet, gap=max(sheet.gap, _ROOM_FOR_SCISSORS))
    folds: tuple[Axis | None, ...] = (
        ("vertical", "horizontal") if sheet.mode == "gutterfold" else (None,)
    )
    if sheet.mode == "gutterfold":
        # Foot to foot along the fold is the form that people know.
        ways = [(page, turn) for page in sheet.pages() for turn in (270, 0)]
    else:
        ways = [(page, turn) for turn in (0, 90) for page in sheet.pages()]
    options = [
        (page, fold, _grid(sheet, card, page, turn, fold)) for fold in folds for page, turn in ways
    ]
    page, fold, fronts = max(options, key=lambda option: len(option[2]))
    if not fronts:
        raise _too_large(sheet, card)
    backs: tuple[Place, ...] = ()
    if fold:
        backs = tuple(behind(place, page, fold) for place in fronts)
    elif sheet.mode == "duplex":
        axis = page.axis(sheet.flip)
        backs = tuple(behind(place, page, axis, sheet.back_offset) for place in fronts)
    plan = Plan(page, sheet.bleed, fronts, backs, fold, shape)
    if backs and min(clearance(page, bounds(backs, sheet.bleed))) < -TOLERANCE:
        room = clearance(page, bounds(fronts, sheet.bleed))
        raise FitError(
            f"A back offset of {millimetres(*sheet.back_offset, joint=', ')} moves the backs off"
            f" the paper, which has {millimetres(*room, joint=' and ')} to spare.",
            "Check the offset with `cardwright calibrate`, or widen the margin.",
        )
    return plan


def behind(front: Place, page: Page, axis: Axis, offset: Size = (0.0, 0.0)) -> Place:
    """Mirror the position, and the direction of the card's top, but never the picture."""
    x, y, width, height = front.box
    if axis == "vertical":
        x, turn = page.width - x - width, -front.turn
    else:
        y, turn = page.height - y - height, 180 - front.turn
    return Place(Box(x + offset[0], y + offset[1], width, height), turn % 360)


def bounds(places: tuple[Place, ...], bleed: float) -> Box:
    left = min(place.box.x for place in places) - bleed
    top = min(place.box.y for place in places) - bleed
    right = max(place.box.x + place.box.width for place in places) + bleed
    bottom = max(place.box.y + place.box.height for place in places) + bleed
    return Box(left, top, right - left, bottom - top)


def clearance(page: Page, box: Box) -> Size:
    """The least paper beside the box, and the least above or below it."""
    return (
        min(box.x, page.width - box.x - box.width),
        min(box.y, page.height - box.y - box.height),
    )


def millimetres(*lengths: float, joint: str = " x ") -> str:
    return joint.join(f"{round(length / MM, 2) + 0.0:g}" for length in lengths) + " mm"


def _grid(
    sheet: SheetFormat, card: Size, page: Page, turn: int, fold: Axis | None
) -> tuple[Place, ...]:
    width, height = card[::-1] if turn else card
    columns = _along(sheet, width, page.width, page.margin_x, folded=fold == "vertical")
    rows = _along(sheet, height, page.height, page.margin_y, folded=fold == "horizontal")
    return tuple(Place(Box(x, y, width, height), turn) for y in rows for x in columns)


def _along(
    sheet: SheetFormat, card: float, paper: float, margin: float, *, folded: bool
) -> list[float]:
    """Where cards start along one edge: centred, or ending at the gutter of a fold."""
    pitch = card + 2 * sheet.bleed + sheet.gap
    room = (paper - sheet.gutter) / 2 - margin if folded else paper - 2 * margin
    count = int((room + sheet.gap + TOLERANCE) // pitch)
    used = count * pitch - sheet.gap
    start = (paper - sheet.gutter) / 2 - used if folded else (paper - used) / 2
    return [start + sheet.bleed + index * pitch for index in range(count)]


def _too_large(sheet: SheetFormat, card: Size) -> FitError:
    short, long = sorted(side + 2 * sheet.bleed for side in card)
    page = next(sheet.pages())
    room = [max(side, 0.0) for side in page.printable[2:]]
    what = f"A card of {millimetres(*card)}"
    if sheet.bleed:
        what += f" with {millimetres(sheet.bleed)} of bleed"
    if sheet.mode == "gutterfold":
        what, short = f"{what}, its back and the gutter need", 2 * short + sheet.gutter
    else:
        what = f"{what} needs" if sheet.bleed else "A card needs"
    return FitError(
        f"{what} {millimetres(short, long)}, but paper of {millimetres(page.width, page.height)}"
        f" has {millimetres(*room)} inside its margins.",
        "Use larger paper, a smaller card, or less bleed or margin.",
    )
