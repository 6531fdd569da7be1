from playwright.sync_api import expect
from pytest import approx

from tests.support.api import place
from tests.web.browsing import plays

PEOPLE = ["me", "human"]


def step(source, to, **more):
    return {"type": "move", "from": source, "to": to, **more}


def point(table, label):
    return table.board.get_by_label(label, exact=True)


@plays("chess")
def test_black_castles_by_dragging_and_promotes_by_choice(sit, game):
    setup = {"fen": "4k2r/8/8/8/8/2K5/p7/8 b k - 0 1"}
    table = sit(game, ["human", "me"], options={"setup": setup})
    king, pawn = (point(table, label) for label in ("e8, black king", "a2, black pawn"))
    assert king.bounding_box()["y"] > pawn.bounding_box()["y"]

    with table.moving():
        table.touch("e8", "g8")
    expect(point(table, "f8, black rook")).to_be_visible()
    table.players[0].move(table.match, step("c3", "c4"))
    table.settle()

    assert table.play("a2", "a1", "Knight") == step("a2", "a1", promotion="n")
    expect(point(table, "a1, black knight")).to_be_visible()


def test_a_piece_dropped_astray_is_not_played_and_keys_move_it(sit):
    table = sit("chess", PEOPLE)

    table.drag("e2", "e5")
    expect(table.board.locator(".open")).to_have_count(2)
    table.control("e2").focus()
    with table.moving():
        for key in ("ArrowUp", "ArrowUp", "Enter"):
            table.page.keyboard.press(key)

    assert table.moves == [step("e2", "e4")]


def test_a_premove_is_played_only_if_it_is_still_wanted_and_legal(sit):
    table = sit("chess", ["human", "me"])
    planned = table.board.locator(".planned")

    def answer(source, to):
        table.players[0].move(table.match, step(source, to))

    table.drag("e7", "e5")
    expect(planned).to_have_count(2)
    with table.moving():
        answer("e2", "e4")

    table.drag("e5", "d4")
    expect(planned).to_have_count(2)
    answer("a2", "a3")
    table.settle()
    expect(planned).to_have_count(0)
    table.play("a7", "a6")

    table.drag("e5", "d4")
    expect(planned).to_have_count(2)
    table.page.touchscreen.tap(*table.point(75, 425))
    answer("d2", "d4")
    table.settle()
    table.play("h7", "h6")

    assert table.moves == [step("e7", "e5"), step("a7", "a6"), step("h7", "h6")]


@plays("draughts")
def test_a_chain_of_jumps_ends_in_a_crown(sit, game):
    setup = {"board": {"b4": 0, "c5": 1, "e7": 1, "h6": 1}, "turn": 0}
    table = sit(game, PEOPLE, options={"setup": setup})

    assert table.play("b4", "d6") == step("b4", "d6")
    expect(table.status).to_contain_text("Jump again")
    assert table.play("f8") == step("d6", "f8")
    expect(point(table, "f8, black king")).to_be_visible()

    table.reload()
    expect(table.board.locator(".last")).to_have_count(3)
    expect(table.board.locator(".taken")).to_have_count(2)

    table.press("f8")
    table.press("e7")
    with table.moving():
        table.players[1].move(table.match, step("h6", "g5"))
    assert table.moves[-1] == step("f8", "e7")


@plays("reversi")
def test_a_disc_turns_another(sit, game):
    table = sit(game, PEOPLE, socket=False)
    expect(table.board.locator(".open")).to_have_count(4)
    held = []
    table.page.route("**/moves?*", lambda route: held.append(route))

    with table.moving():
        with table.page.expect_request("**/moves?*"):
            table.press("d3")
        expect(table.board.locator(".pieces .black")).to_have_count(3)
        held[0].continue_()

    assert table.moves == [place("d3")]
    expect(point(table, "d4, black")).to_be_visible()


@plays("morabaraba", "nine-mens-morris")
def test_a_mill_takes_a_piece(sit, game):
    board = dict.fromkeys(["a1", "d1", "g4", "c5"], 0) | dict.fromkeys(["a7", "b6", "f6", "e3"], 1)
    table = sit(game, PEOPLE, options={"setup": {"board": board, "hand": [0, 0], "turn": 0}})

    assert table.play("g4", "g1") == step("g4", "g1")
    expect(table.board.locator(".doomed")).to_have_count(4)
    assert table.play("b6") == {"type": "remove", "at": "b6"}
    expect(point(table, "b6, empty")).to_be_visible()


@plays("achi", "seega")
def test_a_piece_is_placed_from_the_hand(sit, game):
    table = sit(game, PEOPLE)
    held = table.view["hand"][0]

    assert table.play("a2") == place("a2")
    expect(point(table, f"White: {held - 1} in hand")).to_be_visible()
    assert "type" not in table.status.inner_text()
    assert table.overflow() == [0, 0]


@plays("yote")
def test_a_jump_is_chosen_over_placing_and_takes_a_second_piece(sit, game):
    setup = {"board": {"a1": 0, "b1": 1, "f5": 1}, "hand": [3, 3], "turn": 0}
    table = sit(game, PEOPLE, options={"setup": setup})

    assert table.play("a1", "c1") == step("a1", "c1")
    assert table.play("f5") == {"type": "remove", "at": "f5"}


@plays("fanorona")
def test_withdrawal_is_chosen_and_a_chain_declined(sit, game):
    setup = {"board": {"b3": 0, "a3": 1, "d3": 1, "c5": 1}, "turn": 0}
    table = sit(game, PEOPLE, options={"setup": setup, "choose_capture": True, "chains": True})

    table.press("b3")
    table.press("c3")
    assert table.overflow() == [0, 0]
    assert table.play("Withdraw") == step("b3", "c3", capture="withdrawal")
    expect(point(table, "a3, empty")).to_be_visible()
    assert table.play("End turn") == {"type": "stop"}


def test_the_mated_king_stays_marked_and_nothing_can_be_lifted(sit):
    table = sit("chess", PEOPLE, options={"setup": {"fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"}})

    table.play("a1", "a8")

    mark, king = table.board.locator(".check"), point(table, "g8, black king")
    assert mark.bounding_box()["x"] == approx(king.bounding_box()["x"], abs=5)
    expect(table.board.get_by_role("button", disabled=False)).to_have_count(0)


@plays("international-draughts")
def test_a_flying_king_takes_two_which_are_lifted_together(sit, game):
    setup = {"board": {"5": 1, "23": 0, "38": 0, "50": 0}, "kings": ["5"], "turn": 1}
    table = sit(game, ["human", "me"], options={"setup": setup})
    king, far = (point(table, label) for label in ("5, black king", "50, white man"))
    assert king.bounding_box()["y"] > far.bounding_box()["y"]

    with table.moving():
        table.drag("5,", "32,")
    expect(point(table, "23, white man, jumped")).to_be_visible()
    table.control("43,").focus()
    with table.moving():
        table.page.keyboard.press("Enter")

    assert table.moves == [step("5", "32"), step("32", "43")]
    for label in ("23, empty", "38, empty", "43, black king"):
        expect(point(table, label)).to_be_visible()
    assert table.overflow() == [0, 0]
