"""Says what falls due in a match, and when, net of outages."""

from parlour_common.settings import Settings
from parlour_gateway.clocks.clock import Deadline, next_deadline
from parlour_gateway.clocks.outages import Outages
from parlour_gateway.matches.moment import Moment


class Schedule:
    def __init__(self, settings: Settings, outages: Outages) -> None:
        self._outages = outages
        self._lobby_ms = settings.lobby_s * 1000
        self._idle_ms = settings.idle_s * 1000

    def paused(self, moment: Moment) -> bool:
        return self._outages.paused(moment.app_id, moment.terms.game)

    def spent(self, moment: Moment, now: int) -> int:
        """Match time since the clocks were last set."""
        timing = moment.standing.timing
        return self._since(moment, timing.since, now) if timing else 0

    def deadline(self, moment: Moment, now: int) -> Deadline | None:
        timing = moment.standing.timing
        if timing is None or moment.over or not (timing.running or timing.phase_ends):
            return None
        return next_deadline(timing, self.spent(moment, now))

    def expires_in(self, moment: Moment, now: int) -> int:
        """How long until it is given up, if no clock ends it first."""
        if moment.standing.status == "waiting":
            return self._lobby_ms - self._since(moment, moment.terms.created_at, now)
        return self._idle_ms - self._since(moment, moment.at, now)

    def due_at(self, moment: Moment, now: int) -> int | None:
        """When a worker should next look at the match."""
        if moment.over:
            return None
        if bots_to_act(moment):
            return now
        if deadline := self.deadline(moment, now):
            return now + deadline.left_ms
        # Rounded up, so that most moves leave the index on this time alone.
        grain = min(self._idle_ms, self._lobby_ms) // 20
        return -(-(now + self.expires_in(moment, now)) // grain) * grain

    def _since(self, moment: Moment, since: int, now: int) -> int:
        down = self._outages.down_ms(moment.app_id, moment.terms.game, since, now)
        return max(0, now - since - down)


def bots_to_act(moment: Moment) -> list[int]:
    standing = moment.standing
    covered = standing.timing.covered if standing.timing else ()
    return [seat for seat in standing.to_act if standing.seats[seat].bot or seat in covered]
