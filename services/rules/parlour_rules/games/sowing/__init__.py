"""Games of seeds and pits."""

GAMES: tuple[str, ...] = ("oware",)
