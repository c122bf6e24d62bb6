"""A recorded game: telling it, comparing it with today's cards, and playing it again."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple

from cardwright.bots.names import HUMAN, LEARNED, RANDOM
from cardwright.decks import Deck
from cardwright.engine.journal import Event, Journal
from cardwright.engine.loop import Failure, audit
from cardwright.engine.state import ROUND_CAP, Action, IllegalAction, Outcome, RulesFault, State
from cardwright.games.game_data import GameData, is_shared
from cardwright.playtest.wording import ending_words, printable
from cardwright.problems import InputError
from cardwright.script_loader.source import bundled_script


class Move(NamedTuple):
    """Several legal actions may read the same; `which` counts among them, from 0."""

    words: str
    which: int

    def action(self, state: State) -> Action:
        alike = _reading(state, self.words)
        if self.which >= len(alike):
            raise IllegalAction(self.words)
        return alike[self.which]


def transcribe(state: State, actions: Iterable[Action]) -> Iterator[Move]:
    """Apply the actions, giving each as a move before it is made."""
    for action in actions:
        if action in state.actions():
            words = state.words(action)
            yield Move(words, _reading(state, words).index(action))
        else:
            yield Move(" ".join(map(str, action)), len(state.actions()))
        state.apply(action)


def _reading(state: State, words: str) -> list[Action]:
    return [action for action in state.actions() if state.words(action) == words]


@dataclass(frozen=True)
class Note:
    """What a player remarked, after so many of the game's actions and events."""

    action: int
    event: int
    seat: int
    text: str


