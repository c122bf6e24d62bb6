"""Effects that change stats and keywords, and how long that lasts."""

from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import damage_against, stat_count, trait_names
from cardwright.script.journal import log
from cardwright.script.kinds import (
    Amount,
    Boost,
    CardEffect,
    Cards,
    Duration,
    Effect,
    Number,
    Predicate,
    Stat,
    amount_of,
    boost_to,
    do_to_card,
    predicate_to,
    set_duration,
)
from cardwright.script.phrases.references import scaled, subject_of, survivors, targeted
from cardwright.script.table import FOR_EVER, Card, Use, game
from cardwright.script.traits import change_trait, current, trait_of, unlimited

# Until the next turn of whoever has the card is over.
NEXT_TURN = -1


@phrase(
    Duration,
    "until (end of turn|[the] end of (the|this|your) turn|the end of turn|eot)",
    "[for|during] (this|that) turn [only]",
    "eot",
    "for the (rest of (the|this|your)|) turn",
    example="Target creature gets +2/+2 until end of turn.",
)
def this_turn_only(use: Use) -> None:
    use._until = game.turns


@phrase(
    Duration,
    "until [the beginning of] your next turn",
    example="Target creature can't attack until your next turn.",
)
def until_your_turn(use: Use) -> None:
    use._before = use.you


@phrase(
    Duration,
    "(during|on) (its controller's|its owner|their|opponent|its) next turn",
    "next turn",
    "for (1|a) turn",
    needs="two_players",
    flags="coming",
    example="Target enemy creature can't attack during its controller's next turn.",
)
def through_next_turn(use: Use) -> None:
    use._until = NEXT_TURN


@phrase(
    Duration,
    "(permanently|while it (stay|remain) in play|for the rest of the game)",
    "(.|,) (this [effect|change]|it) is permanent",
    example="Target creature gets +1/+1 permanently.",
)
def permanently() -> None:
    pass


def start_clock(use: Use, duration: Duration | None) -> None:
    use._until = FOR_EVER
    use._before = None
    if duration is not None:
        set_duration(duration, use)


def apply(use: Use, card: Card, amounts: list[int], duration: Duration | None) -> None:
    start_clock(use, duration)
    until = use._until
    if until == NEXT_TURN:
        until = game.turns + (2 if card._holder is game.player else 1)
    for trait, amount in enumerate(amounts):
        if amount:
            # A keyword that was lost comes back.
            lost = min(unlimited(card, trait), 0) if amount > 0 and trait >= stat_count() else 0
            change_trait(card, trait, amount - lost, until, use._before)
            log(_told(card, trait, amount))


def _told(card: Card, trait: int, amount: int) -> str:
    name = trait_names()[trait].replace("_", " ")
    if trait < stat_count():
        return f"{card} gets {amount:+} {name}."
    return f"{card} {'gains' if amount > 0 else 'loses'} {name}."


def all_traits() -> list[int]:
    return list(range(len(trait_names())))


@phrase(
    CardEffect,
    "{predicate:!price} [{duration:!coming}]",
    "{predicate:saying,!price} {duration:coming}",
    flags="scales",
    example="Target creature gets +2/+2 until end of turn.",
)
def changes(use: Use, card: Card, predicate: Predicate, duration: Duration | None) -> None:
    amounts = [predicate_to(predicate, use, card, trait) for trait in all_traits()]
    apply(use, card, [scaled(use, one) if one else 0 for one in amounts], duration)


@phrase(
    Effect,
    "{cards:!if} [each] {effect:agrees,!recount}",
    "{cards:!if} [each] {effect:agrees,recount,effects}",
    example="Target creature gets +2/+2.",
)
def cards_change(use: Use, cards: Cards, effect: CardEffect) -> None:
    for card in subject_of(cards, use):
        do_to_card(effect, use, card)


@phrase(
    Effect,
    "{duration:!coming} , {cards:!if} {predicate:agrees,!price}",
    "{duration:coming} , {cards:!if} {predicate:agrees,saying,!price}",
    "{cards:!if} [each] {predicate:agrees,recount,!price} [{duration:!coming}]",
    example="Until end of turn, your creatures get +1/+1.",
)
def for_now(use: Use, duration: Duration | None, cards: Cards, predicate: Predicate) -> None:
    chosen = subject_of(cards, use)
    # All is counted before any of them changes.
    amounts = [[predicate_to(predicate, use, card, one) for one in all_traits()] for card in chosen]
    for at, card in enumerate(chosen):
        apply(use, card, amounts[at], duration)


@phrase(
    Effect,
    "(give|grant) {cards:!if} {boost} [{duration}]",
    "(give|grant|add) {boost} to {cards} [{duration}]",
    "{boost:!unsigned,!keyword} to {cards} [{duration}]",
    example="Give a friendly creature +1/+1.",
)
def give(use: Use, cards: Cards, boost: Boost, duration: Duration | None) -> None:
    it, subject = use._it, use._subject
    chosen = survivors(it, subject, targeted(cards, use))
    amounts = [[boost_to(boost, use, card, trait) for trait in all_traits()] for card in chosen]
    for at, card in enumerate(chosen):
        apply(use, card, amounts[at], duration)


