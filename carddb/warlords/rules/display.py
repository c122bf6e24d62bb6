"""What the table in a browser shows besides the fields that table.yaml names."""

from table import *


def shown_numbers(card: Card) -> dict[str, int]:
    if not card.alive:
        return {"health": 0} if card.in_play and card.type == WARRIOR else {}
    attack, defense = stat_of(card, ATTACK), stat_of(card, DEFENSE)
    return {"attack": attack, "defense": defense, "health": health_of(card)}


def shown_counters(player: Player) -> dict[str, str]:
    return {"Warlord's health": f"{health_of(player.warlord)}"}
