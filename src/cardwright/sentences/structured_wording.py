"""Structured data to the words that are printed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from cardwright import markup
from cardwright.problems import joined
from cardwright.sentences.forms import tidied
from cardwright.sentences.records import TITLE, Key, Path, Record, Shape, added_up, given
from cardwright.sentences.structured_grammar import (
    WHOLE,
    Context,
    Frame,
    TooManyWays,
    Way,
    WordingFollower,
    holds,
)
from cardwright.sentences.templates import Group, Guard, Slot


class Unsayable(Exception):
    """No wording says the value at `path` together with the rest. Without a path, none fits."""

    def __init__(self, path: Path) -> None:
        self.path = path


def ability_wording(record: Record, data: Mapping[str, Any], context: Context) -> str:
    """Raises Unsayable."""
    title = str(data.get(TITLE, "")).rstrip(".")
    rest = {name: value for name, value in data.items() if name != TITLE}
    rest = added_up(record, rest)
    text = Wording(rest, context).say(record, {path for path, _, _ in given(record, rest)})
    return f"**{markup.escape(title)}.** {text}" if title else text


class Wording(WordingFollower):
    """`ready` has the words of values that are worded already."""

    def __init__(
        self, data: Mapping[str, Any], context: Context, ready: Mapping[Path, str] = {}
    ) -> None:
        super().__init__(context)
        self.data, self.ready = data, ready

    def say(self, record: Record, wanted: set[Path]) -> str:
        """The first way that says all of those. Raises Unsayable."""
        fewest: set[Path] | None = None
        texts = list(self.ready.values())

        def ready(mark: re.Match[str]) -> str:
            text = texts[int(mark[2])]
            return text[:1].upper() + text[1:] if mark[1] else text

        with suppress(TooManyWays):
            for way in self.record(record, "", (), None, Way()):
                if not (unsaid := wanted - way.said.keys()):
                    text = tidied(way.text.replace("^\0", "\0+"))
                    return re.sub(r"\0(\+?)(\d+)\0", ready, text)
                fewest = unsaid if fewest is None or len(unsaid) < len(fewest) else fewest
        paths = (path for path, _, _ in given(record, self.data))
        raise Unsayable(next((path for path in paths if path in (fewest or ())), ()))

    def words(self, text: str, way: Way) -> Way:
        return way._replace(text=way.text + text)

    def may_have(self, path: Path, key: Key) -> bool:
        return self.found(self.data, path) not in (None, key.default)

    def value(
        self, key: Key, shape: Shape, slot: Slot, path: Path, frame: Frame, way: Way
    ) -> Iterator[Way]:
        if path in self.ready and not slot.again:
            # A stand-in, so that what was typed is not tidied.
            mark = f"\0{list(self.ready).index(path)}\0"
            yield self.words(mark, way._replace(said={**way.said, path: WHOLE}))
        elif slot.form == "counted" and shape.kind == "list":
            items = self.found(self.data, path)
            said = {path: WHOLE} | {(*path, at): item for at, item in enumerate(items)}
            text = joined([self._counted(key, *each) for each in Counter(items).items()])
            yield self.words(text, way._replace(said={**way.said, **said}))
        else:
            yield from super().value(key, shape, slot, path, frame, way)

    def _counted(self, key: Key, value: str, copies: int) -> str:
        if copies > 1:
            return f"{copies} {self.name_of(key, value, 's')}"
        is_proper = self.context.cards.get(value, {}).get(key.settings["proper"])
        return self.name_of(key, value, "inline" if is_proper else "a")

    def values(self, path: Path, key: Key, kind: str, way: Way) -> Iterable[Any]:
        value = self.found(self.data, path)
        return value if kind == "dict" else [value]

    def in_order(self, keys: list[Key], frame: Frame) -> list[Key]:
        if not frame.record.as_written:
            return keys
        written = list(self.found(self.data, frame.path))
        return sorted(keys, key=lambda key: written.index(key.name))

    def items_from(self, path: Path) -> int:
        return len(self.found(self.data, path[:-1])) - int(path[-1])

    def joints(self, between: str | None, first: bool, left: int, way: Way) -> Iterator[Way]:
        joint = (", " if left else " and ") if between is None else between
        yield way if first else self.words(joint, way)

    def may_stop(self, left: int) -> bool:
        return not left

    def bracket(self, group: Group, frame: Frame, way: Way) -> Iterator[Way]:
        if group.bracket == "(":
            for inside in self.any_of(group.branches, frame, self.words("(", way)):
                yield self.words(")", inside)
        elif group.bracket == "<":
            yield from self.any_of(group.branches, frame, way)
        else:
            # Words that say nothing are only there to be typed.
            telling = (b for b in group.branches if not all(isinstance(part, str) for part in b))
            yield from self.any_of(telling, frame, way)
            yield way

    def implied(self, path: Path, value: Any, way: Way) -> Way:
        is_given = self.found(self.data, path) == value
        return way._replace(said={**way.said, path: value}) if is_given else way

    def guard(self, guard: Guard, path: Path, default: Any, way: Way) -> Way | None:
        return way if holds(guard, self.found(self.data, path), default) else None
