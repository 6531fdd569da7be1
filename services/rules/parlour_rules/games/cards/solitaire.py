"""Solitaire (Klondike): build the four foundations from ace to king."""

from itertools import chain, pairwise
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from parlour_rules.engine import (
    Chance,
    Event,
    Events,
    Facts,
    IllegalMove,
    Input,
    InvalidSetup,
    Move,
    Seat,
    Types,
)
from parlour_rules.games.cards.solitaire_layout import (
    BASES,
    COLUMNS,
    KING,
    Layout,
    Target,
    on_foundations,
    within_reach,
)
from parlour_rules.games.deck import Hand, Hands, take
from parlour_rules.games.playing_cards import DECK, NUMBER, RANKS, SUITS, Card, Cards, Suit
from parlour_rules.games.seats import put
from parlour_rules.games.solo import ONE_SEAT, Solo

RULES = """
    Columns `t0` to `t6` are dealt one to seven cards, with only the top one face up. The other 24
    are the stock. Not every deal can be won.

    - A column builds down in alternating colours, and only a king may fill an empty one. Any
      face-up card may `move` to another column, with all that lies on it.
    - A foundation builds up in one suit from the ace, and takes only an uncovered card. Its top
      card may come back to a column.
    - `draw` turns a card from the stock to the waste, whose top card may be moved. Once the stock
      is empty, `recycle` brings the waste round in the same order, as often as you like.
    - A face-down card turns up when it is uncovered. Nothing else is automatic, and there is no
      undo.

    The game ends `solved` with 52 cards on the foundations, or `no_moves` when no card can move
    and drawing would not change that. It also ends after `no_progress_limit` moves in a row
    without progress, which is turning up a card in a column, playing one from the waste, or having
    more on the foundations than ever before. The score is the number of cards on the foundations.

    A hint is the next step towards progress, and goes only by cards that you have seen. When it
    finds no way forward it is refused with `no_useful_move`.
    """


class Options(Input, frozen=True):
    draw: Annotated[Literal[1, 3], Meta(description="Cards turned by each draw.")] = 1
    no_progress_limit: Annotated[
        int, Meta(ge=10, le=10_000, description="Moves in a row without progress that end a game.")
    ] = 2000


class DealtColumn(Input, frozen=True):
    down: Cards = ()
    up: Cards = ()


class Setup(Input, frozen=True):
    tableau: Annotated[
        Annotated[tuple[DealtColumn, ...], Meta(min_length=7, max_length=7)] | None,
        Meta(description="Each column's `down` and `up`, top last. Left out, they are dealt."),
    ] = None
    waste: Annotated[Cards, Meta(description="Top last.")] = ()
    stock: Annotated[
        Cards | None, Meta(description="First drawn first. Left out, all the rest, shuffled.")
    ] = None
    foundations: Annotated[
        dict[Suit, Annotated[int, Meta(ge=0, le=KING)]], Meta(description="Each suit's height.")
    ] = {}


class State(Struct, frozen=True):
    layout: Layout
    down: Hands
    waste: Hand
    stock: Hand
    # The most cards that the foundations have held.
    best: int
    # After a recycle the player has seen the whole stock, and its order.
    recycled: bool = False
    idle: int = 0
    ending: str = ""

    @property
    def score(self) -> int:
        return sum(self.layout.foundations)


class Column(Struct, frozen=True):
    down: int
    up: Hand


class View(Struct, frozen=True):
    tableau: list[Column]
    waste: Hand
    stock_count: int
    foundations: dict[Suit, int]
    turn: Seat | None
    left: tuple[Seat, ...]


class Draw(Move, frozen=True, tag="draw"):
    """Turns cards from the stock to the waste."""


class Recycle(Move, frozen=True, tag="recycle"):
    """Turns the waste over to be the stock again."""


class Shift(Move, frozen=True, tag="move"):
    """Moves a card, and any that lie on it."""

    card: Card
    to: Target


class Drew(Event, frozen=True, tag="draw"):
    """These cards went to the waste, the last on top."""

    cards: Hand


class Recycled(Event, frozen=True, tag="recycle"):
    """The `count` cards of the waste became the stock."""

    count: int


class Shifted(Event, frozen=True, tag="move"):
    """Cards moved from a column, `waste` or `foundation`."""

    cards: Hand
    source: str = field(name="from")
    to: Target


class TurnedUp(Event, frozen=True, tag="turn_up"):
    """A face-down card was uncovered."""

    column: str
    card: Card


SolitaireMove = Draw | Recycle | Shift


