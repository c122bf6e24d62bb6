import csv
import json
from collections import Counter

import pytest
from raiders.state import Raiders

from cardwright.api.reporting import playtest_report
from cardwright.engine.state import Outcome
from cardwright.export import thumbnails
from cardwright.playtest import batches
from cardwright.playtest.matchup_games import playtest
from cardwright.playtest.replay_file import load_replay


def headlines(game, decks, **options):
    findings = playtest_report(game, decks, **options).figures()["findings"]
    return [finding["headline"] for finding in findings]


def table(file):
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_a_playtest_writes_its_report_and_keeps_its_json(toy):
    toy.edit("decks/wolves.txt", "Name: Wolves", "Name: =Wolves+1")
    run = toy.run("playtest toy --games 6 --json")
    assert run.json == playtest(toy.game(), games=6).to_json()
    assert "output/toy/playtest/report.html" in run.err
    folder = toy.root / "output" / "toy" / "playtest"
    figures = json.loads((folder / "report.json").read_bytes())
    assert figures["matchups"] == run.json["matchups"]
    rows = table(folder / "report-matchups.csv")
    assert [int(row["wins"]) for row in rows] == [n for m in figures["matchups"] for n in m["wins"]]
    assert {row["deck"] for row in rows} == {"Bears", "Crows", "'=Wolves+1"}


def test_the_figures_agree_with_the_replays(toy):
    figures = playtest_report(toy.game(), ["bears", "crows"], games=12, record="games").figures()
    replays = [load_replay(file) for file in sorted((toy.root / "games").iterdir())]
    stories = [replay.story() for replay in replays]
    giant = next(card for card in figures["cards"] if card["id"] == "giant")
    rounds = [s.split("musters Giant")[0].count("Round ") for s in stories if "musters Giant" in s]
    assert (giant["games"], giant["played"], giant["fired"]) == (12, len(rounds), None)
    assert giant["first_round"] == pytest.approx(sum(rounds) / len(rounds), abs=1e-4)
    lengths = {each["rounds"]: each["games"] for each in figures["lengths"]}
    assert lengths == Counter(story.count("Round ") for story in stories)

    def glory_in_two_rounds(replay):
        player, won = f"Player {[deck.name for deck in replay.decks].index('Bears') + 1} ", 0
        for turn in replay.story().split("Round 3.")[0].split("\n  P")[1:]:
            won += f"P{turn}".startswith(player) and "and wins" in turn
        return won

    point = next(p for p in figures["curves"] if (p["deck"], p["round"]) == ("Bears", 2))
    assert point["mean"] == pytest.approx(sum(map(glory_in_two_rounds, replays)) / 12, abs=1e-4)


def test_findings_name_what_was_planted(toy):
    toy.write("decks/bards.txt", "Name: Bards\n5 Bard\n1 King\n")
    found = headlines(toy.game(), ["bards", "bears"], games=60)
    assert found[0] == "Bears beats Bards."
    assert any(headline.endswith("never came into play.") for headline in found)
    assert "The free text of 1 card was not played." in found
    assert "Some games do not end." in headlines(toy.game(round_cap=2), ["bears"], games=10)
    # With one raid to win and nothing to stop it, whoever begins wins.
    race = toy.game(**{"goal": 1, "scout.might": 9, "axe.might": 9})
    assert headlines(race, ["bears"], games=40)[0] == "The first seat has an edge."


def test_equal_decks_are_seldom_said_to_differ(toy):
    lists = ("3 Scout\n3 Axe", "3 Axe\n3 Scout", "1 Scout\n3 Axe\n2 Scout")
    for name, cards in zip("abc", lists, strict=True):
        toy.write(f"decks/{name}.txt", cards)
    game = toy.game()
    reports = [playtest_report(game, list("abc"), games=20, seed=n).figures() for n in range(12)]
    alerts = [f for r in reports for f in r["findings"] if f["alert"] and f["topic"] == "matchups"]
    assert len(alerts) <= 1


def test_the_bytes_are_the_same_with_two_processes(lab, monkeypatch):
    monkeypatch.setattr(batches, "WORTH_PROCESSES_SECONDS", 0)
    monkeypatch.setattr(batches, "SAMPLE_SECONDS", 0)
    for jobs in (1, 2):
        assert lab.run(f"playtest toy --games 4 --jobs {jobs} -o {jobs}").code == 0
    one, two = ({f.name: f.read_bytes() for f in (lab.root / n).iterdir()} for n in "12")
    assert one == two
    assert len(one) == 8


