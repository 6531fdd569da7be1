"""A few hundred seeds, and that each planted bug is caught. `make simulate` runs far more."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.simulation.planted import BUGS, ON_POSTGRESQL
from tests.simulation.themes import FORCED, FORCED_ON_POSTGRESQL
from tests.simulation.themes.bugs import THEMED
from tests.support.stacks import need_servers

EVERY_OPERATION = "ban buy create draw erase grant join leave move rematch resign screen seek void"
FAILURES = ("commit", "commit's answer", "answer", "note", "message", "socket", "gRPC's deadline")
CARRIED = [
    *(f"{what} by {how}" for what in ("move", "stream", "feed") for how in ("HTTP", "gRPC")),
    *(f"{what} by the socket" for what in ("move", "stream")),
    "repeat by another transport",
]
STORED = ("bot move", "item move", "timeout", "pause", "compaction")
ENDED = ("knockout", "swiss", "arena", "duel", "rated duel", "table", "pairs", "race")
# By theme: how many seeds, and what they must come to between them.
RUNS = {
    "matches": (
        80,
        [
            *EVERY_OPERATION.split(),
            *(f"stored {one}" for one in STORED),
            *(f"failed {one}" for one in FAILURES),
            *CARRIED,
        ],
    ),
    "tournaments": (
        50,
        [
            *(f"finished {one}" for one in ENDED),
            *("enter", "enrol", "drop out", "cancel", "ban", "erase", "stored pause", "no-show"),
            *("third place", "void of a counted game", "failed game's report"),
        ],
    ),
    "people": (
        25,
        [
            *("befriend", "unfriend", "push friends", "block", "unblock", "join", "emote"),
            *("seek as partners", "transfer", "adopt", "sign out", "export", "report", "erase"),
        ],
    ),
    "staff": (15, ["void results", "voiding left to the worker", "rename", "make key", "ban"]),
    "dailies": (10, ["second run refused", "seed released"]),
}


def simulate(*flags, **variables):
    """In a process of its own, since it takes over the logs and can plant a bug."""
    return subprocess.run(
        [sys.executable, "-m", "tests.simulation", *map(str, flags)],
        cwd=Path(__file__).parents[2],
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("theme", RUNS)
def test_nothing_is_lost_doubled_or_shown_wrongly(theme):
    seeds, covered = RUNS[theme]
    run = simulate("--theme", theme, "--seeds", seeds)
    assert run.returncode == 0, run.stdout + run.stderr
    assert set(re.findall(r"^(.+): \d+$", run.stdout, re.MULTILINE)) >= set(covered)


@pytest.mark.parametrize("race", FORCED | FORCED_ON_POSTGRESQL)
def test_a_rare_race_is_answered_rightly(race):
    if race in FORCED_ON_POSTGRESQL:
        need_servers()
    stack = "sqlite" if race in FORCED else "servers"
    run = simulate("--theme", race, "--stack", stack, "--seeds", 2)
    assert run.returncode == 0, run.stdout + run.stderr


def test_the_same_holds_while_transactions_overlap_in_postgresql():
    need_servers()
    run = simulate("--stack", "servers", "--seeds", 5)
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize("bug", [one for one in BUGS if one not in THEMED])
def test_a_planted_bug_is_caught_and_its_seed_is_printed(bug):
    if bug in ON_POSTGRESQL:
        need_servers()
    stack = "servers" if bug in ON_POSTGRESQL else "sqlite"
    run = simulate("--plant", bug, "--stack", stack, "--theme", "matches", "--seeds", 30)
    assert re.match(r"Seed \d+ fails", run.stdout), run.stdout + run.stderr
    # Either would mean that the planted code is merely broken.
    assert "Traceback" not in run.stdout and "answered 500" not in run.stdout


@pytest.mark.parametrize("bug", THEMED)
def test_a_planted_bug_is_caught_by_the_check_that_is_meant_for_it(bug):
    run = simulate("--plant", bug, "--theme", THEMED[bug].theme, "--seeds", 60)
    assert re.match(r"Seed \d+ fails", run.stdout), run.stdout + run.stderr
    assert re.search(THEMED[bug].caught_by, run.stdout), run.stdout


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_seed_runs_alike_alone_or_after_others_in_any_process(seed):
    alone = simulate("--first", seed, "--seeds", 1, PYTHONHASHSEED="1")
    after = simulate("--seeds", seed + 1, PYTHONHASHSEED="2")
    digests = [re.search(r"showed (\w+)", run.stdout)[1] for run in (alone, after)]
    assert digests[0] == digests[1]
