"""The report as one HTML page that needs no other file."""

import base64
import hashlib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from cardwright.bots.names import LEARNED
from cardwright.playtest import wording
from cardwright.playtest.lab.impact import Impact
from cardwright.playtest.lab.plain_cards import describe, numbers_of
from cardwright.playtest.lab.report import plots
from cardwright.playtest.lab.report.findings import findings
from cardwright.playtest.lab.report.report_data import Rate, ReportData
from cardwright.playtest.lab.report.sample_games import Story
from cardwright.problems import counted

# How far from a fair share a cell of the matrix has its deepest colour.
_DEEPEST = 0.25


@cache
def template(name: str = "report.html") -> Template:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(
        counted=counted,
        describe=describe,
        ending_words=wording.ending_words,
        seat_name=wording.seat_name,
        signed=wording.signed,
        listed=wording.listed,
        percent="{:.1%}".format,
        thousands="{:,}".format,
    )
    return environment.from_string(_own_file(name), {"style": Markup(_own_file("report.css"))})


def page(
    report: ReportData,
    stories: Sequence[Story],
    pictures: Mapping[str, bytes],
    games_page: str = "",
) -> str:
    """`pictures` holds WebP files by card id. `games_page` steps through the stories."""
    script = _own_file("report.js")
    return template().render(
        report=report,
        findings=findings(report),
        stories=stories,
        games_page=games_page,
        pictures={key: _base64(picture) for key, picture in pictures.items()},
        charts=_charts(report),
        colour=plots.colour,
        dashes=plots.dashes,
        shade=lambda rate: _shade(rate, report.fair),
        scale=_scale,
        numbers_of=numbers_of,
        Rate=Rate,
        script=Markup(script),
        script_hash=_base64(hashlib.sha256(script.encode()).digest()),
    )


def _charts(report: ReportData) -> dict[str, Any]:
    def intervals(rates: Mapping[str, Rate]) -> Markup:
        rows = [(label, rate.estimate, rate.lean) for label, rate in rates.items()]
        return Markup(plots.intervals(rows, report.fair) if rows else "")

    curves = {}
    for gauge, sides in report.curves.items():
        lines = {
            report.curve_names.index(side): [(point.round, point.mean) for point in curve]
            for side, curve in sides.items()
        }
        curves[gauge] = Markup(plots.curves(lines))
    ladder = Markup("")
    if report.ladder:
        rates = report.ladder.rates
        even = rates[LEARNED]
        rows = [
            (bot.capitalize(), rate, (rate.low > even.high) - (rate.high < even.low))
            for bot, rate in reversed(rates.items())
        ]
        ladder = Markup(plots.intervals(rows, even.value))
    return {
        "ladder": ladder,
        "standings": intervals(report.standings),
        "seats": intervals(
            {wording.seat_name(n).capitalize(): r for n, r in enumerate(report.seats)}
        ),
        "lengths": Markup(plots.lengths([report.observations.lengths[e] for e in report.endings])),
        "curves": curves,
    }


def _shade(rate: Rate, fair: float) -> str:
    gap = rate.estimate.value - fair
    depth = min(abs(gap) / _DEEPEST, 1) * 0.45
    return f"{plots.COLOURS[gap < 0]}{round(depth * 255):02x}"


def _scale(impact: Impact) -> tuple[float, float]:
    """Where the bars of a table of impact begin, and how far they reach."""
    low = min(0, *(each.gain.low for each in impact.cards))
    return low, max(0, *(each.gain.high for each in impact.cards)) - low


def _own_file(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode("ascii")
