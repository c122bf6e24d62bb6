"""Games for people: the table in the browser, as a file or for the local server, and replays."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from cardwright.bots import kept_bot
from cardwright.bots.names import HEURISTIC, HUMAN, LEARNED, RANDOM
from cardwright.cards import Game
from cardwright.decks.files import reference_decks
from cardwright.games.game_data import GameData
from cardwright.games.loading import load_game, load_rules
from cardwright.playtest.replay import Replay
from cardwright.playtest.runner import Progress, workers
from cardwright.playtest.seating import DeckChoice, PlaytestSetup, deck_labels, list_problems, seat
from cardwright.problems import InputError, Problem, UsageError, has_errors
from cardwright.project import Project, write_atomically
from cardwright.project.writing import checksum_holds, holds_work, not_replaced
from cardwright.web.bundle import Bundle
from cardwright.web.page import table_page

_PEOPLE = (HUMAN, "person", "me")


def seat_people(
    game: Game,
    decks: Sequence[DeckChoice] = (),
    bots: Sequence[str] | None = None,
    players: int | None = None,
) -> tuple[PlaytestSetup, list[str]]:
    """The checked decks, and who takes each seat. Raises InputError and UsageError.

    `bots` go by seat if they name a `human`. Otherwise they are the rivals of the first seat.
    """
    rules = load_rules(game := game.untranslated)
    if not game.script:
        raise UsageError(
            f"{game.title} is played by the plug-in engine '{game.engine}', which cannot run in a"
            " browser. Only a game with a script can, as docs/scripts.md shows."
            " Bots can still play it, with `cardwright playtest`."
        )
    named = [HUMAN if name in _PEOPLE else name for name in bots or [HEURISTIC]]
    wanted = max(len(named) + (HUMAN not in named), 0 if isinstance(decks, str) else len(decks))
    if players is None and wanted > 2:
        players = min(wanted, rules.players[1])
    setup = seat(game, decks, [name for name in named if name != HUMAN] or [RANDOM], players)
    if bots and len(named) + (HUMAN not in named) > setup.players:
        raise UsageError(f"--bots fills more seats than the {setup.players} of this game.")
    seats = [*named, *[HEURISTIC] * setup.players] if HUMAN in named else [HUMAN]
    return setup, [*seats, *islice(cycle(named), setup.players)][: setup.players]


def table_data(
    game: Game,
    decks: Sequence[DeckChoice] = (),
    *,
    bots: Sequence[str] | None = None,
    players: int | None = None,
    seed: int | None = None,
    hurried: bool = False,
    training: Progress | None = None,
) -> tuple[dict[str, Any], list[Problem]]:
    """What the page plays, and warnings. The reference decks are offered after `decks`.

    If `hurried`, a bot that has to learn goes on from what it knew at the last such table.
    """
    setup, seats = seat_people(game, decks, bots, players)
    source, rules, offered = setup.game, setup.rules, list(setup.decks)
    if not rules.shares_cards:
        with suppress(InputError):
            offered += [deck for deck in reference_decks(source) if deck not in offered]
    weights = _weights(setup, seats if bots else [HEURISTIC], hurried, training)
    bundle = Bundle(replace(GameData.of(source), weights=weights), game)
    data = bundle.data([name for name in seats if name != HUMAN])
    sizes = range(rules.players[0], rules.players[1] + 1)
    for deck, label in zip(offered, deck_labels(source, offered), strict=True):
        if legal := [n for n in sizes if not has_errors(list_problems(source, deck, n))]:
            data["decks"].append(bundle.deck(deck, label, legal))
    data["suggested"] = {"bots": seats, "seed": seed}
    warnings = [*setup.warnings, *bundle.warnings]
    # The page may be passed on, so they name no file.
    return data | {"warnings": [one.sentence for one in warnings]}, warnings


def _weights(
    setup: PlaytestSetup, bots: Sequence[str], hurried: bool, training: Progress | None
) -> bytes:
    """A script's own bot needs none, and a search can do without, so nobody waits for those."""
    game, kinds = setup.game, setup.rules.bot_names()
    if LEARNED not in map(kinds.get, bots) and not (game.folder / kept_bot.FILE).exists():
        return b""
    from cardwright.playtest.trainer import Trainer

    spare = game.project.output_path(game.name, "bots", "last-table.json") if hurried else None
    decks = {setup.players: setup.decks}
    return Trainer(game, decks, workers(None), training, spare=spare).learned.weights


def replay_page(
    replay: Replay,
    output: Path | str,
    *,
    project: Project | Path | str | None = None,
    force: bool = False,
    training: Progress | None = None,
) -> list[Problem]:
    """Write a page that steps through the game, and give its warnings. Raises InputError.

    The cards' pictures, the rulebook and the layout come from the project, if it has the game.
    """
    if not replay.game_data.script:
        raise UsageError(
            "Only a game that was played by a script can be shown on the table."
            " Without -o, this one is told as text."
        )
    if not force and holds_work(Path(output), lambda content: bool(checksum_holds(content))):
        raise InputError([not_replaced(Path(output))])
    game, weights = None, b""
    with suppress(InputError, UsageError):
        game = load_game(replay.game_data.game, project=project)
        if game.script == replay.game_data.script:
            setup = seat(game, (), None, len(replay.decks))
            weights = _weights(setup, [HEURISTIC], True, training)
    bundle = Bundle(replace(replay.game_data, weights=weights), game)
    data = bundle.data()
    page = table_page(data["title"], game=data, replays=[bundle.replay(replay, "Replay")])
    write_atomically(Path(output), page)
    return bundle.warnings
