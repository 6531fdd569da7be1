"""Scoring: ratings, stats and leaderboards."""
