"""Wires up the gateway's worker: clocks, bots, webhooks and messages."""

from functools import partial

from parlour.gateway.v1.messages_pb2 import PlayerChanged
from parlour.scoring.v1.messages_pb2 import RatingChanged
from parlour_common.background import Routine
from parlour_common.database import Database
from parlour_common.languages import Languages
from parlour_common.messaging.inbox import Inbox
from parlour_common.messaging.relay import Publisher, Relay
from parlour_common.settings import Settings
from parlour_common.wakeups import Wakeups
from parlour_gateway.access import apps, receipts
from parlour_gateway.core import seeds
from parlour_gateway.core.clocks import outages
from parlour_gateway.core.rules.descriptions import Descriptions
from parlour_gateway.features.accounts.directory import Directory
from parlour_gateway.features.compaction.compactor import Compactor
from parlour_gateway.features.events import log
from parlour_gateway.features.events.kinds import rating_changed
from parlour_gateway.features.listening.presence import clear_dead_gateways
from parlour_gateway.features.lobby import invitations
from parlour_gateway.features.moderation.reviews import Reviews
from parlour_gateway.features.moderation.voidings import Voidings
from parlour_gateway.features.overview import counts
from parlour_gateway.features.play import move_receipts
from parlour_gateway.features.play.due_matches import DueMatches
from parlour_gateway.features.play.endings import Endings
from parlour_gateway.features.staff import passwords, sessions
from parlour_gateway.features.tickets.pairings import Pairings
from parlour_gateway.features.tournaments import news
from parlour_gateway.features.tournaments.fixtures import Fixtures
from parlour_gateway.features.tournaments.outcomes import pass_on
from parlour_gateway.features.webhooks import deliveries
from parlour_gateway.features.webhooks.notices import Wording
from parlour_gateway.features.webhooks.sending import WebhookSender
from parlour_gateway.wiring import TO_RELAY, Parts

_PRUNED = (
    *(receipts, move_receipts, deliveries, log, outages, apps),
    *(invitations, news, seeds, passwords, sessions),
)


class Worker:
    def __init__(
        self, settings: Settings, database: Database, wakeups: Wakeups, publisher: Publisher
    ) -> None:
        self._database = database
        self._parts = parts = Parts(settings, database, wakeups)
        self._core = core = parts.core
        self._due_matches = DueMatches(database, wakeups, core)
        self._endings = Endings(core)
        self._compactor = Compactor(database, settings.compact_after_days)
        languages = Languages(settings.languages)
        wording = Wording(parts.players, core.catalogue, Descriptions(core.rules), languages)
        self._sender = WebhookSender(
            database, wakeups, parts.players, parts.destinations, wording, settings.webhook_tls_ca
        )
        self.pairings = Pairings(
            database, parts.outbox, wakeups, core, parts.planner, parts.players, parts.announcer
        )
        herald = news.News(wakeups, parts.announcer)
        self.announce_tournament = partial(pass_on, database, herald)
        self.fixtures = Fixtures(
            database, parts.outbox, core, parts.planner, parts.leagues, parts.players, herald
        )
        receivers = ["matchmaking", "scoring", "gateway"]
        self.relay = Relay("gateway", parts.outbox, receivers, publisher)
        self.inbox = Inbox(database, self.relay)
        wakeups.listen(TO_RELAY, lambda _: self.relay.wake())

    def start(self) -> None:
        database = self._database
        self.relay.start()
        self._due_matches.start()
        self._sender.start()
        self._compactor.start()
        Routine("catalogue", self._core.catalogue.refresh, 60).start()
        Routine("release seeds", self._core.seeds.release, 1).start()
        Routine("lift bans", self._parts.accounts.lift_bans, 1).start()
        Routine("sort names", Directory(database).sort_names, 5).start()
        Routine("clear dead gateways", partial(clear_dead_gateways, database), 60).start()
        Routine("review matches", Reviews(database, self._core.catalogue).work_through, 1).start()
        Routine("void results", Voidings(database, self._core).resume, 1).start()
        Routine("count days", partial(counts.catch_up, database), 5).start()
        for kept in _PRUNED:
            kept.PRUNER.start(database)

    async def announce_rating(self, change: RatingChanged) -> None:
        parts = self._parts
        if app := await parts.apps.find(change.app_id):
            match = await self._core.reader.find(change.match_id)
            told = rating_changed(change, match if match and match.app_id == app.id else None)
            await self._database.write(lambda tx: parts.announcer.announce(tx, [told]))

    async def withdraw_if_erased(self, change: PlayerChanged) -> None:
        if change.erased:
            await self._parts.accounts.finish_erasing(change.app_id, change.player_id)
            await self._core.outages.refresh()
            await self._endings.withdraw(change.app_id, change.player_id)
