"""The kits: whole games to start from, whose rules can also be given to a designer's own cards."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardwright.cards import Card, Game, examine, freeze, read_manifest
from cardwright.cards.manifest import Manifest
from cardwright.cards.names import unlike
from cardwright.decks.files import reference_deck_problems, reference_files
from cardwright.documents import parse_yaml, read_bytes, read_own_text
from cardwright.documents.spreadsheets import heading_key
from cardwright.games.loading import examine_game, load_rules
from cardwright.problems import InputError, Problem, UsageError, either, has_errors, suggest
from cardwright.project import Project, shown
from cardwright.project.folders import BUNDLED
from cardwright.starter import first_deck
from cardwright.starter.from_sheet import SheetGame
from cardwright.starter.kit_headings import Fit, Wanted, fit_to_cards, with_roles
from cardwright.starter.new_files import Files, tree, trial_project, write_new
from cardwright.starter.projects import DECK_EXAMPLE, TEMPLATES

KITS = BUNDLED / "kits"
_HEADINGS, _SCRIPT, _RULEBOOK = "headings.yaml", "rules.py", "rulebook.md"
_TABLE = "table.yaml"
_LONGEST_BADGE = 4
# What a kit adds to game.yaml.
_SECTIONS = ("rules", "deck", "balance")


@dataclass
class Addition:
    """`files` are new. `edits` replace files of the game, and keep all that those held."""

    files: Files = field(default_factory=dict)
    edits: dict[str, str] = field(default_factory=dict)
    told: list[str] = field(default_factory=list)
    # The heading to which `edits` give each of these roles.
    roles: dict[str, str] = field(default_factory=dict)


def kit_folder(kit: str) -> Path:
    folders = {file.parent.name: file.parent for file in sorted(KITS.glob("*/game.yaml"))}
    for name, folder in folders.items():
        if heading_key(name) == heading_key(kit):
            return folder
    raise UsageError(f"There is no kit '{kit}'. {suggest(kit, folders)}")


def whole_kit(kit: Path, game: str, look: str | None) -> Files:
    """With its own cards. A `look` takes the place of the kit's faces and backs."""
    home, layouts = f"carddb/{game}", f"layouts/{game}"
    files = {
        name: file
        for name, file in tree(kit, home).items()
        if not name.startswith((f"{home}/layouts/", f"{home}/{_HEADINGS}"))
        and "__pycache__" not in name
    }
    files |= {f"{layouts}/print.yaml": TEMPLATES / "print.yaml"} | tree(kit / "layouts", layouts)
    if look:
        manifest = re.sub(r"(?m)^look: .*\n", "", _text(kit / "game.yaml"))
        files[f"{home}/game.yaml"] = manifest.replace("\ncard_size", f"\nlook: {look}\ncard_size")
        for drawn in ("face", "back"):
            files.pop(f"{layouts}/{drawn}.yaml", None)
    return files


def deck_rules(kit: Path) -> str:
    """The kit's `deck:` section, or "" if its players share the cards."""
    return _sections(kit).get("deck", "")


