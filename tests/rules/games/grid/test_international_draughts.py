import msgspec
import pytest

from parlour_rules.engine import Chance
from parlour_rules.selfplay import random_play, seed_for
from tests.rules.games.boards import bot_move, ending, move, moves, play, reason, shows
from tests.support.reading import told, typing
from tests.support.table import Table, refused_start

GAME = "international-draughts"


def set_up(white, black, **setup):
    """Each side's squares as problems give them: "32 K46" is a man and a king."""
    sides = [white.split(), black.split()]
    board = {name.lstrip("K"): seat for seat, side in enumerate(sides) for name in side}
    kings = [name[1:] for side in sides for name in side if name[0] == "K"]
    return Table(GAME, setup={"board": board, "kings": kings} | setup)


def whole_turns(depth):
    start = Table(GAME).position
    rules, found = start.game, [0] * depth

    def explore(state, made):
        for one in rules.legal_moves(state, state.turn):
            after, _ = rules.apply(state, state.turn, one, None)
            over = after.turn != state.turn
            found[made] += over
            if made + over < depth:
                explore(after, made + over)

    explore(start.state, 0)
    return found


def drift(table, turns):
    """Plays king moves that offer no capture and repeat no position."""
    seen = []
    for _ in range(turns):
        assert table.result is None
        for one in table.legal():
            after = table.position.play(table.to_act[0], msgspec.json.encode(one)).position.state
            if (
                one["from"] in table.view()["kings"]
                and not after.jumps
                and after.pieces not in seen
            ):
                break
        else:
            pytest.fail("No quiet move is left.")
        seen.append(after.pieces)
        table.play(one)
    return table


def test_the_start():
    table = Table(GAME)
    board = {str(n): 1 for n in range(1, 21)} | {str(n): 0 for n in range(31, 51)}
    shows(table, board=board, kings=[], jumped=[], chain=None, countdown=None, quiet=0, turn=0)
    assert table.legal() == moves("31-26 31-27 32-27 32-28 33-28 33-29 34-29 34-30 35-30")


def test_the_published_counts_of_whole_turns():
    assert whole_turns(6) == [9, 81, 658, 4265, 27117, 167140]


def test_a_man_captures_backwards_but_steps_only_forwards():
    table = set_up("28 45", "33 1")
    assert table.legal() == moves("28-39")
    assert reason(table, "45-40") == "must_capture"
    assert play(table, "28-39").events() == [
        {"type": "move", "seat": 0, "from": "28", "to": "39", "over": "33"},
        {"type": "capture", "seat": 0, "squares": ["33"], "count": 1},
    ]
    play(table, "1-6")
    assert (reason(table, "39-44"), reason(table, "39-28")) == ("backwards", "out_of_reach")


def test_a_king_flies_until_it_is_blocked_and_cannot_jump_two_together():
    table = set_up("K46", "23 19")
    assert table.legal() == moves("46-28 46-32 46-37 46-41")
    assert reason(table, "46-14") == "out_of_reach"


def test_a_king_lands_anywhere_beyond_unless_it_can_take_more():
    assert set_up("K46 10", "28").legal() == moves("46-14 46-19 46-23")
    table = set_up("K46", "28 13")
    assert table.legal() == moves("46-19")
    assert reason(table, "46-23") == "must_take_most"


def test_two_men_outweigh_a_king_and_equal_captures_are_a_free_choice():
    table = set_up("32 35", "27 17 K30")
    assert table.legal() == moves("32-21")
    assert reason(table, "35-24") == "must_take_most"
    assert set_up("32 35", "27 K30").legal() == moves("32-21 35-24")


def test_pieces_are_lifted_only_when_the_capture_is_over():
    table = play(set_up("32 35", "27 17 K30"), "32-21")
    shows(table, chain="21", jumped=["27"], turn=0)
    assert "27" in table.view()["board"] and not table.events("capture")
    assert [reason(table, one) for one in ("21-32", "35-24")] == ["must_continue"] * 2
    assert play(table, "21-12").events("capture")[0]["squares"] == ["17", "27"]
    shows(table, board={"12": 0, "30": 1, "35": 0}, chain=None, jumped=[], turn=1)


