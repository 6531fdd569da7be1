"""Games of aim."""

GAMES: tuple[str, ...] = ()
