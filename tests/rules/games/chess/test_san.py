import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from parlour_rules.engine import IllegalMove
from parlour_rules.games.chess import fen, san
from parlour_rules.games.chess.plies import legal_plies
from parlour_rules.games.chess.wire import listed, uci
from tests.rules.games.chess.positions import (
    KIWIPETE,
    QUEENS,
    at,
    boards,
    misspelt,
    play,
    repeatable,
)

PAWN_OR_BISHOP = "k7/8/8/8/8/2n5/1P1B4/K7 w - - 0 1"
TWO_ROOKS = "7k/4P3/8/R7/8/8/8/R3K3 w Q - 0 1"
PINNED_KNIGHT = "4r2k/8/8/8/8/8/4N3/1N2K3 w - - 0 1"


@pytest.mark.parametrize(
    ("position", "text", "meant", "written"),
    [
        (PAWN_OR_BISHOP, "bxc3", "b2c3", "bxc3"),
        (PAWN_OR_BISHOP, "Bxc3", "d2c3", "Bxc3"),
        (PAWN_OR_BISHOP, "Bc3", "d2c3", "Bxc3"),
        (PAWN_OR_BISHOP, "Bd2e3", "d2e3", "Be3"),
        (KIWIPETE, "0-0", "e1g1", "O-O"),
        (KIWIPETE, "0-0-0", "e1c1", "O-O-O"),
        (TWO_ROOKS, "Ra8", "a5a8", "Ra8+"),
        (TWO_ROOKS, "R1a3", "a1a3", "R1a3"),
        (TWO_ROOKS, "e8N", "e7e8n", "e8=N"),
        (QUEENS, "Qac4", "a2c4", "Qac4"),
        (QUEENS, "Qa2a3", "a2a3", "Q2a3"),
        ("6nk/6pp/8/8/Q7/8/Q1Q5/4K3 w - - 0 1", "Qa2b3", "a2b3", "Qa2b3"),
        (PINNED_KNIGHT, "Nc3", "b1c3", "Nc3"),
    ],
)
def test_san_is_read_leniently_and_written_in_its_shortest_form(position, text, meant, written):
    (event,) = play(at(position), text).events("move")
    assert (event["uci"], event["san"]) == (meant, written)


@pytest.mark.parametrize(
    ("position", "text", "reason", "words"),
    [
        (TWO_ROOKS, "Ra3", "ambiguous_san", "R1a3 or R5a3"),
        (TWO_ROOKS, "--", "null_move", "pass"),
        (TWO_ROOKS, "Z0", "null_move", "pass"),
        (TWO_ROOKS, "ra3", "unreadable_san", "case"),
        (TWO_ROOKS, "e8=K", "unreadable_san", "e8=Q"),
        (TWO_ROOKS, "Kc1", "unreachable", "No king of yours can move to c1"),
        (TWO_ROOKS, "Rxb1", "unreachable", "No rook of yours can capture on b1"),
        (TWO_ROOKS, "Rcb1", "unreachable", "from c"),
        (TWO_ROOKS, "Ra8=Q", "cannot_promote", "pawn"),
        (TWO_ROOKS, "O-O", "cannot_castle", "kingside"),
        (PAWN_OR_BISHOP, "c3", "unreachable", "No pawn"),
        (PINNED_KNIGHT, "Ng3", "king_in_check", "knight on e2"),
    ],
)
def test_san_that_is_not_exactly_one_legal_move_is_refused(position, text, reason, words):
    refusal = at(position).refusal("move", san=text)
    assert refusal.reason == reason
    assert words in refusal.detail


@repeatable
@given(boards())
def test_every_legal_move_is_written_as_python_chess_writes_it_and_read_back(theirs):
    board = fen.read(theirs.fen()).board
    plies = {san.write(board, ply): ply for ply in legal_plies(board)}
    assert plies.keys() == set(map(theirs.san, theirs.legal_moves))
    assert all(san.read(board, text) == ply for text, ply in plies.items())


@repeatable
@given(boards(), st.data())
def test_any_text_is_refused_or_means_what_python_chess_takes_it_to(theirs, data):
    board = fen.read(theirs.fen()).board
    sans = [theirs.san(move) for move in theirs.legal_moves]
    assume(sans)
    near_misses = st.sampled_from(sans).flatmap(lambda text: misspelt(text, "NBQKabex128=+O-"))
    for text in data.draw(st.lists(near_misses | st.text(max_size=12), min_size=5, max_size=5)):
        try:
            ply = san.read(board, text)
        except IllegalMove:
            assert text not in sans
        else:
            assert uci(listed(ply)) == theirs.parse_san(text.strip()).uci()
