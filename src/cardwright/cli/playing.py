"""The commands that play: playtest, rules check, train, replay and odds."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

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
    project,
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
from cardwright.cli.progress import bot_progress, shown_progress
from cardwright.problems import InputError, Problem, UsageError, counted
from cardwright.project import shown

if TYPE_CHECKING:
    from cardwright.api.reporting import Report


def playtest(
    context: typer.Context,
    game: GameArgument,
    decks: Decks = None,
    games: Annotated[int, typer.Option(metavar="N", help="Games for each pair of decks.")] = 200,
    seed: Seed = 1,
    bots: Bots = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    players: Players = None,
    settings: Settings = None,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save a replay of every game there.")
    ] = None,
    impact: Annotated[
        list[str] | None,
        typer.Option(metavar="DECK", help="Measure what each card of it causes. May repeat."),
    ] = None,
    impact_games: Annotated[
        int, typer.Option(metavar="N", help="Games for each card that is measured.")
    ] = 400,
    plain: Annotated[
        list[str] | None,
        typer.Option(metavar="CARD", help="Measure cards against this one. May repeat."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "-o", "--output", metavar="DIR", help="For the report. Default: output/GAME/playtest."
        ),
    ] = None,
    replays: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Report on the games that people played, saved there."),
    ] = None,
    no_report: Annotated[bool, typer.Option("--no-report", help="Write no report.")] = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Play bot games, and report how each deck and seat did."""
    from cardwright.api.reporting import report_folder

    if output is not None and no_report:
        raise UsageError("--output says where the report goes, so leave out --no-report.")
    if replays is not None:
        _people(context, game, replays, output, force=force, page=not no_report, as_json=as_json)
        return
    with json_on_error(as_json):
        loaded = load(context, game, settings)
        try:
            if not no_report:
                report_folder(loaded, output, force=force)
        except InputError as error:
            # A usual folder that cannot be written must not cost the figures.
            if output is not None or error.problems[0].rule == "overwrite":
                raise
        with bot_games(seed, bots, players, jobs, cluster) as options:
            report = api.playtest_report(
                loaded,
                decks or (),
                games=games,
                record=record,
                force=force,
                impact=impact or (),
                impact_games=impact_games,
                plain=plain or (),
                page=not no_report,
                **options,
            )
    result = report.playtest
    print_problems(result.warnings)
    if as_json:
        print_json(report.to_json())
    elif result.games:
        say(str(report))
    if record is not None and result.games:
        warn(f"Saved {counted(result.games, 'replay')} in {record}.")
    if result.games and not no_report:
        _save(report, output, force)
    if result.interrupted:
        stop(report.games)


def _people(
    context: typer.Context,
    game: str,
    folder: Path,
    output: Path | None,
    *,
    force: bool,
    page: bool,
    as_json: bool,
) -> None:
    from cardwright.api.reporting import save_people_report

    own = ("game", "replays", "output", "no_report", "force", "as_json")
    for option in context.command.params:
        if option.name not in own and context.params[option.name or ""] not in (option.default, ()):
            raise UsageError(f"--replays plays no bot games, so leave out {option.opts[-1]}.")
    with json_on_error(as_json):
        loaded = load(context, game)
        report = api.people_report(loaded, folder)
        file = save_people_report(loaded, report, output, force=force) if page else None
    print_problems(report.warnings)
    print_result(report, as_json)
    if file:
        warn(f"The report is in {shown(file)}.")


def _save(report: "Report", output: Path | None, force: bool) -> None:
    try:
        page = report.save(output, force=force)
    except InputError as error:
        if output is not None:
            raise
        # The figures were asked for, and they have been given.
        print_problems(replace(problem, severity="warning") for problem in error.problems)
        return
    print_problems(report.picture_warnings)
    warn(f"The report is in {shown(page)}.")


def rules_check(
    context: typer.Context,
    game: GameArgument,
    decks: Decks = None,
    games: Annotated[
        int, typer.Option(metavar="N", help="Bot games in all; 0 runs only the scenarios.")
    ] = 300,
    seed: Seed = 1,
    bots: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="The bots to mix. Default: heuristic,random."),
    ] = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    players: Annotated[
        int | None, typer.Option(metavar="P", help="Default: every number that the game allows.")
    ] = None,
    only: Annotated[
        str,
        typer.Option(
            metavar="TEXT", help="Only scenarios with TEXT in their name, labels or file."
        ),
    ] = "",
    settings: Settings = None,
    as_json: JsonOption = False,
) -> None:
    """Run the rule scenarios, then check invariants over bot games."""
    with json_on_error(as_json):
        loaded = load(context, game, settings)
        with bot_games(seed, bots, players, jobs, cluster) as options:
            result = api.check_rules(loaded, decks or (), games=games, only=only, **options)
    if as_json:
        print_json(result.to_json())
    else:
        print_problems(result.problems, as_result=True)
        say(result.summary)
    if not result.ok:
        raise typer.Exit(1)


