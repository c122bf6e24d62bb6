"""What must hold at every decision. `rules check` tests these, and so does every scenario."""

from table import *


@invariant
def locations() -> None:
    assert len(one_of_each(game.sites)) == len(game.sites), "A location is in play twice."


@invariant
def control() -> None:
    for site in game.sites:
        ruler = site.ruler
        assert ruler is None or not ruler.is_out, f"A player who is out controls {site}."
        if game.asking and not site.is_home and len({each.team for each in site.characters}) == 1:
            is_theirs = ruler is not None and ruler.team == site.characters[0].team
            assert is_theirs, f"The only force at {site} does not control it."


@invariant
def home_base() -> None:
    for player in players:
        if player.home and player.warlord.alive:
            assert player.home.ruler is player, f"The Home base {player.home} has changed hands."
            held = [site for site in game.sites if site.owner is player and site.ruler is player]
            assert player.home.is_locked == (len(held) > 1), f"The lock of {player.home} is wrong."


@invariant
def presence() -> None:
    standing = [each for each in game.characters if each.site]
    for each in standing:
        is_there = each.alive and each.owner.warlord.alive and each in each.site.characters
        assert is_there, f"{title(each)} should not be in battle at {each.site}."
    placed = sum(len(site.characters) for site in game.sites)
    assert len(standing) == placed, "A character is at two locations, or in no force."
    assert len(game.characters) == sum(len(each.force) for each in players), "One is in no force."


@invariant
def warlord() -> None:
    for player in players:
        if game.turns and game.asking and player.warlord.alive and player.warlord.site is None:
            assert has_warrior(player), f"{player}'s Warlord is out of battle with no Warrior left."


@invariant
def health() -> None:
    for each in game.characters:
        if each.alive:
            left = health_of(each)
            assert 0 < left <= each.full_health, f"{title(each)} is alive with {left} health."


@invariant
def corruption() -> None:
    for each in game.characters:
        # A card may print more than the options allow.
        taint, most = each.taint or 0, max(options.most_corruption, each.corruption or 0)
        assert 0 <= taint <= most, f"{title(each)} has corruption {taint}."
        assert taint or not each.was_corrupt, f"{title(each)} has become pure again."


@invariant
def experience() -> None:
    for each in game.characters:
        paid = each.levels * options.level_cost + each.experience
        assert paid == each.earned, f"The levels of {title(each)} do not match its deeds."
        cap = max(each.first_defense, defense_cap(each))
        assert each.stats[DEFENSE] <= cap, f"{title(each)} has levelled past the cap on defense."


@invariant
def minion() -> None:
    for each in game.characters:
        if each.type == MINION:
            assert not (each.earned or each.items), f"{title(each)} has experience or an Item."


@invariant
def items() -> None:
    for each in game.characters:
        for item in each.items:
            bulk = sum(other.bulk for other in each.items if other.limb == item.limb)
            fits = not item.part or bulk <= room_on(item.limb)
            assert fits, f"{title(each)} has too many Items for its {item.limb}."
    borne = sum(len(each.items) for each in game.characters if each.alive)
    assert borne == sum(len(each.equipment) for each in players), "An Item has no bearer."


@invariant
def turn() -> None:
    for each in game.characters:
        has_acted = each.attacked or each.travelled
        assert each.owner is game.player or not has_acted, f"{title(each)} acted out of turn."
    if game.asking == "act":
        waits = len(game.chain) + len(game.triggered) + sum(len(p.declared) for p in players)
        assert waits == 0, "The turn goes on with something still unresolved."


@invariant
def movement() -> None:
    if game.asking == "move":
        one = game.chosen
        assert not (one.moved or one.rooted), f"{title(one)} moves with no move left."


@invariant
def portal() -> None:
    if game.asking == "portal":
        assert not any(each.portalled for each in game.characters), "A second portal is opened."


@invariant
def attack() -> None:
    if game.asking == "defender":
        assert not game.chosen.attacked, f"{title(game.chosen)} attacks twice."
    if game.asking == "respond" and game.chain[0].card is None:
        attacker, defender = game.chain[0].ctx.me, game.chain[0].ctx.foe
        is_fair = attacker.site is defender.site and attacker.team != defender.team
        assert is_fair, f"{title(attacker)} attacks {title(defender)}, which is no enemy beside it."
        deeds = [link.card.on_use for link in game.chain[1:]]
        assert sum(each.play == "attack" for each in deeds if each) < 2, "It has two attack cards."
