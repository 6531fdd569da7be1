from math import inf

from parlour_rules.bots import AlphaBeta, Effort, Mind
from parlour_rules.engine import Chance
from parlour_rules.selfplay import seed_for
from tests.support.table import Table


def judged(lead, effort, think_s=inf):
    """How many states are judged in choosing oware's first move, if each is worth `lead`."""
    states = []

    def evaluate(game, state, seat):
        states.append(state)
        return lead

    position = Table("oware").position
    mind = Mind("hard", Chance(seed_for(0)), think_s)
    move = AlphaBeta(evaluate, {"hard": effort})(position.game, position.state, 0, mind)
    assert move in position.legal(0)
    return len(states)


def test_a_search_keeps_within_its_nodes():
    assert 200 < judged(0, Effort(depth=20, nodes=1_000)) < 1_000


def test_an_ample_lead_is_searched_less():
    effort = Effort(depth=20, nodes=1_000, ample_lead=10)
    assert 4 * judged(10, effort) < judged(9, effort) == judged(-10, effort)


def test_a_search_with_no_time_left_still_answers():
    assert judged(0, Effort(depth=20, nodes=1_000), think_s=0) < 32
