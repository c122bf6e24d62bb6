"""The lab's results, for a terminal."""

from collections.abc import Sequence
from math import isclose
from textwrap import wrap
from typing import TYPE_CHECKING

from cardwright.playtest.lab.comparison import (
    DRAWS,
    ENDING,
    FIRST_SEAT,
    LOST,
    ROUNDS,
    SEAT,
    WON,
    Comparison,
    Measure,
)
from cardwright.playtest.lab.impact import Impact
from cardwright.playtest.lab.plain_cards import describe
from cardwright.playtest.trials import Adaptation
from cardwright.playtest.wording import (
    NOT_PEOPLE,
    WIDTH,
    bot_list,
    columns,
    ending_words,
    interval,
    listed,
    percent,
    points,
    seat_name,
    signed,
)
from cardwright.problems import counted

if TYPE_CHECKING:
    from cardwright.playtest.lab.tuning.result import Tuning
    from cardwright.playtest.lab.tuning.tuner import Confirmed


def impact_summary(impact: Impact) -> str:
    lines = [f"Card impact in {impact.deck}, {counted(impact.games, 'game')} for each card"]
    if impact.cards:
        rows = [("Card", "Copies", "Points", "Interval", "")]
        for each in impact.cards:
            gain = each.gain
            verdict = "helps" if gain.low > 0 else "harms" if gain.high < 0 else ""
            reach = interval(gain)
            rows.append((each.card.name, str(each.copies), signed(gain.value), reach, verdict))
        method = (
            "Points are the wins in 100 that the deck loses with a plain card in place of every"
            f" copy: {describe(impact.plain_cards)}."
            " The intervals hold together at 95%; more games (--impact-games) narrow them."
        )
        if impact.adaptation:
            method += (
                " One learned bot played them all, after"
                f" {counted(impact.adaptation.games, 'game')}"
                " of practice with and without each card."
            )
        lines += [*columns(rows), "", *wrap(method, WIDTH)]
    else:
        lines.append("  No card was measured.")
    by_reason: dict[str, list[str]] = {}
    for card, reason in impact.exempt:
        by_reason.setdefault(reason, []).append(card.name)
    for reason, names in by_reason.items():
        lines += wrap(f"Exempt ({reason}): {', '.join(names)}.", WIDTH, subsequent_indent="  ")
    return "\n".join(lines)


def comparison_summary(comparison: Comparison, title: str) -> str:
    lines = [f"{title}: {', '.join(comparison.change)}"]
    if not comparison.measures:
        what = "the game is played" if comparison.shares_cards else "these decks play"
        untouched = f"The change touches nothing that {what} with, so no game was played."
        return "\n".join(
            [*lines, "Too few games were finished." if comparison.interrupted else untouched]
        )
    players, together = len(comparison.bots), any(m.kind == WON for m in comparison.measures)
    whose = f"of {counted(players, 'player')}" if comparison.shares_cards else "for each line-up"
    games = f"{counted(comparison.games, 'bot game')} {whose}, before and after"
    lines += [f"{games}; seed {comparison.seed}, {bot_list(comparison.bots)}", ""]
    clear = [measure for measure in _distinct(comparison.measures) if measure.differs]
    lines += map(_verdict, clear)
    if not clear:
        lines.append("The games played cannot tell whether the change makes a difference.")
    rows: list[tuple[str, ...]] = [("", "Before", "After", "Change", "Interval", "")]
    for measure in _distinct(comparison.measures) if together else comparison.measures:
        change, scale = measure.difference, 1 if measure.kind == ROUNDS else 100
        reach = interval(change, scale)
        verdict = _way(measure) if measure.differs else "cannot tell"
        rows.append((_label(measure), *_ends(measure), signed(change.value, scale), reach, verdict))
    lines += ["", *columns(rows), ""]
    if comparison.untouched:
        names = "; ".join(" v ".join(decks) for decks in comparison.untouched)
        lines += wrap(f"Untouched by the change, so not played: {names}.", WIDTH)
    if players > 2 and not together:
        lines.append(f"With {players} players, a fair share of the wins is {1 / players:.1%}.")
    if comparison.adaptation:
        lines += wrap(_adapted(comparison.adaptation), WIDTH)
    method = "" if together else "A draw is split evenly. "
    method += "The intervals hold together at 95%; more --games narrow them."
    return "\n".join([*lines, method, NOT_PEOPLE])


