"""Wires up what the gateway and its worker both need."""

from functools import partial

from parlour_common.database import Database
from parlour_common.messaging.outbox import Outbox
from parlour_common.settings import Settings
from parlour_common.wakeups import Wakeups
from parlour_gateway.access import audit, receipts
from parlour_gateway.access.apps import Apps
from parlour_gateway.access.players import Players
from parlour_gateway.core import seeds
from parlour_gateway.core.core import Core
from parlour_gateway.core.rules.client import RulesClient
from parlour_gateway.core.writer import Hook
from parlour_gateway.features.accounts.accounts import Accounts, Eraser
from parlour_gateway.features.accounts.seats import hold_newly_seated
from parlour_gateway.features.events.log import EventLog
from parlour_gateway.features.friends import pairs
from parlour_gateway.features.leagues.leagues import Leagues
from parlour_gateway.features.leagues.results import report_results
from parlour_gateway.features.listening import presence
from parlour_gateway.features.lobby import invitations
from parlour_gateway.features.lobby.planning import Planner
from parlour_gateway.features.moderation import filing, reviews
from parlour_gateway.features.packs.packs import Packs
from parlour_gateway.features.store import inventories, references
from parlour_gateway.features.tournaments import news
from parlour_gateway.features.tournaments.results import report_games
from parlour_gateway.features.webhooks import notices
from parlour_gateway.features.webhooks.announcer import Announcer
from parlour_gateway.features.webhooks.deliveries import Deliveries
from parlour_gateway.features.webhooks.destinations import Destinations

# The gateway writes to the outbox, and its worker relays it.
TO_RELAY = "relay"

# All that an erasure removes, beside the player's own row.
_ERASERS: list[Eraser] = [
    *(audit.erase, receipts.erase, presence.erase, notices.erase),
    *(pairs.erase, invitations.erase, inventories.erase, references.erase),
    *(seeds.erase, news.erase, filing.erase),
]


class Parts:
    def __init__(self, settings: Settings, database: Database, wakeups: Wakeups) -> None:
        self.outbox = Outbox(database)
        self.outbox.wake = lambda: wakeups.send(TO_RELAY)
        self.apps = Apps(database, wakeups)
        self.players = Players(database, wakeups)
        self.accounts = Accounts(database, self.outbox, wakeups, _ERASERS)
        self.packs = Packs(database)
        self.deliveries = Deliveries(wakeups)
        self.event_log = EventLog(database, wakeups)
        self.announcer = Announcer(self.event_log, self.deliveries)
        self.destinations = Destinations(settings.webhook_networks)
        rules = RulesClient(settings, self.packs.content)
        # All that features add to the transaction of a change to a match.
        hooks: list[Hook] = [
            hold_newly_seated,
            invitations.track,
            seeds.enrol,
            inventories.spend_items,
            partial(report_results, self.outbox),
            partial(report_games, self.outbox),
            reviews.queue,
            self.announcer.announce_matches,
        ]
        self.core = core = Core(settings, database, wakeups, self.players, rules, hooks)
        self.leagues = Leagues(database, core.catalogue, core.rules, self.packs)
        self.planner = Planner(core, self.leagues, self.packs)
