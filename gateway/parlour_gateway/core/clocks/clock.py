"""A match's clocks, as values.

They run on match time, which leaves out whatever the platform was down or paused for. `spent` is
always the match time gone since `Timing.since`.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, structs

from parlour.rules.v1.rules_pb2 import Position
from parlour_gateway.base.problems import invalid

Seconds = Annotated[float, Meta(ge=0.1, le=30 * 86_400)]


class Clock(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Either `per_move_s`, or `initial_s` and an `increment_s` added after each turn."""

    per_move_s: Seconds | None = None
    initial_s: Seconds | None = None
    increment_s: Annotated[float, Meta(ge=0, le=86_400)] | None = None
    on_timeout: Literal["forfeit", "bot"] = "forfeit"

    def __post_init__(self) -> None:
        if (self.per_move_s is None) == (self.initial_s is None):
            raise invalid("clock", "Give either per_move_s or initial_s.")
        if self.per_move_s is not None and self.increment_s is not None:
            raise invalid("clock.increment_s", "This goes with initial_s, not with per_move_s.")

    @property
    def full_ms(self) -> int:
        return round((self.per_move_s or self.initial_s or 0) * 1000)


class Pacing(Struct, frozen=True):
    """How far a run's game time may be from real time."""

    ahead_ms: int
    behind_ms: int


class Timing(Struct, gc=False, frozen=True, omit_defaults=True):
    since: int
    # Match time at `since`.
    elapsed_ms: int = 0
    # By seat, at `since`. Empty without a clock.
    remaining_ms: tuple[int, ...] = ()
    running: tuple[int, ...] = ()
    # Seats whose turn a bot is finishing, because their time ran out.
    covered: tuple[int, ...] = ()
    timer_id: int | None = None
    # In match time: when the timed phase ends, or a paced run has fallen too far behind.
    phase_ends: int | None = None
    # In match time: when a paced run's game time was zero.
    paced_from: int | None = None
    # By seat, in match time: when one who has yet to move in a tournament's match is absent. Or 0.
    show_by: tuple[int, ...] = ()


class Deadline(NamedTuple):
    """`seat` is None at the end of a timed phase."""

    left_ms: int
    seat: int | None


def remaining(timing: Timing, spent: int) -> list[int]:
    return [
        max(0, left - spent) if seat in timing.running else left
        for seat, left in enumerate(timing.remaining_ms)
    ]


def next_deadline(timing: Timing, spent: int) -> Deadline | None:
    """The nearest one. `left_ms` is zero or less once it has passed."""
    return min(deadlines(timing, spent), key=lambda deadline: deadline.left_ms, default=None)


def time_left(timing: Timing, seat: int) -> int | None:
    """How long the seat had to act at `Timing.since`, if there is a limit."""
    theirs = (one.left_ms for one in deadlines(timing, 0) if one.seat in (seat, None))
    return min(theirs, default=None)


def deadlines(timing: Timing, spent: int) -> list[Deadline]:
    found = [Deadline(timing.remaining_ms[seat] - spent, seat) for seat in timing.running]
    if timing.phase_ends is not None:
        found.append(Deadline(timing.phase_ends - timing.elapsed_ms - spent, None))
    gone_ms = timing.elapsed_ms + spent
    return found + [Deadline(at - gone_ms, seat) for seat, at in enumerate(timing.show_by) if at]


def wound(clock: Clock | None, seats: int, now: int) -> Timing:
    return Timing(now, remaining_ms=(clock.full_ms,) * seats if clock else ())


def after(
    timing: Timing,
    clock: Clock | None,
    pacing: Pacing | None,
    position: Position,
    *,
    now: int,
    spent: int,
    mover: int | None,
    covering: bool,
    bots: list[int],
) -> Timing:
    """The clocks once play has reached `position`."""
    elapsed = timing.elapsed_ms + spent
    to_act = position.to_act
    solo = len(position.seats) == 1
    timer_id = phase_ends = None
    if position.HasField("timer"):
        timer_id = position.timer.id
        same = timer_id == timing.timer_id
        phase_ends = timing.phase_ends if same else elapsed + position.timer.seconds * 1000
    paced_from = timing.paced_from
    if pacing and mover is not None and to_act:
        paced_from = _paced_from(timing, position, elapsed)
        phase_ends = paced_from + position.played_ms + pacing.behind_ms
    left = remaining(timing, spent)
    if clock and clock.per_move_s:
        for seat in range(len(left)):
            if seat == mover or (seat not in to_act and seat not in position.left):
                left[seat] = clock.full_ms
    elif clock and mover is not None and (solo or mover not in to_act):
        left[mover] += round((clock.increment_s or 0) * 1000)
    covered = {seat for seat in timing.covered if seat != mover}
    if covering and mover is not None and not solo:
        covered.add(mover)
    # A timed phase has its own deadline, so the seats' clocks stop in it.
    runs = clock is not None and timer_id is None
    return Timing(
        since=now,
        elapsed_ms=elapsed,
        remaining_ms=tuple(left),
        running=tuple(seat for seat in to_act if runs and seat not in bots),
        covered=tuple(seat for seat in to_act if seat in covered),
        timer_id=timer_id,
        phase_ends=phase_ends,
        paced_from=paced_from,
        show_by=timing.show_by,
    )


def awaiting(timing: Timing, show_up_s: int, unmoved: list[bool], to_act: Sequence[int]) -> Timing:
    """A seat's time to turn up runs from its first turn to its first move, whoever is to act."""
    from_now = timing.elapsed_ms + show_up_s * 1000
    so_far = timing.show_by or (0,) * len(unmoved)
    show_by = tuple(
        (at or from_now * (seat in to_act)) * unmoved[seat] for seat, at in enumerate(so_far)
    )
    return structs.replace(timing, show_by=show_by if any(show_by) else ())


def is_ahead(timing: Timing, pacing: Pacing, position: Position, spent: int, real_ms: int) -> bool:
    """Whether a paced run that has lasted `real_ms` could not have reached `position` yet.

    Real time is used here, since a player's device does not stop while the platform is down.
    """
    paced_from = _paced_from(timing, position, timing.elapsed_ms + spent)
    return position.played_ms - (real_ms - paced_from) > pacing.ahead_ms


def _paced_from(timing: Timing, position: Position, elapsed: int) -> int:
    # A run is timed from its first batch, which was played before it was sent.
    return max(0, elapsed - position.played_ms) if timing.paced_from is None else timing.paced_from
