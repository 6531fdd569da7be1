import os
import re
import shutil
import subprocess
from pathlib import Path

from tests.support.stacks import need


def test_the_client_in_node(app, network):
    node = need(shutil.which("node"), "No Node.js")
    run = subprocess.run(
        [node, "--test-reporter=tap", Path(__file__).with_name("parlour.test.js")],
        env=os.environ | {"URL": network.url, "SECRET_KEY": app.credential},
        capture_output=True,
        text=True,
        timeout=200,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.search(r"^# pass [1-9]", run.stdout, re.MULTILINE)
