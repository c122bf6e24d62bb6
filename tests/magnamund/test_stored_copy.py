"""A copy of the game from the first release: YAML abilities, and `engine: magnamund`."""

import json
import shutil
from pathlib import Path

from cardwright import api

STORED = Path(__file__).parent / "stored"


def test_it_is_worded_as_before_and_plays_by_the_bundled_script(tmp_path):
    shutil.copytree(STORED / "carddb", tmp_path / "carddb")
    game = api.load_game("magnamund", project=tmp_path)
    for key, before in json.loads((STORED / "wording.json").read_text("utf-8")).items():
        today = game.cards[key].to_data()
        assert {name: today[name] for name in before} == before
    assert "rules/turn.py" in game.script
    checked = api.check_rules(game, games=4, jobs=1)
    assert not [each for each in checked.problems if each.severity == "error"]
