"""Card and tile games without tricks."""

GAMES: tuple[str, ...] = ("dominoes", "whot", "cassino", "solitaire", "cribbage")
