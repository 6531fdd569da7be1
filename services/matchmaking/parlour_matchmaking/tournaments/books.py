"""One tournament's rows, locked for a transaction. Entrants read here are saved if they change."""

from collections.abc import Iterable, Sequence
from typing import Any

import grpc
import msgspec
from sqlalchemy import Integer, Select, Text, delete, func, select, update

from parlour.matchmaking.v1 import tournaments_pb2 as pb
from parlour_common.database import Row, Tx, among, given, insert_given, param
from parlour_common.ids import made_at
from parlour_common.rpc import Refused
from parlour_common.times import now_ms
from parlour_matchmaking.formats.model import Entrant, Rules
from parlour_matchmaking.formats.ties import Pairing
from parlour_matchmaking.tables import entrants, pairings, tournaments

_SOONEST_ASK_MS, _LATEST_ASK_MS = 15_000, 600_000

_t, _e, _p = tournaments.c, entrants.c, pairings.c
GET = select(tournaments).where(_t.app_id == param("app"), _t.id == param("id"))
_LOCK = GET.with_for_update()
_SAVE = (
    update(tournaments)
    .where(_t.id == param("which"))
    .values(status=param("now_status"), body=param("now_body"), due_at=param("due"))
)
ENTRANTS = select(_e.body).where(_e.tournament_id == param("id"))
SOME_ENTRANTS = ENTRANTS.where(among(_e.player_id, "ids"))
_OF_PLAYER = [ENTRANTS.where(column == param("player")) for column in (_e.player_id, _e.partner_id)]
_LAST_SEED = select(func.max(_e.seed).label("seed")).where(_e.tournament_id == param("id"))
_REMOVE = delete(entrants).where(_e.tournament_id == param("id"), _e.player_id == param("player"))
PAIRINGS = select(_p.body).where(_p.tournament_id == param("id"))
OPEN = PAIRINGS.where(_p.ask_at.is_not(None))
_ANY_OPEN = OPEN.limit(1)
_wanted = given(id=Text, round=Integer, number=Integer).c
_SOME_PAIRINGS = select(_p.body).where(
    _p.tournament_id == _wanted.id, _p.round == _wanted.round, _p.number == _wanted.number
)
_PUT_ENTRANT, _PUT_PAIRING = (
    new.on_conflict_do_update(
        index_elements=list(table.primary_key),
        set_={one.name: new.excluded[one.name] for one in table.c if not one.primary_key},
    )
    for table, new in ((table, insert_given(table)) for table in (entrants, pairings))
)

read_entrant = msgspec.json.Decoder(Entrant).decode
read_pairing = msgspec.json.Decoder(Pairing).decode


def rules_of(terms: pb.TournamentTerms) -> Rules:
    return Rules(
        format=terms.format,
        sides=2 if terms.teams else terms.seats,
        least=terms.least,
        rounds=terms.rounds,
        best_of=terms.best_of,
        third_place=terms.third_place,
        low_score_wins=terms.low_score_wins,
    )


def found(row: Row) -> pb.Tournament:
    if row is None:
        detail = "tournament_id: There is no such tournament."
        raise Refused(detail, "tournament_id", grpc.StatusCode.NOT_FOUND)
    return pb.Tournament.FromString(row.body)


def refusal(cause: str, detail: str) -> Refused:
    return Refused(detail, cause, grpc.StatusCode.FAILED_PRECONDITION)


def by_seat(sides: Sequence[Entrant]) -> list[str]:
    """Partners sit opposite each other."""
    return [one.id for one in sides] + [one.partner for one in sides if one.partner]


