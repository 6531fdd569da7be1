"""What scoring is told of a ranked match."""

from collections.abc import Sequence

from parlour.gateway.v1.messages_pb2 import MatchFinished, MatchVoided
from parlour.scoring.v1 import scoring_pb2 as pb
from parlour_common.database import Tx
from parlour_common.messaging.outbox import Outbox
from parlour_common.times import NEVER, to_timestamp
from parlour_gateway.core.match import Proposal, Ranking, Snapshot, Standing, Stored


def scoring_league(ranking: Ranking, game: str) -> pb.League:
    return pb.League(
        id=ranking.league,
        game=game,
        metric=pb.Metric.Value(f"METRIC_{ranking.metric.upper()}"),
        timezone=ranking.timezone,
        low_score_wins=ranking.low_score_wins,
        daily=ranking.daily,
    )


def report_results(outbox: Outbox, tx: Tx, proposals: Sequence[Proposal]) -> None:
    for proposal in proposals:
        if message := scoring_message(proposal.before, proposal):
            proposal.resume()
            outbox.put(tx, "scoring", message)


def scoring_message(before: Stored | None, after: Snapshot) -> MatchFinished | MatchVoided | None:
    """The message that this change calls for, if any."""
    standing, ranking = after.standing, after.terms.ranking
    if ranking is None or standing.result is None:
        return None
    voided = standing.void_reason is not None
    if before and before.over and (before.standing.void_reason is not None) == voided:
        return None
    # A daily run that goes past midnight belongs to the day that it began.
    shared = after.terms.shared
    finished_at = min(standing.ended_at or after.at, shared.closes_at - 1 if shared else NEVER)
    result = pb.MatchResult(
        match_id=after.id,
        league=scoring_league(ranking, after.terms.game),
        teams=ranking.teams,
        finished_at=to_timestamp(finished_at),
        too_short=_too_short(standing, ranking),
        max_repeats=ranking.max_repeats,
    )
    for number, seat in enumerate(standing.seats):
        score = listed_score(after, ranking, number)
        result.placings.add(player_id=seat.player, rank=standing.result.ranks[number], score=score)
    return (MatchVoided if voided else MatchFinished)(app_id=after.app_id, result=result)


def given_up(standing: Standing) -> bool:
    return standing.result is not None and standing.result.reason in ("resigned", "timeout")


def _too_short(standing: Standing, ranking: Ranking) -> bool:
    moves = standing.moves
    sides = [moves[0] + moves[2], moves[1] + moves[3]] if moves and ranking.teams else moves
    return given_up(standing) and any(made < ranking.min_moves for made in sides)


def listed_score(match: Snapshot, ranking: Ranking, seat: int) -> float | None:
    standing = match.standing
    assert standing.result and standing.timing
    score = standing.result.scores[seat]
    if ranking.listed_reasons and standing.result.reason not in ranking.listed_reasons:
        return None
    # Where low is best, leaving early would be the way to the top.
    if score is None or (ranking.low_score_wins and standing.seats[seat].status == "left"):
        return None
    if ranking.penalty_s:
        penalty = standing.timing.elapsed_ms // (ranking.penalty_s * 1000)
        return max(ranking.penalty_floor, score - penalty)
    return score
