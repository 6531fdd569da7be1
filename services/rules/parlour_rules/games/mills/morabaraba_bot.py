"""Morabaraba uses the bot that the morris games share."""

from parlour_rules.games.mills.morris_bot import BOT

__all__ = ["BOT"]
