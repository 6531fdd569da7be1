import pytest

from tests.support.api import App, at, at_once
from tests.support.people import befriend, block, challenge, friends_of
from tests.support.receiver import Receiver
from tests.support.running import eventually


def test_a_request_is_accepted_by_adding_back_and_ended_by_either(app):
    ama, kofi = app.player("Ama"), app.player("Kofi")
    assert ama.call("PUT", f"/v1/me/friends/{kofi.id}")["status"] == "sent"
    assert ama.call("PUT", f"/v1/me/friends/{kofi.id}")["status"] == "sent"
    (row,) = kofi.every("/v1/me/friends", status="received")
    assert (row["player"], row["online"]) == ({"id": ama.id, "name": "Ama"}, False)
    assert kofi.call("PUT", f"/v1/me/friends/{ama.id}")["status"] == "friend"
    assert friends_of(ama) == {kofi.id: "friend"}
    kofi.call("DELETE", f"/v1/me/friends/{ama.id}")
    assert friends_of(ama) == friends_of(kofi) == {}


def test_two_who_ask_at_once_become_friends(app):
    pairs = [app.players(2) for _ in range(6)]
    at_once(
        lambda one=one, other=other: one.call("PUT", f"/v1/me/friends/{other.id}")
        for pair in pairs
        for one, other in (pair, pair[::-1])
    )
    for ama, kofi in pairs:
        assert (friends_of(ama), friends_of(kofi)) == ({kofi.id: "friend"}, {ama.id: "friend"})


def test_nobody_befriends_themselves_a_stranger_to_the_app_or_the_banned(served):
    app = App(served)
    ama, banned = app.players(2)
    app.call("PATCH", f"/v1/players/{banned.id}", {"banned": True})
    assert ama.invalid("PUT", f"/v1/me/friends/{ama.id}") == "player"
    assert ama.invalid("PUT", f"/v1/me/blocks/{ama.id}") == "player"
    for other in ("player_none", App(served).player().id, banned.id):
        assert ama.refused("PUT", f"/v1/me/friends/{other}") == (404, "not_found")
    assert friends_of(ama) == {}


def test_only_friends_see_who_has_a_stream_or_a_socket_open(app):
    ama, kofi, asker = app.players(3)
    befriend(ama, kofi)
    asker.call("PUT", f"/v1/me/friends/{kofi.id}")

    def online(player):
        return [row["player"]["id"] for row in player.every("/v1/me/friends", online=True)]

    for opened in (lambda: kofi.stream("/v1/me/stream"), kofi.socket):
        with opened():
            assert eventually(lambda: online(ama)) == [kofi.id]
            assert online(asker) == []
        eventually(lambda: not online(ama))


def test_an_apps_own_graph_replaces_the_list_both_ways(app):
    ama, old, kept, new, blocker, asked = app.players(6)
    befriend(ama, old)
    befriend(ama, kept)
    block(blocker, ama)
    ama.call("PUT", f"/v1/me/friends/{asked.id}")
    ids = [one.external_id for one in (kept, new, new, blocker, ama)]
    answer = app.call("PUT", f"/v1/players/{ama.id}/friends", {"external_ids": [*ids, "nobody"]})
    assert answer == {"count": 2, "unknown": ["nobody"], "skipped": [blocker.external_id]}
    assert friends_of(ama) == {kept.id: "friend", new.id: "friend", asked.id: "sent"}
    assert (friends_of(old), friends_of(new)) == ({}, {ama.id: "friend"})
    assert app.every("/v1/players", external_id="nobody") == []


def test_a_block_ends_a_friendship_and_hides_requests_without_telling(app):
    ama, pest = app.players(2)
    befriend(ama, pest)
    block(ama, pest)
    assert [row["player"]["id"] for row in ama.every("/v1/me/blocks")] == [pest.id]
    assert friends_of(pest) == {} and pest.every("/v1/me/blocks") == []
    assert pest.call("PUT", f"/v1/me/friends/{ama.id}")["status"] == "sent"
    assert friends_of(ama) == {}
    assert ama.refused("PUT", f"/v1/me/friends/{pest.id}") == (409, "blocked")
    ama.call("DELETE", f"/v1/me/blocks/{pest.id}")
    befriend(ama, pest)
    assert friends_of(ama) == {pest.id: "friend"}