class Books:
    def __init__(self, tx: Tx, app_id: str, tournament_id: str) -> None:
        self.tx = tx
        self.id = tournament_id
        row = tx.one(_LOCK, app=app_id, id=tournament_id)
        self.tournament = found(row)
        self.terms = self.tournament.terms
        self.due_at: int | None = row.due_at
        self.now = now_ms()
        self._entrants: dict[str, Entrant] = {}
        # Each entrant as they were read.
        self._stored: dict[str, str] = {}
        self._has_everyone = False

    @property
    def rules(self) -> Rules:
        return rules_of(self.terms)

    @property
    def over(self) -> bool:
        return self.tournament.status in ("finished", "cancelled")

    def hurry(self, within_ms: int = 0) -> None:
        at = self.now + within_ms
        self.due_at = at if self.due_at is None else min(self.due_at, at)

    def everyone(self) -> list[Entrant]:
        if not self._has_everyone:
            self._read(ENTRANTS)
            self._has_everyone = True
        return sorted(self._entrants.values(), key=lambda one: one.seed)

    def some(self, ids: Iterable[str]) -> list[Entrant]:
        ids = list(ids)
        if missing := [id for id in ids if id not in self._entrants]:
            self._read(SOME_ENTRANTS, ids=missing)
        return [self._entrants[id] for id in ids]

    def entry_of(self, player_id: str) -> Entrant | None:
        for query in _OF_PLAYER:
            self._read(query, player=player_id)
        return next((one for one in self._entrants.values() if player_id in one.players), None)

    def add(self, player_id: str) -> Entrant:
        seeds = [one.seed for one in self._entrants.values()]
        seed = 1 + max([self.tx.one(_LAST_SEED, id=self.id).seed or 0, *seeds])
        self.tournament.entrants += 1
        rank = self.tournament.entrants if self.tournament.round else 1
        entrant = self._entrants[player_id] = Entrant(
            player_id, seed, rank=rank, free_since=self.now
        )
        return entrant

    def remove(self, entrant: Entrant) -> None:
        del self._entrants[entrant.id]
        self.tournament.entrants -= 1
        self.tx.run(_REMOVE, id=self.id, player=entrant.id)

    def any_open(self) -> bool:
        return self.tx.one(_ANY_OPEN, id=self.id) is not None

    def open_pairings(self) -> list[Pairing]:
        return [read_pairing(row.body) for row in self.tx.all(OPEN, id=self.id)]

    def pairings(self, tables: Iterable[tuple[int, int]]) -> dict[tuple[int, int], Pairing]:
        wanted = [{"id": self.id, "round": round, "number": table} for round, table in tables]
        read = (read_pairing(row.body) for row in self.tx.each(_SOME_PAIRINGS, wanted))
        return {(one.round, one.table): one for one in read}

    def put(self, pairings: Iterable[Pairing], ask_in_ms: int | None = None) -> None:
        """The longer that a game has gone on, the less often it is asked about."""

        def row(one: Pairing) -> dict[str, object]:
            age = self.now - made_at(one.games[-1].match_id) if one.open else 0
            wait = ask_in_ms or min(max(_SOONEST_ASK_MS, age // 4), _LATEST_ASK_MS)
            place = {"tournament_id": self.id, "round": one.round, "number": one.table}
            body = msgspec.json.encode(one).decode()
            return place | {"body": body, "ask_at": self.now + wait if one.open else None}

        self.tx.each(_PUT_PAIRING, [row(one) for one in pairings])

    def save(self) -> None:
        rows = [
            {"tournament_id": self.id, "player_id": one.id, "partner_id": one.partner}
            | {"seed": one.seed, "rank": one.rank, "body": body}
            for one in self._entrants.values()
            if (body := msgspec.json.encode(one).decode()) != self._stored.get(one.id)
        ]
        self.tx.each(_PUT_ENTRANT, rows)
        status, whole = self.tournament.status, self.tournament.SerializeToString()
        due = None if self.over else self.due_at
        self.tx.run(_SAVE, which=self.id, now_status=status, now_body=whole, due=due)

    def _read(self, query: Select[Any], **values: object) -> None:
        for row in self.tx.all(query, id=self.id, **values):
            entrant = read_entrant(row.body)
            if entrant.id not in self._entrants:
                self._entrants[entrant.id], self._stored[entrant.id] = entrant, row.body
