"""Recorded games. They carry their own cards, so only a change of rules disturbs them."""

from dataclasses import replace
from pathlib import Path

import pytest

from cardwright import api
from cardwright.project.folders import BUNDLED

HERE = Path(__file__).parent


@pytest.mark.parametrize("game", sorted(f.parent.name for f in BUNDLED.glob("carddb/*/game.yaml")))
def test_the_recorded_game_plays_the_same_today(game):
    replay = api.load_replay(HERE / f"{game}.json")
    today = replace(replay.game_data, script=dict(api.load_game(game, project=BUNDLED).script))
    assert replace(replay, game_data=today).divergence() is None
