"""All that a game is played with, as plain data that can be sent to a worker or stored."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import TYPE_CHECKING, Any, cast

from cardwright.cards import Card, Game
from cardwright.cards.frozen import thaw
from cardwright.decks import Deck
from cardwright.engine.rules import Rules, Table
from cardwright.games import loading
from cardwright.script_loader.source import Script, bundled_script

if TYPE_CHECKING:
    from cardwright.script_loader.table import ScriptTable

SHARED = "Shared cards"
_MAKING = Lock()


@dataclass(frozen=True)
class GameData:
    """One game's cards and rule options, and its script or the name of its engine."""

    game: str
    engine: str
    options: dict[str, Any]
    cards: dict[str, dict[str, Any]]
    # As a `Game` has them.
    script: dict[str, str] = field(default_factory=dict, repr=False)
    script_folder: str = field(default="", compare=False, repr=False)
    # Those of a script's learned bot. With None only the random bot can play, and the table is
    # ready sooner. Empty ones do for a script's own bots.
    weights: bytes | None = field(default=None, compare=False, repr=False)

    @staticmethod
    def of(game: Game) -> "GameData":
        cards = {card.id: card.to_data() for card in game.cards.values()}
        script = dict(game.script), game.script_folder
        engine = "" if game.script else game.engine or ""
        return GameData(game.name, engine, thaw(game.options), cards, *script)

    def rules(self) -> Rules:
        own = Script(tuple(self.script.items()), self.script_folder)
        if script := own if self.script else bundled_script(self.engine):
            from cardwright.script_loader.rules import script_rules

            return script_rules(script)
        if self.engine not in loading.installed_engines():
            raise LookupError(f"the rules '{self.engine}' are not installed")
        return cast(Rules, loading.installed_engines()[self.engine].load())

    def table(self) -> Table:
        cards = {key: Card.from_data(card) for key, card in self.cards.items()}
        # Each thread has tables of its own, but all share the rules and what those have compiled.
        with _MAKING:
            rules = self.rules()
            if self.weights is None:
                return rules.table(cards, self.options)
            from cardwright.script_loader.rules import ScriptRules

            assert isinstance(rules, ScriptRules)
            table = rules.table(cards, self.options, with_bots=True)
        table.use_weights(self.weights or None)
        return table

    def only_for(self, decks: Iterable[Deck]) -> "GameData":
        """With just the decks' cards and, in turn, the cards that those mention, and no weights."""
        if self.script:
            # A script or a sentence may bring in any card by its name.
            return replace(self, weights=None)
        used: set[str] = set()
        waiting = [card for deck in decks for card in deck.everything]
        while waiting:
            word = waiting.pop()
            if word in self.cards and word not in used:
                used.add(word)
                card = self.cards[word]
                waiting += [*card["needs"], *card["brings"], *_strings(card["fields"])]
        cards = {key: card for key, card in self.cards.items() if key in used}
        return replace(self, cards=cards)


class TableMaker:
    """For one thread. A script's tables share a machine where only cards' values differ."""

    def __init__(self) -> None:
        self._last: tuple[GameData, ScriptTable] | None = None

    def table(self, game_data: GameData) -> Table:
        if self._last and _alike(self._last[0], game_data):
            old, last = self._last
            changed = {
                k: Card.from_data(c) for k, c in game_data.cards.items() if c != old.cards[k]
            }
            with _MAKING:
                if varied := last.varied(changed, game_data.options):
                    return varied
        table = game_data.table()
        if game_data.script:
            self._last = game_data, cast("ScriptTable", table)
        return table


def _alike(one: GameData, other: GameData) -> bool:
    same_rules = (one.script, one.weights) == (other.script, other.weights)
    return same_rules and list(one.cards) == list(other.cards)


def shared_deck(game: Game) -> Deck:
    """In a game without deck lists, every seat has this in place of one."""
    copies = {key: card.fields.get("quantity", 1) for key, card in game.cards.items()}
    listed = {key: n for key, n in copies.items() if n}
    return Deck(SHARED, listed, {"shared": "yes"}, file=game.source.file)


def is_shared(deck: Deck) -> bool:
    return deck.name == SHARED and "shared" in deck.keys


def pack_deck(deck: Deck) -> dict[str, Any]:
    """What `Deck(**data)` reads."""
    parts = ("name", "listed", "keys", "picked", "brought", *["denied"] * bool(deck.denied))
    return {part: thaw(getattr(deck, part)) for part in parts}


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
