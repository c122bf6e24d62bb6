"""The loop that plays one game move by move, and why a game could not go on."""

import traceback
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from cardwright.engine.journal import Mark
from cardwright.engine.rules import Auditor, Bot
from cardwright.engine.state import Action, RulesFault, State

# Far beyond any real game, so that only a game that would never end meets them.
MOST_ACTIONS_IN_A_TURN: Final = 5_000
MOST_TURNS: Final = 20_000


class Course:
    """How a game went, round by round."""

    def __init__(self) -> None:
        # Each seat's gauges once that round was over.
        self.gauges: dict[int, list[dict[str, float]]] = {}
        # The round in which each mark first showed.
        self.firsts: dict[Mark, int] = {}

    def close_round(self, number: int, state: State, seats: int) -> None:
        self.gauges[number] = [state.gauges(seat) for seat in range(seats)]
        if state.journal is not None:
            for mark in state.journal.marks:
                self.firsts.setdefault(mark, number)


class Log:
    """What has been played so far. It outlives a game that fails."""

    def __init__(self, course: Course | None = None) -> None:
        self.actions: list[Action] = []
        self.decisions = 0
        self.course = course


def play_out(state: State, bots: list[Bot], auditor: Auditor | None, log: Log) -> None:
    """Play until the game has an outcome. Raises RulesFault."""
    views = [state.view(seat) for seat in range(len(bots))]
    turn = state.turns
    taken = 0
    course, current = log.course, state.round
    while not state.is_over():
        actions = legal_actions(state)
        if len(actions) == 1:
            action = actions[0]
        else:
            action = bots[state.seat].choose(views[state.seat], actions)
            log.decisions += 1
        log.actions.append(action)
        state.apply(action)
        if auditor is not None:
            audit(auditor)
        if course is not None and (state.round != current or state.is_over()):
            course.close_round(current, state, len(bots))
            current = state.round
        taken += 1
        if state.turns != turn:
            turn, taken = state.turns, 0
            if turn > MOST_TURNS:
                message = f"The game had not ended after {MOST_TURNS:,} turns."
                raise RulesFault("game-ends", message)
        elif taken > MOST_ACTIONS_IN_A_TURN:
            message = f"A turn had not ended after {MOST_ACTIONS_IN_A_TURN:,} actions."
            raise RulesFault("turn-ends", message)


def legal_actions(state: State) -> list[Action]:
    """For a game that has not ended."""
    actions = state.actions()
    if not actions:
        message = f"The game is not over, but player {state.seat + 1} has no legal action."
        raise RulesFault("legal-action", message)
    return actions


def audit(auditor: Auditor) -> None:
    broken = auditor.broken()
    if broken:
        raise RulesFault(broken[0][0], " ".join(wrong for _, wrong in broken))


@dataclass(frozen=True)
class Failure:
    """`invariant` names what was broken: one of the game's own, a general one, or "crash".

    A script's mistake is "script". One that a script met has its `file` and `line`.
    """

    invariant: str
    message: str
    file: str = ""
    line: int | None = None

    @staticmethod
    def of(error: Exception) -> "Failure":
        if isinstance(error, RulesFault):
            return Failure(error.invariant, error.message, error.file, error.line)
        frame = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__}: {error}".rstrip(":. ")
        place = f"{Path(frame.filename).name}, line {frame.lineno}"
        return Failure("crash", f"The engine crashed with {cause} ({place}).")
