"""Where a request's time went, for its log line. It runs whether or not traces are on."""

from contextvars import ContextVar
from time import perf_counter

SLOW_MS = 100

# A moment in which a request does several of these at once counts for the first.
RULES, DATABASE, SERVICES, WAITING, _OTHER = range(5)
_FIELDS = ("rules_ms", "database_ms", "services_ms", "waiting_ms", "other_ms")


class Stopwatch:
    __slots__ = ("doing", "seconds", "since", "under_way")

    def __init__(self) -> None:
        self.seconds = [0.0, 0.0, 0.0, 0.0, 0.0]
        self.under_way = [0, 0, 0, 0, 1]
        self.doing = _OTHER
        self.since = perf_counter()

    def read(self) -> dict[str, float]:
        count((self,), _OTHER, 0)
        return {name: round(1000 * s, 1) for name, s in zip(_FIELDS, self.seconds, strict=True)}


def count(running: tuple[Stopwatch, ...], activity: int, change: int) -> None:
    """One more of `activity` is under way, or one fewer. A whole batch's take one call."""
    now = perf_counter()
    for one in running:
        doing, under_way = one.doing, one.under_way
        one.seconds[doing] += now - one.since
        one.since = now
        under_way[activity] += change
        if activity < doing:
            doing = activity
        while not under_way[doing]:
            doing += 1
        one.doing = doing


# Of the requests that the running code works for: one, or all those in a batch.
stopwatches: ContextVar[tuple[Stopwatch, ...]] = ContextVar("stopwatches", default=())


def start_stopwatch() -> None:
    stopwatches.set((Stopwatch(),))


def time_spent(ms: float) -> dict[str, float]:
    """The fields for the log line of a request that took `ms`. A quick one has only that."""
    if ms < SLOW_MS or not (running := stopwatches.get()):
        return {"ms": round(ms, 1)}
    return {"ms": round(ms, 1)} | running[0].read()


class Spending:
    """Counts the time inside it as `activity`."""

    __slots__ = ("_activity", "_stopwatches")

    def __init__(self, activity: int) -> None:
        self._activity = activity
        self._stopwatches = stopwatches.get()

    def __enter__(self) -> None:
        count(self._stopwatches, self._activity, 1)

    def __exit__(self, *_: object) -> None:
        count(self._stopwatches, self._activity, -1)
