from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.base.shapes import Page
from parlour_gateway.base.speech import Speech
from parlour_gateway.features.emotes.emotes import Emote, Emotes, NewEmote, SentEmote, every_emote
from parlour_gateway.transports.http.routing import route


class EmoteRoutes:
    """Emotes"""

    def __init__(self, emotes: Emotes) -> None:
        self._emotes = emotes

    @route("GET /v1/emotes", Who.ANYONE)
    async def list_emotes(self, speech: Speech) -> Page[Emote]:
        """Every emote, on one page"""
        return Page(await every_emote(speech))

    @route("POST /v1/matches/{id}/emotes", Who.PLAYER)
    async def send_emote(self, caller: Caller, id: str, body: NewEmote) -> SentEmote:
        """Send an emote, in play or for five minutes after

        It makes no new version. The answer is what streams and sockets that were opened with
        `emotes=true` get as an `emote` event. 409: `not_started`, `match_over`.
        """
        return await self._emotes.send(caller, id, body.emote)
