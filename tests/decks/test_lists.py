import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from orchard import CARDS, examine_with_words, load

from cardwright.decks import read_deck
from cardwright.decks.files import load_deck, reference_decks
from cardwright.problems import InputError, UsageError

COD = """\
<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_deck version="1">
  <deckname>Imps &amp; Co</deckname>
  <comments>My best deck.
Side: Evil</comments>
  <zone name="main">
    <card number="3" name="Ash Imp"/>
    <card number="1" name="Élan Vital"/>
  </zone>
  <zone name="side"><card number="2" name="Spears"/></zone>
</cockatrice_deck>
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    files = {"decks/imps.txt": "Name: Little Fires\n2 Ash Imp", "decks/Big Mill.txt": "Old Mill"}
    return load(tmp_path_factory.mktemp("game"), files)


def attempt(game, text):
    return read_deck(game, text, file="list", name="list")


def read(game, text):
    deck, errors = attempt(game, text)
    assert not errors
    return deck


@pytest.mark.parametrize(
    "line",
    [
        *("3 Ash Imp", "3x Ash Imp", "3X Ash Imp", "x3 Ash Imp", "Ash Imp x3", "[3] Ash Imp"),
        *("3\tAsh Imp", "3 × Ash Imp", "Ash Imp (3)", "Ash Imp\t3", "3,Ash Imp", "- 3 Ash Imp"),
        *("3 Ash Imp (SET) 12", "3 Ash Imp *F*", "3 Ash Imp [Ramp]", "3 Ash Imp # why not"),
        *("3x Ash Imp (m21) 12a *F* [Ramp,Draw] # 4 (was 2)", "Ash Imp x3 // hot"),
        *("3 ASH IMP", "  3   ash  imp ", "3 ash-imp", "3\xa0Ash\xa0Imp", "Ash Imp\n2 Ash Imp"),
    ],
)
def test_forms_of_a_line(game, line):
    assert read(game, line).listed == {"ash-imp": 3}


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("King's Rat", {"kings-rat": 1}),
        ("king‘s rat", {"kings-rat": 1}),
        ("2 Elan Vital", {"elan": 2}),
        ("2 E\u0301lan Vital", {"elan": 2}),
        ("2 Ásh Imp", {"ash-imp": 2}),
        ("100 Spears", {"100-spears": 1}),
        ("2 100 Spears", {"100-spears": 2}),
        ("100x Spears", {"spears": 100}),
        ("7th Legion", {"7th-legion": 1}),
        ("2 Agent #9 # the spy", {"agent-9": 2}),
        ("Tale: Untold", {"tale-untold": 1}),
        ("2 Ash Imp\n2 Ash Imp", {"ash-imp": 4}),
        ("0 Spears\nOld Mill", {"old-mill": 1}),
    ],
)
def test_names(game, line, cards):
    assert read(game, line).listed == cards


@pytest.mark.parametrize(
    "line",
    [
        *("# 2 Spears", "// Spears", ";; Spears", "Deck", "Main:", "//Main", "MAIN DECK"),
        *("Units (22)", "places:", "Total Cards: (40)", "Total: 40", "Tale:", "Tale: (2)"),
        *("== Units ==", "[Main]", "-----", "Heavy hitters:", "Removal (4):", "40 cards"),
    ],
)
def test_comments_and_headings_add_nothing(game, line):
    deck = read(game, f"{line}\n2 Ash Imp\n")
    assert (deck.everything, deck.keys, deck.notes) == ({"ash-imp": 2}, {}, ())


@pytest.mark.parametrize(
    "text",
    [
        "Old Mill\nSideboard\n2 Spears",
        "Old Mill\nSB: 2 Spears",
        "//Sideboard\n2 Spears\n//Main\nOld Mill",
        "SIDEBOARD (2):\n2 Spears\nPlaces\nOld Mill",
        "Old Mill\nSideboard\nUnits (2)\n2 Spears",
    ],
)
def test_a_sideboard_is_left_out_with_a_note(game, text):
    deck = read(game, text)
    assert deck.listed == {"old-mill": 1}
    assert [(note.severity, "2 Spears" in note.message) for note in deck.notes] == [("note", True)]


@pytest.mark.parametrize(
    ("line", "rule", "words"),
    [
        ("2 Ash Impp", "unknown-card", "'Ash Impp'. Did you mean 'Ash Imp'?"),
        ("Ash Imps (4)", "unknown-card", "'Ash Imp'?"),
        ("2 Knight", "unknown-card", "'Pear Knight'"),
        ("2 Ash Imp (Elite)", "unknown-card", "'Ash Imp'?"),
        ("Ash Imp 2", "count", "how many"),
        ("-1 Ash Imp", "count", "how many"),
        ("1.5 Ash Imp", "count", "how many"),
        ("2 Ash Imp x3", "count", "how many"),
        ("1001 Ash Imp", "limit", "1,000"),
        ("a" * 1001, "limit", "1,000"),
        ("Sid: good", "unknown-key", "'Side'"),
        ("Side: god", "deck-key", "'good'"),
        ("Tale: Harvest", "deck-key", "'The Harvest'"),
        ("Name: B", "duplicate-key", "lines 1 and 2"),
    ],
)
def test_nothing_is_guessed(game, line, rule, words):
    _, [error] = attempt(game, f"Name: A\n{line}\n")
    assert (error.line, error.rule) == (2, rule)
    assert words in error.sentence


def test_names_that_differ_only_by_accents_are_not_guessed(tmp_path):
    cards = "- {type: place, name: Pêche, id: a}\n- {type: place, name: Péché, id: b}"
    game = load(tmp_path, cards=cards)
    assert read(game, "péché").listed == {"b": 1}
    assert "'Pêche' or 'Péché'" in attempt(game, "Peche")[1][0].fix


def test_a_file_that_is_no_deck_list_is_given_up(game):
    errors = attempt(game, "Lorem ipsum\n" * 500)[1]
    assert (len(errors), errors[-1].rule) == (201, "limit")


def test_an_empty_list_is_an_error(game):
    assert [error.rule for error in attempt(game, "# soon\n")[1]] == ["empty"]


@pytest.mark.parametrize(
    "text", ["tale : the  harvest # mine", "Tale: The Harvest\nSowing\nReaping", "Reaping\nSowing"]
)
def test_a_key_picks_its_cards_once(game, text):
    deck = read(game, f"SIDE: Good\n{text}\nSpears")
    assert deck.keys == {"side": "good", "tale": "The Harvest"}
    assert (deck.listed, deck.picked) == ({"spears": 1}, {"sowing": 1, "reaping": 1})


def test_cards_bring_cards_that_bring_cards(tmp_path):
    cards = f"""{CARDS}
