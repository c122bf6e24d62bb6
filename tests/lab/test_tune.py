from itertools import combinations
from math import exp
from random import Random

import pytest
from sums_kit import sums

from cardwright.api.tuning import tune
from cardwright.playtest import runner
from cardwright.playtest.estimates import Estimate
from cardwright.playtest.lab.summaries import tuning_summary
from cardwright.playtest.lab.tuning.response import Response
from cardwright.playtest.lab.tuning.result import Change, Tuning
from cardwright.playtest.lab.tuning.search import Goal, Search, shaken_plans
from cardwright.playtest.lab.tuning.tunables import Knob, find_knobs
from cardwright.playtest.lab.tuning.tuner import Confirmed
from cardwright.playtest.matchup_games import playtest

KNOBS = [Knob(f"card-{n}", ("might",), 5, 1, -5, 5) for n in range(12)]


def share(game, games):
    (matchup,) = playtest(game, ["wolves", "crows"], games=games, seed=99).matchups
    return (matchup.wins[0] + matchup.draws / 2) / games


def test_a_pairing_pushed_past_65_comes_back_and_the_file_is_changed(lab):
    lab.edit("cards/raiders.yaml", "Scout, might: 1}", "Scout, might: 5}  # too good")
    file = lab.folder / "cards" / "raiders.yaml"
    before = file.read_text().split("\n")
    assert share(lab.game(), 200) > 0.65
    result = lab.run("tune toy wolves crows --games 100 --apply --json").json
    assert result["applied"] and result["balanced"]
    assert 0.45 <= share(lab.game(), 600) <= 0.55
    changed = [
        pair
        for pair in zip(before, file.read_text().split("\n"), strict=True)
        if pair[0] != pair[1]
    ]
    assert len(changed) == len(result["changes"]) <= 2
    assert all(
        f"-{old}\n" in result["diff"] and f"+{new}\n" in result["diff"] for old, new in changed
    )
    assert "# too good" in file.read_text()


def test_the_confirming_seeds_are_fresh_and_nothing_is_written_unasked(lab, monkeypatch):
    runs, play = [], runner.play_batch

    def spy(batch, fixtures, *rest):
        fixtures = list(fixtures)
        runs.append({fixture.seed for fixture in fixtures})
        return play(batch, fixtures, *rest)

    monkeypatch.setattr(runner, "play_batch", spy)
    before = (lab.folder / "cards" / "raiders.yaml").read_bytes()
    run = lab.run("tune toy wolves crows --set thief.might=9 --only thief --games 8")
    assert "1 tunable number," in run.out and "Thief might: 9 -> " in run.out
    assert len(runs) > 3 and not any(one & other for one, other in combinations(runs, 2))
    assert (lab.folder / "cards" / "raiders.yaml").read_bytes() == before


def test_a_deck_against_itself_is_tuned_for_its_seats(lab):
    lab.edit("game.yaml", "{field: might, max: 9}", "{option: goal, min: 1, max: 4}")
    result = tune(lab.game(goal=1), ["wolves"], games=20)
    (first,) = [each for each in result.confirmed if not each.watched]
    assert first.seat == 1 and first.before.low > 0.5
    assert result.settings["goal"] > 1 and result.improved


def test_rule_options_alone_are_tuned_for_the_seats_of_two_decks(lab):
    lab.edit("game.yaml", "{field: might, max: 9}", "{option: goal, min: 1, max: 4}")
    result = tune(lab.game(goal=1), ["wolves", "crows"], games=20)
    (first,) = [each for each in result.aims if each.seat]
    assert first.before.low > 0.5 and result.settings["goal"] > 1


def test_uneven_seats_are_told_when_cards_are_tuned(lab):
    run = lab.run("tune toy wolves crows --set goal=1 --only thief --games 20")
    assert "The seats are not even: in Wolves v Crows, the first seat wins" in run.out


@pytest.mark.parametrize(
    ("after", "beyond_chance", "improved"),
    [(0.69, False, False), (0.6, True, True), (0.54, False, True)],
)
def test_a_gain_that_may_be_chance_counts_only_if_it_is_enough(after, beyond_chance, improved):
    shares = Confirmed(("A", "B"), None, 100, Estimate(0.7, 0, 1), Estimate(after, 0, 1))
    result = Tuning(1, ("heuristic",) * 2, 0, 1, 0.05, (), (shares,), beyond_chance=beyond_chance)
    assert result.improved == improved


@pytest.mark.parametrize(
    ("surplus", "wrong_way"),
    [({"ant": 6, "bee": -2, "cat": -1}, -1), ({"ant": -2, "bee": 6, "cat": 5}, 1)],
)
def test_a_strong_card_is_never_made_cheaper_nor_a_weak_one_dearer(tmp_path, surplus, wrong_way):
    # Both decks have the Dog, so only the Ant's cost could even them, and only the wrong way.
    game = sums(tmp_path, **surplus)
    result = tune(game, ["early", "late"], only=["ant.cost", "dog.cost"], games=60)
    assert (result.settings.get("ant.cost", 2) - 2) * wrong_way <= 0 and not result.balanced


