"""What every built-in game must do. A new game is tested here as soon as it is registered."""

import pytest

from parlour_rules.conformance.suite import RULES_CHECKS
from parlour_rules.games import all_games
from tests.rules.subjects import subject


@pytest.mark.parametrize("game", all_games())
@pytest.mark.parametrize("check", RULES_CHECKS)
def test_rules(check, game):
    check(subject(game))
