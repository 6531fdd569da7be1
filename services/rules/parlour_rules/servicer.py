"""The gRPC face of the rules."""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, wraps
from typing import Any, TypeVar

import grpc
import msgspec

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.languages import Languages
from parlour_common.languages.scripts import translated_messages
from parlour_common.rpc import Refused
from parlour_rules import telling, wire
from parlour_rules.bot_pool import BotPool
from parlour_rules.bots import Level
from parlour_rules.catalogue import referee, shelf
from parlour_rules.engine import Exports, IllegalMove, Played, Seat
from parlour_rules.engine.chance import SEED_BYTES
from parlour_rules.engine.errors import (
    GameNotInstalled,
    Invalid,
    PackNeeded,
    Refusal,
    UnreadableState,
)
from parlour_rules.engine.position import Step
from parlour_rules.pack_process import read_in_process
from parlour_rules.packages.finding import packaged_games
from parlour_rules.packages.languages import GameLanguages
from parlour_rules.packages.package import GamePackage
from parlour_rules.replay import RefusedAt, replay

Request = TypeVar("Request")
Reply = TypeVar("Reply")

MOST_MOVES = 50_000
MOST_STEPS = 2_000
_MOST_STEP_BYTES = 32 * 1024 * 1024
_MOST_REPLAY_S = 10
_MOST_CALLS = 64
_LEVELS: dict[int, Level] = {pb.LEVEL_EASY: "easy", pb.LEVEL_HARD: "hard"}


def _rpc(method: Callable[[Any, Request], Reply]) -> Callable[[Any, Request], Reply]:
    """Shelves any pack that came with the call, and gives each failure its status."""

    @wraps(method)
    def call(self: Any, request: Request) -> Reply:
        try:
            if content := getattr(request, "pack_content", b""):
                shelf.keep(content)
            return method(self, request)
        except Invalid as error:
            raise Refused(error.detail, error.field) from None
        except GameNotInstalled as error:
            raise Refused(str(error), "state", grpc.StatusCode.NOT_FOUND) from None
        except UnreadableState as error:
            raise Refused(f"state: {error}", "state") from None
        except PackNeeded as error:
            detail = f"pack_content: Send the content of the pack {str(error)[:64]}."
            raise Refused(detail, "pack_content", grpc.StatusCode.FAILED_PRECONDITION) from None

    return call