@phrase(
    Effect,
    "(gain|get) {boost:!unsigned} [{duration}]",
    "{boost:!unsigned,!keyword} [{duration}]",
    needs="health",
    flags="in-play",
    example="When you play a spell, gain +1 attack.",
)
def this_gains(use: Use, boost: Boost, duration: Duration | None) -> None:
    card = use.this
    apply(use, card, [boost_to(boost, use, card, trait) for trait in all_traits()], duration)


@phrase(
    Effect,
    "(put|place|add) {amount} {boost:!keyword,!unsigned} counter~ (on|onto|to) {cards}",
    "{cards:!if} (get|gain) {amount} {boost:!keyword,!unsigned} counter",
    "give {cards:!if} {amount} {boost:!keyword,!unsigned} counter",
    flags="scales",
    example="Put a +1/+1 counter on target creature.",
)
def put_counters(use: Use, amount: int, boost: Boost, cards: Cards) -> None:
    times = scaled(use, amount)
    for card in subject_of(cards, use):
        apply(use, card, [times * boost_to(boost, use, card, one) for one in all_traits()], None)


def _set(use: Use, card: Card, stat: int, value: int, duration: Duration | None) -> None:
    change = value - unlimited(card, stat)
    apply(use, card, [change if trait == stat else 0 for trait in all_traits()], duration)


@phrase(
    Effect,
    "(set|change) the {stat} of {cards} to {amount} [{duration}]",
    "(set|change|reduce) ({cards:!if}|{cards:its}) {stat} to {amount} [{duration}]",
    "({cards:!if}|{cards:its}) {stat} (become|is set to) {amount} [{duration}]",
    example="Set the attack of target creature to 1.",
)
def set_stat(use: Use, cards: Cards, stat: Stat, amount: Amount, duration: Duration | None) -> None:
    for card in targeted(cards, use):
        _set(use, card, stat, amount_of(amount, use) + damage_against(card, stat), duration)


@phrase(
    Effect,
    "double the {stat} of {cards} [{duration}]",
    "double ({cards:!if}|{cards:its}) {stat} [{duration}]",
    example="Double the attack of target creature.",
)
def double_stat(use: Use, cards: Cards, stat: Stat, duration: Duration | None) -> None:
    for card in targeted(cards, use):
        _set(use, card, stat, 2 * trait_of(card, stat), duration)


@phrase(
    Effect,
    "(reduce|less|decrease) the {stat} of {cards} by {amount} [{duration}]",
    "(reduce|less|decrease) ({cards:!if}|{cards:its}) {stat} by {amount} [{duration}]",
    "({cards:!if}|{cards:its}) {stat} is (reduced|decreased) by {amount} [{duration}]",
    example="Reduce the attack of target creature by 2.",
)
def reduce_stat(use: Use, cards: Cards, stat: Stat, amount: int, duration: Duration | None) -> None:
    raise_stat(use, cards, stat, -amount, duration)


@phrase(
    Effect,
    "(increase|raise) the {stat} of {cards} by {amount} [{duration}]",
    "(increase|raise) ({cards:!if}|{cards:its}) {stat} by {amount} [{duration}]",
    example="Increase the attack of target creature by 2.",
)
def raise_stat(use: Use, cards: Cards, stat: Stat, amount: int, duration: Duration | None) -> None:
    for card in targeted(cards, use):
        _set(use, card, stat, trait_of(card, stat) + amount, duration)


@phrase(
    Effect,
    "(swap|switch|exchange) the {first} and {second} of {cards} [{duration}]",
    "(swap|switch|exchange) ({cards:!if}|{cards:its}) {first} (and|with its) {second} [{duration}]",
    example="Swap the attack and health of target creature.",
)
def swap_stats(
    use: Use, cards: Cards, first: Stat, second: Stat, duration: Duration | None
) -> None:
    for card in targeted(cards, use):
        one, other = current(card, first), current(card, second)
        _set(use, card, first, other + damage_against(card, first), duration)
        _set(use, card, second, one + damage_against(card, second), duration)


@phrase(
    CardEffect,
    "become [a] {attack}/{health} [creature] [{duration}]",
    needs="attack health",
    example="Target creature becomes a 1/1.",
)
def becomes(
    use: Use, card: Card, attack: Number, health: Number, duration: Duration | None
) -> None:
    _set(use, card, trait_names().index("attack"), attack, duration)
    stat = trait_names().index("health")
    _set(use, card, stat, health + damage_against(card, stat), duration)


@phrase(
    CardEffect,
    "{first:!effects} , (and|then|and then) {second:like-first}",
    flags="effects last-resort",
    example="Target creature gets +2 attack until end of turn and takes 1 damage.",
)
def two_card_effects(use: Use, card: Card, first: CardEffect, second: CardEffect) -> None:
    do_to_card(first, use, card)
    do_to_card(second, use, card)


@phrase(
    Effect,
    "{cards:!if} {first:agrees,!price} , and {others:!if} {second:agrees,!price}"
    " {duration:!coming}",
    example="Target creature gets +1/+1 and another target creature gets -1/-1 until end of turn.",
)
def both_change(
    use: Use, cards: Cards, first: Predicate, others: Cards, second: Predicate, duration: Duration
) -> None:
    for_now(use, duration, cards, first)
    for_now(use, duration, others, second)
