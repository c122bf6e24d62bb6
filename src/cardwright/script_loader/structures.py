"""Read a script's structured data, and leave plain classes and properties in its place.

That is each class that extends `Phrases` or `Amounts`, and each field of the cards or options that
`says`.
"""

import ast
import copy
from dataclasses import dataclass, field, replace
from typing import Any

from cardwright.compiler.source import Module, text_of, without_docstring
from cardwright.problems import InputError, suggest
from cardwright.script_loader.literals import Mistake, arguments, constants_of, literal
from cardwright.script_loader.modules import BLANKS, LIBRARY, assigned, called, on_line
from cardwright.sentences.patterns import PatternError
from cardwright.sentences.records import Key, Record, Shape
from cardwright.sentences.templates import Template, parse_template

POSITION = "Position"
_BASE, _AMOUNTS = "Phrases", "Amounts"
_MOST_SEATS = 9
# A class may give these for all its keys that name cards.
_FOR_CARDS: dict[str, Any] = {"needs": False, "brings": False, "outside": ""}
_IMPORT = (
    f"from {LIBRARY}.notation import Face as Face_, Setup as Setup_, Written as Written_,"
    " face_of as face_of_, setup_of as setup_of_"
)
# For the cards and for the options: the library's class that holds the data, and the way to it.
_HOLDERS = {"Card": ("Face_", "face_of_(self)"), "Options": ("Setup_", "setup_of_()")}
_SETTINGS: dict[str, Any] = {
    **{"about": "", "least": 1, "most": 99, "fewest": 0, "one_of": [], "among": "", "card": []},
    **{"copies": "", "outside": "", "proper": "", "known_as": ""},
    **{"required": False, "needs": False, "brings": False, "adds_up": False},
}


@dataclass
class Structures:
    """`places` gives each wording's file and line."""

    records: dict[str, Record] = field(default_factory=dict)
    card: Record = field(default_factory=lambda: Record("Card"))
    options: Record = field(default_factory=lambda: Record("Options"))
    places: dict[int, tuple[Module, int]] = field(default_factory=dict)


def part_name(key: Key) -> str:
    """Of the field that holds its data, in a face or in the set-up."""
    return f"part_{key.attribute}_"


def read_structures(modules: list[Module]) -> tuple[Structures, list[Module]]:
    """Raises InputError."""
    reader = _Reader(modules)
    try:
        return reader.structures, [reader.rewritten(module) for module in modules]
    except Mistake as mistake:
        raise InputError([mistake.problem]) from None


def _base(node: ast.stmt) -> str:
    return text_of(node.bases[0]) if isinstance(node, ast.ClassDef) and node.bases else ""


def _name(part: ast.stmt) -> str:
    return getattr(part, "name", "") or assigned(part)[0]


def _inherited(earlier: list[ast.stmt], node: ast.ClassDef) -> list[ast.stmt]:
    """The class's own parts, after those of its base that it does not replace."""
    own = without_docstring(node.body)
    return [*(copy.deepcopy(part) for part in earlier if _name(part) not in map(_name, own)), *own]


