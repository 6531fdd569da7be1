"""Tournaments in the hall and on another origin. The other entrants are the API."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import at
from tests.support.people import befriend
from tests.support.running import eventually
from tests.support.tournaments import Cup, prizes
from tests.web.axe import serious_faults
from tests.web.browsing import HURRY, holding
from tests.web.test_hall import MARKUP, fits, press, status

RETURN_TO_TAB = "document.dispatchEvent(new Event('visibilitychange'))"


def playing(cup, player, count):
    return next(match for match in cup.live(count) if player in cup.people(match))


def at_match(page, match):
    expect(page.locator(f"parlour-game[match={match['id']}] .frame[data-version]")).to_be_visible()


def test_an_entrant_is_taken_from_match_to_match_and_sees_the_bracket(guest, go, app):
    ama, page = guest()
    ama.call("PATCH", "/v1/me", {"name": "Ama"})
    others = [app.player(name) for name in ("Kofi", MARKUP)]
    cup = Cup(app, others, game="tic-tac-toe", name=MARKUP, prizes=prizes(100), start=False)
    go(page, "")
    page.get_by_role("link", name=MARKUP).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(page.get_by_role("cell", name="100 coins")).to_be_visible()
    page.get_by_role("button", name="Enter").press("Enter")
    expect(page.get_by_text("You have entered.")).to_be_visible()
    cup.players[ama.id] = ama
    app.post(f"{cup.path}/start")
    (semi,) = cup.live()
    at_match(page, semi)
    expect(page.get_by_role("button", name="Resign")).to_be_visible()
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)

    page.get_by_role("link", name="Back to the tournament").click()
    expect(page.locator(".tie")).to_have_text(["To be decided", "ByeKofi ✓", re.compile("Play$")])
    press(page, "Go to the match")
    at_match(page, semi)
    cup.win(semi, ama)
    (final,) = cup.live()
    at_match(page, final)
    cup.win(final, ama)
    expect(page.get_by_role("button", name="Step through")).to_be_visible()
    expect(page.get_by_role("button", name="Rematch")).to_have_count(0)
    page.get_by_role("link", name="Back to the tournament").click()
    expect(page.get_by_text("Your final place: 1")).to_be_visible()
    expect(page.locator(".tie").first).to_have_text("Kofi0Ama ✓1Review")


def test_a_match_is_offered_on_any_other_page(guest, go, app):
    ama, page = guest()
    go(page, "store")
    cup = Cup(app, [ama, app.player()], best_of=3)
    (first,) = cup.live()
    offer = page.locator(".notices").get_by_role("link", name="Go to the match")
    expect(offer).to_have_attribute("href", f"#/match/{first['id']}")
    cup.win(first, ama)
    (second,) = cup.live()
    expect(page.locator(f".notices [href$={first['id']}]")).to_have_count(0)
    offer.click()
    at_match(page, second)
    go(page, f"tournament/{cup.id}")
    expect(page.locator(".tie b")).to_have_text(["1", "0"])
    expect(page.locator(".tie button")).to_have_text(["Game 1", "Play"])
    press(page, "Withdraw")
    press(page, "Yes, withdraw for good")
    eventually(lambda: cup.column("status")[ama.id] == "withdrawn")


def test_a_spectator_pages_through_a_swiss_sees_the_working_and_watches(guest, go, app):
    _, page = guest()
    cup = Cup(app, [app.player(f"P{n}") for n in range(22)], "swiss", "tic-tac-toe", rounds=2)
    matches = cup.live(11)
    page.clock.install()
    go(page, f"tournament/{cup.id}")
    table = page.locator(".standings")
    rows = table.locator("tbody tr:not(.working)")
    expect(rows).to_have_count(20)
    press(table, "Next")
    expect(rows).to_have_count(2)
    press(table, "Previous")
    expect(rows).to_have_count(20)

    for match in matches:
        cup.win(match, cup.people(match)[0])
    eventually(lambda: cup.get()["round"] == 2 and cup.live(11))
    page.clock.fast_forward(10_000)
    expect(page.get_by_label("Round")).to_have_value("2")
    table.get_by_role("button", name="1: the working").first.press("Enter")
    expect(table.locator(".working:visible li").first).to_have_text(
        re.compile(r"^Round 1 · against P\d+Buchholz [\d.]+ · Sonneborn–Berger [\d.]+\+1$")
    )
    page.get_by_label("Round").select_option("1")
    expect(page.get_by_role("button", name="Review")).to_have_count(11)
    page.get_by_label("Round").select_option("2")
    page.get_by_role("button", name="Watch").first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Watching")
    expect(status(page)).to_contain_text("Waiting for P")


def test_the_round_chosen_last_is_shown_while_an_earlier_choice_is_loading(guest, go, app):
    _, page = guest()
    cup = Cup(app, app.players(4), "swiss", "tic-tac-toe", rounds=2)
    cup.play_out()
    go(page, f"tournament/{cup.id}")
    expect(page.get_by_role("button", name="Review")).to_have_count(2)
    last = page.locator(".tie").all_text_contents()
    with holding(page, "round=1") as asked:
        page.get_by_label("Round").select_option("1")
        asked()
        with page.expect_response(re.compile("round=2")):
            page.get_by_label("Round").select_option("2")
    page.evaluate("async () => void (await fetch('/v1/games'))")
    expect(page.locator(".tie")).to_have_text(last)


def test_a_large_knockout_goes_a_round_at_a_time_with_long_names_kept_apart(guest, go, app):
    _, page = guest()
    field = [app.player(f"Oluwaseun Babatunde-Adeyemi {n}") for n in range(40)]
    cup = Cup(app, field, game="tic-tac-toe")
    for match in cup.live(8):
        cup.win(match, cup.people(match)[0])
    eventually(lambda: cup.get()["round"] == 2 and cup.live(16))
    go(page, f"tournament/{cup.id}")
    expect(page.get_by_role("button", name="Watch")).to_have_count(16)
    expect(page.locator(".tie p").nth(1)).to_have_css("border-top-width", "1px")
    assert fits(page)


def test_an_arena_counts_down_and_an_entrant_pauses_and_rejoins(guest, go, app):
    ama, page = guest()
    cup = Cup(app, [ama], "arena", duration_s=3000)
    go(page, f"tournament/{cup.id}")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"Ends in \d\d:\d\d"))
    press(page, "Take a break")
    expect(page.get_by_role("button", name="Rejoin")).to_be_visible()
    cup.enter(app.player("Kofi"))
    page.evaluate(RETURN_TO_TAB)
    expect(page.get_by_role("cell", name="Kofi")).to_be_visible()
    press(page, "Rejoin")
    at_match(page, cup.live()[0])


def test_a_pair_is_a_friend_or_anyone(guest, go, app):
    (ama, page), kofi = guest(), app.player(MARKUP)
    befriend(ama, kofi)
    cup = Cup(app, [], game="spades", start=False)
    go(page, f"tournament/{cup.id}")
    press(page, "Enter")
    expect(page.get_by_role("status").first).to_have_text("Waiting for a partner")
    cup.enter(kofi, partner=ama.id)
    page.get_by_label("Partner").select_option(label=MARKUP)
    press(page, "Change partner")
    expect(page.get_by_role("status").first).to_contain_text(MARKUP)
    for player in app.players(2):
        cup.enter(player)
    app.post(f"{cup.path}/start")
    at_match(page, cup.live()[0])
    page.go_back()
    expect(page.locator(".tie p")).to_have_count(2)
    expect(page.locator(".tie p", has_text=MARKUP)).to_contain_text(ama.get("/v1/me")["name"])


def test_the_tag_runs_a_solo_race_on_another_origin_under_a_strict_policy(publish, served, app):
    url, (ama, kofi) = served.urls[0], app.players(2)
    cup = Cup(app, [kofi], "swiss", "2048", rounds=2, start=False)
    policy = (
        f"default-src 'none'; img-src 'self'; script-src {url}; style-src {url}; "
        f"connect-src {url} {url.replace('http', 'ws')}; require-trusted-types-for 'script'"
    )
    page = publish(f"""
        <html lang="en"><title>Cup</title>
        <meta http-equiv="Content-Security-Policy" content="{policy}">
        <script type="module" src="{url}/web/parlour-tournament.js"></script>
        <parlour-tournament tournament="{cup.id}" token="{ama.credential}" lang="fr"
          theme="dark"></parlour-tournament>""")
    page.evaluate(HURRY.replace("/web", f"{url}/web"))
    page.evaluate("addEventListener('parlour-tournament', (e) => (window.heard = e.detail))")
    press(page, "S'inscrire")
    expect(page.get_by_text("Vous participez.")).to_be_visible()
    cup.players[ama.id] = ama
    app.post(f"{cup.path}/start")
    for round in (1, 2):
        eventually(lambda round=round: cup.get()["round"] == round)
        runs = cup.live(2)
        at_match(page, playing(cup, ama, 2))
        for run in runs:
            cup.people(run)[0].post(at(run, "resign"))
    press(page, "Retour au tournoi")
    expect(page.get_by_text("Votre place finale")).to_be_visible()
    expect(page.get_by_role("button", name="Regarder")).to_have_count(0)
    eventually(lambda: page.evaluate("heard.tournament.status") == "finished")
    assert fits(page) and page.traffic.sockets == 1
    assert serious_faults(page) == []


@pytest.mark.parametrize(
    ("language", "theme"),
    [("fr", "dark"), ("sw", "light"), pytest.param("en", "light", marks=pytest.mark.long)],
)
def test_each_page_fits_a_phone_and_passes_axe(guest, go, app, language, theme):
    ama, page = guest(locale=language, color_scheme=theme, reduced_motion="reduce")
    app.call("PATCH", "/v1/app", {"guests_ranked": True})
    app.call("PUT", "/v1/leagues/today", {"game": "sudoku", "daily": True})
    app.call("PUT", "/v1/store/hat", {"name": "W" * 40, "price": 5})
    ama.post(at(ama.post("/v1/matches", {"game": "sudoku", "league": "today"}), "resign"))
    field = [app.player(letter * 64) for letter in "WMNOP"]
    terms = {"name": "W" * 100, "prizes": [{"rank": 1, "item": "hat", "quantity": 2}]}
    bracket, tables = (
        Cup(app, field[:4], third_place=True, **terms),
        Cup(app, field, game="ludo", seats=4),
    )
    swiss, pairs = Cup(app, field[:3], "swiss"), Cup(app, [ama], game="belote", start=False)
    bracket.play_out()
    swiss.play_out()
    for route, ready in {
        "tournaments": "a.match",
        f"tournament/{bracket.id}": ".tie:has(small)",
        f"tournament/{swiss.id}": "td button",
        f"tournament/{tables.id}": ".tie p:nth-child(3)",
        f"tournament/{pairs.id}": ".entry select",
        "dailies": ".daily",
        "daily/today": "textarea",
    }.items():
        go(page, route)
        page.locator(f"[data-page={route.split('/')[0]}] {ready}").first.wait_for()
        if swiss.id in route:
            page.locator(ready).first.click()
        assert fits(page), route
        assert serious_faults(page) == [], route
