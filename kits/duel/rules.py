"""The rules of the duel, in the order of its rulebook.

Change anything here, save, and playtest again. `cardwright check` points out any mistake.
docs/scripts.md explains the language, and docs/phrases.md the sentences on the cards.
"""

from cardwright.script import *

PLAYERS = 2
SENTENCES = "text"  # the column that holds the cards' abilities
CURRENCY = "mana"  # what "Pay 2" pays
MOST_ATTACKS = 3  # by one creature in a turn, however often it is readied

# A card whose Type is any word on a line is of the type that the line starts with.
CREATURE = card_type("creature", "minion", stays_in_play=True)
SPELL = card_type("spell", "sorcery")


class Rules(Options):
    """The numbers that game.yaml, --set and tune can change."""

    life: int = option(20, least=1, most=1000)
    hand: int = option(4, most=20)  # the first player's starting hand
    second_player_cards: int = option(3, most=10)  # what the second player draws besides
    hand_limit: int = option(10, least=1, most=100)
    mana_limit: int = option(10, least=1, most=100)


class Player(Seat):
    life: int = options.life
    mana: int
    max_mana: int
    fatigue: int  # the life that the last draw from an empty deck cost
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    hand: Pile = pile(seen_by=OWNER)
    field: Pile = pile(seen_by=ALL, in_play=True)
    discard: Pile = pile(seen_by=ALL)
    trash: Pile = pile(seen_by=ALL)


class DuelCard(Card):
    # From the sheet. If your heading differs, name it: stat("Power").
    cost: int = stat()
    attack: int = stat()
    health: int = stat()

    # Keywords, each with its other names, and with what a card may say in its place.
    flying: bool = keyword("flying", "flight", "fly", "flyer", means=["can fly", "flies"])
    reach: bool = keyword("reach")
    guard: bool = keyword("guard", "taunt", "provoke", means=["must be attacked first"])
    haste: bool = keyword("haste", "charge", means=["can attack the turn it enters play"])
    rush: bool = keyword("rush")
    vigilance: bool = keyword("vigilance")
    windfury: bool = keyword("windfury", means=["can attack twice each turn"])
    first_strike: bool = keyword("first strike", "1st strike", means=["strikes first"])
    double_strike: bool = keyword("double strike")
    trample: bool = keyword("trample", "overwhelm")
    deathtouch: bool = keyword("deathtouch", "poisonous", "deadly", "venomous", "lethal")
    lifelink: bool = keyword("lifelink", "lifesteal", "life steal")
    shield: bool = keyword("shield", "divine shield", "barrier")
    indestructible: bool = keyword("indestructible", means=["can't be destroyed"])
    stealth: bool = keyword("stealth")
    hexproof: bool = keyword("hexproof", means=["can't be targeted by your opponent"])
    shroud: bool = keyword("shroud", means=["can't be targeted"])
    unblockable: bool = keyword("unblockable", means=["can't be blocked"])
    defender: bool = keyword("defender", means=["can't attack"])
    reckless: bool = keyword("reckless", means=["can't block"])
    berserk: bool = keyword("berserk", means=["must attack if able"])
    immune: bool = keyword("immune", means=["can't be damaged", "takes no damage"])
    evasion: int = keyword("evasion")
    armour: int = keyword("armour", "armor")
    regenerate: int = keyword("regenerate", "regeneration", "regen")
    spell_damage: int = keyword("spell damage")

    # These change in play, and start afresh when the card leaves it.
    damage: int
    exhausted: bool
    frozen: bool  # it stays exhausted through its controller's next ready step
    settled: bool  # it has been in play since its controller's turn began
    attacks: int  # in this turn
    extra_attacks: int  # in this turn, for being readied
    attacking: bool
    has_blocked: bool  # in this turn
    poisoned: bool  # it was damaged by a card with deathtouch


# More ways to say things. A line such as wording("Ziehe 2 Karten", "Draw 2 cards") adds another.
synonyms("creature", "minion")
synonyms("spell", "sorcery")
wording("([empty] mana crystal|maximum mana)", "max mana")
wording("gain {amount} mana crystal this turn [only]", "gain {amount} mana")
wording("flyer", "creature with flying")
wording("attacker", "attacking creature")
wording("cant be blocked by creature with {number} or less (attack|power)", "has evasion {number}")
wording("cant be blocked by creature with (attack|power) {number} or less", "has evasion {number}")
wording("cant attack or block", "can't attack and can't block")
wording("can block (flyer|flying creature|creature with flying)", "has reach")
wording("can only be blocked by (flyer|flying creature|creature with flying)", "has flying")
wording("can attack (immediately|right away|[on] the turn (it is played|you play it))", "has haste")
wording("(can|may) attack twice [per|a|each] [turn]", "has windfury")
wording("{cards} (can|may) attack again [this turn]", "ready {cards}")
wording("(must attack|attack) each (turn|combat) [if able|if it can]", "has berserk")
wording("dont [become] (exhaust|exhausted) (when (it attack|attacking)|to attack)", "has vigilance")
wording("(hit|attack|deal [its] damage) first [in (combat|a fight)]", "has first strike")
wording("cant be (targeted|the target) (by|of) (spell or ability|anything)", "has shroud")
wording("cant be (targeted|the target) (by|of) (enemy|opponent) spell or ability", "has hexproof")
wording("take {number} less damage [from (everything|all sources)]", "has armour {number}")
wording("(enemy [creature]|opponent) must attack (this [creature]|it) first", "Guard")
wording("(any|a) creature (it damage|this damage|damaged by this) (die|is destroyed)", "Deathtouch")
wording("destroy any creature (it damage|this damage|damaged by this [creature])", "Deathtouch")
wording("your spell (deal|do) ({number} (more|extra)|+{number}) damage", "Spell damage {number}")