class _Reader:
    module: Module

    def __init__(self, modules: list[Module]) -> None:
        self.constants, self.structures = constants_of(modules), Structures()
        self.hooks = {getattr(node, "name", "") for each in modules for node in each.tree.body}
        nodes = (node for each in modules for node in each.nodes)
        self.attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        self.amounts = {_AMOUNTS}
        self.for_cards = _FOR_CARDS

    def rewritten(self, module: Module) -> Module:
        self.module = module
        body: list[ast.stmt] = []
        parts: dict[str, list[ast.stmt]] = {}
        for node in module.tree.body:
            if isinstance(node, ast.ClassDef) and _base(node) in (_BASE, _AMOUNTS, *parts):
                parts[node.name] = _inherited(parts.get(_base(node), []), node)
                body += self._record(node, parts[node.name])
            elif isinstance(node, ast.ClassDef) and _base(node) in _HOLDERS:
                body += self._holder(node)
            else:
                body.append(node)
        if body == module.tree.body:
            return module
        return replace(module, tree=ast.Module([on_line(body[0], _IMPORT), *body], []))

    def _holder(self, node: ast.ClassDef) -> list[ast.stmt]:
        record = self.structures.card if _base(node) == "Card" else self.structures.options
        home, way = _HOLDERS[_base(node)]
        members: list[ast.stmt] = []
        data: list[ast.stmt] = []
        for part in node.body:
            if key := self._field(record, part):
                type_, name = _annotation(key.shape), part_name(key)
                head = f"@property\ndef {key.attribute}(self) -> {type_}:"
                members.append(on_line(part, f"{head} return {way}.{name}"))
                data.append(on_line(part, f"{name}: {type_} = {_blank(key.shape)}"))
            elif not self._wordings(record, part):
                members.append(part)
        if members == node.body:
            return [node]
        extension = on_line(node, f"class {node.name}Parts_({home}): pass")
        return [_with_body(node, members), _with_body(extension, data)]

    def _record(self, node: ast.ClassDef, parts: list[ast.stmt]) -> list[ast.stmt]:
        call = ast.copy_location(ast.Call(ast.Name(_BASE), [], node.keywords), node)
        _, settings = arguments(
            self.module, call, self.constants, str, least=0, most=0, as_written=False, **_FOR_CARDS
        )
        self.for_cards = {name: settings.pop(name) for name in _FOR_CARDS}
        record = Record(node.name, ast.get_docstring(node) or "", **settings)
        members: list[ast.stmt] = []
        for part in (line for each in parts for line in self._seats_spelt_out(each)):
            if isinstance(part, ast.FunctionDef):
                members.append(self._method(record, part))
            elif not self._field(record, part) and not self._wordings(record, part):
                message = f"This cannot stand in a class that extends {_BASE}."
                fix = "Write a key as `cost: int = says()`, or a wording as `text = wordings(...)`."
                raise Mistake(self.module, part.lineno, message, fix)
        self.for_cards = _FOR_CARDS
        members += self._unwritten(record, node, {*record.keys, *map(_name, parts)})
        fields = [on_line(node, "nth: int = 0")]
        for key in record.keys.values():
            blank = _blank(key.shape) if key.settings["default"] is None else repr(key.default)
            line = f"{key.attribute}: {_annotation(key.shape)}"
            line += f" = field(default_factory=lambda: {blank})"
            fields.append(on_line(ast.Pass(lineno=key.place[1], col_offset=0), line))
        members = [self._dispatcher(record, each, members) for each in members]
        self.structures.records[node.name] = record
        plain = on_line(node, f"@dataclass(eq=False)\nclass {node.name}: pass")
        made = [_with_body(plain, fields + members)]
        if node.name == POSITION and "lay_out" in self.hooks:
            made.append(on_line(node, f"class Written{POSITION}_(Written_): position: {POSITION}"))
        return made

    def _unwritten(self, record: Record, node: ast.ClassDef, taken: set[str]) -> list[ast.stmt]:
        """Only those that the script may use, since each takes time to compile."""
        members = _standard_members(record)
        if _base(node) in self.amounts:
            shapes = {_annotation(key.shape) for key in record.keys.values()}
            if shapes != {"int"}:
                message = f"A class of {_AMOUNTS} needs keys, and each must be an int."
                raise Mistake(self.module, node.lineno, message, f"Extend {_BASE} instead.")
            self.amounts.add(node.name)
            members |= _arithmetic(record)
        wanted = self.attributes - taken
        return [on_line(node.body[-1], text) for name, text in members.items() if name in wanted]

    def _seats_spelt_out(self, node: ast.stmt) -> list[ast.stmt]:
        """For `per_seat`, a key for each seat and a property that lists those in the game."""
        name, call = assigned(node)
        if not (isinstance(call, ast.Call) and called(call) == "per_seat"):
            return [node]
        shape = self._shape(node.annotation) if isinstance(node, ast.AnnAssign) else Shape("")
        if shape.kind != "list" or shape.item is None or shape.optional or call.args:
            fix = f"Write, for example, `{name}: list[Side] = per_seat()`."
            raise Mistake(self.module, node.lineno, "`per_seat` declares a list.", fix)
        _, settings = arguments(self.module, call, self.constants, str, about="", required=False)
        counts = self.constants.get("PLAYERS", 2)
        counts = counts if isinstance(counts, list) else [counts]
        if not counts or not all(type(n) is int and 1 <= n <= _MOST_SEATS for n in counts):
            message = f"`per_seat` is for games of 1 to {_MOST_SEATS} players."
            raise Mistake(self.module, node.lineno, message, "Change PLAYERS.")
        seats, lines = range(1, counts[-1] + 1), []
        for seat in seats:
            required = settings["required"] and seat <= counts[0]
            says = f"says(about={settings['about']!r}, required={required})"
            lines.append(f"p{seat}: {_annotation(shape.item)} = {says}")
        listed = f"[{', '.join(f'self.p{seat}' for seat in seats)}][: len(players)]"
        lines.append(f"@property\ndef {name}(self) -> {_annotation(shape)}: return {listed}")
        return [on_line(node, line) for line in lines]

    def _field(self, record: Record, node: ast.stmt) -> Key | None:
        name, value = assigned(node)
        if not (isinstance(value, ast.Call) and called(value) == "says"):
            return None
        if not isinstance(node, ast.AnnAssign):
            fix = f"Write, for example, `{name}: int = says(...)`."
            raise Mistake(self.module, node.lineno, f"`{name}` needs its type.", fix)
        return self._key(record, name, self._shape(node.annotation), value, "")

    def _method(self, record: Record, node: ast.FunctionDef) -> ast.stmt:
        """A key with its behaviour. Its value is the parameter that has the key's own name."""
        calls = [each for each in node.decorator_list if called(each) == "says"]
        if not calls or not isinstance(calls[0], ast.Call):
            return node
        taken = next((each for each in node.args.args if each.arg == node.name), None)
        shape = self._shape(taken.annotation or node) if taken else Shape("bool")
        shape = replace(shape, optional=True) if shape.record else shape
        self._key(record, node.name, shape, calls[0], ast.get_docstring(node) or "")
        method = copy.copy(node)
        method.name, method.decorator_list = f"{record.name}_{node.name}_", []
        return method

    def _dispatcher(self, record: Record, node: ast.stmt, members: list[ast.stmt]) -> ast.stmt:
        """A method with `...` as its body calls those of the keys that are given."""
        if not isinstance(node, ast.FunctionDef) or text_of(node.body[-1]).strip() != "...":
            return node
        methods = {getattr(each, "name", ""): each for each in members}
        is_test = text_of(node.returns or node) == "bool"
        body: list[ast.stmt] = []
        for key in record.keys.values():
            if isinstance(
                method := methods.get(f"{record.name}_{key.attribute}_"), ast.FunctionDef
            ):
                own = f"self.{key.attribute}"
                names = (each.arg for each in method.args.args[1:])
                values = ", ".join(own if name == key.attribute else name for name in names)
                call = f"self.{method.name}({values})"
                test = f"{own} is not None" if key.shape.optional else own
                line = (
                    f"if {test} and not {call}: return False" if is_test else f"if {test}: {call}"
                )
                body.append(on_line(method, line))
        return _with_body(node, [*body, on_line(node, "return True" if is_test else "pass")])

    def _key(self, record: Record, name: str, shape: Shape, call: ast.Call, about: str) -> Key:
        named = [each for each in call.keywords if each.arg != "default"]
        rest = ast.copy_location(ast.Call(call.func, call.args, named), call)
        usual = _SETTINGS | (self.for_cards if any(each.arg == "card" for each in named) else {})
        texts, settings = arguments(self.module, rest, self.constants, str, **usual)
        defaults = [self._data(each.value) for each in call.keywords if each.arg == "default"]
        settings |= {"about": settings["about"] or about, "default": [*defaults, None][0]}
        place = self.module.file, call.lineno
        wordings = self._templates(texts, call.lineno)
        key = Key(name.removesuffix("_"), name, shape, wordings, settings, place)
        self._claim(record, key.name, call.lineno)
        record.keys[key.name] = key
        return key

    def _wordings(self, record: Record, node: ast.stmt) -> bool:
        name, value = assigned(node)
        if not (isinstance(value, ast.Call) and called(value) == "wordings"):
            return False
        self._claim(record, name, node.lineno)
        texts, _ = arguments(self.module, value, self.constants, str)
        record.wordings[name] = self._templates(texts, node.lineno)
        return True

    def _claim(self, record: Record, name: str, line: int) -> None:
        if name in record.keys or name in record.wordings or name == "nth":
            raise Mistake(self.module, line, f"The name `{name}` is taken.", "Choose another.")

    def _templates(self, texts: list[str], line: int) -> tuple[Template, ...]:
        try:
            templates = tuple(map(parse_template, texts))
        except PatternError as error:
            fix = "docs/structured-abilities.md lists what a wording may hold."
            raise Mistake(self.module, line, f"This wording cannot be read. {error}", fix) from None
        self.structures.places |= {id(each): (self.module, line) for each in templates}
        return templates

    def _data(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Dict):
            pairs = zip(node.keys, node.values, strict=True)
            return {self._data(name or node.values[0]): self._data(item) for name, item in pairs}
        if isinstance(node, ast.List | ast.Tuple):
            return [self._data(item) for item in node.elts]
        if isinstance(node, ast.Name) and node.id not in self.constants:
            values = [
                value for name, value in map(assigned, self.module.tree.body) if name == node.id
            ]
            if values and isinstance(values[0], ast.Dict):
                return self._data(values[0])
        return literal(self.module, node, self.constants)

    def _shape(self, node: ast.expr | ast.stmt) -> Shape:
        records = self.structures.records
        match node:
            case ast.Name(id="int" | "bool" | "str" as kind):
                return Shape(kind)
            case ast.Name(id=name) if name in records:
                return Shape("record", record=records[name])
            case ast.BinOp(left=inner, op=ast.BitOr(), right=ast.Constant(value=None)):
                return replace(self._shape(inner), optional=True)
            case ast.Subscript(value=ast.Name(id="list"), slice=item):
                return Shape("list", self._shape(item))
            case ast.Subscript(value=ast.Name(id="dict"), slice=ast.Tuple(elts=[ast.Name(), item])):
                return Shape("dict", self._shape(item))
        fix = suggest(getattr(node, "id", ""), records) or (
            f"Use int, bool, str, an earlier class of {_BASE}, or a list or dict of those."
        )
        raise Mistake(self.module, node.lineno, "A key cannot be of this type.", fix)


