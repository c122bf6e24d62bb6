"""Climb from legal decks towards the one that beats a field of decks most often.

One changed card moves a deck's wins by less than thousands of games can show. So each step plays
many variations of the deck at once, learns what a copy of each card is worth near that deck, and
then makes all the exchanges that are likely to pay. Together they may not, so a step whose own
variations do clearly worse is taken back, and a shorter one is tried.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import hypot, sqrt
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
# The parts of the games that go to all the starts and ends, to the best few, and to the winner.
HEATS, FINAL, CONFIRMING = 0.05, 0.03, 0.04
_IN_THE_FINAL = 3
_TABLES_FOR_A_DECK = 4
# As if so many samples had shown each card to be ordinary: a copy is worth about 1.5 points.
_PRIOR = 500.0
# What the samples of the step before still count for.
_MEMORY = 0.75
# A step changes at most this part of a deck, and only where the gain is this many errors.
_STRIDE, _CAUTION = 0.25, 0.7
# A step is taken back if it loses this many errors.
_CLEARLY = 2.0


@dataclass(frozen=True)
class Finalist:
    """`share` is against the whole field, and `legal` has the cards that it might have listed."""

    deck: Deck
    share: float
    legal: frozenset[str]


@dataclass(frozen=True)
class Tested:
    """A deck, with the share of wins of its variations and that share's standard error."""

    counts: Counts
    share: float = 0.0
    error: float = 0.0


