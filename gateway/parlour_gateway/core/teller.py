"""Has the rules service put a match into words, for one reader."""

from collections.abc import Sequence

from msgspec import Raw

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.errors import Unavailable
from parlour_common.languages import later
from parlour_common.slicing import slices
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Players
from parlour_gateway.base.problems import GameMissing
from parlour_gateway.base.shapes import NULL, to_json
from parlour_gateway.core.match import Snapshot
from parlour_gateway.core.rules.client import LEVELS, RulesClient
from parlour_gateway.core.shapes import Match, Words

# More than this would hold up the other calls in their batch.
_EVENTS_A_CALL = 500
ERASED = later("Former player")


class Teller:
    def __init__(self, rules: RulesClient, players: Players) -> None:
        self._rules = rules
        self._players = players

    async def scene(self, caller: Caller, match: Snapshot, events: Sequence[Raw] = ()) -> pb.Scene:
        """Names are looked up now and stored nowhere, so an erased player's is never told."""
        standing = match.standing
        voided = standing.void_reason is not None
        players = await self._players.many(match.players)
        names = {
            id: await caller.speech.say(ERASED) if players[id].erased else players[id].name
            for id in match.players
        }
        sitters = [
            pb.Sitter(name=names[seat.player])
            if seat.player
            else pb.Sitter(bot=LEVELS[seat.bot] if seat.bot else pb.LEVEL_UNSPECIFIED)
            for seat in standing.seats
        ]
        return pb.Scene(
            state=match.state,
            game=match.terms.game,
            seat=match.seat_of(caller.player_id),
            sitters=sitters,
            language=caller.speech.language,
            events_json=[bytes(event).decode() for event in events],
            cancel_reason="voided" if voided else standing.cancel_reason or "",
            draw_offered_by=standing.draw_offer.seat if standing.draw_offer else None,
        )

    async def add_words(self, caller: Caller, match: Snapshot, shown: Match) -> None:
        if match.state and shown.view is NULL:
            return
        try:
            events, reply = await self._tell(caller, match, shown.events or [])
        except GameMissing:
            return
        shown.words = Words(reply.status, reply.result or None)
        if events:
            shown.events = events

    async def with_sentences(self, caller: Caller, match: Snapshot, events: list[Raw]) -> list[Raw]:
        try:
            return (await self._tell(caller, match, events))[0]
        except GameMissing:
            return events

    async def refusal(self, caller: Caller, match: Snapshot, reason: str) -> str:
        """Empty if the game has no words for it, or the rules are of a release that has none."""
        request = pb.TellRequest(scene=await self.scene(caller, match), refusal_reason=reason)
        try:
            return (await self._rules.tell(request)).refusal
        except Unavailable:
            return ""

    async def _tell(
        self, caller: Caller, match: Snapshot, events: list[Raw]
    ) -> tuple[list[Raw], pb.TellResponse]:
        told: list[Raw] = []
        for some in slices(events, _EVENTS_A_CALL) or [[]]:
            scene = await self.scene(caller, match, some)
            reply = await self._rules.tell(pb.TellRequest(scene=scene))
            told += [
                Raw(f'{text[:-1]},"sentence":{to_json(sentence)}}}')
                for text, sentence in zip(scene.events_json, reply.sentences, strict=True)
            ]
        return told, reply
