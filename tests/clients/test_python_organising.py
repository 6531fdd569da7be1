from contextlib import closing

import pytest

from parlour_client import Forbidden, Parlour, tournament_news

REASON = "Ọlá's 100% sure"
CUP = {"name": "Cup", "format": "knockout", "game": "oware"}


def test_a_cup_is_heard_of_played_reported_and_voided(server, ama, kofi):
    hers, his = ama.me()["id"], kofi.me()["id"]
    id = server.create_tournament(**CUP, prizes=[{"rank": 1, "item": "coins", "quantity": 7}])["id"]
    ama.enter_tournament(id)
    ama.leave_tournament(id)
    assert ama.tournament(id)["you"] is None
    ama.enter_tournament(id)
    assert server.enter_tournament(id, player=his)["player"]["id"] == his
    assert [one["id"] for one in kofi.tournaments(entered=True, status="scheduled")] == [id]

    ama.create_match(game="2048")
    with closing(ama.news()) as events:
        assert tournament_news(next(events)) is None
        assert server.start_tournament(id)["status"] == "running"
        for news in filter(None, map(tournament_news, events)):
            if news["event"] == "tournament.paired":
                final = kofi.resign(news["match_id"])["id"]
            if news["event"] == "tournament.finished":
                break
    assert (news["rank"], news["prizes"]) == (1, {"coins": 7})
    assert [row["player"]["id"] for row in kofi.standings(id)] == [hers, his]
    assert [row["match_ids"] for row in kofi.pairings(id, round=1)] == [[final]]

    report = kofi.report(player=hers, reason="Engine", match=final)
    assert [one["id"] for one in server.reports(reporter=his)] == [report["id"]]
    assert server.update_report(report["id"], status="resolved")["status"] == "resolved"
    assert server.void_results(hers, reason="Engine")["match_ids"] == [final]


def test_a_tournament_is_cancelled(server):
    assert server.cancel_tournament(server.create_tournament(**CUP)["id"])["status"] == "cancelled"


def test_todays_challenge(server, ama):
    server.request("PUT", "/v1/leagues/today", {"game": "2048", "daily": True})
    run = ama.create_match(game="2048", league="today")
    assert [one["match_id"] for one in ama.dailies()] == [run["id"]]


def test_keys_and_reasons_in_the_audit_log(server, network):
    made = server.because(REASON).create_key(name="Reader", scopes=["read"])
    with Parlour(network.url, made["key"]) as reader, pytest.raises(Forbidden):
        reader.create_tournament(**CUP)
    assert [one["id"] for one in server.named_keys()] == [made["id"]]
    server.delete_key(made["id"])
    assert server.named_keys() == []
    assert {row["reason"] for row in server.audit() if row["target"] == made["id"]} == {
        REASON,
        None,
    }
