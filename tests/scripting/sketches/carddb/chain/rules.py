"""After Colossus Order's X-Play: cards wait on a chain, and the last resolves first.

Triggered abilities resolve between its links, those of the turn's player first.
"""

from cardwright.script import *

SENTENCES = "text"
FOLLOWER = card_type("follower", stays_in_play=True)
ACTION = card_type("action")
SNAP = card_type("snap")


class Piece(Card):
    cost: int = stat()
    attack: int = stat()
    health: int = stat()
    damage: int
    aim: Card | None  # named as the card is declared


class Player(Seat):
    life: int = 12
    points: int
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    hand: Pile = pile(seen_by=OWNER)
    field: Pile = pile(seen_by=ALL, in_play=True)
    discard: Pile = pile(seen_by=ALL)


class Table(Game):
    chain: Pile = pile(seen_by=ALL)
    aimed_at: Card | None  # by the card that is resolving


def set_up() -> None:
    for player in players:
        shuffle(player.deck)
        draw(player, 4)


def play() -> None:
    for player in turns():
        start(player)
        main(player)
        change_life(player.next, -sum(card.attack for card in player.field))
        for card in cards_in_play():
            card.damage = 0
        after_effect()


@step
def start(player: Player) -> None:
    player.points = 4
    draw(player)


@step
def main(player: Player) -> None:
    while card := may_choose(player, "play", playable(player)):
        declare(card, player)
        x_play(player)


def playable(player: Player) -> list[Card]:
    return [
        card
        for card in one_of_each(player.hand)
        if card.cost <= player.points and can_play(card, player)
        if card.type == SNAP or not game.chain
    ]


def declare(card: Card, player: Player) -> None:
    player.points -= card.cost
    move(card, game.chain)
    targets = targets_of(card, player)
    card.aim = choose(player, "target", targets) if targets else None
    announce(card, player)


def x_play(declarer: Player) -> None:
    player, passes = declarer.next, 0
    while passes < len(players):
        passes += 1
        if card := may_choose(player, "play", playable(player)):
            declare(card, player)
            passes = 0
        player = player.next
    while game.chain:
        card = game.chain.top
        hold_triggers()
        if card.type == FOLLOWER:
            enter_play(card, card.controller)
        else:
            move(card, card.owner.discard)
            game.aimed_at = card.aim
            resolve(card, card.controller)
            game.aimed_at = None
        resolve_triggers()


@effect("cancel a waiting card")
def cancel(you: Player) -> None:
    if theirs := [card for card in game.chain if card.controller is not you]:
        card = choose(you, "cancel", theirs)
        move(card, card.owner.discard)


def can_target(card: Card, player: Player) -> bool:
    return game.aimed_at is None or card is game.aimed_at


def next_trigger(uses: list[Use]) -> Use:
    return min(uses, key=lambda use: use.you is not game.player)


def hurt(card: Card, amount: int, source: Card) -> None:
    add_damage(card, amount, source)


def out_of_cards(player: Player) -> None:
    lose(player, "deck_out")


def after_effect() -> None:
    for card in cards_in_play():
        if card.damage >= card.health:
            destroy(card)
    lose([player for player in players if player.life <= 0], "no_life")


@invariant
def only_snaps_answer() -> None:
    assert all(card.type == SNAP for card in game.chain[1:])
    assert all(player.points >= 0 for player in players)
