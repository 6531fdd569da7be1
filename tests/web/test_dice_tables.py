"""The boards of the races with dice."""

from playwright.sync_api import expect

from tests.web.browsing import plays

ROLL = {"type": "roll"}


@plays("ludo")
def test_a_token_comes_out_and_captures(sit, game):
    # The rival's position 29 is three squares past our start.
    setup = {"tokens": [[-1] * 4, [29, -1, -1, -1]], "dice": [6, 3]}
    table = sit(game, ["me", "human"], options={"setup": setup})

    # The tokens are offered where the button was, and a double tap must not choose one.
    table.real_speed()
    with table.moving():
        table.touch(table.control("Roll"), taps=2)
    assert table.moves == [ROLL]
    assert table.play("Your token 3") == {"type": "move", "token": 2}

    table.play("Roll")
    with table.moving():
        table.page.keyboard.press("Enter")
    assert table.view["tokens"] == [[-1, -1, 3, -1], [-1] * 4]
    expect(table.recent).to_contain_text("You sent Kofi")
    table.reload()
    expect(table.board.locator(".last")).to_have_attribute("data-id", "token 0 2")


@plays("ludo", "pachisi")
def test_every_arm_is_drawn_on_the_same_track(sit, game):
    # By their own counts, these tokens share a square in ludo and are neighbours in pachisi.
    tokens = {"ludo": [13, 0, 39, 26], "pachisi": [18, 0, 50, 32]}[game]
    setup = {"tokens": [[first, -1, -1, -1] for first in tokens], "turn": 1, "dice": [1, 2]}
    table = sit(game, ["human", "me", "human", "human"], options={"setup": setup})

    boxes = [one.bounding_box() for one in table.board.get_by_label(" token 1,").all()]
    assert len(boxes) == 4
    for axis in "xy":
        assert max(box[axis] for box in boxes) - min(box[axis] for box in boxes) < 55
    assert table.play("Roll") == ROLL


@plays("pachisi")
def test_a_token_enters_and_steps_are_chosen(sit, game):
    setup = {"tokens": [[10, -1, 71, 71], [-1] * 4], "dice": [5, 5, 2, 4]}
    table = sit(game, ["me", "human"], options={"setup": setup})

    table.play("Roll")
    assert table.play("Your token 2") == {"type": "enter", "token": 1}
    assert table.play("Move token 1") == {"type": "move", "token": 0, "steps": 5}

    table.play("Roll")
    assert table.play("Your token 1", "Land 4 ahead") == {"type": "move", "token": 0, "steps": 4}
    assert table.play("Move token 2") == {"type": "move", "token": 1, "steps": 2}


@plays("snakes-and-ladders")
def test_a_ladder_is_climbed_and_a_snake_slid(sit, game):
    setup = {"tokens": [[0, 14, 0], [0, 0, 0]], "dice": [6, 3]}
    options = {"setup": setup, "six_again": True, "jumps": [[6, 45], [17, 2]]}
    table = sit(game, ["me", "human"], options=options)

    table.play("Roll")
    assert table.play("Your token 1") == {"type": "move", "token": 0}
    expect(table.board.get_by_label("Your token 1, on 45")).to_be_visible()

    table.play("Roll")
    assert table.play("Move token 2") == {"type": "move", "token": 1}
    expect(table.recent).to_contain_text("You slid down a snake from 17 to 2.")


def points(checkers):
    return [checkers.get(point, 0) for point in range(1, 25)]


@plays("backgammon")
def test_a_checker_enters_with_a_hit_and_another_is_dragged(sit, game):
    setup = {"points": points({13: 2, 22: -1, 19: -2}), "bar": [1, 0], "dice": [3, 5]}
    table = sit(game, ["me", "human"], options={"setup": setup})

    assert table.play("Roll") == ROLL
    assert table.play("Point 22") == {"type": "move", "from": "bar", "to": 22}
    with table.moving():
        table.drag("Point 13", "Point 8")
    assert table.moves[-1] == {"type": "move", "from": 13, "to": 8}
    expect(table.board.get_by_label("Bar, 1 black")).to_be_visible()
    expect(table.board.locator(".checker.last")).to_have_count(2)


@plays("backgammon")
def test_black_bears_off_its_last_checker(sit, game):
    setup = {"points": points({23: -1, 6: 3}), "turn": 1, "dice": [6, 5]}
    table = sit(game, ["human", "me"], options={"setup": setup})

    table.play("Roll")
    assert table.play("Point 23", "Off") == {"type": "move", "from": 23, "to": "off"}
    expect(table.status).to_have_text("You won: every checker is borne off. Score: Ama 0, You 1.")


@plays("backgammon")
def test_the_cube_is_taken_redoubled_and_dropped_into_the_crawford_game(sit, game):
    setup = {"points": points({18: 2, 12: -2}), "scores": [4, 0], "turn": 1, "dice": [2, 1]}
    table = sit(game, ["me", "human"], options={"setup": setup, "cube": True, "match_to": 7})

    def answer(*moves):
        for move in moves:
            table.players[1].move(table.match, move)
        table.settle()

    answer({"type": "double"})
    expect(table.board.get_by_label("Cube: 2, offered")).to_be_visible()
    assert table.play("Take") == {"type": "take"}
    expect(table.board.get_by_label("Cube: 2, yours")).to_be_visible()
    answer(ROLL, *({"type": "move", "from": 12, "to": to} for to in (14, 13)))
    assert table.play("Double") == {"type": "double"}
    answer({"type": "drop"})
    expect(table.board.get_by_label("Crawford game")).to_be_visible()
