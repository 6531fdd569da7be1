"""The game in sentences, and on a screen of text."""

from collections.abc import Sequence

from parlour_rules.engine import Event
from parlour_rules.wording import Choice, Menu, TextWords, later

from .game import Play, Played, View


class Wording(TextWords[View, Play]):
    how_to_play = (
        later("Play a card in turn. The higher takes the trick, and the most tricks win."),
    )
    endings = {"tricks": later("every card has been played")}
    refusals = {"not_held": later("You do not hold that card.")}

    def sentence(self, event: Event) -> str:
        if isinstance(event, Played):
            return self.did(event.seat, "You played {n}.", "{name} played {n}.", n=event.card)
        return self.did(event.seat, "You took the trick.", "{name} took the trick.")

    def prompt(self, view: View, legal: Sequence[Play]) -> str:
        return self.say("Play a card.")

    def board(self, view: View) -> list[str]:
        tricks = self.say("Tricks: {scores}", scores=self.by_seat(view.scores))
        return [tricks] if view.led is None else [tricks, self.say("To beat: {n}", n=view.led)]

    def menu(self, view: View, legal: Sequence[Play]) -> Menu:
        return Menu([Choice(str(move.card), move, key=str(move.card)) for move in legal])

    def notation(self, view: View, move: Play) -> str:
        return str(move.card)


WORDS = Wording
