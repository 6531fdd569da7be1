"""Tells the app and the entrants what has happened in a tournament. Telling twice tells once."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from msgspec import Raw
from sqlalchemy import delete, select

from parlour.matchmaking.v1.messages_pb2 import TournamentChanged, TournamentGame
from parlour.matchmaking.v1.tournaments_pb2 import Tournament
from parlour_common.database import Database, Row, Tx, insert_given, param
from parlour_common.database.pruning import Pruner
from parlour_common.times import DAY_MS, now_ms
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.players import lock
from parlour_gateway.base.shapes import to_json
from parlour_gateway.features.events.kinds import AppEvent, Kind
from parlour_gateway.features.listening.nudges import nudge
from parlour_gateway.features.tournaments.tables import news
from parlour_gateway.features.webhooks.announcer import Announcer

_KINDS: dict[str, Kind] = {
    "running": "tournament.started",
    "finished": "tournament.finished",
    "cancelled": "tournament.cancelled",
}

# Each player who is told has a stream to wake, which must leave the gateways time for moves.
_REST_S_EACH = 0.001

_n = news.c
PRUNER = Pruner(news, _n.created_at, 7 * DAY_MS)
_ADD = insert_given(news).on_conflict_do_nothing().returning(_n.player_id)
_SINCE = (
    select(news)
    .where(_n.player_id == param("player"), _n.created_at >= param("since"))
    .order_by(_n.created_at.desc(), _n.type)
    .limit(200)
)
_ERASE = delete(news).where(_n.player_id == param("player"))


async def since(database: Database, player_id: str, since: int) -> list[Row]:
    """Oldest first."""
    return (await database.all(_SINCE, player=player_id, since=since))[::-1]


def erase(tx: Tx, player_id: str) -> None:
    tx.run(_ERASE, player=player_id)


def _about(tournament: Tournament) -> dict[str, Any]:
    terms = tournament.terms
    named = {"tournament_id": tournament.id, "name": terms.name, "format": terms.format}
    return named | {"game": terms.game, "metadata": Raw(terms.metadata_json or "{}")}


class News:
    def __init__(self, wakeups: Wakeups, announcer: Announcer) -> None:
        self._wakeups = wakeups
        self._announcer = announcer
        self._turn = asyncio.Lock()
        self._newly_told = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """For one message. Together, a round's would make commits that moves wait behind."""
        async with self._turn:
            self._newly_told = 0
            yield
            await asyncio.sleep(self._newly_told * _REST_S_EACH)

    def changed(self, tx: Tx, change: TournamentChanged) -> set[str]:
        """Gives the entrants who are not erased, and has locked them."""
        its = change.tournament
        data = _about(its) | {"cancel_reason": its.cancel_reason or None}
        placings = {
            one.player_id: {"rank": one.rank, "prizes": dict(sorted(one.prizes.items()))}
            for one in change.entrants
        }
        final = placings if its.status == "finished" else {}
        players = [{"player_id": id, **placing} for id, placing in final.items()]
        event = AppEvent(its.app_id, _KINDS[its.status], its.id, data | {"players": players})
        present = self._tell(tx, [(id, event, data | final.get(id, {})) for id in placings])
        if change.first:
            self._announcer.announce(tx, [event])
        return present

    def paired(self, tx: Tx, its: Tournament, games: Sequence[TournamentGame]) -> None:
        events, told = [], []
        for game in games:
            table = {"round": game.round, "table": game.table, "match_id": game.match_id or None}
            data, key = _about(its) | table, f"{its.id} {game.round} {game.table} {game.match_id}"
            players = [{"player_id": id} for id in game.player_ids]
            event = AppEvent(its.app_id, "tournament.paired", key, data | {"players": players})
            events.append(event)
            told += [(id, event, data) for id in game.player_ids]
        self._tell(tx, told)
        self._announcer.announce(tx, events)

    def _tell(self, tx: Tx, told: Sequence[tuple[str, AppEvent, dict[str, Any]]]) -> set[str]:
        present, now = lock(tx, [player for player, _, _ in told]), now_ms()
        rows = [
            {"player_id": player, "id": event.id, "type": event.type}
            | {"data": to_json(data), "created_at": now}
            for player, event, data in told
            if player in present
        ]
        # Every open game is asked after again and again, and that must wake no stream.
        if new := [row.player_id for row in tx.each(_ADD, rows)]:
            nudge(tx, self._wakeups, new)
            self._newly_told = len(new)
        return present
