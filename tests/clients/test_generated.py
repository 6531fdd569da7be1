"""The usual generators, given no options, make clients that can play a match."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.api import http
from tests.support.stacks import need

HERE = Path(__file__).with_name("generated")


@pytest.fixture
def run(app, tmp_path):
    """Runs a program in a folder that holds `openapi.json`, and gives what it printed."""
    url = app.platform.urls[0]
    (tmp_path / "openapi.json").write_bytes(http.get(f"{url}/openapi.json").content)

    def run(*command, **env):
        env |= {"URL": url, "SECRET_KEY": app.credential}
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


def test_openapi_typescript(run, tmp_path):
    tools = HERE / "node_modules"
    need(shutil.which("node") and tools.exists(), f"Run npm ci in {HERE}")
    (tmp_path / "node_modules").symlink_to(tools)
    for name in ("package.json", "play.ts"):
        shutil.copy(HERE / name, tmp_path)
    run(tools / ".bin/openapi-typescript", "openapi.json", "--output", "api.ts")
    run(tools / ".bin/tsc", "--strict", "--module", "nodenext", "--skipLibCheck", "play.ts")
    assert run("node", "play.js") == "finished 7\n"


def test_openapi_python_client(run, tmp_path):
    generator = need(shutil.which("openapi-python-client"), "No openapi-python-client")
    # It leaves out what it cannot understand, with only a warning. It sends CSV as plain bytes,
    # and gives an export's lines only as the raw `content`.
    said = run(generator, "generate", "--path", "openapi.json")
    warned = re.findall(r"(?m)^(?:WARNING|ERROR|Unable).*\s+(.*)", said)
    kinds = [re.search(r"Unsupported content.type ([\w/-]+)", one) for one in warned]
    assert [one and one[1] for one in kinds] == ["application/x-ndjson", "text/csv"], said
    played = run(sys.executable, HERE / "play.py", PYTHONPATH=str(tmp_path / "parlour-client"))
    assert played == "finished 7\n"
