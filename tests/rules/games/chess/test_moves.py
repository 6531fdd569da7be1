"""How the pieces move, how a move is sent, and what is said about one that is refused."""

import pytest

from tests.rules.games.chess.positions import at, drawn, play, targets
from tests.support.table import Table

READY_TO_CASTLE = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
READY_TO_PROMOTE = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1"


def fen_field(table, index):
    return table.view()["fen"].split()[index]


def test_white_moves_first_from_the_usual_position():
    view = Table("chess").view()
    assert view["fen"] == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
    assert (view["turn"], view["check"], len(view["board"])) == (0, False, 32)
    assert (view["board"]["e1"], view["board"]["d8"]) == ("K", "q")


@pytest.mark.parametrize(
    ("piece", "reach"),
    [
        ("R", "b4 c4 d1 d2 d3 d5 e4 f4"),
        ("B", "a1 b2 b6 c3 c5 e3 e5"),
        ("Q", "a1 b2 b4 b6 c3 c4 c5 d1 d2 d3 d5 e3 e4 e5 f4"),
        ("N", "b3 b5 c2 c6 e2 e6 f3 f5"),
        ("P", "d5 e5"),
    ],
)
def test_each_piece_moves_in_its_own_way(piece, reach):
    table = drawn(f"""
        . . . . . . . k
        . . . . . . . .
        . p . P . . . .
        . . . . p . . .
        P . . {piece} . p . .
        . . . . . . . .
        . . . . . P . .
        . . . . . . . K
    """)
    assert targets(table, "d4") == reach


def test_a_pawn_steps_twice_only_from_home_and_never_captures_ahead():
    table = drawn("""
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . p . . . . .
        . . . . p . P .
        P . P . P . . .
        . . . . . . . K
    """)
    assert [targets(table, pawn) for pawn in ("a2", "c2", "e2", "g3")] == ["a3 a4", "c3", "", "g4"]


def test_a_king_keeps_off_attacked_squares_and_a_pinned_piece_keeps_to_its_line():
    table = drawn("""
        . . . r r . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . b
        . . . . . . N .
        . . . . R . . .
        . . . . K . . .
    """)
    assert targets(table, "e1") == "f1 f2"
    assert targets(table, "e2") == "e3 e4 e5 e6 e7 e8"
    assert targets(table, "g3") == ""
    assert "expose" in table.refusal("move", uci="g3f5").detail
    assert "in check on d1" in table.refusal("move", uci="e1d1").detail


def test_a_check_must_be_answered():
    table = play(Table("chess"), "e4 f5 Qh5+")
    assert table.view()["check"]
    assert table.legal() == [{"type": "move", "from": "g7", "to": "g6"}]
    assert "is in check" in table.refusal("move", san="a6").detail


def test_castling_is_the_kings_move_and_brings_the_rook():
    table = at(READY_TO_CASTLE).play("move", from_="e1", to="g1")
    (moved,) = table.events()
    assert (moved["san"], moved["uci"], moved["rook"]) == ("O-O", "e1g1", ["h1", "f1"])
    assert play(table, "O-O-O").view()["fen"] == "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"


@pytest.mark.parametrize(
    ("sans", "rights"),
    [("Ke2 Rb8 Ke1 Ra8", "k"), ("Rh2 Kd8 Rh1 Ke8", "Q"), ("Rxa8+", "Kk")],
)
def test_a_right_to_castle_goes_when_its_king_or_rook_does(sans, rights):
    assert fen_field(play(at(READY_TO_CASTLE), sans), 2) == rights


@pytest.mark.parametrize("move", [{"uci": "e1c1"}, {"san": "O-O-O"}])
@pytest.mark.parametrize(
    ("fen", "fault"),
    [
        ("7k/8/8/8/8/8/8/R3K3 w - - 0 1", "has moved"),
        ("7k/8/8/8/8/8/8/RN2K3 w Q - 0 1", "stands between"),
        ("4r2k/8/8/8/8/8/8/R3K3 w Q - 0 1", "is in check"),
        ("3r3k/8/8/8/8/8/8/R3K3 w Q - 0 1", "cross an attacked square"),
        ("2r4k/8/8/8/8/8/8/R3K3 w Q - 0 1", "in check on c1"),
    ],
)
def test_castling_is_refused_with_its_reason(fen, fault, move):
    assert "c1" not in targets(at(fen), "e1")
    assert fault in at(fen).refusal("move", **move).detail