class Solitaire(Solo[Options, State, SolitaireMove]):
    facts = Facts(
        id="solitaire",
        name="Solitaire",
        family="cards",
        summary="Klondike: build all four suits up from ace to king.",
        rules=RULES,
        seats=ONE_SEAT,
        bots=False,
        quickest_move_ms=150,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=SolitaireMove,
        view=View,
        event=Drew | Recycled | Shifted | TurnedUp,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        foundations = tuple(setup.foundations.get(suit, 0) for suit in SUITS)
        laid = [column.down + column.up for column in setup.tableau or ()]
        named = [*chain(*laid), *setup.waste, *on_foundations(foundations)]
        stock = DECK.pile(named, setup.stock, chance)
        if missing := DECK.without(named + stock):
            raise InvalidSetup(f"All 52 cards must be there. Missing: {' '.join(missing)}.")
        tableau = setup.tableau or [
            DealtColumn(take(stock, size), take(stock, 1)) for size in range(len(COLUMNS))
        ]
        for name, column in zip(COLUMNS, tableau, strict=True):
            check_column(name, column)
        down = tuple(column.down for column in tableau)
        layout = Layout(tuple(column.up for column in tableau), tuple(map(len, down)), foundations)
        return self.judged(State(layout, down, setup.waste, tuple(stock), sum(foundations))), []

    def ending(self, state: State) -> str | None:
        return state.ending or None

    def legal_moves(self, state: State, seat: Seat) -> list[SolitaireMove]:
        moves: list[SolitaireMove] = [Shift(card, to) for card, to in state.layout.moves()]
        moves += [Shift(top, to) for top in state.waste[-1:] for to in state.layout.places_for(top)]
        if state.stock or state.waste:
            moves.append(Draw() if state.stock else Recycle())
        return moves

    def apply(
        self, state: State, seat: Seat, move: SolitaireMove, chance: Chance
    ) -> tuple[State, Events]:
        state = replace(state, idle=state.idle + 1)
        if isinstance(move, Shift):
            state, events = shift(state, move)
        else:
            state, events = self.draw(state) if isinstance(move, Draw) else recycle(state)
        return self.judged(state), events

    def draw(self, state: State) -> tuple[State, Events]:
        if not state.stock:
            raise IllegalMove("stock_empty", "The stock is empty, so there is nothing to draw.")
        cards, stock = state.stock[: self.options.draw], state.stock[self.options.draw :]
        return replace(state, waste=state.waste + cards, stock=stock), [Drew(0, cards)]

    def judged(self, state: State) -> State:
        layout = state.layout
        if sum(layout.foundations) == len(DECK.cards):
            return replace(state, ending="solved")
        reachable = within_reach(state.waste, state.stock, self.options.draw)
        if not any(layout.moves()) and not any(map(layout.places_for, reachable)):
            return replace(state, ending="no_moves")
        if state.idle >= self.options.no_progress_limit:
            return replace(state, ending="no_progress_limit")
        return state

    def view(self, state: State, seat: Seat | None) -> View:
        layout = state.layout
        return View(
            tableau=list(map(Column, layout.down_counts, layout.up)),
            waste=state.waste,
            stock_count=len(state.stock),
            foundations=dict(zip(SUITS, layout.foundations, strict=True)),
            turn=0,
            left=self.left,
        )

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        hidden = chain(*state.down, () if state.recycled else state.stock)
        unseen = chance.shuffled(DECK.sorted(hidden))
        down = tuple(take(unseen, count) for count in state.layout.down_counts)
        return replace(state, down=down, stock=state.stock if state.recycled else tuple(unseen))


def check_column(name: str, column: DealtColumn) -> None:
    if column.down and not column.up:
        raise InvalidSetup(f"Column {name} needs a face-up card on its face-down ones.")
    for base, card in pairwise(column.up):
        if base not in BASES[card]:
            raise InvalidSetup(f"In column {name}, {card} cannot lie on {base}.")


def recycle(state: State) -> tuple[State, Events]:
    if state.stock:
        raise IllegalMove("stock_not_empty", "Draw the rest of the stock before you recycle.")
    if not state.waste:
        raise IllegalMove("waste_empty", "The waste is empty, so there is nothing to recycle.")
    events: Events = [Recycled(0, len(state.waste))]
    return replace(state, waste=(), stock=state.waste, recycled=True), events


def shift(state: State, move: Shift) -> tuple[State, Events]:
    card, layout = move.card, state.layout
    index = layout.column_of(card)
    cards: Hand = (card,)
    if state.waste[-1:] == cards:
        source, state = "waste", replace(state, waste=state.waste[:-1], idle=0)
    elif index is not None or card in layout.foundation_tops():
        source = "foundation" if index is None else COLUMNS[index]
        layout, cards = layout.lifted(card)
    else:
        # One sentence for every such card, so that it does not tell where a hidden one lies.
        detail = f"{card} is not face up in a column, or on top of the waste or a foundation."
        raise IllegalMove("out_of_reach", detail)
    check_landing(state.layout, cards, source, move.to)
    layout = layout.placed(cards, move.to)
    state = replace(state, layout=layout)
    events: Events = [Shifted(0, cards, source, move.to)]
    if sum(layout.foundations) > state.best:
        state = replace(state, best=state.best + 1, idle=0)
    if index is not None and state.down[index] and not layout.up[index]:
        events.append(TurnedUp(0, source, state.down[index][-1]))
        state = turned_up(state, index)
    return state, events


def turned_up(state: State, index: int) -> State:
    down = put(state.down, index, state.down[index][:-1])
    up = put(state.layout.up, index, state.down[index][-1:])
    layout = Layout(up, tuple(map(len, down)), state.layout.foundations)
    return replace(state, layout=layout, down=down, idle=0)


def check_landing(layout: Layout, cards: Hand, source: str, to: Target) -> None:
    card = cards[0]
    if source == to:
        raise IllegalMove("already_there", f"{card} is already there.")
    if to == "foundation":
        if len(cards) > 1:
            raise IllegalMove("covered", f"{card} is covered, so it cannot go to a foundation.")
        if not layout.goes_up(card):
            below = RANKS[NUMBER[card] - 2] + card[1]
            raise IllegalMove("not_next", f"{card} cannot go to its foundation before {below}.")
    elif to not in layout.columns_for(card):
        if run := layout.up[COLUMNS.index(to)]:
            detail = f"{card} cannot go on {run[-1]}. Columns build down in alternating colours."
            raise IllegalMove("no_match", detail)
        raise IllegalMove("king_only", "Only a king may go into an empty column.")
    elif NUMBER[card] == KING and (0, cards) in zip(layout.down_counts, layout.up, strict=True):
        raise IllegalMove("king_settled", f"{card} already has a column to itself.")


GAME = Solitaire
