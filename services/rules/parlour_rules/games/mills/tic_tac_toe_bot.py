"""Tic-tac-toe's bot needs no judgement: it only looks ahead for lines."""

from parlour_rules.bots import AlphaBeta, Effort

BOT = AlphaBeta(
    lambda game, state, seat: 0,
    {
        "easy": Effort(depth=1, nodes=10, blunders=0.35),
        "medium": Effort(depth=2, nodes=100, blunders=0.05),
        # Every mistake is punished within six marks, so this is perfect play.
        "hard": Effort(depth=6, nodes=20_000),
    },
)
