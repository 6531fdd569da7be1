"""Friends, blocks, accounts and payments. Each burst is about two players, so that it collides."""

import asyncio

from tests.simulation.client import APP
from tests.simulation.operations import Operations
from tests.simulation.people_checks import people_faults

GEM = "gem"
_MIX = {
    "befriend": 12,
    "unfriend": 3,
    "push_friends": 3,
    "block": 5,
    "unblock": 2,
    "challenge": 6,
    "emote": 2,
    "partner_up": 1.5,
    "transfer": 8,
    "adopt": 2,
    "sign_out": 1,
    "export": 1,
    "report": 1,
    "forget": 0.6,
}


class People(Operations):
    async def set_up(self):
        await super().set_up()
        await self._call("set up", APP, f"PUT /v1/store/{GEM}", {"name": "Gem"})
        await self._call("set up", APP, "PATCH /v1/app", {"guests": True})
        # Gateways hear of the setting within a second.
        guest = None
        while not guest:
            who = {"device_id": "a-simulated-device-0123456789"}
            guest = await self._call("set up", APP, "POST /v1/guests", who, keyed=False)
        self._welcome(guest)
        self._accounts = {id: f"account-{number}" for number, id in enumerate(self.players)}

    async def burst(self):
        pair = self._chance.sample(self._chance.choice([self.players[:3], self.players]), 2)
        await asyncio.gather(*(one(*self._chance.sample(pair, 2)) for one in self._some(_MIX, 5)))

    async def faults(self, audit):
        return people_faults(audit)

    async def _relate(self, kind, line, by, other):
        return await self._call(kind, by, f"{line}/{other}", None, other, keyed=False)

    async def befriend(self, by, other):
        await self._relate("befriend", "PUT /v1/me/friends", by, other)

    async def unfriend(self, by, other):
        await self._relate("unfriend", "DELETE /v1/me/friends", by, other)

    async def block(self, by, other):
        await self._relate("block", "PUT /v1/me/blocks", by, other)

    async def unblock(self, by, other):
        await self._relate("unblock", "DELETE /v1/me/blocks", by, other)

    async def push_friends(self, whose, _):
        body = {"external_ids": self._chance.sample(list(self._accounts.values()), 2)}
        await self._call(
            "push friends", APP, f"PUT /v1/players/{whose}/friends", body, whose, False
        )

    async def challenge(self, by, other):
        terms = {"game": "tic-tac-toe", "seats": [{"player": by}, {"player": other}]}
        match = await self._call("create", by, "POST /v1/matches", terms | {"challenge": True})
        if match and (answer := self._chance.choice(["join", "leave", None])):
            await self._act(answer, other, match, answer)

    async def emote(self, by, other):
        terms = {"game": "tic-tac-toe", "seats": [{"player": by}, {"player": other}]}
        if match := await self._call("create", APP, "POST /v1/matches", terms):
            await self._act("emote", by, match, "emotes", {"emote": "hello"})

    async def partner_up(self, *pair):
        async def seek(by, partner):
            await self.befriend(by, partner)
            wish = {"game": "spades", "partner": partner}
            await self._call("seek as partners", by, "POST /v1/tickets", wish)

        await asyncio.gather(seek(*pair), seek(*pair[::-1]))

    async def transfer(self, *pair):
        """One payment under several keys, and now and then another under its reference."""
        reference = f"order-{self._chance.randrange(8)}"

        def asked():
            return self._chance.choice(pair), self._chance.choice(["grants", "grants", "debits"])

        async def send(whose, route):
            body = {"item": GEM, "quantity": 2, "reference": reference}
            await self._call("transfer", APP, f"POST /v1/players/{whose}/{route}", body, whose)

        usual = asked()
        await asyncio.gather(
            *(send(*one) for one in (usual, self._chance.choice([usual, asked()])))
        )

    async def adopt(self, *_):
        """The guest becomes an account, while someone may be signing in as that account."""
        guest = self.players[-1]
        who = {"external_id": self._chance.choice([self._accounts[guest], "another"])}
        token = {"guest_token": self._client.credentials[guest]}
        racers = [("adopt", who | token), ("sign in", who | {"name": "Rival"})]
        await asyncio.gather(
            *(
                self._call(kind, APP, "POST /v1/players", body, guest, keyed=False)
                for kind, body in racers[: self._chance.randint(1, 2)]
            )
        )

    async def sign_out(self, whom, _):
        if whom == self.players[-1]:
            return
        credentials = self._client.credentials
        credentials[old := f"old token {len(credentials)}"] = credentials[whom]
        line = f"POST /v1/players/{whom}/sign-out"
        if await self._call("sign out", APP, line, None, whom) is None:
            return
        who = {"external_id": self._accounts[whom], "name": "Back"}
        session = await self._call("sign in", APP, "POST /v1/players", who, keyed=False)
        if session and session["id"] == whom:
            credentials[whom] = session["token"]
        # A gateway may remember the player for a second.
        await asyncio.sleep(1.2)
        if await self._client.get(old, "/v1/me"):
            self._client.wrong.append(f"A token of {whom} works after a sign-out")

    async def export(self, whose, _):
        await self._call("export", APP, f"GET /v1/players/{whose}/export", None, whose, False)

    async def report(self, by, other):
        await self._call("report", by, "POST /v1/reports", {"player": other, "reason": "Rude"})

    async def forget(self, whom, other):
        """An erasure, with all that could leave something of theirs behind."""
        both_ways = (self.befriend, self.block, self.challenge, self.report)
        await asyncio.gather(
            self._call("erase", APP, f"DELETE /v1/players/{whom}", None, whom, keyed=False),
            *(one(*self._chance.sample([whom, other], 2)) for one in both_ways),
            *(one(whom, other) for one in (self.push_friends, self.transfer)),
        )
