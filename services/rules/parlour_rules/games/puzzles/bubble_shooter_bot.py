"""The bubble shooter's hints sweep the angles, and plan for both bubbles in the queue."""

from collections.abc import Iterator, Mapping

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Seat
from parlour_rules.games.puzzles import bubbles
from parlour_rules.games.puzzles.bubble_shooter import BubbleShooter, Shoot, State
from parlour_rules.games.puzzles.bubbles import CELLS, NEIGHBOURS

# Straight shots come first, since they are the easiest to follow.
AIMS = [
    Shoot(dx, 40)
    for dx in sorted([*range(-120, -40, 5), *range(-40, 41), *range(45, 121, 5)], key=abs)
]
# How many of the best first shots are followed by a search for the second.
FOLLOWED: Mapping[Level, int] = {"easy": 0, "medium": 2, "hard": 6}
DECIDED = 1e6


def hint(game: BubbleShooter, state: State, seat: Seat, mind: Mind) -> Shoot:
    firsts = sorted(outcomes(game, state, AIMS, mind), key=lambda shot: -worth(game, shot[1]))
    best, most = firsts[0][0], -float("inf")
    for aim, after in firsts[: FOLLOWED[mind.level]]:
        seconds = [] if game.ending(after) else outcomes(game, after, AIMS[::3], mind)
        now = worth(game, after)
        # The first shot's own worth breaks ties, so that a pop is not put off for nothing.
        total = max((worth(game, then) for _, then in seconds), default=now) + now / 10
        if total > most and not mind.out_of_time():
            best, most = aim, total
    return best


def outcomes(
    game: BubbleShooter, state: State, aims: list[Shoot], mind: Mind
) -> Iterator[tuple[Shoot, State]]:
    """One aim for each cell that can be reached, and what comes of it."""
    reached = set()
    for aim in aims:
        _, stop = bubbles.flight(state.board, aim.dx, aim.dy)
        cell = bubbles.resting_cell(state.board, stop)
        if cell not in reached:
            reached.add(cell)
            yield aim, game.stuck(state, cell, [])
        if mind.out_of_time():
            return


def worth(game: BubbleShooter, state: State) -> float:
    """Few groups are left to break, and they are high up."""
    match game.ending(state):
        case "cleared":
            return DECIDED + state.score
        case "danger_line":
            return -DECIDED + state.score
        case "shot_limit":
            return state.score
    board = state.board
    cost = 0.0
    for cell in bubbles.filled(board):
        alike = sum(board[near] == board[cell] for near in NEIGHBOURS[cell])
        # A lone bubble takes two more shots to pop; a group of any size, only one.
        cost += (2.0, 0.6, 0.3)[min(alike, 2)] + CELLS[cell][0] ** 2 / 80
    return -cost


BOT = hint
