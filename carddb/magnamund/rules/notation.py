"""How scenarios write moves and facts, and how replays tell moves."""

from quests import *


def word_for(card: Card) -> str:
    """A player's second Giak in play is giak#2."""
    held = [each for each in cards_in_play() if each.holder is card.holder]
    return copy_name(card, sorted(held, key=lambda each: each.arrival))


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


def scenario_facts() -> Facts:
    return Facts(
        progress(game.asking),
        by_seat([player_facts(player) for player in players]),
        turn=game.current,
        winnings=winnings(),
        claimed=sorted(game.claimed),
        in_play=game.sites,
        location_deck=list(reversed(game.location_deck)),
        locations={site.id: site_facts(site) for site in game.sites},
        duel=duel_facts(game.duel) if game.duel else None,
    )


def player_facts(player: Player) -> Facts:
    return Facts(
        pile_facts([player.hand, player.deck, player.discard, player.removed]),
        pile_facts([player.aside, player.quests, player.collected]),
        gold=player.gold,
        backpack=[item.id + ("" if item.face_down else " up") for item in player.backpack],
        ante=player.staked,
        home=player.home,
        out=player.is_out,
        army=army_size(player),
        army_limit=army_limit(player),
        hand_limit=hand_limit(player),
        income=income_of(player),
    )


def character_word(card: Card) -> str:
    if card.face_down:
        return f"{card.id}@{card.stake}"
    return "+".join([each.id for each in [card] + card.gear])


def site_facts(site: Card) -> Facts:
    forces = [[character_word(each) for each in force_at(site, player)] for player in players]
    facts = Facts(by_seat(forces), status=site.holder, items=site.gear, structure=None)
    if site.contested or site.holder is None:
        facts.add("status", "contested" if site.contested else "uncontrolled")
    if works := site.structure:
        state = Facts(finished=not works.face_down, stake=works.stake, progress=works.progress)
        facts.add("structure", Facts(state, card=works, owner=works.owner, holder=works.holder))
    return facts


def duel_facts(match: Match) -> Facts:
    return Facts(
        ratio=match.attack().skill - match.defence().skill,
        helpers=len(match.attackers) - 1,
        attacker=fighter_facts(match.attackers[0], match.attack()),
        defender=fighter_facts(match.defender, match.defence()),
    )


def fighter_facts(fighter: Card, scores: Scores) -> Facts:
    life = scores.life if game.asking == "duel" else fighter.endurance
    return Facts(card=fighter, cs=scores.skill, ep=life)
