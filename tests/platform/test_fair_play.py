from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import text, update

from parlour_common.database.migrating import exclusively
from parlour_gateway.access.tables import players
from parlour_gateway.features.moderation.suspicions import Outcome
from tests.support.api import App, Player, at, place, play_out
from tests.support.running import eventually


def test_a_player_reports_another_once_and_staff_work_through_it(app):
    ama, pest, other = app.players(3)
    match = app.seat("oware", [ama, pest])
    report = {"player": pest.id, "match": match["id"], "reason": "Stalls.\n<b>Every</b> move."}
    assert [ama.send("POST", "/v1/reports", report).status_code for _ in "ab"] == [201, 200]
    assert ama.invalid("POST", "/v1/reports", report | {"player": ama.id}) == "player"
    assert ama.invalid("POST", "/v1/reports", report | {"player": other.id}) == "match"
    (row,) = app.every("/v1/reports", status="open", player=pest.id)
    assert (row["source"], row["reporter"]["id"], row["reason"]) == (
        "player",
        ama.id,
        report["reason"],
    )
    closed = app.call("PATCH", f"/v1/reports/{row['id']}", {"status": "resolved", "note": "Warned"})
    assert closed["closed_at"] and app.every("/v1/reports", status="open") == []
    assert ama.send("POST", "/v1/reports", report).status_code == 201
    app.call("DELETE", f"/v1/players/{pest.id}")
    assert app.every("/v1/reports") == []


def test_feeding_wins_is_reported_with_evidence_and_voiding_gives_the_points_back(app):
    cheat, feeder, victim = app.players(3)
    casual = victim.post(at(app.seat("oware", [cheat, victim]), "resign"))
    robbed = app.win(cheat, victim, "chess")
    fed = [app.win(cheat, feeder)["id"] for _ in range(4)]
    reports = eventually(lambda: len(rows := app.every("/v1/reports")) == 2 and rows)
    found = {
        row["kind"]: (row["player"]["id"], sorted(row["evidence"]["match_ids"])) for row in reports
    }
    assert found == {"fed_wins": (cheat.id, fed), "short_losses": (feeder.id, fed)}
    assert {row["source"] for row in reports} == {"automatic"}
    assert not any(one["banned"] for one in app.every("/v1/players"))
    assert eventually(lambda: victim.stats("chess"))["rating"] < 1500
    path, asked = f"/v1/players/{cheat.id}/void-results", {"reason": "Boosting"}
    assert app.post(path, asked | {"dry_run": True, "league": "chess"})["match_ids"] == [
        robbed["id"]
    ]
    assert app.post(path, asked | {"dry_run": True, "since": "2999-01-01T00:00:00Z"})["count"] == 0
    assert app.refused("POST", path, asked | {"league": "chses"}) == (404, "not_found")
    assert app.see(robbed)["void_reason"] is None
    assert app.post(path, asked)["count"] == 5
    eventually(lambda: victim.get("/v1/players/me/ratings")["data"][0]["after"] == 1500)
    eventually(lambda: app.post(path, asked | {"dry_run": True})["count"] == 0)
    assert (app.see(robbed)["void_reason"], app.see(casual)["void_reason"]) == ("Boosting", None)


@pytest.mark.parametrize(
    ("brief", "moves", "thrown"), [(0, 9, 1), (0, 10, 0), (1, 3, 1), (1, 4, 0)]
)
def test_a_resignation_is_early_by_its_games_length(brief, moves, thrown):
    assert len(Outcome("", ["ama"], ["kofi"], ["kofi"], moves, 60_000, brief).thrown_by) == thrown


def test_a_run_faster_than_a_person_is_reported(served):
    app = App(served)
    solver = app.player()
    match = solver.open("trivia", mode="ranked")
    while match["status"] == "active":
        match = (
            solver.move(match, match["legal"][0])
            if match["legal"]
            else solver.see(match, after=match["version"], wait=20)
        )
    (report,) = eventually(lambda: app.every("/v1/reports"))
    assert (report["kind"], report["match"]) == ("too_fast", match["id"])
    assert report["evidence"]["mean_ms"] < report["evidence"]["quickest_ms"]


