"""What else the host may call in a module with bots: their choices, games and training."""

from typing import Final

from cardwright.script.bots.network import (
    add_to_mean,
    first_weights,
    forget_gradients,
    improve,
    start_afresh,
    use_earlier_weights,
)
from cardwright.script.bots.offers import Offers, note_offers, offers
from cardwright.script.bots.own import own_choice
from cardwright.script.bots.policy import learned_choice
from cardwright.script.bots.search import play_to_the_end, search_choice
from cardwright.script.bots.training import (
    RECORDS,
    TASTE,
    begin_lesson,
    end_lesson,
    exploring_choice,
    note_position,
    reward,
)
from cardwright.script.data import Setup
from cardwright.script.decisions import MOST_ACTIONS, MOST_TURNS, question
from cardwright.script.host import FULL_OUTPUT, _begin_game, _end_game, _prepare_games
from cardwright.script.journal import keep_records, marking, telling
from cardwright.script.primitives import (
    collect,
    fail,
    float_cell,
    memory_is_untidy,
    mix,
    random_below,
    read_input,
    resume,
    set_float_cell,
    take_steps,
)
from cardwright.script.table import game, players

# A bot is one of these. From FIRST_OWN on it is the script's, and below 0 a search's budget.
RANDOM: Final = 0
LEARNED: Final = 1
EXPLORING: Final = 2
EARLIER: Final = 3
FIRST_OWN: Final = 4
# A bot may go round in circles among moves that change nothing. After so many actions in a turn,
# search leaves the choice to the learned bot, which draws lots. In the end both play at random.
LONG_TURN: Final = 200
STUCK: Final = MOST_ACTIONS - 1_000


def choice(bot: int, guide: int, high: int, low: int, count: int) -> int:
    """The place of the action that a bot takes at its decision number `count`."""
    if bot < 0 and game.turns > 0 and question.in_turn > LONG_TURN:
        bot = LEARNED
    if bot == RANDOM or (question.in_turn > STUCK and bot < FIRST_OWN and bot != EXPLORING):
        return random_below(high, low, count, len(question.actions))
    # Reading a stat would mark the abilities that change it as having taken effect.
    with_lines, with_marks = telling, marking
    keep_records(False, False)
    place = _considered_choice(bot, guide, high, low, count)
    keep_records(with_lines, with_marks)
    return place


def untrained_choice(bot: int, guide: int, high: int, low: int, count: int) -> int:
    """As `choice`, for a search that has no trained weights."""
    play_to_the_end(True)
    place = choice(bot, guide, high, low, count)
    play_to_the_end(False)
    return place


def _considered_choice(bot: int, guide: int, high: int, low: int, count: int) -> int:
    use_earlier_weights(bot == EARLIER)
    if bot == LEARNED or bot == EARLIER:  # noqa: SIM109
        return learned_choice(random_below(high, low, count, 1_000_000))
    if bot == EXPLORING and guide >= 0:
        note_position()
        return own_choice(guide, high, mix(low, count))
    if bot == EXPLORING:
        return exploring_choice(random_below(high, low, count, 1_000_000))
    if bot < 0:
        return search_choice(-bot, guide, high, mix(low, count))
    return own_choice(bot - FIRST_OWN, high, mix(low, count))


def _play_out(bots: int, guide: int) -> None:
    """The input has each seat's bot from `bots` on."""
    question.hurried = not offers.watched
    while not game._ending:
        if question.in_turn > MOST_ACTIONS + 1 or game.turns > MOST_TURNS:
            fail("The game does not end.")
        answer = 0
        if len(question.actions) > 1:
            seat = question.seat
            high, low, count = _whims(seat)
            answer = choice(read_input(bots + seat), guide, high, low, count)
            take_steps()
        if offers.watched:
            note_offers(answer)
        question.answer = answer
        if memory_is_untidy():
            collect()
        resume()


def _whims(seat: int) -> tuple[int, int, int]:
    stream = players[seat]._whims
    stream.count += 1
    return stream.high, stream.low, stream.count - 1


def play_bot_games(
    setup: Setup, endings: list[str], at: int, count: int, audited: bool, followed: bool, guide: int
) -> None:
    """As `play_games`, with each seat's bot after each game in the input."""
    written = 0
    _prepare_games(setup)
    for _ in range(count):
        bots = _begin_game(setup, at, audited, followed, False)
        at = bots + len(players)
        _play_out(bots, guide)
        size = _end_game(endings)
        written += size
        if size == 0 or written > FULL_OUTPUT:
            return


def watch_offers(setup: Setup, at: int, count: int, guide: int) -> Offers:
    """Play the input's first game."""
    _prepare_games(setup)
    bots = _begin_game(setup, at, False, False, False)
    offers.watched = True
    _play_out(bots, guide)
    return offers


def weights_changed(from_nothing: bool) -> None:
    if from_nothing:
        first_weights()
    use_earlier_weights(False)
    forget_gradients()
    start_afresh(False)


def train(
    setup: Setup,
    at: int,
    count: int,
    guide: int,
    batch: int,
    rate: float,
    curiosity: float,
    taste: float,
    for_moves: float,
    for_values: float,
) -> None:
    """Play those games of the input, and learn after each batch.

    A script's own bot plays every third, since search has to judge that bot's positions.
    """
    set_float_cell(TASTE, taste)
    _prepare_games(setup)
    for number in range(count):
        bots = _begin_game(setup, at, False, False, False)
        at = bots + len(players)
        begin_lesson()
        _play_out(bots, guide if number % 3 == 2 else -1)
        end_lesson(curiosity, for_moves, for_values)
        if number % batch == batch - 1:
            improve(rate)


def note_weights(mean: int, count: int) -> None:
    """They are number `count` of those whose mean starts at that vector."""
    add_to_mean(mean, 1.0 / count)


def rewards(setup: Setup, at: int, count: int) -> list[float]:
    """What each of those games of the input was worth to the seat that has the learned bot.

    In one that has none, it is the seat that had it last.
    """
    seat = 0
    _prepare_games(setup)
    for number in range(count):
        bots = _begin_game(setup, at, False, False, False)
        at = bots + len(players)
        _play_out(bots, -1)
        for each in range(len(players)):
            seat = each if read_input(bots + each) == LEARNED else seat
        set_float_cell(RECORDS + number, reward(players[seat]))
    return [float_cell(RECORDS + number) for number in range(count)]
