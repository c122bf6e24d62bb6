"""Give a kit's rules to a game's own cards, so that bots can play them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cardwright.api.checking import check_game, reference_deck_problems
from cardwright.cards import Card, Game, examine, freeze, read_manifest
from cardwright.cards.manifest import Manifest
from cardwright.decks.files import reference_files
from cardwright.documents import read_own_text
from cardwright.games.loading import as_project, examine_game, load_rules
from cardwright.problems import InputError, Problem, UsageError, has_errors
from cardwright.project import Project, write_atomically
from cardwright.starter import first_deck
from cardwright.starter.copies import Copies
from cardwright.starter.kit_headings import Wanted
from cardwright.starter.kits import deck_rules, kit_addition, kit_folder
from cardwright.starter.writing import trial_project, write_new


@dataclass(frozen=True)
class AddedKit:
    """`played` says how the cards are played. `problems` are what is left to mend."""

    game: str
    kit: str
    played: tuple[str, ...]
    problems: tuple[Problem, ...]


def add_kit(
    game: str,
    kit: str,
    *,
    project: Project | Path | str | None = None,
    columns: Mapping[str, str] = {},
    types: Mapping[str, str | Sequence[str]] = {},
) -> AddedKit:
    """Add a kit's script, scenarios and deck rules to a game that prints already.

    `columns` gives your heading for a column of the kit, as in {"attack": "Power"}, and `types`
    your word or words for one of its types. Whatever it raises, nothing has been changed.
    """
    home, source = as_project(project), kit_folder(kit)
    if home.output.parent != home.root:
        raise UsageError(
            "There is no project here. Go into its folder, or start one with:"
            f" cardwright new DIR --kit {source.name}"
        )
    manifest = read_manifest(home, game)
    if manifest.problems:
        raise InputError(manifest.problems)
    with_deck = _decks_allow(source, manifest)
    added = kit_addition(source, manifest, wanted_names(columns, types), with_deck=with_deck)
    if not with_deck:
        added.told.append("Your decks would break the kit's deck rules, so those are left out.")
    edits = Copies(home, force=False)
    for name, text in added.edits.items():
        edits.put(home.root / name, text.encode())
    write_new(home.root, added.files, then=edits.write)

    told = added.told + finish_kit(source, home, game)
    problems = check_game(game, project=home).problems
    return AddedKit(game, source.name, tuple(told), tuple(dict.fromkeys(problems)))


def wanted_names(columns: Mapping[str, str], types: Mapping[str, str | Sequence[str]]) -> Wanted:
    words: dict[str, list[str]] = {}
    for name, own in types.items():
        words.setdefault(name.strip().lower(), []).extend([own] if isinstance(own, str) else own)
    return Wanted({name.strip().lower(): own for name, own in columns.items()}, words)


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


def follow_cards(project: Project, name: str) -> tuple[list[str], list[Problem]]:
    """After a pull: what became of the first deck, and the game's problems with its decks'."""
    findings = examine_game(project, name)
    game = findings.game
    if game is None or not project.holds(file := game.folder / "decks" / first_deck.FILE):
        return [], findings.problems
    told = []
    if findings.complete and first_deck.is_unedited(text := read_own_text(project, file)):
        deck = first_deck.first_deck(game, {**game.cards, **findings.unfinished})
        if deck.text.split() != text.split():
            write_atomically(file, deck.text.encode())
            told.append(deck.told)
    elif findings.complete:
        told.append(f"You have edited decks/{first_deck.FILE}, so it is left as it is.")
    return told, findings.problems + reference_deck_problems(game, findings)


def _decks_allow(kit: Path, manifest: Manifest) -> bool:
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