- {{type: tale, name: Thaw, tale: Winter, calls: [hive]}}
- {{type: unit, name: Keeper, cs: 1, calls: [hive]}}
- {{type: unit, name: Hive, cs: 1, calls: [bee, bee]}}
- {{type: unit, name: Bee, cs: 1, calls: [hive]}}
"""
    game = examine_with_words(tmp_path, cards=cards).game
    assert read(game, "Tale: Winter\n2 Keeper").brought == {"hive": 3, "bee": 6}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_and_standard_input(game, tmp_path, monkeypatch, encoding, ending):
    content = f"2 Élan Vital{ending}King’s Rat{ending}".encode(encoding)
    (tmp_path / "my deck.txt").write_bytes(content)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    for source in (tmp_path / "my deck.txt", "-"):
        assert load_deck(game, source).listed == {"elan": 2, "kings-rat": 1}


def test_cockatrice(game):
    deck = read(game, COD)
    assert (deck.name, deck.keys["side"]) == ("Imps & Co", "evil")
    assert (deck.listed, deck.lines["elan"]) == ({"ash-imp": 3, "elan": 1}, 8)
    assert "2 Spears" in deck.notes[0].message


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("Ash Imp", "Ash Ump", 7),
        ('"3"', '"-3"', 7),
        ("</cockatrice_deck>\n", "", 11),
        ("<cockatrice_deck v", '<!DOCTYPE a [<!ENTITY b "c">]><cockatrice_deck v', 2),
    ],
)
def test_a_broken_cockatrice_deck(game, old, new, line):
    assert [error.line for error in attempt(game, COD.replace(old, new))[1]] == [line]


def test_reference_decks_are_found_by_file_or_by_name(game):
    assert [deck.name for deck in reference_decks(game)] == ["Big Mill", "Little Fires"]
    for name in ("imps", "Imps", "imps.txt", "little fires"):
        assert load_deck(game, name).listed == {"ash-imp": 2}
    with pytest.raises(UsageError, match="Did you mean 'imps'"):
        load_deck(game, "imp")


def test_loading_a_list_with_an_unknown_card_fails(game, tmp_path):
    (tmp_path / "a.txt").write_text("Spears\nSpeers\n", encoding="utf-8")
    with pytest.raises(InputError, match=r"a\.txt:2"):
        load_deck(game, tmp_path / "a.txt")


PIECES = [*" \n\t#:()[]x*-2", "Ash Imp", "SB:", "Side", "Tale", "Sideboard", "<?xml", "٣", "²"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=10))
def test_any_list_gives_cards_or_an_error(game, pieces):
    deck, errors = attempt(game, "".join(pieces))
    assert errors or (deck.listed and min(deck.listed.values()) > 0)


FORMS = ["{n}x {name}", "{name} x{n}", "[{n}] {name} (AB1) 7", "x{n} {name} # note"]


@given(st.data())
def test_no_copy_is_lost(game, data):
    cards = st.sampled_from([card for card in game.cards.values() if card.type != "tale"])
    rows = data.draw(
        st.lists(
            st.tuples(cards, st.integers(1, 99), st.sampled_from(FORMS)), min_size=1, max_size=9
        )
    )
    text = "\n".join(form.format(n=n, name=card.name.upper()) for card, n, form in rows)
    expected = {card.id: sum(n for other, n, _ in rows if other == card) for card, _, _ in rows}
    assert read(game, text).listed == expected
