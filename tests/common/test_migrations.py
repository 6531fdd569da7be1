import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import parlour_gateway.base.schema
import parlour_gateway.gateway
import parlour_gateway.worker
import parlour_matchmaking.tables
import parlour_scoring.tables
from parlour_cli import databases
from parlour_common.database.migrating import check_migrated, exclusively
from parlour_common.errors import StartupError
from parlour_common.messaging import outbox
from parlour_common.settings import read_settings

TABLES = {
    "gateway": parlour_gateway.base.schema.metadata,
    "matchmaking": parlour_matchmaking.tables.metadata,
    "scoring": parlour_scoring.tables.metadata,
}


def test_the_migrations_make_the_tables_that_the_code_uses_and_can_be_repeated(settings):
    databases.migrate(settings)
    for service, metadata in TABLES.items():
        with exclusively(settings, service) as connection:
            context = MigrationContext.configure(connection)
            assert compare_metadata(context, [metadata, outbox.metadata]) == []


def test_a_service_refuses_tables_that_are_not_migrated(own_stack):
    with pytest.raises(StartupError):
        check_migrated(read_settings(own_stack()), "scoring", databases.migrations_of("scoring"))
