from parlour_gateway.access.authentication import Who
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Players
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.answers import Answer
from parlour_gateway.base.shapes import Page, Paging
from parlour_gateway.features.store.ledgers import Ledgers
from parlour_gateway.features.store.shapes import (
    Debit,
    Debited,
    Grant,
    Inventory,
    LedgerEntry,
    Price,
    Purchase,
    StoreItem,
)
from parlour_gateway.features.store.store import Store
from parlour_gateway.transports.http.routing import route


class StoreRoutes:
    """Store"""

    def __init__(self, store: Store, ledgers: Ledgers, players: Players) -> None:
        self._store = store
        self._ledgers = ledgers
        self._players = players

    @route("GET /v1/store", Who.MEMBER)
    async def list_store_items(self, caller: Caller) -> Page[StoreItem]:
        """Every item, with its price"""
        return Page(await self._store.items(caller.app.id))

    @route("PUT /v1/store/{item}", Scope.STORE)
    async def set_price(self, caller: Caller, item: str, body: Price) -> StoreItem:
        """Set an item's price in coins, or with a name add an item of the app's own

        409: `too_many_items`.
        """
        return await self._store.put(caller.author, item, body)

    @route("POST /v1/store/{item}/buy", Who.PLAYER)
    async def buy_item(self, caller: Caller, item: str, body: Purchase) -> Inventory:
        """Buy an item with coins

        409: `insufficient_items`, `not_for_sale`.
        """
        return await self._store.buy(caller, item, body.quantity)

    @route("POST /v1/players/{id}/grants", Scope.STORE, 201)
    async def grant_item(self, caller: Caller, id: str, body: Grant) -> Inventory | Answer:
        """Give a player coins or items

        Send your payment's id as the `reference`. A repeat is then answered as the first was, and
        grants nothing more. 409: `reference_used`, if it was sent with another body.
        """
        return await self._ledgers.grant(caller, await self._player(caller, id), body)

    @route("POST /v1/players/{id}/debits", Scope.STORE, 201)
    async def debit_item(self, caller: Caller, id: str, body: Debit) -> Debited | Answer:
        """Take coins or items back, for a refund or a chargeback

        409: `insufficient_items`, `reference_used`.
        """
        return await self._ledgers.debit(caller, await self._player(caller, id), body)

    @route("GET /v1/me/inventory", Who.PLAYER)
    async def get_inventory(self, caller: Caller) -> Inventory:
        """What the caller holds"""
        return await self._ledgers.inventory(caller.me.id)

    @route("GET /v1/me/ledger", Who.PLAYER)
    async def list_ledger(self, caller: Caller, query: Paging) -> Page[LedgerEntry]:
        """Every change to the caller's inventory, newest first"""
        return await self._ledgers.page(caller, caller.me.id, query)

    @route("GET /v1/players/{id}/inventory", Scope.READ)
    async def get_player_inventory(self, caller: Caller, id: str) -> Inventory:
        """What a player holds"""
        return await self._ledgers.inventory(await self._player(caller, id))

    @route("GET /v1/players/{id}/ledger", Scope.READ)
    async def list_player_ledger(self, caller: Caller, id: str, query: Paging) -> Page[LedgerEntry]:
        """Every change to a player's inventory, newest first"""
        return await self._ledgers.page(caller, await self._player(caller, id), query)

    async def _player(self, caller: Caller, player_id: str) -> str:
        return (await self._players.get(caller.app.id, player_id)).id
