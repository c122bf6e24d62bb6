"""Bot games between decks, and the odds of a duel."""

from collections.abc import Sequence
from pathlib import Path

from cardwright.cards import Game
from cardwright.games.loading import load_rules
from cardwright.playtest.matchup_games import play_matchups
from cardwright.playtest.matchups import Playtest
from cardwright.playtest.runner import GameRunner, Progress
from cardwright.playtest.seating import DeckChoice, check_games, seat
from cardwright.playtest.trainer import with_bots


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


def duel_odds(
    game: Game, attacker: str, defender: str, *, table: str | None = None
) -> dict[str, float]:
    """The exact chance of each end of a duel between two fighters, such as "15/25"."""
    return dict(load_rules(game).odds(game.options, attacker, defender, table))
