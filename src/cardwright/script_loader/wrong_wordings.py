"""Wordings of structured data that name what is not there."""

from collections.abc import Iterator

from cardwright.problems import either, suggest
from cardwright.script_loader.literals import Mistake
from cardwright.script_loader.structures import Structures
from cardwright.sentences.forms import WORD_FORMS
from cardwright.sentences.records import Record
from cardwright.sentences.templates import Group, Guard, Several, Slot, Template, parts_of

_OUTSIDE = ("card", "options")


def wrong_wordings(structures: Structures) -> Iterator[Mistake]:
    records = [*structures.records.values(), structures.card]
    parts = (part for record in records for each in _templates(record) for part in parts_of(each))
    notes = [part.path[0] for part in parts if isinstance(part, Guard) and part.word == "set"]
    for record in records:
        reach = _around(record, records)
        for template in _templates(record):
            for message, fix in _mistakes(template, reach, notes):
                yield Mistake(*structures.places[id(template)], message, fix)


def _templates(record: Record) -> list[Template]:
    own = [key.wordings for key in record.keys.values()]
    return [each for some in (*own, *record.wordings.values()) for each in some]


def _around(record: Record, records: list[Record]) -> list[Record]:
    """It, and those that it may stand in."""
    found = [record]
    for inner in found:
        for other in records:
            holds = any(key.shape.innermost.record is inner for key in other.keys.values())
            found += [other] * (holds and other not in found)
    return found


def _mistakes(
    template: Template, reach: list[Record], notes: list[str]
) -> Iterator[tuple[str, str]]:
    keys = {name: key for record in reversed(reach) for name, key in record.keys.items()}
    names = [*keys, *(name for record in reach for name in record.wordings), "key"]
    for part in parts_of(template):
        if isinstance(part, Several):
            for name in (each for each in part.names if each not in reach[0].keys):
                yield f"`{reach[0].name}` has no key `{name}`.", suggest(name, reach[0].keys)
        elif isinstance(part, str | Group) or (part.path[0] in _OUTSIDE and part.path[1:]):
            continue
        elif isinstance(part, Guard) and part.path[0] in notes:
            if part.word == "set" and part.path[0] in names:
                yield f"`{part.path[0]}` is a key or a wording.", "Give the note another name."
        elif part.path[0] not in names:
            yield f"No key or wording is called `{part.path[0]}`.", suggest(part.path[0], names)
        elif isinstance(part, Slot) and part.form and not part.path[1:] and part.path[0] in keys:
            shape = keys[part.path[0]].shape.innermost
            forms = shape.record.wordings if shape.record else WORD_FORMS
            if shape.kind in ("str", "record") and not set(part.form.split()) <= set(forms):
                fix = f"Use {either(list(forms))}." if forms else "Remove it."
                yield f"`{part.path[0]}` has no form `{part.form}`.", fix
