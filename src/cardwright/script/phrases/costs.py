"""Prices in a card's text, and the abilities that a player uses by paying them."""

from cardwright.script.abilities import reserve_cost, times_used
from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import (
    counter_names,
    counter_of,
    hand_of,
    play_area_of,
    price_counter,
)
from cardwright.script.kinds import (
    Activated,
    Among,
    Condition,
    Cost,
    Counter,
    Effects,
    Noun,
    Number,
    PlayerEffect,
    Requirement,
    activate,
    do_effects,
    found,
    holds,
    pay,
)
from cardwright.script.phrases.cards import out_of_reach, picked
from cardwright.script.phrases.counters import add_to
from cardwright.script.phrases.moves import sacrifice_card
from cardwright.script.piles import reveal
from cardwright.script.standard_actions import can_exhaust, discard, trash
from cardwright.script.table import Card, Use, game


@phrase(
    Cost,
    "(pay|spend|lose|) {amount:!article} {counter:counted,!card-names}",
    example="Pay 2 life: draw a card.",
)
def pay_counter(use: Use, really: bool, amount: int, counter: Counter) -> bool:
    owed = 0 if really or counter_names()[counter] == "life" else use._owed
    enough = counter_of(use.actor, counter) >= amount + owed
    use._owed = 0 if really else use._owed + amount * int(counter_names()[counter] != "life")
    if really and enough:
        add_to(use.actor, counter, -amount)
    return enough


@phrase(Cost, "(pay|spend|) {amount}", example="Pay 2: draw a card.")
def pay_price(use: Use, really: bool, amount: Number) -> bool:
    return pay_counter(use, really, amount, price_counter())


@phrase(
    Cost,
    "exhaust (this [{noun}] [card]|it|)",
    "t",
    flags="in-play",
    example="Exhaust this: draw a card.",
)
def pay_by_exhausting(use: Use, really: bool, noun: Noun = "") -> bool:
    able = can_exhaust(use.this)
    if really:
        use.this.exhausted = True
    return able


@phrase(
    Cost,
    "(sacrifice|destroy) (this [{noun}] [card]|it)",
    needs="token_type !market",
    flags="in-play",
    example="Sacrifice this: draw 2 cards.",
)
def pay_with_this(use: Use, really: bool, noun: Noun = "") -> bool:
    able = use.this.in_play
    if really:
        sacrifice_card(use.this, use.actor)
    return able


@phrase(
    Cost,
    "(trash|scrap|exile|banish) (this [{noun}] [card]|it|)",
    flags="in-play",
    example="Trash this: draw 2 cards.",
)
def pay_by_trashing_this(use: Use, really: bool, noun: Noun = "") -> bool:
    able = use.this.in_play
    if really and able:
        trash(use.this, use.actor)
    return able


def _spent(
    use: Use, really: bool, amount: int, among: Among, around: list[Card], verb: str
) -> list[Card] | None:
    """None if there are too few. A card in a hand cannot pay for itself."""
    cards = [card for card in found(among, use, around) if card.in_play or card is not use.this]
    barred = out_of_reach(use, verb)
    if len([card for card in cards if card not in barred]) < amount:
        return None
    if not really:
        return []
    subject = use._subject
    cards = picked(use, among, around, verb, amount, amount)
    use._subject, use._given = subject, cards
    return cards


@phrase(
    Cost,
    "discard {amount} {among:counted}",
    flags="names-card",
    example="Discard a card: gain 2 life.",
)
def pay_by_discarding(use: Use, really: bool, amount: int, among: Among) -> bool:
    cards = _spent(use, really, amount, among, list(hand_of(use.actor)), "discard")
    for card in cards or []:
        discard(card, use.actor)
    return cards is not None


@phrase(
    Cost,
    "(trash|scrap|exile|banish) {amount} {among:counted}",
    flags="names-card",
    example="Trash a card from your hand: draw a card.",
)
def pay_by_trashing(use: Use, really: bool, amount: int, among: Among) -> bool:
    cards = _spent(use, really, amount, among, list(hand_of(use.actor)), "trash")
    for card in cards or []:
        trash(card, use.actor)
    return cards is not None


@phrase(
    Cost,
    "reveal {amount} {among:counted}",
    flags="names-card",
    example="You may reveal a creature from your hand to draw a card.",
)
def pay_by_revealing(use: Use, really: bool, amount: int, among: Among) -> bool:
    cards = _spent(use, really, amount, among, list(hand_of(use.actor)), "reveal")
    reveal(cards or [])
    return cards is not None


