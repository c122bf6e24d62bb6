"""Find cards by words and by their fields."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from cardwright.cards.card import Card
from cardwright.cards.fields import amount_of, field_names, field_of, same_value
from cardwright.cards.game import Game
from cardwright.cards.names import fold
from cardwright.documents.scalars import as_number
from cardwright.markup import plain
from cardwright.problems import UsageError, suggest

_TERM = re.compile(
    r"(?P<minus>-(?![0-9\s]))?(?:(?P<field>[\w-]+(?:\.[\w-]+)?)(?P<sign>>=|<=|!=|[:=<>])(?=\S))?"
    r'(?:"(?P<phrase>[^"]*)"?|(?P<word>\S+))'
)
_ORDER = {">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le}
# Other ways to type a sign.
_SPELLINGS = {
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys(("≥", "=>"), ">="),
    **dict.fromkeys(("≤", "=<"), "<="),
    **dict.fromkeys(("≠", "<>"), "!="),
    **{"==": "=", ":>": ">", ":<": "<"},
}

_Test = Callable[[Card], bool]


def find_cards(game: Game, query: str = "") -> list[Card]:
    """The cards that match every word and every term such as `cs>15`. Raises UsageError."""
    for typed, usual in _SPELLINGS.items():
        query = query.replace(typed, usual)
    terms = _TERM.finditer(re.sub(r"\s*([<>]=?|!?=)\s*", r"\1", query))
    tests = [(_in_either_language(_test(game, term), term), bool(term["minus"])) for term in terms]
    return [
        card for card in game.cards.values() if all(test(card) != minus for test, minus in tests)
    ]


def _in_either_language(test: _Test, term: re.Match[str]) -> _Test:
    joined = all if term["sign"] == "!=" else any
    return lambda card: joined(map(test, (card, card.original))) if card.original else test(card)


def _test(game: Game, term: re.Match[str]) -> _Test:
    wanted, sign = term["word"] or term["phrase"], term["sign"]
    if not sign:
        return lambda card: any(fold(wanted) in fold(text) for text in _printed(card))
    value = _reader(game, term["field"])
    if sign in _ORDER:
        if (number := as_number(wanted)) is None:
            example = f"{term['field']}{sign}3"
            raise UsageError(f"'{term[0]}' must compare with a number, as in {example}.")
        values = [one for one in map(value, game.cards.values()) if one is not None]
        if values and not any(map(_numbers, values)):
            raise UsageError(
                f"No card has a number in '{term['field']}', so it cannot be compared."
            )
        return lambda card: any(_ORDER[sign](one, number) for one in _numbers(value(card)))
    if sign == ":":
        return lambda card: (
            same_value(value(card), wanted)
            or any(fold(wanted) in fold(text) for text in _texts(value(card)))
        )
    return lambda card: same_value(value(card), wanted) == (sign == "=")


def _reader(game: Game, typed: str) -> Callable[[Card], Any]:
    """What gives a card's field, or with `cost.wood` a part of one."""
    field, _, typed_part = typed.partition(".")
    name = _known(field, field_names(game) | {"rules_text"}, f"a field '{field}'")
    if name in ("text", "rules_text") and not typed_part:
        return lambda card: card.rules_text
    if not typed_part:
        return lambda card: field_of(game, card, name)
    wholes = [card.fields.get(name) for card in game.cards.values()]
    parts = {key for whole in wholes if isinstance(whole, Mapping) for key in whole}
    part = _known(typed_part, parts, f"'{typed_part}' in its {name}")

    def read(card: Card) -> Any:
        if not isinstance(whole := card.fields.get(name), Mapping):
            return None
        # A cost that names no wood takes none.
        return whole.get(part, None if amount_of(whole) is None else 0)

    return read


def _known(typed: str, names: set[str], what: str) -> str:
    spelt = {name.casefold(): name for name in sorted(names)}
    if typed.casefold() not in spelt:
        raise UsageError(f"No card has {what}. {suggest(typed, spelt)}".strip())
    return spelt[typed.casefold()]


def _numbers(value: Any) -> list[float]:
    """A text such as a card's `number` counts too, if it is one."""
    items = value if isinstance(value, list) else [value]
    found = (as_number(item) if isinstance(item, str) else amount_of(item) for item in items)
    return [number for number in found if number is not None]


def _printed(card: Card) -> Iterator[str]:
    yield card.rules_text
    yield from card.shown.values() if card.original else ()
    for name, value in card.fields.items():
        values = value if isinstance(value, list) else [value]
        if name != "art":
            yield from (plain(text) for text in values if isinstance(text, str))


def _texts(value: Any) -> Iterator[str]:
    """Every word in a field, however deep: `abilities:grouping` finds a key."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from value
        yield from _texts(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)
