"""Every `cardwright` command in a fenced block of the manual, in the order of its page.

Each page starts in a fresh home folder, with the spreadsheets and fonts that the manual names. A
sheet that a page shows is saved as cards.csv, and a game that it assumes is made when a command
first names it. Each command must exit with 0, or with 1 in a block whose language is followed by
`fails`. Commands are run as typed, except that:

- Bots play and train in fewer games, and in one process, unless a tuning is to be applied.
- The server of `preview` or `play` is stopped once it has served its page.
- A link to a spreadsheet leads to a local server, and `--cluster` to a local scheduler.
- A placeholder such as GAME gets a value. A synopsis is run with and without its `[options]`, and
  with each of its `a|b`.

To have fewer cards to draw, a bundled game keeps only the reference decks that the commands name,
or else two, and its thumbnails are carried from page to page.
"""

import csv
import re
import shlex
import shutil
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

import pytest
from made_fonts import KANA, block_font
from markdown_it import MarkdownIt
from starter_kit import REPOSITORY, commands_in, duel_sheet, photograph, write_csv
from workbooks import xlsx

from cardwright import api
from cardwright.bots import self_play
from cardwright.cli import main
from cardwright.playtest.replay_file import write_replay
from cardwright.preview.server import Preview

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]
# Other tests run these pages, or the first shell block of these pages.
WHOLE_PAGES = {
    "scripts.md": "slow/test_script_docs.py",
    "script-reference.md": "slow/test_script_docs.py",
    "phrases.md": "slow/test_script_docs.py",
}
FIRST_BLOCKS = {
    "tutorial.md": "test_installed.py",
    "kits.md": "test_installed.py",
    "plugins.md": "starter/test_plugin.py",
}

MOST_GAMES = {
    "playtest": 2,
    "compare": 4,
    "tune": 4,
    "rate": 200,
    "train": 100,
    "deck search": 400,
    "rules check": 2,
}
PLACEHOLDERS = {"GAME": "valley", "DECK": "briar", "DECK...": "briar", "P": "2", "DIR": "out"}
BUNDLED_GAMES = [file.parent.name for file in REPOSITORY.glob("carddb/*/game.yaml")]
# The arguments of `new_project` for each game that a page may assume.
GAMES = {
    "wildlife": {"cards": "cards.csv"},
    "skirmish": {"cards": "cards.csv", "kit": "duel"},
    "valley": {"kit": "duel"},
    "market": {"kit": "deck-builder"},
    "whist": {"kit": "tricks"},
    **{name: {"from_game": name} for name in BUNDLED_GAMES},
}
SHEET = duel_sheet(12)


class Block(NamedTuple):
    """Its `cardwright` and `cd` lines, and the exit code to expect."""

    lines: list[str]
    code: int


class Sheet(NamedTuple):
    rows: list[list[str]]


def steps_of(page):
    """The blocks that are to be run here, and the sheets that the page shows between them."""
    if page.name in WHOLE_PAGES:
        return
    source = page.read_text(encoding="utf-8")
    elsewhere = commands_in(page.name) if page.name in FIRST_BLOCKS else None
    for token in MarkdownIt().enable("table").parse(source):
        rows = [[]]
        if token.type == "table_open":
            head, _, *body = source.splitlines()[slice(*token.map)]
            rows = [[cell.strip() for cell in row.split("|")[1:-1]] for row in (head, *body)]
        elif token.info == "csv":
            rows = list(csv.reader(token.content.splitlines()))
        elif token.type == "fence":
            text = token.content.replace("\\\n", " ")
            lines = re.findall(r"(?m)^ *(?:\$ )?((?:cd|(?:.*[|&;] *|\S*/)?cardwright) .*)", text)
            if token.content.splitlines() == elsewhere:
                # The rest of the page needs its project.
                lines = [line for line in lines if line.startswith(("cardwright new ", "cd "))]
            if not all(line.startswith("cd ") for line in lines):
                yield Block(lines, int("fails" in token.info.split()))
        if {"Name", "Cost", "Text"} <= set(rows[0]):
            yield Sheet(rows)


def lines_of(page):
    return [line for step in steps_of(page) if isinstance(step, Block) for line in step.lines]


def readings(line):
    """The words of each command that a line stands for."""
    line = re.sub(r"\s+#.*", "", line)
    for text in dict.fromkeys([re.sub(r" \[.*?\]", "", line), re.sub(r" \[(.*?)\]", r" \1", line)]):
        words = [PLACEHOLDERS.get(word, word) for word in shlex.split(text)]
        yield from map(list, product(*(word.split("|") for word in words)))


