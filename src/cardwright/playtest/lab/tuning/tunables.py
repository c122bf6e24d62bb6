"""The numbers that game.yaml marks as tunable."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from cardwright.cards import Game
from cardwright.decks.selectors import matches
from cardwright.engine.state import ROUND_CAP
from cardwright.games.game_data import GameData
from cardwright.playtest.lab.plain_cards import numbers_of
from cardwright.problems import Problem

MOST_STEPS = 30
# A knob without a `max` may double, or rise by this many steps.
_UNBOUNDED_STEPS = 5

# By how many steps each knob is turned, as (its place in the list, steps), in order.
Plan = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Knob:
    """`path` leads into the card's fields, or without a card into the rule options."""

    card: str | None
    path: tuple[str, ...]
    value: int
    step: int
    # The furthest that it turns each way, in steps.
    down: int
    up: int

    @property
    def key(self) -> str:
        """As `--set` takes it."""
        return ".".join((self.card, *self.path) if self.card else self.path)

    def at(self, steps: int) -> int:
        return self.value + steps * self.step


def find_knobs(game: Game, cards: Collection[str]) -> list[Knob]:
    """Those of these cards, and of the options. Of two entries for a number, the later counts."""
    knobs = {knob.key: knob for entry in _entries(game) for knob in _knobs(game, entry)}
    return [k for k in knobs.values() if k.up - k.down and (k.card is None or k.card in cards)]


def with_all_tunable(game: Game, options_schema: Mapping[str, Any]) -> Game:
    """With every whole number of the options and the cards marked, if game.yaml marks none."""
    if _entries(game):
        return game
    entries: list[dict[str, Any]] = []
    for name, rule in options_schema.get("properties", {}).items():
        if type(value := game.options.get(name)) is int and name != ROUND_CAP:
            least, most = max(rule.get("minimum", 0), value // 2), max(2 * value, value + 2)
            entries.append(
                {"option": name, "min": least, "max": min(most, rule.get("maximum", most))}
            )
    numbers = (
        name
        for card in game.cards.values()
        for name, n in numbers_of(card).items()
        if type(n) is int
    )
    entries += [{"field": name} for name in dict.fromkeys(numbers)]
    balance = {**game.manifest.get("balance", {}), "tunable": entries}
    return replace(game, manifest={**game.manifest, "balance": balance})


def knob_problems(game: Game) -> Iterator[Problem]:
    for number, entry in enumerate(_entries(game)):
        at = ("balance", "tunable", number)
        if entry.get("max", entry.get("min", 0)) < entry.get("min", 0):
            yield game.source.problem(at, "tunable", "Its min is above its max.", "Swap them.")
        elif not any(_knobs(game, entry)):
            message = f"None of these cards has a whole number at '{entry.get('field')}'."
            if "option" in entry:
                message = f"The rule options have no whole number at '{entry['option']}'."
            yield game.source.problem(at, "tunable", message, "Correct it, or remove the entry.")


def turned(game_data: GameData, knobs: Sequence[Knob], plan: Plan) -> GameData:
    """Quick, as nothing is judged. It shares the cards that it does not change."""
    cards, options = dict(game_data.cards), deepcopy(game_data.options)
    for card in {knobs[place].card for place, _ in plan}:
        if card is not None:
            cards[card] = deepcopy(cards[card])
    for place, steps in plan:
        knob = knobs[place]
        holder = _follow(cards[knob.card]["fields"] if knob.card else options, knob.path[:-1])
        holder[int(knob.path[-1]) if isinstance(holder, list) else knob.path[-1]] = knob.at(steps)
    return replace(game_data, cards=cards, options=options)


def _entries(game: Game) -> Sequence[Mapping[str, Any]]:
    entries: Sequence[Mapping[str, Any]] = game.manifest.get("balance", {}).get("tunable", ())
    return entries


def _knobs(game: Game, entry: Mapping[str, Any]) -> Iterator[Knob]:
    holders: dict[str | None, Mapping[str, Any]] = {None: game.options}
    if "field" in entry:
        holders = {
            card.id: card.fields
            for card in game.cards.values()
            if matches(game, card, entry.get("cards", {}))
            and not ("except" in entry and matches(game, card, entry["except"]))
        }
    path, step = tuple((entry.get("field") or entry["option"]).split(".")), entry.get("step", 1)
    for card, holder in holders.items():
        if type(value := _follow(holder, path)) is int:
            most = entry.get("max", max(2 * value, value + _UNBOUNDED_STEPS * step))
            rooms = value - entry.get("min", 0), most - value
            down, up = (min(max(room // step, 0), MOST_STEPS) for room in rooms)
            yield Knob(card, path, value, step, -down, up)


def _follow(value: Any, path: Sequence[str]) -> Any:
    for part in path:
        if isinstance(value, list | tuple) and part.isdecimal() and int(part) < len(value):
            value = value[int(part)]
        else:
            value = value.get(part) if isinstance(value, Mapping) else None
    return value
