"""The tournaments' part of matchmaking's gRPC face."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from parlour.matchmaking.v1 import tournaments_pb2 as pb
from parlour_common.database import Database, Tx
from parlour_common.rpc import Refused
from parlour_common.rpc.checks import check_ids
from parlour_common.times import is_time_zone
from parlour_matchmaking import formats, players
from parlour_matchmaking.tournaments import calendar, entries, reading, receipts
from parlour_matchmaking.tournaments.books import Books, refusal
from parlour_matchmaking.tournaments.director import Director
from parlour_matchmaking.tournaments.rounds import can_start

T = TypeVar("T")

_BOUNDS = {
    "seats": (1, 8),
    "least": (1, 8),
    "max_entrants": (1, 4096),
    "best_of": (1, 15),
    "rounds": (0, 30),
    "duration_s": (0, 7 * 86_400),
}


class _Naming(Protocol):
    app_id: str
    tournament_id: str


class TournamentServicer:
    def __init__(self, database: Database, director: Director) -> None:
        self._database = database
        self._director = director
        self._dispatch = director.dispatch
        self._rounds = director.rounds

    async def create_tournament(
        self, request: pb.CreateTournamentRequest
    ) -> pb.CreateTournamentResponse:
        _check_names(request, idempotency_key=request.idempotency_key)
        _check_terms(request.terms)

        def create(tx: Tx) -> pb.Tournament:
            tournament, new = calendar.create(tx, request)
            if new:
                self._dispatch.audit(tx, request.audit_json)
            return tournament

        return pb.CreateTournamentResponse(tournament=await self._database.write(create))

    async def get_tournament(self, request: pb.GetTournamentRequest) -> pb.GetTournamentResponse:
        _check_names(request, player_id=request.player_id)
        asked = (request.app_id, request.tournament_id, request.player_id)
        tournament = await self._database.read(lambda tx: reading.tournament(tx, *asked))
        return pb.GetTournamentResponse(tournament=tournament)

    async def list_tournaments(
        self, request: pb.ListTournamentsRequest
    ) -> pb.ListTournamentsResponse:
        optional = {
            name: getattr(request, name) or "any" for name in ("player_id", "status", "game")
        }
        check_ids(app_id=request.app_id, **optional)
        return await self._database.read(lambda tx: reading.tournaments_page(tx, request))

    async def list_standings(self, request: pb.ListStandingsRequest) -> pb.ListStandingsResponse:
        _check_names(request)
        return await self._database.read(lambda tx: reading.standings(tx, request))

    async def list_pairings(self, request: pb.ListPairingsRequest) -> pb.ListPairingsResponse:
        _check_names(request)
        return await self._database.read(lambda tx: reading.pairings_page(tx, request))

    async def start_tournament(
        self, request: pb.StartTournamentRequest
    ) -> pb.StartTournamentResponse:
        def start(books: Books) -> pb.Tournament:
            if books.tournament.status == "cancelled":
                raise refusal("tournament_over", "This tournament was cancelled.")
            if books.tournament.status == "scheduled":
                if not can_start(books):
                    raise refusal("too_few_entrants", "Too few have entered to play a round.")
                self._rounds.start(books)
                self._dispatch.audit(books.tx, request.audit_json)
            return books.tournament

        return pb.StartTournamentResponse(tournament=await self._change(request, start))

    async def cancel_tournament(
        self, request: pb.CancelTournamentRequest
    ) -> pb.CancelTournamentResponse:
        def cancel(books: Books) -> pb.Tournament:
            if books.tournament.status == "finished":
                raise refusal("tournament_over", "It has finished, and its prizes are paid.")
            if not books.over:
                self._rounds.cancel(books, "cancelled")
                self._dispatch.audit(books.tx, request.audit_json)
            return books.tournament

        return pb.CancelTournamentResponse(tournament=await self._change(request, cancel))

    async def enter_tournament(
        self, request: pb.EnterTournamentRequest
    ) -> pb.EnterTournamentResponse:
        check_ids(player_id=request.player_id)
        _check_names(
            request, partner_id=request.partner_id, idempotency_key=request.idempotency_key
        )

        def enter(books: Books) -> pb.EnterTournamentResponse:
            if request.partner_id == request.player_id or (
                request.partner_id and not books.terms.teams
            ):
                raise Refused("partner: Expected another player, in a game of pairs.", "partner")
            entrant, changed = entries.enter(books, request)
            if changed:
                self._entries_changed(books, request.audit_json)
            entry = reading.entry(books.tournament, entrant)
            return pb.EnterTournamentResponse(entry=entry, created=changed)

        def lock_and_enter(tx: Tx) -> pb.EnterTournamentResponse:
            ids = filter(None, (request.player_id, request.partner_id))
            players.lock_unbarred(tx, request.app_id, ids)
            named = (tx, request.app_id, request.tournament_id)
            return receipts.once(tx, request, lambda: self._director.change(*named, enter))

        return await self._database.write(lock_and_enter)

    async def leave_tournament(
        self, request: pb.LeaveTournamentRequest
    ) -> pb.LeaveTournamentResponse:
        check_ids(player_id=request.player_id)

        def leave(books: Books) -> None:
            if entries.leave(books, request.player_id):
                self._entries_changed(books, request.audit_json)

        await self._change(request, leave)
        return pb.LeaveTournamentResponse()

    def _entries_changed(self, books: Books, audit_json: str) -> None:
        self._dispatch.audit(books.tx, audit_json)
        if books.tournament.status == "running":
            books.hurry(books.tournament.entrants // 2)

    async def _change(self, request: _Naming, work: Callable[[Books], T]) -> T:
        _check_names(request)
        return await self._database.write(
            lambda tx: self._director.change(tx, request.app_id, request.tournament_id, work)
        )


def _check_names(request: _Naming, **optional: str) -> None:
    given = {name: value for name, value in optional.items() if value}
    check_ids(app_id=request.app_id, tournament_id=request.tournament_id, **given)


def _check_terms(terms: pb.TournamentTerms) -> None:
    check_ids(game=terms.game, league=terms.league or "none")
    for name, (least, most) in _BOUNDS.items():
        if not least <= getattr(terms, name) <= most:
            raise Refused(f"{name}: Expected {least} to {most}.", name)
    sides = 2 if terms.teams else terms.seats
    sound = {
        "format": terms.format in formats.NAMES,
        "teams": not terms.teams or terms.seats == 4,
        "least": min(2, sides) <= terms.least <= sides,
        "repeat": not terms.repeat
        or (terms.repeat in calendar.REPEATS and terms.HasField("starts_at")),
        "timezone": is_time_zone(terms.timezone),
        "starts_at": 0 <= terms.starts_at.seconds < 32_000_000_000,
    }
    for name, is_sound in sound.items():
        if not is_sound:
            raise Refused(f"{name}: This does not fit the other terms.", name)
