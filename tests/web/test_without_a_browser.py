"""The layout file, the commands, the server's side and the report on people's games."""

import json
import shutil
from dataclasses import replace

import pytest
from preview_kit import Pond, serving
from toy_game import install

from cardwright import api
from cardwright.cli import main
from cardwright.playtest.replay import Note
from cardwright.playtest.replay_file import write_replay
from cardwright.problems import InputError, UsageError
from cardwright.project import Project
from cardwright.web.games import seat_people, table_data

SCRIPT = '''
from cardwright.script import *

PLAYERS = 2, 3

class Player(Seat):
    hand: Pile = pile(seen_by=OWNER)
    won: Pile = pile(seen_by=ALL)
    coins: int

class Table(Game):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)

def play() -> None:
    for player in turns():
        guess(player)

@step
def guess(player: Player) -> None:
    """Say whether you win."""
    if agrees(player, "claim"):
        win(player)
'''


@pytest.fixture
def root(tmp_path):
    home = tmp_path / "carddb" / "claims"
    (home / "cards").mkdir(parents=True)
    (home / "game.yaml").write_text("format: 1\ntitle: Claims\nbots: {training_games: 20}\n")
    (home / "cards" / "cards.csv").write_text("Name,Qty\nRuby,3\n")
    (home / "rules.py").write_text(SCRIPT)
    return tmp_path.resolve()


def claims(root):
    return api.load_game("claims", project=root)


def command(root, capsys, *words):
    with pytest.raises(SystemExit) as leaving:
        main(["-C", str(root), *words])
    return leaving.value.code or 0, "".join(capsys.readouterr())


def test_without_a_layout_the_table_comes_from_the_declarations(root):
    layout = table_data(claims(root), bots=["random"])[0]["layout"]
    assert [(pile["name"], pile["show"]) for pile in layout["piles"]] == [
        ("hand", "hand"),
        ("won", "stack"),
        ("deck", "stack"),
    ]
    assert layout["counters"] == {"coins": "Coins"}
    assert layout["about"] == {"guess": "Say whether you win."}


@pytest.mark.parametrize(
    ("text", "line", "severity", "said"),
    [
        ("piles:\n  hand: Hand\n  wom: Won\n", 3, "warning", "Did you mean 'won'?"),
        ("counters: {coin: Gold}\n", 1, "warning", "Did you mean 'coins'?"),
        ("prompts:\n  gues: Well?\n", 2, "warning", "Did you mean 'guess'?"),
        ("moves:\n  claim: Take {crad}\n", 2, "warning", "Did you mean 'card'?"),
        ("piles:\n  hand: {show: fan}\n", 2, "error", "fan"),
        ("format: 1\ncloth: url(x)\n", 2, "error", "cloth"),
        ("pile: {}\n", 1, "error", "piles"),
    ],
)
def test_check_finds_a_mistake_in_the_layout(root, text, line, severity, said):
    (root / "carddb/claims/table.yaml").write_text(text)
    problems = api.check_game("claims", project=root).problems
    (problem,) = [one for one in problems if one.file.endswith("table.yaml")]
    assert (problem.line, problem.severity) == (line, severity) and said in str(problem)


@pytest.mark.parametrize(
    ("bots", "players", "seats"),
    [
        (None, None, ["human", "heuristic"]),
        (["search"], 3, ["human", "search", "search"]),
        (["random", "search"], None, ["human", "random", "search"]),
        (["random", "human"], None, ["random", "human"]),
        (["human", "human"], 3, ["human", "human", "heuristic"]),
    ],
)
def test_who_takes_each_seat(root, bots, players, seats):
    assert seat_people(claims(root), (), bots, players)[1] == seats


def test_too_many_seats_are_refused(root):
    with pytest.raises(UsageError, match="more seats than the 2"):
        seat_people(claims(root), (), ["random", "random"], 2)


