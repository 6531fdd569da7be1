"""Party games."""

GAMES: tuple[str, ...] = ("a_to_z",)
