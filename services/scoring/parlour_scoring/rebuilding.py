"""Works out every rating and leaderboard afresh. Safe beside a running service, and to repeat."""

from collections.abc import AsyncIterable, Callable
from functools import partial

from sqlalchemy import BigInteger, Text, delete, false, select, tuple_, update

from parlour.gateway.v1.messages_pb2 import MatchFinished, MatchVoided, PlayerChanged
from parlour.scoring.v1 import scoring_pb2 as pb
from parlour_common.database import Database, Tx, param
from parlour_common.messaging.outbox import Outbox
from parlour_scoring.filing import file
from parlour_scoring.locks import lock_league
from parlour_scoring.scorer import RECEIVERS, Scorer
from parlour_scoring.tables import entries, lines, meetings, results, standings, tallies

Fact = MatchFinished | MatchVoided | PlayerChanged

_r = results.c
_LEAGUES = select(_r.league_key).distinct()
_CLEAR = [
    update(results).where(_r.league_key == param("league")).values(counted=false()),
    *(
        delete(table).where(table.c.league_key == param("league"))
        for table in (lines, standings, entries, tallies, meetings)
    ),
]
_order = (_r.finished_at, _r.match_id)
_NEXT = (
    select(results)
    .where(
        _r.league_key == param("league"),
        tuple_(*_order) > tuple_(param("at", type_=BigInteger), param("match", type_=Text)),
    )
    .order_by(*_order)
    .limit(200)
)


async def rebuild(
    database: Database, facts: AsyncIterable[Fact], on_its_way: Callable[[pb.MatchResult], bool]
) -> int:
    """Adds whichever of `facts` scoring lacks, then recounts. Returns the results counted.

    A result that is `on_its_way` to scoring is counted as its message would have been.
    """
    scorer = Scorer(Outbox(database), RECEIVERS)
    # Matchmaking needs the new ratings; apps should not get every old webhook again.
    quiet = Scorer(Outbox(database), ["matchmaking"])

    def learn(fact: Fact, tx: Tx) -> None:
        if isinstance(fact, PlayerChanged):
            scorer.change_player(tx, fact)
        elif isinstance(fact, MatchVoided):
            # This announces only the withdrawal of a result that still counts, which is news.
            scorer.void(tx, fact.app_id, fact.result)
        else:
            file(tx, fact.app_id, [fact.result], hosted=True)

    unannounced = []
    async for fact in facts:
        if isinstance(fact, MatchFinished) and on_its_way(fact.result):
            unannounced.append(fact)
        else:
            await database.write(partial(learn, fact))
    counted = 0
    for league in await database.all(_LEAGUES):
        counted += await _recount(database, quiet, league.league_key)
    for fact in sorted(unannounced, key=lambda one: one.result.finished_at.ToMilliseconds()):
        counted += await database.write(
            partial(scorer.report, app_id=fact.app_id, arrived=[fact.result], hosted=True)
        )
    return counted


async def _recount(database: Database, scorer: Scorer, league: str) -> int:
    def clear(tx: Tx) -> None:
        lock_league(tx, league)
        for statement in _CLEAR:
            tx.run(statement, league=league)

    await database.write(clear)
    counted, at, match = 0, -1, ""
    while rows := await database.all(_NEXT, league=league, at=at, match=match):
        filed = [pb.MatchResult.FromString(row.body) for row in rows]
        counted += await database.write(partial(scorer.count, app_id=rows[0].app_id, filed=filed))
        at, match = rows[-1].finished_at, rows[-1].match_id
    return counted
