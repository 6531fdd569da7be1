"""This release beside a later one, which is imitated by what it would do to the tables."""

from sqlalchemy import inspect

from parlour_cli.databases import SERVICES
from parlour_common.database.migrating import exclusively
from tests.support.api import App, place, play_out
from tests.support.running import Serve, eventually


def migrate_as_a_later_release(settings):
    for service in SERVICES:
        with exclusively(settings, service) as connection:
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
            tables = set(inspect(connection).get_table_names()) - {"alembic_version"}
        for table in tables:
            # A transaction for each, so that no lock is held while another is awaited.
            with exclusively(settings, service) as connection:
                connection.exec_driver_sql(f'ALTER TABLE "{table}" ADD COLUMN later TEXT')


def test_it_goes_on_through_a_later_migration_and_starts_again_after_it(own_stack, tmp_path):
    with Serve(own_stack(), tmp_path) as platform:
        app = App(platform)
        first, second = players = app.players(2)
        match = first.move(app.seat("tic-tac-toe", players, mode="ranked"), place("a1"))
        migrate_as_a_later_release(platform.settings)
        match = second.move(match, place("b2"))
        assert platform.process.stop() == 0
        platform.start()
        assert play_out(match, players)["status"] == "finished"
        assert eventually(lambda: first.stats("tic-tac-toe"), 60)["played"] == 1
        assert platform.errors() == []
