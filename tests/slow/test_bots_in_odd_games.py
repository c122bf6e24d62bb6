"""The learned bot and search, in games that are unlike any kit."""

from array import array
from random import Random

import pytest
from bots.kit import games

from cardwright import api
from cardwright.bots.weights import rounded
from cardwright.decks import Deck
from cardwright.games.loading import load_rules
from cardwright.script.bots.host import LEARNED
from cardwright.script.bots.network import SCALE_ROW, WEIGHTS, WIDTH

PIPS = "Name,Rank,Qty\n" + "".join(f"Pip {n},{n},4\n" for n in range(1, 7))
TABLE = """
class Player(Seat):
    score: int
    mana: int
    hand: Pile = pile(seen_by=OWNER)
    board: Pile = pile(seen_by=ALL, in_play=True)
    discard: Pile = pile(seen_by=ALL)
class Table(Game):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
def set_up() -> None:
    shuffle(game.deck)
    for player in players:
        deal(game.deck, player.hand, 4)
"""
PLAY_CARDS = """
SENTENCES = "text"
THING = card_type("thing", stays_in_play=True)
SPELL = card_type("spell")
def play() -> None:
    for player in turns():
        happens(TURN_BEGINS, player=player)
        if not player.hand:
            highest_wins([each.score for each in players])
        card = choose(player, "play", player.hand)
        player.score += card.rank * roll(3)
        play_card(card, player)
"""
RANKED = "class Pip(Card):\n    rank: int = printed()\n"


@pytest.fixture
def arena_of(tmp_path):
    def arena(script, cards=PIPS, players=2):
        home = tmp_path / "carddb/odd"
        (home / "cards").mkdir(parents=True)
        (home / "game.yaml").write_text("format: 1\ntitle: Odd\n")
        (home / "cards/cards.csv").write_text(cards)
        heading = f"from cardwright.script import *\nPLAYERS = {players}\n"
        (home / "rules.py").write_text(heading + script)
        game = api.load_game("odd", project=tmp_path)
        table = load_rules(game).table(game.cards, game.options, True)
        return games.Arena(table, [[Deck("", {})] * players])

    return arena


def touchy(arena, size=0.4):
    """Give it random weights, with which a slight change in what it reads changes its choices."""
    stream = Random(0)
    numbers = array("f", [stream.uniform(-size, size) for _ in range(WEIGHTS * WIDTH)])
    arena.table.use_weights(numbers.tobytes())
    return arena


def played(arena, seeds, bot="learned", followed=False):
    (decks,) = arena.seatings
    dealt, bots = [(seed, decks) for seed in seeds], [[bot] * len(decks) for _ in seeds]
    results = arena.table.play_games(dealt, audited=False, followed=followed, bots=bots)
    assert None not in results
    return results


def test_a_game_with_keywords_and_printed_numbers_but_no_stats(arena_of):
    cards = "Name,Type,Rank,Text,Qty\nKite,Thing,1,Your things have flying.,6\nRock,Thing,2,,6\n"
    arena = arena_of(RANKED + '    flying: bool = keyword("flying")\n' + TABLE + PLAY_CARDS, cards)
    arena.train(20)
    played(arena, range(3), "search:8")


@pytest.mark.parametrize("bot", ["learned", "search:12"])
def test_a_card_that_is_set_aside_face_down_stays_a_secret(arena_of, bot):
    text = '"Set aside a card from your hand. At the start of your next turn, discard it."'
    rows = "".join(f"Spell {n},Spell,{n},{text},1\n" for n in range(12))
    arena = touchy(arena_of(RANKED + TABLE + PLAY_CARDS, "Name,Type,Rank,Text,Qty\n" + rows))
    guesses = set()
    state = arena.deal(0)
    while state.seat == 0:
        state.apply(state.actions()[0])
    for seed in range(20):
        guesses.add(state.resample(1, Random(seed)).facts()["resolving"][0]["card"])
    assert len(guesses) > 1
    changed, tried = games.changed_choices(arena, bot, range(200), 1)
    assert changed == 0 and tried > 50


def test_cards_that_differ_only_by_a_word_left_out_have_different_keys(arena_of):
    texts = [f"You may pay 2{what}. If you do; draw a card." for what in ("", " score")]
    rows = "".join(f'Spell {n},Spell,1,"{t.replace(";", ",")}",6\n' for n, t in enumerate(texts))
    script = 'CURRENCY = "mana"\n' + RANKED + TABLE + PLAY_CARDS
    first, second = arena_of(script, "Name,Type,Rank,Text,Qty\n" + rows).table.faces.faces
    assert first["effects"] and first["key"] != second["key"]


