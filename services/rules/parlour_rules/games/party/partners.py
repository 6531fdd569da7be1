"""Who partners whom in a round of sketch-match, and who calls it."""

from itertools import chain, combinations

from parlour_rules.engine import Seat

Pair = tuple[Seat, Seat]
Pairs = tuple[Pair, ...]


def cycle(count: int) -> int:
    """The rounds in which each of `count` players partners each other once."""
    return count if count % 2 else count - 1


def rotating(playing: tuple[Seat, ...], round: int) -> Pairs:
    m = cycle(len(playing))
    pairs = [
        (playing[a], playing[b]) for a, b in combinations(range(m), 2) if (a + b - round) % m == 1
    ]
    return _completed(pairs, playing)


def fixed(seats: int, playing: tuple[Seat, ...]) -> Pairs:
    first = rotating(tuple(range(seats)), 1)
    return _completed([pair for pair in first if set(pair) <= set(playing)], playing)


def caller(pairs: Pairs, playing: tuple[Seat, ...], round: int) -> Seat:
    alone = _unpaired(list(pairs), playing)
    return alone[0] if alone else playing[(round - 1) % len(playing)]


def _completed(pairs: list[Pair], playing: tuple[Seat, ...]) -> Pairs:
    alone = _unpaired(pairs, playing)
    return tuple(sorted([*pairs, *zip(alone[::2], alone[1::2], strict=False)]))


def _unpaired(pairs: list[Pair], playing: tuple[Seat, ...]) -> list[Seat]:
    paired = set(chain.from_iterable(pairs))
    return [seat for seat in playing if seat not in paired]
