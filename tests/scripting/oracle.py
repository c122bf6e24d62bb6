"""Run a linked script under plain Python, which says what the compiled one should do."""

import __future__

import ast
import copy
import json
import sys
from dataclasses import asdict
from enum import Enum
from random import Random
from types import ModuleType
from unittest.mock import patch

from cardwright.engine.journal import Journal
from cardwright.games.loading import load_rules
from cardwright.script import primitives
from cardwright.script_loader.linking import link
from cardwright.script_loader.modules import LIBRARY
from cardwright.script_loader.state import outcome_of


class _Over(Exception):
    pass


def _as_extension(node, holders):
    """A class that extends one of the library's becomes a call that adds to it."""
    if not isinstance(node, ast.ClassDef) or not node.bases:
        return [node]
    base = ast.unparse(node.bases[0])
    if base.rpartition("__")[2] not in holders:
        return [node]
    fields = [part for part in node.body if isinstance(part, ast.AnnAssign)]
    firsts = ", ".join(f"{each.target.id!r}: lambda: {_first_value(each)}" for each in fields)
    members = copy.copy(node)
    members.bases, members.decorator_list = [], []
    members.body = [part for part in node.body if part not in fields] or ast.parse("pass").body
    return [members, *ast.parse(f"{node.name} = extend_({base}, {node.name}, {{{firsts}}})").body]


def _first_value(field):
    type_ = ast.unparse(field.annotation).strip("'\"")
    if field.value:
        return ast.unparse(field.value)
    if type_.endswith("| None"):
        return "None"
    return f"blank_({type_.partition('[')[0]})"


def _blank(type_):
    return next(iter(type_)) if issubclass(type_, Enum) else type_()


def _extend(base, members, firsts):
    for name, member in vars(members).items():
        if not name.startswith("__"):
            setattr(base, name, member)
    made = base.__init__

    def start(self, *args, **named):
        made(self, *args, **named)
        fill(self)

    def fill(self):
        for name, first in firsts.items():
            setattr(self, name, first())

    base.__init__ = start
    base.fills = [*getattr(base, "fills", ()), fill]
    return base


class InPython:
    """A game's script with the library. `play` starts it afresh each time."""

    def __init__(self, game):
        rules = load_rules(game)
        self.table = rules.table(game.cards, game.options)
        self.setup = self.table.faces.setup(game.options)
        linked = link(rules.outline, rules.features, rules.book, rules.own_verbs, None)
        self.code, self.imports = {}, []
        names = {module.name for module in linked.modules} | {primitives.__name__}
        for module in linked.modules:
            body = []
            for node in module.tree.body:
                if isinstance(node, ast.ImportFrom) and node.module in names:
                    self.imports += [(module.name, node.module, each) for each in node.names]
                else:
                    body += _as_extension(node, rules.outline.classes)
            tree = ast.fix_missing_locations(ast.Module(body, []))
            flags = __future__.annotations.compiler_flag
            self.code[module.name] = compile(tree, module.file, "exec", flags)

    def _load(self, **replaced):
        """Modules import each other in circles, so each name is passed on once it exists."""
        spaces = {primitives.__name__: vars(primitives) | replaced}
        waiting = self.imports

        def pass_on():
            nonlocal waiting
            missing = []
            for taker, giver, alias in waiting:
                if taker not in spaces or giver not in spaces:
                    missing.append((taker, giver, alias))
                elif alias.name == "*":
                    given = spaces[giver]
                    public = given.get("__all__") or [n for n in given if n[0] != "_"]
                    spaces[taker].update({n: given[n] for n in public if n in given})
                elif alias.name in spaces[giver]:
                    spaces[taker][alias.asname or alias.name] = spaces[giver][alias.name]
                else:
                    missing.append((taker, giver, alias))
            waiting = missing

        def load(name):
            if name in spaces:
                return
            module = ModuleType("oracle")
            spaces[name] = vars(module)
            spaces[name].update(extend_=_extend, blank_=_blank)
            for taker, giver, _ in self.imports:
                # The glue's imports from the script and the phrases are used only in play.
                if taker == name and (not _.asname or giver.endswith(".table")):
                    load(giver)
            pass_on()
            with patch.dict(sys.modules, oracle=module):
                exec(self.code[name], spaces[name])

        for name in self.code:
            load(name)
        pass_on()
        assert not waiting, waiting
        game = spaces[f"{LIBRARY}.table"]["game"]
        for fill in getattr(game, "fills", ()):
            fill(game)
        return spaces

    def _data(self, classes, value):
        if isinstance(value, list):
            return [self._data(classes, item) for item in value]
        if not isinstance(value, dict):
            return value
        return classes[frozenset(value)](**{k: self._data(classes, v) for k, v in value.items()})

    def play(self, decks, seed):
        """As `compiled_game`."""
        numbers, start = self.table._input([(seed, decks)])
        bots = [self.table.random_bot(seed, seat) for seat in range(len(decks))]
        story, told, looks = [], [], Random(seed)

        def pause():
            told.extend(tuple(asdict(line).values()) for line in host["take_lines"]())
            status = host["status"]()
            if status.ending:
                raise _Over
            host["check"]()
            words = host["words"]()
            story.append((status.seat, words))
            if looks.random() < LOOKS:
                story.append([json.loads(host["facts"]()), json.loads(host["view"](status.seat))])
            places = list(range(len(words)))
            host["question"].answer = bots[status.seat].choose(None, places) if places[1:] else 0

        def run(function):
            try:
                function()
            except _Over:
                return True
            return False

        spaces = self._load(
            pause=pause, run=run, read_input=numbers.__getitem__, write_output=lambda number: None
        )
        host = spaces[f"{LIBRARY}.host"]
        classes = {
            frozenset(each.__dataclass_fields__): each
            for each in spaces[f"{LIBRARY}.data"].values()
            if hasattr(each, "__dataclass_fields__")
        }
        status = host["start"](self._data(classes, self.setup), start, True, True)
        return {
            "decisions": story,
            "log": told,
            "marks": set(map(self.table.runner.mark, host["marks"])),
            "facts": json.loads(host["facts"]()),
            "outcome": outcome_of(status.ending, status.winners, status.allied, status.lost),
        }


# The share of decisions at which the facts and the view are compared too.
LOOKS = 0.1


def compiled_game(table, decks, seed):
    """All that can be seen of one game between random bots."""
    journal, story, looks = Journal(telling=True), [], Random(seed)
    bots = [table.random_bot(seed, seat) for seat in range(len(decks))]
    state = table.deal(decks, seed, journal)
    while actions := state.actions():
        state.call("check")
        story.append((state.seat, [state.words(action) for action in actions]))
        if looks.random() < LOOKS:
            story.append([state.facts(), state.view(state.seat).data()])
        state.apply(bots[state.seat].choose(None, actions) if actions[1:] else actions[0])
    return {
        "decisions": story,
        "log": [tuple(event) for event in journal.events],
        "marks": journal.marks,
        "facts": state.facts(),
        "outcome": state.outcome,
    }


def compare(game, lineups, seeds):
    """Each seed's game is the same under Python, move by move, and inside the module."""
    oracle = InPython(game)
    games = [(seed, lineups[seed % len(lineups)]) for seed in seeds]
    batch = oracle.table.play_games(games, audited=False, followed=False)
    for (seed, decks), finished in zip(games, batch, strict=True):
        expected, got = oracle.play(decks, seed), compiled_game(oracle.table, decks, seed)
        for part in expected:
            assert got[part] == expected[part], f"The {part} of seed {seed} differ."
        assert (finished.outcome, finished.rounds) == (got["outcome"], got["facts"]["round"])