@phrase(
    Cost,
    "sacrifice {amount} [of] {among:counted}",
    "destroy {amount} [of] {among:counted,owned}",
    needs="token_type !market",
    flags="names-card",
    example="Sacrifice a creature: draw a card.",
)
def pay_by_sacrifice(use: Use, really: bool, amount: int, among: Among) -> bool:
    cards = _spent(use, really, amount, among, list(play_area_of(use.actor)), "sacrifice")
    for card in cards or []:
        sacrifice_card(card, use.actor)
    return cards is not None


@phrase(
    Cost,
    "{first:!costs} , (and|) {second}",
    flags="costs fallback",
    example="Pay 1 mana, exhaust this: draw a card.",
)
def two_costs(use: Use, really: bool, first: Cost, second: Cost) -> bool:
    return pay(first, use, really) and pay(second, use, really)


@phrase(
    PlayerEffect,
    "(pay|spend) {amount} [{counter}]",
    needs="price_counter",
    example="You may pay 2 mana. If you do, draw a card.",
)
def pay_now(use: Use, amount: Number, counter: Counter = -1) -> None:
    use.done = pay_counter(use, True, amount, price_counter() if counter < 0 else counter)
    use._unpaid = not use.done


@phrase(
    Requirement,
    "as a extra cost [to (play|cast) this [{noun}] [card]] , [you must [first]] {cost:!in-play}",
    "to (play|cast) this [{noun}] [card] , [you must [first]] {cost:!in-play}",
    "extra cost : {cost:!in-play}",
    "[you must [first]] {cost:!in-play} to (play|cast) this [{noun}] [card]",
    needs="announce",
    example="As an additional cost, discard a card.",
)
def further_cost(use: Use, really: bool, cost: Cost, noun: Noun = "") -> bool:
    if not really:
        reserve_cost(use)
    return pay(cost, use, really)


@phrase(
    Requirement,
    "(play|cast) (this [{noun}] [card]|) only (if|while|when) {condition}",
    "you (can|may) only (play|cast) this [{noun}] [card] (if|while|when) {condition}",
    "[this [{noun}] [card]] can only be (played|cast) if {condition}",
    "[this [{noun}] [card]] cant be (played|cast) unless {condition}",
    needs="can_play",
    example="Play this only if you control a creature.",
)
def only_when(use: Use, condition: Condition, noun: Noun = "") -> bool:
    return holds(condition, use)


@phrase(Activated, "{cost} : {effects}", needs="usable", example="Pay 2 mana: draw a card.")
def paid_ability(use: Use, really: bool, cost: Cost, effects: Effects) -> bool:
    able = pay(cost, use, really)
    if really and able:
        use.done = True
        do_effects(effects, use)
    return able


@phrase(
    Activated,
    "[instead of attacking ,] [you (may|can)] {cost:verb} to {effects}",
    needs="usable !market",
    example="Sacrifice this to deal 2 damage to any target.",
)
def paid_to(use: Use, really: bool, cost: Cost, effects: Effects) -> bool:
    return paid_ability(use, really, cost, effects)


@phrase(
    Activated,
    "once (per|each|a|during your|on your) turn (,|:) {ability:!once}",
    "{ability:!once} (.|,) [[you (can|may)] (use|activate|do) [this [ability]]] [only|max]"
    " once (per|each|a) turn",
    flags="once",
    example="Once per turn, pay 1 mana: draw a card.",
)
def once_a_turn(use: Use, really: bool, ability: Activated) -> bool:
    return (really or times_used(use) == 0) and activate(ability, use, really)


@phrase(
    Activated,
    "once (per|each|a|during your|on your) turn (,|:) (you may|you can|) {effects}",
    needs="usable",
    flags="once fallback",
    example="Once per turn, you may draw a card.",
)
def free_once(use: Use, really: bool, effects: Effects) -> bool:
    if really:
        do_effects(effects, use)
    return really or (times_used(use) == 0 and game.player is use.you)


@phrase(
    Cost, "reveal (this [card]|it)", example="When you draw this, you may reveal it to draw a card."
)
def pay_by_revealing_this(use: Use, really: bool) -> bool:
    if really:
        reveal(use.this)
    return True
