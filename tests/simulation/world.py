"""Parlour's real services, wired to the simulation's databases and links."""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from flask import Blueprint
from werkzeug.routing import Rule

from parlour_gateway.core.clocks.outages import Outages
from parlour_gateway.features.tournaments.results import report_games
from parlour_gateway.gateway import Gateway
from parlour_gateway.worker import Worker
from parlour_matchmaking.service import Matchmaking
from parlour_rules.servicer import RulesServicer
from parlour_scoring.service import Scoring
from tests.simulation import links

_CALLERS = ("core.rules.client", "features.leagues.scores", "gateway")
# Describing every game takes longer than a run.
_GAMES = RulesServicer(None).list_games(None)
# Waits that would otherwise be most of a run.
_SHORTENED = {
    "parlour_matchmaking.tournaments.books._SOONEST_ASK_MS": 2_000,
    "parlour_gateway.features.overview.counts._SETTLING_MS": 2_000,
}


class World:
    def __init__(self, weather, settings, databases):
        self.weather, self.settings, self.databases = weather, settings, databases
        self.database = databases["gateway"]
        self.receiver = links.Receiver(weather)
        self.outages = Outages(self.database)
        self._servicers = {}
        self.app_id = ""
        # Each process's wake-ups.
        self.notes = []

    @contextmanager
    def wired(self):
        def channel(settings, name, address):
            return links.Channel(self.weather, self._servicers, name)

        with ExitStack() as patches:
            for module in _CALLERS:
                patches.enter_context(patch(f"parlour_gateway.{module}.Client", channel))
            poster = "parlour_gateway.features.webhooks.posting.Poster"
            patches.enter_context(patch(poster, lambda *_: self.receiver))
            pages = "parlour_gateway.gateway.pages"
            patches.enter_context(patch(pages, lambda *_: Blueprint("pages", __name__)))
            patches.enter_context(patch("parlour_gateway.wiring.report_games", self._report_games))
            for name, value in _SHORTENED.items():
                patches.enter_context(patch(name, value))
            # Nothing builds URLs, and compiling the code for that would be a third of a run.
            patches.enter_context(patch.object(Rule, "_compile_builder", lambda *_: lambda: None))
            yield

    def _report_games(self, outbox, tx, proposals):
        """Now and then a game ends as on a gateway of release 0.1.0, which tells no tournament."""
        for match in proposals:
            ends = (
                match.terms.tournament and match.over and not (match.before and match.before.over)
            )
            if ends and self.weather.stormy and self.weather.chance.random() < 0.15:
                self.weather.failures["game's report"] += 1
            else:
                report_games(outbox, tx, [match])

    async def start(self):
        weather, settings = self.weather, self.settings
        broker, everyone = links.Broker(weather), self.notes
        rules = RulesServicer(links.Bots(weather))
        rules.list_games = lambda request: _GAMES
        broker.services = services = {
            "gateway": Worker(settings, self.database, links.Notes(weather, everyone), broker),
            "matchmaking": Matchmaking(settings, self.databases["matchmaking"], broker),
            "scoring": Scoring(settings, self.databases["scoring"], broker),
        }
        self._servicers |= {name: services[name].servicer for name in ("matchmaking", "scoring")}
        self._servicers["rules"] = rules
        self.gateways = [
            Gateway(settings, self.database, links.Notes(weather, everyone))
            for _ in range(weather.chance.choice([2, 2, 3]))
        ]
        for service in (*everyone, *services.values()):
            service.start()
        for gateway in self.gateways:
            await gateway.start()

    def any_gateway(self):
        return self.weather.chance.choice(self.gateways)
