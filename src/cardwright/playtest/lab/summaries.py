"""The lab's results, for a terminal."""

from textwrap import wrap
from typing import TYPE_CHECKING

from cardwright.playtest.lab.comparison import DRAWS, FIRST_SEAT, ROUNDS, Comparison, Measure
from cardwright.playtest.lab.impact import Impact
from cardwright.playtest.lab.phrases import NOT_PEOPLE, columns, listed, percent, signed
from cardwright.playtest.lab.plain import describe
from cardwright.problems import counted

if TYPE_CHECKING:
    from cardwright.playtest.lab.tuning.result import Tuning

_WIDTH = 96


def impact_summary(impact: Impact) -> str:
    lines = [f"Card impact in {impact.deck}, {counted(impact.games, 'game')} for each card"]
    if impact.cards:
        rows = [("Card", "Copies", "Points", "Interval", "")]
        for each in impact.cards:
            gain = each.gain
            verdict = "helps" if gain.low > 0 else "harms" if gain.high < 0 else ""
            reach = f"{signed(gain.low)} to {signed(gain.high)}"
            rows.append((each.card.name, str(each.copies), signed(gain.value), reach, verdict))
        method = (
            "Points are the wins in 100 that the deck loses with a plain card in place of every"
            f" copy: {describe(impact.plain_cards)}."
            " The intervals hold together at 95%; more games (--impact-games) narrow them."
        )
        lines += [*columns(rows), "", *wrap(method, _WIDTH)]
    else:
        lines.append("  No card was measured.")
    by_reason: dict[str, list[str]] = {}
    for card, reason in impact.exempt:
        by_reason.setdefault(reason, []).append(card.name)
    for reason, names in by_reason.items():
        lines += wrap(f"Exempt ({reason}): {', '.join(names)}.", _WIDTH, subsequent_indent="  ")
    return "\n".join(lines)


def comparison_summary(comparison: Comparison, title: str) -> str:
    lines = [f"{title}: {', '.join(comparison.change)}"]
    if not comparison.measures:
        untouched = "The change touches nothing that these decks play with, so no game was played."
        return "\n".join(
            [*lines, "Too few games were finished." if comparison.interrupted else untouched]
        )
    games = f"{counted(comparison.games, 'bot game')} for each line-up, before and after"
    lines += [f"{games}; seed {comparison.seed}, {_bots(comparison.bots)}", ""]
    clear = [measure for measure in comparison.measures if measure.differs]
    lines += map(_verdict, clear)
    if not clear:
        lines.append("The games played cannot tell whether the change makes a difference.")
    rows: list[tuple[str, ...]] = [("", "Before", "After", "Change", "Interval", "")]
    for measure in comparison.measures:
        change, scale = measure.difference, 1 if measure.kind == ROUNDS else 100
        reach = f"{signed(change.low, scale)} to {signed(change.high, scale)}"
        verdict = _way(measure) if measure.differs else "cannot tell"
        rows.append((_label(measure), *_ends(measure), signed(change.value, scale), reach, verdict))
    lines += ["", *columns(rows), ""]
    if comparison.untouched:
        names = "; ".join(" v ".join(decks) for decks in comparison.untouched)
        lines += wrap(f"Untouched by the change, so not played: {names}.", _WIDTH)
    if (players := len(comparison.bots)) > 2:
        lines.append(f"With {players} players, a fair share of the wins is {1 / players:.1%}.")
    method = "A draw is split evenly. The intervals hold together at 95%; more --games narrow them."
    return "\n".join([*lines, method, NOT_PEOPLE])


def tuning_summary(tuning: "Tuning", title: str) -> str:
    run = f"{counted(tuning.knobs, 'tunable number')}, {counted(tuning.games, 'bot game')}"
    lines = [f"{title}: {run}; seed {tuning.seed}, {_bots(tuning.bots)}", ""]
    lines += wrap(_tuning_verdict(tuning), _WIDTH)
    lines += [f"  {change}" for change in tuning.changes]
    if tuning.confirmed:
        rows = [("", "Before", "After", "")]
        for each in tuning.confirmed:
            label = f"{each.decks[0]} v {_rivals(each.decks[1:])}"
            label += f", seat {each.seat}" if each.seat else ""
            rows.append((label, percent(each.before), percent(each.after), ""))
        games = counted(tuning.confirmed[0].games, "game")
        lines += ["", f"On fresh seeds, {games} each, with 95% intervals. A draw is split evenly."]
        lines += columns(rows if tuning.changes else [row[:2] for row in rows[1:]])
        ends = [end for each in tuning.confirmed for end in (each.after.low, each.after.high)]
        if tuning.balanced and max(abs(end - tuning.fair) for end in ends) > tuning.tolerance:
            lines.append("An interval reaches beyond the tolerance; more --games would settle it.")
    if tuning.diff:
        lines += ["", tuning.diff.replace("\r", "").rstrip("\n")]
    if tuning.changes:
        settings = " ".join(f"--set {key}={value}" for key, value in tuning.settings.items())
        lines += ["", f"See what it does to other decks by giving `compare` this: {settings}"]
    return "\n".join([*lines, "", NOT_PEOPLE])


def _tuning_verdict(tuning: "Tuning") -> str:
    near = f"within {tuning.tolerance * 100:g} points of {tuning.fair:.0%}"
    harder = "Try more --games or --changes, or mark more numbers as tunable"
    if tuning.interrupted:
        return "The best so far, unconfirmed:" if tuning.changes else "No change was found yet."
    if not tuning.changes:
        if tuning.balanced:
            return f"Nothing needs changing: every line-up is {near}."
        return f"No change was found that brings every line-up {near}. {harder}."
    if not tuning.improved:
        return "This looked best in the search, but fresh seeds did not bear it out:"
    if tuning.balanced:
        return f"This brings every line-up {near}:"
    return f"This helps, but not every line-up is {near}. {harder}:"


def _bots(bots: tuple[str, ...]) -> str:
    names = list(dict.fromkeys(bots))
    return f"{listed(names)} bot{'s' * (len(names) > 1)}"


def _rivals(names: tuple[str, ...]) -> str:
    return listed(names, len(names))


def _label(measure: Measure) -> str:
    if measure.deck is None:
        return {FIRST_SEAT: "First seat", DRAWS: "Draws", ROUNDS: "Mean rounds"}[measure.kind]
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
    if measure.kind == DRAWS:
        return f"Games are drawn {way} often: {ends}."
    against = f" against {_rivals(measure.against)}" if measure.against else ""
    return f"{measure.deck or 'The first seat'} wins {way} often{against}: {ends}."
