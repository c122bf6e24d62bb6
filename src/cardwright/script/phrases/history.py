"""Conditions on what has happened in this turn."""

from cardwright.script.declarations import condition, phrase
from cardwright.script.kinds import Condition, Filter, Group, Limit, Number, Who, fits, players_of
from cardwright.script.moments import (
    ATTACKS,
    BOUGHT,
    DISCARDED,
    GAINED,
    GAINS_LIFE,
    LOSES_LIFE,
    PLAYED,
    TRASHED,
)
from cardwright.script.phrases.card_conditions import these_of
from cardwright.script.phrases.conditions import is_enough
from cardwright.script.phrases.tallies import died_this_turn, this_turn
from cardwright.script.table import Use
from cardwright.script.traits import standing


@condition(
    "{who:!each} (have^|) [already] (played|cast) (a|any|{limit}|{least}) {filter:counted}"
    " this turn",
    example="If you have played another card this turn, draw a card.",
)
def has_played(use: Use, who: Who, filter: Filter, limit: Limit | None, least: Number = 1) -> bool:
    count = this_turn(use, PLAYED, filter, who)
    # "If you played a spell this turn" would always hold for a spell that counted itself.
    if limit is None and least == 1 and use.event is None and use.you in players_of(who, use):
        count -= int(
            fits(filter, use, use.this) and any(e.card is use.this for e in standing.events)
        )
    return is_enough(use, count, limit, least)


@condition(
    "this is the first {filter} (you [have] played|you play|played) this turn",
    example="If this is the first card you played this turn, draw a card.",
)
def is_first(use: Use, filter: Filter) -> bool:
    before = [e.card for e in standing.events if e.moment == PLAYED and e.player is use.you]
    return not any(c is not None and c is not use.this and fits(filter, use, c) for c in before)


@condition(
    "this is the first time you [have] (played|play) (this|a copy of this) [card] this turn",
    example="If this is the first time you played this card this turn, draw a card.",
)
def is_first_copy(use: Use) -> bool:
    before = [e.card for e in standing.events if e.moment == PLAYED and e.player is use.you]
    return len([card for card in before if card is not None and card._face is use.this._face]) <= 1


@condition(
    "{who:!each} (have^|) gained (a|any|{limit}|{least}) {filter:counted} this turn",
    example="If you have gained a card this turn, +2 coins.",
)
def has_gained(use: Use, who: Who, filter: Filter, limit: Limit | None, least: Number = 1) -> bool:
    return is_enough(use, this_turn(use, GAINED, filter, who), limit, least)


@condition(
    "{who:!each} (have^|) bought (a|any|{limit}|{least}) {filter:counted} this turn",
    example="At the end of your turn, if you bought no cards this turn, +1 point.",
)
def has_bought(use: Use, who: Who, filter: Filter, limit: Limit | None, least: Number = 1) -> bool:
    return is_enough(use, this_turn(use, BOUGHT, filter, who), limit, least)


@condition(
    "{who:!each} (have^|) trashed (a|any|{limit}|{least}) {filter:counted} this turn",
    example="If you have trashed a card this turn, +2 coins.",
)
def has_trashed(use: Use, who: Who, filter: Filter, limit: Limit | None, least: Number = 1) -> bool:
    return is_enough(use, this_turn(use, TRASHED, filter, who), limit, least)


@condition(
    "{who:!each} (have^|) discarded (a|any|{limit}|{least}) {filter:counted} this turn",
    example="If you have discarded a card this turn, draw 2 cards.",
)
def has_discarded(
    use: Use, who: Who, filter: Filter, limit: Limit | None, least: Number = 1
) -> bool:
    return is_enough(use, this_turn(use, DISCARDED, filter, who), limit, least)


@phrase(
    Condition,
    "(a|any|{limit}|{least}) {filter:counted} [have] (died|was destroyed|were destroyed) this turn",
    needs="token_type !market",
    example="If a creature died this turn, draw 2 cards.",
)
def any_died(use: Use, filter: Filter, limit: Limit | None, least: Number = 1) -> bool:
    return is_enough(use, died_this_turn(use, filter), limit, least)


def _happened(use: Use, moment: int, who: Who) -> bool:
    players = players_of(who, use)
    return any(event.moment == moment and event.player in players for event in standing.events)


@phrase(
    Condition,
    "{who:!each} (have^|) attacked [with a creature] this turn",
    needs="ATTACKS",
    example="If you attacked this turn, draw a card.",
)
def has_attacked(use: Use, who: Who) -> bool:
    return _happened(use, ATTACKS, who)


@phrase(
    Condition,
    "{group:!many} (dont attack|have not attacked) [this turn]",
    needs="ATTACKS",
    example="At the end of your turn, if this didn't attack, draw a card.",
)
def has_not_attacked(use: Use, group: Group) -> bool:
    cards = these_of(use, group)
    return not any(event.moment == ATTACKS and event.card in cards for event in standing.events)


@phrase(
    Condition,
    "{who:!each} (have^|) gained life this turn",
    needs="life",
    example="If you gained life this turn, draw a card.",
)
def has_gained_life(use: Use, who: Who) -> bool:
    return _happened(use, GAINS_LIFE, who)


@phrase(
    Condition,
    "{who:!each} (have^|) lost life this turn",
    needs="life",
    example="If an opponent lost life this turn, draw a card.",
)
def has_lost_life(use: Use, who: Who) -> bool:
    return _happened(use, LOSES_LIFE, who)
