from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from preview_kit import ANIMALS

from cardwright.cards import Card
from cardwright.decks import drafts
from cardwright.decks.drafts import judge_draft, read_draft
from cardwright.decks.editing import with_card, with_key
from cardwright.decks.statistics import amounts, curves
from cardwright.games.loading import load_game
from cardwright.playtest.matchup_games import playtest
from cardwright.problems import UsageError


@pytest.fixture
def game(pond):
    # The first one's name is also a line that means two frogs.
    awkward = ("2 Frog", "'#1 Toad'", "Sideboard")
    more = "".join(f"- {{name: {name}, type: animal, cost: 2, colour: red}}\n" for name in awkward)
    pond.edit(ANIMALS, "- name: Newt", more + "- name: Newt")
    return load_game("pond", project=pond.project)


@pytest.mark.parametrize(
    ("before", "card", "more", "after"),
    [
        ("", "frog", 1, "1 Frog\n"),
        ("# Mine\nheron x2  # tall\n1 Frog\n", "heron", 1, "# Mine\nheron x3  # tall\n1 Frog\n"),
        ("1 Heron\n1 Frog\n1 Heron\n", "heron", 1, "2 Heron\n1 Frog\n1 Heron\n"),
        ("1 Heron #a\n2 Heron #b\n", "heron", -2, "0 Heron #a\n1 Heron #b\n"),
        ("3 Heron #waders\n", "heron", 1, "4 Heron #waders\n"),
        ("Heron //2 at most\n", "heron", 1, "2 Heron //2 at most\n"),
        ("- Heron ;;tall\n", "heron", 1, "- 2 Heron ;;tall\n"),
        ("2x Heron (PND) 12 *F* [Birds]\n", "heron", -1, "1x Heron (PND) 12 *F* [Birds]\n"),
        ("1 Heron #tall\n1 Newt\n", "heron", -1, "0 Heron #tall\n1 Newt\n"),
        ("0 Heron #tall\n1 Newt\n", "heron", 1, "1 Heron #tall\n1 Newt\n"),
        ("1 Frog #green\n", "frog", 1, "2 x frog #green\n"),
        ("Bank: Reeds #wet\n1 Newt\n", "shingle", 1, "Bank: Shingle #wet\n1 Newt\n"),
        ("Bank: Reeds # wet\n1 Newt\n", "reeds", -1, "# Bank: Reeds # wet\n1 Newt\n"),
        ("1 Heron\n1 Frog\n", "heron", -1, "1 Frog\n"),
        ("1 Frog\n", "heron", -1, "1 Frog\n"),
        ("1 Frog\n\n# The end\n", "newt", 1, "1 Frog\n1 Newt\n\n# The end\n"),
        ("1 Forg\n1 Newt\n", "newt", 1, "1 Forg\n2 Newt\n"),
        ("Name: A\nSide:\n1 Newt\n", "newt", 1, "Name: A\n1 Newt\nSide:\n1 Newt\n"),
        ("1 Frog\n", "frog", 1, "2 x frog\n"),
        ("1 Newt\n", "reeds", 1, "Bank: Reeds\n\n1 Newt\n"),
        ("Bank: Reeds\n1 Newt\n", "shingle", 1, "Bank: Shingle\n1 Newt\n"),
        ("1 Reeds\n1 Newt\n", "shingle", 1, "Bank: Shingle\n\n1 Newt\n"),
        ("Bank: Reeds\n1 Newt\n", "reeds", -1, "1 Newt\n"),
        (
            '<cockatrice_deck><deckname>A</deckname><card name="Newt"/></cockatrice_deck>',
            "newt",
            1,
            "Name: A\n\n2 Newt\n",
        ),
    ],
)
def test_an_edit_changes_one_line_and_keeps_the_rest(game, before, card, more, after):
    assert with_card(game, before, card, more) == after


def test_any_run_of_edits_gives_the_cards_that_were_asked_for(game):
    chance, text, wanted = Random(1), "# Kept\n", Counter()
    animals = [card.id for card in game.cards.values() if card.type == "animal"]
    for _ in range(150):
        card, more = chance.choice(animals), chance.choice([-2, -1, 1, 1, 2])
        text = with_card(game, text, card, more)
        wanted[card] = max(0, wanted[card] + more)
        assert read_draft(game, text)[0].listed == +wanted
    assert "# Kept\n" in text


def test_no_run_of_edits_loses_a_comment_or_touches_the_sideboard(game):
    side = "\nSide:\n2 Newt #spare\n"
    chance, text = (
        Random(2),
        "Heron x2 #one\n1 Newt //two\n[1] Frog ;; three\n1 Heron #four\n" + side,
    )
    wanted = Counter(heron=3, newt=1, frog=1)
    for _ in range(80):
        card, more = chance.choice(sorted(wanted)), chance.choice([-2, -1, 1, 1])
        text = with_card(game, text, card, more)
        wanted[card] = max(0, wanted[card] + more)
        assert read_draft(game, text)[0].listed == +wanted
        assert all(comment in text for comment in ("#one", "//two", ";; three", "#four", side))


