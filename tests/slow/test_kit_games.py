"""The kits as a designer meets them: started, checked, printed and played."""

import json
import re
from collections import Counter

import pytest
from starter_kit import duel_sheet, page_texts, snapshot, write_csv

from cardwright import api
from cardwright.games.loading import load_rules
from cardwright.problems import InputError
from cardwright.starter.kits import KITS


def plays(name, project, games=20):
    """Its scenarios pass, and audited bot games break no rule."""
    game = api.load_game(name, project=project)
    report = api.check_rules(game, games=games, bots=["random"])
    assert report.ok, report.problems
    assert report.to_json()["scenarios"]
    return game


@pytest.mark.parametrize("kit", ["duel", "deck-builder", "tricks"])
def test_a_kit_is_a_whole_game(tmp_path, kit):
    made = api.new_project(tmp_path / "mine", kit=kit)
    assert made.game == "mine" and not made.problems
    assert not api.check_game("mine", project=made.folder).problems
    game = plays("mine", made.folder)
    assert all(one.played for own in load_rules(game).sentences(game.cards).values() for one in own)
    built = api.build_game("mine", project=made.folder, settings={"paper": "a4"})
    rulebook = next(file.path for file in built.files if file.path.name == "rulebook.pdf")
    assert game.title in page_texts(rulebook)[0] and "{" not in " ".join(page_texts(rulebook))
    assert len((KITS / kit / "rules.py").read_text(encoding="utf-8").splitlines()) < 400


def test_every_keyword_is_in_the_rulebook_and_has_a_scenario():
    def found(pattern, file):
        return set(re.findall(pattern, (KITS / "duel" / file).read_text(encoding="utf-8").lower()))

    keywords = found(r'= keyword\("([^"]+)"', "rules.py")
    assert keywords == found(r"(?m)^\| \*\*([^*]+)\*\*", "rulebook.md")
    covered = found(r"covers: \[([\w-]+)", "checks/keywords.yaml") | {"reach"}
    assert {word.replace(" ", "-") for word in keywords} == covered


def test_the_pack_has_the_cards_that_its_rulebook_describes(tmp_path):
    game = api.load_game("g", project=api.new_project(tmp_path / "g", kit="tricks").folder)
    cards = [card.fields for card in game.cards.values()]
    assert len({(card["suit"], card["rank"]) for card in cards}) == len(cards) == 52
    cargo = Counter((card["rank"], card["cargo"]) for card in cards if "cargo" in card)
    assert cargo == dict.fromkeys([(5, 1), (6, 2), (7, 3), (8, 2), (9, 1)], 4)
    assert sum(card.get("penalty", 0) for card in cards) == 13 + 13


@pytest.mark.parametrize("count", [5, 20, 200])
def test_a_duel_from_a_sheet(tmp_path, count):
    sheet = write_csv(tmp_path / "cards.csv", duel_sheet(count))
    made = api.new_project(tmp_path / "skirmish", kit="duel", cards=sheet)
    assert (made.title, made.cards, made.problems) == ("Skirmish", count, ())
    assert (made.folder / "carddb/skirmish/cards/cards.csv").read_bytes() == sheet.read_bytes()
    game = plays("skirmish", made.folder)
    assert api.check_deck(game, "first-deck").legal


def test_a_sheet_with_other_words_and_no_spells(tmp_path):
    rows = [["Name", "Type", "Mana", "Power", "Hull", "Effect"]]
    rows += [[f"Ship {n}", "Vessel", n, n, n + 1, "This gets +1 power."] for n in range(1, 6)]
    rows[1][-1] = "Sing a song."
    made = api.new_project(
        tmp_path / "g",
        kit="duel",
        cards=write_csv(tmp_path / "cards.csv", rows),
        columns={"health": "Hull"},
        types={"creature": "Vessel"},
    )
    assert any("play 4 of the 5 abilities" in line for line in made.played)
    plays("g", made.folder)


