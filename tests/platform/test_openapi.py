"""The OpenAPI document is sound, and requests generated from it never fail the server."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.api import App, at, http, place

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance"
)


def test_the_document_describes_what_checks_requests(served):
    document = http.get(f"{served.urls[0]}/openapi.json").json()
    assert document["openapi"] == "3.1.0"
    schemas = document["components"]["schemas"]
    assert schemas["NewPlayer"]["required"] == ["external_id"]
    assert schemas["NewMatch"]["additionalProperties"] is False
    move = document["paths"]["/v1/matches/{id}/moves"]["post"]
    assert {"id", "wait", "Idempotency-Key"} <= {one["name"] for one in move["parameters"]}


def test_answers_mark_their_times_and_leave_their_statuses_open(served):
    schemas = http.get(f"{served.urls[0]}/openapi.json").json()["components"]["schemas"]
    # What a caller sends is closed to unknown fields.
    answers = [one for one in schemas.values() if one.get("additionalProperties") is not False]
    for schema in answers:
        for name, field in schema["properties"].items():
            text = json.dumps(field)
            endings = ("_at", "_until", "deadline")
            is_time = name in ("at", "now", "since", "timestamp") or name.endswith(endings)
            # This one is a list of seat counts.
            is_time &= name != "teams_at"
            assert ('"date-time"' in text) == is_time, (schema["title"], name)
            assert '"enum"' not in text, (schema["title"], name)
            if name == "status" and field["type"] == "string":
                assert "`status`" in schema["description"], schema["title"]


# Each way of calling runs on one stack, and under `make test-long` on the other.
@pytest.mark.parametrize(
    ("platform", "acting", "phases"),
    [
        ("sqlite", False, "fuzzing"),
        ("servers", True, "coverage,fuzzing"),
        pytest.param("servers", False, "fuzzing", marks=pytest.mark.long),
        pytest.param("sqlite", True, "coverage,fuzzing", marks=pytest.mark.long),
    ],
    indirect=["platform"],
)
def test_schemathesis_finds_no_failure_and_changes_no_match(platform, tmp_path, acting, phases):
    app = App(platform)
    ama, kofi, spare = app.players(3)
    match = ama.move(app.seat("tic-tac-toe", [ama, kofi]), place("a1"))
    doomed = app.seat("tic-tac-toe", [ama, spare])
    aims = {
        "^/v1/matches/(?!.*/(resign|void|draw)$)": match["id"],
        # These rightly end what they are aimed at.
        "^/v1/matches/.*/(resign|void|draw)$": doomed["id"],
        "^/v1/players/[^/]+(/sign-out)?$": spare.id,
        "^/v1/players/.+/(?!sign-out$)": ama.id,
        "^/v1/games/": "whot",
    }
    (tmp_path / "schemathesis.toml").write_text(
        "\n".join(
            f"[[operations]]\ninclude-path-regex = '{paths}'\nparameters = {{ 'path.id' = '{id}' }}"
            for paths, id in aims.items()
        )
    )
    # A stream never ends, and a generated URL would name somebody's host.
    skipped = ["stream_match", "stream_me", "create_webhook"]
    document = http.get(f"{platform.urls[0]}/openapi.json").json()
    for operations in document["paths"].values():
        for operation in operations.values():
            kept = [one for one in operation["parameters"] if one["name"] != "wait"]
            # Most generated players do not exist, and would stop each request at the door.
            operation["parameters"] = [one for one in kept if "Parlour-" not in one["name"]]
    (tmp_path / "openapi.json").write_text(json.dumps(document))
    run = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run", "openapi.json"),
            *("--url", platform.urls[0], "--checks", CHECKS, "--phases", phases),
            *("--max-examples", "8", "--seed", "1", "--generation-database", "none"),
            *("--suppress-health-check", "all", "--request-timeout", "30"),
            *("--header", f"Authorization: Bearer {app.credential}"),
            *(["--header", f"Parlour-Player: {ama.id}"] if acting else []),
            *(flag for name in skipped for flag in ("--exclude-operation-id", name)),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout[-6000:] + run.stderr
    assert ama.get(at(match))["version"] == match["version"]
