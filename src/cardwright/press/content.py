"""Drawings to PDF operators. Whatever is drawn more than once is stored once, as a form."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from cardwright.drawing.model import Colour, GlyphRun, Group, Item, Matrix, Outline, Picture, Shape
from cardwright.press.objects import number, numbers
from cardwright.press.resources import Resources

# A form costs about 250 bytes, and deflate makes short repeats cheap anyway.
_WORTH_A_FORM = 1200
_OPERATORS = {"M": "{0} {0} m", "L": "{0} {0} l", "C": "{0} {0} {0} {0} {0} {0} c", "Z": "h"}
_COARSE = {verb: text.format("%.2f") for verb, text in _OPERATORS.items()}
_FINE = {verb: text.format("%.4f") for verb, text in _OPERATORS.items()}
_TRAILING_ZEROS = re.compile(r"\.?0+(?= )")


# These outlast one file, because a build writes the same faces into several.
@lru_cache(maxsize=8192)
def _path(outline: Outline) -> str:
    # An outline in a small space of its own will be scaled up, and its rounding with it.
    large = any(abs(value) > 20 for segment in outline for value in segment[1:])
    operators = _COARSE if large else _FINE
    text = " ".join([operators[segment[0]] % segment[1:] for segment in outline])
    return _TRAILING_ZEROS.sub("", text)


@lru_cache(maxsize=4096)
def _number(value: float) -> str:
    return number(value)


@lru_cache(maxsize=4096)
def _colour(colour: Colour) -> str:
    return numbers(*colour)


@lru_cache(maxsize=4096)
def _moving(matrix: Matrix) -> str:
    return f"{numbers(*matrix[:4], decimals=6)} {numbers(*matrix[4:])} cm"


@dataclass(eq=False, slots=True)
class Fragment:
    """Operators that leave the graphics state as they found it. Equal fragments are one object."""

    parts: tuple["str | Fragment", ...]
    uses: int = 0
    written: str | None = None


class ContentWriter:
    """Read every page with `read`, and only then `write` them: by then repeats are known."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._fragments: dict[tuple[str | Fragment, ...], Fragment] = {}
        # By identity, which is quick; holding the key keeps its id from being used again.
        self._read: dict[int, tuple[object, Fragment]] = {}
        self._met: dict[int, tuple[Item, tuple[str | Fragment, ...]]] = {}

    def read(self, items: tuple[Item, ...]) -> Fragment:
        if id(items) not in self._read:
            parts: list[str | Fragment] = []
            for item in items:
                if (met := self._met.get(id(item))) is None:
                    met = self._met[id(item)] = item, ("q", *self._parts(item), "Q")
                parts += met[1]
            self._read[id(items)] = items, self._fragment(*parts)
        return self._read[id(items)][1]

    def write(self, fragment: Fragment) -> str:
        if fragment.written is not None:
            return fragment.written
        text = "\n".join(
            [part if isinstance(part, str) else self.write(part) for part in fragment.parts]
        )
        if len(text) > _WORTH_A_FORM and (fragment.uses > 1 or self._resources.has_form(text)):
            text = f"{self._resources.form(text)} Do"
        if fragment.uses > 1:
            fragment.written = text
        return text

    def _fragment(self, *parts: str | Fragment) -> Fragment:
        new = Fragment(parts)
        if (fragment := self._fragments.setdefault(parts, new)) is new:
            for part in parts:
                if type(part) is Fragment:
                    part.uses += 1
        return fragment

    def _parts(self, item: Item) -> Iterator[str | Fragment]:
        match item:
            case GlyphRun():
                return self._text(item)
            case Shape():
                return self._shape(item)
            case Picture():
                return self._picture(item)
            case Group():
                return self._group(item)

    def _picture(self, picture: Picture) -> Iterator[str]:
        x, y, width, height = picture.box
        yield f"{numbers(width, 0, 0, -height, x, y + height)} cm"
        yield f"{self._resources.picture(picture.content)} Do"

    def _group(self, group: Group) -> Iterator[str | Fragment]:
        if group.transform:
            yield _moving(group.transform)
        if group.clip is not None:
            yield f"{_path(group.clip) or '0 0 0 0 re'} W n"
        yield self.read(group.items)

    def _shape(self, shape: Shape) -> Iterator[str | Fragment]:
        path = _path(shape.outline)
        if not path:
            return
        rule = "*" if shape.even_odd else ""
        stroke = shape.stroke if shape.stroke_width > 0 else None
        painting: list[str] = []
        if isinstance(shape.fill, Colour):
            if shape.opacity >= 1 and stroke is None:
                # A form takes its colour from outside, so an icon is stored once for all colours.
                yield f"{_colour(shape.fill)} rg"
                yield self._fragment(f"{path} f{rule}")
                return
            painting.append(f"{_colour(shape.fill)} rg")
        elif shape.fill is not None:
            painting.append(f"q {path} W{rule} n {self._resources.gradient(shape.fill)} sh Q")
        filled = isinstance(shape.fill, Colour)
        if stroke is not None:
            dash = f" [{numbers(*shape.dash)}] 0 d" if any(shape.dash) else ""
            painting.append(f"{_colour(stroke)} RG {number(shape.stroke_width, 4)} w{dash}")
            cap, join, mitre = shape.pen
            pen = f"{cap} J {join} j" + f" {number(mitre)} M" * (join == 0)
            painting.append(f"{pen} {path} {f'B{rule}' if filled else 'S'}")
        elif filled:
            painting.append(f"{path} f{rule}")
        if shape.opacity < 1:
            painting.insert(0, f"{self._resources.opacity(shape.opacity)} gs")
        yield self._fragment(" ".join(painting))

    def _text(self, run: GlyphRun) -> Iterator[str]:
        if run.size <= 0:
            return
        name, font = self._resources.font(run.font)
        yield "3 Tr" if run.invisible else f"{_colour(run.colour)} rg"
        start = f"BT {name} {_number(run.size)} Tf 1 0 0 -1"
        if codes := font.glyph_codes.by_stretch(run.stretches):
            yield f"{start} {_number(run.x)} {_number(run.y)} Tm [<{codes}>] TJ ET"
            return
        glyphs = run.glyphs()
        for y, level in groupby([glyph for glyph in glyphs if glyph.text], attrgetter("y")):
            codes = font.glyph_codes.by_glyph(written := list(level), run.size)
            place = f"{_number(run.x + written[0].x)} {_number(run.y + y)}"
            yield f"{start} {place} Tm [<{codes}>] TJ ET"
        if run.invisible:
            return
        # An accent that stands for no text of its own is a shape: as text, it would read as junk.
        scale = run.size / font.em
        for glyph in glyphs:
            if not glyph.text and (outline := font.outline(glyph.index)):
                place = numbers(scale, 0, 0, -scale, run.x + glyph.x, run.y + glyph.y, decimals=6)
                yield f"q {place} cm {_path(outline)} f Q"
