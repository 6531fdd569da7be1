"""Plays the shots in `stored_shots.json`, and prints what came of each, as JSON.

Other interpreters run this file, so it may import only msgspec and the rules.
"""

import json
from hashlib import sha256
from pathlib import Path

import msgspec

from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.games.aim.bowling_lane import Line
from parlour_rules.games.aim.carrom_board import BASELINE_Y, BOARD
from parlour_rules.games.aim.measures import along, bell
from parlour_rules.games.aim.pool import TABLE
from parlour_rules.selfplay import seed_for

SHOTS = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))


def outcome(shot):
    """Digests of what players are shown, and of the doubles behind it before they are rounded."""
    start = referee.start(shot["game"], None, "{}", seed_for(shot["seed"])).position
    step = start.play(0, json.dumps(shot["move"]))
    doubles = unrounded(shot["game"], start, step.move)
    return {
        "shown": digest([step.events, step.position.view(0)]),
        "bits": digest([float(double).hex() for double in doubles]),
    }


def unrounded(game, start, move):
    chance = Chance(start.seed, start.drawn)
    if game == "pool":
        shot = TABLE.launch(start.state.balls, move.dx, move.dy, move.power)
    elif game == "carrom":
        layout = start.state.coins | {"striker": (move.x, BASELINE_Y[0])}
        shot = BOARD.launch(layout, move.dx, move.dy, move.power)
    elif game == "bowling":
        line = Line.of(move.x, move.dx, move.dy, move.power, move.spin, 25 * bell(chance))
        shot = line.into(start.state.standing)
    else:
        carry = along(move.dx, move.dy, 20 * move.power) if game == "golf" else ()
        return [bell(chance), bell(chance), *carry]
    # Those that drop are kept too.
    discs = list(shot.discs)
    shot.run()
    return [part for disc in discs for part in (disc.x, disc.y)]


def digest(value):
    return sha256(msgspec.json.encode(value)).hexdigest()[:16]


if __name__ == "__main__":
    print(json.dumps([outcome(shot) for shot in SHOTS]))
