"""A person at the table in the browser, who knows only what the page shows."""

import json
from random import Random

CHOICES, DONE = "#table .lit, .tray .lit, #options button.move", "#answers .done"
# Asked in one call, since each call costs more than the page takes to make a move.
ONCE_STOPPED = """(selectors) => new Promise((answer, fail) => {
  const deadline = Date.now() + 60_000;
  (function look() {
    const state = document.body.dataset.state;
    if (["deciding", "over", "failed", "covered"].includes(state))
      answer([state, ...selectors.map((each) => document.querySelectorAll(each).length)]);
    else if (Date.now() > deadline) fail(Error(`The page is still ${state}.`));
    else setTimeout(look, 10);
  })();
})"""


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
        return self.page.evaluate(ONCE_STOPPED, [])[0]

    def press(self, element):
        element.click()

    def act(self, idleness=0.3):
        """Click one thing that is on offer. It may only pick a card up."""
        page = self.page
        state, choices, may_finish = page.evaluate(ONCE_STOPPED, [CHOICES, DONE])
        if state == "covered":
            return self.press(page.locator(".lift"))
        if may_finish and (not choices or self.whim.random() < idleness):
            return self.press(page.locator(DONE))
        return self.press(page.locator(CHOICES).nth(self.whim.randrange(choices)))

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
