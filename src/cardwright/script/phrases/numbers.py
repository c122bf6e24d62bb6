"""Amounts, ranges, and things to count."""

from cardwright.script.declarations import phrase
from cardwright.script.declared import counter_of
from cardwright.script.kinds import (
    Among,
    Amount,
    Counter,
    Filter,
    Group,
    Limit,
    Number,
    Stat,
    Tally,
    Who,
    fits,
    found,
    members,
    players_of,
    tally_of,
)
from cardwright.script.moments import BOUGHT, DIES, DISCARDED, DRAWN, GAINED, PLAYED, TRASHED
from cardwright.script.piles import cards_in_play, one_of_each
from cardwright.script.table import Card, Use
from cardwright.script.traits import current, standing


@phrase(Amount, "{number}", flags="plain", example="Draw 2 cards.")
def number(number: Number) -> int:
    return number


@phrase(Amount, "a [single]", flags="article", example="Draw a card.")
def one() -> int:
    return 1


@phrase(
    Amount, "x", flags="needs-x", example="Draw X cards, where X is the number of cards in play."
)
def x(use: Use) -> int:
    return use._x


@phrase(
    Amount,
    "that (many|much|amount [of]|number [of])",
    "the same (number|amount) [of]",
    "(as many|the result|the roll|the number rolled)",
    "the (damage|amount|life) (dealt|taken|lost|gained) [this way]",
    flags="needs-count",
    example="Discard your hand, then draw that many cards.",
)
def that_many(use: Use) -> int:
    return use.count


@phrase(
    Amount,
    "the (number|amount) of {tally:several}",
    flags="long",
    example="Gain life equal to the number of creatures you control.",
)
def number_of(use: Use, tally: Tally) -> int:
    return tally_of(tally, use, cards_in_play())


@phrase(
    Amount,
    "its {stat}",
    "their [total|combined] {stat}",
    flags="needs-card long",
    example="Destroy target creature. Gain life equal to its attack.",
)
def its_stat(use: Use, stat: Stat) -> int:
    return sum([last_known(card, stat) for card in use._it])


@phrase(
    Amount,
    "the [total|combined] {stat} of {group}",
    "{group:single} {stat}",
    flags="long",
    example="When this dies, gain life equal to the attack of this creature.",
)
def stat_of(use: Use, stat: Stat, group: Group) -> int:
    return sum([last_known(card, stat) for card in members(group, use, cards_in_play())])


def last_known(card: Card, stat: int) -> int:
    """A card that has just left play is remembered as it was."""
    left = any(event.card is card for event in standing.events)
    if card._last is not None and left and not card.in_play:
        return card._last[stat]
    return current(card, stat)


@phrase(
    Amount,
    "the (highest|greatest) {stat} (among|of) {among}",
    flags="long",
    example="Gain life equal to the highest attack among creatures you control.",
)
def highest_stat(use: Use, stat: Stat, among: Among) -> int:
    return max([current(card, stat) for card in found(among, use, cards_in_play())], default=0)


@phrase(
    Amount,
    "{who:owner} [current] {counter} [total]",
    flags="long",
    example="Deal damage equal to your mana to target creature.",
)
def counter_amount(use: Use, who: Who, counter: Counter) -> int:
    return max([counter_of(player, counter) for player in players_of(who, use)], default=0)


@phrase(
    Amount,
    "half [of] {amount} [, rounded down]",
    flags="long",
    example="Gain life equal to half your life.",
)
def half(amount: int) -> int:
    return amount // 2


@phrase(
    Amount,
    "half [of] {amount} , rounded up",
    flags="long",
    example="Gain life equal to half your life, rounded up.",
)
def half_up(amount: int) -> int:
    return (amount + 1) // 2


@phrase(
    Amount, "(twice|double) {amount}", example="Discard your hand, then draw twice that many cards."
)
def twice(amount: int) -> int:
    return 2 * amount


