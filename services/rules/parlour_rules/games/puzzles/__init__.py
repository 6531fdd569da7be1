"""Solo puzzles."""

GAMES: tuple[str, ...] = ()
