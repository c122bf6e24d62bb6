import json
import os
import shutil
import socket
import subprocess
import sys

import pytest
from preview_kit import ANIMALS, FILES, PATIENCE, serving

from cardwright.cli import main
from cardwright.preview import server
from cardwright.preview.job_process import run_job
from cardwright.preview.watcher import Watcher

SECRET = "the-contents-of-a-private-file"
DECK = {"text": "Bank: Reeds\n2 Frog\n1 Newt\n", "players": 2}


def costs(state):
    return [card["fields"].get("cost") for card in state.get("cards", ())]


def test_it_listens_on_loopback_only():
    with server._listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_other_hosts_origins_and_sites_are_refused(client):
    port = client.port
    refused = [
        {"host": f"cards.example:{port}"},
        {"host": f"localhost.example:{port}"},
        {"host": f"127.0.0.1:{port + 1}"},
        {"host": ""},
        {"origin": "http://cards.example"},
        {"origin": f"http://127.0.0.1:{port + 1}"},
        {"origin": "null"},
        {"sec_fetch_site": "cross-site"},
        {"sec_fetch_site": "same-site"},
    ]
    client.state()
    for headers in refused:
        for path, body in (("/", None), ("/games/pond/state", None), ("/games/pond/deck", DECK)):
            answer = client.ask(path, body, **headers)
            assert answer.status == 403 and b"Frog" not in answer.content, (headers, path)
    for host in (f"127.0.0.1:{port}", f"localhost:{port}"):
        assert client.ask("/games/pond/deck", DECK, host=host, origin=f"http://{host}").json[
            "legal"
        ]
    link = {"sec_fetch_site": "cross-site", "sec_fetch_mode": "navigate"}
    assert client.ask("/games", **link).status == 403
    assert "default-src 'self'" in client.ask("/", **link).headers["content-security-policy"]


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="It takes root on Linux.")
def test_another_user_of_the_computer_is_refused(client):
    # The change of user reaches the server's thread too, so let it start first.
    client.state()
    os.seteuid(65534)
    try:
        theirs = socket.socket()
    finally:
        os.seteuid(0)
    with theirs:
        theirs.connect(("127.0.0.1", client.port))
        theirs.sendall(f"GET /games HTTP/1.0\r\nHost: 127.0.0.1:{client.port}\r\n\r\n".encode())
        with theirs.makefile("rb") as answer:
            assert answer.read().endswith(b"only the user who started it.")


def test_a_backup_names_no_file_and_an_older_one_replaces_no_newer(pond, client):
    path, deck = "/games/pond/backups", {"id": "0123abcd", "name": "", "label": "A"}
    deck |= {"text": "2 Frog", "changed": 2, "removed": False}
    assert client.ask(path, deck).status == 204
    assert client.ask(path, deck | {"text": "1 Frog", "changed": 1}).status == 204
    assert client.ask(path, deck | {"id": "../../../a"}).status == 400
    assert client.ask(f"{path}?project=other", deck | {"changed": 3}).status == 409
    pond.write("output/pond/.deck-builder/damaged.json", "{")
    assert client.ask(path).json == [deck]


def test_nothing_outside_the_project_is_served(pond, tmp_path):
    private = tmp_path / "private.txt"
    private.write_text(SECRET, encoding="utf-8")
    for link in ("carddb/pond/decks/a.txt", "carddb/pond/cards/a.yaml", "layouts/pond/styles.yaml"):
        try:
            (pond.root / link).symlink_to(private)
        except OSError:
            pytest.skip("Links cannot be made here.")
    with serving(pond.project) as client:
        state = client.state(until=lambda state: not state["checking"])
        assert state["problems"]["listed"][0]["place"] == "carddb/pond/cards/a.yaml"
        assert [deck["file"] for deck in state["decks"]] == ["waders.txt"]
        assert SECRET not in str(state)
        paths = ["/static/../routes.py", "/static/..%2Froutes.py", "/games/..%2F../state"]
        paths += [f"/{start}/{private.as_posix()}" for start in ("static", "pictures")]
        paths += ["/../private.txt", "/static/..\\routes.py", "/games/../state", f"/{ANIMALS}"]
        assert [client.ask(path).status for path in paths] == [404] * len(paths)
        named = client.ask("/games/pond/deck", DECK | {"text": str(private)})
        assert not named.json["legal"] and SECRET not in str(named.json)


