"""Asks matchmaking about tournaments, on a caller's behalf."""

from typing import Any, TypeVar

import grpc
from msgspec import structs

from parlour.matchmaking.v1 import tournaments_pb2 as pb
from parlour.matchmaking.v1.matchmaking_pb2_grpc import MatchmakingServiceStub
from parlour_common.ids import new_id
from parlour_common.rpc import Refused
from parlour_common.rpc.calling import Client
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Player, Players
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.answers import Found
from parlour_gateway.base.problems import banned, conflict, forbidden, invalid, not_found
from parlour_gateway.base.shapes import Page, Paging, to_json
from parlour_gateway.features.lobby.planning import check_may_rank
from parlour_gateway.features.tournaments.shapes import (
    Entrant,
    NewEntry,
    NewTournament,
    Pairing,
    PairingFilter,
    Tournament,
    TournamentFilter,
)
from parlour_gateway.features.tournaments.showing import Showing
from parlour_gateway.features.tournaments.terms import TermsChecker

Reply = TypeVar("Reply")


def _audit(caller: Caller, action: str, id: str, **details: Any) -> str:
    """Matchmaking sends it back, from the transaction of the change."""
    return (
        to_json(caller.author.row(f"tournament.{action}", id, **details)) if caller.is_app else ""
    )


class Tournaments:
    def __init__(
        self, client: Client, players: Players, checker: TermsChecker, showing: Showing
    ) -> None:
        self._client = client
        self._stub = MatchmakingServiceStub(client.channel)
        self._players = players
        self._checker = checker
        self._showing = showing

    async def create(self, caller: Caller, new: NewTournament) -> Tournament:
        if new.prizes:
            caller.require(Scope.STORE)
        id = new_id("tournament")
        request = pb.CreateTournamentRequest(
            app_id=caller.app.id,
            tournament_id=id,
            terms=await self._checker.settle(caller.app.id, new),
            # The call itself may be made twice.
            idempotency_key=caller.receipt.id if caller.receipt else id,
            audit_json=_audit(caller, "create", id, after=new),
        )
        reply = await self._call(self._stub.CreateTournament, request)
        return await self._showing.tournament(caller, reply.tournament)

    async def get(self, caller: Caller, id: str) -> Tournament:
        request = pb.GetTournamentRequest(
            app_id=caller.app.id, tournament_id=id, player_id=caller.player_id
        )
        reply = await self._call(self._stub.GetTournament, request)
        return await self._showing.tournament(caller, reply.tournament)

    async def page(
        self, caller: Caller, player_id: str, asked: TournamentFilter
    ) -> Page[Tournament]:
        if asked.entered and not player_id:
            raise invalid("entered", "The secret key is nobody. Act as a player.")
        request = pb.ListTournamentsRequest(
            app_id=caller.app.id, player_id=player_id, **structs.asdict(asked)
        )
        reply = await self._call(self._stub.ListTournaments, request)
        shown = [await self._showing.tournament(caller, one) for one in reply.tournaments]
        return Page(shown, reply.next_cursor or None)

    async def start(self, caller: Caller, id: str) -> Tournament:
        request = pb.StartTournamentRequest(
            app_id=caller.app.id, tournament_id=id, audit_json=_audit(caller, "start", id)
        )
        reply = await self._call(self._stub.StartTournament, request)
        return await self._showing.tournament(caller, reply.tournament)

    async def cancel(self, caller: Caller, id: str) -> Tournament:
        request = pb.CancelTournamentRequest(
            app_id=caller.app.id, tournament_id=id, audit_json=_audit(caller, "cancel", id)
        )
        reply = await self._call(self._stub.CancelTournament, request)
        return await self._showing.tournament(caller, reply.tournament)

    async def enter(self, caller: Caller, id: str, asked: NewEntry) -> Entrant | Found:
        side = {"player": await self._whom(caller, asked.player or "me")}
        if asked.partner:
            side["partner"] = await self._players.get(caller.app.id, asked.partner)
        for field, one in side.items():
            if one.banned:
                raise invalid(field, "This player is banned.")
            if one.guest and (await self.get(caller, id)).league:
                check_may_rank(caller.app, one)
        player_id = side["player"].id
        request = pb.EnterTournamentRequest(
            app_id=caller.app.id,
            tournament_id=id,
            player_id=player_id,
            partner_id=asked.partner or "",
            by_app=caller.is_app,
            idempotency_key=caller.receipt.id if caller.receipt else new_id("entry"),
            audit_json=_audit(caller, "enter", id, player=player_id),
        )
        caller.answer_is_about(player_id)
        reply = await self._call(self._stub.EnterTournament, request)
        (entry,) = await self._showing.entrants(caller, [reply.entry])
        return entry if reply.created else Found(entry)

    async def leave(self, caller: Caller, id: str, player_id: str) -> None:
        player_id = (await self._whom(caller, player_id)).id
        request = pb.LeaveTournamentRequest(
            app_id=caller.app.id,
            tournament_id=id,
            player_id=player_id,
            audit_json=_audit(caller, "withdraw", id, player=player_id),
        )
        await self._call(self._stub.LeaveTournament, request)

    async def standings(self, caller: Caller, id: str, paging: Paging) -> Page[Entrant]:
        request = pb.ListStandingsRequest(
            app_id=caller.app.id, tournament_id=id, **structs.asdict(paging)
        )
        reply = await self._call(self._stub.ListStandings, request)
        return Page(await self._showing.entrants(caller, reply.entrants), reply.next_cursor or None)

    async def pairings(self, caller: Caller, id: str, asked: PairingFilter) -> Page[Pairing]:
        request = pb.ListPairingsRequest(
            app_id=caller.app.id,
            tournament_id=id,
            round=asked.round or 0,
            open=asked.playing,
            limit=asked.limit,
            cursor=asked.cursor,
        )
        reply = await self._call(self._stub.ListPairings, request)
        return Page(await self._showing.pairings(caller, reply.pairings), reply.next_cursor or None)

    async def _whom(self, caller: Caller, player_id: str) -> Player:
        if caller.player:
            if player_id not in ("me", caller.player.id):
                raise forbidden("A player can enter or withdraw only themselves.")
            return caller.player
        return await self._players.get(caller.app.id, caller.meaning(player_id, "player"))

    async def _call(
        self, method: "grpc.aio.UnaryUnaryMultiCallable[Any, Reply]", request: Any
    ) -> Reply:
        try:
            return await self._client.call(method, request)
        except Refused as refusal:
            if refusal.code is grpc.StatusCode.NOT_FOUND:
                raise not_found("tournament") from None
            if refusal.code is not grpc.StatusCode.FAILED_PRECONDITION:
                raise
            if refusal.field == "not_invited":
                raise forbidden(refusal.detail, reason="tournament_invited") from None
            if refusal.field == "player_id":
                raise banned() from None
            raise conflict(refusal.field, refusal.detail) from None
