"""A script as a game's rules."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardwright.cards import Card, Fault, Fields, Game
from cardwright.cards.names import slug
from cardwright.compiler.source import walk
from cardwright.decks import Deck
from cardwright.engine.journal import Journal
from cardwright.engine.rules import Rules, Sentence
from cardwright.engine.state import ROUND_CAP, RulesFault
from cardwright.problems import InputError, Problem, UsageError, has_errors
from cardwright.project.cache import compiled
from cardwright.script_loader.card_data import Faces
from cardwright.script_loader.columns import column_problems
from cardwright.script_loader.features import Features
from cardwright.script_loader.literals import Mistake
from cardwright.script_loader.misuses import misuses, wrong_wordings
from cardwright.script_loader.modules import assigned, called, own_modules
from cardwright.script_loader.outline import MOST_PROBLEMS
from cardwright.script_loader.outline_reading import read_outline
from cardwright.script_loader.phrasebook import read_phrasebook
from cardwright.script_loader.positions import position_schema
from cardwright.script_loader.signatures import wrong_signatures
from cardwright.script_loader.source import Script
from cardwright.script_loader.structured_cards import StructuredVocabulary
from cardwright.script_loader.vocabulary import ScriptVocabulary

if TYPE_CHECKING:
    from cardwright.compiler import Program, ScriptFault
    from cardwright.script_loader.table import ScriptTable

# The place of the argument that names a verb, or an ending with what it is if left out.
_VERBS = {"Action": 0, "choose_together": 0, "choose": 1, "may_choose": 1, "agrees": 1}
_ENDINGS = {
    "win": (1, "victory"),
    "lose": (1, "defeat"),
    "highest_wins": (1, "points"),
    "pay_out": (1, "paid"),
    "tie": (0, "tie"),
}
_PHRASE_VERBS = """target discard trash gain put reveal sacrifice take keep choose look play bottom
accept option use"""
_TAG = 7
CALLS_SHOWN = 6


def script_rules(script: Script) -> "ScriptRules":
    """Raises InputError for a mistake in its declarations."""
    return _rules(script, script.folder)


@lru_cache(8)
def _rules(script: Script, folder: str) -> "ScriptRules":
    return ScriptRules(script)


def _refuse(mistakes: Iterable[Mistake]) -> None:
    if problems := [each.problem for each in islice(mistakes, MOST_PROBLEMS)]:
        raise InputError(sorted(problems, key=lambda each: (each.file, each.line or 0)))


def _together(signatures: list[Problem], others: Iterable[Problem]) -> InputError:
    """A line with a wrong signature gets one message. An unknown type there is the likely cause."""
    others = list(others)
    by_line = {(each.file, each.line): each for each in reversed(signatures)}
    rest = [each for each in others if (each.file, each.line) not in by_line]
    for each in others:
        if (each.file, each.line) in by_line and each.message.endswith("is not a type."):
            by_line[each.file, each.line] = each
    problems = sorted([*by_line.values(), *rest], key=lambda each: (each.file, each.line or 0))
    return InputError(problems[:MOST_PROBLEMS])


class ScriptRules(Rules):
    vocabulary: ScriptVocabulary

    def __init__(self, script: Script) -> None:
        self.script = script
        self._programs: list[tuple[frozenset[str] | None, bool, Program]] = []
        self.outline = outline = read_outline(own_modules(script))
        self.features = Features(outline)
        _refuse(misuses(outline))
        self.book = read_phrasebook(outline, self.features)
        structures = outline.structures
        is_structured = structures.card.keys or structures.options.keys
        _refuse(wrong_wordings(structures))
        self.vocabulary = (
            StructuredVocabulary(outline, self.book, script)
            if is_structured
            else ScriptVocabulary(outline, self.book, script.headings)
        )
        self.players, self.shares_cards = outline.players, outline.shares_cards
        named = [slug(name) for name in outline.sentences]
        words = [name.replace("-", "_") for name in named]
        words += [field for (_, heading), field in script.headings.items() if heading in named]
        self.sentence_fields = tuple(dict.fromkeys([*outline.sentences, *words]))
        self.card_types = tuple(each.names[0] for each in outline.types) or ("card",)
        columns = outline.of("Card", "printed", "stat", "keyword")
        self.card_fields = (*(each.name for each in columns), *self.sentence_fields)
        nodes = outline.nodes
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        texts = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
        functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        endings = _endings(calls, functions)
        self.endings = tuple(dict.fromkeys([*filter(None, endings), ROUND_CAP]))
        verbs = [
            text
            for c in calls
            if called(c) in _VERBS
            for text in _texts(c, _VERBS[called(c)], "verb")
        ]
        # A verb that is passed on by the script's own function may be any of its words.
        verbs += [text for text in texts if text.isidentifier()] * ("" in verbs)
        self.own_verbs = {verb for verb in verbs if verb}
        verbs += ["done", *_PHRASE_VERBS.split()] if outline.sentences else ["done"]
        self.verbs = frozenset(verb.split()[0] for verb in verbs if verb.strip())
        tags = (tag for c in calls if called(c) == "Action" for tag in _texts(c, _TAG, "tag"))
        self.tags = frozenset(filter(None, tags))
        members = [name.lower() for _, names in outline.enums.values() for name in names]
        seats = [f"{word}{at + 1}" for at in range(self.players[1]) for word in ("player-", "p")]
        piles = [each.name for each in outline.piles]
        words = [word for text in texts if len(text) < 40 for word in text.split()]
        self.nouns = frozenset([*words, *members, *seats, *piles, "card", "yes", "no"])

    def program(self, used: frozenset[str] | None = None, with_bots: bool = False) -> "Program":
        """With at least those of the standard phrases, or all. Raises InputError.

        Few phrases compile sooner. Once cards have needed others, as scenarios do, all are.
        """
        # Its own bot is the default, and one program is ready sooner than two.
        with_bots = with_bots or bool(self.outline.marked("bot"))
        suitable = [each for each in self._programs if each[1] or not with_bots]
        for held, _, program in suitable:
            if held is None or (used is not None and used <= held):
                return program
        used = None if suitable else used
        phrases = None if used is None else sorted(used)
        inputs = ["program", self.script.folder, self.script.code, phrases, with_bots]
        program = compiled(inputs, lambda: self._compile(used, with_bots))
        self._programs.append((used, with_bots, program))
        return program

    def _compile(self, used: frozenset[str] | None, with_bots: bool) -> "Program":
        from cardwright.compiler.passes import compile_program
        from cardwright.script_loader.bot_checks import peeks
        from cardwright.script_loader.leaks import leaks
        from cardwright.script_loader.linking import BOTS_ENTRY, ENTRIES, link

        mistakes = wrong_signatures(self.outline, self.features, self.book)
        early = [each.problem for each in islice(mistakes, MOST_PROBLEMS)]
        try:
            linked = link(self.outline, self.features, self.book, self.own_verbs, used, with_bots)
        except InputError as error:
            raise _together(early, error.problems) from None
        try:
            program = compile_program(linked.modules, *ENTRIES, *[BOTS_ENTRY] * with_bots)
        except InputError as error:
            found = list(dict.fromkeys(map(linked.located, error.problems)))
            raise _together(early, self._in_script(found, explained=bool(early))) from None
        if early:
            raise _together(early, [])
        if not self._programs:
            _refuse(peeks(self.outline, self.features))
            if problems := list(leaks(self.outline)):
                raise InputError(problems)
        return program

    def _in_script(self, problems: list[Problem], *, explained: bool) -> list[Problem]:
        """A mistake in the script may show again in what Cardwright wrote from it."""
        files = {module.file for module in self.outline.modules}
        own = [one for one in problems if one.file in files and "first_value_of" not in one.message]
        module, play = self.outline.functions["play"]
        if not own and not explained:
            own = [replace(problems[0], file=module.file, line=play.lineno)]
        return [*map(self._with_import, own)]

    def _with_import(self, problem: Problem) -> Problem:
        """For a name that is in another of the script's files."""
        unknown = re.match(r"Nothing is called `(\w+)`|`(\w+)` is not a type", problem.message)
        for module in self.outline.modules if unknown else ():
            names = {getattr(node, "name", "") or assigned(node)[0] for node in module.tree.body}
            if unknown and module.file != problem.file and (unknown[1] or unknown[2]) in names:
                return replace(problem, fix=f"Add `from {module.name} import *` at the top.")
        return problem

    def table(
        self, cards: Mapping[str, Card], options: Fields, with_bots: bool = False
    ) -> "ScriptTable":
        """Without bots other than the random one, it is ready sooner."""
        from cardwright.script_loader.table import ScriptTable

        faces = Faces(self.vocabulary, cards)
        program = self.program(frozenset(faces.used), with_bots)
        return ScriptTable(program, faces, options, (*self.endings, "ability"), self._explain)

    def bot_names(self) -> dict[str, str]:
        from cardwright.script.bots.host import LEARNED
        from cardwright.script_loader.bots import Bots

        codes = Bots(self.outline).by_name
        return {name: "learned" if code == LEARNED else name for name, code in codes.items()}

    def position_schema(self) -> Mapping[str, Any]:
        return position_schema(self.outline)

    def sentences(self, cards: Mapping[str, Card]) -> dict[str, list[Sentence]]:
        fields = {key: card.fields for key, card in cards.items()}
        return {
            key: [
                Sentence(each.reading.text, each.reading.played, each.reading.reason)
                for each in self.vocabulary.abilities(card, fields)
            ]
            for key, card in fields.items()
        }

    def problems(self, game: Game, *, playing: bool) -> list[Problem]:
        """All that reading the declarations did not find. A card's may wait until it is played."""
        faces = Faces(self.vocabulary, game.cards)
        problems = faces.problems
        if not playing:
            problems = [replace(problem, severity="warning") for problem in problems]
        # These know the cause, where `faces` only sees that a column is missing.
        causes = column_problems(self.vocabulary, game.untranslated)
        places = {(each.file, each.line) for each in causes}
        problems = causes + [each for each in problems if (each.file, each.line) not in places]
        if self.outline.sentences:
            problems += self.vocabulary.reader_for({k: c.fields for k, c in game.cards.items()})[1]
        piles = self.outline.piles
        if piles and not any(each.settings["starts_full"] for each in piles):
            message = "No pile starts with any cards."
            fix = "Add starts_full=True to the deck: each player's own, or the table's."
            problems.append(Mistake(piles[0].module, piles[0].node.lineno, message, fix).problem)
        try:
            self.program(frozenset(faces.used))
        except InputError as error:
            return [*error.problems, *problems]
        if not has_errors(problems):
            problems += self._refusals(game)
        if "warn" in self.features.done and self.shares_cards and not has_errors(problems):
            problems += dict.fromkeys(self._warnings(game))
        return problems

    def _refusals(self, game: Game) -> Iterator[Problem]:
        if not self.outline.functions.keys() & {"check_card", "check_options"}:
            return
        table = self.table(game.cards, game.options)
        try:
            if isinstance(fault := table.consult("options"), Fault):
                path = ("rules", "options", *fault.path)
                yield game.source.problem(path, "option", fault.message, fault.fix)
            for key, card in game.cards.items():
                if isinstance(fault := table.consult("card", key), Fault):
                    line = card.line_of(str(fault.path[0]) if fault.path else "")
                    yield Problem(
                        card.file, line, fault.rule, f"{card.name}: {fault.message}", fault.fix
                    )
        except RulesFault as error:
            yield Problem(error.file, error.line, "script", error.message)

    def chart_data(self, options: Fields) -> Mapping[str, Any]:
        data = {}
        if isinstance(self.vocabulary, StructuredVocabulary):
            data = {"options": options, "keywords": self.vocabulary.keywords(options)}
        return data | self._consulted("chart_data", options, "charts")

    def odds(
        self, options: Fields, attacker: str, defender: str, table: str | None
    ) -> Mapping[str, float]:
        chances = self._consulted("odds", options, "odds", attacker, defender, table or "")
        return chances or super().odds(options, attacker, defender, table)

    @cached_property
    def _calculator(self) -> "Program":
        """For charts and odds. Unless the whole script has been compiled, only they are."""

        def make() -> "Program":
            from cardwright.compiler.passes import compile_program
            from cardwright.script_loader.linking import ENTRIES, link

            linked = link(self.outline, self.features, self.book, self.own_verbs, ())
            return compile_program(linked.modules, *ENTRIES, only=("clear", "calculate", "refused"))

        if not self._programs:
            # The whole script's compilation explains a mistake better.
            with suppress(InputError):
                return compiled(["calculator", self.script.folder, self.script.code], make)
        return self.program(frozenset())

    def _consulted(self, function: str, options: Fields, *question: str) -> dict[str, Any]:
        """Raises UsageError for what the script refuses, and InputError for a mistake in it."""
        if function not in self.outline.functions:
            return {}
        from cardwright.script_loader.table import ScriptTable

        try:
            faces = Faces(self.vocabulary, {})
            table = ScriptTable(self._calculator, faces, options, (), self._explain)
            answer = table.consult(*question)
        except RulesFault as error:
            raise InputError([Problem(error.file, error.line, "script", error.message)]) from None
        if isinstance(answer, Fault):
            raise UsageError(f"{answer.message} {answer.fix}".strip())
        return answer

    def _warnings(self, game: Game) -> Iterator[Problem]:
        journal = Journal(telling=True)
        # A fault is left for the games themselves to find, each with its replay.
        with suppress(RulesFault):
            self.table(game.cards, game.options).deal([Deck("", {})] * self.players[0], 0, journal)
        file = self.outline.functions.get("set_up", self.outline.functions["play"])[0].file
        for event in journal.events:
            if event.kind == "warning":
                yield Problem(file, None, "script-warning", event.text, severity="warning")

    def _explain(self, fault: "ScriptFault") -> RulesFault:
        calls = [call for call in fault.calls if not call.library]
        names = [call.function for call in fault.calls]
        invariant = next((name for name in names if name in self.outline.marked("invariant")), "")
        invariant = invariant.replace("_", "-") or "cards-kept" * ("cards_are_kept" in names)
        if not calls:
            module, play = self.outline.functions["play"]
            return RulesFault(invariant or "script", fault.message, module.file, play.lineno)
        places = [f"{call.function} ({Path(call.file).name}, line {call.line})" for call in calls]
        places = [re.sub(r"^first_value_of_(\w+)_", r"\1", place) for place in places]
        places = list(dict.fromkeys(places))[:CALLS_SHOWN]
        message = f"{fault.message} This was in {', called from '.join(places)}."
        return RulesFault(invariant or "script", message, calls[0].file, calls[0].line)


