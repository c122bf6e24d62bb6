"""A card in words, for a tabletop's tooltips and searches."""

from cardwright.cards import Card, Game
from cardwright.press.releases.current import field_labels

# What is told elsewhere, or has no bearing on play.
_UNTOLD = {"id", "type", "name", "text", "story", "art", "artist", "back", "number", "quantity"}


class Captions:
    def __init__(self, game: Game) -> None:
        self._labels = field_labels(game)

    def values(self, card: Card) -> dict[str, str]:
        """Its plain fields that say something, by name."""
        labels, told = self._labels[card.type], {}
        for name, value in card.fields.items():
            if name in _UNTOLD or (name in labels and labels[name].worded):
                continue
            value = card.shown.get(name, value) if card.original else value
            parts = value if isinstance(value, tuple | list) else [value]
            if value is True:
                told[name] = "yes"
            elif value is not False and all(isinstance(part, str | int | float) for part in parts):
                told[name] = ", ".join(map(str, parts))
        return {name: text for name, text in told.items() if text}

    def description(self, card: Card) -> str:
        """Its type and fields on one line, then its rules."""
        labels, facts = self._labels[card.type], [card.type.capitalize()]
        for name, text in self.values(card).items():
            label = (labels[name].label if name in labels else name).replace("_", " ")
            facts.append(label if card.fields[name] is True else f"{label} {text}")
        return f"{' · '.join(facts)}\n{card.rules_text}".strip()