def test_a_deck_builder_and_a_pack_from_sheets(tmp_path):
    rows = [["Name", "Type", "Price", "Coins", "VP", "Text", "Qty"]]
    rows += [["Tin", "treasure", 0, 1, "", "", 40], ["Hut", "Victory", 2, "", 1, "", 20]]
    rows += [["Mill", "Action", 3, "", "", "+2 cards.", 10]]
    made = api.new_project(
        tmp_path / "a", kit="deck-builder", cards=write_csv(tmp_path / "a.csv", rows)
    )
    assert not made.problems
    plays("a", made.folder)
    rows = [["Name", "Suit", "Rank"]]
    rows += [[f"{r} of {s}", s, r] for s in ("Cups", "Wands") for r in (1, 2, 10, "Jack", "Q", "k")]
    made = api.new_project(tmp_path / "b", kit="tricks", cards=write_csv(tmp_path / "b.csv", rows))
    assert not made.problems
    plays("b", made.folder)


def test_a_worth_that_repeats_its_column_has_taken_effect(tmp_path):
    rows = [
        ["Name", "Type", "Cost", "Coins", "Points", "Text", "Qty"],
        ["Tin", "Treasure", 0, 1, "", "Worth 1 coin.", 40],
        ["Hut", "Victory", 2, "", 1, "Worth 1 victory point.", 20],
        ["Pox", "Curse", 0, "", -1, "-1 VP", 10],
        ["Hall", "Action - Victory", 2, "", 1, "Worth 1 point. +1 card.", 10],
        ["Dud", "Victory", 2, "", 1, "Worth 5 points if you own 99 or more Huts.", 10],
    ]
    made = api.new_project(
        tmp_path / "a", kit="deck-builder", cards=write_csv(tmp_path / "a.csv", rows)
    )
    assert not made.problems
    report = api.check_rules(api.load_game("a", project=made.folder), games=20, jobs=1)
    (idle,) = (one.message for one in report.problems if "never took effect" in one.message)
    assert "Dud's" in idle


def test_the_first_deck_follows_a_pull_until_it_is_edited(tmp_path):
    rows = duel_sheet(20)
    sheet = write_csv(tmp_path / "cards.csv", rows)
    folder = api.new_project(tmp_path / "g", kit="duel", cards=sheet).folder
    deck = folder / "carddb/g/decks/first-deck.txt"
    rows[1][0] = "Newcomer"
    write_csv(sheet, rows)
    assert not api.pull(project=folder)[0].problems
    assert "2 Newcomer" in deck.read_text()

    deck.write_text(edited := deck.read_text().replace("2 Newcomer", "4 Newcomer"))
    rows[1][0] = "Latecomer"
    write_csv(sheet, rows)
    (pulled,) = api.pull(project=folder)
    assert deck.read_text() == edited
    assert any("Newcomer" in one.message and one.severity == "error" for one in pulled.problems)


def test_a_kit_is_added_to_a_game_with_schemas_and_loses_nothing(tmp_path):
    folder = api.new_project(tmp_path / "g").folder
    before = snapshot(folder)
    columns = {"cost": "cost", "attack": "might", "health": "heart"}
    added = api.add_kit("g", "duel", project=folder, columns=columns, types={"spell": "charm"})
    assert not [one for one in added.problems if one.rule != "not-simulated"]
    after = snapshot(folder)
    manifest = folder / "carddb/g/game.yaml"
    assert after.pop(manifest).startswith(before.pop(manifest))
    assert before.items() <= after.items()
    assert (folder / "carddb/g/duel-rules.md").is_file()
    plays("g", folder)

    before = snapshot(folder)
    with pytest.raises(InputError, match="never overwritten"):
        api.add_kit("g", "tricks", project=folder)
    assert snapshot(folder) == before


def test_decks_that_were_legal_stay_legal(tmp_path):
    folder = api.new_project(
        tmp_path / "g", cards=write_csv(tmp_path / "c.csv", duel_sheet(6))
    ).folder
    (folder / "carddb/g/decks").mkdir()
    (folder / "carddb/g/decks/small.txt").write_text(f"12 {duel_sheet(6)[1][0]}\n")
    added = api.add_kit("g", "duel", project=folder)
    assert not added.problems and any("left out" in line for line in added.played)
    figures = api.playtest(
        api.load_game("g", project=folder), ["small"], games=4, bots=["random"]
    ).to_json()
    assert figures["matchups"][0]["games"] == 4, json.dumps(figures)
