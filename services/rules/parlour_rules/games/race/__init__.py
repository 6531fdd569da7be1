"""Races run with dice."""

GAMES: tuple[str, ...] = ("ludo",)
