"""The three gRPC services, as an internal caller uses them."""

import json
import secrets
from itertools import permutations

import grpc
import msgspec
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from parlour.matchmaking.v1 import matchmaking_pb2, matchmaking_pb2_grpc
from parlour.rules.v1 import rules_pb2 as pb
from parlour.rules.v1 import rules_pb2_grpc
from parlour.scoring.v1 import scoring_pb2, scoring_pb2_grpc
from parlour_rules.catalogue import referee
from parlour_rules.conformance.mutations import mutations
from parlour_rules.engine import Chance
from parlour_rules.selfplay import random_move, seed_for
from tests.support.api import App, at_once
from tests.support.running import eventually


def channel(platform, service):
    return grpc.insecure_channel(platform.addresses[service])


@pytest.fixture
def rules(served):
    with channel(served, "rules") as open:
        yield rules_pb2_grpc.RulesServiceStub(open)


def status(call, request):
    with pytest.raises(grpc.RpcError) as caught:
        call(request)
    return caught.value.code()


@pytest.mark.parametrize("service", ["rules", "matchmaking", "scoring"])
def test_each_has_health_and_reflection(platform, service):
    name = f"parlour.{service}.v1.{service.title()}Service"
    with channel(platform, service) as open:
        reply = health_pb2_grpc.HealthStub(open).Check(health_pb2.HealthCheckRequest(service=name))
        assert reply.status == health_pb2.HealthCheckResponse.SERVING
        described = ProtoReflectionDescriptorDatabase(open)
        assert name in described.get_services()
        assert described.FindFileContainingSymbol(name).service[0].method


@pytest.mark.parametrize("game", referee.games)
def test_validate_agrees_with_apply_and_replay_with_both(rules, game):
    start = rules.Start(pb.StartRequest(terms=pb.Terms(game=game, seed=seed_for(game))))
    state, position, made = start.state, start.position, []
    chance = Chance(seed_for("moves"))
    while len(made) < 6 and position.to_act:
        seat = position.to_act[0]
        move = msgspec.json.encode(random_move(referee.load(state), seat, chance)).decode()
        for text in [*list(mutations(json.loads(move)))[:15], move]:
            text = text if text is move else json.dumps(text)
            verdict = rules.Validate(pb.ValidateRequest(state=state, seat=seat, move_json=text))
            reply = rules.Apply(pb.ApplyRequest(state=state, seat=seat, move_json=text))
            assert (verdict.legal, verdict.refusal) == (bool(reply.state), reply.refusal)
        state, position = reply.state, reply.position
        made.append(pb.Move(seat=seat, move_json=reply.move_json))
    replayed = rules.Replay(pb.ReplayRequest(terms=start.terms, moves=made))
    assert replayed.state == state
    assert rules.View(pb.ViewRequest(state=state)).position == position == replayed.position


def test_damaged_state_is_an_invalid_argument(rules):
    state = rules.Start(pb.StartRequest(terms=pb.Terms(game="whot"))).state
    chance = Chance(seed_for("damage"))
    damaged = [b"", state[:-1], state + b"\0", b"\xff" * 100]
    for _ in range(40):
        index = chance.between(0, len(state) - 1)
        damaged.append(
            state[:index] + bytes([state[index] ^ chance.between(1, 255)]) + state[index + 1 :]
        )
    for one in damaged:
        for call, request in (
            (rules.View, pb.ViewRequest(state=one)),
            (rules.Apply, pb.ApplyRequest(state=one, seat=0, move_json="{}")),
            (rules.Suggest, pb.SuggestRequest(state=one)),
        ):
            assert status(call, request) == grpc.StatusCode.INVALID_ARGUMENT


def test_a_reported_result_counts_once_and_shows_over_http(app):
    ama, kofi = app.players(2)
    result = scoring_pb2.MatchResult(
        match_id=secrets.token_hex(8),
        league=scoring_pb2.League(id="chess", game="chess"),
        placings=[{"player_id": ama.id, "rank": 1}, {"player_id": kofi.id, "rank": 2}],
    )
    with channel(app.platform, "scoring") as open:
        scoring = scoring_pb2_grpc.ScoringServiceStub(open)
        request = scoring_pb2.ReportResultRequest(app_id=app.id, result=result)
        replies = at_once([lambda: scoring.ReportResult(request)] * 6)
        assert sum(reply.counted for reply in replies) == 1
        request.result.placings[1].rank = 9
        assert status(scoring.ReportResult, request) == grpc.StatusCode.INVALID_ARGUMENT
    assert ama.stats("chess")["won"] == 1


def test_a_caller_voids_what_it_reported_once_and_nothing_else(app):
    ama, kofi = app.players(2)
    hosted = app.win(ama, kofi)
    before = eventually(lambda: ama.stats("oware"))
    # An id like the gateway's is still the caller's own.
    own = "match_" + secrets.token_hex(15)
    placings = [{"player_id": ama.id, "rank": 1}, {"player_id": kofi.id, "rank": 2}]
    result = {"match_id": own, "league": {"id": "oware", "game": "oware"}, "placings": placings}
    report = scoring_pb2.ReportResultRequest(app_id=app.id, result=result)

    def void(match_id, app_id=app.id):
        return scoring_pb2.VoidResultRequest(app_id=app_id, match_id=match_id)

    with channel(app.platform, "scoring") as open:
        scoring = scoring_pb2_grpc.ScoringServiceStub(open)
        assert status(scoring.VoidResult, void(own)) == grpc.StatusCode.NOT_FOUND
        assert scoring.ReportResult(report).counted
        for request, code in (
            (void(own, "other"), grpc.StatusCode.NOT_FOUND),
            (void(hosted["id"]), grpc.StatusCode.FAILED_PRECONDITION),
            (void(""), grpc.StatusCode.INVALID_ARGUMENT),
            (void("a\0b"), grpc.StatusCode.INVALID_ARGUMENT),
            (void(own, "a/b"), grpc.StatusCode.INVALID_ARGUMENT),
        ):
            assert status(scoring.VoidResult, request) == code
        assert ama.stats("oware")["won"] == 2
        replies = at_once([lambda: scoring.VoidResult(void(own))] * 4)
        assert sum(reply.voided for reply in replies) == 1
        assert not scoring.ReportResult(report).counted
    assert ama.stats("oware") == before
    changes = [(one["match_id"], one["voided"]) for one in ama.every("/v1/players/me/ratings")]
    assert changes == [(own, True), (own, False), (hosted["id"], False)]


