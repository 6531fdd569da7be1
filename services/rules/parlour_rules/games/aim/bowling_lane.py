"""A ball's run down the lane and through the pins, in millimetres from the foul line's middle."""

from math import inf

from msgspec import Struct

from parlour_rules.games.aim.discs import Disc, Keyframe, Simulation, Surface
from parlour_rules.games.aim.measures import along, distance

GUTTER_X = 527
OIL_END_Y = 12190
DECK_Y = 18000
HEAD_PIN_Y = 18288
DRY_LENGTH = HEAD_PIN_Y - OIL_END_Y
# A pin that ends further than this from its spot has fallen.
TOPPLE = 50

SPOTS = {
    pin: (305 * (place - depth / 2), float(HEAD_PIN_Y + 264 * depth))
    for depth, row in enumerate(((1,), (2, 3), (4, 5, 6), (7, 8, 9, 10)))
    for place, pin in enumerate(row)
}
DECK = Surface(
    deceleration=3000,
    disc_restitution=0.5,
    wall_restitution=0.5,
    left=-760,
    right=760,
    near=-inf,
    far=inf,
    pit=19400,
)


class Line(Struct, frozen=True):
    """Straight from `x` while the lane is oiled, then curving to be `hook` wider at pin 1."""

    x: int
    slope: float
    hook: float
    speed: int

    @classmethod
    def of(cls, x: int, dx: int, dy: int, power: int, spin: int, wobble: float) -> "Line":
        speed = 5000 + 5 * power
        return cls(x, dx / dy + wobble / HEAD_PIN_Y, 32000 * spin / speed, speed)

    def x_at(self, y: int) -> float:
        dry = _dry_share(y)
        return self.x + self.slope * y + self.hook * dry * dry

    def gutter_y(self) -> int | None:
        """Where the ball leaves the lane, if it does."""
        return next((y for y in range(0, DECK_Y + 1, 100) if abs(self.x_at(y)) > GUTTER_X), None)

    def path(self, last_y: int) -> list[Keyframe]:
        """Keyframes close enough together for straight lines between them to pass for the curve."""
        ys = [0, *(range(OIL_END_Y, last_y, 500) if self.hook else ()), last_y]
        return [(round(1000 * y / self.speed), round(self.x_at(y)), y) for y in ys]

    def into(self, standing: tuple[int, ...]) -> Simulation:
        """The ball arriving among these pins, not yet run."""
        tangent = self.slope + 2 * self.hook * _dry_share(DECK_Y) / DRY_LENGTH
        velocity = along(tangent, 1, self.speed)
        ball = Disc("ball", 108, 6800, self.x_at(DECK_Y), DECK_Y, *velocity)
        return Simulation(
            DECK, [ball, *(Disc(str(pin), 61, 1550, *SPOTS[pin]) for pin in standing)]
        )


def fallen(standing: tuple[int, ...], deck: Simulation) -> tuple[int, ...]:
    resting = {disc.name: (disc.x, disc.y) for disc in deck.discs}
    return tuple(
        pin
        for pin in standing
        if str(pin) not in resting or distance(resting[str(pin)], SPOTS[pin]) > TOPPLE
    )


def _dry_share(y: int) -> float:
    return max(0, y - OIL_END_Y) / DRY_LENGTH
