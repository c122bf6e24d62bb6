"""A release's record, in carddb/<game>/releases/NAME.json."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from cardwright.cards import Game
from cardwright.problems import InputError, Problem, UsageError, suggest
from cardwright.project import shown, write_atomically

FORMAT = 1
_NAME = re.compile(r"[^\W_](?:[\w .+-]{0,58}[^\W_])?")
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
_RESTORE = "Restore it from version control or a backup; a release is not edited by hand."


@dataclass(frozen=True)
class CardRecord:
    fields: Mapping[str, Any]
    wording: str
    # Their hashes, by theme. Those of a translation are under `colour/de`.
    faces: Mapping[str, str]
    backs: Mapping[str, str]

    @property
    def name(self) -> str:
        return str(self.fields["name"])


@dataclass(frozen=True)
class DeckRecord:
    name: str
    keys: Mapping[str, str]
    # All that the deck needs at the table.
    cards: Mapping[str, int]


@dataclass(frozen=True)
class Release:
    name: str
    # 1 for a game's first release. File times do not survive a copy, so they cannot give the order.
    sequence: int
    options: Mapping[str, Any]
    deck_rules: Mapping[str, Any]
    # By the name of the list's file.
    decks: Mapping[str, DeckRecord]
    cards: Mapping[str, CardRecord]
    # As printed, such as "63.5 x 88.9 mm". The earliest records do not say.
    card_size: str | None = None
    # Those of the types that have their own.
    type_sizes: Mapping[str, str] = field(default_factory=dict)
    # Those of the types that are not rectangles.
    type_shapes: Mapping[str, str] = field(default_factory=dict)
    # The text of each file of the rules script, by its path in the game's folder.
    script: Mapping[str, str] = field(default_factory=dict)

    def size_of(self, card_type: str) -> str | None:
        return self.type_sizes.get(card_type, self.card_size)

    def shape_of(self, card_type: str) -> str:
        return self.type_shapes.get(card_type, "rectangle")


def free_file(game: Game, name: str) -> Path:
    """Where a new release of that name goes."""
    if game.project.output.parent != game.project.root:
        raise UsageError(
            f"This is Cardwright's own copy of {game.name}, and a release is kept with its game."
            f" Make a project of your own with `cardwright new DIR --from {game.name}`."
        )
    if not _NAME.fullmatch(unicodedata.normalize("NFC", name)) or _DEVICES.fullmatch(_key(name)):
        raise UsageError(
            f"'{name}' cannot name a release. Use up to 60 letters, digits, spaces, dots and"
            " hyphens, such as beta-1."
        )
    if taken := _files(game).get(_key(name)):
        message = f"The release '{name}' exists already, and a release is never overwritten."
        fix = "Give the new one another name."
        raise InputError([Problem(shown(taken), None, "release-exists", message, fix)])
    return game.folder / "releases" / f"{_key(name)}.json"


def write_release(file: Path, release: Release) -> None:
    text = json.dumps({"format": FORMAT, **asdict(release)}, indent=1, ensure_ascii=False)
    write_atomically(file, f"{text}\n".encode("utf-8", "backslashreplace"))


def read_release(game: Game, name: str) -> Release:
    files = _files(game)
    if _key(name) not in files:
        fix = suggest(name, files) if files else f"Make one: cardwright release {game.name} NAME"
        raise UsageError(f"{game.name} has no release '{name}'. {fix}".strip())
    return _read(files[_key(name)])


def latest_release(game: Game) -> Release | None:
    releases = [_read(file) for file in _files(game).values()]
    return max(releases, key=lambda release: (release.sequence, release.name), default=None)


def _key(name: str) -> str:
    """Names that one file system or another would confuse are the same name."""
    return re.sub(r"\s+", "-", unicodedata.normalize("NFC", name).strip().lower())


def _files(game: Game) -> dict[str, Path]:
    folder = game.folder / "releases"
    files = [file for file in sorted(folder.glob("*.json")) if not file.name.startswith(".")]
    for path in (folder, *files):
        if not path.resolve().is_relative_to(game.project.root.resolve()):
            message, fix = "This link leads out of the project.", "Put the real thing in its place."
            raise InputError([Problem(shown(path), None, "outside", message, fix)])
    return {_key(file.stem): file for file in files}


def _read(file: Path) -> Release:
    def refusal(message: str, fix: str, line: int | None = None) -> InputError:
        return InputError([Problem(shown(file), line, "release", message, fix)])

    try:
        data = json.loads(file.read_bytes())
        version = _typed(data["format"], int)
        if version > FORMAT:
            message = f"This release is in format {version}; this Cardwright reads up to {FORMAT}."
            raise refusal(message, "Upgrade Cardwright.")
        return _release(data)
    except OSError as error:
        raise refusal(f"The file cannot be read: {error.strerror}.", "") from error
    except json.JSONDecodeError as error:
        raise refusal(f"The record is damaged: {error.msg}.", _RESTORE, error.lineno) from error
    except KeyError as error:
        raise refusal(f"The record is damaged: {error} is missing.", _RESTORE) from error
    except (TypeError, ValueError, RecursionError) as error:
        raise refusal("The record is damaged: it has the wrong shape.", _RESTORE) from error


def _release(data: Any) -> Release:
    decks = {
        key: DeckRecord(_typed(deck["name"], str), _of(deck["keys"], str), _of(deck["cards"], int))
        for key, deck in _of(data["decks"], dict).items()
    }
    cards = {}
    for key, card in _of(data["cards"], dict).items():
        _typed(card["fields"]["name"], str)
        _typed(card["fields"].get("quantity", 1), int)
        wording = _typed(card["wording"], str)
        cards[key] = CardRecord(
            card["fields"], wording, _of(card["faces"], str), _of(card["backs"], str)
        )
    return Release(
        _typed(data["name"], str),
        _typed(data["sequence"], int),
        _typed(data["options"], dict),
        _typed(data["deck_rules"], dict),
        decks,
        cards,
        _typed(data.get("card_size") or "", str) or None,
        _of(data.get("type_sizes", {}), str),
        _of(data.get("type_shapes", {}), str),
        _of(data.get("script", {}), str),
    )


def _typed(value: Any, kind: type) -> Any:
    if not isinstance(value, kind):
        raise TypeError(kind)
    return value


def _of(mapping: Any, kind: type) -> dict[str, Any]:
    return {key: _typed(value, kind) for key, value in _typed(mapping, dict).items()}
