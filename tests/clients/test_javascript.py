import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.stacks import need


def passes(name, flag, app, network):
    """It must also exit, which it would not with a socket or a timer left behind."""
    node = need(shutil.which("node"), "No Node.js")
    run = subprocess.run(
        [node, flag, "--test-reporter=tap", Path(__file__).with_name(name)],
        env=os.environ | {"URL": network.url, "SECRET_KEY": app.credential},
        capture_output=True,
        text=True,
        timeout=200,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.search(r"^# pass [1-9]", run.stdout, re.MULTILINE)


def test_the_client_in_node_with_no_websocket(app, network):
    passes("parlour.test.js", "--no-experimental-websocket", app, network)


def test_the_client_over_a_socket(app, network):
    passes("socket.test.js", "--experimental-websocket", app, network)


def test_friends_emotes_players_and_the_store(app, network):
    passes("people.test.js", "--experimental-websocket", app, network)


def test_tournaments_dailies_and_oversight(app, network):
    passes("organising.test.js", "--experimental-websocket", app, network)


@pytest.mark.settings(token_s=3)
def test_a_sockets_token_is_renewed(app, network):
    passes("renewal.test.js", "--experimental-websocket", app, network)
