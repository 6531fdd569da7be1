"""Describes games, and plays moves from the start without storing them."""

from typing import Annotated

from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from parlour.rules.v1 import rules_pb2 as pb
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.pacing import Pacer
from parlour_gateway.base.problems import not_found
from parlour_gateway.base.shapes import (
    Object,
    Page,
    RawMoves,
    RawObject,
    Request,
    SeatCount,
    matching,
)
from parlour_gateway.core.rules.catalogue import Catalogue
from parlour_gateway.core.rules.client import RulesClient
from parlour_gateway.core.rules.descriptions import Descriptions
from parlour_gateway.core.rules.outcomes import Result, refused, result_of
from parlour_gateway.features.packs.packs import Packs


class SeatRange(Struct):
    min: int
    max: int
    default: int


class GameSummary(Struct):
    id: str
    name: str
    family: str
    summary: str
    seats: SeatRange
    teams_at: Annotated[list[int], Meta(description="Seat counts at which 0+2 play 1+3.")]
    ranked: bool
    bots: bool
    hints: bool
    items: list[str]
    pack_kind: str | None
    screen: Annotated[bool, Meta(description="Whether it can be played in text.")]


class Game(GameSummary):
    """`rules` is Markdown. `schemas` has JSON Schema for `options`, `move`, `view` and `event`."""

    how_to_play: Annotated[str, Meta(description="Plain text for players, in their language.")]
    rules: str
    rules_version: int
    schemas: RawObject


class ReplayMove(Struct):
    """A record's moves fit here as they are. `seat` is null for the platform's own."""

    seat: Annotated[int, Meta(ge=0, le=7)] | None
    move: RawObject


class Replay(Request):
    moves: Annotated[list[ReplayMove], Meta(max_length=50_000)] = []
    seats: SeatCount | None = None
    options: Object = {}
    seed: Annotated[str, matching("[0-9a-fA-F]{64}")] | None = None
    rules_version: Annotated[int, Meta(ge=1, le=10**6)] | None = None
    steps: bool = False


class Position(Struct):
    """`view` is a spectator's. `views` and `legal` go by seat."""

    to_act: list[int]
    view: RawObject
    views: list[RawObject]
    legal: list[RawMoves]
    result: Result | None


class Step(Position):
    """`events` are those that led here, private ones included."""

    events: list[RawObject]


class ReplayResult(Position):
    steps: list[Step] | UnsetType = UNSET


def _summary(game: pb.Game, told: pb.GameDescription) -> Object:
    return {
        "id": game.id,
        "name": told.name,
        "family": game.family,
        "summary": told.summary,
        "seats": SeatRange(game.min_seats, game.max_seats, game.default_seats),
        "teams_at": list(game.teams_at),
        "ranked": game.ranked,
        "bots": game.bots,
        "hints": game.hints,
        "items": list(game.items),
        "pack_kind": game.pack_kind or None,
        "screen": told.screen,
    }


def _position(position: pb.Position) -> Object:
    return {
        "to_act": list(position.to_act),
        "view": Raw(position.view_json),
        "views": [Raw(seat.view_json) for seat in position.seats],
        "legal": [Raw(seat.legal_json) for seat in position.seats],
        "result": result_of(position),
    }


class Games:
    def __init__(
        self, catalogue: Catalogue, rules: RulesClient, packs: Packs, pacer: Pacer
    ) -> None:
        self._catalogue = catalogue
        self._rules = rules
        self._descriptions = Descriptions(rules)
        self._packs = packs
        self._pacer = pacer

    async def all(self, language: str) -> Page[GameSummary]:
        games, told = await self._catalogue.all(), self._descriptions.of
        return Page([GameSummary(**_summary(game, await told(game, language))) for game in games])

    async def describe(self, id: str, language: str) -> Game:
        game = await self._game(id)
        told = await self._descriptions.of(game, language)
        return Game(
            **_summary(game, told),
            how_to_play=told.how_to_play,
            rules=game.rules,
            rules_version=game.rules_version,
            schemas=Raw(game.schemas_json),
        )

    async def replay(self, caller: Caller, id: str, body: Replay) -> ReplayResult:
        app_id, game = caller.app.id, await self._game(id)
        terms = await self._packs.terms(app_id, game.id, body.seats, body.options, casual=False)
        terms.seed = bytes.fromhex(body.seed or "")
        if body.rules_version is not None:
            terms.rules_version = body.rules_version
        if terms.pack_hash:
            # The views would show the pack's items.
            caller.require(Scope.CONFIGURE)
        request = pb.ReplayRequest(terms=terms, steps=body.steps)
        async for one in self._pacer.each(app_id, body.moves):
            request.moves.add(seat=one.seat, move_json=bytes(one.move).decode())
        reply = await self._rules.replay(request)
        if reply.HasField("refusal"):
            raise refused(reply.refusal, index=reply.refused_index)
        steps = [
            Step(**_position(step.position), events=[Raw(event.json) for event in step.events])
            async for step in self._pacer.each(app_id, reply.steps)
        ]
        return ReplayResult(**_position(reply.position), steps=steps if body.steps else UNSET)

    async def _game(self, game_id: str) -> pb.Game:
        if game := await self._catalogue.find(game_id):
            return game
        raise not_found("game")