class Climb:
    """`counts` is the deck to be tested next, and `best` the best that has been."""

    def __init__(self, builder: DeckBuilder, rivals: int) -> None:
        self.builder, self.counts = builder, dict(builder.start.listed)
        self.best, self.stride = Tested(dict(self.counts)), _STRIDE
        self.cards = list(builder.most)
        self.places = {key: at for at, key in enumerate(self.cards)}
        self._piles: dict[str, list[str]] = {}
        for key in self.cards:
            self._piles.setdefault(builder.pile[key], []).append(key)
        # A card has a column for its copies, and one for having any, since a second copy may be
        # useless where the first is vital. Then come one for each rival deck, and for each step.
        self._first_rival = 2 * len(self.cards)
        self._first_step = self._first_rival + rivals
        self.model = Regression(
            self._first_step + STEPS,
            np.array([_PRIOR] * self._first_rival + [0] * (rivals + STEPS)),
        )

    @property
    def candidates(self) -> list[Deck]:
        """Its start, its best and its end, without repeats."""
        lists = [dict(self.builder.start.listed), self.best.counts, self.counts]
        return [self.builder.deck(each) for at, each in enumerate(lists) if each not in lists[:at]]

    def variations(self, count: int, stream: Random) -> list[Counts]:
        more, _ = self._one_copy()
        spreads = ((more @ self.model.covariance) * more).sum(axis=1)
        effects, doubts = more @ self.model.effects, np.sqrt(spreads)
        return [self._variation(effects, doubts, stream) for _ in range(count)]

    def _variation(self, effects: Floats, doubts: Floats, stream: Random) -> Counts:
        """Of two cards that might come in, the one that may be better is the one that is tried."""
        counts = dict(self.counts)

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
        size = len(self.cards)
        decks[:, size : 2 * size] = decks[:, :size] > 0
        seated = np.array(tables)
        rows = decks[seated[:, 0]]
        for rivals in seated[:, 1:].T:
            rows[np.arange(len(rows)), self._first_rival + rivals] += 1
        rows[:, self._first_step + step] = 1
        self.model.fade(_MEMORY)
        self.model.add(rows, shares)
        self.model.solve()

    def judge(self, shares: Sequence[float]) -> None:
        """Go back to the best deck if this one's variations did clearly worse."""
        share, error = sum(shares) / len(shares), float(np.std(shares)) / sqrt(len(shares))
        if share < self.best.share - _CLEARLY * hypot(error, self.best.error):
            self.counts, self.stride = dict(self.best.counts), self.stride / 2
        elif share >= self.best.share:
            self.best = Tested(dict(self.counts), share, error)
            self.stride = min(self.stride * 1.5, _STRIDE)

    def advance(self) -> None:
        """Make the exchanges of one copy that are surest to pay, the best first."""
        for _ in range(max(round(self.stride * sum(self.counts.values())), 1)):
            if not any(self.builder.exchange(self.counts, *pair, 1) for pair in self._exchanges()):
                return

    def _exchanges(self) -> Iterator[tuple[str | None, str | None]]:
        """Those that are likely to pay, as a card to take in and one to give up."""
        names, piles = [*self.cards, None], self.builder.pile
        held = [at for at, key in enumerate(names) if key is None or key in self.counts]
        more, fewer = self._one_copy()
        fewer, effects, covariance = fewer[held], self.model.effects, self.model.covariance
        spreads = [((each @ covariance) * each).sum(axis=1) for each in (more, fewer)]
        spread = np.add.outer(*spreads) - 2 * more @ covariance @ fewer.T
        gains = np.subtract.outer(more @ effects, fewer @ effects)
        gains = (gains - _CAUTION * np.sqrt(np.maximum(spread, 0))).round(6)
        for at in np.argsort(-gains, axis=None, kind="stable")[: int((gains > 0).sum())].tolist():
            taken, given = names[at // len(held)], names[held[at % len(held)]]
            if taken is None or given is None or piles[taken] == piles[given]:
                yield taken, given

    def _one_copy(self) -> tuple[Floats, Floats]:
        """The model's row for one more copy of each card, and for its last; then for no card."""
        size = len(self.cards)
        at, copies = np.arange(size), np.array([self.counts.get(key, 0) for key in self.cards])
        more, last = np.zeros((2, size + 1, len(self.model.effects)))
        more[at, at] = last[at, at] = 1
        more[at, size + at], last[at, size + at] = copies == 0, copies == 1
        return more, last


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
        best = max(self.climbs, key=lambda climb: climb.best.share)
        return best.builder.deck(best.best.counts)

    def climb(self, games: int) -> None:
        going = list(self.climbs)
        later = min(max(len(going) // 2, 2), len(going))
        steps = SHARED_STEPS * len(going) + (STEPS - SHARED_STEPS) * later
        samples = max(int(games * (1 - HEATS - FINAL - CONFIRMING)) // steps // len(self.bots), 1)
        for step in range(STEPS):
            if step == SHARED_STEPS:
                going = sorted(going, key=lambda climb: -climb.best.share)[:later]
            self._step(step, going, samples)

    def finalists(self, games: int) -> list[Finalist]:
        """The best deck of each climb, the winner first. The best start is always in the final."""
        entries = [(climb, deck) for climb in self.climbs for deck in climb.candidates]
        decks = [deck for _, deck in entries]
        heats = self._meet(decks, int(games * HEATS) // len(decks), "heats")
        scores = [Tally.of(each) for each in heats]

        def ranked(places: Iterable[int]) -> list[int]:
            return sorted(places, key=lambda at: -round(scores[at].mean, 9))

        order = ranked(range(len(decks)))
        start = next(at for at in order if decks[at].listed == entries[at][0].builder.start.listed)
        final = list(dict.fromkeys([*order[:_IN_THE_FINAL], start]))
        again = self._meet([decks[at] for at in final], int(games * FINAL) // len(final), "final")
        for at, tallies in zip(final, again, strict=True):
            scores[at] = Tally.of([scores[at], *tallies])
        found: dict[Climb, Finalist] = {}
        for at in [*ranked(final), *order]:
            climb, deck = entries[at]
            found.setdefault(climb, Finalist(deck, scores[at].mean, frozenset(climb.builder.most)))
        return list(found.values())

    def confirm(self, deck: Deck, games: int) -> tuple[Estimate, list[Estimate]]:
        """On seeds that chose nothing: against the whole field, and against each of it."""
        (tallies,) = self._meet([deck], int(games * CONFIRMING), "confirming")
        each = [tally.estimate().within(0, 1) for tally in tallies]
        return Tally.of(tallies).estimate().within(0, 1), each

    def _step(self, step: int, climbs: Sequence[Climb], count: int) -> None:
        stream, field = Random(derive_seed(self.seed, "step", step)), range(len(self.batch.decks))
        size = -(-count // _TABLES_FOR_A_DECK)
        tried = [climb.variations(size, stream) for climb in climbs]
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
            own = shares[at * count : (at + 1) * count]
            climb.learn(step, tried[at], tables, own)
            climb.judge(own)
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
        batch = Batch.of(self.batch.game_data, [*self.batch.decks, *decks])
        if first and self.practice:
            batch = self.practice(batch, [each.decks for each in samples])
            self.batch = replace(self.batch, game_data=batch.game_data)
        # Or a deck that can only stall would count as the equal of any other.
        played = play_samples(
            self.play, batch, self.bots, samples, seed, self.together, stalls_lose=True
        )
        return list(played)
