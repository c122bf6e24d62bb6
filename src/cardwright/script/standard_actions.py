"""The things that most card games do, each telling abilities of its moment.

A script changes how one is done, for the standard phrases too, by defining a function of its name.
"""

from cardwright.script.abilities import (
    announce,
    happens,
    hold_triggers,
    resolve,
    resolve_triggers,
    waiting,
)
from cardwright.script.declarations import replaceable
from cardwright.script.generated_stubs import (
    deck_of,
    discard_of,
    hand_of,
    play_area_of,
    stays_in_play,
    trait_names,
    trash_of,
)
from cardwright.script.journal import log
from cardwright.script.moments import (
    DAMAGES_CARD,
    DAMAGES_PLAYER,
    DEALS_DAMAGE,
    DIES,
    DISCARDED,
    DRAWN,
    ENTERS_PLAY,
    GAINED,
    GAINS_LIFE,
    IS_DAMAGED,
    IS_HEALED,
    LEAVES_PLAY,
    LOSES_LIFE,
    SURVIVES_DAMAGE,
    TRASHED,
)
from cardwright.script.piles import cards_in_play, move, shuffle
from cardwright.script.table import Card, Pile, Seat, Use, game
from cardwright.script.traits import boost_of, standing


@replaceable
def refill_deck(player: Seat) -> None:
    """Called when the deck has too few cards for what is asked of it."""


@replaceable
def out_of_cards(player: Seat) -> None:
    """Called for each card that a player cannot draw."""


@replaceable
def is_shielded(player: Seat, use: Use) -> bool:
    """Whether the player is spared what another player's ability tells them to do."""
    return False


@replaceable
def can_exhaust(card: Card) -> bool:
    """Whether the card may be exhausted to pay for its own ability."""
    return not card.exhausted


@replaceable
def ready_card(card: Card) -> None:
    """An ability readies the card."""
    card.exhausted = False


def recycle_discard(player: Seat) -> None:
    """Shuffle their discard pile into their deck."""
    log(f"{player} shuffles the discard pile into a new deck.")
    move(list(discard_of(player)), deck_of(player))
    shuffle(deck_of(player))


def draw(player: Seat, count: int = 1) -> list[Card]:
    """From the pile called `deck` to the one called `hand`. Returns the cards."""
    deck = deck_of(player)
    drawn: list[Card] = []
    for _ in range(count):
        if not deck:
            refill_deck(player)
        if deck:
            drawn.append(deck.top)
            move(deck.top, hand_of(player))
        else:
            out_of_cards(player)
    if drawn:
        log(f"{player} draws {', '.join([card.name for card in drawn])}.")
    for card in drawn:
        happens(DRAWN, card, player)
    return drawn


@replaceable
def discard(card: Card, player: Seat) -> None:
    """To the pile called `discard`."""
    log(f"{player} discards {card}.")
    send(card, discard_of(card._owner or player))
    happens(DISCARDED, card, player)


@replaceable
def trash(card: Card, player: Seat) -> None:
    """Out of the game, to the pile called `trash`."""
    log(f"{card} is removed from the game.")
    send(card, trash_of(card._owner or player))
    happens(TRASHED, card, player)


@replaceable
def gain(card: Card, player: Seat) -> None:
    """The card becomes the player's, and goes to their discard pile."""
    log(f"{player} gains {card}.")
    move(card, discard_of(player))
    happens(GAINED, card, player)


@replaceable
def enter_play(card: Card, player: Seat) -> None:
    """To the player's pile that is in play."""
    # To an effect that was put off, a card that comes back into play is a new one.
    for use in standing.listening:
        if use._floats and card in use._it:
            use._it = use._subject = use._that = [each for each in use._it if each is not card]
    move(card, play_area_of(player))
    happens(ENTERS_PLAY, card, player)


@replaceable
def play_card(card: Card, player: Seat) -> None:
    """All that playing a card does, once it is paid for."""
    move(card, game._aside)
    hold_triggers()
    announce(card, player)
    if stays_in_play(card):
        enter_play(card, player)
    resolve_triggers()
    resolve(card, player)
    if card.pile is game._aside:
        move(card, discard_of(card._owner or player))


