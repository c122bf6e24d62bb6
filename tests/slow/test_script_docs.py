"""Every sample and command in the pages on scripts, in the order in which a reader meets them.

The words after a block's language say what to do with it:

- A path: save it there. A script's definitions replace those of the same name, or else are added.
- `diff PATH`: make this mistake, for the next console block only.
- `console`: run each `$` line, and find the lines below it in its output, where `...` is anything.
- `text KIND`: each line is played, as that kind of ability.
"""

import ast
import re
import shlex
from pathlib import Path

import pytest

from cardwright import api
from cardwright.bots import self_play
from cardwright.cli import main
from cardwright.project.folders import BUNDLED

BLOCK = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def definitions(script):
    lines, found = script.splitlines(), {}
    for node in ast.parse(script).body:
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
        text = "\n".join(lines[first - 1 : node.end_lineno])
        name = node.targets[0].id if isinstance(node, ast.Assign) else getattr(node, "name", text)
        found[name] = text
    return found


class Reader:
    def __init__(self, monkeypatch, capsys):
        self.monkeypatch, self.capsys = monkeypatch, capsys
        self.before_mistake = {}
        monkeypatch.setattr(self_play, "DECISIONS", 20_000)

    def follow(self, page):
        blocks = BLOCK.findall((BUNDLED / "docs" / page).read_text(encoding="utf-8"))
        assert len(blocks) > 5
        for language, label, text in blocks:
            if language == "console":
                self.commands(text, 1 if label == "fails" else 0)
            elif language == "text":
                self.sentences(text, label)
            elif language == "diff":
                self.mistake(Path(label), text)
            else:
                self.save(label, text)

    def save(self, name, text):
        assert name, f"Nothing says where this goes:\n{text}"
        file = Path(name)
        file.parent.mkdir(parents=True, exist_ok=True)
        if file.suffix == ".py" and file.exists():
            merged = definitions(file.read_text(encoding="utf-8")) | definitions(text)
            text = "\n\n\n".join(merged.values()) + "\n"
        file.write_text(text, encoding="utf-8")

    def mistake(self, file, diff):
        old, new = ("".join(re.findall(rf"(?m)^[{sign}](.*\n)", diff)) for sign in "-+")
        script = self.before_mistake[file] = file.read_text(encoding="utf-8")
        assert script.count(old) == 1
        file.write_text(script.replace(old, new), encoding="utf-8")

    def commands(self, text, code):
        for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", text):
            program, *arguments = shlex.split(command)
            if program == "cd":
                self.monkeypatch.chdir(*arguments)
                continue
            output = self.run(arguments, code)
            pieces = [re.escape(piece.strip()) for piece in shown.split("...")]
            assert re.search(".*".join(pieces), output, re.DOTALL), f"{command}\n{output}"
        while self.before_mistake:
            file, script = self.before_mistake.popitem()
            file.write_text(script, encoding="utf-8")

    def run(self, arguments, code=0):
        with pytest.raises(SystemExit) as leaving:
            main(arguments)
        output = "".join(self.capsys.readouterr())
        assert (leaving.value.code or 0) == code, f"{arguments}\n{output}"
        return output

    def sentences(self, text, kind):
        for line in text.splitlines():
            type_ = "spell" if kind == "effect" else None
            read = api.read_text("valley", line, type=type_)
            assert read.understood and not read.problems, read
            assert kind == "played" or [one.meanings[0].kind for one in read.sentences] == [kind]


@pytest.fixture
def reader(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Reader(monkeypatch, capsys)


def test_the_tutorial(reader):
    reader.follow("scripts.md")
    assert [each for each in api.check_game("fair").problems if each.rule != "sheet-guess"] == []


def test_the_reference(reader):
    reader.save("carddb/auction/game.yaml", "format: 1\ntitle: Auction\n")
    reader.follow("script-reference.md")


def test_the_page_on_sentences(reader):
    reader.follow("phrases.md")


def test_words_mean_what_the_page_on_sentences_says(reader):
    reader.commands("$ cardwright new valley --kit duel\n$ cd valley\n", 0)
    scenarios = Path(__file__).with_name("sentence_conventions.yaml").read_text(encoding="utf-8")
    reader.save("carddb/valley/checks/conventions.yaml", scenarios)
    output = reader.run(["rules", "check", "valley", "--games", "0", "--only", "conventions"])
    assert f"Passed: {scenarios.count('  - name:')} scenarios" in output
