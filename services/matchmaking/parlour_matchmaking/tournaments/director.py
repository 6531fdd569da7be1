"""Attends to the tournaments that are due, with no organiser awake. Any replica may take any."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import TypeVar

from prometheus_client import Gauge
from sqlalchemy import select

from parlour_common import tracing
from parlour_common.background import Routine, spawn
from parlour_common.database import Database, Row, Tx, param
from parlour_common.messaging.outbox import Outbox
from parlour_common.times import now_ms
from parlour_matchmaking.tables import pairings, tournaments
from parlour_matchmaking.tournaments.books import Books
from parlour_matchmaking.tournaments.dispatch import Dispatch
from parlour_matchmaking.tournaments.rounds import Rounds, is_closing

T = TypeVar("T")

OVERDUE = Gauge("parlour_tournament_overdue_seconds", "How long a tournament has awaited directing")

_t, _p = tournaments.c, pairings.c
_DUE = (
    select(_t.id, _t.app_id, _t.due_at)
    .where(_t.due_at <= param("now"))
    .order_by(_t.due_at)
    .limit(500)
)
_UNHEARD = (
    select(_t.app_id, _t.id, _p.round, _p.number)
    .join_from(pairings, tournaments, _t.id == _p.tournament_id)
    .where(_p.ask_at <= param("now"))
    .order_by(_p.ask_at)
    .limit(500)
)


class Director:
    def __init__(self, database: Database, outbox: Outbox) -> None:
        self._database = database
        self.dispatch = Dispatch(outbox)
        self.rounds = Rounds(self.dispatch)
        self._directing = Routine("direct tournaments", self._direct_all, 0.2)

    def start(self) -> None:
        self._directing.start()
        Routine("ask after games", self._ask_again, 1).start()

    def change(self, tx: Tx, app_id: str, tournament_id: str, work: Callable[[Books], T]) -> T:
        books = Books(tx, app_id, tournament_id)
        result = work(books)
        books.save()
        if books.due_at is not None and books.due_at <= books.now:
            tx.after_commit.append(self._directing.wake)
        return result

    async def _direct_all(self) -> None:
        due = await self._database.all(_DUE, now=now_ms())
        OVERDUE.set((now_ms() - due[0].due_at) / 1000 if due else 0)
        for row in due:
            # Apart, so that one which fails holds up no other.
            await spawn("direct tournament", self._write(row, self._direct))

    def _direct(self, books: Books) -> None:
        if books.due_at is not None and books.due_at <= books.now:
            self.rounds.direct(books)

    async def _ask_again(self) -> None:
        """So that neither a match that was never made nor a lost result can hold up a round."""

        def ask(tables: list[tuple[int, int]], books: Books) -> None:
            unheard = [one for one in books.pairings(tables).values() if one.open]
            self.dispatch.games(books, unheard, is_closing(books))
            books.put(unheard)

        rows = sorted(await self._database.all(_UNHEARD, now=now_ms()))
        for _, group in groupby(rows, lambda row: row.id):
            its = list(group)
            await self._write(its[0], partial(ask, [(row.round, row.number) for row in its]))

    async def _write(self, row: Row, work: Callable[[Books], None]) -> None:
        with tracing.begin("direct tournament"):
            await self._database.write(lambda tx: self.change(tx, row.app_id, row.id, work))
