"""Every bundled game and kit, played to its end by clicking in a real browser."""

import pytest
from table_kit import Person

from cardwright import api
from cardwright.games.game_data import GameData
from cardwright.playtest.referee import Batch, Fixture, Referee
from cardwright.web.games import table_data

GAMES = ("magnamund", "colossus", "pantheons", "warlords", "duel", "deck-builder", "tricks")


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_played_to_its_end_and_its_replay_verifies(name, exported, page, tmp_path):
    asked = []
    page.on("request", lambda request: asked.append(request.url.partition(":")[0]))
    person = Person(page).open(exported(name).as_uri())
    person.start(seed=5)
    person.play_to_the_end()

    replay = api.load_replay(person.download(tmp_path / "game.json"))
    assert replay.outcome is not None and replay.bots[0] == "human"
    # Python deals the same seed, makes the same moves, and compares every line of the log.
    assert replay.divergence() is None
    assert len(replay.events) > 40
    assert ("You win" in page.inner_text("#whose")) == (replay.outcome.winners == (0,))
    assert asked.count("file") == 1 and set(asked) <= {"file", "blob", "data"}


def test_bots_make_the_same_moves_in_the_page_as_in_a_playtest(exported, projects, page, tmp_path):
    person = Person(page).open(exported("colossus").as_uri())
    assert person.start(seed=77, seats=["heuristic", "random"]) == "over"
    in_page = api.load_replay(person.download(tmp_path / "game.json"))

    game = api.load_game("colossus", project=projects("colossus"))
    box = GameData.of(game)
    batch = Batch(GameData(**{**vars(box), "weights": b""}), in_page.decks, recorded=True)
    in_python = Referee(batch).play(Fixture(77, (0, 1), ("heuristic", "random"))).replay
    assert in_page.actions == in_python.actions and in_page.outcome == in_python.outcome


def test_the_largest_game_is_a_small_file_with_its_credits_and_no_path(exported, projects):
    text = exported("magnamund").read_text(encoding="utf-8")
    assert len(text.encode()) < 15_000_000
    assert "created by Joe Dever" in text and "game-icons.net" in text
    assert str(projects("magnamund").root) not in text


@pytest.mark.parametrize("name", GAMES)
def test_each_bundled_layout_names_only_what_its_script_has(name, projects):
    game = api.load_game(name, project=projects(name))
    data, warnings = table_data(game, bots=["random"])
    assert [one for one in warnings if one.rule == "table"] == []
    assert data["layout"]["prompts"] and all(face["picture"] for face in data["faces"].values())
