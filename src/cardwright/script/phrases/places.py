"""Effects that put cards somewhere, and the places."""

from cardwright.script.abilities import happens
from cardwright.script.decisions import choose
from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import (
    deck_of,
    discard_of,
    hand_of,
    market_of,
    pile_of,
    stays_in_play,
)
from cardwright.script.journal import log
from cardwright.script.kinds import (
    Cards,
    Effect,
    PileName,
    Place,
    PlayerEffect,
    Who,
    choose_cards,
    players_of,
    put_in,
)
from cardwright.script.moments import DISCARDED, TRASHED
from cardwright.script.phrases.cards import choices
from cardwright.script.piles import cards_in_play, move, shuffle
from cardwright.script.standard_actions import enter_play, gain, send
from cardwright.script.table import NOBODY, Card, Pile, Seat, Use, game, players


def send_to(card: Card, pile: Pile, bottom: bool = False) -> None:
    if card.pile.name == "market" and pile.owner is not None:
        gain(card, pile.owner)
    if card.pile is pile and pile.seen_by != NOBODY:
        return
    player, was_held = card._holder, card.pile.name == "hand"
    whose = "the" if pile.owner is None else f"{pile.owner}'s"
    log(f"{card} goes to {whose} {pile.name}.")
    send(card, pile, bottom)
    if pile.name == "trash":
        happens(TRASHED, card, player)
    elif pile.name == "discard" and was_held:
        happens(DISCARDED, card, player)


def _owner(use: Use, card: Card) -> Seat:
    return card._owner or card._holder or use.actor


def _into(card: Card, pile: Pile) -> None:
    send_to(card, pile)
    if pile.seen_by == NOBODY:
        shuffle(pile)


@phrase(
    Place,
    "(into|to|in|onto|on) your {pile:!deck}",
    "(into|in) your {pile:deck}",
    example="Return a creature from your discard pile to your hand.",
)
def your_pile(use: Use, card: Card, pile: PileName) -> None:
    _into(card, pile_of(use.you, pile))


@phrase(
    Place,
    "(to|into|in|onto) ((its|their|the) (owner's|controller)|their|the|owner's|) {pile:!deck}",
    "(into|in) ((its|their|the) (owner's|controller)|their|the) {pile:deck}",
    example="Return target creature to its owner's hand.",
)
def owners_pile(use: Use, card: Card, pile: PileName) -> None:
    _into(card, pile_of(_owner(use, card), pile))


@phrase(
    Place,
    "(on top of|onto|on|to the top of|on the top of|onto the top of) [your]"
    " (deck|library|draw pile)",
    flags="on-top",
    example="Put a card from your hand on top of your deck.",
)
def on_your_deck(use: Use, card: Card) -> None:
    send_to(card, deck_of(use.you))


@phrase(
    Place,
    "(on top of|onto|on|to the top of|on the top of) ((its|their)"
    " (owner's|controller)|their|the) (deck|library|draw pile)",
    "on top",
    flags="on-top",
    example="Put target creature on top of its owner's deck.",
)
def on_owners_deck(use: Use, card: Card) -> None:
    send_to(card, deck_of(_owner(use, card)))


@phrase(
    Place,
    "(on|at|to) the bottom (of ((its|their) (owner's|controller)|their|the)"
    " (deck|library|draw pile)|)",
    example="Put target creature on the bottom of its owner's deck.",
)
def under_deck(use: Use, card: Card) -> None:
    send_to(card, deck_of(_owner(use, card)), True)


@phrase(
    Place,
    "(into|onto|in|on) (play|the battlefield|the field|the board|your board|life) [under"
    " your control|on your side] [for free|without paying [its [mana] cost|it is cost|for it]]",
    "to (play|the battlefield|the field|the board) under your control",
    needs="enter_play",
    flags="into-play",
    example="Put a creature from your discard pile into play.",
)
def into_play(use: Use, card: Card) -> None:
    if stays_in_play(card):
        log(f"{card} enters play.")
        enter_play(card, use.actor)


def looked_at(use: Use) -> list[Card]:
    return [card for card in use._shown or [] if card.pile.seen_by == NOBODY]


def at_hand(use: Use) -> list[Card]:
    """Just after "look at the top 3 cards", "discard a card" is about those."""
    is_open = use._shown is not None and use._looked > 1
    return looked_at(use) if is_open else list(hand_of(use.actor))


def _place(use: Use, cards: list[Card], place: Place) -> None:
    for card in reversed(cards):
        put_in(place, use, card)


@phrase(
    PlayerEffect,
    "(put|place|return|add|move|take|shuffle|send) {cards:placed,!if} [back] {place}"
    " [instead of (the|your) discard [pile]] [without paying for it]",
    "(put|place|shuffle) {cards:says-card,!if} [back] {place}",
    "(put|place) {cards:placed,!if} {place:!on-top} in (any|a random) order",
    "{cards:placed,!if,!chooses} go [back] {place} [instead of (the|your) discard [pile]]",
    "take {cards:placed,!if,!says-market} and put it [back] {place}",
    flags="fallback",
    example="Put a card from your hand on top of your deck.",
)
def put_card(use: Use, cards: Cards, place: Place) -> None:
    # After "look through your discard pile", the card comes from there.
    seen = [card for card in use._shown or [] if card.pile.name == "discard"]
    around = seen if seen and use._looked == 0 and seen == use._it else at_hand(use)
    _place(use, choose_cards(cards, use, around, "put"), place)


