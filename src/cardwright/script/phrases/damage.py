"""Damage, healing, and what else befalls cards in play."""

from cardwright.script.abilities import can_target
from cardwright.script.chance import roll
from cardwright.script.decisions import Action, decide
from cardwright.script.declarations import phrase
from cardwright.script.declared import play_area_of
from cardwright.script.journal import log
from cardwright.script.kinds import (
    Among,
    Amount,
    CardEffect,
    Cards,
    Effect,
    PlayerEffect,
    Players,
    Targets,
    amount_of,
    choose_players,
    choose_targets,
    found,
)
from cardwright.script.phrases.references import acting, named, scaled, targeted
from cardwright.script.piles import cards_in_play, move
from cardwright.script.standard import change_life, destroy, heal, hurt, hurt_player, trash
from cardwright.script.table import Card, Seat, Use
from cardwright.script.traits import stop_abilities


@phrase(Targets, "{cards}", flags="plain fallback", example="Deal 2 damage to target creature.")
def card_targets(use: Use, cards: Cards) -> list[Card]:
    return targeted(cards, use)


@phrase(
    Targets, "{players:!needs-player}", "{players:that}", example="Deal 2 damage to each opponent."
)
def player_targets(use: Use, hit: list[Seat], players: Players) -> list[Card]:
    hit.extend(choose_players(players, use))
    use.that_player = hit[-1] if hit else use.that_player
    return []


def _one_of(use: Use, cards: list[Card], seats: list[Seat], hit: list[Seat]) -> list[Card]:
    action = decide(
        use.actor,
        [Action("target", card) for card in cards if can_target(card, use.actor)]
        + [Action("target", player=seat) for seat in seats],
    )
    return _taken(use, action.card, action.player, hit)


def _taken(use: Use, card: Card | None, player: Seat | None, hit: list[Seat]) -> list[Card]:
    if player is not None:
        hit.append(player)
        use.that_player = player
    return named(use, [] if card is None else [card])


def _everyone(use: Use) -> list[Seat]:
    return use.you.rivals + [use.you]  # noqa: RUF005


def _enemies(use: Use) -> list[Card]:
    return [card for card in cards_in_play() if card._holder is not use.you]


def _allies(use: Use) -> list[Card]:
    return [card for card in cards_in_play() if card._holder is use.you]


@phrase(
    Targets,
    "(any|a|1) target [of your choice]",
    "(a|any|target) character",
    "anything",
    flags="names-card names-player chooses",
    example="Deal 2 damage to any target.",
)
def any_target(use: Use, hit: list[Seat]) -> list[Card]:
    return _one_of(use, cards_in_play(), _everyone(use), hit)


@phrase(
    Targets,
    "(a|any|target) enemy (character|target)",
    "(a|any|1) enemy [of your choice]",
    flags="names-card names-player chooses",
    example="Deal 2 damage to an enemy.",
)
def an_enemy(use: Use, hit: list[Seat]) -> list[Card]:
    return _one_of(use, _enemies(use), use.you.rivals, hit)


@phrase(
    Targets,
    "(a|any|target) friendly (character|target)",
    flags="names-card chooses",
    example="Restore 2 health to a friendly character.",
)
def a_friend(use: Use, hit: list[Seat]) -> list[Card]:
    return _one_of(use, _allies(use), [use.you], hit)


@phrase(
    Targets,
    "[either] (target|a|any|1|a target|any target) {among:singular} or [a|target|to a] player",
    "(target|a|any) player or [a|target] {among:singular}",
    flags="names-card names-player chooses",
    example="Deal 2 damage to target creature or player.",
)
def card_or_player(use: Use, hit: list[Seat], among: Among) -> list[Card]:
    cards = found(among, use, cards_in_play())
    return _one_of(use, cards, _everyone(use), hit)


@phrase(
    Targets,
    "[either] (target|a|any|1) {among:singular} or [to] [a|target] opponent",
    "[a|target] opponent or [to] (a|target) {among:singular}",
    flags="names-card names-player chooses",
    example="Deal 2 damage to target creature or your opponent.",
)
def card_or_opponent(use: Use, hit: list[Seat], among: Among) -> list[Card]:
    return _one_of(use, found(among, use, cards_in_play()), use.you.rivals, hit)


