"""Drives the console as a member of staff would."""

import json

from playwright.sync_api import expect

HOSTILE = "<img src=x onerror=f()>é%"
STORED = "parlour-console"


class Console:
    def __init__(self, page, platform, token=None):
        self.page = page
        self.platform = platform
        self.url = f"{platform.urls[0]}/console"
        self.main = page.locator("main")
        self.dialog = page.locator("dialog[open]")
        self.news = page.locator("main > .news")
        if token:
            page.add_init_script(f"sessionStorage.setItem('{STORED}', {json.dumps(token)})")

    def go(self, place=""):
        """Waits for the new page, even if it has the last one's address or heading."""
        self.page.evaluate("document.querySelector('main')?.replaceChildren()")
        if self.page.url == f"{self.url}#/{place}":
            self.page.reload()
        else:
            self.page.goto(f"{self.url}#/{place}")
        expect(self.main.locator("h1")).to_be_visible()
        return self

    def panel(self, title):
        return self.main.get_by_role("region", name=title, exact=True)

    def press(self, label, within=None):
        (within or self.page).get_by_role("button", name=label, exact=True).click()

    def enter(self, fields, within=None):
        """Each field is found by how its label begins."""
        for label, value in fields.items():
            found = (within or self.main).locator(
                f'xpath=.//label[starts-with(normalize-space(), "{label}")]'
            )
            control = found.first.locator("input, select")
            if isinstance(value, bool):
                control.set_checked(value)
            elif control.evaluate("one => one.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.fill(str(value))

    def confirm(self, fields=None):
        self.enter(fields or {}, self.dialog)
        self.dialog.locator("button:not([type])").click()

    def do(self, label, fields=None, *, news, within=None):
        self.press(label, within)
        self.confirm(fields)
        expect(self.dialog).to_have_count(0)
        expect(self.news).to_contain_text(news)

    def sign_in(self, email, password):
        self.enter({"Email": email, "Password": password})
        self.page.keyboard.press("Enter")

    def join(self, password):
        self.enter({"Password": password, "Password again": password})
        self.press("Join")

    @property
    def secret(self):
        return self.news.locator("input").input_value()

    @property
    def token(self):
        return self.page.evaluate(f"sessionStorage.getItem('{STORED}')")

    def shows_as_text(self, within, times=1):
        expect(within.get_by_text(HOSTILE)).to_have_count(times)
        expect(self.page.locator("main img, dialog img")).to_have_count(0)
