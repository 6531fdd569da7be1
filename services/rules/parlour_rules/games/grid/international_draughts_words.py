"""International draughts in words, by the squares' numbers: 32-28 moves, and 28x19 captures."""

from collections.abc import Sequence

from parlour_rules.engine import Event, Move
from parlour_rules.games import board as lettered
from parlour_rules.games.grid import draughts
from parlour_rules.games.grid.draughts_words import DraughtsWords
from parlour_rules.games.grid.international_draughts import OWNED, Moved, MovePiece, View
from parlour_rules.games.grid.international_draughts_board import (
    BOARD,
    NUMBERS,
    RAYS,
    SIZE,
    first_jumps_to,
)
from parlour_rules.wording import later, tokens

_JUMPED = "*"


class InternationalDraughtsWords(DraughtsWords):
    how_to_play = (
        later(
            "Take all your opponent's pieces, or leave them with no move. A man steps one square "
            "diagonally forwards, and captures forwards or backwards by jumping an opposing piece "
            "next to it. You must capture, and by the route that takes the most pieces. They are "
            "lifted when the move is over, and none may be jumped twice."
        ),
        later(
            "A man that ends its move on the far row becomes a king. A king flies any distance "
            "along a diagonal, and captures from afar, landing on any free square beyond."
        ),
        later(
            "The game is drawn when a position stands for the third time, or after 25 moves each "
            "by kings alone with no capture. Against a lone king, three pieces that include a king "
            "have 16 moves to win, and fewer have 5."
        ),
        later(
            "In text, your side is at the bottom, and each row begins with the number of its first "
            "square. White is o and Black is x, kings are O and X, and * is a jumped piece. Type a "
            "move as 32-28, or a capture as 28x19, one jump at a time."
        ),
    )
    marks = "ox"
    endings = {
        "repetition": later("the position was repeated"),
        "king_moves": later("only kings moved for 25 moves each"),
        "endgame_limit": later("the lone king held out"),
    }
    refusals = {
        **DraughtsWords.refusals,
        "must_take_most": later("You must take the most pieces that you can."),
        "backwards": later("A man goes backwards only to capture."),
        "out_of_reach": later("A man steps one square diagonally. A king needs a clear diagonal."),
    }

    def sentence(self, event: Event) -> str | None:
        if isinstance(event, Moved):
            move = self.route([event])
            return self.did(event.seat, "You moved {move}.", "{name} moved {move}.", move=move)
        return super().sentence(event)

    def route(self, steps: Sequence[lettered.Moved]) -> str:
        written = super().route(steps)
        captures = any(isinstance(step, Moved) and step.over for step in steps)
        return written.replace("-", "x") if captures else written

    def mark(self, view: draughts.View, square: str) -> str:
        assert isinstance(view, View)
        return _JUMPED if square in view.jumped else super().mark(view, square)

    def board(self, view: draughts.View) -> list[str]:
        assert isinstance(view, View)
        order = range(SIZE - 1, -1, -1) if self.you == 1 else range(SIZE)
        rows = [
            self._row(view, [NUMBERS.get((file, rank)) for file in order])
            for rank in reversed(order)
        ]
        blocks = ["\n".join(rows), self.sides()]
        if view.countdown:
            moves = (view.countdown + 1) // 2
            blocks.append(self.count(moves, "Draw in {n} move.", "Draw in {n} moves."))
        return blocks

    def jumps(self, view: draughts.View, move: Move) -> bool:
        """Whether any piece stands between the move's ends."""
        assert isinstance(move, MovePiece)
        source, target = BOARD.bit[move.source], BOARD.bit[move.to]
        return any(
            BOARD.name[square] in view.board
            for ray in RAYS[source]
            if target in ray
            for square in ray[: ray.index(target)]
        )

    def read(self, view: draughts.View, text: str) -> Move | None:
        """Of a whole capture, written in full or by its two ends, the next jump is played."""
        assert isinstance(view, View)
        squares = [word.removeprefix("0") for word in tokens(text.lower().replace("x", " "))]
        if len(squares) < 2 or not all(square in BOARD.bit for square in squares):
            return None
        if view.chain in squares[:-1]:
            squares = squares[squares.index(view.chain) :]
        elif view.chain and squares[0] not in view.board:
            # The capture is named again by the square that it began on.
            squares[0] = view.chain
        if len(squares) == 2:
            return self._towards(view, *squares)
        return MovePiece(squares[0], squares[1])

    def _towards(self, view: View, source: str, end: str) -> MovePiece:
        pieces = BOARD.read(view.board, OWNED)
        prey = pieces[1 - (self.you or 0)] ^ BOARD.bits(" ".join(view.jumped))
        hops = first_jumps_to(
            BOARD.bit[end], BOARD.bit[source], source in view.kings, prey, BOARD.empty(pieces)
        )
        return MovePiece(source, BOARD.name[hops[0][1]] if hops else end)

    def _row(self, view: View, squares: Sequence[str | None]) -> str:
        """With room to spare, the last square's number is given too."""
        first, *_, last = filter(None, squares)
        marks = [self.mark(view, square) if square else " " for square in squares]
        if self.tight:
            return f"{first:>2} {''.join(marks)}".rstrip()
        return f"{first:>2} {' '.join(marks)} {last}"


WORDS = InternationalDraughtsWords
