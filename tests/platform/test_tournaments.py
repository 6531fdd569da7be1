from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import text

from parlour_common.database.migrating import exclusively
from tests.support.api import App, at, at_once, metric, place
from tests.support.receiver import Receiver
from tests.support.running import Serve, eventually
from tests.support.tournaments import Cup, coins, prizes


def test_a_cup_runs_from_entries_to_prizes_and_tells_everyone(app):
    players = app.players(5)
    with Receiver() as receiver, players[0].stream("/v1/me/stream") as stream:
        app.post("/v1/webhooks", {"url": receiver.url, "events": ["tournament.finished"]})
        eventually(lambda: app.every("/v1/webhooks"))
        terms = {"league": "oware", "third_place": True, "prizes": prizes(100, 50, 20)}
        cup = Cup(app, players, **terms, metadata={"week": 1})
        (match,) = cup.live()
        assert (match["tournament"], match["mode"]) == ({"id": cup.id, "round": 1}, "ranked")
        assert players[0].see(match)["metadata"] == {"week": 1}
        assert players[0].every("/v1/matches", tournament=cup.id)[0]["id"] == match["id"]
        byes = [row["players"] for row in cup.pairings(round=1) if row["bye"]]
        assert sorted(byes) == [[one.id] for one in players[:3]]
        assert cup.play_out()["rounds"] == 3
        news = []
        while not news or news[-1][0] != "tournament.finished":
            event, _, data = next(stream)
            news += [(event, data)] * event.startswith("tournament")
        told = app.get("/v1/events", limit=200)["data"]
    assert [data["round"] for event, data in news if "paired" in event] == [1, 2, 3]
    assert news[-1][1].items() >= {"rank": 1, "prizes": {"coins": 100}}.items()
    assert cup.column("rank") == {one.id: n for n, one in enumerate(players, 1)}
    assert [coins(one) for one in players] == [100, 50, 20, 0, 0]
    assert players[0].every("/v1/me/ledger")[0]["reason"] == "prize"
    (finished,) = [one["data"] for one in told if one["type"] == "tournament.finished"]
    assert finished["players"][0]["external_id"] == players[0].external_id
    assert eventually(lambda: (players[0].stats("oware") or {}).get("won") == 2)


def test_the_best_rated_is_the_top_seed(app):
    *rest, best = players = app.players(3)
    app.win(best, rest[0])

    def seeded():
        cup = Cup(app, players)
        app.post(f"{cup.path}/cancel")
        return cup.column("seed") == {best.id: 1, rest[1].id: 2, rest[0].id: 3}

    eventually(seeded)


def test_a_drawn_tie_gets_two_more_games_with_sides_alternating_then_goes_to_the_seed(app):
    cup = Cup(app, players := app.players(2))
    firsts = []
    for _ in range(3):
        (match,) = cup.live()
        firsts.append(cup.people(match)[0])
        cup.draw(match)
    assert firsts == [*players, players[0]]
    assert cup.finished()[0]["player"]["id"] == players[0].id
    (final,) = cup.pairings()
    assert (len(final["match_ids"]), final["advancing"]) == (3, [players[0].id])


def test_a_void_game_is_played_again_and_best_of_three_stops_at_two(app):
    cup = Cup(app, players := app.players(2), best_of=3)
    (first,) = cup.live()
    cup.win(first, players[0])
    (second,) = cup.live()
    app.post(at(first, "void"), {"reason": "Engine"})
    eventually(lambda: cup.pairings()[0]["points"] == [0, 0])
    cup.win(second, players[1])
    cup.win(cup.live()[0], players[1])
    assert cup.finished()[0]["player"]["id"] == players[1].id
    assert len(cup.pairings()[0]["match_ids"]) == 3


def test_racing_starts_make_one_match_for_each_pairing(app):
    cup = Cup(app, app.players(8), start=False)
    at_once([lambda: app.post(f"{cup.path}/start")] * 6)
    cup.live(4)
    cup.play_out()
    assert len(app.every("/v1/matches", tournament=cup.id)) == 7


def test_a_swiss_takes_late_entries_until_half_way_and_shows_its_working(app):
    *early, late, too_late = app.players(6)
    cup = Cup(app, early, "swiss", rounds=3)
    matches = cup.live(2)
    assert cup.enter(late)["status"] == "active"
    cup.draw(matches[0])
    cup.win(matches[1], cup.people(matches[1])[0])
    eventually(lambda: cup.get()["round"] == 2)
    assert too_late.refused("POST", f"{cup.path}/entries") == (409, "entries_closed")
    cup.play_out()
    met = [frozenset(row["players"]) for row in cup.pairings()]
    assert len(met) == len(set(met)) == 2 + 3 + 3
    for row in (rows := cup.standings()):
        assert row["points"] == sum(one["points"] for one in row["rounds"])
        for name, total in row["tiebreaks"].items():
            assert total == sum(one["tiebreaks"][name] for one in row["rounds"])
    assert sum(row["points"] for row in rows) == 8
    assert cup.column("rounds")[late.id][0]["outcome"] == "missed"


