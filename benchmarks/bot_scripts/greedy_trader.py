# A hand-written player of the duel kit, which knows its cards. It is added to the kit's script.
# Everything is counted in points, where a plain 2/2 creature is worth about 5.

WIN = 1000.0
# What a point of life is worth: LIFE, and SCARCE divided by the life that is left.
LIFE = 0.6
SCARCE = 7.0
# What it adds for attacking a creature, asks for spending a spell, and pays for being safe.
TRADE = 1.0
HOLD = 2.0
CAUTION = 0.4


@strategy
def greedy_trader(player: Player, actions: list[Action]) -> Action:
    verb = actions[-1].verb
    if verb == "block":
        return max(actions, key=lambda action: block_gain(player, action.card))
    if verb == "target":
        return max(actions, key=lambda action: aim_gain(player, action))
    if verb == "option":
        return actions[-1] if is_in_danger(player) or len(player.deck) < 4 else actions[0]
    if verb == "discard":
        return max(actions, key=lambda action: abs(action.card.cost - player.max_mana))
    fights = [action for action in actions if action.verb == "attack"]
    charges = [action for action in fights if action.target is None]
    cards = best_plays(player, [each.card for each in actions if each.verb == "play"])
    if charges and sure_damage(player, 0) >= player.next.life:
        return max(charges, key=lambda action: action.card.attack)
    if cards:
        return Action("play", max(cards, key=lambda card: urgency(card)))
    if fights:
        best = max(fights, key=lambda action: attack_gain(player, action))
        if attack_gain(player, best) > 0.0 or actions[0].verb != "done":
            return best
    return next((action for action in actions if action.verb == "use"), actions[0])


# ---- What things are worth ----


def left(card: Card) -> int:
    return card.health - card.damage


def worth(card: Card, health: int) -> float:
    if health <= 0:
        return 0.0
    power = card.attack * (1.7 if card.double_strike else 0.5 if card.defender else 1.0)
    power *= 1.0 + 0.25 * (card.flying + card.first_strike + card.lifelink + card.unblockable)
    extras = 2.5 * card.deathtouch + 1.5 * card.armour + card.regenerate + 0.5 * card.guard
    extras += 2.5 * (card.id in ("forge-mother", "spore-tender"))
    extras += 1.0 * (card.id in ("marsh-eel", "fen-witch", "bramble-hog", "torch-runner"))
    return 1.5 + 1.2 * power + 0.7 * health + extras


def full_worth(card: Card) -> float:
    return worth(card, left(card)) + 2.0 * card.shield


def wound(card: Card, amount: int, deadly: bool) -> float:
    """What its controller loses by that damage."""
    amount -= card.armour
    if amount <= 0:
        return 0.0
    if card.shield:
        return 2.0
    if kills(card, amount + card.armour, deadly):
        legacy = 4.0 if card.id == "walking-oak" else 1.5 * (card.id in ("soot-imp", "reed-darter"))
        return full_worth(card) - legacy
    return 0.7 * max(amount - card.regenerate, 0) - 1.9 * (card.id == "bramble-hog")


def kills(card: Card, amount: int, deadly: bool) -> bool:
    return (
        not card.shield and amount > card.armour and (deadly or amount - card.armour >= left(card))
    )


def life_loss(player: Player, amount: int) -> float:
    """Life counts for more, the less there is."""
    if amount >= player.life:
        return WIN
    return amount * (LIFE + SCARCE / (player.life - amount / 2))


def blow(card: Card, foe: Card) -> int:
    """The damage that it gets to deal in a fight."""
    is_first = card.first_strike or card.double_strike
    foe_is_first = foe.first_strike or foe.double_strike
    falls_early = foe_is_first and kills(card, foe.attack, foe.deathtouch)
    if falls_early and not is_first:
        return 0
    return card.attack * (2 if card.double_strike and not falls_early else 1)


def fight_gain(attacker: Card, defender: Card) -> float:
    dealt, taken = blow(attacker, defender), blow(defender, attacker)
    gain_ = wound(defender, dealt, attacker.deathtouch) - wound(
        attacker, taken, defender.deathtouch
    )
    if attacker.trample and dealt > left(defender):
        gain_ += life_loss(defender.controller, dealt - left(defender))
    return gain_ + 0.5 * (dealt * attacker.lifelink - taken * defender.lifelink)


# ---- Combat ----


