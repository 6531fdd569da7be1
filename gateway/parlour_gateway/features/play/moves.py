"""A player's moves, and their questions about moves."""

from hashlib import blake2b

import msgspec
from msgspec import Raw, Struct

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.database import Database
from parlour_gateway.access.callers import Caller
from parlour_gateway.base.problems import Problem, conflict, forbidden
from parlour_gateway.base.shapes import RawObject
from parlour_gateway.core.core import Core
from parlour_gateway.core.match import Stored
from parlour_gateway.core.reader import own_seat
from parlour_gateway.core.shapes import Match
from parlour_gateway.core.turns import moves_of
from parlour_gateway.core.writer import Outdated, retrying
from parlour_gateway.features.play.deadlines import Deadlines, check_in_play
from parlour_gateway.features.store import inventories


class Verdict(Struct):
    legal: bool
    reason: str | None = None
    detail: str | None = None


class Hint(Struct):
    move: RawObject


def _plain(move: Raw) -> object:
    try:
        return msgspec.json.decode(move)
    except msgspec.DecodeError:
        # A number that is out of range. The rules service will name its field.
        return None


def _digest(move: Raw, version: int) -> str:
    text = msgspec.json.encode([version, _plain(move)], order="sorted")
    return blake2b(text, digest_size=8).hexdigest()


def is_fresh(match: Stored, seat: int, version: int) -> bool:
    """Whether the seat still faces the choice that it did at `version`."""
    standing = match.standing
    return max(standing.phase_since, standing.moved[seat]) <= version <= match.version


def _check_turn(match: Stored, seat: int) -> None:
    check_in_play(match)
    if seat not in match.standing.to_act:
        raise conflict("not_your_turn", "It is not your turn.")


class Moves:
    def __init__(self, database: Database, core: Core) -> None:
        self._database = database
        self._reader = core.reader
        self._actions = core.actions
        self._views = core.views
        self._listing = core.listing
        self._turns = core.turns
        self._rules = core.rules
        self._teller = core.teller
        self._catalogue = core.catalogue
        self._deadlines = Deadlines(core.writer, core.turns, core.schedule)

    async def make(
        self, caller: Caller, match_id: str, move: Raw, version: int | None
    ) -> tuple[Match, int]:
        """The answer, and the version after which its events begin."""
        # Without a version, the move is for the match as first read, never for a later phase.
        based_on = version
        # The swap will tell if this is out of date, which saves most moves a read.
        guess = self._reader.guess(caller.app.id, match_id, version or 0)

        async def attempt() -> tuple[Match, int]:
            nonlocal based_on, guess
            guessed, guess = guess, None
            match = guessed or await self._reader.of_app(caller.app.id, match_id)
            based_on = match.version if based_on is None else based_on
            try:
                outcome, answer = await self._play(caller, match, move, version, based_on)
            except Problem as problem:
                if guessed and not await self._reader.is_current(guessed):
                    raise Outdated from None
                moves_of(match.terms.game, problem.code).inc()
                if problem.code == "illegal_move":
                    reason = problem.extra["reason"]
                    problem.detail = await self._why(caller, match, reason) or problem.detail
                raise
            moves_of(match.terms.game, outcome).inc()
            return answer, based_on

        return await retrying(attempt)

    async def _play(
        self, caller: Caller, match: Stored, move: Raw, version: int | None, based_on: int
    ) -> tuple[str, Match]:
        """What became of the move, and the answer."""
        seat = own_seat(caller, match)
        await self._deadlines.enforce(match)
        digest = _digest(move, based_on)
        if version is not None and await self._is_repeat(match, seat, version, digest):
            return "repeated", await self._views.show(caller, match, version)
        check_in_play(match)
        if not is_fresh(match, seat, based_on):
            raise await self._stale(caller, match, seat, version)
        _check_turn(match, seat)
        played = await self._turns.play(match, seat, bytes(move).decode(), "player", digest)
        return "played", await self._actions.commit(caller, played, after=based_on)

    async def _is_repeat(self, match: Stored, seat: int, version: int, digest: str) -> bool:
        moved = match.standing.moved
        if not moved or moved[seat] <= version:
            return False
        made = await self._reader.next_move(match, seat, version)
        return made is not None and made.digest == digest

    async def _stale(
        self, caller: Caller, match: Stored, seat: int, version: int | None
    ) -> Problem:
        if version is None:
            _check_turn(match, seat)
        detail = f"The match is at version {match.version}. Choose again from `match`."
        return conflict("stale_version", detail, match=await self._views.show(caller, match))

    async def validate(
        self, caller: Caller, match_id: str, move: Raw, version: int | None
    ) -> Verdict:
        match = await self._reader.of_app(caller.app.id, match_id)
        verdict = await self._verdict(caller, match, move, version)
        if reason := verdict.reason:
            told = await self._why(caller, match, reason) or await caller.speech.refusal(reason)
            verdict.detail = told or verdict.detail
        return verdict

    async def _why(self, caller: Caller, match: Stored, reason: str) -> str:
        """The game's words for a refusal, if they are wanted. A malformed move is no player's."""
        wanted = caller.speech.for_players and reason != "invalid"
        return await self._teller.refusal(caller, match, reason) if wanted else ""

    async def _verdict(
        self, caller: Caller, match: Stored, move: Raw, version: int | None
    ) -> Verdict:
        seat = own_seat(caller, match)
        try:
            _check_turn(match, seat)
        except Problem as problem:
            return Verdict(False, problem.code, problem.detail)
        if version is not None and not is_fresh(match, seat, version):
            return Verdict(False, "stale_version", f"The match is at version {match.version}.")
        request = pb.ValidateRequest(state=match.state, seat=seat, move_json=bytes(move).decode())
        reply = await self._rules.validate(request, match.terms.pack_hash)
        if not reply.legal:
            return Verdict(False, reply.refusal.reason, reply.refusal.detail)
        if reply.item:
            held = await self._database.read(lambda tx: inventories.held(tx, caller.me.id))
            if not held.get(reply.item):
                lack = inventories.lacking(reply.item)
                return Verdict(False, lack.code, lack.detail)
        return Verdict(True)

    async def hint(self, caller: Caller, match_id: str) -> Hint:
        match = await self._reader.of_app(caller.app.id, match_id)
        seat = own_seat(caller, match)
        game = await self._catalogue.get(match.terms.game)
        if not game.hints:
            raise forbidden(f"{game.name} has no hints.", reason="no_hints")
        live = await self._listing.seated(caller.me.id)
        serious = (row for row in live if row.league or row.tournament)
        if any(row.game == game.id and row.status == "active" for row in serious):
            detail = f"There are no hints during your ranked or tournament match of {game.name}."
            raise forbidden(detail, reason="ranked_match_running")
        _check_turn(match, seat)
        reply = await self._turns.suggest(match, seat, "hard")
        if reply.HasField("refusal"):
            raise conflict("no_hint", reply.refusal.detail, reason=reply.refusal.reason)
        return Hint(Raw(reply.move_json))
