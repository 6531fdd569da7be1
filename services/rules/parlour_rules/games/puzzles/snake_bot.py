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
    served,
)

NEIGHBOURS = [GRID.neighbours(square) for square in GRID.squares]
# How far the snake wanders, at most, before it looks again for a way to the food.
DETOUR = 6


def hint(game: Snake, state: State, seat: Seat, mind: Mind) -> Advance | Stop:
    if state.crash or state.food is None:
        return Stop()
    behind = GRID.beside(state.snake[0], OPPOSITE[state.direction])
    path = route(state.snake, state.food, state.food, behind)
    if not (path and leeway(state, path)):
        path = detour(state, behind, mind)
    return batch(state, path[:LONGEST_BATCH])


def route(snake: Body, goal: int, food: int | None, behind: int | None = None) -> list[int]:
    """A shortest path to `goal`, through squares that the body will have left; empty if none."""
    free_at = {square: len(snake) - index for index, square in enumerate(snake)}
    paths: dict[int, list[int]] = {snake[0]: []}
    frontier = [snake[0]]
    for square in frontier:
        path = paths[square]
        # Eating on the way holds the tail back for a tick.
        gone = len(path) + 1 - (food in path)
        for near in NEIGHBOURS[square]:
            if near in paths or free_at.get(near, 0) > gone or (near == behind and not path):
                continue
            paths[near] = [*path, near]
            if near == goal:
                return paths[near]
            frontier.append(near)
    return []


def moved(state: State, path: Sequence[int]) -> Body:
    """The snake after a path that meets the food at its end, if at all."""
    return (*reversed(path), *state.snake)[: len(state.snake) + (state.food in path)]


def leeway(state: State, path: Sequence[int]) -> int:
    """After `path`, how far the head is from the tail, which it can safely follow; 0 if cut off."""
    snake = moved(state, path)
    food = served(state.next_food[0], snake) if state.food in path else state.food
    return 1 if food is None else len(route(snake, snake[-1], food))


def detour(state: State, behind: int | None, mind: Mind) -> list[int]:
    """A few steps that keep the tail in reach, the long way round so that gaps open up."""
    path: list[int] = []
    while len(path) < DETOUR and state.food not in path:
        now = moved(state, path)
        free = [near for near in NEIGHBOURS[now[0]] if near not in now[:-1] and near != behind]
        if not free:
            break
        # Some chance in the choice, or the snake could circle for ever.
        room = {near: leeway(state, [*path, near]) for near in free}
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
