"""Read a game's checks/ folder."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

from cardwright.cards import Game, with_cards, with_options
from cardwright.documents import Document, KeyPath, Schema, load_document
from cardwright.engine.rules import Rules
from cardwright.problems import InputError, Problem


@dataclass(frozen=True)
class Scenario:
    """One that passed its schemas. `game` has its test cards and options in place."""

    document: Document
    at: KeyPath
    data: dict[str, Any]
    game: Game

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def covers(self) -> list[str]:
        return list(self.data.get("covers", ()))

    def mentions(self, text: str) -> bool:
        places = (self.name, *self.covers, Path(self.document.file).name)
        return any(text.casefold() in place.casefold() for place in places)


def read_scenarios(game: Game, rules: Rules) -> tuple[list[Scenario], list[Problem]]:
    """The scenarios that can be run, and what is wrong with the others."""
    reader = _Reader(rules)
    folder = game.folder / "checks"
    paths = [
        path
        for path in sorted(folder.rglob("*"), key=Path.as_posix)
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")
    ]
    for path in paths:
        if path.name.startswith("_"):
            game = reader.share(path, game) or game
    # Without the shared cards every scenario would fail, and bury the one real mistake.
    if reader.problems:
        return [], reader.problems
    own = [path for path in paths if not path.name.startswith("_")]
    return [scenario for path in own for scenario in reader.file(path, game)], reader.problems


class _Reader:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.problems: list[Problem] = []
        # The game before a change is kept too, so that no other can take its id.
        self.adjusted: dict[tuple[int, str, str], tuple[Game, Game]] = {}
        schema = json.loads(files(__package__).joinpath("scenarios.schema.json").read_bytes())
        # Scenarios are judged one by one, so that a mistake in one does not stop the others.
        self.scenario_schema = Schema({**schema["$defs"]["scenario"], "$defs": schema["$defs"]})
        del schema["properties"]["scenarios"]["items"]
        self.file_schema = Schema(schema)
        self.position_schema = Schema(rules.position_schema())

    def share(self, path: Path, game: Game) -> Game | None:
        document = self._open(path)
        if document is None:
            return None
        message = "A file whose name starts with '_' holds only shared cards."
        misplaced = [
            document.problem((key,), "scenario-file", message, f"Move `{key}` to another file.")
            for key in document.data
            if key != "cards"
        ]
        return self._adjust(game, document, (), document.data) if self._none(misplaced) else None

    def file(self, path: Path, shared: Game) -> Iterator[Scenario]:
        document = self._open(path)
        if document is None:
            return
        if "scenarios" not in document.data:
            fix = "Add `scenarios:`, or start the file's name with '_' to share its cards."
            self._none([document.problem((), "scenario-file", "There are no scenarios.", fix)])
            return
        common = self._adjust(shared, document, (), document.data)
        for number in range(len(document.data["scenarios"])):
            at = ("scenarios", number)
            data = self._scenario(document, at)
            if data and common and (game := self._adjust(common, document, at, data)):
                yield Scenario(document, at, data, game)

    def _scenario(self, document: Document, at: KeyPath) -> dict[str, Any] | None:
        verdict = self.scenario_schema.read(document, at)
        data, problems = verdict.value, verdict.problems
        if isinstance(data, dict):
            problems += _crowded_steps(document, at, data.get("steps"))
            if isinstance(data.get("position"), dict):
                position = self.position_schema.read(document, (*at, "position"))
                data["position"] = position.value
                problems += position.problems
        return data if self._none(problems) else None

    def _open(self, path: Path) -> Document | None:
        try:
            return load_document(path, self.file_schema)
        except InputError as error:
            self.problems += error.problems
            return None

    def _adjust(
        self, game: Game, document: Document, at: KeyPath, data: dict[str, Any]
    ) -> Game | None:
        # Every card is read again for each change, and scenarios often ask for the same one.
        change = id(game), repr(data.get("options")), repr(data.get("cards"))
        if change in self.adjusted:
            return self.adjusted[change][1]
        before = game
        try:
            if data.get("options"):
                game = with_options(game, document, (*at, "options"), self.rules.vocabulary)
            if data.get("cards"):
                named = self.rules.card_types, self.rules.card_fields
                game = with_cards(game, document, (*at, "cards"), self.rules.vocabulary, *named)
        except InputError as error:
            self.problems += error.problems
            return None
        self.adjusted[change] = before, game
        return game

    def _none(self, problems: list[Problem]) -> bool:
        """Keep the problems, and say whether there were none."""
        self.problems += problems
        return not problems


def _crowded_steps(document: Document, at: KeyPath, steps: Any) -> list[Problem]:
    return [
        document.problem(
            (*at, "steps", number),
            "scenario-step",
            f"A step does exactly one thing, but this has {' and '.join(step) or 'nothing'}.",
            "Start each of dice, do, refuse, until and expect with a dash of its own.",
        )
        for number, step in enumerate(steps if isinstance(steps, list) else ())
        if isinstance(step, dict) and len(step) != 1
    ]