def kit_addition(kit: Path, manifest: Manifest, wanted: Wanted, *, with_deck: bool) -> Addition:
    """All that gives the kit's rules to a game's own cards. Raises InputError and UsageError."""
    folder = manifest.folder
    home = f"carddb/{folder.name}"
    _refuse_second_rules(manifest)
    fit = fit_to_cards(kit.name, _text(kit / _SCRIPT), _data(kit / _HEADINGS), manifest, wanted)
    added = Addition({f"{home}/{_SCRIPT}": fit.script}, told=fit.told, roles=fit.roles)
    if fit.decisions:
        added.edits[f"{home}/spreadsheet.yaml"] = fit.decisions

    taken = {file.stem.casefold() for file in (folder / "checks").glob("*")}
    for file in sorted((kit / "checks").glob("*.yaml")):
        # A file that is named after a column tests that column.
        if file.stem not in fit.absent:
            text = re.sub(r"(?<=[ {])text:", f"{fit.text}:", _text(file))
            added.files[f"{home}/checks/{unlike(file.stem, taken)}.yaml"] = text

    if not (folder / _TABLE).exists():
        added.files[f"{home}/{_TABLE}"] = _own_badges(_text(kit / _TABLE), fit)

    name = _RULEBOOK
    if (folder / name).exists():
        name = f"{unlike(f'{kit.name}-rules', {one.stem for one in folder.glob('*.md')})}.md"
        added.told.append(f"Your rulebook stays. The rules that the bots play are in {name}.")
    title = str(manifest.document.data["title"])
    added.files[f"{home}/{name}"] = _general_rulebook(_text(kit / _RULEBOOK), title, fit)

    sections = {key: text for key, text in _sections(kit).items() if with_deck or key != "deck"}
    added.edits[f"{home}/game.yaml"] = _with_sections(manifest, sections, fit, added.told)
    return added


def wanted_names(columns: Mapping[str, str], types: Mapping[str, str | Sequence[str]]) -> Wanted:
    words: dict[str, list[str]] = {}
    for name, own in types.items():
        words.setdefault(name.strip().lower(), []).extend([own] if isinstance(own, str) else own)
    return Wanted({name.strip().lower(): own for name, own in columns.items()}, words)


def with_kit(made: SheetGame, game: str, kit: Path, wanted: Wanted) -> tuple[SheetGame, list[str]]:
    """A new game with the kit's rules added, and what the designer should know."""
    own = {name: file for name, file in made.files.items() if name.startswith("carddb/")}
    manifest = f"carddb/{game}/game.yaml"
    own[manifest] = str(own[manifest]).removesuffix(DECK_EXAMPLE)
    with trial_project(own) as trial:
        added = kit_addition(kit, read_manifest(trial, game), wanted, with_deck=True)
    files = {**made.files, **added.files, **added.edits}
    return replace(made, files=files, decided=with_roles(made.decided, added.roles)), added.told


def finish_kit(kit: Path, project: Project, name: str) -> list[str]:
    """Give the game a first deck if it needs one. Returns what the designer should know."""
    findings = examine_game(project, name)
    if (game := findings.game) is None:
        return []
    told, cards = [], {**game.cards, **findings.unfinished}
    if deck_rules(kit) and not reference_files(game):
        deck = first_deck.first_deck(game, cards)
        write_new(project.root, {f"carddb/{name}/decks/{first_deck.FILE}": deck.text})
        told.append(deck.told)
    return told + _sentences_played(game, cards)


def _sentences_played(game: Game, cards: Mapping[str, Card]) -> list[str]:
    by_card = load_rules(game).sentences(cards)
    played = [sentence.played for sentences in by_card.values() for sentence in sentences]
    if not played:
        return []
    if all(played):
        return [f"The bots play every ability on the cards ({len(played):,} of {len(played):,})."]
    noun = "abilities" if played[1:] else "ability"
    return [
        f"The bots play {sum(played):,} of the {len(played):,} {noun} on the cards."
        f" The rest are printed all the same; `cardwright phrases {game.name}` lists wordings"
        " that work."
    ]


def decks_allow(kit: Path, manifest: Manifest) -> bool:
    """Whether the decks that the game has would be legal by the kit's rules."""
    if manifest.engine or manifest.document.data["deck"]["rules"] or not deck_rules(kit):
        return True
    findings = examine(manifest, None)
    if findings.game is None or not reference_files(findings.game):
        return True
    with trial_project({"carddb/kit/game.yaml": kit / "game.yaml"}) as trial:
        rules = read_manifest(trial, "kit").document.data["deck"]["rules"]
    stated = findings.game.manifest
    game = replace(
        findings.game, manifest=freeze({**stated, "deck": {**stated["deck"], "rules": rules}})
    )
    return not has_errors(reference_deck_problems(game, findings))


