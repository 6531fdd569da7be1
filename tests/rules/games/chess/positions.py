"""Sets up chess positions, from drawings, FENs or random play in python-chess."""

import re

import chess
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from tests.support.table import Table

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
PINS = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"
PROMOTIONS = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"
QUEENS = "6nk/6pp/8/Q2Q4/8/8/Q2Q4/4K3 w - - 0 1"
STARTS = [chess.STARTING_FEN, KIWIPETE, PINS, PROMOTIONS, QUEENS]

repeatable = settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=200,
    suppress_health_check=[HealthCheck.too_slow],
)


def at(fen, **options):
    return Table("chess", setup={"fen": fen}, **options)


def drawn(picture, rest="w - - 0 1", **options):
    """A table from eight rows of FEN letters and dots, rank 8 first, and the rest of the FEN."""
    rows = "/".join(picture.strip().replace(" ", "").splitlines())
    pieces = re.sub(r"\.+", lambda gap: str(len(gap[0])), rows)
    return at(f"{pieces} {rest}", **options)


def play(table, sans):
    for san in sans.split():
        table.play("move", san=san)
    return table


def as_uci(move):
    return move["from"] + move["to"] + move.get("promotion", "")


def ucis(table):
    return [as_uci(move) for move in table.legal()]


def targets(table, square):
    return " ".join(uci[2:] for uci in ucis(table) if uci.startswith(square))


@st.composite
def boards(draw):
    """A python-chess board, up to 40 moves on from one of the starts."""
    board = chess.Board(draw(st.sampled_from(STARTS)))
    for choice in draw(st.binary(max_size=40)):
        if moves := list(board.legal_moves):
            board.push(moves[choice % len(moves)])
    return board


@st.composite
def misspelt(draw, text, alphabet):
    """`text` with a few letters replaced, added or dropped."""
    start = draw(st.integers(0, len(text)))
    end = start + draw(st.integers(0, 2))
    return text[:start] + draw(st.text(alphabet, max_size=2)) + text[end:]
