"""Matchmaking's Celery tasks. Releases that run side by side share their names and arguments."""

from parlour.gateway.v1.messages_pb2 import GameEnded, MatchOpened, PlayerChanged
from parlour.scoring.v1.messages_pb2 import RatingChanged
from parlour_common.database import Tx
from parlour_common.messaging.celery_app import ServiceApp
from parlour_common.messaging.inbox import Group
from parlour_common.messaging.relay import Batch
from parlour_matchmaking import players
from parlour_matchmaking.service import Matchmaking
from parlour_matchmaking.tournaments import entries, results
from parlour_matchmaking.tournaments.books import Books

app = ServiceApp("matchmaking")


@app.task(name="match.opened", shared=False)
async def settle_tickets(matchmaking: Matchmaking, sender: str, batch: Batch) -> None:
    await matchmaking.inbox.write(sender, batch, MatchOpened, matchmaking.tickets.settle)


@app.task(name="player.changed", shared=False)
async def change_players(matchmaking: Matchmaking, sender: str, batch: Batch) -> None:
    def change(tx: Tx, change: PlayerChanged) -> None:
        if players.mark(tx, change) and (change.banned or change.erased):
            matchmaking.tickets.bar(tx, change)
            entries.bar(tx, change)
            if change.erased:
                players.erase(tx, change.app_id, change.player_id)

    await matchmaking.inbox.write(sender, batch, PlayerChanged, change)


@app.task(name="game.ended", shared=False)
async def record_games(matchmaking: Matchmaking, sender: str, batch: Batch) -> None:
    director = matchmaking.director

    def record(tx: Tx, group: Group[GameEnded]) -> None:
        def work(books: Books) -> None:
            results.record(books, director.dispatch, [one.message for one in group])

        director.change(tx, group[0].message.app_id, group[0].message.tournament_id, work)

    await matchmaking.inbox.write_groups(
        sender, batch, GameEnded, lambda one: one.tournament_id, record
    )


@app.task(name="rating.changed", shared=False)
async def store_ratings(matchmaking: Matchmaking, sender: str, batch: Batch) -> None:
    def rate(tx: Tx, group: Group[RatingChanged]) -> None:
        players.rate(tx, [one.message for one in group])

    await matchmaking.inbox.write_groups(sender, batch, RatingChanged, lambda one: one.app_id, rate)


@app.task(name="outbox.confirm", shared=False)
async def settle_outbox(matchmaking: Matchmaking, handled: list[str], failed: list[str]) -> None:
    await matchmaking.relay.settle(handled, failed)