def train(
    context: typer.Context,
    game: GameArgument,
    decks: Annotated[
        list[str] | None,
        typer.Argument(metavar="DECK", help="Decks to practise with, besides the reference decks."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help="Games to train in. Default: five times a first use's."),
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="P", help="Default: every number that the game allows.")
    ] = None,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Start from nothing, not from the kept bot.")
    ] = False,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Train a scripted game's bot for longer, and keep it with the game."""
    with json_on_error(as_json):
        loaded = load(context, game)
        try:
            with shown_progress("Played", "training game") as progress:
                result = api.train(
                    loaded,
                    decks or (),
                    games=games,
                    players=players,
                    afresh=afresh,
                    force=force,
                    progress=progress,
                )
        except KeyboardInterrupt:
            warn("Stopped, and nothing was written. Fewer --games would take less time.")
            raise typer.Exit(130) from None
    print_problems(result.warnings)
    if as_json:
        print_json(result.to_json())
        return
    in_all = f", {result.games_in_all:,} in all" * (result.games_in_all > result.games)
    say(f"The bot trained in {counted(result.games, 'game')}{in_all}.")
    say(
        {
            True: "It had levelled off.",
            False: "It was still improving. Run this again, and it goes on from here.",
            None: "They were too few to tell whether it had levelled off.",
        }[result.levelled_off]
    )
    say(f"It is kept in {shown(result.file)}, and adapts from there when you change the game.")


def replay(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A recorded game.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Also play it again, and fail if it goes differently.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="FILE", help="Write a page that steps through it."),
    ] = None,
    force: ForceOption = False,
) -> None:
    """Tell a recorded game, move by move, or show it on the table in a browser."""
    from cardwright.playtest.replay_file import replay_warnings

    recorded = api.load_replay(file)
    warnings = replay_warnings(recorded, project=project(context), file=str(file))
    if output is None:
        say(recorded.story())
    elif output.suffix.lower() not in (".html", ".htm"):
        raise UsageError(f"-o writes a web page, so name it like {output.stem}.html.")
    else:
        with bot_progress() as (_, training):
            home = project(context)
            warnings += api.replay_page(
                recorded, output, project=home, force=force, training=training
            )
        say(f"{output}: open it in a browser.")
    print_problems(warnings)
    if verify:
        if divergence := recorded.divergence():
            message = f"Today's rules do not reproduce this game. {divergence}"
            raise InputError([Problem(str(file), None, "replay-diverges", message)])
        own = "cards and script" if recorded.game_data.script else "cards"
        warn(f"Today's rules reproduce this game with its own {own}.")


def odds(
    context: typer.Context,
    game: GameArgument,
    attacker: Annotated[str, typer.Argument(metavar="CS/EP", help="The attacker, as 17/25.")],
    defender: Annotated[str, typer.Argument(metavar="CS/EP", help="The defender.")],
    table: Annotated[
        str | None, typer.Option(metavar="NAME", help="Default: the game's own combat table.")
    ] = None,
    settings: Settings = None,
    as_json: JsonOption = False,
) -> None:
    """Calculate the exact odds of a duel."""
    with json_on_error(as_json):
        chances = api.duel_odds(load(context, game, settings), attacker, defender, table=table)
    if as_json:
        print_json(chances)
        return
    say(f"{attacker} attacks {defender}" + (f" on the {table} table" if table else ""))
    for end, chance in chances.items():
        label = f"{end} wins" if end in ("attacker", "defender") else end.replace("_", " ")
        say(f"  {label.capitalize():<14} {_percent(chance):>8}")


def _percent(chance: float) -> str:
    """Rounding must not turn a slim chance into a certainty."""
    if 0 < chance < 0.0001:
        return "<0.01%"
    return ">99.99%" if 0.9999 < chance < 1 - 1e-12 else f"{chance:.2%}"
