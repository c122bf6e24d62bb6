"""Load a game's cards and its rules."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardwright.cards import Findings, Game, Vocabulary, examine, read_manifest, with_settings
from cardwright.cards.columns import Columns
from cardwright.cards.manifest import Manifest
from cardwright.cards.translations.record import stale_sources
from cardwright.decks import rule_problems
from cardwright.documents import Document, in_order
from cardwright.problems import InputError, Problem, UsageError, has_errors, suggest
from cardwright.project import Project, find_project, shown
from cardwright.script_loader.source import Script, bundled_games, bundled_script, find_script

if TYPE_CHECKING:
    from cardwright.engine.rules import Rules


def load_game(
    name: str,
    *,
    project: Project | Path | str | None = None,
    settings: Mapping[str, Any] = {},
    lang: str | None = None,
) -> Game:
    """The game in carddb/NAME. Raises InputError with every mistake in it.

    `settings` overrides rule options (`hand_limit`) and cards' fields (`CARD-ID.FIELD`).
    With `lang`, its words are in that language. An unknown game or language, or a setting that
    cannot be used, raises UsageError.
    """
    findings = examine_game(find_project(project), name)
    game = findings.game
    if game is None or has_errors(findings.problems):
        raise InputError(findings.problems)
    if not settings:
        return in_language(game, lang)
    return in_language(with_settings(game, settings, vocabulary_of(game)), lang)


def in_language(game: Game, lang: str | None) -> Game:
    """Raises UsageError for an unknown language, and InputError for a file that is broken."""
    if lang is None:
        return game
    from cardwright.cards.translations.games import chosen_language, translated
    from cardwright.cards.translations.translator import Translator

    if (language := chosen_language(game, lang)) is None:
        return game
    stale, damage = stale_sources(game, save=False)
    if damage:
        raise InputError(damage)
    return translated(game, Translator(game.project, game.folder, language, stale))


def untranslated_words(game: Game) -> list[Problem]:
    """Warnings about the layouts' words that have been drawn. The cards' are the game's own."""
    problems = game.translator.summary(layouts=True) if game.translator else []
    if not game.tried_look or game.columns:
        return problems
    fix = f"`cardwright translate {game.name} {game.language} --look {game.tried_look}` lists them."
    return [replace(problem, fix=fix) for problem in problems]


def load_rules(game: Game) -> "Rules":
    """The game's script, or the engine that game.yaml names. Raises InputError for neither."""
    rules = _rules(game.source, game.engine, Script(tuple(game.script.items()), game.script_folder))
    if rules is None:
        message = f"{game.title} has no rules, so its cards can be printed but not played."
        fix = _add_rules(game.name, game.folder)
        raise InputError([game.source.problem((), "engine", message, fix)])
    return rules


def manifest_rules(manifest: Manifest) -> "Rules | None":
    """The rules of a game whose cards have not been read, if it has any. Raises InputError."""
    return _rules(manifest.document, manifest.engine, _script(manifest))


def script_problems(game: Game, *, playing: bool) -> list[Problem]:
    """All that is wrong with the game's script, which this compiles, and with its cards for it."""
    return load_rules(game).problems(game, playing=playing) if game.script else []


def chart_data(game: Game) -> Mapping[str, Any]:
    try:
        return load_rules(game).chart_data(game.options) if game.has_rules else {}
    except UsageError:
        # The script has refused an option, and its own check knows the line.
        if has_errors(problems := script_problems(game.untranslated, playing=False)):
            raise InputError(problems) from None
        raise


def duel_odds(
    game: Game, attacker: str, defender: str, *, table: str | None = None
) -> dict[str, float]:
    """The exact chance of each end of a duel between two fighters, such as "15/25"."""
    return dict(load_rules(game).odds(game.options, attacker, defender, table))


def _rules(manifest: Document, engine: str | None, script: Script) -> "Rules | None":
    if not script.files:
        return _plugin_rules(engine, manifest) if engine else None
    from cardwright.script_loader.rules import script_rules

    return script_rules(script)


