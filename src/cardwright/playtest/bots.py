"""The bots that any game can be played with."""

import re
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Final

from cardwright.engine.dice import derive_seed
from cardwright.engine.rules import Bot, Table
from cardwright.engine.state import State
from cardwright.playtest.search.bot import SearchBot
from cardwright.problems import UsageError, suggest

HEURISTIC: Final = "heuristic"
RANDOM: Final = "random"
SEARCH: Final = "search"
# Those that are quick enough for bulk runs.
BOTS: Final = (HEURISTIC, RANDOM)

# The search bot's budget for one decision: by default, and the range that may be asked for.
ITERATIONS: Final = 40
FEWEST: Final = 8
MOST: Final = 1_000_000


def seat_bots(
    table: Table, names: Sequence[str], seed: int, state: State | None = None
) -> list[Bot]:
    """A bot for each seat of the game with this seed, each with a stream of its own.

    A search bot needs the game's `state`, and is given only guesses at it.
    """
    bots: list[Bot] = []
    for seat, name in enumerate(names):
        if name == RANDOM:
            bots.append(table.random_bot(seed, seat))
            continue
        stream = Random(derive_seed(seed, "bot", seat))
        if name == HEURISTIC:
            bots.append(table.heuristic_bot(stream))
        elif state is None:
            raise ValueError("a search bot needs the state of its game")
        else:
            bots.append(SearchBot(table, partial(state.resample, seat), _budget(name), stream))
    return bots


def quick_bots(default_bot: str) -> tuple[str, ...]:
    """Those of `BOTS` that a game has, its default first."""
    return BOTS if default_bot == HEURISTIC else (RANDOM,)


def check_bots(names: Sequence[str], quick: Sequence[str] = BOTS) -> None:
    known = (*quick, SEARCH)
    if not names:
        raise UsageError(f"Name at least one bot: {', '.join(known)}.")
    for name in names:
        kind = name.partition(":")[0]
        if kind == SEARCH:
            _budget(name)
        elif kind == HEURISTIC and kind not in quick:
            raise UsageError(
                "This game has no heuristic bot yet. Use the random bot, or the search bot,"
                " which plays better and is much slower."
            )
        elif kind not in quick:
            raise UsageError(f"There is no bot '{kind}'. {suggest(kind, known)}")
        elif name != kind:
            raise UsageError(f"Only the search bot takes a budget. Write '{kind}', not '{name}'.")


def _budget(name: str) -> int:
    _, colon, typed = name.partition(":")
    if not colon:
        return ITERATIONS
    if not re.fullmatch("[0-9]{1,7}", typed) or not FEWEST <= int(typed) <= MOST:
        raise UsageError(
            f"The search bot's budget is a whole number of iterations from {FEWEST} to {MOST:,},"
            f" as in search:200, not '{typed}'."
        )
    return int(typed)
