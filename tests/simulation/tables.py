"""Every table of the three services, so that one which is added is audited too."""

from functools import cache

from sqlalchemy import select

from parlour_gateway.base.schema import metadata as gateway
from parlour_matchmaking.tables import metadata as matchmaking
from parlour_scoring.tables import metadata as scoring

SCHEMAS = {"gateway": gateway, "matchmaking": matchmaking, "scoring": scoring}
_select = cache(select)


async def read_all(databases):
    """By table, its rows."""
    return {
        table: await databases[service].all(_select(table))
        for service, schema in SCHEMAS.items()
        for table in schema.tables.values()
    }
