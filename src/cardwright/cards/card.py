"""A validated card."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardwright.cards.frozen import freeze, thaw
from cardwright.markup import plain


@dataclass(frozen=True)
class Card:
    """`fields` holds all that the designer wrote, with the id and the schema's defaults added."""

    id: str
    type: str
    name: str
    fields: Mapping[str, Any]
    # The abilities' wording, then the free `text`, one paragraph to a line.
    rules_markup: str = ""
    # Copies of other cards that a deck must list for this card to work.
    needs: Mapping[str, int] = field(default_factory=dict)
    # Copies of other cards that come with this one, from outside the deck.
    brings: Mapping[str, int] = field(default_factory=dict)
    # What a cell shows, by field, where that is printed in place of the value: 1.50 for 1.5.
    shown: Mapping[str, str] = field(default_factory=dict)
    file: str = field(default="", compare=False)
    line: int | None = field(default=None, compare=False)
    field_lines: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)
    # The fields that were typed otherwise than `fields` has them: abilities, as sentences.
    typed: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    # Its row's cells in other languages, by language and field. One that is blank is "".
    translations: Mapping[str, Mapping[str, str]] = field(default_factory=dict, repr=False)
    # The card that this one translates. Its choices stay in `fields`, and `shown` translates them.
    original: "Card | None" = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        for name in ("fields", "needs", "brings", "shown", "field_lines", "translations"):
            object.__setattr__(self, name, freeze(getattr(self, name)))

    @property
    def untranslated(self) -> "Card":
        """The card in the game's source language, which may be this one."""
        return self.original or self

    @property
    def rules_text(self) -> str:
        """The rules as printed, without markup."""
        return plain(self.rules_markup)

    def line_of(self, field: str) -> int | None:
        """The line of that field in `file`, or else the card's first line."""
        return self.field_lines.get(field, self.line)

    def to_data(self) -> dict[str, Any]:
        """Plain JSON data, without the card's place. A file that stores it gives it a version."""
        return {
            "fields": {"id": self.id, "type": self.type, "name": self.name, **thaw(self.fields)},
            "rules_markup": self.rules_markup,
            "needs": dict(self.needs),
            "brings": dict(self.brings),
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Card":
        """The card that `to_data` described. Raises ValueError for anything else."""
        try:
            fields = data["fields"]
            texts = [fields["id"], fields["type"], fields["name"], data.get("rules_markup", "")]
            needs, brings = dict(data.get("needs", {})), dict(data.get("brings", {}))
        except (KeyError, TypeError, AttributeError) as error:
            raise ValueError("This is not the data of a card.") from error
        if not all(isinstance(text, str) for text in texts):
            raise ValueError("A card's id, type, name and rules must be text.")
        return cls(texts[0], texts[1], texts[2], fields, texts[3], needs, brings)
