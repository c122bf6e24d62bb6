"""The commands about the making of a deck: deck stats and deck search."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli.playing import Bots, Cluster, Jobs, Players, Seed, Settings, bot_games, load
from cardwright.cli.shared import (
    ForceOption,
    GameArgument,
    JsonOption,
    json_on_error,
    print_json,
    print_problems,
    say,
    warn,
)
from cardwright.problems import counted

if TYPE_CHECKING:
    from cardwright.api.deck_statistics import DeckStats

_LONGEST_BAR = 40


def deck_stats(
    context: typer.Context,
    game: GameArgument,
    deck: Annotated[
        str,
        typer.Argument(metavar="DECK", help="A reference deck, a file, or - for standard input."),
    ],
    want: Annotated[
        list[str] | None,
        typer.Option(
            "--want",
            "--card",
            metavar="CARDS",
            help="Such as Shield, '2 Giak', 'Shield or Spear' or '3 character'. May repeat.",
        ),
    ] = None,
    turn: Annotated[int, typer.Option(metavar="N", help="The last turn to show.")] = 5,
    hand: Annotated[
        int | None, typer.Option(metavar="N", help="The opening hand. Default: the game's.")
    ] = None,
    draws: Annotated[
        int | None, typer.Option(metavar="N", help="Cards drawn each turn. Default: the game's.")
    ] = None,
    settings: Settings = None,
    as_json: JsonOption = False,
) -> None:
    """Show a deck's cost curve, and its exact odds of drawing given cards."""
    from cardwright.api import deck_statistics as api
    from cardwright.decks.files import load_deck

    with json_on_error(as_json):
        loaded = load(context, game, settings)
        listed = load_deck(loaded, deck)
    stats = api.deck_stats(loaded, listed, want=want or (), turn=turn, hand=hand, draws=draws)
    print_problems(listed.notes)
    for text in stats.absent:
        warn(f"The cards that {stats.deck} draws from hold no {text}.")
    if as_json:
        print_json(stats.to_json())
    else:
        say(
            "\n".join(
                [
                    f"{stats.deck}: {counted(stats.cards, 'card')} to draw from",
                    *_curve(stats),
                    *_odds(stats),
                ]
            )
        )


def _curve(stats: "DeckStats") -> list[str]:
    from cardwright.playtest.wording import columns

    if not stats.cost:
        return []
    copies = {cost: sum(types.values()) for cost, types in stats.curve.items()}
    scale = min(1, _LONGEST_BAR / max(copies.values()))
    rows = [(f"{cost:g}", str(n), "#" * max(round(n * scale), 1)) for cost, n in copies.items()]
    return [
        "",
        *columns([(stats.cost.capitalize(), "Cards", f"mean {stats.mean_cost:.1f}"), *rows]),
    ]


def _odds(stats: "DeckStats") -> list[str]:
    from cardwright.playtest.wording import columns

    def percent(chance: float) -> str:
        """Only what is certain is shown as certain."""
        return f"{chance if chance in (0, 1) else min(max(chance, 0.001), 0.999):.1%}"

    rows = [["", "Hand", *(f"Turn {turn}" for turn in range(1, len(stats.seen))), ""]]
    rows.append(["Cards seen", *map(str, stats.seen), ""])
    rows += [[want, *map(percent, chances), ""] for want, chances in stats.odds.items()]
    drawing = f"{counted(stats.hand, 'card')} in the opening hand and {stats.draws} more each turn"
    return ["", f"The chance of having drawn it, with {drawing}:", *columns(rows)]


def deck_search(
    context: typer.Context,
    game: GameArgument,
    decks: Annotated[
        list[str] | None,
        typer.Argument(metavar="DECK", help="The decks to beat. Default: every reference deck."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="FILE", help="Write the deck list there."),
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LINE",
            help="A line that the list must have: '2 Shield', 'Quest: X'. May repeat.",
        ),
    ] = None,
    rounds: Annotated[
        int,
        typer.Option(metavar="N", help="Search again, with each winner among the decks to beat."),
    ] = 1,
    games: Annotated[int, typer.Option(metavar="N", help="The games of each round.")] = 100_000,
    seed: Seed = 1,
    bots: Bots = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    players: Players = None,
    settings: Settings = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Search for the legal deck that beats the reference decks most often."""
    from cardwright.api.deck_search import refuse_loss, save_deck, search_deck

    with json_on_error(as_json):
        loaded = load(context, game, settings)
        if output:
            refuse_loss(output, force=force)
        with bot_games(seed, bots, players, jobs, cluster) as options:
            found = search_deck(
                loaded, decks or (), keep=keep or (), rounds=rounds, games=games, **options
            )
    print_problems(found.warnings)
    if as_json:
        print_json(found.to_json())
    else:
        # The list is shown in any case, so that a file which cannot be written loses nothing.
        say(f"{found}\n\n{found.text.rstrip()}")
    if output and found.share:
        save_deck(found, output, force=force)
        warn(f"The deck list is in {output}.")
    if found.interrupted:
        warn(f"Stopped after {counted(found.games, 'game')}.")
        raise typer.Exit(130)
