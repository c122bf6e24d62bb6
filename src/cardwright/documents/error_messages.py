"""Turn jsonschema's errors into plain words, with a fix."""

import json
import math
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from cardwright.documents.document import Document, KeyPath
from cardwright.documents.refs import Node
from cardwright.documents.scalars import quoted, quoting_fix
from cardwright.documents.shapes import ANY_TYPE, likeliest, members, shape
from cardwright.documents.validation import accepts
from cardwright.problems import Problem, either, nearest, suggest

if TYPE_CHECKING:
    from jsonschema import ValidationError

_TYPES = {
    "string": "text",
    "number": "a number",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys with values",
    "null": "empty",
}
_BOUNDS = {
    "minimum": "at least",
    "maximum": "at most",
    "exclusiveMinimum": "more than",
    "exclusiveMaximum": "less than",
    "multipleOf": "a multiple of",
}
_SIZES = {"Length": "character", "Items": "item", "Properties": "key"}

Finding = tuple[KeyPath, Problem]


def explain(errors: Iterable["ValidationError"], document: Document, at: KeyPath) -> list[Finding]:
    """One problem for each mistake: none for what merely follows from another."""
    causes = [cause for error in errors for cause in _causes(error)]
    if not causes:
        return []
    mistyped = {_path(error, at) for error in causes if error.validator == "type"}
    # A misspelt key is one mistake, though it also leaves the right key missing.
    meant: set[KeyPath] = set()
    for error in causes:
        if error.validator == "x-unknown":
            *parent, key = _path(error, at)
            known = _untyped(error.validator_value, (*parent, key), document)
            meant |= {
                (*parent, word) for word in (*nearest(str(key), known), str(key).split(" ")[0])
            }
    findings: dict[Finding, None] = {}
    for error in causes:
        path = _path(error, at)
        if error.validator in ("required", "anyOf", "oneOf") and isinstance(error.instance, dict):
            wanted = [key for key in _required(error) if key not in error.instance]
            if error.validator == "required":
                for key in (key for key in wanted if (*path, key) not in meant):
                    findings[(*path, key), _missing(error, key, path, document)] = None
                continue
            if any((*path, key) in meant for key in wanted):
                continue
        if error.validator == "type" or path not in mistyped:
            findings[path, document.problem(path, *_words(error, path, document))] = None
    return list(findings)


def _show(value: Any) -> str:
    """A value as a message quotes it."""
    if isinstance(value, str):
        return repr(value if len(value) <= 60 else value[:57] + "...")
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "keys with values"
    return json.dumps(value, default=str)


def _list(value: Any) -> list[Any]:
    """jsonschema's types say that each of an error's values may be unset."""
    return list(value)


def _path(error: "ValidationError", at: KeyPath) -> KeyPath:
    return (*at, *error.absolute_path, *([str(error.instance)] if _about_a_key(error) else []))


def _about_a_key(error: "ValidationError") -> bool:
    return "propertyNames" in error.absolute_schema_path


def _causes(error: "ValidationError") -> Iterator["ValidationError"]:
    """For a value that fits no alternative, the errors under the one that it was meant for."""
    if error.validator in ("anyOf", "oneOf") and error.context:
        likely = likeliest(_list(error.validator_value), error.instance)
        groups = [[e for e in error.context if e.relative_schema_path[0] == i] for i in likely]
        lacking = all(any(e.validator == "required" and not e.path for e in g) for g in groups)
        if len(groups) == 1 or (groups and isinstance(error.instance, dict | list) and not lacking):
            for inner in min(groups, key=len):
                yield from _causes(inner)
            return
    yield error


def _required(error: "ValidationError") -> list[str]:
    """The keys that are required; of alternatives, the first that each one lacks."""
    if error.validator == "required":
        return _list(error.validator_value)
    keys: list[str] = []
    for branch in _list(error.validator_value):
        wanted = [key for part in shape(branch).parts for key in part.get("required", ())]
        keys += [key for key in wanted if (key in _list(error.instance)) != bool(error.context)][:1]
    return list(dict.fromkeys(keys))


def _name(path: KeyPath) -> str:
    if not path:
        return "The file"
    if isinstance(path[-1], str):
        return f"'{path[-1]}'"
    owner = f" of '{path[-2]}'" if len(path) > 1 and isinstance(path[-2], str) else ""
    return f"Item {path[-1] + 1}{owner}"


