"""Seega in words."""

from collections.abc import Sequence

from parlour_rules.engine import Move
from parlour_rules.games.board import Place
from parlour_rules.games.grid.capture_words import CaptureWords
from parlour_rules.games.grid.seega import BOARD, CENTRE, View
from parlour_rules.wording import later


class SeegaWords(CaptureWords[View]):
    how_to_play = (
        later(
            "Each player has twelve pieces. Take turns to place two, anywhere but the centre. Then "
            "take turns to move one piece a square up, down or sideways. The first player moves "
            "first, and so needs a piece next to the centre."
        ),
        later(
            "Capture a piece by moving so that it is between two of yours, in a row or column, and "
            "then move again. A piece on the centre is safe, and so is one that steps between two "
            "enemies. Take every opposing piece to win. If you cannot move, you lose. The game is "
            "drawn after 40 turns with no capture."
        ),
        later(
            "In text, + is the empty centre. Type a square, such as b2, to place a piece, and "
            "c2-c3 to move one."
        ),
    )
    refusals = {
        **CaptureWords.refusals,
        "centre": later("The centre stays empty until every piece is placed."),
        "not_adjacent": later("A piece moves one square up, down or sideways."),
    }

    def prompt(self, view: View, legal: Sequence[Move]) -> str:
        if view.extra:
            return self.say("Your capture earns another move.")
        if not isinstance(first := legal[0], Place):
            return super().prompt(view, legal)
        if view.hand[self.you or 0] % 2:
            return self.say("Place your second piece.")
        return self.say("Place a piece: type a square, like {square}.", square=first.at)

    def mark(self, view: View, square: str) -> str:
        if square not in view.board and BOARD.bit[square] == CENTRE:
            return "+"
        return super().mark(view, square)

    def board(self, view: View) -> list[str]:
        return [self.drawn(view, "abcde", 5), self.sides(view.hand)]


WORDS = SeegaWords
