"""Translate the words that a layout adds to a card's own.

Layouts build their words by expressions, so it is the finished text that is looked up: each line
of it, with %1 in place of a number or of what is translated already. "Legendary Warrior" is thus
one entry, whose words a translator can put in any order.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cardwright import markup
from cardwright.cards import Card, Game
from cardwright.cards.translations.figures import PLACEHOLDER
from cardwright.cards.translations.games import has_words
from cardwright.cards.translations.record import source_text
from cardwright.cards.translations.translator import LAYOUT, Place, Translator
from cardwright.layout.expressions import Names
from cardwright.layout.properties import Reader, Setting
from cardwright.layout.sources import Source

# The entry of a translated `card` that pairs each of its choices with its translation.
CHOICES = "translated choices"
# The place of the words that any look prints for a game with schemas.
LOOK = "look"
_OWN = ("name", "text", "story", "rules_markup", "rules_text")
# Each stands in for a finished part of the text while the rest is looked up.
_FIRST_HELD = 0xF0000
_HELD = "[\U000f0000-\U000ffffd]"
_HELD_OR_NUMBER = re.compile(rf"({_HELD}|(?<![\w{{-])[0-9]+(?![\w}}]))")
_SIGNS = r"(?:[\s★•]|\{[\w-]+\})*"
_PHRASE = re.compile(rf"({_SIGNS})(.*?)({_SIGNS})")
_EMPHASISED = re.compile(r"(\*+)([^*]+)(\1)")


class TranslatedText(Setting):
    """The wording of a text element."""

    def __init__(self, source: Source, read: Reader | None, translator: Translator) -> None:
        super().__init__(source, read, in_text=True)
        self.translator = translator

    def __call__(self, names: Names) -> Any:
        text, held = super().__call__(names), list[str]()
        if not has_words(text):
            return text
        own = self._own(names)
        credits = _credits(names) if self.expressions else ()
        for source, finished in sorted([*own, *credits], key=lambda pair: -len(pair[0])):
            text = _holding(text, source, finished, held)
        # An expression has reworked the card's own words, which are no business of the layout.
        if own and not held and set(self.card_fields) & set(_OWN):
            return text
        mark = self.source.document
        place = Place(_short(mark.file), "", "", mark.file, mark.line(self.source.path) or None)
        text = _translated_words(self.translator, text, place)
        return re.sub(_HELD, lambda found: _restored(found[0], held), text) if held else text

    def _own(self, names: Names) -> list[tuple[str, str]]:
        """What the text may show of its card, and how that is to be printed."""
        card, role = names.get("card"), names.get("role")
        if not isinstance(card, Mapping) or CHOICES not in card:
            return []
        pairs: list[tuple[str, str]] = []
        for field in self.card_fields:
            pairs += [(source, text) for name, source, text in card[CHOICES] if name == field]
            done = [card.get(field)] if field in (*_OWN, "artist", "id") else []
            done += [role.get(field)] if isinstance(role, Mapping) and field != "back" else []
            pairs += [(text, text) for text in _texts(done)]
        return pairs


def translated_fields(card: Card) -> tuple[tuple[str, str, str], ...]:
    """Each field but the `_OWN` that is translated: its name, its value, and what is to print."""
    source, found = card.untranslated, []
    for name, value in card.fields.items():
        if name in _OWN or not isinstance(value, str | list):
            continue
        if name in card.shown:
            whole = source_text(source, name), card.shown[name]
            pairs = [whole, (value, whole[1])] if isinstance(value, str) else [whole]
            if isinstance(value, list) and len(items := re.split("[,;] ?", whole[1])) == len(value):
                pairs += zip(map(str, value), items, strict=True)
            found += [(name, *pair) for pair in pairs if all(pair)]
    return tuple(found)


def in_its_language(game: Game, text: str, *values: str, where: str = "rulebook") -> str:
    """Words that no text element gives. Each of the `values` takes the place of its %1 or %2."""
    if game.translator and has_words(text):
        place = Place(where, f"'{text}'", "", game.source.file)
        text = game.translator(LAYOUT, text, place)
    return PLACEHOLDER.sub(lambda one: values[int(one[1]) - 1], text) if values else text


def _translated_words(translator: Translator, text: str, place: Place) -> str:
    """Line by line, and between the dots of a list. Whatever has no translation stays."""
    pieces = re.split(r"(\n| · )", text)
    if any(piece.count("**") % 2 for piece in pieces):
        pieces = re.split(r"(\n)", text)
    return "".join(_phrase(translator, piece, place) for piece in pieces)


def _phrase(translator: Translator, text: str, place: Place) -> str:
    if not has_words(re.sub(_HELD, " ", text)) or not (found := _PHRASE.fullmatch(text)):
        return text
    before, words, after = found.groups()
    if emphasised := _EMPHASISED.fullmatch(words):
        before, words, after = before + emphasised[1], emphasised[2], emphasised[3] + after
    parts = _HELD_OR_NUMBER.split(words)
    values = parts[1::2]
    parts[1::2] = [f"%{number}" for number in range(1, len(values) + 1)]
    source = "".join(parts)
    said = translator(LAYOUT, source, place._replace(owner=f"'{source}'"))
    if said == source:
        return text
    return before + PLACEHOLDER.sub(lambda one: values[int(one[1]) - 1], said) + after


def _holding(text: str, source: str, finished: str, held: list[str]) -> str:
    """With a stand-in for each whole `source`, in whatever case and with whatever spaces."""
    for form in dict.fromkeys((source, markup.escape(source))) if has_words(source) else ():
        start = 0
        while (at := _loose(text).find(_loose(form), start)) >= 0:
            start, end = at + 1, at + len(form)
            if text[at - 1 : at].isalpha() or text[end : end + 1].isalpha() or _in_token(text, at):
                continue
            met = text[at:end]
            held.append(met if finished == source else _cased(finished, source, met))
            text = text[:at] + chr(_FIRST_HELD + len(held) - 1) + text[end:]
    return text


def _loose(text: str) -> str:
    """Of the same length."""
    lower = text.lower()
    return (lower if len(lower) == len(text) else text).replace("\xa0", " ")


def _in_token(text: str, at: int) -> bool:
    return bool(re.search(r"(?<!\\)\{[\w-]*\Z", text[:at]))


def _cased(text: str, source: str, met: str) -> str:
    if met != source and met.isupper():
        return text.upper()
    return text[:1].upper() + text[1:] if met[0] != source[0] and met[0].isupper() else text


def _restored(sign: str, held: list[str]) -> str:
    index = ord(sign) - _FIRST_HELD
    return held[index] if index < len(held) else sign


def _credits(names: Names) -> Iterator[tuple[str, str]]:
    game = names.get("game")
    own = [game.get("credit"), game.get("title")] if isinstance(game, Mapping) else []
    return ((text, text) for text in _texts([*own, names.get("art_credit")]))


def _texts(values: Iterable[Any]) -> Iterator[str]:
    for value in values:
        if isinstance(value, list):
            yield from _texts(value)
        elif isinstance(value, str) and value.strip():
            yield value.strip()


def _short(file: str) -> str:
    """The same on every computer."""
    return "layouts/" + file.replace("\\", "/").rpartition("layouts/")[2].replace(" ", "_")