def with_fewer_games(words):
    most = MOST_GAMES.get(words[0]) or MOST_GAMES.get(" ".join(words[:2]))
    # In a handful of games, no change does well enough to be applied.
    if not most or "--replays" in words or ("--apply" in words and "--only" in words):
        return words
    if words[0] != "train" and "--jobs" not in words:
        words = [*words, "--jobs", "1"]
    if "--impact" in words and "--impact-games" not in words:
        words = [*words, "--impact-games", str(most)]
    if "--games" not in words:
        return [*words, "--games", str(most)]
    at = words.index("--games") + 1
    return [*words[:at], str(min(int(words[at]), most)), *words[at + 1 :]]


class Reader:
    def __init__(self, home, copies, servers, monkeypatch, capsys):
        self.home, self.copies, self.servers = home, copies, servers
        self.monkeypatch, self.capsys = monkeypatch, capsys
        self.rows, self.bundled = [], {}

    def follow(self, page):
        named = re.findall(r"\w+", " ".join(lines_of(page)))
        usual = next((word for word in named if word in GAMES), "wildlife")
        for step in steps_of(page):
            if isinstance(step, Sheet):
                self.save(step.rows)
            else:
                self.type_in(step, usual)

    def save(self, rows):
        """Rows under the same headings as before are added to the sheet."""
        self.rows = [*self.rows, *rows[1:]] if self.rows[:1] == rows[:1] else rows
        write_csv(self.home / "cards.csv", self.rows)
        for cell in (cell for row in rows for cell in row):
            if cell.lower().endswith((".jpg", ".png")):
                photograph(self.home / "photos" / cell, "teal")

    def type_in(self, block, usual):
        # After `new`, the block itself must say where to go.
        has_started = False
        for program, *words in (each for line in block.lines for each in readings(line)):
            if program == "cd":
                self.monkeypatch.chdir(*words)
                continue
            assert program == "cardwright", f"This test has no shell for: {program} {words}"
            if words[0] == "new":
                has_started = True
                self.monkeypatch.chdir(self.home)
            elif not has_started:
                self.go_to_game(words, usual)
            typed = [self.provide(word, words[:at]) for at, word in enumerate(words)]
            self.run(with_fewer_games(typed), block.code)

    def go_to_game(self, words, usual):
        game = next((word for word in words if word in GAMES), None)
        if game is None and Path("carddb").is_dir():
            return
        game = game or usual
        folder, options = self.home / game, GAMES[game]
        self.monkeypatch.chdir(self.home)
        if game in BUNDLED_GAMES and not folder.exists():
            folder = self.bundled[game] = self.bundled.get(game) or fresh_copy(game, self.copies)
        if words[0] == "kit":
            options = {"cards": write_csv(self.home / "own.csv", sheet_in_own_words(words))}
            # Only a game without rules takes a kit.
            if (folder / "carddb" / game / "rules.py").exists():
                shutil.rmtree(folder)
        if not folder.exists():
            api.new_project(folder, **options)
            if game == "market":
                with (folder / "carddb/market/cards/cards.csv").open("a", encoding="utf-8") as file:
                    file.write("Smithy,Action,4,,,+3 cards.,,,10\n")
        self.monkeypatch.chdir(folder)

    def provide(self, word, earlier):
        """Makes the file or server that the word names, if need be. Gives the word to type."""
        if not earlier:
            return word
        file, before = Path(word), earlier[-1]
        if "--cluster" in (before, word.partition("=")[0]) and word != "--cluster":
            return "--cluster=" * (before != "--cluster") + self.servers.enter_context(scheduler())
        if earlier[0] in ("new", "pull") and re.match(r"https?://|\w+\.google\.com/", word):
            return re.sub(r"^(https?://)?[^/]+", self.servers.enter_context(site()), word)
        if word.startswith("~/"):
            return str(file.expanduser())
        if "FIRST-v-SECOND" in word:
            return str(min(Path().glob(word.replace("FIRST-v-SECOND", "*"))))
        if before in ("-o", "--output") or file.exists():
            return word
        if word in ("mine.txt", "theirs.txt"):
            decks = sorted(Path().glob("carddb/*/decks/*.txt"))
            listed = decks[word == "theirs.txt"].read_text(encoding="utf-8")
            file.write_text(re.sub(r"(?m)^Name:.*", f"Name: {file.stem}", listed), encoding="utf-8")
        elif word == "expansion.xlsx":
            file.write_bytes(xlsx({"Events": [["Name", "Text"], ["Flood", "Draw a card."]]}))
        elif file.suffix == ".otf":
            block_font(file.stem, KANA, cff=True).save(file)
        elif before == "replay":
            write_replay(self.persons_game(), file)
        elif before == "--replays":
            write_replay(self.persons_game(), file / "sent.json")
        return word

    def persons_game(self):
        """Of this project's game. A bot's moves stand in for the person's."""
        (game,) = Path("carddb").iterdir()
        folder = self.home / "recorded" / game.name
        if not folder.exists():
            api.playtest(api.load_game(game.name), games=2, jobs=1, record=folder)
        replay = api.load_replay(min(folder.glob("*.json")))
        return replace(replay, bots=("human", *replay.bots[1:]))

    def run(self, words, code=0):
        with pytest.raises(SystemExit) as leaving:
            main(words)
        output = "".join(self.capsys.readouterr())
        assert (leaving.value.code or 0) == code, f"cardwright {shlex.join(words)}\n{output}"


