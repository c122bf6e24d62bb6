"""Find the columns that a script names, whatever their roles, and say why any is not found."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from cardwright.cards import Game
from cardwright.cards.columns import COMMON_FIELDS, LEFT_OUT, TRANSLATION, Column, Columns
from cardwright.cards.names import slug
from cardwright.problems import Problem, Severity, suggest
from cardwright.script_loader.outline import CARD, Outline
from cardwright.script_loader.source import Headings
from cardwright.script_loader.vocabulary import ScriptVocabulary, field_named

RULE = "script-column"
# The fields that do not hold a cell as it was typed, but an id or a file's path.
_REWRITTEN = ("type", "id", "art", "back")
_PROSE = ("text", "line", "flavour")
_MOST_CELLS_TRIED = 12


class _Named(NamedTuple):
    name: str
    place: tuple[str, int]
    # A structured key is read only from the field of its own name.
    by_heading: bool = True


def _named(outline: Outline) -> list[_Named]:
    keys = outline.structures.card.keys
    return [
        *(_Named(name, outline.sentences_place) for name in outline.sentences),
        *(
            _Named(name, (each.module.file, each.node.lineno))
            for each in outline.of(CARD, "printed", "stat")
            for name in each.values or [each.name]
        ),
        *(_Named(name, key.place, by_heading=False) for name, key in keys.items()),
    ]


def find_headings(outline: Outline, columns: Columns) -> Headings:
    """A role may give a field another name than its heading's: `text`, for "What it does"."""
    names = {slug(each.name) for each in _named(outline) if each.by_heading}
    return {
        (kind, heading): field
        for kind, own in columns.items()
        for field, column in reversed([*own.items()])
        if (heading := slug(column.heading)) and heading in names
        if field not in _REWRITTEN and not field_named(own, [heading])
    }


def column_problems(vocabulary: ScriptVocabulary, game: Game) -> list[Problem]:
    """Where the script would not play what the cards print."""
    outline, problems = vocabulary.outline, []
    fields = {name: None for own in game.fields.values() for name in own}
    found = {heading for _, heading in vocabulary.headings}
    for each in _named(outline) if game.cards else ():
        if field_named(fields, [each.name]) or (each.by_heading and slug(each.name) in found):
            continue
        if column := next((c for c in _columns(game) if slug(c.heading) == slug(each.name)), None):
            problems.append(_wrong_role(each, column, outline))
        # A kit says "text" whether or not the cards have any.
        elif each.place == outline.sentences_place and slug(each.name) != "text":
            message = f"The cards have no column “{each.name}”, so no ability is read from it."
            headings = [column.heading for column in _columns(game)] or fields
            fix = f"Name the column that holds the abilities. {suggest(each.name, headings)}"
            problems.append(Problem(*each.place, RULE, message, fix.strip()))
    if outline.sentences and all((p.file, p.line) != outline.sentences_place for p in problems):
        problems += _unread_abilities(vocabulary, game)
    return problems


def _columns(game: Game) -> Iterator[Column]:
    """With those that are on no card."""
    if not game.columns:
        return
    from cardwright.cards.sheets.spreadsheet_yaml import read_decisions

    yield from (column for own in game.columns.values() for column in own.values())
    for sheets in read_decisions(game.project, game.folder).values():
        for sheet in sheets.values():
            yield from (c for c in sheet.columns.values() if c.role in (LEFT_OUT, TRANSLATION))


def _wrong_role(named: _Named, column: Column, outline: Outline) -> Problem:
    message = f"The rules cannot read the column “{column.heading}”: its role is `{column.role}`."
    roles = "`text`" if named.place == outline.sentences_place else "`stat`, `tag` or `line`"
    fix = f"In spreadsheet.yaml, give it the role {roles}"
    field = COMMON_FIELDS.get(column.role)
    fix += f", or name {_quoted(field)} here in its place." if field and named.by_heading else "."
    return Problem(*named.place, RULE, message, fix)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _unread_abilities(vocabulary: ScriptVocabulary, game: Game) -> Iterator[Problem]:
    """Printed columns that SENTENCES passes over, though most of their cells could be played."""
    cards = {key: card.fields for key, card in game.cards.items()}
    unread: dict[str, list[tuple[str, str]]] = {}
    for key, card in game.cards.items():
        played = vocabulary.sentence_keys(card.fields)
        for field, column in game.columns.get(card.type, {}).items():
            cell = card.fields.get(field)
            if column.role in _PROSE and field not in played and isinstance(cell, str):
                unread.setdefault(column.heading, []).append((key, cell))
    reader = vocabulary.reader_for(cards)[0]

    def could_be_played(key: str, cell: str) -> bool:
        return any(each.played for each in reader.read(cell, vocabulary.speaker(cards[key])))

    named = {slug(name) for name in vocabulary.outline.sentences}
    for heading, cells in unread.items():
        tried = cells[:_MOST_CELLS_TRIED]
        if slug(heading) in named or 2 * sum(could_be_played(*one) for one in tried) <= len(tried):
            continue
        abilities = (one for card in cards.values() for one in vocabulary.abilities(card, cards))
        plays_others = any(one.reading.played for one in abilities)
        names = [*vocabulary.outline.sentences * plays_others, heading]
        message = f"The abilities in the column “{heading}” are printed but not played."
        fix = f"This line does not name it. Write SENTENCES = {', '.join(map(_quoted, names))}."
        severity: Severity = "warning" if plays_others else "error"
        yield Problem(*vocabulary.outline.sentences_place, RULE, message, fix, severity)
