import pickle
from contextlib import closing

import pytest

from parlour.rules.v1.rules_pb2 import SuggestRequest
from parlour_rules.bot_pool import BotPool
from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance, IllegalMove
from parlour_rules.games.cards.solitaire_layout import on_foundations
from parlour_rules.games.playing_cards import DECK, SUITS
from parlour_rules.selfplay import random_move, seed_for
from parlour_rules.servicer import RulesServicer
from tests.rules.games.card_tables import bot_move, redeals, split
from tests.support.table import Table, plain, refused_start

# Nothing here can move. A red 8 or queen would have a place.
STUCK = "9C | 9S | KC | KS | 5C | 5S | 3C"


def laid_out(columns, waste="", stock="", foundations=None):
    """Columns of face-up cards. Every card that is not named lies face down in the first."""
    runs = [*split(columns), *[[]] * 7][:7]
    foundations = foundations or {}
    named = [card for run in runs for card in run] + waste.split() + stock.split()
    named += on_foundations([foundations.get(suit, 0) for suit in SUITS])
    tableau = [{"up": run} for run in runs]
    tableau[0]["down"] = DECK.without(named)
    fields = {"waste": waste.split(), "stock": stock.split(), "foundations": foundations}
    return {"tableau": tableau} | fields


def solitaire(columns, waste="", stock="", foundations=None, **options):
    return Table("solitaire", setup=laid_out(columns, waste, stock, foundations), **options)


def shifts(table):
    return [f"{move['card']} {move['to']}" for move in table.legal() if move["type"] == "move"]


def test_the_deal():
    view = Table("solitaire").view(0)
    assert [(column["down"], len(column["up"])) for column in view["tableau"]] == [
        (down, 1) for down in range(7)
    ]
    assert (view["stock_count"], view["waste"]) == (24, [])
    assert view["foundations"] == {"C": 0, "D": 0, "H": 0, "S": 0}


def test_runs_move_whole_or_in_part_down_alternating_colours():
    table = solitaire("8H 7S 6D | 9C | 8D | 9D")
    assert shifts(table) == ["8H t1", "7S t2", "8D t1"]
    view = table.play("move", card="7S", to="t2").view()
    assert [column["up"] for column in view["tableau"][:3]] == [["8H"], ["9C"], ["8D", "7S", "6D"]]
    assert table.events() == [
        {"type": "move", "seat": 0, "cards": ["7S", "6D"], "from": "t0", "to": "t2"}
    ]


def test_an_uncovered_card_turns_up():
    table = solitaire("8H | 9C").play("move", card="8H", to="t1")
    assert table.view()["tableau"][0] == {"down": 49, "up": ["KS"]}
    assert table.events("turn_up") == [{"type": "turn_up", "seat": 0, "column": "t0", "card": "KS"}]


def test_a_king_is_listed_for_each_empty_column_unless_nothing_is_under_it():
    table = solitaire("KH | KS | 2C | 2D | 2H", waste="KD")
    assert shifts(table) == ["KH t5", "KH t6", "KD t5", "KD t6"]


def test_foundations_build_up_in_suit_and_give_cards_back():
    table = solitaire("3S | AC | 4H", waste="3H", foundations={"H": 2})
    assert shifts(table) == ["3S t2", "AC foundation", "2H t0", "3H foundation"]
    assert table.play("move", card="2H", to="t0").view()["foundations"]["H"] == 1


@pytest.mark.parametrize(
    ("card", "to", "reason"),
    [
        ("8H", "t2", "no_match"),
        ("7S", "t1", "no_match"),
        ("8H", "t6", "king_only"),
        ("KS", "t6", "king_settled"),
        ("8H", "t0", "already_there"),
        ("2H", "foundation", "already_there"),
        ("3H", "foundation", "covered"),
        ("7S", "foundation", "not_next"),
        ("AC", "foundation", "out_of_reach"),
        ("AH", "t4", "out_of_reach"),
    ],
)
def test_a_bad_move_is_refused(card, to, reason):
    table = solitaire("8H 7S | 9C | 9D | KS | 3H 2S", waste="AC 5D", foundations={"H": 2})
    assert table.refusal("move", card=card, to=to).reason == reason


def test_a_refusal_does_not_tell_the_stock_from_a_face_down_card():
    tables = [solitaire("8H | 9C", stock=stock) for stock in ("AS", "2S")]
    assert len({table.refusal("move", card="AS", to="foundation").detail for table in tables}) == 1


@pytest.mark.parametrize(("draw", "wastes"), [(1, [1, 2, 3, 4]), (3, [3, 4])])
def test_the_stock_comes_round_in_the_same_order(draw, wastes):
    stock = ["2C", "2D", "2H", "2S"]
    table = solitaire("8H | 9C", stock=" ".join(stock), draw=draw)
    for _ in range(2):
        assert table.refusal("recycle").reason == "stock_not_empty"
        for size in wastes:
            assert table.play("draw").view()["waste"] == stock[:size]
        assert table.refusal("draw").reason == "stock_empty"
        table.play("recycle")
    assert solitaire("8H | 9C").refusal("recycle").reason == "waste_empty"


def test_52_cards_on_the_foundations_solve_it():
    table = solitaire("KS", foundations={"C": 13, "D": 13, "H": 13, "S": 12})
    result = table.play("move", card="KS", to="foundation").result
    assert result == {"ranks": [1], "scores": [52], "reason": "solved"}


