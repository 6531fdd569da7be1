from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.api import at, play_out
from tests.web.browsing import seat_players
from tests.web.console.driving import HOSTILE


def test_the_overview_charts_what_happened_and_has_it_in_numbers(app, console):
    players = app.players(3)
    for game in ("oware", "oware", "chess"):
        app.seat(game, players[:2])
    desk = console("viewer").go()
    expect(desk.panel("Players").locator(".headline")).to_have_text("3 in all, 3 of them new")
    matches = desk.panel("Matches")
    heights = matches.locator("rect").evaluate_all("all => all.map(one => one.getBBox().height)")
    assert heights == [70, 35]
    matches.get_by_text("Numbers").click()
    expect(matches.locator("thead th")).to_have_text(["Day", "Oware", "Chess"])
    expect(matches.locator("tbody tr")).to_have_count(30)
    expect(matches.locator("td:not(:text-is('0'))")).to_have_text(["2", "1"])


def test_a_finished_match_shows_every_hand_and_is_voided(app, console):
    players = [app.player(HOSTILE), app.player("Player 2")]
    match = app.seat("dominoes", players)
    hands = [one.see(match)["view"]["hands"][seat] for seat, one in enumerate(players)]
    desk = console("moderator").go("matches")
    desk.enter({"Match id": match["id"]})
    desk.press("Open")
    expect(desk.main).to_contain_text("shown once the match is over")
    players[0].post(at(match, "resign"))
    desk.go(f"matches/{match['id']}")
    boards = desk.main.locator("figure:visible")
    expect(boards).to_have_count(2)
    expect(desk.main.locator("output")).to_have_text("0 / 1")
    for name, hand in zip([HOSTILE, "Player 2"], hands, strict=True):
        board = desk.main.get_by_role("figure", name=f"{name}'s view")
        labels = board.locator("[aria-label]").evaluate_all("all => all.map(one => one.ariaLabel)")
        shown = {"".join(sorted(filter(str.isdigit, label))) for label in labels}
        assert {"".join(sorted(filter(str.isdigit, tile))) for tile in hand} <= shown
    desk.enter({"Seen by": "Player 2"})
    expect(boards.locator("> figcaption")).to_contain_text(["Player 2"])
    expect(boards).to_have_count(1)
    expect(desk.panel("Record")).to_contain_text(app.see(match)["fairness"]["seed"])
    expect(desk.panel("Record").locator(".badge")).to_have_text("Verified")
    desk.do("Void", {"Reason": HOSTILE}, news="Voided")
    assert app.see(match)["void_reason"] == HOSTILE
    desk.shows_as_text(desk.panel("Match"), times=2)


def test_a_long_match_is_fetched_only_where_it_is_looked_at(app, console):
    players = app.players(2)
    match = play_out(app.seat("oware", players), players)
    last, asked = match["version"] - 1, []
    assert last > 40
    desk = console("viewer")
    desk.page.on("request", lambda one: "/steps" in one.url and asked.append(urlsplit(one.url)))
    desk.go(f"matches/{match['id']}")
    count = desk.main.locator("output")
    expect(count).to_have_text(f"0 / {last}")
    desk.press("Step forward")
    expect(count).to_have_text(f"1 / {last}")
    expect(desk.main.locator(".told")).to_contain_text("sow")
    desk.main.get_by_role("slider", name="Step").press("End")
    expect(count).to_have_text(f"{last} / {last}")
    assert [int(parse_qs(one.query)["after"][0]) for one in asked] == [0, last // 20 * 20]
    desk.press("Step back")
    expect(count).to_have_text(f"{last - 1} / {last}")


@pytest.mark.long
def test_every_game_is_replayed_from_every_seat(app, console):
    desk = console("viewer")
    for game in app.every("/v1/games"):
        match, players, _ = seat_players(app, game["id"])
        for player in [one for one in players if one] * 3:
            # There is no hint out of turn, or in some games at all.
            if (hint := player.send("POST", at(match, "hint"))).is_success:
                player.send("POST", at(match, "moves"), hint.json())
        last = app.post(at(match, "void"), {"reason": "Enough"})["version"] - 1
        desk.go(f"matches/{match['id']}")
        expect(desk.main.locator("output")).to_have_text(f"0 / {last}")
        desk.enter({"Seen by": "Every seat"})
        desk.main.get_by_role("slider", name="Step").press("End")
        expect(desk.main.locator("output")).to_have_text(f"{last} / {last}")
        expect(desk.main.locator(".stage > .board:visible")).to_have_count(len(players))
        expect(desk.panel("Record").locator(".badge")).to_have_text("Verified")
