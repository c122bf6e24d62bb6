"""The set as it stands, in the terms of a release; and what must be reprinted since one."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from cardwright.cards import VOCABULARY_URI, Game, thaw
from cardwright.decks import Deck
from cardwright.documents import in_order, read_own_text, read_schema_file
from cardwright.layout import Designer
from cardwright.press.card_sides import CardSides
from cardwright.press.imposition import millimetres
from cardwright.press.jobs import as_warning
from cardwright.press.releases.changes import Field
from cardwright.press.releases.record import CardRecord, DeckRecord, Release, latest_release
from cardwright.press.settings import load_settings
from cardwright.press.sizes import cut_of, named_types
from cardwright.problems import InputError, Problem, has_errors


def deck_key(deck: Deck) -> str:
    return PurePath(deck.file).stem or deck.name


def snapshot(game: Game, decks: Iterable[Deck], name: str, sequence: int) -> Release:
    """Raises InputError if any card cannot be drawn, in any theme."""
    themed = [CardSides(game, theme) for theme in Designer(game).themes]
    cards = {
        card.id: CardRecord(
            {**thaw(card.fields), "type": card.type},
            card.rules_text,
            {sides.theme: sides.face_hash(card.id) for sides in themed},
            {sides.theme: sides.back_hash(card.id) for sides in themed},
        )
        for card in game.cards.values()
    }
    problems = in_order(problem for sides in themed for problem in sides.designer.problems)
    if has_errors(problems):
        raise InputError(problems)
    return Release(
        name,
        sequence,
        thaw(game.options),
        _rules(game),
        {deck_key(deck): DeckRecord(deck.name, dict(deck.keys), deck.everything) for deck in decks},
        cards,
        kept_size(game),
        _own_sizes(themed[0]),
        _shapes(themed[0]),
        dict(game.script),
    )


def with_translation(release: Release, game: Game) -> Release:
    """With the hashes of that translation's sides too. Raises InputError."""
    other = snapshot(game, (), release.name, release.sequence).cards

    def added(own: Mapping[str, str], more: Mapping[str, str]) -> dict[str, str]:
        return {**own, **{_variant(game, theme): digest for theme, digest in more.items()}}

    cards = {
        key: replace(
            card,
            faces=added(card.faces, other[key].faces),
            backs=added(card.backs, other[key].backs),
        )
        for key, card in release.cards.items()
    }
    return replace(release, cards=cards)


def unreleased_language(sides: CardSides, release: Release) -> list[Problem]:
    """A note, if nobody can have printed that release in this language."""
    language, variant = sides.game.translation, _variant(sides.game, sides.theme)
    if not language or any(variant in card.faces for card in release.cards.values()):
        return []
    message = f"Release {release.name} has no cards in {language}, so all are printed."
    return [Problem("", None, "release", message, "", "note")]


def _variant(game: Game, theme: str) -> str:
    return f"{theme}/{game.translation}" if game.translation else theme


def kept_size(game: Game) -> str:
    """That of the types without their own, when they are printed with no option."""
    return millimetres(*load_settings(game.project, game.name).card_size or Designer(game).size)


def _own_sizes(sides: CardSides) -> dict[str, str]:
    return {kind: millimetres(*size) for kind, size in sides.designer.own_sizes.items()}


def _shapes(sides: CardSides) -> dict[str, str]:
    cuts = {kind: cut_of(sides.designer, kind) for kind in sides.game.manifest["types"]}
    return {kind: cut.stated_shape for kind, cut in cuts.items() if cut.shape != "rectangle"}


def _rules(game: Game) -> dict[str, Any]:
    return {rule["id"]: thaw(rule) for rule in game.manifest.get("deck", {}).get("rules", ())}


def field_labels(game: Game) -> dict[str, dict[str, Field]]:
    """By card type: each field's `title` in its schema, and whether rules text is made from it."""
    labels = {}
    for kind in game.manifest["types"]:
        labels[kind] = fields = {"text": Field("text", worded=True)}
        for name, column in game.columns.get(kind, {}).items():
            fields.setdefault(name, Field(column.heading or name))
        for name, rule in _properties(game, f"{kind}.json", set()).items():
            if isinstance(rule, Mapping):
                worded = name == "text" or VOCABULARY_URI in json.dumps(rule)
                fields[name] = Field(rule.get("title", name), worded)
    return labels


