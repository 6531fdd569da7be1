"""The words that morabaraba and nine men's morris share."""

from parlour_rules.engine import Event, Result
from parlour_rules.games.board_words import PieceWords, grid
from parlour_rules.games.mills.morris import RANKS, Milled, View
from parlour_rules.wording import later, loser

POINTS = frozenset(" ".join(RANKS).split())


class MorrisWords(PieceWords[View]):
    refusals = {
        **PieceWords.refusals,
        "protected": later("A mill protects that piece. Take another."),
    }

    def sentence(self, event: Event) -> str | None:
        if isinstance(event, Milled):
            line = "-".join(event.squares)
            return self.did(
                event.seat, "You made a mill: {line}.", "{name} made a mill: {line}.", line=line
            )
        return super().sentence(event)

    def ending(self, result: Result) -> str | None:
        if result.reason == "too_few_pieces":
            return self.did(
                loser(result), "you have only two pieces left", "{name} has only two pieces left"
            )
        return super().ending(result)

    def board(self, view: View) -> list[str]:
        def mark(square: str) -> str:
            if square in POINTS:
                return self.mark(view, square)
            along = any(line[1] == square[1] and line[0] < square[0] < line[6] for line in RANKS)
            return "-" if along else " "

        return [grid("abcdefg", 7, mark, self.tight), self.sides(view.hand)]
