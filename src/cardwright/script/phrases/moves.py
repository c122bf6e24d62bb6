"""Effects that move cards from one pile to another, or show them."""

from cardwright.script.abilities import happens
from cardwright.script.chance import pick
from cardwright.script.decisions import choose, may_choose
from cardwright.script.declarations import phrase
from cardwright.script.declared import (
    deck_of,
    discard_of,
    hand_of,
    market_of,
    pile_of,
    play_area_of,
    stays_in_play,
)
from cardwright.script.journal import log
from cardwright.script.kinds import (
    Cards,
    Effect,
    Filter,
    Number,
    PileName,
    Place,
    PlayerEffect,
    Players,
    choose_cards,
    choose_players,
    fits,
    put_in,
)
from cardwright.script.moments import DISCARDED, DRAWN, SACRIFICED, TRASHED
from cardwright.script.phrases.cards import choices, top_of
from cardwright.script.phrases.references import given_up, named, scaled, targeted
from cardwright.script.piles import move, reveal, shuffle
from cardwright.script.standard import (
    discard,
    draw,
    enter_play,
    gain,
    play_again,
    play_card,
    put_to_death,
    refill_deck,
    send,
    trash,
)
from cardwright.script.table import NOBODY, Card, Pile, Seat, Use


def _send(card: Card, pile: Pile, bottom: bool = False) -> None:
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
    _send(card, pile)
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
    "(to|into|in|onto) ((its|their|the) (owner's|controller)|their|the|opponent|) {pile:!deck}",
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
    _send(card, deck_of(use.you))


@phrase(
    Place,
    "(on top of|onto|on|to the top of|on the top of) ((its|their)"
    " (owner's|controller)|their|the) (deck|library|draw pile)",
    "on top",
    flags="on-top",
    example="Put target creature on top of its owner's deck.",
)
def on_owners_deck(use: Use, card: Card) -> None:
    _send(card, deck_of(_owner(use, card)))


@phrase(
    Place,
    "(on|at|to) the bottom (of ((its|their) (owner's|controller)|their|the|your)"
    " (deck|library|draw pile)|)",
    example="Put target creature on the bottom of its owner's deck.",
)
def under_deck(use: Use, card: Card) -> None:
    _send(card, deck_of(_owner(use, card)), True)


@phrase(
    Place,
    "(into|to|onto|in|on) (play|the battlefield|the field|the board|your board|life) [under"
    " your control|on your side] [for free|without paying [its [mana] cost|it is cost|for it]]",
    needs="enter_play",
    flags="into-play",
    example="Return a creature from your discard pile to play.",
)
def into_play(use: Use, card: Card) -> None:
    if stays_in_play(card):
        log(f"{card} enters play.")
        enter_play(card, use.actor)


def _at_hand(use: Use) -> list[Card]:
    """Just after "look at the top 3 cards", "discard a card" is about those."""
    shown = use._shown
    return shown.copy() if shown is not None and len(shown) > 1 else list(hand_of(use.actor))


def _place(use: Use, cards: list[Card], place: Place) -> None:
    for card in reversed(cards):
        put_in(place, use, card)


@phrase(
    PlayerEffect,
    "(put|place|return|add|move|take|shuffle|send) {cards:placed,!if} [back] {place}"
    " [instead [of (the|your) discard [pile]]] [without paying for it]",
    "(put|place|shuffle) {cards:says-card,!if} [back] {place}",
    "(put|place) {cards:placed,!if} {place:!on-top} in (any|a random) order",
    "{cards:placed,!if,!chooses} go [back] {place} [instead [of (the|your) discard [pile]]]",
    "take {cards:placed,!if,!says-market} and put it [back] {place}",
    flags="fallback",
    example="Put a card from your hand on top of your deck.",
)
def put_card(use: Use, cards: Cards, place: Place) -> None:
    _place(use, choose_cards(cards, use, _at_hand(use), "put"), place)


@phrase(
    Effect,
    "(return|put|place|send|shuffle|move) {cards:!placed,!says-card,!if} [back] {place:!into-play}",
    needs="health",
    example="Return target creature to its owner's hand.",
)
def return_card(use: Use, cards: Cards, place: Place) -> None:
    _place(use, targeted(cards, use), place)


@phrase(
    PlayerEffect,
    "(put|place|return|shuffle) {cards:!placed,!says-card,!if} [back] {place}",
    needs="market",
    example="Put a Silver on top of your deck.",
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
    "draw {amount:!long} [extra|more] card~ [from [the top of] (your|their) deck] [and"
    " (add|put) (it|them) (to|in|into) (your|their) hand]",
    "draw {amount:!article,!long} [more]",
    "draw [a number of] cards equal to {amount}",
    "draw a (other|extra) [{amount}] card",
    flags="scales names-card names-count",
    example="Draw a card.",
)
def draw_cards(use: Use, amount: int = 1) -> None:
    named(use, draw(use.actor, scaled(use, amount)))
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
    cards = [card for card in top_of(use.actor, len(deck_of(use.actor))) if fits(filter, use, card)]
    for card in named(use, cards[:amount]):
        _take(card, use.actor)


