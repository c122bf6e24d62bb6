"""What the bot makes of cards and battles. It goes by numbers and abilities, never by names.

Worth is in gold. Might is Combat Skill with all else folded in.
"""

from table import *

# Might is measured against a fighter with this much Endurance.
PLAIN_EP = 20
# Beyond this lead in might, the odds are taken to stay the same.
SPAN = 16
# Beyond this stake, a face-down character is taken to be no stronger.
MOST_STAKE = 20


@dataclass(eq=False)
class Unit:
    """A character on one side of a battle. Those with one `face` may form a group."""

    might: float
    worth: float
    face: int = -1
    group: int = 0


@dataclass(eq=False)
class Rating:
    """One card, away from any board. An opening is what it does as a duel starts."""

    worth: float
    attacker: Unit
    defender: Unit
    attack_opening: float
    defence_opening: float
    bluffs: bool


@dataclass(eq=False)
class Edge:
    """The chances that an attacker kills, and that it dies."""

    kill: float
    death: float


# These follow from the sheet and the options alone, and are worked out as a game starts.
RATINGS: list[Rating] = []
EDGES: list[Edge] = []
GUESSES: list[Unit] = []


def study_cards() -> None:
    RATINGS.extend([rate(card) for card in SHEET])
    table = game.combat
    columns = [table.chances(at, PLAIN_EP, PLAIN_EP) for at in range(len(table.ratios) + 1)]
    duels = [columns[table.column(lead)] for lead in range(-SPAN - 1, SPAN + 2)]
    for at in range(2 * SPAN + 1):
        # Averaged with its neighbours, since a lead in might is not a whole column.
        near = duels[at : at + 3]
        kill, death = sum(each.defender for each in near), sum(each.attacker for each in near)
        EDGES.append(Edge(1 - kill / 3, 1 - death / 3))
    characters = [card for card in SHEET if card.type == CHARACTER]
    prices = [card.price for card in characters]
    for stake in range(MOST_STAKE + 1):
        if GUESSES and stake not in prices:
            GUESSES.append(GUESSES[-1])
            continue
        # The stake may be a bluff, so slightly cheaper characters count too.
        likely = [rating(card) for card in characters if stake - 1 <= card.price <= stake]
        might = sum(each.attacker.might + each.defender.might for each in likely) / 2
        size = max(len(likely), 1)
        GUESSES.append(Unit(might / size, sum(each.worth for each in likely) / size))


def rating(card: Card) -> Rating:
    return RATINGS[card.sheet_place]


def worth_of(card: Card) -> float:
    return RATINGS[card.sheet_place].worth


def edge(lead: float) -> Edge:
    return EDGES[max(min(round(lead), SPAN), -SPAN) + SPAN]


def might_of(scores: Scores) -> float:
    # The series is that of the logarithm of its Endurance over a plain one.
    step = (scores.life - PLAIN_EP) / (scores.life + PLAIN_EP)
    square = step * step
    stamina = 18 * step * (1 + square * (1 / 3 + square * (1 / 5 + square / 7)))
    return scores.skill + stamina + 1.8 * scores.armour + 1.2 * scores.damage


def boost_might(ability: Ability) -> float:
    if boost := ability.boost:
        return boost.cs + 0.4 * boost.ep + 1.8 * boost.armour + 1.2 * boost.damage
    return ability.hinder.cs + 0.4 * ability.hinder.ep if ability.hinder else 0.0


def likelihood(ability: Ability, side: str) -> float:
    """How often it will count on that side of a duel, without looking at the board."""
    chance, test = 1.5 if ability.per else 1.0, ability.if_
    if test is None:
        return chance
    others = (test.against is not None) + (test.beside is not None) + (test.terrain != "")
    for _ in range(others + test.friendly + test.alone + test.armed + (test.rich > 0)):
        chance *= 0.35
    is_possible = test.fighting in ("", side) and (side == "attacking" or not test.bluffing)
    return chance if is_possible else 0.0


def effect_worth(effect: Effect) -> float:
    once = (effect.fetch is not None) + (effect.recover is not None) + effect.return_
    plain = effect.gain + effect.explore + effect.hasten + effect.slay + effect.disarm
    cards = effect.steal + effect.draw + effect.harry + effect.plunder
    fighting = 0.4 * effect.wound + 0.3 * effect.heal + 0.6 * (effect.surge + effect.weaken)
    return plain + 1.5 * cards + 2 * once + 6 * (effect.summon != "") + fighting


def effects_worth(effects: list[Effect]) -> float:
    return sum(effect_worth(effect) for effect in effects)