def test_rules_without_gauges_and_a_table_of_four_get_a_report(toy, monkeypatch):
    monkeypatch.delattr(Raiders, "gauges")
    html = playtest_report(toy.game(), games=4, players=4, bots=["heuristic", "random"]).html()
    assert "Round by round" not in html
    assert "Crows (random bot)" in html
    assert "Fourth seat" in html


def test_only_a_report_is_replaced_by_a_report(toy):
    assert toy.run("playtest toy bears --games 2 -o mine").code == 0
    assert toy.run("playtest toy bears --games 4 -o mine").code == 0
    notes = toy.root / "mine" / "report-cards.csv"
    notes.write_text("my own notes")
    run = toy.run("playtest toy -o mine")
    assert (run.code, run.out, notes.read_text()) == (1, "", "my own notes")
    assert "--force" in run.err
    assert "this is a file" in toy.run("playtest toy -o mine/report.html").err
    assert "read as cards" in toy.run("playtest toy -o carddb/toy/cards/reports").err


def test_a_changed_table_needs_force(toy):
    assert toy.run("playtest toy bears --games 2").code == 0
    table = toy.root / "output/toy/playtest/report-cards.csv"
    table.write_bytes(mine := table.read_bytes() + b"my,own,sums")
    assert (toy.run("playtest toy bears --games 2").code, table.read_bytes()) == (1, mine)
    assert toy.run("playtest toy bears --games 2 --force").code == 0
    assert table.read_bytes() != mine


def test_a_report_without_a_record_is_moved_aside(toy):
    assert toy.run("playtest toy bears --games 2 -o old").code == 0
    (toy.root / "old/.reported.json").unlink()
    before = {file.name: file.read_bytes() for file in (toy.root / "old").iterdir()}
    assert toy.run("playtest toy bears --games 4 -o old").code == 0
    assert {f.name: f.read_bytes() for f in (toy.root / "old/earlier-report").iterdir()} == before


def test_the_figures_are_given_even_if_the_usual_folder_cannot_be_written(toy):
    (toy.root / "output").write_text("in the way")
    run = toy.run("playtest toy bears --games 2 --json")
    assert (run.code, run.json["games"]) == (0, 2)
    assert run.err.count("output: warning: This is in the way") == 1


def test_a_run_that_is_stopped_reports_the_games_finished(lab):
    def stop(played, total):
        if played == 7:
            raise KeyboardInterrupt

    figures = playtest_report(lab.game(), games=4, impact=["bears"], progress=stop).figures()
    assert (figures["interrupted"], figures["games"]) == (True, 7)
    assert figures["impact"][0]["cards"] == []


def test_pictures_are_drawn_again_only_when_they_could_differ(toy, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        thumbnails, "_faces", lambda _, __, cards: {c: drawn.append(c) or b"x" for c in cards}
    )

    def redrawn(game):
        drawn.clear()
        assert thumbnails.thumbnails(game, ["axe", "scout"])[0] == {"axe": b"x", "scout": b"x"}
        return drawn

    assert redrawn(toy.game()) == ["axe", "scout"]
    assert redrawn(toy.game()) == []
    assert redrawn(toy.game(**{"axe.might": 4})) == ["axe"]
    (toy.root / "layouts").mkdir()
    (toy.root / "layouts" / "styles.yaml").write_text("{}")
    assert redrawn(toy.game(**{"axe.might": 4})) == ["axe", "scout"]


def test_allies_who_win_together_have_half_the_wins_as_their_fair_share(toy, monkeypatch):
    def end_turn(state):
        state.outcome = Outcome((0, 2) if state.dice.roll(2) else (1, 3), "glory", allied=True)

    monkeypatch.setattr(Raiders, "end_turn", end_turn)
    figures = playtest_report(toy.game(), ["bears", "crows"], games=40, players=4).figures()
    (seats,) = (each for each in figures["findings"] if each["topic"] == "seats")
    assert "A fair share is 50%." in seats["detail"] and not seats["alert"]
    # Each seed is won twice by each pair, and Wilson's interval for 20 of 40 is 35.2% to 64.8%.
    assert figures["standings"][0]["rate"] == {"value": 0.5, "low": 0.352, "high": 0.648}


def test_a_report_says_what_was_set_for_its_run(toy):
    report = playtest_report(toy.game(goal=2), ["bears", "crows"], games=2)
    assert report.figures()["settings"] == ["goal=2"]
    assert " with goal=2: 2 bot games" in str(report).splitlines()[0]
