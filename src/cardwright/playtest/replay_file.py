"""Replays on disk."""

import json
import re
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

from cardwright.decks import Deck
from cardwright.documents import read_bytes
from cardwright.documents.text import MAX_FILE_BYTES
from cardwright.engine.journal import Event
from cardwright.engine.loop import Failure
from cardwright.engine.state import Outcome
from cardwright.games.game_data import GameData, pack_deck
from cardwright.games.loading import load_game
from cardwright.playtest.replay import Move, Note, Replay
from cardwright.problems import InputError, Problem, UsageError
from cardwright.project import Project, shown, write_atomically
from cardwright.project.writing import (
    CHECKSUM,
    checksum_holds,
    holds_work,
    not_replaced,
    with_checksum,
)

STAMP = "cardwright_replay"
VERSION = 1
OPENING = re.compile(rb'\s*\{\s*"%b"\s*:' % STAMP.encode())
RECORD_AGAIN = "Record the game again with `cardwright playtest GAME --record DIR`."


def write_replay(replay: Replay, path: Path, *, force: bool = False) -> None:
    if not force and (problem := in_the_way(path)):
        raise InputError([problem])
    write_atomically(path, with_checksum(_encode(replay, checksum=True)))


def in_the_way(path: Path) -> Problem | None:
    """Only a replay that nobody has changed may be replaced."""

    def is_untouched(content: bytes) -> bool:
        if (holds := checksum_holds(content)) is not None:
            return holds
        with suppress(InputError):
            return _encode(load_replay(path), checksum=False) == content
        return False

    return not_replaced(path) if holds_work(path, is_untouched) else None


def load_replay(file: Path | str) -> Replay:
    """Its `story()` tells the game; its `divergence()` plays it again. Raises InputError."""
    path = Path(file)
    content, refusal = read_bytes(path), partial(_refusal, shown(path))
    try:
        # The replay of a game that never ended can pass the limit on files that people write.
        whole = len(content) > MAX_FILE_BYTES and OPENING.match(content)
        data = json.loads(path.read_bytes() if whole else content)
    except json.JSONDecodeError as error:
        message = f"This is not a replay, or it is damaged: its JSON breaks off ({error.msg})."
        raise refusal(message, line=error.lineno) from error
    except (RecursionError, ValueError) as error:
        raise refusal("This is not a replay: its JSON cannot be read.") from error
    return replay_from(data, shown(path))


def _refusal(
    file: str, message: str, fix: str = RECORD_AGAIN, line: int | None = None
) -> InputError:
    return InputError([Problem(file, line, "replay", message, fix)])


def replay_from(data: Any, file: str) -> Replay:
    """Raises InputError."""
    refusal = partial(_refusal, file)
    if not isinstance(data, dict) or STAMP not in data:
        fix = "`cardwright playtest GAME --record DIR` writes replays."
        raise refusal("This is not a replay.", fix)
    if isinstance(data[STAMP], int) and data[STAMP] > VERSION:
        message = f"The replay has format {data[STAMP]}; this Cardwright reads format {VERSION}."
        raise refusal(message, "Upgrade Cardwright.")
    if damage := _damage(data):
        raise refusal(f"The replay is damaged: {damage}.")
    return _decode(data)


