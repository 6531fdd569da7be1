"""Emotes, which are all the chat that there is."""
