"""Achi's bot only looks ahead, since the game is small enough to see to its end."""

from parlour_rules.bots import AlphaBeta, Effort

BOT = AlphaBeta(
    lambda game, state, seat: 0,
    {
        "easy": Effort(depth=1, nodes=10, blunders=0.35),
        "medium": Effort(depth=3, nodes=500, blunders=0.05),
        # Best play decides every game within twelve moves. Seat 0 wins by starting on b2.
        "hard": Effort(depth=12, nodes=30_000),
    },
    remembers=True,
)
