from tests.support.api import App, at, at_once, place

KEY = {"Idempotency-Key": "one"}


def test_twins_take_effect_once_and_get_the_first_answer(app):
    ama = app.player()
    answers = at_once([lambda: ama.send("POST", "/v1/matches", {"game": "2048"}, KEY)] * 10)
    assert {(answer.status_code, answer.text) for answer in answers} == {(201, answers[0].text)}
    assert len(ama.every("/v1/matches")) == 1


def test_a_repeat_gets_the_first_answer_though_the_match_has_moved_on(app):
    ama, kofi = app.players(2)
    match = app.seat("tic-tac-toe", [ama, kofi])
    first = ama.send("POST", at(match, "moves"), {"move": place("a1")}, KEY)
    kofi.move(match, place("b1"))
    respaced = b'{ "move": {"at": "a1", "type": "place"} }'
    assert ama.send("POST", at(match, "moves"), respaced, KEY).text == first.text
    assert ama.invalid("POST", at(match, "moves"), {"move": place("c1")}, KEY) == "Idempotency-Key"
    assert ama.see(match)["version"] == 3


def test_a_waiting_move_is_repeated_with_all_that_it_waited_for(app):
    ama = app.player()
    match = ama.open("tic-tac-toe")
    first, again = (
        ama.call("POST", at(match, "moves"), {"move": place("a1")}, KEY, wait=20) for _ in range(2)
    )
    assert first == again and first["version"] == 3


def test_a_refusal_is_kept_too(app):
    ama = app.player()
    app.call("PUT", "/v1/store/bomb", {"price": 1})
    first = ama.refusal("POST", "/v1/store/bomb/buy", {}, KEY)
    app.post(f"/v1/players/{ama.id}/grants", {"item": "coins", "quantity": 1})
    assert ama.refusal("POST", "/v1/store/bomb/buy", {}, KEY) == first


def test_a_key_is_scoped_to_the_app_the_player_and_the_path(app):
    ama, kofi = app.players(2)
    stranger = App(app.platform).player()
    made = [one.call("POST", "/v1/matches", {"game": "2048"}, KEY) for one in (ama, kofi, stranger)]
    assert len({match["id"] for match in made}) == 3
    assert ama.call("POST", at(made[0], "resign"), {}, KEY)["status"] == "finished"


def test_twin_tickets_and_grants_count_once(app):
    ama = app.player()
    tickets = at_once([lambda: ama.call("POST", "/v1/tickets", {"game": "oware"}, KEY)] * 6)
    assert len({ticket["id"] for ticket in tickets}) == 1
    grant = {"item": "coins", "quantity": 7}
    at_once([lambda: app.call("POST", f"/v1/players/{ama.id}/grants", grant, KEY)] * 6)
    assert ama.get("/v1/me/inventory") == {"items": {"coins": 7}}
