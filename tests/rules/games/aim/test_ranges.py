"""Every number in a move has limits, which the view shows and the referee holds to."""

import json
from itertools import product

import pytest

from parlour_rules.engine.errors import Invalid
from tests.support.table import Table

HEADING, POWER = [-100_000, 100_000], [1, 1000]
MOVES = {
    "pool": ("shoot", {"dx": HEADING, "dy": HEADING, "power": POWER}),
    "carrom": ("flick", {"x": [150, 590], "dx": HEADING, "dy": HEADING, "power": POWER}),
    "darts": ("throw", {"x": [-2250, 2250], "y": [-2250, 2250]}),
    "archery": ("shoot", {"x": [-1500, 1500], "y": [-1500, 1500]}),
    "bowling": (
        "roll",
        {"x": [-500, 500], "dx": HEADING, "dy": [1, 100_000], "power": POWER, "spin": [-100, 100]},
    ),
    "golf": ("stroke", {"dx": HEADING, "dy": HEADING, "power": POWER}),
}
NEVER = ["1.5", "200.0", "2e2", '"200"', '"NaN"', "true", "null", "[200]", "NaN", "Infinity"]
NEVER += ["-Infinity", "1e999", str(2**64), "9" * 400, "-" + "9" * 5000]


@pytest.mark.parametrize("game", MOVES)
def test_the_view_gives_ranges_in_place_of_a_list(game):
    assert (Table(game).view()["ranges"], Table(game).legal()) == (MOVES[game][1], None)


@pytest.mark.parametrize(
    ("game", "field"), [(game, one) for game in MOVES for one in MOVES[game][1]]
)
def test_a_bad_value_is_refused_by_the_name_of_its_field(game, field):
    type, ranges = MOVES[game]
    move = {"type": type} | {name: high for name, (_, high) in ranges.items()}
    position, (low, high) = Table(game).position, ranges[field]
    for value in [str(low - 1), str(high + 1), *NEVER]:
        with pytest.raises(Invalid) as caught:
            position.play(0, json.dumps(move | {field: "?"}).replace('"?"', value))
        assert caught.value.field == f"move.{field}"
        assert caught.value.detail.startswith(f"move.{field}: ")
    del move[field]
    assert Table(game).refusal(move).field == f"move.{field}"


@pytest.mark.parametrize("game", MOVES)
def test_the_limits_themselves_can_be_played(game):
    type, ranges = MOVES[game]
    for values in product(*ranges.values()):
        move = dict(zip(ranges, values, strict=True))
        if game == "bowling":
            move["dx"] = int(move["dx"] / 100_000 * move["dy"] / 10)
        assert Table(game).play(type, **move).events()


@pytest.mark.parametrize(("game", "more"), [("pool", {}), ("carrom", {"x": 370}), ("golf", {})])
def test_a_shot_needs_a_direction(game, more):
    refusal = Table(game).refusal(MOVES[game][0], dx=0, dy=0, power=500, **more)
    assert refusal.reason == "no_direction" and "dx and dy" in refusal.detail
