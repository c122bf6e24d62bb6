"""What follows by itself from any move: deaths, abilities, captures, levels and the end."""

from table import *


def settle() -> None:
    captured: list[Card] = []
    spent: list[Trigger] = []
    while True:
        if game.may_bury:
            bury()
        if not game.triggered:
            change_control(captured)
            if not game.triggered:
                break
        resolve_triggered(spent)
    if not (captured or game.may_level):
        return
    levels = take_levels()
    for site in reversed([site for site in captured if plunder(site)]):
        share(site.ruler, site)
        spend(take_levels())
    spend(levels)


def resolve_triggered(spent: list[Trigger]) -> None:
    """None sets itself off again, or a death that revives and kills would never end."""
    batch = [each for each in game.triggered if not any(is_same(each, old) for old in spent)]
    game.triggered = []
    spent.extend(batch)
    for player in starting_with(game.player):
        for each in batch:
            if each.ctx.you is player and not player.is_out:
                log(f"{each.source} takes effect for {player}.")
                for ability in each.source.abilities:
                    if ability.nth == each.nth:
                        ability.carry_out(each.source, each.ctx)


def is_same(one: Trigger, other: Trigger) -> bool:
    is_alike = one.nth == other.nth and one.source.id == other.source.id
    return is_alike and one.ctx.me is other.ctx.me and one.ctx.site is other.ctx.site


# ---- Death and winning ----


def bury() -> None:
    game.may_bury = False
    if not any(each.wounds >= each.full_health and each.alive for each in game.characters):
        return
    for each in [each for each in game.characters if each.alive and health_of(each) <= 0]:
        log(f"{title(each)} is killed.")
        happen_to("dies", each)
        take_out(each, each.owner.discard)
    beaten = [player for player in players if not player.warlord.alive and not player.is_out]
    for player in beaten:
        eliminate(player)
    left = [player for player in players if player.warlord.alive]
    if not any(is_enemy(left[0], player) for player in left):
        game.asking = ""
        if not left:
            log("The last Warlords have died together.")
            tie("all_dead")
        log(f"Every enemy Warlord is dead. Victory: {' and '.join([f'{each}' for each in left])}.")
        win(left, "warlord")
    lose(beaten, "warlord")
    for player in left:
        if player.warlord.site is None and not has_warrior(player):
            put(player.warlord, player.home)
            log(f"{title(player.warlord)} has no Warrior left, and enters battle at {player.home}.")


def eliminate(player: Player) -> None:
    for each in player.force:
        if each.site:
            take_out(each, player.discard)
    set_plot_aside(player)
    for site in game.sites:
        if site.ruler is player:
            site.ruler = None
    review_locks()


# ---- Battlefields ----


def change_control(captured: list[Card]) -> None:
    """Adds the Battlefields that are taken from another force."""
    for site in game.sites:
        if not site.characters or site.is_home:
            continue
        loser, first = site.ruler, site.characters[0]
        if (loser and loser.team == first.team) or has_enemy(first.owner, site):
            continue
        present = [each.owner for each in site.characters]
        player = next(player for player in starting_with(game.player) if player in present)
        site.ruler = player
        review_locks()
        log(f"{player} takes control of {site}.")
        if loser:
            captured.append(site)
            set_off_around("captures", Context(player, site))
            for each in site.characters:
                if each.owner is player:
                    set_off_own("captures", each, Context(player, site, each))


def plunder(site: Card) -> bool:
    """A force earns experience once for each Battlefield, and not with Minions alone."""
    if not leaders_at(site.ruler, site) or site.ruler.number in site.plundered_by:
        return False
    site.plundered_by.append(site.ruler.number)
    return True


# ---- Experience and levels ----


def share(player: Player, site: Card) -> None:
    left = options.capture_experience
    while left:
        game.asking = "share"
        action = decide(player, awards(leaders_at(player, site), left))
        teach(action.card, action.number)
        left -= action.number


def awards(leaders: list[Card], left: int) -> list[Action]:
    least = 1 if len(leaders) > 1 else left
    return [Action("award", each, number=n) for each in leaders for n in range(least, left + 1)]


def take_levels() -> list[Card]:
    """Gives each character once for each level that it has paid for."""
    levels: list[Card] = []
    cost, game.may_level = options.level_cost, False
    for each in game.characters:
        while each.experience >= cost and not each.owner.is_out:
            each.experience -= cost
            each.levels += 1
            levels.append(each)
            log(f"{title(each)} gains a level.")
    return levels


def spend(levels: list[Card]) -> None:
    for each in reversed(levels):
        game.asking, game.chosen = "raise", each
        raised = may_choose(each.owner, "raise", raisable(each))
        if raised == "health":
            each.full_health += 1
        elif raised:
            each.stats[STATS.index(raised) - 1] += 1
        game.asking = "learn"
        if talent := may_choose(each.owner, "learn", options.talents):
            each.ranks[talent] = each.ranks.get(talent, 0) + 1


def raisable(character: Card) -> list[str]:
    is_capped = character.stats[DEFENSE] >= defense_cap(character)
    return [name for name in STATS if not (is_capped and name == "defense")]