def _distinct(measures: Sequence[Measure]) -> list[Measure]:
    """Without a share of the games that only repeats an earlier one, or is the rest of them."""
    kept: list[Measure] = []
    for each in measures:
        shares = [one for one in kept if one.kind in (WON, LOST, ENDING)]
        if each.kind not in (LOST, ENDING) or not any(
            isclose(one.before, before, abs_tol=1e-9) and isclose(one.after, after, abs_tol=1e-9)
            for one in shares
            for before, after in ((each.before, each.after), (1 - each.before, 1 - each.after))
        ):
            kept.append(each)
    return kept


def tuning_summary(tuning: "Tuning", title: str) -> str:
    run = f"{counted(tuning.knobs, 'tunable number')}, {counted(tuning.games, 'bot game')}"
    lines = [f"{title}: {run}; seed {tuning.seed}, {bot_list(tuning.bots)}", ""]
    for rating in tuning.outliers:
        beside = f"beside the cards of its cost, it is worth {points(rating.gain)} of wins"
        lines += wrap(f"{rating.card.name} is too {rating.verdict}: {beside}.", WIDTH)
    lines += wrap(_tuning_verdict(tuning), WIDTH)
    lines += [f"  {change}" for change in tuning.changes]
    for each in tuning.less_even:
        who = "" if each.seat or tuning.win_rate else f" for {each.decks[0]}"
        shares = f"from {each.before.value:.1%} to {each.after.value:.1%} of the wins{who}"
        lines += wrap(f"It makes {_tuned(tuning, each)} clearly less even: {shares}.", WIDTH)
    if tuning.confirmed:
        rows = [("", "Before", "After", "")]
        for each in tuning.confirmed:
            label = _tuned(tuning, each)
            rows.append(
                (label, percent(each.before), percent(each.after), "watched" * each.watched)
            )
        games = counted(tuning.confirmed[0].games, "game")
        draws = " A draw is split evenly." if tuning.win_rate is None else ""
        lines += ["", f"On fresh seeds, {games} each, with 95% intervals.{draws}"]
        lines += columns(rows if tuning.changes else [row[:2] for row in rows[1:]])
        ends = [end for each in tuning.aims for end in (each.after.low, each.after.high)]
        if tuning.balanced and max(abs(end - tuning.fair) for end in ends) > tuning.tolerance:
            lines.append("An interval reaches beyond the tolerance; more --games would settle it.")
    lines += wrap(_uneven_seat(tuning), WIDTH)
    if tuning.adaptation:
        lines += wrap(f"One bot played the search. {_adapted(tuning.adaptation)}", WIDTH)
    if tuning.diff:
        lines += ["", tuning.diff.replace("\r", "").rstrip("\n")]
    if tuning.changes:
        settings = " ".join(f"--set {key}={value}" for key, value in tuning.settings.items())
        lines += ["", f"See what else it does by giving `compare` this: {settings}"]
    return "\n".join([*lines, "", NOT_PEOPLE])


def _uneven_seat(tuning: "Tuning") -> str:
    worst = max(tuning.seats, key=lambda each: abs(each.after.value - tuning.fair), default=None)
    if not worst or abs(worst.after.value - tuning.fair) <= tuning.tolerance:
        return ""
    before = f", and {worst.before.value:.1%} without the change" * bool(tuning.changes)
    return (
        f"The seats are not even: in {worst.decks[0]} v {_rivals(worst.decks[1:])}, the"
        f" {seat_name((worst.seat or 1) - 1)} wins {percent(worst.after)}{before}. To even them,"
        " tune rule options alone, with --only OPTION."
    )


