"""Passes an emote to those who are listening now. Nothing is stored, so one can be missed."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from prometheus_client import Counter

from parlour_common.batching import Batcher
from parlour_common.database import Database
from parlour_common.languages import later
from parlour_common.times import now_ms, to_datetime
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Players
from parlour_gateway.access.rate_limits import RateLimits
from parlour_gateway.base.problems import conflict, invalid, match_over
from parlour_gateway.base.shapes import Id, Request
from parlour_gateway.base.speech import Speech
from parlour_gateway.core.reader import MatchReader, own_seat
from parlour_gateway.features.friends.pairs import ANY_BLOCKS
from parlour_gateway.features.listening.listeners import EMOTE

SENT = Counter("parlour_emotes", "Emotes sent")

# Long enough to say "good game".
_AFTERWARDS_MS = 5 * 60_000
_EMOTES = {
    "hello": ("👋", later("Hello!")),
    "good_luck": ("🍀", later("Good luck!")),
    "well_played": ("👏", later("Well played!")),
    "wow": ("😮", later("Wow!")),
    "oops": ("😅", later("Oops!")),
    "thinking": ("🤔", later("Let me think…")),
    "thanks": ("🙏", later("Thanks!")),
    "good_game": ("🤝", later("Good game!")),
}


class Emote(Struct):
    id: str
    symbol: str
    text: Annotated[str, Meta(description="In the caller's language.")]


class NewEmote(Request):
    emote: Annotated[Id, Meta(description="An `id` from `GET /v1/emotes`.")]


class SentEmote(Struct):
    match_id: str
    seat: int
    player_id: str
    emote: str
    symbol: str
    text: str
    at: datetime


async def every_emote(speech: Speech) -> list[Emote]:
    return [Emote(id, symbol, await speech.say(text)) for id, (symbol, text) in _EMOTES.items()]


class Emotes:
    def __init__(
        self,
        database: Database,
        wakeups: Wakeups,
        reader: MatchReader,
        players: Players,
        limits: RateLimits,
    ) -> None:
        self._database = database
        self._wakeups = wakeups
        self._reader = reader
        self._players = players
        self._limits = limits
        # A crowd of spectators shares a query.
        self._blocked = Batcher(self._look_for_blocks, most=200, linger_s=0.01)

    async def send(self, caller: Caller, match_id: str, emote: str) -> SentEmote:
        if emote not in _EMOTES:
            raise invalid("emote", f"Expected one of: {', '.join(_EMOTES)}.")
        match = await self._reader.of_app(caller.app.id, match_id)
        seat, standing, now = own_seat(caller, match), match.standing, now_ms()
        # Or an invitation would be a way to reach a stranger.
        if standing.started_at is None:
            raise conflict("not_started", "Play starts once every seat is taken.")
        if now - (standing.ended_at or now) > _AFTERWARDS_MS:
            raise match_over()
        await self._limits.count("emotes", caller.me.id)
        note = f"{match_id},{seat},{caller.me.id},{emote},{now}"
        about = [match_id, *match.players]
        self._wakeups.send(EMOTE, " ".join([note, *about]), about)
        SENT.inc()
        return await _read(caller.speech, note)

    async def heard_by(self, caller: Caller, note: str) -> SentEmote | None:
        """None if the listener has muted emotes, or there is a block either way."""
        # A later release may have more.
        if note.split(",")[3] not in _EMOTES:
            return None
        sent = await _read(caller.speech, note)
        if caller.player:
            listener = await self._players.find(caller.app.id, caller.player.id)
            pair = (caller.player.id, sent.player_id)
            if listener is None or listener.emotes_muted or await self._blocked.submit(pair):
                return None
        return sent

    async def _look_for_blocks(self, pairs: list[tuple[str, str]]) -> list[bool]:
        asked = [
            {"player_id": one, "other_id": other}
            for pair in pairs
            for one, other in (pair, pair[::-1])
        ]
        found = set(await self._database.read(lambda tx: tx.each(ANY_BLOCKS, asked)))
        return [pair in found or pair[::-1] in found for pair in pairs]


async def _read(speech: Speech, note: str) -> SentEmote:
    match_id, seat, player_id, emote, at = note.split(",")
    symbol, text = _EMOTES[emote]
    said = await speech.say(text)
    return SentEmote(match_id, int(seat), player_id, emote, symbol, said, to_datetime(int(at)))
