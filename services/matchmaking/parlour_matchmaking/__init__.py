"""Matchmaking: holds tickets and pairs them by rating."""
