"""Who meets whom in a playtest, in which seats, and the score so far."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, cycle, islice
from typing import Any

from cardwright.engine.dice import derive_seed
from cardwright.engine.state import Outcome
from cardwright.playtest.estimates import GROUPS, Tally, quantile
from cardwright.playtest.referee import Fixture
from cardwright.problems import Problem


def line_ups(decks: int, players: int) -> list[tuple[int, ...]]:
    """Every choice of different decks. Too few decks fill the table by playing again."""
    if decks >= players:
        return list(combinations(range(decks), players))
    return [tuple(islice(cycle(range(decks)), players))]


def period(sides: list[Any]) -> int:
    """How many rotations of the seats differ."""
    return next(n for n in range(1, len(sides) + 1) if sides[n:] + sides[:n] == sides)


def games_of_a_seed(decks: Sequence[int], bots: Sequence[str]) -> int:
    """A rotation that seats the same decks and bots again would be the same game counted twice."""
    return period(list(zip(decks, bots, strict=True)))


def fixtures(
    decks: tuple[int, ...], bots: tuple[str, ...], games: int, seed: int
) -> Iterator[Fixture]:
    """A seed is played once in each rotation of the seats; game n starts with side n, and so on.

    Every line-up takes the same seeds, so their games are not independent of each other.
    """
    repeat = games_of_a_seed(decks, bots)
    seatings = [(decks[n:] + decks[:n], bots[n:] + bots[:n]) for n in range(len(decks))]
    derived = 0
    for game in range(games):
        if game % repeat == 0:
            derived = derive_seed(seed, "game", game // repeat)
        seated, seated_bots = seatings[game % len(decks)]
        yield Fixture(derived, seated, seated_bots)


class _Tallies:
    def __init__(self, players: int, endings: Sequence[str]) -> None:
        self.sides = [Tally() for _ in range(players)]
        self.seats = [Tally() for _ in range(players)]
        # The games that were drawn, those that everybody lost, and both together.
        self.drawn, self.lost, self.undecided = Tally(), Tally(), Tally()
        self.contested = False
        self.endings = {ending: Counter[int]() for ending in endings}

    def add(self, outcomes: Counter[tuple[int, int, Outcome]], seeds: int) -> None:
        players = len(self.seats)
        for (group, first, outcome), games in outcomes.items():
            drawn = outcome.drawn
            for seat, tally in enumerate(self.seats):
                won = games * (not drawn and seat in outcome.winners)
                tally.add(group, won, games)
                self.sides[(seat + first) % players].add(group, won, games)
            self.drawn.add(group, games * drawn, games)
            self.lost.add(group, games * outcome.lost, games)
            self.undecided.add(group, games * (drawn or outcome.lost), games)
            self.contested |= outcome.contested(players)
            self.endings.setdefault(outcome.ending, Counter())[group] += games
        for tally in (*self.sides, *self.seats, self.drawn, self.lost, self.undecided):
            tally.seeds = seeds


class Matchup:
    """The games of one line-up. `bots` and `wins` follow the order of `decks`.

    Each seed is played `repeat` times running, by default once from each seat.
    """

    def __init__(
        self, decks: Sequence[str], bots: Sequence[str], endings: Sequence[str], repeat: int = 0
    ) -> None:
        self.decks = tuple(decks)
        self.bots = tuple(bots)
        self.games = 0
        self.decisions = 0
        self._repeat = repeat or len(decks)
        # Kept seed by seed, for the intervals: by group of seeds, first side and outcome.
        self._outcomes: Counter[tuple[int, int, Outcome]] = Counter()
        self._counted = _Tallies(len(decks), endings)
        # How many games lasted each number of rounds.
        self.rounds: Counter[int] = Counter()

    def add(self, outcome: Outcome, rounds: int, decisions: int) -> None:
        """Count the next game, in the order of `fixtures`."""
        group = self.games // self._repeat % GROUPS
        self._outcomes[group, self.games % len(self.decks), outcome] += 1
        self.games += 1
        self.decisions += decisions
        self.rounds[rounds] += 1

    @property
    def _tallies(self) -> _Tallies:
        """Like games are added together, since a tally takes longer than a quick game does."""
        if self._outcomes:
            self._counted.add(self._outcomes, (self.games - 1) // self._repeat + 1)
            self._outcomes.clear()
        return self._counted

    @property
    def win_tallies(self) -> list[Tally]:
        return self._tallies.sides

    @property
    def seat_tallies(self) -> list[Tally]:
        return self._tallies.seats

    @property
    def loss_tally(self) -> Tally:
        return self._tallies.lost

    @property
    def cooperative(self) -> bool:
        """Whether the players won and lost together, as the one player of a solitaire does."""
        decided = self._tallies.drawn.total < self.games
        return len(self.decks) == 1 or (decided and not self._tallies.contested)

    @property
    def draw_tally(self) -> Tally:
        """Between rivals, a game that everybody lost is a draw too."""
        return self._tallies.drawn if self.cooperative else self._tallies.undecided

    @property
    def wins(self) -> list[int]:
        return [round(tally.total) for tally in self.win_tallies]

    @property
    def seat_wins(self) -> list[int]:
        return [round(tally.total) for tally in self.seat_tallies]

    @property
    def draws(self) -> int:
        return round(self.draw_tally.total)

    @property
    def endings(self) -> dict[str, int]:
        return {ending: groups.total() for ending, groups in self._tallies.endings.items()}

    def ending_tally(self, ending: str) -> Tally:
        return self._tallies.drawn.part(self._tallies.endings.get(ending, Counter()))

    @property
    def median_rounds(self) -> float:
        return quantile(self.rounds, 0.5)

    def to_json(self) -> dict[str, Any]:
        return {
            "decks": list(self.decks),
            "bots": list(self.bots),
            "games": self.games,
            "wins": list(self.wins),
            "seat_wins": list(self.seat_wins),
            "draws": self.draws,
            **({"losses": round(self.loss_tally.total)} if self.cooperative else {}),
            "endings": dict(self.endings),
            "median_rounds": self.median_rounds,
        }


def fair_share(matchups: Sequence[Matchup]) -> float:
    """A seat's share of the wins, if all are alike and none draws. Allies each count theirs."""
    wins = sum(sum(matchup.seat_wins) for matchup in matchups)
    decided = sum(matchup.games - matchup.draws for matchup in matchups)
    return (wins / decided if decided else 1) / len(matchups[0].decks)


@dataclass(frozen=True)
class Playtest:
    """The figures of a run. After Ctrl-C, `interrupted` is set and they cover the games played."""

    seed: int
    matchups: tuple[Matchup, ...]
    warnings: tuple[Problem, ...] = ()
    interrupted: bool = False
    # The players have no decks of their own.
    shares_cards: bool = False

    @property
    def cooperative(self) -> bool:
        decided = [each for each in self.matchups if each.cooperative or each.draws < each.games]
        return bool(decided) and all(each.cooperative for each in decided)

    @property
    def games(self) -> int:
        return sum(matchup.games for matchup in self.matchups)

    def to_json(self) -> dict[str, Any]:
        return {
            "seed": self.seed,
            "games": self.games,
            "decisions": sum(matchup.decisions for matchup in self.matchups),
            "matchups": [matchup.to_json() for matchup in self.matchups],
        }
