"""Operations on lists, dicts and texts, written in the script language itself.

The compiler reads this file and never imports it. A dict is a list of keys and a list of values.
"""

from typing import Any, NoReturn, TypeVar

T = TypeVar("T")
V = TypeVar("V")


def fail(message: str) -> NoReturn:
    """This and the next four are in runtime/."""
    raise NotImplementedError


def byte_count(text: str) -> int:
    raise NotImplementedError


def byte_at(text: str, index: int) -> int:
    raise NotImplementedError


def bytes_between(text: str, start: int, stop: int) -> str:
    raise NotImplementedError


def join_texts(separator: str, texts: list[str]) -> str:
    raise NotImplementedError


def power(base: int, exponent: int) -> int:
    if exponent < 0:
        fail("A whole number cannot be raised to a power below 0. Divide by it instead.")
    result = 1
    while exponent:
        if exponent & 1:
            result *= base
        exponent >>= 1
        if exponent:
            base *= base
    return result


def find(items: list[T], item: Any) -> int:
    for index, other in enumerate(items):
        if other == item:
            return index
    return -1


def count(items: list[T], item: Any) -> int:
    return sum(other == item for other in items)


def extend(items: list[Any], more: list[Any]) -> None:
    for index in range(len(more)):
        items.append(more[index])


def repeat(items: list[T], times: int) -> list[T]:
    result, done = items.copy() if times > 0 else items[:0], 1
    while items and done <= times // 2:
        result, done = result + result, 2 * done
    return result + result[: (times - done) * len(items)] if done < times else result


