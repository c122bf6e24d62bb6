"""The error for a character that no font has, with an installed font that would mend it."""

import re
import unicodedata
from functools import lru_cache

from cardwright.layout.text.boundaries import likely_script, script
from cardwright.layout.text.fonts import Font
from cardwright.layout.text.installed import installed_faces
from cardwright.layout.text.model import TextError

_EAST_ASIAN = ("Han", "Hiragana", "Katakana", "Bopomofo")
# The same ideograph is drawn differently in each region, and a font's name says which it is for.
_REGIONS = {
    "Jpan": r"\bJP?\b|Hiragino(?!.*GB)|Yu ?Gothic|Meiryo|IPA",
    "Hans": r"\b(SC|GB|CN)\b|YaHei|SimSun",
    "Hant": r"\b(TC|TW)\b|JhengHei",
    "Kore": r"\bKR?\b|Malgun|Gothic Neo|Nanum",
}
# A font of symbols has a few letters of many scripts.
_FEW_LETTERS = 20
# A name that every shell takes as it stands, between double quotes.
_PLAIN_NAME = re.compile(r"\w[\w .+-]*")


def missing_error(
    character: str, fonts: tuple[Font, ...], text: str, language: str | None
) -> TextError:
    """For a whole script that is lacking, the message is the same whatever the text."""
    lacking = [
        sign
        for sign in dict.fromkeys(text)
        if sign.isprintable() and not any(ord(sign) in font.characters for font in fonts)
    ]
    # A text may open with its script's own brackets, which Unicode gives to no script.
    letter = next((sign for sign in lacking if script(sign)), character)
    own = script(letter)
    scripts = _EAST_ASIAN if own in _EAST_ASIAN else (own,)
    if own and not any(_letters(font, own) > _FEW_LETTERS for font in fonts):
        name = "Chinese or Japanese" if own in _EAST_ASIAN else own.replace("_", " ")
        wanted = [sign for sign in lacking if script(sign) in scripts]
        fix = _offer(wanted, language) or (
            "No installed font has it either. Install one, such as "
            f"Noto Sans {'CJK' if own in (*_EAST_ASIAN, 'Hangul') else name}, and run this again."
        )
        fix = f"Here it is '{letter}' (U+{ord(letter):04X}). {fix}"
        return TextError("script", f"No font in the project has {name} writing.", fix)
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    if not character.isprintable():
        return TextError("glyph", f"No font has {code}.", "Remove it.")
    fix = _offer([character], language) or (
        "Remove it, or add a font that has it: `cardwright font FILE`."
    )
    return TextError("glyph", f"No font has '{character}' ({code}).", fix)


@lru_cache(maxsize=256)
def _letters(font: Font, name: str) -> int:
    return sum(script(chr(code)) == name for code in font.characters)


def _offer(characters: list[str], language: str | None) -> str:
    scripts = set(map(script, characters))
    region = likely_script(language) if language else ""
    if region not in _REGIONS:
        region = "Kore" if "Hangul" in scripts else "Jpan" if scripts & {*_EAST_ASIAN} else ""
    faces = [
        face
        for face in installed_faces()
        if face.embeddable and _PLAIN_NAME.fullmatch(face.family) and face.has(characters)
    ]
    if not faces:
        return ""
    family = min(
        (face.family for face in faces),
        key=lambda name: (
            not re.search(_REGIONS.get(region, ""), name),
            not any(one in name for one in scripts if one),
            "Mono" in name or "Unifont" in name,
            "Sans" not in name,
            len(name),
            name,
        ),
    )
    return f'{family} is installed and has it. To add it, run: cardwright font "{family}"'
