"""Playing a card (which, by whom, at whom), the answers to it, and using an ability."""

from attacks import *


def playable(player: Player, actions: list[Action]) -> list[Action]:
    """Adds them to those actions. While anything waits for answers, only Tactics are."""
    for card in player.hand:
        can_be = (not game.chain or card.type == TACTIC) and has_user(player, card)
        if can_be and not any(each.card and each.card.id == card.id for each in actions):
            actions.append(Action("play", card))
    return actions


def has_user(player: Player, card: Card) -> bool:
    if card.type != TACTIC:
        requires, is_item = card.requires, card.type == ITEM
        return any(is_ready(each, is_item) and requires.fits(each) for each in player.force)
    on_use = card.tactic
    if on_use and on_use.play != "any-time":
        if not game.chain or not answers_chain(player, on_use):
            return False
        if on_use.play != "counter":
            attack = game.chain[0].ctx
            return ctx_for(card, attack.me if on_use.play == "attack" else attack.foe) is not None
    # Such a target is there for every user, or for none.
    who = on_use.target if on_use else None
    if who and not (who.is_local or who.other or who.finds(Context(player, None))):
        return False
    return any(each.is_leader and ctx_for(card, each) for each in player.force)


def is_ready(user: Card, is_item: bool) -> bool:
    """A Warlord can take Items even out of battle."""
    return user.is_leader and (user.site is not None or (is_item and user.alive))


def answers_chain(player: Player, on_use: Ability) -> bool:
    if on_use.play == "counter":
        last = game.chain[-1]
        return last.card is not None and last.card.type == TACTIC and is_enemy(player, last.ctx.you)
    attack = game.chain[0]
    if attack.card:
        return False
    if on_use.play == "attack":
        return attack.ctx.you is player and not game.attack_card
    return attack.ctx.foe.owner is player


def ctx_for(card: Card, user: Card) -> Context | None:
    """How that character would play a card that is playable, if it can."""
    if not user.is_leader or (user.site is None and not is_ready(user, card.type == ITEM)):
        return None
    on_use, foe, answers = card.tactic, None, len(game.chain) - 1
    if on_use and (on_use.play == "attack" or on_use.play == "defense"):
        attack = game.chain[0].ctx
        if user is not (attack.me if on_use.play == "attack" else attack.foe):
            return None
        foe, answers = attack.foe if user is attack.me else attack.me, 0
    if not card.requires.fits(user):
        return None
    ctx = Context(user.owner, user.site, user, foe, None, answers)
    return ctx if on_use is None or on_use.is_usable(ctx) else None


def declare_card(player: Player, card: Card) -> None:
    move(card, player.declared, quietly=True)
    game.asking, game.playing = "user", card
    user = choose(player, "by", [each for each in player.force if ctx_for(card, each)])
    ctx, on_use = ctx_for(card, user), card.on_use
    if on_use and on_use.play:
        aim(card, ctx)
        game.attack_card = game.attack_card or on_use.play == "attack"
    game.chain.append(Link(card, ctx))


def aim(card: Card, ctx: Context) -> None:
    if card.on_use.target:
        game.asking, game.playing, game.chosen = "target", card, ctx.me
        ctx.target = choose(ctx.you, "target", card.on_use.target.among(ctx))


def answer_and_resolve() -> None:
    """Each may answer, ending with the one who acted. Then the last play happens first."""
    player, passes = game.chain[-1].ctx.you, 0
    while passes < len(players):
        player, passes = players[player.number % len(players)], passes + 1
        if player.hand and not player.is_out:
            game.asking = "respond"
            action = decide(player, playable(player, [Action("done")]))
            if action.card:
                declare_card(player, known(action.card))
                passes = 0
    while game.chain:
        link = game.chain.pop()
        if link.is_cancelled:
            continue
        if link.card:
            resolve_card(link.card, link.ctx)
        else:
            strike(link.ctx.me, link.ctx.foe)


def resolve_card(card: Card, declared: Context) -> None:
    user = declared.me
    if card.type == ITEM and user.alive and card.requires.fits(user):
        equip(card, user)
    elif card.type == MINION and user.site:
        log(f"{title(card)} arrives at {user.site}.")
        enlist(card)
        put(card, user.site)
        happen_to("arrives", card)
    else:
        if card.type == TACTIC and (ctx := ctx_by_now(card, declared)):
            card.on_use.carry_out(card, ctx)
        else:
            log(f"{card} comes to nothing.")
        move(card, card.owner.discard, quietly=True)
    settle()


def ctx_by_now(tactic: Card, declared: Context) -> Context | None:
    """None if the user has left battle, or the target no longer fits."""
    user, on_use = declared.me, tactic.on_use
    if user.site is None or on_use is None:
        return None
    foe = declared.foe if declared.foe and declared.foe.site else None
    ctx = Context(declared.you, user.site, user, foe, declared.target, declared.answers)
    return None if on_use.target and not on_use.target.reaches(ctx, ctx.target) else ctx


def equip(item: Card, bearer: Card) -> None:
    """A new Item pushes out the old. The player chooses only between two unlike ones."""
    while worn := in_the_way(item, bearer):
        if len(one_of_each(worn)) > 1 and item.bulk < room_on(item.limb):
            game.asking, game.chosen = "replace", bearer
            detach(choose(bearer.owner, "drop", one_of_each(worn)), bearer)
        else:
            detach(worn[0], bearer)
    log(f"{title(bearer)} now has {item}.")
    attach(item, bearer)
    if bearer.site:
        set_off("arrives", item, Context(bearer.owner, bearer.site, bearer))


def in_the_way(item: Card, bearer: Card) -> list[Card]:
    """The Items on the body part that it needs, if they leave it no room."""
    worn = [each for each in bearer.items if item.part and each.limb == item.limb]
    return worn if worn and sum(each.bulk for each in worn) + item.bulk > room_on(item.limb) else []


def may_use(character: Card, tool: Card) -> bool:
    """Each copy of an Item can be used once in a turn, and they are offered one by one."""
    earlier = character.tools[: character.tools.index(tool)]
    is_next = character.used.count(tool.id) == sum(each.id == tool.id for each in earlier)
    return is_next and tool.on_use.is_usable(Context(character.owner, character.site, character))


def use_tool(character: Card, tool: Card) -> None:
    """It cannot be answered."""
    ctx = Context(character.owner, character.site, character)
    aim(tool, ctx)
    character.used.append(tool.id)
    tool.on_use.carry_out(tool, ctx)
    settle()
