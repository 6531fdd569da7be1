"""A match that is given up keeps its scores as they stood, whoever was ahead."""

import pytest

from tests.support.table import Table


@pytest.mark.parametrize("reason", ["resigned", "timeout"])
@pytest.mark.parametrize(
    ("game", "options", "setup", "scores"),
    [
        ("kalah", {}, {"pits": [3] * 12, "stores": [9, 3]}, [9, 3]),
        ("dominoes", {"target": 100}, {"scores": [40, 7]}, [40, 7]),
        ("cassino", {"target": 21}, {"scores": [9, 2]}, [9, 2]),
        ("cribbage", {}, {"scores": [90, 12]}, [90, 12]),
        ("backgammon", {"match_to": 5}, {"scores": [4, 1]}, [4, 1]),
        ("darts", {}, {"remaining": [40, 301]}, [40, 301]),
        ("archery", {}, {"end": 2, "totals": [29, 11]}, [29, 11]),
        ("bowling", {}, {"rolls": [[5, 4], [1, 2]]}, [9, 3]),
        ("golf", {}, {"cards": [[3], [6]]}, [-1, 2]),
        ("carrom", {}, {"counts": [5, 1]}, [5, 1]),
        ("pool", {}, {}, [None, None]),
    ],
)
def test_a_leader_who_leaves_loses(game, options, setup, scores, reason):
    result = Table(game, 2, setup=setup, **options).leave(0, reason).result
    assert result == {"ranks": [2, 1], "scores": scores, "reason": reason}


def test_the_last_seat_of_call_break_wins_and_the_first_to_leave_ranks_last():
    table = Table("call-break", setup={"tenths": [-30, 123, 41, 50], "round": 3})
    assert table.leave(1).leave(3).result is None
    assert table.leave(2, "timeout").result == {
        "ranks": [1, 4, 2, 3],
        "scores": [-3.0, 12.3, 4.1, 5.0],
        "reason": "timeout",
    }
