"""What a card costs and what it is worth, where its text changes that."""

from cardwright.script.abilities import copy_of
from cardwright.script.data import Ability
from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import trait_names
from cardwright.script.journal import mark
from cardwright.script.kinds import (
    Amount,
    Condition,
    Duration,
    Effect,
    Filter,
    Group,
    Lasting,
    Number,
    Predicate,
    Stat,
    Tally,
    amount_of,
    fits,
    holds,
    lasting_to,
    members,
    predicate_to,
    tally_of,
)
from cardwright.script.phrases.boosts import is_called
from cardwright.script.phrases.changes import NEXT_TURN, all_traits, apply, start_clock
from cardwright.script.phrases.zones import cards_of
from cardwright.script.piles import cards_in_play
from cardwright.script.table import Card, Use, game
from cardwright.script.traits import standing


@phrase(
    Predicate,
    "cost {amount} [mana|coin|gold] less [mana|coin] [to (play|cast|buy|summon)] [(for"
    " each|per) {tally}] [, [but] (not less than|to a minimum of|minimum|min) 0 [coin|mana]]",
    "cost -{amount}",
    "is {amount} [mana|coin] cheaper",
    needs="cost",
    flags="price",
    example="Your spells cost 1 less.",
)
def costs_less(use: Use, trait: int, amount: int, tally: Tally | None) -> int:
    return -costs_more(use, trait, amount, tally)


@phrase(
    Predicate,
    "cost {amount} [mana|coin|gold] less [mana|coin] [to (play|cast|buy)] , [but] (not less"
    " than|never less than|to a minimum of|minimum|min) {least:!zero} [coin|mana]",
    needs="cost",
    flags="price",
    example="Your spells cost 2 less, but not less than 1.",
)
def costs_less_down_to(trait: int, amount: int, least: Number) -> int:
    return -min(amount, max(standing._so_far - least, 0)) if is_called(trait, "cost") else 0


@phrase(
    Predicate,
    "cost {amount} [mana|coin|gold] (more|extra) [mana|coin] [to (play|cast|buy|summon)]"
    " [(for each|per) {tally}]",
    needs="cost",
    flags="price",
    example="Enemy spells cost 1 more.",
)
def costs_more(use: Use, trait: int, amount: int, tally: Tally | None) -> int:
    if not is_called(trait, "cost"):
        return 0
    return amount if tally is None else amount * tally_of(tally, use, cards_in_play())


@phrase(
    Predicate,
    "(cost {cost} [mana|coin]|cost nothing|is free) [to (play|cast|buy)]",
    needs="cost",
    flags="price",
    example="If you control no creatures, this costs 0.",
)
def costs_just(card: Card, trait: int, cost: Number = 0) -> int:
    return cost - card._face.numbers[trait] if is_called(trait, "cost") else 0


@phrase(
    Predicate,
    "(is|) worth {amount:!long} {stat:counted} [(for each|per|/) {tally}] [at [the] (end [of"
    " the game]|game end)|when the game end]",
    "(count as|give [you]|produce|provide) {amount:!long} {stat} [(for each|per) {tally}]"
    " [at [the] (end [of the game]|game end)|when the game end]",
    "[is] worth {stat} equal to {amount} [at [the] (end [of the game]|game end)|when the game end]",
    "[is] worth {amount} {stat} when (played|you play it)",
    flags="price worth",
    needs="market",
    example="Worth 1 point for every 10 cards you own.",
)
def is_worth(
    use: Use, card: Card, trait: int, amount: Amount, stat: Stat, tally: Tally | None
) -> int:
    """In place of the number in its column, which this most often repeats."""
    if trait != stat:
        return 0
    worth = is_worth_more(use, trait, amount_of(amount, use), stat, tally)
    return _in_place_of_column(use, card, trait, worth)


def _in_place_of_column(use: Use, card: Card, trait: int, worth: int) -> int:
    """A sentence that repeats the number changes nothing, and has taken effect all the same."""
    if worth and worth == card._face.numbers[trait]:
        mark(use.this, use.ability.number + 1)
    return worth - card._face.numbers[trait]


@phrase(
    Predicate,
    "(is|) worth (+{amount}|{amount} (extra|more)|a extra {amount}) {stat} [(for each|per)"
    " {tally}] [at [the] (end of the game|game end)]",
    "([is] worth|produce|give|make) {amount} {stat} (more|extra) [(for each|per) {tally}]",
    "(produce|give|make|provide) (+{amount}|{amount} (extra|more)|a extra {amount}) {stat}",
    flags="price worth",
    needs="market",
    example="Coppers are worth 1 extra coin this turn.",
)
def is_worth_more(use: Use, trait: int, amount: int, stat: Stat, tally: Tally | None) -> int:
    if trait != stat:
        return 0
    # Points are counted over all that a player has, and other things over what is in play.
    use._scoring = is_called(trait, "points")
    around = cards_of(use) if use._scoring else cards_in_play()
    return amount if tally is None else amount * tally_of(tally, use, around)


@phrase(
    Effect,
    "{group:needs-card} {predicate:agrees,price} [{duration}]",
    example="Draw a card. It costs 1 less.",
)
def it_costs(use: Use, group: Group, predicate: Predicate, duration: Duration | None) -> None:
    for card in members(group, use, []):
        amounts = [predicate_to(predicate, use, card, one) for one in all_traits()]
        apply(use, card, amounts, duration)


