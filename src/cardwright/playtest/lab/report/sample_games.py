"""A few of a playtest's games, played again so that they can be read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardwright.engine.state import ROUND_CAP
from cardwright.playtest.estimates import quantile
from cardwright.playtest.lab.report.report_data import ReportData
from cardwright.playtest.referee import Batch, Referee
from cardwright.playtest.replay import Replay
from cardwright.playtest.wording import ending_words
from cardwright.problems import counted


@dataclass(frozen=True)
class Story:
    title: str
    seats: str
    rounds: int
    ending: str
    replay: Replay


def stories(report: ReportData, batch: Batch) -> Iterator[Story]:
    """A game of the usual length, the shortest, the longest that ended, and one that stalled."""
    examples = report.observations.examples
    ended = sorted(key for key in examples if key[1] != ROUND_CAP)
    median, counts = quantile(report.lengths, 0.5), report.observations.lengths
    chosen: dict[tuple[int, str], str] = {}
    if ended:
        usual = min(ended, key=lambda key: (abs(key[0] - median), -counts[key[1]][key[0]]))
        chosen[usual] = "A typical game"
        chosen.setdefault(ended[0], "The shortest")
        chosen.setdefault(ended[-1], "The longest" + " that ended" * (len(ended) < len(examples)))
    if stalled := [key for key in examples if key[1] == ROUND_CAP]:
        chosen[stalled[0]] = "One that reached the round cap"
    referee = Referee(replace(batch, recorded=True))
    for (rounds, ending), title in chosen.items():
        if replay := referee.play(examples[rounds, ending]).replay:
            seats = " v ".join(deck.name for deck in replay.decks)
            if report.playtest.shares_cards:
                seats = counted(len(replay.decks), "player")
            yield Story(title, seats, rounds, ending_words(ending), replay)
