"""What 0.1.0 stored is left alone until the operator says so, and then still opens whole."""

from sqlalchemy import select

from parlour_cli import databases
from parlour_common.database.migrating import exclusively
from parlour_common.settings import read_settings
from parlour_gateway.core.tables import bundles, matches
from parlour_gateway.features.compaction.compactor import Compactor
from tests.promises.test_promises import RELEASES, as_known, load
from tests.support.api import App, Caller, metric
from tests.support.running import Serve, eventually, run_async


def test_an_upgraded_installation_compacts_only_once_it_is_set_to(own_stack, tmp_path, monkeypatch):
    variables = own_stack(compact_after_days=0)
    settings = read_settings(variables)
    known = load(RELEASES[0], settings)
    databases.migrate(settings)

    async def without_the_setting():
        async with databases.opened(settings, "gateway") as database:
            await Compactor(database).compact_as_set()
            return await database.all(select(bundles))

    monkeypatch.setattr("parlour_gateway.features.compaction.compactor._USUAL_DAYS", 0)
    assert run_async(without_the_setting()) == []
    with exclusively(settings, "gateway") as database:
        over = database.scalars(select(matches.c.id).where(matches.c.status == "finished")).all()
    assert over
    with Serve(variables, tmp_path) as platform:
        eventually(lambda: metric(platform, "parlour_compactions_total") >= len(over))
        acting = {"Parlour-Player": known["players"][0]}
        ama = Caller(platform, App(platform, known["keys"]).credential, acting)
        for path, then in known["answers"].items():
            assert as_known(ama.get(path), then) == then
        assert platform.command("verify-matches").returncode == 0
        assert platform.errors() == []
