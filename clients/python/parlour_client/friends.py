"""What players do with one another: friends, blocks and emotes."""

from collections.abc import Iterator
from typing import Literal, cast

from parlour_client import api
from parlour_client.calls import Calls, route


class FriendCalls(Calls):
    def friends(
        self,
        *,
        status: Literal["friend", "sent", "received"] | None = None,
        online: bool | None = None,
    ) -> Iterator[api.Friend]:
        """The player's friends and requests."""
        return self._rows("/v1/me/friends", {"status": status, "online": online})

    def add_friend(self, player_id: str) -> api.Friend:
        """Asks, or accepts."""
        return self._put(api.Friend, route("me", "friends", player_id))

    def remove_friend(self, player_id: str) -> None:
        """Ends a friendship, or declines or withdraws a request."""
        self.request("DELETE", route("me", "friends", player_id))

    def head_to_head(self, player_id: str) -> api.HeadToHead:
        return self._get(api.HeadToHead, route("me", "head-to-head", player_id))

    def blocks(self) -> Iterator[api.Block]:
        return self._rows("/v1/me/blocks")

    def block(self, player_id: str) -> api.Block:
        return self._put(api.Block, route("me", "blocks", player_id))

    def unblock(self, player_id: str) -> None:
        self.request("DELETE", route("me", "blocks", player_id))

    def emotes(self) -> list[api.Emote]:
        return self._get(api.EmotePage, "/v1/emotes")["data"]

    def emote(self, match_id: str, emote: str) -> api.SentEmote:
        """It is sent once: a late emote is worse than none."""
        path = route("matches", match_id, "emotes")
        return cast(api.SentEmote, self.request("POST", path, {"emote": emote}, retries=0))
