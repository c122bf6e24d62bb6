"""Where a word may be hyphenated, by Typst's patterns. Pyphen would install some under the GPL."""

import io
import re
from functools import lru_cache
from itertools import accumulate

_FEWEST_LETTERS = 3
# On so narrow a page, a word breaks at every place where it can.
_DOCUMENT = b"""
#set page(width: 1pt, height: auto, margin: (x: 0pt))
#set par(linebreaks: "simple")
#set text(lang: sys.inputs.language, hyphenate: true, ligatures: false)
#sys.inputs.word
"""


@lru_cache(maxsize=4096)
def hyphen_places(word: str, language: str) -> tuple[int, ...]:
    """None, in a language that has no patterns."""
    import pypdf
    import typst

    if not (code := re.match(r"[a-z]{2,3}\b", language.lower().replace("_", "-"))):
        return ()
    inputs = {"word": word, "language": code[0]}
    pdf = typst.compile(_DOCUMENT, sys_inputs=inputs, ignore_system_fonts=True)
    parts = pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text().replace("\xad", " ").split()
    # Typst's own fonts have only the Latin, Greek and Cyrillic letters.
    if "".join(parts) != word:
        return ()
    places = accumulate(map(len, parts))
    return tuple(at for at in places if _FEWEST_LETTERS <= at <= len(word) - _FEWEST_LETTERS)
