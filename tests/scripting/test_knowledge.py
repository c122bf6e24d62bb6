"""Who knows which card, and what a guess may make of the rest."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from scripting.kit import rules_of

from cardwright.cards import Card
from cardwright.engine.journal import Journal

SCRIPT = """from cardwright.script import *
PLAYERS = 2, 3
class Mood(Enum):
    CALM = 1
    WILD = 2
class Pip(Card):
    mood: Mood
    met: set[int]
    owes: dict[str, int]
    rank: int = printed()
    least: int
    most: int = 9
class Player(Seat):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    hand: Pile = pile(seen_by=OWNER)
    brow: Pile = pile(seen_by=OTHERS)
    field: Pile = pile(seen_by=ALL, in_play=True)
    plan: int = secret(0, 3)
    sign: int
class Table(Game):
    stock: Pile = pile(seen_by=NOBODY)
def could_be(card: Card) -> bool:
    return card.least <= card.rank <= card.most
def play() -> None:
    me = game.player
    while True:
        action = decide(me, moves(me))
        match action.verb:
            case "show": reveal(action.card)
            case "play": move(action.card, me.field)
            case "lay": move(action.card, me.field, face_down=True)
            case "bury": move(action.card, me.deck)
            case "turn": reveal(me.deck.top)
            case "peek": reveal(me.deck.top, me)
            case "draw": deal(me.deck, me.hand)
            case "buy":
                reveal(game.stock.top)
                deal(game.stock, me.hand)
            case "shuffle": shuffle(me.deck)
            case "sort": arrange(me.hand, sorted(me.hand, key=lambda card: card.rank))
            case "confess": reveal_secrets(me)
            case "throw":
                for at, sign in enumerate(choose_together("sign", [1, 2, 3])):
                    players[at].sign = sign
            case "return":
                card = me.field.top
                card.mood, card.met, card.owes = Mood.WILD, {1}, {"a": 1}
                move(card, me.hand)
                me.sign = card.mood.value + len(card.met) + len(card.owes)
            case "small": choose(me, "give", [card for card in me.hand if card.rank < 3])
def moves(me: Player) -> list[Action]:
    verbs = ["turn", "peek", "draw", "buy", "shuffle", "sort", "confess", "throw", "small"]
    verbs.append("return")
    held = [Action(verb, card) for verb in ["show", "play", "lay", "bury"] for card in me.hand]
    blind = [Action("rob", card) for card in me.next.hand] + [Action("try", c) for c in me.brow]
    return [Action(verb) for verb in verbs] + held + blind
