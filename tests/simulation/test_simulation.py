"""A few hundred seeds, and that each planted bug is caught. `make simulate` runs far more."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.simulation.planted import BUGS, ON_POSTGRESQL
from tests.support.stacks import need_servers

EVERY_OPERATION = "ban buy create draw erase grant join leave move rematch resign screen seek void"
FAILURES = ("commit", "commit's answer", "answer", "note", "message", "socket", "gRPC's deadline")
CARRIED = [
    *(f"{what} by {how}" for what in ("move", "stream", "feed") for how in ("HTTP", "gRPC")),
    *(f"{what} by the socket" for what in ("move", "stream")),
    "repeat by another transport",
]


def simulate(*flags, **variables):
    """In a process of its own, since it takes over the logs and can plant a bug."""
    return subprocess.run(
        [sys.executable, "-m", "tests.simulation", *map(str, flags)],
        cwd=Path(__file__).parents[2],
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("first", [0, 100])
def test_nothing_is_lost_doubled_or_shown_wrongly(first):
    run = simulate("--first", first, "--seeds", 100)
    assert run.returncode == 0, run.stdout + run.stderr
    stored = [
        f"stored {one}" for one in ("bot move", "item move", "timeout", "pause", "compaction")
    ]
    failed = [f"failed {one}" for one in FAILURES]
    done = set(re.findall(r"^(.+): \d+$", run.stdout, re.MULTILINE))
    assert done >= {*EVERY_OPERATION.split(), *stored, *failed, *CARRIED}


RARE = {"a ticket is erased as it is cancelled": 7802, "an offer ends as it is accepted": 4591}


@pytest.mark.parametrize("race", RARE)
def test_a_rare_race_is_answered_rightly(race):
    run = simulate("--first", RARE[race], "--seeds", 1)
    assert run.returncode == 0, run.stdout + run.stderr


def test_the_same_holds_while_transactions_overlap_in_postgresql():
    need_servers()
    run = simulate("--stack", "servers", "--seeds", 6)
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize("bug", BUGS)
def test_a_planted_bug_is_caught_and_its_seed_is_printed(bug):
    if bug in ON_POSTGRESQL:
        need_servers()
    stack = "servers" if bug in ON_POSTGRESQL else "sqlite"
    run = simulate("--plant", bug, "--stack", stack, "--seeds", 30)
    assert re.match(r"Seed \d+ fails", run.stdout), run.stdout + run.stderr
    # Either would mean that the planted code is merely broken.
    assert "Traceback" not in run.stdout and "answered 500" not in run.stdout


def test_a_seed_runs_alike_alone_or_after_others_in_any_process():
    alone = simulate("--first", 2, "--seeds", 1, PYTHONHASHSEED="1")
    after = simulate("--seeds", 3, PYTHONHASHSEED="2")
    digests = [re.search(r"showed (\w+)", run.stdout)[1] for run in (alone, after)]
    assert digests[0] == digests[1]
