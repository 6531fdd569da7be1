"""Wires matchmaking together."""

from parlour.matchmaking.v1 import matchmaking_pb2 as pb
from parlour_common.database import Database
from parlour_common.database.pruning import Pruner
from parlour_common.messaging.inbox import Inbox
from parlour_common.messaging.outbox import Outbox
from parlour_common.messaging.relay import Publisher, Relay
from parlour_common.settings import Settings
from parlour_common.times import DAY_MS
from parlour_matchmaking import tables
from parlour_matchmaking.matchmaker import Matchmaker
from parlour_matchmaking.servicer import MatchmakingServicer
from parlour_matchmaking.tickets import Tickets
from parlour_matchmaking.tournaments import receipts
from parlour_matchmaking.tournaments.director import Director

_PRUNER = Pruner(tables.tickets, tables.tickets.c.expires_at, DAY_MS)


class Matchmaking:
    descriptor = pb.DESCRIPTOR.services_by_name["MatchmakingService"]

    def __init__(self, settings: Settings, database: Database, publisher: Publisher) -> None:
        self._database = database
        outbox = Outbox(database)
        self.tickets = tickets = Tickets(outbox, settings.ticket_s)
        self._matchmaker = Matchmaker(settings, database, outbox, tickets)
        self.director = Director(database, outbox)
        self.servicer = MatchmakingServicer(database, tickets, self._matchmaker, self.director)
        self.relay = Relay("matchmaking", outbox, ["gateway"], publisher)
        self.inbox = Inbox(database, self.relay)
        outbox.wake = self.relay.wake

    def start(self) -> None:
        self.relay.start()
        self._matchmaker.start()
        self.director.start()
        _PRUNER.start(self._database)
        receipts.PRUNER.start(self._database)
