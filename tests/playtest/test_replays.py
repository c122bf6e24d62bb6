import json
from dataclasses import replace

import pytest

from cardwright.engine.journal import Event
from cardwright.engine.state import Outcome
from cardwright.playtest.replay import Move
from cardwright.playtest.replay_file import load_replay

NAME = "games/0001-wolves-v-crows.json"
RECORD = "playtest toy wolves crows --games 2 --record games --no-report"


@pytest.fixture
def file(toy):
    assert toy.run(RECORD).code == 0
    return toy.root / NAME


def rewrite(file, change):
    data = json.loads(file.read_text(encoding="utf-8"))
    change(data)
    file.write_text(json.dumps(data), encoding="utf-8")


def test_a_replay_is_told_with_its_events_indented(toy, file):
    run = toy.run(f"replay {NAME}")
    assert (run.code, run.err) == (0, "")
    assert "Player 2: Crows, played by the heuristic bot." in run.out
    assert "\nRound 1.\n  Player 1 begins.\n    Player 1 musters " in run.out
    assert run.out.endswith("wins (glory).\n")


def test_it_holds_only_the_cards_used(file):
    assert set(load_replay(file).game_data.cards) == {"scout", "spear", "axe", "thief"}


def test_it_is_told_outside_any_project(toy, file, tmp_path, monkeypatch):
    inside = toy.run(f"replay {NAME}").out
    monkeypatch.chdir(tmp_path)
    run = toy.run(f"replay project/{NAME}")
    assert (run.code, run.out) == (0, inside)
    assert "no game 'toy' here" in run.err


def test_it_names_the_cards_and_options_that_have_changed(toy, file):
    before = toy.run(f"replay {NAME}").out
    toy.edit("cards/raiders.yaml", "Axe, might: 3", "Axe, might: 4")
    toy.edit("cards/raiders.yaml", "name: Thief", "name: Robber")
    toy.edit("cards/raiders.yaml", "Giant, might: 9", "Giant, might: 8")
    toy.edit("game.yaml", "goal: 3", "goal: 5")
    run = toy.run(f"replay {NAME} --verify")
    assert (run.code, run.out) == (0, before)
    assert "other cards: Thief (now gone), Axe (might was 3, now 4)." in run.err
    assert "other options: goal was 3, now 5." in run.err


def test_it_is_told_while_the_project_is_broken(toy, file):
    toy.write("cards/raiders.yaml", "- {type: raider")
    run = toy.run(f"replay {NAME}")
    assert run.code == 0 and "Round 1." in run.out
    assert "could not be compared" in run.err


def test_a_changed_record_does_not_reproduce(file):
    replay = load_replay(file)
    assert replay.divergence() is None
    changes = {
        "is not legal": {"actions": (Move("raid giant 2", 0), *replay.actions)},
        "ends before": {"actions": (*replay.actions, Move("done", 0))},
        "Event 1 was 'Dawn.'": {"events": (Event("round", "Dawn.", 0), *replay.events[1:])},
        "another outcome": {"outcome": Outcome((), "glory")},
        "not installed": {"game_data": replace(replay.game_data, engine="gone")},
    }
    for words, change in changes.items():
        assert words in replace(replay, **change).divergence()


def test_verify_fails_for_a_game_that_goes_differently(toy, file):
    rewrite(file, lambda data: data["options"].update(goal=1))
    run = toy.run(f"replay {NAME} --verify")
    assert run.code == 1 and "do not reproduce" in run.err


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda data: data.clear(), "not a replay"),
        (lambda data: data.update(cardwright_replay=2), "Upgrade"),
        (lambda data: data.pop("events"), "'events' is a required"),
        (lambda data: data["events"].insert(0, ["round", "x", 10**12]), "at events.0.2"),
        (lambda data: data["actions"].insert(0, ["done"]), "at actions.0"),
        (lambda data: data["bots"].pop(), "one bot for each deck"),
        (lambda data: data["outcome"].update(winners=[2]), "winner"),
        (lambda data: data["cards"]["axe"].update(fields={}), "at cards.axe.fields"),
    ],
)
def test_a_damaged_replay_gets_a_clear_error(toy, file, change, words):
    rewrite(file, change)
    run = toy.run(f"replay {NAME}")
    assert (run.code, run.out) == (1, "")
    assert run.err.startswith(NAME) and words in run.err


@pytest.mark.parametrize(
    "content", [b"", b'{"cardwright_replay": 1,\n"ga', b"\xff\xd8\xff\xe0", b"[" * 10**5], ids=len
)
def test_what_is_not_json_gets_a_clear_error(toy, content):
    (toy.root / "odd.json").write_bytes(content)
    run = toy.run("replay odd.json")
    assert run.code == 1 and "not a replay" in run.err


@pytest.mark.parametrize("checksum", [True, False])
def test_a_replay_with_a_note_in_it_needs_force(toy, file, checksum):
    lines = file.read_bytes().splitlines(keepends=True)
    plain = b"".join(line for line in lines if checksum or b'"written"' not in line)
    file.write_bytes(plain)
    assert toy.run(RECORD).code == 0
    file.write_bytes(noted := plain.replace(b' "game"', b' "note": "Look at turn 3",\n "game"', 1))
    assert (toy.run(RECORD).code, file.read_bytes()) == (1, noted)
    assert toy.run(f"{RECORD} --force").code == 0 and file.read_bytes() != noted


def test_recording_replaces_replays_and_nothing_else(toy, file):
    assert toy.run(RECORD).code == 0
    file.unlink()
    notes = toy.root / "games/0002-crows-v-wolves.json"
    notes.write_text("my notes", encoding="utf-8")
    run = toy.run(RECORD)
    assert run.code == 1 and "--force" in run.err
    assert notes.read_text(encoding="utf-8") == "my notes"
    assert not file.exists()
    assert "this is a file" in toy.run(f"playtest toy --record games/{notes.name}").err