@phrase("Adjective", "attacking", flags="only-one", example="Attacking creatures get +1 attack.")
def is_attacking(card: Card) -> bool:
    return card.attacking


@adjective("frozen", example="Destroy target frozen creature.")
def is_frozen(card: Card) -> bool:
    return card.frozen


# ---- The game ----


def set_up() -> None:
    for player in players:
        shuffle(player.deck)
    draw(players[0], options.hand)
    draw(players[1], options.hand + options.second_player_cards)


def play() -> None:
    for player in turns():
        begin(player)
        main(player)
        end(player)


@step
def begin(player: Player) -> None:
    """Ready your creatures, refill your mana with one more than before, and draw a card."""
    after_effect()  # for the changes that ended with the last turn
    for card in cards_in_play():
        card.attacks = card.extra_attacks = 0
        card.has_blocked = False
    for card in player.field:
        card.exhausted = card.frozen
        card.frozen = False
        card.settled = True
        heal(card, card.regenerate, player)
    player.max_mana = min(player.max_mana + 1, options.mana_limit)
    player.mana = player.max_mana
    happens(TURN_BEGINS, player=player)
    draw(player)
    after_effect()


@step
def main(player: Player) -> None:
    """Play cards, use abilities and attack, in any order, until you are done."""
    while (action := decide(player, moves(player))).verb != "done":
        if action.verb == "play":
            player.mana -= action.card.cost
            play_card(action.card, player)
        elif action.verb == "use":
            use_ability(action)
        else:
            attack(action.card, action.target)
        after_effect()


@step
def end(player: Player) -> None:
    happens(TURN_ENDS, player=player)
    while len(player.hand) > options.hand_limit:
        discard(choose(player, "discard", one_of_each(player.hand)), player)


def moves(player: Player) -> list[Action]:
    """You cannot be done while a berserk creature of yours could attack."""
    fights = attacks(player)
    ends = [] if any(each.card.berserk for each in fights) else [Action("done")]
    return ends + plays(player) + usable(player) + fights


def plays(player: Player) -> list[Action]:
    cards = [card for card in one_of_each(player.hand) if card.cost <= player.mana]
    return [Action("play", card) for card in cards if can_play(card, player)]


def out_of_cards(player: Player) -> None:
    """Each draw from an empty deck costs one more life than the last."""
    player.fatigue += 1
    log(f"{player} has no card to draw.")
    change_life(player, -player.fatigue)


# ---- Combat ----


def attacks(player: Player) -> list[Action]:
    """An attack with no target is on the rival."""
    actions: list[Action] = []
    for card in player.field:
        if card.exhausted or card.defender or card.attack == 0 or not has_attack_left(card):
            continue
        is_quick = card.settled or card.haste
        if not is_quick and not card.rush:
            continue
        enemies = [enemy for enemy in player.next.field if not enemy.stealth]
        # Guards must be dealt with first, by all who cannot fly past them.
        guards = [enemy for enemy in enemies if enemy.guard and can_stop(enemy, card)]
        if is_quick and not guards:
            actions.append(Action("attack", card))
        for enemy in guards or enemies:
            if enemy.guard or not enemy.flying or card.flying or card.reach:
                actions.append(Action("attack", card, enemy))
    return actions


def has_attack_left(card: Card) -> bool:
    return card.attacks < min((2 if card.windfury else 1) + card.extra_attacks, MOST_ATTACKS)


def can_stop(defender: Card, attacker: Card) -> bool:
    return not attacker.flying or defender.flying or defender.reach


def blockers(player: Player, attacker: Card) -> list[Card]:
    if attacker.unblockable:
        return []
    return [
        card
        for card in player.field
        if not (card.exhausted or card.has_blocked or card.reckless) and can_stop(card, attacker)
        if not attacker.evasion or card.attack > attacker.evasion
    ]


