"""Mistakes in game.yaml's deck rules. A rule that names a wrong field would never be broken."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cardwright.cards import Game
from cardwright.cards.fields import field_names
from cardwright.cards.names import fold
from cardwright.decks.keys import keys_of
from cardwright.decks.legality import kind_of
from cardwright.decks.selectors import Selector, choices, key_reference, selectors_in
from cardwright.documents import KeyPath
from cardwright.problems import Problem, suggest

_Problems = Iterator[Problem]


def rule_problems(game: Game) -> list[Problem]:
    if len(game.fields) < len(game.manifest["types"]):
        # A type's schema is broken, so nobody can say which fields there are.
        return []
    return list(_Inspector(game).problems())


class _Inspector:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._keys = keys_of(game)
        self._fields = field_names(game)

    def problems(self) -> _Problems:
        deck = self._game.manifest["deck"]
        for title, key in deck["keys"].items():
            yield from self._key(title, key, ("deck", "keys", title))
        first: dict[str, KeyPath] = {}
        for index, rule in enumerate(deck["rules"]):
            path: KeyPath = ("deck", "rules", index)
            if first.setdefault(rule["id"], path) != path:
                line = self._game.source.line(first[rule["id"]])
                message = f"The rule on line {line} also has the id '{rule['id']}'."
                yield self._problem(path, message, "Give one of them another.")
            yield from self._rule(kind_of(rule), rule[kind_of(rule)], (*path, kind_of(rule)))

    def _key(self, title: str, key: Mapping[str, Any], path: KeyPath) -> _Problems:
        if title.lower() in ("name", "sb") or self._keys[title.lower()].title != title:
            yield self._problem(path, f"Deck lists already use '{title}:'.", "Rename it.")
        if "points" in key and ("values" in key or "picks" in key):
            yield self._problem(
                path, "A key with `points` has no `values` or `picks`.", "Keep one."
            )
        if "picks" in key:
            selector = {name: test for name, test in key["picks"].items() if name != "field"}
            yield from self._field(key["picks"]["field"], (*path, "picks", "field"))
            yield from self._selector(selector, (*path, "picks"))

    def _rule(self, kind: str, rule: Mapping[str, Any], path: KeyPath) -> _Problems:
        for part, selector in selectors_in(rule):
            yield from self._selector(selector, (*path, part))
        for part in ("unless", "sum", "field"):
            if part in rule:
                yield from self._field(rule[part], (*path, part))
        if "min" in rule and "max" in rule and rule["min"] > rule["max"]:
            yield self._problem(path, "No deck can pass: min is more than max.", "Swap them.")
        if "key" in rule:
            yield from self._has(rule["key"], "picks" if kind == "whole" else "points", path)
            key = self._keys.get(rule["key"].lower())
            names = key.declared.get("points") if key else None
            for name in rule.get("of", ()) if isinstance(names, list) else ():
                yield from self._among(name, names or (), "points for", (*path, "of", name))

    def _selector(self, selector: Selector, path: KeyPath) -> _Problems:
        for name, test in selector.items():
            here = (*path, name)
            yield from self._field(name, here)
            for choice in choices(test):
                if reference := key_reference(choice):
                    key, field = reference
                    yield from self._has(key, "picks" if field else "required", here)
                    yield from self._field(field, here) if field else ()
                elif isinstance(choice, str) and (values := self._values(name)):
                    yield from self._among(choice, values, name, here)

    def _values(self, field: str) -> list[str]:
        """All that a field can be, if every type that has it lists them."""
        types = self._game.manifest["types"]
        lists = [fields[field] for fields in self._game.fields.values() if field in fields]
        if field == "type" or (field == "pile" and not lists):
            return list(types) if field == "type" else [one["pile"] for one in types.values()]
        return [value for values in lists for value in values] if all(lists) else []

    def _among(self, word: str, known: Iterable[str], what: str, path: KeyPath) -> _Problems:
        if fold(word) not in map(fold, known):
            yield self._problem(path, f"The game has no {what} '{word}'.", suggest(word, known))

    def _field(self, name: str, path: KeyPath) -> _Problems:
        if name not in self._fields:
            message = f"No type of card has a field '{name}'."
            yield self._problem(path, message, suggest(name, self._fields))

    def _has(self, name: str, part: str, path: KeyPath) -> _Problems:
        key = self._keys.get(name.lower())
        if key is None:
            fix = suggest(name, (one.title for one in self._keys.values())) or "Declare it there."
            yield self._problem(path, f"There is no '{name}' under deck.keys.", fix)
        elif part not in key.declared:
            message = f"This needs a key with `{part}`, and '{key.title}' has none."
            yield self._problem(path, message, "Add it under deck.keys.")

    def _problem(self, path: KeyPath, message: str, fix: str) -> Problem:
        return self._game.source.problem(path, "deck-rule", message, fix)
