"""The game's own rules. `parlour games check GAME-ID` tests what every game must do."""

from parlour_rules.testing import Table, refused_start

GAME = "GAME-ID"


def test_the_higher_card_takes_the_trick_and_leads() -> None:
    table = Table(GAME, setup={"hands": [[2, 9], [5, 7]]})
    table.play("play", card=2).play("play", card=5)
    assert table.events("trick") == [{"type": "trick", "seat": 1}]
    assert table.to_act == [1]


def test_the_most_tricks_win() -> None:
    table = Table(GAME, setup={"hands": [[9], [5]]}).play("play", card=9).play("play", card=5)
    assert table.result == {"ranks": [1, 2], "scores": [1, 0], "reason": "tricks"}


def test_a_hand_is_seen_and_played_only_by_its_seat() -> None:
    table = Table(GAME, setup={"hands": [[2, 9], [5, 7]]})
    assert [table.view(seat)["hand"] for seat in (0, 1, None)] == [[2, 9], [5, 7], []]
    assert table.refusal("play", card=5).reason == "not_held"


def test_no_card_is_dealt_twice() -> None:
    assert "no card twice" in refused_start(GAME, setup={"hands": [[3], [3]]})