def test_whoever_does_not_turn_up_forfeits_and_is_withdrawn(app):
    ama, absent = app.players(2)
    cup = Cup(
        app, [ama, absent], "swiss", "tic-tac-toe", rounds=3, show_up_s=3, prizes=prizes(9, 5)
    )
    (match,) = cup.live()
    ama.move(match, place("a1"))
    rows = cup.finished()
    assert [(row["status"], row["points"]) for row in rows] == [("active", 1), ("withdrawn", 0)]
    assert eventually(lambda: coins(ama)) == 9 and coins(absent) == 0


@pytest.mark.parametrize("game", ["oware", "table-quiz"])
def test_a_cup_that_nobody_comes_to_still_ends(served, game):
    app = App(served)
    cup = Cup(app, app.players(4), game=game, seats=2, show_up_s=1)
    assert [row["status"] for row in cup.finished()].count("withdrawn") >= 3


@pytest.mark.parametrize("format", ["knockout", "swiss"])
def test_it_ends_when_everyone_withdraws_but_not_before_its_last_game(served, format):
    app = App(served)
    cup = Cup(app, players := app.players(4), format)
    first, last = cup.live(2)
    for player in players:
        cup.leave(player)
    cup.win(first, cup.people(first)[0])
    eventually(lambda: len(cup.pairings(playing=True)) == 1)
    assert cup.get()["status"] == "running"
    cup.win(last, cup.people(last)[0])
    assert {row["status"] for row in cup.finished()} == {"withdrawn"}


@pytest.mark.parametrize("how", ["ban", "erase"])
def test_a_ban_or_an_erasure_disqualifies_and_the_prize_passes_on(app, how):
    cheat, second, *_ = players = app.players(4)
    cup = Cup(app, players, prizes=prizes(10))
    mine, other = sorted(cup.live(2), key=lambda match: cheat not in cup.people(match))
    cup.win(mine, cheat)
    path = f"/v1/players/{cheat.id}"
    app.call("PATCH", path, {"banned": True}) if how == "ban" else app.call("DELETE", path)
    eventually(lambda: cup.column("status")[cheat.id] == "disqualified")
    cup.win(other, second)
    rows = cup.finished()
    assert (rows[0]["player"]["id"], rows[-1]["player"]["id"]) == (second.id, cheat.id)
    assert (rows[-1]["player"]["name"] == "Former player") == (how == "erase")
    assert eventually(lambda: coins(second)) == 10


def test_an_arena_pairs_again_doubles_a_streak_and_leaves_out_an_unfinished_game(app):
    ama, kofi = app.players(2)
    cup = Cup(app, [ama], "arena", duration_s=8)
    cup.enter(kofi)
    for _ in range(2):
        cup.win(cup.live()[0], ama)
    (third,) = cup.live()
    cup.leave(kofi)
    cup.draw(third)
    eventually(lambda: cup.column("points") == {ama.id: 6, kofi.id: 1})
    assert (cup.column("status")[kofi.id], cup.pairings(playing=True)) == ("paused", [])
    cup.enter(kofi)
    (unfinished,) = cup.live()
    cup.finished()
    assert ama.post(at(unfinished, "resign"))["status"] == "finished"
    assert cup.column("points") == {ama.id: 6, kofi.id: 1}


def test_tables_send_their_winners_on_and_bots_make_up_a_short_one(app):
    cup = Cup(app, players := app.players(7), game="call-break")
    sizes = sorted(len(cup.people(match)) for match in cup.live(2))
    assert sizes == [3, 4] and all(len(match["seats"]) == 4 for match in cup.live(2))
    app.post(f"{cup.path}/cancel")
    cup = Cup(app, players, game="ludo", seats=4)
    cup.play_out()
    assert [row["advancing"] for row in cup.pairings()] == [[players[n].id] for n in (0, 1, 0)]
    assert [row["rank"] for row in cup.standings()][:2] == [1, 2]


