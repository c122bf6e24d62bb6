"""Where the bot sends each character, and what the turn's portal carries.

A set of worlds is a number with a bit for each, and so is a set of movers.
"""

from bot_values import *

STAY = 0.05


@dataclass(eq=False)
class Foe:
    figure: Card
    armour: int
    value: float


@dataclass(eq=False)
class Goal:
    """A location, and what it is worth. An empty one is worth more to a leader than to a Minion."""

    place: Card
    bit: int
    value: float
    for_leader: float = 0.0


@dataclass(eq=False)
class Mover:
    """With what it could do where it stands and elsewhere, and where it is sent for now."""

    figure: Card
    here: float
    goals: list[Goal]
    walks: int
    goal: Card
    reach: int = 0
    gain: float = 0.0
    is_sent: bool = False


@dataclass(eq=False)
class March:
    me: Seat
    movers: list[Mover]
    prizes: list[Goal]

    def send(self, able: int, beyond: int) -> float:
        """Those who are `able` may take the portal to the world `beyond`. Gives the whole gain."""
        total, reached = 0.0, 0
        for at, each in enumerate(self.movers):
            each.reach = each.walks | beyond if able >> at & 1 else each.walks
            each.goal, each.gain, each.is_sent = each.figure.site, each.here + STAY, False
            for goal in each.goals:
                if goal.value > each.gain and each.reach & goal.bit:
                    each.goal, each.gain = goal.place, goal.value
            total, reached = total + each.gain, reached | each.reach
        for prize in self.prizes:
            bit, most = prize.bit, 0.0
            if not reached & bit:
                continue
            best: Mover | None = None
            for each in self.movers:
                if each.reach & bit and not each.is_sent:
                    # A blow where it stands can be dealt before it goes.
                    value = (prize.for_leader if each.figure.is_leader else prize.value) + each.here
                    if value - each.gain > most:
                        best, most = each, value - each.gain
            if best:
                best.goal, best.is_sent = prize.place, True
                total += most
        return total

    def gathering(self, site: Card) -> int:
        """The movers who can be there."""
        able, bit = 0, world_bit(site) if may_enter(self.me, site) else 0
        for at, each in enumerate(self.movers):
            if each.figure.site is site or each.walks & bit:
                able |= 1 << at
        return able

    def crowded_places(self) -> list[Card]:
        """In each world, the location with the most movers."""
        places: list[Card] = []
        for each in self.movers:
            site = each.figure.site
            rival = next((other for other in places if other.realm == site.realm), None)
            if rival is None:
                places.append(site)
            elif rival is not site and self.crowd(site) > self.crowd(rival):
                places[places.index(rival)] = site
        return places

    def crowd(self, site: Card) -> int:
        return sum(each.figure.site is site for each in self.movers)


# A number has room for 30 bits, which is more movers than a bot need plan for.
MOST_MOVERS = 30


def world_bit(site: Card) -> int:
    return 1 << min(site.realm, MOST_MOVERS)


def foes_of(player: Player) -> list[Foe]:
    return [
        Foe(each, stat_of(each, DEFENSE), worth(each))
        for site in game.sites
        for each in site.characters
        if is_attackable(player, each)
    ]


def prize_at(player: Player, site: Card) -> Goal | None:
    """For being the one to stand on an enemy's empty Battlefield."""
    if site.is_home or site.characters or not is_enemy(player, site.ruler):
        return None
    value = 1.0 if site.owner is player else 0.3
    if site.owner is site.ruler:
        # It helps to lock a Home base, which matters most when someone hides there.
        value += 3.0 if has_enemy(player, site.owner.home) else 0.4
    is_new = player.number not in site.plundered_by
    more = AN_EXPERIENCE / 2 * options.capture_experience * is_new
    return Goal(site, world_bit(site), value, value + more)