def _refuse_second_rules(manifest: Manifest) -> None:
    fix = "Nothing was written. To start afresh from the kit, take {} first."
    if manifest.engine:
        message = f"The engine '{manifest.engine}' plays this game already."
        fix = fix.format("`rules:` out of game.yaml")
        raise InputError([manifest.document.problem(("rules", "engine"), "kit", message, fix)])
    for script in (manifest.folder / _SCRIPT, manifest.folder / "rules"):
        if script.exists() or script.is_symlink():
            message = "The game has these rules already, and they are never overwritten."
            fix = fix.format("this out of the game's folder")
            raise InputError([Problem(shown(script), None, "overwrite", message, fix)])


def _general_rulebook(text: str, title: str, fit: Fit) -> str:
    """Without the kit's setting, and without the chapters that show the kit's own cards."""
    chapters = re.split(r"(?m)^(?=## )", text)[1:]
    chapters = [one for one in chapters if "](card:" not in one]
    if words := [
        f"- What these rules call **{name}** is {either(map(_escaped, own))} on the cards.\n"
        for name, own in fit.own_words.items()
        if name != "text"
    ]:
        chapters.insert(0, "".join(["## The words on the cards\n\n", *words, "\n"]))
    return "".join([f"# {_escaped(title)}\n\n", *chapters])


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>{}#&])", r"\\\1", " ".join(text.split()))


def _own_badges(table: str, fit: Fit) -> str:
    """On the table, a number is labelled by the start of its heading."""

    def badge(found: re.Match[str]) -> str:
        heading = fit.own_words.get(found[1], [""])[0]
        short = heading if len(heading) <= _LONGEST_BADGE else heading[: _LONGEST_BADGE - 1]
        return f"{found[1]}: {json.dumps(short, ensure_ascii=False)}" if heading else found[0]

    return re.sub(r"(?m)^  numbers: .*", lambda line: re.sub(r"(\w+): \w+", badge, line[0]), table)


def _sections(kit: Path) -> dict[str, str]:
    """Blank lines part them in the kit's game.yaml, and each comes with its comments."""
    return {
        found[1]: block.strip()
        for block in _text(kit / "game.yaml").split("\n\n")
        if (found := re.search(rf"(?m)^({'|'.join(_SECTIONS)}):", block))
    }


def _with_sections(manifest: Manifest, sections: dict[str, str], fit: Fit, told: list[str]) -> str:
    """game.yaml as it was, and then those of the sections that it lacks."""
    file = manifest.folder / "game.yaml"
    text = read_own_text(manifest.project, file)
    before = parse_yaml(text, "")[0].data
    told += [f"Your own `{key}:` in game.yaml stays." for key in sections if key in before]
    new = "".join(
        f"\n{_fitted(block, fit)}\n" for key, block in sections.items() if key not in before
    )
    whole = text + "\n" * (not text.endswith("\n")) + new
    try:
        after = parse_yaml(whole, "")[0].data
    except InputError:
        after = None
    if not isinstance(after, dict) or after.keys() != {*before, *sections}:
        message = "The kit's lines cannot be added at the end of this file."
        fix = "Nothing was written. Give each key a line of its own, starting at the left edge."
        raise InputError([Problem(shown(file), None, "kit", message, fix)])
    return whole.replace("\n", "\r\n") if b"\r\n" in read_bytes(file) else whole


def _fitted(block: str, fit: Fit) -> str:
    """With the game's own names for fields, and no tunable number that its cards lack."""
    lines = []
    for line in block.splitlines():
        if found := re.search(r"\bfield: (\w+)", line):
            if found[1] not in fit.numbers:
                continue
            line = line.replace(found[0], f"field: {fit.numbers[found[1]]}")
        for option, value in fit.options.items():
            line = re.sub(rf"^( +{option}: )\w+", rf"\g<1>{value}", line)
        lines.append(line)
    return "\n".join(lines)


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def _data(file: Path) -> Any:
    return parse_yaml(_text(file), shown(file))[0].data