"""
FIRST, SECOND = 0, 1


@cache
def table():
    cards = {key: Card(key, "pip", key, {"rank": rank}) for rank, key in enumerate("abcdefgh", 1)}
    return rules_of(SCRIPT).table(cards, {})


def after(moves="", second=None, stock="", **first):
    """Piles are given as a letter for each card."""
    seats = [
        {k: v if k == "plan" else list(v) for k, v in each.items()}
        for each in (first, second or {})
    ]
    state = table().arrange({"players": seats, "stock": list(stock)}, Journal())
    for move in filter(None, moves.split(", ")):
        take(state, move)
    return state


def words(state):
    return [state.words(action) for action in state.actions()]


def take(state, move):
    state.apply(state.actions()[words(state).index(move)])
    return state


def first(facts, name):
    value = facts["players"]["1"][name]
    if name == "field":
        value = [each["card"] for each in value]
    return "".join(card or "?" for card in value) if isinstance(value, list) else value


def guesses(state, seat, name, count=40):
    return [first(state.resample(seat, Random(n)).facts(), name) for n in range(count)]


@pytest.mark.parametrize(
    ("moves", "pile", "own", "other"),
    [
        ("", "hand", "ab", "??"),
        ("", "deck", "???", "???"),
        ("", "brow", "?", "f"),
        ("show b", "hand", "ab", "b?"),
        ("peek", "deck", "c??", "???"),
        ("turn", "deck", "c??", "c??"),
        ("turn, draw", "hand", "abc", "c??"),
        ("turn, shuffle", "deck", "???", "???"),
        ("show b, play a", "hand", "b", "b"),
        ("show b, lay a", "hand", "b", "?"),
        ("show b, lay b", "field", "b", "?"),
        ("", "plan", 2, None),
        ("confess", "plan", 2, 2),
    ],
)
def test_a_guess_keeps_what_is_seen_and_deals_the_rest(moves, pile, own, other):
    state = after(moves, hand="ab", deck="cde", brow="f", plan=2)
    for seat, seen in ((FIRST, own), (SECOND, other)):
        assert first(state.view(seat).data(), pile) == seen
        dealt = set(guesses(state, seat, pile, 12))
        assert (len(dealt) > 1) == (seen is None or "?" in str(seen))
        assert state.resample(seat, Random(0)).view(seat).data() == state.view(seat).data()


def test_hidden_cards_are_dealt_evenly_and_stay_with_their_deck():
    hands = Counter(guesses(after(hand="a", deck="bc", second={"deck": "gh"}), SECOND, "hand", 300))
    assert set(hands) == set("abc") and min(hands.values()) > 75


def test_one_of_two_like_cards_is_played_and_nobody_knows_that_the_other_stays():
    assert first(after("show a, play a#2", hand="aab").view(SECOND).data(), "hand") == "??"


def test_a_card_laid_face_down_may_be_any_of_the_hand_wherever_it_came_from():
    state = after("buy, lay h", hand="a", stock="h")
    assert set(guesses(state, SECOND, "field")) == {"a", "h"}


@pytest.mark.parametrize(
    "pair",
    [
        ({"hand": "ab", "deck": "cd", "plan": 0}, {"hand": "db", "deck": "ac", "plan": 3}),
        ({"moves": "shuffle, draw", "deck": "abcd"}, {"moves": "shuffle, draw", "deck": "dacb"}),
        ({"moves": "lay a", "hand": "abc"}, {"moves": "lay c", "hand": "abc"}),
        ({"moves": "throw, sign 1"}, {"moves": "throw, sign 3"}),
    ],
)
def test_nothing_that_a_seat_gets_depends_on_what_is_hidden(pair):
    one, other = (after(**each) for each in pair)
    assert one.view(SECOND).data() == other.view(SECOND).data()
    for seed in range(5):
        twins = [state.resample(SECOND, Random(seed)) for state in (one, other)]
        for twin in twins:
            twin.apply(twin.actions()[-1 if twin.seat == SECOND else 4])
        assert twins[0].facts() == twins[1].facts()


def test_a_sorted_hand_does_not_show_where_a_known_card_lies():
    one, other = (
        after("show d, sort", hand=hand, deck=deck) for hand, deck in (("ad", "h"), ("hd", "a"))
    )
    assert one.view(SECOND).data() == other.view(SECOND).data()


def test_the_browser_is_not_told_where_the_last_card_was_shuffled_to():
    state = after("show a, bury a", hand="a", deck="bcdefgh")
    scenes = {take(state, "shuffle").call("scene", 2, numbers=[0] * 8) for _ in range(6)}
    assert len(scenes) == 1


def test_tight_limits_are_met_without_the_truth():
    """Most places allow only two ranks, so a deal at random hardly ever fits."""
    limits = [(n, n + 1) for n in range(1, 8)] + [(8, 8), (1, 9), (1, 9)]
    for cards in ("abcdefghab", "bbcdefghaa"):
        field = [
            {"card": card, "face_down": True, "least": least, "most": most}
            for card, (least, most) in zip(cards, limits, strict=True)
        ]
        dealt = guesses(after(field=field), SECOND, "field")
        for guess in dealt:
            ranks = [ord(card) - 96 for card in guess]
            assert all(a <= rank <= b for rank, (a, b) in zip(ranks, limits, strict=True))
        if cards[0] == "a":
            earlier = dealt
    assert dealt == earlier and len(set(dealt)) > 1


def test_choices_made_together_are_hidden_until_all_have_chosen():
    state = after("throw, sign 2")
    signs = {
        first(take(state.resample(SECOND, Random(n)), "sign 1").facts(), "sign") for n in range(20)
    }
    assert signs == {1, 2, 3}
    assert first(take(state.resample(FIRST, Random(0)), "sign 1").facts(), "sign") == 2


def test_options_are_worked_out_again_after_a_guess():
    state = after("small", hand="ah", deck="bcd")
    for seed in range(20):
        twin = state.resample(SECOND, Random(seed))
        small = [f"give {card}" for card in first(twin.facts(), "hand") if card in "ab"]
        assert words(twin) == small != []


def test_a_card_that_leaves_play_keeps_no_counter_that_would_mark_it():
    assert first(after("return", field="a").facts(), "sign") == 1


def test_moves_do_not_name_unseen_cards():
    state = after(brow="c", second={"hand": "aab"})
    assert words(state)[-4:] == ["rob card", "rob card#2", "rob card#3", "try card#4"]