def attack(attacker: Card, target: Card | None) -> None:
    player, rival = attacker.controller, attacker.controller.next
    attacker.attacks += 1
    if not attacker.vigilance and not has_attack_left(attacker):
        attacker.exhausted = True
    attacker.attacking = True
    attacker.stealth = False
    happens(ATTACKS, attacker, player, target)
    if target:
        happens(IS_ATTACKED, target, rival, attacker)
    else:
        happens(ATTACKS_PLAYER, attacker, rival)
        # Only an attack on the player can be blocked.
        if attacker.in_play:
            target = may_choose(rival, "block", blockers(rival, attacker))
        if target:
            target.has_blocked = True
            happens(BLOCKS, target, rival, attacker)
            happens(IS_BLOCKED, attacker, player, target)
    if target:
        # Those with first strike or double strike hit first, and then the rest, if they live.
        fight(attacker, target, True)
        fight(attacker, target, False)
    else:
        for _ in range(2 if attacker.double_strike else 1):
            if attacker.in_play:
                hit_player(attacker, rival, attacker.attack)
    attacker.attacking = False


def fight(attacker: Card, defender: Card, first: bool) -> None:
    if not attacker.in_play or not defender.in_play:
        return
    blow = attacker.attack if strikes(attacker, first) else 0
    answer = defender.attack if strikes(defender, first) else 0
    spare = max(blow - (defender.health - defender.damage), 0) if attacker.trample else 0
    # Both blows land before any ability happens.
    hold_triggers()
    hit(attacker, defender, blow - spare)
    hit(defender, attacker, answer)
    hit_player(attacker, defender.controller, spare)
    after_effect()
    resolve_triggers()


def strikes(card: Card, first: bool) -> bool:
    return card.double_strike or card.first_strike == first


def hit(source: Card, card: Card, amount: int) -> None:
    before = card.damage
    hurt(card, amount, source)
    if card.damage > before:
        happens(HITS_CARD, source, card.controller, card, card.damage - before)


def hit_player(source: Card, player: Player, amount: int) -> None:
    if amount > 0:
        hurt_player(player, amount, source)
        happens(HITS_PLAYER, source, player, amount=amount)


# ---- Damage and death ----
# Cardwright knows these functions by their names, so the cards' sentences use them too.


def hurt(card: Card, amount: int, source: Card) -> None:
    amount = boosted(amount, source) - card.armour
    if amount <= 0 or card.immune:
        return
    if card.shield:
        log(f"{card} loses its shield.")
        card.shield = False
        return
    was_dying = is_dying(card)
    card.poisoned = card.poisoned or source.deathtouch
    add_damage(card, amount, source, fatal=card.poisoned and not card.indestructible)
    if source.lifelink:
        change_life(source.controller, amount)
    if is_dying(card) and not was_dying:
        happens(KILLS, source, source.controller, card)


def hurt_player(player: Player, amount: int, source: Card) -> None:
    amount = boosted(amount, source)
    take_life(player, amount, source)
    if source.lifelink:
        change_life(source.controller, amount)


def boosted(amount: int, source: Card) -> int:
    extra = sum(card.spell_damage for card in source.controller.field)
    return amount + extra if source.type == SPELL else amount


def is_dying(card: Card) -> bool:
    is_beaten = card.poisoned or card.damage >= card.health
    return card.health == 0 or (is_beaten and not card.indestructible)


def destroy(card: Card) -> None:
    if not card.indestructible:
        put_to_death(card)


def can_target(card: Card, player: Player) -> bool:
    return not card.shroud and (card.controller == player or not (card.hexproof or card.stealth))


def take_control(card: Card, player: Player) -> None:
    move(card, player.field)
    card.settled = False


def ready_card(card: Card) -> None:
    """A creature that an ability readies can attack again."""
    card.exhausted = False
    card.extra_attacks += 0 if has_attack_left(card) else 1


def can_exhaust(card: Card) -> bool:
    """A creature that has just arrived cannot be exhausted to pay for its ability."""
    return not card.exhausted and (card.settled or card.haste)


def after_effect() -> None:
    """Boosts that end take damage away, beaten creatures die, and a player with no life loses."""
    shed_damage()
    while dying := [card for card in cards_in_play() if is_dying(card)]:
        for card in dying:
            put_to_death(card)
        shed_damage()
    beaten = [player for player in players if player.life <= 0]
    if len(beaten) == 2:
        tie("both_out_of_life")
    if beaten:
        lose(beaten, "out_of_life")


# ---- For reports and checks ----


def gauges(player: Player) -> dict[str, int]:
    return {"Life": player.life, "Cards in hand": len(player.hand), "Creatures": len(player.field)}


@invariant
def nothing_is_owed() -> None:
    for player in players:
        assert player.mana >= 0, f"{player} has spent mana that they did not have."


@invariant
def only_creatures_are_in_play() -> None:
    for card in cards_in_play():
        assert card.type == CREATURE, f"{card} is in play, but is no creature."
        assert card.damage >= 0, f"{card} has healed more damage than it had."
        assert card.attacks <= MOST_ATTACKS, f"{card} has attacked too often in a turn."
