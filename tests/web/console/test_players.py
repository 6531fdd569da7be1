import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.running import eventually
from tests.web.browsing import forgive
from tests.web.console.driving import HOSTILE


def last_reason(app, action):
    return app.get("/v1/audit", action=action)["data"][0]["reason"]


def test_a_viewer_finds_a_player_by_name_or_either_id_with_the_keyboard(app, console):
    wanted, other = app.player("Émile 1"), app.player("Player 2")
    match = app.win(wanted, other)
    eventually(lambda: wanted.stats("oware"))
    desk = console("viewer")
    for text in ("emi", wanted.id, wanted.external_id):
        desk.go("players")
        desk.page.keyboard.press("Tab")
        desk.page.keyboard.type(f"{text}\n")
        expect(desk.panel("Found").get_by_role("link")).to_have_text(["Émile 1"])
    desk.panel("Found").get_by_role("link").press("Enter")
    expect(desk.panel("Matches")).to_contain_text("Émile 1 won")
    desk.main.get_by_text("Each change").press("Enter")
    cause = desk.panel("Ratings").get_by_role("link", name="a match")
    expect(cause).to_have_attribute("href", f"#/matches/{match['id']}")


def test_a_long_list_comes_a_page_at_a_time(app, console):
    app.players(27)
    desk = console("viewer").go("players")
    expect(desk.main.locator("tbody tr")).to_have_count(25)
    desk.press("Show more")
    expect(desk.main.locator("tbody a")).to_have_text([f"Player {n}" for n in range(26, -1, -1)])
    expect(desk.main.get_by_text("Show more")).to_have_count(0)


def test_support_grants_and_refunds_once_whatever_is_clicked_or_lost(app, console, console_errors):
    player = app.player()
    desk = console("support").go(f"players/{player.id}")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    desk.page.route("**/grants", lose_the_answer)
    desk.press("Grant")
    desk.confirm({"Quantity": 50, "Reason": HOSTILE})
    expect(desk.dialog.get_by_role("alert")).to_contain_text("cannot be reached")
    desk.page.unroute("**/grants")
    desk.confirm({"Quantity": 60})
    expect(desk.dialog.get_by_role("alert")).to_contain_text("An earlier try went through")
    desk.press("Cancel")
    desk.do("Grant", {"Quantity": 50, "Reason": HOSTILE}, news="Granted 50 × coins")
    desk.shows_as_text(desk.panel("Ledger"))

    desk.press("Refund")
    desk.enter({"Quantity": 20, "Reason": "Chargeback"}, desk.dialog)
    desk.dialog.get_by_role("button", name="Refund").evaluate("one => [one.click(), one.click()]")
    expect(desk.news).to_have_text("Took back 20 × coins.")
    lines = app.every(f"/v1/players/{player.id}/ledger")
    assert [(one["change"], one["note"]) for one in lines] == [(-20, "Chargeback"), (50, HOSTILE)]
    forgive(console_errors, "ERR_FAILED", "status of 409")


def test_a_moderator_renames_bans_exports_and_erases_with_reasons(app, console):
    player = app.player(HOSTILE)
    path = f"/v1/players/{player.id}"
    desk = console("moderator").go(f"players/{player.id}")
    desk.do("Rename", {"New name": "Player 9", "Lock": True, "Reason": HOSTILE}, news="Renamed")
    assert (app.get(path)["name"], app.get(path)["name_locked"]) == ("Player 9", True)
    assert last_reason(app, "player.update") == HOSTILE

    desk.do("Ban", {"Reason": HOSTILE, "Ends": "In a day"}, news="Banned")
    desk.shows_as_text(desk.panel("Profile"))
    left = datetime.fromisoformat(app.get(path)["banned_until"]) - datetime.now(UTC)
    assert round(left / timedelta(hours=1)) == 24 and last_reason(app, "player.ban") == HOSTILE
    desk.do("Lift ban", {"Reason": "Appeal"}, news="lifted")
    assert not app.get(path)["banned"]
    dated = {"Reason": "Again", "Ends": "On a date", "Date": "2999-06-15T12:00"}
    desk.do("Ban", dated, news="Banned")
    assert app.get(path)["banned_until"].startswith("2999-06-1")

    with desk.page.expect_download() as saved:
        desk.do("Export", {"Reason": "They asked"}, news="Exported")
    lines = [json.loads(line) for line in saved.value.path().read_text().splitlines()]
    assert lines[0]["data"]["id"] == player.id and lines[-1]["type"] == "end"
    assert last_reason(app, "player.export") == "They asked"

    desk.press("Erase")
    desk.confirm({"Reason": "They asked"})
    expect(desk.dialog.get_by_label("Type ERASE")).to_be_focused()
    desk.confirm({"Type ERASE": "ERASE"})
    expect(desk.news).to_have_text("Erased.")
    assert app.refused("GET", path)[0] == 404


def test_a_moderator_works_through_reports_and_previews_a_voiding(app, console):
    cheat, feeder = app.players(2)
    fed = [app.win(cheat, feeder) for _ in range(4)]
    eventually(lambda: len(app.every("/v1/reports")) == 2)
    desk = console("moderator").go("reports")
    desk.do("Dismiss", news="dismissed", within=desk.main.locator("article", has_text="short loss"))
    report = desk.main.locator("article")
    expect(report.locator("li")).to_contain_text(["0 moves in"] * 4)
    links = report.locator("li a").evaluate_all("all => all.map(one => one.hash)")
    assert sorted(links) == [f"#/matches/{one['id']}" for one in fed]
    desk.do("Resolve", {"Note": HOSTILE}, news="resolved")
    assert app.every("/v1/reports", status="open") == []
    desk.enter({"Status": "Resolved"})
    desk.press("Show")
    desk.shows_as_text(report)

    report.get_by_role("link", name="Player 0").click()
    desk.press("Void all results")
    desk.confirm({"Reason": "Boosting"})
    expect(desk.page.get_by_role("dialog", name="Void 4 results").locator("li")).to_have_count(4)
    assert [app.see(one)["void_reason"] for one in fed] == [None] * 4
    desk.confirm()
    expect(desk.news).to_contain_text("4 results")
    eventually(lambda: [app.see(one)["void_reason"] for one in fed] == ["Boosting"] * 4)
