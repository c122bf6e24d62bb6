"""The bot scores every move and takes the best. Passing scores 0."""

from bot_abilities import *


@bot
def heuristic(player: Player, actions: list[Action]) -> Action:
    look, must_act = outlook_of(player), actions[0].verb != "done"
    for stage in range(4 if game.asking == "main" else 1):
        best, most = actions[0], -1000.0
        for action in actions:
            if action.verb != "done" and stage_of(action.verb) == stage:
                # The jitter breaks ties, so that like Locus cards are attacked at random.
                points = score(look, action) - roll(1000) / 100_000
                if points > most:
                    best, most = action, points
        if most > (-1000.0 if must_act else 0.0):
            return best
    return actions[0]


def stage_of(verb: str) -> int:
    """Within a Main Phase: Gems first, then the Locus, then plays, and attacks last."""
    if game.asking != "main":
        return 0
    if verb == "play" or verb == "use" or verb == "colossus":
        return 2
    return 1 if verb == "set" else 3 if verb == "attack" else 0


def score(look: Outlook, action: Action) -> float:
    card = action.card
    if game.aiming:
        return gain_of(look, ability_of(game.aiming), game.aiming.card, card)
    if game.asking == "attack":
        return look.blow(game.chosen, look.charging(game.chosen, NO_CHANGE), action.verb, card)
    match action.verb:
        case "complete":
            return declaration_score(look)
        case "locus":
            return look.gem_chance(card)
        case "return":
            if card.type == GEM:
                return 1.0 if not look.racing and gems_in(look.me.hand) > 3 else -1.0
            return card.cost + card.level - 4.5 + 2 * (card.type != FOLLOWER)
        case "discard":
            return -keeping(look, card)
        case "gem":
            return on_colossus(look, card)
        case "set":
            return in_locus(look, card)
        case "block":
            return block_score(look, card)
        case "trick":
            return card_gain(look, card) - 0.5
        case "attack":
            return look.attack_worth(card, NO_CHANGE) + moment_gain(look, card, "attacks")
    # One answer at a time: a second would be judged as if the first were not coming.
    if game.chain and game.chain[-1].card and game.chain[-1].you is look.me:
        return -1.0
    if action.verb == "play":
        spent = 1.5 if card.type == SNAP else 0.7 if card.on_play else 0.0
        return card_gain(look, card) - price_of_points(look, card.cost, card) - spent
    return use_score(look, card, card.activated[(action.number or 1) - 1])


def card_gain(look: Outlook, card: Card) -> float:
    on_play = card.on_play
    return best_gain(look, on_play, card) if on_play else worth(card)


def moment_gain(look: Outlook, card: Card, moment: str) -> float:
    """What it gives itself for an attack is in its stats already."""
    return sum(
        best_gain(look, ability, card)
        for ability in card.abilities
        if ability.when == moment and ability.holds(look.me)
        if not (moment == "attacks" and boosts_itself(ability))
    )


def declaration_score(look: Outlook) -> float:
    """Declare when sure. Gamble on unseen cards when the odds are good or time is short."""
    sure = 1.0
    for chance in sorted([look.gem_chance(c) for c in hidden_locus(look.me)])[-options.complete :]:
        sure *= chance
    threat = sum(card.stats.crush for card in look.rival.field) + 2
    return sure - (0.02 if len(look.me.deck) <= threat else 0.6)


def price_of_points(look: Outlook, cost: int, card: Card | None) -> float:
    """It is higher if a Snap Action could no longer be paid for."""
    me = look.me
    if game.player is not me:
        return 0.1 * cost
    snaps = [c for c in me.hand if c.type == SNAP and c is not card and not levels_short(me, c)]
    if snaps and look.rival.field and me.points - cost < min(c.cost for c in snaps) <= me.points:
        return 0.25 * cost + min(0.5 + 0.5 * look.own_gem, 5.0)
    return 0.25 * cost


def use_score(look: Outlook, card: Card, ability: Ability) -> float:
    price = price_of_points(look, ability.activate.cost, None) + 0.1
    # As the opponent's turn ends it has nothing left to block, and is about to recover.
    is_idle = game.player is not look.me and any(play.occasion == "end" for play in game.chain)
    if ability.activate.sacrifice:
        price += loss(look, card)
    elif ability.activate.off and not is_idle:
        price += max(look.guard(card), 1.0)
    return best_gain(look, ability, card) - price


def block_score(look: Outlook, card: Card) -> float:
    gain = look.outcome() + battle(card, card.stats, game.attacker)
    # Keep the only answer to a flyer for the flyer, and send the least that will do.
    is_needed = card.soars and any(each.on and each.soars for each in look.rival.field)
    return gain + moment_gain(look, card, "blocks") - 0.8 * is_needed - 0.03 * worth(card)


# ---- Which cards to keep, and which to set ----


def levels_short(player: Player, card: Card) -> int:
    return max(card.level - player.level(card.colour), 0)


def unlocks(me: Player, gem: Card) -> float:
    """The worth of what one more level of its colour brings nearer."""
    total, level = 0.0, me.level(gem.colour)
    for card in me.hand:
        if card.colour == gem.colour and card.level > level:
            total += worth(card) / (card.level - level) ** 2
    for card in me.colossus:
        for ability in card.abilities:
            if ability.activate and card.colour == gem.colour and ability.activate.level > level:
                total += 3 / (ability.activate.level - level)
    return total


def keeping(look: Outlook, card: Card) -> float:
    """The worth of having it in hand."""
    me = look.me
    gems = sum(each.type == GEM and each.colour == card.colour for each in me.hand)
    if card.type == GEM:
        if look.racing:
            return 5 + worth(card)
        return (0.5 + min(unlocks(me, card), 6.0) + worth(card)) / max(gems, 1)
    total = 1 + 0.5 * worth(card)
    wait = max(card.cost - len(me.locus) - 1, 0) + 2 * max(levels_short(me, card) - gems, 0)
    for _ in range(wait):
        total *= 0.8
    return total * (0.4 if card.unique and any(each.id == card.id for each in me.field) else 1.0)


def on_colossus(look: Outlook, gem: Card) -> float:
    me = look.me
    gain = unlocks(me, gem) + worth(gem)
    if not look.racing:
        # A Gem that opens nothing is better spent as a Locus Point.
        return gain + 0.1 if gain > 0.0 or len(me.locus) >= 5 else -1.0
    return gain - look.own_gem * (1.0 if gems_in(me.hand) > 1 else 1.6) - len(me.gems) * 0.7


def in_locus(look: Outlook, card: Card) -> float:
    """A card that is no Gem still gives a point, and draws attacks away from the real ones."""
    me, size = look.me, len(look.me.locus)
    if card.type == GEM and look.racing:
        return 10 - worth(card)
    costs = [each.cost for each in me.hand if each is not card]
    if size < 3 or any(cost > size for cost in costs):
        point = 5.0 if size < 4 else 2.6
    else:
        point = 1.8 if size < 5 or sum(costs) > 2 * size else 0.6
    trap = card.is_trick and (look.racing or len(hidden_locus(me)) < size)
    crowded = len(me.hand) > options.hand_limit
    return point + 0.6 * look.racing + 1.8 * trap + 2 * crowded - keeping(look, card)
