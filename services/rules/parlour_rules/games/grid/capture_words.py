"""The words that the games won by taking every piece share."""

from collections.abc import Sequence
from itertools import groupby

from parlour_rules.engine import Event, Result
from parlour_rules.games.board import Captured, Moved, Placed
from parlour_rules.games.board_words import PieceWords, ViewT
from parlour_rules.wording import loser


class CaptureWords(PieceWords[ViewT]):
    def ending(self, result: Result) -> str | None:
        if result.reason == "no_pieces":
            return self.did(loser(result), "you have no pieces left", "{name} has no pieces left")
        return super().ending(result)

    def news(self, events: Sequence[Event]) -> list[str]:
        """A turn of several steps is told as one."""
        return [
            sentence
            for _, turn in groupby(events, lambda event: event.seat)
            for sentence in self._turn(list(turn))
        ]

    def route(self, steps: Sequence[Moved]) -> str:
        """As in `a1-c3-e5, b2-b3`."""
        paths: list[list[str]] = []
        for step in steps:
            if not paths or paths[-1][-1] != step.source:
                paths.append([step.source])
            paths[-1].append(step.to)
        return ", ".join(map("-".join, paths))

    def _turn(self, events: Sequence[Event]) -> list[str]:
        seat, told = events[0].seat, []
        if placed := [event.at for event in events if isinstance(event, Placed)]:
            at = self.listed(placed)
            told.append(self.did(seat, "You placed on {at}.", "{name} placed on {at}.", at=at))
        move = self.route([event for event in events if isinstance(event, Moved)])
        taken = [at for event in events if isinstance(event, Captured) for at in event.squares]
        if move and taken:
            told.append(
                self.did(
                    seat,
                    "You moved {move}, taking {at}.",
                    "{name} moved {move}, taking {at}.",
                    move=move,
                    at=self.listed(taken),
                )
            )
        elif move:
            told.append(self.did(seat, "You moved {move}.", "{name} moved {move}.", move=move))
        elif taken:
            told += super().news([Captured(seat, taken, len(taken))])
        rest = [event for event in events if not isinstance(event, Placed | Moved | Captured)]
        return told + super().news(rest)
