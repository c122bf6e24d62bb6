"""The language's types, and which of them fit where."""

from collections.abc import Iterator
from typing import Any, NamedTuple


class Type(NamedTuple):
    """`of` is a record's or enum's class, a type variable's name, or an unknown's empty literal.

    A "row" is `tuple[T, ...]`, and a "sequence" is any list that may only be read. A callable's
    last argument is its result. "variable", "union" and "any" stand only in parameters.
    """

    kind: str
    args: tuple["Type", ...] = ()
    of: Any = None

    def __str__(self) -> str:
        kind, names = self.kind, [str(arg) for arg in self.args]
        if kind in ("record", "enum"):
            return str(self.of.name)
        if kind == "variable":
            return str(self.of)
        if kind in ("optional", "union"):
            return " | ".join(names + ["None"] * (kind == "optional"))
        if kind == "callable":
            return f"Callable[[{', '.join(names[:-1])}], {names[-1]}]"
        if kind == "row":
            return f"tuple[{names[0]}, ...]"
        name = _NAMES.get(kind, kind)
        return f"{name}[{', '.join(names)}]" if names else name


_NAMES = {"none": "None", "never": "NoReturn", "unknown": "...", "sequence": "Sequence"}
INT, BOOL, FLOAT, STR = Type("int"), Type("bool"), Type("float"), Type("str")
NONE, NEVER, ANY = Type("none"), Type("never"), Type("any")
ACTION = Type("callable", (NONE,))
LISTS = ("list", "row", "sequence", "set")  # these are laid out alike
_POINTERS = {*LISTS, "str", "dict", "tuple", "record"}
_WORDS = {
    "int": "a whole number",
    "bool": "True or False",
    "float": "a decimal number",
    "str": "a text",
    "none": "None",
    "callable": "a function",
    "unknown": "an item of a list that starts empty",
}


def describe(type_: Type) -> str:
    if type_.kind == "optional":
        return f"{describe(type_.args[0])} or None"
    if type_.kind == "union":
        return " or ".join(map(describe, type_.args))
    if type_.kind == "callable":
        return f"a function of the form {type_}"
    name = str(type_)
    return _WORDS.get(type_.kind) or f"{'an' if name[0] in 'AEIOaeio' else 'a'} {name}"


def list_of(item: Type, kind: str = "list") -> Type:
    return Type(kind, (item,))


def optional(type_: Type) -> Type:
    return type_ if type_.kind in ("optional", "none") else Type("optional", (type_,))


def required(type_: Type) -> Type:
    return type_.args[0] if type_.kind == "optional" else type_


def is_pointer(type_: Type) -> bool:
    """Whether a field or item of this type points to an object. A float is boxed there."""
    kind = required(type_).kind
    return kind in _POINTERS or kind == "float"


def storage(type_: Type) -> str:
    """The kind of local that holds it: f for a float, r for a reference, i for any other."""
    return "f" if type_.kind == "float" else "r" if is_pointer(type_) else "i"


def is_whole(type_: Type) -> bool:
    return type_.kind in ("int", "bool") or (type_.kind == "enum" and type_.of.is_int)


def is_number(type_: Type) -> bool:
    return type_.kind == "float" or is_whole(type_)


def parts(type_: Type) -> Iterator[Type]:
    yield type_
    for arg in type_.args:
        yield from parts(arg)


def size(type_: Type) -> int:
    return 1 + sum(map(size, type_.args))


def depth(type_: Type) -> int:
    return 1 + max(map(depth, type_.args), default=0)


def holds(type_: Type, *kinds: str) -> bool:
    for arg in type_.args:
        if holds(arg, *kinds):
            return True
    return type_.kind in kinds


def substitute(type_: Type, kind: str, known: dict[Any, Type]) -> Type:
    if type_.kind == kind and type_.of in known:
        found = known[type_.of]
        return substitute(found, kind, known) if kind == "unknown" else found
    if not type_.args:
        return type_
    args = tuple(substitute(arg, kind, known) for arg in type_.args)
    return optional(args[0]) if type_.kind == "optional" else Type(type_.kind, args)


