"""The drill's audit notices damage to tournaments, prizes, references and friendships."""

import json
from contextlib import aclosing

import pytest

from drill import tournament_checks
from drill.apps import App
from drill.client import Client, Waits
from drill.memory import Held
from drill.operations import Operations
from drill.tournaments import TournamentTable
from tests.ops.test_drill_audit import complaints
from tests.support.receiver import Receiver
from tests.support.running import eventually, run_async


async def a_swiss_a_payment_and_a_friendship(app):
    table = TournamentTable(app, Waits(), "swiss")
    table.stopping = True
    await table.sit_down()
    await table.run()
    ama, kofi = table.players[:2]
    async with aclosing(Client(app, Waits())) as client:
        do = Operations(app, client)
        for pair in ((ama, kofi), (kofi, ama)):
            await do.pay(ama, 5, "order")
            await do.befriend(*pair)
    return ama


def mistakes(app, receiver, ama):
    def held():
        return next(iter(app.memory.tournaments.values()))

    def booked(reason, times):
        """The app expects each such entry this many times."""
        for account in app.memory.players.values():
            theirs = [one for one in account.ledger if one.reason == reason]
            account.ledger = [one for one in account.ledger if one not in theirs] + theirs * times

    def pairing_comes_again():
        *head, body = next(one for one in receiver.requests if "tournament.paired" in one[-1])
        receiver.requests.append((*head, json.dumps(json.loads(body) | {"id": "event_other"})))

    return [
        ("tournaments lacks", lambda: app.memory.tournaments.update(tournament_lost=Held())),
        ("tournaments has too many", lambda: app.memory.tournaments.clear()),
        ("of entrants, lacks", lambda: held().entrants.append("player_lost")),
        ("have changed since it finished", lambda: held().standings.reverse()),
        ("lacks [Entry", lambda: booked("prize", 2)),
        ("too many of [Entry", lambda: booked("prize", 0)),
        ("lacks [Entry", lambda: booked("grant", 2)),
        ("too many of [Entry", lambda: booked("grant", 0)),
        ("of friends, lacks", lambda: app.memory.players[ama].friends.add("player_lost")),
        ("of friends, has too many", lambda: app.memory.players[ama].friends.clear()),
        ("webhook has too many of [('tournament.paired'", pairing_comes_again),
    ]


def test_it_notices_whatever_is_stored_other_than_the_app_was_told(served):
    with Receiver() as receiver:
        app = App(served, receiver, hears_turns=False)
        ama = run_async(a_swiss_a_payment_and_a_friendship(app))
        # The prize and the webhooks follow the tournament's end.
        eventually(lambda: not complaints(app))
    for expected, mistake in mistakes(app, receiver, ama):
        with app.forgetting():
            mistake()
            assert any(expected in one for one in complaints(app)), expected


@pytest.mark.parametrize("status", ["finished", "running", "cancelled"])
def test_it_notices_a_tournament_that_did_not_finish(status):
    found = tournament_checks.check_outcome({"id": "cup", "status": status}, [], Held([], []))
    assert any(found) == (status != "finished")


def duel(id, players="ak", round=1, ranks=(1, 2)):
    seats = [{"player": {"id": one}} for one in players]
    return {"id": id, "tournament": {"round": round}, "seats": seats, "result": {"ranks": ranks}}


@pytest.mark.parametrize(
    ("matches", "complaint"),
    [
        ([duel("first")], None),
        ([], "lacks"),
        ([duel("first"), duel("stray")], "has too many"),
        ([duel("first", players="az")], "has too many"),
        ([duel("first", round=2)], "has too many"),
        ([duel("first", ranks=(2, 1))], "counts"),
        ([duel("first", ranks=(1, 1))], "counts"),
    ],
)
def test_it_notices_a_game_without_its_one_match_or_its_result(matches, complaint):
    table = {"round": 1, "players": ["a", "k"], "points": [1, 0], "match_ids": ["first"]}
    its = {"id": "cup", "format": "swiss"}
    found = list(tournament_checks.check_games(its, [table | {"bye": False}], matches))
    assert [complaint in one for one in found] == ([True] if complaint else [])
