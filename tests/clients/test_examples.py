"""The third example, the page, is opened by tests/web/test_embedding.py."""

import sys
from pathlib import Path

from tests.support.api import Caller, at, http
from tests.support.running import Process

CLIENTS = Path(__file__).parents[2] / "clients"


def example(name, folder, *arguments, **variables):
    command = [sys.executable, CLIENTS / "examples" / name, *arguments]
    return Process(command, {"PYTHONPATH": str(CLIENTS / "python"), **variables}, folder, name)


def test_an_apps_server_issues_a_token_and_checks_a_webhook(served, app, tmp_path):
    flags = ["--parlour", served.urls[0], "--port", "0"]
    server = example("app_server.py", tmp_path, *flags, SECRET_KEY=app.credential)
    try:
        url = server.wait_for(r"Listening on (\S+)\n")[1]
        ama = Caller(served, http.post(f"{url}/token?user=ama").json()["token"])
        ama.post(at(ama.post("/v1/matches", {"game": "oware"}), "resign"))
        server.wait_for("ama placed 2 at oware")
        assert http.post(f"{url}/webhook", json={"id": "unsigned"}).status_code == 401
    finally:
        server.stop()


def test_a_grpc_caller_plays_a_whole_match(served, tmp_path):
    caller = example("grpc_caller.py", tmp_path, served.addresses["rules"], "tic-tac-toe")
    assert caller.popen.wait(60) == 0, caller.output
    assert caller.output.count(" plays ") >= 5
    assert caller.output.splitlines()[-1].startswith("Ranks [")
