"""Follow a record's wordings, to word its data or to read a sentence.

Both take the same ways through the same wordings, so a sentence reads as the data that it was
made from. A way counts only if it says all of the data.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from cardwright.sentences.forms import in_form
from cardwright.sentences.records import TEXT, Key, Path, Record, Shape
from cardwright.sentences.templates import Fixed, Group, Guard, Part, Several, Slot, Template
from cardwright.sentences.words import Synonyms

MOST_STEPS = 200_000
# In place of a value: a record or list that has been said, and one of which only a part has.
WHOLE, PART = object(), object()
SHEET_SIGNS = (" in ", " highest by ")
_EVERY_KEY: tuple[Template, ...] = ((Several((), None),),)


class TooManyWays(Exception):
    pass


@dataclass(frozen=True)
class Context:
    """What a wording may look at besides its own data."""

    card: Mapping[str, Any]
    cards: Mapping[str, Mapping[str, Any]]
    options: Mapping[str, Any]
    synonyms: Synonyms = field(default_factory=lambda: Synonyms(()))
    # For reading: the cards that a key may name in a form, by the first word of their names.
    names: dict[tuple[Key, str], dict[str, list[tuple[str, str]]]] = field(default_factory=dict)
    # The words of a column over all the cards, which are too many to go through for each card.
    gathered: dict[Key | str, tuple[str, ...]] = field(default_factory=dict)


class Way(NamedTuple):
    """`checks` are guards that wait for the whole data. `short` is set if an aside was left out."""

    said: Mapping[Path, Any] = {}
    text: str = ""
    at: int = 0
    checks: tuple[tuple[Guard, Path, Any], ...] = ()
    short: bool = False
    # The named wordings that have been used.
    used: tuple[Path, ...] = ()
    # What {set ...} has noted.
    notes: Mapping[str, Any] = {}


class Frame(NamedTuple):
    """The record whose wording is being followed. Within a key's own wording, `own` names it."""

    record: Record
    path: Path
    outer: Frame | None = None
    own: str = ""
    # In the wording of one entry of a mapping, that entry's name.
    entry: str = ""


