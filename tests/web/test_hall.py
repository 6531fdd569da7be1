import re

import pytest
from playwright.sync_api import expect

from tests.support.people import befriend
from tests.support.running import eventually
from tests.web.axe import serious_faults
from tests.web.browsing import HURRY, PHONE, holding

MARKUP = "<img src=x><b>Ama"


@pytest.fixture
def visit(served, app, open_page):
    """Opens an address in a new guest's browser. A route is taken to be in the test's own app."""

    def visit(route="", **settings):
        page = open_page(**settings)
        ours = f"{served.urls[0]}/?key={app.public.credential}#/{route}"
        page.goto(route if route.startswith("http") else ours)
        page.evaluate(HURRY)
        return page

    return visit


def press(page, name):
    page.get_by_role("button", name=name, exact=True, disabled=False).click()


def status(page):
    return page.locator("parlour-game .status")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_guest_finds_a_game_plays_a_bot_and_resumes(visit, app):
    page = visit()
    expect(page.locator(".tile")).to_have_count(len(app.get("/v1/games")["data"]))
    assert fits(page)
    for wanted, found in {"checkers": 2, "mancala": 5, "TICtactoe": 1}.items():
        page.get_by_label("Find a game").fill(wanted)
        expect(page.locator(".tile")).to_have_count(found)
    page.locator(".tile").click()
    expect(page.locator(".prose")).to_contain_text("mark an empty square")
    page.get_by_label("Bots").select_option("Easy")
    press(page, "Play a bot")
    expect(page).to_have_title("● Your turn · Tic-tac-toe · Parlour")
    page.get_by_role("button", name="b2, empty").tap()
    expect(page.get_by_label(re.compile(", O$"))).to_have_count(1)

    page.reload()
    expect(page.get_by_label("b2, X")).to_be_visible()
    page.get_by_role("link", name="Parlour").click()
    page.get_by_role("link", name="Your turn with Easy bot").click()
    expect(page.get_by_label("b2, X")).to_be_visible()


def test_two_browsers_finish_a_match_while_a_third_watches(visit):
    host = visit("me")
    host.get_by_label("Your name").fill(MARKUP)
    press(host, "Save")
    expect(host.get_by_role("heading", level=1)).to_have_text(MARKUP)
    host.evaluate("location.hash = '/game/tic-tac-toe'")
    press(host, "Invite a friend")
    friend = visit()
    friend.get_by_label("Join code").fill(host.get_by_label("Invite link").input_value())
    press(friend, "Join")
    watcher = visit(host.get_by_label("Link for watching").input_value())
    expect(status(watcher)).to_have_text(f"Waiting for {MARKUP}.")
    expect(watcher.get_by_label("a1, empty")).to_be_disabled()

    for turn, square in enumerate(["a1", "a2", "b1", "b2", "c1"]):
        press([host, friend][turn % 2], f"{square}, empty")
    expect(status(host)).to_have_text("You won: three in a line.")
    expect(status(friend)).to_have_text(f"{MARKUP} won: three in a line.")
    expect(watcher.get_by_label("c1, X")).to_be_visible()

    press(watcher, "Step through")
    expect(watcher.get_by_label("a1, empty")).to_be_visible()
    press(watcher, "Step forward")
    expect(watcher.get_by_label("a1, X")).to_be_visible()
    expect(watcher.get_by_label("a2, empty")).to_be_visible()
    watcher.get_by_role("slider").press("End")
    expect(status(watcher)).to_contain_text("won")

    finished = host.url
    press(host, "Rematch")
    expect(friend.get_by_text("You are offered a rematch.")).to_be_visible()
    press(host, "Leave")
    expect(friend.get_by_text("You are offered a rematch.")).to_have_count(0)
    press(host, "Rematch")
    expect(friend.get_by_text("You are offered a rematch.")).to_be_visible()
    press(friend, "Rematch")
    press(friend, "b2, empty")
    expect(host.get_by_label("b2, X")).to_be_visible()
    assert host.url == friend.url != finished


