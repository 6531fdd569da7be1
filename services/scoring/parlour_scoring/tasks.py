"""Scoring's Celery tasks. Releases that run side by side share their names and arguments."""

from parlour.gateway.v1.messages_pb2 import MatchFinished, MatchVoided, PlayerChanged
from parlour_common.database import Tx
from parlour_common.messaging.celery_app import ServiceApp
from parlour_common.messaging.inbox import Group
from parlour_common.messaging.relay import Batch
from parlour_scoring.service import Scoring

app = ServiceApp("scoring")


@app.task(name="match.finished", shared=False)
async def score_matches(scoring: Scoring, sender: str, batch: Batch) -> None:
    def league_of(finished: MatchFinished) -> tuple[str, str]:
        return finished.app_id, finished.result.league.id

    def score(tx: Tx, group: Group[MatchFinished]) -> None:
        results = [one.message.result for one in group]
        requests = {one.message.result.match_id: one.request_id for one in group}
        traces = {one.message.result.match_id: one.traceparent for one in group}
        app_id = group[0].message.app_id
        scoring.scorer.report(tx, app_id, results, hosted=True, requests=requests, traces=traces)

    await scoring.inbox.write_groups(sender, batch, MatchFinished, league_of, score)


@app.task(name="match.voided", shared=False)
async def void_matches(scoring: Scoring, sender: str, batch: Batch) -> None:
    def void(tx: Tx, voided: MatchVoided) -> None:
        scoring.scorer.void(tx, voided.app_id, voided.result)

    await scoring.inbox.write(sender, batch, MatchVoided, void)


@app.task(name="player.changed", shared=False)
async def change_players(scoring: Scoring, sender: str, batch: Batch) -> None:
    await scoring.inbox.write(sender, batch, PlayerChanged, scoring.scorer.change_player)


@app.task(name="outbox.confirm", shared=False)
async def settle_outbox(scoring: Scoring, handled: list[str], failed: list[str]) -> None:
    await scoring.relay.settle(handled, failed)
