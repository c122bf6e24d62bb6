"""No line that may be a card is dropped in silence, and no count is guessed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from orchard import CARDS, load

from cardwright.decks import read_deck


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return load(tmp_path_factory.mktemp("game"))


def attempt(game, text):
    return read_deck(game, text, file="list", name="list")


@pytest.mark.parametrize(
    "text",
    [
        "4 Ash Imp\nFireball (2)",
        "4 Ash Imp\n\nFireball (2)\n\nPlaces\n2 Old Mill",
        "4 Ash Imp\nFireball (2)\n2 Spears",
        "Fireball (2)\n4 Ash Imp\n3 Spears",
        "Fireball (2)\nAsh Imp (2)",
        "Units (9)\n4 Ash Imp\nFireball (2)\n3 Spears",
        "Units\nFireball (2)\n3 Spears",
        "- Fireball (2)\n- 2 Spears",
        "4 Ash Imp\nFireball: (2)",
        "Fireball: 2\n2 Spears",
        "Fireball\n2 Spears",
        "Ash Imp\n[ORC] Fireball [Burn]",
        "Ash Imp # hot\vFireball",
    ],
)
def test_an_unknown_card_is_not_taken_for_a_heading(game, text):
    (error,) = attempt(game, text)[1]
    assert "Fireball" in error.message
    assert "Fireball" in text.split("\n")[error.line - 1]


def test_a_misspelt_card_is_no_heading_though_a_word_that_is_only_like_one_may_be(game):
    assert "'Spears'" in attempt(game, "Speers (2)\n2 Ash Imp")[1][0].fix
    assert not attempt(game, "Spells (2)\n2 Ash Imp")[1]


@pytest.mark.parametrize(
    ("text", "severity"),
    [
        ("Removal (7)\n4 Ash Imp\n3 Spears", "note"),
        ("Removal (4)\n4 Ash Imp\nWalls (3)\n3 Spears", "note"),
        ("Removal (7)\nAsh Imp (4)\nSpears (3)", "note"),
        ("Removal (7)\n\nUnits\n4 Ash Imp\n3 Spears", "note"),
        ("Removal (6)\n4 Ash Imp\n3 Spears", "warning"),
        ("Units (4)\n4 Ash Imp\n\nRemoval (12)\n3 Spears", "warning"),
    ],
)
def test_a_heading_with_a_total_is_read_and_named(game, text, severity):
    deck, errors = attempt(game, text)
    assert (deck.listed, errors) == ({"ash-imp": 4, "spears": 3}, [])
    assert [(note.severity, "'Removal (" in note.message) for note in deck.notes] == [
        (severity, True)
    ]
    # The fix is to end it with a colon.
    marked = "\n".join(
        f"{s}:" if s.startswith(("Removal", "Walls")) else s for s in text.split("\n")
    )
    assert attempt(game, marked)[0].notes == ()


@pytest.mark.parametrize(
    "text",
    [
        *("Ash Imp 4\nSpears 3", "Ash Imp - 4\nSpears = 3", "4. Ash Imp\n3. Spears"),
        *("4) Ash Imp\n3) Spears", "4 - Ash Imp\n3: Spears"),
        "Ash Imp (ORC) x4\nSpears [Walls] (3)",
        "Ash Imp (ORC)\t4\n3 Spears # was x2",
    ],
)
def test_counts_that_the_list_makes_clear(game, text):
    deck, errors = attempt(game, text)
    assert (deck.listed, errors) == ({"ash-imp": 4, "spears": 3}, [])


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("Ash Imp 4", "Write it as '4 Ash Imp'."),
        (
            "4. Ash Imp",
            "Write it as '4 Ash Imp', or as '1 Ash Imp' if the 4 only numbers the line.",
        ),
        ("4pcs Ash Imp", "Write it as '4 Ash Imp'."),
        ("4 Ash Imp x3", "Write it as '4 Ash Imp' or '3 Ash Imp'."),
        ("1.5 Ash Imp", "Write one whole number of copies, and then 'Ash Imp'."),
    ],
)
def test_the_fix_for_an_unclear_count_has_the_lines_own_number(game, line, fix):
    assert [error.fix for error in attempt(game, f"3 Spears\n{line}")[1]] == [fix]


@pytest.mark.parametrize("numbers", [(1, 2, 3), (1, 2, 4), (1, 2, 1)])
def test_the_numbers_of_a_numbered_list_are_not_counts(game, numbers):
    text = "{}. Ash Imp\n{}. Spears\n{}. Old Mill".format(*numbers)
    assert [error.rule for error in attempt(game, text)[1]] == ["count"] * 3


def test_a_number_is_no_count_where_it_tells_cards_apart(tmp_path):
    game = load(tmp_path, cards=f"{CARDS}- {{type: place, name: Old Mill 2}}")
    deck, errors = attempt(game, "Old Mill 2\nOld Mill 3\nSpears 4")
    assert (deck.listed, [error.line for error in errors]) == ({"old-mill-2": 1, "spears": 4}, [2])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3\tSpears\n#N/A\tAsh Imp", "#N/A"),
        ("Count,Name\n#REF!,Ash Imp\n3,Spears", "'#REF!' is not a number of copies"),
        ("Name,Count\nAsh Imp,\nSpears,3\n# Old Mill,2", "Give Ash Imp a whole number"),
        ("Name,Count\n,4\nSpears,3", "no name"),
    ],
)
def test_a_broken_row_of_a_spreadsheet_is_an_error(game, text, words):
    deck, (error,) = attempt(game, text)
    assert (deck.listed, error.line, words in error.sentence) == ({"spears": 3}, 2, True)


FORMS = [
    *("{name}", "{n} {name}", "{n}x {name} (orc) 7 [Burn]", "{name} x{n}", "[{n}] {name}"),
    *("{name} ({n})", "- {name} ({n})", "{name}: {n}", "{name} {n}", "{n}. {name}", "{name}\t{n}"),
    *("SB: {n} {name}", "{n} {name} [Sideboard]", "{n} [ORC] {name}", "{name} ({n}) # why"),
]
NAMES = {"Ash Imp": "ash-imp", "Pear Knight": "pear-knight", "Old Mill": "old-mill"}
ROWS = st.tuples(
    st.sampled_from([*NAMES, "Fireball", "Quartz Hound"]), st.integers(1, 4), st.sampled_from(FORMS)
)
OTHER_LINES = st.sampled_from(["", "", "Deck", "Sideboard", "Units (4)", "Mine:", "# note", "---"])


@settings(max_examples=400, derandomize=True)
@given(st.lists(ROWS | OTHER_LINES, min_size=1, max_size=8))
def test_every_copy_is_in_the_deck_or_is_named(game, rows):
    lines = [row if isinstance(row, str) else row[2].format(name=row[0], n=row[1]) for row in rows]
    deck, errors = attempt(game, "\n".join(lines))
    refused, notes = {error.line for error in errors}, " ".join(n.message for n in deck.notes)
    typed = dict.fromkeys(NAMES, 0)
    for number, row in enumerate(rows, 1):
        if isinstance(row, str) or number in refused:
            continue
        if row[0] in NAMES:
            typed[row[0]] += row[1] if "{n}" in row[2] else 1
        else:
            assert f"'{lines[number - 1]}'" in notes
    for name, copies in typed.items():
        missing = copies - deck.listed.get(NAMES[name], 0)
        assert missing == 0 or f" {missing} {name}" in notes