class RulesServicer:
    def __init__(self, bots: BotPool, languages: Languages | None = None) -> None:
        self._bots = bots
        self._languages = GameLanguages(languages or Languages())

    @cached_property
    def _games(self) -> pb.ListGamesResponse:
        games = {id: wire.game(rules) for id, rules in referee.games.items()}
        for id, package in packaged_games().items():
            games[id].web_files.extend(package.web_files)
        return pb.ListGamesResponse(games=games.values())

    def list_games(self, request: pb.ListGamesRequest) -> pb.ListGamesResponse:
        return self._games

    @_rpc
    def start(self, request: pb.StartRequest) -> pb.StartResponse:
        step = _begin(request.terms)
        position = step.position
        options = msgspec.to_builtins(position.game.options)
        if (setup := _setup(request.terms)) is not None:
            options["setup"] = setup
        terms = pb.Terms(
            game=request.terms.game,
            seats=position.game.seats,
            options_json=wire.to_json(options),
            seed=position.seed,
            ranked=request.terms.ranked,
            rules_version=position.game.version,
            pack_hash=position.pack_hash,
        )
        reply = pb.StartResponse(state=referee.save(position), terms=terms)
        wire.write_position(reply.position, position)
        wire.write_events(reply.events, step.events)
        return reply

    @_rpc
    def validate(self, request: pb.ValidateRequest) -> pb.ValidateResponse:
        try:
            step = referee.load(request.state).play(_seat(request), request.move_json)
        except Refusal as error:
            return pb.ValidateResponse(refusal=wire.refusal(error))
        return pb.ValidateResponse(legal=True, item=step.item)

    @_rpc
    def apply(self, request: pb.ApplyRequest) -> pb.ApplyResponse:
        try:
            step = referee.load(request.state).play(_seat(request), request.move_json)
        except Refusal as error:
            return pb.ApplyResponse(refusal=wire.refusal(error))
        state = referee.save(step.position)
        reply = pb.ApplyResponse(state=state, move_json=wire.to_json(step.move), item=step.item)
        wire.write_position(reply.position, step.position)
        wire.write_events(reply.events, step.events)
        return reply

    @_rpc
    def view(self, request: pb.ViewRequest) -> pb.ViewResponse:
        reply = pb.ViewResponse()
        wire.write_position(reply.position, referee.load(request.state, with_pack=False))
        return reply

    def batch(self, request: pb.BatchRequest) -> pb.BatchResponse:
        if len(request.calls) > _MOST_CALLS:
            raise Refused(f"calls: Send at most {_MOST_CALLS}.", "calls")
        batch = pb.BatchResponse()
        for call in request.calls:
            reply = batch.replies.add()
            # One call's failure must not fail the rest. It is reported when sent alone.
            with suppress(Exception):
                if name := call.WhichOneof("request"):
                    answer = getattr(self, name)(getattr(call, name))
                    getattr(reply, name).CopyFrom(answer)
        return batch

    def describe_games(self, request: pb.DescribeGamesRequest) -> pb.DescribeGamesResponse:
        return telling.describe(request.language, self._languages)

    @_rpc
    def tell(self, request: pb.TellRequest) -> pb.TellResponse:
        return telling.tell(request, self._languages)

    @_rpc
    def screen(self, request: pb.ScreenRequest) -> pb.ScreenResponse:
        return telling.screen(request, self._languages)

    @_rpc
    def get_web_file(self, request: pb.GetWebFileRequest) -> pb.GetWebFileResponse:
        path = _package(request.game).web_files.get(request.name)
        if path is None:
            raise Refused("name: The game has no such file.", "name", grpc.StatusCode.NOT_FOUND)
        return pb.GetWebFileResponse(content=path.read_bytes())

    @_rpc
    def get_web_words(self, request: pb.GetWebWordsRequest) -> pb.GetWebWordsResponse:
        language = self._languages.of(request.game).get(request.language)
        messages = translated_messages(_package(request.game).scripts, language)
        return pb.GetWebWordsResponse(messages_json=wire.to_json(messages))

    @_rpc
    def suggest(self, request: pb.SuggestRequest) -> pb.SuggestResponse:
        position = referee.load(request.state)
        facts = position.game.facts
        try:
            position.check_turn(request.seat)
            if not (facts.bots or facts.hints):
                raise IllegalMove("no_bots", f"{facts.name} has no bots and no hints.")
            level = _LEVELS.get(request.level, "medium")
            move = self._bots.suggest(request.state, request.pack_content, request.seat, level)
        except Refusal as error:
            return pb.SuggestResponse(refusal=wire.refusal(error))
        return pb.SuggestResponse(move_json=move)

    @_rpc
    def replay(self, request: pb.ReplayRequest) -> pb.ReplayResponse:
        reply = pb.ReplayResponse()
        size = 0
        try:
            for step in _steps(request.terms, request.moves, request.steps):
                if request.steps:
                    shown = reply.steps.add()
                    wire.write_position(shown.position, step.position)
                    wire.write_events(shown.events, step.events)
                    size += shown.ByteSize()
                    if size > _MOST_STEP_BYTES:
                        raise Invalid("steps", "steps: These come to over 32 MB. Send fewer moves.")
        except RefusedAt as error:
            return pb.ReplayResponse(refusal=wire.refusal(error.refusal), refused_index=error.index)
        reply.state = referee.save(step.position)
        wire.write_position(reply.position, step.position)
        return reply

    @_rpc
    def export(self, request: pb.ExportRequest) -> pb.ExportResponse:
        try:
            first, *rest = _steps(request.terms, request.moves, False)
        except RefusedAt as error:
            raise Invalid("moves", f"moves: {error}") from None
        game = first.position.game
        if not isinstance(game, Exports) or request.format not in game.formats:
            raise Invalid("format", "format: This game cannot be written in that format.")
        if len(request.names) != game.seats:
            raise Invalid("names", "names: Give one for each seat.")
        made = zip(map(_seat, request.moves), rest, strict=True)
        played = Played(
            names=tuple(request.names),
            date=request.date,
            start=first.position.state,
            moves=tuple((seat, step.move) for seat, step in made if seat is not None),
            result=(rest[-1] if rest else first).position.result,
            has_setup=_setup(request.terms) is not None,
        )
        text = game.export(request.format, played)
        return pb.ExportResponse(text=text, media_type=game.formats[request.format])

    @_rpc
    def read_pack(self, request: pb.ReadPackRequest) -> pb.ReadPackResponse:
        reply = read_in_process(request)
        if reply.HasField("refusal") and not request.list_faults:
            raise Invalid(reply.refusal.field, reply.refusal.detail)
        return reply

    @_rpc
    def list_packs(self, request: pb.ListPacksRequest) -> pb.ListPacksResponse:
        packs = shelf.built_in()
        return pb.ListPacksResponse(
            packs=[wire.pack(pack, name) for name, pack in packs.items()],
            content=shelf.content(request.content_of) if request.content_of in packs else b"",
        )


def _package(game_id: str) -> GamePackage:
    if package := packaged_games().get(game_id):
        return package
    raise GameNotInstalled(game_id)


def _seat(request: pb.ApplyRequest | pb.ValidateRequest | pb.Move) -> Seat | None:
    return request.seat if request.HasField("seat") else None


def _setup(terms: pb.Terms) -> object:
    return msgspec.json.decode(terms.options_json or "{}").get("setup")


def _begin(terms: pb.Terms) -> Step:
    return referee.start(
        terms.game,
        terms.seats if terms.HasField("seats") else None,
        terms.options_json,
        terms.seed or secrets.token_bytes(SEED_BYTES),
        ranked=terms.ranked,
        version=terms.rules_version if terms.HasField("rules_version") else None,
        pack_hash=terms.pack_hash,
    )


def _steps(terms: pb.Terms, moves: Sequence[pb.Move], shown: bool) -> Iterator[Step]:
    most = MOST_STEPS if shown else MOST_MOVES
    if len(moves) > most:
        raise Invalid("moves", f"moves: Send at most {most}{' with steps' if shown else ''}.")
    give_up = time.thread_time() + _MOST_REPLAY_S
    for step in replay(_begin(terms), ((_seat(move), move.move_json) for move in moves)):
        if time.thread_time() > give_up:
            raise Invalid("moves", f"moves: These take over {_MOST_REPLAY_S} s to play.")
        yield step
