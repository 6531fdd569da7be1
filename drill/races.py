"""Tables whose requests race one another, and the worker, across both gateways."""

import asyncio
import random
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from drill.apps import App
from drill.client import Waits
from drill.memory import Match
from drill.operations import BARRED, ITEM, PRICE, Operations, is_over, player_in
from drill.streams import follow
from drill.tables import Table
from drill.transports import Refused

Runner = Callable[[Operations], Awaitable[Any]]


class Race(Table):
    duty = None
    # The codes with which a request may lose its race.
    losses: tuple[str, ...] = ()
    # The mean wait before each round, in seconds.
    rest = 0.1

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            listening = tasks.create_task(self._listen())
            await super().run()
            listening.cancel()

    async def round(self) -> None:
        left = random.uniform(0, 2) * (self.rest + self.pace)
        while (left > 0 or self.resting) and not self.stopping:
            await asyncio.sleep(0.05)
            left -= 0 if self.resting else 0.05
        await self.heat()

    async def heat(self) -> None:
        raise NotImplementedError

    async def race(self, *runners: Runner) -> list[Any]:
        """Neighbours go to different gateways. Gives the answers of those not refused."""

        async def run(runner: Runner, line: Operations) -> Any:
            await asyncio.sleep(random.choice((0, 0, random.random() / 200)))
            try:
                return await runner(line)
            except Refused as refusal:
                if refusal.code not in self.losses:
                    raise

        self.lines.reverse()
        answers = await asyncio.gather(*map(run, runners, self.lines))
        return [answer for answer in answers if answer]

    async def moves(self, match: Match) -> list[Runner]:
        """Each move that the seat to act could make, in no order."""
        seat = match["to_act"][0]
        seen = await self.do.look(match, player_in(match, seat))
        legal = random.sample(seen["legal"], len(seen["legal"]))
        return [lambda do, move=move: do.move(seen, seat, move) for move in legal]

    async def until_over(self, match: Match) -> None:
        while not is_over(match):
            match = await self.do.wait(match)

    async def _listen(self) -> None:
        async for _, match in follow(self.app, self.players[0]):
            self.app.memory.saw(match)


class DrawRace(Race):
    """Moves against draw offers, their answers, each other, and both players' resignations."""

    losses = ("stale_version", "match_over", "no_draw_offer", "already_offered")

    async def heat(self) -> None:
        match = self.watch(await self.open(mode="ranked"))
        for action in ("offer", "decline", "offer", random.choice(("accept", "decline"))):
            seat = match["to_act"][0]
            await self.race(
                lambda do, match=match, seat=seat, action=action: do.draw(match, 1 - seat, action),
                *(await self.moves(match))[:2],
            )
            match = await self.do.look(match)
            if is_over(match):
                return
        await self.race(
            lambda do: do.resign(match, 0),
            lambda do: do.resign(match, 1),
            *(await self.moves(match))[:1],
        )


class BotRace(Race):
    """A void against bots' moves, and against the resignation of the only person."""

    losses = ("match_over",)

    async def heat(self) -> None:
        people = random.choice(([], [{"player": self.players[0]}]))
        match = await self.open(seats=[{"bot": "easy"}, {"bot": "easy"}, *people])
        while match["version"] == 1:
            match = await self.do.wait(match)
        resign: list[Runner] = [lambda do: do.resign(match, 2)] if people else []
        await self.race(lambda do: do.void(match), lambda do: do.void(match), *resign)


class ClockRace(Race):
    """A move and a draw offer that arrive at about the deadline."""

    losses = ("stale_version", "match_over")

    async def heat(self) -> None:
        for on_timeout in ("forfeit", "bot"):
            match = self.watch(await self.open(clock={"per_move_s": 0.3, "on_timeout": on_timeout}))
            moves = await self.moves(match)
            await asyncio.sleep(random.uniform(0.2, 0.4))
            await self.race(lambda do, match=match: do.draw(match, 1, "offer"), *moves[:1])
            await self.until_over(match)


class LobbyRace(Race):
    """Two people want the last seat, while those who are seated leave."""

    people = 4
    losses = ("match_full", "not_found", "already_started", "match_over")

    async def heat(self) -> None:
        host, guest, *latecomers = self.players
        terms = {"game": self.game, "seats": [{"player": "me"}, {}, {}]}
        match = self.watch(await self.do.open(terms, host))
        code = match["join_code"]
        await self.race(lambda do: do.join(code, guest), lambda do: do.join(code, guest))
        await self.do.leave(match, guest)
        await self.do.join(code, guest)
        await self.race(
            lambda do: do.join(code, latecomers[0]),
            lambda do: do.leave(match, guest),
            lambda do: do.leave(match, host),
            lambda do: do.join(code, latecomers[1]),
        )
        await self.do.void(match)


