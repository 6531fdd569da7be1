"""Who may play in a league, and which of its results count."""

from sqlalchemy import func, select, update

from parlour_common.database.migrating import exclusively
from parlour_common.times import DAY_MS
from parlour_gateway.core.tables import steps
from tests.support.api import App, at, at_once, place
from tests.support.running import eventually


def league(app, game="tic-tac-toe", **terms):
    app.call("PUT", "/v1/leagues/mine", {"game": game, **terms})
    return {"game": game, "league": "mine"}


def test_outsiders_cannot_queue_into_an_invited_or_closed_league(app):
    ama, kofi = app.players(2)
    wish = league(app)
    early = ama.post("/v1/tickets", wish)
    league(app, entry="invited", challenges=True)
    assert kofi.refused("POST", "/v1/tickets", wish) == (403, "forbidden")
    seats = {"seats": [{"player": one.id} for one in (ama, kofi)]}
    assert ama.refused("POST", "/v1/matches", wish | seats) == (403, "forbidden")
    match = app.post("/v1/matches", wish | seats)
    league(app, entry="closed")
    assert app.refused("POST", "/v1/matches", wish | seats) == (409, "league_closed")
    kofi.post(at(match, "resign"))
    assert app.refused("POST", at(match, "rematch")) == (409, "league_closed")
    assert eventually(lambda: ama.stats("mine"))["won"] == 1
    assert ama.get(f"/v1/tickets/{early['id']}")["match_id"] is None


def test_a_win_before_min_moves_earns_nothing_and_the_loser_still_loses(app):
    ama, kofi = app.players(2)
    wish = league(app, min_moves=1)
    match = ama.move(app.seat(players=[ama, kofi], **wish), place("a1"))
    kofi.post(at(match, "resign"))
    assert eventually(lambda: kofi.stats("mine"))["rating"] < 1500
    assert ama.stats("mine") is None
    match = ama.move(app.seat(players=[ama, kofi], **wish), place("a1"))
    kofi.post(at(kofi.move(match, place("b1")), "resign"))
    assert eventually(lambda: ama.stats("mine")).items() >= {"played": 1, "won": 1}.items()


def test_repeats_past_the_limit_do_not_count_even_after_a_rebuild_and_are_not_paired(app):
    ama, kofi, esi = app.players(3)
    wish = league(app, max_repeats=2)
    for loser in (kofi, kofi, kofi, kofi, esi):
        app.win(ama, loser, **wish)
    eventually(lambda: esi.stats("mine"))
    assert (ama.stats("mine")["won"], kofi.stats("mine")["lost"]) == (3, 2)
    assert app.platform.command("rebuild-scores").returncode == 0
    assert (ama.stats("mine")["won"], kofi.stats("mine")["lost"]) == (3, 2)
    again, other = app.players(2)
    league(app, max_repeats=1, min_moves=50)
    again.post(at(match := app.seat(players=[again, other], **wish), "draw"), {"action": "offer"})
    other.post(at(match, "draw"), {"action": "accept"})
    ticket, _ = (one.post("/v1/tickets", wish) for one in (again, other))
    assert again.get(f"/v1/tickets/{ticket['id']}", wait=1.5)["status"] == "searching"


def test_a_match_of_yesterday_that_is_changed_today_is_no_repeat(app):
    ama, kofi = app.players(2)
    wish = league(app, max_repeats=1)
    match = app.seat(players=[ama, kofi], **wish)
    kofi.post(at(match, "resign"))
    last = (steps.c.match_id == match["id"], steps.c.version == 2)
    with exclusively(app.platform.settings, "gateway") as database:
        ended_at = database.scalar(select(steps.c.at).where(*last))
        earlier = func.replace(steps.c.standing, str(ended_at), str(ended_at - DAY_MS))
        database.execute(update(steps).where(*last).values(standing=earlier))
    ticket, _ = (one.post("/v1/tickets", wish) for one in (ama, kofi))
    assert ama.settled(ticket)["status"] == "matched"


def test_an_invited_daily_is_listed_only_for_the_app_and_those_whom_it_has_seated(app):
    ama, kofi = app.players(2)
    app.seat(players=[ama], **league(app, "sudoku", daily=True, entry="invited"))
    assert [len(one.every("/v1/dailies")) for one in (app, ama, kofi)] == [1, 1, 0]


def test_a_daily_run_is_the_same_for_everyone_once_each_and_keeps_its_seed(app):
    ama, kofi = app.players(2)
    wish = league(app, "sudoku", daily=True)
    answers = at_once([lambda: ama.send("POST", "/v1/matches", wish | {"spectators": True})] * 5)
    assert sorted(one.status_code for one in answers) == [201] + [409] * 4
    (hers,) = ama.every("/v1/matches")
    assert {one.json().get("match_id", hers["id"]) for one in answers} == {hers["id"]}
    league(app, "sudoku", daily=True, options={"difficulty": "hard"})
    assert kofi.post("/v1/matches", wish)["view"] == hers["view"]
    other = App(app.platform)
    theirs = other.player().post("/v1/matches", league(other, "sudoku", daily=True))
    assert theirs["fairness"]["commitment"] != hers["fairness"]["commitment"]
    assert ama.post(at(hers, "resign"))["fairness"]["seed"] is None
    for caller in (ama, app):
        assert caller.refused("GET", at(hers, "record")) == (409, "seed_withheld")
        assert caller.refused("POST", at(hers, "rematch")) == (409, "already_played")
    assert kofi.refused("GET", at(hers, "events")) == (403, "forbidden")
    assert ama.invalid("POST", "/v1/tickets", wish) == "league"
    assert app.refused("PUT", "/v1/leagues/mine", {"game": "sudoku"}) == (409, "league_in_use")
    assert app.invalid("PUT", "/v1/leagues/two", {"game": "oware", "daily": True}) == "daily"
    assert eventually(lambda: ama.stats("mine"))["streak"] == 1
    (today,) = ama.every("/v1/dailies")
    assert (today["match_id"], today["streak"], today["best_streak"]) == (hers["id"], 1, 1)
    app.post(at(hers, "void"), {"reason": "Solver"})
    eventually(lambda: ama.every("/v1/dailies")[0]["best_streak"] == 0)
