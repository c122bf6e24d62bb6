"""Plain Python data to and from a machine's memory."""

import struct
from dataclasses import dataclass
from typing import Any

from cardwright.compiler import limits, memory
from cardwright.compiler.annotations import slots
from cardwright.compiler.types import LISTS, Type, list_of, required


@dataclass(frozen=True)
class Kept:
    """A handle on constant data in a machine."""

    word: int
    type: Type


@dataclass(eq=False)
class Shape:
    """All that writing and reading need to know of a class."""

    name: str
    members: dict[str, int | str] | None
    is_int: bool
    header: int
    slots: dict[str, tuple[Type, int]]


def detached(shapes: dict[Any, Shape], type_: Type) -> Type:
    """The type with shapes in place of classes. `shapes` has those made so far."""
    cls = type_.of
    if type_.kind in ("record", "enum") and cls not in shapes:
        fields = slots(cls) if type_.kind == "record" else {}
        shape = shapes[cls] = Shape(cls.name, cls.members, cls.is_int, cls.header, {})
        shape.slots = {name: (detached(shapes, each), at) for name, (each, at) in fields.items()}
    return Type(type_.kind, tuple(detached(shapes, arg) for arg in type_.args), shapes.get(cls))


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
    if kind == "record":
        fields = [(value[name], *slot) for name, slot in type_.of.slots.items()]
        header = type_.of.header
    else:
        types = [list_of(arg) for arg in type_.args] if kind == "dict" else list(type_.args)
        header, offsets = memory.layout(types)
        values = (value.keys(), value.values()) if kind == "dict" else value
        fields = list(zip(values, types, offsets, strict=True))
    words = [header] * (1 + len(fields))
    for item, item_type, offset in fields:
        words[offset >> 2] = write(area, item, item_type)
    return area.words(words)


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
        types = [list_of(arg) for arg in type_.args] if kind == "dict" else list(type_.args)
        places = zip(types, memory.layout(types)[1], strict=True)
        parts = [self.read(words[word + offset >> 2], part, records) for part, offset in places]
        return dict(zip(*parts, strict=True)) if kind == "dict" else tuple(parts)