def test_a_bad_request_is_told_why(client):
    client.state()
    deck, jobs, side = (f"/games/pond/{part}" for part in ("deck", "jobs", "side"))
    playtest = DECK | {"kind": "playtest", "against": "", "seed": 1, "games": 10**6}
    for path, body, status, words in [
        (deck, b"{", 400, "JSON"),
        (deck, b" " * 500_001, 413, "too long"),
        (deck, DECK | {"players": "two"}, 400, "'players' must be a whole number"),
        (deck, DECK | {"players": 0}, 400, "at least 1"),
        (deck, DECK | {"card": "toad", "more": 1}, 400, "'toad'"),
        (jobs, DECK | {"kind": "prnit"}, 400, "Did you mean 'print'"),
        (jobs, playtest, 400, "cardwright playtest"),
        (f"{side}?card=frog&theme=colour&pixels=99999", None, 400, "pixels"),
        (f"{side}?card=frog&theme=color&pixels=420", None, 400, "Did you mean 'colour'"),
        (f"{side}?card=toad&theme=colour&pixels=420", None, 400, "'toad'"),
        ("/games/pond/search?query=cots>1", None, 400, "Did you mean 'cost'"),
        ("/games/pnod/state", None, 404, "Did you mean 'pond'"),
        ("/jobs/1/file", None, 404, "no longer kept"),
    ]:
        answer = client.ask(path, body)
        assert answer.status == status and words in answer.json["error"], path
    assert client.ask(deck, DECK, content_type="text/plain").status == 415


def test_every_way_of_saving_is_followed(pond, client):
    file, text = pond.root / ANIMALS, FILES[ANIMALS]

    def in_place(new):
        pond.write(ANIMALS, new)

    def by_rename(new):
        pond.write("draft", new).replace(file)

    def by_moving_the_old_one_away(new):
        file.rename(pond.root / "backup")
        pond.write(ANIMALS, new)

    def by_replacing_the_folder(new):
        shutil.copytree((pond.root / "carddb").rename(pond.root / "old"), pond.root / "carddb")
        pond.write(ANIMALS, new)

    ways = [in_place, by_rename, by_rename, by_moving_the_old_one_away, by_replacing_the_folder]
    for cost, save in enumerate([*ways, in_place], 4):
        save(text.replace("cost: 3", f"cost: {cost}"))
        wanted = [1, cost, 1, None, None]
        client.state(until=lambda state, wanted=wanted: costs(state) == wanted)


def test_a_spreadsheet_is_followed(pond, client):
    from openpyxl import Workbook

    for name in ("Mud", "Moss"):
        book = Workbook()
        for row in (["name", "type"], [name, "bank"]):
            book.active.append(row)
        book.save(pond.root / "draft")
        (pond.root / "draft").replace(pond.root / "carddb/pond/cards/more.xlsx")
        client.state(until=lambda state, name=name: state["cards"][-1]["name"] == name)


def test_the_watcher_sees_new_folders_and_no_litter(pond):
    watcher = Watcher(pond.project, print)
    for litter in (".animals.yaml.swp", "~$more.xlsx", ".~lock.banks.csv#", "A1B2.tmp"):
        pond.write(f"carddb/pond/cards/{litter}", "x")
    pond.write("output/pond/sheet.pdf", "x")
    assert watcher.look() == set()
    new = pond.write("art/pond/frog.svg", "x")
    (pond.root / ANIMALS).unlink()
    assert watcher.look() == {new, pond.root / ANIMALS}


def test_saves_are_followed_where_the_system_sends_no_events(pond, monkeypatch):
    def no_watches(*folders, **options):
        raise OSError("OS file watch limit reached")

    monkeypatch.setattr("cardwright.preview.watcher.watch", no_watches)
    with serving(pond.project) as client:
        client.state()
        pond.edit(ANIMALS, "cost: 3", "cost: 9")
        client.state(until=lambda state: 9 in costs(state))


