"""Pool: pot the seven object balls, whoever's turn it is, and then the 8."""

from itertools import chain
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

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
    Seats,
    Turn,
    Types,
)
from parlour_rules.games.aim import prose
from parlour_rules.games.aim.discs import Paths, Surface
from parlour_rules.games.aim.measures import FULL_POWER, Heading, Point, Power, Ranges, ranges_of
from parlour_rules.games.aim.seating import FirstTurn, seated
from parlour_rules.games.aim.tabletop import (
    Idle,
    IdleLimit,
    Layout,
    Piece,
    Potted,
    Respotted,
    Shot,
    Tabletop,
    is_free,
    racked,
)

Ball = Literal["cue", "1", "2", "3", "4", "5", "6", "7", "8"]
CUE, EIGHT = "cue", "8"

LENGTH, WIDTH = 2540, 1270
BALL_WIDTH = 57
CUE_SPOT, APEX = (635, 635), (1905, 635)
RACK = {
    ball: (APEX[0] + 52 * depth, APEX[1] + 60 * place - 30 * (len(row) - 1))
    for depth, row in enumerate(("1", "23", "485", "67"))
    for place, ball in enumerate(row)
}
TABLE = Tabletop(
    surface=Surface(
        deceleration=400,
        disc_restitution=0.95,
        wall_restitution=0.75,
        right=LENGTH,
        far=WIDTH,
        pockets=((0, 0), (LENGTH, 0), (0, WIDTH), (LENGTH, WIDTH)),
        pocket_radius=75,
        middle=LENGTH // 2,
        mouth=35,
    ),
    shooter=CUE,
    shooter_piece=Piece(BALL_WIDTH / 2, 170),
    piece=Piece(BALL_WIDTH / 2, 170),
    names=get_args(Ball),
    speed_per_power=8,
)

Place = tuple[Annotated[int, Meta(ge=0, le=LENGTH)], Annotated[int, Meta(ge=0, le=WIDTH)]]


class Options(Input, frozen=True):
    idle_limit: IdleLimit = 40
    respot_eight: Annotated[
        bool, Meta(description="An 8 potted on the break comes back, instead of losing the game.")
    ] = False
    ball_in_hand: Annotated[
        bool, Meta(description="After a foul, the next shot may be played from any free point.")
    ] = False


class Setup(Input, frozen=True):
    balls: Annotated[
        dict[Ball, Place] | None,
        Meta(description="The balls on the table, `cue` and `8` among them. There is no break."),
    ] = None
    turn: FirstTurn = 0
    idle: Idle = 0


class State(Struct, frozen=True):
    balls: Layout
    # Once the 8 is down, the seat that potted it.
    turn: Seat
    idle: int
    breaking: bool = False
    in_hand: bool = False
    ending: str = ""


class View(Struct, frozen=True):
    balls: Layout
    object_balls: int
    idle: int
    in_hand: bool
    turn: Seat | None
    ranges: Ranges


class Shoot(Move, frozen=True, tag="shoot"):
    """Strikes the cue ball. With ball in hand, `cue` may first move it."""

    dx: Heading
    dy: Heading
    power: Power
    cue: Place | None = None


class Foul(Event, frozen=True, tag="foul"):
    """The cue ball dropped (`scratch`), or stayed up and touched no ball (`no_contact`)."""

    reason: Literal["scratch", "no_contact"]


RANGES = ranges_of(Shoot)

RULES = """
    Seven object balls, `1` to `7`, belong to nobody. Once they are gone, whoever pots the `8` wins.

    - Pot an object ball without a foul and you shoot again. After any other shot the turn passes.
      The cue ball may hit any ball first, and nothing has to reach a cushion.
    - It is a foul to pot the cue ball (`scratch`) or to hit no ball (`no_contact`). Whatever
      else dropped stays down.
    - A potted cue ball comes back to `[635, 635]`. If a ball's centre is nearer than 57 to that,
      it takes the first free point at a lower x, or with none the first at a higher x.
    - The 8 is due only if the object balls were all down before the shot began. Potting it then
      wins (`eight_potted`), unless the cue ball drops as well (`scratch_on_eight`). Potting it
      any sooner loses (`early_eight`).
    - `idle` is the number of shots since an object ball last dropped. At `idle_limit` the game
      is drawn (`no_pot_limit`).
    - With `respot_eight`, an 8 potted on the break comes back to `[1905, 635]`, finding room as
      the cue ball does and ahead of it. The break is the first shot to touch the rack.
    - With `ball_in_hand`, the view's `in_hand` is true after a foul, and that one shot may name
      a `cue` point (otherwise `not_in_hand`). It must be on the cloth, out of the pockets and
      at least 57 from every other ball's centre (`cue_not_free`).
    - There are no scores. Playing alone is practice.

    **The table** is measured in millimetres from one corner: 2540 in x and 1270 in y. Balls are
    57 across. One drops when its centre comes within 75 of a corner, or when it hits a long
    cushion between x = 1235 and 1305. The rack points at the cue ball from `[1905, 635]`, and is
    set a little differently every time. The cue ball leaves at 8 mm/s for each point of `power`,
    and balls slow by 400 mm/s². Restitution is 0.95 between balls and 0.75 at a cushion.
    """