def _script(manifest: Manifest) -> Script:
    """Its own, or that of the bundled game which it names as its engine. Raises InputError."""
    script, engine = find_script(manifest.project, manifest.folder), manifest.engine
    if script and engine:
        file = script.files[0][0]
        message = f"This names the engine '{engine}', but the game also has a script, {file}."
        fix = "Remove this line to play by the script, or move the script out of the game's folder."
        raise InputError([manifest.document.problem(("rules", "engine"), "engine", message, fix)])
    return script or bundled_script(engine or "") or Script((), shown(manifest.folder))


def _add_rules(game: str, folder: Path) -> str:
    # Notepad and TextEdit add an ending of their own, which the file manager then hides.
    for ending in ("txt", "rtf"):
        if (folder / f"rules.py.{ending}").exists():
            return f"Its folder has rules.py.{ending}: save that as plain text, named rules.py."
    return (
        f"Start from a kit's with `cardwright kit {game} duel`,"
        " or write a rules.py as docs/scripts.md shows."
    )


def vocabulary_of(game: Game) -> Vocabulary | None:
    return load_rules(game).vocabulary if game.has_rules else None


def game_names(project: Project, name: str | None, lang: str | None = None) -> list[str]:
    """That game, or without a name every game in the project that has the language."""
    if name is not None:
        return [project.game_folder(name).name]
    if not (names := project.games()):
        raise UsageError(f"There is no game in {project.root}: each needs carddb/GAME/game.yaml.")
    # If none has it, the first says what it has.
    return [one for one in names if lang is None or _has_language(project, one, lang)] or names


def _has_language(project: Project, name: str, lang: str) -> bool:
    try:
        examine_game(project, name, lang)
    except UsageError:
        return False
    return True


def examine_game(project: Project, name: str, lang: str | None = None) -> Findings:
    """Mistakes in the game are returned, not raised."""
    try:
        manifest = read_manifest(project, name)
        script = _script(manifest)
        rules = _rules(manifest.document, manifest.engine, script)
        if rules is None and "rules" in manifest.document.data:
            message = "'engine' is missing, and the game has no script, rules.py."
            fix = f"{_add_rules(name, manifest.folder)} An installed engine is named here instead."
            missing = manifest.document.problem(("rules",), "missing-key", message, fix)
            raise InputError([*manifest.problems, missing])
        findings = examine(manifest, rules.vocabulary if rules else None)
        if script.files and findings.game and findings.game.columns:
            script, findings = _by_headings(manifest, script, findings.game.columns, findings)
    except InputError as error:
        return Findings(list(error.problems))
    if findings.game is None:
        return findings
    problems = in_order(findings.problems + rule_problems(findings.game))
    game = replace(findings.game, script=dict(script.files), script_folder=script.folder)
    if not has_errors(problems):
        # Whatever is run, so that a later change of the source is known to be one.
        stale_sources(game, save=True)
    try:
        game = in_language(game, lang)
    except InputError as error:
        problems += error.problems
    except UsageError:
        # The language may well be in a sheet that could not be read.
        if not has_errors(problems):
            raise
    problems += game.warnings[len(findings.game.warnings) :]
    return Findings(problems, game, findings.unfinished, findings.complete)


def _by_headings(
    manifest: Manifest, script: Script, columns: Columns, findings: Findings
) -> tuple[Script, Findings]:
    """The cards are judged again if the script names a column whose field has another name."""
    from cardwright.script_loader.columns import find_headings
    from cardwright.script_loader.rules import script_rules

    if not (headings := find_headings(script_rules(script).outline, columns)):
        return script, findings
    script = script.with_headings(headings)
    return script, examine(manifest, script_rules(script).vocabulary)


@cache
def installed_engines() -> dict[str, Any]:
    """The entry points of the installed plug-ins, by name."""
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group="cardwright.rules")}


def _plugin_rules(engine: str, manifest: Document) -> "Rules":
    """The installed engine of that name. Raises InputError at its line in game.yaml."""
    if engine not in installed_engines():
        message = f"No engine called '{engine}' is installed."
        fix = (
            suggest(engine, [*installed_engines(), *bundled_games()])
            or "Install the package that has it."
        )
        raise InputError([manifest.problem(("rules", "engine"), "engine", message, fix)])
    try:
        rules: Rules = installed_engines()[engine].load()
    except (ImportError, AttributeError) as error:
        message = f"The engine '{engine}' cannot be loaded: {error}."
        problem = manifest.problem(("rules", "engine"), "engine", message, "Install it again.")
        raise InputError([problem]) from error
    return rules
