"""Games of seeds and pits."""

GAMES: tuple[str, ...] = ("oware", "ayo", "kalah", "bao", "omweso")
