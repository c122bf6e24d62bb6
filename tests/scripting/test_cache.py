import pytest
from sums_kit import sums

from cardwright import api
from cardwright.project.cache import compiled
from cardwright.script_loader import rules


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_result_is_made_once_and_again_if_its_file_is_damaged(folder):
    assert [compiled("key", lambda n=n: n) for n in (1, 2)] == [1, 1]
    (file,) = folder.iterdir()
    file.write_bytes(file.read_bytes()[:-3])
    assert [compiled("key", lambda n=n: n) for n in (3, 4)] == [3, 3]


def test_a_folder_that_cannot_be_written_only_costs_time(folder):
    folder.write_text("a file is in the way")
    assert [compiled("key", lambda n=n: n) for n in (1, 2)] == [1, 2]


def test_a_later_run_plays_the_same_games_without_compiling_until_the_script_changes(
    folder, tmp_path, monkeypatch
):
    def play():
        rules._rules.cache_clear()
        return api.playtest(api.load_game("sums", project=tmp_path), games=20).to_json()

    script, compiles = sums(tmp_path).folder / "rules.py", []
    compile_ = rules.ScriptRules._compile
    monkeypatch.setattr(
        rules.ScriptRules, "_compile", lambda *given: compiles.append(1) or compile_(*given)
    )
    assert play() == (first := play()) and len(compiles) == 1
    script.write_text(script.read_text().replace("roll(12)", "player.number"))
    assert play() != first and len(compiles) == 2