def _annotation(shape: Shape) -> str:
    text = shape.record.name if shape.record else shape.kind
    if shape.item:
        text += f"[{'str, ' * (shape.kind == 'dict')}{_annotation(shape.item)}]"
    return text + " | None" * shape.optional


def _blank(shape: Shape) -> str:
    if shape.optional:
        return "None"
    return f"{shape.record.name}()" if shape.record else BLANKS[shape.kind]


def _with_body(node: ast.stmt, body: list[ast.stmt]) -> ast.stmt:
    assert isinstance(node, ast.ClassDef | ast.FunctionDef)
    twin = copy.copy(node)
    twin.body = body or [on_line(node, "pass")]
    return twin


def _standard_members(record: Record) -> dict[str, str]:
    """The source of the methods that a class of `Phrases` has without writing them."""
    tests = "".join(f"[{key.name!r}] * ({_is_given(key)}) + " for key in record.keys.values())
    body = f"none: list[str] = []; return {tests}none"
    return {"keys_given": f"@property\ndef keys_given(self) -> list[str]: {body}"}


def _is_given(key: Key) -> str:
    value = f"self.{key.attribute}"
    if key.shape.optional:
        return f"{value} is not None"
    if key.shape.record:
        return f"len({value}.keys_given) > 0"
    return f"len({value}) > 0" if key.shape.item else f"{value} != {key.default!r}"


