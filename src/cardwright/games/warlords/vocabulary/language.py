"""Warlords' vocabulary, as the card database asks for it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cardwright.cards import Fault, Fields, Reading
from cardwright.engine.words import list_of
from cardwright.games.warlords.options import OPTIONS, option_faults
from cardwright.games.warlords.vocabulary.abilities import GRAMMAR
from cardwright.games.warlords.vocabulary.faults import card_faults, do_faults
from cardwright.games.warlords.vocabulary.selectors import KIND, MUSTER, TALENTS, Kind
from cardwright.sentences.english import counted


class Language:
    def schema(self) -> Mapping[str, Any]:
        abilities = list_of(GRAMMAR.schema)
        return {
            "$defs": {"abilities": abilities, "kind": KIND, "muster": MUSTER, "talents": TALENTS}
        }

    def options_schema(self) -> Mapping[str, Any]:
        return OPTIONS

    def option_faults(self, options: Fields) -> Iterable[Fault]:
        return option_faults(options)

    def faults(self, cards: Mapping[str, Fields], broken: Iterable[Fields]) -> Iterator[Fault]:
        known: dict[str, set[str]] = {"talent": set(), "race": set(), "world": set()}
        for card in (*cards.values(), *broken):
            if isinstance(card.get("talents"), Mapping):
                known["talent"].update(map(str, card["talents"]))
            for key in ("race", "world"):
                known[key].update([str(card[key])] if key in card else [])
        for card in cards.values():
            faults = list(card_faults(card, known))
            yield from faults
            if not any(fault.rule == "ability" for fault in faults):
                yield from do_faults(card)

    def read(self, card: Fields, cards: Mapping[str, Fields], options: Fields) -> Reading:
        terms = " ".join(_terms(card))
        lines = [f"*{terms}*"] if terms else []
        lines += [ability.titled(ability.wording(card["type"])) for ability in GRAMMAR.read(card)]
        return Reading("\n".join(lines))


def _terms(card: Fields) -> Iterator[str]:
    if requires := card.get("requires"):
        kind = Kind(requires)
        if "warriors" in requires:
            who = counted(requires["warriors"], Kind({**requires, "is": "warrior"}).noun())
            yield f"Requires {who}{kind.having()}."
        else:
            yield f"Requires {kind.wording() if kind.named else kind.scores()}."
    if limit := card.get("limit"):
        yield "One per deck." if limit == 1 else f"Up to {limit} per deck."
