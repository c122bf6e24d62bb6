"""Lists in the forms that deck sites and programs export, with the orchard's cards."""

import pytest
from orchard import CARDS, GAME, examine_with_words, load

from cardwright.decks import read_deck
from cardwright.decks.cockatrice import OTHER_PILES

DECK = {"ash-imp": 4, "pear-knight": 2, "old-mill": 1}
LEFT_OUT = "The sideboard is left out of the deck: 3 Spears."

WITH_A_SIDEBOARD = {
    "arena": """\
About
Name Little Fires

Companion
1 Spears (ORC) 9

Commander
1 Old Mill (ORC) 30

Deck
4 Ash Imp (ORC) 12
2 Pear Knight (ORC) 7

Sideboard
2 Spears (ORC) 9
""",
    "moxfield": """\
4 Ash Imp (ORC) 12 *F*
2 Pear Knight (PLST) ORC-7 #guard #!Wall
1 Old Mill (ORC) 30★

SIDEBOARD:
3 Spears (ORC) 9p
""",
    "archidekt": """\
4x Ash Imp (orc) 12 *F* [Burn,Ideas{noDeck}] ^Don't Have,#f47373^
1x Spears // Shields (orc) 9 [Maybeboard{noDeck}{noPrice},Creature]
1x Old Mill (orc) 30 [Commander{top}]
1x Spears (orc) 9 [Sideboard] ^Have,#37d67a^
2x Pear Knight (orc) 7 [Creature] # was [Sideboard]
1x Spears (orc) 9 [Tokens & Extras{noDeck}]
""",
    "archidekt with headings": """\
Burn
4x Ash Imp (orc) 12 [Burn]

Maybeboard
3x Spears (orc) 9 [Maybeboard{noDeck}{noPrice}]

Walls
2x Pear Knight (orc) 7 [Walls]
1x Old Mill (orc) 30 [Walls]
""",
    "bracketed headings": "4 Ash Imp\n2 Pear Knight\nOld Mill\n[Maybeboard{noDeck}]\n3 Spears",
    "mtggoldfish": """\
4 Ash Imp <borderless> [ORC] (F)
2 Pear Knight [PRM-PRE]
1 Old Mill [ORC]

Sideboard
3 Spears <retro> [ORC]
""",
    "tappedout": "4x Ash Imp (ORC) *F*\n2x Pear Knight\n1x Old Mill *CMDR*\nSB: 3x Spears (ORC)",
    "tappedout table": """\
Board,Qty,Name,Printing,Foil
main,4,Ash Imp,ORC,
side,2,Spears,ORC,
main,2,"Pear Knight",,foil
maybe,1,Spears,,
main,1,Old Mill,,
""",
    "deckstats": """\
//Main
4 [ORC#12] Ash Imp
2 [ORC] Pear Knight
1 Old Mill #!Commander

//Sideboard
SB: 2 [ORC#9] Spears

//Maybeboard
1 Spears
""",
    "cockatrice text": """\
// 7 Maindeck
// 6 Unit
4 Ash Imp
2 Pear Knight

// 1 Place
1 Old Mill


// 3 Sideboard
SB: 3 Spears
""",
}

