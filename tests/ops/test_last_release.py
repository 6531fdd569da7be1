"""The last release's own code, from git, before, beside and after this one's."""

import json
import subprocess
import tarfile
from functools import partial
from io import BytesIO

import pytest

from tests.ops.tools import ROOT
from tests.support.api import App, Caller, Player, at, place, play_out
from tests.support.people import befriend, friends_of
from tests.support.running import Cluster, Serve, eventually
from tests.support.stacks import need, need_servers, stack
from tests.support.staff import named_key, staff
from tests.support.tournaments import Cup, coins, prizes

pytestmark = pytest.mark.long

RELEASE = "13bbc68"
_FOLDERS = (
    "cli",
    "common",
    "gateway",
    "protos",
    "services/matchmaking",
    "services/rules",
    "services/scoring",
)


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """What to add to the environment for a process to be the release's."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    need(archive.returncode == 0, f"This checkout lacks the commit {RELEASE}")
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return {"PYTHONPATH": ":".join(str(folder / one) for one in _FOLDERS)}


class Old(Cluster):
    serves_grpc = False

    def start(self):
        assert self.command("migrate").returncode == 0
        self.start_services()


def keys_from(platform):
    return json.loads(platform.command("apps", "create", "Old", "--json").stdout)


def on(platform, caller):
    """The same credential, at another release's door."""
    if isinstance(caller, Player):
        return Player(
            platform,
            {"token": caller.credential, "id": caller.id, "external_id": caller.external_id},
        )
    return Caller(platform, caller.credential)


def begin(app):
    ama, kofi = app.players(2)
    app.win(ama, kofi)
    app.post(f"/v1/players/{ama.id}/grants", {"item": "coins", "quantity": 3})
    eventually(lambda: ama.stats("oware"))
    live = [app.seat(game, [ama, kofi], mode="ranked") for game in ("tic-tac-toe", "cassino")]
    ama.move(live[0], place("a1"))
    return ama, kofi, live


def test_a_data_folder_is_upgraded_in_mid_match_and_rolled_back(released, tmp_path):
    with stack("sqlite", tmp_path) as variables:
        with Serve(variables | released, tmp_path) as old:
            ama, kofi, live = begin(app := App(old, keys := keys_from(old)))
            assert ama.refused("GET", "/v1/me/friends")[0] == 404
        with Serve(variables, tmp_path) as new:
            app, players = App(new, keys), [on(new, one) for one in (ama, kofi)]
            play_out(app.see(live[0]), players)
            befriend(*players)
            Cup(app, players, prizes=prizes(4)).play_out()
            eventually(lambda: coins(players[0]) == 7)
            assert new.errors() == []
        with Serve(variables | released, tmp_path) as old:
            players = [on(old, one) for one in (ama, kofi)]
            assert play_out(players[0].see(live[1]), players)["status"] == "finished"
            eventually(lambda: len(players[0].every("/v1/players/me/stats")) == 3)
            assert len(players[0].every("/v1/me/ledger")) == 2 and old.errors() == []
        assert new.command("verify-matches").stdout == "All 4 matches replay.\n"


def test_old_and_new_run_side_by_side_and_what_old_cannot_enforce_fails_closed(released, tmp_path):
    need_servers()
    with stack("servers", tmp_path) as variables, Old(variables | released, tmp_path, ()) as old:
        ama, kofi, live = begin(old_app := App(old, keys := keys_from(old)))
        with Cluster(variables, tmp_path, ()) as new:
            app, new_ama = App(new, keys), on(new, ama)
            for match in live:
                assert play_out(app.see(match), [new_ama, kofi])["status"] == "finished"
            ticket, _ = new_ama.search("oware", mode="ranked"), kofi.search("oware", mode="ranked")
            kofi.post(at({"id": new_ama.settled(ticket)["match_id"]}, "resign"))
            eventually(lambda: ama.stats("oware")["won"] == 2, 60)
            wins = partial(app.every, "/v1/leaderboards/oware", metric="wins")
            eventually(lambda: [row["value"] for row in wins()] == [2, 0], 60)

            for newer in (named_key(app, "read"), staff(app, "admin")):
                assert on(old, newer).refused("GET", "/v1/app") == (401, "unauthenticated")
            paid = {"item": "coins", "quantity": 1, "reference": "p1"}
            assert old_app.invalid("POST", f"/v1/players/{ama.id}/grants", paid) == "reference"
            app.call("PUT", "/v1/leagues/today", {"game": "2048", "daily": True})
            run = ama.post(at(new_ama.open("2048", league="today"), "resign"))
            assert not run["fairness"]["seed"] and not ama.get(at(run, "record"))["seed"]

            # An old gateway ends its game, and tells matchmaking nothing.
            cup = Cup(app, [new_ama, on(new, kofi)], prizes=prizes(4))
            kofi.post(at(cup.live()[0], "resign"))
            eventually(lambda: coins(ama) == 7, 120)

            old.kill("gateway-worker")
            befriend(new_ama, on(new, kofi))
            old_app.call("DELETE", f"/v1/players/{kofi.id}")
            eventually(lambda: friends_of(new_ama) == {}, 60)
            assert new.errors() == [] and new.command("verify-matches").returncode == 0