@phrase(
    PlayerEffect,
    "(keep|draw|take) {cards:needs-card,!if,!chooses}",
    "(keep|draw|take) {cards:needs-shown,!if}",
    example="Look at the top 3 cards of your deck. Keep one and discard the rest.",
)
def keep_cards(use: Use, cards: Cards) -> None:
    for card in choose_cards(cards, use, [], "keep"):
        _send(card, hand_of(use.actor))


def _take(card: Card, player: Seat) -> None:
    log(f"{player} draws {card}.")
    move(card, hand_of(player))
    happens(DRAWN, card, player)


@phrase(
    PlayerEffect,
    "discard {cards:!bare-count} [, or reveal (they cant|a hand with none|a hand with no {none})]",
    flags="names-count",
    example="Discard a card.",
)
def discard_cards(use: Use, cards: Cards, none: Filter | None) -> None:
    for card in given_up(cards, use, _at_hand(use), "discard"):
        discard(card, card._holder or use.actor)


@phrase(
    PlayerEffect,
    "discard [card] (down to|to|until (you|they) have) {size} (cards in hand|[card] [in"
    " [your|their] hand])",
    example="Each opponent discards down to 3 cards in hand.",
)
def discard_down_to(use: Use, size: Number) -> None:
    while len(hand_of(use.actor)) > size:
        card = choose(use.actor, "discard", choices(use, list(hand_of(use.actor)), [], False))
        discard(card, use.actor)


@phrase(
    PlayerEffect,
    "mill {amount} (card~|)",
    flags="scales names-card",
    example="Target opponent mills 3 cards.",
)
def mill(use: Use, amount: int) -> None:
    for card in named(use, top_of(use.actor, scaled(use, amount))):
        _send(card, discard_of(use.actor))


@phrase(
    PlayerEffect,
    "(trash|scrap) {cards:!bare-count} [permanently]",
    "(exile|banish|destroy) {cards:!on-table} [permanently]",
    "remove {cards:!on-table} from the game",
    flags="names-count",
    example="Trash a card from your hand.",
)
def trash_cards(use: Use, cards: Cards) -> None:
    for card in given_up(cards, use, _at_hand(use), "trash"):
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
    "sacrifice {cards}",
    needs="DIES",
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
    "(gain|acquire|get) {cards:!counter,!if,!needs-shown} [for free|without paying [its"
    " [mana] cost|it is cost|for it]] [, putting it] [{place}]",
    "take {cards:!counter,!if,!placed} [for free|without paying [its [mana] cost|it is"
    " cost|for it]] [{place}]",
    "take {cards:says-market} [for free|without paying [its [mana] cost|it is cost|for it]]",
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
    for player in choose_players(players, use):
        for card in choose_cards(cards, use, list(market_of(player)), "gain"):
            gain(card, player)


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
            _send(card, hand_of(use.actor))
        else:
            put_in(place, use, card)


@phrase(
    PlayerEffect,
    "scry {amount}",
    example="Scry 2.",
)
def scry(use: Use, amount: int) -> None:
    left = top_of(use.actor, amount)
    reveal(left, use.actor)
    while left and (card := may_choose(use.actor, "bottom", choices(use, left, [], False))):
        left.remove(card)
        move(card, card.pile, bottom=True)


@phrase(PlayerEffect, "shuffle (your|their) (deck|library)", example="Shuffle your deck.")
def shuffle_deck(use: Use) -> None:
    shuffle(deck_of(use.actor))


@phrase(
    Effect,
    "(steal|take) a (random|) card [at random] from {players:owner} hand",
    "steal a [random] card from {players}",
    flags="names-card",
    example="Steal a random card from target opponent's hand.",
)
def steal_card(use: Use, players: Players) -> None:
    for player in choose_players(players, use):
        for card in named(use, [pick(hand_of(player))] if hand_of(player) else []):
            _send(card, hand_of(use.actor))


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
    "(choose|pick|select) {cards:chooses,!if,placed}",
    flags="names-only",
    example="Each opponent chooses a card from their hand and discards it.",
)
def choose_from_pile(use: Use, cards: Cards) -> None:
    choose_cards(cards, use, [], "choose")


@phrase(
    PlayerEffect,
    "put {cards:placed,!if} {place} , and {others:needs-shown} [back] {elsewhere}",
    example="Look at the top 3 cards of your deck. Put one into your hand and the rest on the bottom.",
)
def put_both(use: Use, cards: Cards, place: Place, others: Cards, elsewhere: Place) -> None:
    put_card(use, cards, place)
    put_card(use, others, elsewhere)
