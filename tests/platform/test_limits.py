"""Bad requests, and each limit."""

import json
import select
import socket
from collections import Counter
from contextlib import suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest

from tests.support.api import App, Caller, at, http, metric
from tests.support.running import Cluster, Serve, eventually
from tests.support.stacks import need, need_servers, stack


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"{", 400, "malformed"),
        (b'{"game": 7, ', 400, "malformed"),
        (b"\xff\xfe{}", 400, "malformed"),
        (b'{"game": "\\ud800"}', 400, "malformed"),
        (b'{"game": "oware", "options": ' + b'{"a":' * 20_000, 400, "malformed"),
        (b"[]", 422, "invalid"),
        (b"", 422, "invalid"),
        (b'{"game": "oware\\u0000"}', 422, "invalid"),
        (b'{"game": "2048", "metadata": ' + b'{"a":' * 20 + b"1" + b"}" * 21, 422, "invalid"),
        (b'{"game": "2048", "options": {"target": 1' + b"0" * 5000 + b"}}", 422, "invalid"),
        (b" " * 300_000, 413, "too_large"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body_is_refused_and_creates_nothing(served, body, status, code):
    ama = App(served).player()
    assert ama.refused("POST", "/v1/matches", body) == (status, code)
    assert ama.every("/v1/matches") == []


def test_a_body_with_no_length_is_cut_off_at_the_limit(served):
    ama = App(served).player()
    chunks = (b" " * 100_000 for _ in range(5))
    assert http.post(ama.url("/v1/matches"), headers=ama.headers, content=chunks).status_code == 413


@pytest.mark.parametrize("power", ["NaN", "Infinity", "1e999", "1.5", "1001", "9" * 400, '"9"'])
def test_a_number_that_is_not_a_power_is_refused_by_name(served, power):
    ama = App(served).player()
    body = '{"move": {"type": "shoot", "dx": 1, "dy": 0, "power": %s}}'.replace("%s", power)
    assert (
        ama.refusal("POST", at(ama.open("pool"), "moves"), body.encode())["field"] == "move.power"
    )


def test_odd_paths_queries_and_text_are_problems_or_stay_text(app):
    ama = app.player()
    for path in ("/v1/matches/%00", "/v1/matches/%ff", "/v1/matches/" + "x" * 500, "/v1//me", "/x"):
        assert ama.refused("GET", path) == (404, "not_found")
    assert ama.refused("DELETE", "/v1/me") == (405, "method_not_allowed")
    assert ama.refused("GET", "/v1/matches?game=%ff") == (400, "malformed")
    for name, value in (("game", "\0"), ("limit", 0), ("limit", "9" * 30), ("status", "won")):
        assert ama.invalid("GET", "/v1/matches", **{name: value}) == name
    metadata = {"text": "\0\r\n\u2028'; DROP TABLE matches; --", "big": 2**70}
    match = ama.open("2048", metadata=metadata)
    assert ama.invalid("GET", at(match), after=1, wait="nan") == "wait"
    assert [one["metadata"] for one in ama.every("/v1/matches")] == [metadata]


def test_a_client_that_offers_http2_still_has_its_body_read(served):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AA"}
    assert App(served).player().call("POST", "/v1/matches", {"game": "2048"}, offer)["id"]


def test_cors_is_open_even_on_errors(served):
    url = f"{served.urls[0]}/v1/matches/any/moves"
    preflight = http.options(url, headers={"Access-Control-Request-Method": "POST"})
    assert preflight.is_success
    assert "Idempotency-Key" in preflight.headers["access-control-allow-headers"]
    for response in (preflight, http.post(url)):
        assert response.headers["access-control-allow-origin"] == "*"


def statuses(caller, count, method="GET", path="/v1/me", body=None):
    answers = [caller.send(method, path, body) for _ in range(count)]
    for answer in answers:
        if answer.status_code == 429:
            assert json.loads(answer.text)["code"] == "rate_limited"
            assert 1 <= int(answer.headers["retry-after"]) <= 60
    return [answer.status_code for answer in answers]


@pytest.mark.parametrize("name", ["sqlite", "servers"])
def test_rates_are_limited_by_player_app_and_address_across_gateways(name, tmp_path):
    if name == "servers":
        need_servers()
    rates = {"rate_player": 10, "rate_app": 30, "rate_address": 5, "rate_join_guesses": 3}
    with (
        stack(name, tmp_path, rate_limits="on", **rates) as variables,
        (Serve if name == "sqlite" else Cluster)(variables, tmp_path) as platform,
    ):
        app = App(platform)
        ama, kofi = app.players(2)
        assert statuses(ama, 40) == [200] * 10 + [429] * 30
        code = app.post("/v1/matches", {"game": "oware", "seats": [{}, {}]})["join_code"]
        join = ("POST", "/v1/matches/join")
        assert statuses(kofi, 4, *join, {"code": "WRONG1"}) == [404] * 3 + [429]
        assert statuses(kofi, 1, *join, {"code": code}) == [429]
        assert statuses(app, 14, path="/v1/app") == [200] * 12 + [429] * 2
        assert statuses(Caller(platform, "sk_guess"), 7) == [401] * 5 + [429] * 2
        assert statuses(App(platform), 1, path="/v1/app") == [200]


def test_open_matches_and_streams_are_limited(tmp_path):
    limits = {"open_matches": 2, "open_streams": 1, "app_streams": 2}
    with (
        stack("sqlite", tmp_path, rate_limits="on", **limits) as variables,
        Serve(variables, tmp_path) as platform,
    ):
        app = App(platform)
        ama, kofi = app.players(2)
        kofi.open("oware", seats=[{"player": "me"}, {"player": ama.id}])
        first, second = ama.open("2048"), ama.open("2048")
        key, solo = {"Idempotency-Key": "third"}, {"game": "2048"}
        assert ama.refused("POST", "/v1/matches", solo, key) == (429, "rate_limited")
        assert metric(platform, "parlour_rate_limited_total", limit="open_matches") == 1
        ama.post(at(first, "resign"))
        assert ama.call("POST", "/v1/matches", solo, key)["status"] == "active"
        with ama.stream(at(second, "stream")) as events:
            next(events)
            assert ama.refused("GET", "/v1/me/stream") == (429, "rate_limited")
            assert ama.refused("GET", at(second), after=1, wait=5) == (429, "rate_limited")
            with app.stream(at(second, "stream")) as watched:
                next(watched)
                for caller, path in ((app, at(second, "stream")), (kofi, "/v1/me/stream")):
                    assert caller.refusal("GET", path)["reason"] == "app_streams"
                assert burst(App(platform).player(), "/v1/me/stream", None, 1) == {200: 1}
            eventually(lambda: burst(kofi, "/v1/me/stream", None, 1) == {200: 1})


@pytest.mark.parametrize("name", ["sqlite", "servers"])
def test_a_burst_gets_no_further_past_a_limit_than_a_trickle(name, tmp_path):
    if name == "servers":
        need_servers()
    limits = {"rate_join_guesses": 3, "open_matches": 3, "open_streams": 3}
    with (
        stack(name, tmp_path, rate_limits="on", **limits) as variables,
        Serve(variables, tmp_path) as platform,
    ):
        app = App(platform)
        ama, kofi = app.players(2)
        for path, body, status, reason in (
            ("/v1/matches/join", {"code": "WRONG1"}, 404, "guesses"),
            ("/v1/matches", {"game": "2048"}, 201, "open_matches"),
            ("/v1/me/stream", None, 200, "open_streams"),
        ):
            assert burst(ama, path, body) == {status: 3, reason: 17}
        code = app.post("/v1/matches", {"game": "oware", "seats": [{}, {}]})["join_code"]
        assert statuses(kofi, 5, "POST", "/v1/matches/join", {"code": code}) == [200] * 5


def burst(player, path, body, count=20):
    """Counts the answers to requests that arrive together: statuses, or a 429's reason."""
    url = urlsplit(player.platform.urls[0])
    connections = [HTTPConnection(url.hostname, url.port, timeout=30) for _ in range(count)]
    for one in connections:
        one.connect()
    for one in connections:
        one.request("POST" if body else "GET", path, body and json.dumps(body), player.headers)
    answers = [one.getresponse() for one in connections]
    found = Counter(
        json.load(one)["reason"] if one.status == 429 else one.status for one in answers
    )
    for one in connections:
        one.close()
    return found


@pytest.mark.parametrize(
    "header", ["Content_Length: abc", "Content-Length: " + "0" * 5001], ids=["underscore", "zeros"]
)
def test_an_odd_length_header_is_no_failure(served, header):
    url = urlsplit(served.urls[0])
    head = f"Authorization: Bearer {App(served).player().credential}\r\n{header}"
    with socket.create_connection((url.hostname, url.port), 30) as connection:
        connection.sendall(f"POST /v1/matches HTTP/1.1\r\n{head}\r\n\r\n".encode())
        assert connection.recv(12) == b"HTTP/1.1 422"


def flood(platform, opening, filler):
    """What the server says to a request that goes on for 400 MB, or until it hangs up."""
    url = urlsplit(platform.urls[0])
    with socket.create_connection((url.hostname, url.port), 30) as connection:
        with suppress(ConnectionError):
            connection.sendall(opening.encode())
            for _ in range(400):
                if select.select([connection], [], [], 0)[0]:
                    break
                connection.sendall(filler * (1_000_000 // len(filler)))
        return connection.recv(12)


def cap_memory(platform):
    need(hasattr(psutil, "RLIMIT_DATA"), "Only Linux can cap a running process's memory")
    for process in platform.process.family():
        cap = process.memory_info().data + 300_000_000
        process.rlimit(psutil.RLIMIT_DATA, (cap, cap))


def test_whatever_is_too_many_by_default_is_refused_under_a_memory_cap(tmp_path):
    with (
        stack("sqlite", tmp_path, rate_limits="on") as variables,
        Serve(variables, tmp_path) as platform,
    ):
        ama, kofi, esi = App(platform).players(3)
        cap_memory(platform)
        asked = sum((burst(ama, "/v1/me", None, 150) for _ in range(10)), Counter())
        assert asked == {200: 1200, "player": 300}
        assert burst(kofi, "/v1/me/stream", None, 240) == {200: 100, "open_streams": 140}
        assert burst(esi, "/v1/matches", {"game": "2048"}, 240) == {201: 200, "open_matches": 40}
        assert len(esi.every("/v1/matches")) == 200
        assert platform.errors() == []


def test_whatever_is_too_big_is_refused_under_a_memory_cap(tmp_path):
    with stack("sqlite", tmp_path) as variables, Serve(variables, tmp_path) as platform:
        app = App(platform)
        ama = app.player()
        match = ama.open("tic-tac-toe", seats=[{"player": "me"}, {}])
        cap_memory(platform)

        post = f"POST /v1/matches HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {ama.credential}\r\n"
        chunk = b"1000\r\n" + b" " * 4096 + b"\r\n"
        assert (
            flood(platform, post + "Transfer-Encoding: chunked\r\n\r\n", chunk) == b"HTTP/1.1 413"
        )
        assert flood(platform, post + "Content-Length: 400000000\r\n\r\n", b" ") == b"HTTP/1.1 413"
        for opening, filler in ((post + "X: ", b"x"), (post, b"X: x\r\n"), ("GET /", b"x")):
            assert flood(platform, opening, filler) == b"HTTP/1.1 431"

        replay, move = "/v1/games/2048/replay", {"seat": 0, "move": {"type": "slide"}}
        assert app.invalid("POST", replay, {"moves": [move] * 50_001}) == "moves"
        assert app.invalid("POST", replay, {"moves": [move] * 2_001, "steps": True}) == "moves"
        assert app.invalid("POST", replay, {"options": {"a": [{}] * 900_000}}) == "options"
        nested = b'{"moves": [{"seat": 0, "move": ' + b"[" * 1_000_000
        assert app.refused("POST", replay, nested) == (400, "malformed")
        for file in (b"," * 5_000_000, b"a\n" * 2_500_000, b"[" + b"{}," * 1_600_000 + b"{}]"):
            assert app.refused("PUT", "/v1/packs/big", file, kind="questions") == (422, "invalid")
        assert ama.see(match)["version"] == 1
        assert platform.errors() == []
