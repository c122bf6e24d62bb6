"""Abilities that wait for a moment, and effects that are put off until one."""

from cardwright.script.abilities import copy_of, note_use, times_used
from cardwright.script.data import Ability, Node
from cardwright.script.declarations import phrase
from cardwright.script.kinds import (
    Clause,
    Condition,
    Duration,
    Effects,
    Filter,
    Group,
    Moment,
    Timing,
    Triggered,
    do_clause,
    do_effects,
    fits,
    holds,
    is_time,
    members,
    occurs,
    react,
)
from cardwright.script.moments import DIES, PLAYED, TURN_BEGINS, TURN_ENDS
from cardwright.script.phrases.changes import start_clock
from cardwright.script.phrases.tallies import this_turn
from cardwright.script.table import Use, game
from cardwright.script.traits import standing


@phrase(
    Moment,
    "{first:!moments} or [when] {second}",
    flags="moments fallback",
    example="When this enters play or this dies, draw a card.",
)
def either_moment(use: Use, first: Moment, second: Moment) -> bool:
    return occurs(first, use) or occurs(second, use)


@phrase(
    Timing,
    "when {moment}",
    "if {moment:this,starts-with-this}",
    flags="plain",
    example="When this dies, draw a card.",
)
def when(use: Use, moment: Moment) -> bool:
    return occurs(moment, use)


@phrase(
    Timing,
    "while this [card] is in play , {timing:!in-play-only}",
    "{timing:!in-play-only} while this [card] is in play",
    flags="in-play-only in-play",
    example="While this is in play, when you draw a card, gain 1 life.",
)
def while_in_play(use: Use, timing: Timing) -> bool:
    return use.this.in_play and is_time(timing, use)


@phrase(
    Timing,
    "{timing:!in-play-only} (during|on) your turn",
    flags="in-play-only fallback",
    example="When a creature dies during your turn, draw a card.",
)
def on_your_turn(use: Use, timing: Timing) -> bool:
    return game.player is use.you and is_time(timing, use)


@phrase(
    Triggered,
    "{timing:!coming} (,|:) {effects}",
    "{timing:bare-moment} : {effects}",
    example="When this enters play, draw a card.",
)
def triggered(use: Use, really: bool, timing: Timing, effects: Effects) -> bool:
    if really:
        do_effects(effects, use)
    return really or is_time(timing, use)


@phrase(
    Triggered,
    "{clause} {timing:!coming}",
    flags="reversed fallback",
    example="Draw a card when this dies.",
)
def triggered_after(use: Use, really: bool, clause: Clause, timing: Timing) -> bool:
    if really:
        do_clause(clause, use)
    return really or is_time(timing, use)


@phrase(
    Triggered,
    "once (per|each|a) turn (,|:) {ability:!once}",
    "{ability:!once} (.|,) [this (happen|trigger|can happen|ability trigger)] [only|max]"
    " once (per|each|a) turn",
    flags="once fallback",
    example="Once per turn, when you play a spell, draw a card.",
)
def triggered_once(use: Use, really: bool, ability: Triggered) -> bool:
    return react(ability, use, really) and (really or _first_time(use))


@phrase(
    Triggered,
    "once (per|each|a) turn (,|:) {timing:!coming} , if {condition} , {clause}",
    flags="once",
    example="Once per turn, when you play a card, if it is a spell, gain 1 life.",
)
def triggered_once_if(
    use: Use, really: bool, timing: Timing, condition: Condition, clause: Clause
) -> bool:
    """It is not used up while the condition fails."""
    if really:
        do_clause(clause, use)
    return really or (is_time(timing, use) and holds(condition, use) and _first_time(use))


@phrase(
    Timing,
    "the first time {moment} (each|per|in a|this) turn",
    "the first time each turn [that] {moment}",
    "when {moment} for the first time (each|this) turn",
    example="The first time you play a spell each turn, draw a card.",
)
def first_time(use: Use, moment: Moment) -> bool:
    is_first = True
    for earlier in standing.events[:-1]:
        probe = copy_of(use, use.ability)
        probe.event = earlier
        is_first = is_first and not occurs(moment, probe)
    return use.event is not None and is_first and occurs(moment, use)


def _first_time(use: Use) -> bool:
    note_use(use)
    return times_used(use) == 1


def _is(use: Use, moment: int) -> bool:
    return use.event is not None and use.event.moment == moment


