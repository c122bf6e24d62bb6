"""A deck as the text of its list."""

import re

from cardwright.cards import Card, Game
from cardwright.cards.names import slug
from cardwright.decks.card_index import CardIndex
from cardwright.decks.deck import Deck
from cardwright.decks.keys import keys_of


def deck_list(game: Game, deck: Deck) -> str:
    """With a heading for each type, and the cards in the order of the game's files."""
    lines, index = [f"Name: {deck.name}"], CardIndex(game)
    lines += [
        f"{k.title}: {deck.keys[name]}" for name, k in keys_of(game).items() if name in deck.keys
    ]
    for kind in game.manifest["types"]:
        cards = [c for c in game.cards.values() if c.type == kind and c.id in deck.listed]
        lines += ["", f"# {kind.capitalize()}"] * bool(cards)
        # A list that names a picked card counts the picked copy among them.
        lines += [f"{deck.held[card.id]} {listed_as(card, index)}" for card in cards]
    return "\n".join(lines) + "\n"


def listed_as(card: Card, index: CardIndex | None = None) -> str:
    """An id is the safer way to list a namesake, or a name that reads like a count or a comment."""
    plain = re.fullmatch(r"[^\W\d][^\W\d_]*(?:[ ,'’-]+[^\W\d_]+)*", card.name)
    is_its_own = index.find(card.name) == card if index else slug(card.name) == card.id
    return card.name if plain and is_its_own and " x" not in card.name else card.id