def test_a_partnership_game_takes_pairs_and_pairs_up_the_rest(app):
    ama, kofi, esi, yaw, spare = app.players(5)
    cup = Cup(app, [], game="spades", start=False, prizes=prizes(10))
    assert cup.enter(ama, partner=kofi.id)["status"] == "waiting"
    assert cup.enter(kofi, partner=ama.id)["status"] == "active"
    assert esi.refused("POST", f"{cup.path}/entries", {"partner": ama.id}) == (
        409,
        "already_entered",
    )
    for player in (esi, yaw, spare):
        cup.enter(player)
    app.post(f"{cup.path}/start")
    (match,) = cup.live()
    assert abs(ama.see(match)["you"] - kofi.see(match)["you"]) == 2
    yaw.post(at(match, "resign"))
    assert len(cup.finished()) == 2
    eventually(lambda: [coins(one) for one in (ama, kofi, esi)] == [10, 10, 0])


def test_a_solo_race_shares_a_seed_that_nothing_shows_until_it_is_over(app):
    ama, kofi = app.players(2)
    cup = Cup(app, [ama, kofi], "swiss", "2048")
    runs = {cup.people(match)[0]: match for match in cup.live(2)}
    hers, his = runs[ama], runs[kofi]
    assert ama.see(hers)["view"] == kofi.see(his)["view"]
    assert kofi.refused("GET", at(hers)) == (403, "forbidden")
    assert ama.refused("POST", at(hers, "hint")) == (403, "forbidden")
    while not (seen := ama.see(hers))["view"]["score"]:
        ama.move(hers, seen["legal"][seen["version"] % len(seen["legal"])])
    assert ama.post(at(hers, "resign"))["fairness"]["seed"] is None
    assert ama.refused("GET", at(hers, "record")) == (409, "seed_withheld")
    assert [one["id"] for one in kofi.every("/v1/matches", tournament=cup.id)] == [his["id"]]
    kofi.post(at(his, "resign"))
    assert [(row["player"]["id"], row["points"]) for row in cup.finished()] == [
        (ama.id, 1),
        (kofi.id, 0),
    ]
    seed = eventually(lambda: ama.see(hers)["fairness"]["seed"])
    assert eventually(lambda: kofi.see(his)["fairness"]["seed"]) == seed
    assert eventually(lambda: app.send("GET", at(hers, "proof")).json().get("verified"))


def test_cancelling_calls_off_live_matches_and_pays_nothing(app):
    cup = Cup(app, players := app.players(2), prizes=prizes(10))
    (match,) = cup.live()
    assert app.post(f"{cup.path}/cancel")["status"] == "cancelled"
    assert players[0].until_over(match)["cancel_reason"] == "called_off"
    assert app.refused("POST", f"{cup.path}/start") == (409, "tournament_over")
    assert [coins(one) for one in players] == [0, 0]


def test_a_pause_holds_back_matches_until_play_resumes(platform):
    app = App(platform)
    cup = Cup(app, app.players(2), start=False)
    assert platform.command("pause", "--app", app.id).returncode == 0
    app.post(f"{cup.path}/start")
    assert platform.command("resume", "--app", app.id, "--game", "chess").returncode == 0
    assert [(row["status"], row["match_ids"]) for row in cup.pairings()] == [("pending", [])]
    assert platform.command("resume", "--app", app.id).returncode == 0
    assert cup.play_out()["status"] == "finished"


def test_it_starts_by_itself_and_makes_the_next_even_if_too_few_came(app):
    starts_at = datetime.now(UTC).replace(microsecond=0) + timedelta(seconds=1)
    cup = Cup(app, [], start=False, starts_at=starts_at.isoformat(), repeat="weekly")
    ended = eventually(lambda: (one := cup.get())["status"] == "cancelled" and one)
    (following,) = app.every("/v1/tournaments", status="scheduled", game="oware")
    assert (ended["cancel_reason"], ended["next_id"]) == ("too_few_entrants", following["id"])
    assert datetime.fromisoformat(following["starts_at"]) == starts_at + timedelta(7)


def test_entries_are_limited_by_invitation_and_by_number(app):
    ama, *others = app.players(7)
    cup = Cup(app, [], start=False, entry="invited", max_entrants=3)
    entries = f"{cup.path}/entries"
    assert ama.refused("POST", entries) == (403, "forbidden")
    assert app.refused("POST", f"{cup.path}/start") == (409, "too_few_entrants")
    assert [app.send("POST", entries, {"player": ama.id}).status_code for _ in "ab"] == [201, 200]
    answers = at_once(
        lambda one=one: app.send("POST", entries, {"player": one.id}) for one in others
    )
    assert sorted(one.status_code for one in answers) == [201] * 2 + [409] * 4
    assert others[0].refused("DELETE", f"{entries}/{ama.id}") == (403, "forbidden")
    assert ama.every("/v1/tournaments", entered=True)[0]["you"]["status"] == "active"
    cup.leave(ama)
    assert (cup.get()["entrants"], ama.get(cup.path)["you"]) == (2, None)


