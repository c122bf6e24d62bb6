"""How typed text becomes abilities."""

import pytest
from sentences.grammars import game

from cardwright.sentences.advice import advice, phrase_to_paste, two_meanings

DRAW_TWO = [{"draw_cards": {"amount": 2}}]


@pytest.mark.parametrize(
    "typed",
    [
        "Draw 2 cards.",
        "draw two cards",
        "DRAW TWO CARDS!",
        "  Draw\u00a02   card(s). ",
        "**Draw** 2 *cards*.",
        "Draw ２ cards。",
        "Draw 2 cards. *(Take them from your deck.)*",
        "Zed: Draw 2 cards.",
        "• Draw 2 cards",
    ],
)
def test_the_ways_of_typing_a_sentence_mean_the_same(typed):
    assert game().meaning(typed, "spell") == DRAW_TWO


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("When Zed dies, draw a card.", "When this dies, draw a card."),
        ("Whenever this card is destroyed draw a card", "When this dies, draw a card."),
        ("Deathrattle — Draw a card.", "When this dies, draw a card."),
        ("Last Gasp: When this dies, draw a card.", "When this dies, draw a card."),
        ("Flying (Only flyers can block it.)", "Flying"),
        ("Your rival’s creatures get −1/−1.", "Enemy creatures get -1/-1."),
        ("{2}, {T}: Gain 1 {life}.", "Pay 2, exhaust this: gain 1 life."),
    ],
)
def test_names_reminders_icons_and_synonyms(typed, plain):
    assert game().meaning(typed) == game().meaning(plain)


def test_a_card_named_like_a_word_of_the_rules_can_still_use_that_word():
    assert game().meaning("Draw 2 cards.", "spell", name="Draw") == DRAW_TWO


@pytest.mark.parametrize(
    ("text", "kind", "reason"),
    [
        ("Draw 2 cards quietly.", "spell", "“quietly” is not known"),
        ("Drow 2 cards.", "spell", "“Drow” is not known"),
        ("Combo: Draw a card.", "spell", "“Combo”"),
        ("Destroy it.", "spell", "Nothing before “it”"),
        ("If you do, draw a card.", "spell", "Nothing before “if you do”"),
        ("Choose a creature.", "spell", "does nothing with it"),
        ("When a creature dies, draw a card.", "spell", "a spell does not"),
        ("Draw a card (but not on Sundays).", "spell", "Reading stopped"),
        ("Draw a card, " * 50 + "gain 1 life.", "spell", "too long"),
    ],
)
def test_what_is_not_understood_whole_is_not_played(text, kind, reason):
    (reading,) = game().read(text, kind)
    assert not reading.trees
    assert reason in reading.reason


def test_a_sentence_after_one_that_is_not_understood_is_played_only_on_a_line_of_its_own():
    assert [each.played for each in game().read("Juggle. Draw a card.", "spell")] == [False, False]
    assert [each.played for each in game().read("Juggle.\nDraw a card.", "spell")] == [False, True]


def test_a_trigger_that_a_card_would_never_live_to_see_is_not_played():
    (reading,) = game("deck-builder").read("At the start of your turn, +1 coin.")
    assert "another turn" in reading.reason
    (reading,) = game("deck-builder").read("Draw a card.", "victory")
    assert "never is" in reading.reason


def test_two_meanings_are_both_shown():
    (reading,) = game().read("Draw a card and gain 2 life if you control a creature.", "spell")
    message, _ = two_meanings(reading)
    assert "[Draw a card, then gain 2 life] if" in message
    assert "then [gain 2 life if" in message


def test_advice_offers_sentences_that_work_and_a_phrase_that_compiles():
    duel = game()
    (reading,) = duel.read("Draw 2 cards quietly.", "spell")
    speaker = duel.rules.vocabulary.speaker({"type": "spell"})
    assert "“Draw 2 cards.”" in advice(duel.reader, reading, speaker)
    taught = game("duel", "\n" + phrase_to_paste(reading.text))
    assert taught.meaning("Draw 7 cards quietly.", "spell") == [
        {"draw_cards_quietly_effect": {"amount": 7}}
    ]


def test_one_line_adds_a_wording_in_any_language():
    more = """
wording("Ziehe 2 Karten", "Draw 2 cards")
wording("Wenn dies stirbt", "When this dies")
wording("カードを{amount}枚引く", "draw {amount} cards")
wording("Уничтожьте {cards}", "destroy {cards}")
wording("все существа", "all creatures")
wording("Zap", "Juggle")
"""
    duel = game("duel", more)
    for typed, plain in (
        ("Wenn dies stirbt, ziehe 3 Karten.", "When this dies, draw 3 cards."),
        ("カードを4枚引く。", "Draw 4 cards."),
        ("уничтожьте ВСЕ существа", "Destroy all creatures."),
    ):
        assert duel.meaning(typed) == duel.meaning(plain)
    (problem,) = duel.problems
    assert "“Juggle”, is not understood" in problem.message
