"""Plain Python data to and from a machine's memory."""

import struct
from dataclasses import dataclass
from typing import Any

from cardwright.compiler import limits, memory
from cardwright.compiler.types import LISTS, Type, list_of, required


@dataclass(frozen=True)
class Kept:
    """A handle on constant data in a machine."""

    word: int
    type: Type


def write(area: memory.Area, value: Any, type_: Type) -> int:
    """Lay the value out, and give the word that stands for it. An enum member is its name."""
    kind = type_.kind
    if isinstance(value, Kept):
        if value.type not in (type_, required(type_)):
            raise TypeError(f"Expected {type_}, not a kept {value.type}.")
        return value.word
    if kind == "int":
        if abs(value) > limits.LARGEST_INT:
            raise OverflowError(f"{value} is too large for a script.")
        return int(value)
    if kind in ("bool", "none"):
        return int(bool(value))
    if kind == "str":
        if len(value) > limits.TEXT_BYTES:
            raise OverflowError("This text is too long for a script.")
        return area.text(value)
    if kind == "optional":
        return memory.none_of(type_) if value is None else write(area, value, type_.args[0])
    if kind in LISTS:
        item = type_.args[0]
        return area.items(item, [write(area, each, item) for each in value])
    if kind == "float":
        return area.add(struct.pack("<id", memory.header(3), value))
    if kind == "enum":
        return list(type_.of.members).index(value)
    if kind == "dict":
        value = value.keys(), value.values()
    header, slots = (type_.of.header, type_.of.slots) if kind == "record" else _layout(type_)
    words = [header] * (1 + len(slots))
    for key, (field, offset) in slots.items():
        words[offset >> 2] = write(area, value[key], field)
    return area.words(words)


def _layout(type_: Type) -> tuple[int, dict[int, tuple[Type, int]]]:
    """A tuple's or dict's header, and the type and offset of each part by its place."""
    types = [list_of(arg) for arg in type_.args] if type_.kind == "dict" else type_.args
    header, offsets = memory.layout(types)
    return header, dict(enumerate(zip(types, offsets, strict=True)))


class Reader:
    def __init__(self, data: memoryview, texts: dict[int, str]) -> None:
        """`texts` remembers the constant ones."""
        self.data, self.words, self.texts = data, data.cast("i"), texts

    def text(self, address: int) -> str:
        if (text := self.texts.get(address)) is None:
            data = self.data[address + 8 : address + 8 + self.words[address + 4 >> 2]]
            text = str(data, "utf-8", "surrogatepass")
            if address < memory.STATE:
                self.texts[address] = text
        return text

    def read(self, word: int, type_: Type, records: dict[int, Any]) -> Any:
        """`records` holds those that were read already, since they may form circles."""
        kind, words = type_.kind, self.words
        if kind in ("int", "callable"):
            return word
        if kind == "str":
            return self.text(word)
        if kind == "bool":
            return bool(word)
        if kind in LISTS:
            start, item = words[word + 4 >> 2] >> 2, type_.args[0]
            items: list[Any] = words[start : start + words[word + 8 >> 2]].tolist()
            if item.kind != "int":
                items = [self.read(each, item, records) for each in items]
            return tuple(items) if kind == "row" else set(items) if kind == "set" else items
        if kind == "record":
            if word not in records:
                record = records[word] = {}
                for name, (field, offset) in type_.of.slots.items():
                    record[name] = self.read(words[word + offset >> 2], field, records)
            return records[word]
        if kind == "optional":
            is_none = word == memory.none_of(type_)
            return None if is_none else self.read(word, type_.args[0], records)
        if kind == "float":
            return struct.unpack_from("<d", self.data, word + 4)[0]
        if kind == "enum":
            return list(type_.of.members)[word]
        if kind not in ("tuple", "dict"):
            return None
        places = _layout(type_)[1].values()
        parts = [self.read(words[word + offset >> 2], part, records) for part, offset in places]
        return dict(zip(*parts, strict=True)) if kind == "dict" else tuple(parts)
