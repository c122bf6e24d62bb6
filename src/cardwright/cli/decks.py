"""The commands about deck lists: deck check, deck stats and deck search."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright import api
from cardwright.cli.options import (
    Bots,
    Cluster,
    ForceOption,
    GameArgument,
    Jobs,
    JsonOption,
    Players,
    Seed,
    Settings,
    bot_games,
    load,
)
from cardwright.cli.output import (
    json_on_error,
    print_json,
    print_problems,
    print_result,
    problems_json,
    say,
    stop,
    tally,
    warn,
)
from cardwright.problems import counted

if TYPE_CHECKING:
    from cardwright.cards import Game
    from cardwright.decks.files import DeckReport
    from cardwright.decks.statistics import DeckStats

_LONGEST_BAR = 40


def deck_check(
    context: typer.Context,
    game: GameArgument,
    decks: Annotated[
        list[str],
        typer.Argument(metavar="DECK", help="A reference deck, a file, or - for standard input."),
    ],
    players: Annotated[
        int, typer.Option(min=1, metavar="P", help="For rules that depend on it.")
    ] = 2,
    as_json: JsonOption = False,
) -> None:
    """Say whether decks are legal, and name each rule that they break."""
    with json_on_error(as_json, decks=[]):
        loaded = load(context, game)
    reports = [api.check_deck(loaded, deck, players=players) for deck in decks]
    if as_json:
        problems = [*loaded.warnings, *(found for one in reports for found in one.problems)]
        print_json(problems_json(problems, decks=[report.to_json() for report in reports]))
    else:
        print_problems(loaded.warnings)
        for report in reports:
            print_problems(report.problems, as_result=True)
            say(_deck_verdict(loaded, report))
    raise typer.Exit(0 if all(report.legal for report in reports) else 1)


def _deck_verdict(game: "Game", report: "DeckReport") -> str:
    deck = report.deck
    if not report.legal:
        return f"{deck.name} is not legal: {', '.join(tally(report.problems))}."
    piles: Counter[str] = Counter()
    for card, copies in deck.held.items():
        piles[game.pile_of(game.cards[card])] += copies
    sizes = ", ".join(f"{copies} {pile}" for pile, copies in piles.items())
    brought = sum(deck.brought.values())
    return f"{deck.name} is legal: {sizes}{f', and {brought} set aside' if brought else ''}."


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
    with json_on_error(as_json):
        loaded = load(context, game, settings)
        listed = api.load_deck(loaded, deck)
    stats = api.deck_stats(loaded, listed, want=want or (), turn=turn, hand=hand, draws=draws)
    print_problems(listed.notes)
    for text in stats.absent:
        warn(f"The cards that {stats.deck} draws from hold no {text}.")
    title = f"{stats.deck}: {counted(stats.cards, 'card')} to draw from"
    print_result(stats, as_json, "\n".join([title, *_curve(stats), *_odds(stats)]))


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
    from cardwright.playtest.lab.best_deck import refuse_loss

    with json_on_error(as_json):
        loaded = load(context, game, settings)
        if output:
            refuse_loss(output, force=force)
        with bot_games(seed, bots, players, jobs, cluster) as options:
            found = api.search_deck(
                loaded, decks or (), keep=keep or (), rounds=rounds, games=games, **options
            )
    print_problems(found.warnings)
    # The list is shown in any case, so that a file which cannot be written loses nothing.
    print_result(found, as_json, f"{found}\n\n{found.text.rstrip()}")
    if output and found.share:
        api.save_deck(found, output, force=force)
        warn(f"The deck list is in {output}.")
    if found.interrupted:
        stop(found.games)
