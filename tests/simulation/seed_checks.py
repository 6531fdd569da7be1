"""Checks the seeds that runs share: a daily league's, and those of a solo tournament's rounds."""

from collections import Counter, defaultdict

from parlour.matchmaking.v1.tournaments_pb2 import Tournament
from parlour_common.times import DAY_MS
from parlour_matchmaking.tables import tournaments


def seed_faults(audit):
    by_name = defaultdict(list)
    for match in audit.last.values():
        if match.terms.shared:
            by_name[match.terms.shared.id].append(match)
        elif match.terms.ranking and match.terms.ranking.daily:
            yield f"The daily run {match.id} has a seed of its own"
    for name, runs in by_name.items():
        for player, times in Counter(run.players[0] for run in runs).items():
            if times > 1:
                yield f"{player} had {times} runs of {name}"
        if len({run.terms.seed for run in runs}) > 1:
            yield f"The runs of {name} have different seeds"
        # Nobody is at the board of an erased player's run.
        ends = [run.standing.ended_at for run in runs if run.players[0] not in audit.erased]
        secret_until = max([_closes_at(audit, runs[0]), *ends])
        for run in runs:
            if audit.client.revealed.get(run.id, secret_until) < secret_until:
                yield f"The seed of {name} was shown early, with {run.id}"
    if len({runs[0].terms.seed for runs in by_name.values()}) < len(by_name):
        yield "Two days or rounds have one seed"


def _closes_at(audit, run):
    if not run.terms.tournament:
        # A run that is asked for just before midnight can be made just after.
        first = run.terms.created_at - 1_000
        return first - first % DAY_MS + DAY_MS
    (row,) = (row for row in audit.rows[tournaments] if row.id == run.terms.tournament.id)
    return Tournament.FromString(row.body).finished_at.ToMilliseconds()
