"""What a playtest's games show besides who won, in memory that does not grow with them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from cardwright.decks import Deck
from cardwright.engine.journal import Mark
from cardwright.games.game_data import is_shared
from cardwright.playtest.estimates import GROUPS, Estimate, Tally
from cardwright.playtest.matchups import games_of_a_seed
from cardwright.playtest.referee import Fixture, Result
from cardwright.playtest.trials import Meeting, Scores
from cardwright.playtest.wording import seat_name

# Only the rounds up to this one are kept, so that memory does not grow with a long game.
LATEST_ROUND = 30
FIRED = "fired"
SUMMED_AT_ONCE = 100
# By gauge, side and round: the sum of the readings, and their number.
Readings = dict[str, dict[str, dict[int, tuple[float, int]]]]


@dataclass(frozen=True)
class Lead:
    """Of the `games` that went on after that round, in which one player had most of a gauge.

    `changes` is how often in a game, on average, the lead went from one player to another.
    """

    gauge: str
    round: int
    games: int
    wins: Estimate
    changes: float


class Leads:
    """How often an early leader wins, and how often the lead changes hands."""

    def __init__(self) -> None:
        self._wins: defaultdict[tuple[str, int], Tally] = defaultdict(Tally)
        self._changes, self._games = Counter[str](), 0

    def add(
        self,
        sample: int,
        rounds: Mapping[int, Sequence[Mapping[str, float]]],
        winners: Sequence[int],
    ) -> None:
        """`rounds` has each seat's gauges after each round."""
        self._games += 1
        last = max(rounds, default=0)
        for gauge in rounds[last][0] if rounds and len(rounds[last]) > 1 else ():
            leader = None
            for number, seats in rounds.items():
                values = [gauges.get(gauge, 0) for gauges in seats]
                if values.count(most := max(values)) > 1:
                    continue
                seat = values.index(most)
                self._changes[gauge] += leader not in (None, seat)
                leader = seat
                if number < min(last, LATEST_ROUND + 1):
                    self._wins[gauge, number].add(sample, seat in winners)

    def after(self, number: int) -> list[Lead]:
        number = min(number, LATEST_ROUND)
        return [
            Lead(gauge, number, wins.count, wins.rate(), changes / self._games)
            for gauge, changes in self._changes.items()
            if (wins := self._wins.get((gauge, number)))
        ]


class Observations:
    """A side is a deck with its bot. `names` gives each meeting's sides as the report has them."""

    def __init__(
        self,
        decks: Sequence[Deck],
        labels: Sequence[str],
        meetings: Sequence[Meeting],
        bots: Sequence[str],
    ) -> None:
        self._cards = [frozenset(deck.everything) for deck in decks]
        self._labels, self._mixed = labels, len(set(bots)) > 1
        self._shared = is_shared(decks[0])
        # Where seats differ in nothing else, each has a curve of its own.
        by_seat = self._shared and not self._mixed
        self.seat_names = [seat_name(n).capitalize() for n in range(len(bots))] if by_seat else []
        if by_seat and len(bots) == 1:
            self.seat_names = ["The player"]
        self.names = [tuple(map(self._name, meeting, bots)) for meeting in meetings]
        self.scores = [Scores(len(bots), games_of_a_seed(each, bots)) for each in meetings]
        # By ending, how many games lasted each number of rounds.
        self.lengths: defaultdict[str, Counter[int]] = defaultdict(Counter)
        # The first game of each length and ending.
        self.examples: dict[tuple[int, str], Fixture] = {}
        self._readings: Readings = {}
        # By the seats' sides, then by round: each game's gauges.
        self._unsummed: defaultdict[tuple[str, ...], defaultdict[int, list[list[dict[str, float]]]]]
        self._unsummed = defaultdict(lambda: defaultdict(list))
        # The games of each set of decks; and by group of seeds, those in which each card showed.
        self._games: defaultdict[frozenset[int], Tally] = defaultdict(Tally)
        self._played: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self._fired: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self.first_rounds: Counter[str] = Counter()
        self.marks: set[Mark] = set()
        self.leads = Leads()

    def add(self, meeting: int, result: Result) -> None:
        fixture, course = result.fixture, result.course
        assert result.outcome is not None and course is not None
        sample = self.scores[meeting].sample
        self.scores[meeting].add(result)
        self.lengths[result.outcome.ending][result.rounds] += 1
        self.examples.setdefault((result.rounds, result.outcome.ending), fixture)
        self.leads.add(sample, course.gauges, result.outcome.winners)

        sides = tuple(self.seat_names or map(self._name, fixture.decks, fixture.bots))
        unsummed = self._unsummed[sides]
        for number, seats in course.gauges.items():
            unsummed[number].append(seats)
        if self.scores[meeting].games % SUMMED_AT_ONCE == 0:
            self._sum_readings()

        held = frozenset[str]().union(*(self._cards[deck] for deck in set(fixture.decks)))
        firsts: dict[str, int] = {}
        fired: set[str] = set()
        for (kind, card, _), number in course.firsts.items():
            if kind == FIRED:
                fired.add(card)
            elif card in held and (card not in firsts or number < firsts[card]):
                firsts[card] = number
        self._games[frozenset(fixture.decks)].add(sample, 0)
        self._played[sample % GROUPS].update(firsts.keys())
        self._fired[sample % GROUPS].update(fired & held)
        self.first_rounds.update(firsts)
        self.marks.update(course.firsts)

    @property
    def readings(self) -> Readings:
        self._sum_readings()
        return self._readings

    def _sum_readings(self) -> None:
        for sides, rounds in self._unsummed.items():
            for number, games in rounds.items():
                for side, seat in zip(sides, zip(*games, strict=True), strict=True):
                    for gauge in dict.fromkeys(chain.from_iterable(seat)):
                        values = [gauges[gauge] for gauges in seat if gauge in gauges]
                        curve = self._readings.setdefault(gauge, {}).setdefault(side, {})
                        total, count = curve.get(number, (0.0, 0))
                        curve[number] = total + float(sum(values)), count + len(values)
        self._unsummed.clear()

    def showings(self, card: str) -> tuple[Tally, Tally]:
        """Over the games with the card in a deck: whether it was played, and whether it fired."""
        games = Tally.of(
            tally
            for decks, tally in self._games.items()
            if any(card in self._cards[deck] for deck in decks)
        )
        played, fired = (
            games.part({group: cards[card] for group, cards in groups.items()})
            for groups in (self._played, self._fired)
        )
        return played, fired

    def _name(self, deck: int, bot: str) -> str:
        if self._shared and self._mixed:
            return f"The {bot} bot"
        return f"{self._labels[deck]} ({bot} bot)" if self._mixed else self._labels[deck]
