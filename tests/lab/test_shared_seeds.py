"""Every line-up plays the same seeds, so pooled games are worth fewer independent ones."""

import re
from random import Random
from statistics import mean, variance
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from raiders.state import Raiders

from cardwright.api.reporting import playtest_report
from cardwright.engine.state import Outcome
from cardwright.playtest.estimates import Tally, wilson
from cardwright.playtest.trials import Arm, Trial


def tally(successes, games_each):
    result = Tally()
    for seed, count in enumerate(successes):
        result.add(seed, count, games_each)
    return result


@pytest.mark.parametrize(
    ("seeds", "games_each", "chance", "alike"),
    [(60, 12, 0.5, 0.055), (60, 2, 0.5, 0.5), (10, 12, 0.25, 0.3), (60, 12, 0.03, 0.9)],
)
def test_nineteen_intervals_in_twenty_hold_the_true_rate(seeds, games_each, chance, alike):
    # Each seed has a chance of its own, so that two of its games correlate by `alike`.
    stream, weight, held = Random(1), (1 - alike) / alike, 0
    for _ in range(400):
        chances = [stream.betavariate(chance * weight, (1 - chance) * weight) for _ in range(seeds)]
        wins = [sum(stream.random() < own for _ in range(games_each)) for own in chances]
        held += not tally(wins, games_each).rate().excludes(chance)
    # An exact 95% interval does worse than this once in a hundred such trials.
    assert held >= 370


def test_many_seeds_give_the_textbook_interval_of_a_cluster_sample():
    stream = Random(2)
    wins = [stream.randrange(13) for _ in range(200)]
    shares = [count / 12 for count in wins]
    rate = tally(wins, 12).rate()
    assert rate.value == pytest.approx(mean(shares))
    assert rate.high - rate.low == pytest.approx(2 * 1.972 * (variance(shares) / 200) ** 0.5, 0.02)


@given(st.lists(st.booleans(), min_size=1, max_size=450))
def test_games_with_seeds_of_their_own_have_wilsons_interval(wins):
    rate = tally(wins, 1).rate()
    assert (rate.low, rate.high) == pytest.approx(wilson(sum(wins), len(wins)))


@given(st.lists(st.integers(0, 6), min_size=1, max_size=60))
def test_a_rate_is_worth_no_more_than_its_games_and_no_less_than_its_seeds(wins):
    rate, seeds = tally(wins, 6).rate(), len(wins)
    narrow, wide = wilson(sum(wins), 6 * seeds), wilson(sum(wins) / 6, seeds)
    assert wide[0] - 1e-9 <= rate.low <= narrow[0] + 1e-9
    assert narrow[1] - 1e-9 <= rate.high <= wide[1] + 1e-9


def test_what_never_happens_grows_rarer_with_every_seed():
    assert tally([0] * 5000, 2).rate().high == pytest.approx(wilson(0, 5000)[1])


def test_games_that_the_seed_decides_count_once_in_every_figure(toy, monkeypatch):
    def end_turn(state):
        state.outcome = Outcome((0,), "glory") if state.dice.roll(2) else Outcome((), "round_cap")

    monkeypatch.setattr(Raiders, "end_turn", end_turn)
    report = playtest_report(toy.game(), games=60)
    first = report.figures()["seats"][0]
    # Three line-ups play each of 30 seeds twice, and the first roll decides all six games.
    assert (first["games"], first["wins"] % 6) == (180, 0)
    won, drawn = wilson(first["wins"] / 6, 30), wilson(30 - first["wins"] / 6, 30)
    assert (first["rate"]["low"], first["rate"]["high"]) == pytest.approx(won, abs=1e-4)
    pooled, html = str(report).split("All games")[1], report.html()
    for row, (low, high) in (("First seat", won), ("Draws", drawn)):
        assert re.search(rf"{row} .*\({low:.1%} to {high:.1%}\)", pooled)
        assert f"{low:.1%} to {high:.1%}" in html.split('id="length"')[1].split("</table>")[0]


def test_a_card_is_seen_no_more_surely_for_a_deck_that_is_named_twice(toy):
    def giant(decks):
        html = playtest_report(toy.game(), decks, games=40).html().split('id="cards"')[1]
        cell = re.search(r"([\d.]+)% to ([\d.]+)%", html.split('data-value="Giant"')[1])
        return float(cell[2]) - float(cell[1])

    assert giant(["bears", "crows", "crows", "crows"]) > 0.9 * giant(["bears", "crows"])


def test_a_seed_is_one_sample_also_where_a_mirror_takes_twice_as_many():
    trial = Trial([Arm(0, ((0, 0), (0, 1)))], ("random", "random"), 8, seed=1)
    samples = {}
    for lap in range(trial.laps):
        for scores, fixture in trial.lap(lap):
            assert samples.setdefault(fixture.seed, scores.sample) == scores.sample
            scores.add(SimpleNamespace(outcome=Outcome((0,), "glory"), rounds=1))
    assert sorted(samples.values()) == list(range(8))


def test_a_table_of_three_is_told_its_fair_share_and_all_its_rivals(toy):
    toy.write("decks/kings.txt", "Name: Kings\n6 King\n")
    report = playtest_report(toy.game(), ["kings", "bears", "wolves"], games=60, players=3)
    assert report.playtest.matchups[0].draws == 0
    assert re.search(r"Fair share +33.3% +for each of 3 players\n", str(report))
    found = {each["headline"]: each["detail"] for each in report.figures()["findings"]}
    assert "with Bears and Wolves. A fair share is 33%." in found["Kings wins too seldom."]
    assert "Bears</th><td>Kings and Wolves</td>" in report.html()


def test_the_best_of_an_even_table_of_four_is_not_said_to_have_met_one_rival(toy):
    toy.write("decks/cubs.txt", "Name: Cubs\n3 Scout\n3 Axe\n")
    figures = playtest_report(toy.game(), games=4, players=4).figures()
    (detail,) = (each["detail"] for each in figures["findings"] if each["topic"] == "matchups")
    assert all(name in detail for name in ("Bears", "Crows", "Cubs", "Wolves"))
    assert "A fair share is 25%" in detail
