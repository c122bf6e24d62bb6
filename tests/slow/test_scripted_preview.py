"""The preview of a scripted game, in headless Chromium."""

import shutil

import pytest
from browser import browser, page  # noqa: F401
from preview_kit import PATIENCE, serving

from cardwright.project import find_project
from cardwright.project.folders import BUNDLED

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=PATIENCE * 1000)
SHEET = """Name,Type,Cost,Attack,Health,Text
Scholar,creature,2,1,1,"When this enters play, draw a card. Juggle three cats."
"""


def test_each_sentence_is_marked_and_follows_the_script(page, scripted):  # noqa: F811
    shutil.copy(BUNDLED / "kits/duel/rules.py", scripted.folder)
    scripted.write("cards/cards.csv", SHEET)
    with serving(find_project(scripted.root), "toy") as client:
        page.goto(client.address)
        expect(page.locator('[data-card="scholar"] .flag')).to_have_text("1 sentence not played")
        page.click('[data-card="scholar"] .open')
        expect(page.locator(".sentences .played")).to_contain_text("draw a card")
        expect(page.locator(".sentences .unplayed")).to_contain_text("“Juggle” is not known")
        with (scripted.folder / "rules.py").open("a", encoding="utf-8") as script:
            script.write('\nwording("juggle three cats", "when this enters play, draw a card")\n')
        expect(page.locator(".sentences .played")).to_have_count(2)
        page.goto("about:blank")


def test_a_scripts_mistake_is_shown_until_it_is_mended(page, scripted):  # noqa: F811
    with serving(find_project(scripted.root), "toy") as client:
        page.goto(client.address)
        expect(page.locator(".tile")).to_have_count(3)
        for right, wrong in (("card.value", "card.valeu"), ("def play()", "def play(")):
            scripted.edit("rules.py", right, wrong)
            error = page.locator("#problem-list .error")
            expect(error).to_contain_text(f"carddb/toy/rules.py:{scripted.line_of(wrong)}")
            expect(error.locator("pre")).to_contain_text(wrong)
            expect(page.locator(".tile")).to_have_count(3)
            scripted.edit("rules.py", wrong, right)
            expect(error).to_have_count(0)
        page.goto("about:blank")


def test_a_game_without_decks_is_played_from_the_page(page, scripted):  # noqa: F811
    with serving(find_project(scripted.root), "toy") as client:
        page.goto(client.address)
        page.click("#play")
        expect(page.locator("#playtest-deck")).to_have_text("All the game's cards, at a table of 3")
        page.click("#playtest .main")
        expect(page.locator("#playtest .outcome")).to_contain_text("of 1,000 bot games")
        expect(page.locator("#playtest .outcome")).to_contain_text("cardwright train toy")
        page.goto("about:blank")