@phrase(
    Effect,
    "(return|put|place|send|shuffle|move) {cards:!placed,!says-card,!named,!if} [back]"
    " {place:!into-play}",
    "return {cards:named,!placed,!if} {place:!into-play}",
    needs="token_type !market",
    example="Return target creature to its owner's hand.",
)
def return_card(use: Use, cards: Cards, place: Place) -> None:
    _place(use, choose_cards(cards, use, looked_at(use) or cards_in_play(), "target"), place)


@phrase(
    PlayerEffect,
    "(put|place|return|shuffle) {cards:!placed,!says-card,!if} [back] {place}",
    needs="market",
    flags="from-hand",
    example="Put a treasure on top of your deck.",
)
def put_from_hand(use: Use, cards: Cards, place: Place) -> None:
    put_card(use, cards, place)


@phrase(
    PlayerEffect,
    "put {cards:placed,!if,!chooses} back [on top [of (your|their|the) deck]] [in any order]",
    "(put|return) {cards:placed,!if,!chooses} (on top [of (your|their|the) deck]|onto your deck)"
    " in any order",
    "(rearrange|reorder) {cards:placed,!if,!chooses} [in any order]",
    flags="needs-shown",
    example="Look at the top 3 cards of your deck and put them back in any order.",
)
def put_back(use: Use, cards: Cards) -> None:
    chosen = choose_cards(cards, use, [], "put")
    use._looked = 0
    left = [card for card in chosen if card.pile.seen_by == NOBODY]
    while left:
        options = choices(use, left, [], False)
        card = choose(use.actor, "put", options) if len(options) > 1 else left[0]
        left.remove(card)
        move(card, card.pile)


@phrase(
    Effect,
    "(resurrect|revive|reanimate|resummon) {cards:!this}",
    needs="enter_play",
    flags="optional",
    example="Resurrect a creature.",
)
def resurrect(use: Use, cards: Cards) -> None:
    for card in choose_cards(cards, use, list(discard_of(use.you)), "put"):
        into_play(use, card)


@phrase(
    PlayerEffect,
    "put {cards:placed,!if} {place} , and {others:needs-shown} [back] {elsewhere}",
    example="Look at the top 3 cards of your deck. Put one into your hand and the rest on the"
    " bottom.",
)
def put_both(use: Use, cards: Cards, place: Place, others: Cards, elsewhere: Place) -> None:
    put_card(use, cards, place)
    put_card(use, others, elsewhere)


@phrase(
    Place,
    "(into|to|in|onto) {who:owner,!you,!needs-card,!needs-player} {pile}",
    "(into|to|in|onto) the {pile} of {who}",
    example="Put a card from your hand into your opponent's hand.",
)
def anothers_pile(use: Use, card: Card, who: Who, pile: PileName) -> None:
    if seats := players_of(who, use):
        player = choose(use.actor, "target", seats) if len(seats) > 1 else seats[0]
        _into(card, pile_of(player, pile))


@phrase(
    Place,
    "(on|at|to) the bottom of your (deck|library|draw pile)",
    example="Put a card from your hand on the bottom of your deck.",
)
def under_your_deck(use: Use, card: Card) -> None:
    send_to(card, deck_of(use.you), True)


@phrase(
    Place,
    "to its (pile|stack) [in the (market|supply)]",
    example="+3 coins. Return this to its pile.",
)
def back_on_sale(use: Use, card: Card) -> None:
    send_to(card, market_of(use.you))


@phrase(PlayerEffect, "topdeck {cards:!bare-count}", example="Draw 2 cards, then topdeck a card.")
def topdeck(use: Use, cards: Cards) -> None:
    for card in choose_cards(cards, use, at_hand(use), "put"):
        on_owners_deck(use, card)


@phrase(
    PlayerEffect,
    "set aside {cards:!this} [face down]",
    "set {cards:!this,!if} aside [face down]",
    flags="names-only",
    example="Set aside a card from your hand. At the start of your next turn, put it into your"
    " hand.",
)
def set_aside(use: Use, cards: Cards) -> None:
    for card in choose_cards(cards, use, at_hand(use), "put"):
        log(f"{card} is set aside.")
        move(card, game._aside, face_down=True)


@phrase(
    Effect,
    "(each player|everyone|all player) pass (a|1) card [from their hand] to (the|their|the"
    " player (to|on) their) left [at once]",
    example="Each player passes a card from their hand to the left.",
)
def pass_left(use: Use) -> None:
    _pass(True)


@phrase(
    Effect,
    "(each player|everyone|all player) pass (a|1) card [from their hand] to (the|their|the"
    " player (to|on) their) right [at once]",
    example="Each player passes a card from their hand to the right.",
)
def pass_right(use: Use) -> None:
    _pass(False)


def _pass(left: bool) -> None:
    givers = [player for player in players if hand_of(player) and player.rivals]
    cards = [choose(player, "put", list(hand_of(player))) for player in givers]
    for at, giver in enumerate(givers):
        send_to(cards[at], hand_of(giver.rivals[0 if left else -1]))


@phrase(
    Place,
    "to (play|the battlefield|the field|the board|your board|life) [under its owner's control]",
    needs="enter_play",
    flags="into-play",
    example="Return a creature from your discard pile to play.",
)
def back_into_play(use: Use, card: Card) -> None:
    if stays_in_play(card):
        log(f"{card} enters play.")
        enter_play(card, _owner(use, card))
