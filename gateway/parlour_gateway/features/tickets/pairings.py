"""Acts on what matchmaking sends: creates paired players' matches, and announces tickets."""

from contextlib import suppress

import msgspec

from parlour.gateway.v1.messages_pb2 import MatchOpened
from parlour.matchmaking.v1.matchmaking_pb2 import TICKET_STATUS_EXPIRED
from parlour.matchmaking.v1.messages_pb2 import PlayersPaired, TicketChanged
from parlour_common.database import Database, Tx
from parlour_common.logs import log
from parlour_common.messaging.outbox import Outbox
from parlour_common.rpc import Refused
from parlour_common.times import DAY_MS, now_ms
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.players import Players, lock
from parlour_gateway.access.receipts import Receipt, Repeated
from parlour_gateway.base.problems import Problem, banned
from parlour_gateway.core.clocks.clock import Clock
from parlour_gateway.core.core import Core
from parlour_gateway.core.match import Proposal, Seat
from parlour_gateway.core.writer import Outdated
from parlour_gateway.features.events.kinds import ticket_unmatched
from parlour_gateway.features.friends import pairs
from parlour_gateway.features.leagues.leagues import check_entry
from parlour_gateway.features.listening.nudges import nudge
from parlour_gateway.features.lobby.planning import Planner
from parlour_gateway.features.lobby.shapes import Wish
from parlour_gateway.features.overview import counts
from parlour_gateway.features.overview.counts import Count
from parlour_gateway.features.tickets.tickets import cancel_reason
from parlour_gateway.features.webhooks.announcer import Announcer


class Pairings:
    def __init__(
        self,
        database: Database,
        outbox: Outbox,
        wakeups: Wakeups,
        core: Core,
        planner: Planner,
        players: Players,
        announcer: Announcer,
    ) -> None:
        self._database = database
        self._outbox = outbox
        self._wakeups = wakeups
        self._writer = core.writer
        self._outages = core.outages
        self._planner = planner
        self._players = players
        self._announcer = announcer

    async def open(self, paired: PlayersPaired) -> None:
        def answer(tx: Tx, failed: bool) -> None:
            # Tickets carry the blocks that there were when they were made.
            if not failed and pairs.any_block(tx, [one for one in paired.player_ids if one]):
                raise pairs.you_blocked()
            # A pairing is decided once, so that a second copy cannot overturn a failure.
            Receipt([paired.match_id]).keep(tx, failed)
            if not failed:
                people = sum(map(bool, paired.player_ids))
                waits = Count(paired.app_id, now_ms() // DAY_MS, "waits", paired.terms.game)
                counts.add(tx, [waits._replace(times=people, total=paired.waited_ms)])
            self._outbox.put(
                tx, "matchmaking", MatchOpened(match_id=paired.match_id, failed=failed)
            )

        with suppress(Outdated, Repeated):
            try:
                first = await self._first(paired)
                await self._writer.commit(first, also=lambda tx: answer(tx, False))
            except (Problem, Refused, msgspec.DecodeError) as error:
                log.warning("pairing dropped", match=paired.match_id, cause=str(error))
                await self._database.write(lambda tx: answer(tx, True))

    async def _first(self, paired: PlayersPaired) -> Proposal:
        terms = paired.terms
        for player_id in filter(None, paired.player_ids):
            if (await self._players.get(paired.app_id, player_id)).banned:
                raise banned()
        wish = Wish(
            game=terms.game,
            league=terms.league or None,
            options=msgspec.json.decode(terms.options_json or "{}", type=dict),
            clock=msgspec.json.decode(terms.clock_json or "null", type=Clock | None),
        )
        await self._outages.refresh()
        plan = await self._planner.plan(paired.app_id, wish, len(paired.player_ids))
        if plan.league:
            check_entry(plan.league, by_app=False)
        seats = tuple(Seat(one) if one else Seat(bot="medium") for one in paired.player_ids)
        return await self._planner.first(paired.match_id, plan, seats, "matchmaking")

    def pass_on(self, tx: Tx, change: TicketChanged) -> None:
        ticket = change.ticket
        nudge(tx, self._wakeups, lock(tx, [ticket.player_id]))
        reason = cancel_reason(ticket)
        if reason or ticket.status == TICKET_STATUS_EXPIRED:
            self._announcer.announce(tx, [ticket_unmatched(ticket, reason)])
