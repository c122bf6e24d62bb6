"""A game's languages, and the game in one of them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from cardwright.cards.card import Card
from cardwright.cards.columns import COLOUR_CODE, Column
from cardwright.cards.frozen import freeze
from cardwright.cards.game import Game
from cardwright.cards.languages import fallbacks, language_code, language_name
from cardwright.cards.picture_names import is_picture
from cardwright.cards.translations.gettext_files import gettext_files, read_entries, rulebooks
from cardwright.cards.translations.record import source_text
from cardwright.cards.translations.translator import Place, Translator
from cardwright.problems import InputError, UsageError

# The kind of text in each role's cells. All but a `choice` are printed and nothing else.
_KINDS = {
    **dict.fromkeys(("name", "title"), "name"),
    **dict.fromkeys(("prompt", "text", "line", "back text"), "text"),
    **dict.fromkeys(("type", "tag", "colour", "back", "small print"), "choice"),
    "flavour": "story",
}
_COMMON = {"name": "name", "text": "text", "story": "story"}
_NEVER = ("id", "art", "quantity")
# The others show their heading only beside a cell that is too long for its place.
_HEADED = ("stat", "flag", "line")
_WORDS = re.compile(r"[^\W\d_]{2}|[^\W\d\0-\xff]")

# By language, field and source: a cell that translates it, and that cell's place.
_Cells = Mapping[tuple[str, str, str], tuple[str, str]]


def has_words(text: str) -> bool:
    """`2 {gold}`, `X` and `3b` need no translation."""
    return bool(_WORDS.search(re.sub(r"\{[\w-]+\}", " ", text)))


def translations_of(game: Game) -> list[str]:
    game = game.untranslated
    in_cells = {language for card in game.cards.values() for language in card.translations}
    return sorted({*in_cells, *gettext_files(game.folder), *rulebooks(game.folder)})


def source_language(game: Game) -> str:
    """English, unless the game says otherwise or is translated into English."""
    return game.untranslated.language or ("" if "en" in translations_of(game) else "en")


def chosen_language(game: Game, typed: str) -> str | None:
    """The translation that a code asks for, or None for the source. Raises UsageError."""
    known, source = translations_of(game), source_language(game)
    for code in fallbacks(language_code(typed) or "?"):
        if code in known:
            return code
        if code in fallbacks(source):
            return None
    listed = [f"{source} (the source)"] * bool(source)
    listed += [f"{code} ({language_name(code)})" for code in known]
    raise UsageError(
        f"{game.name} has no language '{typed}'. It has {', '.join(listed)}. To add one, head a"
        f" column as in `Text (de)`, or run `cardwright translate {game.name} CODE`."
    )


def translated_names(game: Game) -> Iterator[tuple[str, str, Card]]:
    """Each language, and what a card is called in it."""
    for card in game.cards.values():
        for language, cells in card.translations.items():
            if cells.get("name"):
                yield language, cells["name"], card
    for language, file in gettext_files(game.folder).items():
        # `check` reports a file that cannot be read.
        with suppress(InputError):
            entries = read_entries(game.project, file)
            for card in game.cards.values():
                if (entry := entries.get(("name", card.name))) and not entry.fuzzy:
                    yield language, entry.text, card


def translated(game: Game, translator: Translator) -> Game:
    """Only the words differ: ids, types, numbers, pictures and rules are those of the source."""
    manifest = dict(game.manifest)
    for key in (key for key in ("title", "credit") if manifest.get(key)):
        place = Place(f"game/{key}", "The game", key, game.source.file, game.source.line((key,)))
        manifest[key] = translator("title", manifest[key], place, optional=True)
    filled: dict[tuple[str, str, str], tuple[str, str]] = {}
    for card in game.cards.values():
        for language, cells in card.translations.items():
            for field, text in cells.items():
                if text:
                    source = source_text(card, field)
                    filled.setdefault((language, field, source), (text, f"{card.id}/{field}"))
    columns = {
        kind: {name: _column(game, translator, kind, name, column) for name, column in own.items()}
        for kind, own in game.columns.items()
    }
    cards = {key: _card(game, translator, card, filled) for key, card in game.cards.items()}
    return replace(
        game,
        manifest=freeze(manifest),
        cards=freeze(cards),
        columns=columns,
        language=translator.language,
        translator=translator,
        original=game,
        warnings=(*game.warnings, *translator.summary(layouts=False)),
    )


def _column(game: Game, translator: Translator, kind: str, name: str, column: Column) -> Column:
    if column.role not in (*_HEADED, "cost", "tag") or not has_words(column.heading):
        return column
    cards = game.cards.values()
    if not (card := next((c for c in cards if c.type == kind and name in c.fields), None)):
        return column
    place = Place(f"heading/{name}", f"The heading '{column.heading}'", "", card.file)
    optional = column.role not in _HEADED
    return replace(column, heading=translator("heading", column.heading, place, optional=optional))


def _card(game: Game, translator: Translator, card: Card, filled: _Cells) -> Card:
    columns = game.columns.get(card.type, {})
    own = {code: card.translations[code] for code in translator.chain if code in card.translations}
    fields, shown = dict(card.fields), dict(card.shown)

    def place(field: str, part: str) -> Place:
        return Place(f"{card.id}/{field}", card.name, part, card.file, card.line_of(field))

    for field in card.fields:
        column, source = columns.get(field), source_text(card, field)
        kind = _KINDS.get(column.role) if column else _COMMON.get(field)
        if field == "type" and columns:
            several = len(game.fields) > 1
            kind, source = (
                "choice",
                card.shown.get(field, card.type.replace("-", " ").capitalize() * several),
            )
        # A blank cell takes what another row has for the same words.
        cells = {
            code: (row[field], f"{card.id}/{field}")
            if row[field]
            else filled.get((code, field, source), ("", ""))
            for code, row in own.items()
            if field in row
        }
        given = any(text for text, _ in cells.values())
        data = field in _NEVER or is_picture(source) or bool(COLOUR_CODE.fullmatch(source))
        data = data or bool(column and column.role == "icon")
        if data or not source or not (given or ((kind or cells) and has_words(source))):
            continue
        # A set's code is not worth a warning, but a rarity is.
        optional = bool(column and column.role == "small print" and not (column.choices or cells))
        at = place(field, column.heading or field if column else field)
        kind = kind or "choice"
        if kind == "choice" and not cells:
            at = Place(f"choice/{field}", f"'{source}'", "", card.file, at.line)
        text = translator(kind, source, at, cells, optional=optional)
        chosen = column and column.choices and field not in _COMMON
        if kind != "choice" and field not in shown and not chosen:
            fields[field] = text
        if field not in _COMMON or field in shown:
            shown[field] = text
    abilities = card.rules_markup.removesuffix(card.fields.get("text", "").strip())
    lines = [
        translator("ability", line, place("abilities", "ability")) if has_words(line) else line
        for line in abilities.splitlines()
    ]
    rules = "\n".join(filter(None, [*lines, fields.get("text", "").strip()]))
    name = fields.get("name", card.name)
    return replace(card, name=name, fields=fields, shown=shown, rules_markup=rules, original=card)
