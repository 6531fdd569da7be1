"""A batch of moves costs a fixed number of round trips, with keys and a webhook too."""

import asyncio

from sqlalchemy import select

from parlour_cli.databases import migrate, opened
from parlour_common.database import insert, postgres
from parlour_common.settings import read_settings
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.receipts import Receipt, Repeated
from parlour_gateway.core.match import Proposal, Seat, Standing, Terms
from parlour_gateway.core.tables import matches
from parlour_gateway.features.webhooks.tables import deliveries, webhooks
from parlour_gateway.wiring import Parts
from tests.support.running import run_async
from tests.support.stacks import need_servers, stack


def new_match(app_id, number):
    terms = Terms(
        game="any", rules_version=1, own_seed="00", options={}, origin="app", created_at=1
    )
    standing = Standing(status="active", seats=(Seat(bot="easy"),), started_at=1)
    id = f"match_{number}"
    return Proposal(
        before=None, id=id, app_id=app_id, terms=terms, version=1, at=1, standing=standing
    )


def test_thirty_changes_take_as_many_statements_as_one(tmp_path, monkeypatch):
    need_servers()
    sent, execute = [], postgres._Cursor.execute

    def counted(cursor, query, values=None):
        sent.append(query.split()[:3])
        return execute(cursor, query, values)

    async def scenario(settings):
        async with opened(settings, "gateway") as database:
            parts = Parts(settings, database, Wakeups())
            app, _ = await parts.apps.create("Batches")
            hook = {"url": "http://127.0.0.1/", "secret": "", "events": "match.cancelled"}
            hook |= {"only_if_away": False, "old_secrets": None}
            await database.run(insert(webhooks), id="hook", app_id=app.id, created_at=1, **hook)
            commit = parts.core.writer.commit
            made = [await commit(new_match(app.id, number)) for number in range(31)]
            # Webhooks are otherwise read again each second.
            parts.deliveries._until = float("inf")
            monkeypatch.setattr(postgres._Cursor, "execute", counted)
            counts = []
            for batch in (made[:1], made[1:]):
                sent.clear()
                await asyncio.gather(
                    *(
                        commit(one.cancelled(2, "voided"), receipt=(Receipt([one.id]), {}))
                        for one in batch
                    )
                )
                counts.append([words for words in sent if words[0] != "SET"])
            assert len(await database.all(select(deliveries))) == 31
            return counts

    with stack("servers", tmp_path) as variables:
        migrate(settings := read_settings(variables))
        one, thirty = run_async(scenario(settings))
    assert one == thirty and len(one) == 5


def test_a_pairing_that_was_decided_before_fails_alone(tmp_path):
    def decide(tx):
        Receipt(["pairing"]).keep(tx, {})

    async def scenario(settings):
        async with opened(settings, "gateway") as database:
            parts = Parts(settings, database, Wakeups())
            app, _ = await parts.apps.create("Batches")
            await database.write(decide)
            return await asyncio.gather(
                parts.core.writer.commit(new_match(app.id, 0), also=decide),
                parts.core.writer.commit(new_match(app.id, 1)),
                return_exceptions=True,
            )

    with stack("sqlite", tmp_path) as variables:
        migrate(settings := read_settings(variables))
        repeated, stored = run_async(scenario(settings))
    assert isinstance(repeated, Repeated) and stored.id == "match_1"


def test_twins_in_one_batch_take_effect_once(own_stack):
    """They meet there when the first one's caller has hung up, which lets the second go on."""

    async def scenario(settings):
        async with opened(settings, "gateway") as database:
            parts = Parts(settings, database, Wakeups())
            app, _ = await parts.apps.create("Batches")
            commits = (
                parts.core.writer.commit(new_match(app.id, number), receipt=(Receipt(["key"]), {}))
                for number in range(2)
            )
            outcomes = await asyncio.gather(*commits, return_exceptions=True)
            return outcomes, await database.all(select(matches.c.id))

    migrate(settings := read_settings(own_stack()))
    outcomes, rows = run_async(scenario(settings))
    [stored] = [one for one in outcomes if not isinstance(one, Repeated)]
    assert [row.id for row in rows] == [stored.id]