class Inference:
    """Compares types, and learns on the way what each empty literal of a function will hold."""

    def __init__(self) -> None:
        self.learned: dict[Any, Type] = {}
        self.changed = False

    def resolve(self, type_: Type) -> Type:
        return substitute(type_, "unknown", self.learned) if self.learned else type_

    def same(self, a: Type, b: Type) -> bool:
        if a == b:
            return True
        a, b = self.resolve(a), self.resolve(b)
        for unknown, other in ((a, b), (b, a)):
            if unknown.kind == "unknown" and unknown not in parts(other):
                self.learned[unknown.of] = other
                self.changed = True
                return True
        alike = a.kind == b.kind and a.of == b.of and len(a.args) == len(b.args)
        return alike and all(map(self.same, a.args, b.args))

    def item(self, type_: Type) -> Type | None:
        """The type of the items, if this can be read as a list."""
        if type_.kind in ("list", "row", "sequence"):
            return type_.args[0]
        if type_.kind == "tuple":
            return self.join_all(list(type_.args))
        item: Type | None = type_.of.item if type_.kind == "record" else None
        return item

    def fits(self, given: Type, wanted: Type) -> bool:
        if given == wanted or given.kind == "never":
            return True
        if wanted.kind == "unknown":
            return self.same(given, wanted)
        if given.kind == "none":
            return wanted.kind == "optional"
        given, wanted = required(given), required(wanted)
        if wanted.kind in ("int", "float") and is_whole(given):
            return True
        if given.kind == "tuple" and wanted.kind == "tuple":
            alike = len(given.args) == len(wanted.args)
            return alike and all(map(self.fits, given.args, wanted.args))
        if given.kind == "tuple" and wanted.kind in ("row", "sequence"):
            return all(self.fits(arg, wanted.args[0]) for arg in given.args)
        if wanted.kind == "sequence" and (item := self.item(given)):
            widened = optional(item) == wanted.args[0] or (item, wanted.args[0]) == (BOOL, INT)
            return widened or self.same(item, wanted.args[0])
        return self.same(given, wanted)

    def join(self, a: Type, b: Type) -> Type | None:
        """The narrowest type that holds both."""
        if a == b or b.kind == "never":
            return a
        if a.kind == "never":
            return b
        if "none" in (a.kind, b.kind):
            return optional(b if a.kind == "none" else a)
        if "optional" in (a.kind, b.kind):
            inner = self.join(required(a), required(b))
            return inner and optional(inner)
        if is_number(a) and is_number(b):
            return FLOAT if FLOAT in (a, b) else INT
        if a.kind == b.kind == "tuple" and len(a.args) == len(b.args):
            args = tuple(filter(None, map(self.join, a.args, b.args)))
            return Type("tuple", args) if len(args) == len(a.args) else None
        if a.kind == b.kind == "tuple":
            item = self.join_all([*a.args, *b.args])
            return item and list_of(item, "row")
        for wide, narrow in ((a, b), (b, a)):
            if wide.kind in ("row", "sequence") and self.fits(narrow, wide):
                return wide
        return self.resolve(a) if self.same(a, b) else None

    def join_all(self, types: list[Type]) -> Type | None:
        joined: Type | None = types[0] if types else None
        for type_ in types[1:]:
            joined = joined and self.join(joined, type_)
        return joined

    def bind(self, pattern: Type, given: Type, bound: dict[Any, Type]) -> None:
        """Note what a parameter's type variables stand for, given its argument."""
        if pattern.kind == "variable":
            before = bound.get(pattern.of, given)
            bound[pattern.of] = self.join(before, given) or before
        elif pattern.kind == "optional":
            if given != NONE:
                self.bind(pattern.args[0], required(given), bound)
        elif pattern.kind == "union":
            is_list = self.item(required(given)) is not None
            members = sorted(pattern.args, key=lambda m: (m.kind == "variable") == is_list)
            self.bind(members[0], given, bound)
        elif pattern.kind in ("sequence", "row"):
            if item := self.item(required(given)):
                self.bind(pattern.args[0], item, bound)
        elif pattern.kind == required(given).kind:
            for inner, arg in zip(pattern.args, required(given).args, strict=False):
                self.bind(inner, arg, bound)

    def specialise(self, pattern: Type, given: Type) -> Type | None:
        """The type that a parameter takes for this argument, or None if it does not fit."""
        if pattern.kind in ("any", "variable"):
            return given
        if pattern.kind == "optional" and is_generic(pattern):
            if given == NONE:
                return NONE
            inner = self.specialise(pattern.args[0], required(given))
            return inner and (optional(inner) if given.kind == "optional" else inner)
        if pattern.kind == "union":
            members = sorted(pattern.args, key=lambda member: member != required(given))
            return next(filter(None, (self.specialise(m, given) for m in members)), None)
        if pattern.kind == "sequence":
            given, wanted = required(given), pattern.args[0]
            if given == Type("tuple"):
                return list_of(INT if is_generic(wanted) else wanted, "row")
            item = self.item(given)
            if item is None or self.specialise(wanted, item) is None:
                return None
            return list_of(item, "row") if given.kind == "tuple" else self.resolve(given)
        if is_generic(pattern) and pattern.kind == required(given).kind:
            given = required(given)
            alike = len(pattern.args) == len(given.args)
            return given if alike and all(map(self.specialise, pattern.args, given.args)) else None
        return pattern if not is_open(pattern) and self.fits(given, pattern) else None


def is_open(type_: Type) -> bool:
    """Whether no value can have just this type."""
    return holds(type_, "variable", "union", "any")


def is_generic(type_: Type) -> bool:
    return is_open(type_) or required(type_).kind == "sequence"
