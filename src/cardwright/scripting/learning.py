"""Train the learned bot by self-play. The same game and budget give the same weights anywhere."""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import fsum
from statistics import fmean, stdev

from cardwright.decks import Deck
from cardwright.engine.dice import derive_seed
from cardwright.script.bots.network import GRADIENT, WEIGHTS
from cardwright.scripting.bots import EARLIER, EXPLORING, LEARNED
from cardwright.scripting.table import Games, ScriptTable
from cardwright.scripting.weights import rounded

Seatings = Sequence[Sequence[Deck]]

# The default budget is as many games as have about this many decisions, within these limits.
DECISIONS = 1_500_000
FEWEST_GAMES, MOST_GAMES = 500, 200_000
# The part of that which is enough to adapt weights to changed cards.
ADAPTING = 0.15
GAMES_IN_A_CALL = 100
# A shorter game than this has more games in a batch, and can afford to try more at each move.
USUAL_LENGTH, MOST_BOLDNESS = 70, 10
BATCHES = 4, 10, 20, 50, 100
# But a small budget keeps small batches, or it would have too few steps to learn in.
FEWEST_BATCHES = 1_500
RATE, LAST_RATE = 0.003, 0.2
# How often the weights are noted, and the part of those notes that the result is the mean of.
STAGES, AVERAGED = 60, 0.35
# How much a move may lose and still be tried, at the start and at the end.
CURIOSITY = 0.01, 0.001
FORESIGHT = 0.95
# How much the value counts beside the policy, and the gradient below which steps shrink.
CARE, DOUBT = 0.5, 0.02
TRIAL_GAMES = 400
# A gain in reward of this size is a win in 55% of two-player games.
SMALL_GAIN = 0.1


@dataclass(frozen=True)
class Training:
    """`gain` is how much more it wins than it did halfway, from 0 to 1, give or take `doubt`."""

    weights: bytes
    games: int
    gain: float
    doubt: float

    @property
    def levelled_off(self) -> bool:
        return self.gain < max(SMALL_GAIN / 2, self.doubt)


def default_games(table: ScriptTable, seatings: Seatings, *, adapting: bool = False) -> int:
    """It is counted in random games, and never by a clock."""
    count = min(max(DECISIONS / _length(table, seatings), FEWEST_GAMES), MOST_GAMES)
    count *= ADAPTING if adapting else 1
    return max(round(count / GAMES_IN_A_CALL), 1) * GAMES_IN_A_CALL


def _length(table: ScriptTable, seatings: Seatings) -> float:
    """The decisions in a random game."""
    games = _games(seatings, "length", 0, 20)
    played = [each for each in table.play_games(games, audited=False, followed=False) if each]
    return max(fmean(each.decisions for each in played), 1) if played else DECISIONS


def train(
    table: ScriptTable,
    seatings: Seatings,
    games: int,
    start: bytes | None = None,
    progress: Callable[[int, int], None] | None = None,
    seed: int = 0,
) -> Training:
    """The table is left with the new weights. Raises RulesFault.

    The games go through the seatings in turn. With `start`, it goes on from those weights.
    """
    vectors = table.runner.machine.vectors
    brevity = max(USUAL_LENGTH / _length(table, seatings), 1)
    largest = max(min(BATCHES[0] * brevity, games / FEWEST_BATCHES), BATCHES[0])
    batch = max(size for size in BATCHES if size <= largest)
    table.use_weights(start)
    firsts = range(0, games, GAMES_IN_A_CALL)
    stages = [vectors(0, WEIGHTS).tobytes()]
    for call, first in enumerate(firsts, 1):
        part = _games(seatings, f"training{seed or ''}", first, min(GAMES_IN_A_CALL, games - first))
        settings = _settings(first / games, start, brevity)
        table.play_bots("train", part, _bots(part, EXPLORING), batch, *settings)
        if call * STAGES // len(firsts) >= len(stages):
            stages.append(vectors(0, WEIGHTS).tobytes())
        if progress:
            progress(first + len(part), games)
    weights = rounded(_settled(stages))
    table.use_weights(weights)
    vectors(GRADIENT, WEIGHTS)[:] = _settled(stages[: (len(stages) + 1) // 2])
    gains = _gains(table, _games(seatings, "trial", 0, max(min(TRIAL_GAMES, games // 10), 2)))
    table.use_weights(weights)
    return Training(weights, games, fmean(gains), 2 * stdev(gains) / len(gains) ** 0.5)


def _settled(stages: Sequence[bytes]) -> bytes:
    """The mean of the last stages. Self-play circles round a good mix of moves, and never lands."""
    last = [array("f", each) for each in stages[-max(int(len(stages) * AVERAGED), 1) :]]
    return array("f", [fsum(each) / len(last) for each in zip(*last, strict=True)]).tobytes()


def _settings(done: float, start: bytes | None, brevity: float) -> tuple[float, ...]:
    """Only + - * and /, since machines differ in the last digit of a power."""
    most, least = CURIOSITY
    left = 1 - done if start is None else (1 - done) * 0.7
    curiosity = (least + (most - least) * left * left) * min(brevity, MOST_BOLDNESS)
    return RATE * min(2 * left + LAST_RATE, 1), curiosity, FORESIGHT, CARE, DOUBT


def _games(seatings: Seatings, purpose: str, first: int, count: int) -> Games:
    base = derive_seed(0, purpose)
    return [(base + at, seatings[at % len(seatings)]) for at in range(first, first + count)]


def _bots(games: Games, bot: int) -> list[list[int]]:
    return [[bot] * len(decks) for _, decks in games]


def _gains(table: ScriptTable, games: Games) -> list[float]:
    """Each game is played by the halfway bot alone, and with the last one in a seat."""
    twice = [game for game in games for _ in range(2)]
    bots = _bots(twice, EARLIER)
    for at, seats in enumerate(bots[::2]):
        seats[derive_seed(at, "seat") % len(seats)] = LEARNED
    rewards: list[float] = table.play_bots("rewards", twice, bots)
    return [(new - old) / 2 for new, old in zip(rewards[::2], rewards[1::2], strict=True)]
