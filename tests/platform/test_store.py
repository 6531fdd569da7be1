from collections import Counter

import pytest

from tests.support.api import App, at, at_once

BOMB = {"type": "bomb", "at": "d4"}
CRASH = {"type": "advance", "tick": 0, "ticks": 20, "turns": []}


def grant(app, player, item, quantity):
    return app.post(f"/v1/players/{player.id}/grants", {"item": item, "quantity": quantity})


def held(player):
    items = player.get("/v1/me/inventory")["items"]
    sums = Counter()
    for entry in player.every("/v1/me/ledger", limit=3):
        sums[entry["item"]] += entry["change"]
    assert dict(sums) == items
    return items


@pytest.mark.parametrize(
    ("game", "first", "move"),
    [
        ("bead-match", None, BOMB),
        ("bead-match", None, {"type": "colour_clear", "colour": "R"}),
        ("bead-match", None, {"type": "shuffle"}),
        ("bead-match", None, {"type": "extra_moves"}),
        ("snake", CRASH, {"type": "continue"}),
    ],
)
def test_an_item_is_bought_and_spent_with_its_move(app, game, first, move):
    ama, item = app.player(), move["type"]
    match = ama.open(game)
    version = ama.move(match, first)["version"] if first else 1
    assert ama.refused("POST", at(match, "moves"), {"move": move}) == (409, "insufficient_items")
    assert ama.post(at(match, "validate"), {"move": move})["reason"] == "insufficient_items"
    assert ama.refused("POST", f"/v1/store/{item}/buy", {}) == (409, "not_for_sale")
    app.call("PUT", f"/v1/store/{item}", {"price": 30})
    assert {one["item"]: one["price"] for one in ama.every("/v1/store")}[item] == 30
    grant(app, ama, "coins", 70)
    assert ama.post(f"/v1/store/{item}/buy", {"quantity": 2}) == {"items": {"coins": 10, item: 2}}
    at_once([lambda: ama.move(match, move, version)] * 4)
    assert held(ama) == {"coins": 10, item: 1}
    assert ama.get("/v1/me/ledger")["data"][0].items() >= {"match_id": match["id"]}.items()


def test_one_item_racing_into_many_matches_is_spent_once(app):
    ama = app.player()
    grant(app, ama, "bomb", 1)
    matches = [ama.open("bead-match") for _ in range(8)]
    answers = at_once(
        lambda one=one: ama.send("POST", at(one, "moves"), {"move": BOMB}) for one in matches
    )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    assert sorted(ama.see(one)["version"] for one in matches) == [1] * 7 + [2]
    assert held(ama) == {"bomb": 0}


def test_racing_purchases_never_overdraw(app):
    ama = app.player()
    app.call("PUT", "/v1/store/bomb", {"price": 10})
    grant(app, ama, "coins", 35)
    answers = at_once([lambda: ama.send("POST", "/v1/store/bomb/buy", {})] * 10)
    assert sorted(answer.status_code for answer in answers) == [200] * 3 + [409] * 7
    assert held(ama) == {"coins": 5, "bomb": 3}


def test_a_refused_or_ranked_move_spends_nothing(app):
    ama = app.player()
    grant(app, ama, "bomb", 1)
    ranked = ama.open("bead-match", mode="ranked")
    assert {move["type"] for move in ranked["legal"]} == {"swap"}
    assert ama.refusal("POST", at(ranked, "moves"), {"move": BOMB})["reason"] == "store_disabled"
    assert ama.invalid("POST", at(ama.open("bead-match"), "moves"), {"move": BOMB | {"at": "z1"}})
    assert held(ama) == {"bomb": 1}


def test_bad_items_and_quantities_are_refused(app):
    ama = app.player()
    grants = f"/v1/players/{ama.id}/grants"
    assert app.invalid("POST", grants, {"item": "gold", "quantity": 1}) == "item"
    for quantity in (0, -1, 1.5, 10**30, "1"):
        assert app.invalid("POST", grants, {"item": "coins", "quantity": quantity}) == "quantity"
        assert ama.invalid("POST", "/v1/store/bomb/buy", {"quantity": quantity}) == "quantity"
    assert app.invalid("PUT", "/v1/store/bomb", {"price": -1}) == "price"
    assert app.refused("PUT", "/v1/store/coins", {"price": 1}) == (404, "not_found")
    assert held(ama) == {}


def test_an_app_sells_an_item_of_its_own(app):
    ama = app.player()
    assert app.refused("PUT", "/v1/store/gold-board", {"price": 5}) == (404, "not_found")
    assert app.invalid("PUT", "/v1/store/coins", {"price": 5, "name": "Coins"}) == "item"
    assert app.invalid("PUT", "/v1/store/bomb", {}) == "price"
    app.call("PUT", "/v1/store/gold-board", {"price": 5, "name": "Gold"})
    item = app.call("PUT", "/v1/store/gold-board", {"name": "Gold board"})
    assert item == {"item": "gold-board", "price": 5, "games": [], "name": "Gold board"}
    assert item in ama.every("/v1/store")
    grant(app, ama, "coins", 7)
    ama.post("/v1/store/gold-board/buy", {})
    grant(app, ama, "gold-board", 1)
    assert held(ama) == {"coins": 2, "gold-board": 2}


def test_a_reference_takes_effect_once_in_an_app_whatever_its_key(app):
    ama, kofi = app.players(2)
    path, paid = f"/v1/players/{ama.id}/grants", {"item": "coins", "quantity": 9, "reference": "p1"}
    answers = at_once(
        lambda key=key: app.send("POST", path, paid, {"Idempotency-Key": key}) for key in "abcdef"
    )
    grant(app, ama, "coins", 1)
    answers.append(app.send("POST", path, paid))
    assert {(one.status_code, one.text) for one in answers} == {(201, '{"items":{"coins":9}}')}
    for other, body in (
        (path, paid | {"quantity": 8}),
        (f"/v1/players/{kofi.id}/grants", paid),
        (f"/v1/players/{ama.id}/debits", paid),
    ):
        assert app.refused("POST", other, body) == (409, "reference_used")
    assert (held(ama), held(kofi)) == ({"coins": 10}, {})
    app.call("DELETE", f"/v1/players/{ama.id}")
    assert app.refused("POST", f"/v1/players/{kofi.id}/grants", paid) == (409, "reference_used")
    other = App(app.platform)
    assert other.post(f"/v1/players/{other.player().id}/grants", paid) == {"items": {"coins": 9}}


def test_a_chargeback_takes_what_there_is_and_each_line_says_who_and_why(app):
    ama = app.player()
    grant(app, ama, "coins", 4)
    path = f"/v1/players/{ama.id}/debits"
    back = {"item": "coins", "quantity": 9, "reference": "c1", "note": "Chargeback"}
    assert app.refused("POST", path, back) == (409, "insufficient_items")
    for _ in range(2):
        assert app.post(path, back | {"up_to": True}) == {"items": {"coins": 0}, "taken": 4}
    assert app.post(path, {"item": "bomb", "quantity": 1, "up_to": True})["taken"] == 0
    line = app.every(f"/v1/players/{ama.id}/ledger")[0]
    told = {"reason": "debit", "change": -4, "note": "Chargeback", "reference": "c1"}
    assert line.items() >= told.items() and line["actor"]["name"] == "secret key"
    assert ama.every("/v1/me/ledger")[0]["actor"] == {"kind": "key", "id": None, "name": None}
    assert held(ama) == {"coins": 0}
