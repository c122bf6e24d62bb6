"""The report's charts, as SVG to stand inside the page. Each is narrow enough for a phone.

They are written out here because a plotting library takes longer to load than a playtest to run.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from cardwright.playtest.estimates import Estimate
from cardwright.playtest.wording import printable

# Told apart with any common colour blindness. Past the last, they repeat with dashes.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#332288", "#7a7a7a")
DASHES = {"solid": "none", "dashed": "7 3", "dotted": "2 3"}
INK, MUTED, GRID = "#22252a", "#646a73", "#e6e3dc"
LEANS = {1: "#1d5f9e", 0: "#6f757d", -1: "#b4500f"}

_WIDTH, _HEIGHT, _MARGIN, _ROW = 317, 180, 16, 37
_BROAD, _TALL = 720, 300
_LONGEST_LABEL = 44


@dataclass(frozen=True)
class _Axis:
    """It lays the values from `low` to `high` out between two places on the chart."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return round(self.start + share * (self.end - self.start), 1)

    def ticks(self, most: int, least_step: float = 0) -> list[float]:
        rough = max((self.high - self.low) / most, least_step)
        unit = 10.0 ** floor(log10(rough))
        step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
        return [n * step for n in range(ceil(self.low / step), floor(self.high / step) + 1)]


def colour(series: int) -> str:
    return COLOURS[series % len(COLOURS)]


def dashes(series: int) -> str:
    return list(DASHES)[series // len(COLOURS) % len(DASHES)]


def intervals(rows: Sequence[tuple[str, Estimate, int]], fair: float) -> str:
    """Each row is a label, a rate and its lean."""
    reach = max(0.12, *(abs(end - fair) for _, r, _ in rows for end in (r.low, r.high))) * 1.1
    x = _Axis(max(fair - reach, -0.01), min(fair + reach, 1.01), _MARGIN, _WIDTH - _MARGIN)
    base = 10 + _ROW * len(rows)
    parts = [_line(x(fair), 6, x(fair), base, MUTED, dashes="3 2")]
    for row, (label, rate, lean) in enumerate(rows):
        y = 30 + _ROW * row
        label = printable(label)
        short = label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"
        parts += [
            _line(x(rate.low), y, x(rate.high), y, LEANS[lean], width=2.2),
            _dot(x(rate.value), y, LEANS[lean], 4),
            _text(x.start, y - 9, short, "start", INK),
            _text(x.end, y - 9, f"{rate.value:.1%}", "end", INK, "bold"),
        ]
    return _svg(base + 22, [*parts, *_base(x, base, x.ticks(6), "{:.0%}".format)])


def lengths(endings: Sequence[Mapping[int, int]]) -> str:
    """How many games lasted each number of rounds, stacked by ending."""
    totals = {n: sum(each.get(n, 0) for each in endings) for counts in endings for n in counts}
    x, y = _by_round(max(totals) + 1, 0, max(totals.values()) * 1.05)
    width, parts = 0.85 * (x.end - x.start) / x.high, []
    for rounds in sorted(totals):
        below = 0
        for series, counts in enumerate(endings):
            if games := counts.get(rounds):
                top = y(below + games)
                parts.append(
                    f'<rect x="{x(rounds) - width / 2:.1f}" y="{top}" width="{width:.2f}"'
                    f' height="{y(below) - top:.1f}" fill="{colour(series)}"/>'
                )
                below += games
    return _svg(_HEIGHT, [*_frame(x, y, "Rounds", least_step=1), *parts])


def curves(lines: Mapping[int, Sequence[tuple[int, float]]]) -> str:
    """Each line's key gives its colour."""
    rounds, means = zip(*(point for line in lines.values() for point in line), strict=True)
    room = 0.06 * (max(0, *means) - min(0, *means)) or 1
    x, y = _by_round(max(rounds) + 1, min(means) - room if min(means) < 0 else 0, max(means) + room)
    parts = []
    for series, line in lines.items():
        points = " ".join(f"{x(number)},{y(mean)}" for number, mean in line)
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="{colour(series)}" stroke-width="1.8"'
            f' stroke-dasharray="{DASHES[dashes(series)]}"/>'
        )
        parts += [
            _dot(x(number), y(mean), colour(series), 3) for number, mean in line if not line[2:]
        ]
    return _svg(_HEIGHT, [*_frame(x, y, "Round", least_step=0), *parts])


class Mark(NamedTuple):
    """A card on a plot. `lean` is 1 if it is too strong, and -1 if it is too weak."""

    name: str
    place: float
    gain: Estimate
    lean: int


