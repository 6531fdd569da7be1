"""Refusals, as RFC 9457 problems."""

from typing import Any

from prometheus_client import Counter

from parlour_common.errors import Unavailable
from parlour_common.times import to_datetime

REFUSED = Counter("parlour_rate_limited", "Requests over a limit", ["limit"])


class Problem(Exception):
    """`detail` says what to do. `extra` becomes further members of the answer."""

    def __init__(
        self, status: int, code: str, detail: str, *, retry_s: int = 0, **extra: Any
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.retry_s = retry_s
        self.extra = extra


def invalid(field: str, sentence: str, **extra: Any) -> Problem:
    named = not field or f"{field}:" in sentence
    return Problem(
        422, "invalid", sentence if named else f"{field}: {sentence}", field=field, **extra
    )


def unauthenticated(detail: str = "This credential is not known, or no longer valid.") -> Problem:
    return Problem(401, "unauthenticated", detail)


def token_expired() -> Problem:
    return Problem(401, "token_expired", "This token has expired. Sign in again.")


def forbidden(detail: str, **extra: Any) -> Problem:
    return Problem(403, "forbidden", detail, **extra)


def banned(reason: str | None = None, until: int | None = None) -> Problem:
    known = {"ban_reason": reason, "banned_until": until and to_datetime(until)}
    told: dict[str, Any] = {name: value for name, value in known.items() if value}
    return Problem(403, "banned", "This player is banned. Only the app can lift a ban.", **told)


def not_found(thing: str) -> Problem:
    return Problem(404, "not_found", f"There is no such {thing}. Check its id.")


def conflict(code: str, detail: str, **extra: Any) -> Problem:
    return Problem(409, code, detail, **extra)


def match_over() -> Problem:
    return conflict("match_over", "This match is over.")


def rate_limited(limit: str, detail: str, retry_s: int) -> Problem:
    REFUSED.labels(limit).inc()
    return Problem(429, "rate_limited", detail, retry_s=retry_s, reason=limit)


class GameMissing(Unavailable):
    """No rules replica that was asked has this game. Its package was removed, and may return."""
