"""Reversi in words."""

from collections.abc import Sequence

from parlour_rules.engine import Event, Move, Result
from parlour_rules.games.board import Place
from parlour_rules.games.board_words import PieceWords, grid, squares_in
from parlour_rules.games.grid.reversi import BOARD, Flipped, View, playable
from parlour_rules.wording import later


class ReversiWords(PieceWords[View]):
    how_to_play = (
        later(
            "Take turns to place a disc so that it traps a straight row of opposing discs between "
            "itself and another of yours: across, up, down or diagonally. Every trapped disc "
            "flips to your colour."
        ),
        later(
            "If you cannot trap anything, you miss your turn. When neither player can, the one "
            "with more discs wins."
        ),
        later("In text, * marks the squares where you can play. Type one, such as d3."),
    )
    refusals = {
        **PieceWords.refusals,
        "nothing_flipped": later("A disc there would not flip anything."),
    }

    def sentence(self, event: Event) -> str | None:
        if isinstance(event, Flipped):
            at = self.listed(event.squares)
            return self.did(event.seat, "You flipped {at}.", "{name} flipped {at}.", at=at)
        return super().sentence(event)

    def news(self, events: Sequence[Event]) -> list[str]:
        """A tight screen leaves what was flipped to the board."""
        return super().news([e for e in events if not (self.tight and isinstance(e, Flipped))])

    def ending(self, result: Result) -> str | None:
        if result.reason == "no_moves":
            return self.say("no more discs can be placed")
        return None

    def prompt(self, view: View, legal: Sequence[Move]) -> str:
        return self.say("Place a disc.")

    def board(self, view: View) -> list[str]:
        discs = [
            sum(BOARD.bit[square] for square, owner in view.board.items() if owner == seat)
            for seat in (0, 1)
        ]
        seat = view.turn
        offered = playable(discs[seat], discs[1 - seat]) if seat is not None else 0

        def mark(square: str) -> str:
            if seat == self.you and BOARD.bit[square] & offered:
                return "*"
            return self.mark(view, square)

        counts = [own.bit_count() for own in discs]
        return [grid("abcdefgh", 8, mark, self.tight), self.tally(counts)]

    def read(self, view: View, text: str) -> Move | None:
        match squares_in(text):
            case [at]:
                return Place(at)
        return None


WORDS = ReversiWords
