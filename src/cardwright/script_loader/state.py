"""A scripted game in progress. The game itself is in the module's memory."""

from __future__ import annotations

import json
import weakref
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from random import Random
from typing import Any

from cardwright.compiler import Machine, ScriptFault
from cardwright.engine.dice import Dice
from cardwright.engine.journal import Event, Journal, Mark
from cardwright.engine.rules import Auditor
from cardwright.engine.state import Action, IllegalAction, Outcome, RulesFault, State, View

# As in script/journal.py.
PARTS = 64
GUESSES = 50


def seed_halves(seed: int) -> tuple[int, int]:
    return seed >> 24 & 0xFFFFFF, seed & 0xFFFFFF


@lru_cache(1024)
def outcome_of(ending: str, winners: int, allied: bool, lost: bool) -> Outcome:
    seats = tuple(seat for seat in range(winners.bit_length()) if winners >> seat & 1)
    return Outcome(seats, ending, allied, lost)


class Runner:
    """One machine, which a table's games take turns to be in."""

    def __init__(
        self, machine: Machine, ids: Sequence[str], explain: Callable[[ScriptFault], RulesFault]
    ) -> None:
        self.machine, self.ids, self.explain = machine, ids, explain
        self._inside: Callable[[], ScriptState | None] = lambda: None
        self.mark = cache(self._mark)

    def admit(self, state: ScriptState | None) -> None:
        inside = self._inside()
        if inside is not state:
            if inside is not None:
                inside.memory = self.machine.save()
            if state is not None and state.memory:
                self.machine.restore(state.memory)
            self._inside = weakref.ref(state) if state else lambda: None

    def _mark(self, code: int) -> Mark:
        card, part = divmod(code, PARTS)
        return Mark("fired", self.ids[card], part - 1) if part else Mark("played", self.ids[card])


class ScriptState(State):
    def __init__(self, runner: Runner, journal: Journal | None) -> None:
        super().__init__(_ScriptDice(self), journal)
        self.runner = runner
        # Up to date only while another game is in the machine.
        self.memory = b""
        self._actions: list[Action] = []
        self._words: list[str] = []

    def call(self, name: str, *args: Any, numbers: Sequence[int] = ()) -> Any:
        self.runner.admit(self)
        try:
            return self.runner.machine.call(name, *args, numbers=numbers)
        except ScriptFault as fault:
            raise self.runner.explain(fault) from None

    def advance(self, name: str, *args: Any, numbers: Sequence[int] = ()) -> None:
        """Call what runs the game on to its next decision."""
        try:
            status = self.call(name, *args, numbers=numbers)
        except RulesFault:
            self._actions = []
            self.round = self.call("status")["round"]
            raise
        finally:
            self._take_records()
        self.seat, self.round, self.turns = status["seat"], status["round"], status["turns"]
        self.dice.forced = status["forced"]
        self._actions, self._words = [(verb, at, 0) for at, verb in enumerate(status["verbs"])], []
        if status["ending"]:
            self._actions = []
            self.outcome = outcome_of(
                *(status[key] for key in ("ending", "winners", "allied", "lost"))
            )

    def _take_records(self) -> None:
        if self.journal is not None:
            lines = self.call("take_lines")
            self.journal.events += [
                Event(each["kind"], each["text"], each["depth"]) for each in lines
            ]
            self.journal.marks.update(map(self.runner.mark, self.runner.machine.output()))

    def actions(self) -> list[Action]:
        return self._actions

    def apply(self, action: Action) -> None:
        if action not in self._actions:
            raise IllegalAction(action)
        forced = [min(face, 1_000_000) for face in self.dice.forced]
        self.advance("answer", action[1], numbers=[len(forced), *forced])

    def words(self, action: Action) -> str:
        self._words = self._words or self.call("words")
        return self._words[action[1]]

    def facts(self) -> dict[str, Any]:
        return dict(json.loads(self.call("facts"), strict=False))

    def gauges(self, seat: int) -> dict[str, float]:
        return {gauge_name(name): value for name, value in self.call("read_gauges", seat)}

    def view(self, seat: int) -> View:
        return ScriptView(self, seat)

    def clone(self) -> ScriptState:
        self.runner.admit(self)
        twin = ScriptState(self.runner, None)
        twin.memory = self.runner.machine.save()
        twin.seat, twin.round, twin.turns = self.seat, self.round, self.turns
        twin.outcome, twin._actions = self.outcome, self._actions
        twin.dice.forced = self.dice.forced.copy()
        if self.journal is not None:
            twin.call("stop_records")
        return twin

    def resample(self, seat: int, stream: Random) -> ScriptState:
        for _ in range(GUESSES):
            twin = self.clone()
            twin.advance("make_guess", seat, *seed_halves(int(stream.random() * 2**48)))
            if twin._actions or twin.outcome:
                return twin
        message = "No guess at the hidden cards leaves the deciding player anything to choose."
        raise RulesFault("script", f"{message} Say what is known of them in `could_be`.")


def gauge_name(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


class _ScriptDice(Dice):
    """The module rolls its own dice. This is a way to them from outside."""

    def __init__(self, state: ScriptState) -> None:
        self.forced = []
        self._state = weakref.ref(state)
        self._kept: ScriptState | None = None
        self.stream = _UNUSED

    def roll(self, sides: int) -> int:
        state = self._state()
        assert state is not None
        return self.forced.pop(0) % sides if self.forced else int(state.call("roll_die", sides)) - 1

    def clone(self) -> Dice:
        state = self._state()
        assert state is not None
        twin = state.clone()
        dice = _ScriptDice(twin)
        dice.forced, dice._kept = self.forced.copy(), twin
        return dice


_UNUSED = Random(0)


class ScriptView(View):
    def __init__(self, state: ScriptState, seat: int) -> None:
        self.state, self.seat = state, seat

    def data(self) -> dict[str, Any]:
        return dict(json.loads(self.state.call("view", self.seat), strict=False))


class ScriptAuditor(Auditor):
    def __init__(self, state: ScriptState) -> None:
        self.state = state

    def broken(self) -> list[tuple[str, str]]:
        """A broken invariant is raised, with its line."""
        self.state.call("check")
        return []
