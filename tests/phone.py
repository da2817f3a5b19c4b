"""A page at a seat, as a test taps and reads it."""

import re

RUN_PAUSE_MS = 1200
# A test ends a run of taps itself, so that a busy machine cannot split one.
HOLD_RUNS = f"""
const later = setTimeout;
window.setTimeout = (work, ms) => (ms === {RUN_PAUSE_MS} ? void (window.endRun = work) : later(work, ms));
"""


def expect(locator):
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    return expect(locator)


class Phone:
    def __init__(self, page):
        self.page = page

    def tap(self, *names):
        for name in names:
            within = self.page.locator("dialog[open], #screen:not(:has(+ dialog[open]))")
            within.get_by_role("button", name=name, exact=True).tap()

    def life(self, group, *amounts):
        for amount in amounts:
            self.page.get_by_role("group", name=group).get_by_text(amount).tap()

    def pause(self):
        self.page.evaluate("endRun()")

    def type(self, line):
        self.tap("Type")
        self.page.get_by_label("Entry").fill(line)
        self.tap("Enter")

    def choose(self, boon, relic):
        self.page.locator(".offer", has_text=relic).get_by_role("button", name=re.compile(f"^{boon}")).tap()

    def shows(self, selector, text):
        expect(self.page.locator(selector).first).to_contain_text(text)
