"""Looks at each ranked or tournament match once it has ended, and files what is suspicious."""

from collections.abc import Callable, Container, Sequence

from sqlalchemy import delete, select

from parlour_common.database import Database, Tx, among, insert_given, param
from parlour_common.times import NEVER
from parlour_gateway.access.players import hold_any
from parlour_gateway.core.match import Proposal, Stored
from parlour_gateway.core.rows import CURRENT, to_stored
from parlour_gateway.core.rules.catalogue import Catalogue
from parlour_gateway.core.tables import matches, seats
from parlour_gateway.features.history.walking import every_version
from parlour_gateway.features.moderation import filing, suspicions
from parlour_gateway.features.moderation.suspicions import Outcome, Suspicion
from parlour_gateway.features.moderation.tables import reviews

Judge = Callable[[str, Sequence[Outcome]], Suspicion | None]

_MOST_VERSIONS = 600

_m, _s = matches.c, seats.c
_QUEUE = insert_given(reviews).on_conflict_do_nothing()
_WAITING = select(reviews.c.match_id).order_by(reviews.c.match_id).limit(100)
_MATCHES = CURRENT.where(among(_m.id, "ids")).order_by(_m.id)
_DONE = delete(reviews).where(among(reviews.c.match_id, "ids"))
_latest = (
    select(_s.match_id)
    .where(_s.player_id == param("player"), _s.ended_at > param("since"), _s.ended_at < NEVER)
    .order_by(_s.ended_at.desc())
    .limit(100)
    .subquery()
)
_LATEST = (
    CURRENT.join(_latest, _latest.c.match_id == _m.id)
    .where(_m.league.is_not(None), _m.status == "finished")
    .order_by(_m.id.desc())
    .limit(2 * suspicions.LATEST)
)


def queue(tx: Tx, proposals: Sequence[Proposal]) -> None:
    for match in proposals:
        finished = match.standing.result and not (match.before and match.before.over)
        if finished and (match.terms.ranking or match.terms.tournament):
            tx.defer(_QUEUE, match_id=match.id)


def outcome_of(match: Stored, brief_games: Container[str]) -> Outcome | None:
    """None for a solo run, a void, or a tournament's match that someone did not come to."""
    standing = match.standing
    if not standing.result or len(standing.seats) == 1 or standing.void_reason or standing.absent:
        return None
    placed = list(zip(standing.seats, standing.result.ranks, strict=True))
    return Outcome(
        match.id,
        winners=[seat.player for seat, rank in placed if seat.player and rank == 1],
        losers=[seat.player for seat, rank in placed if seat.player and rank > 1],
        left=[seat.player for seat, _ in placed if seat.player and seat.status == "left"],
        # Near enough: a join or an offer of a draw also makes a version.
        moves=max(0, max(standing.moved, default=0) - 1),
        lasted_ms=(standing.ended_at or 0) - (standing.started_at or 0),
        brief=match.terms.game in brief_games,
    )


class Reviews:
    def __init__(self, database: Database, catalogue: Catalogue) -> None:
        self._database = database
        self._catalogue = catalogue

    async def work_through(self) -> None:
        while ids := [id for (id,) in await self._database.all(_WAITING)]:
            brief = {game.id for game in await self._catalogue.all() if game.brief}
            # Each player is judged once for the batch, by their latest results.
            due: dict[tuple[str, str, str], Judge] = {}
            for match in map(to_stored, await self._database.all(_MATCHES, ids=ids)):
                await self._time(match)
                outcome = outcome_of(match, brief) if match.terms.ranking else None
                if outcome and outcome.thrown_by:
                    due |= {
                        (match.app_id, id, "short_losses"): suspicions.short_losses
                        for id in outcome.thrown_by
                    }
                    due |= {
                        (match.app_id, id, "fed_wins"): suspicions.fed_wins
                        for id in outcome.winners
                    }
            for (app_id, player_id, kind), judge in due.items():
                latest = await self._latest(player_id, kind, brief)
                await self._file(app_id, player_id, judge(player_id, latest))
            await self._database.run(_DONE, ids=ids)

    async def _latest(self, player_id: str, kind: str, brief: Container[str]) -> list[Outcome]:
        """Only those since the last such report, so that what was dismissed is not filed again."""

        def read(tx: Tx) -> list[Outcome]:
            since = tx.one(filing.LAST_OF_KIND, player=player_id, which=kind).at or 0
            rows = tx.all(_LATEST, player=player_id, since=since)
            found = (outcome_of(to_stored(row), brief) for row in rows)
            return list(filter(None, found))[: suspicions.LATEST]

        return await self._database.read(read)

    async def _time(self, match: Stored) -> None:
        game = await self._catalogue.find(match.terms.game)
        if game is None or not game.quickest_move_ms or match.standing.void_reason:
            return
        for seat, took_ms in (await self._thinking_times(match)).items():
            suspicion = suspicions.too_fast(match.id, took_ms, game.quickest_move_ms)
            await self._file(match.app_id, match.standing.seats[seat].player or "", suspicion)

    async def _thinking_times(self, match: Stored) -> dict[int, list[int]]:
        """By seat: for each of its moves, how long it had faced that choice."""
        took: dict[int, list[int]] = {}
        times, before = {0: match.terms.created_at}, None
        versions = every_version(self._database, match.id, min(match.version, _MOST_VERSIONS))
        async for version, move in versions:
            times[version.version] = version.at
            if before and move and move.by == "player" and move.seat is not None:
                asked = max(before.standing.phase_since, before.standing.moved[move.seat])
                took.setdefault(move.seat, []).append(version.at - times[asked])
            before = version
        return took

    async def _file(self, app_id: str, player_id: str, suspicion: Suspicion | None) -> None:
        def file(tx: Tx) -> None:
            if suspicion and hold_any(tx, [player_id]):
                filing.file(tx, app_id, player_id, "automatic", *suspicion)

        if suspicion:
            await self._database.write(file)