def _arithmetic(record: Record) -> dict[str, str]:
    """For a class of `Amounts`. Each is one formula, so that the compiler can inline it."""
    own = repr(record.name)

    def each(form: str, between: str) -> str:
        keys = enumerate(record.keys.values())
        return between.join(form.format(x=key.attribute, name=key.name, at=at) for at, key in keys)

    def made(form: str) -> str:
        return f"{record.name}({each('{x}=' + form, ', ')})"

    formulas = {
        "total": ("", "int", each("self.{x}", " + ")),
        "amount": ("key: str", "int", each("self.{x} if key == {name!r} else ", "") + "0"),
        "at": ("place: int", "int", each("self.{x} if place == {at} else ", "") + "0"),
        "plus": (f"other: {own}, times: int = 1", own, made("self.{x} + other.{x} * times")),
        "less": (f"other: {own}", own, made("max(self.{x} - other.{x}, 0)")),
        "raised": ("key: str, by: int", own, made("self.{x} + by * (key == {name!r})")),
        "covers": (f"other: {own}", "bool", each("self.{x} >= other.{x}", " and ")),
    }
    return {
        name: "@property\n" * (not takes)
        + f"def {name}(self, {takes}) -> {gives}: return {formula}"
        for name, (takes, gives, formula) in formulas.items()
    }
