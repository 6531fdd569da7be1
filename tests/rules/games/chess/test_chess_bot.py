import pytest

from parlour_rules.games.chess import fen
from parlour_rules.games.chess.evaluation import Evaluation
from parlour_rules.games.chess.plies import legal_plies
from tests.rules.games.boards import bot_move, ending
from tests.rules.games.chess.positions import KIWIPETE, PROMOTIONS, as_uci, at, play


@pytest.mark.parametrize(
    ("position", "best"),
    [
        pytest.param("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8", id="mate in one"),
        pytest.param("7k/8/6K1/8/8/8/7P/R7 w - - 99 90", "a1a8", id="mate at the limit"),
        pytest.param("4r2k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1", "d5g8", id="a smothered mate"),
        pytest.param("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "a1a6", id="mate by zugzwang"),
        pytest.param("6k1/8/8/8/3n4/8/P7/R3K3 b - - 0 1", "d4c2", id="a fork"),
        pytest.param("8/2q1P1k1/8/8/8/8/7P/7K w - - 0 1", "e7e8n", id="a knight, not a queen"),
    ],
)
def test_hard_finds(position, best):
    assert as_uci(bot_move(at(position))) == best


def test_hard_leaves_a_guarded_pawn_alone():
    assert as_uci(bot_move(at("6k1/8/4p3/3p4/8/8/8/3Q2K1 w - - 0 1"))) != "d1d5"


def test_hard_repeats_a_position_to_escape_a_lost_game():
    table = play(at("k7/8/8/8/8/1q6/8/6NK b - - 0 1", repetitions=2), "Kb8 Nh3 Ka8")
    assert ending(table.play(bot_move(table))) == ("repetition", None)


@pytest.mark.parametrize("piece", "QR")
def test_hard_mates_a_bare_king(piece):
    table = at(f"8/8/8/4k3/8/8/8/1{piece}2K3 w - - 0 1")
    while table.result is None:
        table.play(bot_move(table, "hard" if table.to_act == [0] else "medium"))
    assert ending(table) == ("checkmate", 0)


@pytest.mark.parametrize("position", [KIWIPETE, PROMOTIONS])
def test_pricing_a_move_agrees_with_pricing_the_board_after_it(position):
    root = fen.read(position).board
    evaluation = Evaluation(root)
    for board in map(root.after, legal_plies(root)):
        for ply in legal_plies(board):
            gained = evaluation.lead(board) + evaluation.gain(board, ply)
            assert gained == -evaluation.lead(board.after(ply))
