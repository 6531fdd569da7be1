"""Says what falls due in a match, and when, net of outages."""

from parlour_common.settings import Settings
from parlour_common.times import NEVER
from parlour_gateway.core.clocks.clock import Deadline, next_deadline
from parlour_gateway.core.clocks.outages import Outages
from parlour_gateway.core.match import Snapshot


class Schedule:
    def __init__(self, settings: Settings, outages: Outages) -> None:
        self._outages = outages
        self._lobby_ms = settings.lobby_s * 1000
        self._idle_ms = settings.idle_s * 1000
        self._unattended_moves = settings.unattended_moves

    def paused(self, match: Snapshot) -> bool:
        return self._outages.paused(match.app_id, match.terms.game)

    def given_up(self, match: Snapshot) -> str | None:
        """Why a match that plays itself should be cancelled, if its people have gone."""
        if match.standing.deserted:
            return "deserted"
        alone = match.players and match.standing.unattended_moves >= self._unattended_moves
        return "abandoned" if alone else None

    def spent(self, match: Snapshot, now: int) -> int:
        """Match time since the clocks were last set."""
        timing = match.standing.timing
        return self._since(match, timing.since, now) if timing else 0

    def deadline(self, match: Snapshot, now: int) -> Deadline | None:
        timing = match.standing.timing
        if (
            timing is None
            or match.over
            or not (timing.running or timing.phase_ends or timing.show_by)
        ):
            return None
        return next_deadline(timing, self.spent(match, now))

    def expires_in(self, match: Snapshot, now: int) -> int:
        """How long until it is given up, if no clock ends it first."""
        if match.standing.status == "waiting":
            return self._waits_ms(match) - self._since(match, match.terms.created_at, now)
        return self._idle_ms - self._since(match, match.at, now)

    def due_at(self, match: Snapshot, now: int) -> int | None:
        """When a worker should next look at the match."""
        if match.over:
            return None
        if bots_to_act(match):
            return now
        if deadline := self.deadline(match, now):
            return now + deadline.left_ms
        # Rounded up, so that most moves leave the index on this time alone.
        grain = min(self._idle_ms, self._lobby_ms) // 20
        if match.standing.status == "waiting" and match.terms.expires_s:
            grain = 1
        return -(-(now + self.expires_in(match, now)) // grain) * grain

    def _waits_ms(self, match: Snapshot) -> int:
        return min(self._lobby_ms, (match.terms.expires_s or NEVER) * 1000)

    def _since(self, match: Snapshot, since: int, now: int) -> int:
        down = self._outages.down_ms(match.app_id, match.terms.game, since, now)
        return max(0, now - since - down)


def bots_to_act(match: Snapshot) -> list[int]:
    standing = match.standing
    covered = standing.timing.covered if standing.timing else ()
    return [seat for seat in standing.to_act if standing.seats[seat].bot or seat in covered]
