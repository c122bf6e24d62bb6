"""`cardwright phrases`, and that the manual leaves out no name of the script's."""

import ast
import re
import subprocess
import sys

import pytest
from script_kit import RACE
from toy_game.harness import toy  # noqa: F401

from cardwright import api
from cardwright.project.folders import BUNDLED
from cardwright.script_loader.modules import LIBRARY, decorators, library

SENTENCES = """
SENTENCES = "text"
RELIC = card_type("relic", "artefact", stays_in_play=True)
TRICK = card_type("trick")
SHOWN = moment("{card} is shown", in_play=True)
wording("Nimm 2 Punkte", "gain 2 score")


@effect("juggle {amount} ball(s)", "juggle", example="Juggle 2 balls.")
def juggle(player: Player, amount: int = 1) -> None:
    player.score += amount
"""


@pytest.fixture
def game(scripted):
    scripted.write("cards/cards.csv", "Name,Type,Value,Tribe,Text\nLow,relic,1,Moth,Juggle.\n")
    return scripted.script(RACE + SENTENCES)


def test_the_list_has_the_games_phrases_and_nouns(game):
    listed = game.run("phrases toy --json").json
    phrases = {each["name"]: each for each in listed["phrases"]}
    assert phrases["juggle"] == {
        "name": "juggle",
        "kind": "PlayerEffect",
        "heading": "What a player does",
        "wordings": ["juggle {amount} ball", "juggle"],
        "example": "Juggle 2 balls.",
        "own": True,
    }
    assert listed["nouns"]["types"] == [["relic", "artefact"], ["trick"]]
    assert listed["nouns"]["tags"] == [["Moth"]]
    assert listed["nouns"]["counters"] == [["score"]]
    assert listed["wordings"]["Nimm 2 Punkte"] == "gain 2 score"
    wordings = [text for each in phrases.values() for text in each["wordings"]]
    assert not [text for text in wordings if re.search(r"[~^]|,,|\{\w+:|\|[)\]]", text)]
    # This game has no life, so no example may speak of it.
    assert not [each for each in phrases.values() if " life" in each["example"]]
    assert "juggle (from your script): “Juggle 2 balls.”" in game.run("phrases toy").out


def test_a_text_is_played_on_the_types_that_it_suits(game):
    run = game.run("phrases toy Juggle 3 balls. --json")
    assert (run.code, run.json["types"]) == (0, ["relic", "trick"])
    assert run.json["sentences"][0]["meanings"] == [
        {"kind": "effect", "tree": {"juggle": {"amount": 3}}, "words": "Juggle 3 balls."}
    ]
    waits = "phrases toy When this is shown, juggle."
    assert "The bots play this on a card of the type relic." in game.run(waits).out
    assert game.run(f"{waits} --type Artefact").code == 0
    refused = game.run(f"{waits} --type trick")
    assert refused.code == 1
    assert "only on a card that stays in play" in refused.out


def test_one_sentence_that_is_not_played_fails_the_text(game):
    run = game.run("phrases toy Juggle. Twirl 3 balls. --json")
    first, second = run.json["sentences"]
    assert (run.code, first["played"], second["played"]) == (1, True, False)
    assert "“Twirl” is not known" in second["reason"]
    assert "Juggle 2 balls." in second["nearest"]
    assert second["phrase"].startswith('@effect("twirl {amount} balls")\ndef ')


def test_a_standard_word_says_what_the_script_lacks(game):
    assert "`exhausted: bool`" in game.run("phrases toy Exhaust target relic.").out


def test_mistakes_in_cards_are_no_obstacle(game):
    game.write("cards/more.yaml", "- {name: Broken, type: relic, quantity: many}\n")
    assert game.run("check toy").code == 1
    assert game.run("phrases toy Juggle.").code == 0


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("Juggle. --type ship", "no type 'ship'. Use relic or trick."),
        ("--type relic", "needs a TEXT"),
        ("...", "holds no sentence"),
        ("a" * 10_001, "10,000 characters"),
    ],
    ids=range(4),
)
def test_a_wrong_call(game, command, words):
    run = game.run(f"phrases toy {command}")
    assert run.code == 2
    assert words in run.err


def test_a_script_that_cannot_read_sentences(game):
    assert 'SENTENCES = "text"' in game.script(RACE).run("phrases toy").err
    broken = game.script("def play(:\n").run("phrases toy Juggle. --json")
    assert (broken.code, broken.json["understood"]) == (1, False)
    assert broken.json["problems"][0]["line"] == 1
    (game.folder / "rules.py").unlink()
    assert "has no rules" in game.run("phrases toy").err


def test_a_game_with_an_engine(toy):  # noqa: F811
    with pytest.raises(api.UsageError, match="reads no sentences"):
        api.list_phrases("toy")


def test_the_reference_has_every_name():
    page = (BUNDLED / "docs" / "script-reference.md").read_text(encoding="utf-8")
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    public = next(each.tree for each in library(False) if each.name == LIBRARY)
    names = ast.literal_eval(public.body[-1].value) + [
        node.name.lstrip("_")
        for module in library(True)
        for node in module.tree.body
        if isinstance(node, ast.FunctionDef) and "replaceable" in decorators(node)
    ]
    assert sorted(set(names) - named) == []


def test_a_bundled_games_list_starts_with_sentences_and_has_no_empty_wording(tmp_path):
    command = [sys.executable, "-m", "cardwright", "phrases", "magnamund"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    lines = run.stdout.splitlines()
    assert lines[0] == "Sentences to start from"
    assert "  Your Giaks get +1 CS." in lines[: lines.index("")]
    assert not [line for line in lines if "()" in line or "from your script" in line]
