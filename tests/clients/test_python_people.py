from contextlib import closing

import pytest

from parlour_client import Conflict, NotFound, Parlour, Unauthenticated, Unreachable
from tests.support.api import place


def ids(rows):
    return [row["player"]["id"] for row in rows]


@pytest.fixture
def match(server, ama, kofi):
    seats = [{"external_id": "ama"}, {"external_id": "kofi"}]
    return server.create_match(game="tic-tac-toe", seats=seats)


def test_friends_their_record_and_blocks(ama, kofi, match):
    hers, his = ids(match["seats"])
    assert ama.add_friend(his)["status"] == "sent"
    assert ids(kofi.friends(status="received", online=False)) == [hers]
    assert kofi.add_friend(hers)["status"] == "friend"
    kofi.resign(match["id"])
    assert ama.head_to_head(his)["won"] == 1
    ama.remove_friend(his)
    assert ids(kofi.friends()) == []
    ama.block(his)
    assert ids(ama.blocks()) == [his]
    ama.unblock(his)
    assert ids(ama.blocks()) == []
    assert ama.update_me(emotes_muted=True)["emotes_muted"]


@pytest.mark.parametrize("stream", ["watch", "news"])
def test_emotes_reach_only_the_streams_that_ask(ama, kofi, match, stream):
    emote, heard = kofi.emotes()[0], []

    def answer(sent):
        heard.append((sent["seat"], sent["text"]))
        ama.move(match, place("a1"))

    def opened(**asked):
        return closing(ama.watch(match["id"], **asked) if stream == "watch" else ama.news(**asked))

    with opened(on_emote=answer) as asking, opened() as plain:
        next(asking), next(plain)
        kofi.emote(match["id"], emote["id"])
        for one in (next(asking), next(plain)):
            assert getattr(one, "data", one)["version"] == 2
    assert heard == [(1, emote["text"])]


def test_a_guest_becomes_an_account_is_found_given_friends_and_signed_out(app, server, kofi):
    guest = app.guest()
    session = server.sign_in("esi", guest_token=guest.credential)
    assert [one["id"] for one in server.players(external_id="esi")] == [guest.id]
    assert [one["external_id"] for one in server.players(name="kof")] == ["kofi"]
    assert server.replace_friends(guest.id, ["kofi", "nobody"])["unknown"] == ["nobody"]
    assert ids(kofi.friends()) == [guest.id]
    server.sign_out(guest.id)
    with Parlour(app.url(""), session["token"]) as esi, pytest.raises(Unauthenticated):
        esi.me()


def test_an_apps_own_item_is_granted_once_and_taken_back(server, ama):
    id = ama.me()["id"]
    assert server.put_item("hat", name="Hat", price=5)["name"] == "Hat"
    for _ in range(2):
        server.grant(id, "hat", 3, note="A gift", reference="order-1")
    assert server.player_inventory(id) == {"items": {"hat": 3}}
    with pytest.raises(Conflict):
        server.debit(id, "hat", 4)
    assert server.debit(id, "hat", 4, up_to=True, note="Refund")["taken"] == 3
    for rows in (server.player_ledger(id), ama.ledger()):
        assert [(one["change"], one["note"]) for one in rows] == [(-3, "Refund"), (3, "A gift")]


def test_an_export_is_tried_again_until_it_begins_and_says_if_it_is_cut_short(server, ama, network):
    id = ama.me()["id"]
    server.grant(id, "coins", 1)
    network.faults = ["bad_gateway", "lose"]
    first, *rest = server.export_player(id)
    assert (first["type"], first["data"]["name"]) == ("profile", "Ama Ọlá")
    assert [line["type"] for line in rest].count("ledger") == 1
    with pytest.raises(NotFound):
        list(server.export_player("player_none"))
    network.faults = ["short"]
    with pytest.raises(Unreachable):
        list(server.export_player(id))
