"""All that the host may call: starting a game, moving in it, reading it, and playing many."""

from dataclasses import dataclass
from typing import Final

from cardwright.script.chance import roll, seed_streams
from cardwright.script.data import Position, Setup
from cardwright.script.decisions import ASK_AGAIN, question, words_of_actions
from cardwright.script.declarations import replaceable
from cardwright.script.facts import TRUTH, describe
from cardwright.script.generated_stubs import (
    player_piles,
    set_field,
    shared_starting_pile,
    starting_pile,
    table_piles,
)
from cardwright.script.guesses import guess
from cardwright.script.journal import Line, keep_records, lines, marks, tell
from cardwright.script.notation import (
    Written,
    arrange_written,
    as_json,
    chart_data,
    check_card,
    check_options,
    odds,
    put_card,
    refusal,
    scenario_facts,
)
from cardwright.script.piles import arrive, make_card, new_card
from cardwright.script.primitives import (
    collect,
    fail,
    memory_is_untidy,
    read_input,
    restart,
    restore_state,
    resume,
    run,
    save_state,
    take_steps,
    write_output,
)
from cardwright.script.records import audit, close_round, gauges, records
from cardwright.script.table import ALL, EVERYONE, OTHERS, OWNER, Pile, Seat, game, players
from cardwright.script.traits import stop_abilities
from cardwright.script.turns import winner_bits

MOST_PLAYERS: Final = 12
# The room that the output has for games' records.
FULL_OUTPUT: Final = 2_000_000
# The slot for saved states that the search bot does not use.
PREPARED: Final = 2


@dataclass(eq=False)
class Status:
    seat: int
    round: int
    turns: int
    verbs: list[str]
    ending: str
    winners: int
    allied: bool
    lost: bool
    forced: list[int]


@replaceable
def _study_sheet() -> None:
    """Work out what follows from the cards and the options alone. There are no players yet."""


def _prepare(setup: Setup) -> None:
    game._setup = setup
    _study_sheet()


def _prepare_games(setup: Setup) -> None:
    """Each game of a call starts from a copy of this state."""
    restart()
    _prepare(setup)
    collect()
    save_state(PREPARED)


@replaceable
def _set_up() -> None:
    """Deal the cards. A scenario lays out its own position instead."""


@replaceable
def _play() -> None:
    raise NotImplementedError


def _whole_game() -> None:
    game._setting_up = True
    _set_up()
    game._setting_up = False
    tell("round", f"Round {game.round}", 0)
    _from_position()


def _from_position() -> None:
    _play()
    if game._seeking:
        fail(f"play() never comes to the step `{game._seeking}`, where the scenario starts.")
    fail("play() has come to its end, but nobody has won. End the game with win, lose or tie.")


def _seat_players(setup: Setup, count: int, high: int, low: int) -> None:
    game._setup = setup
    game._gone._seen = game._aside._seen = EVERYONE
    game._piles = table_piles()
    for seat in range(count):
        player = Seat(seat + 1, _bit=1 << seat)
        players.append(player)
        for pile in player_piles(player):
            pile.owner = player
            game._piles.append(pile)
    for pile in game._piles:
        own = 0 if pile.owner is None else pile.owner._bit
        if pile.seen_by == OWNER:
            pile._seen = own
        elif pile.seen_by == OTHERS:
            pile._seen = EVERYONE - own
        elif pile.seen_by == ALL:
            pile._seen = EVERYONE
    seed_streams(high, low)


def _deal(setup: Setup, at: int) -> int:
    """The input there holds the seed's halves, the players, and where each one's deck is.

    A deck is its number of faces, then each face and its copies, then the list of its points and
    that of its denied moves. Returns the place after all that.
    """
    count = read_input(at + 2)
    _seat_players(setup, count, read_input(at), read_input(at + 1))
    shared = shared_starting_pile()
    if shared is not None:
        for face in setup.faces:
            _fill(shared, face.index, face.quantity)
    for player in players:
        pile, deck = starting_pile(player), read_input(at + 2 + player.number)
        points = deck + 1 + 2 * read_input(deck)
        if pile is not None:
            for entry in range(deck + 1, points, 2):
                _fill(pile, read_input(entry), read_input(entry + 1))
        denied = _read_list(points, player._points)
        _read_list(denied, player._denied)
    game._mixes = MOST_PLAYERS
    return at + 3 + count


def _read_list(at: int, numbers: list[int]) -> int:
    """The input there holds its length, then it. Returns the place after it."""
    for entry in range(read_input(at)):
        numbers.append(read_input(at + 1 + entry))
    return at + 1 + read_input(at)


def _fill(pile: Pile, face: int, copies: int) -> None:
    for _ in range(copies):
        card = new_card(game._setup.faces[face], pile)
        card._owner = pile.owner
        card._mix = 0 if pile.owner is None else pile.owner.number
        pile._cards.append(card)
        arrive(card, pile, False)


def clear() -> None:
    restart()


def start(setup: Setup, at: int, telling: bool, marking: bool) -> Status:
    """After `clear`."""
    _prepare(setup)
    keep_records(telling, marking)
    _deal(setup, at)
    run(_whole_game)
    return status()


