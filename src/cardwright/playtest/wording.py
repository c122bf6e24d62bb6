"""Figures in words, the same on the page and in the terminal."""

from collections.abc import Sequence

from cardwright.playtest.estimates import Estimate

# Of the text in a terminal.
WIDTH = 96
NOT_PEOPLE = (
    "These are bot games. People play differently, so take the figures as leads for the table."
)
RANDOM_STALLS = (
    "The random bot may be the cause, since it makes and undoes moves that no person would."
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def percent(share: Estimate) -> str:
    return f"{share.value:.1%} ({share.low:.1%} to {share.high:.1%})"


def signed(number: float, scale: float = 100) -> str:
    """A difference in points, unless it has another scale."""
    return f"{round(number * scale, 1) + 0.0:+.1f}"


def interval(change: Estimate, scale: float = 100) -> str:
    """An interval that leaves out zero gets the places that show it."""
    ends, places = (change.low * scale, change.high * scale), 1
    while change.excludes(0) and places < 6 and not all(round(end, places) for end in ends):
        places += 1
    return " to ".join(f"{round(end, places) + 0.0:+.{places}f}" for end in ends)


def points(change: Estimate) -> str:
    return f"{signed(change.value)} points ({interval(change)})"


def listed(names: Sequence[str], most: int = 6) -> str:
    if len(names) > most + 1:
        names = [*names[:most], f"{len(names) - most} more"]
    between = "; " if any("," in name for name in names) else ", "
    return " and ".join(filter(None, [between.join(names[:-1]), *names[-1:]]))


def bot_list(bots: Sequence[str]) -> str:
    names = list(dict.fromkeys(bots))
    return f"{listed(names)} bot{'s' * (len(names) > 1)}"


def seat_name(seat: int) -> str:
    return f"{_ORDINALS[seat]} seat" if seat < len(_ORDINALS) else f"{seat + 1}th seat"


def ending_words(ending: str) -> str:
    return ending.replace("_", " ")


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Indented lines of aligned text. The first column is set left, and so is the last."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    sides = ["<", *">" * (len(widths) - 2), "<"]
    return ["  " + "  ".join(map("{:{}{}}".format, row, sides, widths)).rstrip() for row in rows]


def printable(text: str) -> str:
    """A file from elsewhere must not be able to steer the terminal."""
    return "".join(c if c.isprintable() else " " for c in text)
