"""Backgammon: one game, or a match for points, with or without the doubling cube."""

from msgspec import UNSET
from msgspec.structs import replace

from parlour_rules.engine import (
    Chance,
    Events,
    Facts,
    Game,
    IllegalMove,
    InvalidSetup,
    Result,
    Seat,
    Turn,
    Types,
    ranks_by,
)
from parlour_rules.games.race.backgammon_board import (
    BAR,
    CHECKERS,
    HOME,
    OFF,
    Board,
    Play,
    borne_off,
    can_use,
    legal_plays,
    occupied,
    pips,
    played,
    plays,
    turned,
)
from parlour_rules.games.race.backgammon_cube import (
    DOUBLE,
    DROP,
    TAKE,
    Crawford,
    Cube,
    CubeMove,
    Double,
    Doubled,
    Drop,
    Dropped,
    Take,
    Took,
    at_match_point,
    check_setup,
    objection,
)
from parlour_rules.games.race.backgammon_types import (
    START,
    AnyMove,
    GameWon,
    Hit,
    NewGame,
    Options,
    Setup,
    Shift,
    Shifted,
    State,
    View,
)
from parlour_rules.games.race.dice import (
    ROLL,
    Faces,
    Passed,
    Rolled,
    check_phase,
    either,
    largest_first,
    phase,
    throw,
    without,
)
from parlour_rules.games.seats import put


