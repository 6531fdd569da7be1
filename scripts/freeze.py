"""Stores what this release offers and keeps, for `tests/promises` to hold later ones to.

python -m scripts.freeze

Run it once for each release, with the test servers running. Never change an earlier one's files.
"""

import base64
import json
import tempfile
import time
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any

from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.engine.schemas import schemas
from parlour_rules.selfplay import random_play, seed_for
from tests.promises import stored, surface
from tests.support.api import App, Player, at, metric, place
from tests.support.people import befriend, block
from tests.support.receiver import Receiver
from tests.support.running import Serve, eventually
from tests.support.stacks import stack
from tests.support.staff import named_key, staff
from tests.support.table import plain
from tests.support.tournaments import Cup, prizes

RELEASES = Path(__file__).parent.parent / "tests" / "promises" / "releases"
_PACK = b"question,correct_answer,incorrect_answers\nWhat is 2 + 2?,4,3;5;22\n"


def mid_game(game: str) -> dict[str, Any]:
    """A state some way into a match, what each seat sees there, and the moves that follow."""
    first = referee.start(game, None, "{}", seed_for(game)).position
    steps = list(islice(random_play(first, Chance(seed_for("freeze"))), 30))
    middle = min(len(steps) // 2, len(steps) - 1)
    position = steps[middle - 1][1].position if middle else first
    seats = range(position.game.seats)
    return {
        "state": base64.b64encode(referee.save(position)).decode(),
        "views": [plain(position.view(seat)) for seat in seats],
        "moves": [[seat, plain(step.move)] for seat, step in steps[middle:]],
        "views_after": [plain(steps[-1][1].position.view(seat)) for seat in seats],
        "schemas": plain(schemas(referee.games[game].types)),
    }


def gather(app: App, ama: Player, kofi: Player, guest: Player) -> tuple[list[str], dict[str, Any]]:
    """What there is around matches: paths to read, and what a later release must go on with."""
    befriend(ama, kofi)
    block(ama, guest)
    ama.post("/v1/reports", {"player": guest.id, "reason": "Stalls"})
    app.call("PUT", "/v1/store/gold-board", {"name": "Gold board", "price": 1})
    payment = {"item": "gold-board", "quantity": 1, "reference": "order-1"}
    app.post(f"/v1/players/{ama.id}/grants", payment)
    app.call("PUT", "/v1/leagues/today", {"game": "sudoku", "daily": True})
    kofi.post(at(kofi.open("sudoku", league="today"), "resign"))
    over = Cup(app, [kofi, guest], "swiss", rounds=1, prizes=prizes(5))
    over.play_out()
    running = Cup(app, [kofi, guest], prizes=prizes(7))
    running.live()
    paths = [
        *(f"/v1/me/{name}" for name in ("friends", "blocks")),
        *(f"{over.path}{name}" for name in ("", "/standings", "/pairings")),
    ]
    return paths, {
        "payment": payment,
        "tournament": running.path,
        "named_key": named_key(app, "read").credential,
        "staff": staff(app, "viewer").email,
    }


def live_a_little(app: App, receiver: Receiver) -> dict[str, Any]:
    """Puts something in every table, and notes what the API then says."""
    ama, kofi, banned, erased = app.players(4)
    app.post("/v1/webhooks", {"url": receiver.url, "events": ["match.finished"]})
    app.call("PUT", "/v1/packs/quiz", _PACK, kind="questions")
    app.call("PUT", "/v1/leagues/cup", {"game": "oware", "timezone": "Africa/Lagos"})
    app.call("PUT", "/v1/store/bomb", {"price": 3})
    grant = {"item": "coins", "quantity": 10}
    app.call("POST", f"/v1/players/{ama.id}/grants", grant, {"Idempotency-Key": "payment"})
    ama.post("/v1/store/bomb/buy", {"quantity": 2})
    ama.move(ama.open("bead-match"), {"type": "bomb", "at": "d4"})
    ama.open("trivia", options={"pack": "quiz", "count": 1})
    ama.call("DELETE", f"/v1/tickets/{ama.search('chess')['id']}")
    won = [app.win(ama, loser, league="cup") for loser in (kofi, kofi, banned, erased)]
    app.post(at(won[1], "void"), {"reason": "A test"})
    eventually(lambda: (ama.stats("cup") or {}).get("played") == 3 and erased.stats("cup"))
    app.call("PATCH", f"/v1/players/{banned.id}", {"banned": True})
    app.call("DELETE", f"/v1/players/{erased.id}")
    guest = app.guest()
    waiting = guest.open("whot", seats=[{"player": "me"}, {}])
    around, more = gather(app, ama, kofi, guest)
    live = ama.move(app.seat("tic-tac-toe", [ama, kofi], mode="ranked"), place("a1"))
    ama.post(at(live, "draw"), {"action": "offer"})
    time.sleep(3)
    eventually(lambda: metric(app.platform, "parlour_outbox_messages") == 0)
    assert app.platform.command("compact").returncode == 0
    paths = [
        *around,
        *(f"/v1/{name}" for name in ("me", "me/inventory", "me/ledger", "matches", "store")),
        *(f"/v1/{name}" for name in ("app", "packs/quiz", "webhooks", "leaderboards/cup")),
        *(f"/v1/players/me/{name}" for name in ("stats", "ratings")),
        *(at(won[0], name) for name in ("record", "events")),
    ]
    acting = {"Parlour-Player": ama.id}
    return more | {
        "players": [ama.id, kofi.id],
        "live": live["id"],
        "join_code": waiting["join_code"],
        "answers": {path: app.call("GET", path, headers=acting) for path in paths},
    }


def write(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    folder = RELEASES / version("parlour")
    folder.mkdir(parents=True)
    write(folder / "openapi.json", surface.openapi())
    write(folder / "names.json", surface.names())
    (folder / "protos.binpb").write_bytes(surface.descriptors().SerializeToString())
    lines = (json.dumps({"game": game} | mid_game(game)) + "\n" for game in referee.games)
    (folder / "games.jsonl").write_text("".join(lines))
    for name in ("sqlite", "servers"):
        with (
            tempfile.TemporaryDirectory() as scratch,
            stack(name, Path(scratch), webhook_allow="127.0.0.1") as variables,
            Serve(variables, Path(scratch)) as platform,
            Receiver() as receiver,
        ):
            keys = platform.new_keys()
            known = live_a_little(App(platform, keys), receiver)
            platform.process.stop()
            stored.save(platform.settings, folder / name)
            write(folder / name / "known.json", known | {"keys": keys})
