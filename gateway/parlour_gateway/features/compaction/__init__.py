"""Shrinks matches that are over."""