@dataclass(frozen=True)
class Replay:
    """`decks` and `bots` go by seat; `game_data` holds only the cards that were used."""

    game_data: GameData
    seed: int
    decks: tuple[Deck, ...]
    bots: tuple[str, ...]
    actions: tuple[Move, ...]
    events: tuple[Event, ...]
    outcome: Outcome | None
    failure: Failure | None
    notes: tuple[Note, ...] = ()
    # How often a person took a move back.
    undos: int = 0

    def story(self) -> str:
        """The game in plain words. It comes from the stored events, so it needs no rules."""
        kind = "game" if HUMAN in self.bots else "bot game"
        lines = [f"A {kind} of {self.game_data.game}, seed {self.seed}."]
        for seat, (deck, bot) in enumerate(zip(self.decks, self.bots, strict=True), 1):
            held = "" if is_shared(deck) else f"{deck.name}, played by "
            lines.append(
                f"Player {seat}: {held}{'a person' if bot == HUMAN else f'the {bot} bot'}."
            )
        lines.append("")
        # What a script tells while it sets up is part of no round.
        begun = not self.game_data.script
        events = list(self.events)
        for note in sorted(self.notes, key=lambda note: note.event)[::-1]:
            events.insert(
                note.event, Event("note", f"Note by player {note.seat + 1}: {note.text}", 2)
            )
        for event in _solitaire(events) if len(self.decks) == 1 else events:
            begun = begun or event.depth == 0
            if event.depth == 0 and lines[-1]:
                lines.append("")
            lines.append("  " * event.depth * begun + event.text)
        lines += ["", self._ending()]
        return "\n".join(map(printable, lines))

    def _ending(self) -> str:
        if self.failure:
            return f"The game failed here ({self.failure.invariant}). {self.failure.message}"
        if self.outcome is None:
            return "The game was not finished."
        ending = ending_words(self.outcome.ending)
        if self.outcome.ending == ROUND_CAP and len(self.decks) == 1:
            return f"Result: the game is unfinished ({ending})."
        if self.outcome.drawn:
            return f"Result: a draw ({ending})."
        if self.outcome.lost:
            return f"Result: the game is lost ({ending})."
        if self.outcome.won_by_all(len(self.decks)) and is_shared(self.decks[0]):
            return f"Result: the game is won ({ending})."
        winners = [
            f"player {seat + 1}" + ("" if is_shared(deck) else f", {deck.name},")
            for seat, deck in ((seat, self.decks[seat]) for seat in self.outcome.winners)
        ]
        return f"Result: {' and '.join(winners)} {'win' if winners[1:] else 'wins'} ({ending})."

    def changed_cards(self, today: GameData) -> list[str]:
        """Each card used that is no longer the same, by name, with what differs."""
        changes = []
        for key, card in self.game_data.cards.items():
            name = card["fields"]["name"]
            if key not in today.cards:
                changes.append(f"{name} (now gone)")
            elif fields := list(_changes(card["fields"], today.cards[key]["fields"])):
                changes.append(f"{name} ({'; '.join(fields)})")
        return changes

    def changed_options(self, today: GameData) -> list[str]:
        return list(_changes(self.game_data.options, today.options))

    def changed_script(self, today: GameData) -> list[str]:
        """The files of the script that are no longer the same."""
        then, now = self.game_data.script, today.script
        return [file for file in sorted({*then, *now}) if then.get(file) != now.get(file)]

    def divergence(self) -> str | None:
        """Where the stored actions, run on the stored cards, part from the record, if they do."""
        if bundled_script(self.game_data.engine):
            return (
                "It was recorded before this game's rules became a script, which shuffles in"
                " another way. So it can be told, but not played again."
            )
        journal = Journal(telling=True)
        played = 0
        try:
            table = self.game_data.table()
            state = table.deal(self.decks, self.seed, journal)
            auditor = table.auditor(state) if self.failure and self.failure.file else None
            for move in self.actions:
                played += 1
                if state.outcome is not None:
                    return f"The game now ends before action {played}."
                state.apply(move.action(state))
            if auditor is not None:
                audit(auditor)
        except InputError as error:
            return f"Its script cannot be played: {error}"
        except Exception as error:
            # A recorded crash reproduces by crashing at the same point.
            crashed = self.failure is not None and self.failure.invariant == "crash"
            if (crashed or self._fails_so(error)) and played == len(self.actions):
                return self._other_event(journal)
            if isinstance(error, IllegalAction):
                return f"Action {played}, {self.actions[played - 1].words!r}, is not legal."
            return Failure.of(error).message
        if event := self._other_event(journal):
            return event
        if self.failure is None and state.outcome != self.outcome:
            return "The game has another outcome."
        if self.failure and self.failure.file:
            # The mistake may be in a script's own bot, or in a game that a search only imagined.
            bots = self.game_data.rules().bot_names()
            if all(bots.get(name) in (RANDOM, LEARNED) for name in self.bots):
                return "The game no longer fails."
        return None

    def _fails_so(self, error: Exception) -> bool:
        if self.failure is None or not isinstance(error, RulesFault):
            return False
        now = Failure.of(error)
        return (now.invariant, now.line) == (self.failure.invariant, self.failure.line)

    def _other_event(self, journal: Journal) -> str | None:
        for number, pair in enumerate(zip_longest(self.events, journal.events), 1):
            if pair[0] != pair[1]:
                was, now = (repr(event.text) if event else "missing" for event in pair)
                return f"Event {number} was {was} and is now {now}."
        return None


def _solitaire(events: Sequence[Event]) -> Iterator[Event]:
    """It is always the one player's turn. If each round is one move, the moves are numbered."""
    outline = "".join(each.kind[0] for each in events if each.kind in ("round", "move"))
    numbered, round_ = "mm" not in outline, ""
    for event in events:
        if event.kind == "round" and numbered:
            if not round_:
                yield Event("round", "Moves", 0)
            round_ = event.text.removeprefix("Round ")
        elif event.kind == "move":
            move = event.text.removeprefix("Player 1: ")
            yield Event("move", f"{round_}. {move}" if round_ else move, 1)
        elif event.kind != "turn":
            yield Event(event.kind, event.text, min(event.depth, 2))


def _changes(then: Mapping[str, Any], now: Mapping[str, Any]) -> Iterator[str]:
    for key in {**then, **now}:
        values = then.get(key), now.get(key)
        if values[0] == values[1]:
            continue
        if all(isinstance(value, int | float | str) and len(str(value)) <= 24 for value in values):
            yield f"{key} was {values[0]}, now {values[1]}"
        else:
            yield f"{key} changed"