def punch(card: Card) -> int:
    return card.attack * (2 if card.double_strike else 1)


def ready(player: Player) -> list[Card]:
    return [
        card
        for card in player.field
        if not (card.exhausted or card.defender or card.attacks) and (card.settled or card.haste)
    ]


def through(attackers: list[Card], walls: list[Card], bonus: int) -> int:
    """The damage that gets past them. Guards must be killed, and the rest block the largest."""
    walls = walls.copy()
    rest = sorted(attackers, key=lambda card: -punch(card))
    for guard in [card for card in walls if card.guard]:
        walls.remove(guard)
        health = left(guard)
        for card in [card for card in reversed(rest) if can_stop(guard, card)]:
            if health > 0:
                health -= max(punch(card) + bonus - guard.armour, 0)
                rest.remove(card)
    total = 0
    for card in rest:
        able = [wall for wall in walls if can_stop(wall, card) and not card.unblockable]
        total += card.id == "torch-runner"
        if able:
            wall = min(able, key=lambda each: each.flying or each.reach)
            walls.remove(wall)
            total += max(card.attack + bonus - left(wall), 0) * card.trample
        else:
            total += punch(card) + bonus
    return total


def standing_walls(player: Player) -> list[Card]:
    return [card for card in player.field if card.guard or not (card.exhausted or card.has_blocked)]


def sure_damage(player: Player, bonus: int) -> int:
    return through(ready(player), standing_walls(player.next), bonus)


def threat(player: Player, without: Card | None) -> int:
    """What the rival can deal in their next turn."""
    foes = [card for card in player.next.field if not (card.defender or card.frozen)]
    walls = [card for card in player.field if card.guard or not (card.exhausted or card is without)]
    return through(foes, walls, 0)


def is_in_danger(player: Player) -> bool:
    return threat(player, None) + 3 >= player.life


def attack_gain(player: Player, action: Action) -> float:
    card, target, rival = action.card, action.target, player.next
    before = threat(player, None)
    after = before if card.vigilance else threat(player, card)
    if target:
        gain_ = fight_gain(card, target) + TRADE
        if kills(target, blow(card, target), card.deathtouch):
            after = max(after - punch(target), 0)
        else:
            gain_ += teamwork(player, card, target)
    else:
        gain_ = life_loss(rival, punch(card)) + 2.5 * (card.id == "marsh-eel")
        gain_ += 0.5 * card.attack * card.lifelink
        for blocker in blockers(rival, card):
            gain_ = min(gain_, fight_gain(card, blocker))
    return gain_ + CAUTION * (life_loss(player, before) - life_loss(player, after))


def teamwork(player: Player, card: Card, target: Card) -> float:
    """What is gained if a second creature then finishes the target off."""
    dealt = 0 if target.shield else max(blow(card, target) - target.armour, 0)
    best = 0.0
    for other in ready(player):
        can_reach = not target.flying or other.flying or other.reach
        if other is not card and can_reach and not kills(target, other.attack, other.deathtouch):  # noqa: SIM102
            if dealt + blow(other, target) - target.armour >= left(target):
                cost = wound(other, blow(target, other), target.deathtouch)
                best = max(best, worth(target, left(target) - dealt) - cost - LIFE * other.attack)
    return best


def block_gain(player: Player, blocker: Card | None) -> float:
    attacker = next(card for card in player.next.field if card.attacking)
    walls = [card for card in standing_walls(player) if card is not blocker]
    later = through(ready(player.next), walls, 0)
    if blocker is None:
        dealt = punch(attacker)
        return -life_loss(player, dealt + later) - dealt * 0.01 - 2.5 * (attacker.id == "marsh-eel")
    return -fight_gain(attacker, blocker) - life_loss(player, later)


# ---- Playing cards ----


def best_plays(player: Player, cards: list[Card]) -> list[Card]:
    """Those that together make the most of the mana."""
    held = [card for card in player.hand if any(card.id == each.id for each in cards)]
    totals = [0.0 for _ in range(player.mana + 1)]
    plans: list[list[Card]] = [[] for _ in range(player.mana + 1)]
    for card in held:
        gain_ = play_gain(player, card)
        for mana in range(player.mana, card.cost - 1, -1):
            if totals[mana - card.cost] + gain_ > totals[mana]:
                totals[mana] = totals[mana - card.cost] + gain_
                plans[mana] = plans[mana - card.cost] + [card]
    return [card for card in cards if any(card.id == each.id for each in plans[-1])]


