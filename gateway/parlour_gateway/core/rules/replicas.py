"""Looks for a rules replica that has a game: in mid-rollout, some may and some may not."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import grpc

from parlour_common.rpc import Refused
from parlour_gateway.base.problems import GameMissing

Reply = TypeVar("Reply")

# Calls go to each replica in turn, and the manifests run at most so many.
_TRIES = 8


async def where_installed(request: object, call: Callable[[], Awaitable[Reply]]) -> Reply:
    for _ in range(_TRIES):
        try:
            return await call()
        except Refused as refusal:
            unknown_in_terms = refusal.field == "game" and hasattr(request, "terms")
            if refusal.code is not grpc.StatusCode.NOT_FOUND and not unknown_in_terms:
                raise
            detail = refusal.detail
    raise GameMissing(f"rules: {detail}")
