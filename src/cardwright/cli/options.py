"""The arguments and options that several commands take, and what they stand for."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypedDict

import typer

from cardwright import api
from cardwright.cli.progress import Tell, bot_progress
from cardwright.problems import UsageError
from cardwright.project import Project, find_project

if TYPE_CHECKING:
    from cardwright.cards import Game

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="A game's folder name under carddb/.")
]
EveryGameArgument = Annotated[
    str | None, typer.Argument(metavar="GAME", help="Without it, every game.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Write the result as JSON.")]
LangOption = Annotated[
    str | None,
    typer.Option(
        "--lang", metavar="CODE", help="In this language, such as de.", show_default=False
    ),
]
ForceOption = Annotated[
    bool,
    typer.Option(
        "--force", help="Replace files that Cardwright did not write, or that you changed."
    ),
]
Decks = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="DECK", help="Reference decks or deck files. Default: every reference deck."
    ),
]
Seed = Annotated[int, typer.Option(metavar="S", help="The same seed plays the same games.")]
Bots = Annotated[
    str | None,
    typer.Option(
        metavar="A,B",
        help="heuristic, random or search[:N], in the decks' order. A script also has learned,"
        " and its own strategies. Default: heuristic.",
    ),
]
Players = Annotated[
    int | None,
    typer.Option(metavar="P", help="Players in each game. Default: 2, if the rules allow it."),
]
Jobs = Annotated[
    int | None, typer.Option(metavar="J", help="The most processes to use. Default: all cores.")
]
Cluster = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler."),
]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="KEY=VALUE",
        help="Change a rule option, or a card's field as CARD.FIELD, for this run. May repeat.",
    ),
]


def project(context: typer.Context) -> Project:
    """The project at or above -C's folder, or else the current one."""
    folder: Path | None = context.find_root().obj
    return find_project(folder)


class PlayOptions(TypedDict):
    """What every function that plays bot games takes."""

    seed: int
    bots: list[str] | None
    players: int | None
    jobs: int | None
    cluster: str | None
    progress: Tell
    training: Tell


@contextmanager
def bot_games(
    seed: int, bots: str | None, players: int | None, jobs: int | None, cluster: str | None
) -> Iterator[PlayOptions]:
    with bot_progress() as (progress, training):
        yield PlayOptions(
            seed=seed,
            bots=bot_names(bots),
            players=players,
            jobs=jobs,
            cluster=cluster,
            progress=progress,
            training=training,
        )


def load(
    context: typer.Context, game: str, settings: list[str] | None = None, lang: str | None = None
) -> "Game":
    home = project(context)
    return api.load_game(game, project=home, settings=read_settings(settings or []), lang=lang)


def read_settings(typed: list[str]) -> dict[str, str]:
    settings: dict[str, str] = {}
    for key, value in map(_setting, typed):
        if settings.setdefault(key, value) != value:
            raise UsageError(f"{key} is set to both {settings[key]} and {value}. Keep only one.")
    return settings


def _setting(typed: str) -> tuple[str, str]:
    key, equals, value = (part.strip() for part in typed.partition("="))
    if not key or not equals:
        raise UsageError(f"--set takes KEY=VALUE, as in round_cap=30, not '{typed}'.")
    return key, value


def bot_names(bots: str | None) -> list[str] | None:
    return None if bots is None else [name.strip().lower() for name in bots.split(",")]