@phrase(
    Effect,
    "{lasting:price,!own} {duration:!coming}",
    "{duration:!coming} , {lasting:price,!own}",
    "{lasting:price,!own,enemy} {duration:coming}",
    example="Cards cost 1 less this turn.",
)
def for_a_time(use: Use, lasting: Lasting, duration: Duration | None, once: bool = False) -> None:
    every = [True for _ in trait_names()]
    started = copy_of(use, Ability(use.ability.text, use.ability.number, lasting, [], every, []))
    start_clock(started, duration)
    if started._until == NEXT_TURN:
        started._until = game.turns + (1 if game.player is use.you else 2)
    started._floats = True
    started._once = once
    standing.lasting.append(started)


@phrase(
    Lasting,
    "(the|your) next {filter} {predicate:agrees,price}",
    flags="next reserved",
    example="The next spell you play costs 2 less.",
)
def next_card(use: Use, card: Card, trait: int, filter: Filter, predicate: Predicate) -> int:
    yours = card._holder is use.you or card.pile.owner is None
    return predicate_to(predicate, use, card, trait) if yours and fits(filter, use, card) else 0


@phrase(
    Lasting,
    "(the|your) next {filter} this turn {predicate:agrees,price}",
    flags="next soon reserved",
    example="The next spell you play this turn costs 2 less.",
)
def next_card_this_turn(
    use: Use, card: Card, trait: int, filter: Filter, predicate: Predicate
) -> int:
    return next_card(use, card, trait, filter, predicate)


@phrase(
    Effect,
    "{lasting:next,!soon} [{duration}]",
    example="The next spell you play costs 2 less.",
)
def for_one_card(use: Use, lasting: Lasting, duration: Duration | None) -> None:
    for_a_time(use, lasting, duration, True)


@phrase(Effect, "{lasting:next,soon}", example="The next spell you play this turn costs 2 less.")
def for_one_card_now(use: Use, lasting: Lasting) -> None:
    for_a_time(use, lasting, None, True)
    standing.lasting[-1]._until = game.turns


@phrase(
    Lasting,
    "{amount} {stat} [(for each|per|/) {tally}] [at [the] (end [of the game]|game end)]",
    "([at] [the] (end of [the] game|game end)|when the game end) (,|:) (gain|score|get) [+]"
    " {amount} {stat} [(for each|per) {tally}]",
    needs="market",
    flags="own price worth",
    example="1 point for every 4 cards you own.",
)
def plain_worth(
    use: Use, card: Card, trait: int, amount: Amount, stat: Stat, tally: Tally | None
) -> int:
    return is_worth(use, card, trait, amount, stat, tally) if card is use.this else 0


@phrase(
    Lasting,
    "(+|score|gain|get) {amount} {stat} [(for each|per|/) {tally}]",
    needs="market",
    flags="own price worth never-played",
    example="+1 point for each Silver you own.",
)
def signed_worth(
    use: Use, card: Card, trait: int, amount: Amount, stat: Stat, tally: Tally | None
) -> int:
    return plain_worth(use, card, trait, amount, stat, tally)


@phrase(
    Lasting,
    "[this [card] is] (worth|) -{amount} {stat} [at [the] (end [of the game]|game end)]",
    "[this [card] is] (worth|) -{amount} {stat} (for each|per) {tally}",
    needs="market",
    flags="own price worth never-played",
    example="Worth -1 point.",
)
def negative_worth(
    use: Use, card: Card, trait: int, amount: Number, stat: Stat, tally: Tally | None
) -> int:
    if card is not use.this or trait != stat:
        return 0
    worth = -is_worth_more(use, trait, amount, stat, tally)
    return _in_place_of_column(use, card, trait, worth) if tally is None else worth


@phrase(
    Lasting,
    "([at] [the] (end of [the] game|game end)|when the game end) (,|:) {lasting:worth}",
    flags="fallback",
    example="At the end of the game, this is worth 1 point for every 3 treasures you own.",
)
def at_the_end(use: Use, card: Card, trait: int, lasting: Lasting) -> int:
    return lasting_to(lasting, use, card, trait)


@phrase(
    Lasting,
    "[this [card] is] worth {usual} {stat} , or {other} [{again}] if {condition}",
    "[this [card] is] worth {other} {stat} if {condition} (,|.|;) (otherwise|or else|else) ,"
    " [[it is] worth] {usual} [{again}]",
    "[this [card] is] worth {usual} {stat} . if {condition} , [it is|this is] worth {other}"
    " {again} instead",
    needs="market",
    flags="own price worth while",
    example="Worth 2 points, or 4 if you own at least 2 Golds.",
)
def worth_either(
    use: Use,
    card: Card,
    trait: int,
    usual: Number,
    other: Number,
    stat: Stat,
    condition: Condition,
    again: Stat = -1,
) -> int:
    if card is not use.this or trait != stat:
        return 0
    return _in_place_of_column(use, card, trait, other if holds(condition, use) else usual)


@phrase(
    Lasting,
    "{amount} extra {stat} [(for each|per) {tally}]",
    needs="market",
    flags="own price worth never-played",
    example="1 extra point for every 2 Estates you own.",
)
def extra_worth(
    use: Use, card: Card, trait: int, amount: int, stat: Stat, tally: Tally | None
) -> int:
    return is_worth_more(use, trait, amount, stat, tally) if card is use.this else 0
