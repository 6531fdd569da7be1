"""Solo games of words and questions."""

GAMES: tuple[str, ...] = ()
