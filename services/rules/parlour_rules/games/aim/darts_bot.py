"""Darts' bot scores on treble 20, and sets up a double that halves well."""

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Seat
from parlour_rules.games.aim.dartboard import MARKS
from parlour_rules.games.aim.darts import DARTS, WIDEST_AIM, Darts, State, Throw
from parlour_rules.games.aim.hand_bot import near

# The standard deviation of its aim, before the game's own wobble.
ERRORS: dict[Level, int] = {"easy": 260, "medium": 130, "hard": 20}
# What to leave, best first: missing these doubles inwards leaves another.
LEAVES = (32, 40, 16, 24, 36, 20, 8, 4, 2)


def play(game: Darts, state: State, seat: Seat, mind: Mind) -> Throw:
    needed = state.remaining[seat]
    if game.options.double_out:
        bed = towards_a_double(needed, last_dart=len(state.darts) == DARTS - 1)
    else:
        bed = worth_exactly(needed, "SDT") or ("T20" if needed > 60 else "S20")
    return Throw(*near(MARKS[bed], ERRORS[mind.level], WIDEST_AIM, mind.chance))


def towards_a_double(needed: int, last_dart: bool) -> str:
    if needed == 50 and last_dart:
        return "BULL"
    setting_up = (worth_exactly(needed - leave, ring) for ring in "ST" for leave in LEAVES)
    return worth_exactly(needed, "D") or next(filter(None, setting_up), "T20")


def worth_exactly(points: int, rings: str) -> str | None:
    """A bed worth `points`, in the first of these rings that has one."""
    for ring in rings:
        number, over = divmod(points, 1 + "SDT".index(ring))
        if not over and 1 <= number <= 20:
            return f"{ring}{number}"
    return None


BOT = play
