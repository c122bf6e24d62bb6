"""A report's figures as JSON and CSV."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import Any

from cardwright.documents.spreadsheets.delimited import guarded
from cardwright.playtest.estimates import Estimate, rounded
from cardwright.playtest.lab.report.findings import findings
from cardwright.playtest.lab.report.report_data import Rate, ReportData

FORMAT = 1
JSON_FILE = "report.json"
# Of an interval.
_ENDS = ("low", "high")

Row = Sequence[str | float | None]


def figures(report: ReportData) -> dict[str, Any]:
    """The JSON of `playtest`, and all that the page adds to it."""
    return {
        "cardwright_report": FORMAT,
        "game": report.game.name,
        "settings": list(report.game.settings),
        "interrupted": report.playtest.interrupted,
        **report.playtest.to_json(),
        "findings": [asdict(finding) for finding in findings(report)],
        "standings": [{"deck": side, **_rate(rate)} for side, rate in report.standings.items()],
        "matrix": [
            {"deck": side, "against": rival, **_rate(rate)}
            for (side, rival), rate in report.matrix.items()
        ],
        "seats": [_rate(rate) for rate in report.seats],
        "lengths": _records(report, "lengths"),
        "curves": _records(report, "curves"),
        "leads": [
            {**asdict(lead), "wins": lead.wins.to_json(), "changes": rounded(lead.changes)}
            for lead in report.leads
        ],
        "cards": _records(report, "cards"),
        "impact": [impact.to_json() for impact in report.impacts],
        **report.trust(),
    }


def figure_files(report: ReportData) -> dict[str, bytes]:
    files = {name: _csv([columns, *rows(report)]) for name, (columns, rows) in _TABLES.items()}
    return {JSON_FILE: f"{json.dumps(figures(report), indent=2)}\n".encode(), **files}


def openings() -> dict[str, bytes]:
    """How each file begins, by which an earlier report is told from a user's own file."""
    files = {name: _csv([columns[:3]]).rstrip() for name, (columns, _) in _TABLES.items()}
    return {JSON_FILE: b'{\n  "cardwright_report"', **files}


def _rate(rate: Rate) -> dict[str, Any]:
    return {"games": rate.games, "wins": rate.count, "rate": rate.estimate.to_json()}


def _three(estimate: Estimate) -> Iterable[float]:
    return estimate.to_json().values()


def _matchups(report: ReportData) -> Iterator[Row]:
    for each in report.playtest.matchups:
        for place, (deck, bot) in enumerate(zip(each.decks, each.bots, strict=True)):
            rivals = " + ".join(each.decks[:place] + each.decks[place + 1 :])
            wins = each.wins[place]
            rate = _three(each.win_tallies[place].rate())
            yield deck, bot, rivals, each.games, wins, each.draws, *rate, each.median_rounds


def _lengths(report: ReportData) -> Iterator[Row]:
    for ending in report.endings:
        for rounds, games in sorted(report.observations.lengths[ending].items()):
            yield ending, rounds, games


def _curves(report: ReportData) -> Iterator[Row]:
    for gauge, sides in report.curves.items():
        for side, curve in sides.items():
            for point in curve:
                yield gauge, side, point.round, rounded(point.mean), point.readings


def _cards(report: ReportData) -> Iterator[Row]:
    for row in report.cards:
        counts = (rate.count if rate else None for rate in (row.played, row.fired))
        first = None if row.first_round is None else rounded(row.first_round)
        yield row.card.id, row.card.name, row.card.type, row.games, *counts, first


def _impact(report: ReportData) -> Iterator[Row]:
    for impact in report.impacts:
        for each in impact.cards:
            names = impact.deck, each.card.id, each.card.name
            yield *names, each.copies, each.plain.name, impact.games, *_three(each.gain)


_TABLES: dict[str, tuple[Row, Callable[[ReportData], Iterator[Row]]]] = {
    "report-matchups.csv": (
        ("deck", "bot", "against", "games", "wins", "draws", "rate", *_ENDS, "median_rounds"),
        _matchups,
    ),
    "report-lengths.csv": (("ending", "rounds", "games"), _lengths),
    "report-curves.csv": (("gauge", "deck", "round", "mean", "readings"), _curves),
    "report-cards.csv": (("id", "name", "type", "games", "played", "fired", "first_round"), _cards),
    "report-impact.csv": (
        ("deck", "id", "name", "copies", "plain", "games", "gain", *_ENDS),
        _impact,
    ),
}


def _records(report: ReportData, table: str) -> list[dict[Any, Any]]:
    columns, rows = _TABLES[f"report-{table}.csv"]
    return [dict(zip(columns, row, strict=True)) for row in rows(report)]


def _csv(rows: Iterable[Row]) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    text = io.StringIO()
    safe = ([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text).writerows(safe)
    return text.getvalue().encode("utf-8-sig", "backslashreplace")