def test_huge_damage_does_not_make_a_game_depend_on_the_one_before(arena_of):
    script = """
class Giant(Card):
    health: int = stat()
    damage: int
def play() -> None:
    for player in players:
        move(player.hand, player.board)
    for card in cards_in_play():
        card.damage = card.health - roll(9)
    for player in turns():
        if choose(player, "guess", range(9)) == roll(9) or game.turns == 20:
            win(player)
"""
    arena = arena_of(script + TABLE, "Name,Health,Qty\nGiant,900000,8\n")
    forwards = played(touchy(arena, 0.2), range(200))
    for first in (1, 2, 3):
        assert played(touchy(arena, 0.2), range(first, 200)) == forwards[first:]


def test_what_a_bot_looks_at_does_not_count_as_taking_effect(arena_of):
    cards = "Name,Type,Rank,Attack,Text,Qty\nFlag,Thing,1,1,Your things have +1 attack.,12\n"
    arena = touchy(arena_of(RANKED + "    attack: int = stat()\n" + TABLE + PLAY_CARDS, cards))
    marks = {bot: played(arena, [0], bot, True)[0].marks for bot in ("random", "learned", "search")}
    assert marks["learned"] == marks["search"] == marks["random"]


def test_a_draw_is_worth_nothing_with_scores_too_large_to_add_up(arena_of):
    script = "def play() -> None:\n    highest_wins([2_000_000_000 for _ in players])\n"
    arena = touchy(arena_of(RANKED + TABLE + script, players=3))
    assert arena.table.play_bots("rewards", [(0, arena.seatings[0])], [[LEARNED] * 3]) == [0]


def test_the_usual_score_is_kept_however_large():
    weights = array("f", bytes(4 * WIDTH * WEIGHTS))
    weights[SCALE_ROW * WIDTH] = 2**16
    assert rounded(weights.tobytes()) == weights.tobytes()


def test_twelve_players_with_hundreds_of_moves_hidden_cards_and_negative_costs(arena_of):
    script = """
CURRENCY = "mana"
class Pip(Card):
    cost: int = stat("Rank")
def play() -> None:
    for player in turns():
        player.mana = roll(40) - 5
        others = cards_in_play() + player.next.hand
        moves = [Action("play", card, other) for card in player.hand for other in others]
        if not moves:
            highest_wins([each.score for each in players])
        action = decide(player, moves + [Action("burn", card) for card in game.deck])
        player.score += action.card.cost
        move(action.card, player.board, face_down=game.turns % 2 == 0)
        create(action.card, player.board, token=True)
        if game.turns == 30:
            highest_wins([each.score for each in players])
"""
    cards = "Name,Rank,Qty\n" + "".join(f"Pip {n},{n % 50 - 9},1\n" for n in range(400))
    arena = arena_of(script + TABLE, cards, 12)
    arena.train(8)
    assert played(arena, [0, 1]) == played(arena, [1, 0])[::-1]


def test_hundreds_of_moves_whose_prices_are_changed_by_abilities(arena_of):
    script = """
SENTENCES = "text"
CURRENCY = "mana"
THING = card_type("thing", stays_in_play=True)
class Pip(Card):
    cost: int = stat()
def play() -> None:
    for player in turns():
        player.mana = 9
        if not player.hand:
            tie()
        moves = [Action("play", card, number=at) for card in player.hand for at in range(361)]
        play_card(decide(player, moves).card, player)
"""
    cards = "Name,Type,Cost,Text,Qty\nShop,Thing,6,Your things cost 1 less.,8\n"
    played(touchy(arena_of(script + TABLE, cards)), [0])


def test_thousands_of_decisions(arena_of):
    script = """
def play() -> None:
    for player in turns():
        player.score += choose(player, "take", range(8))
        if game.turns == 9_000:
            highest_wins([each.score for each in players])
"""
    arena = arena_of(RANKED + TABLE + script)
    assert arena.train(8).weights == arena.train(8).weights


def test_a_move_that_changes_nothing_is_not_made_for_ever(arena_of):
    script = """
def play() -> None:
    for player in turns():
        while may_choose(player, "tidy", player.hand):
            pass
        if game.turns == 4:
            highest_wins([sum(card.rank for card in each.hand) for each in players])
"""
    arena = arena_of(RANKED + TABLE + script)
    arena.train(300)
    played(arena, range(6), "search:8")
    played(touchy(arena, 2.0), range(20))
