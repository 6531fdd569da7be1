"""Wires up a gateway: its features, and the transports to them."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from parlour_common.background import Routine
from parlour_common.database import Database
from parlour_common.errors import Unavailable
from parlour_common.languages import Languages
from parlour_common.rpc.calling import Client
from parlour_common.settings import Settings
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.admission import Admission
from parlour_gateway.access.authentication import Authenticator
from parlour_gateway.access.grants import Grants
from parlour_gateway.access.idempotency import Idempotency
from parlour_gateway.access.rate_limits import RateLimits
from parlour_gateway.access.token_keys import TokenKeys
from parlour_gateway.access.tokens import Tokens
from parlour_gateway.core.clocks.pulse import Pulse
from parlour_gateway.features.accounts.directory import Directory
from parlour_gateway.features.accounts.sign_ins import SignIns
from parlour_gateway.features.audit.reading import AuditLog
from parlour_gateway.features.emotes.emotes import Emotes
from parlour_gateway.features.events.feed import Feed
from parlour_gateway.features.exports.exports import Exports
from parlour_gateway.features.exports.sections import Sources
from parlour_gateway.features.friends.blocks import Blocks
from parlour_gateway.features.friends.friends import Friends
from parlour_gateway.features.friends.graphs import Graphs
from parlour_gateway.features.games.games import Games
from parlour_gateway.features.history.records import Records
from parlour_gateway.features.leagues.scores import Scores
from parlour_gateway.features.listening.listeners import Listeners
from parlour_gateway.features.listening.polls import Polls
from parlour_gateway.features.listening.presence import Presence
from parlour_gateway.features.listening.rechecks import Rechecks
from parlour_gateway.features.lobby.creating import MatchCreator
from parlour_gateway.features.lobby.invitations import Invitations
from parlour_gateway.features.lobby.open_matches import OpenMatches
from parlour_gateway.features.lobby.seating import Seating
from parlour_gateway.features.moderation.reports import Reports
from parlour_gateway.features.moderation.voidings import Voidings
from parlour_gateway.features.overview.overviews import Overviews
from parlour_gateway.features.packs.uploads import Uploads
from parlour_gateway.features.play.endings import Endings
from parlour_gateway.features.play.move_requests import MoveRequests
from parlour_gateway.features.play.moves import Moves
from parlour_gateway.features.screens.screens import Screens
from parlour_gateway.features.staff.keys import Keys
from parlour_gateway.features.staff.members import Members
from parlour_gateway.features.staff.sessions import Sessions
from parlour_gateway.features.store.ledgers import Ledgers
from parlour_gateway.features.store.store import Store
from parlour_gateway.features.streams.match_stream import MatchStreams
from parlour_gateway.features.streams.player_stream import PlayerStreams
from parlour_gateway.features.tickets.tickets import Tickets
from parlour_gateway.features.tournaments import demo
from parlour_gateway.features.tournaments.showing import Showing
from parlour_gateway.features.tournaments.terms import TermsChecker
from parlour_gateway.features.tournaments.tournaments import Tournaments
from parlour_gateway.features.webhooks import notices
from parlour_gateway.features.webhooks.webhooks import Webhooks
from parlour_gateway.transports.http.app import build_app
from parlour_gateway.transports.http.bridge import Bridge
from parlour_gateway.transports.http.pages import pages
from parlour_gateway.transports.http.routes.app import AppRoutes
from parlour_gateway.transports.http.routes.emotes import EmoteRoutes
from parlour_gateway.transports.http.routes.friends import FriendRoutes
from parlour_gateway.transports.http.routes.games import GameRoutes
from parlour_gateway.transports.http.routes.leagues import LeagueRoutes
from parlour_gateway.transports.http.routes.lobby import LobbyRoutes
from parlour_gateway.transports.http.routes.matches import MatchRoutes
from parlour_gateway.transports.http.routes.moderation import ModerationRoutes
from parlour_gateway.transports.http.routes.packs import PackRoutes
from parlour_gateway.transports.http.routes.play import PlayRoutes
from parlour_gateway.transports.http.routes.players import PlayerRoutes
from parlour_gateway.transports.http.routes.screens import ScreenRoutes
from parlour_gateway.transports.http.routes.staff import StaffRoutes
from parlour_gateway.transports.http.routes.store import StoreRoutes
from parlour_gateway.transports.http.routes.streams import StreamRoutes
from parlour_gateway.transports.http.routes.tickets import TicketRoutes
from parlour_gateway.transports.http.routes.tournaments import TournamentRoutes
from parlour_gateway.transports.http.routes.webhooks import WebhookRoutes
from parlour_gateway.transports.http.studio_files import studio_files
from parlour_gateway.transports.rpc.servicer import MatchServicer
from parlour_gateway.transports.services import Services
from parlour_gateway.transports.socket.sockets import Sockets
from parlour_gateway.wiring import Parts

ROUTE_GROUPS = (
    PlayerRoutes,
    FriendRoutes,
    GameRoutes,
    LobbyRoutes,
    MatchRoutes,
    PlayRoutes,
    EmoteRoutes,
    ScreenRoutes,
    StreamRoutes,
    TicketRoutes,
    LeagueRoutes,
    TournamentRoutes,
    StoreRoutes,
    PackRoutes,
    WebhookRoutes,
    ModerationRoutes,
    StaffRoutes,
    AppRoutes,
)


class Gateway:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        wakeups: Wakeups,
        metrics: Callable[[], Awaitable[bytes]] | None = None,
        ready_checks: Sequence[Callable[[], Awaitable[object]]] = (),
        siblings: Wakeups | None = None,
    ) -> None:
        """`siblings` reaches the gateway's other processes, if it has any."""
        self._ready_checks = ready_checks
        self._database = database
        parts = Parts(settings, database, wakeups)
        self.apps, self._core = parts.apps, parts.core
        apps, core, players = parts.apps, parts.core, parts.players
        limits = RateLimits(settings, siblings)
        tokens = Tokens(apps, settings.token_s)
        grants = Grants(database, wakeups, apps)
        admission = Admission(settings, siblings)
        idempotency = Idempotency(settings, database, siblings)
        self._pulse = Pulse(core.rules, core.outages)
        self._presence = Presence(database, notices.returned)
        self.listeners = listeners = Listeners(admission, wakeups, self._presence)
        self._rechecks = Rechecks(
            settings, database, wakeups, listeners, grants, TokenKeys(apps), core.outages
        )
        polls = Polls(listeners, core.reader, core.views)
        open_matches = OpenMatches(settings, core.listing)
        friends, blocks = Friends(database, players), Blocks(database, players)
        matchmaking = Client(settings, "matchmaking", settings.matchmaking_address)
        tickets = Tickets(
            matchmaking, database, parts.planner, open_matches, listeners, friends, blocks
        )
        emotes = Emotes(database, wakeups, core.reader, players, limits)
        scores = Scores(settings, parts.outbox, players, parts.leagues, friends, core.seeds)
        store = Store(database, core.catalogue)
        ledgers = Ledgers(database, store)
        invitations = Invitations(settings, database)
        checker = TermsChecker(core.catalogue, parts.planner, store)
        tournaments = Tournaments(matchmaking, players, checker, Showing(database, players))
        self.put_something_on = partial(
            demo.put_something_on, leagues=parts.leagues, tournaments=tournaments
        )
        reports, audit = Reports(database, players, core.reader), AuditLog(database)
        self.members = Members(database)
        sources = Sources(
            core, ledgers, friends, blocks, scores, tickets, tournaments, reports, audit
        )
        exports = Exports(database, admission, core.pacer, sources.sections())
        seating = Seating(database, core, limits)
        moves = Moves(database, core)
        services = Services(
            authenticator=Authenticator(apps, grants, players, tokens, limits),
            admission=admission,
            idempotency=idempotency,
            core=core,
            listeners=listeners,
            sign_ins=SignIns(database, tokens, parts.accounts),
            creator=MatchCreator(core, open_matches, parts.planner, seating, players, invitations),
            moves=MoveRequests(core, moves, polls, idempotency),
            endings=Endings(core),
            polls=polls,
            matches=MatchStreams(listeners, core.reader, core.views, self._pulse, emotes),
            players=PlayerStreams(database, listeners, core, tickets, emotes),
            feed=Feed(parts.event_log, players, listeners, admission),
            screens=Screens(core, moves, polls),
            languages=Languages(settings.languages),
        )
        groups = (
            PlayerRoutes(players, services.sign_ins, parts.accounts, Directory(database), exports),
            FriendRoutes(core, players, friends, Graphs(database), blocks, seating),
            GameRoutes(Games(core.catalogue, core.rules, parts.packs, core.pacer)),
            LobbyRoutes(services.creator, seating),
            MatchRoutes(core, Records(core, parts.packs), polls),
            PlayRoutes(moves, services.moves, services.endings),
            EmoteRoutes(emotes),
            ScreenRoutes(services.screens),
            StreamRoutes(services.matches, services.players, services.feed),
            TicketRoutes(tickets),
            LeagueRoutes(parts.leagues, scores, players),
            TournamentRoutes(tournaments),
            StoreRoutes(store, ledgers, players),
            PackRoutes(parts.packs, Uploads(parts.packs, core.rules)),
            WebhookRoutes(Webhooks(database, apps, parts.deliveries, parts.destinations)),
            ModerationRoutes(reports, Voidings(database, core), players, parts.leagues),
            StaffRoutes(
                Keys(database, wakeups), self.members, Sessions(database, settings.staff_session_s)
            ),
            AppRoutes(apps, Overviews(database), audit),
        )
        assert tuple(map(type, groups)) == ROUTE_GROUPS
        site = pages(ROUTE_GROUPS, apps, services.languages, self.check_ready, metrics)
        site.register_blueprint(studio_files(core, services.languages))
        self.flask = build_app(
            groups, site, services.authenticator, admission, idempotency, services.languages
        )
        self.http = Bridge(self.flask)
        self.sockets = Sockets(services)
        self.servicer = MatchServicer(services, self._check_playable)

    async def check_ready(self) -> None:
        """Raises `Unavailable` unless a move could be played, and `ready_checks` pass."""
        await self._check_playable()
        for check in self._ready_checks:
            await check()

    async def _check_playable(self) -> None:
        await self._database.ping()
        await self._core.rules.ping()
        # A database on a full disk still answers reads.
        if self._pulse.write_failure:
            raise Unavailable(self._pulse.write_failure)

    async def start(self) -> None:
        # Before any move is judged, this gateway must know of the outages so far.
        await self._core.outages.refresh()
        self._rechecks.start()
        self._pulse.start()
        self._presence.start()
        Routine("catalogue", self._core.catalogue.refresh, 60).start()
