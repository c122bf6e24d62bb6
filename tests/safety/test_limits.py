import itertools
import re

import pytest
from past_limits import CARDS, CASES, DOT, NAME, XLSX, command, face, field, plant
from workbooks import raw_xlsx, xlsx_text

from cardwright.api.checking import check_game
from cardwright.cli import main

# The benchmark wants the slowest way past a limit. For the refusal itself, the quickest will do.
QUICKER = {
    "cards on one line": lambda: {CARDS: f"[{'A, ' * 20_001}]"},
    "XLSX rows": lambda: {XLSX: raw_xlsx(NAME + f"<row>{xlsx_text('a')}</row>" * 20_100)},
    "repeats of many elements": lambda: face({"repeat": 9000, "elements": [DOT] * 50}),
}


@pytest.mark.parametrize("name", CASES)
def test_input_past_a_limit_is_refused(tmp_path, capsys, name):
    files, words = CASES[name]()
    files = QUICKER[name]() if name in QUICKER else files
    with pytest.raises(SystemExit) as leaving:
        main(["-C", str(plant(tmp_path, files)), *command(name)])
    assert leaving.value.code == 1
    assert re.search(words, "".join(capsys.readouterr()))


def test_what_is_large_but_ordinary_passes(tmp_path):
    words = {"items": {"pattern": r"^(?!-)\w{1,20}(-\w{1,20}){0,9}$"}, "uniqueItems": True}
    styles = {f"s{n}": {"extends": [f"s{n + 1}"] * 2} for n in range(35)} | {"s35": {}}
    files = field(words, [f"é-{n}" for n in range(500)])
    files |= face({"repeat": 5000, "columns": 70, "elements": [DOT]}, styles=styles)
    found = check_game("game", project=plant(tmp_path, files)).problems
    assert [(problem.severity, problem.rule) for problem in found] == [("note", "unprinted")]


def test_a_sound_pattern_passes_however_often_the_machine_is_busy(tmp_path, monkeypatch):
    class Interrupted:
        """Runs out of time on the clock, through no work of its own, on three tries in four."""

        def __init__(self, pattern):
            self.pattern, self.tries = re.compile(pattern), itertools.count(1)

        def search(self, text, timeout):
            if next(self.tries) % 4:
                raise TimeoutError
            return self.pattern.search(text)

    monkeypatch.setattr("regex.compile", Interrupted)
    files = field({"items": {"pattern": "^[a-z]+$"}}, ["owl", "otter", "Fox"])
    (problem,) = check_game("game", project=plant(tmp_path, files)).problems
    assert (problem.rule, "'Fox'" in problem.message) == ("form", True)
