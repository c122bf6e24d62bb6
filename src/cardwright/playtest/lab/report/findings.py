"""What the games showed, in plain words. A lean is named only when chance cannot explain it."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardwright.bots.names import LEARNED, RANDOM, SEARCH
from cardwright.engine.state import ROUND_CAP
from cardwright.playtest.estimates import quantile
from cardwright.playtest.lab.impact import Impact
from cardwright.playtest.lab.observations import FIRED
from cardwright.playtest.lab.report.report_data import Rate, ReportData
from cardwright.playtest.wording import (
    RANDOM_STALLS,
    ending_words,
    listed,
    percent,
    points,
    seat_name,
)
from cardwright.problems import counted

# Stalls are worth a finding from this share of the games on.
MANY_STALLS = 0.02
# With fewer games than this, a card or an ending may go unseen by chance.
ENOUGH_GAMES = 30
MOST_PAIRINGS = 6
# An early leader who is this far from a fair share towards certainty has all but won.
RUNAWAY = 0.6


@dataclass(frozen=True)
class Finding:
    """`topic` names the report's section. An `alert` is something to look into."""

    topic: str
    headline: str
    detail: str
    alert: bool = False


def findings(report: ReportData) -> list[Finding]:
    """Alerts first."""
    found = [each for impact in report.impacts for each in _impact(impact)]
    seats = _together if report.playtest.cooperative else _seats
    for look in (_bots, _decks, seats, _length, _leads, _endings, _cards):
        found += look(report)
    return sorted(found, key=lambda finding: not finding.alert)


def _bots(report: ReportData) -> Iterator[Finding]:
    """What bears on all the other findings. Search is meant to beat the learned bot."""
    if (ladder := report.ladder) is None:
        return
    if ladder.shows_no_skill:
        headline = "The learned bot is not clearly better than random play."
        yield Finding("bots", headline, "Either luck decides, or it has not learnt the game.", True)
    for bot in ladder.better:
        if bot not in (SEARCH, RANDOM):
            detail = (
                f"It won {percent(ladder.rates[bot])} of its games, where an equal would win"
                f" {ladder.rates[LEARNED].value:.1%}. Either its plan is too strong, or the"
                " learned bot needs more training."
            )
            yield Finding("bots", f"The {bot} bot does better than the learned one.", detail, True)


def _impact(impact: Impact) -> Iterator[Finding]:
    if not impact.cards:
        return
    strong = [each for each in impact.cards if each.gain.low > 0]
    weak = [each for each in reversed(impact.cards) if each.gain.high < 0]
    for cards, verb in ((strong, "does most for"), (weak, "holds back")):
        if cards:
            first, others = cards[0], [each.card.name for each in cards[1:]]
            copies = "Its one copy is" if first.copies == 1 else f"Its {first.copies} copies are"
            detail = f"{copies} worth {points(first.gain)} of wins, against {first.plain.name}."
            if others:
                way = "better" if cards is strong else "worse"
                detail += f" Also clearly {way} than a plain card: {listed(others)}."
            yield Finding("impact", f"{first.card.name} {verb} {impact.deck}.", detail, True)
    if not strong and not weak:
        first = impact.cards[0]
        headline = f"The games cannot tell any card of {impact.deck} from a plain one."
        detail = f"{first.card.name} leads with {points(first.gain)}. More games narrow that."
        yield Finding("impact", headline, detail)


def _decks(report: ReportData) -> Iterator[Finding]:
    if not report.matrix:
        return
    leaning = [(side, rate) for side, rate in report.standings.items() if rate.lean]
    overall = leaning if len(report.sides) > 2 or report.players > 2 else []
    for side, rate in overall:
        headline = f"{side} wins too {'often' if rate.lean > 0 else 'seldom'}."
        yield Finding("matchups", headline, f"It {_record(report, side, rate)}", True)
    pairs = [each for each in report.matrix.items() if each[1].lean > 0 and report.players == 2]
    pairs.sort(key=lambda each: -each[1].estimate.value)
    for (side, rival), rate in pairs[:MOST_PAIRINGS]:
        lost = report.matrix[rival, side].count
        detail = f"It won {percent(rate.estimate)} of their games, {rate.count:,} to {lost:,}."
        yield Finding("matchups", f"{side} beats {rival}.", detail, True)
    if more := len(pairs[MOST_PAIRINGS:]):
        headline = f"{counted(more, 'more pairing')} clearly {'leans' if more == 1 else 'lean'}."
        yield Finding("matchups", headline, "The matrix marks them.", True)
    if not overall and not pairs:
        detail = f"{_best_result(report)} More games would show a smaller edge."
        noun = "bot" if report.playtest.shares_cards else "deck"
        yield Finding("matchups", f"These games do not show that any {noun} is stronger.", detail)


def _best_result(report: ReportData) -> str:
    if report.players > 2:
        side, rate = next(iter(report.standings.items()))
        return f"{side} did best, which may be chance. It {_record(report, side, rate)}"
    (side, rival), rate = max(report.matrix.items(), key=lambda each: each[1].estimate.value)
    best = f"The best result was that of {side} against {rival}, {percent(rate.estimate)}"
    return f"{best}, which may be chance."