def test_strangers_are_paired_and_the_winner_tops_the_leaderboard(visit, app):
    app.call("PATCH", "/v1/app", {"guests_ranked": True})
    pages = [visit("game/tic-tac-toe"), visit("game/tic-tac-toe")]
    for page in pages:
        press(page, "Play ranked")
    for page in pages:
        expect(status(page)).to_contain_text(re.compile("Place your|Waiting for Guest"))
        expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    winner, loser = sorted(pages, key=lambda page: "Place" not in status(page).inner_text())
    press(winner, "a1, empty")
    press(loser, "b1, empty")
    expect(status(loser)).to_contain_text("Waiting")
    press(loser, "Resign")
    press(loser, "Yes, resign")
    expect(status(winner)).to_contain_text("You won")
    expect(winner.locator(".rating")).to_have_text(re.compile(r"Your rating: \d+ \(\+[1-9]\d*\)"))
    expect(loser.locator(".rating")).to_contain_text("(\N{MINUS SIGN}")
    expect(winner.get_by_role("button", name="Rematch (unrated)")).to_be_visible()

    eventually(lambda: app.get("/v1/leaderboards/tic-tac-toe")["data"])
    name = winner.locator("#me").text_content()
    winner.get_by_role("link", name="Tic-tac-toe").click()
    expect(winner.locator("tbody tr").first).to_contain_text(f"1{name}")
    winner.get_by_role("link", name=name).click()
    expect(winner.locator("tbody tr")).to_have_text([re.compile("^Tic-tac-toe11")])
    expect(winner.get_by_role("link", name="You won").locator("time")).to_contain_text(", 20")


