"""The dartboard, in tenths of a millimetre from its centre, with y up."""

from msgspec import Struct

from parlour_rules.games.aim.measures import Point, along, squared_gap

# Clockwise from the top.
SEGMENTS = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
BULLSEYE, OUTER_BULL = 64, 159
# Each ring's outer radius, letter and multiplier.
RINGS = ((990, "S", 1), (1070, "T", 3), (1620, "S", 1), (1700, "D", 2))

# The wire on the clockwise side of each segment: the sine and cosine of 9°, 27° and so on, as
# whole numbers, so that a dart on a diagonal is judged exactly.
_QUARTER = (
    (156_434_465, 987_688_341),
    (453_990_500, 891_006_524),
    (707_106_781, 707_106_781),
    (891_006_524, 453_990_500),
    (987_688_341, 156_434_465),
)
_HALF = (*_QUARTER, *((y, -x) for x, y in _QUARTER))
WIRES = (*_HALF, *((-x, -y) for x, y in _HALF))


class Bed(Struct, frozen=True):
    name: str
    points: int
    double: bool = False


def bed_at(at: Point) -> Bed:
    squared = squared_gap(at)
    if squared <= BULLSEYE * BULLSEYE:
        return Bed("BULL", 50, double=True)
    if squared <= OUTER_BULL * OUTER_BULL:
        return Bed("25", 25)
    for radius, letter, times in RINGS:
        if squared <= radius * radius:
            number = segment_at(at)
            return Bed(f"{letter}{number}", number * times, double=times == 2)
    return Bed("MISS", 0)


def segment_at(at: Point) -> int:
    past = [wire_y * at[0] - wire_x * at[1] >= 0 for wire_x, wire_y in WIRES]
    return next(number for n, number in enumerate(SEGMENTS) if past[n - 1] and not past[n])


def _middle(segment: int, radius: int) -> Point:
    before, after = WIRES[segment - 1], WIRES[segment]
    x, y = along(before[0] + after[0], before[1] + after[1], radius)
    return round(x), round(y)


# The middle of every bed worth aiming at. For singles that is the outer, larger one.
MARKS = {"BULL": (0, 0)} | {
    f"{letter}{number}": _middle(segment, radius)
    for letter, radius in (("S", 1345), ("T", 1030), ("D", 1660))
    for segment, number in enumerate(SEGMENTS)
}
