"""Who should play whom, and in which seats."""

import random
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple, Protocol

# How far down the queue to look for those who can share a table.
_REACH = 50


class Waiter(Protocol):
    id: str
    player_id: str
    seats: int
    rating: int
    created_at: int
    bots_at: int | None
    partner_id: str | None
    avoids: str | None


class Party(NamedTuple):
    """One player, or two partners."""

    rating: float
    members: Sequence[Waiter]


Table = Sequence[Party]


class Window(NamedTuple):
    """How far apart ratings may be. It widens for as long as a table's first ticket has waited."""

    points: int
    points_per_s: int
    now: int

    def admits(self, table: Table) -> bool:
        waited_s = max(0, self.now - min(one.created_at for one in members(table))) / 1000
        return _spread(table) <= self.points + self.points_per_s * waited_s


def members(table: Table) -> list[Waiter]:
    return [one for party in table for one in party.members]


def _spread(table: Table) -> float:
    return table[-1].rating - table[0].rating


def parties(queue: Sequence[Waiter]) -> list[Party]:
    """In order of rating. A ticket whose partner has yet to name it is left out."""
    by_player = {one.player_id: one for one in queue}
    found = []
    for one in queue:
        other = by_player.get(one.partner_id or "")
        if one.partner_id is None:
            found.append(Party(one.rating, [one]))
        elif other and other.partner_id == one.player_id and one.id < other.id:
            found.append(Party(fmean([one.rating, other.rating]), [one, other]))
    return sorted(found, key=lambda party: party.rating)


def _fill(first: Party, others: Sequence[Party], seats: int) -> list[Party]:
    """`first`, and the earliest of `others` who fit and whom nobody there avoids."""
    table, seated = [first], [*first.members]
    for party in others:
        if len(seated) == seats:
            break
        if len(seated) + len(party.members) <= seats and not any(
            _avoids(one, other) or _avoids(other, one) for one in seated for other in party.members
        ):
            table.append(party)
            seated += party.members
    return table


def _avoids(one: Waiter, other: Waiter) -> bool:
    return one.avoids is not None and f" {other.player_id} " in f" {one.avoids} "


def best_for(ticket_id: str, queue: Sequence[Waiter], window: Window) -> Table:
    """The closest full table that has this ticket at it."""
    seats, near = queue[0].seats, parties(queue)
    tables = (_fill(first, near[after:], seats) for after, first in enumerate(near, 1))
    suitable = (
        table
        for table in tables
        if len(seated := members(table)) == seats
        if any(one.id == ticket_id for one in seated) and window.admits(table)
    )
    return min(suitable, key=_spread, default=())


def all_tables(queue: Sequence[Waiter], window: Window) -> Iterator[Table]:
    """Every full table in `queue`, then short ones for those who have waited enough for bots."""
    seats = queue[0].seats
    # The next is at the end, where it is quick to remove.
    left, take_bots = parties(queue)[::-1], []
    while left:
        first = left.pop()
        table = _fill(first, left[: -_REACH - 1 : -1], seats)
        if len(members(table)) == seats and window.admits(table):
            yield _taken(table, left)
        elif all(one.bots_at is not None for one in first.members):
            take_bots.append(first)
    left = take_bots[::-1]
    while left:
        table = _fill(left.pop(), left[: -_REACH - 1 : -1], seats)
        while not window.admits(table):
            table.pop()
        if any(one.bots_at is not None and one.bots_at <= window.now for one in members(table)):
            yield _taken(table, left)


def _taken(table: Table, left: list[Party]) -> Table:
    left[-_REACH:] = [party for party in left[-_REACH:] if not any(party is one for one in table)]
    return table


def seating(table: Table, teams: bool) -> list[str]:
    """Player ids by seat, with "" for a bot. Nobody is favoured with the first move."""
    group = members(sorted(table, key=lambda party: -len(party.members)))
    seats = group[0].seats
    ids = [one.player_id for one in group] + [""] * (seats - len(group))
    if not teams:
        return random.sample(ids, seats)
    if group[0].partner_id:
        ids[1], ids[2] = ids[2], ids[1]
    else:
        # The weakest partners the strongest: of the three splits, this is always the closest.
        ids[2], ids[3] = ids[3], ids[2]
    turn = random.randrange(seats)
    return ids[turn:] + ids[:turn]
