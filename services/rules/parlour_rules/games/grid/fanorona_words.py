"""Fanorona in words."""

from collections.abc import Sequence

from parlour_rules.engine import Move
from parlour_rules.games.board_words import squares_in
from parlour_rules.games.grid.capture_words import CaptureWords
from parlour_rules.games.grid.fanorona import BOARD, Step, Stop, View, rows
from parlour_rules.wording import Choice, Menu, later


class FanoronaWords(CaptureWords[View]):
    how_to_play = (
        later(
            "Take all your opponent's pieces, or leave them with no move. On your turn, move a "
            "piece one step along a line to an empty point."
        ),
        later(
            "Step straight up to an opposing piece, or straight back from one next to you, and you "
            "capture it with the unbroken row of opposing pieces behind it. A step that does both "
            "takes the longer row. If you can capture, you must. The game is drawn after 60 turns "
            "with no capture."
        ),
        later(
            "In text, an empty point is + if diagonal lines lead to it, and a dot if only straight "
            "ones do. Type a move as b2-c3."
        ),
    )
    refusals = {
        **CaptureWords.refusals,
        "must_capture": later("You can capture, so you must."),
        "must_choose": later("That step captures either way. Choose which row to take."),
        "no_choice": later("That step offers no choice of rows."),
        "no_chain": later("You can stop only after a capture."),
        "must_continue": later("Capture again with the same piece, or stop."),
        "revisited": later("That piece has already been there this turn."),
        "same_direction": later("Each further capture must change direction."),
    }

    def prompt(self, view: View, legal: Sequence[Move]) -> str:
        if view.path:
            return self.say("Capture again from {square}, or stop.", square=view.path[-1])
        if _taken(view, legal[0]):
            return self.say("You must capture.")
        return super().prompt(view, legal)

    def mark(self, view: View, square: str) -> str:
        if square not in view.board and BOARD.bit[square] & BOARD.dark:
            return "+"
        return super().mark(view, square)

    def board(self, view: View) -> list[str]:
        return [self.drawn(view, "abcde", 5, turned=self.you == 1), self.sides()]

    def menu(self, view: View, legal: Sequence[Move]) -> Menu:
        if not _taken(view, legal[0]):
            return super().menu(view, legal)
        return Menu([Choice(self._label(view, move), move) for move in legal])

    def notation(self, view: View, move: Move) -> str:
        """A choice of rows is written with A for approach, or W for withdrawal."""
        if isinstance(move, Stop):
            return self.term("fanorona", "Stop")
        assert isinstance(move, Step)
        written = super().notation(view, move)
        return f"{written} {move.capture[0].upper()}" if move.capture else written

    def read(self, view: View, text: str) -> Move | None:
        match squares_in(text):
            case [source, to]:
                return Step(source, to)
        return None

    def _label(self, view: View, move: Move) -> str:
        if isinstance(move, Stop):
            return self.notation(view, move)
        at = " ".join(_taken(view, move))
        return self.say("{move} takes {at}", move=super().notation(view, move), at=at)


def _taken(view: View, move: Move) -> list[str]:
    """The points that a legal move would clear."""
    if not isinstance(move, Step):
        return []
    enemy = sum(BOARD.bit[square] for square, seat in view.board.items() if seat != view.turn)
    ahead, behind = rows(BOARD.bit[move.source], BOARD.bit[move.to], enemy)
    if move.capture:
        return BOARD.names(ahead if move.capture == "approach" else behind)
    return BOARD.names(max(ahead, behind, key=int.bit_count))


WORDS = FanoronaWords
