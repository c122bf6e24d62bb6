import pytest
from sums_kit import DECKS, MARKET, sums

from cardwright import api
from cardwright.decks.building import DeckBuilder
from cardwright.playtest.lab.deck_search import Climb

BEST = {"ant": 5, "eel": 5, "imp": 5, "jay": 5, "cat": -1}


def test_the_search_finds_the_best_deck_and_names_what_it_takes_and_leaves(tmp_path):
    found = api.search_deck(sums(tmp_path, **BEST), games=30_000)
    assert found.deck.listed == {"ant": 3, "eel": 3, "imp": 3, "jay": 3}
    assert found.share.low > 0.8 and list(found.against) == ["early", "ends", "late"]
    assert [card.id for card in found.staples] == ["ant", "eel", "imp", "jay"]
    assert "cat" in [card.id for card in found.unused]


def test_the_search_keeps_the_single_copies_that_a_deck_needs(tmp_path):
    needs_variety = DECKS.replace(
        "    highest_wins(",
        """    for player in players:
        for card in list(player.deck):
            move(card, player.hand)
        if len(one_of_each(player.hand)) < 6:
            player.bonus = -99
    highest_wins(""",
    )
    game = sums(tmp_path, **BEST)
    script = game.folder / "rules.py"
    script.write_text(script.read_text().replace(DECKS, needs_variety))
    found = api.search_deck(api.load_game("sums", project=tmp_path), games=8_000)
    # Two ordinary cards and ten of the best sum to 54. The reference decks have 30 to 36.
    assert len(found.deck.listed) >= 6 and found.share.low > 0.9


def test_a_step_that_does_clearly_worse_is_taken_back_and_the_next_is_shorter(tmp_path):
    game = sums(tmp_path)
    start = api.reference_decks(game)[0]
    climb = Climb(DeckBuilder(game, start, 2), rivals=1)
    stride = climb.stride
    climb.judge([0, 1] * 200)
    climb.counts = changed = {"ant": 3, "bee": 3, "cat": 3, "dog": 3}
    # Two such shares differ by chance with a standard error of 3.5 points.
    climb.judge([0] * 212 + [1] * 188)
    assert (climb.counts, climb.stride) == (changed, stride)
    climb.judge([0] * 240 + [1] * 160)
    assert (climb.counts, climb.stride) == (start.listed, stride / 2)


def test_if_every_step_does_harm_the_best_start_is_the_answer(tmp_path, monkeypatch):
    def ruin(climb):
        climb.counts = {"ant": 3, "bee": 3, "cat": 3, "jay": 3}

    monkeypatch.setattr(Climb, "advance", ruin)
    # Only `late` is without these cards.
    found = api.search_deck(sums(tmp_path, ant=0, bee=0, cat=0), games=4_000)
    assert found.same_as == "late" and "It is late, unchanged." in str(found)


def test_among_equal_cards_the_winners_luck_does_not_show_in_its_share(tmp_path):
    game = sums(tmp_path)
    shares = [api.search_deck(game, games=2_000, seed=seed).share for seed in range(10)]
    assert sum(share.excludes(0.5) for share in shares) <= 2


def test_kept_cards_stay_and_each_winner_joins_the_next_field(tmp_path):
    found = api.search_deck(sums(tmp_path, **BEST), keep=["3 Cat", "Hen"], rounds=2, games=8_000)
    assert found.deck.listed["cat"] == 3 and found.deck.listed["hen"] >= 1
    assert list(found.against)[-1] == "the winner of round 1" and len(found.earlier) == 1


def test_what_cannot_be_kept_or_searched_is_refused(tmp_path):
    game = sums(tmp_path / "decks")
    for keep, says in ((["4 Cat"], "No legal deck"), (["2 Catt"], "Did you mean 'Cat'")):
        with pytest.raises(api.UsageError, match=says):
            api.search_deck(game, keep=keep)
    with pytest.raises(api.UsageError, match="cardwright rate sums"):
        api.search_deck(sums(tmp_path / "market", MARKET))


def test_ctrl_c_leaves_a_legal_deck_that_is_not_confirmed(tmp_path):
    def stop(played, total):
        if played == 3_000:
            raise KeyboardInterrupt

    found = api.search_deck(sums(tmp_path, **BEST), games=20_000, progress=stop)
    assert found.interrupted and found.share is None and sum(found.deck.listed.values()) == 12


def test_the_command_writes_a_legal_list_and_never_over_anybodys_work(lab):
    result = lab.run("deck search toy --games 1500 -o best.txt --json").json
    (checked,) = lab.run("deck check toy best.txt --json").json["decks"]
    assert checked["legal"] and checked["cards"] == result["cards"]
    assert result["share"]["low"] <= result["share"]["value"] <= result["share"]["high"]
    assert lab.run("deck search toy --games 50 -o best.txt").code == 0
    file = lab.root / "best.txt"
    file.write_text(mine := file.read_text() + "1 Bard\n")
    assert lab.run("deck search toy --games 50 -o best.txt").code == 1 and file.read_text() == mine


def test_a_deck_that_only_stalls_does_not_count_as_winning_half(tmp_path):
    stalling = DECKS.replace(
        "    highest_wins(",
        """    if any(card.id == "jay" for player in players for card in player.hand):
        for _ in turns():
            pass
    highest_wins(""",
    )
    game = sums(tmp_path)
    (game.folder / "rules.py").write_text(
        (game.folder / "rules.py").read_text().replace(DECKS, stalling)
    )
    # With three Jays among twelve, all but 1 in 11 hands of six hold one.
    found = api.search_deck(api.load_game("sums", project=tmp_path), keep=["3 Jay"], games=4_000)
    assert found.share.value < 0.15
