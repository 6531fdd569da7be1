"""Draughts in words. Men are in small letters, and kings in capitals."""

from collections.abc import Sequence
from typing import ClassVar

from parlour_rules.engine import Event, Move
from parlour_rules.games.board import MovePiece
from parlour_rules.games.board_words import squares_in
from parlour_rules.games.grid.capture_words import CaptureWords
from parlour_rules.games.grid.draughts import BOARD, Crowned, View
from parlour_rules.wording import Choice, Menu, later, tokens

# The traditional numbers run from right to left along each rank.
_DARK = sorted(BOARD.names(BOARD.dark), key=lambda square: (square[1], -ord(square[0])))
_NUMBERED = {str(number): square for number, square in enumerate(_DARK, 1)}


class DraughtsWords(CaptureWords[View]):
    how_to_play: ClassVar[tuple[str, ...]] = (
        later(
            "Take all your opponent's pieces, or leave them with no move. A piece steps one square "
            "diagonally forwards. It captures by jumping an opposing piece next to it, to the "
            "empty square just beyond. If you can jump you must, and you go on for as long as "
            "that piece can jump again."
        ),
        later(
            "A piece that reaches the far row is crowned, which ends the turn. As a king it moves "
            "and jumps backwards too. The game is drawn after 40 turns with no jump or crowning."
        ),
        later(
            "In text, your side is at the bottom. Pieces are x and o, and kings X and O. Type a "
            "move as c3-d4, one jump at a time."
        ),
    )
    marks = "xo"
    endings = {"no_capture_limit": later("nothing was captured or crowned for too long")}
    refusals = {
        **CaptureWords.refusals,
        "must_capture": later("You can jump, so you must."),
        "must_continue": later("You must jump again with the same piece."),
        "backwards": later("Only a king can go backwards."),
        "out_of_reach": later("A piece steps one square diagonally, or jumps an opposing piece."),
    }

    def sentence(self, event: Event) -> str | None:
        if isinstance(event, Crowned):
            return self.did(
                event.seat,
                "You crowned a king on {at}.",
                "{name} crowned a king on {at}.",
                at=event.at,
            )
        return super().sentence(event)

    def prompt(self, view: View, legal: Sequence[Move]) -> str:
        if view.chain:
            return self.say("Jump again from {square}.", square=view.chain)
        if self.jumps(view, legal[0]):
            return self.say("You must jump.")
        return super().prompt(view, legal)

    def mark(self, view: View, square: str) -> str:
        mark = super().mark(view, square)
        return mark.upper() if square in view.kings else mark

    def board(self, view: View) -> list[str]:
        return [self.drawn(view, "abcdefgh", 8, turned=self.you == 1), self.sides()]

    def menu(self, view: View, legal: Sequence[Move]) -> Menu:
        return Menu([Choice(self.notation(view, move), move) for move in legal])

    def notation(self, view: View, move: Move) -> str:
        written = super().notation(view, move)
        return written.replace("-", "x") if self.jumps(view, move) else written

    def read(self, view: View, text: str) -> Move | None:
        """Of a run of jumps, the first is played. The next is then asked for."""
        numbered = [_NUMBERED.get(word) for word in tokens(text.lower().replace("x", " "))]
        match squares_in(text) or numbered:
            case [str(source), str(to), *_]:
                return MovePiece(source, to)
        return None

    def jumps(self, view: View, move: Move) -> bool:
        return isinstance(move, MovePiece) and abs(int(move.source[1]) - int(move.to[1])) == 2


WORDS = DraughtsWords
