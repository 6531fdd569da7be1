"""The parts of an export, each in the shape that its own route gives."""

from typing import Any, NamedTuple

from msgspec import Raw, structs

from parlour_common.times import to_datetime
from parlour_gateway.access.audit import Actor
from parlour_gateway.access.callers import Caller
from parlour_gateway.base.shapes import Page, Paging
from parlour_gateway.core.core import Core
from parlour_gateway.core.listing import MatchFilter
from parlour_gateway.core.match import Stored
from parlour_gateway.features.audit.reading import AuditFilter, AuditLog
from parlour_gateway.features.exports.exports import Section
from parlour_gateway.features.friends.blocks import Blocks
from parlour_gateway.features.friends.friends import FriendFilter, Friends
from parlour_gateway.features.leagues.scores import RatingsQuery, Scores
from parlour_gateway.features.moderation.reports import Report, ReportFilter, Reports
from parlour_gateway.features.store.ledgers import Ledgers
from parlour_gateway.features.tickets.tickets import Tickets
from parlour_gateway.features.tournaments.shapes import TournamentFilter
from parlour_gateway.features.tournaments.tournaments import Tournaments

_ROWS = 200
# Each comes with its moves.
_MATCHES = 5


def _anonymous(report: Report) -> Report:
    """Another player's words, or the match that they name, would say who they are."""
    if report.source != "player":
        return report
    return structs.replace(report, reporter=None, match=None, reason="", evidence=Raw(b"{}"))


class Sources(NamedTuple):
    core: Core
    ledgers: Ledgers
    friends: Friends
    blocks: Blocks
    scores: Scores
    tickets: Tickets
    tournaments: Tournaments
    reports: Reports
    audit: AuditLog

    def sections(self) -> dict[str, Section]:
        return {
            "inventory": self._inventory,
            "ledger": lambda by, id, at: self.ledgers.page(
                Caller(app=by.app), id, Paging(_ROWS, at)
            ),
            "friend": lambda _, id, at: self.friends.page(id, FriendFilter(_ROWS, at)),
            "block": lambda _, id, at: self.blocks.page(id, Paging(_ROWS, at)),
            "stats": self._stats,
            "rating": lambda by, id, at: self.scores.ratings(
                by.app.id, id, RatingsQuery(_ROWS, at)
            ),
            "ticket": lambda by, id, at: self.tickets.page(by.app.id, id, Paging(_ROWS, at)),
            "tournament": self._tournaments,
            "report_made": self._reports_made,
            "report": self._reports_about,
            "audit": self._changes,
            "match": self._matches,
        }

    async def _inventory(self, caller: Caller, player_id: str, cursor: str) -> Page[Any]:
        return Page([await self.ledgers.inventory(player_id)])

    async def _stats(self, caller: Caller, player_id: str, cursor: str) -> Page[Any]:
        return Page(await self.scores.stats(caller.app.id, player_id))

    async def _tournaments(self, caller: Caller, player_id: str, cursor: str) -> Page[Any]:
        asked = TournamentFilter(_ROWS, cursor, entered=True)
        return await self.tournaments.page(Caller(app=caller.app), player_id, asked)

    async def _reports_made(self, caller: Caller, player_id: str, cursor: str) -> Page[Any]:
        asked = ReportFilter(_ROWS, cursor, reporter=player_id)
        return await self.reports.page(Caller(app=caller.app), asked)

    async def _reports_about(self, caller: Caller, player_id: str, cursor: str) -> Page[Any]:
        """Without who made them."""
        page = await self.reports.page(caller, ReportFilter(_ROWS, cursor, player=player_id))
        return Page(list(map(_anonymous, page.data)), page.next)

    async def _changes(self, caller: Caller, player_id: str, cursor: str) -> Page[Any]:
        page = await self.audit.page(caller.app.id, AuditFilter(_ROWS, cursor, player=player_id))
        return Page(
            [structs.replace(one, actor=Actor(one.actor.kind)) for one in page.data], page.next
        )

    async def _matches(self, caller: Caller, player_id: str, cursor: str) -> Page[Any]:
        page = await self.core.listing.page(caller, MatchFilter(_MATCHES, cursor, player=player_id))
        return Page([await self._match(caller, player_id, one) for one in page.data], page.next)

    async def _match(self, caller: Caller, player_id: str, match: Stored) -> dict[str, Any]:
        """As a spectator sees it, since it is passed on. A live match's moves may be secret."""
        spectator = Caller(app=caller.app)
        shown = structs.asdict(await self.core.views.show(spectator, match))
        seat = match.seat_of(player_id)
        moves = []
        if match.over and not await self.core.reader.withholds_seed(match):
            made = self.core.reader.moves(match)
            moves = [
                {"move": move.move, "at": to_datetime(at), "by": move.by}
                async for at, move in made
                if move.seat == seat
            ]
        del shown["events"], shown["words"], shown["legal"]
        return shown | {"you": seat, "moves": moves}
