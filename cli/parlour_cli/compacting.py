"""`parlour compact`: shrinks the matches that are over, now."""

from parlour_cli.admin import gateway_tables, recorder
from parlour_common.errors import StartupError
from parlour_common.settings import Settings
from parlour_gateway.features.compaction.compactor import Compactor


async def compact(settings: Settings, days: int) -> str:
    """Says what was done."""
    async with gateway_tables(settings) as (database, apps):
        await database.write(await recorder(apps, "app.compact", older_than_days=str(days)))
        report = await Compactor(database).compact(days)
    sizes = f"{report.plain_bytes / 1000:,.0f} kB of versions to {report.packed_bytes / 1000:,.0f}"
    done = f"Compacted {report.matches} matches: {sizes} kB."
    if report.failed:
        raise StartupError(f"{done} These failed, and lost nothing: {', '.join(report.failed)}.")
    return done
