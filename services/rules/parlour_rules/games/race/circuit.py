"""The cross-shaped board of ludo and pachisi: four arms round one shared track."""

from collections.abc import Iterator

from msgspec import Struct

from parlour_rules.engine import Seat
from parlour_rules.games.race.tokens import Tokens

YARD = -1

# Other seats' tokens, as owner and number, by the position at which one seat would meet them.
Rivals = dict[int, list[tuple[Seat, int]]]


def arms(seats: int) -> tuple[int, ...]:
    """The arm from which each seat starts. Two seats sit opposite each other."""
    return (0, 2) if seats == 2 else tuple(range(seats))


class Circuit(Struct, frozen=True):
    """A token's *position* counts from its own start; a *square* is a place on the shared track."""

    squares: int
    # The last position on the track, after which a token turns into its home column.
    last: int
    home: int
    safe: frozenset[int]

    def square(self, arm: int, position: int) -> int | None:
        """None in the yard, in the home column and at home."""
        if not 0 <= position <= self.last:
            return None
        return (self.squares // 4 * arm + position) % self.squares

    def on_track(self, tokens: Tokens) -> Iterator[tuple[int, Seat, int]]:
        """The square, seat and number of each token on the shared track."""
        for seat, arm in enumerate(arms(len(tokens))):
            for token, position in enumerate(tokens[seat]):
                if (square := self.square(arm, position)) is not None:
                    yield square, seat, token

    def rivals(self, tokens: Tokens, seat: Seat) -> Rivals:
        start = self.squares // 4 * arms(len(tokens))[seat]
        found: Rivals = {}
        for square, owner, token in self.on_track(tokens):
            position = (square - start) % self.squares
            if owner != seat and position <= self.last:
                found.setdefault(position, []).append((owner, token))
        return found

    def is_safe(self, position: int) -> bool:
        # Every arm has its safe squares in the same places, so any arm will do.
        return position > self.last or position in self.safe

    def shared(self, tokens: Tokens) -> list[int]:
        """The squares that hold more than one colour."""
        owners: dict[int, Seat] = {}
        return [
            square
            for square, seat, _ in self.on_track(tokens)
            if owners.setdefault(square, seat) != seat
        ]
