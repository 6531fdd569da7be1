"""What looks like cheating. These only judge; a person decides what to do about it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from parlour_gateway.base.shapes import Object

# So many of a player's latest ranked results are looked at, and so many must be alike.
LATEST, _ALIKE = 7, 4
# A loss is thrown if it is given up before this many moves a seat, or played at this pace.
_FEW_MOVES, _FEW_IF_BRIEF, _SCRIPTED_MS = 5, 2, 250
# A few quick moves prove nothing: at the quickest that a person could, they must take this long.
_ENOUGH_MS = 2_000


class Outcome(NamedTuple):
    match_id: str
    winners: Sequence[str]
    losers: Sequence[str]
    # Those who resigned or ran out of time.
    left: Sequence[str]
    moves: int
    lasted_ms: int
    brief: bool

    @property
    def thrown_by(self) -> Sequence[str]:
        few = _FEW_IF_BRIEF if self.brief else _FEW_MOVES
        if self.left and self.moves < few * (len(self.winners) + len(self.losers)):
            return self.left
        return self.losers if self.lasted_ms < self.moves * _SCRIPTED_MS else ()


class Suspicion(NamedTuple):
    kind: str
    reason: str
    evidence: Object


def _evidence(outcomes: Sequence[Outcome], **more: object) -> Object:
    return {
        "match_ids": [one.match_id for one in outcomes],
        "moves": [one.moves for one in outcomes],
        "lasted_ms": [one.lasted_ms for one in outcomes],
        **more,
    }


def short_losses(player: str, latest: Sequence[Outcome]) -> Suspicion | None:
    thrown = [one for one in latest if player in one.thrown_by]
    if len(thrown) < _ALIKE:
        return None
    reason = f"{len(thrown)} of their last {len(latest)} ranked results are very short losses."
    return Suspicion("short_losses", reason, _evidence(thrown))


def fed_wins(player: str, latest: Sequence[Outcome]) -> Suspicion | None:
    wins = [one for one in latest if player in one.winners]
    for opponent, times in Counter(id for one in wins for id in one.thrown_by).most_common(1):
        if times >= _ALIKE:
            reason = f"{times} of their last {len(latest)} ranked results were fed by one opponent."
            fed = [one for one in wins if opponent in one.thrown_by]
            return Suspicion("fed_wins", reason, _evidence(fed, opponent=opponent))
    return None


def too_fast(match_id: str, took_ms: Sequence[int], quickest_ms: int) -> Suspicion | None:
    """By the mean, since a bad line delivers moves in bursts, and without the longest pause."""
    rest = sorted(took_ms)[:-1]
    if len(rest) * quickest_ms < _ENOUGH_MS or sum(rest) >= len(rest) * quickest_ms:
        return None
    mean_ms = sum(rest) // len(rest)
    reason = f"{len(rest)} moves took {mean_ms} ms each. A person needs {quickest_ms} or more."
    evidence = {"match_ids": [match_id], "mean_ms": mean_ms, "quickest_ms": quickest_ms}
    return Suspicion("too_fast", reason, evidence | {"took_ms": list(took_ms[:50])})
