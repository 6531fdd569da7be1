from datetime import datetime

from tests.rules.games.puzzles.test_sudoku import solutions
from tests.support.api import at
from tests.support.running import eventually

SQUARES = [file + rank for rank in "987654321" for file in "abcdefghi"]


def test_only_a_solved_sudoku_reaches_the_leaderboard(app):
    solver, quitter = app.players(2)
    quitter.post(at(quitter.open("sudoku", mode="ranked"), "resign"))
    match = solver.open("sudoku", mode="ranked")
    givens = "".join(match["view"]["givens"])
    moves = [
        {"type": "place", "at": square, "digit": int(digit)}
        for square, given, digit in zip(SQUARES, givens, next(solutions(givens)), strict=True)
        if given == "."
    ]
    for move in [moves[0] | {"digit": moves[0]["digit"] % 9 + 1}, *moves]:
        match = solver.move(match, move)
    assert match["result"]["scores"] == [950]

    for player in (solver, quitter):
        eventually(lambda one=player: one.stats("sudoku"))
    (row,) = app.every("/v1/leaderboards/sudoku")
    began, ended = (datetime.fromisoformat(match[name]) for name in ("created_at", "finished_at"))
    assert row["player"]["id"] == solver.id
    assert 950 - (ended - began).total_seconds() // 6 <= row["value"] <= 950