def _description(nodes: Iterable[Any]) -> str:
    parts = [part for node in nodes if isinstance(node, Node) for part in shape(node).parts]
    return next((str(part["description"]) for part in parts if "description" in part), "")


def _missing(error: "ValidationError", key: str, path: KeyPath, document: Document) -> Problem:
    parts = list(shape(error.schema).parts) if isinstance(error.schema, Node) else []
    nodes = members(parts, key)
    words = [word for node in nodes if not shape(node).open for word in shape(node).words]
    fix = f"Add it, as {either(words)}." if 0 < len(words) <= 12 else "Add it."
    if not words and (description := _description(nodes)):
        fix = f"Add it: {description}"
    if (*path, key) in document.marks:
        # An empty cell has a place, though it gives no value.
        fix = fix.replace("Add it", "Fill it in")
        return document.problem((*path, key), "missing-key", f"'{key}' is empty.", fix)
    owner = f" from '{path[-1]}'" if path and isinstance(path[-1], str) else ""
    return document.problem(path, "missing-key", f"'{key}' is missing{owner}.", fix)


def _words(error: "ValidationError", path: KeyPath, document: Document) -> tuple[str, str, str]:
    """The rule, the message and the fix."""
    keyword, name = str(error.validator), _name(path)
    wanted: Any = error.validator_value
    value: Any = error.instance
    if keyword == "x-unknown":
        return "unknown-key", f"{name} is not a known key.", _key_fix(path, value, wanted, document)
    if _about_a_key(error):
        fix = suggest(value, wanted) if keyword == "enum" else _description([error.schema])
        return "unknown-key", f"{_show(value)} cannot be a key here.", fix
    if keyword == "type":
        return _wrong_type({wanted} if isinstance(wanted, str) else wanted, error, path, document)
    if keyword in ("enum", "const"):
        return _not_among([wanted] if keyword == "const" else wanted, value, name)
    if keyword in ("anyOf", "oneOf"):
        return _no_alternative(error, path, document)
    if keyword in _BOUNDS:
        return "range", f"{name} must be {_BOUNDS[keyword]} {wanted}, not {_show(value)}.", ""
    if keyword[:3] in ("min", "max") and keyword[3:] in _SIZES:
        if not value:
            return "empty", f"{name} is empty.", "Fill it in."
        bound = f"{'at least' if keyword[:3] == 'min' else 'at most'} {wanted}"
        unit = _SIZES[keyword[3:]] + "s" * (wanted != 1)
        return "size", f"{name} must have {bound} {unit}, not {len(value)}.", ""
    if keyword == "pattern":
        fix = _description([error.schema]) or f"It must match the pattern {wanted}"
        return "form", f"{name} cannot be {_show(value)}.", fix
    if keyword == "uniqueItems":
        twice = next((item for i, item in enumerate(value) if item in value[:i]), None)
        return "duplicate-item", f"{name} has {_show(twice)} twice.", "Remove one."
    if keyword == "not":
        keys = " with ".join(f"'{key}'" for key in wanted.get("required", ()))
        message = f"{name} cannot have {keys}." if keys else f"{name} is not allowed here."
        return "schema", message, _description([wanted, error.schema])
    if keyword == "dependentRequired":
        message = f"{error.message.replace('is a dependency of', 'must go with')}."
        return "missing-key", message, "Give both, or neither."
    return "schema", f"{name} breaks its schema's '{keyword}'.", _description([error.schema])


def _untyped(known: Any, path: KeyPath, document: Document) -> list[str]:
    """The known keys that are not written beside this one, and so may be what it means."""
    return [key for key in known if (*path[:-1], key) not in document.marks]


def _key_fix(path: KeyPath, value: Any, every: list[str], document: Document) -> str:
    key, known = str(path[-1]), _untyped(every, path, document)
    parent = document.marks.get(path[:-1])
    if value is None and (word := key.split(" ")[0]) != key and word in known:
        return f"Put a colon after '{word}'."
    if value is None and parent and parent.typed and ":" not in key and not nearest(key, known):
        return "Between {braces} a comma ends a text: put the whole text in quotes."
    if ":" in key:
        return "Put a space after the colon."
    if not nearest(key, known) and (twins := nearest(key, every, 1)):
        return f"If it means '{twins[0]}', which is there already, keep only one of them."
    return suggest(key, known) or "Remove it."


