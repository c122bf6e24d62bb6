"""Who does an effect, and what is up to them."""

from cardwright.script.abilities import after_effect
from cardwright.script.decisions import agrees, choose
from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import hand_of
from cardwright.script.kinds import (
    Clause,
    Condition,
    Cost,
    Effect,
    Effects,
    Limit,
    Number,
    PlayerEffect,
    Players,
    do_as_player,
    do_clause,
    do_effect,
    do_effects,
    holds,
    pay,
    within,
)
from cardwright.script.phrases.references import unshielded
from cardwright.script.table import Card, Use


@phrase(Effect, "{deed:bare,!deeds}", flags="plain fallback", example="Draw a card.")
def you_do(use: Use, deed: PlayerEffect) -> None:
    do_as_player(deed, use)


@phrase(
    Effect,
    "{players:!you} [each] [then] [must] [either] {deed:agrees}",
    "(make|force) {players} [to] {deed:bare,!deeds}",
    example="Each opponent discards a card.",
)
def they_do(use: Use, players: Players, deed: PlayerEffect) -> None:
    count, it, total = use.count, use._it, 0
    named: list[Card] = []
    for player in unshielded(use, players):
        use.actor = use.that_player = player
        use.count, use._it = count, it
        do_as_player(deed, use)
        total += use.count
        named.extend([] if use._it is it else use._it)
    use.count, use._it = total, named or it
    use.actor = use.you


@phrase(
    Effect,
    "you [then] [must] {deed:bare,!deeds}",
    "{players:you,each} [must] {deed}",
    example="You gain 2 life.",
)
def you_too(use: Use, players: Players | None, deed: PlayerEffect) -> None:
    if players is None:
        do_as_player(deed, use)
    else:
        they_do(use, players, deed)


@phrase(
    Effects,
    "{players:each} {deed:agrees} . {rest:about-them}",
    flags="joins",
    example="Each opponent discards a card. If they can't, they lose 2 life.",
)
def each_in_turn(use: Use, players: Players, deed: PlayerEffect, rest: Effects) -> None:
    for player in unshielded(use, players):
        use.actor = use.that_player = player
        do_as_player(deed, use)
        use.actor = use.you
        after_effect()
        do_effects(rest, use)


@phrase(
    PlayerEffect,
    "{first:!deeds} , (and|then|and then|) {second:like-first}",
    "{first:!deeds} , (and|then|and then) {second:like-first,deed-if}",
    flags="deeds fallback",
    example="Each opponent discards a card and loses 1 life.",
)
def two_deeds(use: Use, first: PlayerEffect, second: PlayerEffect) -> None:
    do_as_player(first, use)
    after_effect()
    do_as_player(second, use)


@phrase(
    PlayerEffect,
    "{deed:needs-card,!deeds,!chooses,!if} if {condition:needs-card}",
    flags="reserved deed-if if",
    example="Each opponent reveals the top card of their deck and discards it if it is a creature.",
)
def deed_if(use: Use, deed: PlayerEffect, condition: Condition) -> None:
    if holds(condition, use):
        do_as_player(deed, use)


@phrase(
    PlayerEffect,
    "[either] {first:!deeds} , or {second:!deeds,like-first} [, their choice]",
    flags="deeds fallback optional",
    example="Each opponent discards a card or loses 2 life.",
)
def either_deed(use: Use, first: PlayerEffect, second: PlayerEffect) -> None:
    options = [first, second] if choose(use.actor, "option", [1, 2]) == 1 else [second, first]
    use.done = True
    do_as_player(options[0], use)
    # Nobody gets away with choosing what they cannot do.
    if not use.done and use.count == 0:
        do_as_player(options[1], use)


@phrase(
    PlayerEffect,
    "may {deed:bare}",
    flags="deeds optional",
    example="Each opponent may draw a card.",
)
def they_may(use: Use, deed: PlayerEffect) -> None:
    if _accepts(use):
        do_as_player(deed, use)


@phrase(
    PlayerEffect,
    "{deed:!deeds} unless (they|that player) {cost}",
    flags="deeds",
    example="Each opponent loses 3 life unless they discard a card.",
)
def unless_they_pay(use: Use, deed: PlayerEffect, cost: Cost) -> None:
    if not _pays(use, cost):
        do_as_player(deed, use)


@phrase(
    PlayerEffect,
    "(with|who have|holding) ({limit}|{least}) cards in [their] hand {deed:agrees}",
    flags="deeds",
    example="Each opponent with 5 or more cards in hand discards a card.",
)
def with_large_hand(use: Use, limit: Limit | None, deed: PlayerEffect, least: Number = 0) -> None:
    size = len(hand_of(use.actor))
    if size >= least if limit is None else within(limit, use, size):
        do_as_player(deed, use)


def _accepts(use: Use) -> bool:
    use.done = use._agreed = agrees(use.actor, "accept")
    if not use.done:
        use.count = 0
        use._it = []
    return use.done


def _pays(use: Use, cost: Cost) -> bool:
    use.done = pay(cost, use, False) and agrees(use.actor, "accept") and pay(cost, use, True)
    return use.done


@phrase(
    Effect,
    "{effect:!if} unless you {cost:verb}",
    flags="if optional",
    example="Lose 3 life unless you discard a card.",
)
def unless_you_pay(use: Use, effect: Effect, cost: Cost) -> None:
    if not _pays(use, cost):
        do_effect(effect, use)


@phrase(
    Clause,
    "you (may|can) [choose to] {clause:!needs-card}",
    "optionally {clause:!needs-card}",
    "may {clause:!needs-card}",
    flags="optional",
    example="You may discard a card. If you do, draw 2 cards.",
)
def you_may(use: Use, clause: Clause) -> None:
    if _accepts(use):
        do_clause(clause, use)


@phrase(
    Clause,
    "{cost:verb} (to|for) {clause}",
    "{cost:verb} : {clause}",
    flags="optional",
    example="You may discard a card to draw 2 cards.",
)
def pay_to(use: Use, cost: Cost, clause: Clause) -> None:
    use.done = pay(cost, use, False) and pay(cost, use, True)
    if use.done:
        do_clause(clause, use)


@phrase(
    Clause,
    "(you may|you can|may) [choose to] {clause:needs-card}",
    flags="optional",
    example="Look at the top card of your deck. You may discard it.",
)
def you_may_with_it(use: Use, clause: Clause) -> None:
    it = use._it
    if _accepts(use):
        do_clause(clause, use)
    else:
        use._it = it


@phrase(
    Effect,
    "you [must] {effect:bare,order}",
    flags="last-resort",
    example="When this enters play, you must return another creature to your hand.",
)
def you_must(use: Use, effect: Effect) -> None:
    do_effect(effect, use)