@pytest.mark.parametrize(
    ("field", "terms"),
    [
        ("game", {"game": "go"}),
        ("seats", {"seats": 3}),
        ("options.colour", {"options": {"colour": 1}}),
        ("rounds", {"rounds": 3}),
        ("duration_s", {"format": "arena"}),
        ("third_place", {"game": "ludo", "seats": 4, "third_place": True}),
        ("clock.on_timeout", {"clock": {"per_move_s": 5, "on_timeout": "bot"}}),
        ("league", {"league": "chess"}),
        ("repeat", {"repeat": "daily"}),
        ("starts_at", {"starts_at": "2020-01-01T00:00:00Z"}),
        ("timezone", {"timezone": "Mars/Olympus"}),
        ("prizes[0].item", {"prizes": [{"rank": 1, "item": "gold", "quantity": 1}]}),
        ("options.store", {"game": "snake", "options": {"store": True}}),
    ],
)
def test_bad_terms_are_refused_by_name_and_make_nothing(served, field, terms):
    app = App(served)
    asked = {"name": "Cup", "format": "knockout", "game": "oware"} | terms
    assert app.invalid("POST", "/v1/tournaments", asked) == field
    assert app.every("/v1/tournaments") == []


def test_every_game_can_have_a_tournament(served):
    app = App(served)
    players = app.players(4)
    for game in app.every("/v1/games"):
        asked = {"name": "Cup", "format": "swiss", "game": game["id"], "entry": "invited"}
        path = f"/v1/tournaments/{app.post('/v1/tournaments', asked)['id']}"
        for player in players:
            app.post(f"{path}/entries", {"player": player.id})
        app.post(f"{path}/start")

    def opened():
        return {one["game"] for one in app.every("/v1/matches", limit=200) if one["tournament"]}

    eventually(lambda: opened() == {game["id"] for game in app.every("/v1/games")}, 60, 0.5)
    for one in app.every("/v1/tournaments"):
        app.post(f"/v1/tournaments/{one['id']}/cancel")


def test_a_place_for_a_pair_can_go_to_two_who_come_alone(served):
    app = App(served)
    cup = Cup(app, app.players(4), game="belote", max_entrants=2, start=False)
    assert app.player().refused("POST", f"{cup.path}/entries") == (409, "tournament_full")
    assert app.post(f"{cup.path}/start")["entrants"] == 2


def test_neither_a_restart_nor_a_lost_result_holds_up_the_round(own_stack, tmp_path):
    with Serve(own_stack(), tmp_path) as platform:
        app = App(platform)
        cup = Cup(app, players := app.players(2), prizes=prizes(10))
        (match,) = cup.live()
        # The result is then stored and sent nowhere, as release 0.1.0 would leave it.
        (workers,) = (one for one in platform.process.family() if "workers" in one.cmdline())
        eventually(lambda: metric(platform, "parlour_outbox_messages") == 0)
        # Holding the lock, so that they are not stopped in the middle of a write.
        with exclusively(platform.settings, "gateway"):
            workers.suspend()
        cup.win(match, players[1])
        platform.process.kill()
        with exclusively(platform.settings, "gateway") as database:
            assert database.execute(text("DELETE FROM outbox WHERE topic = 'game.ended'")).rowcount
        platform.start()
        assert cup.finished()[0]["player"]["id"] == players[1].id
        assert eventually(lambda: coins(players[1])) == 10


def test_an_entry_whose_answer_was_lost_is_not_made_again_by_its_repeat(app):
    cup, ama, key = Cup(app, [], start=False), app.player(), {"Idempotency-Key": "once"}
    first = ama.call("POST", f"{cup.path}/entries", {}, key)
    with exclusively(app.platform.settings, "gateway") as database:
        database.execute(text("DELETE FROM receipts WHERE player_id = :id"), {"id": ama.id})
    cup.leave(ama)
    assert ama.call("POST", f"{cup.path}/entries", {}, key) == first
    assert cup.standings() == []


def test_asking_again_while_awaiting_a_partner_changes_nothing(served):
    app = App(served)
    cup, (ama, kofi) = Cup(app, [], game="spades", start=False), app.players(2)
    asked = [{}, {}, {"partner": kofi.id}, {"partner": kofi.id}]
    answers = [ama.send("POST", f"{cup.path}/entries", one).status_code for one in asked]
    assert answers == [201, 200, 201, 200]
