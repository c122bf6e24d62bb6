"""Whether every card, and all else that is printed, can be drawn."""

from contextlib import suppress

from cardwright.api.printing import chart_data
from cardwright.cards.game import Game
from cardwright.decks import Deck
from cardwright.decks.files import reference_decks
from cardwright.press.gc_pause import collector_paused
from cardwright.problems import InputError, Problem


@collector_paused()
def print_problems(game: Game) -> list[Problem]:
    """Those of the faces, backs and charts in every theme, the settings, kit and rulebook."""
    from cardwright.press.building import Builder
    from cardwright.press.card_sides import CardSides
    from cardwright.press.settings import load_settings

    data, shop = chart_data(game), CardSides(game)
    problems = shop.designer.check(data)
    try:
        settings = load_settings(game.project, game.name)
    except InputError as error:
        problems += error.problems
        settings = load_settings(game.project, None)
    decks: list[Deck] = []
    # The decks have a check of their own.
    with suppress(InputError):
        decks = reference_decks(game)
    if (settings.theme, settings.card_size) != (shop.theme, None):
        shop = CardSides(game, settings.theme, settings.card_size)
    return list(dict.fromkeys([*problems, *Builder(shop, decks, data).proofread(settings)]))
