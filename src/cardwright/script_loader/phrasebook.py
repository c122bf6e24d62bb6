"""The phrases that a script has: the standard ones that suit it, and its own."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from cardwright.compiler.source import Module
from cardwright.problems import InputError, Problem, either, suggest
from cardwright.script_loader.features import Features
from cardwright.script_loader.literals import Mistake, arguments, literal
from cardwright.script_loader.modules import called, declared, library
from cardwright.script_loader.outline import MOST_PROBLEMS, SEAT, Outline
from cardwright.sentences.grammar import LEAF_KINDS, Phrase
from cardwright.sentences.patterns import PatternError, parse_pattern, required_slots, slots_of

_DECORATORS = {
    "effect": "Effect",
    "condition": "Condition",
    "count": "Amount",
    "adjective": "Adjective",
}
PHRASE_DECORATORS = (*_DECORATORS, "phrase")
# All the decorators that Cardwright reads.
MARKS = ("step", "invariant", "bot", "strategy", *PHRASE_DECORATORS)
# The kind that fills a slot of a plain type: where nothing may be chosen, and where it may.
_PLAIN = {
    "int": ("Amount", "Amount"),
    "bool": ("Condition", "Condition"),
    "list[Card]": ("Group", "Cards"),
    "list[Seat]": ("Who", "Players"),
}
_MOMENT_SLOTS = {"card": "Subject", "player": "Who", "other": "Subject"}
MOST_PHRASES = 2_000


@dataclass(frozen=True)
class Parameter:
    """Of a phrase's function. One that is no slot has no `kind`."""

    name: str
    type: str
    kind: str = ""
    default: str = ""


@dataclass(frozen=True)
class Entry:
    """A phrase with its function, or with the number of its moment."""

    phrase: Phrase
    module: Module
    line: int
    parameters: tuple[Parameter, ...] = ()
    needs: tuple[str, ...] = ()
    moment: int = 0


@dataclass(frozen=True)
class Wording:
    new: str
    means: str
    module: Module
    line: int


@dataclass
class Phrasebook:
    """An entry's number in the module is its place, from 1."""

    entries: list[Entry] = field(default_factory=list)
    wordings: list[Wording] = field(default_factory=list)
    synonyms: list[tuple[str, str]] = field(default_factory=list)
    # The number of each moment, by its module and name.
    moments: dict[tuple[str, str], int] = field(default_factory=dict)


@cache
def dispatchers() -> dict[str, ast.FunctionDef]:
    """By kind, the function that gives a phrase of that kind its meaning."""
    tree = next(each.tree for each in library(False) if each.name.endswith(".kinds"))
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    return {ast.unparse(node.args.args[0].annotation or node): node for node in functions}


def may_choose(kind: str) -> bool:
    kinds = list(dispatchers())
    return kinds.index(kind) >= kinds.index("Token")


@cache
def standard_phrases(with_phrases: bool) -> Phrasebook:
    book = Phrasebook()
    for module in library(with_phrases):
        for node in module.tree.body:
            _read(book, module, node, {}, {})
    return book


def read_phrasebook(outline: Outline, features: Features) -> Phrasebook:
    """Raises InputError."""
    standard = standard_phrases(bool(outline.sentences))
    book = Phrasebook([], [*standard.wordings], [*standard.synonyms], dict(standard.moments))
    if outline.sentences:
        book.entries += _suitable(standard.entries, features)
    problems: list[Problem] = []
    for module in outline.modules:
        for node in module.tree.body:
            try:
                _read(book, module, node, outline.constants, outline.classes)
            except Mistake as mistake:
                problems.append(mistake.problem)
            if len(problems) >= MOST_PROBLEMS:
                raise InputError(problems)
    own: list[Entry | Wording] = [*book.entries, *book.wordings]
    own = [each for each in own if not each.module.library]
    if own and not outline.sentences:
        message = "The script has phrases, but does not say where its cards' sentences are."
        fix = 'Add the line SENTENCES = "text".'
        problems.append(Mistake(own[0].module, own[0].line, message, fix).problem)
    if len(own) + len(book.synonyms) > MOST_PHRASES:
        message = f"A script may have {MOST_PHRASES:,} phrases and wordings at most."
        problems.append(Mistake(outline.modules[0], 1, message).problem)
    if problems:
        raise InputError(problems[:MOST_PROBLEMS])
    # A script's phrase takes the place of a standard one of the same name.
    book.entries = list({entry.phrase.name: entry for entry in book.entries}.values())
    return book


