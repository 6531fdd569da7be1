"""Moves, draws, resignations and hints."""
