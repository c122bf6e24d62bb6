"""A template and a card, to a drawing."""

from cardwright.layout.designer import Designer
from cardwright.layout.units import card_size, parse_length, stated_size

__all__ = ["Designer", "card_size", "parse_length", "stated_size"]
