"""Each thing that an app or a player can ask for. What is acknowledged is remembered."""

import asyncio
import secrets
from typing import Any

from drill.apps import APP, App
from drill.client import TRANSPORTS, Client
from drill.memory import Account, Entry, Held, History, Match, Move, deeds
from drill.transports import Refused

ITEM, PRICE = "shuffle", 3
# The codes that a banned or erased player is refused with.
BARRED = ("banned", "unauthenticated", "not_found")
# The audit fails a drill in which any of these never happened.
MIX = (
    *("move", "bot move", "timeout", "draw", "resign", "join", "leave", "rematch", "void"),
    *("ban", "erase", "grant", "buy", "item move", "pause"),
    *("reference", "befriend", "unfriend", "knockout", "swiss", "arena", "prize"),
)
CARRIED = tuple(f"{what} by {one.name}" for what in ("move", "stream") for one in TRANSPORTS)


def player_in(match: Match, seat: int) -> str:
    return str(match["seats"][seat]["player"]["id"])


def is_over(match: Match) -> bool:
    return match["finished_at"] is not None


class Operations:
    """One at a time, on one gateway."""

    def __init__(self, app: App, client: Client) -> None:
        self._app = app
        self.client = client

    async def sign_in(self) -> str:
        who = {"external_id": secrets.token_hex(8), "name": "Drill"}
        player = await self.client.once("/v1/players", who)
        self._app.memory.players[player["id"]] = Account(player["token"])
        return str(player["id"])

    async def open(self, terms: dict[str, Any], player: str = APP) -> Match:
        return self._opened(await self.client.once("/v1/matches", terms, player))

    async def find(self, match_id: str) -> Match:
        """A match that matchmaking opened, for tickets or a tournament."""
        return self._opened(await self.look({"id": match_id}))

    async def look(self, match: Match, player: str = APP, **query: object) -> Match:
        path = f"/v1/matches/{match['id']}"
        return self._app.memory.saw(await self.client.get(path, player, **query))

    async def wait(self, match: Match) -> Match:
        """Its next change, or the same after a second."""
        return await self.look(match, after=match["version"], wait=1)

    async def move(self, match: Match, seat: int, move: Any, keyed: bool = True) -> Match:
        """Without an idempotency key, its version alone makes it safe to repeat."""
        memory, player = self._app.memory, player_in(match, seat)
        path = f"/v1/matches/{match['id']}/moves"
        body, made = {"move": move, "version": match["version"]}, Move(match["version"], seat, move)
        client, history = self.client, self._history(match)
        try:
            send, line = (client.once, path) if keyed else (client.call, f"POST {path}")
            after = memory.saw(await send(line, body, player))
        except Refused as refusal:
            if refusal.retried and refusal.code in BARRED:
                history.doubtful.append(made)
            if "match" in refusal.problem:
                memory.saw(refusal.problem["match"])
            raise
        history.moves.append(made)
        memory.done.update(["move", f"move by {client.carrier}"])
        if move["type"] == ITEM:
            self._book(player, "item move", Entry(ITEM, -1, "move", match["id"]))
        return after

    async def resign(self, match: Match, seat: int) -> Match:
        after = await self._act(match, player_in(match, seat), "resign")
        self._history(match).resigned.append(seat)
        return after

    async def draw(self, match: Match, seat: int, action: str) -> Match:
        return await self._act(match, player_in(match, seat), "draw", {"action": action})

    async def leave(self, match: Match, player: str) -> Match:
        return await self._act(match, player, "leave")

    async def void(self, match: Match) -> Match:
        return await self._act(match, APP, "void", {"reason": "A drill"})

    async def join(self, code: str, player: str) -> Match:
        match = await self.client.once("/v1/matches/join", {"code": code}, player)
        return self._changed(match, "join")

    async def rematch(self, match: Match, player: str) -> Match:
        again = self._opened(await self._act(match, player, "rematch"))
        self._history(match).rematches.add(again["id"])
        return again

    async def grant(self, player: str, coins: int) -> None:
        grant = {"item": "coins", "quantity": coins}
        await self.client.once(f"/v1/players/{player}/grants", grant)
        self._book(player, "grant", Entry("coins", coins, "grant"))

    async def pay(self, player: str, coins: int, reference: str) -> None:
        """Each call has a key of its own, so only the reference keeps it from being doubled."""
        grant = {"item": "coins", "quantity": coins, "reference": reference}
        await self.client.once(f"/v1/players/{player}/grants", grant)
        entry = Entry("coins", coins, "grant", reference=reference)
        if entry not in self._app.memory.players[player].ledger:
            self._book(player, "reference", entry)

    async def befriend(self, player: str, other: str) -> None:
        """Whichever of the two asks second is told that they are friends."""
        row = await self.client.call(f"PUT /v1/me/friends/{other}", by=player)
        if row["status"] == "friend":
            accounts = self._app.memory.players
            accounts[player].friends.add(other)
            accounts[other].friends.add(player)
            self._app.memory.done["befriend"] += 1

    async def unfriend(self, player: str, other: str) -> None:
        await self.client.call(f"DELETE /v1/me/friends/{other}", by=player)
        accounts = self._app.memory.players
        accounts[player].friends.discard(other)
        accounts[other].friends.discard(player)
        self._app.memory.done["unfriend"] += 1

    async def hold_tournament(self, terms: dict[str, Any], players: list[str]) -> str:
        """Creates it, has the players enter, and starts it."""
        id = str((await self.client.once("/v1/tournaments", terms))["id"])
        held = self._app.memory.tournaments[id] = Held()
        for player in players:
            await self.client.once(f"/v1/tournaments/{id}/entries", {}, player)
            held.entrants.append(player)
        await self.client.once(f"/v1/tournaments/{id}/start")
        self._app.memory.done[terms["format"]] += 1
        return id

    async def note_standings(self, tournament: str, pot: int) -> None:
        """Once it has finished. The best of those who played are due a share of the pot each."""
        standings = await self.client.every(f"/v1/tournaments/{tournament}/standings")
        self._app.memory.tournaments[tournament].standings = standings
        played = [
            row for row in standings if any(one["outcome"] == "played" for one in row["rounds"])
        ]
        winners = [row["player"]["id"] for row in played if row["rank"] == played[0]["rank"]]
        for winner in winners:
            share = Entry("coins", pot // len(winners), "prize", reference=tournament)
            self._book(winner, "prize", share)

    async def buy(self, player: str) -> None:
        await self.client.once(f"/v1/store/{ITEM}/buy", {}, player)
        self._book(player, "buy", Entry("coins", -PRICE, "purchase"), Entry(ITEM, 1, "purchase"))

    async def ban(self, player: str, banned: bool = True) -> None:
        await self.client.call(f"PATCH /v1/players/{player}", {"banned": banned})
        self._app.memory.players[player].banned = banned
        self._app.memory.done["ban"] += banned

    async def erase(self, player: str) -> None:
        try:
            await self.client.call(f"DELETE /v1/players/{player}")
        except Refused as refusal:
            if not (refusal.retried and refusal.code == "not_found"):
                raise
        self._app.memory.players[player].erased = True
        self._app.memory.done["erase"] += 1

    async def pause(self, game: str, paused: bool = True) -> None:
        """By the operator's command, which fails while PostgreSQL is down."""
        command = ["pause" if paused else "resume", "--app", self._app.id, "--game", game]
        while (run := await asyncio.to_thread(self._app.platform.command, *command)).returncode:
            assert "Traceback" not in run.stderr, run.stderr
            await asyncio.sleep(2)
        self._app.memory.done["pause"] += paused

    async def _act(self, match: Match, player: str, action: str, body: Any = None) -> Match:
        path = f"/v1/matches/{match['id']}/{action}"
        return self._changed(await self.client.once(path, body, player), action)

    def _changed(self, answer: Match, operation: str) -> Match:
        """The answer has the events of the request's own change, and no others."""
        self._history(answer).deeds += deeds(answer)
        self._app.memory.done[operation] += 1
        return self._app.memory.saw(answer)

    def _opened(self, match: Match) -> Match:
        self._app.memory.opened.add(match["id"])
        return self._app.memory.saw(match)

    def _history(self, match: Match) -> History:
        return self._app.memory.matches[match["id"]]

    def _book(self, player: str, operation: str, *entries: Entry) -> None:
        self._app.memory.players[player].ledger += entries
        self._app.memory.done[operation] += 1
