"""Headless Chromium, for the tests of pages. Import `browser` and `page` into a conftest.py."""

import shutil

import pytest

# The shell is Chromium without its windows and menus, which take a second to make for each test.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
# An imitation of a graphics card, and a process for each site, cost more than the tests do.
_FRUGAL = ["--disable-gpu", "--disable-software-rasterizer", "--disable-site-isolation-trials"]


def chromium():
    """The browser's path, or None."""
    return next(filter(None, map(shutil.which, _PROGRAMS)), None)


# Playwright keeps an event loop running in this thread, so it must not outlast a file's tests.
@pytest.fixture(scope="module")
def browser():
    if chromium() is None:
        pytest.skip(f"No browser is on PATH. Install one of: {', '.join(_PROGRAMS)}.")
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        launched = driver.chromium.launch(executable_path=chromium(), args=_FRUGAL)
        yield launched
        launched.close()


@pytest.fixture
def page(browser):
    """A fresh tab. The test fails if a script on it throws."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
    tab, thrown = context.new_page(), []
    tab.on("pageerror", lambda error: thrown.append(error))
    yield tab
    context.close()
    assert not thrown
