"""Bounds the answers that a caller can have kept for idempotency keys in a day."""

from time import monotonic

from cachetools import LRUCache

from parlour_common.settings import DAY_S, Settings
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.rate_limits import guests_part
from parlour_gateway.access.tallies import Tally
from parlour_gateway.base.answers import Answer
from parlour_gateway.base.problems import rate_limited

# What a row and its index entries take, beside the answer.
_ROW_BYTES = 300
_PLAYERS_AN_APP = 100
_WITHOUT_EFFECT = 200
_MOST_CALLERS = 50_000


class Allowances:
    def __init__(self, settings: Settings, siblings: Wakeups | None) -> None:
        self._on = settings.rate_limits == "on"
        self._player = settings.kept_mb * 10**6
        self._app = self._player * _PLAYERS_AN_APP
        self._guests = guests_part(settings, self._app)
        self._kept = Tally("kept", siblings, LRUCache(_MOST_CALLERS))
        self._day_ends = monotonic() + DAY_S

    def check(self, caller: Caller) -> None:
        if monotonic() > self._day_ends:
            self._kept.clear()
            self._day_ends = monotonic() + DAY_S
        if any(self._kept[key] >= most for key, most in self._shares(caller)):
            detail = "Too many answers are kept for your keys today. Send no Idempotency-Key."
            raise rate_limited("kept_answers", detail, 60)

    def count(self, caller: Caller, answer: Answer) -> None:
        for key, most in self._shares(caller):
            self._kept.add(key, _ROW_BYTES + len(answer.body), most)

    def keeps_without_effect(self, caller: Caller, answer: Answer) -> bool:
        """A request that changed nothing here can safely run again, so it is never refused."""
        size = _ROW_BYTES + len(answer.body)
        shares = [(f"idle:{key}", most // _WITHOUT_EFFECT) for key, most in self._shares(caller)]
        if fits := all(self._kept[key] + size <= most for key, most in shares):
            for key, most in shares:
                self._kept.add(key, size, most)
        return fits

    def _shares(self, caller: Caller) -> list[tuple[str, int]]:
        if not self._on:
            return []
        own = (caller.player.id, self._player) if caller.player else (caller.app.id, self._app)
        return [own, (f"guests:{caller.app.id}", self._guests)] if caller.is_guest else [own]
