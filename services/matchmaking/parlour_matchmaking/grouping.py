"""Who should play whom, and in which seats."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol


class Waiter(Protocol):
    id: str
    player_id: str
    seats: int
    rating: int
    created_at: int
    bots_at: int | None


class Window(NamedTuple):
    """How far apart ratings may be. It widens for as long as a group's first ticket has waited."""

    points: int
    points_per_s: int
    now: int

    def admits(self, group: Sequence[Waiter]) -> bool:
        waited_s = max(0, self.now - min(one.created_at for one in group)) / 1000
        return _spread(group) <= self.points + self.points_per_s * waited_s


def _spread(group: Sequence[Waiter]) -> int:
    return group[-1].rating - group[0].rating


def best_for(ticket_id: str, queue: Sequence[Waiter], window: Window) -> Sequence[Waiter]:
    """The closest full table that has this ticket at it. `queue` is in order of rating."""
    seats = queue[0].seats if queue else 1
    tables = (queue[first : first + seats] for first in range(len(queue) - seats + 1))
    suitable = (
        table
        for table in tables
        if any(one.id == ticket_id for one in table) and window.admits(table)
    )
    return min(suitable, key=_spread, default=())


def all_groups(queue: Sequence[Waiter], window: Window) -> Iterator[Sequence[Waiter]]:
    """Every full table in `queue`, then short ones for those who have waited enough for bots."""
    seats = queue[0].seats
    take_bots = []
    first = 0
    while first < len(queue):
        table = queue[first : first + seats]
        if len(table) == seats and window.admits(table):
            yield table
            first += seats
        else:
            if table[0].bots_at is not None:
                take_bots.append(table[0])
            first += 1
    first = 0
    while first < len(take_bots):
        table = take_bots[first : first + seats]
        while not window.admits(table):
            table = table[:-1]
        if any(one.bots_at is not None and one.bots_at <= window.now for one in table):
            yield table
            first += len(table)
        else:
            first += 1


def seating(group: Sequence[Waiter], teams: bool) -> list[str]:
    """Player ids by seat, with "" for a bot. Nobody is favoured with the first move."""
    seats = group[0].seats
    ids = [one.player_id for one in group] + [""] * (seats - len(group))
    if not teams:
        return random.sample(ids, seats)
    # The weakest partners the strongest: of the three splits, this is always the closest.
    ids[2], ids[3] = ids[3], ids[2]
    turn = random.randrange(seats)
    return ids[turn:] + ids[:turn]
