"""Damage and healing."""

from cardwright.script.abilities import after_effect, can_target
from cardwright.script.chance import roll
from cardwright.script.declarations import phrase
from cardwright.script.kinds import (
    Among,
    Amount,
    CardEffect,
    Cards,
    Effect,
    PlayerEffect,
    Tally,
    Targets,
    amount_of,
    choose_targets,
    found,
    tally_of,
)
from cardwright.script.moments import DEALS_DAMAGE
from cardwright.script.phrases.references import scaled, subject_of, survivors, targeted
from cardwright.script.phrases.targets import any_target, one_target, random_enemy
from cardwright.script.piles import cards_in_play
from cardwright.script.standard_actions import change_life, heal, hurt, hurt_player
from cardwright.script.table import Card, Seat, Use, players
from cardwright.script.traits import standing


def _damage(use: Use, source: Card, amount: int, cards: list[Card], hit: list[Seat]) -> int:
    """Gives what was really dealt, after any armour or bonus."""
    before = len(standing.events)
    if amount > 0:
        for card in cards:
            if card.in_play:
                hurt(card, amount, source)
        for player in hit:
            hurt_player(player, amount, source)
    dealt = [each for each in standing.events[before:] if each.moment == DEALS_DAMAGE]
    use.count = sum([each.amount for each in dealt if each.card is source])
    return use.count


def _source(use: Use, source: Cards | None) -> list[Card]:
    """Naming this card does not change what "it" means in "this deals 1 damage to it"."""
    if source is None:
        return [use.this]
    it, that = use._it, use._that
    cards = subject_of(source, use)
    use._it, use._that = it, that
    return cards


def _deal_as(use: Use, source: Card) -> None:
    use._subject = [source]
    if source is not use.this:
        use._it = use._subject


@phrase(
    Effect,
    "[{source:!if}] (deal^|inflict|do) {amount:!long} damage (to {targets}|) [, your choice]",
    "{amount:!long} damage [[to] {targets}]",
    "(hit|damage) {targets} for {amount} [damage]",
    "deal {amount} to {targets}",
    flags="scales damage names-count",
    example="Deal 2 damage to target creature.",
)
def deal_damage(use: Use, source: Cards | None, amount: int, targets: Targets | None) -> None:
    for card in _source(use, source):
        _deal_as(use, card)
        hit: list[Seat] = []
        cards = any_target(use, hit) if targets is None else choose_targets(targets, use, hit)
        it, dealt = use._it, 0
        for victim in cards:
            use._it = [victim] if use._instead_if is not None else it
            dealt += _damage(use, card, scaled(use, amount), [victim], [])
        use._it = it
        use.count = dealt + _damage(use, card, scaled(use, amount), [], hit)


@phrase(
    Effect,
    "[{source:!if}] deal^ damage equal to {amount} to {targets}",
    flags="damage names-count",
    example="Deal damage equal to the number of cards in your hand to target creature.",
)
def deal_so_much(use: Use, source: Cards | None, amount: Amount, targets: Targets) -> None:
    for card in _source(use, source):
        it = use._it
        use._it = it if source is None else [card]
        total = amount_of(amount, use)
        use._it = it
        _deal_as(use, card)
        hit: list[Seat] = []
        _damage(use, card, total, choose_targets(targets, use, hit), hit)


@phrase(
    Effect,
    "[{source:!if}] deal^ damage to {targets} equal to {amount}",
    flags="damage names-count",
    example="Deal damage to target creature equal to the number of cards in your hand.",
)
def deal_to_each(use: Use, source: Cards | None, targets: Targets, amount: Amount) -> None:
    for card in _source(use, source):
        _deal_as(use, card)
        it, count = use._it, use.count
        hit: list[Seat] = []
        cards = choose_targets(targets, use, hit)
        for victim in cards:
            use._it = [victim] if source is None and (not it or use.this in it) else it
            use.count = count
            _damage(use, card, amount_of(amount, use), [victim], [])
        for player in hit:
            use._it, use.count, use._player = it, count, player
            _damage(use, card, amount_of(amount, use), [], [player])
        use._it = cards


@phrase(
    Effect,
    "[this] deal {amount} damage to {targets} , and {more} (damage|) to {others}",
    flags="names-count",
    example="Deal 3 damage to target creature and 1 damage to yourself.",
)
def deal_twice(use: Use, amount: int, targets: Targets, more: int, others: Targets) -> None:
    deal_damage(use, None, amount, targets)
    deal_damage(use, None, more, others)


@phrase(
    Effect,
    "deal {amount} damage , (divided|split) (as you choose|as you like|) (among|between)"
    " [any number of] (target|{among})",
    flags="names-count",
    example="Deal 3 damage divided as you choose among enemy creatures.",
)
def divide_damage(use: Use, amount: int, among: Among | None) -> None:
    cards: list[Card] = []
    hit: list[Seat] = []
    for _ in range(amount):
        if among is None:
            cards.extend(any_target(use, hit))
        elif any(can_target(card, use.actor) for card in found(among, use, cards_in_play())):
            cards.extend(one_target(use, found(among, use, cards_in_play()), [], hit))
    for card in cards_in_play():
        _damage(use, use.this, cards.count(card), [card], [])
    for player in players:
        _damage(use, use.this, hit.count(player), [], [player])
    use.count = amount


