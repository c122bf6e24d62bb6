"""Play varied decks, and work out what each card adds and the cost at which it would be fair."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from cardwright.decks import Deck
from cardwright.engine.dice import derive_seed
from cardwright.games.game_data import GameData
from cardwright.playtest.estimates import Estimate
from cardwright.playtest.lab.rating.designs import Column, Design
from cardwright.playtest.lab.rating.result import FAIR, STRONG, UNSURE, WEAK, CardRating
from cardwright.playtest.lab.regression import Floats, Regression, Sample, play_samples
from cardwright.playtest.referee import Batch
from cardwright.playtest.trials import Play, Practice

# Each varied deck sits at about this many tables. Its own quirks then add little to the error.
TABLES_FOR_A_DECK = 8
MOST_DECKS = 6_000
# The other costs that are tried, in steps from the card's own.
STEPS = (1, 2, 4, 7)
MOST_REPRICED = 16
_ROWS_AT_ONCE = 2_000


class Rater:
    """`ratings` may be asked for at any time. With `together`, the players win or lose as one."""

    def __init__(
        self,
        design: Design,
        batch: Batch,
        bots: tuple[str, ...],
        play: Play,
        tolerance: float,
        *,
        together: bool = False,
        practice: Practice | None = None,
    ) -> None:
        self.design, self.batch, self.bots, self.play = design, batch, bots, play
        self.tolerance, self.together, self.practice = tolerance, together, practice
        self._places = {column: at for at, column in enumerate(design.columns)}
        # Then a column for each starting deck, a constant, and those of cards at other costs.
        self._first_start = len(self._places)
        self._constant = self._first_start + len(design.starts)
        self._model = Regression(self._constant + 1 + MOST_REPRICED * len(STEPS))
        self._repriced: dict[str, list[int]] = {}

    def measure(self, focus: Sequence[str], games: int, seed: int) -> None:
        """With no `focus`, all the cards."""
        self._sample(focus, games, derive_seed(seed, "rating"), ())

    def find_fair_costs(self, ratings: Sequence[CardRating], games: int, seed: int) -> None:
        """Play those cards at other costs, all at once."""
        self._repriced = {each.card.id: self._other_costs(each) for each in ratings}
        versions = [self._repriced_game(step) for step in range(len(STEPS))]
        self._sample(list(self._repriced), games, derive_seed(seed, "fair cost"), versions)

    def outliers(self, ratings: Sequence[CardRating]) -> list[CardRating]:
        """Those that are off, and have a cost that can be moved the right way."""
        off = [c for c in ratings if c.verdict in (STRONG, WEAK) and self._other_costs(c)]
        return sorted(off, key=lambda each: -abs(each.gain.value))[:MOST_REPRICED]

    def ratings(self, cards: Sequence[str], labels: Sequence[str]) -> list[CardRating]:
        """The strongest first. `labels` names the starting decks."""
        if not self._model.samples:
            return []
        found = [self._rating(key, len(cards), labels) for key in cards]
        return sorted(found, key=lambda each: -each.gain.value)

    def repriced(self, rating: CardRating) -> CardRating:
        """With the cost at which its gain comes to nothing, between the costs that were played."""
        if (key := rating.card.id) not in self._repriced or rating.cost is None:
            return rating
        sign, costs = np.sign(rating.gain.value), [rating.cost, *self._repriced[key]]
        places = [self._repriced_place(key, step) for step in range(len(STEPS))]
        gains = [float(self._contrast(key, place) @ self._model.effects) for place in places]
        by_cost: dict[float, list[float]] = {}
        for cost, gain in zip(costs, [rating.gain.value, *gains], strict=True):
            by_cost.setdefault(cost, []).append(sign * gain)
        means = np.array([np.mean(each) for each in by_cost.values()])
        # A card is taken to do no better for costing more.
        falling = (np.minimum.accumulate(means) + np.maximum.accumulate(means[::-1])[::-1]) / 2
        if falling[-1] > self.tolerance:
            return replace(rating, furthest_cost=int(costs[-1]))
        # Past some cost a card is simply never played, so a gain of exactly 0 may never come.
        aim = max(falling[-1], 0.0) + self.tolerance / 5
        fair = round(float(np.interp(-aim, -falling, list(by_cost))))
        return replace(rating, fair_cost=int(costs[1]) if fair == rating.cost else fair)

    def _rating(self, key: str, tests: int, labels: Sequence[str]) -> CardRating:
        design, game = self.design, self.design.game
        contrast = self._contrast(key, self._places[key, True])
        gain, alone = self._model.estimate(contrast, tests), self._model.estimate(contrast)
        verdict, cost = self._verdict(gain, alone), design.costs[key]
        return CardRating(
            game.cards[key],
            cost,
            design.copies[key],
            gain,
            verdict,
            tuple(game.cards[each] for each in dict(design.peers(key))),
            tuple(labels[at] for at in design.homes(key)),
            cost if verdict == FAIR and isinstance(cost, int) else None,
            reason=game.manifest.get("balance", {}).get("reasons", {}).get(key, ""),
        )

    def _verdict(self, gain: Estimate, alone: Estimate) -> str:
        """A false alarm must be rare among all the cards. An all-clear is about one."""
        if gain.excludes(0) and abs(gain.value) > self.tolerance:
            return STRONG if gain.value > 0 else WEAK
        return FAIR if max(-alone.low, alone.high) <= self.tolerance else UNSURE

    def _contrast(self, key: str, place: int) -> Floats:
        """The best and the worst of its peers are left out, as either may be an outlier itself."""
        effects = self._model.effects
        peers = sorted((self._places[each] for each in self.design.peers(key)), key=effects.item)
        peers = peers[1:-1] or peers
        weights = np.zeros(len(effects))
        weights[peers], weights[place] = -1 / len(peers), 1
        return weights * self.design.copies[key]

    def _other_costs(self, rating: CardRating) -> list[int]:
        """One for each step. Empty if it has no whole cost, or is as cheap as any card."""
        design = self.design
        if (field := design.whole_cost(rating.card.id)) is None:
            return []
        cost = rating.card.fields[field]
        cheapest = int(
            min(each for key in design.copies if (each := design.costs[key]) is not None)
        )
        stride = max(1, round(cost / 6)) * (1 if rating.gain.value > 0 else -1)
        costs = [max(cost + stride * step, cheapest) for step in STEPS]
        return costs if costs[0] != cost else []

    def _repriced_game(self, step: int) -> GameData:
        cards = dict(self.batch.game_data.cards)
        for key, costs in self._repriced.items():
            fields = {**cards[key]["fields"], self.design.whole_cost(key): costs[step]}
            cards[key] = {**cards[key], "fields": fields}
        return replace(self.batch.game_data, cards=cards)

    def _repriced_place(self, key: str, step: int) -> int:
        return self._constant + 1 + len(STEPS) * list(self._repriced).index(key) + step

    def _sample(
        self, focus: Sequence[str], games: int, seed: int, versions: Sequence[GameData]
    ) -> None:
        design, stream, players = self.design, Random(seed), len(self.bots)
        count, starts = -(-games // players), range(len(design.starts))
        homes = sorted({at for key in focus for at in design.homes(key)}) or list(starts)
        wanted = min(count * players // TABLES_FOR_A_DECK, MOST_DECKS)
        decks: list[Deck] = []
        rows: list[Floats] = []
        by_start: list[range] = []
        for start in starts:
            # A deck that only serves as an opponent needs little variety.
            size = max(wanted // len(homes) if start in homes else 0, 16)
            by_start.append(range(len(decks), len(decks) + size))
            for _ in range(size):
                deck, columns = design.varied(start, focus, stream)
                decks.append(deck)
                rows.append(self._row(start, columns))
        samples = []
        for number in range(count):
            own = homes[number % len(homes)]
            rivals = stream.choices([at for at in starts if at != own] or [own], k=players - 1)
            seated = tuple(stream.choice(by_start[at]) for at in (own, *rivals))
            samples.append(Sample(seated, stream.randint(1, len(versions)) if versions else 0))
        batch = Batch.of(self.batch.game_data, decks)
        if self.practice and not versions:
            batch = self.practice(batch, [each.decks for each in samples])
            self.batch = replace(self.batch, game_data=batch.game_data)
        results: list[float] = []
        batch = replace(batch, variants=tuple(versions))
        try:
            for share in play_samples(self.play, batch, self.bots, samples, seed, self.together):
                results.append(share)
        finally:
            self._learn(np.array(rows), samples, results)

    def _row(self, start: int, columns: Mapping[Column, int]) -> Floats:
        row = np.zeros(len(self._model.effects))
        row[[self._places[each] for each in columns]] = list(columns.values())
        row[self._first_start + start] = 1
        return row

    def _learn(self, decks: Floats, samples: Sequence[Sample], results: Sequence[float]) -> None:
        """What helps a rival harms the first side, unless they play together."""
        players = len(self.bots)
        others = 1.0 if self.together else -1 / max(players - 1, 1)
        for first in range(0, len(results), _ROWS_AT_ONCE):
            shares = results[first : first + _ROWS_AT_ONCE]
            part = samples[first : first + len(shares)]
            seated, variants = (np.array(each) for each in zip(*part, strict=True))
            rows = decks[seated[:, 0]] + others * decks[seated[:, 1:]].sum(axis=1)
            rows[:, self._constant] = 1
            for key in self._repriced:
                own = self._places[key, True]
                for step in range(len(STEPS)):
                    rows[:, self._repriced_place(key, step)] = rows[:, own] * (variants == step + 1)
                rows[:, own] = 0
            self._model.add(rows, shares)
        self._model.solve()
