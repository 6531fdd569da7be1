"""What the tests of aim share."""

from statistics import mean

import pytest

from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.selfplay import seed_for
from tests.support.table import plain


def told(table, type, field):
    """One field of each of the last step's events of a type."""
    return [event[field] for event in table.events(type)]


def types(table):
    return [event["type"] for event in table.events()]


def openings(game, count, move, **options):
    """The events of a match's first move, many times. `move` takes the state and chance."""
    chance = Chance(seed_for(f"openings of {game}"))
    rules = referee.games[game](referee.games[game].types.options(**options), 2)
    for _ in range(count):
        state, _ = rules.start(None, chance)
        yield plain(rules.apply(state, 0, move(state, chance), chance)[1])


def assert_mean(values, expected):
    assert mean(values) == pytest.approx(expected, rel=0.03)


def assert_rate(hits, expected):
    assert any(hits)
    assert mean(hits) == pytest.approx(expected, abs=0.05)
