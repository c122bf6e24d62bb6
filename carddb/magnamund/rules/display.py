"""What the table in a browser shows besides the fields that table.yaml names."""

from deployment import *


def shown_numbers(card: Card) -> dict[str, int]:
    for goal in card.goals:
        if goal.hold:
            return {"held": card.turns_held}
        if goal.win_duels or goal.capture:
            return {"duels": card.duels_won} if goal.win_duels else {"captured": card.captures}
    if card.character is not card or card.face_down:
        return {}
    scores, duel = scores_of(card, None, ""), game.duel
    if duel and card.endurance and (card is duel.defender or card is duel.attackers[0]):
        scores = duel.defence() if card is duel.defender else duel.attack()
    return {"cs": scores.skill, "ep": card.endurance or scores.life}


def shown_counters(player: Player) -> dict[str, str]:
    army = f"{army_size(player)}/{army_limit(player)}"
    return {"income": f"{income_of(player)}", "army": army, "hand limit": f"{hand_limit(player)}"}


def move_note(player: Player, action: Action) -> str:
    card, chosen = action.card, game.chosen
    if card is None:
        return ""
    if action.verb == "at" and chosen:
        is_open = chosen.type == CHARACTER and card.holder is player
        return f"{play_cost(player, chosen, card)} gold" if is_open else "goes face down"
    if action.verb == "to" and chosen:
        return f"{move_cost(chosen, card)} gold"
    if action.verb == "move" and chosen:
        return f"{move_cost(card, chosen)} gold"
    if action.verb == "attack":
        ratio = Match([card], action.target).attack().skill
        return f"ratio {signed(ratio - Match([card], action.target).defence().skill)}"
    if action.verb in ("equip", "place", "use"):
        return f"Pay {item_price(card)} gold from your pouch."
    return ""
