"""Conditions on particular cards, such as "it is damaged"."""

from cardwright.script.declarations import condition, phrase
from cardwright.script.kinds import (
    Adjective,
    Condition,
    Filter,
    Group,
    Keyword,
    Limit,
    Number,
    Stat,
    describes,
    fits,
    members,
    within,
)
from cardwright.script.piles import cards_in_play
from cardwright.script.table import Card, Use
from cardwright.script.traits import last_known


def these_of(use: Use, group: Group) -> list[Card]:
    return members(group, use, cards_in_play())


@condition(
    "{group:!many} (is|was) a {filter}", example="Draw a card. If it is a creature, gain 2 life."
)
def is_a_kind(use: Use, group: Group, filter: Filter) -> bool:
    cards = these_of(use, group)
    return cards != [] and all(fits(filter, use, card) for card in cards)


@phrase(
    Condition,
    "you (discarded|trashed|revealed|drew|gained|trash|discard|reveal|draw) a {filter} [this way]",
    flags="needs-card needs-deed",
    example="Discard a card. If you discarded a creature, draw 2 cards.",
)
def was_a_kind(use: Use, filter: Filter) -> bool:
    return any(fits(filter, use, card) for card in use._it)


@condition(
    "{group:!many} (is|was) not a {filter}",
    example="Draw a card. If it is not a creature, discard it.",
)
def is_not_a_kind(use: Use, group: Group, filter: Filter) -> bool:
    return any(not fits(filter, use, card) for card in these_of(use, group))


@condition(
    "{group:!many} (is|was) {adjective}",
    "{adjective:state}",
    example="While this is damaged, it has +2 attack.",
)
def is_so(use: Use, group: Group | None, adjective: Adjective) -> bool:
    cards = [use.this] if group is None else these_of(use, group)
    return cards != [] and all(describes(adjective, use, card) for card in cards)


@condition(
    "{group:!many} (have^|had) {keyword}",
    example="Exhaust target creature. If it has flying, destroy it.",
)
def has_keyword(use: Use, group: Group, keyword: Keyword) -> bool:
    return any(last_known(card, keyword) > 0 for card in these_of(use, group))


@condition(
    "{group:!many} (have^|had) {limit} {stat}",
    "{group:single} {stat} (is|was) {limit}",
    example="Exhaust target creature. If it has 2 or less attack, destroy it.",
)
def has_stat(use: Use, group: Group, limit: Limit, stat: Stat) -> bool:
    return any(within(limit, use, last_known(card, stat)) for card in these_of(use, group))


@phrase(
    Condition,
    "its {stat} (is|was) {limit}",
    flags="needs-card",
    example="Exhaust target creature. If its attack is 2 or less, destroy it.",
)
def its_stat_within(use: Use, stat: Stat, limit: Limit) -> bool:
    return any(within(limit, use, last_known(card, stat)) for card in use._it)


@condition(
    "{group:!many} cost^ ({limit}|{cost}) [mana|coin]",
    example="Draw a card. If it costs 2 or less, draw a card.",
)
def costs(use: Use, group: Group, limit: Limit | None, cost: Number = 0) -> bool:
    if limit is None:
        return any(card.cost == cost for card in these_of(use, group))
    return any(within(limit, use, card.cost) for card in these_of(use, group))


@condition(
    "{group:!many} is (in play|on the (battlefield|field|board)|alive|around)",
    "{group:needs-card} survive",
    example="Deal 2 damage to target creature. If it survives, draw a card.",
)
def is_in_play(use: Use, group: Group) -> bool:
    return any(card.in_play for card in these_of(use, group))


@phrase(
    Condition,
    "{group:needs-card} (die^|died|is destroyed|is killed) [this way]",
    "(that|this|it) [damage] (kill|destroy) {group:needs-card}",
    needs="token_type !market",
    example="Deal 2 damage to target creature. If it dies, draw a card.",
)
def has_died(use: Use, group: Group) -> bool:
    return any(not card.in_play for card in these_of(use, group))
