"""Wires up what the gateway and its worker both need."""

from parlour_common.database import Database
from parlour_common.messaging.outbox import Outbox
from parlour_common.news import News
from parlour_common.settings import Settings
from parlour_gateway.apps.apps import Apps
from parlour_gateway.clocks.outages import Outages
from parlour_gateway.clocks.schedule import Schedule
from parlour_gateway.games.catalogue import Catalogue
from parlour_gateway.games.rules import Rules
from parlour_gateway.leagues.leagues import Leagues
from parlour_gateway.lobby.opening import Opening
from parlour_gateway.matches.archive import Archive
from parlour_gateway.matches.keeper import Keeper
from parlour_gateway.matches.listing import Listing
from parlour_gateway.matches.showing import Showing
from parlour_gateway.packs.packs import Packs
from parlour_gateway.play.endings import Endings
from parlour_gateway.play.turns import Turns
from parlour_gateway.play.umpire import Umpire
from parlour_gateway.players.players import Players
from parlour_gateway.webhooks.deliveries import Deliveries
from parlour_gateway.webhooks.destinations import Destinations

# The gateway writes to the outbox, and its worker relays it.
TO_RELAY = "relay"


class Core:
    def __init__(self, settings: Settings, database: Database, news: News) -> None:
        self.outbox = Outbox(database)
        self.outbox.wake = lambda: news.tell(TO_RELAY)
        self.apps = Apps(database, news)
        self.players = Players(database, news)
        self.packs = Packs(database)
        self.rules = Rules(settings, self.packs.content)
        self.catalogue = Catalogue(self.rules)
        self.leagues = Leagues(database, self.catalogue, self.rules, self.packs)
        self.outages = Outages(database)
        self.schedule = Schedule(settings, self.outages)
        self.archive = Archive(database, self.rules)
        self.listing = Listing(database)
        self.showing = Showing(self.archive, self.players, self.schedule)
        self.deliveries = Deliveries(news)
        self.destinations = Destinations(settings.webhook_networks)
        self.keeper = Keeper(
            database,
            self.outbox,
            news,
            self.apps,
            self.archive,
            self.schedule,
            self.showing,
            self.deliveries,
        )
        self.opening = Opening(self.catalogue, self.leagues, self.packs, self.rules, self.outages)
        self.turns = Turns(self.rules, self.schedule)
        self.umpire = Umpire(self.keeper, self.turns, self.schedule)
        self.endings = Endings(self.archive, self.keeper, self.listing, self.turns, self.umpire)
