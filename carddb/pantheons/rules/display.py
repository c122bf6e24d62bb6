"""What the table in a browser shows besides the fields that table.yaml names."""

from playing import *


def shown_numbers(card: Card) -> dict[str, int]:
    return {"combat": card.life + card.led} if card.is_unit else {}


def move_note(player: Player, action: Action) -> str:
    if action.verb != "play" and action.verb != "invoke":
        return ""
    cost, power = price(player, action.card)
    return f"It costs {told(cost, power)}." if cost.total or power else ""