def _encode(replay: Replay, *, checksum: bool) -> bytes:
    """A line for each card, action and event, so that two replays make a readable diff."""
    game_data = replay.game_data
    parts: dict[str, Any] = {
        STAMP: VERSION,
        **({"written": CHECKSUM} if checksum else {}),
        "game": game_data.game,
        "engine": game_data.engine,
        "seed": replay.seed,
        "bots": replay.bots,
        "outcome": replay.outcome and _stored(replay.outcome, "lost"),
        "failure": replay.failure and _stored(replay.failure, "file", "line"),
        "decks": [pack_deck(deck) for deck in replay.decks],
        **({"notes": [asdict(note) for note in replay.notes]} if replay.notes else {}),
        **({"undos": replay.undos} if replay.undos else {}),
        "options": game_data.options,
        "cards": game_data.cards,
        **({"script": game_data.script} if game_data.script else {}),
        "actions": list(replay.actions),
        "events": list(replay.events),
    }
    dump = json.JSONEncoder(ensure_ascii=False).encode
    lines = []
    for key, value in parts.items():
        if key in ("options", "cards", "script"):
            rows = (f"\n  {dump(name)}: {dump(item)}" for name, item in value.items())
            lines.append(f' "{key}": {{{",".join(rows)}\n }}')
        elif isinstance(value, list):
            rows = (f"\n  {dump(item)}" for item in value)
            lines.append(f' "{key}": [{",".join(rows)}\n ]')
        else:
            lines.append(f' "{key}": {dump(value)}')
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="replace")


def _stored(record: Outcome | Failure, *optional: str) -> dict[str, Any]:
    """A replay without a checksum is known to be untouched by being written out the same."""
    return {key: value for key, value in asdict(record).items() if value or key not in optional}


def _damage(data: dict[str, Any]) -> str | None:
    schema = json.loads(files(__package__).joinpath("replay.schema.json").read_bytes())
    for error in Draft202012Validator(schema).iter_errors(data):
        place = ".".join(map(str, error.absolute_path))
        cause = error.message if len(error.message) < 120 else "this cannot be read"
        return f"at {place}, {cause}" if place else cause
    seats = len(data["decks"])
    if len(data["bots"]) != seats:
        return "it does not have one bot for each deck"
    if data["outcome"] and any(seat >= seats for seat in data["outcome"]["winners"]):
        return "its winner is not among its players"
    return None


def _decode(data: dict[str, Any]) -> Replay:
    outcome, failure = data["outcome"], data["failure"]
    script = data.get("script", {}), f"carddb/{data['game']}"
    place = (failure.get("file", ""), failure.get("line")) if failure else ()
    winners = tuple(map(int, outcome["winners"])) if outcome else ()
    return Replay(
        GameData(data["game"], data["engine"], data["options"], data["cards"], *script),
        int(data["seed"]),
        tuple(Deck(**deck) for deck in data["decks"]),
        tuple(data["bots"]),
        tuple(Move(words, int(which)) for words, which in data["actions"]),
        tuple(Event(kind, text, int(depth)) for kind, text, depth in data["events"]),
        outcome
        and Outcome(
            winners, outcome["ending"], *(outcome.get(key, False) for key in ("allied", "lost"))
        ),
        failure and Failure(failure["invariant"], failure["message"], *place),
        tuple(
            Note(int(note["action"]), int(note["event"]), int(note["seat"]), note["text"])
            for note in data.get("notes", ())
        ),
        int(data.get("undos", 0)),
    )


def replay_warnings(
    replay: Replay, *, project: Project | Path | str | None = None, file: str = ""
) -> list[Problem]:
    """How the cards, options and script that the replay was made with differ from the project's."""

    def warning(rule: str, message: str) -> Problem:
        return Problem(file, None, rule, message, severity="warning")

    name = replay.game_data.game
    unknown = "Its cards could not be compared with today's"
    try:
        today = GameData.of(load_game(name, project=project))
    except UsageError:
        return [warning("replay-game", f"{unknown}: there is no game {name!r} here.")]
    except InputError:
        return [warning("replay-game", f"{unknown}: `cardwright check {name}` finds errors.")]
    changes = {"cards": replay.changed_cards(today), "options": replay.changed_options(today)}
    warnings = [
        warning(f"replay-{what}", f"This replay was made with other {what}: {', '.join(changed)}.")
        for what, changed in changes.items()
        if changed
    ]
    if files := replay.changed_script(today):
        message = f"This replay was made with another script: {', '.join(files)} has changed since."
        warnings.append(warning("replay-script", message))
    return warnings
