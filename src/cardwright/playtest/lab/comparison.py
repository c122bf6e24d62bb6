"""What a change does: the same seeds, before it and after."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardwright.games.game_data import is_shared
from cardwright.playtest.estimates import Estimate, Tally, rounded
from cardwright.playtest.referee import Batch
from cardwright.playtest.trials import Adaptation, Arm, Meeting, Play, Scores, Trial, run
from cardwright.playtest.wording import listed
from cardwright.problems import Problem

WINS, FIRST_SEAT, DRAWS, ROUNDS = "wins", "first_seat", "draws", "rounds"
SEAT, WON, LOST, ENDING = "seat", "won", "lost", "ending"


@dataclass(frozen=True)
class Measure:
    """`deck` and `against` are for wins. Without `against`, they are those of all its games.

    `which` is the number of a later seat, from 2, or the name of an ending.
    """

    kind: str
    before: float
    after: float
    difference: Estimate
    deck: str | None = None
    against: tuple[str, ...] = ()
    which: int | str | None = None

    @property
    def differs(self) -> bool:
        return self.difference.excludes(0)

    def to_json(self) -> dict[str, Any]:
        return {
            "measure": self.kind,
            **({} if self.which is None else {self.kind: self.which}),
            "deck": self.deck,
            "against": list(self.against),
            "before": rounded(self.before),
            "after": rounded(self.after),
            "difference": self.difference.to_json(),
            "differs": self.differs,
        }


@dataclass(frozen=True)
class Comparison:
    """`games` were played before the change, and as many after, in each line-up that it touches."""

    change: tuple[str, ...]
    seed: int
    bots: tuple[str, ...]
    games: int
    measures: tuple[Measure, ...]
    untouched: tuple[tuple[str, ...], ...]
    warnings: tuple[Problem, ...] = ()
    interrupted: bool = False
    shares_cards: bool = False
    adaptation: Adaptation | None = None

    @property
    def differs(self) -> bool:
        return any(measure.differs for measure in self.measures)

    def to_json(self) -> dict[str, Any]:
        return {
            "change": list(self.change),
            "seed": self.seed,
            "bots": list(self.bots),
            "games": self.games,
            "differs": self.differs,
            "measures": [measure.to_json() for measure in self.measures],
            "untouched": [list(decks) for decks in self.untouched],
            **({"adaptation": self.adaptation._asdict()} if self.adaptation else {}),
        }


class _Row(NamedTuple):
    """A measure before it is worked out: `tallies` has one for before, and one for after."""

    kind: str
    tallies: list[Tally]
    deck: str | None = None
    against: tuple[str, ...] = ()
    which: int | str | None = None


class ComparisonTrial:
    """The batch's `game_data` is the game before, and its one variant is the game after.

    Each pair holds a line-up before and after. `labels` names the batch's decks.
    """

    def __init__(
        self,
        batch: Batch,
        labels: Sequence[str],
        pairs: Sequence[tuple[Meeting, Meeting]],
        bots: tuple[str, ...],
        games: int,
        seed: int,
    ) -> None:
        self.batch = batch
        # The sides of each line-up that is played, and of each that is not.
        self.names: list[tuple[str, ...]] = []
        self.untouched: list[tuple[str, ...]] = []
        self.shares_cards = is_shared(batch.decks[0])
        touched = []
        for before, after in dict.fromkeys(pairs):
            names = tuple(
                (labels[old] if labels[old] == labels[new] else f"{labels[old]} -> {labels[new]}")
                + f" ({bot} bot)" * (len(set(bots)) > 1)
                for old, new, bot in zip(before, after, bots, strict=True)
            )
            if self.shares_cards:
                names = tuple(f"The {bot} bot" for bot in bots)
            if self._touched(before, after):
                self.names.append(names)
                touched.append((before, after))
            else:
                self.untouched.append(names)
        arms = [Arm(arm, tuple(pair[arm] for pair in touched)) for arm in (0, 1)]
        self.trial = Trial(arms, bots, games, seed)

    def play(self, play: Play) -> None:
        if self.names:
            run(play, self.batch, [self.trial])

    def measures(self) -> tuple[Measure, ...]:
        """From the games played so far. Their intervals hold together at 95%."""
        if not self.names or not self.trial.scores[-1][-1].games:
            return ()
        rows, measures, trainings = list(self._rows()), [], self.trial.trainings
        for kind, (before, after), deck, against, which in rows:
            if kind == ROUNDS:
                change = (after - before).estimate(
                    len(rows), max(before.mean, after.mean), trainings
                )
            else:
                change = (after - before).estimate(len(rows), trainings=trainings).within(-1, 1)
            measures.append(Measure(kind, before.mean, after.mean, change, deck, against, which))
        return tuple(measures)

    def _touched(self, before: Meeting, after: Meeting) -> bool:
        old, new = ([self.batch.decks[deck] for deck in meeting] for meeting in (before, after))
        # The order of a list may decide how it is shuffled.
        lists = [[(d.keys, d.denied, *d.everything.items()) for d in decks] for decks in (old, new)]
        versions = self.batch.game_data.only_for(old), self.batch.variants[0].only_for(new)
        return lists[0] != lists[1] or versions[0] != versions[1]

    def _rows(self) -> Iterator[_Row]:
        arms, together = self.trial.scores, self.trial.cooperative

        def overall(pick: Callable[[Scores], Tally]) -> list[Tally]:
            return [Tally.of(map(pick, arm)) for arm in arms]

        if together:
            for number, names in enumerate(self.names if self.names[1:] else ()):
                yield _Row(WINS, [arm[number].won for arm in arms], " with ".join(names))
            yield _Row(WON, overall(lambda scores: scores.won))
            yield _Row(LOST, overall(lambda scores: scores.lost))
        elif any(deck.denied for deck in self.batch.decks):
            yield from self._denied_rows()
        else:
            yield from self._side_rows()
            players = len(self.trial.bots)
            # Between two players, one's gain is the other's loss.
            for seat in range(players if self.shares_cards and players > 2 else 1):
                wins = [Tally.of(scores.seats[seat] for scores in arm) for arm in arms]
                yield _Row(SEAT, wins, which=seat + 1) if seat else _Row(FIRST_SEAT, wins)
            yield _Row(DRAWS, overall(lambda scores: scores.draws))
        yield _Row(ROUNDS, overall(lambda scores: scores.rounds))
        endings = sorted({ending for arm in arms for scores in arm for ending in scores.endings})
        for ending in endings if self.shares_cards and endings[1:] else ():
            ended = [Tally.of(scores.ended_by(ending) for scores in arm) for arm in arms]
            yield _Row(ENDING, ended, which=ending)

    def _wins(self, places: Sequence[tuple[int, int]]) -> list[Tally]:
        """Each place is the number of a line-up, and a side of it."""
        return [Tally.of(arm[n].sides[side] for n, side in places) for arm in self.trial.scores]

    def _denied_rows(self) -> Iterator[_Row]:
        """For all the sides that were denied a move, and then for those of each name."""
        denied = [
            (number, side, f"without {listed(self.batch.decks[deck].denied)}")
            for number, meeting in enumerate(self.trial.arms[1].meetings)
            for side, deck in enumerate(meeting)
            if self.batch.decks[deck].denied
        ]
        places: dict[str, list[tuple[int, int]]] = {}
        for number, side, without in denied:
            for name in ("A side", self.names[number][side]):
                places.setdefault(f"{name} {without}", []).append((number, side))
        for name in list(places)[: None if len(places) > 2 else 1]:
            yield _Row(WINS, self._wins(places[name]), name)

    def _side_rows(self) -> Iterator[_Row]:
        places: dict[str, list[tuple[int, int]]] = {}
        for number, names in enumerate(self.names):
            for side, name in enumerate(names if len(set(names)) > 1 else ()):
                places.setdefault(name, []).append((number, side))
        # A deck has a row of its own if all of its line-ups were played, and there are several.
        wholly = {name for name, found in places.items() if len({n for n, _ in found}) > 1}
        wholly -= {name for names in self.untouched for name in names}
        for name in places:
            if name in wholly:
                yield _Row(WINS, self._wins(places[name]), name)
        for number, names in enumerate(self.names):
            sides = sorted(dict.fromkeys(names), key=lambda name: name not in wholly)
            # Between two players, one's gain is the other's loss.
            for name in sides[: 1 if len(names) == 2 else None] if len(sides) > 1 else ():
                own = [place for place in places[name] if place[0] == number]
                yield _Row(WINS, self._wins(own), name, tuple(one for one in names if one != name))