@phrase(
    Amount,
    "{amount:!sum} plus {extra}",
    flags="sum long",
    example="Discard your hand, then draw cards equal to that many plus 1.",
)
def plus(amount: int, extra: Number) -> int:
    return amount + extra


@phrase(
    Limit,
    "{amount} [coin|mana] or less",
    "(at most|up to|no more than|less than or equal to|equal to or less than) {amount}",
    "{amount} or (below|under)",
    example="Destroy target creature with 2 or less attack.",
)
def at_most(value: int, amount: int) -> bool:
    return value <= amount


@phrase(
    Limit,
    "{amount} [coin|mana] or more",
    "(at least|more than or equal to|equal to or more than) {amount}",
    "{amount} (+|or above|or over)",
    example="Destroy target creature with 5 or more attack.",
)
def at_least(value: int, amount: int) -> bool:
    return value >= amount


@phrase(
    Limit,
    "(less than|under|below) {amount}",
    example="Destroy target creature with less than 3 health.",
)
def less_than(value: int, amount: int) -> bool:
    return value < amount


@phrase(
    Limit,
    "(more than|over|above) {amount}",
    example="Destroy target creature with more than 3 health.",
)
def more_than(value: int, amount: int) -> bool:
    return value > amount


@phrase(
    Limit,
    "(exactly|equal to) {amount}",
    example="Destroy target creature with exactly 3 attack.",
)
def exactly(value: int, amount: int) -> bool:
    return value == amount


@phrase(Limit, "(no|zero)", example="If you have no cards in hand, draw 2 cards.")
def none(value: int) -> bool:
    return value == 0


@phrase(
    Limit,
    "(between|from) {least} (and|to) {most}",
    "{least} [coin] (to|-) {most}",
    example="Destroy target creature with between 2 and 4 attack.",
)
def between(value: int, least: Number, most: Number) -> bool:
    return least <= value <= most


@phrase(Tally, "{among}", flags="plain", example="Gain 1 life for each creature you control.")
def cards_found(use: Use, around: list[Card], among: Among) -> int:
    return len(found(among, use, around))


@phrase(Tally, "of {among:plural}", example="Gain 1 life for each of your creatures.")
def each_of(use: Use, around: list[Card], among: Among) -> int:
    return len(found(among, use, around))


@phrase(
    Tally,
    "[full] [set of] {size} {tally:!groups,counted} [, rounded down|, round down|, rounding down]",
    flags="groups",
    example="Draw a card for every 2 creatures you control.",
)
def groups_of(use: Use, around: list[Card], size: Number, tally: Tally) -> int:
    return tally_of(tally, use, around) // max(size, 1)


@phrase(
    Tally,
    "(differently named|different|unique|distinct) {among}",
    example="Draw a card for each differently named card you have in play.",
)
def different(use: Use, around: list[Card], among: Among) -> int:
    return len(one_of_each(found(among, use, around)))


@phrase(
    Tally,
    "{filter} (discarded|trashed|destroyed|revealed|drawn|sacrificed|returned|exiled) (this way|)",
    "{filter} you (discarded|trashed|destroyed|revealed|drew|sacrificed|discard|trash) [this way]",
    "{filter} that you (discarded|trashed|revealed|drew) [this way]",
    flags="needs-card",
    example="Discard any number of cards, then draw a card for each card discarded this way.",
)
def affected(use: Use, filter: Filter) -> int:
    return len([card for card in use._it if fits(filter, use, card)])


@phrase(Tally, "opponent", example="Draw a card for each opponent.")
def opponents(use: Use) -> int:
    return len(use.you.rivals)


@phrase(
    Tally,
    "[unspent|unused|remaining] {counter} {who} have [left]",
    flags="fallback",
    example="Gain 1 life for each mana you have.",
)
def counter_held(use: Use, counter: Counter, who: Who) -> int:
    return counter_amount(use, who, counter)