class Pool(Game[Options, State, Shoot]):
    facts = Facts(
        id="pool",
        name="Pool",
        family="aim",
        summary="Clear seven shared object balls, then be the one to sink the 8.",
        rules=prose.passages(RULES, prose.NUMBERS, prose.DIRECTION, prose.ANIMATION),
        seats=Seats(1, 2, 2),
        unranked_at=(1,),
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=Shoot,
        view=View,
        event=Paths | Potted | Foul | Respotted,
    )

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        turn = seated(setup.turn, self.seats)
        if setup.balls is None:
            balls = TABLE.in_order({CUE: CUE_SPOT} | racked(RACK, chance))
            return State(balls, turn, setup.idle, breaking=True), []
        if CUE not in setup.balls or EIGHT not in setup.balls:
            raise InvalidSetup("`balls` must include both `cue` and `8`.")
        return State(TABLE.checked(setup.balls), turn, setup.idle), []

    def status(self, state: State) -> Turn | Result:
        scores = self.scores(state)
        if state.ending and self.seats == 1:
            return Result((1,), tuple(scores), state.ending)
        if state.ending:
            winner = state.turn if state.ending == "eight_potted" else 1 - state.turn
            return Result.win(winner, state.ending)
        if state.idle >= self.options.idle_limit:
            return Result.draw("no_pot_limit", scores)
        return Turn((state.turn,))

    def legal_moves(self, state: State, seat: Seat) -> None:
        return None

    def candidates(self, state: State, seat: Seat, chance: Chance) -> list[Shoot]:
        """A firm shot straight at each ball that is worth potting."""
        x, y = state.balls[CUE]
        marks = [state.balls[ball] for ball in object_balls(state.balls) or [EIGHT]]
        return [Shoot(to_x - x, to_y - y, chance.between(300, FULL_POWER)) for to_x, to_y in marks]

    def apply(self, state: State, seat: Seat, move: Shoot, chance: Chance) -> tuple[State, Events]:
        shot = TABLE.shoot(seat, cued(state, move.cue), move.dx, move.dy, move.power)
        foul = foul_in(shot, seat)
        events = [*shot.events, foul] if foul else shot.events
        balls = shot.resting
        potted_one = len(object_balls(balls)) < len(object_balls(state.balls))
        idle = 0 if potted_one else state.idle + 1
        if EIGHT in shot.potted and not (state.breaking and self.options.respot_eight):
            return State(balls, seat, idle, ending=eight_ending(state.balls, shot)), events

        for ball, spot in ((EIGHT, APEX), (CUE, CUE_SPOT)):
            if ball in shot.potted:
                balls = balls | {ball: room_near(spot, balls)}
                events = [*events, Respotted(seat, ball, balls[ball])]
        after = State(
            TABLE.in_order(balls),
            turn=seat if potted_one and not foul else self.after(seat),
            idle=idle,
            breaking=state.breaking and not shot.touched,
            in_hand=foul is not None and self.options.ball_in_hand,
        )
        return after, events

    def view(self, state: State, seat: Seat | None) -> View:
        remaining = len(object_balls(state.balls))
        return View(state.balls, remaining, state.idle, state.in_hand, state.turn, RANGES)


def object_balls(balls: Layout) -> list[str]:
    return [ball for ball in balls if ball not in (CUE, EIGHT)]


def can_take_cue(at: Point, balls: Layout) -> bool:
    others = (place for ball, place in balls.items() if ball != CUE)
    return TABLE.holds(at) and is_free(at, others, BALL_WIDTH)


def cued(state: State, at: Point | None) -> Layout:
    """The balls, with the cue ball where the player has put it."""
    if at is None:
        return state.balls
    if not state.in_hand:
        raise IllegalMove("not_in_hand", "You do not have ball in hand. Leave out `cue`.")
    if not can_take_cue(at, state.balls):
        detail = f"At {list(at)} the cue ball would overlap a ball, a cushion or a pocket."
        raise IllegalMove("cue_not_free", detail)
    return state.balls | {CUE: at}


def foul_in(shot: Shot, seat: Seat) -> Foul | None:
    if CUE in shot.potted:
        return Foul(seat, "scratch")
    return None if shot.touched else Foul(seat, "no_contact")


def eight_ending(before: Layout, shot: Shot) -> str:
    if object_balls(before):
        return "early_eight"
    return "scratch_on_eight" if CUE in shot.potted else "eight_potted"


def room_near(spot: Point, balls: Layout) -> Point:
    """The first free point down the table from `spot`, or failing that up it."""
    x, y = spot
    line = chain(range(x, BALL_WIDTH // 2, -1), range(x + 1, LENGTH))
    return next((x, y) for x in line if is_free((x, y), balls.values(), BALL_WIDTH))


GAME = Pool
