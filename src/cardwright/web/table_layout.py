"""How a game lies on the table: what its script declares, arranged by an optional table.yaml."""

import ast
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from cardwright.cards import Game
from cardwright.cards.fields import field_names
from cardwright.documents import Document, KeyPath, Schema, parse_yaml, read_own_text
from cardwright.drawing.colours import parse_colour
from cardwright.games.loading import load_rules
from cardwright.problems import InputError, Problem, suggest
from cardwright.project import shown
from cardwright.script_loader.generated_code import item_type, shown_fields
from cardwright.script_loader.outline import CARD, GAME, NOBODY, OWNER, SEAT, Field, Outline
from cardwright.script_loader.rules import ScriptRules
from cardwright.script_loader.source import bundled_games

if TYPE_CHECKING:
    from cardwright.script_loader.rules import ScriptRules

FILE = "table.yaml"
_HOLDERS = {"table": GAME, "player": SEAT, "card": CARD}
_OF_A_MOVE = ("card", "target", "player", "rival", "pile", "number", "word", "last", "asking")
_HEAPS = ("discard", "trash", "waste")
_GREEN = "#23443a"


@cache
def _schema() -> Schema:
    return Schema(json.loads(Path(__file__).with_name("table.schema.json").read_bytes()))


def read_layout(game: Game | None, rules: ScriptRules) -> tuple[dict[str, Any], list[Problem]]:
    """As the page takes it, with warnings of names that the script lacks. Raises InputError."""
    document = _document(game)
    given, outline = document.data or {}, rules.outline
    types = {
        name: {each.name: item_type(each) for each in shown_fields(outline, holder)}
        for name, holder in _HOLDERS.items()
    }
    cards, stats = given.get("cards", {}), [each.name for each in outline.of(CARD, "stat")]
    plain = {each.name: each.type for each in shown_fields(outline, CARD)}
    # What a card keeps from the bots stays off the table, since its name starts with _.
    usual_marks = {
        name: _titled(name) + " {value}" * (type_ != "bool")
        for name, type_ in plain.items()
        if type_ in ("int", "bool") and name != "exhausted"
    }
    counters = [*types["player"], *types["table"]]
    layout = {
        "cloth": _cloth(document),
        "step": given.get("step", ""),
        "piles": _piles(outline, given.get("piles")),
        "counters": given.get("counters", {name: _titled(name) for name in counters}),
        "cost": cards.get("cost", "cost"),
        "numbers": cards.get("numbers", {name: name[0].upper() for name in stats}),
        "marks": cards.get("marks", usual_marks),
        "face_down_marks": cards.get("face_down_marks", {}),
        "lies_on": cards.get("lies_on", ["host"]),
        "holds": cards.get("holds", []),
        "side": cards.get("side", ""),
        "turned": cards.get("turned", "exhausted"),
        "face_down": cards.get("face_down", "face-down card"),
        "prompts": {
            key: {"ask": prompt} if isinstance(prompt, str) else prompt
            for key, prompt in given.get("prompts", {}).items()
        },
        "moves": {
            key: [labels] if isinstance(labels, str) else labels
            for key, labels in given.get("moves", {}).items()
        },
        "dice": given.get("dice"),
        "about": {
            name: (ast.get_docstring(outline.functions[name][1]) or "").partition("\n")[0]
            for name in outline.marked("step")
        },
        "types": types,
    }
    return layout, list(_unknown_names(game, document, rules, types)) if game else []


def layout_problems(game: Game) -> list[Problem]:
    """Those of table.yaml."""
    if not game.script or not (game.folder / "table.yaml").exists():
        return []
    try:
        return read_layout(game, cast(ScriptRules, load_rules(game)))[1]
    except InputError as error:
        return list(error.problems)