def _endings(calls: list[ast.Call], functions: list[ast.FunctionDef]) -> list[str]:
    """Those that are written out, in a call that ends the game or one that passes them on to it."""
    enders = {name: (place, "ending", default) for name, (place, default) in _ENDINGS.items()}
    for function in functions:
        own = [each.arg for each in function.args.args]
        for call in (node for node in walk(function) if isinstance(node, ast.Call)):
            if called(call) in _ENDINGS:
                given = [*call.args[_ENDINGS[called(call)][0] :], *(k.value for k in call.keywords)]
                for one in given:
                    if isinstance(one, ast.Name) and one.id in own:
                        enders.setdefault(function.name, (own.index(one.id), one.id, ""))
    return [text for c in calls if called(c) in enders for text in _texts(c, *enders[called(c)])]


def _texts(call: ast.Call, place: int, name: str, default: str = "") -> list[str]:
    """What that argument may be. "" stands for something that is not written out."""
    given = call.args[place : place + 1] + [k.value for k in call.keywords if k.arg == name]
    if not given:
        return [default]
    ways = [given[0].body, given[0].orelse] if isinstance(given[0], ast.IfExp) else given
    return [
        way.value if isinstance(way, ast.Constant) and isinstance(way.value, str) else ""
        for way in ways
    ]