@pytest.mark.parametrize(
    ("before", "after", "told"),
    [(0.55, 0.25, True), (0.55, 0.4, False), (0.25, 0.55, False), (0.3, 0.7, False)],
)
def test_a_line_up_that_gets_clearly_less_even_is_told(before, after, told):
    ends = [Estimate(share, share - 0.06, share + 0.06) for share in (0.2, 0.5, before, after)]
    shares = (
        Confirmed(("A", "B"), None, 300, *ends[:2]),
        Confirmed(("B", "C"), None, 300, *ends[2:], watched=True),
    )
    result = Tuning(1, ("heuristic",) * 2, 0, 1, 0.05, (Change(KNOBS[0], 4, "Axe"),), shares)
    assert ("It makes B v C clearly less even: from" in tuning_summary(result, "Toy")) == told
    assert ["less_even" in each for each in result.to_json()["confirmed"]] == [False, told]


@pytest.mark.parametrize(("games", "told"), [(60, True), (200, False)])
def test_a_search_that_fails_with_few_games_says_how_many_to_try(games, told):
    shares = Confirmed(("A", "B"), 1, 5 * games, *[Estimate(0.38, 0.32, 0.44)] * 2)
    result = Tuning(1, ("heuristic",) * 2, 0, 1, 0.05, (), (shares,), trial_games=games)
    assert ("Try --games 200." in " ".join(tuning_summary(result, "Toy").split())) == told


def test_after_ctrl_c_nothing_is_confirmed(lab):
    def stop(played, total):
        raise KeyboardInterrupt

    result = tune(lab.game(), progress=stop)
    assert (result.interrupted, result.balanced, result.improved) == (True, False, False)


def searched(start, effects, allowed=lambda plan: True, games=1000, seed=3):
    """In a made-up game, whose log odds are known. The first knob's card has the most copies."""
    stream = Random(seed)

    def truth(plan):
        return 1 / (1 + exp(-start - sum(effects.get(knob, 0) * steps for knob, steps in plan)))

    def measure(plans, games):
        return [[sum(stream.random() < p for _ in range(games)) / games] for p in map(truth, plans)]

    response = Response(KNOBS, [4] + [2] * 11, [4] + [2] * 11)
    search = Search(KNOBS, [response], Goal(0.5, 0.05, 3), allowed)
    search.run(measure, games, 1)
    return search.best


def test_the_search_finds_the_one_knob_that_matters_and_turns_it_no_further_than_needed():
    assert searched(0.9, {7: 0.45, 2: 0.05}) == ((7, -2),)
    assert searched(0.9, {7: 0.45, 2: 0.3}, lambda plan: 7 not in dict(plan)) == ((2, -3),)


def test_changes_that_do_nothing_are_seldom_added_to_one_that_is_not_enough():
    # Five steps bring 88% down to only 62%, and no other knob matters. Each plan has room
    # for two idle changes.
    plans = [dict(searched(2, {7: 0.3}, games=200, seed=seed)) for seed in range(12)]
    assert all(7 in plan for plan in plans) and sum(len(plan) - 1 for plan in plans) <= 24 / 4


def test_two_changes_that_are_both_needed_stay():
    assert dict(searched(2, {7: 0.2, 2: 0.2})).keys() == {2, 7}


def test_the_search_leaves_an_even_game_alone():
    assert searched(0, {7: 0.45}) == ()


def test_no_two_knobs_are_shaken_together():
    turns = [dict(plan) for plan in shaken_plans(KNOBS, 5)]
    for one, other in combinations(range(len(KNOBS)), 2):
        assert sum(plan[one] * plan[other] for plan in turns) == 0


def test_knobs_keep_to_their_cards_bounds_and_steps(lab):
    entry = (
        "{cards: {might: {min: 3}}, except: {name: King}, field: might, min: 2, max: 8, step: 2}"
    )
    lab.edit("game.yaml", "{field: might, max: 9}", entry)
    game = lab.game()
    ranges = {k.key: (k.at(k.down), k.at(k.up)) for k in find_knobs(game, game.cards)}
    assert ranges == {"axe.might": (3, 7), "giant.might": (3, 9)}


@pytest.mark.parametrize(
    ("call", "says"),
    [
        ("--only scoot", "Did you mean 'scout'?"),
        ("--tolerance 0", "above 0"),
        ("--changes 0", "At least 1"),
        ("--apply --set goal=2", "cannot go with --set"),
    ],
)
def test_a_wrong_call_says_what_to_do(lab, call, says):
    run = lab.run(f"tune toy {call}")
    assert run.code == 2 and says in run.err


def test_a_game_must_mark_numbers_within_its_schema(toy):
    assert "marked as tunable" in toy.run("tune toy").err
    toy.edit("game.yaml", "\nrules:\n", "\nbalance: {tunable: [{option: goal}]}\nrules:\n")
    run = toy.run("tune toy")
    assert run.code == 1 and "Narrow its `min` and `max`" in run.err


def test_the_bundled_games_are_never_written_to(toy, tmp_path_factory):
    run = toy.run(f"-C {tmp_path_factory.mktemp('elsewhere')} tune magnamund --apply")
    assert run.code == 2 and "cardwright new" in run.err
