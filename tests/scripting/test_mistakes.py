"""Each mistake in a script or a position gets its line, and a fix."""

import pytest
from script_kit import RACE
from scripting.kit import INNARDS, game_of, problems_of, rules_of

from cardwright.engine.rules import PositionError
from cardwright.script_loader.positions import Layout

# The sheet of the sketch `stakes` has a column Price.
SCRIPT = RACE.replace("value", "price")
PRINTED, HAND = "price: int = printed()", "hand: Pile = pile(seen_by=OWNER)"
OPTION, PHRASES = "target: int = option(9, least=1, most=30)", 'SENTENCES = "text"\n'
# A line, what is written in its place, and words of the message or its fix.
CHANGES = [
    ("from cardwright.script import *", "import math", "from cardwright.script import *"),
    ("PLAYERS = 3", "PLAYERS = 2-4", "PLAYERS = 2, 4"),
    ("PLAYERS = 3", "PLAYERS = 2, 9, 4", "PLAYERS = 2, 4"),
    ("PLAYERS = 3", "players = 3", "write PLAYERS"),
    (PRINTED, "price = printed()", "`price: int = printed()`"),
    (PRINTED, "price: int = printed", "`printed()`"),
    (PRINTED, "price: int", "`price: int = printed()`"),
    (PRINTED, "price: float = printed()", "`price: int`"),
    (PRINTED, "name: str = printed()", "Every card has `name` already"),
    (PRINTED, "owner: int = stat()", 'stat("owner")'),
    (HAND, "hand: Pile", "pile(seen_by=ALL)"),
    (HAND, 'hand: Pile = pile(seen_by="all")', "no quotation marks"),
    (HAND, "hand: Pile = pile(seen_by=OWNER, inplay=True)", "in_play"),
    (HAND, "hand: list[Pile] = [pile(seen_by=ALL)]", "a line of its own"),
    (HAND, "hand: int = secret(5)", "secret(0, 10)"),
    (OPTION, "target: int = option(9, 1, 30)", "least=1"),
    (OPTION, "target: int = option(-3)", "least="),
    (OPTION, 'round_cap: str = "a"', "`round_cap: int`"),
    ("class Player(Seat):", "class Player:", "`class Player(Seat):`"),
    ("class Number(Card):", "class int(Card):", "another name"),
    ("class Table(Game):", "class Game(Game):", "`class Table(Game):`"),
    ("def set_up() -> None:", "def setup() -> None:", "`set_up`"),
    ("def play() -> None:", "def play(player: Player) -> None:", "`def play() -> None:`"),
    ("@step", '@step("show")', "Write @step."),
    ("@step", "@stpe", "Did you mean 'step'"),
    ("for player in turns():", "for n, player in turns():", "`for player in turns():`"),
]
# Added at the end. The mistake is on the last line but one, or on the only one.
ADDITIONS = [
    ("def could_be(card: Card) -> int:\n  return 1", "(card: Card) -> bool:`"),
    ("def discard(p: Player, c: Card) -> None:\n  pass", "(card: Card, player: Seat)"),
    ("@invariant\ndef fair() -> bool:\n  return True", "assert"),
    ('CURRENCY = "scor"', "Did you mean 'score'"),
    ('card_type("a"); card_type("b", "A")', "earlier card_type"),
    ('SOLD = moment("{who} is sold")', "{card}, {player} and {other}"),
    ('SOLD = moment("{card} is sold")', 'SENTENCES = "text"'),
    (PHRASES + 'M = moment("it rains")\ndef f() -> None:\n  M()\n  pass', "happens(M, card"),
    (PHRASES + '@effect("zap {n}")\ndef f(n: Card) -> None:\n  pass', "list[Card]"),
    (PHRASES + '@effect("zap")\ndef f(n: int) -> None:\n  pass', "Put {n} in the wording"),
    (PHRASES + '@effect("zap")\ndef f(this: int) -> None:\n  pass', "`this: Card`"),
    (PHRASES + '@effect("zap {n")\ndef f(n: int) -> None: pass', "{slots}"),
    (PHRASES + '@effect("{n}")\ndef f(n: int) -> None: pass', "a word of its own"),
    (PHRASES + '@condition("it rains")\ndef f() -> None:\n  pass', "`-> bool`"),
    (PHRASES + 'class More(Card):\n  @effect("zap")\n  def f(self):\n    pass', "left margin"),
]


