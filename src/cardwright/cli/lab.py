"""The commands of the balance lab: rate, compare and tune."""

import os
from pathlib import Path
from typing import Annotated

import typer

from cardwright import api
from cardwright.cli.options import (
    Bots,
    Cluster,
    Decks,
    ForceOption,
    GameArgument,
    Jobs,
    JsonOption,
    Players,
    Seed,
    Settings,
    bot_games,
    load,
    read_settings,
)
from cardwright.cli.output import (
    json_on_error,
    print_json,
    print_problems,
    print_result,
    say,
    stop,
    warn,
)
from cardwright.problems import UsageError
from cardwright.project import shown


def rate(
    context: typer.Context,
    game: GameArgument,
    cards: Annotated[
        list[str] | None, typer.Argument(metavar="CARD", help="Ids or names. Default: every card.")
    ] = None,
    decks: Annotated[
        list[str] | None,
        typer.Option(
            "--deck", metavar="DECK", help="In these, not the reference decks. May repeat."
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help="Games in all. Default: 250 a card, and at least 5,000."),
    ] = None,
    tolerance: Annotated[
        float, typer.Option(metavar="POINTS", help="How far from the others is still fair.")
    ] = 5,
    output: Annotated[
        Path | None,
        typer.Option(
            "-o", "--output", metavar="DIR", help="For the plot. Default: output/GAME/ratings."
        ),
    ] = None,
    seed: Seed = 1,
    bots: Bots = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    players: Players = None,
    settings: Settings = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Say whether cards are too strong or too weak for their cost."""
    from cardwright.api.reporting import ratings_folder

    has_page = output is not None or not cards
    with json_on_error(as_json):
        loaded = load(context, game, settings)
        if has_page:
            ratings_folder(loaded, output, force=force)
        with bot_games(seed, bots, players, jobs, cluster) as options:
            result = api.rate(
                loaded, cards or (), decks=decks or (), games=games, tolerance=tolerance, **options
            )
    print_problems(result.warnings)
    print_result(result, as_json)
    if has_page and result.cards:
        warn(f"The plot is in {shown(api.save_ratings(loaded, result, output, force=force))}.")
    if result.interrupted:
        stop(result.games)


def compare(
    context: typer.Context,
    game: GameArgument,
    decks: Decks = None,
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="KEY=VALUE",
            help="The change: a rule option, or a card's field as CARD.FIELD. May repeat.",
        ),
    ] = None,
    deck: Annotated[
        str | None,
        typer.Option(
            "--deck",
            metavar="DECK",
            help="The change: this list replaces the deck of its name, or else the first DECK.",
        ),
    ] = None,
    since: Annotated[
        str | None,
        typer.Option(
            "--since", "--release", metavar="RELEASE", help="The change: all since that release."
        ),
    ] = None,
    without: Annotated[
        list[str] | None,
        typer.Option(
            metavar="MOVE", help="The change: one side may not make such moves. May repeat."
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", help="Games for each pair of decks, before and after.")
    ] = 400,
    seed: Seed = 1,
    bots: Bots = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    players: Players = None,
    as_json: JsonOption = False,
) -> None:
    """Say what a change does, by playing with and without it."""
    from cardwright.playtest.lab.summaries import comparison_summary

    # Unlike pathlib, os.path takes a name that is too long for a file.
    bare = [word for word in decks or () if "=" in word and not os.path.exists(word)]  # noqa: PTH110
    with json_on_error(as_json):
        loaded = load(context, game)
        with bot_games(seed, bots, players, jobs, cluster) as options:
            result = api.compare(
                loaded,
                [word for word in decks or () if word not in bare],
                settings=read_settings([*bare, *(settings or ())]),
                deck=deck,
                since=since,
                without=without or (),
                games=games,
                **options,
            )
    print_problems(result.warnings)
    print_result(result, as_json, comparison_summary(result, loaded.title))
    if result.interrupted:
        stop(result.games, " of each kind.")


def tune(
    context: typer.Context,
    game: GameArgument,
    decks: Decks = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY", help="Change only these: CARD, CARD.FIELD or '*.FIELD'. May repeat."
        ),
    ] = None,
    tolerance: Annotated[
        float, typer.Option(metavar="POINTS", help="How far from even is near enough.")
    ] = 5,
    win_rate: Annotated[
        float | None,
        typer.Option(
            metavar="PERCENT",
            help="In a solitaire or cooperative game, how often to win. Default: 50.",
        ),
    ] = None,
    changes: Annotated[int, typer.Option(metavar="N", help="The most numbers to change.")] = 6,
    apply: Annotated[
        bool, typer.Option("--apply", help="Write the change, if fresh seeds bear it out.")
    ] = False,
    games: Annotated[
        int, typer.Option(metavar="N", help="Games for each pair of decks, in each trial.")
    ] = 200,
    seed: Seed = 1,
    bots: Bots = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    players: Players = None,
    settings: Settings = None,
    as_json: JsonOption = False,
) -> None:
    """Search for the fewest, smallest changes that make decks or seats even."""
    from cardwright.api.tuning import check_own_copy
    from cardwright.playtest.lab.summaries import tuning_summary

    if apply and settings:
        raise UsageError("--apply cannot go with --set. Make that change in the files first.")
    with json_on_error(as_json):
        loaded = load(context, game, settings)
        if apply:
            check_own_copy(loaded)
        with bot_games(seed, bots, players, jobs, cluster) as options:
            result = api.tune(
                loaded,
                decks or (),
                only=only or (),
                tolerance=tolerance,
                win_rate=win_rate,
                changes=changes,
                games=games,
                **options,
            )
    # With --set the files are not what was played, and --apply says the same as an error.
    print_problems(p for p in result.warnings if p.rule != "apply" or not (settings or apply))
    writing = apply and result.improved
    if not as_json:
        say(tuning_summary(result, loaded.title))
    with json_on_error(as_json, **result.to_json(), applied=False):
        files = api.apply_tuning(loaded, result) if writing else []
    if as_json:
        print_json({**result.to_json(), "applied": writing})
    if result.interrupted:
        stop(result.games, ". Nothing was confirmed or written.")
    if writing:
        warn(f"Changed {', '.join(map(shown, files))}.")
    elif apply and (result.changes or not result.balanced):
        warn("Nothing was written, as no change did clearly better on the fresh seeds.")
        raise typer.Exit(1)
    elif result.improved and not settings:
        warn("To write this change, run the same command with --apply.")
