"""Abilities that hold all the while."""

from cardwright.script.declarations import phrase
from cardwright.script.kinds import (
    Amount,
    Boost,
    Condition,
    Group,
    Lasting,
    Noun,
    Predicate,
    Stat,
    Who,
    amount_of,
    boost_to,
    holds,
    lasting_to,
    members,
    players_of,
    predicate_to,
)
from cardwright.script.table import Card, Use, game


@phrase(
    Lasting,
    "this [{noun}] [card] {predicate:agrees}",
    "it {predicate}",
    "{predicate:impersonal}",
    flags="own",
    example="This gets +1 attack for each card in your hand.",
)
def own_change(use: Use, card: Card, trait: int, predicate: Predicate, noun: Noun = "") -> int:
    return predicate_to(predicate, use, card, trait) if card is use.this else 0


@phrase(
    Lasting,
    "{boost:!unsigned}",
    needs="health",
    flags="own bare-boost fallback",
    example="+2 attack while damaged.",
)
def own_boost(use: Use, card: Card, trait: int, boost: Boost) -> int:
    return boost_to(boost, use, card, trait) if card is use.this else 0


@phrase(
    Lasting,
    "{group:many,!needs-shown,!placed} [each] {predicate:agrees,!price}",
    example="Other creatures you control get +1/+1.",
)
def aura(use: Use, card: Card, trait: int, group: Group, predicate: Predicate) -> int:
    return priced(use, card, trait, group, predicate) if card.in_play else 0


@phrase(
    Lasting,
    "{group:many,!needs-shown} {predicate:agrees,price}",
    "{group:many,!needs-shown,placed} {predicate:agrees,!price}",
    example="Your spells cost 1 less.",
)
def priced(use: Use, card: Card, trait: int, group: Group, predicate: Predicate) -> int:
    it, holder = use._it, card._holder
    use._it = [card]
    # What is on sale counts as the cards of whoever may buy it.
    card._holder = game.player if card.pile.name == "market" else holder
    amount = predicate_to(predicate, use, card, trait)
    amount = amount if amount and card in members(group, use, [card]) else 0
    use._it, card._holder = it, holder
    return amount


@phrase(
    Lasting,
    "(while|if|when) {condition} , {lasting:!while}",
    flags="while",
    example="While you control another creature, this has flying.",
)
def as_long_as(use: Use, card: Card, trait: int, condition: Condition, lasting: Lasting) -> int:
    amount = lasting_to(lasting, use, card, trait)
    return amount if amount and holds(condition, use) else 0


@phrase(
    Lasting,
    "{lasting:!while} [,] (while|if|when) {condition}",
    flags="while",
    example="This has +2 attack while it is damaged.",
)
def for_as_long_as(use: Use, card: Card, trait: int, lasting: Lasting, condition: Condition) -> int:
    # Here "it" and "they" are the card that would be changed.
    it = use._it
    use._it = [card]
    amount = as_long_as(use, card, trait, condition, lasting)
    use._it = it
    return amount


@phrase(
    Lasting,
    "{lasting:!while} unless {condition}",
    flags="while",
    example="This can't attack unless you control another creature.",
)
def lasts_unless(use: Use, card: Card, trait: int, lasting: Lasting, condition: Condition) -> int:
    amount, it = lasting_to(lasting, use, card, trait), use._it
    use._it = [card]
    amount = 0 if amount and holds(condition, use) else amount
    use._it = it
    return amount


@phrase(
    Lasting,
    "{lasting:!while} (during|on) {who:owner} turn",
    "(during|on) {who:owner} turn , {lasting:!while}",
    flags="while",
    example="This has +2 attack during your turn.",
)
def in_their_turn(use: Use, card: Card, trait: int, lasting: Lasting, who: Who) -> int:
    return lasting_to(lasting, use, card, trait) if game.player in players_of(who, use) else 0


@phrase(
    Lasting,
    "(this [{noun}]|its|) {stat} (is equal to|equal|is) {amount:long}",
    flags="own",
    example="This creature's attack is equal to the number of cards in your hand.",
)
def stat_equals(
    use: Use, card: Card, trait: int, stat: Stat, amount: Amount, noun: Noun = ""
) -> int:
    if card is not use.this or trait != stat:
        return 0
    return amount_of(amount, use) - card._face.numbers[trait]
