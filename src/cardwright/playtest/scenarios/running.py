"""Play a scenario's steps, and say where the game parts from them."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from cardwright.cards import Game
from cardwright.documents import KeyPath
from cardwright.engine.journal import Journal
from cardwright.engine.loop import Failure, audit, legal_actions
from cardwright.engine.rules import Auditor, PositionError, Rules, Table
from cardwright.engine.state import DONE, Action, State
from cardwright.playtest.scenarios.matching import matches, mismatches
from cardwright.playtest.scenarios.reading import Scenario
from cardwright.problems import InputError, Problem, suggest

MOST_PASSES = 500
EVENTS_SHOWN = 6
_NUMBER = re.compile(r"-?\d+|player-[1-9]\d*")


def run_scenarios(scenarios: Iterable[Scenario], rules: Rules) -> list[Problem]:
    """One problem for each scenario that fails."""
    problems = []
    # A file's scenarios mostly share one game, and so one table.
    tables: dict[int, tuple[Game, Table]] = {}
    for scenario in scenarios:
        run, game = _Run(scenario, rules), scenario.game
        try:
            if id(game) not in tables:
                tables[id(game)] = game, rules.table(game.cards, game.options)
            run.play(tables[id(game)][1])
        except _Stop as stop:
            problems.append(run.problem(stop.rule, str(stop), stop.inside))
        except InputError as error:
            problems += error.problems
        except Exception as error:
            failure = Failure.of(error)
            problems.append(run.problem(failure.invariant, failure.message))
    return problems


class _Stop(Exception):
    """The scenario fails, at `inside` within the step that is being played."""

    def __init__(self, rule: str, message: str, inside: KeyPath = ()) -> None:
        super().__init__(message)
        self.rule = rule
        self.inside = inside


class _Run:
    state: State
    auditor: Auditor

    def __init__(self, scenario: Scenario, rules: Rules) -> None:
        self.scenario = scenario
        self.verbs = rules.verbs
        self.nouns = rules.nouns
        self.journal = Journal(telling=True)
        # Where in the scenario play has got to.
        self.at: KeyPath = ("position",)

    def play(self, table: Table) -> None:
        try:
            self.state = table.arrange(self.scenario.data["position"], self.journal)
        except PositionError as error:
            raise _Stop("scenario-position", str(error), error.path) from error
        self.auditor = table.auditor(self.state)
        last_dice = self.at
        for number, step in enumerate(self.scenario.data["steps"]):
            ((kind, value),) = step.items()
            self.at = ("steps", number, kind)
            if kind == "dice":
                self.state.dice.forced.extend(map(int, value))
                last_dice = self.at
            elif kind == "until":
                self._until(value)
            elif kind == "expect":
                self._expect(value)
            else:
                for words in self._moves(value):
                    (self._do if kind == "do" else self._refuse)(words)
        if unrolled := self.state.dice.forced:
            self.at = last_dice
            raise _Stop("scenario-dice", f"The forced dice {unrolled} were never rolled.")

    def problem(self, rule: str, message: str, inside: KeyPath = ()) -> Problem:
        lines = [f"'{self.scenario.name}': {message}"]
        if events := self.journal.events[-EVENTS_SHOWN:]:
            lines += ["  Just before:", *(f"    {event.text}" for event in events)]
        path = (*self.scenario.at, *self.at, *inside)
        return self.scenario.document.problem(path, rule, "\n".join(lines))

    def _moves(self, value: str | list[str]) -> Iterator[list[str]]:
        step = self.at
        for number, move in enumerate([value] if isinstance(value, str) else value):
            self.at = step if isinstance(value, str) else (*step, number)
            yield move.split()

    def _do(self, words: list[str]) -> None:
        for action in self._actions():
            if self.state.words(action).split() == words:
                self._apply(action)
                return
        raise _Stop("scenario-move", f"'{' '.join(words)}' is not legal. {self._choices()}")

    def _refuse(self, words: list[str]) -> None:
        """A slip of the pen is never legal either, so every word has to be a real one."""
        verb, cards = words[0] if words else "", self.scenario.game.cards
        if verb not in self.verbs:
            raise _Stop("scenario-word", f"'{verb}' is not a move. {suggest(verb, self.verbs)}")
        for word in words[1:]:
            card = re.sub(r"#([2-9]|[1-9]\d+)$", "", word)
            if card not in cards and card not in self.nouns and not _NUMBER.fullmatch(word):
                fix = suggest(card, cards) or suggest(card, self.nouns)
                message = f"'{word}' is neither a card's id nor a number. {fix}"
                raise _Stop("scenario-word", message.strip())
        # For the same reason, a move cut short stands for all the moves that begin with it.
        for action in self._actions():
            move = self.state.words(action)
            if move.split()[: len(words)] == words:
                raise _Stop("scenario-refuse", f"'{move}' should be refused, but it is legal.")

    def _until(self, wanted: dict[str, Any]) -> None:
        for _ in range(MOST_PASSES):
            if matches(wanted, self.state.facts()):
                return
            actions = self._actions()
            if len(actions) != 1 and DONE not in actions:
                why = f"A choice has to be made first. {self._choices()}"
                self._fall_short(wanted, why if actions else self._choices())
            self._apply(DONE if DONE in actions else actions[0])
        self._fall_short(wanted, f"{MOST_PASSES} moves were passed.")

    def _fall_short(self, wanted: dict[str, Any], why: str) -> None:
        if wrong := list(mismatches(wanted, self.state.facts())):
            lines = [f"`until` was not reached. {why}", *map(str, wrong)]
            raise _Stop("scenario-until", "\n  ".join(lines))

    def _expect(self, wanted: dict[str, Any]) -> None:
        if wrong := list(mismatches(wanted, self.state.facts())):
            rule = "scenario-fact" if any(each.unknown for each in wrong) else "scenario-expect"
            raise _Stop(rule, "\n  ".join(map(str, wrong)), wrong[0].path)

    def _actions(self) -> list[Action]:
        return [] if self.state.outcome else legal_actions(self.state)

    def _apply(self, action: Action) -> None:
        self.state.apply(action)
        audit(self.auditor)

    def _choices(self) -> str:
        if self.state.outcome:
            return f"The game is over ({self.state.outcome.ending})."
        moves = dict.fromkeys(map(self.state.words, self._actions()))
        return f"The legal moves are: {', '.join(moves)}."
