from datetime import datetime
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from parlour_gateway.access.audit import Actor
from parlour_gateway.base.shapes import Id, Reason, Request, one_line

Quantity = Annotated[int, Meta(ge=1, le=10**9)]


class Price(Request):
    """A null `price` takes the item off sale. With a `name`, the price may be left as it is."""

    price: Annotated[int, Meta(ge=0, le=10**9)] | UnsetType | None = UNSET
    name: Annotated[str, one_line(1, 64)] | None = None


class Grant(Request):
    item: Id
    quantity: Quantity
    note: Annotated[Reason | None, Meta(description="The player can read it.")] = None
    reference: Annotated[
        Annotated[str, one_line(1, 255)] | None,
        Meta(description="Such as a payment's id. It takes effect once in an app, for ever."),
    ] = None


class Debit(Grant):
    up_to: Annotated[bool, Meta(description="Take what there is, if that is less.")] = False


class Purchase(Request):
    quantity: Annotated[int, Meta(ge=1, le=10_000)] = 1


class StoreItem(Struct):
    """`price` is in coins, and null while it is not for sale. An app's own item has no `games`."""

    item: str
    price: int | None
    games: list[str]
    name: str | None


class Inventory(Struct):
    items: dict[str, int]


class Debited(Inventory):
    taken: int


class LedgerEntry(Struct):
    """`reason` is `grant`, `debit`, `purchase`, `move` or `prize`.

    `balance` is what was held after the change. A player is shown only the `kind` of its `actor`,
    which is null in a line that release 0.1.0 wrote.
    """

    id: str
    item: str
    change: int
    balance: int
    reason: str
    match_id: str | None
    at: datetime
    actor: Actor | None
    note: str | None
    reference: str | None
