"""What an app sells: the games' items and its own, each with its price."""

from msgspec import UNSET
from sqlalchemy import delete, select

from parlour_common.database import Database, Tx, insert, param
from parlour_gateway.access.audit import Author
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import hold
from parlour_gateway.base.problems import conflict, invalid, not_found
from parlour_gateway.core.rules.catalogue import Catalogue
from parlour_gateway.features.store.inventories import COINS, Cause, adjust, held
from parlour_gateway.features.store.shapes import Inventory, Price, StoreItem
from parlour_gateway.features.store.tables import items, prices

_MOST_ITEMS = 1_000

_ours = prices.c.app_id == param("app")
_PRICES = select(prices.c.item, prices.c.price).where(_ours)
_PRICE = _PRICES.where(prices.c.item == param("item"))
_NAMES = select(items.c.item, items.c.name).where(items.c.app_id == param("app"))
_NAME = _NAMES.where(items.c.item == param("item"))
_set, _name = insert(prices), insert(items)
_SET_PRICE = _set.on_conflict_do_update(
    index_elements=list(prices.primary_key), set_={"price": _set.excluded.price}
)
_SET_NAME = _name.on_conflict_do_update(
    index_elements=list(items.primary_key), set_={"name": _name.excluded.name}
)
_WITHDRAW = delete(prices).where(_ours, prices.c.item == param("item"))


class Store:
    def __init__(self, database: Database, catalogue: Catalogue) -> None:
        self._database = database
        self._catalogue = catalogue

    async def items(self, app_id: str) -> list[StoreItem]:
        used = await self._uses()
        return await self._database.read(lambda tx: list(_stock(tx, app_id, used).values()))

    async def put(self, author: Author, item: str, asked: Price) -> StoreItem:
        app_id, used = author.app_id, await self._uses()
        if asked.price is UNSET and asked.name is None:
            raise invalid("price", "Give a price, or null, or a name.")
        if item == COINS and asked.name:
            raise invalid("item", "Prices are in coins, so they are not an item to sell.")

        def put(tx: Tx) -> StoreItem:
            stock = _stock(tx, app_id, used)
            if asked.name:
                if item not in stock and len(stock) - len(used) >= _MOST_ITEMS:
                    raise conflict("too_many_items", f"An app can have {_MOST_ITEMS} items.")
                tx.run(_SET_NAME, app_id=app_id, item=item, name=asked.name)
            elif item not in stock:
                raise not_found("item in the store")
            if asked.price is None:
                tx.run(_WITHDRAW, app=app_id, item=item)
            elif asked.price is not UNSET:
                tx.run(_SET_PRICE, app_id=app_id, item=item, price=asked.price)
            after = _stock(tx, app_id, used)[item]
            author.record(tx, "store.put", item, before=stock.get(item), after=after)
            return after

        return await self._database.write(put)

    async def buy(self, caller: Caller, item: str, quantity: int) -> Inventory:
        if not await self._has(caller.app.id, item):
            raise not_found("item in the store")
        cause = Cause("purchase", caller.author.actor)

        def buy(tx: Tx) -> Inventory:
            hold(tx, [caller.me.id])
            priced = tx.one(_PRICE, app=caller.app.id, item=item)
            if priced is None:
                raise conflict("not_for_sale", f"The app has set no price for `{item}`.")
            if priced.price:
                adjust(tx, caller.me.id, COINS, -priced.price * quantity, cause)
            adjust(tx, caller.me.id, item, quantity, cause)
            caller.keep(tx, inventory := Inventory(held(tx, caller.me.id)))
            return inventory

        return await self._database.write(buy)

    async def check_known(self, app_id: str, item: str, field: str = "item") -> None:
        if item != COINS and not await self._has(app_id, item):
            raise invalid(field, "Expected `coins`, or an item in GET /v1/store.")

    async def _has(self, app_id: str, item: str) -> bool:
        used = item in await self._uses()
        return used or await self._database.one(_NAME, app=app_id, item=item) is not None

    async def _uses(self) -> dict[str, list[str]]:
        uses: dict[str, list[str]] = {}
        for game in await self._catalogue.all():
            for item in game.items:
                uses.setdefault(item, []).append(game.id)
        return uses


def _stock(tx: Tx, app_id: str, used: dict[str, list[str]]) -> dict[str, StoreItem]:
    priced, named = dict(tx.all(_PRICES, app=app_id)), dict(tx.all(_NAMES, app=app_id))
    return {
        item: StoreItem(item, priced.get(item), used.get(item, []), named.get(item))
        for item in sorted(used.keys() | named.keys())
    }