class WordingFollower(ABC):
    def __init__(self, context: Context) -> None:
        self.context, self.steps = context, 0

    @abstractmethod
    def words(self, text: str, way: Way) -> Way | None: ...

    @abstractmethod
    def may_have(self, path: Path, key: Key) -> bool: ...

    @abstractmethod
    def values(self, path: Path, key: Key, kind: str, way: Way) -> Iterable[Any]:
        """What may be there: a number or a word, or for a mapping the name of an entry."""

    @abstractmethod
    def joints(self, between: str | None, first: bool, left: int, way: Way) -> Iterator[Way]:
        """Before an item of a list that has at most `left` items after it."""

    @abstractmethod
    def may_stop(self, left: int) -> bool: ...

    @abstractmethod
    def bracket(self, group: Group, frame: Frame, way: Way) -> Iterator[Way]:
        """A reminder, an explanation, or what may be left out."""

    @abstractmethod
    def guard(self, guard: Guard, path: Path, default: Any, way: Way) -> Way | None: ...

    def implied(self, path: Path, value: Any, way: Way) -> Way:
        """The key may have that value, which means the same as leaving it out."""
        return way

    def record(
        self, record: Record, form: str, path: Path, outer: Frame | None, way: Way
    ) -> Iterator[Way]:
        yield from self.any_of(
            record.wordings.get(form or TEXT, _EVERY_KEY), Frame(record, path, outer), way
        )

    def any_of(self, templates: Iterable[Template], frame: Frame, way: Way) -> Iterator[Way]:
        for template in templates:
            yield from self.follow(template, 0, frame, way)

    def follow(self, template: Template, at: int, frame: Frame, way: Way) -> Iterator[Way]:
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise TooManyWays
        while at < len(template) and isinstance(text := template[at], str):
            if (onward := self.words(text, way)) is None:
                return
            way, at = onward, at + 1
        if at == len(template):
            yield way
            return
        for onward in self._part(template[at], frame, way):
            yield from self.follow(template, at + 1, frame, onward)

    def _part(self, part: Part, frame: Frame, way: Way) -> Iterable[Way]:
        if isinstance(part, Group):
            if part.bracket == "(" and part.branches[1:]:
                return self.any_of(part.branches, frame, way)
            return self.bracket(part, frame, way)
        if isinstance(part, Several):
            keys = frame.record.keys
            names = part.names or [name for name, key in keys.items() if key.wordings]
            return self._several([keys[name] for name in names], part.between, True, frame, way)
        assert not isinstance(part, str)
        if isinstance(part, Guard) and part.sign in SHEET_SIGNS:
            part = replace(part, sign="=", values=sheet_values(part, self.context))
        if (
            part.path[0] in ("card", "options")
            and part.path[1:]
            and not holder(frame, part.path[0])
        ):
            value = self.found(vars(self.context), part.path)
            if isinstance(part, Slot):
                return _some(value is not None and self.words(in_form(value, part.form), way))
            return _some(isinstance(part, Guard) and holds(part, value, None) and way)
        if isinstance(part, Slot):
            return (self._again if part.again else self._slot)(part, frame, way)
        if isinstance(part, Guard) and part.word == "set":
            return [way._replace(notes={**way.notes, part.path[0]: plain_value(part.values[0])})]
        if not (place := locate(frame, part.path)):
            home = holder(frame, part.path[0])
            value = (*home.path, *part.path) in way.used if home else way.notes.get(part.path[0])
            return _some(isinstance(part, Guard) and holds(part, value, None) and way)
        _, path, key = place
        default = key.default if path[-1] == key.name else None
        if isinstance(part, Fixed):
            value = plain_value(part.value)
            fits = path not in way.said and self.guard(
                Guard("if", (), "=", (part.value,)), path, default, way
            )
            return _some(fits and _with(fits, path, value))
        if part.word == "implied":
            return [self.implied(path, plain_value(part.values[0]), way)]
        if part.word == "after":
            return _some(path in way.said and holds(part, way.said[path], default) and way)
        return _some(self.guard(part, path, default, way))

    def _again(self, slot: Slot, frame: Frame, way: Way) -> Iterator[Way]:
        if (place := locate(frame, slot.path)) and (path := place[1]) in way.said:
            for onward in self.value(place[2], place[2].shape, slot, path, frame, Way(at=way.at)):
                if onward.said[path] == way.said[path]:
                    checks = way.checks + onward.checks
                    yield way._replace(text=way.text + onward.text, at=onward.at, checks=checks)

    def _slot(self, slot: Slot, frame: Frame, way: Way) -> Iterator[Way]:
        name = slot.path[0]
        if frame.entry and name == "key":
            yield from _some(self.words(in_form(frame.entry, slot.form), way))
        elif (home := holder(frame, name)) and name in home.record.wordings:
            for onward in self.any_of(home.record.wordings[name], home._replace(own=""), way):
                yield onward._replace(used=(*onward.used, (*home.path, name)))
        elif place := locate(frame, slot.path):
            home, path, key = place
            if frame.entry and frame.own == name and key.shape.item:
                yield from self.value(key, key.shape.item, slot, (*path, frame.entry), frame, way)
            elif self.may_have(path, key):
                if key.wordings and not slot.form and not slot.path[1:] and frame.own != name:
                    yield from self._own_wording(key, slot.between, home, way)
                else:
                    yield from self.value(key, key.shape, slot, path, frame, way)

    def _own_wording(self, key: Key, between: str | None, frame: Frame, way: Way) -> Iterator[Way]:
        path, inner = (*frame.path, key.name), frame._replace(own=key.name)
        if way.said.get(path, PART) is not PART:
            return
        if key.shape.kind == "dict":
            yield from self._entries(key, between, True, inner, _with(way, path, WHOLE))
            return
        for onward in self.any_of(key.wordings, inner, way):
            if path in onward.said:
                yield onward
            elif key.shape.kind == "bool":
                yield _with(onward, path, not key.default)

    def _entries(
        self, key: Key, between: str | None, first: bool, frame: Frame, way: Way
    ) -> Iterator[Way]:
        path = (*frame.path, key.name)
        names = [n for n in self.values(path, key, "dict", way) if (*path, n) not in way.said]
        for name in names:
            for joined in self.joints(between, first, len(names) - 1, way):
                for onward in self.any_of(key.wordings, frame._replace(entry=name), joined):
                    if (*path, name) in onward.said:
                        yield from self._entries(key, between, False, frame, onward)
        if not first and self.may_stop(len(names)):
            yield way

    def _several(
        self, keys: Sequence[Key], between: str | None, first: bool, frame: Frame, way: Way
    ) -> Iterator[Way]:
        paths = ((key, (*frame.path, key.name)) for key in keys)
        keys = self.in_order(
            [key for key, path in paths if path not in way.said and self.may_have(path, key)], frame
        )
        # A record of one key has no second.
        more = keys if first or frame.record.most != 1 else []
        for joined in self.joints(between, first, len(keys) - 1, way) if more else ():
            for key in keys:
                for onward in self._slot(Slot((key.name,)), frame._replace(own=""), joined):
                    yield from self._several(keys, between, False, frame, onward)
        if not first and self.may_stop(len(keys)):
            yield way

    def in_order(self, keys: list[Key], frame: Frame) -> list[Key]:
        return keys

    def value(
        self, key: Key, shape: Shape, slot: Slot, path: Path, frame: Frame, way: Way
    ) -> Iterator[Way]:
        if way.said.get(path, PART) is not PART:
            return
        if shape.record:
            yield from self.record(shape.record, slot.form, path, frame, _with(way, path, WHOLE))
        elif shape.item:
            yield from self._items(
                key, shape.item, slot, (*path, 0), frame, _with(way, path, WHOLE)
            )
        else:
            for value, onward in self.plain_values(path, key, shape.kind, slot.form, way):
                yield _with(onward, path, value)

    def plain_values(
        self, path: Path, key: Key, kind: str, form: str, way: Way
    ) -> Iterator[tuple[Any, Way]]:
        for value in self.values(path, key, kind, way):
            if onward := self.words(self.name_of(key, value, form), way):
                yield value, onward

    def name_of(self, key: Key, value: Any, form: str) -> str:
        """A card's id is worded as its name, and its column `plural` may have that form."""
        named = self.context.cards.get(value, {}) if key.settings["card"] else {}
        if form == "s" and named.get("plural"):
            return in_form(named["plural"], "")
        return in_form(named.get("name", value), form)

    def _items(
        self, key: Key, shape: Shape, slot: Slot, path: Path, frame: Frame, way: Way
    ) -> Iterator[Way]:
        at = int(path[-1])
        left = self.items_from(path)
        for joined in self.joints(slot.between, at == 0, left - 1, way) if left else ():
            for onward in self.value(key, shape, slot, path, frame, joined):
                yield from self._items(key, shape, slot, (*path[:-1], at + 1), frame, onward)
        if at and self.may_stop(left):
            yield way

    @abstractmethod
    def items_from(self, path: Path) -> int:
        """How many items the list may have, from the one at that path on."""

    def found(self, data: Any, path: Path) -> Any:
        """None if nothing is there.

        A card's id leads on to that card's fields, and a list to the first item that has the rest.
        """
        for at, step in enumerate(path):
            if isinstance(data, list | tuple) and isinstance(step, str):
                values = (self.found(item, path[at:]) for item in data)
                return next((value for value in values if value is not None), None)
            data = self.context.cards.get(data) if isinstance(data, str) else data
            if isinstance(data, Mapping):
                data = data.get(step)
            elif isinstance(data, list | tuple) and isinstance(step, int) and step < len(data):
                data = data[step]
            else:
                return None
        return data


