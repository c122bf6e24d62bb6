"""A sheet that, printed on both sides and held to the light, shows the printer's back offset.

The front has two lines. The back has a ladder of rungs for each, every rung half a millimetre
further along than the last. A rung that lands on its line has been moved by just the amount
that all backs should be, and that amount is written beside it.
"""

from collections.abc import Mapping

from cardwright.cards import Game
from cardwright.drawing.colours import BLACK
from cardwright.drawing.model import MM, Box, Drawing, Group, Item, Shape
from cardwright.drawing.outlines import ellipse
from cardwright.layout import Designer
from cardwright.press.guides import RULER_DEPTH, Line
from cardwright.press.imposition import (
    FitError,
    Page,
    Place,
    SheetFormat,
    behind,
    millimetres,
    plan_sheet,
)
from cardwright.press.lettering import DASHED, GREY, HEADING, NOTE, Letterer, ruled
from cardwright.press.pdf import Bookmark
from cardwright.press.settings import Settings, load_settings
from cardwright.press.sheets import Printout, draw_ruler
from cardwright.problems import Problem

# Half millimetres each way.
_STEPS = range(-12, 13)
_PITCH = 3.8 * MM
_LADDER = len(_STEPS) * _PITCH
# The block that holds all that is printed, so that one design serves every paper.
_WIDTH, _HEIGHT = 186 * MM, 186 * MM
_FIGURE = NOTE._replace(size=8.5, align="right")


def calibration_pages(sheet: SheetFormat, page: Page, letterer: Letterer) -> Printout:
    room = page.printable
    if room.width < _WIDTH or room.height < _HEIGHT:
        raise FitError(
            f"The calibration page needs {millimetres(_WIDTH, _HEIGHT)}, but this paper has"
            f" {millimetres(room.width, room.height)} inside its margins.",
            "Use A4, Letter or larger paper, or a narrower margin.",
        )
    left, top = (page.width - _WIDTH) / 2, (page.height - _HEIGHT) / 2
    # These three are as seen on the back. The words keep to a band of their own, above and
    # below, so that neither side's writing shows through the ladders.
    middle = page.height / 2
    across = Box(left + 40 * MM, middle - _LADDER / 2, 0, _LADDER)
    down = Box(left + 78 * MM, middle + 18 * MM, _LADDER, 0)
    spot = Box(left + 120 * MM, middle - 38 * MM, 10 * MM, 10 * MM)
    axis = page.axis(sheet.flip)
    *lines, front_spot = (behind(Place(box), page, axis).box for box in (across, down, spot))

    setup = f"{page.orientation}, flipped on the {sheet.flip} edge"
    front: list[Item] = [
        ruled((((x, y), (x + width, y + height)) for x, y, width, height in lines), 0.7),
        Shape(ellipse(front_spot), BLACK),
        draw_ruler(Place(Box(left, top + _HEIGHT - RULER_DEPTH, _WIDTH, RULER_DEPTH)), letterer),
        letterer.line("Calibration: front", HEADING, left, top + 4 * MM),
    ]
    steps = (
        f"Print both pages on one sheet of plain paper: **actual size, {setup}**, from the tray"
        " that you use for cards. Check the ruler below against a real one. Then hold the sheet"
        " up to a lamp or a window, and read the other side."
    )
    front += letterer.paragraphs(steps, NOTE, left, top + 10 * MM, _WIDTH)

    ring = Box(spot.x - 7 * MM, spot.y - 7 * MM, 24 * MM, 24 * MM)
    caption = NOTE._replace(bold=True, align="centre")
    back: list[Item] = [
        letterer.line("Calibration: back", HEADING, left, top + 4 * MM),
        Shape(ellipse(ring), stroke=GREY, stroke_width=0.6, dash=DASHED),
        letterer.line("The spot goes here", caption, spot.x + 5 * MM, ring.y + 28 * MM),
        Group(_ladder(letterer, sheet.back_offset[0]), (1, 0, 0, 1, across.x, across.y)),
        # Turned so that a larger number is further down the page.
        Group(_ladder(letterer, sheet.back_offset[1]), (0, 1, -1, 0, down.x + _LADDER, down.y)),
        letterer.line("A: across", caption, across.x, across.y + _LADDER + 4 * MM),
        letterer.line("B: down", caption, down.x + _LADDER / 2, down.y + 13 * MM),
    ]
    other = "short" if sheet.flip == "long" else "long"
    steps = (
        "**1.** The black spot should show inside the ring. If it does not, the printer flipped"
        f" on the {other} edge: change that, and print again.\n"
        "**2.** On each ladder, find the rung that lies on the line from the other side, and"
        " read its number. Between two rungs, take the number halfway."
    )
    back += letterer.paragraphs(steps, NOTE, left, top + 10 * MM, _WIDTH)
    steps = (
        "**3.** If A is 1.5 and B is -2, print with **--back-offset 1.5mm,-2mm**, or keep these"
        " lines in the game's print.yaml:\n"
        f"**back_offset: 1.5mm, -2mm**\n**orientation: {page.orientation}**\n**flip: {sheet.flip}**"
    )
    back += letterer.paragraphs(steps, NOTE, left, top + _HEIGHT - 30 * MM, _WIDTH)
    return Printout(
        [Drawing(page.width, page.height, tuple(items)) for items in (front, back)],
        [Bookmark("Front: the lines", 0), Bookmark("Back: the ladders", 1)],
    )


def _ladder(letterer: Letterer, current: float) -> tuple[Item, ...]:
    """Down the line x = 0."""
    rungs: list[Line] = []
    leaders: list[Line] = []
    items: list[Item] = []
    for row, step in enumerate(_STEPS):
        x, y = step / 2 * MM, (row + 0.5) * _PITCH
        rungs.append(((x, y - 1.4 * MM), (x, y + 1.4 * MM)))
        leaders.append(((-9 * MM, y), (x - 1 * MM, y)))
        style = _FIGURE._replace(bold=step % 2 == 0)
        items.append(letterer.line(f"{step / 2:g}".replace("-", "−"), style, -10 * MM, y))
        if current and step == round(current / MM * 2):
            note = _FIGURE._replace(align="left", italic=True)
            items.append(letterer.line("now set", note, x + 2 * MM, y))
    return (ruled(rungs, 0.7), ruled(leaders, 0.2, GREY, (0.3, 1.5)), *items)


def recalibration_warnings(
    game: Game, chosen: Settings, given: Mapping[str, str], orientation: str
) -> list[Problem]:
    """A kept offset was read with the paper going through in one way, and holds only for that."""

    sheet = chosen.sheet
    if sheet.mode != "duplex" or "back_offset" in given or not any(sheet.back_offset):
        return []
    kept = load_settings(game.project, game.name, {"mode": "duplex"})
    try:
        usual = plan_sheet(kept.sheet, kept.card_size or Designer(game).size).page.orientation
    except FitError:
        return []
    if (usual, kept.sheet.flip) == (orientation, sheet.flip):
        return []
    message = (
        f"This back offset is for {usual} sheets flipped on the {kept.sheet.flip} edge,"
        " and these are not."
    )
    fix = "Calibrate with the same options, and give --back-offset."
    return [
        Problem(f"layouts/{game.name}/print.yaml", None, "back-offset", message, fix, "warning")
    ]
