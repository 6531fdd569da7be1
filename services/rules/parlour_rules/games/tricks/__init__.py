"""Trick-taking games."""

GAMES: tuple[str, ...] = ("call_break", "spades", "belote")
