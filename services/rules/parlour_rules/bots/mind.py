"""What a bot is given to think with."""

import time
from collections.abc import Callable, Sequence
from typing import Any, Literal, get_args

from parlour_rules.engine import Chance, Game, Move, Seat
from parlour_rules.engine.reading import tag_of

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

# A search stops here at the latest, which leaves room to answer within 500 ms.
THINK_S = 0.4


class Mind:
    """A level, a fresh source of chance and a time limit.

    Bots bound their search by counting work, so that they play alike on any machine. The time
    limit is for a machine that is slow or busy.
    """

    def __init__(
        self,
        level: Level,
        chance: Chance,
        think_s: float = THINK_S,
        clock: Callable[[], float] = time.monotonic,
        may_decline: bool = False,
    ) -> None:
        self.level = level
        self.chance = chance
        # Whether `IllegalMove` may be raised when no move is of any use. Only a hint can go unmade.
        self.may_decline = may_decline
        self._clock = clock
        self._deadline = clock() + think_s

    def out_of_time(self) -> bool:
        return self._clock() >= self._deadline

    def moves(self, game: Game[Any, Any, Any], state: Any, seat: Seat) -> Sequence[Any]:
        """The moves to choose from: listed or sampled, and never a store move."""
        moves = game.legal_moves(state, seat)
        if moves is None:
            moves = game.candidates(state, seat, self.chance)
        items = game.facts.items
        return [move for move in moves if tag_of(move) not in items] if items else moves


# Takes the game, a state redealt for the seat, the seat and a mind.
Bot = Callable[[Any, Any, Seat, Mind], Move]
