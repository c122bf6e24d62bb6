"""What a card is called in Cockatrice, which keeps one card of a name across all its sets.

The name is followed by its game, and by whatever else tells it apart: `Goblin (My Game)`.
"""

import hashlib
import re

from cardwright.cards import Game
from cardwright.cards.names import slug

# So that no set's code is one of Magic's, such as WAR.
SET_PREFIX = "CW_"


def tagged_name(game: Game, name: str, *details: str) -> str:
    return f"{name} ({', '.join([_game_tag(game), *filter(None, details)])})"


def untagged_name(game: Game, typed: str) -> tuple[str, str] | None:
    """The name and its last detail, if the tag is this game's. A set and number may follow."""
    tag = rf"\({re.escape(_game_tag(game))}(?:, ([^(),]+))*\)"
    found = re.fullmatch(rf"(.*) {tag}(?: \({SET_PREFIX}\w+\)(?: \S+)?)?", typed, re.I | re.S)
    return (found[1], found[2] or "") if found else None


def short_hash(text: str) -> str:
    """A card's id gives the detail for a name that cannot be kept, or that is like another."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


def _game_tag(game: Game) -> str:
    words = slug(game.name).replace("-", " ").title()
    # Cockatrice drops a number in brackets from a list that is pasted.
    return f"Game {words}".strip() if words.isdigit() or not words else words