def _some(way: Way | bool | None) -> tuple[Way, ...]:
    return (way,) if isinstance(way, Way) else ()


def _with(way: Way, path: Path, value: Any) -> Way:
    # In the order in which they are said, which a sentence's data keeps.
    said = dict(way.said)
    for end in range(1, len(path)):
        said.setdefault(path[:end], PART)
    said[path] = value
    return way._replace(said=said)


def holder(frame: Frame | None, name: str) -> Frame | None:
    """The nearest record, going outward, that has such a key or wording."""
    while frame and name not in frame.record.keys and name not in frame.record.wordings:
        frame = frame.outer
    return frame


def locate(frame: Frame, names: Sequence[str]) -> tuple[Frame, Path, Key] | None:
    """With the last key that the names lead to."""
    if not (home := holder(frame, names[0])) or not (key := home.record.keys.get(names[0])):
        return None
    for name in names[1:]:
        key = key.shape.record.keys.get(name, key) if key.shape.record else key
    return home, (*home.path, *names), key


def sheet_values(guard: Guard, context: Context) -> tuple[str, ...]:
    """The values that pass a guard which compares with the other cards."""
    column, cards = guard.values[0], context.cards.values()
    if guard.sign == " in ":
        if column not in context.gathered:
            cells = (str(card[column]) for card in cards if column in card)
            context.gathered[column] = tuple(dict.fromkeys(cells))
        return context.gathered[column]
    own, name = context.card.get(column), guard.path[-1]
    alike = [card for card in cards if card.get(column) == own] if own is not None else []
    numbers = [card[name] for card in (context.card, *alike) if isinstance(card.get(name), int)]
    return (str(max(numbers)),) if numbers else ()


def plain_value(text: str) -> Any:
    if text.removeprefix("-").isdecimal():
        return int(text)
    return {"true": True, "false": False}.get(text, text)


def holds(guard: Guard, value: Any, default: Any) -> bool:
    value = default if value is None else value
    if guard.sign == "=":
        is_so = any(value == plain_value(each) for each in guard.values)
    elif guard.sign:
        lead = (value if isinstance(value, int) else 0) - int(guard.values[0])
        is_so = lead > 0 if guard.sign == ">" else lead < 0
    else:
        # Only a key's own blank is as good as none: `who: {}` says something.
        is_so = value != default and (default is not None or value not in (False, "", (), []))
        is_so = is_so or (default is None and type(value) is int)
    return bool(is_so) != (guard.word == "unless")
