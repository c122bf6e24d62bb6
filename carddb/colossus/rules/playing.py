"""Playing cards and abilities: paying, aiming, X-Play, and the abilities that wait for a moment."""

from table import *


def may_play(card: Card, player: Player) -> bool:
    """All but its timing and its Locus Cost."""
    if card.level and player.level(card.colour) < card.level:
        return False
    if card.unique and any(other.id == card.id for other in player.field):
        return False
    on_play = card.on_play
    return on_play is None or on_play.is_usable(card)


def may_activate(card: Card, ability: Ability) -> bool:
    player, price = card.controller, ability.activate
    if price.cost > player.points or price.level > player.level(card.colour):
        return False
    return (not price.off or (card.on and card.is_settled)) and ability.is_usable(card)


def plays(player: Player, in_x_play: bool) -> list[Action]:
    """The cards and the Followers' abilities that a player can declare."""
    points = player.points
    cards = [
        card
        for card in player.hand
        if card.cost <= points and (card.type == SNAP or not (in_x_play or card.type == GEM))
    ]
    actions = [Action("play", card) for card in one_of_each(cards) if may_play(card, player)]
    for card in player.field:
        for ability in card.abilities:
            if ability.activate and may_activate(card, ability):
                number = card.activated.index(ability) + 1 if len(card.activated) > 1 else None
                actions.append(Action("use", card, number=number))
    return actions


def declare(player: Player, action: Action) -> None:
    """Take one of `plays`, or a `colossus` action."""
    card = known(action.card)
    if action.verb == "play":
        move(card, game.waiting)
        pay(player, card.cost)
        declare_card(card)
    else:
        aim(Play(player, card, card.activated[known(action.number or 1) - 1].nth))


def declare_card(card: Card) -> None:
    on_play = card.on_play
    aim(Play(card.controller, card, on_play.nth if on_play else -1, whole=True))


def ability_of(play: Play) -> Ability | None:
    return next((each for each in play.card.abilities if each.nth == play.nth), None)


def aim(play: Play) -> None:
    """Then it waits in X-Play, unless it is a Colossus's ability or waited for a moment."""
    ability, card = ability_of(play), play.card
    # A Locus Trick may have been its own only target. It then resolves without one.
    if ability and ability.aims_at(card):
        game.asking, game.aiming = "target", play
        play.target = decide(play.you, ability.aims_at(card)).card
        game.aiming = None
    price = ability.activate if ability else None
    if price:
        pay(play.you, price.cost)
    if price and card.type == FOLLOWER:
        game.chain.append(play)
        if price.off:
            card.on = False
            note_fleet(card)
        if price.sacrifice:
            destroy_follower(card)
        review()
    elif play.whole:
        game.chain.append(play)
    else:
        resolve_play(play)


def note_fleet(card: Card) -> None:
    for ability in card.abilities:
        if ability.fleet and card.new:
            fired(card, ability.nth)


def settle() -> None:
    """Go through any X-Play. Then come the abilities that wait, the turn player's first."""
    while game.chain or game.triggered:
        if game.chain:
            x_play()
            continue
        play = min(game.triggered, key=lambda each: each.you is not game.player)
        game.triggered.remove(play)
        ability = ability_of(play)
        if not ability.aims() or ability.aims_at(play.card):
            log(f"{play.you}'s {play.card} takes effect.")
            aim(play)


def x_play() -> None:
    """The players answer in turn. When both have passed, all resolves, the last play first."""
    player, passes = game.chain[-1].you, 0
    while passes < 2:
        player, passes = player.next, passes + 1
        game.asking = "respond"
        if action := may_decide(player, plays(player, True)):
            declare(player, action)
            passes = 0
    while game.chain:
        resolve_play(game.chain.pop())


def resolve_play(play: Play) -> None:
    card = play.card
    if card is None:
        return
    if ability := ability_of(play):
        carry_out(play, card, ability)
    if play.whole and card.type == FOLLOWER:
        log(f"{card} arrives.")
        enter_field(card, play.you)
        set_off("arrives", card)
    elif play.whole:
        move(card, play.you.discard, quietly=True)
    review()
    discard_down(play.you.next)


def carry_out(play: Play, card: Card, ability: Ability) -> None:
    if ability.aims() and not any(is_aimed(each, play.target) for each in ability.aims_at(card)):
        log(f"{card} has lost its target, and does nothing.")
        return
    if game.chain:
        log(f"{card} resolves.")
    fired(card, ability.nth)
    ctx = Context(play.you, play.target, ability.subjects(card, play.target))
    for effect in ability.do:
        effect.happen(ctx)


def is_aimed(action: Action, target: Card | None) -> bool:
    """One copy in a Discard Pile is as good as another."""
    if action.verb == "take" and target:
        return action.card.id == target.id
    return action.card is target


def discard_down(player: Player) -> None:
    while player.to_discard > 0 and player.hand:
        game.asking = "discard"
        move(choose(player, "discard", one_of_each(player.hand)), player.discard)
        player.to_discard -= 1
    player.to_discard = 0
