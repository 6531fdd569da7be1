"""Party games."""

GAMES: tuple[str, ...] = ()