@phrase(
    Tally,
    "(unspent|unused|remaining) {counter} [you have] [left]",
    example="Gain 1 life for each unspent mana.",
)
def counter_left(use: Use, counter: Counter) -> int:
    return counter_of(use.actor, counter)


@phrase(
    Tally,
    "damage (on|marked on) {group}",
    example="This gets +1 attack for each damage on it.",
)
def damage_on(use: Use, group: Group) -> int:
    return sum([card.damage for card in members(group, use, cards_in_play())])


def this_turn(use: Use, moment: int, filter: Filter, who: Who | None) -> int:
    """How often that moment has come in this turn. By default it is about whoever acts."""
    players = [use.actor] if who is None else players_of(who, use)
    cards = [e.card for e in standing.events if e.moment == moment and e.player in players]
    return len([card for card in cards if card is not None and fits(filter, use, card)])


@phrase(
    Tally,
    "{filter} [that] [{who} [have]] (played|cast) [so far] this turn [, (including|counting)"
    " this [card]]",
    example="Gain 1 life for each card you played this turn.",
)
def played_this_turn(use: Use, filter: Filter, who: Who | None) -> int:
    return this_turn(use, PLAYED, filter, who)


@phrase(
    Tally,
    "{filter} [that] [{who} [have]] (drew|drawn) this turn",
    example="Gain 1 life for each card you drew this turn.",
)
def drawn_this_turn(use: Use, filter: Filter, who: Who | None) -> int:
    return this_turn(use, DRAWN, filter, who)


@phrase(
    Tally,
    "{filter} [that] [{who} [have]] discarded this turn",
    example="Draw a card for each card you discarded this turn.",
)
def discarded_this_turn(use: Use, filter: Filter, who: Who | None) -> int:
    return this_turn(use, DISCARDED, filter, who)


@phrase(
    Tally,
    "{filter} [that] [{who} [have]] gained this turn",
    example="+1 coin for each card you gained this turn.",
)
def gained_this_turn(use: Use, filter: Filter, who: Who | None) -> int:
    return this_turn(use, GAINED, filter, who)


@phrase(
    Tally,
    "{filter} [that] [{who} [have]] bought this turn",
    example="+1 coin for each card you bought this turn.",
)
def bought_this_turn(use: Use, filter: Filter, who: Who | None) -> int:
    return this_turn(use, BOUGHT, filter, who)


@phrase(
    Tally,
    "{filter} [that] [{who} [have]] trashed this turn",
    example="+1 coin for each card you trashed this turn.",
)
def trashed_this_turn(use: Use, filter: Filter, who: Who | None) -> int:
    return this_turn(use, TRASHED, filter, who)


@phrase(
    Tally,
    "{filter} (that|which|) [have] (died|was destroyed|were destroyed|destroyed) this turn",
    example="Draw a card for each creature that died this turn.",
)
def died_this_turn(use: Use, filter: Filter) -> int:
    cards = [event.card for event in standing.events if event.moment == DIES]
    return len([card for card in cards if card is not None and fits(filter, use, card)])


@phrase(
    Limit,
    "{first} [coin] or {second}",
    example="Draw a card. If it costs 3 or 4, draw a card.",
)
def either_number(value: int, first: Number, second: Number) -> bool:
    return value in (first, second)


@phrase(
    Tally,
    "(1|of them) [discarded|trashed] [this way]",
    flags="needs-card",
    example="Discard any number of cards and gain 1 life for each one.",
)
def each_one(use: Use) -> int:
    return len(use._it)


@phrase(
    Tally,
    "{tally:!capped} , ([up] to a (maximum|max) of|up to|maximum|max|at most) {most} [card|times]",
    flags="capped fallback",
    example="Draw a card for each creature you control, up to 4.",
)
def at_most_so_many(use: Use, around: list[Card], tally: Tally, most: Number) -> int:
    return min(tally_of(tally, use, around), most)
