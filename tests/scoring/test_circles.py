"""A board among some players is the same however it is read."""

import pytest

from parlour_scoring import leaderboards
from parlour_scoring.leaderboards import TOP, Circle
from parlour_scoring.tables import entries
from tests.scoring.replicas import PLAYERS, finished, random_results, replica
from tests.support.running import run_async


@pytest.mark.parametrize("depth", [1, 2, 9])
def test_looking_in_the_top_of_the_board_first_changes_no_page(settings, monkeypatch, depth):
    monkeypatch.setattr(leaderboards, "_LARGE_CIRCLE", 0)
    monkeypatch.setattr(leaderboards, "_DEPTH", depth)
    ids = PLAYERS[::3]

    async def scenario():
        async with replica(settings) as one:
            await one.take(finished("app", random_results(40, ["wins"])))
            listed = [row for row in await one.rows(entries) if row.period == "all"]
            theirs = sorted(
                (row.place, row.achieved_at, row.player_id)
                for row in listed
                if row.player_id in ids
            )
            assert len(theirs) == len(ids)

            def pages(tx):
                for first, limit in ((0, 1), (0, 2), (0, 9), (1, 2)):
                    circle = Circle(tx, listed[0].league_key, "all", ids)
                    rows = circle.after(theirs[first - 1] if first else TOP, limit)
                    assert list(map(tuple, rows)) == theirs[first : first + limit]
                    better = [sum(other[0] < row.place for other in theirs) for row in rows]
                    assert circle.ranks(rows) == [1 + count for count in better]

            await one.database.read(pages)

    run_async(scenario())
