"""The export command."""

from typing import Annotated

import typer

from cardwright import api
from cardwright.cli.options import ForceOption, GameArgument, LangOption, load
from cardwright.cli.output import print_problems, say
from cardwright.cli.printing import AllDecks, CardSize, Decks, Theme, chosen_decks, setting
from cardwright.cli.progress import bot_progress
from cardwright.problems import counted
from cardwright.project import shown

_TARGETS = (
    "web (one file to play in a browser); png; tts (Tabletop Simulator, Screentop);"
    " mpc (MakePlayingCards); tgc (The Game Crafter); drivethru; cockatrice; csv; xlsx."
)


def export(
    context: typer.Context,
    game: GameArgument,
    to: Annotated[str, setting("to", "TARGET", _TARGETS)],
    decks: Decks = None,
    all_decks: AllDecks = False,
    output: Annotated[
        str | None,
        typer.Option("-o", "--output", metavar="DIR", help="Write here, not to output/."),
    ] = None,
    lang: LangOption = None,
    theme: Theme = None,
    card_size: CardSize = None,
    dpi: Annotated[
        int | None,
        setting("dpi", "N", "Pixels to the inch: 300 for png, and 200 for tts and cockatrice."),
    ] = None,
    bleed: Annotated[
        str | None, setting("bleed", "LENGTH", "For png: picture beyond the cut, such as 1/8in.")
    ] = None,
    url: Annotated[
        str | None, setting("url", "URL", "For tts: the web folder that will host the pictures.")
    ] = None,
    icc: Annotated[
        str | None, setting("icc", "FILE", "For drivethru: the press's CMYK profile.")
    ] = None,
    force: ForceOption = False,
) -> None:
    """Write cards for a browser, virtual tabletop, print shop or spreadsheet.

    Each deck is an export of its own.
    """
    from cardwright.export.file_names import named_apart

    loaded = load(context, game, lang=lang)
    print_problems(loaded.warnings)
    for deck in named_apart(chosen_decks(loaded, decks, all_decks)) or (None,):
        with bot_progress("Drew", "picture") as (progress, training):
            exported = api.export_cards(
                loaded,
                to,
                deck=deck,
                output=output,
                theme=theme,
                card_size=card_size,
                dpi=dpi,
                bleed=bleed,
                url=url,
                icc=icc,
                force=force,
                progress=progress,
                training=training,
            )
        print_problems(exported.warnings)
        cards = counted(exported.cards, "card")
        if len(exported.files) == 1:
            say(f"{shown(exported.files[0])}: {cards}.")
        else:
            say(f"{shown(exported.folder)}/: {cards}, in {counted(len(exported.files), 'file')}.")
        if exported.instructions:
            say(exported.instructions)