def test_a_search_is_called_off_and_a_refusal_is_explained(visit, app, console_errors):
    page = visit("game/tic-tac-toe")
    press(page, "Find an opponent")
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        page.get_by_role("link", name="Stop looking").click()
    assert [ticket["status"] for ticket in app.get("/v1/tickets")["data"]] == ["cancelled"]

    press(page, "Play ranked")
    expect(page.get_by_role("alert")).to_contain_text("Sign in to play ranked matches.")
    page.get_by_role("link", name="Parlour").click()
    page.get_by_label("Join code").fill("zzz-zzz")
    press(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("No match has this code")
    console_errors[:] = [line for line in console_errors if not re.search("of 40[34]", line)]


def test_a_search_keeps_its_terms_through_a_reload_and_ends_with_its_tab(visit, app, browser):
    def search(page):
        page.get_by_label("Clock").select_option("5 min + 3 s")
        page.get_by_text("House rules").click()
        page.get_by_label("Seeds in each pit").fill("3")
        press(page, "Find an opponent")
        expect(page.get_by_text("Looking for an opponent")).to_be_visible()
        return page

    def tickets():
        return [ticket["status"] for ticket in app.get("/v1/tickets")["data"]]

    page = visit("game/kalah")
    # A page of its own would take the whole browser with it.
    with browser.new_context() as window:
        tab = window.new_page()
        tab.goto(page.url)
        search(tab).close()
        eventually(lambda: tickets() == ["cancelled"])
    search(page)
    page.reload()
    eventually(lambda: page.title() and tickets() == ["searching", "cancelled", "cancelled"])
    clock = {"initial_s": 300, "increment_s": 3}
    app.player().post("/v1/tickets", {"game": "kalah", "options": {"seeds": 3}, "clock": clock})
    expect(page.get_by_role("timer")).to_have_count(2)

    page.evaluate("location.hash = '/game/word-rack'")
    page.get_by_text("House rules").click()
    page.get_by_label("Language of the words").select_option("Yoruba")
    press(page, "Play ranked")
    expect(page.get_by_role("alert")).to_contain_text("No ranked league has these house rules.")


def leave_for_the_store(page):
    page.evaluate("location.hash = '/store'")
    expect(page.get_by_role("heading", level=1)).to_have_text("Store")


def ticket_statuses(app):
    return [ticket["status"] for ticket in app.get("/v1/tickets")["data"]]


@pytest.mark.parametrize("slow", ["/v1/tickets", r"/v1/tickets/\w+"])
def test_a_search_that_is_left_while_it_loads_is_withdrawn(visit, app, slow):
    page = visit("game/tic-tac-toe")
    with holding(page, slow) as asked:
        press(page, "Find an opponent")
        asked()
        leave_for_the_store(page)
    eventually(lambda: page.title() and ticket_statuses(app) == ["cancelled"])
    assert page.url.endswith("#/store")


def test_a_search_that_is_left_while_a_reload_renews_it_is_withdrawn(visit, app):
    page = visit("game/tic-tac-toe")
    press(page, "Find an opponent")
    expect(page.get_by_text("Looking for an opponent")).to_be_visible()
    with holding(page, "/v1/tickets") as asked:
        page.reload()
        asked()
        eventually(lambda: page.title() and ticket_statuses(app) == ["cancelled"])
        leave_for_the_store(page)
    eventually(lambda: page.title() and ticket_statuses(app) == ["cancelled", "cancelled"])
    assert page.url.endswith("#/store")


@pytest.mark.parametrize("way", ["join", "game", "challenge", "dailies"])
def test_a_slow_match_does_not_fetch_back_a_player_who_has_left(guest, go, app, way):
    (ama, page), kofi = guest(), app.player()
    befriend(ama, kofi)
    app.call("PATCH", "/v1/app", {"guests_ranked": True})
    app.call("PUT", "/v1/leagues/today", {"game": "2048", "daily": True})
    waiting = kofi.post("/v1/matches", {"game": "oware", "seats": [{"player": "me"}, {}]})
    id, button = {
        "join": (waiting["join_code"], None),
        "game": ("oware", "Play a bot"),
        "challenge": (kofi.id, "Oware"),
        "dailies": ("", "Play"),
    }[way]
    with (
        page.expect_request_finished(
            lambda request: "/v1/matches" in request.url and request.method == "POST"
        ),
        holding(page, "/v1/matches(/join)?") as asked,
    ):
        go(page, f"{way}/{id}")
        if button:
            page.get_by_role("button", name=button).last.click()
        asked()
        leave_for_the_store(page)
    # A request of the page's own comes back after the answer has been acted on.
    page.evaluate("async () => void (await fetch('/v1/games'))")
    assert page.url.endswith("#/store")


def test_the_hall_follows_the_browsers_language_until_another_is_chosen(visit):
    page = visit("game/tic-tac-toe", locale="fr-CA")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    press(page, "Jouer contre un robot")
    expect(status(page)).to_have_text("Placez votre X.")
    press(page, "b2, vide")
    page.get_by_label("Langue").select_option("sw")
    expect(page.locator("html")).to_have_attribute("lang", "sw")
    expect(page.get_by_role("button", name="Dokezo")).to_be_visible()
    expect(page.locator(".recent")).to_contain_text(re.compile(r"Ume\w+.* b2"))


@pytest.mark.parametrize("theme", ["dark", pytest.param("light", marks=pytest.mark.long)])
def test_axe_finds_nothing_serious_on_any_page(visit, theme):
    page = visit("game/tic-tac-toe", color_scheme=theme, reduced_motion="reduce")
    paper = {"dark": "rgb(26, 24, 21)", "light": "rgb(250, 245, 234)"}[theme]
    expect(page.locator("html")).to_have_css("background-color", paper)

    def check(ready):
        expect(page.get_by_text(ready).first).to_be_visible()
        assert serious_faults(page) == [], ready

    check("Nobody yet")
    press(page, "Find an opponent")
    check("Stop looking")
    page.get_by_text("Stop looking").click()
    press(page, "Invite a friend")
    check("Waiting for players.")
    for route, ready in {"": "Your matches", "store": "Not for sale", "me": "None yet"}.items():
        page.evaluate("route => { location.hash = '/' + route }", route)
        check(ready)


def test_house_rules_and_seats_reach_the_match(visit, app):
    page = visit("game/whot")
    page.get_by_label("Players").select_option("3")
    page.get_by_label("Friends to invite").select_option("1")
    page.get_by_label("Clock").select_option("5 min + 3 s")
    page.get_by_text("House rules").click()
    page.get_by_label("Hand size").fill("99")
    press(page, "Invite friends")
    expect(page.get_by_role("alert")).to_contain_text("Hand size: choose a whole number from")
    page.get_by_label("Hand size").fill("4")
    page.get_by_role("checkbox", name="Defend").check()
    press(page, "Invite friends")
    expect(page.get_by_label("Invite link")).to_be_visible()

    [match] = app.get("/v1/matches")["data"]
    assert match["options"].items() >= {"hand_size": 4, "defend": True}.items()
    assert [seat["status"] for seat in match["seats"]] == ["joined", "open", "joined"]
    assert match["clock"]["initial_s"] == 300
    press(page, "Leave")
    expect(status(page)).to_contain_text("cancelled")


def test_every_games_page_fits_a_phone_and_says_how_to_play(visit, app):
    page = visit()
    for game in app.get("/v1/games")["data"]:
        page.evaluate("id => { location.hash = '/game/' + id }", game["id"])
        page.wait_for_function("name => document.title === name + ' · Parlour'", arg=game["name"])
        paragraphs = page.locator(".prose > p").all_inner_texts()
        assert "\n\n".join(paragraphs) == app.get(f"/v1/games/{game['id']}")["how_to_play"]
        assert fits(page), game["id"]
        # An option with no name of its own would be shown by the API's, in lower case.
        if page.locator(".options").count():
            page.locator(".options").evaluate("details => (details.open = true)")
            page.locator(".options .field").first.wait_for()
        rules = page.locator(".options :is(span, option)").all_text_contents()
        assert [rule for rule in rules if rule[0].islower()] == [], game["id"]


def test_only_the_demo_apps_guests_are_given_coins_to_spend(visit, served, app):
    page = visit(f"{served.urls[0]}/#/store")
    bomb = page.get_by_role("group", name="Bomb")
    expect(bomb).to_contain_text("Clears a square of nine beads.")
    press(bomb, "Buy for 20")
    expect(bomb).to_contain_text("You have 1")
    page.reload()
    expect(page.get_by_text("You have 480 coins.")).to_be_visible()

    assert app.guest().get("/v1/me/inventory") == {"items": {}}
    assert {item["price"] for item in app.get("/v1/store")["data"]} == {None}


@pytest.mark.parametrize(
    ("way", "choice", "judge"),
    [
        ("Play a bot", None, "list"),
        ("Play a bot", "A vote", "vote"),
        ("Invite a friend", None, "vote"),
        ("Find an opponent", None, "list"),
    ],
)
def test_a_to_z_is_judged_as_its_form_says(visit, app, way, choice, judge):
    page = visit("game/a-to-z")
    page.get_by_text("House rules").click()
    judging = page.get_by_label("Answers are judged by")
    if choice:
        judging.select_option(label=choice)
    shown = judging.locator(":checked").text_content()
    assert fits(page)
    # Each reading of the clock is a minute later, so a search has waited long enough for its bot.
    if way == "Find an opponent":
        page.evaluate("() => { let now = 0; performance.now = () => (now += 60_000) }")
    press(page, way)
    (match,) = eventually(lambda: page.title() and app.get("/v1/matches")["data"])
    assert match["options"]["judge"] == judge
    assert shown == (choice or "A vote, or the list with bots")
