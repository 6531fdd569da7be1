"""Games of capture on a grid."""

GAMES: tuple[str, ...] = (
    "draughts",
    "international_draughts",
    "reversi",
    "seega",
    "yote",
    "fanorona",
)
