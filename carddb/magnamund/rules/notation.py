"""How scenarios write moves and facts, and how replays tell moves."""

from quests import *


def word_for(card: Card) -> str:
    """A player's second Giak in play is giak#2."""
    earlier = [
        other
        for player in players
        for other in player.forces + player.backpack
        if other.holder is card.holder and other.arrival < card.arrival and other.id == card.id
    ]
    return f"{card.id}#{len(earlier) + 1}" if earlier else card.id


def move_words(action: Action) -> str:
    if action.card is None:
        return ""
    words = f"{action.verb} {word_for(action.card)}"
    return f"{words} {word_for(action.target)}" if action.target else words


def move_story(player: Player, action: Action) -> str:
    card, target, chosen = action.card, action.target, game.chosen
    match action.verb:
        case "ante":
            return f"{player} stakes {card} as ante."
        case "pay":
            return f"{player} pays upkeep for {card}."
        case "dismiss":
            return f"{player} does not pay upkeep for {card}."
        case "equip":
            return f"{player} gives {card} to {target} at {target.site}."
        case "stow":
            return f"{player} moves {card} from {card.character} to the backpack."
        case "place":
            return f"{player} places {card} on {target}."
        case "use" | "abandon":
            return f"{player} {action.verb}s {card}."
        case "drop":
            return f"{player} empties a backpack slot."
        case "pack":
            return f"{player} packs {card} face down."
        case "recall":
            return f"{player} takes {card} from the backpack back into hand."
        case "play":
            return f"{player} answers with {card} at {chosen}." if game.asking == "respond" else ""
        case "at":
            return f"{player} plays {chosen} at {card}."
        case "stake":
            return f"{player} lays {chosen} face down with {action.number} gold on it."
        case "move":
            return f"{player} moves {card} from {card.site} to {chosen}." if chosen else ""
        case "to":
            if game.asking == "choose-refuge":
                return f"{player} retreats to {card}."
            return f"{player} moves {chosen} from {chosen.site} to {card}."
        case "battle":
            return f"Battle at {card}."
        case "attack":
            return f"{player} sets {card} against {target}."
        case "join":
            return f"Another {card} joins the group."
        case "discard":
            return f"{player} lets {card} go, from a hand of {len(player.hand)}."
        case "keep" | "raze":
            return f"{player} {action.verb}s the structure at {card}."
    return ""


def seat_word(player: Player | None, otherwise: str = "none") -> str:
    return f"p{player.number}" if player else otherwise


def scenario_facts() -> Facts:
    facts, locations = progress(game.asking), Facts()
    for site in game.sites:
        locations.add(site.id, site_facts(site))
    facts.add("turn", seat_word(game.current))
    facts.add("winnings", winnings())
    facts.add("claimed", sorted(game.claimed))
    facts.add("in_play", game.sites)
    facts.add("location_deck", list(reversed(game.location_deck)))
    facts.add("locations", locations)
    facts.add("duel", "none")
    if game.duel:
        facts.add("duel", duel_facts(game.duel))
    for player in players:
        facts.add(seat_word(player), player_facts(player))
    return facts


def player_facts(player: Player) -> Facts:
    facts = Facts()
    facts.add("gold", player.gold)
    facts.add("hand", player.hand)
    facts.add("hand_size", len(player.hand))
    facts.add("deck", list(reversed(player.deck)))
    facts.add("deck_size", len(player.deck))
    facts.add("backpack", [item.id + ("" if item.face_down else " up") for item in player.backpack])
    facts.add("discard", player.discard)
    facts.add("removed", player.removed)
    facts.add("aside", player.aside)
    facts.add("ante", player.staked)
    facts.add("quests", player.quests)
    facts.add("collected", player.collected)
    facts.add("home", player.home.id if player.home else "none")
    facts.add("out", player.is_out)
    facts.add("army", army_size(player))
    facts.add("army_limit", army_limit(player))
    facts.add("hand_limit", hand_limit(player))
    facts.add("income", income_of(player))
    return facts


def character_word(card: Card) -> str:
    if card.face_down:
        return f"{card.id}@{card.stake}"
    return "+".join([each.id for each in [card] + card.gear])


def site_facts(site: Card) -> Facts:
    facts, built = Facts(), Facts()
    facts.add("status", "contested" if site.contested else seat_word(site.holder, "uncontrolled"))
    facts.add("items", site.gear)
    for player in players:
        facts.add(seat_word(player), [character_word(each) for each in force_at(site, player)])
    facts.add("structure", "none")
    if works := site.structure:
        built.add("card", works)
        built.add("owner", works.owner)
        built.add("holder", seat_word(works.holder))
        built.add("finished", not works.face_down)
        built.add("stake", works.stake)
        built.add("progress", works.progress)
        facts.add("structure", built)
    return facts


def duel_facts(match: Match) -> Facts:
    facts, attack, defence = Facts(), match.attack(), match.defence()
    facts.add("ratio", attack.skill - defence.skill)
    facts.add("helpers", len(match.attackers) - 1)
    facts.add("attacker", fighter_facts(match.attackers[0], attack))
    facts.add("defender", fighter_facts(match.defender, defence))
    return facts


def fighter_facts(fighter: Card, scores: Scores) -> Facts:
    facts = Facts()
    facts.add("card", fighter)
    facts.add("cs", scores.skill)
    facts.add("ep", scores.life if game.asking == "duel" else fighter.endurance)
    return facts
