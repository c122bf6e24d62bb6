from itertools import product

import pytest
from sums_kit import sums

from cardwright import api
from cardwright.playtest.lab.observations import Leads


def test_a_side_that_may_not_make_a_tagged_move_loses_what_the_move_is_worth(tmp_path):
    # All the cards are alike, so it comes down to two twelve-sided dice and 2 points.
    rolls = [(a > b + 2) + (a == b + 2) / 2 for a, b in product(range(12), repeat=2)]
    result = api.compare(sums(tmp_path), without=["boast"], games=1_000)
    overall, *by_deck = (each for each in result.measures if each.kind == "wins")
    assert overall.deck == "A side without boast" and len(by_deck) == 3
    assert overall.before == pytest.approx(0.5)
    assert not overall.difference.excludes(sum(rolls) / 144 - 0.5) and overall.differs


def test_a_move_that_is_the_only_one_is_still_made(tmp_path):
    result = api.compare(sums(tmp_path), ["early"], without="claim", games=50, bots=["random"])
    assert result.measures and not any(each.difference.value for each in result.measures)


def test_a_plug_ins_moves_are_denied_by_their_verb(lab):
    result = lab.run("compare toy wolves crows --without raid --games 60 --json").json
    assert result["change"] == ["one side without raid"] and result["measures"][0]["deck"]
    assert result["measures"][0]["after"] < result["measures"][0]["before"]


def test_an_unknown_move_is_refused_with_the_nearest(tmp_path):
    with pytest.raises(api.UsageError, match="Did you mean 'boast'"):
        api.compare(sums(tmp_path), without=["bost"])


def test_tune_brings_the_outlier_back_and_keeps_the_other_decks_in_view(tmp_path):
    # The Ant is in `early` and `ends`. Raising a card of `late` would even the named pair too.
    result = api.tune(sums(tmp_path, ant=8), ["early", "late"])
    assert [each.card.id for each in result.outliers] == ["ant"]
    assert {change.knob.card for change in result.changes} == {"ant"} and result.balanced
    assert {each.decks for each in result.confirmed if each.watched} == {
        ("early", "ends"),
        ("late", "ends"),
    }


def test_leads_are_counted_by_the_sole_leader():
    leads = Leads()

    def game(sample, winner, *rounds):
        readings = {n: [{"Land": each} for each in seats] for n, seats in enumerate(rounds, 1)}
        leads.add(sample, readings, [winner])

    game(0, 1, (2, 1), (3, 1), (2, 2), (1, 4))
    game(1, 0, (1, 2), (3, 2), (3, 4), (5, 4))
    game(2, 0, (1, 1), (2, 2), (3, 2))
    # It is over after round 2, so its lead then foretells nothing.
    game(3, 0, (1, 1), (5, 2))
    (lead,) = leads.after(2)
    assert (lead.games, lead.wins.value, lead.changes) == (2, 0.5, (1 + 3) / 4)
