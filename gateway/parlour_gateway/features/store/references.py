"""Makes a payment's reference take effect once in an app, for ever."""

from collections.abc import Callable
from hashlib import sha256

import msgspec
from sqlalchemy import null, select, update

from parlour_common.database import Tx, insert, param
from parlour_gateway.base.problems import conflict
from parlour_gateway.base.shapes import to_json
from parlour_gateway.features.store.tables import used_references

_r = used_references.c
_this = (_r.app_id == param("app"), _r.hash == param("which"))
_CLAIM = insert(used_references).on_conflict_do_nothing().returning(_r.hash)
_GET = select(used_references).where(*_this)
_ANSWER = update(used_references).where(*_this).values(answer=param("given"))
_ERASE = (
    update(used_references)
    .where(_r.player_id == param("player"))
    .values(player_id=null(), digest=null(), answer=null())
)


def _hash(value: object) -> str:
    return sha256(msgspec.json.encode(value)).hexdigest()


def once(
    tx: Tx, app_id: str, player_id: str, reference: str, request: object, act: Callable[[], object]
) -> tuple[bytes, bool]:
    """What `act` answered, and whether that was now. The caller holds the player."""
    which, digest = _hash(reference), _hash([player_id, request])
    # This waits for a rival that has yet to commit.
    if tx.one(_CLAIM, app_id=app_id, hash=which, player_id=player_id, digest=digest, answer=None):
        tx.run(_ANSWER, app=app_id, which=which, given=(answer := to_json(act())))
        return answer.encode(), True
    first = tx.one(_GET, app=app_id, which=which)
    if first.digest != digest:
        detail = "This reference was used for another request. A refund needs one of its own."
        raise conflict("reference_used", detail, field="reference")
    return first.answer.encode(), False


def erase(tx: Tx, player_id: str) -> None:
    tx.run(_ERASE, player=player_id)
