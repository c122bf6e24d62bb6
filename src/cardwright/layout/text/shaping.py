"""Characters to kerned glyphs, each knowing the text that it stands for."""

import unicodedata
from collections.abc import Sequence
from itertools import groupby

import uharfbuzz

from cardwright.drawing.model import Glyph, Stretch
from cardwright.layout.text.fonts import Font


class MissingCharacter(Exception):
    def __init__(self, character: str, fonts: tuple[Font, ...]) -> None:
        self.character, self.fonts = character, fonts


def shape(
    text: str,
    shown: str,
    fonts: tuple[Font, ...],
    spacing: float = 0.0,
    small_caps: bool = False,
    language: str | None = None,
) -> list[tuple[Font, Stretch]]:
    """Draw `shown` in the first fonts that have it; a search finds `text`, which is as long."""
    if shown and shown.isascii() and shown.isprintable() and fonts[0].has_ascii:
        return [(fonts[0], shape_run(text, shown, fonts[0], spacing, small_caps, language))]
    pieces, start = [], 0
    for font, characters in groupby(fonts_for(shown, fonts)):
        run = slice(start, start := start + len(list(characters)))
        pieces.append((font, shape_run(text[run], shown[run], font, spacing, small_caps, language)))
    return pieces


def fonts_for(text: str, fonts: tuple[Font, ...]) -> list[Font]:
    """The first that has each character."""
    chosen: list[Font] = []
    for character in text:
        # An accent stays in its letter's font if it can.
        choices = (chosen[-1], *fonts) if chosen and unicodedata.combining(character) else fonts
        # HarfBuzz makes any kind of space from the plain one.
        code = 32 if unicodedata.category(character) == "Zs" else ord(character)
        font = next((font for font in choices if code in font.characters), None)
        if font is None:
            raise MissingCharacter(character, fonts)
        chosen.append(font)
    return chosen


def shape_run(
    text: str,
    shown: str,
    font: Font,
    spacing: float,
    small_caps: bool,
    language: str | None,
    right_to_left: bool = False,
    neighbours: tuple[str, str] = ("", ""),
) -> Stretch:
    """Glyphs from left to right. Arabic letters join the `neighbours` before and after them."""
    before, after = neighbours
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, before + shown + after)), len(before), len(shown))
    # Left unset, the language would come from the machine's locale.
    buffer.language = language or "und"
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    features = {"kern": True, "lnum": True, "liga": not spacing, "smcp": small_caps}
    uharfbuzz.shape(font.shaper, buffer, features)
    infos, places = buffer.glyph_infos, buffer.glyph_positions or []
    clusters = [info.cluster - len(before) for info in infos]
    if right_to_left:
        # A PDF holds its text from left to right, and readers turn it round letter by letter.
        texts: Sequence[str] = [one[::-1] for one in _texts(text, clusters[::-1])[::-1]]
    else:
        texts = _texts(text, clusters)
    glyphs, x, em = [], 0.0, font.em
    for info, stands_for, place in zip(infos, texts, places, strict=True):
        across, up, advance, _ = place.position
        glyphs.append(Glyph(info.codepoint, stands_for, x + across / em, -up / em))
        x += advance / em + (spacing if advance else 0.0)
    return Stretch(tuple(glyphs), x)


def _texts(text: str, clusters: list[int]) -> Sequence[str]:
    """What each glyph stands for. Of several glyphs for one character, the first carries it."""
    if clusters == list(range(len(text))):
        return text
    starts = sorted(set(clusters))
    ends = [*starts[1:], None]
    texts = {start: text[start:end] for start, end in zip(starts, ends, strict=False)}
    return [texts.pop(cluster, "") for cluster in clusters]
