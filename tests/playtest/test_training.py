"""What the training of a script's bot rests on, without any training."""

import json
from array import array
from collections import Counter
from random import Random

import pytest

from cardwright.bots import kept_bot
from cardwright.bots.training import MOST_SEATINGS, Learned, all_seatings
from cardwright.cli.progress import bot_progress
from cardwright.decks import Deck
from cardwright.playtest.estimates import GROUPS, Tally
from cardwright.playtest.ladder import Ladder, Rung
from cardwright.playtest.referee import LEARNED_TABLES_KEPT
from cardwright.playtest.trials import Arm, Trial
from cardwright.problems import InputError
from cardwright.script.bots.network import WEIGHTS, WIDTH

DECKS = [Deck(name, {name: 3}) for name in "abcdefgh"]


def test_seatings_do_not_depend_on_how_decks_are_named_or_ordered():
    def held(decks):
        return [[deck.held for deck in each] for each in all_seatings({2: decks})]

    assert len(held(DECKS[:3])) == 3 * 3
    assert held(DECKS[:3]) == held([DECKS[2], Deck("Copy", {"a": 3}), DECKS[1], DECKS[0]])


def test_a_sample_of_seatings_is_fair_to_each_deck_and_size_of_table():
    seatings = all_seatings({2: DECKS, 4: DECKS})
    assert Counter(map(len, seatings)) == {2: MOST_SEATINGS, 4: MOST_SEATINGS}
    seats = Counter((len(s), seat, deck.name) for s in seatings for seat, deck in enumerate(s))
    assert set(seats.values()) == {MOST_SEATINGS // len(DECKS)}


def test_bots_that_differ_only_by_chance_seldom_make_a_finding():
    stream, found = Random(1), Counter()
    for _ in range(200):
        quirks, tally = [stream.gauss(0, 0.2) for _ in range(4)], Tally()
        for seed in range(200):
            tally.add(seed, quirks[seed % 4] + stream.gauss(0, 0.5))
        found.update(n for n in (1, 4) if tally.estimate(trainings=n).excludes(0))
    # A true 95% interval misses about 10 times in 200.
    assert found[4] <= 18 and found[1] > 60


def test_more_games_bring_more_bots_and_so_find_what_few_bots_would_hide():
    stream, found = Random(2), Counter()
    for games in (399, 400, 1600):
        bots = Trial([Arm(0, ((0,),))], ("learned",), games, 1).bots_for_a_side
        assert GROUPS % bots == 0 and 2 * bots <= LEARNED_TABLES_KEPT
        for _ in range(40):
            # A change of 15 points, seen by bots that differ by 5, in one of nine measures.
            quirks, tally = [stream.gauss(0.15, 0.05) for _ in range(bots)], Tally()
            for seed in range(GROUPS):
                tally.add(seed, quirks[seed % bots] + stream.gauss(0, 0.3))
            found[games] += tally.estimate(9, trainings=bots).excludes(0)
    assert found[399] < found[400] and min(found[400], found[1600]) >= 36


def test_a_game_with_an_engine_has_no_bot_to_train(toy):
    for command in ("train toy", "playtest toy --bots learned"):
        run = toy.run(command)
        assert run.code == 2 and "Only a game with a script" in run.err


@pytest.fixture
def kept(tmp_path):
    weights = array("f", [0.5, -0.25] * WIDTH).tobytes().ljust(4 * WEIGHTS * WIDTH, b"\0")
    bot = kept_bot.KeptBot(Learned(weights, 700, True), {"decks": ["shared"], "players": [2]})
    kept_bot.write_kept(file := tmp_path / kept_bot.FILE, bot)
    return file, bot


@pytest.mark.parametrize(("indent", "encoding"), [(None, "utf-8"), (4, "utf-8-sig"), (2, "utf-16")])
def test_a_kept_bot_that_an_editor_saved_again_is_the_same_bot(kept, indent, encoding):
    file, bot = kept
    file.write_text(json.dumps(json.loads(file.read_bytes()), indent=indent), encoding)
    assert kept_bot.read_kept(file, "toy") == (bot, [])
    kept_bot.refuse_loss(file)


@pytest.mark.parametrize("new", [b'"games": 701,', b'"games": 700, "note": "My best",'])
def test_a_kept_bot_that_somebody_changed_is_not_replaced(kept, new):
    file, _ = kept
    file.write_bytes(file.read_bytes().replace(b'"games": 700,', new))
    with pytest.raises(InputError, match="not overwritten"):
        kept_bot.refuse_loss(file)


@pytest.mark.parametrize(
    ("new", "cause"),
    [(b'<<<<<<< HEAD\n "games": 7,\n=======\n', "merge conflict"), (b"games\n", "damaged")],
)
def test_a_damaged_bot_is_set_aside_with_its_line_and_cause(kept, new, cause):
    file, _ = kept
    file.write_bytes(file.read_bytes().replace(b' "games": 700,\n', new))
    bot, (warning,) = kept_bot.read_kept(file, "toy")
    assert bot is None and warning.line == 4 and cause in warning.message


def ladder(**wins):
    rungs = (Rung(bot, 400, won) for bot, won in {"learned": 200, **wins}.items())
    return Ladder(tuple(rungs), False, "trained", 900, True, "toy", True)


def test_the_ladder_names_every_bot_that_does_better_and_counts_its_games():
    text = " ".join(str(ladder(random=4, greedy=280, search=320, timid=205)).split())
    assert "The search and greedy bots do clearly better" in text and "had levelled off." in text
    # Wilson's interval for 320 of 400.
    assert "search 80.0% (75.8% to 83.6%) in 400 games" in text
    assert "learned (heuristic) 50.0% (a fair share)" in text


def test_random_play_that_never_won_is_not_said_to_win_some_games():
    rungs = Rung("learned", 60, 10), Rung("random", 60, 0)
    assert "seldom wins" in Ladder(rungs, True, "trained", 300, None, "toy", True).skill


def test_a_bot_that_has_learnt_nothing_is_not_said_to_have_levelled_off():
    text = ladder(random=195).training
    assert "levelled off" not in text and "cardwright train toy" in text


@pytest.mark.parametrize(("done", "is_told"), [(100, True), (300, False)])
def test_ctrl_c_in_training_says_how_to_do_without(capsys, done, is_told):
    with pytest.raises(KeyboardInterrupt), bot_progress() as (_, training):
        training(done, 300)
        raise KeyboardInterrupt
    assert ("--bots random" in capsys.readouterr().err) == is_told
