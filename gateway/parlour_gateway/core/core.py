"""The match core's parts, wired together."""

from collections.abc import Sequence

from parlour_common.database import Database
from parlour_common.settings import Settings
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.players import Players
from parlour_gateway.base.pacing import Pacer
from parlour_gateway.core.actions import Actions
from parlour_gateway.core.clocks.outages import Outages
from parlour_gateway.core.clocks.schedule import Schedule
from parlour_gateway.core.listing import Listing
from parlour_gateway.core.reader import MatchReader
from parlour_gateway.core.rules.catalogue import Catalogue
from parlour_gateway.core.rules.client import RulesClient
from parlour_gateway.core.seeds import Seeds
from parlour_gateway.core.teller import Teller
from parlour_gateway.core.turns import Turns
from parlour_gateway.core.views import MatchViews
from parlour_gateway.core.writer import Hook, MatchWriter


class Core:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        wakeups: Wakeups,
        players: Players,
        rules: RulesClient,
        hooks: Sequence[Hook],
    ) -> None:
        self.rules = rules
        self.catalogue = Catalogue(rules)
        self.outages = Outages(database)
        self.schedule = Schedule(settings, self.outages)
        self.pacer = Pacer()
        self.seeds = Seeds(database, wakeups)
        self.reader = MatchReader(database, rules, self.pacer, self.seeds)
        self.listing = Listing(database)
        self.turns = Turns(rules, self.schedule)
        self.writer = MatchWriter(database, wakeups, self.reader, self.schedule, hooks)
        self.teller = Teller(rules, players)
        self.views = MatchViews(self.reader, players, self.schedule, self.teller, self.pacer)
        self.actions = Actions(self.reader, self.writer, self.views)
