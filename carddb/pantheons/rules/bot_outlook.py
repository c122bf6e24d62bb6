"""How the forces on the table compare, for one decision of the bot."""

from bot_values import *

# Strength to send beyond what just wins, against cards played in battle.
MARGIN = 2


def force_of(unit: Card, role: str = ATTACKING) -> int:
    """With its passengers."""
    return strength(unit, role, NO_FOES) + (force_aboard(unit, role) if unit.capacity else 0)


def force_aboard(ship: Card, role: str) -> int:
    return sum(strength(unit, role, NO_FOES) for unit in ship.controller.units if unit.ship is ship)


def defence_of(target: Card) -> int:
    garrison = sum(force_of(u, DEFENDING) for u in target.controller.units if u.post is target)
    return force_of(target, DEFENDING) + garrison


def guard_of(player: Player, target: Card | None) -> int:
    return sum(force_of(unit, INTERCEPTING) for unit in player.units if can_intercept(unit, target))


def threat_to(place: Card) -> int:
    """The most that any one rival could send against it next turn."""
    most = 0
    for rival in players:
        if rival is not place.controller:
            able = sum(force_of(u) for u in rival.units if u.ship is None and reaches(u, place))
            most = max(most, able)
    return most


def is_exposed(place: Card) -> bool:
    """Whether it would fall unless a patrol intercepts."""
    threat = threat_to(place)
    return threat > 0 and threat > defence_of(place)


def need(city: Card) -> float:
    """How much one more defender would do there."""
    threat, defence = threat_to(city), defence_of(city)
    danger = 3.0 if threat > defence else 1.0 if threat else 0.5
    if any(c.region == city.region for p in players if p is not city.controller for c in p.cities):
        danger += 1.0
    return danger * (0.4 if city.sea_only else 1.0) * stake(city) / (6 + defence)


def prize(place: Card) -> float:
    """Sacking the leader counts for more, the nearer the leader is to winning."""
    lead = place.controller.influence / options.goal
    return stake(place) * (0.5 + lead) + PER_POWER * spoils(place.power)


def risk(leaving: list[Card]) -> float:
    """Of the cities that would be left open."""
    total = 0.0
    for city in leaving[0].controller.cities:
        if any(unit.post is city for unit in leaving) and (threat := threat_to(city)):
            gone = sum(force_of(unit, DEFENDING) for unit in leaving if unit.post is city)
            if threat <= defence_of(city) < threat + gone:
                total += 0.6 * stake(city)
    return total


@dataclass(eq=False)
class Strike:
    gain: float
    target: Card
    units: list[Card]
    upkeep: Stock


@dataclass(eq=False)
class Troops:
    """The units that might attack, in the order in which they would be sent."""

    units: list[Card]
    forces: list[int]
    means: Stock
    # What an effect would change: those that it puts on the march, and that nobody can intercept.
    deployed: list[Card]
    unopposed: bool

    def best_strike(self) -> Strike | None:
        if not self.units:
            return None
        best: Strike | None = None
        for target in enemy_targets(self.units[0].controller):
            best = self.strike(target, 0, best.gain if best else 0.0) or best
        return best

    def reaches(self, unit: Card, target: Card) -> bool:
        return reaches(unit, target, len(self.deployed) > 0 and unit in self.deployed)

    def strike(self, target: Card, sent: int, least: float) -> Strike | None:
        """The cheapest force that beats both the target and those who could intercept.

        None unless it would gain more than `least`.
        """
        able = sum(self.forces[at] for at, u in enumerate(self.units) if self.reaches(u, target))
        if able == 0:
            return None
        defence = defence_of(target)
        if sent + able <= defence:
            return None
        guard = 0 if self.unopposed else guard_of(target.controller, target)
        by_stealth = able <= guard and sent == 0
        if by_stealth:
            guard = 0
        bar = max(defence, guard)
        enough = defence + target.life + guard if target.is_unit else bar + MARGIN
        chosen: list[Card] = []
        force, costs = sent, NOTHING
        for unit, its_force in zip(self.units, self.forces, strict=False):
            is_fit = force < enough and (not by_stealth or unit.has("elusive"))
            if is_fit and self.reaches(unit, target) and self.means.covers(costs.plus(unit.due)):
                chosen.append(unit)
                force, costs = force + its_force, costs.plus(unit.due)
        if force <= bar or not chosen:
            return None
        margin = force - defence
        if target.is_unit:
            points = stake(target) if margin >= target.life else 0.5 * margin
        else:
            points = prize(target) + min(margin, defence)
        points -= 0.3 * costs.total
        if points > least:
            points -= risk(chosen)
        return Strike(points, target, chosen, costs) if points > least else None


def in_marching_order(units: list[Card]) -> list[Card]:
    """Those in the field first, then the strongest."""
    if len(units) < 2:
        return units
    return sorted(units, key=lambda unit: (10_000 if unit.post else 0) - force_of(unit))


def troops_of(units: list[Card], means: Stock, deployed: list[Card], unopposed: bool) -> Troops:
    ordered = in_marching_order(units)
    return Troops(ordered, [force_of(unit) for unit in ordered], means, deployed, unopposed)


def best_attack(me: Player, means: Stock) -> Strike | None:
    units = available(me)
    return troops_of(units, means, NO_FOES, False).best_strike() if units else None
