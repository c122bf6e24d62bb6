"""Wording, faults in card files, and deck legality."""

from collections import Counter

import pytest
from colossus_kit import FOLDER, bundled, card, game_with, write_project
from game_kit import yaml

from cardwright import api
from cardwright.cards.frozen import thaw
from cardwright.documents import read_yaml
from cardwright.games.loading import script_problems
from cardwright.problems import InputError

WORDING = [
    ("follower", "{soar: true}", "Soar (Only Followers with Soar can block it.)"),
    (
        "follower",
        "{name: Rally, boost: {attack: 1, defence: -1}, "
        "each: {side: yours, race: Dwarf, other: true}}",
        "Rally. Your other Dwarves have +1 Attack and −1 Defence.",
    ),
    (
        "follower",
        "{boost: {crush: 2}, if: {captured: 1, gems: 3}}",
        "This Follower has +2 Crush while you hold a captured Gem and you have 3 or more Set Gems.",
    ),
    (
        "follower",
        "{when: attacks, if: {face_down: 2}, do: [{give: {attack: 2}}, {draw: 1}]}",
        "When this Follower attacks, if your Locus has 2 or more face-down cards, "
        "give it +2 Attack this turn, then draw a card.",
    ),
    (
        "follower",
        "{when: end_phase, do: [{give: {defence: 2}}]}",
        "In your End Phase, give this Follower +2 Defence until the next End Phase.",
    ),
    (
        "follower",
        "{activate: {off: true}, target: {other: true, cost: 2}, do: [{recall: true}]}",
        "Turn OFF: Return another Follower of cost 2 or less to its owner’s hand.",
    ),
    (
        "gem",
        "{when: arrives, do: [{mend: 1}]}",
        "When you set this Gem on your Colossus, "
        "put the top card of your Discard Pile under your Deck.",
    ),
    (
        "colossus",
        "{activate: {level: 2}, if: {outnumbered: true}, do: [{crush: 3}]}",
        "Level 2 white: Crush the top 3 cards of the opposing Deck. "
        "Use only if your opponent has more Followers than you.",
    ),
    (
        "snap",
        "{when: played, if: {turn: opposing}, each: {side: yours}, do: [{turn: on}, {damage: 1}]}",
        "Play only if it is your opponent’s turn. "
        "Turn each of your Followers ON, then deal 1 damage to each of them.",
    ),
    (
        "action",
        "{when: played, target: {side: opposing, position: off}, do: [{destroy: true}]}",
        "Destroy an opposing OFF Follower.",
    ),
    (
        "action",
        "{when: played, do: [{ransom: true}, {discard: 2}]}",
        "Take back into your hand the last Gem captured from you, "
        "then make your opponent discard 2 cards of their choice.",
    ),
]

# Those that no wording can say.
FAULTS = [
    ("gem", "{soar: true}", "make no ability on a card of type gem"),
    ("gem", "{boost: {attack: 1}}", "make no ability on a card of type gem"),
    ("follower", "{boost: {attack: 0}}", "make no ability"),
    ("follower", "{when: played, do: [{draw: 1}]}", "make no ability on a card of type follower"),
    ("follower", "{when: arrives}", "make no ability"),
    ("follower", "{when: destroyed, do: [{damage: 1}]}", "make no ability"),
    ("colossus", "{activate: {off: true}, do: [{draw: 1}]}", "'off' cannot work here"),
    ("action", "{when: played, target: {}, do: [{draw: 1}]}", "'target' cannot work here"),
    ("action", "{when: played, target: {}, each: {}, do: [{damage: 1}]}", "make no ability"),
    ("action", "{when: played, each: {race: Humen}, do: [{damage: 1}]}", "Human"),
    ("action", "{when: played, do: [{drew: 1}]}", "draw"),
]
# Those that the script finds.
MISTAKES = [
    ("follower", "{activate: {}, do: [{draw: 1}]}", "without end"),
    ("follower", "{activate: {cost: 1}, do: [{refresh: 1}]}", "without end"),
    ("follower", "{activate: {off: true}, do: [{turn: on}]}", "without end"),
    ("action", "{when: played, do: [{cancel: action}]}", "'cancel' cannot work here"),
    ("snap", "{when: played, do: [{set_again: true}]}", "'set_again' cannot work here"),
    ("action", "{when: played, do: [{expose: true}, {conceal: true}]}", "at most one target"),
]


