"""Solo puzzles."""

GAMES: tuple[str, ...] = (
    "bead_match",
    "bubble_shooter",
    "sudoku",
    "twenty_forty_eight",
    "snake",
    "blocks",
)