def _properties(game: Game, reference: str, seen: set[str]) -> dict[str, Any]:
    """Those of a schema, with those that it takes from its neighbours in the folder."""
    name, _, pointer = reference.partition("#")
    file = game.folder / "schema" / name
    if reference in seen or not name.endswith(".json") or not file.is_file():
        return {}
    seen.add(reference)
    schema = read_schema_file(read_own_text(game.project, file), name).data
    for step in pointer.split("/")[1:]:
        schema = schema.get(step, {}) if isinstance(schema, Mapping) else {}
    found: dict[str, Any] = {}
    for part in (*schema.get("allOf", ()), schema) if isinstance(schema, Mapping) else ():
        if isinstance(part, Mapping):
            link = part.get("$ref", "")
            found |= _properties(game, name + link if link.startswith("#") else link, seen)
            found |= part.get("properties", {})
    return found


def resized(
    sides: CardSides, release: Release, cards: Iterable[str], *, asked: bool
) -> tuple[set[str], list[Problem]]:
    """Those of the cards whose type was printed in another size at that release, and notes of it.

    Whoever has `asked` for a size that is not the project's has printed in it before.
    """
    game, usual = sides.game, millimetres(*sides.designer.size)
    recorded = release.card_size or (usual if asked else millimetres(*Designer(game).size))
    held = recorded if usual == kept_size(game) else usual
    types, own = {card: game.cards[card].type for card in cards}, _own_sizes(sides)
    changes: dict[tuple[str, str], list[str]] = {}
    for kind in dict.fromkeys(types.values()):
        then = release.type_sizes.get(kind, held if own.get(kind) in (None, recorded) else recorded)
        changes.setdefault((then, own.get(kind, usual)), []).append(kind)
    earlier = {card.fields.get("type") for card in release.cards.values()}
    changed, notes = set(), []
    for (then, now), alike in changes.items():
        kinds = [kind for kind in alike if kind in earlier]
        if then == now or not kinds:
            continue
        changed |= {card for card, kind in types.items() if kind in kinds}
        which = "these cards" if len(changes) == 1 else f"the cards of {named_types(kinds)}"
        message = f"Release {release.name} was {then}, and {which} are {now}, so all are printed."
        fix = ""
        if release.card_size is None and now == usual:
            which = "all cards" if len(changes) == 1 else which
            message = (
                f"Release {release.name} does not record the size that it was printed in. The"
                f" game's is {then} and that of print.yaml is {now}, so {which} are printed."
            )
            fix = f"If yours are that size already, add --card-size {now.replace(' ', '')}."
        notes.append(Problem("", None, "card-size", message, fix, "note"))
    return changed, notes


def looks_the_same(sides: CardSides, release: Release, card: str, *, backs: bool) -> bool:
    """Whether the card as printed at that release is still good, in the theme being printed."""
    then, variant = release.cards.get(card), _variant(sides.game, sides.theme)
    if then is None or then.faces.get(variant) != sides.face_hash(card):
        return False
    return not backs or then.backs.get(variant) == sides.back_hash(card)


def reprints(
    sides: CardSides,
    release: Release,
    counts: Mapping[str, int],
    held: Mapping[str, int],
    *,
    backs: bool,
) -> dict[str, int]:
    """Every copy of a card that looks different now, and the copies of others not yet `held`."""
    wanted = {
        card: count
        - (held.get(card, 0) if looks_the_same(sides, release, card, backs=backs) else 0)
        for card, count in counts.items()
    }
    return {card: count for card, count in wanted.items() if count > 0}


class Edition:
    """How a sheet names its release. A damaged record must not stop tonight's print."""

    def __init__(self, sides: CardSides) -> None:
        self._sides = sides
        self._latest: Release | None = None
        self.warnings: list[Problem] = []
        try:
            self._latest = latest_release(sides.game)
        except InputError as error:
            self.warnings = [as_warning(problem) for problem in error.problems]

    def of(self, cards: Iterable[str], *, with_rules: bool = False) -> str:
        if self._latest is None:
            return "release unknown" if self.warnings else "unreleased"
        game, then = self._sides.game, self._latest
        own, usual = _own_sizes(self._sides), kept_size(game)
        same = all(
            then.size_of(kind := game.cards[card].type) in (None, own.get(kind, usual))
            and looks_the_same(self._sides, then, card, backs=False)
            for card in cards
        )
        if with_rules:
            same = same and (then.options, then.deck_rules) == (thaw(game.options), _rules(game))
            same = same and then.script == game.script
        return f"release {self._latest.name}" + ("" if same else " with later changes")
