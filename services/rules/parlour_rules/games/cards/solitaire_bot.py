"""Hints for solitaire. Each makes progress, or is a step along a way that is known to reach some.

They use no chance and no clock, and a step always leaves a shorter way than it found. Progress is
finite, so a player who follows every hint never sees a position twice. With no way left, the hint
is declined.
"""

from collections import deque
from collections.abc import Sequence

from parlour_rules.bots import Mind
from parlour_rules.engine import IllegalMove, Seat
from parlour_rules.games.cards.solitaire import (
    Draw,
    Recycle,
    Shift,
    Solitaire,
    SolitaireMove,
    State,
)
from parlour_rules.games.cards.solitaire_layout import Layout, within_reach
from parlour_rules.games.playing_cards import NUMBER

# The most layouts that one hint may look at.
LAYOUTS = 1_500


def hint(game: Solitaire, state: State, seat: Seat, mind: Mind) -> SolitaireMove:
    layout = state.layout
    rising = climb(layout, state.best)
    # No card that is still in play could need to be built on one as low as this.
    if rising and NUMBER[rising.card] <= min(layout.foundations) + 2:
        return rising
    if move := uncovering(layout):
        return move
    for top in state.waste[-1:]:
        for to in layout.places_for(top):
            return Shift(top, to)
    if state.stock and not state.recycled:
        return Draw()
    reachable = within_reach(state.waste, state.stock, game.options.draw)
    if any(map(layout.places_for, reachable)):
        return Draw() if state.stock else Recycle()
    if move := rising or rearranging(layout, reachable, state.best):
        return move
    if mind.may_decline:
        raise IllegalMove("no_useful_move", "No way to make progress was found. You may resign.")
    return game.legal_moves(state, seat)[-1]


def after(layout: Layout, move: Shift) -> Layout:
    rest, cards = layout.lifted(move.card)
    return rest.placed(cards, move.to)


def climb(layout: Layout, best: int) -> Shift | None:
    """The first of a series of moves to the foundations that takes them past `best` cards."""
    first = None
    while sum(layout.foundations) <= best:
        ready = [run[-1] for run in layout.up if run and layout.goes_up(run[-1])]
        if not ready:
            return None
        move = Shift(min(ready, key=NUMBER.__getitem__), "foundation")
        first, layout = first or move, after(layout, move)
    return first


def uncovering(layout: Layout) -> Shift | None:
    """A move that turns a card up, in the column that hides most."""
    for down, run in sorted(zip(layout.down_counts, layout.up, strict=True), reverse=True):
        if down:
            for to in layout.places_for(run[0]) if len(run) == 1 else layout.columns_for(run[0]):
                return Shift(run[0], to)
    return None


def rearranging(start: Layout, reachable: Sequence[str], best: int) -> Shift | None:
    """The first of the fewest idle moves after which progress can be made."""
    seen = {start}
    queue: deque[tuple[Layout, Shift | None]] = deque([(start, None)])
    while queue and len(seen) < LAYOUTS:
        layout, first = queue.popleft()
        for card, to in layout.moves():
            move = Shift(card, to)
            onward = after(layout, move)
            if onward in seen:
                continue
            if uncovering(onward) or climb(onward, best) or any(map(onward.places_for, reachable)):
                return first or move
            seen.add(onward)
            queue.append((onward, first or move))
    return None


BOT = hint
