"""What a playtest's games show besides who won, in memory that does not grow with them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from cardwright.decks import Deck
from cardwright.engine.journal import Mark
from cardwright.playtest.box import is_shared
from cardwright.playtest.lab.estimates import GROUPS, Tally
from cardwright.playtest.lab.phrases import seat_name
from cardwright.playtest.lab.trials import Meeting, Scores
from cardwright.playtest.matchups import games_of_a_seed
from cardwright.playtest.referee import Fixture, Result

FIRED = "fired"


class Chronicle:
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
        self.names = [tuple(map(self._name, meeting, bots)) for meeting in meetings]
        self.scores = [Scores(len(bots), games_of_a_seed(each, bots)) for each in meetings]
        # By ending, how many games lasted each number of rounds.
        self.lengths: defaultdict[str, Counter[int]] = defaultdict(Counter)
        # The first game of each length and ending.
        self.examples: dict[tuple[int, str], Fixture] = {}
        # By gauge, side and round: the sum of the readings, and their number.
        self.readings: dict[str, dict[str, dict[int, tuple[float, int]]]] = {}
        # The games of each set of decks; and by group of seeds, those in which each card showed.
        self._games: defaultdict[frozenset[int], Tally] = defaultdict(Tally)
        self._played: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self._fired: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self.first_rounds: Counter[str] = Counter()
        self.marks: set[Mark] = set()

    def add(self, meeting: int, result: Result) -> None:
        fixture, course = result.fixture, result.course
        assert result.outcome is not None and course is not None
        sample = self.scores[meeting].sample
        self.scores[meeting].add(result)
        self.lengths[result.outcome.ending][result.rounds] += 1
        self.examples.setdefault((result.rounds, result.outcome.ending), fixture)

        sides = self.seat_names or list(map(self._name, fixture.decks, fixture.bots))
        for number, seats in course.gauges.items():
            for side, gauges in zip(sides, seats, strict=True):
                for gauge, value in gauges.items():
                    curve = self.readings.setdefault(gauge, {}).setdefault(side, {})
                    total, count = curve.get(number, (0.0, 0))
                    curve[number] = total + value, count + 1

        held = frozenset[str]().union(*(self._cards[deck] for deck in fixture.decks))
        firsts: dict[str, int] = {}
        for mark, number in course.firsts.items():
            if mark.kind != FIRED and mark.card in held:
                firsts[mark.card] = min(number, firsts.get(mark.card, number))
        fired = {mark.card for mark in course.firsts if mark.kind == FIRED}
        self._games[frozenset(fixture.decks)].add(sample, 0)
        self._played[sample % GROUPS].update(firsts.keys())
        self._fired[sample % GROUPS].update(fired & held)
        self.first_rounds.update(firsts)
        self.marks.update(course.firsts)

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
