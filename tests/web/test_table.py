"""What a person can do at the table, and what they must never be shown."""

import re
import shutil

import pytest
from playwright.sync_api import expect
from preview_kit import serving
from table_kit import Person

from cardwright import api
from cardwright.project import Project

SECRETS = """
from cardwright.script import *

class Player(Seat):
    deck: Pile = pile(seen_by=NOBODY)
    hand: Pile = pile(seen_by=OWNER)
    bid: int = secret(0, 999)

class Table(Game):
    stock: Pile = pile(seen_by=NOBODY, starts_full=True)
    shown: Pile = pile(seen_by=ALL)

def set_up() -> None:
    move([card for card in game.stock if card.id == "ruby"][:2], players[1].hand)
    move([card for card in game.stock if card.id == "pearl"], players[1].hand)
    move([card for card in game.stock if card.id == "ruby"], game.shown)
    move(game.stock, players[0].hand)

def play() -> None:
    players[1].bid = choose(players[1], "bid", [731, 732])
    choose_together("call", [641, 642])
    face = roll(6)
    log(f"The die shows {face}.")
    pick(players[1].hand)
    for player in turns():
        if choose(player, "say", ["stop", "divide"]) == "divide":
            log(f"{1 // (game.round - player.number)}")
        win(player)
"""
HOSTILE = "</script><img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def secrets(tmp_path_factory):
    root = tmp_path_factory.mktemp("secrets")
    home = root / "carddb" / "gems"
    (home / "cards").mkdir(parents=True)
    (home / "game.yaml").write_text(
        f"format: 1\ntitle: '{HOSTILE}'\nbots: {{training_games: 20}}\n"
    )
    (home / "cards" / "cards.csv").write_text(f"Name,Qty\nRuby,3\nPearl,1\n{HOSTILE},1\n")
    (home / "rulebook.md").write_text(f"# Gems\n\n{HOSTILE} [x](javascript:alert(1))\n")
    (home / "rules.py").write_text(SECRETS)
    return root


def gems(secrets, page):
    from cardwright.web.games import table_data
    from cardwright.web.page import table_page

    game = api.load_game("gems", project=secrets)
    file = secrets / "gems.html"
    file.write_bytes(table_page(game.title, game=table_data(game, bots=["random"])[0]))
    return Person(page).open(file.as_uri())


def drawn(page):
    return page.inner_html("#table") + page.inner_html("#side") + page.inner_html("#peek")


def test_a_rivals_cards_and_secret_choices_are_not_drawn(secrets, page):
    gems(secrets, page).start()
    assert "Player 2 chooses in secret." in page.inner_text("#log")
    assert "to Player 2's hand: 3 cards." in page.inner_text("#log")
    assert "to the shown: Ruby." in page.inner_text("#log")
    assert not re.search(r"Pearl|\b73[12]\b", re.sub(r"blob:[^)]*", "", drawn(page)))
    assert page.inner_text(".far dd") == "?"
    page.click("text=Call 641")
    page.wait_for_selector("text=Say stop")
    assert page.inner_text("#log").count("chooses in secret") == 2
    assert "Player 1: call 641." in page.inner_text("#log")
    assert "Player 2: call" not in page.inner_text("#log")


def test_all_is_shown_once_the_game_is_over(secrets, page):
    gems(secrets, page).start()
    page.click("text=Call 641")
    page.click("text=Say stop")
    page.wait_for_selector("text=You win")
    assert "Ruby ×2, Pearl." in page.inner_text("#log")


def test_a_designers_text_stays_text(secrets, page):
    gems(secrets, page).start()
    assert page.inner_text("#title") == HOSTILE and HOSTILE in page.inner_text("#log")
    page.click("#top [data-opens=rulebook]")
    assert HOSTILE in page.inner_text("#rulebook-text")
    assert page.locator("img, a").count() == 0


def test_a_mistake_in_the_script_gives_its_line_and_can_be_undone(secrets, page):
    person = gems(secrets, page)
    person.start()
    page.click("text=Call 641")
    page.click("text=Say divide")
    page.wait_for_selector("[data-state=failed]")
    line = next(n for n, text in enumerate(SECRETS.splitlines(), 1) if "//" in text)
    assert f"play (rules.py, line {line})" in page.inner_text("#decision")
    page.click("#answers >> text=Undo")
    page.click("text=Say stop")
    page.wait_for_selector("text=You win")


