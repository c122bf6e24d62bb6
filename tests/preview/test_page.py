"""The page, in headless Chromium."""

import io
import json

import numpy as np
import pytest
from PIL import Image
from preview_kit import ANIMALS, PATIENCE, Pond, serving
from sheet_kit import Sheeted
from starter_kit import page_texts

from cardwright.games.loading import load_game
from cardwright.playtest.matchup_games import playtest

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=PATIENCE * 1000)

HAS_COLOUR = """([selector, colour]) => {
  const image = document.querySelector(`${selector} img[src]`);
  if (!image) return false;
  const context = new OffscreenCanvas(9, 9).getContext("2d");
  context.drawImage(image, 0, 0, 9, 9);
  const pixel = context.getImageData(4, 6, 1, 1).data;
  return colour.every((value, index) => Math.abs(value - pixel[index]) < 8);
}"""


def tile(card):
    return f'[data-card="{card}"]'


def wait_for_colour(page, selector, colour):
    page.wait_for_function(HAS_COLOUR, arg=[selector, colour], polling=100)


@pytest.fixture(scope="module")
def window(browser):
    """One for all the tests, as a new one is slow. Each server's port has storage of its own."""
    page, faults = browser.new_context(reduced_motion="reduce").new_page(), []
    page.set_default_timeout(PATIENCE * 1000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    return page, faults


@pytest.fixture
def page(window):
    """A script that throws fails the test, as does a fetch from anywhere but the preview."""
    page, faults = window
    faults.clear()
    page.set_viewport_size({"width": 900, "height": 640})
    yield page
    assert not faults


@pytest.fixture
def tab(page, client):
    page.goto(client.address)
    yield page
    page.goto("about:blank")


def test_a_save_changes_the_picture_and_a_broken_file_shows_its_line(tab, pond):
    wait_for_colour(tab, tile("frog"), [0, 255, 0])
    expect(tab.locator("#status")).to_have_text("No problems")
    expect(tab.locator(".tile img[src]")).to_have_count(5)
    asked = []
    tab.on("request", lambda request: "/side?" in request.url and asked.append(request.url))

    pond.edit(ANIMALS, "#00ff00", "#ff0000")
    wait_for_colour(tab, tile("frog"), [255, 0, 0])
    assert asked and all("card=frog" in address for address in asked)

    pond.edit(ANIMALS, "cost: 3", "cost: <b>dear</b>")
    problem = tab.locator("#problem-list li")
    expect(problem.locator(".place")).to_have_text("carddb/pond/cards/animals.yaml:9")
    expect(problem).to_be_visible()
    expect(problem.locator("pre")).to_contain_text("cost: <b>dear</b>")
    expect(tab.locator(tile("heron"))).to_contain_text("last good version")
    wait_for_colour(tab, tile("heron"), [0, 0, 255])

    pond.edit(ANIMALS, "<b>dear</b>", "3")
    expect(tab.locator("#problems")).to_be_hidden()


def test_a_deck_goes_from_illegal_to_legal_and_then_to_paper(tab):
    verdict = tab.locator("#verdict")
    tab.click("#show-deck")
    tab.get_by_label("Add Heron to the deck").click()
    expect(verdict).to_contain_text("Not legal")
    expect(verdict).to_contain_text("A deck holds 3 or 4 animals.")

    tab.click("#as-text")
    tab.fill("#deck-text", "# Pasted\n3 Frog\n1 Herron\n")
    expect(verdict).to_contain_text("Did you mean 'Heron'? Line 3")
    tab.fill("#deck-text", "# Pasted\n3 Frog\n1 Heron\n")
    tab.get_by_label("Bank").select_option("Reeds")
    expect(verdict.locator("li")).to_have_count(1)
    expect(verdict).to_contain_text("at most 2 of a card")
    tab.get_by_label("Remove Frog from the deck").click()
    expect(verdict).to_have_text("Legal4 cards")
    bars = [bar.get_attribute("aria-label") for bar in tab.locator("#bars li").all()]
    assert bars == ["Cost 1: 2 cards", "Cost 2: 0 cards", "Cost 3: 1 card"]
    expect(tab.locator("#show-playtest")).to_be_hidden()

    tab.reload()
    expect(verdict).to_have_text("Legal4 cards")
    with tab.expect_download() as listing:
        tab.click("#download-list")
    assert listing.value.path().read_bytes() == b"Bank: Reeds\n\n# Pasted\n2 Frog\n1 Heron\n"
    tab.click("#show-print")
    with tab.expect_download() as sheets:
        tab.get_by_text("Make PDF").click()
    (text,) = page_texts(sheets.value.path())
    assert (text.count("Frog"), text.count("Heron"), text.count("Newt")) == (2, 1, 0)


def test_the_keyboard_is_enough_on_a_narrow_screen(tab):
    tab.set_viewport_size({"width": 340, "height": 640})
    keys, names = tab.keyboard, tab.locator(".tile .name")
    expect(names).to_have_count(5)
    keys.press("ArrowDown")
    keys.press("ArrowDown")
    expect(tab.locator(f"{tile('newt')} .open")).to_be_focused()
    keys.press("ArrowRight")
    wait_for_colour(tab, tile("reeds"), [255, 255, 255])
    shape = tab.locator(f"{tile('reeds')} .picture").bounding_box()
    assert shape["width"] / shape["height"] == pytest.approx(3.5 / 2.5, abs=0.01)

    keys.type("/cost=1")
    keys.press("Enter")
    expect(names).to_have_text(["Frog", "Newt"])
    expect(tab.locator(f"{tile('frog')} .open")).to_be_focused()
    keys.press("Enter")
    keys.press("ArrowRight")
    wait_for_colour(tab, "#zoom", [255, 255, 0])
    keys.type("++bg")
    wait_for_colour(tab, "#zoom", [0, 0, 0])
    expect(tab.locator("#zoom .safe")).to_be_visible()
    keys.press("Escape")
    expect(tab.get_by_label("Newt, 2 in the deck")).to_be_focused()
    for part in ("#gallery", "#deck"):
        expect(tab.locator(part)).to_be_visible()
        widths = tab.eval_on_selector_all(f"html, {part}", "all => all.map(e => e.scrollWidth)")
        assert max(widths) <= 340
        keys.press("d")


def test_the_page_outlasts_a_restart(page, pond):
    with serving(pond.project) as client:
        page.goto(client.address)
        wait_for_colour(page, tile("frog"), [0, 255, 0])
    expect(page.locator("#status")).to_have_text("Not running")
    pond.edit(ANIMALS, "#00ff00", "#ff0000")
    with serving(pond.project, port=client.port):
        wait_for_colour(page, tile("frog"), [255, 0, 0])
        page.goto("about:blank")


def test_a_playtest_holds_up_no_save_can_be_cancelled_and_opens_its_report(tab, pond):
    tab.get_by_label("Game", exact=True).select_option("toy")
    expect(tab.locator("#title")).to_have_text("Raiders")
    tab.click("#show-deck")
    tab.click("#show-sources")
    tab.locator("#sources").get_by_text("wolves.txt").click()
    tab.click("#show-playtest")
    form = tab.locator("#playtest")
    form.get_by_label("Against").select_option("crows.txt")
    form.get_by_label("Games").fill("10000")
    form.get_by_text("Start").click()
    expect(form).to_contain_text(" of 10000")
    pond.edit("carddb/toy/game.yaml", "title: Raiders", "title: Reavers")
    expect(tab.locator("#title")).to_have_text("Reavers")
    form.get_by_text("Cancel").click()
    expect(form).to_contain_text("Cancelled.")

    form.get_by_label("Games").fill("10")
    form.get_by_text("Start").click()
    game = load_game("toy", project=pond.project)
    wins = playtest(game, ["wolves", "crows"], games=10, seed=1).matchups[0].wins[0]
    expect(form).to_contain_text(f"Won {wins} of 10 bot games against Crows")
    with tab.expect_popup() as report:
        form.get_by_text("Open the report").click()
    expect(report.value.locator("body")).to_contain_text("Wolves")
    report.value.get_by_role("link", name="Method").click()
    assert report.value.reload().ok
    assert not list(pond.project.output.rglob("report.*"))


def choose(page, entry):
    page.click("#show-sources")
    page.locator("#sources").get_by_text(entry, exact=True).click()


def type_list(page, text, name):
    page.click("#as-text")
    page.fill("#deck-text", text)
    expect(page.locator("#deck-name")).to_have_value(name)
    page.click("#as-cards")


def expect_list(page, text):
    expect(page.locator("#deck-text")).to_have_value(text)


def open_builder(page, address):
    page.goto(address)
    expect(page.locator(".tile").first).to_be_visible()
    if page.locator("#deck").is_hidden():
        page.click("#show-deck")


def test_the_builder_gives_the_odds_of_a_draw(tab, client):
    open_builder(tab, client.address)
    type_list(tab, "Name: Wet\n3 Frog\n1 Heron\n", "Wet")
    tab.click("#odds summary")
    for field, typed in (("#odds-hand", "1"), ("#odds-want", "Heron; 2 Frog")):
        tab.fill(field, typed)
        tab.press(field, "Enter")
    # Of four cards, one more is seen each turn.
    row = tab.locator("#odds-table tr", has_text="All of these").locator("td")
    expect(row).to_have_text(["0%", "0%", "75%", "100%", "100%"])
    tab.fill("#odds-want", "Herron")
    tab.press("#odds-want", "Enter")
    expect(tab.locator("#odds-note")).to_contain_text("Did you mean 'Heron'?")


def test_no_tab_writes_over_the_deck_of_another(tab, client):
    open_builder(tab, client.address)
    type_list(tab, "Name: Wet\n1 Newt\n", "Wet")
    with tab.context.new_page() as second:
        open_builder(second, client.address)
        second.get_by_label("Add Heron to the deck").click()
        expect(second.locator("#deck-name")).to_have_value("Wet 2")
        tab.get_by_label("Add Newt to the deck").click()
        expect_list(tab, "Name: Wet\n2 Newt\n")
        for page, cards in ((tab, "2 Newt\n"), (second, "1 Newt\n1 Heron\n")):
            page.reload()
            expect_list(page, f"Name: Wet\n{cards}")
    choose(tab, "Wet 2")
    expect_list(tab, "Name: Wet\n1 Newt\n1 Heron\n")


def test_decks_and_undo_outlast_opening_reloading_a_change_of_game_and_removal(tab, client):
    open_builder(tab, client.address)
    type_list(tab, "Name: Wet\n1 Newt\n", "Wet")
    tab.get_by_label("Add Newt to the deck").click()
    choose(tab, "waders.txt")
    expect(tab.locator("#deck-name")).to_have_value("Waders")
    for game in ("toy", "pond"):
        open_builder(tab, f"{client.address}?game={game}")
    for button, copies in (("#undo", 2), ("#undo", 1), ("#redo", 2)):
        tab.click(button)
        expect_list(tab, f"Name: Wet\n{copies} Newt\n")
        tab.reload()

    tab.click("#show-sources")
    tab.get_by_label("Remove Wet", exact=True).click()
    expect_list(tab, "")
    tab.get_by_text("Removed decks", exact=True).click()
    tab.locator("#sources").get_by_text("Wet", exact=True).click()
    expect_list(tab, "Name: Wet\n2 Newt\n")


def test_a_deck_stored_in_format_1_carries_over_and_is_found_on_another_port(page, pond):
    stored = {"text": "2 Newt #old\n", "name": "mine", "source": "", "players": 0}
    with serving(pond.project) as client, serving(pond.project) as other:
        page.goto(f"{client.address}games")
        page.evaluate("deck => localStorage['cardwright.1.pond.deck'] = deck", json.dumps(stored))
        open_builder(page, client.address)
        expect(page.locator("#deck-name")).to_have_value("mine")
        with page.expect_response(
            lambda answer: "/backups" in answer.url and "3 Newt" in (answer.request.post_data or "")
        ):
            page.get_by_label("Add Newt to the deck").click()
        for address in (client.address, other.address):
            open_builder(page, address)
            expect_list(page, "3 Newt #old\n")
            page.click("#show-sources")
            expect(page.locator("#own-decks li")).to_have_count(1)
        page.goto("about:blank")


def test_a_file_that_is_no_deck_list_replaces_nothing(tab, client):
    open_builder(tab, client.address)
    type_list(tab, "Name: Wet\n1 Newt\n", "Wet")
    for content, words in ((b"1 Frog\n" * 200_000, "too long"), (b"PK\0\3", "not a deck list")):
        file = {"name": "big.txt", "mimeType": "text/plain", "buffer": content}
        tab.set_input_files("#deck-file", file)
        expect(tab.locator("#toast")).to_contain_text(words)
        tab.reload()
        expect_list(tab, "Name: Wet\n1 Newt\n")
    tab.set_input_files("#deck-file", file | {"buffer": "2 Frog\r\n".encode("utf-16")})
    expect_list(tab, "2 Frog\n")
    choose(tab, "Wet")
    expect_list(tab, "Name: Wet\n1 Newt\n")


def test_a_double_click_takes_nothing_from_the_row_that_slides_up(tab, client):
    open_builder(tab, client.address)
    type_list(tab, "Name: Wet\n1 Frog\n3 Newt\n", "Wet")
    tab.get_by_label("One fewer Frog").click()
    expect(tab.get_by_label("One fewer Frog")).to_have_count(0)
    tab.mouse.down(click_count=2)
    tab.mouse.up(click_count=2)
    tab.get_by_label("One more Newt").dblclick()
    tab.get_by_label("Add Heron to the deck").click()
    expect_list(tab, "Name: Wet\n5 Newt\n1 Heron\n")


def test_a_mistyped_key_stays_in_its_field(page, pond):
    pond.edit("carddb/pond/game.yaml", "  keys:\n", "  keys:\n    Stats: {points: [mud, sun]}\n")
    with serving(pond.project) as client:
        open_builder(page, client.address)
        type_list(page, "Name: Wet\nStats: mud 3, sun 2\n", "Wet")
        page.get_by_label("Stats").fill("mud 3, snu 2")
        page.keyboard.press("Tab")
        expect(page.locator("#verdict")).to_contain_text("Stats has no 'snu'")
        expect(page.get_by_label("Stats")).to_have_value("mud 3, snu 2")
        page.goto("about:blank")


def test_an_edited_deck_is_named_so_in_its_download_its_playtest_and_its_report(tab, client, pond):
    open_builder(tab, f"{client.address}?game=toy")
    crows = (pond.root / "carddb/toy/decks/crows.txt").read_text(encoding="utf-8")
    type_list(tab, crows.replace("Crows", "Wolves"), "Wolves (edited)")
    with tab.expect_download() as listing:
        tab.click("#download-list")
    assert listing.value.suggested_filename == "wolves-edited.txt"
    assert "Name: Wolves (edited)\n" in listing.value.path().read_text(encoding="utf-8")

    tab.get_by_label("Players").select_option("4")
    tab.click("#show-playtest")
    form = tab.locator("#playtest")
    form.get_by_label("Against").select_option("wolves.txt")
    form.get_by_label("Games").fill("12")
    form.locator(".main").click()
    expect(form).to_contain_text("Wolves (edited): Won ")
    expect(form).to_contain_text("of 12 bot games against 3 players with Wolves")
    expect(form).to_contain_text("A fair share for one of 4 players is 25%.")
    report = client.ask(form.get_by_text("Open the report").get_attribute("href")).content
    assert b"Wolves (edited)" in report and b"Deck list)" not in report


def test_another_project_on_the_port_is_named_and_not_shown(page, pond, tmp_path):
    with serving(pond.project) as client:
        page.goto(client.address)
        expect(page.locator("#title")).to_have_text("Pond")
    lake = Pond(tmp_path / "lake")
    lake.edit("carddb/pond/game.yaml", "title: Pond", "title: Lake")
    with serving(lake.project, port=client.port):
        expect(page.locator("#status")).to_have_text("Another project")
        expect(page.locator("#offline")).to_contain_text("'lake'")
        expect(page.locator("#title")).to_have_text("Pond")
        page.get_by_text("Show what is running").click()
        expect(page.locator("#title")).to_have_text("Lake")
        page.goto("about:blank")


def test_errors_leave_the_list_its_room_and_mark_old_pictures(tab, client, pond):
    tab.set_viewport_size({"width": 1366, "height": 625})
    open_builder(tab, client.address)
    type_list(tab, "Name: Wet\n1 Frog\n1 Newt\n1 Heron\n" + "1 Forg\n" * 9, "Wet")
    room, row = (tab.locator(it).first.bounding_box() for it in ("#deck-body", "#piles li"))
    assert room["y"] + room["height"] - row["y"] >= 6 * row["height"]

    wait_for_colour(tab, tile("heron"), [0, 0, 255])
    pond.edit(ANIMALS, "cost: 3", "cost: dear")
    expect(tab.locator(tile("heron")).get_by_text("Out of date")).to_be_visible()
    expect(tab.locator(tile("frog")).get_by_text("Out of date")).to_be_hidden()

    pond.edit(ANIMALS, "- name: Frog", "\n" * 1000 + "- name: Frog")
    place = tab.locator("#problem-list .place")
    expect(place).to_contain_text(":1009")
    lines_of_number = """(place, width) => {
      place.style.width = `${width}px`;
      const text = place.lastChild.firstChild ?? place.lastChild, range = new Range();
      range.setStart(text, text.length - 4);
      range.setEnd(text, text.length);
      return range.getClientRects().length;
    }"""
    assert {place.evaluate(lines_of_number, width) for width in range(240, 300, 6)} == {1}


def test_a_hexagonal_card_is_shown_in_its_shape(browser, pond):
    pond.edit("carddb/pond/game.yaml", "animal: {pile: main}", "animal: {card_shape: hexagon}")
    pond.edit("layouts/pond/faces/animal.yaml", "5mm, 5mm, 50mm", "15mm, 15mm, 30mm")
    with serving(pond.project) as client, browser.new_context() as context:
        page = context.new_page()
        page.goto(client.address)
        wait_for_colour(page, tile("frog"), [0, 255, 0])
        shot = Image.open(io.BytesIO(page.locator(f"{tile('frog')} .picture").screenshot()))
    green = sum(
        red < 9 and lime > 246 for red, lime, *_ in np.asarray(shot).reshape(-1, len(shot.mode))
    )
    # A regular hexagon fills three quarters of its box.
    assert green / shot.width / shot.height == pytest.approx(0.75, abs=0.03)


def test_the_page_switches_between_looks(tmp_path, page):
    project = Sheeted(tmp_path, "Name,Text / Owl,Fly.").game.project
    page.set_default_timeout(PATIENCE * 1000)
    with serving(project, "g") as client:
        page.goto(client.address)
        plain = page.locator('[data-card="owl"] img[src]').first.get_attribute("src")
        page.click("#show-options")
        page.select_option("#look", "sci-fi")
        page.locator(f'[data-card="owl"] img[src]:not([src="{plain}"])').first.wait_for()
        assert page.input_value("#look") == "sci-fi"
        page.goto("about:blank")