@phrase(
    Effect,
    "deal {amount} damage , (randomly (split|divided)|(split|divided) (randomly|at random))"
    " (among|between) [all] (enemies|{among:!enemy-card})",
    flags="names-count",
    example="Deal 3 damage randomly split among all enemies.",
)
def scatter_damage(use: Use, amount: int, among: Among | None) -> None:
    for _ in range(amount):
        hit: list[Seat] = []
        if among is None:
            _damage(use, use.this, 1, random_enemy(use, hit), hit)
        elif cards := found(among, use, cards_in_play()):
            _damage(use, use.this, 1, [cards[roll(len(cards)) - 1]], [])
        after_effect()
    use.count = amount


@phrase(
    PlayerEffect,
    "(take|suffer) {amount} damage",
    "take damage equal to {amount}",
    flags="scales names-count",
    example="Each opponent takes 2 damage.",
)
def take_damage(use: Use, amount: int) -> None:
    _damage(use, use.this, scaled(use, amount), [], [use.actor])


@phrase(
    CardEffect,
    "(take|suffer) {amount} damage",
    flags="scales",
    example="All enemy creatures take 2 damage.",
)
def card_takes_damage(use: Use, card: Card, amount: int) -> None:
    _damage(use, use.this, scaled(use, amount), [card], [])


@phrase(
    Effect,
    "{first:!if} fight^ {second}",
    "(have|make) {first:!if} fight^ {second}",
    "{first:!if} and {second} (fight [each other]|deal (their damage|damage equal to their"
    " attack) to each other)",
    example="Target friendly creature fights target enemy creature.",
)
def fight(use: Use, first: Cards, second: Cards) -> None:
    for card in subject_of(first, use):
        for other in targeted(second, use):
            _trade_blows(use, card, other)


@phrase(
    Effect,
    "(restore|heal) {amount} (health|life|hp|damage) (to|from|on) {targets}",
    "heal {targets} (for|by|) {amount} [health|life|hp|damage]",
    "(heal|remove|take) [up to] {amount} [damage] (from|on|to|off) {targets}",
    flags="scales",
    example="Restore 3 health to target creature.",
)
def restore(use: Use, amount: int, targets: Targets) -> None:
    hit: list[Seat] = []
    it, subject = use._it, use._subject
    cards = survivors(it, subject, choose_targets(targets, use, hit))
    amount = scaled(use, amount)
    for card in cards:
        heal(card, amount, use.you)
    for player in hit:
        change_life(player, amount)


@phrase(
    CardEffect,
    "(heal|regain|recover) [for] {amount} (damage|health|)",
    flags="scales",
    example="At the end of your turn, this heals 1 damage.",
)
def card_heals(use: Use, card: Card, amount: int) -> None:
    heal(card, scaled(use, amount), use.you)


@phrase(
    Effect,
    "(fully|) heal {cards:!needs-shown} [fully|completely|to full [health]]",
    "restore {cards} to full [health]",
    "(remove|heal) all [[of] the] damage (from|on) {cards}",
    "take all [the|of the] damage off [of] {cards}",
    example="Fully heal target creature.",
)
def heal_fully(use: Use, cards: Cards) -> None:
    it, subject = use._it, use._subject
    for card in survivors(it, subject, targeted(cards, use)):
        heal(card, card.damage, use.you)


@phrase(
    CardEffect,
    "(heal (fully|to full [health]|all [its] damage)|is fully healed)",
    example="At the end of your turn, this heals fully.",
)
def card_heals_fully(use: Use, card: Card) -> None:
    heal(card, card.damage, use.you)


@phrase(
    Effect,
    "[this] deal {amount:!long} damage (for each|per) {tally} to {targets}",
    flags="names-count",
    example="Deal 1 damage for each card in your hand to target creature.",
)
def deal_for_each(use: Use, amount: int, tally: Tally, targets: Targets) -> None:
    deal_damage(use, None, amount * tally_of(tally, use, cards_in_play()), targets)


@phrase(
    Effect,
    "they (fight [each other]|deal (their damage|damage equal to their attack) to each other)",
    flags="needs-card",
    example="Choose a friendly creature and an enemy creature. They fight.",
)
def they_fight(use: Use) -> None:
    if len(use._it) == 2:
        _trade_blows(use, use._it[0], use._it[1])


def _trade_blows(use: Use, card: Card, other: Card) -> None:
    if card.in_play and other.in_play and other is not card:
        blow = other.attack
        _damage(use, card, card.attack, [other], [])
        _damage(use, other, blow, [card], [])
