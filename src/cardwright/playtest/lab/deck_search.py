"""Climb from legal decks towards the one that beats a field of decks most often.

One changed card moves a deck's wins by less than thousands of games can show. So each step plays
many variations of the deck at once, learns what a copy of each card is worth near that deck, and
then makes all the exchanges that are likely to pay.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from cardwright.decks import Deck
from cardwright.decks.building import Counts, DeckBuilder
from cardwright.engine.dice import derive_seed
from cardwright.playtest.estimates import Estimate, Tally
from cardwright.playtest.lab.regression import Floats, Regression, Sample, play_samples
from cardwright.playtest.referee import Batch
from cardwright.playtest.trials import Play, Practice

# All the starts take the first steps. Only the better half of them, and at least two, go on.
STEPS, SHARED_STEPS = 8, 3
# The parts of the games that go to choosing among the climbs' ends, and to confirming the choice.
CHOOSING, CONFIRMING = 0.06, 0.04
_TABLES_FOR_A_DECK = 4
# As if so many samples had shown each card to be ordinary: a copy is worth about 1.5 points.
_PRIOR = 500.0
# What the samples of the step before still count for.
_MEMORY = 0.75
# A step changes at most this part of a deck, and only where the gain is this many errors.
_STRIDE, _CAUTION = 0.25, 0.7


@dataclass(frozen=True)
class Finalist:
    """`share` is against the whole field, and `legal` has the cards that it might have listed."""

    deck: Deck
    share: float
    legal: frozenset[str]


class Climb:
    def __init__(self, builder: DeckBuilder, rivals: int) -> None:
        self.builder, self.counts = builder, dict(builder.start.listed)
        self.cards = list(builder.most)
        self.places = {key: at for at, key in enumerate(self.cards)}
        self._piles: dict[str, list[str]] = {}
        for key in self.cards:
            self._piles.setdefault(builder.pile[key], []).append(key)
        # After the cards come a column for each rival deck, and one for each step.
        self._rivals = rivals
        self.model = Regression(
            len(self.cards) + rivals + STEPS,
            np.array([_PRIOR] * len(self.cards) + [0] * (rivals + STEPS)),
        )
        # That of its variations, in the last step.
        self.share = 0.0

    def variation(self, stream: Random) -> Counts:
        """Of two cards that might come in, the one that may be better is the one that is tried."""
        counts, effects = dict(self.counts), self.model.effects
        doubts = np.sqrt(self.model.covariance.diagonal())

        def hope(key: str) -> float:
            return float(effects[self.places[key]] + doubts[self.places[key]] * stream.gauss())

        for _ in range(max(len(counts) // 3, 2)):
            fewer = stream.choice(list(counts))
            more = max(stream.choices(self._piles[self.builder.pile[fewer]], k=2), key=hope)
            luck = stream.random()
            copies = stream.randint(1, 4)
            self.builder.exchange(
                counts, None if luck < 0.1 else more, None if luck > 0.95 else fewer, copies
            )
        return counts

    def learn(
        self,
        step: int,
        tried: Sequence[Counts],
        tables: Sequence[Sequence[int]],
        shares: Sequence[float],
    ) -> None:
        """A table has the place of a deck among `tried`, then its rivals' places in the field."""
        decks = np.zeros((len(tried), len(self.model.effects)))
        for row, counts in zip(decks, tried, strict=True):
            row[[self.places[key] for key in counts]] = list(counts.values())
        seated = np.array(tables)
        rows = decks[seated[:, 0]]
        for rivals in seated[:, 1:].T:
            rows[np.arange(len(rows)), len(self.cards) + rivals] += 1
        rows[:, len(self.cards) + self._rivals + step] = 1
        self.model.fade(_MEMORY)
        self.model.add(rows, shares)
        self.model.solve()
        self.share = sum(shares) / len(shares)

    def advance(self) -> None:
        """Make the exchanges of one copy that are surest to pay, the best first."""
        size = len(self.cards)
        # The last place stands for no card at all.
        worth = np.append(self.model.effects[:size], 0.0)
        covariance: Floats = np.pad(self.model.covariance[:size, :size], (0, 1))
        spread = covariance.diagonal()
        doubt = np.sqrt(np.maximum(spread[:, None] + spread[None, :] - 2 * covariance, 0))
        gains = (worth[:, None] - worth[None, :] - _CAUTION * doubt).round(6)
        names, piles = [*self.cards, None], self.builder.pile
        order = np.argsort(-gains, axis=None, kind="stable")[: int((gains > 0).sum())]
        pairs = [(names[at // (size + 1)], names[at % (size + 1)]) for at in order.tolist()]
        pairs = [(a, b) for a, b in pairs if a is None or b is None or piles[a] == piles[b]]
        for _ in range(max(round(_STRIDE * sum(self.counts.values())), 1)):
            if not any(self.builder.exchange(self.counts, *pair, 1) for pair in pairs):
                return


class DeckSearch:
    """One round against the batch's decks. `climbs` may be looked at whenever it is stopped."""

    def __init__(
        self,
        builders: Sequence[DeckBuilder],
        batch: Batch,
        bots: tuple[str, ...],
        play: Play,
        seed: int,
        *,
        together: bool = False,
        practice: Practice | None = None,
    ) -> None:
        self.batch, self.bots, self.play, self.seed = batch, bots, play, seed
        self.together, self.practice = together, practice
        self.climbs = [Climb(builder, len(batch.decks)) for builder in builders]

    @property
    def likeliest(self) -> Deck:
        best = max(self.climbs, key=lambda climb: climb.share)
        return best.builder.deck(best.counts)

    def climb(self, games: int) -> None:
        going = list(self.climbs)
        later = min(max(len(going) // 2, 2), len(going))
        steps = SHARED_STEPS * len(going) + (STEPS - SHARED_STEPS) * later
        samples = max(int(games * (1 - CHOOSING - CONFIRMING)) // steps // len(self.bots), 1)
        for step in range(STEPS):
            if step == SHARED_STEPS:
                going = sorted(going, key=lambda climb: -climb.share)[:later]
            self._step(step, going, samples)

    def finalists(self, games: int) -> list[Finalist]:
        """Where the climbs ended, the best first."""
        ends = [(each.builder.deck(each.counts), each.builder) for each in self.climbs]
        decks = [deck for deck, _ in ends]
        scores = self._meet(decks, int(games * CHOOSING) // len(decks), "choosing")
        found = [
            Finalist(deck, Tally.of(tallies).mean, frozenset(builder.most))
            for (deck, builder), tallies in zip(ends, scores, strict=True)
        ]
        return sorted(found, key=lambda each: -round(each.share, 9))

    def confirm(self, deck: Deck, games: int) -> tuple[Estimate, list[Estimate]]:
        """On seeds that chose nothing: against the whole field, and against each of it."""
        (tallies,) = self._meet([deck], int(games * CONFIRMING), "confirming")
        each = [tally.estimate().within(0, 1) for tally in tallies]
        return Tally.of(tallies).estimate().within(0, 1), each

    def _step(self, step: int, climbs: Sequence[Climb], count: int) -> None:
        stream, field = Random(derive_seed(self.seed, "step", step)), range(len(self.batch.decks))
        size = -(-count // _TABLES_FOR_A_DECK)
        tried = [[climb.variation(stream) for _ in range(size)] for climb in climbs]
        tables = [(n % size, *stream.choices(field, k=len(self.bots) - 1)) for n in range(count)]
        decks = [
            c.builder.deck(each) for c, some in zip(climbs, tried, strict=True) for each in some
        ]
        samples = [
            Sample((len(field) + at * size + own, *rivals))
            for at in range(len(climbs))
            for own, *rivals in tables
        ]
        shares = self._play(decks, samples, derive_seed(self.seed, "climbing", step), step == 0)
        for at, climb in enumerate(climbs):
            climb.learn(step, tried[at], tables, shares[at * count : (at + 1) * count])
            climb.advance()

    def _meet(self, decks: Sequence[Deck], games: int, stage: str) -> list[list[Tally]]:
        """For each deck, a tally for each of the field, which then fills all the other seats."""
        field, players = len(self.batch.decks), len(self.bots)
        count = max(games // players // field, 1) * field
        samples = [
            Sample((field + at, *[n % field] * (players - 1)))
            for at in range(len(decks))
            for n in range(count)
        ]
        tallies = [[Tally() for _ in range(field)] for _ in decks]
        for number, share in enumerate(self._play(decks, samples, derive_seed(self.seed, stage))):
            at, sample = divmod(number, count)
            tallies[at][sample % field].add(sample, share)
        return tallies

    def _play(
        self, decks: Sequence[Deck], samples: Sequence[Sample], seed: int, first: bool = False
    ) -> list[float]:
        batch = Batch.of(self.batch.box, [*self.batch.decks, *decks])
        if first and self.practice:
            batch = self.practice(batch, [each.decks for each in samples])
            self.batch = replace(self.batch, box=batch.box)
        # Or a deck that can only stall would count as the equal of any other.
        played = play_samples(
            self.play, batch, self.bots, samples, seed, self.together, stalls_lose=True
        )
        return list(played)
