"""Kinds of card."""

from cardwright.script.declarations import adjective, phrase
from cardwright.script.declared import market_of, stays_in_play
from cardwright.script.kinds import (
    Adjective,
    CardName,
    Filter,
    Group,
    Head,
    Keyword,
    Limit,
    Noun,
    Number,
    Qualifier,
    Stat,
    Who,
    describes,
    fits,
    is_a,
    members,
    players_of,
    qualifies,
    within,
)
from cardwright.script.moments import BOUGHT
from cardwright.script.table import Card, Use, game
from cardwright.script.traits import current, just_left, last_known, standing


@phrase(Head, "card~", flags="any-card", example="Discard a card.")
def any_card() -> bool:
    return True


@phrase(Head, "{noun} [card]", flags="plain", example="Destroy target creature.")
def of_kind(card: Card, noun: Noun) -> bool:
    return noun in card._face.tags


@phrase(
    Head,
    "{name} [card]",
    "(card named|copy of|copies of) {name}",
    flags="fallback named",
    example="Gain a Silver.",
)
def called(card: Card, name: CardName) -> bool:
    return card._face.index == name


@phrase(Head, "token~", example="Destroy all tokens.")
def token(card: Card) -> bool:
    return card.is_token


@phrase(Head, "permanent~", example="Destroy target permanent.")
def permanent(card: Card) -> bool:
    return stays_in_play(card)


@phrase(Head, "ally~", needs="token_type !market", example="Give an ally +1/+1.")
def ally(use: Use, card: Card) -> bool:
    return card._holder is use.you and stays_in_play(card)


@phrase(
    Head,
    "enemy~",
    needs="token_type !market",
    flags="enemy-card fallback",
    example="All enemies get -1/-1.",
)
def enemy_card(use: Use, card: Card) -> bool:
    return enemy(use, card) and stays_in_play(card)


@phrase(
    Head,
    "{adjective} {head}",
    flags="fallback",
    example="Destroy target damaged creature.",
)
def described(use: Use, card: Card, adjective: Adjective, head: Head) -> bool:
    return describes(adjective, use, card) and is_a(head, use, card)


@phrase(
    Head,
    "{first:word} , (or|and/or) [a] {second:word}",
    flags="either",
    example="Discard a creature or spell.",
)
def either_kind(use: Use, card: Card, first: Head, second: Head) -> bool:
    return is_a(first, use, card) or is_a(second, use, card)


@adjective("(friendly|your|your own|own|ally)", example="Give a friendly creature +1/+1.")
def friendly(use: Use, card: Card) -> bool:
    return card._holder is use.you


@adjective("(enemy|opponent|your enemy)", example="Destroy target enemy creature.")
def enemy(use: Use, card: Card) -> bool:
    return card._holder is not None and card._holder is not use.you


@phrase(
    Adjective,
    "their",
    flags="needs-player",
    example="Target opponent sacrifices one of their creatures.",
)
def theirs(use: Use, card: Card) -> bool:
    return enemy(use, card) if use.that_player is None else card._holder is use.that_player


@phrase(Adjective, "other", flags="other", example="Other creatures you control get +1/+1.")
def other(use: Use, card: Card) -> bool:
    return card is not use.this and card not in (use._chosen or [])


@adjective("(damaged|wounded|injured)", example="Destroy target damaged creature.")
def damaged(card: Card) -> bool:
    return card.damage > 0 or (card._was_damaged and just_left(card))


@adjective("(undamaged|unharmed)", example="Deal 2 damage to an undamaged creature.")
def undamaged(card: Card) -> bool:
    return card.damage == 0


@adjective("exhausted", example="Destroy target exhausted creature.")
def exhausted(card: Card) -> bool:
    return card.exhausted


@adjective("ready", example="Exhaust target ready creature.")
def ready(card: Card) -> bool:
    return not card.exhausted


@adjective("{keyword}", example="Destroy target flying creature.")
def with_keyword(card: Card, keyword: Keyword) -> bool:
    return last_known(card, keyword) > 0


@phrase(Adjective, "{noun}", flags="fallback", example="Destroy all creature tokens.")
def of_tag(card: Card, noun: Noun) -> bool:
    return noun in card._face.tags


@adjective("token", example="Destroy all token creatures.")
def is_token(card: Card) -> bool:
    return card.is_token


@phrase(
    Adjective,
    "non {adjective:word}",
    flags="non",
    example="Deal 1 damage to each non-flying creature.",
)
def non(use: Use, card: Card, adjective: Adjective) -> bool:
    return not describes(adjective, use, card)


@adjective("{cost} (cost|mana)", example="Destroy a 1-cost creature.")
def of_cost(card: Card, cost: Number) -> bool:
    return card.cost == cost


@phrase(Filter, "{head}", flags="plain", example="Destroy target creature.")
def plain_filter(use: Use, card: Card, head: Head) -> bool:
    return is_a(head, use, card)


@phrase(Filter, "{filter} [and] {qualifier}", example="Destroy target creature with flying.")
def qualified(use: Use, card: Card, filter: Filter, qualifier: Qualifier) -> bool:
    return fits(filter, use, card) and qualifies(qualifier, use, card)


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


@phrase(
    Head,
    "copy~ of {group:needs-card}",
    needs="market",
    example="Reveal a card from your hand. Gain a copy of it.",
)
def copy_of_it(use: Use, card: Card, group: Group) -> bool:
    return any(other._face is card._face for other in members(group, use, []))