def test_a_blocked_players_invitations_reach_nobody_and_look_the_same_to_them(app):
    ama, pest = app.players(2)
    played = pest.post(at(app.seat("oware", [ama, pest]), "resign"))
    before = challenge(pest, ama, challenge=True)
    block(ama, pest)
    assert pest.see(before)["cancel_reason"] == "declined"
    cursor = app.get("/v1/events", limit=200)["next"]
    for sent in (challenge(pest, ama), pest.post(at(played, "rematch"))):
        assert sorted(seat["status"] for seat in sent["seats"]) == ["invited", "joined"]
    assert ama.every("/v1/matches", status="waiting") == []
    assert ama.see(played)["rematch_id"] is None
    assert app.get("/v1/events", cursor=cursor)["data"] == []
    assert ama.refused("POST", at(played, "rematch")) == (409, "blocked")


@pytest.mark.settings(rate_limits="on")
def test_a_flood_of_invitations_is_bounded_but_accepted_ones_do_not_count(served):
    app = App(served)
    ama, pest, other = app.players(3)
    for _ in range(8):
        ama.post(at(challenge(pest, ama), "join"))
    seats = [{"player": "me"}, {"player": ama.id}]
    for _ in range(5):
        pest.post(at(challenge(pest, ama), "leave"))
    problem = pest.refusal("POST", "/v1/matches", {"game": "oware", "seats": seats})
    assert (problem["status"], problem["reason"]) == (429, "invitations")
    assert challenge(pest, other)["status"] == "waiting"


def test_a_ranked_challenge_needs_the_leagues_leave_and_is_then_rated(app):
    ama, kofi = app.players(2)
    asked = {"game": "oware", "mode": "ranked", "seats": [{"player": "me"}, {"player": kofi.id}]}
    assert ama.refused("POST", "/v1/matches", asked) == (403, "forbidden")
    app.call("PUT", "/v1/leagues/oware", {"game": "oware", "challenges": True})
    assert ama.refused("POST", "/v1/matches", asked | {"seats": [{"player": "me"}, {}]})[0] == 403
    match = ama.post("/v1/matches", asked)
    assert (match["status"], match["join_code"]) == ("waiting", None)
    kofi.post(at(match, "join"))
    kofi.post(at(match, "resign"))
    assert eventually(lambda: ama.stats("oware"))["won"] == 1


def test_both_sides_hear_that_a_challenge_was_declined_or_has_expired(app):
    ama, kofi = app.players(2)
    with Receiver() as receiver, ama.stream("/v1/me/stream") as hers:
        app.post("/v1/webhooks", {"url": receiver.url, "events": ["match.declined"]})
        with kofi.stream("/v1/me/stream") as his:
            challenge(ama, kofi, challenge=True, expires_s=1)
            for stream in (hers, his):
                assert (
                    stream.until(lambda one: one["finished_at"])[-1]["cancel_reason"] == "expired"
                )
            kofi.post(at(challenge(ama, kofi, challenge=True), "leave"))
            for stream in (hers, his):
                ended = stream.until(lambda one: one["finished_at"])[-1]
                assert ended["cancel_reason"] == "declined"
        (told,) = eventually(lambda: receiver.bodies("match.declined"))
        assert (told["data"]["seat"], told["data"]["external_id"]) == (1, kofi.external_id)


def test_a_plain_invitation_that_is_declined_opens_its_seat_and_tells_the_app(app):
    ama, kofi = app.players(2)
    match = challenge(ama, kofi)
    kofi.post(at(match, "leave"))
    assert ama.see(match)["seats"][1]["status"] == "open"
    told = [(one["type"], one["data"]["player_id"]) for one in app.get("/v1/events")["data"]]
    assert told == [("match.invited", kofi.id), ("match.declined", kofi.id)]


def test_friends_who_name_each_other_are_seated_as_a_team(app):
    ama, kofi, *others = app.players(4)
    wish = {"game": "spades", "mode": "ranked", "partner": kofi.id}
    assert ama.refused("POST", "/v1/tickets", wish) == (409, "not_friends")
    befriend(ama, kofi)
    assert ama.invalid("POST", "/v1/tickets", wish | {"game": "oware"}) == "partner"
    ticket = ama.post("/v1/tickets", wish)
    strangers = [one.search("spades", mode="ranked") for one in (*others, app.player())]
    assert ama.get(f"/v1/tickets/{ticket['id']}", wait=1.5)["status"] == "searching"
    kofi.post("/v1/tickets", wish | {"partner": ama.id})
    match = {"id": ama.settled(ticket)["match_id"]}
    assert abs(ama.see(match)["you"] - kofi.see(match)["you"]) == 2
    left = [app.get(f"/v1/tickets/{one['id']}")["status"] for one in strangers]
    assert sorted(left) == ["matched", "matched", "searching"]


