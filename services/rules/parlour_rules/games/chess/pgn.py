"""Portable Game Notation: a whole match as chess programs read it."""

import textwrap
from collections.abc import Iterable, Iterator

from parlour_rules.engine import Played, Result
from parlour_rules.games.chess import fen, san
from parlour_rules.games.chess.board import Ply
from parlour_rules.games.chess.fen import Fen

_OUTCOMES: dict[tuple[int, ...], str] = {(1, 2): "1-0", (2, 1): "0-1", (1, 1): "1/2-1/2"}
_LONGEST_LINE = 79


def write(played: Played, start: Fen, plies: Iterable[Ply]) -> str:
    outcome = _OUTCOMES[played.result.ranks] if played.result else "*"
    white, black = played.names
    tags = {
        "Event": "?",
        "Site": "?",
        "Date": played.date.replace("-", "."),
        "Round": "-",
        "White": white,
        "Black": black,
        "Result": outcome,
    }
    if played.has_setup:
        tags |= {"SetUp": "1", "FEN": fen.write(start)}
    tags["Termination"] = _termination(played.result)
    head = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    movetext = " ".join([*_numbered(start, plies), outcome])
    return f"{head}\n{textwrap.fill(movetext, _LONGEST_LINE, break_on_hyphens=False)}\n\n"


def _numbered(position: Fen, plies: Iterable[Ply]) -> Iterator[str]:
    for index, ply in enumerate(plies):
        if position.board.turn == 0:
            yield f"{position.move_number}."
        elif index == 0:
            yield f"{position.move_number}..."
        yield san.write(position.board, ply)
        position = position.after(ply)


def _termination(result: Result | None) -> str:
    if result is None:
        return "unterminated"
    return "time forfeit" if result.reason == "timeout" else "normal"


def _escaped(value: str) -> str:
    """Players choose their names, so one must not be able to close its tag or begin a line."""
    printable = "".join(letter if letter.isprintable() else " " for letter in value)
    return printable.replace("\\", "\\\\").replace('"', '\\"')
