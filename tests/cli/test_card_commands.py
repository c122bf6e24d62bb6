import json
import os
import subprocess
import sys

import pytest
from orchard import CARDS, GAME, plant

from cardwright.cli import main
from cardwright.problems import Problem

RULES = GAME + "  rules:\n    - {id: copies, says: Four at most., copies: {max: 4}}\n"
DECKS = {"decks/imps.txt": "Tale: Winter\n4 Ash Imp\nSB: Spears\n"}


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    plant(tmp_path, DECKS, game=RULES)
    # Faces have tests of their own; here only the cards that reach them matter.
    monkeypatch.setattr(
        "cardwright.api.checking.print_problems",
        lambda game: [Problem("f", 1, "fit", "Too long.") for key in game.cards if key == "wordy"],
    )

    def run(*arguments):
        with pytest.raises(SystemExit) as leaving:
            main(["-C", str(tmp_path), *map(str, arguments)])
        return (leaving.value.code, *capsys.readouterr())

    return run


def test_check_of_a_sound_game(run):
    assert run("check")[:2] == (0, "orchard: 14 cards, 1 deck, no errors.\n")
    assert json.loads(run("check", "orchard", "--json")[1])["ok"] is True


def test_check_reports_cards_faces_and_decks_at_once(run, tmp_path):
    cards = CARDS.replace("cs: 3", "cs: x") + "- {type: place, name: Wordy}"
    decks = {"decks/many.txt": "5 Spears", "decks/typo.txt": "Speers", "decks/odd.doc": ""}
    plant(tmp_path, decks, cards=cards, game=RULES)
    code, out, _ = run("check", "--json")
    result = json.loads(out)
    assert (code, result["ok"]) == (1, False)
    errors = [(p["rule"], p["line"]) for p in result["problems"] if p["severity"] == "error"]
    assert errors == [("type", 1), ("fit", 1), ("copies", 1), ("unknown-card", 1)]
    code, out, err = run("check")
    assert "all.yaml:1: Ash Imp: 'cs' must be a whole number" in out
    assert "odd.doc: warning" in err


def test_cards_as_json_and_as_text(run):
    [card] = json.loads(run("cards", "orchard", "cs>15", "-elan", "--json")[1])
    assert (card["id"], card["cs"], card["rules_text"]) == (
        "pear-knight",
        16,
        "Guard. Gain 2 gold.",
    )
    assert run("cards", "orchard", "pear")[1].startswith("Pear Knight [pear-knight]: unit, cs 16")


def test_deck_check(run, tmp_path):
    (tmp_path / "mine.txt").write_text("5 Spears", encoding="utf-8")
    code, out, err = run("deck", "check", "orchard", "imps")
    assert (code, out) == (0, "imps is legal: 4 main, 1 tale.\n")
    assert "sideboard" in err
    code, out, _ = run("deck", "check", "orchard", "imps", tmp_path / "mine.txt", "--json")
    assert code == 1
    assert json.loads(out)["decks"] == [
        {"name": "imps", "legal": True, "cards": {"ash-imp": 4}, "added": {"first-frost": 1}},
        {"name": "mine", "legal": False, "cards": {"spears": 5}, "added": {}},
    ]
    assert "Rulebook rule 'copies'" in json.loads(out)["problems"][-1]["message"]


@pytest.mark.parametrize("command", ["check", "cards orchard", "deck check orchard imps"])
def test_broken_input_still_gives_json(run, tmp_path, command):
    plant(tmp_path, game="title: [")
    code, out, _ = run(*command.split(), "--json")
    assert (code, json.loads(out)["ok"], json.loads(out)["problems"][0]["line"]) == (1, False, 1)


@pytest.mark.parametrize(
    "command",
    [
        "check orchid",
        "cards orchard zz:1",
        "cards orchard --jsno",
        "deck check orchard none",
        "deck check orchard imps --players 0",
        "dance",
    ],
)
def test_a_wrong_call_exits_with_2(run, command):
    code, out, err = run(*command.split())
    assert (code, out) == (2, "")
    assert err


def test_names_are_never_markup_or_terminal_commands(run, tmp_path):
    plant(tmp_path, cards='- {type: place, id: a, name: "[/bold] :smile: \\e[2J"}')
    assert run("cards", "orchard")[1] == "[/bold] :smile: \ufffd[2J [a]: place\n"


@pytest.mark.parametrize(("error", "code"), [(KeyboardInterrupt, 130), (ZeroDivisionError, 70)])
def test_an_interruption_or_a_bug_gives_no_traceback(run, monkeypatch, error, code):
    def fail(*arguments, **options):
        raise error

    monkeypatch.delenv("CARDWRIGHT_DEBUG", raising=False)
    monkeypatch.setattr("cardwright.games.loading.load_game", fail)
    assert run("cards", "orchard")[0] == code


def test_a_code_page_and_a_closed_pipe(tmp_path):
    command = [sys.executable, "-m", "cardwright", "-C", plant(tmp_path), "cards", "orchard"]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert (done.returncode, "Élan Vital".encode() in done.stdout) == (0, True)
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert b"Traceback" not in done.stderr
    assert b"Exception" not in done.stderr
