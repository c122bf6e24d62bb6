"""The bots that any game can be played with."""

import re
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Final

from cardwright.bots.search import SearchBot
from cardwright.decks import Deck
from cardwright.engine.dice import derive_seed
from cardwright.engine.rules import Bot, Rules, Table
from cardwright.engine.state import Action, State, View
from cardwright.problems import UsageError, suggest

HEURISTIC: Final = "heuristic"
# In place of a bot, for a seat that a person plays.
HUMAN: Final = "human"
LEARNED: Final = "learned"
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
        stream = Random(derive_seed(seed, "bot", seat))
        if (own := table.named_bot(name, seed, seat)) is not None:
            bots.append(own)
        elif name == RANDOM:
            bots.append(table.random_bot(seed, seat))
        elif name == HEURISTIC:
            bots.append(table.heuristic_bot(stream))
        elif state is None:
            raise ValueError("a search bot needs the state of its game")
        else:
            bots.append(SearchBot(table, partial(state.resample, seat), _budget(name), stream))
    return bots


def restricted(bot: Bot, deck: Deck) -> Bot:
    """For a plug-in's game. A script's module leaves out a seat's denied moves itself."""
    return _Restricted(bot, deck.denied) if deck.denied else bot


class _Restricted(Bot):
    def __init__(self, bot: Bot, verbs: Sequence[str]) -> None:
        self.bot, self.verbs = bot, verbs

    def choose(self, view: View, actions: list[Action]) -> Action:
        allowed = [action for action in actions if action[0] not in self.verbs] or actions
        chosen = self.bot.choose(view, allowed) if allowed[1:] else allowed[0]
        return chosen if chosen in allowed else allowed[0]


def all_random(names: Sequence[str]) -> bool:
    return names.count(RANDOM) == len(names)


def need_training(rules: Rules, names: Sequence[str]) -> bool:
    """Whether any of them plays by a script's learned weights."""
    bots = rules.bot_names()
    kinds = [bots[name.partition(":")[0]] for name in names]
    return LEARNED in bots and (LEARNED in kinds or SEARCH in kinds)


def check_bots(names: Sequence[str], rules: Rules) -> None:
    known = list(rules.bot_names())
    if not names:
        raise UsageError(f"Name at least one bot: {', '.join(known)}.")
    for name in names:
        kind = name.partition(":")[0]
        if kind == SEARCH:
            _budget(name)
        elif kind == LEARNED and kind not in known:
            raise UsageError(
                "Only a game with a script has the learned bot. This one has an engine,"
                " so use its heuristic bot, or the search bot."
            )
        elif kind not in known:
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
