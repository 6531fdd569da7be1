"""The words that games of pieces on squares share. The first player is X, and the second O."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Protocol, TypeVar

from parlour_rules.engine import Event, Move, Result
from parlour_rules.games.board import Captured, Moved, MovePiece, Passed, Place, Placed, Remove
from parlour_rules.wording import Choice, Menu, TextWords, in_steps, later, loser, squashed

MARKS = "XO"


class Board(Protocol):
    @property
    def board(self) -> Mapping[str, int]: ...


ViewT = TypeVar("ViewT", bound=Board)


def grid(
    files: str, ranks: int, mark: Callable[[str], str], tight: bool = False, turned: bool = False
) -> str:
    """Each square's `mark`, with the ranks down the left and the files beneath.

    A `turned` board is seen from the far side.
    """
    files, gap = files[::-1] if turned else files, "" if tight else " "
    rows = [
        gap.join([str(rank), *(mark(f"{file}{rank}") for file in files)]).rstrip()
        for rank in sorted(range(1, ranks + 1), reverse=not turned)
    ]
    return "\n".join([*rows, gap.join(f" {files}")])


def squares_in(text: str) -> list[str]:
    """The squares, if they are all that was typed: `a1-b2`, `A1 B2` or `a1xb2`."""
    text = squashed(text).replace("x", "")
    return re.findall("..", text) if re.fullmatch("([a-h][1-8])+", text) else []


class PieceWords(TextWords[ViewT, Move]):
    """For the moves and events of `board.py`."""

    # By seat.
    marks = MARKS
    echoes: ClassVar[tuple[type[Event], ...]] = (Placed, Moved)
    endings = {
        "board_full": later("the board is full"),
        "no_capture_limit": later("nothing was captured for too long"),
    }
    refusals = {
        "off_board": later("The board has no such point."),
        "occupied": later("There is already a piece there."),
        "not_an_enemy": later("Your opponent has no piece there."),
        "not_your_piece": later("You have no piece there."),
        "not_adjacent": later("A piece moves one step along a line."),
        "must_place": later("Place all your pieces first."),
        "empty_hand": later("You have no pieces left to place. Move one."),
        "must_remove": later("First take one of your opponent's pieces."),
        "no_removal": later("You cannot take a piece now."),
    }

    def drawn(self, view: ViewT, files: str, ranks: int, turned: bool = False) -> str:
        return grid(files, ranks, lambda at: self.mark(view, at), self.tight, turned)

    def sentence(self, event: Event) -> str | None:
        match event:
            case Placed(seat, at):
                return self.did(seat, "You placed on {at}.", "{name} placed on {at}.", at=at)
            case Moved(seat, source, to):
                move = f"{source}-{to}"
                return self.did(seat, "You moved {move}.", "{name} moved {move}.", move=move)
            case Captured(seat, squares):
                at = self.listed(squares)
                return self.did(seat, "You captured {at}.", "{name} captured {at}.", at=at)
            case Passed(seat):
                return self.did(seat, "You had no move.", "{name} had no move.")
        return None

    def ending(self, result: Result) -> str | None:
        if result.reason == "no_moves":
            return self.did(loser(result), "you could not move", "{name} could not move")
        return super().ending(result)

    def prompt(self, view: ViewT, legal: Sequence[Move]) -> str:
        if isinstance(legal[0], Remove):
            return self.say("Take an opposing piece.")
        if isinstance(legal[0], Place):
            return self.say("Place a piece.")
        return self.say("Move a piece.")

    def mark(self, view: ViewT, square: str) -> str:
        return self.marks[view.board[square]] if square in view.board else "."

    def sides(self, hand: Sequence[int] = ()) -> str:
        """Who has which mark, and the pieces that each has yet to place."""
        if any(hand):
            return self.say("In hand: {held}", held=self.tally(hand))
        if self.you is None:
            return self.by_seat(self.marks)
        return self.say("You are {mark}.", mark=self.marks[self.you])

    def tally(self, counts: Sequence[int]) -> str:
        return self.by_seat(f"{mark} {n}" for mark, n in zip(self.marks, counts, strict=True))

    def menu(self, view: ViewT, legal: Sequence[Move]) -> Menu:
        squares = [Choice(move.at, move) for move in legal if isinstance(move, Place | Remove)]
        steps = in_steps(
            (move for move in legal if isinstance(move, MovePiece)),
            whole=lambda move: self.notation(view, move),
            first=lambda move: move.source,
            second=lambda move: move.to,
            ask=lambda move: self.say("From {square} to where?", square=move.source),
        )
        return Menu(sorted([*squares, *steps], key=lambda choice: choice.label))

    def notation(self, view: ViewT, move: Move) -> str:
        if isinstance(move, MovePiece):
            return f"{move.source}-{move.to}"
        assert isinstance(move, Place | Remove)
        return move.at

    def read(self, view: ViewT, text: str) -> Move | None:
        match squares_in(text):
            case [at]:
                return Remove(at) if getattr(view, "removing", False) else Place(at)
            case [source, to]:
                return MovePiece(source, to)
        return None
