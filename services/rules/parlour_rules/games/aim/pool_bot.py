"""Pool's bot takes the pot that it is likeliest to make, and is wary of the 8."""

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Seat
from parlour_rules.games.aim.hand_bot import Hand, rehearsed
from parlour_rules.games.aim.measures import Point
from parlour_rules.games.aim.pool import (
    CUE,
    EIGHT,
    LENGTH,
    TABLE,
    WIDTH,
    Pool,
    Shoot,
    State,
    can_take_cue,
    object_balls,
)
from parlour_rules.games.aim.potting_bot import Skill, behind, easiest

SKILLS: dict[Level, Skill] = {
    "easy": Skill(Hand(line=0.02, power=0.15), pots=1, hits=1, tries=1),
    "medium": Skill(Hand(line=0.006, power=0.07), pots=3, hits=2, tries=2),
    "hard": Skill(Hand(line=0.001, power=0.02), pots=7, hits=3, tries=4),
}
# Aimed a little short of each pocket's centre, where a ball has most room for error.
POCKETS = [(x, y) for x in (25, LENGTH // 2, LENGTH - 25) for y in (25, WIDTH - 25)]


def play(game: Pool, state: State, seat: Seat, mind: Mind) -> Shoot:
    skill = SKILLS[mind.level]
    cue, before = state.balls[CUE], object_balls(state.balls)
    targets = before or [EIGHT]
    starts = [cue, *placings(state, targets)] if state.in_hand else [cue]
    pots = [
        Shoot(*pot.strike(TABLE), cue=None if pot.start == cue else pot.start)
        for pot in easiest(TABLE, state.balls, starts, targets, POCKETS, skill.pots)
    ]
    hits = mind.chance.shuffled(game.candidates(state, seat, mind.chance))[: skill.hits]

    def attempt(plan: Shoot) -> Shoot:
        return Shoot(*skill.hand.strike(plan.dx, plan.dy, plan.power, mind.chance), plan.cue)

    def worth(after: State) -> float:
        if after.ending:
            return 5 if after.ending == "eight_potted" else -5
        return after.turn == seat and after.idle == 0

    return rehearsed(
        game, state, seat, mind, plans=pots + hits, tries=skill.tries, attempt=attempt, worth=worth
    )


def placings(state: State, targets: list[str]) -> list[Point]:
    """With ball in hand: the free points that give a short, straight pot."""
    lined_up = (behind(state.balls[ball], pocket, 200) for ball in targets for pocket in POCKETS)
    points = ((round(x), round(y)) for x, y in lined_up)
    return [at for at in points if can_take_cue(at, state.balls)]


BOT = play
