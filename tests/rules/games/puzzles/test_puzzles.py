"""What the solo puzzles have in common: what is hidden stays so until a move is paid for."""

import json
from itertools import product

import pytest
from msgspec.structs import replace

from parlour_rules.bots import LEVELS
from parlour_rules.catalogue import referee
from parlour_rules.engine.errors import Invalid, Refusal
from parlour_rules.engine.position import Position
from parlour_rules.games.puzzles import beads, sudoku
from parlour_rules.games.puzzles.grid import DIRECTIONS
from parlour_rules.selfplay import seed_for
from tests.support.packs import bot_move
from tests.support.table import Table

# For each game: a setup that the player sees, a script, and two ways for that script to run.
SCRIPTS = {
    "2048": (
        {"board": [[0, 0, 0, 0], [4, 0, 0, 0], [8, 0, 0, 0], [16, 2, 0, 0]]},
        "spawns",
        [[{"at": "d4", "value": 2}], [{"at": "c3", "value": 4}]],
    ),
    "bead-match": ({}, "refills", ["RRRGGG", "PYBPYB"]),
    "blocks": ({"board": ["#........"] * 14}, "queue", [["T5", "O4", "I3"], ["T5", "O4", "U5"]]),
    "bubble-shooter": ({}, "queue", [["R", "G", "B"], ["R", "G", "Y"]]),
    # The fourth food is in the snake's way, or is not, within a single batch.
    "snake": ({"food": "i8"}, "next_food", [["j8", "k8", "l8", "m8"], ["j8", "k8", "l8", "a1"]]),
}


def every(kind, **fields):
    rows = product(*fields.values())
    return [{"type": kind} | dict(zip(fields, row, strict=True)) for row in rows]


TRIED = {
    "2048": every("slide", direction=DIRECTIONS),
    "bead-match": every("swap", **{"from": beads.GRID.names, "to": beads.GRID.names[::4]}),
    "blocks": every("drop", rotation=range(4), column=range(9)),
    "bubble-shooter": every("shoot", dx=range(-90, 91, 9), dy=[10]),
    "snake": every(
        "advance",
        tick=[0],
        ticks=[1, 6, 50],
        turns=[[{"at": 5, "direction": way}] for way in DIRECTIONS],
    ),
    "sudoku": every("place", at=sudoku.GRID.names, digit=range(1, 10)),
}


def twins(game):
    """Two runs that differ only in what is hidden."""
    if game != "sudoku":
        seen, script, both = SCRIPTS[game]
        return [Table(game, setup=seen | {script: one}) for one in both]
    one, other = Table(game), Table(game)
    start = other.position
    spoilt = replace(start.state, solution=start.state.solution[::-1])
    other.position = Position(start.game, spoilt, start.seed, start.drawn)
    return [one, other]


def answers(run, moves):
    """For each move: what validating it tells, and the view that playing it leads to."""
    for move in moves:
        try:
            yield None, run.position.play(0, json.dumps(move)).position.view(0)
        except Refusal as refusal:
            yield (refusal.reason, refusal.detail), None


@pytest.mark.parametrize("game", TRIED)
def test_only_playing_a_move_tells_what_is_hidden(game):
    one, other = twins(game)
    assert (one.view(), one.events(), one.legal()) == (other.view(), other.events(), other.legal())
    assert bot_move(one, "medium") == bot_move(other, "medium")
    (told, views), (also_told, other_views) = (
        zip(*answers(run, TRIED[game]), strict=True) for run in (one, other)
    )
    assert told == also_told
    assert any(told)
    assert views != other_views


@pytest.mark.parametrize("game", [*TRIED, "word-rack", "trivia"])
def test_every_solo_game_but_trivia_has_hints_and_none_spends_an_item(game):
    run = Table(game)
    assert run.position.game.facts.hints == (game != "trivia")
    if game != "trivia":
        assert all(not Table(game).play(bot_move(run, level)).step.item for level in LEVELS)


@pytest.mark.parametrize(
    ("game", "move"), [("bead-match", {"type": "shuffle"}), ("snake", {"type": "continue"})]
)
def test_ranked_play_shuts_the_store(game, move):
    position = referee.start(game, None, "{}", seed_for(0), ranked=True).position
    with pytest.raises(Refusal) as refused:
        position.play(0, json.dumps(move))
    assert refused.value.reason == "store_disabled"
    with pytest.raises(Invalid, match="Ranked play uses false"):
        referee.start(game, None, '{"store": true}', seed_for(0), ranked=True)
