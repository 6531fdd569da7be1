"""Counts each result once, withdraws voided ones, and applies bans and erasures."""

from collections.abc import Mapping, Sequence
from functools import partial

from prometheus_client import Counter
from sqlalchemy import false, select, true, update

from parlour.gateway.v1.messages_pb2 import PlayerChanged
from parlour.scoring.v1 import scoring_pb2 as pb
from parlour.scoring.v1.messages_pb2 import RatingChanged
from parlour_common import tracing
from parlour_common.database import Tx, param
from parlour_common.logs import request_id
from parlour_common.messaging.outbox import Outbox
from parlour_common.times import now_ms, to_timestamp
from parlour_scoring.careers import Careers
from parlour_scoring.filing import THE_MATCH, file
from parlour_scoring.locks import lock_league, lock_league_of, lock_players
from parlour_scoring.repeats import one_too_many
from parlour_scoring.standing import Line, lines_of
from parlour_scoring.tables import players, results, standings

RESULTS = Counter("parlour_results", "Results counted or withdrawn", ["action"])
# Who hears of a change of rating. The gateway turns it into a webhook.
RECEIVERS = ("matchmaking", "gateway")

_r, _p, _s = results.c, players.c, standings.c
_CLAIM = update(results).where(*THE_MATCH, ~_r.counted, ~_r.void).values(counted=true())
_VOID = update(results).where(*THE_MATCH, ~_r.void).values(void=true()).returning(_r.counted)
_UNCOUNT = update(results).where(*THE_MATCH).values(counted=false())
_MARK = (
    update(players)
    .where(_p.app_id == param("app"), _p.player_id == param("player"))
    .values(banned=param("banned"), erased=param("erased"), sequence=param("sequence"))
    .returning(players)
)
_LEAGUES_PLAYED = (
    select(_s.league_key)
    .where(_s.app_id == param("app"), _s.player_id == param("player"))
    .order_by(_s.league_key)
)


class Scorer:
    """Results given together are of one league, and apply in the order given."""

    def __init__(self, outbox: Outbox, receivers: Sequence[str]) -> None:
        self._outbox = outbox
        self._receivers = receivers

    def report(
        self,
        tx: Tx,
        app_id: str,
        arrived: Sequence[pb.MatchResult],
        *,
        hosted: bool,
        requests: Mapping[str, str] | None = None,
        traces: Mapping[str, str] | None = None,
    ) -> int:
        """Counts the results that are new, and says how many. Round trips do not grow with them.

        `requests` and `traces` give, by match id, what each result's messages are to name.
        """
        if new := file(tx, app_id, arrived, hosted=hosted, counted=True):
            self._count(tx, _careers(tx, app_id, new), new, requests or {}, traces or {})
        return len(new)

    def count(self, tx: Tx, app_id: str, filed: Sequence[pb.MatchResult]) -> int:
        """Counts filed results, but for any that is void or already counted, and says how many."""
        careers = _careers(tx, app_id, filed)
        claimed = [one for one in filed if tx.run(_CLAIM, app=app_id, match=one.match_id)]
        self._count(tx, careers, claimed, {}, {})
        return len(claimed)

    def void(self, tx: Tx, app_id: str, result: pb.MatchResult) -> bool:
        """Takes back what the result itself changed. Later results keep what they gave.

        False if it was void already.
        """
        # Only the gateway can void a result that has yet to arrive.
        file(tx, app_id, [result], hosted=True)
        careers = _careers(tx, app_id, [result])
        voided = tx.one(_VOID, app=app_id, match=result.match_id)
        if not voided or not voided.counted:
            return voided is not None
        tx.run(_UNCOUNT, app=app_id, match=result.match_id)
        field = _field(result, careers)
        line = Line("void", None, 0.0, 1.0, now_ms())
        for seat in field:
            if not careers.players[seat.player_id].erased:
                careers.recount(seat.player_id, without=result.match_id)
                self._explain(tx, careers, result, careers.league.sequence, line, seat, field)
        careers.save()
        tx.after_commit.append(RESULTS.labels("withdrawn").inc)
        return True

    def change_player(self, tx: Tx, change: PlayerChanged) -> None:
        player = change.player_id
        whose = {"app": change.app_id, "player": player}
        if lock_players(tx, change.app_id, [player])[player].sequence >= change.sequence:
            return
        flags = {"banned": change.banned, "erased": change.erased, "sequence": change.sequence}
        marked = {player: tx.one(_MARK, **whose, **flags)}
        for played in tx.all(_LEAGUES_PLAYED, **whose):
            careers = Careers(tx, lock_league(tx, played.league_key), marked)
            if change.erased:
                careers.erase(player)
            else:
                careers.recount(player)
            careers.save()

    def list_everywhere(self, tx: Tx, app_id: str, league: str, player_ids: list[str]) -> None:
        """Gives these players the entries that release 0.1.0 did not keep."""
        locked = lock_players(tx, app_id, player_ids)
        careers = Careers(tx, lock_league(tx, league), locked)
        for player in player_ids:
            if not locked[player].erased:
                careers.recount(player)
        careers.save()

    def _count(
        self,
        tx: Tx,
        careers: Careers,
        due: Sequence[pb.MatchResult],
        requests: Mapping[str, str],
        traces: Mapping[str, str],
    ) -> None:
        careers.expect(due)
        repeats = one_too_many(tx, careers.league, due)
        for sequence, result in enumerate(due, careers.league.sequence - len(due) + 1):
            if result.match_id in repeats:
                continue
            if result.match_id in requests:
                request_id.set(requests[result.match_id])
            if result.match_id in traces:
                tracing.resume(traces[result.match_id])
            field = _field(result, careers)
            lines = lines_of(result, [careers.standings[seat.player_id] for seat in field])
            for seat, line in zip(field, lines, strict=True):
                unearned = result.too_short and (line.outcome != "lost" or line.mu_change > 0)
                if not (unearned or careers.players[seat.player_id].erased):
                    careers.add(seat.player_id, line)
                    self._explain(tx, careers, result, sequence, line, seat, field)
        careers.save()
        tx.after_commit.append(partial(RESULTS.labels("counted").inc, len(due)))

    def _explain(
        self,
        tx: Tx,
        careers: Careers,
        result: pb.MatchResult,
        sequence: int,
        line: Line,
        seat: pb.Contender,
        field: list[pb.Contender],
    ) -> None:
        player = seat.player_id
        if len(field) == 1:
            careers.write(player, result.match_id, sequence, line, None)
            return
        about = {"league": careers.league.id, "match_id": result.match_id, "before": seat.rating}
        about["after"] = careers.standings[player].rating
        void = line.outcome == "void"
        change = pb.RatingChange(**about, voided=void, seats=field, at=to_timestamp(line.at))
        careers.write(player, result.match_id, sequence, line, change)
        app_id = careers.players[player].app_id
        news = RatingChanged(**about, app_id=app_id, player_id=player, sequence=sequence)
        for receiver in self._receivers:
            self._outbox.put(tx, receiver, news)


def _careers(tx: Tx, app_id: str, results: Sequence[pb.MatchResult]) -> Careers:
    ids = (placing.player_id for result in results for placing in result.placings)
    locked = lock_players(tx, app_id, ids)
    return Careers(tx, lock_league_of(tx, app_id, results[0], len(results)), locked)


def _field(result: pb.MatchResult, careers: Careers) -> list[pb.Contender]:
    return [
        pb.Contender(
            player_id=one.player_id, rank=one.rank, rating=careers.standings[one.player_id].rating
        )
        for one in result.placings
    ]
