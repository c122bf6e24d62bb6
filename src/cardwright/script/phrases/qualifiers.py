"""What may stand after a kind of card, such as "you control"."""

from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import market_of
from cardwright.script.kinds import (
    Adjective,
    Group,
    Head,
    Keyword,
    Limit,
    Number,
    Qualifier,
    Stat,
    Who,
    describes,
    is_a,
    members,
    players_of,
    within,
)
from cardwright.script.moments import BOUGHT
from cardwright.script.table import Card, Use, game
from cardwright.script.traits import current, last_known, standing


@phrase(
    Qualifier,
    "[that] {who:!owner} (control|have in play|have out|have on the (field|board|battlefield))",
    "(controlled by|belonging to) {who}",
    "(under|on) {who:owner} (control|side [of the (field|board|battlefield)])",
    example="When a creature you control dies, draw a card.",
)
def controlled_by(use: Use, card: Card, who: Who) -> bool:
    # One that has just died is still remembered as its controller's.
    return card._holder in players_of(who, use)


@phrase(Qualifier, "you dont control", example="Destroy target creature you don't control.")
def not_yours(use: Use, card: Card) -> bool:
    return card._holder is not use.you


@phrase(
    Qualifier,
    "[that] {who:!owner} (play|cast|summon)",
    flags="to-come",
    example="Spells you play cost 1 less.",
)
def played_by(use: Use, card: Card, who: Who) -> bool:
    return card._holder in players_of(who, use)


@phrase(Qualifier, "[that] you buy", flags="to-come", example="Cards you buy cost 1 less.")
def bought_by_you(use: Use, card: Card) -> bool:
    last = standing.events[-1] if standing.events else None
    just_bought = last is not None and last.moment == BOUGHT and last.card is card
    return (just_bought or card.pile is market_of(use.you)) and game.player is use.you


@phrase(Qualifier, "(with|that have) {keyword}", example="Destroy target creature with flying.")
def having(card: Card, keyword: Keyword) -> bool:
    return last_known(card, keyword) > 0


@phrase(
    Qualifier,
    "(without|that dont have) {keyword}",
    example="Deal 1 damage to each creature without flying.",
)
def lacking(card: Card, keyword: Keyword) -> bool:
    return last_known(card, keyword) == 0


@phrase(
    Qualifier,
    "(with|that have) {limit} [remaining] {stat} [left|remaining]",
    "(with|that have|of) [a] {stat} [of] {limit}",
    "whose {stat} is {limit}",
    "and {limit} {stat}",
    example="Destroy target creature with 2 or less attack.",
)
def stat_within(use: Use, card: Card, limit: Limit, stat: Stat) -> bool:
    return within(limit, use, last_known(card, stat))


@phrase(
    Qualifier,
    "(with|that have) {number} {stat} [left]",
    "(with|of) [a] {stat} [of] {number}",
    example="Destroy target creature with 1 health.",
)
def stat_is(card: Card, number: Number, stat: Stat) -> bool:
    return last_known(card, stat) == number


@phrase(
    Qualifier,
    "with {number} {stat} or less",
    example="Destroy target creature with 3 attack or less.",
)
def stat_or_less(card: Card, number: Number, stat: Stat) -> bool:
    return last_known(card, stat) <= number


@phrase(
    Qualifier,
    "with {number} {stat} or more",
    example="Destroy target creature with 3 attack or more.",
)
def stat_or_more(card: Card, number: Number, stat: Stat) -> bool:
    return last_known(card, stat) >= number


@phrase(
    Qualifier,
    "with less {stat} than this",
    example="When this enters play, destroy a creature with less attack than this.",
)
def less_than_this(use: Use, card: Card, stat: Stat) -> bool:
    return current(card, stat) < current(use.this, stat)


@phrase(
    Qualifier,
    "(costing|that cost|which cost) {limit} [mana|coin|gold]",
    ", cost {limit} [mana|coin]",
    example="Destroy target creature costing 3 or less.",
)
def costing(use: Use, card: Card, limit: Limit) -> bool:
    return within(limit, use, card.cost)


@phrase(
    Qualifier,
    "(costing|that cost|which cost) {cost} [mana|coin|gold]",
    example="Destroy target creature costing 3.",
)
def costing_just(card: Card, cost: Number) -> bool:
    return card.cost == cost


@phrase(
    Qualifier,
    "(costing|that cost|which cost) {limit} [mana|coin|gold] more [than {that}]",
    flags="needs-card",
    example="Trash a card from your hand. Gain a card costing up to 2 more than it.",
)
def costing_more(use: Use, card: Card, limit: Limit, that: Group | None) -> bool:
    return _beside(use, that) != [] and within(limit, use, card.cost - _beside(use, that)[0].cost)


@phrase(
    Qualifier,
    "(costing|that cost|which cost) {extra} [mana|coin|gold] more [than {that}]",
    flags="needs-card",
    example="Trash a card from your hand. Gain a card costing 1 more than it.",
)
def costing_just_more(use: Use, card: Card, extra: Number, that: Group | None) -> bool:
    return _beside(use, that) != [] and card.cost == _beside(use, that)[0].cost + extra


@phrase(
    Qualifier,
    "(costing|that cost|which cost) less than {that}",
    flags="needs-card",
    example="When you buy a card, gain a card costing less than it.",
)
def costing_less(use: Use, card: Card, that: Group | None) -> bool:
    return _beside(use, that) != [] and card.cost < _beside(use, that)[0].cost


@phrase(
    Adjective,
    "cheaper",
    flags="needs-card",
    example="When you buy a card, gain a cheaper card.",
)
def cheaper(use: Use, card: Card) -> bool:
    return costing_less(use, card, None)


@phrase(
    Qualifier,
    "(with|of) (the same|equal) cost [as it]",
    flags="needs-card",
    example="Trash a card from your hand. Gain a card with the same cost.",
)
def same_cost(use: Use, card: Card) -> bool:
    return any(other.cost == card.cost for other in use._it)


def _beside(use: Use, that: Group | None) -> list[Card]:
    return use._it if that is None else members(that, use, [])


@phrase(
    Qualifier,
    ", (other than|except|except for|besides) this ,",
    example="When this enters play, destroy all creatures other than this.",
)
def except_this(use: Use, card: Card) -> bool:
    return card is not use.this


@phrase(
    Qualifier,
    "that (is|have been) {adjective}",
    example="Destroy target creature that is damaged.",
)
def that_is(use: Use, card: Card, adjective: Adjective) -> bool:
    return describes(adjective, use, card)


@phrase(
    Qualifier,
    "(that is not|other than|except) [a] {head:word}",
    example="Discard a card that is not a spell.",
)
def that_is_not(use: Use, card: Card, head: Head) -> bool:
    return not is_a(head, use, card)


@phrase(
    Qualifier,
    "that (died|have died|was destroyed) [this game]",
    needs="token_type !market",
    example="Resurrect a friendly creature that died this game.",
)
def that_died(card: Card) -> bool:
    return card._last is not None and not card.in_play
