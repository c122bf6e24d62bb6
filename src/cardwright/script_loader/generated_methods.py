"""The methods that a class of `Phrases` has without writing them, as source for its keys."""

from cardwright.sentences.records import Key, Record


def standard_members(record: Record) -> dict[str, str]:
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


def arithmetic(record: Record) -> dict[str, str]:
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
