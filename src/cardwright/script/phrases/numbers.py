"""Amounts and ranges."""

from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import counter_of
from cardwright.script.kinds import (
    Among,
    Amount,
    Counter,
    Group,
    Limit,
    Number,
    Stat,
    Tally,
    Who,
    found,
    members,
    players_of,
    tally_of,
)
from cardwright.script.piles import cards_in_play
from cardwright.script.table import Use
from cardwright.script.traits import current, last_known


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
    "as many",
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
    "it is {stat}",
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


@phrase(
    Limit,
    "{first} [coin] or {second}",
    example="Draw a card. If it costs 3 or 4, draw a card.",
)
def either_number(value: int, first: Number, second: Number) -> bool:
    return value in (first, second)


@phrase(
    Amount,
    "the (result|roll|number rolled)",
    flags="needs-roll long",
    example="Roll a die. Gain life equal to the result.",
)
def the_roll(use: Use) -> int:
    return use._x
