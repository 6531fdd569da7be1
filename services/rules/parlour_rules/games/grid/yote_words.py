"""Yote in words."""

from collections.abc import Sequence

from parlour_rules.engine import Move
from parlour_rules.games.board import MovePiece, Place
from parlour_rules.games.grid.capture_words import CaptureWords
from parlour_rules.games.grid.yote import BOARD, JUMPS, View
from parlour_rules.wording import Choice, Menu, later


class YoteWords(CaptureWords[View]):
    how_to_play = (
        later(
            "Each player begins with twelve pieces in hand. On your turn, either place one on an "
            "empty square, or move one that is on the board a square up, down or sideways."
        ),
        later(
            "You may instead jump an opposing piece next to yours, in those same directions, to "
            "the empty square just beyond. That captures it, and you then take a second opposing "
            "piece from anywhere on the board. Take all twelve to win. The game is drawn after 80 "
            "turns with no capture."
        ),
        later(
            "In text, type a square, such as b2, to place or take a piece, and b2-b3 to move one. "
            "A jump is shown as b2xb4."
        ),
    )
    refusals = {
        **CaptureWords.refusals,
        "out_of_reach": later("Step one square up, down or sideways, or jump one opposing piece."),
    }

    def prompt(self, view: View, legal: Sequence[Move]) -> str:
        if view.removing:
            return self.say("Take a second opposing piece.")
        if isinstance(first := legal[0], Place):
            return self.say("Place a piece: type a square, like {square}.", square=first.at)
        if isinstance(legal[-1], Place):
            return self.say("Place or move a piece.")
        return super().prompt(view, legal)

    def board(self, view: View) -> list[str]:
        return [self.drawn(view, "abcdef", 5), self.sides(view.hand)]

    def menu(self, view: View, legal: Sequence[Move]) -> Menu:
        """Jumps come first, so that they are seen. Placing is one choice, as it has so many."""
        places = [move for move in legal if isinstance(move, Place)]
        if view.removing or len(places) == len(legal):
            return super().menu(view, legal)
        choices = [Choice(self.notation(view, move), move) for move in legal if _jumps(move)]
        if places:
            squares = Menu(super().menu(view, places).choices, self.prompt(view, places))
            choices.append(Choice(self.say("Place a piece"), lambda: squares))
        slides = [move for move in legal if isinstance(move, MovePiece) and not _jumps(move)]
        return Menu([*choices, *super().menu(view, slides).choices])

    def notation(self, view: View, move: Move) -> str:
        written = super().notation(view, move)
        return written.replace("-", "x") if _jumps(move) else written


def _jumps(move: Move) -> bool:
    return isinstance(move, MovePiece) and BOARD.bit[move.to] in JUMPS[BOARD.bit[move.source]]


WORDS = YoteWords
