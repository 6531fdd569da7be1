"""Trick-taking games."""

GAMES: tuple[str, ...] = ()