def test_a_jumped_piece_blocks_the_king_in_the_turkish_stroke():
    # The king comes back to the long diagonal. Were 32 lifted at once, it would go on to take 37.
    table = play(set_up("K49", "32 12 13 23 37"), "49-21 21-8 8-19 19-28")
    assert table.events("capture")[0]["squares"] == ["12", "13", "23", "32"]
    shows(table, board={"28": 0, "37": 1}, turn=1)


def test_a_man_may_come_round_to_the_square_that_it_left():
    table = play(set_up("38", "32 22 23 33 1"), "38-27 27-18 18-29 29-38")
    shows(table, board={"1": 1, "38": 0}, turn=1)


def test_a_man_is_crowned_only_if_it_stops_on_the_last_row():
    passing = play(set_up("13", "8 7 45"), "13-2")
    shows(passing, kings=[], chain="2")
    shows(play(passing, "2-11"), kings=[], turn=1)
    # As a king it could go on to take 11, but the turn is over.
    stopping = play(set_up("13", "8 11"), "13-2")
    shows(stopping, kings=["2"], turn=1)
    assert stopping.events("crown") == [{"type": "crown", "seat": 0, "at": "2"}]


def test_a_side_with_no_piece_or_no_move_loses():
    assert ending(play(set_up("28", "23"), "28-19")) == ("no_pieces", 0)
    assert ending(play(set_up("41 47 35", "36"), "35-30")) == ("no_moves", 0)


def test_the_third_time_that_a_position_stands_is_a_draw():
    table = play(set_up("K47 45", "K4 6"), "47-42 4-9 42-47 9-4 47-42 4-9 42-47")
    assert table.result is None
    assert ending(play(table, "9-4")) == ("repetition", None)


def test_a_position_with_the_other_side_to_move_is_not_a_repeat():
    table = play(set_up("K47 45", "K4 6"), "47-42 4-9 42-38 9-4 38-47 4-9 47-42 9-4 42-47")
    assert table.result is None


def test_25_king_moves_each_draw_and_a_man_starts_the_count_again():
    assert ending(drift(set_up("K47 45", "K4 6"), 50)) == ("king_moves", None)
    shows(play(set_up("K47 45", "K4 6", quiet=49), "45-40"), quiet=0, turn=1)


@pytest.mark.parametrize(
    ("white", "turns"),
    [("K47 K48 K49", 32), ("K47 45 50", 32), ("K47 K48", 10), ("K47 45", 10), ("K47", 10)],
)
def test_a_lone_king_draws_by_holding_out(white, turns):
    assert ending(drift(set_up(white, "K4"), turns)) == ("endgame_limit", None)


@pytest.mark.parametrize(
    ("white", "black"),
    [("K47 K48 K49 50", "K4"), ("48 49 50", "K4"), ("K47", "4"), ("K47 45", "K4 6")],
)
def test_other_endgames_have_no_countdown(white, black):
    shows(set_up(white, black), countdown=None)


def test_a_crowning_begins_the_countdown_and_a_capture_only_shortens_it():
    table = play(set_up("6 45 50", "K4"), "6-1")
    shows(table, countdown=32)
    shows(play(table, "4-15 45-40"), countdown=30)
    # Two men have no limit of their own, so the count runs on.
    shows(play(table, "15-20 1-29 20-38"), kings=["38"], countdown=27)
    shows(play(set_up("K47 K48 K49", "K4"), "48-31 4-36"), countdown=10)
    shows(play(set_up("K47 K48", "K4"), "48-31 4-36"), countdown=8)


def test_a_win_on_the_last_move_of_the_countdown_stands():
    table = play(set_up("K46", "K4"), "46-41 4-9 41-37 9-3 37-32 3-8 32-28 8-2 28-11")
    shows(table, countdown=1)
    assert ending(play(table, "2-16")) == ("no_pieces", 1)


