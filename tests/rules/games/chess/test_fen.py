import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour_rules.engine import InvalidSetup
from parlour_rules.games.chess import fen
from parlour_rules.games.chess.plies import legal_plies
from parlour_rules.games.chess.wire import listed, uci
from tests.rules.games.chess.positions import at, boards, misspelt, repeatable
from tests.support.table import Table, refused_start

AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq {} 0 1"


def test_an_en_passant_square_is_accepted_but_shown_only_if_the_capture_is_legal():
    assert at(AFTER_E4.format("e3")).view()["fen"] == AFTER_E4.format("-")


def test_the_counters_may_be_left_out():
    assert at("k7/p7/8/8/8/8/8/K7 b - -").view()["fen"] == "k7/p7/8/8/8/8/8/K7 b - - 0 1"


def test_turn_must_agree_with_the_fen():
    assert Table("chess", setup={"fen": AFTER_E4.format("-"), "turn": 1}).to_act == [1]
    assert "must be 1" in refused_start("chess", setup={"fen": AFTER_E4.format("-"), "turn": 0})
    assert "must be 0" in refused_start("chess", setup={"turn": 1})


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "six fields"),
        ("k7/p7/8/8/8/8/8/K7 w - - 0", "six fields"),
        ("k7/p7/8/8/8/8/K7 w - - 0 1", "8 ranks, not 7"),
        ("k7/p8/8/8/8/8/8/K7 w - - 0 1", "Rank 7"),
        ("k7/p7/44/8/8/8/8/K7 w - - 0 1", "Rank 6"),
        ("k7/p7/8/.7/8/8/8/K7 w - - 0 1", "Rank 5"),
        ("k7/p7/8/8/8/8/8/K7 W - - 0 1", "side to move"),
        ("k7/p7/8/8/8/8/8/R3K2R w QK - 0 1", "castling field"),
        ("k7/p7/8/8/8/8/8/K7 w - e4 0 1", "en passant field"),
        ("k7/p7/8/8/8/8/8/K7 w - - -1 1", "half-move clock"),
        ("k7/p7/8/8/8/8/8/K7 w - - ٣ 1", "half-move clock"),
        ("k7/p7/8/8/8/8/8/K7 w - - 0 0", "move number"),
        ("8/p7/8/8/8/8/8/K7 w - - 0 1", "Black must have exactly one king"),
        ("k7/p7/8/8/8/8/8/K6K w - - 0 1", "White must have exactly one king"),
        ("k6P/8/8/8/8/8/8/K7 w - - 0 1", "White has a pawn on rank 1 or 8"),
        ("k7/8/8/8/8/8/8/K6p w - - 0 1", "Black has a pawn on rank 1 or 8"),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7 w - - 0 1", "more than 8 pawns"),
        ("k7/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w - - 0 1", "more than 16 pieces"),
        ("k7/8/8/8/8/8/8/R6K w - - 0 1", "Black is in check but is not to move"),
        ("k7/8/8/8/8/8/8/4K2R w Q - 0 1", "rook on a1"),
        ("3k3r/8/8/8/8/8/8/4K3 w k - 0 1", "king must be on e8"),
        ("k7/p7/8/8/8/8/8/K7 w - e6 0 1", "no en passant on e6"),
        ("k7/4n3/8/4p3/8/8/8/K7 w - e6 0 1", "no en passant on e6"),
        ("k7/8/4n3/4p3/8/8/8/K7 w - e6 0 1", "no en passant on e6"),
        ("k7/8/8/8/8/8/4p3/K7 w - e3 0 1", "no en passant on e3"),
        ("k7/8/8/3Pp3/8/8/8/K6r w - e6 0 1", "no en passant on e6"),
        ("R6k/8/6K1/8/8/8/8/8 b - - 0 1", "already over (checkmate)"),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1", "already over (insufficient_material)"),
        ("k7/p7/8/8/8/8/8/K7 w - - 100 60", "already over (no_capture_limit)"),
    ],
)
def test_an_impossible_fen_is_refused(text, fault):
    assert fault in refused_start("chess", setup={"fen": text})


@repeatable
@given(boards())
def test_a_fen_is_written_back_as_python_chess_writes_it(board):
    assert fen.write(fen.read(board.fen(en_passant="fen"))) == board.fen()


@repeatable
@given(st.text() | boards().flatmap(lambda board: misspelt(board.fen(), "KQPkqprw-/ 01368ae")))
def test_any_text_is_refused_or_means_what_python_chess_takes_it_to(text):
    try:
        position = fen.read(text)
    except InvalidSetup as refusal:
        assert refusal.field == "options.setup.fen"
        return
    theirs = chess.Board(text)
    assert fen.write(position) == theirs.fen()
    ours = {uci(listed(ply)) for ply in legal_plies(position.board)}
    assert ours == {move.uci() for move in theirs.legal_moves}
