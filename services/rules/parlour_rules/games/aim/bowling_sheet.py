"""One bowler's score sheet, worked out from the pins that each roll felled."""

from msgspec import Struct

from parlour_rules.games.aim.measures import total

PINS = 10
FRAMES = 10

Rolls = tuple[int, ...]


class Sheet(Struct, frozen=True):
    # The running total at each frame that has a roll; None until its rolls and bonus are in.
    frames: tuple[int | None, ...]
    finished: int
    # The rolls so far of a frame that is under way.
    current: Rolls

    @classmethod
    def of(cls, rolls: Rolls) -> "Sheet":
        frames: list[int | None] = []
        score = 0
        while rolls:
            strike = rolls[0] == PINS
            counted = 3 if strike or total(rolls[:2]) == PINS else 2
            score += total(rolls[:counted])
            frames.append(score if len(rolls) >= counted else None)
            # The last frame holds its own bonus rolls.
            length = counted if len(frames) == FRAMES else 1 if strike else 2
            if len(rolls) < length:
                return cls(tuple(frames), len(frames) - 1, rolls)
            rolls = rolls[length:]
        return cls(tuple(frames), len(frames), ())

    @property
    def score(self) -> int:
        return next((score for score in reversed(self.frames) if score is not None), 0)

    @property
    def first_ball(self) -> int | None:
        """What the first roll at the present rack felled, or None if the rack is fresh."""
        first = None
        for count in self.current:
            first = count if first is None and count < PINS else None
        return first
