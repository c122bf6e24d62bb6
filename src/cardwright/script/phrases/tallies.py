"""What may follow "for each" or "the number of"."""

from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import counter_of
from cardwright.script.kinds import (
    Among,
    Counter,
    Filter,
    Group,
    Number,
    Tally,
    Who,
    fits,
    found,
    members,
    players_of,
    tally_of,
)
from cardwright.script.moments import BOUGHT, DIES, DISCARDED, DRAWN, GAINED, PLAYED, TRASHED
from cardwright.script.phrases.numbers import counter_amount
from cardwright.script.piles import cards_in_play, one_of_each
from cardwright.script.table import Card, Use
from cardwright.script.traits import standing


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
    "{filter} (discarded|trashed|drawn|milled|returned|exiled|destroyed|sacrificed) (this way|)",
    "{filter} [that] you (discarded|trashed|destroyed|revealed|drew|sacrificed|discard"
    "|trash) [this way]",
    flags="needs-card",
    example="Discard any number of cards, then draw a card for each card discarded this way.",
)
def affected(use: Use, filter: Filter) -> int:
    return len([card for card in use._it if not card.in_play and fits(filter, use, card)])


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
    Tally,
    "(1|of them) [discarded|trashed] [this way]",
    flags="needs-card",
    example="Discard any number of cards and gain 1 life for each one.",
)
def each_one(use: Use) -> int:
    return len(use._it)
