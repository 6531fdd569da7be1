"""`parlour serve` and the other commands, as an operator meets them."""

import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import App, at, metric
from tests.support.running import Platform, Serve, eventually, is_running
from tests.support.stacks import stack


@pytest.fixture
def variables(tmp_path):
    with stack("sqlite", tmp_path) as variables:
        yield variables


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_child_outlives_it(variables, tmp_path, number):
    with Serve(variables, tmp_path) as platform:
        ama = App(platform).player()
        ama.post(at(ama.open("oware"), "hint"))
        family = platform.process.family()
        assert len(family) > 3
        platform.process.popen.send_signal(number)
        assert platform.process.popen.wait(20) == (-9 if number == signal.SIGKILL else 0)
        eventually(lambda: not any(map(is_running, family)))
        assert platform.errors() == []


def test_stopping_answers_long_polls_and_closes_streams(variables, tmp_path):
    with Serve(variables, tmp_path) as platform, ThreadPoolExecutor() as threads:
        ama = App(platform).player()
        match = ama.open("2048")
        poll = threads.submit(ama.see, match, after=1, wait=30)
        with ama.stream(at(match, "stream")) as events:
            eventually(lambda: metric(platform, "parlour_open_streams") == 2)
            assert platform.process.stop() == 0
            assert len(list(events)) == 1
        assert poll.result()["version"] == 1


def test_it_stops_with_a_reason_if_a_child_dies(variables, tmp_path):
    with Serve(variables, tmp_path) as platform:
        platform.process.family()[1].kill()
        assert platform.process.popen.wait(20) == 1
        assert "process ended, so Parlour has stopped" in platform.process.output


def test_the_secret_key_is_shown_on_the_first_start_only(variables, tmp_path):
    with Serve(variables, tmp_path) as platform:
        platform.process.wait_for("sk_")
        platform.process.stop()
        platform.start()
        platform.process.wait_for("curl")
        assert "sk_" not in platform.process.output
        made = json.loads(platform.command("apps", "create", "Quiz night", "--json").stdout)
        assert made.keys() == {"id", "name", "secret_key", "public_key"}
        assert App(platform, made).guest().get("/v1/me")["guest"]
        listed = json.loads(platform.command("apps", "list", "--json").stdout)
        assert [one["name"] for one in listed] == ["demo", "Quiz night"]
        assert "Another `parlour serve`" in complaint(platform, "serve", "--port", 0)


def complaint(platform, *arguments):
    run = platform.command(*arguments)
    assert (run.returncode, run.stdout) == (1, "")
    (line,) = run.stderr.splitlines()
    return line


@pytest.mark.parametrize("flag", ["--port", "--grpc-port"])
def test_a_port_in_use_is_one_clear_line(variables, tmp_path, flag):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        flags = ["--port", 0, "--grpc-port", 0, flag, port]
        line = complaint(Platform(variables, tmp_path), "serve", *flags)
    assert f"{port}: Address already in use. Set {flag}" in line


@pytest.mark.parametrize(
    ("setting", "arguments", "said"),
    [
        ({"PARLOUR_DATA": "file/data"}, ["serve"], "Cannot write to the data folder file/data"),
        ({"PARLOUR_RATE_LIMITS": "maybe"}, ["serve"], "PARLOUR_RATE_LIMITS must be one of"),
        ({"PARLOUR_TOKEN_S": "0"}, ["serve"], "PARLOUR_TOKEN_S is not valid"),
        ({"PARLOUR_DATABASE_URL": "mysql://a"}, ["migrate"], "PARLOUR_DATABASE_URL must be a URL"),
        ({}, ["run", "scoring"], "Set PARLOUR_DATABASE_URL"),
        ({}, ["run", "rules", "--host", "0.0.0.0"], "Set PARLOUR_GRPC_TOKEN"),
        ({}, ["apps", "list"], "holds no Parlour data"),
        ({}, ["apps", "create", " "], "will not do as a name"),
        ({}, ["pause", "--game", "poker"], "no game called 'poker'"),
        ({}, ["verify", "missing.json"], "Cannot read missing.json"),
        ({}, ["verify", "file"], "not a JSON file"),
    ],
)
def test_a_mistake_is_one_clear_line(variables, tmp_path, setting, arguments, said):
    (tmp_path / "file").write_text("not a folder")
    platform = Platform(variables, tmp_path)
    platform.variables = variables | setting
    assert said in complaint(platform, *arguments)


def test_a_database_that_does_not_answer_is_one_clear_line_without_its_password(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgresql://parlour:hunter2@127.0.0.1:{closed.getsockname()[1]}/parlour"
        platform = Platform({"PARLOUR_DATABASE_URL": url}, tmp_path)
        line = complaint(platform, "serve", "--port", 0, "--grpc-port", 0)
    assert "Cannot use the database at PARLOUR_DATABASE_URL" in line and "hunter2" not in line
