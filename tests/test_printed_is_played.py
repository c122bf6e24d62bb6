"""The whole path, on the bundled Magnamund set: one database, to both paper and play."""

import shutil

import pytest
from pypdf import PdfReader

from cardwright import api
from cardwright.project.folders import BUNDLED

# The rulebook's duel, with the real cards. The Shield's bonus decides the ratio.
DUEL = """
scenarios:
  - name: Kai Lord against Winged Devil
    position:
      step: battle
      locations:
        tyso: {p1: [kai-lord+shield], p2: [winged-devil]}
    steps:
      - do: [battle tyso, attack kai-lord winged-devil]
      - until: {step: roll}
      - expect: {duel: {ratio: %d}}
      - dice: [6]
      - do: roll
      - expect: {duel: {attacker: {ep: %d}, defender: {ep: %d}}}
"""


@pytest.fixture
def database(tmp_path):
    folder = tmp_path / "carddb" / "magnamund"
    shutil.copytree(
        BUNDLED / "carddb" / "magnamund", folder, ignore=shutil.ignore_patterns("checks")
    )
    (folder / "checks").mkdir()
    return folder


def printed(game, file):
    api.print_cards(game, query="id:shield", output=file)
    return " ".join(PdfReader(file).pages[0].extract_text().split())


def plays(game, ratio, attacker_loss, defender_loss):
    ep = {card: game.cards[card].fields["ep"] for card in ("kai-lord", "winged-devil")}
    left = (ep["kai-lord"] - attacker_loss, ep["winged-devil"] - defender_loss)
    (game.folder / "checks" / "duel.yaml").write_text(DUEL % (ratio, *left), encoding="utf-8")
    return api.check_rules(game, games=0).ok


def test_one_number_changes_both_the_card_and_the_game(database, tmp_path):
    before = api.load_game("magnamund", project=tmp_path)
    assert "gets +2 CS" in printed(before, tmp_path / "before.pdf")
    assert plays(before, -3, 5, 6)

    items = database / "cards" / "items.yaml"
    head, shield = items.read_text(encoding="utf-8").split("name: Shield\n")
    shield = shield.replace("+2 CS", "+5 CS", 1)
    items.write_text(f"{head}name: Shield\n{shield}", encoding="utf-8")

    after = api.load_game("magnamund", project=tmp_path)
    text = printed(after, tmp_path / "after.pdf")
    assert "gets +5 CS" in text
    assert "+2 CS" not in text
    # At ratio 0 the gamebook's cell for a 6 is 2/8, and the beta table adds 2 for the attacker.
    assert plays(after, 0, 4, 8)
    assert not plays(after, -3, 5, 6)


def test_each_reference_deck_is_legal_and_wins_by_its_quest(tmp_path):
    game = api.load_game("magnamund", project=BUNDLED)
    decks = api.reference_decks(game)
    assert sorted(deck.keys["alignment"] for deck in decks) == ["evil", "evil", "good", "good"]
    assert all(api.check_deck(game, deck.file).legal for deck in decks)

    api.playtest(game, games=6, record=tmp_path)
    replays = [api.load_replay(file) for file in tmp_path.glob("*.json")]
    victors = {
        replay.decks[replay.outcome.winners[0]].name
        for replay in replays
        if replay.outcome.ending == "quest"
    }
    assert victors == {deck.name for deck in decks}
