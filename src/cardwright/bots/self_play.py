"""Train the learned bot by self-play. The same game and budget give the same weights anywhere."""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from statistics import fmean, stdev

from cardwright.bots.weights import rounded
from cardwright.decks import Deck
from cardwright.engine.dice import derive_seed
from cardwright.script.bots.host import EARLIER, EXPLORING, LEARNED
from cardwright.script.bots.network import GRADIENT, MEAN, POLICY_ROW, WEIGHTS, WIDTH
from cardwright.script_loader.table import Games, ScriptTable

Seatings = Sequence[Sequence[Deck]]

# The default budget is as many games as have about this many decisions, within these limits. A
# decision takes longer the more cards there are, and twice as long with CROWD of them.
DECISIONS, CROWD = 3_600_000, 330
FEWEST_GAMES, MOST_GAMES = 500, 200_000
# It also stops when it has had both of these.
ENOUGH_GAMES, ENOUGH_DECISIONS = 35_000, 1_500_000
# The part of that which is enough to adapt weights to changed cards.
ADAPTING = 0.08
GAMES_IN_A_CALL = 100
# A shorter game than this has more games in a batch, and can afford to try more at each move.
USUAL_LENGTH, MOST_BOLDNESS = 70, 20
BATCHES = 4, 10, 20, 50, 100
# But a small budget keeps small batches, or it would have too few steps to learn in.
FEWEST_BATCHES = 1_500
RATE, LAST_RATE = 0.002, 0.2
# The result is the mean of the weights in this last part of the training, since self-play circles
# round a good mix of moves and never lands.
AVERAGED = 0.35
# How much a move may lose and still be tried, at the start and at the end.
CURIOSITY = 0.005, 0.0005
# The most that a player's taste for a shared card adds to its score, at the start.
TASTE = 4.0
# How far a move, and then a value, is judged by the real result and not by the next value. That has
# less luck in it, but it misses what pays only much later, as a card that is bought does.
FORESIGHT = 0.5, 0.8
LAST_FORESIGHT_WITH_SHARED_CARDS = 0.9
# The finished bot is this much surer of its best moves, since in a long game it chiefly mixes in
# mistakes. In a short one, such as a hand of poker, the mix is the skill.
FIRMNESS = 2
TRIAL_GAMES = 400
# A gain in reward of this size is a win in 55% of two-player games.
SMALL_GAIN = 0.1


@dataclass(frozen=True)
class Training:
    """`gain` is how much more it wins than it did halfway, from -1 to 1, give or take `doubt`."""

    weights: bytes
    games: int
    gain: float
    doubt: float

    @property
    def levelled_off(self) -> bool:
        return self.gain < max(SMALL_GAIN / 2, self.doubt)


def default_games(table: ScriptTable, seatings: Seatings, *, adapting: bool = False) -> int:
    """It is counted in random games, and never by a clock."""
    cards = fmean(sum(sum(deck.held.values()) for deck in decks) for decks in seatings)
    if table.faces.outline.shares_cards:
        cards = sum(face["quantity"] for face in table.faces.faces)
    length = _length(table, seatings)
    most = min(max(ENOUGH_GAMES, ENOUGH_DECISIONS / length), MOST_GAMES)
    count = min(max(DECISIONS / length / (1 + cards / CROWD), FEWEST_GAMES), most)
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
    firsts, halfway = range(0, games, GAMES_IN_A_CALL), MEAN + GRADIENT
    _note_weights(table, halfway, 1)
    for call, first in enumerate(firsts, 1):
        part = _games(seatings, f"training{seed or ''}", first, min(GAMES_IN_A_CALL, games - first))
        left = (1 - first / games) * (1 if start is None else 0.7)
        settings = _settings(left, brevity, table.faces.outline.shares_cards)
        table.play_bots("train", part, _bots(part, EXPLORING), table.bots.guide, batch, *settings)
        for mean, last in ((halfway, len(firsts) // 2), (MEAN, len(firsts))):
            if call <= last:
                _note_weights(table, mean, call - last + max(int(last * AVERAGED), 1))
        if progress:
            progress(first + len(part), games)
    firmness = max(FIRMNESS / brevity, 1)
    weights = rounded(surer(vectors(MEAN, WEIGHTS).tobytes(), firmness))
    table.use_weights(weights)
    vectors(GRADIENT, WEIGHTS)[:] = surer(vectors(halfway, WEIGHTS).tobytes(), firmness)
    gains = _gains(table, _games(seatings, "trial", 0, max(min(TRIAL_GAMES, games // 10), 2)))
    table.use_weights(weights)
    return Training(weights, games, fmean(gains), 2 * stdev(gains) / len(gains) ** 0.5)


def _note_weights(table: ScriptTable, mean: int, count: int) -> None:
    if count > 0:
        table.runner.machine.call("note_weights", mean, count)


def _settings(left: float, brevity: float, shares_cards: bool) -> tuple[float, ...]:
    """Only + - * and /, since machines differ in the last digit of a power."""
    most, least = CURIOSITY
    curiosity = (least + (most - least) * left * left) * min(brevity, MOST_BOLDNESS)
    far = 1 - (1 - LAST_FORESIGHT_WITH_SHARED_CARDS) * (1 - left)
    foresight = (far, far) if shares_cards else FORESIGHT
    rate = RATE * min(brevity, 1.5) * min(2 * left + LAST_RATE, 1)
    return rate, curiosity, TASTE * left, *foresight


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


_POLICY = slice(POLICY_ROW * WIDTH, (POLICY_ROW + 1) * WIDTH)


def less_sure(weights: bytes) -> bytes:
    """A bot that is sure of a move never tries the others, and so misses that one has improved."""
    return surer(weights, 0.5)


def as_sure_as(weights: bytes, earlier: bytes) -> bytes:
    """A short training does not win back all that `less_sure` took."""
    now, then = _confidence(weights), _confidence(earlier)
    return rounded(surer(weights, then / now)) if 0 < now < then else weights


def _confidence(weights: bytes) -> float:
    return sqrt(fsum(each * each for each in array("f", weights)[_POLICY]))


def surer(weights: bytes, factor: float) -> bytes:
    floats = array("f", weights)
    floats[_POLICY] = array("f", [each * factor for each in floats[_POLICY]])
    return floats.tobytes()
