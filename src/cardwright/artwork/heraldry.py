"""A coat of arms on a metal-rimmed shield."""

from collections.abc import Callable, Mapping
from typing import Any

from cardwright.artwork.finishes import darker, downward, lighter, metal
from cardwright.artwork.geometry import contained, onto, parse_path
from cardwright.artwork.icons import Icon
from cardwright.drawing.colours import BLACK, WHITE, parse_colour
from cardwright.drawing.model import Box, Colour, Group, Item, Paint, Shape

# Everything here is drawn on a shield 100 wide and 120 high.
SHIELD = Box(0, 0, 100, 120)
FIELD = Box(7, 7, 86, 105)
_RIM = "M1 6Q50 -4 99 6V52C99 86 74 107 50 119C26 107 1 86 1 52Z"
_INSIDE = "M8 12Q50 4 92 12V52C92 81 71 100 50 111C29 100 8 81 8 52Z"
_GLEAM = "M0 0H100V14C60 20 25 42 0 74Z"

TINCTURES = {
    "or": "#ecc45c",
    "argent": "#eef0f0",
    "gules": "#b0222a",
    "azure": "#1f4e9c",
    "vert": "#1f6e3e",
    "purpure": "#63308a",
    "sable": "#1b1a20",
    "tenne": "#c0641f",
    "sanguine": "#701420",
    "murrey": "#7c2250",
    "celeste": "#7dbbe3",
    "cendree": "#767c86",
}
# The part of the field that takes the second tincture.
DIVISIONS = {
    "per-pale": "M50 0H100V120H50Z",
    "per-fess": "M0 56H100V120H0Z",
    "per-bend": "M0 4L100 104V120H0Z",
    "per-bend-sinister": "M100 4V120H0V104Z",
    "per-chevron": "M0 96L50 46L100 96V120H0Z",
    "per-saltire": "M0 4L50 54L0 104ZM100 4V104L50 54Z",
    "quarterly": "M50 0H100V54H50ZM0 54H50V120H0Z",
    "gyronny": "M50 54L0 4V0H50ZM50 54L100 4V54ZM50 54L100 104V120H50ZM50 54L0 104V54Z",
    "paly": "".join(f"M{x} 0h14V120h-14Z" for x in (22, 50, 78)),
    "barry": "".join(f"M0 {y}H100v17H0Z" for y in (25, 59, 93)),
    "wavy": "".join(
        f"M0 {y}q12.5 -9 25 0t25 0t25 0t25 0v10q-12.5 9 -25 0t-25 0t-25 0t-25 0Z" for y in (78, 98)
    ),
    "chequy": "".join(
        f"M{8 + 21 * x} {7 + 21 * y}h21v21h-21Z" for x in range(4) for y in range(5) if (x + y) % 2
    ),
}
ORDINARIES = {
    "chief": "M0 0H100V34H0Z",
    "chief-indented": "M0 0H100V20L92 20" + "l-10.5 13l-10.5 -13" * 4 + "H0Z",
    "base": "M0 88H100V120H0Z",
    "base-indented": "M0 96L22 80L36 92L50 78L64 92L78 80L100 96V120H0Z",
    "pale": "M34 0H66V120H34Z",
    "fess": "M0 39H100V71H0Z",
    "bend": "M0 -14L100 86V122L0 22Z",
    "bend-sinister": "M100 -14V22L0 122V86Z",
    "chevron": "M0 84L50 36L100 84V110L50 62L0 110Z",
    "cross": "M39 0H61V41H100V63H61V120H39V63H0V41H39Z",
    "saltire": "M0 -10L100 90V118L0 18ZM100 -10V18L0 118V90Z",
    "pile": "M14 0H86L50 104Z",
    "bordure": "M0 0H100V120H0ZM16 19V52C16 76 33 92 50 102C67 92 84 76 84 52V19Q50 13 16 19Z",
}
# Where one, two or three charges stand.
_PLACES = {
    1: (Box(19, 21, 62, 64),),
    2: (Box(14, 30, 34, 42), Box(52, 30, 34, 42)),
    3: (Box(16, 18, 30, 30), Box(54, 18, 30, 30), Box(34, 62, 32, 32)),
}


def tincture(name: str) -> Colour:
    """A herald's name for a colour, or any colour. Raises ValueError for anything else."""
    return parse_colour(TINCTURES.get(name, name))


def blazon(arms: Mapping[str, Any], icon: Callable[[str], Icon]) -> list[Item]:
    """The field and what lies on it, in the shield's own space."""
    items: list[Item] = [Shape(parse_path(_INSIDE), _enamel(arms["field"]))]
    for key, paths in (("division", DIVISIONS), ("ordinary", ORDINARIES)):
        if part := arms.get(key):
            items.append(Shape(parse_path(paths[part["kind"]]), _enamel(part["tincture"])))
    if charge := arms.get("charge"):
        figure = icon(charge["icon"])
        edge = darker(tincture(arms["field"]), 0.6)
        dark = sum(tincture(charge["tincture"])) < 1.2
        for place in _PLACES[charge.get("count", 1)]:
            outline = figure.filling(place)
            # A dark edge keeps a pale charge clear where it crosses a pale part of the field.
            if not dark:
                items.append(Shape(outline, None, edge, 2.6))
            items.append(Shape(outline, _enamel(charge["tincture"]), even_odd=figure.even_odd))
    return items


def shield(field: list[Item], rim: str, box: Box) -> Item:
    """The field set in its rim, as large as fits the box."""
    outer, inner = parse_path(_RIM), parse_path(_INSIDE)
    edge = darker(tincture(rim), 0.75)
    items = (
        Shape(outer, metal(tincture(rim), SHIELD)),
        Shape(outer, None, edge, 1.6),
        Group((*field, Shape(parse_path(_GLEAM), WHITE, opacity=0.1)), clip=inner),
        Shape(inner, None, BLACK, 1.4, opacity=0.55),
    )
    return Group(items, onto(SHIELD, contained((SHIELD.width, SHIELD.height), box)))


def _enamel(name: str) -> Paint:
    colour = tincture(name)
    return downward(8, 112, lighter(colour, 0.08), colour, darker(colour, 0.25))
