"""What the table in a browser shows besides the fields that table.yaml names."""

from table import *


def shown_numbers(card: Card) -> dict[str, int]:
    if card not in game.followers:
        return {}
    return {"attack": card.stats.attack, "defence": card.stats.defence, "crush": card.stats.crush}


def shown_counters(player: Player) -> dict[str, str]:
    return {"Locus Points": f"{player.points}/{len(player.locus)}"}
