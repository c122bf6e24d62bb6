"""A template and a card, to a drawing."""

from typing import TYPE_CHECKING, Any

from cardwright.layout.units import card_size, parse_length, stated_size

if TYPE_CHECKING:
    from cardwright.layout.designer import Designer

__all__ = ["Designer", "card_size", "parse_length", "stated_size"]


def __getattr__(name: str) -> Any:
    # Reading a length should not load Jinja and HarfBuzz.
    if name == "Designer":
        from cardwright.layout.designer import Designer

        return Designer
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