def test_overlapping_results_apply_one_after_the_other(app):
    ids = [player.id for player in app.players(4)]
    # Each pair meets in both seat orders, which would deadlock if locks were taken by seat.
    matches = {secrets.token_hex(8): pair for pair in [*permutations(ids, 2)] * 2}
    requests = [
        scoring_pb2.ReportResultRequest(
            app_id=app.id,
            result=scoring_pb2.MatchResult(
                match_id=match_id,
                league=scoring_pb2.League(id="chess", game="chess"),
                placings=[{"player_id": winner, "rank": 1}, {"player_id": loser, "rank": 2}],
            ),
        )
        for match_id, (winner, loser) in matches.items()
    ]
    with channel(app.platform, "scoring") as open:
        scoring = scoring_pb2_grpc.ScoringServiceStub(open)
        replies = at_once(lambda one=one: scoring.ReportResult(one) for one in requests)
        assert all(reply.counted for reply in replies)
        for player in ids:
            whose = {"app_id": app.id, "player_id": player}
            listed = scoring.ListRatingChanges(scoring_pb2.ListRatingChangesRequest(**whose))
            changes = listed.changes[::-1]
            (stats,) = scoring.GetStats(scoring_pb2.GetStatsRequest(**whose)).leagues
            played = [match_id for match_id, pair in matches.items() if player in pair]
            assert sorted(one.match_id for one in changes) == sorted(played)
            befores, afters = [one.before for one in changes], [one.after for one in changes]
            assert [*befores, stats.rating] == [1500, *afters]
            assert (stats.played, stats.won, stats.drawn, stats.lost) == (12, 6, 0, 6)


def test_an_unknown_league_or_app_is_told_from_an_empty_board(platform):
    app_id, chess = App(platform).id, {"id": "chess", "game": "chess"}
    placings = [{"player_id": "a", "rank": 1}, {"player_id": "b", "rank": 2}]
    result = {"match_id": "m", "league": chess, "placings": placings}
    long_ago = {"period": scoring_pb2.PERIOD_DAY, "at": "2020-01-01"}
    with channel(platform, "scoring") as open:
        scoring = scoring_pb2_grpc.ScoringServiceStub(open)
        scoring.ReportResult(scoring_pb2.ReportResultRequest(app_id=app_id, result=result))
        for app, league, unknown in (
            (app_id, "chess", False),
            (app_id, "chses", True),
            ("other", "chess", True),
        ):
            request = scoring_pb2.GetLeaderboardRequest(
                app_id=app, league={"id": league}, **long_ago
            )
            board = scoring.GetLeaderboard(request)
            assert (len(board.rows), board.unknown_league) == (0, unknown)


def test_tickets_made_over_grpc_become_a_match_or_are_cancelled_if_it_cannot_be_made(platform):
    app = App(platform)
    with channel(platform, "matchmaking") as open:
        matchmaking = matchmaking_pb2_grpc.MatchmakingServiceStub(open)
        for game, outcome in (("oware", "matched"), ("poker", "cancelled")):
            players = app.players(2)
            for player in players:
                request = matchmaking_pb2.CreateTicketRequest(
                    app_id=app.id, player_id=player.id, terms={"game": game, "seats": 2}
                )
                ticket = matchmaking.CreateTicket(request).ticket
            eventually(lambda t=ticket, o=outcome: app.get(f"/v1/tickets/{t.id}")["status"] == o)
        assert app.get(f"/v1/tickets/{ticket.id}")["cancel_reason"] == "match_not_made"
        elsewhere = matchmaking_pb2.GetTicketRequest(app_id="other", ticket_id=ticket.id)
        assert status(matchmaking.GetTicket, elsewhere) == grpc.StatusCode.NOT_FOUND


def test_a_batch_answers_each_call_and_leaves_a_failed_one_empty(rules):
    start = pb.StartRequest(terms=pb.Terms(game="oware", seed=seed_for(1)))
    state = rules.Start(start).state
    move = pb.ApplyRequest(state=state, seat=0, move_json='{"type": "sow", "pit": 1}')
    calls = [pb.Call(start=start), pb.Call(view={"state": b"?"}), pb.Call(), pb.Call(apply=move)]
    assert list(rules.Batch(pb.BatchRequest(calls=calls)).replies) == [
        pb.Reply(start=rules.Start(start)),
        pb.Reply(),
        pb.Reply(),
        pb.Reply(apply=rules.Apply(move)),
    ]
    too_many = pb.BatchRequest(calls=calls * 17)
    assert status(rules.Batch, too_many) == grpc.StatusCode.INVALID_ARGUMENT
