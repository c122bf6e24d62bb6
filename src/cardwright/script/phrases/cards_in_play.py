"""What is done to cards in play, other than damage."""

from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import stat_count
from cardwright.script.journal import log
from cardwright.script.kinds import CardEffect, Cards, Effect, do_to_card
from cardwright.script.phrases.references import subject_of, targeted
from cardwright.script.standard_actions import destroy, ready_card, take_control, trash
from cardwright.script.table import Card, Use
from cardwright.script.traits import stop_abilities


@phrase(
    Effect,
    "(destroy|kill|slay) {cards:on-table}",
    "{cards:!if,on-table} is destroyed",
    needs="token_type !market",
    example="Destroy target creature.",
)
def destroy_cards(use: Use, cards: Cards) -> None:
    for card in targeted(cards, use):
        if card.in_play:
            destroy(card)
        use.done = use.done and not card.in_play


@phrase(
    Effect,
    "(exile|banish) {cards:on-table}",
    "remove {cards:on-table} from (the game|play)",
    needs="token_type !market",
    example="Exile target creature.",
)
def exile(use: Use, cards: Cards) -> None:
    for card in targeted(cards, use):
        trash(card, use.actor)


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
    for card in subject_of(cards, use):
        log(f"{card} is ready.")
        ready_card(card)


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


@phrase(Effect, "silence {cards}", needs="token_type !market", example="Silence target creature.")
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
    needs="token_type !market",
    example="Gain control of target enemy creature.",
)
def gain_control(use: Use, cards: Cards) -> None:
    for card in targeted(cards, use):
        log(f"{use.actor} takes control of {card}.")
        take_control(card, use.actor)


@phrase(
    Effect,
    "(return|give) {cards:!if} [back] to (its|their) owner's control",
    needs="token_type !market",
    example="Return all creatures to their owners' control.",
)
def give_back(use: Use, cards: Cards) -> None:
    for card in targeted(cards, use):
        if card.in_play:
            log(f"{card} goes back to {card.owner}.")
            take_control(card, card.owner)


@phrase(
    Effect,
    "{cards:!if} lose^ all [its|their] abilities",
    "remove all ability from {cards}",
    needs="token_type !market",
    example="Target creature loses all abilities.",
)
def lose_abilities(use: Use, cards: Cards) -> None:
    for card in targeted(cards, use):
        log(f"{card} loses its abilities.")
        stop_abilities(card)
        card._silenced = True
        card._changes = [each for each in card._changes or [] if each.trait < stat_count()]


@phrase(
    Effect,
    "{effect:!bare}",
    needs="health",
    flags="in-play last-resort",
    example="At the end of your turn, heals 1 damage.",
)
def this_does(use: Use, effect: CardEffect) -> None:
    do_to_card(effect, use, use.this)


@phrase(CardEffect, "die", needs="token_type !market", example="At the end of your turn, dies.")
def card_dies(card: Card) -> None:
    destroy(card)
