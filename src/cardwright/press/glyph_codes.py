"""Placed glyphs as a PDF shows them: their codes, and the steps that their widths do not give."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

from cardwright.drawing.model import Glyph, Stretch

# In thousandths of an em, as all is here. Gaps within this range, if usual, are letter spacing.
_LEAST_TRACKING, _MOST_TRACKING = 3, 1000


class GlyphCodes:
    """For one font, given each glyph's `width`.

    A code stands for a glyph, its text and its tracking together, so a glyph may read in several
    ways. `codes` has those given so far, in order and in hexadecimal.
    """

    def __init__(self, width: Callable[[int], int]) -> None:
        self.width = cache(width)
        self.codes: dict[tuple[int, str, int], str] = {(0, "", 0): "0000"}
        # By identity, which is quick; holding the stretch keeps its id from being used again.
        self._known: dict[int, tuple[Stretch, str]] = {}

    def by_glyph(self, glyphs: Sequence[Glyph], size: float) -> str:
        """Glyphs at one height, with their places in points."""
        width, code = self.width, self._code
        gaps = [
            (after.x - glyph.x) * 1000 / size - width(glyph.index)
            for glyph, after in pairwise(glyphs)
        ]
        # Tracking goes into the glyphs' widths, or readers would find spaces within words.
        usual = round(sorted(gaps)[(len(gaps) - 1) // 2]) if len(gaps) > 1 else 0
        tracking = usual if _LEAST_TRACKING <= usual <= _MOST_TRACKING else 0
        codes, owed = [code(index, text, tracking) for index, text, _, _ in glyphs], 0.0
        for place, gap in enumerate(gaps):
            owed += tracking - gap
            if not -0.5 <= owed <= 0.5:
                codes[place] += f">{(step := round(owed))}<"
                owed -= step
        return "".join(codes)

    def by_stretch(self, stretches: Sequence[Stretch]) -> str:
        """What `by_glyph` would give, a word at a time; or nothing, if one is not plain."""
        words = []
        for stretch in stretches:
            if (known := self._known.get(id(stretch))) is None:
                known = self._known[id(stretch)] = stretch, self._plain(stretch)
            if not known[1]:
                return ""
            words.append(known[1])
        codes = "".join(words)
        # No step is needed after the last glyph.
        return codes[: codes.rindex(">")] if codes.endswith("<") else codes

    def _code(self, index: int, text: str, tracking: int) -> str:
        if (code := self.codes.get((index, text, tracking))) is None:
            code = self.codes[index, text, tracking] = f"{len(self.codes):04x}"
        return code

    def _plain(self, stretch: Stretch) -> str:
        """One that is level, untracked and leaves no rounding over is the same in any line."""
        glyphs = stretch.glyphs
        if not glyphs or glyphs[0].x:
            return ""
        steps, wide, end = [], 0, stretch.width
        for index, text, x, y in reversed(glyphs):
            gap = (end - x) * 1000 - self.width(index)
            if y or not text or abs(gap - (whole := round(gap))) > 1e-6:
                return ""
            steps.append(f">{-whole}<" if whole else "")
            wide += whole >= _LEAST_TRACKING
            end = x
        if 2 * wide >= len(glyphs):
            return ""
        return "".join([self._code(index, text, 0) + steps.pop() for index, text, _, _ in glyphs])
