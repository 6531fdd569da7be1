"""The gateway: the HTTP API, and the owner of apps, players, matches and the store."""
