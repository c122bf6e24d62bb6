"""Check everything about a game that can be checked without playing it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from cardwright.cards import Game
from cardwright.cards.translations.translator import RULES
from cardwright.decks import Deck
from cardwright.decks.files import reference_deck_problems, reference_decks, reference_files
from cardwright.games.loading import chart_data, examine_game, script_problems
from cardwright.press.gc_pause import collector_paused
from cardwright.problems import InputError, Problem, has_errors
from cardwright.project import Project, find_project


@dataclass(frozen=True)
class GameReport:
    """`game` is None unless the database itself is free of errors."""

    name: str
    problems: list[Problem]
    game: Game | None = None
    decks: int = 0

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)


def check_game(
    name: str, *, project: Project | Path | str | None = None, lang: str | None = None
) -> GameReport:
    """Schemas, references, reference decks, the script, and all that is printed.

    Sound cards are checked despite the rest. With `lang`, they are checked in that language, and
    each translation that is missing, stale or has other numbers is a warning.
    """

    def proofread(game: Game) -> list[Problem]:
        return print_problems(game) + (game.translator.problems() if game.translator else [])

    report = check_with(find_project(project), name, proofread, lang)
    # A summary, which has no file, would only repeat them.
    listed = [one for one in report.problems if one.file or one.rule not in RULES]
    # A build leaves this out, as no mistake in how a game is played stops its printing.
    if report.game and (game := report.game.untranslated).script:
        from cardwright.web.table_layout import layout_problems

        listed += script_problems(game, playing=False) + layout_problems(game)
    return replace(report, problems=list(dict.fromkeys(listed)))


def check_with(
    project: Project, name: str, proofread: Callable[[Game], list[Problem]], lang: str | None = None
) -> GameReport:
    """`proofread` checks what is printed: a build does that as it draws."""
    findings = examine_game(project, name, lang)
    game = findings.game
    if game is None:
        return GameReport(name, findings.problems)
    whole = None if has_errors(findings.problems) else game
    try:
        printed = proofread(game)
    except InputError as error:
        printed = list(error.problems)
    # The rulebook is not at fault for showing a card that could not be read.
    printed = [problem for problem in printed if whole or problem.rule != "rulebook-card"]
    problems = [*findings.problems, *printed, *reference_deck_problems(game, findings)]
    if whole and whole.has_rules:
        from cardwright.playtest.lab.balance_checks import balance_problems

        problems += balance_problems(whole.untranslated)
    return GameReport(name, list(dict.fromkeys(problems)), whole, len(reference_files(game)))


@collector_paused()
def print_problems(game: Game) -> list[Problem]:
    """Those of the faces, backs and charts in every theme, the settings, kit and rulebook."""
    from cardwright.press.building import Builder
    from cardwright.press.card_sides import CardSides
    from cardwright.press.settings import load_settings

    data, sides = chart_data(game), CardSides(game)
    problems = sides.designer.check(data)
    try:
        settings = load_settings(game.project, game.name)
    except InputError as error:
        problems += error.problems
        settings = load_settings(game.project, None)
    decks: list[Deck] = []
    # The decks have a check of their own.
    with suppress(InputError):
        decks = reference_decks(game)
    if (settings.theme, settings.card_size) != (sides.theme, None):
        sides = CardSides(game, settings.theme, settings.card_size)
    return list(dict.fromkeys([*problems, *Builder(sides, decks, data).proofread(settings)]))
