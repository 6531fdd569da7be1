"""Writes a short record for each game that has none: `python -m scripts.game_records`.

A record is never rewritten. If a change alters one, raise the game's rules version instead.
"""

from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.engine.position import Position
from parlour_rules.selfplay import leave, random_play, seed_for

RECORDS = Path(__file__).parent.parent / "tests" / "rules" / "records"
MOST_MOVES = 60


def record(game: str) -> dict[str, Any]:
    seed = seed_for(f"record of {game}")
    first = referee.start(game, None, "{}", seed)
    steps = list(islice(random_play(first.position, Chance(seed_for(game))), MOST_MOVES))
    half = len(steps) // 2
    middle = steps[half - 1][1].position if half else first.position
    last = steps[-1][1].position
    while last.result is None:
        steps.append((None, leave(last, last.game.playing[-1])))
        last = steps[-1][1].position
    return {
        "game": game,
        "rules_version": last.game.version,
        "seats": last.game.seats,
        "options": last.game.options,
        "packs": [{"hash": last.pack_hash}] if last.pack_hash else [],
        "seed": seed.hex(),
        "commitment": sha256(seed).hexdigest(),
        "result": last.result,
        "views": views(last),
        "saved": {"after": half, "state": referee.save(middle).hex()},
        "moves": [{"seat": seat, "move": step.move} for seat, step in steps],
    }


def views(position: Position) -> list[Any]:
    seats = range(position.game.seats) if position.game.facts.private_views else [0]
    return [position.view(seat) for seat in seats]


def as_text(fields: dict[str, Any]) -> str:
    """JSON with a line for each field and each move, so that a diff can be read."""

    def line(value: Any) -> str:
        return msgspec.json.encode(value).decode()

    moves = ",\n".join(f"  {line(move)}" for move in fields.pop("moves"))
    head = "".join(f" {line(name)}: {line(value)},\n" for name, value in fields.items())
    return f'{{\n{head} "moves": [\n{moves}\n ]\n}}\n'


if __name__ == "__main__":
    for game, rules in referee.games.items():
        path = RECORDS / f"{game}.v{rules.facts.version}.json"
        if not path.exists():
            path.write_text(as_text(record(game)), encoding="utf-8")
            print(path.name)