class Backgammon(Game[Options, State, AnyMove]):
    facts = Facts(
        id="backgammon",
        name="Backgammon",
        family="dice",
        summary="Bring fifteen checkers round to your home board, and be first to bear them off.",
        rules="""
            Both players number the points 1 to 24. White (seat 0) moves down to its home, 1 to 6,
            and begins with two checkers on 24, five on 13, three on 8 and five on 6. Black (seat 1)
            moves up to 19 to 24, and begins with as many on 1, 12, 17 and 19. In the view, `points`
            starts with point 1, and counts White as positive and Black as negative.

            - Send `roll`, then one `move` for each die. A double is played four times.
            - Two or more opposing checkers close a point to you. Land on a lone one, and it is
              hit and goes to the bar.
            - While you have a checker on the `"bar"`, only that may move. It enters in the
              opponent's home: a 1 puts White on 24 and Black on 1.
            - You must play as many of the dice as you can, so a move is refused if it would waste
              a die that another move would not. If either die can be played but not both, play the
              larger. Dice that cannot be played lapse by themselves.
            - With all your remaining checkers home, you may move them `"off"`. A die bears off
              from the point that matches it, or from your farthest point if it is larger than
              that needs. When either die would do, the larger is spent.
            - Bearing off your last checker wins the game, whatever dice are left.

            A game scores 1. With `gammons` it scores 2 if the loser has borne nothing off, and 3
            if the loser also has a checker on the bar or in the winner's home. The first seat to
            `match_to` points wins the match (`borne_off`); until then the next game is set out by
            itself, and `round` counts the games.

            With the option `cube`, the view has a `cube`, whose `value` multiplies the game's
            score. A tournament match is `{"match_to": 7, "cube": true, "gammons": true,
            "opening_roll": true}`.

            - Before any roll but a game's first, you may `double`, unless your opponent is the
              cube's `owner`. The phase is then `doubled`, and it is your opponent's turn.
            - After `take`, the value is doubled, the taker owns the cube, and you roll. After
              `drop`, you win the game for the value as it was, with no gammon.
            - When a seat first comes within one point of the match, the next game is the Crawford
              game (`crawford`), in which nobody may double. Doubling returns after it. A `setup`
              at such a score is the Crawford game unless it gives a `cube`.
            - You may not double when the value would already win you the match, so the cube is
              never turned in a match to 1. There are no beavers or automatic doubles.

            White begins the first game, and the players then take it in turn to begin. With
            `opening_roll`, every game instead starts in phase `opening`: White rolls one die and
            then Black, again if they tie, and whoever rolled higher plays those two dice.

            If one game is still open once its roll number `max_rolls` has been played, the whole
            match stops (`roll_limit`). More match points wins, or else fewer pips left to go.
            Leaving loses the whole match. Scores are always the match points.
            """,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=AnyMove,
        view=View,
        event=Rolled
        | Shifted
        | Hit
        | Passed
        | GameWon
        | NewGame
        | Doubled
        | Took
        | Dropped
        | Crawford,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        board = (-setup.bar[1], *setup.points, setup.bar[0])
        for seat in (0, 1):
            count = CHECKERS - borne_off(seen_by(seat, board))
            if not 0 < count <= CHECKERS:
                raise InvalidSetup(f"Seat {seat} needs 1 to 15 checkers in play, not {count}.")
        opening = self.options.opening_roll and setup.turn is None
        state = State(board, setup.turn or 0, opening, setup.scores, setup.dice)
        if not self.options.cube:
            if setup.cube:
                raise InvalidSetup("A setup may have a cube only with the option `cube`.")
            return state, []
        cube = setup.cube or Cube(crawford=at_match_point(self.needs(state)))
        check_setup(cube, state.turn, self.needs(state), begun(state))
        return replace(state, cube=cube), []

    def status(self, state: State) -> Turn | Result:
        if max(state.scores) >= self.options.match_to:
            return Result.by_score(state.scores, "borne_off")
        if state.rolls >= self.options.max_rolls and not state.steps:
            progress = [(state.scores[seat], -pips(seen_by(seat, state.board))) for seat in (0, 1)]
            return Result(ranks_by(progress), state.scores, "roll_limit")
        return Turn((state.turn,))

    def legal_moves(self, state: State, seat: Seat) -> list[AnyMove]:
        if doubled(state):
            return [TAKE, DROP]
        if not state.steps:
            return [ROLL, DOUBLE] if self.may_double(state) else [ROLL]
        allowed = legal_plays(seen_by(seat, state.board), state.steps)
        return [written(seat, play) for play in sorted(allowed, reverse=True)]

    def apply(
        self, state: State, seat: Seat, move: AnyMove, chance: Chance
    ) -> tuple[State, Events]:
        events: Events = []
        if doubled(state) and not isinstance(move, Take | Drop):
            raise IllegalMove("must_answer", "You have been doubled: take or drop.")
        if isinstance(move, CubeMove):
            return self.use_cube(state, move, events), events
        check_phase(state.steps, move)
        if isinstance(move, Shift):
            return self.shift(state, move, events), events
        roll, script = throw(1 if state.opening else 2, state.script, chance)
        events.append(Rolled(seat, roll))
        if state.opening:
            if seat == 1:
                roll = (*state.roll, *roll)
            if seat == 0 or roll[0] == roll[1]:
                return replace(state, turn=1 - seat, roll=roll, script=script), events
            state = replace(state, turn=roll.index(max(roll)), opening=False)
        steps = roll * 2 if roll[0] == roll[1] else largest_first(*roll)
        state = replace(state, roll=roll, steps=steps, script=script, rolls=state.rolls + 1)
        return settled(state, events), events

    def needs(self, state: State) -> list[int]:
        """The points that each seat lacks for the match."""
        return [self.options.match_to - score for score in state.scores]

    def may_double(self, state: State) -> bool:
        if not state.cube:
            return False
        return not objection(state.cube, state.turn, self.needs(state), begun(state))

    def use_cube(self, state: State, move: CubeMove, events: Events) -> State:
        cube, seat = state.cube, state.turn
        if not cube:
            raise IllegalMove("no_cube", "This match is played without the doubling cube.")
        if isinstance(move, Double):
            if state.steps:
                raise IllegalMove("too_late", "You may double only before you roll.")
            if refused := objection(cube, seat, self.needs(state), begun(state)):
                raise refused
            events.append(Doubled(seat, 2 * cube.value))
            return replace(state, turn=1 - seat, cube=replace(cube, offered=True))
        if not cube.offered:
            raise IllegalMove("not_doubled", "There is no double to answer.")
        if isinstance(move, Take):
            events.append(Took(seat, 2 * cube.value))
            return replace(state, turn=1 - seat, cube=Cube(2 * cube.value, owner=seat))
        events.append(Dropped(seat))
        return self.won(replace(state, turn=1 - seat, cube=replace(cube, offered=False)), 1, events)

    def shift(self, state: State, move: Shift, events: Events) -> State:
        seat = state.turn
        board = seen_by(seat, state.board)
        start = BAR if move.from_ == "bar" else numbered(seat, move.from_)
        end = OFF if move.to == "off" else numbered(seat, move.to)
        die = legal_plays(board, state.steps).get((start, end))
        if die is None:
            raise refusal(board, state.steps, move, start, end)
        events.append(Shifted(seat, move.from_, move.to, die))
        if move.to != "off" and board[end] < 0:
            events.append(Hit(seat, move.to))
        board = played(board, start, end)
        state = replace(state, board=seen_by(seat, board), steps=without(state.steps, die))
        if occupied(board):
            return settled(state, events)
        return self.won(state, self.margin(turned(board)), events)

    def margin(self, loser: Board) -> int:
        """1 for a plain win, 2 for a gammon and 3 for a backgammon."""
        if not self.options.gammons or borne_off(loser):
            return 1
        return 3 if occupied(loser)[0] >= BAR - HOME else 2

    def won(self, state: State, margin: int, events: Events) -> State:
        stake = state.cube.value if state.cube else UNSET
        points = margin * (stake or 1)
        events.append(GameWon(state.turn, points, stake))
        crawford_due = 1 not in self.needs(state)
        scores = put(state.scores, state.turn, state.scores[state.turn] + points)
        state = replace(state, scores=scores, steps=())
        if max(scores) >= self.options.match_to:
            return state
        events.append(NewGame(None, state.round + 1))
        if state.cube:
            crawford = crawford_due and at_match_point(self.needs(state))
            state = replace(state, cube=Cube(crawford=crawford))
            if crawford:
                events.append(Crawford(None))
        opening = self.options.opening_roll
        turn = 0 if opening else state.round % 2
        return replace(
            state, board=START, turn=turn, opening=opening, round=state.round + 1, rolls=0
        )

    def view(self, state: State, seat: Seat | None) -> View:
        board = state.board
        return View(
            turn=state.turn,
            left=self.left,
            phase="opening"
            if state.opening
            else "doubled"
            if doubled(state)
            else phase(state.steps),
            roll=state.roll,
            steps=state.steps,
            points=board[1:BAR],
            bar=(board[BAR], -board[0]),
            off=(borne_off(board), borne_off(turned(board))),
            scores=state.scores,
            round=state.round,
            cube=state.cube,
        )

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        return replace(state, script=())


def doubled(state: State) -> bool:
    """Whether the seat to act must take or drop."""
    return bool(state.cube and state.cube.offered)


def begun(state: State) -> bool:
    """Whether the game is past its first roll, as one set up in mid-play is."""
    return not state.opening and (state.rolls > 0 or state.board != START)


def seen_by(seat: Seat, board: Board) -> Board:
    """Seat 0's board as `seat` sees it, or the other way about."""
    return turned(board) if seat else board


def numbered(seat: Seat, point: int) -> int:
    """A point's public number as `seat` counts it, or the other way about."""
    return BAR - point if seat else point


def written(seat: Seat, play: Play) -> Shift:
    start, end = play
    return Shift(
        "bar" if start == BAR else numbered(seat, start),
        "off" if end == OFF else numbered(seat, end),
    )


def settled(state: State, events: Events) -> State:
    """Passes the turn, unless a die can still be played."""
    if state.steps:
        board = seen_by(state.turn, state.board)
        if any(play for die in state.steps for play in plays(board, die)):
            return state
        events.append(Passed(state.turn, state.steps))
    return replace(state, turn=1 - state.turn, steps=())


def refusal(board: Board, dice: Faces, move: Shift, start: int, end: int) -> IllegalMove:
    """Why a move that is not among the legal plays is not."""
    if board[start] <= 0:
        place = "the bar" if start == BAR else f"point {move.from_}"
        return IllegalMove("no_checker", f"You have no checker on {place}.")
    if board[BAR] and start != BAR:
        return IllegalMove("must_enter", "You must bring your checker in from the bar first.")
    if end >= start:
        return IllegalMove("wrong_direction", "Checkers move only toward your own home.")
    if end == OFF and occupied(board)[0] > HOME:
        return IllegalMove("not_all_home", "You cannot bear off until all your checkers are home.")
    if any((start, end) in plays(board, die) for die in dice):
        play, die = next(iter(legal_plays(board, dice).items()))
        if can_use(played(board, *play), *without(dice, die)):
            return IllegalMove("must_use_both", "You can play both dice, but not after that move.")
        return IllegalMove("must_use_larger", f"Only one die can be played: it must be the {die}.")
    if start - end in dice:
        return IllegalMove("point_closed", f"Your opponent holds point {move.to}.")
    if end == OFF and start < dice[0]:
        detail = "A die larger than you need bears off only from your farthest point."
        return IllegalMove("not_farthest", detail)
    return IllegalMove("no_such_step", f"You have {either(dice)} to play, not {start - end}.")


GAME = Backgammon
