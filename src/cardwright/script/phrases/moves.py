"""Drawing, discarding, trashing, gaining and playing cards."""

from cardwright.script.abilities import happens
from cardwright.script.chance import pick
from cardwright.script.decisions import choose
from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import deck_of, discard_of, hand_of, market_of, play_area_of
from cardwright.script.journal import log
from cardwright.script.kinds import (
    Cards,
    Effect,
    Filter,
    Number,
    Place,
    PlayerEffect,
    Players,
    choose_cards,
    fits,
    put_in,
)
from cardwright.script.moments import DRAWN, SACRIFICED
from cardwright.script.phrases.cards import choices, top_of
from cardwright.script.phrases.places import at_hand, send_to
from cardwright.script.phrases.references import drawn, given_up, named, scaled, unshielded
from cardwright.script.piles import move, shuffle
from cardwright.script.standard_actions import (
    discard,
    draw,
    gain,
    play_again,
    play_card,
    put_to_death,
    refill_deck,
    trash,
)
from cardwright.script.table import Card, Seat, Use


@phrase(
    PlayerEffect,
    "draw {amount:!long} [extra|more] card~ [from [the top of] (your|their) deck] [and"
    " (add|put) (it|them) (to|in|into) (your|their) hand]",
    "draw {amount:!article,!long} [more]",
    "draw [a number of] cards equal to {amount}",
    "draw a (other|extra) [{amount:!long}] card",
    flags="scales names-card names-count longest",
    example="Draw a card.",
)
def draw_cards(use: Use, amount: int = 1) -> None:
    drawn(use, draw(use.actor, scaled(use, amount)))
    use.done = use.count > 0


@phrase(
    PlayerEffect,
    "draw (cards|) (until (you|they) (have|hold)|up to a hand of) {size} (cards in"
    " hand|[card] [in [your|their] hand])",
    "draw [back] up to {size} (card in hand|in hand)",
    "(keep drawing [card]|draw card) until (you|they) (have|hold) {size} card [in"
    " [your|their] hand]",
    "draw [back] to {size} [card]",
    flags="names-card names-count",
    example="Draw until you have 6 cards in hand.",
)
def draw_up_to(use: Use, size: Number) -> None:
    named(use, draw(use.actor, size - len(hand_of(use.actor))))


@phrase(
    PlayerEffect,
    "draw {amount} {filter:counted,!any-card} [from your deck]",
    flags="names-card",
    example="Draw a creature from your deck.",
)
def draw_kind(use: Use, amount: int, filter: Filter) -> None:
    if not any(fits(filter, use, card) for card in deck_of(use.actor)):
        refill_deck(use.actor)
    cards = [card for card in top_of(use.actor, len(deck_of(use.actor))) if fits(filter, use, card)]
    for card in named(use, cards[:amount]):
        _take(card, use.actor)


@phrase(
    PlayerEffect,
    "(keep|draw|take) {cards:needs-card,!if,!chooses}",
    "(keep|take) {cards:needs-shown,!if}",
    "(keep|take) {cards:needs-card,!if,of-them}",
    example="Look at the top 3 cards of your deck. Keep one and discard the rest.",
)
def keep_cards(use: Use, cards: Cards) -> None:
    for card in choose_cards(cards, use, [], "keep"):
        send_to(card, hand_of(use.actor))


def _take(card: Card, player: Seat) -> None:
    log(f"{player} draws {card}.")
    move(card, hand_of(player))
    happens(DRAWN, card, player)


@phrase(
    PlayerEffect,
    "discard {cards:!bare-count,!says-target} [, or reveal (they cant|a hand with none|a"
    " hand with no {none})]",
    flags="names-count",
    example="Discard a card.",
)
def discard_cards(use: Use, cards: Cards, none: Filter | None) -> None:
    for card in given_up(cards, use, at_hand(use), "discard"):
        discard(card, card._holder or use.actor)


@phrase(
    PlayerEffect,
    "discard [card] (down to|to|until (you|they) have) {size} (cards in hand|[card] [in"
    " [your|their] hand])",
    flags="names-card many",
    example="Each opponent discards down to 3 cards in hand.",
)
def discard_down_to(use: Use, size: Number) -> None:
    gone: list[Card] = []
    while len(hand_of(use.actor)) > size:
        card = choose(use.actor, "discard", choices(use, list(hand_of(use.actor)), [], False))
        discard(card, use.actor)
        gone.append(card)
    named(use, gone)


@phrase(
    PlayerEffect,
    "mill {amount} (card~|)",
    flags="scales names-card",
    example="Target opponent mills 3 cards.",
)
def mill(use: Use, amount: int) -> None:
    for card in named(use, top_of(use.actor, scaled(use, amount))):
        send_to(card, discard_of(use.actor))


