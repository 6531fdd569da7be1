"""The first answers to entries that came with an idempotency key."""

from collections.abc import Callable

from sqlalchemy import select

from parlour.matchmaking.v1.tournaments_pb2 import EnterTournamentRequest, EnterTournamentResponse
from parlour_common.database import Tx, insert, param
from parlour_common.database.pruning import Pruner
from parlour_common.times import DAY_MS, now_ms
from parlour_matchmaking.tables import entry_receipts

_KEY = ("app_id", "player_id", "idempotency_key")

_r = entry_receipts.c
PRUNER = Pruner(entry_receipts, _r.created_at, DAY_MS)
_FIND = select(_r.answer).where(*(_r[name] == param(name) for name in _KEY))
_KEEP = insert(entry_receipts)


def once(
    tx: Tx, request: EnterTournamentRequest, enter: Callable[[], EnterTournamentResponse]
) -> EnterTournamentResponse:
    """The caller holds the player's lock."""
    if not request.idempotency_key:
        return enter()
    key = {name: getattr(request, name) for name in _KEY}
    if kept := tx.one(_FIND, **key):
        return EnterTournamentResponse.FromString(kept.answer)
    answer = enter()
    if answer.created:
        tx.run(_KEEP, **key, answer=answer.SerializeToString(), created_at=now_ms())
    return answer