@replaceable
def play_again(card: Card, player: Seat) -> None:
    """For "play it twice"."""
    resolve(card, player)


@replaceable
def destroy(card: Card) -> None:
    """From play to its owner's discard pile."""
    put_to_death(card)


def put_to_death(card: Card) -> None:
    """As the standard `destroy`. A sacrifice uses it, so nothing can prevent one."""
    if card.in_play:
        log(f"{card} is destroyed.")
        player, silenced = card.controller, card._silenced
        standing.departed.extend(
            [use for use in standing.listening if use.this is card and not use._floats]
        )
        move(card, discard_of(card.owner))
        _tell_of_leaving(card, player, silenced, True)


def send(card: Card, pile: Pile, bottom: bool = False) -> None:
    leaves = card.in_play and not pile.in_play
    player, silenced = card._holder, card._silenced
    if card.pile.name in ("hand", "deck"):
        # It does not come from play, so it is no card "that died".
        card._last = None
    move(card, pile, bottom=bottom)
    if leaves:
        _tell_of_leaving(card, player, silenced, False)


def _tell_of_leaving(card: Card, player: Seat | None, silenced: bool, dies: bool) -> None:
    """Abilities see the card as it was in play, and resolve once it is as it is now."""
    holder, was_held = card._holder, waiting.held
    hold_triggers()
    card._holder, card._silenced = player, silenced
    if dies:
        happens(DIES, card, player)
    happens(LEAVES_PLAY, card, player)
    card._holder, card._silenced = holder, False
    if not was_held:
        resolve_triggers()


@replaceable
def take_control(card: Card, player: Seat) -> None:
    """A card in play goes over to that player."""
    move(card, play_area_of(player))


@replaceable
def hurt(card: Card, amount: int, source: Card) -> None:
    """Damage a card in play, and destroy it if that is as much as its health."""
    add_damage(card, amount, source)
    if card.damage >= card.health:
        destroy(card)


def add_damage(card: Card, amount: int, source: Card, fatal: bool = False) -> None:
    """Mark the damage and tell abilities of it, and no more."""
    log(f"{source} deals {amount} damage to {card}.")
    card.damage += amount
    survives = card.damage < card.health and not fatal
    happens(IS_DAMAGED, card, card._holder, source, amount)
    happens(DEALS_DAMAGE, source, source._holder, card, amount)
    happens(DAMAGES_CARD, source, card._holder, card, amount)
    if survives:
        happens(SURVIVES_DAMAGE, card, card._holder, source, amount)


def shed_damage() -> None:
    """Each boost to health that has ended since the last call takes as much damage away."""
    for card in cards_in_play():
        boost = boost_of(card, trait_names().index("health")) if card.damage else 0
        if boost < card._boost and card.damage:
            shed = min(card._boost - boost, card.damage)
            card.damage -= shed
            log(f"{card} loses a boost, and {shed} damage with it.")
        card._boost = boost


@replaceable
def hurt_player(player: Seat, amount: int, source: Card) -> None:
    """Damage a player."""
    take_life(player, amount, source)


def take_life(player: Seat, amount: int, source: Card) -> None:
    """As the standard `hurt_player`."""
    log(f"{source} deals {amount} damage to {player}.")
    change_life(player, -amount)
    happens(DEALS_DAMAGE, source, player, None, amount)
    happens(DAMAGES_PLAYER, source, player, None, amount)


@replaceable
def change_life(player: Seat, amount: int) -> None:
    """Gain life, or with a negative amount lose it."""
    if amount:
        player.life += amount
        log(f"{player} has {player.life} life.")
        happens(GAINS_LIFE if amount > 0 else LOSES_LIFE, None, player, None, abs(amount))


@replaceable
def heal(card: Card, amount: int, player: Seat) -> None:
    """Take damage off a card."""
    amount = min(amount, card.damage)
    if amount > 0:
        card.damage -= amount
        log(f"{card} heals {amount} damage.")
        happens(IS_HEALED, card, player, None, amount)
