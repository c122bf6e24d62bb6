"""Train a script's learned bot: at which tables, for how long, and with what result."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice, product
from pathlib import Path
from typing import Any

from cardwright.bots import self_play
from cardwright.bots.self_play import Seatings, as_sure_as, less_sure
from cardwright.cards import Card
from cardwright.decks import Deck
from cardwright.engine.dice import derive_seed
from cardwright.engine.state import RulesFault
from cardwright.games.game_data import GameData, is_shared
from cardwright.project.cache import cached, fingerprint
from cardwright.script.bots.network import WEIGHTS
from cardwright.script_loader.card_data import Faces
from cardwright.script_loader.rules import ScriptRules
from cardwright.script_loader.table import ScriptTable

# For each size of table.
MOST_SEATINGS = 256
# With a margin wider than this, the test of a training's second half says nothing.
_MOST_DOUBT = 0.1


@dataclass(frozen=True)
class Learned:
    """`levelled_off` is None after too few games to tell."""

    weights: bytes
    games: int
    levelled_off: bool | None


class TrainingFault(Exception):
    """A game of that training failed, when the bot had come to those weights."""

    def __init__(self, fault: RulesFault, plan: "TrainingPlan", weights: bytes) -> None:
        self.fault, self.plan, self.weights = fault, plan, weights


@dataclass(frozen=True)
class TrainingPlan:
    """All that a training depends on. Without `start` it begins from nothing."""

    game_data: GameData
    seatings: Seatings
    games: int
    start: bytes | None = None
    seed: int = 0

    def learn(self, progress: Callable[[int, int], None] | None) -> Learned:
        """Raises TrainingFault."""
        table = script_table(replace(self.game_data, weights=b""))
        start = self.start and less_sure(self.start)
        try:
            done = self_play.train(table, self.seatings, self.games, start, progress, self.seed)
        except RulesFault as fault:
            weights = table.runner.machine.vectors(0, WEIGHTS).tobytes()
            raise TrainingFault(fault, self, weights) from None
        unsure = done.levelled_off and (done.doubt > _MOST_DOUBT or self.games < 200)
        weights = as_sure_as(done.weights, self.start) if self.start else done.weights
        return Learned(weights, done.games, None if unsure else done.levelled_off)

    def learn_cached(self, folder: Path, progress: Callable[[int, int], None] | None) -> Learned:
        """As `learn`, by way of the cache in that folder."""

        def make() -> list[Any]:
            learned = self.learn(progress)
            return [b64encode(learned.weights).decode(), learned.games, learned.levelled_off]

        tables = [[deck_fingerprint(deck) for deck in decks] for decks in self.seatings]
        start = self.start and fingerprint(self.start)
        inputs = [
            "weights",
            game_fingerprints(self.game_data),
            tables,
            self.games,
            start,
            self.seed,
        ]
        weights, games, levelled_off = cached(folder, inputs, make)
        return Learned(b64decode(weights), games, levelled_off)


def script_table(game_data: GameData) -> ScriptTable:
    table = game_data.table()
    assert isinstance(table, ScriptTable)
    return table


def game_fingerprints(game_data: GameData) -> dict[str, str]:
    """Only what is played counts, so a new picture or flavour text changes nothing."""
    rules = game_data.rules()
    assert isinstance(rules, ScriptRules)
    faces = Faces(rules.vocabulary, {key: Card.from_data(c) for key, c in game_data.cards.items()})
    return {
        "script": fingerprint(
            sorted((f, t.replace("\r\n", "\n")) for f, t in game_data.script.items())
        ),
        "cards_and_options": fingerprint([list(faces.places), faces.setup(game_data.options)]),
    }


def deck_fingerprint(deck: Deck) -> str:
    cards = "shared" if is_shared(deck) else fingerprint(sorted(deck.held.items()))
    return " ".join([cards, *deck.denied])


def budget(game_data: GameData, seatings: Seatings, stated: int | None, *, adapting: bool) -> int:
    """`stated` is the game's own number of games for a training from nothing."""
    if stated is not None:
        return max(round(stated * self_play.ADAPTING), 1) if adapting else stated
    table = script_table(replace(game_data, weights=None))
    return self_play.default_games(table, seatings, adapting=adapting)


def all_seatings(decks_by_size: Mapping[int, Iterable[Deck]]) -> list[tuple[Deck, ...]]:
    """The decks in every order, or a sample of the orders. Each size of table comes up alike.

    The names of the decks and the order in which they are given make no difference.
    """
    by_size = []
    for size, given in sorted(decks_by_size.items()):
        different = {deck_fingerprint(deck): deck for deck in given}
        decks = [different[key] for key in sorted(different)]
        orders: list[tuple[int, ...]] = []
        if len(decks) ** size <= MOST_SEATINGS:
            orders += product(range(len(decks)), repeat=size)
        else:
            # Every deck comes equally often to every seat.
            columns = [
                _shuffled(islice(cycle(range(len(decks))), max(MOST_SEATINGS, len(decks))), seat)
                for seat in range(size)
            ]
            orders += zip(*columns, strict=True)
        if orders:
            by_size.append([tuple(decks[at] for at in order) for order in _shuffled(orders, -1)])
    longest = max(map(len, by_size), default=0)
    return [tables[at % len(tables)] for at in range(longest) for tables in by_size]


def rotations(decks: Sequence[Deck], meetings: Iterable[tuple[int, ...]]) -> list[tuple[Deck, ...]]:
    """Those line-ups, with each side beginning."""
    orders = [each[at:] + each[:at] for each in meetings for at in range(len(each))]
    return [tuple(decks[at] for at in order) for order in _shuffled(dict.fromkeys(orders), -1)]


def _shuffled(things: Iterable[Any], salt: int) -> list[Any]:
    numbered = sorted(enumerate(things), key=lambda each: derive_seed(salt, "seating", each[0]))
    return [thing for _, thing in numbered]
