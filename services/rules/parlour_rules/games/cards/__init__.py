"""Card and tile games without tricks."""

GAMES: tuple[str, ...] = ("whot",)
