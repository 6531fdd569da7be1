"""Runs tournaments: takes entries, asks the gateway for matches, and hears how they end."""
