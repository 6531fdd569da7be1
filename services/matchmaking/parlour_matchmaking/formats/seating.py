"""Divides entrants among tables, and shares out first moves."""

from collections.abc import Callable, Iterator, Sequence

from parlour_matchmaking.formats.model import Entrant, Rules

# Matching is cubic, so a large field is matched in blocks of near neighbours. In a block of 64,
# everyone has met under half of the rest in 30 rounds, so a pairing with no repeat always exists.
_BLOCK = 64
_DEAREST = 2**80


def table_sizes(rules: Rules, count: int) -> list[int]:
    """As even as can be. If that would make one too small, some entrants are left over."""
    tables = -(-count // rules.sides)
    if tables == 0 or count // tables < rules.least:
        return [rules.sides] * (count // rules.sides)
    return [count // tables + (table < count % tables) for table in range(tables)]


def cheapest_pairs(count: int, cost: Callable[[int, int], int | None]) -> Iterator[tuple[int, int]]:
    """As many pairs of places in a list as can be, at the least cost. None forbids a pair."""
    # Imported here, since it is slow to load and many installations hold no tournament.
    import rustworkx

    starts = range(0, max(1, count - _BLOCK), _BLOCK)
    for first, end in zip(starts, [*starts[1:], count], strict=True):
        graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
        graph.add_nodes_from(range(first, end))
        graph.add_edges_from(
            (one - first, other - first, _DEAREST - price)
            for one in range(first, end)
            for other in range(one + 1, end)
            if (price := cost(one, other)) is not None
        )
        matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
        yield from sorted((first + min(pair), first + max(pair)) for pair in matched)


def first_move_balance(entrant: Entrant) -> int:
    """First moves, less the games in which another had it."""
    return sum(1 if line.moved_first else -1 for line in entrant.card if line.outcome == "played")


def in_seats(group: Sequence[Entrant], table: int) -> list[Entrant]:
    """Whoever is owed the first move has it. Between equals, tables take turns."""

    def claim(one: Entrant) -> tuple[int, bool, int]:
        had_it_last = bool(one.card and one.card[-1].moved_first)
        return first_move_balance(one), had_it_last, one.seed if table % 2 else -one.seed

    return sorted(group, key=claim)


def strangers_together(queue: Sequence[Entrant], sizes: Sequence[int]) -> Iterator[list[Entrant]]:
    """Tables from the top of `queue` down, each of near neighbours who have met least."""
    left = list(queue)
    for size in sizes:
        group = [left.pop(0)]
        while len(group) < size:
            met = [other for one in group for line in one.card[-5:] for other in line.opponents]
            near = range(min(len(left), 2 * size))
            group.append(left.pop(min((met.count(left[place].id), place) for place in near)[1]))
        yield group
