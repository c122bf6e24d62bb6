"""What differs between two releases, in words for testers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardwright.press.releases.record import CardRecord, DeckRecord, Release

# Longer than this, old and new are easier to compare one above the other.
_SHORT = 32


class Field(NamedTuple):
    """How to speak of a field. A `worded` one is shown by the wording made from it."""

    label: str
    worded: bool = False


class Difference(NamedTuple):
    """`old` and `new` are None where the thing did not exist."""

    section: str
    subject: str
    id: str
    field: str
    old: Any
    new: Any
    text: str


# A new frame changes every card; testers need no line for each.
_TOLD_SINGLY, _NAMED = 12, 40
_HEADINGS = {
    "changed": "Changed cards",
    "new": "New cards",
    "removed": "Removed cards",
    "look": "The same to play, with a new look",
    "rules": "Rules",
    "decks": "Decks",
}


@dataclass(frozen=True)
class Changes:
    """`str()` gives the text to post."""

    game: str
    since: str
    differences: tuple[Difference, ...]

    def __str__(self) -> str:
        if not self.differences:
            return f"Nothing has changed since {self.since}."
        lines = [f"{self.game}: changes since {self.since}"]
        for section, heading in _HEADINGS.items():
            found = [change for change in self.differences if change.section == section]
            if section == "look" and len(found) > _TOLD_SINGLY:
                names = list(dict.fromkeys(change.subject for change in found if change.id))
                which = ", ".join(names) if len(names) <= _NAMED else f"{len(names):,} cards"
                lines += ["", heading, f"- Picture, layout or back: {which}"]
                lines += [f"- {c.subject}: {c.text}" for c in found if not c.id]
            elif found:
                lines += ["", heading, *(f"- {c.subject}: {c.text}" for c in found)]
        return "\n".join(lines)

    def to_json(self) -> dict[str, Any]:
        return {"since": self.since, "changes": [change._asdict() for change in self.differences]}


def differences(
    old: Release, new: Release, fields: Mapping[str, Mapping[str, Field]]
) -> Iterator[Difference]:
    """`fields` is by card type, then by the field's name."""
    for key, card in new.cards.items():
        described = fields.get(card.fields["type"], {})
        if key in old.cards:
            yield from _card(key, old.cards[key], card, described)
        else:
            summary = _summary(card, described)
            yield Difference("new", card.name, key, "", None, card.fields, summary)
    for key, card in old.cards.items():
        if key not in new.cards:
            yield Difference("removed", card.name, key, "", card.fields, None, "take it out")
    for subject, before, after in (
        ("Option", old.options, new.options),
        ("Deck rule", old.deck_rules, new.deck_rules),
    ):
        for path, was, now in _leaves(before, after):
            yield Difference("rules", subject, "", path, was, now, _change(path, was, now))
    yield from _scripts(old.script, new.script)
    yield from _sizes_and_shapes(old, new)
    names = {key: card.name for key, card in {**old.cards, **new.cards}.items()}
    for key in {**new.decks, **old.decks}:
        yield from _deck(key, old.decks.get(key), new.decks.get(key), names)