def test_tickets_never_pair_across_a_block(app):
    ama, pest, other = app.players(3)
    hers = ama.search("oware")
    block(ama, pest)
    his = pest.search("oware")
    assert pest.get(f"/v1/tickets/{his['id']}", wait=1.5)["status"] == "searching"
    assert other.settled(other.search("oware"))["status"] == "matched"
    statuses = [app.get(f"/v1/tickets/{one['id']}")["status"] for one in (hers, his)]
    assert sorted(statuses) == ["matched", "searching"]


def test_a_block_made_while_both_search_still_keeps_them_apart(app):
    ama, pest, third = app.players(3)
    tickets = [one.search("ludo", seats=3) for one in (ama, pest)]
    block(ama, pest)
    third.search("ludo", seats=3)
    assert ama.settled(tickets[0])["cancel_reason"] == "match_not_made"
    assert app.every("/v1/matches") == []


def test_a_board_goes_by_any_metric_among_friends_or_chosen_players(app):
    ama, kofi, esi, stranger = players = app.players(4)
    befriend(ama, kofi)
    befriend(ama, esi)
    for winner, loser in [(stranger, ama)] * 3 + [(kofi, esi), (ama, esi), (ama, stranger)]:
        app.win(winner, loser)
    eventually(lambda: sum((one.stats("oware") or {}).get("played", 0) for one in players) == 12)

    def board(**query):
        rows = ama.every("/v1/leaderboards/oware", limit=1, metric="wins", **query)
        return [(row["rank"], row["player"]["id"], row["value"]) for row in rows]

    assert board() == [(1, stranger.id, 3), (2, ama.id, 2), (3, kofi.id, 1), (4, esi.id, 0)]
    among = board(among="friends", period="week")
    assert among == [(1, ama.id, 2), (2, kofi.id, 1), (3, esi.id, 0)]
    assert board(players=f"{esi.id},{kofi.id},nobody") == [(1, kofi.id, 1), (2, esi.id, 0)]
    assert board(among="friends", around=kofi.id) == among[1:]
    ratings = ama.get("/v1/leaderboards/oware", among="friends")
    assert ratings["metric"] == "rating"
    assert ama.stats("oware")["rating"] in [row["value"] for row in ratings["data"]]
    assert app.invalid("GET", "/v1/leaderboards/oware", among="friends") == "among"
    assert ama.invalid("GET", "/v1/leaderboards/2048", metric="wins") == "metric"


def test_head_to_head_counts_results_but_not_voids_or_partners(app):
    ama, kofi, esi, yaw = app.players(4)
    won = app.win(ama, kofi)
    app.post(at(app.win(ama, kofi), "void"), {"reason": "Test"})
    casual = ama.post(at(app.seat("chess", [ama, kofi]), "resign"))
    app.win(ama, esi)
    esi.post(at(app.seat("spades", [ama, esi, kofi, yaw]), "resign"))
    record = ama.get(f"/v1/me/head-to-head/{kofi.id}")
    assert (record["won"], record["drawn"], record["lost"]) == (1, 0, 1)
    assert record["games"]["chess"] == {"won": 0, "drawn": 0, "lost": 1}
    assert ama.every("/v1/matches", opponent=kofi.id, league="oware")[-1]["id"] == won["id"]
    listed = ama.every("/v1/matches", opponent=kofi.id, mode="casual", game="chess")
    assert [one["id"] for one in listed] == [casual["id"]]
    assert app.invalid("GET", "/v1/matches", opponent=kofi.id) == "opponent"


def test_a_block_withdraws_the_blockers_own_invitations_and_no_others(app):
    ama, pest, kofi = app.players(3)
    played = pest.post(at(app.seat("oware", [ama, pest]), "resign"))
    sent = [challenge(ama, pest), challenge(ama, pest, challenge=True)]
    sent.append(ama.post(at(played, "rematch")))
    other = challenge(ama, kofi)
    block(ama, pest)
    for match in sent:
        assert pest.refused("POST", at(match, "join")) == (409, "match_over")
    assert ama.see(played)["rematch_id"] is None
    assert kofi.post(at(other, "join"))["status"] == "active"


def test_listing_by_opponent_does_not_tell_who_has_blocked_the_caller(app):
    pest, ama, kofi = app.players(3)
    block(ama, pest)
    _, sent = (challenge(pest, one) for one in (ama, kofi))
    assert [pest.every("/v1/matches", opponent=one.id) for one in (ama, kofi)] == [[], []]
    assert [one["id"] for one in kofi.every("/v1/matches", opponent=pest.id)] == [sent["id"]]
