from typing import get_args

from playwright.sync_api import expect
from standardwebhooks import Webhook

from parlour_gateway.features.events.kinds import Kind
from tests.support.api import Caller
from tests.support.receiver import Receiver
from tests.support.running import eventually
from tests.support.staff import invitation, signed_in
from tests.web.browsing import forgive
from tests.web.console.driving import HOSTILE

HEADER = "question,correct_answer,incorrect_1,incorrect_2,incorrect_3\n"


def test_an_admin_makes_and_runs_a_tournament(app, console, console_errors):
    desk = console("admin").go("tournaments")
    desk.press("New tournament")
    desk.enter({"Name": HOSTILE, "Game": "Oware", "Format": "Swiss", "Rounds": 2}, desk.dialog)
    for section in ("Prizes", "Entry, rating"):
        desk.dialog.get_by_text(section).click()
    desk.confirm({"First": 100, "Rated in": "oware", "Time zone": "Nowhere"})
    expect(desk.dialog.get_by_label("Time zone")).to_be_focused()
    desk.confirm({"Time zone": "Africa/Lagos"})
    expect(desk.news).to_contain_text("created")
    (made,) = app.every("/v1/tournaments")
    assert [made[name] for name in ("name", "rounds", "league")] == [HOSTILE, 2, "oware"]
    assert made["prizes"] == [{"rank": 1, "item": "coins", "quantity": 100}]
    for player in app.players(2):
        desk.do("Enter a player", {"Parlour's id": player.id}, news="Entered")
    desk.do("Start now", news="Started")
    eventually(lambda: app.every("/v1/matches", tournament=made["id"]))
    desk.do("Call off", {"Reason": "A trial"}, news="Called off")
    expect(desk.panel("Matches").get_by_role("link", name="Oware")).to_be_visible()
    assert app.get(f"/v1/tournaments/{made['id']}")["status"] == "cancelled"
    forgive(console_errors, "status of 422")


def test_an_admin_makes_a_league_and_a_daily_challenge(app, console):
    desk = console("admin").go("leagues")
    desk.press("New league")
    desk.enter({"Id": "chess", "Game": "Dominoes", "Seconds a move": 20}, desk.dialog)
    desk.dialog.get_by_text("House rules").click()
    desk.confirm({"Score to reach": 50})
    expect(desk.dialog.get_by_role("alert")).to_contain_text("already a league")
    desk.confirm({"Id": "quick"})
    expect(desk.news).to_have_text("quick is created.")
    desk.do("Change entry", {"Entry": "closed"}, news="closed", within=desk.panel("Your leagues"))
    (league,) = [one for one in app.every("/v1/leagues") if one["id"] == "quick"]
    assert (league["options"]["target"], league["clock"]["per_move_s"]) == (50, 20)
    assert league["entry"] == "closed"
    desk.do("New daily challenge", {"Id": "today", "Game": "sudoku"}, news="today is created")
    assert [(one["league"], one["game"]) for one in app.every("/v1/dailies")] == [
        ("today", "sudoku")
    ]


def test_support_prices_an_item(app, console):
    def prices():
        return {one["item"]: one["price"] for one in app.every("/v1/store")}

    desk = console("support").go("store")
    desk.do("New item", {"Id": "hat", "Name": "Hat", "Price": 7}, news="hat costs 7 coins")
    assert prices()["hat"] == 7
    bomb, hat = (desk.main.locator(f"tr:has(code:text-is('{item}'))") for item in ("bomb", "hat"))
    desk.do("Set price", {"Price": 0}, news="bomb costs 0 coins", within=bomb)
    desk.do("Set price", {"Price": ""}, news="not on sale", within=hat)
    assert (prices()["bomb"], prices()["hat"]) == (0, None)


