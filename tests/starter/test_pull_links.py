import threading
import zipfile
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path

import pytest
from starter_kit import snapshot
from workbooks import delimited, ods, xlsx

from cardwright import api
from cardwright.starter import download
from cardwright.starter.links import addresses, file_or_link

ROWS = [["Name", "Cost"], ["Imp", 1], ["Ogre", 4]]
CSV, BOOK = delimited(ROWS).encode(), xlsx({"Cards": ROWS})
EXPORT = "/spreadsheets/d/K-1/export?format=xlsx"


def answer(body=b"", status=200, **headers):
    lines = {"Content_Length": len(body), **headers}.items()
    head = "".join(f"{key.replace('_', '-')}: {value}\r\n" for key, value in lines)
    return f"HTTP/1.1 {status} X\r\n{head}\r\n".encode() + body


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        reply = self.server.pages.get(self.path, answer(status=404))
        with suppress(OSError):
            if isinstance(reply, bytes):
                self.wfile.write(reply)
                return
            start, drip = reply
            self.wfile.write(start)
            while not self.server.over.wait(0.01):
                self.wfile.write(drip)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.over = {}, threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.over.set()
        server.shutdown()


@pytest.mark.parametrize(
    ("copied", "wanted"),
    [
        ("d/K/edit?usp=sharing", "d/K/export?format=xlsx"),
        ("d/K/edit?gid=7#gid=7", "d/K/export?format=xlsx"),
        ("u/1/d/K/htmlview#gid=0", "d/K/export?format=xlsx"),
        ("d/K/u/1/view", "d/K/export?format=xlsx"),
        ("d/K", "d/K/export?format=xlsx"),
        ("d/K/edit?resourcekey=0-a#gid=1", "d/K/export?format=xlsx&resourcekey=0-a"),
        ("d/K/export?format=pdf", "d/K/export?format=xlsx"),
        ("d/K/export?format=csv#gid=7", "d/K/export?format=csv&gid=7"),
        ("d/K/gviz/tq?tqx=out:csv", "d/K/gviz/tq?tqx=out:csv"),
        ("d/e/2PACX-1/pubhtml#", "d/e/2PACX-1/pub?output=xlsx"),
        ("d/e/P/pubhtml?gid=7&single=true", "d/e/P/pub?output=xlsx&gid=7&single=true"),
        ("d/e/P/pub?gid=7&single=true&output=csv", "d/e/P/pub?gid=7&single=true&output=csv"),
    ],
)
@pytest.mark.parametrize("start", ["https://", ""])
def test_the_address_of_a_copied_link(copied, wanted, start):
    link = file_or_link(f" {start}docs.google.com/spreadsheets/{copied}\n")
    assert addresses(link) == [f"https://docs.google.com/spreadsheets/{wanted}"]


def test_a_mistyped_path_is_no_link():
    assert isinstance(file_or_link("my.game/cards.csv"), Path)


@pytest.mark.parametrize(
    ("link", "served"),
    [
        ("/spreadsheets/d/K-1/edit#gid=0", EXPORT),
        ("/open?id=K-1", EXPORT),
        ("/file/d/K-1/view?usp=sharing", EXPORT),
        ("/open?id=K-1", "/uc?export=download&id=K-1"),
        ("/file/d/K-1/view?resourcekey=r", "/uc?export=download&id=K-1&resourcekey=r"),
        ("/short", EXPORT),
    ],
)
def test_a_game_starts_from_a_link_and_is_refreshed_from_it(site, cardwright, link, served):
    site.pages["/short"] = answer(status=301, Location="/spreadsheets/d/K-1/edit")
    site.pages |= {served: answer(status=307, Location="/file"), "/file": answer(BOOK)}
    assert cardwright("new", "g", "--cards", site.url + link).code == 0
    site.pages["/file"] = answer(later := xlsx({"Cards": [*ROWS, ["Elf", 2]]}))
    assert "New cards\n- Elf" in cardwright("-C", "g", "pull").out
    assert [file.read_bytes() for file in Path("g/carddb/g/cards").iterdir()] == [later]


