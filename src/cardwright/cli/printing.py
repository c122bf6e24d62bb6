"""The commands for paper: build, print, looks, charts, calibrate, release and changes."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardwright import api
from cardwright.cli.options import (
    EveryGameArgument,
    ForceOption,
    GameArgument,
    JsonOption,
    LangOption,
    load,
    project,
)
from cardwright.cli.output import json_on_error, print_problems, print_result, say, warn
from cardwright.problems import InputError, UsageError, counted
from cardwright.project import shown

if TYPE_CHECKING:
    from cardwright.api.building import Built
    from cardwright.api.printing import Printed
    from cardwright.cards import Game
    from cardwright.decks import Deck

# A reprint of more faces than this is not listed card by card.
_LISTED = 30
_NAMED = 8


def setting(flag: str, metavar: str, help_text: str) -> Any:
    return typer.Option(f"--{flag}", metavar=metavar, help=help_text, show_default=False)


Paper = Annotated[
    str | None,
    setting("paper", "PAPER", "a4, letter, a3, a5, legal, tabloid, or a size such as 200x250mm."),
]
Mode = Annotated[
    str | None, setting("mode", "fronts|duplex|gutterfold", "How to print the backs, if at all.")
]
Flip = Annotated[
    str | None, setting("flip", "long|short", "The edge that the printer turns a sheet on.")
]
Theme = Annotated[str | None, setting("theme", "THEME", "colour, low-ink, or one of your own.")]
Look = Annotated[
    str | None, setting("look", "LOOK", "Such as fantasy or modern. `looks` shows them all.")
]
CardSize = Annotated[
    str | None,
    setting("card-size", "SIZE", "poker, 63x88, bridge, tarot, mini, japanese, or 70x100mm."),
]
Bleed = Annotated[
    str | None, setting("bleed", "LENGTH", "Picture beyond each cut, such as 2mm or 1/8in.")
]
Gap = Annotated[str | None, setting("gap", "LENGTH", "Blank paper between cards.")]
Margin = Annotated[
    str | None,
    setting("margin", "LENGTH", "What the printer cannot reach: 5mm, or sides and ends: 4mm,12mm."),
]
Orientation = Annotated[
    str | None, setting("orientation", "auto|portrait|landscape", "Auto fits the most cards.")
]
BackOffset = Annotated[
    str | None,
    setting("back-offset", "X,Y", "Move duplex backs right and down, such as 1.5mm,-2mm."),
]
Gutter = Annotated[
    str | None, setting("gutter", "LENGTH", "Between fronts and backs in a gutterfold.")
]
Decks = Annotated[
    list[str] | None,
    setting("deck", "DECK", "Only what this deck needs: a name or a file. May be repeated."),
]
AllDecks = Annotated[bool, typer.Option("--all-decks", help="The same, for every reference deck.")]
Output = Annotated[
    str | None, typer.Option("-o", "--output", metavar="FILE", help="Write here, not to output/.")
]


def build(
    context: typer.Context,
    game: EveryGameArgument = None,
    lang: LangOption = None,
    paper: Paper = None,
    mode: Mode = None,
    theme: Theme = None,
    force: ForceOption = False,
) -> None:
    """Check a game, then write everything a table needs to output/."""
    from cardwright.games.loading import game_names

    home, failed = project(context), False
    for name in game_names(home, game, lang):
        try:
            settings = _given(paper=paper, mode=mode, theme=theme)
            built = api.build_game(name, project=home, lang=lang, settings=settings, force=force)
        except InputError as error:
            print_problems(error.problems)
            warn(f"Nothing was built for {name}.")
            failed = True
        else:
            print_problems(built.warnings)
            _show_build(name, built)
    if failed:
        raise typer.Exit(1)


def print_(
    context: typer.Context,
    game: GameArgument,
    decks: Decks = None,
    all_decks: AllDecks = False,
    types: Annotated[
        list[str] | None, setting("type", "TYPE", "Only cards of this type. May be repeated.")
    ] = None,
    query: Annotated[
        str, setting("query", "QUERY", "Only the cards that `cards` finds for this.")
    ] = "",
    since: Annotated[
        str | None, setting("since", "RELEASE", "Only what must be reprinted since that release.")
    ] = None,
    blanks: Annotated[
        int | None, setting("blanks", "N", "Only blank cards to write on: N of each type.")
    ] = None,
    lang: LangOption = None,
    look: Look = None,
    paper: Paper = None,
    mode: Mode = None,
    flip: Flip = None,
    theme: Theme = None,
    card_size: CardSize = None,
    bleed: Bleed = None,
    gap: Gap = None,
    margin: Margin = None,
    orientation: Orientation = None,
    back_offset: BackOffset = None,
    gutter: Gutter = None,
    output: Output = None,
    force: ForceOption = False,
) -> None:
    """Write sheets of cards to cut out.

    An option that is left out comes from layouts/GAME/print.yaml, or else is: fronts only, on A4,
    in colour, with no bleed or gap.
    """
    from cardwright.api.printing import print_blanks

    if blanks is not None and (decks or all_decks or query or since is not None):
        raise UsageError(
            "--blanks prints no real cards, so it takes no --deck, --query or --since."
        )
    loaded = load(context, game, lang=lang)
    kinds = [kind.strip() for given in types or () for kind in given.split(",")]
    settings = _given(
        paper=_one_paper(paper),
        mode=mode,
        flip=flip,
        theme=theme,
        card_size=card_size,
        bleed=bleed,
        gap=gap,
        margin=margin,
        orientation=orientation,
        back_offset=back_offset,
        gutter=gutter,
    )
    if blanks is not None:
        write = partial(print_blanks, copies=blanks)
    else:
        chosen = chosen_decks(loaded, decks, all_decks)
        write = partial(api.print_cards, deck=chosen, query=query, since=since)
    printed = write(loaded, types=kinds, look=look, settings=settings, output=output, force=force)
    _show(printed)
    if printed.file is None:
        say(f"Nothing to reprint: no card has changed since {since}. No PDF was written.")
    elif since is not None and len(printed.cards) <= _LISTED:
        for card, copies in printed.cards.items():
            say(f"  {copies} {loaded.cards[card].name}")


def looks(
    context: typer.Context,
    game: GameArgument,
    lang: LangOption = None,
    paper: Paper = None,
    output: Output = None,
    force: ForceOption = False,
) -> None:
    """Write one PDF that shows your own cards in each look."""
    loaded = load(context, game, lang=lang)
    settings = _given(paper=_one_paper(paper))
    _show(api.print_looks(loaded, settings=settings, output=output, force=force))
    say(f"To choose one, put `look: NAME` in carddb/{game}/game.yaml.")


def charts(
    context: typer.Context,
    game: GameArgument,
    lang: LangOption = None,
    paper: Paper = None,
    theme: Theme = None,
    margin: Margin = None,
    output: Output = None,
    force: ForceOption = False,
) -> None:
    """Write a game's combat, action and reference charts."""
    settings = _given(paper=_one_paper(paper), theme=theme, margin=margin)
    loaded = load(context, game, lang=lang)
    _show(api.print_charts(loaded, settings=settings, output=output, force=force))