def test_the_rook_may_castle_from_or_over_an_attacked_square():
    assert "c1" in targets(at("rr5k/8/8/8/8/8/8/R3K3 w Q - 0 1"), "e1")


def test_en_passant_names_the_landing_square_and_takes_the_pawn_beside_it():
    table = play(Table("chess"), "e4 a6 e5 d5")
    assert fen_field(table, 3) == "d6"
    moved, captured = table.play("move", from_="e5", to="d6").events()
    assert moved["san"] == "exd6"
    assert captured == {"type": "capture", "seat": 0, "squares": ["d5"], "count": 1, "piece": "p"}
    assert "d5" not in table.view()["board"]


def test_en_passant_lapses_after_one_move():
    assert targets(play(Table("chess"), "e4 a6 e5 d5 a3 h6"), "e5") == "e6"


def test_en_passant_that_would_expose_the_king_is_neither_listed_nor_named():
    table = drawn(
        """
        . . . . . . . k
        . . p . . . . .
        . . . . . . . .
        K P . . . . . r
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        """,
        "b - - 0 1",
    )
    play(table, "c5")
    assert (targets(table, "b5"), fen_field(table, 3)) == ("b6", "-")


def test_en_passant_can_take_a_checking_pawn():
    assert targets(play(at("7k/2p5/8/3P4/1K6/8/8/8 b - - 0 1"), "c5+"), "d5") == "c6"


def test_promotions_are_listed_in_order():
    assert targets(at(READY_TO_PROMOTE), "e7") == "d8b d8n d8q d8r e8b e8n e8q e8r"


@pytest.mark.parametrize("piece", "qrbn")
def test_a_pawn_becomes_the_piece_that_is_named(piece):
    table = at(READY_TO_PROMOTE).play("move", from_="e7", to="e8", promotion=piece)
    assert table.view()["board"]["e8"] == piece.upper()


@pytest.mark.parametrize(
    "move",
    [
        {"from_": "E7", "to": "d8", "promotion": "Q"},
        {"uci": "e7d8q"},
        {"uci": "E7D8Q"},
        {"san": "exd8=Q+"},
    ],
)
def test_every_way_of_writing_a_move_is_recorded_in_the_listed_form(move):
    table = at(READY_TO_PROMOTE)
    listed = table.position.legal(0)
    assert table.play("move", **move).step.move in listed
    assert table.events("move") == [
        {
            "type": "move",
            "seat": 0,
            "from": "e7",
            "to": "d8",
            "promotion": "q",
            "san": "exd8=Q+",
            "uci": "e7d8q",
            "rook": None,
        }
    ]


@pytest.mark.parametrize(
    "move",
    [
        {},
        {"from_": "e2"},
        {"to": "e4"},
        {"from_": "e2", "to": "e9"},
        {"from_": "e2", "to": "e4", "promotion": "k"},
        {"from_": "e2", "to": "e4", "uci": "e2e4"},
        {"uci": "e2e4", "san": "e4"},
        {"uci": "e2e4", "promotion": "q"},
        {"uci": "0000"},
        {"san": ""},
    ],
)
def test_a_move_must_have_exactly_one_whole_form(move):
    assert Table("chess").refusal("move", **move).reason == "invalid"


@pytest.mark.parametrize(
    ("uci", "reason", "words"),
    [
        ("e4e5", "no_piece", "no piece on e4"),
        ("e7e5", "not_your_piece", "you are playing White"),
        ("d1d2", "occupied", "your own pawn on d2"),
        ("g1g3", "unreachable", "knight on g1 cannot move to g3"),
        ("g1g1", "unreachable", "knight on g1 cannot move to g1"),
        ("e1g1", "cannot_castle", "kingside"),
        ("e2e4q", "cannot_promote", "last rank"),
    ],
)
def test_a_refusal_says_what_is_wrong(uci, reason, words):
    refusal = Table("chess").refusal("move", uci=uci)
    assert refusal.reason == reason
    assert words in refusal.detail


@pytest.mark.parametrize("move", [{"uci": "e7e8"}, {"san": "e8"}])
def test_a_promotion_must_name_its_piece(move):
    assert at(READY_TO_PROMOTE).refusal("move", **move).reason == "must_promote"
