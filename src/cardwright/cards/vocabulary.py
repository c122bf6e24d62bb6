"""What a game's rules tell the card database about abilities."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from cardwright.problems import Severity

# Type schemas reach the vocabulary's definitions as `urn:cardwright:vocabulary#/$defs/NAME`.
VOCABULARY_URI = "urn:cardwright:vocabulary"

Fields = Mapping[str, Any]


@dataclass(frozen=True)
class Fault:
    """A mistake that no schema can see, at `path` within a card or within the rule options.

    Only an error keeps the card, or the options, from being used.
    """

    path: tuple[str | int, ...]
    rule: str
    message: str
    fix: str = ""
    card: str = ""
    severity: Severity = "error"


@dataclass(frozen=True)
class Reading:
    """What a card's data means for print and for deck building. See `Card`."""

    markup: str
    needs: Mapping[str, int] = field(default_factory=dict)
    brings: Mapping[str, int] = field(default_factory=dict)
    # Fields that the card is to have in place of what was typed, such as a sentence's data.
    fields: Fields = field(default_factory=dict)
    # Mistakes that show only in the wording.
    faults: Sequence[Fault] = ()


class Vocabulary(Protocol):
    def schema(self) -> Mapping[str, Any]:
        """A JSON Schema whose `$defs` describe abilities.

        A string with `"x-card": [TYPE, ...]` is the id of a card of one of those types.
        """

    def options_schema(self) -> Mapping[str, Any]:
        """The JSON Schema of `rules.options` in game.yaml, with defaults."""

    def option_faults(self, options: Fields) -> Iterable[Fault]:
        """Mistakes in options that passed their schema."""

    def faults(self, cards: Mapping[str, Fields], broken: Iterable[Fields]) -> Iterable[Fault]:
        """Mistakes among the cards, by id, that passed their schemas.

        `broken` holds the others as written, so that their absence is not reported again.
        A reference may still dangle.
        """

    def read(self, card: Fields, cards: Mapping[str, Fields], options: Fields) -> Reading:
        """Word a card that has no faults and whose references all hold."""
