"""Tournaments, standings and pairings, as callers are shown them."""

from functools import cache
from typing import Annotated, Any

from msgspec import Meta
from sqlalchemy import Integer, Select, select, tuple_

from parlour.matchmaking.v1 import tournaments_pb2 as pb
from parlour_common.database import Tx, among, param
from parlour_common.ids import LAST_ID, CursorText, to_cursor
from parlour_common.rpc.checks import page_size, read_cursor
from parlour_matchmaking.formats.model import Entrant, Line, Rules
from parlour_matchmaking.formats.ties import Pairing
from parlour_matchmaking.tables import entrants, pairings, tournaments
from parlour_matchmaking.tournaments import books
from parlour_matchmaking.tournaments.books import by_seat, read_entrant, read_pairing, rules_of
from parlour_matchmaking.tournaments.entries import ENTERED

_Number = Annotated[int, Meta(ge=0, le=2**31 - 1)]
_Place = tuple[_Number, _Number]

_t, _e, _p = tournaments.c, entrants.c, pairings.c
_FILTERS = {
    "status": _t.status == param("status"),
    "game": _t.game == param("game"),
    "entered": _t.id.in_(ENTERED),
}
_ENTRIES = [
    select(_e.tournament_id, _e.body).where(one == param("player"), among(_e.tournament_id, "ids"))
    for one in (_e.player_id, _e.partner_id)
]
_after = tuple_(param("major", type_=Integer), param("minor", type_=Integer))
_STANDINGS = (
    books.ENTRANTS.where(tuple_(_e.rank, _e.seed) > _after)
    .order_by(_e.rank, _e.seed)
    .limit(param("limit"))
)
_PAIRINGS = {
    only_open: query.where(tuple_(_p.round, _p.number) > _after, _p.round <= param("last"))
    .order_by(_p.round, _p.number)
    .limit(param("limit"))
    for only_open, query in ((False, books.PAIRINGS), (True, books.OPEN))
}


@cache
def _listing(filters: tuple[str, ...]) -> Select[Any]:
    query = select(_t.body).where(_t.app_id == param("app"), _t.id < param("before"))
    return (
        query.where(*map(_FILTERS.__getitem__, filters))
        .order_by(_t.id.desc())
        .limit(param("limit"))
    )


def tournament(tx: Tx, app_id: str, id: str, player_id: str = "") -> pb.Tournament:
    return _with_entries(tx, [books.found(tx.one(books.GET, app=app_id, id=id))], player_id)[0]


def tournaments_page(tx: Tx, request: pb.ListTournamentsRequest) -> pb.ListTournamentsResponse:
    limit = page_size(request.limit)
    rows = tx.all(
        _listing(tuple(name for name in _FILTERS if getattr(request, name))),
        app=request.app_id,
        player=request.player_id,
        status=request.status,
        game=request.game,
        before=read_cursor(request.cursor, CursorText, LAST_ID),
        limit=limit + 1,
    )
    page = _with_entries(tx, [books.found(row) for row in rows[:limit]], request.player_id)
    cursor = to_cursor(page[-1].id) if len(rows) > limit else ""
    return pb.ListTournamentsResponse(tournaments=page, next_cursor=cursor)


def _with_entries(tx: Tx, page: list[pb.Tournament], player_id: str) -> list[pb.Tournament]:
    by_id = {one.id: one for one in page}
    for query in _ENTRIES if player_id else ():
        for row in tx.all(query, player=player_id, ids=list(by_id)):
            its = by_id[row.tournament_id]
            its.entry.CopyFrom(entry(its, read_entrant(row.body)))
    return page


def entry(tournament: pb.Tournament, entrant: Entrant) -> pb.Entrant:
    shown = pb.Entrant(
        player_ids=entrant.players,
        status="eliminated" if _is_out(tournament, entrant) else entrant.status,
        seed=entrant.seed,
        rank=entrant.rank,
        points=entrant.points,
        tiebreaks=entrant.tiebreaks,
    )
    for one in entrant.working:
        line = entrant.line(one.round) or Line(one.round, 0, "missed")
        shown.rounds.add(
            round=one.round,
            outcome=line.outcome,
            opponent_ids=line.opponents,
            points=one.points,
            tiebreaks=one.tiebreaks,
            score=line.score,
        )
    return shown


def _is_out(tournament: pb.Tournament, entrant: Entrant) -> bool:
    terms = tournament.terms
    if terms.format != "knockout" or entrant.status != "active" or entrant.busy or not entrant.card:
        return False
    last = entrant.card[-1]
    if terms.third_place and (last.round, last.table) == (terms.rounds, 2):
        return True
    # A race is cut only once its round is over, and a beaten semi-finalist may have a game to come.
    undecided = terms.seats == 1 or (terms.third_place and last.round == terms.rounds - 1)
    waits = undecided and tournament.status == "running" and last.round == tournament.round
    return not (last.through or waits)


def standings(tx: Tx, request: pb.ListStandingsRequest) -> pb.ListStandingsResponse:
    its, limit = tournament(tx, request.app_id, request.tournament_id), page_size(request.limit)
    rank, seed = read_cursor(request.cursor, _Place, (0, 0))
    rows = tx.all(_STANDINGS, id=its.id, major=rank, minor=seed, limit=limit + 1)
    page = [entry(its, read_entrant(row.body)) for row in rows[:limit]]
    cursor = to_cursor((page[-1].rank, page[-1].seed)) if len(rows) > limit else ""
    return pb.ListStandingsResponse(entrants=page, next_cursor=cursor)


def pairings_page(tx: Tx, request: pb.ListPairingsRequest) -> pb.ListPairingsResponse:
    its, limit = tournament(tx, request.app_id, request.tournament_id), page_size(request.limit)
    first = min(request.round, its.round + 1)
    round, table = max((first, 0), read_cursor(request.cursor, _Place, (0, 0)))
    place = {"major": round, "minor": table, "last": first or its.round}
    rows = tx.all(_PAIRINGS[request.open], id=its.id, **place, limit=limit + 1)
    page = [read_pairing(row.body) for row in rows[:limit]]
    ids = list({side for one in page for side in one.sides})
    read = (read_entrant(row.body) for row in tx.all(books.SOME_ENTRANTS, id=its.id, ids=ids))
    field, rules = {one.id: one for one in read}, rules_of(its.terms)
    return pb.ListPairingsResponse(
        pairings=[_pairing(rules, one, [field[id] for id in one.sides]) for one in page],
        next_cursor=to_cursor((page[-1].round, page[-1].table)) if len(rows) > limit else "",
    )


def _pairing(rules: Rules, pairing: Pairing, sides: list[Entrant]) -> pb.Pairing:
    seats = by_seat(sides)
    points = [pairing.points(rules, one.id) for one in sides]
    return pb.Pairing(
        round=pairing.round,
        table=pairing.table,
        player_ids=seats,
        match_ids=[game.match_id for game in pairing.games if not game.not_made],
        open=pairing.open,
        bye=not pairing.games,
        advancing_ids=by_seat(
            [one for one in sides if (line := one.line(pairing.round)) and line.through]
        ),
        third_place=pairing.third_place,
        points=points * (len(seats) // len(sides)),
    )
