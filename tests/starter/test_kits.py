"""Fitting a kit to a designer's cards. Whole games are in tests/slow/test_kit_games.py."""

import random
from types import SimpleNamespace

import pytest
from starter_kit import snapshot, write_csv

from cardwright.cards import Card, read_manifest
from cardwright.problems import InputError, UsageError
from cardwright.project import Project
from cardwright.starter.first_deck import first_deck, is_unedited
from cardwright.starter.kit_headings import Wanted
from cardwright.starter.kits import kit_addition, kit_folder, whole_kit

HEADINGS = ["Name", "Type", "Cost", "Attack", "Health", "Text"]
ROWS = [["Imp", "Creature", 1, 2, 1, "Haste"], ["Bolt", "SPELL", 1, "", "", "Draw a card."]]
RULES = [{"count": {"min": 20, "max": 60}}, {"copies": {"max": 4}}]


@pytest.fixture
def fitted(tmp_path):
    def fit(rows, kit="duel", manifest="format: 1\ntitle: Mine\n", **wanted):
        write_csv(tmp_path / "carddb/g/cards/cards.csv", rows)
        (tmp_path / "carddb/g/game.yaml").write_bytes(manifest.encode())
        game = read_manifest(Project(tmp_path, tmp_path / "output"), "g")
        added = kit_addition(kit_folder(kit), game, Wanted(**wanted), with_deck=True)
        files = {name.removeprefix("carddb/g/"): text for name, text in added.files.items()}
        files |= {name.removeprefix("carddb/g/"): text for name, text in added.edits.items()}
        return files, "\n".join(added.told)

    return fit


def test_the_kits_own_headings_leave_its_script_as_it_is(fitted):
    files, told = fitted([HEADINGS, *ROWS])
    assert files["rules.py"] == (kit_folder("duel") / "rules.py").read_text(encoding="utf-8")
    assert told == ""
    assert files["rulebook.md"].startswith("# Mine\n\n## Setting up")
    assert "card:" not in files["rulebook.md"] and "Kiln" not in files["rulebook.md"]


def test_well_known_headings_and_types_are_mapped_and_told(fitted):
    headings = ["Name", "Type", "Mana Cost", "Power", "HP", "Rules text"]
    files, told = fitted([headings, ["Imp", "Units", 1, 2, 1, "Haste"], ROWS[1]])
    for line in ('cost: int = stat("Mana Cost")', 'attack: int = stat("Power")', 'stat("HP")'):
        assert line in files["rules.py"]
    assert '"unit", stays_in_play=True)' in files["rules.py"]
    assert "Your column 'Power' is played as the kit's attack." in told
    assert "Your type 'Units' is played as the kit's creature." in told
    assert "{field: mana_cost," in files["game.yaml"] and "{field: hp," in files["game.yaml"]


def test_a_column_of_words_is_not_taken_for_a_number(fitted):
    headings = ["Name", "Type", "Cost", "Power", "Strength", "Health"]
    files, _ = fitted([headings, ["Imp", "creature", 1, "Breathes fire", 2, 1]])
    assert 'attack: int = stat("Strength")' in files["rules.py"]


def test_what_the_designer_says_comes_first(fitted):
    rows = [[*HEADINGS, 'Bite "x"', "Trick"], ["Imp", "Critter", 1, 2, 1, "Cute.", 3, "Haste"]]
    wanted = {"attack": "bite x", "text": "Trick"}
    files, _ = fitted(rows, columns=wanted, types={"creature": ["critter"]})
    assert r'attack: int = stat("Bite \"x\"")' in files["rules.py"]
    assert 'SENTENCES = "Trick"' in files["rules.py"] and '"critter"' in files["rules.py"]
    assert "trick: Deal 2 damage" in files["checks/_cards.yaml"]


def test_all_that_is_missing_is_told_at_once_with_its_option(fitted):
    rows = [["Name", "Type", "Cost", "Big Bite", "Health"], ["Imp", "Odd thing", 1, 2, 1]]
    with pytest.raises(UsageError) as error:
        fitted(rows)
    assert 'add --column "attack=Big Bite".' in str(error.value)
    assert '--type "creature=Odd thing" or --type "spell=Odd thing"' in str(error.value)


