"""A shared win is a draw, unless the winners are allies."""

from dataclasses import replace

from cardwright.engine.state import Outcome
from cardwright.playtest.matchups import Matchup
from cardwright.playtest.replay_file import load_replay, write_replay


def test_only_allies_each_count_a_shared_win():
    matchup = Matchup("abcd", ["random"] * 4, ["goal"])
    matchup.add(Outcome((0, 2), "goal"), 1, 1)
    # In the second game the decks have moved on by one seat.
    matchup.add(Outcome((0, 2), "goal", allied=True), 1, 1)
    matchup.add(Outcome((), "goal", allied=True), 1, 1)
    assert (matchup.draws, matchup.seat_wins, matchup.wins) == (2, [1, 0, 1, 0], [0, 1, 0, 1])


def test_a_replay_keeps_and_tells_an_allied_win(toy):
    assert toy.run("playtest toy wolves crows --games 1 --record games --no-report").code == 0
    (file,) = (toy.root / "games").iterdir()
    write_replay(replace(load_replay(file), outcome=Outcome((0, 1), "glory", allied=True)), file)
    told = load_replay(file).story()
    assert told.endswith("Result: player 1, Wolves, and player 2, Crows, win (glory).")
