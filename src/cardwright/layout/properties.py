"""An element's properties: read once if they are plain, and for each card if they are not."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cardwright.layout.expressions import Expression, Names, compiled, is_expression
from cardwright.layout.paints import Palette
from cardwright.layout.placing import read_length
from cardwright.layout.schemas import schema_data
from cardwright.layout.sources import Mistake, Source
from cardwright.problems import suggest

Values = Mapping[str, Any]
Reader = Callable[[Any], Any]

_SPELLINGS = {"center": "centre"}


def readers(palette: Palette, families: list[str]) -> dict[str, Reader]:
    """How to read each property, going by its type in the schema."""
    by_type: dict[str, Reader] = {
        "length": read_length,
        "points": _points,
        "size": _size,
        "sizes": _sizes,
        "paint": palette.ink,
        "flag": _flag,
        "point": _point,
        "corners": _corners,
        "dash": lambda lengths: tuple(map(_size, lengths)),
    }
    found = {}
    for name, rule in schema_data("layout")["$defs"]["element"]["properties"].items():
        kind = rule.get("$ref", "").rpartition("/")[2]
        if kind == "number":
            found[name] = _number(rule.get("minimum", -math.inf), rule.get("maximum", math.inf))
        elif "x-choices" in rule:
            found[name] = _choice(name, rule["x-choices"])
        else:
            found[name] = by_type.get(kind, lambda value: value)
    return found | {"note": lambda note: str(note or ""), "font": _family(families)}


def _points(value: Any) -> float:
    length = read_length(value)
    if length.share:
        raise Mistake("length", f"'{value}' cannot be a percentage here.", "Use pt or mm.")
    return length.points


def _size(value: Any) -> float:
    if (points := _points(value)) <= 0:
        raise Mistake("length", f"'{value}' is too small.", "Make it more than 0.")
    return points


def _sizes(values: Any) -> tuple[float, ...]:
    if not isinstance(values, list | tuple):
        fix = "Write them like this: [11pt, 9pt, 7pt]."
        raise Mistake("length", f"'{values}' is not a list of sizes.", fix)
    return tuple(map(_size, values))


def _point(value: Any) -> tuple[float, float]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        fix = "Write [across, down], each from 0 to 1, such as [0.5, 0.2]."
        raise Mistake("layout", f"{value!r} is not a point.", fix)
    across, down = map(_number(0, 1), value)
    return across, down


def _corners(value: Any) -> tuple[tuple[float, float], ...]:
    if not isinstance(value, list | tuple) or len(value) < 3:
        fix = "List them like [[0, 1], [0.5, 0], [1, 1]]."
        raise Mistake("layout", "A polygon needs three or more `points`.", fix)
    return tuple(map(_point, value))


def _flag(value: Any) -> bool:
    if isinstance(value, str) and value.lower() in ("yes", "no", "on", "off", "true", "false"):
        return value.lower() in ("yes", "on", "true")
    return bool(value)


def _number(least: float, most: float) -> Reader:
    def read(value: Any) -> float:
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        if not is_number or not math.isfinite(value):
            raise Mistake("layout", f"{value!r} is not a number.")
        if not least <= value <= most:
            raise Mistake("layout", f"{value} is not between {least:g} and {most:g}.")
        return float(value)

    return read


def _choice(name: str, choices: list[str]) -> Reader:
    def read(value: Any) -> str:
        word = _SPELLINGS.get(str(value), str(value))
        if word not in choices:
            raise Mistake("layout", f"`{name}` cannot be '{value}'.", suggest(word, choices))
        return word

    return read


def _family(families: list[str]) -> Reader:
    def read(name: Any) -> Any:
        if name not in families:
            fix = f"{suggest(str(name), families)} Families are declared in fonts/fonts.yaml."
            raise Mistake("font", f"There is no font family '{name}'.", fix.strip())
        return name

    return read


class Setting:
    """One value that is worked out for each card. It may be a list or mapping of them."""

    def __init__(self, source: Source, read: Reader | None = None, in_text: bool = False) -> None:
        self.source = source
        self._read = read
        self.expressions: list[Expression] = []
        self._work_out = self._prepare(source, in_text)
        # The fields of the card that the value comes from. The compiler traces them.
        self.card_fields: tuple[str, ...] = ()

    def __call__(self, names: Names) -> Any:
        try:
            value = self._work_out(names)
        except Mistake as mistake:
            raise mistake.at(self.source) from None
        try:
            return self._read(value) if self._read else value
        except Mistake as mistake:
            raise mistake.at(self.source, self.card_fields) from None

    def _prepare(self, source: Source, in_text: bool) -> Callable[[Names], Any]:
        value = source.value
        if is_expression(value):
            try:
                self.expressions.append(expression := compiled(value, in_text))
            except Mistake as mistake:
                raise mistake.at(source) from None
            return expression
        before = len(self.expressions)
        if isinstance(value, list):
            members = [self._prepare(member, in_text) for member in source.members()]
            if len(self.expressions) > before:
                return lambda names: [member(names) for member in members]
        if isinstance(value, dict):
            entries = {key: self._prepare(one, in_text) for key, one in source.entries().items()}
            if len(self.expressions) > before:
                return lambda names: {key: entry(names) for key, entry in entries.items()}
        return lambda names: value


class Properties:
    def __init__(self, settings: Iterable[tuple[str, Setting]], mistakes: list[Mistake]) -> None:
        self.settings = dict(settings)
        self.fixed: dict[str, Any] = {}
        self.varying: list[tuple[str, Setting]] = []
        for name, setting in self.settings.items():
            if setting.expressions:
                self.varying.append((name, setting))
                continue
            try:
                self.fixed[name] = setting({})
            except Mistake as mistake:
                mistakes.append(mistake)

    def __call__(self, names: Names) -> Values:
        if not self.varying:
            return self.fixed
        return self.fixed | {name: setting(names) for name, setting in self.varying}
