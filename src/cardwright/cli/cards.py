"""The commands that read the card database: check, cards and deck check."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli.deck_lab import deck_search, deck_stats
from cardwright.cli.shared import (
    EveryGameArgument,
    GameArgument,
    JsonOption,
    LangOption,
    json_on_error,
    print_json,
    print_problems,
    problems_json,
    project,
    say,
    warn,
)
from cardwright.problems import Problem, counted

if TYPE_CHECKING:
    from cardwright.api.checking import GameReport
    from cardwright.cards import Card, Game
    from cardwright.decks.files import DeckReport

# What the list of cards shows in places of their own, or not at all.
_NOT_STATS = {"id", "type", "name", "text", "story", "art", "artist", "back"}


def register(app: typer.Typer) -> None:
    app.command("check")(check)
    app.command("cards", context_settings={"ignore_unknown_options": True})(cards)
    deck = typer.Typer(
        help="Deck lists: `deck check`, `deck stats` and `deck search`.",
        no_args_is_help=True,
        rich_markup_mode=None,
    )
    deck.command("check")(deck_check)
    deck.command("stats")(deck_stats)
    deck.command("search")(deck_search)
    app.add_typer(deck, name="deck")


def check(
    context: typer.Context,
    game: EveryGameArgument = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check a game's cards, faces and reference decks."""
    from cardwright.api.checking import check_game
    from cardwright.games.loading import game_names

    here = project(context)
    problems: list[Problem] = []
    ok = True
    for name in game_names(here, game, lang):
        report = check_game(name, project=here, lang=lang)
        problems += report.problems
        ok = ok and report.ok
        if not as_json:
            print_problems(report.problems, as_result=True)
            say(_game_verdict(report))
    if as_json:
        print_json(problems_json(problems))
    raise typer.Exit(0 if ok else 1)


def cards(
    context: typer.Context,
    game: GameArgument,
    query: Annotated[
        list[str] | None,
        typer.Argument(metavar="QUERY", help="Words, and terms such as type:item or 'price>3'."),
    ] = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """List or search a game's cards."""
    from cardwright.api.listing import card_json, find_cards
    from cardwright.games.loading import load_game

    if unknown := [word for word in query or () if word.startswith("--")]:
        raise typer.BadParameter(f"there is no option {unknown[0]}.")
    with json_on_error(as_json):
        loaded = load_game(game, project=project(context), lang=lang)
    print_problems(loaded.warnings)
    found = find_cards(loaded, " ".join(query or ()))
    if as_json:
        print_json([card_json(card) for card in found])
        return
    for card in found:
        _show_card(card)
    total = counted(len(loaded.cards), "card")
    warn(f"{len(found):,} of {total}." if query else f"{total}.")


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
    from cardwright.decks.files import check_deck
    from cardwright.games.loading import load_game

    with json_on_error(as_json, decks=[]):
        loaded = load_game(game, project=project(context))
    reports = [check_deck(loaded, deck, players=players) for deck in decks]
    if as_json:
        problems = [*loaded.warnings, *(found for one in reports for found in one.problems)]
        print_json(problems_json(problems, decks=[report.to_json() for report in reports]))
    else:
        print_problems(loaded.warnings)
        for report in reports:
            print_problems(report.problems, as_result=True)
            say(_deck_verdict(loaded, report))
    raise typer.Exit(0 if all(report.legal for report in reports) else 1)


def _tally(problems: list[Problem]) -> list[str]:
    counts = Counter(problem.severity for problem in problems if problem.severity != "note")
    return [counted(counts[severity], severity) for severity in sorted(counts)]


def _game_verdict(report: "GameReport") -> str:
    tally = _tally(report.problems)
    if not report.ok or report.game is None:
        return f"{report.name}: {', '.join(tally)}."
    checked = [counted(len(report.game.cards), "card"), counted(report.decks, "deck")]
    return f"{report.name}: {', '.join([*checked, 'no errors', *tally])}."


def _deck_verdict(game: "Game", report: "DeckReport") -> str:
    deck = report.deck
    if not report.legal:
        return f"{deck.name} is not legal: {', '.join(_tally(report.problems))}."
    piles: Counter[str] = Counter()
    for card, copies in deck.held.items():
        piles[game.pile_of(game.cards[card])] += copies
    sizes = ", ".join(f"{copies} {pile}" for pile, copies in piles.items())
    brought = sum(deck.brought.values())
    return f"{deck.name} is legal: {sizes}{f', and {brought} set aside' if brought else ''}."


def _show_card(card: "Card") -> None:
    stats = [
        name
        if value is True
        else f"{name} {card.shown.get(name, value) if card.original else value}"
        for name, value in card.fields.items()
        if name not in _NOT_STATS and value is not False and isinstance(value, str | int | float)
    ]
    say(f"{card.name} [{card.id}]: {', '.join([card.type, *stats])}")
    for paragraph in card.rules_text.splitlines():
        say(f"    {paragraph}")