def _document(game: Game | None) -> Document:
    """A game that plays by a bundled script is laid out as the bundled game is."""
    file = game and game.folder / FILE
    if game and file and file.exists():
        text = read_own_text(game.project, file)
    elif game and (script := bundled_games().get(game.engine or "")):
        text = (file := script.with_name(FILE)).read_text(encoding="utf-8")
    else:
        return Document(FILE, None)
    document, problems = parse_yaml(text, shown(file))
    verdict = _schema().read(document)
    if problems := problems + verdict.problems:
        raise InputError(problems)
    return replace(document, data=verdict.value)


def _cloth(document: Document) -> str:
    try:
        colour = parse_colour((document.data or {}).get("cloth", _GREEN))
    except ValueError as error:
        raise InputError([document.problem(("cloth",), "table", f"cloth: {error}")]) from None
    return "#" + "".join(f"{round(255 * part):02x}" for part in colour[:3])


def _piles(outline: Outline, given: Mapping[str, Any] | None) -> list[dict[str, Any]]:
    """Those that a layout does not list can still be looked through."""
    order = list(given or ())
    looks = []
    for each in sorted(outline.piles, key=lambda pile: [*order, pile.name].index(pile.name)):
        said = (given or {}).get(each.name) or {}
        look = {
            "name": each.name,
            "title": _titled(each.name),
            "shared": each.holder == GAME,
            "closed": each.settings["seen_by"] == NOBODY,
            "show": _usual_show(each) if given is None or each.name in given else "aside",
        }
        looks.append(look | ({"title": said} if isinstance(said, str) else dict(said)))
    return looks


def _usual_show(pile: Field) -> str:
    seen_by = pile.settings["seen_by"]
    if seen_by == NOBODY:
        return "stack"
    if seen_by == OWNER:
        return "hand" if pile.name == "hand" else "row"
    if pile.settings["in_play"]:
        return "row"
    if pile.holder == SEAT or pile.name in _HEAPS:
        return "stack"
    return "column" if pile.name[-1].isdigit() else "row"


def _titled(name: str) -> str:
    return re.sub(r"(?<=\D)(?=\d+$)|_", " ", name).capitalize()


def _unknown_names(
    game: Game, document: Document, rules: ScriptRules, types: Mapping[str, Mapping[str, str]]
) -> Iterator[Problem]:
    given, outline = document.data or {}, rules.outline
    cards, own = given.get("cards", {}), [*types["card"], "host"]
    texts = {*rules.nouns, *rules.verbs, *outline.marked("step")}

    def check(path: KeyPath, name: str, kind: str, known: Iterable[str]) -> Iterator[Problem]:
        if name not in (known := list(known)):
            message = f"The script has no {kind} '{name}', so the table leaves this out."
            yield document.problem(path, "table", message, suggest(name, known), "warning")

    for name in given.get("piles", ()):
        yield from check(("piles", name), name, "pile", (each.name for each in outline.piles))
    for name in given.get("counters", ()):
        yield from check(("counters", name), name, "counter", [*types["player"], *types["table"]])
    if "step" in given:
        yield from check(("step",), given["step"], "field of the table", types["table"])
    numbers = [*field_names(game), *(each.name for each in outline.card_numbers), *texts]
    for name in cards.get("numbers", ()):
        yield from check(("cards", "numbers", name), name, "number", numbers)
    for key in ("marks", "face_down_marks"):
        for name in cards.get(key, ()):
            yield from check(("cards", key, name), name, "field", [*own, *types["table"]])
    for key in ("lies_on", "holds", "side", "turned"):
        names = [cards[key]] if isinstance(cards.get(key), str) else cards.get(key, ())
        for name in names:
            yield from check(("cards", key), name.removeprefix("not "), "field of a card", own)
    for part in ("prompts", "moves"):
        for key, words in given.get(part, {}).items():
            for word in key.split():
                yield from check((part, key), word, "step or verb", texts)
            for name in re.findall(r"\{(\w+)\}", json.dumps(words)):
                yield from check((part, key), name, "field", [*_OF_A_MOVE, *types["table"]])
