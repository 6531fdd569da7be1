"""Solo puzzles."""

GAMES: tuple[str, ...] = ("bead_match", "twenty_forty_eight")
