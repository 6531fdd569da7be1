"""The demo app has no server of its own to set prices and grant coins, so it comes with both."""

from parlour_common.database import Tx, insert
from parlour_gateway.access.apps import App, Apps
from parlour_gateway.access.audit import PLATFORM
from parlour_gateway.features.store.inventories import COINS, Cause, adjust
from parlour_gateway.features.store.tables import prices

_PRICES = {"bomb": 20, "colour_clear": 30, "continue": 40, "extra_moves": 25, "shuffle": 10}
_WELCOME_COINS = 500
_ADD_PRICE = insert(prices)


async def create_demo_app(apps: Apps) -> tuple[App, str]:
    return await apps.create("demo", demo=True, also=_open_store)


def _open_store(tx: Tx, app_id: str) -> None:
    for item, price in _PRICES.items():
        tx.run(_ADD_PRICE, app_id=app_id, item=item, price=price)


def welcome(tx: Tx, guest_id: str) -> None:
    adjust(tx, guest_id, COINS, _WELCOME_COINS, Cause("grant", PLATFORM))
