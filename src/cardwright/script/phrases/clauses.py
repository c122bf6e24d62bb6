"""How effects join: in a row, or by a condition."""

from cardwright.script.abilities import after_effect
from cardwright.script.declarations import phrase
from cardwright.script.kinds import (
    Amount,
    CardEffect,
    Cards,
    Clause,
    Condition,
    Effect,
    Effects,
    Noun,
    Number,
    Tally,
    amount_of,
    do_clause,
    do_effect,
    do_effects,
    do_to_card,
    holds,
    tally_of,
)
from cardwright.script.phrases.references import named, subject_of, targeted
from cardwright.script.piles import cards_in_play
from cardwright.script.standard_actions import hurt
from cardwright.script.table import Card, Use
from cardwright.script.traits import standing


@phrase(
    Effect,
    "{effect:scales,!per} (for each|per) {tally} [, ([up] to a (maximum|max) of|up"
    " to|maximum|max|at most) {most} [card|damage|life|coin]]",
    "for each {tally} , {effect:scales,!per}",
    flags="per fallback lazy",
    example="Gain 1 life for each creature you control.",
)
def for_each(use: Use, tally: Tally, effect: Effect, most: Number = 1_000_000) -> None:
    use._for_each, use._most = tally, most
    do_effect(effect, use)
    use._for_each = None


@phrase(
    Effect,
    "{effect:!scales,!per} (for each|per) {tally}",
    "for each {tally} , {effect:!scales,!per}",
    flags="per fallback",
    example="Discard a card for each creature you control.",
)
def once_for_each(use: Use, tally: Tally, effect: Effect) -> None:
    repeated(use, effect, tally_of(tally, use, cards_in_play()))


@phrase(
    Effect,
    "{effect:!per} , (twice|{times} times)",
    "(repeat|do this) {times} times : {effect:!per}",
    flags="last-resort per fallback",
    example="Deal 1 damage to a random enemy 3 times.",
)
def repeated(use: Use, effect: Effect, times: Number = 2) -> None:
    it = use._it
    cards: list[Card] = []
    for _ in range(times):
        do_effect(effect, use)
        after_effect()
        cards.extend([] if use._it is it else [card for card in use._it if card not in cards])
    named(use, cards or it)


@phrase(
    Effect,
    "{effect:!chooses,!if,!top,!deeds} [,] [only] if {condition}",
    "{effect:!if} [,] [only] if {condition:!needs-card}",
    flags="if optional reversed",
    example="Draw a card if you control a creature.",
)
def done_if(use: Use, effect: Effect, condition: Condition) -> None:
    if holds(condition, use):
        do_effect(effect, use)


@phrase(
    Effect,
    "{effect:!chooses,!if,!top,!deeds} , unless {condition}",
    "{effect:!if} , unless {condition:!needs-card}",
    flags="fallback if optional reversed",
    example="Discard a card unless you control a creature.",
)
def done_unless(use: Use, effect: Effect, condition: Condition) -> None:
    if not holds(condition, use):
        do_effect(effect, use)


@phrase(Clause, "{effect}", flags="plain", example="Draw a card.")
def one_effect(use: Use, effect: Effect) -> None:
    do_effect(effect, use)
    after_effect()
    standing.departed.clear()


@phrase(
    Clause,
    "{effect} (, then|, and then|, and|,,|;) {rest}",
    # "Everybody draws a card, but you draw three" does not add up to four.
    "{effect:!each} , but {rest}",
    "{effect:each,opponent} , but {rest}",
    "{effect} {rest:signed}",
    flags="list fallback last-resort",
    example="Draw a card, then discard a card.",
)
def and_then(use: Use, effect: Effect, rest: Clause) -> None:
    one_effect(use, effect)
    if not use._unpaid:
        do_clause(rest, use)


@phrase(
    Clause,
    "{first:list,!then,!optional} if {condition:!needs-card}",
    flags="optional reversed fallback last-resort",
)
def all_if(use: Use, first: Clause, condition: Condition) -> None:
    """Only ever a second meaning: in "A and B if C", does A depend on C?"""
    if holds(condition, use):
        do_clause(first, use)


@phrase(
    Clause,
    "if {condition:!needs-card,!needs-deed} (,|:) [then] {clause} [(.|;|,) (otherwise|if"
    " not|else) (,|:) {otherwise}]",
    flags="longest optional",
    example="If you control a creature, draw a card. Otherwise, gain 2 life.",
)
def if_then(use: Use, condition: Condition, clause: Clause, otherwise: Clause | None) -> None:
    if holds(condition, use):
        do_clause(clause, use)
    elif otherwise is not None:
        do_clause(otherwise, use)


@phrase(
    Clause,
    "{clause:!where,!optional} , (where|) x (is|equal|is equal to|equal to) {amount}",
    flags="where names-x reversed",
    example="Draw X cards, where X is the number of creatures you control.",
)
def where_x_is(use: Use, clause: Clause, amount: Amount) -> None:
    use._x = amount_of(amount, use)
    do_clause(clause, use)