@pytest.mark.parametrize(
    "text",
    [
        "Heron 2 #tall\nNewt 1\n",
        "2. Heron #tall\n2. Newt\n",
        "Flying things (3)\n2 Heron #tall\n1 Frog\n\nCrawlers (1)\n1 Newt\n",
        "Creatures\n2 Heron #tall\n1 Newt\n",
        "About\nName Wet\n\nDeck\n2 Heron (PND) 7 #tall\n1 Newt\n\nMaybeboard\n1 Frog\n",
        "Count,Name,Board,Note\n2,Heron,main, #tall\n1,Newt,main,\n1,Frog,side,\n",
        "2x Heron [Birds] #tall\n1x Frog [Maybeboard{noDeck}]\n1x Newt [Crawlers]\n",
    ],
)
def test_every_style_of_list_takes_any_run_of_edits(game, text):
    deck, errors = read_draft(game, text)
    assert not errors and deck.listed["heron"] == 2
    chance, wanted = Random(3), Counter(deck.listed)
    for _ in range(40):
        card, more = chance.choice(["heron", "newt", "frog"]), chance.choice([-1, -1, 1])
        text = with_card(game, text, card, more)
        wanted[card] = max(0, wanted[card] + more)
        deck, errors = read_draft(game, text)
        assert deck.listed == +wanted and "#tall" in text, text
        assert {error.rule for error in errors} <= {"empty"}, text


def test_a_cockatrice_deck_keeps_its_sideboard_its_comments_and_its_mistakes(game):
    saved = """<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_deck version="1"><deckname>Wet</deckname><comments>Sideboard
Bank: Reeds</comments>
<zone name="main"><card number="1" name="Newt"/><card number="1" name="Herron"/></zone>
<zone name="side"><card number="2" name="Heron"/></zone></cockatrice_deck>"""
    assert with_card(game, saved, "newt", 1) == (
        "Name: Wet\n# Note: Sideboard\nBank: Reeds\n\n2 Newt\n1 Herron\n\nSB: 2 Heron\n"
    )
    with pytest.raises(UsageError, match="not a whole Cockatrice deck"):
        with_card(game, saved[:-9], "newt", 1)


def test_an_edited_deck_cannot_pass_for_its_original(pond, game):
    def name(text):
        return drafts.draft_name(game, read_draft(game, text)[0])

    assert name("Name: Waders\nBank: Reeds\n1 Frog # moved\n2 Heron\n") == "Waders"
    assert name("Name: waders\nBank: Shingle\n2 Heron\n1 Frog\n") == "waders (edited)"
    assert name("Name: Mine\n1 Newt\n") == "Mine"


def test_a_playtest_tells_namesakes_apart_even_if_the_original_does_not_play(pond, tmp_path):
    toy = load_game("toy", project=pond.project)
    wolves = (toy.folder / "decks/wolves.txt").read_text(encoding="utf-8")
    crows = (toy.folder / "decks/crows.txt").read_text(encoding="utf-8")
    (tmp_path / "mine.txt").write_text(crows.replace("Crows", "Wolves"), encoding="utf-8")
    (tmp_path / "same.txt").write_text(wolves, encoding="utf-8")

    def labels(*decks):
        return playtest(toy, decks, games=2).matchups[0].decks

    assert labels("mine.txt", "crows") == ("Wolves (mine.txt)", "Crows")
    assert labels("same.txt", "crows") == ("Wolves", "Crows")
    made = [replace(read_draft(toy, text)[0], name="New", file="") for text in (wolves, crows)]
    assert labels(*made) == ("New", "New 2")


def test_keys_are_set_replaced_and_removed(game):
    text = with_key(game, with_key(game, "2 Newt\n", "Bank", "Reeds"), "Name", "Wet\n9 Frog")
    assert text == "Name: Wet 9 Frog\nBank: Reeds\n\n2 Newt\n"
    assert with_key(game, text, "Bank", "") == "Name: Wet 9 Frog\n\n2 Newt\n"
    with pytest.raises(UsageError, match="Did you mean 'Bank'"):
        with_key(game, text, "Bnak", "Reeds")


def test_the_curve_counts_copies_and_puts_the_cost_first(game):
    report = judge_draft(game, "Bank: Reeds\n2 Heron\n1 Frog\n1 Newt\n")
    assert report.legal
    assert list(curves(game, report.deck).items()) == [
        ("cost", [{"value": 1, "types": {"animal": 2}}, {"value": 3, "types": {"animal": 2}}]),
        ("legs", [{"value": 2, "types": {"animal": 2}}, {"value": 4, "types": {"animal": 1}}]),
    ]


def test_a_cost_in_several_resources_counts_as_their_sum():
    fields = {"cost": {"wood": 2, "gold": 1}, "number": 7, "rare": True, "art": {"zoom": 2}}
    assert amounts(Card("hut", "building", "Hut", fields)) == {"cost": 3}
