"""What the rules and the abilities do to characters, locations and decks."""

from words import *


@dataclass(eq=False)
class Link:
    """A card that waits for answers, or with no card an attack by `ctx.me` on `ctx.foe`."""

    card: Card | None
    ctx: Context
    is_cancelled: bool = False


@dataclass(eq=False)
class Trigger:
    """An ability that has been set off."""

    source: Card
    nth: int
    ctx: Context


def title(character: Card) -> str:
    return f"{character.owner}'s {character}"


# ---- Locations ----


def add_site(card: Card, is_home: bool) -> None:
    player = card.owner
    move(card, game.sites)
    card.is_home, card.ruler, card.team = is_home, player, player.team
    card.number = card.realm = len(game.sites) - 1
    card.boosts = boosts_of(card, None)
    for site in game.sites:
        if site is not card and site.world == card.world:
            card.realm = site.realm
            card.neighbours.append(site)
            site.neighbours.append(card)
    if is_home:
        player.home = card
    review_locks()


def review_locks() -> None:
    """A Home base is locked while its owner controls any Battlefield that they placed."""
    for player in players:
        if player.home:
            player.home.is_locked = any(
                site.ruler is player and site.owner is player and not site.is_home
                for site in game.sites
            )


def may_enter(player: Seat, site: Card) -> bool:
    return not site.is_locked or site.team == player.team


def put(character: Card, site: Card | None) -> None:
    if character.site:
        character.site.characters.remove(character)
    character.site = site
    if site:
        site.characters.append(character)


def has_enemy(player: Seat, site: Card) -> bool:
    return any(each.team != player.team for each in site.characters)


def is_attackable(player: Seat, character: Card) -> bool:
    return character.team != player.team and (character.guards or not is_guarded(character))


def is_guarded(character: Card) -> bool:
    """Where a force has a character with Guard, its others cannot be attacked."""
    return any(each.guards and each.owner is character.owner for each in character.site.characters)


# ---- Characters ----


def enlist(card: Card) -> None:
    """It joins its owner's force, at no location as yet."""
    if card.pile is not card.owner.force:
        move(card, card.owner.force)
    game.characters.append(card)
    card.alive, card.is_leader, card.team = True, card.type != MINION, card.owner.team
    card.full_health, card.stats = card.health, [card.attack, card.defense, card.command, 1]
    card.ranks, card.first_defense = card.talents.copy(), card.defense
    set_corruption(card, card.corruption)
    review(card)


def set_corruption(character: Card, corruption: int | None) -> None:
    character.taint = corruption
    character.was_corrupt = character.was_corrupt or bool(corruption)


def boosts_of(card: Card, origin: Card | None) -> list[Boost]:
    return [
        Boost(which, amount, each.who, each.if_, each.per, card, each.nth, origin)
        for each in card.abilities
        if each.boost
        for which in range(DAMAGE + 1)
        if (amount := each.boost.at(which))
    ]


def review(character: Card) -> None:
    """When it or one of its Items comes or goes: note what their abilities do for as long."""
    character.boosts, character.guards, character.tools = [], False, []
    drop_auras(character)
    for card in [character] + character.items if character.alive else []:
        for boost in boosts_of(card, character):
            if boost.who:
                add_aura(boost)
            else:
                character.boosts.append(boost)
        for ability in card.abilities:
            character.guards = character.guards or ability.guard
            if ability.use:
                character.tools.append(card)


def add_aura(boost: Boost) -> None:
    you, side = boost.source.owner, boost.who.side
    for player in players:
        if not side or (player is you if side == "yours" else is_enemy(you, player)):
            player.auras.append(boost)


def drop_auras(card: Card) -> None:
    """Those of a Plot, or of a character and its Items."""
    for player in players:
        player.auras = [each for each in player.auras if (each.origin or each.source) is not card]


def rest(character: Card) -> None:
    """Forget its moves, its attack and whatever it got "this turn"."""
    character.bonus = NO_CHANGE
    character.attacked = character.moved = character.rooted = False
    character.travelled = character.portalled = False


def has_warrior(player: Seat) -> bool:
    return any(each.alive and each.type == WARRIOR for each in player.force)


def health_of(character: Card) -> int:
    return character.full_health - character.wounds


def wound(character: Card, amount: int) -> None:
    character.wounds += amount
    game.may_bury = True
    log(f"{title(character)} takes {amount} damage and has {max(health_of(character), 0)} health.")


def teach(character: Card, experience: int) -> None:
    if experience and character.is_leader:
        character.experience += experience
        character.earned += experience
        game.may_level = True
        log(f"{title(character)} gains {experience} experience.")


def attach(item: Card, bearer: Card) -> None:
    move(item, bearer.owner.equipment)
    bearer.items.append(item)
    review(bearer)


def detach(item: Card, bearer: Card) -> None:
    log(f"{title(bearer)} loses {item}.")
    bearer.items.remove(item)
    move(item, item.owner.discard)
    review(bearer)


def take_out(character: Card, pile: Pile) -> None:
    """A Minion goes to that pile. A Warrior keeps its levels, in case it returns."""
    while character.items:
        detach(character.items[0], character)
    put(character, None)
    character.alive = False
    review(character)
    if not character.is_leader:
        game.characters.remove(character)
        # An ability that its death sets off may still count these.
        ranks, taint = character.ranks, character.taint
        move(character, pile)
        character.ranks, character.taint = ranks, taint


# ---- Decks and Plots ----


def take_from_deck(player: Seat, pile: Pile, count: int) -> None:
    """An empty deck is made anew from the discard pile, but only once in a turn."""
    for _ in range(count):
        if not player.deck:
            if player.reshuffled == game.turns or not player.discard:
                return
            player.reshuffled = game.turns
            recycle_discard(player)
        deal(player.deck, pile)


def lay_plot(player: Seat) -> None:
    for plot in player.plot:
        for boost in boosts_of(plot, None):
            add_aura(boost)


def set_plot_aside(player: Seat) -> None:
    for plot in player.plot:
        log(f"{player}'s Plot, {plot}, is set aside.")
        drop_auras(plot)
        move(plot, player.aside)


# ---- Setting abilities off ----


def set_off(event: str, card: Card, ctx: Context) -> None:
    for ability in card.abilities:
        if ability.when and ability.when == event and ability.holds(ctx):
            game.triggered.append(Trigger(card, ability.nth, ctx))


def set_off_own(event: str, character: Card, ctx: Context) -> None:
    set_off(event, character, ctx)
    for item in character.items:
        set_off(event, item, ctx)


def set_off_around(event: str, ctx: Context) -> None:
    """The abilities of the location, if it is yours, and of your Plot."""
    if ctx.site.ruler is ctx.you:
        set_off(event, ctx.site, ctx)
    for plot in ctx.you.plot:
        set_off(event, plot, ctx)


def happen_to(event: str, character: Card, foe: Card | None = None) -> None:
    if character.site:
        ctx = Context(character.owner, character.site, character, foe)
        set_off_own(event, character, ctx)
        set_off_around(event, ctx)
