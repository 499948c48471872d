"""The demo page in Chromium, at the width of a phone."""

import os
import re
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.world import tip_label

_NAMES = ("chromium", "chromium-browser", "google-chrome")
# Of a phone's 844 px, less its status bar and Discord's header and message box.
_ROOM_FOR_A_MESSAGE = 690
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def find_chromium():
    if found := next(filter(None, map(shutil.which, _NAMES)), None):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")


@asynccontextmanager
async def phone(url):
    executable = find_chromium()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=executable, args=_OFFLINE)
        page = await browser.new_page(viewport={"width": 390, "height": 844})
        expect.set_options(timeout=30_000)
        await page.goto(url)
        yield Phone(page)
        await browser.close()


class Phone:
    def __init__(self, page):
        self.page = page
        self.pictures = 0
        self.messages = page.get_by_role("log").get_by_role("article")

    async def settled(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def sees(self, pattern):
        """Waits for the newest message to say this, and returns the match."""
        await expect(self.messages.last).to_contain_text(re.compile(pattern))
        await self.settled()
        return re.search(pattern, await self.messages.last.text_content())

    async def become(self, name):
        await self.page.get_by_label("Viewing as").select_option(label=name)
        await self.settled()

    async def tap(self, label, board=""):
        """In the newest message that has this button, and says `board`."""
        name = re.compile(f"(^| ){re.escape(label)}$")
        button = self.messages.filter(has_text=board).get_by_role("button", name=name).last
        # The page throws away a press that crosses a refresh, and a person would press again.
        for _ in range(5):
            before = await self._last_action()
            await button.click()
            after = await self._last_action()
            if after.get("requestId") != before.get("requestId") and not after.get("rejected"):
                return
            await self.page.wait_for_timeout(1000)
        pytest.fail(f"The page took no press of {label}: {after}")

    async def _last_action(self):
        await self.settled()
        return await self.page.evaluate("() => window.simcordPreview.lastAction") or {}

    async def play(self, move, board=""):
        """Two taps."""
        await self.tap(tip_label(move), board)
        await self.sees("Tipping")
        await self.check_fit("preview")
        await self.tap(move.compact[-2:])

    async def fill(self, answers):
        """Give these answers to the open form's questions, and send it in."""
        form = self.page.get_by_role("dialog")
        await expect(form).to_be_visible()
        await self.picture("form")
        for question, answer in answers.items():
            if await (text := form.get_by_role("textbox", name=question)).count():
                await text.fill(answer)
            elif await (menu := form.get_by_role("combobox", name=question)).count():
                await menu.click()
                await self.page.get_by_role("option", name=answer, exact=True).click()
            else:
                choices = form.get_by_role("radiogroup", name=question)
                await choices.get_by_role("radio", name=answer, exact=True).check()
        await form.get_by_role("button", name="Submit").click()
        await self.settled()

    async def check_fit(self, name):
        """The newest picture and all its buttons are in view together."""
        await self.picture(name)
        message = self.messages.filter(has=self.page.locator("button")).last
        parts = await message.locator("img[alt*='goal'], button.component-button").all()
        boxes = [await part.bounding_box() for part in parts]
        height = max(box["y"] + box["height"] for box in boxes) - min(box["y"] for box in boxes)
        assert 340 < height <= _ROOM_FOR_A_MESSAGE

    async def picture(self, name):
        """With SCREENSHOTS set to a folder, the test leaves each screen there to be looked at."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.pictures += 1
            await self.settled()
            await self.messages.last.evaluate("message => message.scrollIntoView(false)")
            await self.page.screenshot(path=f"{folder}/{self.pictures:02}-{name}.png")

    async def type_move(self, text):
        await self.page.locator("#channel-composer-input").press_sequentially("/move")
        await self.page.get_by_role("option", name="/move").first.click()
        await self.page.get_by_role("combobox", name="move, required").press_sequentially(text)

    async def send_suggestion(self):
        """Pick the first move that autocomplete offers, and return it."""
        first = self.page.get_by_role("option", name=re.compile("^[a-g][1-7] ")).first
        label = (await first.inner_text()).strip()
        await first.click()
        await self.settled()
        await self.page.get_by_role("button", name="Send").click()
        return label
