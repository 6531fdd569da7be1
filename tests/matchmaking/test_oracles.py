"""Tie-breaks against gacrux, which is FIDE's checker, and brackets against brackets-manager."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.matchmaking.events import Event, by_seed, in_a_transaction
from tests.support.stacks import need

HERE = Path(__file__).parent


def test_brackets_are_those_of_brackets_manager():
    installed = (HERE.parents[1] / "node_modules" / "brackets-manager").exists()
    need(installed and shutil.which("node"), "brackets-manager is not installed (npm ci)")
    theirs = json.loads(subprocess.check_output(["node", HERE / "brackets.js"]))

    def ours(tx, count):
        event = Event(tx, count, format="knockout", third_place=True)
        event.play(by_seed)
        # They list the match for third place as a round after the final.
        return [
            [
                one.round + one.third_place,
                1 if one.third_place else one.table,
                sorted(int(id[1:]) for id in one.sides),
            ]
            for one in event.pairings
        ]

    assert in_a_transaction(lambda tx: {str(n): ours(tx, n) for n in range(2, 66)}) == theirs


def as_trf(entrants, rounds):
    """FIDE's Tournament Report Format."""
    lines = ["012 Swiss", "042 2026/06/01", f"XXR {rounds}"]
    for one in entrants:
        cells = []
        for line in map(one.line, range(1, rounds + 1)):
            if line is None or line.outcome == "bye":
                cells.append(f"0000 - {'U' if line else 'Z'}")
                continue
            result = {"forfeit": "+", "absent": "-"}.get(line.outcome, "0=1"[int(2 * line.points)])
            cells.append(f"{int(line.opponents[0][1:]):4} {'bw'[line.moved_first]} {result}")
        head = f"001 {int(one.id[1:]):4}      {one.id}".ljust(80)
        lines.append(f"{head}{one.points:4.1f} {one.rank:4}  " + "  ".join(cells))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("count", [5, 12, 33, 65])
def test_tiebreaks_are_those_of_gacrux_with_byes_forfeits_and_withdrawals(count, tmp_path):
    def run(tx):
        event = Event(tx, count, seed=count, format="swiss", rounds=6)
        event.enter(f"p{count + 1:02}")
        while event.open:
            games = list(event.open.values())
            ranks = {game.match_id: event.at_random(game) for game in games}
            if event.tournament.round == 2:
                ranks[games[0].match_id] = [None, 1]
                event.leave(away := games[-1].player_ids[0])
            elif event.tournament.round == 4:
                event.enter(away)
            event.send([event.report(game, ranks[game.match_id]) for game in games])
        return event.entrants

    entrants = in_a_transaction(run)
    outcomes = {line.outcome for one in entrants for line in one.card}
    assert outcomes == {"played", "bye", "forfeit", "absent"}
    (tmp_path / "swiss.trf").write_text(as_trf(entrants, 6))
    flags = ["-i", tmp_path / "swiss.trf", "-f", "TRF", "-s", "-t", "PTS", "BH", "SB"]
    printed = subprocess.check_output([sys.executable, "-m", "gacrux.tiebreakchecker", *flags])
    theirs = {
        row["cid"]: (row["rank"], *map(float, row["tiebreakScore"]))
        for row in json.loads(printed)["tiebreakResult"]["competitors"]
    }
    ours = {int(one.id[1:]): (one.rank, one.points, *one.tiebreaks.values()) for one in entrants}
    assert ours == theirs
