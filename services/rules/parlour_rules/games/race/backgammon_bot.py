"""Backgammon's bot plans the whole roll, and weighs the race, its points and its blots in pips."""

from collections.abc import Callable, Mapping
from itertools import combinations_with_replacement

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Move, Seat
from parlour_rules.games.race.backgammon import Backgammon, doubled, seen_by, written
from parlour_rules.games.race.backgammon_board import (
    BAR,
    HOME,
    Board,
    Play,
    borne_off,
    legal_plays,
    occupied,
    pips,
    played,
    turned,
)
from parlour_rules.games.race.backgammon_cube import DOUBLE, DROP, TAKE
from parlour_rules.games.race.backgammon_cube_bot import (
    GAMMONS,
    Stakes,
    contact_chance,
    race_chance,
)
from parlour_rules.games.race.backgammon_types import State
from parlour_rules.games.race.dice import ROLL, Faces, without

# What it is worth to hold each point: those that hem in the opponent's back checkers, and anchors.
HOLDING = (0, 1, 2, 3.5, 5, 6.5, 6.5, 5, 3, 2, 1.5, 1, 0, 1, 0, 0, 0, 0, 2, 0, 4, 3.5, 2, 1, 1)
# What so many points in a row are worth besides.
PRIME = (0, 0, 0, 1.5, 4, 8, 14)
ROLLS = list(combinations_with_replacement(range(1, 7), 2))
BLUNDERS: Mapping[Level, float] = {"easy": 0.5, "medium": 0.05, "hard": 0.0}
# The most by which a level misjudges its chance in the game, when it thinks about the cube.
MISJUDGES: Mapping[Level, float] = {"easy": 0.12, "medium": 0.04, "hard": 0.0}


def choose(game: Backgammon, state: State, seat: Seat, mind: Mind) -> Move:
    if doubled(state):
        stakes, chance = weigh_double(game, state, 1 - seat, mind)
        return DROP if chance > stakes.drop_point() else TAKE
    if not state.steps:
        if not game.may_double(state):
            return ROLL
        stakes, chance = weigh_double(game, state, seat, mind)
        return DOUBLE if stakes.worth_doubling(chance) else ROLL
    board = seen_by(seat, state.board)
    choices = legal_plays(board, state.steps)
    order = mind.chance.shuffled(choices)
    if len(order) == 1 or mind.chance.fraction() < BLUNDERS[mind.level]:
        return written(seat, order[0])
    judge = JUDGES[mind.level]
    known: dict[tuple[Board, Faces], float] = {}

    def worth(before: Board, dice: Faces, play: Play, die: int) -> float:
        key = after, rest = played(before, *play), without(dice, die)
        if key not in known:
            more = legal_plays(after, rest) if rest and not mind.out_of_time() else {}
            worths = [worth(after, rest, *next_play) for next_play in more.items()]
            known[key] = max(worths) if worths else judge(after)
        return known[key]

    return written(
        seat, max(order, key=lambda play: worth(board, state.steps, play, choices[play]))
    )


def weigh_double(game: Backgammon, state: State, doubler: Seat, mind: Mind) -> tuple[Stakes, float]:
    """What is at stake, and the doubler's chance in the game. Only the hard bot sees past pips."""
    assert state.cube
    board, needs = seen_by(doubler, state.board), game.needs(state)
    other = turned(board)
    contact = occupied(board)[0] + occupied(other)[0] > BAR
    gammons = GAMMONS if game.options.gammons and contact and not borne_off(other) else 0
    if not contact:
        chance = race_chance(board)
    elif mind.level == "hard":
        chance = contact_chance(board, -by_position(other))
    else:
        chance = contact_chance(board, pips(other) - pips(board))
    chance += MISJUDGES[mind.level] * (2 * mind.chance.fraction() - 1)
    stakes = Stakes(needs[doubler], needs[1 - doubler], state.cube.value, gammons)
    return stakes, min(max(chance, 0), 1)


def by_rote(board: Board) -> float:
    """A beginner's view: hit, bear off, and leave few checkers alone."""
    return 4 * borne_off(board) - 3 * board[0] - board.count(1) + sum(board[1 : HOME + 1]) / 10


def by_position(board: Board) -> float:
    own, other = occupied(board), turned(board)
    theirs = [point for point, count in enumerate(board) if count < 0]
    if not own:
        return float("inf")
    if own[0] < theirs[0]:
        return 100 + race(board)
    lead: float = pips(other) - pips(board) + 3 * borne_off(board)
    # A checker on the bar loses more time the more of the board that it must enter is closed.
    lead -= board[0] * delay(board)
    shape = structure(board, theirs[0]) - structure(other, BAR - own[0])
    return lead + shape - exposure(board, theirs, delay(other)) - stragglers(board, own)


def race(board: Board) -> float:
    """Once the sides have passed: come home with no pips wasted, then bear off, filling gaps."""
    outside = sum((point - HOME + 2) * board[point] for point in occupied(board) if point > HOME)
    filled = sum(count > 0 for count in board[1 : HOME + 1])
    return 3 * borne_off(board) - outside + filled / 4


def delay(board: Board) -> float:
    """The pips that the opponent loses, over and above its ground, by being sent to the bar."""
    return 3 + 0.6 * sum(count > 1 for count in board[1 : HOME + 1]) ** 2


def structure(board: Board, rearmost: int) -> float:
    """The worth of the points held in front of the opponent's rearmost checker."""
    worth = 0.0
    run = longest = 0
    for point in range(rearmost + 1, BAR):
        count = board[point]
        run = run + 1 if count > 1 else 0
        longest = max(longest, run)
        if count > 1:
            worth += HOLDING[point] - 0.4 * max(0, count - 3)
    return worth + PRIME[min(longest, 6)]


def stragglers(board: Board, own: list[int]) -> float:
    """The cost of checkers that have yet to escape, or are buried too deep to be of use."""
    return sum(board[point] * (1.5 * (point > 18) + 1.5 * (point < 3)) for point in own)


def exposure(board: Board, shooters: list[int], wait: float) -> float:
    """The pips that the opponent's next roll can be expected to cost, by hitting a blot."""
    losses = {point: BAR - point + wait for point in range(1, BAR) if board[point] == 1}
    if not losses:
        return 0.0
    total = 0.0
    for low, high in ROLLS:
        paths = [(low,) * 4] if low == high else [(low, high), (high, low)]
        worst = 0.0
        for path in paths:
            for point in shooters:
                # From the bar it must enter first, which leaves the rest only one die to hit with.
                for die in path[:1] if point and board[0] else path:
                    point += die
                    if point >= BAR or board[point] > 1:
                        break
                    if point in losses and losses[point] > worst:
                        worst = losses[point]
        total += worst * len(paths)
    return total / 36


JUDGES: Mapping[Level, Callable[[Board], float]] = {
    "easy": by_rote,
    "medium": by_rote,
    "hard": by_position,
}

BOT = choose