@pytest.mark.parametrize("words", [["play"], ["export", "--to", "web"]])
def test_a_game_without_a_script_gets_a_clear_message(words, tmp_path, monkeypatch, capsys):
    install(monkeypatch)
    root = Pond(tmp_path / "project").root
    code, said = command(root, capsys, words[0], "toy", *words[1:])
    assert code == 2 and "plug-in engine" in said and "cannot run in a browser" in said
    code, said = command(root, capsys, words[0], "pond", *words[1:])
    assert code == 1 and "has no rules" in said and "cardwright kit pond duel" in said


def test_an_export_is_the_same_each_time(root):
    (file,) = api.export_cards(claims(root), "web").files
    first = file.read_bytes()
    shutil.rmtree(root / "output")
    assert api.export_cards(claims(root), "web").files[0].read_bytes() == first


@pytest.fixture
def replays(root):
    api.playtest(claims(root), games=12, bots=["random"], record=root / "bots")
    return [api.load_replay(file) for file in sorted((root / "bots").iterdir())]


def test_a_replays_page_never_replaces_other_work(root, replays, capsys):
    page, file = root / "game.html", next((root / "bots").iterdir())
    for _ in range(2):
        assert command(root, capsys, "replay", str(file), "-o", str(page))[0] == 0
    page.write_text("Mine")
    with pytest.raises(InputError, match="not overwritten"):
        api.replay_page(replays[0], page, project=root)
    assert command(root, capsys, "replay", str(file), "-o", str(file))[0] == 2


def test_peoples_games_are_kept_apart_from_bot_games(root, replays, capsys):
    folder, note = root / "sent", Note(1, 3, 0, "<i>Dull</i>\x1b[2J")
    against = [replace(each, bots=("human", "random")) for each in replays[:5]]
    together = replace(replays[5], bots=("human", "human"), notes=(note,))
    begun = replace(together, actions=(), notes=(), outcome=None)
    for number, each in enumerate([*against, against[0], together, begun, *replays[6:8]]):
        write_replay(each, folder / f"{number}.json")
    (folder / "broken.json").write_text("{")

    code, said = command(root, capsys, "playtest", "claims", "--replays", str(folder))
    won = sum(each.outcome.winners == (0,) for each in against)
    assert code == 0 and "6 games that people played" in said and f"{won} of 5 won" in said
    assert "Left out 2 replays that only bots played." in said and "broken.json" in said
    assert "Left out 2 replays that another file holds too." in said and "\x1b" not in said
    assert "&lt;i&gt;Dull" in (root / "output/claims/playtest/people.html").read_text("utf-8")
    report = api.people_report(claims(root), folder).to_json()
    assert [(group["title"], group["games"]) for group in report["groups"]] == [
        ("People alone", 1),
        ("People against bots", 5),
    ]
    assert report["notes"][0]["text"] == note.text

    code, said = command(root, capsys, "playtest", "claims", "--replays", str(root / "bots"))
    assert code == 2 and "no game that people played" in said
    code, said = command(root, capsys, "playtest", "claims", "--replays", "x", "--games", "5")
    assert code == 2 and "leave out --games" in said


def test_the_server_keeps_its_guards_and_saves_only_replays(root, replays):
    replay = json.loads(next((root / "bots").iterdir()).read_text())
    with serving(Project(root, root / "output"), "claims") as client:
        page = client.ask("/play/claims")
        assert "frame-ancestors 'none'" in page.headers["content-security-policy"]
        assert client.ask("/play/claims", host="example.org").status == 403
        assert client.ask("/play/nothing").status == 404
        path, body = "/games/claims/replays", {"id": "0123456789ab", "replay": replay}
        assert client.ask(path, body, origin="http://example.org").status == 403
        assert client.ask(path, body | {"id": "../../x"}).status == 400
        assert client.ask(path, body | {"replay": {"cardwright_replay": 1}}).status == 400
        assert not (root / "replays").exists()
        assert [client.ask(path, body).status for _ in range(2)] == [200, 200]
    (file,) = (root / "replays/claims").iterdir()
    assert api.load_replay(file).divergence() is None
