"""Bead match's hints try each swap against many refills, and take the best average score."""

from parlour_rules.bots import MonteCarlo

BOT = MonteCarlo(horizon=1, steps={"easy": 1, "medium": 100, "hard": 800})