def _scripts(old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[Difference]:
    for file in sorted({*old, *new}):
        was, now = old.get(file), new.get(file)
        if was != now:
            text = "is new" if was is None else "is gone" if now is None else "has changed"
            yield Difference("rules", "Script", "", file, was, now, f"{file} {text}")


def _sizes_and_shapes(old: Release, new: Release) -> Iterator[Difference]:
    """Of the types that both have. A size that was not recorded is taken to be today's."""
    earlier = {card.fields.get("type") for card in old.cards.values()}
    kinds = [kind for card in new.cards.values() if (kind := card.fields["type"]) in earlier]
    sizes = {kind: (old.size_of(kind) or new.card_size, new.size_of(kind)) for kind in kinds}
    shapes = {kind: (old.shape_of(kind), new.shape_of(kind)) for kind in kinds}
    for what, pairs in (("size", sizes), ("shape", shapes)):
        alike = len(set(pairs.values())) == 1
        subjects = {"Every card" if alike else f"Every {k} card": two for k, two in pairs.items()}
        for subject, (was, now) in subjects.items():
            if was != now:
                text = _change(what, was, now)
                yield Difference("look", subject, "", f"card_{what}", was, now, text)


def _card(
    key: str, old: CardRecord, new: CardRecord, fields: Mapping[str, Field]
) -> Iterator[Difference]:
    found = []

    def note(section: str, field: str, was: Any, now: Any, text: str) -> None:
        found.append(Difference(section, new.name, key, field, was, now, text))

    for name in {**new.fields, **old.fields}:
        was, now = old.fields.get(name), new.fields.get(name)
        label, worded = fields.get(name, Field(name))
        if was == now or (_empty(was) and _empty(now)):
            continue
        if not worded:
            note("changed", name, was, now, _change(label, was, now))
        elif old.wording == new.wording:
            note("changed", name, was, now, f"{label} changed, with the same wording")
    if old.wording != new.wording:
        text = _stacked("rules text", old.wording, new.wording)
        note("changed", "rules_text", old.wording, new.wording, text)
    if not found and _differ(old.faces, new.faces):
        note("look", "face", old.faces, new.faces, "picture or layout changed")
    if _differ(old.backs, new.backs):
        note("look", "back", old.backs, new.backs, "back changed")
    yield from found


def _differ(old: Mapping[str, str], new: Mapping[str, str]) -> bool:
    return any(old[theme] != new[theme] for theme in old.keys() & new.keys())


def _deck(
    key: str, old: DeckRecord | None, new: DeckRecord | None, names: Mapping[str, str]
) -> Iterator[Difference]:
    if old and new:
        before, after = {"name": old.name, **old.keys}, {"name": new.name, **new.keys}
        for name, was, now in _leaves(before, after):
            yield Difference("decks", new.name, key, name, was, now, _change(name, was, now))
        for card in {**new.cards, **old.cards}:
            had, has = old.cards.get(card, 0), new.cards.get(card, 0)
            if had != has:
                verb = "add" if has > had else "take out"
                text = f"{verb} {abs(has - had)} {names.get(card, card)} ({had} to {has})"
                yield Difference("decks", new.name, key, card, had, has, text)
    elif new:
        text = f"a new deck of {sum(new.cards.values())} cards"
        yield Difference("decks", new.name, key, "", None, new.cards, text)
    elif old:
        yield Difference("decks", old.name, key, "", old.cards, None, "withdrawn")


def _leaves(old: Any, new: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for key in {**new, **old}:
            yield from _leaves(old.get(key), new.get(key), f"{path}.{key}" if path else key)
    elif old != new:
        yield path, old, new


def _change(label: str, old: Any, new: Any) -> str:
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        parts = [_change(path, was, now) for path, was, now in _leaves(old, new)]
        return f"{label} changed ({'; '.join(parts)})"
    was, now = _shown(old), _shown(new)
    if max(len(was), len(now)) > _SHORT or "\n" in was + now:
        return _stacked(label, was, now)
    return f"{label} {was} to {now}"


def _stacked(label: str, old: str, new: str) -> str:
    was, now = (" / ".join(text.strip().splitlines()) or "none" for text in (old, new))
    return f"{label}\n    was: {was}\n    now: {now}"


def _summary(card: CardRecord, fields: Mapping[str, Field]) -> str:
    """Enough to play it from the post: its type, figures and rules."""
    figures = [
        f"{fields.get(name, Field(name)).label} {value}"
        for name, value in card.fields.items()
        if type(value) is int and name not in ("number", "quantity")
    ]
    return "\n    ".join([", ".join([card.fields["type"], *figures]), *card.wording.splitlines()])


def _empty(value: Any) -> bool:
    return value is None or value is False or value in ("", [], {})


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if _empty(value):
        return "none"
    if isinstance(value, Mapping):
        return f"({', '.join(f'{key}: {_shown(entry)}' for key, entry in value.items())})"
    return f"[{', '.join(map(_shown, value))}]" if isinstance(value, list) else str(value)