def lay_out(setup: Setup, position: Position, telling: bool) -> Status:
    """After `clear`."""
    _prepare(setup)
    keep_records(telling, True)
    _seat_players(setup, position.players, 0, 0)
    for placing in position.placings:
        pile = game._piles[placing.pile]
        card = make_card(setup.faces[placing.face], pile)
        if pile.owner is not None and starting_pile(pile.owner) is not None:
            card._owner = pile.owner
            card._mix = pile.owner.number
        if placing.face_down:
            stop_abilities(card)
            card.face_down = True
            card._known = 0 if pile.owner is None else pile.owner._bit
    for serial, placing in enumerate(position.placings):
        if placing.host >= 0:
            game._cards[serial].host = game._cards[placing.host]
    for setting in position.settings:
        set_field(setting)
    game._mixes = MOST_PLAYERS
    game._turn = position.turn
    game.round = position.round
    game._seeking = position.step
    return _play_position()


def lay_out_written(setup: Setup, written: Written, telling: bool) -> Status:
    """After `clear`, for a script with its own notation."""
    _prepare(setup)
    keep_records(False, True)
    _seat_players(setup, written.players, 0, 0)
    game._mixes = MOST_PLAYERS
    arrange_written(written)
    keep_records(telling, True)
    return _play_position()


def _play_position() -> Status:
    if game._seeking == "set_up":
        game._seeking = ""
        run(_whole_game)
    else:
        run(_from_position)
    return status()


def consult(setup: Setup, matter: str, words: list[str], count: int) -> str:
    """After `clear`, and outside any game of that many players."""
    _seat_players(setup, count, 0, 0)
    if matter == "options":
        check_options()
    else:
        check_card(put_card(words[0], game._aside))
    return "{}"


def calculate(setup: Setup, matter: str, words: list[str], count: int) -> str:
    """As `consult`. It is apart so that printing can compile it without the rules of play."""
    _seat_players(setup, count, 0, 0)
    return as_json(odds(words[0], words[1], words[2]) if matter == "odds" else chart_data())


def refused() -> list[str]:
    return refusal


def status() -> Status:
    verbs = [action.verb for action in question.actions]
    return Status(
        question.seat,
        game.round,
        game.turns,
        verbs,
        game._ending,
        winner_bits(),
        game._allied,
        game._lost,
        game._forced,
    )


def answer(place: int) -> Status:
    """The input holds the number of forced dice, then those."""
    if memory_is_untidy():
        collect()
    game._forced = [read_input(at + 1) for at in range(read_input(0))]
    question.answer = place
    resume()
    return status()


def make_guess(seat: int, high: int, low: int) -> Status:
    """It has no verbs if the guess leaves the deciding player nothing to choose."""
    guess(players[seat], high, low)
    if not game._ending:
        question.answer = ASK_AGAIN
        resume()
    return status()


def stop_records() -> None:
    keep_records(False, False)
    lines.clear()


def take_lines() -> list[Line]:
    """The output holds the marks."""
    taken = lines.copy()
    lines.clear()
    for code in marks:
        write_output(code)
    return taken


def words() -> list[str]:
    return words_of_actions()


def facts() -> str:
    own = scenario_facts()
    return as_json(own) if own._lines else describe(TRUTH)


def view(seat: int) -> str:
    return describe(players[seat]._bit)


def read_gauges(seat: int) -> list[tuple[str, int]]:
    return list(gauges(players[seat]).items())


def check() -> None:
    audit()


def roll_die(sides: int) -> int:
    return roll(sides)


def play_games(
    setup: Setup, endings: list[str], at: int, count: int, audited: bool, followed: bool
) -> None:
    """With the random bot in every seat. Each game that ends is written to the output.

    It stops early if the output is full, or after an ending that is not among `endings`.
    """
    written = 0
    _prepare_games(setup)
    for _ in range(count):
        at = _begin_game(setup, at, audited, followed, True)
        while not game._ending:
            collect()
            resume()
        size = _end_game(endings)
        written += size
        if size == 0 or written > FULL_OUTPUT:
            return


def _begin_game(setup: Setup, at: int, audited: bool, followed: bool, automatic: bool) -> int:
    restore_state(PREPARED)
    take_steps()
    keep_records(False, audited or followed)
    records.audited = audited
    records.followed = followed
    question.automatic = automatic
    at = _deal(setup, at)
    run(_whole_game)
    return at


def _end_game(endings: list[str]) -> int:
    """Gives how many numbers it wrote."""
    if records.audited:
        audit()
    if records.followed:
        close_round()
    return _write_result(endings.index(game._ending)) if game._ending in endings else 0


def _write_result(ending: int) -> int:
    write_output(ending * 4 + game._allied * 2 + game._lost)
    write_output(winner_bits())
    write_output(game.round)
    write_output(question.decisions)
    write_output(len(marks))
    write_output(len(records.readings))
    for code in marks:
        write_output(code)
    for reading in records.readings:
        write_output(reading)
    return 6 + len(marks) + len(records.readings)
