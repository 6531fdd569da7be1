"""Races run with dice."""

GAMES: tuple[str, ...] = ("ludo", "snakes_and_ladders", "backgammon", "pachisi")
