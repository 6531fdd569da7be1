"""Solo games of words and questions."""

GAMES: tuple[str, ...] = ("word_rack", "trivia")
