"""Puts tournaments on the calendar: the first of a series, and each next one."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import func, null, select, update

from parlour.matchmaking.v1 import tournaments_pb2 as pb
from parlour_common.database import Tx, among, insert, param
from parlour_common.ids import new_id
from parlour_common.times import DAY_MS, now_ms, to_datetime, to_ms, to_timestamp
from parlour_matchmaking.tables import tournaments
from parlour_matchmaking.tournaments.books import Books, found, refusal

REPEATS = {"daily": 1, "weekly": 7}
_MOST_LIVE = 500

_t = tournaments.c
_ADD = insert(tournaments).on_conflict_do_nothing()
_with_key = (_t.app_id == param("app"), _t.idempotency_key == param("key"))
_BY_KEY = select(tournaments).where(*_with_key)
_FREE_KEY = update(tournaments).where(*_with_key).values(idempotency_key=null())
_LIVE = select(func.count().label("total")).where(
    _t.app_id == param("app"), among(_t.status, "statuses")
)


def create(tx: Tx, request: pb.CreateTournamentRequest) -> tuple[pb.Tournament, bool]:
    """The tournament, and whether it is new."""
    app_id, key = request.app_id, request.idempotency_key or None
    if key and (row := tx.one(_BY_KEY, app=app_id, key=key)):
        if (first := found(row)).created_at.ToMilliseconds() > now_ms() - DAY_MS:
            return first, False
        tx.run(_FREE_KEY, app=app_id, key=key)
    if tx.one(_LIVE, app=app_id, statuses=["scheduled", "running"]).total >= _MOST_LIVE:
        detail = f"An app can have {_MOST_LIVE} tournaments that are not over. Cancel one first."
        raise refusal("too_many_tournaments", detail)
    if new := _add(tx, app_id, request.tournament_id, request.terms, key):
        return new, True
    # A twin has just made it.
    return found(tx.one(_BY_KEY, app=app_id, key=key)), False


def _add(
    tx: Tx, app_id: str, id: str, terms: pb.TournamentTerms, key: str | None
) -> pb.Tournament | None:
    created_at = to_timestamp(now_ms())
    new = pb.Tournament(
        id=id, app_id=app_id, terms=terms, status="scheduled", created_at=created_at
    )
    row = {"id": id, "app_id": app_id, "status": new.status, "game": terms.game}
    due_at = terms.starts_at.ToMilliseconds() if terms.HasField("starts_at") else None
    added = tx.run(_ADD, **row, body=new.SerializeToString(), due_at=due_at, idempotency_key=key)
    return new if added else None


def next_start(first: int, timezone: str, every_days: int, after: int) -> int:
    """The same local time as `first`. One that a change of clocks skips comes that much later."""
    local = to_datetime(first).astimezone(ZoneInfo(timezone))
    steps = max(1, (after - first) // (every_days * DAY_MS) - 1)
    while (at := to_ms(local + timedelta(steps * every_days))) <= after:
        steps += 1
    return at


def schedule_next(books: Books) -> None:
    if not books.terms.repeat:
        return
    terms = pb.TournamentTerms()
    terms.CopyFrom(books.terms)
    if not terms.HasField("first_starts_at"):
        terms.first_starts_at.CopyFrom(terms.starts_at)
    first, after = terms.first_starts_at.ToMilliseconds(), terms.starts_at.ToMilliseconds()
    at = next_start(first, terms.timezone, REPEATS[terms.repeat], max(after, books.now))
    terms.starts_at.FromMilliseconds(at)
    books.tournament.next_id = new_id("tournament")
    _add(books.tx, books.tournament.app_id, books.tournament.next_id, terms, None)
