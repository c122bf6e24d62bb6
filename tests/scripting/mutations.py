"""Spoil good scripts at random. Each is then refused in plain words, or it plays."""

import ast
import re
import warnings
from contextlib import suppress
from functools import cache
from random import Random

from scripting.kit import INNARDS, game_of, lineups, rules_of

from cardwright.engine.journal import Journal
from cardwright.engine.state import RulesFault
from cardwright.problems import InputError, has_errors
from cardwright.script_loader.leaks import leaks
from cardwright.script_loader.linking import link

WORDS = """None True 0 -1 13 2147483647 99999999999 1.5 "" "{" "{x}" "(a|" "é" b"" ... [] () {}
    * ** : , .
    = ( ) lambda: not self int str bool list[Card] list[Pile] Card Seat Game Options Pile Use Enum
    ALL OWNER OTHERS NOBODY PLAYERS SENTENCES CURRENCY PLAYS players game options turns() play
    set_up pile() stat() printed() keyword() secret(0,3) option(1) moment("a") card_type("a")
    step invariant effect condition count adjective phrase known could_be gauges hurt discard
    name type host life damage health round_cap deck hand _x this you player card use"""
_DECLARES = re.compile(r"^(\S|    \w+: )")
_WORD = re.compile(r"'[^'\n]*'|\w+")


@cache
def _source(name):
    """Without comments, where a change would do nothing."""
    return ast.unparse(ast.parse(game_of(name).script["rules.py"]))


def spoilt(name, seed):
    """Nine in ten are still Python, since the others get no further than the parser."""
    chance = Random(seed)
    if chance.random() < 0.1:
        return _changed(name, chance)
    while True:
        with suppress(SyntaxError), warnings.catch_warnings(action="ignore"):
            ast.parse(text := _changed(name, chance))
            return text


def _like(word, own, chance):
    """Another word, which is often of the same kind."""
    if chance.random() < 0.4:
        return chance.choice(WORDS.split())
    if word.isdigit():
        return chance.choice(["0", "1", "2", "7", "-1", "200", "2000000000"])
    return chance.choice([each for each in own if (each[0] == "'") == (word[0] == "'")])


def _changed(name, chance):
    lines = [line for line in _source(name).splitlines() if line.strip()]
    own = _WORD.findall("\n".join(lines))
    for _ in range(chance.choice([1, 1, 1, 2, 3])):
        places = [at for at, line in enumerate(lines) if _DECLARES.match(line)]
        at = chance.choice(places if chance.random() < 0.6 else range(len(lines)))
        words = list(_WORD.finditer(lines[at]))
        way = chance.random()
        if way < 0.25 or not words:
            del lines[at]
        elif way < 0.32:
            lines.insert(chance.choice(places), lines[at])
        elif way < 0.4:
            cut = chance.randrange(len(lines[at]))
            lines[at] = lines[at][:cut] + chance.choice("{}[]()|~ ,_") + lines[at][cut + 1 :]
        else:
            word = chance.choice(words)
            new = _like(word[0], own, chance)
            lines[at] = lines[at][: word.start()] + new + lines[at][word.end() :]
    return "\n".join(lines)


def _is_plain(text, file, line, words):
    assert file == "rules.py" and 1 <= (line or 1) <= text.count("\n") + 1, (file, line, words)
    assert not INNARDS.search(words), words


def read_spoilt(name, seed):
    """All that comes before the compiler."""
    text = spoilt(name, seed)
    try:
        rules = rules_of(text)
        rules.position_schema()
        list(leaks(rules.outline))
        link(rules.outline, rules.features, rules.book, rules.own_verbs, frozenset())
    except InputError as error:
        for each in error.problems:
            _is_plain(text, each.file, each.line, f"{each.message} {each.fix}")
        return "refused"
    return "read"


def try_spoilt(name, seed):
    """Gives how far it came."""
    game, text = game_of(name), spoilt(name, seed)
    try:
        rules = rules_of(text)
        rules.position_schema()
        rules.vocabulary.options_schema()
        problems = rules.problems(game, playing=True)
    except InputError as error:
        problems = error.problems
        assert problems
    for each in problems:
        if not each.file.endswith(".csv"):
            _is_plain(text, each.file, each.line, f"{each.message} {each.fix}")
    if has_errors(problems):
        return "refused"
    decks = (lineups(game)[0] * 12)[: rules.players[0]]
    try:
        table = rules.table(game.cards, {})
        table.play_games([(n, decks) for n in range(3)], audited=True, followed=True)
        state, chance = table.deal(decks, seed, Journal(telling=True)), Random(seed)
        for _ in range(60):
            if actions := state.actions():
                state.apply(chance.choice(actions))
        state.facts()
        state.view(0).data()
        state.resample(state.seat, chance)
    except RulesFault as fault:
        _is_plain(text, fault.file or "rules.py", fault.line, fault.message)
        return "stopped"
    return "played"
