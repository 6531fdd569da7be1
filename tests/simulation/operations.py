"""What an app and its players do. Most of it is aimed at a few matches, so that it collides."""

import asyncio
from collections import Counter
from contextlib import suppress

from parlour_common.background import spawn
from parlour_common.errors import Unavailable
from parlour_gateway.features.store.inventories import COINS
from tests.simulation.client import APP, Call
from tests.simulation.compacting import compact

BOOSTER, PRICE = "shuffle", 3
_TABLES, _BURSTS = 3, 5
OVER = ("finished", "cancelled")
_MIX = {
    "create": 9,
    "move": 30,
    "screen": 4,
    "draw": 12,
    "resign": 4,
    "join": 7,
    "leave": 3,
    "rematch": 6,
    "void": 4,
    "look": 4,
    "repeat": 8,
    "seek": 2,
    "grant": 4,
    "buy": 4,
    "use_item": 5,
    "ban": 1.5,
    "erase": 0.5,
    "pause": 0.7,
    "compact": 6,
}


class Operations:
    """The theme of matches, on which the other themes build."""

    people = 4

    def __init__(self, world, client):
        self._world, self._client, self._chance = world, client, world.weather.chance
        self._call = client.call
        self.players = []
        # What a run came to, beside the calls that were acknowledged.
        self.covered = Counter()

    async def set_up(self):
        app, self._client.credentials[APP] = await self._world.gateways[0].apps.create("Simulated")
        self._world.app_id = app.id
        await self._call("set up", APP, "POST /v1/webhooks", {"url": "http://127.0.0.1/hook"})
        await self._call("set up", APP, f"PUT /v1/store/{BOOSTER}", {"price": PRICE})
        for number in range(self.people):
            who = {"external_id": f"account-{number}", "name": f"Player {number}"}
            self._welcome(await self._call("set up", APP, "POST /v1/players", who))
        # A new webhook takes effect within a second.
        await asyncio.sleep(1)
        await self.grant(None, self.players[0])
        await self.buy(None, self.players[0])
        self._listen(self.players[0])
        # A stream that has had no event has no id to resume from.
        await self.use_item(None, self.players[0])
        while not self._client.streams[0].last_id:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        for _ in range(2):
            spawn("feed's reader", self._client.read_feed())

    def _welcome(self, session):
        self.players.append(session["id"])
        self._client.credentials[session["id"]] = session["token"]

    async def storm(self):
        async def table():
            for _ in range(_BURSTS):
                await self.burst()
                await asyncio.sleep(self._chance.choice([0, 0, 0.02, 0.3]))

        await asyncio.gather(*(table() for _ in range(_TABLES)))
        if self._chance.random() < 0.35:
            await self.black_out()

    async def faults(self, audit):
        """What is wrong, beside all that the audit checks in every theme."""
        return []

    def _some(self, mix, most=4):
        kinds = self._chance.choices(list(mix), mix.values(), k=self._chance.randint(1, most))
        return [getattr(self, kind) for kind in kinds]

    async def burst(self):
        """A few operations at once, on one match and by its own players."""
        matches = list(self._client.newest.values())
        live = [one for one in matches if one["status"] not in OVER]
        playing = [one for one in live if one["status"] == "active" and len(one["seats"]) > 1]
        over = [one for one in matches if one["status"] == "finished"]
        pool = (self._chance.choices([playing, live, over], [5, 2, 2])[0] or matches)[-3:]
        match = self._chance.choice(pool) if pool else None
        seated = [seat["player"]["id"] for seat in match["seats"] if seat["player"]] if pool else []
        kinds = self._chance.choices(list(_MIX), _MIX.values(), k=self._chance.randint(1, 4))
        if match and match["status"] in OVER:
            kinds = [self._chance.choice(["rematch", "rematch", "void", one]) for one in kinds]
        elif match and match["status"] == "waiting":
            kinds = [self._chance.choice(["join", "join", "leave", one]) for one in kinds]
        await asyncio.gather(
            *(
                getattr(self, kind)(match, self._chance.choice(seated or self.players))
                for kind in (kinds if playing else ["create", *(kinds[1:] if match else ())])
            )
        )

    async def black_out(self):
        """No process hears from another for a moment, in which a player is erased."""
        for notes in self._world.notes:
            notes.drop()
        match = list(self._client.newest.values())[-1]
        await self.erase(match, self._chance.choice(self.players))

    async def wind_up(self):
        """Ends every ticket, pause and match, so that the platform can come to rest."""
        await self._world.outages.resume("", "")
        for ticket in (await self._client.get(APP, "/v1/tickets"))["data"]:
            await self._call("withdraw", APP, f"DELETE /v1/tickets/{ticket['id']}", keyed=False)
        for match in (await self._client.get(APP, "/v1/matches", limit=200))["data"]:
            if match["status"] not in OVER:
                await self.void(match, APP)

    def _listen(self, by, match_id=""):
        spawn("listener", self._client.listen(by, match_id))

    async def _act(self, kind, by, match, action, body=None, **options):
        line = f"POST /v1/matches/{match['id']}/{action}"
        return await self._call(kind, by, line, body, match["id"], **options)

    async def create(self, _, by):
        other, third = self._chance.sample([one for one in self.players if one != by], 2)
        me, bot, clock = {"player": by}, {"bot": "easy"}, self._chance.choice([0.2, 0.5])
        pair = {"game": "tic-tac-toe", "seats": [me, {"player": other}]}
        caller, terms = self._chance.choice(
            [
                (APP, pair | {"mode": "ranked"}),
                (APP, pair | {"mode": "ranked"}),
                (APP, pair | {"clock": {"per_move_s": clock}}),
                (APP, pair | {"clock": {"per_move_s": clock, "on_timeout": "bot"}}),
                (APP, pair | {"seats": [bot, bot]}),
                (APP, {"game": "whot", "seats": [me, {"player": other}, {"player": third}]}),
                (by, pair),
                (by, pair | {"seats": [me, {}]}),
                (by, pair | {"seats": [me, bot]}),
                (by, {"game": "ludo", "seats": [me, bot, bot]}),
                (by, {"game": "ludo", "seats": [me, {}, bot]}),
            ]
        )
        match = await self._call("create", caller, "POST /v1/matches", terms)
        if match and self._chance.random() < 0.5:
            self._listen(APP, match["id"])

    async def move(self, match, by):
        for _ in range(self._chance.choice([1, 1, 2, 5])):
            people = [match["seats"][seat]["player"] for seat in match["to_act"]]
            by = next((one["id"] for one in people if one), by)
            seen = await self._client.get(by, f"/v1/matches/{match['id']}")
            if not (seen and seen["legal"]):
                return
            body = {"move": self._chance.choice(seen["legal"]), "version": seen["version"]}
            query = self._chance.choice([{}, {}, {"wait": 0.1}])
            keyed = self._chance.random() < 0.7
            if keyed and self._chance.random() < 0.3:
                del body["version"]
            match = await self._act("move", by, match, "moves", body, keyed=keyed, **query) or seen

    async def screen(self, match, by):
        """A typed move, which the audit holds to the same promises as any other."""
        people = [match["seats"][seat]["player"] for seat in match["to_act"]]
        by = next((one["id"] for one in people if one), by)
        path = f"/v1/matches/{match['id']}"
        seen = await self._client.get(by, path, words=True)
        screen = await self._client.get(by, f"{path}/screen", limit=160)
        if not (seen and screen and seen["version"] == screen["version"]):
            return
        move = self._chance.choice(seen["legal"] or [{}])
        body = {"input": move.get("at", "0"), "cursor": screen["cursor"]}
        await self._act("screen", by, match, "screen", body, keyed=self._chance.random() < 0.5)
        sent = next(call for call in self._client.calls if call.request.body is body)
        if "at" in move:
            answer = sent.acknowledged
            played = answer if answer and not answer["text"].startswith("Play has moved") else None
            made = {"move": move, "version": seen["version"]}
            request = sent.request._replace(body=made, key=None)
            self._client.calls.append(
                Call("move", match["id"], request, played, in_doubt=sent.in_doubt)
            )

    async def draw(self, match, by):
        action = self._chance.choice(["accept", "decline"]) if match["draw_offer"] else "offer"
        await self._act("draw", by, match, "draw", {"action": action})

    async def resign(self, match, by):
        await self._act("resign", by, match, "resign")

    async def join(self, match, by):
        if code := match["join_code"]:
            by = self._chance.choice(self.players)
            await self._call("join", by, "POST /v1/matches/join", {"code": code}, match["id"])
        else:
            await self._act("join", by, match, "join")

    async def leave(self, match, by):
        await self._act("leave", by, match, "leave")

    async def rematch(self, match, by):
        await self._act("rematch", self._chance.choice([by, by, by, APP]), match, "rematch")

    async def void(self, match, _):
        await self._act("void", APP, match, "void", {"reason": "Simulated"})

    async def compact(self, match, _):
        done = await compact(self._world, self._client, match)
        self.covered["stored compaction"] += done

    async def look(self, match, by):
        if self._chance.random() < 0.3:
            await self._client.get(by, "/v1/matches", limit=5)
        else:
            path = f"/v1/matches/{match['id']}"
            await self._client.get(by, path, after=match["version"], wait=0.1)

    async def repeat(self, *_):
        await self._client.call_again()

    async def seek(self, *_):
        wish = {"game": "tic-tac-toe", "mode": "ranked"}
        for by in self._chance.sample(self.players, 2):
            await self._call("seek", by, "POST /v1/tickets", wish)

    async def grant(self, _, to):
        body = {"item": COINS, "quantity": 7}
        await self._call("grant", APP, f"POST /v1/players/{to}/grants", body, to)

    async def buy(self, _, by):
        await self._call("buy", by, f"POST /v1/store/{BOOSTER}/buy", {"quantity": 1}, by)

    async def use_item(self, _, by):
        by = self._chance.choice([by, self.players[0]])
        runs = [
            one
            for one in self._client.newest.values()
            if one["game"] == "bead-match"
            and one["you"] == 0
            and one["seats"][0]["player"]["id"] == by
        ]
        create = ("create", by, "POST /v1/matches", {"game": "bead-match"})
        if match := runs[-1] if runs else await self._call(*create):
            body = {"move": {"type": BOOSTER}, "version": match["version"]}
            await self._act("move", by, match, "moves", body)

    async def ban(self, _, whom):
        for banned in (True, False):
            line = f"PATCH /v1/players/{whom}"
            await self._call("ban", APP, line, {"banned": banned}, whom, keyed=False)

    async def erase(self, match, whom):
        # With all that could leave something of theirs behind.
        await asyncio.gather(
            self._call("erase", APP, f"DELETE /v1/players/{whom}", None, whom, keyed=False),
            *(one(match, whom) for one in (self.grant, self.buy, self.create, self.join)),
        )
        # A gateway that has missed the news still believes in them.
        for _ in range(3):
            await self.create(match, whom)

    async def pause(self, *_):
        for change in (self._world.outages.pause, self._world.outages.resume):
            with suppress(Unavailable):
                # Resuming says whether there was a pause.
                resumed = await change("", "")
                self.covered["stored pause"] += bool(resumed)
            await asyncio.sleep(0.3)
