"""Games of capture on a grid."""

GAMES: tuple[str, ...] = ("draughts", "reversi", "seega", "yote", "fanorona")