@phrase(
    Targets,
    "(target|a|any) {among:singular} or [to] you",
    "you or [to] (a|target) {among:singular}",
    flags="names-card chooses",
    example="Restore 3 health to a creature or yourself.",
)
def card_or_you(use: Use, hit: list[Seat], among: Among) -> list[Card]:
    return _one_of(use, found(among, use, cards_in_play()), [use.you], hit)


@phrase(
    Targets,
    "a random enemy [character|target]",
    flags="names-card chooses",
    example="Deal 2 damage to a random enemy.",
)
def random_enemy(use: Use, hit: list[Seat]) -> list[Card]:
    cards, rivals = _enemies(use), use.you.rivals
    at = roll(len(cards) + len(rivals)) - 1
    if at < len(cards):
        return _taken(use, cards[at], None, hit)
    return _taken(use, None, rivals[at - len(cards)], hit)


@phrase(
    Targets,
    "(all|each) enemies [character]",
    flags="names-card many",
    example="Deal 1 damage to all enemies.",
)
def all_enemies(use: Use, hit: list[Seat]) -> list[Card]:
    hit.extend(use.you.rivals)
    return named(use, _enemies(use))


@phrase(
    Targets,
    "(all|each) friendly characters",
    flags="names-card many",
    example="Restore 2 health to all friendly characters.",
)
def all_friends(use: Use, hit: list[Seat]) -> list[Card]:
    hit.append(use.you)
    return named(use, _allies(use))


@phrase(
    Targets,
    "(each|all) character",
    "everything",
    flags="names-card many",
    example="Deal 1 damage to each character.",
)
def everything(use: Use, hit: list[Seat]) -> list[Card]:
    hit.extend(_everyone(use))
    return named(use, cards_in_play())


@phrase(
    Targets,
    "(each|all) {among} and (player|players)",
    flags="names-card many",
    example="Deal 1 damage to each creature and player.",
)
def cards_and_players(use: Use, hit: list[Seat], among: Among) -> list[Card]:
    hit.extend(_everyone(use))
    return named(use, found(among, use, cards_in_play()))


@phrase(
    Targets,
    "{first:!both} and [to] {second}",
    flags="both fallback last-resort",
    example="Deal 1 damage to each creature and each player.",
)
def two_targets(use: Use, hit: list[Seat], first: Targets, second: Targets) -> list[Card]:
    return choose_targets(first, use, hit) + choose_targets(second, use, hit)


def _targets(use: Use, targets: Targets | None, hit: list[Seat]) -> list[Card]:
    return any_target(use, hit) if targets is None else choose_targets(targets, use, hit)


def _damage(use: Use, source: Card, amount: int, cards: list[Card], hit: list[Seat]) -> None:
    use.count = max(amount, 0)
    if amount > 0:
        for card in cards:
            if card.in_play:
                hurt(card, amount, source)
        for player in hit:
            hurt_player(player, amount, source)


def _source(use: Use, source: Cards | None) -> list[Card]:
    """Naming it does not change what "it" means in "this deals 1 damage to it"."""
    if source is None:
        return [use.this]
    it, that = use._it, use._that
    cards = acting(source, use)
    use._it, use._that = it, that
    return cards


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
        hit: list[Seat] = []
        cards = _targets(use, targets, hit)
        _damage(use, card, scaled(use, amount), cards, hit)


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
        it, count = use._it, use.count
        hit: list[Seat] = []
        cards = choose_targets(targets, use, hit)
        for victim in cards:
            use._it, use.count = [victim] if source is None and use.this in it else it, count
            _damage(use, card, amount_of(amount, use), [victim], [])
        if hit:
            use._it, use.count = it, count
            _damage(use, card, amount_of(amount, use), [], hit)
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
    for _ in range(amount):
        hit: list[Seat] = []
        if among is None:
            _damage(use, use.this, 1, any_target(use, hit), hit)
        elif any(can_target(card, use.actor) for card in found(among, use, cards_in_play())):
            _damage(use, use.this, 1, _one_of(use, found(among, use, cards_in_play()), [], hit), [])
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
    for card in acting(first, use):
        for other in targeted(second, use):
            if card.in_play and other.in_play and other is not card:
                blow = other.attack
                _damage(use, card, card.attack, [other], [])
                _damage(use, other, blow, [card], [])


def _restore(use: Use, amount: int, cards: list[Card], hit: list[Seat]) -> None:
    for card in cards:
        heal(card, amount, use.you)
    for player in hit:
        change_life(player, amount)


