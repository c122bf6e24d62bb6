"""Cards that no deck lists."""

from cardwright.cards import Card
from cardwright.cards.names import slug
from cardwright.cards.sheets.headings import role_of


def stays_out(card: Card, is_brought: bool) -> bool:
    tags = [slug(value) for value in card.fields.values() if isinstance(value, str)]
    is_token = (
        "token" in card.type.split("-")
        or "token" in tags
        or card.fields.get("token") is True
        # A Wolf Token has no cost, but a Lucky Token may be a card like any other.
        or ((is_brought or card.id.endswith("-token")) and not _has_cost(card))
    )
    return is_token or card.fields.get("quantity") == 0


def _has_cost(card: Card) -> bool:
    return any(
        type(value) is int and value > 0 and role_of(name) == "cost"
        for name, value in card.fields.items()
    )
