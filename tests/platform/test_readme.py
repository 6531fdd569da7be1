import json
import re
import shutil
import subprocess
from pathlib import Path

from tests.support.running import Serve
from tests.support.stacks import need, stack

ROOT = Path(__file__).parents[2]


def shell(script):
    need(shutil.which("curl"), "curl is not installed")
    run = subprocess.run(["sh", "-e", "-c", script], capture_output=True, text=True, timeout=120)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_the_readmes_curl_lines_and_the_greetings_work_on_a_first_start(tmp_path):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    (lines,) = [block for block in blocks if "curl" in block]
    with (
        stack("sqlite", tmp_path, rate_limits="on") as variables,
        Serve(variables, tmp_path) as run,
    ):
        match = json.loads(shell(lines.replace("http://127.0.0.1:8000", run.urls[0])))
        assert [(event["type"], event["seat"]) for event in match["events"][:2]] == [
            ("sow", 0),
            ("sow", 1),
        ]
        assert json.loads(shell(run.process.wait_for("curl .*")[0]))["token"]
