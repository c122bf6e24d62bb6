"""A person at the table in the browser, who knows only what the page shows."""

import json
from random import Random

STOPPED = (
    "body:is([data-state=deciding], [data-state=over], [data-state=failed], [data-state=covered])"
)
CHOICES = "#table .lit, .tray .lit, #options button.move"


class Person:
    def __init__(self, page, seed=1):
        self.page, self.whim = page, Random(seed)

    def open(self, address, pace="0"):
        self.page.goto(address)
        self.page.select_option("#pace", pace, force=True)
        self.page.wait_for_selector("#lobby[open]", timeout=180_000)
        return self

    def start(self, seed=1, seats=(), decks=()):
        page = self.page
        if seats and page.locator("#size select").count():
            page.select_option("#size select", str(len(seats)))
        for number, seat in enumerate(seats, 1):
            page.select_option(f'select[aria-label="Player {number}"]', seat)
        for number, deck in enumerate(decks, 1):
            page.select_option(f'select[aria-label="Player {number}’s deck"]', deck)
        page.fill("#seed", str(seed))
        page.click("#start")
        return self.state()

    def state(self):
        """Once the page waits for somebody."""
        self.page.wait_for_selector(STOPPED, state="attached", timeout=60_000)
        return self.page.get_attribute("body", "data-state")

    def press(self, element):
        element.click()

    def act(self, idleness=0.3):
        """Click one thing that is on offer. It may only pick a card up."""
        page = self.page
        if self.state() == "covered":
            return self.press(page.locator(".lift"))
        choices, done = page.locator(CHOICES), page.locator("#answers .done")
        count = choices.count()
        if done.count() and (not count or self.whim.random() < idleness):
            return self.press(done)
        return self.press(choices.nth(self.whim.randrange(count)))

    def follow_hint(self):
        self.page.click("#hint")
        self.page.click(".advice button")

    def play_to_the_end(self, **whims):
        while (state := self.state()) not in ("over", "failed"):
            self.act(**whims)
        assert state == "over", self.page.inner_text("#decision")

    def saved(self):
        """The game in this tab, as the browser keeps it."""
        games = self.page.evaluate("Object.entries(localStorage)")
        own = self.page.url.partition("#")[2]
        return next(json.loads(text) for key, text in games if key.endswith(f"/{own}"))

    def download(self, file):
        with self.page.expect_download() as coming:
            self.page.click("[data-opens=menu]")
            self.page.click("#download")
        self.page.keyboard.press("Escape")
        coming.value.save_as(file)
        return file