def test_a_project_that_is_broken_at_the_start_shows_why_and_then_its_cards(pond):
    pond.edit("carddb/pond/game.yaml", "title: Pond", "title: [Pond")
    with serving(pond.project) as client:
        state = client.state()
        assert state["problems"]["listed"][0]["place"].startswith("carddb/pond/game.yaml:")
        assert client.ask("/games/pond/deck", DECK).status == 400 and not costs(state)
        assert client.state("toy")["playable"]
        pond.edit("carddb/pond/game.yaml", "[Pond", "Pond")
        state = client.state(until=costs)
        assert not state["problems"]["errors"] and not state["playable"]
        (pond.root / "carddb/pond/game.yaml").unlink()
        state = client.state(until=lambda state: state["problems"]["errors"])
        assert len(costs(state)) == 5


def test_a_bug_is_shown_and_the_next_save_is_still_followed(pond, client, monkeypatch):
    client.state()
    with monkeypatch.context() as patch:
        patch.setattr("cardwright.preview.followed_game.examine_game", lambda *_: 1 / 0)
        pond.edit(ANIMALS, "cost: 3", "cost: 8")
        state = client.state(until=lambda state: state["problems"]["errors"])
        assert "ZeroDivisionError" in state["problems"]["listed"][0]["message"]
    pond.edit("carddb/pond/decks/waders.txt", "Waders", "Stilts")
    assert not client.state(until=lambda state: 8 in costs(state))["problems"]["errors"]


def test_a_taken_port_is_passed_over_unless_it_was_asked_for(pond, monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server._listen(None) as other:
            assert other.getsockname()[1] != port
        for arguments, words in [
            (["--port", str(port)], f"Port {port} cannot be used: it is in use."),
            (["--port", "70000"], "0 to 65535"),
            (["pnod"], "Did you mean 'pond'"),
        ]:
            with pytest.raises(SystemExit) as leaving:
                main(["-C", str(pond.root), "preview", *arguments])
            assert leaving.value.code == 2 and words in capsys.readouterr().err


def test_a_picture_says_which_version_of_its_card_it_shows(pond, client):
    side = "/games/pond/side?card=heron&theme=colour&pixels=420"
    before = client.state()["cards"][1]["stamp"]
    assert client.ask(side).json["stamp"] == before
    pond.edit(ANIMALS, "cost: 3", "cost: 9")
    after = client.state(until=lambda state: 9 in costs(state))["cards"][1]["stamp"]
    assert client.ask(side).json["stamp"] == after != before


def test_an_job_refuses_a_path_for_a_rival_and_a_game_that_is_broken(pond):
    place = {"root": str(pond.root), "output": str(pond.project.output), "name": "Mine"}
    wolves = pond.root / "carddb/toy/decks/wolves.txt"
    order = place | {"kind": "playtest", "game": "toy", "text": wolves.read_text(encoding="utf-8")}
    (error,) = run_job(order | {"against": str(wolves)}, print)["errors"]
    assert error.startswith("There is no reference deck")
    pond.edit(ANIMALS, "cost: 3", "cost: dear")
    (error,) = run_job(place | DECK | {"kind": "print", "game": "pond"}, print)["errors"]
    assert "animals.yaml:9: Heron" in error


def test_an_job_needs_no_open_input_and_ends_when_its_server_has_gone(pond, tmp_path):
    """On Windows, a read that waits on standard input hangs the import of NumPy."""
    order = {"root": str(pond.root), "output": str(pond.project.output), "game": "toy", "name": "A"}
    order |= {"kind": "playtest", "against": "crows.txt", "players": 2, "seed": 1, "games": 10**7}
    order |= {"text": (pond.root / "carddb/toy/decks/wolves.txt").read_text(encoding="utf-8")}
    command, pipe = [sys.executable, "-m", "cardwright.preview.job_process"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as runner:
        try:
            runner.stdin.write(json.dumps(order | {"file": str(tmp_path / "x")}).encode() + b"\n")
            runner.stdin.close()
            assert any(json.loads(line).get("done") for line in runner.stdout)
            runner.stdout.close()
            assert runner.wait(PATIENCE) == 1
        finally:
            runner.kill()
