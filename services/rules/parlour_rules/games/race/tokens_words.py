"""The words that races of tokens share. Players count tokens from 1."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from parlour_rules.engine import Event, Move, Seat
from parlour_rules.games.race.dice import Passed, Roll, Rolled
from parlour_rules.games.race.dice_words import DiceWords
from parlour_rules.games.race.tokens import Advance, Captured, Moved, RaceView
from parlour_rules.wording import Choice, Menu, later, number_in

ViewT = TypeVar("ViewT", bound=RaceView)


class RaceWords(DiceWords[ViewT]):
    endings = {**DiceWords.endings, "all_home": later("every token is home")}
    refusals = {
        **DiceWords.refusals,
        "no_such_token": later("You have no such token."),
        "already_home": later("That token is already home."),
        "overshoot": later("That token needs an exact roll to get home."),
    }

    @abstractmethod
    def place(self, seat: Seat, position: int) -> str:
        """What the board calls the place where one of this seat's tokens stands."""

    def sentence(self, event: Event) -> str | None:
        match event:
            case Moved(int(seat), token, _, to):
                return self.did(
                    seat,
                    "You moved token {token} to {place}.",
                    "{name} moved token {token} to {place}.",
                    token=token + 1,
                    place=self.place(seat, to),
                )
            case Captured(int(seat), owner) if owner == self.you:
                return self.say("{name} sent your token back.", name=self.names[seat])
            case Captured(seat, owner):
                return self.did(
                    seat,
                    "You sent {owner}'s token back.",
                    "{name} sent {owner}'s token back.",
                    owner=self.names[owner],
                )
        return super().sentence(event)

    def news(self, events: Sequence[Event]) -> list[str]:
        """A tight screen leaves where tokens went to the board, and tells a seat's rolls as one."""
        if not self.tight:
            return super().news(events)
        kept: list[Event] = []
        for event in events:
            last = kept[-1] if kept else None
            match event, last:
                case Rolled(seat, (die,)), Rolled(roller, dice) if roller == seat:
                    kept[-1] = Rolled(seat, (*dice, die))
                case _ if not self.is_routine(event):
                    kept.append(event)
        return super().news(kept)

    def is_routine(self, event: Event) -> bool:
        """A ladder, a snake or a penalty is not."""
        if type(event) is Moved:
            return event.to > event.from_
        return isinstance(event, Passed) and event.seat != self.you

    def prompt(self, view: ViewT, legal: Sequence[Move]) -> str:
        if view.phase == "roll":
            return self.say("Your roll.")
        return self.say("Move a token by {steps}.", steps=self.listed(view.steps))

    def board(self, view: ViewT) -> list[str]:
        return [
            f"{self.who(seat)}: " + " ".join(self.place(seat, position) for position in tokens)
            for seat, tokens in enumerate(view.tokens)
            if seat not in view.left
        ]

    def menu(self, view: ViewT, legal: Sequence[Move]) -> Menu:
        if view.phase == "roll":
            return self.rolling()
        return Menu(
            [
                Choice(self.label(view, move), move, str(move.token + 1))
                for move in legal
                if isinstance(move, Advance)
            ]
        )

    def label(self, view: ViewT, move: Advance) -> str:
        return self.notation(view, move)

    def span(self, origin: int, to: int) -> str:
        """The label of a move of the reader's."""
        seat = self.you or 0
        return self.say(
            "{origin} to {to}", origin=self.place(seat, origin), to=self.place(seat, to)
        )

    def notation(self, view: ViewT, move: Move) -> str:
        if isinstance(move, Roll):
            return self.say("Roll")
        assert isinstance(move, Advance)
        return self.say("Token {token}", token=move.token + 1)

    def read(self, view: ViewT, text: str) -> Move | None:
        return Advance(token - 1) if (token := number_in(text)) else None
