"""Games of three in a row."""

GAMES: tuple[str, ...] = ("tic_tac_toe", "achi", "morabaraba", "nine_mens_morris")