def test_nothing_of_the_table_is_on_the_page_under_the_cover(secrets, page):
    person = gems(secrets, page)
    assert person.start(seats=["human", "human"]) == "covered"
    assert "Pass the device to Player 2" in page.inner_text("#board")
    person.act()
    page.click("text=Bid 731")
    page.wait_for_selector("text=Pass the device to Player 1")
    assert not re.search("Ruby|Pearl|731", drawn(page))
    person.act()
    page.wait_for_selector("text=Call 641")
    assert not re.search(r"Pearl|\b731\b", re.sub(r"blob:[^)]*", "", drawn(page)))
    page.reload()
    assert person.state() == "covered"


@pytest.fixture
def duel(exported, page):
    person = Person(page).open(exported("duel").as_uri())
    person.start(seed=3)
    return person


def table_after(person, clicks):
    for _ in range(clicks):
        person.act()
    assert person.state() == "deciding"
    if person.page.locator(".card.held").count():
        person.page.keyboard.press("Escape")
    return person.page.inner_text("#board") + person.page.inner_text("#log")


def test_undo_a_hint_and_a_note(duel, page, tmp_path):
    before = table_after(duel, 6)
    page.click("#hint")
    advice = page.inner_text(".advice button")
    duel.follow_hint()
    assert table_after(duel, 0) != before
    page.click("#add-note")
    page.fill("#note-text", "<b>Too weak</b>")
    page.click("text=Save the note")
    page.wait_for_selector("#log .note")
    duel.state()
    page.click("#undo")
    assert table_after(duel, 0).replace("<b>Too weak</b>", "").strip() == before.strip()
    page.click("#hint")
    assert page.inner_text(".advice button") == advice

    replay = api.load_replay(duel.download(tmp_path / "game.json"))
    assert (replay.undos, replay.outcome, replay.divergence()) == (1, None, None)
    assert "Note by player 1: <b>Too weak</b>" in replay.story()


def test_a_reload_resumes_and_two_tabs_lose_nothing(duel, page):
    before = table_after(duel, 8)
    page.reload()
    assert table_after(duel, 0) == before

    twin = Person(page.context.new_page())
    twin.page.goto(page.url)
    assert table_after(twin, 0) == before
    later = table_after(twin, 4)
    expect(page.locator("#log li")).to_have_count(twin.page.locator("#log li").count())
    assert later != before and table_after(duel, 0) == later

    # A tab that slept has missed the other's moves.
    page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    page.reload()
    duel.state()
    table_after(twin, 3)
    theirs = twin.saved()
    table_after(duel, 3)
    assert twin.saved() == theirs and duel.saved()["id"] != theirs["id"]


def test_a_bots_turn_is_shown_step_by_step_until_it_is_skipped(exported, page):
    person = Person(page).open(exported("magnamund").as_uri(), pace="1.8")
    page.select_option('select[aria-label="Player 1"]', "heuristic")
    page.select_option('select[aria-label="Player 2"]', "human")
    page.click("#start")
    page.wait_for_selector("text=Player 1 is playing…")
    assert "Player 2's turn" not in page.inner_text("#log")
    page.keyboard.press("s")
    assert person.state() == "deciding"


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_two_people_get_the_cover_after_moves_that_needed_nobody(exported, page, seed):
    person = Person(page).open(exported("duel").as_uri(), pace="1")
    assert person.start(seed, seats=["human", "human"]) == "covered"


def test_a_game_by_keyboard_alone(exported, page):
    person = Person(page).open(exported("duel").as_uri())
    page.keyboard.press("Enter")
    person.state()
    page.keyboard.press("Shift+ArrowRight")
    page.keyboard.press("Shift+ArrowLeft")
    page.keyboard.press("z")
    assert page.is_visible("#zoom")
    page.keyboard.press("Escape")
    while person.state() == "deciding":
        for _ in range(person.whim.randrange(1, 4)):
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
    assert person.state() == "over"
    assert any(words.startswith("play") for words, _ in person.saved()["actions"])


