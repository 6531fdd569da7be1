"""Settles a new match's terms, and makes its first version."""

import secrets
from typing import Any

import msgspec
from msgspec import Raw, Struct

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.times import now_ms
from parlour_gateway.access.apps import App
from parlour_gateway.access.players import Player
from parlour_gateway.base.problems import Problem, forbidden, invalid
from parlour_gateway.base.shapes import Object, to_json
from parlour_gateway.core import progress
from parlour_gateway.core.clocks.clock import Clock, Pacing
from parlour_gateway.core.core import Core
from parlour_gateway.core.match import Origin, Proposal, Seat, SharedSeed, Standing, Terms
from parlour_gateway.core.seeds import SeedName
from parlour_gateway.features.leagues import dailies
from parlour_gateway.features.leagues.leagues import League, Leagues, ranking
from parlour_gateway.features.lobby.shapes import Wish
from parlour_gateway.features.packs.packs import Packs

# No 0, O, 1, I or L, which are misread for one another.
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 6

_fields = msgspec.json.Decoder(dict[str, Raw]).decode


class Plan(Struct, frozen=True):
    """A wish that has been checked, with its league's terms filled in."""

    app_id: str
    game: pb.Game
    league: League | None
    seats: int
    options: Object
    clock: Clock | None
    # A tournament's match is held to ranked play's standards, even with no league.
    official: bool = False


def check_may_rank(app: App, player: Player) -> None:
    if player.guest and not app.guests_ranked:
        detail = "This app keeps ranked play for players who have signed in."
        raise forbidden(detail, reason="guests_unranked")


def is_full(seats: tuple[Seat, ...]) -> bool:
    return all(seat.status == "joined" for seat in seats)


class Planner:
    def __init__(self, core: Core, leagues: Leagues, packs: Packs) -> None:
        self._catalogue = core.catalogue
        self._leagues = leagues
        self._packs = packs
        self._rules = core.rules
        self._outages = core.outages
        self._seeds = core.seeds

    async def plan(self, app_id: str, wish: Wish, seats: int | None) -> Plan:
        game = await self._catalogue.get(wish.game)
        if self._outages.paused(app_id, game.id):
            detail = "New matches are paused for now. Try again later."
            raise Problem(503, "unavailable", detail, retry_s=30, reason="paused")
        return await self.settle(app_id, game, wish, seats)

    async def settle(self, app_id: str, game: pb.Game, wish: Wish, seats: int | None) -> Plan:
        """The same, for a match that is not to be made yet."""
        if wish.mode == "casual" and wish.league:
            raise invalid("league", "Only ranked play has a league.")
        if wish.mode != "ranked" and not wish.league:
            if wish.clock and wish.clock.on_timeout == "bot" and not game.bots:
                raise invalid("clock.on_timeout", f"{game.name} has no bots.")
            return Plan(app_id, game, None, seats or game.default_seats, wish.options, wish.clock)
        if not game.ranked:
            raise invalid("mode", f"{game.name} is casual only.")
        league = await self._leagues.find(app_id, wish.league or game.id)
        if league is None or league.game != game.id:
            raise invalid("league", f"{game.name} has no such league. See GET /v1/leagues.")
        asked: dict[str, Any] = {"seats": seats, "options": wish.options, "clock": wish.clock}
        for name, value in asked.items():
            if value and value != getattr(league, name):
                fixed = to_json(getattr(league, name))
                raise invalid(name, f"The league {league.id!r} fixes this at {fixed}.")
        return Plan(app_id, game, league, league.seats, league.options, league.clock)

    async def deal(self, plan: Plan, *, as_ranked: bool = False) -> pb.StartResponse:
        """Starts the game from a fresh seed, which also checks its seats and options."""
        casual = not (plan.league or plan.official)
        terms = await self._packs.terms(
            plan.app_id, plan.game.id, plan.seats, plan.options, casual=casual
        )
        terms.ranked = as_ranked or plan.league is not None
        return await self._rules.start(plan.app_id, terms)

    async def first(
        self,
        match_id: str,
        plan: Plan,
        seats: tuple[Seat, ...],
        origin: Origin,
        seed: SeedName | None = None,
        **chosen: Any,
    ) -> Proposal:
        """`seed` names one to share, and `chosen` are further `Terms`."""
        game, league = plan.game, plan.league
        if any(seat.bot for seat in seats) and (league or not game.bots):
            raise invalid("seats", f"{'Ranked play' if league else game.name} has no bots.")
        if league and league.daily:
            if not is_full(seats):
                raise invalid("seats", "Say whose run this is.")
            seed = dailies.seed_at(plan.app_id, league, now_ms())
        start = await (self._deal_shared(plan, seed) if seed else self.deal(plan))
        if seed:
            shared = SharedSeed(seed.id, start.terms.seed.hex(), seed.closes_at)
            chosen |= {"shared": shared, "spectators": False}
        options = _fields(start.terms.options_json)
        setup = bytes(options.pop("setup", b"null")).decode()
        paced = (league is not None or plan.official) and game.HasField("pacing")
        now = now_ms()
        terms = Terms(
            game=game.id,
            rules_version=start.terms.rules_version,
            own_seed="" if seed else start.terms.seed.hex(),
            options=Raw(to_json(options)),
            origin=origin,
            created_at=now,
            setup="" if setup == "null" else setup,
            pack_hash=start.terms.pack_hash,
            clock=plan.clock,
            ranking=ranking(league, game) if league else None,
            pacing=Pacing(game.pacing.ahead_ms, game.pacing.behind_ms) if paced else None,
            join_code=None if is_full(seats) or chosen.get("challenge") else _join_code(),
            **chosen,
        )
        standing = Standing(status="waiting", seats=seats)
        match = Proposal(
            before=None,
            id=match_id,
            app_id=plan.app_id,
            terms=terms,
            version=1,
            at=now,
            standing=standing,
        )
        return progress.started(match, start) if is_full(seats) else match

    async def _deal_shared(self, plan: Plan, seed: SeedName) -> pb.StartResponse:
        async def fresh() -> pb.Terms:
            return (await self.deal(plan)).terms

        return await self._rules.start(plan.app_id, await self._seeds.deal(seed, fresh))


def _join_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
