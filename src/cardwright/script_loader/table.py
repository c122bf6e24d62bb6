"""A compiled script with its cards and options, ready to deal games."""

import json
import re
from array import array
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import lru_cache
from itertools import chain
from random import Random
from typing import Any

from cardwright.cards import Card, Fault, Fields
from cardwright.compiler import Machine, Program, ScriptFault
from cardwright.decks.deck import FROM_MARKET, WITH_CARD, Deck
from cardwright.engine.journal import Expected, Journal, Mark
from cardwright.engine.rules import Auditor, Bot, Finished, PositionError, Table
from cardwright.engine.state import RulesFault, State
from cardwright.problems import suggest
from cardwright.script.bots.network import WEIGHTS
from cardwright.script.primitives import text_key
from cardwright.script_loader.bots import Bots
from cardwright.script_loader.card_data import Faces
from cardwright.script_loader.positions import Layout, seats_named
from cardwright.script_loader.state import (
    Runner,
    ScriptAuditor,
    ScriptState,
    gauge_name,
    outcome_of,
    seed_halves,
)
from cardwright.sentences.records import filled_record

# So that Ctrl-C is soon heard.
GAMES_IN_A_CALL = 200
# In bytes.
ROOM_FOR_A_VARIANT = 16 << 20
_ABILITIES = ("effects", "activated", "triggered", "lasting", "intrinsic")
# A deck gives such a line in one spelling: "health 8, attack 5".
_POINTS = re.compile(r"(?:^|, )([^,]+) (\d{1,9})(?=,|$)")
Games = Sequence[tuple[int, Sequence[Deck]]]