@pytest.mark.parametrize(
    ("waste", "stock", "draw", "is_over"),
    [
        ("", "7C 7S", 1, True),
        ("", "7C 8H 7S", 1, False),
        ("8H 7C", "", 1, False),
        ("", "7C 8H 7S", 3, True),
        ("", "7C 7S 8H 7D", 3, False),
        ("", "7C 7S 7D 8H", 3, False),
        ("7C", "7S 7D 8H 7H", 3, False),
        ("7C", "7S 8H 7D 7H", 3, False),
        ("7C", "8H 7S 7D 7H", 3, True),
    ],
)
def test_the_game_ends_when_no_card_can_move_or_be_drawn_to(waste, stock, draw, is_over):
    table = solitaire(STUCK, f"{waste} AH", stock, draw=draw)
    result = table.play("move", card="AH", to="foundation").result
    assert result == ({"ranks": [1], "scores": [1], "reason": "no_moves"} if is_over else None)


def test_a_deal_with_no_move_is_over_at_once():
    result = Table("solitaire", seed=169, draw=3).result
    assert result == {"ranks": [1], "scores": [0], "reason": "no_moves"}


def test_idle_moves_end_the_game_and_a_foundation_regained_is_no_progress():
    table = solitaire("3S | 2H", stock="7C", foundations={"H": 1}, no_progress_limit=10)
    table.play("draw").play("recycle").play("move", card="2H", to="foundation")
    for _ in range(4):
        table.play("move", card="2H", to="t0").play("move", card="2H", to="foundation")
    assert table.play("draw").result is None
    assert table.play("recycle").result["reason"] == "no_progress_limit"


@pytest.mark.parametrize("card", ["8H", "8D"])
def test_turning_up_a_card_or_playing_from_the_waste_is_progress(card):
    table = solitaire("8H | 9C | 9S", stock="8D", no_progress_limit=10)
    for _ in range(9):
        table.play(table.legal()[-1])
    assert table.play("move", card=card, to="t1").result is None


def test_resigning_keeps_the_score():
    result = solitaire("8H | 9C", foundations={"C": 3}).leave(0).result
    assert result == {"ranks": [1], "scores": [3], "reason": "resigned"}


def test_a_redeal_keeps_the_stock_only_once_it_has_been_seen():
    table = solitaire("8H | 9C", stock="2C 2D 2H", draw=3)
    assert len({state.stock for state in redeals(table, 0)}) > 30
    worlds = redeals(table.play("draw").play("recycle"), 0)
    assert {state.stock for state in worlds} == {("2C", "2D", "2H")}
    assert len({state.down for state in worlds}) == len(worlds)


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"stock": DECK.cards[1:]}, "Missing: AC"),
        ({"waste": ["AH"], "foundations": {"H": 1}}, "AH is named 2 times"),
        (laid_out("8H 7D"), "In column t0, 7D cannot lie on 8H"),
        (laid_out(" | 8H"), "Column t0 needs a face-up card"),
        (laid_out(STUCK), "already over"),
        ({"foundations": dict.fromkeys(SUITS, 12)}, "Too little is left"),
    ],
)
def test_an_impossible_setup_is_refused(setup, fault):
    assert fault in refused_start("solitaire", setup=setup)


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("seed", range(8))
def test_hints_make_progress_and_never_circle(seed, draw):
    table, chance = Table("solitaire", seed=seed, draw=draw), Chance(seed_for(seed))
    # Half the games are first muddled by a player who ignores the hints.
    for _ in range(150 * (seed % 2)):
        if table.result is None:
            table.play(plain(random_move(table.position, 0, chance)))
    seen = set()
    while table.result is None:
        state = table.position.state
        position = state.layout, state.waste, state.recycled
        assert position not in seen
        seen.add(position)
        try:
            table.play(bot_move(table, seed=len(seen)))
        except IllegalMove as refusal:
            assert refusal.reason == "no_useful_move"
            break
    assert table.result is None or table.result["reason"] != "no_progress_limit"


@pytest.mark.parametrize(
    ("columns", "stock", "foundations", "hints"),
    [
        ("9C | 8H 7S | 8D", "", {"H": 7}, ["7S t2", "8H foundation"]),
        ("6D | 8H", "", {"S": 7}, ["7S t1", "6D t1"]),
        ("KD | 8H | 9C | 5C | 5S | 3C | 3S", "", {}, ["8H t2", "KD t1"]),
        (STUCK, "8H 7D", {}, ["draw", "8H t0"]),
    ],
)
def test_hints_find_progress_that_is_several_moves_off(columns, stock, foundations, hints):
    table = solitaire(columns, stock=stock, foundations=foundations)
    for expected in hints:
        move = bot_move(table)
        assert (f"{move['card']} {move['to']}" if "card" in move else move["type"]) == expected
        table.play(move)


def test_a_hint_is_refused_when_only_idle_moves_remain():
    table = solitaire("9C 8H | 9S | KC | KS | 5C | 5S | 3C", waste="7D 7H")
    assert shifts(table) == ["8H t1"]
    with closing(BotPool(1)) as bots:
        request = SuggestRequest(state=referee.save(table.position), seat=0)
        assert RulesServicer(bots).suggest(request).refusal.reason == "no_useful_move"
    with pytest.raises(IllegalMove) as caught:
        bot_move(table)
    assert pickle.loads(pickle.dumps(caught.value)).detail == caught.value.detail
