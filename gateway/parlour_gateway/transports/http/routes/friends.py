from parlour_gateway.access.admission import Lane
from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Players, check_not_self
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.shapes import Page, Paging
from parlour_gateway.core.core import Core
from parlour_gateway.features.friends.blocks import Block, Blocks
from parlour_gateway.features.friends.friends import Friend, FriendFilter, Friends
from parlour_gateway.features.friends.graphs import FriendList, FriendsReplaced, Graphs
from parlour_gateway.features.friends.head_to_head import HeadToHead, head_to_head
from parlour_gateway.features.lobby.seating import Seating
from parlour_gateway.transports.http.routing import route


class FriendRoutes:
    """Friends"""

    def __init__(
        self,
        core: Core,
        players: Players,
        friends: Friends,
        graphs: Graphs,
        blocks: Blocks,
        seating: Seating,
    ) -> None:
        self._core = core
        self._players = players
        self._friends = friends
        self._graphs = graphs
        self._blocks = blocks
        self._seating = seating

    @route("GET /v1/me/friends", Who.PLAYER)
    async def list_friends(self, caller: Caller, query: FriendFilter) -> Page[Friend]:
        """The caller's friends and requests"""
        return await self._friends.page(caller.me.id, query)

    @route("PUT /v1/me/friends/{player}", Who.PLAYER)
    async def add_friend(self, caller: Caller, player: str) -> Friend:
        """Ask a player to be a friend, or accept their request

        409: `blocked`, `too_many_friends`.
        """
        return await self._friends.add(caller, player)

    @route("DELETE /v1/me/friends/{player}", Who.PLAYER, 204)
    async def remove_friend(self, caller: Caller, player: str) -> None:
        """End a friendship, or decline or withdraw a request"""
        await self._friends.remove(caller, player)

    @route("PUT /v1/players/{id}/friends", Scope.PLAY, most_bytes=4 * 1024 * 1024, lane=Lane.BULK)
    async def replace_friends(self, caller: Caller, id: str, body: FriendList) -> FriendsReplaced:
        """Replace a player's friends, both ways, from the app's own graph

        It creates nobody, and leaves other requests as they are.
        """
        player = await self._players.get(caller.app.id, id)
        return await self._graphs.replace(caller.author, player.id, body)

    @route("GET /v1/me/head-to-head/{player}", Who.PLAYER, lane=Lane.HISTORY)
    async def get_head_to_head(self, caller: Caller, player: str) -> HeadToHead:
        """The caller's wins, draws and losses against a player"""
        check_not_self(caller.me.id, (await self._players.get(caller.app.id, player)).id)
        return await head_to_head(self._core, caller, player)

    @route("GET /v1/me/blocks", Who.PLAYER)
    async def list_blocks(self, caller: Caller, query: Paging) -> Page[Block]:
        """Whom the caller has blocked"""
        return await self._blocks.page(caller.me.id, query)

    @route("PUT /v1/me/blocks/{player}", Who.PLAYER)
    async def block_player(self, caller: Caller, player: str) -> Block:
        """Block a player, who is not told

        It ends any friendship and invitations either way, and stops their requests, invitations and
        emotes, and pairing by ticket. 409: `too_many_blocks`.
        """
        block = await self._blocks.add(caller, player)
        await self._seating.end_invitations(caller, player)
        return block

    @route("DELETE /v1/me/blocks/{player}", Who.PLAYER, 204)
    async def unblock_player(self, caller: Caller, player: str) -> None:
        """Lift a block"""
        await self._blocks.remove(caller, player)