def _suitable(entries: list[Entry], features: Features) -> Iterator[Entry]:
    keys = {
        entry.phrase.name: key
        for entry in entries
        if not entry.moment and features.meets(entry.needs)
        if not features.lacks(key := (entry.module.name, entry.phrase.name))
    }
    announced = features.done | features.announced(features.reach(keys.values()))
    for entry in entries:
        name = entry.phrase.name
        if entry.moment:
            if name.upper() in announced and features.meets(entry.needs):
                yield entry
        elif name in keys and features.routines[keys[name]].reads <= announced:
            yield entry


def _read(
    book: Phrasebook,
    module: Module,
    node: ast.stmt,
    constants: dict[str, Any],
    classes: dict[str, str],
) -> None:
    name, value = declared(node)
    if isinstance(node, ast.FunctionDef):
        calls = [each for each in node.decorator_list if called(each) in PHRASE_DECORATORS]
        for bare in node.decorator_list:
            if isinstance(bare, ast.Name) and bare.id in PHRASE_DECORATORS:
                fix = f'Write @{bare.id}("the words, with {{slots}}").'
                raise Mistake(module, bare.lineno, "A phrase needs its wording.", fix)
        if calls[1:]:
            fix = "List all its wordings in one, with commas between them."
            raise Mistake(module, node.lineno, "A function can be only one phrase.", fix)
        if calls and isinstance(calls[0], ast.Call):
            book.entries.append(_entry(module, node, calls[0], constants, classes))
    elif not isinstance(value, ast.Call):
        return
    elif called(value) == "moment":
        if not name:
            fix = 'Write a line such as SOLD = moment("{card} is sold").'
            raise Mistake(module, node.lineno, "A moment needs a name.", fix)
        book.moments[module.name, name] = len(book.moments) + 1
        book.entries.append(_moment(module, name, value, constants, len(book.moments)))
    elif called(value) == "wording":
        texts, named = arguments(module, value, constants, str, new="", means="")
        texts += [text for text in named.values() if text]
        if len(texts) != 2:
            fix = 'Write wording("Ziehe 2 Karten", "Draw 2 cards").'
            raise Mistake(module, node.lineno, "`wording` takes new words and their meaning.", fix)
        book.wordings.append(Wording(texts[0], texts[1], module, node.lineno))
    elif called(value) == "synonyms":
        texts, _ = arguments(module, value, constants, str)
        if len(texts) < 2 or not all(map(str.strip, texts[1:])):
            message, fix = "`synonyms` takes two words or more.", 'Write synonyms("gold", "coin").'
            raise Mistake(module, node.lineno, message, fix)
        book.synonyms += [(other, texts[0]) for other in texts[1:]]


def _phrase(
    module: Module,
    line: int,
    name: str,
    kind: str,
    texts: list[str],
    slots: dict[str, str],
    named: dict[str, Any],
) -> Phrase:
    if not texts:
        raise Mistake(module, line, "A phrase needs its wording.", "Put it in quotation marks.")
    try:
        patterns = tuple(parse_pattern(text if module.library else _plain(text)) for text in texts)
    except PatternError as error:
        fix = "Write words, {slots}, (this|or that) and [what may be left out]."
        raise Mistake(module, line, f"This wording cannot be read. {error}", fix) from None
    used = {slot.name: None for pattern in patterns for slot in slots_of(pattern)}
    for slot in (each for each in used if each not in slots):
        fix = f"Add a parameter such as `{slot}: int`."
        if kind == "Moment":
            fix = "A moment's wording may hold {card}, {player} and {other}, a second card."
        raise Mistake(module, line, f"The wording has {{{slot}}}, which nothing takes.", fix)
    if not module.library and not all(re.search(r"[^\s.]", re.sub(r"{.*?}", "", t)) for t in texts):
        fix = 'Write one such as "steal {amount} gold".'
        raise Mistake(module, line, "A wording needs a word of its own.", fix)
    flags = frozenset(named.get("flags", "").split())
    rank = 0 if "last-resort" in flags else 1 if "fallback" in flags else 2 + (not module.library)
    kinds = {slot: slots[slot] for slot in used}
    return Phrase(name, kind, tuple(texts), patterns, kinds, flags, named["example"], rank)


def _plain(text: str) -> str:
    return text.strip().removesuffix(".").replace("(s)", "~")


