"""Makes a request that carries an idempotency key take effect once.

A receipt is written in the transaction of the request's effect. A twin's transaction then fails on
it, on any gateway, and the twin is given the first answer.
"""

import re
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from typing import NamedTuple

from parlour_common.database import Database
from parlour_common.rpc import Refused
from parlour_common.settings import Settings
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.allowances import Allowances
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.receipts import Receipt, Repeated
from parlour_gateway.base.answers import Answer, as_answer, as_problem, problem_answer
from parlour_gateway.base.problems import Problem, invalid, not_found
from parlour_gateway.base.turn_taking import TurnTaking

Handle = Callable[[], Awaitable[object]]

_is_key = re.compile(r"[ -~]{1,255}").fullmatch


class Key(NamedTuple):
    """An idempotency key, with the path and body that its request has, or would have, over HTTP."""

    text: str
    path: str
    body: bytes

    def scope(self, caller: Caller) -> list[str]:
        return [caller.app.id, caller.player_id, self.path, self.text, *caller.own_answers]


def key_of(text: str | None, field: str, path: str, body: bytes) -> Key | None:
    if text is None:
        return None
    if not _is_key(text):
        raise invalid(field, "Expected 1 to 255 printable ASCII characters.")
    return Key(text, path, body)


class Idempotency:
    def __init__(self, settings: Settings, database: Database, siblings: Wakeups | None) -> None:
        self._database = database
        self._allowances = Allowances(settings, siblings)
        self._turns = TurnTaking()

    async def answer(self, caller: Caller, key: Key | None, status: int, handle: Handle) -> Answer:
        if key is None:
            return as_answer(await handle(), status)
        return await self.once(caller, Receipt(key.scope(caller), key.body, status), handle)

    async def once(self, caller: Caller, receipt: Receipt, handle: Handle) -> Answer:
        caller.receipt, receipt.about = receipt, caller.player_id
        database = self._database
        async with self._turns.of(receipt.id) if receipt.looks_first else nullcontext():
            if receipt.looks_first and (first := await receipt.first_answer(database)):
                return first
            try:
                return await self._handle_and_keep(caller, receipt, handle)
            except Repeated:
                if first := await receipt.first_answer(database):
                    return first
                raise not_found("player") from None
            except Problem:
                # Being over a limit now must not hide that the request has taken effect.
                if not receipt.looks_first and (first := await receipt.first_answer(database)):
                    return first
                raise

    async def _handle_and_keep(self, caller: Caller, receipt: Receipt, handle: Handle) -> Answer:
        database, allowances = self._database, self._allowances
        allowances.check(caller)
        value = await _final_value(caller, handle)
        if receipt.kept is None:
            answer = as_answer(value, receipt.status)
            if not allowances.keeps_without_effect(caller, answer):
                # It may have been refused because its twin had just taken effect.
                return await receipt.first_answer(database) or answer
            try:
                await database.write(lambda tx: receipt.keep(tx, answer))
            except Repeated:
                if not receipt.late:
                    raise
                return await receipt.first_answer(database) or answer
            return answer
        kept_value, kept = receipt.kept
        answer = kept if value is kept_value else as_answer(value, receipt.status)
        if answer != kept and not receipt.abridged:
            # The request went on after its effect, as a move with `?wait=` does.
            await database.write(lambda tx: receipt.amend(tx, answer))
        if answer != kept or receipt.stores(kept_value):
            allowances.count(caller, answer)
        return answer


async def _final_value(caller: Caller, handle: Handle) -> object:
    """A refusal is final too. What a retry could mend, a 429 or a 5xx, is raised and not kept."""
    try:
        return await handle()
    except (Problem, Refused) as error:
        problem = as_problem(error)
        if problem.status == 429 or problem.status >= 500:
            raise problem from None
        return problem_answer(await caller.speech.reword(problem))
