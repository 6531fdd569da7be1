"""What matchmaking is told of a tournament's match."""

from collections.abc import Sequence

from parlour.gateway.v1.messages_pb2 import GameEnded
from parlour_common.database import Tx
from parlour_common.messaging.outbox import Outbox
from parlour_gateway.core.match import Proposal, Snapshot
from parlour_gateway.features.leagues.results import listed_score


def report_games(outbox: Outbox, tx: Tx, proposals: Sequence[Proposal]) -> None:
    for match in proposals:
        if match.terms.tournament and match.over:
            was = match.before and match.before.over and match.before.standing
            if not was or was.void_reason != match.standing.void_reason:
                match.resume()
                outbox.put(tx, "matchmaking", report_of(match))


def report_of(match: Snapshot) -> GameEnded:
    fixture, standing = match.terms.tournament, match.standing
    assert fixture is not None
    report = GameEnded(
        app_id=match.app_id,
        tournament_id=fixture.id,
        round=fixture.round,
        table=fixture.table,
        match_id=match.id,
        outcome=GameEnded.OUTCOME_VOID if match.over else GameEnded.OUTCOME_UNFINISHED,
        ended_at_ms=standing.ended_at or 0,
    )
    if standing.void_reason is not None or not (standing.result or standing.deserted):
        return report
    report.outcome = GameEnded.OUTCOME_PLAYED
    for number, seat in enumerate(standing.seats):
        if seat.player and number not in standing.absent:
            # With bots making up the table, its people can all leave before there is a result.
            rank = standing.result.ranks[number] if standing.result else 1
            scoring = standing.result and fixture.scoring
            score = listed_score(match, scoring, number) if scoring else None
            report.placings.add(player_id=seat.player, rank=rank, score=score)
    return report
