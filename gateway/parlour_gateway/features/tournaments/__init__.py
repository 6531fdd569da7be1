"""Tournaments. Matchmaking runs them; this makes their matches, tells people and pays prizes."""
