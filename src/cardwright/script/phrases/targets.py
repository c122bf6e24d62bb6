"""Cards and players together, as damage and healing take them."""

from cardwright.script.abilities import can_target
from cardwright.script.chance import roll
from cardwright.script.decisions import Action, decide
from cardwright.script.declarations import phrase
from cardwright.script.kinds import (
    Among,
    Cards,
    Players,
    Targets,
    choose_players,
    choose_targets,
    found,
)
from cardwright.script.phrases.groups import the_other
from cardwright.script.phrases.references import named, targeted
from cardwright.script.piles import cards_in_play
from cardwright.script.table import Card, Seat, Use


@phrase(Targets, "{cards}", flags="plain fallback", example="Deal 2 damage to target creature.")
def card_targets(use: Use, hit: list[Seat], cards: Cards) -> list[Card]:
    it = use._it
    chosen = targeted(cards, use)
    if chosen is it and not it and use.that_player is not None and use.event is None:
        # "Any target" was a player.
        hit.append(use.that_player)
    return chosen


@phrase(
    Targets, "{players:!needs-player}", "{players:that}", example="Deal 2 damage to each opponent."
)
def player_targets(use: Use, hit: list[Seat], players: Players) -> list[Card]:
    hit.extend(choose_players(players, use))
    use.that_player = hit[-1] if hit else use.that_player
    return []


def one_target(use: Use, cards: list[Card], seats: list[Seat], hit: list[Seat]) -> list[Card]:
    if not seats and not any(can_target(card, use.actor) for card in cards):
        return named(use, [])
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
    return one_target(use, cards_in_play(), _everyone(use), hit)


@phrase(
    Targets,
    "(a|any|target) enemy (character|target)",
    "(a|any|1) enemy [of your choice]",
    flags="names-card names-player chooses",
    example="Deal 2 damage to an enemy.",
)
def an_enemy(use: Use, hit: list[Seat]) -> list[Card]:
    return one_target(use, _enemies(use), use.you.rivals, hit)


@phrase(
    Targets,
    "(a|any|target) friendly (character|target)",
    flags="names-card chooses",
    example="Restore 2 health to a friendly character.",
)
def a_friend(use: Use, hit: list[Seat]) -> list[Card]:
    return one_target(use, _allies(use), [use.you], hit)


@phrase(
    Targets,
    "[either] (target|a|any|1|a target|any target) {among:singular,!enemy} or [a|target|to"
    " a] player",
    "(target|a|any) player or [a|target] {among:singular}",
    "a {among:singular,!enemy} or player of your choice",
    flags="names-card names-player chooses",
    example="Deal 2 damage to target creature or player.",
)
def card_or_player(use: Use, hit: list[Seat], among: Among) -> list[Card]:
    return one_target(use, found(among, use, cards_in_play()), _everyone(use), hit)


@phrase(
    Targets,
    "[either] (target|a|any|1) {among:singular} or [to] [a|target] opponent",
    "[a|target] opponent or [to] (a|target) {among:singular}",
    "(target|a|any|1) {among:singular,enemy} or player",
    flags="names-card names-player chooses",
    example="Deal 2 damage to target creature or your opponent.",
)
def card_or_opponent(use: Use, hit: list[Seat], among: Among) -> list[Card]:
    return one_target(use, found(among, use, cards_in_play()), use.you.rivals, hit)


@phrase(
    Targets,
    "(target|a|any) {among:singular} or [to] you",
    "you or [to] (a|target) {among:singular}",
    flags="names-card chooses",
    example="Restore 3 health to a creature or yourself.",
)
def card_or_you(use: Use, hit: list[Seat], among: Among) -> list[Card]:
    return one_target(use, found(among, use, cards_in_play()), [use.you], hit)


@phrase(
    Targets,
    "a random enemy [character|target]",
    flags="names-card chooses",
    example="Deal 2 damage to a random enemy.",
)
def random_enemy(use: Use, hit: list[Seat]) -> list[Card]:
    cards, rivals = _enemies(use), use.you.rivals
    if not cards and not rivals:
        return named(use, [])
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
    Targets,
    "the defender",
    needs="ATTACKS",
    flags="needs-other",
    example="When this attacks, deal 1 damage to the defender.",
)
def the_defender(use: Use, hit: list[Seat]) -> list[Card]:
    hit.extend([] if the_other(use) else use.you.rivals[:1])
    return the_other(use)


@phrase(
    Targets,
    "them",
    flags="needs-either",
    example="When an opponent discards a card, deal 1 damage to them.",
)
def them(use: Use, hit: list[Seat]) -> list[Card]:
    event = use.event
    is_moments = event is not None and use._it == [event.card] and not use._it[0].in_play
    if (is_moments or not use._it) and use.that_player is not None:
        hit.append(use.that_player)
    return use._it
