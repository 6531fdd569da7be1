"""Wires matchmaking together."""

from parlour.gateway.v1.messages_pb2 import MatchOpened, PlayerChanged
from parlour.matchmaking.v1 import matchmaking_pb2 as pb
from parlour.scoring.v1.messages_pb2 import RatingChanged
from parlour_common.background import Routine
from parlour_common.database import Database
from parlour_common.database.pruning import Pruner
from parlour_common.messaging.outbox import Outbox
from parlour_common.messaging.post import Post
from parlour_common.settings import Settings
from parlour_common.times import DAY_MS
from parlour_matchmaking import players, tables
from parlour_matchmaking.matchmaker import Matchmaker
from parlour_matchmaking.servicer import MatchmakingServicer
from parlour_matchmaking.tickets import Tickets

_PRUNER = Pruner(tables.tickets, tables.tickets.c.expires_at, DAY_MS)


class Matchmaking:
    descriptor = pb.DESCRIPTOR.services_by_name["MatchmakingService"]

    def __init__(self, settings: Settings, database: Database) -> None:
        self._database = database
        outbox = Outbox(database)
        tickets = Tickets(outbox, settings.ticket_s)
        self._matchmaker = Matchmaker(settings, database, outbox, tickets)
        self.servicer = MatchmakingServicer(database, tickets, self._matchmaker)
        self.post = Post(settings, "matchmaking", outbox, ["gateway"])
        outbox.wake = self.post.wake
        self.post.write(MatchOpened, database, tickets.settle)
        self.post.write(PlayerChanged, database, tickets.change_player)
        self.post.write(RatingChanged, database, players.rate)

    def start(self) -> None:
        self.post.start()
        Routine("pairing", self._matchmaker.go_over, 1).start()
        _PRUNER.start(self._database)
