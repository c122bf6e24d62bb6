"""Kinds of card."""

from cardwright.script.declarations import adjective, phrase
from cardwright.script.generated_stubs import stays_in_play
from cardwright.script.kinds import (
    Adjective,
    CardName,
    Filter,
    Group,
    Head,
    Keyword,
    Noun,
    Number,
    Qualifier,
    describes,
    fits,
    is_a,
    members,
    qualifies,
)
from cardwright.script.table import Card, Use
from cardwright.script.traits import just_left, last_known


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


@phrase(Head, "{adjective} {head}", flags="fallback", example="Destroy target damaged creature.")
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


@phrase(
    Filter,
    "{filter:!long} [and] {qualifier}",
    "{filter:long} and {qualifier}",
    example="Destroy target creature with flying.",
)
def qualified(use: Use, card: Card, filter: Filter, qualifier: Qualifier) -> bool:
    return fits(filter, use, card) and qualifies(qualifier, use, card)


@phrase(
    Head,
    "copy~ of {group:needs-card}",
    needs="market",
    example="Reveal a card from your hand. Gain a copy of it.",
)
def copy_of_it(use: Use, card: Card, group: Group) -> bool:
    return any(other._face is card._face for other in members(group, use, []))
