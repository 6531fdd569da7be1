"""Bowling's bot hooks its first ball into the pocket, and rolls straight at what is left."""

from msgspec import Struct
from msgspec.structs import replace

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Seat
from parlour_rules.games.aim.bowling import FULL_RACK, WIDEST_STANCE, Bowling, Roll, State
from parlour_rules.games.aim.bowling_lane import HEAD_PIN_Y, SPOTS
from parlour_rules.games.aim.hand_bot import rehearsed, within
from parlour_rules.games.aim.measures import bell


class Skill(Struct, frozen=True):
    # The standard deviation of its line at the head pin, before the game's own wobble.
    error: int
    # How often each line at a spare is imagined.
    tries: int


SKILLS: dict[Level, Skill] = {"easy": Skill(170, 1), "medium": Skill(65, 2), "hard": Skill(10, 5)}
POCKET_BALL = Roll(x=200, dx=265, dy=HEAD_PIN_Y, power=600, spin=-100)


def play(game: Bowling, state: State, seat: Seat, mind: Mind) -> Roll:
    skill = SKILLS[mind.level]

    def attempt(plan: Roll) -> Roll:
        return replace(plan, dx=plan.dx + round(skill.error * bell(mind.chance)))

    def worth(after: State) -> float:
        return after.rolls[seat][-1] + 3 * (after.rolls[seat][-1] == len(state.standing))

    if state.standing == FULL_RACK:
        return attempt(POCKET_BALL)
    # Through the front pin, full or thin enough to send it across at the others.
    front = SPOTS[state.standing[0]][0]
    lines = [within(front + cut, -WIDEST_STANCE, WIDEST_STANCE) for cut in (0, -70, 70, -140, 140)]
    plans = [Roll(x, 0, HEAD_PIN_Y, 800, 0) for x in lines]
    return rehearsed(
        game, state, seat, mind, plans=plans, tries=skill.tries, attempt=attempt, worth=worth
    )


BOT = play