def _record(report: ReportData, side: str, rate: Rate) -> str:
    won = f"won {percent(rate.estimate)} of its games"
    if report.players == 2:
        return f"{won}."
    rivals = report.rivals(side)
    seats = f" from each of its {rate.seats} seats" if rate.seats > 1 else ""
    tables = f"at tables of {report.players} with {listed(rivals, len(rivals))}"
    return f"{won}{seats}, {tables}. {_fair_share(report)}"


def _fair_share(report: ReportData) -> str:
    draws = ", less its part of the draws" if report.draws.count else ""
    return f"A fair share is {report.fair:.0%}{draws}."


def _together(report: ReportData) -> Iterator[Finding]:
    won, who = report.seats[0], "The player wins" if report.players == 1 else "The players win"
    detail = f"Won: {percent(won.estimate)}. Lost: {percent(report.losses.estimate)}."
    one_way = won.games >= ENOUGH_GAMES and won.count in (0, won.games)
    yield Finding("seats", f"{who} {won.count:,} of {counted(won.games, 'game')}.", detail, one_way)


def _seats(report: ReportData) -> Iterator[Finding]:
    fair = _fair_share(report)
    whoever = "" if report.playtest.shares_cards else ", whichever deck sat there"
    leaning = [
        (seat, rate)
        for seat, rate in enumerate(report.seats)
        if rate.lean > 0 or (rate.lean and report.players > 2)
    ]
    for seat, rate in leaning:
        headline = f"The {seat_name(seat)} {'has an edge' if rate.lean > 0 else 'is at a loss'}."
        detail = f"It won {percent(rate.estimate)} of the games{whoever}. {fair}"
        yield Finding("seats", headline, detail, True)
    if not leaning:
        detail = f"The first seat won {percent(report.seats[0].estimate)} of the games. {fair}"
        yield Finding("seats", "These games do not show an edge for any seat.", detail)


def _length(report: ReportData) -> Iterator[Finding]:
    if len(report.lengths) == 1 and report.playtest.games > 1:
        headline = f"Every game lasted {counted(max(report.lengths), 'round')}."
        yield Finding("length", headline, "")
        return
    low, median, high = (quantile(report.lengths, share) for share in (0.25, 0.5, 0.75))
    detail = f"The middle half took {low:.0f} to {high:.0f}, and the longest {max(report.lengths)}."
    yield Finding("length", f"A typical game lasts {counted(round(median), 'round')}.", detail)


def _leads(report: ReportData) -> Iterator[Finding]:
    """By the gauge that best foretells the winner."""
    if leads := [lead for lead in report.leads if lead.games >= ENOUGH_GAMES]:
        lead = max(leads, key=lambda each: each.wins.low)
        is_runaway = lead.wins.low > report.fair + RUNAWAY * (1 - report.fair)
        headline = f"An early leader wins {lead.wins.value:.0%} of the time."
        detail = (
            f"Whoever has the most {lead.gauge} after round {lead.round} wins {percent(lead.wins)}."
            f" That lead changes hands {lead.changes:.1f} times in a game."
        )
        yield Finding("leads", headline, detail + " Comebacks are rare." * is_runaway, is_runaway)


def _endings(report: ReportData) -> Iterator[Finding]:
    stalls = report.endings.get(ROUND_CAP)
    if stalls and stalls.estimate.value >= MANY_STALLS:
        detail = f"{percent(stalls.estimate)} were stopped at the round cap."
        detail += f" {RANDOM_STALLS}" * (RANDOM in report.bots)
        yield Finding("length", "Some games do not end.", detail, True)
    ending, most = max(report.endings.items(), key=lambda each: each[1].count)
    if ending != ROUND_CAP and report.endings.keys() - {ending, ROUND_CAP}:
        # A script's endings are in its designer's words, which need not follow "by".
        named = (lambda each: f"“{ending_words(each)}”") if report.game.script else ending_words
        tied = [named(each) for each, rate in report.endings.items() if rate.count == most.count]
        detail = f"{'Each' if tied[1:] else 'That'} was {percent(most.estimate)} of them."
        unseen = [
            named(e) for e, rate in report.endings.items() if not rate.count and e != ROUND_CAP
        ]
        if unseen and most.games >= ENOUGH_GAMES:
            detail += f" None ended by {' or '.join(unseen)}."
        yield Finding("length", f"Games most often end by {' or '.join(tied)}.", detail)


def _cards(report: ReportData) -> Iterator[Finding]:
    rows = [row for row in report.cards if row.games >= ENOUGH_GAMES]
    if idle := [row.card.name for row in rows if row.played and not row.played.count]:
        headline = f"{counted(len(idle), 'card')} never came into play."
        yield Finding("cards", headline, f"{listed(idle)}.", True)
    expected = {each.mark for each in report.expected if each.mark.kind == FIRED}
    silent = {mark.card for mark in expected - report.observations.marks}
    if names := [r.card.name for r in rows if r.card.id in silent and r.card.name not in idle]:
        headline = f"{counted(len(names), 'card')} had an ability that never took effect."
        yield Finding("cards", headline, f"{listed(names)}.", True)
    names = [row.card.name for row in report.cards if row.card.id in report.unplayed]
    if names and report.game.script:
        headline = f"{counted(len(names), 'card')} had text that was not played."
        detail = f"{listed(names)}. The preview marks each sentence, and says why."
        yield Finding("cards", headline, detail, True)
    elif names:
        headline = f"The free text of {counted(len(names), 'card')} was not played."
        yield Finding("cards", headline, f"Bots play only abilities: {listed(names)}.", True)
