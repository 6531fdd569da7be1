"""Every page of an app that has something on each."""

import pytest
from playwright.sync_api import expect

from tests.support.api import App, at
from tests.support.receiver import Receiver
from tests.support.running import eventually
from tests.support.staff import named_key, staff
from tests.web.axe import serious_faults
from tests.web.browsing import DESKTOP, PHONE
from tests.web.console.driving import HOSTILE, Console

ROLES = ["viewer", "support", "moderator", "admin"]
# Each page's buttons that change something, under the least role that has them.
OFFERED = {
    "": {},
    "players": {},
    "players/{player}": {
        "support": ["Grant", "Refund"],
        "moderator": ["Rename", "Ban", "Void all results", "Export", "Erase", "Resolve", "Dismiss"],
    },
    "matches": {},
    "matches/{match}": {"moderator": ["Void"]},
    "reports": {"moderator": ["Resolve", "Dismiss"]},
    "tournaments": {"admin": ["New tournament"]},
    "tournaments/{tournament}": {"admin": ["Enter a player", "Start now", "Call off"]},
    "leagues": {"admin": ["New league", "New daily challenge", "Change entry"]},
    "store": {"support": ["New item", "Set price"]},
    "packs": {"admin": ["Preview"]},
    "webhooks": {"admin": ["New webhook", "Rotate secret", "Remove"]},
    "webhooks/{webhook}": {"admin": ["Send again"]},
    "keys": {"admin": ["New key", "Remove"]},
    "staff": {"admin": ["Invite", "Change role", "Remove"]},
    "audit": {},
    "account": {"viewer": ["Change password", "Turn on codes"]},
}
ADMINS_ONLY = {"keys", "staff"}
READING = {"Search", "Show", "Open", "‹", "›"}
WITH_THEIR_TEXT = {"players", "matches", "reports", "tournaments", "store", "packs", "audit"}
_furnished = {}


def furnish(app):
    """Gives the ids that `OFFERED` names."""
    player, other = app.player(HOSTILE), app.player()
    with Receiver(500) as receiver:
        webhook = app.post("/v1/webhooks", {"url": receiver.url, "events": ["match.finished"]})
        match = other.post(at(app.seat("dominoes", [player, other]), "resign"))
        eventually(lambda: app.get("/v1/app/overview")["days"][-1]["webhook_failures"])
        # Nothing may be left to try once the receiver has gone.
        log = f"/v1/webhooks/{webhook['id']}/deliveries"
        app.post(f"{log}/{app.every(log)[0]['id']}/redeliver")
        eventually(lambda: app.every(log, status="delivered"))
    other.post("/v1/reports", {"player": player.id, "match": match["id"], "reason": HOSTILE})
    app.post(f"/v1/players/{player.id}/grants", {"item": "coins", "quantity": 5, "note": HOSTILE})
    cup = app.post("/v1/tournaments", {"name": HOSTILE, "format": "swiss", "game": "oware"})
    app.post(f"/v1/tournaments/{cup['id']}/entries", {"player": player.id})
    app.call("PUT", "/v1/leagues/cup", {"game": "oware"})
    app.call("PUT", "/v1/store/hat", {"name": HOSTILE, "price": 3})
    app.call("PUT", "/v1/packs/few", b"cat\ndog\n", kind="words", source=HOSTILE)
    named_key(app, "read")
    ids = {"player": player.id, "match": match["id"], "tournament": cup["id"]}
    return ids | {"webhook": webhook["id"]}


@pytest.fixture
def tour(served, open_page):
    """Visits every page with a role. These tests change nothing, so they share an app."""
    if served not in _furnished:
        _furnished[served] = (app := App(served)), furnish(app)
    app, ids = _furnished[served]

    def tour(role, size, **settings):
        desk = Console(open_page(size, **settings), served, staff(app, role).credential)
        for place in OFFERED:
            desk.go(place.format(**ids))
            if place == "matches/{match}":
                expect(desk.main.locator("output")).to_have_text("0 / 1")
                expect(desk.panel("Record")).to_contain_text("Verified")
            yield place, desk

    return tour


@pytest.mark.parametrize("role", ROLES)
def test_a_role_is_offered_just_what_it_may_do_and_others_text_stays_text(tour, role):
    held = ROLES[: ROLES.index(role) + 1]
    for place, desk in tour(role, DESKTOP):
        name = place.partition("/")[0]
        closed = name in ADMINS_ONLY and role != "admin"
        assert desk.page.locator(f'nav [href="#/{name}"]').count() == (not closed), place
        wanted = {label for one in held for label in OFFERED[place].get(one, [])}
        shown = set(desk.main.locator("button").all_text_contents())
        inside_boards = set(desk.main.locator("figure button").all_text_contents())
        assert shown - inside_boards - READING == ({"Try again"} if closed else wanted), place
        assert name not in WITH_THEIR_TEXT or HOSTILE in desk.main.inner_text(), place
        assert desk.main.locator("img").count() == 0


@pytest.mark.parametrize(("theme", "size"), [("light", DESKTOP), ("dark", PHONE)])
def test_every_page_fits_and_passes_axe(tour, theme, size):
    dialogs = {"players/{player}": "Ban", "tournaments": "New tournament", "keys": "New key"}
    for place, desk in tour("admin", size, color_scheme=theme):
        assert desk.page.evaluate("document.documentElement.scrollWidth") <= size["width"], place
        assert serious_faults(desk.page) == [], place
        if place in dialogs:
            desk.press(dialogs[place])
            assert desk.dialog.evaluate("one => one.scrollWidth - one.clientWidth") == 0
            assert serious_faults(desk.page) == [], place
