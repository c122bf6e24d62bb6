"""Play every matchup of a playtest, and record its games on request."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from cardwright.cards import Game
from cardwright.decks import Deck
from cardwright.games.game_data import is_shared
from cardwright.playtest.matchups import Matchup, Playtest, fixtures, games_of_a_seed
from cardwright.playtest.referee import Fixture, Result
from cardwright.playtest.replay_file import in_the_way, write_replay
from cardwright.playtest.runner import GameRunner, Progress
from cardwright.playtest.seating import DeckChoice, PlaytestSetup, check_games, seat
from cardwright.playtest.trainer import with_bots
from cardwright.problems import InputError, Problem, counted
from cardwright.project import shown


def playtest(
    game: Game,
    decks: Sequence[DeckChoice] = (),
    *,
    games: int = 200,
    seed: int = 1,
    bots: Sequence[str] | None = None,
    players: int | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
    record: Path | str | None = None,
    force: bool = False,
    progress: Progress | None = None,
    training: Progress | None = None,
) -> Playtest:
    """Play `games` games for each line-up of the decks (by default, the reference decks).

    Unless they are given, `bots` and `players` are the game's usual ones.
    `training` is told, as `progress` is, of the games in which a script's bot learns.
    `jobs=None` uses every core; a script that asks for more than one job needs the usual
    `if __name__ == "__main__":` guard. Raises InputError for an illegal deck or a failed game.
    """
    check_games(games)
    game = game.untranslated
    runner = GameRunner(game, jobs, cluster, progress)
    setup, _ = with_bots(seat(game, decks, bots, players), runner, training)
    return play_matchups(setup, runner, games, seed, record, force=force)


def play_matchups(
    setup: PlaytestSetup,
    runner: GameRunner,
    games: int,
    seed: int,
    record: Path | str | None,
    follow: Callable[[int, Result], None] | None = None,
    *,
    force: bool = False,
) -> Playtest:
    """`follow` is given each game, with its course, and the number of its matchup."""
    chosen, meetings, side_bots = setup.decks, setup.meetings, setup.bots
    matchups = [
        Matchup(
            [setup.labels[deck] for deck in meeting],
            side_bots,
            setup.rules.endings,
            games_of_a_seed(meeting, side_bots),
        )
        for meeting in meetings
    ]
    total = games * len(meetings)

    def schedule() -> Iterator[Fixture]:
        for meeting in meetings:
            yield from fixtures(meeting, side_bots, games, seed)

    folder = None if record is None else Path(record)
    if folder is not None:
        names = (_replay_name(n, total, chosen, f) for n, f in enumerate(schedule()))
        _check_folder(folder, () if force else names)
    batch = replace(setup.batch(recorded=folder is not None), followed=follow is not None)
    interrupted = False
    try:
        with closing(runner.play(batch, schedule(), total)) as results:
            for number, result in enumerate(results):
                assert result.outcome is not None
                if folder is not None and result.replay is not None:
                    name = _replay_name(number, total, chosen, result.fixture)
                    write_replay(result.replay, folder / name, force=force)
                if follow:
                    follow(number // games, result)
                matchups[number // games].add(result.outcome, result.rounds, result.decisions)
    except KeyboardInterrupt:
        interrupted = True
    played = tuple(matchup for matchup in matchups if matchup.games)
    return Playtest(seed, played, setup.warnings, interrupted, setup.rules.shares_cards)


def _replay_name(number: int, total: int, decks: Sequence[Deck], fixture: Fixture) -> str:
    names = (re.sub(r"\W+", "-", decks[deck].name.lower())[:20] for deck in fixture.decks)
    seats = "-v-".join(name.strip("-") or "deck" for name in names)
    if is_shared(decks[0]):
        seats = counted(len(fixture.decks), "player").replace(" ", "-")
    return f"{number + 1:0{max(4, len(str(total)))}}-{seats}.json"


def _check_folder(folder: Path, names: Iterable[str]) -> None:
    """Find what is in the way now, not after the games have been played."""
    if folder.is_dir():
        if problems := [problem for name in names if (problem := in_the_way(folder / name))]:
            raise InputError(problems)
    elif folder.exists():
        message, fix = "Replays go into a folder, and this is a file.", "Name a folder."
        raise InputError([Problem(shown(folder), None, "overwrite", message, fix)])