def _moment(
    module: Module, name: str, call: ast.Call, constants: dict[str, Any], number: int
) -> Entry:
    texts, named = arguments(module, call, constants, str, example="", in_play=False, needs="")
    texts = [text.removeprefix("when ").removeprefix("When ") for text in texts]
    whole = " ".join(texts)
    flags = ["names-card"] * ("{card}" in whole) + ["names-player"] * (not module.library)
    flags += ["names-other"] * ("{other}" in whole) + ["moment-in-play"] * named["in_play"]
    flags += ["turn-begins"] * (name == "TURN_BEGINS")
    has_amount = not module.library or any(word in whole for word in ("damage", "life", "heal"))
    named["flags"] = " ".join(flags + ["names-count"] * has_amount)
    phrase = _phrase(module, call.lineno, name.lower(), "Moment", texts, _MOMENT_SLOTS, named)
    return Entry(phrase, module, call.lineno, needs=tuple(named["needs"].split()), moment=number)


def _entry(
    module: Module,
    function: ast.FunctionDef,
    call: ast.Call,
    constants: dict[str, Any],
    classes: dict[str, str],
) -> Entry:
    line, kinds = call.lineno, dispatchers()
    kind = _DECORATORS.get(called(call), "")
    if not kind:
        kind = ast.unparse(call.args[0]).strip("'\"") if call.args else ""
        call = ast.copy_location(ast.Call(call.func, call.args[1:], call.keywords), call)
        if kind not in kinds:
            fix = suggest(kind, kinds) or "Use @effect, @condition, @count or @adjective."
            raise Mistake(module, line, f"There is no kind of phrase `{kind}`.", fix)
    texts, named = arguments(module, call, constants, str, example="", flags="", needs="")
    given = function.args.args
    defaults = [None] * (len(given) - len(function.args.defaults)) + [*function.args.defaults]
    in_wording = {
        each.arg for each in given if any(re.search(rf"{{\s*{each.arg}\b", text) for text in texts)
    }
    if called(call) == "effect" and "player" in {each.arg for each in given} - in_wording:
        kind = "PlayerEffect"
    context = [*(each.arg for each in kinds[kind].args.args[1:]), "this", "you", "player"]
    parameters = []
    for each, default in zip(given, defaults, strict=True):
        type_ = ast.unparse(each.annotation).strip("'\"") if each.annotation else ""
        for own, base in classes.items():
            type_ = type_.replace(f"[{own}]", f"[{base}]")
        type_ = type_ if module.library else type_.replace("Sequence[", "list[")
        if each.arg in in_wording:
            inner = type_.removesuffix(" | None")
            slot = _PLAIN[type_][may_choose(kind)] if type_ in _PLAIN else inner
            is_kind = slot in kinds or (slot in LEAF_KINDS and inner == type_)
            # Only the library can import the kinds' own names.
            if not is_kind or not (module.library or type_ in _PLAIN):
                player = next((own for own, base in classes.items() if base == SEAT != own), SEAT)
                fix = f"Write {either(['int', 'bool', 'list[Card]', f'list[{player}]'])}."
                fault = f"cannot be `{type_}`" if type_ else "needs a type"
                raise Mistake(module, function.lineno, f"The slot `{each.arg}` {fault}.", fix)
            if default and not module.library:
                # The call is written elsewhere, where the script's names mean nothing.
                default = ast.parse(repr(literal(module, default, constants)), mode="eval").body
            fallback = "None" * (inner != type_) or (ast.unparse(default) if default else "")
            parameters.append(Parameter(each.arg, type_, slot, fallback))
        elif each.arg in context:
            parameters.append(Parameter(each.arg, type_))
        elif default is None:
            message = f"Nothing gives `{each.arg}` its value."
            fix = f"Put {{{each.arg}}} in the wording, or call it {either(context)}."
            raise Mistake(module, function.lineno, message, fix)
    slots = {each.name: each.kind for each in parameters if each.kind}
    if not module.library and kind in ("Effect", "PlayerEffect"):
        # Its function may set any of them.
        named["flags"] += " names-count"
    phrase = _phrase(module, line, function.name, kind, texts, slots, named)
    for slot_name in (one.name for one in parameters if one.kind and not one.default):
        if any(slot_name not in required_slots(pattern) for pattern in phrase.patterns):
            fix = f"Give it a default, as in `{slot_name}: int = 1`."
            raise Mistake(module, line, f"Some wording leaves out {{{slot_name}}}.", fix)
    return Entry(phrase, module, line, tuple(parameters), tuple(named["needs"].split()))