def test_a_download_that_differs_only_in_its_time_is_unchanged(site, cardwright):
    site.pages["/a.xlsx"] = answer(BOOK)
    cardwright("new", "g", "--cards", f"{site.url}/a.xlsx")
    Path("g/carddb/g/cards/a.xlsx").write_bytes(xlsx({"Cards": ROWS[:2]}))
    with zipfile.ZipFile(BytesIO(BOOK)) as old, zipfile.ZipFile(again := BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(zipfile.ZipInfo(name), old.read(name))
    site.pages["/a.xlsx"] = answer(again.getvalue())
    assert "is unchanged" in cardwright("-C", "g", "pull").out


@pytest.mark.parametrize(
    ("path", "body", "given", "name"),
    [
        ("/My%20Cards.csv?raw=1", CSV, "", "my-cards.csv"),
        ("/get.php", CSV.replace(b",", b"\t"), "", "get.tsv"),
        ("/", ods({"Cards": ROWS}), "", "cards.ods"),
        ("/a.csv", BOOK, "", "a.xlsx"),
        ("/a", CSV, 'filename="../..\\\\evil.csv"', "evil.csv"),
        ("/a", CSV, 'filename="con.csv"', "con-1.csv"),
        ("/a", BOOK, "filename=\"MyG.xlsx\"; filename*=UTF-8''My%20G%C3%A4me.xlsx", "my-game.xlsx"),
    ],
    ids=range(7),
)
def test_a_download_is_named_safely(site, tmp_path, path, body, given, name):
    site.pages[path] = answer(body, Content_Disposition=f"attachment; {given}")
    made = api.new_project(tmp_path / "g", cards=site.url + path, pictures=tmp_path)
    assert made.cards == 2
    assert (tmp_path / "g/carddb/g/cards" / name).read_bytes() == body


FAILURES = {
    "401": (answer(status=401), "private"),
    "403": (answer(status=403), "private"),
    "404": (answer(status=404), "private"),
    "500": (answer(status=500), "error 500"),
    "sign-in": (answer(status=302, Location="/ServiceLogin?continue=x"), "private"),
    "page": (answer(b"\n<!doctype html><p>Name,Cost\nImp,1"), "web page"),
    "json": (answer(b'{"error": 1,\n"why": 2}'), "no CSV"),
    "loop": (answer(status=302, Location=EXPORT), "loop"),
    "file": (answer(status=302, Location="file:///cards.csv"), "not an http"),
    "silent": ((b"", b""), "timed out"),
    "dripping head": ((b"HTTP/1.1 200 X\r\nA: ", b"a"), "timed out"),
    "dripping body": ((b"HTTP/1.1 200 X\r\n\r\n", b"a"), "timed out"),
    "promises too much": (answer(CSV, Content_Length=2**40), "limit"),
    "too much": (b"HTTP/1.1 200 X\r\n\r\n" + CSV * 10_000, "limit"),
    "short": (answer(CSV, Content_Length=999), "cut short"),
    "short chunk": (b"HTTP/1.1 200 X\r\nTransfer-Encoding: chunked\r\n\r\nff\r\na,b", "cut short"),
    "no answer": (b"", "cut short"),
    "half a workbook": (answer(BOOK[:900]), "damaged"),
    "empty": (answer(Content_Type="text/csv"), "no cards"),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failed_download_names_its_cause_and_changes_nothing(
    site, cardwright, monkeypatch, failure
):
    link, site.pages[EXPORT] = f"{site.url}/spreadsheets/d/K-1/edit", answer(CSV)
    cardwright("new", "g", "--cards", link)
    before = snapshot(Path())
    site.pages[EXPORT], cause = FAILURES[failure]
    monkeypatch.setattr(download, "MAX_WORKBOOK_BYTES", 100_000)
    if cause == "timed out":
        limit = "SILENT_SECONDS" if failure == "silent" else "TOTAL_SECONDS"
        monkeypatch.setattr(download, limit, 0.1)
    for command in (["-C", "g", "pull", "--force"], ["new", "h", "--cards", link]):
        done = cardwright(*command)
        assert done.code == 1
        assert done.err.startswith(link)
        assert cause in done.err
    assert snapshot(Path()) == before
