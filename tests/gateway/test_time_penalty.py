from types import SimpleNamespace as Some

import pytest

from parlour_gateway.core.match import Ranking
from parlour_gateway.features.leagues.results import scoring_message
from parlour_rules.catalogue import referee


@pytest.mark.parametrize(
    ("elapsed_ms", "value"), [(5999, 1000), (6000, 999), (600_000, 900), (7_200_000, 1)]
)
def test_a_sudoku_loses_a_point_for_each_full_six_seconds_down_to_one(elapsed_ms, value):
    penalty = referee.games["sudoku"].facts.time_penalty
    ranking = Ranking(
        "sudoku", "best", "UTC", penalty_s=penalty.every_s, penalty_floor=penalty.floor
    )
    standing = Some(
        result=Some(ranks=[1], scores=[1000], reason="solved"),
        timing=Some(elapsed_ms=elapsed_ms),
        seats=[Some(player="ama", status="playing")],
        ended_at=elapsed_ms,
        void_reason=None,
        moves=(),
    )
    run = Some(
        id="run",
        app_id="app",
        terms=Some(game="sudoku", ranking=ranking, shared=None),
        standing=standing,
    )
    assert scoring_message(None, run).result.placings[0].score == value