@phrase(
    Effect,
    "(restore|heal) {amount} (health|life|hp|damage) (to|from|on) {targets}",
    "heal {targets} (for|by|) {amount} [health|life|hp|damage]",
    "(heal|remove) {amount} [damage] (from|on|to) {targets}",
    flags="scales",
    example="Restore 3 health to target creature.",
)
def restore(use: Use, amount: int, targets: Targets) -> None:
    hit: list[Seat] = []
    cards = choose_targets(targets, use, hit)
    _restore(use, scaled(use, amount), cards, hit)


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
    "(remove|heal) all damage (from|on) {cards}",
    "take all [the|of the] damage off [of] {cards}",
    example="Fully heal target creature.",
)
def heal_fully(use: Use, cards: Cards) -> None:
    for card in targeted(cards, use):
        heal(card, card.damage, use.you)


@phrase(
    Effect,
    "(destroy|kill|slay) {cards:on-table}",
    "{cards:!if,on-table} (is destroyed|die)",
    needs="DIES",
    example="Destroy target creature.",
)
def destroy_cards(use: Use, cards: Cards) -> None:
    for card in targeted(cards, use):
        if card.in_play:
            destroy(card)


@phrase(
    Effect,
    "(exile|banish) {cards:on-table}",
    "remove {cards:on-table} from (the game|play)",
    needs="health",
    example="Exile target creature.",
)
def exile(use: Use, cards: Cards) -> None:
    for card in targeted(cards, use):
        trash(card, card._holder or use.you)


@phrase(
    Effect, "exhaust {cards}", "{cards:!if} become exhausted", example="Exhaust target creature."
)
def exhaust(use: Use, cards: Cards) -> None:
    for card in targeted(cards, use):
        log(f"{card} is exhausted.")
        card.exhausted = True


@phrase(
    Effect,
    "(ready|refresh) {cards}",
    "make {cards:!if} ready",
    "{cards:!if} become ready",
    example="Ready target creature.",
)
def make_ready(use: Use, cards: Cards) -> None:
    for card in acting(cards, use):
        log(f"{card} is ready.")
        card.exhausted = False


@phrase(Effect, "(freeze|stun) {cards}", example="Freeze target creature.")
def freeze(use: Use, cards: Cards) -> None:
    for card in targeted(cards, use):
        card.exhausted = True
        stays_exhausted(card)


@phrase(
    CardEffect,
    "dont [become] ready ((during|on|at the beginning of) (its controller's|its owner|their"
    " controller|their|its|your) next (turn|ready step)|next turn)",
    "(stay|remain) exhausted (next turn|for a turn)",
    example="Exhaust target creature. It doesn't ready next turn.",
)
def stays_exhausted(card: Card) -> None:
    log(f"{card} will not ready next time.")
    card.frozen = True


@phrase(
    Effect,
    "silence {cards}",
    "{cards:!if} lose all [its|their] ability",
    "remove all ability from {cards}",
    needs="health",
    example="Silence target creature.",
)
def silence(use: Use, cards: Cards) -> None:
    for card in targeted(cards, use):
        log(f"{card} loses its abilities.")
        stop_abilities(card)
        card._silenced = True
        card._changes = None


@phrase(
    Effect,
    "(gain|take) control of {cards} [permanently]",
    "steal {cards:on-table}",
    needs="health",
    example="Gain control of target enemy creature.",
)
def take_control(use: Use, cards: Cards) -> None:
    for card in targeted(cards, use):
        log(f"{use.actor} takes control of {card}.")
        move(card, play_area_of(use.actor))


@phrase(
    Targets,
    "(each|all) other character",
    flags="names-card many",
    example="When this enters play, deal 1 damage to all other characters.",
)
def all_others(use: Use, hit: list[Seat]) -> list[Card]:
    hit.extend(_everyone(use))
    return named(use, [card for card in cards_in_play() if card is not use.this])


@phrase(
    Effect,
    "(return|give) {cards:!if} [back] to (its|their) owner's control",
    needs="health",
    example="Return all creatures to their owners' control.",
)
def give_back(use: Use, cards: Cards) -> None:
    for card in targeted(cards, use):
        if card.in_play:
            log(f"{card} goes back to {card.owner}.")
            move(card, play_area_of(card.owner))
