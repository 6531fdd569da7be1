"""A service's unconfirmed messages. The database is the truth; the broker only carries news."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from google.protobuf import json_format
from google.protobuf.message import Message
from sqlalchemy import (
    BigInteger,
    Column,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    case,
    delete,
    func,
    select,
    update,
)

from parlour_common.database import Database, Row, Tx, among, insert_given, param, set_back
from parlour_common.database.claims import claim
from parlour_common.ids import new_id
from parlour_common.logs import request_id
from parlour_common.messaging.traces import body_of
from parlour_common.times import NEVER, now_ms

M = TypeVar("M", bound=Message)

# A message is stamped a moment before it is committed, and until then no outbox shows it.
SETTLING_MS = 10_000
# The most messages that one receiver is sent and has yet to confirm.
WINDOW = 200
# A message whose handler has failed this often is parked, until an operator retries it.
MOST_FAILURES = 5
_RESEND_MS = 2_000
_LONGEST_RESEND_MS = 6_000

metadata = MetaData()
outbox = Table(
    "outbox",
    metadata,
    Column("id", Text, primary_key=True),
    Column("receiver", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("request_id", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("send_at", BigInteger, nullable=False),
    Column("sends", Integer, nullable=False),
    Column("failures", Integer, nullable=False),
    Index("outbox_due", "receiver", "send_at"),
)
_o = outbox.c
_theirs = _o.receiver == param("to")

_PUT = insert_given(outbox)
_IN_FLIGHT = select(func.count().label("total")).where(
    _theirs, _o.send_at > param("now"), _o.send_at < NEVER
)
_DUE = select(_o.id).where(_theirs, _o.send_at <= param("now")).order_by(_o.send_at, _o.id)
_ANY_DUE = _DUE.limit(1)
_CLAIM = (
    claim(outbox, _DUE, "room")
    .values(
        sends=_o.sends + 1,
        send_at=param("now", type_=BigInteger)
        + case((_o.sends < 2, _RESEND_MS * (_o.sends + 1)), else_=_LONGEST_RESEND_MS),
    )
    .returning(_o.id, _o.topic, _o.body, _o.request_id)
)
_CONFIRM = delete(outbox).where(among(_o.id, "ids"))
_FAIL = (
    update(outbox)
    .where(among(_o.id, "ids"))
    .values(
        failures=_o.failures + 1,
        send_at=case((_o.failures + 1 >= MOST_FAILURES, NEVER), else_=_o.send_at),
    )
)
_MEND = (
    update(outbox)
    .where(set_back.in_the_future(_o.send_at), _o.send_at < NEVER)
    .values(send_at=set_back.NOW)
)
_UNPARK = update(outbox).where(_o.send_at == NEVER).values(send_at=0, failures=0)
_BODIES = select(_o.body).where(_theirs, _o.topic == param("topic"))
_OLDEST_ABOUT = select(func.min(_o.created_at).label("at")).where(
    _theirs,
    # Unlike LIKE, this minds case and has no wildcards, in both databases.
    *(func.replace(_o.body, param(name, type_=Text), "") != _o.body for name in ("app", "league")),
)
_BACKLOG = select(
    func.count().label("total"),
    func.count(case((_o.send_at == NEVER, 1))).label("parked"),
    func.min(_o.created_at).label("oldest"),
).where(_theirs)


def topic_of(kind: type[Message]) -> str:
    """`PlayersPaired` is sent as `players.paired`."""
    return ".".join(re.findall("[A-Z][a-z]*", kind.DESCRIPTOR.name)).lower()


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Set by whoever can hurry the relay along.
        self.wake: Callable[[], object] = lambda: None

    def start(self) -> None:
        set_back.keep_mending(self._database, _MEND)

    def put(self, tx: Tx, receiver: str, message: Message) -> None:
        """Writes a message in the transaction of its cause."""
        now = now_ms()
        tx.defer(
            _PUT,
            id=new_id("message"),
            receiver=receiver,
            topic=topic_of(type(message)),
            body=body_of(message),
            request_id=request_id.get(),
            created_at=now,
            send_at=now,
            sends=0,
            failures=0,
        )
        tx.after_commit.append(self.wake)

    async def claim(self, receiver: str) -> list[Row]:
        """The messages to send now, oldest first. Each is due again unless it is confirmed."""

        def take(tx: Tx) -> list[Row]:
            now = now_ms()
            room = WINDOW - tx.one(_IN_FLIGHT, to=receiver, now=now).total
            return sorted(tx.all(_CLAIM, to=receiver, now=now, room=room))

        due = await self._database.one(_ANY_DUE, to=receiver, now=now_ms())
        return await self._database.write(take) if due else []

    async def settle(self, handled: list[str], failed: list[str]) -> None:
        def settle(tx: Tx) -> None:
            tx.run(_CONFIRM, ids=handled)
            if failed:
                tx.run(_FAIL, ids=failed)

        await self._database.write(settle)

    async def unpark(self) -> int:
        return await self._database.run(_UNPARK)

    async def unconfirmed(self, receiver: str, kind: type[M]) -> list[M]:
        """All that can be read: one may have been parked because it cannot."""
        messages = []
        for row in await self._database.all(_BODIES, to=receiver, topic=topic_of(kind)):
            with suppress(json_format.ParseError):
                messages.append(json_format.Parse(row.body, kind(), ignore_unknown_fields=True))
        return messages

    async def complete_until(self, receiver: str, app_id: str, league_id: str) -> int:
        """The time before which `receiver` has confirmed every message about this league."""
        app, league = f'"appId": {json.dumps(app_id)}', f'"id": {json.dumps(league_id)}'
        oldest = await self._database.one(_OLDEST_ABOUT, to=receiver, app=app, league=league)
        return (oldest.at or now_ms()) - SETTLING_MS

    async def backlog(self, receiver: str) -> Row:
        """`total` unconfirmed, how many are `parked`, and when the `oldest` was written."""
        return await self._database.one(_BACKLOG, to=receiver)
