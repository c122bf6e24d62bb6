"""The commands that read the card database: check and cards."""

from typing import TYPE_CHECKING, Annotated

import typer

from cardwright import api
from cardwright.cli.options import (
    EveryGameArgument,
    GameArgument,
    JsonOption,
    LangOption,
    load,
    project,
)
from cardwright.cli.output import (
    json_on_error,
    print_json,
    print_problems,
    problems_json,
    say,
    tally,
    warn,
)
from cardwright.problems import Problem, counted

if TYPE_CHECKING:
    from cardwright.api.checking import GameReport
    from cardwright.cards import Card

# What the list of cards shows in places of their own, or not at all.
_NOT_STATS = {"id", "type", "name", "text", "story", "art", "artist", "back"}


def check(
    context: typer.Context,
    game: EveryGameArgument = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check a game's cards, faces and reference decks."""
    from cardwright.games.loading import game_names

    here = project(context)
    problems: list[Problem] = []
    ok = True
    for name in game_names(here, game, lang):
        report = api.check_game(name, project=here, lang=lang)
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
    from cardwright.cards import thaw

    if unknown := [word for word in query or () if word.startswith("--")]:
        raise typer.BadParameter(f"there is no option {unknown[0]}.")
    with json_on_error(as_json):
        loaded = load(context, game, lang=lang)
    print_problems(loaded.warnings)
    found = api.find_cards(loaded, " ".join(query or ()))
    if as_json:
        print_json([{"id": c.id, **thaw(c.fields), "rules_text": c.rules_text} for c in found])
        return
    for card in found:
        _show_card(card)
    total = counted(len(loaded.cards), "card")
    warn(f"{len(found):,} of {total}." if query else f"{total}.")


def _game_verdict(report: "GameReport") -> str:
    found = tally(report.problems)
    if not report.ok or report.game is None:
        return f"{report.name}: {', '.join(found)}."
    checked = [counted(len(report.game.cards), "card"), counted(report.decks, "deck")]
    return f"{report.name}: {', '.join([*checked, 'no errors', *found])}."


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
