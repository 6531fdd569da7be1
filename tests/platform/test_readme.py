import json
import re
import shutil
import subprocess
import sys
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


def test_the_guide_runs_from_sign_in_to_a_verified_record_and_a_prize(served, tmp_path):
    need(shutil.which("jq"), "jq is not installed")
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / "guide.md").read_text(), re.DOTALL)
    data, programs = served.settings.data, Path(sys.executable).parent
    start = f"cd '{tmp_path}'; export PARLOUR_DATA='{data}' PATH='{programs}':\"$PATH\"\n"
    said = shell(start + "".join(blocks).replace("http://127.0.0.1:8000", served.urls[0]))
    result, first, second, verified, prize, standings = said.splitlines()
    assert json.loads(result)["ranks"] == [1, 2]
    assert {json.loads(row)[1] for row in (first, second)} == {"Ama", "Kofi"}
    assert verified.startswith("Verified: 7 moves of tic-tac-toe")
    assert json.loads(prize) == {"coins": 100}
    assert json.loads(standings) == [[1, "Ama"], [2, "Kofi"]]


def test_every_link_between_pages_leads_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    links = [
        (page, target)
        for page in pages
        for target in re.findall(
            r"\]\((?!https?:)([^)#\s]+)", re.sub("`.+?`", "", page.read_text())
        )
    ]
    assert links
    assert [link for link in links if not (link[0].parent / link[1]).exists()] == []