def strengths(marks: Sequence[Mark], fair: float, groups: Sequence[str] = ()) -> str:
    """Gains in points, over a band of `fair` each way. With `groups`, a place is one of those."""
    places = sorted({each.place for each in marks})
    gap = min((b - a for a, b in pairwise(places)), default=1)
    ends = [100 * end for each in marks for end in (each.gain.low, each.gain.high)]
    x = _Axis(places[0] - 0.6 * gap, places[-1] + 0.6 * gap, 36, _BROAD - 6)
    y = _Axis(min(-150 * fair, *ends) - 1, max(150 * fair, *ends) + 2, _TALL - 24, 7)
    top, bottom = y(100 * fair), y(-100 * fair)
    band = f'x="{x.start}" y="{top}" width="{x.end - x.start}" height="{bottom - top:.1f}"'
    parts = [f'<rect {band} fill="{GRID}" opacity=".5"/>']
    labels: list[tuple[float, float, str]] = []
    dots: list[str] = []
    for tick in y.ticks(8, 1):
        parts.append(_line(x.start, y(tick), x.end, y(tick), GRID if tick else MUTED))
        parts.append(_text(x.start - 6, y(tick) + 3.5, f"{tick:+.0f}" if tick else "0", "end"))
    ticks = places if len(places) <= 16 else x.ticks(12)
    parts += _base(x, y.start, ticks, lambda at: groups[int(at)] if groups else f"{at:g}")
    for place in places:
        column = [each for each in marks if each.place == place]
        for at, (name, _, gain, lean) in enumerate(column):
            across, up = (
                x(place + 0.6 * gap * ((at + 0.5) / len(column) - 0.5)),
                y(100 * gain.value),
            )
            reach = _line(across, y(100 * gain.low), across, y(100 * gain.high), LEANS[lean], 0.5)
            tip = f"<title>{escape(name)}: {100 * gain.value:+.1f}</title>"
            parts.append(reach)
            dots.append(f"<g>{tip}{_dot(across, up, LEANS[lean], 2.6)}</g>")
            # Names that would lie on one another are left to the table.
            if lean and all(abs(across - a) > 90 or abs(up - b) > 10 for a, b, _ in labels):
                labels.append((across, up, name[:_LONGEST_LABEL]))
    for across, up, name in labels:
        is_right = across > _BROAD * 0.8
        parts.append(
            _text(
                across + (-5 if is_right else 5), up + 3, name, "end" if is_right else "start", INK
            )
        )
    return _svg(_TALL, [*parts, *dots], _BROAD)


def _by_round(last: float, low: float, high: float) -> tuple[_Axis, _Axis]:
    return _Axis(0, last, 44, _WIDTH - _MARGIN), _Axis(low, high, _HEIGHT - 36, 7)


def _frame(x: _Axis, y: _Axis, label: str, *, least_step: float) -> Iterator[str]:
    for tick in y.ticks(6, least_step):
        yield _line(x.start, y(tick), x.end, y(tick), GRID)
        yield _text(x.start - 6, y(tick) + 3.5, f"{tick:,.7g}", "end")
    yield from _base(x, y.start, x.ticks(8, 1), "{:,.0f}".format)
    yield _text((x.start + x.end) / 2, y.start + 29, label)


def _base(x: _Axis, y: float, ticks: list[float], word: Callable[[float], str]) -> Iterator[str]:
    yield _line(x.start, y, x.end, y, MUTED)
    for tick in ticks:
        yield _line(x(tick), y, x(tick), y + 3.5, MUTED)
        yield _text(x(tick), y + 15, word(tick))


def _line(
    x1: float, y1: float, x2: float, y2: float, ink: str, width: float = 0.8, dashes: str = "none"
) -> str:
    look = f'stroke="{ink}" stroke-width="{width}" stroke-dasharray="{dashes}"'
    return f'<path d="M{x1:g} {y1:g}L{x2:g} {y2:g}" {look}/>'


def _dot(x: float, y: float, ink: str, radius: float) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius}" fill="{ink}"/>'


def _text(
    x: float, y: float, text: str, anchor: str = "middle", ink: str = MUTED, weight: str = "normal"
) -> str:
    look = f'text-anchor="{anchor}" fill="{ink}" font-weight="{weight}"'
    # The white edge keeps a label clear of a line behind it.
    edge = 'stroke="#fff" stroke-width="3" paint-order="stroke"'
    return f'<text x="{x:g}" y="{y:g}" {look} {edge}>{escape(text)}</text>'


def _svg(height: float, parts: Iterable[str], width: float = _WIDTH) -> str:
    return f'<svg viewBox="0 0 {width} {height}" font-size="10">{"".join(parts)}</svg>'
