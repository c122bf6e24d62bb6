"""Check everything about a game that can be checked without playing it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, cast

from cardwright.cards import Findings, Game
from cardwright.cards.translations.translator import RULES
from cardwright.decks.files import read_reference_deck, reference_files, report_on
from cardwright.games.loading import as_project, examine_game, load_rules, script_problems
from cardwright.problems import InputError, Problem, has_errors
from cardwright.project import Project, shown

if TYPE_CHECKING:
    from cardwright.script_loader.rules import ScriptRules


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
    from cardwright.api.print_checks import print_problems

    def proofread(game: Game) -> list[Problem]:
        return print_problems(game) + (game.translator.problems() if game.translator else [])

    report = check_with(as_project(project), name, proofread, lang)
    # A summary, which has no file, would only repeat them.
    listed = [one for one in report.problems if one.file or one.rule not in RULES]
    # A build leaves this out, as no mistake in how a game is played stops its printing.
    listed += script_problems(report.game.untranslated, playing=False) if report.game else []
    listed += layout_problems(report.game.untranslated) if report.game else []
    return replace(report, problems=list(dict.fromkeys(listed)))


def layout_problems(game: Game) -> list[Problem]:
    """Those of table.yaml."""
    if not game.script or not (game.folder / "table.yaml").exists():
        return []
    from cardwright.web.table_layout import read_layout

    try:
        return read_layout(game, cast("ScriptRules", load_rules(game)))[1]
    except InputError as error:
        return list(error.problems)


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


def reference_deck_problems(game: Game, findings: Findings) -> list[Problem]:
    files = reference_files(game := game.untranslated)
    message, fix = "This is not read as a deck.", "A deck list's name ends in .txt or .cod."
    problems = [
        Problem(shown(file), None, "deck-file", message, fix, "warning")
        for file in sorted((game.folder / "decks").glob("[!.]*"))
        if file not in files and not file.name.startswith("README")
    ]
    if not findings.complete or any(found.rule == "deck-rule" for found in findings.problems):
        return problems
    # A broken card still has its name, so a deck that lists it is not at fault.
    with_broken = replace(game, cards={**game.cards, **findings.unfinished})
    for file in files:
        deck, errors = read_reference_deck(with_broken, file)
        if findings.unfinished.keys() & deck.everything:
            problems += errors
        else:
            problems += report_on(with_broken, deck, errors).problems
    return problems