def test_a_misspelt_heading_is_offered_first_among_many(fitted):
    others = ["Speed", "Size", "Range", "Luck", "Wits", "Nerve"]
    headings = ["Name", "Type", "Cost", "Health", *others, "Atack"]
    with pytest.raises(UsageError, match="add --column attack=Atack, --column attack=Speed"):
        fitted([headings, ["Imp", "Creature", *range(1, 10)]])


def test_a_type_that_may_be_two_is_not_guessed(fitted):
    headings = ["Name", "Type", "Cost", "Coins", "Points", "Qty"]
    with pytest.raises(UsageError, match="does not know the type 'Action - Treasure'"):
        fitted([headings, ["Mill", "Action - Treasure", 1, 2, 1, 10]], "deck-builder")


def test_an_action_that_is_a_victory_card_too_is_played_as_an_action(fitted):
    rows = [["Name", "Type", "Cost", "Coins", "Points", "Text", "Qty"]]
    files, _ = fitted([*rows, ["Mill", "Action - Victory", 1, 2, 1, "+1 buy.", 10]], "deck-builder")
    assert files["rules.py"] == (kit_folder("deck-builder") / "rules.py").read_text("utf-8")


@pytest.mark.parametrize(
    ("column", "told"),
    [([[]] * 4, "your cards have none"), ([["Qty"], [40], [""], [""]], "2 of your 3 cards have")],
)
def test_a_deck_builder_needs_the_sizes_of_its_stacks(fitted, column, told):
    rows = [["Name", "Type", "Cost", "Coins", "Points"], ["Tin", "treasure", 0, 1, ""]]
    rows += [["Hut", "victory", 2, "", 1], ["Hall", "victory", 5, "", 3]]
    with pytest.raises(UsageError, match=f"column Qty, and {told}.* size of its stack"):
        fitted([row + more for row, more in zip(rows, column, strict=True)], "deck-builder")


def test_types_under_another_heading(fitted):
    files, _ = fitted([["Name", "Kind", *HEADINGS[2:]], *ROWS])
    assert (
        "Kind: {role: type" in files["spreadsheet.yaml"]
        or "Kind: type" in files["spreadsheet.yaml"]
    )


def test_the_sentences_are_found_under_any_heading(fitted):
    headings = [*HEADINGS[:5], "Quip", "What it does"]
    rows = [[*ROWS[0][:5], "It bites the hand.", ""], [*ROWS[1][:5], "Stand back.", "Draw a card."]]
    assert 'SENTENCES = "What it does"' in fitted([headings, *rows])[0]["rules.py"]
    _, told = fitted([row[:-1] for row in (headings, *rows)])
    assert "There is no column Text" in told


def test_the_designers_words_reach_the_rulebook_the_table_and_the_cost_corner(fitted):
    rows = [["Name", "Kind", "Prep", "Heat", "Stamina"], ["Chef", "Cook", 1, 2, 1]]
    files, _ = fitted(
        rows, columns={"cost": "Prep", "attack": "Heat"}, types={"creature": ["Cook"]}
    )
    for kit, own in {"attack": "Heat", "health": "Stamina", "creature": "Cook"}.items():
        assert f"**{kit}** is {own} on the cards." in files["rulebook.md"]
    assert '{attack: "Heat", health: "Sta"}' in files["table.yaml"]
    assert "Prep: {role: cost" in files["spreadsheet.yaml"]


def test_a_plain_pack_of_cards_scores_by_tricks(fitted):
    files, _ = fitted([["Name", "Suit", "Rank"], ["Ace", "Cups", "A"]], "tricks")
    assert "scoring: tricks" in files["game.yaml"]
    assert "checks/cargo.yaml" not in files and "checks/tricks.yaml" in files


