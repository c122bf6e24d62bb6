"""The ratings as one HTML page, with a plot of strength against cost."""

from markupsafe import Markup

from cardwright.playtest.lab.rating.result import STRONG, WEAK, Ratings
from cardwright.playtest.lab.report import plots
from cardwright.playtest.lab.report.page import template
from cardwright.playtest.wording import NOT_PEOPLE


def ratings_page(ratings: Ratings) -> str:
    """Cards that have no cost get a plot of their own, by type."""
    by_cost: list[plots.Mark] = []
    by_type: list[plots.Mark] = []
    types = list(dict.fromkeys(each.card.type for each in ratings.cards if each.cost is None))
    for each in ratings.cards:
        lean = (each.verdict == STRONG) - (each.verdict == WEAK)
        place = types.index(each.card.type) if each.cost is None else each.cost
        marks = by_type if each.cost is None else by_cost
        marks.append(plots.Mark(each.card.name, place, each.gain, lean))
    charts = {}
    if by_cost:
        charts[f"Strength against {ratings.cost}"] = plots.strengths(by_cost, ratings.tolerance)
    if by_type:
        title = "Strength of the cards that have no cost"
        charts[title] = plots.strengths(by_type, ratings.tolerance, types)
    return template("ratings.html").render(
        ratings=ratings,
        charts={title: Markup(chart) for title, chart in charts.items()},
        not_people=NOT_PEOPLE,
    )