def test_a_ban_has_a_reason_and_lifts_itself(app):
    ama = app.player()
    path, who = f"/v1/players/{ama.id}", {"external_id": ama.external_id, "name": "Ama"}
    assert app.invalid("PATCH", path, {"ban_reason": "Rude"}) == "ban_reason"
    assert app.invalid("PATCH", path, {"banned_until": "2020-01-01T00:00:00Z"}) == "banned_until"
    app.call("PATCH", path, {"banned": True, "ban_reason": "Rude"})
    assert app.refusal("POST", "/v1/players", who)["ban_reason"] == "Rude"
    until = (datetime.now(UTC) + timedelta(seconds=3)).isoformat()
    assert app.call("PATCH", path, {"banned_until": until})["ban_reason"] == "Rude"
    eventually(lambda: not app.get(path)["banned"])
    assert Player(app.platform, app.post("/v1/players", who)).id == ama.id
    assert app.every("/v1/audit", action="player.unban")[0]["actor"]["kind"] == "platform"


def test_a_locked_name_stays_as_the_moderator_left_it(served):
    app = App(served)
    rude = app.guest()
    app.call("PATCH", f"/v1/players/{rude.id}", {"name": "Player", "name_locked": True})
    assert rude.refusal("PATCH", "/v1/me", {"name": "Rude"})["reason"] == "name_locked"
    adopted = {"external_id": "rude", "name": "Rude", "guest_token": rude.credential}
    assert app.post("/v1/players", adopted)["name"] == "Player"


def test_a_finished_match_is_shown_with_every_hand_and_proved_from_its_seed(app):
    players = app.players(2)
    match = app.seat("dominoes", players)
    dealt = [one.see(match)["view"] for one in players]
    players[0].post(at(match, "resign"))
    steps = app.every(at(match, "steps"), limit=1)
    assert [step["version"] for step in steps] == [1, 2] and steps[0]["views"] == dealt
    played = play_out(app.seat("tic-tac-toe", players), players)
    proof = app.get(at(played, "proof"))
    assert (proof["verified"], proof["moves"]) == (True, played["version"] - 1)
    assert proof["seed"] == played["fairness"]["seed"]


def test_a_match_whose_moves_were_tampered_with_is_not_proved(app):
    ama, kofi = app.players(2)
    match = ama.move(app.seat("tic-tac-toe", [ama, kofi]), place("a1"))
    kofi.post(at(match, "resign"))
    with exclusively(app.platform.settings, "gateway") as database:
        change = text("UPDATE steps SET move = replace(move, 'a1', 'b2') WHERE match_id = :id")
        database.execute(change, {"id": match["id"]})
    proof = app.get(at(match, "proof"))
    assert not proof["verified"] and "another position" in proof["fault"]


def test_a_ban_can_end_at_the_last_time_that_can_be_shown_and_no_later(served):
    app = App(served)
    path, last = f"/v1/players/{app.player().id}", "9999-12-31T23:59:59"
    assert app.invalid("PATCH", path, {"banned_until": f"{last}-05:00"}) == "banned_until"
    assert app.call("PATCH", path, {"banned_until": f"{last}Z"})["banned_until"] == f"{last}Z"


def test_a_reopened_report_is_the_open_one_again_and_its_note_is_for_staff(app):
    ama, pest = app.players(2)
    report = {"player": pest.id, "reason": "Stalls."}
    first = ama.post("/v1/reports", report)
    path = f"/v1/reports/{first['id']}"
    assert app.call("PATCH", path, {"status": "open", "note": "Looking"})["note"] == "Looking"
    closed = app.call("PATCH", path, {"status": "dismissed"})
    assert app.call("PATCH", path, {"status": "dismissed"}) == closed
    assert len(app.every("/v1/audit", action="report.update")) == 2
    app.call("PATCH", path, {"status": "open"})
    assert ama.post("/v1/reports", report) == first
    app.call("PATCH", path, {"status": "dismissed"})
    second = ama.post("/v1/reports", report)
    assert app.refusal("PATCH", path, {"status": "open"})["report_id"] == second["id"]


def test_deciding_a_report_that_an_erasure_overtakes_keeps_no_note(app):
    ama = app.player()
    report = app.post("/v1/reports", {"player": ama.id, "reason": "Rude"})
    # What a decision sees if the erasure commits just after it has read the report.
    with exclusively(app.platform.settings, "gateway") as database:
        database.execute(update(players).where(players.c.id == ama.id).values(erased=True))
    decision = {"status": "resolved", "note": "Ama was warned"}
    assert app.refused("PATCH", f"/v1/reports/{report['id']}", decision) == (404, "not_found")
    assert app.every("/v1/audit", action="report.update") == []