def _wrong_type(
    types: Iterable[str], error: "ValidationError", path: KeyPath, document: Document
) -> tuple[str, str, str]:
    types, name, value = set(types), _name(path), error.instance
    if "number" in types:
        types.discard("integer")
    expected = either(words for key, words in _TYPES.items() if key in types)
    mark = document.marks.get(path)
    key = path[-1] if path else None
    if value is None:
        if mark and mark.uncut:
            return "quoting", "YAML reads this as a comment.", quoting_fix(key, mark.uncut)
        return "empty", f"{name} is empty.", f"It must be {expected}."
    if "string" in types and isinstance(value, dict | list):
        if mark and mark.typed and value and not types & {"array"}:
            message = f"YAML reads a text that starts with '{mark.typed[0]}' as data."
            return "quoting", message, quoting_fix(key, mark.typed)
        if isinstance(value, dict) and len(value) == 1 and not (mark and mark.typed):
            message = f"{name} must be text, but YAML reads its ': ' as the start of a key."
            return "quoting", message, "Put the text in quotes."
    fix = _type_fix(types, error.schema, value, key)
    return "type", f"{name} must be {expected}, not {_show(value)}.", fix


def _type_fix(types: set[str], schema: Any, value: Any, key: str | int | None) -> str:
    if "array" in types:
        return "Put '- ' before each item, or [brackets] round them."
    if isinstance(value, list):
        return "Give just one, without '- ' or [brackets]."
    if "object" in types:
        return _mapping_fix(schema, value, f"{key}: " if isinstance(key, str) else "")
    if isinstance(value, dict):
        return "Give just the value, without keys or {braces}."
    if "integer" in types and isinstance(value, float) and math.isfinite(value):
        return f"Round it to {math.floor(value)} or {math.ceil(value)}."
    if types & {"integer", "number"}:
        return "Write it in figures alone, without words, units or separators."
    return "Write yes or no." if "boolean" in types else ""


def _mapping_fix(schema: Any, value: Any, label: str) -> str:
    """An example, with the value under the first key that would take it."""
    nodes = [schema, *schema.get("anyOf", ()), *schema.get("oneOf", ())]
    parts = [part for node in nodes for part in shape(node).parts]
    named = {key: member for part in parts for key, member in part.get("properties", {}).items()}
    required = [key for part in shape(schema).parts for key in part.get("required", ())]
    if not named:
        return f"Write it as {label}{{KEY: VALUE}}, or with each key on an indented line."
    keys = (key for key in (*required, *named) if key in named and accepts(named[key], value))
    fitting = next(keys, None)
    example = dict.fromkeys(required or [fitting or next(iter(named))], "...")
    if fitting in example:
        example[fitting] = quoted(value) if isinstance(value, str) else _show(value)
    fix = f"Write it as {label}{{{', '.join(f'{key}: {item}' for key, item in example.items())}}}."
    return f"{fix} Its keys are {', '.join(named)}." if len(example) < len(named) <= 30 else fix


def _not_among(values: Iterable[Any], value: Any, name: str) -> tuple[str, str, str]:
    words = [word if isinstance(word, str) else json.dumps(word) for word in values]
    close = nearest(str(value), words) if value is not None else []
    fix = f"Did you mean {either(map(repr, close))}? " if close else ""
    if len(words) <= 30 or not close:
        fix += f"Use {either(words if len(words) <= 60 else [*words[:60], 'another'])}."
    message = f"{name} is empty." if value is None else f"{name} cannot be {_show(value)}."
    return "choice", message, fix.strip()


def _no_alternative(
    error: "ValidationError", path: KeyPath, document: Document
) -> tuple[str, str, str]:
    name, value = _name(path), error.instance
    branches = _list(error.validator_value)
    keys = _required(error) if isinstance(value, dict) else []
    if not error.context:
        if len(keys) > 1:
            both = " and ".join(map(repr, keys))
            return "schema", f"{name} cannot have {both} together.", "Keep one."
        return "schema", f"{name} can be read in more than one way.", _description([error.schema])
    shapes = [shape(branch) for branch in branches]
    words = [word for one in shapes for word in one.words]
    if not likeliest(branches, value):
        types = {kind for one in shapes for kind in one.types}
        return _wrong_type(types or ANY_TYPE, error, path, document)
    if keys:
        return "missing-key", f"{name} lacks a key.", f"Add {either(map(repr, keys))}."
    if words and not any(one.open for one in shapes):
        return _not_among(words, value, name)
    fix = _description([error.schema, *branches]) or suggest(str(value), words)
    return "form", f"{name} cannot be {_show(value)}.", fix