WITHOUT = {
    "pokemon live": """\
Pokémon: 2
4 Ash Imp ORC 12
2 Pear Knight PR-SV 47 PH

Trainer: 1
1 Old Mill ORC 30

Energy: 0

Total Cards: 7
""",
    "pokemon online": """\
****** Pokémon Trading Card Game Deck List ******

##Pokémon - 6

* 4 Ash Imp ORC 12
* 2 Pear Knight OR2 TG07

##Trainer Cards - 1

* 1 Old Mill ORC 30

Total Cards - 7
""",
    "netrunnerdb": """\
Little Fires

Old Mill (First Harvest)

Event (4)
4x Ash Imp (First Harvest) ••••• •

Code Gate (2)
2x Pear Knight ●●

6 influence spent (max 15, available 9)
7 cards (min 7)
Cards up to First Harvest
""",
    "arkhamdb": """\
Little Fires

Old Mill
Packs: From Core Set to The Long Winter

Assets
4x Ash Imp (Core Set)

Events
2x Pear Knight (The Long Winter)
""",
    "spreadsheet": "sep=;\nName;Notes;Copies\nAsh Imp;2 more?;4\n;;\nPear Knight;;2,0\n1 Old Mill",
    "pasted columns": "\tQuantity\tCard\n\t4\tAsh Imp\n\t2\tPear Knight\nland\t1\tOld Mill",
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return load(tmp_path_factory.mktemp("game"))


def read(game, text):
    deck, errors = read_deck(game, text, file="list", name="list")
    assert not errors
    return deck


def sideboard_notes(deck):
    return [note.message for note in deck.notes if note.rule == "sideboard"]


@pytest.mark.parametrize("site", WITH_A_SIDEBOARD)
def test_what_a_site_sets_aside_is_left_out_with_a_note(game, site):
    deck = read(game, WITH_A_SIDEBOARD[site])
    assert deck.listed == DECK
    assert [note.message for note in deck.notes] == [LEFT_OUT]


@pytest.mark.parametrize("site", WITHOUT)
def test_what_a_site_adds_is_no_card(game, site):
    deck = read(game, WITHOUT[site])
    assert (deck.listed, sideboard_notes(deck)) == (DECK, [])
    assert {note.severity for note in deck.notes} <= {"note"}


@pytest.mark.parametrize("site", ["arena", "netrunnerdb", "arkhamdb"])
def test_a_sites_name_for_the_deck_is_kept(game, site):
    assert read(game, (WITH_A_SIDEBOARD | WITHOUT)[site]).name == "Little Fires"


@pytest.mark.parametrize("site", [*WITH_A_SIDEBOARD, *WITHOUT])
def test_an_unknown_card_is_an_error_in_every_form(game, site):
    text = (WITH_A_SIDEBOARD | WITHOUT)[site].replace("Ash Imp", "Fireball")
    errors = read_deck(game, text, file="list", name="list")[1]
    assert any("no card 'Fireball" in error.message for error in errors)


@pytest.mark.parametrize("above", ["", "Name: A\n\n", "Old Mill\n\n", "Deck\n"])
def test_a_last_block_may_be_a_sideboard(game, above):
    text = f"{above}4 Ash Imp\n2 Pear Knight\n\n3 Spears\n\n"
    deck = read(game, text)
    (note,) = deck.notes
    assert (deck.listed["spears"], note.line) == (3, text.split("\n").index("3 Spears") + 1)
    assert "of 3 cards, is counted in the deck, but it may be a sideboard" in note.message


@pytest.mark.parametrize(
    "text",
    [
        "Name: A\n\n4 Ash Imp\n3 Spears",
        "4 Ash Imp\n\n1 Old Mill\n2 Cider House",
        "4 Ash Imp\n\n# Cheap ones\n3 Spears",
        "4 Ash Imp\n\nCheap ones:\n\n3 Spears",
    ],
)
def test_blank_lines_that_only_sort_a_list_need_no_note(game, text):
    assert read(game, text).notes == ()


def test_a_games_own_pile_is_no_sideboard(tmp_path):
    game = load(tmp_path, game=GAME.replace("pile: land", "pile: sideboard"))
    deck = read(game, "Ash Imp\nSideboard\nOld Mill\nCider House [Sideboard]")
    assert (deck.listed, deck.notes) == ({"ash-imp": 1, "old-mill": 1, "cider-house": 1}, ())


def test_what_a_player_adds_beside_an_exported_cockatrice_deck_is_named(tmp_path):
    cards = f"{CARDS}- {{type: unit, name: Keeper, cs: 1, calls: [ash-imp]}}"
    text = f"""<cockatrice_deck version="1">
<zone name="main"><card number="4" name="Keeper"/></zone>
<zone name="side"><card number="1" name="Old Mill"/><card number="3" name="Spears"/></zone>
<zone name="tokens"><card number="4" name="Ash Imp"/><card number="1" name="Pear Knight"/></zone>
<comments>{OTHER_PILES}</comments>
</cockatrice_deck>"""
    deck = read(examine_with_words(tmp_path, cards=cards).game, text)
    assert (deck.listed, deck.brought) == ({"keeper": 4, "old-mill": 1}, {"ash-imp": 4})
    assert sideboard_notes(deck) == [LEFT_OUT.replace(".", ", 1 Pear Knight.")]
