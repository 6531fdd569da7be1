"""Carrom's bot looks along its baseline for a clear pot, and otherwise scatters the coins."""

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Seat
from parlour_rules.games.aim.carrom import Carrom, Flick, State
from parlour_rules.games.aim.carrom_board import BOARD, QUEEN, of_colour, striker_places
from parlour_rules.games.aim.hand_bot import Hand, rehearsed
from parlour_rules.games.aim.potting_bot import Skill, easiest

SKILLS: dict[Level, Skill] = {
    "easy": Skill(Hand(line=0.035, power=0.15), pots=1, hits=1, tries=1),
    "medium": Skill(Hand(line=0.014, power=0.07), pots=3, hits=2, tries=2),
    "hard": Skill(Hand(line=0.004, power=0.02), pots=6, hits=4, tries=3),
}
# The striker is tried at about this spacing along the baseline.
STRIDE = 40


def play(game: Carrom, state: State, seat: Seat, mind: Mind) -> Flick:
    skill = SKILLS[mind.level]
    targets = of_colour(state.coins, seat) + [QUEEN] * (QUEEN in state.coins)
    starts = list(striker_places(state.coins, seat))[::STRIDE]
    pots = [
        Flick(pot.start[0], *pot.strike(BOARD))
        for pot in easiest(BOARD, state.coins, starts, targets, BOARD.surface.pockets, skill.pots)
    ]
    hits = mind.chance.shuffled(game.candidates(state, seat, mind.chance))[: skill.hits]

    def attempt(plan: Flick) -> Flick:
        return Flick(plan.x, *skill.hand.strike(plan.dx, plan.dy, plan.power, mind.chance))

    def worth(after: State) -> float:
        lead = 2 * after.counts[seat] - sum(after.counts)
        return lead + after.queen_pending / 2

    return rehearsed(
        game, state, seat, mind, plans=pots + hits, tries=skill.tries, attempt=attempt, worth=worth
    )


BOT = play
