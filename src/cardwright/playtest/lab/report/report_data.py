"""All that a report says, worked out once for the page, the JSON and the CSV files."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardwright.cards import Card, Game
from cardwright.decks import Deck
from cardwright.engine.journal import Expected
from cardwright.engine.state import ROUND_CAP
from cardwright.playtest.estimates import Estimate, Tally, quantile
from cardwright.playtest.lab.impact import Impact
from cardwright.playtest.lab.observations import FIRED, Lead, Observations
from cardwright.playtest.ladder import Ladder
from cardwright.playtest.matchups import Playtest, fair_share

# A curve stops at the round that fewer of the games than this reach.
THINNEST_CURVE = 0.1


@dataclass(frozen=True)
class Rate:
    """`lean` is 1 or -1 where the games show it to be above or below a fair share."""

    tally: Tally
    lean: int = 0
    # How many seats of one game the deck takes.
    seats: int = 1

    @property
    def count(self) -> int:
        return round(self.tally.total)

    @property
    def games(self) -> int:
        return self.tally.count

    @cached_property
    def estimate(self) -> Estimate:
        return self.tally.rate(self.seats)


@dataclass(frozen=True)
class CardRow:
    """`played` and `fired` are None for a card that the rules expect no such thing of."""

    card: Card
    copies: Mapping[str, int]
    games: int
    played: Rate | None
    fired: Rate | None
    first_round: float | None


@dataclass(frozen=True)
class Point:
    round: int
    mean: float
    readings: int


@dataclass(frozen=True)
class ReportData:
    """`decks` goes by label."""

    game: Game
    decks: Mapping[str, Deck]
    playtest: Playtest
    observations: Observations
    expected: Sequence[Expected]
    impacts: Sequence[Impact] = ()
    # The ids of the cards with words that were not played.
    unplayed: Collection[str] = ()
    ladder: Ladder | None = None

    @property
    def never_chosen(self) -> list[str]:
        return [each.message for each in self.playtest.warnings if each.rule == "never-chosen"]

    def trust(self) -> dict[str, Any]:
        """How far to trust a script's bots, as JSON."""
        return {"trust": self.ladder.to_json()} if self.ladder else {}

    @property
    def bots(self) -> tuple[str, ...]:
        return self.playtest.matchups[0].bots

    @property
    def players(self) -> int:
        return len(self.bots)

    @cached_property
    def fair(self) -> float:
        return fair_share(self.playtest.matchups)

    def rivals(self, side: str) -> list[str]:
        return [rival for rival in self.sides if (side, rival) in self._places]

    @cached_property
    def sides(self) -> list[str]:
        played = self.observations.names[: len(self.playtest.matchups)]
        return list(dict.fromkeys(name for names in played for name in names))

    @property
    def curve_names(self) -> list[str]:
        return self.observations.seat_names or self.sides

    @cached_property
    def matrix(self) -> dict[tuple[str, str], Rate]:
        """The first side's wins in the games in which it met the second."""
        return {pair: self._rate(places) for pair, places in self._places.items()}

    @cached_property
    def standings(self) -> dict[str, Rate]:
        """Best first, against all other sides."""
        places: defaultdict[str, set[tuple[int, int]]] = defaultdict(set)
        for (side, _), found in self._places.items():
            places[side].update(found)
        rates = {side: self._rate(sorted(found)) for side, found in places.items()}
        return dict(sorted(rates.items(), key=lambda item: -item[1].estimate.value))

    @cached_property
    def seats(self) -> list[Rate]:
        return [
            Rate(
                Tally.of(matchup.seat_tallies[seat] for matchup in self.playtest.matchups),
                self._lean(scores.seats[seat] for scores in self.observations.scores),
            )
            for seat in range(self.players)
        ]

    @cached_property
    def draws(self) -> Rate:
        return Rate(Tally.of(each.draw_tally for each in self.playtest.matchups))

    @cached_property
    def losses(self) -> Rate:
        """The games that everybody lost."""
        return Rate(Tally.of(each.loss_tally for each in self.playtest.matchups))

    @cached_property
    def endings(self) -> dict[str, Rate]:
        matchups = self.playtest.matchups
        return {
            ending: Rate(Tally.of(each.ending_tally(ending) for each in matchups))
            for ending in dict.fromkeys(ending for each in matchups for ending in each.endings)
        }

    @property
    def draws_are_stalls(self) -> bool:
        stalls = self.endings.get(ROUND_CAP)
        return self.draws.count == (stalls.count if stalls else 0)

    @cached_property
    def lengths(self) -> Counter[int]:
        return sum((matchup.rounds for matchup in self.playtest.matchups), Counter())

    @cached_property
    def curves(self) -> dict[str, dict[str, list[Point]]]:
        """By gauge and side, over the games that lasted to each round."""
        return {
            gauge: {side: _curve(sides[side]) for side in self.curve_names if side in sides}
            for gauge, sides in self.observations.readings.items()
        }

    @cached_property
    def leads(self) -> list[Lead]:
        """Halfway through a typical game, for each gauge."""
        halfway = max(int(quantile(self.lengths, 0.5)) // 2, 1)
        return [] if self.playtest.cooperative else self.observations.leads.after(halfway)

    @cached_property
    def cards(self) -> list[CardRow]:
        seen, rows = self.observations, []
        firing = {each.mark.card for each in self.expected if each.mark.kind == FIRED}
        playing = {each.mark.card for each in self.expected if each.mark.kind != FIRED}
        lists = {label: deck.everything for label, deck in self.decks.items()}
        for key, card in self.game.cards.items():
            played, fired = map(Rate, seen.showings(key))
            if played.games:
                row = CardRow(
                    card,
                    {label: cards[key] for label, cards in lists.items() if key in cards},
                    played.games,
                    played if played.count or key in playing else None,
                    fired if key in firing else None,
                    seen.first_rounds[key] / played.count if played.count else None,
                )
                rows.append(row)
        return rows

    @cached_property
    def _places(self) -> dict[tuple[str, str], list[tuple[int, int]]]:
        """For each side and rival: the matchups in which they met, with the side's place."""
        if self.playtest.cooperative:
            return {}
        places = defaultdict(list)
        for number, names in enumerate(self.observations.names[: len(self.playtest.matchups)]):
            for place, side in enumerate(names):
                for rival in dict.fromkeys(names):
                    if rival != side:
                        places[side, rival].append((number, place))
        return dict(places)

    @cached_property
    def tests(self) -> int:
        """How many things are tested for a lean. With two players, each has a mirror image."""
        pairs, overall = len(self._places), len(self.sides) if len(self.sides) > 2 else 0
        return overall + (pairs // 2 + 1 if self.players == 2 else pairs + self.players)

    def _rate(self, places: Sequence[tuple[int, int]]) -> Rate:
        matchups, scores = self.playtest.matchups, self.observations.scores
        return Rate(
            Tally.of(matchups[number].win_tallies[place] for number, place in places),
            self._lean(scores[number].sides[place] for number, place in places),
            max(Counter(number for number, _ in places).values()),
        )

    def _lean(self, tallies: Iterable[Tally]) -> int:
        share, fair = Tally.of(tallies).estimate(self.tests), 1 / self.players
        return (share.low > fair) - (share.high < fair)


def _curve(readings: Mapping[int, tuple[float, int]]) -> list[Point]:
    fewest = THINNEST_CURVE * max(count for _, count in readings.values())
    rounds = sorted(readings.items())
    return [Point(number, total / n, n) for number, (total, n) in rounds if n >= fewest]
