"""Effects that show cards, search for them or choose them for later."""

from cardwright.script.decisions import may_choose
from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import deck_of, hand_of, pile_of
from cardwright.script.kinds import (
    Cards,
    Effect,
    Filter,
    PileName,
    Place,
    PlayerEffect,
    Players,
    choose_cards,
    choose_players,
    fits,
    put_in,
)
from cardwright.script.phrases.cards import choices, top_of
from cardwright.script.phrases.places import send_to
from cardwright.script.phrases.references import named, targeted
from cardwright.script.piles import move, reveal, shuffle
from cardwright.script.standard_actions import refill_deck
from cardwright.script.table import NOBODY, Card, Use


@phrase(
    PlayerEffect,
    "reveal {cards} [to (everyone|all [the] (opponent|player)|[the] opponent|you)]",
    "reveal (everyone|you|opponent) {cards:placed}",
    flags="names-shown names-count",
    example="Reveal the top 3 cards of your deck.",
)
def reveal_cards(use: Use, cards: Cards) -> None:
    chosen = choose_cards(cards, use, list(hand_of(use.actor)), "reveal")
    reveal(chosen)
    use._shown = chosen.copy() if len(chosen) > 1 or use._shown is None else use._shown


@phrase(
    PlayerEffect,
    "(look at|peek at|look through|look) {cards:placed}",
    flags="names-shown",
    example="Look at the top 3 cards of your deck.",
)
def look_at(use: Use, cards: Cards) -> None:
    chosen = choose_cards(cards, use, [], "look")
    reveal(chosen, use.actor)
    use._shown = chosen.copy()


@phrase(
    PlayerEffect,
    "reveal cards (from [the top of] (your|their) deck|) until (you|they) (reveal|find|hit)"
    " {amount} {filter:counted}",
    flags="names-shown names-card",
    example="Reveal cards from your deck until you reveal a creature. Put it into your hand.",
)
def reveal_until(use: Use, amount: int, filter: Filter) -> None:
    if len([card for card in deck_of(use.actor) if fits(filter, use, card)]) < amount:
        refill_deck(use.actor)
    wanted: list[Card] = []
    others: list[Card] = []
    for card in reversed(deck_of(use.actor)._cards):
        if len(wanted) < amount:
            reveal(card)
            (wanted if fits(filter, use, card) else others).append(card)
    named(use, wanted)
    use._shown = others


@phrase(
    PlayerEffect,
    "(search|look through) (your|their) {pile} (for|, and take|, take) {cards:!if} [, [and]"
    " reveal (it|them)] [, (and|) (put|add|place) (it|them) {place}] [, [and] [then] shuffle"
    " [your deck|it|your library]]",
    example="Search your deck for a creature and put it into your hand.",
)
def search(use: Use, pile: PileName, cards: Cards, place: Place | None) -> None:
    source = pile_of(use.actor, pile)
    for card in source:
        card._known |= use.actor._bit
    chosen = choose_cards(cards, use, list(source), "take")
    if source.seen_by == NOBODY:
        shuffle(source)
    for card in chosen:
        card._known |= use.actor._bit
        if place is None:
            send_to(card, hand_of(use.actor))
        else:
            put_in(place, use, card)


@phrase(PlayerEffect, "scry {amount}", example="Scry 2.")
def scry(use: Use, amount: int) -> None:
    left = top_of(use.actor, amount)
    reveal(left, use.actor)
    while left and (card := may_choose(use.actor, "bottom", choices(use, left, [], False))):
        left.remove(card)
        move(card, card.pile, bottom=True)


@phrase(
    Effect,
    "(choose|pick|select|target) {cards:chooses,!if,!placed}",
    flags="names-only",
    example="Choose a creature. It gets +1/+1.",
)
def choose_for_later(use: Use, cards: Cards) -> None:
    if use._shown:
        choose_cards(cards, use, use._shown.copy(), "choose")
    else:
        targeted(cards, use)


@phrase(
    Effect,
    "(choose|pick|select) {players:chooses}",
    flags="names-only",
    example="Choose an opponent. They discard a card.",
)
def choose_player(use: Use, players: Players) -> None:
    for player in choose_players(players, use):
        use.that_player = player


@phrase(
    PlayerEffect,
    "(choose|pick|select) {cards:chooses,!if,placed}",
    flags="names-only",
    example="Each opponent chooses a card from their hand and discards it.",
)
def choose_from_pile(use: Use, cards: Cards) -> None:
    choose_cards(cards, use, [], "choose")
