"""Games of aim.

A shot must replay bit for bit on any machine, so these rules keep to the arithmetic that IEEE 754
rounds exactly: `+ - * /` and `sqrt`, in a fixed order. Only the bots may use more.
"""

GAMES: tuple[str, ...] = ("pool", "carrom", "darts", "archery", "bowling", "golf")
