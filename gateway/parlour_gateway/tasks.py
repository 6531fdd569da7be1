"""The gateway's Celery tasks. Releases that run side by side share their names and arguments."""

from parlour.gateway.v1.messages_pb2 import PlayerChanged
from parlour.matchmaking.v1.messages_pb2 import (
    ChangeAudited,
    GamesPaired,
    PlayersPaired,
    TicketChanged,
    TournamentChanged,
)
from parlour.scoring.v1.messages_pb2 import RatingChanged
from parlour_common.messaging.celery_app import ServiceApp
from parlour_common.messaging.relay import Batch
from parlour_gateway.access import audit
from parlour_gateway.worker import Worker

app = ServiceApp("gateway")


@app.task(name="players.paired", shared=False)
async def open_matches(worker: Worker, sender: str, batch: Batch) -> None:
    await worker.inbox.handle(sender, batch, PlayersPaired, worker.pairings.open)


@app.task(name="ticket.changed", shared=False)
async def announce_tickets(worker: Worker, sender: str, batch: Batch) -> None:
    await worker.inbox.write(sender, batch, TicketChanged, worker.pairings.pass_on)


@app.task(name="games.paired", shared=False)
async def open_fixtures(worker: Worker, sender: str, batch: Batch) -> None:
    await worker.inbox.handle(sender, batch, GamesPaired, worker.fixtures.attend)


@app.task(name="tournament.changed", shared=False)
async def announce_tournaments(worker: Worker, sender: str, batch: Batch) -> None:
    await worker.inbox.handle(sender, batch, TournamentChanged, worker.announce_tournament)


@app.task(name="change.audited", shared=False)
async def keep_audit_rows(worker: Worker, sender: str, batch: Batch) -> None:
    await worker.inbox.write(
        sender, batch, ChangeAudited, lambda tx, sent: audit.keep_sent(tx, sent.audit_json)
    )


@app.task(name="rating.changed", shared=False)
async def announce_ratings(worker: Worker, sender: str, batch: Batch) -> None:
    await worker.inbox.handle(sender, batch, RatingChanged, worker.announce_rating)


@app.task(name="player.changed", shared=False)
async def withdraw_erased_players(worker: Worker, sender: str, batch: Batch) -> None:
    await worker.inbox.handle(sender, batch, PlayerChanged, worker.withdraw_if_erased)


@app.task(name="outbox.confirm", shared=False)
async def settle_outbox(worker: Worker, handled: list[str], failed: list[str]) -> None:
    await worker.relay.settle(handled, failed)
