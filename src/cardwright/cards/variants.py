"""Copies of a game with other cards, other options or single values changed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardwright.cards.card_checks import Draft, draft_of, read_draft
from cardwright.cards.card_files import card_list
from cardwright.cards.columns import COMMON_FIELDS, Column
from cardwright.cards.database import assemble
from cardwright.cards.frozen import freeze, thaw
from cardwright.cards.game import Game
from cardwright.cards.manifest import read_options
from cardwright.cards.type_schemas import column_schemas, schemas_of
from cardwright.cards.vocabulary import Vocabulary
from cardwright.documents import Document, KeyPath, in_order, parse_yaml
from cardwright.problems import InputError, Problem, UsageError, suggest


def with_cards(
    game: Game,
    document: Document,
    at: KeyPath,
    vocabulary: Vocabulary | None,
    types: Sequence[str] = (),
    fields: Sequence[str] = (),
) -> Game:
    """With the cards listed at that path; each replaces any of its id. Raises InputError.

    A card that the game's own types would refuse may be of those `types`, with those `fields`.
    """
    listed = card_list(document.part(at))
    schemas = schemas_of(game, vocabulary)
    columns = {name: Column(name, "line") for name in fields if name not in COMMON_FIELDS.values()}
    others = column_schemas(dict.fromkeys(types, columns), vocabulary)
    problems: list[Problem] = []
    drafts = {key: draft_of(card) for key, card in game.cards.items()}
    added: list[Draft] = []
    replaced: set[str] = set()
    for index in range(len(listed.data)):
        draft = read_draft(listed, (index,), schemas)
        if draft.problems and others and (other := read_draft(listed, (index,), others)).valid:
            draft = other
        problems += draft.problems
        if draft.id in drafts and draft.id not in replaced:
            replaced.add(draft.id)
            drafts[draft.id] = draft
        else:
            added.append(draft)
    if any(drafts[key].type != game.cards[key].type for key in replaced):
        # Whatever names those cards may need another type, so every reference is followed again.
        for key in drafts.keys() - replaced:
            drafts[key].references = read_draft(drafts[key].document, (), schemas).references
    # Without options nothing is worded, and the old cards may name a new one that is broken.
    options = None if problems else game.options
    database = assemble(
        [*drafts.values(), *added], vocabulary, options, namesakes=bool(game.columns)
    )
    _refuse(in_order(problems + database.problems))
    return replace(game, cards=freeze(database.cards), card_warnings=database.warnings)


def with_options(
    game: Game, document: Document, at: KeyPath, vocabulary: Vocabulary | None
) -> Game:
    """With the rule options at that path laid over the game's. Raises InputError."""
    changes = document.part(at)
    if vocabulary is None:
        raise InputError([changes.problem((), "options", "This game has no rules to set.")])
    merged = replace(changes, data=_overlaid(thaw(game.options), changes.data))
    options, problems = read_options(merged, vocabulary)
    _refuse(problems)
    # An option can be part of a card's wording.
    drafts = [draft_of(card) for card in game.cards.values()]
    database = assemble(drafts, vocabulary, options, namesakes=bool(game.columns))
    _refuse(database.problems)
    cards, warnings = freeze(database.cards), database.warnings
    return replace(game, options=freeze(options), cards=cards, card_warnings=warnings)


def with_settings(game: Game, settings: Mapping[str, Any], vocabulary: Vocabulary | None) -> Game:
    """With values set by dotted keys: a rule option, or a card's field. Raises UsageError."""
    options: dict[str, Any] = thaw(game.options)
    option_names = {
        *options,
        *(vocabulary.options_schema().get("properties", ()) if vocabulary else ()),
    }
    cards: dict[str, Any] = {}
    try:
        for key, value in settings.items():
            first, *rest = key.split(".")
            if first in game.cards and rest and not isinstance(options.get(first), dict):
                if rest[0] == "id":
                    raise UsageError(f"Cannot set {key}: decks know a card by its id.")
                _set(cards.setdefault(first, thaw(game.cards[first].fields)), rest, value, key)
            elif first in option_names:
                _set(options, [first, *rest], value, key)
            elif first in game.cards:
                raise UsageError(f"Cannot set {key}: name one of its fields, as {key}.FIELD.")
            else:
                fix = suggest(first, [*option_names, *game.cards] if rest else option_names)
                raise UsageError(f"Cannot set {key}: no rule option or card is '{first}'. {fix}")
        if options != game.options:
            game = with_options(game, Document("", options), (), vocabulary)
        if cards:
            changed = with_cards(game, Document("", list(cards.values())), (), vocabulary)
            game = replace(changed, cards=_in_their_places(changed, game))
    except InputError as error:
        causes = (f"A setting cannot be used. {problem.sentence}" for problem in error.problems)
        raise UsageError("\n".join(causes)) from error
    return replace(game, settings=(*game.settings, *(f"{k}={v}" for k, v in settings.items())))


def _refuse(problems: list[Problem]) -> None:
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise InputError(errors)


def _in_their_places(changed: Game, before: Game) -> Any:
    """Later messages about a changed card should still lead to its file."""
    cards = {}
    for key, card in changed.cards.items():
        old = before.cards[key]
        shown = {k: text for k, text in old.shown.items() if old.fields[k] == card.fields.get(k)}
        cards[key] = replace(
            card, shown=shown, file=old.file, line=old.line, field_lines=old.field_lines
        )
        cards[key] = replace(cards[key], translations=old.translations)
    return freeze(cards)


def _overlaid(base: Any, changes: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(changes, Mapping)):
        return changes
    return base | {key: _overlaid(base.get(key), value) for key, value in changes.items()}


def _set(holder: Any, steps: list[str], value: Any, key: str) -> None:
    step: Any = steps[0]
    if isinstance(holder, list) and step.isdecimal() and int(step) < len(holder):
        step = int(step)
    elif isinstance(holder, list):
        raise UsageError(f"Cannot set {key}: that list has {len(holder)} items, counted from 0.")
    elif not isinstance(holder, dict):
        raise UsageError(f"Cannot set {key}: what comes before '{step}' has no parts.")
    if len(steps) > 1:
        inner = holder.setdefault(step, {}) if isinstance(holder, dict) else holder[step]
        _set(inner, steps[1:], value, key)
        return
    current = holder.get(step) if isinstance(holder, dict) else holder[step]
    is_text = isinstance(current, str) or step in ("text", "story")
    if isinstance(value, str) and not is_text:
        if isinstance(current, list) and not value.startswith("["):
            value = f"[{value}]"
        value = parse_yaml(value, "")[0].data if value.startswith(("[", "{")) else value
    holder[step] = thaw(value)