def _adapted(adaptation: Adaptation) -> str:
    return (
        f"Before and after were each played by {adaptation.bots} learned bots, all adapted from the"
        f" same one in {counted(adaptation.games, 'game')}."
        " The intervals allow for how they differ."
    )


def _tuned(tuning: "Tuning", share: "Confirmed") -> str:
    if tuning.win_rate is not None:
        return "Won" if tuning.shares_cards else " with ".join(share.decks)
    if tuning.shares_cards:
        return seat_name((share.seat or 1) - 1).capitalize()
    seat = f", seat {share.seat}" if share.seat else ""
    return f"{share.decks[0]} v {_rivals(share.decks[1:])}{seat}"


def _tuning_verdict(tuning: "Tuning") -> str:
    near = f"within {tuning.tolerance * 100:g} points of {tuning.fair:.0%}"
    every = "every line-up" + " that was named" * (len(tuning.aims) < len(tuning.confirmed))
    if tuning.shares_cards:
        every = "every seat" if tuning.win_rate is None else "the win rate"
    harder = "Try more --games or --changes, or mark more numbers as tunable"
    if 0 < tuning.trial_games < (enough := round(0.5 / tuning.tolerance**2)):
        harder = (
            f"With only {counted(tuning.trial_games, 'game')} in each trial, chance can hide a"
            f" change that helps. Try --games {enough}"
        )
    if tuning.interrupted:
        return "The best so far, unconfirmed:" if tuning.changes else "No change was found yet."
    if not tuning.changes:
        if tuning.balanced:
            return f"Nothing needs changing: {every} is {near}."
        return f"No change was found that brings {every} {near}. {harder}."
    if not tuning.improved:
        return "This looked best in the search, but fresh seeds did not bear it out:"
    if tuning.balanced:
        return f"This brings {every} {near}:"
    short = f"not {every} is" if every.startswith("every") else f"{every} is not"
    return f"This helps, but {short} {near}. {harder}:"


def _rivals(names: tuple[str, ...]) -> str:
    return listed(names, len(names))


def _label(measure: Measure) -> str:
    if measure.kind == ENDING:
        return f"Ending: {ending_words(str(measure.which))}"
    if measure.kind in (FIRST_SEAT, SEAT):
        return seat_name(int(measure.which or 1) - 1).capitalize()
    if measure.deck is None:
        return {DRAWS: "Draws", ROUNDS: "Mean rounds", WON: "Won", LOST: "Lost"}[measure.kind]
    if measure.against:
        return f"{measure.deck} v {_rivals(measure.against)}"
    return f"{measure.deck}, in all its games"


def _ends(measure: Measure) -> list[str]:
    form = ".1f" if measure.kind == ROUNDS else ".1%"
    return [format(measure.before, form), format(measure.after, form)]


def _way(measure: Measure) -> str:
    up, down = ("longer", "shorter") if measure.kind == ROUNDS else ("more", "less")
    return up if measure.difference.value > 0 else down


def _verdict(measure: Measure) -> str:
    way, ends = _way(measure), "from {} to {}".format(*_ends(measure))
    if measure.kind == ROUNDS:
        return f"Games get {way}: {ends} rounds."
    if measure.kind in (DRAWS, WON, LOST):
        return (
            f"Games are {'drawn' if measure.kind == DRAWS else measure.kind} {way} often: {ends}."
        )
    if measure.kind == ENDING:
        return f"Games have the ending '{ending_words(str(measure.which))}' {way} often: {ends}."
    against = f" against {_rivals(measure.against)}" if measure.against else ""
    who = measure.deck or f"The {_label(measure).lower()}"
    return f"{who} wins {way} often{against}: {ends}."
