"""Party games."""

GAMES: tuple[str, ...] = ("hangman", "table_quiz", "a_to_z", "sketch_match")
