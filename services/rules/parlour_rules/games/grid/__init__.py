"""Games of capture on a grid."""

GAMES: tuple[str, ...] = ()