@phrase(
    PlayerEffect,
    "(trash|scrap) {cards:!bare-count} [permanently]",
    "(exile|banish|destroy) {cards:!on-table} [permanently]",
    "remove {cards:!on-table} from the game",
    flags="names-count",
    example="Trash a card from your hand.",
)
def trash_cards(use: Use, cards: Cards) -> None:
    for card in given_up(cards, use, at_hand(use), "trash"):
        trash(card, card._holder or use.actor)


@phrase(
    PlayerEffect,
    "(exile|banish|destroy) {cards:on-table}",
    "remove {cards:on-table} from the game",
    needs="market",
    flags="names-count",
    example="Destroy this card.",
)
def destroy_own(use: Use, cards: Cards) -> None:
    trash_cards(use, cards)


@phrase(
    PlayerEffect,
    "sacrifice {cards:!enemy}",
    needs="token_type !market",
    flags="names-count",
    example="Each opponent sacrifices a creature.",
)
def sacrifice(use: Use, cards: Cards) -> None:
    for card in given_up(cards, use, list(play_area_of(use.actor)), "sacrifice"):
        sacrifice_card(card, use.actor)


def sacrifice_card(card: Card, player: Seat) -> None:
    if card.in_play:
        put_to_death(card)
        happens(SACRIFICED, card, player)


@phrase(
    PlayerEffect,
    "(gain|acquire|get) {cards:!counter,!if,!needs-shown,!in-own-pile} [for free|without paying"
    " [its [mana] cost|it is cost|for it]] [, putting it] [, {place:!says-in}]",
    "take {cards:!counter,!if,!placed} [for free|without paying [its [mana] cost|it is"
    " cost|for it]] [{place:!says-in}]",
    "take {cards:says-market} [for free|without paying [its [mana] cost|it is cost|for it]]",
    "(gain|acquire|get) {cards:!counter,!if,!needs-shown,!long} {place:says-in}",
    needs="market",
    example="Gain a card costing up to 4.",
)
def gain_cards(use: Use, cards: Cards, place: Place | None) -> None:
    for card in choose_cards(cards, use, list(market_of(use.actor)), "gain"):
        gain(card, use.actor)
        if place is not None and card.pile is discard_of(use.actor):
            put_in(place, use, card)


@phrase(
    Effect,
    "give {players} {cards:!counter,!if,!placed}",
    "give {cards:!counter,!if,!placed} to {players}",
    needs="market",
    flags="optional fallback",
    example="Give each opponent a Copper.",
)
def give_cards(use: Use, players: Players, cards: Cards) -> None:
    for player in unshielded(use, players):
        for card in choose_cards(cards, use, list(market_of(player)), "gain"):
            gain(card, player)


@phrase(PlayerEffect, "shuffle (your|their) (deck|library)", example="Shuffle your deck.")
def shuffle_deck(use: Use) -> None:
    shuffle(deck_of(use.actor))


@phrase(
    Effect,
    "(steal|take) (a|1) (random|) card [at random] from {players:owner} hand",
    "steal a [random] card from {players}",
    flags="names-card",
    example="Steal a random card from target opponent's hand.",
)
def steal_card(use: Use, players: Players) -> None:
    for player in unshielded(use, players):
        for card in named(use, [pick(list(hand_of(player)))] if hand_of(player) else []):
            send_to(card, hand_of(use.actor))


@phrase(
    PlayerEffect,
    "(play|cast) {cards:!if} (for free|without paying [its [mana] cost|for it]|at no cost)",
    needs="play_card",
    example="Play a creature from your hand for free.",
)
def play_free(use: Use, cards: Cards, times: int = 1) -> None:
    for card in choose_cards(cards, use, list(hand_of(use.actor)), "play"):
        if card is not use.this and not card.in_play:
            play_card(card, use.actor)
            for _ in range(times - 1):
                play_again(card, use.actor)


@phrase(
    PlayerEffect,
    "play {cards:!if,!other} ({times} times|)",
    needs="play_card market",
    example="You may play an action card from your hand 3 times.",
)
def play_from_hand(use: Use, cards: Cards, times: Number = 1) -> None:
    play_free(use, cards, times)


@phrase(
    PlayerEffect,
    "play {cards:!if} twice",
    needs="play_card market",
    example="You may play an action card from your hand twice.",
)
def play_twice(use: Use, cards: Cards) -> None:
    play_free(use, cards, 2)


@phrase(
    PlayerEffect,
    "keep {cards:!placed,!if}",
    flags="needs-shown",
    example="Look at the top 3 cards of your deck. Keep a creature and discard the rest.",
)
def keep_some(use: Use, cards: Cards) -> None:
    for card in choose_cards(cards, use, (use._shown or []).copy(), "keep"):
        send_to(card, hand_of(use.actor))