def calibrate(
    context: typer.Context,
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="Follow this game's print settings.")
    ] = None,
    paper: Paper = None,
    flip: Flip = None,
    orientation: Orientation = None,
    margin: Margin = None,
    back_offset: BackOffset = None,
    output: Output = None,
    force: ForceOption = False,
) -> None:
    """Write a sheet from which to read your printer's back offset."""
    home = project(context)
    settings = _given(
        paper=_one_paper(paper),
        flip=flip,
        orientation=orientation,
        margin=margin,
        back_offset=back_offset,
    )
    loaded = None if game is None else api.load_game(game, project=home)
    _show(
        api.print_calibration(loaded, project=home, settings=settings, output=output, force=force)
    )


def release(
    context: typer.Context,
    game: GameArgument,
    name: Annotated[str, typer.Argument(metavar="NAME", help="Such as beta-1.")],
) -> None:
    """Record the set as it stands, to list and reprint later changes."""
    loaded = load(context, game)
    file = api.make_release(loaded, name)
    say(f"Recorded {counted(len(loaded.cards), 'card')} as {name}, in {shown(file)}")
    say(f"Later, `changes` and `print` take --since {file.stem}.")


def changes(
    context: typer.Context,
    game: GameArgument,
    since: Annotated[str, setting("since", "RELEASE", "The release to compare with.")],
    as_json: JsonOption = False,
) -> None:
    """List what differs from a release, as text to post to testers."""
    with json_on_error(as_json):
        found = api.list_changes(load(context, game), since=since)
    print_result(found, as_json)


def chosen_decks(game: "Game", named: list[str] | None, every: bool) -> list["Deck"]:
    decks = api.reference_decks(game) if every else []
    if every and not decks:
        raise UsageError(f"{game.name} has no reference decks in carddb/{game.name}/decks/.")
    return [*decks, *(api.load_deck(game, name) for name in named or ())]


def _one_paper(paper: str | None) -> str | None:
    if paper and "," in paper:
        raise UsageError("This writes one PDF, so --paper takes one size. `build` takes several.")
    return paper


def _given(**settings: str | None) -> Mapping[str, str]:
    return {name: value for name, value in settings.items() if value is not None}


def _show(printed: "Printed") -> None:
    print_problems(printed.warnings)
    if printed.file:
        cards = f"{counted(sum(printed.cards.values()), 'card')} on " if printed.cards else ""
        say(f"Wrote {shown(printed.file)}: {cards}{counted(printed.pages, 'page')}.")
    if printed.instructions:
        say(printed.instructions)


def _show_build(game: str, built: "Built") -> None:
    if not built.files:
        say(f"{built.title} has nothing to print yet.")
        return
    folders = list(dict.fromkeys(file.path.parent for file in built.files))
    files = [file for file in built.files if file.path.parent == folders[0]]
    say(f"{built.title} is ready to print, in {shown(folders[0])}/")
    width = max(len(file.path.name) for file in files)
    for file in files:
        say(f"  {file.path.name:<{width}}  {counted(file.pages, 'page'):>8}  {file.about}")
    for folder in folders[1:]:
        say(f"The same for {folder.name.capitalize()} paper is in {shown(folder)}/")
    if names := built.cards_in_no_deck:
        more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
        say(
            f"In no deck, and so in none of these files: {', '.join(names[:_NAMED])}{more}."
            f" `cardwright print {game}` prints every card."
        )
    decks = [file.path.name for file in files if file.kind == files[0].kind]
    ending = "".join(decks[0].rpartition(files[0].kind)[1:])
    first = decks[0] if len(decks) == 1 else f"one -{ending} for each player"
    first += "".join(f", and {file.path.name}" for file in files[1:] if file.kind == "charts")
    say(f"Print first: {first}. Choose actual size (100%), never fit to page.")
