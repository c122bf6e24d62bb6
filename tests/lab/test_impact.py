from dataclasses import replace

import pytest

from cardwright.api.checking import check_game
from cardwright.api.reporting import playtest_report
from cardwright.playtest.matchup_games import playtest


def impact(game, decks, games, **options):
    report = playtest_report(game, decks, games=2, impact=decks[:1], impact_games=games, **options)
    return report.impacts[0]


def test_a_planted_card_comes_first(lab):
    run = lab.run(
        "playtest toy wolves crows --set scout.might=9 --games 2 --impact wolves"
        " --impact-games 200 --no-report --json"
    )
    (measured,) = run.json["impact"]
    first = measured["cards"][0]
    assert (first["id"], first["copies"], first["plain"]) == ("scout", 3, "peasant")
    assert first["gain"]["low"] > 0
    # A Spear is a Peasant by another name, so on the same seeds nothing at all may change.
    assert next(c for c in measured["cards"] if c["id"] == "spear")["gain"]["value"] == 0


def test_the_gain_is_what_two_playtests_differ_by(lab):
    lab.write("decks/tame.txt", "4 Axe\n2 Scout\n1 Spear\n")

    def share(deck):
        (matchup,) = playtest(lab.game(), [deck, "crows"], games=40).matchups
        return (matchup.wins[0] + matchup.draws / 2) / 40

    gains = {c.card.id: c.gain.value for c in impact(lab.game(), ["bears", "crows"], 40).cards}
    assert gains["giant"] == pytest.approx(share("bears") - share("tame"))
    assert gains["giant"] != 0


def test_against_itself_only_one_side_loses_the_card(lab):
    measured = impact(lab.game(**{"axe.might": 9}), ["bears"], 100)
    assert measured.share == 0.5
    assert measured.cards[0].card.id == "axe" and measured.cards[0].gain.low > 0


def test_a_card_that_another_needs_is_exempt(lab):
    game = lab.game()
    cards = {**game.cards, "giant": replace(game.cards["giant"], needs={"scout": 1})}
    measured = impact(replace(game, cards=cards), ["bears", "crows"], 2)
    assert [(card.id, why) for card, why in measured.exempt] == [("scout", "needed by Giant")]
    assert {each.card.id for each in measured.cards} == {"axe", "giant"}


def test_of_several_plain_cards_the_likest_serves(lab):
    serf = "    - {type: raider, name: Serf, might: 2, artist: Ann}\n  tunable:"
    lab.edit("game.yaml", "  tunable:", serf)
    measured = impact(lab.game(**{"axe.artist": "Ann"}), ["bears"], 2)
    chosen = {each.card.id: each.plain.id for each in measured.cards}
    assert chosen == {"axe": "serf", "scout": "peasant", "giant": "peasant"}


def test_without_a_stated_plain_card_the_most_ordinary_one_serves(toy):
    # The mights are 0, 1, 1, 2, 3, 4 and 9.
    run = toy.run("playtest toy --games 2 --impact wolves --impact-games 2 --no-report")
    assert "every copy: Spear (might 2" in " ".join(run.out.split())
    assert "Exempt (is the plain card): Spear." in run.out
    assert impact(toy.game(), ["crows"], 2, plain=["Giant"]).plain_cards[0].id == "giant"


@pytest.mark.parametrize(
    ("call", "says"),
    [
        ("wolves crows --impact bears", "only these play: Wolves, Crows"),
        ("--impact bears --plain scoot", "Did you mean 'scout'?"),
        ("--plain scout", "Add --impact DECK"),
        ("--impact bears --impact-games 0", "at least 1"),
    ],
)
def test_a_wrong_call_says_what_to_do(toy, call, says):
    run = toy.run(f"playtest toy {call}")
    assert run.code == 2 and says in run.err


def test_mistakes_under_balance_are_found_at_their_lines(lab):
    lab.edit("game.yaml", "Peasant, might: 2", "Peasant, mihgt: 2")
    lab.edit("game.yaml", "field: might", "field: name")
    lines = (lab.folder / "game.yaml").read_text().split("\n")
    places = {n for n, line in enumerate(lines, 1) if "Peasant" in line or "field:" in line}
    found = [p for p in check_game("toy").problems if p.file.endswith("game.yaml")]
    assert {(p.line, p.severity) for p in found} == {(line, "warning") for line in places}
    assert lab.run("playtest toy --impact bears").code == 1
    assert "whole number at 'name'" in lab.run("tune toy").err
