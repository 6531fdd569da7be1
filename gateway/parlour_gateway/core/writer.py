"""The commit, which alone turns a proposal into a stored version.

Proposals that arrive together share a transaction, and each wins or loses its own swap.
"""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import compress
from operator import attrgetter
from typing import NamedTuple, TypeVar

from msgspec import structs
from prometheus_client import Counter

from parlour_common.batching import Batcher
from parlour_common.database import Database, Tx
from parlour_common.errors import Unavailable
from parlour_common.wakeups import Wakeups
from parlour_gateway.access.receipts import Receipt, Repeated, keep_all
from parlour_gateway.core import notes, rows
from parlour_gateway.core.clocks.schedule import Schedule
from parlour_gateway.core.match import Proposal, Stored
from parlour_gateway.core.reader import MatchReader

T = TypeVar("T")

# What a feature adds to the transaction. It is given every proposal that has won its swap, and
# refuses by raising: each is then tried alone, to find out which it meant.
Hook = Callable[[Tx, Sequence[Proposal]], None]

MATCHES = Counter("parlour_matches", "Matches that reached a status", ["game", "status"])
SWAPS_LOST = Counter("parlour_swaps_lost", "Changes tried again because another came first")

_TRIES = 16
_FIELDS = [field.name for field in structs.fields(Stored)]
_values = attrgetter(*_FIELDS)


class Outdated(Exception):
    """The match is no longer as it was read."""


async def retrying(attempt: Callable[[], Awaitable[T]]) -> T:
    """Runs `attempt`, which reads a match and commits a proposal, until it is not `Outdated`."""
    for tries in range(_TRIES):
        try:
            return await attempt()
        except Outdated:
            SWAPS_LOST.inc()
            await asyncio.sleep(random.random() * 0.002 * tries)
    raise Unavailable("the match keeps changing")


class _Commit(NamedTuple):
    proposals: Sequence[Proposal]
    receipt: tuple[Receipt, object] | None
    also: Callable[[Tx], object] | None
    # Filled once the transaction has committed.
    stored: list[Stored]


class MatchWriter:
    def __init__(
        self,
        database: Database,
        wakeups: Wakeups,
        reader: MatchReader,
        schedule: Schedule,
        hooks: Sequence[Hook],
    ) -> None:
        self._database = database
        self._wakeups = wakeups
        self._reader = reader
        self._schedule = schedule
        self._hooks = hooks
        self._batches = Batcher(self._commit_batch, most=32, linger_s=0.02, gap_s=0.004)

    async def commit(
        self,
        *proposals: Proposal,
        receipt: tuple[Receipt, object] | None = None,
        also: Callable[[Tx], object] | None = None,
    ) -> Stored:
        """Stores all of them, with a receipt and its answer, and gives the last.

        Raises `Outdated`, having written nothing, if any match is no longer as it was read.
        """
        commit = _Commit(proposals, receipt, also, [])
        # A move that costs an item is often refused, which would hold up the rest of a batch.
        alone = len(proposals) > 1 or any(one.move and one.move.item for one in proposals)
        if alone or not await self._batches.submit(commit):
            await self._database.write(lambda tx: self._write(tx, [commit]))
        if not commit.stored:
            raise Outdated
        return commit.stored[-1]

    async def _commit_batch(self, commits: list[_Commit]) -> list[bool]:
        """False for each that must be tried alone."""
        try:
            await self._database.write(lambda tx: self._write(tx, commits))
        except Repeated as error:
            # Anyone can cause this at will, so the rest stay together.
            new = [not (one.receipt and one.receipt[0] in error.receipts) for one in commits]
            if all(new):
                # The receipt is one that some `also` keeps.
                return [False] * len(commits)
            rest = iter(await self._commit_batch(list(compress(commits, new))) if any(new) else ())
            return [is_new and next(rest) for is_new in new]
        except Exception as error:
            if len(commits) == 1 or isinstance(error, Unavailable):
                raise
            return [False] * len(commits)
        return [True] * len(commits)

    def _write(self, tx: Tx, commits: list[_Commit]) -> None:
        # Of two proposals for one match, the later could only lose.
        rivals = {commit.proposals[0].id: commit for commit in reversed(commits)}.values()
        entered = [proposal for commit in rivals for proposal in commit.proposals]
        due_at = {one.id: self._schedule.due_at(one, one.at) for one in entered}
        swapped = rows.swap(tx, [(one, due_at[one.id]) for one in entered])
        won = [commit for commit in rivals if all(one.id in swapped for one in commit.proposals)]
        proposals = [proposal for commit in won for proposal in commit.proposals]
        if len(proposals) < len(swapped):
            raise Outdated
        for proposal in proposals:
            rows.append(tx, proposal)
        for hook in self._hooks:
            hook(tx, proposals)
        keep_all(tx, [commit.receipt for commit in won if commit.receipt])
        for commit in won:
            if commit.also:
                commit.proposals[-1].resume()
                commit.also(tx)
            tx.after_commit.append(partial(self._announce, commit, due_at))

    def _announce(self, commit: _Commit, due_at: dict[str, int | None]) -> None:
        for proposal in commit.proposals:
            match = Stored(**dict(zip(_FIELDS, _values(proposal), strict=True)))
            commit.stored.append(match)
            self._reader.remember(match)
            self._wakeups.send(notes.CHANGED, notes.write_change(match), [match.id, *match.players])
            if due_at[match.id] == match.at:
                self._wakeups.send(notes.DUE, "unattended" if match.unattended else "")
            if proposal.before is None or proposal.before.standing.status != match.standing.status:
                MATCHES.labels(match.terms.game, match.standing.status).inc()
