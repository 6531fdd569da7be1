"""Secrets that have been rotated out but work for a while yet, kept as JSON beside the new one."""

import msgspec

from parlour_common.times import now_ms
from parlour_gateway.base.shapes import to_json

# Each secret, with when it lapses.
_read = msgspec.json.Decoder(dict[str, int]).decode


def ends(old_secrets: str | None) -> dict[str, int]:
    return _read(old_secrets) if old_secrets else {}


def in_force(old_secrets: str | None) -> list[str]:
    now = now_ms()
    return [secret for secret, until in ends(old_secrets).items() if until > now]


def with_retired(old_secrets: str | None, secret: str, overlap_s: int, recall_ms: int = 0) -> str:
    """Adds `secret`. It and those before it work for at most `overlap_s` more, and none revives.

    One that lapsed more than `recall_ms` ago is forgotten.
    """
    now = now_ms()
    latest = now + overlap_s * 1000
    kept = {secret: latest} | {one: min(until, latest) for one, until in ends(old_secrets).items()}
    return to_json({one: until for one, until in kept.items() if until > now - recall_ms})
