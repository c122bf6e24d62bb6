import re

import numpy as np
import pytest
from sums_kit import MARKET, sums

from cardwright import api
from cardwright.playtest.lab.regression import Regression


def test_a_planted_card_comes_first_with_the_cost_that_takes_its_surplus_away(tmp_path):
    ratings = api.rate(sums(tmp_path, eel=6), games=12_000)
    first, *others = ratings.cards
    # The Eel costs 3, and has 4 more power than is usual for that.
    assert (first.card.id, first.verdict, first.fair_cost) == ("eel", "strong", 7)
    assert {each.verdict for each in others} <= {"fair", "unsure"}
    assert "Eel is too strong for its cost of 3." in str(ratings)


def test_a_weak_card_is_told_a_lower_cost(tmp_path):
    (rating,) = api.rate(sums(tmp_path, fox=0), ["Fox"], games=12_000).cards
    assert (rating.verdict, rating.cost, rating.fair_cost) == ("weak", 4, 2)


def test_a_card_that_no_deck_lists_is_rated_too(tmp_path):
    (rating,) = api.rate(sums(tmp_path, jay=5), ["jay"], games=2_000).cards
    assert rating.verdict == "strong" and rating.copies == 3


def test_among_equal_cards_a_false_alarm_is_rare(tmp_path):
    game = sums(tmp_path)
    runs = [api.rate(game, games=600, seed=seed, tolerance=0.1).cards for seed in range(40)]
    # At 1 in 20, five or more of 40 would come about once in 20 times.
    assert sum(any(each.gain.excludes(0) for each in cards) for cards in runs) < 5


def test_in_a_market_the_card_that_nobody_can_do_without_comes_first(tmp_path):
    ratings = api.rate(sums(tmp_path, MARKET, cat=4), games=6_000)
    assert (ratings.cards[0].card.id, ratings.cards[0].verdict) == ("cat", "strong")
    assert ratings.cards[0].fair_cost == 6
    assert not any(each.verdict == "strong" for each in ratings.cards[1:])


def test_any_number_of_workers_gives_the_same_ratings(tmp_path, monkeypatch):
    monkeypatch.setattr("cardwright.playtest.batches.WORTH_THREADS_SECONDS", 0)
    game = sums(tmp_path, eel=6)
    one, two = (api.rate(game, games=1_500, players=3, jobs=jobs).to_json() for jobs in (1, 2))
    assert one == two and one["cards"][0]["fair_cost"]


def test_ctrl_c_gives_what_the_games_so_far_show(tmp_path):
    def stop(played, total):
        if played == 2_000:
            raise KeyboardInterrupt

    ratings = api.rate(sums(tmp_path, eel=8), games=50_000, progress=stop)
    assert (ratings.interrupted, ratings.games, ratings.cards[0].card.id) == (True, 2_000, "eel")


def test_the_command_rates_a_plug_ins_cards_and_plots_them(lab):
    lab.edit("cards/raiders.yaml", "name: Giant,", "name: '<b>Giant</b>', id: giant,")
    lab.edit("game.yaml", "balance:\n", "balance:\n  reasons: {giant: It is a <i>boss</i>.}\n")
    lab.write("decks/bears.txt", "4 Axe\n2 Scout\n1 giant\n")
    cards = lab.run("rate toy --games 1200 --json").json["cards"]
    assert [each["gain"]["value"] for each in cards] == sorted(
        (each["gain"]["value"] for each in cards), reverse=True
    )
    giant = next(each for each in cards if each["id"] == "giant")
    assert (giant["verdict"], giant["reason"]) == ("strong", "It is a <i>boss</i>.")
    page = lab.root / "output" / "toy" / "ratings" / "ratings.html"
    text = page.read_text(encoding="utf-8")
    assert text.count("<circle") == len(cards) and not re.search("<b>|<i>", text)
    page.write_text("mine")
    assert lab.run("rate toy --games 2").code == 1 and page.read_text() == "mine"


@pytest.mark.parametrize(
    ("call", "says"),
    [("scoot", "Did you mean 'scout'?"), ("--games 0", "at least 1"), ("--tolerance 0", "above 0")],
)
def test_a_wrong_call_says_what_to_do(lab, call, says):
    run = lab.run(f"rate toy {call}")
    assert run.code == 2 and says in run.err


def test_a_few_games_claim_nothing(lab):
    assert {each["verdict"] for each in lab.run("rate toy --games 4 --json").json["cards"]} == {
        "unsure"
    }


def test_the_regression_agrees_with_least_squares():
    stream = np.random.default_rng(1)
    rows, values = stream.normal(size=(3_000, 3)), stream.normal(size=3_000)
    model = Regression(3)
    for part in np.array_split(np.arange(3_000), 4):
        model.add(rows[part], values[part])
    model.solve()
    effects, (squares,), *_ = np.linalg.lstsq(rows, values, rcond=None)
    error = (squares / 2_997 * np.linalg.inv(rows.T @ rows)[0, 0]) ** 0.5
    found = model.estimate(np.array([1.0, 0, 0]))
    assert found.value == pytest.approx(effects[0], abs=1e-6)
    assert found.high - found.value == pytest.approx(1.96 * error, rel=0.01)


def test_a_card_that_nothing_can_replace_is_not_rated():
    """A god's five Powers are all that its pantheon has."""
    with pytest.raises(api.UsageError, match="no other card can take its place"):
        api.rate(
            game := api.load_game("pantheons"),
            next(c.id for c in game.cards.values() if c.type == "power"),
        )
