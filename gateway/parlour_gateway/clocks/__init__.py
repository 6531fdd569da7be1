"""Clocks, the time given back after an outage, and all that falls due with nobody connected."""
