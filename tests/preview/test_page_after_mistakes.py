"""What the page makes of cards that cannot be read, in headless Chromium."""

import pytest
from preview_kit import ANIMALS, PATIENCE

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture
def page(browser):
    page = browser.new_page(reduced_motion="reduce")
    yield page
    page.close()


def test_a_zoom_gives_no_other_cards_line(page, client, pond):
    page.goto(client.address)
    page.click('[data-card="newt"] .open')
    pond.edit(ANIMALS, "- name: Heron", '# A new line.\n- name: "Heron')
    expect(page.locator("#zoom-facts")).to_contain_text("last good version")
    expect(page.locator("#zoom-facts .place")).to_have_text([f"{ANIMALS}:12"])
    page.goto("about:blank")