def fresh_copy(game, copies):
    """It is always in one place and has the same dates, or its thumbnails would be drawn again."""
    original, folder = copies / "originals" / game, copies / game
    if not original.exists():
        api.new_project(original, from_game=game)
        named = " ".join(line for page in PAGES for line in lines_of(page))
        decks = sorted(original.glob("carddb/*/decks/*"), key=lambda d: (d.stem not in named, d))
        for deck in decks[2:]:
            if deck.stem not in named:
                deck.unlink()
    thumbnails = Path("output", game, ".thumbnails")
    if (folder / thumbnails).exists():
        shutil.copytree(folder / thumbnails, original / thumbnails, dirs_exist_ok=True)
    shutil.rmtree(folder, ignore_errors=True)
    return shutil.copytree(original, folder)


def sheet_in_own_words(words):
    """With the headings and types that `--column` and `--type` say it has."""
    own = dict(word.split("=") for word in words if "=" in word)
    return [[own.get(str(cell).lower(), cell) for cell in row] for row in SHEET]


class Workbook(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(xlsx({"Cards": SHEET}))

    def log_message(self, *_):
        pass


@contextmanager
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Workbook) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def scheduler():
    from distributed import LocalCluster

    local = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **local) as cluster:
        yield cluster.scheduler_address


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    return tmp_path_factory.mktemp("copies")


@pytest.fixture
def brief_servers(monkeypatch):
    serve, interval = Preview.run, sys.getswitchinterval()

    def visit(server):
        try:
            with urlopen(server.address, timeout=120) as answer:
                return answer.read()
        finally:
            server.stop()

    def serve_once(server):
        with ThreadPoolExecutor() as pool:
            page = pool.submit(visit, server)
            serve(server)
        assert b"<html" in page.result()

    monkeypatch.setattr(Preview, "run", serve_once)
    monkeypatch.setattr("webbrowser.open", lambda _: True)
    yield
    sys.setswitchinterval(interval)


@pytest.fixture
def home(tmp_path, monkeypatch):
    write_csv(tmp_path / "cards.csv", SHEET)
    (tmp_path / "cards.xlsx").write_bytes(xlsx({"Cards": SHEET}))
    (tmp_path / "Downloads").mkdir()
    (tmp_path / "Downloads/cards (2).xlsx").write_bytes(xlsx({"Cards": duel_sheet(13)}))
    (tmp_path / ".fonts").mkdir()
    block_font("Noto Sans CJK JP", KANA).save(tmp_path / ".fonts/noto.ttf")
    for name in ("HOME", "USERPROFILE", "XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", list(filter(lines_of, PAGES)), ids=lambda page: page.name)
def test_the_commands_on_a_page(page, home, copies, brief_servers, monkeypatch, capsys):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(self_play, "DECISIONS", 2_000)
    monkeypatch.setattr(self_play, "FEWEST_GAMES", 100)
    with ExitStack() as servers:
        Reader(home, copies, servers, monkeypatch, capsys).follow(page)


@pytest.mark.parametrize(("page", "test"), [*WHOLE_PAGES.items(), *FIRST_BLOCKS.items()])
def test_what_is_left_out_is_run_by_another_test(page, test):
    call = "follow" if page in WHOLE_PAGES else "commands_in"
    assert f'{call}("{page}")' in (REPOSITORY / "tests" / test).read_text(encoding="utf-8")
