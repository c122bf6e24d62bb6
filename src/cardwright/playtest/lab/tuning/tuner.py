"""Play the games that a search asks for, and confirm its answer on seeds that it never saw."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import hypot
from typing import Any

from cardwright.engine.dice import derive_seed
from cardwright.games.game_data import GameData
from cardwright.playtest.estimates import Estimate, Tally, clearly_nearer
from cardwright.playtest.lab.rating.result import STRONG, WEAK, CardRating
from cardwright.playtest.lab.tuning.response import Response
from cardwright.playtest.lab.tuning.search import SHAKING, START, TRIALS, Goal, Hints, Search
from cardwright.playtest.lab.tuning.tunables import Knob, Plan, turned
from cardwright.playtest.referee import Batch
from cardwright.playtest.trials import Arm, Meeting, Play, Scores, Trial, run

# The games before the change and after it, each as a multiple of one trial's.
CONFIRMING = 5
# Those that look for a card that is out of line.
RATING = 50
MOST_OUTLIERS = 2
# A rule option is expected to matter about as much as so many copies of a card.
_OPTION_COPIES = 4


@dataclass(frozen=True)
class Target:
    """A share that should be fair: a side's, or a seat's where a deck meets only itself.

    Where the players win `together`, it is the share of the games that they win.
    """

    meeting: int
    place: int
    by_seat: bool
    together: bool = False

    def tally(self, scores: Sequence[Scores]) -> Tally:
        own = scores[self.meeting]
        if self.together:
            return own.won
        return (own.seats if self.by_seat else own.sides)[self.place]


@dataclass(frozen=True)
class Confirmed:
    """The share of the first of `decks` on fresh seeds; or with `seat`, counted from 1, its own."""

    decks: tuple[str, ...]
    seat: int | None
    games: int
    before: Estimate
    after: Estimate
    # It was not to be made fair, but only kept from getting worse.
    watched: bool = False

    def is_less_even(self, fair: float, tolerance: float) -> bool:
        """Whether the change leaves it beyond the tolerance, and clearly further from fair."""
        before, after = (abs(each.value - fair) for each in (self.before, self.after))
        reaches = (max(e.high - e.value, e.value - e.low) for e in (self.before, self.after))
        return after > tolerance and after - before > hypot(*reaches)

    def to_json(self) -> dict[str, Any]:
        shares = {"before": self.before.to_json(), "after": self.after.to_json()}
        played = {"decks": list(self.decks), "seat": self.seat, "games": self.games}
        return played | shares | ({"watched": True} if self.watched else {})


class Tuner:
    """`judged` gives a plan's game as the card database would make it, or None if it is invalid.

    The `watched` meetings are only kept from getting worse.
    """

    def __init__(
        self,
        batch: Batch,
        meetings: Sequence[Meeting],
        bots: tuple[str, ...],
        knobs: Sequence[Knob],
        goal: Goal,
        judged: Callable[[Plan], GameData | None],
        play: Play,
        together: bool = False,
        watched: Sequence[Meeting] = (),
    ) -> None:
        self.batch, self.bots = batch, bots
        self.meetings = tuple(dict.fromkeys([*meetings, *watched]))
        self.knobs, self.judged, self.play = knobs, judged, play
        self._lists = [deck.everything for deck in batch.decks]
        # Between two players, one's share settles the other's.
        places = range(len(bots) if len(bots) > 2 and not together else 1)
        self.targets = [
            Target(number, place, len(set(meeting)) == 1 and not together, together)
            for number, meeting in enumerate(self.meetings)
            for place in places
        ]
        self._seats = [
            Target(number, place, by_seat=True)
            for number, meeting in enumerate(self.meetings)
            if meeting in meetings and len(set(meeting)) > 1 and not together
            for place in places
        ]
        # Rule options hold for every deck alike, so who tunes only those means the seats too.
        if not any(knob.card for knob in knobs):
            named = sum(self.meetings[each.meeting] in meetings for each in self.targets)
            self.targets[named:named], self._seats = self._seats, []
        # Once confirmed, the shares of the seats that were not aimed at.
        self.seats: tuple[Confirmed, ...] = ()
        responses = [self._response(target) for target in self.targets]
        self.aims = [each for each in self.targets if self.meetings[each.meeting] in meetings]
        others = len(self.targets) - len(self.aims)
        self.search = Search(knobs, responses, goal, lambda plan: judged(plan) is not None, others)
        # The cards that were found to be out of line, and to cause the imbalance.
        self.outliers: list[CardRating] = []

    def most_games(self, games: int) -> int:
        return (RATING + (START + SHAKING + TRIALS + 2 * CONFIRMING) * len(self.meetings)) * games

    def confirming_games(self, games: int) -> int:
        return self._confirmation(games, 0).size

    def look(
        self,
        games: int,
        seed: int,
        rate: Callable[[int], list[CardRating]] | None,
        cost_fields: Collection[str],
    ) -> None:
        """The answer is then `search.best`. `rate` rates the decks' cards in so many games."""
        seeds = (derive_seed(seed, "search", number) for number in count())

        def measure(plans: Sequence[Plan], each: int) -> list[list[float]]:
            game_data = self.batch.game_data
            if len(plans) > 1:
                versions = [turned(game_data, self.knobs, plan) for plan in plans]
            else:
                versions = [self.judged(plans[0]) or game_data]
            trials = [
                Trial([Arm(variant, self.meetings)], self.bots, each, next(seeds))
                for variant in range(1, len(plans) + 1)
            ]
            run(self.play, replace(self.batch, variants=tuple(versions)), trials)
            return [[t.tally(trial.scores[0]).mean for t in self.targets] for trial in trials]

        def hint(gaps: list[float]) -> Hints:
            if not rate or len({knob.card for knob in self.knobs}) < 2:
                return Hints()
            ratings = rate(RATING * games)
            self.outliers = self._to_blame(ratings, gaps)
            cards = [each.card.id for each in self.outliers]
            return Hints(
                [place for place, knob in enumerate(self.knobs) if knob.card in cards],
                never_up=costs_of(ratings, WEAK),
                never_down=costs_of(ratings, STRONG),
            )

        def costs_of(ratings: Sequence[CardRating], verdict: str) -> set[int]:
            cards = {each.card.id for each in ratings if each.verdict == verdict}
            return {
                place
                for place, knob in enumerate(self.knobs)
                if knob.card in cards and knob.path[0] in cost_fields
            }

        self.search.run(measure, games, seed, hint)

    def _to_blame(self, ratings: Sequence[CardRating], gaps: Sequence[float]) -> list[CardRating]:
        """The cards that are out of line in the way that would cause most of those gaps."""
        tunable = {knob.card for knob in self.knobs}

        def blame(rating: CardRating) -> float:
            # The end of its interval that is nearer to 0, so that chance blames nobody.
            sure = min(rating.gain.low, rating.gain.high, key=abs) / rating.copies
            edges = (self._edge(target, rating.card.id)[1] for target in self.aims)
            return sure * sum(gap * edge for gap, edge in zip(gaps, edges, strict=True))

        off = [
            each for each in ratings if each.verdict in (STRONG, WEAK) and each.card.id in tunable
        ]
        off = sorted((each for each in off if blame(each) > 0), key=blame, reverse=True)
        return [each for each in off[:MOST_OUTLIERS] if blame(each) >= blame(off[0]) / 2]

    def confirm(
        self,
        labels: Sequence[str],
        games: int,
        seed: int,
        adapt: Callable[[Batch, Trial], Batch] | None = None,
    ) -> tuple[tuple[Confirmed, ...], bool]:
        """The shares, and whether they came nearer to fair by more than chance.

        `adapt` gives each side of the change bots of its own.
        """
        trial = self._confirmation(games, derive_seed(seed, "confirm"))
        changed = self.judged(self.search.best)
        assert changed is not None
        batch = replace(self.batch, variants=(changed,))
        run(self.play, adapt(batch, trial) if adapt and self.search.best else batch, [trial])

        def share(target: Target) -> Confirmed:
            decks = [labels[deck] for deck in self.meetings[target.meeting]]
            decks.insert(0, decks.pop(target.place))
            before, after = (
                target.tally(trial.scores[n]).estimate(trainings=trial.trainings).within(0, 1)
                for n in (0, -1)
            )
            seat = target.place + 1 if target.by_seat else None
            watched = target not in self.aims
            return Confirmed(tuple(decks), seat, trial.games, before, after, watched)

        shares = [(t.tally(trial.scores[0]), t.tally(trial.scores[-1])) for t in self.aims]
        goal, results = self.search.goal, list(map(share, self.targets))
        seats = list(map(share, self._seats))
        is_nearer = clearly_nearer(shares, goal.fair, trial.trainings)
        gaps = [abs(each.before.value - goal.fair) for each in results if not each.watched]
        if max(gaps) <= goal.tolerance and not is_nearer:
            # It was chance that made the search see a gap.
            self.search.best = ()
            results, seats = ([replace(c, after=c.before) for c in cs] for cs in (results, seats))
        self.seats = tuple(seats)
        return tuple(results), is_nearer

    def _confirmation(self, games: int, seed: int) -> Trial:
        arms = [Arm(variant, self.meetings) for variant in range(2 if self.search.best else 1)]
        return Trial(arms, self.bots, CONFIRMING * games, seed)

    def _response(self, target: Target) -> Response:
        copies, edges = zip(*(self._edge(target, knob.card) for knob in self.knobs), strict=True)
        return Response(self.knobs, copies, edges)

    def _edge(self, target: Target, card: str | None) -> tuple[int, float]:
        """The copies of a card at that table, and how many more the target's side has."""
        if card is None:
            return _OPTION_COPIES, 0
        held = [self._lists[deck].get(card, 0) for deck in self.meetings[target.meeting]]
        own = held[target.place]
        return sum(held), own if target.together else own - (sum(held) - own) / (len(held) - 1)
