"""Wires scoring together."""

from parlour.gateway.v1.messages_pb2 import MatchFinished, MatchVoided, PlayerChanged
from parlour.scoring.v1 import scoring_pb2 as pb
from parlour_common.database import Database
from parlour_common.messaging.outbox import Outbox
from parlour_common.messaging.post import Post
from parlour_common.settings import Settings
from parlour_scoring.scorer import Scorer
from parlour_scoring.servicer import ScoringServicer

_RECEIVERS = ("matchmaking", "gateway")


class Scoring:
    descriptor = pb.DESCRIPTOR.services_by_name["ScoringService"]

    def __init__(self, settings: Settings, database: Database) -> None:
        outbox = Outbox(database)
        scorer = Scorer(outbox, _RECEIVERS)
        self.servicer = ScoringServicer(database, scorer)
        self.post = post = Post(settings, "scoring", outbox, _RECEIVERS)
        outbox.wake = post.wake
        post.write(MatchFinished, database, lambda tx, m: scorer.report(tx, m.app_id, m.result))
        post.write(MatchVoided, database, lambda tx, m: scorer.void(tx, m.app_id, m.result))
        post.write(PlayerChanged, database, scorer.change_player)

    def start(self) -> None:
        self.post.start()
