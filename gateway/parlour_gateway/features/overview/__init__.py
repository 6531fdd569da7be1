"""How an app is doing, day by day."""