def test_game_yaml_keeps_every_line_and_its_own_deck_rules(fitted):
    mine = "# mine\r\nformat: 1\r\ntitle: Mine\r\ndeck: {rules: []}  # later"
    files, told = fitted([HEADINGS, *ROWS], manifest=mine)
    assert files["game.yaml"].startswith(mine + "\r\n")
    assert "\n" not in files["game.yaml"].replace("\r\n", "")
    assert "life: 20" in files["game.yaml"] and "20 to 60" not in files["game.yaml"]
    assert "Your own `deck:` in game.yaml stays." in told


def test_a_game_yaml_that_cannot_be_added_to_is_refused(fitted):
    with pytest.raises(InputError, match="cannot be added"):
        fitted([HEADINGS, *ROWS], manifest="{format: 1, title: Mine}")


def test_a_look_takes_the_place_of_a_kits_faces():
    assert "layouts/g/face.yaml" in whole_kit(kit_folder("Tricks"), "g", None)
    files = whole_kit(kit_folder("tricks"), "g", "plain")
    assert "layouts/g/face.yaml" not in files and "look: plain" in files["carddb/g/game.yaml"]


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("--kit dual", "Did you mean 'duel'?"),
        ("--kit duel --from magnamund", "not from both"),
        ("--kit duel --column attack=Power", "give --kit and --cards"),
        ("--kit duel --cards c.csv --column attack", "as in --column attack=Power"),
        ("--kit duel --cards c.csv --column Power=attack", "The kit's word comes first"),
        ("--kit duel --cards c.csv --column attack=Atack", "Did you mean 'Attack'?"),
        ("--kit duel --cards c.csv --type creature=Unit", "no card is of the type 'Unit'"),
        ("--kit tricks --cards c.csv", "needs a column Suit"),
    ],
)
def test_a_wrong_call_writes_nothing(cardwright, tmp_path, arguments, told):
    write_csv(tmp_path / "c.csv", [HEADINGS, *ROWS])
    before = snapshot(tmp_path)
    result = cardwright("new", "g", *arguments.split())
    assert result.code == 2 and told in result.err
    assert snapshot(tmp_path) == before


def deck_of(cards):
    game = SimpleNamespace(manifest={"deck": {"rules": RULES}})
    made = first_deck(game, {card.id: card for card in cards})
    lines = made.text.partition("\n\n")[2].splitlines()
    return made, {line.split(" ", 1)[1]: int(line.split()[0]) for line in lines}


def card(name, kind="creature", brings=(), **fields):
    return Card(name, kind, name, fields, brings=dict.fromkeys(brings, 1))


@pytest.mark.parametrize("count", [5, 6, 19, 20, 30, 31, 60, 61, 200])
@pytest.mark.parametrize("most", [None, 1, 3, 9])
def test_a_first_deck_is_legal(count, most):
    stream = random.Random(count)
    fields = ({"quantity": stream.randint(1, most)} if most else {} for _ in range(count))
    cards = [card(f"c{number}", **own) for number, own in enumerate(fields)]
    _, copies = deck_of(cards)
    assert (
        20 <= sum(copies.values()) <= 60 and 1 <= min(copies.values()) <= max(copies.values()) <= 4
    )
    assert len(copies) == min(count, 60)
    asked = {one.id: one.fields.get("quantity", 0) for one in cards}
    if 20 <= sum(asked.values()) <= 60 and max(asked.values()) <= 4:
        assert copies == asked


def test_tokens_and_cards_without_copies_stay_out():
    cards = [card(f"c{n}", brings=["wolf", "bear"], cost=1) for n in range(5)]
    cards += [card("wolf"), card("bear", cost=3), card("cut", quantity=0), card("rat", "token")]
    assert set(deck_of(cards)[1]) == {"c0", "c1", "c2", "c3", "c4", "bear"}


def test_too_few_cards_for_a_deck_are_told():
    assert "at least 5 different cards" in deck_of([card("imp")])[0].told


def test_an_edited_deck_is_known_as_one():
    text = deck_of([card("imp")])[0].text
    assert is_unedited(text) and is_unedited(text.replace("\n", "\r\n"))
    assert not is_unedited(text.replace("4 imp", "3 imp")) and not is_unedited("4 imp")
