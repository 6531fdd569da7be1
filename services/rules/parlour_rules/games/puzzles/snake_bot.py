"""Snake's hints take the shortest way to the food from which the tail can still be reached."""

from collections.abc import Sequence

from parlour_rules.bots import Mind
from parlour_rules.engine import Seat
from parlour_rules.games.puzzles.grid import DIRECTIONS
from parlour_rules.games.puzzles.snake import (
    GRID,
    LONGEST_BATCH,
    OPPOSITE,
    Advance,
    Body,
    Snake,
    State,
    Steer,
    Stop,
)

NEIGHBOURS = [GRID.neighbours(square) for square in GRID.squares]
# How far the snake wanders, at most, before it looks again for a way to the food.
DETOUR = 6


def hint(game: Snake, state: State, seat: Seat, mind: Mind) -> Advance | Stop:
    if state.crash or state.food is None:
        return Stop()
    behind = GRID.beside(state.snake[0], OPPOSITE[state.direction])
    path = route(state.snake, state.food, behind)
    if not (path and leeway(moved(state.snake, path, state.food))):
        path = detour(state.snake, state.food, behind, mind)
    return batch(state, path[:LONGEST_BATCH])


def route(snake: Body, goal: int, behind: int | None = None) -> list[int]:
    """A shortest path to `goal`, through squares that the body will have left; empty if none."""
    free_at = {square: len(snake) - index for index, square in enumerate(snake)}
    paths: dict[int, list[int]] = {snake[0]: []}
    frontier = [snake[0]]
    for square in frontier:
        path = paths[square]
        for near in NEIGHBOURS[square]:
            if (
                near in paths
                or free_at.get(near, 0) > len(path) + 1
                or (near == behind and not path)
            ):
                continue
            paths[near] = [*path, near]
            if near == goal:
                return paths[near]
            frontier.append(near)
    return []


def moved(snake: Body, path: Sequence[int], food: int) -> Body:
    return (*reversed(path), *snake)[: len(snake) + (food in path)]


def leeway(snake: Body) -> int:
    """How far the head is from the tail, by following which it can live; 0 if it is cut off."""
    return 1 if len(snake) == len(GRID.squares) else len(route(snake, snake[-1]))


def detour(snake: Body, food: int, behind: int | None, mind: Mind) -> list[int]:
    """A few steps that keep the tail in reach, the long way round so that gaps open up."""
    path: list[int] = []
    while len(path) < DETOUR and food not in path:
        now = moved(snake, path, food)
        free = [near for near in NEIGHBOURS[now[0]] if near not in now[:-1] and near != behind]
        if not free:
            break
        # Some chance in the choice, or the snake could circle for ever.
        room = {near: leeway(moved(now, [near], food)) for near in free}
        path.append(max(free, key=lambda near: room[near] * (1 + 2 * mind.chance.fraction())))
        behind = None
    return path


def batch(state: State, path: list[int]) -> Advance:
    """The move that follows `path`. With no way out, it goes straight on."""
    turns = []
    head, heading = state.snake[0], state.direction
    for offset, square in enumerate(path):
        way = next(way for way in DIRECTIONS if GRID.beside(head, way) == square)
        if way != heading:
            turns.append(Steer(offset, way))
        head, heading = square, way
    return Advance(state.tick, max(1, len(path)), tuple(turns))


BOT = hint