@phrase(
    Timing,
    "at the beginning of your next turn",
    needs="TURN_BEGINS",
    flags="coming",
    example="At the start of your next turn, draw a card.",
)
def next_turn_begins(use: Use) -> bool:
    return _is(use, TURN_BEGINS) and game.player is use.you


@phrase(
    Timing,
    "(on|during|in) your next turn",
    "next turn",
    needs="TURN_BEGINS",
    flags="coming all-turn",
    example="On your next turn, draw a card.",
)
def in_next_turn(use: Use) -> bool:
    return next_turn_begins(use)


@phrase(
    Timing,
    "at [the] end of [the|this] turn",
    "at the beginning of cleanup",
    needs="TURN_ENDS",
    flags="coming ending reserved",
    example="Create a 3/1 Spark token. At the end of this turn, destroy it.",
)
def this_turn_ends(use: Use) -> bool:
    return _is(use, TURN_ENDS)


def _wait_for(use: Use, timing: Node, clause: Clause, once: bool) -> Use:
    later = copy_of(use, Ability(use.ability.text, use.ability.number, clause, [], [], []))
    later._timing = timing
    later._floats = True
    later._once = later._keeps_it = once
    standing.listening.append(later)
    return later


@phrase(
    Clause,
    "{timing:coming} (,|:) {clause}",
    "{clause:!list,!optional} {timing:coming}",
    "{timing:coming} (,|:) {clause:two-sentences}",
    flags="optional fallback",
    example="At the start of your next turn, draw a card.",
)
def put_off(use: Use, timing: Timing, clause: Clause) -> None:
    _wait_for(use, timing, clause, True)


@phrase(
    Clause,
    "now and {timing:coming,!ending} (,|:) {clause}",
    "{clause:!optional} now and {timing:coming,!ending}",
    example="Now and at the start of your next turn, draw a card.",
)
def now_and_later(use: Use, timing: Timing, clause: Clause) -> None:
    put_off(use, timing, clause)
    do_clause(clause, use)


@phrase(
    Clause,
    "{duration:!coming} , {timing:!coming} (,|:) {clause}",
    "{timing:!coming,!this} {duration:!coming} (,|:) {clause}",
    "if {timing:bare-moment,!needs-card,!this} {duration:!coming} , {clause}",
    flags="optional floats",
    example="This turn, when you play a creature, draw a card.",
)
def for_a_while(use: Use, duration: Duration, timing: Timing, clause: Clause) -> None:
    start_clock(_wait_for(use, timing, clause, False), duration)


@phrase(
    Clause,
    "the next time {timing:bare-moment} (this turn) (,|:) {clause}",
    flags="optional floats",
    example="The next time you gain a card this turn, +2 coins.",
)
def next_time(use: Use, timing: Timing, clause: Clause) -> None:
    later = _wait_for(use, timing, clause, True)
    later._until = game.turns
    later._keeps_it = False


@phrase(Timing, "{moment}", flags="bare-moment reserved")
def bare_moment(use: Use, moment: Moment) -> bool:
    return occurs(moment, use)


@phrase(
    Timing,
    "{group:needs-card} (die^|is destroyed) this turn",
    needs="token_type !market",
    flags="its-death reserved",
    example="Deal 2 damage to target creature. If it dies this turn, draw a card.",
)
def its_death(use: Use, group: Group) -> bool:
    cards = members(group, use, [])
    if use.event is None or use._timing is None:
        return any(not card.in_play for card in cards)
    return use.event.moment == DIES and use.event.card in cards


@phrase(
    Clause,
    "(if|when) {timing:its-death} , {clause}",
    flags="optional needs-one",
    example="Deal 2 damage to target creature. If it dies this turn, draw a card.",
)
def if_it_dies(use: Use, timing: Timing, clause: Clause) -> None:
    if is_time(timing, use):
        do_clause(clause, use)
    else:
        _wait_for(use, timing, clause, True)._until = game.turns


@phrase(
    Timing,
    "when you (play|cast) your second {filter} (each|in a|this|per) turn",
    example="When you play your second spell each turn, draw a card.",
)
def second_of_the_turn(use: Use, filter: Filter) -> bool:
    event = use.event
    if event is None or event.moment != PLAYED or event.player is not use.you or event.card is None:
        return False
    return fits(filter, use, event.card) and this_turn(use, PLAYED, filter, None) == 2


@phrase(Timing, "after {moment}", example="After you play a spell, draw a card.")
def after(use: Use, moment: Moment) -> bool:
    use._after = True
    return occurs(moment, use)
