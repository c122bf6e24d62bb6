"""A typed sentence to the structured data that it says."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from cardwright.problems import either
from cardwright.sentences.forms import compared_words
from cardwright.sentences.records import TITLE, Key, Path, Record, given, taken_apart
from cardwright.sentences.structured_grammar import (
    PART,
    WHOLE,
    Context,
    Frame,
    TooManyWays,
    Way,
    WordingFollower,
    holds,
)
from cardwright.sentences.templates import Group, Guard
from cardwright.sentences.words import Word

MOST_WORDS = 120
MOST_ITEMS = 12
_MOST_EXPECTED = 8
_MANY = (list, tuple, Mapping)
# Only bold makes a title, or a sentence that is not understood might pass for one.
_TITLED = re.compile(r"\s*\*\*([^*:]+?)(?:\.\*\*|\*\*\.?)\s+(.+)", re.DOTALL)
_REMINDER = re.compile(r"\([^()]*\)")


@dataclass(frozen=True)
class Understood:
    """With no meaning it has a `reason`. `short` is set if it leaves out an explanation."""

    meanings: list[dict[str, Any]]
    short: bool = False
    reason: str = ""
    # The words that were read before it stopped.
    reached: int = 0


def understand(record: Record, text: str, context: Context) -> Understood:
    whole = _read(record, text, context)
    if whole.meanings or TITLE not in record.keys or not (titled := _TITLED.fullmatch(text)):
        return whole
    rest = _read(record, titled[2], context)
    title = re.sub(r"\\(.)", r"\1", titled[1])
    return replace(rest, meanings=[{TITLE: title, **each} for each in rest.meanings])


def _read(record: Record, text: str, context: Context) -> Understood:
    """Synonyms come second, since a wording may itself use one of their words."""
    typed = compared_words(_REMINDER.sub(" ", text))
    read, other = _Reading(typed, context).read(record), tuple(context.synonyms.apply(typed))
    if read.meanings or other == typed:
        return read
    second = _Reading(other, context).read(record)
    return second if second.meanings or second.reached > read.reached else read


def choices(key: Key, context: Context) -> list[str]:
    """The words that it may be. `among` names a column of the cards, or an option."""
    among = key.settings["among"]
    if key.settings["card"]:
        return [
            name for name, card in context.cards.items() if card["type"] in key.settings["card"]
        ]
    if among.startswith("options."):
        return list(context.options.get(among.removeprefix("options."), ()))
    if key not in context.gathered:
        cells = [card.get(among) for card in context.cards.values()] if among else []
        words = [w for cell in cells for w in (cell if isinstance(cell, _MANY) else [cell])]
        context.gathered[key] = tuple(dict.fromkeys(w for w in words if isinstance(w, str)))
    return [*key.settings["one_of"], *context.gathered[key]]


class _Reading(WordingFollower):
    def __init__(self, typed: tuple[Word, ...], context: Context) -> None:
        super().__init__(context)
        self.typed = typed
        self.stems = tuple(word.stem for word in self.typed)
        # How far any way came, and what those ways needed next.
        self.furthest = 0
        self.expected: dict[str, None] = {}
        self._choices: dict[Key, list[str]] = {}

    def read(self, record: Record) -> Understood:
        meanings: list[dict[str, Any]] = []
        short = True
        if len(self.typed) > MOST_WORDS:
            return Understood([], reason=f"An ability may have {MOST_WORDS} words at most.")
        try:
            for way in self.record(record, "", (), None, Way()):
                if way.at < len(self.typed):
                    self._expect(way.at, "")
                elif (data := self._data(record, way)) is not None:
                    meanings += [data] * (data not in meanings)
                    short = short and way.short
        except TooManyWays:
            return Understood([], reason="It can be taken in too many ways.")
        if meanings:
            return Understood(meanings, short)
        return Understood([], reason=self._reason(), reached=self.furthest)

    def _data(self, record: Record, way: Way) -> dict[str, Any] | None:
        """None if it fails a guard."""
        data: dict[str, Any] = {}
        for path in sorted(way.said, key=len):
            value, parent = way.said[path], self.found(data, path[:-1])
            if value is WHOLE or value is PART:
                value = [] if (*path, 0) in way.said else {}
            if isinstance(parent, list):
                parent.insert(int(path[-1]), value)
            else:
                parent[path[-1]] = value
        if not all(
            holds(guard, self.found(data, path), blank) for guard, path, blank in way.checks
        ):
            return None
        kept = {path for path, _, _ in given(record, data)}
        for path in sorted(way.said.keys() - kept, key=len, reverse=True):
            if isinstance(parent := self.found(data, path[:-1]), dict):
                del parent[path[-1]]
        return taken_apart(record, data)

    def _reason(self) -> str:
        wanted = [f"“{each}”" if " " not in each else each for each in self.expected if each]
        if self.furthest == len(self.typed) and not wanted:
            return "Its parts cannot go together on this card."
        listed = either(wanted[:_MOST_EXPECTED] + ["other words"] * bool(wanted[_MOST_EXPECTED:]))
        fix = f"It could go on with {listed}." if wanted else "It could end before that."
        if self.furthest == len(self.typed):
            return f"It ends too soon. {fix}"
        return f"Reading stopped at “{self.typed[self.furthest].typed}”. {fix}"

    def _expect(self, at: int, what: str) -> None:
        if at > self.furthest:
            self.furthest, self.expected = at, {}
        if at == self.furthest:
            self.expected[what] = None

    def words(self, text: str, way: Way) -> Way | None:
        at = way.at
        for word in compared_words(text):
            if at == len(self.stems) or self.stems[at] != word.stem:
                if at >= self.furthest:
                    self._expect(at, word.typed)
                return None
            at += 1
        if at > self.furthest:
            self.furthest, self.expected = at, {}
        return way if at == way.at else way._replace(at=at)

    def may_have(self, path: Path, key: Key) -> bool:
        return True

    def values(self, path: Path, key: Key, kind: str, way: Way) -> Iterable[Any]:
        if kind == "bool":
            return [not key.default]
        if kind != "int":
            if key not in self._choices:
                self._choices[key] = choices(key, self.context)
            return self._choices[key]
        least, most = key.settings["least"], key.settings["most"]
        near = self.typed[way.at : way.at + 2]
        sizes = [word.number for word in near if word.number is not None][:1]
        numbers = [n for size in sizes for n in {size: 0, -size: 0} if least <= n <= most]
        if not numbers:
            self._expect(way.at, f"a number from {least} to {most}")
        return numbers

    def plain_values(
        self, path: Path, key: Key, kind: str, form: str, way: Way
    ) -> Iterator[tuple[Any, Way]]:
        if not key.settings["card"]:
            yield from super().plain_values(path, key, kind, form, way)
            return
        # There may be thousands of cards, so their names are looked up by the first word.
        if (key, form) not in self.context.names:
            index = self.context.names[key, form] = {}
            for card in choices(key, self.context):
                if words := compared_words(name := self.name_of(key, card, form)):
                    index.setdefault(words[0].stem, []).append((card, name))
        self._expect(way.at, "a card’s name")
        for card, name in self.context.names[key, form].get("".join(self.stems[way.at :][:1]), ()):
            if onward := self.words(name, way):
                yield card, onward

    def items_from(self, path: Path) -> int:
        return MOST_ITEMS - int(path[-1])

    def joints(self, between: str | None, first: bool, left: int, way: Way) -> Iterator[Way]:
        """A comma is not read, so the next item may follow at once."""
        joints = [] if first or between == "" else [between or "", "and"]
        ways = [self.words(each, way) for each in joints]
        yield from {each.at: each for each in (way, *ways) if each}.values()

    def may_stop(self, left: int) -> bool:
        return True

    def bracket(self, group: Group, frame: Frame, way: Way) -> Iterator[Way]:
        if group.bracket == "(":
            yield way
            return
        for inside in self.any_of(group.branches, frame, way):
            if inside.at > way.at or group.bracket == "[":
                yield inside
        yield way._replace(short=True) if group.bracket == "<" else way

    def guard(self, guard: Guard, path: Path, default: Any, way: Way) -> Way:
        return way._replace(checks=(*way.checks, (guard, path, default)))