@pytest.mark.parametrize(
    ("setup", "complaint"),
    [
        ({"board": {"3": 0, "20": 1}}, "must be a king"),
        ({"board": {"51": 0, "20": 1}}, "board"),
        ({"kings": ["25"]}, "no piece on 25"),
        ({"board": {str(n): 0 for n in range(30, 51)}}, "owns only 20"),
        ({"quiet": 50}, "already over"),
    ],
)
def test_impossible_setups_are_refused(setup, complaint):
    assert complaint in refused_start(GAME, setup=setup)


def plain_captures(board, kings, at, taken=()):
    """Every route of the piece on `at`, found square by square on a board of rows and columns."""
    found = []
    for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        line = [
            (at[0] + down * far, at[1] + across * far) for far in range(1, 10 if at in kings else 3)
        ]
        line = [square for square in line if 0 <= min(square) <= max(square) < 10]
        stops = [index for index, square in enumerate(line) if square in board] + [len(line)] * 2
        if stops[0] == len(line) or line[stops[0]] in taken or board[line[stops[0]]] == board[at]:
            continue
        for landing in line[stops[0] + 1 : stops[1]]:
            after = {square: seat for square, seat in board.items() if square != at}
            crowned = {landing} if at in kings else set()
            onward = plain_captures(
                after | {landing: board[at]}, crowned, landing, (*taken, line[stops[0]])
            )
            found += [[landing, *route] for route in onward or [[]]]
    return found


def test_captures_in_random_games_agree_with_a_plain_search():
    def place(name):
        row, index = divmod(int(name) - 1, 5)
        return row, 2 * index + 1 - row % 2

    longest = 0
    for seed in range(20):
        for _, step in random_play(Table(GAME).position, Chance(seed_for(seed))):
            view = step.position.view(None)
            if view.turn is None:
                break
            board = {place(name): seat for name, seat in view.board.items()}
            kings, taken = set(map(place, view.kings)), tuple(map(place, view.jumped))
            routes = [
                [place(name), *route]
                for name in ([view.chain] if view.chain else view.board)
                if view.board[name] == view.turn
                for route in plain_captures(board, kings, place(name), taken)
            ]
            most = max(map(len, routes), default=0)
            longest = max(longest, most - 1)
            legal = {(place(one.source), place(one.to)) for one in step.position.legal(view.turn)}
            assert bool(routes) == bool(step.position.state.jumps)
            assert not routes or legal == {tuple(one[:2]) for one in routes if len(one) == most}
    assert longest >= 4


def test_the_hard_bot_finds_the_haarlem_shot():
    table = play(Table(GAME), "32-28 18-23 37-32")
    assert bot_move(table) == move("23-29")


def test_the_screen_numbers_each_row_from_the_readers_side():
    table = set_up("32 K46", "19 K5")
    assert typing(table)[:11:9] == [" 1   .   .   .   .   X 5", "46 O   .   .   .   .   50"]
    lines = typing(play(table, "32-28"))
    assert lines[:2] == ["Ama moved 32-28.", "50   .   .   .   .   O 46"]


@pytest.mark.parametrize("typed", ["32x21", "32 21", "32X21x12", "32x12", "32-12"])
def test_a_capture_is_typed_by_its_jump_its_route_or_its_ends(typed):
    assert typing(set_up("32 35", "27 17 K30"), typed) == move("32-21")


def test_a_capture_is_told_and_may_be_typed_again_to_go_on():
    table = set_up("32 35", "27 17 K30")
    assert typing(table, "35x24")[0] == "You must take the most pieces that you can."
    assert told(play(table, "32-21"), 0) == "You moved 32x21. Jump again from 21."
    assert "26 .   *   .   .   X   30" in typing(table)
    for typed in ("21x12", "32x21x12", "32x12"):
        assert typing(table, typed) == move("21-12")


def test_a_kings_long_move_is_not_written_as_a_capture():
    assert "1) 46-5" in typing(set_up("K46", "1"))
    assert "1) 46x5" in typing(set_up("K46", "10"))
    assert typing(set_up("K46", "1"), "46-05") == move("46-5")
