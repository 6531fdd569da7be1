"""A ticket's life: created, then paired, cancelled or expired, and only one of those."""

from collections.abc import Sequence
from hashlib import sha256

from prometheus_client import Counter
from sqlalchemy import delete, select, update

from parlour.gateway.v1.messages_pb2 import MatchOpened, PlayerChanged
from parlour.matchmaking.v1 import matchmaking_pb2 as pb
from parlour.matchmaking.v1.messages_pb2 import TicketChanged
from parlour_common.database import Row, Tx, among, insert, param
from parlour_common.ids import new_id
from parlour_common.messaging.outbox import Outbox
from parlour_common.times import now_ms, to_timestamp
from parlour_matchmaking import players
from parlour_matchmaking.tables import tickets, waiting

ENDED = Counter("parlour_tickets_ended", "Tickets that stopped searching", ["status"])

_t, _w = tickets.c, waiting.c
_CREATE = insert(tickets).returning(tickets)
_WAIT = insert(waiting).returning(waiting)
_OF_APP = select(tickets).where(_t.app_id == param("app"))
GET = _OF_APP.where(_t.id == param("ticket"))
PAGE = _OF_APP.where(_t.id < param("before")).order_by(_t.id.desc()).limit(param("limit"))
PLAYERS_PAGE = PAGE.where(_t.player_id == param("player"))
_BY_KEY = _OF_APP.where(_t.player_id == param("player"), _t.idempotency_key == param("key"))
_SEARCHES = select(_w.id, _w.game).where(_w.app_id == param("app"), _w.player_id == param("player"))
_PAIRED = _OF_APP.where(
    _t.player_id == param("player"), _t.status == pb.TICKET_STATUS_PAIRED
).order_by(_t.id.desc())
# Locked in one order, so that matchmakers who want the same tickets cannot deadlock.
_HOLD = select(_w.id).where(among(_w.id, "ids")).order_by(_w.id).with_for_update()
_STOP_WAITING = delete(waiting).where(among(_w.id, "ids"))
_CHANGE = update(tickets).values(status=param("status"), changed_at=param("now")).returning(tickets)
_END = _CHANGE.where(among(_t.id, "ids")).values(match_id=param("match"))
_SETTLE = _CHANGE.where(_t.match_id == param("match"), _t.status == pb.TICKET_STATUS_PAIRED)


def to_message(row: Row) -> pb.Ticket:
    return pb.Ticket(
        id=row.id,
        app_id=row.app_id,
        player_id=row.player_id,
        terms=pb.Terms.FromString(row.terms),
        status=row.status,
        match_id=row.match_id,
        rating=row.rating,
        partner_id=row.partner_id,
        created_at=to_timestamp(row.created_at),
        expires_at=to_timestamp(row.expires_at),
        changed_at=to_timestamp(row.changed_at),
    )


class Tickets:
    def __init__(self, outbox: Outbox, lifetime_s: int) -> None:
        self._outbox = outbox
        self._lifetime_ms = lifetime_s * 1000

    def create(self, tx: Tx, request: pb.CreateTicketRequest) -> tuple[Row, Row, bool]:
        """The ticket, its place in the queue if it is new, and whether another stood in its way."""
        app, player, terms = request.app_id, request.player_id, request.terms
        players.lock_unbarred(tx, app, [player])
        key = request.idempotency_key
        if key and (first := tx.one(_BY_KEY, app=app, player=player, key=key)):
            return first, None, False
        for search in tx.all(_SEARCHES, app=app, player=player):
            if search.game == terms.game:
                return tx.one(GET, app=app, ticket=search.id), None, True
        for paired in tx.all(_PAIRED, app=app, player=player):
            if paired.id == request.matched_ticket_id:
                break
            if pb.Terms.FromString(paired.terms).game == terms.game:
                return paired, None, True
        now = now_ms()
        packed = terms.SerializeToString(deterministic=True)
        shared = {
            "id": new_id("ticket"),
            "app_id": app,
            "player_id": player,
            # Casual play has no ratings of its own, so it borrows the built-in league's.
            "rating": players.ratings_of(tx, app, [player], terms.league or terms.game)[player],
            "partner_id": request.partner_id or None,
            "created_at": now,
            "expires_at": now + self._lifetime_ms,
        }
        ticket = tx.one(
            _CREATE,
            **shared,
            terms=packed,
            status=pb.TICKET_STATUS_SEARCHING,
            match_id=None,
            idempotency_key=key,
            changed_at=now,
        )
        place = tx.one(
            _WAIT,
            **shared,
            game=terms.game,
            queue=sha256(f"{app}/".encode() + packed).hexdigest()[:32],
            seats=terms.seats,
            avoids=" ".join(request.avoid_ids) or None,
            bots_at=now + request.bot_after_s * 1000 if request.HasField("bot_after_s") else None,
        )
        self._announce(tx, [ticket])
        return ticket, place, False

    def pair(self, tx: Tx, ids: list[str], match_id: str) -> list[Row]:
        """Takes all of these tickets, or none if any has stopped searching."""
        if len(tx.all(_HOLD, ids=ids)) < len(ids):
            return []
        return self._end(tx, ids, pb.TICKET_STATUS_PAIRED, match_id)

    def withdraw(self, tx: Tx, ids: list[str], status: pb.TicketStatus.ValueType) -> None:
        """Cancels or expires those of these tickets that are still searching."""
        if searching := [row.id for row in tx.all(_HOLD, ids=ids)]:
            self._announce(tx, self._end(tx, searching, status, None))

    def settle(self, tx: Tx, opened: MatchOpened) -> None:
        status = pb.TICKET_STATUS_CANCELLED if opened.failed else pb.TICKET_STATUS_MATCHED
        self._announce(tx, tx.all(_SETTLE, match=opened.match_id, status=status, now=now_ms()))

    def bar(self, tx: Tx, change: PlayerChanged) -> None:
        searches = tx.all(_SEARCHES, app=change.app_id, player=change.player_id)
        self.withdraw(tx, [search.id for search in searches], pb.TICKET_STATUS_CANCELLED)

    def _end(
        self, tx: Tx, ids: list[str], status: pb.TicketStatus.ValueType, match_id: str | None
    ) -> list[Row]:
        tx.run(_STOP_WAITING, ids=ids)
        name = pb.TicketStatus.Name(status).removeprefix("TICKET_STATUS_").lower()
        tx.after_commit.append(lambda: ENDED.labels(name).inc(len(ids)))
        return tx.all(_END, ids=ids, status=status, match=match_id, now=now_ms())

    def _announce(self, tx: Tx, rows: Sequence[Row]) -> None:
        for row in rows:
            self._outbox.put(tx, "gateway", TicketChanged(ticket=to_message(row)))
