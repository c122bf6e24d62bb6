"""Find the abilities that a moment sets off, and make them happen in the players' order."""

from totals import *


@dataclass(eq=False)
class Reaction:
    ability: Ability
    ctx: Context


def set_off(found: list[Reaction], ability: Ability, ctx: Context) -> None:
    """A location that nobody controls has no "you", so it can only act on the fighters."""
    can_act = ctx.you is not None or any(effect.is_for_duels() for effect in ability.do)
    if can_act and ability.times(ctx.source, ctx.character, ctx.foe, ctx.side):
        found.append(Reaction(ability, ctx))


def to_moment(moment: str, player: Seat | None = None, site: Card | None = None) -> list[Reaction]:
    """Of all cards in play, or of one player's, or of theirs at one location."""
    found: list[Reaction] = []
    for each in LISTENERS[MOMENT]:
        source = each.source
        is_meant = player is None or (source.holder is player and site in (None, source.site))
        if is_meant and each.ability.when == moment and each.is_at_work():
            set_off(found, each.ability, ctx_for(source, source.character))
    return found


def to_character(moment: str, character: Card, foe: Card | None, side: str) -> list[Reaction]:
    found: list[Reaction] = []
    for each in LISTENERS[MOMENT]:
        if each.ability.when == moment and each.is_about(character):
            set_off(found, each.ability, ctx_for(each.source, character, foe, side))
    return found


def seats_to_wait(player: Seat | None) -> int:
    first = game.current.number if game.current else 1
    return ((player.number if player else 0) - first) % len(players)


def react(reactions: list[Reaction]) -> None:
    """All were set off together, so each happens even if its card has left play meanwhile."""
    if len(reactions) > 1:
        reactions.sort(key=lambda each: seats_to_wait(each.ctx.you))
    for each in reactions:
        ctx = each.ctx
        fired(ctx.source, each.ability.nth)
        log(f"{ctx.you}'s {ctx.source} takes effect." if ctx.you else f"{ctx.source} takes effect.")
        for effect in each.ability.do:
            if ctx.you or effect.is_for_duels():
                effect.happen(ctx)


def arrive_together(cards: list[Card]) -> None:
    found: list[Reaction] = []
    for card in cards:
        for ability in card.abilities:
            if ability.when == "arrives" and card.in_play:
                set_off(found, ability, ctx_for(card, card.character))
    react(found)


def use_item(item: Card, fighter: Card | None, foe: Card | None, side: str) -> None:
    """Spend it from the backpack."""
    show(item)
    found: list[Reaction] = []
    for ability in item.abilities:
        if ability.when == "used":
            set_off(found, ability, ctx_for(item, fighter, foe, side))
    react(found)
    discard_card(item)


def to_death(character: Card, foe: Card | None, side: str) -> list[Reaction]:
    """What its death sets off. A foe that still stands has won a duel."""
    found = to_character("dies", character, foe, side)
    if foe and foe.endurance > 0:
        found += to_character("wins", foe, character, other_side(side))
        for quest in foe.holder.quests:
            for goal in quest.goals:
                duels = goal.win_duels
                if duels and (duels.against is None or duels.against.matches(character)):
                    quest.duels_won += 1
    return found


def bury(dead: list[Card], reactions: list[Reaction]) -> None:
    for character in dead:
        log(f"{character.holder}'s {character} dies.")
        discard_card(character)
    react(reactions)