def errors(files):
    found = [each for each in problems_of(files, game_of("stakes")) if each.severity == "error"]
    assert not any(INNARDS.search(f"{each.file} {each.message} {each.fix}") for each in found)
    return [(each.file, each.line, f"{each.message} {each.fix}") for each in found]


def is_told(files, file, line, words):
    return any((f, n) == (file, line) and words in text for f, n, text in errors(files))


@pytest.mark.parametrize(("old", "new", "words"), CHANGES)
def test_a_changed_line(old, new, words):
    line = SCRIPT[: SCRIPT.index(old)].count("\n") + 1
    assert is_told(SCRIPT.replace(old, new), "rules.py", line, words)


@pytest.mark.parametrize(("added", "words"), ADDITIONS)
def test_added_lines(added, words):
    line = (SCRIPT + added).count("\n") + ("\n" not in added)
    assert is_told(SCRIPT + added, "rules.py", line, words)


def test_a_mistake_is_not_told_again_in_the_words_of_the_glue():
    text = SCRIPT.replace(PRINTED, f'{PRINTED}\n    wear: int = "a"')
    assert [line for _, line, _ in errors(text.replace(", starts_full=True", ""))] == [12, 16]


def test_files_in_a_folder():
    table, rest = SCRIPT.split("def set_up")
    main = "from cardwright.script import *\ndef set_up" + rest
    files = {"rules/main.py": main, "rules/table.py": table}
    assert is_told(files, "rules/main.py", 9, "`from table import *`")
    assert is_told(files | {"rules/pass.py": ""}, "rules/pass.py", 1, "my_pass.py")
    assert is_told(files | {"rules/z.py": "PLAYERS = 2"}, "rules/z.py", 1, "table.py sets")
    assert is_told(files | {"rules/z.py": table}, "rules/z.py", 7, "line 7 of table.py")
    assert errors(files | {"rules/main.py": "from .table import *\n" + main}) == []


def test_declarations_take_constants_and_sums_but_no_nest_of_lists():
    rules = rules_of("SIDE = 3\n" + SCRIPT.replace("option(9,", "option(default=SIDE * 4 - 1,"))
    assert rules.vocabulary.options_schema()["properties"]["target"]["default"] == 11
    nest = "A0 = 1\n" + "".join(f"A{n + 1} = [A{n}, A{n}]\n" for n in range(60))
    assert is_told(nest + SCRIPT.replace("most=30", "most=A60"), "rules.py", 68, "plain value")


@pytest.mark.parametrize(
    ("army", "path", "words"),
    [
        (["scuot"], (0,), "Did you mean 'scout'"),
        ([{"card": "scout", "host": "keep"}], (0, "host"), "not in any pile"),
        ([{"card": "scout", "host": "ford#0"}], (0, "host"), "It has 1 of that card"),
        ([{"card": "scout", "host": "scout"}], (0, "host"), "lie on itself"),
        ([{"card": "scout", "ruler": 3}], (0, "ruler"), "There are 2 players"),
    ],
)
def test_a_position(army, path, words):
    outline = rules_of(game_of("stakes").script["rules.py"]).outline
    position = {"locations": [{"card": "ford", "ruler": None}], "players": [{"army": army}]}
    with pytest.raises(PositionError, match=words) as raised:
        Layout(outline, {"ford": 0, "keep": 1, "scout": 2}, position)
    assert raised.value.path == ("players", 0, "army", *path)
