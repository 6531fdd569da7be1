import secrets
import time

import pyotp
from playwright.sync_api import expect

from tests.support.api import App, Caller, http
from tests.support.staff import PASSWORD, staff
from tests.web.axe import serious_faults
from tests.web.browsing import forgive

CURRENT = "/v1/staff/sessions/current"


def test_the_page_allows_no_inline_code_and_no_framing_at_either_address(served):
    for path in ("/console", "/web/console/index.html"):
        policy = http.get(served.urls[0] + path).headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy


def test_the_link_that_serve_prints_works_once_and_leaves_no_trace(served, console, console_errors):
    link = served.process.wait_for(r"works once: (\S+)\n")[1]
    desk = console()
    desk.page.goto(link)
    expect(desk.main.locator("h1")).to_have_text("Join")
    history = desk.page.context.new_cdp_session(desk.page).send("Page.getNavigationHistory")
    assert [one["url"] for one in history["entries"]] == ["about:blank", f"{desk.url}#/"]
    assert serious_faults(desk.page) == []
    desk.join(PASSWORD)
    expect(desk.panel("Players")).to_be_visible()
    session = Caller(served, desk.token)
    assert session.get(CURRENT)["role"] == "admin"
    assert session.get("/v1/app")["public_key"] == http.get(f"{served.urls[0]}/demo-key").text
    assert desk.page.context.storage_state() == {"cookies": [], "origins": []}

    desk.press("Sign out")
    expect(desk.news).to_have_text("Signed out.")
    assert desk.token is None and session.refused("GET", CURRENT)[0] == 401
    desk.page.goto(link)
    desk.join(PASSWORD)
    expect(desk.main.get_by_role("alert")).to_contain_text("has been used")
    forgive(console_errors, "status of 401")


def test_an_account_joins_a_second_app_switches_and_is_sent_back_when_removed(
    served, app, console, console_errors
):
    member, other = staff(app, "viewer"), App(served, served.new_keys("Other app"))
    link = other.post("/v1/staff", {"email": member.email, "role": "support"})["link"]
    desk = console()
    desk.page.goto(served.urls[0] + link)
    desk.join("not their own password")
    expect(desk.main.get_by_role("alert")).to_contain_text("is wrong")
    desk.join(PASSWORD)
    expect(desk.page.locator("#who")).to_contain_text("Other app · support")
    left = Caller(served, desk.token)
    desk.press("Switch app")
    desk.confirm({"Password": PASSWORD})
    expect(desk.page.locator("#who")).to_contain_text("Test app · viewer")
    assert left.refused("GET", CURRENT)[0] == 401

    expect(desk.panel("Players")).to_be_visible()
    app.call("DELETE", f"/v1/staff/{member.id}")
    desk.page.get_by_role("link", name="Reports").click()
    expect(desk.news).to_contain_text("Your session has ended")
    assert desk.token is None
    desk.sign_in(member.email, PASSWORD)
    expect(desk.main.locator("h1")).to_have_text("Reports")
    forgive(console_errors, "status of 401")


def test_a_password_is_changed_and_codes_are_turned_on_and_asked_for(app, console, console_errors):
    email, new = staff(app, "viewer").email, secrets.token_hex(8)
    desk = console().go("account")
    desk.sign_in(email, PASSWORD)
    desk.press("Change password")
    desk.confirm({"Current": "a wrong one", "New password": new, "New password again": new})
    expect(desk.dialog.get_by_role("alert")).to_contain_text("is wrong")
    desk.confirm({"Current": PASSWORD})
    expect(desk.news).to_contain_text("Your password is changed")

    desk.press("Turn on codes")
    codes = pyotp.TOTP(desk.dialog.get_by_label("Secret").input_value())
    uri = desk.dialog.get_by_role("link").get_attribute("href")
    assert pyotp.parse_uri(uri).secret == codes.secret
    desk.confirm({"Code": codes.now(), "Current": new})
    expect(desk.news).to_contain_text("Codes are on")
    desk.press("Sign out")
    expect(desk.news).to_have_text("Signed out.")
    desk.sign_in(email, new)
    expect(desk.main.get_by_label("Code")).to_be_focused()
    # A code works once, and the next one is taken early.
    desk.page.keyboard.type(codes.at(int(time.time()) + 30) + "\n")
    expect(desk.panel("Signing in")).to_contain_text("Turn off codes")
    forgive(console_errors, "status of 401", "status of 403")


def test_codes_are_turned_off(console):
    desk = console("viewer").go("account")
    member, codes = Caller(desk.platform, desk.token), pyotp.TOTP(pyotp.random_base32())
    change = {"password": PASSWORD, "totp_secret": codes.secret, "totp_code": codes.now()}
    member.call("PUT", "/v1/staff/account", change)
    proof = {"Current": PASSWORD, "Code": codes.at(int(time.time()) + 30)}
    desk.go("account").do("Turn off codes", proof, news="Codes are off")
    assert not member.get(CURRENT)["totp"]
