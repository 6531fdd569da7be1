import json

from tests.support.api import App, at, place
from tests.support.receiver import Receiver
from tests.support.running import eventually
from tests.support.staff import named_key, staff
from tests.support.tournaments import Cup


def test_who_granted_these_coins(app):
    ama, support = app.player(), staff(app, "support")
    grant = {"item": "coins", "quantity": 5, "note": "Sorry about the outage"}
    for _ in range(2):
        support.call("POST", f"/v1/players/{ama.id}/grants", grant, {"Idempotency-Key": "k"})
    debit = {"item": "coins", "quantity": 6}
    assert support.refused("POST", f"/v1/players/{ama.id}/debits", debit)[0] == 409
    (row,) = app.every("/v1/audit", player=ama.id)
    assert row["actor"] == {"kind": "staff", "id": support.id, "name": support.email}
    told = {"action": "store.grant", "target": ama.id, "reason": grant["note"]}
    assert row.items() >= (told | {"before": {"coins": 0}, "after": {"coins": 5}}).items()
    assert app.every("/v1/audit", actor=support.id, action="store.grant") == [row]
    assert app.every(f"/v1/players/{ama.id}/ledger")[0]["actor"] == row["actor"]
    assert App(app.platform).every("/v1/audit", player=ama.id) == []
    logged = (json.loads(line) for line in app.platform.logs().splitlines() if support.id in line)
    assert {(one["app"], one["actor"]) for one in logged} == {(app.id, f"staff:{support.id}")}


def test_each_change_is_recorded_with_no_secret_and_play_is_not(app):
    ama, kofi = app.players(2)
    match = ama.move(app.seat("tic-tac-toe", [ama, kofi]), place("a1"))
    ama.call("PATCH", "/v1/me", {"name": "Ama"})
    with Receiver() as receiver:
        hook = app.post("/v1/webhooks", {"url": f"{receiver.url}?token=hush"})
        app.call("DELETE", f"/v1/webhooks/{hook['id']}")
    key, member = named_key(app, "read"), staff(app, "moderator")
    app.call("PATCH", "/v1/app", {"guests": False})
    app.call("PUT", "/v1/leagues/mine", {"game": "oware"})
    app.call("PUT", "/v1/store/bomb", {"price": 3})
    app.call("PUT", "/v1/packs/mine", b"word\nkettle\n", kind="words")
    app.post(at(match, "void"), {"reason": "Test"})
    app.post(f"/v1/players/{kofi.id}/sign-out")
    member.send("GET", f"/v1/players/{ama.id}/export", headers={"Parlour-Reason": "D%C3%A9sir"})
    for command in (("pause",), ("resume",), ("apps", "rotate-key")):
        flags = [app.id] if command[0] == "apps" else ["--app", app.id]
        assert app.platform.command(*command, *flags).returncode == 0
    app.post(f"{Cup(app, [ama], start=False).path}/cancel")
    eventually(lambda: len(app.every("/v1/audit", actor="secret")) == 12)
    rows = app.every("/v1/audit", limit=4)[::-1]
    assert [row["action"] for row in rows] == [
        *(
            "app.create",
            "webhook.create",
            "webhook.delete",
            "key.create",
            "staff.add",
            "staff.join",
        ),
        *("app.update", "league.put", "store.put", "pack.put", "match.void", "player.sign_out"),
        *("player.export", "app.pause", "app.resume", "app.rotate_key"),
        *("tournament.create", "tournament.cancel"),
    ]
    assert rows[12]["reason"] == "Désir" and rows[13]["actor"]["kind"] == "command"
    for secret in (
        "hush",
        hook["secret"],
        key.credential,
        member.credential,
        "sk_",
        "console#",
        "kettle",
    ):
        assert secret not in json.dumps(rows)


def test_erasure_takes_a_persons_details_out_of_the_log(app):
    ama = app.player("Ama Mensah")
    change = {"name": "Mensah", "banned": True, "ban_reason": "Mensah cheats"}
    app.call("PATCH", f"/v1/players/{ama.id}", change | {"metadata": {"who": "Mensah"}})
    assert "Ama Mensah" in json.dumps(app.every("/v1/audit"))
    app.call("DELETE", f"/v1/players/{ama.id}")
    rows = app.every("/v1/audit", player=ama.id)
    assert [row["action"] for row in rows] == ["player.erase", "player.ban"]
    assert "Mensah" not in json.dumps(app.every("/v1/audit"))


def test_the_overview_counts_players_matches_waits_and_failing_webhooks(app):
    ama, kofi = app.players(2)
    with Receiver(500) as receiver:
        hook = app.post("/v1/webhooks", {"url": receiver.url, "events": ["match.started"]})
        ticket, _ = (one.search("oware") for one in (ama, kofi))
        ama.settled(ticket)

        def total(name):
            return [day[name] for day in app.get("/v1/app/overview")["days"] if day[name]]

        eventually(lambda: app.seat("chess", [ama, kofi]) and total("webhook_failures"), every=0.5)
    assert total("webhook_failures") == [{hook["id"]: 1}]
    assert (sum(total("tickets_matched")), sum(total("new_players"))) == (2, 2)
    assert sum(sum(day.values()) for day in total("matches")) == len(app.every("/v1/matches"))
    overview = app.get("/v1/app/overview")
    assert (overview["players"], len(overview["days"])) == (2, 30)


def test_erasure_takes_the_reason_for_voiding_their_results_out_of_each_matchs_row(app):
    cheat, victim = app.players(2)
    won = app.win(cheat, victim)
    app.post(f"/v1/players/{cheat.id}/void-results", {"reason": "Mensah cheats"})
    (row,) = eventually(lambda: app.every("/v1/audit", action="match.void", player=cheat.id))
    assert (row["target"], row["reason"]) == (won["id"], "Mensah cheats")
    app.call("DELETE", f"/v1/players/{cheat.id}")
    assert "Mensah" not in json.dumps(app.every("/v1/audit"))


def test_a_report_by_the_app_is_recorded_with_its_reason(app):
    app.post("/v1/reports", {"player": app.player().id, "reason": "Chargeback"})
    assert [row["reason"] for row in app.every("/v1/audit", action="report.create")] == [
        "Chargeback"
    ]
