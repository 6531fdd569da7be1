import io

import chess.pgn
import pytest

from parlour_rules.engine import Chance, Exports, Played
from parlour_rules.selfplay import random_play, seed_for
from tests.rules.games.chess.positions import STARTS, at
from tests.support.table import Table


def export(table, sans="", names=("Ada", "Bisi"), has_setup=False, leave=None):
    start, moves = table.position, []
    for san in sans.split():
        moves.append((table.to_act[0], table.play("move", san=san).step.move))
    if leave:
        table.leave(*leave)
    result = table.position.result
    played = Played(names, "2026-03-09", start.state, tuple(moves), result, has_setup)
    return start.game.export("pgn", played)


def read_back(text):
    stream = io.StringIO(text)
    game = chess.pgn.read_game(stream)
    assert not game.errors
    assert chess.pgn.read_game(stream) is None
    return game


def test_chess_offers_pgn():
    game = Table("chess").position.game
    assert isinstance(game, Exports)
    assert game.formats == {"pgn": "application/x-chess-pgn"}


def test_a_whole_game():
    assert export(Table("chess"), "f3 e5 g4 Qh4").splitlines() == [
        '[Event "?"]',
        '[Site "?"]',
        '[Date "2026.03.09"]',
        '[Round "-"]',
        '[White "Ada"]',
        '[Black "Bisi"]',
        '[Result "0-1"]',
        '[Termination "normal"]',
        "",
        "1. f3 e5 2. g4 Qh4# 0-1",
        "",
    ]


def test_a_setup_is_tagged_and_keeps_its_move_numbers():
    position = "7k/p7/8/8/8/8/8/R3K3 b Q - 3 20"
    text = export(at(position), "a5 O-O-O", has_setup=True)
    assert f'[SetUp "1"]\n[FEN "{position}"]\n' in text
    assert "\n20... a5 21. O-O-O *\n" in text


@pytest.mark.parametrize(
    ("leave", "result", "termination"),
    [
        ((1, "resigned"), "1-0", "normal"),
        ((1, "timeout"), "1-0", "time forfeit"),
        ((0, "timeout"), "1/2-1/2", "time forfeit"),
        (None, "*", "unterminated"),
    ],
)
def test_the_result_says_how_the_match_ended(leave, result, termination):
    table = at("k7/8/8/8/8/8/8/1Q5K w - - 0 1")
    tags = read_back(export(table, has_setup=True, leave=leave)).headers
    assert (tags["Result"], tags["Termination"]) == (result, termination)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Ọláolúwa 李", "Ọláolúwa 李"),
        ('Ada "Rook" \\', r"Ada \"Rook\" \\"),
        ('x"]\n[Result "1-0"]\r\n\u20281. d4', r"x\"] [Result \"1-0\"]   1. d4"),
    ],
)
def test_a_name_stays_inside_its_tag(name, written):
    text = export(Table("chess"), "e4", names=(name, "Bisi"))
    assert text.splitlines()[4:6] == [f'[White "{written}"]', '[Black "Bisi"]']
    game = read_back(text)
    assert game.headers["Result"] == "*"
    assert [move.uci() for move in game.mainline_moves()] == ["e2e4"]


@pytest.mark.parametrize("start", STARTS)
def test_python_chess_reads_back_a_random_game(start):
    table = at(start)
    steps = random_play(table.position, Chance(seed_for(start)))
    sans = " ".join(step.events[0].san for _, step in steps)
    text = export(table, sans, has_setup=True)
    assert read_back(text).end().board().fen() == table.view()["fen"]
    assert max(map(len, text.partition("\n\n")[2].splitlines())) < 80
