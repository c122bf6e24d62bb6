"""Incomes, limits, costs and fighting scores, with every ability counted in.

With `note`, a function records that those abilities have taken effect.
"""

from goals import *

# What the abilities of the cards in play are listed under, in `LISTENERS`.
AURA, INCOME, UPKEEP, ARMY, HAND, SWIFT, TOLL, DISCOUNT, MOMENT, UNLISTED = range(10)


@dataclass(eq=False)
class Listener:
    source: Card
    ability: Ability

    def is_at_work(self) -> bool:
        """A structure needs its holder's characters, and stops when a rival takes its location."""
        card, site = self.source, self.source.site
        if site is None or site.structure is not card:
            return True
        return (site.holder is None or site.holder is card.holder) and occupies(card.holder, site)

    def serves(self, player: Seat) -> bool:
        return self.source.holder is player and self.is_at_work()

    def is_about(self, character: Card) -> bool:
        return self.ability.is_about(self.source, character) and self.is_at_work()

    def counted(self, times: int, note: bool) -> int:
        if note and times:
            fired(self.source, self.ability.nth)
        return times * self.ability.amount()


LISTENERS: list[list[Listener]] = [[], [], [], [], [], [], [], [], []]


def list_for(ability: Ability) -> int:
    if ability.when:
        return MOMENT
    if ability.boost or ability.hinder or ability.grouping:
        return AURA if ability.who else UNLISTED
    if ability.income or ability.upkeep:
        return INCOME if ability.income else UPKEEP
    if ability.army or ability.hand:
        return ARMY if ability.army else HAND
    return SWIFT if ability.swift else TOLL if ability.toll else DISCOUNT


def bonus(player: Seat, which: int, note: bool) -> int:
    total = 0
    for each in LISTENERS[which]:
        if each.serves(player):
            total += each.counted(each.ability.times(each.source, each.source.character), note)
    return total


def income_of(player: Seat, note: bool = False) -> int:
    lands = sum(site.income for site in game.sites if site.holder is player)
    return lands + bonus(player, INCOME, note)


def army_limit(player: Seat, note: bool = False) -> int:
    lands = sum(site.army for site in game.sites if site.holder is player)
    return lands + bonus(player, ARMY, note)


def hand_limit(player: Seat, note: bool = False) -> int:
    return options.hand_limit + land_count(player) + bonus(player, HAND, note)


def army_size(player: Seat) -> int:
    return sum(card.character is card for card in player.forces)


def room_of(player: Seat, note: bool = False) -> int:
    """How many more characters they may play."""
    free = army_limit(player, note) - army_size(player)
    if free > 0:
        return free
    # A player without land must play a character to stay in, so one is always allowed.
    return int(game.current is player and not player.played_character and not land_count(player))


def play_cost(player: Seat, card: Card, site: Card, note: bool = False) -> int:
    """The price of a face-up play, or the least stake of a face-down one."""
    cost = card.price
    if site.holder is player:
        for each in LISTENERS[DISCOUNT]:
            if each.source.site is site and each.serves(player) and each.ability.for_.matches(card):
                cost -= each.counted(1, note)
    return max(cost, 0)


def swiftness(character: Card, note: bool = False) -> int:
    return sum(each.counted(1, note) for each in LISTENERS[SWIFT] if each.is_about(character))


def toll_at(site: Card, player: Seat, note: bool = False) -> int:
    total = 0
    for each in LISTENERS[TOLL]:
        taker = each.source.holder
        if each.source.site is site and taker and taker is not player and each.is_at_work():
            total += each.counted(1, note)
    return total


def fare(character: Card, site: Card, note: bool = False) -> int:
    """What a move costs before swiftness."""
    player = character.holder
    return character.price * (1 + is_hostile(site, player)) + toll_at(site, player, note)


def move_cost(character: Card, site: Card, note: bool = False) -> int:
    return max(fare(character, site, note) - swiftness(character, note), 0)


@dataclass(eq=False)
class Scores:
    skill: int
    life: int
    armour: int = 0
    damage: int = 0

    def apply(self, source: Card, ability: Ability, times: int, note: bool) -> None:
        if note and times:
            fired(source, ability.nth)
        if boost := ability.boost:
            self.skill += boost.cs * times
            self.life += boost.ep * times
            self.armour += boost.armour * times
            self.damage += boost.damage * times
        else:
            self.skill -= ability.hinder.cs * times
            self.life -= ability.hinder.ep * times

    def apply_own(self, card: Card, foe: Card | None, side: str, hinders: bool, note: bool) -> None:
        """The boosts, or else the hindrances, of a character and of its items."""
        for ability in card.abilities:
            if ability.who is None and (ability.hinder is not None if hinders else ability.boost):
                self.apply(card, ability, ability.times(card, card.character, foe, side), note)
        for item in card.gear:
            self.apply_own(item, foe, side, hinders, note)


def scores_of(fighter: Card, foe: Card | None, side: str, note: bool = False) -> Scores:
    """Against that foe, before grouping and what is used in the duel."""
    total = Scores(fighter.cs, fighter.ep)
    total.apply_own(fighter, foe, side, False, note)
    if foe:
        total.apply_own(foe, fighter, other_side(side), True, note)
    for each in LISTENERS[AURA]:
        source, ability = each.source, each.ability
        if ability.boost and each.is_about(fighter):
            total.apply(source, ability, ability.times(source, fighter, foe, side), note)
        elif ability.hinder and foe and each.is_about(foe):
            total.apply(
                source, ability, ability.times(source, foe, fighter, other_side(side)), note
            )
    total.life = max(total.life, 1)
    return total


def grouping_of(card: Card) -> int:
    return sum(ability.grouping for ability in card.abilities)
