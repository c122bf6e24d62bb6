"""The public Python functions, one for each job. docs/python.md describes them.

Each is imported when it is first used, so that a command loads only the rooms that it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardwright.api.building import build_game as build_game
    from cardwright.api.checking import check_game as check_game
    from cardwright.api.comparing import compare as compare
    from cardwright.api.exporting import export_cards as export_cards
    from cardwright.api.printing import print_calibration as print_calibration
    from cardwright.api.printing import print_cards as print_cards
    from cardwright.api.printing import print_charts as print_charts
    from cardwright.api.printing import print_looks as print_looks
    from cardwright.api.releases import list_changes as list_changes
    from cardwright.api.releases import make_release as make_release
    from cardwright.api.reporting import playtest_report as playtest_report
    from cardwright.api.reporting import save_ratings as save_ratings
    from cardwright.api.starting import add_kit as add_kit
    from cardwright.api.starting import new_project as new_project
    from cardwright.api.translating import translate_game as translate_game
    from cardwright.api.tuning import apply_tuning as apply_tuning
    from cardwright.api.tuning import tune as tune
    from cardwright.artwork.icon_search import find_icons as find_icons
    from cardwright.cards.search import find_cards as find_cards
    from cardwright.decks.files import check_deck as check_deck
    from cardwright.decks.files import load_deck as load_deck
    from cardwright.decks.files import reference_decks as reference_decks
    from cardwright.decks.statistics import deck_stats as deck_stats
    from cardwright.games.loading import duel_odds as duel_odds
    from cardwright.games.loading import load_game as load_game
    from cardwright.games.phrases import list_phrases as list_phrases
    from cardwright.games.phrases import read_text as read_text
    from cardwright.playtest.lab.best_deck import save_deck as save_deck
    from cardwright.playtest.lab.best_deck import search_deck as search_deck
    from cardwright.playtest.lab.people import people_report as people_report
    from cardwright.playtest.lab.rating.rate import rate as rate
    from cardwright.playtest.matchup_games import playtest as playtest
    from cardwright.playtest.replay_file import load_replay as load_replay
    from cardwright.playtest.rule_checks import check_rules as check_rules
    from cardwright.playtest.trainer import train as train
    from cardwright.press.contact_sheet import print_icons as print_icons
    from cardwright.problems import InputError as InputError
    from cardwright.problems import Problem as Problem
    from cardwright.problems import UsageError as UsageError
    from cardwright.starter.columns import list_columns as list_columns
    from cardwright.starter.faces import write_face as write_face
    from cardwright.starter.pull import pull as pull
    from cardwright.starter.upgrade import upgrade_game as upgrade_game
    from cardwright.web.games import replay_page as replay_page

_HOMES = {
    "api.building": ("build_game",),
    "api.checking": ("check_game",),
    "api.comparing": ("compare",),
    "api.exporting": ("export_cards",),
    "api.printing": ("print_calibration", "print_cards", "print_charts", "print_looks"),
    "api.releases": ("list_changes", "make_release"),
    "api.reporting": ("playtest_report", "save_ratings"),
    "api.starting": ("add_kit", "new_project"),
    "api.translating": ("translate_game",),
    "api.tuning": ("apply_tuning", "tune"),
    "artwork.icon_search": ("find_icons",),
    "cards.search": ("find_cards",),
    "decks.files": ("check_deck", "load_deck", "reference_decks"),
    "decks.statistics": ("deck_stats",),
    "games.loading": ("duel_odds", "load_game"),
    "games.phrases": ("list_phrases", "read_text"),
    "playtest.lab.best_deck": ("save_deck", "search_deck"),
    "playtest.lab.people": ("people_report",),
    "playtest.lab.rating.rate": ("rate",),
    "playtest.matchup_games": ("playtest",),
    "playtest.replay_file": ("load_replay",),
    "playtest.rule_checks": ("check_rules",),
    "playtest.trainer": ("train",),
    "press.contact_sheet": ("print_icons",),
    "problems": ("InputError", "Problem", "UsageError"),
    "starter.columns": ("list_columns",),
    "starter.faces": ("write_face",),
    "starter.pull": ("pull",),
    "starter.upgrade": ("upgrade_game",),
    "web.games": ("replay_page",),
}

__all__ = [name for names in _HOMES.values() for name in names]


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"cardwright.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
