"""A bot's choice follows from its seed and from what its seat sees, and from nothing else."""

import pytest
from bots.kit import games, trained

BOTS = ("learned", "search:12", "whimsical")


@pytest.fixture(scope="module", params=games.KITS)
def kit(request):
    return trained(request.param, 20)


def test_training_owes_nothing_to_what_was_played_before(kit):
    first = kit.train(20)
    kit.wins("whimsical", "learned", range(2))
    assert kit.train(20) == first


@pytest.mark.parametrize("bot", BOTS)
def test_a_game_move_by_move_is_the_game_in_a_batch(kit, bot):
    names = [bot, "learned", "random", "random"][: len(kit.seatings[0])]
    end = kit.finished(names, 0)
    dealt = [(0, kit.seatings[0])]
    (game,) = kit.table.play_games(dealt, audited=True, followed=False, bots=[names])
    decisions = len([*kit.moves(kit.deal(0), names, 0)])
    assert (game.outcome, game.rounds, game.decisions) == (end.outcome, end.round, decisions)


@pytest.mark.parametrize("bot", BOTS)
def test_no_choice_changes_with_what_is_hidden(kit, bot):
    changed, tried = games.changed_choices(kit, bot, range(1), 3)
    assert changed == 0 and tried >= 5
