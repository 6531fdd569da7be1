"""Chess."""

GAMES: tuple[str, ...] = ()
