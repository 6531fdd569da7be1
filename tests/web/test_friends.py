"""The hall's friends, challenges, blocks and boards. The other side is often the API."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import at
from tests.support.people import befriend, block, challenge, friends_of
from tests.support.running import eventually
from tests.web.axe import serious_faults
from tests.web.test_hall import MARKUP, fits, press, status


def person(page, name):
    return page.get_by_role("group", name=name, exact=True)


def test_a_link_asks_and_a_friend_is_accepted_removed_and_blocked(guest, go, app):
    (ama, hers), (kofi, his) = guest(), guest()
    kofi.call("PATCH", "/v1/me", {"name": MARKUP})
    go(hers, "friends")
    his.goto(hers.get_by_label("Your link").input_value())
    expect(his.get_by_role("status").first).to_have_text("Request sent")
    go(hers, "store")
    hers.get_by_title("Requests").click()
    person(hers, MARKUP).get_by_role("button", name="Accept").press("Enter")
    expect(hers.get_by_role("link", name="Challenge")).to_be_visible()
    expect(hers.get_by_title("Requests")).to_have_count(0)
    assert hers.evaluate("document.activeElement !== document.body")

    eventually(lambda: ama.every("/v1/me/friends", online=True))
    kofi.post(at(app.seat("oware", [ama, kofi]), "resign"))
    hers.reload()
    expect(person(hers, MARKUP)).to_contain_text("Online")
    hers.get_by_role("link", name=MARKUP).click()
    expect(hers.locator("tbody tr")).to_have_text(["All games100", "Oware100"])
    press(hers, "Remove friend")
    expect(hers.get_by_role("button", name="Add friend")).to_be_visible()
    assert friends_of(kofi) == {}
    hers.reload()
    expect(hers.get_by_role("heading", level=1)).to_have_text(MARKUP)
    press(hers, "Block")
    expect(hers.get_by_role("status").first).to_have_text("Blocked")
    go(hers, "friends")
    press(person(hers, MARKUP), "Unblock")
    expect(person(hers, MARKUP)).to_have_count(0)
    assert ama.every("/v1/me/blocks") == []


def test_a_challenge_takes_two_taps_and_its_answer_follows_the_challenger(guest, go, app):
    app.call("PATCH", "/v1/app", {"guests_ranked": True})
    app.call("PUT", "/v1/leagues/oware", {"game": "oware", "challenges": True})
    (ama, page), kofi = guest(), app.player("Kofi")
    befriend(ama, kofi)
    notices = page.locator(".notices")

    def send(shelf, game):
        page.get_by_role("link", name="Challenge").click()
        press(page.get_by_role("region", name=shelf), game)
        expect(status(page)).to_contain_text("Waiting")
        go(page, "friends")
        expect(person(page, "Kofi")).to_be_visible()
        return kofi.every("/v1/matches", status="waiting")[0]

    go(page, "friends")
    kofi.post(at(send("Casual play", "Chess"), "leave"))
    expect(notices).to_contain_text("ChessKofi declined.")
    press(notices, "Close")
    match = kofi.post(at(send("Ranked play", "Oware"), "join"))
    assert match["mode"] == "ranked"
    notices.get_by_role("link", name="Go to the match").click()
    expect(page).to_have_title("● Your turn · Oware · Parlour")
    expect(notices).to_be_empty()


def test_a_challenge_arrives_on_any_page_and_is_declined_expires_or_is_accepted(guest, go, app):
    (ama, page), kofi = guest(), app.player(MARKUP)
    notices = page.locator(".notices")
    go(page, f"match/{ama.open('tic-tac-toe')['id']}")
    first = challenge(kofi, ama, challenge=True)
    expect(notices).to_contain_text(f"Oware{MARKUP} challenges you.")
    press(notices, "Decline")
    expect(notices).to_contain_text("You declined.")
    assert kofi.see(first)["cancel_reason"] == "declined"

    go(page, "store")
    challenge(kofi, ama, challenge=True, expires_s=1)
    challenge(ama, kofi, challenge=True, expires_s=1)
    expect(notices.get_by_text("The invitation has expired.")).to_have_count(2)
    last = challenge(kofi, ama, "chess", challenge=True)
    notices.get_by_role("button", name="Accept").press("Enter")
    expect(status(page)).to_have_text(f"Waiting for {MARKUP}.")
    assert page.url.endswith(last["id"])


def test_an_opponent_is_blocked_in_play_and_befriended_afterwards(guest, go, app):
    (ama, page), kofi = guest(), app.player("Kofi")
    match = app.seat("tic-tac-toe", [ama, kofi])
    go(page, f"match/{match['id']}")
    page.locator("summary", has_text="Players").click()
    press(person(page, "Kofi"), "Block")
    expect(person(page, "Kofi")).to_contain_text("Blocked")
    assert [row["player"]["id"] for row in ama.every("/v1/me/blocks")] == [kofi.id]
    press(person(page, "Kofi"), "Unblock")
    expect(person(page, "Kofi")).to_contain_text("Add friend")
    page.locator("summary", has_text="Players").click()
    kofi.post(at(match, "resign"))
    press(person(page, "Kofi"), "Add friend")
    expect(person(page, "Kofi")).to_contain_text("Request sent")
    assert friends_of(kofi) == {ama.id: "received"}


def test_an_opponent_is_reported_with_the_match(guest, go, app):
    (ama, page), kofi = guest(), app.player("Kofi")
    match = kofi.post(at(app.seat("tic-tac-toe", [ama, kofi]), "resign"))
    go(page, f"match/{match['id']}")
    press(person(page, "Kofi"), "Report")
    page.keyboard.type(f" {MARKUP} ")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Thank you. Your report has been sent.")).to_be_visible()
    expect(page.get_by_role("button", name="Report")).to_be_focused()
    (report,) = app.every("/v1/reports", source="player")
    assert (report["player"]["id"], report["reporter"]["id"]) == (kofi.id, ama.id)
    assert (report["match"], report["reason"]) == (match["id"], MARKUP)


def test_the_board_goes_by_friends_and_metric_and_leads_to_a_player(guest, go, app):
    (ama, page), kofi, esi = guest(), app.player("Kofi"), app.player("Esi")
    befriend(ama, kofi)
    for winner, loser in [(esi, kofi), (esi, kofi), (kofi, esi)]:
        app.win(winner, loser)
    eventually(lambda: (kofi.stats("oware") or {}).get("played") == 3)
    go(page, "game/oware")
    rows = page.locator("tbody tr")
    page.get_by_label("Ranked by").select_option("Wins")
    expect(rows).to_have_text(["1Esi2", "2Kofi1"])
    page.get_by_label("Among").select_option("Friends")
    expect(rows).to_have_text(["1Kofi1"])
    expect(page.get_by_label("Period")).to_have_value("week")
    page.get_by_label("Among").select_option("Everyone")
    page.get_by_role("link", name="Esi").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Esi")
    press(page, "Add friend")
    expect(page.get_by_text("Request sent")).to_be_visible()
    assert friends_of(esi) == {ama.id: "received"}


def test_friends_queue_as_partners(guest, go, app):
    app.call("PATCH", "/v1/app", {"guests_ranked": True})
    (ama, hers), (kofi, his) = guest(), guest()
    befriend(ama, kofi)
    go(hers, "game/spades")
    hers.get_by_role("link", name="Play as partners").click()
    hers.get_by_role("link", name="Play ranked").click()
    link = hers.get_by_label("Invite link").input_value()
    for stranger in app.players(2):
        stranger.search("spades", mode="ranked")
    his.goto(link)
    for page in (hers, his):
        expect(page).to_have_url(re.compile("#/match/"))
    (match,) = ama.every("/v1/matches")
    assert abs(match["you"] - kofi.see(match)["you"]) == 2


def test_the_store_names_an_apps_own_item_and_the_ledger_has_notes(guest, go, app):
    ama, page = guest()
    app.call("PUT", "/v1/store/hat", {"name": "<i>Hat", "price": 5})
    app.post(f"/v1/players/{ama.id}/grants", {"item": "coins", "quantity": 9, "note": MARKUP})
    go(page, "store")
    press(person(page, "<i>Hat"), "Buy for 5")
    expect(person(page, "<i>Hat")).to_contain_text("You have 1")
    page.get_by_role("link", name="Your history").click()
    rows = page.locator("tbody tr")
    expect(rows.last).to_contain_text(f"Coins+9{MARKUP}")
    expect(rows.filter(has_text="<i>Hat+1Purchase")).to_have_count(1)


@pytest.mark.parametrize(
    ("language", "theme"),
    [("fr", "dark"), ("sw", "light"), pytest.param("en", "light", marks=pytest.mark.long)],
)
def test_each_page_fits_a_phone_and_passes_axe_in_the_language_that_is_saved(
    guest, go, app, language, theme
):
    ama, page = guest(locale=language, color_scheme=theme, reduced_motion="reduce")
    kofi, asker, asked, pest = (app.player(letter * 64) for letter in "WMNO")
    befriend(ama, kofi)
    asker.call("PUT", f"/v1/me/friends/{ama.id}")
    ama.call("PUT", f"/v1/me/friends/{asked.id}")
    block(ama, pest)
    match = kofi.post(at(app.seat("tic-tac-toe", [ama, kofi]), "resign"))
    app.post(f"/v1/players/{ama.id}/grants", {"item": "coins", "quantity": 9, "note": "W" * 99})
    for route, ready in {
        "friends": ".person",
        f"player/{kofi.id}": "table",
        f"challenge/{kofi.id}": "button.tile",
        "partner/belote": ".person",
        "ledger": "td time",
        f"match/{match['id']}": ".extras .person",
    }.items():
        go(page, route)
        page.locator(f"[data-page={route.split('/')[0]}] {ready}").first.wait_for()
        if route.startswith("match"):
            page.locator(".emote").click()
            page.locator(".picker").wait_for()
            challenge(kofi, ama, challenge=True)
            page.locator(".notices .primary").wait_for()
        assert fits(page), route
        assert serious_faults(page) == [], route
    assert eventually(lambda: ama.get("/v1/me")["language"]) == language


def test_a_long_ledger_is_shown_a_page_at_a_time(guest, go, app):
    ama, page = guest()
    for _ in range(31):
        app.post(f"/v1/players/{ama.id}/grants", {"item": "coins", "quantity": 1})
    go(page, "ledger")
    expect(page.locator("tbody tr")).to_have_count(30)
    press(page, "Show more")
    expect(page.locator("tbody tr")).to_have_count(31)
    expect(page.get_by_role("button", name="Show more")).to_have_count(0)


@pytest.mark.parametrize("entry", ["closed", "invited"])
def test_only_leagues_that_a_player_may_enter_are_offered(guest, go, app, entry):
    app.call("PATCH", "/v1/app", {"guests_ranked": True})
    (ama, page), kofi = guest(), app.player()
    befriend(ama, kofi)
    app.call("PUT", "/v1/leagues/oware", {"game": "oware", "challenges": True, "entry": entry})
    app.call("PUT", "/v1/leagues/club", {"game": "oware", "challenges": True})
    app.call("PUT", "/v1/leagues/spades", {"game": "spades", "entry": entry})
    go(page, f"challenge/{kofi.id}")
    expect(page.get_by_role("region", name="Ranked play").locator(".tile")).to_have_text(
        ["Owareclub"]
    )
    go(page, "partner/spades")
    expect(page.get_by_role("link", name="Play", exact=True)).to_be_visible()
    expect(page.get_by_role("link", name="Play ranked")).to_have_count(0)
    go(page, "game/spades")
    press(page, "Play ranked")
    expect(page.get_by_role("alert")).to_have_text("Ranked play is not open for this game.")
    go(page, "game/oware")
    expect(page.get_by_role("heading", level=1)).to_have_text("Oware")
    press(page, "Play ranked")
    expect(page.get_by_text("Looking for an opponent")).to_be_visible()
    assert [ticket["league"] for ticket in app.get("/v1/tickets")["data"]] == ["club"]
