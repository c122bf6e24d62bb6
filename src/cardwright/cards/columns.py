"""What a column of a spreadsheet is for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cardwright.cards.languages import language_name

LEFT_OUT, TRANSLATION = "left out", "translation"
ROLES = {
    "name": "the card's name",
    "prompt": "large, in the middle of the card",
    "type": "the card's type",
    "copies": "copies to print",
    "picture": "the picture",
    "icon": "the icon that it names, if there is no picture",
    "cost": "the cost, in a corner",
    "stat": "in a labelled box",
    "tag": "beside the type, without its heading",
    "colour": "the frame's colour",
    "flag": "its heading, if ticked",
    "text": "rules text",
    "line": "in the text, after its heading",
    "flavour": "flavour text",
    "back": "the back: a picture, or a word for which one is drawn",
    "back text": "words on the back",
    "id": "the card's id, in small print",
    "number": "its number in the set, in small print",
    "artist": "who made the picture, in small print",
    "small print": "at the foot of the card",
    "title": "printed in place of the name",
    "label": "the card's name in lists, but not printed",
    TRANSLATION: "another column in another language, for --lang",
    LEFT_OUT: "not printed",
}
# The roles that fill a field which every card has.
COMMON_FIELDS = {
    **{role: role for role in ("name", "type", "text", "back", "id", "number", "artist")},
    **{"copies": "quantity", "picture": "art", "flavour": "story", "label": "name"},
}
TICKS = {
    **dict.fromkeys(("true", "yes", "y", "x", "✓", "✔"), True),
    **dict.fromkeys(("false", "no", "n"), False),
}
COLOUR_CODE = re.compile(r"#[0-9a-f]{3}|#?(?=.*[0-9]|ffffff)[0-9a-f]{6}|#[a-f]{6}", re.IGNORECASE)


@dataclass(frozen=True)
class Column:
    """`type` is "text", "number", or the choices. `why` is the reason for a surprising guess."""

    heading: str
    role: str
    type: str | tuple[str, ...] = "text"
    why: str = ""
    # For a translation: the heading of the column that it translates, and its language.
    of: str = ""
    language: str = ""

    @property
    def choices(self) -> tuple[str, ...]:
        return () if isinstance(self.type, str) else self.type

    @property
    def meaning(self) -> str:
        if self.role == TRANSLATION and self.language:
            return f"{self.of} in {language_name(self.language)}, for --lang {self.language}"
        held = ", ".join(self.choices) or "a number" * (self.type == "number")
        return self.why or ROLES[self.role] + f" ({held})" * bool(held)


# By card type, then by field.
Columns = Mapping[str, Mapping[str, Column]]