def reverse(items: list[T]) -> None:
    for index in range(len(items) // 2):
        items[index], items[-1 - index] = items[-1 - index], items[index]


def _within(index: int, length: int, least: int, most: int) -> int:
    return max(least, min(index + length if index < 0 else index, most))


def stepped(items: list[T], start: int | None, stop: int | None, step: int | None) -> list[T]:
    by = 1 if step is None else step
    if by == 0:
        fail("A slice cannot have a step of 0.")
    least, most = (0, len(items)) if by > 0 else (-1, len(items) - 1)
    first, last = (least, most) if by > 0 else (most, least)
    if start is not None:
        first = _within(start, len(items), least, most)
    if stop is not None:
        last = _within(stop, len(items), least, most)
    return [items[index] for index in range(first, last, by)]


def replace_slice(items: list[Any], start: int | None, stop: int, more: list[Any]) -> None:
    start = _within(start or 0, len(items), 0, len(items))
    tail = items[max(start, _within(stop, len(items), 0, len(items))) :]
    del items[start:]
    items.extend(more)
    items.extend(tail)


def equal_lists(ours: list[Any], theirs: list[Any]) -> bool:
    return len(ours) == len(theirs) and all(a == b for a, b in zip(ours, theirs, strict=False))


def compare_lists(ours: list[Any], theirs: list[Any]) -> int:
    for a, b in zip(ours, theirs, strict=False):
        if a != b:
            return -1 if a < b else 1
    return len(ours) - len(theirs)


def sort(into: list[T], items: list[T], keys: list[Any], backwards: bool) -> None:
    if backwards:
        reverse(items)
        reverse(keys)
    _sort(items, keys, 0, len(items))
    if backwards:
        reverse(items)
    into.clear()
    into.extend(items)


def _sort(items: list[T], keys: list[Any], start: int, stop: int) -> None:
    """Stable: by insertion for a few, and by merging for more."""
    if stop - start <= 16:
        for index in range(start + 1, stop):
            item, key, at = items[index], keys[index], index
            while at > start and key < keys[at - 1]:
                items[at], keys[at] = items[at - 1], keys[at - 1]
                at -= 1
            items[at], keys[at] = item, key
        return
    right = (start + stop) // 2
    _sort(items, keys, start, right)
    _sort(items, keys, right, stop)
    for item, key in zip(items[start:right], keys[start:right], strict=False):
        while right < stop and keys[right] < key:
            items[start], keys[start] = items[right], keys[right]
            start += 1
            right += 1
        items[start], keys[start] = item, key
        start += 1


# Dicts and sets


def put(keys: list[T], values: list[V], key: T, value: V) -> None:
    if key in keys:
        values[keys.index(key)] = value
    else:
        keys.append(key)
        values.append(value)


def equal_dicts(keys: list[T], values: list[V], others: list[T], theirs: list[V]) -> bool:
    return equal_sets(keys, others) and all(
        values[index] == theirs[others.index(key)] for index, key in enumerate(keys)
    )


def add(items: list[T], item: T) -> None:
    if item not in items:
        items.append(item)


def is_subset(ours: list[Any], theirs: list[Any]) -> bool:
    return all(item in theirs for item in ours)


def equal_sets(ours: list[Any], theirs: list[Any]) -> bool:
    return len(ours) == len(theirs) and is_subset(ours, theirs)


def union(ours: list[T], theirs: list[T]) -> list[T]:
    return ours + difference(theirs, ours)


def common(ours: list[T], theirs: list[T]) -> list[T]:
    return [item for item in ours if item in theirs]


def difference(ours: list[T], theirs: list[T]) -> list[T]:
    return [item for item in ours if item not in theirs]


# Texts


def join(separator: str, texts: list[str]) -> str:
    return join_texts(separator, texts)


def text_length(text: str) -> int:
    return sum(byte_at(text, index) & 0xC0 != 0x80 for index in range(byte_count(text)))


def characters(text: str) -> list[str]:
    found: list[str] = []
    start = 0
    for stop in range(1, byte_count(text) + 1):
        if stop == byte_count(text) or byte_at(text, stop) & 0xC0 != 0x80:
            found.append(bytes_between(text, start, stop))
            start = stop
    return found


def repeat_text(text: str, times: int) -> str:
    return join_texts("", [text] * times)


def _stands_at(text: str, part: str, start: int) -> bool:
    if start < 0 or start + byte_count(part) > byte_count(text):
        return False
    return all(byte_at(text, start + at) == byte_at(part, at) for at in range(byte_count(part)))


def find_text(text: str, part: str, start: int) -> int:
    for at in range(start, byte_count(text) - byte_count(part) + 1):
        if _stands_at(text, part, at):
            return at
    return -1


def text_startswith(text: str, part: str) -> bool:
    return _stands_at(text, part, 0)


def text_endswith(text: str, part: str) -> bool:
    return _stands_at(text, part, byte_count(text) - byte_count(part))


def text_split(text: str, separator: str) -> list[str]:
    if not separator:
        fail("A text cannot be split at an empty separator. Use list(text).")
    found: list[str] = []
    start = 0
    while (at := find_text(text, separator, start)) >= 0:
        found.append(bytes_between(text, start, at))
        start = at + byte_count(separator)
    found.append(bytes_between(text, start, byte_count(text)))
    return found


def text_replace(text: str, old: str, new: str) -> str:
    return join_texts(new, text_split(text, old) if old else ["", *characters(text), ""])


def text_strip(text: str) -> str:
    spaces = (
        " \t\n\v\f\r\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000"
        "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    )
    each = characters(text)
    kept = [index for index, character in enumerate(each) if character not in spaces]
    return join_texts("", each[kept[0] : kept[-1] + 1]) if kept else ""


def in_case(text: str, table: str) -> str:
    each = characters(text)
    changed = [_changed(character, table) for character in each]
    # A Greek word ends in another small sigma.
    for at in range(1, len(each)):
        ends_word = at == len(each) - 1 or not _is_letter(each[at + 1])
        if each[at] == "Σ" and changed[at] == "σ" and ends_word and _is_letter(each[at - 1]):
            changed[at] = "ς"
    return join_texts("", changed)


def _is_letter(character: str) -> bool:
    return "A" <= character <= "Z" or "a" <= character <= "z" or "À" <= character < "\u2000"


def _changed(character: str, table: str) -> str:
    is_small, is_capital = "a" <= character <= "z", "A" <= character <= "Z"
    if byte_count(character) == 1 and not (is_capital if byte_at(table, 1) == 65 else is_small):
        return character
    start = find_text(table, " " + character, 0) + 1 + byte_count(character)
    if start == byte_count(character):
        return character
    return bytes_between(table, start, find_text(table, " ", start))


def number_in(text: str) -> int:
    number = at = 0
    while at < byte_count(text) < 10 and 48 <= byte_at(text, at) <= 57:
        number = 10 * number + byte_at(text, at) - 48
        at += 1
    return number if 0 < at == byte_count(text) else _any_number_in(text)


def _any_number_in(text: str) -> int:
    digits = text_strip(text)
    start = int(digits.startswith("-") or digits.startswith("+"))
    values = [byte_at(digits, at) - 48 for at in range(start, byte_count(digits))]
    if not values or not all(0 <= value <= 9 for value in values):
        fail(f"{quoted(text)} is not a whole number.")
    number = 0
    for value in values:
        number = 10 * number + value
    return -number if digits.startswith("-") else number


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"{number}"


def decimal(number: float, places: int, with_sign: bool) -> str:
    scale = power(10, places)
    units = int(abs(number))
    rest = abs(number) - units
    # Split in two, `rest` multiplies exactly, so that it rounds as its true value does.
    high = int(rest * 67108864) / 67108864
    part = int(high * scale)
    excess = (high * scale - part - 0.5) + (rest - high) * scale
    if excess > 0 or (excess == 0 and (part if places else units) % 2 == 1):
        part += 1
    units += part // scale
    sign = "-" if number < 0 else "+" if with_sign else ""
    return f"{sign}{units}." + f"{scale + part % scale}"[1:] if places else f"{sign}{units}"


def quoted(text: str) -> str:
    text = text.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t")
    return f'"{text}"' if "'" in text and '"' not in text else "'" + text.replace("'", "\\'") + "'"


def _items_text(items: list[T]) -> str:
    return join_texts(", ", [repr(item) for item in items])


def list_text(items: list[T]) -> str:
    return f"[{_items_text(items)}]"


def row_text(items: list[T]) -> str:
    return f"({_items_text(items)}{',' if len(items) == 1 else ''})"


def dict_text(keys: list[T], values: list[V]) -> str:
    return "{" + ", ".join([f"{key!r}: {values[at]!r}" for at, key in enumerate(keys)]) + "}"
