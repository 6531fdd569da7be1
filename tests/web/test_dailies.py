"""Today's challenges in the hall."""

import re

from playwright.sync_api import expect
from sqlalchemy import update

from parlour_common.database.migrating import exclusively
from parlour_gateway.core.tables import shared_seeds
from tests.support.api import at
from tests.support.running import eventually
from tests.web.test_hall import press


def test_a_challenge_is_played_resumed_and_shared_while_its_seed_is_withheld(guest, go, app):
    app.call("PATCH", "/v1/app", {"guests_ranked": True})
    app.call("PUT", "/v1/leagues/today", {"game": "2048", "daily": True})
    ama, page = guest(permissions=["clipboard-read", "clipboard-write"])
    go(page, "")
    page.get_by_role("link", name="Today's challenges").click()
    press(page.get_by_role("group", name="2048"), "Play")
    expect(page).to_have_url(re.compile("#/match/"))
    page.go_back()
    page.get_by_role("link", name="Continue").click()
    (run,) = ama.every("/v1/matches")
    while not (seen := ama.see(run))["view"]["score"]:
        ama.move(run, seen["legal"][seen["version"] % len(seen["legal"])])
    (score,) = ama.post(at(run, "resign"))["result"]["scores"]
    press(page, "Step through")
    expect(page.get_by_role("group", name="Replay")).to_be_visible()
    expect(page.get_by_role("button", name="Play again")).to_have_count(0)

    eventually(lambda: ama.every("/v1/dailies")[0]["streak"])
    page.get_by_role("link", name="Share your result").click()
    press(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    *lines, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    day = ama.every("/v1/dailies")[0]["day"]
    assert lines == [f"2048 · {day}", f"Score: {score}", "Streak: 1 day"]
    _, other = guest()
    other.goto(link)
    expect(other.locator("tbody tr")).to_have_text([f"1{ama.get('/v1/me')['name']}{score}"])
    expect(other.get_by_role("button", name="Play")).to_be_visible()


def test_a_past_day_s_run_offers_no_second_one_as_other_ranked_runs_do(guest, go, app, served):
    app.call("PATCH", "/v1/app", {"guests_ranked": True})
    app.call("PUT", "/v1/leagues/today", {"game": "2048", "daily": True})
    ama, page = guest()
    daily, other = (
        ama.post(at(ama.open("2048", league=league), "resign")) for league in ("today", "2048")
    )
    with exclusively(served.settings, "gateway") as database:
        its = shared_seeds.c.owner == f"{app.id}/today"
        database.execute(update(shared_seeds).where(its).values(closes_at=1))
    eventually(lambda: ama.see(daily)["fairness"]["seed"])
    for run, offers in ((daily, 0), (other, 1)):
        go(page, f"match/{run['id']}")
        game = page.locator(f"parlour-game[match={run['id']}]")
        expect(game.get_by_role("button", name="Step through")).to_be_visible()
        expect(game.get_by_role("button", name="Play again")).to_have_count(offers)