def samples(rows):
    return [
        card(kind, f"Sample {place}", abilities=[yaml(ability)])
        for place, (kind, ability, _) in enumerate(rows)
    ]


def test_wording():
    cards = game_with(*samples(WORDING)).cards
    printed = [cards[f"sample-{place}"].rules_text for place in range(len(WORDING))]
    assert printed == [text for *_, text in WORDING]


def test_each_wording_reads_back_as_its_data():
    typed = game_with(*samples(WORDING)).cards
    again = [
        card(kind, f"Again {at}", abilities=[typed[f"sample-{at}"].rules_markup])
        for at, (kind, *_) in enumerate(WORDING)
    ]
    cards = game_with(*again).cards
    read = [thaw(cards[f"again-{at}"].fields["abilities"]) for at in range(len(WORDING))]
    assert read == [[yaml(data)] for _, data, _ in WORDING]


def test_the_script_refuses_what_could_never_work(tmp_path):
    write_project(tmp_path, samples(MISTAKES))
    problems = script_problems(api.load_game("colossus", project=tmp_path), playing=True)
    assert [problem.line for problem in problems] == list(range(1, len(MISTAKES) + 1))
    for problem, (*_, words) in zip(problems, MISTAKES, strict=True):
        assert words in str(problem) and problem.severity == "error"


def test_the_bundled_cards_are_sentences_and_all_are_understood():
    cards = [each for file in FOLDER.glob("cards/*") for each in read_yaml(file).data]
    typed = [ability for each in cards for ability in each.get("abilities", ())]
    assert len(typed) > 50 and all(isinstance(each, str) for each in typed)
    assert not bundled().warnings


def test_each_fault_is_reported_once_on_its_own_line(tmp_path):
    write_project(tmp_path, samples(FAULTS))
    with pytest.raises(InputError) as caught:
        api.load_game("colossus", project=tmp_path)
    problems = sorted(caught.value.problems, key=lambda problem: problem.line)
    assert [problem.line for problem in problems] == list(range(1, len(FAULTS) + 1))
    for problem, (*_, words) in zip(problems, FAULTS, strict=True):
        assert words in str(problem)


def test_the_reference_decks_are_legal_and_hold_the_whole_set():
    game = bundled()
    decks = api.reference_decks(game)
    assert [api.check_deck(game, deck.file).legal for deck in decks] == [True, True]
    assert {card for deck in decks for card in deck.everything} == set(game.cards)
    assert len({card.fields["number"] for card in game.cards.values()}) == len(game.cards) >= 50


@pytest.mark.parametrize(
    ("listed", "broken"),
    [
        ({"aurel": 1, "dawn-diamond": 20}, []),
        ({"aurel": 1, "dawn-diamond": 18, "the-morning-star": 3}, ["size", "gems"]),
        ({"aurel": 1, "the-morning-star": 4, "dawn-diamond": 16}, ["copies"]),
        ({"aurel": 1, "riptide": 4, "dawn-diamond": 16}, ["copies"]),
        ({"aurel": 1, "karrow": 1, "dawn-diamond": 19}, ["colossus"]),
        ({"riptide": 1, "dawn-diamond": 20}, ["colossus"]),
        ({"aurel": 1, "dawn-diamond": 19}, ["size"]),
        ({"aurel": 1, "riptide": 1, "dawn-diamond": 20}, ["size"]),
    ],
)
def test_deck_rules(tmp_path, listed, broken):
    game = bundled()
    followers = [card.id for card in game.cards.values() if card.type == "follower"]
    copies = Counter(listed) + Counter(followers[:10] * 3)
    file = tmp_path / "deck.txt"
    file.write_text("".join(f"{n} {card}\n" for card, n in copies.items()), encoding="utf-8")
    assert [problem.rule for problem in api.check_deck(game, file).problems] == broken
