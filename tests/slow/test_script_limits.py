"""Scripts that would never stop, through the command line and under a cap on memory."""

import re
import subprocess
import sys

import pytest
from script_kit import RACE
from scripting.kit import INNARDS

resource = pytest.importorskip("resource")

MEMORY = 1 << 30
TURN = "        show_a_card(player)\n"
RUNAWAYS = {
    "loop": ("while True: player.score = 1", "never ends"),
    "recursion": ("deeper(1)", "deep"),
    "decisions": ("while True: agrees(player, 'wait')", "not end|never end"),
    "turns": ("while True: begin_turn(player); agrees(player, 'wait')", "not end|never end"),
    "list": ("while True: game.notes.append([0] * 50_000)", "memory"),
    "cards": ("while True: create(game.deck.top, game.deck)", "5,000 cards|memory"),
    "log": ("while True: log(f'{player} waits, and waits.')", "memory|never ends|100,000"),
    "number": ("while True: player.score += player.score + 1", "too large"),
    "slow turns": ("while True: agrees(player, 'wait'); sum(range(40_000))", "steps|not end"),
}


def run(scripted, command, code=1):
    # Address space is only reserved by wasmtime, so the cap is on what may be written.
    done = subprocess.run(
        [sys.executable, "-m", "cardwright", *command.split()],
        cwd=scripted.root,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY)),
    )
    said = done.stdout + done.stderr
    assert done.returncode == code and not INNARDS.search(said), said[-1000:]
    return said


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_is_stopped_with_its_seed_and_a_replay(scripted, name):
    line, words = RUNAWAYS[name]
    text = RACE.replace(TURN, f"{TURN}        {line}\n")
    text = text.replace("class Table(Game):", "class Table(Game):\n    notes: list[list[int]]")
    scripted.script(text + "def deeper(n: int) -> int:\n    return deeper(n + 1) + 1\n")
    said = run(scripted, "playtest toy --games 200 --jobs 1 --bots random")
    assert re.search(words, said) and "seed" in said.lower(), said[-1000:]
    assert "rules.py" in said or "wait" in line
    (replay, *_) = re.findall(r"cardwright (replay [\w./-]+\w)", said)
    assert re.search(words, run(scripted, replay, 0))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(RACE + "# " + "x" * 2_000_000, id="bytes"),
        pytest.param(
            RACE + "def f() -> None:\n" + "    game.player.score += 1\n" * 17_000, id="lines"
        ),
        pytest.param(RACE + "X = " + "(" * 5000 + "1" + ")" * 5000, id="brackets"),
        pytest.param(RACE + "X = " + "1 + " * 50_000 + "1", id="sum"),
        pytest.param(
            RACE + "class More(Card):\n" + "".join(f"    f{n}: int\n" for n in range(20_000)),
            id="fields",
        ),
        pytest.param(RACE + 'SENTENCES = "text"\n' + 'wording("a", "b")\n' * 20_000, id="wordings"),
        pytest.param(RACE + "".join(f'card_type("t{n}")\n' for n in range(20_000)), id="types"),
        pytest.param(
            RACE + "".join(f"@step\ndef s{n}():\n  s{n + 1}()\n" for n in range(12_000)), id="steps"
        ),
    ],
)
def test_a_huge_script_is_refused(scripted, text):
    assert "rules.py" in run(scripted.script(text), "check toy")