def mover_for(character: Card, foes: list[Foe]) -> Mover:
    player, site, here = character.owner, character.site, 0.0
    goals: list[Goal] = []
    if not character.attacked:
        attack, damage = stat_of(character, ATTACK), stat_of(character, DAMAGE)
        for foe in foes:
            place, value = foe.figure.site, foe.value * share_lost(foe.figure, damage)
            if attack <= foe.armour:
                # A near miss may yet be helped by a card.
                value *= 0.2 / (1 + foe.armour - attack)
            if place is site:
                here = max(here, value)
            elif goals and goals[-1].place is place:
                goals[-1].value = max(goals[-1].value, value)
            elif may_enter(player, place):
                goals.append(Goal(place, world_bit(place), value))
    is_last = character is player.warlord and not has_warrior(player)
    is_frail = is_last or (character.is_leader and health_of(character) <= 1)
    if is_frail and player.home.is_locked and not has_enemy(player, player.home):
        safety = here + (6.0 if is_last else 1.5)
        if site is player.home:
            here = safety
        else:
            goals.append(Goal(player.home, world_bit(player.home), safety))
    return Mover(character, here, goals, 0 if character.moved else world_bit(site), site)


def march_of(player: Player, characters: list[Card]) -> March:
    foes: list[Foe] = foes_of(player) if any(not each.attacked for each in characters) else []
    prizes = [prize for site in game.sites if (prize := prize_at(player, site))]
    prizes.sort(key=lambda prize: -prize.for_leader)
    return March(player, [mover_for(each, foes) for each in characters[:MOST_MOVERS]], prizes)


def marching_orders(player: Player) -> list[Action]:
    standing = [each for each in player.force if each.site and not each.rooted]
    free = [each for each in standing if not (each.moved and game.portal_used)]
    if not free:
        return []
    march = march_of(player, free)
    origin: Card | None = None
    group = world = 0
    if not game.portal_used:
        worlds = 0
        for prize in march.prizes:
            worlds |= prize.bit
        for each in march.movers:
            for goal in each.goals:
                worlds |= goal.bit
        most = march.send(0, 0)
        for start in march.crowded_places():
            able = march.gathering(start)
            for site in game.sites:
                if site.number == site.realm and worlds & world_bit(site):
                    gain = march.send(able, world_bit(site))
                    if gain > most + 0.01:
                        most, origin, group, world = gain, start, able, world_bit(site)
    march.send(group, world)
    return orders_for(player, [e for e in march.movers if e.goal is not e.figure.site], origin)


def orders_for(player: Player, going: list[Mover], origin: Card | None) -> list[Action]:
    orders = [Action("attack", e.figure) for e in going if not has_enemy(player, e.goal)]
    group = [each for each in going if not each.walks & world_bit(each.goal)]
    orders += walking([each for each in going if each not in group])
    if not group:
        return orders
    if all(each.figure.site is group[0].figure.site for each in group):
        origin = group[0].figure.site
    # Landing among enemies captures nothing, so each prize goes to the one sent for it.
    end = max(
        group, key=lambda e: 100 * has_enemy(player, e.goal) + sum(o.goal is e.goal for o in group)
    ).goal
    orders += walking([each for each in group if each.figure.site is not origin], origin)
    orders += [Action("portal", origin)] + [Action("take", each.figure) for each in group]
    return orders + [Action("to", end)] + walking([each for each in group if each.goal is not end])


def walking(movers: list[Mover], site: Card | None = None) -> list[Action]:
    """The orders that take each to that location, or else to its own goal."""
    orders: list[Action] = []
    for each in movers:
        orders += [Action("move", each.figure), Action("to", site or each.goal)]
    return orders


def best_end(player: Player, characters: list[Card], actions: list[Action]) -> Action:
    """For a move or a portal that the bot did not plan, as in a search."""
    march = march_of(player, characters)
    values = [0.0 for _ in game.sites]
    for prize in march.prizes:
        is_led = any(each.is_leader for each in characters)
        values[prize.place.number] = prize.for_leader if is_led else prize.value
    for each in march.movers:
        for goal in each.goals:
            values[goal.place.number] += goal.value
    return max(actions, key=lambda action: values[action.card.number])
