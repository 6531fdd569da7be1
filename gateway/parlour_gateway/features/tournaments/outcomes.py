"""Acts on a tournament's start and end: tells everyone, and pays each prize once."""

from functools import partial

from prometheus_client import Counter

from parlour.matchmaking.v1.messages_pb2 import TournamentChanged
from parlour_common.database import Database, Tx
from parlour_gateway.access.audit import PLATFORM
from parlour_gateway.core import seeds
from parlour_gateway.features.store import references
from parlour_gateway.features.store.inventories import Cause, adjust
from parlour_gateway.features.tournaments.news import News

PAID = Counter("parlour_prizes_paid", "Prizes written to the ledger")


async def pass_on(database: Database, news: News, change: TournamentChanged) -> None:
    async with news.turn():
        await database.write(partial(_tell_and_pay, news, change))


def _tell_and_pay(news: News, change: TournamentChanged, tx: Tx) -> None:
    its = change.tournament
    present = news.changed(tx, change)
    cause = Cause("prize", PLATFORM, note=its.terms.name, reference=its.id)
    for winner in (one for one in change.entrants if one.player_id in present):
        for item, quantity in sorted(winner.prizes.items()):
            # No app's own reference has a line break.
            reference = f"prize\n{its.id} {winner.player_id} {item}"
            pay = partial(adjust, tx, winner.player_id, item, quantity, cause)
            _, paid = references.once(tx, its.app_id, winner.player_id, reference, None, pay)
            if paid:
                tx.after_commit.append(PAID.inc)
    if its.status != "running":
        seeds.close(tx, its.id)
