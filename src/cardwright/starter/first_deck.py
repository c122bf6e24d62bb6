"""A first deck list, made from a game's cards. It follows them until the designer edits it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from zlib import crc32

from cardwright.cards import Card, Game
from cardwright.decks.building import stays_out
from cardwright.decks.files import listed_as
from cardwright.problems import counted

FILE = "first-deck.txt"
_OPENING = """\
# This deck was made from your cards. `cardwright pull` makes it afresh, until you change it.
# For more decks, put more lists like this one in this folder. (Made as {mark})
"""
_MARK = re.compile(r".*\(Made as ([0-9a-f]{8})\)(.*)", re.DOTALL)
# Where no quantity says otherwise, a deck has about this many cards.
_USUAL_SIZE, _USUAL_COPIES = 40, 2


@dataclass(frozen=True)
class FirstDeck:
    text: str
    told: str


def is_unedited(text: str) -> bool:
    found = _MARK.match(text)
    return bool(found and found[1] == _mark(found[2]))


def first_deck(game: Game, cards: Mapping[str, Card]) -> FirstDeck:
    """Within the game's plain rules on a deck's size and copies."""
    least, most, limit = _limits(game)
    brought = {name for card in cards.values() for name in card.brings}
    pool = [card for card in cards.values() if not stays_out(card, card.id in brought)]
    taken = _spread(pool, most)
    has_quantities = any(card.fields.get("quantity", 1) != 1 for card in pool)
    usual = _USUAL_COPIES if len(taken) * _USUAL_COPIES <= min(most, _USUAL_SIZE * 3 // 2) else 1
    asked = {card.id: card.fields.get("quantity", 1 if has_quantities else usual) for card in taken}
    copies = {name: min(count, limit) for name, count in asked.items()}
    while sum(copies.values()) > most:
        copies[max(reversed(copies), key=copies.__getitem__)] -= 1
    while sum(copies.values()) < min(least, limit * len(copies)):
        copies[min(copies, key=copies.__getitem__)] += 1

    lines = (f"{copies[card.id]} {listed_as(card)}\n" for card in taken)
    body = "Name: First Deck\n\n" + "".join(lines)
    size = sum(copies.values())
    told = f"decks/{FILE} is a deck of {counted(size, 'card')}, made from yours."
    if size < least:
        enough = -(-least // limit)
        told += f" A legal deck has {least}, which takes at least {enough} different cards."
    elif len(taken) < len(pool):
        told += f" The other {len(pool) - len(taken):,} are played only if you list them in a deck."
    elif has_quantities and copies != asked:
        told += f" Its quantities differ from yours, to keep within {least} to {most} cards"
        told += f" and {limit} copies of each."
    if out := len(cards) - len(pool):
        told += f" Tokens and cards with a quantity of 0 stay out ({counted(out, 'card')})."
    return FirstDeck(_OPENING.format(mark=_mark(body)) + body, told)


def _limits(game: Game) -> tuple[int, int, int]:
    """The fewest cards, the most, and the most copies of one."""
    least, most, limit = 1, 60, 4
    for rule in game.manifest.get("deck", {}).get("rules", ()):
        bounds = rule.get("count") or rule.get("copies") or {}
        if any(bounds.get(key) for key in ("cards", "except", "sum", "distinct", "per_player")):
            continue
        if "count" in rule:
            least = bounds.get("exactly", bounds.get("min", least))
            most = bounds.get("exactly", bounds.get("max", max(most, least)))
        elif "copies" in rule:
            limit = max(bounds["max"], 1)
    return least, most, limit


def _spread(cards: list[Card], most: int) -> list[Card]:
    """Evenly through the sheet, which is often sorted by type or by cost."""
    if len(cards) <= most:
        return cards
    return [cards[place * len(cards) // most] for place in range(most)]


def _mark(body: str) -> str:
    return f"{crc32(' '.join(body.split()).encode()):08x}"