def urgency(card: Card) -> int:
    """Creatures that help spells come first, then spells that draw, and Stoke the Fires last."""
    if card.id in ("bellows-hand", "fen-witch"):
        return 30
    if card.id in ("stoke-the-fires", "lamp-carrier", "tooth-and-claw"):
        return -1
    return 20 if card.id in ("read-the-ripples", "undertow") else card.cost


def play_gain(player: Player, card: Card) -> float:
    rival, boost = player.next, sum(each.spell_damage for each in player.field)
    foes = [foe for foe in rival.field if can_target(foe, player)]
    aimed = max([harm(player, card, foe) for foe in foes] + [0.0])
    short = rival.life - sure_damage(player, 0)
    match card.id:
        case "spark":
            return WIN if short <= 2 + boost else aimed - HOLD
        case "kiln-blast":
            return WIN if short <= 2 + boost else aimed + life_loss(rival, 2 + boost) - HOLD
        case "stoke-the-fires":
            if sure_damage(player, 2) >= rival.life:
                return WIN
            return 2.0 * len(ready(player)) - 1.0
        case "read-the-ripples":
            return 6.0 if is_in_danger(player) else 3.0 if len(player.hand) < 8 else 0.0
        case "the-dam-breaks":
            swept = sum([wound(foe, 2 + boost, False) for foe in rival.field])
            return swept - (0.0 if is_in_danger(player) else 2 * HOLD)
        case "sudden-growth":
            return WIN if short <= 2 and short < rival.life else 3.8 + 0.7 * bool(ready(player))
        case "undertow" | "strangling-vines" | "tooth-and-claw":
            return aimed - HOLD
        case "ashwing-drake":
            aimed = sum([wound(foe, 1, False) for foe in rival.field])
        case "pack-leader":
            aimed = 4.5
        case "acorn-hoarder":
            aimed = 3.0 if player.max_mana < 6 else 0.5
        case "lamp-carrier":
            aimed = 2.5 * (len(player.hand) <= 4)
        case "cinder-fox":
            aimed = WIN if short <= 1 and not standing_walls(rival) else 0.5
    return full_worth(card) + aimed


def harm(player: Player, source: Card, foe: Card) -> float:
    """What the card's ability gains when it is aimed at that enemy."""
    boost = sum(each.spell_damage for each in player.field)
    match source.id:
        case "spark":
            return wound(foe, 2 + boost, False)
        case "glass-salamander":
            return wound(foe, 2, False)
        case "kiln-blast":
            return wound(foe, 4 + boost, False)
        case "weir-keeper":
            return 0.7 * punch(foe) * (not foe.frozen)
        case "undertow":
            if foe.is_token:
                return full_worth(foe) + 2.5
            again = foe.id in ("glass-salamander", "pack-leader", "ashwing-drake", "weir-keeper")
            return 1.5 + 1.3 * foe.cost - 0.7 * foe.damage - 3.0 * again
        case "strangling-vines":
            return wound(foe, 99, True) + 6.0 * foe.shield if left(foe) <= 3 else 0.0
        case "tooth-and-claw":
            return max([brawl(own, foe) for own in player.field] + [-WIN])
    return 0.0


def brawl(own: Card, foe: Card) -> float:
    return wound(foe, own.attack, own.deathtouch) - wound(own, foe.attack, foe.deathtouch)


def aim_gain(player: Player, action: Action) -> float:
    source, card, rival = asking_card(), action.card, player.next
    if source is None:
        return 0.0
    if card is None:
        burn = 2 + sum(each.spell_damage for each in player.field)
        if action.player is not rival:
            return -WIN
        return WIN if sure_damage(player, 0) + burn >= rival.life else life_loss(rival, burn)
    if source.id == "tooth-and-claw":
        foes = [foe for foe in rival.field if can_target(foe, player)]
        if card.controller is player:
            return max([brawl(card, foe) for foe in foes] + [-WIN])
        # The fighter is the one that was best a moment ago.
        fighter = max(player.field, key=lambda own: max([brawl(own, foe) for foe in foes]))
        return brawl(fighter, card)
    if card.controller is not player:
        return harm(player, source, card)
    if source.id != "sudden-growth":
        return -WIN
    return 5.0 * (card in ready(player)) + 2.0 * (card.flying or card.trample) + 0.3 * left(card)