def ability_worth(ability: Ability, often: float) -> float:
    who, when = ability.who, ability.when
    if when:
        reach = 1.0 if who is None else 4.0 if who.where == "anywhere" else 1.5
        times = 3.0 if when in ("turn", "round_end") else 0.6 if when == "dies" else 1.0
        return effects_worth(ability.do) * (1.5 if when == "duel" else times) * often * reach * 0.6
    if who and (ability.boost or ability.hinder):
        side = 1.0 if who.whose == "yours" else -1.0 if who.whose == "rival" else 0.0
        return boost_might(ability) * often * side * (2.5 if who.where == "anywhere" else 0.8)
    gold = 3 * ability.income - 2 * ability.upkeep + 1.5 * ability.discount
    limits = ability.army + 0.3 * ability.hand + 0.2 * ability.grouping
    return (gold + limits + 0.4 * (ability.swift + ability.toll)) * often


def rate(card: Card) -> Rating:
    is_character = card.type == CHARACTER
    attack = defence = might_of(Scores(card.cs, card.ep)) if is_character else 0.0
    worth, attack_opening, defence_opening = 0.0, 0.0, 0.0
    for ability in card.abilities:
        attacking, defending = likelihood(ability, "attacking"), likelihood(ability, "defending")
        if ability.who is None and ability.when == "duel":
            attack_opening += effects_worth(ability.do) * 1.2 * attacking
            defence_opening += effects_worth(ability.do) * 1.2 * defending
        elif ability.who is None and (ability.boost or ability.hinder):
            attack += boost_might(ability) * attacking
            defence += boost_might(ability) * defending
        else:
            worth += ability_worth(ability, (attacking + defending) / 2)
    attack, defence = attack + attack_opening, defence + defence_opening
    mean, face, group = (attack + defence) / 2, card.sheet_place, grouping_of(card)
    worth += max(1.0, (mean - 5) / 2.2) if is_character else mean * 0.8
    attacker, defender = Unit(attack, worth, face, group), Unit(defence, worth, face, group)
    bluffs = any(ability.if_ is not None and ability.if_.bluffing for ability in card.abilities)
    return Rating(worth, attacker, defender, attack_opening, defence_opening, bluffs)


def card_unit(card: Card, attacking: bool) -> Unit:
    return rating(card).attacker if attacking else rating(card).defender


def unit_of(me: Player, character: Card, attacking: bool, foe: Card | None = None) -> Unit:
    """One that is face down and unknown is judged by the gold on it."""
    if not knows(me, character):
        return GUESSES[min(character.stake, MOST_STAKE)]
    if character.face_down:
        return card_unit(character, attacking)
    own = rating(character)
    might = might_of(scores_of(character, foe, "attacking" if attacking else "defending"))
    might, worth = might + (own.attack_opening if attacking else own.defence_opening), own.worth
    for item in character.gear:
        might += rating(item).attack_opening if attacking else rating(item).defence_opening
        worth += worth_of(item)
    return Unit(might, worth, own.attacker.face, own.attacker.group)


def insert_unit(units: list[Unit], unit: Unit) -> None:
    """The strongest stays first."""
    units.append(unit)
    at = len(units) - 1
    while at > 0 and units[at - 1].might < unit.might:
        units[at] = units[at - 1]
        at -= 1
    units[at] = unit


def units_at(me: Player, site: Card, side: Player | None, attacking: bool) -> list[Unit]:
    """That player's, or with None all rivals', the strongest first."""
    units: list[Unit] = []
    for each in site.characters:
        if each.holder is side or (side is None and each.holder is not me):
            insert_unit(units, unit_of(me, each, attacking))
    return units


def helper_might() -> float:
    """What a helper adds to its leader. It also fights on when the leader falls."""
    return options.grouping_bonus + 2.0


def forecast(
    attackers: list[Unit], defenders: list[Unit], taking: float, staying: float, killing: float
) -> float:
    """What a battle is worth to the attacker: what it kills, less what it loses, and three prizes.

    Those are for being left there alone, for having anyone left at all, and for each kill. The
    strongest attackers take on the weakest defenders, and the best takes the hardest.
    """
    duels = min(len(attackers), len(defenders))
    clears, wiped = float(duels == len(defenders)), float(duels == len(attackers))
    total, helping = 0.0, 0
    for at in range(duels):
        unit, target = attackers[at], defenders[len(defenders) - duels + at]
        lead, size = unit.might - target.might, 1
        for spare in range(duels, min(len(attackers), 30) if unit.group else 0):
            is_free = not helping >> spare & 1
            if attackers[spare].face == unit.face and size < unit.group and is_free:
                lead, size, helping = lead + helper_might(), size + 1, helping | 1 << spare
        chances = edge(lead)
        clears *= chances.kill
        wiped *= chances.death
        total += chances.kill * (target.worth + killing) - chances.death * unit.worth
    return total + taking * min(clears, 1.0 - wiped) + staying * (1.0 - wiped)