@phrase(Effects, "[then|also] , {clause}", flags="plain", example="Draw a card.")
def one_sentence(use: Use, clause: Clause) -> None:
    do_clause(clause, use)


@phrase(
    Effects,
    "[then|also] , {first} . {rest}",
    flags="joined fallback",
    example="Draw a card. Gain 2 life.",
)
def sentences(use: Use, first: Clause, rest: Effects) -> None:
    do_clause(first, use)
    if use._agreed or not use._unpaid:
        use._unpaid = use._agreed = False
        do_effects(rest, use)


@phrase(
    Clause,
    "{usual:!chooses} . if {condition} , ({other} instead|instead , {other})",
    "{usual} . if {condition:!needs-card} , ({other:!needs-card} instead|instead ,"
    " {other:!needs-card})",
    flags="optional fallback",
    example="Draw a card. If you control a creature, draw 2 cards instead.",
)
def instead(use: Use, usual: Effect, condition: Condition, other: Clause) -> None:
    if holds(condition, use):
        do_clause(other, use)
    else:
        one_effect(use, usual)


@phrase(
    Clause,
    "{effect:damage,scales} . if {condition} , [it|this] deal {amount} (damage|) [to"
    " (it|them|that {noun})] instead",
    example="Deal 2 damage to target creature. If it is damaged, deal 4 damage instead.",
)
def damage_instead(
    use: Use, effect: Effect, condition: Condition, amount: Number, noun: Noun = ""
) -> None:
    use._instead_if = condition
    use._instead = amount
    do_effect(effect, use)
    use._instead_if = None
    after_effect()


@phrase(
    Effect,
    "{effect:!if} , if (able|possible|(you|they) can|(you|they) have (1|any)|there is any [left])",
    flags="if",
    example="Each opponent discards a card if able.",
)
def if_able(use: Use, effect: Effect) -> None:
    do_effect(effect, use)


@phrase(Effect, "nothing happen", example="If your hand is empty, nothing happens.")
def nothing() -> None:
    pass


@phrase(
    Effect,
    "{effect:scales,!per} (for each|each|apiece)",
    flags="per needs-card",
    example="Discard any number of cards and gain 2 life for each.",
)
def for_each_of_them(use: Use, effect: Effect) -> None:
    use._times = len(use._it)
    do_effect(effect, use)
    use._times = 1


@phrase(
    Clause,
    "{effect:!chooses,!if} if {condition} (,|;|.) (otherwise|or else|else) , {otherwise}",
    flags="optional reversed",
    example="Draw 2 cards if you control a creature, otherwise draw a card.",
)
def if_or_else(use: Use, effect: Effect, condition: Condition, otherwise: Clause) -> None:
    if holds(condition, use):
        one_effect(use, effect)
    else:
        do_clause(otherwise, use)


@phrase(
    Clause,
    "if {condition:needs-card} (,|:) [then] {clause} [(.|;|,) (otherwise|if not|else) (,|:)"
    " {otherwise}]",
    flags="optional longest needs-one",
    example="Draw a card. If it is a creature, gain 2 life.",
)
def if_it(use: Use, condition: Condition, clause: Clause, otherwise: Clause | None) -> None:
    it, subject, that = use._it, use._subject, use._that
    if_then(use, condition, clause, otherwise)
    use._it, use._subject, use._that = it, subject, that


@phrase(
    Clause,
    "if {condition:needs-deed,!needs-card} (,|:) [then] {clause} [(.|;|,) (otherwise|if"
    " not|else) (,|:) {otherwise}]",
    flags="optional longest",
    example="You may discard a card. If you do, draw a card.",
)
def if_you_do(use: Use, condition: Condition, clause: Clause, otherwise: Clause | None) -> None:
    done = use.done
    if_then(use, condition, clause, otherwise)
    use.done = done


@phrase(
    Clause,
    "{cards:chooses,!if} {usual:agrees} . if {condition} , it {other:agrees} instead",
    example="Target creature gets +1/+1. If it has flying, it gets +3/+3 instead.",
)
def other_change(
    use: Use, cards: Cards, usual: CardEffect, condition: Condition, other: CardEffect
) -> None:
    for card in subject_of(cards, use):
        do_to_card(other if holds(condition, use) else usual, use, card)
    after_effect()


@phrase(
    Clause,
    "deal {amount} damage to {cards:chooses,!if} . if {condition} , {effect:needs-card,!damage}"
    " instead",
    example="Deal 2 damage to target creature. If it is damaged, destroy it instead.",
)
def not_damage(use: Use, amount: int, cards: Cards, condition: Condition, effect: Effect) -> None:
    for card in targeted(cards, use):
        if holds(condition, use):
            do_effect(effect, use)
        else:
            hurt(card, amount, use.this)
    after_effect()


@phrase(Clause, "{first} . {rest:!signed}", flags="two-sentences reserved longest")
def two_sentences(use: Use, first: Clause, rest: Effects) -> None:
    sentences(use, first, rest)
