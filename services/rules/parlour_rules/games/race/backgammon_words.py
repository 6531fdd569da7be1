"""Backgammon in words. Points have the numbers on the board, which are the same for both sides."""

from collections.abc import Sequence
from itertools import groupby

from parlour_rules.engine import Event, Move, Result, Seat
from parlour_rules.games.race.backgammon_cube import (
    DOUBLE,
    DROP,
    TAKE,
    Crawford,
    Cube,
    Double,
    Doubled,
    Drop,
    Dropped,
    Take,
    Took,
)
from parlour_rules.games.race.backgammon_types import (
    GameWon,
    Hit,
    NewGame,
    Options,
    Shift,
    Shifted,
    View,
)
from parlour_rules.games.race.dice import Passed
from parlour_rules.games.race.dice_words import DiceWords
from parlour_rules.wording import Choice, Menu, later, squashed, tokens

# By seat: how the view counts its checkers, and the last point of its home.
_SIGNS = (1, -1)
_LAST_POINTS = (1, 24)
# Players everywhere know these.
_CUBE_WORDS: dict[str, Move] = {
    "double": DOUBLE,
    "redouble": DOUBLE,
    "take": TAKE,
    "drop": DROP,
    "pass": DROP,
}


class BackgammonWords(DiceWords[View]):
    options: Options
    how_to_play = (
        later(
            "Bring your fifteen checkers home, then be the first to bear them all off. White moves "
            "down the numbered points to its home, 1 to 6, and Black moves up to 19 to 24. Roll "
            "two dice and move a checker by each. A double is played four times. You must play "
            "both dice if you can, or else the larger."
        ),
        later(
            "You cannot land on a point that has two or more opposing checkers. Land on a lone "
            "one and it is hit: it goes to the bar, and must enter again at the far end before "
            "its owner moves anything else."
        ),
        later(
            "Once all your checkers are home, a die bears one off from that many points from the "
            "edge. A larger die than you need bears off your farthest checker."
        ),
        later(
            "In a match with the doubling cube, you may double the game's stake before you roll. "
            "Your opponent drops, and loses the old stake, or takes, and then alone may double "
            "next. When a player first needs just one point, nobody may double for one game: the "
            "Crawford game."
        ),
        later(
            "In text, 13x5 means five checkers on point 13, and * marks a hit. Type one move at a "
            "time, as in 13/8, bar/20 or 6/off."
        ),
    )
    echoes = (Shifted, Doubled, Took, Dropped)
    refusals = {
        **DiceWords.refusals,
        "no_checker": later("You have no checker there."),
        "must_enter": later("Enter your checker from the bar first."),
        "wrong_direction": later("Checkers move only towards your home."),
        "not_all_home": later("Bring all your checkers home before you bear off."),
        "must_use_both": later("You must play both dice, and that move would waste one."),
        "must_use_larger": later("Only one die can be played, so play the larger."),
        "point_closed": later("Your opponent holds that point."),
        "not_farthest": later("A larger die bears off only your farthest checker."),
        "no_cube": later("This match has no doubling cube."),
        "must_answer": later("Take the double or drop it."),
        "not_doubled": later("There is no double to answer."),
        "too_early": later("Nobody may double before the first roll."),
        "too_late": later("You may double only before you roll."),
        "not_your_cube": later("Your opponent owns the cube."),
        "crawford_game": later("Nobody may double in the Crawford game."),
        "dead_cube": later("This game is already worth the match to you."),
    }

    def sentence(self, event: Event) -> str | None:
        match event:
            case Shifted(seat, "bar", to):
                return self.did(
                    seat,
                    "You entered from the bar on {to}.",
                    "{name} entered from the bar on {to}.",
                    to=to,
                )
            case Shifted(seat, origin, "off"):
                return self.did(
                    seat,
                    "You bore off from {origin}.",
                    "{name} bore off from {origin}.",
                    origin=origin,
                )
            case Shifted(seat, origin, to):
                return self.did(
                    seat,
                    "You moved a checker from {origin} to {to}.",
                    "{name} moved a checker from {origin} to {to}.",
                    origin=origin,
                    to=to,
                )
            case Hit(seat, point):
                return self.did(
                    seat,
                    "You hit a checker on {point}.",
                    "{name} hit a checker on {point}.",
                    point=point,
                )
            case Passed():
                return self.lapsed(event)
            case Doubled(seat, value):
                return self.did(seat, "You doubled to {n}.", "{name} doubled to {n}.", n=value)
            case Took(seat, value):
                return self.did(
                    seat, "You took the cube at {n}.", "{name} took the cube at {n}.", n=value
                )
            case Dropped(seat):
                return self.did(seat, "You dropped the double.", "{name} dropped the double.")
            case Crawford():
                return self.say("This is the Crawford game, with no doubling.")
            case GameWon(seat, points, int(cube)) if cube > 1:
                return self._won_doubled(seat, points // cube, points)
            case GameWon(seat, 1):
                return self.did(
                    seat, "You won the game, for 1 point.", "{name} won the game, for 1 point."
                )
            case GameWon(seat, 2):
                return self.did(
                    seat, "You won a gammon, for 2 points.", "{name} won a gammon, for 2 points."
                )
            case GameWon(seat):
                return self.did(
                    seat,
                    "You won a backgammon, for 3 points.",
                    "{name} won a backgammon, for 3 points.",
                )
            case NewGame(_, number):
                return self.say("The checkers are set out for game {number}.", number=number)
        return super().sentence(event)

    def news(self, events: Sequence[Event]) -> list[str]:
        """A roll's moves are told as one, and then its hits."""
        told = []
        for moving, group in groupby(events, lambda event: isinstance(event, Shifted | Hit)):
            run = list(group)
            shifts = [event for event in run if isinstance(event, Shifted)]
            if moving and shifts:
                move = ", ".join(self._written(shift) for shift in shifts)
                seat = shifts[0].seat
                told.append(self.did(seat, "You moved {move}.", "{name} moved {move}.", move=move))
            told += super().news([event for event in run if not isinstance(event, Shifted)])
        return told

    def ending(self, result: Result) -> str | None:
        if result.reason != "borne_off":
            return super().ending(result)
        if self.options.match_to == 1:
            return self.say("every checker is borne off")
        return self.say("the match was to {points} points", points=self.options.match_to)

    def prompt(self, view: View, legal: Sequence[Move]) -> str:
        if view.phase == "opening":
            return self.say("Roll one die to see who begins.")
        if view.cube and view.cube.offered:
            return self.say(
                "Take and play for {twice}, or drop and lose {once}?",
                once=view.cube.value,
                twice=2 * view.cube.value,
            )
        if view.phase == "roll":
            return self.say("Roll, or double.") if DOUBLE in legal else self.say("Your roll.")
        seat, steps = self.you or 0, self.listed(view.steps)
        if view.bar[seat]:
            return self.say("Enter from the bar. Dice: {steps}.", steps=steps)
        return self.say("Play {steps}, towards {point}.", steps=steps, point=_LAST_POINTS[seat])

    def board(self, view: View) -> list[str]:
        blocks = [f"{self.who(seat)}: {self._checkers(view, seat)}" for seat in (0, 1)]
        if (points := self.options.match_to) > 1:
            scores = self.by_seat(view.scores)
            blocks.append(self.say("Match to {points}: {scores}", points=points, scores=scores))
            if view.cube:
                blocks.append(self._cube(view.cube))
        return blocks

    def menu(self, view: View, legal: Sequence[Move]) -> Menu:
        shifts = [move for move in legal if isinstance(move, Shift)]
        if not shifts:
            return Menu([Choice(self.notation(view, move), move) for move in legal])

        def label(move: Shift) -> str:
            hits = move.to != "off" and view.points[move.to - 1] == -_SIGNS[self.you or 0]
            return self._written(move) + ("*" if hits else "")

        return Menu([Choice(label(move), move) for move in shifts])

    def notation(self, view: View, move: Move) -> str:
        match move:
            case Shift():
                return self._written(move)
            case Double():
                return self.term("cube", "Double")
            case Take():
                return self.term("cube", "Take")
            case Drop():
                return self.term("cube", "Drop")
        return self.say("Roll")

    def read(self, view: View, text: str) -> Move | None:
        points = {str(point): point for point in range(1, 25)}
        match tokens(text):
            case [origin, to] if origin in points and to in points:
                return Shift(points[origin], points[to])
            case [origin, to] if to in points and origin in ("bar", squashed(self._place("bar"))):
                return Shift("bar", points[to])
            case [origin, to] if origin in points and to in ("off", squashed(self._place("off"))):
                return Shift(points[origin], "off")
        if not view.cube:
            return None
        named = {squashed(self.notation(view, move)): move for move in (DOUBLE, TAKE, DROP)}
        return (named | _CUBE_WORDS).get(squashed(text))

    def _won_doubled(self, seat: Seat | None, margin: int, points: int) -> str:
        if margin == 1:
            return self.did(
                seat,
                "You won the game, for {n} points.",
                "{name} won the game, for {n} points.",
                n=points,
            )
        if margin == 2:
            return self.did(
                seat,
                "You won a gammon, for {n} points.",
                "{name} won a gammon, for {n} points.",
                n=points,
            )
        return self.did(
            seat,
            "You won a backgammon, for {n} points.",
            "{name} won a backgammon, for {n} points.",
            n=points,
        )

    def _cube(self, cube: Cube) -> str:
        if cube.crawford:
            return self.say("Crawford game")
        if cube.owner is None:
            return self.say("Cube: {n}", n=cube.value)
        return self.did(cube.owner, "Cube: {n}, yours", "Cube: {n}, {name}'s", n=cube.value)

    def _checkers(self, view: View, seat: Seat) -> str:
        """Both sides' points are listed in the order in which the reader passes them."""
        points = sorted(enumerate(view.points, 1), reverse=not self.you)
        stacks: list[tuple[int | str, int]] = [
            ("bar", view.bar[seat]),
            *((point, count * _SIGNS[seat]) for point, count in points),
            ("off", view.off[seat]),
        ]
        return " ".join(self._stack(place, count) for place, count in stacks if count > 0)

    def _stack(self, place: int | str, count: int) -> str:
        if isinstance(place, str):
            return f"{self._place(place)} x{count}"
        return f"{place}x{count}" if count > 1 else str(place)

    def _written(self, move: Shift | Shifted) -> str:
        return f"{self._place(move.from_)}/{self._place(move.to)}"

    def _place(self, place: int | str) -> str:
        if place == "bar":
            return self.term("backgammon", "bar")
        return self.term("backgammon", "off") if place == "off" else str(place)


WORDS = BackgammonWords