def test_a_game_by_touch_on_a_phone(exported, browser):
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**phone, reduced_motion="reduce") as context:
        page = context.new_page()
        person = Person(page).open(exported("duel").as_uri())
        start = page.locator("#start").bounding_box()
        assert start["x"] + start["width"] < 390
        person.press = lambda element: element.tap()
        person.start(seed=3)
        made = person.saved()["actions"]
        page.locator("#hand .lit").first.tap()
        assert page.is_visible(".holding > .face") and person.saved()["actions"] == made
        person.play_to_the_end()
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_replay_is_stepped_through_from_any_seat(duel, page, projects, tmp_path):
    duel.play_to_the_end()
    replay = api.load_replay(duel.download(tmp_path / "game.json"))
    api.replay_page(replay, tmp_path / "game.html", project=projects("duel"))
    page.goto((tmp_path / "game.html").as_uri())
    page.wait_for_selector("text=Step 0 of")
    assert page.locator(".far .row .card[aria-label^='hidden']").count() == 0
    page.select_option('select[aria-label="Whose view"]', "0")
    page.wait_for_selector("text=Player 2 draws 7 cards.")
    page.wait_for_selector(".curve.measured", timeout=120_000)
    page.locator("input[type=range]").press("End")
    winner = replay.outcome.winners[0] + 1
    page.wait_for_selector(f"text=Player {winner} wins")
    assert f"Player {winner}: 100%" in page.inner_text(".chances")


def test_a_reports_games_open_on_the_table(projects, page, tmp_path):
    game = api.load_game("tricks", project=projects("tricks"))
    page.goto(api.playtest_report(game, games=8, bots=["random"]).save(tmp_path).as_uri())
    with page.expect_popup() as opened:
        page.locator("text=Watch it on the table").first.click()
    opened.value.wait_for_selector(".curve.measured", timeout=120_000)
    assert opened.value.inner_text("#whose") == "A typical game"


def test_served_games_follow_the_files_and_are_saved(projects, page, tmp_path):
    root = shutil.copytree(projects("duel").root, tmp_path / "duel").resolve()
    project = Project(root, root / "output")
    with serving(project, "duel") as client:
        page.goto(client.address)
        page.click("#show-deck")
        page.evaluate("localStorage.setItem('cardwright.play.pace', '0')")
        deck = (root / "carddb/duel/decks/mere.txt").read_text().replace("Name: Mere", "Name: Mine")
        page.set_input_files(
            "input[type=file]",
            {"name": "mine.txt", "mimeType": "text/plain", "buffer": deck.encode()},
        )
        page.wait_for_selector("#deck-total:not(:text-is('0'))")
        with page.expect_popup() as opened:
            page.click("#play-deck")
        person, table = Person(opened.value), opened.value
        table.wait_for_selector("#lobby[open]", timeout=180_000)
        person.start(seed=3)
        assert table.inner_text(".near .plate p") == "Mine"
        assert table.locator(".near dd").first.inner_text() == "20"

        known = client.state("duel")["version"]
        rules = root / "carddb/duel/rules.py"
        rules.write_text(rules.read_text().replace("life: int = options.life", "life: int = 3"))
        client.state(
            "duel", until=lambda state: state["version"] != known and not state["checking"]
        )
        table.reload()
        assert person.state() == "deciding"
        assert table.locator(".near dd").first.inner_text() == "20"
        table.click("[data-opens=menu]")
        table.click("#new-game")
        table.wait_for_selector("#lobby[open]", timeout=180_000)
        assert "earlier cards" in table.inner_text("#earlier")
        person.start(seed=3)
        assert table.locator(".near dd").first.inner_text() == "3"
        person.play_to_the_end()
        table.wait_for_selector("text=The replay is in")

    (file,) = (root / "replays/duel").iterdir()
    assert api.load_replay(file).divergence() is None
    report = api.people_report(api.load_game("duel", project=project), file.parent)
    assert [group.title for group in report.groups] == ["People against bots"]
