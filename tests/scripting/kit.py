"""Games for the tests of scripts: the kits, the sketches, and scripts given as text."""

import re
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from cardwright import api
from cardwright.decks import Deck
from cardwright.games.loading import load_rules
from cardwright.problems import InputError
from cardwright.script_loader.rules import script_rules
from cardwright.script_loader.source import Script

SKETCHES = Path(__file__).parent / "sketches"
KITS = ("duel", "deck-builder", "tricks")
# What no message may show: the library's files, the glue's names, Python's or WebAssembly's words.
INNARDS = re.compile(
    r"<cardwright|glued_|first_value_of|next_turn_|skips_step|_Printed|_Set\b|Traceback|wasm"
    r"|WebAssembly|\bi32\b|Cardwright itself\. Please",
)
_FOLDER = TemporaryDirectory()


@cache
def game_of(name):
    """A kit or a sketch."""
    if name not in KITS:
        return api.load_game(name, project=SKETCHES)
    return api.load_game(name, project=api.new_project(Path(_FOLDER.name, name), kit=name).folder)


def lineups(game):
    """The decks for each way to seat it."""
    rules = load_rules(game)
    fewest, most = rules.players
    if rules.shares_cards:
        return [[Deck("", {})] * count for count in range(fewest, most + 1)]
    decks = [api.load_deck(game, file.stem) for file in sorted(game.folder.glob("decks/*.txt"))]
    return [list(each) for each in product(decks, repeat=fewest)]


def rules_of(text):
    return script_rules(Script((("rules.py", text),)))


def problems_of(files, game):
    """All that `check` finds in a script: one text, or the text of each file."""
    named = {"rules.py": files} if isinstance(files, str) else files
    try:
        return script_rules(Script(tuple(named.items()))).problems(game, playing=True)
    except InputError as error:
        return list(error.problems)
