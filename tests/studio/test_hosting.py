"""A studio's game is hosted as any other, and its records outlive its package."""

import json
from functools import partial

from tests.support.api import App, at, http, metric, play_out
from tests.support.running import Cluster, Serve, eventually
from tests.support.stacks import need_servers, stack
from tests.support.studio import Package, finding, play_bot_by_screens, play_ranked

GAME = "high-card"
UNAVAILABLE = (503, "game_unavailable")
# This runs out while the platform is without the game, which gives the worker a move to make.
BOT_STEPS_IN = {"per_move_s": 2, "on_timeout": "bot"}


def restart(platform, *packages, **variables):
    platform.process.kill()
    platform.variables = platform.variables | finding(*packages) | variables
    platform.start()


def test_a_game_is_hosted_removed_and_put_back(tmp_path):
    # What it prints must not be taken for the rules process's report to `serve`.
    noisy = "print('Hello', flush=True)\nGAME = Rules"
    package = Package(tmp_path).edit("game.py", "GAME = Rules", noisy).install()
    with (
        stack("sqlite", tmp_path) as variables,
        Serve(variables | finding(package), tmp_path) as platform,
    ):
        app = App(platform)
        app.call("PUT", "/v1/leagues/cup", {"game": GAME, "options": {"cards": 5}})
        finished, (ama, kofi) = play_ranked(app, GAME)
        app.win(ama, kofi, GAME, league="cup")
        assert "Jouez une carte." in play_bot_by_screens(ama, GAME, language="fr")
        record = ama.get(at(finished, "record"))
        (tmp_path / "record.json").write_text(json.dumps(record))
        assert "6 moves of high-card" in platform.command("verify", "record.json").stdout
        assert platform.command("verify-matches").stdout == "All 3 matches replay.\n"

        leaver = app.player()
        live, to_void, left = (app.seat(GAME, [ama, one]) for one in (kofi, kofi, leaver))
        waiting = ama.open(GAME, seats=[{"player": "me"}, {}])
        other = app.seat("tic-tac-toe", [ama, kofi])
        move = {"move": ama.see(live)["legal"][0]}
        # Only a bot's own process gives a move its full effort.
        thought = partial(metric, platform, "parlour_bot_moves_total", effort="full")
        eventually(lambda: ama.post(at(live, "hint")) and thought())
        eventually(lambda: ama.stats("cup"))
        boards = {one: app.get(f"/v1/leaderboards/{one}")["data"] for one in (GAME, "cup")}
        timed = app.seat(GAME, [kofi, "easy"], clock=BOT_STEPS_IN)

        restart(platform)
        assert platform.command("pause", "--game", GAME).stdout.startswith(f"Paused: {GAME}")
        assert platform.command("resume", "--game", GAME).stdout == "Nothing is paused.\n"
        assert GAME not in [game["id"] for game in app.get("/v1/games")["data"]]
        for words in ("false", "true"):
            listed = {one["id"]: one for one in ama.every("/v1/matches", words=words)}
            assert len(listed) == 8
            assert [one["id"] for one in listed.values() if one["view"]] == [other["id"]]
            assert listed[finished["id"]]["result"] == finished["result"]
            assert ama.see(finished, after=0, words=words)["events"][-1]["type"] == "finished"
            assert ama.every(at(finished, "events"), words=words)[-1]["type"] == "finished"
            with ama.stream("/v1/me/stream", words=words) as events:
                streamed = {next(events)[2]["id"] for _ in range(5)}
            assert streamed == {one["id"] for one in (live, to_void, left, waiting, other)}
        assert ama.get(at(finished, "record")) == record
        assert ama.refused("POST", at(live, "moves"), move, words="true") == UNAVAILABLE
        assert ama.refused("GET", at(live, "screen")) == UNAVAILABLE
        assert (
            kofi.refused("POST", "/v1/matches/join", {"code": waiting["join_code"]}) == UNAVAILABLE
        )
        assert (
            app.post(at(to_void, "void"), {"reason": "Gone"}, words="true")["status"] == "cancelled"
        )
        app.call("DELETE", f"/v1/players/{leaver.id}")
        assert ama.until_over(ama.see(left))["cancel_reason"] == "abandoned"
        assert "cup" in [league["id"] for league in app.get("/v1/leagues")["data"]]
        assert {one: app.get(f"/v1/leaderboards/{one}")["data"] for one in boards} == boards
        assert ama.stats(GAME)["played"] == 1 and ama.send("GET", "/v1/store").is_success
        assert play_out(other, [ama, kofi])["status"] == "finished"
        verified = platform.command("verify-matches")
        said = f"{finished['id']} {app.id} {GAME}: The game '{GAME}' is not installed. Install"
        assert verified.returncode == 1 and said in verified.stdout
        eventually(lambda: metric(platform, "parlour_grpc_requests_total", method="Suggest"))
        assert kofi.see(timed)["status"] == "active"
        assert "postponed" not in platform.process.output

        restart(platform, package)
        assert ama.post(at(live, "moves"), move)["view"]["led"] == move["move"]["card"]
        assert play_out(ama.see(live), [ama, kofi])["result"]["reason"] == "tricks"
        assert kofi.until_over(kofi.see(timed))["result"]["reason"] == "tricks"
        assert ama.see(finished)["view"]["scores"] == finished["result"]["scores"]

        forgotten = app.seat(GAME, [kofi, "easy"], clock=BOT_STEPS_IN)
        restart(platform, PARLOUR_IDLE_S="1")
        assert kofi.until_over(kofi.see(forgotten))["cancel_reason"] == "abandoned"
        assert platform.errors() == []


def test_in_a_cluster_only_the_rules_need_the_package_and_one_replica_will_do(tmp_path):
    need_servers()
    package = Package(tmp_path).install()

    class Studios(Cluster):
        having = ("rules 0", "rules 1")

        def launch(self, name):
            self.variables = variables | (finding(package) if name in self.having else finding())
            super().launch(name)

    with (
        stack("servers", tmp_path) as variables,
        Studios(variables, tmp_path, copies=["rules"]) as cluster,
    ):
        app, site = App(cluster), cluster.urls[0]
        play_ranked(app, GAME)
        cluster.having = ("rules 0",)
        cluster.processes["rules 1"].kill()
        cluster.revive()
        ama = app.player()
        for _ in range(3):
            assert "took the trick." in play_bot_by_screens(ama, GAME)
        for name in ("board.js", "board.css", "emblem.svg"):
            sent = http.get(f"{site}/web/games/{GAME}/{name}").content
            assert sent == (package.source / "web" / name).read_bytes()
        for name in ("absent.js", "%2e%2e/game.py", "%2e%2e/languages/fr.po"):
            assert http.get(f"{site}/web/games/{GAME}/{name}").status_code == 404
        words = http.get(f"{site}/web/words/games/{GAME}?language=fr").json()
        assert words["messages"] == {"Card {n}": "Carte {n}"}
        assert metric(cluster, "parlour_grpc_requests_total", code="NOT_FOUND")
        assert cluster.errors() == []