class ScriptTable(Table):
    def __init__(
        self,
        program: Program,
        faces: Faces,
        options: Fields,
        endings: Sequence[str],
        explain: Callable[[ScriptFault], RulesFault],
    ) -> None:
        self.faces, self.endings = faces, list(endings)
        self.runner = Runner(Machine(program), list(faces.places), explain)
        machine = self.runner.machine
        try:
            self._kept_faces = [machine.keep(face, "Face") for face in faces.faces]
            self.setup = machine.keep(faces.setup(options) | {"faces": self._kept_faces}, "Setup")
        except ScriptFault as fault:
            raise explain(fault) from None
        self._endings = machine.keep(list(endings), "list[str]")
        self._gauges: list[str] | None = None
        self.bots = Bots(faces.outline)

    def varied(self, changed: Mapping[str, Card], options: Fields) -> "ScriptTable | None":
        """A table in the same machine, which is made far sooner. None if that will not do."""
        faces, machine = self.faces.varied(changed), self.runner.machine
        if faces is None or machine.room_to_keep < ROOM_FOR_A_VARIANT:
            return None
        table = copy(self)
        table.faces, table.endings, table._gauges = faces, list(self.endings), None
        table._kept_faces = [
            kept if face is old else machine.keep(face, "Face")
            for face, old, kept in zip(faces.faces, self.faces.faces, self._kept_faces, strict=True)
        ]
        table.setup = machine.keep(faces.setup(options) | {"faces": table._kept_faces}, "Setup")
        return table

    def _input(self, games: Games, bots: Sequence[Sequence[int]] = ()) -> tuple[list[int], int]:
        """The decks, then the games, each with any bots. Gives where the games start too."""
        numbers: list[int] = []
        listed: list[int] = []
        starts: dict[int, int] = {}
        seatings: dict[int, list[int]] = {}
        for at, (seed, decks) in enumerate(games):
            if id(decks) not in seatings:
                for deck in decks:
                    if id(deck) not in starts:
                        starts[id(deck)] = len(numbers)
                        numbers += self.deck_numbers(deck)
                seatings[id(decks)] = [len(decks), *(starts[id(deck)] for deck in decks)]
            listed += seed_halves(seed)
            listed += seatings[id(decks)]
            listed += bots[at] if bots else ()
        return numbers + listed, len(numbers)

    def deck_numbers(self, deck: Deck) -> list[int]:
        held = {} if self.faces.outline.shares_cards else deck.held
        # In the sheet's order, so that the order of a list's lines changes no game.
        entries = sorted((self.faces.places[key], copies) for key, copies in held.items())
        points = [
            number
            for key, line in deck.keys.items()
            for name, size in _POINTS.findall(line)
            for number in (text_key(key), text_key(name.lower()), int(size))
        ]
        denied = [*map(self._denied_code, deck.denied)]
        cards = chain.from_iterable(entries)
        return [len(held), *cards, len(points), *points, len(denied), *denied]

    def _denied_code(self, move: str) -> int:
        """As `script/decisions.py` reads it."""
        for odd, lead in enumerate((WITH_CARD, FROM_MARKET)):
            if move.startswith(lead) and move.removeprefix(lead) in self.faces.places:
                return -1 - 2 * self.faces.places[move.removeprefix(lead)] - odd
        return text_key(move)

    def _new_state(self, journal: Journal | None) -> ScriptState:
        state = ScriptState(self.runner, journal)
        state.call("clear")
        return state

    def deal(self, decks: Sequence[Deck], seed: int, journal: Journal | None = None) -> ScriptState:
        numbers, start = self._input([(seed, decks)])
        state = self._new_state(journal)
        telling = journal is not None and journal.telling
        state.advance("start", self.setup, start, telling, journal is not None, numbers=numbers)
        return state

    def arrange(self, position: Fields, journal: Journal) -> State:
        state, outline = self._new_state(journal), self.faces.outline
        try:
            if outline.own_position:
                written = {
                    "players": max(seats_named(position), outline.players[0]),
                    "position": filled_record(outline.own_position, position),
                }
                state.advance("lay_out_written", self.setup, written, journal.telling)
            else:
                layout = Layout(outline, self.faces.places, position)
                state.advance("lay_out", self.setup, layout.data, journal.telling)
        except RulesFault:
            if fault := self._refusal():
                raise PositionError(fault.path, f"{fault.message} {fault.fix}".strip()) from None
            raise
        try:
            state.call("check")
        except RulesFault as broken:
            # Or the first move would be blamed.
            raise PositionError((), f"This position breaks the rules. {broken.message}") from None
        return state

    def consult(self, matter: str, *words: str) -> dict[str, Any] | Fault:
        """What a function of script/notation.py gives, or refuses. Raises RulesFault."""
        count = self.faces.outline.players[0]
        name = "calculate" if matter in ("odds", "charts") else "consult"
        try:
            answer = self._new_state(None).call(name, self.setup, matter, words, count)
            return dict(json.loads(answer, strict=False))
        except RulesFault:
            if refusal := self._refusal():
                return refusal
            raise

    def _refusal(self) -> Fault | None:
        if not (refused := self.runner.machine.call("refused")):
            return None
        place, message, fix = refused
        if unknown := re.fullmatch("No card has the id '(.*)'.", message):
            fix = suggest(unknown[1], self.faces.places)
        path = (int(step) if step.isdecimal() else step for step in place.split(".") if step)
        return Fault(tuple(path), "ability", message, fix)

    def auditor(self, state: State) -> Auditor:
        assert isinstance(state, ScriptState)
        return ScriptAuditor(state)

    def expected(self, deck: Deck) -> list[Expected]:
        found = []
        for key in deck.everything:
            face = self.faces.faces[self.faces.places[key]]
            found.append(Expected(Mark("played", key), f"{face['name']} was never played."))
            for ability in (each for name in _ABILITIES for each in face[name]):
                finding = f"{face['name']}'s “{ability['text']}” never took effect."
                found.append(Expected(Mark("fired", key, ability["number"]), finding))
            if "abilities" in self.faces.outline.structures.card.keys:
                for at, ability in enumerate(self.faces.cards[key].fields.get("abilities", ())):
                    if not isinstance(ability, str):
                        finding = f"Ability {at + 1} of {face['name']} never took effect."
                        found.append(Expected(Mark("fired", key, at), finding))
        return found

    def plays_cards(self) -> bool:
        return bool(self.faces.outline.plays or self.faces.outline.sentences)

    def heuristic_bot(self, stream: Random) -> Bot:
        return self.bot("heuristic", int(stream.random() * 2**48), 0)

    def random_bot(self, seed: int, seat: int) -> Bot:
        return self.bot("random", seed, seat)

    def named_bot(self, name: str, seed: int, seat: int) -> Bot:
        return self.bot(name, seed, seat)

    def bot(self, name: str, seed: int, seat: int) -> Bot:
        """It makes the very choices that `play_games` would make."""
        return self.bots.seated(name, seed, seat)

    def use_weights(self, weights: bytes | None) -> None:
        """Those of the learned bot, or with None those from which it starts to learn."""
        self.runner.admit(None)
        if weights is not None:
            self.runner.machine.vectors(0, WEIGHTS)[:] = weights
        self.runner.machine.call("weights_changed", weights is None)

    def play_bots(
        self, name: str, games: Games, bots: Sequence[Sequence[int]], *more: float
    ) -> Any:
        """Call a function of script/bots/host.py that plays games. Raises RulesFault."""
        numbers, start = self._input(games, bots)
        self.runner.admit(None)
        try:
            machine = self.runner.machine
            return machine.call(name, self.setup, start, len(games), *more, numbers=numbers)
        except ScriptFault as fault:
            raise self.runner.explain(fault) from None

    def play_games(
        self, games: Games, *, audited: bool, followed: bool, bots: Sequence[Sequence[str]] = ()
    ) -> list[Finished | None]:
        """`bots` names each game's bots, by seat. Without it, all are random."""
        codes = [self.bots.codes(tuple(names)) for names in bots]
        codes = codes if any(map(any, codes)) else []
        # A search takes a thousand times as long.
        size = 1 if any(min(each) < 0 for each in codes) else GAMES_IN_A_CALL
        if followed and self._gauges is None and games:
            try:
                self._gauges = [
                    name for name, _ in self.deal(games[0][1], 0).call("read_gauges", 0)
                ]
            except RulesFault:
                return [None for _ in games]
        results: list[Finished | None] = []
        machine = self.runner.machine
        self.runner.admit(None)
        while part := games[len(results) : len(results) + size]:
            numbers, start = self._input(part, codes[len(results) : len(results) + size])
            arguments = (self.setup, self._endings, start, len(part), audited, followed)
            try:
                if codes:
                    machine.call("play_bot_games", *arguments, self.bots.guide, numbers=numbers)
                else:
                    machine.call("play_games", *arguments, numbers=numbers)
            except ScriptFault:
                # The rest may well fail too, each only after its whole allowance of steps.
                results += self._results(machine.output(), part)
                return results + [None] * (len(games) - len(results))
            results += (played := self._results(machine.output(), part))
            if len(played) < len(part):
                self._learn_ending(machine.call("status")["ending"])
        return results

    def _learn_ending(self, ending: str) -> None:
        """The module stops at an ending that the script works out, and has not met before."""
        if ending not in self.endings:
            self.endings.append(ending)
            self._endings = self.runner.machine.keep(self.endings, "list[str]")

    def _results(self, output: "array[int]", games: Games) -> list[Finished | None]:
        results: list[Finished | None] = []
        numbers, at = output.tolist(), 0
        while at < len(numbers):
            code, winners, rounds, decisions, marked, read = numbers[at : at + 6]
            at += 6 + marked + read
            game = _finished(self.endings[code >> 2], code & 3, winners, rounds, decisions)
            if not (marked or read):
                results.append(game)
                continue
            marks = [*map(self.runner.mark, numbers[at - marked - read : at - read])]
            course = self._course(numbers[at - read : at], marks, len(games[len(results)][1]))
            results.append(
                course and Finished(game.outcome, rounds, decisions, frozenset(marks), *course)
            )
        return results

    def _course(
        self, readings: list[int], marks: list[Mark], seats: int
    ) -> tuple[dict[int, list[dict[str, float]]], dict[Mark, int]] | None:
        """None if the script's gauges are not the same all through."""
        names = [*map(gauge_name, self._gauges or ())]
        width = 1 + len(names)
        size = 2 + seats * width
        counts = [readings[2 + seat * width :: size] for seat in range(seats)]
        if len(readings) % size or not set(chain.from_iterable(counts)) <= {len(names)}:
            return None
        rounds, firsts = readings[::size], list[int]()
        for number, marked in zip(rounds, readings[1::size], strict=True):
            firsts += [number] * (marked - len(firsts))
        # For each seat, a reading for each round.
        columns: list[list[dict[str, float]]] = [[{} for _ in rounds] for _ in range(seats)]
        for seat, column in enumerate(columns):
            for place, name in enumerate(names, 3 + seat * width):
                for reading, value in zip(column, readings[place::size], strict=True):
                    reading[name] = value
        gauges = dict(zip(rounds, map(list, zip(*columns, strict=True)), strict=True))
        return gauges, dict(zip(marks, firsts, strict=False))


@lru_cache(4096)
def _finished(ending: str, flags: int, winners: int, rounds: int, decisions: int) -> Finished:
    """Many games end alike, and share one record."""
    outcome = outcome_of(ending, winners, bool(flags & 2), bool(flags & 1))
    return Finished(outcome, rounds, decisions, frozenset(), {}, {})
