"""The commands that play: playtest, rules check, replay and odds."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypedDict

import typer

from cardwright.cli.progress import Tell, bot_progress
from cardwright.cli.shared import (
    ForceOption,
    GameArgument,
    JsonOption,
    json_on_error,
    print_json,
    print_problems,
    project,
    say,
    warn,
)
from cardwright.problems import InputError, Problem, UsageError, counted
from cardwright.project import shown

if TYPE_CHECKING:
    from cardwright.api.reporting import Report
    from cardwright.cards import Game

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


def register(app: typer.Typer) -> None:
    rules = typer.Typer(
        help="Test a game's rules: `rules check`.", no_args_is_help=True, rich_markup_mode=None
    )
    rules.command("check")(rules_check)
    app.add_typer(rules, name="rules")
    for command in (playtest, replay, odds):
        app.command()(command)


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
    from cardwright.api.reporting import playtest_report, report_folder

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
            report = playtest_report(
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
        warn(f"Stopped after {counted(report.games, 'game')}.")
        raise typer.Exit(130)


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
    from cardwright.api.replays import people_report, save_people_report

    own = ("game", "replays", "output", "no_report", "force", "as_json")
    for option in context.command.params:
        if option.name not in own and context.params[option.name or ""] not in (option.default, ()):
            raise UsageError(f"--replays plays no bot games, so leave out {option.opts[-1]}.")
    with json_on_error(as_json):
        loaded = load(context, game, None)
        report = people_report(loaded, folder)
        file = save_people_report(loaded, report, output, force=force) if page else None
    print_problems(report.warnings)
    if as_json:
        print_json(report.to_json())
    else:
        say(str(report))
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
    from cardwright.playtest.rule_checks import check_rules

    with json_on_error(as_json):
        loaded = load(context, game, settings)
        with bot_games(seed, bots, players, jobs, cluster) as options:
            result = check_rules(loaded, decks or (), games=games, only=only, **options)
    if as_json:
        print_json(result.to_json())
    else:
        print_problems(result.problems, as_result=True)
        say(result.summary)
    if not result.ok:
        raise typer.Exit(1)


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
    from cardwright.api.replays import load_replay, replay_warnings

    recorded = load_replay(file)
    warnings = replay_warnings(recorded, project=project(context), file=str(file))
    if output is None:
        say(recorded.story())
    elif output.suffix.lower() not in (".html", ".htm"):
        raise UsageError(f"-o writes a web page, so name it like {output.stem}.html.")
    else:
        from cardwright.api.browser_play import replay_page

        with bot_progress() as (_, training):
            home = project(context)
            warnings += replay_page(recorded, output, project=home, force=force, training=training)
        say(f"{output}: open it in a browser.")
    print_problems(warnings)
    if verify:
        if divergence := recorded.divergence():
            message = f"Today's rules do not reproduce this game. {divergence}"
            raise InputError([Problem(str(file), None, "replay-diverges", message)])
        own = "cards and script" if recorded.box.script else "cards"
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
    from cardwright.api.playing import duel_odds

    with json_on_error(as_json):
        chances = duel_odds(load(context, game, settings), attacker, defender, table=table)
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


def load(context: typer.Context, game: str, settings: list[str] | None) -> "Game":
    from cardwright.games.loading import load_game

    return load_game(game, project=project(context), settings=read_settings(settings or []))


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
