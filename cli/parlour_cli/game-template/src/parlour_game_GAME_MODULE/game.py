"""GAME NAME: each plays a card from a hidden hand, and the higher takes the trick."""

from typing import Annotated

from msgspec import Meta, Struct, structs

from parlour_rules.engine import (
    Chance,
    Event,
    Events,
    Facts,
    Game,
    IllegalMove,
    Input,
    InvalidSetup,
    Move,
    Result,
    Seat,
    Turn,
    Types,
)

DECK = range(1, 13)
Card = Annotated[int, Meta(ge=DECK[0], le=DECK[-1])]
Hand = Annotated[tuple[Card, ...], Meta(max_length=5)]


class Options(Input, frozen=True):
    cards: Annotated[int, Meta(ge=1, le=5, description="The cards dealt to each player.")] = 3


class Setup(Input, frozen=True):
    hands: Annotated[tuple[Hand, Hand], Meta(description="Each seat's cards.")]


class State(Struct, frozen=True):
    hands: tuple[tuple[int, ...], ...]
    played: tuple[int, ...] = ()
    scores: tuple[int, ...] = (0, 0)
    turn: Seat = 0

    @property
    def led(self) -> int | None:
        return self.played[-1] if len(self.played) % 2 else None


class View(Struct, frozen=True):
    """`hand` is the viewer's own, and empty for a spectator. `led` is the card to beat."""

    hand: tuple[int, ...]
    led: int | None
    scores: tuple[int, ...]
    turn: Seat | None


class Play(Move, frozen=True, tag="play"):
    """Plays a card from the hand."""

    card: Card


class Played(Event, frozen=True, tag="play"):
    card: int


class TookTrick(Event, frozen=True, tag="trick"):
    """The seat played the higher card."""


class Rules(Game[Options, State, Play]):
    facts = Facts(
        id="GAME-ID",
        name="GAME NAME",
        family="cards",
        summary="Take the most tricks with the higher card.",
        rules="""
            Each player is dealt `cards` from a deck numbered 1 to 12. The higher of two cards takes
            the trick, and leads the next. Whoever has the most tricks wins (`tricks`).
        """,
        private_views=True,
    )
    types = Types(
        options=Options, setup=Setup, state=State, move=Play, view=View, event=Played | TookTrick
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        deck, count = chance.shuffled(DECK), self.options.cards
        first, second = setup.hands if setup else (deck[:count], deck[-count:])
        if not len(first) == len(second) == len({*first, *second}) / 2:
            raise InvalidSetup("The hands must be of one size, with no card twice.")
        return State((tuple(sorted(first)), tuple(sorted(second)))), []

    def status(self, state: State) -> Turn | Result:
        return Turn((state.turn,)) if any(state.hands) else Result.by_score(state.scores, "tricks")

    def legal_moves(self, state: State, seat: Seat) -> list[Play]:
        return [Play(card) for card in state.hands[seat]]

    def apply(self, state: State, seat: Seat, move: Play, chance: Chance) -> tuple[State, Events]:
        if move.card not in state.hands[seat]:
            raise IllegalMove("not_held", f"You do not hold the {move.card}.")
        hands = tuple(tuple(card for card in hand if card != move.card) for hand in state.hands)
        played = (*state.played, move.card)
        if state.led is None:
            return State(hands, played, state.scores, 1 - seat), [Played(seat, move.card)]
        taker = seat if move.card > state.led else 1 - seat
        scores = tuple(score + (one == taker) for one, score in enumerate(state.scores))
        return State(hands, played, scores, taker), [Played(seat, move.card), TookTrick(taker)]

    def view(self, state: State, seat: Seat | None) -> View:
        hand = () if seat is None else state.hands[seat]
        return View(hand, state.led, state.scores, state.turn)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        """Bots are given only this, so they cannot peek at the other hand."""
        own = state.hands[seat]
        unseen = chance.shuffled(card for card in DECK if card not in (*own, *state.played))
        other = tuple(sorted(unseen[: len(state.hands[1 - seat])]))
        return structs.replace(state, hands=(own, other) if seat == 0 else (other, own))


GAME = Rules
