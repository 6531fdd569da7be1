"""Wires scoring together."""

import asyncio
import gc
from functools import partial
from itertools import groupby

from sqlalchemy import select

from parlour.scoring.v1 import scoring_pb2 as pb
from parlour_common.background import Routine
from parlour_common.database import Database
from parlour_common.messaging.inbox import Inbox
from parlour_common.messaging.outbox import Outbox
from parlour_common.messaging.relay import Publisher, Relay
from parlour_common.settings import Settings
from parlour_scoring import repeats
from parlour_scoring.scorer import RECEIVERS, Scorer
from parlour_scoring.servicer import ScoringServicer
from parlour_scoring.tables import UNLISTED, standings

_s = standings.c
_UNLISTED = (
    select(_s.app_id, _s.league_key, _s.player_id).where(UNLISTED).order_by(_s.league_key).limit(20)
)


class Scoring:
    descriptor = pb.DESCRIPTOR.services_by_name["ScoringService"]

    def __init__(self, settings: Settings, database: Database, publisher: Publisher) -> None:
        self._database = database
        outbox = Outbox(database)
        self.scorer = Scorer(outbox, RECEIVERS)
        self.servicer = ScoringServicer(database, self.scorer)
        self.relay = Relay("scoring", outbox, RECEIVERS, publisher)
        self.inbox = Inbox(database, self.relay)
        outbox.wake = self.relay.wake

    def start(self) -> None:
        # The rows of friends' boards set off full collections, which would walk every module.
        gc.freeze()
        self.relay.start()
        repeats.PRUNER.start(self._database)
        Routine("list by every metric", self._list_everywhere, 5).start()

    async def _list_everywhere(self) -> None:
        while rows := await self._database.all(_UNLISTED):
            for (app_id, league), its in groupby(rows, lambda row: row[:2]):
                ids = [row.player_id for row in its]
                await self._database.write(
                    partial(
                        self.scorer.list_everywhere, app_id=app_id, league=league, player_ids=ids
                    )
                )
            await asyncio.sleep(0.02)
