"""Chess."""

GAMES: tuple[str, ...] = ("chess",)
