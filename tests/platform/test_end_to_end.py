"""The whole path, through every service."""

import json
import random

import pytest

from tests.support.api import App, at, metric, play_out
from tests.support.running import eventually


def paired_and_rated(app):
    ama, kofi = app.player("Ama"), app.player("Kofi")
    tickets = [player.search("oware", mode="ranked") for player in (ama, kofi)]
    first, second = (one.settled(ticket) for one, ticket in zip((ama, kofi), tickets, strict=True))
    assert (first["status"], second["status"]) == ("matched", "matched")
    assert first["match_id"] == second["match_id"]
    match = ama.get(f"/v1/matches/{first['match_id']}")
    assert (match["mode"], match["league"], match["status"]) == ("ranked", "oware", "active")
    assert match["clock"]["deadline"] and match["fairness"]["seed"] is None
    seated = [ama, kofi] if match["you"] == 0 else [kofi, ama]

    match = play_out(match, seated, random.Random(1).choice)
    assert sorted(match["result"]["ranks"]) == [1, 2]
    winner, loser = seated if match["result"]["ranks"] == [1, 2] else seated[::-1]
    won, lost = (eventually(lambda one=one: one.stats("oware")) for one in (winner, loser))
    assert (won["played"], won["won"], lost["played"], lost["lost"]) == (1, 1, 1, 1)
    assert won["rating"] > lost["rating"]
    board = app.get("/v1/leaderboards/oware")
    assert [(row["rank"], row["player"]["id"], row["value"]) for row in board["data"]] == [
        (1, winner.id, won["rating"]),
        (2, loser.id, lost["rating"]),
    ]

    file = app.platform.folder / f"{match['id']}.json"
    file.write_text(json.dumps(ama.get(at(match, "record"))))
    verified = app.platform.command("verify", file)
    assert (verified.returncode, verified.stderr) == (0, "")
    return match, file


def test_two_players_are_paired_play_oware_and_are_rated(app):
    paired_and_rated(app)


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (lambda record: record.update(seed="00" * 32), "commitment"),
        (lambda record: record["result"]["ranks"].reverse(), "the record says"),
        (lambda record: record["moves"].pop(), "the record says"),
        (lambda record: record["moves"][0]["move"].update(pit=11), "Move 0 is refused"),
        (lambda record: record.pop("moves"), "not a match record"),
    ],
)
def test_a_record_that_was_changed_does_not_verify(served, tmp_path, tamper, complaint):
    app = App(served)
    players = app.players(2)
    match = play_out(app.seat("oware", players), players, random.Random(1).choice)
    record = app.get(at(match, "record"))
    tamper(record)
    (tmp_path / "record.json").write_text(json.dumps(record))
    run = served.command("verify", tmp_path / "record.json")
    assert run.returncode == 1
    assert complaint in run.stderr and len(run.stderr.splitlines()) == 1


def test_metrics_count_requests_moves_calls_and_messages(app):
    counted = [
        ("parlour_moves_total", {"game": "oware", "outcome": "played"}),
        ("parlour_moves_total", {"game": "oware", "outcome": "illegal_move"}),
        ("parlour_http_requests_total", {"route": "/v1/matches/{id}/moves", "status": "200"}),
        ("parlour_http_request_seconds_count", {"route": "/v1/matches/{id}/moves"}),
        ("parlour_grpc_requests_total", {"service": "rules", "method": "Batch"}),
        ("parlour_tasks_total", {"service": "scoring", "topic": "match.finished"}),
        ("parlour_tasks_total", {"service": "matchmaking", "topic": "rating.changed"}),
    ]

    def counts():
        return [metric(app.platform, name, **labels) for name, labels in counted]

    before = counts()
    ama, kofi = app.players(2)
    match = app.seat("oware", [ama, kofi], mode="ranked")
    ama.refusal("POST", at(match, "moves"), {"move": {"type": "sow", "pit": 7}})
    ama.move(match, {"type": "sow", "pit": 0})
    kofi.post(at(match, "resign"))
    eventually(lambda: all(now > was for now, was in zip(counts(), before, strict=True)))
    eventually(lambda: metric(app.platform, "parlour_outbox_messages") == 0)


def test_a_request_id_follows_its_message_into_other_services_logs(app):
    ama, kofi = app.players(2)
    match = app.seat("oware", [ama, kofi], mode="ranked")
    request_id = f"trace-{match['id']}"
    response = kofi.send("POST", at(match, "resign"), headers={"X-Request-Id": request_id})
    assert response.headers["x-request-id"] == request_id

    def topics():
        lines = [line for line in app.platform.logs().splitlines() if request_id in line]
        return {json.loads(line).get("topic") for line in lines}

    eventually(lambda: topics() == {None, "match.finished", "rating.changed"})
    assert kofi.credential not in app.platform.logs()
    assert app.credential not in app.platform.logs()
