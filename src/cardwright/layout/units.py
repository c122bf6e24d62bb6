"""Physical lengths and card sizes, as points."""

import re

from cardwright.drawing.model import MM
from cardwright.problems import nearest

UNITS = {"mm": MM, "cm": 10 * MM, "in": 72.0, "pt": 1.0}

CARD_SIZES = {
    "poker": "2.5 x 3.5 in",
    "63x88": "63 x 88 mm",
    "bridge": "2.25 x 3.5 in",
    "tarot": "2.75 x 4.75 in",
    "mini": "1.75 x 2.5 in",
    "japanese": "59 x 86 mm",
}

NUMBER = r"(?:\d{1,6}(?:\.\d*)?|\.\d+)"
_UNIT = "|".join(UNITS)
_LENGTH = re.compile(rf"([+-]?)\s*({NUMBER})(?:/([1-9]\d{{0,3}}))?\s*({_UNIT})?")
_SIZE = re.compile(rf"({NUMBER})\s*({_UNIT})?\s*[x×]\s*({NUMBER})\s*({_UNIT})")


def parse_length(text: str) -> float:
    """`3mm`, `-0.5 cm`, `1/8in` or `9pt`. Only 0 needs no unit. Raises ValueError."""
    match = _LENGTH.fullmatch(text.strip().lower().replace("−", "-"))
    if not match or not (match[4] or float(match[2]) == 0):
        raise ValueError(
            f"'{text}' is not a length. Write a number and mm, cm, in or pt, such as 3mm or 1/8in."
        )
    points = float(match[2]) / int(match[3] or 1) * UNITS[match[4] or "pt"]
    return -points if match[1] == "-" else points


def stated_size(text: str) -> tuple[float, float]:
    """As `card_size`, or one length: that across a circle, a hexagon or a square."""
    alone = re.fullmatch(rf"({NUMBER})\s*({_UNIT})", text.strip().lower())
    if alone and (across := parse_length(text)) >= 5 * MM:
        return across, across
    return card_size(text)


def card_size(text: str) -> tuple[float, float]:
    """The width and height of a named size, or of `70 x 120 mm`. Raises ValueError."""
    name = "".join(text.lower().split()).replace("×", "x")
    match = _SIZE.fullmatch(CARD_SIZES.get(name, text.strip().lower()))
    if not match:
        close = nearest(name, CARD_SIZES, limit=1) if name.isalpha() else []
        guess = f" Did you mean '{close[0]}'?" if close else ""
        raise ValueError(
            f"'{text}' is not a card size.{guess} Use one of {', '.join(CARD_SIZES)}, "
            "or a width and height such as '70 x 120 mm' or '2 x 3 in'."
        )
    width, height = float(match[1]) * UNITS[match[2] or match[4]], float(match[3]) * UNITS[match[4]]
    if min(width, height) < 5 * MM:
        raise ValueError(f"'{text}' is too small for a card. Make each side at least 5 mm.")
    return width, height
