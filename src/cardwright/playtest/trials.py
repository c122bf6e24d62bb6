"""Play variants of a game on the same seeds, and keep the score of each."""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from cardwright.engine.dice import derive_seed
from cardwright.engine.state import Outcome
from cardwright.playtest.estimates import GROUPS, Tally
from cardwright.playtest.matchups import period
from cardwright.playtest.referee import Batch, Fixture, Result

# Plays so many fixtures in order. Every result has an outcome.
Play = Callable[[Batch, Iterable[Fixture], int], Generator[Result, None, None]]
# A place in the batch's decks for each side.
Meeting = tuple[int, ...]
# Gives the batch with bots that have practised at those tables.
Practice = Callable[[Batch, Sequence[Meeting]], Batch]

# So many bots are adapted to each side of a change, from so many games on. How they differ by
# chance sets a floor under every interval, which only more bots can lower. Each divides GROUPS.
BOTS_FOR_A_SIDE = {0: 4, 400: 8, 1_600: 20}


class Adaptation(NamedTuple):
    """So many learned bots played each side of a change, each adapted in so many games."""

    bots: int
    games: int


def shares(outcome: Outcome, players: int) -> list[float]:
    """Each seat's part of one win. A draw is split evenly, and so is a win of allies."""
    winners = range(players) if outcome.drawn or outcome.lost else outcome.winners
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(players)]


class Scores:
    """The games of one meeting. Game n is begun by side n, and so on round the table.

    Each seed is played `repeat` times running.
    """

    def __init__(self, players: int, repeat: int) -> None:
        self.repeat = repeat
        self.sides = [Tally() for _ in range(players)]
        self.seats = [Tally() for _ in range(players)]
        # The games that nobody won alone or with allies.
        self.draws = Tally()
        # The games that everybody won, and those that everybody lost.
        self.won, self.lost = Tally(), Tally()
        self.contested = False
        self._endings: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self.rounds = Tally()
        self.games = 0

    @property
    def sample(self) -> int:
        """The number of the next game's seed. Other meetings have that seed by the same number."""
        return self.games // self.repeat

    def add(self, result: Result) -> None:
        assert result.outcome is not None
        players, sample = len(self.sides), self.sample
        for seat, share in enumerate(shares(result.outcome, players)):
            self.seats[seat].add(sample, share)
            self.sides[(seat + self.games) % players].add(sample, share)
        self.draws.add(sample, result.outcome.drawn or result.outcome.lost)
        self.won.add(sample, result.outcome.won_by_all(players))
        self.lost.add(sample, result.outcome.lost)
        self.contested |= result.outcome.contested(players)
        self._endings[result.outcome.ending][sample % GROUPS] += 1
        self.rounds.add(sample, result.rounds)
        self.games += 1

    @property
    def endings(self) -> list[str]:
        return list(self._endings)

    def ended_by(self, ending: str) -> Tally:
        return self.rounds.part(self._endings.get(ending, Counter()))


def cooperative(scores: Iterable[Scores]) -> bool:
    """Whether the players won and lost together, as the one player of a solitaire does."""
    every = list(scores)
    together = any(len(each.sides) == 1 or each.won.total or each.lost.total for each in every)
    return together and not any(each.contested for each in every)


@dataclass(frozen=True)
class Arm:
    """One way to play a trial's meetings: with which of the batch's versions, and which decks."""

    variant: int
    meetings: tuple[Meeting, ...]


class Trial:
    """`games` is for each meeting of each arm, and is rounded up so that all sides begin alike."""

    def __init__(self, arms: Sequence[Arm], bots: tuple[str, ...], games: int, seed: int) -> None:
        self.arms, self.bots, self.seed = arms, bots, seed
        # With more than 1, the batch has a version for each arm so many times over, each time with
        # separately trained bots, and the seeds take turns among them.
        self.trainings = 1
        self.laps = -(-games // len(bots))
        self._periods = [
            period(list(zip(*meeting, bots, strict=True)))
            for meeting in zip(*(arm.meetings for arm in arms), strict=True)
        ]
        # By arm, then by meeting.
        self.scores = [[Scores(len(bots), repeat) for repeat in self._periods] for _ in arms]

    @property
    def size(self) -> int:
        return self.laps * len(self.bots) * len(self.arms) * len(self._periods)

    @property
    def bots_for_a_side(self) -> int:
        games = self.laps * len(self.bots)
        return max(bots for fewest, bots in BOTS_FOR_A_SIDE.items() if games >= fewest)

    @property
    def games(self) -> int:
        """Those counted so far, in each meeting of each arm."""
        return self.scores[0][0].games

    @property
    def cooperative(self) -> bool:
        return cooperative(scores for arm in self.scores for scores in arm)

    def lap(self, number: int) -> Iterator[tuple[Scores, Fixture]]:
        bots, players = self.bots, len(self.bots)
        for arm, scores in zip(self.arms, self.scores, strict=True):
            for decks, score in zip(arm.meetings, scores, strict=True):
                for first in range(players):
                    sample = (number * players + first) // score.repeat
                    seed = derive_seed(self.seed, "game", sample)
                    seated = decks[first:] + decks[:first], bots[first:] + bots[:first]
                    variant = arm.variant + len(self.arms) * (sample % self.trainings)
                    yield score, Fixture(seed, *seated, variant)


def run(play: Play, batch: Batch, trials: Sequence[Trial]) -> None:
    """Only whole laps are counted, so the arms can still be compared after Ctrl-C."""

    def laps() -> Iterator[Iterator[tuple[Scores, Fixture]]]:
        return (trial.lap(number) for trial in trials for number in range(trial.laps))

    fixtures = (fixture for lap in laps() for _, fixture in lap)
    with closing(play(batch, fixtures, sum(trial.size for trial in trials))) as results:
        for lap in laps():
            for score, result in [(score, next(results)) for score, _ in lap]:
                score.add(result)
        # Lets the batch end by itself, and report its last game.
        next(results, None)
