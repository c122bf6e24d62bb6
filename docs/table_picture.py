"""Make images/table.jpg: a game of Magnamund in Chromium, after some rounds of taking hints."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from cardwright import api

DOCS = Path(__file__).resolve().parent

with TemporaryDirectory() as folder, sync_playwright() as driver:
    game = api.load_game("magnamund", project=DOCS.parent)
    (file,) = api.export_cards(
        game, "web", deck=api.load_deck(game, "sommerlund"), output=folder
    ).files
    browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1440, "height": 810}, reduced_motion="reduce")
    page.add_init_script("localStorage.setItem('cardwright.play.pace', '0')")
    page.goto(file.as_uri())
    page.fill("#seed", "4")
    page.click("#start")
    while True:
        page.wait_for_selector("[data-state=deciding]")
        when = page.inner_text("#when")
        if int(when.split()[1]) >= 3 and "Characters" in when:
            break
        page.keyboard.press("h")
        page.click(".advice button")
    page.evaluate("document.activeElement.blur()")
    page.mouse.click(5, 5)
    page.screenshot(path=DOCS / "images" / "table.jpg", quality=82)
