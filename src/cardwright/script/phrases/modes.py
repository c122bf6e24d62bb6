"""A choice among effects."""

from cardwright.script.data import Node
from cardwright.script.decisions import choose
from cardwright.script.declarations import phrase
from cardwright.script.kinds import Clause, Effect, Modes, Number, do_clause, modes_of
from cardwright.script.phrases.clauses import one_effect
from cardwright.script.table import Use


@phrase(
    Modes,
    "{last:!semicolon}",
    flags="plain fallback",
    example="Choose one: draw a card; or gain 3 life.",
)
def last_mode(last: Clause) -> list[Node]:
    return [last]


@phrase(
    Modes,
    "{first:!semicolon} (; or|;|. or) {others:!listed}",
    flags="longest modes",
    example="Choose one: draw a card; or gain 3 life.",
)
def more_modes(use: Use, first: Clause, others: Modes) -> list[Node]:
    return [first] + modes_of(others, use)  # noqa: RUF005


@phrase(
    Clause,
    "(choose|pick) {times} [different] [options] [of the following] [, [the choices] must be"
    " different] (:|,|;) {modes:modes}",
    "(choose|choose between|choose either|either) [:] {modes:modes}",
    flags="optional",
    example="Choose one: draw a card; or gain 3 life.",
)
def choose_mode(use: Use, modes: Modes, times: Number = 1) -> None:
    clauses = modes_of(modes, use)
    left = list(range(1, len(clauses) + 1))
    for _ in range(min(times, len(clauses))):
        left.remove(choose(use.actor, "option", left))
    for at, clause in enumerate(clauses):
        if at + 1 not in left:
            do_clause(clause, use)


@phrase(
    Clause,
    "[either] {first} , or {second} [, your choice]",
    flags="optional or fallback",
    example="Draw a card or gain 3 life.",
)
def either_effect(use: Use, first: Effect, second: Effect) -> None:
    one_effect(use, first if choose(use.actor, "option", [1, 2]) == 1 else second)


@phrase(
    Modes,
    "{first:!comma,!semicolon,!or} (, or|,,|/) {others:!semicolon}",
    flags="modes listed longest",
    example="Choose one: draw a card, gain 3 life, or gain 1 mana.",
)
def listed_modes(use: Use, first: Clause, others: Modes) -> list[Node]:
    return more_modes(use, first, others)
