"""All that is held about a player, for them to take away."""
