"""A to Z's bot recalls a few of a category's listed answers: more, the higher its level."""

import re

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Seat
from parlour_rules.games.party.a_to_z import Answer, AnyMove, AToZ, Done, Start, State, Vote

# The fewest and the most answers that it gives in a turn.
RECALL: dict[Level, tuple[int, int]] = {"easy": (1, 3), "medium": (3, 6), "hard": (6, 10)}
# It cannot judge an unlisted answer, so it objects only to one that could hardly be a word.
NONSENSE = re.compile(r"^[^aeiouyẹọ]{4,}$|([^\W\d])\1\1")


def play(game: AToZ, state: State, seat: Seat, mind: Mind) -> AnyMove:
    if state.phase == "ready":
        return Start()
    if state.phase == "vote":
        return Vote(tuple(key for key, text in state.pending.items() if NONSENSE.search(text)))
    known = game.listed_answers(state)
    if not known or state.answers >= mind.chance.between(*RECALL[mind.level]):
        return Done()
    return Answer(mind.chance.choice(known))


BOT = play