class RematchRace(Race):
    """Both players ask for a rematch while the result is voided, or while one backs out."""

    losses = ("match_over", "already_started", "forbidden")

    async def heat(self) -> None:
        first, second = self.players
        match = await self.do.resign(await self.open(mode="ranked"), random.randrange(2))
        both: list[Runner] = [
            lambda do: do.rematch(match, first),
            lambda do: do.rematch(match, second),
        ]
        if random.random() < 0.5:
            await self.race(*both, lambda do: do.void(match))
        else:
            offer = await self.do.rematch(match, first)
            await self.race(lambda do: do.leave(offer, random.choice(self.players)), both[1])
            await self.race(*both)
        for again in self.app.memory.matches[match["id"]].rematches:
            await self.do.void({"id": again})


class ShopRace(Race):
    """More is bought than the coins cover, and more is spent than was bought."""

    people = 1
    losses = ("insufficient_items", "match_over")

    async def sit_down(self) -> None:
        await super().sit_down()
        await self.do.client.call(f"PUT /v1/store/{ITEM}", {"price": PRICE})

    async def heat(self) -> None:
        (player,) = self.players
        one, other, third = [await self.open() for _ in range(3)]

        def spend(match: Match) -> Runner:
            return lambda do: do.move(match, 0, {"type": ITEM})

        def buy(do: Operations) -> Awaitable[None]:
            return do.buy(player)

        await self.do.grant(player, PRICE)
        await self.race(buy, buy, lambda do: do.grant(player, random.randint(1, PRICE)))
        await self.race(spend(one), spend(other), buy)
        await self.race(spend(third), lambda do: do.resign(third, 0), buy)
        await self.race(lambda do: do.resign(one, 0), lambda do: do.resign(other, 0))


class PaymentRace(Race):
    """A payment's notice comes to both gateways at once, and again later."""

    people = 1
    rest = 0.5

    async def heat(self) -> None:
        reference = secrets.token_hex(8)

        def pay(do: Operations) -> Awaitable[None]:
            return do.pay(self.players[0], 5, reference)

        await self.race(pay, pay)
        await self.race(pay)


class FriendRace(Race):
    """Two people ask each other at once, and one of two such pairs parts again."""

    people = 1
    rest = 2

    async def heat(self) -> None:
        (host,) = self.players
        for parting in (False, True):
            pair = host, await self.do.sign_in()
            for act in (Operations.befriend, *[Operations.unfriend] * parting):
                await self.race(
                    partial(act, player=pair[0], other=pair[1]),
                    partial(act, player=pair[1], other=pair[0]),
                )


class BarringRace(Race):
    """A player is banned or erased as they move, and as their last result is scored."""

    people = 1
    losses = (*BARRED, "match_over")

    async def heat(self) -> None:
        for bar in (Operations.ban, Operations.erase):
            await self._bar(bar, await self.do.sign_in())

    async def _bar(self, bar: Callable[[Operations, str], Awaitable[None]], player: str) -> None:
        last, match = [await self.open(player, *self.players, mode="ranked") for _ in range(2)]
        await self.race(
            *(await self.moves(self.watch(match)))[:1],
            lambda do: bar(do, player),
            lambda do: do.resign(last, 1),
            lambda do: do.draw(match, 1, "offer"),
        )
        if bar is Operations.erase:
            await self.until_over(match)
            return
        await self.race(lambda do: do.resign(match, 1))
        if random.random() < 0.5:
            await self.do.ban(player, False)


class PauseRace(Race):
    """A pause against a move, and against a new match, which has to wait for its end."""

    # Each command starts a process.
    rest = 10

    async def heat(self) -> None:
        terms = {"game": self.game, "seats": [{"player": one} for one in self.players]}
        # Not a whole number, which HTTP and gRPC write unalike: a key would not hold across them.
        match = self.watch(await self.open(clock={"per_move_s": 3600.5}))
        await self.race(lambda do: do.pause(self.game), *(await self.moves(match))[:1])
        while not (await self.do.wait(match))["clock"]["paused"]:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        (new,) = await self.race(lambda do: do.open(terms), lambda do: do.pause(self.game, False))
        await self.race(lambda do: do.resign(match, 0), lambda do: do.resign(new, 0))


def racing_tables(app: App, waits: Waits) -> list[Table]:
    return [
        DrawRace(app, waits, "oware"),
        DrawRace(app, waits, "chess"),
        BotRace(app, waits, "ludo"),
        ClockRace(app, waits, "tic-tac-toe"),
        LobbyRace(app, waits, "ludo"),
        RematchRace(app, waits, "oware"),
        ShopRace(app, waits, "bead-match"),
        PaymentRace(app, waits, ""),
        FriendRace(app, waits, ""),
        BarringRace(app, waits, "oware"),
        PauseRace(app, waits, "kalah"),
    ]