def test_an_admin_sees_a_packs_bad_rows_and_its_preview_before_uploading(
    app, console, console_errors
):
    desk = console("admin").go("packs")
    rows = desk.panel("Upload").locator("tbody tr")

    def try_out(text):
        file = {"name": "quiz.csv", "mimeType": "text/csv", "buffer": (HEADER + text).encode()}
        desk.main.get_by_label("File").set_input_files(file)
        desk.press("Preview")

    desk.enter({"Name": "quiz"})
    try_out(f'"Two\nlines?",a,b,c,d\n{HOSTILE},,b,c,d\nFine?,a,b,c,d\nLast?,,b,c,d\n')
    expect(rows.locator(".badge")).to_have_text(["Row 3", "Row 5"])
    desk.shows_as_text(rows.first)
    expect(desk.main).not_to_contain_text("Only the first")
    try_out("".join(f"Question {number}?,,b,c,d\n" for number in range(120)))
    expect(rows).to_have_count(100)
    expect(desk.main).to_contain_text("Only the first 100 faults")

    try_out(f"{HOSTILE},a,b,c,d\nIs it?,True,False,,\nFine?,a,b,c,d\n")
    expect(desk.main.locator("h3")).to_have_text(
        ["2 items ready to upload", "1 row will be left out"]
    )
    desk.shows_as_text(rows)
    assert app.every("/v1/packs") == []
    desk.press("Upload quiz")
    expect(desk.news).to_contain_text("2 items")
    assert app.get("/v1/packs/quiz")["items"][0]["question"] == HOSTILE
    forgive(console_errors, "status of 422")


def test_an_admin_rotates_a_webhooks_secret_and_sends_a_delivery_again(app, console):
    desk = console("admin").go("webhooks")
    with Receiver() as receiver:
        desk.press("New webhook")
        expect(desk.dialog.locator("fieldset label")).to_have_count(len(get_args(Kind)))
        assert set(desk.dialog.locator("fieldset label").all_inner_texts()) == set(get_args(Kind))
        desk.confirm({"URL": receiver.url, "match.finished": True})
        expect(desk.news).to_contain_text("only now")
        first = desk.secret
        (webhook,) = app.every("/v1/webhooks")
        app.win(*app.players(2))
        log = f"/v1/webhooks/{webhook['id']}/deliveries"
        eventually(lambda: app.every(log, status="delivered"))
        desk.do("Rotate secret", {"Also sign": "0"}, news="The old one")
        second = desk.secret
        desk.main.get_by_role("link", name="Deliveries").click()
        desk.do("Send again", news="being sent again")
        eventually(lambda: len(receiver.requests) == 2)
    assert first != second
    for secret, (_, headers, body) in zip([first, second], receiver.requests, strict=True):
        assert Webhook(secret).verify(body, headers)["type"] == "match.finished"
    desk.go("webhooks").do("Remove", news="is removed")
    assert app.every("/v1/webhooks") == []


def test_an_admin_manages_keys_and_staff_and_a_viewer_finds_it_in_the_log(served, app, console):
    desk = console("admin").go("keys")
    desk.do("New key", {"Name": "Shop", "store": True}, news="only now")
    key = Caller(served, desk.secret)
    assert key.get("/v1/app")["id"] == app.id
    assert app.every("/v1/keys")[0]["scopes"] == ["read", "store"]
    desk.do("Remove", {"Reason": HOSTILE}, news="Shop is removed")
    assert app.every("/v1/keys") == []

    email = f"new@{app.id.replace('_', '-')}.example".lower()
    desk.go("staff").do("Invite", {"Email": email, "Role": "support"}, news="works once")
    assert desk.secret.startswith(f"{desk.url}#/join/")
    member = signed_in(served, invitation=invitation(desk.secret))
    row = desk.main.locator("tr", has_text=email)
    desk.do("Change role", {"Role": "moderator"}, news="is now moderator", within=row)
    assert member.get("/v1/staff/sessions/current")["role"] == "moderator"
    desk.do("Remove", news="is removed", within=row)
    assert email not in [one["email"] for one in app.every("/v1/staff")]

    reader = console("viewer").go("audit")
    rows = reader.main.locator("tbody tr")
    reader.main.get_by_role("link", name=email).click()
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("staff.join")
    reader.enter({"Action": "key.delete", "Staff or key": ""})
    reader.press("Search")
    expect(rows).to_contain_text(["key.delete"])
    reader.shows_as_text(rows)


def test_a_secret_is_copied_with_no_clipboard_api_as_on_plain_http(console):
    desk = console("admin")
    desk.page.add_init_script("delete Navigator.prototype.clipboard")
    desk.go("keys").do("New key", {"Name": "Shop"}, news="only now")
    desk.press("Copy")
    expect(desk.news.get_by_role("button", name="Copied")).to_be_visible()
