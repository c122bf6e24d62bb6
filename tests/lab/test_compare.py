import shutil

import pytest
from toy_game import EXAMPLE

from cardwright.api.comparing import compare
from cardwright.api.releases import make_release
from cardwright.playtest.matchup_games import playtest


def share(game, decks, games):
    (matchup,) = playtest(game, decks, games=games).matchups
    return (matchup.wins[0] + matchup.draws / 2) / games


def test_a_stronger_card_is_found_and_other_decks_are_not_played(toy):
    result = toy.run("compare toy thief.might=9 --games 60 --json").json
    assert result["differs"] and result["untouched"] == [["Bears", "Wolves"]]
    overall, first, *_ = result["measures"]
    assert (overall["deck"], overall["against"], overall["differs"]) == ("Crows", [], True)
    assert overall["difference"]["low"] > 0
    assert (first["deck"], first["against"]) == ("Crows", ["Bears"])
    for end, game in (("before", toy.game()), ("after", toy.game(**{"thief.might": 9}))):
        assert first[end] == pytest.approx(1 - share(game, ["bears", "crows"], 60), abs=1e-4)


def test_a_rule_option_changes_the_length(toy):
    out = toy.run("compare toy wolves --set goal=6 --games 20").out
    assert "Games get longer" in out and "Wolves v" not in out


def test_it_says_when_it_cannot_tell(toy):
    assert "cannot tell whether" in toy.run("compare toy --set axe.might=4 --games 2").out
    assert "touches nothing" in toy.run("compare toy --set king.might=1").out


def test_equal_variants_that_play_different_games_are_seldom_said_to_differ(toy):
    # The toy shuffles a list as it is written, so these are the same cards in other games.
    toy.write("decks/reversed.txt", "Name: Wolves\n2 Axe\n3 Spear\n3 Scout\n")
    game = toy.game()
    results = [
        compare(game, ["wolves", "crows"], deck="reversed", games=16, seed=seed)
        for seed in range(100)
    ]
    assert sum(any(m.difference.value for m in each.measures) for each in results) > 90
    assert sum(each.differs for each in results) <= 10


def test_another_list_replaces_one_side_of_a_mirror(toy):
    wins = compare(toy.game(), ["wolves"], deck="bears", games=40).measures[0]
    assert (wins.deck, wins.against, wins.before) == ("Wolves -> Bears", ("Wolves",), 0.5)
    assert wins.after == pytest.approx(share(toy.game(), ["bears", "wolves"], 40))


def test_a_release_is_played_with_its_own_cards_options_and_lists(toy):
    shutil.copytree(EXAMPLE / "layouts" / "raiders", toy.root / "layouts" / "toy")
    then = share(toy.game(), ["bears", "crows"], 30)
    make_release(toy.game(), "beta")
    assert compare(toy.game(), since="beta").measures == ()
    toy.edit("cards/raiders.yaml", "name: Giant, might: 9", "name: Imp, might: 0")
    toy.edit("cards/raiders.yaml", "Thief, might: 1", "Thief, might: 5")
    toy.edit("decks/bears.txt", "Giant", "Imp")
    toy.edit("game.yaml", "goal: 3", "goal: 4")
    toy.write("decks/imps.txt", "6 Imp")
    result = compare(toy.game(), ["bears", "crows"], since="beta", games=30)
    now = share(toy.game(), ["bears", "crows"], 30)
    assert (result.measures[0].before, result.measures[0].after) == pytest.approx((then, now))
    assert then != now
    assert "It sits out." in toy.run("compare toy --since beta --games 2").err
    assert toy.run("compare toy imps bears --release beta").code == 1


def test_after_ctrl_c_only_whole_seeds_count(toy):
    def stop(played, total):
        if played == 14:
            raise KeyboardInterrupt

    arguments = toy.game(), ["bears", "crows"]
    stopped = compare(*arguments, settings={"goal": 2}, progress=stop)
    assert (stopped.interrupted, stopped.games) == (True, 6)
    assert stopped.measures == compare(*arguments, settings={"goal": 2}, games=6).measures


@pytest.mark.parametrize(
    ("call", "code", "says"),
    [
        ("", 2, "Say what to compare"),
        ("--set ax.might=4", 2, "Did you mean 'axe'?"),
        ("--deck bears", 2, "Say which deck"),
        ("--release one", 2, "no release"),
        ("wolves --deck thin.txt", 1, "6 to 12 cards"),
        ("--set fault=crash", 1, "cardwright replay"),
    ],
)
def test_what_cannot_be_compared_says_why(toy, call, code, says):
    (toy.root / "thin.txt").write_text("2 Axe")
    run = toy.run(f"compare toy {call}")
    assert run.code == code and says in run.err
