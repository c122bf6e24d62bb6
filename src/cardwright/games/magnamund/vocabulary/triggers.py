"""The words after `when`: the moments at which an ability's effects happen."""

from typing import Final

from cardwright.games.magnamund.vocabulary.context import (
    CHARACTER,
    DEATH,
    DUEL,
    FOE,
    PEACE,
)


class Trigger:
    """In `wording`, {who} is the character it is about and {here} the card's location."""

    def __init__(self, key: str, wording: str, offers: tuple[str, ...], often: float = 1.0) -> None:
        self.key = key
        self.wording = wording
        self.offers = offers
        # About how often it happens in a card's life, for a bot's sense of its worth.
        self.often = often
        self.about_character = CHARACTER in offers


ARRIVES: Final = Trigger("arrives", "when you play this character face up or reveal it", (PEACE,))
# How the other cards arrive, by their type or, for an item, its use.
ARRIVALS = {
    "equip": "when this item is first equipped",
    "location": "when this item is placed",
    "structure": "when this structure is finished",
    "quest": "when this card is revealed",
}
SUMMONED: Final = "when you gain this character as a reward, play it face up or reveal it"
DUEL_STARTS: Final = Trigger("duel", "when {who} enters a duel", (CHARACTER, FOE, DUEL), 1.5)
WINS: Final = Trigger("wins", "when {who} wins a duel", (CHARACTER, FOE))
DIES: Final = Trigger("dies", "when {who} dies", (CHARACTER, FOE, DEATH), 0.6)
CAPTURES: Final = Trigger("captures", "when you take control of {here}", (PEACE,))
TURN: Final = Trigger("turn", "at the start of your turn", (PEACE,), 3.0)
ROUND_END: Final = Trigger("round_end", "at the end of each round", (PEACE,), 3.0)
# The item's `use` says when, so this has no wording of its own.
USED: Final = Trigger("used", "", ())

TRIGGERS = {
    trigger.key: trigger
    for trigger in (ARRIVES, DUEL_STARTS, WINS, DIES, CAPTURES, TURN, ROUND_END, USED)
}
