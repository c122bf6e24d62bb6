"""Read recorded games, and hold them against a project's cards."""

from pathlib import Path

from cardwright.cards import Game
from cardwright.games.game_data import GameData
from cardwright.games.loading import load_game
from cardwright.playtest import replay_file
from cardwright.playtest.lab.people import PeopleReport, read_people_games
from cardwright.playtest.replay import Replay
from cardwright.problems import InputError, Problem, UsageError
from cardwright.project import Project
from cardwright.project.output_folder import OutputFolder


def load_replay(file: Path | str) -> Replay:
    """Its `story()` tells the game; its `divergence()` plays it again. Raises InputError."""
    return replay_file.read_replay(Path(file))


def people_report(game: Game, folder: Path | str) -> PeopleReport:
    """The games of `game` that people played, from the replays in a folder. Raises UsageError."""
    return read_people_games(game.untranslated, Path(folder))


def save_people_report(
    game: Game, report: PeopleReport, folder: Path | str | None = None, *, force: bool = False
) -> Path:
    """Write its page, by default to output/GAME/playtest/people.html. Raises InputError."""
    place = game.project.output_path(game.name, "playtest") if folder is None else Path(folder)
    output = OutputFolder(place, ".reported.json", "people")
    return output.save([("people.html", report.html().encode("utf-8", "replace"))], force=force)[0][
        0
    ]


def replay_warnings(
    replay: Replay, *, project: Project | Path | str | None = None, file: str = ""
) -> list[Problem]:
    """How the cards, options and script that the replay was made with differ from the project's."""

    def warning(rule: str, message: str) -> Problem:
        return Problem(file, None, rule, message, severity="warning")

    name = replay.box.game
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
