"""Tactics that anybody may play at any time: in a rival's turn, in an attack, against a tactic."""

from cardwright.script import *

PLAYERS = 2, 3
SENTENCES = "text"
WARRIOR = card_type("warrior", stays_in_play=True)
TACTIC = card_type("tactic")


class Timing(Enum):
    NEVER = auto()
    ANY_TIME = auto()
    DEFENCE = auto()
    COUNTER = auto()


class Piece(Card):
    timing: Timing = printed()
    attack: int = stat()
    health: int = stat()
    damage: int


class Player(Seat):
    life: int = 8
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    hand: Pile = pile(seen_by=OWNER)
    field: Pile = pile(seen_by=ALL, in_play=True)
    discard: Pile = pile(seen_by=ALL)


class Table(Game):
    attacker: Card | None
    defender: Seat | None


def set_up() -> None:
    for player in players:
        shuffle(player.deck)
        draw(player, 4)


def play() -> None:
    for player in turns():
        muster(player)
        attack(player)


@step
def muster(player: Player) -> None:
    draw(player)
    if card := may_choose(player, "play", [c for c in player.hand if c.type == WARRIOR]):
        play_card(card, player)
    window(player)


@step
def attack(player: Player) -> None:
    attacks = [Action("attack", c, player=rival) for c in player.field for rival in player.rivals]
    if action := may_decide(player, attacks):
        game.attacker, game.defender = action.card, action.player
        window(action.player)
        if game.attacker and game.attacker.in_play:
            hurt_player(action.player, game.attacker.attack, game.attacker)
        game.attacker, game.defender = None, None
        if action.player.life <= 0:
            lose(action.player, "no_life")


def window(player: Player) -> None:
    """Everybody is asked, with or without a tactic, so that being asked gives nothing away."""
    passes = 0
    while passes <= len(player.rivals):
        passes += 1
        if card := may_choose(player, "play", tactics(player)):
            passes = 0
            if stands(card, player):
                resolve(card, player)
        player = player.next


def tactics(player: Player) -> list[Card]:
    defends = player is game.defender and game.attacker is not None
    return [
        card
        for card in one_of_each(player.hand)
        if card.timing is Timing.ANY_TIME or (card.timing is Timing.DEFENCE and defends)
        if can_play(card, player)
    ]


def stands(card: Card, player: Player) -> bool:
    """A counter may itself be countered."""
    move(card, player.discard)
    announce(card, player)
    for rival in player.rivals:
        counter = may_choose(rival, "play", [c for c in rival.hand if c.timing is Timing.COUNTER])
        if counter and stands(counter, rival):
            return False
    return True


@effect("stop the attack")
def stop_the_attack() -> None:
    game.attacker = None


def out_of_cards(player: Player) -> None:
    highest_wins([each.life for each in players])


@invariant
def only_warriors_stay() -> None:
    assert all(card.type == WARRIOR and card.damage < card.health for card in cards_in_play())
